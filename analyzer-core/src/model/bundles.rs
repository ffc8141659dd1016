//! The folders and archives of a ticket, and what their names say.

use std::collections::{BTreeMap, BTreeSet};

use chrono::{NaiveDate, NaiveDateTime, NaiveTime};
use foldhash::HashMap;

use crate::catalog::layouts::{Folder, Layouts};
use crate::extract::stream::Stream;
use crate::time::Micros;

const MOST_BUNDLES: usize = 100;
/// Collectors write `20240531_210547`, `2025-03-08T09_30_00`, `2021-10-05--10.19` and so on.
pub(super) fn time_in_name(path: &str) -> Option<Micros> {
    let name = path.rsplit('/').find(|name| !name.is_empty())?;
    let starts = name
        .match_indices("20")
        .map(|(at, _)| at)
        .filter(|&at| !name[..at].ends_with(|before: char| before.is_ascii_alphanumeric()));
    starts.into_iter().find_map(|at| {
        let stamp = name[at..].chars().take_while(|c| c.is_ascii_digit() || "-_.:T".contains(*c));
        let digits: String = stamp.filter(char::is_ascii_digit).take(12).collect();
        NaiveDateTime::parse_from_str(&digits, "%Y%m%d%H%M")
            .ok()
            .filter(|_| digits.len() == 12)
            .map(|time| time.and_utc().timestamp_micros())
    })
}

/// The day in a name such as `upload-2025-06-11`.
pub(super) fn day_in_name(path: &str) -> Option<Micros> {
    let name = path.rsplit('/').next()?;
    let day =
        |(at, _)| ["%Y-%m-%d", "%Y%m%d"].iter().find_map(|form| NaiveDate::parse_and_remainder(&name[at..], form).ok());
    let mut starts = name
        .match_indices("20")
        .filter(|(at, _)| !name[..*at].ends_with(|before: char| before.is_ascii_alphanumeric()));
    let (day, rest) = starts.find_map(day)?;
    let is_whole = rest.len() + 8 <= name.len() && !rest.starts_with(|next: char| next.is_ascii_alphanumeric());
    is_whole.then(|| day.and_time(NaiveTime::MIN).and_utc().timestamp_micros())
}

/// The folders and archives that hold a stream, from the input inward, with whether each is an archive.
pub(crate) fn holders(stream: &Stream) -> impl DoubleEndedIterator<Item = (&str, bool)> {
    let (path, from) = (&stream.path, stream.layout.own_from);
    let ends = memchr::memchr2_iter(b'/', b'\\', &path.as_bytes()[from..]).map(move |at| &path[..from + at]);
    ends.map(|folder| folder.strip_suffix('!').map_or((folder, false), |archive| (archive, true)))
}

pub(super) fn is_named_as_bundle(path: &str, layouts: &Layouts) -> bool {
    let name = path.rsplit('/').next().unwrap_or_default().to_ascii_lowercase();
    layouts.find(Folder::Bundle, &[&name, ""]).is_some()
}

/// An input, or a bundle inside one.
pub(crate) struct Bundle<'t> {
    pub path: &'t str,
    /// The time in its name.
    pub named: Option<Micros>,
    pub newest_record: Option<Micros>,
}

/// The outermost bundles, in order of path.
pub(crate) fn find<'t>(inputs: &'t [String], streams: &'t [Stream], layouts: &Layouts) -> Vec<Bundle<'t>> {
    let inputs: BTreeSet<&str> = inputs.iter().map(|input| input.strip_suffix('/').unwrap_or(input)).collect();
    let mut newest: BTreeMap<&str, Option<Micros>> = inputs.iter().map(|input| (*input, None)).collect();
    let mut is_bundle: HashMap<&str, bool> = HashMap::default();
    for stream in streams {
        let (mut after_archive, end) = (false, stream.end());
        let within_input =
            holders(stream).chain([(stream.path.as_str(), false)]).skip_while(|(path, _)| !inputs.contains(path));
        for (path, is_archive) in within_input {
            // An archive's top folder is the same bundle again.
            let mut is_folder_bundle = || {
                let name = path.rsplit('/').next().unwrap_or_default();
                !after_archive
                    && path != stream.path
                    && *is_bundle.entry(name).or_insert_with(|| is_named_as_bundle(name, layouts))
            };
            if is_archive || newest.contains_key(path) || is_folder_bundle() {
                let newest = newest.entry(path).or_default();
                *newest = end.max(*newest);
            }
            after_archive = is_archive;
        }
    }
    let bundle = |(path, newest_record)| Bundle { path, named: time_in_name(path), newest_record };
    let mut bundles: Vec<Bundle<'t>> = newest.into_iter().map(bundle).collect();
    bundles.sort_by_key(|bundle| bundle.path.matches('/').count());
    bundles.truncate(MOST_BUNDLES);
    bundles.sort_by_key(|bundle| bundle.path);
    bundles
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::time::to_utc;

    #[test]
    fn collectors_names_give_the_time() {
        let names = [
            "t/wcp-support-bundle-domain-c2024-20250308--09-30.tar",
            "nsx_support_archive_20250308_093012",
            "support-bundle-2025-03-08T09_30_59.tar.gz",
        ];
        for name in names {
            assert_eq!(
                time_in_name(name).and_then(to_utc).unwrap().to_rfc3339(),
                "2025-03-08T09:30:00+00:00",
                "{name}"
            );
        }
        assert_eq!(time_in_name("ticket-2048.zip"), None);
        assert_eq!(
            day_in_name("t/upload-2025-06-11").and_then(to_utc).unwrap().to_rfc3339(),
            "2025-06-11T00:00:00+00:00"
        );
        assert_eq!(day_in_name("master-vm-200311"), None);
    }
}
