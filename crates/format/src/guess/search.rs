//! Finds the layouts that fit every sample, the likeliest first.
//!
//! Each piece has a cost, which is high where it leaves numbers unexplained: `3` and then `7 8 9` is
//! cheaper as a count and a list than as four numbers. The search always extends its cheapest start.

use std::collections::BTreeMap;

use super::layout::{Column, Count, Cursor, Form, Line, Piece, Shape};

const MOST_STARTS: usize = 1500;
/// The lines that may be looked at for one search.
const MOST_WORK: usize = 4_000_000;
const MOST_PIECES: usize = 16;
const WIDEST_RECORD: usize = 8;
const MOST_COMMANDS: usize = 12;
/// A layout that costs this much more than the best one is no rival.
const RIVALRY: usize = 4;
/// What a last line may be made of, to say that the input ends.
const CLOSING_WORDS: [&str; 7] = ["0", "-1", "#", ".", "*", "END", "end"];

/// The first pieces of a layout, and where they lead in each sample.
#[derive(Clone)]
struct Start<'a> {
    pieces: Vec<Piece>,
    cursors: Vec<Cursor<'a>>,
    /// The columns that hold one value and are in no finished repeat, which may be counts.
    singles: Vec<Column>,
    next_column: Column,
    cost: usize,
}

/// The first of `samples` leads the search, so it should be the one that shows most.
pub(super) fn layouts<'a>(samples: &'a [Vec<Vec<&'a str>>]) -> Vec<Vec<Piece>> {
    let cursors = samples.iter().map(|lines| Cursor::new(lines)).collect();
    let empty = Start { pieces: Vec::new(), cursors, singles: Vec::new(), next_column: 0, cost: 0 };
    let mut found: Vec<(usize, Vec<Piece>)> = Vec::new();
    let width = samples[0].first().map_or(0, Vec::len);
    let header = empty
        .then(single_line(0, width), 3 + 2 * width)
        .filter(|_| (1..=WIDEST_RECORD).contains(&width));

    // An input that is a header and then several test cases.
    if let Some(header) = &header {
        let mut body = header.clone();
        body.pieces.clear();
        explore(body, &mut found, |body| {
            let is_long = body.pieces.len() > 1;
            let wrap = |&column| {
                header.then(Piece::Repeat(Count::Of(column, Form::Same), body.pieces.clone()), 0)
            };
            let whole =
                header.singles.iter().filter(|_| is_long).filter_map(wrap).find(Start::is_whole)?;
            Some((body.cost + width - 2, whole.pieces))
        });
    }
    explore(empty.clone(), &mut found, |start| {
        if start.is_whole() {
            return Some((start.cost, start.pieces.clone()));
        }
        // Test cases that go on to the end of the input, or to a closing line.
        let repeated =
            |tail| empty.then(Piece::Repeat(Count::AllBut(tail), start.pieces.clone()), 0);
        let closed =
            repeated(1).and_then(|cases| cases.then(cases.closing_line(start.next_column)?, 0));
        let (extra, whole) = closed.map(|whole| (2, whole)).or_else(|| Some((13, repeated(0)?)))?;
        (whole.is_whole() && !start.pieces.is_empty()).then_some((start.cost + extra, whole.pieces))
    });
    found.sort_by_key(|one| one.0);
    let best = found.first().map_or(0, |best| best.0);
    found.into_iter().take_while(|one| one.0 <= best + RIVALRY).map(|one| one.1).collect()
}

/// Offers every start that `first` leads to, from the cheapest, to be finished.
fn explore<'a>(
    first: Start<'a>,
    found: &mut Vec<(usize, Vec<Piece>)>,
    finish: impl Fn(&Start<'a>) -> Option<(usize, Vec<Piece>)>,
) {
    let lines: usize = first.cursors.iter().map(|cursor| cursor.rest.len()).sum();
    let (mut waiting, mut made) = (BTreeMap::from([((first.cost, 0), first)]), 0);
    for _ in 0..MOST_STARTS.min(MOST_WORK / (8 * lines + 1)).max(MOST_PIECES) {
        let Some((_, start)) = waiting.pop_first() else { return };
        if found.iter().any(|one| one.0 + RIVALRY < start.cost) {
            return;
        }
        found.extend(finish(&start));
        for (cost, piece) in start.proposals() {
            made += 1;
            waiting.extend(start.then(piece, cost).map(|next| ((next.cost, made), next)));
        }
    }
}

