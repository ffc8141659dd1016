//! Patterns: a pasted message with `...` and `<field>` for what varies. Matching is a search for each literal in turn.

use std::ops::Range;
use std::sync::OnceLock;

use memchr::memmem::{Finder, rfind};

use super::anchors::is_everyday;
use super::mistake::Mistake;
use super::prefilter::SHORTEST_FAST;
use crate::bytes::{Sixteen, among, between};

const MOST_WORDINGS: usize = 100;
const SHORTEST_ANCHOR: usize = 6;
pub(crate) const LONGEST_ANCHOR: usize = 48;

/// Text without quotes, backslashes or runs of white space, so that it reads the same at any depth of escaping.
#[derive(Default)]
pub(crate) struct Plain {
    pub cased: Vec<u8>,
    pub lower: Vec<u8>,
}

impl Plain {
    pub fn set(&mut self, text: &[u8]) {
        // Sixteen bytes are written at a time, and then stepped over as far as they are plain.
        self.cased.resize(text.len(), 0);
        let (out, mut length, mut at) = (&mut self.cased[..], 0, 0);
        loop {
            let mut after_space = length > 0 && out[length - 1] == b' ';
            while let Some(chunk) = text[at..].first_chunk() {
                out[length..length + 16].copy_from_slice(chunk);
                let marks = marks(Sixteen::from_array(*chunk), after_space);
                if marks != 0 {
                    let plain = marks.trailing_zeros() as usize;
                    (length, at) = (length + plain, at + plain);
                    break;
                }
                (length, at, after_space) = (length + 16, at + 16, chunk[15] == b' ');
            }
            let (byte, read) = match &text[at..] {
                [] => break,
                [b'\\', b'n' | b't' | b'r', ..] => (Some(b' '), 2),
                [b'\\', b'u', b'0', b'0', b'3', b'c', ..] => (Some(b'<'), 6),
                [b'\\', b'u', b'0', b'0', b'3', b'e', ..] => (Some(b'>'), 6),
                [b'\\', b'u', b'0', b'0', b'2', b'6', ..] => (Some(b'&'), 6),
                [b'\\' | b'"' | b'\'', ..] => (None, 1),
                [byte, ..] => (Some(b' '.max(*byte)), 1),
            };
            at += read;
            if let Some(byte) = byte.filter(|&byte| byte != b' ' || length == 0 || out[length - 1] != b' ') {
                out[length] = byte;
                length += 1;
            }
        }
        self.cased.truncate(length);
        self.lower.clear();
        self.lower.extend(self.cased.iter().map(u8::to_ascii_lowercase));
    }
}

/// A bit for each byte that is a quote, a backslash, a control character or a second space.
#[inline]
fn marks(bytes: Sixteen, after_space: bool) -> u32 {
    let spaces = among(bytes, b" ").to_bitmask();
    (among(bytes, b"\"'\\") | between(bytes, 0, 0x1f)).to_bitmask() | (spaces & (spaces << 1 | u32::from(after_space)))
}

/// Most patterns are never tried, so their finders are built on first use.
struct Literal {
    text: Vec<u8>,
    finder: OnceLock<Box<Finder<'static>>>,
}

impl Literal {
    fn find(&self, text: &[u8]) -> Option<usize> {
        self.finder.get_or_init(|| Box::new(Finder::new(&self.text).into_owned())).find(text)
    }
}

enum Piece {
    Literal(Literal),
    Gap,
    /// `keeps_brackets` is for addresses, which may be IPv6.
    Field {
        index: usize,
        keeps_brackets: bool,
    },
}

pub(crate) struct Pattern {
    pub source: String,
    pieces: Vec<Piece>,
    /// Lower-case text that a matching record must hold exactly, and that the prefilter looks for.
    pub anchor: Vec<u8>,
}

pub(crate) type Captures = Vec<(usize, Range<usize>)>;

impl Pattern {
    /// One pattern for each way to choose among the alternatives, which are written `<this|that>`.
    pub(super) fn parse_all(
        source: &str,
        field: impl Fn(&str) -> Result<(usize, bool), Mistake>,
    ) -> Result<Vec<Self>, Mistake> {
        let (mut wordings, mut rest) = (vec![String::new()], source);
        while let Some((before, choices, after)) = next_alternatives(rest) {
            let with_each =
                |start: &String| choices.split('|').map(|one| format!("{start}{before}{one}")).collect::<Vec<_>>();
            (wordings, rest) = (wordings.iter().flat_map(with_each).collect(), after);
            if wordings.len() > MOST_WORDINGS {
                return Err(Mistake::new(source, format!("the pattern has over {MOST_WORDINGS} wordings"), "split it"));
            }
        }
        let parse = |start: String| Ok(Self { source: source.to_owned(), ..Self::parse(&(start + rest), &field)? });
        wordings.into_iter().map(parse).collect()
    }

