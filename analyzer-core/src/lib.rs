//! Diagnoses known failures of Kubernetes on vSphere from support bundles, offline and in one streaming pass.
//!
//! A *ticket* is everything that was uploaded about one problem: archives, folders, logs or any
//! [`Read`](std::io::Read). A [`Scanner`] reads it, matches it against [`Signatures`], and gives a [`Report`]: each
//! [`Finding`] with its evidence, state and remedy, and what could not be read. A failure *stands* if it is confirmed
//! or likely and has not recovered. The library prints nothing and opens no network connection.
//!
//! ```
//! use analyzer_core::{Format, Scanner};
//!
//! let log = "panic: tocommit(216) is out of range [lastIndex(114)]. Was the raft log corrupted, truncated, or lost?";
//! let report = Scanner::default().scan_reader("etcd.log", log.as_bytes())?;
//!
//! assert!(report.complete && report.failure_stands());
//! assert_eq!(report.findings[0].id, "etcd-raft-log-lost");
//! println!("{}", report.render(Format::Text));
//! # Ok::<(), analyzer_core::Error>(())
//! ```
//!
//! Only known failures are named, and only from what was read, so check that a report is [`complete`](Report::complete).
//! [`ScannerBuilder`] adds signatures, callbacks and cancellation; `examples/embed.rs` uses them all.
//! [`Scanner::analysis`] reads paths and readers together, and gives the report, a [`Timeline`] and a [`Comparison`] from
//! one pass.
//!
//! The cargo feature `html` adds the HTML report, and `batch` the module of that name, for a whole archive of tickets.
//! `c-decoders` reads xz and zstd faster. The last two need a C compiler.

#![deny(missing_docs)]

mod authoring;
#[cfg(feature = "batch")]
pub mod batch;
mod bytes;
mod catalog;
mod diagnose;
mod error;
mod extract;
#[cfg(test)]
mod fixtures;
mod input;
#[cfg(test)]
mod layering;
mod limits;
mod look;
mod model;
mod names;
mod parse;
#[cfg(test)]
mod properties;
mod report;
mod scan;
#[cfg(test)]
mod schemas;
mod secrets;
mod terms;
mod threads;
mod time;

pub use authoring::draft_signature;
pub use catalog::{EventKind, FieldKind, Signature, Signatures, SignaturesBuilder};
pub use error::Error;
pub use input::ProblemKind;
pub use limits::{Limit, Limits};
pub use look::{Excerpt, FileEntry, Line, Listing, Object, ObjectQuery, Objects, Search, Searched};
pub use look::{Relative, Story, StoryLine};
pub use report::compare::Comparison;
pub use report::render::{Format, printable};
pub use report::repeats::Repeats;
pub use report::timeline::{Event, EventFilter, Timeline};
pub use report::types::*;
pub use scan::{Analysis, AnalysisBuilder, CancelToken, Progress, Scanner, ScannerBuilder};
pub use terms::{Basis, Confidence, Level, Severity, State, VersionMatch};

use std::sync::{Mutex, MutexGuard, PoisonError};

/// A caller's callback that panics must not make every other thread panic as well.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
