//! Speed as ratios to plain baselines.

fn main() {}
