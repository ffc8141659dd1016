//! The lines of one YAML document, each with its number in the file and its indentation.

use std::ops::Range;

use crate::bytes::{among, length_until, places};
use crate::parse::pastes;

#[derive(Clone, Copy)]
pub(super) struct Line {
    pub number: u64,
    pub indent: usize,
    /// Where it starts in the text.
    pub start: usize,
}

#[derive(Default)]
pub(super) struct Lines {
    pub text: String,
    pub all: Vec<Line>,
}

impl Lines {
    pub fn for_usual_object() -> Self {
        Self { text: String::with_capacity(16 << 10), all: Vec::with_capacity(256) }
    }

    #[inline]
    pub fn push(&mut self, number: u64, line: &str, indent: usize) {
        // YAML forbids the tabs that some editors indent with.
        let tabs = line.bytes().take_while(|&byte| byte == b'\t').count();
        self.all.push(Line { number, start: self.text.len(), indent: indent + tabs });
        (0..tabs).for_each(|_| self.text.push_str("  "));
        self.text.push_str(&line[tabs..]);
        self.text.push('\n');
    }

    /// Adds the first lines of `text` that are plain UTF-8 and indented by more than `outer` spaces, and gives them.
    pub fn push_nested<'t>(&mut self, after: u64, text: &'t [u8], outer: usize) -> &'t [u8] {
        let (offset, mut start) = (self.text.len(), 0);
        for (number, end) in (after + 1..).zip(places(text, |stretch| stretch.marks(|bytes| among(bytes, b"\n")))) {
            let indent = length_until(&text[start..], |bytes| !among(bytes, b" "));
            let content = &text[start + indent..end];
            let is_plain = content.first().is_some_and(|&first| first > b' ')
                && !content.ends_with(b"\r")
                && pastes::without_block_marks(content).len() == content.len();
            if indent <= outer || !is_plain {
                break;
            }
            self.all.push(Line { number, indent, start: offset + start });
            start = end + 1;
        }
        let valid = str::from_utf8(&text[..start]).unwrap_or_else(|error| {
            let broken = self.all.partition_point(|line| line.start <= offset + error.valid_up_to()) - 1;
            let length = self.all[broken].start - offset;
            self.all.truncate(broken);
            str::from_utf8(&text[..length]).unwrap_or_default()
        });
        self.text.push_str(valid);
        valid.as_bytes()
    }

    /// The last line, without its newline.
    pub fn last(&self) -> &[u8] {
        self.all.last().map_or(&[], |line| &self.text.as_bytes()[line.start..self.text.len() - 1])
    }

    /// The number in the file of a line of the text, which counts from 1.
    pub fn number(&self, line: usize) -> u64 {
        self.all[line.clamp(1, self.all.len()) - 1].number
    }

    /// The lines after the one with this number, each with its own.
    pub fn after(&self, number: u64) -> impl Iterator<Item = (u64, &str)> {
        let first = self.all.partition_point(|line| line.number <= number);
        self.all[first..].iter().map(|line| line.number).zip(self.text[self.start_of(first)..].lines())
    }

    #[inline]
    pub fn start_of(&self, index: usize) -> usize {
        self.all.get(index).map_or(self.text.len(), |line| line.start)
    }

    /// A line without its indentation and its newline.
    #[inline]
    pub fn content(&self, index: usize) -> &str {
        &self.text[self.all[index].start + self.all[index].indent..self.start_of(index + 1) - 1]
    }

    #[inline]
    pub fn is_item(&self, line: Line) -> bool {
        matches!(self.text.as_bytes()[line.start + line.indent..], [b'-', b' ' | b'\n', ..])
    }

    pub fn part(&self, lines: Range<usize>) -> Self {
        let (from, to) = (self.start_of(lines.start), self.start_of(lines.end));
        let all = self.all[lines].iter().map(|line| Line { start: line.start - from, ..*line });
        Self { text: self.text[from..to].to_owned(), all: all.collect() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nested_lines_end_before_one_that_needs_a_closer_look() {
        let odd: [&[u8]; 7] = [
            b"  b: 2\n",
            b"    \n",
            b"    \tb: 2\n",
            b"    b: 2\r\n",
            b"    b: \xff\n",
            b"    b: 2{code}\n",
            b"    b: 2",
        ];
        for line in odd {
            let (mut lines, text) = (Lines::default(), [b"           a: 1\n", line].concat());
            lines.push(6, "spec:", 0);
            assert_eq!(lines.push_nested(6, &text, 2), b"           a: 1\n");
            assert_eq!((lines.all.len(), lines.number(2), lines.content(1)), (2, 7, "a: 1"));
        }
    }
}
