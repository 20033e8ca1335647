//! What explain draws is true. The drawings are read back and checked without the references.

use crate::sandbox::{run, Sandbox};
use judge::problems::game_map::Map;
use judge::problems::ladder::Ladder;
use judge::problems::{built_in, Page, Painter, Puzzle, Recipe, Size};
use workspace_tests::solutions::{self, NAMES};

fn tell(name: &str, input: &str, shows_all: bool, has_colour: bool) -> String {
    let mut text = Vec::new();
    let explanation = built_in(name).unwrap().explain(input).unwrap();
    explanation
        .tell(&mut Page { out: &mut text, painter: Painter(has_colour), shows_all })
        .unwrap();
    String::from_utf8(text).unwrap()
}

/// Committed and generated inputs, each with the solution's answer.
fn samples(name: &str) -> Vec<(String, String)> {
    let problem = built_in(name).unwrap();
    let mut inputs: Vec<String> =
        crate::inputs::committed(name).into_iter().map(|case| case.0).collect();
    inputs.retain(|input| problem.explain(input).is_ok());
    for (seed, size) in [Size::UpTo(3), Size::UpTo(6), Size::UpTo(9), Size::UpTo(20), Size::Full]
        .into_iter()
        .enumerate()
    {
        let recipes = (0..problem.shapes().len()).map(|shape| Recipe {
            shape,
            size,
            twin: seed,
            seed: seed as u64,
        });
        inputs.extend(
            recipes.filter_map(|recipe| problem.generate(&problem.judges()[0], recipe).unwrap()),
        );
    }
    inputs
        .into_iter()
        .map(|input| (input.clone(), solutions::answer(name, input.as_bytes()).unwrap()))
        .collect()
}

#[test]
fn each_explanation_is_short_and_ends_in_the_solutions_answer() {
    for name in NAMES {
        for (input, answer) in samples(name) {
            let text = tell(name, &input, false, false);
            assert_eq!(text.rsplit_once("Answer:").unwrap().1[1..], answer, "{input}");
            assert!(text.lines().count() < 520, "{input}");
            let coloured = tell(name, &input, false, true);
            let uncoloured: String = format!("m{coloured}")
                .split('\x1b')
                .map(|part| part.split_once('m').unwrap().1)
                .collect();
            assert!(coloured != text && uncoloured == text, "{input}");
        }
    }
}

#[test]
fn the_first_map_takes_16_steps() {
    let ran = Sandbox::new().judge("explain game-map").expect(
        0,
        &["Step 3: take (2,0), cost 3. Add (3,0) at cost 4.", "Add (1,2) (2,3) at cost 8"],
    );
    let last = "Step 16: take (4,4), cost 11. It is the goal.\n  queue: empty\n    \
                1 0 9 10 11\n    2 0 8  0 10\n    3 0 7  8  9\n    4 5 6  0 10\n    0 0 0  0 11\n";
    assert!(
        ran.stdout.contains(last)
            && !ran.stdout.contains("Step 17")
            && !ran.stdout.contains('\x1b'),
        "{}",
        ran.stdout
    );
}

#[test]
fn the_drawn_path_is_a_shortest_path_and_the_drawn_region_is_closed() {
    for (input, answer) in samples("game-map") {
        let (Map(map), text) = (
            Map::read(input.trim_start_matches('\u{feff}')).unwrap(),
            tell("game-map", &input, false, false),
        );
        let drawing = text.rsplit_once("(# is a wall):").unwrap().1.split_once("Answer").unwrap().0;
        let marks: Vec<char> = drawing.chars().filter(|c| !c.is_whitespace()).collect();
        assert_eq!(marks.iter().map(|&mark| mark != '#').collect::<Vec<_>>(), map.cells);

        // Flood from the start: through the path's cells, or for -1 through all open cells.
        let mark = if answer == "-1\n" { '+' } else { '*' };
        let may_enter =
            |place| if mark == '+' { map.get(place) } else { marks[map.index(place)] == '*' };
        let (mut flooded, mut stack) = (vec![false; marks.len()], vec![(0, 0)]);
        while let Some(place) = stack.pop() {
            if may_enter(place) && !std::mem::replace(&mut flooded[map.index(place)], true) {
                stack.extend(map.neighbours(place));
            }
        }
        assert_eq!(
            flooded,
            marks.iter().map(|&found| found == mark).collect::<Vec<_>>(),
            "{input}"
        );
        // A connected set that holds both corners, and no more cells than the answer, is a shortest path.
        let cells = flooded.iter().filter(|&&is_in| is_in).count() as i64;
        assert_eq!(format!("{}\n", if flooded[marks.len() - 1] { cells } else { -1 }), answer);
    }
}

