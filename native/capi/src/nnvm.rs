//! NNVM's names for operators and symbols.

use std::ffi::c_char;
use std::sync::Arc;

use garret_api::handles::{GraphHandle, Kind, SymbolHandle};
use garret_api::operators::borrowed;
use garret_api::symbols::{self, replace};
use garret_base::{Result, bail};
use garret_ir::operator::registry::OpDef;
use garret_ops::registry;
use garret_symbol::Symbol;

use crate::edge::{FromC, Lasting, Of, Out, free, functions, set_last_error};
use crate::operators::{Text, Texts, describe, pairs};
use crate::symbols::{set_found, set_pairs};

const NO_PASSES: &str = "Garret has a compiler of its own, and none of NNVM's passes or graph attributes";
const NO_DEPENDENCIES: &str = "a node depends only on its inputs";

#[unsafe(no_mangle)]
unsafe extern "C" fn NNAPISetLastError(message: *const c_char) {
    // SAFETY: the header asks for a C string.
    set_last_error(&unsafe { String::from_c(message, 0) }.unwrap_or_default());
}

functions! {
    fn NNListAllOpNames(count: Out<u32>, names: Texts) {
        names.list(&count, registry::names().map(Lasting))
    }

    fn NNGetOpHandle(name: String, out: Out<&'static OpDef>) {
        out.set(registry::find(&name)?)
    }

    fn NNListUniqueOps(count: Out<u32>, operators: Out<Vec<&'static OpDef>>) {
        operators.list(&count, registry::all())
    }

    fn NNGetOpInfo(
        op: &'static OpDef, name: Text, description: Text, num_args: Out<u32>, arg_names: Texts, arg_types: Texts,
        arg_descriptions: Texts, return_type: Option<Text>,
    ) {
        return_type.map_or(Ok(()), |out| out.set(Lasting("")))?;
        describe([(name, op.name()), (description, op.doc())], op.arguments(), &num_args, [arg_names, arg_types, arg_descriptions])
    }

    fn NNSymbolCreateAtomicSymbol(op: &'static OpDef, count: u32, keys: Vec<String> = count, values: Vec<String> = count, out: Out<Symbol>) {
        out.set(Symbol::atomic(op, &borrowed(&pairs(keys, values)))?)
    }

    fn NNSymbolCreateVariable(name: String, out: Out<Symbol>) {
        out.set(Symbol::variable(&name))
    }

    fn NNSymbolCreateGroup(count: u32, members: Vec<Symbol> = count, out: Out<Symbol>) {
        out.set(Symbol::group(&members)?)
    }

    fn NNSymbolCompose(symbol: SymbolHandle, name: Option<String>, count: u32, keys: Option<Vec<String>> = count, args: Vec<Symbol> = count) {
        replace(&symbol, |symbol| symbol.compose(name.as_deref(), keys.as_deref().filter(|_| count > 0), &args))
    }

    fn NNAddControlDeps(symbol: Symbol, source: Symbol) [NO_DEPENDENCIES]

    fn NNSymbolFree(symbol: Of<Symbol>) {
        free(symbol, Kind::Symbol)
    }

    fn NNSymbolCopy(symbol: Symbol, out: Out<Symbol>) {
        out.set(symbol.deep_copy())
    }

    fn NNSymbolPrint(symbol: Symbol, out: Out<String>) {
        out.set(symbol.describe()?)
    }

    fn NNSymbolGetAttr(symbol: Symbol, key: String, out: Out<Option<String>>, found: Out<i32>) {
        set_found(symbol.attr(&key), &out, &found)
    }

    fn NNSymbolSetAttrs(symbol: SymbolHandle, count: u32, keys: Vec<String> = count, values: Vec<String> = count) {
        replace(&symbol, |mut symbol| keys.iter().zip(&values).try_for_each(|(key, value)| symbol.set_attr(key, value)).map(|()| symbol))
    }

    /// `option` is 0 for those of all nodes, and 1 for the symbol's own.
    fn NNSymbolListAttrs(symbol: Symbol, option: i32, count: Out<u32>, out: Out<Vec<String>>) {
        set_pairs(if option == 0 { symbol.all_attrs()? } else { symbol.shallow_attrs() }, &count, &out)
    }

    /// `option` is 0 for all, 1 for the arguments and 2 for the auxiliary states.
    fn NNSymbolListInputVariables(symbol: Symbol, option: i32, count: Out<u32>, variables: Out<Vec<Symbol>>) {
        variables.list(&count, chosen(&symbol, option)?)
    }

    /// `option` is 0 for all, 1 for the arguments and 2 for the auxiliary states.
    fn NNSymbolListInputNames(symbol: Symbol, option: i32, count: Out<u32>, names: Out<Vec<String>>) {
        names.list(&count, chosen(&symbol, option)?.iter().map(|variable| variable.outputs[0].name()))
    }

    fn NNSymbolListOutputNames(symbol: Symbol, count: Out<u32>, names: Out<Vec<String>>) {
        names.list(&count, symbol.output_names()?)
    }

    fn NNSymbolGetNumOutputs(symbol: Symbol, count: Out<u32>) {
        count.count(symbol.outputs.len())
    }

    fn NNSymbolGetInternals(symbol: Symbol, out: Out<Symbol>) {
        out.set(symbol.internals()?)
    }

    fn NNSymbolGetChildren(symbol: Symbol, out: Out<Symbol>) {
        out.set(symbols::children(&symbol))
    }

    fn NNSymbolGetOutput(symbol: Symbol, index: u32, out: Out<Symbol>) {
        out.set(symbol.output(index as usize)?)
    }

    fn NNGraphCreate(symbol: Symbol, out: Out<GraphHandle>) {
        out.set(Arc::new(symbol))
    }

    fn NNGraphFree(graph: Of<GraphHandle>) {
        free(graph, Kind::Graph)
    }

    fn NNGraphGetSymbol(graph: GraphHandle, out: Out<Symbol>) {
        out.set(Symbol::clone(&graph))
    }

    fn NNGraphSetJSONAttr(graph: GraphHandle, key: String, json: String) [NO_PASSES]

    /// A graph has no attributes.
    fn NNGraphGetJSONAttr(_graph: GraphHandle, _key: String, out: Out<Option<String>>, found: Out<i32>) {
        set_found(None, &out, &found)
    }

    fn NNGraphSetNodeEntryListAttr_(graph: GraphHandle, key: String, list: Symbol) [NO_PASSES]

    fn NNGraphApplyPasses(graph: GraphHandle, count: u32, names: Vec<String>, out: Out<GraphHandle>) [NO_PASSES]
}

fn chosen(symbol: &Symbol, option: i32) -> Result<Vec<Symbol>> {
    let states = match option {
        0 => return Ok(symbols::variables(symbol)),
        1 | 2 => symbol.auxiliary_states(),
        _ => bail!("the option must be 0, 1 or 2, not {option}"),
    };
    Ok(symbols::variables(symbol)
        .into_iter()
        .filter(|variable| states.contains(&variable.outputs[0].name()) == (option == 2))
        .collect())
}
