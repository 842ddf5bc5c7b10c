//! Recording slices and reshapes that share an array's elements.

use std::sync::Arc;

use garret_base::Result;
use garret_tensor::{NDArray, Tensor};

use super::history::Recording;
use super::modes;
use super::second_order::Linear;

/// `part` is a view of `whole`. It gets its history if the thread records.
pub fn view(whole: &NDArray, part: NDArray) -> Result<NDArray> {
    if !modes::get().is_recording {
        return Ok(part);
    }
    let (start, whole_shape, part_shape) =
        (part.offset() - whole.offset(), whole.shape().clone(), part.shape().clone());
    let placed = move |head: Tensor| {
        if head.len() == whole_shape.size() {
            return head.reshaped(&whole_shape);
        }
        let mut gradient = Tensor::zeros(head.dtype(), &whole_shape)?;
        gradient.bytes_mut()?[start * head.dtype().width()..][..head.bytes().len()]
            .copy_from_slice(head.bytes());
        Ok(gradient)
    };
    let rule = Linear {
        name: "a view",
        forwards: Arc::new(move |whole| whole.window(start, &part_shape)),
        backwards: Arc::new(placed),
    };
    let mut result = [part];
    Recording::of([whole])?.finish(Some(Arc::new(rule)), &mut result);
    let [result] = result;
    Ok(result)
}
