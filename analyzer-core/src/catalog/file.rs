//! A signature file as it is written. `docs/signatures.md` describes it; the JSON Schema comes from these types.

use std::collections::BTreeMap;
use std::marker::PhantomData;

use serde::{Deserialize, Deserializer, de};

use super::components::ComponentDefinition;
use super::conditions::Polarity;
use super::kinds::KindDefinition;
use super::layouts::LayoutDefinition;
use super::versions::Affects;
use crate::{Basis, Severity, State};

pub(super) const VERSION: u32 = 1;

/// A bundle-scan signature file: events, noise, and at most one signature.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, default)]
#[cfg_attr(test, schemars(title = "bundle-scan signature file", extend("required" = ["version"])))]
pub(crate) struct File {
    /// The version of this format: 1.
    pub version: Option<u32>,
    /// Programs whose logs can be told by their name.
    pub components: Ordered<ComponentDefinition>,
    /// Kinds of Kubernetes object.
    pub kinds: Ordered<KindDefinition>,
    /// Which status of a condition is the good one.
    pub conditions: Vec<Polarity>,
    /// Where collectors put things.
    pub layouts: Vec<LayoutDefinition>,
    /// Kinds of root error, each with its patterns.
    pub errors: Ordered<Vec<String>>,
    /// Whom a program may be talking to, each with its patterns.
    pub peers: Ordered<Vec<String>>,
    /// Things that components say, and states of objects, by name.
    pub events: Ordered<Event>,
    /// Patterns for harmless warnings and errors.
    pub noise: Vec<String>,
    /// Ids of signatures to switch off.
    pub disable: Vec<String>,
    /// The signature's id: lower-case words joined by hyphens.
    pub id: Option<String>,
    /// The failure in one line.
    pub title: String,
    /// Whether it has not failed yet but will, and so is reported under `risks`.
    pub risk: bool,
    pub severity: Option<Severity>,
    pub subject: Subject,
    /// Fields that split a subject into several findings.
    pub per: Vec<String>,
    pub basis: Option<Basis>,
    /// The product versions known to be affected.
    pub versions: Option<String>,
    /// The same in a form that a finding compares with the input.
    pub affects: Option<Affects>,
    /// What the library itself looks for, in place of steps.
    pub detects: Option<Detector>,
    pub steps: Ordered<Step>,
    pub confirmed: Option<Condition>,
    pub likely: Option<Condition>,
    pub possible: Option<Condition>,
    /// What contradicts the failure.
    pub unless: Option<Condition>,
    /// What shows the subject working again.
    pub recovered: Option<Condition>,
    /// The silence that counts as recovery, such as `10m`.
    pub quiet_for: Option<String>,
    /// The symptoms that this failure causes.
    pub explains: Vec<Explains>,
    /// Ids of look-alikes that rule this failure out.
    pub yields_to: Vec<String>,
    pub cause: String,
    pub remedy: String,
    pub precautions: Vec<String>,
    pub references: Vec<String>,
    pub examples: Vec<Example>,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(untagged, deny_unknown_fields)]
#[serde(expecting = "a symptom is a signature's id, or {id: ..., same: [...], error: [...]}")]
pub(crate) enum Explains {
    Short(String),
    Long {
        id: String,
        /// What cause and symptom must have in common.
        #[serde(default)]
        same: Several,
        /// The kinds of error that the symptom may have.
        #[serde(default)]
        error: Several,
    },
}

impl Explains {
    pub fn id(&self) -> &str {
        let (Self::Short(id) | Self::Long { id, .. }) = self;
        id
    }

    /// Its `same` and its `error`.
    pub fn demands(&self) -> (Vec<String>, Vec<String>) {
        match self {
            Self::Short(_) => Default::default(),
            Self::Long { same, error, .. } => (same.texts(), error.texts()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Detector {
    /// A creation, upgrade, scaling or deletion that has made no progress for an hour.
    StuckCluster,
}

/// What one finding is about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Subject {
    #[default]
    Cluster,
    HostCluster,
    Node,
    Shared,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, default)]
pub(crate) struct Event {
    /// What it shows, as a short clause.
    pub about: Option<String>,
    /// The component that says it.
    pub from: Option<String>,
    pub only_in: Several,
    pub not_in: Several,
    /// Patterns: the message, with `...` or `<field>` for what varies.
    pub says: Several,
    pub unless: Several,
    /// Lines as the program prints them, at least one for each pattern.
    pub samples: Vec<String>,
    pub fields: Ordered<Field>,
    #[serde(rename = "where")]
    pub tests: Ordered<Test>,
    /// Kinds of object, or `any`.
    pub object: Several,
    pub part: Part,
    pub ending: Option<Ending>,
    /// Whether the `node` field is the host that wrote the log.
    pub identifies: bool,
    /// The product whose version the `version` field gives.
    pub product: Option<String>,
}

/// Which part of an object a record is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Part {
    #[default]
    Object,
    Condition,
    Event,
    Container,
}

impl Part {
    pub const COUNT: usize = 4;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Ending {
    Fatal,
    GivesUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub(crate) enum FieldType {
    Name,
    Text,
    Ip,
    Time,
    Number,
    Duration,
    Note,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(untagged, deny_unknown_fields)]
#[serde(expecting = "a field is name, text, ip, time, number, duration or note, or {type: ..., keys: [...]}")]
pub(crate) enum Field {
    Short(FieldType),
    Long {
        #[serde(rename = "type")]
        kind: FieldType,
        #[serde(default)]
        keys: Several,
    },
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(untagged)]
#[serde(
    expecting = "a test is a value, a list, or a map of is, not, contains, lacks, starts, ends, at_least, at_most, present"
)]
pub(crate) enum Test {
    Short(Several),
    Long(Box<LongTest>),
}

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, default)]
pub(crate) struct LongTest {
    pub is: Several,
    pub not: Several,
    pub contains: Several,
    pub lacks: Several,
    pub starts: Several,
    pub ends: Several,
    pub at_least: Option<Scalar>,
    pub at_most: Option<Scalar>,
    pub present: Option<bool>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, default)]
