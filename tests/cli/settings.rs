//! `site.yaml`

use crate::support::{Site, assert_has, attributes, text_of};

fn site(settings: &str) -> Site {
    Site::of("name: X\nnodes: [{hosts: a}]")
        .with("content/site.yaml", settings)
        .with("content/guides/one.md", "---\norder: 2\n---\n# One")
        .with("content/guides/one.it.md", "# Uno")
        .with("content/guides/two.md", "---\norder: 1\n---\n# Two")
}

fn nav(site: &Site, route: &str) -> Vec<String> {
    let page = site.page(route);
    let nav = page.split("<nav id=\"navigation\"").nth(1).unwrap().split("</nav>").next().unwrap();
    nav.split("<li").skip(1).map(|item| text_of(&format!("<{item}"))).collect()
}

#[test]
fn the_navigation_comes_from_folders_and_opens_one_branch() {
    let site = site("languages: [en]").built();
    assert_eq!(
        nav(&site, "en/guides/one"),
        ["Overview", "Nodes", "Verification", "Guides", "Two", "One"]
    );
    assert_eq!(nav(&site, "en/nodes"), ["Overview", "Nodes", "a", "Verification", "Guides"]);
    assert_has(&site.page("en/guides/one"), "<a rel=\"prev\" href=\"../two/\">");
}

#[test]
fn a_written_navigation_keeps_generated_pages_and_translated_titles() {
    let site = site("languages: [en, it]\nnav:\n- Help:\n  - First: guides/one.md\n  - guides/two.md\n- Status: https://example.org/").built();
    assert_eq!(
        nav(&site, "en/guides/one"),
        ["Help", "First", "Two", "Status", "Overview", "Nodes", "Verification"]
    );
    assert_eq!(nav(&site, "it/guides/one")[1], "Uno");
    site.assert_links_hold();
}

#[test]
fn the_root_language_has_no_prefix() {
    let site = site("languages: [en, it]\nroot_language: en\nredirects: {old.md: guides/one.md, x/y.html: nodes/}").built();
    site.assert_links_hold();
    assert_has(&site.text("guides/one"), "One");
    assert_has(&site.page("it/guides/one"), "href=\"../../../guides/one/\" hreflang=\"en\"");
    assert_has(&site.page("it/old"), "url=../guides/one/");
    assert_has(&site.read("public/x/y.html"), "url=../nodes/");
    assert!(!site.has("public/en"));
}

#[test]
fn a_base_url_gives_canonical_links_and_a_sitemap() {
    let site = site("languages: [en]\nbase_url: https://example.org/docs").built();
    assert_has(
        &site.page("en/nodes"),
        "<link rel=\"canonical\" href=\"https://example.org/docs/en/nodes/\">",
    );
    assert_has(
        &site.read("public/sitemap.xml"),
        "<loc>https://example.org/docs/en/guides/two/</loc>",
    );
    assert_has(&site.read("public/404.html"), "<base href=\"/docs/\">");
    site.ok("build --base-url https://other.example/");
    assert_has(&site.read("public/sitemap.xml"), "https://other.example/en/");
    site.write("content/site.yaml", "languages: [en]");
    site.ok("build");
    assert!(!site.has("public/sitemap.xml") && !site.page("en").contains("canonical"));
}

#[test]
fn a_centre_can_brand_it() {
    let settings = "languages: [en]\nlogo: img/l.svg\naccent: #ffee00\nedit_url: https://git.example/edit/content";
    let site = site(settings).with("static/img/l.svg", "<svg/>").built();
    let page = site.page("en/guides/one");
    assert!(attributes(&page, "src").contains(&"../../../img/l.svg"));
    assert_has(&page, "href=\"https://git.example/edit/content/guides/one.md\"");
    assert_has(&page, "--brand:#ffee00;--accent-light:#706900;");
}

#[test]
fn bad_settings_are_all_reported() {
    let settings = "languages: [en, english!]\nroot_language: it\naccent: \"x;}\"\nlogo: no.png\nreadings_url: https://elsewhere/r.json\nnav: [gone.md]\ntitel: x";
    let expected = [
        "bad-value 1:17",
        "bad-value 2:16",
        "bad-value 3:9",
        "bad-value 4:7",
        "bad-value 5:15",
        "broken-link 6:7",
        "unknown-key 7:1",
    ];
    assert_eq!(site(settings).faults(), expected);
}

#[test]
fn a_page_with_no_heading_takes_its_title_from_the_navigation() {
    let site =
        site("languages: [en]\nnav: [{Hooks: bare.md}]").with("content/bare.md", "Text.").built();
    assert_has(&site.page("en/bare"), "<h1>Hooks</h1>");
}
