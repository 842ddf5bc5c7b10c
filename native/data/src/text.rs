//! Rows of numbers in text files, as editors and spreadsheets save them.
//!
//! A byte-order mark, any line ending, empty rows, `#` comments and lines of words above the first row
//! make no difference. Anything else that is not a number is an error with its line.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::str::FromStr;

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use garret_tensor::{Result, ResultExt, bail, ensure};

/// Room for a dense row of ten million numbers.
pub const MAX_LINE_BYTES: usize = 1 << 28;

/// More lines of words than this are no heading: the file is not a table of numbers.
const MAX_HEADING_LINES: usize = 100;

/// In order of precedence: a comma may also be part of a cell, a semicolon hardly.
const SEPARATORS: [char; 4] = [';', '|', '\t', ','];

pub struct Rows {
    path: PathBuf,
    reader: BufReader<DecodeReaderBytes<File, Vec<u8>>>,
    line: Vec<u8>,
    line_number: u64,
    after_carriage_return: bool,
    heading_lines: usize,
    /// Chosen at the first row; a space stands for any run of white space.
    separator: Option<char>,
}

pub struct Row<'a> {
    pub text: &'a str,
    separator: char,
}

impl Rows {
    pub fn open(path: &Path) -> Result<Self> {
        let file = File::open(path).within(|| format!("cannot open {}", path.display()))?;
        Ok(Self {
            path: path.to_owned(),
            reader: BufReader::with_capacity(
                1 << 16,
                DecodeReaderBytesBuilder::new().strip_bom(true).build(file),
            ),
            line: Vec::new(),
            line_number: 0,
            after_carriage_return: false,
            heading_lines: 0,
            separator: None,
        })
    }

    /// What `parse` makes of the next row, or none at the end. An error names the file and the line.
    pub fn next<T>(&mut self, parse: impl FnOnce(Row) -> Result<T>) -> Result<Option<T>> {
        self.parse_next(parse).within(|| format!("{}, line {}", self.path.display(), self.line_number))
    }

    /// What `parse` makes of each row of a file.
    pub fn read_all<T>(path: &Path, mut parse: impl FnMut(Row) -> Result<T>) -> Result<Vec<T>> {
        let mut rows = Self::open(path)?;
        std::iter::from_fn(|| rows.next(&mut parse).transpose()).collect()
    }

    fn parse_next<T>(&mut self, parse: impl FnOnce(Row) -> Result<T>) -> Result<Option<T>> {
        while self.read_line()? {
            let line = String::from_utf8_lossy(&self.line);
            let text = line.trim_end();
            if is_comment(text) || text.chars().all(|c| is_filler(c) || c == '"') {
                continue;
            }
            if self.separator.is_none() && is_heading(text) {
                self.heading_lines += 1;
                ensure!(
                    self.heading_lines <= MAX_HEADING_LINES,
                    "still no row of numbers: {}",
                    excerpt(text)
                );
                log::debug!("{}: taking {} for a heading", self.path.display(), excerpt(text));
                continue;
            }
            let separator = *self.separator.get_or_insert_with(|| separator_of(text));
            return parse(Row { text, separator }).map(Some);
        }
        ensure!(
            self.separator.is_some() || self.heading_lines == 0,
            "the file has words, but no row of numbers"
        );
        Ok(None)
    }

    /// Whether there was another line, ended by LF, CRLF, CR or the end of the file.
    fn read_line(&mut self) -> Result<bool> {
        self.line.clear();
        if self.after_carriage_return && self.reader.fill_buf()?.first() == Some(&b'\n') {
            self.reader.consume(1);
        }
        if self.reader.fill_buf()?.is_empty() {
            return Ok(false);
        }
        self.line_number += 1;
        loop {
            let available = self.reader.fill_buf()?;
            let end = available.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let length = end.unwrap_or(available.len());
            ensure!(
                self.line.len() + length <= MAX_LINE_BYTES,
                "the line is past the limit of {MAX_LINE_BYTES} bytes"
            );
            self.line.extend_from_slice(&available[..length]);
            self.after_carriage_return = end.is_some_and(|end| available[end] == b'\r');
            self.reader.consume(length + usize::from(end.is_some()));
            if end.is_some() || length == 0 {
                return Ok(true);
            }
        }
    }
}

