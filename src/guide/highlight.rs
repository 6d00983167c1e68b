//! Code blocks, highlighted with a few classes that the theme colours.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, OnceLock, PoisonError};

use syntect::easy::ScopeRegionIterator;
use syntect::parsing::{ParseState, Scope, ScopeStack, SyntaxReference, SyntaxSet};

use crate::markup::escaped;

/// A longer line or block is data, not code, and would stall the regular expressions.
const LONGEST_LINE: usize = 2000;
const LONGEST_BLOCK: usize = 256 << 10;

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
        framed(language, &self.highlighted(language, code))
    }

    /// No element in it runs past the end of a line.
    pub fn highlighted(&self, language: &str, code: &str) -> String {
        let language = language.to_lowercase();
        let key = xxhash_rust::xxh3::xxh3_128(format!("{language}\n{code}").as_bytes());
        let slot = Arc::clone(
            self.0.lock().unwrap_or_else(PoisonError::into_inner).entry(key).or_default(),
        );
        slot.get_or_init(|| highlighted(&language, code)).clone()
    }
}

fn highlighted(language: &str, code: &str) -> String {
    let readable =
        code.len() <= LONGEST_BLOCK && code.lines().all(|line| line.len() <= LONGEST_LINE);
    let highlighted = match language {
        _ if !readable => None,
        "console" | "shell-session" | "shellsession" | "pwsh-session" => Some(session(code)),
        _ => syntax(language).and_then(|syntax| spans(code, syntax)),
    };
    highlighted.unwrap_or_else(|| escaped(code))
}

pub(super) fn framed(language: &str, html: &str) -> String {
    let language = &language.to_lowercase();
    let class = if language.is_empty() {
        String::new()
    } else {
        format!(" class=\"language-{}\"", escaped(language))
    };

    format!("<div class=\"code\"><pre tabindex=\"0\"><code{class}>{html}</code></pre></div>\n")
}

fn syntax(language: &str) -> Option<&'static SyntaxReference> {
    let token = match language {
        "" | "text" | "txt" | "plain" | "output" => return None,
        "shell" | "slurm" | "sbatch" | "pbs" | "torque" => "bash",
        "fortran" => "f90",
        "cuda" | "hip" | "cu" => "cpp",
        "python3" => "python",
        "docker" => "dockerfile",
        other => other,
    };
    SYNTAXES.find_syntax_by_token(token)
}

/// The length of the prompt that a line starts with: `$ `, `(venv) $ `, `ada@login1:~> `, `[root@n1 ~]# `.
fn prompt_length(line: &str) -> Option<usize> {
    let head = &line[..line.floor_char_boundary(120)];
    let (at, sign) = head
        .match_indices(['$', '#', '>', '%'])
        .find(|(at, _)| line[at + 1..].starts_with([' ', '\n']))?;
    let before = line[..at]
        .strip_prefix('(')
        .and_then(|rest| rest.split_once(") "))
        .map_or(&line[..at], |(_, rest)| rest)
        .trim_end();
    let names_a_user =
        before.contains('@') && (before.ends_with(']') || before.split(' ').count() <= 2);
    (names_a_user || (sign == "$" && (!before.contains(' ') || before.ends_with(']'))))
        .then_some(at + 1 + usize::from(line[at + 1..].starts_with(' ')))
}

fn session(code: &str) -> String {
    let mut continues = false;
    let line = |line: &str| {
        let Some((prompt, command)) =
            prompt_length(line).or(continues.then_some(0)).map(|length| line.split_at(length))
        else {
            return escaped(line);
        };
        continues = line.ends_with("\\\n");
        let html = syntax("bash")
            .and_then(|bash| spans(command, bash))
            .unwrap_or_else(|| escaped(command));
        if prompt.is_empty() {
            html
        } else {
            format!("<span class=\"prompt\">{}</span>{html}", escaped(prompt))
        }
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
        _ => text
            .split('\n')
            .map(|piece| {
                if piece.is_empty() {
                    String::new()
                } else {
                    format!("<span class=\"{class}\">{}</span>", escaped(piece))
                }
            })
            .collect::<Vec<_>>()
            .join("\n"),
    });
    Some(html.collect())
}

fn class_of(stack: &ScopeStack) -> &'static str {
    let mut scopes = stack.as_slice().iter().rev();
    let found =
        scopes.find_map(|scope| CLASSES.iter().find(|(prefix, _)| prefix.is_prefix_of(*scope)));
    found.map_or("", |(_, class)| class)
}
