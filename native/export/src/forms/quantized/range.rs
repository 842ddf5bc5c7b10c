//! The ranges that levels stand for.

use garret_ops_quantized::LEAST_EXTENT;

use crate::forms::prelude::*;

/// The highest level.
pub fn top(dtype: DType) -> f64 {
    match dtype {
        DType::I8 => i8::MAX.into(),
        DType::U8 => u8::MAX.into(),
        _ => i32::MAX.into(),
    }
}

/// The nearest level, or the even one of two.
pub fn levels(x: &Wire, dtype: DType) -> Wire {
    const MOST_WHOLE: f64 = 2_147_483_520.0;
    match dtype {
        DType::I32 => x.map("Round").at_least(f64::from(i32::MIN)).at_most(MOST_WHOLE).cast(dtype),
        _ => x.giving(dtype, "QuantizeLinear", &[&x.number(1.0), &x.writer.number(dtype, 0.0)], &[]),
    }
}

#[derive(Clone)]
pub struct Range {
    pub min: Wire,
    pub max: Wire,
}

impl Range {
    /// From this input and the next.
    pub fn input(node: &Node, first: usize) -> Range {
        Range { min: node.input(first).reshape(&[]), max: node.input(first + 1).reshape(&[]) }
    }

    pub fn of(node: &Node, ends: [f32; 2]) -> Range {
        let [min, max] = ends.map(|end| node.writer.number(DType::F32, end.into()));
        Range { min, max }
    }

    pub fn calibrated(node: &Node) -> Result<Option<Range>> {
        let ends = node.get::<Option<f32>>("min_calib_range")?.zip(node.get("max_calib_range")?);
        Ok(ends.map(|(min, max)| Range::of(node, [min, max])))
    }

    pub fn calibrated_or_measured(node: &Node, data: &Wire) -> Result<Range> {
        Ok(Range::calibrated(node)?.unwrap_or_else(|| Range {
            min: data.reduce_all("ReduceMin"),
            max: data.reduce_all("ReduceMax"),
        }))
    }

    pub fn around_zero(max: Wire) -> Range {
        Range { min: max.map("Neg"), max }
    }

    pub fn reach(&self) -> Wire {
        self.min.map("Abs").at_least(&self.max.map("Abs"))
    }

    pub fn grid(&self, dtype: DType) -> Grid {
        Grid::new(&self.reach(), dtype)
    }

    /// An operator's three outputs.
    pub fn after(&self, levels: Wire) -> Vec<Wire> {
        vec![levels, self.min.reshape(&[1]), self.max.reshape(&[1])]
    }
}

#[derive(Clone)]
pub struct Grid {
    pub extent: Wire,
    pub dtype: DType,
}

impl Grid {
    pub fn new(reach: &Wire, dtype: DType) -> Grid {
        Grid { extent: reach.at_least(LEAST_EXTENT), dtype }
    }

    /// The levels in a value of 1, with the extent half a level past the top.
    pub fn scale(&self) -> Wire {
        self.extent.number(top(self.dtype) + 0.5).over(&self.extent)
    }

    pub fn scale_at_top(&self) -> Wire {
        self.extent.number(top(self.dtype)).over(&self.extent)
    }

    pub fn step_at_top(&self) -> Wire {
        self.extent.over(top(self.dtype))
    }
}

pub struct Quantized {
    pub levels: Wire,
    pub grid: Grid,
}

impl Quantized {
    /// The input `data`, whose range is the input `range` and the next.
    pub fn input(node: &Node, data: usize, range: usize) -> Quantized {
        Quantized {
            levels: node.input(data).clone(),
            grid: Range::input(node, range).grid(node.input(data).dtype),
        }
    }

    /// The levels themselves, as floats.
    pub fn counts(&self) -> Wire {
        self.levels.cast(DType::F32)
    }

    pub fn floats(&self) -> Wire {
        self.counts().times(&self.grid.extent.over(top(self.grid.dtype) + 0.5))
    }

    /// Its values, unrounded, in levels of this scale.
    pub fn rescaled(&self, scale: &Wire) -> Wire {
        self.counts().times(&scale.over(&self.grid.scale()))
    }
}
