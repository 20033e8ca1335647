//! What explain draws is true. The drawings are read back and checked without the references.

use crate::inputs::committed;
use crate::sandbox::{run, Ran, Sandbox};
use judge::problems::game_map::Map;
use judge::problems::ladder::{Ladder, Rung};
use judge::problems::{built_in, Grid, Page, Painter, Puzzle, Recipe, Size};
use workspace_tests::solutions::{self, NAMES};

/// The ways in which these tests ask for an explanation.
#[derive(Clone, Copy, PartialEq)]
enum Style {
    Plain,
    Coloured,
    /// As with `--all`.
    InFull,
}

fn explanation(problem: &str, input: &str, style: Style) -> String {
    let mut text = Vec::new();
    let painter = Painter(style == Style::Coloured);
    let mut page = Page { out: &mut text, painter, shows_all: style == Style::InFull };
    built_in(problem).unwrap().explain(input).unwrap().tell(&mut page).unwrap();
    String::from_utf8(text).unwrap()
}

/// Runs `cargo judge explain` with these arguments, and with `input` on stdin.
fn explain_stdin(sandbox: &Sandbox, arguments: &[&str], input: &str) -> Ran {
    run(sandbox.command(&["explain"]).args(arguments), input.as_bytes())
}

struct Sample {
    input: String,
    /// What the shipped solution prints.
    answer: String,
}

impl Sample {
    fn parsed<P: Puzzle>(&self) -> P {
        P::read(self.input.trim_start_matches('\u{feff}')).unwrap()
    }
}

/// The committed inputs that are small enough to explain, and each shape at several sizes.
fn samples(name: &str) -> Vec<Sample> {
    let problem = built_in(name).unwrap();
    let mut inputs = Vec::new();
    for (input, _) in committed(name) {
        if problem.explain(&input).is_ok() {
            inputs.push(input);
        }
    }
    let sizes = [Size::UpTo(3), Size::UpTo(6), Size::UpTo(9), Size::UpTo(20), Size::Full];
    for (round, size) in sizes.into_iter().enumerate() {
        for shape in 0..problem.shapes().len() {
            let recipe = Recipe { shape, size, twin: round, seed: round as u64 };
            if let Some(input) = problem.generate(&problem.judges()[0], recipe).unwrap() {
                inputs.push(input);
            }
        }
    }

    let mut samples = Vec::new();
    for input in inputs {
        let answer = solutions::answer(name, input.as_bytes()).unwrap();
        samples.push(Sample { input, answer });
    }
    samples
}

/// A map in BOJ's form that has no walls.
fn open_map(rows: usize, cols: usize) -> String {
    let row = "1".repeat(cols) + "\n";
    format!("{rows} {cols}\n{}", row.repeat(rows))
}

#[test]
fn each_explanation_is_short_and_ends_in_the_solutions_answer() {
    const LINE_LIMIT: usize = 520;
    for name in NAMES {
        for Sample { input, answer } in samples(name) {
            let text = explanation(name, &input, Style::Plain);
            // A space or a line break stands between the label and the answer.
            let (_, after_label) = text.rsplit_once("Answer:").unwrap();
            assert_eq!(after_label[1..], answer, "{input}");
            assert!(text.lines().count() < LINE_LIMIT, "{input}");
        }
    }
}

/// Takes out the terminal's colour codes. Each runs from an escape character to the letter m.
fn without_colour(text: &str) -> String {
    let mut parts = text.split('\x1b');
    let mut plain = parts.next().unwrap().to_string();
    for part in parts {
        let (_code, rest) = part.split_once('m').unwrap();
        plain += rest;
    }
    plain
}

#[test]
fn colour_changes_nothing_else_in_an_explanation() {
    for name in NAMES {
        for Sample { input, .. } in samples(name) {
            let plain = explanation(name, &input, Style::Plain);
            let coloured = explanation(name, &input, Style::Coloured);
            assert_ne!(coloured, plain, "{input}");
            assert_eq!(without_colour(&coloured), plain, "{input}");
        }
    }
}

