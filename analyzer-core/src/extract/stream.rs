//! What is kept of one file, or of one section of a file that gathers several.

use std::collections::BTreeMap;

use super::group::EventGroup;
use super::layout::Layout;
use super::object::{Message, Object, in_one_line};
use super::rates::Rates;
use super::sample::ObjectQuote;
use crate::Level;
use crate::catalog::Catalog;
use crate::catalog::components::Component;
use crate::parse::logs::{Grammar, Record};
use crate::parse::objects::{Fact, time_of};
use crate::time::{Micros, has_year};

const MOST_WARNINGS: usize = 5000;
/// Where a running cluster writes the time of day.
const HEARTBEATS: [&str; 2] = ["status.conditions.lastHeartbeatTime", "spec.renewTime"];

#[derive(Default)]
pub(crate) struct Stream {
    pub path: String,
    /// Tells the sections of one file apart.
    pub section: usize,
    pub layout: Layout,
    pub is_journal: bool,
    pub last_line: u64,
    pub logs: Vec<Log>,
    pub groups: Vec<EventGroup>,
    pub objects: Vec<Object>,
    /// The latest warning event about each object, by kind, namespace and name.
    pub warnings: BTreeMap<(String, Option<String>, String), Warning>,
    /// Its first time that has a year.
    pub first_dated: Option<Micros>,
    /// The latest time in its objects. They were collected then or later.
    pub newest_state: Option<Micros>,
    /// The latest time in its objects that is renewed every few minutes. They were collected soon after.
    pub heartbeat: Option<Micros>,
}

/// A Kubernetes event of the type Warning.
#[derive(Clone, Debug)]
pub(crate) struct Warning {
    pub reason: String,
    pub message: Message,
    pub last: Option<Micros>,
    pub quote: ObjectQuote,
}

/// What one program on one host wrote in a stream.
#[derive(Debug, Default)]
pub(crate) struct Log {
    pub component: Option<Component>,
    /// The host that its journal or syslog lines name.
    pub host: Option<String>,
    pub times: Times,
    pub rates: Rates,
    /// Whether any of its times stands in a header that we know. Other lines may just start with a date.
    pub has_headers: bool,
}

impl Log {
    #[inline]
    pub(super) fn cover(&mut self, time: Micros, record: &Record<'_>) {
        self.times.cover(time);
        self.has_headers |= record.grammar != Grammar::Plain || !record.host.is_empty();
        if record.level >= Some(Level::Warning) {
            self.rates.add(time, if record.level == Some(Level::Warning) { [1, 0] } else { [0, 1] });
        }
    }

    pub fn assign_years(&mut self, place: impl Fn(Micros) -> Micros) {
        self.times.assign_years(&place);
        let rates = std::mem::take(&mut self.rates);
        self.rates.absorb(&rates, place);
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Times {
    /// The earliest and latest time with a year; once years are assigned, of all.
    pub span: Option<(Micros, Micros)>,
    /// The first and last time without a year. They go by position, since December may come before January.
    pub yearless: Option<(Micros, Micros)>,
}

pub(crate) fn union(left: Option<(Micros, Micros)>, right: Option<(Micros, Micros)>) -> Option<(Micros, Micros)> {
    left.into_iter().chain(right).reduce(|left, right| (left.0.min(right.0), left.1.max(right.1)))
}

impl Times {
    #[inline]
    pub fn cover(&mut self, time: Micros) {
        if has_year(time) {
            self.span = union(self.span, Some((time, time)));
        } else {
            self.yearless = Some((self.yearless.map_or(time, |(first, _)| first), time));
        }
    }

    pub fn absorb(&mut self, other: Self) {
        *self = Self { span: union(self.span, other.span), yearless: union(self.yearless, other.yearless) };
    }

    pub fn assign_years(&mut self, place: impl Fn(Micros) -> Micros) {
        let placed = self.yearless.take().map(|(first, last)| (place(first), place(last)));
        self.span = union(self.span, placed.map(|(first, last)| (first.min(last), first.max(last))));
    }
}

impl Stream {
    pub fn tells_anything(&self) -> bool {
        let tells = |log: &Log| log.component.is_some() || log.times.span.or(log.times.yearless).is_some();
        !(self.groups.is_empty() && self.objects.is_empty() && self.warnings.is_empty()) || self.logs.iter().any(tells)
    }

    /// The times that its logs cover.
    pub fn span(&self) -> Option<(Micros, Micros)> {
        self.logs.iter().fold(None, |span, log| union(span, log.times.span))
    }

    pub fn end(&self) -> Option<Micros> {
        self.span().map(|(_, to)| to)
    }

    pub(super) fn note_times(&mut self, fact: &Fact) {
        // A pod's deletion time is a deadline, and may lie ahead.
        let is_deadline = fact.tree.is_some() && fact.kind() == "Pod" && fact.get("deleting") == Some("true");
        self.newest_state = self.newest_state.max(fact.since.filter(|_| !is_deadline)).max(fact.until);
        let heartbeats = fact.tree.iter().flat_map(|tree| HEARTBEATS.map(|path| tree.text_at(path)));
        self.heartbeat = self.heartbeat.max(heartbeats.flatten().filter_map(time_of).max());
    }

    pub(super) fn note_warning(&mut self, event: &Fact) {
        let Some(name) = event.get("name").filter(|_| self.warnings.len() < MOST_WARNINGS) else { return };
        let key = (event.kind().to_owned(), event.get("namespace").map(str::to_owned), name.to_ascii_lowercase());
        if self.warnings.get(&key).is_none_or(|known| known.last <= event.until) {
            let [reason, message] = ["reason", "message"].map(|key| event.get(key).unwrap_or_default());
            let (reason, message) = (in_one_line(reason), Message::new(message));
            self.warnings.insert(key, Warning { reason, message, last: event.until, quote: ObjectQuote::of(event) });
        }
    }

    /// Takes an unnamed log for that of the component whose events are most of what it holds.
    pub(super) fn guess_component(&mut self, catalog: &Catalog) {
        // A journal names its programs, and a pod that we do not know only passes on others' errors.
        if self.is_journal || self.layout.pod.is_some() {
            return;
        }
        let mut votes: BTreeMap<Component, u64> = BTreeMap::new();
        for group in self.groups.iter().filter(|group| group.log.is_some_and(|log| self.logs[log].component.is_none()))
        {
            if let Some(component) = catalog.events[group.event].from {
                *votes.entry(component).or_default() += group.count;
            }
        }
        let in_all: u64 = votes.values().sum();
        let guess = votes.into_iter().find(|(_, count)| count * 4 > in_all * 3).map(|(component, _)| component);
        self.logs.iter_mut().for_each(|log| log.component = log.component.or(guess));
    }

    /// A ticket may have hundreds of thousands of streams.
    pub(super) fn shrink(&mut self) {
        let mut by_event = BTreeMap::new();
        for group in &mut self.groups {
            let dictionary = by_event.entry(group.event).or_insert_with(|| group.first.as_dictionary());
            group.shrink(dictionary);
        }
        self.groups.shrink_to_fit();
        self.logs.shrink_to_fit();
        self.objects.shrink_to_fit();
    }
}
