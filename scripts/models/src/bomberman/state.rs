//! The four states that a grid can be in. The shipped solution, the explanation and the generators
//! rely on there being only four. The reference does not, and so it can check the claim.

/// From second 2 on, the states repeat after this many seconds.
pub const PERIOD: u64 = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum State {
    Start,
    Full,
    AfterOneBlast,
    AfterTwoBlasts,
}

impl State {
    pub const ALL: [State; 4] =
        [State::Start, State::Full, State::AfterOneBlast, State::AfterTwoBlasts];

    pub fn after(seconds: u64) -> State {
        if seconds <= 1 {
            return State::Start;
        }
        match seconds % PERIOD {
            3 => State::AfterOneBlast,
            1 => State::AfterTwoBlasts,
            _ => State::Full,
        }
    }

    /// The lowest n in the statement's bounds that gives this state.
    pub fn first_second(self) -> u64 {
        match self {
            State::Start => 1,
            State::Full => 2,
            State::AfterOneBlast => 3,
            State::AfterTwoBlasts => 5,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            State::Start => "the start",
            State::Full => "full",
            State::AfterOneBlast => "after one blast",
            State::AfterTwoBlasts => "after two blasts",
        }
    }
}

/// Goes back from `seconds` by as few whole periods as it takes to be at most `limit`.
pub fn same_state_up_to(seconds: u64, limit: u64) -> u64 {
    let periods = seconds.saturating_sub(limit).div_ceil(PERIOD);
    seconds - periods * PERIOD
}
