//! The ticket's one clock: it gives a year to every time that lacks one, for every output alike.

use foldhash::HashMap;

use super::bundles::{holders, time_in_name};
use crate::extract::stream::{Log, Stream};
use crate::time::{DAY, Micros, Years};

/// Lines that only start with a date, and lie this far beyond all real logs, speak of the future.
const FUTURE: Micros = 90 * DAY;

/// The years of each stream's times.
pub(crate) struct Clock(Vec<Years>);

fn end(log: &Log) -> Option<Micros> {
    log.times.span.map(|(_, to)| to)
}

impl Clock {
    /// Gives the streams' own times their years. Each takes them from its own dated lines, or else from the nearest
    /// folder that has any, since uploads may be months apart.
    pub fn set(streams: &mut [Stream]) -> Self {
        let sure = streams.iter().flat_map(|stream| &stream.logs).filter(|log| log.has_headers).filter_map(end).max();
        let is_future = |log: &Log| {
            !log.has_headers && log.times.span.zip(sure).is_some_and(|((from, _), sure)| from > sure + FUTURE)
        };
        for stream in streams.iter_mut().filter(|stream| stream.groups.is_empty()) {
            stream.logs.iter_mut().filter(|log| is_future(log)).for_each(|log| log.times.span = None);
        }

        // Logs are a better guide than names, and names than objects.
        let mut guides: HashMap<&str, [Option<Micros>; 3]> = HashMap::default();
        for stream in streams.iter() {
            let (logged, stated) = (stream.end(), stream.newest_state.max(stream.heartbeat).or(stream.first_dated));
            for folder in holders(stream).map(|(folder, _)| folder).chain([""]) {
                let guide = guides.entry(folder).or_insert_with(|| [None, time_in_name(folder), None]);
                (guide[0], guide[2]) = (guide[0].max(logged), guide[2].max(stated));
            }
        }
        let named = guides.values().filter_map(|guide| guide[1]).max();
        let in_ticket = guides.get("").and_then(|[logged, _, stated]| logged.or(named.max(*stated)));
        let logs = streams.iter().flat_map(|stream| &stream.logs);
        let yearless = logs.filter_map(|log| log.times.yearless).flat_map(<[Micros; 2]>::from);
        let of_ticket = Years::new(in_ticket, yearless);
        let of_stream = |stream: &Stream| {
            let mut folders = holders(stream).rev().map(|(folder, _)| guides[folder]);
            let near =
                folders.find_map(|[logged, named, _]| named.or(logged).map(|near| near.max(logged.unwrap_or(near))));
            // One folder's logs may have stopped months before the others'.
            let near = near.filter(|near| in_ticket.is_some_and(|latest| latest - near > 300 * DAY));
            near.map_or(of_ticket, |near| Years::new(Some(near), [].into_iter())).near(stream.first_dated)
        };
        let clock = Self(streams.iter().map(of_stream).collect());
        for (stream, years) in streams.iter_mut().zip(&clock.0) {
            stream.logs.iter_mut().for_each(|log| log.assign_years(|time| years.place(time)));
            stream.groups.iter_mut().for_each(|group| group.assign_years(|time| years.place(time)));
        }
        clock
    }

    /// A time from that stream, with its year.
    pub fn place(&self, stream: usize, time: Micros) -> Micros {
        self.0[stream].place(time)
    }
}
