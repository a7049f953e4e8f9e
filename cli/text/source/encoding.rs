//! A byte-order mark decides; else UTF-8 if it is valid; else CP949.

use std::collections::TryReserveError;

use encoding_rs::{EUC_KR, Encoding, UTF_8};

/// The text of a small file. Bytes that fit no encoding become U+FFFD.
pub(crate) fn decode(bytes: impl AsRef<[u8]>) -> String {
    let bytes = bytes.as_ref();
    let encoding = if str::from_utf8(bytes).is_ok() { UTF_8 } else { EUC_KR };
    // `decode` lets a byte-order mark overrule the encoding, and removes the mark.
    encoding.decode(bytes).0.into_owned()
}

/// As [`decode`], for bytes that may be cut in the middle of a character.
pub(super) fn decode_head(bytes: &[u8]) -> String {
    match str::from_utf8(bytes) {
        Err(fault) if fault.error_len().is_none() => decode(&bytes[..fault.valid_up_to()]),
        _ => decode(bytes),
    }
}

/// As [`decode`], for a file of any size: UTF-8 is not copied, and the rest is converted in pieces
/// rather than into a buffer sized for the worst case.
pub(super) fn try_decode(bytes: Vec<u8>) -> Result<String, TryReserveError> {
    let bytes = match String::from_utf8(bytes) {
        Ok(mut text) => {
            if text.starts_with('\u{feff}') {
                text.remove(0);
            }
            return Ok(text);
        }
        Err(fault) => fault.into_bytes(),
    };
    let (mut decoder, mut text, mut rest) = (EUC_KR.new_decoder(), String::new(), &bytes[..]);
    let bytes_a_digit =
        if Encoding::for_bom(&bytes).is_some_and(|bom| bom.0 != UTF_8) { 2 } else { 1 };
    loop {
        text.try_reserve_exact(rest.len() / bytes_a_digit + 4096)?;
        let (outcome, read, _) = decoder.decode_to_string(rest, &mut text, true);
        rest = &rest[read..];
        if outcome == encoding_rs::CoderResult::InputEmpty {
            return Ok(text);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let text = "예제 똠 1\n".repeat(3000);
        let marked = format!("\u{feff}{text}");
        let files = [
            text.clone().into_bytes(),
            marked.clone().into_bytes(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            EUC_KR.encode(&text).0.into_owned(),
        ];
        for bytes in files {
            assert_eq!(decode(&bytes), text);
            assert_eq!(try_decode(bytes).unwrap(), text);
        }
    }

    #[test]
    fn a_cut_character_does_not_turn_a_head_into_cp949() {
        assert_eq!(decode_head(&"예제".as_bytes()[..5]), "예");
    }
}
