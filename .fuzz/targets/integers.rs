//! A text is refused at a real place, or each integer is the one written at its span.
#![no_main]

use puri::input::internal::integers;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let found = match integers(text) {
        Ok(parsed) => parsed.value,
        Err(error) => return assert!(text.get(error.span()).is_some()),
    };
    assert!(!found.is_empty());
    for integer in found {
        let written = text[integer.span].replace(['\u{2212}', '\u{ff0d}'], "-");
        assert_eq!(written.parse::<i64>().ok(), integer.value.try_into().ok());
    }
});
