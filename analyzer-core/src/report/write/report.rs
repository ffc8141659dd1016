//! Puts a whole report together, and masks it before anyone can see it.

use std::collections::{BTreeMap, BTreeSet};

use super::{clusters, coverage, finding, leads, risks, short_paths};
use crate::catalog::closest;
use crate::diagnose::{self, Diagnosis, ReportFilter, errors, unwell};
use crate::extract::error_table::ErrorTable;
use crate::model::Model;
use crate::names::NameKind;
use crate::report::mask::mask_report;
use crate::report::redact::Redactor;
use crate::report::types::SCHEMA_VERSION;
use crate::time::to_utc;
use crate::{Coverage, Problem, ProblemKind, Report, threads};

/// What a report needs beside the model.
pub(crate) struct Input<'i> {
    /// The names of the inputs as given.
    pub names: &'i [String],
    /// What was and was not read.
    pub coverage: Coverage,
    pub templates: ErrorTable,
    /// Of every file that was read.
    pub paths: Vec<String>,
    /// Whether any line holds the name of the cluster that the report is narrowed to.
    pub names_wanted_cluster: bool,
}

pub(crate) fn report<'m>(model: &'m Model<'m>, input: Input<'_>, filter: &ReportFilter, redact: bool) -> Report {
    let mut coverage = input.coverage;
    let describe = || coverage::describe(model, input.names, &mut coverage);
    let (diagnosis, ()) = threads::join(model.jobs, || diagnose::diagnose(model, filter), describe);
    let keys = finding::keys(&diagnosis);
    let (errors, (findings, risks)) = threads::join(
        model.jobs,
        || errors::rank(model, input.templates, &diagnosis, filter),
        || (finding::findings(&diagnosis, &keys), risks::risks(model, &diagnosis, filter)),
    );
    let (clusters, asked_for) = clusters::clusters(model, &diagnosis, &errors, &keys, filter);
    let mut notes = notes(&diagnosis, filter);
    if let Some(cluster) = cluster_name(filter).filter(|_| !appears(model, filter, input.names_wanted_cluster)) {
        // Nothing was read about it, so it cannot be called healthy.
        let reason = format!("the cluster {cluster} never appears in this input; {}", suggestion(model, filter));
        notes.push(
            format!("The cluster {cluster} never appears in this input; {}.", suggestion(model, filter))
                .replace("?.", "?"),
        );
        coverage.problems.push(Problem {
            path: input.names.first().cloned().unwrap_or_default(),
            kind: ProblemKind::ClusterNotFound,
            limit: None,
            reason,
        });
    }
    let mut report = Report {
        schema_version: SCHEMA_VERSION,
        generator: concat!("bundle-scan ", env!("CARGO_PKG_VERSION")).to_owned(),
        complete: coverage.problems.is_empty(),
        findings,
        risks,
        clusters,
        clusters_seen: model.guests().count() as u64,
        asked_for,
        objects: unwell::groups(model, &diagnosis.clusters, filter)
            .iter()
            .map(|group| leads::unwell_objects(model, group))
            .collect(),
        unexplained: errors.ranked.iter().map(leads::unexplained).collect(),
        coverage,
        notes,
        short_paths: BTreeMap::new(),
    };
    report.short_paths = short_paths::of(&report, &input.paths);
    mask_report(&mut report);
    if redact {
        redactor(model, filter).report(&mut report);
    }
    report
}

pub(crate) fn redactor(model: &Model<'_>, filter: &ReportFilter) -> Redactor {
    let asked_for = filter.cluster.iter().flat_map(|(namespace, name)| {
        namespace.iter().map(|name| (NameKind::Namespace, name.clone())).chain([(NameKind::Cluster, name.clone())])
    });
    let of_logs = model.streams.iter().filter_map(|stream| stream.layout.namespace.as_deref());
    let of_objects = model.objects.present().filter_map(|(_, listed)| listed.namespace);
    let namespaces: BTreeSet<&str> = of_logs.chain(of_objects).collect();
    let namespaces = namespaces.into_iter().map(|name| (NameKind::Namespace, name.to_owned()));
    let mut redactor = Redactor::new(model.topology.names().chain(asked_for).chain(namespaces));
    for located in &model.groups {
        for (field, value) in model.catalog.events[located.group.event].fields.iter().zip(&located.group.values) {
            value.iter().for_each(|value| redactor.learn_field(&field.name, value));
        }
    }
    redactor
}

/// A mere mention of its name will do, unless the ticket knows that name in other namespaces only.
fn appears(model: &Model<'_>, filter: &ReportFilter, is_mentioned: bool) -> bool {
    let guests = || model.guests().map(|guest| &model.topology[guest]);
    let has_namesake =
        guests().any(|guest| filter.cluster.as_ref().is_some_and(|(_, name)| guest.name() == Some(name)));
    guests().any(|guest| filter.names(guest)) || (is_mentioned && !has_namesake)
}

fn suggestion(model: &Model<'_>, filter: &ReportFilter) -> String {
    let guests: Vec<_> = model.guests().filter_map(|guest| model.topology[guest].guest()).collect();
    let names: Vec<&str> = guests.iter().map(|guest| guest.name.as_str()).collect();
    let name = filter.cluster.as_ref().and_then(|(_, name)| {
        closest(name, &names).or_else(|| names.iter().copied().find(|known| known.starts_with(name.as_str())))
    });
    match guests.iter().find(|guest| Some(guest.name.as_str()) == name) {
        Some(guest) => format!("did you mean {}?", full_name(guest.namespace.as_ref(), &guest.name)),
        None => "check its name, or collect its objects and logs".to_owned(),
    }
}

fn full_name(namespace: Option<&String>, name: &str) -> String {
    namespace.map_or_else(|| name.to_owned(), |namespace| format!("{namespace}/{name}"))
}

fn cluster_name(filter: &ReportFilter) -> Option<String> {
    filter.cluster.as_ref().map(|(namespace, name)| full_name(namespace.as_ref(), name))
}

fn notes(diagnosis: &Diagnosis<'_>, filter: &ReportFilter) -> Vec<String> {
    let time = |word: &str, time: Option<_>| Some(format!("{word} {}", to_utc(time?)?.format("%F %T UTC")));
    let cluster = cluster_name(filter)
        .map(|cluster| format!("to the cluster {cluster}, what it depends on and what names no cluster"));
    let narrowed: Vec<String> =
        [cluster, time("from", filter.since), time("until", filter.until)].into_iter().flatten().collect();
    let mut notes = Vec::new();
    if !narrowed.is_empty() {
        notes.push(format!(
            "This report is narrowed {}; that leaves out {} finding(s).",
            narrowed.join(", "),
            diagnosis.narrowed_away
        ));
    }
    if diagnosis.possible_left_out > 0 {
        notes.push(format!(
            "{} more possible finding(s) are not listed; a report on one cluster lists its own.",
            diagnosis.possible_left_out
        ));
    }
    notes
}
