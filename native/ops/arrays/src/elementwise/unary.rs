//! The operators that apply a function to each element.

use garret_ir::operator::definition::Pointwise;
use garret_ir::prelude::*;
use garret_kernels::elementwise::Binary;

use super::scalar::ScalarParams;
use super::stored::map_stored;
use crate::common::axes::{ResultType, divide};
use crate::common::functions::*;

params! {
    pub struct ClipParams {
        /// The lowest value to let through.
        a_min: f32,
        /// The highest value to let through.
        a_max: f32,
    }
}

params! {
    pub struct HardSigmoidParams {
        /// The slope of the line.
        alpha: f32 = "0.200000003",
        /// The value at zero.
        beta: f32 = "0.5",
    }
}

#[derive(Clone, Copy)]
pub struct Unary {
    pub function: &'static Function,
    /// The bounds of `clip`, alpha and beta of `hard_sigmoid`, or the squared scalar of `smooth_l1`.
    pub constants: [f64; 2],
    pub result: ResultType,
    /// Whether a sparse input gives a sparse output, provided that zero maps to zero.
    pub sparse: bool,
}

impl Unary {
    pub fn of(function: &'static Function) -> Self {
        Self { function, constants: [0.0; 2], result: ResultType::Same, sparse: false }
    }
}

impl Pointwise for Unary {
    fn apply(&self, input: &[f32], _: &[f32], out: &mut [f32]) {
        self.function.apply_single(input, self.constants, out);
    }
}

impl Operator for Unary {
    fn shapes(&self, shapes: &mut Shapes) -> Result<()> {
        shapes.all_same()
    }

    fn types(&self, types: &mut Types) -> Result<()> {
        self.result.infer(types)
    }

    fn pointwise(&self) -> Option<&dyn Pointwise> {
        (self.result == ResultType::Same).then_some(self)
    }

    fn storage(&self, inputs: &[StorageType]) -> Option<StorageType> {
        (self.sparse && self.function.keeps_zero(self.constants)).then_some(inputs[0])
    }

    fn forward(&self, call: &mut Call) -> Result<()> {
        call.set_output(
            0,
            map_stored(&call.inputs()[0], |values| self.function.apply(values, self.constants))?,
        )
    }

    fn lower(&self, lowering: &mut Lowering) -> Result<()> {
        let x = lowering.input(0)?;
        let result = self.function.lower(lowering, &x, self.constants);
        lowering.set_output(0, result)
    }

    fn gradient(&self) -> Gradient {
        self.function.slope_reads().map_or(Gradient::Zero, |_| Gradient::FromHeads)
    }

    fn backward_reads(&self) -> Reads {
        self.function.slope_reads().unwrap_or(Reads::Neither)
    }

    fn lower_gradient(&self, back: &mut Pullback) -> Result<()> {
        let gradient = self.function.lower_gradient(back, self.constants)?;
        back.set_gradient(0, &gradient)
    }

    fn backward(&self, back: &mut Backward) -> Result<()> {
        let head = back.head(0)?;
        let points = match self.backward_reads() {
            Reads::Inputs => back.stored_input(0).to_dense()?,
            Reads::Outputs => back.output(0)?,
            _ => head.clone(),
        };
        back.set_gradient(0, self.function.pull_back(&points, &head, self.constants)?)
    }
}

pub struct DivSqrtDim;

impl DivSqrtDim {
    fn scale(values: &Tensor) -> Result<Tensor> {
        let values = with_float!(values.dtype(), T => values.cast(T::DTYPE)?);
        divide(&values, (values.shape().last().copied().unwrap_or(1) as f64).sqrt())
    }
}

impl Operator for DivSqrtDim {
    fn shapes(&self, shapes: &mut Shapes) -> Result<()> {
        shapes.all_same()
    }

    fn forward(&self, call: &mut Call) -> Result<()> {
        call.set_output(0, Self::scale(call.input(0))?)
    }

    fn lower(&self, lowering: &mut Lowering) -> Result<()> {
        let x = lowering.input(0)?;
        let result =
            lowering.with_number(Binary::Divide, &x, (x.shape.last().copied().unwrap_or(1) as f64).sqrt());
        lowering.set_output(0, result)
    }

    fn backward_reads(&self) -> Reads {
        Reads::Neither
    }

    fn lower_gradient(&self, back: &mut Pullback) -> Result<()> {
        let head = back.head.clone();
        let gradient =
            back.with_number(Binary::Divide, &head, (head.shape.last().copied().unwrap_or(1) as f64).sqrt());
        back.set_gradient(0, &gradient)
    }

    fn backward(&self, back: &mut Backward) -> Result<()> {
        back.set_gradient(0, Self::scale(&back.head(0)?)?)
    }
}

