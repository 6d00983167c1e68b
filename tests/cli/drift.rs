//! Saved output, compared with the claims.

use serde_json::{Value, json};

use crate::outputs::*;
use crate::support::{CLUSTER, Site, assert_has};

const BOREA: &str = include_str!("../fixtures/borea.yaml");

fn borea(files: &[(&str, &str)]) -> Site {
    files.iter().fold(Site::of(BOREA), |site, (path, text)| {
        site.with(&format!("content/evidence/{path}"), text)
    })
}

fn everything() -> Site {
    borea(&[
        ("a", NODES),
        ("b", PARTITIONS),
        ("c", SLURM_CONF),
        ("d", QOS),
        ("e", DF),
        ("f", GRES_CONF),
        ("cn01/a", LSCPU),
        ("cn01/b", FREE),
        ("cn01/c", IBSTAT),
        ("cn01/d", OS_RELEASE),
        ("gpu1/a", GPU_TABLE),
        ("gpu1/b", GPU_LIST),
    ])
}

fn status(site: &Site, group: usize, path: &str) -> Value {
    site.export()[0]["nodes"][group]["facts"][path]["status"].take()
}

fn dated(date: &str, text: &str) -> String {
    format!("# cluster-docs collect\n# date: {date}\n{text}")
}

#[test]
fn agreement_is_quiet_and_raises_the_status() {
    let site = everything().built();
    let sampled = json!({"measured": 1, "extrapolated": 1});
    for path in ["cpu.model", "cpu.clock", "memory", "network.1.rate"] {
        assert_eq!(status(&site, 0, path), sampled, "{path}");
    }
    assert_eq!(status(&site, 0, "cpu.sockets"), json!({"measured": 1, "configured": 1}));
    assert_eq!(status(&site, 0, "usable_memory"), json!({"configured": 2}));
    assert_eq!(status(&site, 0, "network.0.rate"), json!({"declared": 2}));
    assert_eq!(status(&site, 1, "gpus.0.memory"), json!({"measured": 1}));
    assert_has(&site.page("en/storage"), r#"data-fact="size" data-status="measured""#);
    assert_has(
        &site.page("en/partitions"),
        r#"data-fact="limits.user.max_running" data-status="configured""#,
    );
}

#[test]
fn only_the_lines_that_prove_a_fact_are_published() {
    let site =
        everything().with("content/evidence/cn01/a", dated("2026-11-02T08:00:00Z", LSCPU)).built();
    assert_has(
        &site.text("en/nodes/cpu"),
        "lscpu · cn01 · November 2, 2026\nModel name: Intel(R) Xeon(R) Gold 6338 CPU @ 2.00GHz",
    );
    assert_has(&site.text("en/nodes/cpu"), "RealMemory=250000");
    for (path, bytes) in site.output() {
        assert!(!String::from_utf8_lossy(&bytes).contains("secret"), "{path}");
    }
    assert!(!site.ok("export").contains("secret"));
}

#[test]
fn each_wrong_claim_is_one_conflict() {
    let edits = [
        ("Gold 6338", "Gold 6338N"),
        ("256 GB", "384 GB"),
        ("256 GB", "192 GB"),
        ("250000 MiB", "250 GB"),
        ("[icelake]", "[icelake, nvme]"),
        ("100 Gb/s", "200 Gb/s"),
        ("rate: 100", "ports: 3, rate: 100"),
        ("count: 2", "count: 4"),
        ("NVIDIA A100", "NVIDIA H100"),
        ("80 GB", "40 GB"),
        ("gres: a100", "gres: A100"),
        ("525.85", "550.54"),
        ("2d", "4d"),
        ("max_nodes: 8", "max_nodes: 4"),
        ("hosts: gpu1, max", "hosts: cn01, max"),
        ("max_running: 3", "max_running: 5"),
        ("2.1 PB", "3 PB"),
        ("Lustre", "BeeGFS"),
        ("Linux 9", "Linux 8.10"),
        ("scheduler: slurm", "scheduler: pbs"),
        ("default: true", "default: false"),
    ];
    let site = everything();
    for (from, to) in edits {
        site.write(CLUSTER, BOREA.replace(from, to));
        let line = BOREA[..BOREA.find(from).unwrap()].matches('\n').count() + 1;
        let faults = site.faults();
        assert!(
            faults.len() == 1 && faults[0].starts_with(&format!("evidence-conflict {line}:")),
            "{to}: {faults:?}"
        );
    }
}

#[test]
fn a_conflict_points_at_both_lines_and_the_page_shows_both_values() {
    let site = borea(&[(
        "nodes.txt",
        &NODES.replace("Gres=(null) RealMemory=250000", "Gres=(null) RealMemory=120000"),
    )]);
    let found = &site.diagnostics()[0];
    assert_eq!((&found["line"], &found["related"][0]["line"]), (&json!(9), &json!(9)));
    assert_eq!(found["related"][0]["file"], "content/evidence/nodes.txt");
    assert_has(
        found["message"].as_str().unwrap(),
        "is 250000 MiB, but `scontrol show nodes` reports 120000 MiB on cn02",
    );
    assert_eq!(status(&site, 0, "usable_memory"), json!({"configured": 1, "conflict": 1}));
    site.ok("build");
    assert_has(&site.text("en/nodes"), "the machine reports 120,000 MiB");
    assert_eq!(site.run("check --strict").exit, 1);
    site.write(CLUSTER, BOREA.replace("250000 MiB", "{value: 250000 MiB, overrides: Soon}"));
    site.built();
}

#[test]
fn defaults_guesses_and_cut_values_say_nothing() {
    let guessed = "NodeName=cn01 CoresPerSocket=1 CPUTot=64 AvailableFeatures=(null) RealMemory=1 Sockets=64 State=IDLE\n";
    let site = borea(&[("a", guessed), ("gpu1/a", GPU_TABLE)]).built();
    for (group, path, nodes) in [(0, "usable_memory", 2), (0, "cpu.sockets", 2), (0, "features", 2)]
    {
        assert_eq!(status(&site, group, path), json!({"declared": nodes}), "{path}");
    }
    assert_eq!(status(&site, 1, "gpus.0.model"), json!({"unverified": 1}));
    borea(&[("a", SINFO_LONG)])
        .with(CLUSTER, BOREA.replace("250000", "1500000").replace("256 GB", "2 TB"))
        .built();
}

#[test]
fn the_newest_wins_and_old_output_is_stale() {
    let (old, new) = (
        dated("2025-01-05T10:00:00Z", &LSCPU.replace("6338", "6330")),
        dated("2025-01-05T11:00:00Z", LSCPU),
    );
    let site = borea(&[("cn01/z", &old), ("cn01/a", &new)])
        .with(CLUSTER, format!("{BOREA}evidence_max_age: 365d"))
        .built();
    assert_has(&site.text("en/nodes/cpu"), "January 5, 2025, now stale");
    let site = borea(&[("cn01/a", LSCPU)])
        .with(
            CLUSTER,
            format!("{BOREA}evidence: {{command: lscpu, hosts: cn01, date: 2026-03-09}}"),
        )
        .built();
    assert_has(&site.text("en/nodes/cpu"), "lscpu · cn01 · March 9, 2026");
}

#[test]
fn many_nodes_come_through_a_parallel_shell() {
    let prefixed: String = FREE
        .lines()
        .flat_map(|line| ["cn01", "cn02.hpc.example"].map(|host| format!("{host}: {line}\n")))
        .collect();
    let blocks = format!(
        "----------------\ncn01\n----------------\n{LSCPU_TURKISH}----------------\ncn02\n----------------\n{}",
        LSCPU_JSON.replace("6338", "6330")
    );
    let site = borea(&[
        ("a", &format!("{prefixed}gpu1: ssh: connect to host gpu1: No route to host\n")),
        ("b", &blocks),
    ]);
    assert_eq!(site.faults(), ["evidence-conflict 7:18"]);
    assert_eq!(status(&site, 0, "memory"), json!({"measured": 2}));
    assert_eq!(status(&site, 0, "cpu.model"), json!({"measured": 1, "conflict": 1}));
}

#[test]
fn what_the_description_lacks_comes_with_yaml_that_mends_it() {
    let site = Site::of("name: B\nnodes:\n- hosts: cn[01-02]\npartitions:\n- name: batch\n").with("content/evidence/slurm.conf", format!("{SLURM_CONF}NodeName=login1\nNodeName=test1\nPartitionName=later Nodes=gpu1 Hidden=YES\n"));
    let found = site.diagnostics();
    assert_eq!(site.faults(), ["undescribed-nodes 1:7", "undescribed-partition 1:7"]);
    assert_has(found[0]["message"].as_str().unwrap(), "has gpu1, which");
    let pasted = |index: usize| {
        found[index]["hint"].as_str().unwrap().split_once('\n').unwrap().1.to_owned()
    };
    site.write(
        CLUSTER,
        format!(
            "name: B\nnodes:\n- hosts: cn[01-02]\n{}\npartitions:\n- name: batch\n{}\n",
            pasted(0),
            pasted(1)
        ),
    );
    assert_eq!(site.built().export()[0]["totals"]["gpus"], 2);
}

#[test]
fn nothing_is_dropped_silently() {
    let foreign: String = ["x86_64", "Little Endian", "GenuineIntel"]
        .iter()
        .cycle()
        .take(18)
        .map(|value| format!("アーキテクチャ: {value}\n"))
        .collect();
    let cases = [
        ("a", "Linux 5.14.0\n", "unrecognised-output"),
        ("a", "", "unrecognised-output"),
        (
            "a",
            "Filesystem Inodes IUsed IFree IUse% Mounted on\n/dev/sda 900 9 891 1% /\n",
            "unrecognised-output",
        ),
        ("cn01/a", &foreign, "unreadable-language"),
        ("cn01/a", &LSCPU[..120], "truncated-output"),
        ("cn01/a", &IBSTAT[..IBSTAT.find("00\n").unwrap()], "truncated-output"),
        ("gpu1/a", &GPU_TABLE[..600], "truncated-output"),
        ("a", &NODES[..NODES.find("000 AllocMem").unwrap()], "truncated-output"),
        ("a", &NODES[..NODES.len() - 70], "truncated-output"),
        ("a", &SLURM_JSON[..100], "truncated-output"),
        ("a", "Include nodes.conf\n", "truncated-output"),
        ("a", LSCPU, "unplaced-output"),
        ("cn1/a", LSCPU, "unplaced-output"),
    ];
    for (path, text, code) in cases {
        let found = borea(&[(path, text)]).diagnostics();
        assert_eq!(
            found
                .iter()
                .map(|found| (found["code"].as_str().unwrap(), found["file"].as_str().unwrap()))
                .collect::<Vec<_>>(),
            [(code, format!("content/evidence/{path}").as_str())],
            "{text}"
        );
    }
    borea(&[("notes.txt", "Ask Ada")])
        .with(CLUSTER, format!("{BOREA}allow: [unrecognised-output]"))
        .built();
}
