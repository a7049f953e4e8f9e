//! A text is refused, or is a checkpoint that makes sense and survives being written.
#![no_main]

use puri::queens::count::internal::Tally;

fn check(text: &str) {
    if let Ok(tally) = Tally::parse(text) {
        assert!((0.0..=1.0).contains(&tally.fraction_done()));
        assert_eq!(Tally::parse(&tally.to_string()), Ok(tally));
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    check(text);
    // Chance never hits on the checksum, so the text is also tried with a right one.
    if let Some((body, _)) = text.split_once("crc32") {
        check(&format!("{body}crc32 {:08x}\n", crc32fast::hash(body.as_bytes())));
    }
});
