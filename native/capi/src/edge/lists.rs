//! Lists, whose lengths cross as other parameters.

use garret_base::{Result, ResultExt, ensure};
use garret_tensor::NDArray;

use super::call::keep;
use super::handles::Of;
use super::values::{CType, FromC, IntoC, Out, pointer_to};

impl<T: CType> CType for Vec<T> {
    type Raw = *const T::Raw;

    fn name() -> String {
        let name = T::name();
        // As in MXNet's header, a list of pointers or handles is not constant.
        pointer_to(&if name.contains(|letter: char| letter == '*' || letter.is_uppercase()) {
            name
        } else {
            format!("const {name}")
        })
    }
}

impl<T: FromC> FromC for Vec<T> {
    unsafe fn from_c(raw: *const T::Raw, len: usize) -> Result<Self> {
        ensure!(len == 0 || !raw.is_null(), "it is null");
        // SAFETY: the caller vouches for so many elements.
        (0..len)
            .map(|at| unsafe { T::from_c(raw.add(at).read_unaligned(), 0) }.within(|| format!("entry {at}")))
            .collect()
    }
}

impl<T: IntoC> IntoC for Vec<T> {
    fn into_c(self) -> Result<*const T::Raw> {
        let mut elements = self.into_iter().map(T::into_c).collect::<Result<Vec<_>>>()?;
        // Bindings take even an empty list's address for a real one.
        elements.reserve(1);
        let start = elements.as_ptr();
        keep(elements);
        Ok(start)
    }
}

impl<T: IntoC> Out<Vec<T>> {
    pub fn list<N: IntoC + TryFrom<usize>>(
        &self,
        len: &Out<N>,
        elements: impl IntoIterator<Item = T>,
    ) -> Result<()> {
        let elements: Vec<_> = elements.into_iter().collect();
        len.count(elements.len())?;
        self.set(elements)
    }
}

/// A list whose length comes from a later parameter.
pub struct Later<T: CType>(*const T::Raw);

impl<T: FromC> Later<T> {
    /// # Safety
    /// The function's contract must ask its caller for so many.
    pub unsafe fn read(&self, len: usize) -> Result<Vec<T>> {
        // SAFETY: passed on to the caller.
        unsafe { Vec::from_c(self.0, len) }
    }
}

impl<T: CType> CType for Later<T> {
    type Raw = *const T::Raw;

    fn name() -> String {
        Vec::<T>::name()
    }
}

impl<T: CType> FromC for Later<T> {
    unsafe fn from_c(raw: Self::Raw, _: usize) -> Result<Self> {
        Ok(Later(raw))
    }
}

/// A list of the caller's, for results.
pub struct Slots<T: CType>(Out<T>, usize);

impl<T: IntoC> Slots<T> {
    pub fn set(&self, at: usize, value: T) -> Result<()> {
        assert!(at < self.1);
        // SAFETY: the caller gave room for so many.
        Out::<T>(unsafe { self.0.0.add(at) }).set(value)
    }
}

impl<T: CType> CType for Slots<T> {
    type Raw = *mut T::Raw;

    fn name() -> String {
        Out::<T>::name()
    }
}

impl<T: CType> FromC for Slots<T> {
    unsafe fn from_c(raw: Self::Raw, len: usize) -> Result<Self> {
        // SAFETY: passed on to the caller.
        unsafe { Out::from_c(raw, 0) }.map(|first| Slots(first, len))
    }
}

/// The arrays that a call is to write, or else the place for a list of new ones.
pub struct Given {
    pub handles: Option<Vec<i64>>,
    pub out: Out<Vec<Of<NDArray>>>,
}

impl CType for Given {
    type Raw = <Out<Vec<Of<NDArray>>> as CType>::Raw;

    fn name() -> String {
        Out::<Vec<NDArray>>::name()
    }
}

impl FromC for Given {
    unsafe fn from_c(raw: Self::Raw, len: usize) -> Result<Self> {
        // SAFETY: the caller has set it to null, or to a list of so many.
        unsafe {
            let out = Out::from_c(raw, 0)?;
            let given = Option::<Vec<Of<NDArray>>>::from_c(raw.read_unaligned(), len)?;
            Ok(Given { handles: given.map(|given| given.iter().map(|handle| handle.0).collect()), out })
        }
    }
}
