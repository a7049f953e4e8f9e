//! `puri queens merge`.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};

use puri::Machine;
use puri::queens::count::internal::{Shard, Tally};

use super::count::checkpoint::{arguments, read, unusable};
use super::count::percent_done;
use puri_system::files::shown;
use puri_text::error::{Error, Exit, Result};
use puri_text::tr;

/// The list of shards to run again is always whole; the reasons stop after this many.
const MOST_FAULTS: usize = 20;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(value_name = "FILE", required = true)]
    #[arg(help = tr!(
        "The finished checkpoint of every shard, in any order",
        "계산이 끝난 모든 샤드의 체크포인트 (순서는 상관없습니다)"
    ))]
    files: Vec<PathBuf>,
}

pub(crate) fn run(args: Args, _: Machine) -> Result<Exit> {
    let (mut files, mut faults) = (Vec::new(), Vec::new());
    for path in &args.files {
        match read(path) {
            Ok(Ok(tally)) => files.push((path.as_path(), tally)),
            Ok(Err(cause)) => faults.push(unusable(path, cause)),
            Err(Error::Message(message)) => faults.push(message),
            Err(other) => return Err(other),
        }
    }
    let Some(model) = commonest(&files) else { return Err(refusal(faults, "")) };
    let finished = finished_shards(&files, model, &mut faults);
    let count = model.shard().count();
    let tallies = files.iter().map(|(_, tally)| tally);
    let missing = gaps(tallies.filter(|tally| tally.is_part_of_same_count(model)), count);
    if !missing.is_empty() {
        faults.push(tr!(
            "missing shards, of {count}: {missing}",
            "샤드 {count}개 중 빠진 것: {missing}"
        ));
    }
    if !faults.is_empty() {
        return Err(refusal(faults, &advice(model, &gaps(finished, count))));
    }
    let total = model.question().answer(finished.into_iter().map(Tally::sum).sum());
    writeln!(std::io::stdout(), "{total}")?;
    Ok(Exit::Done)
}

/// The first file of the count that most files belong to.
fn commonest<'a>(files: &'a [(&Path, Tally)]) -> Option<&'a Tally> {
    let mut counts: Vec<(&Tally, usize)> = Vec::new();
    for (_, tally) in files {
        match counts.iter_mut().find(|(first, _)| first.is_part_of_same_count(tally)) {
            Some((_, files)) => *files += 1,
            None => counts.push((tally, 1)),
        }
    }
    counts.into_iter().rev().max_by_key(|&(_, files)| files).map(|(first, _)| first)
}

fn finished_shards<'a>(
    files: &'a [(&Path, Tally)],
    model: &Tally,
    faults: &mut Vec<String>,
) -> Vec<&'a Tally> {
    let (mut finished, mut seen) = (Vec::new(), BTreeMap::new());
    for (path, tally) in files {
        let (name, shard) = (shown(path), tally.shard());
        if !tally.is_part_of_same_count(model) {
            let [found, usual] =
                [tally, model].map(|tally| arguments(tally.question(), tally.shard()));
            faults.push(tr!(
                "{name} does not match: it is from `queens count {found}`, and another file is from `queens count {usual}`",
                "{name} 파일이 다른 파일과 맞지 않습니다. 이 파일은 `queens count {found}`, 다른 파일은 `queens count {usual}` 명령의 결과입니다"
            ));
            continue;
        }
        if let Some(earlier) = seen.insert(shard.index(), name.clone()) {
            faults.push(tr!(
                "shard {shard} is repeated, in {earlier} and in {name}",
                "{shard} 샤드가 중복되었습니다: {earlier}, {name}"
            ));
        }
        if tally.is_finished() {
            finished.push(tally);
        } else {
            let percent = percent_done(tally);
            faults.push(tr!(
                "shard {shard} is unfinished: {name} is {percent}% done",
                "{shard} 샤드가 아직 끝나지 않았습니다: {name} ({percent}% 진행)"
            ));
        }
    }
    finished
}

/// The shards from 1 to `count` that are not among `present`, as Slurm writes them: `2,5-7`.
fn gaps<'a>(present: impl IntoIterator<Item = &'a Tally>, count: u32) -> String {
    let mut fences: Vec<_> =
        present.into_iter().map(|tally| u64::from(tally.shard().index())).collect();
    fences.extend([0, u64::from(count) + 1]);
    fences.sort_unstable();
    let gaps = fences.windows(2).filter_map(|pair| match (pair[0] + 1, pair[1] - 1) {
        (first, last) if first < last => Some(format!("{first}-{last}")),
        (first, last) => (first == last).then(|| first.to_string()),
    });
    gaps.collect::<Vec<_>>().join(",")
}

fn advice(model: &Tally, to_run: &str) -> String {
    if to_run.is_empty() {
        return tr!(
            "\nNo shard needs to run again. Give each shard's file once, and no other file.",
            "\n다시 실행할 샤드는 없습니다. 샤드마다 파일을 하나씩만 지정하고 다른 파일은 빼세요."
        );
    }
    let (question, count) = (arguments(model.question(), Shard::WHOLE), model.shard().count());
    let command = format!("puri queens count {question} --shard I/{count} --checkpoint FILE");
    tr!(
        "\nShards to run again: {to_run}\nFor each shard I: {command}",
        "\n다시 실행할 샤드: {to_run}\n샤드 I마다 실행할 명령: {command}"
    )
}

fn refusal(mut faults: Vec<String>, advice: &str) -> Error {
    if faults.len() > MOST_FAULTS {
        let more = faults.len() - MOST_FAULTS;
        faults.truncate(MOST_FAULTS);
        faults.push(tr!("and {more} more", "그 밖에 {more}건"));
    }
    let faults = faults.join("\n  ");
    Error::Message(tr!(
        "cannot merge:\n  {faults}{advice}",
        "합칠 수 없습니다:\n  {faults}{advice}"
    ))
}