fn cells(first: Column, shapes: impl IntoIterator<Item = Shape>) -> Line {
    (first..).zip(shapes).collect()
}

fn single_line(first: Column, width: usize) -> Piece {
    Piece::Line(vec![cells(first, vec![Shape::One; width])])
}

impl<'a> Start<'a> {
    fn is_whole(&self) -> bool {
        self.cursors.iter().all(|cursor| cursor.rest.is_empty())
    }

    /// With one more piece, if it fits every sample and takes something of the first.
    fn then(&self, piece: Piece, cost: usize) -> Option<Self> {
        let mut cursors = self.cursors.clone();
        cursors.iter_mut().try_for_each(|cursor| cursor.take(&piece, &mut |_, _| ()))?;
        (cursors[0].rest.len() < self.cursors[0].rest.len()).then_some(())?;
        let mut next = Self { cursors, cost: self.cost + cost, ..self.clone() };
        for (line, repeat) in piece.lines() {
            next.next_column =
                line.iter().fold(next.next_column, |next, cell| next.max(cell.0 + 1));
            next.singles.extend(
                line.iter()
                    .filter(|cell| cell.1 == Shape::One && repeat.is_none())
                    .map(|cell| cell.0),
            );
        }
        next.pieces.push(piece);
        Some(next)
    }

    fn closing_line(&self, first: Column) -> Option<Piece> {
        let last =
            self.cursors[0].rest.last().filter(|last| (1..=WIDEST_RECORD).contains(&last.len()))?;
        let shapes = last.iter().map(|&word| Shape::Constant(word.to_owned()));
        last.iter()
            .all(|word| CLOSING_WORDS.contains(word))
            .then(|| Piece::Line(vec![cells(first, shapes)]))
    }

    /// Every count that an earlier number could give, with its cost.
    fn counts(&self) -> Vec<(usize, Count)> {
        let used: Vec<Column> =
            self.pieces.iter().flat_map(Piece::counts).filter_map(Count::column).collect();
        let forms = [
            (0, Form::Same),
            (1, Form::OneLess),
            (7, Form::OneMore),
            (3, Form::Twice),
            (3, Form::Squared),
        ];
        let all = self.singles.iter().flat_map(|&column| {
            let reuse = if used.contains(&column) { 2 } else { 0 };
            forms.map(|(cost, form)| (cost + reuse, Count::Of(column, form)))
        });
        all.collect()
    }

    /// The pieces that could come next, with their costs.
    fn proposals(&self) -> Vec<(usize, Piece)> {
        let guide = &self.cursors[0];
        let Some(words) = guide.rest.first().filter(|_| self.pieces.len() < MOST_PIECES) else {
            return Vec::new();
        };
        if words.is_empty() {
            return vec![(1, Piece::Blank)];
        }
        let (first, width, letters) = (self.next_column, words.len(), words[0].chars().count());
        let line = |shapes: &[Shape]| Piece::Line(vec![cells(first, shapes.to_vec())]);
        let is_text = words.iter().any(|word| word.parse::<f64>().is_err());
        let may_be_word = width == 1 && letters >= if is_text { 2 } else { 3 };
        let counted_list = line(&[Shape::One, Shape::List(Count::Of(first, Form::Same))]);

        // `1 2` is two numbers, and not a list of one.
        let mut all = vec![
            (if width > 2 { 4 } else { 12 }, counted_list.clone()),
            (14, line(&[Shape::List(Count::AllBut(0))])),
        ];
        let mut items = vec![(4, counted_list), (3, line(&[Shape::List(Count::Index)]))];
        if width <= WIDEST_RECORD {
            all.push((3 + 2 * width, single_line(first, width)));
            items.push((1 + width, single_line(first, width)));
        }
        if width > 4 {
            all.push((12, line(&[Shape::List(Count::Fixed(width))])));
            items.push((9, line(&[Shape::List(Count::Fixed(width))])));
        }
        if is_text {
            all.push((10, line(&[Shape::Sentence])));
            items.push((9, line(&[Shape::Sentence])));
        }
        for (cost, count) in self.counts() {
            // A short line matches some form of some number too easily.
            let doubt = if width <= 4 && !matches!(count, Count::Of(_, Form::Same)) {
                2 * width
            } else {
                0
            };
            all.push((2 + cost + doubt, line(&[Shape::List(count)])));
            all.extend(may_be_word.then(|| (2 + cost, line(&[Shape::Word(count)]))));
            // Of `N M` and then pairs, M is the likelier count, as in a graph.
            let cost = cost + usize::from(count.column() == Some(0) && self.singles.len() > 1);
            for (item_cost, item) in items.iter().cloned().chain(self.commands(count)) {
                all.push((cost + item_cost, Piece::Repeat(count, vec![item])));
            }
        }
        let alike = guide.rest.iter().take_while(|next| next.len() == width).count();
        for (cost, item) in items {
            all.extend(
                (alike > 2)
                    .then(|| (cost + 11, Piece::Repeat(Count::Fixed(alike), vec![item.clone()]))),
            );
            all.push((cost + 15, Piece::Repeat(Count::AllBut(0), vec![item])));
        }
        all.extend(
            self.grids(alike, width)
                .map(|(cost, rows, columns)| (cost + 2, line(&[Shape::Grid(rows, columns)]))),
        );
        let pictures = self.grids(alike, letters).filter(|_| may_be_word);
        all.extend(pictures.map(|(cost, rows, columns)| {
            (cost + usize::from(letters < 3), line(&[Shape::Picture(rows, columns)]))
        }));
        all
    }

