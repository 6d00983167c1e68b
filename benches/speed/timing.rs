//! Times cold runs of several programs in turn, so that a slow moment falls on all of them.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Instant;

use wait4::Wait4;

use crate::Outcome;
use crate::workloads::run;

const ROUNDS: usize = 5;

pub struct Job {
    pub name: String,
    pub command: Command,
    /// Its output and caches, from its folder. None is there when a run starts.
    pub leaves: &'static [&'static str],
}

/// The median time, and the highest peak of memory.
#[derive(Clone, Copy)]
pub struct Cost {
    pub seconds: f64,
    pub mebibytes: f64,
}

impl Job {
    /// What earlier runs left is moved aside, since a filesystem is slow for a while after deleting.
    fn once(&mut self, round: usize) -> Outcome<Cost> {
        let folder = self.command.get_current_dir().map(PathBuf::from).unwrap_or_default();
        for left in self.leaves.iter().map(|name| folder.join(name)).filter(|left| left.exists()) {
            let aside = tempfile::Builder::new()
                .prefix(&format!(".round-{round}-"))
                .tempdir_in(folder.join(".."))?;
            fs::rename(left, aside.keep().join("left"))?;
        }
        run(&mut Command::new("sync"))?;
        let start = Instant::now();
        let used = self.command.stdout(Stdio::null()).stderr(Stdio::null()).spawn()?.wait4()?;
        if !used.status.success() {
            return Err(format!("{:?} failed", self.command).into());
        }
        let mebibytes = used.rusage.maxrss as f64 / f64::from(1 << 20);
        Ok(Cost { seconds: start.elapsed().as_secs_f64(), mebibytes })
    }
}

pub fn compare<const N: usize>(mut jobs: [Job; N]) -> Outcome<[Cost; N]> {
    let mut runs = [const { Vec::new() }; N];
    for round in 0..ROUNDS {
        for (job, runs) in jobs.iter_mut().zip(&mut runs) {
            runs.push(job.once(round)?);
        }
    }
    Ok(std::array::from_fn(|index| {
        let runs: &mut Vec<Cost> = &mut runs[index];
        runs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
        let mebibytes = runs.iter().map(|run| run.mebibytes).fold(0.0, f64::max);
        let [least, seconds, most] = [0, ROUNDS / 2, ROUNDS - 1].map(|at| runs[at].seconds);
        let name = &jobs[index].name;
        println!("{name:<34}{seconds:7.3} s ({least:.3} to {most:.3}){mebibytes:6.0} MiB");
        Cost { seconds, mebibytes }
    }))
}
