//! Turns lines into records: wrappers are peeled, then the header is read. Knows nothing of failures.
//!
//! Each line is judged by itself, as one file may mix formats. A line in no known grammar is a plain record.

pub(crate) mod capture;
pub(crate) mod container;
pub(crate) mod controls;
mod esxi;
mod etcd;
mod json;
mod klog;
mod levelled;
pub(crate) mod lines;
mod logfmt;
mod marked;
mod ncp;
pub(crate) mod pairs;
pub(super) mod syslog;
pub(crate) mod timestamp;
mod wording;

use nom::Parser;
use nom::character::complete::char;
use nom::sequence::delimited;

use crate::Level;
use crate::bytes::{among, length_until};
use crate::time::Stamp;

/// nom's verbose errors are slow, and nobody reads why a line is not in a grammar.
type Parsed<'a, T> = nom::IResult<&'a [u8], T, ()>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Grammar {
    #[default]
    Plain,
    Klog,
    Json,
    Logfmt,
    Etcd,
    Ncp,
    NsxApi,
    NsxSyslog,
    Wcpsvc,
    Vpxd,
    /// A level word and a message, as zap's console encoder and many others write.
    Levelled,
}

impl Grammar {
    /// The component that alone writes this grammar.
    pub fn component(self) -> Option<&'static str> {
        match self {
            Self::Etcd => Some("etcd"),
            Self::Ncp => Some("ncp"),
            Self::NsxApi => Some("nsx-manager"),
            Self::NsxSyslog => Some("nsx"),
            Self::Wcpsvc => Some("wcpsvc"),
            Self::Vpxd => Some("vcenter"),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Record<'a> {
    pub grammar: Grammar,
    pub time: Option<Stamp>,
    pub level: Option<Level>,
    /// Whether the line states no level, and its words alone gave one.
    pub level_is_guessed: bool,
    /// The record without its wrappers.
    pub message: &'a [u8],
    /// The message without its header.
    pub body: &'a [u8],
    pub host: &'a [u8],
    /// The program that a journal or syslog names.
    pub unit: &'a [u8],
}

impl<'a> Record<'a> {
    /// Reads a line that is out of its container runtime's wrapper, which gave `outer_time`.
    #[inline(always)]
    pub fn parse(line: &'a [u8], outer_time: Option<Stamp>) -> Self {
        let mut record = Self { time: outer_time, message: line, ..Self::default() };
        record.read();
        record
    }

    /// Works in place, since moving a record that has just been written stalls the processor.
    fn read(&mut self) {
        // Seldom more than two: `kubectl logs --timestamps` around a program's own time, say.
        for _ in 0..4 {
            if !self.peel() {
                break;
            }
        }
        self.body = self.message;
        self.read_header();
        self.guess_level();
    }

    #[inline]
    pub fn stated_level(&self) -> Option<Level> {
        self.level.filter(|_| !self.level_is_guessed)
    }

    /// Judges a record without a level by its words.
    #[inline]
    pub fn guess_level(&mut self) {
        if self.level.is_none() {
            self.level = wording::level_of(self.body);
            self.level_is_guessed = self.level.is_some();
        }
    }

    /// Takes a level that is stated around the line, unless the line states its own.
    pub(super) fn offer_level(&mut self, level: Level) {
        if self.level.is_none() || std::mem::take(&mut self.level_is_guessed) {
            self.level = Some(level);
        }
    }

    /// The journal gives all that a service prints the priority of information, so that one does not outweigh words.
    pub(super) fn offer_priority(&mut self, level: Level) {
        if level != Level::Info || self.level.is_none() {
            self.offer_level(level);
        }
    }

    /// Whether nothing marks the line as the start of a log record.
    pub fn is_bare(&self, line: &[u8]) -> bool {
        self.grammar == Grammar::Plain && self.message.len() == line.len()
    }

    fn peel(&mut self) -> bool {
        let line = self.message;
        // Only the journal writes some of these forms, so what follows them is surely a host and a program.
        let (stamped, is_journal) = match line {
            [b'0'..=b'9', b'0'..=b'9', b'0'..=b'9', b'0'..=b'9', b'-' | b'/', ..] => (timestamp::iso(line), false),
            [b'[', b'1' | b'2', _, _, _, b'-' | b'/', ..] => (bracketed(timestamp::iso, line), false),
            [b'[', b'F'..=b'W', _, _, b' ', ..] => (bracketed(timestamp::ctime, line), false),
            [b'[', b' ' | b'0'..=b'9', ..] => return self.peel_uptime(),
            [b'1', b'.', ..] => (timestamp::epoch(line), false),
            [b'<', b'0'..=b'9', ..] | [b'1', b' ', ..] => return syslog::peel_rfc5424(self),
            [b'1', b'0'..=b'9', ..] => (timestamp::unix(line), true),
            [b'F'..=b'W', b'a'..=b'y', _, b' ', b'1' | b'2', _, _, _, b'-', ..] => {
                (timestamp::with_weekday(line), true)
            }
            [b'A'..=b'S', b'a'..=b'y', _, b' ', ..] => (timestamp::month_day(line), true),
            [b'A'..=b'W', b'a'..=b'r', b'(', ..] => return esxi::peel(self).is_some(),
            // glog puts this before a line of any level.
            [b'E', b'R', ..] => {
                let rest = line.strip_prefix(b"ERROR: logging before flag.Parse: ");
                return rest.map(|rest| self.message = rest).is_some();
            }
            _ => return false,
        };
        let Ok((rest, time)) = stamped else { return false };
        self.offer_time(time);
        self.message = rest.strip_prefix(b" ").or_else(|| rest.strip_prefix(b"\t")).unwrap_or(rest);
        syslog::peel_origin(self, is_journal && self.time == Some(time));
        true
    }

