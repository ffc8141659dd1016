//! Keeps the lines of the object being read, to quote them as the file has them.

use std::cell::RefCell;
use std::mem;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::yaml_lines::{Line, Lines};
use crate::bytes::text_of;

/// More than a report shows, so that a secret is masked before it is cut.
pub(super) const MOST_QUOTED_BYTES: usize = 16 << 10;

pub(crate) struct SourceLine<'a> {
    pub number: u64,
    /// As the file has it.
    pub raw: &'a [u8],
    /// Mended, and without a capture's prefix.
    pub text: &'a str,
    /// The bytes of `text`, which differ where a cut fell inside a character.
    pub bytes: &'a [u8],
}

impl SourceLine<'_> {
    pub fn quote(&self) -> String {
        String::from_utf8_lossy(&self.raw[..self.raw.len().min(MOST_QUOTED_BYTES)]).into_owned()
    }
}

#[derive(Default)]
pub(super) struct Excerpt {
    raw: Vec<u8>,
    lines: Vec<Line>,
    /// Every value of a document on one line quotes that line, so they share one copy.
    last_quoted: RefCell<Option<(RangeInclusive<u64>, Arc<str>)>>,
}

impl Excerpt {
    pub fn push(&mut self, line: &SourceLine<'_>) {
        self.push_raw(line.number, line.raw);
    }

    fn push_raw(&mut self, number: u64, raw: &[u8]) {
        self.last_quoted.take();
        self.lines.push(Line { number, indent: 0, start: self.raw.len() });
        self.raw.extend_from_slice(&raw[..raw.len().min(MOST_QUOTED_BYTES)]);
        self.raw.push(b'\n');
    }

    /// Empties `lines` into it. `mended` has the file's own text of those that differ from it.
    pub fn take_lines(&mut self, lines: &mut Lines, mended: &[(u64, Vec<u8>)]) {
        if self.lines.is_empty() && mended.is_empty() {
            // The two trade their buffers, so that nothing is copied.
            self.last_quoted.take();
            let spare = String::from_utf8(mem::take(&mut self.raw)).unwrap_or_default();
            self.raw = mem::replace(&mut lines.text, spare).into_bytes();
            return mem::swap(&mut self.lines, &mut lines.all);
        }
        let mut mended = mended.iter().peekable();
        for (index, line) in lines.all.iter().enumerate() {
            let own = &lines.text.as_bytes()[line.start..lines.start_of(index + 1) - 1];
            self.push_raw(
                line.number,
                mended.next_if(|(number, _)| *number == line.number).map_or(own, |(_, raw)| raw),
            );
        }
        lines.text.clear();
        lines.all.clear();
    }

    pub fn len(&self) -> usize {
        self.raw.len()
    }

    pub fn quote(&self, numbers: RangeInclusive<u64>) -> Arc<str> {
        let mut last_quoted = self.last_quoted.borrow_mut();
        last_quoted.take_if(|(quoted, _)| *quoted != numbers);
        last_quoted.get_or_insert_with(|| (numbers.clone(), self.text_of(&numbers))).1.clone()
    }

    fn text_of(&self, numbers: &RangeInclusive<u64>) -> Arc<str> {
        let first = self.lines.partition_point(|line| line.number < *numbers.start());
        let end = self.lines.partition_point(|line| line.number <= *numbers.end());
        if first >= end {
            return Arc::default();
        }
        let (from, to) = (self.lines[first].start, self.lines.get(end).map_or(self.raw.len(), |next| next.start) - 1);
        text_of(&self.raw[from..to.min(from + MOST_QUOTED_BYTES)]).into()
    }

    pub fn clear(&mut self) {
        self.raw.clear();
        self.lines.clear();
    }

    /// Forgets all but the last line, on which the next object may start.
    pub fn keep_last(&mut self) {
        if self.lines.len() > 1
            && let Some(last) = self.lines.pop()
        {
            self.raw.drain(..last.start);
            self.lines.clear();
            self.lines.push(Line { start: 0, ..last });
        }
    }
}
