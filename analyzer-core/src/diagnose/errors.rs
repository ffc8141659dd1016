//! Ranks the warnings and errors that no finding accounts for, as an engineer would read them.
//!
//! What lasts to the end comes first, and of that what concerns something in trouble or began with it. A count says
//! little by itself: a restart logs a thousand errors in a second, and a real fault one every quarter of an hour.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::evaluation::Evaluation;
use super::state::{rhythm, watched_until};
use super::{Diagnosis, ReportFilter};
use crate::catalog::kinds::Class;
use crate::extract::error_table::{End, Entry, ErrorTable, Key, merge};
use crate::extract::fields::Subjects;
use crate::extract::group::Weight;
use crate::extract::template;
use crate::extract::templates::Tally;
use crate::model::Model;
use crate::model::topology::{ClusterId, Hints};
use crate::parse::logs::Record;
use crate::time::{HOUR, MINUTE, Micros, SECOND};
use crate::{Level, threads};

pub(crate) const MOST_REPORTED: usize = 100;
/// Only so many have their samples searched for names.
const MOST_WEIGHED: usize = 500;
/// No error is over after a shorter silence.
const SHORTEST_SILENCE: Micros = 4 * MINUTE;
/// An error that was logged this shortly before its log ends is going on.
const GOING_ON: Micros = 150 * SECOND;
const WITH_TROUBLE: Micros = 15 * MINUTE;
/// An error about so many clusters, most of them well, is their controllers' habit.
const CHATTER_CLUSTERS: usize = 3;
/// With no more than these, every error is read anyway, and none is folded into another.
const FEW: usize = 12;
/// Kinds that a retry mends, or that follow from any restart.
const PASSING_KINDS: [&str; 5] = ["conflict", "dropped", "not-found", "refused", "timeout"];

pub(crate) struct RankedError<'m> {
    pub source: String,
    pub entry: Entry,
    pub span: Option<(Micros, Micros)>,
    /// The sample's.
    pub time: Option<Micros>,
    /// Whether it stopped long before its program's logs end.
    pub is_over: bool,
    pub is_chatter: bool,
    pub kind: Option<&'m str>,
    pub peer: Option<&'m str>,
    pub clusters: BTreeSet<ClusterId>,
    /// How many other shapes of the same burst or root it stands for.
    pub alike: u64,
    stream: Option<usize>,
    score: i32,
}

pub(crate) struct Errors<'m> {
    /// The most telling first.
    pub ranked: Vec<RankedError<'m>>,
    /// What controllers repeat at info level, to the end of their logs.
    pub waits: Vec<RankedError<'m>>,
}

struct Ranker<'r, 'm> {
    model: &'m Model<'m>,
    /// The clusters in trouble.
    troubled: &'r BTreeSet<ClusterId>,
    /// When each failure that stands began, in order.
    onsets: Vec<Micros>,
}

