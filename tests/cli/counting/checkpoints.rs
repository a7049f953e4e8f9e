//! Checkpoint files that are resumed, and those that are refused.

use std::fs;

use tempfile::tempdir;

use super::{assert_says, queens_in, sample};

#[test]
fn the_samples_of_format_1_resume_to_the_published_totals() {
    for (name, question, total) in [
        ("format-1-partway", "16", "14772512\n"),
        ("format-1-unique-partway", "15 --unique", "285053\n"),
    ] {
        let folder = tempdir().unwrap();
        fs::copy(sample(name), folder.path().join("c")).unwrap();
        let outcome = queens_in(folder.path(), &format!("count {question} --checkpoint c"));
        assert_says(&outcome.stderr, &["resuming from c"]);
        assert_eq!(outcome.success(), total);
    }
}

#[test]
fn a_finished_file_is_written_as_its_sample_and_answers_again() {
    let folder = tempdir().unwrap();
    let words = "count 17 --prefix 3 --fix 9,1 --shard 2/3 --checkpoint c";
    let share = queens_in(folder.path(), words).success();
    let expected = fs::read_to_string(sample("format-1-finished-shard")).unwrap().replace('\r', "");
    assert_eq!(fs::read_to_string(folder.path().join("c")).unwrap(), expected);
    assert_says(&expected, &[&format!("\nsum {share}")]);
    let respelled = "count 17 --fix 9,1 --fix 1,3 --shard 2/3 --checkpoint c";
    assert_eq!(queens_in(folder.path(), respelled).success(), share);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1, "a lock file was left");
}

#[test]
fn a_file_that_went_through_windows_still_resumes() {
    let folder = tempdir().unwrap();
    let text = fs::read_to_string(sample("format-1-partway")).unwrap().replace('\n', "\r\n");
    let utf16: Vec<u8> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    fs::write(folder.path().join("c"), utf16).unwrap();
    assert_eq!(queens_in(folder.path(), "count 16 --checkpoint c").success(), "14772512\n");
}

#[test]
fn a_refused_file_is_left_as_it_is() {
    let good = fs::read_to_string(sample("format-1-partway")).unwrap();
    for (contents, question, cause) in [
        ("", "16", "c is empty"),
        ("my notes\n", "16", "c is not a checkpoint"),
        (&good[..good.find("shard").unwrap()], "16", "damaged at line 7"),
        (&good.replace("sum ", "sum 1"), "16", "checksum"),
        (&good.replace("checkpoint 1", "checkpoint 2"), "16", "another version"),
        (&good, "15", "belongs to `queens count 16`, not to `queens count 15`"),
        (&good, "16 --unique", "not to `queens count 16 --unique`"),
        (&good, "16 --prefix 2", "not to `queens count 16 --fix 1,2`"),
        (&good, "16 --shard 1/2", "not to `queens count 16 --shard 1/2`"),
    ] {
        let folder = tempdir().unwrap();
        fs::write(folder.path().join("c"), contents).unwrap();
        let message =
            queens_in(folder.path(), &format!("count {question} --checkpoint c")).refusal();
        assert_says(&message, &[cause, "left as it is"]);
        assert_eq!(fs::read_to_string(folder.path().join("c")).unwrap(), contents);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}

#[test]
fn a_path_that_cannot_hold_a_checkpoint_fails_before_counting() {
    let folder = tempdir().unwrap();
    for (path, cause) in [(".", "not an ordinary file"), ("absent/c", "cannot write absent/c")] {
        let message = queens_in(folder.path(), &format!("count 27 --checkpoint {path}")).refusal();
        assert_says(&message, &[cause]);
    }
}
