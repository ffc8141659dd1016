//! Opens each layer of the input by its content, on whichever thread is free.

use std::cmp::Reverse;
use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, BufRead, Read, Seek, SeekFrom};
use std::panic::resume_unwind;
use std::path::Path;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::thread;

use super::blocks::{BlockPool, Blocks, drain, skip_zeros};
use super::budget::ThreadBudget;
use super::fault::{Fault, ProblemKind};
use super::files::{Entry, Files, Stored};
use super::inside::Inside;
use super::layer::{Expansion, Kind, Layer, is_reported};
use super::pipe::pipe;
use super::promise::Promise;
use super::sniff::{Content, is_tar_header, sniff};
use super::spool::Spool;
use super::{Sink, Unread, compressed, fragments, journal, mail, seven_zip, tar_archive, text, zip_archive};
use crate::{Error, Limits, lock};

/// A smaller member is scanned in place, which is quicker than waking a thread.
const SMALLEST_HANDED_OFF: usize = 8 << 10;
const SMALLEST_LARGE_MEMBER: usize = 128 << 10;
const SMALLEST_READ_APART: u64 = 1 << 20;
const TEXT_READ_AHEAD: usize = 8 << 20;
/// Enough to get past an inner archive and start on the next, so that they inflate side by side.
const ARCHIVE_READ_AHEAD: usize = 40 << 20;

/// What the threads of one scan share.
pub(crate) struct Job<'a> {
    pub(super) sink: &'a dyn Sink,
    pub(super) limits: &'a Limits,
    pub(super) blocks: BlockPool,
    jobs: usize,
    budget: ThreadBudget,
    spooled_bytes: AtomicU64,
}

impl<'a> Job<'a> {
    pub fn new(sink: &'a dyn Sink, limits: &'a Limits, jobs: usize) -> Self {
        let (blocks, budget) = Default::default();
        Self { sink, limits, blocks, jobs, budget, spooled_bytes: AtomicU64::new(0) }
    }

    pub(super) fn problem(&self, place: &Place, fault: Fault) {
        place.inside.iter().for_each(|inside| inside.account_for());
        self.sink.unread(&place.path, Unread::Problem(fault));
    }

    pub(super) fn spool(&self) -> io::Result<Spool<'_>> {
        Spool::new(&self.spooled_bytes, self.limits.spool_bytes)
    }

    fn run<'j>(&'j self, work: impl FnOnce(Walk<'_, 'j>)) {
        let tasks = Tasks::default();
        let walk = Walk { job: self, tasks: &tasks };
        let run_task = || {
            let task = lock(&tasks).pop_front();
            task.into_iter().for_each(|task| task(walk));
        };
        thread::scope(|scope| {
            let turn = self.budget.begin(self.jobs);
            let wanted = if self.jobs > 1 { self.jobs + (4 * self.jobs).min(16) } else { 0 };
            // Where threads cannot be had, the scan runs on the caller's.
            let spawn = |_| thread::Builder::new().spawn_scoped(scope, || self.budget.serve(run_task)).ok();
            let threads: Vec<_> = (0..wanted).map_while(spawn).collect();
            self.budget.add_threads(threads.len());
            work(walk);
            drop(turn);
            for thread in threads {
                thread.join().unwrap_or_else(|panic| resume_unwind(panic));
            }
        });
    }
}

