//! Operators that are made of other steps, which they choose by their inputs' shapes and by some of their values.
//!
//! One definition serves twice. At once, every step is computed. Onto a function, a step is computed only if it is
//! small and its inputs are known, which is how arithmetic on shapes folds away. Any other becomes primitives.

use std::cell::{Cell, RefCell};
use std::hash::{DefaultHasher, Hash};
use std::rc::Rc;

use garret_base::{Result, bail};
use garret_tensor::{DType, Shape, Tensor};

use crate::evaluate::evaluate;
use crate::function::{Function, Key, Origin, Type, ValueId};
use crate::lowering::Lowering;
use crate::operator::seed::Seed;
use crate::patch::Patch;
use crate::primitive::{Constant, Primitive, Routine, Run};

/// The most elements that a step may give and still be computed while compiling.
const MOST_FOLDED: usize = 1024;

pub trait Composite {
    fn expand(&self, expansion: &Rc<Expansion>, inputs: Vec<Term>) -> Result<Vec<Term>>;
}

/// An array that a function holds, or whose content is known, or both.
#[derive(Clone)]
pub struct Term {
    pub ty: Type,
    /// It may hold the array under another shape, and as float32.
    pub value: Option<ValueId>,
    content: Option<Tensor>,
}

impl Term {
    pub fn held(ty: Type, value: ValueId, content: Option<Tensor>) -> Term {
        Term { ty, value: Some(value), content }
    }

    pub fn known(content: Tensor) -> Term {
        Term {
            ty: Type { dtype: content.dtype(), shape: content.shape().clone() },
            value: None,
            content: Some(content),
        }
    }

    pub fn reshaped(&self, shape: Shape) -> Result<Term> {
        if shape.checked_size()? != self.ty.shape.size() {
            bail!("cannot reshape {} to {shape}", self.ty.shape);
        }
        let content = self.content.clone().map(|content| content.reshaped(&shape)).transpose()?;
        Ok(Term { ty: Type { shape, ..self.ty }, value: self.value, content })
    }

    pub fn into_content(self) -> Option<Tensor> {
        self.content
    }
}

/// One step of an expansion.
pub struct Step<'a> {
    pub name: &'static str,
    pub outputs: Vec<Type>,
    /// May refuse, if there is a `run`.
    pub lower: &'a dyn Fn(&mut Lowering) -> Result<()>,
    /// Its results may have any dtype, and any shape of the right size.
    pub run: Option<Run>,
}

enum Target {
    Now(Seed),
    Function(RefCell<Function>, Origin),
}

pub struct Expansion {
    target: Target,
    /// A digest of all that the operator has learnt, and so of all that its next step can depend on.
    history: RefCell<DefaultHasher>,
    lacks_data: Cell<bool>,
}

impl Expansion {
    fn to(target: Target) -> Rc<Expansion> {
        Rc::new(Expansion { target, history: RefCell::default(), lacks_data: Cell::new(false) })
    }

    pub fn now(seed: Seed) -> Rc<Expansion> {
        Self::to(Target::Now(seed))
    }

    pub fn onto(function: Function, origin: Origin) -> Rc<Expansion> {
        Self::to(Target::Function(function.into(), origin))
    }

    /// Gives back the function. What a failed expansion added to it is never read.
    pub fn take_function(&self) -> Function {
        if let Target::Function(function, _) = &self.target { function.take() } else { Function::default() }
    }

    /// Whether it failed only for want of what is known when the plan runs.
    pub fn lacks_data(&self) -> bool {
        self.lacks_data.get()
    }

    /// An operator must note its parameters and its inputs' types before its first step.
    pub fn note(&self, fact: impl Hash) {
        fact.hash(&mut *self.history.borrow_mut());
    }

    /// The content, if that is known.
    pub fn peek(&self, term: &Term) -> Option<Tensor> {
        if let Target::Function(..) = self.target {
            self.note(term.content.as_ref().map(Tensor::bytes));
        }
        term.content.clone()
    }

    pub fn content(&self, term: &Term) -> Result<Tensor> {
        self.peek(term).map_or_else(|| self.wait("its shape depends on the data"), Ok)
    }

