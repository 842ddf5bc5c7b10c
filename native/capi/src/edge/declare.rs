//! Declaring the functions of the C interface.

/// A name, with what spells its type.
type Parameter = (&'static str, fn() -> String);

/// What the header and the table of functions say of one.
pub struct Declaration {
    pub name: &'static str,
    pub doc: &'static [&'static str],
    pub parameters: &'static [Parameter],
    /// Why it always fails, if it does.
    pub refusal: Option<&'static str>,
}

/// Exports functions that return 0 or -1, and lists them as `DECLARED`.
///
/// Each parameter implements [`super::FromC`]. A list says how long it is after `=`, by other parameters. A body
/// gives a `Result`; `[REASON]` in its place makes the function fail with that.
macro_rules! functions {
    ($($(#[doc = $doc:literal])* fn $name:ident($($arg:ident: $type:ty $(= $len:expr)?),* $(,)?) $body:tt)*) => {
        $($crate::edge::functions!(@export $name($($arg: $type $(= $len)?),*) $body);)*

        #[allow(dead_code, reason = "the header of the predict functions is written by hand")]
        pub const DECLARED: &[$crate::edge::Declaration] = &[$($crate::edge::Declaration {
            name: stringify!($name),
            doc: &[$($doc),*],
            parameters: &[$((stringify!($arg), <$type as $crate::edge::CType>::name)),*],
            refusal: $crate::edge::functions!(@refusal $body),
        }),*];
    };
    (@refusal [$reason:expr]) => { Some($reason) };
    (@refusal $body:block) => { None };
    (@export $name:ident($($arg:ident: $type:ty $(= $len:expr)?),*) [$reason:expr]) => {
        #[unsafe(no_mangle)]
        extern "C" fn $name($(_: <$type as $crate::edge::CType>::Raw),*) -> std::ffi::c_int {
            $crate::edge::status(stringify!($name), &mut || garret_base::bail!("{}: {}", stringify!($name), $reason))
        }
    };
    (@export $name:ident($($arg:ident: $type:ty $(= $len:expr)?),*) $body:block) => {
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $name($($arg: <$type as $crate::edge::CType>::Raw),*) -> std::ffi::c_int {
            $crate::edge::status(stringify!($name), &mut || {
                $(
                    let len = 0 $(+ $crate::edge::index($len, concat!("the length of ", stringify!($arg)))?)?;
                    // SAFETY: the caller passes what the header says, which is generated from these types.
                    #[allow(unused_variables, reason = "a length may have served an earlier list")]
                    let $arg = unsafe { $crate::edge::argument::<$type>($arg, len, stringify!($arg)) }?;
                )*
                $body
            })
        }
    };
}
pub(crate) use functions;
