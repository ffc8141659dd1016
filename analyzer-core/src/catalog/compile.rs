//! All loaded files, merged and checked against one another.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Signature;
use super::classifier::Classifier;
use super::components::Components;
use super::conditions::Conditions;
use super::event::EventDefinition;
use super::file::Part;
use super::file::{Event, File};
use super::kinds::Kinds;
use super::layouts::Layouts;
use super::links;
use super::loading::LoadedFile;
use super::mistake::Mistake;
use super::pattern::Pattern;
use super::prefilter::{Prefilter, Scope, Target};
use super::signature::Logic;
use crate::Error;

pub(crate) struct Catalog {
    pub components: Components,
    pub kinds: Kinds,
    pub conditions: Conditions,
    pub layouts: Layouts,
    pub errors: Classifier,
    pub peers: Classifier,
    /// In order of name.
    pub events: Vec<EventDefinition>,
    /// By part, the events that test an object and have no pattern, so that the prefilter cannot find them.
    pub wordless_events: [Vec<usize>; Part::COUNT],
    pub noise: Vec<Pattern>,
    /// In order of id.
    pub signatures: Vec<Signature>,
    pub prefilter: Prefilter,
    pub sources: Vec<Arc<LoadedFile>>,
}

impl Catalog {
    /// Of two definitions with one name, the later file's holds.
    pub(super) fn compile(sources: Vec<LoadedFile>) -> Result<Self, Error> {
        let sources: Vec<Arc<LoadedFile>> = sources.into_iter().map(Arc::new).collect();
        let (mut components, mut kinds) = (Components::default(), Kinds::default());
        let (mut conditions, mut layouts) = (Conditions::default(), Layouts::default());
        let (mut errors, mut peers, mut noise) = (Classifier::default(), Classifier::default(), Vec::new());
        for source in &sources {
            let blame = |mistake| source.error(&mistake);
            check_description(&source.file).map_err(blame)?;
            components.extend(&source.file.components);
            kinds.extend(&source.file.kinds);
            conditions.extend(&source.file.conditions);
            layouts.extend(&source.file.layouts).map_err(blame)?;
            errors.extend(&source.file.errors).and_then(|()| peers.extend(&source.file.peers)).map_err(blame)?;
            for pattern in &source.file.noise {
                let patterns = Pattern::parse_all(pattern, |_| Ok((0, false)))
                    .and_then(|patterns| patterns.into_iter().map(Pattern::anchored).collect::<Result<Vec<_>, _>>());
                noise.extend(patterns.map_err(|mistake| blame(mistake.under("noise")))?);
            }
        }
        let events = compile_events(&sources, &components)?;
        let signatures = compile_signatures(&sources, &events, &errors)?;

        let said = events.iter().enumerate().flat_map(|(event, definition)| {
            definition
                .says
                .iter()
                .enumerate()
                .map(move |(pattern, said)| (said.anchor.as_slice(), Target::Event { event, pattern }))
        });
        let harmless =
            noise.iter().enumerate().map(|(index, pattern)| (pattern.anchor.as_slice(), Target::Noise(index)));
        let first_scope = |target: &Target| match *target {
            Target::Event { event, .. } => events[event].first_scope(),
            Target::Noise(_) => Scope::Record,
        };
        let prefilter = Prefilter::new(said.chain(harmless), first_scope);
        let mut wordless_events = [const { Vec::new() }; Part::COUNT];
        for (event, definition) in events.iter().enumerate().filter(|(_, definition)| definition.says.is_empty()) {
            wordless_events[definition.part as usize].push(event);
        }
        Ok(Self {
            components,
            kinds,
            conditions,
            layouts,
            events,
            wordless_events,
            noise,
            signatures,
            prefilter,
            errors,
            peers,
            sources,
        })
    }

    pub fn index_of(&self, id: &str) -> Option<usize> {
        self.signatures.binary_search_by(|signature| signature.id().cmp(id)).ok()
    }

    /// A message for each definition in another of the user's files that this file replaces.
    pub fn replaced_by<'c>(&'c self, later: &'c LoadedFile) -> impl Iterator<Item = String> {
        let earlier = self.sources.iter().filter(|earlier| !earlier.is_built_in && earlier.layer < later.layer);
        earlier.filter(|earlier| earlier.yaml != later.yaml).flat_map(|earlier| {
            let twice = defined(later).filter(|name| defined(earlier).any(|own| own == *name));
            twice.map(|name| format!("`{name}` is defined in both {} and {}", earlier.name, later.name))
        })
    }
}

/// The id and the names of the events.
fn defined(source: &LoadedFile) -> impl Iterator<Item = &String> {
    source.file.id.iter().chain(source.file.events.0.iter().map(|(name, _)| name))
}

