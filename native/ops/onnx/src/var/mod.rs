//! An array within an expansion, and the steps that make others from it.

mod arithmetic;
mod moving;

use std::rc::Rc;
use std::sync::Arc;

use garret_base::{Result, bail, ensure};
use garret_ir::Op;
use garret_ir::function::Type;
use garret_ir::lowering::{Array, Lowering};
use garret_ir::operator::call::Mode;
use garret_ir::operator::expansion::{Expansion, Step, Term};
use garret_ir::primitive::Run;
use garret_tensor::{DType, Shape, Tensor, Value};

#[derive(Clone)]
pub struct Var {
    term: Term,
    expansion: Rc<Expansion>,
}

/// Whether float32 holds every value of a dtype, so that primitives can stand for it.
fn fits_floats(dtype: DType) -> bool {
    dtype == DType::F32 || dtype.width() < 4
}

fn of_one_result(run: impl Fn(&[Tensor]) -> Result<Tensor> + Send + Sync + 'static) -> Option<Run> {
    Some(Arc::new(move |inputs| Ok(vec![run(inputs)?])))
}

type Lower<'a> = &'a dyn Fn(&mut Lowering, &[Array]) -> Result<Array>;

impl Var {
    pub fn new(expansion: &Rc<Expansion>, term: Term) -> Var {
        Var { term, expansion: expansion.clone() }
    }

    pub fn into_term(self) -> Term {
        self.term
    }

    pub fn dtype(&self) -> DType {
        self.term.ty.dtype
    }

    pub fn shape(&self) -> &Shape {
        &self.term.ty.shape
    }

    pub fn rank(&self) -> usize {
        self.shape().len()
    }

    pub fn size(&self) -> usize {
        self.shape().size()
    }

    /// Its shape, which must have so many axes.
    pub fn dims<const RANK: usize>(&self) -> Result<[usize; RANK]> {
        let Ok(dims) = self.shape()[..].try_into() else {
            bail!("shape {} must have {RANK} axes", self.shape())
        };
        Ok(dims)
    }

    /// Another array of the same expansion.
    pub fn known(&self, content: impl Into<Tensor>) -> Var {
        Var::new(&self.expansion, Term::known(content.into()))
    }

    /// A single number of its dtype.
    pub fn number(&self, value: f64) -> Result<Var> {
        Ok(self.known(Tensor::full(self.dtype(), [], value)?))
    }

    /// If that is known while compiling.
    pub fn peek(&self) -> Option<Tensor> {
        self.expansion.peek(&self.term)
    }

    /// Unless that is known while compiling, the operator runs by itself and a new plan follows it.
    pub fn content(&self) -> Result<Tensor> {
        self.expansion.content(&self.term)
    }

    /// The content of a shape, a list of axes or the like.
    pub fn integers(&self) -> Result<Vec<i64>> {
        const MOST: usize = 1 << 20;
        ensure!(self.size() <= MOST, "a list of {} numbers is over the limit of {MOST}", self.size());
        Ok(self.content()?.values()?.to_vec())
    }

    pub fn integer(&self) -> Result<i64> {
        Ok(self.scalar()?.content()?.values()?[0])
    }

    pub fn float(&self) -> Result<f64> {
        Ok(self.scalar()?.content()?.values()?[0])
    }

    /// Its one element, without axes.
    pub fn scalar(&self) -> Result<Var> {
        ensure!(self.size() == 1, "a single number is needed, not shape {}", self.shape());
        self.reshape([])
    }

    pub fn is_known_as_zero(&self) -> bool {
        self.peek().is_some_and(|content| content.bytes().iter().all(|&byte| byte == 0))
    }

    fn steps(&self, others: &[&Var], step: Step) -> Result<Vec<Var>> {
        let inputs: Vec<_> = [&self].into_iter().chain(others).map(|var| &var.term).collect();
        Ok(self
            .expansion
            .step(&inputs, step)?
            .into_iter()
            .map(|term| Var::new(&self.expansion, term))
            .collect())
    }

