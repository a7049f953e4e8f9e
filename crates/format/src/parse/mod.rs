//! Parsing a format file, with an error that points at the first thing wrong.

mod expressions;
mod rules;
mod tokens;
mod values;

use std::iter::Peekable;
use std::vec::IntoIter;

use puri_text::error::Result;
use puri_text::source::Source;
use puri_text::tr;

use crate::description::{Field, FieldId, Format, Length, Line, Repeat, Spelling, Step};
use crate::expression::{Expression, Scope};
use crate::rules::{Kind, Rule};
use expressions::{Names, constant};
use tokens::Tokens;

/// What a file means when it does not say. It never changes, so that old files keep their meaning.
const VERSION: i64 = 1;
const MOST_LINES: usize = 200;

impl Format {
    pub fn parse(source: &Source) -> Result<Self> {
        let lines = tokens::lines(source)?;
        if let Some(extra) = lines.get(MOST_LINES) {
            let message = tr!(
                "a format may have at most {MOST_LINES} lines",
                "형식은 {MOST_LINES}줄까지만 쓸 수 있습니다"
            );
            return Err(source.error_at(extra.place(), &message));
        }
        let format = Self {
            source: Source::from_text(source.name(), source.text()),
            fields: Vec::new(),
            lines: Vec::new(),
            repeats: Vec::new(),
            steps: Vec::new(),
        };
        let lines = lines.into_iter().peekable();
        let mut parser =
            Parser { format, lines, visible: Vec::new(), repeat_start: None, settings: Vec::new() };
        parser.version()?;
        let steps = parser.block()?;
        if let Some(stray) = parser.lines.next() {
            return Err(misplaced(&stray));
        }
        if parser.format.lines.is_empty() {
            let message = tr!(
                "the format describes no line; one such as `N: 1..100` is needed",
                "형식에 입력의 줄이 하나도 없습니다. `N: 1..100` 같은 줄이 있어야 합니다"
            );
            return Err(source.error_at(0..0, &message));
        }
        Ok(Self { steps, ..parser.format })
    }
}

struct Parser<'a> {
    format: Format,
    lines: Peekable<IntoIter<Tokens<'a>>>,
    visible: Vec<FieldId>,
    /// The first field of the innermost repeat that is open.
    repeat_start: Option<FieldId>,
    /// For each of the format's lines, what a rule that is checked there can see.
    settings: Vec<Setting>,
}

struct Setting {
    visible: Vec<FieldId>,
    repeat_start: Option<FieldId>,
}

