//! The table behind handles. A handle is a kind, a generation and a slot, never an address, so a stale
//! or invented one finds nothing.
//!
//! The table is divided into shards with a lock each. A thread inserts into a shard of its own, so
//! threads meet only over objects that they share.

use std::cell::Cell;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use garret_base::{Result, ensure};
use parking_lot::Mutex;

const SHARD_BITS: u32 = 6;
const SLOT_BITS: u32 = 26;
const GENERATION_BITS: u32 = 26;
const KIND_SHIFT: u32 = SHARD_BITS + SLOT_BITS + GENERATION_BITS;
const SHARDS: usize = 1 << SHARD_BITS;

/// The kind in a handle's top bits: from 1 to 31 for a real one, which keeps handles positive.
pub fn kind_of(handle: i64) -> u8 {
    (handle as u64 >> KIND_SHIFT) as u8
}

/// A handle for the entry `index` of a permanent list, which needs no slot.
pub fn token(kind: u8, index: usize) -> i64 {
    (i64::from(kind) << KIND_SHIFT) | index as i64
}

pub fn token_index(handle: i64) -> usize {
    (handle & ((1 << KIND_SHIFT) - 1)) as usize
}

struct Slot<T> {
    /// The handle last issued for this slot.
    handle: i64,
    object: Option<T>,
}

struct Slots<T> {
    all: Vec<Slot<T>>,
    vacant: Vec<u32>,
    live_by_kind: [usize; 32],
}

/// Aligned so that no two locks share a cache line.
#[repr(align(128))]
struct Shard<T>(Mutex<Slots<T>>);

pub struct Table<T>([Shard<T>; SHARDS]);

#[inline]
fn own_shard() -> usize {
    static THREADS_SEEN: AtomicUsize = AtomicUsize::new(0);
    thread_local!(static SHARD: Cell<usize> = const { Cell::new(SHARDS) });
    SHARD.with(|shard| {
        if shard.get() == SHARDS {
            shard.set(THREADS_SEEN.fetch_add(1, Relaxed) % SHARDS);
        }
        shard.get()
    })
}

#[inline]
fn field(handle: i64, shift: u32, bits: u32) -> usize {
    (handle >> shift) as usize & ((1 << bits) - 1)
}

fn generation(handle: i64) -> usize {
    field(handle, SHARD_BITS + SLOT_BITS, GENERATION_BITS)
}

impl<T> Table<T> {
    pub const fn new() -> Self {
        Self(
            [const { Shard(Mutex::new(Slots { all: Vec::new(), vacant: Vec::new(), live_by_kind: [0; 32] })) };
                SHARDS],
        )
    }

    #[inline]
    pub fn insert(&self, kind: u8, object: T) -> Result<i64> {
        let shard = own_shard();
        let slots = &mut *self.0[shard].0.lock();
        let index = match slots.vacant.pop() {
            Some(index) => index as usize,
            None => {
                let count = slots.all.len();
                let has_room = count < 1 << SLOT_BITS && slots.all.try_reserve(1).is_ok();
                ensure!(
                    has_room,
                    "one thread made {count} native objects that are still live: dispose of some"
                );
                slots.all.push(Slot { handle: 0, object: None });
                count
            }
        };
        let slot = &mut slots.all[index];
        let place = ((generation(slot.handle) + 1) << SLOT_BITS | index) << SHARD_BITS | shard;
        *slot = Slot { handle: token(kind, place), object: Some(object) };
        slots.live_by_kind[usize::from(kind)] += 1;
        Ok(slot.handle)
    }

    /// Lets `take` clone what it needs from a live object. It runs under the shard's lock.
    #[inline]
    pub fn get<R>(&self, handle: i64, take: impl FnOnce(&T) -> Option<R>) -> Option<R> {
        let slots = self.0[field(handle, 0, SHARD_BITS)].0.lock();
        let slot =
            slots.all.get(field(handle, SHARD_BITS, SLOT_BITS)).filter(|slot| slot.handle == handle)?;
        take(slot.object.as_ref()?)
    }

