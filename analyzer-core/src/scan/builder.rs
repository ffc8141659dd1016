use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use chrono::{DateTime, Utc};

use super::Scanner;
use crate::diagnose::ReportFilter;
use crate::names;
use crate::{Event, Limits, Signatures};

/// Stops a scan from another thread. Clones share one flag.
#[derive(Clone, Debug, Default)]
pub struct CancelToken(Arc<AtomicBool>);

impl CancelToken {
    /// Stops reading. The scan soon returns a report of what it has read, marked incomplete.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`cancel`](Self::cancel) has been called.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// How far a scan has come, in bytes of the input as it is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// Bytes read so far.
    pub bytes_read: u64,
    /// Bytes in all; unknown for a stream.
    pub total_bytes: Option<u64>,
}

type Callback<T> = Option<Arc<dyn Fn(&T) + Send + Sync>>;

#[derive(Clone, Default)]
pub(crate) struct Options {
    /// Zero for all cores.
    pub jobs: usize,
    pub limits: Limits,
    pub filter: ReportFilter,
    pub redact: bool,
    pub on_event: Callback<Event>,
    pub on_progress: Callback<Progress>,
    pub cancel: CancelToken,
    /// Stops one scan alone.
    pub own_cancel: CancelToken,
    pub time_limit: Option<Duration>,
    /// Tests set these, to show that the findings depend on neither.
    pub block_bytes: Option<usize>,
    pub without_short_cuts: bool,
}

impl Options {
    pub fn threads(&self) -> usize {
        if self.jobs == 0 { std::thread::available_parallelism().map_or(1, usize::from) } else { self.jobs }
    }
}

impl fmt::Debug for Options {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { jobs, limits, filter, redact, .. } = self;
        let mut shown = f.debug_struct("Options");
        shown
            .field("jobs", jobs)
            .field("limits", limits)
            .field("filter", filter)
            .field("redact", redact)
            .finish_non_exhaustive()
    }
}

/// Sets up a [`Scanner`].
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct ScannerBuilder {
    signatures: Option<Signatures>,
    options: Options,
}

impl ScannerBuilder {
    /// Uses these signatures in place of the built-in set.
    pub fn signatures(mut self, signatures: Signatures) -> Self {
        self.signatures = Some(signatures);
        self
    }

    /// How many threads work at once; 0, the default, means all cores. With 1, all work is on the caller's thread.
    pub fn jobs(mut self, threads: usize) -> Self {
        self.options.jobs = threads;
        self
    }

    /// Sets the bounds on what one scan takes on.
    pub fn limits(mut self, limits: Limits) -> Self {
        self.options.limits = limits;
        self
    }

    /// Leaves out failures that had recovered before this time.
    pub fn since(mut self, time: DateTime<Utc>) -> Self {
        self.options.filter.since = Some(time.timestamp_micros());
        self
    }

    /// Leaves out failures that began after this time.
    pub fn until(mut self, time: DateTime<Utc>) -> Self {
        self.options.filter.until = Some(time.timestamp_micros());
        self
    }

    /// Reports only on the cluster `NAME` or `NAMESPACE/NAME`, and on the NSX and Supervisor that it depends on.
    pub fn cluster(mut self, cluster: &str) -> Self {
        let (namespace, name) = names::split(cluster.trim());
        self.options.filter.cluster = Some((namespace.map(str::to_ascii_lowercase), name.to_ascii_lowercase()));
        self
    }

    /// Replaces addresses and names in reports and timelines by stand-ins such as `ip-3`.
    pub fn redact(mut self, wanted: bool) -> Self {
        self.options.redact = wanted;
        self
    }

    /// Calls back for each typed event as it is met: from any thread, in no order across files, and before copies are
    /// dropped. Secrets are masked, but names are not redacted, and a year that only another file gives is not yet known.
    pub fn on_event(mut self, callback: impl Fn(&Event) + Send + Sync + 'static) -> Self {
        self.options.on_event = Some(Arc::new(callback));
        self
    }

    /// Calls back, from any thread, as the input is read.
    pub fn on_progress(mut self, callback: impl Fn(&Progress) + Send + Sync + 'static) -> Self {
        self.options.on_progress = Some(Arc::new(callback));
        self
    }

    /// Lets `token` stop the scans.
    pub fn cancel_token(mut self, token: CancelToken) -> Self {
        self.options.cancel = token;
        self
    }

    /// Stops reading once a scan has taken this long. Its result holds what was found until then, and is incomplete.
    pub fn time_limit(mut self, limit: Duration) -> Self {
        self.options.time_limit = Some(limit);
        self
    }

    /// Makes the scanner.
    pub fn build(self) -> Scanner {
        Scanner { signatures: self.signatures.unwrap_or_else(Signatures::built_in), options: self.options }
    }
}
