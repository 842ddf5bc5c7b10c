//! The functions that make no sense here. Each fails with its reason.

use std::ffi::c_int;

use garret_symbol::Symbol;
use garret_tensor::NDArray;

use crate::edge::{Out, Pointer, functions, plain};

const NO_GPU: &str = "Garret computes on the CPU only";
const NO_ENGINE: &str =
    "calls are synchronous, so there is no engine to push work to: call the function yourself";
const NO_PLUGINS: &str = "Garret loads no libraries of operators or passes: write a custom operator";
const OWN_QUANTIZER: &str = "Garret quantizes by itself: export the model and use `scripts/run quantize`";
const OWN_PRECISION: &str = "Garret lowers precision by itself: set MXNET_PRECISION=bf16";
const NO_GRADIENT_GRAPH: &str = "gradients are no symbols here: use an executor's backward pass, or autograd";
const NO_RECORDED_GRAPH: &str = "recorded steps do not become a symbol: hybridize the block and export it";

#[derive(Clone, Copy)]
#[repr(C)]
struct ConfigSpaces(c_int, Pointer, Pointer);

plain!(ConfigSpaces = "ConfigSpaces");

functions! {
    fn MXGetGPUMemoryInformation(device: i32, free: Out<i32>, total: Out<i32>) [NO_GPU]
    fn MXGetGPUMemoryInformation64(device: i32, free: Out<u64>, total: Out<u64>) [NO_GPU]

    fn MXRtcCreate(
        name: String, num_inputs: u32, num_outputs: u32, input_names: Vec<String>, output_names: Vec<String>, inputs: Vec<NDArray>,
        outputs: Vec<NDArray>, kernel: String, out: Out<Pointer>,
    ) [NO_GPU]
    fn MXRtcPush(
        kernel: Pointer, num_inputs: u32, num_outputs: u32, inputs: Vec<NDArray>, outputs: Vec<NDArray>, grid_x: u32, grid_y: u32,
        grid_z: u32, block_x: u32, block_y: u32, block_z: u32,
    ) [NO_GPU]
    fn MXRtcFree(kernel: Pointer) [NO_GPU]
    fn MXRtcCudaModuleCreate(source: String, num_options: i32, options: Vec<String>, num_exports: i32, exports: Vec<String>, out: Out<Pointer>) [NO_GPU]
    fn MXRtcCudaModuleFree(module: Pointer) [NO_GPU]
    fn MXRtcCudaKernelCreate(
        module: Pointer, name: String, num_args: i32, are_arrays: Vec<i32>, are_constant: Vec<i32>, types: Vec<i32>, out: Out<Pointer>,
    ) [NO_GPU]
    fn MXRtcCudaKernelFree(kernel: Pointer) [NO_GPU]
    fn MXRtcCudaKernelCall(
        kernel: Pointer, device: i32, args: Vec<Pointer>, grid_x: u32, grid_y: u32, grid_z: u32, block_x: u32, block_y: u32, block_z: u32, shared_bytes: u32,
    ) [NO_GPU]

    fn MXEnginePushAsync(
        function: Pointer, parameter: Pointer, deleter: Pointer, context: Pointer, reads: Pointer, num_reads: i32, writes: Pointer,
        num_writes: i32, property: Pointer, priority: i32, name: String, waits: bool,
    ) [NO_ENGINE]
    fn MXEnginePushSync(
        function: Pointer, parameter: Pointer, deleter: Pointer, context: Pointer, reads: Pointer, num_reads: i32, writes: Pointer,
        num_writes: i32, property: Pointer, priority: i32, name: String,
    ) [NO_ENGINE]
    fn MXEnginePushAsyncND(
        function: Pointer, parameter: Pointer, deleter: Pointer, context: Pointer, reads: Vec<NDArray>, num_reads: i32,
        writes: Vec<NDArray>, num_writes: i32, property: Pointer, priority: i32, name: String, waits: bool,
    ) [NO_ENGINE]
    fn MXEnginePushSyncND(
        function: Pointer, parameter: Pointer, deleter: Pointer, context: Pointer, reads: Vec<NDArray>, num_reads: i32,
        writes: Vec<NDArray>, num_writes: i32, property: Pointer, priority: i32, name: String,
    ) [NO_ENGINE]

    fn MXLoadLib(path: String, verbose: u32) [NO_PLUGINS]
    fn MXLoadTVMOp(path: String) [NO_PLUGINS]
    fn MXLoadTVMConfig(config: ConfigSpaces) [NO_PLUGINS]

    fn MXQuantizeSymbol(
        symbol: Symbol, out: Out<Symbol>, dev_type: Vec<i32>, num_excluded: u32, excluded: Vec<String>, num_excluded_ops: u32,
        excluded_ops: Vec<String>, num_offline: u32, offline: Vec<String>, dtype: String, calibrates: bool, mode: String,
        granularity: String, num_calibrated: Out<u32>, calibrated: Out<Vec<String>>,
    ) [OWN_QUANTIZER]
    fn MXSetCalibTableToQuantizedSymbol(symbol: Symbol, count: u32, names: Vec<String>, lows: Vec<f32>, highs: Vec<f32>, out: Out<Symbol>) [OWN_QUANTIZER]
    fn MXReducePrecisionSymbol(
        symbol: Symbol, out: Out<Symbol>, num_args: u32, dtypes: Vec<i32>, num_bounds: u32, bounds: Vec<i32>, dtype: Vec<i32>,
        casts_parameters: i32, num_narrow_ops: u32, num_wide_ops: u32, num_widest_ops: u32, num_conditional_ops: u32, num_excluded: u32,
        num_parameters: u32, narrow_ops: Vec<String>, wide_ops: Vec<String>, widest_ops: Vec<String>, conditional_ops: Vec<String>,
        excluded: Vec<String>, condition_keys: Vec<String>, condition_values: Vec<String>, parameters: Vec<String>, arg_names: Vec<String>,
    ) [OWN_PRECISION]

    fn MXSymbolGrad(symbol: Symbol, count: u32, names: Vec<String>, out: Out<Symbol>) [NO_GRADIENT_GRAPH]
    fn MXAutogradGetSymbol(array: NDArray, out: Out<Symbol>) [NO_RECORDED_GRAPH]
}
