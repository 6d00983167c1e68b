//! Partitions and QoS.

use indexmap::IndexMap;
use serde_json::{Value, json};

use super::table::{Cell, Table};
use super::{SheetView, View, url};
use crate::cluster::{Group, Queue};
use crate::fact::{Fact, Key, Scope, Sheet};
use crate::shown::{Line, Part, joined, sentence};

impl View<'_> {
    pub(super) fn partitions(&self) -> Value {
        let cluster = self.cluster;
        let qos = cluster.qos.iter().map(|qos| {
            let mut sheet = self.sheet(&qos.sheet, &[]);
            sheet.add(
                self.text("label-partitions"),
                joined(qos.partitions.iter().map(|name| vec![self.partition_link(name)]), ", "),
            );
            self.queue(qos, format!("qos-{}", url::step(&qos.name)), sheet)
        });
        let partitions = cluster
            .partitions
            .iter()
            .map(|queue| self.queue(queue, url::step(&queue.name), self.partition_sheet(queue)));
        json!({
            "table": self.partition_table(),
            "partitions": partitions.collect::<Value>(),
            "qos": qos.collect::<Value>(),
            "project_limits": self.sheet(&cluster.project_limits, &[]),
            "legend": self.legend(),
        })
    }

    fn queue(&self, queue: &Queue, id: String, sheet: SheetView) -> Value {
        let of_users = Sheet { facts: queue.limits.facts.clone(), ..Sheet::default() };
        json!({
            "id": id,
            "name": queue.name,
            "sheet": sheet,
            "job_limits": self.sheet(&queue.limits, Scope::UserLimit.keys()),
            "user_limits": self.sheet(&of_users, Scope::JobLimit.keys()),
        })
    }

    fn partition_sheet(&self, queue: &Queue) -> SheetView {
        let mut sheet = self.sheet(&queue.sheet, &[Key::MemberGroups]);
        let mut groups = self.members(&queue.members);
        // The links stand for the fact, so they carry its flag.
        if let Some(fact) = queue.sheet.get(Key::MemberGroups) {
            groups.push(Part { text: String::new(), ..self.fact(fact) });
        }
        sheet.add(self.label(Key::MemberGroups), groups);
        let memory =
            queue.totals.get(Key::TotalUsableMemory).or(queue.totals.get(Key::TotalMemory));
        for total in [queue.totals.get(Key::TotalCores), memory, queue.totals.get(Key::TotalGpus)]
            .into_iter()
            .flatten()
        {
            sheet.add(
                self.language.with("label-in-all", [("what", self.label(total.key).into())]),
                vec![self.fact(total)],
            );
        }
        let qos = self.cluster.qos.iter().filter(|qos| qos.partitions.contains(&queue.name));
        let qos = qos.map(|qos| {
            vec![Part::link(&qos.name, self.partition_link(&format!("qos-{}", qos.name)).href)]
        });
        sheet.add(self.text("label-qos"), joined(qos, ", "));
        sheet
    }

    /// Answers "where does my job fit?".
    pub(super) fn partition_table(&self) -> Value {
        let columns = [
            self.text(self.by_scheduler("label-partition", "label-queue")),
            self.label(Key::MemberCount),
            self.label(Key::MaxTime),
            self.text("label-cores-per-node"),
            self.text("label-memory-per-node"),
            self.text("label-gpus-per-node"),
            self.text("label-job-limits"),
            self.label(Key::Access),
        ];
        let rows = self.cluster.partitions.iter().map(|queue| {
            let default = queue.sheet.get(Key::Default).filter(|fact| fact.is_set());
            let default = default.map(|fact| Part {
                text: self.text("default-queue"),
                quiet: true,
                ..self.fact(fact)
            });
            let limits = Sheet { facts: queue.limits.facts.clone(), ..Sheet::default() };
            vec![
                vec![vec![self.partition_link(&queue.name)], default.into_iter().collect()],
                vec![self.line(queue.sheet.get(Key::MemberCount))],
                vec![self.line(queue.max_time())],
                self.largest(queue, |group| group.cpu.get(Key::Cores)),
                self.largest(queue, Group::job_memory),
                self.gpus_of(queue),
                self.sheet(&limits, Scope::UserLimit.keys()).into_lines(),
                vec![self.line(queue.sheet.get(Key::Access))],
            ]
        });
        let caption = self.text(self.by_scheduler("label-partitions", "label-queues"));
        Table::new("partitions", caption, columns).with_rows(rows).finish()
    }

    /// The most that one of its nodes has, and a flag if some nodes' figure is unknown.
    fn largest(&self, queue: &Queue, of: impl Fn(&Group) -> Option<&Fact>) -> Cell {
        let facts = queue.members.iter().filter_map(|(group, nodes)| {
            Some(of(&self.cluster.groups[*group])?.narrowed_to(nodes))
        });
        let (known, unknown): (Vec<Fact>, Vec<Fact>) = facts.partition(|fact| fact.value.is_some());
        let most = known.iter().filter_map(Fact::amount).max();
        let mut largest =
            self.line(Fact::merged(known.iter().filter(|fact| fact.amount() == most)).as_ref());
        if known.iter().any(|fact| fact.amount() != most) {
            largest = sentence(self.language, "up-to", [("value", largest)]);
        }
        vec![largest, self.line(Fact::merged(&unknown).as_ref())]
    }

    fn gpus_of(&self, queue: &Queue) -> Cell {
        let mut kinds: IndexMap<_, [Vec<Fact>; 2]> = IndexMap::new();
        for (group, nodes) in &queue.members {
            for gpu in self.cluster.groups[*group].gpus() {
                let kind = kinds
                    .entry((gpu.sheet.amount(Key::GpuCount), gpu.sheet.text(Key::GpuModel)))
                    .or_default();
                for (facts, key) in kind.iter_mut().zip([Key::GpuCount, Key::GpuModel]) {
                    facts.extend(gpu.sheet.get(key).map(|fact| fact.narrowed_to(nodes)));
                }
            }
        }
        let line = |facts: &[Vec<Fact>; 2]| -> Line {
            joined(facts.iter().map(|facts| self.line(Fact::merged(facts).as_ref())), " × ")
        };
        kinds.values().map(line).collect()
    }
}