pub(crate) fn rank<'m>(
    model: &'m Model<'m>,
    table: ErrorTable,
    diagnosis: &Diagnosis<'m>,
    filter: &ReportFilter,
) -> Errors<'m> {
    let mut entries = table.into_entries();
    add_unaccounted(model, &diagnosis.evaluations, &mut entries);
    let standing = || diagnosis.evaluations.iter().filter(|evaluation| evaluation.stands());
    let troubled = standing()
        .filter_map(Evaluation::cluster)
        .chain(diagnosis.clusters.iter().map(|state| state.cluster))
        .collect();
    let mut onsets: Vec<Micros> = standing().filter_map(|evaluation| evaluation.first_seen).collect();
    onsets.sort_unstable();
    let ranker = Ranker { model, troubled: &troubled, onsets };

    let (mut errors, mut waits) = (BTreeMap::new(), Vec::new());
    for (key, mut entry) in entries {
        let Some(stream) = model.stream_at(&entry.ends[0].path, entry.ends[0].section) else {
            merge(&mut errors, (key.source, key.template), entry);
            continue;
        };
        entry.tally.times.assign_years(|time| model.clock.place(stream, time));
        if filter.cluster.is_some() && ranker.is_of_other_clusters(&entry, stream, filter) {
            continue;
        }
        if entry.tally.level == Level::Info {
            waits.push(ranker.judge(key.source, entry));
        } else {
            merge(&mut errors, (key.source, key.template), entry);
        }
    }
    waits.retain(|wait| !wait.is_over && wait.entry.tally.count > 1);
    waits.sort_by_key(|wait| Reverse(wait.entry.tally.count));
    let errors = errors.into_iter().map(|((source, _), entry)| (source, entry)).collect();
    let mut ranked = threads::map(model.jobs, errors, &|(source, entry)| ranker.judge(source, entry));
    ranked.retain(|error| filter.keeps_span(error.span.map(|(from, _)| from), error.span.map(|(_, to)| to)));
    if ranked.len() > FEW {
        ranked.retain(|error| !is_from_a_document(error));
    }
    sort(&mut ranked);
    let unwell = unwell_names(model);
    for error in ranked.iter_mut().take(MOST_WEIGHED).filter(|_| !unwell.is_empty()) {
        let message = error.entry.tally.sample.message();
        let mut words = message.split(|c: char| !c.is_ascii_alphanumeric() && !"-.".contains(c));
        error.score += if words.any(|word| unwell.contains(word)) { 5 } else { 0 };
    }
    sort(&mut ranked);
    if ranked.len() > FEW {
        ranked = folded(ranked);
        // One program's third error tells less than another's first.
        let mut told: BTreeMap<String, i32> = BTreeMap::new();
        for error in &mut ranked {
            let before = told.entry(error.source.clone()).or_default();
            (error.score, *before) = (error.score - 3 * (*before).min(3), *before + 1);
        }
        sort(&mut ranked);
    }
    ranked.truncate(MOST_REPORTED);
    Errors { ranked, waits }
}

fn sort(errors: &mut [RankedError<'_>]) {
    let weight = |error: &RankedError<'_>| (error.is_over, Reverse(error.score), Reverse(error.entry.tally.count));
    // Among equals in a short log, the last error is the one that the program gave up on.
    errors.sort_by(|left, right| {
        weight(left).cmp(&weight(right)).then_with(|| left.entry.ends[0].cmp(&right.entry.ends[0]))
    });
}

/// A schema's descriptions and a test's names speak of errors without being any.
fn is_from_a_document(error: &RankedError<'_>) -> bool {
    let path = &error.entry.ends[0].path;
    error.entry.tally.is_guessed
        && error.span.is_none()
        && [".json", ".yaml", ".yml"].iter().any(|end| path.ends_with(end))
}

/// The names of the objects that are not well, where they cannot be a plain word. Every log names its own node.
fn unwell_names<'m>(model: &Model<'m>) -> BTreeSet<&'m str> {
    let objects = model.objects.present().map(|(_, listed)| listed.object);
    let unwell = objects.filter(|object| {
        object.is_unwell() && !object.has_ended && object.class.is_none_or(|class| class == Class::Pod)
    });
    let is_telling = |name: &&str| name.len() >= 8 && name.contains(['-', '.']) && !model.topology.knows_node(name);
    unwell.map(|object| object.name.as_str()).filter(is_telling).collect()
}

/// Warnings and errors that match an event, but that no finding came of, are unexplained too.
fn add_unaccounted(model: &Model<'_>, evaluations: &[Evaluation<'_>], entries: &mut BTreeMap<Key, Entry>) {
    let sure = evaluations.iter().filter(|evaluation| evaluation.is_sure());
    let accounted =
        sure.flat_map(|evaluation| &evaluation.outcomes).flat_map(|outcome| &outcome.hits).map(|hit| hit.located);
    // One line may be two events.
    let mut lines: BTreeSet<_> = accounted.map(|located| (located.stream_index, located.group.last().line)).collect();
    let mut cache = template::Cache::default();
    for located in &model.groups {
        let group = located.group;
        let is_error = group.level >= Some(Level::Warning) && group.weight != Weight::Hearsay;
        if !is_error
            || !lines.insert((located.stream_index, group.last().line))
            || group.last().matches_any(&model.catalog.noise)
        {
            continue;
        }
        let (message, subjects): (_, Subjects) =
            (group.last().message(), std::array::from_fn(|field| group.values[field].clone()));
        let record = Record { level: group.level, ..Record::parse(message.as_bytes(), None) };
        let mut tally = Tally::new(&record, &subjects, group.log, group.last().clone(), &mut cache);
        tally.add_subject(&subjects, group.count);
        located.runs.iter().flat_map(|run| [run.from, run.to]).for_each(|time| tally.times.cover(time));
        let minutes: BTreeSet<Micros> =
            located.runs.iter().flat_map(|run| [run.from / MINUTE, run.to / MINUTE]).collect();
        (tally.count, tally.bursts, tally.longest_pause) =
            (group.count, minutes.len().max(1) as u64, rhythm(&located.runs));
        merge(entries, Key::new(located.stream, &tally, model.catalog), Entry::new(located.stream, tally));
    }
}

