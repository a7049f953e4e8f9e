use super::*;

#[test]
fn every_statement_allows_and_forbids_what_it_says() {
    let table: [(&str, &str, &[&str]); 24] = [
        ("N: 1..5, M: N..2*N", "2 4", &["0 1", "2 5", "2", "2 3 3", "2\n4", "2 4\n1", "2 x", ""]),
        ("x: -1 | 3..10^2 | 1e3", "1000", &["0", "101", "3.0"]),
        ("N: 0..3\nA[N]: 1..9\nK: 1", "0\n\n1", &["1\n\n1", "2\n1\n1"]),
        ("N: 1..3, A[N]: 1..9", "2 7 8", &["2 7", "1 7 8"]),
        ("A[2..3]: 0..1", "1 0 1", &["1", "1 1 1 1"]),
        ("G[2][3]: 0..1", "0 1 0\n1 1 1", &["0 1 0", "0 1\n0 1 1 1"]),
        ("G[2][2]: letters \".#\"", ".#\n##", &[". #\n# #", ".#\n#", ".#\n#x"]),
        ("S[1..3]: letters \"a-c가-\", n: 1", "a-가 1", &["abca 1", "d 1"]),
        ("S[3..5]: letters \"ab \"", "a b", &["a c", "a b a b"]),
        ("x: -0.5..1.25", "-0.05", &["1.26", "0.001", "1.", ".5"]),
        (
            "repeat 2\n either c: \"push\", x: 1..9\n or c: \"pop\"",
            "pop\npush 3",
            &["pop 3\npop", "push\npop"],
        ),
        ("repeat 1..9\n a: 1..9\nend: 0", "3\n4\n0", &["0", "3\n4"]),
        ("N: 1..3\nrepeat N as i\n A[i]: 0..9", "2\n1\n2 3", &["2\n1 2\n3"]),
        (
            "a: 1..9, b: 1..9\nwhere 2 < a <= b and not (a + b) % 2 or abs(a - b) == 8",
            "3 5",
            &["3 4", "5 3", "2 4"],
        ),
        (
            "A[3]: 1..9\nwhere sum(A) < 7 and A[1] == min(A[2], A[3], 5)",
            "1 1 4",
            &["2 2 3", "2 1 1"],
        ),
        ("A[3]: 1..3\ndistinct A", "3 1 2", &["3 1 3"]),
        ("A[3]: 1..3\nsorted A", "1 1 2", &["2 1 3"]),
        (
            "repeat 2\n repeat 2\n  a: 1..2, b: 1..2\ndistinct a, b\nsorted a",
            "1 2\n1 1\n1 2\n2 2",
            &["1 1\n1 1\n1 1\n1 2", "2 1\n1 1\n1 1\n1 2"],
        ),
        (
            "N: 1..9\nrepeat N-1\n u: 1..N, v: 1..N\n connected u, v",
            "3\n1 3\n2 3",
            &["3\n1 2\n2 1", "2\n2 2"],
        ),
        ("G[2][2]: 0..5\nsymmetric G\nG has diagonal 0", "0 4\n4 0", &["0 4\n3 0", "0 4\n4 1"]),
        ("G[3][3]: letters \".#\"\nG has border \"#\"", "###\n#.#\n###", &["###\n#..\n###"]),
        ("G[2][2]: 0..2\nG has 1..2 of 2", "2 0\n1 2", &["0 0\n1 1", "2 2\n2 0"]),
        (
            "G[3][3]: 0..3\nG has 1 rings 1 2+ 3*",
            "2 2 1\n2 0 3\n3 3 3",
            &["2 2 1\n3 0 2\n3 3 3", "2 2 1\n2 3 3\n3 3 3", "2 2 1\n2 0 0\n3 3 3"],
        ),
        ("format 1\nformat: 1, repeat: 2, where: 3\nblank\nor: 4", "1 2 3\n\n4", &["1 2 3"]),
    ];
    for (text, legal, illegal) in table {
        let format = format(text);
        let input = format.accept(legal).unwrap_or_else(|| panic!("{text} refuses {legal}"));
        assert_eq!(format.print(&input), format!("{legal}\n"));
        for input in illegal {
            assert!(format.accept(input).is_none(), "{text} allows {input}");
        }
        assert_eq!(drawn(&format, 20).len(), 20);
    }
}

#[test]
fn a_format_may_be_typed_as_statements_and_editors_write_it() {
    let plain = format("N: 1..100\nrepeat N\n    S[2]: letters \"ab\"\nwhere N <= 2*5");
    let typed = "```\r\n개수 : 1 ~ 10**2 # 줄의 수\r\n\r\nrepeat 개수:\r\n\tS[2]:\u{a0}letters “ab”\r\nwhere 개수 ≤ 2×5\r\n```";
    assert_eq!(drawn(&format(typed), 10), drawn(&plain, 10));
}

