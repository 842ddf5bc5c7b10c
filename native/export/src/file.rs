//! The messages around a graph's nodes, and the files that hold them.

use std::path::Path;

use garret_base::Result;
use garret_base::file::write_atomically;
use garret_formats::onnx::{proto, shared_bytes};
use garret_ops_onnx::data_type;
use garret_tensor::{DType, PartialShape, Tensor};
use prost::Message;

/// The first that has deformable convolutions, and the IR version of its time.
pub const OPSET: i64 = 19;
const IR_VERSION: i64 = 9;
/// Smaller weights stay in the model's file, where shape inference can read them.
const LEAST_EXTERNAL_BYTES: usize = 1024;

pub fn model(graph: proto::Graph) -> proto::Model {
    let opset_import = vec![proto::Opset { domain: String::new(), version: OPSET }];
    proto::Model {
        ir_version: IR_VERSION,
        producer_name: "Garret".to_owned(),
        graph: Some(graph),
        opset_import,
        functions: Vec::new(),
    }
}

pub fn tensor(name: &str, content: Tensor) -> proto::Tensor {
    let (dims, data_type) =
        (content.shape().iter().map(|&len| len as i64).collect(), data_type::code(content.dtype()));
    proto::Tensor {
        name: name.to_owned(),
        dims,
        data_type,
        raw_data: Some(shared_bytes(content)),
        ..Default::default()
    }
}

/// `axis_name` is asked for the axes whose lengths are open.
pub fn value_info(
    name: &str,
    dtype: DType,
    shape: &PartialShape,
    axis_name: &dyn Fn(usize) -> Option<String>,
) -> proto::ValueInfo {
    let dimension = |(axis, len): (usize, Option<usize>)| proto::Dimension {
        value: len.map(|len| len as i64),
        name: axis_name(axis).filter(|_| len.is_none()),
    };
    let shape =
        shape.dims().map(|dims| proto::Shape { dim: dims.into_iter().enumerate().map(dimension).collect() });
    let tensor = Some(proto::TensorType { elem_type: data_type::code(dtype), shape });
    proto::ValueInfo { name: name.to_owned(), ty: Some(proto::Type { tensor }) }
}

/// Past `most_bytes`, the weights go to a file of their own.
pub fn save(mut model: proto::Model, path: &Path, most_bytes: u64) -> Result<()> {
    if model.encoded_len() as u64 > most_bytes {
        let location = format!("{}.data", path.file_name().unwrap_or_default().to_string_lossy());
        write_atomically(&path.with_file_name(&location), |out| {
            let mut offset = 0;
            for weight in model.graph.iter_mut().flat_map(|graph| &mut graph.initializer) {
                let Some(bytes) = weight.raw_data.take_if(|bytes| bytes.len() >= LEAST_EXTERNAL_BYTES) else {
                    continue;
                };
                let entries = [
                    ("location", location.clone()),
                    ("offset", offset.to_string()),
                    ("length", bytes.len().to_string()),
                ];
                weight.external_data =
                    entries.map(|(key, value)| proto::Entry { key: key.to_owned(), value }).to_vec();
                (weight.data_location, offset) = (proto::EXTERNAL, offset + bytes.len());
                out.write_all(&bytes)?;
            }
            Ok(())
        })?;
    }
    garret_base::memory::check_room(model.encoded_len())?;
    write_atomically(path, |out| Ok(out.write_all(&model.encode_to_vec())?))
}

#[cfg(test)]
mod tests {
    use garret_formats::Model;

    use super::*;

    #[test]
    fn the_weights_of_a_large_model_go_to_a_file_of_their_own() {
        let (folder, weight) = (tempfile::tempdir().unwrap(), Tensor::full(DType::F32, [500], 2.5).unwrap());
        let output = vec![value_info("w", DType::F32, &[500].into(), &|_| None)];
        let graph =
            proto::Graph { initializer: vec![tensor("w", weight.clone())], output, ..Default::default() };
        let path = folder.path().join("m.onnx");
        save(model(graph), &path, 1000).unwrap();
        assert_eq!(std::fs::read(folder.path().join("m.onnx.data")).unwrap(), weight.bytes());
        let loaded = Model::from_files(&[path]).unwrap().weight("w").unwrap().read().unwrap();
        assert_eq!(loaded.to_dense().unwrap().bytes(), weight.bytes());
    }
}
