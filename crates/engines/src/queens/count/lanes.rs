//! The few vector operations that the kernel needs, at any width.

// A browser counts with `Word` alone.
#![cfg_attr(target_family = "wasm", allow(dead_code))]

use std::marker::PhantomData;

use fearless_simd::prelude::*;

/// A width of vector, and the proof that the processor has it.
pub(super) trait Lanes: Copy + Send + Sync + 'static {
    /// The bytes in a vector: a power of two from 8 to 64.
    const COUNT: usize;
    type Vector: Copy + Send + Sync;

    /// Runs `work` as a function compiled for these vectors.
    fn enter<R>(self, work: impl FnOnce() -> R) -> R;
    fn splat(self, byte: u8) -> Self::Vector;
    fn load(self, bytes: &[u8]) -> Self::Vector;
    fn and(one: Self::Vector, other: Self::Vector) -> Self::Vector;
    fn or(one: Self::Vector, other: Self::Vector) -> Self::Vector;
    /// Alternates the bytes of two vectors.
    fn interleave(one: Self::Vector, other: Self::Vector) -> (Self::Vector, Self::Vector);
    /// Each byte's number of set bits.
    fn count_ones(vector: Self::Vector) -> Self::Vector;
    fn is_zero(vector: Self::Vector) -> bool;
    /// Adds 16-bit lanes, none of which overflows.
    fn add(one: Self::Vector, other: Self::Vector) -> Self::Vector;
    /// The even bytes and the odd bytes, as 16-bit lanes.
    fn widen(vector: Self::Vector) -> [Self::Vector; 2];
    fn store_bytes(vector: Self::Vector, bytes: &mut [u8]);
    /// Writes the 16-bit lanes.
    fn store(vector: Self::Vector, lanes: &mut [u16]);
}

/// Eight lanes in an ordinary integer.
#[derive(Clone, Copy)]
pub(super) struct Word;

impl Lanes for Word {
    const COUNT: usize = 8;
    type Vector = u64;

    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    fn splat(self, byte: u8) -> u64 {
        u64::from_le_bytes([byte; 8])
    }

    fn load(self, bytes: &[u8]) -> u64 {
        u64::from_le_bytes(bytes.try_into().expect("one vector of bytes"))
    }

    fn and(one: u64, other: u64) -> u64 {
        one & other
    }

    fn or(one: u64, other: u64) -> u64 {
        one | other
    }

    fn interleave(one: u64, other: u64) -> (u64, u64) {
        let spread = |half: u64| {
            let pairs = (half & 0xffff) | (half & 0xffff_0000) << 16;
            (pairs | pairs << 8) & 0x00ff_00ff_00ff_00ff
        };
        (spread(one) | spread(other) << 8, spread(one >> 32) | spread(other >> 32) << 8)
    }

    #[inline(always)]
    fn count_ones(bits: u64) -> u64 {
        let pairs = bits - (bits >> 1 & Self.splat(0x55));
        let nibbles = (pairs & Self.splat(0x33)) + (pairs >> 2 & Self.splat(0x33));
        (nibbles + (nibbles >> 4)) & Self.splat(0x0f)
    }

    fn is_zero(vector: u64) -> bool {
        vector == 0
    }

    fn add(one: u64, other: u64) -> u64 {
        one + other
    }

    #[inline(always)]
    fn widen(bytes: u64) -> [u64; 2] {
        [bytes & 0x00ff_00ff_00ff_00ff, bytes >> 8 & 0x00ff_00ff_00ff_00ff]
    }

    fn store_bytes(vector: u64, bytes: &mut [u8]) {
        bytes.copy_from_slice(&vector.to_le_bytes());
    }

    fn store(vector: u64, lanes: &mut [u16]) {
        lanes.copy_from_slice(&[0, 16, 32, 48].map(|shift| (vector >> shift) as u16));
    }
}

/// Vectors of 16-bit lanes `V`, on the instruction set `S`.
#[derive(Clone, Copy)]
pub(super) struct Wide<S, V>(S, PhantomData<V>);

impl<S, V> Wide<S, V> {
    pub(super) fn new(simd: S) -> Self {
        Self(simd, PhantomData)
    }
}

impl<S: Simd, V: SimdInt<S, Element = u16, ByteVector: SimdInt<S>>> Lanes for Wide<S, V> {
    const COUNT: usize = 2 * V::LEN;
    type Vector = V;

    #[inline(always)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        self.0.vectorize(work)
    }

    #[inline(always)]
    fn splat(self, byte: u8) -> V {
        V::splat(self.0, u16::from_le_bytes([byte; 2]))
    }

    #[inline(always)]
    fn load(self, bytes: &[u8]) -> V {
        V::from_bytes(V::ByteVector::from_slice(self.0, bytes))
    }

    #[inline(always)]
    fn and(one: V, other: V) -> V {
        one & other
    }

    #[inline(always)]
    fn or(one: V, other: V) -> V {
        one | other
    }

    #[inline(always)]
    fn interleave(one: V, other: V) -> (V, V) {
        let (low, high) = one.to_bytes().interleave(other.to_bytes());
        (V::from_bytes(low), V::from_bytes(high))
    }

    #[inline(always)]
    fn count_ones(vector: V) -> V {
        V::from_bytes(vector.to_bytes().count_ones())
    }

    #[inline(always)]
    fn is_zero(vector: V) -> bool {
        vector.to_bytes().simd_eq(0).all_true()
    }

    #[inline(always)]
    fn add(one: V, other: V) -> V {
        one + other
    }

    #[inline(always)]
    fn widen(vector: V) -> [V; 2] {
        [vector & 0xff, vector >> 8]
    }

    #[inline(always)]
    fn store_bytes(vector: V, bytes: &mut [u8]) {
        vector.to_bytes().store_slice(bytes);
    }

    #[inline(always)]
    fn store(vector: V, lanes: &mut [u16]) {
        vector.store_slice(lanes);
    }
}
