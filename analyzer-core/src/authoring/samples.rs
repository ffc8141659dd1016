//! Runs the sample lines of the events.

use crate::catalog::Catalog;
use crate::catalog::event::EventDefinition;
use crate::catalog::pattern::{Captures, Pattern, Plain};
use crate::catalog::prefilter::{Scope, Target};
use crate::{Error, Signatures};

impl Signatures {
    /// Runs the `samples` of every event that has some, with the prefilter and without. Gives one message for each
    /// sample that its event does not match, and for each of such an event's patterns that no sample matches.
    ///
    /// # Errors
    /// None at present: the files were checked when they were loaded.
    pub fn check_samples(&self) -> Result<Vec<String>, Error> {
        let mut faults = Vec::new();
        for (index, event) in self.0.events.iter().enumerate() {
            let written = event.source.whole()?.events.0.iter().find(|(name, _)| *name == event.name);
            let samples = written.map(|(_, written)| written.samples.as_slice()).unwrap_or_default();
            if !samples.is_empty() {
                let own = check(&self.0, index, event, samples);
                faults.extend(own.into_iter().map(|fault| format!("{}: {fault}", event.name)));
            }
        }
        Ok(faults)
    }
}

fn check(catalog: &Catalog, index: usize, event: &EventDefinition, samples: &[String]) -> Vec<String> {
    let (mut faults, mut covered) = (Vec::new(), Vec::new());
    for sample in samples {
        let (mut plain, mut anchored) = (Plain::default(), Vec::new());
        plain.set(sample.as_bytes());
        catalog.prefilter.find(sample.as_bytes(), Scope::Fact, &mut anchored);
        let matches = |pattern: &Pattern| pattern.find(&plain.lower, &mut Captures::new()).is_some();
        let matching: Vec<usize> = (0..event.says.len()).filter(|&pattern| matches(&event.says[pattern])).collect();
        let passes = |pattern: &usize| anchored.contains(&Target::Event { event: index, pattern: *pattern });
        if matching.is_empty() || event.unless.iter().any(matches) {
            faults.push(format!("the sample does not match: {sample}"));
        } else if !matching.iter().any(passes) {
            faults.push(format!("the sample has a quote or an escape inside the pattern's anchor: {sample}"));
        }
        covered.extend(matching.into_iter().filter(passes).map(|pattern| &event.says[pattern].source));
    }
    let mut uncovered: Vec<&String> = event.says.iter().map(|pattern| &pattern.source).collect();
    uncovered.dedup();
    uncovered.retain(|pattern| !covered.contains(pattern));
    faults.extend(uncovered.into_iter().map(|pattern| format!("no sample matches the pattern: {pattern}")));
    faults
}