#[cfg_attr(test, schemars(extend("required" = ["event"])))]
pub(crate) struct Step {
    /// An event, or several of which any will do.
    pub event: Several,
    #[serde(rename = "where")]
    pub tests: Ordered<Test>,
    pub at_least: Option<u64>,
    pub over: Option<String>,
    /// Whether a state of unknown duration fails `over`, instead of being assumed to meet it.
    pub dated: bool,
    pub gap: Option<String>,
    pub distinct: Ordered<usize>,
    pub after: Option<String>,
    pub before: Option<String>,
    pub near: Option<String>,
    pub within: Option<String>,
    pub same: Several,
    /// Whether the step is no failure by itself.
    pub context: bool,
    pub scope: Option<Scope>,
    /// What to collect or check when the step is unseen.
    pub collect: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Scope {
    Ticket,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(untagged, deny_unknown_fields)]
#[serde(expecting = "a condition is a step's name, {all: [...]}, {any: [...]}, {not: ...} or {absent: step}")]
pub(crate) enum Condition {
    Seen(String),
    All { all: Vec<Condition> },
    Any { any: Vec<Condition> },
    Not { not: Box<Condition> },
    Absent { absent: String },
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Example {
    pub name: String,
    pub expect: Expectation,
    pub state: Option<State>,
    /// The start of the time at which a risk is due, such as `2025-03-20`.
    pub due: Option<String>,
    /// The text of one unnamed file.
    pub log: Option<String>,
    /// Texts by path.
    #[serde(default)]
    pub files: BTreeMap<String, String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Expectation {
    Confirmed,
    Likely,
    Possible,
    Risk,
    Nothing,
}

/// Text, or what YAML takes for a number or a boolean.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(untagged)]
pub(crate) enum Scalar {
    Text(String),
    Flag(bool),
    Number(f64),
}

impl Scalar {
    pub fn text(&self) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::Flag(flag) => flag.to_string(),
            Self::Number(number) => number.to_string(),
        }
    }
}

/// One value or a list of them.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(untagged, expecting = "expected text or a list of texts; put quotes around any text that holds a colon")]
pub(crate) enum Several {
    One(Scalar),
    Many(Vec<Scalar>),
}

impl Default for Several {
    fn default() -> Self {
        Self::Many(Vec::new())
    }
}

impl Several {
    pub fn texts(&self) -> Vec<String> {
        match self {
            Self::One(one) => vec![one.text()],
            Self::Many(many) => many.iter().map(Scalar::text).collect(),
        }
    }
}

/// A map in the order in which it is written.
#[derive(Clone, Debug)]
pub(crate) struct Ordered<T>(pub Vec<(String, T)>);

impl<T> Default for Ordered<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Clone> Ordered<T> {
    /// Adds entries. One with a known name takes that one's place.
    pub fn merge(&mut self, later: &Self) {
        for (name, value) in &later.0 {
            match self.0.iter_mut().find(|(known, _)| known == name) {
                Some((_, known)) => known.clone_from(value),
                None => self.0.push((name.clone(), value.clone())),
            }
        }
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Ordered<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Entries<T>(PhantomData<T>);
        impl<'de, T: Deserialize<'de>> de::Visitor<'de> for Entries<T> {
            type Value = Ordered<T>;

            fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str("a map of names")
            }

            fn visit_map<A: de::MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
                std::iter::from_fn(|| map.next_entry().transpose()).collect::<Result<_, _>>().map(Ordered)
            }
        }
        deserializer.deserialize_map(Entries(PhantomData))
    }
}

#[cfg(test)]
impl<T: schemars::JsonSchema> schemars::JsonSchema for Ordered<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> std::borrow::Cow<'static, str> {
        BTreeMap::<String, T>::schema_name()
    }

    fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        BTreeMap::<String, T>::json_schema(generator)
    }
}
