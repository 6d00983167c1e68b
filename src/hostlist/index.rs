//! Finds who owns each host of a set, in time that follows the ranges asked for.

use std::collections::{BTreeMap, HashMap};

use super::set::{HostSet, Pattern};

/// For each pattern: first number to last number and owner.
#[derive(Debug, Default)]
pub struct HostIndex(HashMap<Pattern, BTreeMap<u64, (u64, usize)>>);

impl HostIndex {
    /// Gives `owner` the hosts that are free, and returns those that others have.
    pub fn claim(&mut self, hosts: &HostSet, owner: usize) -> Vec<(usize, HostSet)> {
        let taken = self.owners(hosts);
        let free = hosts.without(&HostSet::union(taken.iter().map(|(_, hosts)| hosts)));
        for (pattern, (first, last)) in free.runs() {
            self.0.entry(pattern.clone()).or_default().insert(first, (last, owner));
        }
        taken
    }

    /// The hosts that have an owner, by owner.
    pub fn owners(&self, hosts: &HostSet) -> Vec<(usize, HostSet)> {
        let mut found: BTreeMap<usize, Vec<_>> = BTreeMap::new();
        for (pattern, (first, last)) in hosts.runs() {
            let Some(runs) = self.0.get(pattern) else { continue };
            let touching = runs.range(..=last).rev().take_while(|(_, (end, _))| *end >= first);
            for (start, (end, owner)) in touching {
                let run = (first.max(*start), last.min(*end));
                found.entry(*owner).or_default().push((pattern.clone(), run));
            }
        }
        found.into_iter().map(|(owner, runs)| (owner, runs.into_iter().collect())).collect()
    }
}
