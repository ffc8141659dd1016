//! Masks what varies in a message. Each word is judged alone, so the result does not depend on what else was read.

use std::hash::BuildHasher;
use std::sync::LazyLock;

use foldhash::HashMap;
use foldhash::quality::FixedState;
use memchr::memmem::Finder;

use super::fields::Subjects;
use crate::bytes::{Stretch, alphanumeric_and, among, length_until, places};
use crate::names::is_generated;
use crate::parse::logs::pairs::message_and_error;
use crate::parse::logs::{Grammar, Record};

const MASK: &[u8] = b"<*>";
const LONGEST: usize = 300;
const MOST_CACHED: usize = 1000;
/// Words with digits that name a thing and not an instance of it.
const TERMS: [&[u8]; 10] = [b"x509", b"k8s", b"http2", b"ipv4", b"ipv6", b"sha256", b"i/o", b"net/http", b"v3", b"v2"];
const IN_WORD: [bool; 256] = alphanumeric_and(b"_-.:/@%+?&");

/// A record's message and its error, without its other keys.
pub(crate) fn words_of<'r>(record: &Record<'r>) -> [&'r [u8]; 2] {
    let is_structured = matches!(record.grammar, Grammar::Klog | Grammar::Json | Grammar::Logfmt | Grammar::Levelled);
    if is_structured { message_and_error(record.body) } else { [record.body, &[]] }.map(<[u8]>::trim_ascii)
}

/// Whether a record's message says that something is being waited for.
pub(super) fn says_it_waits(record: &Record<'_>) -> bool {
    const WORDS: [&[u8]; 5] = [b"aiting", b" not ", b"aused", b"lock", b"Skip"];
    static KEY: LazyLock<Finder<'static>> = LazyLock::new(|| Finder::new("\"msg\""));
    // klog's message is its first quoted string. klogr and JSON have it under a key, after the time and the caller.
    let head = &record.body[..record.body.len().min(200)];
    let message = match record.body {
        [b'"', rest @ ..] if !rest.starts_with(b"msg\"") => until_quote(rest),
        // Without keys it names no object.
        _ if memchr::memchr2(b'=', b'"', record.message).is_none() => return false,
        body => match KEY.find(head).map(|at| &body[at + KEY.needle().len()..]) {
            Some([b'=' | b':', b'"', rest @ ..]) => until_quote(rest),
            _ => head,
        },
    };
    // The first two bytes of each word. The second may lie in the next stretch.
    let may_start = |stretch: &Stretch| {
        stretch.marks(|bytes| among(bytes, b"a lS")) & (stretch.marks(|bytes| among(bytes, b"inuok")) >> 1 | 1 << 63)
    };
    places(message, may_start).any(|at| WORDS.iter().any(|word| message[at..].starts_with(word)))
}

fn until_quote(text: &[u8]) -> &[u8] {
    &text[..length_until(text, |bytes| among(bytes, b"\""))]
}

/// The template of a record's message and error. `names` are those of what the record is about.
pub(crate) fn of_record(record: &Record<'_>, names: &[&str], template: &mut Vec<u8>) {
    of_words(words_of(record), names, template);
}

/// Each part of each name that a record is about.
fn names(subjects: &Subjects) -> Vec<&str> {
    subjects.iter().flatten().flat_map(|full| full.split('/')).filter(|name| !name.is_empty()).collect()
}

/// The templates of recent records, by a hash of all that they are made of. Most errors repeat word for word.
#[derive(Default)]
pub(crate) struct Cache(HashMap<u64, Vec<u8>>);

impl Cache {
    pub fn of_record(&mut self, record: &Record<'_>, subjects: &Subjects) -> &[u8] {
        if self.0.len() == MOST_CACHED {
            self.0.clear();
        }
        let words = words_of(record);
        self.0.entry(FixedState::default().hash_one((words, subjects))).or_insert_with(|| {
            let mut template = Vec::with_capacity(LONGEST);
            of_words(words, &names(subjects), &mut template);
            template
        })
    }
}

fn of_words(words: [&[u8]; 2], names: &[&str], template: &mut Vec<u8>) {
    let parts = words.into_iter().filter(|part| !part.is_empty()).flat_map(ends_of);
    for (index, part) in parts.enumerate() {
        if index > 0 {
            template.extend_from_slice(b" ... ");
        }
        append(part, names, template);
    }
}

/// Leaves out the middle of a long text, in whole words. The root of a chain of errors is at its end.
fn ends_of(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let is_long = text.len() > 2 * LONGEST;
    let (head, tail) = if is_long { (&text[..LONGEST], &text[text.len() - LONGEST..]) } else { (text, &[][..]) };
    let head = memchr::memrchr(b' ', head).filter(|_| is_long).map_or(head, |at| &head[..at]);
    [head].into_iter().chain(memchr::memchr(b' ', tail).map(|at| &tail[at + 1..]))
}

/// A fault, an exception, a field or an API group: `vim.fault.InvalidState`, `spec.version`, `EXT4-fs`.
fn is_identifier(word: &[u8]) -> bool {
    let digits = word.iter().filter(|byte| byte.is_ascii_digit()).count();
    let is_type =
        || word.rsplit(|byte| *byte == b'.').next().is_some_and(|last| last.iter().any(u8::is_ascii_uppercase));
    let is_field = || [&b"spec."[..], b"status.", b"metadata."].iter().any(|start| word.starts_with(start));
    !word.iter().any(|byte| b"/@:".contains(byte))
        && match digits {
            0 => word.contains(&b'.') && (is_type() || is_field() || word.ends_with(b".vmware.com")),
            1 => word.ends_with(b"k8s.io") || word.iter().take(3).all(u8::is_ascii_uppercase),
            _ => false,
        }
}

