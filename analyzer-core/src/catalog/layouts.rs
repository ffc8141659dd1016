//! Where collectors put things, as patterns for paths.

use serde::Deserialize;

use super::glob::{Fields, Glob};
use super::mistake::Mistake;

const FIELDS: [&str; 6] = ["namespace", "pod", "container", "node", "cluster", "domain"];

/// What the first name of a matching path is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Folder {
    /// The way to a container's log.
    PodLog,
    /// One machine's files, named after it.
    Machine,
    /// One machine's files, under a name that may be anything.
    Root,
    Cluster,
    /// A Supervisor's bundle, which holds its vCenter's files too.
    Supervisor,
    SupervisorMachine,
    Nsx,
    /// Files that were collected together.
    Bundle,
}

/// Where a collector puts something.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct LayoutDefinition {
    #[serde(rename = "is")]
    folder: Folder,
    /// The end of a file's path, with `*`, `**` and `<field>` for what varies.
    path: String,
}

struct PathPattern {
    folder: Folder,
    /// None for `**`.
    names: Vec<Option<Glob>>,
    /// How many of them are not `**`.
    fixed: usize,
}

#[derive(Default)]
pub(crate) struct Layouts(Vec<PathPattern>);

pub(crate) struct PathMatch<'l, 'p> {
    /// The index of the first name that it covers.
    pub start: usize,
    fields: Fields<'l, 'p>,
}

impl<'p> PathMatch<'_, 'p> {
    pub fn get(&self, field: &str) -> Option<&'p str> {
        self.fields.iter().find(|(own, _)| *own == field).map(|(_, value)| *value)
    }
}

impl Layouts {
    /// A later file's entries are tried first.
    pub(super) fn extend(&mut self, written: &[LayoutDefinition]) -> Result<(), Mistake> {
        for layout in written.iter().rev() {
            let name = |name: &str| (name != "**").then(|| Glob::from(name.to_owned()));
            let names: Vec<Option<Glob>> = layout.path.split('/').map(name).collect();
            if let Some(field) = names.iter().flatten().flat_map(Glob::fields).find(|field| !FIELDS.contains(field)) {
                return Err(Mistake::unknown("field", field, FIELDS).under("layouts"));
            }
            let fixed = names.iter().flatten().count();
            self.0.insert(0, PathPattern { folder: layout.folder, names, fixed });
        }
        Ok(())
    }

    /// The innermost match of the first pattern of that sort that fits. `path` is in lower case.
    pub fn find<'l, 'p>(&'l self, folder: Folder, path: &[&'p str]) -> Option<PathMatch<'l, 'p>> {
        self.0.iter().filter(|pattern| pattern.folder == folder).find_map(|pattern| {
            let last = path.len().checked_sub(pattern.fixed.max(1))?;
            let first = if pattern.fixed == pattern.names.len() { last } else { 0 };
            let leading = || pattern.names.iter().map_while(Option::as_ref);
            let may_fit = |start: &usize| leading().zip(&path[*start..]).all(|(glob, name)| glob.may_match(name));
            (first..last + 1).rev().filter(may_fit).find_map(|start| {
                let mut fields = Vec::new();
                fits(&pattern.names, &path[start..], &mut fields).then_some(PathMatch { start, fields })
            })
        })
    }
}

fn fits<'l, 'p>(pattern: &'l [Option<Glob>], path: &[&'p str], fields: &mut Fields<'l, 'p>) -> bool {
    let known = fields.len();
    let fitting = match (pattern, path) {
        ([], rest) => rest.is_empty(),
        (_, []) => false,
        ([None], _) => true,
        ([None, rest @ ..], _) => (0..path.len()).rev().any(|skipped| fits(rest, &path[skipped..], fields)),
        ([Some(glob), rest @ ..], [name, below @ ..]) => glob.capture(name, fields) && fits(rest, below, fields),
    };
    if !fitting {
        fields.truncate(known);
    }
    fitting
}
