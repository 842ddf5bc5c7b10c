//! The profiler, and the spans and counters that callers add to its trace.

use std::sync::Arc;

use garret_api::handles::Kind;
use garret_api::markers::Marker;
use garret_api::operators::borrowed;
use garret_base::profiler::{self, Listing};
use garret_base::{Result, ensure};
use garret_runtime::kvstore::{KvStore, NO_SERVERS};
use garret_runtime::profiling::configure;

use crate::edge::{Of, Out, free, functions, index};
use crate::operators::pairs;

/// It would name the servers. Python passes that of its latest store, even after freeing it.
type Store = Of<Arc<KvStore>>;
type Marked = Arc<Marker>;

functions! {
    fn MXSetProfilerConfig(count: i32, keys: Vec<String> = count, values: Vec<String> = count) {
        configure(&borrowed(&pairs(keys, values)))
    }

    fn MXSetProcessProfilerConfig(count: i32, keys: Vec<String> = count, values: Vec<String> = count, _store: Store) {
        configure(&borrowed(&pairs(keys, values)))
    }

    fn MXSetProfilerState(state: i32) {
        profiler::set_running(state != 0)
    }

    fn MXSetProcessProfilerState(state: i32, process: i32, _store: Store) {
        of_worker(process).and_then(|()| profiler::set_running(state != 0))
    }

    fn MXProfilePause(paused: i32) {
        profiler::set_running(paused == 0)
    }

    fn MXProcessProfilePause(paused: i32, process: i32, _store: Store) {
        of_worker(process).and_then(|()| profiler::set_running(paused == 0))
    }

    fn MXDumpProfile(finished: i32) {
        profiler::dump(finished != 0)
    }

    fn MXDumpProcessProfile(finished: i32, process: i32, _store: Store) {
        of_worker(process).and_then(|()| profiler::dump(finished != 0))
    }

    fn MXAggregateProfileStatsPrint(out: Out<String>, reset: i32) {
        out.set(profiler::totals(Listing { is_json: false, column: 0, ascends: false, resets: reset != 0 })?)
    }

    /// `format` is 0 for a table and 1 for JSON. `sort_by` counts from 0 through total, mean, least, most and count.
    fn MXAggregateProfileStatsPrintEx(out: Out<String>, reset: i32, format: i32, sort_by: i32, ascending: i32) {
        out.set(profiler::totals(Listing { is_json: format != 0, column: index(sort_by, "sort_by")?, ascends: ascending != 0, resets: reset != 0 })?)
    }

    fn MXProfileCreateDomain(name: String, out: Out<Marked>) {
        out.set(Marker::new(&name, &name))
    }

    fn MXProfileCreateTask(domain: Marked, name: String, out: Out<Marked>) {
        out.set(Marker::new(&domain.name, &name))
    }

    fn MXProfileCreateFrame(domain: Marked, name: String, out: Out<Marked>) {
        out.set(Marker::new(&domain.name, &name))
    }

    fn MXProfileCreateCounter(domain: Marked, name: String, out: Out<Marked>) {
        out.set(Marker::new(&domain.name, &name))
    }

    fn MXProfileCreateEvent(name: String, out: Out<Marked>) {
        out.set(Marker::new("event", &name))
    }

    fn MXProfileDestroyHandle(marker: Of<Marked>) {
        free(marker, Kind::Marker)
    }

    fn MXProfileDurationStart(marker: Marked) {
        marker.start();
        Ok(())
    }

    fn MXProfileDurationStop(marker: Marked) {
        marker.stop()
    }

    fn MXProfileSetCounter(counter: Marked, value: u64) {
        counter.count(|_| value.cast_signed());
        Ok(())
    }

    fn MXProfileAdjustCounter(counter: Marked, change: i64) {
        counter.count(|value| value.wrapping_add(change));
        Ok(())
    }

    fn MXProfileSetMarker(domain: Marked, name: String, _scope: Option<String>) {
        let marker = Marker::new(&domain.name, &name);
        marker.start();
        marker.stop()
    }
}

fn of_worker(process: i32) -> Result<()> {
    ensure!(process == 0, "{NO_SERVERS}");
    Ok(())
}
