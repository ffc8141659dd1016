//! Matches one stream's records and facts, and hands each to what keeps it: groups, objects or templates.

use foldhash::HashMap;

use super::clock::Clock;
use super::fields::mask_values;
use super::group::{Nature, Weight};
use super::grouping::{Grouping, Occurrence};
use super::matcher::{Candidate, Match, Matcher};
use super::object::{self, Object};
use super::runs::Run;
use super::stream::{Log, Stream};
use super::templates::Templates;
use super::wrapped::Window;
use super::{Context, RawEvent, hearsay, template};
use crate::Level;
use crate::catalog::components::Role;
use crate::catalog::event::{CLUSTER, EventDefinition, MACHINE};
use crate::catalog::file::Part;
use crate::catalog::prefilter::Scope;
use crate::input::Fault;
use crate::names;
use crate::parse::logs::lines::Line;
use crate::parse::logs::{Grammar, Record};
use crate::parse::objects::{Fact, Output};
use crate::parse::{Mark, Quoted, SAMPLE_BYTES};
use crate::secrets::mask_secrets;
use crate::time::Stamp;

const MOST_PROBLEMS: usize = 5;
/// Past this many hosts and programs in one syslog, further ones count as unknown.
const MOST_LOGS: usize = 20_000;

#[derive(Default)]
pub(super) struct Scratch {
    matcher: Matcher,
    templates: template::Cache,
    pub problems: Vec<Fault>,
}

impl Scratch {
    fn problem(&mut self, reason: Fault) {
        if self.problems.len() < MOST_PROBLEMS && !self.problems.contains(&reason) {
            self.problems.push(reason);
        }
    }
}

pub(super) struct Observer<'a> {
    context: Context<'a>,
    pub stream: Stream,
    clock: Clock,
    grouping: Grouping,
    templates: Templates,
    window: Window,
    /// The index of the log for each host, unit and grammar.
    log_by_key: HashMap<Vec<u8>, usize>,
    /// The last record's key, grammar and log.
    last_log: Option<(Vec<u8>, Grammar, usize)>,
}

fn logged<'a>(
    quoted: &'a Quoted<'a>,
    message: &'a [u8],
    log: usize,
    level: Option<Level>,
    time: Option<Stamp>,
) -> Occurrence<'a> {
    let (run, zoned) = (time.map(|time| Run::at(time.micros)), time.is_some_and(|time| time.zoned));
    let (log, nature, weight) = (Some(log), Nature::Logged, Weight::Direct);
    Occurrence { quoted, message, log, object: None, level, nature, weight, run, zoned, count: 1 }
}

/// Most records name neither a host nor a unit, and comparing empty slices is surprisingly slow.
#[inline]
fn is_key_of(key: &[u8], record: &Record<'_>) -> bool {
    key.len() == record.host.len() + 1 + record.unit.len()
        && (key.len() == 1 || (key.starts_with(record.host) && key.ends_with(record.unit)))
}

impl<'a> Observer<'a> {
    pub fn new(context: Context<'a>, stream: Stream) -> Self {
        Self {
            context,
            stream,
            clock: Clock::default(),
            grouping: Grouping::default(),
            templates: Templates::default(),
            window: Window::default(),
            log_by_key: HashMap::default(),
            last_log: None,
        }
    }

    #[inline]
    pub fn add_context(&mut self, line: &Line<'_>) {
        self.grouping.add_context(line);
    }

    pub fn wants_context(&self) -> bool {
        self.grouping.wants_context()
    }

    #[inline]
    pub fn mark(&mut self, mark: Mark) {
        match mark {
            Mark::Text(line) => self.stream.last_line = line,
            Mark::Piece(line) => self.grouping.note_piece(line),
            Mark::Banner(time) => self.clock.note_banner(time),
            Mark::Paragraph => self.end_paragraph(),
        }
    }

    fn end_paragraph(&mut self) {
        self.window.clear();
        self.clock.end_paragraph();
    }

    /// The index of the log that a record is of. A line without a header goes on with the record before it.
    #[inline]
    fn log_of(&mut self, record: &Record<'_>) -> usize {
        if let Some((key, grammar, index)) = &self.last_log
            && (*grammar == record.grammar || record.grammar == Grammar::Plain)
            && (is_key_of(key, record) || (record.grammar == Grammar::Plain && record.time.is_none()))
        {
            return *index;
        }
        let mut key = self.last_log.take().map(|(key, ..)| key).unwrap_or_default();
        key.clear();
        key.extend([record.host, b" ", record.unit, &[record.grammar as u8]].into_iter().flatten());
        let index = self.log_by_key.get(&key).copied().unwrap_or_else(|| self.find_log(record));
        if self.log_by_key.len() < MOST_LOGS && !self.log_by_key.contains_key(&key) {
            self.log_by_key.insert(key.clone(), index);
        }
        key.pop();
        self.last_log = Some((key, record.grammar, index));
        index
    }

