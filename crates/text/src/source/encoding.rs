//! From a saved file's bytes to its text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// The detector is slow on anything but ASCII, so it sees only this many bytes past that.
const SAMPLE: usize = 1 << 16;

/// Decodes as a browser would a page from a Korean site: by its byte-order mark, or else by its
/// bytes. Bytes that do not fit the encoding become U+FFFD.
pub fn decode(bytes: impl Into<Vec<u8>>) -> String {
    let bytes = bytes.into();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..bytes.len().min(Encoding::ascii_valid_up_to(&bytes) + SAMPLE)], false);
    match detector.guess(Some(b"kr"), Utf8Detection::Allow).decode(&bytes).0 {
        // A large input is not copied when it needs no change.
        Cow::Borrowed(text) if text.len() == bytes.len() => {
            String::from_utf8(bytes).expect("the bytes were borrowed as text")
        }
        text => text.into_owned(),
    }
}

#[cfg(test)]
mod tests {
    use encoding_rs::EUC_KR;

    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let (long, late) = ("예제 똠 1\n".repeat(9000), "1 0 2\n".repeat(SAMPLE) + "1 0 －2");
        for text in [&long, &late, "예제 1\n8", "1\u{3000}0", "x = 1  # 합\n", "print('↑↓')"]
        {
            let marked = format!("\u{feff}{text}");
            let files = [
                text.as_bytes().to_vec(),
                marked.clone().into_bytes(),
                marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
                marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
                EUC_KR.encode(text).0.into_owned(),
            ];
            for bytes in files {
                assert_eq!(decode(bytes), text);
            }
        }
    }

    #[test]
    fn a_cut_character_does_not_turn_a_head_into_cp949() {
        assert_eq!(decode(&"예제".as_bytes()[..5]), "예\u{fffd}");
    }
}
