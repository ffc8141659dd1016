//! Cuts one subject's evidence into episodes, at recoveries and long silences.
//!
//! A subject may fail, work for weeks and fail again. Judged over all time, last month's success would cancel today's
//! failure, and last month's lines would count toward it.

use super::hits::Hit;
use super::state::{Recoveries, rhythm};
use crate::catalog::signature::Logic;
use crate::extract::runs::Run;
use crate::model::Model;
use crate::time::{DAY, HOUR, MINUTE, Micros};

/// A failure that is back sooner than this after a success is flapping, and its episode goes on.
const SHORTEST_RESPITE: Micros = 5 * MINUTE;
const SHORTEST_SILENCE: Micros = HOUR;
/// What lies this near an episode is its circumstance.
const MARGIN: Micros = HOUR;

#[derive(Clone, Copy, Debug)]
pub(super) struct Episode {
    pub from: Micros,
    pub to: Micros,
    /// Whether nothing has been logged since, so that it may last until anything was collected.
    is_open: bool,
    /// Evidence without a time goes with the last episode.
    is_last: bool,
}

/// A silence longer than this ends an episode. It says little where the error does not repeat by itself.
fn longest_silence(logic: &Logic) -> Micros {
    let failing = logic.steps.iter().filter(|step| step.fails);
    let waits = failing.flat_map(|step| [Some(step.gap), step.relation.and_then(|relation| relation.within)]).flatten();
    waits.chain([SHORTEST_SILENCE, logic.quiet_for.unwrap_or(DAY)]).max().unwrap_or(DAY)
}

/// Earliest first. There is always one.
pub(super) fn split<'m>(
    model: &Model<'_>,
    logic: &Logic,
    failing: &[&Hit<'m>],
    recoveries: &Recoveries<'_, 'm>,
) -> Vec<Episode> {
    // Each stretch of failing, with the time until which another would carry it on, and whether its log ends with it.
    let mut stretches: Vec<(Micros, Micros, Micros, bool)> = Vec::new();
    for hit in failing {
        let silence = longest_silence(logic).max(3 * rhythm(&hit.located.runs));
        if let Some(until) = hit.until(model).filter(|_| hit.is_snapshot()) {
            stretches.push((hit.first().unwrap_or(until), until, until + silence, true));
        }
        let buckets = recoveries.of(hit.located);
        for run in hit.runs.iter() {
            let recovered = buckets.iter().filter_map(|bucket| bucket.next_from(run.to + 1)).min();
            let open_until =
                recovered.map_or(run.to + silence, |at| at.clamp(run.to + SHORTEST_RESPITE, run.to + silence));
            let is_open = hit.located.lifespan.logs_until.is_none_or(|end| end - run.to <= MARGIN);
            stretches.push((run.from, run.to, open_until, is_open));
        }
    }
    stretches.sort_unstable();
    let (mut episodes, mut open_until): (Vec<Episode>, Micros) = (Vec::new(), Micros::MIN);
    for (from, to, until, is_open) in stretches {
        match episodes.last_mut().filter(|_| from <= open_until) {
            Some(episode) => (episode.to, episode.is_open) = (episode.to.max(to), episode.is_open || is_open),
            None => episodes.push(Episode { from, to, is_open, is_last: false }),
        }
        open_until = open_until.max(until);
    }
    let last =
        episodes.pop().unwrap_or(Episode { from: Micros::MIN / 2, to: Micros::MAX / 2, is_open: true, is_last: true });
    episodes.push(Episode { is_last: true, ..last });
    episodes
}

/// By episode, the part of each failing hit that lies in it.
pub(super) fn share_out<'m>(model: &Model<'_>, episodes: &[Episode], hits: &[Hit<'m>]) -> Vec<Vec<Hit<'m>>> {
    let mut shares: Vec<Vec<Hit<'m>>> = vec![Vec::new(); episodes.len()];
    // A record that was too few to count by itself may still be what leads up to an episode.
    let at = |time: Micros| episodes.partition_point(|episode| episode.to + SHORTEST_RESPITE < time);
    let is_in =
        |index: usize, time: Micros| episodes.get(index).is_some_and(|episode| episode.from - SHORTEST_RESPITE <= time);
    for hit in hits {
        if hit.runs.is_empty() {
            let index = hit.until(model).map_or(episodes.len() - 1, |until| at(until).min(episodes.len() - 1));
            shares[index].push(hit.clone());
        }
        let mut parts: Vec<(usize, Option<Run>)> = Vec::new();
        for run in hit.runs.iter() {
            for index in (at(run.from)..).take_while(|&index| is_in(index, run.to)) {
                let Episode { from, to, .. } = episodes[index];
                parts.push((index, run.clipped(from - SHORTEST_RESPITE, to + SHORTEST_RESPITE)));
            }
        }
        for parts in parts.chunk_by(|(left, _), (right, _)| left == right) {
            let (share, runs) = (&mut shares[parts[0].0], parts.iter().filter_map(|(_, part)| *part));
            match share.last_mut().filter(|known| known.located.index == hit.located.index) {
                Some(known) => known.runs.to_mut().extend(runs),
                None => share.push(hit.with_runs(runs.collect())),
            }
        }
    }
    shares
}

impl Episode {
    /// The part of a hit that can be this episode's circumstance, or speak against it.
    pub fn circumstance<'m>(&self, model: &Model<'_>, hit: &Hit<'m>) -> Option<Hit<'m>> {
        let (from, to) = (self.from - MARGIN, self.to + MARGIN);
        if !hit.runs.is_empty() {
            let runs: Vec<_> = hit.runs.iter().filter_map(|run| run.clipped(from, to)).collect();
            return (!runs.is_empty()).then(|| hit.with_runs(runs));
        }
        let located = hit.located;
        let fits = match located.collected.at.filter(|_| hit.is_snapshot()) {
            None => self.is_last,
            // How an object is set up, unlike how it fares, holds until a later listing says otherwise.
            Some(_)
                if model.catalog.events[located.group.event].is_about_settings() && !model.is_superseded(located) =>
            {
                true
            }
            Some(collected) => collected >= from && (self.is_open || hit.first().unwrap_or(collected) <= to),
        };
        fits.then(|| hit.clone())
    }
}
