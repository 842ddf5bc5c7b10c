use garret_base::{Result, bail};
use garret_ir::operator::accumulate;
use garret_tensor::{NDArray, Turn, Value};

/// What to do with an argument's gradient.
#[derive(Clone)]
pub enum Request {
    Null,
    Write(NDArray),
    Add(NDArray),
}

impl Request {
    /// From MXNet's code: 0 null, 1 write, 2 write in place, 3 add. Without an array it is null.
    pub fn new(code: i32, array: Option<NDArray>) -> Result<Self> {
        Ok(match (code, array) {
            (0, _) | (_, None) => Self::Null,
            (1 | 2, Some(array)) => Self::Write(array),
            (3, Some(array)) => Self::Add(array),
            _ => bail!("unknown gradient request {code}"),
        })
    }

    pub fn array(&self) -> Option<&NDArray> {
        match self {
            Self::Null => None,
            Self::Write(array) | Self::Add(array) => Some(array),
        }
    }

    /// `None` stands for zeros.
    pub(crate) fn deliver(&self, gradient: Option<Value>) -> Result<()> {
        match (self, gradient) {
            (Self::Null, _) | (Self::Add(_), None) => Ok(()),
            (Self::Write(array), Some(gradient)) => array.write(gradient),
            (Self::Write(array), None) => {
                array.write(Value::zeros(array.storage_type(), array.dtype(), array.shape())?)
            }
            (Self::Add(array), Some(gradient)) => {
                let turn = Turn::take([], [array]);
                turn.write(array, accumulate::add(gradient, &array.read()?)?)
            }
        }
    }
}
