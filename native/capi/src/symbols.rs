//! Building, reading and saving symbols.

use std::path::PathBuf;

use garret_api::handles::{Kind, SymbolHandle};
use garret_api::operators::borrowed;
use garret_api::symbols::{self, replace};
use garret_base::Result;
use garret_formats::Json;
use garret_ir::operator::registry::OpDef;
use garret_symbol::Symbol;
use garret_tensor::NDArray;

use crate::edge::{Of, Out, free, functions};
use crate::operators::pairs;

functions! {
    fn MXSymbolCreateAtomicSymbol(creator: &'static OpDef, count: u32, keys: Vec<String> = count, values: Vec<String> = count, out: Out<Symbol>) {
        out.set(Symbol::atomic(creator, &borrowed(&pairs(keys, values)))?)
    }

    fn MXSymbolCreateVariable(name: String, out: Out<Symbol>) {
        out.set(Symbol::variable(&name))
    }

    fn MXSymbolCreateGroup(count: u32, members: Vec<Symbol> = count, out: Out<Symbol>) {
        out.set(Symbol::group(&members)?)
    }

    fn MXSymbolCompose(symbol: SymbolHandle, name: Option<String>, count: u32, keys: Option<Vec<String>> = count, args: Vec<Symbol> = count) {
        replace(&symbol, |symbol| symbol.compose(name.as_deref(), keys.as_deref().filter(|_| count > 0), &args))
    }

    fn MXSymbolCreateFromFile(path: PathBuf, out: Out<Symbol>) {
        out.set(Symbol::load(&path)?)
    }

    fn MXSymbolCreateFromJSON(json: String, out: Out<Symbol>) {
        out.set(Symbol::from_json(json.as_bytes())?)
    }

    fn MXSymbolSaveToFile(symbol: Symbol, path: PathBuf) {
        symbol.save(&path)
    }

    fn MXSymbolSaveToJSON(symbol: Symbol, out: Out<String>) {
        out.set(symbol.to_json())
    }

    fn MXSymbolFree(symbol: Of<Symbol>) {
        free(symbol, Kind::Symbol)
    }

    fn MXSymbolCopy(symbol: Symbol, out: Out<Symbol>) {
        out.set(symbol.deep_copy())
    }

    fn MXShallowCopySymbol(symbol: Symbol, out: Out<Symbol>) {
        out.set(symbol)
    }

    fn MXSymbolPrint(symbol: Symbol, out: Out<String>) {
        out.set(symbol.describe()?)
    }

    fn MXSymbolGetName(symbol: Symbol, out: Out<Option<String>>, found: Out<i32>) {
        set_found(symbol.attr("name"), &out, &found)
    }

    fn MXSymbolGetAttr(symbol: Symbol, key: String, out: Out<Option<String>>, found: Out<i32>) {
        set_found(symbol.attr(&key), &out, &found)
    }

    fn MXSymbolSetAttr(symbol: SymbolHandle, key: String, value: String) {
        replace(&symbol, |mut symbol| symbol.set_attr(&key, &value).map(|()| symbol))
    }

    /// `count` is that of the pairs of key and value.
    fn MXSymbolListAttr(symbol: Symbol, count: Out<u32>, out: Out<Vec<String>>) {
        set_pairs(symbol.all_attrs()?, &count, &out)
    }

    /// `count` is that of the pairs of key and value.
    fn MXSymbolListAttrShallow(symbol: Symbol, count: Out<u32>, out: Out<Vec<String>>) {
        set_pairs(symbol.shallow_attrs(), &count, &out)
    }

    fn MXSymbolListArguments(symbol: Symbol, count: Out<u32>, names: Out<Vec<String>>) {
        names.list(&count, symbol.arguments())
    }

    fn MXSymbolListAuxiliaryStates(symbol: Symbol, count: Out<u32>, names: Out<Vec<String>>) {
        names.list(&count, symbol.auxiliary_states())
    }

    fn MXSymbolListOutputs(symbol: Symbol, count: Out<u32>, names: Out<Vec<String>>) {
        names.list(&count, symbol.output_names()?)
    }

    fn MXSymbolGetNumOutputs(symbol: Symbol, count: Out<u32>) {
        count.count(symbol.outputs.len())
    }

    fn MXSymbolGetInternals(symbol: Symbol, out: Out<Symbol>) {
        out.set(symbol.internals()?)
    }

    fn MXSymbolGetChildren(symbol: Symbol, out: Out<Symbol>) {
        out.set(symbols::children(&symbol))
    }

    fn MXSymbolGetOutput(symbol: Symbol, index: u32, out: Out<Symbol>) {
        out.set(symbol.output(index as usize)?)
    }

    fn MXSymbolGetInputSymbols(symbol: Symbol, inputs: Out<Vec<Symbol>>, count: Out<i32>) {
        inputs.list(&count, symbols::variables(&symbol))
    }

    /// Puts variables in place of what comes from outside the symbol's subgraph, and gives what they replace.
    fn MXSymbolCutSubgraph(symbol: SymbolHandle, inputs: Out<Vec<Symbol>>, count: Out<i32>) {
        replace(&symbol, |symbol| {
            let (cut, outside) = symbols::cut_subgraph(symbol);
            inputs.list(&count, outside).map(|()| cut)
        })
    }

    fn MXSymbolRemoveAmpCast(symbol: Symbol, out: Out<Symbol>) {
        out.set(symbols::without_amp_casts(&symbol))
    }

    fn MXGenAtomicSymbolFromSymbol(symbol: Symbol, out: Out<Symbol>) {
        out.set(symbols::atomic_like(&symbol)?)
    }

    /// For the backend MKLDNN it gives a copy, since every plan is fused. There is no other.
    fn MXGenBackendSubgraph(symbol: Symbol, backend: String, out: Out<Symbol>) {
        out.set(symbols::for_backend(&symbol, &backend)?)
    }

    /// For the backend MKLDNN it gives a copy, since every plan is fused. There is no other.
    fn MXOptimizeForBackend(
        symbol: Symbol, backend: String, _dev_type: i32, out: Out<Symbol>, _args_len: u32, _args: Vec<NDArray>, _aux_len: u32,
        _aux: Vec<NDArray>, _num_options: u32, _keys: Vec<String>, _values: Vec<String>, _num_shapes: u32, _shape_names: Vec<String>,
        _shape_data: Vec<i64>, _shape_bounds: Vec<u32>, _num_dtypes: u32, _dtype_names: Vec<String>, _dtypes: Vec<i32>,
        _num_stypes: u32, _stype_names: Vec<String>, _stypes: Vec<i32>, _skip_infer: bool, num_new_args: Out<i32>,
        new_args: Out<Vec<NDArray>>, new_arg_names: Out<Vec<String>>, num_new_aux: Out<i32>, new_aux: Out<Vec<NDArray>>,
        new_aux_names: Out<Vec<String>>,
    ) {
        for (count, arrays, names) in [(num_new_args, new_args, new_arg_names), (num_new_aux, new_aux, new_aux_names)] {
            arrays.list(&count, [])?;
            names.list(&count, [])?;
        }
        out.set(symbols::for_backend(&symbol, &backend)?)
    }
}

pub fn set_found(text: Option<String>, out: &Out<Option<String>>, found: &Out<i32>) -> Result<()> {
    found.set(text.is_some().into())?;
    out.set(text)
}

pub fn set_pairs(attrs: Vec<(String, String)>, count: &Out<u32>, out: &Out<Vec<String>>) -> Result<()> {
    count.count(attrs.len())?;
    out.set(attrs.into_iter().flat_map(<[String; 2]>::from).collect())
}
