//! Whatever is typed, the answer is a site or a diagnostic with a place, and never a crash.

use crate::support::{CLUSTER, Site};

const SCRAPS: [&str; 24] = [
    "",
    "0",
    "-1",
    "999999999999999999",
    "[]",
    "{}",
    "unknown",
    "{unknown: x}",
    "{value: 1}",
    "none",
    "~",
    "é",
    "\"\"",
    "[",
    "}",
    "*a",
    "&a",
    ":",
    "\n",
    "\t",
    "1e400",
    "0 GB",
    "999999999999999999 EiB",
    "n[0-999999]",
];

/// Several variants at once, each in a folder of its own, so that one process tries many.
fn survives(variants: impl Iterator<Item = String>, file: &str) {
    let site = Site::new();
    variants
        .enumerate()
        .for_each(|(index, text)| site.write(&format!("content/v{index}/{file}"), text));
    let run = site.run("check");
    assert!(run.exit == 0 || run.exit == 1, "{}", run.err.rsplit("thread '").next().unwrap());
    for found in site.diagnostics() {
        assert!(found["line"].is_u64() && found["hint"].is_string(), "{found}");
    }
}

#[test]
fn a_description_with_values_swapped_for_scraps() {
    let (text, mut random) = (Site::tramontana().read(CLUSTER), fastrand::Rng::with_seed(11));
    let values: Vec<usize> = text.match_indices(": ").map(|(at, _)| at + 2).collect();
    let variants = (0..40).map(|_| {
        let mut places = random.choose_multiple(values.iter().copied(), 4);
        places.sort_unstable();
        places.iter().rev().fold(text.clone(), |mut text, at| {
            let end = text[*at..].find([',', '}', '\n']).map_or(text.len(), |length| at + length);
            if !text[*at..end].contains(['{', '[']) {
                text.replace_range(*at..end, random.choice(SCRAPS).unwrap());
            }
            text
        })
    });
    survives(variants, "cluster.yaml");
}

#[test]
fn markdown_made_of_scraps() {
    let scraps = [
        "# ",
        "## é",
        "{#",
        "}",
        "\n",
        "\n\n",
        "---\n",
        "a: b\n",
        "[",
        "](",
        ")",
        "![",
        "#",
        "%ff",
        "../",
        "<a",
        " id=\"",
        ">",
        "</",
        "```",
        "console\n",
        "$ ",
        "[^1]",
        ": ",
        "|",
        "-",
        "> ",
        "&#0;",
    ];
    let mut random = fastrand::Rng::with_seed(12);
    survives(
        (0..300).map(|_| (0..40).map(|_| random.choice(scraps).unwrap()).collect()),
        "index.md",
    );
}

#[test]
fn any_mkdocs_settings_are_migrated_or_refused() {
    let keys = "site_name site_url docs_dir nav theme plugins extra_css markdown_extensions INHERIT exclude_docs edit_uri";
    let inner = "i18n languages locale default default_language redirects redirect_maps logo palette a.md pymdownx.snippets base_path";
    let mut random = fastrand::Rng::with_seed(13);
    fn value(random: &mut fastrand::Rng, words: &[&str], depth: usize) -> String {
        let word = random.choice(words).unwrap();
        match random.usize(..=depth.min(2)) {
            0 => random.choice([word, "en", "true", "''", "~", "é", "../"]).unwrap().to_owned(),
            1 => format!(
                "[{}, {}]",
                value(random, words, depth - 1),
                value(random, words, depth - 1)
            ),
            _ => format!("{{{word}: {}}}", value(random, words, depth - 1)),
        }
    }
    let words: Vec<&str> = inner.split(' ').collect();
    for _ in 0..60 {
        let lines = random.choose_multiple(keys.split(' '), 4).into_iter();
        let config: String =
            lines.map(|key| format!("{key}: {}\n", value(&mut random, &words, 5))).collect();
        let site = Site::empty().with("old/mkdocs.yml", &config).with("old/docs/a.md", "x");
        assert!([0, 1].contains(&site.run("migrate old --out new").exit), "{config}");
    }
}
