//! The outermost wrappers, which may split a line in pieces or escape it: CRI, Docker and the journal's JSON.

use std::borrow::Cow;

use serde::Deserialize;

use super::{syslog, timestamp};
use crate::Level;
use crate::bytes::{among, length_until};
use crate::time::Stamp;

#[derive(Debug, Default, PartialEq)]
pub(crate) struct Wrapped<'a> {
    pub content: Cow<'a, [u8]>,
    pub time: Option<Stamp>,
    /// The line goes on in the next piece from the same stream.
    pub partial: bool,
    pub from_stdout: bool,
    pub origin: Option<Box<JournalOrigin>>,
}

#[derive(Debug, PartialEq)]
pub(crate) struct JournalOrigin {
    pub host: String,
    pub unit: String,
    pub level: Option<Level>,
}

#[inline(always)]
pub(crate) fn unwrap(line: &[u8]) -> Option<Wrapped<'_>> {
    match line {
        [b'1' | b'2', _, _, _, b'-', ..] => {
            // `kubectl logs --timestamps` and many programs' own times are peeled later, with the other layers.
            let in_nanoseconds = matches!(line.get(29..31), Some(b"Z ")).then_some(30);
            let end =
                in_nanoseconds.or_else(|| Some(19 + length_until(line.get(19..)?, |bytes| among(bytes, b" "))))?;
            let wrapped = cri(line.get(end + 1..)?)?;
            let ([], time) = timestamp::iso(&line[..end]).ok()? else { return None };
            Some(Wrapped { time: Some(time), ..wrapped })
        }
        [b's', b't', b'd', ..] => cri(line),
        [b'{', b'"', b'l', b'o', b'g', b'"', ..] => docker(line),
        [b'{', b'"', b'_' | b'A'..=b'Z', ..] | [b'{', b' ', b'"', b'_' | b'A'..=b'Z', ..] => journal(line),
        _ => None,
    }
}

/// `stderr F `; only the first of the colon-separated tags counts.
#[inline(always)]
fn cri(input: &[u8]) -> Option<Wrapped<'_>> {
    let (stream @ (b"stderr " | b"stdout "), tags) = input.split_first_chunk()? else { return None };
    let (tag, content) = match tags {
        [tag] => (tag, &[][..]),
        [tag, b' ', content @ ..] => (tag, content),
        [tag, b':', more @ ..] => (tag, more.splitn(2, |&byte| byte == b' ').nth(1).unwrap_or_default()),
        _ => return None,
    };
    let wrapped = Wrapped {
        content: content.into(),
        partial: *tag == b'P',
        from_stdout: stream == b"stdout ",
        ..Wrapped::default()
    };
    (*tag != b' ').then_some(wrapped)
}

fn docker(line: &[u8]) -> Option<Wrapped<'static>> {
    #[derive(Deserialize)]
    struct Line<'a> {
        log: String,
        stream: Option<&'a str>,
        time: Option<&'a str>,
    }
    let text = String::from_utf8_lossy(line);
    let Line { log, stream, time } = serde_json::from_str(&text).ok()?;
    let mut content = log.into_bytes();
    let partial = content.pop_if(|last| *last == b'\n').is_none();
    content.pop_if(|last| *last == b'\r');
    let time = time.and_then(|time| timestamp::value_of(time.as_bytes()));
    Some(Wrapped { content: content.into(), time, partial, from_stdout: stream == Some("stdout"), origin: None })
}

fn journal(line: &[u8]) -> Option<Wrapped<'static>> {
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Message {
        Text(String),
        Bytes(Vec<u8>),
    }
    #[derive(Deserialize)]
    #[serde(rename_all = "SCREAMING_SNAKE_CASE")]
    struct Entry {
        #[serde(rename = "__REALTIME_TIMESTAMP")]
        time: String,
        #[serde(rename = "_HOSTNAME", default)]
        host: String,
        #[serde(rename = "_SYSTEMD_UNIT")]
        unit: Option<String>,
        syslog_identifier: Option<String>,
        priority: Option<String>,
        message: Option<Message>,
    }
    let entry: Entry = serde_json::from_str(&String::from_utf8_lossy(line)).ok()?;
    let content = match entry.message {
        Some(Message::Text(text)) => text.into_bytes(),
        Some(Message::Bytes(bytes)) => bytes,
        None => Vec::new(),
    };
    let origin = JournalOrigin {
        host: entry.host,
        unit: entry.syslog_identifier.or(entry.unit).unwrap_or_default(),
        level: entry.priority.and_then(|priority| priority.parse().ok()).map(syslog::of_priority),
    };
    let time = timestamp::value_of(entry.time.as_bytes());
    Some(Wrapped { content: content.into(), time, origin: Some(Box::new(origin)), ..Wrapped::default() })
}
