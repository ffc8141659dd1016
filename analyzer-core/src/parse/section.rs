//! Takes the lines of one log out of their wrappers, and hands them to the object readers or the log grammars.

use super::assembler::{Unfinished, continues_block, opens_block};
use super::exports::Row;
use super::logs::container::{self, Wrapped};
use super::logs::lines::{Line, Taken};
use super::logs::{Grammar, Record, capture, controls, timestamp};
use super::objects::{self, SourceLine};
use super::{Mark, Quoted, Settings, Sink, pastes};
use crate::bytes::text_of;

/// What the sections of one text share.
pub(super) struct Shared<S> {
    pub sink: S,
    pub first_cut_line: Option<u64>,
    /// The first exported row whose time is in no form that we know.
    pub first_undated_row: Option<u64>,
    pub has_text: bool,
}

/// What the times before a section's plain lines have turned out to be.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stamps {
    Unknown,
    /// A program's. An object that it once printed says nothing of the present, so it stays text.
    OfLog,
    /// They say when someone looked at a log, and not how long it went on, so they are dropped.
    OfTerminal,
}

/// A log pasted as a block of code is indented; anything else keeps its indentation.
#[inline]
fn unindented_log(text: &[u8]) -> &[u8] {
    if !matches!(text, [b' ' | b'\t', ..]) || text.starts_with(b"\tat ") {
        return text;
    }
    let trimmed = text.trim_ascii_start();
    let is_log = container::unwrap(trimmed).is_some() || !Record::parse(trimmed, None).is_bare(trimmed);
    if is_log { trimmed } else { text }
}

pub(super) struct Section<'a> {
    longest_line: usize,
    index: usize,
    pub objects: objects::Reader<'a>,
    pub stamps: Stamps,
    /// Whether the open object began behind a terminal's time.
    is_object_stamped: bool,
    /// Partial lines, of standard error and of standard output.
    partial: [Option<Unfinished>; 2],
    block: Option<Unfinished>,
}

impl<'a> Section<'a> {
    pub fn new(index: usize, settings: Settings<'a>) -> Self {
        let objects = objects::Reader::new(settings);
        Self {
            index,
            longest_line: settings.limits.line_bytes,
            objects,
            stamps: Stamps::Unknown,
            is_object_stamped: false,
            partial: [None, None],
            block: None,
        }
    }

    #[inline]
    pub fn line(&mut self, line: &Line<'_>, text: &[u8], shared: &mut Shared<impl Sink>) {
        if self.objects.is_open() {
            let text = if self.is_object_stamped { pastes::after_stamp(text).unwrap_or(text) } else { text };
            if self.offer(line, text, shared, objects::Reader::extend) {
                return;
            }
        }
        let text = if self.block.is_none() { unindented_log(text) } else { text };
        let around = Some(line).filter(|_| !line.in_pieces);
        let quoted = Quoted { line: line.number, raw: line.bytes, around, in_pieces: line.in_pieces };
        match container::unwrap(text) {
            Some(wrapped) => self.wrapped(&quoted, &wrapped, shared),
            None if text.trim_ascii_start().is_empty() => return,
            None => {
                let record = Record::parse(text, None);
                let may_be_stamped =
                    self.stamps == Stamps::OfTerminal || (record.grammar == Grammar::Plain && record.host.is_empty());
                if may_be_stamped && let Some(inner) = pastes::after_stamp(text) {
                    self.stamped(line, &quoted, &record, inner, shared);
                } else if record.is_bare(text) && self.block.is_none() && self.bare(line, text, shared) {
                    self.is_object_stamped = false;
                } else {
                    self.record(&quoted, &record, text, shared);
                }
            }
        }
        shared.has_text = true;
        shared.sink.mark(self.index, Mark::Text(line.number));
    }

    pub fn nested_lines(&mut self, after: u64, text: &[u8]) -> Taken {
        if self.is_object_stamped { Taken::default() } else { self.objects.nested_lines(after, text) }
    }

    /// Reads a line that starts with a time which may be a terminal's. `inner` follows that time.
    fn stamped(
        &mut self,
        line: &Line<'_>,
        quoted: &Quoted<'_>,
        record: &Record<'_>,
        inner: &[u8],
        shared: &mut Shared<impl Sink>,
    ) {
        if let Some(wrapped) = container::unwrap(inner) {
            return self.wrapped(quoted, &wrapped, shared);
        }
        if pastes::is_prompt(inner) {
            self.stamps = Stamps::OfTerminal;
        } else if self.stamps == Stamps::OfLog && record.time.is_some() {
            return self.record(quoted, record, record.message, shared);
        }
        let own = Record::parse(inner, None);
        let is_blank = inner.trim_ascii().is_empty();
        if is_blank || (own.is_bare(inner) && self.block.is_none() && self.bare(line, inner, shared)) {
            self.is_object_stamped = true;
        } else if self.stamps == Stamps::OfTerminal || record.time.is_none() {
            self.record(quoted, &own, inner, shared);
        } else {
            self.stamps = Stamps::OfLog;
            self.record(quoted, record, inner, shared);
        }
    }

