use std::any::Any;
use std::fmt;
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use garret_base::{Result, bail, ensure};
use parking_lot::{Mutex, RwLock, RwLockReadGuard, RwLockWriteGuard};
use smallvec::SmallVec;

use crate::tensor::row_window;
use crate::{Context, DType, Shape, Sparse, StorageType, Tensor, Value};

/// A mutable array. Clones and views share its storage; its shape, dtype and storage type never change.
#[derive(Clone)]
pub struct NDArray {
    pub(crate) storage: Arc<Storage>,
    /// The first element of this view.
    offset: usize,
    shape: Shape,
    dtype: DType,
    storage_type: StorageType,
    context: Context,
    history: Option<History>,
}

/// How an array was computed. Its type belongs to autograd, in a later crate.
pub type History = Arc<dyn Any + Send + Sync>;

pub(crate) struct Storage {
    /// Orders whole read-compute-write steps; see [`Turn`]. Plain reads never take it.
    pub turn: RwLock<()>,
    content: Mutex<Content>,
    version: AtomicU64,
}

enum Content {
    Placeholder,
    Ready(Value),
    /// A sparse array that is being filled part by part: its values, then its index arrays.
    Parts(Vec<Tensor>),
}

impl NDArray {
    #[inline]
    pub fn new(value: impl Into<Value>, context: Context) -> Self {
        let value = value.into();
        let (shape, dtype, storage_type) = (value.shape().into(), value.dtype(), value.storage_type());
        Self {
            storage: Storage::new(Content::Ready(value)),
            offset: 0,
            shape,
            dtype,
            storage_type,
            context,
            history: None,
        }
    }

    pub fn zeros(
        storage: StorageType,
        dtype: DType,
        shape: impl Into<Shape>,
        context: Context,
    ) -> Result<Self> {
        Ok(Self::new(Value::zeros(storage, dtype, shape)?, context))
    }

    /// An array with no shape and no content, which can be saved and loaded but not used.
    pub fn placeholder() -> Self {
        Self {
            storage: Storage::new(Content::Placeholder),
            offset: 0,
            shape: Shape::default(),
            dtype: DType::F32,
            storage_type: StorageType::Dense,
            context: Context::CPU,
            history: None,
        }
    }

    #[inline]
    pub fn is_placeholder(&self) -> bool {
        self.shape.is_empty() && matches!(*self.storage.content.lock(), Content::Placeholder)
    }

    #[inline]
    pub fn shape(&self) -> &Shape {
        &self.shape
    }

    #[inline]
    pub fn dtype(&self) -> DType {
        self.dtype
    }

    #[inline]
    pub fn storage_type(&self) -> StorageType {
        self.storage_type
    }

    #[inline]
    pub fn context(&self) -> Context {
        self.context
    }

    #[inline]
    pub fn history(&self) -> Option<&History> {
        self.history.as_ref()
    }

    /// Unlike the content, a history belongs to one array and its later clones.
    pub fn with_history(self, history: Option<History>) -> Self {
        Self { history, ..self }
    }

    /// Where its elements start in the storage.
    pub fn offset(&self) -> usize {
        self.offset
    }

    /// Advances with every write to this storage. To cache something derived from the content, take the
    /// version first and then [`Self::read`]: the content is at least that new.
    #[inline]
    pub fn version(&self) -> u64 {
        self.storage.version.load(Ordering::Acquire)
    }

