//! A format being written. It takes an assumption only if the samples are still legal under it.

use puri_text::source::Source;

use super::layout::{Column, Count, Cursor, Form, Line, Piece, Shape};
use crate::description::Format;

/// What the samples show of one column.
pub(super) struct Sighting<'a> {
    pub(super) shape: &'a Shape,
    /// The count of the innermost repeat that it is in, unless that repeats whole test cases.
    pub(super) repeat: Option<Count>,
    /// Its words each time that it appears. A grid appears once a row.
    pub(super) words: Vec<Vec<&'a str>>,
    /// All its words, if they are all plain integers.
    pub(super) numbers: Option<Vec<i64>>,
}

impl Sighting<'_> {
    /// The lowest and the highest number.
    pub(super) fn span(&self) -> Option<[i64; 2]> {
        let numbers = self.numbers.as_ref()?;
        Some([*numbers.iter().min()?, *numbers.iter().max()?])
    }

    pub(super) fn is_single_number(&self) -> bool {
        *self.shape == Shape::One && self.span().is_some()
    }
}

pub(super) struct Draft<'a> {
    pub(super) pieces: &'a [Piece],
    pub(super) columns: Vec<Sighting<'a>>,
    pub(super) names: Vec<String>,
    /// For each column, what follows its name: a length that the layout does not give, and its values.
    pub(super) values: Vec<String>,
    /// Each with the column after whose line it is written.
    pub(super) rules: Vec<(Column, String)>,
    samples: &'a [&'a str],
}

