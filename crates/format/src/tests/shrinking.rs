use super::*;

/// Takes simpler inputs for as long as one still `fails`.
fn shrunk(text: &str, start: &str, fails: impl Fn(&str) -> bool) -> String {
    let format = format(text);
    let (mut input, mut text) = (format.accept(start).expect("it is legal"), start.to_owned());
    assert!(fails(start));
    loop {
        let weight = |input: &crate::Input, text: &str| {
            (text.split_whitespace().count(), text.len(), input.clutter())
        };
        let is_better = |next: &(crate::Input, String)| {
            weight(&next.0, &next.1) < weight(&input, &text) && fails(&next.1)
        };
        let Some(next) = format.simpler(&input).into_iter().flatten().find(is_better) else {
            return text;
        };
        (input, text) = next;
    }
}

#[test]
fn an_item_goes_with_its_count_and_its_partner_in_another_list() {
    let fails = |text: &str| {
        let lines = numbers(text);
        lines[1].iter().zip(&lines[2]).any(|(&a, &b)| a > 50 && b < -3)
    };
    let format = "N: 1..9\nA[N]: 1..10^9\nB[N]: -99..99";
    assert_eq!(shrunk(format, "5\n1 70 987654321 4 5\n-9 8 -77 6 5\n", fails), "1\n51\n-4\n");
}

#[test]
fn a_board_loses_a_row_and_another_column_and_its_pieces_move() {
    let format = "N: 1..9, M: 1..9\nG[N][N]: 0..9\nrepeat M\n x: 1..N, y: 1..N";
    let is_on_seven = |text: &str| {
        let lines = numbers(text);
        lines[lines[0][0] as usize + 1..]
            .iter()
            .any(|at| lines[at[0] as usize][at[1] as usize - 1] == 7)
    };
    let start = "4 3\n1 1 1 1\n1 1 1 7\n1 1 1 1\n1 1 1 1\n1 1\n2 4\n4 2\n";
    assert_eq!(shrunk(format, start, is_on_seven), "1 1\n7\n1 1\n");
}

#[test]
fn an_odd_board_keeps_its_centre() {
    let format = "N: 3..9\nwhere N % 2 == 1\nG[N][N]: letters \".#\"";
    let has_centre = |text: &str| {
        let rows: Vec<&str> = text.lines().skip(1).collect();
        rows[rows.len() / 2].as_bytes()[rows.len() / 2] == b'#'
    };
    assert_eq!(
        shrunk(format, "5\n#..#.\n..#..\n.##..\n....#\n#....\n", has_centre),
        "3\n...\n.#.\n...\n"
    );
}

#[test]
fn a_tree_loses_leaves_and_a_permutation_stays_one() {
    let tree = "N: 1..9\nrepeat N-1\n u: 1..N, v: 1..N, w: 1..9\n connected u, v";
    assert_eq!(
        shrunk(tree, "5\n1 2 1\n2 3 1\n4 3 8\n4 5 1\n", |text| text.contains("8\n")),
        "2\n2 1 8\n"
    );
    let has_fall = |text: &str| {
        numbers(text)[1].windows(3).any(|three| three[0] > three[1] && three[1] > three[2])
    };
    assert_eq!(
        shrunk("N: 1..9\nP[N]: 1..N\ndistinct P", "7\n1 7 4 2 6 3 5\n", has_fall),
        "3\n3 2 1\n"
    );
}

#[test]
fn a_vertex_takes_its_edges_and_their_count_with_it() {
    let graph = "N: 2..9, M: 1..20\nrepeat M\n u: 0..N-1, v: 0..N-1\n where u != v";
    let goes_both_ways = |text: &str| {
        let edges = numbers(text).split_off(1);
        edges.iter().any(|edge| edges.contains(&vec![edge[1], edge[0]]))
    };
    assert_eq!(shrunk(graph, "8 5\n0 1\n3 6\n2 7\n6 3\n5 4\n", goes_both_ways), "2 2\n0 1\n1 0\n");
}

#[test]
fn test_cases_commands_and_letters_are_dropped() {
    let format = "T: 1..5\nrepeat T\n N: 1..9\n repeat N\n  either c: \"add\", S[1..9]: letters \"a-z\"\n  or c: \"pop\"";
    let start = "3\n1\npop\n3\npop\nadd quizzes\nadd no\n1\nadd z\n";
    assert_eq!(shrunk(format, start, |text| text.contains("zz")), "1\n1\nadd zz\n");
}

#[test]
fn a_ring_goes_with_its_count() {
    let format = "R: 3..9, C: 3..9, M: 1..3\nG[R][C]: 0..2\nG has M rings 1 2+";
    let start = "3 8 2\n1 2 2 0 2 2 2 2\n2 0 2 0 2 0 0 2\n2 2 2 0 2 2 2 1\n";
    assert_eq!(shrunk(format, start, |text| text.ends_with("1\n")), "3 3 1\n2 2 2\n2 0 2\n2 2 1\n");
}