#[test]
fn a_mistake_in_a_format_is_pointed_at() {
    let long = format!("N: {}1", "(".repeat(5000));
    let table = [
        ("", "line 1, column 1: the format describes no line"),
        ("format 2\nN: 1", "line 1, column 1: this puri reads only `format 1`"),
        ("N 1..5", "line 1, column 3: expected `:`"),
        ("N: 1..100,000", "line 1, column 11: expected a field's name"),
        ("N: 1..5 M: 1..5", "line 1, column 9: expected `,` or the end of the line"),
        ("N: 5..1", "line 1, column 4: a range must go from low to high"),
        ("N: 1..10^19", "line 1, column 4: a range must go from low to high, within 64 bits"),
        ("N: 1..99999999999999999999", "line 1, column 7: expected a whole number below 2^63"),
        ("N: 1..5\nA[n]: 1..5", "line 2, column 3: `n` is not a name"),
        ("repeat 2\n a: 1\nb: a", "line 3, column 4: `a` is not a name"),
        ("either a: 1\nor b: 2\nc: a", "line 3, column 4: `a` is not a name"),
        ("N: 1, N: 2", "line 1, column 7: an earlier field has this name"),
        ("N: 1\nrepeat N\na: 1", "line 2, column 1: indent the lines"),
        ("N: 1\n  a: 1", "line 2, column 3: this line is not indented as"),
        ("repeat 2\n    a: 1\n  b: 1", "line 3, column 3: this line is not indented as"),
        ("N: 1\nor a: 1", "line 2, column 1: `or` must follow `either`"),
        ("S[3]: letters \"ab", "line 1, column 15: this quote is not closed"),
        ("S[3]: letters \"z-a\"", "line 1, column 15: a range of letters runs backwards"),
        ("N: 1, G[2][2]: 0", "line 1, column 1: a grid must have a line to itself"),
        ("A[1..3]: 0, b: 1", "line 1, column 1: a list of any length must be the last"),
        ("N: 1..5\ndistinct N", "line 2, column 1: this rule compares the items of a repeat"),
        ("A[3]: 1..5\nA has border 1", "line 2, column 1: expected the name of a grid"),
        ("repeat 2\n a: 1\nrepeat 2\n b: 1\nwhere a < b", "line 5, column 1: a rule cannot join"),
        ("x: 0.5..1\nwhere x > 1", "line 2, column 7: only whole numbers and letters"),
        (&long, "line 1, column 402: a line may have at most 400"),
    ];
    for (text, expected) in table {
        let message = refusal(Format::parse(&Source::from_text("f", text)));
        assert!(message.starts_with(&format!("f, {expected}")), "{text}\n{message}");
    }
}

#[test]
fn a_mistake_in_an_input_is_pointed_at() {
    let format = format("N: 1..10^18\nA[N]: 0 | 5..9\ndistinct A\nK: 1");
    for (text, expected) in [
        ("2\n5 4\n1", "line 2, column 3: expected A to be 0 | 5..9, found `4`"),
        (
            "999999999999\n5 6\n1",
            "line 2, column 1: expected 999999999999 of A on this line, found 2",
        ),
        ("1\n5 6\n1", "line 2, column 3: the format ends this line here"),
        ("2\n5 5\n1", "line 2, column 1: this breaks the format's rule `distinct A`"),
        ("1\n5", "line 2, column 2: expected K, found the end of the input"),
        ("1\n5\n1\n1", "line 4, column 1: the format ends before this line"),
    ] {
        assert_eq!(refusal(format.read(&Source::from_text("in", text))), format!("in, {expected}"));
    }
}

#[test]
fn no_damage_to_a_format_makes_anything_panic() {
    let whole = "N: 2..6, K: 0..N\nG[N][N]: 0..3\nG has K rings 1 2*\nrepeat N-1 as i\n u: 1..N, v: 1..N, S[0..i]: letters \"ab\"\n connected u, v\nA[K]: -2..2\ndistinct A\nA has 0..1 of 1";
    let (mut dice, mut parsed) = (puri_kit::Dice::new(1), 0);
    for _ in 0..600 {
        let (mut text, at) = (whole.to_owned(), dice.roll(0..=whole.len() - 2));
        text.replace_range(
            at..at + dice.roll(0..=1),
            dice.one_of(&["", "0", "-", "9", "N", "K", "\n", " ", "*", "/", "i"]),
        );
        let Ok(format) = Format::parse(&Source::from_text("f", text)) else { continue };
        let Ok(input) = format.draw(0, Reach::Within(4)) else { continue };
        format.simpler(&input).into_iter().flatten().for_each(drop);
        parsed += 1;
    }
    assert!(parsed > 50, "{parsed}");
}
