//! Shards, and adding them up.

use std::fs;

use tempfile::{TempDir, tempdir};

use super::{assert_says, queens_in, sample};

/// Files `1` to `count`, and the sum of what the shards printed.
fn counted_in_shards(question: &str, count: u32) -> (TempDir, u64) {
    let folder = tempdir().unwrap();
    let share = |index| {
        let words = format!("count {question} --shard {index}/{count} --checkpoint {index}");
        queens_in(folder.path(), &words).success().trim().parse::<u64>().unwrap()
    };
    let sum = (1..=count).map(share).sum();
    (folder, sum)
}

#[test]
fn shards_merge_in_any_order() {
    for (question, total) in [("14", 365_596), ("4", 2), ("2", 0), ("8 --prefix 1", 4)] {
        let (folder, sum) = counted_in_shards(question, 5);
        assert_eq!(sum, total);
        assert_eq!(queens_in(folder.path(), "merge 4 2 5 1 3").success(), format!("{total}\n"));
    }
    let (folder, _) = counted_in_shards("13 --unique", 3);
    assert_eq!(queens_in(folder.path(), "merge 3 1 2").success(), "9233\n");
}

#[test]
fn merging_lists_every_fault_and_the_shards_to_run_again() {
    let (folder, _) = counted_in_shards("12", 6);
    let folder = folder.path();
    queens_in(folder, "count 11 --shard 2/6 --checkpoint smaller").success();
    queens_in(folder, "count 12 --shard 2/7 --checkpoint finer").success();
    fs::copy(folder.join("3"), folder.join("copy")).unwrap();
    fs::write(folder.join("cut"), &fs::read(folder.join("2")).unwrap()[..60]).unwrap();
    fs::copy(sample("format-1-partway"), folder.join("partway")).unwrap();
    for (files, pieces) in [
        ("1 3", &["missing shards, of 6: 2,4-6", "again: 2,4-6\n", "count 12 --shard I/6"][..]),
        ("1 2 3 4 5 6 copy", &["shard 3/6 is repeated, in 3 and in copy", "No shard needs"]),
        ("1 2 3 4 5 5", &["shard 5/6 is repeated", "again: 6\n"]),
        ("smaller 1 3 4 5 6", &["smaller does not match", "count 11 --shard 2/6", "again: 2\n"]),
        ("1 finer 3 4 5 6", &["finer does not match", "again: 2\n"]),
        ("1 cut 3 4 absent 6", &["cut is damaged", "cannot read absent", "again: 2,5\n"]),
        ("partway", &["shard 1/1 is unfinished", "again: 1\n"]),
        ("cut", &["cut is damaged"]),
    ] {
        assert_says(&queens_in(folder, &format!("merge {files}")).refusal(), pieces);
    }
}

#[test]
fn a_vast_number_of_missing_shards_is_one_range() {
    let folder = tempdir().unwrap();
    queens_in(folder.path(), "count 8 --shard 2/4294967295 --checkpoint c").success();
    assert_says(&queens_in(folder.path(), "merge c").refusal(), &["again: 1,3-4294967295\n"]);
}

#[test]
fn a_shard_with_cr_line_endings_merges() {
    let (folder, _) = counted_in_shards("8", 2);
    let path = folder.path().join("2");
    fs::write(&path, fs::read_to_string(&path).unwrap().replace('\n', "\r")).unwrap();
    assert_eq!(queens_in(folder.path(), "merge 1 2").success(), "92\n");
}
