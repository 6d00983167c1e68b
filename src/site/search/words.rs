//! Text to search terms. `static/assets/search.js` folds a query in the same way.

use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

const LONGEST: usize = 60;
const JOINERS: [char; 3] = ['-', '_', '.'];

/// Each Latin letter folded ahead, since Unicode's own tables are slow to search.
static LATIN: LazyLock<Vec<String>> =
    LazyLock::new(|| ('\0'..'\u{250}').map(|c| folded(c).collect()).collect());

/// Without case or accents. Turkish has four letters i, and all become one.
fn folded(c: char) -> impl Iterator<Item = char> {
    let plain = |c: char| match c {
        'ı' => 'i',
        'ł' => 'l',
        'ø' => 'o',
        'đ' => 'd',
        'ς' => 'σ',
        _ => c,
    };
    c.nfkd().flat_map(char::to_lowercase).filter(|c| !is_combining_mark(*c)).map(plain)
}

pub fn folded_together<'a>(texts: impl Iterator<Item = &'a str> + Clone) -> String {
    let latin = LATIN.as_slice();
    let mut all = String::with_capacity(texts.clone().map(|text| text.len() + 1).sum());
    for text in texts {
        for c in text.chars() {
            if c.is_ascii() {
                all.push(c.to_ascii_lowercase());
            } else if let Some(plain) = latin.get(c as usize) {
                all += plain;
            } else {
                all.extend(folded(c));
            }
        }
        all.push(' ');
    }
    all
}

/// `mem-per-cpu` is a term, and so is each of its parts.
pub fn each_term<'a>(folded: &'a str, mut take: impl FnMut(&'a str)) {
    let mut offer = |term: &'a str| {
        if (1..=LONGEST).contains(&term.len()) {
            take(term);
        }
    };
    for word in folded.split(|c: char| !c.is_alphanumeric() && !JOINERS.contains(&c)) {
        let word = word.trim_matches(JOINERS);
        offer(word);
        if word.bytes().any(|byte| JOINERS.contains(&byte.into())) {
            word.split(JOINERS).for_each(&mut offer);
        }
    }
}
