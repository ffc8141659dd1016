//! A level in any other dress: `| ERROR |`, `FATA[0004]`, `kapp: Error:`, `[upgrade/apply] FATAL:`.
//!
//! It counts only in the header, which ends at the first ordinary word. The grammar stays plain, since such a line may
//! have no time of its own.

use super::pairs::pairs;
use super::{Grammar, Record, after_bracket, level_named, syslog};
use crate::Level;
use crate::bytes::{among, length_until};

const MOST_FIELDS: usize = 7;
const LONGEST_FIELD: usize = 100;

pub(super) fn read(record: &mut Record<'_>) -> Option<()> {
    let mut rest = record.message.trim_ascii_start();
    for position in 0..MOST_FIELDS {
        if let Some((level, body)) = mark(rest, position == 0) {
            // `panic:` is part of what a program says.
            if !body.is_empty() && !rest.starts_with(b"panic") {
                record.body = body;
            }
            // git and Ansible say `fatal:` of any error.
            record.level = Some(if rest.starts_with(b"fatal:") { Level::Error } else { level });
            return Some(());
        }
        if rest.starts_with(b"level=") || rest.starts_with(b"lvl=") {
            let (_, word) = pairs(rest).next()?;
            record.level = Some(level_named(word).or_else(|| abbreviated(word))?);
            record.grammar = Grammar::Logfmt;
            return Some(());
        }
        if rest.starts_with(b"NSX ") {
            let block = syslog::nsx_block(rest)?;
            record.level = Some(level_named(pairs(&block[1..]).find(|(key, _)| *key == b"level")?.1)?);
            record.body = after_bracket(block, 600).unwrap_or(block);
            return Some(());
        }
        rest = after_field(rest)?.trim_ascii_start();
    }
    None
}

/// The level that `text` starts with, and what follows the header.
fn mark(text: &[u8], is_first: bool) -> Option<(Level, &[u8])> {
    let (opener, text) = match text {
        [opener @ (b'[' | b'<' | b'|'), rest @ ..] => (*opener, rest.trim_ascii_start()),
        _ => (b' ', text),
    };
    let (word, rest) = text.split_at(text.iter().take(10).take_while(|byte| byte.is_ascii_alphabetic()).count());
    let is_upper_case = word.iter().all(u8::is_ascii_uppercase);
    let level = level_named(word).or_else(|| abbreviated(word))?;
    let body = match (opener, rest, rest.trim_ascii_start()) {
        (b'[', _, [b']', body @ ..]) | (b'<', _, [b'>', body @ ..]) => body.strip_prefix(b":").unwrap_or(body),
        (b'|' | b' ', _, [b'|', body @ ..]) => after_columns(body),
        // logrus on a terminal.
        (b' ', [b'[', b'0'..=b'9', ..], _) if is_upper_case => after_bracket(rest, 40)?,
        (b' ', [b':', body @ ..], _) if is_upper_case => body,
        // `debug: true` and `Info: 3` are settings.
        (b' ', [b':', b' ', body @ ..], _) if level >= Level::Warning && !is_setting(body) => body,
        (b' ', [b' ' | b'\t', ..], body) if is_upper_case && !is_first => body.strip_prefix(b"- ").unwrap_or(body),
        _ => return None,
    };
    Some((level, body.trim_ascii_start()))
}

fn abbreviated(word: &[u8]) -> Option<Level> {
    Some(match word {
        b"TRAC" | b"DEBU" | b"DBG" | b"dbug" => Level::Debug,
        b"INF" => Level::Info,
        b"WRN" => Level::Warning,
        b"ERRO" | b"eror" | b"ALERT" | b"alert" => Level::Error,
        b"FATA" | b"PANI" | b"FTL" | b"EMERG" | b"emerg" => Level::Fatal,
        _ => return None,
    })
}

fn is_setting(value: &[u8]) -> bool {
    matches!(value.trim_ascii(), b"0" | b"<nil>" | b"nil" | b"null" | b"none" | b"None" | b"false" | b"true" | b"\"\"")
}

/// Skips EAM's `thread | File.java | 123 |`.
fn after_columns(mut text: &[u8]) -> &[u8] {
    for _ in 0..3 {
        match memchr::memchr(b'|', &text[..text.len().min(LONGEST_FIELD)]) {
            Some(end) if !text[..end].trim_ascii().contains(&b' ') => text = &text[end + 1..],
            _ => break,
        }
    }
    text
}

/// Skips what may stand in a header: a bracket, a separator, a column, a number, a time or a program's name.
fn after_field(text: &[u8]) -> Option<&[u8]> {
    match text {
        [b'[', ..] => return after_bracket(text, LONGEST_FIELD).map(|rest| rest.strip_prefix(b":").unwrap_or(rest)),
        [b'|' | b'-' | b':', rest @ ..] => return Some(rest),
        _ => {}
    }
    let (word, rest) = text.split_at(length_until(text, |bytes| among(bytes, b" \t|)")));
    match rest {
        _ if rest.is_empty() || word.len() >= LONGEST_FIELD => None,
        // The VMkernel's `cpu5:2098001)`.
        [b')', rest @ ..] => word.last().is_some_and(u8::is_ascii_hexdigit).then_some(rest),
        [b'|', ..] | [b' ', b'|', ..] | [b' ', b'-', b' ', ..] => Some(rest),
        _ => (word.ends_with(b":") || word.first()?.is_ascii_digit() || word.contains(&b'=')).then_some(rest),
    }
}
