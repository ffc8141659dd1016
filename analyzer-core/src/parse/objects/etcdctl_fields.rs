//! `etcdctl -w fields`. Each member, endpoint or alarm is read into the shape of its JSON, so that both give the same facts.

use super::excerpt::{Excerpt, SourceLine};
use super::tree::{Node, map, scalar};
use super::{Output, etcdctl};

/// More than any answer has.
const MOST_FIELDS: usize = 64;

#[derive(Default)]
pub(super) struct Reader {
    fields: Vec<Node>,
    excerpt: Excerpt,
}

/// `"Name" : "cp-1"`
fn key_and_value(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.trim().strip_prefix('"')?.split_once("\" :")?;
    key.bytes().all(|byte| byte.is_ascii_alphabetic()).then(|| (key, value.trim().trim_matches('"')))
}

impl Reader {
    pub fn starting_at(line: &str) -> Option<Self> {
        key_and_value(line).filter(|(key, _)| ["ClusterID", "Endpoint"].contains(key)).map(|_| Self::default())
    }

    pub fn line(&mut self, line: &SourceLine<'_>, output: &mut Vec<Output>) -> bool {
        let Some((key, value)) = key_and_value(line.text) else { return line.text.trim().is_empty() };
        let starts_next = matches!(key, "ClusterID" | "ID")
            || (matches!(key, "Endpoint" | "MemberID") && self.fields.iter().any(|field| field.key == key));
        if starts_next || self.fields.len() == MOST_FIELDS {
            self.flush(output);
        }
        self.fields.push(scalar(key, value, line.number));
        self.excerpt.push(line);
        true
    }

    pub fn flush(&mut self, output: &mut Vec<Output>) {
        let fields = map("", std::mem::take(&mut self.fields));
        let renamed = |from: &str, to: &str| fields.child(from).map(|node| Node { key: to.into(), ..node.clone() });
        let with = |key: &str, more: Vec<Option<Node>>| {
            let children = more.into_iter().flatten().chain(fields.children.iter().cloned()).collect();
            Node { key: key.into(), children, ..fields.clone() }
        };
        let listed = |key, item| map("", vec![map("header", Vec::new()), map(key, vec![item])]);
        let document = if fields.child("ID").is_some() {
            listed("members", with("", vec![renamed("PeerURL", "peerURLs")]))
        } else if fields.child("AlarmType").is_some() {
            listed("alarms", with("", vec![renamed("AlarmType", "alarm")]))
        } else if fields.child("Version").is_some() {
            let errors = fields.text_at("Errors").unwrap_or_default().trim_matches(['[', ']']);
            let errors = map("errors", vec![scalar("", errors, fields.line)]);
            with("", vec![Some(with("status", vec![Some(with("header", Vec::new())), Some(errors)]))])
        } else {
            fields
        };
        if !etcdctl::read_json(&document, &self.excerpt, output) {
            output.extend(document.children.iter().map(|field| Output::Text {
                line: field.line,
                raw: self.excerpt.quote(field.lines()),
                text: field.scalar.as_deref().unwrap_or_default().to_owned(),
            }));
        }
        self.excerpt.clear();
    }
}
