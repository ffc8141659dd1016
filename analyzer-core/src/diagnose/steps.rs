//! Decides whether a step is seen: its events, narrowed by subject, fields, order and counts.

use std::collections::{BTreeMap, BTreeSet};

use super::hits::{Assumption, Hit, Partners, clock_of};
use super::measures::Measures;
use crate::catalog::signature::{Order, Relation, Step};
use crate::extract::group::Nature;
use crate::extract::runs::Run;
use crate::model::Model;
use crate::time::{MINUTE, Micros, ZONE_SLACK};

/// A prober may report a failure for a moment after it has ended.
const STRAGGLERS: Micros = MINUTE;

/// What narrowed a step's evidence down to nothing.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Narrowed {
    Tests,
    Relation(Relation),
    Bursts,
    /// It speaks against the failure, but not against all of this step's evidence.
    Unanswered(usize),
}

#[derive(Clone, Default)]
pub(crate) struct Outcome<'m> {
    pub hits: Vec<Hit<'m>>,
    /// Where it had evidence at first: how many records, and what they were lost to.
    pub lost: Option<(u64, Narrowed)>,
}

impl<'m> Outcome<'m> {
    fn narrow(&mut self, why: Narrowed, narrowed: impl FnOnce(Vec<Hit<'m>>) -> Vec<Hit<'m>>) {
        let records: u64 = self.hits.iter().map(Hit::count).sum();
        self.hits = narrowed(std::mem::take(&mut self.hits));
        if self.hits.is_empty() && records > 0 {
            self.lost = Some((records, why));
        }
    }
}

/// The step's relation, unless the step that it relates to is unseen.
pub(super) fn relation_of(step: &Step, earlier: &[Outcome<'_>]) -> Option<Relation> {
    step.relation.filter(|relation| !earlier[relation.step].hits.is_empty())
}

pub(super) fn evaluate<'m>(
    model: &'m Model<'m>,
    step: &Step,
    hits: Vec<Hit<'m>>,
    earlier: &[Outcome<'m>],
) -> Outcome<'m> {
    let mut outcome = Outcome { hits, lost: None };
    let mut measures = Measures::new(model);
    let passes =
        |hit: &Hit<'m>| step.tests.iter().all(|test| test.passes(measures.text(hit.located, &test.key).as_deref()));
    outcome.narrow(Narrowed::Tests, |hits| hits.into_iter().filter(passes).collect());
    let relation = relation_of(step, earlier).filter(|_| !outcome.hits.is_empty());
    if let Some(relation) = relation {
        let partners = Partners::new(model, &step.same, &earlier[relation.step].hits);
        let fitting = |hit: Hit<'m>| related(relation, step.speaks_against, hit, &partners);
        outcome.narrow(Narrowed::Relation(relation), |hits| hits.into_iter().filter_map(fitting).collect());
    }
    if step.at_least > 1 || step.over > 0 || !step.distinct.is_empty() {
        outcome.narrow(Narrowed::Bursts, |hits| in_bursts(model, step, hits));
    }
    if let Some(relation) = relation.filter(|_| step.speaks_against && !outcome.hits.is_empty())
        && !answers_all(model, step, relation, &outcome.hits, &earlier[relation.step].hits)
    {
        outcome.narrow(Narrowed::Unanswered(relation.step), |_| Vec::new());
    }
    outcome
}

/// One node's success says nothing of another's failure, nor an early success of a later failure. So a step speaks
/// against a failure only if it answers each piece of it, and the end of each.
fn answers_all<'m>(
    model: &'m Model<'m>,
    step: &Step,
    relation: Relation,
    answers: &[Hit<'m>],
    failures: &[Hit<'m>],
) -> bool {
    let order = match relation.order {
        Order::After => Order::Before,
        Order::Near if !step.same.is_empty() => Order::Near,
        Order::Near | Order::Before => return true,
    };
    let answers = Partners::new(model, &step.same, answers);
    failures.iter().all(|failure| {
        let from = failure.last().filter(|_| order == Order::Before).map_or(Micros::MIN, |last| last - STRAGGLERS);
        let end = failure.with_runs(failure.runs.iter().filter_map(|run| run.clipped(from, Micros::MAX)).collect());
        related(Relation { order, ..relation }, true, end, &answers).is_some()
    })
}

fn related<'m>(
    relation: Relation,
    speaks_against: bool,
    mut hit: Hit<'m>,
    partners: &Partners<'_, 'm>,
) -> Option<Hit<'m>> {
    let (buckets, own_clock) = (partners.of(hit.located), clock_of(hit.located));
    let within = relation.within.unwrap_or(Micros::MAX / 4);
    let (ahead, behind) = match relation.order {
        Order::After => (within, 0),
        Order::Before => (0, within),
        Order::Near => (within, within),
    };
    let fitting = |slack: Micros| -> Vec<Run> {
        let fits = |run: &&Run| {
            buckets.iter().any(|(clock, bucket)| {
                let slack = if *clock == own_clock { 0 } else { slack };
                bucket.next_from(run.from - ahead - slack).is_some_and(|next| next - behind - slack <= run.to)
            })
        };
        hit.runs.iter().filter(fits).copied().collect()
    };
    let exact = fitting(0);
    if !exact.is_empty() {
        return Some(hit.with_runs(exact));
    }
    let is_timed = !hit.runs.is_empty();
    let untimed = buckets
        .iter()
        .flat_map(|(_, bucket)| bucket.untimed.iter().chain(if is_timed { &[][..] } else { &bucket.timed }));
    let mut fits = untimed.filter_map(|partner| fits_without_times(relation, &hit, partner)).peekable();
    match fits.peek().is_some().then(|| fits.any(|is_proven| is_proven)) {
        Some(true) => {}
        // An order that is only assumed does not clear a failure.
        Some(false) if speaks_against && relation.order != Order::Near => return None,
        Some(false) => hit.assumed.push(Assumption::NoTime),
        // An order cannot be had from clocks that may be hours apart; nearness can be allowed for.
        None if relation.order == Order::Near => {
            hit.runs = Some(fitting(ZONE_SLACK)).filter(|runs| !runs.is_empty())?.into();
            hit.assumed.push(Assumption::NoZone);
        }
        None => return None,
    }
    Some(hit)
}

