//! Moving many values at once, to and from JVM arrays and direct buffers.

use garret_base::{Result, ensure, error};
use garret_tensor::{Element, Values};
use jni::objects::{JByteBuffer, JObject, JPrimitiveArray, ReleaseMode, TypeArray};
use jni::refs::Reference;
use jni::sys::jobject;
use jni::{Env, bind_java_type};

use super::raw::check_array_length;
use super::{FromJava, IntoJava, JavaType, JvmResult, java_type};

/// A JVM array of primitives, used where it is.
pub struct JavaArray<'l, T: TypeArray>(JPrimitiveArray<'l, T>);

impl<T: TypeArray + JavaType> JavaType for JavaArray<'_, T> {
    type Raw = jobject;
    const DESCRIPTOR: (usize, &'static str) = (1, T::DESCRIPTOR.1);
}

impl<'l, T: TypeArray + JavaType> FromJava<'l> for JavaArray<'l, T> {
    const KEEPS_REFERENCE: bool = true;

    unsafe fn from_java(env: &mut Env<'l>, raw: jobject) -> Result<Self> {
        ensure!(!raw.is_null(), "it is null");
        // SAFETY: the caller vouches for the reference and its type.
        Ok(Self(unsafe { JPrimitiveArray::from_raw(env, raw) }))
    }
}

/// Up to this many bytes, the JVM's own element-by-element copy beats pinning the array.
const SMALL: usize = 1024;

impl<T: TypeArray + Element> JavaArray<'_, T> {
    pub fn len(&self, env: &Env) -> Result<usize> {
        self.0.len(env).checked()
    }

    pub fn check_room(&self, env: &Env, offset: usize, count: usize) -> Result<()> {
        let length = self.len(env)?;
        ensure!(
            offset.checked_add(count).is_some_and(|end| end <= length),
            "{count} values from offset {offset} do not fit in a JVM array of length {length}"
        );
        Ok(())
    }

    pub fn copy_from(&self, env: &Env, offset: usize, source: &[T]) -> Result<()> {
        self.check_room(env, offset, source.len())?;
        if size_of_val(source) <= SMALL {
            return self.0.set_region(env, offset as i32, source).checked();
        }
        // SAFETY: only a copy runs while the array is pinned. A racing JVM thread can mix up values, but
        // every bit pattern is a valid `T`.
        let mut pinned = unsafe { self.0.get_elements_critical(env, ReleaseMode::CopyBack) }.checked()?;
        pinned[offset..][..source.len()].copy_from_slice(source);
        Ok(())
    }

    pub fn copy_to(&self, env: &Env, offset: usize, target: &mut [T]) -> Result<()> {
        self.check_room(env, offset, target.len())?;
        if size_of_val(target) <= SMALL {
            return self.0.get_region(env, offset as i32, target).checked();
        }
        // SAFETY: as in `copy_from`.
        let pinned = unsafe { self.0.get_elements_critical(env, ReleaseMode::NoCopyBack) }.checked()?;
        target.copy_from_slice(&pinned[offset..][..target.len()]);
        Ok(())
    }
}

fn new_array<T: TypeArray + Element>(env: &mut Env, values: &[T]) -> Result<jobject> {
    check_array_length(values.len())?;
    let array = JavaArray(JPrimitiveArray::new(env, values.len()).checked()?);
    array.copy_from(env, 0, values)?;
    Ok(array.0.into_raw())
}

java_type!(Values<f32>, jobject, 1, "F");

impl FromJava<'_> for Values<f32> {
    unsafe fn from_java(env: &mut Env, raw: jobject) -> Result<Self> {
        // SAFETY: the descriptors are the same.
        let array = unsafe { JavaArray::<f32>::from_java(env, raw) }?;
        let mut values = garret_tensor::Buf::scratch([array.len(env)?])?;
        array.copy_to(env, 0, &mut values)?;
        garret_tensor::Tensor::from(values).values()
    }
}

impl IntoJava for Values<f32> {
    fn into_java(self, env: &mut Env) -> Result<jobject> {
        new_array(env, &self)
    }
}

