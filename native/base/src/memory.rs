//! The count of live native bytes, its cap, and the pool of freed blocks.

use std::collections::VecDeque;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use crate::{Error, ErrorKind, Result};

/// Blocks from this size up are pooled: the system returns them to the kernel, and faulting their pages
/// back in costs more than most operators do.
const POOLED_FROM_BYTES: usize = 32 << 10;
/// The most that freed blocks hold while they wait to be used again.
pub const POOL_BYTES: usize = 512 << 20;
const POOL_BLOCKS: usize = 512;
const POOL_AGE: Duration = Duration::from_secs(5);

static LIVE: AtomicUsize = AtomicUsize::new(0);
static CAP: AtomicUsize = AtomicUsize::new(0);
static MACHINE: LazyLock<usize> = LazyLock::new(machine_bytes);
static POOL: Mutex<Pool> = Mutex::new(Pool { blocks: VecDeque::new(), bytes: 0 });

/// The bytes held by all live arrays, packed weights and scratch.
#[inline]
pub fn live_bytes() -> usize {
    LIVE.load(Relaxed)
}

/// The most that [`live_bytes`] may reach: the cap, or else the machine's memory.
#[inline]
pub fn limit() -> usize {
    match CAP.load(Relaxed) {
        0 => *MACHINE,
        cap => cap.min(*MACHINE),
    }
}

/// The machine's memory, or the process's share of it.
pub fn machine() -> usize {
    *MACHINE
}

/// The cap that the user set, if any.
pub fn cap() -> Option<usize> {
    Some(CAP.load(Relaxed)).filter(|&cap| cap != 0)
}

pub fn set_cap(bytes: Option<usize>) {
    CAP.store(bytes.map_or(0, |bytes| bytes.max(1)), Relaxed);
    release_pool();
}

/// Hands the pooled blocks back to the system.
pub fn release_pool() {
    *POOL.lock() = Pool { blocks: VecDeque::new(), bytes: 0 };
}

/// Counts `bytes` as live, unless that passes the limit.
#[inline]
pub fn charge(bytes: usize) -> Result<()> {
    let limit = limit();
    let within = |live: usize| live.checked_add(bytes).filter(|&total| total <= limit);
    LIVE.fetch_update(Relaxed, Relaxed, within).map(drop).map_err(|live| refusal(bytes, live))
}

/// Refuses a job whose uncounted working memory, such as a parser's, would pass the limit. A small one
/// always has room, so that a process at its cap can still list and describe things.
pub fn check_room(bytes: usize) -> Result<()> {
    const SMALL: usize = 1 << 20;
    let live = live_bytes();
    if bytes <= SMALL || live.saturating_add(bytes) <= limit() { Ok(()) } else { Err(refusal(bytes, live)) }
}

#[cold]
fn refusal(bytes: usize, live: usize) -> Error {
    let limit = limit();
    let what = if cap() == Some(limit) { "the native memory cap" } else { "this machine's memory" };
    let message = format!("cannot allocate {bytes} bytes: {live} are in use, and {what} is {limit} bytes");
    Error::of(ErrorKind::Memory, message)
}

/// Takes back what [`charge`] counted.
#[inline]
pub fn refund(bytes: usize) {
    LIVE.fetch_sub(bytes, Relaxed);
}

/// A block of at least `words`, and whether it is all zeros.
#[inline]
pub fn obtain(mut words: usize) -> Result<(Box<[u64]>, bool)> {
    if words * 8 >= POOLED_FROM_BYTES {
        // Eight size classes per doubling let near sizes share blocks.
        words = words.next_multiple_of(words.next_power_of_two() / 16);
        if let Some(block) = POOL.lock().take(words) {
            return Ok((block, false));
        }
    }
    let block = bytemuck::try_zeroed_slice_box(words);
    let refused =
        |()| Error::of(ErrorKind::Memory, format!("the system refused to allocate {} bytes", words * 8));
    Ok((block.map_err(refused)?, true))
}

#[inline]
pub fn recycle(block: Box<[u64]>) {
    if (POOLED_FROM_BYTES..=POOL_BYTES).contains(&size_of_val(&*block)) {
        // Unmapping is slow, so the evicted blocks are dropped after the lock is.
        let evicted = POOL.lock().put(block);
        drop(evicted);
    }
}

struct Pool {
    /// Oldest first.
    blocks: VecDeque<(Instant, Box<[u64]>)>,
    bytes: usize,
}

impl Pool {
    /// Takes the most recently used block of that size, which is the likeliest to be in cache.
    fn take(&mut self, words: usize) -> Option<Box<[u64]>> {
        let at = self.blocks.iter().rposition(|(_, block)| block.len() == words)?;
        self.bytes -= words * 8;
        self.blocks.remove(at).map(|(_, block)| block)
    }

    fn put(&mut self, block: Box<[u64]>) -> Vec<Box<[u64]>> {
        let now = Instant::now();
        self.bytes += size_of_val(&*block);
        self.blocks.push_back((now, block));
        let room = POOL_BYTES.min(limit().saturating_sub(live_bytes()));
        let mut evicted = Vec::new();
        loop {
            let crowded = self.bytes > room || self.blocks.len() > POOL_BLOCKS;
            match self.blocks.pop_front_if(|(freed, _)| crowded || now - *freed > POOL_AGE) {
                Some((_, oldest)) => {
                    self.bytes -= size_of_val(&*oldest);
                    evicted.push(oldest);
                }
                None => return evicted,
            }
        }
    }
}

/// Physical memory, or the process's share of it. Past this an allocation may still succeed, and the
/// kernel then kills the process when the pages are touched.
#[cfg(unix)]
fn machine_bytes() -> usize {
    // SAFETY: sysconf only reads the system's configuration.
    let (pages, page) = unsafe { (libc::sysconf(libc::_SC_PHYS_PAGES), libc::sysconf(libc::_SC_PAGESIZE)) };
    let physical = usize::try_from(pages).map_or(usize::MAX, |pages| pages.saturating_mul(page as usize));
    crate::cgroup::memory_limit().map_or(physical, |limit| limit.min(physical))
}

/// Windows commits memory when it is allocated, so the allocation itself fails.
#[cfg(not(unix))]
fn machine_bytes() -> usize {
    usize::MAX
}
