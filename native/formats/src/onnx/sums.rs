//! Spelling a sum of two quantized arrays as the steps that a layer can do in its registers.

use garret_base::Result;
use garret_ops_onnx::{data_type, keys};
use garret_tensor::{DType, Tensor};

use super::draft::{Step, Values};

/// What gives levels their worth.
#[derive(Clone, Copy, PartialEq)]
pub struct Grid {
    pub scale: f64,
    pub zero: f64,
}

pub struct Sum {
    pub name: String,
    /// Their levels. The first is made later, so its layer is the one to add the other.
    pub operands: [(String, Grid); 2],
    pub rectifies: bool,
    pub grid: Grid,
    pub dtype: DType,
    pub output: String,
}

impl Sum {
    fn factors(&self) -> [f32; 2] {
        self.operands.each_ref().map(|operand| (operand.1.scale / self.grid.scale) as f32)
    }

    /// Regrouping moves last bits, which decide ties. Only factors of few digits make those more than flukes.
    pub fn may_regroup(&self) -> bool {
        self.factors()
            .iter()
            .all(|factor| factor.is_normal() && *factor > 0.0 && factor.to_bits().trailing_zeros() < 16)
    }

    /// The sum in units of its own levels, with all three zero points as one number.
    pub fn steps(&self, values: &mut Values) -> Result<Vec<Step>> {
        let ([(first, own), (second, other)], factors) = (&self.operands, self.factors());
        let zero = own.zero + (other.zero * other.scale - self.grid.zero * self.grid.scale) / own.scale;
        let mut number =
            |dtype, value: f64| Tensor::full(dtype, [], value).map(|one| values.weight("number", one));
        let [zero, first_factor, second_factor, floor, one] =
            [zero, factors[0].into(), factors[1].into(), self.grid.zero, 1.0]
                .map(|value| number(DType::F32, value));
        let (no_shift, mut steps) = (number(self.dtype, 0.0)?, Vec::new());
        let mut step = |op: &str, inputs: &[&String]| {
            let dtype = (op == "Cast").then(|| ("to".to_owned(), data_type::code(DType::F32).to_string()));
            let output = if op == "QuantizeLinear" { self.output.clone() } else { values.name(&self.name) };
            steps.push(Step {
                name: format!("{}/{op}", self.name),
                op: op.to_owned(),
                inputs: inputs.iter().copied().cloned().collect(),
                outputs: vec![output.clone()],
                attributes: dtype.into_iter().chain([(keys::OPSET.to_owned(), "13".to_owned())]).collect(),
                ..Step::default()
            });
            output
        };
        let [first, second] = [first, second].map(|levels| step("Cast", &[levels]));
        let centred = step("Sub", &[&first, &zero?]);
        let terms = [step("Mul", &[&centred, &first_factor?]), step("Mul", &[&second, &second_factor?])];
        let sum = step("Add", &terms.each_ref());
        let sum = if self.rectifies { step("Max", &[&sum, &floor?]) } else { sum };
        step("QuantizeLinear", &[&sum, &one?, &no_shift]);
        Ok(steps)
    }
}
