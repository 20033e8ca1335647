//! What a word may look like.

use super::expr::{Expr, Operator, Span};
use crate::Checked;

/// From `least` to `most` letters out of a class.
#[derive(Clone, Debug)]
pub struct Piece<Length> {
    pub letters: Vec<u8>,
    pub least: Length,
    pub most: Length,
}

#[derive(Clone, Debug)]
pub struct Pattern<Length> {
    pub alternatives: Vec<Vec<Piece<Length>>>,
}

impl<Length> Pattern<Length> {
    pub fn pieces(&self) -> impl Iterator<Item = &Piece<Length>> {
        self.alternatives.iter().flatten()
    }

    pub fn try_map<Other>(
        &self,
        convert: impl Fn(&Length) -> Checked<Other>,
    ) -> Checked<Pattern<Other>> {
        let piece = |it: &Piece<Length>| {
            Ok(Piece {
                letters: it.letters.clone(),
                least: convert(&it.least)?,
                most: convert(&it.most)?,
            })
        };
        let alternatives =
            self.alternatives.iter().map(|pieces| pieces.iter().map(piece).collect());
        Ok(Pattern { alternatives: alternatives.collect::<Checked<_>>()? })
    }

    /// Such a word is the rest of its line.
    pub fn has_spaces(&self) -> bool {
        self.pieces().any(|piece| piece.letters.contains(&b' '))
    }
}

impl Pattern<Expr> {
    /// The shortest and the longest length.
    pub fn lengths(&self) -> (Expr, Expr) {
        let extreme = |operator: Operator, end: fn(&Piece<Expr>) -> &Expr| {
            let total = |pieces: &Vec<Piece<Expr>>| {
                pieces.iter().map(end).cloned().reduce(|sum, more| sum.with(Operator::Plus, more))
            };
            self.alternatives
                .iter()
                .filter_map(total)
                .reduce(|a, b| a.with(operator, b))
                .unwrap_or(Expr::Number(0))
        };
        (extreme(Operator::Min, |piece| &piece.least), extreme(Operator::Max, |piece| &piece.most))
    }

    /// At least as many as there are words that match.
    pub fn count(&self) -> Expr {
        let words = |pieces: &Vec<Piece<Expr>>| {
            pieces.iter().fold(Expr::Number(1), |product, piece| {
                product.with(Operator::Times, piece.count())
            })
        };
        self.alternatives
            .iter()
            .fold(Expr::Number(0), |sum, pieces| sum.with(Operator::Plus, words(pieces)))
    }

    pub fn matches(&self, word: &[u8], spans: &[Span]) -> bool {
        let is_match = |pieces: &Vec<Piece<Expr>>| {
            // The places where the pieces so far can end, in order.
            let ends =
                pieces.iter().fold(vec![0], |starts, piece| piece.ends(word, &starts, spans));
            ends.last() == Some(&word.len())
        };
        self.alternatives.iter().any(is_match)
    }
}

impl Piece<Expr> {
    fn count(&self) -> Expr {
        let letters = Expr::Number(self.letters.len() as i128);
        let of_length = |length: Expr| letters.clone().with(Operator::Power, length);
        match (&self.least, &self.most) {
            (&Expr::Number(least @ 0..), &Expr::Number(most @ ..=100)) => (least..=most)
                .fold(Expr::Number(0), |sum, length| {
                    sum.with(Operator::Plus, of_length(length.into()))
                }),
            (least, most) if least == most => of_length(most.clone()),
            (_, most) => {
                of_length(most.clone()).with(Operator::Times, most.clone().with(Operator::Plus, 1))
            }
        }
    }

    /// Where it can end, starting from any of `starts`. Each letter is looked at once.
    fn ends(&self, word: &[u8], starts: &[usize], spans: &[Span]) -> Vec<usize> {
        let [least, most] = [&self.least, &self.most]
            .map(|length| length.value(spans).clamp(0, word.len() as i128 + 1) as usize);
        let (mut ends, mut run_end) = (Vec::new(), 0);
        for &start in starts {
            run_end = run_end.max(start);
            while word.get(run_end).is_some_and(|letter| self.letters.binary_search(letter).is_ok())
            {
                run_end += 1;
            }
            ends.extend(
                (start + least).max(ends.last().map_or(0, |last| last + 1))
                    ..=run_end.min(start + most),
            );
        }
        ends
    }
}