    /// Whether both are the same elements of the same storage.
    pub fn is_same_view(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.storage, &other.storage) && self.offset == other.offset && self.shape == other.shape
    }

    /// Whether a write to one can change the other.
    pub fn overlaps(&self, other: &Self) -> bool {
        let end = (self.offset + self.shape.size()).min(other.offset + other.shape.size());
        Arc::ptr_eq(&self.storage, &other.storage) && self.offset.max(other.offset) < end
    }

    /// A snapshot of the content, which later writes leave alone. Nothing is copied.
    #[inline]
    pub fn read(&self) -> Result<Value> {
        match self.settled(&mut self.storage.content.lock())? {
            Value::Dense(whole) => whole.window(self.offset, &self.shape).map(Value::Dense),
            sparse => Ok(sparse.clone()),
        }
    }

    pub fn read_dense(&self) -> Result<Tensor> {
        self.read()?.into_dense()
    }

    /// Replaces the content with a value of the same shape, converting its dtype and storage type.
    pub fn write(&self, value: impl Into<Value>) -> Result<()> {
        Turn::take([], [self]).write(self, value.into())
    }

    /// A view of a range of the first axis.
    pub fn slice(&self, rows: Range<usize>) -> Result<Self> {
        let (offset, shape) = row_window(&self.shape, rows)?;
        self.view(offset, shape)
    }

    /// A view of one row, without the first axis. A vector's row has shape (1) unless `numpy`.
    pub fn at(&self, row: usize, numpy: bool) -> Result<Self> {
        let (offset, mut shape) = row_window(&self.shape, row..row.saturating_add(1))?;
        if numpy || shape.len() > 1 {
            shape.remove(0);
        }
        self.view(offset, shape)
    }

    /// A view of the leading elements under another shape.
    pub fn reshape(&self, shape: Shape) -> Result<Self> {
        ensure!(
            shape.checked_size()? <= self.shape.size(),
            "cannot reshape {} to the larger {shape}",
            self.shape
        );
        self.view(0, shape)
    }

    fn view(&self, offset: usize, shape: Shape) -> Result<Self> {
        ensure!(!self.is_placeholder(), "an empty placeholder array has no views");
        ensure!(self.storage_type == StorageType::Dense, "a {} array has no views", self.storage_type);
        Ok(Self { offset: self.offset + offset, shape, history: None, ..self.clone() })
    }

    /// Replaces a sparse array's values (`aux` is `None`) or one of its index arrays. The parts need
    /// only fit together by the next read.
    pub fn set_sparse_part(&self, aux: Option<usize>, part: Tensor) -> Result<()> {
        let _turn = Turn::take([], [self]);
        let mut content = self.storage.content.lock();
        let mut parts = match &*content {
            Content::Ready(Value::Sparse(sparse)) => [vec![sparse.values().clone()], sparse.aux()].concat(),
            Content::Parts(parts) => parts.clone(),
            _ => bail!("only a sparse array has parts"),
        };
        match aux {
            None => parts[0] = part.cast(self.dtype)?,
            Some(aux) if aux < parts.len() - 1 => parts[aux + 1] = part,
            Some(aux) => bail!("a {} array has no index array {aux}", self.storage_type),
        }
        *content = Content::Parts(parts);
        self.storage.advance();
        Ok(())
    }

    #[inline]
    fn settled<'a>(&self, content: &'a mut Content) -> Result<&'a mut Value> {
        if let Content::Parts(parts) = content {
            let sparse =
                Sparse::from_parts(self.storage_type, self.shape.clone(), parts[0].clone(), &parts[1..])?;
            *content = Content::Ready(sparse.into());
        }
        match content {
            Content::Ready(value) => Ok(value),
            _ => bail!("the array is an empty placeholder"),
        }
    }

    pub(crate) fn store(&self, value: Value) -> Result<()> {
        ensure!(!self.is_placeholder(), "cannot write into an empty placeholder array");
        ensure!(
            value.shape() == &self.shape,
            "cannot write shape {} into an array of shape {}",
            value.shape(),
            self.shape
        );
        let value = value.into_dtype(self.dtype)?.into_storage(self.storage_type)?;
        let mut content = self.storage.content.lock();
        match (&mut *content, value) {
            (Content::Ready(Value::Dense(whole)), Value::Dense(part)) if part.len() < whole.len() => {
                let start = self.offset * self.dtype.width();
                whole.bytes_mut()?[start..][..part.bytes().len()].copy_from_slice(part.bytes());
            }
            (content, Value::Dense(tensor)) => *content = Content::Ready(tensor.compact()?.into()),
            (content, sparse) => *content = Content::Ready(sparse),
        }
        self.storage.advance();
        Ok(())
    }

    pub(crate) fn modify(&self, change: &mut dyn FnMut(&mut [u8])) -> Result<()> {
        let mut content = self.storage.content.lock();
        let width = self.dtype.width();
        match self.settled(&mut content)? {
            Value::Dense(whole) => {
                change(&mut whole.bytes_mut()?[self.offset * width..][..self.shape.size() * width])
            }
            Value::Sparse(sparse) => change(Arc::make_mut(sparse).values_mut().bytes_mut()?),
        }
        self.storage.advance();
        Ok(())
    }
}

impl Storage {
    #[inline]
    fn new(content: Content) -> Arc<Self> {
        Arc::new(Self { turn: RwLock::new(()), content: Mutex::new(content), version: AtomicU64::new(0) })
    }

    fn advance(&self) {
        self.version.fetch_add(1, Ordering::Release);
    }
}

impl fmt::Debug for NDArray {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "<NDArray {} {} {} {}>", self.shape, self.context, self.dtype, self.storage_type)
    }
}

/// Makes reading some arrays and writing others one step, so that concurrent `a += b` lose nothing.
///
/// The storages are locked in address order, which rules out deadlock between turns. A thread holds one
/// turn at a time, and never across a call into the user's code.
pub struct Turn<'a> {
    _reads: SmallVec<[RwLockReadGuard<'a, ()>; 4]>,
    _writes: SmallVec<[RwLockWriteGuard<'a, ()>; 4]>,
}

impl<'a> Turn<'a> {
    pub fn take(
        reads: impl IntoIterator<Item = &'a NDArray>,
        writes: impl IntoIterator<Item = &'a NDArray>,
    ) -> Self {
        let mut wanted: SmallVec<[_; 8]> = writes.into_iter().map(|array| (&array.storage, false)).collect();
        wanted.extend(reads.into_iter().map(|array| (&array.storage, true)));
        // A write sorts before a read of the same storage, and so is the one kept.
        wanted.sort_unstable_by_key(|&(storage, read_only)| (Arc::as_ptr(storage), read_only));
        wanted.dedup_by_key(|(storage, _)| Arc::as_ptr(storage));
        let (mut reads, mut writes) = (SmallVec::new(), SmallVec::new());
        for (storage, read_only) in wanted {
            if read_only { reads.push(storage.turn.read()) } else { writes.push(storage.turn.write()) }
        }
        Self { _reads: reads, _writes: writes }
    }

    /// [`NDArray::write`] for an array that this turn was taken to write.
    pub fn write(&self, array: &NDArray, value: Value) -> Result<()> {
        array.store(value)
    }

    /// Changes the bytes of such an array (of a sparse one, its stored values) where they are, so that
    /// touching a few rows does not cost a pass over all. `change` must not use any array.
    pub fn modify(&self, array: &NDArray, mut change: impl FnMut(&mut [u8])) -> Result<()> {
        array.modify(&mut change)
    }
}
