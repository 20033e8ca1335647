//! The cases that verify runs, in order. A case is only a recipe or a path until its turn comes.

use crate::judging::helper::SMALL_INPUT;
use crate::judging::inputs::Maker;
use crate::judging::stress::SMALL;
use crate::judging::{Inputs, Solution, Trial};
use crate::models::{Recipe, Size};
use crate::problem::CaseFiles;
use crate::support::random::{hash, Random};
use crate::support::{files, Error, Result};

/// How many more small cases a quick solution gets.
pub const MOST_EXTRA: usize = 4000;
/// Up to this many committed cases all get a process of their own.
const FEW: usize = 20;

#[derive(Clone, Copy, PartialEq)]
pub enum Group {
    Committed,
    Generated,
    Given,
}

impl Group {
    pub fn name(self) -> &'static str {
        ["committed", "generated", "given"][self as usize]
    }
}

#[derive(Clone)]
enum Origin {
    Files(CaseFiles),
    /// An input that is known to be valid.
    Ready(Vec<u8>),
    Recipe(Recipe),
    Singlegen(usize),
}

#[derive(Clone)]
pub struct Case {
    pub name: String,
    pub group: Group,
    /// Small cases run first, and may run warm.
    pub is_small: bool,
    pub may_be_warm: bool,
    origin: Origin,
}

pub enum Loaded {
    Ready {
        input: Vec<u8>,
        expected: Option<Vec<u8>>,
    },
    /// A committed case that is outside this listing's bounds, and why.
    Outside(String),
    /// One that the problem's own description refuses.
    Invalid(String),
    /// A recipe that gives nothing, or what an earlier one gave.
    Absent,
}

impl Case {
    fn generated(name: String, is_small: bool, origin: Origin) -> Case {
        Case { name, group: Group::Generated, is_small, may_be_warm: is_small, origin }
    }

    /// The user's own input, which must be valid: the reference is only quick within the bounds.
    pub fn given(inputs: &Inputs, name: &str) -> Result<Case> {
        let invalid = |why: String| {
            Error::Usage(format!("{name} is not a valid input for {}: {why}", inputs.listing.name))
        };
        let input = inputs.restate(files::read_named(name)?).map_err(invalid)?;
        inputs.validate(&input)?.map_err(invalid)?;
        Ok(Case {
            name: name.into(),
            group: Group::Given,
            is_small: false,
            may_be_warm: false,
            origin: Origin::Ready(input),
        })
    }

    /// The generator that it comes from, if the user wrote that.
    pub fn generator(&self, inputs: &Inputs) -> Option<usize> {
        let Origin::Recipe(recipe) = self.origin else { return None };
        matches!(inputs.shapes[recipe.shape].1, Maker::Generator(_)).then_some(recipe.shape)
    }

    /// `is_new` tells whether a generated input is worth running.
    pub fn load(&self, trial: &Trial, is_new: impl Fn(&[u8]) -> bool) -> Result<Loaded> {
        let inputs = trial.inputs;
        let (input, is_hurried) = match &self.origin {
            Origin::Files(case) => return load_files(case, trial),
            Origin::Ready(input) => (Some(input.clone()), false),
            Origin::Recipe(recipe) => (inputs.generate(*recipe)?, inputs.is_hurried(*recipe)),
            Origin::Singlegen(index) => {
                (Some(inputs.output_of(&inputs.singlegens[*index], &[])?), false)
            }
        };
        match input.filter(|input| is_new(input)) {
            Some(input) => {
                Ok(Loaded::Ready { expected: trial.expected(&input, is_hurried)?, input })
            }
            None => Ok(Loaded::Absent),
        }
    }
}

fn load_files(case: &CaseFiles, trial: &Trial) -> Result<Loaded> {
    let (inputs, bytes) = (trial.inputs, files::read(&case.input.path)?);
    let has_model = inputs.problem.settings.model.is_some();
    let input = if trial.takes_any_form() {
        judge_support::encoding::from_utf16(bytes)
    } else {
        let input = match inputs.restate(bytes) {
            Ok(input) => input,
            Err(why) if has_model => return Ok(Loaded::Outside(why)),
            Err(why) => return Ok(Loaded::Invalid(why)),
        };
        // The JavaScript file holds the problem's own solver, which takes any size.
        if let (Err(why), false) =
            (inputs.is_within_model(&input), inputs.helpers.setup.solution == Solution::Wasm)
        {
            return Ok(Loaded::Outside(why));
        } else if let Err(why) = inputs.is_described(&input)? {
            return Ok(Loaded::Invalid(why));
        }
        input
    };
    let expected = match &case.answer {
        Some(path) => Some(judge_support::encoding::tidy(files::read(path)?)),
        None => trial.expected(&input, false)?,
    };
    Ok(Loaded::Ready { input, expected })
}

/// The committed cases, every tiniest input, and every shape at every size with its twin.
pub fn cases(inputs: &Inputs, committed: &[CaseFiles]) -> Vec<Case> {
    let stored = |case: &CaseFiles| {
        let is_small =
            case.input.path.metadata().is_ok_and(|file| file.len() <= SMALL_INPUT as u64);
        let may_be_warm = is_small && committed.len() > FEW;
        Case {
            name: case.name.clone(),
            group: Group::Committed,
            is_small,
            may_be_warm,
            origin: Origin::Files(case.clone()),
        }
    };
    let mut cases: Vec<Case> =
        committed.iter().chain(&inputs.helpers.parts.inputs).map(stored).collect();
    let tiniest = inputs
        .problem
        .settings
        .model
        .map(|model| model.tiniest(&inputs.listing.name))
        .unwrap_or_default();
    cases.extend(tiniest.into_iter().enumerate().map(|(index, input)| {
        Case::generated(format!("tiny-{}", index + 1), true, Origin::Ready(input.into()))
    }));
    for size in [2, 3, 4, 5, 6, 8, 12, 25, 70, 1000].map(Size::UpTo).into_iter().chain([Size::Full])
    {
        for (shape, (shape_name, maker)) in inputs.shapes.iter().enumerate() {
            // A format has many shapes and large inputs, and no twins.
            let letters = match (maker, size) {
                (Maker::Format(_), Size::UpTo(25..) | Size::Full) => "a",
                (_, Size::UpTo(1000)) => "",
                _ => "ab",
            };
            for (twin, letter) in letters.chars().enumerate() {
                let name = format!("{shape_name}-{size}{letter}");
                let recipe = Recipe { shape, size, twin, seed: hash(&name) };
                let case = Case::generated(
                    name,
                    matches!(size, Size::UpTo(..=12)),
                    Origin::Recipe(recipe),
                );
                cases.push(Case { may_be_warm: size != Size::Full, ..case });
            }
        }
    }
    cases.extend(inputs.singlegens.iter().enumerate().map(|(index, helper)| {
        Case::generated(helper.name.clone(), false, Origin::Singlegen(index))
    }));
    cases.sort_by_key(|case| !case.is_small);
    cases
}

/// Further small cases: always the same, in the same order.
pub fn extra_cases(inputs: &Inputs) -> Vec<Case> {
    let (mut random, sizes) = (Random::new(0), [&SMALL[3..], &[8, 10, 12]].concat());
    let case = |number: usize| {
        let recipe = Recipe {
            shape: random.below(inputs.shapes.len()),
            size: Size::UpTo(random.pick(&sizes)),
            twin: number,
            seed: random.bits(),
        };
        Case::generated(format!("extra-{number}"), true, Origin::Recipe(recipe))
    };
    (1..=if inputs.shapes.is_empty() { 0 } else { MOST_EXTRA }).map(case).collect()
}
