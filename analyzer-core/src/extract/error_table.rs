//! The templates of all streams, merged as each is read. The result does not depend on their order.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::hash::BuildHasher;

use foldhash::quality::FixedState;

use super::stream::Stream;
use super::templates::{Named, Tally, Templates};
use crate::catalog::Catalog;
use crate::time::Micros;
use crate::{Level, names};

const MOST_KEPT: usize = 8000;
const MOST_ENDS: usize = 6;
/// A template with this many records in one stream is kept apart from the rare ones, which cannot crowd it out.
const FREQUENT: u64 = 5;

/// Ordered by hash, so that a full table keeps the same templates whatever the order of the streams.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Key {
    hash: u64,
    pub source: String,
    pub template: String,
    /// Keeps apart what may be of different clusters, until the model can tell.
    partition: Named,
}

/// Where a template's records end in one log.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct End {
    pub time: Reverse<Option<Micros>>,
    pub path: String,
    pub section: usize,
    pub line: Reverse<u64>,
    pub log: Option<usize>,
}

pub(crate) struct Entry {
    /// Boxed, as a table moves its entries about.
    pub tally: Box<Tally>,
    /// The latest few, latest first. The sample is at the first.
    pub ends: Vec<End>,
}

impl Entry {
    pub fn new(stream: &Stream, tally: Tally) -> Self {
        let (time, line) = (Reverse(tally.sample.time), Reverse(tally.sample.line));
        Self {
            ends: vec![End { time, path: stream.path.clone(), section: stream.section, line, log: tally.log }],
            tally: Box::new(tally),
        }
    }

    pub fn absorb(&mut self, other: Self) {
        self.tally.absorb(&other.tally);
        if other.ends[0] < self.ends[0] {
            self.tally.sample = other.tally.sample;
        }
        self.ends.extend(other.ends);
        self.ends.sort_unstable();
        self.ends.truncate(MOST_ENDS);
    }
}

#[derive(Default)]
pub(crate) struct ErrorTable {
    frequent: BTreeMap<Key, Entry>,
    rare: BTreeMap<Key, Entry>,
    digests: BTreeSet<u64>,
}

impl Key {
    pub fn new(stream: &Stream, tally: &Tally, catalog: &Catalog) -> Self {
        let (layout, log) = (&stream.layout, tally.log.map(|log| &stream.logs[log]));
        let source = match log.map(|log| log.component) {
            None => "events",
            Some(None) if tally.unit.is_empty() => layout.program(),
            Some(None) => &tally.unit,
            Some(component) => catalog.components.label(component),
        };
        let node = log.and_then(|log| log.host.as_deref()).or(layout.pod_node.as_deref()).or(layout.node_name());
        let cluster = layout.cluster.as_deref().or(node.and_then(names::cluster_of_machine));
        let named = tally.subjects.keys().next().filter(|_| tally.level == Level::Info);
        let partition = named.cloned().unwrap_or([cluster.map(str::to_owned), None]);
        let hash = FixedState::default().hash_one((source, &tally.template, &partition));
        Self { hash, source: source.to_owned(), template: tally.template.clone(), partition }
    }
}

impl ErrorTable {
    pub fn add(&mut self, stream: &Stream, templates: Templates, catalog: &Catalog) {
        let identity = (templates.digest, stream.layout.program(), stream.layout.node_name());
        let is_copy = templates.digest != 0 && !self.digests.insert(FixedState::default().hash_one(identity));
        for mut tally in templates.into_tallies() {
            let table = if tally.count >= FREQUENT { &mut self.frequent } else { &mut self.rare };
            let key = Key::new(stream, &tally, catalog);
            if table.len() == MOST_KEPT && table.last_key_value().is_some_and(|(last, _)| *last < key) {
                continue;
            }
            if is_copy {
                (tally.count, tally.bursts) = (0, 0);
                tally.subjects.values_mut().for_each(|count| *count = 0);
            }
            merge(table, key, Entry::new(stream, tally));
            if table.len() > MOST_KEPT {
                table.pop_last();
            }
        }
    }

    /// The source and template of each.
    pub fn shapes(&self) -> BTreeSet<(String, String)> {
        self.frequent.keys().chain(self.rare.keys()).map(|key| (key.source.clone(), key.template.clone())).collect()
    }

    pub fn remove(&mut self, shapes: &BTreeSet<(String, String)>) {
        for table in [&mut self.frequent, &mut self.rare] {
            table.retain(|key, _| !shapes.contains(&(key.source.clone(), key.template.clone())));
        }
    }

    pub fn into_entries(mut self) -> BTreeMap<Key, Entry> {
        self.rare.into_iter().for_each(|(key, entry)| merge(&mut self.frequent, key, entry));
        self.frequent
    }
}

pub(crate) fn merge<K: Ord>(table: &mut BTreeMap<K, Entry>, key: K, new: Entry) {
    match table.get_mut(&key) {
        Some(known) => known.absorb(new),
        None => drop(table.insert(key, new)),
    }
}
