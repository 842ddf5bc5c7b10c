//! Functions of each element, and of each pair.

use crate::prelude::*;

/// Opset 6 lines the second operand up with an axis of the first.
const ALIGNMENT: &str = "axis broadcast";

macro_rules! functions {
    ($($name:literal => $function:ident),+) => { [$(one($name, "", |node| node.wide(0)?.map(&$function))),+] };
}

macro_rules! operations {
    ($method:ident: $($name:literal => $operation:ident),+) => {
        [$(one($name, ALIGNMENT, |node| operands(node).and_then(|[a, b]| a.$method(&$operation, &b)))),+]
    };
}

pub fn definitions() -> Vec<Definition> {
    let functions = functions![
        "Abs" => ABS, "Acos" => ARCCOS, "Acosh" => ARCCOSH, "Asin" => ARCSIN, "Asinh" => ARCSINH, "Atan" => ARCTAN,
        "Atanh" => ARCTANH, "Ceil" => CEIL, "Cos" => COS, "Cosh" => COSH, "Erf" => ERF, "Exp" => EXP, "Expm1" => EXPM1,
        "Floor" => FLOOR, "Log" => LOG, "Log1p" => LOG1P, "Neg" => NEGATIVE, "Not" => LOGICAL_NOT,
        "Reciprocal" => RECIPROCAL, "Relu" => RELU, "Sigmoid" => SIGMOID, "Sign" => SIGN, "Sin" => SIN, "Sinh" => SINH,
        "Softsign" => SOFTSIGN, "Sqrt" => SQRT, "Tan" => TAN, "Tanh" => TANH
    ];
    let operations = operations![zip:
        "Add" => ADD, "Sub" => SUB, "Mul" => MUL, "And" => AND, "Or" => OR, "Xor" => XOR,
        "BitwiseAnd" => BIT_AND, "BitwiseOr" => BIT_OR, "BitwiseXor" => BIT_XOR
    ];
    let comparisons = operations![compare:
        "Equal" => EQUAL, "Greater" => GREATER, "GreaterOrEqual" => GREATER_EQUAL, "Less" => LESSER,
        "LessOrEqual" => LESSER_EQUAL
    ];
    let others = [
        one("BitCast", "to", bit_cast).typed(|node, _| Ok(vec![node.dtype("to")?])),
        one("BitShift", "direction", |node| {
            let is_left = node.choice("direction", &["LEFT", "RIGHT"])? == "LEFT";
            node.input(0)?.zip(if is_left { &SHIFT_LEFT } else { &SHIFT_RIGHT }, node.input(1)?)
        }),
        one("BitwiseNot", "", |node| node.input(0)?.zip(&BIT_XOR, -1.0)),
        one("Cast", "to saturate round_mode", |node| {
            node.input(0)?.cast(node.dtype("to")?.ok_or_else(|| error!("'to' is missing"))?)
        })
        .typed(|node, _| Ok(vec![node.dtype("to")?])),
        one("CastLike", "saturate round_mode", |node| node.input(0)?.cast(node.input(1)?.dtype()))
            .typed_as_input::<1>(),
        one("Clip", "min max", clip),
        one("Div", ALIGNMENT, |node| operands(node).and_then(|[a, b]| a.over(&nonzero(b)?))),
        one("IsInf", "detect_negative detect_positive", is_infinite).giving_flags(),
        one("IsNaN", "", |node| node.wide(0)?.map_with(&IS_NAN, [0.0; 2], DType::Bool)).giving_flags(),
        one("Max", "", |node| combined(node, &MAXIMUM)),
        one("Mean", "", |node| combined(node, &ADD)?.over(node.inputs.len() as f64)),
        one("Min", "", |node| combined(node, &MINIMUM)),
        one("Mod", "fmod", modulo),
        one("Pow", ALIGNMENT, power),
        one("Round", "", |node| node.wide(0).and_then(|x| x.map_with(&ROUND_HALF_EVEN, [1.0; 2], x.dtype()))),
        one("Sum", "", |node| combined(node, &ADD)),
        one("Where", "", |node| node.input(0)?.select(node.input(1)?, node.input(2)?)).typed_as_input::<1>(),
    ];
    functions
        .into_iter()
        .chain(operations)
        .chain(comparisons.map(Definition::giving_flags))
        .chain(others)
        .collect()
}

