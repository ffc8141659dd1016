//! What a path says about a file, in the layouts of the known collectors. A path only hints: any layout is read.

use std::borrow::Cow;

use crate::catalog::Catalog;
use crate::catalog::components::{Component, Components};
use crate::catalog::layouts::Folder;
use crate::names;
use crate::parse::logs::capture::Origin;

const PACKING: [&str; 9] = ["gz", "tgz", "tar", "zip", "xz", "txz", "bz2", "zst", "tmp"];
const LONGEST_ADDRESS: usize = "255.255.255.255".len();
const STATIC_PODS: [&str; 4] = ["etcd-", "kube-apiserver-", "kube-controller-manager-", "kube-scheduler-"];

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Layout {
    /// Where the input's own name starts in the path.
    pub own_from: usize,
    pub machine: Option<MachineFolder>,
    /// The node, as the name of a static pod gives it.
    pub pod_node: Option<String>,
    pub namespace: Option<String>,
    pub pod: Option<String>,
    pub container: Option<String>,
    pub cluster: Option<String>,
    pub component: Option<Component>,
    pub on_supervisor: bool,
    /// The Supervisor's bundle that holds the file, and the domain in its name.
    pub supervisor: Option<(String, Option<String>)>,
    /// NSX's bundle that holds the file.
    pub nsx: Option<String>,
    /// The same for all rotations and restarts of one log.
    pub family: String,
    /// Tells a container's restarts apart: `0`, `1`, `previous`. Empty where the name does not.
    pub restart: String,
}

/// The folder or archive that holds one machine's files.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct MachineFolder {
    pub path: String,
    pub name: String,
    /// Whether the collector or the name's own form says that the name is the machine's.
    pub is_named: bool,
}

/// Where the part of a path starts that says something. The folders above the inputs are the user's own.
pub(crate) fn own_part(path: &str, inputs: &[String]) -> usize {
    let parents = inputs.iter().map(|input| {
        let on_disk = input.split("!/").next().unwrap_or_default().trim_end_matches(['/', '\\']);
        &input[..on_disk.rfind(['/', '\\']).map_or(0, |at| at + 1)]
    });
    let shared = |parent: &str| parent.bytes().zip(path.bytes()).take_while(|(left, right)| left == right).count();
    let shared = &path.as_bytes()[..parents.map(shared).min().unwrap_or(0)];
    shared.iter().rposition(|byte| b"/\\".contains(byte)).map_or(0, |at| at + 1)
}

fn unpacked(mut name: &str) -> &str {
    name = name.trim_end_matches('!');
    while let [.., b'.', _, _] | [.., b'.', _, _, _] = name.as_bytes()
        && let Some((rest, _)) = name.rsplit_once('.').filter(|(_, ending)| PACKING.contains(ending))
    {
        name = rest;
    }
    name
}

/// `syslog.2`, `nsxapi.3.log`, `0.log.20250308-120000` and `manager-previous.log` without what rotation added.
fn unrotated(name: &str) -> &str {
    let is_number = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-');
    let stem = name.find(".log").map_or(name, |at| &name[..at]).trim_end_matches(".txt");
    let stem = stem.split_once('.').filter(|(_, rest)| is_number(rest)).map_or(stem, |(stem, _)| stem);
    if is_number(stem) || ["current", "previous"].contains(&stem) { "" } else { stem.trim_end_matches("-previous") }
}

/// `parts` is the path from the input's own name on, and `pod_from` where a pod's folders start in it.
fn machine_folder(parts: &[&str], pod_from: usize, catalog: &Catalog) -> Option<(usize, String, bool)> {
    let folders = &parts[..parts.len().saturating_sub(1)];
    let name = |at: usize| {
        let address = (parts[at].len() <= LONGEST_ADDRESS
            && parts[at].starts_with(|first: char| first.is_ascii_digit()))
        .then(|| parts[at].replace('_', "."));
        let address = address.filter(|address| address.parse::<std::net::Ipv4Addr>().is_ok());
        address.map_or_else(|| names::without_date(parts[at]).into(), Cow::from)
    };
    let found = |sort| Some((sort, catalog.layouts.find(sort, parts)?));
    if let Some((sort, found)) = [Folder::Machine, Folder::Root].into_iter().find_map(found) {
        let Some(node) = found.get("node") else {
            let name = name(found.start);
            let is_named = sort == Folder::Machine || names::is_like_a_node(&name);
            return Some((found.start, name.into_owned(), is_named));
        };
        let at = (found.start..folders.len()).find(|&at| folders[at].contains(node)).unwrap_or(found.start);
        return Some((at, node.to_owned(), true));
    }
    let is_machine = |name: &str| {
        name.parse::<std::net::Ipv4Addr>().is_ok()
            || (names::is_control_plane(name).is_some()
                && catalog.components.running_as(name).is_none()
                && !name.contains('_'))
    };
    // A static pod's name ends in its node's.
    let is_pod = |at: usize| at > 0 && folders[at - 1] == "pods";
    (0..folders.len().min(pod_from))
        .rev()
        .filter(|&at| !is_pod(at))
        .map(|at| (at, name(at)))
        .find(|(_, name)| is_machine(name))
        .map(|(at, name)| (at, name.into_owned(), true))
}