impl<'a> Draft<'a> {
    /// `lines` are those of the `samples`, which all fit `pieces`.
    pub(super) fn new(
        pieces: &'a [Piece],
        samples: &'a [&'a str],
        lines: &'a [Vec<Vec<&'a str>>],
    ) -> Self {
        let mut columns = Vec::new();
        for piece in pieces {
            let test_cases = match piece {
                Piece::Repeat(_, body) if body.len() > 1 => &body[..],
                other => std::slice::from_ref(other),
            };
            for (line, repeat) in test_cases.iter().flat_map(Piece::lines) {
                columns.extend(line.iter().map(|(_, shape)| Sighting {
                    shape,
                    repeat,
                    words: Vec::new(),
                    numbers: None,
                }));
            }
        }
        for mut cursor in lines.iter().map(|lines| Cursor::new(lines)) {
            for piece in pieces {
                cursor.take(piece, &mut |column, words| columns[column].words.push(words.to_vec()));
            }
        }
        for column in columns.iter_mut().filter(|one| {
            !matches!(one.shape, Shape::Word(_) | Shape::Picture(..) | Shape::Sentence)
        }) {
            // `007` is a string of digits.
            let plain =
                |word: &&str| word.parse::<i64>().ok().filter(|number| number.to_string() == *word);
            column.numbers = column.words.iter().flatten().map(plain).collect();
        }
        let (names, values) = (names(&columns, pieces), vec![String::new(); columns.len()]);
        Self { pieces, columns, names, values, rules: Vec::new(), samples }
    }

    pub(super) fn lines(&self) -> Vec<&'a Line> {
        self.pieces.iter().flat_map(Piece::lines).map(|(line, _)| line).collect()
    }

    /// The columns that say how many there are of something.
    pub(super) fn counted(&self) -> Vec<Column> {
        self.pieces.iter().flat_map(Piece::counts).filter_map(Count::column).collect()
    }

    /// `None` unless it reads every sample.
    pub(super) fn format(&self) -> Option<Format> {
        let format = Format::parse(&Source::from_text("format", self.text())).ok()?;
        self.samples.iter().all(|sample| format.accept(sample).is_some()).then_some(format)
    }

    /// Gives columns these values, if the samples allow it, and says whether they did.
    pub(super) fn assume_values(&mut self, changes: &[(Column, String)]) -> bool {
        let before = self.values.clone();
        changes.iter().for_each(|(column, values)| self.values[*column] = format!(": {values}"));
        let holds = self.format().is_some();
        if !holds {
            self.values = before;
        }
        holds
    }

    pub(super) fn assume_rule(&mut self, after: Column, rule: String) -> bool {
        self.rules.push((after, rule));
        let holds = self.format().is_some();
        self.rules.truncate(self.rules.len() - usize::from(!holds));
        holds
    }

    pub(super) fn count(&self, count: Count) -> String {
        match count {
            Count::Of(column, form) => {
                let name = &self.names[column];
                match form {
                    Form::Same => name.clone(),
                    Form::OneLess => format!("{name}-1"),
                    Form::OneMore => format!("{name}+1"),
                    Form::Twice => format!("2*{name}"),
                    Form::Squared => format!("{name}*{name}"),
                }
            }
            Count::Fixed(count) => count.to_string(),
            Count::Index => "i".into(),
            Count::AllBut(_) => String::new(),
        }
    }

    fn text(&self) -> String {
        let mut text = String::new();
        self.write(self.pieces, "", &mut text);
        text
    }

    fn write(&self, pieces: &[Piece], indent: &str, text: &mut String) {
        for piece in pieces {
            match piece {
                Piece::Blank => *text += &format!("{indent}blank\n"),
                Piece::Line(choices) => {
                    for (place, line) in choices.iter().enumerate() {
                        let lead = if choices.len() == 1 {
                            ""
                        } else if place == 0 {
                            "either "
                        } else {
                            "or "
                        };
                        let fields: Vec<String> =
                            line.iter().map(|cell| self.field(cell.0)).collect();
                        *text += &format!("{indent}{lead}{}\n", fields.join(", "));
                        for (_, rule) in self
                            .rules
                            .iter()
                            .filter(|rule| line.iter().any(|cell| cell.0 == rule.0))
                        {
                            *text += &format!("{indent}{rule}\n");
                        }
                    }
                }
                Piece::Repeat(count, body) => {
                    let count = match count {
                        Count::AllBut(_) => {
                            let first = body.iter().flat_map(Piece::lines).next();
                            format!(
                                "1..{}",
                                first
                                    .map_or(0, |(line, _)| self.columns[line[0].0].words.len())
                                    .max(5)
                            )
                        }
                        _ => self.count(*count),
                    };
                    let is_numbered = matches!(&body[..], [one @ Piece::Line(_)] if one.counts().contains(&Count::Index));
                    *text += &format!(
                        "{indent}repeat {count}{}\n",
                        if is_numbered { " as i" } else { "" }
                    );
                    self.write(body, &format!("{indent}    "), text);
                }
            }
        }
    }

    fn field(&self, column: Column) -> String {
        let Sighting { shape, words, .. } = &self.columns[column];
        let length = |count| match count {
            Count::AllBut(_) => format!("[1..{}]", words.iter().map(Vec::len).fold(10, usize::max)),
            _ => format!("[{}]", self.count(count)),
        };
        let lengths: String = shape.counts().into_iter().map(length).collect();
        format!("{}{lengths}{}", self.names[column], self.values[column])
    }
}

/// Names as statements have them: N and M for sizes, A for a list, G for a grid, a and b in an item.
fn names(columns: &[Sighting<'_>], pieces: &[Piece]) -> Vec<String> {
    let mut pools =
        ["NMKLPQRUVWXYZ", "ABCDEF", "GHIJ", "S", "abcdefghjkmnpqrstuvwxyz"].map(str::chars);
    let counts_cases =
        matches!(pieces, [_, Piece::Repeat(Count::Of(0, _), body)] if body.len() > 1);
    let name = |(place, column): (usize, &Sighting<'_>)| {
        let pool = match column.shape {
            _ if place == 0 && counts_cases => return "T".into(),
            Shape::List(_) => 1,
            Shape::Grid(..) | Shape::Picture(..) => 2,
            _ if column.repeat.is_some() => 4,
            _ if column.numbers.is_none() => 3,
            _ => 0,
        };
        pools[pool]
            .next()
            .map_or_else(|| format!("{}{place}", ["N", "A", "G", "S", "v"][pool]), String::from)
    };
    columns.iter().enumerate().map(name).collect()
}
