//! What Cluster API's and VKS's naming habits say about a name. Objects, where there are any, overrule these guesses.

use crate::bytes::{among, places};

/// Words that separate a cluster's name from the rest of a machine's.
const CONTROL_PLANE: [&str; 3] = ["-control-plane", "-controlplane", "-master-"];
const WORKERS: [&str; 6] = ["-md-", "-workers-", "-worker-", "-node-pool", "-nodepool", "-np-"];

/// What a name is the name of. A name of several kinds counts as the first of them here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum NameKind {
    Cluster,
    Namespace,
    Host,
    User,
}

/// The namespace, if given, and the name.
pub(crate) fn split(full: &str) -> (Option<&str>, &str) {
    full.rsplit_once('/').map_or((None, full), |(namespace, name)| (Some(namespace), name))
}

/// Kubernetes draws generated suffixes from an alphabet without vowels and look-alikes.
pub(crate) fn is_generated(word: &str) -> bool {
    let is_drawn = |byte| matches!(byte, b'b'..=b'd' | b'f'..=b'h' | b'j'..=b'n' | b'p'..=b't' | b'v'..=b'x' | b'z' | b'2' | b'4'..=b'9');
    matches!(word.len(), 5 | 8..=10) && word.bytes().all(is_drawn)
}

pub(crate) fn without_generated(mut name: &str) -> &str {
    while let Some((rest, _)) = name.rsplit_once('-').filter(|(_, last)| is_generated(last)) {
        name = rest;
    }
    name
}

/// Whether a pod's name ends in a ReplicaSet's hash and a suffix, so that any of its replicas may take over its work.
pub(crate) fn is_replica(pod: &str) -> bool {
    let mut words = pod.rsplit('-');
    words.next().is_some_and(|suffix| suffix.len() == 5)
        && words.next().is_some_and(|hash| hash.len() > 5 && is_generated(hash))
}

/// Whether a folder's name reads as a machine's, and not as that of an upload or a person's choice.
pub(crate) fn is_like_a_node(name: &str) -> bool {
    const ROLES: [&str; 14] =
        ["cp", "md", "np", "w", "n", "vm", "node", "master", "worker", "host", "etcd", "esx", "edge", "ip"];
    let is_role = |word: &str| ROLES.contains(&word.trim_end_matches(|c: char| c.is_ascii_digit()));
    name.parse::<std::net::IpAddr>().is_ok()
        || is_control_plane(name).is_some()
        || without_generated(name) != name
        || (name.contains(|c: char| c.is_ascii_digit()) && name.split(['-', '_', '.']).any(is_role))
}

/// A collector's folder without the date that it ends in, as the same machine has another in the next upload.
pub(crate) fn without_date(name: &str) -> &str {
    let is_date = |at: &usize| {
        let digits = name[at + 1..].chars().filter(|c| *c != '-').take_while(char::is_ascii_digit);
        name[at + 1..].starts_with("20")
            && digits.count() >= 8
            && name[at + 1..].get(4..5).is_some_and(|next| "-01".contains(next))
    };
    places(name.as_bytes(), |stretch| stretch.marks(|bytes| among(bytes, b"-_")))
        .find(is_date)
        .map_or(name, |at| &name[..at])
}

/// Every marker starts with a hyphen.
fn before_any<'n>(name: &'n str, markers: &[&str]) -> Option<&'n str> {
    let is_marker = |at: &usize| {
        markers
            .iter()
            .any(|marker| name.as_bytes().get(at + 1) == marker.as_bytes().get(1) && name[*at..].starts_with(marker))
    };
    let mut hyphens = places(name.as_bytes(), |stretch| stretch.marks(|bytes| among(bytes, b"-")));
    hyphens.find(is_marker).filter(|&at| at > 0).map(|at| &name[..at])
}

/// The cluster that a KubeadmControlPlane or another of its parts is named after.
pub(crate) fn cluster_of_part(name: &str) -> &str {
    before_any(name, &CONTROL_PLANE).unwrap_or_else(|| without_generated(name))
}

pub(crate) fn cluster_of_machine(name: &str) -> Option<&str> {
    let generated = Some(without_generated(name)).filter(|rest| rest.len() < name.len());
    before_any(name, &CONTROL_PLANE).or_else(|| before_any(name, &WORKERS)).or(generated)
}

pub(crate) fn is_part_of(machine: &str, cluster: &str) -> bool {
    machine.strip_prefix(cluster).is_some_and(|rest| rest.starts_with('-'))
}

/// Whether the text holds the name as a whole word.
pub(crate) fn is_mentioned(name: &str, text: &[u8]) -> bool {
    let in_name = |byte: Option<&u8>| byte.is_some_and(|byte| byte.is_ascii_alphanumeric() || *byte == b'-');
    memchr::memmem::find_iter(text, name).any(|at| !in_name(text[..at].last()) && !in_name(text.get(at + name.len())))
}

pub(crate) fn is_control_plane(node: &str) -> Option<bool> {
    if before_any(node, &CONTROL_PLANE).is_some() || is_supervisor_node(node) {
        return Some(true);
    }
    before_any(node, &WORKERS).map(|_| false)
}

/// A Supervisor's control plane VM is named by its BIOS UUID, and its part of the bundle by its managed object.
pub(crate) fn is_supervisor_node(node: &str) -> bool {
    (node.len() == 32 && node.bytes().all(|byte| byte.is_ascii_hexdigit()))
        || node.starts_with("master-vm-")
        || node.starts_with("wcp-agent-")
}

/// Guest clusters have `vmware-system-` namespaces too, but not these.
pub(crate) fn is_supervisor_namespace(namespace: &str) -> bool {
    let only_there = ["nsx", "vmop", "capw", "netop", "nsop", "ako", "appplatform-operator-system"];
    namespace.starts_with("svc-tkg-")
        || namespace.strip_prefix("vmware-system-").is_some_and(|rest| only_there.contains(&rest))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn machines_are_named_after_their_cluster() {
        for machine in
            ["web-1-control-plane-x7k2p", "web-1-md-0-7xk4w", "web-1-x4z7c-6zmp9", "web-1-workers-4jjb9-wwm98"]
        {
            assert_eq!(cluster_of_machine(machine), Some("web-1"), "{machine}");
        }
        assert_eq!(cluster_of_machine("build-agent"), None);
    }

    #[test]
    fn a_folder_is_a_nodes_only_by_the_habits_of_nodes() {
        assert!(["cp-1", "prod-a-w-2", "web-7xk4w", "192.0.2.7", "node3.example.net"].into_iter().all(is_like_a_node));
        assert!(!["upload-1", "ticket", "logs", "case-4711", "kubernetes"].into_iter().any(is_like_a_node));
    }

    #[test]
    fn a_collectors_date_is_no_part_of_a_name() {
        assert_eq!(without_date("nsx_manager_ab12_20240531_210548"), "nsx_manager_ab12");
        assert_eq!(without_date("vc-vc1-2025-03-08--10.19-26250"), "vc-vc1");
        assert_eq!(without_date("master-vm-2001"), "master-vm-2001");
    }
}