impl<'m> Ranker<'_, 'm> {
    /// The clusters that its records name; or, where they name none, that its program speaks for.
    fn clusters(&self, entry: &Entry, stream: usize) -> BTreeSet<ClusterId> {
        let (model, log) = (self.model, entry.ends[0].log);
        let hints = Hints { supervisor: model.writer(stream, log).site.supervisor, cluster: None };
        let named = entry.tally.subjects.keys().filter_map(|[cluster, machine]| {
            model.topology.id_of(&model.topology.cluster_named(cluster.as_deref(), machine.as_deref(), hints)?)
        });
        let writers = entry.ends.iter().filter(|_| entry.tally.subjects.is_empty());
        let writers = writers.filter_map(|end| model.writer(model.stream_at(&end.path, end.section)?, end.log).cluster);
        named.chain(writers.filter(|&cluster| model.topology[cluster].guest().is_some())).collect()
    }

    fn is_of_other_clusters(&self, entry: &Entry, stream: usize, filter: &ReportFilter) -> bool {
        let clusters = self.clusters(entry, stream);
        !clusters.is_empty()
            && !clusters.iter().any(|&cluster| filter.keeps_cluster(Some(&self.model.topology[cluster])))
    }

    /// For how long the error has been silent in one log while that went on, and how long before the collection.
    fn silence(&self, end: &End) -> Option<(Micros, Micros)> {
        let stream = self.model.stream_at(&end.path, end.section)?;
        let last = self.model.clock.place(stream, end.time.0?);
        let watched = watched_until(self.model, stream, end.log).unwrap_or(last);
        Some((watched - last, self.model.now(stream).map_or(0, |now| now - last)))
    }

    fn judge(&self, source: String, entry: Entry) -> RankedError<'m> {
        let (model, tally, end) = (self.model, &entry.tally, &entry.ends[0]);
        let (stream, span) = (model.stream_at(&end.path, end.section), tally.times.span);
        let length = span.map_or(0, |(from, to)| to - from);
        let usual_pause = if tally.bursts >= 4 { length / (tally.bursts - 1) as Micros } else { 0 };
        let longest_silence = SHORTEST_SILENCE.max(5 * tally.longest_pause.max(usual_pause) / 2);
        let silences: Vec<_> = entry.ends.iter().map(|end| self.silence(end)).collect();
        let is_over = silences.iter().all(|silence| silence.is_some_and(|(silence, _)| silence > longest_silence));
        let is_recent =
            silences.iter().any(|silence| silence.is_none_or(|(_, age)| age <= longest_silence.max(WITH_TROUBLE)));

        let clusters = stream.map(|stream| self.clusters(&entry, stream)).unwrap_or_default();
        let in_trouble = clusters.iter().filter(|cluster| self.troubled.contains(cluster)).count();
        let is_chatter =
            clusters.len() >= CHATTER_CLUSTERS && 2 * in_trouble < clusters.len() && !self.troubled.is_empty();
        let pod = stream.and_then(|stream| model.writing_pod(stream, end.log));
        let is_of_trouble =
            (in_trouble > 0 && !is_chatter) || pod.is_some_and(|pod| pod.gone.is_none() && pod.object.is_unwell());
        let is_onset = |from: Micros| {
            self.onsets
                .get(self.onsets.partition_point(|onset| *onset < from - WITH_TROUBLE))
                .is_some_and(|onset| *onset <= from + WITH_TROUBLE)
        };
        let logs_from = stream.and_then(|stream| model.lifespan(stream, end.log).logs_from);
        let is_new = span.zip(logs_from).is_some_and(|((from, _), start)| from - start > WITH_TROUBLE);
        let began_with_trouble = span.is_some_and(|(from, _)| is_onset(from)) && (is_new || logs_from.is_none());

        let kind = tally.sample.class(&model.catalog.errors);
        // A retry comes back after its pause. What comes in bursts is going on only while one does.
        let is_retried = tally.count <= 4 * tally.bursts;
        let due = GOING_ON.max(if is_retried { tally.longest_pause * 5 / 4 } else { 0 });
        let goes_on = is_recent && silences.iter().any(|silence| silence.is_none_or(|(silence, _)| silence <= due));
        let lasts = goes_on && tally.bursts >= 3 && length >= MINUTE;
        let points = [
            (lasts, 8),
            (lasts && tally.longest_pause <= GOING_ON, 4),
            (goes_on, 2),
            (is_recent, 2),
            (is_of_trouble, 10),
            (began_with_trouble, 3),
            (lasts && is_new && tally.level >= Level::Error, 4),
            (length >= HOUR && lasts, 1),
            (tally.level >= Level::Error, 4),
            (tally.level == Level::Fatal, 1),
            (tally.is_guessed, -1),
            (kind.is_some(), 1),
            (kind.is_some_and(|kind| !PASSING_KINDS.contains(&kind)), 2),
            (is_chatter, -14),
        ];
        let size = (tally.bursts.max(1).ilog2().min(4) + tally.count.max(1).ilog10()) as i32;
        let score = size + points.iter().filter(|(holds, _)| *holds).map(|(_, points)| points).sum::<i32>();
        let time = stream.zip(tally.sample.time).map(|(stream, time)| model.clock.place(stream, time));
        let peer = tally.sample.class(&model.catalog.peers);
        RankedError { source, span, time, is_over, is_chatter, kind, peer, clusters, alike: 0, stream, score, entry }
    }
}

