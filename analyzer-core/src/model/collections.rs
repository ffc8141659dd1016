//! Works out when each stream was collected, since objects and tables hold for that time and seldom state it.
//!
//! A folder was collected when its newest log ends. But a quiet folder's logs may end hours early, so it takes the time
//! of the folder around it, unless there is reason to think it an upload of its own. The best reason is a rival: another
//! folder that holds the same machine, log or object.

use foldhash::HashMap;

use super::bundles::{day_in_name, holders, is_named_as_bundle, time_in_name};
use crate::catalog::layouts::Layouts;
use crate::extract::stream::Stream;
use crate::time::{DAY, HOUR, MINUTE, Micros, ZONE_SLACK};

/// How often a kubelet reports a status that has not changed.
const HEARTBEAT: Micros = 5 * MINUTE;

/// When a stream was collected. Streams of one collection compare equal, and a later collection is greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Collected {
    /// By logs, heartbeats and names. None where the ticket has none of those.
    pub at: Option<Micros>,
    /// Orders rivals that have no time but their parent's: by their objects' newest time, then by name.
    among_rivals: (Option<Micros>, usize),
}

#[derive(Default)]
struct Folder {
    newest_record: Option<Micros>,
    newest_state: Option<Micros>,
    /// Whether it may have been collected by itself.
    may_be_upload: bool,
    is_machine: bool,
    has_rival: bool,
    /// Its place in the order of names, among the folders that have a rival.
    position: usize,
}

impl Folder {
    fn own_time(&self, path: &str) -> Option<Micros> {
        // A name's time is in an unknown zone, so it counts only where the logs end well before it.
        let named = time_in_name(path).or_else(|| day_in_name(path));
        // An object's times only say that the collection was no earlier.
        let newest = self.newest_record.map(|newest| newest.max(self.newest_state.unwrap_or(newest)));
        named.filter(|named| newest.is_none_or(|newest| *named > newest + ZONE_SLACK)).or(newest)
    }

    /// How much earlier than the folder around it its logs may end in one collection.
    fn tolerance(&self, path: &str) -> Micros {
        match (self.has_rival, time_in_name(path).or_else(|| day_in_name(path))) {
            (true, _) => 0,
            (false, Some(_)) if !self.is_machine => HOUR,
            _ => DAY,
        }
    }
}

/// A file that is given by itself is an upload too.
fn chain(stream: &Stream) -> impl DoubleEndedIterator<Item = (&str, bool)> {
    let is_input = !stream.path[stream.layout.own_from..].contains(['/', '\\']);
    holders(stream).chain(is_input.then_some((stream.path.as_str(), true)))
}

/// The latest time at which a listing can have been taken, where it tells that itself.
fn listed_at(stream: &Stream) -> Option<Micros> {
    // A Node that works reports every few minutes. The heartbeat of one that does not says only when it stopped.
    let by_heartbeat = stream.heartbeat.filter(|_| stream.objects.iter().all(|object| object.ready != Some(false)));
    let by_name = || day_in_name(&stream.path).map(|day| day + DAY + ZONE_SLACK).filter(|_| stream.end().is_none());
    by_heartbeat.map(|heartbeat| heartbeat + HEARTBEAT).or_else(by_name).filter(|_| !stream.objects.is_empty())
}

