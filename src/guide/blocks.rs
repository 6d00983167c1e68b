//! Rewrites MkDocs' blocks as CommonMark. What that lacks becomes a marker on a line of its own.

use std::ops::Range;

use super::code_block::Fence;
use super::lines::Line;
use super::openers::{self, Opener, Shape};
use super::repairs;
use crate::diagnostic::Span;

pub const MAX_DEPTH: usize = 64;
/// Starts a title, so that `1. Log in` there is no list. Like every control character, it is never shown.
const TITLE_GUARD: &str = "\u{1}";

pub enum Marker {
    /// With its classes, and whether a title follows.
    Open(Shape, String, Option<bool>),
    TitleEnd(Shape),
    Close(Shape),
    Code(Fence),
}

#[derive(Default)]
pub struct Document<'a> {
    pub text: String,
    /// Where each line starts in `text`, after its prefix.
    origins: Vec<(usize, Line<'a>)>,
    /// Each with its place in `text`, in order.
    pub markers: Vec<(usize, Marker)>,
    pub abbreviations: Vec<(&'a str, &'a str)>,
    /// The first formula or diagram, which is shown as its source.
    pub notation: Option<Span>,
    pub too_deep: Option<Span>,
    /// What the open lists and quotations put before the next line, and before the later ones.
    first: String,
    rest: String,
    depth: usize,
    /// A tag has started a line since the last blank one, so CommonMark may still be in raw HTML.
    follows_tag: bool,
}

impl<'a> Document<'a> {
    pub fn of(lines: &[Line<'a>]) -> Self {
        let mut document =
            Self { text: String::with_capacity(lines.len() * 48), ..Self::default() };
        document.blocks(lines);
        document
    }

    /// The place in the sources of a range of `text`, within its first line.
    pub fn span(&self, range: Range<usize>) -> Option<Span> {
        let (start, line) = self.origins.get(
            self.origins.partition_point(|(start, _)| *start <= range.start).saturating_sub(1),
        )?;
        let (from, end) =
            (line.start + range.start.saturating_sub(*start), line.start + line.text.len());
        Some(line.file.span(from.min(end)..(from + range.len()).min(end)))
    }

    fn begin_line(&mut self) {
        self.text += &self.first;
        self.first.clone_from(&self.rest);
    }

    fn emit(&mut self, line: Line<'a>, text: &str) {
        self.begin_line();
        self.text.extend(std::iter::repeat_n(' ', line.indent()));
        self.origins.push((self.text.len(), line.trimmed()));
        self.text.extend([text, "\n"]);
        self.follows_tag |= text.starts_with('<');
    }

    fn verbatim(&mut self, line: Line<'a>) {
        self.emit(line, line.trimmed().text);
    }

    fn blank(&mut self) {
        self.begin_line();
        self.text.push('\n');
        self.follows_tag = false;
    }

    fn mark(&mut self, marker: Marker) {
        if self.follows_tag {
            self.blank();
        }
        self.begin_line();
        self.markers.push((self.text.len(), marker));
        self.text += "<!-- -->\n";
    }

    fn nested(&mut self, first: &str, rest: &str, opening: &Line<'a>, lines: &[Line<'a>]) {
        if self.follows_tag {
            self.blank();
        }
        if self.depth >= MAX_DEPTH {
            self.too_deep.get_or_insert_with(|| opening.span());
            return;
        }
        let outer = self.rest.len();
        self.first += first;
        self.rest += rest;
        self.depth += 1;
        if lines.is_empty() {
            self.blank()
        } else {
            self.blocks(lines)
        }
        self.depth -= 1;
        self.follows_tag = false;
        self.rest.truncate(outer);
        self.first.clone_from(&self.rest);
    }

