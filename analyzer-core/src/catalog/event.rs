//! An event's definition, checked and ready to match.

use std::sync::Arc;

use super::components::{Component, Components};
use super::file::{self, Ending, FieldType, Part};
use super::loading::LoadedFile;
use super::mistake::Mistake;
use super::pattern::Pattern;
use super::prefilter::Scope;
use super::test::Test;

/// The fields that every event has, at these indices.
pub(crate) const STANDARD_FIELDS: [&str; 4] = ["cluster", "machine", "node", "pod"];
pub(crate) const CLUSTER: usize = 0;
pub(crate) const MACHINE: usize = 1;
pub(crate) const NODE: usize = 2;
pub(crate) const POD: usize = 3;

pub(crate) struct Field {
    pub name: String,
    pub kind: FieldType,
    pub keys: Vec<String>,
}

impl Field {
    /// Whether records with different values are counted apart.
    pub fn tells_apart(&self) -> bool {
        matches!(self.kind, FieldType::Name | FieldType::Text | FieldType::Ip | FieldType::Time)
    }
}

pub(crate) struct EventDefinition {
    pub name: String,
    pub source: Arc<LoadedFile>,
    pub about: String,
    pub from: Option<Component>,
    only_in: Vec<Component>,
    not_in: Vec<Component>,
    pub says: Vec<Pattern>,
    pub unless: Vec<Pattern>,
    pub fields: Vec<Field>,
    pub tests: Vec<Test>,
    /// Empty for an event in logs.
    pub kinds: Vec<String>,
    pub part: Part,
    pub ending: Option<Ending>,
    pub identifies: bool,
    pub product: Option<String>,
}

impl EventDefinition {
    pub(super) fn compile(
        name: &str,
        event: &file::Event,
        source: &Arc<LoadedFile>,
        known: &Components,
    ) -> Result<Self, Mistake> {
        let standard = |name: &&str| Field { name: (*name).to_owned(), kind: FieldType::Name, keys: Vec::new() };
        let mut fields: Vec<Field> = STANDARD_FIELDS.iter().map(standard).collect();
        for (name, field) in &event.fields.0 {
            let (kind, mut keys) = match field {
                file::Field::Short(kind) => (*kind, Vec::new()),
                file::Field::Long { kind, keys } => (*kind, keys.texts()),
            };
            keys.push(name.clone());
            match fields.iter_mut().find(|field| field.name == *name) {
                Some(standard) => standard.keys = keys,
                None => fields.push(Field { name: name.clone(), kind, keys }),
            }
        }
        let field = |name: &str| match fields.iter().position(|field| field.name == name) {
            Some(index) => Ok((index, fields[index].kind == FieldType::Ip)),
            None => Err(Mistake::new(
                &format!("<{name}>"),
                format!("the field `{name}` is not declared"),
                format!("add `fields: {{{name}: name}}` to the event, or write \\<{name}> for the text itself"),
            )),
        };
        let patterns = |key: &str, sources: &file::Several| -> Result<Vec<Pattern>, Mistake> {
            let each = sources.texts().into_iter().map(|source| Pattern::parse_all(&source, field));
            let each = each.collect::<Result<Vec<_>, _>>().map_err(|mistake| mistake.under(key))?;
            Ok(each.into_iter().flatten().collect())
        };
        let component = |key: &str, name: &str| {
            known.named(name).ok_or_else(|| Mistake::unknown("component", name, known.names()).under(key))
        };
        let components = |key: &str, names: &file::Several| {
            names.texts().iter().map(|name| component(key, name)).collect::<Result<Vec<_>, _>>()
        };
        let says = patterns("says", &event.says)?.into_iter().map(Pattern::anchored);
        let says = says.collect::<Result<Vec<_>, _>>().map_err(|mistake| mistake.under("says"))?;
        let kinds = event.object.texts();
        if says.is_empty() && kinds.is_empty() {
            return Err(Mistake::here(format!("the event `{name}` matches nothing"), "give it `says` or `object`"));
        }
        Ok(Self {
            name: name.to_owned(),
            source: source.clone(),
            about: event.about.clone().unwrap_or_else(|| name.to_owned()),
            from: event.from.as_deref().map(|name| component("from", name)).transpose()?,
            only_in: components("only_in", &event.only_in)?,
            not_in: components("not_in", &event.not_in)?,
            says,
            unless: patterns("unless", &event.unless)?,
            tests: Test::compile_all(&event.tests)?,
            fields,
            kinds,
            part: event.part,
            ending: event.ending,
            identifies: event.identifies,
            product: event.product.clone(),
        })
    }

    /// Declares the fields of the event that this one replaces, since other signatures may name them.
    pub(super) fn keep_fields_of(&mut self, replaced: &file::Event) {
        for (name, field) in &replaced.fields.0 {
            let (file::Field::Short(kind) | file::Field::Long { kind, .. }) = field;
            if self.field(name).is_none() {
                self.fields.push(Field { name: name.clone(), kind: *kind, keys: Vec::new() });
            }
        }
    }

    pub fn field(&self, name: &str) -> Option<usize> {
        self.fields.iter().position(|field| field.name == name)
    }

    /// The first sort of text that it can match.
    pub fn first_scope(&self) -> Scope {
        let passes_routine = |test: &Test| ["debug", "info"].iter().any(|level| test.passes(Some(level)));
        if self.is_about_objects() {
            Scope::Fact
        } else if self.tests.iter().any(|test| test.key == "level" && !passes_routine(test)) {
            Scope::Record
        } else {
            Scope::Routine
        }
    }

    pub fn is_about_objects(&self) -> bool {
        !self.kinds.is_empty()
    }

    /// Whether it tests how an object is set up, and not how it fares.
    pub fn is_about_settings(&self) -> bool {
        let is_setting = |test: &Test| {
            test.key == "provider_id" || ["spec.", "metadata.", "name"].iter().any(|start| test.key.starts_with(start))
        };
        self.is_about_objects() && self.part == Part::Object && self.tests.iter().all(is_setting)
    }

    /// A pasted row of events seldom says what kind of object it is about, so it may be about any.
    #[inline]
    pub fn fits_object(&self, kind: &str, part: Part) -> bool {
        let fits = |wanted: &String| {
            wanted == "any" || wanted.eq_ignore_ascii_case(kind) || (kind.is_empty() && part == Part::Event)
        };
        self.part == part && self.kinds.iter().any(fits)
    }

    /// Whether only programs that run outside any pod say it.
    pub fn is_only_in_host_programs(&self, components: &Components) -> bool {
        !self.only_in.is_empty() && self.only_in.iter().all(|&component| components[component].on_host)
    }

    pub fn may_be_in(&self, source: Option<Component>) -> bool {
        source.is_none_or(|source| {
            (self.only_in.is_empty() || self.only_in.contains(&source)) && !self.not_in.contains(&source)
        })
    }
}
