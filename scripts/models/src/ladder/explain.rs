//! The ladder before and after its fix, in text.

use super::reference::{destinations, fewest_rungs, swaps_needed};
use super::{picture, Ladder, Rung};
use crate::{Checked, Explanation, Page};
use judge_support::paint::Colour;
use judge_support::text::counted;
use std::io;

const MAX_LINES: usize = 16;
const MAX_ROWS: usize = 60;
/// Without `--all`, a run of this many rows with no rung is folded into one line.
const FOLDED_RUN: usize = 4;

pub struct Story {
    pub given: Ladder,
    pub swaps: usize,
    pub added: Option<Vec<Rung>>,
}

impl Story {
    pub fn boxed(given: Ladder) -> Checked<Box<dyn Explanation>> {
        let Ladder { lines, rows, .. } = given;
        if lines > MAX_LINES || rows > MAX_ROWS {
            return Err(format!("the ladder has N={lines} and H={rows}, and explain takes up to N={MAX_LINES} and H={MAX_ROWS}"));
        }
        Ok(Box::new(Story {
            swaps: swaps_needed(&destinations(&given)),
            added: fewest_rungs(&given),
            given,
        }))
    }

    pub fn with_added(&self, added: &[Rung]) -> Ladder {
        self.given.with_rungs(self.given.rungs.iter().chain(added).copied())
    }

    /// Why the answer is -1.
    pub fn obstacle(&self) -> &'static str {
        if self.swaps > 3 {
            "more than three swaps are needed"
        } else {
            "no placement of up to three rungs works"
        }
    }

    fn draw(&self, page: &mut Page, added: &[Rung]) -> io::Result<()> {
        let ladder = self.with_added(added);
        let numbers = |lines: Vec<usize>| {
            lines.iter().map(|line| format!("{:>4}", line + 1)).collect::<String>()
        };
        writeln!(page.out, "\n      {}", numbers((0..ladder.lines).collect()))?;
        let mut row = 0;
        while row < ladder.rows {
            let bare = (row..ladder.rows)
                .take_while(|&row| ladder.rungs.iter().all(|rung| rung.0 != row))
                .count();
            if bare >= FOLDED_RUN && !page.shows_all {
                writeln!(
                    page.out,
                    "      {}   rows {} to {} are empty",
                    "   :".repeat(ladder.lines),
                    row + 1,
                    row + bare
                )?;
                row += bare;
                continue;
            }
            let gap = |gap: usize| match (row, gap) {
                rung if added.contains(&rung) => page.painter.paint(Colour::Green, "===") + "|",
                rung if ladder.rungs.contains(&rung) => "---|".into(),
                _ => "   |".into(),
            };
            let gaps: String = (0..ladder.lines - 1).map(gap).collect();
            writeln!(page.out, "{:>6}   |{gaps}", row + 1)?;
            row += 1;
        }
        let leads = destinations(&ladder);
        let mut arrivals: Vec<usize> = (0..ladder.lines).collect();
        arrivals.sort_by_key(|&line| leads[line]);
        writeln!(page.out, "      {}   <- the line that arrives here", numbers(arrivals))?;
        let lead = |(from, &to): (usize, &usize)| {
            page.painter.grade(from == to, &format!("{}->{}", from + 1, to + 1))
        };
        let leads: Vec<_> = leads.iter().enumerate().map(lead).collect();
        writeln!(page.out, "\nLines lead: {}", leads.join("  "))
    }

    /// The cycles of two or more lines, as "(1 3) (2 5 4)".
    fn cycles(&self) -> String {
        let leads = destinations(&self.given);
        let cycle = |first: usize| {
            let lines: Vec<_> = std::iter::successors(Some(first), |&line| {
                Some(leads[line]).filter(|&next| next != first)
            })
            .collect();
            let names: Vec<_> = lines.iter().map(|line| (line + 1).to_string()).collect();
            (lines.len() > 1 && lines.iter().all(|&line| line >= first))
                .then(|| format!("({})", names.join(" ")))
        };
        (0..leads.len()).filter_map(cycle).collect::<Vec<_>>().join(" ")
    }
}

impl Explanation for Story {
    fn tell(&self, page: &mut Page) -> io::Result<()> {
        let Ladder { lines, rows, rungs } = &self.given;
        writeln!(
            page.out,
            "A ladder of {lines} lines and {}, with {}.",
            counted(*rows, "row"),
            counted(rungs.len(), "rung")
        )?;
        self.draw(page, &[])?;
        if self.swaps == 0 {
            return writeln!(
                page.out,
                "It is 0 swaps from solved: every line arrives home already.\n\nAnswer: 0"
            );
        }
        writeln!(
            page.out,
            "Lines that lead round to each other: {}. A cycle of k lines takes k-1 swaps,",
            self.cycles()
        )?;
        writeln!(
            page.out,
            "so the ladder is {} from solved. A new rung is exactly one swap.",
            counted(self.swaps, "swap")
        )?;

        let Some(added) = &self.added else {
            writeln!(page.out, "\nIt cannot be fixed: {}.", self.obstacle())?;
            if self.swaps <= 3 {
                writeln!(page.out, "The lines to swap do not run side by side at free places, in the order needed.")?;
            }
            return writeln!(page.out, "\nAnswer: -1");
        };
        if added.len() > self.swaps {
            writeln!(page.out, "The two crossed lines never run side by side at a free place, so one rung cannot swap them.")?;
            writeln!(page.out, "Two swaps never equal one, but three do, by way of a third line.")?;
        }
        writeln!(page.out, "\nAdd {}, drawn ===:", counted(added.len(), "rung"))?;
        for (row, gap) in added {
            writeln!(page.out, "  row {}, between lines {} and {}", row + 1, gap + 1, gap + 2)?;
        }
        self.draw(page, added)?;
        writeln!(page.out, "Every line arrives home.\n\nAnswer: {}", added.len())
    }

    fn svg(&self) -> String {
        picture::draw(self)
    }
}
