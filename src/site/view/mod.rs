//! Page models: what the templates are given. `docs/theme.md` lists their variables.

mod builder;
mod diagrams;
mod getting_started;
mod hardware;
mod inspector;
mod network;
mod nodes;
mod offers;
mod overview;
mod proof;
mod queues;
mod quoted;
mod racks;
mod services;
mod storage;
mod table;
mod verification;
mod wiring;

use std::cell::RefCell;

use crate::site::model::{Model, fields, model};

use super::layout::Edition;
use super::pages::Kind;
use super::search::HostEntry;
use super::url;
use crate::cluster::{Cluster, Members};
use crate::diagram::Svg;
use crate::fact::{Fact, Key, Prose, Sheet};
use crate::hostlist::HostSet;
use crate::i18n::Language;
use crate::shown::{Line, Part, joined};

/// One cluster, as seen from one page in one language.
pub struct View<'a> {
    edition: &'a Edition<'a>,
    language: &'a Language,
    index: usize,
    cluster: &'a Cluster,
    /// The page's folder in the output.
    folder: &'a str,
    /// The standalone files of the diagrams drawn so far.
    diagrams: RefCell<Vec<(String, Svg)>>,
}

#[derive(Clone, Default)]
struct SheetView {
    description: Option<Part>,
    rows: Vec<Row>,
}

#[derive(Clone)]
struct Row {
    label: Part,
    line: Line,
    proofs: Vec<Model>,
}

fields!(SheetView: description, rows);
fields!(Row: label, line, proofs);

impl SheetView {
    fn add(&mut self, label: String, line: Line) {
        if !line.is_empty() {
            self.rows.push(Row { label: Part::text(label), line, proofs: vec![] });
        }
    }

    /// Each row as "label: value", for a table's cell.
    fn into_lines(self) -> Vec<Line> {
        let rows = self.rows.into_iter().map(|row| {
            [vec![Part { quiet: true, ..row.label }, Part::quiet(": ")], row.line].concat()
        });
        rows.chain(self.description.map(|description| vec![Part { quiet: true, ..description }]))
            .collect()
    }
}

impl<'a> View<'a> {
    pub fn new(edition: &'a Edition<'a>, index: usize, folder: &'a str) -> Self {
        let cluster = &edition.site.clusters[index];
        Self {
            edition,
            language: edition.language,
            index,
            cluster,
            folder,
            diagrams: RefCell::default(),
        }
    }

    pub fn page(&self, kind: Kind) -> Model {
        match kind {
            Kind::Overview => self.overview(),
            Kind::GettingStarted => self.getting_started(),
            Kind::Nodes => self.nodes(),
            Kind::Group(group) => self.group(group),
            Kind::Partitions => self.partitions(),
            Kind::Storage => self.storage(),
            Kind::Network => self.network(),
            Kind::Racks => self.racks(),
            Kind::Rack(rack) => self.rack(rack),
            Kind::Services => self.services(),
            Kind::Verification => self.verification(),
            Kind::Guide | Kind::Section => Model::none(),
        }
    }

    pub fn into_diagrams(self) -> Vec<(String, Svg)> {
        self.diagrams.into_inner()
    }

    fn text(&self, id: &str) -> String {
        self.language.text(id)
    }

