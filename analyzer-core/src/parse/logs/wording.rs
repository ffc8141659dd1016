//! Judges a line that states no level by its words.

use crate::Level;
use crate::bytes::{Stretch, alphanumeric, among, places};

/// What decides a line comes early, and this bounds the cost of a long one.
const JUDGED_BYTES: usize = 1024;

/// In lower case, and four bytes long at least.
#[rustfmt::skip]
const ERRORS: &[&str] = &[
    "error", "errors", "err=", "failed", "failure", "failing", "fails", "fatal", "panic", "exception", "traceback (most",
    "cannot", "can't", "can not", "could not", "couldn't", "unable to", "refused", "denied", "forbidden", "unauthorized",
    "timed out", "i/o timeout", "handshake timeout", "deadline exceeded", "not found", "no such", "no space left",
    "no route to host", "unreachable", "is invalid", "is missing", "is not defined", "does not exist", "not permitted",
    "unknown command", "unknown flag", "x509:", "has expired", "timer expired", "bad gateway", "service unavailable",
    "connection reset", "not responding", "non-zero exit", "timeout awaiting", "non-responsive", "unresponsive",
    "invalid operation", "no healthy upstream", "not upgradable", "❌ ",
    // The kernel and systemd.
    "out of memory", "oom-kill", "oom-killer", "segfault", "call trace:", "bug:", "soft lockup", "hard lockup",
    "blocked for more than", "read-only file system", "filesystem read-only", "aborting journal", "corrupt", "corrupted",
    "corruption detected", "table full", "dumped core", "core dumped", "code=killed", "code=dumped", "/failure",
    "repeated too quickly",
];
#[rustfmt::skip]
const WARNINGS: &[&str] = &[
    "warning", "unhealthy", "flapping", "link is down", "routing down", "status: down", "no available", "is in use",
    "about to expire",
];

/// Words that turn the next one into good news or a mere possibility.
const DENIALS: &[&str] = &["0", "no", "not", "zero", "without", "on", "if", "ignore", "ignoring", "standard"];
/// What follows an error's word where there was none, or where the word only names a thing.
#[rustfmt::skip]
const HARMLESS: &[&str] = &[
    "0", "0x0", "<nil>", "nil", "null", "none", "<none>", "false", "no error", "success", "ok", "[]", "{}",
];
#[rustfmt::skip]
const THINGS: &[&str] = &[
    "log", "handler", "handling", "reporting", "record", "count", "counter", "rate", "correction", "detection", "domain",
    "domains", "threshold", "policy", "page", "level",
];

const SLOTS: usize = 1 << 15;

const fn slot(start: [u8; 4]) -> usize {
    ((u32::from_le_bytes(start) | 0x2020_2020).wrapping_mul(0x9e37_79b1) >> 17) as usize
}

const PHRASES: usize = ERRORS.len() + WARNINGS.len();

const fn phrase(index: usize) -> &'static [u8] {
    if index < ERRORS.len() { ERRORS[index] } else { WARNINGS[index - ERRORS.len()] }.as_bytes()
}

/// The phrases that may start with four bytes, in any case. One look-up for each word is all that most lines cost.
struct Starts {
    /// By slot, the number of its first phrase, from 1.
    first: [u8; SLOTS],
    /// By phrase, the number of the next in its slot.
    next: [u8; PHRASES],
}

static STARTS: Starts = {
    let (mut starts, mut index) = (Starts { first: [0; SLOTS], next: [0; PHRASES] }, PHRASES);
    while index > 0 {
        let start = phrase(index - 1);
        let slot = slot([start[0], start[1], start[2], start[3]]);
        (starts.next[index - 1], starts.first[slot]) = (starts.first[slot], index as u8);
        index -= 1;
    }
    starts
};

pub(super) fn level_of(line: &[u8]) -> Option<Level> {
    let line = &line[..line.len().min(JUDGED_BYTES)];
    let mut level = None;
    'line: for at in places(line, may_start_phrase) {
        let mut number = line.get(at..).and_then(<[u8]>::first_chunk).map_or(0, |start| STARTS.first[slot(*start)]);
        while let Some(index) = usize::from(number).checked_sub(1) {
            if is_said(phrase(index), &line[..at], &line[at..]) {
                level = Some(if index < ERRORS.len() { Level::Error } else { Level::Warning });
                if index < ERRORS.len() {
                    break 'line;
                }
            }
            number = STARTS.next[index];
        }
    }
    level.filter(|_| !is_mere_mention(line))
}

/// A word's start, also after `\n`; the `E` of `ValueError`; and the phrases that start with no letter.
#[inline]
fn may_start_phrase(stretch: &Stretch) -> u64 {
    let (letters, marks) = (stretch.marks(alphanumeric), stretch.marks(|bytes| among(bytes, b"E/\\\xe2")));
    // An escape may begin in the stretch before.
    (letters & !(letters << 1)) | marks | marks << 2 | 0b11
}

