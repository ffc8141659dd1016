//! Writes up what needs no signature: unwell objects and unexplained errors.

use crate::catalog::file::Part;
use crate::diagnose::errors::RankedError;
use crate::diagnose::trouble::{Trouble, Why};
use crate::diagnose::unwell::UnwellGroup;
use crate::extract::object::Failing;
use crate::extract::template::words_of;
use crate::model::Model;
use crate::parse::logs::Record;
use crate::time::to_utc;
use crate::{Evidence, ObjectState, Unexplained, UnwellObjects};

const MOST_NAMES: usize = 20;

pub(super) fn condition(failing: &Failing) -> String {
    let said =
        [&failing.reason, &failing.message].into_iter().flatten().map(String::as_str).collect::<Vec<_>>().join(" ");
    let what = match (failing.part, &failing.status) {
        (Part::Container, Some(state)) => format!("the container {} is {state}", failing.name),
        (_, Some(status)) => format!("{} is {status}", failing.name),
        (_, None) => failing.name.clone(),
    };
    if said.is_empty() { what } else { format!("{what}: {said}") }
}

pub(crate) fn object_state(model: &Model<'_>, trouble: &Trouble<'_>) -> ObjectState {
    let listed = &model.objects[trouble.id];
    let object = listed.object;
    let why = match trouble.why {
        Why::Paused => "it is paused, so its controller does nothing".to_owned(),
        Why::Finalizer(name) => format!("it is being deleted, and another program's finalizer {name} holds it"),
        Why::Missing(reference) => format!("it needs the {} {}, which is not listed", reference.kind, reference.name),
        Why::Failing(failing) => condition(failing),
        Why::Warning(warning, _) => format!("warning event {}: {}", warning.reason, warning.message.in_one_line()),
        Why::Deleting if object.finalizers.is_empty() => "it is being deleted".to_owned(),
        Why::Deleting => format!("it is being deleted, and waits for {}", object.finalizers.join(", ")),
        Why::Phase(phase) => {
            format!("it is {phase}{}", object.age.as_ref().map(|age| format!(", and {age} old")).unwrap_or_default())
        }
        Why::Replicas(ready, wanted) => format!("{ready} of its {wanted} replicas are ready"),
        Why::NoAddress => "its load balancer has no address".to_owned(),
        Why::NoStatus => "no controller has written its status".to_owned(),
        Why::NotReady => "it is not ready".to_owned(),
        Why::Nothing => String::new(),
    };
    let (stream, line) = match trouble.why {
        Why::Failing(failing) => (listed.stream, failing.quote.line),
        Why::Warning(warning, stream) => (stream, warning.quote.line),
        _ => (listed.stream, object.quote.line),
    };
    ObjectState {
        kind: object.kind.clone(),
        namespace: listed.namespace.map(str::to_owned),
        name: object.name.clone(),
        why,
        since: trouble.since.and_then(to_utc),
        path: model.streams[stream].path.clone(),
        line,
    }
}

/// None for an object that shows no trouble of its own.
pub(super) fn as_evidence(model: &Model<'_>, trouble: &Trouble<'_>, about: &str) -> Option<Evidence> {
    let ObjectState { kind, name, why, since, path, line, .. } = object_state(model, trouble);
    let quote = match trouble.why {
        Why::Nothing => return None,
        Why::Failing(failing) => &failing.quote,
        Why::Warning(warning, _) => &warning.quote,
        _ => &model.objects[trouble.id].object.quote,
    };
    Some(Evidence {
        step: "blocked-on".to_owned(),
        about: about.to_owned(),
        event: None,
        object: Some(kind.clone()),
        fields: Default::default(),
        source: "other".to_owned(),
        path,
        line,
        time: since,
        text: quote.text(),
        message: format!("{kind} {name}: {why}"),
        count: 1,
        before: Vec::new(),
        after: Vec::new(),
    })
}

pub(super) fn unwell_objects(model: &Model<'_>, group: &UnwellGroup<'_>) -> UnwellObjects {
    let name = |trouble: &Trouble<'_>| {
        let listed = &model.objects[trouble.id];
        listed
            .namespace
            .map_or_else(|| listed.object.name.clone(), |namespace| format!("{namespace}/{}", listed.object.name))
    };
    UnwellObjects {
        first: object_state(model, &group[0]),
        count: group.len() as u64,
        others: group[1..].iter().take(MOST_NAMES).map(name).collect(),
    }
}

pub(super) fn unexplained(error: &RankedError<'_>) -> Unexplained {
    let (tally, (first, last)) = (&error.entry.tally, error.span.unzip());
    let message = tally.sample.message();
    let record = Record::parse(message.as_bytes(), None);
    // A record's other keys repeat what it is about, unless there is no error among them.
    let words = match words_of(&record) {
        [said, error @ [_, ..]] => [said, b": ", error].concat(),
        [said, _] if tally.level == crate::Level::Info => said.to_vec(),
        _ => record.body.to_vec(),
    };
    Unexplained {
        template: tally.template.clone(),
        source: error.source.clone(),
        level: tally.level,
        count: tally.count,
        first_seen: first.and_then(to_utc),
        last_seen: last.and_then(to_utc),
        path: error.entry.ends[0].path.clone(),
        line: tally.sample.line,
        text: tally.sample.quotation().text,
        message: String::from_utf8_lossy(&words)
            .replace("\\\"", "\"")
            .replace("\\n", " ")
            .replace("\\t", " ")
            .trim()
            .to_owned(),
        time: error.time.and_then(to_utc),
        over: error.is_over,
        chatter: error.is_chatter,
        kind: error.kind.map(str::to_owned),
        peer: error.peer.map(str::to_owned),
        alike: error.alike,
    }
}
