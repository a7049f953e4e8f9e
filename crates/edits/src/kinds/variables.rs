//! Which variables there are, where each can be used, and which could stand for which.

use std::collections::{BTreeMap, HashSet};
use std::ops::Range;

use tree_sitter::Node;

use crate::Source;
use crate::syntax::{
    ancestors, field, function_of, is_block, is_call, is_field, is_function, is_loop, is_sequence,
    is_subscript, parent_kind, subscript_parts,
};

pub(super) struct Variables<'a> {
    source: &'a Source,
    /// By name. A name that several functions use has one for each.
    all: BTreeMap<&'a str, Vec<Variable>>,
}

pub(super) struct Variable {
    /// The part of the file that can use it.
    scope: Range<usize>,
    /// Its declared type. Python has only what its uses show: [`NUMBER`], [`FUNCTION`] or [`CONTAINER`].
    kind: String,
    /// The lines on which it is declared or, in Python, assigned.
    pub(super) set_on: Vec<usize>,
    pub(super) is_read: bool,
}

const NUMBER: &str = "int";
const FUNCTION: &str = "function";
const CONTAINER: &str = "container";

impl<'a> Variables<'a> {
    pub(super) fn of(source: &'a Source, nodes: &[Node<'a>]) -> Self {
        let mut variables = Self { source, all: BTreeMap::new() };
        let names = || nodes.iter().copied().filter(|&node| is_variable(node));
        let outer: HashSet<(usize, &str)> = outer_names(source);
        for name in names().filter(|&name| is_set(source, name)) {
            let (scope, kind) = match source.is_python() {
                true => python_variable(source, name, &outer),
                false => declared_variable(source, name),
            };
            let namesakes = variables.all.entry(source.text_of(name)).or_default();
            let at = namesakes.iter().position(|known| known.scope == scope).unwrap_or_else(|| {
                namesakes.push(Variable { scope, kind, set_on: Vec::new(), is_read: false });
                namesakes.len() - 1
            });
            namesakes[at].set_on.push(name.start_position().row);
        }
        for name in names().filter(|&name| !is_set(source, name)) {
            let namesakes = variables.all.get_mut(source.text_of(name)).into_iter().flatten();
            let visible = namesakes.filter(|one| one.scope.contains(&name.start_byte()));
            let Some(variable) = visible.min_by_key(|one| one.scope.len()) else { continue };
            variable.is_read = true;
            if source.is_python() && variable.kind == NUMBER && is_used_as_container(source, name) {
                CONTAINER.clone_into(&mut variable.kind);
            }
        }
        variables
    }

    /// The variable that `name` means at `place`.
    pub(super) fn find(&self, name: &str, place: Node<'_>) -> Option<&Variable> {
        let visible =
            self.all.get(name)?.iter().filter(|one| one.scope.contains(&place.start_byte()));
        visible.min_by_key(|one| one.scope.len())
    }

    pub(super) fn visible_at(&self, place: Node<'_>) -> impl Iterator<Item = (&'a str, &Variable)> {
        self.all.keys().filter_map(move |&name| Some((name, self.find(name, place)?)))
    }

    pub(super) fn numbers_at(&self, place: Node<'_>) -> impl Iterator<Item = &'a str> {
        self.visible_at(place).filter(|(_, variable)| variable.kind == NUMBER).map(|(name, _)| name)
    }

    pub(super) fn may_be_number(&self, name: Node<'_>) -> bool {
        self.find(self.source.text_of(name), name).is_some_and(|variable| variable.kind == NUMBER)
    }

    /// Whether `name` would mean the same at `place`. That holds for the language's own names.
    pub(super) fn is_known_at(&self, name: Node<'_>, place: Node<'_>) -> bool {
        let text = self.source.text_of(name);
        let Some(variable) = self.find(text, name).filter(|_| is_variable(name)) else {
            return true;
        };
        let is_own = self.source.is_python()
            && variable.scope.start == 0
            && variable.set_on.len() == 1
            && ancestors(name).any(|one| one.kind().ends_with("comprehension"));
        is_own || self.find(text, place).is_some_and(|there| there.kind == variable.kind)
    }

    /// Whether `other` could stand where `name` does.
    pub(super) fn could_replace(&self, name: Node<'_>, other: &Variable) -> bool {
        match self.find(self.source.text_of(name), name) {
            Some(own) => own.kind == other.kind,
            // In Python this is a built-in name, or a misspelt one.
            None => self.source.is_python() && (other.kind == FUNCTION) == is_called(name),
        }
    }
}

/// Unlike the name of a field, of a method, or of a keyword argument.
pub(super) fn is_variable(node: Node<'_>) -> bool {
    let is_member = is_field(node, &["attribute", "field"])
        || parent_kind(node) == "keyword_argument" && is_field(node, &["name"])
        || is_called(node) && node.parent().is_some_and(|call| field(call, &["object"]).is_some());
    node.kind() == "identifier" && !is_member
}

