use super::*;

#[test]
fn any_markdown_is_survived_and_its_boxes_are_closed() {
    const PIECES: [&str; 44] = [
        "\n",
        "\n",
        "\n\n",
        "    ",
        "  ",
        "\t",
        "- ",
        "1. ",
        "> ",
        ":   ",
        "[^a]: ",
        "[^a]",
        "!!! note",
        "??? tip \"é\"",
        "=== \"A\"",
        "/// tab | B",
        "///",
        "```",
        "```bash facts title=\"x\" linenums=\"1\"",
        "~~~",
        "# ",
        "[!NOTE]",
        "[](){#a}",
        "[x][a]",
        "](",
        "{",
        "}",
        "{{ fact a }}",
        "{: .a }",
        "*[é]: x",
        "é",
        "++",
        ":",
        ":x:",
        "$$",
        "\\(",
        "^",
        "`",
        "|",
        "|-|",
        "--8<--",
        "![",
        "*",
        "<a>",
    ];
    let (snapshot, highlighter) = (Snapshot::default(), Highlighter::default());
    let mut faults = Vec::new();
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(4000, |rounds| rounds.parse().unwrap());
    for seed in 0..rounds {
        let mut random = fastrand::Rng::with_seed(seed);
        let text: String = (0..random.usize(..24)).filter_map(|_| random.choice(PIECES)).collect();
        let render = || {
            let (name, mut report) =
                (GuideName { stem: "a".into(), language: "en".into() }, Report::default());
            let guide = Guide::parse(
                &SourceFile::new("a.md", text.clone()),
                name,
                &snapshot,
                &highlighter,
                &mut report,
                &mut vec![],
            );
            report.to_text(false);
            guide.body.html(|_| Ok::<_, ()>(String::new())).unwrap().1
        };
        let html = std::panic::catch_unwind(std::panic::AssertUnwindSafe(render))
            .unwrap_or_else(|_| panic!("{text:?}"));
        let is_closed = |tag: &&str| {
            html.matches(&format!("<{tag} ")).count() == html.matches(&format!("</{tag}>")).count()
        };
        if !["div", "details"].iter().all(is_closed)
            || html.contains("!-- --")
            || html.contains(['\0', '\u{1}'])
        {
            faults.push(text);
        }
    }
    faults.sort_by_key(String::len);
    assert!(faults.is_empty(), "{} such as {:#?}", faults.len(), &faults[..faults.len().min(12)]);
}
