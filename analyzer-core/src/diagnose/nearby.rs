//! Finds the part of a step's evidence that can bear on a span of time.
//!
//! Without this, each of a thousand episodes would be held against the evidence of all the others.

use std::collections::BTreeMap;

use super::hits::Hit;
use crate::model::{Model, Value};
use crate::time::Micros;

/// So many hits on either side of a span are taken too, since `before` and `after` need not have a limit.
const NEAREST: usize = 16;

/// A hit's index, its first time, and the last time of it and all that start earlier.
type Placed = (usize, Micros, Micros);

pub(super) struct Nearby<'h, 'm> {
    pub all: &'h [Hit<'m>],
    /// Those without a time; or all, where they are too few to be worth an index.
    always: Vec<usize>,
    /// In order of time, for each value of the step's `same` fields.
    timed: BTreeMap<Vec<Option<Value<'m>>>, Vec<Placed>>,
}

impl<'h, 'm> Nearby<'h, 'm> {
    pub fn new(model: &'m Model<'m>, same: &[String], all: &'h [Hit<'m>]) -> Self {
        let (mut always, mut timed) = (Vec::new(), BTreeMap::<_, Vec<Placed>>::new());
        for (index, hit) in all.iter().enumerate() {
            match hit.first().zip(hit.last()) {
                Some((first, last)) if all.len() > NEAREST => {
                    let values = same.iter().map(|field| model.value(hit.located, field)).collect();
                    timed.entry(values).or_default().push((index, first, last));
                }
                _ => always.push(index),
            }
        }
        for placed in timed.values_mut() {
            placed.sort_by_key(|&(_, first, _)| first);
            (1..placed.len()).for_each(|at| placed[at].2 = placed[at].2.max(placed[at - 1].2));
        }
        Self { all, always, timed }
    }

    /// The hits in and beside a span, and those without a time, in their own order. `needed` is the step's least count.
    pub fn around(&self, from: Micros, to: Micros, needed: u64) -> impl Iterator<Item = &'h Hit<'m>> + use<'h, 'm> {
        let (all, mut indices, beside) = (self.all, self.always.clone(), NEAREST.saturating_add(needed as usize));
        for placed in self.timed.values() {
            let start = placed.partition_point(|&(.., last)| last < from).saturating_sub(beside);
            let end = placed.partition_point(|&(_, first, _)| first <= to).saturating_add(beside);
            indices.extend(placed.iter().take(end).skip(start).map(|(index, ..)| index));
        }
        indices.sort_unstable();
        indices.into_iter().map(move |index| &all[index])
    }
}