    /// Picks between a message about partitions and its twin about queues.
    fn by_scheduler(&self, partitions: &'static str, queues: &'static str) -> &'static str {
        if self.cluster.has_queues() { queues } else { partitions }
    }

    fn label(&self, key: Key) -> String {
        self.text(&key.label_id())
    }

    fn href(&self, kind: Kind, fragment: Option<&str>) -> Option<String> {
        let page = *self.edition.site.generated.get(&(self.index, kind))?;
        let target = super::Target::Page { page, fragment: fragment.map(url::step) };
        Some(self.edition.site.address(self.folder, &self.language.tag, &target))
    }

    fn fact(&self, fact: &Fact) -> Part {
        Part::fact(fact, self.language)
    }

    fn line(&self, fact: Option<&Fact>) -> Line {
        fact.map(|fact| self.fact(fact)).into_iter().collect()
    }

    fn prose(&self, prose: Option<&Prose>) -> Option<Part> {
        prose.map(|prose| Part::prose(prose, self.language))
    }

    /// Every fact of a sheet, but for those that the page shows in another way.
    fn sheet(&self, sheet: &Sheet, except: &[Key]) -> SheetView {
        let facts = sheet.facts.iter().filter(|fact| !except.contains(&fact.key));
        let facts = facts.map(|fact| Row {
            label: Part::text(self.label(fact.key)),
            line: vec![self.fact(fact)],
            proofs: self.proofs(fact),
        });
        let specs = sheet.specs.iter().map(|(label, fact)| Row {
            label: Part::prose(label, self.language),
            line: vec![self.fact(fact)],
            proofs: self.proofs(fact),
        });
        SheetView {
            description: self.prose(sheet.description.as_ref()),
            rows: facts.chain(specs).collect(),
        }
    }

    fn group_link(&self, group: usize) -> Part {
        Part::link(&self.cluster.groups[group].name, self.href(Kind::Group(group), None))
    }

    fn partition_link(&self, name: &str) -> Part {
        Part::link(name, self.href(Kind::Partitions, Some(name)))
    }

    /// Links to the groups, naming the hosts where they are only some of a group.
    fn members(&self, members: &Members) -> Line {
        let member = |(group, nodes): &(usize, crate::fact::Nodes)| {
            let is_part = !nodes.hosts.is_empty() && *nodes != self.cluster.groups[*group].nodes;
            let hosts = is_part.then(|| Part::quiet(format!(" ({})", nodes.hosts.abridged())));
            [self.group_link(*group)].into_iter().chain(hosts).collect()
        };
        joined(members.iter().map(member), ", ")
    }

    fn diagram(&self, file: String, svg: Svg) -> Model {
        let shown = model!({"svg": svg.inline(), "file": url::encoded(&file)});
        self.diagrams.borrow_mut().push((file, svg));
        shown
    }
}

/// The clusters in the folders directly under a page.
fn clusters_below<'a>(edition: &'a Edition<'a>, page: usize, folder: &'a str) -> Vec<View<'a>> {
    let below = edition.site.nav.below[page].iter().map(|child| &edition.site.pages[*child]);
    let clusters = below.filter(|page| page.kind == Kind::Overview).filter_map(|page| page.cluster);
    clusters.map(|cluster| View::new(edition, cluster, folder)).collect()
}

/// A guide's or a folder's variables: the clusters and the other pages under it.
pub fn contents(edition: &Edition<'_>, page: usize, folder: &str) -> Model {
    let (site, views) = (edition.site, clusters_below(edition, page, folder));
    let others =
        site.nav.below[page].iter().filter(|child| site.pages[**child].kind != Kind::Overview);
    let children = others.map(|child| {
        let description =
            edition.guide(&site.pages[*child]).and_then(|guide| guide.front.description.as_ref());
        let description = description.map(|prose| Part::prose(prose, edition.language));
        model!({"link": edition.link(folder, *child), "description": description})
    });
    model!({
        "clusters": views.iter().map(View::card).collect::<Model>(),
        "children": children.collect::<Model>(),
        "partitions": offers::table(&views),
    })
}

/// What a search for a host's name finds: its group, its rack and its partitions.
pub fn host_entries(edition: &Edition<'_>) -> Vec<HostEntry> {
    let mut entries = Vec::new();
    for (index, cluster) in edition.site.clusters.iter().enumerate() {
        let view = View::new(edition, index, &edition.prefix);
        let mut add = |hosts: HostSet, title: &str, noun: &str, href: Option<String>| {
            let trail = format!("{} › {}", cluster.name, view.text(noun));
            entries.extend(href.filter(|_| !hosts.is_empty()).map(|address| HostEntry {
                hosts,
                address,
                title: title.into(),
                trail,
            }));
        };
        for (number, group) in cluster.groups.iter().enumerate() {
            add(
                group.nodes.hosts.clone(),
                &group.name,
                "label-group",
                view.href(Kind::Group(number), None),
            );
        }
        for (number, rack) in cluster.racks.iter().enumerate() {
            let hosts = rack.items.iter().flat_map(|item| {
                item.members.iter().map(|(_, nodes)| &nodes.hosts).chain([&item.hosts.set])
            });
            let named: Vec<HostSet> = rack
                .items
                .iter()
                .filter_map(|item| Some(HostSet::of_name(&url::step(item.name.as_ref()?))))
                .collect();
            let hosts = hosts.chain(&named);
            // The script adds the host's name, which is its device's fragment.
            add(
                HostSet::union(hosts),
                &rack.name,
                "label-rack",
                view.href(Kind::Rack(number), None).map(|href| href + "#"),
            );
        }
        for queue in cluster.partitions.iter().filter(|queue| queue.has_all_its_members()) {
            let hosts = HostSet::union(queue.members.iter().map(|(_, nodes)| &nodes.hosts));
            add(
                hosts,
                &queue.name,
                view.by_scheduler("label-partition", "label-queue"),
                view.partition_link(&queue.name).href,
            );
        }
    }
    entries
}
