//! The ways in which a program may keep something that the model holds.

use super::course::{Course, Held, Observation, Value, Variable};

/// Where the board may start in a program's grid: behind a border, or under rows above the board.
const MARGINS: [[usize; 2]; 10] =
    [[0, 0], [1, 1], [2, 2], [3, 0], [3, 1], [2, 0], [2, 1], [4, 1], [1, 0], [0, 1]];
/// A row and a column are set so near to each other, among a program's variables.
const NEIGHBOURS: usize = 2;

/// A variable's function and its name, which tell it from the others in every run.
pub(super) type Name = (String, String);

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Reading {
    Grid {
        name: Name,
        margin: [usize; 2],
        is_transposed: bool,
        sense: Sense,
    },
    /// Rows and columns, in two numbers or two lists. If it `keeps_old` ones, pieces that have left may still be there.
    Cells {
        names: [Name; 2],
        margin: [usize; 2],
        keeps_old: bool,
    },
    Numbers {
        name: Name,
        skipped: usize,
        sense: Sense,
    },
    Number {
        name: Name,
    },
}

/// What a program's number says of the model's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Sense {
    Same,
    /// Less than 0 stands for 0, or marks something else.
    Clamped,
    /// The sign marks something else.
    Unsigned,
    /// Only whether something is there: any number but 0, a positive one, a negative one, or this one.
    Any,
    Positive,
    Negative,
    Equal(i64),
}

impl Sense {
    fn of_program(self, number: i64) -> i64 {
        match self {
            Self::Same => number,
            Self::Clamped => number.max(0),
            Self::Unsigned => number.saturating_abs(),
            Self::Any => (number != 0).into(),
            Self::Positive => (number > 0).into(),
            Self::Negative => (number < 0).into(),
            Self::Equal(mark) => (number == mark).into(),
        }
    }

    fn of_model(self, number: i64) -> i64 {
        if self.is_presence() { (number != 0).into() } else { number }
    }

    pub(super) fn is_presence(self) -> bool {
        !matches!(self, Self::Same | Self::Clamped | Self::Unsigned)
    }
}

impl Reading {
    /// Every reading of `seen` that could give something like `held`, the plainest first.
    pub(super) fn all(held: &Held, seen: &Observation) -> Vec<Self> {
        use Sense::{Any, Clamped, Equal, Negative, Positive, Same, Unsigned};
        let of_shape = |wanted: fn(&Value) -> bool| -> Vec<Name> {
            let fitting = seen.variables.iter().filter(|one| one.values.values().any(wanted));
            fitting.map(|one| (one.function.clone(), one.name.clone())).collect()
        };
        let grids = of_shape(|value| matches!(value, Value::Grid(_)));
        let lists = of_shape(|value| matches!(value, Value::List(_)));
        let numbers = of_shape(|value| matches!(value, Value::Number(_)));
        let mut all = Vec::new();
        match held {
            Held::Number(_) => {
                all.extend(numbers.iter().map(|name| Self::Number { name: name.clone() }))
            }
            Held::Numbers(_) => {
                for (sense, skipped) in [(Same, 0), (Same, 1), (Clamped, 0), (Clamped, 1)] {
                    all.extend(lists.iter().map(|name| Self::Numbers {
                        name: name.clone(),
                        skipped,
                        sense,
                    }));
                }
            }
            Held::Cells(_) => {
                let pairs = [&numbers, &lists].into_iter().flat_map(|names| near_pairs(names));
                let pairs: Vec<[Name; 2]> = pairs.collect();
                for (keeps_old, margin) in
                    [false, true].into_iter().flat_map(|old| MARGINS.map(|margin| (old, margin)))
                {
                    all.extend(pairs.iter().map(|names| Self::Cells {
                        names: names.clone(),
                        margin,
                        keeps_old,
                    }));
                }
            }
            Held::Grid(_) => {}
        }
        let senses = [
            Same,
            Clamped,
            Unsigned,
            Any,
            Positive,
            Negative,
            Equal(1),
            Equal(-1),
            Equal(2),
            Equal(-10),
        ];
        let count = if matches!(held, Held::Grid(_)) { 5 } else { senses.len() };
        for sense in senses
            .into_iter()
            .take(count)
            .filter(|_| matches!(held, Held::Grid(_) | Held::Cells(_)))
        {
            for (is_transposed, margin) in MARGINS
                .map(|margin| (false, margin))
                .into_iter()
                .chain([(true, [0, 0]), (true, [1, 1])])
            {
                all.extend(grids.iter().map(|name| Self::Grid {
                    name: name.clone(),
                    margin,
                    is_transposed,
                    sense,
                }));
            }
        }
        all
    }