    /// Takes every `<field>` for any text.
    pub(super) fn without_fields(source: &str) -> Result<Self, Mistake> {
        Self::parse(source, |_| Ok((0, false)))
    }

    /// `field` gives the index of a field, and whether it is an address.
    fn parse(source: &str, field: impl Fn(&str) -> Result<(usize, bool), Mistake>) -> Result<Self, Mistake> {
        let mut pattern = Self { source: source.to_owned(), pieces: Vec::new(), anchor: Vec::new() };
        let (mut rest, mut literal) = (source.trim(), String::new());
        while let Some(next) = rest.chars().next() {
            let named = rest.strip_prefix('<').and_then(|inside| inside.split_once('>'));
            let named = named.filter(|(name, _)| {
                !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || "_-".contains(c))
            });
            if let Some(escaped) = ["\\...", "\\<"].iter().find(|escaped| rest.starts_with(**escaped)) {
                literal.push_str(&escaped[1..]);
                rest = &rest[escaped.len()..];
            } else if let Some(after) = rest.strip_prefix("...").or_else(|| rest.strip_prefix("<*>")) {
                // "a ... b" also matches "a b" and "a: b".
                literal.truncate(literal.trim_end().len());
                pattern.push_literal(&mut literal);
                pattern.pieces.push(Piece::Gap);
                rest = after.trim_start();
            } else if let Some((name, after)) = named {
                pattern.push_literal(&mut literal);
                let (index, keeps_brackets) = field(name)?;
                pattern.pieces.push(Piece::Field { index, keeps_brackets });
                rest = after;
            } else {
                let after = &rest[next.len_utf8()..];
                let plain =
                    next.len_utf8() + memchr::memchr3(b'<', b'\\', b'.', after.as_bytes()).unwrap_or(after.len());
                literal.push_str(&rest[..plain]);
                rest = &rest[plain..];
            }
        }
        pattern.push_literal(&mut literal);
        pattern.anchor.truncate(LONGEST_ANCHOR);
        Ok(pattern)
    }

    /// Checks that the prefilter has enough to look for.
    pub(super) fn anchored(self) -> Result<Self, Mistake> {
        if self.anchor.len() < SHORTEST_ANCHOR {
            let what =
                format!("the pattern has no stretch of {SHORTEST_ANCHOR} characters free of quotes, \\, <, > and &");
            return Err(Mistake::new(&self.source, what, "paste more of the message"));
        }
        Ok(self)
    }

    fn push_literal(&mut self, literal: &mut String) {
        let alters_in_escaping = |c: char| !c.is_ascii() || c.is_ascii_control() || "\"'\\<>&".contains(c);
        let unescaped = literal.contains('\\').then(|| literal.replace("\\n", "\n").replace("\\t", "\t"));
        let stretches = unescaped.as_ref().unwrap_or(literal).split(alters_in_escaping);
        for stretch in stretches.flat_map(|stretch| stretch.split("  ")) {
            // Brackets at an end often have a quote beside them, which the author may have left out.
            let inside = stretch.trim_matches([' ', '[', ']', '(', ')', '{', '}']);
            let stretch = if inside.len() >= SHORTEST_FAST { inside } else { stretch };
            let worth = |text: &[u8]| (text.len() >= SHORTEST_FAST && !is_everyday(text), text.len());
            if worth(stretch.as_bytes()) > worth(&self.anchor) {
                self.anchor = stretch.to_ascii_lowercase().into_bytes();
            }
        }
        let mut plain = Plain::default();
        plain.set(std::mem::take(literal).as_bytes());
        if !plain.lower.is_empty() {
            self.pieces.push(Piece::Literal(Literal { text: plain.lower, finder: OnceLock::new() }));
        }
    }

    /// Its fixed pieces, each of which a matching [`Plain::lower`] holds.
    pub(super) fn literals(&self) -> impl Iterator<Item = &[u8]> {
        self.pieces.iter().filter_map(|piece| match piece {
            Piece::Literal(literal) => Some(&literal.text[..]),
            Piece::Gap | Piece::Field { .. } => None,
        })
    }

    /// Where the match starts in `text`, which is [`Plain::lower`].
    pub fn find(&self, text: &[u8], captures: &mut Captures) -> Option<usize> {
        captures.clear();
        let (mut start, mut at) = (None, 0);
        for (position, piece) in self.pieces.iter().enumerate() {
            let Piece::Literal(literal) = piece else { continue };
            let found = at + literal.find(&text[at..])?;
            match self.pieces[..position] {
                [.., Piece::Literal(ref before), Piece::Field { index, .. }] => {
                    // In "peer a and peer b failed", the field of "peer <name> failed" is b.
                    let closer = rfind(&text[at..found], &before.text).filter(|_| before.text.len() > 2);
                    captures.push((index, closer.map_or(at, |closer| at + closer + before.text.len())..found));
                }
                [.., Piece::Field { index, keeps_brackets }] => {
                    let length =
                        text[at..found].iter().rev().take_while(|&&byte| in_word(byte, keeps_brackets)).count();
                    captures.push((index, found - length..found));
                }
                _ => {}
            }
            start = start.or(Some(found));
            at = found + literal.text.len();
            if let [Piece::Field { index, keeps_brackets }] | [Piece::Field { index, keeps_brackets }, Piece::Gap, ..] =
                self.pieces[position + 1..]
            {
                captures.push((
                    index,
                    at..at + text[at..].iter().take_while(|&&byte| in_word(byte, keeps_brackets)).count(),
                ));
            }
        }
        start
    }
}

