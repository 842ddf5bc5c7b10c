//! Functions of each element, and of each pair.

use std::f64::consts::{LN_2, LN_10};

use super::prelude::*;

pub fn add(forms: &mut Forms) {
    let direct = [
        ("abs _npi_absolute", "Abs"),
        ("arccos _npi_arccos", "Acos"),
        ("arccosh _npi_arccosh", "Acosh"),
        ("arcsin _npi_arcsin", "Asin"),
        ("arcsinh _npi_arcsinh", "Asinh"),
        ("arctan _npi_arctan", "Atan"),
        ("arctanh _npi_arctanh", "Atanh"),
        ("ceil _npi_ceil", "Ceil"),
        ("cos _npi_cos", "Cos"),
        ("cosh _npi_cosh", "Cosh"),
        ("erf", "Erf"),
        ("exp _npi_exp", "Exp"),
        ("floor _npi_floor", "Floor"),
        ("log _npi_log", "Log"),
        ("negative _npi_negative", "Neg"),
        ("reciprocal _npi_reciprocal", "Reciprocal"),
        ("relu _npx_relu", "Relu"),
        ("sigmoid _npx_sigmoid", "Sigmoid"),
        ("sign _npi_sign _contrib_sign_ste", "Sign"),
        ("sin _npi_sin", "Sin"),
        ("sinh _npi_sinh", "Sinh"),
        ("softsign", "Softsign"),
        ("sqrt _npi_sqrt", "Sqrt"),
        ("tan _npi_tan", "Tan"),
        ("tanh _npi_tanh", "Tanh"),
    ];
    for (names, op) in direct {
        let takes_integers = matches!(op, "Abs" | "Neg" | "Relu" | "Sign");
        forms.one(names, move |node| {
            Ok(if takes_integers { node.data().cast(node.dtype) } else { in_floats(node) }.map(op))
        });
    }
    let mut function =
        |names: &str, of: fn(&Wire) -> Wire| forms.one(names, move |node| Ok(of(&in_floats(node))));
    function("rsqrt", |x| x.map("Sqrt").map("Reciprocal"));
    function("log2 _npi_log2", |x| x.map("Log").over(LN_2));
    function("log10 _npi_log10", |x| x.map("Log").over(LN_10));
    function("log1p _npi_log1p", |x| x.cast(DType::F64).plus(1.0).map("Log"));
    function("expm1 _npi_expm1", |x| x.cast(DType::F64).map("Exp").minus(1.0));
    function("fix trunc _npi_fix _npi_trunc", truncated);
    function("round _contrib_round_ste", |x| {
        x.cast(DType::F64).map("Abs").plus(0.5).map("Floor").times(&x.map("Sign"))
    });
    function("cbrt _npi_cbrt", |x| x.map("Abs").power(1.0 / 3.0).times(&x.map("Sign")));
    function("degrees _npi_degrees", |x| x.times(1f64.to_degrees()));
    function("radians _npi_radians", |x| x.times(1f64.to_radians()));
    function("_npi_isnan", |x| x.giving(DType::Bool, "IsNaN", &[], &[]));
    function("_npi_isinf", |x| x.giving(DType::Bool, "IsInf", &[], &[]));
    function("_npi_isfinite", |x| x.map("Abs").below(f64::INFINITY));
    forms.one("square _npi_square", |node| Ok(node.data().times(node.data())));
    forms.one("logical_not _npi_logical_not", |node| Ok(node.data().cast(DType::Bool).map("Not")));
    forms.one(
        "BlockGrad Cast MakeLoss amp_cast cast_storage make_loss _copy _copyto _np_copy _contrib_gradientmultiplier \
         _identity_with_attr_like_rhs IdentityAttachKLSparseReg",
        |node| Ok(node.data().clone()),
    );
    forms.one("clip", |node| {
        Ok(node
            .data()
            .op("Clip", &[&node.data().number(node.get("a_min")?), &node.data().number(node.get("a_max")?)]))
    });
    forms.one("hard_sigmoid", |node| {
        Ok(node.data().with(
            "HardSigmoid",
            &[],
            &[("alpha", Float(node.get("alpha")?)), ("beta", Float(node.get("beta")?))],
        ))
    });
    forms.one("_contrib_div_sqrt_dim", |node| {
        Ok(node.data().over(&node.data().length(-1).cast(node.dtype).map("Sqrt")))
    });
    forms.one("add_n", |node| {
        Ok(node.wires().into_iter().reduce(|sum, next| sum.plus(&next)).expect("it has an input"))
    });
    forms.one("where", |node| {
        let by_row = node.rank()? == 1 && node.inputs[1].rank()? > 1;
        Ok(node.input(1).only_if(
            &if by_row { node.data().along(0, node.inputs[1].rank()?) } else { node.data().clone() },
            node.input(2),
        ))
    });
    forms.one("_npi_where", |node| Ok(node.input(1).only_if(node.data(), node.input(2))));
    forms
        .one("_npi_where_rscalar", |node| Ok(node.input(1).only_if(node.data(), node.get::<f64>("scalar")?)));
    forms.one("_npi_where_lscalar", |node| {
        Ok(node.input(1).number(node.get("scalar")?).only_if(node.data(), node.input(1)))
    });
    forms.one("_npi_where_scalar2", |node| {
        Ok(node.writer.number(node.dtype, node.get("x")?).only_if(node.data(), node.get::<f64>("y")?))
    });
    forms.one("smooth_l1", |node| {
        let (size, edge) =
            (node.data().map("Abs"), node.get::<Option<f64>>("scalar")?.unwrap_or(1.0).powi(-2));
        Ok(size.minus(edge / 2.0).only_if(&size.above(edge), &size.times(&size).over(2.0 * edge)))
    });
    add_pairs(forms);
}

