//! From digits to values.

/// The last is the full-width one, which is all that CP949 has for U+2212.
const MINUS_SIGNS: [char; 3] = ['-', '\u{2212}', '\u{ff0d}'];

/// The integer that `text` starts with, and its length in bytes.
#[inline(always)]
pub(super) fn leading_integer(text: &[u8]) -> Option<(i128, usize)> {
    let (is_negative, unsigned) = match text {
        // The three of `MINUS_SIGNS`, in UTF-8.
        [b'-', rest @ ..] | [0xe2, 0x88, 0x92, rest @ ..] | [0xef, 0xbc, 0x8d, rest @ ..] => {
            (true, rest)
        }
        [b'+', rest @ ..] | rest => (false, rest),
    };
    let (value, digits) = leading_digits(unsigned);
    let value = if is_negative { -i128::from(value) } else { i128::from(value) };
    (digits > 0).then_some((value, text.len() - unsigned.len() + digits))
}

/// The value of the digits that `text` starts with, saturated, and how many they are.
#[inline(always)]
fn leading_digits(text: &[u8]) -> (u64, usize) {
    if let Some(short) = text.first_chunk().and_then(|&bytes| short_number(bytes)) {
        return short;
    }
    let digits = text.iter().take_while(|byte| byte.is_ascii_digit());
    digits.fold((0, 0), |(value, count), digit| {
        (value.saturating_mul(10).saturating_add(u64::from(digit - b'0')), count + 1)
    })
}

/// The value and length of the one to seven digits that `bytes` starts with, found with no loop.
#[inline(always)]
fn short_number(bytes: [u8; 8]) -> Option<(u64, usize)> {
    const EACH: u64 = 0x0101_0101_0101_0101;
    let digits = u64::from_le_bytes(bytes) ^ (EACH * u64::from(b'0'));
    let non_digits = (digits | digits.wrapping_add(EACH * 6)) & (EACH * 0xf0);
    let length @ 1..8 = non_digits.trailing_zeros() / 8 else { return None };
    // Each product joins neighbours: digits into pairs, pairs into fours, fours into the whole.
    let pairs = (digits << (64 - 8 * length)).wrapping_mul(10 << 8 | 1) >> 8;
    let fours = (pairs & 0x00ff_00ff_00ff_00ff).wrapping_mul(100 << 16 | 1) >> 16;
    let whole = (fours & 0x0000_ffff_0000_ffff).wrapping_mul(10_000 << 32 | 1) >> 32;
    Some((whole, length as usize))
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
