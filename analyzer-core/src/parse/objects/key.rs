//! The keys of objects, compared as `describe` and `get` respell them: case does not count, nor do spaces, `-` and `_`
//! inside.

use std::ops::Deref;

use compact_str::CompactString;

/// An object is asked for dozens of keys, most of which it lacks, so each keeps its first and last letter at hand.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Key {
    ends: u16,
    text: CompactString,
}

/// A key that is looked for among many.
#[derive(Clone, Copy)]
pub(super) struct Wanted<'a> {
    ends: u16,
    text: &'a str,
}

impl<'a> Wanted<'a> {
    #[inline]
    pub fn new(text: &'a str) -> Self {
        let ends = text.bytes().next().zip(text.bytes().next_back());
        Self { ends: ends.map_or(0, |ends| u16::from_le_bytes(ends.into()) | 0x2020), text }
    }
}

impl Key {
    #[inline]
    pub(super) fn is(&self, wanted: Wanted<'_>) -> bool {
        self.ends == wanted.ends && same_letters(&self.text, wanted.text)
    }
}

pub(super) fn same_key(left: &str, right: &str) -> bool {
    Wanted::new(left).ends == Wanted::new(right).ends && same_letters(left, right)
}

fn same_letters(left: &str, right: &str) -> bool {
    fn letters(key: &str) -> impl Iterator<Item = u8> {
        key.bytes().filter(|byte| !matches!(byte, b' ' | b'-' | b'_')).map(|byte| byte.to_ascii_lowercase())
    }
    left == right || letters(left).eq(letters(right))
}

impl From<&str> for Key {
    #[inline]
    fn from(text: &str) -> Self {
        Self { ends: Wanted::new(text).ends, text: text.into() }
    }
}

impl Deref for Key {
    type Target = str;

    #[inline]
    fn deref(&self) -> &str {
        &self.text
    }
}

impl PartialEq<&str> for Key {
    fn eq(&self, text: &&str) -> bool {
        self.text == *text
    }
}
