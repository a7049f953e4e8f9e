//! How much of the processor an engine may use.

use std::num::NonZeroUsize;

use fearless_simd::Level;

/// A family of vector instructions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Simd {
    /// No vector instructions; runs everywhere.
    Scalar,
    /// 256-bit vectors on x86-64.
    Avx2,
    /// 512-bit vectors on x86-64 (Ice Lake, Zen 4 and later).
    Avx512,
    /// 128-bit vectors on 64-bit Arm.
    Neon,
}

impl Simd {
    /// The levels that this processor can run, narrowest first.
    pub fn available() -> impl Iterator<Item = Self> {
        [Self::Scalar, Self::Neon, Self::Avx2, Self::Avx512]
            .into_iter()
            .filter(|simd| *simd == Self::Scalar || simd.level().is_some())
    }

    /// The lower-case name, such as `avx2`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Scalar => "scalar",
            Self::Avx2 => "avx2",
            Self::Avx512 => "avx512",
            Self::Neon => "neon",
        }
    }

    fn level(self) -> Option<Level> {
        match self {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Avx2 => Level::new().as_avx2().map(Level::Avx2),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Avx512 => Level::new().as_avx512().map(Level::Avx512),
            #[cfg(target_arch = "aarch64")]
            Self::Neon => Level::new().as_neon().map(Level::Neon),
            _ => None,
        }
    }
}

/// The threads and vector instructions to compute with. The default is all that there are.
///
/// ```
/// # use puri_engines as puri;
/// use std::num::NonZeroUsize;
/// use puri::{Machine, Simd};
///
/// let modest = Machine::default().with_threads(NonZeroUsize::MIN).with_simd(Simd::Scalar);
/// assert_eq!(modest.map(|machine| machine.threads()), Some(1));
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Machine {
    threads: Option<NonZeroUsize>,
    simd: Option<Simd>,
}

impl Machine {
    /// Uses at most `threads` threads.
    #[must_use]
    pub fn with_threads(self, threads: NonZeroUsize) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// Uses exactly this vector level, or gives `None` if the processor lacks it.
    #[must_use]
    pub fn with_simd(self, simd: Simd) -> Option<Self> {
        Simd::available().any(|have| have == simd).then_some(Self { simd: Some(simd), ..self })
    }

    /// The most threads that an engine will use.
    pub fn threads(&self) -> usize {
        self.threads.or_else(|| std::thread::available_parallelism().ok()).map_or(1, usize::from)
    }

    /// The vector level that an engine will use.
    pub fn simd(&self) -> Simd {
        self.simd.or_else(|| Simd::available().last()).unwrap_or(Simd::Scalar)
    }

    /// The threads for a job that can keep `useful` of them busy. Counting the cores reads
    /// several files, so a small job does not ask.
    pub(crate) fn threads_for(&self, useful: usize) -> usize {
        if useful < 2 { 1 } else { self.threads().min(useful) }
    }

    /// The level to dispatch on, or `None` for scalar code.
    pub(crate) fn level(&self) -> Option<Level> {
        self.simd().level()
    }
}
