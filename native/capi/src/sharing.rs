//! Arrays' values by address, in DLPack's form, and between processes.

use std::ffi::c_void;

use garret_api::arrays::bits_of;
use garret_base::{Result, ensure, error};
use garret_runtime::autograd::detached;
use garret_tensor::{Context, DType, NDArray, Shape, Tensor, Turn};

use crate::edge::{FromC, Memory, Out, Pointer, functions, plain};

#[repr(C)]
struct Managed {
    data: *mut c_void,
    /// The type and the number of the device.
    device: [i32; 2],
    rank: i32,
    code: u8,
    bits: u8,
    lanes: u16,
    shape: *const i64,
    strides: *const i64,
    byte_offset: u64,
    owner: *mut c_void,
    deleter: Option<unsafe extern "C" fn(*mut Managed)>,
}

#[derive(Clone, Copy)]
#[repr(transparent)]
struct Pack(*mut Managed);

plain!(Pack = "DLManagedTensorHandle");

/// With DLPack's code for each kind of number. As in MXNet, a bool is an unsigned integer of one bit.
const KINDS: [(DType, u8, u8); 9] = [
    (DType::I8, 0, 8),
    (DType::I32, 0, 32),
    (DType::I64, 0, 64),
    (DType::U8, 1, 8),
    (DType::Bool, 1, 1),
    (DType::F16, 2, 16),
    (DType::F32, 2, 32),
    (DType::F64, 2, 64),
    (DType::BF16, 4, 16),
];

functions! {
    /// The address holds until the array is next written or freed. Write through it only before the next call
    /// that reads the array.
    fn MXNDArrayGetData(array: NDArray, out: Out<Pointer>) {
        out.set(Pointer(if array.is_placeholder() { std::ptr::null_mut() } else { unshared(&array)? }))
    }

    /// The tensor shares the array's memory until the array is next written, and then keeps the old values.
    fn MXNDArrayToDLPack(array: NDArray, out: Out<Pack>) {
        unshared(&array)?;
        out.set(export(detached(&array), array.read_dense()?))
    }

    /// Copies another library's tensor, and calls its deleter. One of this library's becomes its array again.
    fn MXNDArrayFromDLPack(tensor: Pack, out: Out<NDArray>) {
        // SAFETY: the contract asks for a tensor of DLPack.
        out.set(unsafe { import(tensor) }?)
    }

    /// Copies another library's tensor, and calls its deleter. One of this library's becomes its array again.
    fn MXNDArrayFromDLPackEx(tensor: Pack, _transient: bool, out: Out<NDArray>) {
        // SAFETY: the contract asks for a tensor of DLPack.
        out.set(unsafe { import(tensor) }?)
    }

    fn MXNDArrayCallDLPackDeleter(tensor: Pack) {
        // SAFETY: the contract asks for null, or a tensor of DLPack that is not used again.
        unsafe { delete(tensor) };
        Ok(())
    }

    /// Gives a file descriptor with a copy of the values. It is closed at the thread's next such call.
    fn MXNDArrayGetSharedMemHandle(array: NDArray, pid: Out<i32>, descriptor: Out<i32>) {
        pid.set(std::process::id().cast_signed())?;
        descriptor.set(files::write(array.read_dense()?.bytes())?)
    }

    /// Copies the values, and closes the file descriptor.
    fn MXNDArrayCreateFromSharedMem(_pid: i32, descriptor: i32, shape: Vec<u32> = ndim, ndim: u32, dtype: DType, out: Out<NDArray>) {
        // SAFETY: the contract hands the descriptor over.
        out.set(unsafe { received(descriptor, shape.into_iter().map(i64::from).collect(), dtype) }?)
    }

    /// Copies the values, and closes the file descriptor.
    fn MXNDArrayCreateFromSharedMemEx(_pid: i32, descriptor: i32, shape: Vec<i32> = ndim, ndim: i32, dtype: DType, out: Out<NDArray>) {
        // SAFETY: the contract hands the descriptor over.
        out.set(unsafe { received(descriptor, shape.into_iter().map(i64::from).collect(), dtype) }?)
    }
}

/// The address of the array's values, which no other array's snapshot has from then on.
fn unshared(array: &NDArray) -> Result<*mut c_void> {
    let mut start = std::ptr::null_mut();
    Turn::take([], [array]).modify(array, |bytes| start = bytes.as_mut_ptr().cast())?;
    Ok(start)
}

/// What an exported tensor keeps: its array, the snapshot that has its address, and its shape.
type Owner = (NDArray, Tensor, Vec<i64>);

unsafe extern "C" fn deleter(managed: *mut Managed) {
    // SAFETY: both are the boxes that `export` made, and a deleter is called once.
    drop(unsafe { Box::from_raw(Box::from_raw(managed).owner.cast::<Owner>()) });
}

