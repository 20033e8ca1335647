//! The phrases of English statements. "The" and its like have been dropped from them already.

use super::meaning::Entry;
use super::meaning::GraphProperty::{
    self, Acyclic, Connected, Forest, NoLoops, Route, Simple, Tree,
};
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
    (
        "contains|contain|has|have exactly # letters|characters|digits|elements",
        Holds("len(X) == A"),
    ),
    ("consists|consist|consisting of exactly? # letters|characters|digits", Holds("len(X) == A")),
    ("# characters|letters|digits long", Holds("len(X) == A")),
    ("has|have an? even length", Holds("len(X) % 2 == 0")),
    ("has|have two decimal places", Decimals("2")),
    ("contains|contain|has exactly one @", Occurs("N == 1")),
    ("contains|contain|has at least one @", Occurs("N >= 1")),
    ("at most #", Holds("X <= A")),
    ("no|not more|greater|larger than #", Holds("X <= A")),
    ("does|do? not exceed #", Holds("X <= A")),
    ("less|smaller than or equal to? #", Holds("X <= A")),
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
    ("with @", Satisfies),
    ("length -? # string|strings", Holds("len(X) == A")),
    ("of|with length # to #", Holds("A <= len(X) <= B")),
    ("of even length", Holds("len(X) % 2 == 0")),
    ("whose length is", OfLength),
    ("have|has|of equal|same length|lengths", EqualLengths),
    ("equal", Equal),
    ("of|have|has|with? a? length|lengths|size of?", OfLength),
    ("distinct|unique|different", Distinct),
    ("does|do not contain|have any? duplicates", Distinct),
    ("contains|has no duplicate|duplicates point|points|values|elements?", Distinct),
    ("has|have a? distinct|unique value|values", Distinct),
    ("sorted? in? a? strictly increasing|ascending order?", Ordered("sorted", true)),
    ("sorted? in? a? strictly decreasing|descending order?", Ordered("descending", true)),
    ("sorted? in? a? non - decreasing order?", SORTED),
    ("sorted? in? a? non - increasing order?", DESCENDING),
    ("sorted in an? increasing order", Ordered("sorted", true)),
    ("sorted in an? ascending order", SORTED),
    ("sorted in a? descending|decreasing order", DESCENDING),
    ("sorted", SORTED),
    (
        "permutation|permutations of all? integers|numbers? from|between # to|through|and #",
        Permutation,
    ),
    ("permutation|permutations of all? integers|numbers? in range [ # , # ]", Permutation),
    ("permutation|permutations of set? (|{|[? # , _ ... ,? # )|}|]?", Permutation),
    ("does|do not have|contain any? leading zeros|zeroes|zero|0", NoLeadingZero),
    ("has|have|contains no leading zeros|zeroes", NoLeadingZero),
    ("valid? binary search tree", SearchTree),
    ("represent~|form~? a? valid? rooted|undirected? tree|trees", Graph(&[Tree])),
    ("== [ @ ]", HasFields),
    ("only? consist~|contain~|composed only? of? only? distinct|unique", Distinct),
    ("only? consist~|contain~|composed only? of? only? @", MadeOf),
    ("has|have only @", MadeOf),
    ("a? binary string|strings", SpelledWith("01")),
    ("a? digit sequence|string", SpelledWith("0123456789")),
    ("string|strings", IsString),
    ("either|==? @", OneOf),
    ("in|of each? input file?", Nothing),
    ("over|across all test cases", Nothing),
    ("is|are|be|a|an|all|both|each|and|,|of", Nothing),
    ("integer|integers|number|numbers|array|sequence|real|values|strings", Nothing),
];

/// What a sentence may say of the graph. It says all that it matches.
pub const PROMISES: &[Entry] = &[
    ("_ is|forms|form|be|represents|represent a|an? valid|undirected? tree", Graph(&[Tree])),
    ("_ is a forest", Graph(&[Forest])),
    ("_ is|and a? simple? ,? weakly? connected _", Graph(&[Connected])),
    ("_ is|and a? connected? ,? simple _", Graph(&[Simple])),
    ("any|every|each _ can be reached from any|every|each _", Graph(&[Connected])),
    ("one can travel between any|every two|pair _", Graph(&[Connected])),
    ("it is possible to travel|get|go from|between any|every _", Graph(&[Connected])),
    ("_ no|not|neither _ multiple|multi|duplicate|repeated|parallel|double _", Graph(&[Simple])),
    ("no two _ connect~ same _", Graph(&[Simple])),
    ("_ there is|are at most one edge|road|connection _ between|connect~ _", Graph(&[Simple])),
    ("_ no|not|neither _ self -? loop|loops|edges _", Graph(&[NoLoops])),
    ("_ directed acyclic graph", Graph(&[Acyclic])),
    ("_ no|not contain|have? any? directed? cycle|cycles", Graph(&[Acyclic])),
    (
        "_ there exists|is a|at least? one? path from|between vertex|node? # to|and vertex|node? #",
        Graph(&[Route]),
    ),
];

/// A promise has no other words than these, and single letters. So none of its meaning is missed.
pub const GRAPH_WORDS: &str = "graph input edge edges road roads connection connections passage \
    passages path bridge bridges vertex vertices node nodes city cities town towns room rooms \
    island islands tree forest connected weakly simple directed undirected acyclic cycle cycles \
    valid multiple multi duplicate repeated parallel double self loop loops same pair pairs two \
    one other another any every each no not neither nor or and is are be has have does do contain \
    contains form forms represent represents connect connects connecting directly exists there it \
    that can possible travel get go reached traversing traveling through using by in as of to from \
    between at most least a an some number";

/// A promise with one of these words is understood only if it gives one of these properties.
pub const WORDS_OF_PROPERTIES: [(&str, &[GraphProperty]); 5] = [
    ("acyclic cycle cycles forest", &[Acyclic, Forest, Tree]),
    ("simple multiple multi duplicate repeated parallel double most", &[Simple]),
    ("loop loops", &[NoLoops, Simple]),
    ("connected", &[Connected, Tree]),
    ("least", &[Route, Connected]),
];

/// A format's numbers are whole unless it says otherwise.
pub const ON_INTEGERS: &[&str] = &[
    "all input|numeric? values|numbers|inputs|coordinates in? input? are all? integers|integer",
    "all input? values in? input? ,? except for? # ,? are integers",
    "all input? values in? input? are integers ,? except for? #",
    "coordinates are integers",
    "every value in? input? is an? integer",
];

/// These name a kind of query.
pub const WORDS_OF_QUERIES: &str =
    "a each every all query queries of type format kind first second third fourth -";

/// These allow something, or only explain, so they ask for no rule.
pub const REMARKS: &[&str] = &[
    "(? graph|it may contain|have multiple|self _",
    "graph may not be simple or connected",
    "there may|can|could be multiple|duplicate|self|repeated _",
];

/// With one of these, a remark goes on to forbid something.
pub const SIGNS_OF_LIMIT: &str = "but no however except most";

/// A remark in brackets that starts so only says the same again.
pub const RESTATEMENTS: &str = "that i in where";