impl Parser<'_> {
    fn version(&mut self) -> Result<()> {
        let is_version =
            |line: &Tokens<'_>| line.is(0, "format") && !line.is(1, ":") && !line.is(1, "[");
        let Some(mut line) = self.lines.next_if(is_version) else { return Ok(()) };
        line.expect("format")?;
        if constant(&mut line)? != Some(VERSION) {
            let message = tr!(
                "this puri reads only `format {VERSION}`; a newer one may read this file",
                "이 puri는 `format {VERSION}`만 읽습니다. 더 새로운 puri가 필요할 수 있습니다"
            );
            return Err(line.error_at(line.place(), message));
        }
        line.expect_end()
    }

    /// The lines that are indented as far as the next one.
    fn block(&mut self) -> Result<Vec<Step>> {
        let indent = self.lines.peek().map_or(0, |first| first.indent);
        let (mut steps, mut before_either) = (Vec::new(), None);
        while let Some(mut tokens) = self.lines.next_if(|line| line.indent >= indent) {
            if self.rule(&mut tokens)? {
                continue;
            }
            if tokens.indent > indent {
                return Err(misplaced(&tokens));
            }
            // A field of one choice has no value when another is chosen.
            let open_either = before_either.take();
            self.visible.truncate(open_either.unwrap_or(usize::MAX));
            if tokens.take_keyword("or") {
                let (Some(_), Some(Step::Line(choices))) = (open_either, steps.last_mut()) else {
                    let message =
                        tr!("`or` must follow `either`", "`or`는 `either` 다음에만 쓸 수 있습니다");
                    return Err(tokens.error_at(tokens.place(), message));
                };
                choices.push(self.line(&mut tokens)?);
                before_either = open_either;
            } else if tokens.take_keyword("repeat") {
                steps.push(self.repeat(&mut tokens)?);
            } else if tokens.take_keyword("blank") {
                tokens.expect_end()?;
                steps.push(Step::Blank);
            } else {
                before_either = tokens.take_keyword("either").then_some(self.visible.len());
                steps.push(Step::Line(vec![self.line(&mut tokens)?]));
            }
        }
        Ok(steps)
    }

    fn repeat(&mut self, tokens: &mut Tokens<'_>) -> Result<Step> {
        let count = self.length(tokens, "repeat")?;
        let outer = (self.visible.len(), self.repeat_start.replace(self.format.fields.len()));
        let mut index = None;
        if tokens.take("as") {
            let name = self.new_name(tokens)?;
            index = Some(self.unprinted(name, [Expression::Constant(1), count.count.clone()]));
            self.visible.extend(index);
        }
        tokens.take(":");
        tokens.expect_end()?;
        let has_body = self.lines.peek().is_some_and(|next| next.indent > tokens.indent);
        let steps = if has_body { self.block()? } else { Vec::new() };
        if steps.is_empty() {
            let message = tr!(
                "indent the lines to repeat under this one",
                "반복할 줄을 이 줄 아래에 들여 써야 합니다"
            );
            return Err(tokens.error_at(tokens.place(), message));
        }
        self.visible.truncate(outer.0);
        self.repeat_start = outer.1;
        self.format.repeats.push(Repeat { count, index, steps, place: tokens.place() });
        Ok(Step::Repeat(self.format.repeats.len() - 1))
    }

    fn line(&mut self, tokens: &mut Tokens<'_>) -> Result<usize> {
        let mut fields = vec![self.field(tokens)?];
        while tokens.take(",") {
            fields.push(self.field(tokens)?);
        }
        if tokens.peek(0).is_some() {
            return Err(tokens.expected(&tr!("`,` or the end of the line", "`,` 또는 줄의 끝")));
        }
        for (place, field) in fields.iter().map(|&id| &self.format.fields[id]).enumerate() {
            let is_open = field.lengths.iter().any(|length| length.unstated.is_some());
            let message = match field.lengths.len() {
                2 if is_open => tr!(
                    "a grid's size must be stated; for rows of any length, use `repeat`",
                    "격자의 크기는 범위로 쓸 수 없습니다. 길이가 제각각인 줄은 `repeat`로 쓰세요"
                ),
                2 if fields.len() > 1 => {
                    tr!("a grid must have a line to itself", "격자는 한 줄에 따로 써야 합니다")
                }
                1 if is_open && !field.spelling.is_joined() && place + 1 < fields.len() => tr!(
                    "a list of any length must be the last on its line",
                    "길이가 정해지지 않은 리스트는 줄의 맨 끝에 와야 합니다"
                ),
                _ => continue,
            };
            return Err(tokens.error_at(tokens.place(), message));
        }
        self.settings
            .push(Setting { visible: self.visible.clone(), repeat_start: self.repeat_start });
        self.format.lines.push(Line { fields, rules: Vec::new(), place: tokens.place() });
        Ok(self.format.lines.len() - 1)
    }

    /// `name[length]: values`.
    fn field(&mut self, tokens: &mut Tokens<'_>) -> Result<FieldId> {
        let (name, mut lengths) = (self.new_name(tokens)?, Vec::new());
        while lengths.len() < 2 && tokens.take("[") {
            lengths.push(self.length(tokens, &name)?);
            tokens.expect("]")?;
        }
        tokens.expect(":")?;
        let start = tokens.peek(0).map_or(0, |first| first.place.start);
        let (choices, spelling) = values::values(&self.names(), tokens)?;
        let field = Field { name, lengths, choices, spelling, is_size: false };
        let is_fixed =
            |choice: &[Expression; 2]| choice.iter().all(|bound| bound.fields().is_empty());
        let scope = Scope::new(&self.format);
        let is_empty = |[low, high]: &[Expression; 2]| {
            low.of(&scope).zip(high.of(&scope)).is_none_or(|(low, high)| low > high)
        };
        if field.choices.iter().any(|choice| is_fixed(choice) && is_empty(choice)) {
            let message = tr!(
                "a range must go from low to high, within 64 bits",
                "범위는 64비트 안에서 작은 값부터 큰 값 순으로 써야 합니다"
            );
            return Err(tokens.error_at(start..tokens.taken_end(), message));
        }
        // What bounds many values, as N bounds the ends of edges, is a size though it counts no lines.
        let shared_before =
            if field.lengths.is_empty() { self.repeat_start.unwrap_or(0) } else { usize::MAX };
        for bound in field
            .choices
            .iter()
            .flat_map(|[_, high]| high.fields())
            .filter(|&bound| bound < shared_before)
        {
            self.format.fields[bound].is_size = true;
        }
        self.format.fields.push(field);
        self.visible.push(self.format.fields.len() - 1);
        Ok(self.format.fields.len() - 1)
    }

    fn new_name(&self, tokens: &mut Tokens<'_>) -> Result<String> {
        let Some(name) = tokens.take_kind(tokens::Kind::Name) else {
            return Err(tokens.expected(&tr!(
                "a field's name, as in `N: 1..100_000` (a number has no commas)",
                "`N: 1..100_000`의 N 같은 이름 (수에는 쉼표를 쓰지 않습니다)"
            )));
        };
        if self.names().find(&name, tokens).is_ok() {
            let message = tr!("an earlier field has this name", "앞에서 이미 쓴 이름입니다");
            return Err(tokens.error_at(name.place, message));
        }
        Ok(name.text.to_owned())
    }

    fn length(&mut self, tokens: &mut Tokens<'_>, of_what: &str) -> Result<Length> {
        let [low, high] = self.names().range(tokens)?;
        let unstated =
            (low != high).then(|| self.unprinted(of_what.to_owned(), [low.clone(), high]));
        let count = unstated.map_or(low, |field| Expression::Field(field, Vec::new()));
        self.mark_sizes(&count);
        Ok(Length { count, unstated })
    }

    fn unprinted(&mut self, name: String, bounds: [Expression; 2]) -> FieldId {
        let (lengths, choices) = (Vec::new(), vec![bounds]);
        self.format.fields.push(Field {
            name,
            lengths,
            choices,
            spelling: Spelling::Unprinted,
            is_size: false,
        });
        self.format.fields.len() - 1
    }

    fn mark_sizes(&mut self, count: &Expression) {
        count.fields().into_iter().for_each(|field| self.format.fields[field].is_size = true);
    }

    fn names(&self) -> Names<'_> {
        Names { fields: &self.format.fields, visible: &self.visible }
    }

    /// Takes the line if it is a rule. It is checked on the line of the last field that it names, so
    /// how far it is indented does not matter.
    fn rule(&mut self, tokens: &mut Tokens<'_>) -> Result<bool> {
        let printed = self.format.lines.iter().flat_map(|line| &line.fields);
        let all: Vec<FieldId> = printed.chain(&self.visible).copied().collect();
        let names = Names { fields: &self.format.fields, visible: &all };
        let Some(kind) = rules::rule(&names, tokens)? else { return Ok(false) };
        tokens.expect_end()?;
        let (place, named) = (tokens.place(), rules::fields_of(&kind));
        let sees_all =
            |setting: &Setting| named.iter().all(|field| setting.visible.contains(field));
        let Some(line) = self.settings.iter().position(sees_all) else {
            let message = tr!(
                "a rule cannot join fields of different repeats or choices",
                "서로 다른 repeat나 선택지의 값은 한 규칙에 함께 쓸 수 없습니다"
            );
            return Err(tokens.error_at(place, message));
        };
        let start = self.settings[line].repeat_start;
        let message = match &kind {
            Kind::DistinctItems(_) | Kind::SortedItems(_) | Kind::Connected { .. }
                if start.is_none() =>
            {
                tr!(
                    "this rule compares the items of a repeat, but names no field of one",
                    "repeat의 항목끼리 비교하는 규칙인데 repeat 안의 값이 없습니다"
                )
            }
            Kind::Connected { vertices, .. }
                if vertices.iter().flat_map(Expression::fields).any(|one| Some(one) >= start) =>
            {
                tr!(
                    "the lowest and the highest vertex must be the same for every edge",
                    "가장 작은 정점과 가장 큰 정점은 모든 간선에서 같아야 합니다"
                )
            }
            _ => {
                if let Kind::Of(_, property) = &kind {
                    property.least_count().into_iter().for_each(|count| self.mark_sizes(count));
                }
                self.format.lines[line].rules.push(Rule { kind, place });
                return Ok(true);
            }
        };
        Err(tokens.error_at(place, message))
    }
}

fn misplaced(line: &Tokens<'_>) -> puri_text::error::Error {
    let message = tr!(
        "this line is not indented as the others of its block are; only lines under `repeat` go further in",
        "들여쓰기가 같은 묶음의 다른 줄과 다릅니다. `repeat` 아래의 줄만 들여 씁니다"
    );
    line.error_at(line.place(), message)
}