/// Two files of one folder have no order that their author chose, so neither may replace the other.
fn check_unique(name: &str, earlier: &LoadedFile, later: &LoadedFile) -> Result<(), Mistake> {
    if earlier.layer != later.layer {
        return Ok(());
    }
    Err(Mistake::here(format!("`{name}` is also defined in {}", earlier.name), "rename one, or keep only one"))
}

fn compile_events(sources: &[Arc<LoadedFile>], components: &Components) -> Result<Vec<EventDefinition>, Error> {
    let mut written: BTreeMap<&str, Vec<(&Arc<LoadedFile>, &Event)>> = BTreeMap::new();
    for source in sources {
        for (name, event) in &source.file.events.0 {
            written.entry(name).or_default().push((source, event));
        }
    }
    let mut events = Vec::new();
    for (name, definitions) in written {
        let blame = |source: &LoadedFile, mistake: Mistake| source.error(&mistake.under(name).under("events"));
        for pair in definitions.windows(2) {
            check_unique(name, pair[0].0, pair[1].0).map_err(|mistake| blame(pair[1].0, mistake))?;
        }
        let Some(((source, event), replaced)) = definitions.split_last() else { continue };
        let mut event =
            EventDefinition::compile(name, event, source, components).map_err(|mistake| blame(source, mistake))?;
        replaced.iter().for_each(|(_, replaced)| event.keep_fields_of(replaced));
        events.push(event);
    }
    Ok(events)
}

fn compile_signatures(
    sources: &[Arc<LoadedFile>],
    events: &[EventDefinition],
    errors: &Classifier,
) -> Result<Vec<Signature>, Error> {
    let mut written: BTreeMap<&str, &Arc<LoadedFile>> = BTreeMap::new();
    for (id, source) in sources.iter().filter_map(|source| Some((source.file.id.as_deref()?, source))) {
        if let Some(earlier) = written.insert(id, source) {
            check_unique(id, earlier, source).map_err(|mistake| source.error(&mistake.under("id")))?;
        }
    }
    for source in sources {
        let File { disable, explains, yields_to, .. } = &*source.file;
        let named = (disable.iter().map(|id| ("disable", id.as_str())))
            .chain(explains.iter().map(|link| ("explains", link.id())))
            .chain(yields_to.iter().map(|id| ("yields_to", id.as_str())));
        if let Some((key, unknown)) = named.into_iter().find(|(_, id)| !written.contains_key(id)) {
            return Err(source.error(&Mistake::unknown("signature", unknown, written.keys().copied()).under(key)));
        }
    }
    let disabled: Vec<&str> = sources.iter().flat_map(|source| &source.file.disable).map(String::as_str).collect();
    let compile = |source: &Arc<LoadedFile>| {
        let logic = Logic::compile(&source.file, events)?;
        let signature = Signature { source: source.clone(), logic, links: Vec::new() };
        links::check(&signature, events, errors)?;
        Ok(signature)
    };
    let enabled = written.iter().filter(|(id, _)| !disabled.contains(id));
    let signatures = enabled.map(|(_, source)| compile(source).map_err(|mistake| source.error(&mistake)));
    let mut signatures = signatures.collect::<Result<Vec<_>, _>>()?;
    links::resolve(&mut signatures, &written)?;
    Ok(signatures)
}

fn check_description(file: &File) -> Result<(), Mistake> {
    let Some(id) = &file.id else {
        let is_signature = !file.steps.0.is_empty() || !file.title.is_empty();
        return if is_signature {
            Err(Mistake::here("the signature has no id", "add `id: some-name`").under("version"))
        } else {
            Ok(())
        };
    };
    if id.is_empty() || !id.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'-') {
        return Err(Mistake::here(format!("`{id}` is no id"), "use lower-case letters, digits and hyphens").under("id"));
    }
    let of_findings = [
        ("possible", file.possible.is_some()),
        ("explains", !file.explains.is_empty()),
        ("detects", file.detects.is_some()),
    ];
    if let Some((key, _)) = of_findings.iter().find(|(_, is_given)| file.risk && *is_given) {
        return Err(Mistake::here(format!("a risk has no `{key}`"), "remove it, or remove `risk: true`").under(key));
    }
    let required = [
        ("title", file.title.is_empty(), "the failure in one line"),
        ("severity", file.severity.is_none(), "critical, warning or info"),
        ("basis", file.basis.is_none(), "program, article or source"),
        ("cause", file.cause.is_empty(), "why it happens"),
        ("remedy", file.remedy.is_empty(), "what to do, or to check next"),
    ];
    match required.iter().find(|(_, lacking, _)| *lacking) {
        Some((key, _, hint)) => {
            Err(Mistake::here(format!("the signature has no `{key}`"), format!("add `{key}:` with {hint}")).under("id"))
        }
        None => file.affects.as_ref().map_or(Ok(()), |affects| affects.check()),
    }
}