/// The end of a template, which is its root error, where that is long enough to tell it by.
fn root(template: &str) -> Option<&str> {
    let mut starts = template
        .rmatch_indices(": ")
        .chain(template.rmatch_indices(" ... "))
        .map(|(at, mark)| &template[at + mark.len()..]);
    starts
        .find(|root| root.bytes().filter(u8::is_ascii_alphabetic).count() >= 20)
        .map(|root| root.trim_end_matches(['"', '.']))
}

/// Lets the best of each burst, and of each program's errors with one root, stand for the others.
fn folded(ranked: Vec<RankedError<'_>>) -> Vec<RankedError<'_>> {
    let mut kept: Vec<RankedError<'_>> = Vec::new();
    let (mut by_root, mut by_burst, mut by_twin) = (BTreeMap::new(), BTreeMap::new(), BTreeMap::new());
    for error in ranked {
        let tally = &error.entry.tally;
        let root = root(&tally.template)
            .map(|root| (error.source.clone(), root.to_owned(), error.is_over, error.is_chatter, error.peer));
        // Different faults may be logged in one minute, so only errors of one kind are one burst.
        let is_one_burst =
            |(from, to): &(Micros, Micros)| to - from <= MINUTE && (error.is_over || error.kind.is_some());
        let burst = error
            .span
            .filter(is_one_burst)
            .map(|(from, _)| (error.stream, from / MINUTE, error.kind.filter(|_| !error.is_over)));
        // What is logged in one file from the same second to the same second is one fault, told in several lines.
        let twin = error
            .span
            .zip(error.time)
            .filter(|_| tally.count >= 5)
            .map(|((from, _), last)| (error.stream, from / SECOND, last / SECOND));
        let known = twin.and_then(|twin| by_twin.get(&twin)).copied();
        let known = known.or(root
            .as_ref()
            .and_then(|root| by_root.get(root))
            .or(burst.and_then(|burst| by_burst.get(&burst)))
            .copied());
        if let Some(index) = known {
            let best: &mut RankedError<'_> = &mut kept[index];
            best.alike += 1;
            continue;
        }
        by_root.extend(root.map(|root| (root, kept.len())));
        by_burst.extend(burst.map(|burst| (burst, kept.len())));
        by_twin.extend(twin.map(|twin| (twin, kept.len())));
        kept.push(error);
    }
    kept
}
