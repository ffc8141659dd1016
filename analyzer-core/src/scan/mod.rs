//! The public way in: reads a ticket and hands what it holds to the later stages.

mod analysis;
mod builder;
mod collector;
mod diff;
pub(crate) mod reading;
pub(crate) mod stop;

pub use analysis::{Analysis, AnalysisBuilder};
pub use builder::{CancelToken, Progress, ScannerBuilder};

use std::io::Read;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use self::builder::Options;
use self::collector::{Collector, Gathered};
use self::stop::Stop;
use crate::extract::{Context, RawEvent};
use crate::input::{self, Files, Job};
use crate::model::Model;
use crate::parse::objects::KeyPaths;
use crate::report::timeline::Earliest;
use crate::report::write;
use crate::secrets::mask_secrets;
use crate::{Error, EventFilter, Problem, Report, Signatures, Timeline, lock};

/// More threads than this only cost memory.
pub(crate) const MOST_JOBS: usize = 256;

/// Scans tickets. One scanner can be used again, from several threads, and is cheap to clone.
#[derive(Clone, Debug)]
pub struct Scanner {
    pub(crate) signatures: Signatures,
    pub(crate) options: Options,
}

/// One ticket's input.
pub(crate) enum Input<'a> {
    /// Each path with the name that it has in the report.
    Paths(Vec<(&'a Path, String)>),
    /// Such paths, and readers by name.
    Mixed(Vec<(&'a Path, String)>, Vec<(&'a str, &'a mut dyn Read)>),
    /// Texts by path.
    Texts(Vec<(&'a str, &'a str)>),
}

impl<'a> Input<'a> {
    fn as_given(paths: &'a [impl AsRef<Path>]) -> Self {
        Self::Paths(paths.iter().map(|path| (path.as_ref(), path.as_ref().to_string_lossy().into_owned())).collect())
    }
}

impl Default for Scanner {
    /// A scanner with the built-in signatures and default options.
    fn default() -> Self {
        Self::builder().build()
    }
}

impl Scanner {
    /// Starts setting one up.
    pub fn builder() -> ScannerBuilder {
        ScannerBuilder::default()
    }

    /// Diagnoses one ticket. Each path is an archive, a folder, a single log, or `-` for standard input.
    ///
    /// # Errors
    /// If one of the paths cannot be opened.
    pub fn scan_paths(&self, paths: &[impl AsRef<Path>]) -> Result<Report, Error> {
        self.scan(Input::as_given(paths))
    }

    /// Diagnoses one archive or log as it streams in. `name` stands for it in the report.
    ///
    /// # Errors
    /// None at present: a read that fails is one of the report's problems.
    pub fn scan_reader(&self, name: &str, mut reader: impl Read) -> Result<Report, Error> {
        self.scan(Input::Mixed(Vec::new(), vec![(name, &mut reader)]))
    }

    pub(crate) fn scan(&self, input: Input<'_>) -> Result<Report, Error> {
        Ok(self.analyse(input, None, None)?.report)
    }

    /// Puts the events of one ticket in order of time.
    ///
    /// # Errors
    /// If one of the paths cannot be opened, or the filter names an unknown component.
    pub fn timeline(&self, paths: &[impl AsRef<Path>], filter: &EventFilter) -> Result<Timeline, Error> {
        let earliest = Mutex::new(self.earliest(filter)?);
        let keep = |event: RawEvent| lock(&earliest).add(event);
        let mut gathered = self.gather(Input::as_given(paths), Some(&keep), filter.all_errors)?;
        let model = Model::new(&mut gathered.streams, &self.signatures.0, self.options.threads());
        let (events, truncated) = earliest.into_inner().unwrap_or_else(PoisonError::into_inner).finish(&model);
        let mut redactor = self.options.redact.then(|| write::redactor(&model, &self.options.filter));
        if let Some(redactor) = &mut redactor {
            events.iter().for_each(|event| redactor.learn_event(event));
        }
        let events = events.into_iter().map(|event| event.into_event(model.catalog, redactor.as_mut())).collect();
        Ok(Timeline { events, truncated, problems: gathered.reading.shown_problems(redactor.as_mut()) })
    }

    fn earliest<'f>(&'f self, filter: &'f EventFilter) -> Result<Earliest<'f>, Error> {
        let components = &self.signatures.0.components;
        if let Some(source) = filter.unknown_source(components) {
            let known: Vec<&str> = components.names().collect();
            return Err(Error::Request(format!("there is no source {source}; there are: {}, other", known.join(", "))));
        }
        Ok(Earliest::new(filter, &self.options.filter, &self.signatures.0))
    }

    /// Says, step by step, why a signature does or does not fire on a ticket. The wording is for people, and may change.
    ///
    /// # Errors
    /// If there is no such signature, or one of the paths cannot be opened.
    pub fn explain(&self, id: &str, paths: &[impl AsRef<Path>]) -> Result<String, Error> {
        self.explain_input(id, Input::as_given(paths))
    }

    pub(crate) fn explain_input(&self, id: &str, input: Input<'_>) -> Result<String, Error> {
        let signature = self.signatures.get(id)?;
        let mut gathered = self.gather(input, None, false)?;
        let model = Model::new(&mut gathered.streams, &self.signatures.0, self.options.threads());
        let mut trace = write::trace(&model, signature);
        for Problem { path, reason, .. } in gathered.reading.coverage().problems {
            trace.push_str(&format!("\nNot all was read: {path}: {reason}\n"));
        }
        let masked = mask_secrets(&trace);
        Ok(if self.options.redact {
            write::redactor(&model, &self.options.filter).text(&masked)
        } else {
            masked.into_owned()
        })
    }

    fn gather(
        &self,
        input: Input<'_>,
        listener: Option<&(dyn Fn(RawEvent) + Sync)>,
        all_errors: bool,
    ) -> Result<Gathered, Error> {
        let options = &self.options;
        let mut files = Files::new(options.threads());
        let (paths, readers, texts) = match input {
            Input::Paths(paths) => (paths, Vec::new(), Vec::new()),
            Input::Mixed(paths, readers) => (paths, readers, Vec::new()),
            Input::Texts(texts) => (Vec::new(), Vec::new(), texts),
        };
        for (path, name) in &paths {
            files.add(path, name).map_err(|source| Error::Open { path: path.to_path_buf(), source })?;
        }
        let streamed = readers.iter().map(|(name, _)| *name).chain(texts.iter().map(|(name, _)| *name));
        let inputs: Vec<String> =
            paths.iter().map(|(_, name)| name.as_str()).chain(streamed).map(str::to_owned).collect();
        let only_cluster = options.filter.cluster.as_ref().map(|(_, name)| name.as_str());
        let (catalog, limits, takes_short_cuts) = (&*self.signatures.0, &options.limits, !options.without_short_cuts);
        let collector = Collector {
            context: Context { catalog, inputs: &inputs, limits, listener, all_errors, only_cluster, takes_short_cuts },
            options,
            paths: takes_short_cuts.then(|| KeyPaths::read_with(catalog)),
            stop: Stop::new(options),
            total_bytes: files.total_bytes().filter(|_| inputs.len() == paths.len()),
            bytes_read: 0.into(),
            gathered: Mutex::default(),
        };

        let job = Job::new(&collector, limits, options.threads().min(MOST_JOBS));
        input::read_files(&job, files)?;
        readers.into_iter().for_each(|(name, reader)| input::read_stream(&job, name, reader));
        texts.into_iter().for_each(|(name, text)| input::read_stream(&job, name, &mut text.as_bytes()));
        drop(job);
        let stopped = collector.stop.fault();
        let mut gathered = collector.gathered.into_inner().unwrap_or_else(PoisonError::into_inner);
        gathered.reading.inputs = inputs;
        gathered.reading.conclude(stopped);
        Ok(gathered)
    }
}
