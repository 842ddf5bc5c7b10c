//! Times a checkpoint's forward and backward pass without a JVM:
//! `cargo run --release --example time_training PREFIX 8,3,224,224 [TRACE_FILE]`.

use std::error::Error;
use std::time::{Duration, Instant};

use garret_base::profiler;
use garret_formats::Model;
use garret_runtime::Executor;
use garret_runtime::executor::Request;
use garret_symbol::Graph;
use garret_tensor::{Buf, Context, NDArray, PartialShape, Shape};

fn noise(shape: &Shape) -> garret_base::Result<NDArray> {
    Ok(NDArray::new(
        Buf::collect(shape, (0..).map(|index| ((index as f64).sin() * 1e4).fract() as f32))?,
        Context::CPU,
    ))
}

/// Binds the weights with gradients, and noise for every other input.
fn bind(model: &Model, data: Vec<usize>) -> Result<Executor, Box<dyn Error>> {
    let (graph, weights) = (Graph::new(model.symbol())?, model.weights()?);
    let given = graph.by_variable(Some(&["data".to_owned()]), &[PartialShape::from(data)])?;
    let shapes = graph.report(&graph.infer_shapes(&given)?).arguments;
    let weight =
        |name: &String| Some(weights.arrays[weights.names.iter().position(|known| known == name)?].clone());
    let (mut arguments, mut requests) = (Vec::new(), Vec::new());
    for (name, shape) in model.symbol().arguments().iter().zip(shapes) {
        let shape = shape.known().ok_or_else(|| format!("the shape of {name} is unknown"))?;
        requests.push(if weight(name).is_some() { Request::Write(noise(&shape)?) } else { Request::Null });
        arguments.push(weight(name).map_or_else(|| noise(&shape), Ok)?);
    }
    let states = model.symbol().auxiliary_states().iter().map(weight).collect::<Option<_>>();
    Ok(Executor::bind(
        model.symbol(),
        Context::CPU,
        arguments,
        requests,
        states.ok_or("a state is missing")?,
    )?)
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [prefix, shape, trace @ ..] = &arguments[..] else {
        return Err("give a checkpoint's prefix and the shape of its data".into());
    };
    let shape = shape.split(',').map(str::parse).collect::<Result<_, _>>()?;
    let executor = bind(&Model::from_prefix(prefix, None)?, shape)?;
    let heads =
        executor.outputs().iter().map(|output| noise(output.shape())).collect::<Result<Vec<_>, _>>()?;
    let time = || {
        let start = Instant::now();
        executor.forward(true)?;
        executor.backward(&heads).map(|()| start.elapsed().as_secs_f64() * 1e3)
    };
    let first = time()?;
    if let [file] = trace {
        garret_runtime::profiling::configure(&[("filename", file), ("profile_all", "true")])?;
        profiler::set_running(true)?;
    }
    let (start, mut times) = (Instant::now(), Vec::new());
    while times.len() < 5 || start.elapsed() < Duration::from_secs(2) {
        times.push(time()?);
    }
    if !trace.is_empty() {
        profiler::dump(true)?;
    }
    times.sort_by(f64::total_cmp);
    println!("first {first:.3} ms, best {:.3} ms, median {:.3} ms", times[0], times[times.len() / 2]);
    Ok(())
}