/// The first input as floats: those of the result, if it has any.
fn in_floats(node: &Node) -> Wire {
    let choices = [node.dtype, node.data().dtype, DType::F64];
    node.data().cast(choices.into_iter().find(|dtype| dtype.is_float()).unwrap_or(DType::F64))
}

pub fn truncated(x: &Wire) -> Wire {
    x.map("Abs").map("Floor").times(&x.map("Sign"))
}

/// With the divisor's sign, and zero for a divisor of zero.
pub fn modulo(a: &Wire, b: &Wire) -> Wire {
    let (is_zero, settings) = (b.equals(0.0), [("fmod", Int(a.dtype.is_float().into()))]);
    let rest = a.with("Mod", &[&b.number(1.0).only_if(&is_zero, b)], &settings);
    let rest = if a.dtype.is_float() {
        rest.plus(b).only_if(&rest.map("Sign").times(&b.map("Sign")).below(0.0), &rest)
    } else {
        rest
    };
    rest.number(0.0).only_if(&is_zero, &rest)
}

fn add_pairs(forms: &mut Forms) {
    // Each row names the operators of two arrays, those with a number on the right, and those with one on the left.
    let mut pair = |[arrays, right, left]: [&str; 3], of: fn(&Wire, &Wire) -> Wire| {
        forms.one(arrays, move |node| {
            let common = operand_dtype(node, node.input(1).dtype);
            Ok(of(&node.data().cast(common), &node.input(1).cast(common)))
        });
        for (names, is_left) in [(right, false), (left, true)] {
            forms.one(names, move |node| {
                let number: f64 = node.get("scalar")?;
                let data = node
                    .data()
                    .cast(operand_dtype(node, if number.fract() == 0.0 { DType::Bool } else { DType::F16 }));
                Ok(if is_left { of(&data.number(number), &data) } else { of(&data, &data.number(number)) })
            });
        }
    };
    pair(["broadcast_add elemwise_add _grad_add _npi_add", "_plus_scalar _npi_add_scalar", ""], |a, b| {
        a.plus(b)
    });
    pair(
        [
            "broadcast_sub elemwise_sub _npi_subtract",
            "_minus_scalar _npi_subtract_scalar",
            "_rminus_scalar _npi_rsubtract_scalar",
        ],
        |a, b| a.minus(b),
    );
    pair(["broadcast_mul elemwise_mul _npi_multiply", "_mul_scalar _npi_multiply_scalar", ""], |a, b| {
        a.times(b)
    });
    pair(
        [
            "broadcast_div elemwise_div _npi_true_divide",
            "_div_scalar _npi_true_divide_scalar",
            "_rdiv_scalar _npi_rtrue_divide_scalar",
        ],
        |a, b| a.over(b),
    );
    pair(
        ["broadcast_mod _mod _npi_mod", "_mod_scalar _npi_mod_scalar", "_rmod_scalar _npi_rmod_scalar"],
        modulo,
    );
    pair(
        [
            "broadcast_power _power _npi_power",
            "_power_scalar _npi_power_scalar",
            "_rpower_scalar _npi_rpower_scalar",
        ],
        |a, b| a.power(b),
    );
    pair(["broadcast_maximum _maximum", "_maximum_scalar", ""], |a, b| a.at_least(b));
    pair(["broadcast_minimum _minimum", "_minimum_scalar", ""], |a, b| a.at_most(b));
    pair(["broadcast_hypot _hypot _npi_hypot", "_hypot_scalar", ""], |a, b| {
        a.times(a).plus(&b.times(b)).map("Sqrt")
    });
    let mut test = |classic: &str, numpy: &str, of: fn(&Wire, &Wire) -> Wire| {
        pair(
            [
                &format!("broadcast_{classic} _{classic} _npi_{numpy}"),
                &format!("_{classic}_scalar _npi_{numpy}_scalar"),
                "",
            ],
            of,
        )
    };
    test("equal", "equal", |a, b| a.equals(b));
    test("not_equal", "not_equal", |a, b| a.equals(b).map("Not"));
    test("greater", "greater", |a, b| a.above(b));
    test("greater_equal", "greater_equal", |a, b| a.not_below(b));
    test("lesser", "less", |a, b| a.below(b));
    test("lesser_equal", "less_equal", |a, b| b.not_below(a));
    test("logical_and", "logical_and", |a, b| a.cast(DType::Bool).and(b));
    test("logical_or", "logical_or", |a, b| a.cast(DType::Bool).compare("Or", b));
    test("logical_xor", "logical_xor", |a, b| a.cast(DType::Bool).compare("Xor", b));
}

/// What both operands are computed in, where the second has this dtype.
fn operand_dtype(node: &Node, other: DType) -> DType {
    match (node.dtype, node.data().dtype) {
        (DType::Bool, own) if own == other && own != DType::Bool => own,
        (DType::Bool, own) if own.is_float() && other.width() <= 2 => own,
        (DType::Bool, own) => {
            if own.is_float() || other.is_float() {
                DType::F64
            } else {
                DType::I64
            }
        }
        (result, _) => result,
    }
}