    fn peel_uptime(&mut self) -> bool {
        let Ok((rest, ())) = timestamp::uptime(self.message) else { return false };
        self.message = rest.strip_prefix(b" ").unwrap_or(rest);
        syslog::peel_origin(self, false);
        true
    }

    fn read_header(&mut self) {
        let line = self.message;
        let read = match line {
            [b'I' | b'W' | b'E' | b'F', b'0' | b'1', ..] => klog::read(self),
            [b'{', b'"', ..] => json::read(self),
            [b'[', b'n', b'c', b'p', b' ', ..] => ncp::read(self),
            [_, b' ', b'|', ..] => etcd::read_capnslog(self),
            [b'r', b'a', b'f', b't', b'1' | b'2', ..] => etcd::read_raft(self),
            [b't', b's', b'=', ..] | [b't', b'i', b'm', b'e', b'=', ..] | [b'l', b'e', b'v', b'e', b'l', b'=', ..] => {
                logfmt::read(self)
            }
            [b'[', b'n', b's', b'x', b'@', ..] => return self.body = after_bracket(line, 600).unwrap_or(line),
            // A frame of a Java stack trace.
            [b'\t', b'a', b't', b' ', ..] => return self.level = Some(Level::Debug),
            [b'V', b'0'..=b'9', b'\t', body @ ..] => return levelled::read_verbosity(self, body),
            _ => levelled::read(self),
        };
        if read.is_none() && marked::read(self).is_none() {
            self.level = self.level.or_else(|| levelled::of_plain_text(line));
            self.body = levelled::after_vmware_header(line);
        }
    }

    /// The outermost time wins, unless an inner one has a year or zone that it lacks.
    fn offer_time(&mut self, time: Stamp) {
        let quality = |stamp: Stamp| (crate::time::has_year(stamp.micros), stamp.zoned);
        if self.time.is_none_or(|outer| quality(time) > quality(outer)) {
            self.time = Some(time);
        }
    }

    /// Whether an inner time could be better, and so is worth parsing.
    fn wants_time(&self) -> bool {
        self.time.is_none_or(|time| !time.zoned)
    }
}

fn bracketed<'a>(time: fn(&'a [u8]) -> Parsed<'a, Stamp>, line: &'a [u8]) -> Parsed<'a, Stamp> {
    delimited(char('['), time, char(']')).parse(line)
}

pub(super) fn level_named(word: &[u8]) -> Option<Level> {
    if let b"info" | b"INFO" = word {
        return Some(Level::Info);
    }
    // Most words are ruled out by their first letter.
    if !matches!(word.first()? | 0x20, b'c'..=b'f' | b'i' | b'n' | b'p' | b's' | b't' | b'v' | b'w') {
        return None;
    }
    let mut lower = [0; 8];
    lower.get_mut(..word.len())?.copy_from_slice(word);
    lower.make_ascii_lowercase();
    Some(match &lower[..word.len()] {
        b"info" | b"notice" => Level::Info,
        b"debug" | b"trace" | b"verbose" | b"trivia" => Level::Debug,
        b"warn" | b"warning" => Level::Warning,
        b"error" | b"err" | b"severe" | b"dpanic" => Level::Error,
        b"fatal" | b"panic" | b"critical" | b"crit" => Level::Fatal,
        _ => return None,
    })
}

fn level_lettered(letter: u8) -> Option<Level> {
    Some(match letter {
        b'I' | b'N' => Level::Info,
        b'D' | b'T' => Level::Debug,
        b'W' => Level::Warning,
        b'E' => Level::Error,
        b'F' | b'C' => Level::Fatal,
        _ => return None,
    })
}

/// What follows the first `]` among the leading `within` bytes.
#[inline]
fn after_bracket(text: &[u8], within: usize) -> Option<&[u8]> {
    let head = &text[..text.len().min(within)];
    let at = length_until(head, |bytes| among(bytes, b"]"));
    (at < head.len()).then(|| text[at + 1..].trim_ascii_start())
}

#[cfg(test)]
mod tests;
