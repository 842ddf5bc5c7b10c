//! Sampling. ONNX has normal and uniform numbers, and the other distributions are made of those.

use super::prelude::*;

/// Each try at a gamma number fails less than once in 20, so all of them less than once in 10^10.
const GAMMA_TRIES: i64 = 8;

/// Numbers of a shape, from parameters that broadcast to it.
type Draw = fn(&Wire, &[Wire]) -> Result<Wire>;

pub fn add(forms: &mut Forms) {
    let distributions: [(&str, &'static [&str], Draw); 5] = [
        ("normal", &["loc", "scale"], |shape, p| Ok(normal(shape).times(&p[1]).plus(&p[0]))),
        ("uniform", &["low", "high"], |shape, p| Ok(uniform(shape).times(&p[1].minus(&p[0])).plus(&p[0]))),
        ("exponential", &["lam"], |shape, p| Ok(exponential(shape).over(&p[0]))),
        ("gamma", &["alpha", "beta"], |shape, p| Ok(gamma(shape, &p[0]).times(&p[1]))),
        ("poisson", &["lam"], |shape, p| poisson(shape, &p[0])),
    ];
    for (name, parameters, draw) in distributions {
        forms.one(&format!("_random_{name} _random_{name}_like"), move |node| {
            let numbers = parameters.iter().map(|name| Ok(node.writer.number(DType::F32, node.get(name)?)));
            let shape =
                node.optional(0).map_or_else(|| super::shapes::implied(node), |like| Ok(like.shape()))?;
            draw(&shape, &numbers.collect::<Result<Vec<_>>>()?)
        });
        forms.one(&format!("_sample_{name}"), move |node| {
            let each = node.list("shape")?;
            let spread =
                |wire: &Wire| each.iter().fold(wire.cast(DType::F32), |wire, _| wire.unsqueeze(&[-1]));
            let shape = node.writer.concat(&[node.data().shape(), node.writer.vector(&each)], 0);
            draw(&shape, &Vec::from_iter(node.wires().iter().map(spread)))
        });
    }
    forms.one("_sample_multinomial", |node| {
        ensure!(!node.flag("get_prob")?, "get_prob has no ONNX form");
        let each = node.list("shape")?;
        let chances = each.iter().fold(node.data().cast(DType::F32), |wire, _| wire.unsqueeze(&[-2]));
        let own = node.data().shape();
        let shape =
            node.writer.concat(&[own.slice(0, 0, -1), own.ints(&each), own.slice(0, -1, i64::MAX)], 0);
        // Of clocks that run at these rates, each rings first with its share of their sum.
        let speeds = chances.over(&exponential(&shape).at_least(f64::from(f32::MIN_POSITIVE)));
        Ok(node.at_least_as_declared(speeds.giving(
            DType::I64,
            "ArgMax",
            &[],
            &[("axis", Int(-1)), ("keepdims", Int(0))],
        )))
    });
}

fn zeros(shape: &Wire) -> Wire {
    shape.writer.number(DType::F32, 0.0).expand(shape)
}

fn normal(shape: &Wire) -> Wire {
    zeros(shape).map("RandomNormalLike")
}

fn uniform(shape: &Wire) -> Wire {
    zeros(shape).map("RandomUniformLike")
}

/// Above 0, and at most 1.
fn share(shape: &Wire) -> Wire {
    uniform(shape).map("Neg").plus(1.0).at_least(f64::from(f32::EPSILON) / 2.0)
}

fn exponential(shape: &Wire) -> Wire {
    share(shape).map("Log").map("Neg")
}

/// By Marsaglia and Tsang's method for `alpha + 1`, which a power of a uniform number brings down to `alpha`.
fn gamma(shape: &Wire, alpha: &Wire) -> Wire {
    let (tries, d) =
        (shape.writer.concat(&[shape.ints(&[GAMMA_TRIES]), shape.clone()], 0), alpha.plus(2.0 / 3.0));
    let x = normal(&tries);
    let root = x.over(&d.times(9.0).map("Sqrt")).plus(1.0);
    let v = root.times(&root).times(&root).at_least(f64::from(f32::MIN_POSITIVE));
    let bound = x.times(&x).times(0.5).plus(&v.map("Log").minus(&v).plus(1.0).times(&d));
    let is_taken = root.above(0.0).and(&share(&tries).map("Log").below(&bound));
    let first = is_taken.cast(DType::F32).giving(DType::I64, "ArgMax", &[], &[("axis", Int(0))]);
    let chosen = super::indexing::along_axis(&v, 0, &first).squeeze(&[0]);
    chosen.times(&d).times(&share(shape).power(&alpha.map("Reciprocal")))
}

/// Counts arrivals, and so takes as many steps as its largest result.
fn poisson(shape: &Wire, rate: &Wire) -> Result<Wire> {
    let (writer, end) = (&shape.writer, rate.cast(DType::F64));
    let carried = [(DType::I64, Some(0)), (DType::Bool, Some(0)), (DType::F64, None), (DType::F64, None)];
    let body = writer.subgraph(&carried, |state| {
        let time = state[2].plus(&exponential(shape).cast(DType::F64));
        let arrives = time.below(&end).and(&end.below(f64::INFINITY)).cast(DType::F64);
        Ok(vec![arrives.reduce_all("ReduceSum").above(0.0).reshape(&[]), time, state[3].plus(&arrives)])
    })?;
    let (start, goes_on) = (zeros(shape).cast(DType::F64), writer.number(DType::Bool, 1.0));
    let inputs = [None, Some(&goes_on), Some(&start), Some(&start)];
    Ok(writer.node("Loop", &inputs, &[("body", body)], &[DType::F64; 2]).remove(1))
}