/// By stream.
pub(super) fn of_streams(streams: &[Stream], layouts: &Layouts) -> Vec<Collected> {
    let mut folders: HashMap<&str, Folder> = HashMap::default();
    for stream in streams {
        let (machine, newest) =
            (stream.layout.machine.as_ref().map(|machine| machine.path.as_str()), stream.end().max(stream.heartbeat));
        // Below an input or an archive's top folder lie the uploads of a ticket, or the parts of one bundle.
        let mut depth = 0;
        for (path, is_archive) in chain(stream) {
            let folder = folders.entry(path).or_insert_with(|| Folder {
                may_be_upload: is_archive || is_named_as_bundle(path, layouts) || day_in_name(path).is_some(),
                ..Folder::default()
            });
            folder.newest_record = folder.newest_record.max(newest);
            folder.newest_state = folder.newest_state.max(stream.newest_state);
            folder.is_machine |= machine == Some(path) && stream.layout.node_name().is_some();
            folder.may_be_upload |= machine.is_some_and(|machine| machine.starts_with(path)) || depth <= 1;
            depth = if is_archive { 0 } else { depth + 1 };
        }
    }
    mark_rivals(streams, &mut folders);
    let mut rivals: Vec<_> = folders.iter_mut().filter(|(_, folder)| folder.has_rival).collect();
    rivals.sort_unstable_by_key(|(path, _)| **path);
    rivals.into_iter().zip(1..).for_each(|((_, folder), position)| folder.position = position);
    let holds_machine: foldhash::HashSet<&str> = (streams.iter())
        .filter_map(|stream| Some((stream, stream.layout.machine.as_ref()?)))
        .flat_map(|(stream, machine)| chain(stream).map(|(path, _)| path).filter(|path| machine.path.starts_with(path)))
        .collect();
    // A part of a bundle, such as one namespace's folder, is no upload however quiet its logs are.
    let uploads: HashMap<&str, (Option<Micros>, Micros, &Folder)> = (folders.iter())
        .filter(|(_, folder)| folder.may_be_upload)
        .filter(|(path, folder)| {
            folder.has_rival
                || holds_machine.contains(*path)
                || day_in_name(path).is_some()
                || is_named_as_bundle(path, layouts)
        })
        .map(|(path, folder)| (*path, (folder.own_time(path), folder.tolerance(path), folder)))
        .collect();
    let in_ticket = folders
        .iter()
        .filter(|(_, folder)| folder.may_be_upload)
        .filter_map(|(path, folder)| folder.own_time(path))
        .max();
    let collected = |stream: &Stream| {
        let around = || chain(stream).rev().filter_map(|(path, _)| uploads.get(path));
        let mut at: Option<(Micros, Micros)> = None;
        for (time, tolerance) in around().map(|(time, tolerance, _)| (*time, *tolerance)).chain([(in_ticket, 0)]) {
            match (at, time) {
                (Some((own, tolerance)), Some(time)) if time > own + tolerance => break,
                (_, Some(time)) => at = Some((at.map_or(time, |(own, _)| own.max(time)), tolerance)),
                (_, None) => {}
            }
        }
        let rival = around().map(|(.., folder)| folder).find(|folder| folder.has_rival);
        let among_rivals = rival.map(|folder| (folder.newest_state, folder.position)).unwrap_or_default();
        Collected { at: at.map(|(at, _)| listed_at(stream).filter(|own| *own < at - HOUR).unwrap_or(at)), among_rivals }
    };
    streams.iter().map(collected).collect()
}

/// Marks the folders at which the paths of two copies of one thing part.
fn mark_rivals<'t>(streams: &'t [Stream], folders: &mut HashMap<&'t str, Folder>) {
    let mut last_with: HashMap<[Option<&str>; 3], &Stream> = HashMap::default();
    for stream in streams {
        let layout = &stream.layout;
        let of_machine = layout.node_name().map(|node| [Some(node), None, None]);
        let of_pod = layout.pod.as_deref().map(|pod| [None, Some(pod), layout.container.as_deref()]);
        let objects = stream.objects.iter().take(16);
        let of_objects =
            objects.map(|object| [Some(object.kind.as_str()), Some(object.name.as_str()), object.namespace.as_deref()]);
        for thing in of_machine.into_iter().chain(of_pod).chain(of_objects) {
            let Some(other) = last_with.insert(thing, stream) else { continue };
            let Some(((left, _), (right, _))) = chain(stream).zip(chain(other)).find(|(left, right)| left != right)
            else {
                continue;
            };
            // All folders inside a machine's hold that machine.
            let is_inside = layout.machine.as_ref().is_some_and(|own| left.len() > own.path.len());
            if is_inside && Some(thing) == of_machine {
                continue;
            }
            // Each of a Supervisor's machines lists the same objects.
            if [left, right].iter().all(|path| folders[path].may_be_upload && !folders[path].is_machine) {
                for path in [left, right] {
                    folders.entry(path).and_modify(|folder| folder.has_rival = true);
                }
            }
        }
    }
}
