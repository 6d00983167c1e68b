//! Small changes to a line of prose, so that CommonMark reads it as its author meant.

use std::borrow::Cow;

/// The formula that `text` starts with, and its length with its delimiters.
fn formula(text: &str) -> Option<(&str, usize)> {
    let (open, close) = [("$$", "$$"), ("\\(", "\\)"), ("$", "$")]
        .into_iter()
        .find(|(open, _)| text.starts_with(open))?;
    let rest = &text[open.len()..];
    let inside = &rest[..rest[..rest.floor_char_boundary(500)].find(close)?];
    let length = open.len() + inside.len() + close.len();
    // `$HOME/$USER` and `$5 or $6` are no formulas.
    let is_tight = inside.trim() == inside
        && !text[length..].starts_with(|c: char| c.is_alphanumeric() || "{(_".contains(c));
    let has_notation = inside.contains(['^', '='])
        || inside.contains("_{")
        || inside.split('\\').skip(1).any(|rest| rest.starts_with(char::is_alphabetic));
    (!inside.contains('`')
        && has_notation
        && (open != "$" || (is_tight && !inside.starts_with(['{', '(']))))
    .then_some((inside, length))
}

/// And whether it has a formula.
pub fn repaired(text: &str, in_table: bool) -> (Cow<'_, str>, bool) {
    let hashes = text.bytes().take_while(|byte| *byte == b'#').count();
    let lacks_space = hashes > 1
        && text[hashes..].starts_with(char::is_alphanumeric)
        && !text.contains("SBATCH")
        && !text.contains("PBS ");
    // A Mac types a no-break space if Option is still down from the `#`.
    if (1..=6).contains(&hashes) && (lacks_space || text[hashes..].starts_with('\u{a0}')) {
        return (format!("{} {}", &text[..hashes], text[hashes..].trim_start()).into(), false);
    }
    // An icon at the start of a line would be taken for a definition.
    let starts_like_definition =
        text.starts_with(':') && !text.chars().all(|c| "|-: \t".contains(c));
    if !(starts_like_definition || text.contains(['$', '\\']) || (in_table && text.contains('`'))) {
        return (text.into(), false);
    }
    let (mut done, mut rest, mut has_math) =
        (String::from(if starts_like_definition { "\\" } else { "" }), text, false);
    let piped = |code: &str| {
        if in_table { code.replace("\\|", "|").replace('|', "\\|") } else { code.to_owned() }
    };
    while let Some(at) = rest.find(['`', '$', '\\']) {
        done += &rest[..at];
        rest = &rest[at..];
        let ticks = &rest[..rest.len() - rest.trim_start_matches('`').len()];
        let length = if !ticks.is_empty() {
            let length = rest[ticks.len()..rest.floor_char_boundary(ticks.len() + 2000)]
                .find(ticks)
                .map_or(ticks.len(), |end| end + 2 * ticks.len());
            done += &piped(&rest[..length]);
            length
        } else if let Some((inside, length)) = formula(rest) {
            done += &format!("`{}`", piped(inside));
            has_math = true;
            length
        } else {
            let length =
                rest.ceil_char_boundary(if rest.starts_with('\\') { rest.len().min(2) } else { 1 });
            done += &rest[..length];
            length
        };
        rest = &rest[length..];
    }
    ((done + rest).into(), has_math)
}