#[test]
fn the_drawn_rungs_fix_the_ladder() {
    for (input, answer) in
        samples("ladder").into_iter().filter(|sample| !["0\n", "-1\n"].contains(&&*sample.1))
    {
        let (mut ladder, text) = (
            Ladder::read(input.trim_start_matches('\u{feff}')).unwrap(),
            tell("ladder", &input, true, false),
        );
        let (mut order, mut given, mut added): (Vec<usize>, _, _) =
            ((0..ladder.lines).collect(), Vec::new(), 0);
        let fixed = text.split_once("drawn ===:").unwrap().1;
        for (row, line) in fixed.lines().filter(|line| line.contains('|')).enumerate() {
            let gaps: Vec<&str> = line.split('|').skip(1).collect();
            assert!(
                gaps.windows(2).all(|pair| pair.iter().any(|gap| gap.trim().is_empty())),
                "rungs touch in\n{text}"
            );
            for (gap, &drawn) in
                gaps.iter().enumerate().filter(|(_, drawn)| !drawn.trim().is_empty())
            {
                order.swap(gap, gap + 1);
                if drawn == "===" {
                    assert!(fixed.contains(&format!(
                        "row {}, between lines {} and {}",
                        row + 1,
                        gap + 1,
                        gap + 2
                    )));
                    added += 1;
                } else {
                    given.push((row, gap));
                }
            }
        }
        ladder.rungs.sort();
        assert!(
            order.is_sorted() && given == ladder.rungs && format!("{added}\n") == answer,
            "{text}"
        );
    }
}

#[test]
fn reasons_are_given() {
    for (name, input, reason) in [
        ("ladder", "2 1 1\n1 1", "no placement of up to three rungs works"),
        ("ladder", "8 4 9\n1 1\n1 3\n1 5\n1 7", "more than three swaps are needed"),
        ("ladder", "3 3 6\n1 2\n2 1\n6 1", "1 swap from solved"),
        ("game-map", "[[0,1]]", "The start is a wall"),
        ("bomberman", "1 2 999999997\nO.", "\"after two blasts\": n % 4 = 1"),
        ("bomberman", "1 2 5\nO.", "Second 7 has the same bombs and timers as second 3"),
        ("bomberman", "1 2 0\nO.", "\"the start\""),
    ] {
        let text = tell(name, input, false, false);
        assert!(text.contains(reason), "{text}");
    }
}

#[test]
fn all_shows_every_step() {
    let input = format!("8 8\n{}", "11111111\n".repeat(8));
    let steps = |shows_all| tell("game-map", &input, shows_all, false).matches("\nStep ").count();
    assert_eq!((steps(false), steps(true)), (6, 64));
}

#[test]
fn input_is_taken_and_refused_as_the_solution_does() {
    let sandbox = Sandbox::new();
    let explain =
        |name, input: &str| run(&mut sandbox.command(&["explain", name, "-"]), input.as_bytes());
    explain("game-map", "\u{feff}{ {1, 1},\r\n {0, 1}, };").expect(0, &["Answer: 3"]);
    for (name, input, complaint) in [
        ("game-map", "[[1,2]]", "stdin: line 1, column 5: expected 0 or 1"),
        ("game-map", &format!("1 201\n{}", "1".repeat(201)), "up to 200 x 200"),
        ("ladder", "32 0 1000", "up to N=16 and H=60"),
        ("bomberman", &format!("1 201 3\n{}", ".".repeat(201)), "up to 200 x 200"),
    ] {
        let ran = explain(name, input).expect(1, &[complaint]);
        assert_eq!((&*ran.stdout, ran.stderr.lines().count()), ("", 1));
    }
}

#[test]
fn the_readme_pictures_are_current_and_self_contained() {
    let sandbox = Sandbox::new();
    for (name, case) in
        [("game-map", "example-1"), ("ladder", "example-3"), ("bomberman", "example-2")]
    {
        let line = format!("explain {name} {name}/cases/{case}.in --svg {name}/picture.svg");
        let before = sandbox.read(&format!("{name}/picture.svg"));
        assert_eq!(
            sandbox.judge(&line).code,
            Some(0),
            "refresh it with `cargo judge {line} --force`"
        );
        assert!(
            !before.contains("href") && !before.contains("url(") && before.ends_with("</svg>\n")
        );
    }
    sandbox.judge("explain ladder --svg Cargo.toml").expect(1, &["Cargo.toml exists"]);
}

#[test]
fn all_refuses_what_would_run_to_hundreds_of_megabytes() {
    let input = format!("100 100\n{}", format!("{}\n", "1".repeat(100)).repeat(100));
    let ran =
        run(&mut Sandbox::new().command(&["explain", "game-map", "-", "--all"]), input.as_bytes());
    assert_eq!(ran.expect(1, &["--all would print about"]).stdout, "");
}
