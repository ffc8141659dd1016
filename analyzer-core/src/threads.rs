//! Runs independent parts of the work side by side, before and after the reading, which shares out the cores itself.

use std::panic::resume_unwind;
use std::sync::Mutex;
use std::thread;

use crate::lock;

/// Fewer items than this are not worth a thread.
const FEWEST_ITEMS: usize = 128;
/// No such part takes long enough to gain from more.
const MOST_THREADS: usize = 16;

/// Runs both, the second on a thread of its own if `jobs` allows and one can be had.
pub(crate) fn join<A, B: Send>(jobs: usize, first: impl FnOnce() -> A, second: impl FnOnce() -> B + Send) -> (A, B) {
    let second = Mutex::new(Some(second));
    let run_second = || lock(&second).take().map(|second| second());
    thread::scope(|scope| {
        let other = (jobs > 1).then(|| thread::Builder::new().spawn_scoped(scope, run_second).ok()).flatten();
        let first = first();
        let second = other.map_or_else(run_second, |other| other.join().unwrap_or_else(|panic| resume_unwind(panic)));
        (first, second.expect("only one thread runs it"))
    })
}

/// Maps the items, in their order, on up to `jobs` threads.
pub(crate) fn map<T: Send, U: Send>(jobs: usize, mut items: Vec<T>, each: &(impl Fn(T) -> U + Sync)) -> Vec<U> {
    if jobs < 2 || items.len() < 2 * FEWEST_ITEMS {
        return items.into_iter().map(each).collect();
    }
    let jobs = jobs.min(MOST_THREADS);
    let later = items.split_off(items.len() / 2);
    let (mut mapped, later) = join(jobs, || map(jobs / 2, items, each), || map(jobs / 2, later, each));
    mapped.extend(later);
    mapped
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn items_keep_their_order_on_any_number_of_threads() {
        for jobs in [1, 2, 5, 64] {
            assert_eq!(map(jobs, (0..3001).collect(), &|item| item + 1), Vec::from_iter(1..3002));
        }
    }

    #[test]
    fn one_job_stays_on_the_callers_thread() {
        let id = || thread::current().id();
        assert_eq!(join(1, id, id), (id(), id()));
    }
}