    /// Reads a row of an export. Rows come in any order, so none goes on in the next.
    pub fn row(&mut self, row: &Row, shared: &mut Shared<impl Sink>) {
        let wrapped = container::unwrap(row.fields.message());
        let mut content = Vec::new();
        controls::strip_controls(
            wrapped.as_ref().map_or(row.fields.message(), |wrapped| &wrapped.content),
            &mut content,
        );
        let mut record =
            Record::parse(&content, wrapped.and_then(|wrapped| wrapped.time).or_else(|| row.fields.time()));
        row.fields.complete(&mut record);
        if record.time.is_none() && row.fields.is_dated() {
            shared.first_undated_row.get_or_insert(row.line);
        }
        shared.sink.record(
            self.index,
            &Quoted { line: row.line, raw: &row.raw, around: None, in_pieces: true },
            &record,
        );
        shared.sink.mark(self.index, Mark::Text(row.line));
    }

    /// Says whether a line without a header was a prompt or part of an object.
    fn bare(&mut self, line: &Line<'_>, text: &[u8], shared: &mut Shared<impl Sink>) -> bool {
        // Stack traces can be most of a log.
        if text.starts_with(b"\tat ") {
            return false;
        }
        if let Some(command) = capture::typed_command(text) {
            self.objects.command(&String::from_utf8_lossy(command));
        } else if !self.offer(line, text, shared, objects::Reader::start) {
            timestamp::of_banner(text).into_iter().for_each(|time| shared.sink.mark(self.index, Mark::Banner(time)));
            return false;
        }
        shared.sink.mark(self.index, Mark::Paragraph);
        true
    }

    fn offer(
        &mut self,
        line: &Line<'_>,
        bytes: &[u8],
        shared: &mut Shared<impl Sink>,
        take: fn(&mut objects::Reader<'a>, &SourceLine<'_>) -> bool,
    ) -> bool {
        let text = text_of(bytes);
        let taken = take(&mut self.objects, &SourceLine { number: line.number, raw: line.bytes, text: &text, bytes });
        self.observe_objects(shared);
        taken
    }

    #[inline]
    pub fn observe_objects(&mut self, shared: &mut Shared<impl Sink>) {
        if !self.objects.output.is_empty() {
            self.objects.output.drain(..).for_each(|output| shared.sink.object_output(self.index, output));
        }
    }

    pub fn close_objects(&mut self, shared: &mut Shared<impl Sink>) {
        self.objects.close();
        self.observe_objects(shared);
    }

    #[inline]
    fn wrapped(&mut self, quoted: &Quoted<'_>, wrapped: &Wrapped<'_>, shared: &mut Shared<impl Sink>) {
        let partial = &mut self.partial[usize::from(wrapped.from_stdout)];
        if wrapped.partial || partial.is_some() {
            shared.sink.mark(self.index, Mark::Piece(quoted.line));
            let pieces = partial.get_or_insert_with(|| Unfinished::starting(quoted.line, wrapped.time));
            pieces.append(quoted.raw, &wrapped.content, self.longest_line);
            if let Some(pieces) = partial.take_if(|_| !wrapped.partial) {
                self.joined(&pieces, shared);
            }
            return;
        }
        // Colour codes inside JSON are escaped, so they show only now.
        let mut stripped = Vec::new();
        let mut content = &*wrapped.content;
        if matches!(wrapped.content, std::borrow::Cow::Owned(_)) && controls::first_flaw(content).is_some() {
            controls::strip_controls(content, &mut stripped);
            content = &stripped;
        }
        let mut record = Record::parse(content, wrapped.time);
        if let Some(origin) = &wrapped.origin {
            (record.host, record.unit) = (origin.host.as_bytes(), origin.unit.as_bytes());
            origin.level.into_iter().for_each(|level| record.offer_priority(level));
        }
        self.record(quoted, &record, content, shared);
    }

    fn joined(&mut self, pieces: &Unfinished, shared: &mut Shared<impl Sink>) {
        if pieces.is_cut {
            shared.first_cut_line.get_or_insert(pieces.line);
        }
        let mut content = Vec::new();
        controls::strip_controls(&pieces.content, &mut content);
        let quoted = Quoted { line: pieces.line, raw: &pieces.raw, around: None, in_pieces: true };
        self.record(&quoted, &Record::parse(&content, pieces.time), &content, shared);
    }

    #[inline]
    fn record(&mut self, quoted: &Quoted<'_>, record: &Record<'_>, content: &[u8], shared: &mut Shared<impl Sink>) {
        if let Some(block) = &mut self.block {
            let ends = continues_block(record.message);
            if ends.is_some() {
                block.append(quoted.raw, &[b"\n", record.message].concat(), self.longest_line);
            }
            if ends != Some(false) {
                self.close_block(shared);
            }
            if ends.is_some() {
                return;
            }
        }
        if record.grammar == Grammar::Klog && opens_block(record.message) {
            let block = self.block.insert(Unfinished::starting(quoted.line, record.time));
            return block.append(quoted.raw, content, self.longest_line);
        }
        shared.sink.record(self.index, quoted, record);
    }

    fn close_block(&mut self, shared: &mut Shared<impl Sink>) {
        let Some(block) = self.block.take() else { return };
        if block.is_cut {
            shared.first_cut_line.get_or_insert(block.line);
        }
        let quoted = Quoted { line: block.line, raw: &block.raw, around: None, in_pieces: true };
        shared.sink.record(self.index, &quoted, &Record::parse(&block.content, block.time));
    }

    pub fn finish(mut self, shared: &mut Shared<impl Sink>) {
        for pieces in std::mem::take(&mut self.partial).iter().flatten() {
            self.joined(pieces, shared);
        }
        self.close_block(shared);
        self.close_objects(shared);
    }
}
