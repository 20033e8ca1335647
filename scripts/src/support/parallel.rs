//! Work on all cores, with results that do not depend on timing.

use super::Result;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::Mutex;
use std::thread;

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// The results of `job` for `0..count`, in order, up to and including the first that `is_last`
/// accepts. It gives what a plain loop would, errors included.
pub fn map_until<T: Send>(
    count: usize,
    job: impl Fn(usize) -> Result<T> + Sync,
    is_last: impl Fn(&T) -> bool + Sync,
) -> Result<Vec<T>> {
    let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(count));
    let results = Mutex::new(Vec::new());
    let work = || loop {
        let index = next.fetch_add(1, SeqCst);
        if index >= end.load(SeqCst) {
            break;
        }
        let result = job(index);
        if result.as_ref().map_or(true, &is_last) {
            end.fetch_min(index + 1, SeqCst);
        }
        results.lock().unwrap().push((index, result));
    };
    thread::scope(|scope| {
        for _ in 0..cores().min(count) {
            scope.spawn(work);
        }
    });
    let mut results = results.into_inner().unwrap();
    results.sort_by_key(|result| result.0);
    results.into_iter().take(end.into_inner()).map(|result| result.1).collect()
}

pub fn map<T: Send>(count: usize, job: impl Fn(usize) -> Result<T> + Sync) -> Result<Vec<T>> {
    map_until(count, job, |_| false)
}

/// The lowest index for which `job` finds something, and what it finds.
pub fn find<T: Send>(
    count: usize,
    job: impl Fn(usize) -> Result<Option<T>> + Sync,
) -> Result<Option<(usize, T)>> {
    let mut results = map_until(count, |index| Ok(job(index)?.map(Box::new)), Option::is_some)?;
    Ok(results.pop().flatten().map(|found| (results.len(), *found)))
}
