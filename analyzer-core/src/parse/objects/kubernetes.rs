//! Turns a parsed document into facts.

use super::excerpt::Excerpt;
use super::fact::{Fact, time_of};
use super::tree::Node;
use super::{Output, certificates, etcdctl, nsx};
use crate::catalog::file::Part;

const CONDITION_PATHS: [&str; 3] =
    ["status.conditions", "status.v1beta2.conditions", "status.deprecated.v1beta1.conditions"];
/// Where objects without conditions put what went wrong.
const ERROR_PATHS: [&str; 6] = [
    "status.failureMessage",
    "status.usefulErrorMessage",
    "status.message",
    "status.error",
    "status.attachError.message",
    "status.detachError.message",
];

/// `list_kind` names the list that holds the node, as the API server's typed lists leave `kind` off their items.
pub(super) fn read_document(node: Node, list_kind: Option<&str>, excerpt: &Excerpt, output: &mut Vec<Output>) {
    let kind = kind_of(&node, list_kind).unwrap_or_default().to_owned();
    let items = node.children.iter().position(|child| child.is_list && child.key == "items");
    if node.is_list {
        node.children.into_iter().for_each(|item| read_document(item, list_kind, excerpt, output));
    } else if let Some(index) = items {
        let mut node = node;
        read_document(node.children.swap_remove(index), Some(&kind), excerpt, output);
    } else if kind == "Event" && node.child("metadata").is_some() {
        output.push(Output::Fact(Box::new(event(&node, excerpt))));
    } else if !kind.is_empty() && node.at("metadata.name").is_some() {
        read_object(node, &kind, excerpt, output);
    } else if kind == "Config" && node.child("clusters").or_else(|| node.child("users")).is_some() {
        certificates::read_kubeconfig(&node, excerpt, output);
    } else if !etcdctl::read_json(&node, excerpt, output) {
        read_fragment(&node, &Fact::new(&kind, 0, ""), excerpt, output);
    }
}

fn kind_of<'n>(node: &'n Node, list_kind: Option<&'n str>) -> Option<&'n str> {
    let kind = node.text_at("kind").filter(|_| !node.is_list).or_else(|| list_kind?.strip_suffix("List"));
    kind.filter(|kind| !kind.is_empty()).or_else(|| kind_by_shape(node))
}

/// Whether it is an object with a kind and a name, or a list of only those.
pub(super) fn is_object(node: &Node, list_kind: Option<&str>) -> bool {
    if node.is_list {
        return node.children.iter().all(|item| is_object(item, list_kind));
    }
    kind_of(node, list_kind).is_some() && node.at("metadata.name").is_some()
}

/// What is no whole object still gives its conditions. Its other sentences are matched as text.
fn read_fragment(node: &Node, object: &Fact, excerpt: &Excerpt, output: &mut Vec<Output>) {
    if is_condition(node) {
        return output.push(Output::Fact(Box::new(condition(object, node, excerpt))));
    }
    if nsx::read_json(node, excerpt, output) {
        return;
    }
    if let Some(text) = node.scalar.as_ref().filter(|text| text.contains(' ')) {
        output.push(Output::Text { line: node.line, raw: excerpt.quote(node.lines()), text: text.to_string() });
    }
    node.children.iter().for_each(|child| read_fragment(child, object, excerpt, output));
}

pub(super) fn is_condition(node: &Node) -> bool {
    !node.is_list
        && node.child("type").is_some()
        && matches!(node.text_at("status"), Some("True" | "False" | "Unknown"))
}

pub(super) fn condition(object: &Fact, node: &Node, excerpt: &Excerpt) -> Fact {
    let mut fact = part_at(object, Part::Condition, node, excerpt);
    fact.since = node.text_at("lastTransitionTime").and_then(time_of);
    fact.spoken()
}

/// Whether only the kind of its list can tell what an item is.
pub(super) fn lacks_kind(item: &Node) -> bool {
    item.at("metadata.name").is_some() && item.at("kind").is_none() && kind_by_shape(item).is_none()
}

fn kind_by_shape(node: &Node) -> Option<&'static str> {
    let shapes = [("involvedObject", "Event"), ("spec.containers", "Pod"), ("status.nodeInfo", "Node")];
    shapes.iter().find(|(path, _)| node.at(path).is_some()).map(|(_, kind)| *kind)
}

fn first_text<'n>(node: &'n Node, paths: &[&str]) -> Option<&'n str> {
    paths.iter().find_map(|path| node.text_at(path).filter(|text| !text.is_empty() && *text != "null"))
}

