//! A rendered page's headings and text, for its table of contents and for search.

/// Elements whose text is not the page's own.
const SKIPPED: [&str; 7] = ["svg", "script", "style", "nav", "button", "template", "fieldset"];
/// Elements that do not end a word.
const INLINE: [&str; 10] = ["a", "span", "code", "em", "strong", "b", "i", "del", "sub", "mark"];

#[derive(Default)]
pub struct Section {
    /// 0 for the text before the first heading.
    pub level: u8,
    pub id: String,
    pub heading: String,
    pub text: String,
}

/// Reads the HTML that we wrote, so it need not be a whole parser.
pub fn sections(html: &str) -> Vec<Section> {
    let mut sections = vec![Section::default()];
    let (mut skipping, mut in_heading): (Option<(&str, u32)>, bool) = (None, false);
    for (index, piece) in html.split('<').enumerate() {
        let (tag, text) =
            if index == 0 { ("", piece) } else { piece.split_once('>').unwrap_or(("", "")) };
        let closes = tag.starts_with('/');
        let name = tag.trim_start_matches('/').split([' ', '\n', '/']).next().unwrap_or("");
        match (&mut skipping, name.as_bytes()) {
            (Some((skipped, depth)), _) if *skipped == name => {
                *depth = if closes { *depth - 1 } else { *depth + 1 }
            }
            (Some(_), _) => {}
            _ if !closes
                && !tag.ends_with('/')
                && (SKIPPED.contains(&name) || tag.contains(" data-no-search")) =>
            {
                skipping = Some((name, 1))
            }
            (_, [b'h', level @ b'1'..=b'6']) => {
                let id = tag.split_once(" id=\"").and_then(|(_, rest)| rest.split('"').next());
                in_heading = id.is_some();
                sections.extend(id.map(|id| Section {
                    level: level - b'0',
                    id: unescaped(id),
                    ..Section::default()
                }));
            }
            _ => {}
        }
        skipping = skipping.filter(|(_, depth)| *depth > 0);
        if let (None, Some(section)) = (skipping, sections.last_mut()) {
            let target = if in_heading { &mut section.heading } else { &mut section.text };
            target.extend((!INLINE.contains(&name)).then_some(' '));
            *target += text;
        }
    }
    for text in sections.iter_mut().flat_map(|section| [&mut section.heading, &mut section.text]) {
        *text = unescaped(&text.split_ascii_whitespace().collect::<Vec<_>>().join(" "));
    }
    sections
}

fn unescaped(html: &str) -> String {
    if !html.contains('&') {
        return html.to_owned();
    }
    let entities = [
        ("&lt;", "<"),
        ("&gt;", ">"),
        ("&quot;", "\""),
        ("&#39;", "'"),
        ("&#x27;", "'"),
        ("&#x2F;", "/"),
        ("&nbsp;", " "),
        ("&amp;", "&"),
    ];
    entities.iter().fold(html.to_owned(), |text, (entity, plain)| text.replace(entity, plain))
}
