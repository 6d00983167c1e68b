//! Text to search terms. `static/assets/search.js` folds a query in the same way.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

const LONGEST: usize = 60;
const JOINERS: [char; 3] = ['-', '_', '.'];

/// Without case or accents. Turkish has four letters i, and all become one.
pub fn folded(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let plain = |c: char| match c {
        'ı' => 'i',
        'ł' => 'l',
        'ø' => 'o',
        'đ' => 'd',
        'ς' => 'σ',
        _ => c,
    };
    text.nfkd().flat_map(char::to_lowercase).filter(|c| !is_combining_mark(*c)).map(plain).collect()
}

/// `mem-per-cpu` is a term, and so is each of its parts.
pub fn terms(folded: &str) -> impl Iterator<Item = &str> {
    let words = folded
        .split(|c: char| !c.is_alphanumeric() && !JOINERS.contains(&c))
        .map(|word| word.trim_matches(JOINERS));
    let with_parts = words.flat_map(|word| {
        [word].into_iter().chain(word.split(JOINERS).filter(move |part| *part != word))
    });
    with_parts.filter(|term| (1..=LONGEST).contains(&term.len()))
}