/// A fact that quotes the message of `node`, or all of it.
fn part_at(object: &Fact, part: Part, node: &Node, excerpt: &Excerpt) -> Fact {
    let quoted = node.child("message").or_else(|| node.child("reason")).unwrap_or(node);
    let mut fact = object.part(part, quoted.line, excerpt.quote(quoted.lines()));
    for key in ["type", "status", "reason", "message"] {
        fact.set(key, node.text_at(key));
    }
    fact
}

/// Other projects reuse the commonest kinds. Theirs are named with their group, as kubectl does: `Node.longhorn.io`.
fn qualified(kind: &str, node: &Node) -> Option<String> {
    let group = node.text_at("apiVersion")?.split_once('/')?.0;
    let is_ours = match kind {
        "Node" | "Pod" | "Service" => false,
        "Cluster" => group.ends_with("k8s.io"),
        "VirtualMachine" => group.ends_with("vmware.com"),
        _ => true,
    };
    (!is_ours).then(|| format!("{kind}.{group}"))
}

pub(super) fn read_object(node: Node, kind: &str, excerpt: &Excerpt, output: &mut Vec<Output>) {
    let qualified = qualified(kind, &node);
    let kind = qualified.as_deref().unwrap_or(kind);
    let quoted = node.at("metadata.name").unwrap_or(&node);
    let mut object = Fact::new(kind, quoted.line, excerpt.quote(quoted.lines()));
    identify(&mut object, &node);
    let conditions = CONDITION_PATHS.iter().flat_map(|path| node.items_at(path));
    let mut parts: Vec<Fact> = conditions.map(|node| condition(&object, node, excerpt)).collect();
    for error in ERROR_PATHS.iter().filter_map(|path| node.at(path)) {
        let mut fact = object.part(Part::Condition, error.line, excerpt.quote(error.lines()));
        fact.set("type", Some(&error.key));
        fact.set("message", error.scalar.as_deref());
        parts.extend(fact.get("message").is_some().then(|| fact.spoken()));
    }
    parts.extend(certificates::of_machine(&object, &node, excerpt));
    if kind == "PodDisruptionBudget" {
        // As the table has it. `describe` prints the status at the top.
        object
            .set("allowed_disruptions", first_text(&node, &["status.disruptionsAllowed", "status.allowedDisruptions"]));
        object.set("expected_pods", first_text(&node, &["status.expectedPods", "status.total"]));
    }
    if kind == "Pod" {
        read_containers(&mut object, &node, excerpt, &mut parts);
        let mut flags =
            ["spec.containers.command", "spec.containers.args"].into_iter().flat_map(|path| node.items_at(path));
        object.set("etcd_quota", flags.find_map(|flag| flag.scalar.as_deref()?.strip_prefix("--quota-backend-bytes=")));
    }
    let ready = parts.iter().find(|fact| fact.part == Part::Condition && fact.get("type") == Some("Ready"));
    let is_ready = ready.map(|ready| ready.get("status") == Some("True"));
    if kind == "Node" {
        let cordon = if node.text_at("spec.unschedulable") == Some("true") { ",SchedulingDisabled" } else { "" };
        let status = is_ready.map(|ready| format!("{}{cordon}", if ready { "Ready" } else { "NotReady" }));
        object.set("status", status.as_deref());
    }
    let deleted = node.text_at("metadata.deletionTimestamp").and_then(time_of);
    object.since = deleted.or(ready.and_then(|ready| ready.since));
    object.since = object.since.or_else(|| node.text_at("metadata.creationTimestamp").and_then(time_of));
    object.set("status", node.text_at("status.phase"));
    object.set("ready", is_ready.map(|ready| if ready { "true" } else { "false" }).or(node.text_at("status.ready")));
    object.set_flag("deleting", first_text(&node, &["metadata.deletionTimestamp"]).is_some());
    object.set_flag("has_status", node.child("status").is_some_and(|status| !status.children.is_empty()));
    object.set("provider_id", node.text_at("spec.providerID"));
    let versions =
        ["spec.version", "spec.topology.version", "spec.template.spec.version", "status.nodeInfo.kubeletVersion"];
    object.set("version", first_text(&node, &versions));
    object.set("endpoint", first_text(&node, &["spec.controlPlaneEndpoint.host", "status.loadBalancer.ingress.ip"]));
    object.tree = Some(node);
    output.extend([object].into_iter().chain(parts).map(|fact| Output::Fact(Box::new(fact))));
}