/// None where the two do not fit; otherwise whether the input proves that they do.
fn fits_without_times(relation: Relation, hit: &Hit<'_>, partner: &Hit<'_>) -> Option<bool> {
    let (earlier, later) = if relation.order == Order::Before { (hit, partner) } else { (partner, hit) };
    let (first, second) = (earlier.located.group, later.located.group);
    // A table from an earlier upload says nothing about a later record's time.
    let is_outdated = |state: &Hit<'_>, log: &Hit<'_>| {
        let collected = state.located.collected.at.filter(|_| state.is_snapshot());
        collected.zip(log.first()).is_some_and(|(collected, first)| collected + relation.within.unwrap_or(0) < first)
    };
    if is_outdated(later, earlier) || (relation.order == Order::Near && is_outdated(earlier, later)) {
        return None;
    }
    if relation.order == Order::Near {
        // A state that began long after the last record says nothing about that record's time.
        let began_later = |state: &Hit<'_>, log: &Hit<'_>| {
            state
                .first()
                .zip(log.last())
                .zip(relation.within)
                .is_some_and(|((since, last), within)| since > last + within)
        };
        let is_proven = first.is_snapshot() || second.is_snapshot() || hit.located.shares_stream(partner.located);
        return (!began_later(earlier, later) && !began_later(later, earlier)).then_some(is_proven);
    }
    match (first.is_snapshot(), second.is_snapshot()) {
        (false, true) => relation.within.is_none().then_some(true),
        (true, _) => {
            earlier.first().zip(later.last().or(later.first())).filter(|(since, time)| since <= time).map(|_| true)
        }
        _ if hit.located.shares_stream(partner.located) => (second.last().line > first.first.line).then_some(true),
        _ => Some(false),
    }
}