/// The `403` of `403 Forbidden` or `status code 403`.
fn is_http_status(word: &[u8], before: &[u8], after: &[u8]) -> bool {
    matches!(word, [b'4' | b'5', b'0'..=b'2', b'0'..=b'9'])
        && (matches!(after, [b' ', b'A'..=b'Z', b'a'..=b'z', ..])
            || before.ends_with(b"code ")
            || before.ends_with(b"code: "))
}

/// The name itself, or that of something named after it.
fn is_named_after(word: &[u8], name: &str) -> bool {
    word.strip_prefix(name.as_bytes()).is_some_and(|rest| matches!(rest, [] | [b'-', ..]))
}

fn varies(word: &[u8]) -> bool {
    let (mut has_mark, mut has_hyphen) = (false, false);
    for byte in word {
        has_mark |= matches!(byte, b'0'..=b'9' | b'/' | b'.' | b'@');
        has_hyphen |= *byte == b'-';
    }
    let is_instance = |part: &[u8]| part.len() == 1 || str::from_utf8(part).is_ok_and(is_generated);
    if has_mark {
        !TERMS.iter().any(|term| term.eq_ignore_ascii_case(word)) && !is_identifier(word)
    } else {
        has_hyphen && word.split(|byte| *byte == b'-').any(is_instance)
    }
}

fn append(mut text: &[u8], names: &[&str], template: &mut Vec<u8>) {
    while let [byte, rest @ ..] = text {
        if !IN_WORD[usize::from(*byte)] {
            text = match (byte, rest) {
                (b'\\', [b'n' | b't', rest @ ..]) | (..=b' ', rest) => {
                    template.extend((template.last() != Some(&b' ')).then_some(b' '));
                    rest
                }
                (b'\\', _) => rest,
                _ => {
                    template.push(*byte);
                    rest
                }
            };
            continue;
        }
        let length = text.iter().position(|byte| !IN_WORD[usize::from(*byte)]).unwrap_or(text.len());
        let word =
            &text[..text[..length].iter().rposition(|byte| !b".:?".contains(byte)).map_or(length, |last| last + 1)];
        text = &text[word.len()..];
        // One word in quotes is a name.
        let is_quoted = matches!(template.last(), Some(b'"' | b'\'')) && matches!(text, [b'"' | b'\'' | b'\\', ..]);
        let is_instance =
            if is_quoted { !is_identifier(word) } else { varies(word) && !is_http_status(word, template, text) };
        let is_own = || names.iter().any(|name| is_named_after(word, name));
        if !(word.iter().any(u8::is_ascii_alphanumeric) && (is_instance || is_own())) {
            template.extend_from_slice(word);
        } else if template.ends_with(b"<*> ") || template.ends_with(b"<*>,") {
            // A list counts the same however long it is.
            template.pop();
        } else {
            template.extend_from_slice(MASK);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn template(line: &str) -> String {
        let mut template = Vec::new();
        of_record(&Record::parse(line.as_bytes(), None), &["shop", "web"], &mut template);
        String::from_utf8(template).unwrap()
    }

    #[test]
    fn addresses_ids_numbers_and_names_are_masked() {
        assert_eq!(template("dial tcp 192.0.2.7:443: no route to host"), "dial tcp <*>: no route to host");
        assert_eq!(
            template(r#"secret "tls" of web-bcdfg: x509: took 12ms."#),
            r#"secret "<*>" of <*>: x509: took <*>."#
        );
    }

    #[test]
    fn only_the_message_tells_of_a_wait() {
        let waits = |body: &str| {
            says_it_waits(&Record::parse(format!("I0308 12:36:45.007061 1 a.go:3] {body}").as_bytes(), None))
        };
        assert!(waits(r#""Waiting for the VM" Machine="a/b""#) && waits(r#"vm "msg"="Skipping" "name"="a/b""#));
        assert!(waits(r#""msg"="It is paused" "name"="a/b""#) && waits("the VM is not ready machine=a/b"));
        assert!(
            !waits(r#""Patched because of it" Machine="a/lock""#) && !waits(r#"vm "msg"="Patched" "name"="a/lock""#)
        );
    }

    #[test]
    fn the_words_that_decide_stay() {
        let line = "EXT4-fs: vim.fault.InvalidState in spec.version of machines.cluster.x-k8s.io: 403 Forbidden";
        assert_eq!(template(line), line);
        assert_eq!(template("vc.example.net took 403 ms"), "<*> took <*> ms");
    }

    #[test]
    fn the_records_own_names_are_masked() {
        assert_eq!(template("no web-kubeconfig in shop for the webhook"), "no <*> in <*> for the webhook");
    }

    #[test]
    fn a_long_message_keeps_its_root() {
        let template = template(&format!("{}: no route to host", "failed to reconcile ".repeat(100)));
        assert!(template.len() < 700 && template.ends_with(" reconcile : no route to host"), "{template}");
    }

    #[test]
    fn a_structured_record_keeps_only_its_message_and_error() {
        let line = r#"E0308 12:36:45.007061       1 a.go:3] "Sync failed" err="Get \"https://x:1/y\": EOF" pod="a/b""#;
        assert_eq!(template(line), r#"Sync failed ... Get "<*>": EOF"#);
    }
}
