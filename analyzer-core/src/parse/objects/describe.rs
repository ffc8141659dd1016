//! `kubectl describe`. Its outline is read into the shape of the object's YAML, so that both give the same facts.

use super::command::AskedFor;
use super::excerpt::{Excerpt, SourceLine};
use super::table::{Columns, described_event};
use super::tree::{Node, map, scalar, too_large};
use super::{Output, indent_of, kubernetes};
use crate::Limits;
use crate::parse::logs::{Record, capture};
use crate::time::parse_duration;

const DEEPEST: usize = 32;

pub(super) struct Reader {
    limits: Limits,
    margin: usize,
    asked_for: AskedFor,
    lines: Vec<(u64, String)>,
    excerpt: Excerpt,
    in_message: bool,
    in_events: bool,
}

fn key_and_value(text: &str) -> Option<(&str, &str)> {
    let (key, value) = text.split_once(':')?;
    let is_key = key.len() < 64 && !key.contains("  ") && key.starts_with(|first: char| first.is_ascii_alphanumeric());
    (is_key && (value.is_empty() || value.starts_with([' ', '\t']))).then_some((key, value.trim()))
}

impl Reader {
    pub fn starting_at(line: &str, asked_for: &AskedFor, limits: Limits) -> Option<Self> {
        let name = line.trim_start().strip_prefix("Name:")?;
        (name.starts_with([' ', '\t']) && name.split_whitespace().count() == 1).then(|| Self {
            limits,
            margin: indent_of(line),
            asked_for: asked_for.clone(),
            lines: Vec::new(),
            excerpt: Excerpt::default(),
            in_message: false,
            in_events: false,
        })
    }

    pub fn line(&mut self, line: &SourceLine<'_>, output: &mut Vec<Output>) -> bool {
        let (indent, text) = (indent_of(line.text), line.text.trim());
        if text.is_empty() {
            return true;
        }
        let key = key_and_value(text)
            .map(|(key, _)| key)
            .filter(|key| key.starts_with(|first: char| first.is_ascii_uppercase()));
        if indent <= self.margin {
            let belongs = match key {
                Some("Name") => self.lines.is_empty(),
                Some(key) => {
                    indent == self.margin && key != "Error" && !key.starts_with("Error from") && !self.in_events
                }
                // A message with line breaks goes on at the margin.
                None => {
                    let is_log = !Record::parse(line.bytes, None).is_bare(line.bytes);
                    self.in_message && !is_log && capture::typed_command(line.bytes).is_none()
                }
            };
            if !belongs {
                return false;
            }
        }
        if self.excerpt.len() > self.limits.object_bytes {
            output.push(Output::Problem(too_large(self.lines[0].0, self.limits.object_bytes)));
            return false;
        }
        self.in_message = key.map_or(self.in_message, |key| key == "Message");
        self.in_events |= text.starts_with("Events:");
        self.lines.push((line.number, line.text.trim_end().to_owned()));
        self.excerpt.push(line);
        true
    }

    pub fn flush(&mut self, output: &mut Vec<Output>) {
        let events_at = self.lines.iter().position(|(_, line)| line.trim_start().starts_with("Events:"));
        let (outline, events) = self.lines.split_at(events_at.unwrap_or(self.lines.len()));
        let mut root = Node { children: read_outline(outline, 0), ..Node::default() };
        let has = |key| root.child(key).is_some();
        let kind = match root.text_at("Kind") {
            Some(kind) => kind.to_owned(),
            None if has("Containers") => "Pod".to_owned(),
            None if has("Roles") || has("Taints") => "Node".to_owned(),
            None if has("Selector") && root.at("Status.Allowed disruptions").is_some() => {
                "PodDisruptionBudget".to_owned()
            }
            None if has("Session Affinity") => "Service".to_owned(),
            None if has("StorageClass") && has("Volume") => "PersistentVolumeClaim".to_owned(),
            None => self.asked_for.kind.clone(),
        };
        if kind.is_empty() {
            // Not kubectl's, it seems, so its lines are just text.
            let text = |(line, text): &(u64, String)| Output::Text {
                line: *line,
                raw: self.excerpt.quote(*line..=*line),
                text: text.clone(),
            };
            output.extend(outline.iter().map(text));
        }
        let lasted = reshape(&mut root, &kind);
        let object_at = output.len();
        kubernetes::read_object(root, &kind, &self.excerpt, output);
        let Some(Output::Fact(object)) = output.get_mut(object_at) else { return };
        object.lasted = lasted;
        let rows: Vec<Output> = events
            .iter()
            .map(|(line, text)| {
                let raw = self.excerpt.quote(*line..=*line);
                match described_event(text, object, *line, &raw) {
                    Some(event) => Output::Fact(Box::new(event)),
                    None => Output::Text { line: *line, raw, text: text.clone() },
                }
            })
            .collect();
        output.extend(rows);
    }
}

