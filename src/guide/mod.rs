//! Markdown guides: front matter, HTML, and the links and anchors in them.

mod anchors;
mod code_block;
mod highlight;
mod markdown;
mod raw_html;
mod record;

use std::ops::Range;
use std::sync::Arc;

pub use anchors::Anchors;
pub use code_block::CodeBlock;
pub use highlight::Highlighter;
pub use record::{Currency, Record};

use crate::description::{FrontMatter, MessageUses};
use crate::diagnostic::{Report, SourceFile, Span};
use crate::i18n::canonical_tag;
use crate::source::{BUILT_IN_LANGUAGES, markdown_stem};

/// Stands on both sides of a link's number in the HTML. No input can hold it.
const LINK_MARK: char = '\0';

pub struct Guide {
    pub file: Arc<SourceFile>,
    pub name: GuideName,
    pub front: FrontMatter,
    /// The text and the anchor of an opening `# heading`, which the layout shows.
    pub heading: Option<(String, String)>,
    pub links: Vec<Link>,
    pub anchors: Anchors,
    pub job_examples: Vec<CodeBlock>,
    html: String,
}

pub struct Link {
    pub target: String,
    pub is_image: bool,
    /// In raw HTML, where an address may be written from the page and not from the file.
    pub is_raw: bool,
    pub span: Span,
}

/// `guides/jobs.it.md` is the stem `guides/jobs` in the language `it`.
#[derive(Clone)]
pub struct GuideName {
    pub stem: String,
    pub language: String,
}

impl GuideName {
    /// `None` for a file that is not Markdown. The first of `languages` is the source language.
    pub fn of(path: &str, languages: &[String]) -> Option<Self> {
        let stem = markdown_stem(path)?;
        let suffixed = stem.rsplit_once('.').and_then(|(stem, suffix)| {
            let tag = canonical_tag(suffix)?;
            let is_language = |tag: &str| {
                BUILT_IN_LANGUAGES.contains(&tag)
                    || languages
                        .iter()
                        .flat_map(|listed| crate::i18n::lineage(listed))
                        .any(|listed| listed == tag)
            };
            is_language(&tag).then(|| Self { stem: stem.to_owned(), language: tag })
        });
        suffixed
            .or_else(|| Some(Self { stem: stem.to_owned(), language: languages.first()?.clone() }))
    }
}

impl Guide {
    pub fn parse(
        file: &Arc<SourceFile>,
        name: GuideName,
        highlighter: &Highlighter,
        report: &mut Report,
        messages: &mut MessageUses,
    ) -> Self {
        let (front, start) = match front_matter(&file.text) {
            Some((yaml, end)) => (FrontMatter::read(file, yaml, report, messages), end),
            None => (FrontMatter::default(), 0),
        };
        let body = markdown::render(file, start, highlighter);
        Self {
            file: Arc::clone(file),
            name,
            front,
            heading: body.heading,
            links: body.links,
            anchors: body.anchors,
            job_examples: body.job_examples,
            html: body.html,
        }
    }

    /// `address` gives each link's address, by its place in `links`.
    pub fn html(&self, address: impl Fn(usize) -> String) -> String {
        let mut html = String::with_capacity(self.html.len());
        for (index, piece) in self.html.split(LINK_MARK).enumerate() {
            match piece.parse() {
                Ok(link) if index % 2 == 1 => html += &escaped(&address(link)),
                _ => html += piece,
            }
        }
        html
    }
}

/// The YAML between two `---` lines, and where the Markdown starts. A page may also just open with a rule.
fn front_matter(text: &str) -> Option<(Range<usize>, usize)> {
    let mut offset = 0;
    let mut lines = text.split_inclusive('\n').map(|line| {
        offset += line.len();
        (offset - line.len()..offset, line.trim_end())
    });
    let (opening, _) =
        lines.find(|(_, line)| !line.is_empty()).filter(|(_, line)| *line == "---")?;
    let (closing, _) = lines.find(|(_, line)| ["---", "..."].contains(line))?;
    let yaml = opening.end..closing.start;
    let first = text[yaml.clone()]
        .lines()
        .map(str::trim)
        .find(|line| !line.is_empty() && !line.starts_with('#'));
    let has_key =
        |line: &str| line.split_once(':').is_some_and(|(key, _)| !key.trim().contains(' '));
    first.map_or(!text[yaml.clone()].contains('#'), has_key).then_some((yaml, closing.end))
}

/// Safe as text and inside a quoted attribute, in HTML and in XML.
pub fn escaped(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    // Writing to a string cannot fail.
    let _ = pulldown_cmark_escape::escape_html(&mut safe, text);
    let is_forbidden = |c: char| {
        (c.is_control() && c != '\n' && c != '\t') || matches!(c, '\u{fffe}' | '\u{ffff}')
    };
    if safe.contains(is_forbidden) { safe.replace(is_forbidden, "") } else { safe }
}
