//! Listing operators, and running them on arrays.

use std::sync::Arc;

use garret_api::imperative::{arrays, run};
use garret_api::legacy::{FUNCTIONS, Function};
use garret_api::operators::parse;
use garret_base::{Result, error};
use garret_ir::operator::registry::OpDef;
use garret_ir::params::Argument;
use garret_ops::registry;
use garret_tensor::NDArray;

use crate::edge::{Given, InOut, Lasting, Of, Out, functions};

pub type Text<'a> = Out<Lasting<'a>>;
pub type Texts<'a> = Out<Vec<Lasting<'a>>>;

functions! {
    fn MXListAllOpNames(count: Out<u32>, names: Texts) {
        names.list(&count, registry::names().map(Lasting))
    }

    fn MXSymbolListAtomicSymbolCreators(count: Out<u32>, creators: Out<Vec<&'static OpDef>>) {
        creators.list(&count, registry::all())
    }

    fn MXSymbolGetAtomicSymbolName(creator: &'static OpDef, name: Text) {
        name.set(Lasting(creator.name()))
    }

    fn MXSymbolGetAtomicSymbolInfo(
        creator: &'static OpDef, name: Text, description: Text, num_args: Out<u32>, arg_names: Texts, arg_types: Texts,
        arg_descriptions: Texts, key_var_num_args: Text, return_type: Option<Text>,
    ) {
        key_var_num_args.set(Lasting(creator.count_key().unwrap_or_default()))?;
        return_type.map_or(Ok(()), |out| out.set(Lasting("")))?;
        describe([(name, creator.name()), (description, creator.doc())], creator.arguments(), &num_args, [arg_names, arg_types, arg_descriptions])
    }

    /// If `*outputs` is null it gets a list of new arrays. Otherwise it lists `*num_outputs` arrays to write.
    fn MXImperativeInvoke(
        creator: &'static OpDef, num_inputs: i32, inputs: Vec<NDArray> = num_inputs, num_outputs: InOut,
        outputs: Given = num_outputs.0.max(0), num_params: i32, keys: Vec<String> = num_params, values: Vec<String> = num_params,
    ) {
        deliver(outputs, num_outputs, None, |given| run(&Arc::new(parse(creator, &pairs(keys, values), inputs.len())?), &inputs, given))
    }

    fn MXImperativeInvokeEx(
        creator: &'static OpDef, num_inputs: i32, inputs: Vec<NDArray> = num_inputs, num_outputs: InOut,
        outputs: Given = num_outputs.0.max(0), num_params: i32, keys: Vec<String> = num_params, values: Vec<String> = num_params,
        storage_types: Out<Vec<i32>>,
    ) {
        let call = |given| run(&Arc::new(parse(creator, &pairs(keys, values), inputs.len())?), &inputs, given);
        deliver(outputs, num_outputs, Some(storage_types), call)
    }

    fn MXListFunctions(count: Out<u32>, functions: Out<Vec<&'static Function>>) {
        functions.list(&count, &FUNCTIONS)
    }

    fn MXGetFunction(name: String, out: Out<&'static Function>) {
        out.set(FUNCTIONS.iter().find(|function| function.name == name).ok_or_else(|| error!("there is no function '{name}'"))?)
    }

    fn MXFuncGetInfo(
        function: &'static Function, name: Text, description: Text, num_args: Out<u32>, arg_names: Texts, arg_types: Texts,
        arg_descriptions: Texts, return_type: Option<Text>,
    ) {
        let (doc, arguments) = function.info()?;
        return_type.map_or(Ok(()), |out| out.set(Lasting("")))?;
        describe([(name, function.name), (description, doc)], arguments, &num_args, [arg_names, arg_types, arg_descriptions])
    }

    fn MXFuncDescribe(function: &'static Function, inputs: Out<u32>, scalars: Out<u32>, outputs: Out<u32>, type_mask: Out<i32>) {
        inputs.count(function.inputs)?;
        scalars.count(function.scalars.len())?;
        outputs.set(1)?;
        type_mask.set(function.type_mask)
    }

    fn MXFuncInvoke(
        function: &'static Function, inputs: Vec<NDArray> = function.inputs, scalars: Vec<f32> = function.scalars.len(),
        outputs: Vec<NDArray> = 1,
    ) {
        function.run(&inputs, &scalars, &outputs, Vec::new())
    }

    fn MXFuncInvokeEx(
        function: &'static Function, inputs: Vec<NDArray> = function.inputs, scalars: Vec<f32> = function.scalars.len(),
        outputs: Vec<NDArray> = 1, num_params: i32, keys: Vec<String> = num_params, values: Vec<String> = num_params,
    ) {
        function.run(&inputs, &scalars, &outputs, pairs(keys, values))
    }
}

pub fn pairs(keys: Vec<String>, values: Vec<String>) -> Vec<(String, String)> {
    keys.into_iter().zip(values).collect()
}

pub fn describe<'a>(
    texts: [(Text<'a>, &'a str); 2],
    arguments: &'a [Argument],
    count: &Out<u32>,
    [names, types, docs]: [Texts<'a>; 3],
) -> Result<()> {
    texts.into_iter().try_for_each(|(out, text)| out.set(Lasting(text)))?;
    names.list(count, arguments.iter().map(|argument| Lasting(argument.name)))?;
    types.list(count, arguments.iter().map(|argument| Lasting(&argument.type_text)))?;
    docs.list(count, arguments.iter().map(|argument| Lasting(&argument.doc)))
}

/// Makes a call that takes the arrays to write, if any, and gives its outputs.
pub fn deliver(
    outputs: Given,
    count: InOut,
    storage_types: Option<Out<Vec<i32>>>,
    call: impl FnOnce(Option<Vec<i64>>) -> Result<Vec<i64>>,
) -> Result<()> {
    let are_new = outputs.handles.as_ref().is_none_or(Vec::is_empty);
    let handles = call(outputs.handles)?;
    if let Some(out) = storage_types {
        out.set(arrays(&handles)?.iter().map(|array| array.storage_type().code()).collect())?;
    }
    if are_new { outputs.out.list(&count.1, handles.into_iter().map(Of::from)) } else { Ok(()) }
}
