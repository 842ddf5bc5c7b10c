//! What a node of a function computes.
//!
//! A primitive reads its inputs as flat runs of elements and carries its own geometry, so a reshape is no
//! node at all and a layout is just a view. Unless it says otherwise it takes and gives float32.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use garret_base::Result;
use garret_kernels::conv::deformable::Deformation;
use garret_kernels::conv::{Arithmetic, Choice, Packing};
use garret_kernels::elementwise::{Expression, Number};
use garret_kernels::format::Format;
use garret_kernels::matrix::Stack;
use garret_kernels::pool::Pooling;
use garret_kernels::recurrent::Recurrence;
use garret_kernels::resample::Sampling;
use garret_kernels::window::Geometry;
use garret_tensor::fold::Reducer;
use garret_tensor::view::View;
use garret_tensor::{Shape, Tensor};

use crate::layer::Layer;

#[derive(Clone, Debug, Hash)]
pub enum Primitive {
    /// What the caller holds under this number, of any type. With a version, it is a constant.
    Input {
        number: usize,
        version: Option<u64>,
    },
    Literal(Arc<[Number]>),
    /// Of any type, as are zeros.
    Constant(Constant),
    Zeros,
    /// In a region, this one of the inputs of the node that calls it.
    Parameter(usize),
    /// Runs the operator that its node stems from, and that has this address, on inputs of these shapes. After
    /// the operator's outputs come the new contents of the inputs that it changes.
    Opaque {
        operator: usize,
        shapes: Vec<Shape>,
        is_pure: bool,
    },
    Routine(Routine),
    /// Runs the backward pass of this opaque node of the graph. It takes the gradients of those outputs that have
    /// a shape here, and gives those of the inputs that want one.
    OpaqueGradient {
        node: usize,
        heads: Vec<Option<Shape>>,
    },
    /// Ends the forward part of a training step.
    Pause,
    /// From any dtype to the output's.
    Convert,
    Loop(Loop),
    /// Runs its first region if its first input is not zero, and else its second.
    Branch,
    View(View),
    /// A formula of its inputs, each read through a view of the output's shape.
    Map {
        expression: Expression,
        operands: Vec<View>,
    },
    /// Joins its inputs, each of `[outer, any, inner]`, along the middle axis.
    Concat {
        outer: usize,
        inner: usize,
    },
    /// Reduces the middle of these three axes.
    Reduce {
        reducer: Reducer,
        dims: [usize; 3],
    },
    /// The largest size in each run of `len`.
    Extent {
        len: usize,
    },
    /// Of each run of `len`. A second input says how much of each run counts.
    Softmax {
        len: usize,
    },
    /// Standardizes each run of `len`. A second input then scales it, and a third is added.
    Normalize {
        len: usize,
        eps: Number,
    },
    /// Of a softmax's input, from its output and that one's gradient.
    SoftmaxGradient {
        len: usize,
    },
    /// Of a normalization's input, from that input, its output's gradient and its scale.
    NormalizeGradient {
        eps: Number,
    },
    /// Each column's mean, and then each one's variance.
    Moments,
    /// Takes weights, values and a centre for each column. Gives each column's sum of the weights, and then
    /// that of their products with the values' distances from the centre.
    ColumnSums,
    /// Of a layer's weights, from its images and its output's gradient.
    WeightGradient(Geometry),
    /// Of a pooling's input, from its output's gradient. A maximum also takes its input and its output.
    PoolGradient(Pooling),
    /// The products of two stacks of matrices.
    Product([Stack; 2]),
    Attention(Box<Attention>),
    /// One layer, or several that are computed a few rows at a time. Each takes the next of the inputs.
    Layers(Vec<Layer>),
    Pool(Pooling),
    /// A second input holds the filters, if the sampling has any.
    Resample(Geometry, Sampling),
    /// Takes images, offsets and perhaps factors.
    Deform(Deformation),
    /// Takes and gives what [`Recurrence::run_directions`] does.
    Recur(Recurrence),
    /// The floats that words of this format hold. Only a layer or a pooling makes such words.
    Widen(Format),
    /// Puts weights in a kernel's order.
    Pack(Order),
}

#[derive(Clone, Debug)]
pub struct Constant(pub Tensor);

impl Hash for Constant {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.bytes().hash(state);
    }
}

pub type Run = Arc<dyn Fn(&[Tensor]) -> Result<Vec<Tensor>> + Send + Sync>;

/// A pure function of whole tensors of any type: a step of an expansion that has no other primitives.
#[derive(Clone)]
pub struct Routine {
    pub name: &'static str,
    /// Equal only for equal functions.
    pub identity: [u64; 2],
    /// Of its inputs.
    pub shapes: Vec<Shape>,
    pub run: Run,
}

impl Hash for Routine {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity.hash(state);
    }
}

impl fmt::Debug for Routine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

/// Runs its first region for each step, but only while the second, if there is one, gives other than zero.
/// Its inputs are sequences, then states, then what all steps share. The region gets a step of each sequence.
/// It gives what is stacked and then the new states, and so does the loop. Steps not taken stay zero.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Loop {
    pub steps: usize,
    pub sequences: usize,
    pub stacked: usize,
    pub reverse: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Order {
    Filters(Packing),
    Recurrent(Recurrence),
}

impl Order {
    /// For weights by filter, channel of its group, and tap.
    pub fn of_layer(geometry: Geometry, arithmetic: Arithmetic) -> Order {
        Order::Filters(Choice::new(geometry, arithmetic).packing())
    }

    pub fn packed_len(&self) -> usize {
        match self {
            Order::Filters(packing) => packing.packed_len(),
            Order::Recurrent(recurrence) => recurrence.packed_len(),
        }
    }

    pub fn pack(&self, weights: &[f32], packed: &mut [f32]) {
        match self {
            Order::Filters(packing) => packing.pack(weights, packed),
            Order::Recurrent(recurrence) => recurrence.pack(weights, packed),
        }
    }

    pub fn can_unpack(&self) -> bool {
        match self {
            Order::Filters(packing) => packing.can_unpack(),
            Order::Recurrent(recurrence) => recurrence.can_unpack(),
        }
    }

    pub fn unpack(&self, packed: &[f32], weights: &mut [f32]) {
        match self {
            Order::Filters(packing) => packing.unpack(packed, weights),
            Order::Recurrent(recurrence) => recurrence.unpack(packed, weights),
        }
    }
}

/// `after(softmax(before(queries * keys))) * values`. It reads those three, the other operands of each
/// formula, and perhaps the softmax's lengths.
#[derive(Clone, Debug, Hash)]
pub struct Attention {
    pub queries: Stack,
    pub keys: Stack,
    pub values: Stack,
    pub before: Option<(Expression, Vec<Stack>)>,
    pub after: Option<(Expression, Vec<Stack>)>,
    pub output: Stack,
}

impl Primitive {
    /// Whether equal inputs are known to give equal results, and nothing else.
    pub fn is_pure(&self) -> bool {
        match self {
            Self::Input { version, .. } => version.is_some(),
            Self::Opaque { is_pure, .. } => *is_pure,
            other => !matches!(
                other,
                Self::Parameter(_) | Self::Loop(_) | Self::Branch | Self::OpaqueGradient { .. } | Self::Pause
            ),
        }
    }
}