    fn find_log(&mut self, record: &Record<'_>) -> usize {
        let components = &self.context.catalog.components;
        self.stream.is_journal |= !record.host.is_empty();
        let text = |name: &[u8]| String::from_utf8_lossy(name).to_ascii_lowercase();
        let has_room = self.stream.logs.len() < MOST_LOGS;
        let host = Some(text(record.host)).filter(|host| has_room && !["", "-", "localhost"].contains(&host.as_str()));
        let by_unit = components.running_as(&text(record.unit));
        let component =
            by_unit.or(self.stream.layout.component).or_else(|| components.named(record.grammar.component()?));
        let logs = &mut self.stream.logs;
        logs.iter().position(|log| log.component == component && log.host == host).unwrap_or_else(|| {
            logs.push(Log { component, host, ..Log::default() });
            logs.len() - 1
        })
    }

    #[inline]
    pub fn record(&mut self, quoted: &Quoted<'_>, record: &Record<'_>, scratch: &mut Scratch) {
        let time = self.clock.time_of(record);
        let log = self.log_of(record);
        let is_trouble = record.level >= Some(Level::Warning);
        if let Some(time) = time {
            self.stream.logs[log].cover(time.micros, record);
        }
        let scope = if record.level.is_some() && !is_trouble { Scope::Routine } else { Scope::Record };
        let is_repeat = self.context.takes_short_cuts && scratch.matcher.recall(record.message, record.stated_level());
        if !is_repeat {
            scratch.matcher.find_targets(&self.context, record.message, scope);
        }
        let may_continue = record.grammar == Grammar::Plain && !record.message.starts_with(b"\tat ");
        if !may_continue {
            self.window.clear();
        }
        if is_trouble || may_continue || !scratch.matcher.targets.is_empty() || self.is_wait(record, log) {
            // The lines around a record of another section are not its own.
            let quoted = Quoted { around: quoted.around.filter(|_| self.stream.section == 0), ..*quoted };
            self.examine(&quoted, record, log, time, is_repeat, scratch);
        }
    }

    fn examine(
        &mut self,
        quoted: &Quoted<'_>,
        record: &Record<'_>,
        log: usize,
        time: Option<Stamp>,
        is_repeat: bool,
        scratch: &mut Scratch,
    ) {
        let (context, occurrence) = (self.context, logged(quoted, record.message, log, record.level, time));
        let stated_level = record.stated_level();
        let candidate = Candidate::record(record.message, stated_level);
        if !is_repeat {
            scratch.matcher.run(&context, &candidate);
            scratch.matcher.remember(&candidate);
        }
        self.drop_others_events(Some(log), record, &mut scratch.matcher.matches);
        if record.level >= Some(Level::Warning) && scratch.matcher.matches.is_empty() {
            if context.all_errors {
                self.tell(&occurrence, None, &candidate);
            }
            if !scratch.matcher.is_noise(&context, &candidate) && !self.names_other_cluster(&candidate) {
                self.templates.add(
                    record,
                    &occurrence,
                    candidate.subjects(&context.catalog.kinds),
                    &mut scratch.templates,
                );
            }
        }
        if self.is_wait(record, log) {
            let subjects = candidate.subjects(&context.catalog.kinds);
            if subjects[CLUSTER].is_some() || subjects[MACHINE].is_some() {
                self.templates.add(record, &occurrence, subjects, &mut scratch.templates);
            }
        }
        if let Some(part) = self.window.push(quoted.raw, record.message, &scratch.matcher) {
            (part.line, part.time, part.level) = (quoted.line, time, stated_level);
        }
        let is_bare = record.grammar == Grammar::Plain && record.time.is_none() && self.stream.layout.pod.is_none();
        self.keep_matches(&occurrence, is_bare, &candidate, scratch);
        if let Some(joined) = self.window.join(&context, &mut scratch.matcher) {
            let quoted = Quoted { line: joined.line, raw: &joined.raw, around: None, in_pieces: true };
            let occurrence = logged(&quoted, &joined.text, log, joined.level, joined.time);
            self.drop_others_events(Some(log), record, &mut scratch.matcher.matches);
            self.keep_matches(&occurrence, is_bare && joined.time.is_none(), &candidate, scratch);
            self.templates.retract(joined.line);
        }
    }

