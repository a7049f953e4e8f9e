//! One name for another. There are thousands of these, so each is ranked by how alike the two are.

use std::collections::{BTreeSet, HashMap, HashSet};

use tree_sitter::Node;

use super::variables::{Variable, Variables, is_called, is_set, is_variable};
use crate::edit::{Change, Rank};
use crate::syntax::{
    children, descendants, function_of, is_field, is_sequence, is_subscript, statement_of,
    subscript_parts,
};
use crate::{Edit, Source};
use puri_text::Text;

const NAME: Text = Text { en: "which names it uses", ko: "쓰인 변수나 함수의 이름" };

/// The library's names that are taken for each other.
const OPPOSITES: [[&str; 2]; 10] = [
    ["min", "max"],
    ["any", "all"],
    ["pop", "popleft"],
    ["append", "appendleft"],
    ["append", "extend"],
    ["first", "second"],
    ["front", "back"],
    ["push_back", "push_front"],
    ["copy", "deepcopy"],
    ["MAX_VALUE", "MIN_VALUE"],
];
const NEARBY_LINES: usize = 3;
/// The rank of a name with nothing to speak for it.
const UNLIKELY: Rank = 9;

struct Uses<'a> {
    source: &'a Source,
    variables: &'a Variables<'a>,
    /// Each name with each role that it plays somewhere.
    roles: HashSet<(&'a str, String)>,
    lines: HashMap<&'a str, Vec<usize>>,
}

pub(super) fn add<'a>(
    source: &'a Source,
    nodes: &[Node<'a>],
    variables: &'a Variables<'a>,
    edits: &mut Vec<Edit>,
) {
    let is_name = |node: &Node<'_>| matches!(node.kind(), "identifier" | "field_identifier");
    let names: Vec<Node<'a>> = nodes.iter().copied().filter(is_name).collect();
    let mut uses = Uses { source, variables, roles: HashSet::new(), lines: HashMap::new() };
    for &name in &names {
        uses.roles.extend(roles(source, name).map(|role| (source.text_of(name), role)));
        uses.lines.entry(source.text_of(name)).or_default().push(name.start_position().row);
    }
    let is_data_field = |name: &&Node<'_>| {
        is_field(**name, &["attribute", "field"]) && !name.parent().is_some_and(is_called)
    };
    let fields: BTreeSet<&str> =
        names.iter().filter(is_data_field).map(|&name| source.text_of(name)).collect();
    for name in &names {
        let text = source.text_of(*name);
        let opposites = OPPOSITES
            .iter()
            .filter(|pair| pair.contains(&text))
            .flatten()
            .filter(|other| **other != text);
        edits.extend(opposites.map(|other| Edit::replacing(1, NAME, *name, other)));
        if is_data_field(&name) {
            for &other in fields.iter().filter(|other| **other != text) {
                let rank = 7 - uses.likeness(*name, other).min(5);
                edits.push(Edit::replacing(rank, NAME, *name, other));
            }
        } else if is_variable(*name) && (source.is_python() || !is_set(source, *name)) {
            uses.replace(*name, edits);
        }
    }
    uses.replace_pairs(nodes, edits);
}

/// What stands round a name: the list that it indexes, or what it is compared with or added to.
fn roles(source: &Source, name: Node<'_>) -> impl Iterator<Item = String> {
    let outwards = std::iter::successors(name.parent(), Node::parent);
    let wholes = outwards.filter(|one| one.kind() != "subscript_argument_list").take(2);
    let role = move |whole: Node<'_>| {
        let before = &source.text[whole.start_byte()..name.start_byte()];
        let after = &source.text[name.end_byte()..whole.end_byte()];
        let is_short = whole.start_position().row == whole.end_position().row;
        is_short.then(|| format!("{before}?{after}").split_whitespace().collect::<String>())
    };
    wholes.filter_map(role).filter(|role| role.len() > 3)
}

impl<'a> Uses<'a> {
    /// From 0 for names that have nothing to do with each other.
    fn likeness(&self, name: Node<'_>, other: &str) -> Rank {
        let (own, row) = (self.source.text_of(name), name.start_position().row);
        let shares_role = roles(self.source, name).any(|role| self.roles.contains(&(other, role)));
        let is_near = self
            .lines
            .get(other)
            .into_iter()
            .flatten()
            .any(|line| line.abs_diff(row) <= NEARBY_LINES);
        2 * Rank::from(shares_role)
            + 2 * Rank::from(are_spelt_alike(own, other))
            + Rank::from(is_near)
    }

    fn rank(&self, name: Node<'_>, other: &str, variable: &Variable) -> Rank {
        let own = self.variables.find(self.source.text_of(name), name);
        let is_beside = |own: &Variable| {
            own.set_on
                .iter()
                .any(|line| variable.set_on.iter().any(|other| line.abs_diff(*other) <= 1))
        };
        let is_set_twice = |own: &Variable| {
            own.set_on.iter().filter(|&&line| line == name.start_position().row).count() > 1
        };
        let is_target = is_set(self.source, name);
        let is_suspect = own.is_none_or(|own| is_target && (!own.is_read || is_set_twice(own)));
        let likeness = self.likeness(name, other)
            + 2 * Rank::from(own.is_some_and(is_beside))
            + 2 * Rank::from(!variable.is_read)
            + 4 * Rank::from(is_suspect)
            + Rank::from(
                is_called(name)
                    || name.parent().is_some_and(is_subscript)
                        && !self.variables.may_be_number(name),
            );
        (UNLIKELY + 2 * Rank::from(is_target)).saturating_sub(likeness).max(2)
    }

