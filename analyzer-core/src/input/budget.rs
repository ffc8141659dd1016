//! Shares the cores between inflating and scanning.
//!
//! There are more threads than `jobs`, but only `jobs` of them hold a permit to run; a thread that waits on a pipe gives
//! its permit up. A task is queued only where a thread is known to be free for it, so both ends of a pipe always make
//! progress, and where no thread is free the work is done in place.

use std::sync::atomic::AtomicUsize;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use crate::lock;

#[derive(Default)]
pub(super) struct ThreadBudget {
    state: Mutex<State>,
    may_resume: Condvar,
    may_start: Condvar,
    /// Blocks waiting in all pipes together.
    pub queued_blocks: AtomicUsize,
}

#[derive(Default)]
struct State {
    permits: usize,
    /// Threads that no task has claimed.
    free_threads: usize,
    /// Threads that are back from a pipe. They get a permit before any task starts.
    resuming: usize,
    queued: usize,
    /// Tasks that have started and not ended, with the caller's own.
    started: usize,
}

impl State {
    fn is_task_next(&self) -> bool {
        self.queued > 0 && self.resuming == 0
    }

    fn is_done(&self) -> bool {
        self.queued + self.started == 0
    }
}

impl ThreadBudget {
    /// Starts the caller's own task. The others' threads end once it and all that it queues are done.
    pub fn begin(&self, jobs: usize) -> Turn<'_> {
        *lock(&self.state) = State { permits: jobs.saturating_sub(1), started: 1, ..State::default() };
        Turn(self)
    }

    /// Counts threads that will call [`Self::serve`].
    pub fn add_threads(&self, count: usize) {
        lock(&self.state).free_threads += count;
    }

    /// Calls `queue` to queue a task, if more than `spared` threads are free.
    pub fn offer(&self, spared: usize, queue: impl FnOnce()) -> bool {
        let mut state = lock(&self.state);
        if state.free_threads <= spared {
            return false;
        }
        queue();
        state.free_threads -= 1;
        state.queued += 1;
        self.wake(state);
        true
    }

    /// Calls `run_task` for each task that falls to this thread.
    pub fn serve(&self, run_task: impl Fn()) {
        while let Some(_turn) = self.next_turn() {
            run_task();
            while self.go_on() {
                run_task();
            }
        }
    }

    fn next_turn(&self) -> Option<Turn<'_>> {
        let must_wait = |state: &mut State| !(state.is_done() || (state.permits > 0 && state.is_task_next()));
        let mut state = self.may_start.wait_while(lock(&self.state), must_wait).unwrap_or_else(PoisonError::into_inner);
        state.queued = state.queued.checked_sub(1)?;
        state.permits -= 1;
        state.started += 1;
        self.wake(state);
        Some(Turn(self))
    }

    /// Keeps the permit for the next task, since waking another thread costs as much as scanning a small file.
    fn go_on(&self) -> bool {
        let mut state = lock(&self.state);
        let goes_on = state.is_task_next();
        state.free_threads += 1;
        state.queued -= usize::from(goes_on);
        goes_on
    }

    /// Lends the caller's permit to another thread while `wait` blocks.
    pub fn waiting(&self, wait: impl FnOnce()) {
        let mut state = lock(&self.state);
        state.permits += 1;
        self.wake(state);
        wait();
        let mut state = lock(&self.state);
        state.resuming += 1;
        state = self.may_resume.wait_while(state, |state| state.permits == 0).unwrap_or_else(PoisonError::into_inner);
        state.resuming -= 1;
        state.permits -= 1;
        self.wake(state);
    }

    fn wake(&self, state: MutexGuard<'_, State>) {
        let State { permits, resuming, queued, .. } = *state;
        let is_done = state.is_done();
        drop(state);
        if is_done {
            self.may_start.notify_all();
        } else if permits > 0 && resuming > 0 {
            self.may_resume.notify_one();
        } else if permits > 0 && queued > 0 {
            self.may_start.notify_one();
        }
    }
}

/// A started task's permit, which is returned even if the task panics.
pub(super) struct Turn<'b>(&'b ThreadBudget);

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        let mut state = lock(&self.0.state);
        state.permits += 1;
        state.started -= 1;
        self.0.wake(state);
    }
}
