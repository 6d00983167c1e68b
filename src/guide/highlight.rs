//! Code blocks, highlighted with a few classes that the theme colours.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, OnceLock, PoisonError};

use syntect::easy::ScopeRegionIterator;
use syntect::parsing::{ParseState, Scope, ScopeStack, SyntaxReference, SyntaxSet};

use super::escaped;

/// A longer line is data, not code, and would stall the regular expressions.
const LONGEST_LINE: usize = 2000;

static SYNTAXES: LazyLock<SyntaxSet> = LazyLock::new(two_face::syntax::extra_newlines);

/// The first that matches a scope wins; an empty class ends the search.
static CLASSES: LazyLock<Vec<(Scope, &str)>> = LazyLock::new(|| {
    let classes = [
        ("comment", "c"),
        ("string.unquoted", ""),
        ("string", "s"),
        ("constant", "n"),
        ("keyword.operator", "o"),
        ("keyword", "k"),
        ("storage", "k"),
        ("entity.name.tag", "k"),
        ("entity.name", "f"),
        ("entity.other", "v"),
        ("support.function", "f"),
        ("support.type", "k"),
        ("variable.function", "f"),
        ("variable.parameter", "p"),
        ("variable", "v"),
        ("markup.inserted", "s"),
        ("markup.deleted", "k"),
        ("markup.heading", "f"),
    ];
    classes
        .into_iter()
        .filter_map(|(scope, class)| Some((Scope::new(scope).ok()?, class)))
        .collect()
});

/// Translations share their code blocks, so each is highlighted once.
#[derive(Default)]
pub struct Highlighter(Mutex<HashMap<u128, Arc<OnceLock<String>>>>);

impl Highlighter {
    pub fn block(&self, language: &str, code: &str) -> String {
        let language = language.to_lowercase();
        let key = xxhash_rust::xxh3::xxh3_128(format!("{language}\n{code}").as_bytes());
        let slot = Arc::clone(
            self.0.lock().unwrap_or_else(PoisonError::into_inner).entry(key).or_default(),
        );
        slot.get_or_init(|| block(&language, code)).clone()
    }
}

fn block(language: &str, code: &str) -> String {
    let readable = code.lines().all(|line| line.len() <= LONGEST_LINE);
    let highlighted = match language {
        _ if !readable => None,
        "console" | "shell-session" => Some(session(code)),
        _ => syntax(language).and_then(|syntax| spans(code, syntax)),
    };
    let class = if language.is_empty() {
        String::new()
    } else {
        format!(" class=\"language-{}\"", escaped(language))
    };
    let html = highlighted.unwrap_or_else(|| escaped(code));
    format!("<div class=\"code\"><pre tabindex=\"0\"><code{class}>{html}</code></pre></div>\n")
}

fn syntax(language: &str) -> Option<&'static SyntaxReference> {
    let token = match language {
        "" | "text" | "txt" | "plain" | "output" => return None,
        "shell" | "slurm" | "sbatch" | "pbs" | "torque" => "bash",
        "fortran" => "f90",
        "cuda" | "hip" | "cu" => "cpp",
        "python3" => "python",
        other => other,
    };
    SYNTAXES.find_syntax_by_token(token)
}

fn session(code: &str) -> String {
    let line = |line: &str| match line
        .split_once("$ ")
        .filter(|(prompt, _)| !prompt.contains(' ') || prompt.ends_with(']'))
    {
        Some((prompt, command)) => {
            let html = syntax("bash")
                .and_then(|bash| spans(command, bash))
                .unwrap_or_else(|| escaped(command));
            format!("<span class=\"prompt\">{}$ </span>{html}", escaped(prompt))
        }
        None => escaped(line),
    };
    code.split_inclusive('\n').map(line).collect()
}

fn spans(code: &str, syntax: &SyntaxReference) -> Option<String> {
    let (mut parser, mut stack) = (ParseState::new(syntax), ScopeStack::new());
    let mut runs: Vec<(&str, String)> = Vec::new();
    for line in code.split_inclusive('\n') {
        let is_directive = line.starts_with("#SBATCH") || line.starts_with("#PBS");
        let changes = parser.parse_line(line, &SYNTAXES).ok()?;
        for (text, change) in ScopeRegionIterator::new(&changes, line) {
            stack.apply(change).ok()?;
            let class = if is_directive { "d" } else { class_of(&stack) };
            match runs.last_mut() {
                _ if text.is_empty() => {}
                Some((last, run)) if *last == class => *run += text,
                _ => runs.push((class, text.to_owned())),
            }
        }
    }
    let html = runs.into_iter().map(|(class, text)| match class {
        "" => escaped(&text),
        _ => format!("<span class=\"{class}\">{}</span>", escaped(&text)),
    });
    Some(html.collect())
}

fn class_of(stack: &ScopeStack) -> &'static str {
    let mut scopes = stack.as_slice().iter().rev();
    let found =
        scopes.find_map(|scope| CLASSES.iter().find(|(prefix, _)| prefix.is_prefix_of(*scope)));
    found.map_or("", |(_, class)| class)
}
