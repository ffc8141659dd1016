//! YAML as kubectl prints it. Indentation tells where each document and each item of a list ends; each is then parsed alone.

use std::collections::HashMap;

use granit_parser::{ErrorKind, Event, Options, Parser};

use super::excerpt::{Excerpt, MOST_QUOTED_BYTES, SourceLine};
use super::key_paths::KeyPaths;
use super::tree::{Builder, DEEPEST, Node, too_deep, too_large};
use super::yaml_lines::Lines;
use super::{Output, indent_of, kubernetes, yaml_outline};
use crate::Limits;
use crate::input::Fault;
use crate::parse::logs::lines::Taken;

/// What an object or a condition starts with.
const FIRST_KEYS: [&str; 6] =
    ["apiVersion: ", "kind: ", "lastHeartbeatTime: ", "lastProbeTime: ", "lastTransitionTime: ", "lastUpdateTime: "];

pub(super) struct Reader<'a> {
    limits: Limits,
    paths: Option<&'a KeyPaths>,
    margin: usize,
    /// Whether the lines are those of a list whose items are objects.
    in_items: bool,
    item_indent: Option<usize>,
    list_kind: Option<String>,
    /// Items that wait for the kind of their list, which comes after them where keys are sorted.
    waiting: Vec<Node>,
    has_api_version: bool,
    lines: Lines,
    /// Those of `lines` that differ from what the file has, as the file has them.
    mended: Vec<(u64, Vec<u8>)>,
    /// The lines of the items that wait.
    excerpt: Excerpt,
}

fn key_of(text: &str) -> Option<&str> {
    let (key, _) = yaml_outline::key_and_value(text)?;
    // What a command prints after the document.
    let is_message = ["error", "panic", "fatal", "warning", "curl", "etcdserver"].contains(&key);
    (key.starts_with(|first: char| first.is_ascii_lowercase()) && !is_message).then_some(key)
}

impl<'a> Reader<'a> {
    pub fn starting_at(line: &str, limits: Limits, paths: Option<&'a KeyPaths>) -> Option<Self> {
        let text = line.trim();
        let item = text.strip_prefix("- ");
        let first = item.unwrap_or(text);
        let starts = FIRST_KEYS.iter().any(|start| first.starts_with(start))
            || ["items:", "metadata:", "status:", "conditions:"].contains(&first);
        starts.then(|| Self {
            limits,
            paths,
            margin: indent_of(line),
            in_items: item.is_some(),
            item_indent: None,
            list_kind: None,
            waiting: Vec::new(),
            has_api_version: false,
            lines: Lines::for_usual_object(),
            mended: Vec::new(),
            excerpt: Excerpt::default(),
        })
    }

    pub fn line(&mut self, line: &SourceLine<'_>, output: &mut Vec<Output>) -> bool {
        let indent = indent_of(line.text);
        let text = line.text[indent..].trim_ascii();
        // A blank line in a folded message would be a line break, which patterns ignore anyway.
        if text.is_empty() || (text.starts_with('#') && indent <= self.margin && !text.starts_with("# k")) {
            return true;
        }
        let is_item = text == "-" || text.starts_with("- ");
        if indent < self.margin {
            return false;
        } else if self.in_items && is_item && indent == *self.item_indent.get_or_insert(indent) {
            self.flush(output);
        } else if indent == self.margin && !is_item {
            let Some(key) = key_of(text) else { return false };
            if key == "apiVersion" && std::mem::replace(&mut self.has_api_version, true) {
                return false;
            }
            if key == "kind" {
                self.list_kind = text.split_whitespace().nth(1).map(str::to_owned);
            }
            if std::mem::replace(&mut self.in_items, text == "items:") || self.in_items {
                self.flush(output);
            }
            if self.in_items {
                return true;
            }
        }
        if self.lines.text.len() > self.limits.object_bytes {
            output.push(Output::Problem(too_large(self.lines.number(1), self.limits.object_bytes)));
            return false;
        }
        self.lines.push(line.number, line.text, indent);
        if self.lines.last() != line.raw {
            self.mended.push((line.number, line.raw[..line.raw.len().min(MOST_QUOTED_BYTES)].to_vec()));
        }
        true
    }

    /// Takes the lines that lie inside the open document or item. Any that needs a closer look is left to `line`.
    pub fn nested_lines(&mut self, after: u64, text: &[u8]) -> Taken {
        let Some(outer) = (if self.in_items { self.item_indent } else { Some(self.margin) }) else {
            return Taken::default();
        };
        let room = self.limits.object_bytes.saturating_sub(self.lines.text.len());
        let text = &text[..text.len().min(room).min(self.limits.line_bytes).min(MOST_QUOTED_BYTES)];
        let known = self.lines.all.len();
        let taken = self.lines.push_nested(after, text, outer);
        Taken { lines: (self.lines.all.len() - known) as u64, bytes: taken.len() }
    }

    pub fn finish(mut self, output: &mut Vec<Output>) {
        self.flush(output);
        self.read_waiting(output);
    }

    fn read_waiting(&mut self, output: &mut Vec<Output>) {
        for item in self.waiting.drain(..) {
            kubernetes::read_document(item, self.list_kind.as_deref(), &self.excerpt, output);
        }
    }