#[rustfmt::skip]
static OPERATORS: &[(&str, &[&str], &Function, &str)] = &[
    ("abs", &["_sparse_abs"], &ABS, "The magnitude of each element."),
    ("arccos", &["_sparse_arccos"], &ARCCOS, "The inverse cosine of each element, in radians."),
    ("arccosh", &["_sparse_arccosh"], &ARCCOSH, "The inverse hyperbolic cosine of each element."),
    ("arcsin", &["_sparse_arcsin"], &ARCSIN, "The inverse sine of each element, in radians."),
    ("arcsinh", &["_sparse_arcsinh"], &ARCSINH, "The inverse hyperbolic sine of each element."),
    ("arctan", &["_sparse_arctan"], &ARCTAN, "The inverse tangent of each element, in radians."),
    ("arctanh", &["_sparse_arctanh"], &ARCTANH, "The inverse hyperbolic tangent of each element."),
    ("cbrt", &["_sparse_cbrt"], &CBRT, "The cube root of each element."),
    ("ceil", &["_sparse_ceil"], &CEIL, "Rounds each element up to a whole number."),
    ("cos", &["_sparse_cos"], &COS, "The cosine of each element, taken in radians."),
    ("cosh", &["_sparse_cosh"], &COSH, "The hyperbolic cosine of each element."),
    ("degrees", &["_sparse_degrees"], &DEGREES, "Turns radians into degrees."),
    ("erf", &["_npx_erf"], &ERF, "The error function of each element."),
    ("erfinv", &["_npx_erfinv"], &ERFINV, "The inverse error function of each element."),
    ("exp", &["_sparse_exp"], &EXP, "Raises e to each element."),
    ("expm1", &["_sparse_expm1"], &EXPM1, "`exp(x) - 1` for each element, accurate near zero."),
    ("fix", &["_sparse_fix"], &TRUNC, "Rounds each element towards zero."),
    ("floor", &["_sparse_floor"], &FLOOR, "Rounds each element down to a whole number."),
    ("gamma", &["_npx_gamma", "_sparse_gamma"], &GAMMA, "The gamma function of each element."),
    ("gammaln", &["_npx_gammaln", "_sparse_gammaln"], &GAMMALN, "`log(abs(gamma(x)))` for each element."),
    ("log", &["_sparse_log"], &LOG, "The natural logarithm of each element."),
    ("log10", &["_sparse_log10"], &LOG10, "The logarithm to base 10 of each element."),
    ("log1p", &["_sparse_log1p"], &LOG1P, "`log(1 + x)` for each element, accurate near zero."),
    ("log2", &["_sparse_log2"], &LOG2, "The logarithm to base 2 of each element."),
    ("logical_not", &[], &LOGICAL_NOT, "1 where an element is zero, and 0 elsewhere."),
    ("negative", &["_sparse_negative"], &NEGATIVE, "Flips the sign of each element."),
    ("radians", &["_sparse_radians"], &RADIANS, "Turns degrees into radians."),
    ("rcbrt", &[], &RCBRT, "One over the cube root of each element."),
    ("reciprocal", &[], &RECIPROCAL, "One over each element."),
    ("relu", &["_sparse_relu"], &RELU, "Replaces negative elements with zero."),
    ("rint", &["_sparse_rint"], &ROUND_HALF_DOWN, "Rounds to the nearest whole number; halves go down."),
    ("round", &["_sparse_round"], &ROUND, "Rounds to the nearest whole number; halves go away from zero."),
    ("rsqrt", &["_sparse_rsqrt"], &RSQRT, "One over the square root of each element."),
    ("sigmoid", &["_sparse_sigmoid"], &SIGMOID, "`1 / (1 + exp(-x))` for each element."),
    ("sign", &["_sparse_sign"], &SIGN, "-1, 0 or 1, by the sign of each element."),
    ("sin", &["_sparse_sin"], &SIN, "The sine of each element, taken in radians."),
    ("sinh", &["_sparse_sinh"], &SINH, "The hyperbolic sine of each element."),
    ("softsign", &[], &SOFTSIGN, "`x / (1 + abs(x))` for each element."),
    ("sqrt", &["_sparse_sqrt"], &SQRT, "The square root of each element."),
    ("square", &["_sparse_square"], &SQUARE, "Multiplies each element by itself."),
    ("tan", &["_sparse_tan"], &TAN, "The tangent of each element, taken in radians."),
    ("tanh", &["_sparse_tanh"], &TANH, "The hyperbolic tangent of each element."),
    ("trunc", &["_sparse_trunc"], &TRUNC, "Drops the fraction of each element."),
    ("_contrib_round_ste", &["_sparse__contrib_round_ste"], &ROUND_STRAIGHT_THROUGH,
        "Rounds as `round` does, but passes the gradient through unchanged."),
    ("_contrib_sign_ste", &["_sparse__contrib_sign_ste"], &SIGN_STRAIGHT_THROUGH,
        "Takes signs as `sign` does, but passes the gradient through unchanged."),
];

pub fn register(registry: &mut Registry) {
    for &(name, aliases, function, doc) in OPERATORS {
        let sparse = aliases.iter().any(|alias| alias.starts_with("_sparse_"));
        let make = move |_: NoParams| Ok(Unary { sparse, ..Unary::of(function) });
        registry.add_with(name, &["data"], doc, make).alias(aliases);
    }
    registry
        .add_with("clip", &["data"], "Limits each element to a range.", |p: ClipParams| {
            Ok(Unary { constants: [p.a_min.into(), p.a_max.into()], sparse: true, ..Unary::of(&CLIP) })
        })
        .alias(&["_npi_clip", "_sparse_clip"]);
    let doc = "`alpha * x + beta` for each element, limited to the range from 0 to 1.";
    registry.add_with("hard_sigmoid", &["data"], doc, |p: HardSigmoidParams| {
        Ok(Unary { constants: [p.alpha.into(), p.beta.into()], ..Unary::of(&HARD_SIGMOID) })
    });
    let doc = "The magnitude of each element, rounded off to a parabola within `1 / scalar^2` of zero.";
    registry
        .add_with("smooth_l1", &["data"], doc, |p: ScalarParams| {
            Ok(Unary { constants: [p.scalar * p.scalar, 0.0], ..Unary::of(&SMOOTH_L1) })
        })
        .alias(&["_npx_smooth_l1"])
        .list_only(&["data", "scalar"])
        .list_type("scalar", "float");
    let doc = "Divides by the square root of the length of the last axis.";
    registry.add_with("_contrib_div_sqrt_dim", &["data"], doc, |_: NoParams| Ok(DivSqrtDim));
}
