//! Loading models from their many containers, and predicting with them.

use std::fs;
use std::io::{Cursor, Write};

use flate2::{Compression, write::GzEncoder};
use garret_graph::predictor::PredictorOptions;
use garret_graph::{Model, Predictor, Symbol};
use garret_tensor::formats::params;
use garret_tensor::{DType, Result, Tensor};
use zip::write::SimpleFileOptions;

use crate::support::{array, assert_fails, node, var};

type Files<'a> = &'a [(&'a str, &'a [u8])];

/// A dense layer under a loss whose label comes from an input of unknowable shape.
fn training_graph() -> Symbol {
    let dense = node("FullyConnected", "fc", "num_hidden=1", &[&var("data")]);
    node("LinearRegressionOutput", "loss", "", &[&dense, &node("sum", "target", "", &[&var("boxes")])])
}

fn weights(names: &[&str], bias: f32) -> Vec<u8> {
    let (mut bytes, arrays) = (Vec::new(), [array(&[1, 2], &[1., 2.]), array(&[1], &[bias])]);
    let names: Vec<_> = names.iter().map(|&name| name.to_owned()).collect();
    params::write(&arrays[..names.len()], &names, &mut bytes).unwrap();
    bytes
}

fn all_weights(bias: f32) -> Vec<u8> {
    weights(&["arg:fc_weight", "fc_bias"], bias)
}

fn load(files: Files) -> Result<Model> {
    Model::from_bytes(&files.iter().map(|&(name, content)| (name.to_owned(), content)).collect::<Vec<_>>())
}

/// The result for the row (1, 1): 3 plus the bias.
fn predict(model: &Model, options: PredictorOptions) -> Result<f32> {
    let outputs = Predictor::new(model, options)?.run(&[Tensor::full(DType::U8, [4, 2], 1.0)?.into()])?;
    Ok(outputs[0].to_dense()?.values::<f32>()?[3])
}

fn tar_gz(files: Files) -> Vec<u8> {
    let mut builder = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::none()));
    for (name, content) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(content.len() as u64);
        builder.append_data(&mut header, name, *content).unwrap();
    }
    builder.into_inner().unwrap().finish().unwrap()
}

fn zip(files: Files) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        writer
            .start_file(
                *name,
                SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored),
            )
            .unwrap();
        writer.write_all(content).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

#[test]
fn every_container_gives_the_latest_checkpoint() {
    let (json, early, late) = (training_graph().to_json(), all_weights(10.), all_weights(20.));
    let files: Files = &[
        ("hyperparams.json", b"{\"epochs\": 10}"),
        ("net-0002.params", &early),
        ("net-0010.params", &late),
        ("net-0009.params", &early),
        ("._net-symbol.json", b"\0\x05\x16\x07"),
        ("net-symbol.json", json.as_bytes()),
    ];
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, content)| fs::write(folder.path().join(name), content).unwrap());
    let prefix = folder.path().join("net").display().to_string();
    let models = [
        load(&[("weights", &late), ("graph", json.as_bytes())]),
        load(&[("model", &tar_gz(files))]),
        load(&[("model", &zip(files))]),
        load(&[("model", &tar_gz(&[("model_algo-1", &zip(files))]))]),
        Model::from_files(&[folder.path().to_owned()]),
        Model::from_prefix(&prefix, None),
    ];
    for model in models {
        assert_eq!(predict(&model.unwrap(), PredictorOptions::default()), Ok(23.));
    }
    assert_eq!(predict(&Model::from_prefix(&prefix, Some(2)).unwrap(), PredictorOptions::default()), Ok(13.));
    assert_fails(Model::from_prefix(&prefix, Some(3)), &["net-0003.params"]);
}

#[test]
fn damage_anywhere_in_an_archive_is_refused_or_harmless() {
    let (json, weights) = (training_graph().to_json(), all_weights(20.));
    let files: Files = &[("g", json.as_bytes()), ("w", &weights)];
    for archive in [tar_gz(files), zip(files)] {
        for at in (0..archive.len()).step_by(3) {
            let mut flipped = archive.clone();
            flipped[at] ^= 0x41;
            for damaged in [&flipped[..], &archive[..at]] {
                match load(&[("model.bin", damaged)]) {
                    Ok(model) => {
                        assert_eq!(predict(&model, PredictorOptions::default()), Ok(23.), "byte {at}")
                    }
                    Err(error) => assert!(error.to_string().contains("model.bin"), "{error}"),
                }
            }
        }
    }
}

#[test]
fn an_archive_that_claims_too_much_is_refused_from_its_header() {
    let mut header = tar::Header::new_gnu();
    header.set_size(1 << 42);
    header.set_cksum();
    assert_fails(load(&[("big.tar", header.as_bytes())]), &["big.tar", "4398046511104", "limit"]);
}

#[test]
fn ambiguous_or_absent_parts_are_named() {
    let (json, weights) = (training_graph().to_json(), all_weights(0.));
    assert_fails(
        load(&[("g", json.as_bytes()), ("a.params", &weights), ("b.params", &weights)]),
        &["a.params, b.params"],
    );
    let pointer =
        tar_gz(&[("g", json.as_bytes()), ("w.params", b"version https://git-lfs.github.com/spec/v1")]);
    assert_fails(load(&[("model", &pointer)]), &["no weight file", "w.params", "Git LFS"]);
}

#[test]
fn a_missing_weight_is_named_unless_zeros_were_asked_for() {
    let model =
        load(&[("g", training_graph().to_json().as_bytes()), ("w", &weights(&["fc_weight"], 0.))]).unwrap();
    assert_fails(predict(&model, PredictorOptions::default()), &["fc_bias"]);
    assert_eq!(
        predict(&model, PredictorOptions { zero_missing: true, ..PredictorOptions::default() }),
        Ok(3.)
    );
}

#[test]
fn an_inner_output_drops_the_rest_even_if_that_is_unsupported() {
    let json = training_graph().to_json().replace("LinearRegressionOutput", "WarpCTC");
    let model = load(&[("g", json.as_bytes()), ("w", &all_weights(1.))]).unwrap();
    assert_fails(predict(&model, PredictorOptions::default()), &["WarpCTC"]);
    let choose =
        |name: &str| PredictorOptions { outputs: Some(vec![name.to_owned()]), ..PredictorOptions::default() };
    assert_eq!([predict(&model, choose("fc")), predict(&model, choose("fc_output"))], [Ok(4.), Ok(4.)]);
    assert_fails(predict(&model, choose("fc7")), &["'fc7'", "fc_output"]);
}
