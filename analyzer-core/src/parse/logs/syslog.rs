//! The headers that journalctl and syslog put before a message, NSX's structured ones included.

use std::sync::LazyLock;

use memchr::memmem::Finder;
use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::character::complete::{char, digit1, u8 as priority};
use nom::combinator::{eof, opt};
use nom::sequence::{delimited, terminated};

use super::pairs::pairs;
use super::{Grammar, Parsed, Record, after_bracket, level_named, timestamp};
use crate::Level;
use crate::bytes::{alphanumeric, among, length_until};

static NSX_BLOCK: LazyLock<Finder<'static>> = LazyLock::new(|| Finder::new("[nsx@6876 "));

#[inline]
fn name(input: &[u8]) -> Parsed<'_, &[u8]> {
    let length = length_until(input, |bytes| !(alphanumeric(bytes) | among(bytes, b"-._/@")));
    match input.split_at(length.min(100)) {
        ([], _) => Err(nom::Err::Error(())),
        (name, rest) => Ok((rest, name)),
    }
}

#[inline]
fn word(input: &[u8]) -> Parsed<'_, &[u8]> {
    terminated(name, char(' ')).parse(input)
}

/// The `[pid]: ` after `host unit`, and whether the process id is there.
fn journal_ending(input: &[u8]) -> Parsed<'_, bool> {
    let pid = opt(delimited(char('['), digit1, char(']')));
    terminated(pid, (char(':'), alt((tag(" "), eof)))).map(|pid| pid.is_some()).parse(input)
}

/// The ` pid msgid ` after `host app`, which structured data or a dash follows.
fn rfc5424_ending(input: &[u8]) -> Option<&[u8]> {
    let (rest, _) = (delimited(char(' '), alt((digit1, tag("-"))), char(' ')), word).parse(input).ok()?;
    (rest.starts_with(b"[") || rest.starts_with(b"- ")).then_some(rest)
}

/// NSX's `[nsx@6876 comp="…"]` and what follows it.
pub(super) fn nsx_block(text: &[u8]) -> Option<&[u8]> {
    NSX_BLOCK.find(&text[..text.len().min(240)]).map(|at| &text[at..])
}

/// `<187>1 `, or the `<3>` of `dmesg -r`, which a time follows.
pub(super) fn peel_rfc5424(record: &mut Record<'_>) -> bool {
    let mut start = terminated(opt(delimited(char('<'), priority, char('>'))), opt(tag("1 ")));
    let parsed: Parsed<'_, _> = start.parse(record.message);
    let Ok((rest, priority)) = parsed else { return false };
    if timestamp::iso(rest).or_else(|_| timestamp::month_day(rest)).is_err() && timestamp::uptime(rest).is_err() {
        return false;
    }
    record.message = rest;
    record.level = priority.map(|priority| of_priority(priority % 8));
    true
}

pub(crate) fn of_priority(severity: u8) -> Level {
    match severity {
        0..=2 => Level::Fatal,
        3 => Level::Error,
        4 => Level::Warning,
        5 | 6 => Level::Info,
        _ => Level::Debug,
    }
}

/// Peels what names the host and the program after a time.
pub(super) fn peel_origin(record: &mut Record<'_>, in_syslog_time: bool) {
    let text = record.message;
    if !text.first().is_some_and(u8::is_ascii_alphanumeric) || !record.host.is_empty() {
        return;
    }
    // klog's `I0308 12:` is by far the commonest start that is none.
    if let [b'E'..=b'W', b'0' | b'1', _, _, _, b' ', b'0'..=b'2', b'0'..=b'9', b':', b'0'..=b'9', ..] = text {
        return;
    }
    let Ok((rest, (host, unit))) = (word, name).parse(text) else { return };
    if let Ok((rest, has_pid)) = journal_ending(rest) {
        // Without a process id, "failed twice: …" after a time looks the same; only syslog's own time vouches for it.
        if level_named(host).is_none() && (has_pid || in_syslog_time || unit == b"kernel") {
            (record.host, record.unit, record.message) = (host, unit, rest);
        }
    } else if let Some(rest) = rfc5424_ending(rest)
        && level_named(host).is_none()
    {
        (record.host, record.unit, record.message) = (host, unit, rest);
        if rest.starts_with(NSX_BLOCK.needle()) {
            read_nsx_block(record);
        }
    }
}

fn read_nsx_block(record: &mut Record<'_>) {
    let block = record.message;
    let inside = &block[1..block.len() - after_bracket(block, 600).map_or(0, <[u8]>::len)];
    record.grammar = Grammar::NsxSyslog;
    for (key, value) in pairs(inside) {
        match (key, value) {
            (b"level", _) => record.level = level_named(value).or(record.level),
            (b"subcomp", b"ncp") => record.grammar = Grammar::Ncp,
            _ => {}
        }
    }
}
