//! Turns a text into typed events, folded as they come, and gathers its unexplained errors. Knows nothing of archives.

mod clock;
pub(crate) mod error_table;
mod extractor;
pub(crate) mod fields;
pub(crate) mod group;
mod grouping;
mod hearsay;
pub(crate) mod layout;
mod matcher;
pub(crate) mod measures;
pub(crate) mod object;
mod observer;
pub(crate) mod rates;
mod raw_event;
pub(crate) mod runs;
pub(crate) mod sample;
pub(crate) mod stream;
pub(crate) mod template;
pub(crate) mod templates;
mod wrapped;

pub(crate) use extractor::Extractor;
pub(crate) use raw_event::RawEvent;

use crate::Limits;
use crate::catalog::Catalog;

/// What every text of one scan is read with.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub catalog: &'a Catalog,
    /// The names of the inputs as given.
    pub inputs: &'a [String],
    pub limits: &'a Limits,
    /// Told of each typed event and, if `all_errors`, of every other warning and error.
    pub listener: Option<&'a (dyn Fn(RawEvent) + Sync)>,
    pub all_errors: bool,
    /// The name of the cluster that the report is narrowed to.
    pub only_cluster: Option<&'a str>,
    /// False only in the tests that compare a plain search for every anchor with the filters that spare it.
    pub takes_short_cuts: bool,
}
