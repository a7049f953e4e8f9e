//! How a sample may be laid out, with nothing yet said of its values.

/// A field of the format to be. They are numbered in the order of the text.
pub(super) type Column = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Count {
    Of(Column, Form),
    Fixed(usize),
    /// The number of the item, as in a triangle.
    Index,
    /// All the rest of the line, or all the rest of the lines but so many.
    AllBut(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    Same,
    OneLess,
    OneMore,
    Twice,
    Squared,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    One,
    /// Always this word, as a command's name or a closing `0`.
    Constant(String),
    List(Count),
    /// Letters with no spaces between them.
    Word(Count),
    /// A whole line of words.
    Sentence,
    Grid(Count, Count),
    /// A grid of letters with no spaces between them.
    Picture(Count, Count),
}

pub(super) type Line = Vec<(Column, Shape)>;

#[derive(Clone, Debug)]
pub(super) enum Piece {
    Blank,
    /// Any one of these lines.
    Line(Vec<Line>),
    Repeat(Count, Vec<Piece>),
}

/// Told of every word that a column takes.
pub(super) type Sink<'a, 'b> = &'b mut dyn FnMut(Column, &[&'a str]);

/// A place in one sample.
#[derive(Clone)]
pub(super) struct Cursor<'a> {
    /// The lines that are left, as words.
    pub(super) rest: &'a [Vec<&'a str>],
    /// The latest word of each column that may be a count.
    counts: Vec<Option<usize>>,
    index: usize,
}

impl Count {
    pub(super) fn column(self) -> Option<Column> {
        match self {
            Self::Of(column, _) => Some(column),
            _ => None,
        }
    }
}

impl Shape {
    pub(super) fn counts(&self) -> Vec<Count> {
        match *self {
            Self::One | Self::Constant(_) | Self::Sentence => Vec::new(),
            Self::List(count) | Self::Word(count) => vec![count],
            Self::Grid(rows, columns) | Self::Picture(rows, columns) => vec![rows, columns],
        }
    }

    pub(super) fn is_grid(&self) -> bool {
        self.counts().len() == 2
    }
}

impl Piece {
    /// Every line, with the count of the innermost repeat that it is in.
    pub(super) fn lines(&self) -> Vec<(&Line, Option<Count>)> {
        match self {
            Self::Blank => Vec::new(),
            Self::Line(choices) => choices.iter().map(|line| (line, None)).collect(),
            Self::Repeat(count, body) => {
                let inner = body.iter().flat_map(Self::lines);
                inner.map(|(line, inner)| (line, inner.or(Some(*count)))).collect()
            }
        }
    }

    pub(super) fn counts(&self) -> Vec<Count> {
        match self {
            Self::Blank => Vec::new(),
            Self::Line(choices) => {
                choices.iter().flatten().flat_map(|cell| cell.1.counts()).collect()
            }
            Self::Repeat(count, body) => {
                body.iter().flat_map(Self::counts).chain([*count]).collect()
            }
        }
    }
}

impl<'a> Cursor<'a> {
    pub(super) fn new(lines: &'a [Vec<&'a str>]) -> Self {
        Self { rest: lines, counts: Vec::new(), index: 0 }
    }

    pub(super) fn value(&self, count: Count) -> Option<usize> {
        match count {
            Count::Of(column, form) => {
                let stated = (*self.counts.get(column)?)?;
                match form {
                    Form::Same => Some(stated),
                    Form::OneLess => stated.checked_sub(1),
                    Form::OneMore => stated.checked_add(1),
                    Form::Twice => stated.checked_mul(2),
                    Form::Squared => stated.checked_mul(stated),
                }
            }
            Count::Fixed(count) => Some(count),
            Count::Index => Some(self.index),
            Count::AllBut(_) => None,
        }
    }

    /// Moves past `piece`. After `None`, which means that it does not fit, the place is lost.
    pub(super) fn take(&mut self, piece: &Piece, sink: Sink<'a, '_>) -> Option<()> {
        match piece {
            Piece::Blank => self.rest.split_off_first().filter(|line| line.is_empty()).map(drop),
            Piece::Line(choices) => {
                let next = self.rest.first();
                let is_meant = |line: &&Line| match (&line[0].1, next) {
                    (Shape::Constant(word), Some(next)) => {
                        next.first() == Some(&word.as_str()) && next.len() == line.len()
                    }
                    _ => true,
                };
                self.line(choices.iter().find(is_meant)?, sink)
            }
            Piece::Repeat(count, body) => {
                let stated = self.value(*count).filter(|&stated| stated <= self.rest.len());
                for index in 1.. {
                    let is_done = match *count {
                        Count::AllBut(tail) => self.rest.len() <= tail,
                        _ => index > stated?,
                    };
                    if is_done {
                        break;
                    }
                    let before = self.rest.len();
                    self.index = index;
                    body.iter().try_for_each(|piece| self.take(piece, sink))?;
                    (self.rest.len() < before).then_some(())?;
                }
                Some(())
            }
        }
    }

    fn line(&mut self, line: &Line, sink: Sink<'a, '_>) -> Option<()> {
        match line[..] {
            [(column, Shape::Grid(rows, width))] => {
                return self.rows(rows, &vec![(column, Shape::List(width))], sink);
            }
            [(column, Shape::Picture(rows, width))] => {
                return self.rows(rows, &vec![(column, Shape::Word(width))], sink);
            }
            // An empty list may or may not have been given its empty line.
            [(_, Shape::List(count))] if self.value(count) == Some(0) => {
                self.rest = self.rest.strip_prefix(&[Vec::new()]).unwrap_or(self.rest);
                return Some(());
            }
            _ => {}
        }
        let mut words = &self.rest.split_off_first().filter(|words| !words.is_empty())?[..];
        for (column, shape) in line {
            let wanted = match shape {
                Shape::List(Count::AllBut(_)) | Shape::Sentence => words.len(),
                Shape::List(count) => self.value(*count)?,
                _ => 1,
            };
            let taken = words.split_off(..wanted)?;
            match shape {
                Shape::Word(count) => {
                    (taken[0].chars().count() == self.value(*count)?).then_some(())?
                }
                Shape::Constant(word) => (taken[0] == word).then_some(())?,
                Shape::One => {
                    self.counts.resize(self.counts.len().max(column + 1), None);
                    self.counts[*column] = taken[0].parse().ok();
                }
                _ => {}
            }
            sink(*column, taken);
        }
        words.is_empty().then_some(())
    }

    fn rows(&mut self, rows: Count, row: &Line, sink: Sink<'a, '_>) -> Option<()> {
        let rows = self.value(rows).filter(|&rows| rows <= self.rest.len())?;
        (0..rows).try_for_each(|_| self.line(row, sink))
    }
}
