//! The tree that YAML, JSON and `describe` are read into, with each value's lines.

use std::ops::RangeInclusive;

use compact_str::CompactString;

use super::key::{Key, Wanted};
use crate::input::Fault;

#[derive(Clone, Debug, Default)]
pub(crate) struct Node {
    /// Its key in a map; empty in a list.
    pub key: Key,
    pub line: u64,
    pub last_line: u64,
    pub scalar: Option<CompactString>,
    pub children: Vec<Node>,
    pub is_list: bool,
}

impl Node {
    pub fn child(&self, key: &str) -> Option<&Self> {
        let wanted = Wanted::new(key);
        self.children.iter().find(|child| child.key.is(wanted))
    }

    /// Follows a dotted path. A key may hold dots itself, as a label does, and a list stands for its first item.
    pub fn at(&self, path: &str) -> Option<&Self> {
        if self.is_list {
            return self.children.first()?.at(path);
        }
        let (first, rest) = split_path(path);
        match self.child(first) {
            Some(child) if rest.is_empty() => Some(child),
            // A label `cluster` is not the start of `cluster.x-k8s.io/cluster-name`.
            Some(child) => child.at(rest).or_else(|| self.child(path)),
            None if rest.is_empty() => None,
            None => self.child(path),
        }
    }

    pub fn text_at(&self, path: &str) -> Option<&str> {
        let node = self.at(path)?;
        if node.is_list { node.children.first()? } else { node }.scalar.as_deref()
    }

    pub fn items_at(&self, path: &str) -> &[Self] {
        self.at(path).map_or(&[], |list| &list.children)
    }

    pub fn lines(&self) -> RangeInclusive<u64> {
        self.line..=self.last_line
    }

    /// How many values it holds, and how deep they lie. A long text counts as many, as its copies cost as much.
    pub fn measure(&self) -> (usize, usize) {
        let measures = self.children.iter().map(Self::measure);
        let text_bytes = self.key.len() + self.scalar.as_ref().map_or(0, CompactString::len);
        measures.fold((1 + text_bytes / size_of::<Self>(), 1), |(values, depth), child| {
            (values + child.0, depth.max(child.1 + 1))
        })
    }
}

/// The first step of a dotted path, and the rest. Steps are too short for `split_once` to pay.
#[inline]
pub(super) fn split_path(path: &str) -> (&str, &str) {
    path.bytes().position(|byte| byte == b'.').map_or((path, ""), |dot| (&path[..dot], &path[dot + 1..]))
}

/// Builds a tree from a parser's events.
#[derive(Default)]
pub(super) struct Builder {
    /// The containers not yet closed, outermost first.
    pub open: Vec<Node>,
    key: Option<(Key, u64)>,
}

impl Builder {
    pub fn wants_key(&self) -> bool {
        self.key.is_none() && self.open.last().is_some_and(|parent| !parent.is_list)
    }

    pub fn begin(&mut self, is_list: bool, line: u64) {
        let (key, line) = self.key.take().unwrap_or((Key::default(), line));
        self.open.push(Node { key, line, last_line: line, is_list, ..Node::default() });
    }

    pub fn scalar(&mut self, text: CompactString, lines: RangeInclusive<u64>) {
        if self.wants_key() {
            self.key = Some((text.as_str().into(), *lines.start()));
        } else {
            self.value(Node { line: *lines.start(), last_line: *lines.end(), scalar: Some(text), ..Node::default() });
        }
    }

    /// Adds a finished value under the pending key.
    pub fn value(&mut self, mut node: Node) {
        if let Some((key, line)) = self.key.take() {
            (node.key, node.line) = (key, line);
        }
        self.attach(node);
    }

    /// Closes the innermost container. The caller attaches it or uses it up.
    pub fn end(&mut self) -> Option<Node> {
        self.key = None;
        self.open.pop()
    }

    /// Gives the node back if it is the root.
    pub fn attach(&mut self, node: Node) -> Option<Node> {
        let Some(parent) = self.open.last_mut() else { return Some(node) };
        parent.last_line = parent.last_line.max(node.last_line);
        parent.children.push(node);
        None
    }

    /// Closes all that is open, for a document that ends early.
    pub fn end_all(&mut self) -> Option<Node> {
        loop {
            let node = self.end()?;
            if let Some(root) = self.attach(node) {
                return Some(root);
            }
        }
    }
}

/// Trees are walked and dropped recursively, so no setting may let them get deeper than this.
pub(super) const DEEPEST: usize = 2000;

pub(super) fn too_deep(line: u64, depth: usize) -> Fault {
    let reason = format!("the document at line {line} is nested over {depth} deep and was not read as objects");
    Fault::over(crate::Limit::DocumentDepth, reason)
}

pub(super) fn too_large(line: u64, bytes: usize) -> Fault {
    Fault::over(
        crate::Limit::Object,
        format!("the object at line {line} is over {bytes} bytes and was read only in part"),
    )
}

pub(super) fn scalar(key: &str, value: &str, line: u64) -> Node {
    Node { key: key.into(), line, last_line: line, scalar: Some(value.into()), ..Node::default() }
}

pub(super) fn map(key: &str, children: Vec<Node>) -> Node {
    let (line, last_line) =
        (children.first().map_or(0, |first| first.line), children.last().map_or(0, |last| last.last_line));
    Node { key: key.into(), line, last_line, children, ..Node::default() }
}
