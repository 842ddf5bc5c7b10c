//! Operators' gradients as formulas of other operators, which give gradients of any order.

use std::f64::consts::{FRAC_2_SQRT_PI, LOG2_E, LOG10_E};

use garret_ir::Op;

use super::term::Term;

/// An operator's name without what sets its spellings apart.
fn stem(op: &Op) -> String {
    let prefixes = ["_npi_", "_npx_", "_np_", "_contrib_", "broadcast_", "elemwise_", "_"];
    let name = prefixes.iter().find_map(|prefix| op.name().strip_prefix(prefix)).unwrap_or(op.name());
    name.to_lowercase()
}

fn number(op: &Op, key: &str, default: f64) -> Option<f64> {
    op.attr(key).map_or(Some(default), |text| text.trim().parse().ok())
}

fn flag(op: &Op, key: &str, default: bool) -> bool {
    op.attr(key).map_or(default, |text| text == "1" || text.eq_ignore_ascii_case("true"))
}

/// For an operator of one input.
pub(super) fn is_linear(op: &Op) -> bool {
    const LINEAR: &[&str] = &[
        "amp_cast",
        "axis",
        "broadcast_to",
        "cast",
        "copy",
        "copyto",
        "cumsum",
        "degrees",
        "depth_to_space",
        "diag",
        "div_scalar",
        "div_sqrt_dim",
        "expand_dims",
        "flatten",
        "flip",
        "mean",
        "mul_scalar",
        "multiply_scalar",
        "negative",
        "radians",
        "repeat",
        "reshape",
        "reverse",
        "roll",
        "slice",
        "slice_axis",
        "space_to_depth",
        "squeeze",
        "sum",
        "swapaxis",
        "tile",
        "to",
        "transpose",
        "true_divide_scalar",
    ];
    LINEAR.contains(&&*stem(op)) && op.attr("initial").is_none_or(|initial| initial == "None")
}

/// By input, perhaps in the shape that it was broadcast to.
pub(super) fn gradients(op: &Op, inputs: &[Term], y: &Term, head: &Term) -> Option<Vec<Term>> {
    let name = stem(op);
    Some(match (&*name, inputs) {
        ("fullyconnected", [x, weight, ..]) => dense(x, weight, head),
        ("add_n", _) => vec![head.clone(); inputs.len()],
        ("where", [condition, _, _]) => {
            let zeros = head.map("zeros_like");
            vec![
                condition.map("zeros_like"),
                condition.call(op.name(), &[head, &zeros], &[]),
                condition.call(op.name(), &[&zeros, head], &[]),
            ]
        }
        ("dot", [a, b]) if a.shape().len() == 2 && b.shape().len() == 2 => {
            let (turns_a, turns_b) = (flag(op, "transpose_a", false), flag(op, "transpose_b", false));
            let to_a =
                if turns_a { product(b, turns_b, head, true) } else { product(head, false, b, !turns_b) };
            vec![
                to_a,
                if turns_b { product(head, true, a, turns_a) } else { product(a, !turns_a, head, false) },
            ]
        }
        (_, [x]) => vec![of_one(op, &name, x, y, head)?],
        (_, [a, b]) => of_two(&name, a, b, head)?.into(),
        _ => return None,
    })
}

fn product(a: &Term, turns_a: bool, b: &Term, turns_b: bool) -> Term {
    a.call("dot", &[b], &[("transpose_a", &turns_a.to_string()), ("transpose_b", &turns_b.to_string())])
}

fn dense(x: &Term, weight: &Term, head: &Term) -> Vec<Term> {
    let (units, features) = (weight.shape()[0], weight.shape()[1]);
    let rows = head.shape().size() / units.max(1);
    let (x, head) = (x.reshaped([rows, features]), head.reshaped([rows, units]));
    vec![product(&head, false, weight, false), product(&head, true, &x, false), head]
}

fn of_two(name: &str, a: &Term, b: &Term, head: &Term) -> Option<[Term; 2]> {
    let chosen = |is_first: Term| [head * &is_first, head * (1.0 - is_first)];
    Some(match name {
        "add" | "grad_add" => [head.clone(), head.clone()],
        "sub" | "subtract" => [head.clone(), -head],
        "mul" | "multiply" => [head * b, head * a],
        "div" | "true_divide" => [head / b, -head * a / (b * b)],
        "mod" => [head.clone(), -head * (a / b).map("floor")],
        "power" => [
            head * b * a.with("broadcast_power", &(b - 1.0)),
            head * a.with("broadcast_power", b) * a.map("log"),
        ],
        "maximum" => chosen(a.with("broadcast_greater_equal", b)),
        "minimum" => chosen(a.with("broadcast_lesser_equal", b)),
        "hypot" => [a, b].map(|side| head * side / a.with("broadcast_hypot", b)),
        _ => return None,
    })
}

