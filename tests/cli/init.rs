//! `init`, and the schema that it wires in.

use serde_json::Value;

use crate::support::{CLUSTER, Site, assert_has, files_in};

fn is_valid(schema: &str, yaml: &str) -> Result<(), String> {
    let (mut compiler, mut schemas) = (boon::Compiler::new(), boon::Schemas::new());
    compiler.add_resource("file:///schema.json", serde_json::from_str(schema).unwrap()).unwrap();
    let compiled = compiler.compile("file:///schema.json", &mut schemas).unwrap();
    let document: Value = serde_saphyr::from_str(yaml).unwrap();
    schemas.validate(&document, compiled).map_err(|error| format!("{error:#}"))
}

#[test]
fn the_starter_builds_clean_in_every_language_with_one_flag() {
    for tag in ["en", "tr", "it", "sk", "cs", "pt", "pt-PT", "de"] {
        let site = Site::empty();
        site.ok(&format!("init --lang {tag}"));
        assert_has(&site.ok("build --strict"), "Flagged facts: 1 unverified, of");
        assert!(
            ["racks/A1", "partitions", "storage", "guides/first-job"]
                .iter()
                .all(|route| site.has(&format!("public/{tag}/{route}")))
        );
        assert_eq!(
            site.read("content/guides/first-job.md").contains("# Your first job"),
            ["en", "de"].contains(&tag)
        );
        assert_eq!(site.read(".gitignore"), "/public\n");
    }
}

#[test]
fn it_overwrites_nothing() {
    let site = Site::empty().with("new/.gitignore", "mine");
    site.ok("init new");
    site.write("new/content/cluster.yaml", "name: Mine");
    site.remove("new/content/site.yaml");
    let before = files_in(&site.path("new"));
    assert_eq!(site.run("init new").exit, 1);
    assert!(files_in(&site.path("new")) == before);
    assert_eq!(site.read("new/.gitignore"), "mine");
}

#[test]
fn every_sample_is_valid_by_the_schema() {
    let starter = Site::empty();
    starter.ok("init");
    let (cluster, settings) = (starter.ok("schema"), starter.ok("schema --site"));
    assert_has(&starter.read(CLUSTER), "$schema=../schemas/cluster.schema.json");
    assert_eq!(starter.read("schemas/cluster.schema.json"), cluster);
    let mut checked = 0;
    for site in [starter, Site::sample(), Site::tramontana()] {
        for (path, bytes) in
            files_in(&site.path("content")).into_iter().filter(|(path, _)| path.ends_with(".yaml"))
        {
            let schema = if path == "site.yaml" { &settings } else { &cluster };
            assert_eq!(is_valid(schema, &String::from_utf8(bytes).unwrap()), Ok(()), "{path}");
            checked += 1;
        }
    }
    assert_eq!(checked, 9);
}

#[test]
fn the_schema_refuses_what_the_build_refuses() {
    let schema = Site::empty().ok("schema");
    assert_has(&schema, "Installed memory of one node.");
    for yaml in [
        "os: x",
        "name: X\nnodez: []",
        "name: X\nnodes: [{hosts: a, memory: 256}]",
        "name: X\nnodes: [{hosts: a, role: boss}]",
        "name: X\nracks: [{height: 42}]",
    ] {
        assert!(
            is_valid(&schema, yaml).is_err() && Site::of(yaml).run("check").exit == 1,
            "{yaml}"
        );
    }
}

#[test]
fn help_version_and_completions() {
    let site = Site::empty();
    assert_has(&site.ok("--version"), env!("CARGO_PKG_VERSION"));
    ["--help", "build --help", "serve --help"]
        .iter()
        .for_each(|arguments| assert_has(&site.ok(arguments), "Examples:"));
    ["bash", "zsh", "fish"]
        .iter()
        .for_each(|shell| assert_has(&site.ok(&format!("completions {shell}")), "base-url"));
}
