//! Finds which patterns' anchors a record holds, at a cost that does not grow with their number.
//!
//! Anchors of 13 bytes and more are found by the text's words of eight bytes. The few shorter ones need words of four,
//! which cost twice as much, so they are not looked for in a sort of text where none of them can match.

use std::collections::BTreeMap;

use super::anchors::{Anchor, Anchors};
use super::seams::Seams;

pub(super) const SHORTEST_FAST: usize = Anchors::<8>::SHORTEST;

/// What to try when an anchor is found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Target {
    Event { event: usize, pattern: usize },
    Noise(usize),
}

/// A sort of text. Each may match all that the ones before it may.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Scope {
    /// A record of level info or debug.
    Routine,
    /// Any record.
    Record,
    /// What an object says.
    Fact,
}

pub(crate) struct Prefilter {
    long: Anchors<8>,
    short: Anchors<4>,
    /// The first scope in which a short anchor can match.
    short_from: Scope,
    pub seams: Seams,
}

impl Prefilter {
    pub fn new<'a>(anchored: impl Iterator<Item = (&'a [u8], Target)>, first_scope: impl Fn(&Target) -> Scope) -> Self {
        let mut by_text: BTreeMap<&[u8], Vec<Target>> = BTreeMap::new();
        anchored.for_each(|(text, target)| by_text.entry(text).or_default().push(target));
        let seams = Seams::new(by_text.keys().copied());
        let anchors = by_text.into_iter().map(|(text, targets)| Anchor { text: text.to_vec(), targets });
        let (long, short): (Vec<_>, Vec<_>) = anchors.partition(|anchor| anchor.text.len() >= SHORTEST_FAST);
        let short_from = short.iter().flat_map(|anchor| &anchor.targets).map(first_scope).min().unwrap_or(Scope::Fact);
        Self { long: Anchors::new(long), short: Anchors::new(short), short_from, seams }
    }

    /// Adds the targets of the anchors in `text`, in no order and perhaps twice.
    #[inline]
    pub fn find(&self, text: &[u8], scope: Scope, found: &mut Vec<Target>) {
        self.long.find(text, found);
        if scope >= self.short_from {
            self.short.find(text, found);
        }
    }

    /// The same result by searching for every anchor in turn, for tests to compare with.
    pub fn find_plainly(&self, text: &[u8], found: &mut Vec<Target>) {
        let lower = text.to_ascii_lowercase();
        let all = self.long.all.iter().chain(&self.short.all);
        let held = all.filter(|anchor| memchr::memmem::find(&lower, &anchor.text).is_some());
        found.extend(held.flat_map(|anchor| &anchor.targets));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_anchor_of_any_length_is_found_at_any_place() {
        for length in 6..=20 {
            let anchor = &"quick brown foxes jump"[..length];
            let prefilter = Prefilter::new([(anchor.as_bytes(), Target::Noise(0))].into_iter(), |_| Scope::Routine);
            for (before, after) in (0..9).flat_map(|before| (0..9).map(move |after| (before, after))) {
                let mut found = Vec::new();
                let text = ["-".repeat(before), anchor.to_uppercase(), "+".repeat(after)].concat();
                prefilter.find(text.replace('U', "O").as_bytes(), Scope::Routine, &mut found);
                assert_eq!(found, [], "{text}");
                prefilter.find(text.as_bytes(), Scope::Routine, &mut found);
                assert_eq!(found.first(), Some(&Target::Noise(0)), "{text}");
            }
        }
    }

    #[test]
    fn no_built_in_pattern_slows_routine_records() {
        assert_ne!(crate::Signatures::built_in().0.prefilter.short_from, Scope::Routine);
    }
}
