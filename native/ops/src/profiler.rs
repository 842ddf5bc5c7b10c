//! Records operator calls, and writes them as a Chrome trace.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use garret_tensor::formats::file::write_atomically;
use garret_tensor::{Result, ResultExt, memory};
use parking_lot::Mutex;
use serde_json::json;

use crate::params::{Attrs, Params};

/// Later events are dropped, with one warning, so that a forgotten profiler cannot fill the memory.
pub const MAX_EVENTS: usize = 1_000_000;

crate::params! {
    struct Config {
        /// Where the trace goes.
        filename: String = "profile.json",
        /// Turns on all the kinds below.
        profile_all: bool = "0",
        /// Records the steps of executors and predictors.
        profile_symbolic: bool = "1",
        /// Records operators called on arrays.
        profile_imperative: bool = "1",
        /// Records the live native bytes after each event.
        profile_memory: bool = "1",
        /// Records each forward and backward pass as a whole.
        profile_api: bool = "1",
        /// Writes the trace on stopping, and at intervals while events arrive.
        continuous_dump: bool = "0",
        /// The least seconds between those writes.
        dump_period: f32 = "1" where 0.0..1e9,
        /// Adds each operator's count and total time to the trace.
        aggregate_stats: bool = "0",
        /// There are no servers, so only the worker can be profiled.
        profile_process: String as "{'worker'}" = "worker",
    }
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

struct Profile {
    config: Config,
    events: Vec<Event>,
    last_dump: Instant,
}

static RUNNING: AtomicBool = AtomicBool::new(false);
static EPOCH: LazyLock<Instant> = LazyLock::new(Instant::now);
static PROFILE: LazyLock<Mutex<Profile>> = LazyLock::new(|| {
    let config = Config::parse(Attrs(&[])).expect("every setting has a default");
    Mutex::new(Profile { config, events: Vec::new(), last_dump: *EPOCH })
});

/// Replaces the settings; those not given return to their defaults.
pub fn configure(settings: &[(&str, &str)]) -> Result<()> {
    PROFILE.lock().config = Config::parse(Attrs(settings)).within(|| "profiler")?;
    Ok(())
}

pub fn set_running(running: bool) -> Result<()> {
    let mut profile = PROFILE.lock();
    let stops = RUNNING.swap(running, Relaxed) && !running;
    if stops && profile.config.continuous_dump { profile.write() } else { Ok(()) }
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
            Kind::Imperative => config.profile_imperative,
            Kind::Symbolic | Kind::Backward => config.profile_symbolic,
            Kind::Api => config.profile_api,
        };
        if !(wanted || config.profile_all) || self.events.len() == MAX_EVENTS {
            return;
        }
        self.events.push(event);
        if self.events.len() == MAX_EVENTS {
            log::warn!("the profiler holds {MAX_EVENTS} events, and drops later ones");
        }
        if config.continuous_dump
            && self.last_dump.elapsed().as_secs_f32() >= config.dump_period
            && let Err(error) = self.write()
        {
            log::warn!("profiler: {error}");
        }
    }

    fn write(&mut self) -> Result<()> {
        let micros = |time: Duration| time.as_secs_f64() * 1e6;
        let with_memory = self.config.profile_memory || self.config.profile_all;
        let written = write_atomically(&PathBuf::from(&self.config.filename), |out| {
            let mut totals = BTreeMap::<&str, (u64, Duration)>::new();
            write!(out, "{{\"displayTimeUnit\": \"ms\", \"traceEvents\": [")?;
            for (index, event) in self.events.iter().enumerate() {
                let category = if matches!(event.kind, Kind::Api) { "api" } else { "operator" };
                let slice = json!({
                    "name": event.name, "cat": category, "ph": "X", "pid": 0, "tid": event.thread,
                    "ts": micros(event.start), "dur": micros(event.duration), "args": {"node": event.node},
                });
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
            if self.config.aggregate_stats {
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