/// Checks that `text` holds these whole lines, one after the other.
#[track_caller]
fn assert_has_lines(text: &str, lines: &[&str]) {
    let expected = format!("\n{}\n", lines.join("\n"));
    assert!(text.contains(&expected), "these lines:{expected}are not in:\n{text}");
}

#[test]
fn the_example_map_takes_16_steps() {
    let last_step = [
        "Step 16: take (4,4), cost 11. It is the goal.",
        "  queue: empty",
        "    1 0 9 10 11",
        "    2 0 8  0 10",
        "    3 0 7  8  9",
        "    4 5 6  0 10",
        "    0 0 0  0 11",
    ];
    let ran = Sandbox::new().judge("explain game-map").expect(
        0,
        &["Step 3: take (2,0), cost 3. Add (3,0) at cost 4.", "Add (1,2) (2,3) at cost 8"],
    );
    assert_has_lines(&ran.stdout, &last_step);
    assert!(!ran.stdout.contains("Step 17"), "{}", ran.stdout);
    assert!(!ran.stdout.contains('\x1b'), "output that goes to a pipe has no colour");
}

#[test]
fn a_step_shows_the_queue_and_the_costs_so_far() {
    let text = explanation("game-map", "[[1,1,1],[1,0,1]]", Style::Plain);
    let first_step = [
        "Step 1: take (0,0), cost 1. Add (1,0) (0,1) at cost 2.",
        "  queue: (1,0) (0,1)",
        "    1 2 .",
        "    2 0 .",
    ];
    assert_has_lines(&text, &first_step);
}

#[test]
fn a_step_on_a_large_map_shows_the_cells_round_the_one_that_it_takes() {
    let text = explanation("game-map", &open_map(2, 20), Style::Plain);
    let late_step = [
        "Step 38: take (1,18), cost 20. Add (1,19) at cost 21.",
        "  queue: (0,19) (1,19)",
        "  rows 0 to 1, columns 8 to 19:",
        "     9 10 11 12 13 14 15 16 17 18 19 20",
        "    10 11 12 13 14 15 16 17 18 19 20 21",
    ];
    assert_has_lines(&text, &late_step);
}

#[test]
fn a_ladder_is_drawn_with_its_arrivals_and_its_cycles() {
    let text = explanation("ladder", "4 2 6\n1 1\n6 2\n", Style::Plain);
    let given_ladder = [
        "         1   2   3   4",
        "     1   |---|   |   |",
        "         :   :   :   :   rows 2 to 5 are empty",
        "     6   |   |---|   |",
        "         2   3   1   4   <- the line that arrives here",
        "",
        "Lines lead: 1->3  2->1  3->2  4->4",
        "Lines that lead round to each other: (1 3 2). A cycle of k lines takes k-1 swaps,",
    ];
    assert_has_lines(&text, &given_ladder);
}

#[test]
fn a_second_shows_which_bombs_went_off_and_which_cells_they_cleared() {
    let text = explanation("bomberman", "2 3 3\nO..\n...\n", Style::Plain);
    let seconds_2_and_3 = [
        "Second 2: 5 bombs planted, so the grid is full.",
        "    1 3 3",
        "    3 3 3",
        "",
        "Second 3: 1 bomb went off.",
        "    * x 2",
        "    x 2 2",
    ];
    assert_has_lines(&text, &seconds_2_and_3);
}

/// The symbols of the map that ends an explanation, row by row.
fn drawn_cells(text: &str) -> Vec<char> {
    let (_, after_heading) = text.rsplit_once("(# is a wall):").unwrap();
    let (drawing, _) = after_heading.split_once("Answer").unwrap();
    drawing.chars().filter(|symbol| !symbol.is_whitespace()).collect()
}

/// The cells that can be reached from the top left corner, going only through true cells.
fn flood(passable: &Grid) -> Grid {
    let mut flooded = Grid::from_fn(passable.rows, passable.cols, |_, _| false);
    let mut to_visit = vec![(0, 0)];
    while let Some(place) = to_visit.pop() {
        if passable.get(place) && !flooded.get(place) {
            flooded.set(place, true);
            to_visit.extend(passable.neighbours(place));
        }
    }
    flooded
}

