//! From digits to values.

/// The last is the full-width one, which is all that CP949 has for U+2212.
const MINUS_SIGNS: [char; 3] = ['-', '\u{2212}', '\u{ff0d}'];

/// The integer that `text` starts with, and its length in bytes.
#[inline]
pub(super) fn leading_integer(text: &str) -> Option<(i128, usize)> {
    let (sign, unsigned) = match text.strip_prefix(MINUS_SIGNS) {
        Some(unsigned) => (-1, unsigned),
        None => (1, text.strip_prefix('+').unwrap_or(text)),
    };
    let (mut value, mut digits) = (0_u64, 0);
    for digit in unsigned.bytes().take_while(u8::is_ascii_digit) {
        value = value.saturating_mul(10).saturating_add(u64::from(digit - b'0'));
        digits += 1;
    }
    (digits > 0).then(|| (sign * i128::from(value), text.len() - unsigned.len() + digits))
}

/// The value and length of the one to seven digits that `bytes` starts with, found with no loop.
#[inline(always)]
pub(super) fn short_number(bytes: [u8; 8]) -> Option<(i64, usize)> {
    const EACH: u64 = 0x0101_0101_0101_0101;
    let digits = u64::from_le_bytes(bytes) ^ (EACH * u64::from(b'0'));
    let non_digits = (digits | digits.wrapping_add(EACH * 6)) & (EACH * 0xf0);
    let length @ 1..8 = non_digits.trailing_zeros() / 8 else { return None };
    // Each product joins neighbours: digits into pairs, pairs into fours, fours into the whole.
    let pairs = (digits << (64 - 8 * length)).wrapping_mul(10 << 8 | 1) >> 8;
    let fours = (pairs & 0x00ff_00ff_00ff_00ff).wrapping_mul(100 << 16 | 1) >> 16;
    let whole = (fours & 0x0000_ffff_0000_ffff).wrapping_mul(10_000 << 32 | 1) >> 32;
    Some((whole as i64, length as usize))
}

/// Whether `word` is a number with a decimal point or an exponent.
pub(super) fn is_fraction(word: &str) -> bool {
    word.contains(|c: char| c.is_ascii_digit())
        && word.contains(['.', 'e', 'E'])
        && word.trim_start_matches(MINUS_SIGNS).parse::<f64>().is_ok()
}

/// The inside of a field such as `"1,000"` at the start of `text`.
pub(super) fn quoted_digits_and_commas(text: &str) -> Option<&str> {
    let inside = text.strip_prefix('"')?;
    let (field, after) = inside.split_at(inside.find(|c| !matches!(c, '0'..='9' | ',' | '-'))?);
    (field.contains(',') && after.starts_with('"')).then_some(field)
}
