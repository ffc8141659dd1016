//! The keys and values of a structured record. One lenient grammar serves klog, klogr, logfmt and JSON, since lines
//! arrive cut at either end.

use std::sync::LazyLock;

use memchr::memmem::Finder;
use nom::Parser;
use nom::branch::alt;

use super::Parsed;
use crate::bytes::{among, length_until};

const NO: nom::Err<()> = nom::Err::Error(());

/// The inside of a quoted string, escapes left as they are. An unclosed one runs to the end.
#[inline]
fn quoted(input: &[u8]) -> Parsed<'_, &[u8]> {
    let inside = input.strip_prefix(b"\"").ok_or(NO)?;
    let mut at = 0;
    while let Some(rest) = inside.get(at..) {
        at += length_until(rest, |bytes| among(bytes, b"\"\\"));
        if inside.get(at) == Some(&b'"') {
            return Ok((&inside[at + 1..], &inside[..at]));
        }
        at += 2;
    }
    Ok((&[], inside))
}

/// A value in braces or brackets, with them.
fn nested(input: &[u8]) -> Parsed<'_, &[u8]> {
    let (b'{' | b'[') = input.first().ok_or(NO)? else { return Err(NO) };
    let (mut rest, mut depth) = (input, 0_usize);
    while let [byte, tail @ ..] = rest {
        rest = if *byte == b'"' { quoted(rest)?.0 } else { tail };
        match byte {
            b'{' | b'[' => depth += 1,
            b'}' | b']' if depth == 1 => break,
            b'}' | b']' => depth -= 1,
            _ => {}
        }
    }
    Ok((rest, &input[..input.len() - rest.len()]))
}

/// klog's `key=<`, lines, ` >`.
fn block(input: &[u8]) -> Parsed<'_, &[u8]> {
    let inside = input.strip_prefix(b"<\n").ok_or(NO)?;
    Ok(memchr::memmem::find(inside, b"\n >").map_or((&[], inside), |end| (&inside[end + 3..], &inside[..end])))
}

fn bare(input: &[u8]) -> Parsed<'_, &[u8]> {
    let (value, rest) = input.split_at(length_until(input, |bytes| among(bytes, b" \t,}]\"")));
    Ok((rest, value))
}

/// The word that `text` ends in, without the marks that may open it.
fn last_word(text: &[u8]) -> &[u8] {
    let word = text.rsplit(|byte| matches!(byte, b' ' | b'\t')).next().unwrap_or_default();
    &word[word.iter().take_while(|byte| matches!(byte, b',' | b'{' | b'}')).count()..]
}

/// Words and strings that are no keys are passed over.
pub(crate) fn pairs(mut text: &[u8]) -> impl Iterator<Item = (&[u8], &[u8])> {
    std::iter::from_fn(move || {
        let (key, rest) = loop {
            match text.split_at(length_until(text, |bytes| among(bytes, b"=\""))) {
                (before, [b'=', rest @ ..]) => break (last_word(before), rest),
                (_, string) => match quoted(string).ok()? {
                    ([b'=', rest @ ..], key) => break (key, rest),
                    ([b':', rest @ ..], key) => break (key, rest.trim_ascii_start()),
                    (rest, _) => text = rest,
                },
            }
        };
        let (rest, value) = alt((quoted, nested, block, bare)).parse(rest).ok()?;
        text = rest;
        Some((key, value))
    })
}

/// What a structured record says, without its other keys: its message and its error.
pub(crate) fn message_and_error(body: &[u8]) -> [&[u8]; 2] {
    let leading = quoted(body).ok().filter(|(rest, _)| !rest.starts_with(b"=") && !rest.starts_with(b":"));
    let (mut message, mut error) = (leading.map(|(_, message)| message), None);
    for (key, value) in pairs(leading.map_or(body, |(rest, _)| rest)) {
        match key {
            b"msg" | b"message" if message.is_none() => message = Some(value),
            b"err" | b"error" => error = Some(value),
            _ => {}
        }
        if message.is_some() && error.is_some() {
            break;
        }
    }
    // zap's console has the message first and its keys as JSON after a tab.
    static KEYS: LazyLock<Finder<'static>> = LazyLock::new(|| Finder::new("\t{\""));
    match message.or_else(|| Some(&body[..KEYS.find(body)?])) {
        Some(message) => [message, error.unwrap_or_default()],
        None => [body, &[]],
    }
}
