//! What was released keeps working. Never change those in `frozen/`: add new ones beside them.

#[path = "frozen/api_v1.rs"]
mod api_v1;

use analyzer_core::{Format, Report, Signatures};
use serde_json::Value;

use crate::support::assert_contains;

const REPORT: &str = include_str!("frozen/report-v1.json");
const IDS: &str = concat!(include_str!("frozen/ids-v1.txt"), include_str!("frozen/ids-0.1.1.txt"));
const EVENTS: &str = concat!(include_str!("frozen/events-v1.txt"), include_str!("frozen/events-0.1.1.txt"));

/// Later releases may add fields, but neither drop nor change one.
fn assert_kept(old: &Value, new: &Value, place: &str) {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => {
            for (key, value) in old {
                let place = format!("{place}.{key}");
                assert_kept(value, new.get(key).unwrap_or_else(|| panic!("{place} is gone")), &place);
            }
        }
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
            old.iter().zip(new).for_each(|(old, new)| assert_kept(old, new, place));
        }
        _ => assert_eq!(old, new, "{place}"),
    }
}

#[test]
fn a_version_1_report_loads_and_is_written_with_all_its_fields() {
    let later = include_str!("frozen/report-0.1.1.json");
    for (stored, id) in [(REPORT, "nsx-manager-lost-leadership"), (later, "vmop-network-interface-timeout")] {
        let report: Report = serde_json::from_str(stored).unwrap();
        assert_contains(&report.render(Format::Text), id);
        let [old, new] = [stored, &report.render(Format::Json)].map(|json| serde_json::from_str(json).unwrap());
        assert_kept(&old, &new, "report");
    }
}

#[test]
fn a_report_with_a_later_releases_field_loads() {
    let later = REPORT.replace("\"complete\":", "\"added_later\": 1, \"complete\":");
    assert_eq!(serde_json::from_str::<Report>(&later).unwrap(), serde_json::from_str(REPORT).unwrap());
}

#[test]
fn a_version_1_signature_file_loads_and_passes_its_examples() {
    let signatures = Signatures::builder().yaml("v1.yaml", include_str!("frozen/signature-v1.yaml")).build().unwrap();
    assert_eq!(signatures.check("frozen-boiler-dry").unwrap(), [""; 0]);
}

#[test]
fn every_released_signature_id_is_still_there() {
    let signatures = Signatures::built_in();
    let gone: Vec<&str> = IDS.lines().filter(|id| signatures.get(id).is_err()).collect();
    assert_eq!(gone, [""; 0]);
}

#[test]
fn every_released_event_still_has_its_fields() {
    let signatures = Signatures::built_in();
    for line in EVENTS.lines() {
        let mut words = line.split(' ');
        let name = words.next().unwrap();
        let event = signatures.events().find(|event| event.name() == name).unwrap_or_else(|| panic!("{name} is gone"));
        assert!(words.all(|field| event.fields().any(|(own, _)| own == field)), "a field is gone: {line}");
    }
}
