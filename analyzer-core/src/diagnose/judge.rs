//! Judges a signature on each of its subjects, and chooses the episode that a finding tells.

use std::collections::BTreeSet;

use super::ReportFilter;
use super::episodes::{self, Episode};
use super::evaluation::Evaluation;
use super::hits::{Assumption, Hit};
use super::nearby::Nearby;
use super::state::{self, Recoveries};
use super::steps::{self, Outcome};
use super::subjects::{Owner, Subject, Subjects};
use crate::State;
use crate::catalog::Signature;
use crate::extract::group::Weight;
use crate::extract::stream::union;
use crate::model::Model;
use crate::model::sites::Site;
use crate::time::ZONE_SLACK;

/// Evidence by step.
type Hits<'m> = Vec<Vec<Hit<'m>>>;

struct Judge<'j, 'm> {
    model: &'m Model<'m>,
    signature: &'m Signature,
    index: usize,
    subject: &'j Subject<'m>,
    filter: &'j ReportFilter,
}

/// Gives at least one evaluation for each subject that has any failing evidence.
pub(super) fn evaluate<'m>(model: &'m Model<'m>, index: usize, filter: &ReportFilter) -> Vec<Evaluation<'m>> {
    let signature = &model.catalog.signatures[index];
    let subjects = Subjects::new(model, signature);
    let of_subject =
        |subject: &Subject<'m>| Judge { model, signature, index, subject, filter }.all(subjects.hits(subject));
    let mut evaluations: Vec<Evaluation<'m>> = subjects.all.iter().flat_map(of_subject).collect();
    if subjects.borrows() && !evaluations.iter().any(|known| known.verdict.is_ok() && !known.is_recovered()) {
        evaluations.extend(of_subject(&Subject { owner: Owner::Nobody, site: Site::default(), per: Vec::new() }));
    }
    evaluations
}

