//! Binding executors.

use std::sync::Arc;

use garret_api::binding::{Description, bind, context, simple_bind};
use garret_api::inference::unpack_shapes;
use garret_base::Result;
use garret_runtime::Executor;
use garret_runtime::executor::reshape::ReshapeOptions;
use garret_symbol::Symbol;
use garret_tensor::{DType, NDArray};

use crate::edge::{InOut, Later, Out, functions};
use crate::inference::bounds_len;

type Arrays = Out<Vec<NDArray>>;
type Gradients = Out<Vec<Option<NDArray>>>;

/// The forms differ in the type of a dimension.
macro_rules! with_forms {
    (simple { $($simple:ident: $dim:ty;)* } reshape { $($reshape:ident: $new_dim:ty;)* } others { $($others:tt)* }) => {
        functions! {
            $($others)*

            $(
                /// `*shared_len` is -1 without a shared buffer. The caller owns every handle that comes back.
                fn $simple(
                    symbol: Symbol, dev_type: i32, dev_id: i32, num_groups: u32, _groups: Vec<String>, group_dev_types: Vec<i32> = num_groups,
                    _group_dev_ids: Vec<i32>, num_requests: u32, request_names: Option<Vec<String>> = num_requests,
                    requests: Option<Vec<String>> = num_requests.max(1), num_shapes: u32, shape_names: Vec<String> = num_shapes,
                    dims: Later<$dim>, bounds: Vec<u32> = bounds_len(num_shapes), num_dtypes: u32,
                    dtype_names: Vec<String> = num_dtypes, dtypes: Vec<DType> = num_dtypes, num_stypes: u32, stype_names: Vec<String> = num_stypes,
                    stypes: Vec<i32> = num_stypes, num_shared_args: u32, shared_args: Vec<String> = num_shared_args, shared_len: InOut,
                    shared_names: Vec<String> = shared_len.0.max(0), shared_arrays: Vec<NDArray> = shared_len.0.max(0),
                    new_shared_names: Out<Vec<String>>, new_shared_arrays: Arrays, num_args: Out<u32>, args: Arrays, gradients: Gradients,
                    num_aux: Out<u32>, aux: Arrays, shared: Option<Arc<Executor>>, out: Out<Arc<Executor>>,
                ) {
                    // SAFETY: the contract asks for dimensions up to the last bound.
                    let shapes = unpack_shapes(shape_names.len(), &bounds, &unsafe { dims.read(bounds.last().map_or(0, |&end| end as usize)) }?)?;
                    let mut buffer = (shared_len.0 >= 0).then(|| shared_names.into_iter().zip(shared_arrays).collect());
                    let description = Description {
                        context: context(dev_type, dev_id, &group_dev_types)?,
                        request_names: request_names.filter(|_| num_requests > 0),
                        requests: requests.unwrap_or_default(),
                        is_one_request: num_requests == 0,
                        shapes: (shape_names, shapes),
                        dtypes: (dtype_names, dtypes),
                        storage_types: (stype_names, stypes),
                        shared_names: shared_args,
                    };
                    let executor = simple_bind(&symbol, &description, buffer.as_mut(), shared.as_deref())?;
                    if let Some(buffer) = buffer {
                        new_shared_names.list(&shared_len.1, buffer.keys().cloned())?;
                        new_shared_arrays.set(buffer.into_values().collect())?;
                    }
                    list_arrays(&executor, (&num_args, args, gradients), (&num_aux, aux))?;
                    out.set(Arc::new(executor))
                }
            )*

            $(fn $reshape(
                partial_shaping: i32, allow_up_sizing: i32, dev_type: i32, dev_id: i32, num_groups: u32, _groups: Vec<String>,
                group_dev_types: Vec<i32> = num_groups, _group_dev_ids: Vec<i32>, num_shapes: u32, names: Vec<String> = num_shapes,
                dims: Later<$new_dim>, bounds: Vec<u32> = bounds_len(num_shapes), num_args: Out<u32>, args: Arrays,
                gradients: Gradients, num_aux: Out<u32>, aux: Arrays, source: Arc<Executor>, out: Out<Arc<Executor>>,
            ) {
                // SAFETY: the contract asks for dimensions up to the last bound.
                let shapes = unpack_shapes(names.len(), &bounds, &unsafe { dims.read(bounds.last().map_or(0, |&end| end as usize)) }?)?;
                let options = ReshapeOptions { partial_shaping: partial_shaping != 0, allow_up_sizing: allow_up_sizing != 0 };
                let executor = source.reshape(context(dev_type, dev_id, &group_dev_types)?, &names, &shapes, options)?;
                list_arrays(&executor, (&num_args, args, gradients), (&num_aux, aux))?;
                out.set(Arc::new(executor))
            })*
        }
    };
}

with_forms! {
    simple { MXExecutorSimpleBind: u32; MXExecutorSimpleBindEx: i32; MXExecutorSimpleBindEx64: i64; }
    reshape { MXExecutorReshape: u32; MXExecutorReshapeEx: i32; }
    others {
        fn MXExecutorBind(
            symbol: Symbol, dev_type: i32, dev_id: i32, count: u32, args: Vec<NDArray> = count, gradients: Vec<Option<NDArray>> = count,
            requests: Vec<u32> = count, num_aux: u32, aux: Vec<NDArray> = num_aux, out: Out<Arc<Executor>>,
        ) {
            out.set(bind(&symbol, context(dev_type, dev_id, &[])?, args, codes(requests), gradients, aux)?)
        }

        fn MXExecutorBindX(
            symbol: Symbol, dev_type: i32, dev_id: i32, num_groups: u32, _groups: Vec<String>, group_dev_types: Vec<i32> = num_groups,
            _group_dev_ids: Vec<i32>, count: u32, args: Vec<NDArray> = count, gradients: Vec<Option<NDArray>> = count,
            requests: Vec<u32> = count, num_aux: u32, aux: Vec<NDArray> = num_aux, out: Out<Arc<Executor>>,
        ) {
            out.set(bind(&symbol, context(dev_type, dev_id, &group_dev_types)?, args, codes(requests), gradients, aux)?)
        }

        fn MXExecutorBindEX(
            symbol: Symbol, dev_type: i32, dev_id: i32, num_groups: u32, _groups: Vec<String>, group_dev_types: Vec<i32> = num_groups,
            _group_dev_ids: Vec<i32>, count: u32, args: Vec<NDArray> = count, gradients: Vec<Option<NDArray>> = count,
            requests: Vec<u32> = count, num_aux: u32, aux: Vec<NDArray> = num_aux, _shared: Option<Arc<Executor>>, out: Out<Arc<Executor>>,
        ) {
            out.set(bind(&symbol, context(dev_type, dev_id, &group_dev_types)?, args, codes(requests), gradients, aux)?)
        }
    }
}

fn codes(requests: Vec<u32>) -> Vec<i32> {
    requests.into_iter().map(u32::cast_signed).collect()
}

fn list_arrays(
    executor: &Executor,
    (count, arguments, gradients): (&Out<u32>, Arrays, Gradients),
    (state_count, states): (&Out<u32>, Arrays),
) -> Result<()> {
    arguments.list(count, executor.arguments().map(|(array, _)| array.clone()))?;
    gradients.list(count, executor.arguments().map(|(_, request)| request.array().cloned()))?;
    states.list(state_count, executor.auxiliary_states().cloned())
}
