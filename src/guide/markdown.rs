//! Markdown to HTML. Links are left as numbers, since their addresses depend on the page.

use std::ops::Range;
use std::sync::Arc;

use pulldown_cmark::{
    CodeBlockKind, Event, HeadingLevel, LinkType, OffsetIter, Options, Parser, Tag, TagEnd,
};

use super::raw_html::{RawHtml, with_addresses};
use super::{Anchors, CodeBlock, Highlighter, LINK_MARK, Link, escaped};
use crate::diagnostic::SourceFile;

#[derive(Default)]
pub struct Body {
    pub html: String,
    pub heading: Option<(String, String)>,
    pub links: Vec<Link>,
    pub anchors: Anchors,
    pub job_examples: Vec<CodeBlock>,
}

struct Renderer<'a> {
    file: &'a Arc<SourceFile>,
    start: usize,
    parser: OffsetIter<'a>,
    highlighter: &'a Highlighter,
    raw: RawHtml,
    body: Body,
    events: Vec<Event<'a>>,
    footnotes: Vec<Event<'a>>,
    /// Where the open heading, and the open footnotes, began in `events`.
    heading_start: usize,
    footnote_starts: Vec<usize>,
}

pub fn render(file: &Arc<SourceFile>, start: usize, highlighter: &Highlighter) -> Body {
    // Math would eat `$HOME/$USER`, smart punctuation `--mem`, and heading attributes `${VAR}`.
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_FOOTNOTES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_TASKLISTS;
    let text = &file.text[start..];
    let mut renderer = Renderer {
        file,
        start,
        parser: Parser::new_ext(text, options).into_offset_iter(),
        highlighter,
        raw: RawHtml::of_page(text),
        body: Body::default(),
        events: vec![],
        footnotes: vec![],
        heading_start: 0,
        footnote_starts: vec![],
    };
    while let Some((event, range)) = renderer.parser.next() {
        renderer.take(event, range);
    }
    pulldown_cmark::html::push_html(
        &mut renderer.body.html,
        renderer.events.into_iter().chain(renderer.footnotes),
    );
    renderer.body
}

