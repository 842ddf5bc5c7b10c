//! How exactly a plan multiplies floats.

use std::str::FromStr;

use crate::{Error, bail};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Precision {
    Float32,
    /// Layers may round their inputs, weights and results to bfloat16. They still sum in float32.
    Bfloat16,
}

impl Precision {
    pub(crate) const ALL: [Precision; 2] = [Precision::Float32, Precision::Bfloat16];

    pub fn name(self) -> &'static str {
        match self {
            Precision::Float32 => "f32",
            Precision::Bfloat16 => "bf16",
        }
    }
}

impl FromStr for Precision {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text.trim().to_ascii_lowercase().as_str() {
            "f32" | "fp32" | "float32" => Ok(Precision::Float32),
            "bf16" | "bfloat16" => Ok(Precision::Bfloat16),
            "int8" => bail!("int8 is no precision to switch on: quantize the model, and load the result"),
            _ => bail!("the precision must be f32 or bf16, not {text:?}"),
        }
    }
}
