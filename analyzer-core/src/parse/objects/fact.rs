use std::sync::Arc;

use compact_str::CompactString;

use super::key::{Key, Wanted};
use super::tree::Node;
use crate::catalog::file::Part;
use crate::parse::logs::timestamp;
use crate::time::Micros;

const USUAL_VALUES: usize = 10;

/// An object, one part of it, or a row of a table.
#[derive(Clone, Debug, Default)]
pub(crate) struct Fact {
    pub part: Part,
    values: Vec<(Key, CompactString)>,
    pub tree: Option<Node>,
    pub line: u64,
    /// The file's own text.
    pub raw: Arc<str>,
    /// What patterns run on.
    pub text: String,
    /// When the state began, or an event first happened.
    pub since: Option<Micros>,
    /// When an event last happened.
    pub until: Option<Micros>,
    /// For how long it has been so, where only an age is given.
    pub lasted: Option<Micros>,
    /// How often an event happened.
    pub count: u64,
}

pub(crate) fn time_of(text: &str) -> Option<Micros> {
    timestamp::value_of(text.as_bytes()).map(|stamp| stamp.micros)
}

impl Fact {
    pub(super) fn new(kind: &str, line: u64, raw: impl Into<Arc<str>>) -> Self {
        let mut fact =
            Self { values: Vec::with_capacity(USUAL_VALUES), line, raw: raw.into(), count: 1, ..Self::default() };
        fact.set("kind", Some(kind));
        fact
    }

    /// A part of this object, which inherits its identity.
    pub(super) fn part(&self, part: Part, line: u64, raw: Arc<str>) -> Self {
        const IDENTITY: &[&str] = &["kind", "name", "namespace", "cluster", "node", "control_plane"];
        let mut values = Vec::with_capacity(USUAL_VALUES);
        values.extend(self.values.iter().filter(|(key, _)| IDENTITY.contains(&&**key)).cloned());
        Self { part, values, line, raw, count: 1, ..Self::default() }
    }

    /// Sets a value, unless it is set already, blank or one of kubectl's marks for nothing.
    pub(super) fn set(&mut self, key: impl AsRef<str>, value: Option<&str>) {
        let value = value.map(str::trim).filter(|value| !["", "<none>", "<unknown>", "null"].contains(value));
        if let Some((key, value)) = value.map(|value| (Key::from(key.as_ref()), value))
            && !self.values.iter().any(|(known, _)| *known == key)
        {
            self.values.push((key, value.into()));
        }
    }

    pub(super) fn set_flag(&mut self, key: &'static str, flag: bool) {
        self.set(key, Some(if flag { "true" } else { "false" }));
    }

    /// Makes the text for patterns out of the values that say something.
    pub(super) fn spoken(mut self) -> Self {
        let said: Vec<&str> = ["type", "status", "reason", "message"].iter().filter_map(|key| self.get(key)).collect();
        self.text = said.join(" ");
        self
    }

    /// A named value, or the scalar at a dotted path.
    pub fn get(&self, key: &str) -> Option<&str> {
        let wanted = Wanted::new(key);
        let named = self.values.iter().find(|(known, _)| known.is(wanted));
        named.map(|(_, value)| value.as_str()).or_else(|| self.tree.as_ref()?.text_at(key))
    }

    pub fn kind(&self) -> &str {
        self.get("kind").unwrap_or_default()
    }

    /// Whether it describes a state at the time of collection, and no past occurrence.
    pub fn is_snapshot(&self) -> bool {
        self.part != Part::Event
    }

    /// The fact in one line, for people.
    pub fn summary(&self) -> String {
        let name = match (self.get("namespace"), self.get("name").or_else(|| self.get("address"))) {
            (Some(namespace), Some(name)) => format!("{namespace}/{name}"),
            (_, name) => name.unwrap_or_default().to_owned(),
        };
        let said = if self.tree.is_some() {
            let shown = |key: &&str| Some(format!("{key} {}", self.get(key)?));
            let version = (self.kind() == "Node").then_some("version");
            let keys = ["status", "node", "provider_id", "allowed_disruptions", "expected_pods"];
            keys.iter().chain(&version).filter_map(shown).collect::<Vec<_>>().join(", ")
        } else {
            self.text.split_whitespace().collect::<Vec<_>>().join(" ")
        };
        let subject = format!("{} {name}", self.kind());
        match (subject.trim(), said.as_str()) {
            (only, "") | ("", only) => only.to_owned(),
            _ if self.part == Part::Object && self.tree.is_none() => said,
            (subject, said) => format!("{subject}: {said}"),
        }
    }
}
