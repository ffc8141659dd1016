//! Decides which events a record or a fact is, and with which fields.

use std::borrow::Cow;
use std::cell::OnceCell;

use super::Context;
use super::fields::{Subjects, subjects_of_fact, subjects_of_keys, typed};
use crate::Level;
use crate::catalog::event::EventDefinition;
use crate::catalog::kinds::Kinds;
use crate::catalog::pattern::{Captures, Plain};
use crate::catalog::prefilter::{Scope, Target};
use crate::parse::logs::capture::is_search_for;
use crate::parse::logs::pairs::pairs;
use crate::parse::objects::Fact;

#[derive(Clone)]
pub(super) struct Match {
    pub event: usize,
    pub values: Vec<Option<String>>,
    /// Where it starts in [`Matcher::plain`].
    pub start: usize,
}

/// What is being matched. Its keys and subjects are read only if something needs them.
pub(super) struct Candidate<'a> {
    text: &'a [u8],
    level: Option<Level>,
    fact: Option<&'a Fact>,
    keys: OnceCell<Vec<(&'a [u8], &'a [u8])>>,
    subjects: OnceCell<Subjects>,
}

impl<'a> Candidate<'a> {
    pub fn record(text: &'a [u8], level: Option<Level>) -> Self {
        Self { text, level, fact: None, keys: OnceCell::new(), subjects: OnceCell::new() }
    }

    pub fn fact(fact: &'a Fact) -> Self {
        Self { fact: Some(fact), ..Self::record(fact.text.as_bytes(), None) }
    }

    fn keys(&self) -> &[(&'a [u8], &'a [u8])] {
        self.keys.get_or_init(|| pairs(self.text).collect())
    }

    fn value(&self, key: &str) -> Option<Cow<'a, str>> {
        if let Some(level) = self.level.filter(|_| key == "level") {
            return Some(level.to_string().into());
        }
        match self.fact {
            Some(fact) => fact.get(key).map(Cow::from),
            None => self
                .keys()
                .iter()
                .find(|(own, _)| own.eq_ignore_ascii_case(key.as_bytes()))
                .map(|(_, value)| String::from_utf8_lossy(value)),
        }
    }

    pub fn subjects(&self, kinds: &Kinds) -> &Subjects {
        self.subjects.get_or_init(|| {
            self.fact.map_or_else(|| subjects_of_keys(pairs(self.text), kinds), |fact| subjects_of_fact(fact, kinds))
        })
    }
}

/// The last record that was an event. A failing program often says the same over and over.
#[derive(Default)]
struct LastEvent {
    text: Vec<u8>,
    level: Option<Level>,
    targets: Vec<Target>,
    matches: Vec<Match>,
}

#[derive(Default)]
pub(super) struct Matcher {
    /// The patterns worth trying, in order and each once.
    pub targets: Vec<Target>,
    pub matches: Vec<Match>,
    plain: Plain,
    /// Whether `plain` holds the text last run.
    has_plain: bool,
    captures: Captures,
    ignored: Captures,
    last_event: LastEvent,
}

impl Matcher {
    #[inline]
    pub fn find_targets(&mut self, context: &Context<'_>, text: &[u8], scope: Scope) {
        self.targets.clear();
        if context.takes_short_cuts {
            context.catalog.prefilter.find(text, scope, &mut self.targets);
        } else {
            context.catalog.prefilter.find_plainly(text, &mut self.targets);
        }
        self.order_targets();
    }

    #[inline]
    pub fn order_targets(&mut self) {
        if self.targets.len() > 1 {
            self.targets.sort_unstable();
            self.targets.dedup();
        }
    }

    /// Fills `targets` and `matches` if the record repeats the last one that was remembered.
    #[inline]
    pub fn recall(&mut self, text: &[u8], level: Option<Level>) -> bool {
        let last = &self.last_event;
        let is_repeat = last.text == text && last.level == level && !last.matches.is_empty();
        if is_repeat {
            self.targets.clone_from(&last.targets);
            self.matches.clone_from(&last.matches);
            self.has_plain = false;
        }
        is_repeat
    }

    /// Keeps the text of the record just run, and what it gave once it has come twice in a row.
    pub fn remember(&mut self, candidate: &Candidate<'_>) {
        let last = &mut self.last_event;
        if self.matches.is_empty() {
            return;
        }
        if last.text == candidate.text {
            last.targets.clone_from(&self.targets);
            last.matches.clone_from(&self.matches);
        } else {
            candidate.text.clone_into(&mut last.text);
            last.matches.clear();
        }
        last.level = candidate.level;
    }

