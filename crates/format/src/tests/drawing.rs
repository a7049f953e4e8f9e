use std::collections::HashSet;

use super::*;

#[test]
fn a_seed_gives_one_input_and_seeds_give_many() {
    let format = format("N: 1..50\nA[N]: -100..100");
    let all = drawn(&format, 200);
    assert_eq!(all, drawn(&format, 200));
    assert!(all.iter().collect::<HashSet<_>>().len() > 150);
}

#[test]
fn lists_have_ties_and_reach_both_bounds_even_where_the_range_is_wide() {
    let lists: Vec<Vec<i64>> = drawn(&format("A[6]: -10^9..10^9"), 200)
        .iter()
        .map(|text| numbers(text).remove(0))
        .collect();
    let how_many =
        |holds: &dyn Fn(&Vec<i64>) -> bool| lists.iter().filter(|list| holds(list)).count();
    let distinct = |list: &Vec<i64>| list.iter().collect::<HashSet<_>>().len();
    assert!(how_many(&|list| distinct(list) < 6 && !list.contains(&0)) > 10);
    assert!(how_many(&|list| distinct(list) == 6) > 10);
    assert!(how_many(&|list| list.contains(&1_000_000_000) && list.contains(&-1_000_000_000)) > 0);
}

#[test]
fn a_large_permutation_and_a_large_tree_are_drawn() {
    let format = format(
        "N: 1..3000\nP[N]: 1..N\ndistinct P\nrepeat N-1\n u: 1..N, v: u+1..N\n connected u, v",
    );
    let lines = numbers(&format.print(&format.draw(3, Reach::Largest).unwrap()));
    assert_eq!(lines[1].iter().copied().collect::<HashSet<_>>(), (1..=3000).collect());
    let mut group: Vec<i64> = (0..=3000).collect();
    for edge in &lines[2..] {
        let [one, other] = [group[edge[0] as usize], group[edge[1] as usize]];
        assert!(one != other && edge[0] < edge[1]);
        group.iter_mut().filter(|own| **own == one).for_each(|own| *own = other);
    }
    assert_eq!(lines.len(), 2 + 2999);
}

#[test]
fn the_largest_input_is_cut_down_to_what_can_be_held() {
    let format = format("N: 1..10^9\nG[N][N]: 0..1");
    let side = format.print(&format.draw(0, Reach::Largest).unwrap()).lines().count() - 1;
    assert!((400..=1000).contains(&side), "{side}");
}

#[test]
fn sizes_grow_past_the_reach_if_the_rules_need_it() {
    let format = format("N: 1..1000\nwhere N > 200\nA[N]: 0");
    assert!(numbers(&drawn(&format, 1)[0])[0][0] > 200);
}

#[test]
fn rings_come_full_and_part_full_and_bent() {
    let all = drawn(&format("M: 1..2\nG[9][9]: 0..4\nG has M rings 1 2+ 3 4*"), 60);
    let is_bent = |text: &&String| {
        let rows = numbers(text).split_off(1);
        let widths = rows.iter().filter_map(|row| {
            Some(row.iter().rposition(|&n| n > 0)? - row.iter().position(|&n| n > 0)?)
        });
        text.starts_with('1') && widths.collect::<HashSet<_>>().len() > 1
    };
    assert!(
        all.iter().any(|text| text.contains('4')) && all.iter().any(|text| !text.contains('4'))
    );
    assert!(all.iter().any(|text| text.starts_with('2')) && all.iter().any(|text| is_bent(&text)));
}

#[test]
fn what_cannot_be_drawn_is_pointed_at() {
    for (text, expected) in [
        ("N: 1..9\nwhere N > 9", "line 2, column 1: no random input met this"),
        ("A[5]: 1..3\ndistinct A", "line 2, column 1: no random input met this"),
        ("N: 1..3\nM: N+5..2", "line 2, column 1: no random input met this"),
        (
            "N: 1\nG[5000][5000]: 0",
            "line 2, column 1: even the smallest input would have over 1,000,000",
        ),
        ("repeat 10^18\n a: 1", "line 1, column 1: even the smallest input"),
    ] {
        let message = refusal(format(text).draw(0, Reach::Within(1)));
        assert!(message.starts_with(&format!("f, {expected}")), "{message}");
    }
}

#[test]
fn a_variation_keeps_the_sizes_and_most_values() {
    let format = format("N: 1..9\nA[N]: 1..100");
    let sample = format.accept("8\n11 12 13 14 15 16 17 18").unwrap();
    let changed = |seed| {
        let lines = numbers(&format.print(&format.vary(&sample, seed).unwrap()));
        assert_eq!(lines[0], [8]);
        lines[1].iter().zip(11..).filter(|(new, old)| *new != old).count()
    };
    assert!((2..=6).contains(&(0..30).map(changed).max().unwrap()));
}
