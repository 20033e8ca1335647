//! The phrases of Korean statements.

use super::meaning::Entry;
use super::meaning::Predicate::*;

/// What may be said of a subject. The first that makes sense is taken, and then the next.
pub const PREDICATES: &[Entry] = &[
    ("# 이상~ ,? # 이하~ 모든 정수가|자연수가 한? 번씩|한번씩 등장~", Permutation),
    ("# 개|명|자? 이상~ ,? 길이? # 개|명|자? 이하~", Holds("A <= X <= B")),
    ("# 개|명|자? 이상~ ,? # 개|명|자? 미만~", Holds("A <= X < B")),
    ("# 개이상|명이상 ,? # 개이하~|명이하~", Holds("A <= X <= B")),
    ("# 부터|에서|~ # 까지~|사이~", Holds("A <= X <= B")),
    ("# 개|명|자? 이상~", Holds("A <= X")),
    ("# 개|명|자? 이하~", Holds("X <= A")),
    ("# 개|명|자? 미만~", Holds("X < A")),
    ("# 보다 크거나 같~", Holds("A <= X")),
    ("# 보다 작거나 같~", Holds("X <= A")),
    ("# 보다 크고|큰|큽니다", Holds("A < X")),
    ("# 보다 작고|작은|작습니다", Holds("X < A")),
    ("# 보다 # 작습니다|작고", Holds("X == A - B")),
    ("# 보다 # 큽니다|크고", Holds("X == A + B")),
    ("# 을|를 넘지 않~", Holds("X <= A")),
    ("최대 # 개~|명~?", Holds("X <= A")),
    ("최소 # 개~|명~?", Holds("A <= X")),
    ("# 와|과 같습니다|같으며|같고", Holds("X == A")),
    ("# 의 배수~", Holds("X % A == 0")),
    ("# 의? 약수~", Holds("A % X == 0")),
    ("# 이|가 아닌|아닙니다", Holds("X != A")),
    ("자연수~", AtLeast("1 <= X")),
    ("양의 정수~", AtLeast("1 <= X")),
    ("음이 아닌 정수~", AtLeast("0 <= X")),
    ("짝수입니다|짝수이며|짝수로", Holds("X % 2 == 0")),
    ("홀수입니다|홀수이며|홀수로", Holds("X % 2 == 1")),
    ("# x|*|X # 크기의|크기인|크기? 2? 차원?", HasSize),
    ("길이|크기 가|는?", OfLength),
    ("서로? 같습니다|동일합니다|같으며|같고", EqualLengths),
    ("직사각형 모양~", EqualLengths),
    ("서로 다릅니다|다르며|다른|다르고", Distinct),
    ("중복~ 원소~|숫자~|수|수가|수는|값|번호~|문자열~? 가|는|이|은? 없~", Distinct),
    ("중복~ 원소~|숫자~|값~|수를? 갖지|가지지|존재하지|들어있지|주어지지|포함하지? 않~", Distinct),
    ("같은 _ 2 개 이상 담겨있지|들어있지 않~", Distinct),
    ("같은 _ 중복~ 들어있지|주어지지 않~", Distinct),
    ("비내림차순~ 정렬~", Ordered("sorted", false)),
    ("오름차순~ 정렬~", Ordered("sorted", false)),
    ("내림차순~ 정렬~", Ordered("descending", false)),
    ("정수? 0? 이? 아니라면? 숫자? @ 으로 시작하지 않~", NoLeadingZero),
    ("[ @ ] 의? 형태~|꼴~|형식~", HasFields),
    ("@ 둘|셋? 중 하나~ 값~?", OneOf),
    ("@ 두|세|네? 개의? 문자열로|문자열로만 이루어~|구성~", MadeOf),
    ("@ 로|로만|으로|으로만|만? 이루어~|구성~|존재합니다", MadeOf),
    ("@ 의? 값만 가집니다", MadeOf),
    ("@ 이외~ 문자는 주어지지 않~", MadeOf),
    ("문자열~", IsString),
    ("@ 입니다|이며|이고|인", OneOf),
    ("@ 입니다?", Satisfies),
    ("@ 입니다?", OneOf),
    ("2 차원", Nothing),
    ("정수~|배열~|입니다|이며|이고|인|있습니다|있으며|있고|모두|,|의|담은|주어집니다|주어지며|수|실수~|형으로|string|값~|되어", Nothing),
];

/// These tell the solution what to do or give an example, unless they say what is given.
pub const INSTRUCTIONS: &[&str] = &[
    "_ return|리턴~|반환~ 합니다|해주세요|하세요|해야|하면|해|하도록|해줍니다? 합니다|됩니다|주세요?",
    "_ 판단해야~|처리해야~|유의~|주의하~ 합니다?",
    "예를 들어 _",
    "_ 고려하지|정해져있지 않습니다",
];
pub const SIGNS_OF_GIVEN: &str = "주어집~ 주어지며 주어지지 이며 입력~";

/// A sentence that ends so only explains or allows, unless it has a sign of a limit.
pub const REMARKS: &[&str] = &[
    "_ 의미합니다|나타냅니다|구분합니다|취급합니다|간주합니다|표현합니다|뜻합니다|의미입니다",
    "_ 수 도? 있습니다",
];
pub const SIGNS_OF_LIMIT: &str =
    "이상~ 이하~ 미만~ 형태~ 형식~ 구조~ 이루어~ 구성~ 주어집~ 주어지며 주어지지 않으며 \
    없으며 않고 < <= 하나이~ 하나만 부터";

/// A clause that ends so only says what its subject stands for, unless it has a sign of a limit or
/// one of order.
pub const EXPLANATION: &str = "@ 나타내며|의미하며|나타내는|들어있는|담긴|담고|담은 있는?";
/// These words say that a list is sorted or has no value twice.
pub const SIGNS_OF_ORDER: &str = "서로 중복~ 정렬~";
