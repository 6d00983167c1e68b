//! Writes YAML as a person would, with comments.

use std::fmt;

/// Plain where every YAML reader takes it as this text, and quoted otherwise.
pub fn scalar(text: &str) -> String {
    const SPECIAL: [&str; 7] = ["null", "yes", "no", "on", "off", "y", "n"];
    let is_plain = text.starts_with(char::is_alphanumeric) || text.starts_with('/');
    let is_plain = is_plain
        && !text.ends_with(' ')
        && text.chars().all(|c| c.is_alphanumeric() || " -_./+@()".contains(c));
    let is_text = !SPECIAL.contains(&text.to_lowercase().as_str())
        && (text.parse::<f64>().is_err()
            || text.parse::<u64>().is_ok_and(|number| number.to_string() == text));
    if is_plain && is_text { text.to_owned() } else { serde_json::Value::from(text).to_string() }
}

pub fn list<'a>(words: impl IntoIterator<Item = &'a String>) -> String {
    format!("[{}]", words.into_iter().map(|word| scalar(word)).collect::<Vec<_>>().join(", "))
}

/// An object, as the lines of a block.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Item(Vec<String>);

impl Item {
    /// `value` is YAML already.
    pub fn with(mut self, key: &str, value: impl fmt::Display) -> Self {
        self.0.push(format!("{key}: {value}"));
        self
    }

    pub fn with_some(self, key: &str, value: Option<impl fmt::Display>) -> Self {
        value.into_iter().fold(self, |item, value| item.with(key, value))
    }

    /// On the last line.
    pub fn noting(mut self, comment: &str) -> Self {
        if let Some(last) = self.0.last_mut().filter(|_| !comment.is_empty()) {
            *last += &format!("  # {}", comment.replace(char::is_control, " "));
        }
        self
    }

    pub fn with_object(self, key: &str, object: Self) -> Self {
        self.with_lines(key, object.0)
    }

    pub fn with_items(self, key: &str, items: &[Self]) -> Self {
        self.with_lines(key, items.iter().flat_map(Self::dashed).collect())
    }

    fn with_lines(mut self, key: &str, lines: Vec<String>) -> Self {
        self.0.extend((!lines.is_empty()).then(|| format!("{key}:")));
        self.0.extend(lines.iter().map(|line| format!("  {line}")));
        self
    }

    fn dashed(&self) -> impl Iterator<Item = String> {
        self.0
            .iter()
            .enumerate()
            .map(|(index, line)| format!("{} {line}", if index == 0 { '-' } else { ' ' }))
    }
}

/// As an item of a list.
impl fmt::Display for Item {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.dashed().try_for_each(|line| writeln!(out, "{line}"))
    }
}
