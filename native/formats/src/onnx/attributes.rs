//! Attributes as the text that a graph's nodes hold, or as the tensors of constants.

use garret_base::{Result, ResultExt, bail};
use garret_ops_onnx::data_type;
use garret_tensor::Tensor;

use super::proto::{Attribute, kind};
use super::tensors::{self, ReadExternal};

/// Those whose value is the number of a dtype.
const DTYPES: [&str; 7] =
    ["to", "dtype", "output_dtype", "output_datatype", "precision", "softmax_precision", "stash_type"];

/// Writers leave out a number that is zero, and old ones leave out the kind.
pub fn text(attribute: &Attribute) -> Result<String> {
    let Attribute { float, int, string, floats, ints, strings, .. } = attribute;
    let word = |bytes: &[u8]| {
        str::from_utf8(bytes).map(str::to_owned).within(|| format!("attribute '{}'", attribute.name))
    };
    Ok(match attribute.kind {
        given if given == kind::FLOAT || (given == 0 && float.is_some()) => {
            format!("{:?}", float.unwrap_or(0.0))
        }
        given if given == kind::INT || (given == 0 && int.is_some()) => int.unwrap_or(0).to_string(),
        given if given == kind::STRING || string.is_some() => word(string.as_deref().unwrap_or_default())?,
        _ if !floats.is_empty() => format!("{floats:?}"),
        _ if !strings.is_empty() => {
            format!("[{}]", strings.iter().map(|bytes| word(bytes)).collect::<Result<Vec<_>>>()?.join(", "))
        }
        _ => format!("{ints:?}"),
    })
}

/// The dtype that it names or holds, if Garret lacks that.
pub fn unsupported_dtype(name: &str, attribute: &Attribute) -> Option<String> {
    const STRING: i64 = 8;
    let held = attribute.tensor.as_deref().or(attribute.sparse_tensor.as_ref().map(|sparse| &sparse.values));
    let code = match held {
        Some(tensor) => tensor.data_type.into(),
        None if name.starts_with("value_string") => STRING,
        None => attribute.int.filter(|&code| code != 0 && DTYPES.contains(&name))?,
    };
    data_type::from_code(code).err().map(|lacking| lacking.to_string())
}

/// The value of a `Constant`.
pub fn tensor(name: &str, attribute: &Attribute, external: ReadExternal) -> Result<Tensor> {
    match (name, &attribute.tensor, &attribute.sparse_tensor) {
        (_, Some(dense), _) => tensors::dense(dense, external),
        (_, _, Some(sparse)) => tensors::sparse(sparse, external),
        ("value_float", ..) => Tensor::from_slice([], &[attribute.float.unwrap_or(0.0)]),
        ("value_int", ..) => Tensor::from_slice([], &[attribute.int.unwrap_or(0)]),
        ("value_floats", ..) => Tensor::from_slice([attribute.floats.len()], &attribute.floats),
        ("value_ints", ..) => Tensor::from_slice([attribute.ints.len()], &attribute.ints),
        _ => bail!("the attribute '{name}' holds no tensor"),
    }
}