#[test]
fn the_drawn_path_is_a_shortest_path_and_the_drawn_region_is_closed() {
    for sample in samples("game-map") {
        let Sample { input, answer } = &sample;
        let Map(map) = sample.parsed();
        let goal = (map.rows - 1, map.cols - 1);
        let drawn = drawn_cells(&explanation("game-map", input, Style::Plain));
        let cells_drawn_as = |symbols: &str| {
            let cells = drawn.iter().map(|&symbol| symbols.contains(symbol)).collect();
            Grid { cells, ..map }
        };
        assert!(drawn.iter().all(|&symbol| "#.*+".contains(symbol)), "{input}");
        assert_eq!(cells_drawn_as(".*+"), map, "{input}");

        if answer == "-1\n" {
            let region = cells_drawn_as("+");
            assert_eq!(region, flood(&map), "{input}");
            assert!(!region.get(goal), "{input}");
        } else {
            // Cells that join both corners, and are no more than the answer, are a shortest path.
            let path = cells_drawn_as("*");
            assert_eq!(path, flood(&path), "{input}");
            assert!(path.get(goal), "{input}");
            let length = path.cells.iter().filter(|&&is_on_path| is_on_path).count();
            assert_eq!(&format!("{length}\n"), answer, "{input}");
        }
    }
}

/// The rungs that are drawn as `symbol`, from top to bottom. No rows may have been folded.
fn drawn_rungs(text: &str, symbol: &str) -> Vec<Rung> {
    let mut rungs = Vec::new();
    let drawn_rows = text.lines().filter(|line| line.contains('|'));
    for (row, drawn_row) in drawn_rows.enumerate() {
        // The row's number stands before the first line of the ladder.
        for (gap, drawn) in drawn_row.split('|').skip(1).enumerate() {
            assert!(["---", "===", ""].contains(&drawn.trim()), "{text}");
            if drawn == symbol {
                rungs.push((row, gap));
            }
        }
    }
    rungs
}

#[test]
fn the_drawn_rungs_fix_the_ladder() {
    for sample in samples("ladder") {
        if sample.answer == "0\n" || sample.answer == "-1\n" {
            continue;
        }
        let mut ladder: Ladder = sample.parsed();
        ladder.rungs.sort();
        let text = explanation("ladder", &sample.input, Style::InFull);
        let (_, fix) = text.split_once("drawn ===:").unwrap();

        let given = drawn_rungs(fix, "---");
        assert_eq!(given, ladder.rungs, "{text}");

        let added = drawn_rungs(fix, "===");
        assert_eq!(format!("{}\n", added.len()), sample.answer, "{text}");
        for (row, gap) in &added {
            let listed = format!("row {}, between lines {} and {}", row + 1, gap + 1, gap + 2);
            assert!(fix.contains(&listed), "{text}");
        }

        let mut all = [given, added].concat();
        all.sort();
        let mut walkers: Vec<usize> = (0..ladder.lines).collect();
        for &(row, gap) in &all {
            assert!(!all.contains(&(row, gap + 1)), "rungs touch in\n{text}");
            walkers.swap(gap, gap + 1);
        }
        assert!(walkers.is_sorted(), "{text}");
    }
}

#[test]
fn an_explanation_gives_the_reason_for_its_answer() {
    for (name, input, reason) in [
        ("ladder", "2 1 1\n1 1", "no placement of up to three rungs works"),
        ("ladder", "8 4 9\n1 1\n1 3\n1 5\n1 7", "more than three swaps are needed"),
        ("ladder", "3 3 6\n1 2\n2 1\n6 1", "1 swap from solved"),
        ("game-map", "[[0,1]]", "The start is a wall"),
        ("bomberman", "1 2 999999997\nO.", "\"after two blasts\": n % 4 = 1"),
        ("bomberman", "1 2 5\nO.", "Second 7 has the same bombs and timers as second 3"),
        ("bomberman", "1 2 0\nO.", "\"the start\""),
    ] {
        let text = explanation(name, input, Style::Plain);
        assert!(text.contains(reason), "{text}");
    }
}

