//! What is kept of an object, whatever the signatures ask for: who it is, whom it refers to, and whether it is well.

use super::sample::ObjectQuote;
use crate::catalog::Catalog;
use crate::catalog::conditions::Good;
use crate::catalog::file::Part;
use crate::catalog::kinds::Class;
use crate::parse::objects::{Fact, Node, time_of};
use crate::secrets::mask_secrets;
use crate::time::{Micros, parse_duration};

const LONGEST_MESSAGE: usize = 1500;
/// A rollout's summary repeats what its parts say, so more tell nothing new.
const MOST_FAILING: usize = 24;

const ENDED: [&str; 4] = ["Succeeded", "Completed", "Failed", "Evicted"];

/// Another object, in the same namespace unless its kind has none.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Reference {
    pub kind: String,
    pub name: String,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Object {
    pub kind: String,
    pub class: Option<Class>,
    pub name: String,
    pub namespace: Option<String>,
    pub quote: ObjectQuote,
    /// False for a row of a table, which shows no conditions.
    pub is_whole: bool,
    /// The cluster that its labels or its spec name.
    pub cluster: Option<String>,
    pub node: Option<String>,
    pub is_control_plane: Option<bool>,
    pub endpoint: Option<String>,
    pub provider_id: Option<String>,
    pub version: Option<String>,
    pub owners: Vec<Reference>,
    pub references: Vec<Reference>,
    pub finalizers: Vec<String>,
    pub phase: Option<String>,
    /// Whether the phase is one in which it works; none where that is not known.
    pub is_good_phase: Option<bool>,
    pub ready: Option<bool>,
    pub has_restarted: bool,
    pub is_deleting: bool,
    pub is_paused: bool,
    /// For a pod: whether it has run to its end, or was evicted.
    pub has_ended: bool,
    /// For a Service of the type LoadBalancer.
    pub lacks_address: bool,
    pub has_status: bool,
    needs_status: bool,
    /// The end of its API group, such as `x-k8s.io`.
    pub domain: String,
    /// How many replicas it should have, and how many are ready.
    pub replicas: Option<(u32, u32)>,
    pub created: Option<Micros>,
    pub deleted: Option<Micros>,
    /// When it was deleted, or else became ready or unready, or else was created.
    pub since: Option<Micros>,
    /// Its age as a table printed it.
    pub age: Option<String>,
    /// For how long a table says that its containers have run.
    pub up_for: Option<Micros>,
    pub failing: Vec<Failing>,
}

/// A condition that is not good, an error in the status, or a container that does not run.
#[derive(Clone, Debug)]
pub(crate) struct Failing {
    /// The condition's type, or the container's name.
    pub name: String,
    pub part: Part,
    pub status: Option<String>,
    pub reason: Option<String>,
    pub message: Option<String>,
    pub since: Option<Micros>,
    pub quote: ObjectQuote,
}

