//! The programs whose logs we know.

use foldhash::HashMap;
use serde::Deserialize;

use super::file::Ordered;

/// Whose failure a component's line shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Role {
    #[default]
    Node,
    Controller,
    Shared,
}

/// A program whose logs can be told by their name.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, default)]
pub(crate) struct ComponentDefinition {
    pub role: Role,
    /// Whether a report lists it where a ticket lacks its logs.
    pub expected: bool,
    /// How the names of its pods, containers, files and units start.
    names: Vec<String>,
    /// How the names of other programs start that would pass for it.
    except: Vec<String>,
    /// Whether it runs on the machine itself, and never in a pod.
    pub on_host: bool,
    /// Whether it is silent while all is well, so that any log of its machine shows it running.
    pub quiet: bool,
    /// How to get its logs.
    pub collect: Option<String>,
}

/// An entry of [`Components`]. It carries its role, which most decisions need.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Component {
    pub index: usize,
    pub role: Role,
}

#[derive(Default)]
pub(crate) struct Components {
    all: Ordered<ComponentDefinition>,
    /// How each one's names start, by their first byte. Every file's name is looked up.
    starts: HashMap<u8, Vec<(String, Component)>>,
}

impl Components {
    pub(super) fn extend(&mut self, written: &Ordered<ComponentDefinition>) {
        if written.0.is_empty() {
            return;
        }
        self.all.merge(written);
        let mut starts: HashMap<_, Vec<_>> = HashMap::default();
        for (component, start) in
            self.all().flat_map(|component| self[component].names.iter().map(move |start| (component, start)))
        {
            starts.entry(first_byte(start)).or_default().push((start.clone(), component));
        }
        self.starts = starts;
    }

    pub fn all(&self) -> impl Iterator<Item = Component> {
        self.all.0.iter().enumerate().map(|(index, (_, definition))| Component { index, role: definition.role })
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.all.0.iter().map(|(name, _)| name.as_str())
    }

    pub fn named(&self, name: &str) -> Option<Component> {
        self.all().find(|component| self.label(Some(*component)) == name)
    }

    /// The component of a pod, container, file or unit, by how its name starts.
    pub fn running_as(&self, name: &str) -> Option<Component> {
        let fits = |(start, component): &&(String, Component)| {
            let is_whole =
                |rest: &str| start.ends_with('-') || !rest.starts_with(|next: char| next.is_ascii_alphabetic());
            name.strip_prefix(start).is_some_and(is_whole) && !self.excepts(*component, name)
        };
        let fitting = self.starts.get(&first_byte(name))?.iter().filter(fits);
        fitting.max_by_key(|(start, component)| (start.len(), *component)).map(|(_, component)| *component)
    }

    /// Whether a name that would pass for the component's is another program's.
    pub fn excepts(&self, component: Component, name: &str) -> bool {
        self[component].except.iter().any(|start| name.starts_with(start))
    }

    pub fn label(&self, component: Option<Component>) -> &str {
        component.map_or("other", |component| &self.all.0[component.index].0)
    }
}

fn first_byte(name: &str) -> u8 {
    name.bytes().next().unwrap_or(0)
}

impl std::ops::Index<Component> for Components {
    type Output = ComponentDefinition;

    fn index(&self, component: Component) -> &ComponentDefinition {
        &self.all.0[component.index].1
    }
}

#[cfg(test)]
mod tests {
    use crate::Signatures;

    #[test]
    fn the_longest_whole_word_names_the_component() {
        let signatures = Signatures::built_in();
        let components = &signatures.0.components;
        let name = |text| components.label(components.running_as(text));
        assert_eq!(name("etcd-cp-1"), "etcd");
        assert_eq!(name("etcdctl_member-list.txt"), "etcdctl");
        assert_eq!(name("cloud-init-output.log"), "kubeadm");
        assert_eq!(name("etcd-operator-7bbcf99d5c-9746p"), "other");
        assert_eq!(name("akorn"), "other");
    }
}
