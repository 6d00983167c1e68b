//! What a guide's short codes refer to.

use indexmap::IndexMap;

use super::Site;
use crate::cluster::Cluster;
use crate::diagnostic::{Code, Diagnostic, Report};
use crate::fact::Fact;
use crate::guide::{ShortCode, Verb};

pub const TABLES: [&str; 4] = ["nodes", "partitions", "storage", "queues"];

impl Site {
    /// Made for a cluster only once a guide quotes it.
    pub(super) fn quotable_facts(&self, cluster: usize) -> &IndexMap<String, Fact> {
        self.quotable[cluster].get_or_init(|| self.clusters[cluster].facts_by_path())
    }

    pub(super) fn check_short_codes(&self, report: &mut Report) {
        for page in &self.pages {
            let codes = page.versions.iter().flat_map(|guide| self.guides[*guide].short_codes());
            for code in codes.filter(|code| code.verb != Verb::Message) {
                self.check_short_code(code, page.cluster).unwrap_or_else(|found| report.add(found));
            }
        }
    }

    fn check_short_code(&self, code: &ShortCode, index: Option<usize>) -> Result<(), Diagnostic> {
        let (typed, place) = (code.argument.as_str(), code.span.narrowed_to(&code.argument));
        let Some((index, cluster)): Option<(usize, &Cluster)> =
            index.map(|index| (index, &self.clusters[index]))
        else {
            let found = Code::Misquote
                .at(&code.span, "this guide belongs to no cluster, so it has nothing to quote");
            return Err(found.hint(
                "name the description's folder in the front matter, as in `cluster: borea`; to \
                 show the braces, put them in backticks",
            ));
        };
        let (noun, known): (&str, Vec<&str>) = match code.verb {
            _ if code.in_code && !matches!(code.verb, Verb::Fact | Verb::JobScript) => {
                return Err(Code::Misquote
                    .at(&code.span, "a table or a drawing cannot stand inside code")
                    .hint("move it out of the fence"));
            }
            Verb::Fact if self.quotable_facts(index).contains_key(typed) => return Ok(()),
            Verb::Fact => ("fact", self.quotable_facts(index).keys().map(String::as_str).collect()),
            Verb::Table => ("table", TABLES.into()),
            Verb::Rack => ("rack", cluster.racks.iter().map(|rack| rack.name.as_str()).collect()),
            Verb::Node => {
                ("node group", cluster.groups.iter().map(|group| group.name.as_str()).collect())
            }
            _ if cluster.scheduler_type().is_none() => {
                return Err(Code::Misquote
                    .at(
                        &code.span,
                        format!("{} names no scheduler, so it has no job scripts", cluster.name),
                    )
                    .hint("add `scheduler: {type: slurm}` to its description"));
            }
            _ => {
                ("partition", cluster.partitions.iter().map(|queue| queue.name.as_str()).collect())
            }
        };
        if known.contains(&typed) {
            return Ok(());
        }
        let shared = |name: &&str| {
            name.bytes().zip(typed.bytes()).take_while(|(own, other)| own == other).count()
        };
        let closest = known.iter().map(shared).max();
        let some: Vec<&str> = known
            .iter()
            .filter(|name| code.verb != Verb::Fact || Some(shared(name)) == closest)
            .take(8)
            .copied()
            .collect();
        let hint = if some.is_empty() {
            format!("describe that {noun}")
        } else {
            format!("it has `{}`", some.join("`, `"))
        };
        Err(Code::Misquote
            .at(&place, format!("{} has no {noun} `{typed}`", cluster.name))
            .suggest(typed, known, hint))
    }
}