fn identify(object: &mut Fact, node: &Node) {
    const CLUSTER: [&str; 5] = [
        "metadata.labels.cluster.x-k8s.io/cluster-name",
        "metadata.labels.capv.vmware.com/cluster.name",
        "metadata.labels.capw.vmware.com/cluster.name",
        "metadata.annotations.cluster.x-k8s.io/cluster-name",
        "spec.clusterName",
    ];
    const CONTROL_PLANE: [&str; 3] =
        ["cluster.x-k8s.io/control-plane", "node-role.kubernetes.io/control-plane", "node-role.kubernetes.io/master"];
    object.set("name", node.text_at("metadata.name"));
    object.set("namespace", node.text_at("metadata.namespace"));
    let owners = node.items_at("metadata.ownerReferences");
    let owner =
        owners.iter().find(|owner| owner.text_at("kind") == Some("Cluster")).and_then(|owner| owner.text_at("name"));
    object.set("cluster", first_text(node, &CLUSTER).or(owner));
    object.set("node", first_text(node, &["spec.nodeName", "status.nodeRef.name"]));
    if let Some(labels) = node.at("metadata.labels") {
        if CONTROL_PLANE.iter().any(|label| labels.child(label).is_some()) {
            object.set_flag("control_plane", true);
        } else if labels.child("cluster.x-k8s.io/deployment-name").is_some() {
            object.set_flag("control_plane", false);
        }
    }
}

/// Also gives the pod the STATUS that `kubectl get` would print.
fn read_containers(pod: &mut Fact, node: &Node, excerpt: &Excerpt, parts: &mut Vec<Fact>) {
    if first_text(node, &["metadata.deletionTimestamp"]).is_some() {
        pod.set("status", Some("Terminating"));
    }
    pod.set("status", node.text_at("status.reason"));
    let mut restarts = 0_u64;
    for (list, prefix) in [("status.initContainerStatuses", "Init:"), ("status.containerStatuses", "")] {
        for container in node.items_at(list) {
            let count = container.text_at("restartCount");
            restarts = restarts.saturating_add(count.and_then(|count| count.parse().ok()).unwrap_or(0));
            for (path, previous) in
                [("state.waiting", false), ("state.terminated", false), ("lastState.terminated", true)]
            {
                let Some(state) = container.at(path) else { continue };
                let mut fact = part_at(pod, Part::Container, state, excerpt);
                fact.set("container", container.text_at("name"));
                fact.set("state", path.rsplit('.').next());
                fact.set("exit_code", state.text_at("exitCode"));
                fact.set("restarts", count);
                fact.set_flag("previous", previous);
                fact.since = state.text_at("finishedAt").and_then(time_of);
                if let Some(reason) = fact.get("reason").filter(|reason| !previous && *reason != "Completed") {
                    pod.set("status", Some(&format!("{prefix}{reason}")));
                }
                parts.push(fact.spoken());
            }
        }
    }
    pod.set("restarts", Some(&restarts.to_string()));
}

fn event(node: &Node, excerpt: &Excerpt) -> Fact {
    let about = node.child("involvedObject").or_else(|| node.child("regarding")).unwrap_or(node);
    let quoted = node.child("message").or_else(|| node.child("note")).unwrap_or(node);
    let mut fact = Fact::new(about.text_at("kind").unwrap_or_default(), quoted.line, excerpt.quote(quoted.lines()));
    fact.part = Part::Event;
    fact.set("name", about.text_at("name"));
    fact.set("namespace", about.text_at("namespace").or_else(|| node.text_at("metadata.namespace")));
    fact.set("type", node.text_at("type"));
    fact.set("reason", node.text_at("reason"));
    fact.set("message", quoted.scalar.as_deref());
    fact.set("node", node.text_at("source.host"));
    fact.set("reporter", first_text(node, &["source.component", "reportingComponent", "reportingController"]));
    let count =
        first_text(node, &["series.count", "count", "deprecatedCount"]).and_then(|count| count.parse::<u32>().ok());
    fact.count = count.unwrap_or(1).max(1).into();
    let first =
        ["firstTimestamp", "deprecatedFirstTimestamp", "eventTime", "lastTimestamp", "metadata.creationTimestamp"];
    fact.since = first_text(node, &first).and_then(time_of);
    let last = ["series.lastObservedTime", "lastTimestamp", "deprecatedLastTimestamp"];
    fact.until = first_text(node, &last).and_then(time_of).max(fact.since);
    fact.spoken()
}
