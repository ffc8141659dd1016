//! One pass over a ticket, which hands each text to a visitor and may also learn what a scan would.

use std::cell::RefCell;
use std::io::{self, BufRead};
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError};

use crate::extract::layout::{self, Layout};
use crate::extract::stream::Stream;
use crate::extract::{Context, Extractor};
use crate::input::{self, Fault, Files, Job, Sink, Unread, is_script};
use crate::model::Model;
use crate::parse::logs::Record;
use crate::parse::logs::capture::Origin;
use crate::parse::logs::lines::Line;
use crate::parse::objects::{Fact, Output};
use crate::parse::{self, Mark, Quoted, Settings, TextParser};
use crate::report::redact::Redactor;
use crate::report::write;
use crate::scan::MOST_JOBS;
use crate::scan::reading::Reading;
use crate::scan::stop::Stop;
use crate::secrets::mask_secrets;
use crate::{Error, Problem, ProblemKind, Progress, Scanner, lock};

/// Is called from any thread.
pub(super) trait Visitor: Sync {
    /// Whether what keeps a text from being parsed whole is a problem.
    const NEEDS_PARSING: bool = false;

    /// `layout` is given in a survey.
    fn open(&self, path: &str, layout: Option<Layout>) -> impl TextReader;
    fn skips(&self, _path: &str) -> bool {
        false
    }
    fn not_text(&self, _path: &str) {}
    /// One of the files on disk has been read, with all its members.
    fn finished(&self, _name: &str) {}
    fn is_done(&self) -> bool {
        false
    }
}

/// Takes one text. In a survey it is also told what the parser finds, before it gets the same bytes.
pub(super) trait TextReader {
    /// Says whether it wants more.
    fn block(&mut self, _block: &[u8]) -> bool {
        true
    }
    fn section(&mut self, _origin: &Origin) {}
    fn record(&mut self, _section: usize, _line: u64, _record: &Record<'_>) {}
    fn fact(&mut self, _section: usize, _fact: &Fact) {}
    fn mark(&mut self, _section: usize, _mark: &Mark) {}
    fn line_read(&mut self, _line: &Line<'_>) {}
    /// Gives the limit that it ran into, if any.
    fn finish(self, bytes: u64) -> Option<Fault>;
}

pub(super) struct Pass<'s> {
    scanner: &'s Scanner,
    inputs: Vec<String>,
    pub files: Files,
}

/// What a pass has learnt. Only a survey has streams.
#[derive(Default)]
pub(super) struct Learnt {
    pub streams: Vec<Stream>,
    pub reading: Reading,
    names_wanted_cluster: bool,
}

impl<'s> Pass<'s> {
    pub fn new(scanner: &'s Scanner, paths: &[impl AsRef<Path>]) -> Result<Self, Error> {
        let (mut files, mut inputs) = (Files::new(scanner.options.threads()), Vec::new());
        for path in paths.iter().map(AsRef::as_ref) {
            let name = path.to_string_lossy().into_owned();
            files.add(path, &name).map_err(|source| Error::Open { path: path.to_owned(), source })?;
            inputs.push(name);
        }
        Ok(Self { scanner, inputs, files })
    }

    /// A survey parses every text as a scan does, which gives years, nodes, clusters and the names to redact.
    pub fn run(self, visitor: &impl Visitor, is_survey: bool) -> Result<Learnt, Error> {
        let Self { scanner, inputs, files } = self;
        let (catalog, options) = (&*scanner.signatures.0, &scanner.options);
        let context = Context {
            catalog,
            inputs: &inputs,
            limits: &options.limits,
            listener: None,
            all_errors: false,
            only_cluster: options.filter.cluster.as_ref().map(|(_, name)| name.as_str()),
            takes_short_cuts: true,
        };
        let (total_bytes, bytes_read, learnt) = (files.total_bytes(), 0.into(), Mutex::default());
        let walker =
            Walker { scanner, context, visitor, is_survey, stop: Stop::new(options), total_bytes, bytes_read, learnt };
        input::read_files(&Job::new(&walker, &options.limits, options.threads().min(MOST_JOBS)), files)?;
        let stopped = walker.stop.fault();
        let mut learnt: Learnt = walker.learnt.into_inner().unwrap_or_else(PoisonError::into_inner);
        learnt.reading.inputs = inputs;
        let coverage = learnt.reading.coverage();
        // An empty file has been read whole, but a binary one has not.
        if stopped.is_some() || (coverage.files == 0 && coverage.binaries + coverage.skipped.len() as u64 > 0) {
            learnt.reading.conclude(stopped);
        }
        Ok(learnt)
    }
}

impl Learnt {
    pub fn conclude<'t>(&'t mut self, scanner: &'t Scanner) -> (Model<'t>, Censor, Vec<Problem>) {
        let (model, filter) =
            (Model::new(&mut self.streams, &scanner.signatures.0, scanner.options.threads()), &scanner.options.filter);
        let is_known = self.names_wanted_cluster || model.guests().any(|guest| filter.names(&model.topology[guest]));
        if let Some((_, name)) = filter.cluster.as_ref().filter(|_| !is_known) {
            let fault = Fault::new(ProblemKind::ClusterNotFound, format!("the cluster {name} never appears"));
            let input = self.reading.inputs.first().cloned().unwrap_or_default();
            self.reading.unread(&input, Unread::Problem(fault));
        }
        let censor = Censor(scanner.options.redact.then(|| write::redactor(&model, filter)));
        (model, censor, self.reading.coverage().problems)
    }
}