fn operands(node: &Node) -> Result<[Var; 2]> {
    let (a, b) = (node.wide(0)?, node.wide(1)?);
    let Some(axis) = node.get::<i64>("axis")? else { return Ok([a, b]) };
    let trailing = a.rank().saturating_sub(resolve_axis(axis, a.rank())? + b.rank());
    let b = b.reshape([b.shape().to_vec(), vec![1; trailing]].concat())?;
    Ok([a, b])
}

fn combined(node: &Node, operation: &'static Operation) -> Result<Var> {
    (1..node.inputs.len()).try_fold(node.wide(0)?, |all, input| all.zip(operation, &node.wide(input)?))
}

/// A divisor. An integer's quotient by zero has no value.
fn nonzero(divisor: Var) -> Result<Var> {
    if divisor.dtype().is_float() {
        return Ok(divisor);
    }
    divisor.routine("check of a divisor", &[], (divisor.dtype(), divisor.shape().clone()), |inputs| {
        ensure!(!inputs[0].values::<i64>()?.contains(&0), "an integer is divided by zero");
        Ok(inputs[0].clone())
    })
}

fn modulo(node: &Node) -> Result<Var> {
    let (dividend, divisor) = (node.wide(0)?, nonzero(node.wide(1)?)?);
    let rest = dividend.zip(if node.flag("fmod", false)? { &TRUNCATED_MOD } else { &MOD }, &divisor)?;
    if rest.dtype().is_float() { divisor.compare(&NOT_EQUAL, 0.0)?.select(&rest, f64::NAN) } else { Ok(rest) }
}

fn power(node: &Node) -> Result<Var> {
    let [base, exponent] = operands(node)?;
    let is_single = exponent.size() == 1 && exponent.rank() <= base.rank();
    match is_single
        .then(|| exponent.peek())
        .flatten()
        .map(|known| known.values::<f64>())
        .transpose()?
        .as_deref()
    {
        Some([1.0]) => Ok(base),
        Some([2.0]) => base.map(&SQUARE),
        Some([3.0]) => base.map(&CUBE),
        _ if base.dtype() == exponent.dtype() => base.zip(&POWER, &exponent),
        _ => {
            let common =
                if base.dtype().is_float() || exponent.dtype().is_float() { DType::F64 } else { DType::I64 };
            base.cast(common)?.zip(&POWER, &exponent.cast(common)?)
        }
    }
}

fn clip(node: &Node) -> Result<Var> {
    let mut x = node.wide(0)?;
    for (input, name, operation) in [(1, "min", &MAXIMUM), (2, "max", &MINIMUM)] {
        let written = node.get::<f32>(name)?.map(|end| x.number(end.into())).transpose()?;
        if let Some(end) = node.optional_wide(input)?.or(written) {
            x = x.zip(operation, &end.scalar()?)?;
        }
    }
    Ok(x)
}

fn is_infinite(node: &Node) -> Result<Var> {
    let function = match (node.flag("detect_negative", true)?, node.flag("detect_positive", true)?) {
        (true, true) => &IS_INFINITE,
        (true, false) => &IS_MINUS_INFINITY,
        (false, true) => &IS_PLUS_INFINITY,
        (false, false) => return node.full(DType::Bool, node.input(0)?.shape(), 0.0),
    };
    node.wide(0)?.map_with(function, [0.0; 2], DType::Bool)
}

fn bit_cast(node: &Node) -> Result<Var> {
    let (x, dtype) = (node.input(0)?, node.dtype("to")?.ok_or_else(|| error!("'to' is missing"))?);
    ensure!(dtype.width() == x.dtype().width(), "{} and {dtype} differ in width", x.dtype());
    let bits = if dtype == DType::Bool { DType::U8 } else { dtype };
    x.routine("reinterpretation", &[], (dtype, x.shape().clone()), move |x| {
        Tensor::from_bytes(bits, x[0].shape(), x[0].bytes())
    })
}
