//! The tables of `kubectl get`, and rows of them that `grep` has parted from their header.

use super::command::AskedFor;
use super::excerpt::SourceLine;
use super::fact::Fact;
use super::key::same_key;
use super::{Output, squeezed};
use crate::catalog::file::Part;
use crate::catalog::kinds::Kinds;
use crate::input::Fault;
use crate::time::parse_duration;

/// Cells may be empty or hold single spaces, so they are cut where the header's columns start.
pub(super) struct Columns(Vec<(String, usize)>);

/// Splits at tabs and at two or more spaces.
fn wide_split(text: &str) -> impl Iterator<Item = &str> {
    text.split('\t').flat_map(|part| part.split("  ")).map(str::trim).filter(|cell| !cell.is_empty())
}

impl Columns {
    pub fn of(header: &str) -> Self {
        Self(wide_split(header).map(|name| (name.to_owned(), name.as_ptr().addr() - header.as_ptr().addr())).collect())
    }

    fn has(&self, name: &str) -> bool {
        self.0.iter().any(|(column, _)| same_key(column, name))
    }

    pub fn cells<'t>(&'t self, row: &'t str) -> Option<Vec<(&'t str, &'t str)>> {
        let names = self.0.iter().map(|(name, _)| name.as_str());
        let starts_cell =
            |start: usize| start == 0 || row.as_bytes().get(start - 1).is_none_or(|&before| before == b' ');
        let loose: Vec<&str> = wide_split(row).collect();
        if loose.len() == self.0.len() {
            return Some(names.zip(loose).collect());
        }
        if loose.len() < 2 || !self.0.iter().all(|(_, start)| starts_cell(*start)) {
            return None;
        }
        let ends = self.0.iter().skip(1).map(|(_, start)| *start).chain([usize::MAX]);
        let cell = |((_, start), end): (&(String, usize), usize)| {
            row.get(*start..end.min(row.len())).unwrap_or_default().trim()
        };
        Some(names.zip(self.0.iter().zip(ends).map(cell)).collect())
    }
}

pub(super) struct Reader {
    columns: Columns,
    /// Whether runs of spaces were made single, as a web page or a chat does.
    is_squeezed: bool,
    kind: String,
    namespace: String,
}

impl Reader {
    pub fn with_header(line: &str, asked_for: &AskedFor, kinds: &Kinds) -> Option<Self> {
        let text = line.trim_start();
        if !(text.starts_with("NAME") || text.starts_with("LAST SEEN")) || text.contains(|c: char| c.is_lowercase()) {
            return None;
        }
        let is_squeezed = wide_split(text).count() == 1;
        let columns = if is_squeezed {
            Columns(squeezed::headings(text).into_iter().map(|name| (name.to_owned(), 0)).collect())
        } else {
            Columns::of(line)
        };
        let kind = kinds.of_columns(|name| columns.has(name)).map_or_else(|| asked_for.kind.clone(), str::to_owned);
        let is_table = columns.0.len() > 1 && !(is_squeezed && kind.is_empty());
        is_table.then(|| Self { columns, is_squeezed, kind, namespace: asked_for.namespace.clone() })
    }

    pub fn line(&self, line: &SourceLine<'_>, kinds: &Kinds, output: &mut Vec<Output>) -> bool {
        if line.text.trim().is_empty() {
            return true;
        }
        let cells = if self.is_squeezed {
            squeezed::cells(self.columns.0.iter().map(|(name, _)| name.as_str()).collect(), line.text)
        } else {
            self.columns.cells(line.text)
        };
        match cells.and_then(|cells| row(&self.kind, &self.namespace, &cells, line, kinds)) {
            Some(fact) => output.push(Output::Fact(Box::new(fact))),
            None if self.is_squeezed && squeezed::looks_like_row(line.text) => {
                let reason =
                    "a table has lost the spaces that tell its columns apart; send it as a file, or use -o yaml";
                let text = Output::Text { line: line.number, raw: line.quote().into(), text: line.text.to_owned() };
                output.extend([Output::Problem(Fault::new(crate::ProblemKind::Unsupported, reason)), text]);
            }
            None => return false,
        }
        true
    }
}

pub(super) fn is_name(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_lowercase() || first.is_ascii_digit())
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-./_:#*".contains(&byte))
}

