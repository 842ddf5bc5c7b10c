//! The rules of the steps that a backward pass itself records.

use std::sync::Arc;

use garret_base::{Result, bail};
use garret_tensor::{NDArray, Tensor, Value};

use super::history::{Pull, Recording, Rule};

/// Of two gradients.
pub(super) struct Sum;

impl Rule for Sum {
    fn name(&self) -> &str {
        "a sum of gradients"
    }

    fn pull_back(&self, mut heads: Vec<Option<Tensor>>, _: &[bool]) -> Result<Vec<Option<Value>>> {
        Ok(vec![heads.remove(0).map(Value::from); 2])
    }

    fn pull_back_recorded(self: Arc<Self>, pull: &Pull) -> Option<Result<Vec<Option<NDArray>>>> {
        Some(Ok(vec![pull.heads[0].clone(); 2]))
    }
}

/// The gradient of a step with this name, which has no gradient in its turn.
pub(super) struct Refusal(pub String);

impl Rule for Refusal {
    fn name(&self) -> &str {
        "a gradient"
    }

    fn pull_back(&self, _: Vec<Option<Tensor>>, _: &[bool]) -> Result<Vec<Option<Value>>> {
        bail!(
            "{} has no gradient of its gradient. Elementwise and linear operators and FullyConnected do",
            self.0
        )
    }
}

pub(super) type Map = Arc<dyn Fn(Tensor) -> Result<Tensor> + Send + Sync>;

/// A linear map of one input. Its gradient is its transpose, which is another.
pub(super) struct Linear {
    pub name: &'static str,
    pub forwards: Map,
    pub backwards: Map,
}

impl Linear {
    /// Records its transpose of a head gradient.
    pub fn transposed(&self, head: &NDArray) -> Result<NDArray> {
        let (recording, Linear { name, forwards, backwards }) = (Recording::of([head])?, self);
        let mut result = [NDArray::new(backwards(head.read_dense()?)?, head.context())];
        recording.finish(
            Some(Arc::new(Linear { name, forwards: backwards.clone(), backwards: forwards.clone() })),
            &mut result,
        );
        let [result] = result;
        Ok(result)
    }
}

impl Rule for Linear {
    fn name(&self) -> &str {
        self.name
    }

    fn pull_back(&self, mut heads: Vec<Option<Tensor>>, _: &[bool]) -> Result<Vec<Option<Value>>> {
        Ok(vec![heads.remove(0).map(&*self.backwards).transpose()?.map(Value::from)])
    }

    fn pull_back_recorded(self: Arc<Self>, pull: &Pull) -> Option<Result<Vec<Option<NDArray>>>> {
        Some(self.transposed(pull.heads[0].as_ref()?).map(|gradient| vec![Some(gradient)]))
    }
}
