use garret_kernels::conv::{Arithmetic, Convolution};
use garret_kernels::elementwise::{Expression, Levels, Program, Term, Unary};
use garret_kernels::epilogue::Epilogue;
use garret_kernels::matrix::Matrix;
use garret_kernels::window::Geometry;

use crate::conv::run;
use crate::support::{on_every_isa, on_every_multiplier};

#[test]
fn the_largest_products_neither_saturate_nor_wrap() {
    for len in [2, 1 << 16, 1 << 17] {
        for (levels, level) in [(Levels::Uint8, 255.0), (Levels::Int8, -128.0), (Levels::Int8, 127.0)] {
            on_every_multiplier(|| {
                let layer = Convolution::with(
                    Geometry::dense(len, 1),
                    Arithmetic::Integer(levels),
                    Default::default(),
                );
                let mut sums = [0.0; 7];
                run(&layer, &vec![level; 7 * len], &vec![-128.0; len], Epilogue::default(), &mut sums);
                assert_eq!(sums, [-128.0 * level * len as f32; 7]);
            });
        }
    }
}

#[test]
fn quantizing_rounds_to_even_and_saturates() {
    let x =
        [0.5, 1.5, -2.5, 0.499_999_97, 127.5, -128.6, 255.5, 8_388_607.5, 8_388_609.0, 1e30, -1e30, f32::NAN];
    for (levels, min, max) in [
        (Levels::Int8, -128.0, 127.0),
        (Levels::Uint8, 0.0, 255.0),
        (Levels::Int32, -2_147_483_648.0, 2_147_483_520.0),
    ] {
        let expected = x.map(|x| if x.is_nan() { 0.0 } else { x.round_ties_even().clamp(min, max) });
        on_every_isa(|| {
            let (program, mut out) =
                (Program::new(&Expression::of(Term::Unary(Unary::Quantize(levels), 0))), x);
            program.run([Some(Matrix::new(&x, 1, x.len()))], &mut out, x.len());
            assert_eq!(out, expected);
        });
    }
}
