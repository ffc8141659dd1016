//! Drops what the ticket holds twice: whole, in another wrapper, or as part of a longer copy.

use std::cmp::Reverse;
use std::hash::BuildHasher;
use std::iter::successors;

use foldhash::HashMap;
use foldhash::quality::FixedState;

use super::LocatedGroup;
use super::sites::agree;
use crate::extract::group::EventGroup;
use crate::extract::runs::Run;
use crate::extract::sample::Sample;
use crate::time::SECOND;

/// What a group's first or last record says, as a hash, and in which second.
#[derive(Clone, Copy, Hash)]
struct End {
    said: u64,
    second: Option<i64>,
}

impl End {
    fn both(group: &EventGroup) -> [Self; 2] {
        let wording = |sample: &Sample| FixedState::default().hash_one(sample.wording());
        let first = wording(&group.first);
        let ends = [(true, first, &group.first), (false, group.last.as_ref().map_or(first, wording), group.last())];
        ends.map(|(is_first, wording, sample)| Self {
            said: FixedState::default().hash_one((group.event, &group.values, is_first, wording)),
            second: sample.time.map(|time| time / SECOND),
        })
    }

    fn key(self, second: Option<i64>) -> u64 {
        FixedState::default().hash_one(Self { second, ..self })
    }
}

/// The groups kept so far, by their ends. There may be millions, so those of one key form a chain and not a list.
#[derive(Default)]
struct Kept {
    last_links: HashMap<u64, u32>,
    /// A group's index, and the link before it.
    links: Vec<(u32, Option<u32>)>,
}

impl Kept {
    fn add(&mut self, end: End, index: usize) {
        for second in end.second.map(Some).into_iter().chain([None]) {
            let before = self.last_links.insert(end.key(second), self.links.len() as u32);
            self.links.push((index as u32, before));
        }
    }

    /// Those that say the same within a second. Else a message that every rotation repeats would meet all the others.
    fn near(&self, end: End) -> impl Iterator<Item = usize> {
        let seconds = end.second.into_iter().flat_map(|second| (second - 1..=second + 1).map(Some));
        let lasts = seconds
            .chain(end.second.is_none().then_some(None))
            .map(move |second| self.last_links.get(&end.key(second)));
        let links = lasts.flat_map(|last| successors(last.copied(), |&link| self.links[link as usize].1));
        links.map(|link| self.links[link as usize].0 as usize)
    }
}

/// Keeps the fullest of each set of copies, and of equal ones the latest and best placed.
pub(super) fn drop_copies(groups: &mut Vec<LocatedGroup<'_>>) {
    let mut order: Vec<usize> = (0..groups.len()).collect();
    order.sort_by_key(|&index| {
        let LocatedGroup { group, node, stream, collected, .. } = &groups[index];
        let collected = group.is_snapshot().then_some(*collected);
        (Reverse(collected), Reverse(group.count), group.first.time.is_none(), node.is_none(), stream.path.len(), index)
    });
    let (mut kept, mut is_copy) = (Kept::default(), vec![false; groups.len()]);
    for index in order {
        let ends = End::both(groups[index].group);
        is_copy[index] =
            ends.into_iter().flat_map(|end| kept.near(end)).any(|other| copies(&groups[index], &groups[other]));
        if !is_copy[index] {
            ends.into_iter().for_each(|end| kept.add(end, index));
        }
    }
    let mut is_copy = is_copy.into_iter();
    groups.retain(|_| is_copy.next() == Some(false));
    trim_overlaps(groups);
}

fn copies(copy: &LocatedGroup<'_>, original: &LocatedGroup<'_>) -> bool {
    let (own, other) = (copy.group, original.group);
    // A wrapper's time is a moment later than the program's own, and a syslog cuts it to the second.
    let is_close = |left: i64, right: i64| {
        (left - right).abs() <= SECOND / 2
            || (left / SECOND == right / SECOND && [left, right].iter().any(|time| time % SECOND == 0))
    };
    let same_end = |left: &Sample, right: &Sample| {
        let is_same_time = |(left, right): (i64, i64)| {
            left == right || (is_close(left, right) && copy.stream.is_journal && original.stream.is_journal)
        };
        left.time.zip(right.time).is_some_and(is_same_time) && left.wording() == right.wording()
    };
    let same_start = own.first.time.zip(other.first.time).is_none_or(|(left, right)| is_close(left, right));
    let is_whole_copy = own.digest == other.digest && own.count == other.count && same_start;
    let is_same_cluster = agree(copy.cluster, original.cluster)
        && agree(copy.host, original.host)
        && copy.writer.site.may_be(original.writer.site);
    let elsewhere =
        !is_same_cluster || !agree(copy.node_if_named, original.node_if_named) || !agree(copy.object, original.object);
    // Folders may name one node in two ways, but two nodes do not log the same to the microsecond.
    let is_exact = own.first.time.is_some_and(|time| time % SECOND != 0) && is_same_cluster;
    let shares_an_end = same_end(&own.first, &other.first) || same_end(own.last(), other.last());
    !(copy.shares_stream(original) && own.object == other.object)
        && (own.event, &own.values, own.weight) == (other.event, &other.values, other.weight)
        && if elsewhere { is_exact && is_whole_copy && shares_an_end } else { is_whole_copy || shares_an_end }
}

/// Where a later upload of a log begins in the middle of an earlier one, the earlier keeps only what the later lacks.
fn trim_overlaps(groups: &mut [LocatedGroup<'_>]) {
    let mut by_log: HashMap<_, Vec<usize>> = HashMap::default();
    for (index, located) in
        groups.iter().enumerate().filter(|(_, located)| located.group.log.is_some() && !located.runs.is_empty())
    {
        let (group, layout) = (located.group, &located.stream.layout);
        if located.writer.node.is_some() || layout.pod.is_some() {
            let log = (located.writer.node, located.writer.cluster, located.component, &layout.pod, &layout.container);
            by_log.entry((group.event, &group.values, log)).or_default().push(index);
        }
    }
    for mut indices in by_log.into_values() {
        indices.sort_by_key(|&index| groups[index].runs[0].from);
        for pair in indices.windows(2) {
            let (earlier, later) = (&groups[pair[0]], &groups[pair[1]]);
            let (start, end) = (later.runs[0].from, earlier.runs[earlier.runs.len() - 1].to);
            let goes_further = later.runs.last().is_some_and(|last| last.to > end);
            if earlier.collected != later.collected && earlier.runs[0].from < start && start <= end && goes_further {
                let kept = earlier.runs.iter().filter_map(|run| run.clipped(i64::MIN, start - 1));
                groups[pair[0]].runs = kept.collect::<Vec<Run>>().into();
            }
        }
    }
}