/// Fails if an archive turns out to lack what a path with `!/` names.
pub(crate) fn read_files(job: &Job<'_>, mut files: Files) -> Result<(), Error> {
    for (name, what) in files.unread {
        job.sink.unread(&name, what);
    }
    if !files.keeps_order {
        // Largest first, so that no core is left alone with a large file at the end.
        files.entries.sort_by_key(|entry| Reverse(entry.bytes));
    }
    let (entries, next) = (&files.entries, &AtomicUsize::new(0));
    fn take_turns(walk: Walk<'_, '_>, entries: &[Entry], next: &AtomicUsize) {
        while let Some(entry) = entries.get(next.fetch_add(1, Ordering::Relaxed))
            && !walk.job.sink.cancelled()
        {
            let place = Place { inside: entry.inside.clone(), ..Place::root(&entry.name, entry.bytes) };
            walk.entry(entry, &place);
            walk.leave(place);
        }
    }
    job.run(|walk| {
        for _ in 1..job.jobs.min(entries.len()) {
            walk.hand_off(0, move |walk| take_turns(walk, entries, next));
        }
        take_turns(walk, entries, next);
    });
    let mut wanted = entries.iter().filter_map(|entry| entry.inside.as_ref());
    let Some(missing) = wanted.find(|inside| inside.is_missing() && !job.sink.cancelled()) else { return Ok(()) };
    let source = io::Error::new(io::ErrorKind::NotFound, "the archive holds no such file or folder");
    Err(Error::Open { path: missing.path.as_str().into(), source })
}

pub(crate) fn read_stream(job: &Job<'_>, name: &str, source: &mut dyn Read) {
    job.run(|walk| walk.stream(source, &Place::root(name, 0)));
}

/// Where a stream lies in the input.
#[derive(Clone)]
pub(super) struct Place {
    pub path: String,
    pub expansion: Arc<Expansion>,
    pub inside: Option<Arc<Inside>>,
    /// The name of the file on disk. The last reader to let go of it has finished that file.
    root: Arc<String>,
    depth: usize,
    /// Whether a decompressor stands between the file that has this name and this stream.
    decompressed: bool,
}

impl Place {
    fn root(name: &str, bytes: u64) -> Self {
        let expansion = Arc::new(Expansion::default());
        expansion.input_bytes.store(bytes, Ordering::Relaxed);
        let root = Arc::new(name.to_owned());
        Self { path: name.to_owned(), expansion, inside: None, root, depth: 0, decompressed: false }
    }

    pub fn is_wanted(&self) -> bool {
        self.inside.as_ref().is_none_or(|inside| inside.admits(&self.path))
    }

    /// Whether it was opened only because the wanted path leads through it.
    fn is_on_the_way(&self) -> bool {
        self.inside.as_ref().is_some_and(|inside| inside.path.starts_with(&format!("{}!/", self.path)))
    }

    pub fn promise(&self) -> Promise {
        Promise::of(&self.path, self.decompressed)
    }

