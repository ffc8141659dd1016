//! Routes each line of one text: out of what a console or a paste did to it, and to an export's reader or its section.

use foldhash::HashMap;

use super::assembler::Unfinished;
use super::console::Console;
use super::exports::Export;
use super::logs::capture::{self, Heading, Origin};
use super::logs::lines::{Line, LineSink, Splitter, Taken, without_return};
use super::logs::{Record, controls};
use super::section::{Section, Shared, Stamps};
use super::{Mark, Settings, Sink, pastes};
use crate::bytes::{Stretch, among, places};
use crate::input::Fault;

/// So much of a text tells whether it is an export, a terminal's capture or broken by a console.
const HEAD_BYTES: usize = 32 << 10;

/// Past this many, the lines of further files in one capture count as the capture's own.
const MOST_SECTIONS: usize = 2048;

pub(crate) struct TextParser<'a, S> {
    /// The start of the text, until there is enough of it.
    head: Option<Vec<u8>>,
    splitter: Splitter,
    router: Router<'a, S>,
}

pub(crate) struct Parsed<S> {
    pub sink: S,
    pub problems: Vec<Fault>,
    pub has_text: bool,
}

impl<'a, S: Sink> TextParser<'a, S> {
    pub fn new(settings: Settings<'a>, sink: S) -> Self {
        let router = Router {
            settings,
            sections: vec![Section::new(0, settings)],
            current: 0,
            shared: Shared { sink, first_cut_line: None, first_undated_row: None, has_text: false },
            by_origin: HashMap::default(),
            stripped: Vec::new(),
            export: None,
            console: None,
            is_quoting: false,
        };
        Self { head: Some(Vec::new()), splitter: Splitter::new(settings.limits.line_bytes), router }
    }

    pub fn feed(&mut self, mut block: &[u8]) {
        if let Some(head) = &mut self.head {
            let (start, rest) = block.split_at(block.len().min(HEAD_BYTES - head.len()));
            head.extend_from_slice(start);
            if rest.is_empty() {
                return;
            }
            self.read_head();
            block = rest;
        }
        self.splitter.feed(block, &mut self.router);
    }

    fn read_head(&mut self) {
        let Some(head) = self.head.take() else { return };
        if !is_only_objects(&head) {
            self.recognise(&head);
        }
        self.splitter.feed(&head, &mut self.router);
    }

    fn recognise(&mut self, head: &[u8]) {
        let mut mended = Vec::new();
        controls::strip_controls(head.strip_prefix(b"\xef\xbb\xbf").unwrap_or(head), &mut mended);
        let ends = memchr::memchr_iter(b'\n', &mended).chain([mended.len()]);
        let lines: Vec<&[u8]> =
            ends.scan(0, |start, end| Some(without_return(&mended[std::mem::replace(start, end + 1)..end]))).collect();
        self.router.export = Export::of(&lines, self.router.settings.limits.line_bytes).map(Box::new);
        self.router.console = self.router.export.is_none().then(|| Console::of(&lines)).flatten();
        if pastes::is_stamped_capture(&lines) {
            self.router.sections[0].stamps = Stamps::OfTerminal;
        }
    }

    pub fn finish(mut self) -> Parsed<S> {
        self.read_head();
        self.splitter.finish(&mut self.router);
        self.router.finish()
    }
}

/// Whether it is YAML as kubectl prints it, as most files of a bundle are, with no log pasted below.
fn is_only_objects(head: &[u8]) -> bool {
    // Such YAML's lines start with a space, a dash or a key.
    let may_start_log = |stretch: &Stretch| {
        stretch.marks(|bytes| among(bytes, b"\n")) & (stretch.marks(|bytes| !among(bytes, b" -")) >> 1 | 1 << 63)
    };
    let is_yaml = |line: &[u8]| {
        let key = line.iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
        matches!(line, [] | [b' ' | b'-' | b'\n', ..]) || matches!(line[key..], [] | [b':', ..])
    };
    head.strip_prefix(b"---\n").unwrap_or(head).starts_with(b"apiVersion: ")
        && places(head, may_start_log).all(|end| is_yaml(&head[end + 1..]))
}

struct Router<'a, S> {
    settings: Settings<'a>,
    sections: Vec<Section<'a>>,
    /// The section that the last heading began.
    current: usize,
    by_origin: HashMap<Origin, usize>,
    shared: Shared<S>,
    stripped: Vec<u8>,
    export: Option<Box<Export>>,
    console: Option<Console>,
    /// Whether the line before was quoted as in a reply.
    is_quoting: bool,
}