#[test]
fn a_long_search_shows_every_step_only_with_all() {
    let input = open_map(8, 8);
    let steps = |style| explanation("game-map", &input, style).matches("\nStep ").count();
    assert_eq!(steps(Style::Plain), 6);
    assert_eq!(steps(Style::InFull), 64);
}

#[test]
fn an_untidy_input_is_explained() {
    let input = "\u{feff}{ {1, 1},\r\n {0, 1}, };";
    explain_stdin(&Sandbox::new(), &["game-map", "-"], input).expect(0, &["Answer: 3"]);
}

#[test]
fn a_bad_or_oversized_input_is_refused_in_one_line() {
    let sandbox = Sandbox::new();
    let wide_game = format!("1 201 3\n{}", ".".repeat(201));
    for (name, input, complaint) in [
        ("game-map", "[[1,2]]", "stdin: line 1, column 5: expected 0 or 1"),
        ("game-map", &open_map(1, 201), "up to 200 x 200"),
        ("ladder", "32 0 1000", "up to N=16 and H=60"),
        ("bomberman", &wide_game, "up to 200 x 200"),
    ] {
        let ran = explain_stdin(&sandbox, &[name, "-"], input).expect(1, &[complaint]);
        assert_eq!(ran.stdout, "");
        assert_eq!(ran.stderr.lines().count(), 1);
    }
}

#[test]
fn all_refuses_what_would_run_to_hundreds_of_megabytes() {
    let ran = explain_stdin(&Sandbox::new(), &["game-map", "-", "--all"], &open_map(100, 100));
    let ran = ran.expect(1, &["--all would print about"]);
    assert_eq!(ran.stdout, "");
}

#[test]
fn the_readme_pictures_are_current_and_self_contained() {
    let sandbox = Sandbox::new();
    let cases = [("game-map", "example-1"), ("ladder", "example-3"), ("bomberman", "example-2")];
    for (name, case) in cases {
        let file = format!("{name}/picture.svg");
        let picture = sandbox.read(&file);
        assert!(!picture.contains("href"), "{file} refers to another file");
        assert!(!picture.contains("url("), "{file} refers to another file");
        assert!(picture.ends_with("</svg>\n"), "{file} is cut short");

        // Without --force, this succeeds only if the file already holds the same picture.
        let line = format!("explain {name} {name}/cases/{case}.in --svg {file}");
        let ran = sandbox.judge(&line);
        assert_eq!(ran.code, Some(0), "refresh it with `cargo judge {line} --force`");
    }
}

fn picture(problem: &str, input: &str) -> String {
    built_in(problem).unwrap().explain(input).unwrap().svg()
}

#[test]
fn a_pictures_title_gives_the_answer() {
    for (name, input, title) in [
        ("game-map", "[[1,1]]", "Shortest path: 2"),
        ("game-map", "[[1,0,1]]", "No path: -1"),
        ("ladder", "2 0 1", "Answer: 0"),
        ("ladder", "2 1 2\n1 1", "Add 1 rung"),
        ("ladder", "2 1 1\n1 1", "Answer: -1 (1 swap from solved)"),
        ("bomberman", "1 1 4\nO", "n = 4: full"),
    ] {
        let picture = picture(name, input);
        assert!(picture.contains(&format!("<title>{title}</title>")), "{picture}");
    }
}

#[test]
fn a_wide_grid_is_pictured_with_one_bar_for_each_run_of_bombs() {
    let picture = picture("bomberman", &format!("1 50 1\nOOO{}", ".".repeat(47)));
    let is_bar = |line: &&str| line.starts_with("<rect") && line.contains("fill=\"#1f2328\"");
    let first_bar = picture.lines().find(is_bar);
    // Each of the 50 cells is 4 pixels wide, and the three bombs are at the grid's left edge.
    assert_eq!(first_bar, Some(r##"<rect x="32" y="114" width="12" height="4" fill="#1f2328"/>"##));
}

#[test]
fn a_picture_does_not_replace_another_file() {
    Sandbox::new().judge("explain ladder --svg Cargo.toml").expect(1, &["Cargo.toml exists"]);
}
