//! Reads an object that is laid out as programs print it, by indentation alone, and passes over what no scan reads.
//!
//! That is several times faster than parsing it. A value that is not plain text still goes to the YAML parser, and so
//! does the whole document if anything about its layout is unusual.

use std::borrow::Cow;
use std::ops::Range;

use super::key_paths::KeyPaths;
use super::tree::Node;
use super::yaml_lines::{Line, Lines};
use crate::bytes::{alphanumeric_and, among, length_until};

/// No object's state lies deeper.
const DEEPEST: usize = 24;

struct Outline<'a> {
    lines: &'a Lines,
    /// The index of the next line.
    at: usize,
    depth_left: usize,
    /// The open containers, each followed by its children so far. Nodes are made in place, as moving them is slow.
    nodes: Vec<Node>,
    parse: &'a dyn Fn(&Lines) -> Option<Node>,
}

/// The part of the document that lies on `paths`; none if it has to be parsed whole.
pub(super) fn read(
    lines: &Lines,
    paths: &KeyPaths,
    deepest: usize,
    parse: &dyn Fn(&Lines) -> Option<Node>,
) -> Option<Node> {
    let mut outline = Outline { lines, at: 0, depth_left: deepest.min(DEEPEST), nodes: Vec::with_capacity(64), parse };
    outline.begin("")?;
    outline.block(paths, true)?;
    outline.nodes.pop().filter(|_| outline.next().is_none())
}

/// Each step fills the last of `nodes`, and gives none where the layout is unusual.
impl<'a> Outline<'a> {
    fn next(&self) -> Option<Line> {
        self.lines.all.get(self.at).copied()
    }

    #[inline]
    fn begin(&mut self, key: &str) -> Option<()> {
        self.nodes.push(Node { key: key.into(), line: self.next()?.number, ..Node::default() });
        Some(())
    }

    /// The list or map that starts on the next line.
    fn block(&mut self, paths: &KeyPaths, is_top: bool) -> Option<()> {
        let first = self.next()?;
        if !self.lines.is_item(first) {
            return self.map(first.indent, paths, is_top);
        }
        self.container(true, |outline| {
            while outline.next().is_some_and(|line| line.indent == first.indent && outline.lines.is_item(line)) {
                outline.begin("")?;
                outline.item(first.indent, paths, is_top)?;
            }
            Some(())
        })
    }

    fn container(&mut self, is_list: bool, fill: impl FnOnce(&mut Self) -> Option<()>) -> Option<()> {
        let first_child = self.nodes.len();
        self.depth_left = self.depth_left.checked_sub(1)?;
        fill(self)?;
        self.depth_left += 1;
        let children = self.nodes.split_off(first_child);
        let node = self.nodes.last_mut()?;
        (node.last_line, node.children, node.is_list) = (self.lines.number(self.at), children, is_list);
        Some(())
    }

    fn item(&mut self, indent: usize, paths: &KeyPaths, is_top: bool) -> Option<()> {
        let content = self.lines.content(self.at).get(2..)?;
        if key_and_value(content).is_some() {
            return self.map(indent + 2, paths, is_top);
        }
        let own = self.take_lines(|line| line.indent > indent);
        self.simple(content, own.clone()).or_else(|| {
            *self.nodes.last_mut()? = (self.parse)(&self.lines.part(own))?.children.pop()?;
            Some(())
        })
    }

    /// The map whose keys stand at `column`. The first may follow the dash of a list's item.
    fn map(&mut self, column: usize, paths: &KeyPaths, is_top: bool) -> Option<()> {
        let (lines, first_child) = (self.lines, self.nodes.len());
        self.container(false, |outline| {
            loop {
                let (key, value) = key_and_value(&lines.content(outline.at)[column - outline.next()?.indent..])?;
                let wanted = if is_top && !value.is_empty() { Some(paths) } else { paths.under(key) };
                // One key is kept in any case, so that the map does not look empty.
                if wanted.is_some() || outline.nodes.len() == first_child {
                    outline.begin(key)?;
                }
                match wanted {
                    Some(below) => outline.value(column, value, below)?,
                    None => drop(outline.take_lines(|line| is_inside(lines, line, column))),
                }
                if !outline.next().is_some_and(|next| next.indent == column && !lines.is_item(next)) {
                    return Some(());
                }
            }
        })
    }

