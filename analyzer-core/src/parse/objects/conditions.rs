//! Conditions that someone copied out of `kubectl describe` without the object around them.

use super::command::AskedFor;
use super::excerpt::{Excerpt, SourceLine};
use super::tree::Node;
use super::{Output, indent_of, kubernetes};

/// `describe` sorts a condition's keys, so `Type` is the last.
const KEYS: [&str; 10] = [
    "Last Heartbeat Time",
    "Last Probe Time",
    "Last Transition Time",
    "Last Update Time",
    "Message",
    "Observed Generation",
    "Reason",
    "Severity",
    "Status",
    "Type",
];
/// Kubernetes allows a message half of this.
const MOST_BYTES: usize = 64 << 10;

pub(super) struct Reader {
    asked_for: AskedFor,
    margin: usize,
    condition: Node,
    excerpt: Excerpt,
}

/// `describe` pads its values, which tells them from the `Reason: Forbidden` of an HTTP error.
fn key_and_value(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.trim_start().split_once(':')?;
    (KEYS.contains(&key) && (value.starts_with("  ") || value.trim().is_empty())).then_some((key, value.trim()))
}

impl Reader {
    pub fn starting_at(line: &str, asked_for: &AskedFor) -> Option<Self> {
        key_and_value(line).filter(|(_, value)| !value.is_empty())?;
        let (condition, excerpt) = (Node::default(), Excerpt::default());
        Some(Self { asked_for: asked_for.clone(), margin: indent_of(line), condition, excerpt })
    }

    pub fn line(&mut self, line: &SourceLine<'_>, output: &mut Vec<Output>) -> bool {
        let (text, keys) = (line.text.trim(), &mut self.condition.children);
        let goes_on = indent_of(line.text) > self.margin || text.starts_with("* ");
        match (key_and_value(text), keys.last_mut()) {
            _ if self.excerpt.len() > MOST_BYTES => return false,
            _ if text.is_empty() => return true,
            (Some((key, value)), _) => {
                let (key, scalar) = (key.into(), Some(value.into()));
                keys.push(Node { key, scalar, line: line.number, last_line: line.number, ..Node::default() });
            }
            (None, Some(message)) if message.key == "Message" && goes_on => {
                message.scalar.get_or_insert_default().extend(["\n", text]);
                message.last_line = line.number;
            }
            (None, _) => return false,
        }
        self.excerpt.push(line);
        if text.starts_with("Type:") {
            self.flush(output);
        }
        true
    }

    pub fn flush(&mut self, output: &mut Vec<Output>) {
        let mut condition = std::mem::take(&mut self.condition);
        let (Some(first), Some(last)) = (condition.children.first(), condition.children.last()) else { return };
        (condition.line, condition.last_line) = (first.line, last.last_line);
        if kubernetes::is_condition(&condition) {
            let fact = kubernetes::condition(&self.asked_for.object(), &condition, &self.excerpt);
            output.push(Output::Fact(Box::new(fact)));
        } else {
            output.extend(condition.children.iter().map(|node| Output::Text {
                line: node.line,
                raw: self.excerpt.quote(node.lines()),
                text: format!("{}: {}", &*node.key, node.scalar.as_deref().unwrap_or_default()),
            }));
        }
        self.excerpt.clear();
    }
}
