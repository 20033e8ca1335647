//! Work on all cores, with results that do not depend on timing.

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::Mutex;
use std::thread;

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Runs `work` on this many threads at once, and waits for all of them.
pub fn on_threads(count: usize, work: &(dyn Fn() + Sync)) {
    thread::scope(|scope| {
        for _ in 0..count {
            scope.spawn(work);
        }
    });
}

/// The results of `job` for `0..count`, in order, up to and including the first that `is_last`
/// accepts. It gives what a plain loop would, errors included.
pub fn map_until<T: Send, E: Send>(
    count: usize,
    job: impl Fn(usize) -> Result<T, E> + Sync,
    is_last: impl Fn(&T) -> bool + Sync,
) -> Result<Vec<T>, E> {
    let next = AtomicUsize::new(0);
    let end = AtomicUsize::new(count);
    // A job's result goes to the slot with its index, whichever thread finishes first.
    let slots = Mutex::new(Vec::new());
    on_threads(cores().min(count), &|| loop {
        let index = next.fetch_add(1, SeqCst);
        if index >= end.load(SeqCst) {
            break;
        }
        let result = job(index);
        if result.as_ref().map_or(true, &is_last) {
            end.fetch_min(index + 1, SeqCst);
        }
        let mut slots = slots.lock().unwrap();
        while slots.len() <= index {
            slots.push(None);
        }
        slots[index] = Some(result);
    });

    let mut results = Vec::new();
    for slot in slots.into_inner().unwrap().into_iter().take(end.into_inner()) {
        results.push(slot.expect("every job before the end has run")?);
    }
    Ok(results)
}

/// The results of `job` for `0..count`, in order.
pub fn map<T: Send, E: Send>(
    count: usize,
    job: impl Fn(usize) -> Result<T, E> + Sync,
) -> Result<Vec<T>, E> {
    map_until(count, job, |_| false)
}

/// The lowest index for which `job` finds something, and what it finds.
pub fn find<T: Send, E: Send>(
    count: usize,
    job: impl Fn(usize) -> Result<Option<T>, E> + Sync,
) -> Result<Option<(usize, T)>, E> {
    // A search may run to millions of jobs, and the box keeps each empty result small.
    let mut results = map_until(count, |index| Ok(job(index)?.map(Box::new)), Option::is_some)?;
    let found = results.pop().flatten();
    Ok(found.map(|found| (results.len(), *found)))
}

#[cfg(test)]
mod tests {
    use super::{find, map, map_until};

    #[test]
    fn results_come_in_order_up_to_the_last() {
        let squares = map_until(1000, |index| Ok::<_, ()>(index * index), |&square| square > 10);
        assert_eq!(squares, Ok(vec![0, 1, 4, 9, 16]));
    }

    #[test]
    fn the_error_with_the_lowest_index_is_returned() {
        assert_eq!(map(1000, |index| if index < 7 { Ok(()) } else { Err(index) }), Err(7));
    }

    #[test]
    fn the_find_with_the_lowest_index_is_returned() {
        let found = find(1000, |index| Ok::<_, ()>(index.checked_sub(7)));
        assert_eq!(found, Ok(Some((7, 0))));
    }
}