/// Keeps what lies in a burst that is large, long and varied enough.
fn in_bursts<'m>(model: &'m Model<'m>, step: &Step, hits: Vec<Hit<'m>>) -> Vec<Hit<'m>> {
    let is_varied = |members: &mut dyn Iterator<Item = usize>| {
        let members: Vec<usize> = members.collect();
        let values = |field: &str| {
            members.iter().filter_map(|&hit| model.value(hits[hit].located, field)).collect::<BTreeSet<_>>().len()
        };
        step.distinct.iter().all(|(field, count)| values(field) >= *count)
    };
    let mut kept: BTreeMap<usize, (Vec<Run>, Option<Assumption>)> = BTreeMap::new();

    let mut runs: Vec<(Run, usize)> =
        hits.iter().enumerate().flat_map(|(index, hit)| hit.runs.iter().map(move |run| (*run, index))).collect();
    // A run that coarsening made of far-apart records is no burst; its ends stand for it.
    let ends: Vec<(Run, usize)> = runs.extract_if(.., |(run, _)| run.spacing() > step.gap).collect();
    runs.extend(ends.into_iter().flat_map(|(run, index)| [(Run::at(run.from), index), (Run::at(run.to), index)]));
    runs.sort_unstable();
    let mut rest = &runs[..];
    while let [(first, _), ..] = rest {
        let mut burst = Run { count: 0, ..*first };
        let joins = |(run, _): &&(Run, usize)| {
            let joins = run.from <= burst.to + step.gap;
            if joins {
                burst.absorb(*run);
            }
            joins
        };
        let members;
        (members, rest) = rest.split_at(rest.iter().take_while(joins).count());
        if burst.count >= step.at_least
            && burst.to - burst.from >= step.over
            && is_varied(&mut members.iter().map(|(_, hit)| *hit))
        {
            members.iter().for_each(|(run, hit)| kept.entry(*hit).or_default().0.push(*run));
        }
    }

    let untimed = |snapshots: bool| {
        (0..hits.len())
            .filter(|&hit| hits[hit].runs.is_empty() && hits[hit].located.group.is_snapshot() == snapshots)
            .collect::<Vec<_>>()
    };
    for members in [untimed(false), untimed(true)].iter().filter(|members| is_varied(&mut members.iter().copied())) {
        let count: u64 = members.iter().map(|&hit| hits[hit].located.group.count).sum();
        for &hit in members {
            let (is_enough, lasted) = match hits[hit].located.group.nature {
                Nature::Snapshot { since, lasted } => {
                    // Where only objects date the collection, a state that is itself the newest may be seconds old or
                    // years. That is too little for another subject's circumstance.
                    let located = hits[hit].located;
                    let until_now = since.map(|since| model.now(located.stream_index).map_or(0, |now| now - since));
                    let is_dated = located.collected.at >= since && located.collected.at != model.newest_state;
                    (true, lasted.or(until_now.filter(|lasted| step.any_subject || is_dated || *lasted >= step.over)))
                }
                Nature::Reported { lasted } => (count >= step.at_least && (count > 1 || step.over == 0), lasted),
                Nature::Logged => (count >= step.at_least && (count > 1 || step.over == 0), None),
            };
            // Repeated lines without times show that it lasts; a state without one shows nothing of the kind.
            let may_assume = !(step.dated && hits[hit].is_snapshot());
            if is_enough && lasted.map_or(may_assume, |lasted| lasted >= step.over) {
                kept.insert(hit, (Vec::new(), (lasted.is_none() && step.over > 0).then_some(Assumption::NoDuration)));
            }
        }
    }
    let narrowed = |(index, mut hit): (usize, Hit<'m>)| {
        let (runs, assumed) = kept.remove(&index)?;
        hit.assumed.extend(assumed);
        Some(hit.with_runs(runs))
    };
    hits.into_iter().enumerate().filter_map(narrowed).collect()
}