fn restart_of(file: &str) -> &str {
    let stem = file.split('.').next().unwrap_or_default();
    match stem {
        _ if file.contains("previous") => "previous",
        _ if stem.len() <= 6 && stem.bytes().all(|byte| byte.is_ascii_digit()) => stem,
        _ => "",
    }
}

/// A command's output is named after the command, such as `journalctl_--unit_kubelet`.
fn component_of_file(file: &str, components: &Components) -> Option<Component> {
    let words = file.replace(['_', ' '], "-");
    if !["journalctl", "cat-", "kubectl-logs", "crictl-logs"].iter().any(|command| words.contains(command)) {
        return components.running_as(file).or_else(|| components.running_as(&words));
    }
    words.match_indices(['-', '.']).find_map(|(at, _)| components.running_as(&words[at + 1..]))
}

impl Layout {
    /// `own_from` is where the input's own name starts in the path.
    pub fn of_path(path: &str, own_from: usize, catalog: &Catalog) -> Self {
        let lower = path.to_ascii_lowercase();
        let ends = memchr::memchr2_iter(b'/', b'\\', lower.as_bytes()).chain([lower.len()]);
        let mut all = Vec::with_capacity(16);
        all.extend(ends.scan(0, |start, end| Some(unpacked(&lower[std::mem::replace(start, end + 1)..end]))));
        let above = lower[..own_from].matches(['/', '\\']).count();
        let (parts, file) = (&all[above..], all[all.len() - 1]);
        let folder = |at: usize| {
            path.split(['/', '\\']).take(above + at + 1).collect::<Vec<_>>().join("/").trim_end_matches('!').to_owned()
        };
        let find = |sort| catalog.layouts.find(sort, parts);
        // Whoever names one container's log names its pod with it, but no folder further up.
        let pod_log = catalog.layouts.find(Folder::PodLog, if parts.len() == 1 { &all } else { parts });
        let pod_from = pod_log.as_ref().map_or(usize::MAX, |found| found.start);
        let machine = machine_folder(parts, pod_from, catalog);
        let stem = unrotated(file);
        let named_by = if stem.is_empty() && parts.len() > 1 { parts[parts.len() - 2] } else { file };
        let mut layout = Self {
            own_from,
            machine: machine.map(|(at, name, is_named)| MachineFolder { path: folder(at), name, is_named }),
            cluster: find(Folder::Cluster).and_then(|found| found.get("cluster")).map(str::to_owned),
            component: component_of_file(named_by, &catalog.components),
            on_supervisor: find(Folder::SupervisorMachine).is_some(),
            supervisor: find(Folder::Supervisor)
                .map(|found| (folder(found.start), found.get("domain").map(str::to_owned))),
            nsx: find(Folder::Nsx).map(|found| folder(found.start)),
            family: [&all[..all.len() - 1].join("/"), "/", stem].concat(),
            restart: restart_of(file).to_owned(),
            ..Self::default()
        };
        if let Some(found) = pod_log {
            let [namespace, pod, container] =
                ["namespace", "pod", "container"].map(|field| found.get(field).unwrap_or_default());
            layout.set_pod(namespace, pod, if container == file { stem } else { container }, &catalog.components);
        } else if names::is_replica(stem) && layout.component.is_some_and(|own| !catalog.components[own].on_host) {
            // The output of `kubectl logs`, saved under the pod's name.
            layout.set_pod("", stem, "", &catalog.components);
        }
        layout
    }

    /// The layout of one log inside a file that gathers several.
    pub fn of_section(&self, origin: &Origin, catalog: &Catalog) -> Self {
        match origin {
            Origin::File(path) => {
                let inner = Self::of_path(path, 0, catalog);
                let outer = if inner.machine.is_none() { self } else { &inner };
                Self {
                    own_from: self.own_from,
                    machine: outer.machine.clone(),
                    on_supervisor: inner.on_supervisor || outer.on_supervisor,
                    supervisor: inner.supervisor.clone().or_else(|| self.supervisor.clone()),
                    nsx: inner.nsx.clone().or_else(|| self.nsx.clone()),
                    family: format!("{}:{}", self.family, inner.family),
                    ..inner
                }
            }
            Origin::Container { namespace, pod, container } => {
                let mut layout = Self { family: format!("{}:{pod}/{container}", self.family), ..self.clone() };
                layout.set_pod(namespace, pod, container, &catalog.components);
                layout
            }
        }
    }

