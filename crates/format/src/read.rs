//! Reading an input by its format, with an error that points at the first thing wrong.

use std::ops::Range;

use puri_text::error::Result;
use puri_text::source::Source;
use puri_text::terminal::excerpt;
use puri_text::tr;

use crate::description::{
    Allowed, Field, FieldId, Format, Length, MOST_VALUES, Repeat, Spelling, Step,
};
use crate::expression::Scope;
use crate::input::{Entry, Input, Node};
use crate::rules::{History, Rule};

struct Fault {
    place: Range<usize>,
    message: String,
}

type Read<T> = std::result::Result<T, Fault>;

impl Format {
    pub fn read(&self, source: &Source) -> Result<Input> {
        self.read_text(source.text()).map_err(|fault| source.error_at(fault.place, &fault.message))
    }

    /// `None` unless `text` is legal.
    pub fn accept(&self, text: &str) -> Option<Input> {
        self.read_text(text).ok()
    }

    fn read_text(&self, text: &str) -> Read<Input> {
        let cursor = Cursor { at: 0, line: None };
        let mut reader =
            Reader { format: self, text, cursor, scope: Scope::new(self), room: 2 * MOST_VALUES };
        let nodes = reader.steps(&self.steps, &mut History::default())?;
        match reader.word() {
            None => Ok(Input(nodes)),
            Some(place) => {
                let message =
                    tr!("the format ends before this line", "형식이 끝난 뒤에 줄이 더 있습니다");
                Err(Fault { place, message })
            }
        }
    }

    /// The rules that are checked on the lines of `steps` themselves, and not in repeats among them.
    pub(crate) fn rules_of<'a>(&'a self, steps: &'a [Step]) -> impl Iterator<Item = &'a Rule> {
        let lines = steps.iter().flat_map(|step| match step {
            Step::Line(choices) => &choices[..],
            Step::Blank | Step::Repeat(_) => &[],
        });
        lines.flat_map(|&line| &self.lines[line].rules)
    }
}

#[derive(Clone)]
struct Cursor {
    at: usize,
    /// The line being read. A line of empty lists never starts, so it takes no line of the text.
    line: Option<Range<usize>>,
}

struct Reader<'a> {
    format: &'a Format,
    text: &'a str,
    cursor: Cursor,
    scope: Scope,
    room: usize,
}

