//! The search index of one language, in scripts, which unlike JSON load from `file://` too.
//!
//! A query loads the list of pages, the shards that hold its terms, and the text of its best hits.

mod words;

use std::collections::HashMap;

use serde_json::{Value, json};

use super::outline::Section;
use crate::hostlist::HostSet;

const SHARD_BYTES: usize = 48_000;
const TEXT_BYTES: usize = 24_000;
/// All of a page is indexed, but excerpts come from this much of it.
const EXCERPTED_BYTES: usize = 120_000;
const IN_TITLE: u32 = 60;
const IN_HEADING: u32 = 15;
/// However often a page's body repeats a word, it stays below a heading.
const MOST_IN_BODY: u32 = 8;

pub struct Document {
    /// From the language's folder.
    address: String,
    title: String,
    trail: String,
    scores: Vec<(String, u32)>,
    text: String,
}

/// The pages and fragments that a host's name leads to.
pub struct HostEntry {
    pub hosts: HostSet,
    pub address: String,
    pub title: String,
    pub trail: String,
}

impl Document {
    pub fn new(address: String, title: &str, trail: String, sections: &[Section]) -> Self {
        let join = |part: fn(&Section) -> &str| {
            words::folded(&sections.iter().map(part).collect::<Vec<_>>().join(" "))
        };
        let (title_text, headings, body) =
            (words::folded(title), join(|section| &section.heading), join(|section| &section.text));
        let mut scores: HashMap<&str, [u32; 3]> = HashMap::new();
        for (field, text) in [&title_text, &headings, &body].into_iter().enumerate() {
            words::terms(text).for_each(|term| scores.entry(term).or_default()[field] += 1);
        }
        let score = |[title, heading, body]: [u32; 3]| {
            title.min(1) * IN_TITLE + heading.min(1) * IN_HEADING + body.min(MOST_IN_BODY)
        };
        let mut room = EXCERPTED_BYTES;
        let text = sections.iter().map(|section| {
            let text = &section.text[..section.text.floor_char_boundary(room)];
            room -= text.len();
            json!([section.id, section.heading, text])
        });
        Self {
            address,
            title: title.to_owned(),
            trail,
            scores: scores
                .into_iter()
                .map(|(term, counts)| (term.to_owned(), score(counts)))
                .collect(),
            text: text.collect::<Value>().to_string(),
        }
    }
}

/// Cuts JSON values into arrays of about `size` bytes. Gives each array's first place too.
fn packed<'a>(values: impl Iterator<Item = &'a str>, size: usize) -> Vec<(usize, String)> {
    let mut packs: Vec<(usize, String)> = Vec::new();
    for (index, value) in values.enumerate() {
        match packs.last_mut() {
            Some((_, pack)) if pack.len() + value.len() < size => pack.extend([",", value]),
            _ => packs.push((index, value.to_owned())),
        }
    }
    packs.into_iter().map(|(first, pack)| (first, format!("[{pack}]"))).collect()
}

/// File names and their text.
pub fn files(documents: &[Document], hosts: &[HostEntry]) -> Vec<(String, String)> {
    let mut postings: HashMap<&str, Vec<(usize, u32)>> = HashMap::new();
    for (page, document) in documents.iter().enumerate() {
        document
            .scores
            .iter()
            .for_each(|(term, score)| postings.entry(term).or_default().push((page, *score)));
    }
    let mut postings: Vec<_> = postings.into_iter().collect();
    // The browser compares strings by their UTF-16 units.
    postings.sort_unstable_by(|a, b| a.0.encode_utf16().cmp(b.0.encode_utf16()));
    let rows: Vec<String> = postings.iter().map(|(term, pages)| row(term, pages)).collect();
    let shards = packed(rows.iter().map(String::as_str), SHARD_BYTES);
    let texts = packed(documents.iter().map(|document| document.text.as_str()), TEXT_BYTES);
    let first_terms: Vec<&str> = shards.iter().map(|(first, _)| postings[*first].0).collect();
    let first_pages: Vec<usize> = texts.iter().map(|(first, _)| *first).collect();

    let numbered = |name: &'static str, packs: Vec<(usize, String)>| {
        packs.into_iter().enumerate().map(move |(n, (_, pack))| (format!("{name}-{n}"), pack))
    };
    let mut files: Vec<(String, String)> =
        numbered("terms", shards).chain(numbered("text", texts)).collect();
    files.push(("hosts".into(), hosts.iter().map(host_row).collect::<Value>().to_string()));
    let version = files
        .iter()
        .fold(0, |seed, (_, data)| xxhash_rust::xxh3::xxh3_64_with_seed(data.as_bytes(), seed));
    let pages: Value = documents
        .iter()
        .map(|document| json!([document.address, document.title, document.trail]))
        .collect();
    let index = json!({"version": format!("{:x}", version as u32), "pages": pages, "terms": first_terms, "texts": first_pages});
    files.push(("index".into(), index.to_string()));
    files
        .into_iter()
        .map(|(name, data)| {
            (format!("{name}.js"), format!("clusterDocsSearch.receive(\"{name}\",{data});\n"))
        })
        .collect()
}

/// The term, then for each page the step from the last page and the score.
fn row(term: &str, pages: &[(usize, u32)]) -> String {
    use std::fmt::Write;
    let (mut row, mut last) = (format!("[{}", Value::from(term)), 0);
    for (page, score) in pages {
        let _ = write!(row, ",{},{score}", page - last);
        last = *page;
    }
    row + "]"
}

/// Ranges, not names, so that a large cluster costs no more than a small one.
fn host_row(entry: &HostEntry) -> Value {
    let runs = entry.hosts.runs().map(|(pattern, (first, last))| {
        json!([pattern.prefix, pattern.suffix, pattern.width, first, last])
    });
    json!([entry.address, entry.title, entry.trail, runs.collect::<Value>()])
}
