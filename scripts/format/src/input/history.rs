//! Gives a row's hidden variables their values: its counter, and the elements that it recalls.

use super::value::Value;
use judge_schema::arithmetic::Interval;
use judge_schema::{RepeatId, Schema};

/// The rows so far of each list that is recalled, by the id of its repeat. Each row has the
/// measures of its values.
pub struct History {
    lists: Vec<Vec<Vec<i128>>>,
}

impl History {
    pub fn new(schema: &Schema) -> History {
        History { lists: vec![Vec::new(); schema.repeats.len()] }
    }

    /// `rows` holds the values that the repeat has so far, `width` to a row. Only those that are
    /// new since the last call are looked at.
    pub fn record(&mut self, schema: &Schema, id: RepeatId, rows: &[Value], width: usize) {
        if schema.repeats[id].is_recalled {
            let list = &mut self.lists[id];
            for row in rows[list.len() * width..].chunks(width) {
                list.push(row.iter().map(Value::measure).collect());
            }
        }
    }

    pub fn forget(&mut self, id: RepeatId) {
        self.lists[id].clear();
    }

    /// `row` counts from 0.
    pub fn start_row(&self, schema: &Schema, id: RepeatId, row: usize, intervals: &mut [Interval]) {
        let repeat = &schema.repeats[id];
        if let Some(counter) = repeat.counter {
            intervals[counter] = Interval::single(row as i128 + 1);
        }
        for recall in &repeat.recalls {
            let index = usize::try_from(recall.index.value(intervals)).unwrap_or(usize::MAX);
            intervals[recall.variable] = match self.lists[recall.list].get(index) {
                Some(row) => Interval::single(row[recall.column]),
                // Any comparison may hold with a value that could be anything.
                None => Interval::ALL,
            };
        }
    }
}