    /// Whether a controller says at info level that it waits. That is often all that it says of a stuck object.
    #[inline]
    fn is_wait(&self, record: &Record<'_>, log: usize) -> bool {
        let is_controller = self.stream.logs[log].component.is_some_and(|component| component.role == Role::Controller);
        is_controller && record.level == Some(Level::Info) && template::says_it_waits(record)
    }

    /// Drops the matches of events that this log's program does not say.
    fn drop_others_events(&self, log: Option<usize>, record: &Record<'_>, matches: &mut Vec<Match>) {
        let (catalog, component) = (self.context.catalog, log.and_then(|log| self.stream.logs[log].component));
        let is_other_pod = component.is_none() && self.stream.layout.namespace.is_some() && record.unit.is_empty();
        matches.retain(|found| {
            let definition = &catalog.events[found.event];
            definition.may_be_in(component)
                && !(is_other_pod && definition.is_only_in_host_programs(&catalog.components))
        });
    }

    /// Such a record would add to a count that the report gives for its own cluster.
    fn names_other_cluster(&self, candidate: &Candidate<'_>) -> bool {
        let named = || candidate.subjects(&self.context.catalog.kinds)[CLUSTER].as_deref();
        self.context.only_cluster.is_some_and(|wanted| named().is_some_and(|named| names::split(named).1 != wanted))
    }

    pub fn object_output(&mut self, output: Output, scratch: &mut Scratch) {
        match output {
            Output::Problem(reason) => scratch.problem(reason),
            Output::Fact(mut fact) => {
                self.fact(fact.in_file(&self.stream.path[self.stream.layout.own_from..]), scratch)
            }
            Output::Text { line, raw, text } => {
                let mut record = Record { message: text.as_bytes(), body: text.as_bytes(), ..Record::default() };
                record.guess_level();
                self.record(&Quoted { line, raw: raw.as_bytes(), around: None, in_pieces: false }, &record, scratch);
            }
        }
    }

    /// Gives the index of the object that the fact is, or is a part of. An object's parts come right after it.
    fn keep_object(&mut self, fact: &Fact) -> Option<usize> {
        let (objects, catalog) = (&mut self.stream.objects, self.context.catalog);
        match fact.part {
            Part::Event => return None,
            Part::Object => objects.push(Object::of(fact, catalog)?),
            Part::Condition | Part::Container => {
                objects.last_mut().filter(|object| object.has_part(fact))?.add_part(fact, catalog)
            }
        }
        Some(objects.len() - 1)
    }

    fn fact(&mut self, fact: &Fact, scratch: &mut Scratch) {
        self.end_paragraph();
        self.stream.note_times(fact);
        let (context, object) = (self.context, self.keep_object(fact));
        let candidate = Candidate::fact(fact);
        scratch.matcher.find_targets(&context, fact.text.as_bytes(), Scope::Fact);
        scratch.matcher.run(&context, &candidate);
        let is_warning = fact.part == Part::Event && fact.get("type") == Some("Warning");
        if is_warning
            && !scratch.matcher.is_noise(&context, &candidate)
            && !(scratch.matcher.matches.is_empty() && self.names_other_cluster(&candidate))
        {
            self.stream.note_warning(fact);
        } else if scratch.matcher.matches.is_empty() {
            return;
        }
        let summary = fact.summary();
        let quoted = Quoted { line: fact.line, raw: fact.raw.as_bytes(), around: None, in_pieces: false };
        let has_ended = fact.part == Part::Container && fact.get("state") == Some("terminated");
        let (nature, run) = match fact.since {
            Some(ended) if has_ended => (Nature::Reported { lasted: None }, Some(Run::at(ended))),
            _ if fact.is_snapshot() => (Nature::Snapshot { since: fact.since, lasted: fact.lasted }, None),
            since => (
                Nature::Reported { lasted: fact.lasted },
                since.zip(fact.until).map(|(from, to)| Run { from, to, count: fact.count }),
            ),
        };
        let is_of_the_dead = object.is_some_and(|object| self.stream.objects[object].has_ended);
        let is_old = match fact.part {
            Part::Object => false,
            Part::Condition => is_of_the_dead || object::is_history(fact, context.catalog),
            Part::Container => has_ended,
            Part::Event => !is_warning,
        };
        let occurrence = Occurrence {
            quoted: &quoted,
            message: summary.as_bytes(),
            log: None,
            object,
            level: is_warning.then_some(Level::Warning),
            nature,
            weight: if is_old { Weight::Repeated } else { Weight::Direct },
            run,
            zoned: true,
            count: fact.count,
        };
        if scratch.matcher.matches.is_empty() {
            if context.all_errors {
                self.tell(&occurrence, None, &candidate);
            }
            let text = fact.text.strip_prefix("Warning ").unwrap_or(&fact.text).as_bytes();
            let record = Record { message: text, body: text, unit: b"events", ..Record::default() };
            self.templates.add(
                &record,
                &Occurrence { message: text, ..occurrence },
                candidate.subjects(&context.catalog.kinds),
                &mut scratch.templates,
            );
        }
        self.keep_matches(&occurrence, false, &candidate, scratch);
    }

