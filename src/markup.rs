//! Text into HTML and SVG.

fn is_forbidden(c: char) -> bool {
    (c.is_control() && c != '\n' && c != '\t') || matches!(c, '\u{fffe}' | '\u{ffff}')
}

/// Safe as text and inside a quoted attribute, in HTML and in XML.
pub fn escaped(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    // Writing to a string cannot fail.
    let _ = pulldown_cmark_escape::escape_html(&mut safe, text);
    if safe.contains(is_forbidden) { safe.replace(is_forbidden, "") } else { safe }
}
