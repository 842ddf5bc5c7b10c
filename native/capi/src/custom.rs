//! Operators that callers write as lists of callbacks.

use std::ffi::{c_char, c_int};
use std::ptr::null;
use std::sync::Arc;

use garret_api::lists::c_string;
use garret_base::{Result, ensure, error};
use garret_ops::custom::{self, CustomKernel, CustomNode, CustomType, Tag};
use garret_tensor::NDArray;

use crate::callbacks::{Callbacks, ListPointer, call};
use crate::edge::{FromC, Handle, IntoC, functions, index, narrowed, plain};

type Create = unsafe extern "C" fn(
    *const c_char,
    c_int,
    *const *const c_char,
    *const *const c_char,
    ListPointer,
) -> c_int;

#[derive(Clone, Copy)]
#[repr(transparent)]
struct Creator(Option<Create>);

plain!(Creator = "CustomOpPropCreator");

functions! {
    /// Its arrays are dense, so the callbacks for storage types are never called. A callback owns the handles
    /// that it is given.
    fn MXCustomOpRegister(op_type: String, creator: Creator) {
        let create = creator.0.ok_or_else(|| error!("the creator is null"))?;
        custom::register_type(&op_type, Arc::new(Type { name: op_type.clone(), create }));
        Ok(())
    }
}

struct Type {
    name: String,
    create: Create,
}

struct Node(Callbacks);

struct Kernel(Callbacks);

impl CustomType for Type {
    fn configure(&self, attrs: &[(String, String)]) -> Result<Box<dyn CustomNode>> {
        let (name, texts): (_, Vec<_>) = (
            c_string(&self.name),
            attrs.iter().map(|(key, value)| [key, value].map(|text| c_string(text))).collect(),
        );
        let [keys, values]: [Vec<_>; 2] =
            [0, 1].map(|side| texts.iter().map(|pair| pair[side].as_ptr()).collect());
        let count = narrowed(attrs.len())?;
        // SAFETY: this is the header's CustomOpPropCreator.
        let list = unsafe {
            Callbacks::filled_by("description of an operator", |list| {
                (self.create)(name.as_ptr(), count, keys.as_ptr(), values.as_ptr(), list)
            })
        };
        Ok(Box::new(Node(list?)))
    }
}

impl Node {
    fn names(&self, place: usize) -> Result<Vec<String>> {
        let mut list: *const *const c_char = null();
        // SAFETY: this is the header's CustomOpListFunc, whose list ends in null.
        unsafe {
            call!(self.0, place, "list of names", &mut list => *mut *const *const c_char)?;
            ensure!(!list.is_null(), "the user's list of names is null");
            Vec::from_c(list, (0..).take_while(|&at| !list.add(at).read().is_null()).count())
        }
    }
}

/// The dimensions of shapes, their ranks, and where each one's dimensions start.
type Spread = (Vec<Vec<c_int>>, Vec<c_int>, Vec<*const c_int>);

/// With ranks and starts for `total` shapes.
fn spread(shapes: &[Vec<i64>], total: usize) -> Result<Spread> {
    let mut dims = shapes
        .iter()
        .map(|shape| shape.iter().copied().map(narrowed).collect())
        .collect::<Result<Vec<Vec<_>>>>()?;
    dims.resize(total, Vec::new());
    let (ranks, starts) = dims.iter().map(|dims| (dims.len() as c_int, dims.as_ptr())).unzip();
    Ok((dims, ranks, starts))
}

impl CustomNode for Node {
    fn arguments(&self) -> Result<Vec<String>> {
        self.names(1)
    }

    fn outputs(&self) -> Result<Vec<String>> {
        self.names(2)
    }

    fn auxiliary_states(&self) -> Result<Vec<String>> {
        self.names(3)
    }

    fn infer_shapes(&self, total: usize, arguments: &[Vec<i64>]) -> Result<Vec<Vec<i64>>> {
        let (_dims, mut ranks, mut starts) = spread(arguments, total)?;
        // SAFETY: this is the header's CustomOpInferShapeFunc, which leaves a rank and dimensions for each.
        unsafe {
            call!(self.0, 4, "shape inference", total as c_int => c_int, ranks.as_mut_ptr() => *mut c_int, starts.as_mut_ptr() => *mut *const c_int)?;
            let shape = |(start, rank): (_, c_int)| {
                Ok(Vec::<i32>::from_c(start, rank.max(0) as usize)?.into_iter().map(i64::from).collect())
            };
            starts.into_iter().zip(ranks).map(shape).collect()
        }
    }

    fn infer_types(&self, total: usize, arguments: &[i32]) -> Result<Vec<i32>> {
        if self.0.get(7).is_none() {
            return Ok(vec![arguments.first().copied().unwrap_or(0); total]);
        }
        let mut dtypes = arguments.to_vec();
        dtypes.resize(total, -1);
        // SAFETY: this is the header's CustomOpInferTypeFunc.
        unsafe {
            call!(self.0, 7, "type inference", total as c_int => c_int, dtypes.as_mut_ptr() => *mut c_int)
        }?;
        Ok(dtypes)
    }

    fn backward_dependency(&self, heads: &[i32], inputs: &[i32], outputs: &[i32]) -> Result<Vec<i32>> {
        let (mut count, mut ids): (c_int, *const c_int) = (0, null());
        // SAFETY: this is the header's CustomOpBwdDepFunc, which leaves so many ids.
        unsafe {
            call!(
                self.0, 5, "list of what the backward pass needs", heads.as_ptr() => *const c_int, inputs.as_ptr() => *const c_int,
                outputs.as_ptr() => *const c_int, &mut count => *mut c_int, &mut ids => *mut *const c_int
            )?;
            Vec::from_c(ids, index(count, "the number of dependencies")?)
        }
    }

    fn create(&self, context: &str, shapes: &[Vec<i64>], dtypes: &[i32]) -> Result<Box<dyn CustomKernel>> {
        let (context, (_dims, ranks, starts)) = (c_string(context), spread(shapes, shapes.len())?);
        // SAFETY: this is the header's CustomOpCreateFunc.
        let list = unsafe {
            Callbacks::filled_by("creation of an operator", |list| {
                call!(
                    self.0, 6, "creation", context.as_ptr() => *const c_char, shapes.len() as c_int => c_int,
                    starts.as_ptr() => *const *const c_int, ranks.as_ptr() => *const c_int, dtypes.as_ptr() => *const c_int, list => ListPointer
                ).is_ok().into()
            })
        };
        Ok(Box::new(Kernel(list?)))
    }
}

impl Kernel {
    fn run(&self, place: usize, arrays: &[(Tag, NDArray)], requests: &[i32], is_train: bool) -> Result<()> {
        let tags: Vec<_> = arrays.iter().map(|array| array.0 as c_int).collect();
        let handles = arrays.iter().map(|array| array.1.clone().into_c()).collect::<Result<Vec<_>>>()?;
        // SAFETY: this is the header's CustomOpFBFunc.
        unsafe {
            call!(
                self.0, place, "custom operator", handles.len() as c_int => c_int, handles.as_ptr() => *const Handle,
                tags.as_ptr() => *const c_int, requests.as_ptr() => *const c_int, is_train.into() => c_int
            )
        }
    }
}

impl CustomKernel for Kernel {
    fn forward(&self, arrays: &[(Tag, NDArray)], requests: &[i32], is_train: bool) -> Result<()> {
        self.run(1, arrays, requests, is_train)
    }

    fn backward(&self, arrays: &[(Tag, NDArray)], requests: &[i32], is_train: bool) -> Result<()> {
        self.run(2, arrays, requests, is_train)
    }
}