    /// Returns the object, so that it is dropped outside the lock.
    #[inline]
    pub fn remove(&self, handle: i64) -> Option<T> {
        let slots = &mut *self.0[field(handle, 0, SHARD_BITS)].0.lock();
        let index = field(handle, SHARD_BITS, SLOT_BITS);
        let object = slots.all.get_mut(index).filter(|slot| slot.handle == handle)?.object.take()?;
        slots.live_by_kind[usize::from(kind_of(handle))] -= 1;
        // A slot that has used up its generations retires, so no handle is ever issued twice.
        if generation(handle) + 1 < 1 << GENERATION_BITS {
            slots.vacant.push(index as u32);
        }
        Some(object)
    }

    /// Returns the former object, so that it is dropped with no lock held.
    pub fn replace(&self, handle: i64, object: T) -> Option<T> {
        let mut slots = self.0[field(handle, 0, SHARD_BITS)].0.lock();
        let slot =
            slots.all.get_mut(field(handle, SHARD_BITS, SLOT_BITS)).filter(|slot| slot.handle == handle)?;
        Some(std::mem::replace(slot.object.as_mut()?, object))
    }

    pub fn count(&self, kinds: impl Fn(u8) -> bool) -> usize {
        let in_shard = |shard: &Shard<T>| {
            let counts = shard.0.lock().live_by_kind;
            (0..).zip(counts).filter(|&(kind, _)| kinds(kind)).map(|(_, count)| count).sum::<usize>()
        };
        self.0.iter().map(in_shard).sum()
    }

    /// Drops the objects of some kinds, and the slots of each shard that has no others.
    pub fn clear(&self, kinds: impl Fn(u8) -> bool) {
        for shard in &self.0 {
            let handles: Vec<i64> = shard.0.lock().all.iter().map(|slot| slot.handle).collect();
            handles
                .into_iter()
                .filter(|&handle| kinds(kind_of(handle)))
                .for_each(|handle| drop(self.remove(handle)));
            let slots = &mut *shard.0.lock();
            if slots.live_by_kind == [0; 32] {
                (slots.all, slots.vacant) = Default::default();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn value(table: &Table<u32>, handle: i64) -> Option<u32> {
        table.get(handle, |value| Some(*value))
    }

    #[test]
    fn a_stale_handle_does_not_reach_its_slots_next_object() {
        let table = Table::new();
        let stale = table.insert(1, 10).unwrap();
        assert_eq!(table.remove(stale), Some(10));
        let fresh = table.insert(1, 11).unwrap();
        assert_eq!(field(fresh, 0, SHARD_BITS + SLOT_BITS), field(stale, 0, SHARD_BITS + SLOT_BITS));
        assert_eq!((value(&table, stale), table.remove(stale), value(&table, fresh)), (None, None, Some(11)));
    }

    #[test]
    fn a_handle_with_any_bit_changed_finds_nothing() {
        let table = Table::new();
        let handle = table.insert(3, 10).unwrap();
        for forged in (0..64).map(|bit| handle ^ (1 << bit)).chain([0, -1]) {
            assert_eq!((value(&table, forged), table.remove(forged)), (None, None));
        }
    }

    #[test]
    fn a_slot_retires_at_its_last_generation() {
        let table = Table::new();
        table.remove(table.insert(1, 0).unwrap());
        table.0[own_shard()].0.lock().all[0].handle =
            ((1 << GENERATION_BITS) - 2) << (SHARD_BITS + SLOT_BITS);
        let last = table.insert(1, 1).unwrap();
        assert_eq!((kind_of(last), table.remove(last)), (1, Some(1)));
        assert_eq!(field(table.insert(1, 2).unwrap(), SHARD_BITS, SLOT_BITS), 1);
    }

    #[test]
    fn clearing_some_kinds_keeps_the_others() {
        let table = Table::new();
        let (cleared, kept) = (table.insert(1, 10).unwrap(), table.insert(2, 11).unwrap());
        table.clear(|kind| kind == 1);
        assert_eq!((value(&table, cleared), value(&table, kept), table.count(|_| true)), (None, Some(11), 1));
    }

    #[test]
    fn objects_made_on_many_threads_are_freed_on_another() {
        let table = Table::new();
        let make =
            |n| std::thread::scope(|scope| scope.spawn(|| table.insert(2, n).unwrap()).join().unwrap());
        let handles: Vec<i64> = (0..200).map(make).collect();
        assert_eq!((table.count(|kind| kind == 2), table.count(|kind| kind != 2)), (200, 0));
        assert!(handles.into_iter().map(|handle| table.remove(handle).unwrap()).eq(0..200));
        assert_eq!(table.count(|_| true), 0);
    }
}