    pub(super) fn names(&self) -> &[Name] {
        match self {
            Self::Grid { name, .. } | Self::Numbers { name, .. } | Self::Number { name } => {
                std::slice::from_ref(name)
            }
            Self::Cells { names, .. } => names,
        }
    }

    /// The model's value, in the form that [`Self::history`] gives.
    pub(super) fn expected(&self, held: &Held, course: &Course) -> Vec<i64> {
        let sense = match self {
            Self::Grid { sense, .. } => *sense,
            _ => Sense::Same,
        };
        let numbers = match (held, self) {
            (Held::Cells(cells), Self::Grid { .. }) => {
                let mut counts = vec![0; course.board[0] * course.board[1]];
                for [row, column] in cells {
                    counts[*row as usize * course.board[1] + *column as usize] += 1;
                }
                counts
            }
            (Held::Cells(cells), _) => cells.concat(),
            (Held::Grid(numbers) | Held::Numbers(numbers), _) => numbers.clone(),
            (Held::Number(number), _) => vec![*number],
        };
        numbers.into_iter().map(|number| sense.of_model(number)).collect()
    }

    /// What the program holds from each moment on at which that changes. `length` is that of a list of numbers.
    pub(super) fn history(
        &self,
        seen: &Observation,
        course: &Course,
        length: usize,
    ) -> Vec<(usize, Vec<i64>)> {
        let find = |(function, name): &Name| {
            seen.variables.iter().find(|one| one.name == *name && one.function == *function)
        };
        let Some(variables) = self.names().iter().map(find).collect::<Option<Vec<&Variable>>>()
        else {
            return Vec::new();
        };
        let mut moments: Vec<usize> =
            variables.iter().flat_map(|one| one.values.keys().copied()).collect();
        moments.sort_unstable();
        let read = |moment: usize| {
            let at = |one: usize| Some(variables.get(one)?.values.range(..=moment).next_back()?.1);
            Some((moment, self.read(at(0)?, at(1), course.board, length)?))
        };
        let mut history: Vec<_> = moments.into_iter().filter_map(read).collect();
        history.dedup_by(|later, earlier| later.1 == earlier.1);
        history
    }

    fn read(
        &self,
        value: &Value,
        second: Option<&Value>,
        [rows, columns]: [usize; 2],
        length: usize,
    ) -> Option<Vec<i64>> {
        match (self, value) {
            (Self::Number { .. }, Value::Number(number)) => Some(vec![*number]),
            (Self::Numbers { skipped, sense, .. }, Value::List(list)) => Some(
                list.get(*skipped..skipped + length)?
                    .iter()
                    .map(|&number| sense.of_program(number))
                    .collect(),
            ),
            (Self::Grid { margin, is_transposed, sense, .. }, Value::Grid(grid)) => {
                let cell = |place: usize| {
                    let (row, column) = (place / columns + margin[0], place % columns + margin[1]);
                    let (outer, inner) = if *is_transposed { (column, row) } else { (row, column) };
                    Some(sense.of_program(*grid.get(outer)?.get(inner)?))
                };
                (0..rows * columns).map(cell).collect()
            }
            (Self::Cells { margin, .. }, _) => {
                let cells = match (value, second?) {
                    (Value::Number(row), Value::Number(column)) => vec![[*row, *column]],
                    (Value::List(rows), Value::List(columns)) if rows.len() == columns.len() => {
                        rows.iter().zip(columns).map(|(row, column)| [*row, *column]).collect()
                    }
                    _ => return None,
                };
                let moved = cells
                    .into_iter()
                    .map(|[row, column]| [row - margin[0] as i64, column - margin[1] as i64]);
                let is_on_board = |[row, column]: &[i64; 2]| {
                    (0..rows as i64).contains(row) && (0..columns as i64).contains(column)
                };
                let mut cells: Vec<[i64; 2]> = moved.filter(is_on_board).collect();
                cells.sort_unstable();
                Some(cells.concat())
            }
            _ => None,
        }
    }

    pub(super) fn agrees(&self, expected: &[i64], own: &[i64]) -> bool {
        let Self::Cells { keeps_old: true, .. } = self else { return expected == own };
        let mut own = own.chunks(2);
        expected.chunks(2).all(|cell| own.any(|other| other == cell))
    }
}

fn near_pairs(names: &[Name]) -> impl Iterator<Item = [Name; 2]> {
    let later = move |at: usize| {
        names.iter().skip(at + 1).take(NEIGHBOURS).map(move |other| (&names[at], other))
    };
    let pairs = (0..names.len()).flat_map(later).filter(|(one, other)| one.0 == other.0);
    pairs.flat_map(|(one, other)| [[one.clone(), other.clone()], [other.clone(), one.clone()]])
}
