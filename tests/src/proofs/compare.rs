//! What the proofs share: one comparison, and a way to run many.

use crate::solutions;
use judge::problems::Puzzle;
use judge::{parallel, Error, Result};

/// Fails unless the solution to `problem` answers `input` with `expected`.
pub fn compare(problem: &str, input: &str, expected: &str) -> Result<()> {
    let found = solutions::answer(problem, input.as_bytes());
    if found.as_ref().is_ok_and(|answer| answer == expected) {
        return Ok(());
    }
    Err(Error::Failed(format!("{problem} gives {found:?}, not {expected:?}, on\n{input}")))
}

/// Compares the solution with the reference on `puzzle`, as each judge would write it.
pub fn compare_in_every_form<P: Puzzle>(problem: &str, puzzle: &P) -> Result<()> {
    let expected = puzzle.answer();
    for judge in P::JUDGES {
        compare(problem, &puzzle.write(judge), &expected)?;
    }
    Ok(())
}

/// Calls `job` for each of `0..count`, on all cores.
pub fn for_each_index(count: usize, job: impl Fn(usize) -> Result<()> + Sync) -> Result<()> {
    // One job is too short to be worth handing to a thread, so a thread takes a block of them.
    const BLOCK_LENGTH: usize = 64;
    parallel::map(count.div_ceil(BLOCK_LENGTH), |block| {
        let start = block * BLOCK_LENGTH;
        let end = count.min(start + BLOCK_LENGTH);
        (start..end).try_for_each(&job)
    })?;
    Ok(())
}
