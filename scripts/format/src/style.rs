//! The kinds of input to aim at. Uniform random input finds little: bugs live at the bounds, among
//! equal and ordered values, and in paths and stars.

use super::expr::Span;
use judge_support::random::Random;

/// How sizes are chosen.
#[derive(Clone, Copy, PartialEq)]
pub enum Sizes {
    Least,
    Most,
    NearlyMost,
    Any,
    /// The first at its most and the rest at their least: many tiny tests, or a graph with few edges.
    FirstMost,
    /// The other way round: one huge test.
    FirstLeast,
    /// As `Most`, but only the first is held to the size that was asked for: a complete graph.
    Dense,
}

/// How values and letters are chosen.
#[derive(Clone, Copy, PartialEq)]
pub enum Mood {
    Lowest,
    Highest,
    NearBounds,
    NearTop,
    Uniform,
    /// Of every order of magnitude.
    Spread,
    Small,
    Equal,
    Few,
    Periodic,
    /// Lowest at the start of a line and highest after: the widest ranges.
    Widest,
    /// Each name has a mood of its own.
    Mixed,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    AsDrawn,
    Rising,
    Falling,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tree {
    Random,
    Path,
    Star,
    Caterpillar,
    Binary,
}

#[derive(Clone, Copy)]
pub struct Shape {
    pub name: &'static str,
    pub sizes: Sizes,
    pub mood: Mood,
    pub order: Order,
    pub tree: Tree,
}

const fn shape(name: &'static str, sizes: Sizes, mood: Mood, tree: Tree) -> Shape {
    Shape { name, sizes, mood, order: Order::AsDrawn, tree }
}

pub const SHAPES: [Shape; 19] = [
    shape("smallest", Sizes::Least, Mood::Lowest, Tree::Random),
    shape("random", Sizes::Any, Mood::Uniform, Tree::Random),
    shape("small-values", Sizes::Any, Mood::Small, Tree::Random),
    shape("largest", Sizes::Most, Mood::Highest, Tree::Path),
    shape("lowest-values", Sizes::Most, Mood::Lowest, Tree::Star),
    shape("near-bounds", Sizes::NearlyMost, Mood::NearBounds, Tree::Caterpillar),
    shape("near-top", Sizes::Most, Mood::NearTop, Tree::Binary),
    shape("all-magnitudes", Sizes::Any, Mood::Spread, Tree::Caterpillar),
    shape("equal", Sizes::Most, Mood::Equal, Tree::Star),
    shape("few-values", Sizes::Any, Mood::Few, Tree::Random),
    shape("periodic", Sizes::Most, Mood::Periodic, Tree::Path),
    shape("widest", Sizes::Most, Mood::Widest, Tree::Path),
    Shape { order: Order::Rising, ..shape("sorted", Sizes::Most, Mood::Uniform, Tree::Path) },
    Shape { order: Order::Falling, ..shape("reversed", Sizes::Most, Mood::Uniform, Tree::Path) },
    shape("many-small", Sizes::FirstMost, Mood::Mixed, Tree::Random),
    shape("one-large", Sizes::FirstLeast, Mood::Uniform, Tree::Path),
    shape("dense", Sizes::Dense, Mood::Uniform, Tree::Random),
    shape("mixed", Sizes::Any, Mood::Mixed, Tree::Caterpillar),
    shape("mixed-large", Sizes::FirstLeast, Mood::Mixed, Tree::Random),
];

/// The moods that a name may have under `Mixed`.
pub const MOODS: [Mood; 11] = {
    use Mood::*;
    [Lowest, Highest, NearBounds, NearTop, Uniform, Uniform, Spread, Small, Small, Equal, Few]
};

pub fn uniform(random: &mut Random, span: Span) -> i128 {
    let bits = u128::from(random.bits());
    let bits = if span.width() >> 40 == 0 { bits } else { bits << 64 | u128::from(random.bits()) };
    span.low + (bits % span.width() as u128) as i128
}

/// The choices for one name, over one input.
pub struct Taste {
    pub mood: Mood,
    /// The few values that some moods keep to.
    palette: Vec<i128>,
    drawn: usize,
}

impl Taste {
    pub fn new(mood: Mood) -> Taste {
        Taste { mood, palette: Vec::new(), drawn: 0 }
    }

    /// `small` is how far from zero a small value may be.
    pub fn draw(&mut self, random: &mut Random, span: Span, small: i128) -> i128 {
        let near = |centre: i128, reach: i128| Span {
            low: span.nearest(centre - reach),
            high: span.nearest(centre + reach),
        };
        match self.mood {
            Mood::Lowest => span.low,
            Mood::Highest => span.high,
            Mood::NearBounds => span.nearest(random.pick(&[
                span.low,
                span.low,
                span.low + 1,
                span.high,
                span.high,
                span.high - 1,
                0,
            ])),
            Mood::NearTop => uniform(random, near(span.high, (span.width() / 100).max(2))),
            Mood::Small => uniform(random, near(span.nearest(0), small)),
            Mood::Spread => {
                let bits = random.below(span.width().ilog2() as usize + 2);
                uniform(random, near(span.nearest(0), 1 << bits))
            }
            Mood::Equal | Mood::Few | Mood::Periodic => self.repeated(random, span, small),
            _ => uniform(random, span),
        }
    }

    fn repeated(&mut self, random: &mut Random, span: Span, small: i128) -> i128 {
        if self.palette.is_empty() {
            let length = if self.mood == Mood::Equal { 1 } else { random.within(2..=4) };
            let mut source = Taste::new(random.pick(&[Mood::Uniform, Mood::Small]));
            self.palette = (0..length).map(|_| source.draw(random, span, small)).collect();
            // At times one value is far more common than the rest, as open cells are in a maze.
            if self.mood == Mood::Few && random.chance(50) {
                self.palette = [span.low, span.high]
                    .into_iter()
                    .chain(self.palette.clone())
                    .chain([self.palette[0]; 12])
                    .collect();
            }
        }
        self.drawn += 1;
        span.nearest(if self.mood == Mood::Few {
            random.pick(&self.palette)
        } else {
            self.palette[self.drawn % self.palette.len()]
        })
    }
}
