//! The phrases of English statements. "The" and its like have been dropped from them already.

use super::meaning::Entry;
use super::meaning::GraphProperty::{Acyclic, Connected, Forest, NoLoops, Route, Simple, Tree};
use super::meaning::Predicate::{self, *};

const SORTED: Predicate = Ordered("sorted", false);
const DESCENDING: Predicate = Ordered("descending", false);

/// What may be said of a subject. The first that makes sense is taken, and then the next.
pub const PREDICATES: &[Entry] = &[
    ("between # and #", Holds("A <= X <= B")),
    ("in? range|between? [ # ,|- # ]", Holds("A <= X <= B")),
    ("from # to|through #", Holds("A <= X <= B")),
    ("at most # decimal places|digits", Decimals("up to A")),
    ("with|has|have|to? exactly? # decimal places|digits", Decimals("A")),
    ("with|has|have|to? exactly? # digits after decimal point", Decimals("A")),
    ("contains|contain|has|have exactly # letters|characters|digits|elements", Holds("len(X) == A")),
    ("consists|consist|consisting of exactly? # letters|characters|digits", Holds("len(X) == A")),
    ("contains|contain|has exactly one @", Occurs("N == 1")),
    ("contains|contain|has at least one @", Occurs("N >= 1")),
    ("at most #", Holds("X <= A")),
    ("no|not more|greater|larger than #", Holds("X <= A")),
    ("does|do? not exceed #", Holds("X <= A")),
    ("less than or equal to #", Holds("X <= A")),
    ("less|smaller than #", Holds("X < A")),
    ("at least #", Holds("A <= X")),
    ("not less|smaller than #", Holds("A <= X")),
    ("greater than or equal to #", Holds("A <= X")),
    ("greater|larger than #", Holds("A < X")),
    ("equal to #", Holds("X == A")),
    ("equals #", Holds("X == A")),
    ("not #", Holds("X != A")),
    ("positive|natural", AtLeast("1 <= X")),
    ("non - negative", AtLeast("0 <= X")),
    ("non - empty", Holds("1 <= len(X)")),
    ("not empty", Holds("1 <= len(X)")),
    ("even", Holds("X % 2 == 0")),
    ("odd", Holds("X % 2 == 1")),
    ("multiple|multiples of #", Holds("X % A == 0")),
    ("divisible by #", Holds("X % A == 0")),
    ("divisor of #", Holds("A % X == 0")),
    ("coprime", Holds("gcd(X) == 1")),
    ("prime|primes", Prime),
    ("satisfying @", Satisfies),
    ("such that @", Satisfies),
    ("have|has|of equal|same length|lengths", EqualLengths),
    ("of|have|has|with? a? length|lengths|size of?", OfLength),
    ("distinct|unique|different", Distinct),
    ("does|do not contain|have any? duplicates", Distinct),
    ("contains|has no duplicates", Distinct),
    ("sorted? in? a? strictly increasing|ascending order?", Ordered("sorted", true)),
    ("sorted? in? a? strictly decreasing|descending order?", Ordered("descending", true)),
    ("sorted? in? a? non - decreasing order?", SORTED),
    ("sorted? in? a? non - increasing order?", DESCENDING),
    ("sorted in an? ascending|increasing order", SORTED),
    ("sorted in a? descending|decreasing order", DESCENDING),
    ("permutation|permutations of all? integers|numbers? from|between # to|through|and #", Permutation),
    ("permutation|permutations of all? integers|numbers? in range [ # , # ]", Permutation),
    ("permutation|permutations of set? (|{|[? # , _ ... ,? # )|}|]?", Permutation),
    ("does|do not have|contain any? leading zeros|zeroes|zero", NoLeadingZero),
    ("has|have|contains no leading zeros|zeroes", NoLeadingZero),
    ("valid? binary search tree", SearchTree),
    ("represent~|form~? a? valid? rooted|undirected? tree|trees", Graph(&[Tree])),
    ("== [ @ ]", HasFields),
    ("only? consist~|contain~|composed only? of? only? distinct|unique", Distinct),
    ("only? consist~|contain~|composed only? of? only? @", MadeOf),
    ("a? binary string|strings", Holds("binary")),
    ("string|strings", IsString),
    ("either? @", OneOf),
    ("in|of each? input file", Nothing),
    ("over|across all test cases", Nothing),
    ("is|are|be|a|an|all|both|and|,|integer|integers|number|numbers|array|sequence|real|values|strings|of", Nothing),
];

/// What a sentence with no name in it may say of the graph.
pub const PROMISES: &[Entry] = &[
    ("input? graph _ is|forms|be a? valid? tree", Graph(&[Tree])),
    ("input? graph _ is a forest", Graph(&[Forest])),
    ("input|edges is|forms|form|represents|represent a? valid? tree", Graph(&[Tree])),
    ("input? graph _ is a? weakly? connected graph?", Graph(&[Connected])),
    ("input? graph _ is simple", Graph(&[Simple])),
    ("input? graph _ is connected|simple and connected|simple", Graph(&[Simple, Connected])),
    ("any|every|each _ can be reached from any|every|each _", Graph(&[Connected])),
    ("one can travel between any|every two|pair _", Graph(&[Connected])),
    ("it is possible to travel|get|go from|between any|every _", Graph(&[Connected])),
    ("_ no|not|neither _ multiple|multi|duplicate|repeated|parallel|double -? edges|connections|roads _", Graph(&[Simple])),
    ("no two _ connect~ same _", Graph(&[Simple])),
    ("there is|are at most one edge|road|connection _ between|connect~ _", Graph(&[Simple])),
    ("_ no|not _ self -? loop|loops|edges in? graph?", Graph(&[NoLoops])),
    ("_ directed acyclic graph", Graph(&[Acyclic])),
    ("_ no|not contain|have? any? directed? cycle|cycles", Graph(&[Acyclic])),
    ("_ there exists|is a|at least? one? path from|between vertex|node? # to|and vertex|node? #", Graph(&[Route])),
];

/// These allow something, or only explain, so they ask for no rule.
pub const REMARKS: &[&str] = &[
    "all input? values|numbers|inputs|coordinates in? input? are all? integers|integer",
    "coordinates are integers",
    "graph may contain|have multiple|self _",
    "there may|can|could be multiple|duplicate|self|repeated _",
];

/// A remark in brackets that starts so only says the same again.
pub const RESTATEMENTS: &str = "that i in where";