    fn set_pod(&mut self, namespace: &str, pod: &str, container: &str, components: &Components) {
        let of_pod = components.running_as(pod);
        // A sidecar that is excepted from its pod's component is another program.
        self.component = components.running_as(container).or(of_pod.filter(|&own| !components.excepts(own, container)));
        self.on_supervisor |= names::is_supervisor_namespace(namespace);
        let is_static = of_pod.is_some()
            && !names::is_replica(pod)
            && (namespace == "kube-system" || namespace.starts_with("openshift-"));
        self.pod_node =
            STATIC_PODS.iter().find_map(|start| pod.strip_prefix(start)).filter(|_| is_static).map(str::to_owned);
        let known = |name: &str| (!name.is_empty()).then(|| name.to_owned());
        (self.namespace, self.pod, self.container) = (known(namespace), known(pod), known(container));
    }

    /// The machine, where the path is sure of it.
    pub fn node_name(&self) -> Option<&str> {
        self.machine.as_ref().filter(|machine| machine.is_named).map(|machine| machine.name.as_str())
    }

    /// What to call the writer of a log that is no known component's.
    pub fn program(&self) -> &str {
        let file = self.family.rsplit(['/', ':']).find(|name| !name.is_empty()).unwrap_or_default();
        let Some(workload) = self.pod.as_deref().map(names::without_generated) else { return file };
        // A static pod's name goes on with its node's, and a StatefulSet's with a number.
        self.container
            .as_deref()
            .filter(|container| container.len() > 3 && workload.starts_with(container))
            .unwrap_or(workload)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_collectors_layouts_give_node_pod_and_component() {
        let paths = [
            "wcp-support-bundle-domain-c8-20250308--09-30.tar!/master-vm-12.tgz!/wcp-agent-1/var/log/pods/vmware-system-nsx_nsx-ncp-6d7f7_u/nsx-operator/0.log.20250308-120000.gz",
            "wcp.tar!/vc-support.tar.gz!/vc-vc1-2025-03-08--10.19-26250/var/log/vmware/wcp/wcpsvc.log",
            "nsx_support_archive_20240531_210547.tar!/nsx_manager_ab12_20240531_210548.tgz!/var/log/proton/nsxapi.3.log.gz",
            "crashd.tar!/10_0_0_5/sudo_cat__var_log_cloud_init_output_log.txt",
            "workload-cluster.web.diagnostics.tar.gz!/kubecapture/core_v1/kube-system/etcd-cp-1/etcd/etcd.log",
            "dump/kube-system/kube-scheduler-cp-2/logs.txt",
            "sosreport-n7-2025-03-08-abc.tar.xz!/sos_commands/kubernetes/journalctl_--no-pager_--unit_kubelet",
            "must-gather/img/namespaces/openshift-etcd/pods/etcd-m1/etcd/etcd/logs/current.log",
            "support-bundle-1.tar.gz!/cluster-resources/pods/logs/capv-system/capv-controller-manager-x/manager-previous.log",
            "n3/var/log/containers/kube-apiserver-n3_kube-system_kube-apiserver-0af3.log",
            "clusters/web/machines/web-md-0-x7k2p/kubelet.log",
            "Anhang 1.TXT",
        ];
        let signatures = crate::Signatures::built_in();
        let described = |path| {
            let layout = Layout::of_path(path, 0, &signatures.0);
            let node = layout.node_name().map(str::to_owned);
            let Layout { pod_node, pod, cluster, component, on_supervisor, supervisor, .. } = layout;
            let site = supervisor.and_then(|(_, domain)| domain);
            let [node, pod_node, pod, cluster, site] =
                [node, pod_node, pod, cluster, site].map(Option::unwrap_or_default);
            let component = signatures.0.components.label(component);
            format!(
                "{component} node={node} pod_node={pod_node} pod={pod} cluster={cluster} supervisor={on_supervisor} site={site}\n"
            )
        };
        insta::assert_snapshot!(paths.map(described).concat());
    }

    #[test]
    fn rotations_are_one_family() {
        let signatures = crate::Signatures::built_in();
        let family = |path| Layout::of_path(path, 0, &signatures.0).family;
        assert_eq!(family("a/nsxapi.log"), family("a/nsxapi.12.log.gz"));
        assert_eq!(family("a/0.log.20250308-120000.gz"), family("a/1.log"));
        assert_eq!(family("a/syslog"), family("a/syslog.2.gz"));
        assert_ne!(family("a/192.0.2.1.log"), family("a/192.0.2.2.log"));
    }
}
