//! Calls from the core into the user's JVM objects.

use garret_tensor::{Error, Result, ResultExt, error};
use jni::objects::JObject;
use jni::refs::Global;
use jni::signature::RuntimeMethodSignature;
use jni::strings::JNIString;
use jni::sys::jobject;
use jni::{Env, JValue, JValueOwned, JavaVM};

use super::{FromJava, JavaType, JvmResult};

/// How much of a callback's stack trace goes into the message.
const FRAMES_SHOWN: usize = 8;

/// A JVM object, kept alive for later calls.
pub struct Callback(Global<JObject<'static>>);

/// A callback's object, on a thread that is ready to call it.
pub struct Callee<'a, 'l> {
    pub env: &'a mut Env<'l>,
    pub object: &'a JObject<'static>,
}

impl Callback {
    pub fn new(env: &Env, object: &JObject) -> Result<Self> {
        env.new_global_ref(object).checked().map(Self)
    }

    /// Runs `body` in a frame of its own. An exception becomes its error, and is no longer pending.
    pub fn enter<T>(&self, body: impl FnOnce(&mut Callee) -> Result<T>) -> Result<T> {
        let in_frame = |env: &mut Env| {
            let result = body(&mut Callee { env, object: &self.0 });
            Ok(env.exception_catch().map_err(describe).and(result))
        };
        // Callbacks run on the thread that called the native, which stays attached.
        JavaVM::singleton().and_then(|vm| vm.attach_current_thread_for_scope(in_frame)).checked()?
    }
}

fn describe(cause: jni::errors::Error) -> Error {
    let jni::errors::Error::CaughtJavaException { name, msg, stack, .. } = cause else {
        return Error::new(cause);
    };
    let frames = stack.lines().take(FRAMES_SHOWN).filter_map(|frame| frame.split_once(": "));
    let trace: String = frames.map(|(_, frame)| format!("\n    at {frame}")).collect();
    error!("a callback threw {name}: {msg}{trace}")
}

impl<'l> Callee<'_, 'l> {
    /// `parameters` is the part of the method's descriptor within the parentheses.
    pub fn call<R: JavaType>(
        &mut self,
        name: &str,
        parameters: &str,
        arguments: &[JValue],
    ) -> Result<JValueOwned<'l>> {
        let (dimensions, element) = R::DESCRIPTOR;
        let descriptor = format!("({parameters}){}{element}", "[".repeat(dimensions));
        let signature = RuntimeMethodSignature::from_str(descriptor).checked()?;
        self.env
            .call_method(self.object, JNIString::from(name), signature.method_signature(), arguments)
            .checked()
    }

    /// Calls a method that returns an object.
    pub fn ask<R: FromJava<'l, Raw = jobject>>(
        &mut self,
        name: &str,
        parameters: &str,
        arguments: &[JValue],
    ) -> Result<R> {
        let answer = self.call::<R>(name, parameters, arguments)?.l().checked()?;
        // SAFETY: the method was found by a descriptor whose result is `R`'s.
        unsafe { R::from_java(self.env, answer.into_raw()) }.within(|| format!("the result of {name}"))
    }
}
