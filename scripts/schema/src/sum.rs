//! Bounds on the total of a term.

use crate::arithmetic::{Expr, RuleId, VariableId};
use crate::terms::RepeatId;

pub struct Sum {
    pub term: Expr,
    pub min: Option<Expr>,
    pub max: Expr,
    /// The total starts afresh in each row of this repeat. With none, it is the whole input's.
    pub test: Option<RepeatId>,
    /// The term is added each time that this variable gets a value.
    pub last_variable: VariableId,
    /// The sums that come from one rule share one total.
    pub rule: RuleId,
}
