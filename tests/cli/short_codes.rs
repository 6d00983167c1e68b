//! Facts in prose.

use crate::support::{Site, assert_has};

const CLUSTER: &str = "\
name: Borea
scheduler: slurm
nodes: [{name: cpu, hosts: 'cn[01-16]', cpu: {model: Gold 6338, cores: 64}, gpus: {model: L4}}]
evidence: {command: lscpu, hosts: cn01}
partitions: [{name: batch, groups: cpu, max_time: 2d}]
filesystems: [{mount: /scratch, quota: 5 TB}]
racks: [{name: A1, items: {at: 1, group: cpu}}]
";

fn site(guide: &str) -> Site {
    Site::of(CLUSTER)
        .with("content/site.yaml", "languages: [en, cs]")
        .with("locales/cs/own.ftl", "help = Napište <nám>")
        .with("content/guide.md", guide)
}

#[test]
fn a_fact_is_localized_and_flagged_wherever_it_is_quoted() {
    let site = site("# Up to {{ fact partitions.batch.max_time }}\n\n{{fact totals.cores}} *{{ fact nodes.cpu.cpu.model }}* {{ msg help }} `{{ fact no }}`\n\n<p>{{ fact filesystems.scratch.quota.size }}</p>\n\n| a |\n|-|\n| {{ fact nodes.cpu.gpus.0.model }} |").built();
    let (page, text) = (site.page("cs/guide"), site.text("cs/guide"));
    for wanted in [
        "2 dny",
        "1\u{a0}024",
        "Gold 6338 ≈ Extrapolováno",
        "Napište <nám> {{ fact no }}",
        "5 TB",
        "L4",
    ] {
        assert_has(&text, wanted);
    }
    assert_has(&page, r#"data-fact="cpu.model" data-status="extrapolated""#);
}

#[test]
fn tables_drawings_and_scripts_stand_in_a_guide() {
    let site = site("{{ table nodes }}\n\n{{ table partitions }}\n\n{{ table storage }}\n\n{{ rack A1 }}\n\n{{ node cpu }}\n\n{{ job-script batch }}").built();
    let page = site.page("en/guide");
    assert_eq!(
        (page.matches("<table>").count(), page.matches("<figure class=\"drawing\">").count()),
        (3, 2)
    );
    assert!(!page.contains("<p><div") && !page.contains("<p><figure"));
    assert_has(&site.text("en/guide"), "#SBATCH --partition=batch");
    site.assert_links_hold();
}

#[test]
fn a_fence_opts_in_and_gets_what_the_scheduler_reads() {
    let fence = "#SBATCH -t {{ fact partitions.batch.max_time }} -n {{ fact totals.cores }}\n```\n";
    let site = site(&format!("```bash facts\n{fence}```bash\n{fence}")).built();
    assert_has(&site.text("cs/guide"), "#SBATCH -t 2-00:00:00 -n 1024\n");
    assert_has(&site.text("cs/guide"), "#SBATCH -t {{ fact");
    assert_has(&site.page("cs/guide"), "data-flag=\"≈ Extrapolováno\">1024<");
}

#[test]
fn a_wrong_name_is_an_error_with_a_suggestion() {
    let site = site(
        "!!! note\n    {{ fact partitions.batch.maxtime }}\n    {{ rack A2 }} {{ table node }} {{ msg halp }}",
    );
    assert_eq!(
        site.faults(),
        [
            "bad-short-code 2:13",
            "bad-short-code 3:13",
            "bad-short-code 3:28",
            "unknown-message 3:43"
        ]
    );
    assert_eq!(site.diagnostics()[0]["hint"], "did you mean `partitions.batch.max_time`?");
    assert_eq!(Site::new().with("content/a.md", "{{ fact os }}").faults(), ["bad-short-code 1:1"]);
}