fn row(kind: &str, namespace: &str, cells: &[(&str, &str)], line: &SourceLine<'_>, kinds: &Kinds) -> Option<Fact> {
    let cell = |name: &str| cells.iter().find(|(column, _)| same_key(column, name)).map(|(_, value)| *value);
    let name = cell(if kind == "Event" { "OBJECT" } else { "NAME" })?;
    // `kubectl events` prints `Pod/name`.
    let is_event_object = kind == "Event" && name.split_once('/').is_some_and(|(_, name)| is_name(name));
    if !is_event_object && !is_name(name) {
        return None;
    }
    let is_age = |age: &str| age.is_empty() || age.starts_with('<') || parse_duration(age).is_some();
    if !cell("AGE").is_none_or(is_age) {
        return None;
    }
    let mut fact = match name.split_once('/') {
        Some((resource, _)) => Fact::new(kinds.of_resource(resource), line.number, line.quote()),
        None => Fact::new(kind, line.number, line.quote()),
    };
    fact.set("name", name.rsplit('/').next());
    fact.set("namespace", cell("NAMESPACE").or(Some(namespace)));
    if kind == "Event" {
        fact.part = Part::Event;
        ["type", "reason", "message"].into_iter().for_each(|key| fact.set(key, cell(key)));
        fact.set("reporter", cell("SOURCE"));
        read_repeats(&mut fact, cell("LAST SEEN").unwrap_or_default());
        if let Some(count) = cell("COUNT").and_then(|count| count.parse::<u32>().ok()) {
            fact.count = count.max(1).into();
            let [first, last] = ["FIRST SEEN", "LAST SEEN"].map(|column| cell(column).and_then(parse_duration));
            fact.lasted = first.filter(|_| count > 1).map(|first| (first - last.unwrap_or(0)).max(0));
        }
        return Some(fact.spoken());
    }
    fact.set("status", cell("STATUS").or_else(|| cell("PHASE")));
    fact.set("node", cell("NODENAME"));
    // Events test these under the paths that the object's YAML has.
    fact.set("spec.paused", cell("PAUSED").filter(|_| kind == "Cluster"));
    fact.set("status.powerState", cell("POWER-STATE"));
    fact.set("endpoint", cell("EXTERNAL-IP").filter(|_| kind == "Service"));
    fact.set("restarts", cell("RESTARTS").and_then(|restarts| restarts.split(' ').next()));
    fact.set_flag("deleting", matches!(fact.get("status"), Some("Terminating" | "Deleting")));
    if let Some((ready, of)) = cell("READY").and_then(|ready| ready.split_once('/')) {
        fact.set_flag("ready", ready == of);
    }
    if let Some(roles) = cell("ROLES") {
        fact.set_flag("control_plane", roles.contains("control-plane") || roles.contains("master"));
    }
    for (column, value) in cells {
        fact.set(column.to_ascii_lowercase(), Some(value));
    }
    fact.lasted = cell("AGE").and_then(parse_duration);
    line.text.trim().clone_into(&mut fact.text);
    Some(fact)
}

/// `4m26s (x27 over 71m)`
fn read_repeats(event: &mut Fact, age: &str) {
    if let [last, count, "over", first] = age.split_whitespace().collect::<Vec<_>>()[..] {
        event.count = count.trim_start_matches("(x").parse::<u32>().unwrap_or(1).max(1).into();
        let first = parse_duration(first.trim_end_matches(')'));
        event.lasted = first.map(|first| (first - parse_duration(last).unwrap_or(0)).max(0));
    }
}

/// A row under the `Events:` of `kubectl describe`.
pub(super) fn described_event(text: &str, object: &Fact, line: u64, raw: &str) -> Option<Fact> {
    let mut words = text.split_whitespace();
    let (kind @ ("Normal" | "Warning"), reason, last) = (words.next()?, words.next()?, words.next()?) else {
        return None;
    };
    if parse_duration(last).is_none() && !last.starts_with('<') {
        return None;
    }
    let mut event = object.part(Part::Event, line, raw.into());
    let mut words = words.peekable();
    if words.peek().is_some_and(|word| word.starts_with("(x")) {
        let repeats: Vec<&str> = [last].into_iter().chain(words.by_ref().take(3)).collect();
        read_repeats(&mut event, &repeats.join(" "));
    }
    let rest: Vec<&str> = words.collect();
    event.set("type", Some(kind));
    event.set("reason", Some(reason));
    event.set("reporter", rest.first().copied());
    event.set("message", rest.get(1..).map(|message| message.join(" ")).as_deref());
    // The reporter may be blank, so patterns see the whole rest.
    event.text = format!("{kind} {reason} {}", rest.join(" "));
    Some(event)
}

/// Rows of events, pods, nodes and Machines can be told by their shape.
pub(super) fn row_without_header(line: &SourceLine<'_>, asked_for: &AskedFor, kinds: &Kinds) -> Option<Fact> {
    let text = line.text.trim_start();
    if text.starts_with("Warning ") || text.starts_with("Normal ") {
        return described_event(text, &asked_for.object(), line.number, &line.quote());
    }
    if !text.starts_with(|first: char| first.is_ascii_lowercase() || first.is_ascii_digit()) {
        return None;
    }
    let is_fraction = |cell: &str| {
        cell.split_once('/').is_some_and(|(part, whole)| part.parse::<u8>().is_ok() && whole.parse::<u8>().is_ok())
    };
    let cells: Vec<&str> = if text.contains("  ") {
        wide_split(text).take(12).collect()
    } else if text.splitn(4, ' ').take(3).any(is_fraction) {
        squeezed::words(text)
    } else {
        return None;
    };
    let is_event = |cell: &str| cell == "Warning" || cell == "Normal";
    let shape = |cells: &[&str]| -> Option<(&str, &[&str])> {
        Some(match cells {
            [_, ready, _, _, _, ..] if is_fraction(ready) => {
                ("Pod", &["NAME", "READY", "STATUS", "RESTARTS", "AGE", "IP", "NODE"])
            }
            [_, _, _, _, version, ..] if version.starts_with("v1.") && cells[1].contains("Ready") => {
                ("Node", &["NAME", "STATUS", "ROLES", "AGE", "VERSION"])
            }
            [_, _, _, id, _, _, version] if id.contains("://") && version.starts_with("v1.") => {
                ("Machine", &["NAME", "CLUSTER", "NODENAME", "PROVIDERID", "PHASE", "AGE", "VERSION"])
            }
            [_, kind, _, object, _, ..] if is_event(kind) && object.contains('/') => {
                ("Event", &["LAST SEEN", "TYPE", "REASON", "OBJECT", "MESSAGE"])
            }
            _ => return None,
        })
    };
    let (namespace, cells, (kind, columns)) = match shape(&cells) {
        Some(found) => (asked_for.namespace.as_str(), &cells[..], found),
        None => (*cells.first()?, &cells[1..], shape(&cells[1..])?),
    };
    let mut named: Vec<(&str, &str)> = columns.iter().copied().zip(cells.iter().copied()).collect();
    if let Some(("MESSAGE", message)) = named.last_mut() {
        *message = &text[message.as_ptr().addr() - text.as_ptr().addr()..];
    }
    row(kind, namespace, &named, line, kinds)
}