    /// `is_bare` is for a line that has no log's header, and so may be prose.
    fn keep_matches(
        &mut self,
        occurrence: &Occurrence<'_>,
        is_bare: bool,
        candidate: &Candidate<'_>,
        scratch: &mut Scratch,
    ) {
        let mut matches = std::mem::take(&mut scratch.matcher.matches);
        for found in matches.drain(..) {
            let definition = &self.context.catalog.events[found.event];
            self.tell(occurrence, Some(&found), candidate);
            let weight =
                weight(definition, occurrence, is_bare.then(|| (scratch.matcher.plain(candidate), found.start)));
            let most = self.context.limits.subjects;
            if self.grouping.add(found, definition, &Occurrence { weight, ..*occurrence }, most).is_err() {
                let name = &definition.name;
                let reason = format!("the event {name} has over {most} distinct subjects; the rest were left out");
                scratch.problem(Fault::over(crate::Limit::Subjects, reason));
            }
        }
        scratch.matcher.matches = matches;
    }

    fn tell(&self, occurrence: &Occurrence<'_>, found: Option<&Match>, candidate: &Candidate<'_>) {
        let Some(listener) = self.context.listener else { return };
        let catalog = self.context.catalog;
        let definition = found.map(|found| &catalog.events[found.event]);
        let mut values = found.map(|found| found.values.clone()).unwrap_or_default();
        mask_values(&mut values, occurrence.message);
        let fields = definition.into_iter().flat_map(|definition| &definition.fields).zip(values);
        let since = if let Nature::Snapshot { since, .. } = occurrence.nature { since } else { None };
        let log = occurrence.log.map(|log| &self.stream.logs[log]);
        let source = log.and_then(|log| log.component).or(definition.and_then(|definition| definition.from));
        let message = String::from_utf8_lossy(&occurrence.message[..occurrence.message.len().min(SAMPLE_BYTES)]);
        listener(RawEvent {
            name: definition.map(|definition| definition.name.clone()),
            time: occurrence.run.map(|run| run.to).or(since),
            source: catalog.components.label(source).to_owned(),
            level: occurrence.level,
            fields: fields.filter_map(|(field, value)| Some((field.name.clone(), value?))).collect(),
            host: log.and_then(|log| log.host.clone()).or_else(|| self.stream.layout.node_name().map(str::to_owned)),
            path: self.stream.path.clone(),
            section: self.stream.section,
            log: occurrence.log,
            subjects: candidate.subjects(&catalog.kinds).clone(),
            line: occurrence.quoted.line,
            message: mask_secrets(&message).into_owned(),
        });
    }

    pub fn finish(mut self) -> (Stream, Templates) {
        (self.stream.groups, self.stream.first_dated) = (self.grouping.groups, self.clock.first_dated);
        self.stream.guess_component(self.context.catalog);
        self.stream.shrink();
        (self.stream, self.templates)
    }
}

/// `bare` gives a line that may be prose as patterns see it, and the match's place in that.
fn weight(definition: &EventDefinition, occurrence: &Occurrence<'_>, bare: Option<(&[u8], usize)>) -> Weight {
    let is_prose = bare.is_some_and(|(plain, start)| hearsay::is_prose(occurrence.message, plain, start));
    if is_prose || ((bare.is_some() || occurrence.run.is_none()) && hearsay::has_placeholder(occurrence.quoted.raw)) {
        Weight::Hearsay
    } else if definition.is_about_objects() {
        Weight::Direct
    } else {
        occurrence.weight
    }
}