    pub fn member(&self, name: &str) -> Self {
        let path = [&self.path, "!/", name.trim_start_matches("./").trim_start_matches('/')].concat();
        // A compressed archive is one level, not two.
        let depth = self.depth + usize::from(!self.decompressed);
        Self { path, depth, decompressed: false, ..self.clone() }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Walk<'s, 'j> {
    pub job: &'j Job<'j>,
    tasks: &'s Tasks<'j>,
}

type Tasks<'j> = Mutex<VecDeque<Box<dyn FnOnce(Walk<'_, 'j>) + Send + 'j>>>;

impl<'j> Walk<'_, 'j> {
    /// Starts `work` on a free thread, if there are more than `spared`.
    fn hand_off(self, spared: usize, work: impl FnOnce(Walk<'_, 'j>) + Send + 'j) -> bool {
        self.job.budget.offer(spared, || lock(self.tasks).push_back(Box::new(work)))
    }

    fn leave(self, place: Place) {
        if let Some(name) = Arc::into_inner(place.root) {
            self.job.sink.finished(&name);
        }
    }

    fn entry(self, entry: &Entry, place: &Place) {
        let stored = Kind::Stored { size_known: true };
        let result = match &entry.stored {
            Stored::File(path) => self.file(path, entry.bytes, place),
            Stored::Stream(path) => File::open(path).map(|mut file| self.stream(&mut file, place)),
            Stored::StandardInput => return self.stream(&mut io::stdin().lock(), place),
            Stored::Fragments(pieces) => {
                fragments::join(self, place, pieces, |path| {
                    Ok(Box::new(Layer::new(File::open(path)?, stored, self.job, place)))
                });
                Ok(())
            }
        };
        self.report(result, place);
        if entry.has_shrunk() {
            let reason = "it shrank while it was read, as a log does when it is rotated; scan a copy of it";
            self.job.problem(place, Fault::new(ProblemKind::Changed, reason));
        }
    }

    fn file(self, path: &Path, bytes: u64, place: &Place) -> io::Result<()> {
        let file = File::open(path)?;
        let stored = Layer::new(&file, Kind::Stored { size_known: true }, self.job, place);
        let mut source = Blocks::new(stored, &self.job.blocks);
        let head = source.fill_buf()?;
        if let Some(read) = seeking_reader(sniff(head)) {
            let rest = bytes.saturating_sub(head.len() as u64);
            let result = read(self, &file, place);
            self.job.sink.advanced(rest);
            return result;
        }
        if is_tar_header(head) && self.job.limits.nesting > 0 {
            return tar_archive::read(self, &mut source, place, Some(path));
        }
        self.open(&mut source, place)
    }

    /// Lets a free thread read a large member straight from the archive's file, so that no read-ahead holds it back.
    pub fn member_on_disk(self, archive: &Path, start: u64, bytes: u64, place: &Place) -> bool {
        let open = || {
            let mut file = File::open(archive).ok()?;
            let is_all_there = start.checked_add(bytes)? <= file.metadata().ok()?.len();
            file.seek(SeekFrom::Start(start)).ok().filter(|_| is_all_there).map(|_| file.take(bytes))
        };
        let Some(body) = (bytes >= SMALLEST_READ_APART && self.job.jobs > 1 && place.is_wanted()).then(open).flatten()
        else {
            return false;
        };
        let place = place.clone();
        self.hand_off(0, move |walk| {
            let body = Layer::new(body, Kind::Member(bytes), walk.job, &place);
            walk.visit(&mut Blocks::new(body, &walk.job.blocks), &place);
            walk.leave(place);
        })
    }

    fn stream(self, source: &mut dyn Read, place: &Place) {
        let stored = Layer::new(source, Kind::Stored { size_known: false }, self.job, place);
        self.visit(&mut Blocks::new(stored, &self.job.blocks), place);
    }

    /// Reads an archive's member, on another thread if that pays.
    pub fn member(self, body: &mut dyn Read, place: Place) {
        if !place.is_wanted() {
            return;
        }
        let mut block = self.job.blocks.take();
        let mut result = block.fill(body);
        if block.unread().len() >= SMALLEST_HANDED_OFF && self.job.jobs > 1 {
            let is_text = sniff(&block.unread()[..512]) == Content::Text;
            let (writer, mut reader) =
                pipe(&self.job.budget, if is_text { TEXT_READ_AHEAD } else { ARCHIVE_READ_AHEAD });
            let place = place.clone();
            let read = move |walk: Walk<'_, 'j>| {
                walk.visit(&mut reader, &place);
                drop(reader);
                walk.leave(place);
            };
            // Some threads are kept for large members. While one is scanned in place, the other cores run out of work.
            let spared = if block.unread().len() < SMALLEST_LARGE_MEMBER { 2 * self.job.jobs.min(4) } else { 0 };
            if self.hand_off(spared, read) {
                loop {
                    let more = block.is_full();
                    writer.send(block);
                    match result {
                        Err(error) => return writer.fail(error),
                        Ok(()) if !more => return,
                        Ok(()) => block = self.job.blocks.take(),
                    }
                    result = block.fill(body);
                }
            }
        }
        let mut source = Blocks::resume(body, block, result.err());
        self.visit(&mut source, &place);
        // As a pipe's writer would, so that damage further on is found whatever the thread count.
        self.report(drain(&mut source), &place);
    }

    pub fn visit(self, source: &mut dyn BufRead, place: &Place) {
        self.report(self.open(source, place), place);
    }

    fn report(self, result: io::Result<()>, place: &Place) {
        if let Err(error) = result
            && !is_reported(&error)
            && !self.job.sink.cancelled()
        {
            self.job.problem(place, Fault::of(&error));
        }
    }

    fn open(self, source: &mut dyn BufRead, place: &Place) -> io::Result<()> {
        let job = self.job;
        let head = source.fill_buf()?;
        let content = sniff(head);
        // A PAX header may have no name, so a tar archive may start with zeros too.
        if head.is_empty() || (head.starts_with(&[0; 4]) && content != Content::Tar) {
            return self.open_after_zeros(source, place);
        }
        if matches!(content, Content::Tar | Content::Zip | Content::SevenZip) {
            self.check_nesting(place)?;
        }
        let unread = match content {
            Content::Compressed(_) if place.depth >= job.limits.nesting => Unread::Problem(self.too_deep()),
            Content::Compressed(format) => {
                let (name, decoder) = compressed::decoder(format, source);
                let inner = Place { depth: place.depth + 1, decompressed: true, ..place.clone() };
                let mut source = Blocks::new(Layer::new(decoder, Kind::Expanding(name), job, place), &job.blocks);
                if job.sink.skips_text(&place.path) && is_plain_text(source.fill_buf()?) {
                    return Ok(());
                }
                return self.open(&mut source, &inner).and_then(|()| drain(&mut source));
            }
            Content::Tar => return tar_archive::read(self, source, place, None),
            Content::Zip => return self.spooled(source, place, zip_archive::read),
            Content::SevenZip => return self.spooled(source, place, seven_zip::read),
            Content::Journal => return self.spooled(source, place, journal::read),
            Content::Text if place.is_on_the_way() && is_plain_text(source.fill_buf()?) => return Ok(()),
            Content::Text => return text::read(self, source, place),
            Content::UnknownBinary => return text::salvage(self, source, place),
            Content::Unsupported(what, instead) => Unread::Problem(Fault::unsupported(what, instead)),
            Content::Encrypted(program) => {
                let reason = format!("not read: it is encrypted with {program}; decrypt it and scan the result");
                Unread::Problem(Fault::new(ProblemKind::Encrypted, reason))
            }
            Content::Document(what) => {
                Unread::Skipped(Fault::new(ProblemKind::Unsupported, format!("{what}; any text in it was not read")))
            }
            // Garbage can start like a key by chance.
            Content::Key if place.promise() != Promise::Encrypted => return text::salvage(self, source, place),
            Content::Key | Content::Binary => Unread::Binary,
        };
        job.sink.unread(&place.path, unread);
        Ok(())
    }

    fn spooled(self, source: &mut dyn BufRead, place: &Place, read: SeekingReader) -> io::Result<()> {
        let mut spool = self.job.spool()?;
        spool.append(source)?;
        read(self, &spool.file, place)
    }

    /// Fails if the members of an archive at `place` would lie too deep.
    pub fn check_nesting(self, place: &Place) -> Result<(), Fault> {
        if !place.decompressed && place.depth >= self.job.limits.nesting { Err(self.too_deep()) } else { Ok(()) }
    }

    fn too_deep(self) -> Fault {
        let most = self.job.limits.nesting;
        Fault::over(crate::Limit::Nesting, format!("not read: nested over {most} deep"))
    }

    /// Truncating a log under its writer leaves zeros before the text.
    fn open_after_zeros(self, source: &mut dyn BufRead, place: &Place) -> io::Result<()> {
        if skip_zeros(source)? {
            return self.open(&mut Blocks::new(source, &self.job.blocks), place);
        }
        if let Some(fault) = place.promise().broken_by_nothing().filter(|_| !place.decompressed) {
            self.job.problem(place, fault);
        }
        self.job.sink.empty(&place.path);
        Ok(())
    }
}

/// Whether it is a text that has no members, as a mail has.
fn is_plain_text(head: &[u8]) -> bool {
    sniff(head) == Content::Text && !head.starts_with(&[0; 4]) && !mail::is_mail(head)
}

/// Reads a format that cannot be read as a stream.
type SeekingReader = fn(Walk<'_, '_>, &File, &Place) -> io::Result<()>;

fn seeking_reader(content: Content) -> Option<SeekingReader> {
    match content {
        Content::Zip => Some(zip_archive::read),
        Content::SevenZip => Some(seven_zip::read),
        Content::Journal => Some(journal::read),
        _ => None,
    }
}
