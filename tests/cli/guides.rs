use crate::support::{Site, assert_has, attributes};

fn html(markdown: &str) -> String {
    Site::new().with("content/index.md", markdown).built().page("en")
}

#[test]
fn markdown_has_tables_footnotes_anchors_and_highlighting() {
    let page = html(
        "---\ntitle: Short\nauthor: kept quiet\n---\n# Long title\n\n## Çok iş\n## Çok iş\n## Own {#mine}\n\n|a|\n|-|\n|b|\n\nSee[^n].\n\n[^n]: Note.\n\n```python\ndef f(): pass\n```\n",
    );
    for part in [
        "<title>Short",
        ">Long title</h1>",
        "id=\"cok-is\"",
        "id=\"cok-is_1\"",
        "<h2 id=\"mine\">Own<",
        "<td>b</td>",
        "href=\"#fn:n\"",
        "<span class=\"k\">def</span>",
    ] {
        assert_has(&page, part);
    }
}

#[test]
fn shell_text_and_placeholders_are_left_alone() {
    let page = html(
        "## Use ${VAR}\n\nssh <username>@host with $HOME/$USER --mem {{ 1 + 1 }} and <kbd>q</kbd> in <path>\n",
    );
    assert_has(
        &page,
        "ssh &lt;username&gt;@host with $HOME/$USER --mem {{ 1 + 1 }} and <kbd>q</kbd> in &lt;path&gt;",
    );
    assert_has(&page, "Use ${VAR}<");
}

#[test]
fn a_page_may_open_with_a_rule_or_a_byte_order_mark() {
    assert_has(&html("---\n\nJust some words\n\n---\n"), "<p>Just some words</p>");
    assert_has(
        &html("\u{feff}---\r\ntitle: Saved on Windows\r\n---\r\ntext\r\n"),
        "<title>Saved on Windows",
    );
}

#[test]
fn links_follow_files_to_their_pages() {
    let links = "[a](../README.md) [b](b%20c.md#işlem) [c](../nodes/) [d](/guides/a.md) [e](#top) [f](https://example.org/x.md) ![g](img/p.png)";
    let site = Site::of("name: X\nnodes: [{hosts: a}]")
        .with("content/README.md", "Hello")
        .with("content/guides/a.md", links)
        .with("content/guides/b c.md", "## İşlem {#işlem}")
        .with("content/guides/img/p.png", [0x89, 0xff])
        .built();
    let page = site.page("en/guides/a");
    let article = page.split("<article>").nth(1).unwrap();
    assert_eq!(
        attributes(article, "href")[..6],
        [
            "../../",
            "../b%20c/#i%C5%9Flem",
            "../../nodes/",
            "./",
            "#top",
            "https://example.org/x.md"
        ]
    );
    assert_eq!(attributes(article, "src")[0], "../img/p.png");
    assert_eq!(site.output()["en/guides/img/p.png"], [0x89, 0xff]);
}

#[test]
fn what_is_missing_is_a_warning_with_its_line() {
    let body = "\n[a](job.md)\n\n![b](no.png) [c](jobs.md#nope)\n\n`[d](not-a-link.md)`";
    let site = Site::new()
        .with("content/index.md", format!("---\ntitle: T\n---{body}"))
        .with("content/jobs.md", "# Jobs");
    assert_eq!(site.faults(), ["broken-link 4:5", "missing-image 6:6", "broken-anchor 6:26"]);
    assert_has(&site.run("build").err, "did you mean `jobs.md`?");
    assert_eq!(
        (site.run("build").exit, site.run("build --strict").exit, site.run("check --strict").exit),
        (0, 1, 1)
    );
    site.write("content/index.md", format!("---\nallow: [broken-link, broken-anchor]\n---{body}"));
    assert_eq!(site.faults(), ["missing-image 6:6"]);
}

#[test]
fn front_matter_names_a_cluster_by_its_folder() {
    let site = Site::new()
        .with("content/big/cluster.yaml", "name: Big")
        .with("content/a.md", "---\ncluster: big\n---\n# A")
        .built();
    assert_has(&site.page("en/a"), "<title>A · Big</title>");
    site.write("content/a.md", "---\ncluster: bug\n---\n");
    assert_eq!(site.faults(), ["unknown-name 2:10"]);
}

#[test]
fn raw_html_finds_files_from_the_page_or_from_the_source() {
    let raw = "<img src=\"p.png\" alt=\"\"> <img src=\"../p.png\" alt=\"\"> <a href=\"/elsewhere/\">x</a>";
    let site = Site::new().with("content/g/a.md", raw).with("content/g/p.png", "x").built();
    assert_has(&site.page("en/g/a"), &raw.replace("\"p.png", "\"../p.png"));
}

#[test]
fn a_link_to_a_heading_follows_it_into_a_translation() {
    let site = Site::empty()
        .with("content/site.yaml", "languages: [en, it]")
        .with("content/index.md", "[x](jobs.md#submit)")
        .with("content/jobs.md", "# Jobs\n## Write\n## Submit")
        .with("content/jobs.it.md", "# Lavori\n## Scrivi\n## Invio")
        .built();
    assert_has(&site.page("it"), "href=\"jobs/#invio\"");
    site.assert_links_hold();
}
