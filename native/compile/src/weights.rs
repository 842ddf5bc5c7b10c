//! The weights that a program owns. Each is held once: as it was given, or as the kernels read it.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use garret_base::Result;
use garret_ir::function::{Function, Type, ValueId};
use garret_ir::primitive::{Order, Primitive};
use garret_tensor::view::View;
use garret_tensor::{Buf, DType, Tensor, Value, join};

/// By the number of their inputs.
#[derive(Default)]
pub struct Weights {
    /// The runs of each weight's elements, in order.
    pieces: HashMap<usize, (Type, Vec<Piece>)>,
    /// Runs that the present compilation has found a second copy of.
    spare: Vec<(usize, Piece)>,
}

struct Piece {
    range: Range<usize>,
    held: Arc<Value>,
    /// What gives the run back from `held`, each with the type of its result.
    steps: Vec<(Undo, Type)>,
}

#[derive(Clone)]
enum Undo {
    Unpack(Order),
    Pick(View),
    Narrow,
}

impl Piece {
    fn given(range: Range<usize>, value: impl Into<Value>) -> Piece {
        Piece { range, held: Arc::new(value.into()), steps: Vec::new() }
    }

    fn read(&self) -> Result<Tensor> {
        self.steps.iter().try_fold(self.held.to_dense()?, |from, (undo, ty)| match undo {
            Undo::Pick(view) => view.read(&from)?.compact(),
            Undo::Narrow => from.cast(ty.dtype),
            Undo::Unpack(order) => {
                let mut weights = Buf::scratch(&ty.shape)?;
                order.unpack(from.bits(), &mut weights);
                Ok(weights.into())
            }
        })
    }
}

impl Weights {
    pub fn hold(&mut self, number: usize, value: Value) {
        let ty = Type { dtype: value.dtype(), shape: value.shape().clone() };
        self.pieces.insert(number, (ty, vec![Piece::given(0..value.shape().size(), value)]));
    }

    pub fn owns(&self, number: usize) -> bool {
        self.pieces.contains_key(&number)
    }

    fn as_given(&self, number: usize) -> Option<&Value> {
        match &self.pieces.get(&number)?.1[..] {
            [only] if only.steps.is_empty() => Some(&only.held),
            _ => None,
        }
    }

    /// Exactly what was given.
    pub fn read(&self, number: usize) -> Result<Value> {
        if let Some(value) = self.as_given(number) {
            return Ok(value.clone());
        }
        let (ty, pieces) = &self.pieces[&number];
        let runs = pieces.iter().map(|piece| piece.read()?.cast(ty.dtype)).collect::<Result<Vec<_>>>()?;
        Ok(join::join_rows(&runs.iter().collect::<Vec<_>>(), 1)?.reshaped(&ty.shape)?.into())
    }

    /// Lets go of the weights that `content` has every element of, and that the function reads nowhere else.
    pub fn exchange(&mut self, function: &Function, value: ValueId, content: &Arc<Value>) {
        /// Bounds the work on a long chain of constants.
        const MOST_STEPS: usize = 8;
        let mut pending = vec![(value, Vec::new())];
        while let Some((value, steps)) = pending.pop() {
            let piece = |range| Piece { range, held: content.clone(), steps: steps.clone() };
            match weight_run(function, value).filter(|(number, _)| self.as_given(*number).is_some()) {
                Some((number, range)) if range.len() < self.pieces[&number].0.shape.size() => {
                    self.spare.push((number, piece(range)))
                }
                Some((number, range))
                    if matches!(function.producer(value).primitive, Primitive::Input { .. }) =>
                {
                    self.pieces.entry(number).and_modify(|weight| weight.1 = vec![piece(range)]);
                }
                _ if steps.len() < MOST_STEPS => {
                    pending.extend(undoing(function, value).map(|(source, undo)| {
                        (source, [&steps[..], &[(undo, function.ty(source).clone())]].concat())
                    }))
                }
                _ => {}
            }
        }
    }

    /// Lets go of the runs that [`Self::exchange`] found, such as the matrices in a recurrent layer's one
    /// vector, unless a plan reads the whole.
    pub fn exchange_runs(&mut self) -> Result<()> {
        let mut spare = std::mem::take(&mut self.spare);
        spare.sort_by_key(|(number, piece)| (*number, piece.range.start));
        while let Some(&(number, _)) = spare.last() {
            let found = spare.split_off(spare.partition_point(|entry| entry.0 < number));
            let Some(Value::Dense(whole)) = self.as_given(number) else { continue };
            if !whole.is_unshared() {
                continue;
            }
            let (mut pieces, mut end) = (Vec::new(), 0);
            let rest = |range: Range<usize>| {
                whole.window(range.start, [range.len()])?.compact().map(|run| Piece::given(range, run))
            };
            for (_, piece) in found {
                if piece.range.start >= end {
                    pieces.push(rest(end..piece.range.start)?);
                    end = piece.range.end;
                    pieces.push(piece);
                }
            }
            pieces.push(rest(end..whole.len())?);
            self.pieces.entry(number).and_modify(|weight| weight.1 = pieces);
        }
        Ok(())
    }
}

/// The input's number and the range, if the value is a run of an input's elements, perhaps widened.
fn weight_run(function: &Function, value: ValueId) -> Option<(usize, Range<usize>)> {
    let (mut node, mut start) = (function.producer(value), 0);
    if let Primitive::View(view) = &node.primitive {
        (node, start) = (view.is_run().then(|| function.producer(node.inputs[0]))?, view.offset);
        if is_widening(function, node.outputs.start) {
            node = function.producer(node.inputs[0]);
        }
    }
    let Primitive::Input { number, .. } = node.primitive else { return None };
    Some((number, start..start + function.size(value)))
}

fn is_widening(function: &Function, value: ValueId) -> bool {
    let node = function.producer(value);
    matches!(node.primitive, Primitive::Convert)
        && function.ty(value).dtype == DType::F32
        && matches!(function.ty(node.inputs[0]).dtype, DType::F16 | DType::BF16)
}

/// The inputs that nothing else reads and that the value loses nothing of, each with the way back to it.
fn undoing(function: &Function, value: ValueId) -> impl Iterator<Item = (ValueId, Undo)> {
    let (node, mut start) = (function.producer(value), 0);
    node.inputs.iter().filter_map(move |&source| {
        let size = function.size(source);
        let undo = match &node.primitive {
            Primitive::Pack(order) => order.can_unpack().then_some(Undo::Unpack(*order))?,
            Primitive::View(view) => Undo::Pick(view.inverse(size)?),
            &Primitive::Concat { outer, .. } => {
                start += size / outer;
                Undo::Pick(View::of(&[outer, function.size(value) / outer]).narrowed(
                    1,
                    start - size / outer,
                    size / outer,
                    1,
                ))
            }
            _ => is_widening(function, value).then_some(Undo::Narrow)?,
        };
        (function.uses(source) == 1).then_some((source, undo))
    })
}
