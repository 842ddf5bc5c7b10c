//! Randomness. Each random call gets one seed from the process's stream, and each block of its work a
//! generator made from that, so results depend on neither the thread count nor the order of blocks.

use parking_lot::Mutex;
use rand::{RngCore, SeedableRng};

pub type Generator = rand_pcg::Pcg64Mcg;

/// Until it is seeded the stream starts from the operating system's randomness, as MXNet's does.
static STREAM: Mutex<Option<Generator>> = Mutex::new(None);

#[derive(Debug, Clone, Copy, Default)]
pub struct Seed(u64);

/// Restarts the process's stream.
pub fn reseed(seed: u64) {
    *STREAM.lock() = Some(Generator::seed_from_u64(seed));
}

impl Seed {
    /// The next seed of the process's stream.
    pub fn draw() -> Self {
        use std::hash::{BuildHasher, RandomState};
        let unseeded = || Generator::seed_from_u64(RandomState::new().hash_one(0));
        Self(STREAM.lock().get_or_insert_with(unseeded).next_u64())
    }

    /// An unrelated seed for the `part`th node of a graph, or block of an array.
    pub fn part(self, part: usize) -> Self {
        Self(Generator::seed_from_u64(self.0.wrapping_add(part as u64)).next_u64())
    }

    pub fn generator(self) -> Generator {
        Generator::seed_from_u64(self.0)
    }
}