pub(super) fn is_called(node: Node<'_>) -> bool {
    node.parent().is_some_and(is_call) && is_field(node, &["function", "name"])
}

/// Whether `name` is being declared or, in Python, assigned.
pub(super) fn is_set(source: &Source, name: Node<'_>) -> bool {
    if !source.is_python() {
        return is_field(name, &["declarator"])
            || is_field(name, &["name"]) && !is_called(name)
            || matches!(
                parent_kind(name),
                "structured_binding_declarator" | "reference_declarator"
            );
    }
    let mut outwards = std::iter::once(name).chain(ancestors(name));
    let target = outwards.find(|one| !parent_kind(*one).contains("pattern")).unwrap_or(name);
    match parent_kind(target) {
        "assignment" | "for_statement" | "for_in_clause" => is_field(target, &["left"]),
        "function_definition" | "class_definition" | "default_parameter" | "named_expression" => {
            is_field(target, &["name"])
        }
        kind => matches!(kind, "parameters" | "lambda_parameters" | "typed_parameter"),
    }
}

/// The names that each function, by its id, declares `global` or `nonlocal`.
fn outer_names(source: &Source) -> HashSet<(usize, &str)> {
    let (mut names, mut waiting) = (HashSet::new(), vec![source.root()]);
    while let Some(node) = waiting.pop() {
        if matches!(parent_kind(node), "global_statement" | "nonlocal_statement") {
            names.insert((function_of(node).id(), source.text_of(node)));
        }
        waiting.extend(crate::syntax::children(node));
    }
    names
}

fn python_variable(
    source: &Source,
    name: Node<'_>,
    outer: &HashSet<(usize, &str)>,
) -> (Range<usize>, String) {
    let definition = name.parent().filter(|parent| parent.kind().ends_with("_definition"));
    let mut function = function_of(definition.unwrap_or(name));
    while outer.contains(&(function.id(), source.text_of(name))) && function.parent().is_some() {
        function = function_of(function);
    }
    let value = name
        .parent()
        .filter(|one| one.kind() == "assignment")
        .and_then(|one| field(one, &["right"]));
    let is_container = value.is_some_and(|value| {
        ["list", "dictionary", "set", "tuple"].iter().any(|kind| value.kind().starts_with(kind))
    });
    let kind = match () {
        () if definition.is_some() => FUNCTION,
        () if is_container => CONTAINER,
        () => NUMBER,
    };
    let scope =
        if function.parent().is_some() { function.byte_range() } else { 0..source.text.len() };
    (scope, kind.to_owned())
}

fn is_used_as_container(source: &Source, name: Node<'_>) -> bool {
    let Some(parent) = name.parent() else { return false };
    subscript_parts(parent).is_some_and(|[whole, _]| whole == name)
        || is_subscript(parent) && is_field(name, &["value"])
        || parent.kind() == "attribute"
        || matches!(parent.kind(), "for_statement" | "for_in_clause")
        || is_sequence(parent)
            && parent.parent().is_some_and(|call| source.called(call) == Some("len"))
}

fn declared_variable(source: &Source, name: Node<'_>) -> (Range<usize>, String) {
    let declaration = ancestors(name).find(|one| field(*one, &["type"]).is_some()).unwrap_or(name);
    let is_within = |one: &Node<'_>| one.id() != declaration.id();
    let declarators: Vec<Node<'_>> = ancestors(name).take_while(is_within).collect();
    let is_function_name = declarators.iter().any(|one| one.kind() == "function_declarator")
        || name.parent().is_some_and(is_function);
    let dimensions = declarators.iter().filter(|one| one.kind() == "array_declarator").count()
        + name
            .parent()
            .and_then(|one| field(one, &["dimensions"]))
            .map_or(0, |all| source.text_of(all).matches('[').count());
    let written = field(declaration, &["type"]).map_or(NUMBER, |kind| source.text_of(kind));
    let is_number = ["auto", "long", "long long", "ll", "short"].contains(&written)
        || parent_kind(name) == "preproc_def";
    let mut kind: String = (if is_number { NUMBER } else { written }).split_whitespace().collect();
    kind += &"[]".repeat(dimensions);
    if is_function_name {
        let parameters = name.parent().and_then(|one| field(one, &["parameters"]));
        kind += &format!("({})", parameters.map_or(0, |all| all.named_child_count()));
    }
    let holds_names = |one: &Node<'_>| {
        is_block(*one)
            || is_loop(*one)
            || is_function(*one) && !is_function_name
            || matches!(one.kind(), "class_body" | "lambda_expression" | "field_declaration_list")
            || one.kind() == "function_declarator"
                && !is_function_name
                && !ancestors(*one).any(is_function)
    };
    let scope = match ancestors(name).find(holds_names) {
        Some(class) if class.kind() == "class_body" => class.byte_range(),
        owner => name.end_byte()..owner.map_or(source.text.len(), |owner| owner.end_byte()),
    };
    (scope, kind)
}
