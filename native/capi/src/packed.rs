//! The functions of MXNet's `c_runtime_api.h`, which Python needs.

use std::ffi::c_char;
use std::sync::Arc;

use garret_api::handles::{Held, Kind};
use garret_api::packed::{FUNCTIONS, Nested, Packed, PackedFunction};
use garret_base::{Result, ResultExt, bail};
use garret_tensor::NDArray;

use crate::edge::{FromC, Lasting, Of, Out, free, functions, plain};
use crate::operators::Texts;

#[derive(Clone, Copy)]
#[repr(C)]
union Loose {
    /// Or a handle.
    number: i64,
    text: *const c_char,
}

plain!(Loose = "MXNetValue");

const NUMBER: i32 = 0;
const NULL: i32 = 4;
const OBJECT: i32 = 8;
const TEXT: i32 = 11;
const ARRAY: i32 = 14;

functions! {
    fn MXNetFuncListGlobalNames(count: Out<i32>, names: Texts) {
        names.list(&count, FUNCTIONS.iter().map(|function| Lasting(function.name)))
    }

    /// Gives null for an unknown name.
    fn MXNetFuncGetGlobal(name: String, out: Out<Option<&'static PackedFunction>>) {
        out.set(FUNCTIONS.iter().find(|function| function.name == name))
    }

    fn MXNetFuncFree(_function: &'static PackedFunction) {
        Ok(())
    }

    fn MXNetFuncCall(
        function: &'static PackedFunction, values: Vec<Loose> = count, codes: Vec<i32> = count, count: i32, out: Out<Loose>, out_code: Out<i32>,
    ) {
        // SAFETY: the contract has each code say what its value is.
        let arguments = values.into_iter().zip(codes).map(|(value, code)| unsafe { unpacked(value, code) }).collect::<Result<Vec<_>>>();
        let (number, code) = match arguments.and_then(|arguments| (function.call)(&arguments)).within(|| function.name)? {
            Packed::Nested(nested) => (nested.hold()?, OBJECT),
            Packed::Array(array) => (array.hold()?, ARRAY),
            Packed::Null | Packed::Text(_) => (0, NULL),
        };
        out.set(Loose { number })?;
        out_code.set(code)
    }

    fn MXNetObjectFree(object: Of<Arc<Nested>>) {
        free(object, Kind::Nested)
    }
}

unsafe fn unpacked(value: Loose, code: i32) -> Result<Packed> {
    // SAFETY: the caller's promise.
    unsafe {
        Ok(match code {
            NUMBER => Packed::Nested(Arc::new(Nested::Number(value.number))),
            NULL => Packed::Null,
            OBJECT => Packed::Nested(Held::find(value.number)?),
            TEXT => Packed::Text(String::from_c(value.text, 0)?),
            ARRAY => Packed::Array(NDArray::find(value.number)?),
            _ => bail!("no function takes a value of type {code}"),
        })
    }
}
