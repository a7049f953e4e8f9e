//! Medusa and stars on their ordinary large inputs, and on small ones.

use std::path::PathBuf;

use crate::entrant::Entrant;
use crate::race::Bench;
use crate::{inputs, plain};

pub(crate) const MEDUSA: [&str; 2] = ["solve", "medusa"];
pub(crate) const STARS: [&str; 2] = ["stars", "points"];

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Options {
    /// A shell command that reads a board on standard input and prints what `solve medusa` does
    #[arg(long, value_name = "COMMAND")]
    medusa_peer: Option<String>,
    /// A large board to use in place of the built-in one
    #[arg(long, value_name = "FILE")]
    medusa_input: Option<PathBuf>,
    /// A shell command that reads lines on standard input and prints what `stars points` does
    #[arg(long, value_name = "COMMAND")]
    stars_peer: Option<String>,
    /// Lines to use in place of the built-in ones, with coefficients below 2^31
    #[arg(long, value_name = "FILE")]
    stars_input: Option<PathBuf>,
}

/// A title and a text: those of the user's file, or else the built-in ones.
fn chosen(file: &Option<PathBuf>, title: &str, text: impl Fn() -> String) -> (String, String) {
    let Some(file) = file else { return (title.into(), text()) };
    (file.display().to_string(), std::fs::read_to_string(file).expect("the input is readable"))
}

fn race_levels(
    bench: &Bench,
    command: [&str; 2],
    (title, text): (String, String),
    plain: Option<fn(&str) -> String>,
    peer: &Option<String>,
) {
    let (input, text) = (bench.file("input", &text), &text);
    let peer = peer.iter().map(|script| Entrant::shell("peer", script));
    let plain = plain.map(|solve| Entrant::function("plain baseline", move || solve(text)));
    let entrants = peer.chain(plain).chain(Entrant::each_level(&command));
    let title = format!("{}: {title}", command.join(" "));
    bench.race(&title, entrants.map(|entrant| entrant.reading(&input)));
}

pub(crate) fn medusa(bench: &Bench, options: &Options) {
    // The plain model would need hours for the large board.
    let small = ("N = 400, 10,000 warriors".into(), inputs::open_board(400, 10_000));
    race_levels(bench, MEDUSA, small, Some(plain::medusa), &None);
    let board = || inputs::open_board(2000, 100_000);
    let large = chosen(&options.medusa_input, "N = 2,000, 100,000 warriors", board);
    race_levels(bench, MEDUSA, large, None, &options.medusa_peer);
}

pub(crate) fn stars(bench: &Bench, options: &Options) {
    let lines = || inputs::site_like_lines(40_000);
    let usual = chosen(&options.stars_input, "40,000 lines with the site's coefficients", lines);
    let all_pairs = ("20,000 far-flung lines (all pairs)".into(), inputs::far_flung_lines(20_000));
    for input in [usual, all_pairs] {
        race_levels(bench, STARS, input, Some(plain::stars), &options.stars_peer);
    }
}

pub(crate) fn threads(bench: &Bench) {
    for (title, text) in [
        ("60,000 far-flung lines (all pairs)", inputs::far_flung_lines(60_000)),
        ("40,000 lines with the site's coefficients", inputs::site_like_lines(40_000)),
        ("200,000 lines with the site's coefficients", inputs::site_like_lines(200_000)),
        ("a grid with 9,000,000 stars", inputs::grid(3000)),
    ] {
        let input = bench.file("input", text);
        let on = |(name, threads)| Entrant::puri(name, threads, &STARS).reading(&input);
        bench.race(
            &format!("stars points: {title}"),
            [("one thread", 1), ("two threads", 2)].map(on),
        );
    }
}

pub(crate) fn growth(bench: &Bench) {
    let tenfold = |title: &str, command: [&str; 2], count: usize, text: fn(usize) -> String| {
        let sized = |count: usize| {
            let name = count.to_string();
            Entrant::puri(&name, 1, &command).reading(&bench.file(&name, text(count)))
        };
        bench.costs(&format!("growth: {title}"), [count, 10 * count].map(sized));
    };
    tenfold("warriors at N = 2,000", MEDUSA, 100_000, |count| inputs::open_board(2000, count));
    tenfold("lines with the site's coefficients", STARS, 20_000, inputs::site_like_lines);
    tenfold("far-flung lines (all pairs)", STARS, 6000, inputs::far_flung_lines);
}

pub(crate) fn latency(bench: &Bench) {
    let crossing = inputs::lines(1000, |rng| inputs::line_through(rng, 100, [3, 4]));
    let cases = [
        ("medusa, N = 50, 300 warriors", MEDUSA, inputs::open_board(50, 300)),
        ("stars points, 1,000 lines", STARS, inputs::site_like_lines(1000)),
        ("stars, 1,000 lines through one point", ["solve", "stars"], crossing),
        ("queens, N = 99,999", ["solve", "queens"], "99999\n".into()),
        ("queens-count, N = 14", ["solve", "queens-count"], "14\n".into()),
    ];
    let threads = puri::Machine::default().threads();
    let entrants = cases.into_iter().enumerate().map(|(index, (name, command, text))| {
        Entrant::puri(name, threads, &command).reading(&bench.file(&index.to_string(), text))
    });
    let start = Entrant::puri("starting puri", 1, &["--version"]);
    bench.times("latency: the sites' largest inputs", [start].into_iter().chain(entrants));
}
