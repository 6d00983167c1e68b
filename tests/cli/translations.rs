use serde_json::{Value, json};

use crate::support::{CLUSTER, Site, assert_has};

fn site() -> Site {
    Site::empty()
        .with("content/site.yaml", "languages: [en, it]")
        .with("content/a.md", "# A\n\nOne two.")
        .with("content/a.it.md", "# A\n\nUno due.")
}

fn italian(site: &Site) -> Value {
    serde_json::from_str::<Value>(&site.run("translations --format json").out).unwrap()["languages"]
        [1]
    .take()
}

#[test]
fn it_lists_what_a_language_lacks() {
    let site = site()
        .with(CLUSTER, "name: X\ndescription: {msg: about}\nspecs: {a: {msg: sized}}")
        .with("content/b.md", "# B")
        .with("locales/en/site.ftl", "about = About\nsized = { $size } each")
        .with("locales/it/site.ftl", "sized = { $dim } ciascuno\nold = Vecchio\n");
    let found = italian(&site);
    assert_eq!(
        json!([found["missing_messages"], found["unused_messages"], found["untranslated_guides"]]),
        json!([["about"], ["old"], ["content/b.md"]])
    );
    assert_eq!(
        found["variable_mismatches"],
        json!([{"id": "sized", "file": "locales/it/site.ftl", "line": 1, "expected": ["size"], "found": ["dim"]}])
    );
    assert_has(&site.ok("translations"), "en: complete\nit:\n  missing messages: 1\n    about\n");
    assert_eq!(site.run("translations --strict").exit, 1);

    site.write("locales/it/more.ftl", "no equals sign");
    assert_eq!(italian(&site)["syntax_errors"][0]["file"], "locales/it/more.ftl");
    assert_eq!(site.run("translations").exit, 1);
}

#[test]
fn a_translation_is_outdated_once_its_sources_words_change() {
    let site = site();
    assert_eq!(italian(&site)["unrecorded_guides"], json!(["content/a.it.md"]));
    site.ok("translations --accept content/a.it.md");
    site.write("content/a.md", "\u{feff}# A\r\n\r\nOne\r\ntwo.\r\n");
    site.ok("translations --strict");

    site.write("content/a.md", "# A\n\nOne two three.");
    assert_eq!(italian(&site)["outdated_guides"], json!(["content/a.it.md"]));
    site.ok("build --strict");
    assert_has(&site.page("it/a"), "data-notice=\"outdated\"");
    assert!(!site.page("en/a").contains("data-notice") && !site.has("public/en/translations.lock"));

    site.ok("translations --accept a.it.md");
    site.ok("build");
    assert!(!site.page("it/a").contains("data-notice"));
}

#[test]
fn only_a_translation_can_be_accepted() {
    let site = site();
    assert_eq!(
        [
            site.run("translations --accept content/a.md").exit,
            site.run("translations --accept nope.it.md").exit
        ],
        [1, 1]
    );
    assert!(!site.has("content/translations.lock"));
}