impl<'a> Row<'a> {
    /// The cells without their spaces and quotes, up to the last that holds anything.
    pub fn cells(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        let separator = self.separator;
        let text = self.text.trim_end_matches(|c: char| c == separator || c.is_whitespace());
        text.split(separator).map(unquoted).filter(move |cell| separator != ' ' || !cell.is_empty())
    }
}

fn is_filler(c: char) -> bool {
    c.is_whitespace() || SEPARATORS.contains(&c)
}

/// What a spreadsheet leaves in a cell whose formula failed, such as `#DIV/0!`.
fn is_error_mark(cell: &str) -> bool {
    let is_shouted = cell.ends_with(['!', '?']) && !cell.contains(|c: char| c.is_lowercase() || c == ' ');
    cell == "#N/A" || (cell.starts_with('#') && is_shouted)
}

fn is_comment(line: &str) -> bool {
    let first_cell = line.trim_start().split(is_filler).next().unwrap_or_default();
    first_cell.starts_with('#') && !is_error_mark(first_cell)
}

fn unquoted(cell: &str) -> &str {
    let cell = cell.trim();
    cell.strip_prefix('"').and_then(|cell| cell.strip_suffix('"')).map_or(cell, str::trim)
}

fn separator_of(row: &str) -> char {
    // A tab after a comma is only spacing.
    let row = row.trim().replace(",\t", ",");
    SEPARATORS.into_iter().find(|&separator| row.contains(separator)).unwrap_or(' ')
}

/// A damaged first row must not pass for a heading, so one number or missing-value mark rules that out.
fn is_heading(line: &str) -> bool {
    const MISSING: [&str; 6] = ["na", "n/a", "null", "none", "?", "-"];
    let is_value = |cell: &str| {
        cell.parse::<f64>().is_ok()
            || is_error_mark(cell)
            || MISSING.iter().any(|m| cell.eq_ignore_ascii_case(m))
    };
    let start = line.trim_start_matches(|c| is_filler(c) || "\"'+-\u{2212}.([$".contains(c));
    !start.starts_with(|c: char| c.is_ascii_digit())
        && !line.split(SEPARATORS).map(unquoted).any(is_value)
        && !line.split_whitespace().next().is_some_and(is_value)
}

fn excerpt(text: &str) -> String {
    let start: String = text.chars().take(40).collect();
    format!("'{}{}'", start.escape_debug(), if start.len() < text.len() { "..." } else { "" })
}

/// `what` completes "is not", as in "a whole number".
pub fn number<T: FromStr>(cell: &str, what: &str) -> Result<T> {
    match cell.parse() {
        Ok(number) => Ok(number),
        Err(_) if cell.is_empty() => bail!("a cell is empty, where {what} belongs"),
        Err(_) if cell.replace([',', '.'], "").parse::<f64>().is_ok() && cell.contains(',') => {
            bail!(
                "{} has a comma: write decimals with a point, and thousands with no separator",
                excerpt(cell)
            )
        }
        Err(_) => bail!("{} is not {what}", excerpt(cell)),
    }
}

/// Also takes `10.0` and `1.0e+01`, which is how a table of floats saves its whole numbers.
pub fn whole_number(cell: &str, what: &str) -> Result<u64> {
    let is_exact = |value: &f64| value.fract() == 0.0 && (0.0..(1u64 << 53) as f64).contains(value);
    cell.parse().ok().filter(is_exact).map_or_else(|| number(cell, what), |value| Ok(value as u64))
}

/// The rows of several files, one file after another.
pub struct RowsOfFiles {
    current: Option<Rows>,
    remaining: std::vec::IntoIter<PathBuf>,
    has_rows: bool,
}

impl RowsOfFiles {
    pub fn new(files: &[PathBuf]) -> Self {
        Self { current: None, remaining: Vec::from(files).into_iter(), has_rows: false }
    }

    /// As [`Rows::next`]. No rows at all are an error.
    pub fn next<T>(&mut self, mut parse: impl FnMut(Row) -> Result<T>) -> Result<Option<T>> {
        loop {
            if let Some(row) = self.current.as_mut().map(|rows| rows.next(&mut parse)).transpose()?.flatten()
            {
                self.has_rows = true;
                return Ok(Some(row));
            }
            let Some(path) = self.remaining.next() else {
                let empty = self.current.as_ref().filter(|_| !self.has_rows);
                return empty.map_or(Ok(None), |rows| bail!("{} is empty", rows.path.display()));
            };
            self.current = Some(Rows::open(&path)?);
        }
    }
}
