use crate::{Grammar, Parts, Source, Switched};

/// The place among the edits of the first that turns `wrong` into `right`.
#[track_caller]
fn place_of_repair(grammar: Grammar, wrong: &str, right: &str) -> usize {
    let source = Source::parse(wrong, grammar).unwrap();
    let place = source.edits().iter().position(|edit| edit.apply(&source).trim() == right.trim());
    place.unwrap_or_else(|| panic!("no edit gives:\n{right}"))
}

const PYTHON: &str = "\
dr = [-1, 0, 1, 0]
dc = [0, 1, 0, -1]
def walk(board, r, c):
    best = 0
    for turn in range(1, n + 1):  # 턴
        seen = []
        for d in range(4):
            nr, nc = r + dr[d], c + dc[d]
            if 0 <= nr < n and board[nr][nc] > best:
                best = max(best, board[nr][nc])
                seen.append(d)
                break
        board[r][c] = 0
        r, c = nr, nc
    for d in list(seen):
        seen.remove(d)
    return best
n, m = 3, 4
print(walk([[1]], 0, m))
";

#[test]
fn each_kind_of_python_slip_has_its_edit() {
    for (right, wrong) in [
        ("nr < n", "nr <= n"),
        ("n and board", "n or board"),
        ("best = 0", "best = 1"),
        ("range(1, n + 1)", "range(n)"),
        ("range(1, n + 1)", "range(1, n)"),
        ("c + dc[d]", "c + dr[d]"),
        ("nr < n", "nr < m"),
        ("max(best", "min(best"),
        ("best, board[nr][nc]", "best, board[r][c]"),
        ("board[r][c] = 0", "board[c][r] = 0"),
        ("board[r][c] = 0", "board[r][c] == 0"),
        ("[-1, 0, 1, 0]\ndc = [0, 1, 0, -1]", "[0, -1, 1, 0]\ndc = [1, 0, 0, -1]"),
        ("board[r][c] = 0\n        r, c = nr, nc", "r, c = nr, nc\n        board[r][c] = 0"),
        ("        r, c = nr", "    r, c = nr"),
        ("        board[r][c] = 0", "            board[r][c] = 0"),
        ("                break\n", ""),
        ("    return best", "    print(best)\n    return best"),
        ("list(seen)", "seen"),
    ] {
        place_of_repair(Grammar::Python, &PYTHON.replacen(right, wrong, 1), PYTHON);
    }
}

#[test]
fn a_like_name_comes_before_an_unlike_one() {
    let wrong = PYTHON.replace("c + dc[d]", "r + dc[d]");
    let to = |name| {
        place_of_repair(
            Grammar::Python,
            &wrong,
            &PYTHON.replace("c + dc[d]", &format!("{name} + dc[d]")),
        )
    };
    assert!(to("c") < to("m"));
}

#[test]
fn the_parts_of_an_edited_file_make_up_its_text() {
    let source = Source::parse(PYTHON, Grammar::Python).unwrap();
    let parts = Parts::of(&source);
    assert_eq!(parts.texts().len(), 5);
    for edit in source.edits() {
        let (mut texts, (replaced, text)) = (parts.texts(), parts.edited(&edit));
        texts.splice(replaced, [&*text]);
        assert_eq!(texts.concat(), edit.apply(&source));
    }
}

#[test]
fn a_compiled_program_gets_only_names_of_the_same_type_in_scope() {
    let text = "int n, rows[5]; bool ok;\nvoid f() { int other; }\nint main() { int m = 1; if (m < n) rows[0] = 2; int later; }\n";
    let source = Source::parse(text, Grammar::Cpp).unwrap();
    let edited: Vec<String> = source.edits().iter().map(|edit| edit.apply(&source)).collect();
    let is_offered = |name| edited.iter().any(|text| text.contains(&format!("({name} < n)")));
    assert_eq!(
        ["n", "ok", "rows", "other", "later"].map(is_offered),
        [true, false, false, false, false]
    );
}

#[test]
fn an_error_is_blamed_on_the_edit_of_its_line() {
    let text = "class A { static final int K = 2; int f(int n) { int s; if (n < K) s = 1; else s = n; return s; } }";
    let source = Source::parse(text, Grammar::Java).unwrap();
    let edits = source.edits();
    let switched = Switched::new(&source, (1..).zip(&edits));
    let (line, _) =
        (1..).zip(switched.text.lines()).find(|(_, line)| line.contains("n <= K")).unwrap();
    let &[number] = switched.blamed_for(line) else { panic!("{}", switched.text) };
    assert_eq!(edits[number - 1].apply(&source).trim(), text.replace("n < K", "n <= K"));
    let changes_constant = |number: &usize| !edits[number - 1].apply(&source).contains("K = 2");
    assert!((1..=edits.len()).any(|number| changes_constant(&number)));
    assert!(!switched.numbers.iter().any(changes_constant));
}

#[test]
fn odd_sources_are_refused_or_read_without_a_panic() {
    let deep = format!("x = {}1{}", "(".repeat(5000), ")".repeat(5000));
    assert!(Source::parse(&deep, Grammar::Python).is_none());
    assert!(Source::parse(&"x = 1\n".repeat(10_000), Grammar::Python).is_none());
    let odd = [
        "",
        "\n\n",
        "if x: 가 = 1; 나 = 가",
        "x = 9223372036854775807 + -9223372036854775808",
        "int main( { a[ = ; }",
        "for (;;) x--;",
    ];
    for (text, grammar) in odd
        .iter()
        .flat_map(|text| [Grammar::Python, Grammar::Cpp, Grammar::Java].map(|one| (text, one)))
    {
        let source = Source::parse(text, grammar).unwrap();
        let edits = source.edits();
        assert!(edits.iter().all(|edit| edit.apply(&source).ends_with('\n')));
        assert!(Switched::new(&source, (1..).zip(&edits)).numbers.len() <= edits.len());
    }
}
