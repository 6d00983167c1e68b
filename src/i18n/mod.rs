//! Fluent messages with their fallbacks, and each language's numbers, dates and lists.

mod catalogue;
mod formats;
mod language;
mod syntax;

pub use catalogue::Catalogue;
pub use language::{Args, Language, number};

use unic_langid::LanguageIdentifier;

/// The usual spelling of a language tag (`pt_pt` is `pt-PT`), if it is one.
pub fn canonical_tag(typed: &str) -> Option<String> {
    let tag: LanguageIdentifier = typed.trim().parse().ok()?;
    Some(tag.to_string())
        .filter(|_| (2..=3).contains(&tag.language.as_str().len()) && !tag.language.is_empty())
}

/// A tag and its parents: `pt-PT`, then `pt`.
pub fn lineage(tag: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(tag), |tag| Some(tag.rsplit_once('-')?.0))
}