/// Makes text from the input fit to be shown.
#[derive(Default)]
pub(super) struct Censor(pub Option<Redactor>);

impl Censor {
    /// Masks and redacts.
    pub fn shown(&mut self, text: &str) -> String {
        self.redacted(mask_secrets(text).into_owned())
    }

    pub fn redacted(&mut self, masked: String) -> String {
        match &mut self.0 {
            Some(redactor) => redactor.text(&masked),
            None => masked,
        }
    }

    pub fn learn(&mut self, text: &str) {
        self.0.iter_mut().for_each(|redactor| redactor.learn_text(text));
    }

    pub fn learn_field(&mut self, field: &str, value: &str) {
        self.0.iter_mut().for_each(|redactor| redactor.learn_field(field, value));
    }

    pub fn problems(&mut self, problems: Vec<Problem>) -> Vec<Problem> {
        let shown = |own: Problem| Problem { path: self.shown(&own.path), reason: self.shown(&own.reason), ..own };
        problems.into_iter().map(shown).collect()
    }
}

struct Walker<'a, V> {
    scanner: &'a Scanner,
    context: Context<'a>,
    visitor: &'a V,
    is_survey: bool,
    stop: Stop<'a>,
    total_bytes: Option<u64>,
    bytes_read: AtomicU64,
    learnt: Mutex<Learnt>,
}

impl<V: Visitor> Sink for Walker<'_, V> {
    fn text(&self, path: &str, text: &mut dyn BufRead) -> io::Result<()> {
        if self.skips_text(path) {
            return Ok(());
        }
        let Context { catalog, limits, inputs, .. } = self.context;
        let layout = self.is_survey.then(|| Layout::of_path(path, layout::own_part(path, inputs), catalog));
        let reader = RefCell::new(self.visitor.open(path, layout));
        let both = || Both(Extractor::new(self.context, path), &reader);
        let settings = Settings { limits, kinds: &catalog.kinds, paths: None };
        let mut parser = self.is_survey.then(|| TextParser::new(settings, both()));
        let (mut bytes, mut in_script, mut wants_more) = (0, false, true);
        let result = loop {
            let block = match text.fill_buf() {
                Ok(block) if !block.is_empty() && !self.cancelled() => block,
                other => break other.map(drop),
            };
            in_script |= bytes == 0 && is_script(path, block);
            parser.iter_mut().for_each(|parser| parser.feed(block));
            wants_more = wants_more && reader.borrow_mut().block(block);
            let length = block.len();
            text.consume(length);
            bytes += length as u64;
            if !wants_more && !self.is_survey {
                break Ok(());
            }
        };
        let mut problems = Vec::new();
        if let Some(parsed) = parser.map(TextParser::finish) {
            let summary = parsed.sink.0.finish();
            if V::NEEDS_PARSING {
                problems.extend(summary.problems.into_iter().filter(|_| !in_script).chain(parsed.problems));
            }
            let mut learnt = lock(&self.learnt);
            learnt.names_wanted_cluster |= summary.names_wanted_cluster;
            learnt.streams.extend(summary.streams.into_iter().map(|(stream, _)| stream));
        }
        problems.extend(reader.into_inner().finish(bytes));
        lock(&self.learnt).reading.text(path, bytes, bytes > 0, problems.into_iter());
        result
    }

    fn unread(&self, path: &str, what: Unread) {
        if !matches!(what, Unread::Problem(_)) {
            self.visitor.not_text(path);
        }
        lock(&self.learnt).reading.unread(path, what);
    }

    fn advanced(&self, bytes: u64) {
        if let Some(callback) = &self.scanner.options.on_progress {
            let bytes_read = self.bytes_read.fetch_add(bytes, Ordering::Relaxed) + bytes;
            callback(&Progress { bytes_read, total_bytes: self.total_bytes });
        }
    }

    fn cancelled(&self) -> bool {
        self.visitor.is_done() || self.stop.is_due()
    }

    fn skips_text(&self, path: &str) -> bool {
        !self.is_survey && self.visitor.skips(path)
    }

    fn empty(&self, path: &str) {
        self.visitor.open(path, None).finish(0);
    }

    fn finished(&self, name: &str) {
        self.visitor.finished(name);
    }
}

/// Tells the reader what the extractor is told.
struct Both<'a, R>(Extractor<'a>, &'a RefCell<R>);

impl<R: TextReader> parse::Sink for Both<'_, R> {
    fn open_section(&mut self, origin: &Origin) {
        self.1.borrow_mut().section(origin);
        self.0.open_section(origin);
    }

    fn record(&mut self, section: usize, quoted: &Quoted<'_>, record: &Record<'_>) {
        self.1.borrow_mut().record(section, quoted.line, record);
        self.0.record(section, quoted, record);
    }

    fn object_output(&mut self, section: usize, output: Output) {
        if let Output::Fact(fact) = &output {
            self.1.borrow_mut().fact(section, fact);
        }
        self.0.object_output(section, output);
    }

    fn mark(&mut self, section: usize, mark: Mark) {
        self.1.borrow_mut().mark(section, &mark);
        self.0.mark(section, mark);
    }

    fn line_read(&mut self, line: &Line<'_>) {
        self.1.borrow_mut().line_read(line);
        self.0.line_read(line);
    }
}
