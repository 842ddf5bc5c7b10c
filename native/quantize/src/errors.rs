//! How far one model's outputs are from another's.

use garret_base::Result;
use garret_formats::Model;

use crate::samples::{Progress, Samples};

/// Both are NaN if the output's shape depends on the data, and differs.
#[derive(Clone, Debug)]
pub struct OutputError {
    /// The root mean square of the differences, over that of the reference.
    pub typical: f64,
    /// The largest difference, over the reference's largest size.
    pub largest: f64,
}

#[derive(Clone, Default)]
struct Sizes {
    squares: f64,
    largest: f64,
}

impl Sizes {
    fn add(&mut self, value: f64) {
        self.squares += value * value;
        self.largest = if value.is_nan() || value.abs() > self.largest { value.abs() } else { self.largest };
    }
}

/// By output.
pub fn compare(
    model: &Model,
    reference: &Model,
    samples: &Samples,
    progress: Progress,
) -> Result<Vec<OutputError>> {
    let (ours, theirs) = (samples.predictor(model)?, samples.predictor(reference)?);
    let mut totals = vec![[Sizes::default(), Sizes::default()]; theirs.outputs().len()];
    samples.for_each_batch(&theirs, progress, |batch| {
        for ((found, expected), [errors, sizes]) in
            ours.run(batch)?.iter().zip(theirs.run(batch)?).zip(&mut totals)
        {
            let (found, expected) =
                (found.to_dense()?.values::<f64>()?, expected.to_dense()?.values::<f64>()?);
            if found.shape() != expected.shape() {
                errors.add(f64::NAN);
            }
            for (found, expected) in found.iter().zip(expected.iter()).filter(|pair| pair.1.is_finite()) {
                errors.add(found - expected);
                sizes.add(*expected);
            }
        }
        Ok(())
    })?;
    let share = |error: f64, size: f64| if error == 0.0 { 0.0 } else { error / size };
    let error = |[errors, sizes]: [Sizes; 2]| OutputError {
        typical: share(errors.squares, sizes.squares).sqrt(),
        largest: share(errors.largest, sizes.largest),
    };
    Ok(totals.into_iter().map(error).collect())
}
