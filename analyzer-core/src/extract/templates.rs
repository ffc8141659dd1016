//! The templates of one stream: its warnings and errors that match no event, and what its controllers wait for.

use std::collections::BTreeMap;
use std::hash::BuildHasher;

use foldhash::HashMap;
use foldhash::quality::FixedState;

use super::fields::Subjects;
use super::grouping::Occurrence;
use super::sample::Sample;
use super::stream::Times;
use super::template;
use crate::Level;
use crate::bytes::text_of;
use crate::catalog::event::{CLUSTER, MACHINE};
use crate::parse::logs::Record;
use crate::secrets::mask_secrets;
use crate::time::{LONGEST_BACK_OFF, MINUTE, Micros};

const MOST_TEMPLATES: usize = 2000;
const MOST_SUBJECTS: usize = 64;

/// The cluster and the machine that a record names.
pub(crate) type Named = [Option<String>; 2];

/// All records of one shape.
#[derive(Clone)]
pub(crate) struct Tally {
    /// Made from the masked record.
    pub template: String,
    /// The program that a journal names.
    pub unit: String,
    pub log: Option<usize>,
    pub level: Level,
    /// Whether only its words gave the level.
    pub is_guessed: bool,
    pub count: u64,
    /// In how many minutes it was logged, summed over its logs.
    pub bursts: u64,
    /// Of the pauses that a controller's back-off may make.
    pub longest_pause: Micros,
    pub times: Times,
    /// Its latest record.
    pub sample: Sample,
    /// The first few subjects, each with its count.
    pub subjects: BTreeMap<Named, u64>,
}

impl Tally {
    pub fn new(
        record: &Record<'_>,
        subjects: &Subjects,
        log: Option<usize>,
        sample: Sample,
        cache: &mut template::Cache,
    ) -> Self {
        let body = text_of(record.body);
        let masked = mask_secrets(&body);
        let template = cache.of_record(&Record { body: masked.as_bytes(), ..*record }, subjects);
        Self {
            template: text_of(template).into_owned(),
            unit: String::from_utf8_lossy(record.unit).into_owned(),
            log,
            level: record.level.unwrap_or(Level::Warning),
            is_guessed: record.level_is_guessed,
            count: 0,
            bursts: 0,
            longest_pause: 0,
            times: Times::default(),
            sample,
            subjects: BTreeMap::new(),
        }
    }

    pub fn add_subject(&mut self, subjects: &Subjects, count: u64) {
        let named = [&subjects[CLUSTER], &subjects[MACHINE]];
        let has_room = self.subjects.len() < MOST_SUBJECTS;
        match self.subjects.iter_mut().find(|(known, _)| known.each_ref() == named) {
            Some((_, known)) => *known += count,
            None if has_room && named != [&None, &None] => drop(self.subjects.insert(named.map(Clone::clone), count)),
            None => {}
        }
    }

    /// Adds the records of another stream, but not their sample.
    pub fn absorb(&mut self, other: &Self) {
        self.count += other.count;
        self.is_guessed &= other.is_guessed;
        self.bursts += other.bursts;
        self.longest_pause = self.longest_pause.max(other.longest_pause);
        self.level = self.level.max(other.level);
        self.times.absorb(other.times);
        other.subjects.iter().for_each(|(named, count)| *self.subjects.entry(named.clone()).or_default() += count);
        while self.subjects.len() > MOST_SUBJECTS {
            self.subjects.pop_last();
        }
    }
}

#[derive(Default)]
pub(crate) struct Templates {
    /// The keys hold unmasked text, and never leave this file.
    tallies: HashMap<Vec<u8>, Tally>,
    /// Of all that was added, to know a copy.
    pub digest: u64,
    key: Vec<u8>,
    last_line: u64,
}

impl Templates {
    pub(super) fn add(
        &mut self,
        record: &Record<'_>,
        occurrence: &Occurrence<'_>,
        subjects: &Subjects,
        cache: &mut template::Cache,
    ) {
        self.key.clear();
        self.key.extend_from_slice(&occurrence.log.unwrap_or(usize::MAX).to_le_bytes());
        self.key.extend_from_slice(record.unit);
        self.key.push(0);
        self.key.extend_from_slice(cache.of_record(record, subjects));
        // What a controller waits for is of use only with the very object that it names.
        if record.level == Some(Level::Info) {
            self.key.extend(subjects[MACHINE].iter().chain(&subjects[CLUSTER]).flat_map(|name| name.bytes()));
        }
        let (quoted, time) = (occurrence.quoted, occurrence.run.map(|run| run.to));
        self.digest = self.digest.wrapping_add(FixedState::default().hash_one((occurrence.message, time)));
        self.last_line = quoted.line;
        if self.tallies.len() >= MOST_TEMPLATES && !self.tallies.contains_key(&self.key) {
            self.forget_rarest();
        }
        let tally = match self.tallies.get_mut(&self.key) {
            Some(tally) => tally,
            None => self.tallies.entry(self.key.clone()).or_insert(Tally::new(
                record,
                subjects,
                occurrence.log,
                Sample::default(),
                cache,
            )),
        };
        let step: Option<Micros> = time.zip(tally.sample.time).map(|(time, last)| time - last);
        let is_another_minute = time.zip(tally.sample.time).is_some_and(|(time, last)| time / MINUTE != last / MINUTE);
        if tally.count == 0 || step.is_none_or(|step| step >= 0) {
            tally.sample.set(quoted, time, occurrence.message);
        }
        let minutes = occurrence.run.map_or(0, |run| ((run.to - run.from) / MINUTE) as u64);
        tally.bursts += u64::from(tally.count == 0 || is_another_minute) + minutes.min(occurrence.count - 1);
        tally.longest_pause =
            tally.longest_pause.max(step.map(Micros::abs).filter(|step| *step <= LONGEST_BACK_OFF).unwrap_or(0));
        tally.level = tally.level.max(record.level.unwrap_or(Level::Warning));
        tally.count += occurrence.count;
        occurrence.run.into_iter().flat_map(|run| [run.from, run.to]).for_each(|time| tally.times.cover(time));
        tally.add_subject(subjects, occurrence.count);
    }

    /// Takes back the last record if it is at or after `line`, where a wrapped message turned out to start.
    pub(super) fn retract(&mut self, line: u64) {
        if std::mem::take(&mut self.last_line) >= line
            && let Some(tally) = self.tallies.get_mut(&self.key)
        {
            tally.count -= 1;
        }
    }

    /// Keeps the more frequent half. Ties go by the text, so that the choice is repeatable.
    fn forget_rarest(&mut self) {
        let mut all: Vec<(Vec<u8>, Tally)> = self.tallies.drain().collect();
        all.sort_unstable_by(|(left_key, left), (right_key, right)| {
            (right.count, left_key).cmp(&(left.count, right_key))
        });
        self.tallies.extend(all.into_iter().take(MOST_TEMPLATES / 2));
    }

    pub fn is_empty(&self) -> bool {
        self.tallies.is_empty()
    }

    pub fn into_tallies(self) -> impl Iterator<Item = Tally> {
        self.tallies.into_values().filter(|tally| tally.count > 0)
    }
}
