//! The `MXPred` functions.

use std::sync::Arc;

use garret_api::handles::{Kind, SessionHandle};
use garret_api::lists::c_shape;
use garret_api::monitoring::{self, hold};
use garret_api::session::{Monitor, Session};
use garret_base::{Result, ensure, error};
use garret_tensor::{Context, DType, Shape, Tensor};

use crate::arrays::check_size;
use crate::edge::{Memory, Of, Out, Pointer, Slots, free, functions, pointer};
use crate::executors::{Watch, Watcher};
use crate::inference::bounds_len;

type Predictor = Of<SessionHandle>;

/// Declares functions that start with the parameters of `MXPredCreate`. Each body gets a closure that makes
/// the session, given the outputs.
macro_rules! with_creators {
    ($(fn $name:ident($create:ident $(, $extra:ident: $type:ty $(= $len:expr)?)*) $body:block)* others { $($others:tt)* }) => {
        functions! {
            $(fn $name(
                symbol_json: String, param_bytes: &[u8] = size, size: i32, dev_type: i32, dev_id: i32, count: u32, input_keys: Vec<String> = count,
                shape_bounds: Vec<u32> = bounds_len(count), shape_data: Vec<u32> = shape_bounds.last().copied().unwrap_or(0)
                $(, $extra: $type $(= $len)?)*
            ) {
                Context::new(dev_type, dev_id)?;
                let $create = |outputs| Session::new(&symbol_json, param_bytes, &shapes(input_keys, &shape_bounds, &shape_data)?, outputs);
                $body
            })*
            $($others)*
        }
    };
}

with_creators! {
    fn MXPredCreate(create, out: Out<Predictor>) {
        out.set(hold(create(None)?)?.into())
    }

    fn MXPredCreateEx(create, typed: u32, dtype_keys: Vec<String> = typed, dtypes: Vec<DType> = typed, out: Out<Predictor>) {
        let mut session = create(None)?;
        dtype_keys.iter().zip(dtypes).try_for_each(|(name, dtype)| session.set_dtype(name, dtype))?;
        out.set(hold(session)?.into())
    }

    fn MXPredCreatePartialOut(create, chosen: u32, output_keys: Vec<String> = chosen, out: Out<Predictor>) {
        out.set(hold(create((chosen > 0).then_some(output_keys))?)?.into())
    }

    fn MXPredCreateMultiThread(create, num_threads: i32, out: Slots<Predictor> = num_threads) {
        ensure!(num_threads > 0, "num_threads must be above 0");
        let session = create(None)?;
        (0..num_threads as usize).try_for_each(|at| out.set(at, hold(session.clone())?.into()))
    }

    others {
        fn MXPredReshape(
            count: u32, input_keys: Vec<String> = count, shape_bounds: Vec<u32> = bounds_len(count),
            shape_data: Vec<u32> = shape_bounds.last().copied().unwrap_or(0), predictor: SessionHandle, out: Out<Predictor>,
        ) {
            let session = predictor.lock().session.reshaped(&shapes(input_keys, &shape_bounds, &shape_data)?)?;
            out.set(hold(session)?.into())
        }

        fn MXPredGetOutputShape(predictor: SessionHandle, index: u32, shape_data: Out<Pointer>, shape_ndim: Out<u32>) {
            let held = &mut *predictor.lock();
            held.shape = c_shape(&held.session.output_shape(index as usize)?)?;
            shape_data.set(Pointer::to(held.shape.as_ptr()))?;
            shape_ndim.count(held.shape.len())
        }

        fn MXPredGetOutputType(predictor: SessionHandle, index: u32, out_dtypes: Slots<i32> = u64::from(index) + 1) {
            out_dtypes.set(index as usize, predictor.lock().session.output_dtype(index as usize)?.code())
        }

        fn MXPredSetInput(predictor: SessionHandle, key: String, data: Memory, size: u32) {
            predictor.lock().session.set_input(&key, |input: &mut Tensor| {
                check_size(input.shape(), size as usize)?;
                let bytes = input.bytes_mut()?;
                // SAFETY: the header asks for `size` values of the input's dtype.
                bytes.copy_from_slice(unsafe { data.bytes(bytes.len()) }?);
                Ok(())
            })
        }

        fn MXPredGetOutput(predictor: SessionHandle, index: u32, data: Pointer, size: u32) {
            let output = predictor.lock().session.output(index as usize)?.to_dense()?;
            check_size(output.shape(), size as usize)?;
            // SAFETY: the header asks for room for `size` values of the output's dtype.
            unsafe { data.fill(output.bytes()) }
        }

        fn MXPredForward(predictor: SessionHandle) {
            monitoring::forward(&predictor)
        }

        fn MXPredPartialForward(predictor: SessionHandle, step: i32, step_left: Out<i32>) {
            step_left.set(0)?;
            if step == 0 { monitoring::forward(&predictor) } else { Ok(()) }
        }

        fn MXPredSetMonitorCallback(predictor: SessionHandle, callback: Watcher, context: Pointer, with_variables: bool) {
            // SAFETY: the caller gave this function with this context.
            let monitor = |watch: Watch| Monitor { show: Arc::new(move |name, list| unsafe { watch(name.as_ptr(), pointer(list), context) }), with_variables };
            predictor.lock().monitor = callback.0.map(monitor);
            Ok(())
        }

        fn MXPredFree(predictor: Predictor) {
            free(predictor, Kind::Session)
        }
    }
}

fn shapes(keys: Vec<String>, bounds: &[u32], data: &[u32]) -> Result<Vec<(String, Shape)>> {
    let shape = |(key, bounds): (String, &[u32])| {
        let dims = data
            .get(bounds[0] as usize..bounds[1] as usize)
            .ok_or_else(|| error!("shape_bounds must ascend"))?;
        Ok((key, dims.iter().map(|&dim| dim as usize).collect()))
    };
    keys.into_iter().zip(bounds.windows(2)).map(shape).collect()
}
