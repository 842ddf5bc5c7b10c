//! Building, reading and saving symbols.

use std::path::PathBuf;

use garret_api::handles::{self, Kind, SymbolHandle};
use garret_api::symbols::replace;
use garret_base::Result;
use garret_formats::Json;
use garret_ir::operator::registry::OpDef;
use garret_symbol::Symbol;
use jni::Env;

use crate::edge::{ArrayBuffer, RefInt, RefLong, RefString, borrowed, natives, pairs, to_index, to_int};

natives! { "LibInfo", status;
    fn mxSymbolCreateVariable(env, name: String, out: RefLong) {
        out.set(env, Symbol::variable(&name))
    }

    fn mxSymbolCreateAtomicSymbol(
        env, operator: &'static OpDef, keys: Option<Vec<String>>, values: Option<Vec<String>>, out: RefLong,
    ) {
        out.set(env, Symbol::atomic(operator, &borrowed(&pairs(keys, values)?))?)
    }

    fn mxSymbolCompose(_, symbol: SymbolHandle, name: Option<String>, keys: Option<Vec<String>>, args: Vec<Symbol>) {
        replace(&symbol, |symbol| symbol.compose(name.as_deref(), keys.as_deref(), &args))
    }

    fn mxSymbolCreateGroup(env, members: Vec<Symbol>, out: RefLong) {
        out.set(env, Symbol::group(&members)?)
    }

    fn mxSymbolCopy(env, symbol: Symbol, out: RefLong) {
        out.set(env, symbol.deep_copy())
    }

    fn mxSymbolGetInternals(env, symbol: Symbol, out: RefLong) {
        out.set(env, symbol.internals()?)
    }

    fn mxSymbolGetOutput(env, symbol: Symbol, index: i32, out: RefLong) {
        out.set(env, symbol.output(to_index(index, "an output's index")?)?)
    }

    fn mxSymbolFree(_, symbol: i64) {
        handles::free(symbol, Kind::Symbol)
    }

    fn mxSymbolListArguments(env, symbol: Symbol, names: ArrayBuffer) {
        names.extend(env, symbol.arguments())
    }

    fn mxSymbolListAuxiliaryStates(env, symbol: Symbol, names: ArrayBuffer) {
        names.extend(env, symbol.auxiliary_states())
    }

    fn mxSymbolListOutputs(env, symbol: Symbol, names: ArrayBuffer) {
        names.extend(env, symbol.output_names()?)
    }

    fn mxSymbolPrint(env, symbol: Symbol, out: RefString) {
        out.set(env, symbol.describe()?)
    }

    fn mxSymbolSetAttr(_, symbol: SymbolHandle, key: String, value: String) {
        replace(&symbol, |mut symbol| symbol.set_attr(&key, &value).map(|()| symbol))
    }

    fn mxSymbolGetAttr(env, symbol: Symbol, key: String, out: RefString, found: RefInt) {
        let value = symbol.attr(&key);
        found.set(env, value.is_some().into())?;
        out.set(env, value)
    }

    fn mxSymbolListAttrShallow(env, symbol: Symbol, count: RefInt, out: ArrayBuffer) {
        list_attrs(env, symbol.shallow_attrs(), &count, &out)
    }

    fn mxSymbolListAttr(env, symbol: Symbol, count: RefInt, out: ArrayBuffer) {
        list_attrs(env, symbol.all_attrs()?, &count, &out)
    }

    fn mxSymbolSaveToJSON(env, symbol: Symbol, out: RefString) {
        out.set(env, symbol.to_json())
    }

    fn mxSymbolCreateFromJSON(env, json: String, out: RefLong) {
        out.set(env, Symbol::from_json(json.as_bytes())?)
    }

    fn mxSymbolSaveToFile(_, symbol: Symbol, path: PathBuf) {
        symbol.save(&path)
    }

    fn mxSymbolCreateFromFile(env, path: PathBuf, out: RefLong) {
        out.set(env, Symbol::load(&path)?)
    }
}

fn list_attrs(env: &mut Env, attrs: Vec<(String, String)>, count: &RefInt, out: &ArrayBuffer) -> Result<()> {
    count.set(env, to_int(attrs.len())?)?;
    out.extend(env, attrs.into_iter().flat_map(<[String; 2]>::from))
}
