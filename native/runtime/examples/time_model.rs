//! Times a checkpoint or an ONNX file without a JVM: `cargo run --release --example time_model PREFIX data=1,3,224,224`.
//! With `MXNET_VERBOSE=1` it shows where the time goes.

use std::error::Error;
use std::time::{Duration, Instant};

use garret_formats::Model;
use garret_runtime::Predictor;
use garret_runtime::predictor::PredictorOptions;
use garret_tensor::{Buf, Value};

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let prefix = arguments.next().ok_or("give a checkpoint's prefix, then NAME=SHAPE for each input")?;
    let (mut names, mut inputs) = (Vec::new(), Vec::new());
    for argument in arguments {
        let (name, shape) = argument.split_once('=').ok_or("an input is spelled NAME=SHAPE")?;
        let shape = shape.split(',').map(str::parse).collect::<Result<Vec<usize>, _>>()?;
        names.push(name.to_owned());
        inputs.push(Value::from(Buf::collect(
            &shape[..],
            (0..).map(|index| (index as f32).sin().abs() * 1.9),
        )?));
    }
    let options = PredictorOptions { inputs: Some(names), ..PredictorOptions::default() };
    let model = if prefix.ends_with(".onnx") {
        Model::from_files(&[prefix.into()])
    } else {
        Model::from_prefix(&prefix, None)
    };
    let predictor = Predictor::new(&model?, options)?;
    let time = || {
        let start = Instant::now();
        predictor.run(&inputs).map(|_| start.elapsed().as_secs_f64() * 1e3)
    };
    let (first, start, mut times) = (time()?, Instant::now(), vec![time()?]);
    while start.elapsed() < Duration::from_secs(1) {
        times.push(time()?);
    }
    times.sort_by(f64::total_cmp);
    let megabytes = garret_base::memory::live_bytes() >> 20;
    println!(
        "first {first:.4} ms, best {:.4} ms, median {:.4} ms, {megabytes} MB",
        times[0],
        times[times.len() / 2]
    );
    Ok(())
}
