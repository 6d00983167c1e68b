//! Job examples in guides.

use crate::support::{Site, assert_has};

const SLURM: &str = include_str!("../fixtures/job-clusters/slurm.yaml");
const TORQUE: &str = include_str!("../fixtures/job-clusters/torque.yaml");

/// Each row is a code or `-`, and a block with ` ⏎ ` for its line ends.
#[track_caller]
fn check(site: Site, table: &str) {
    let rows: Vec<(&str, &str)> =
        table.lines().filter_map(|row| row.trim().split_once(' ')).collect();
    let found = site
        .findings_in_blocks(rows.iter().map(|(_, block)| block.trim_start().replace(" ⏎ ", "\n")));
    let wrong: Vec<String> = rows
        .iter()
        .zip(found)
        .filter(|((code, _), found)| found.join(" ") != code.trim_matches('-'))
        .map(|((_, block), found)| format!("{block}: {found:?}"))
        .collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn requests_are_held_to_the_documented_limits() {
    check(
        Site::of(SLURM),
        "
        job-unknown-partition #SBATCH -p Long
        job-unknown-qos  #SBATCH --qos=month
        job-unknown-qos  #SBATCH -p long -q week
        -                #SBATCH -p wide -q week -N 2 -t 7-0
        job-time         #SBATCH -p wide -q week -N 2 -t 8-0
        job-time         #!/bin/bash ⏎ #SBATCH -t 5:00:00
        -                #SBATCH -t 5:00:00
        job-time         $ srun -t 300 --pty bash
        job-time         id=$(sbatch -p long \\ ⏎   --time=8-0 job.sh)
        -                sbatch -t 300 job.sh --time=9-0
        -                #!/bin/bash ⏎ #SBATCH -p long ⏎ srun -t 300 --pty -N 9 x
        job-limit        #SBATCH -p long -N 3
        job-limit        #SBATCH -p wide -N 1
        job-limit        #SBATCH -p short --mem=300G
        job-resources    #SBATCH -p long -c 64 --mem=500G
        job-resources    #SBATCH -p long -n 129
        -                #SBATCH -p long -n 129 --overcommit
        job-resources    #SBATCH -p long --gres=gpu:1
        job-resources    #SBATCH -p accel --gres=gpu:v100:4
        job-resources    #SBATCH -p long -C amd&nvme
        -                #SBATCH -p long -C amd|nvme
        -                #SBATCH -p accel -C anything
        -                #SBATCH -p vague -N 99 -c 99 --gres=gpu:h100:9 --mem=9T -t 10
        -                #SBATCH -p <partition name> -t [time] -N $NODES --mem=... -c N
        -                #SBATCH -p PARTITION --time=HH:MM:SS --gres=gpu:X
        -                sbatch -p accel <<END ⏎ #!/bin/sh ⏎ #SBATCH --gres=gpu:1 --mem=Xgb ⏎ END
        -                #SBATCH -M elsewhere -p theirs
        -                #PBS -q theirs",
    );
}

#[test]
fn syntax_is_checked_even_without_a_cluster() {
    check(
        Site::new(),
        "
        job-unknown-option    #SBATCH --walltime=1:00:00
        job-unknown-option    #SBATCH --ntask=4
        job-unknown-option    #SBATCH --cpus_per_task 4
        job-unknown-option    #SBATCH -partition=long
        job-unknown-option    #SBATCH --pty
        job-unknown-option    salloc --partiton=long
        -                     srun --uenv=tools --of-our-plugin=3 --part=long ./a.out --walltime
        job-bad-value         #SBATCH --mem=1.5G
        job-bad-value         #SBATCH --mail-type=FINISH
        job-bad-value         #SBATCH --array=1:10
        job-bad-value         #PBS -l nodes=1,ppn=4
        job-bad-value         #SBATCH --time=1h
        job-bad-value         #SBATCH --nodes = 2
        job-bad-value         #SBATCH --job-name=my job
        -                     #SBATCH --job-name=\"my job\" -o %x.out # --mem=1.5G
        job-typographic-dash  #SBATCH –time=10
        job-typographic-dash  qsub —l walltime=10 job.sh
        job-ignored-directive #!/bin/bash ⏎ module load gcc ⏎ #SBATCH -N 2
        job-ignored-directive #!/bin/bash ⏎   #SBATCH -N 2
        job-ignored-directive #!/bin/bash ⏎ # SBATCH -N 2
        -                     #!/bin/bash ⏎ ##SBATCH -N 2 ⏎ ... ⏎ #SBATCH -n 2
        -                     $ cat job.sh ⏎ #!/bin/bash ⏎ #SBATCH -N 2 ⏎ srun x ⏎ $ sbatch job.sh
        -                     cat > job.sh <<END ⏎ #SBATCH -N 2 ⏎ END
        -                     srun: error: --mem=1.5G
        job-unknown-option    #PBS -l walltme=1:00:00
        job-unknown-option    #PBS --time=10
        job-bad-value         #PBS -l select=1:mem=1.5gb
        -                     #PBS -l select=1:ncpus=2:scratch_local=9gb,walltime=<time> -j oe",
    );
}

#[test]
fn pbs_requests_are_checked_too() {
    check(
        Site::of(TORQUE),
        "
        job-unknown-partition #PBS -q paralel
        job-time              #PBS -q gpu ⏎ #PBS -l walltime=25:00:00
        job-limit             #PBS -q parallel -l nodes=2:ppn=2
        job-limit             qsub -q serial -l pmem=5gb job.sh
        job-resources         #PBS -l nodes=1:ppn=4+1:ppn=13
        job-resources         #PBS -l nodes=1:ppn=13
        -                     #PBS -q parallel -l nodes=8:ppn=12,mem=384gb
        -                     #SBATCH -p theirs",
    );
}

#[test]
fn a_warning_points_at_the_option_and_says_what_would_fit() {
    let guide = "# Jobs\n\n1. Ask:\n\n   ```bash\n   #SBATCH -p accel\n   #SBATCH -N 1 --time=2-0\n   ```\n";
    let site = Site::of(SLURM).with("content/jobs.md", guide);
    assert_eq!(site.faults(), ["job-time 7:17"]);
    assert_has(
        site.diagnostics()[0]["message"].as_str().unwrap(),
        "exceeds the documented limits: accel allows 1 day; long allows 7 days",
    );
    site.write("content/jobs.md", guide.replace("bash", "bash nocheck"));
    let site = site.built().with("content/jobs.md", "```\n#SBATCH --of-our-plugin=3\n```\n");
    assert_eq!(site.faults(), ["job-unknown-option 2:9"]);
    site.with(
        "content/cluster.yaml",
        SLURM.replace(
            "scheduler: slurm",
            "scheduler: {type: slurm, plugin_options: [--of-our-plugin]}",
        ),
    )
    .built();
}

/// The browser suite holds the job builder to the same table.
#[test]
fn the_table_of_cases_holds() {
    for row in include_str!("../fixtures/job-cases.tsv").lines().skip(1) {
        let [kind, nodes, cores, memory, gpus, model, hours, fitting] =
            row.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("{row}")
        };
        let (cluster, names) = if kind == "slurm" {
            (SLURM.to_owned(), "short long wide accel vague")
        } else {
            (TORQUE.replace("torque", kind), "serial parallel gpu")
        };
        let in_all = memory.parse::<u32>().unwrap() * nodes.parse::<u32>().unwrap();
        let script = |name: &str| {
            match kind {
            "slurm" => format!("#SBATCH -p {name} -N {nodes} --ntasks-per-node={cores} --mem={memory}G -t {hours}:00:00 --gres=gpu:{model}:{gpus}").replace(":-:", ":"),
            "torque" => format!("#PBS -q {name} -l nodes={nodes}:ppn={cores}:gpus={gpus},mem={in_all}gb,walltime={hours}:00:00"),
            _ => format!("#PBS -q {name} -l select={nodes}:ncpus={cores}:mem={memory}gb:ngpus={gpus},place=scatter,walltime={hours}:00:00"),
        }
        };
        let found = Site::of(&cluster).findings_in_blocks(
            names.split(' ').map(|name| format!("#!/bin/bash\n{}", script(name))),
        );
        let quiet: Vec<&str> = names
            .split(' ')
            .zip(found)
            .filter(|(_, found)| found.is_empty())
            .map(|(name, _)| name)
            .collect();
        assert_eq!(quiet.join(" "), fitting, "{row}");
    }
}

#[test]
fn allow_reaches_includes_translations_and_a_clusters_guides() {
    let fence = "```bash\n--8<-- \"job.sh\"\n#SBATCH --mem=2.5G\n```";
    let site = Site::of("name: X")
        .with("content/site.yaml", "languages: [en, it]")
        .with("includes/job.sh", "#SBATCH --mem=1.5G")
        .with("content/a.it.md", fence)
        .with("content/a.md", fence);
    assert_eq!(site.faults().len(), 3);
    site.write("content/a.md", format!("---\nallow: [job-bad-value]\n---\n{fence}"));
    assert!(site.faults().is_empty());
    let site = site
        .with("content/a.md", fence)
        .with("content/cluster.yaml", "name: X\nallow: [job-bad-value]");
    assert!(site.faults().is_empty());
}
