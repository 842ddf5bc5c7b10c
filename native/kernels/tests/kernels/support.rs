//! Seeded inputs and comparisons.

use garret_base::isa::Isa;

pub struct Random(pub u64);

impl Random {
    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        self.0 >> 33
    }

    pub fn between(&mut self, low: usize, high: usize) -> usize {
        low + self.next() as usize % (high - low + 1)
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.between(0, choices.len() - 1)]
    }

    pub fn coin(&mut self) -> bool {
        self.pick(&[false, true])
    }

    /// Values between -1 and 1.
    pub fn floats(&mut self, len: usize) -> Vec<f32> {
        (0..len).map(|_| self.next() as f32 / (1 << 30) as f32 - 1.0).collect()
    }
}

pub fn on_every_isa(mut body: impl FnMut()) {
    for isa in Isa::families() {
        isa.scope(&mut body);
    }
}

/// Also on those that only add products of narrow numbers. GARRET_TEST_ISA names one alone.
pub fn on_every_multiplier(mut body: impl FnMut()) {
    let only = std::env::var("GARRET_TEST_ISA").ok();
    for isa in Isa::available().filter(|isa| only.as_ref().is_none_or(|name| name == isa.name())) {
        println!("on {}", isa.name());
        isa.scope(&mut body);
    }
}

/// Checks that no error exceeds `tolerance` times the largest expected value.
#[track_caller]
pub fn assert_close(actual: &[f32], expected: &[f64], tolerance: f64, case: &dyn std::fmt::Debug) {
    assert_eq!(actual.len(), expected.len(), "{case:?}");
    let limit = tolerance * expected.iter().fold(0.0f64, |largest, value| largest.max(value.abs()));
    for (index, (&actual, &expected)) in actual.iter().zip(expected).enumerate() {
        assert!(
            (f64::from(actual) - expected).abs() <= limit,
            "{case:?} on {:?}: [{index}] is {actual}, not {expected}",
            Isa::current()
        );
    }
}
