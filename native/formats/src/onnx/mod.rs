//! Reading ONNX models:
//!
//! 1. `limits` bounds the file, and `proto` decodes it.
//! 2. `flatten` makes a `draft` of its graph.
//! 3. `quantized` finds the integer layers there.
//! 4. `link` makes a symbol of ONNX's operators.

pub mod attributes;
mod declared;
mod draft;
mod flatten;
pub mod limits;
mod link;
mod operator_form;
pub mod proto;
mod quantized;
mod sums;
pub mod tensors;

use std::collections::BTreeMap;
use std::sync::Arc;

use garret_base::{Result, ResultExt, error};
use garret_symbol::Symbol;
use garret_symbol::symbol::node::{Attributes, Entry};
use garret_tensor::Tensor;
use prost::Message;
use prost::bytes::Bytes;
pub use tensors::ReadExternal;

use crate::signature::{Signature, Signatures};

pub struct Imported {
    /// It may have unsupported operators.
    pub symbol: Symbol,
    pub weights: BTreeMap<String, Tensor>,
    pub declared: Signatures,
}

/// Every writer starts with the IR version, and then another of the first fields.
pub fn starts_like_a_model(start: &[u8]) -> bool {
    matches!(start, [0x08, 1..=63, 0x12 | 0x1a | 0x22 | 0x28 | 0x32 | 0x3a | 0x42, ..])
}

/// Lets a message borrow a tensor's bytes.
pub fn shared_bytes(tensor: Tensor) -> Bytes {
    struct Owner(Tensor);
    impl AsRef<[u8]> for Owner {
        fn as_ref(&self) -> &[u8] {
            self.0.bytes()
        }
    }
    Bytes::from_owner(Owner(tensor))
}

/// `file` is a vector of bytes.
pub fn read(file: Tensor, external: ReadExternal) -> Result<Imported> {
    garret_base::file::refuse_stand_ins(file.bytes())?;
    limits::check_content(file.bytes())?;
    let model = proto::Model::decode(shared_bytes(file)).within(|| "not an ONNX model, or a damaged one")?;
    let graph = model.graph.as_ref().ok_or_else(|| error!("the ONNX model has no graph"))?;
    let mut external = |path: &_, offset, into: &mut _| external(path, offset, into);
    let mut reader = flatten::Reader::new(&model, &mut external);
    let mut draft = reader.main_graph(graph, &model.opset_import)?;
    let mut values = reader.values;
    quantized::rewrite(&mut draft, &mut values)?;

    let open = graph.input.iter().filter(|input| !values.weights.contains_key(&input.name));
    let inputs: Vec<_> = open.filter_map(|input| declared::signature(input).ok()).collect();
    let variables = inputs.iter().map(|input| (&*input.name, link::variables(&input.name, 1, hints(input))));
    let (mut outputs, mut signatures) = (Vec::new(), Vec::new());
    for (mut entries, output) in
        link::link(&draft, variables.collect(), &values)?.into_iter().zip(&graph.output)
    {
        let signature = declared::signature(output);
        if signature.is_err() || entries.len() > 1 {
            let label = signature
                .as_ref()
                .err()
                .map_or("an output that is a sequence".to_owned(), ToString::to_string);
            let node = link::unsupported(&output.name, "onnx.Identity".to_owned(), label, entries, 1);
            entries = vec![Entry { node: Arc::new(node), index: 0 }];
        }
        outputs.append(&mut entries);
        signatures.push(signature.unwrap_or(Signature { name: output.name.clone(), ..Signature::default() }));
    }
    Ok(Imported {
        symbol: Symbol { outputs },
        weights: values.weights,
        declared: Signatures { inputs, outputs: signatures },
    })
}

/// What an input's variable tells by itself, in a symbol that is saved or composed.
fn hints(input: &Signature) -> Attributes {
    let shape = input.shape.to_mxnet(true).map(|dims| ("__shape__".to_owned(), format!("{dims:?}")));
    input
        .dtype
        .map(|dtype| ("__dtype__".to_owned(), dtype.code().to_string()))
        .into_iter()
        .chain(shape)
        .collect()
}
