//! The paths in an object that a scan reads. Most of an object, such as a schema or a pod's template, lies elsewhere.

use super::key::{Key, Wanted, same_key};
use super::tree::split_path;
use crate::catalog::Catalog;
use crate::catalog::file::Part;

/// What the library itself reads, besides each value that stands beside its key at an object's top level.
#[rustfmt::skip]
const OWN: &[&str] = &[
    "items", "message", "note", "regarding", "series", "source",
    "involvedObject.kind", "involvedObject.name", "involvedObject.namespace",
    "metadata.name", "metadata.namespace", "metadata.labels", "metadata.finalizers", "metadata.creationTimestamp",
    "metadata.deletionTimestamp", "metadata.ownerReferences.kind", "metadata.ownerReferences.name",
    "metadata.annotations.cluster.x-k8s.io/cluster-name", "metadata.annotations.cluster.x-k8s.io/paused",
    "spec.clusterName", "spec.containers.args", "spec.containers.command", "spec.controlPlaneEndpoint", "spec.nodeName",
    "spec.paused", "spec.providerID", "spec.renewTime", "spec.replicas", "spec.template.spec.version",
    "spec.topology.version", "spec.type", "spec.unschedulable", "spec.version",
    "status.allowedDisruptions", "status.attachError", "status.certificatesExpiryDate", "status.conditions",
    "status.deprecated", "status.detachError", "status.disruptionsAllowed", "status.error", "status.expectedPods",
    "status.failureMessage", "status.loadBalancer", "status.message", "status.nodeInfo", "status.nodeRef", "status.phase",
    "status.ready", "status.readyReplicas", "status.reason", "status.total", "status.usefulErrorMessage", "status.v1beta2",
];
const CONTAINERS: [&str; 2] = ["status.containerStatuses", "status.initContainerStatuses"];
const OF_CONTAINERS: [&str; 5] = ["name", "restartCount", "state.waiting", "state.terminated", "lastState.terminated"];

/// A tree of dotted paths. A list is no step in a path.
#[derive(Default)]
pub(crate) struct KeyPaths {
    /// Whether a path ends here, so that all below is read.
    is_whole: bool,
    below: Vec<(Key, KeyPaths)>,
}

impl KeyPaths {
    pub(super) const ALL: &'static Self = &Self { is_whole: true, below: Vec::new() };

    pub fn read_with(catalog: &Catalog) -> Self {
        let mut paths = Self::default();
        OWN.iter().copied().chain(catalog.kinds.reference_paths()).for_each(|path| paths.add(path));
        for list in CONTAINERS {
            OF_CONTAINERS.iter().for_each(|path| paths.add(&format!("{list}.{path}")));
        }
        for event in catalog.events.iter().filter(|event| event.is_about_objects() && event.part == Part::Object) {
            let tested = event.tests.iter().map(|test| &test.key);
            tested.chain(event.fields.iter().flat_map(|field| &field.keys)).for_each(|path| paths.add(path));
        }
        paths
    }

    fn add(&mut self, path: &str) {
        // `status` alone asks for a word such as `Running`, and not for all that lies under the key.
        if same_key(path, "status") {
            return;
        }
        let end = path.split('.').fold(self, |paths, step| {
            let index = paths.below.iter().position(|(own, _)| same_key(own, step)).unwrap_or_else(|| {
                paths.below.push((step.into(), Self::default()));
                paths.below.len() - 1
            });
            &mut paths.below[index].1
        });
        end.is_whole = true;
    }

    /// What is read under a key, which may hold dots as a label does.
    pub(super) fn under(&self, key: &str) -> Option<&Self> {
        if self.is_whole {
            return Some(self);
        }
        self.step(key).or_else(|| match split_path(key) {
            (_, "") => None,
            (step, rest) => self.step(step)?.under(rest),
        })
    }

    #[inline]
    fn step(&self, key: &str) -> Option<&Self> {
        let wanted = Wanted::new(key);
        self.below.iter().find(|(own, _)| own.is(wanted)).map(|(_, below)| below)
    }
}