fn plain_text(events: &[Event<'_>]) -> String {
    let texts = events.iter().map(|event| match event {
        Event::Text(text) | Event::Code(text) => &**text,
        Event::SoftBreak | Event::HardBreak => " ",
        _ => "",
    });
    texts.collect()
}

fn title_attribute(title: &str) -> String {
    if title.is_empty() { String::new() } else { format!(" title=\"{}\"", escaped(title)) }
}

impl<'a> Renderer<'a> {
    fn html(&mut self, html: impl Into<String>) {
        self.events.push(Event::InlineHtml(html.into().into()));
    }

    fn take(&mut self, event: Event<'a>, range: Range<usize>) {
        match event {
            Event::Start(Tag::Link { link_type, dest_url, title, .. })
                if link_type != LinkType::Email =>
            {
                let mark = self.link(&dest_url, false, false, range);
                self.html(format!("<a href=\"{mark}\"{}>", title_attribute(&title)));
            }
            Event::Start(Tag::Image { dest_url, title, .. }) => {
                let mark = self.link(&dest_url, true, false, range);
                let alt = escaped(&plain_text(&self.contents()));
                self.html(format!(
                    "<img src=\"{mark}\" alt=\"{alt}\"{} loading=\"lazy\">",
                    title_attribute(&title)
                ));
            }
            Event::Start(Tag::CodeBlock(kind)) => {
                let (mut code, mut lines) = (String::new(), Vec::new());
                while let Some((Event::Text(text), range)) = self.parser.next() {
                    lines.push((
                        code.len(),
                        self.file.span(self.start + range.start..self.start + range.end),
                    ));
                    code += &text;
                }
                let info = if let CodeBlockKind::Fenced(info) = &kind { &**info } else { "" };
                let language = info.split([' ', ',', '{', '}', '.']).find(|word| !word.is_empty());
                self.html(self.highlighter.block(language.unwrap_or(""), &code));
                if CodeBlock::may_hold_a_job(&code) && !info.contains("nocheck") {
                    self.body.job_examples.push(CodeBlock {
                        language: language.unwrap_or("").to_owned(),
                        text: code,
                        lines,
                    });
                }
            }
            Event::Start(Tag::Heading { .. }) => self.heading_start = self.events.len(),
            Event::End(TagEnd::Heading(level)) => self.heading(level),
            Event::Start(Tag::Table(_)) => {
                self.html("<div class=\"scroll\" tabindex=\"0\">");
                self.events.push(event);
            }
            Event::End(TagEnd::Table) => {
                self.events.push(event);
                self.html("</div>");
            }
            Event::Start(Tag::FootnoteDefinition(name)) => {
                self.footnote_starts.push(self.events.len());
                self.events.push(Event::Start(Tag::FootnoteDefinition(footnote_id(&name).into())));
            }
            Event::End(TagEnd::FootnoteDefinition) => {
                self.events.push(event);
                let start = self.footnote_starts.pop().unwrap_or(0);
                self.footnotes.extend(self.events.drain(start..));
            }
            Event::FootnoteReference(name) => {
                self.events.push(Event::FootnoteReference(footnote_id(&name).into()))
            }
            Event::TaskListMarker(done) => self.html(if done { "☑ " } else { "☐ " }),
            Event::Html(html) | Event::InlineHtml(html) => {
                let passed = self.raw.pass(&html, &mut self.body.anchors);
                let passed = with_addresses(&passed, |target, is_image| {
                    self.link(target, is_image, true, range.clone())
                });
                // As text, a placeholder counts in a heading's title too.
                match passed.strip_prefix("&lt;") {
                    Some(rest) if rest.ends_with('>') && !rest.contains(['<', '&']) => {
                        self.events.push(Event::Text(html))
                    }
                    _ => self.html(passed),
                }
            }
            _ => self.events.push(event),
        }
    }

    /// Takes the events up to the end of the element that was just opened.
    fn contents(&mut self) -> Vec<Event<'a>> {
        let mut depth = 1;
        let inside = self.parser.by_ref().map(|(event, _)| event).take_while(|event| {
            depth += i32::from(matches!(event, Event::Start(_)))
                - i32::from(matches!(event, Event::End(_)));
            depth > 0
        });
        inside.collect()
    }

    fn link(&mut self, target: &str, is_image: bool, is_raw: bool, range: Range<usize>) -> String {
        let span = self.file.span(self.start + range.start..self.start + range.end);
        self.body.links.push(Link { target: target.to_owned(), is_image, is_raw, span });
        format!("{LINK_MARK}{}{LINK_MARK}", self.body.links.len() - 1)
    }

    fn heading(&mut self, level: HeadingLevel) {
        let mut inside = self.events.split_off(self.heading_start.min(self.events.len()));
        let written_id = take_written_id(&mut inside);
        let text = plain_text(&inside).trim().to_owned();
        written_id.iter().for_each(|id| self.body.anchors.add(id));
        let id = written_id.unwrap_or_else(|| self.body.anchors.add_heading(&text));
        self.body.anchors.note_in_outline(level as usize, &id);
        if level == HeadingLevel::H1 && self.body.heading.is_none() && !text.is_empty() {
            self.body.heading = Some((text, id));
            return;
        }
        let id = escaped(&id);
        self.html(format!("<{level} id=\"{id}\">"));
        self.events.extend(inside);
        self.html(format!("<a class=\"anchor\" href=\"#{id}\" tabindex=\"-1\" aria-hidden=\"true\"></a></{level}>\n"));
    }
}

/// Kept apart from heading anchors, as in MkDocs.
fn footnote_id(name: &str) -> String {
    format!("fn:{}", name.to_lowercase().replace(' ', "-"))
}

/// Removes a closing `{#id}` from a heading.
fn take_written_id(heading: &mut Vec<Event<'_>>) -> Option<String> {
    let texts = heading.iter().rev().take_while(|event| matches!(event, Event::Text(_))).count();
    let ending = plain_text(&heading[heading.len() - texts..]);
    let (before, list) = ending.trim_end().strip_suffix('}')?.rsplit_once('{')?;
    let id = list
        .trim_start_matches(':')
        .split_whitespace()
        .next()?
        .strip_prefix('#')
        .filter(|_| !before.ends_with('$'))?;
    heading.truncate(heading.len() - texts);
    heading.push(Event::Text(before.trim_end().to_owned().into()));
    Some(id.to_owned())
}
