//! What the diagrams of a node, a cluster and a fabric show.

use std::collections::HashMap;

use serde_json::Value;

use super::{Kind, View, url};
use crate::cluster::Group;
use crate::description::Role;
use crate::diagram::{Card, Lane, Scene};
use crate::fact::{Key, Sheet};
use crate::shown::{Line, Part, joined};

/// A longer lane would be a table drawn badly, so it ends in a card that counts the rest.
const MOST_CARDS: usize = 16;

fn card(
    kind: &'static str,
    title: impl Into<String>,
    href: Option<String>,
    mut lines: Vec<Line>,
) -> Card {
    lines.retain(|line| !line.is_empty());
    Card { kind, title: title.into(), href, lines, cells: 0 }
}

impl View<'_> {
    fn lane(&self, heading: &str, mut cards: Vec<Card>) -> Lane {
        if cards.len() > MOST_CARDS + 1 {
            let rest = cards.split_off(MOST_CARDS).len() as u64;
            cards.push(card("other", self.language.counted("diagram-more", rest), None, vec![]));
        }
        Lane { heading: self.text(heading), cards }
    }

    fn titled(&self, id: &str, name: &str) -> String {
        self.language.with(id, [("name", name.into())])
    }

    fn counted(&self, sheet: &Sheet, key: Key, id: &str) -> Line {
        match sheet.get(key) {
            Some(fact) if fact.value.is_none() => {
                vec![Part::quiet(format!("{}: ", self.label(key))), self.fact(fact)]
            }
            fact => fact.map(|fact| Part::counted(fact, id, self.language)).into_iter().collect(),
        }
    }

    pub(super) fn node_diagram(&self, index: usize) -> Value {
        let (group, hardware) = (&self.cluster.groups[index], self.hardware(index, None));
        let memory =
            [Key::Memory, Key::UsableMemory].map(|key| hardware.labelled(&group.sheet, key));
        let memory =
            memory.into_iter().chain([hardware.labelled(&group.cpu, Key::NumaNodes)]).collect();
        let gpus = group.gpus().iter().flat_map(|gpu| {
            let sheet = &gpu.sheet;
            let rest = || {
                [
                    hardware.named(sheet, Key::GpuMemory),
                    hardware.counted(sheet, Key::GpuCores, "count-cores"),
                ]
            };
            // Drawing each one would show a doubtful count as certain.
            match sheet
                .get(Key::GpuCount)
                .filter(|count| !count.status().is_flagged())
                .and_then(|count| count.amount())
            {
                Some(count @ 1..=8) => {
                    vec![
                        [hardware.named(sheet, Key::GpuModel)].into_iter().chain(rest()).collect();
                        count as usize
                    ]
                }
                _ => vec![[hardware.gpu(sheet)].into_iter().chain(rest()).collect()],
            }
        });
        let gpus = gpus.map(|lines| card("gpu", self.text("diagram-gpu"), None, lines));
        let disks = group.disks().iter().map(|disk| {
            card(
                "storage",
                self.text("label-disks"),
                None,
                vec![hardware.disk(disk), hardware.line(disk, Key::DiskModel)],
            )
        });
        let links = group.links.iter().map(|link| {
            let rate =
                hardware.times(&link.sheet, Key::Ports, hardware.named(&link.sheet, Key::Rate));
            let title = link.fabric.clone().unwrap_or_else(|| self.text("label-network"));
            card("switch", title, None, vec![rate, hardware.line(&link.sheet, Key::Adapter)])
        });
        let lanes = vec![
            self.lane("label-processor", self.sockets(index)),
            self.lane(
                "diagram-memory",
                vec![card("memory", self.text("diagram-ram"), None, memory)],
            ),
            self.lane("label-gpus", gpus.collect()),
            self.lane("label-disks", disks.collect()),
            self.lane("label-network", links.collect()),
        ];
        self.diagram(
            "node.svg".into(),
            Scene { title: self.titled("diagram-node", &group.name), lanes, edges: vec![] }
                .in_bands(),
        )
    }

    fn sockets(&self, index: usize) -> Vec<Card> {
        let (cpu, hardware) = (&self.cluster.groups[index].cpu, self.hardware(index, None));
        let sure = |key: Key| {
            cpu.get(key).filter(|fact| !fact.status().is_flagged()).and_then(|fact| fact.amount())
        };
        let lines = |cores: Key| {
            let details =
                [Key::Threads, Key::Clock, Key::Cache].map(|key| hardware.labelled(cpu, key));
            [hardware.named(cpu, Key::CpuModel), hardware.counted(cpu, cores, "count-cores")]
                .into_iter()
                .chain(details)
                .collect::<Vec<_>>()
        };
        match (sure(Key::Sockets), cpu.amount(Key::CoresPerSocket)) {
            (Some(sockets @ 1..=8), Some(cells)) => {
                let socket = |number: u128| {
                    self.language.with("diagram-socket", [("number", crate::i18n::number(number))])
                };
                (0..sockets)
                    .map(|number| Card {
                        cells,
                        ..card("node", socket(number), None, lines(Key::CoresPerSocket))
                    })
                    .collect()
            }
            _ => {
                let lines = lines(Key::Cores)
                    .into_iter()
                    .chain([hardware.labelled(cpu, Key::Sockets)])
                    .collect();
                vec![Card {
                    cells: cpu.amount(Key::Cores).unwrap_or(0),
                    ..card("node", self.text("label-processor"), None, lines)
                }]
            }
        }
    }

    fn group_card(&self, index: usize, mut lines: Vec<Line>) -> Card {
        let group = &self.cluster.groups[index];
        if let Some(first) = lines.first_mut() {
            *first = joined(
                [self.counted(&group.sheet, Key::NodeCount, "count-nodes"), std::mem::take(first)],
                " · ",
            );
        }
        let kind = if !group.gpus().is_empty() {
            "gpu"
        } else if group.is_compute() {
            "node"
        } else {
            "other"
        };
        card(kind, &group.name, self.href(Kind::Group(index), None), lines)
    }

    fn access_cards(&self) -> Vec<Card> {
        let cluster = self.cluster;
        let login_groups = cluster.groups.iter().filter(|group| group.roles.contains(&Role::Login));
        let login: Vec<Line> = [self.line(cluster.sheet.get(Key::Login))]
            .into_iter()
            .chain(login_groups.map(|group| vec![Part::text(&group.name)]))
            .collect();
        let steps = [
            card("other", self.text("diagram-login"), None, login),
            card("other", self.label(Key::SchedulerType), None, vec![self.scheduler()]),
        ];
        [card("other", self.text("diagram-users"), None, vec![])]
            .into_iter()
            .chain(steps.into_iter().filter(|card| !card.lines.is_empty()))
            .collect()
    }

    pub(super) fn cluster_diagram(&self) -> Value {
        let cluster = self.cluster;
        if cluster.groups.is_empty() {
            return Value::Null;
        }
        let partitions = cluster.partitions.iter().map(|queue| {
            let size = joined(
                [
                    self.counted(&queue.sheet, Key::MemberCount, "count-nodes"),
                    self.line(queue.max_time()),
                ],
                " · ",
            );
            card("partition", &queue.name, self.partition_link(&queue.name).href, vec![size])
        });
        let groups = cluster.groups.iter().enumerate().map(|(index, group)| {
            let hardware = self.hardware(index, None);
            let gpus = group.gpus().iter().map(|gpu| hardware.gpu(&gpu.sheet));
            let cores = if group.count() == Some(1) { "count-cores" } else { "count-cores-each" };
            self.group_card(
                index,
                [hardware.counted(&group.cpu, Key::Cores, cores), self.roles(group)]
                    .into_iter()
                    .chain(gpus)
                    .collect(),
            )
        });
        let fabrics = cluster.fabrics.iter().map(|fabric| {
            let kind = joined(
                [Key::FabricType, Key::Generation].map(|key| self.line(fabric.sheet.get(key))),
                " ",
            );
            card("switch", &fabric.name, self.href(Kind::Network, Some(&fabric.name)), vec![kind])
        });
        let filesystems = cluster.filesystems.iter().enumerate().map(|(index, filesystem)| {
            let kind = joined(
                [Key::FilesystemType, Key::Size].map(|key| self.line(filesystem.sheet.get(key))),
                " · ",
            );
            card("storage", &filesystem.title, self.filesystem_link(index).href, vec![kind])
        });
        let shared = match (cluster.fabrics.is_empty(), cluster.filesystems.is_empty()) {
            (false, false) => "diagram-shared",
            (true, _) => "page-storage",
            (_, true) => "page-network",
        };
        let lanes = vec![
            self.lane("diagram-access", self.access_cards()),
            self.lane(self.by_scheduler("label-partitions", "label-queues"), partitions.collect()),
            self.lane("page-nodes", groups.collect()),
            self.lane(shared, fabrics.chain(filesystems).collect()),
        ];
        let edges = self.cluster_edges(lanes[0].cards.len());
        self.diagram(
            "cluster.svg".into(),
            scene(self.titled("diagram-cluster", &cluster.name), lanes, edges).in_columns(),
        )
    }

    /// Only the ties that the description states.
    fn cluster_edges(&self, steps: usize) -> Vec<Edge> {
        let cluster = self.cluster;
        let gate = (0, steps - 1);
        let mut edges: Vec<Edge> = (1..steps).map(|step| ((0, step - 1), (0, step))).collect();
        for (index, queue) in cluster.partitions.iter().enumerate() {
            edges.push((gate, (1, index)));
            edges.extend(queue.members.iter().map(|(group, _)| ((1, index), (2, *group))));
        }
        for (index, group) in cluster.groups.iter().enumerate() {
            edges.extend(
                (cluster.partitions.is_empty() && group.is_compute()).then_some((gate, (2, index))),
            );
            let fabrics =
                cluster.fabrics.iter().enumerate().filter(|(_, fabric)| is_on(group, &fabric.name));
            edges.extend(fabrics.map(|(fabric, _)| ((2, index), (3, fabric))));
        }
        for (index, filesystem) in cluster.filesystems.iter().enumerate() {
            edges.extend(
                filesystem
                    .groups
                    .iter()
                    .map(|group| ((2, *group), (3, cluster.fabrics.len() + index))),
            );
        }
        edges
    }

    pub(super) fn fabric_diagram(&self, index: usize) -> Value {
        let (cluster, fabric) = (self.cluster, &self.cluster.fabrics[index]);
        let on_switch = |group: usize| {
            fabric
                .switches
                .iter()
                .any(|switch| switch.members.iter().any(|(held, _)| *held == group))
        };
        let attached: Vec<usize> = (0..cluster.groups.len())
            .filter(|group| is_on(&cluster.groups[*group], &fabric.name) || on_switch(*group))
            .collect();
        let groups = attached.iter().map(|group| {
            let hardware = self.hardware(*group, None);
            let links = cluster.groups[*group]
                .links
                .iter()
                .filter(|link| link.fabric.as_ref() == Some(&fabric.name));
            let rates = links.map(|link| {
                hardware.times(&link.sheet, Key::Ports, hardware.named(&link.sheet, Key::Rate))
            });
            self.group_card(*group, vec![joined(rates, ", ")])
        });
        let mut lanes = [groups.collect(), vec![], vec![]];
        let (mut places, mut by_name) = (Vec::new(), HashMap::new());
        for switch in &fabric.switches {
            let is_above = switch.name.is_some()
                && fabric
                    .switches
                    .iter()
                    .flat_map(|other| &other.uplinks)
                    .any(|(to, _)| *to == switch.name);
            let lane = 1 + usize::from(is_above);
            let model = joined(
                [
                    self.line(switch.sheet.get(Key::SwitchCount)),
                    self.line(switch.sheet.get(Key::SwitchModel)),
                ],
                " × ",
            );
            let ports = joined(
                [
                    self.counted(&switch.sheet, Key::SwitchPorts, "count-ports"),
                    self.line(switch.sheet.get(Key::PortRate)),
                ],
                " · ",
            );
            let uplinks = switch.uplinks.iter().map(|(to, sheet)| {
                [
                    vec![Part::quiet(format!("{}: ", self.label(Key::Uplinks)))],
                    self.uplink(to.as_deref(), sheet),
                ]
                .concat()
            });
            let title = switch.name.clone().unwrap_or_else(|| self.text("kind-switch"));
            places.push((lane, lanes[lane].len()));
            by_name.insert(&switch.name, (lane, lanes[lane].len()));
            lanes[lane].push(card(
                "switch",
                title,
                None,
                [model, ports].into_iter().chain(uplinks).collect(),
            ));
        }
        let mut edges: Vec<Edge> = Vec::new();
        for (switch, place) in fabric.switches.iter().zip(places) {
            edges.extend(
                switch.members.iter().filter_map(|(group, _)| {
                    Some(((0, attached.binary_search(group).ok()?), place))
                }),
            );
            edges.extend(
                switch
                    .uplinks
                    .iter()
                    .filter(|(to, _)| to.is_some())
                    .filter_map(|(to, _)| Some((place, *by_name.get(to)?))),
            );
        }
        // Groups on no known switch are tied to the fabric as a whole.
        let loose: Vec<usize> =
            (0..attached.len()).filter(|at| !on_switch(attached[*at])).collect();
        if !loose.is_empty() {
            edges.extend(loose.iter().map(|at| ((0, *at), (1, lanes[1].len()))));
            let facts = [Key::FabricType, Key::Generation, Key::FabricBandwidth]
                .map(|key| self.line(fabric.sheet.get(key)));
            lanes[1].push(card("switch", &fabric.name, None, facts.into()));
        }
        if edges.is_empty() {
            return Value::Null;
        }
        let headings = [
            "page-nodes",
            if fabric.switches.is_empty() { "label-network" } else { "label-switches" },
            "diagram-upper-switches",
        ];
        let lanes = headings
            .into_iter()
            .zip(lanes)
            .map(|(heading, cards)| self.lane(heading, cards))
            .collect();
        let file = format!("fabric-{}-{}.svg", index + 1, url::step(&fabric.name));
        self.diagram(
            file,
            scene(self.titled("diagram-fabric", &fabric.name), lanes, edges).in_columns(),
        )
    }
}

type Edge = ((usize, usize), (usize, usize));

fn is_on(group: &Group, fabric: &str) -> bool {
    group.links.iter().any(|link| link.fabric.as_deref() == Some(fabric))
}

/// Edges to cards that were left out end at the card that counts them.
fn scene(title: String, lanes: Vec<Lane>, edges: Vec<Edge>) -> Scene {
    let kept = |(lane, card): (usize, usize)| (lane, card.min(MOST_CARDS));
    let edges: indexmap::IndexSet<Edge> =
        edges.into_iter().map(|(from, to)| (kept(from), kept(to))).collect();
    Scene { title, lanes, edges: edges.into_iter().collect() }
}
