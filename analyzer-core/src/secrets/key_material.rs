//! Secrets that are known by their shape, whatever stands around them.

use std::ops::Range;
use std::sync::LazyLock;

use memchr::memmem::Finder;
use regex::Regex;

use super::words::{after_space, ends_line, ends_word, is_plain_word, leading, starts_line, starts_word};
use crate::bytes::{alphanumeric, among, places, runs};

/// `-----BEGIN` in base64, as kubeconfigs and Secrets hold keys.
const ENCODED_PEM: &str = "LS0tLS1CRUdJTi";

pub(super) fn find(text: &str, found: &mut Vec<Range<usize>>) {
    bootstrap_tokens(text, found);
    web_tokens(text, found);
    prefixed_tokens(text, found);
    private_keys(text, found);
    encoded_blocks(text, found);
}

fn is_base64(c: char) -> bool {
    c.is_ascii_alphanumeric() || matches!(c, '+' | '/' | '=')
}

/// The secret half of `abcdef.0123456789abcdef`. The id is public, and other messages name it.
fn bootstrap_tokens(text: &str, found: &mut Vec<Range<usize>>) {
    let is_part = |range: Range<usize>| {
        text.get(range).is_some_and(|part| part.bytes().all(|b| b.is_ascii_lowercase() || b.is_ascii_digit()))
    };
    for dot in places(text.as_bytes(), |stretch| stretch.marks(|bytes| among(bytes, b"."))).filter(|&dot| dot >= 6) {
        let (start, end) = (dot - 6, dot + 17);
        if is_part(start..dot) && is_part(dot + 1..end) && starts_word(text, start) && ends_word(&text[end..]) {
            // A Kubernetes event is named after its object, a dot and 16 hexadecimal digits.
            let names_event = text[..start].ends_with('-') && text[dot + 1..end].bytes().all(|b| b.is_ascii_hexdigit());
            if !names_event {
                found.push(dot + 1..end);
            }
        }
    }
}

fn web_tokens(text: &str, found: &mut Vec<Range<usize>>) {
    let mut end = 0;
    static START: LazyLock<Finder<'static>> = LazyLock::new(|| Finder::new("eyJ"));
    for start in START.find_iter(text.as_bytes()) {
        if start >= end && starts_word(text, start) {
            let token = leading(&text[start..], |c| is_base64(c) || matches!(c, '-' | '_' | '.')).trim_end_matches('.');
            end = start + token.len();
            if token.len() >= 16 {
                found.push(start..end);
            }
        }
    }
}

/// What follows the mark of TKG's encoding, of a vendor's token or of a password's hash.
fn prefixed_tokens(text: &str, found: &mut Vec<Range<usize>>) {
    const TKG: &str = "<encoded:";
    static PREFIX: LazyLock<Regex> = LazyLock::new(|| {
        let pattern = r"<encoded:|gh[opsu]_|github_pat_|glpat-|xox[abp]-|hvs\.|sha256~|\$(?:[156y]|2[aby]|apr1)\$";
        Regex::new(pattern).expect("the pattern is valid")
    });
    let mut end = 0;
    while let Some(prefix) = PREFIX.find_at(text, end) {
        let token = leading(&text[prefix.end()..], |c| is_base64(c) || matches!(c, '-' | '_' | '.' | '$'));
        end = prefix.end() + token.len();
        if prefix.as_str() == TKG || (token.len() >= 20 && starts_word(text, prefix.start())) {
            found.push(prefix.end()..end);
        }
    }
}

/// What lies between the markers of a PEM private key, either of which may be missing.
fn private_keys(text: &str, found: &mut Vec<Range<usize>>) {
    let mut body_start = None;
    static LABEL: LazyLock<Finder<'static>> = LazyLock::new(|| Finder::new("PRIVATE KEY"));
    for at in LABEL.find_iter(text.as_bytes()) {
        let before = text[..at].trim_end_matches(|c: char| c.is_ascii_uppercase() || c.is_ascii_digit() || c == ' ');
        let marker = text[before.len()..at].trim_start();
        if !before.ends_with('-') {
            continue;
        }
        if marker.starts_with("BEGIN") {
            let rest = text[at + LABEL.needle().len()..].trim_start_matches(" BLOCK").trim_start_matches('-');
            let start = text.len() - after_space(rest).len();
            found.push(start..start + body_length(&text[start..]));
            body_start = Some(start);
        } else if marker.starts_with("END") {
            let body = without_trailing_space(before.trim_end_matches('-'));
            let last_line = || after_escape(text, body.trim_end_matches(is_base64).len());
            found.push(body_start.take().unwrap_or_else(last_line)..body.len());
        }
    }
}

