//! Records operator calls, and writes them as a Chrome trace.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::LazyLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use serde_json::json;

use crate::file::write_atomically;
pub use crate::totals::Listing;
use crate::totals::{Measure, Totals};
use crate::{Result, memory};

/// Later events are dropped, with one warning, so that a forgotten profiler cannot fill the memory.
pub const MAX_EVENTS: usize = 1_000_000;

/// What to record, and where it goes.
#[derive(Default)]
pub struct Config {
    pub path: PathBuf,
    pub imperative: bool,
    pub symbolic: bool,
    pub api: bool,
    pub memory: bool,
    /// Writes the trace on stopping, and at most this often while events arrive.
    pub dump_period: Option<Duration>,
    pub aggregates: bool,
}

#[derive(Debug, Clone, Copy)]
pub enum Kind {
    Imperative,
    /// A step of a graph.
    Symbolic,
    /// A step of a backward pass.
    Backward,
    /// A whole pass.
    Api,
    /// A span that a caller marked. Its node is its domain.
    Marked,
    /// A caller's counter, at this value.
    Counter(i64),
}

struct Event {
    kind: Kind,
    name: String,
    node: String,
    thread: usize,
    start: Duration,
    duration: Duration,
    live_bytes: usize,
}

impl Event {
    fn category(&self) -> &str {
        match self.kind {
            Kind::Api => "api",
            Kind::Marked | Kind::Counter(_) => &self.node,
            _ => "operator",
        }
    }
}

struct Profile {
    config: Config,
    events: Vec<Event>,
    totals: Totals,
    last_dump: Instant,
}

static RUNNING: AtomicBool = AtomicBool::new(false);
static EPOCH: LazyLock<Instant> = LazyLock::new(Instant::now);
static PROFILE: LazyLock<Mutex<Profile>> = LazyLock::new(|| {
    let (imperative, symbolic, api, memory) = (true, true, true, true);
    let config =
        Config { path: "profile.json".into(), imperative, symbolic, api, memory, ..Config::default() };
    Mutex::new(Profile { config, events: Vec::new(), totals: Totals::default(), last_dump: *EPOCH })
});

pub fn configure(config: Config) {
    PROFILE.lock().config = config;
}

pub fn set_running(running: bool) -> Result<()> {
    let mut profile = PROFILE.lock();
    let stops = RUNNING.swap(running, Relaxed) && !running;
    if stops && profile.config.dump_period.is_some() { profile.write() } else { Ok(()) }
}

/// Writes all events so far. If `finished`, it also stops and forgets them.
pub fn dump(finished: bool) -> Result<()> {
    let mut profile = PROFILE.lock();
    profile.write()?;
    if finished {
        RUNNING.store(false, Relaxed);
        profile.events = Vec::new();
    }
    Ok(())
}

pub fn totals(listing: Listing) -> Result<String> {
    let totals = &mut PROFILE.lock().totals;
    let text = totals.list(&listing)?;
    if listing.resets {
        *totals = Totals::default();
    }
    Ok(text)
}

pub enum Note {
    Since(Duration),
    Count(i64),
}

pub fn now() -> Duration {
    EPOCH.elapsed()
}

/// Records a caller's own span or counter.
pub fn note(domain: &str, name: &str, note: Note) {
    let (kind, start) = match note {
        Note::Since(start) => (Kind::Marked, start),
        Note::Count(value) => (Kind::Counter(value), now()),
    };
    drop(RUNNING.load(Relaxed).then(|| Span { kind, name, node: domain, start }));
}

/// Records the time until it is dropped.
pub struct Span<'a> {
    kind: Kind,
    name: &'a str,
    node: &'a str,
    start: Duration,
}

/// `name` is the operator or kernel, and `node` its node in a graph, or empty.
#[inline]
pub fn span<'a>(kind: Kind, name: &'a str, node: &'a str) -> Option<Span<'a>> {
    RUNNING.load(Relaxed).then(|| Span { kind, name, node, start: EPOCH.elapsed() })
}

impl Drop for Span<'_> {
    fn drop(&mut self) {
        static THREADS: AtomicUsize = AtomicUsize::new(0);
        thread_local!(static THREAD: usize = THREADS.fetch_add(1, Relaxed));
        let event = Event {
            duration: EPOCH.elapsed() - self.start,
            kind: self.kind,
            name: match self.kind {
                Kind::Backward => format!("_backward_{}", self.name),
                _ => self.name.to_owned(),
            },
            node: self.node.to_owned(),
            thread: THREAD.with(|&thread| thread),
            start: self.start,
            live_bytes: memory::live_bytes(),
        };
        PROFILE.lock().record(event);
    }
}

impl Profile {
    fn record(&mut self, event: Event) {
        let config = &self.config;
        let wanted = match event.kind {
            Kind::Imperative => config.imperative,
            Kind::Symbolic | Kind::Backward => config.symbolic,
            Kind::Api => config.api,
            Kind::Marked | Kind::Counter(_) => true,
        };
        if !wanted || self.events.len() == MAX_EVENTS {
            return;
        }
        if config.aggregates {
            match event.kind {
                Kind::Counter(value) => {
                    self.totals.add(Measure::Count, event.category(), &event.name, value as f64)
                }
                _ => self.totals.add(
                    Measure::Time,
                    event.category(),
                    &event.name,
                    event.duration.as_secs_f64() * 1e3,
                ),
            }
        }
        self.events.push(event);
        if self.events.len() == MAX_EVENTS {
            log::warn!("the profiler holds {MAX_EVENTS} events, and drops later ones");
        }
        if config.dump_period.is_some_and(|period| self.last_dump.elapsed() >= period)
            && let Err(error) = self.write()
        {
            log::warn!("profiler: {error}");
        }
    }

    fn write(&mut self) -> Result<()> {
        let micros = |time: Duration| time.as_secs_f64() * 1e6;
        let with_memory = self.config.memory;
        let written = write_atomically(&self.config.path, |out| {
            let mut totals = BTreeMap::<&str, (u64, Duration)>::new();
            write!(out, "{{\"displayTimeUnit\": \"ms\", \"traceEvents\": [")?;
            for (index, event) in self.events.iter().enumerate() {
                let mut slice = json!({
                    "name": event.name, "cat": event.category(), "ph": "X", "pid": 0, "tid": event.thread,
                    "ts": micros(event.start), "dur": micros(event.duration), "args": {"node": event.node},
                });
                if let Kind::Counter(value) = event.kind {
                    (slice["ph"], slice["args"]) = (json!("C"), json!({&event.name: value}));
                }
                write!(out, "{}\n{slice}", if index == 0 { "" } else { "," })?;
                if with_memory {
                    let counter = json!({
                        "name": "Native memory", "cat": "memory", "ph": "C", "pid": 0, "tid": event.thread,
                        "ts": micros(event.start + event.duration), "args": {"bytes": event.live_bytes},
                    });
                    write!(out, ",\n{counter}")?;
                }
                let total = totals.entry(&event.name).or_default();
                *total = (total.0 + 1, total.1 + event.duration);
            }
            write!(out, "\n]")?;
            if self.config.aggregates {
                let row =
                    |(name, (count, time))| json!({"name": name, "count": count, "micros": micros(time)});
                write!(
                    out,
                    ", \"aggregateStats\": {}",
                    totals.into_iter().map(row).collect::<serde_json::Value>()
                )?;
            }
            Ok(writeln!(out, "}}")?)
        });
        self.last_dump = Instant::now();
        written
    }
}