    /// The value of the key on the next line, where `start` follows the key.
    fn value(&mut self, column: usize, start: &str, paths: &KeyPaths) -> Option<()> {
        let (lines, is_in_item) = (self.lines, self.next()?.indent < column);
        let has_body = lines.all.get(self.at + 1).is_some_and(|&below| is_inside(lines, below, column));
        if start.is_empty() && has_body {
            self.at += 1;
            return self.block(paths, false);
        }
        let own = self.take_lines(|line| is_inside(lines, line, column));
        self.simple(start, own.clone()).or_else(|| {
            let mut root = (self.parse)(&lines.part(own))?;
            let mut map = if is_in_item { root.children.pop()? } else { root };
            *self.nodes.last_mut()? = map.children.pop().filter(|_| map.children.is_empty())?;
            Some(())
        })
    }

    /// Steps over the next line, and over those after it that belong to it.
    #[inline]
    fn take_lines(&mut self, belongs: impl Fn(Line) -> bool) -> Range<usize> {
        let first = self.at;
        self.at += 1 + self.lines.all[first + 1..].iter().take_while(|&&line| belongs(line)).count();
        first..self.at
    }

    /// A value that needs no parser: plain text, quoted text without escapes, or an empty container.
    #[inline]
    fn simple(&mut self, start: &str, own: Range<usize>) -> Option<()> {
        let (node, mut text) = (self.nodes.last_mut()?, Cow::from(start.trim_ascii_end()));
        for index in own.start + 1..own.end {
            text.to_mut().extend([" ", self.lines.content(index).trim_ascii_end()]);
        }
        node.last_line = self.lines.number(own.end);
        match text.as_bytes() {
            b"[]" | b"{}" => node.is_list = text == "[]",
            [quote @ (b'"' | b'\''), inside @ .., last] if last == quote && !has_escapes(inside, *quote) => {
                node.scalar = Some(text[1..text.len() - 1].into());
            }
            bytes if is_plain(bytes) => node.scalar = Some(text.as_ref().into()),
            _ => return None,
        }
        Some(())
    }
}

/// Between single quotes a backslash is no escape.
fn has_escapes(inside: &[u8], quote: u8) -> bool {
    let marks = if quote == b'"' { b"\"\\" } else { b"''" };
    length_until(inside, |bytes| among(bytes, marks)) < inside.len()
}

/// Whether a line belongs to the value of a key at `column`. A list may stand right under its key.
#[inline]
fn is_inside(lines: &Lines, line: Line, column: usize) -> bool {
    line.indent > column || (line.indent == column && lines.is_item(line))
}

#[inline]
pub(super) fn key_and_value(content: &str) -> Option<(&str, &str)> {
    const IN_KEY: [bool; 256] = alphanumeric_and(b"-_./");
    let (key, rest) = content.split_at(content.bytes().take_while(|&byte| IN_KEY[usize::from(byte)]).count());
    let value = rest.strip_prefix(':').filter(|value| value.is_empty() || value.starts_with(' '))?;
    (!key.is_empty()).then_some((key, value.trim_ascii_start()))
}

/// Whether YAML takes the text as it stands, and finds no key, comment or other mark in it.
fn is_plain(text: &[u8]) -> bool {
    let is_mark = |at: usize| match text[at] {
        b':' => text.get(at + 1).is_none_or(u8::is_ascii_whitespace),
        _ => text[at - 1].is_ascii_whitespace(),
    };
    matches!(text, [b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'/', ..] | [b'-', b'-', b'a'..=b'z', ..])
        && !memchr::memchr2_iter(b':', b'#', text).any(is_mark)
}

#[cfg(test)]
mod tests;