    /// The call's seed. To ask is to refuse to be compiled, for this reason.
    pub fn at_run_time(&self, reason: &str) -> Result<Seed> {
        if let Target::Now(seed) = self.target { Ok(seed) } else { self.wait(reason) }
    }

    pub fn is_now(&self) -> bool {
        matches!(self.target, Target::Now(_))
    }

    fn wait<T>(&self, reason: &str) -> Result<T> {
        self.lacks_data.set(true);
        bail!("{reason}")
    }

    pub fn step(&self, inputs: &[&Term], step: Step) -> Result<Vec<Term>> {
        self.note(step.name);
        let sizes = step.outputs.iter().map(|ty| ty.shape.checked_size());
        let largest = sizes.collect::<Result<Vec<_>>>()?.into_iter().max().unwrap_or(0);
        if largest == 0 {
            return step
                .outputs
                .iter()
                .map(|ty| Tensor::zeros(ty.dtype, &ty.shape).map(Term::known))
                .collect();
        }
        let contents: Option<Vec<_>> = inputs.iter().map(|input| input.content.clone()).collect();
        match (&self.target, contents) {
            (Target::Function(function, origin), contents) if contents.is_none() || largest > MOST_FOLDED => {
                self.add(&mut function.borrow_mut(), *origin, inputs, step)
            }
            (_, contents) => {
                let contents = contents.expect("a step that is taken at once has its inputs' contents");
                let results = match &step.run {
                    Some(run) => run(&contents)?,
                    None => evaluate(step.lower, &contents, &step.outputs)?,
                };
                results
                    .iter()
                    .zip(&step.outputs)
                    .map(|(result, ty)| ty.conform(result).map(Term::known))
                    .collect()
            }
        }
    }

    fn add(
        &self,
        function: &mut Function,
        origin: Origin,
        inputs: &[&Term],
        step: Step,
    ) -> Result<Vec<Term>> {
        let typed: Vec<_> =
            inputs.iter().map(|input| (enter(function, origin, input), input.ty.clone())).collect();
        let types: Vec<_> = step.outputs.iter().cloned().map(Some).collect();
        let mut lowering = Lowering::new(Patch::new(function, origin), &typed, &types);
        let (additions, values): (_, Vec<_>) = match ((step.lower)(&mut lowering), step.run) {
            (Ok(()), _) => {
                let (additions, values) = lowering.finish();
                (additions, values.into_iter().flatten().collect())
            }
            (Err(refusal), None) => return Err(refusal),
            (Err(refusal), Some(run)) => {
                let mut patch = Patch::new(function, origin);
                let arguments = typed.iter().map(|(value, ty)| patch.converted(*value, ty.dtype)).collect();
                let (identity, shapes) =
                    (Key::from(&*self.history.borrow()).0, typed.into_iter().map(|input| input.1.shape));
                let routine = Routine { name: step.name, identity, shapes: shapes.collect(), run };
                let node = patch.add_node(Primitive::Routine(routine), arguments, step.outputs.clone());
                node.note = Some(refusal.to_string());
                let values = node.outputs.clone().collect();
                (patch.finish(), values)
            }
        };
        additions.append_to(function);
        Ok(step.outputs.into_iter().zip(values).map(|(ty, value)| Term::held(ty, value, None)).collect())
    }
}

/// The term's value in the function, to which it is added if it is only known.
pub fn enter(function: &mut Function, origin: Origin, term: &Term) -> ValueId {
    term.value.unwrap_or_else(|| {
        let content = term.content.clone().expect("a term has a value or a content");
        let mut patch = Patch::new(function, origin);
        let value = patch.add_typed(Primitive::Constant(Constant(content)), Vec::new(), term.ty.clone());
        patch.finish().append_to(function);
        value
    })
}

/// Whether a weight might hold a shape, a scale or the like, so that a program keeps it at hand.
pub fn may_be_parameter(weight: &Tensor) -> bool {
    weight.len() <= MOST_FOLDED || (weight.rank() == 1 && matches!(weight.dtype(), DType::I8 | DType::U8))
}