#[inline]
fn after<'a>(text: &'a [u8], start: &[u8]) -> Option<&'a [u8]> {
    let (head, rest) = text.split_at_checked(start.len())?;
    head.iter().zip(start).all(|(own, wanted)| own.to_ascii_lowercase() == *wanted).then_some(rest)
}

#[cold]
fn is_said(phrase: &[u8], before: &[u8], text: &[u8]) -> bool {
    after(text, phrase).is_some_and(|rest| match phrase {
        b"err=" => starts_word(before) && !is_harmless(rest),
        // systemd's `status=1/FAILURE`.
        b"/failure" => before.last().is_some_and(u8::is_ascii_digit) && ends_word(rest),
        [.., b':' | b' '] => starts_word(before),
        // `ValueError: ` and `java.net.ConnectException`.
        b"error" | b"exception" if text[0] == b'E' && before.last().is_some_and(u8::is_ascii_alphabetic) => {
            let is_thrown = rest.starts_with(b": ") || (rest.is_empty() && phrase == b"exception");
            is_thrown && tells_of_trouble(phrase, rest)
        }
        _ => starts_word(before) && ends_word(rest) && !is_denied(before) && tells_of_trouble(phrase, rest),
    })
}

/// A word inside a path, a flag or an identifier says nothing.
fn starts_word(before: &[u8]) -> bool {
    match before {
        [.., b'\\', b'n' | b't'] | [.., b'.', b'.'] => true,
        [.., last] => !last.is_ascii_alphanumeric() && !b"_-./$*".contains(last),
        [] => true,
    }
}

fn ends_word(rest: &[u8]) -> bool {
    match rest {
        [b'.', next, ..] => !next.is_ascii_alphanumeric(),
        [next, ..] => !next.is_ascii_alphanumeric() && !b"_-/({".contains(next),
        [] => true,
    }
}

fn is_denied(before: &[u8]) -> bool {
    let mut words = before.strip_suffix(b" ").unwrap_or_default().rsplit(|byte| b" \t(,[".contains(byte));
    words.next().is_some_and(|word| DENIALS.iter().any(|denial| word.eq_ignore_ascii_case(denial.as_bytes())))
}

/// Looks at the value where the word is a key, and else at the next word.
fn tells_of_trouble(word: &[u8], rest: &[u8]) -> bool {
    let key_end = rest.iter().take_while(|byte| matches!(byte, b'\\' | b'"' | b'\'')).count();
    match &rest[key_end..] {
        // `errors=remount-ro` and `panic=1` are settings.
        [b'=', value @ ..] => {
            let counts = word != b"panic" && value.first().is_some_and(u8::is_ascii_digit);
            (word == b"error" || counts) && !is_harmless(value)
        }
        [b':', value @ ..] => value.trim_ascii().is_empty() || !is_harmless(value.trim_ascii_start()),
        [b' ', next @ ..] => {
            let next = next.trim_ascii_start();
            let value = next.strip_prefix(b"= ").or_else(|| next.strip_prefix(b": ")).unwrap_or(next);
            next.is_empty() || !(is_harmless(value) || starts_with_any(next, THINGS))
        }
        _ => true,
    }
}

fn is_harmless(value: &[u8]) -> bool {
    let quotes = value.iter().take_while(|byte| matches!(byte, b'\\' | b'"' | b'\'')).count();
    matches!(value[quotes..], [] | [b' ' | b',' | b'}', ..]) || starts_with_any(&value[quotes..], HARMLESS)
}

fn starts_with_any(text: &[u8], words: &[&str]) -> bool {
    words.iter().any(|word| after(text, word.as_bytes()).is_some_and(ends_word))
}

/// Comments, scripts, the journal's explanations, markup and metrics speak of errors that need not have happened.
fn is_mere_mention(line: &[u8]) -> bool {
    #[rustfmt::skip]
    const OPENINGS: &[&str] = &[
        "#", "//", "/*", "<!--", ";", "-- ", "░", "+ ", "++", "echo ", "printf ", "if ", "raise ", "return ", "except ", "File \"",
    ];
    let line = line.trim_ascii();
    let has = |text: &str| memchr::memmem::find(line, text.as_bytes()).is_some();
    let is_markup = line.starts_with(b"<") && line.ends_with(b">") && !has("<faultstring");
    let is_metric = line.last().is_some_and(u8::is_ascii_digit) && line.contains(&b'}') && has("\"} ");
    let is_code = line.ends_with(b") {") || line.ends_with(b");");
    is_markup || is_metric || is_code || OPENINGS.iter().any(|start| line.starts_with(start.as_bytes()))
}