impl Object {
    /// None for an object that has no state and that no kind of ours refers to.
    pub(super) fn of(fact: &Fact, catalog: &Catalog) -> Option<Self> {
        let definition = catalog.kinds.get(fact.kind());
        let has_status = fact.get("has_status") != Some("false");
        let name = fact.get("name").or_else(|| fact.get("address")).filter(|_| has_status || definition.is_some())?;
        let value = |key| fact.get(key).map(str::to_owned);
        // A table of packages tells their state in words, and so does etcdctl.
        let said = fact.get("description").filter(|said| fact.tree.is_none() && speaks_of_failure(said));
        let is_member = definition.is_some_and(|definition| definition.class == Some(Class::Member));
        let said = said.map(|said| ("Description", said));
        let said = said.or(fact.get("message").filter(|_| is_member).map(|said| ("Error", said)));
        let said = said.map(|(name, said)| Failing {
            name: name.to_owned(),
            part: Part::Condition,
            status: None,
            reason: None,
            message: Some(in_one_line(said)),
            since: None,
            quote: ObjectQuote::of(fact),
        });
        let flag = |key| fact.get(key).and_then(|flag| flag.to_ascii_lowercase().parse::<bool>().ok());
        let is_true = |key| flag(key) == Some(true);
        let number = |key| fact.get(key).and_then(|number| number.parse().ok());
        let (tree, phase) = (fact.tree.as_ref(), fact.get("status"));
        let items = |path| tree.map_or(&[][..], |tree| tree.items_at(path));
        let references = tree.zip(definition).into_iter().flat_map(|(tree, definition)| {
            definition.refers.0.iter().flat_map(move |(path, kind)| references_at(tree, path, kind))
        });
        Some(Self {
            kind: fact.kind().to_owned(),
            class: definition.and_then(|definition| definition.class),
            name: name.to_ascii_lowercase(),
            namespace: value("namespace"),
            quote: ObjectQuote::of(fact),
            is_whole: tree.is_some(),
            cluster: value("cluster"),
            node: value("node").map(|node| node.to_ascii_lowercase()),
            is_control_plane: flag("control_plane"),
            endpoint: value("endpoint"),
            provider_id: value("provider_id"),
            version: value("version"),
            owners: items("metadata.ownerReferences").iter().filter_map(|owner| reference(owner, "")).collect(),
            references: references.collect(),
            finalizers: items("metadata.finalizers")
                .iter()
                .filter_map(|finalizer| finalizer.scalar.clone().map(String::from))
                .collect(),
            phase: phase.map(str::to_owned),
            is_good_phase: phase.and_then(|phase| catalog.kinds.is_good_phase(fact.kind(), phase)),
            // A row of etcdctl's has a message only where something is wrong.
            ready: flag("ready").or(flag("healthy")).or(fact.get("message").filter(|_| tree.is_none()).map(|_| false)),
            has_restarted: fact.get("restarts").is_some_and(|restarts| restarts != "0"),
            is_deleting: is_true("deleting"),
            is_paused: is_true("spec.paused")
                || is_true("paused")
                || fact.get("metadata.annotations.cluster.x-k8s.io/paused").is_some(),
            has_ended: fact.kind() == "Pod"
                && [fact.get("status.phase"), phase].into_iter().flatten().any(|phase| ENDED.contains(&phase)),
            lacks_address: fact.kind() == "Service"
                && [fact.get("spec.type"), fact.get("type")].contains(&Some("LoadBalancer"))
                && has_no_address(fact),
            has_status,
            needs_status: definition.is_some_and(|definition| definition.needs_status),
            domain: domain(fact.get("apiVersion").unwrap_or_default()).to_owned(),
            replicas: number("spec.replicas")
                .zip(Some(number("status.readyReplicas").unwrap_or(0)))
                .filter(|_| has_status && definition.is_some_and(|definition| definition.counts_replicas)),
            created: fact.get("metadata.creationTimestamp").and_then(time_of),
            deleted: fact.get("metadata.deletionTimestamp").and_then(time_of),
            since: fact.since,
            age: value("age"),
            up_for: up_for(fact),
            failing: Vec::from_iter(said),
        })
    }

    pub(super) fn has_part(&self, part: &Fact) -> bool {
        self.kind == part.kind() && part.get("name").is_some_and(|name| name.eq_ignore_ascii_case(&self.name))
    }

    /// Notes one of its conditions or containers.
    pub(super) fn add_part(&mut self, part: &Fact, catalog: &Catalog) {
        let value = |key| part.get(key).map(str::to_owned);
        let is_failing = match part.part {
            Part::Condition => is_failing(part, catalog),
            // Why a container last ended matters only while the pod does not work.
            Part::Container => self.ready != Some(true) && part.get("reason") != Some("Completed"),
            Part::Object | Part::Event => false,
        };
        if is_failing && self.failing.len() < MOST_FAILING {
            self.failing.push(Failing {
                name: value("container").or_else(|| value("type")).unwrap_or_default(),
                part: part.part,
                status: value("status").or_else(|| value("state")),
                reason: value("reason"),
                message: part.get("message").map(in_one_line),
                since: part.since,
                quote: ObjectQuote::of(part),
            });
        }
    }

    /// Whether it shows that it works.
    pub fn is_well(&self) -> bool {
        self.has_status && !self.is_unwell()
    }

    /// Whether it shows any trouble. Most kinds have no status, and show neither.
    pub fn is_unwell(&self) -> bool {
        let is_done = self.has_ended && self.is_good_phase == Some(true);
        let is_short = self.replicas.is_some_and(|(wanted, ready)| ready < wanted);
        let is_down = self.ready == Some(false) || self.is_good_phase == Some(false) || self.lacks_address || is_short;
        !is_done && (is_down || !self.failing.is_empty() || self.is_deleting || (!self.has_status && self.needs_status))
    }
}

/// A message that is masked only if it is shown, as few are. A long one is masked and cut at once, to bound memory.
#[derive(Clone)]
pub(crate) struct Message {
    text: String,
    is_masked: bool,
}

