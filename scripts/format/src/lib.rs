//! `input.format`: one description of an input gives its validator, generator and shrinker.
//!
//! ```text
//! N
//! A[N]
//! where
//! 1 <= N <= 3
//! 0 <= A <= 9
//! ```
//!
//! The parser turns that file into a schema, which each folder of this crate follows.
//!
//! An `input` is a tree of values that mirrors the layout. The text `2`, `7 4` is held as
//! `[Number(2), Fixed, Rows([Number(7), Number(4)]), Fixed]`, where `Fixed` is the end of a line.
//!
//! ```text
//! bytes --read--> values --validate--> accepted, or a Violation
//!                    |
//!                 shrink
//!                    v
//! seed --generate--> values --validate--> --write--> bytes
//! ```

mod gaps;
mod generate;
mod input;
mod prime;
mod read;
mod shrink;
#[cfg(test)]
mod tests;
mod validate;
mod write;

pub use generate::{HashTable, Sizing};
pub use judge_schema::errors::{DeadEnd, Error, ExpectedSyntax, Place, Rule, Side};
pub use judge_schema::errors::{ExpectedInput, FoundInput, NamedValue, Violation};
pub use judge_schema::limits;

use generate::{hard_shapes, Dimensions, Parts, Request, Shape, SHAPES};
use input::Value;
use judge_schema::{Parsed, Schema};

/// A parsed `input.format`.
pub struct Format {
    schema: Schema,
    /// A function's lists of lists are generated as rectangles, but an input whose rows differ in
    /// length may be valid too. This second schema describes such inputs.
    ragged_schema: Option<Schema>,
    parts: Parts,
    /// The shapes that every format has, and then the hard ones that suit this one.
    shapes: Vec<Shape>,
    dimensions: Dimensions,
}

/// A shape that is built against some slow method.
pub struct HardShape {
    pub index: usize,
    pub name: &'static str,
    /// The hash table that its keys collide in, if they do.
    pub attacked_table: Option<HashTable>,
}

/// An input, and how large it is in each of the format's dimensions.
pub struct SizedInput {
    pub input: Vec<u8>,
    pub sizes: Vec<u128>,
}

/// An input that meets every rule, with the schema that it was read by.
struct ValidInput<'a> {
    schema: &'a Schema,
    values: Vec<Value>,
}

impl Format {
    pub fn new(parsed: Parsed) -> Format {
        let Parsed { schema, ragged_schema } = parsed;
        let parts = Parts::of(&schema);
        let shapes = [SHAPES.to_vec(), hard_shapes(&parts)].concat();
        let dimensions = Dimensions::of(&schema, &parts);
        Format { schema, ragged_schema, parts, shapes, dimensions }
    }

    /// Fails with the first line that is wrong, and the rule that it breaks.
    pub fn validate(&self, input: &[u8]) -> Result<(), Violation> {
        self.read_valid(input)?;
        Ok(())
    }

    /// Every value of a valid input, with its name. The length of a function's list is one too.
    pub fn values(&self, input: &[u8]) -> Result<Vec<NamedValue>, Violation> {
        let ValidInput { schema, values } = self.read_valid(input)?;
        let mut named = Vec::new();
        validate::add_named(schema, &schema.layout, &values, &mut named);
        Ok(named)
    }

    /// No valid input has more numbers and letters than this.
    pub fn most_values(&self) -> i128 {
        self.schema.most_values(&self.schema.layout)
    }