/// A copy of a `byte[]`.
pub struct Bytes(pub Vec<u8>);

java_type!(Bytes, jobject, 1, "B");

impl FromJava<'_> for Bytes {
    unsafe fn from_java(env: &mut Env, raw: jobject) -> Result<Self> {
        // SAFETY: the descriptors are the same.
        let array = unsafe { JavaArray::<i8>::from_java(env, raw) }?;
        env.convert_byte_array(&array.0).checked().map(Self)
    }
}

impl IntoJava for Bytes {
    fn into_java(self, env: &mut Env) -> Result<jobject> {
        new_array::<i8>(env, bytemuck::cast_slice(&self.0))
    }
}

/// A `java.nio.Buffer` of any element type, from its position to its limit.
pub struct DirectBuffer<'l>(JObject<'l>);

java_type!(object DirectBuffer, "Ljava/nio/Buffer;");

// These look their classes and methods up once.
bind_java_type! {
    JBuffer => "java.nio.Buffer",
    methods { fn position() -> jint, fn limit() -> jint, fn is_read_only() -> jboolean },
}
bind_java_type! { JFloatBuffer => "java.nio.FloatBuffer" }
bind_java_type! { JIntBuffer => "java.nio.IntBuffer" }
bind_java_type! { JDoubleBuffer => "java.nio.DoubleBuffer" }
bind_java_type! { JLongBuffer => "java.nio.LongBuffer" }

impl DirectBuffer<'_> {
    fn buffer<'e>(&self, env: &Env<'e>) -> JBuffer<'e> {
        // SAFETY: the native's descriptor makes it a Buffer.
        unsafe { JBuffer::from_raw(env, self.0.as_raw()) }
    }

    fn is<T: Reference>(&self, env: &Env) -> bool {
        env.as_cast::<T>(&self.0).is_ok()
    }

    fn element_width(&self, env: &Env) -> usize {
        match () {
            () if self.is::<JByteBuffer>(env) => 1,
            () if self.is::<JFloatBuffer>(env) || self.is::<JIntBuffer>(env) => 4,
            () if self.is::<JDoubleBuffer>(env) || self.is::<JLongBuffer>(env) => 8,
            // Buffer cannot be extended outside its package, which leaves ShortBuffer and CharBuffer.
            () => 2,
        }
    }

    pub fn copy_from(&self, env: &mut Env, source: &[u8]) -> Result<()> {
        ensure!(!self.buffer(env).is_read_only(env).checked()?, "the buffer is read-only");
        let start = self.start(env, source.len())?;
        // SAFETY: `start` checked the room, and the buffer is writable and kept alive by this reference.
        unsafe { start.copy_from_nonoverlapping(source.as_ptr(), source.len()) };
        Ok(())
    }

    pub fn copy_to(&self, env: &mut Env, target: &mut [u8]) -> Result<()> {
        let start = self.start(env, target.len())?;
        // SAFETY: `start` checked the room, and the buffer is kept alive by this reference.
        unsafe { start.copy_to_nonoverlapping(target.as_mut_ptr(), target.len()) };
        Ok(())
    }

    /// The address of the position, if `bytes` fit from there.
    fn start(&self, env: &mut Env, bytes: usize) -> Result<*mut u8> {
        let own = self.buffer(env);
        let (position, limit) = (own.position(env).checked()? as usize, own.limit(env).checked()? as usize);
        let width = self.element_width(env);
        let room = limit.saturating_sub(position) * width;
        ensure!(bytes <= room, "{bytes} bytes are needed, but the buffer has {room} remaining");
        if bytes == 0 {
            return Ok(std::ptr::dangling_mut());
        }
        // SAFETY: JNI's GetDirectBufferAddress takes any Buffer, although the wrapper names ByteBuffer.
        let buffer = unsafe { JByteBuffer::from_raw(env, self.0.as_raw()) };
        let address =
            env.get_direct_buffer_address(&buffer).map_err(|_| error!("the buffer is not direct"))?;
        Ok(address.wrapping_add(position * width))
    }
}
