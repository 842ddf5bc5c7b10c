//! The kernel of fused attention.

use garret_base::Result;
use garret_ir::primitive::Attention;
use garret_kernels::attention::{self, Adjustment, Operands};
use garret_kernels::elementwise::{Binary, Program, Term, Unary};

use super::kernel::Kernel;

pub struct AttentionKernel {
    layer: attention::Attention,
    description: String,
}

impl AttentionKernel {
    pub fn new(Attention { queries, keys, values, before, after, output }: Attention) -> AttentionKernel {
        let formulas = [("before", &before), ("after", &after)].into_iter();
        let texts =
            formulas.filter_map(|(when, formula)| Some(format!(" + {} {when} softmax", formula.as_ref()?.0)));
        let description = format!("attention{}", texts.collect::<String>());
        let scale = before
            .as_ref()
            .and_then(|(expression, _)| match *expression.terms() {
                [Term::Operand(0), Term::Number(factor), Term::Binary(Binary::Multiply, 0, 1)] => {
                    Some(factor.0)
                }
                [Term::Operand(0), Term::Number(divisor), Term::Binary(Binary::Divide, 0, 1)] => {
                    Some(divisor.0.recip())
                }
                _ => None,
            })
            .filter(|scale| scale.is_normal());
        let [before, after] = [before.filter(|_| scale.is_none()), after].map(|formula| {
            formula.map(|(expression, operands)| Adjustment {
                program: Program::new(&expression),
                operands,
                mends_nan: mends_nan(expression.terms()),
            })
        });
        AttentionKernel {
            layer: attention::Attention {
                queries,
                keys,
                values,
                scale: scale.unwrap_or(1.0),
                before,
                after,
                output,
            },
            description,
        }
    }
}

/// PyTorch's exporter writes this, for queries that may attend to nothing.
fn mends_nan(terms: &[Term]) -> bool {
    let Some(&Term::Select(flag, _, kept)) = terms.last() else { return false };
    terms[kept] == Term::Operand(0) && terms[flag] == Term::Unary(Unary::IsNan, kept)
}

impl Kernel for AttentionKernel {
    fn run(&self, inputs: &[&[f32]], output: &mut [f32]) -> Result<()> {
        let count =
            |formula: &Option<Adjustment>| formula.as_ref().map_or(0, |formula| formula.operands.len());
        let (before, rest) = inputs[3..].split_at(count(&self.layer.before));
        let (after, lengths) = rest.split_at(count(&self.layer.after));
        let (queries, keys, values, lengths) = (inputs[0], inputs[1], inputs[2], lengths.first().copied());
        self.layer.run(Operands { queries, keys, values, before, after, lengths }, output);
        Ok(())
    }

    fn describe(&self) -> String {
        self.description.clone()
    }

    fn multiplies(&self) -> bool {
        true
    }
}
