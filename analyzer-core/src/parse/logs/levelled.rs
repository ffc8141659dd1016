//! Grammars that put a level word after the time: nsxapi.log, wcpsvc, vpxd, hostd, zap's console and cloud-init.log.

use nom::Parser;
use nom::bytes::complete::{tag, take_till1};
use nom::character::complete::{alpha1, char, hex_digit1};
use nom::sequence::{delimited, preceded};

use super::{Grammar, Parsed, Record, after_bracket, level_named, syslog};
use crate::Level;

#[inline]
fn level_word(input: &[u8]) -> Parsed<'_, &[u8]> {
    let blanks = |text: &[u8]| text.iter().take_while(|byte| matches!(byte, b' ' | b'\t')).count();
    let text = &input[blanks(input)..];
    let text = text.strip_prefix(b"[").unwrap_or(text);
    let (word, rest) = text.split_at(text.iter().take_while(|byte| byte.is_ascii_alphabetic()).count());
    let rest = rest.strip_prefix(b"]").unwrap_or(rest);
    if word.is_empty() || blanks(rest) == 0 { Err(nom::Err::Error(())) } else { Ok((&rest[blanks(rest)..], word)) }
}

/// `- handlers.py[DEBUG]: `
fn python_module(input: &[u8]) -> Parsed<'_, &[u8]> {
    preceded((tag("- "), take_till1(|byte| byte == b'[' || byte == b' ')), delimited(char('['), alpha1, tag("]: ")))
        .parse(input)
}

pub(super) fn read(record: &mut Record<'_>) -> Option<()> {
    let line = record.message;
    let (rest, word) = if line.starts_with(b"- ") { python_module(line) } else { level_word(line) }.ok()?;
    let level = level_named(word)?;
    let is_lower_case = word[0].is_ascii_lowercase();
    let longest = if is_lower_case { 24 } else { 0 };
    let program = &rest[..rest.iter().take(longest).position(|byte| matches!(byte, b' ' | b'[')).unwrap_or(0)];
    let is_before_tab = || line.starts_with(word) && line.get(word.len()) == Some(&b'\t');
    (record.grammar, record.body) = match program {
        b"wcp" if is_lower_case => (Grammar::Wcpsvc, skip_brackets(&rest[program.len()..])),
        b"vpxd" if is_lower_case => (Grammar::Vpxd, skip_brackets(&rest[program.len()..])),
        // ESXi's `error hostd[2099]`, up to release 7.
        _ if is_lower_case && record.time.is_some() && is_process(&rest[program.len()..]) => {
            (Grammar::Levelled, skip_brackets(&rest[program.len()..]))
        }
        // The first of several columns.
        _ if rest.starts_with(b"|") => return None,
        // Prose starts with "error" or "Warning" too; zap's console sets the word off with a tab.
        _ if !word.iter().all(u8::is_ascii_uppercase) && !is_before_tab() => {
            return None;
        }
        _ => match syslog::nsx_block(rest) {
            Some(block) => (Grammar::NsxApi, after_bracket(block, 600).unwrap_or(block)),
            None => (Grammar::Levelled, rest),
        },
    };
    record.level = Some(level);
    Some(())
}

fn is_process(text: &[u8]) -> bool {
    let id: Parsed<'_, _> = delimited(char('['), hex_digit1, tag("] ")).parse(text);
    id.is_ok()
}

/// zap's console with logr's verbosity, as in `V4`, which says nothing of how grave the line is.
pub(super) fn read_verbosity<'a>(record: &mut Record<'a>, body: &'a [u8]) {
    (record.grammar, record.body) = (Grammar::Levelled, body);
}

/// Skips `[Originator@6876 sub=…]` and the VMkernel's `cpu5:2098001)`.
#[inline]
pub(super) fn after_vmware_header(line: &[u8]) -> &[u8] {
    match line {
        [b'[', b'O', ..] if line.starts_with(b"[Originator@") => skip_brackets(line),
        [b'c', b'p', b'u', b'0'..=b'9', ..] => {
            let end = memchr::memchr(b')', &line[..line.len().min(48)]).filter(|&end| line[..end].contains(&b':'));
            end.map_or(line, |end| &line[end + 1..])
        }
        _ => line,
    }
}

/// Skips `[FILE:LINE] [opID=…]`.
fn skip_brackets(text: &[u8]) -> &[u8] {
    let mut text = text.trim_ascii_start();
    while let Some(rest) = text.strip_prefix(b"[").and_then(|inside| after_bracket(inside, 200)) {
        text = rest;
    }
    text
}

/// Command-line tools and runtimes mark errors by their first word.
pub(super) fn of_plain_text(line: &[u8]) -> Option<Level> {
    const STARTS: &[(&[u8], Level)] = &[
        (b"fatal error: ", Level::Fatal),
        (b"error ", Level::Error),
        (b"[error", Level::Error),
        (b"!!! ", Level::Error),
        (b"failed to ", Level::Error),
        (b"unable to ", Level::Error),
        (b"[warning", Level::Warning),
    ];
    let line = line.trim_ascii_start();
    let first = line.first()?.to_ascii_lowercase();
    let starts_with = |start: &[u8]| {
        start[0] == first && line.get(..start.len()).is_some_and(|head| head.eq_ignore_ascii_case(start))
    };
    STARTS.iter().find(|(start, _)| starts_with(start)).map(|(_, level)| *level)
}
