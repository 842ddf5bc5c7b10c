use garret_kernels::elementwise::{Binary, Expression, Number, Program, Routine, Term, Unary};
use garret_kernels::math::Function;
use garret_kernels::matrix::Stack;

use crate::support::{Random, on_every_isa};

const SHIFT: Unary = Unary::Other(
    Routine {
        name: "shift",
        run: |from, [by, _], to| to.iter_mut().zip(from).for_each(|(to, x)| *to = x + by),
    },
    [Number(3.0), Number(0.0)],
);
const BELOW: Binary = Binary::Other(Routine {
    name: "below",
    run: |a, b, to| to.iter_mut().zip(a.iter().zip(b)).for_each(|(to, (a, b))| *to = f32::from(a < b)),
});

fn random_expression(random: &mut Random, operands: usize, depth: usize) -> Expression {
    use {Binary::*, Unary::*};
    let term = match random.between(0, if depth == 0 { 1 } else { 9 }) {
        0 if random.coin() => return Expression::number(random.pick(&[0.0, 0.5, -4.0])),
        0 | 1 => return Expression::operand(random.between(0, operands - 1)),
        2..=4 => {
            let clamp = Clamp(Number(0.0), Number(0.5));
            Term::Unary(random.pick(&[Abs, Sqrt, IsNan, Exp, Sigmoid, Tanh, Erf, Gelu, clamp, SHIFT]), 0)
        }
        5 => Term::Select(0, 1, 2),
        _ => {
            let within = Within(Number(0.0), Number(0.5));
            let function = random
                .pick(&[Add, Subtract, Multiply, Divide, Maximum, Minimum, Leak, Rectified, within, BELOW]);
            Term::Binary(function, 0, random.between(0, 3).min(1))
        }
    };
    let parts = [(); 3].map(|()| random_expression(random, operands, depth - 1));
    Expression::of(term).substituted(|operand| parts[operand].clone()).unwrap_or(parts[0].clone())
}

fn evaluate(expression: &Expression, operands: &[f32]) -> f32 {
    let by_kernel = |function: Function, x: f32| {
        let mut value = [x];
        function.apply_in_place(&mut value);
        value[0]
    };
    let mut values: Vec<f32> = Vec::new();
    for term in expression.terms() {
        values.push(match *term {
            Term::Operand(operand) => operands[operand],
            Term::Number(number) => number.0,
            Term::Select(condition, a, b) => values[if values[condition] != 0.0 { a } else { b }],
            Term::Unary(function, x) => match (function, values[x]) {
                (Unary::Abs, x) => x.abs(),
                (Unary::Sqrt, x) => x.sqrt(),
                (Unary::IsNan, x) => f32::from(x.is_nan()),
                (Unary::Exp, x) => by_kernel(Function::Exp, x),
                (Unary::Sigmoid, x) => by_kernel(Function::Sigmoid, x),
                (Unary::Tanh, x) => by_kernel(Function::Tanh, x),
                (Unary::Erf, x) => by_kernel(Function::Erf, x),
                (Unary::Gelu, x) => by_kernel(Function::Gelu, x),
                (Unary::Clamp(min, max), x) => x.clamp(min.0, max.0),
                (Unary::Quantize(_), _) => unreachable!("the integer tests cover it"),
                (Unary::Other(..), x) => x + 3.0,
            },
            Term::Binary(function, a, b) => match (function, values[a], values[b]) {
                (Binary::Add, a, b) => a + b,
                (Binary::Subtract, a, b) => a - b,
                (Binary::Multiply, a, b) => a * b,
                (Binary::Divide, a, b) => a / b,
                (Binary::Maximum | Binary::Minimum, a, b) if a.is_nan() || b.is_nan() => f32::NAN,
                (Binary::Maximum, a, b) => {
                    if b > a {
                        b
                    } else {
                        a
                    }
                }
                (Binary::Minimum, a, b) => {
                    if b < a {
                        b
                    } else {
                        a
                    }
                }
                (Binary::Leak, a, b) => {
                    if a > 0.0 {
                        a
                    } else {
                        a * b
                    }
                }
                (Binary::Rectified, a, b) => a * if b > 0.0 { 1.0 } else { b },
                (Binary::Within(min, max), a, b) => a * f32::from(!(b < min.0 || b > max.0)),
                (Binary::Other(_), a, b) => f32::from(a < b),
            },
        });
    }
    values[values.len() - 1]
}

#[test]
fn any_expression_on_any_operands_equals_its_steps_one_element_at_a_time() {
    let mut random = Random(12);
    for round in 0..300 {
        let (count, rows) = (random.between(1, 2), random.pick(&[1, 2, 5, 19]));
        let cols = if round % 60 == 0 { 17_000 } else { random.pick(&[1, 3, 16, 37, 128, 300]) };
        let dense = Stack::dense(count, rows, cols);
        let repeated = |row_stride, col_stride| Stack {
            outer: vec![(count, 0)],
            row_stride,
            col_stride,
            ..dense.clone()
        };
        let stacks = [
            dense.clone(),
            dense.clone(),
            repeated(0, 1),
            repeated(1, 0),
            Stack { offset: 1, ..repeated(cols + 1, 1) },
        ];
        let mut data = [(); 5].map(|()| random.floats(count * rows * (cols + 1) + 1));
        for (at, special) in [f32::NAN, f32::INFINITY, 0.0].into_iter().enumerate() {
            data[at][random.between(0, rows * cols - 1)] = special;
        }
        let expression = random_expression(&mut random, stacks.len(), 4);
        on_every_isa(|| {
            let (mut out, mut slices) =
                (data[0][..count * rows * cols].to_vec(), data.each_ref().map(|d| Some(&d[..])));
            slices[0] = None;
            Program::new(&expression).run_stacks(&stacks, &slices, &mut out);
            for (at, &actual) in out.iter().enumerate().step_by(1 + out.len() / 3000) {
                let read = |operand: usize| {
                    stacks[operand].matrix(&data[operand], at / cols / rows).at(at / cols % rows, at % cols)
                };
                let expected = evaluate(&expression, &[0, 1, 2, 3, 4].map(read));
                assert!(
                    actual == expected || (actual.is_nan() && expected.is_nan()),
                    "{expression}: {actual} for {expected}"
                );
            }
        });
    }
}
