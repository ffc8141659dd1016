//! The kinds of object that we know: their names, their tables, and what they stand for.

use serde::Deserialize;

use super::file::Ordered;

/// What an object of a kind stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Class {
    Cluster,
    /// Named after its cluster, perhaps with a suffix.
    ClusterPart,
    ControlPlane,
    /// A set of worker machines.
    Pool,
    Machine,
    /// Named after its machine.
    MachinePart,
    Node,
    Pod,
    /// A member of a cluster's etcd.
    Member,
}

/// A kind of Kubernetes object.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, default)]
pub(crate) struct KindDefinition {
    #[serde(rename = "is")]
    pub class: Option<Class>,
    /// The short names that kubectl takes.
    short: Vec<String>,
    /// Keys, besides the kind itself, under which controllers log an object's name.
    keys: Vec<String>,
    /// Sets of columns that mark its table. `!` before a column means that it must be missing.
    columns: Vec<Vec<String>>,
    /// The phases, or values of STATUS, in which it works.
    well: Vec<String>,
    /// The kinds of the object of the same name that it is a part of, nearest first.
    pub under: Vec<String>,
    /// Whether one without a status is waiting for its controller.
    pub needs_status: bool,
    /// Whether its `status.readyReplicas` should equal its `spec.replicas`.
    pub counts_replicas: bool,
    /// The paths at which it names an object that it needs, each with that object's kind, or `any` if the path gives it.
    pub refers: Ordered<String>,
}

#[derive(Default)]
pub(crate) struct Kinds {
    all: Ordered<KindDefinition>,
    by_key: Vec<(String, Class)>,
}

impl Kinds {
    pub(super) fn extend(&mut self, written: &Ordered<KindDefinition>) {
        if written.0.is_empty() {
            return;
        }
        self.all.merge(written);
        let keys = self.all.0.iter().flat_map(|(kind, definition)| {
            definition.keys.iter().chain([kind]).filter_map(|key| Some((key.clone(), definition.class?)))
        });
        self.by_key = keys.collect();
    }

    pub fn get(&self, kind: &str) -> Option<&KindDefinition> {
        self.all.0.iter().find(|(known, _)| known == kind).map(|(_, definition)| definition)
    }

    /// Every path at which some kind names another object.
    pub fn reference_paths(&self) -> impl Iterator<Item = &str> {
        self.all.0.iter().flat_map(|(_, definition)| &definition.refers.0).map(|(path, _)| path.as_str())
    }

    /// None where neither the kind nor the word tells.
    pub fn is_good_phase(&self, kind: &str, phase: &str) -> Option<bool> {
        match self.get(kind).map(|definition| &definition.well).filter(|well| !well.is_empty()) {
            Some(well) => Some(well.iter().any(|well| well.eq_ignore_ascii_case(phase))),
            None => ["fail", "error"].iter().any(|word| phase.to_ascii_lowercase().contains(word)).then_some(false),
        }
    }

    /// What a kind, or a key in a controller's log, stands for.
    pub fn class(&self, key: &[u8]) -> Option<Class> {
        self.by_key.iter().find(|(known, _)| known.as_bytes().eq_ignore_ascii_case(key)).map(|(_, class)| *class)
    }

    /// The kind for a resource as kubectl takes or prints it: `kcp`, `machines`, `machine.cluster.x-k8s.io`.
    pub fn of_resource<'k>(&'k self, resource: &'k str) -> &'k str {
        let name = resource.split('.').next().unwrap_or_default();
        let fits = |(kind, definition): &&(String, KindDefinition)| {
            definition.short.iter().any(|short| short == name)
                || kind.eq_ignore_ascii_case(name)
                || ["s", "es"].iter().filter_map(|end| name.strip_suffix(end)).any(|one| kind.eq_ignore_ascii_case(one))
        };
        self.all.0.iter().find(fits).map_or(name, |(kind, _)| kind)
    }

    /// The first kind whose columns a table has.
    pub fn of_columns(&self, has: impl Fn(&str) -> bool) -> Option<&str> {
        let fits = |column: &String| column.strip_prefix('!').map_or_else(|| has(column), |unwanted| !has(unwanted));
        let marks = |definition: &KindDefinition| definition.columns.iter().any(|set| set.iter().all(fits));
        self.all.0.iter().find(|(_, definition)| marks(definition)).map(|(kind, _)| kind.as_str())
    }
}