impl Reader<'_> {
    fn steps(&mut self, steps: &[Step], history: &mut History) -> Read<Vec<Node>> {
        let mut nodes = Vec::new();
        for step in steps {
            match step {
                Step::Blank => nodes.push(Node::Line(Vec::new())),
                Step::Line(choices) => nodes.push(self.any_line(choices, history)?),
                Step::Repeat(id) => {
                    let repeat = &self.format.repeats[*id];
                    let items = self.items(repeat)?;
                    if let Some(field) = repeat.count.unstated {
                        nodes.push(Node::Line(vec![self.unstated(field, items.len())?]));
                    }
                    nodes.push(Node::Repeat(*id, items));
                }
            }
        }
        Ok(nodes)
    }

    fn items(&mut self, repeat: &Repeat) -> Read<Vec<Vec<Node>>> {
        let [fewest, most] = match repeat.count.unstated {
            None => [self.length(&repeat.count)?; 2],
            Some(field) => {
                let allowed = self.allowed(field)?;
                [allowed.lowest(), allowed.highest()].map(|count| count.max(0) as usize)
            }
        };
        let (mut items, mut history) = (Vec::new(), History::default());
        while items.len() < most {
            self.spend(1)?;
            if let Some(index) = repeat.index {
                self.scope.set(&Entry::index(index, items.len()));
            }
            let before = self.cursor.clone();
            match self.steps(&repeat.steps, &mut history) {
                Ok(item) => items.push(item),
                Err(fault) if items.len() < fewest => return Err(fault),
                Err(_) => {
                    self.cursor = before;
                    break;
                }
            }
        }
        match self
            .format
            .rules_of(&repeat.steps)
            .find(|rule| !rule.holds_at_end(&self.scope, &history))
        {
            Some(rule) => Err(self.broken(rule, self.cursor.at..self.cursor.at)),
            None => Ok(items),
        }
    }

    /// The first of `choices` that fits, or else the fault of the one that got furthest.
    fn any_line(&mut self, choices: &[usize], history: &mut History) -> Read<Node> {
        let (before, mut faults) = (self.cursor.clone(), Vec::new());
        for &choice in choices {
            self.cursor = before.clone();
            match self.line(choice, history) {
                Ok(line) => return Ok(Node::Line(line)),
                Err(fault) => faults.push(fault),
            }
        }
        Err(faults.into_iter().max_by_key(|fault| fault.place.end).expect("a step has a line"))
    }

    fn line(&mut self, id: usize, history: &mut History) -> Read<Vec<Entry>> {
        let (line, start) = (&self.format.lines[id], self.next_start());
        let mut entries = Vec::new();
        for &id in &line.fields {
            let entry = self.field(id)?;
            if let [Length { unstated: Some(length), .. }] = self.format.fields[id].lengths[..] {
                entries.push(self.unstated(length, entry.values.len())?);
            }
            self.scope.set(&entry);
            entries.push(entry);
        }
        self.end_line()?;
        if let Some(rule) = line.rules.iter().find(|rule| !rule.holds(&self.scope, history)) {
            return Err(self.broken(rule, start.min(self.cursor.at)..self.cursor.at));
        }
        line.rules.iter().for_each(|rule| rule.remember(&self.scope, history));
        Ok(entries)
    }

    fn field(&mut self, id: FieldId) -> Read<Entry> {
        let field = &self.format.fields[id];
        let (rows, width) = match &field.lengths[..] {
            [] => (1, Some(1)),
            [Length { unstated: Some(_), .. }] => (1, None),
            [length] => (1, Some(self.length(length)?)),
            [rows, columns, ..] => (self.length(rows)?, Some(self.length(columns)?)),
        };
        if rows == 0 || width == Some(0) {
            return Ok(Entry {
                field: id,
                values: Vec::new(),
                width: 0,
                allowed: Allowed::only(0),
            });
        }
        let (allowed, mut values) = (self.allowed(id)?, Vec::new());
        for row in 0..rows {
            if row > 0 {
                self.end_line()?;
            }
            values.extend(self.row(field, width, &allowed)?);
        }
        Ok(Entry { field: id, width: width.unwrap_or(values.len()), values, allowed })
    }

    /// So many values, or else all that the line or the word has left.
    fn row(&mut self, field: &Field, width: Option<usize>, allowed: &Allowed) -> Read<Vec<i64>> {
        let places: Vec<Range<usize>> = if field.spelling.is_joined() {
            let mut word = self.word().unwrap_or_default();
            while allowed.contains(' ' as i64)
                && let Some(next) = self.word()
            {
                word.end = next.end;
            }
            let letters = self.text[word.clone()].char_indices();
            letters
                .map(|(at, letter)| word.start + at..word.start + at + letter.len_utf8())
                .collect()
        } else {
            std::iter::from_fn(|| self.word()).take(width.unwrap_or(usize::MAX)).collect()
        };
        self.spend(places.len())?;
        let (name, found) = (&field.name, places.len());
        if let Some(wanted) = width.filter(|&wanted| wanted != found) {
            let message = match (self.cursor.line.is_some(), wanted) {
                (false, _) => tr!(
                    "expected {name}, found the end of the input",
                    "{name} 값이 있어야 하는데 입력이 끝났습니다"
                ),
                (_, 1) if found == 0 => {
                    tr!("expected {name} on this line", "이 줄에 {name} 값이 없습니다")
                }
                _ => tr!(
                    "expected {wanted} of {name} on this line, found {found}",
                    "이 줄에는 {name} 값이 {wanted}개 있어야 하는데 {found}개 있습니다"
                ),
            };
            return Err(self.fault(message));
        }
        let value = |place: Range<usize>| {
            let word = &self.text[place.clone()];
            field.spelling.value_of(word).filter(|&value| allowed.contains(value)).ok_or_else(
                || {
                    let (allowed, found) = (described(allowed, &field.spelling), excerpt(word, 24));
                    let message = tr!(
                        "expected {name} to be {allowed}, found `{found}`",
                        "{name}의 허용 범위는 {allowed}입니다. 읽은 값: `{found}`"
                    );
                    Fault { place, message }
                },
            )
        };
        places.into_iter().map(value).collect()
    }

    fn unstated(&mut self, field: FieldId, length: usize) -> Read<Entry> {
        let allowed = self.allowed(field)?;
        if !allowed.contains(length as i64) {
            let (name, allowed) =
                (&self.format.fields[field].name, described(&allowed, &Spelling::Unprinted));
            return Err(self.fault(tr!(
                "expected the length of {name} to be {allowed}, found {length}",
                "{name}의 길이는 {allowed}여야 하는데 {length}입니다"
            )));
        }
        Ok(Entry::single(field, length as i64, allowed))
    }

    fn allowed(&self, field: FieldId) -> Read<Allowed> {
        let field = &self.format.fields[field];
        field.allowed(&self.scope).ok_or_else(|| {
            let name = &field.name;
            self.fault(tr!(
                "the format allows {name} no value here",
                "형식대로라면 여기서 {name}에 올 수 있는 값이 없습니다"
            ))
        })
    }

    fn length(&self, length: &Length) -> Read<usize> {
        length.count.of(&self.scope).and_then(|count| count.try_into().ok()).ok_or_else(|| {
            self.fault(tr!(
                "a length of the format is negative here, or cannot be computed",
                "여기서 형식의 길이가 음수이거나 계산할 수 없습니다"
            ))
        })
    }

    fn spend(&mut self, values: usize) -> Read<()> {
        let too_long = || {
            tr!("the input is too long to read by a format", "형식으로 읽기에는 입력이 너무 깁니다")
        };
        self.room = self.room.checked_sub(values).ok_or_else(|| self.fault(too_long()))?;
        Ok(())
    }

    fn next_start(&self) -> usize {
        self.text.len() - self.text[self.cursor.at..].trim_start().len()
    }

    /// The next word of the line in hand, or the first of the next line that is not blank.
    fn word(&mut self) -> Option<Range<usize>> {
        let start = self.next_start();
        let rest = Some(&self.text[start..]).filter(|rest| !rest.is_empty())?;
        let line = || start..start + rest.find('\n').unwrap_or(rest.len());
        if start >= self.cursor.line.get_or_insert_with(line).end {
            return None;
        }
        self.cursor.at = start + rest.find(char::is_whitespace).unwrap_or(rest.len());
        Some(start..self.cursor.at)
    }

    fn end_line(&mut self) -> Read<()> {
        if self.cursor.line.is_some()
            && let Some(place) = self.word()
        {
            let message =
                tr!("the format ends this line here", "형식대로라면 이 줄은 여기서 끝나야 합니다");
            return Err(Fault { place, message });
        }
        self.cursor.line = None;
        Ok(())
    }

    fn fault(&self, message: String) -> Fault {
        Fault { place: self.cursor.line.clone().unwrap_or(self.cursor.at..self.cursor.at), message }
    }

    fn broken(&self, rule: &Rule, place: Range<usize>) -> Fault {
        let rule = excerpt(&self.format.text()[rule.place.clone()], 60);
        Fault {
            place,
            message: tr!(
                "this breaks the format's rule `{rule}`",
                "형식의 `{rule}` 규칙에 어긋납니다"
            ),
        }
    }
}

/// As a format file writes it: `0 | 5..9`.
fn described(allowed: &Allowed, spelling: &Spelling) -> String {
    let write = |value: i64| {
        let mut text = String::new();
        spelling.write(value, &mut text);
        if text.is_empty() { value.to_string() } else { text }
    };
    let range = |&[low, high]: &[i64; 2]| match low == high {
        true => write(low),
        false => format!("{}..{}", write(low), write(high)),
    };
    excerpt(&allowed.ranges.iter().map(range).collect::<Vec<_>>().join(" | "), 80)
}