    /// The names of the kinds of input that every format has. A `shape` is an index into this list,
    /// or else that of a hard shape.
    pub fn shapes(&self) -> Vec<&'static str> {
        let mut names = Vec::new();
        for shape in &SHAPES {
            names.push(shape.name);
        }
        names
    }

    /// The hard shapes that this format has the parts for. Their indices follow the other shapes'.
    pub fn hard_shapes(&self) -> Vec<HardShape> {
        let hard = self.shapes.iter().enumerate().skip(SHAPES.len());
        let describe = |(index, shape): (usize, &Shape)| HardShape {
            index,
            name: shape.name,
            attacked_table: shape.attacked_table(),
        };
        hard.map(describe).collect()
    }

    /// Whether a shape may keep some of its counts well below what the size allows.
    pub fn is_sparing(shape: usize) -> bool {
        SHAPES[shape].is_sparing()
    }

    /// A valid input whose counts are at most `size`, where the rules allow that. With no size, the
    /// counts may be at their largest. This fails only if the rules seem to allow no input at all.
    pub fn generate(&self, shape: usize, size: Option<usize>, seed: u64) -> Result<Vec<u8>, Error> {
        let request = Request { shape: SHAPES[shape], size, caps: &[] };
        let values = generate::generate(&self.schema, &self.parts, request, seed)?;
        Ok(write::write(&self.schema, &values))
    }

    /// The same for a hard shape. There is no input if the rules leave no room for its structure.
    pub fn generate_hard(&self, shape: usize, size: Option<usize>, seed: u64) -> Option<Vec<u8>> {
        let shape = self.shapes[shape];
        let caps = self.dimensions.caps(shape, Sizing::at(self.top_level()));
        let request = Request { shape, size, caps: &caps };
        let generated = generate::generate_exactly(&self.schema, &self.parts, request, seed)?;
        Some(write::write(&self.schema, &generated.values))
    }

    /// Whether some shape gives an input whose sizes are as they were asked for. If none does, the
    /// generator falls back on tiny inputs, which may be all that the rules allow.
    pub fn gives_large_inputs(&self) -> bool {
        const LARGE_ENOUGH: usize = 70;
        SHAPES.iter().any(|shape| {
            let request =
                Request { shape: shape.with_steady_sizes(), size: Some(LARGE_ENOUGH), caps: &[] };
            generate::generate_exactly(&self.schema, &self.parts, request, 0).is_some()
        })
    }

    /// The names of the sizes that make an input large.
    pub fn dimension_names(&self) -> Vec<String> {
        self.dimensions.all.iter().map(|dimension| dimension.name.clone()).collect()
    }

    /// The most that any dimension may be.
    pub fn top_level(&self) -> u128 {
        self.dimensions.top_level as u128
    }

    /// An input of any shape, or `None` if the rules leave no room for it at that size.
    pub fn generate_at(&self, shape: usize, sizing: Sizing, seed: u64) -> Option<SizedInput> {
        let shape = self.shapes[shape].with_steady_sizes();
        let request = Request { shape, size: None, caps: &self.dimensions.caps(shape, sizing) };
        let generated = generate::generate_exactly(&self.schema, &self.parts, request, seed)?;
        let mut sizes = Vec::new();
        for dimension in &self.dimensions.all {
            let largest = dimension.variables.iter().map(|&id| generated.largest[id]).max();
            sizes.push(largest.unwrap_or(0) as u128);
        }
        Some(SizedInput { input: write::write(&self.schema, &generated.values), sizes })
    }

    /// Valid inputs that are a step simpler than `input`, the largest step first. An invalid input
    /// has none.
    pub fn smaller<'a>(&'a self, input: &[u8]) -> Box<dyn Iterator<Item = Vec<u8>> + 'a> {
        match self.read_valid(input) {
            Ok(input) => Box::new(shrink::Candidates::new(input.schema, input.values)),
            Err(_) => Box::new(std::iter::empty()),
        }
    }

    fn read_valid(&self, input: &[u8]) -> Result<ValidInput<'_>, Violation> {
        let outcome = ValidInput::read(&self.schema, input);
        match &self.ragged_schema {
            Some(ragged_schema) if outcome.is_err() => ValidInput::read(ragged_schema, input),
            _ => outcome,
        }
    }
}

impl<'a> ValidInput<'a> {
    fn read(schema: &'a Schema, input: &[u8]) -> Result<ValidInput<'a>, Violation> {
        let values = read::read(schema, input)?;
        validate::validate(schema, &values)?;
        Ok(ValidInput { schema, values })
    }
}