    fn replace(&self, name: Node<'_>, edits: &mut Vec<Edit>) {
        let (source, text) = (self.source, self.source.text_of(name));
        let is_unknown = self.variables.find(text, name).is_none();
        let is_defined = name.parent().is_some_and(|parent| parent.kind().ends_with("_definition"));
        let is_twin = |one: &Node<'_>| {
            is_variable(*one)
                && source.text_of(*one) == text
                && one.start_position().row == name.start_position().row
        };
        let twins: Vec<Node<'_>> =
            descendants(statement_of(name)).into_iter().filter(is_twin).collect();
        for (other, variable) in self.variables.visible_at(name) {
            // An unknown name that is called or imported is nearly always the library's.
            let is_library = is_unknown
                && (is_called(name) || self.lines[text].len() > 2 || text.len() > 2)
                && !are_spelt_alike(text, other);
            if other == text
                || is_defined
                || is_library
                || !self.variables.could_replace(name, variable)
            {
                continue;
            }
            let rank = self.rank(name, other, variable);
            edits.push(Edit::replacing(rank, NAME, name, other));
            if twins.len() > 1 && twins[0] == name {
                let changes = twins.iter().map(|&one| Change::replacing(one, other)).collect();
                edits.push(Edit::new(rank + 1, NAME, name, changes));
            }
        }
        if self.variables.may_be_number(name) && !is_set(source, name) && !is_field(name, &["left"])
        {
            edits.extend(
                ["0", "1"].map(|constant| Edit::replacing(UNLIKELY - 1, NAME, name, constant)),
            );
        }
    }

    /// A row and a column are mistaken together: `r, c` for `nr, nc`, or for `c, r`.
    fn replace_pairs(&self, nodes: &[Node<'a>], edits: &mut Vec<Edit>) {
        let source = self.source;
        let spelt = |pair: &[Node<'_>; 2]| pair.map(|name| source.text_of(name));
        let pairs: Vec<[Node<'a>; 2]> =
            nodes.iter().flat_map(|&node| self.pairs_in(node)).collect();
        let known: BTreeSet<[&str; 2]> = pairs.iter().map(spelt).collect();
        let in_function: HashSet<(usize, [&str; 2])> =
            pairs.iter().map(|pair| (function_of(pair[0]).id(), spelt(pair))).collect();
        let mut lines: Vec<(usize, Vec<Node<'a>>)> = Vec::new();
        for &name in nodes.iter().filter(|&&node| is_variable(node)) {
            match lines.last_mut().filter(|(row, _)| *row == name.start_position().row) {
                Some((_, names)) => names.push(name),
                None => lines.push((name.start_position().row, vec![name])),
            }
        }
        for (_, names) in &lines {
            let place = names[names.len() - 1];
            let is_on_line = |text: &&str| names.iter().any(|&name| source.text_of(name) == *text);
            let is_visible = |text: &&str| self.variables.find(text, place).is_some();
            for old in known.iter().filter(|pair| pair.iter().all(is_on_line)) {
                let others =
                    known.iter().copied().filter(|new| new != old && new.iter().all(is_visible));
                for new in others.chain([[old[1], old[0]]]) {
                    let is_local =
                        in_function.contains(&(function_of(place).id(), new)) || new[0] == old[1];
                    let is_alike =
                        (0..2).all(|part| old[part].chars().last() == new[part].chars().last());
                    let rank = 8 - 2 * Rank::from(is_local) - 2 * Rank::from(is_alike);
                    let renamed = |name: &Node<'_>| {
                        let part = old.iter().position(|text| *text == source.text_of(*name))?;
                        Some(Change::replacing(*name, new[part]))
                    };
                    edits.push(Edit::new(
                        rank,
                        NAME,
                        place,
                        names.iter().filter_map(renamed).collect(),
                    ));
                    for pair in
                        pairs.iter().filter(|pair| names.contains(&pair[0]) && spelt(pair) == *old)
                    {
                        edits.push(Edit::new(
                            rank,
                            NAME,
                            place,
                            pair.iter().filter_map(renamed).collect(),
                        ));
                    }
                }
            }
        }
    }

    /// Two numbers that stand together, as `board[r][c]` or `r, c` do.
    fn pairs_in(&self, node: Node<'a>) -> Vec<[Node<'a>; 2]> {
        let indexes = subscript_parts(node)
            .and_then(|[inner, column]| Some([subscript_parts(inner)?[1], column]));
        let items = if is_sequence(node) { children(node) } else { Vec::new() };
        let neighbours = items.windows(2).map(|two| [two[0], two[1]]);
        let is_pair = |[one, other]: &[Node<'_>; 2]| {
            let (first, second) = (self.source.text_of(*one), self.source.text_of(*other));
            [one, other]
                .iter()
                .all(|name| name.kind() == "identifier" && self.variables.may_be_number(**name))
                && first != second
                && (items.len() <= 2
                    || are_spelt_alike(first, second)
                    || first.len() + second.len() == 2)
        };
        indexes.into_iter().chain(neighbours).filter(is_pair).collect()
    }
}

/// `nr` and `nc`, `r` and `nr`, or `best_row` and `best_col`.
fn are_spelt_alike(one: &str, other: &str) -> bool {
    let (one, other) = (one.to_lowercase(), other.to_lowercase());
    let same = |(a, b): &(char, char)| a == b;
    let start = one.chars().zip(other.chars()).take_while(same).count();
    let end = one.chars().rev().zip(other.chars().rev()).take_while(same).count();
    2 * (start + end) >= one.chars().count().max(other.chars().count())
}
