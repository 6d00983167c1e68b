//! The sample site gives the figures of the pages that it was made from.

use serde_json::{Value, json};

use crate::support::{Site, assert_has};

fn nodes_with(cluster: &Value, path: &str, status: &str) -> u64 {
    cluster["nodes"]
        .as_array()
        .unwrap()
        .iter()
        .filter_map(|group| group["facts"][path]["status"][status].as_u64())
        .sum()
}

fn totals(totals: &Value, names: &[&str]) -> Value {
    names.iter().map(|name| totals[name].clone()).collect()
}

#[test]
fn the_four_clusters_add_up() {
    let clusters = Site::sample().export();
    let [lab, kraken, lyra, stuba] = [0, 1, 2, 3].map(|index| &clusters[index]);

    let names = ["nodes", "cores", "gpus", "usable_memory_bytes", "gpu_memory_bytes", "at_least"];
    assert_eq!(
        totals(&lyra["totals"], &names),
        json!([39, 1944, 16, 21_988_000_u64 << 20, 320_u64 << 30, ["gpu_memory_bytes"]])
    );
    assert_eq!(
        ["measured", "extrapolated", "unknown"].map(|status| nodes_with(lyra, "cpu.model", status)),
        [7, 29, 3]
    );
    assert_eq!(
        ["measured", "extrapolated", "unknown"].map(|status| nodes_with(
            lyra,
            "network.0.rate",
            status
        )),
        [3, 0, 36]
    );
    assert_eq!(
        (lyra["partitions"].as_array().unwrap().len(), &lyra["partitions"][1]["nodes"]),
        (7, &json!(28))
    );

    assert_eq!(
        totals(&lab["totals"], &["gpus", "gpu_memory_bytes", "storage_raw_bytes", "cores"]),
        json!([14, 832_u64 << 30, 432e12 as u64, null])
    );
    assert_eq!(lab["racks"][0]["free_units"], 0);

    let names =
        ["nodes", "cores", "gpu_cores", "memory_bytes", "local_disk_bytes", "cpu_peak_flops"];
    assert_eq!(
        totals(&stuba["totals"], &names),
        json!([52, 624, 3584, 2496_u64 << 30, 104e12 as u64, 7_313_280_000_000_u64])
    );

    assert_eq!(totals(&kraken["totals"], &["nodes", "cores"]), json!([13, 512]));
    assert_eq!(
        totals(&kraken["parts"][0]["totals"], &["nodes", "cores", "memory_bytes"]),
        json!([9, 480, 2560_u64 << 30])
    );
}

#[test]
fn it_builds_clean_and_is_fully_translated() {
    let site = Site::sample().built();
    site.assert_links_hold();
    site.ok("translations --strict");
    assert_has(&site.text("en"), "not the centres' official documentation");
    assert_has(&site.text("en/lyralogin"), "at least 320 GB");
    assert_has(
        &site.text("en/lyralogin/nodes"),
        "Extrapolated: measured on s3node02 with lscpu, assumed for 18 other nodes",
    );
    assert_has(&site.text("en/lyralogin/storage"), "83%");
    assert_has(&site.text("en/stuba/getting-started"), "#PBS -q parallel\n#PBS -l nodes=1:ppn=4\n");
}

#[test]
fn its_messages_are_not_in_the_binary() {
    assert_eq!(
        Site::of("name: X\ndescription: {msg: lyra-summary}").faults(),
        ["unknown-message 2:20"]
    );
}