impl Message {
    pub fn new(text: &str) -> Self {
        let is_long = text.len() > LONGEST_MESSAGE;
        Self { text: if is_long { in_one_line(text) } else { text.to_owned() }, is_masked: is_long }
    }

    pub fn in_one_line(&self) -> String {
        if self.is_masked { self.text.clone() } else { in_one_line(&self.text) }
    }
}

impl std::fmt::Debug for Message {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.in_one_line().fmt(f)
    }
}

/// Masks first, so that no secret survives the cut in part.
pub(super) fn in_one_line(message: &str) -> String {
    let words = mask_secrets(message).split_whitespace().collect::<Vec<_>>().join(" ");
    match words.char_indices().nth(LONGEST_MESSAGE / 2).zip(words.char_indices().nth_back(LONGEST_MESSAGE / 2)) {
        // The root of a chain of errors is at its end.
        Some(((head, _), (tail, _))) if head < tail => format!("{} … {}", &words[..head], &words[tail..]),
        _ => words,
    }
}

fn is_failing(condition: &Fact, catalog: &Catalog) -> bool {
    let name = condition.get("type").unwrap_or_default();
    // An error in the status has no status of its own, and some kinds put good news in `message` too.
    let Some(status) = condition.get("status") else {
        // Entries with no type either are a history of phases, such as an operator's install.
        return !["", "message"].contains(&name)
            || (name == "message" && condition.get("message").is_some_and(speaks_of_failure));
    };
    let is_true = status.eq_ignore_ascii_case("true");
    match catalog.conditions.good(condition.kind(), name) {
        Some(Good::True) => !is_true,
        Some(Good::False) => is_true,
        Some(Good::Any) => false,
        None => condition.get("reason").is_some_and(speaks_of_failure),
    }
}

/// Whether a condition only keeps an old message. One of an unknown type that is false may well mean what it says.
pub(super) fn is_history(condition: &Fact, catalog: &Catalog) -> bool {
    let is_unknown =
        condition.get("type").is_some_and(|name| catalog.conditions.good(condition.kind(), name).is_none());
    !(is_failing(condition, catalog) || (is_unknown && condition.get("status") == Some("False")))
}

fn speaks_of_failure(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    let is_denied = |at: usize| ["no", "no ", "not", "without "].iter().any(|word| text[..at].ends_with(word));
    let words = [
        "fail",
        "error",
        "invalid",
        "notfound",
        "unable",
        "cannot",
        "denied",
        "timeout",
        "exceeded",
        "low on resource",
    ];
    words.iter().flat_map(|word| text.match_indices(word)).any(|(at, _)| !is_denied(at))
}

fn has_no_address(service: &Fact) -> bool {
    service.get("endpoint").is_none_or(|address| address == "<pending>")
        && service.get("status.loadBalancer.ingress.hostname").is_none()
}

fn domain(api_version: &str) -> &str {
    let group = api_version.split_once('/').map_or("k8s.io", |(group, _)| group);
    group.rmatch_indices('.').nth(1).map_or(group, |(at, _)| &group[at + 1..])
}

/// From `0` restarts and the age, or from `19 (6d ago)`.
fn up_for(row: &Fact) -> Option<Micros> {
    match row.text.split_once(" ago)") {
        Some((before, _)) => parse_duration(before.rsplit('(').next()?),
        None => row.lasted.filter(|_| row.get("restarts").is_none_or(|restarts| restarts == "0")),
    }
}

/// A name of `kind`, or a map with a name and perhaps a kind.
fn reference(node: &Node, kind: &str) -> Option<Reference> {
    let name = node.scalar.as_deref().or_else(|| node.text_at("name")).filter(|name| !["", "null"].contains(name))?;
    let kind = node.text_at("kind").unwrap_or(kind);
    (!kind.is_empty() && kind != "any").then(|| Reference { kind: kind.to_owned(), name: name.to_ascii_lowercase() })
}

/// Follows a dotted path through every item of each list on the way.
fn references_at(node: &Node, path: &str, kind: &str) -> Vec<Reference> {
    if node.is_list {
        return node.children.iter().flat_map(|item| references_at(item, path, kind)).collect();
    }
    if path.is_empty() {
        return Vec::from_iter(reference(node, kind));
    }
    let (key, rest) = path.split_once('.').unwrap_or((path, ""));
    node.child(key).map(|child| references_at(child, rest, kind)).unwrap_or_default()
}