    /// A step on this array and others that is primitives where float32 can hold them all, and otherwise `run`.
    fn step(
        &self,
        name: &'static str,
        others: &[&Var],
        ty: Type,
        lower: Lower,
        run: Option<Run>,
    ) -> Result<Var> {
        let lower = |lowering: &mut Lowering| {
            let mut inputs = Vec::new();
            for at in 0..lowering.input_count() {
                ensure!(
                    fits_floats(lowering.input_type(at).dtype),
                    "it reads {}",
                    lowering.input_type(at).dtype
                );
                inputs.push(lowering.counts(at)?);
            }
            lowering.levels_shape(0)?;
            let result = lower(lowering, &inputs)?;
            lowering.set_levels(0, result)
        };
        Ok(self.steps(others, Step { name, outputs: vec![ty.clone()], lower: &lower, run })?.remove(0))
    }

    /// A step that is defined by its primitives.
    pub fn lowered(
        &self,
        name: &'static str,
        others: &[&Var],
        (dtype, shape): (DType, Shape),
        lower: Lower,
    ) -> Result<Var> {
        self.step(name, others, Type { dtype, shape }, lower, None)
    }

    /// A step with code of its own. Its result may have any dtype, and any shape of the right size.
    pub fn routine(
        &self,
        name: &'static str,
        others: &[&Var],
        (dtype, shape): (DType, Shape),
        run: impl Fn(&[Tensor]) -> Result<Tensor> + Send + Sync + 'static,
    ) -> Result<Var> {
        self.step(
            name,
            others,
            Type { dtype, shape },
            &|_, _| bail!("it has code of its own"),
            of_one_result(run),
        )
    }

    /// The outputs of one of MXNet's operators.
    pub fn operate(
        &self,
        name: &'static str,
        params: &[(&str, String)],
        others: &[&Var],
    ) -> Result<Vec<Var>> {
        let params: Vec<_> = params.iter().map(|(key, value)| (*key, value.as_str())).collect();
        let op = Arc::new(Op::parse(garret_ops::registry::find(name)?, &params, Some(1 + others.len()))?);
        let inputs: Vec<_> =
            [&self].into_iter().chain(others).map(|var| (var.shape(), var.dtype())).collect();
        let specs = op.output_specs_for(inputs.into_iter(), &[], true)?;
        let visible = specs[..op.visible_outputs()].iter();
        let outputs = visible.map(|spec| Ok(Type { dtype: spec.dtype, shape: spec.known_shape()? }));
        let (outputs, shared) = (outputs.collect::<Result<Vec<_>>>()?, op.clone());
        let run = move |inputs: &[Tensor]| {
            let inputs: Vec<_> = inputs.iter().cloned().map(Value::from).collect();
            let outputs = shared.forward(&inputs, &specs, Mode { numpy: true, ..Mode::default() })?.outputs;
            outputs.into_iter().take(shared.visible_outputs()).flatten().map(Value::into_dense).collect()
        };
        let lower = |lowering: &mut Lowering| op.operator().lower(lowering);
        self.steps(others, Step { name, outputs, lower: &lower, run: Some(Arc::new(run)) })
    }

    pub fn apply(&self, name: &'static str, params: &[(&str, String)], others: &[&Var]) -> Result<Var> {
        Ok(self.operate(name, params, others)?.remove(0))
    }

    pub fn cast(&self, dtype: DType) -> Result<Var> {
        self.convert(dtype, true)
    }

    /// As [`Self::cast`], but a float of 16 bits may stay wide within a plan.
    pub fn declared(&self, dtype: DType) -> Result<Var> {
        self.convert(dtype, false)
    }

    pub fn widened(&self) -> Result<Var> {
        self.cast(if self.dtype().width() == 2 { DType::F32 } else { self.dtype() })
    }

    fn convert(&self, dtype: DType, rounds: bool) -> Result<Var> {
        if dtype == self.dtype() {
            return Ok(self.clone());
        }
        let (outputs, run) = (
            vec![Type { dtype, shape: self.shape().clone() }],
            of_one_result(|inputs| Ok(inputs[0].clone())),
        );
        Ok(self
            .steps(
                &[],
                Step { name: "conversion", outputs, lower: &|lowering| lowering.pass_on(0, 0, rounds), run },
            )?
            .remove(0))
    }
}
