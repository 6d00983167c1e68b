//! Text to search terms. `static/assets/search.js` folds a query in the same way.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

const LONGEST: usize = 60;
const JOINERS: [char; 3] = ['-', '_', '.'];

/// Without case or accents. Turkish has four letters i, and all become one.
pub fn folded(text: &str) -> String {
    let plain = |c: char| match c {
        'ı' => 'i',
        'ł' => 'l',
        'ø' => 'o',
        'đ' => 'd',
        'ς' => 'σ',
        _ => c,
    };
    let mut folded = String::with_capacity(text.len());
    // Most words are plain even in a text that is not.
    for word in text.split_inclusive(' ') {
        if word.is_ascii() {
            folded.extend(word.chars().map(|c| c.to_ascii_lowercase()));
        } else {
            folded.extend(
                word.nfkd()
                    .flat_map(char::to_lowercase)
                    .filter(|c| !is_combining_mark(*c))
                    .map(plain),
            );
        }
    }
    folded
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