fn without<'m>(hits: &Hits<'m>, is_unwanted: impl Fn(usize, &Hit<'m>) -> bool) -> Hits<'m> {
    let of_step =
        |(step, hits): (usize, &Vec<Hit<'m>>)| hits.iter().filter(|hit| !is_unwanted(step, hit)).cloned().collect();
    hits.iter().enumerate().map(of_step).collect()
}

impl<'m> Judge<'_, 'm> {
    /// Hearsay is heard only where the logs give no finding, and never speaks against one.
    fn all(&self, hits: Hits<'m>) -> Vec<Evaluation<'m>> {
        let is_hearsay = |hit: &Hit<'m>| hit.located.group.weight == Weight::Hearsay;
        if !hits.iter().flatten().any(is_hearsay) {
            return self.episodes(&hits);
        }
        let firm = self.episodes(&without(&hits, |_, hit| is_hearsay(hit)));
        if firm.iter().any(|evaluation| evaluation.verdict.is_ok()) {
            return firm;
        }
        let mut heard =
            self.episodes(&without(&hits, |step, hit| is_hearsay(hit) && !self.signature.logic.steps[step].fails));
        heard.iter_mut().filter(|heard| heard.is_hearsay()).for_each(|heard| heard.assumed.push(Assumption::Hearsay));
        heard
    }

    /// The latest episode that stands. Failing that, the latest that has recovered, and one that is possible today.
    fn episodes(&self, hits: &Hits<'m>) -> Vec<Evaluation<'m>> {
        let (model, logic) = (self.model, &self.signature.logic);
        let over_all_time = self.outcomes(|step, _| hits[step].clone());
        let whole = Evaluation::new(model, self.index, self.subject.clone(), over_all_time, |_| Default::default());
        let failing: Vec<&Hit<'m>> = whole.failing().collect();
        if failing.is_empty() {
            return vec![whole];
        }
        let recoveries = Recoveries::new(model, self.signature, &whole.outcomes);
        let episodes = episodes::split(model, logic, &failing, &recoveries);
        let share = |step: usize| {
            if whole.is_failing_step(step) { episodes::share_out(model, &episodes, &hits[step]) } else { Vec::new() }
        };
        let shares: Vec<_> = (0..hits.len()).map(share).collect();
        let all: Vec<_> =
            logic.steps.iter().zip(hits).map(|(step, hits)| Nearby::new(model, &step.same, hits)).collect();

        let mut best: Option<Evaluation<'m>> = None;
        let mut possible: Option<Evaluation<'m>> = None;
        for (number, episode) in episodes.iter().enumerate().rev() {
            let own: Hits<'m> = shares.iter().map(|share| share.get(number).cloned().unwrap_or_default()).collect();
            let stands =
                |hit: &Hit<'m>| state::of_hit(model, self.signature, hit, &recoveries).state != State::Recovered;
            if best.as_ref().is_some_and(|best| best.is_sure() && self.is_wanted(best))
                && !own.iter().flatten().any(stands)
            {
                continue;
            }
            let evaluation = self.episode(episode, own, &all, &recoveries);
            let rank = |evaluation: &Evaluation<'m>| {
                let is_confirmed = evaluation.verdict == Ok(crate::Confidence::Confirmed);
                (
                    evaluation.is_sure(),
                    self.is_wanted(evaluation),
                    evaluation.stands(),
                    evaluation.last_seen,
                    is_confirmed,
                )
            };
            let slot = if evaluation.verdict.is_ok() && !evaluation.is_sure() { &mut possible } else { &mut best };
            if slot.as_ref().is_none_or(|known| rank(&evaluation) > rank(known)) {
                *slot = Some(evaluation);
            }
        }
        let possible = possible.filter(|possible| {
            best.as_ref()
                .is_none_or(|best| !best.is_sure() || (best.is_recovered() && best.last_seen < possible.first_seen))
        });
        best.filter(|best| best.is_sure() || possible.is_none()).into_iter().chain(possible).collect()
    }

    fn is_wanted(&self, evaluation: &Evaluation<'m>) -> bool {
        self.filter.keeps_span(evaluation.first_seen, evaluation.status.recovered_at)
    }

    /// Nodes and pods that have recovered do not confirm the failure of those that have not, so where there are both,
    /// each side is judged alone.
    fn episode(
        &self,
        episode: &Episode,
        own: Hits<'m>,
        all: &[Nearby<'_, 'm>],
        recoveries: &Recoveries<'_, 'm>,
    ) -> Evaluation<'m> {
        let whole = self.in_episode(episode, &own, all, recoveries);
        let thing = |hit: &Hit<'m>| (hit.located.node, hit.located.pod().or(hit.located.writing_pod()));
        let standing: BTreeSet<_> = whole.current().map(thing).collect();
        let is_over = |hit: &Hit<'m>| thing(hit) != (None, None) && !standing.contains(&thing(hit));
        if !whole.stands() || !whole.failing().any(is_over) {
            return whole;
        }
        let over: BTreeSet<usize> = whole.failing().filter(|hit| is_over(hit)).map(|hit| hit.located.index).collect();
        let rest =
            self.in_episode(episode, &without(&own, |_, hit| over.contains(&hit.located.index)), all, recoveries);
        if rest.is_sure() {
            return rest;
        }
        let ended =
            self.in_episode(episode, &without(&own, |_, hit| !over.contains(&hit.located.index)), all, recoveries);
        if ended.is_sure() { ended } else { rest }
    }

    fn in_episode(
        &self,
        episode: &Episode,
        own: &Hits<'m>,
        all: &[Nearby<'_, 'm>],
        recoveries: &Recoveries<'_, 'm>,
    ) -> Evaluation<'m> {
        let (model, logic) = (self.model, &self.signature.logic);
        let outcomes = self.outcomes(|step, earlier| {
            let definition = &logic.steps[step];
            let is_recovery = logic.recovery_steps.contains(&step) && !definition.speaks_against;
            // A relation has its own bounds in time, and may allow for a local clock.
            let relation = steps::relation_of(definition, earlier);
            let relation = relation.filter(|relation| !definition.fails || relation.within.is_some());
            let around = |from, to| all[step].around(from - ZONE_SLACK, to + ZONE_SLACK, definition.at_least);
            if let Some(relation) = relation {
                let (partners, within) = (&earlier[relation.step].hits, relation.within.unwrap_or(0));
                let spans: Option<Vec<_>> = partners.iter().map(|hit| hit.first().zip(hit.last())).collect();
                match spans.into_iter().flatten().map(Some).fold(None, union) {
                    Some((from, to)) => around(from - within, to + within).cloned().collect(),
                    None => all[step].all.to_vec(),
                }
            } else if is_recovery && !definition.fails {
                around(episode.from, episode.to).cloned().collect()
            } else if definition.fails || !own[step].is_empty() {
                own[step].clone()
            } else {
                around(episode.from, episode.to).filter_map(|hit| episode.circumstance(model, hit)).collect()
            }
        });
        Evaluation::new(model, self.index, self.subject.clone(), outcomes, |hit| {
            state::of_hit(model, self.signature, hit, recoveries)
        })
    }

    fn outcomes(&self, hits_of: impl Fn(usize, &[Outcome<'m>]) -> Vec<Hit<'m>>) -> Vec<Outcome<'m>> {
        let mut outcomes = Vec::new();
        for (index, step) in self.signature.logic.steps.iter().enumerate() {
            outcomes.push(steps::evaluate(self.model, step, hits_of(index, &outcomes), &outcomes));
        }
        outcomes
    }
}
