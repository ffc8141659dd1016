//! Takes one layer of escaping off a text, and remembers where each byte came from.
//!
//! JSON's backslash before a quote stays, since the finders read it at any depth.

use std::ops::Range;

use super::words::leading;
use crate::bytes::{among, places};

const ENTITIES: [(&str, char); 6] =
    [("quot", '"'), ("apos", '\''), ("lt", '<'), ("gt", '>'), ("amp", '&'), ("nbsp", ' ')];

pub(super) struct Unescaped {
    pub text: String,
    /// What was replaced, in order: where it stands now, and where it stood.
    changes: Vec<(Range<usize>, Range<usize>)>,
}

impl Unescaped {
    /// None where there is nothing to take off.
    pub fn new(original: &str) -> Option<Self> {
        let doubled = ['"', '\''].map(|quote| has_doubled(original, quote));
        let (mut text, mut changes) = (String::new(), Vec::new());
        let mut copied = 0;
        let may_start = |bytes| among(bytes, b"%+&\\\"'#^\x1b\xc2\xe2");
        for at in places(original.as_bytes(), |stretch| stretch.marks(may_start)) {
            if at >= copied
                && let Some((plain, rest)) = unescape(&original[..at], &original[at..], doubled)
            {
                text.push_str(&original[copied..at]);
                let start = text.len();
                text.extend(plain);
                copied = original.len() - rest.len();
                changes.push((start..text.len(), at..copied));
            }
        }
        (!changes.is_empty()).then(|| Self { text: text + &original[copied..], changes })
    }

    /// Where a stretch of the text stood, without the colour codes at its ends.
    pub fn original(&self, range: Range<usize>) -> Range<usize> {
        let moved = |at: usize, changes_before: usize| match changes_before.checked_sub(1) {
            Some(last) => self.changes[last].1.end + at.saturating_sub(self.changes[last].0.end),
            None => at,
        };
        let start = moved(range.start, self.changes.partition_point(|(now, _)| now.end <= range.start));
        start..moved(range.end, self.changes.partition_point(|(now, _)| now.start < range.end))
    }
}

/// Whether two quotes stand for one, as in CSV, and not for an empty string.
fn has_doubled(text: &str, quote: char) -> bool {
    places(text.as_bytes(), |stretch| stretch.marks(|bytes| among(bytes, &[quote as u8]))).any(|at| {
        after_twin(&text[..at], &text[at + 1..], quote).is_some_and(|rest| {
            text[..at].ends_with(char::is_alphanumeric)
                || rest.starts_with(|c: char| !c.is_whitespace() && !",;)]}/>\\\"'".contains(c))
        })
    })
}

/// What follows the second of two quotes, unless it is escaped more deeply than the first.
fn after_twin<'a>(before: &str, rest: &'a str, quote: char) -> Option<&'a str> {
    let twin = rest.trim_start_matches('\\');
    twin.strip_prefix(quote).filter(|_| before.ends_with(&rest[..rest.len() - twin.len()]))
}

/// What the escape at the start of `text` stands for, if anything, and what follows it.
fn unescape<'a>(before: &str, text: &'a str, doubled: [bool; 2]) -> Option<(Option<char>, &'a str)> {
    let mut chars = text.chars();
    let (first, rest) = (chars.next()?, chars.as_str());
    let (plain, rest) = match first {
        '%' => hexadecimal(rest, 2).filter(|(c, _)| c.is_ascii())?,
        '+' if rest.starts_with("%2") || before.ends_with("%3A") => (' ', rest),
        '&' => entity(rest)?,
        '\\' if !before.ends_with('\\') => backslashed(text)?,
        '"' | '\'' if doubled[usize::from(first == '\'')] => (first, after_twin(before, rest, first)?),
        '#' => ('\x1b', rest.strip_prefix("033")?),
        '^' => ('\x1b', rest.strip_prefix('[')?),
        '\x1b' | '\u{a0}' | '\u{2000}'..='\u{202f}' => (first, rest),
        _ => return None,
    };
    Some(match plain {
        '\x1b' => {
            let code = rest.strip_prefix('[')?.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
            (None, code.strip_prefix(['m', 'K'])?)
        }
        '\u{200b}'..='\u{200f}' => (None, rest),
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' => (Some(' '), rest),
        '“' | '”' | '„' => (Some('"'), rest),
        '‘' | '’' => (Some('\''), rest),
        _ if plain == first && !first.is_ascii() => return None,
        _ => (Some(plain), rest),
    })
}

fn hexadecimal(text: &str, digits: usize) -> Option<(char, &str)> {
    let (code, rest) = text.split_at_checked(digits).filter(|(code, _)| code.bytes().all(|b| b.is_ascii_hexdigit()))?;
    Some((char::from_u32(u32::from_str_radix(code, 16).ok()?)?, rest))
}

fn entity(text: &str) -> Option<(char, &str)> {
    let name = leading(text, |c| c.is_ascii_alphanumeric() || c == '#');
    let rest = text[name.len()..].strip_prefix(';')?;
    let plain = match name.strip_prefix('#') {
        Some(code) if code.starts_with('x') => hexadecimal(&code[1..], code.len() - 1)?.0,
        Some(code) => char::from_u32(code.parse().ok()?)?,
        None => ENTITIES.iter().find(|(known, _)| *known == name)?.1,
    };
    Some((plain, rest))
}

/// `\u003c`, `\x22` and `\033`, after any number of backslashes.
fn backslashed(text: &str) -> Option<(char, &str)> {
    let code = text.trim_start_matches('\\');
    match code.split_at_checked(1)? {
        ("u", digits) => hexadecimal(digits, 4),
        ("x", digits) => hexadecimal(digits, 2),
        ("e", rest) => Some(('\x1b', rest)),
        _ => code.strip_prefix("033").map(|rest| ('\x1b', rest)),
    }
}
