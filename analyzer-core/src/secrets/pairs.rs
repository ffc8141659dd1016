//! Finds the value that follows a key, in flags, logfmt, YAML, XML and JSON at any depth of escaping.

use std::ops::Range;

use super::words::{after_line_break, after_space, before_name, ends_word, first_chars};
use super::{MAX_HARMLESS, markup};
use crate::bytes::{alphanumeric, among, runs};

/// How a value is tied to its key.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Tie {
    /// Quotes or tags mark both of its ends.
    Quoted,
    /// `key=value`, `key:value` or `--key value`.
    Assigned,
    /// `key: value`, which may as well be a sentence.
    Loose,
}

pub(crate) struct Value {
    pub range: Range<usize>,
    pub tie: Tie,
}

/// Every word that could be a key, with the dashes of a flag.
pub(crate) fn keys(text: &str) -> impl Iterator<Item = Range<usize>> {
    runs(text.as_bytes(), |bytes| alphanumeric(bytes) | among(bytes, b"-_"))
}

/// `key` in lower case and without separators, so that `--api-key`, `API_KEY` and `apiKey` are one.
pub(crate) fn normalise(key: &str) -> String {
    key.chars().filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_lowercase()).collect()
}

/// The value of the key at `key`, if it has one.
pub(crate) fn value_of(text: &str, key: Range<usize>) -> Option<Value> {
    let after_key = &text[key.end..];
    let after_quote = opening_quote(after_key).map(|(_, _, rest)| rest);
    // `env['KEY'] = value`
    let rest = after_quote.map_or(after_key, |rest| rest.strip_prefix(']').unwrap_or(rest));
    let is_spaced = rest.starts_with([' ', '\t']);
    let rest = rest.trim_start_matches([' ', '\t']);
    let is_flag = text[before_name(text, key.start).len()..].starts_with('-');
    let offset = |rest: &str| text.len() - rest.len();

    if let Some(range) = markup::content_of(text, key.clone()) {
        return Some(Value { range, tie: Tie::Quoted });
    }
    let (rest, tie) =
        if let Some(rest) = ["=>", "=", ":= ", "%3D", "%3d"].iter().find_map(|sign| rest.strip_prefix(sign)) {
            // In `password= user=bob` the value is empty; in `password = x` it is not.
            (if is_spaced { rest.trim_start_matches([' ', '\t']) } else { rest }, Tie::Assigned)
        } else if let Some(rest) = rest.strip_prefix(':') {
            let is_loose = rest.starts_with([' ', '\t']) && after_quote.is_none();
            let rest = if after_quote.is_some() { after_space(rest) } else { rest.trim_start_matches([' ', '\t']) };
            (after_block_marker(rest), if is_loose { Tie::Loose } else { Tie::Assigned })
        } else if is_flag && after_quote.is_some() && rest.starts_with(',') {
            (rest[1..].trim_start_matches(' '), Tie::Assigned)
        } else if is_flag && after_key.starts_with([' ', '\t']) && !rest.starts_with('-') {
            (after_continuation(after_key.trim_start_matches([' ', '\t'])), Tie::Assigned)
        } else {
            return None;
        };
    Some(value_at(text, offset(rest), tie))
}

/// The quoted string or the bare word at `start`.
pub(crate) fn value_at(text: &str, start: usize, tie: Tie) -> Value {
    let rest = &text[start..];
    let quoted =
        ["", "[", "[]string{", "u", "b", "$"].iter().find_map(|opener| opening_quote(rest.strip_prefix(opener)?));
    match quoted {
        Some((quote, depth, content)) => {
            let start = text.len() - content.len();
            Value { range: start..start + quoted_length(content, quote, depth), tie: Tie::Quoted }
        }
        None => match enclosed(rest).filter(|_| tie == Tie::Assigned) {
            Some(inside) => Value { range: start + inside.start..start + inside.end, tie: Tie::Quoted },
            None => Value { range: start..start + bare_length(rest, char::is_whitespace), tie },
        },
    }
}

/// The inside of a slice or a raw string as Go prints it.
fn enclosed(text: &str) -> Option<Range<usize>> {
    let marks = [("[]byte{", '}'), ("[]uint8{", '}'), ("[", ']'), ("`", '`')];
    let (opener, closer) = marks.into_iter().find(|(opener, _)| text.starts_with(opener))?;
    let end = opener.len() + first_chars(&text[opener.len()..], MAX_HARMLESS).find([closer, '\n'])?;
    let after = text[end..].strip_prefix(closer)?;
    (after.is_empty() || after.starts_with([' ', '\n', ',', ']', '}', ')', '"', '\\'])).then_some(opener.len()..end)
}

/// The length of what is left of the line, or of the string that holds it.
pub(crate) fn line_length(text: &str) -> usize {
    bare_length(text, |c| matches!(c, '\n' | '\r'))
}

/// The quote that `text` starts with, the number of backslashes before it, and what follows.
pub(super) fn opening_quote(text: &str) -> Option<(char, usize, &str)> {
    let rest = text.trim_start_matches('\\');
    let quote = rest.chars().next().filter(|c| matches!(c, '"' | '\''))?;
    Some((quote, text.len() - rest.len(), &rest[1..]))
}

fn quoted_length(content: &str, quote: char, depth: usize) -> usize {
    let mut backslashes = 0;
    for (at, c) in content.char_indices() {
        // Each level of escaping doubles the backslashes, so the value's own come in multiples of this.
        if c == quote && backslashes % (2 * (depth + 1)) == depth {
            return at - depth;
        }
        if c == '\n' {
            return at;
        }
        backslashes = if c == '\\' { backslashes + 1 } else { 0 };
    }
    content.len()
}

fn bare_length(text: &str, is_end: impl Fn(char) -> bool) -> usize {
    let closes_string = |rest| opening_quote(rest).is_some_and(|(_, _, rest)| ends_word(rest));
    let stops = |&(at, c): &(usize, char)| {
        let rest = &text[at..];
        is_end(c) || (!text[..at].ends_with('\\') && (closes_string(rest) || after_line_break(rest).is_some()))
    };
    let end = text.char_indices().find(stops).map_or(text.len(), |(at, _)| at);
    text[..end].trim_end_matches([',', ';', ')', '}', ']', ' ']).len()
}

/// Steps over YAML's `|` or `>-` to the line that holds the value.
fn after_block_marker(text: &str) -> &str {
    let rest = text.strip_prefix(['|', '>']).map(|rest| rest.trim_start_matches(['-', '+']));
    rest.and_then(after_line_break).map_or(text, after_space)
}

/// Steps over the backslash with which a shell command goes on in the next line.
fn after_continuation(text: &str) -> &str {
    text.strip_prefix("\\\n").map_or(text, after_space)
}
