//! ONNX's numbers for the types of elements.

use garret_base::{Result, error};
use garret_tensor::DType::{self, *};

const SUPPORTED: [(i32, DType); 9] =
    [(1, F32), (2, U8), (3, I8), (6, I32), (7, I64), (9, Bool), (10, F16), (11, F64), (16, BF16)];

pub fn code(dtype: DType) -> i32 {
    SUPPORTED.iter().find(|entry| entry.1 == dtype).expect("ONNX has every dtype").0
}

/// The error is the name of the unsupported type.
pub fn from_code(code: i64) -> Result<DType> {
    let name = match code {
        4 => "uint16",
        5 => "int16",
        8 => "string",
        12 => "uint32",
        13 => "uint64",
        14 => "complex64",
        15 => "complex128",
        17..=20 | 24 => "float8",
        21 => "uint4",
        22 => "int4",
        23 => "float4",
        _ => &format!("number {code}"),
    };
    let found = SUPPORTED.iter().find(|entry| i64::from(entry.0) == code);
    found.map(|entry| entry.1).ok_or_else(|| error!("dtype {name}"))
}
