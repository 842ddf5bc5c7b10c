use std::fmt;

use garret_base::{Result, bail, ensure};
use smallvec::SmallVec;

use crate::Shape;
use crate::shape::{append, check_rank};

const UNKNOWN: usize = usize::MAX;

/// What inference knows of a shape: nothing, or the rank and some of the dimensions.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct PartialShape(Option<SmallVec<[usize; 4]>>);

impl PartialShape {
    pub const UNKNOWN: Self = Self(None);

    pub fn of_rank(rank: usize) -> Self {
        std::iter::repeat_n(None, rank).collect()
    }

    /// Reads MXNet's notation. Under NumPy semantics -1 is an unknown dimension. Otherwise so is 0, and
    /// no dimensions means an unknown rank.
    pub fn from_mxnet(dims: &[i64], numpy: bool) -> Result<Self> {
        ensure!(dims.iter().all(|&d| d >= -1), "shape {dims:?} has a negative dimension");
        check_rank(dims.len())?;
        if dims.is_empty() && !numpy {
            return Ok(Self::UNKNOWN);
        }
        Ok(dims.iter().map(|&d| (d > 0 || (d == 0 && numpy)).then_some(d as usize)).collect())
    }

    /// The inverse of [`Self::from_mxnet`]; `None` is an unknown rank under NumPy semantics.
    pub fn to_mxnet(&self, numpy: bool) -> Option<Vec<i64>> {
        let unknown = if numpy { -1 } else { 0 };
        match self.dims() {
            Some(dims) => Some(dims.iter().map(|d| d.map_or(unknown, |d| d as i64)).collect()),
            None => (!numpy).then(Vec::new),
        }
    }

    #[inline]
    pub fn rank(&self) -> Option<usize> {
        self.0.as_ref().map(SmallVec::len)
    }

    /// `None` if the dimension is unknown, or there is no such axis.
    pub fn dim(&self, axis: usize) -> Option<usize> {
        self.0.as_ref()?.get(axis).copied().filter(|&d| d != UNKNOWN)
    }

    /// `None` if the rank is unknown. Collect them to get a shape again.
    pub fn dims(&self) -> Option<Vec<Option<usize>>> {
        Some((0..self.rank()?).map(|axis| self.dim(axis)).collect())
    }

    /// What holds whichever of the two it is.
    pub fn common(&self, other: &Self) -> Self {
        match self.rank().filter(|&rank| other.rank() == Some(rank)) {
            Some(rank) => {
                (0..rank).map(|axis| self.dim(axis).filter(|&dim| other.dim(axis) == Some(dim))).collect()
            }
            None => Self::UNKNOWN,
        }
    }

    #[inline]
    pub fn is_known(&self) -> bool {
        self.0.as_ref().is_some_and(|dims| !dims.contains(&UNKNOWN))
    }

    pub fn known(&self) -> Option<Shape> {
        self.0.as_ref().filter(|dims| !dims.contains(&UNKNOWN)).map(|dims| dims[..].into())
    }

    /// Adds what `other` knows, and tells whether that was news. A contradiction is an error.
    pub fn merge(&mut self, other: &PartialShape) -> Result<bool> {
        let Some(theirs) = &other.0 else { return Ok(false) };
        let Some(ours) = &mut self.0 else {
            // Some operators double the rank, so a short chain of them could fill any memory.
            check_rank(theirs.len())?;
            self.0 = Some(SmallVec::from_slice(theirs));
            return Ok(true);
        };
        let agree = |(&a, &b): (&usize, &usize)| a == b || a == UNKNOWN || b == UNKNOWN;
        if ours.len() != theirs.len() || !ours.iter().zip(theirs).all(agree) {
            bail!("has shape {self}, but {other} is needed");
        }
        let mut changed = false;
        for (a, &b) in ours.iter_mut().zip(theirs) {
            changed |= *a == UNKNOWN && b != UNKNOWN;
            *a = b.min(*a);
        }
        Ok(changed)
    }
}

impl FromIterator<Option<usize>> for PartialShape {
    fn from_iter<I: IntoIterator<Item = Option<usize>>>(dims: I) -> Self {
        let mut known = SmallVec::new();
        // A size that saturated must stay a size, so that it is refused as too large.
        dims.into_iter().for_each(|dim| append(&mut known, dim.map_or(UNKNOWN, |dim| dim.min(UNKNOWN - 1))));
        Self(Some(known))
    }
}

impl From<&[usize]> for PartialShape {
    fn from(dims: &[usize]) -> Self {
        dims.iter().copied().map(Some).collect()
    }
}

impl From<&Shape> for PartialShape {
    fn from(shape: &Shape) -> Self {
        shape[..].into()
    }
}

impl From<Shape> for PartialShape {
    fn from(shape: Shape) -> Self {
        shape[..].into()
    }
}

impl<const N: usize> From<[usize; N]> for PartialShape {
    fn from(dims: [usize; N]) -> Self {
        dims[..].into()
    }
}

impl<const N: usize> From<[Option<usize>; N]> for PartialShape {
    fn from(dims: [Option<usize>; N]) -> Self {
        dims.into_iter().collect()
    }
}

impl From<Vec<usize>> for PartialShape {
    fn from(dims: Vec<usize>) -> Self {
        dims[..].into()
    }
}

impl From<Vec<Option<usize>>> for PartialShape {
    fn from(dims: Vec<Option<usize>>) -> Self {
        dims.into_iter().collect()
    }
}

impl fmt::Display for PartialShape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(dims) = self.dims() else { return f.write_str("?") };
        let dims: Vec<_> = dims.iter().map(|d| d.map_or("?".into(), |d| d.to_string())).collect();
        write!(f, "({})", dims.join(","))
    }
}

impl fmt::Debug for PartialShape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The product of dimensions, once all are known. It saturates, and is then refused as too large.
pub fn product(dims: &[Option<usize>]) -> Option<usize> {
    dims.iter().try_fold(1, |size: usize, &dim| Some(size.saturating_mul(dim?)))
}

/// As much as is known of the shape that two operands are broadcast to.
pub fn broadcast(a: &PartialShape, b: &PartialShape) -> Result<PartialShape> {
    let (Some(a_rank), Some(b_rank)) = (a.rank(), b.rank()) else { return Ok(PartialShape::UNKNOWN) };
    let rank = a_rank.max(b_rank);
    let dim = |shape: &PartialShape, own: usize, axis: usize| {
        (axis + own).checked_sub(rank).map_or(Some(1), |axis| shape.dim(axis))
    };
    (0..rank)
        .map(|axis| match (dim(a, a_rank, axis), dim(b, b_rank, axis)) {
            (Some(1), other) | (other, Some(1)) | (None, other) | (other, None) => Ok(other),
            (left, right) if left == right => Ok(left),
            _ => bail!("shapes {a} and {b} cannot be broadcast together"),
        })
        .collect()
}