fn export(array: NDArray, tensor: Tensor) -> Pack {
    let (_, code, bits) =
        KINDS.into_iter().find(|kind| kind.0 == tensor.dtype()).expect("each dtype has a kind");
    let dims: Vec<_> = tensor.shape().iter().map(|&dim| dim as i64).collect();
    Pack(Box::into_raw(Box::new(Managed {
        data: tensor.bytes().as_ptr().cast_mut().cast(),
        device: [1, 0],
        rank: dims.len() as i32,
        code,
        bits,
        lanes: 1,
        shape: dims.as_ptr(),
        strides: std::ptr::null(),
        byte_offset: 0,
        owner: Box::into_raw(Box::<Owner>::new((array, tensor, dims))).cast(),
        deleter: Some(deleter),
    })))
}

unsafe fn delete(Pack(managed): Pack) {
    // SAFETY: the caller's promise.
    if let Some(deleter) = unsafe { managed.as_ref() }.and_then(|managed| managed.deleter) {
        // SAFETY: as above.
        unsafe { deleter(managed) }
    }
}

unsafe fn import(pack: Pack) -> Result<NDArray> {
    // SAFETY: the caller's promise covers the tensor and all that it points to.
    unsafe {
        let given = pack.0.as_ref().ok_or_else(|| error!("the tensor is null"))?;
        if given.deleter.is_some_and(|its| std::ptr::fn_addr_eq(its, deleter as unsafe extern "C" fn(_))) {
            let array = (*given.owner.cast::<Owner>()).0.clone();
            delete(pack);
            return Ok(array);
        }
        let (rank, context) =
            (crate::edge::index(given.rank, "a rank")?, Context::new(given.device[0], given.device[1])?);
        let kind =
            KINDS.into_iter().find(|kind| (kind.1, kind.2, 1) == (given.code, given.bits, given.lanes));
        let dtype = kind
            .ok_or_else(|| error!("there is no dtype of code {} with {} bits", given.code, given.bits))?
            .0;
        let shape = Shape::from_signed(Vec::<i64>::from_c(given.shape, rank)?)?;
        let len = shape.checked_size()?;
        for (axis, stride) in
            Option::<Vec<i64>>::from_c(given.strides, rank)?.into_iter().flatten().enumerate()
        {
            ensure!(
                len == 0 || shape[axis] == 1 || stride == shape.split_at_axis(axis).2 as i64,
                "the tensor is not contiguous"
            );
        }
        let data = Memory::from_c(given.data.cast::<u8>().wrapping_add(given.byte_offset as usize), 0)?;
        let tensor =
            Tensor::from_bytes(bits_of(dtype), shape, data.bytes(len.saturating_mul(dtype.width()))?)?
                .cast(dtype)?;
        delete(pack);
        Ok(NDArray::new(tensor, context))
    }
}

unsafe fn received(descriptor: i32, dims: Vec<i64>, dtype: DType) -> Result<NDArray> {
    let mut tensor = Tensor::scratch(bits_of(dtype), Shape::from_signed(dims)?)?;
    // SAFETY: the caller's promise.
    unsafe { files::read(descriptor, tensor.bytes_mut()?) }?;
    Ok(NDArray::new(tensor.cast(dtype)?, Context::parse("cpu_shared(0)")?))
}

#[cfg(unix)]
mod files {
    use std::cell::Cell;
    use std::fs::File;
    use std::io::Write;
    use std::mem::ManuallyDrop;
    use std::os::fd::{AsRawFd, FromRawFd};
    use std::os::unix::fs::FileExt;

    use garret_base::{Result, ResultExt, ensure};

    pub fn write(bytes: &[u8]) -> Result<i32> {
        thread_local!(static LATEST: Cell<Option<File>> = const { Cell::new(None) });
        let mut file =
            if cfg!(target_os = "linux") { tempfile::tempfile_in("/dev/shm") } else { tempfile::tempfile() }
                .within(|| "shared memory")?;
        file.write_all(bytes).within(|| "shared memory")?;
        let descriptor = file.as_raw_fd();
        LATEST.set(Some(file));
        Ok(descriptor)
    }

    /// # Safety
    /// The descriptor must be the caller's to close.
    pub unsafe fn read(descriptor: i32, bytes: &mut [u8]) -> Result<()> {
        ensure!(descriptor >= 0, "{descriptor} is no file descriptor");
        // SAFETY: passed on to the caller. One that cannot be read is left alone.
        let file = ManuallyDrop::new(unsafe { File::from_raw_fd(descriptor) });
        file.metadata().and_then(|_| file.read_exact_at(bytes, 0)).within(|| "shared memory")?;
        drop(ManuallyDrop::into_inner(file));
        Ok(())
    }
}

#[cfg(not(unix))]
mod files {
    use garret_base::{Result, bail};

    pub fn write(_: &[u8]) -> Result<i32> {
        bail!("arrays are shared between processes only on Linux and macOS")
    }

    pub unsafe fn read(_: i32, bytes: &mut [u8]) -> Result<()> {
        write(bytes).map(drop)
    }
}
