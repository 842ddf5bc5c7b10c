//! The spans and counters that callers add to a profile.

use std::sync::Arc;
use std::time::Duration;

use garret_base::profiler::{self, Note};
use garret_base::{Result, error};
use parking_lot::Mutex;

pub struct Marker {
    pub name: String,
    domain: String,
    start: Mutex<Option<Duration>>,
    value: Mutex<i64>,
}

impl Marker {
    pub fn new(domain: &str, name: &str) -> Arc<Marker> {
        Arc::new(Marker {
            name: name.to_owned(),
            domain: domain.to_owned(),
            start: Mutex::default(),
            value: Mutex::default(),
        })
    }

    pub fn start(&self) {
        *self.start.lock() = Some(profiler::now());
    }

    pub fn stop(&self) -> Result<()> {
        let start = self.start.lock().take().ok_or_else(|| error!("'{}' was not started", self.name))?;
        profiler::note(&self.domain, &self.name, Note::Since(start));
        Ok(())
    }

    pub fn count(&self, change: impl FnOnce(i64) -> i64) {
        let mut value = self.value.lock();
        *value = change(*value);
        profiler::note(&self.domain, &self.name, Note::Count(*value));
    }
}
