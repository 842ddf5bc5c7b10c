//! What a plan asks of a kernel.

use garret_base::Result;
use garret_base::parallel::{self, ELEMENTWISE_GRAIN};

/// Tuned code for one node of float32 values, with all that it can work out beforehand.
pub trait Kernel: Send + Sync {
    /// An input that is empty stands for what `output` holds.
    fn run(&self, inputs: &[&[f32]], output: &mut [f32]) -> Result<()>;

    /// The implementation, for people to read.
    fn describe(&self) -> String;

    /// The inputs that it can read from its own output.
    fn may_overwrite(&self) -> Vec<usize> {
        Vec::new()
    }

    /// Whether it multiplies matrices. Such kernels treat denormals as zero.
    fn multiplies(&self) -> bool {
        false
    }
}

/// A kernel that is one call.
pub struct Simple<F> {
    pub name: String,
    pub multiplies: bool,
    pub run: F,
}

impl<F: Fn(&[&[f32]], &mut [f32]) -> Result<()> + Send + Sync> Kernel for Simple<F> {
    fn run(&self, inputs: &[&[f32]], output: &mut [f32]) -> Result<()> {
        (self.run)(inputs, output)
    }

    fn describe(&self) -> String {
        self.name.clone()
    }

    fn multiplies(&self) -> bool {
        self.multiplies
    }
}

pub fn simple(
    name: &str,
    multiplies: bool,
    run: impl Fn(&[&[f32]], &mut [f32]) + Send + Sync + 'static,
) -> Box<dyn Kernel> {
    let run = move |inputs: &[&[f32]], output: &mut [f32]| {
        run(inputs, output);
        Ok(())
    };
    Box::new(Simple { name: name.to_owned(), multiplies, run })
}

/// Calls `each` with the number of a first row, some rows of the input, and the same of the output.
pub fn by_rows(
    input: &[f32],
    len: usize,
    output: &mut [f32],
    each: impl Fn(usize, &[f32], &mut [f32]) + Sync,
) {
    let rows = (ELEMENTWISE_GRAIN / 2 / len).max(1);
    parallel::for_each_chunk_mut(output, rows * len, |task, output| {
        each(task * rows, &input[task * rows * len..][..output.len()], output)
    });
}
