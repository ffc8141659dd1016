//! Makes JSON of what the parser found, in whichever form it was printed.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use chrono::SecondsFormat;
use regex::bytes::Regex;
use serde_json::{Map, Value, json};

use super::collect::Form;
use super::columns;
use crate::catalog::file::Part;
use crate::parse::objects::{Fact, Node};
use crate::time::{Micros, to_utc};

/// Maps whose values are always text.
const OF_TEXTS: [&str; 6] = ["labels", "annotations", "matchLabels", "nodeSelector", "data", "stringData"];

/// The numbers and flags of a file that stand in quotes, by line and key. The parser's tree keeps only their text.
#[derive(Default)]
pub(super) struct Quoted(BTreeSet<(u64, String, String)>);

impl Quoted {
    pub fn note(&mut self, line: u64, text: &[u8]) {
        static LITERAL: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(r#"(?-u)["'](?:-?\d[\d.eE+-]*|true|false|null)["']"#).expect("the pattern is valid")
        });
        for found in LITERAL.find_iter(text) {
            let before = text[..found.start()].trim_ascii_end().strip_suffix(b":").unwrap_or_default();
            let before = before.strip_suffix(b"\"").unwrap_or(before);
            let key = before.rsplit(|byte| b"\" \t{,".contains(byte)).next().unwrap_or_default();
            let [key, value] = [key, &text[found.start() + 1..found.end() - 1]].map(String::from_utf8_lossy);
            self.0.insert((line, key.into_owned(), value.into_owned()));
        }
    }

    fn scalar(&self, node: &Node, text: &str) -> Value {
        let is_bare = |value: &Value| {
            (value.is_number() || value.is_boolean() || value.is_null())
                && text.trim() == text
                && !self.0.contains(&(node.last_line, node.key.to_string(), text.to_owned()))
        };
        serde_json::from_str(text).ok().filter(is_bare).unwrap_or_else(|| text.into())
    }
}

pub(super) fn of(fact: &Fact, kind: &str, quoted: &Quoted) -> (Form, Value) {
    let (form, mut value) = match &fact.tree {
        _ if fact.part == Part::Event => (if fact.until.is_some() { Form::Document } else { Form::Row }, event(fact)),
        None => (Form::Row, row(fact, kind)),
        Some(tree) => {
            let is_described = tree.children.iter().any(|child| child.key.starts_with(char::is_uppercase));
            (if is_described { Form::Described } else { Form::Document }, convert(tree, is_described, quoted))
        }
    };
    if let Some(fields) = value.as_object_mut() {
        fields.insert("kind".to_owned(), kind.into());
    }
    (form, value)
}

fn convert(node: &Node, is_described: bool, quoted: &Quoted) -> Value {
    match &node.scalar {
        Some(text) if node.children.is_empty() => quoted.scalar(node, text),
        _ if node.is_list => node.children.iter().map(|child| convert(child, is_described, quoted)).collect(),
        _ => {
            let holds_texts = OF_TEXTS.iter().any(|key| key.eq_ignore_ascii_case(&node.key));
            let field = |child: &Node| match &child.scalar {
                Some(text) if holds_texts => (child.key.to_string(), text.as_str().into()),
                _ if is_described => (in_camel_case(&child.key), convert(child, true, quoted)),
                _ => (child.key.to_string(), convert(child, false, quoted)),
            };
            Value::Object(node.children.iter().map(field).collect())
        }
    }
}

/// `describe` prints `creationTimestamp` as `Creation Timestamp`.
fn in_camel_case(key: &str) -> String {
    let (first, rest) = key.split_once(' ').unwrap_or((key, ""));
    let first = if key.starts_with(char::is_uppercase) { first.to_lowercase() } else { first.to_owned() };
    first + &rest.replace(' ', "")
}

fn known(fields: impl IntoIterator<Item = (&'static str, Option<Value>)>) -> Value {
    Value::Object(fields.into_iter().filter_map(|(key, value)| Some((key.to_owned(), value?))).collect::<Map<_, _>>())
}

fn texts<const N: usize>(fact: &Fact, keys: [&'static str; N]) -> [(&'static str, Option<Value>); N] {
    keys.map(|key| (key, fact.get(key).map(Value::from)))
}

fn row(fact: &Fact, kind: &str) -> Value {
    // The parser turns `1/2` into a flag.
    let ratio = fact.text.split_whitespace().find(|cell| {
        cell.split_once('/').is_some_and(|(ready, of)| ready.parse::<u32>().is_ok() && of.parse::<u32>().is_ok())
    });
    let cell = |heading| ratio.filter(|_| heading == "READY").or_else(|| fact.get(heading)).map(Value::from);
    let cells = known(columns::headings(kind).map(|heading| (heading, cell(heading))));
    json!({"metadata": known(texts(fact, ["name", "namespace"])), "columns": cells})
}

fn event(fact: &Fact) -> Value {
    let time = |time: Option<Micros>| Some(to_utc(time?)?.to_rfc3339_opts(SecondsFormat::Secs, true).into());
    let rest = [
        ("metadata", Some(known(texts(fact, ["namespace"])))),
        ("involvedObject", Some(known(texts(fact, ["kind", "name", "namespace"])))),
        ("reportingComponent", fact.get("reporter").map(Value::from)),
        ("count", Some(fact.count.into())),
        ("firstTimestamp", time(fact.since)),
        ("lastTimestamp", time(fact.until)),
    ];
    known(texts(fact, ["type", "reason", "message"]).into_iter().chain(rest))
}
