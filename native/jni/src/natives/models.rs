//! Models: loading, describing and saving.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use garret_base::{Result, ensure};
use garret_formats::Model;
use garret_formats::arrays::ArrayList;
use garret_runtime::inputs::{example_shapes, signatures};
use garret_symbol::Symbol;
use garret_tensor::{NDArray, Shape};

use super::array_files::NamedArrays;
use super::packed_shapes::{pack, unpack};
use crate::edge::{Bytes, Pair, natives};

natives! { "FastLib", throwing;
    fn modelFromPrefix(_, prefix: PathBuf, epoch: i32) -> Arc<Model> {
        ensure!(epoch >= -1, "the epoch cannot be {epoch}");
        Model::from_prefix(&prefix.to_string_lossy(), epoch.try_into().ok()).map(Arc::new)
    }

    fn modelFromFiles(_, paths: Vec<PathBuf>) -> Arc<Model> {
        Model::from_files(&paths).map(Arc::new)
    }

    fn modelFromBytes(_, contents: Vec<Bytes>, names: Option<Vec<Option<String>>>) -> Arc<Model> {
        let mut names = names.into_iter().flatten();
        let files = (1..).zip(&contents).map(|(number, content): (usize, _)| {
            (names.next().flatten().unwrap_or_else(|| format!("byte array {number}")), &content.0[..])
        });
        Model::from_bytes(&files.collect::<Vec<_>>()).map(Arc::new)
    }

    fn modelFromSymbol(_, symbol: Symbol, names: Vec<String>, arrays: Vec<NDArray>) -> Arc<Model> {
        ensure!(names.len() == arrays.len(), "{} names were given for {} arrays", names.len(), arrays.len());
        Model::new(symbol.deep_copy(), ArrayList { arrays, names }).map(Arc::new)
    }

    fn modelSave(_, model: Arc<Model>, prefix: PathBuf) -> () {
        model.save(&prefix.to_string_lossy())
    }

    fn modelSymbol(_, model: Arc<Model>) -> Symbol {
        Ok(model.symbol().deep_copy())
    }

    fn modelWeights(_, model: Arc<Model>) -> NamedArrays {
        model.weights().map(|list| Pair(list.names, list.arrays))
    }

    fn modelInputs(_, model: Arc<Model>) -> Vec<String> {
        Ok(model.inputs())
    }

    fn modelOutputs(_, model: Arc<Model>) -> Vec<String> {
        model.outputs()
    }

    fn modelLayers(_, model: Arc<Model>) -> Vec<String> {
        Ok(model.layers().into_iter().flat_map(|layer| [layer.name, layer.op, layer.weight_count.to_string()]).collect())
    }

    fn modelUnsupported(_, model: Arc<Model>) -> Vec<String> {
        Ok(model.symbol().unsupported().into_keys().collect())
    }

    fn modelIsOnnx(_, model: Arc<Model>) -> bool {
        Ok(model.declared().is_some())
    }

    fn modelSignatures(_, model: Arc<Model>) -> Pair<Vec<i32>, Vec<i64>> {
        let all = signatures(&model)?;
        let each = || all.inputs.iter().chain(&all.outputs);
        let codes = each().map(|signature| signature.dtype.map_or(-1, |dtype| dtype.code()));
        Ok(Pair(codes.collect(), pack(each().map(|signature| signature.shape.clone()))))
    }

    fn modelExampleShapes(_, model: Arc<Model>, names: Vec<String>, shapes: Vec<i64>) -> Pair<Vec<String>, Vec<i64>> {
        let (names, shapes): (_, Vec<_>) = example_shapes(&model, &by_name(names, &shapes)?)?.into_iter().unzip();
        Ok(Pair(names, pack(shapes.iter().map(Into::into))))
    }

    fn modelSaveOnnx(_, model: Arc<Model>, path: PathBuf, names: Vec<String>, shapes: Vec<i64>) -> () {
        garret_export::save_onnx(&model, &by_name(names, &shapes)?, &path)
    }
}

fn by_name(names: Vec<String>, packed: &[i64]) -> Result<BTreeMap<String, Shape>> {
    let shapes = unpack(packed)?;
    ensure!(names.len() == shapes.len(), "{} names were given for {} shapes", names.len(), shapes.len());
    Ok(names.into_iter().zip(shapes).collect())
}
