//! Shows the ladder before and after its fix, in text.

use super::analysis::Analysis;
use super::picture;
use super::reference::{destinations, is_lowest_of_its_cycle};
use super::types::{Ladder, Rung};
use crate::checked::Checked;
use crate::explanation::{Explanation, Page};
use judge_support::paint::Colour;
use judge_support::text::counted;
use std::io;

const MAX_EXPLAINED_LINES: usize = 16;
const MAX_EXPLAINED_ROWS: usize = 60;
/// Without `--all`, this many empty rows in a run, or more, are folded into one line of text.
const MIN_FOLDED_ROWS: usize = 4;

pub struct LadderExplanation {
    analysis: Analysis,
}

impl LadderExplanation {
    pub fn new(ladder: Ladder) -> Checked<LadderExplanation> {
        let Ladder { lines, rows, .. } = ladder;
        if lines > MAX_EXPLAINED_LINES || rows > MAX_EXPLAINED_ROWS {
            return Err(format!(
                "the ladder has N={lines} and H={rows}, \
                 and explain takes up to N={MAX_EXPLAINED_LINES} and H={MAX_EXPLAINED_ROWS}"
            ));
        }
        Ok(LadderExplanation { analysis: Analysis::of(ladder) })
    }

    fn write_given_ladder(&self, page: &mut Page) -> io::Result<()> {
        let given = &self.analysis.given;
        let rows = counted(given.rows, "row");
        let rungs = counted(given.rungs.len(), "rung");
        writeln!(page.out, "A ladder of {} lines and {rows}, with {rungs}.", given.lines)?;
        write_ladder(page, given, &[])
    }

    fn write_swaps(&self, page: &mut Page) -> io::Result<()> {
        let cycles = cycle_names(&destinations(&self.analysis.given));
        let swaps = counted(self.analysis.swaps, "swap");
        writeln!(
            page.out,
            "Lines that lead round to each other: {cycles}. A cycle of k lines takes k-1 swaps,\n\
             so the ladder is {swaps} from solved. A new rung is exactly one swap."
        )
    }

    fn write_fix(&self, page: &mut Page, added: &[Rung]) -> io::Result<()> {
        // This happens only to a ladder that is one swap from solved and needs three rungs.
        if added.len() > self.analysis.swaps {
            writeln!(
                page.out,
                "The two crossed lines never run side by side at a free place, \
                 so one rung cannot swap them.\n\
                 Two swaps never equal one, but three do, by way of a third line."
            )?;
        }
        writeln!(page.out, "\nAdd {}, drawn ===:", counted(added.len(), "rung"))?;
        for (row, gap) in added {
            writeln!(page.out, "  row {}, between lines {} and {}", row + 1, gap + 1, gap + 2)?;
        }
        write_ladder(page, &self.analysis.ladder_with(added), added)?;
        writeln!(page.out, "Every line arrives home.\n\nAnswer: {}", added.len())
    }

    fn write_why_there_is_no_fix(&self, page: &mut Page) -> io::Result<()> {
        writeln!(page.out, "\n{}", self.analysis.why_there_is_no_fix())?;
        if !self.analysis.needs_too_many_swaps() {
            writeln!(
                page.out,
                "The lines to swap do not run side by side at free places, in the order needed."
            )?;
        }
        writeln!(page.out, "\nAnswer: -1")
    }
}

impl Explanation for LadderExplanation {
    fn tell(&self, page: &mut Page) -> io::Result<()> {
        self.write_given_ladder(page)?;
        if self.analysis.swaps == 0 {
            writeln!(page.out, "It is 0 swaps from solved: every line arrives home already.")?;
            return writeln!(page.out, "\nAnswer: 0");
        }
        self.write_swaps(page)?;
        match &self.analysis.fix {
            Some(added) => self.write_fix(page, added),
            None => self.write_why_there_is_no_fix(page),
        }
    }

    fn svg(&self) -> String {
        picture::draw(&self.analysis)
    }
}

/// Draws the ladder, and says where each line leads. Those of its rungs in `added` stand out.
fn write_ladder(page: &mut Page, ladder: &Ladder, added: &[Rung]) -> io::Result<()> {
    let lines: Vec<usize> = (0..ladder.lines).collect();
    writeln!(page.out, "\n      {}", line_numbers(&lines))?;
    write_rows(page, ladder, added)?;

    let mut arrivals = vec![0; ladder.lines];
    let mut routes = Vec::new();
    for (from, &to) in destinations(ladder).iter().enumerate() {
        arrivals[to] = from;
        routes.push(page.painter.grade(from == to, &format!("{}->{}", from + 1, to + 1)));
    }
    writeln!(page.out, "      {}   <- the line that arrives here", line_numbers(&arrivals))?;
    writeln!(page.out, "\nLines lead: {}", routes.join("  "))
}

fn write_rows(page: &mut Page, ladder: &Ladder, added: &[Rung]) -> io::Result<()> {
    let mut row = 0;
    while row < ladder.rows {
        let empty_rows = count_empty_rows(ladder, row);
        if empty_rows >= MIN_FOLDED_ROWS && !page.shows_all {
            let dots = "   :".repeat(ladder.lines);
            let (first, last) = (row + 1, row + empty_rows);
            writeln!(page.out, "      {dots}   rows {first} to {last} are empty")?;
            row += empty_rows;
        } else {
            write_row(page, ladder, added, row)?;
            row += 1;
        }
    }
    Ok(())
}

fn write_row(page: &mut Page, ladder: &Ladder, added: &[Rung], row: usize) -> io::Result<()> {
    let mut drawing = String::from("|");
    for gap in 0..ladder.gaps() {
        if added.contains(&(row, gap)) {
            drawing += &page.painter.paint(Colour::Green, "===");
        } else if ladder.rungs.contains(&(row, gap)) {
            drawing += "---";
        } else {
            drawing += "   ";
        }
        drawing += "|";
    }
    writeln!(page.out, "{:>6}   {drawing}", row + 1)
}

/// How many rows there are from `first_row` to the next rung, or to the foot of the ladder.
fn count_empty_rows(ladder: &Ladder, first_row: usize) -> usize {
    let mut end = ladder.rows;
    for &(row, _) in &ladder.rungs {
        if row >= first_row {
            end = end.min(row);
        }
    }
    end - first_row
}

/// The numbers of `lines`, spaced so that each stands over or under a line of the drawing.
fn line_numbers(lines: &[usize]) -> String {
    let mut numbers = String::new();
    for line in lines {
        numbers += &format!("{:>4}", line + 1);
    }
    numbers
}

/// Names the cycles of two or more lines, each from its lowest line, as in "(1 3) (2 5 4)".
fn cycle_names(destinations: &[usize]) -> String {
    let mut cycles = Vec::new();
    for (first, &second) in destinations.iter().enumerate() {
        if second == first || !is_lowest_of_its_cycle(destinations, first) {
            continue;
        }
        let mut names = (first + 1).to_string();
        let mut line = second;
        while line != first {
            names += &format!(" {}", line + 1);
            line = destinations[line];
        }
        cycles.push(format!("({names})"));
    }
    cycles.join(" ")
}