impl<S: Sink> Router<'_, S> {
    fn section_of(&mut self, origin: Origin) -> usize {
        if let Some(&known) = self.by_origin.get(&origin) {
            return known;
        }
        let index = self.sections.len();
        if index == MOST_SECTIONS {
            return 0;
        }
        self.shared.sink.open_section(&origin);
        self.sections.push(Section::new(index, self.settings));
        self.by_origin.insert(origin, index);
        index
    }

    /// Takes a line without its colours.
    #[inline]
    fn mended(&mut self, line: &Line<'_>, text: &[u8]) {
        if let Some(export) = &mut self.export {
            let is_taken = export.line(line.number, line.bytes, text);
            self.read_rows();
            if is_taken {
                return self.shared.has_text = true;
            }
        }
        if self.console.is_none() || !self.is_console_piece(line, text) {
            self.route(line, text);
        }
    }

    fn read_rows(&mut self) {
        let rows = self.export.as_mut().map(|export| std::mem::take(&mut export.found.rows));
        for row in rows.iter().flatten() {
            let section = row.fields.origin().map_or(0, |origin| self.section_of(origin));
            self.sections[section].row(row, &mut self.shared);
        }
    }

    fn is_console_piece(&mut self, line: &Line<'_>, text: &[u8]) -> bool {
        let released = self.console.as_mut().and_then(|console| console.release(text));
        self.route_pieces(released);
        let Some(console) = self.console.as_mut().filter(|console| console.is_piece(text)) else { return false };
        self.shared.sink.mark(self.current, Mark::Piece(line.number));
        let whole = console.add(line.number, line.bytes, text, self.settings.limits.line_bytes);
        self.route_pieces(whole);
        true
    }

    fn route_pieces(&mut self, pieces: Option<Unfinished>) {
        let Some(pieces) = pieces else { return };
        if pieces.is_cut {
            self.shared.first_cut_line.get_or_insert(pieces.line);
        }
        self.route(&Line::of_pieces(pieces.line, &pieces.raw), &pieces.content);
    }

    /// The line without the `> ` of a reply. `curl -v` and some prompts start a line so too.
    #[inline]
    fn unquoted<'t>(&mut self, text: &'t [u8]) -> &'t [u8] {
        let was_quoting = std::mem::replace(&mut self.is_quoting, text.starts_with(b">"));
        if !self.is_quoting || was_quoting {
            return pastes::unquoted(text);
        }
        self.is_quoting = !self.sections[self.current].objects.awaits_curl();
        if self.is_quoting && capture::typed_command(text).is_none() { pastes::unquoted(text) } else { text }
    }

    #[inline]
    fn route(&mut self, line: &Line<'_>, text: &[u8]) {
        let mut section = self.current;
        let mut text = pastes::without_block_marks(self.unquoted(text));
        // Few logs start a line with a letter, dot or slash and soon have a colon, so this costs them little.
        if !matches!(text, [b'1' | b'2', _, _, _, b'-', ..] | [b'{' | b' ' | b'\t', ..]) {
            if let Some(heading) = capture::heading(text) {
                self.sections[section].close_objects(&mut self.shared);
                self.current = match heading {
                    Heading::Start(origin) => self.section_of(origin),
                    Heading::End => 0,
                };
                return;
            }
            if let Some((prefix, rest)) = capture::split_prefix(text) {
                (section, text) = (self.section_of(capture::origin_of_prefix(prefix)), rest);
            } else if let Some(rest) =
                capture::after_line_number(text).filter(|rest| !Record::parse(rest, None).is_bare(rest))
            {
                text = rest;
            }
        }
        self.sections[section].line(line, text, &mut self.shared);
    }

    fn finish(mut self) -> Parsed<S> {
        let held = self.console.as_mut().and_then(|console| console.release(&[]));
        self.route_pieces(held);
        self.export.iter_mut().for_each(|export| export.finish());
        self.read_rows();
        let Self { settings, sections, mut shared, export, .. } = self;
        sections.into_iter().for_each(|section| section.finish(&mut shared));
        let most = settings.limits.line_bytes;
        let cut = |line| {
            let reason = format!("line {line} is over {most} bytes long, and the rest of such lines was skipped");
            Fault::over(crate::Limit::Line, reason)
        };
        let undated = |line| {
            let reason = format!(
                "the time in line {line} is in an unknown or ambiguous form; send the export as the server wrote it"
            );
            Fault::new(crate::ProblemKind::Unsupported, reason)
        };
        let problems = [
            shared.first_cut_line.map(cut),
            export.and_then(|export| export.found.problem),
            shared.first_undated_row.map(undated),
        ];
        Parsed { sink: shared.sink, problems: problems.into_iter().flatten().collect(), has_text: shared.has_text }
    }
}

impl<S: Sink> LineSink for Router<'_, S> {
    #[inline]
    fn line(&mut self, line: &Line<'_>) {
        if line.may_be_flawed {
            let mut stripped = std::mem::take(&mut self.stripped);
            controls::strip_controls(line.bytes, &mut stripped);
            self.mended(line, &stripped);
            self.stripped = stripped;
        } else {
            self.mended(line, line.bytes);
        }
        self.shared.sink.line_read(line);
    }

    fn nested_lines(&mut self, after: u64, text: &[u8]) -> Taken {
        if self.export.is_some() || self.console.is_some() || self.is_quoting || self.shared.sink.wants_every_line() {
            return Taken::default();
        }
        self.sections[self.current].nested_lines(after, text)
    }

    fn overflow(&mut self, number: u64, piece: &[u8]) {
        if self.export.as_mut().is_some_and(|export| export.overflow(number, piece)) {
            return self.read_rows();
        }
        let section = &mut self.sections[self.current];
        if !section.objects.overflow(number, piece) {
            self.shared.first_cut_line.get_or_insert(number);
        }
        section.observe_objects(&mut self.shared);
    }
}