    /// The rows and columns that a grid of this `width` could have, with their cost.
    fn grids(&self, most_rows: usize, width: usize) -> impl Iterator<Item = (usize, Count, Count)> {
        let counts: Vec<(usize, Count)> = self
            .counts()
            .into_iter()
            .filter(|one| matches!(one.1, Count::Of(_, Form::Same)))
            .collect();
        // Few columns are likelier the fields of an item, and so is a table that follows a grid.
        let follows_grid =
            self.pieces.iter().flat_map(Piece::lines).any(|(line, _)| line[0].1.is_grid());
        let doubt = if width <= 2 { 3 } else { 0 } + if follows_grid && width <= 5 { 3 } else { 0 };
        let mut all = Vec::new();
        for &(row_cost, rows) in &counts {
            for &(column_cost, columns) in
                counts.iter().filter(|one| self.cursors[0].value(one.1) == Some(width))
            {
                let is_first = rows.column() == self.singles.first().copied();
                let order = match rows.column().cmp(&columns.column()) {
                    std::cmp::Ordering::Less => 0,
                    std::cmp::Ordering::Equal if !is_first => 3,
                    _ => 1,
                };
                all.push((row_cost.min(column_cost) + order + doubt, rows, columns));
            }
        }
        all.extend((most_rows > 2 && width > 2).then_some((
            11,
            Count::Fixed(most_rows),
            Count::Fixed(width),
        )));
        all.into_iter()
    }

    /// An item for lines that each start with a command, such as `push 3` or `2 1 5`.
    fn commands(&self, count: Count) -> Option<(usize, Piece)> {
        let mut kinds: Vec<(&str, usize)> = Vec::new();
        for cursor in &self.cursors {
            for words in cursor.rest.get(..cursor.value(count)?)? {
                let kind = (*words.first()?, words.len());
                if !kinds.contains(&kind) {
                    (kinds.len() < MOST_COMMANDS && kind.1 <= WIDEST_RECORD).then_some(())?;
                    kinds.push(kind);
                }
            }
        }
        kinds.sort_unstable();
        let width = kinds.first().filter(|_| matches!(count, Count::Of(_, Form::Same)))?.1;
        let is_command = |word: &str| word.len() == 1 || word.parse::<f64>().is_err();
        kinds.iter().all(|kind| is_command(kind.0)).then_some(())?;
        let cost = if kinds.iter().any(|kind| kind.1 != width) {
            6
        } else {
            // Lines of one width are taken for commands only as small codes, after a list to work on.
            let is_list = |(line, repeat): &(&Line, Option<Count>)| {
                matches!(line[0].1, Shape::List(_)) || line.len() == 1 && repeat.is_some()
            };
            let follows_list = self.pieces.iter().flat_map(Piece::lines).any(|line| is_list(&line));
            let are_codes = kinds.iter().all(|kind| ["0", "1", "2", "3"].contains(&kind.0));
            (follows_list && are_codes && width > 2).then_some(width)?
        };
        let mut first = self.next_column;
        let lines = kinds.iter().map(|&(command, width)| {
            first += width;
            cells(
                first - width,
                [Shape::Constant(command.to_owned())]
                    .into_iter()
                    .chain(vec![Shape::One; width - 1]),
            )
        });
        (kinds.len() > 1).then(|| (cost, Piece::Line(lines.collect())))
    }
}