fn of_one(op: &Op, name: &str, x: &Term, y: &Term, head: &Term) -> Option<Term> {
    let (scalar, above) =
        (number(op, "scalar", 1.0)?, |term: &Term, bound: f64| term.with_scalar("_greater_scalar", bound));
    let (at_least, at_most) = (
        |bound| x.with_scalar("_greater_equal_scalar", bound),
        |bound| x.with_scalar("_lesser_equal_scalar", bound),
    );
    let name = match name {
        "activation" => op.attr("act_type")?,
        "leakyrelu" => op.attr("act_type").unwrap_or("leaky"),
        _ => name,
    };
    let slope = match name {
        "plus_scalar" | "add_scalar" | "minus_scalar" | "subtract_scalar" | "mod_scalar" => {
            return Some(head.clone());
        }
        "rminus_scalar" | "rsubtract_scalar" => return Some(-head),
        "rdiv_scalar" | "rtrue_divide_scalar" => -scalar / (x * x),
        "power_scalar" => scalar * x.with_scalar("_power_scalar", scalar - 1.0),
        "rpower_scalar" => x.with_scalar("_rpower_scalar", scalar) * scalar.ln(),
        "maximum_scalar" => at_least(scalar),
        "minimum_scalar" => at_most(scalar),
        "hypot_scalar" => x / x.with_scalar("_hypot_scalar", scalar),
        "abs" | "absolute" => x.map("sign"),
        "reciprocal" => -1.0 / (x * x),
        "square" => 2.0 * x,
        "sqrt" => 0.5 / y,
        "rsqrt" => -0.5 / (x * x.map("sqrt")),
        "cbrt" => 1.0 / (3.0 * y * y),
        "rcbrt" => -1.0 / (3.0 * x * x.map("cbrt")),
        "exp" => y.clone(),
        "expm1" => x.map("exp"),
        "log" => 1.0 / x,
        "log2" => LOG2_E / x,
        "log10" => LOG10_E / x,
        "log1p" => 1.0 / (x + 1.0),
        "sin" => x.map("cos"),
        "cos" => -&x.map("sin"),
        "tan" => 1.0 + y * y,
        "arcsin" => (1.0 - x * x).map("rsqrt"),
        "arccos" => -&(1.0 - x * x).map("rsqrt"),
        "arctan" => 1.0 / (1.0 + x * x),
        "sinh" => x.map("cosh"),
        "cosh" => x.map("sinh"),
        "tanh" => 1.0 - y * y,
        "arcsinh" => (x * x + 1.0).map("rsqrt"),
        "arccosh" => (x * x - 1.0).map("rsqrt"),
        "arctanh" => 1.0 / (1.0 - x * x),
        "erf" => FRAC_2_SQRT_PI * (-x * x).map("exp"),
        "erfinv" => (y * y).map("exp") / FRAC_2_SQRT_PI,
        "gamma" => x.map("gamma") * x.map("_npx_digamma"),
        "gammaln" => x.map("_npx_digamma"),
        "relu" => above(y, 0.0),
        "sigmoid" => y * (1.0 - y),
        "softrelu" => 1.0 - (-y).map("exp"),
        "softsign" => (1.0 + x.map("abs")).with_scalar("_power_scalar", -2.0),
        "clip" => {
            at_least(number(op, "a_min", f64::NEG_INFINITY)?) * at_most(number(op, "a_max", f64::INFINITY)?)
        }
        "hard_sigmoid" => {
            let alpha = number(op, "alpha", 0.2)?;
            let line = x * alpha + number(op, "beta", 0.5)?;
            alpha * above(&line, 0.0) * line.with_scalar("_lesser_scalar", 1.0)
        }
        "smooth_l1" => (x * scalar.powi(2)).call("clip", &[], &[("a_min", "-1"), ("a_max", "1")]),
        "leaky" => above(x, 0.0) + at_most(0.0) * number(op, "slope", 0.25)?,
        "elu" => {
            above(x, 0.0)
                + at_most(0.0) * x.with_scalar("_minimum_scalar", 0.0).map("exp") * number(op, "slope", 0.25)?
        }
        "gelu" => {
            let z = x * 0.5f64.sqrt();
            0.5 * (1.0 + z.map("erf") + FRAC_2_SQRT_PI * &z * (-&z * &z).map("exp"))
        }
        _ => return None,
    };
    Some(head * slope)
}
