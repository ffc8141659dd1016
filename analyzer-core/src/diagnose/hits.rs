//! A group of events as evidence for one step, and an index that finds its partners among another step's.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::state::Status;
use crate::extract::group::Nature;
use crate::extract::runs::{Run, merge};
use crate::extract::sample::Sample;
use crate::model::sites::agree;
use crate::model::topology::ClusterId;
use crate::model::{LocatedGroup, Model, Value};
use crate::time::Micros;

/// Something that a finding needs and the input does not prove.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Assumption {
    /// Its only evidence is somebody's prose.
    Hearsay,
    /// This stream, which names no cluster, is about this one.
    AboutCluster(usize, ClusterId),
    /// Its cause, this signature, is on the same cluster.
    OneCluster(usize),
    /// The ticket's NSX or vCenter serves its cluster.
    Serves,
    /// This signature lies between it and its cause, in logs that are missing.
    Through(usize),
    NoTime,
    NoDuration,
    NoZone,
}

/// A group, and those of its times that meet a step.
#[derive(Clone)]
pub(crate) struct Hit<'m> {
    pub located: &'m LocatedGroup<'m>,
    /// Mostly all of the group's, which are then not copied.
    pub runs: Cow<'m, [Run]>,
    pub assumed: Vec<Assumption>,
    /// Whether it still fails, once it is known to be failing evidence.
    pub status: Status,
}

impl<'m> Hit<'m> {
    pub fn new(located: &'m LocatedGroup<'m>, assumed: Option<Assumption>) -> Self {
        Self {
            located,
            runs: Cow::Borrowed(&located.runs),
            assumed: Vec::from_iter(assumed),
            status: Status::default(),
        }
    }

    pub fn with_runs(&self, runs: Vec<Run>) -> Self {
        let runs = if runs == *self.located.runs { Cow::Borrowed(&*self.located.runs) } else { runs.into() };
        Self { runs, assumed: self.assumed.clone(), ..*self }
    }

    pub fn is_snapshot(&self) -> bool {
        self.located.group.is_snapshot()
    }

    pub fn first(&self) -> Option<Micros> {
        match self.located.group.nature {
            Nature::Snapshot { since, .. } => since,
            _ => self.runs.first().map(|run| run.from),
        }
    }

    /// The time of its last record; none for a snapshot.
    pub fn last(&self) -> Option<Micros> {
        self.runs.last().map(|run| run.to)
    }

    /// The last time for which it shows the failure.
    pub fn until(&self, model: &Model<'_>) -> Option<Micros> {
        if self.is_snapshot() { model.now(self.located.stream_index).max(self.first()) } else { self.last() }
    }

    /// How many records it stands for.
    pub fn count(&self) -> u64 {
        let (group, sum) = (self.located.group, |runs: &[Run]| runs.iter().map(|run| run.count).sum::<u64>());
        if sum(&self.runs) == sum(group.runs.all()) { group.count } else { sum(&self.runs) }
    }

    /// The samples from its own times, earliest first.
    pub fn samples(&self) -> impl DoubleEndedIterator<Item = &'m Sample> {
        let span = self.runs.first().zip(self.runs.last()).map(|(first, last)| first.from..=last.to);
        let is_own =
            move |sample: &&Sample| span.clone().zip(sample.time).is_none_or(|(span, time)| span.contains(&time));
        self.located.group.samples().filter(is_own)
    }
}

/// The hits of one step that have the same values and the same clock.
#[derive(Default)]
pub(crate) struct Bucket<'h, 'm> {
    /// In order, and apart.
    pub runs: Vec<Run>,
    pub timed: Vec<&'h Hit<'m>>,
    pub untimed: Vec<&'h Hit<'m>>,
    /// By stream, the last line of its records.
    pub last_lines: BTreeMap<usize, u64>,
}

/// A bucket's values, and the log whose local time it is in; none where that is known to be UTC.
type Key<'m> = (Vec<Option<Value<'m>>>, Option<&'m str>);

/// Finds the hits whose `same` fields agree with a group's, without comparing every pair.
pub(crate) struct Partners<'h, 'm> {
    model: &'m Model<'m>,
    same: &'h [String],
    by_first_field: BTreeMap<Option<Value<'m>>, BTreeMap<Key<'m>, Bucket<'h, 'm>>>,
}

pub(crate) fn clock_of<'m>(located: &LocatedGroup<'m>) -> Option<&'m str> {
    (!located.group.zoned).then_some(&located.stream.layout.family)
}

impl<'h, 'm> Partners<'h, 'm> {
    pub fn new(model: &'m Model<'m>, same: &'h [String], hits: impl IntoIterator<Item = &'h Hit<'m>>) -> Self {
        let mut by_first_field = BTreeMap::<_, BTreeMap<Key<'m>, Bucket<'h, 'm>>>::new();
        for hit in hits {
            let values: Vec<_> = same.iter().map(|field| model.value(hit.located, field)).collect();
            let buckets = by_first_field.entry(values.first().copied().flatten()).or_default();
            let bucket = buckets.entry((values, clock_of(hit.located))).or_default();
            bucket.runs.extend(hit.runs.iter());
            if hit.runs.is_empty() { &mut bucket.untimed } else { &mut bucket.timed }.push(hit);
            if !hit.is_snapshot() {
                let line = bucket.last_lines.entry(hit.located.stream_index).or_default();
                *line = hit.located.group.last().line.max(*line);
            }
        }
        by_first_field.values_mut().flat_map(BTreeMap::values_mut).for_each(|bucket| merge(&mut bucket.runs, 0));
        Self { model, same, by_first_field }
    }

    /// Each bucket with its clock. Unknown values agree with any.
    pub fn of(&self, own: &'m LocatedGroup<'m>) -> Vec<(Option<&'m str>, &Bucket<'h, 'm>)> {
        let values: Vec<_> = self.same.iter().map(|field| self.model.value(own, field)).collect();
        let buckets: Vec<_> = match values.first().copied().flatten() {
            Some(first) => [Some(first), None].iter().filter_map(|key| self.by_first_field.get(key)).collect(),
            None => self.by_first_field.values().collect(),
        };
        let agrees = |other: &[Option<Value<'m>>]| values.iter().zip(other).all(|(own, other)| agree(*own, *other));
        buckets
            .into_iter()
            .flatten()
            .filter(|((other, _), _)| agrees(other))
            .map(|((_, clock), bucket)| (*clock, bucket))
            .collect()
    }

    /// All buckets, whatever their values.
    pub fn all(&self) -> impl Iterator<Item = &Bucket<'h, 'm>> {
        self.by_first_field.values().flat_map(BTreeMap::values)
    }
}

impl Bucket<'_, '_> {
    /// The first time at or after `time` that it has a record for.
    pub fn next_from(&self, time: Micros) -> Option<Micros> {
        self.runs.get(self.runs.partition_point(|run| run.to < time)).map(|run| run.from.max(time))
    }
}
