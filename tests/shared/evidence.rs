use crate::support::{CLUSTER, Site, assert_has, files_in};
use crate::{lyra, read, shared, with_slurm};

#[test]
fn a_controller_is_collected_imported_and_watched_for_drift() {
    let site = lyra();
    site.ok("check --strict");
    let cluster = &site.export()[0];
    assert_eq!(["nodes", "usable_cpus", "gpus"].map(|key| &cluster["totals"][key]), [39, 1944, 16]);
    assert_eq!(cluster["partitions"].as_array().unwrap().len(), 7);
    let this_machine = &cluster["nodes"].as_array().unwrap().last().unwrap()["facts"];
    for path in ["cpu.architecture", "cpu.cores", "memory"] {
        assert_eq!(this_machine[path]["status"]["measured"], 1, "{path}");
    }
    for (from, to, wanted) in [
        ("RealMemory=447000", "RealMemory=400000", "reports 400000 MiB on node08"),
        ("MaxTime=7-00", "MaxTime=2-00", "`max_time` of `long` is 7d, but"),
    ] {
        with_slurm(&site, &read("slurm/lyra.conf").replace(from, to), "sh collect.sh");
        let found = site.diagnostics();
        assert_eq!(found.len(), 1, "{found:?}");
        assert_has(found[0]["message"].as_str().unwrap(), wanted);
    }
}

#[test]
fn every_form_of_one_controllers_output_agrees() {
    let site = lyra();
    files_in(&shared("slurm/lyralogin"))
        .iter()
        .for_each(|(name, bytes)| site.write(&format!("content/evidence/{name}"), bytes));
    site.write("content/evidence/slurm.conf", read("slurm/lyra.conf"));
    with_slurm(&site, &read("slurm/lyra.conf"), "sinfo >content/evidence/sinfo.txt");
    site.ok("check --strict");
}

#[test]
fn every_capture_imports_to_a_draft_that_it_agrees_with() {
    let is_read = |name: &String| {
        name.contains('/')
            && !["topology", "interrupted", "pcluster/"].iter().any(|word| name.contains(word))
    };
    let captures: Vec<_> =
        files_in(&shared("captures")).into_iter().filter(|(name, _)| is_read(name)).collect();
    assert!(captures.len() > 50);
    for (name, bytes) in captures {
        let site = Site::new().with("content/evidence/saved", bytes);
        site.write(CLUSTER, site.ok("import content/evidence"));
        // Its `debug` really does inherit a default of 24 hours, and allows one.
        let own: &[&str] = if name.ends_with("ub-default-lines.conf") {
            &["default-time-above-maximum"]
        } else {
            &[]
        };
        let found = site.diagnostics();
        assert_eq!(
            found.iter().map(|found| found["code"].as_str().unwrap()).collect::<Vec<_>>(),
            own,
            "{name}"
        );
    }
}