/// How far the base64 lines at the start of `text` go.
fn body_length(text: &str) -> usize {
    let mut length = 0;
    loop {
        let rest = after_space(&text[length..]);
        let line = leading(rest, is_base64);
        let after = &rest[line.len()..];
        let is_whole = after.is_empty() || after.starts_with([' ', '\n', '\r', '\\', '"', '\'']);
        if line.is_empty() || !is_whole || (line.len() < 16 && is_plain_word(line)) {
            return length;
        }
        length = text.len() - after.len();
    }
}

fn without_trailing_space(text: &str) -> &str {
    let text = text.trim_end();
    text.strip_suffix("\\n").map_or(text, |rest| rest.trim_end_matches('\\'))
}

/// `at`, or the next position if `at` is the letter of an escaped line break.
fn after_escape(text: &str, at: usize) -> usize {
    at + usize::from(text[..at].ends_with('\\') && text[at..].starts_with('n'))
}

/// Random-looking base64, and kubeadm's certificate key. Either may be quoted without the line that announces it.
fn encoded_blocks(text: &str, found: &mut Vec<Range<usize>>) {
    let may_be_block = |run: &Range<usize>| run.len() >= 16 || text[run.end..].starts_with('=');
    for run in runs(text.as_bytes(), |bytes| alphanumeric(bytes) | among(bytes, b"+/")).filter(may_be_block) {
        let start = after_escape(text, run.start);
        let end = run.end + leading(&text[run.end..], |c| c == '=').len();
        let block = &text[start..run.end];
        // Padding makes even a short block unlikely to be a word.
        let shortest = if end > run.end && ends_word(&text[end..]) { 8 } else { 16 };
        if end - start >= shortest && (end - start).is_multiple_of(4) && encodes_text(block) {
            found.push(start..end);
        }
        if block.len() < 20 {
            continue;
        }
        let before = text[..start].trim_end_matches(' ');
        let is_alone = ends_line(&text[end..])
            && (starts_line(before) || ["]", "]:", "stdout F"].iter().any(|wrapper| before.ends_with(wrapper)));
        let is_certificate_key = block.len() == 64
            && block.bytes().all(|b| b.is_ascii_hexdigit())
            && (is_alone || without_trailing_space(before).trim_end_matches(':').ends_with("certificate key"));
        if is_certificate_key
            || block.starts_with(ENCODED_PEM)
            || (looks_random(block) && (is_alone || block.len() >= 60))
        {
            found.push(start..end);
        }
    }
}

/// Two in five characters of random base64 are capitals; paths and class names have far fewer.
fn looks_random(block: &str) -> bool {
    let count = |test: fn(&u8) -> bool| block.bytes().filter(test).count();
    let has_digit_or_is_long = count(u8::is_ascii_digit) > 0 || block.len() >= 60;
    count(u8::is_ascii_uppercase) * 6 >= block.len() && count(u8::is_ascii_lowercase) > 0 && has_digit_or_is_long
}

/// Whether base64 stands for printable ASCII, as in a Secret's data. Words and hashes all but never do.
fn encodes_text(block: &str) -> bool {
    const ALPHABET: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let (mut bits, mut count) = (0, 0);
    block.bytes().all(|digit| {
        bits = (bits << 6 | memchr::memchr(digit, ALPHABET).unwrap_or(0)) & 0xffff;
        count += 6;
        count < 8 || {
            count -= 8;
            matches!((bits >> count) as u8, b' '..=b'~' | b'\n')
        }
    }) && block.bytes().any(|digit| digit.is_ascii_uppercase())
}
