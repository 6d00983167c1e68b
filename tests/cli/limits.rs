//! Input past a documented limit is refused by name, and input below one is built.

use crate::support::{CLUSTER, Site, assert_has};

const GUIDE: &str = "content/a.md";

fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(|number| line(number) + "\n").collect()
}

#[test]
fn each_limit_is_enforced() {
    let described = |yaml: &str| (CLUSTER, format!("name: X\n{yaml}"));
    let aliases =
        lines(20, |n| format!("x-{}: &a{} [{}]", n + 1, n + 1, format!("*a{n},").repeat(9)));
    let cases = [
        described("nodes: [{hosts: 'n[0-1000000]'}]"),
        described("nodes: [{hosts: 'a[1-600000]'}, {hosts: 'b[1-600000]'}]"),
        described("nodes: [{hosts: 'a[1-600000]-ib0'}, {hosts: 'b[1-999999]-ib0'}]"),
        described("nodes: [{name: a, count: 1000001}]"),
        described("racks: [{name: a, height: 201}]"),
        described(&format!("x-a: {}", "[".repeat(100_000))),
        described(&format!("x-a:\n  {}a", "- ".repeat(65))),
        described(&format!("x-0: &a0 a\n{aliases}")),
        described(&"#".repeat(17 << 20)),
        (GUIDE, ">".repeat(100_000)),
        (GUIDE, lines(500, |depth| "  ".repeat(depth) + "- a")),
        (GUIDE, lines(500, |depth| "    ".repeat(depth) + "!!! note")),
        (GUIDE, "--8<-- \"0.txt\"".into()),
        ("locales/en/a.ftl", format!("a = {}", "{".repeat(100_000))),
        ("content/evidence/slurm.conf", lines(3, |n| format!("NodeName=r{n}n[1-900000] CPUs=4"))),
    ];
    for (path, text) in cases {
        let site = (0..20).fold(Site::of("name: X"), |site, n| {
            site.with(&format!("includes/{n}.txt"), format!("--8<-- \"{}.txt\"", n + 1))
        });
        let run = site.with(path, &text).run("build");
        assert!(run.exit == 1 && run.err.contains("[over-limit]"), "{text:.80}\n{}", run.err);
    }
}

#[test]
fn a_million_nodes_are_built() {
    let site = Site::of("name: X\nnodes: [{hosts: 'n[1-1000000]'}]").built();
    assert_has(&site.text("en"), "1,000,000");
}

#[test]
fn messages_that_quote_one_another_are_a_warning() {
    let site = Site::of("name: X").with("locales/en/a.ftl", "a = { b }\nb = { a }");
    assert_eq!(site.faults(), ["bad-message 1:1", "bad-message 2:1"]);
}
