//! What a profile's events add up to, by name.

use std::collections::BTreeMap;
use std::fmt::Write;

use serde_json::json;

use crate::{Result, ensure};

const COLUMNS: [&str; 5] = ["Total", "Avg", "Min", "Max", "Count"];

pub struct Listing {
    pub is_json: bool,
    /// What the rows are sorted by: total, mean, least, most or count.
    pub column: usize,
    pub ascends: bool,
    pub resets: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Measure {
    /// In milliseconds.
    Time,
    Count,
}

/// By measure and category, then by name: the columns.
#[derive(Default)]
pub(crate) struct Totals(BTreeMap<(Measure, String), BTreeMap<String, [f64; 5]>>);

impl Totals {
    pub fn add(&mut self, measure: Measure, category: &str, name: &str, value: f64) {
        let row = self
            .0
            .entry((measure, category.to_owned()))
            .or_default()
            .entry(name.to_owned())
            .or_insert([0.0, 0.0, value, value, 0.0]);
        let [total, _, least, most, count] = *row;
        *row =
            [total + value, (total + value) / (count + 1.0), least.min(value), most.max(value), count + 1.0];
    }

    /// JSON has MXNet's keys, under which counters count as memory.
    pub fn list(&self, listing: &Listing) -> Result<String> {
        ensure!(listing.column < COLUMNS.len(), "there is no column {} to sort by", listing.column);
        let (mut table, mut sections) = (String::new(), [Vec::new(), Vec::new()]);
        for ((measure, category), rows) in &self.0 {
            let (mut rows, sign): (Vec<_>, _) =
                (rows.iter().collect(), if listing.ascends { 1.0 } else { -1.0 });
            rows.sort_by(|a, b| (sign * a.1[listing.column]).total_cmp(&(sign * b.1[listing.column])));
            let _ =
                writeln!(table, "\n{category:<32}{}", COLUMNS.map(|column| format!("{column:>14}")).concat());
            rows.iter().for_each(|(name, row)| {
                _ = writeln!(table, "{name:<32}{}", row.map(|value| format!("{value:>14.4}")).concat())
            });
            // An object of the JSON library would sort its keys.
            let entry = |(name, [total, mean, least, most, count]): &(&String, &[f64; 5])| {
                format!(
                    "{}: {}",
                    json!(name),
                    json!({"Count": *count as u64, "Total": total, "Min": least, "Max": most, "Avg": mean})
                )
            };
            sections[*measure as usize].push(format!(
                "{}: {{{}}}",
                json!(category),
                rows.iter().map(entry).collect::<Vec<_>>().join(", ")
            ));
        }
        let [times, counts] = sections.map(|entries| entries.join(", "));
        Ok(match listing.is_json {
            true => format!(
                r#"{{"Time": {{{times}}}, "Memory": {{{counts}}}, "Unit": {{"Time": "ms", "Memory": "count"}}}}"#
            ),
            false => format!("Profile Statistics, with times in milliseconds:\n{table}"),
        })
    }
}