    fn boxed(&mut self, opener: Opener<'a>, opening: &Line<'a>, lines: &[Line<'a>]) {
        let title = opener.title.filter(|title| !title.is_blank());
        self.mark(Marker::Open(
            opener.shape,
            opener.classes,
            opener.title.map(|_| title.is_some()),
        ));
        if let Some(title) = title {
            let text = self.repaired(&title, false).into_owned();
            self.emit(title, &format!("{TITLE_GUARD}{text}"));
            self.mark(Marker::TitleEnd(opener.shape));
        }
        self.nested("", "", opening, lines);
        self.mark(Marker::Close(opener.shape));
    }

    fn repaired(&mut self, line: &Line<'a>, in_table: bool) -> std::borrow::Cow<'a, str> {
        let (text, has_math) = repairs::repaired(line.trimmed().text, in_table);
        if has_math {
            self.notation.get_or_insert_with(|| line.span());
        }
        text
    }

    fn blocks(&mut self, mut lines: &[Line<'a>]) {
        let (mut in_paragraph, mut in_table, mut html) = (false, false, RawBlock::default());
        let mut has_term = false;
        while let [line, later @ ..] = lines {
            let (text, is_indented) = (line.content(), line.indent() >= 4);
            let is_definition = text.starts_with(": ") || text.starts_with(":\t");
            let is_stray = is_definition && !has_term;
            has_term &= text.is_empty() || is_definition;
            lines = later;
            if text.is_empty() {
                (in_paragraph, in_table) = (false, false);
                self.blank();
            } else if is_indented && !in_paragraph && !(html.depth > 0 && text.starts_with('<')) {
                self.begin_line();
                self.text += "    ";
                let code = line.dedented(4);
                self.text.extend(std::iter::repeat_n(' ', code.pad));
                self.origins.push((self.text.len(), code));
                self.text.extend([code.text, "\n"]);
            } else if let Some(taken) =
                (!is_stray).then(|| self.construct(line, later, in_paragraph)).flatten()
            {
                (lines, in_paragraph, in_table) = (&later[taken..], false, false);
            } else if text.starts_with('<')
                && (openers::html_block(text).is_some() || text.starts_with("</") || html.depth > 0)
            {
                // Markdown may follow an opening tag, and come before a closing one, with no blank line.
                let (closes, opens) = (
                    html.holds_markdown && text.starts_with("</"),
                    text.split_once('>').is_some_and(|(tag, _)| tag.contains(" markdown")),
                );
                html.take(text, opens);
                if closes {
                    self.blank();
                }
                self.html_line(line.trimmed(), opens);
                if closes && !opens {
                    self.blank();
                }
                in_paragraph = !opens && !closes;
            } else {
                in_table |= text.contains('|')
                    && later.first().is_some_and(|next| {
                        next.content().contains('-')
                            && next.content().chars().all(|c| "|-: \t".contains(c))
                    });
                let repaired = self.repaired(line, in_table);
                self.emit(*line, &repaired);
                in_paragraph = !text.starts_with('#');
                has_term = in_paragraph && !in_table;
                html.take(text, false);
            }
        }
    }

    fn html_line(&mut self, line: Line<'a>, holds_markdown: bool) {
        match line.text.find('>').filter(|_| holds_markdown) {
            Some(end) => {
                self.emit(line, &line.text[..=end]);
                self.blank();
                self.verbatim(line.after(end + 1).trimmed());
            }
            None => self.verbatim(line),
        }
    }

    /// If the line opens a block that takes later lines with it, how many.
    fn construct(
        &mut self,
        line: &Line<'a>,
        later: &[Line<'a>],
        in_paragraph: bool,
    ) -> Option<usize> {
        let (text, indent) = (line.content(), line.indent());
        let until = |is_last: &dyn Fn(&Line<'a>) -> bool| later.iter().position(is_last);
        match text.as_bytes()[0] {
            b'`' | b'~' => {
                let (run, info) = openers::fence(text)?;
                let end = until(&|last| {
                    last.content().starts_with(run)
                        && last.content().trim_start_matches(&run[..1]).is_empty()
                        && last.indent() < indent + 4
                });
                Some(self.code(info, line, later, end))
            }
            b'$' | b'\\' if text == "$$" || text == "\\[" => {
                let closer = if text == "$$" { text } else { "\\]" };
                let end = until(&|last| last.content() == closer || last.is_blank())
                    .filter(|end| !later[*end].is_blank())?;
                Some(self.code("math", line, later, Some(end)))
            }
            b'!' | b'?' | b'=' => {
                let opener = openers::indented_box(*line)?;
                let count = extent(later, |next, _| {
                    next.indent() > indent + 1 || (next.indent() >= 4 && indent < 4)
                });
                let depth = later[..count]
                    .iter()
                    .filter(|own| !own.is_blank())
                    .map(Line::indent)
                    .min()
                    .unwrap_or(0)
                    .min(indent + 4);
                self.boxed(
                    opener,
                    line,
                    &later[..count].iter().map(|own| own.dedented(depth)).collect::<Vec<_>>(),
                );
                Some(count)
            }
            b'/' => {
                let (opener, slashes) = openers::slashed_box(*line)?;
                let end = later.iter().take(1000).position(|last| last.content() == slashes)?;
                let options = later[..end]
                    .iter()
                    .take_while(|own| own.indent() >= indent + 4 && own.text.contains(':'))
                    .count();
                self.boxed(
                    opener,
                    line,
                    &later[options..end].iter().map(|own| own.dedented(indent)).collect::<Vec<_>>(),
                );
                Some(end + 1)
            }
            b'>' if indent < 4 => Some(self.quotation(line, later)),
            b'<' => {
                let element = openers::html_block(text)
                    .filter(|name| ["pre", "script", "style", "textarea"].contains(name));
                let closer = element
                    .map(|name| format!("</{name}>"))
                    .or(text.starts_with("<!--").then(|| "-->".into()))?;
                let count = if text.to_lowercase().contains(&closer) {
                    0
                } else {
                    until(&|last| last.text.to_lowercase().contains(&closer))
                        .map_or(later.len(), |end| end + 1)
                };
                // What follows a comment on its line is Markdown to MkDocs.
                [&line.trimmed()]
                    .into_iter()
                    .chain(&later[..count])
                    .for_each(|own| self.verbatim(*own));
                Some(count)
            }
            b'*' if text.starts_with("*[") => {
                self.abbreviations.push(openers::abbreviation(text)?);
                Some(0)
            }
            _ => {
                let marker = openers::item_marker(text)
                    .filter(|marker| indent < 4 && (self.depth == 0 || !marker.starts_with('[')))?;
                let may_interrupt = !marker.starts_with(|c: char| c.is_ascii_digit())
                    || marker.len() == 2 && marker.starts_with('1');
                (!in_paragraph || (may_interrupt && text != marker))
                    .then(|| self.item(marker, line, later))
            }
        }
    }

    fn code(
        &mut self,
        info: &str,
        opening: &Line<'a>,
        later: &[Line<'a>],
        end: Option<usize>,
    ) -> usize {
        let lines =
            later[..end.unwrap_or(later.len())].iter().map(|own| own.dedented(opening.indent()));
        let fence = Fence::of(info, lines, opening);
        if ["math", "mermaid"].contains(&fence.block.language.as_str()) {
            self.notation.get_or_insert_with(|| opening.span());
        }
        self.mark(Marker::Code(fence));
        end.map_or(later.len(), |end| end + 1)
    }

    fn quotation(&mut self, line: &Line<'a>, later: &[Line<'a>]) -> usize {
        let count = later
            .iter()
            .take_while(|next| next.content().starts_with('>') || is_lazy(next))
            .count();
        let unquoted = |own: &Line<'a>| {
            if own.content().starts_with('>') {
                own.trimmed().after(1).dedented(1)
            } else {
                own.trimmed()
            }
        };
        let lines: Vec<Line<'a>> =
            [line].into_iter().chain(&later[..count]).map(unquoted).collect();
        match openers::alert(lines[0]) {
            Some(opener) => self.boxed(opener, line, &lines[1..]),
            None => self.nested("> ", "> ", line, &lines),
        }
        count
    }

    /// CommonMark wants an item's lines under its first word, and MkDocs wants them four spaces in. Both will do.
    fn item(&mut self, marker: &str, line: &Line<'a>, later: &[Line<'a>]) -> usize {
        let (indent, after) = (line.indent(), line.trimmed().after(marker.len()));
        let column =
            indent + marker.len() + if after.is_blank() { 1 } else { after.indent().min(4) };
        let least = column.min(4).max(indent + 1);
        let count = extent(later, |next, follows_text| {
            next.indent() >= least || (follows_text && is_lazy(next))
        });
        let own = || {
            later[..count]
                .iter()
                .filter(|own| !own.is_blank())
                .map(Line::indent)
                .filter(|own| *own >= least)
        };
        let depth = own().min().unwrap_or(column).min(column.max(indent + 4));
        let lines: Vec<Line<'a>> = [after.trimmed()]
            .into_iter()
            .chain(later[..count].iter().map(|own| own.dedented(depth)))
            .collect();
        let width = if marker.starts_with('[') { 4 } else { marker.len() + 1 };
        self.nested(&format!("{marker} "), &" ".repeat(width), line, &lines);
        count
    }
}

/// How many lines belong to a block, without the blank ones at its end. `holds` is told if the line before has text.
fn extent<'a>(lines: &[Line<'a>], holds: impl Fn(&Line<'a>, bool) -> bool) -> usize {
    let mut count = 0;
    for (index, line) in lines.iter().enumerate().filter(|(_, line)| !line.is_blank()) {
        let follows_text = count == index
            && index
                .checked_sub(1)
                .is_none_or(|before| openers::fence(lines[before].content()).is_none());
        if !holds(line, follows_text) {
            break;
        }
        count = index + 1;
    }
    count
}

/// Whether it only continues a paragraph, and so needs no indentation.
fn is_lazy(line: &Line<'_>) -> bool {
    let text = line.content();
    let starts_a_block = [
        "#", ">", "<", "```", "~~~", "!!!", "???", "===", "---", "***", "___", "|", "*[", "///",
        "[](){",
    ]
    .iter()
    .any(|start| text.starts_with(start));
    !text.is_empty() && !starts_a_block && openers::item_marker(text).is_none()
}

/// An HTML element that is still open, whose indented tags are no code.
#[derive(Default)]
struct RawBlock {
    name: &'static str,
    depth: usize,
    holds_markdown: bool,
}

impl RawBlock {
    fn take(&mut self, text: &str, holds_markdown: bool) {
        if self.depth == 0 {
            *self = Self {
                name: openers::html_block(text).unwrap_or(""),
                depth: 0,
                holds_markdown: false,
            };
        }
        if !self.name.is_empty() {
            let tags = |start: &str| {
                text.split(start)
                    .skip(1)
                    .filter(|rest| {
                        rest.strip_prefix(self.name)
                            .is_some_and(|rest| !rest.starts_with(char::is_alphanumeric))
                    })
                    .count()
            };
            self.depth = (self.depth + tags("<")).saturating_sub(tags("</"));
            self.holds_markdown |= holds_markdown;
        }
    }
}
