//! One pass over a ticket that gives its report, its timeline and its comparison with an earlier report.

use std::fmt;
use std::io::Read;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use super::collector::Gathered;
use super::{CancelToken, Input, Scanner};
use crate::extract::RawEvent;
use crate::extract::error_table::ErrorTable;
use crate::model::Model;
use crate::report::redact::Redactor;
use crate::report::write;
use crate::{Comparison, Coverage, Error, EventFilter, Report, Timeline, lock};

/// All that one pass over a ticket gives. Where names are redacted, each has the same stand-in in every part.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Analysis {
    /// The diagnosis.
    pub report: Report,
    /// The events, if [`AnalysisBuilder::timeline`] asked for them.
    pub timeline: Option<Timeline>,
    /// What has changed, if [`AnalysisBuilder::compare_with`] gave an earlier report.
    pub comparison: Option<Comparison>,
}

/// Sets up one analysis. All its paths and readers are one ticket.
///
/// ```
/// use analyzer_core::{EventFilter, Scanner};
///
/// let scanner = Scanner::default();
/// let before = scanner.scan_reader("etcd.log", &b"ready to serve client requests"[..])?;
/// let analysis = scanner
///     .analysis()
///     .reader("etcd.log", &b"panic: tocommit(216) is out of range [lastIndex(114)]. Was the raft log corrupted, truncated, or lost?"[..])
///     .reader("note.txt", &b"The upgrade hangs."[..])
///     .timeline(EventFilter::default())
///     .compare_with(before)
///     .time_limit(std::time::Duration::from_secs(600))
///     .run()?;
///
/// assert_eq!(analysis.timeline.unwrap().events[0].path, "etcd.log");
/// assert_eq!(analysis.comparison.unwrap().new, analysis.report.findings);
/// # Ok::<(), analyzer_core::Error>(())
/// ```
#[must_use]
pub struct AnalysisBuilder<'r> {
    scanner: Scanner,
    paths: Vec<PathBuf>,
    readers: Vec<(String, Box<dyn Read + 'r>)>,
    events: Option<EventFilter>,
    old: Option<Report>,
}

impl fmt::Debug for AnalysisBuilder<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let readers: Vec<&String> = self.readers.iter().map(|(name, _)| name).collect();
        f.debug_struct("AnalysisBuilder").field("paths", &self.paths).field("readers", &readers).finish_non_exhaustive()
    }
}

impl<'r> AnalysisBuilder<'r> {
    /// Adds an archive, a folder, a single log, or `-` for standard input.
    pub fn path(mut self, path: impl Into<PathBuf>) -> Self {
        self.paths.push(path.into());
        self
    }

    /// Adds an archive or a log as a stream; `name` stands for it. Readers are read in turn, on the caller's thread.
    pub fn reader(mut self, name: impl Into<String>, reader: impl Read + 'r) -> Self {
        self.readers.push((name.into(), Box::new(reader)));
        self
    }

    /// Also keeps the events that pass `filter`.
    pub fn timeline(mut self, filter: EventFilter) -> Self {
        self.events = Some(filter);
        self
    }

    /// Also compares the ticket with an earlier report, which must not be redacted.
    pub fn compare_with(mut self, old: Report) -> Self {
        self.old = Some(old);
        self
    }

    /// Stops reading after this long, whatever the scanner's own limit. A read that blocks is not broken off.
    pub fn time_limit(mut self, limit: Duration) -> Self {
        self.scanner.options.time_limit = Some(limit);
        self
    }

    /// Lets `token` stop this analysis alone. The scanner's own token still stops it too.
    pub fn cancel_token(mut self, token: CancelToken) -> Self {
        self.scanner.options.own_cancel = token;
        self
    }

    /// Reads the ticket.
    ///
    /// # Errors
    /// If one of the paths cannot be opened, or the timeline's filter names an unknown component.
    pub fn run(mut self) -> Result<Analysis, Error> {
        let paths = self.paths.iter().map(|path| (path.as_path(), path.to_string_lossy().into_owned()));
        let readers = self.readers.iter_mut().map(|(name, reader)| (name.as_str(), reader as &mut dyn Read));
        self.scanner.analyse(Input::Mixed(paths.collect(), readers.collect()), self.events.as_ref(), self.old)
    }
}

/// What a pass gives before any name is redacted.
pub(super) struct Unredacted {
    pub report: Report,
    /// With whether any were left out.
    pub events: Option<(Vec<RawEvent>, bool)>,
    /// Knows the ticket's names, if they are to be redacted.
    pub redactor: Option<Redactor>,
}

impl Scanner {
    /// Starts setting up one analysis, of any number of paths and readers.
    pub fn analysis<'r>(&self) -> AnalysisBuilder<'r> {
        AnalysisBuilder { scanner: self.clone(), paths: Vec::new(), readers: Vec::new(), events: None, old: None }
    }

    pub(super) fn analyse(
        &self,
        input: Input<'_>,
        filter: Option<&EventFilter>,
        old: Option<Report>,
    ) -> Result<Analysis, Error> {
        let Unredacted { mut report, events, mut redactor } = self.pass(input, filter, |_| ())?;
        let mut old = old.map(|old| self.narrowed(old));
        if let Some(redactor) = &mut redactor {
            events.iter().flat_map(|(events, _)| events).for_each(|event| redactor.learn_event(event));
            old.iter_mut().for_each(|old| redactor.learn_report(old));
            [&mut report].into_iter().chain(&mut old).for_each(|report| redactor.report(report));
        }
        let timeline = events.map(|(events, truncated)| Timeline {
            events: events.into_iter().map(|event| event.into_event(&self.signatures.0, redactor.as_mut())).collect(),
            truncated,
            problems: report.coverage.problems.clone(),
        });
        Ok(Analysis {
            comparison: old.map(|old| Comparison::new(&old, &report).scanned_with(&self.signatures)),
            report,
            timeline,
        })
    }

    /// `sift_errors` sees all unexplained errors before the most telling are chosen.
    pub(super) fn pass(
        &self,
        input: Input<'_>,
        filter: Option<&EventFilter>,
        sift_errors: impl FnOnce(&mut ErrorTable),
    ) -> Result<Unredacted, Error> {
        let (catalog, options) = (&*self.signatures.0, &self.options);
        let earliest = filter.map(|filter| self.earliest(filter)).transpose()?.map(Mutex::new);
        let listen = |event: RawEvent| {
            if let Some(callback) = options.on_event.as_ref().filter(|_| event.name.is_some()) {
                callback(&event.clone().into_event(catalog, None));
            }
            if let Some(earliest) = &earliest {
                lock(earliest).add(event);
            }
        };
        let listener = (options.on_event.is_some() || earliest.is_some()).then_some(&listen as _);
        let Gathered { mut streams, mut templates, reading, paths, names_wanted_cluster } =
            self.gather(input, listener, filter.is_some_and(|filter| filter.all_errors))?;
        sift_errors(&mut templates);
        let model = Model::new(&mut streams, catalog, options.threads());
        let coverage = Coverage { reach: write::reach(&model, &options.filter), ..reading.coverage() };
        let input = write::Input { names: &reading.inputs, coverage, templates, paths, names_wanted_cluster };
        Ok(Unredacted {
            report: write::report(&model, input, &options.filter, false),
            events: earliest.map(|kept| kept.into_inner().unwrap_or_else(PoisonError::into_inner).finish(&model)),
            redactor: options.redact.then(|| write::redactor(&model, &options.filter)),
        })
    }
}