    fn flush(&mut self, output: &mut Vec<Output>) {
        if self.lines.all.is_empty() {
            return;
        }
        let mut builder = Builder::default();
        let parsed =
            self.read_outline().map_or_else(|| parse(&self.lines, &self.limits, &mut builder), |root| Ok(Some(root)));
        let (root, unparsed_after) = match parsed {
            Ok(root) => (root, u64::MAX),
            Err(problem) => {
                output.extend(problem.map(Output::Problem));
                let root = builder.end_all();
                let parsed_to = root.as_ref().map_or(0, |root| root.last_line);
                (root, parsed_to)
            }
        };
        self.waiting.extend(root);
        let unparsed: Vec<_> = self.lines.after(unparsed_after).map(|(line, text)| (line, text.to_owned())).collect();
        self.excerpt.take_lines(&mut self.lines, &self.mended);
        self.mended.clear();
        let first = self
            .waiting
            .first()
            .filter(|item| self.list_kind.is_none() && item.is_list && kubernetes::lacks_kind(item));
        let is_full = self.excerpt.len() > self.limits.object_bytes;
        output.extend(
            first.filter(|_| is_full).map(|item| Output::Problem(too_large(item.line, self.limits.object_bytes))),
        );
        if first.is_none() || is_full {
            self.read_waiting(output);
        }
        for (line, text) in unparsed {
            output.push(Output::Text { line, raw: self.excerpt.quote(line..=line), text });
        }
        if self.waiting.is_empty() {
            self.excerpt.clear();
        }
    }

    /// Only a whole object is cut down to the paths that are read, since every sentence of anything else is matched.
    fn read_outline(&self) -> Option<Node> {
        let parse = |part: &Lines| parse(part, &self.limits, &mut Builder::default()).ok().flatten();
        let read = |paths| yaml_outline::read(&self.lines, paths, self.limits.document_depth, &parse);
        let root = read(self.paths?)?;
        if kubernetes::is_object(&root, self.list_kind.as_deref()) { Some(root) } else { read(KeyPaths::ALL) }
    }
}

/// A syntax error is no problem to report, as the rest is still matched as text; a limit is.
pub(super) fn parse(lines: &Lines, limits: &Limits, builder: &mut Builder) -> Result<Option<Node>, Option<Fault>> {
    let number = |line: usize| lines.number(line);
    let deepest = limits.document_depth.min(DEEPEST);
    let (mut anchors, mut open_anchors) = (HashMap::<usize, Node>::new(), Vec::new());
    let mut aliased_values = 0;
    let mut copy = |node: &Node, depth: usize, line: u64| {
        let (values, node_depth) = node.measure();
        aliased_values += values;
        match limits.alias_values {
            most if aliased_values > most => Err(Fault::over(
                crate::Limit::AliasValues,
                format!("the YAML aliases near line {line} expand to over {most} values"),
            )),
            _ if depth + node_depth > deepest => Err(too_deep(line, deepest)),
            _ => Ok(node.clone()),
        }
    };
    let mut options = Options::default();
    (options.flow_nesting_limit, options.block_nesting_limit) = (deepest, deepest);
    for parsed in Parser::new_from_str_with_options(&lines.text, options) {
        let (event, span) = parsed.map_err(|error| {
            matches!(error.kind(), ErrorKind::RecursionLimitExceeded)
                .then(|| too_deep(number(error.marker().line()), deepest))
        })?;
        let line = number(span.start.line());
        match event {
            Event::MappingStart { anchor_id, .. } | Event::SequenceStart { anchor_id, .. } => {
                if builder.open.len() >= deepest {
                    return Err(Some(too_deep(line, deepest)));
                }
                builder.begin(matches!(event, Event::SequenceStart { .. }), line);
                open_anchors.push(anchor_id);
            }
            Event::MappingEnd { .. } | Event::SequenceEnd { .. } => {
                let node = builder.end().ok_or(None)?;
                if let Some(anchor) = open_anchors.pop().filter(|&anchor| anchor != 0) {
                    anchors.insert(anchor, copy(&node, 0, line)?);
                }
                if let Some(root) = builder.attach(node) {
                    return Ok(Some(root));
                }
            }
            Event::Scalar { value, anchor_id, .. } => {
                if anchor_id != 0 {
                    let scalar = Some(value.chars().take(1024).collect());
                    anchors.insert(anchor_id, Node { scalar, ..Node::default() });
                }
                // A block scalar ends at the start of the line after it.
                let ends_early =
                    lines.all.get(span.end.line().saturating_sub(1)).is_some_and(|last| span.end.col() <= last.indent);
                let last_line = number(span.end.line().saturating_sub(usize::from(ends_early))).max(line);
                builder.scalar(value.as_ref().into(), line..=last_line);
            }
            Event::Alias { anchor_id, .. } => {
                let node = copy(anchors.get(&anchor_id).ok_or(None)?, builder.open.len(), line)?;
                builder.value(Node { line, last_line: line, ..node });
            }
            _ => {}
        }
    }
    Ok(None)
}