/// Reads sibling keys. What is indented under a key is its children, or the rest of its value.
fn read_outline(mut lines: &[(u64, String)], depth: usize) -> Vec<Node> {
    let mut nodes = Vec::new();
    while let [(line, text), rest @ ..] = lines {
        let indent = indent_of(text);
        let (key, value) = key_and_value(text.trim()).unwrap_or(("", text.trim()));
        let is_under = |text: &str| indent_of(text) > indent || key_and_value(text.trim()).is_none();
        let (under, siblings) =
            rest.split_at(rest.iter().take_while(|(_, text)| !key.is_empty() && is_under(text)).count());
        let last_line = under.last().map_or(*line, |(line, _)| *line);
        let mut node = Node { key: key.into(), line: *line, last_line, ..Node::default() };
        let values = || std::iter::once(value).chain(under.iter().map(|(_, text)| text.trim()));
        match key {
            "Labels" => node.children = values().filter_map(label).collect(),
            "Message" | "Annotations" => node.scalar = Some(values().collect::<Vec<_>>().join("\n").trim().into()),
            "Conditions" => (node.children, node.is_list) = (conditions(under, depth), true),
            _ => {
                node.scalar = (!value.is_empty()).then(|| value.into());
                node.children = if depth < DEEPEST { read_outline(under, depth + 1) } else { Vec::new() };
            }
        }
        nodes.push(node);
        lines = siblings;
    }
    nodes
}

fn label(text: &str) -> Option<Node> {
    text.split_once('=').map(|(key, value)| scalar(key, value, 0))
}

/// Built-in kinds have a table. Custom resources have sorted keys with no marker between items, so `Type` ends each.
fn conditions(lines: &[(u64, String)], depth: usize) -> Vec<Node> {
    if let [(_, header), rows @ ..] = lines
        && header.trim_start().starts_with("Type ")
    {
        let columns = Columns::of(header);
        let row = |(line, text): &(u64, String)| {
            let cells = columns.cells(text).filter(|_| !text.trim_start().starts_with("--"))?;
            Some(map("", cells.into_iter().map(|(key, value)| scalar(key, value, *line)).collect()))
        };
        return rows.iter().filter_map(row).collect();
    }
    let keys = if depth < DEEPEST { read_outline(lines, depth + 1) } else { Vec::new() };
    keys.split_inclusive(|node| node.key == "Type").map(|keys| map("", keys.to_vec())).collect()
}

/// Moves what `describe` prints at the top to where the object's YAML has it. Gives how long a pod has been terminating.
fn reshape(root: &mut Node, kind: &str) -> Option<i64> {
    let moved = |root: &Node, from: &str, to: &str| root.at(from).map(|node| Node { key: to.into(), ..node.clone() });
    let all_moved = |root: &Node, keys: &[(&str, &str)]| -> Vec<Node> {
        keys.iter().filter_map(|(from, to)| moved(root, from, to)).collect()
    };
    let mut metadata = all_moved(
        root,
        &[("Name", "name"), ("Namespace", "namespace"), ("Labels", "labels"), ("Start Time", "creationTimestamp")],
    );
    metadata.extend_from_slice(root.items_at("Metadata"));
    let mut reshaped = Vec::new();
    let mut lasted = None;
    if root.child("Kind").is_none() {
        let mut spec = all_moved(root, &[("Unschedulable", "unschedulable"), ("ProviderID", "providerID")]);
        let mut status = all_moved(
            root,
            &[("Conditions", "conditions"), ("Reason", "reason"), ("Message", "message"), ("System Info", "nodeInfo")],
        );
        if let Some(phase) = root.child("Status") {
            let text = phase.scalar.as_deref().unwrap_or_default();
            if let Some(length) = text.strip_prefix("Terminating") {
                metadata.push(scalar("deletionTimestamp", text, phase.line));
                lasted = parse_duration(length.trim_start_matches(" (lasts ").trim_end_matches(')'));
            }
            status.push(scalar("phase", text.split(' ').next().unwrap_or_default(), phase.line));
            status.extend(phase.children.iter().cloned());
        }
        if kind == "Pod" {
            spec.extend(
                root.text_at("Node").and_then(|node| node.split('/').next()).map(|node| scalar("nodeName", node, 0)),
            );
            for (from, to) in [("Init Containers", "initContainerStatuses"), ("Containers", "containerStatuses")] {
                status.push(Node { is_list: true, ..map(to, root.items_at(from).iter().map(container).collect()) });
            }
        }
        if let Some(address) = root.text_at("LoadBalancer Ingress").and_then(|text| text.split(' ').next()) {
            status.push(map("loadBalancer", vec![map("ingress", vec![scalar("ip", address, 0)])]));
        }
        reshaped = vec![map("spec", spec), map("status", status)];
    }
    reshaped.push(map("metadata", metadata));
    root.children.splice(..0, reshaped);
    lasted
}

fn container(described: &Node) -> Node {
    let mut keys = vec![scalar("name", &described.key, described.line)];
    keys.extend(described.child("Restart Count").cloned());
    for state in ["State", "Last State"].iter().filter_map(|key| described.child(key)) {
        let details = Node { key: state.scalar.as_deref().unwrap_or_default().into(), scalar: None, ..state.clone() };
        keys.push(map(&state.key, vec![details]));
    }
    map("", keys)
}