    /// Tries the targets, and fills `matches`.
    pub fn run(&mut self, context: &Context<'_>, candidate: &Candidate<'_>) {
        self.matches.clear();
        self.has_plain = false;
        let object = candidate.fact.map(|fact| (fact.kind(), fact.part));
        let fits = |definition: &EventDefinition| object.is_some_and(|(kind, part)| definition.fits_object(kind, part));
        let mut decided = None;
        for index in 0..self.targets.len() {
            let Target::Event { event, pattern } = self.targets[index] else { break };
            let definition = &context.catalog.events[event];
            if decided == Some(event) || (definition.is_about_objects() && !fits(definition)) {
                continue;
            }
            self.make_plain(candidate);
            let start = definition.says[pattern].find(&self.plain.lower, &mut self.captures);
            if let Some(start) = start.filter(|&start| !is_search_for(&self.plain.lower[..start])) {
                decided = Some(event);
                self.accept(context, event, start, candidate);
            }
        }
        for &event in object.map_or(&[][..], |(_, part)| &context.catalog.wordless_events[part as usize]) {
            let definition = &context.catalog.events[event];
            if fits(definition) {
                self.captures.clear();
                if !definition.unless.is_empty() {
                    self.make_plain(candidate);
                }
                self.accept(context, event, 0, candidate);
            }
        }
    }

    /// Whether the text holds any target's pattern. If not, no part of it is an event.
    pub fn finds_any_pattern(&mut self, context: &Context<'_>, text: &[u8]) -> bool {
        self.plain.set(text);
        self.has_plain = false;
        self.targets.iter().any(|target| match *target {
            Target::Event { event, pattern } => {
                context.catalog.events[event].says[pattern].find(&self.plain.lower, &mut self.ignored).is_some()
            }
            Target::Noise(_) => false,
        })
    }

    fn make_plain(&mut self, candidate: &Candidate<'_>) {
        if !std::mem::replace(&mut self.has_plain, true) {
            self.plain.set(candidate.text);
        }
    }

    fn accept(&mut self, context: &Context<'_>, event: usize, start: usize, candidate: &Candidate<'_>) {
        let definition = &context.catalog.events[event];
        let mut other_tests = definition.tests.iter().filter(|test| definition.field(&test.key).is_none());
        if !other_tests.all(|test| test.passes(candidate.value(&test.key).as_deref()))
            || definition.unless.iter().any(|pattern| pattern.find(&self.plain.lower, &mut self.ignored).is_some())
        {
            return;
        }
        let values: Vec<Option<String>> = (0..definition.fields.len())
            .map(|index| self.field(definition, index, candidate, &context.catalog.kinds))
            .collect();
        if definition
            .tests
            .iter()
            .all(|test| definition.field(&test.key).is_none_or(|index| test.passes(values[index].as_deref())))
        {
            self.matches.push(Match { event, values, start });
        }
    }

    fn field(
        &self,
        definition: &EventDefinition,
        index: usize,
        candidate: &Candidate<'_>,
        kinds: &Kinds,
    ) -> Option<String> {
        let field = &definition.fields[index];
        let captured = self.captures.iter().find(|(own, _)| *own == index);
        let captured = captured
            .and_then(|(_, range)| typed(field.kind, &String::from_utf8_lossy(&self.plain.cased[range.clone()])));
        let standard = || candidate.subjects(kinds).get(index)?.as_ref();
        match captured {
            // The keys may add the namespace to the name that the message gives.
            Some(name) => standard().filter(|full| full.rsplit('/').next() == Some(&name)).cloned().or(Some(name)),
            None => standard()
                .cloned()
                .or_else(|| field.keys.iter().find_map(|key| typed(field.kind, &candidate.value(key)?))),
        }
    }

    /// The text last run, as patterns see it.
    pub fn plain(&mut self, candidate: &Candidate<'_>) -> &[u8] {
        self.make_plain(candidate);
        &self.plain.lower
    }

    /// Whether the text last run is known to be harmless.
    pub fn is_noise(&mut self, context: &Context<'_>, candidate: &Candidate<'_>) -> bool {
        if matches!(self.targets.last(), Some(Target::Noise(_))) {
            self.make_plain(candidate);
        }
        let harmless = |target: &Target| match *target {
            Target::Noise(index) => context.catalog.noise[index].find(&self.plain.lower, &mut self.ignored).is_some(),
            Target::Event { .. } => false,
        };
        self.targets.iter().any(harmless)
    }
}
