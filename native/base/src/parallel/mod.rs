//! Splitting work over threads. The caller always takes part, so a call never waits for a free worker.
//!
//! Any number of threads may call at once. A parallel call inside a task runs on that task's thread.
//! A panic in a task reaches the caller after the other tasks have stopped.

mod pool;
mod team;

use std::marker::PhantomData;
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

pub use pool::shutdown;

use crate::context::{self, Context};
use crate::isa::Isa;

/// Elements of cheap elementwise work below which a second thread does not pay.
pub const ELEMENTWISE_GRAIN: usize = 1 << 15;

/// Multiply-adds below which a piece of work is not worth another thread.
pub const TASK_WORK: usize = 1 << 17;

/// Part `index` of `0..len` divided into `parts` nearly equal runs of whole `unit`s.
pub fn share(len: usize, unit: usize, parts: usize, index: usize) -> Range<usize> {
    let units = len.div_ceil(unit);
    let start = |index: usize| len.min((units / parts * index + index.min(units % parts)) * unit);
    start(index)..start(index + 1)
}

/// How many threads a parallel call from this thread may use, this one included.
pub fn threads() -> usize {
    context::get().max_threads.min(crate::settings::num_threads()).min(MOST_THREADS.load(Relaxed))
}

static MOST_THREADS: AtomicUsize = AtomicUsize::new(usize::MAX);

/// For the child of a fork.
pub fn forget_workers() {
    MOST_THREADS.store(1, Relaxed);
}

/// Runs `body` with at most `limit` threads for each of its parallel calls.
pub fn with_max_threads<R>(limit: usize, body: impl FnOnce() -> R) -> R {
    let _restore = context::change(|context| context.max_threads = context.max_threads.min(limit.max(1)));
    body()
}

/// Runs `body` as one call, keeping the workers that it wakes ready through the gaps between its parallel
/// parts. Calls that overlap divide the threads between them, and each keeps the instruction set it began on.
pub fn stay_awake<R>(body: impl FnOnce() -> R) -> R {
    static CALLS: AtomicUsize = AtomicUsize::new(0);
    struct Call;
    impl Drop for Call {
        fn drop(&mut self) {
            CALLS.fetch_sub(1, Relaxed);
            team::release();
        }
    }
    if context::get().stay_awake {
        return body();
    }
    let (calls, _call) = (CALLS.fetch_add(1, Relaxed) + 1, Call);
    let max_threads = threads().min(crate::settings::num_threads() / calls).max(1);
    let isa = Some(Isa::current());
    let _restore =
        context::change(|context| *context = Context { max_threads, isa, stay_awake: true, ..*context });
    body()
}

/// Calls `task` once with each index below `tasks`.
///
/// Each thread starts on its own run of consecutive indices, the same run on every call, so data that is
/// divided the same way twice stays in one core's cache.
#[inline]
pub fn for_each(tasks: usize, task: impl Fn(usize) + Sync) {
    run(tasks, &task);
}

fn run(tasks: usize, task: &(dyn Fn(usize) + Sync)) {
    let threads = if tasks > 1 { threads().min(tasks) } else { 1 };
    if threads == 1 { (0..tasks).for_each(task) } else { team::run(threads, tasks, task) }
}

/// Covers `0..len` with ranges of `grain` indices (the last may be shorter), whatever the thread count.
#[inline]
pub fn for_each_range(len: usize, grain: usize, task: impl Fn(Range<usize>) + Sync) {
    let grain = grain.max(1);
    for_each(len.div_ceil(grain), |index| {
        task(index * grain..len.min((index * grain).saturating_add(grain)))
    });
}

/// Calls `task` with the index and contents of each chunk that `data.chunks_mut(chunk_len)` yields.
pub fn for_each_chunk_mut<T: Send>(data: &mut [T], chunk_len: usize, task: impl Fn(usize, &mut [T]) + Sync) {
    run_on_chunks(data, chunk_len, &task);
}

/// Compiled once for each type, and not once for each task.
#[inline(never)]
fn run_on_chunks<T: Send>(data: &mut [T], chunk_len: usize, task: &(dyn Fn(usize, &mut [T]) + Sync)) {
    let chunk_len = chunk_len.max(1);
    let len = data.len();
    let data = SharedMut::new(data);
    for_each_range(len, chunk_len, |range| {
        // SAFETY: the ranges do not overlap, and each is visited once.
        task(range.start / chunk_len, unsafe { data.slice(range) })
    });
}

/// The results of `task` for each index below `tasks`, in order.
pub fn map<T: Send>(tasks: usize, task: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let mut results: Vec<Option<T>> = (0..tasks).map(|_| None).collect();
    for_each_chunk_mut(&mut results, 1, |index, slot| slot[0] = Some(task(index)));
    results.into_iter().flatten().collect()
}

/// A mutable slice whose parts several tasks write, each its own.
pub struct SharedMut<'a, T> {
    start: *mut T,
    len: usize,
    _borrow: PhantomData<&'a mut [T]>,
}

// SAFETY: sharing it hands elements to other threads, which `T: Send` allows; users keep the parts apart.
unsafe impl<T: Send> Sync for SharedMut<'_, T> {}

impl<'a, T> SharedMut<'a, T> {
    pub fn new(data: &'a mut [T]) -> Self {
        SharedMut { start: data.as_mut_ptr(), len: data.len(), _borrow: PhantomData }
    }

    pub fn ptr(&self) -> *mut T {
        self.start
    }

    /// # Safety
    /// Nothing else may use these elements while the result lives.
    pub unsafe fn slice(&self, range: Range<usize>) -> &'a mut [T] {
        assert!(range.start <= range.end && range.end <= self.len);
        // SAFETY: the range is in bounds, and the caller has it to itself.
        unsafe { std::slice::from_raw_parts_mut(self.start.add(range.start), range.len()) }
    }
}
