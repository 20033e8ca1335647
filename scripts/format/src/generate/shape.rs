//! The kinds of input to aim at.
//!
//! Uniformly random input finds few bugs. They live at the bounds, among equal and ordered values,
//! and in paths and stars. A new kind of input is a new row of [`SHAPES`].

use super::graph::TreeShape;
use super::sampler::Distribution;

#[derive(Clone, Copy)]
pub struct Shape {
    pub name: &'static str,
    pub sizes: Sizes,
    pub values: Values,
    pub order: Order,
    pub tree: TreeShape,
}

/// How counts and lengths are chosen. The first size is the first in the layout, such as the number
/// of tests or of vertices.
#[derive(Clone, Copy, PartialEq)]
pub enum Sizes {
    Min,
    Max,
    /// Each is at its maximum, or one below.
    NearMax,
    Random,
    /// The first is at its maximum and the rest at their minimum: many tiny tests, or few edges.
    FirstMax,
    /// The first is at its minimum and the rest at their maximum: one huge test.
    FirstMin,
    /// Each is at its maximum, and only the first is held to the requested size: a complete graph.
    Dense,
}

/// How the other numbers, and the letters of words, are chosen.
#[derive(Clone, Copy)]
pub enum Values {
    /// Every variable has this distribution.
    All(Distribution),
    /// Ranges such as `l r` start at their lowest, and everything else is at its highest.
    WidestRanges,
    /// Each variable has a distribution of its own, picked at random.
    Mixed,
}

/// The order of a list's rows, where no rule gives one.
#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    AsDrawn,
    Ascending,
    Descending,
}

pub const SHAPES: [Shape; 19] = {
    use Distribution::*;
    use TreeShape::{Binary, Caterpillar, Path, Star};
    use Values::{All, Mixed, WidestRanges};
    [
        Shape::new("smallest", Sizes::Min, All(Lowest), TreeShape::Random),
        Shape::new("random", Sizes::Random, All(Uniform), TreeShape::Random),
        Shape::new("small-values", Sizes::Random, All(Small), TreeShape::Random),
        Shape::new("largest", Sizes::Max, All(Highest), Path),
        Shape::new("lowest-values", Sizes::Max, All(Lowest), Star),
        Shape::new("near-bounds", Sizes::NearMax, All(NearBounds), Caterpillar),
        Shape::new("near-top", Sizes::Max, All(NearTop), Binary),
        Shape::new("all-magnitudes", Sizes::Random, All(LogUniform), Caterpillar),
        Shape::new("equal", Sizes::Max, All(Constant), Star),
        Shape::new("few-values", Sizes::Random, All(FewValues), TreeShape::Random),
        Shape::new("periodic", Sizes::Max, All(Periodic), Path),
        Shape::new("widest", Sizes::Max, WidestRanges, Path),
        Shape::new("sorted", Sizes::Max, All(Uniform), Path).in_order(Order::Ascending),
        Shape::new("reversed", Sizes::Max, All(Uniform), Path).in_order(Order::Descending),
        Shape::new("many-small", Sizes::FirstMax, Mixed, TreeShape::Random),
        Shape::new("one-large", Sizes::FirstMin, All(Uniform), Path),
        Shape::new("dense", Sizes::Dense, All(Uniform), TreeShape::Random),
        Shape::new("mixed", Sizes::Random, Mixed, Caterpillar),
        Shape::new("mixed-large", Sizes::FirstMin, Mixed, TreeShape::Random),
    ]
};

/// What [`Values::Mixed`] picks from. Those that are listed twice are twice as likely.
pub const MIXED_DISTRIBUTIONS: [Distribution; 11] = {
    use Distribution::*;
    [
        Lowest, Highest, NearBounds, NearTop, Uniform, Uniform, LogUniform, Small, Small, Constant,
        FewValues,
    ]
};

impl Shape {
    const fn new(name: &'static str, sizes: Sizes, values: Values, tree: TreeShape) -> Shape {
        Shape { name, sizes, values, order: Order::AsDrawn, tree }
    }

    const fn in_order(self, order: Order) -> Shape {
        Shape { order, ..self }
    }

    /// Whether some counts may stay well below what the requested size allows.
    pub fn is_sparing(&self) -> bool {
        !matches!(self.sizes, Sizes::Max | Sizes::NearMax)
    }

    /// Whether the early rows of a list take all that they can of a sum or of the budget, and leave
    /// the later rows their minimum. Otherwise the rows share evenly.
    pub fn is_greedy(&self) -> bool {
        matches!(self.sizes, Sizes::NearMax | Sizes::Dense)
    }
}
