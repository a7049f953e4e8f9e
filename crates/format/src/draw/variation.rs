//! Small changes to a sample. They are the likeliest inputs to keep a promise that no rule states.

use puri_kit::Dice;

use super::palette::any;
use crate::description::Format;
use crate::input::{Input, entries_mut};

const TRIES: usize = 50;

impl Format {
    /// `sample` with up to three values changed or swapped, and its sizes as they were.
    pub fn vary(&self, sample: &Input, seed: u64) -> Option<Input> {
        let mut dice = Dice::new(seed);
        (0..TRIES).find_map(|_| {
            let mut nodes = sample.0.clone();
            let mut entries = entries_mut(&mut nodes);
            entries.retain(|entry| !self.fields[entry.field].is_size && !entry.values.is_empty());
            for _ in 0..dice.roll(1..=3) {
                let chosen = dice.roll(0..=entries.len().checked_sub(1)?);
                let entry = &mut entries[chosen];
                let [one, other] = [(); 2].map(|()| dice.roll(0..=entry.values.len() - 1));
                if one != other && dice.percent(50) {
                    entry.values.swap(one, other);
                } else {
                    entry.values[one] = any(&entry.allowed, &mut dice);
                }
            }
            self.accept(&self.text_of(&nodes))
        })
    }
}
