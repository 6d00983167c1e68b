//! Seeds for the property tests. `FUZZ_SECONDS=300 cargo test --lib` runs each for five minutes.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Instant;

use fastrand::Rng;

pub fn each_seed(rounds: u64, mut test: impl FnMut(&mut Rng)) {
    let seconds = std::env::var("FUZZ_SECONDS").map_or(0, |seconds| seconds.parse().unwrap());
    let (start, mut seed) = (Instant::now(), 0);
    while seed < rounds || start.elapsed().as_secs() < seconds {
        let outcome = catch_unwind(AssertUnwindSafe(|| test(&mut Rng::with_seed(seed))));
        assert!(outcome.is_ok(), "with seed {seed}");
        seed += 1;
    }
    println!("{seed} cases");
}

/// Up to `most` of `pieces`, end to end.
pub fn jumble(random: &mut Rng, pieces: &[&str], most: usize) -> String {
    (0..random.usize(..=most)).filter_map(|_| random.choice(pieces).copied()).collect()
}

/// `text` with a few stretches swapped for one of `pieces`, or for some other part of itself.
pub fn damaged(random: &mut Rng, text: &str, pieces: &[&str]) -> String {
    let mut text = text.to_owned();
    for _ in 0..random.usize(1..6) {
        let mut stretch = |longest: usize| {
            let from = text.floor_char_boundary(random.usize(..=text.len()));
            from..text.floor_char_boundary(from + random.usize(..longest))
        };
        let (short, long, moved) = (stretch(8), stretch(100_000), stretch(80));
        let piece = match random.u8(..4) {
            0 => text[moved].to_owned(),
            _ => jumble(random, pieces, 2),
        };
        text.replace_range(if random.u8(..12) == 0 { long } else { short }, &piece);
    }
    text
}
