//! One record, kept to be quoted.
//!
//! Its text is private and it has no `Debug`, so what leaves it as a string has been masked.

use std::borrow::Cow;
use std::sync::Arc;

use lz4_flex::block as lz4;

use crate::catalog::classifier::Classifier;
use crate::catalog::pattern::{Captures, Pattern, Plain};
use crate::parse::objects::Fact;
use crate::parse::{Quoted, SAMPLE_BYTES};
use crate::secrets::mask_secrets;
use crate::time::Micros;

#[derive(Clone, Default)]
pub(crate) struct Sample {
    pub line: u64,
    pub time: Option<Micros>,
    /// The message, and then the file's own text: the lines before, the record and the lines after.
    text: Vec<u8>,
    message_bytes: u32,
    lines_before: u8,
    lines_after: u8,
    /// The record was split in pieces or wrapped, so the file's text may hold a secret in parts.
    in_pieces: bool,
    /// What `text` is compressed with, if it is.
    dictionary: Option<Dictionary>,
}

/// A text that is much like some samples.
#[derive(Clone)]
pub(super) struct Dictionary(Arc<[u8]>);

/// A sample's message, to compare or hash.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Wording(Vec<u8>);

/// The file's own text, masked.
pub(crate) struct Quotation {
    pub before: Vec<String>,
    pub text: String,
    pub after: Vec<String>,
}

impl Sample {
    pub fn new(quoted: &Quoted<'_>, time: Option<Micros>, message: &[u8]) -> Self {
        let mut sample = Self::default();
        sample.set(quoted, time, message);
        sample
    }

    /// Reuses the buffers, as the last sample is replaced at every record.
    pub fn set(&mut self, quoted: &Quoted<'_>, time: Option<Micros>, message: &[u8]) {
        (self.line, self.time, self.in_pieces) = (quoted.line, time, quoted.in_pieces);
        message[..message.len().min(SAMPLE_BYTES)].clone_into(&mut self.text);
        self.message_bytes = self.text.len() as u32;
        self.text.extend_from_slice(&quoted.raw[..quoted.raw.len().min(SAMPLE_BYTES)]);
        (self.lines_before, self.lines_after, self.dictionary) = (0, 0, None);
    }

    pub fn set_before(&mut self, lines: &[Vec<u8>]) {
        let raw = self.text.split_off(self.message_bytes as usize);
        for line in lines {
            self.text.extend_from_slice(line);
            self.text.push(b'\n');
        }
        self.text.extend(raw);
        self.lines_before = lines.len() as u8;
    }

    /// Gives the number of lines after it that it now has.
    pub fn add_after(&mut self, line: &[u8]) -> usize {
        self.text.push(b'\n');
        self.text.extend_from_slice(line);
        self.lines_after += 1;
        self.lines_after.into()
    }

    pub(super) fn as_dictionary(&self) -> Dictionary {
        Dictionary(self.wording().0.into())
    }

    /// Makes a finished sample several times smaller. A ticket may have millions, of which a few hundred are quoted.
    pub(super) fn pack(&mut self, dictionary: &Dictionary) {
        self.text = lz4::compress_prepend_size_with_dict(&self.unpacked(), &dictionary.0).as_slice().into();
        self.dictionary = Some(dictionary.clone());
    }

    fn unpacked(&self) -> Cow<'_, [u8]> {
        let Some(Dictionary(dictionary)) = &self.dictionary else { return self.text.as_slice().into() };
        lz4::decompress_size_prepended_with_dict(&self.text, dictionary).expect("it was packed so").into()
    }

    pub fn wording(&self) -> Wording {
        let mut text = self.unpacked().into_owned();
        text.truncate(self.message_bytes as usize);
        Wording(text)
    }

    pub fn class<'c>(&self, classifier: &'c Classifier) -> Option<&'c str> {
        classifier.classify(&self.wording().0)
    }

    pub fn matches_any(&self, patterns: &[Pattern]) -> bool {
        let mut plain = Plain::default();
        plain.set(&self.wording().0);
        patterns.iter().any(|pattern| pattern.find(&plain.lower, &mut Captures::new()).is_some())
    }

    /// The record without its wrappers.
    pub fn message(&self) -> String {
        mask_secrets(&String::from_utf8_lossy(&self.wording().0)).into_owned()
    }

    /// Masks the record and its context as one text, since one line may announce the secret in the next.
    pub fn quotation(&self) -> Quotation {
        let unpacked = self.unpacked();
        let (message, raw) = unpacked.split_at(self.message_bytes as usize);
        let Quotation { before, text, after } = self.split(&String::from_utf8_lossy(raw));
        let own = self.unmasked_text(text, &String::from_utf8_lossy(message));
        self.split(&mask_secrets(&[before, vec![own], after].concat().join("\n")))
    }

    fn split(&self, text: &str) -> Quotation {
        let mut lines: Vec<String> = text.split('\n').map(str::to_owned).collect();
        let after = lines.split_off(lines.len().saturating_sub(self.lines_after.into()));
        let own = lines.split_off(lines.len().min(self.lines_before.into()));
        Quotation { before: lines, text: own.join("\n"), after }
    }

    /// Masking cannot see a secret that lies across pieces, so a record that has one is quoted joined.
    fn unmasked_text(&self, raw: String, message: &str) -> String {
        if self.in_pieces && mask_secrets(message) != message {
            let opening: String = message.chars().take(8).collect();
            let first_line = raw.lines().next().unwrap_or_default();
            return format!("{}{message}", &first_line[..first_line.find(&opening).unwrap_or(0)]);
        }
        raw
    }
}

/// The text in which an object says something, kept as cheaply as can be, since every object has one.
#[derive(Clone, Default)]
pub(crate) struct ObjectQuote {
    pub line: u64,
    raw: Arc<str>,
}

impl ObjectQuote {
    pub fn of(fact: &Fact) -> Self {
        Self { line: fact.line, raw: fact.raw.clone() }
    }

    pub fn text(&self) -> String {
        mask_secrets(&self.raw).into_owned()
    }
}

impl std::fmt::Debug for ObjectQuote {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "line {}", self.line)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn masks_a_secret_that_the_line_before_announces() {
        let line = b"  value: hunter";
        let mut sample = Sample::new(&Quoted { line: 2, raw: line, around: None, in_pieces: false }, None, line);
        sample.set_before(&[b"- name: VC_PASSWORD".to_vec()]);
        let Quotation { before, text, .. } = sample.quotation();
        assert_eq!([&before[0], &text], ["- name: VC_PASSWORD", "  value: [masked]"]);
    }

    #[test]
    fn a_packed_sample_is_quoted_whole() {
        let quoted = Quoted { line: 2, raw: b"09:00 the disk\n09:00 is full", around: None, in_pieces: true };
        let mut sample = Sample::new(&quoted, None, b"the disk is full");
        sample.set_before(&[b"one".to_vec(), Vec::new()]);
        sample.add_after(b"three");
        sample.pack(&sample.as_dictionary());
        let Quotation { before, text, after } = sample.quotation();
        assert_eq!([before.join("|"), text, after.join("|")], ["one|", "09:00 the disk\n09:00 is full", "three"]);
    }
}
