use std::fmt;

use garret_base::{Result, error};
use half::{bf16, f16};

/// An element type. The discriminants are MXNet's codes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum DType {
    F32 = 0,
    F64 = 1,
    F16 = 2,
    U8 = 3,
    I32 = 4,
    I8 = 5,
    I64 = 6,
    /// One byte, 0 or 1; its elements are read as `u8`.
    Bool = 7,
    BF16 = 12,
}

impl DType {
    pub const ALL: [Self; 9] =
        [Self::F32, Self::F64, Self::F16, Self::U8, Self::I32, Self::I8, Self::I64, Self::Bool, Self::BF16];

    pub fn code(self) -> i32 {
        self as i32
    }

    pub fn from_code(code: i32) -> Result<Self> {
        Self::ALL.into_iter().find(|t| t.code() == code).ok_or_else(|| error!("unknown dtype code {code}"))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::F32 => "float32",
            Self::F64 => "float64",
            Self::F16 => "float16",
            Self::U8 => "uint8",
            Self::I32 => "int32",
            Self::I8 => "int8",
            Self::I64 => "int64",
            Self::Bool => "bool",
            Self::BF16 => "bfloat16",
        }
    }

    pub fn from_name(name: &str) -> Result<Self> {
        Self::ALL.into_iter().find(|t| t.name() == name).ok_or_else(|| error!("unknown dtype '{name}'"))
    }

    /// Bytes per element.
    #[inline]
    pub fn width(self) -> usize {
        match self {
            Self::U8 | Self::I8 | Self::Bool => 1,
            Self::F16 | Self::BF16 => 2,
            Self::F32 | Self::I32 => 4,
            Self::F64 | Self::I64 => 8,
        }
    }

    #[inline]
    pub fn is_float(self) -> bool {
        matches!(self, Self::F32 | Self::F64 | Self::F16 | Self::BF16)
    }
}

impl fmt::Display for DType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// The Rust type of a [`DType`]'s elements.
pub trait Element: bytemuck::Pod + Default + PartialOrd + fmt::Debug + fmt::Display + Send + Sync {
    const DTYPE: DType;
    /// Integers truncate towards zero; the 8-bit ones then wrap, as in MXNet. NaN gives 0.
    fn from_f64(value: f64) -> Self;
    /// Narrower integers wrap.
    fn from_i64(value: i64) -> Self;
    fn as_f64(self) -> f64;
    fn as_i64(self) -> i64;
}

macro_rules! element {
    ($type:ty, $dtype:ident, |$v:ident| $from_f64:expr, $from_i64:expr, $as_f64:expr, $as_i64:expr) => {
        impl Element for $type {
            const DTYPE: DType = DType::$dtype;
            #[inline]
            fn from_f64($v: f64) -> Self {
                $from_f64
            }
            #[inline]
            fn from_i64($v: i64) -> Self {
                $from_i64
            }
            #[inline]
            fn as_f64(self) -> f64 {
                let $v = self;
                $as_f64
            }
            #[inline]
            fn as_i64(self) -> i64 {
                let $v = self;
                $as_i64
            }
        }
    };
}

element!(f32, F32, |v| v as f32, v as f32, v.into(), v as i64);
element!(f64, F64, |v| v, v as f64, v, v as i64);
// Through float32, as in MXNet. The crate's own `from_f64` takes what lies just past a tie for the tie.
element!(f16, F16, |v| f16::from_f32(v as f32), f16::from_f32(v as f32), v.into(), v.to_f32() as i64);
element!(bf16, BF16, |v| bf16::from_f32(v as f32), bf16::from_f32(v as f32), v.into(), v.to_f32() as i64);
element!(u8, U8, |v| v as i32 as u8, v as u8, v.into(), v.into());
element!(i8, I8, |v| v as i32 as i8, v as i8, v.into(), v.into());
element!(i32, I32, |v| v as i32, v as i32, v.into(), v.into());
element!(i64, I64, |v| v as i64, v, v as f64, v);

/// Runs `$body` with `$T` as the exact element type. That is eight copies of it: keep it small.
#[macro_export]
macro_rules! with_element {
    ($dtype:expr, $T:ident => $body:expr) => {
        match $dtype {
            $crate::DType::F32 => $crate::with_type!($T = f32, $body),
            $crate::DType::F64 => $crate::with_type!($T = f64, $body),
            $crate::DType::F16 => $crate::with_type!($T = $crate::f16, $body),
            $crate::DType::BF16 => $crate::with_type!($T = $crate::bf16, $body),
            $crate::DType::U8 | $crate::DType::Bool => $crate::with_type!($T = u8, $body),
            $crate::DType::I8 => $crate::with_type!($T = i8, $body),
            $crate::DType::I32 => $crate::with_type!($T = i32, $body),
            $crate::DType::I64 => $crate::with_type!($T = i64, $body),
        }
    };
}

/// Runs `$body` with `$T` as an element type of the same width, for code that only moves values.
#[macro_export]
macro_rules! with_width {
    ($dtype:expr, $T:ident => $body:expr) => {
        match $dtype.width() {
            1 => $crate::with_type!($T = u8, $body),
            2 => $crate::with_type!($T = $crate::f16, $body),
            4 => $crate::with_type!($T = f32, $body),
            _ => $crate::with_type!($T = i64, $body),
        }
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! with_type {
    ($T:ident = $type:ty, $body:expr) => {{
        type $T = $type;
        $body
    }};
}
