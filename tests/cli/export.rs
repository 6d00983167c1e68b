use serde_json::json;

use crate::support::{Site, assert_has};

#[test]
fn json_has_base_units_and_numbered_entries() {
    let cluster = &Site::tramontana().export()[0];
    let thin = &cluster["nodes"][0];
    assert_eq!(
        json!([thin["name"], thin["hosts"], thin["count"]]),
        json!(["thin", "t[001-024]", 24])
    );
    assert_eq!(
        thin["facts"]["network.0.rate"],
        json!({"value": 200_000_000_000_u64, "status": {"measured": 1, "unknown": 23}})
    );
    assert_eq!(thin["facts"]["disks.0.size"]["value"], 1_920_000_000_000_u64);
    assert_eq!(cluster["nodes"][2]["facts"]["gpus.0.driver"]["value"], json!(null));
    assert_eq!(cluster["nodes"][2]["facts"]["gpus.1.mig.0.count"]["value"], 4);
    assert_eq!(cluster["totals"]["usable_cpus"], 24 * 112 + 4 * 124 + 2 * 64);
    let partitions = cluster["partitions"].as_array().unwrap().iter();
    let partitions: Vec<_> = partitions
        .map(|p| {
            json!([
                p["name"],
                p["nodes"],
                p["default"],
                p["max_time_seconds"],
                p["max_time_unlimited"]
            ])
        })
        .collect();
    assert_eq!(
        json!(partitions),
        json!([
            ["main", 24, true, 86400, false],
            ["short", 4, false, 300, false],
            ["bigmem", 4, false, null, true],
            ["gpu", 2, false, 172_800, false]
        ])
    );
}

#[test]
fn threads_count_as_cpus_unless_the_scheduler_counts_cores() {
    let cpus = |scheduler: &str| {
        let site = Site::of(&format!(
            "name: X\nscheduler: {scheduler}\nnodes: [{{hosts: a, cpu: {{cores: 8, threads_per_core: 2}}, gpus: [{{count: 4, usable_count: 8}}]}}]"
        ));
        let totals = site.export()[0]["totals"].take();
        json!([totals["cores"], totals["usable_cpus"], totals["gpus"], totals["usable_gpus"]])
    };
    assert_eq!(cpus("Slurm"), json!([8, 16, 4, 8]));
    assert_eq!(cpus("{type: slurm, cpu_unit: core}"), json!([8, 8, 4, 8]));
}

#[test]
fn a_part_is_one_part_in_any_letter_case() {
    let parts = Site::of("name: X\nnodes: [{hosts: a, part: Main}, {hosts: b, part: MAIN}]")
        .export()[0]["parts"]
        .take();
    assert_eq!(
        json!([parts[0]["name"], parts[0]["totals"]["nodes"], parts[1]]),
        json!(["Main", 2, null])
    );
}

#[test]
fn csv_quotes_text_and_disarms_formulas() {
    let csv = Site::of("name: '=1+1'\nnodes: [{hosts: 'a[1,3]', model: '@x \"y\"', memory: 1 GB}]")
        .ok("export --format csv");
    assert_has(
        &csv,
        "'=1+1,nodes,a1,\"a[1,3]\",model,\"'@x \"\"y\"\"\",,false,declared,0,0,2,0,0,0,0\n",
    );
    assert_has(&csv, ",memory,1073741824,B,");
}

#[test]
fn a_broken_site_exports_nothing() {
    let run = Site::of("name: X\nnodez: []").run("export");
    assert_eq!((run.exit, run.out.as_str()), (1, ""));
}

#[test]
fn doubt_about_a_count_or_a_default_is_exported() {
    let site = Site::of(
        "name: X\nnodes: [{name: b, count: {value: 4, unverified: Why}}]\npartitions: [{name: p, default: unknown}]\nstated: [{power: 4 kW}]",
    );
    let cluster = &site.export()[0];
    assert_eq!(
        cluster["nodes"][0]["facts"]["count"],
        json!({"value": 4, "status": {"unverified": 4}, "reason": "Why"})
    );
    assert_eq!(
        json!([cluster["partitions"][0]["default"], cluster["facts"]["stated.0.power"]["value"]]),
        json!([null, 4000])
    );
}
