//! `migrate`

use crate::support::{Site, assert_has, files_in};

const BASE: &str = "\
site_name: Replaced
theme: {name: material, logo: img/logo.svg, palette: [{primary: deep purple}], features: [navigation.indexes]}
markdown_extensions:
  - pymdownx.snippets: {base_path: [parts]}
  - pymdownx.emoji:
      emoji_index: !!python/name:material.extensions.emoji.twemoji
";

const CONFIG: &str = "\
INHERIT: base.yml
site_name: !ENV [NO_SUCH_VARIABLE, Borea wiki]
site_url: !ENV [SOURCE_DATE_EPOCH_NOT, 'https://hpc.example.org/docs']
repo_url: https://git.example.org/wiki
edit_uri: edit/trunk/docs/
extra_css: [own.css, 'https://cdn.example.org/x.css']
exclude_docs: |
  drafts/
plugins:
  - macros
  - redirects: {redirect_maps: {old/run.md: use/jobs.md}}
nav:
  - README.md
  - 'Use: it':
      - use/README.md
      - Jobs: use/jobs.md
";

fn migrated(site: Site) -> (Site, String) {
    let before = files_in(&site.path("old"));
    let said = site.ok("migrate old/mkdocs.yml --out .");
    assert_eq!(files_in(&site.path("old")), before);
    (site.built(), said)
}

#[test]
fn pages_keep_their_bytes_and_addresses() {
    let jobs = "\u{feff}# Jobs\r\n\r\n--8<-- \"shared.md\"\r\n";
    let files = [
        ("mkdocs.yml", CONFIG),
        ("base.yml", BASE),
        ("parts/shared.md", "Included"),
        ("docs/README.md", "# Home"),
        ("docs/use/README.md", "# Use"),
        ("docs/use/jobs.md", jobs),
        ("docs/drafts/x.md", "x"),
        ("docs/own.css", ""),
        ("docs/img/logo.svg", ""),
    ];
    let (site, said) = migrated(
        files
            .iter()
            .fold(Site::empty(), |site, (path, text)| site.with(&format!("old/{path}"), text)),
    );
    assert_eq!(site.read("content/use/jobs.md"), jobs);
    assert!(
        site.has("public/index.html")
            && site.has("public/use/index.html")
            && !site.has("content/drafts")
    );
    assert_has(&site.page("old/run"), "../../use/jobs/");
    for wanted in [
        "Jobs · Borea wiki",
        "Included",
        ">Use: it<",
        "../../own.css",
        "../../img/logo.svg",
        "https://git.example.org/wiki/edit/trunk/docs/use/jobs.md",
        "https://hpc.example.org/docs/use/jobs/",
    ] {
        assert_has(&site.page("use/jobs").replace("&#x2F;", "/"), wanted);
    }
    assert_has(&said, "the plugin `macros`");
    assert_has(&said, "cdn.example.org");
    assert_has(&site.run("migrate old --out .").err, "file-exists");
    assert_has(&site.run("migrate old --out old/docs").err, "unsafe-output");
}

#[test]
fn both_layouts_of_languages_give_one_site() {
    for (layout, pages) in [
        ("suffix", ["jobs.it.md", "jobs.en.md", "only.md"]),
        ("folder", ["it/jobs.md", "en/jobs.md", "it/only.md"]),
    ] {
        let config = format!(
            "site_name: Guida\nnav: [{{Lavori: jobs.md}}, only.md]\nplugins:\n  i18n:\n    docs_structure: {layout}\n    languages:\n      - {{locale: en, site_name: Guide, nav_translations: {{Lavori: 'Jobs {{all}}'}}}}\n      - {{locale: it, default: true}}\n      - {{locale: cs, build: false}}\n"
        );
        let site = pages.iter().fold(Site::empty().with("old/mkdocs.yml", config), |site, path| {
            site.with(&format!("old/docs/{path}"), format!("# Of {path}"))
        });
        let (site, _) = migrated(site);
        assert_has(&site.text("jobs"), &format!("Of {}", pages[0]));
        assert_has(&site.text("en/jobs"), &format!("Of {}", pages[1]));
        assert_has(&site.text("en/only"), "Jobs {all}");
        assert_has(&site.text("en/only"), "Guide");
        assert!(!site.has("public/cs"));
    }
}

#[test]
fn flat_addresses_are_redirected() {
    let (site, _) = migrated(
        Site::empty()
            .with("old/mkdocs.yml", "site_name: A\nuse_directory_urls: false")
            .with("old/docs/a/jobs.md", "x"),
    );
    assert_has(&site.read("public/a/jobs.html"), "jobs/");
}

#[test]
fn odd_addresses_keep_working() {
    let config = "site_name: A\nsite_url: https://example.org/docs/\nnav: [{':material-home: Start': index.md}, {Portal: ../}]\nplugins:\n  redirects: {redirect_maps: {one.md: two.md, two.md: jobs.md, JOBS.md: jobs.md}}";
    let files = [
        ("mkdocs.yml", config),
        ("docs/index.md", "[a](jobs.html) [b](/portal/) [c](api/)"),
        ("docs/jobs.md", "x"),
        ("docs/tools/readme.md", "x"),
        ("docs/api/index.html", "Their own"),
        ("docs/api/more.md", "x"),
        ("docs/assets/icon.svg", ""),
    ];
    let (site, said) = migrated(
        files
            .iter()
            .fold(Site::empty(), |site, (path, text)| site.with(&format!("old/{path}"), text)),
    );
    for wanted in [r#"href="jobs/">a"#, r#"href="/portal/">b"#, r#"href="/">Portal"#, ">Start<"] {
        assert_has(&site.read("public/index.html").replace("&#x2F;", "/"), wanted);
    }
    assert_has(&site.page("one"), "../jobs/");
    assert!(site.has("public/tools/readme/index.html"));
    assert_eq!(site.page("api"), "Their own");
    assert_has(&said, "JOBS.md");
}

#[test]
fn each_language_keeps_its_own_images() {
    let config = "site_name: A\nplugins:\n  i18n: {docs_structure: folder, languages: [{locale: en, default: true}, {locale: cs}]}";
    let files = [
        ("en/index.md", "![](a.png) ![](b.png)"),
        ("en/a.png", "en"),
        ("cs/a.png", "cs"),
        ("cs/b.png", "only"),
    ];
    let (site, _) = migrated(
        files.iter().fold(Site::empty().with("old/mkdocs.yml", config), |site, (path, text)| {
            site.with(&format!("old/docs/{path}"), text)
        }),
    );
    assert_eq!(
        ["a.png", "cs/a.png", "b.png"].map(|path| site.read(&format!("public/{path}"))),
        ["en", "cs", "only"]
    );
}
