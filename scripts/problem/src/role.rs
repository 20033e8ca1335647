//! The jobs that a helper can have. A helper is a program of the user's that helps to judge.

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Role {
    /// Prints an input, given a seed and a size.
    Generator,
    /// Prints one fixed input.
    Singlegen,
    /// Prints the right answer to an input.
    Reference,
    /// Says whether an input is valid.
    Validator,
    /// Says whether an answer is right.
    Checker,
    /// Talks with the solution.
    Interactor,
}

impl Role {
    /// What its file in `judge/` is called, and its option on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Role::Generator => "generator",
            Role::Singlegen => "singlegen",
            Role::Reference => "reference",
            Role::Validator => "validator",
            Role::Checker => "checker",
            Role::Interactor => "interactor",
        }
    }
}
