//! Shortens the paths that a report quotes, so that each still names one file of the input.

use std::collections::{BTreeMap, BTreeSet};

use foldhash::{HashMap, HashSet};

use crate::Report;

/// A path of this length is left whole.
const SHORT_ENOUGH: usize = 60;
/// A folder or archive with a name this short is kept, since it tells the reader where the file is.
const TELLING: usize = 32;
/// With more files to tell apart, the rarest segment is taken without comparing.
const MOST_COMPARED: usize = 200;

struct Files<'f> {
    paths: &'f [String],
    /// By file name and segment.
    holding: HashMap<(&'f str, &'f str), Vec<usize>>,
}

fn segments(path: &str) -> impl DoubleEndedIterator<Item = &str> {
    path.split('/').map(|segment| segment.trim_end_matches('!'))
}

fn name(path: &str) -> &str {
    segments(path).next_back().unwrap_or_default()
}

/// The short form of each long path in `report`, given the paths of all the input's files.
pub(super) fn of(report: &Report, all: &[String]) -> BTreeMap<String, String> {
    let clusters = || report.clusters.iter().chain(&report.asked_for);
    let evidence = report.findings.iter().flat_map(|finding| &finding.evidence);
    let evidence = evidence.chain(report.risks.iter().flat_map(|risk| &risk.evidence)).map(|evidence| &evidence.path);
    let objects = clusters().flat_map(|cluster| &cluster.blocked_on);
    let objects = objects.chain(report.objects.iter().map(|group| &group.first)).map(|object| &object.path);
    let errors = clusters().flat_map(|cluster| &cluster.errors).chain(&report.unexplained).map(|error| &error.path);
    let long: BTreeSet<&String> =
        evidence.chain(objects).chain(errors).filter(|path| path.len() > SHORT_ENOUGH).collect();
    let files = Files::new(all, &long.iter().map(|path| name(path)).collect());
    long.into_iter().filter_map(|path| Some((path.clone(), files.shorten(path)?))).collect()
}

impl<'f> Files<'f> {
    fn new(paths: &'f [String], names: &HashSet<&str>) -> Self {
        let mut holding: HashMap<_, Vec<usize>> = HashMap::default();
        for (index, path) in paths.iter().enumerate().filter(|(_, path)| names.contains(name(path))) {
            let name = name(path);
            for segment in segments(path) {
                let files = holding.entry((name, segment)).or_default();
                if files.last() != Some(&index) {
                    files.push(index);
                }
            }
        }
        Self { paths, holding }
    }

    /// None where nothing can be left out.
    fn shorten(&self, path: &str) -> Option<String> {
        let (written, own): (Vec<_>, Vec<_>) = (path.split('/').collect(), segments(path).collect());
        let holding = |at: usize| self.holding.get(&(name(path), own[at])).map_or(&[][..], Vec::as_slice);
        let last = own.len() - 1;
        let archive = written.iter().rposition(|segment| segment.ends_with('!'));
        let telling = [archive, last.checked_sub(1)].into_iter().flatten().filter(|&at| own[at].len() <= TELLING);
        let mut kept: BTreeSet<usize> = telling.chain([last]).collect();
        if kept.iter().all(|&at| holding(at).len() > MOST_COMPARED) {
            kept.extend((0..last).min_by_key(|&at| (holding(at).len(), own[at].len())));
        }
        let fewest = kept.iter().map(|&at| holding(at)).min_by_key(|files| files.len())?;
        let mut others: Vec<&str> = fewest.iter().map(|&index| self.paths[index].as_str()).collect();
        loop {
            others.retain(|other| *other != path && fits(other, kept.iter().map(|&at| own[at])));
            if others.is_empty() {
                return (kept.len() < own.len()).then(|| joined(&written, &kept));
            }
            let left =
                |at: usize| others.iter().filter(|other| segments(other).any(|theirs| theirs == own[at])).count();
            kept.insert((0..last).filter(|at| !kept.contains(at)).min_by_key(|&at| (left(at), own[at].len()))?);
        }
    }
}

fn fits<'k>(path: &str, mut kept: impl Iterator<Item = &'k str>) -> bool {
    let mut rest = segments(path);
    kept.all(|wanted| rest.any(|segment| segment == wanted))
}

fn joined(segments: &[&str], kept: &BTreeSet<usize>) -> String {
    let shown = segments.iter().enumerate().map(|(at, segment)| if kept.contains(&at) { *segment } else { "…" });
    let mut shown: Vec<&str> = shown.collect();
    shown.dedup_by(|one, other| *one == "…" && *other == "…");
    shown.join("/")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shortened(paths: &[&str]) -> Vec<Option<String>> {
        let paths: Vec<String> = paths.iter().map(|path| (*path).to_owned()).collect();
        let files = Files::new(&paths, &paths.iter().map(|path| name(path)).collect());
        paths.iter().map(|path| files.shorten(path)).collect()
    }

    #[test]
    fn a_short_path_keeps_what_tells_files_apart() {
        let paths = ["one/a.tgz!/n1/var/log/syslog", "one/a.tgz!/n2/var/log/syslog", "two/a.tgz!/n1/var/log/syslog"];
        let expected = ["one/a.tgz!/n1/…/log/syslog", "…/a.tgz!/n2/…/log/syslog", "two/a.tgz!/…/log/syslog"];
        assert_eq!(shortened(&paths), expected.map(|short| Some(short.to_owned())));
    }

    #[test]
    fn a_path_that_lies_within_another_stays_whole() {
        assert_eq!(shortened(&["t/var/log/x", "t/var/old/log/x"])[0], None);
    }

    #[test]
    fn thousands_of_namesakes_stay_apart() {
        let paths: Vec<String> = (0..1000).map(|pod| format!("t/var/log/pods/pod-{pod}/manager/0.log")).collect();
        let short = shortened(&paths.iter().map(String::as_str).collect::<Vec<_>>());
        assert_eq!(short[7].as_deref(), Some("…/pod-7/manager/0.log"));
        assert_eq!(short.iter().collect::<BTreeSet<_>>().len(), paths.len());
    }
}
