//! The checkpoint's file: reading it and saving it.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use puri::queens::count::internal::{Job, Question, Shard, Tally, Unusable};

use super::hidden_files::{Lock, remove_unfinished_saves};
use puri_system::files::{cannot_read, refuse_read_only, shown, write_whole};
use puri_text::error::{Error, Result};
use puri_text::source::decode;
use puri_text::tr;

const SAVE_EVERY: Duration = Duration::from_secs(1);
/// Real checkpoints are a few hundred bytes. This only keeps a wrong file from filling memory.
const MOST_BYTES: u64 = 16 << 20;

/// A checkpoint that this run alone may write.
pub(super) struct Checkpoint {
    path: PathBuf,
    lock: Lock,
    saved: Tally,
    saved_at: Instant,
}

impl Checkpoint {
    /// Carries `job` forward to where the file left off, or starts the file.
    ///
    /// Gives `None` if the file holds a finished count, which is never written again.
    pub(super) fn open(path: &Path, job: &mut Job) -> Result<Option<Self>> {
        // Reading first leaves no lock file beside a refused file, and needs no right to write.
        if resume(path, job)? && job.tally().is_finished() {
            remove_unfinished_saves(path);
            return Ok(None);
        }
        refuse_read_only(path)?;
        let lock = Lock::take(path)?;
        remove_unfinished_saves(path);
        // Another run may have saved between the first reading and the lock.
        if !resume(path, job)? {
            write_whole(path, job.tally().to_string().as_bytes())?;
        }
        let saved = job.tally().clone();
        Ok(Some(Self { path: path.to_owned(), lock, saved, saved_at: Instant::now() }))
    }

    pub(super) fn save_if_due(&mut self, tally: &Tally) -> Result<()> {
        if self.saved_at.elapsed() < SAVE_EVERY { Ok(()) } else { self.save(tally) }
    }

    pub(super) fn close(mut self, tally: &Tally) -> Result<()> {
        self.save(tally)?;
        if tally.is_finished() {
            // Two runs may now both get a lock, but neither has anything to add.
            self.lock.remove();
        }
        Ok(())
    }

    fn save(&mut self, tally: &Tally) -> Result<()> {
        if *tally != self.saved {
            write_whole(&self.path, tally.to_string().as_bytes())?;
            (self.saved, self.saved_at) = (tally.clone(), Instant::now());
        }
        Ok(())
    }
}

/// Whether there was a file to resume from.
fn resume(path: &Path, job: &mut Job) -> Result<bool> {
    let name = shown(path);
    match path.metadata() {
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => return Ok(false),
        Ok(found) if !found.is_file() => {
            return Err(Error::Message(tr!(
                "{name} is not an ordinary file, so it cannot hold a checkpoint",
                "{name}: 일반 파일이 아니라서 체크포인트를 저장할 수 없습니다"
            )));
        }
        _ => {}
    }
    let left_alone = |problem: String| {
        Error::Message(tr!(
            "{problem}\nIt was left as it is. To start afresh, name another file or delete this one.",
            "{problem}\n파일은 그대로 두었습니다. 처음부터 세려면 다른 파일을 지정하거나 이 파일을 지우세요."
        ))
    };
    let tally = read(path)?.map_err(|cause| left_alone(unusable(path, cause)))?;
    let [found, wanted] =
        [&tally, job.tally()].map(|tally| arguments(tally.question(), tally.shard()));
    if found != wanted {
        return Err(left_alone(tr!(
            "{name} belongs to `queens count {found}`, not to `queens count {wanted}`",
            "{name} 파일은 `queens count {wanted}` 명령이 아니라 `queens count {found}` 명령의 체크포인트입니다"
        )));
    }
    job.resume(tally).map_err(|cause| left_alone(unusable(path, cause)))?;
    Ok(true)
}

pub(crate) fn read(path: &Path) -> Result<std::result::Result<Tally, Unusable>> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(MOST_BYTES).read_to_end(&mut bytes));
    read.map_err(|cause| cannot_read(path, &cause))?;
    Ok(Tally::parse(&decode(bytes)))
}

pub(crate) fn unusable(path: &Path, cause: Unusable) -> String {
    let name = shown(path);
    match cause {
        Unusable::Empty => tr!(
            "{name} is empty, so it is not a checkpoint",
            "{name} 파일이 비어 있어 체크포인트로 쓸 수 없습니다"
        ),
        Unusable::Foreign => tr!(
            "{name} is not a checkpoint, or its first line is damaged",
            "{name} 파일은 체크포인트가 아니거나 첫 줄이 손상되었습니다"
        ),
        Unusable::OtherVersion => tr!(
            "{name} was written by another version of puri, which is needed to read it",
            "{name} 파일은 다른 버전의 puri로 만든 것이어서 그 버전으로만 읽을 수 있습니다"
        ),
        Unusable::BadLine(line) => {
            tr!("{name} is damaged at line {line}", "{name} 파일의 {line}번째 줄이 손상되었습니다")
        }
        Unusable::BadChecksum => tr!(
            "{name} is damaged: its checksum does not match",
            "{name} 파일이 손상되었습니다. 체크섬이 맞지 않습니다"
        ),
    }
}

/// What follows `queens count` on the command line that asks this.
pub(crate) fn arguments(question: &Question, shard: Shard) -> String {
    let board = question.board();
    let mut words = vec![board.size().to_string()];
    words.extend(
        board.fixed().iter().map(|(row, column)| format!("--fix {},{}", row + 1, column + 1)),
    );
    words.extend(question.is_unique().then(|| "--unique".to_owned()));
    words.extend((shard != Shard::WHOLE).then(|| format!("--shard {shard}")));
    words.join(" ")
}