/// What lies before, inside and after the first `<this|that>`.
fn next_alternatives(text: &str) -> Option<(&str, &str, &str)> {
    text.match_indices('<').filter(|(at, _)| !text[..*at].ends_with('\\')).find_map(|(at, _)| {
        let (inside, after) = text[at + 1..].split_once('>')?;
        (inside.contains('|') && !inside.contains('<')).then_some((&text[..at], inside, after))
    })
}

fn in_word(byte: u8, keeps_brackets: bool) -> bool {
    !matches!(byte, b' ' | b',' | b';' | b'(' | b')' | b'{' | b'}' | b'=')
        && (keeps_brackets || !matches!(byte, b'[' | b']'))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn captured(pattern: &str, text: &str) -> Option<Vec<String>> {
        let pattern = Pattern::parse(pattern, |_| Ok((0, false))).unwrap();
        let (mut plain, mut captures) = (Plain::default(), Captures::new());
        plain.set(text.as_bytes());
        pattern.find(&plain.lower, &mut captures)?;
        Some(captures.into_iter().map(|(_, range)| String::from_utf8_lossy(&plain.cased[range]).into_owned()).collect())
    }

    #[test]
    fn one_pattern_matches_at_any_depth_of_escaping() {
        for text in [
            r#"Calling  webhook "Ab.c": x"#,
            r#"err="calling webhook \"Ab.c\": x""#,
            r#"calling\nwebhook \\\"Ab.c\\\": x"#,
        ] {
            assert_eq!(captured(r#"calling webhook "<name>": x"#, text).unwrap(), ["Ab.c"], "{text}");
        }
    }

    #[test]
    fn plain_text_is_the_same_wherever_sixteen_bytes_end() {
        for lead in (1..=33).map(|length| "É".repeat(length / 2) + &"x".repeat(length % 2)) {
            let mut plain = Plain::default();
            plain.set(format!("{lead}   A \" 'b'\t\\n\\u003cc\\u003e \\\\ long plain  end\\").as_bytes());
            assert_eq!(String::from_utf8(plain.cased).unwrap(), format!("{lead} A b <c> long plain end"));
        }
    }

    #[test]
    fn a_field_at_an_end_takes_one_word() {
        assert_eq!(
            captured("<a> became leader at term <b>", "raft: m1 became leader at term 7, ok").unwrap(),
            ["m1", "7"]
        );
        assert_eq!(captured("peer <a> failed to dial", "peer x and peer y failed to dial").unwrap(), ["y"]);
    }

    #[test]
    fn alternatives_give_a_pattern_each() {
        let patterns = Pattern::parse_all("cannot <read|write> <disk><| twice>", |_| Ok((0, false))).unwrap();
        let anchors: Vec<_> = patterns.iter().map(|pattern| str::from_utf8(&pattern.anchor).unwrap()).collect();
        assert_eq!(anchors, ["cannot read ", "cannot read ", "cannot write ", "cannot write "]);
        assert!(patterns[0].find(b"cannot read sda", &mut Captures::new()).is_some());
        assert!(patterns[1].find(b"cannot read sda", &mut Captures::new()).is_none());
    }

    #[test]
    fn literals_must_come_in_order() {
        assert!(captured("second...first part", "first part, second").is_none());
        assert!(captured(r"waiting\... for \<nil>", "waiting... for <nil>").is_some());
    }
}
