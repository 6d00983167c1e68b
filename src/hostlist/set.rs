//! A set of host names, stored as ranges.

use std::collections::BTreeMap;
use std::sync::Arc;

/// The most digits that always fit a `u64`.
pub(super) const MAX_DIGITS: usize = 18;

/// What the names of a range share. A name is split at its last run of digits, whose length
/// counts: `n9` and `n09` are different hosts. A name without digits has width 0.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pattern {
    pub prefix: String,
    pub suffix: String,
    pub width: usize,
}

/// First and last number, both included.
pub type Run = (u64, u64);

impl Pattern {
    pub(super) fn split(name: &str) -> (Self, u64) {
        let end = name.rfind(|c: char| c.is_ascii_digit()).map_or(name.len(), |at| at + 1);
        let start = name[..end].trim_end_matches(|c: char| c.is_ascii_digit()).len();
        let start = start.max(end.saturating_sub(MAX_DIGITS));
        let pattern =
            Self { prefix: name[..start].into(), suffix: name[end..].into(), width: end - start };
        (pattern, name[start..end].parse().unwrap_or(0))
    }

    pub fn name(&self, number: u64) -> String {
        match self.width {
            0 => self.prefix.clone(),
            width => format!("{}{number:0width$}{}", self.prefix, self.suffix),
        }
    }
}

/// Runs are sorted and never touch, so equal sets are equal values. Most facts are about a whole
/// group, so copies share their ranges, and operations skip the work when given the same set twice.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct HostSet(Arc<BTreeMap<Pattern, Vec<Run>>>);

impl FromIterator<(Pattern, Run)> for HostSet {
    fn from_iter<I: IntoIterator<Item = (Pattern, Run)>>(runs: I) -> Self {
        let mut map: BTreeMap<Pattern, Vec<Run>> = BTreeMap::new();
        for (pattern, run) in runs {
            map.entry(pattern).or_default().push(run);
        }
        for runs in map.values_mut() {
            runs.sort_unstable();
            runs.dedup_by(|next, kept| {
                let touches = next.0 <= kept.1 + 1;
                if touches {
                    kept.1 = kept.1.max(next.1);
                }
                touches
            });
        }
        Self(Arc::new(map))
    }
}

impl HostSet {
    pub fn of_name(name: &str) -> Self {
        Self::of_names([name])
    }

    pub fn of_names<'a>(names: impl IntoIterator<Item = &'a str>) -> Self {
        names
            .into_iter()
            .map(Pattern::split)
            .map(|(pattern, number)| (pattern, (number, number)))
            .collect()
    }

    pub fn union<'a>(sets: impl IntoIterator<Item = &'a HostSet>) -> Self {
        let mut sets: Vec<&HostSet> = sets.into_iter().filter(|set| !set.is_empty()).collect();
        sets.dedup_by(|a, b| a.is_copy_of(b));
        match sets[..] {
            [only] => only.clone(),
            _ => sets
                .into_iter()
                .flat_map(Self::runs)
                .map(|(pattern, run)| (pattern.clone(), run))
                .collect(),
        }
    }

    fn is_copy_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    pub fn runs(&self) -> impl Iterator<Item = (&Pattern, Run)> {
        self.0.iter().flat_map(|(pattern, runs)| runs.iter().map(move |run| (pattern, *run)))
    }

    pub fn names(&self) -> impl Iterator<Item = String> {
        self.runs().flat_map(|(pattern, (first, last))| (first..=last).map(|n| pattern.name(n)))
    }

    pub fn count(&self) -> u64 {
        self.runs().map(|(_, (first, last))| last - first + 1).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn contains(&self, name: &str) -> bool {
        let (pattern, number) = Pattern::split(name);
        self.touching(&pattern, (number, number)).next().is_some()
    }

    /// The parts of `run` that this set holds.
    fn touching(&self, pattern: &Pattern, run: Run) -> impl Iterator<Item = Run> {
        let runs = self.0.get(pattern).map_or(&[][..], Vec::as_slice);
        runs[runs.partition_point(|held| held.1 < run.0)..]
            .iter()
            .take_while(move |held| held.0 <= run.1)
            .map(move |held| (held.0.max(run.0), held.1.min(run.1)))
    }

    pub fn intersection(&self, other: &Self) -> Self {
        if self.is_copy_of(other) {
            return self.clone();
        }
        let (few, many) = if self.0.len() <= other.0.len() { (self, other) } else { (other, self) };
        few.runs()
            .flat_map(|(pattern, run)| {
                many.touching(pattern, run).map(|part| (pattern.clone(), part))
            })
            .collect()
    }

    pub fn without(&self, other: &Self) -> Self {
        if self.is_copy_of(other) {
            return Self::default();
        } else if other.is_empty() {
            return self.clone();
        }
        let mut left = Vec::new();
        for (pattern, run) in self.runs() {
            let mut next = run.0;
            for (first, last) in other.touching(pattern, run) {
                if first > next {
                    left.push((pattern.clone(), (next, first - 1)));
                }
                next = last + 1;
            }
            if next <= run.1 {
                left.push((pattern.clone(), (next, run.1)));
            }
        }
        left.into_iter().collect()
    }
}
