//! Key-value stores. All are local, so the calls about servers answer as for a single worker.

use std::sync::Arc;

use garret_api::handles::{self, Kind};
use garret_api::process;
use garret_base::{Result, bail};
use garret_runtime::kvstore::{Key, KvStore, NO_SERVERS};
use garret_tensor::NDArray;
use jni::objects::JObject;
use jni::{Env, JValue, jni_sig, jni_str};

use crate::edge::{
    Callback, IntoJava, JvmResult, RefInt, RefLong, RefString, first, java_type, natives, pairs,
};

struct UpdaterObject<'l>(JObject<'l>);
java_type!(object UpdaterObject, "Lorg/apache/mxnet/MXKVStoreUpdater;");

struct ControllerObject<'l>(#[expect(dead_code, reason = "there is no server to call it")] JObject<'l>);
java_type!(object ControllerObject, "Lorg/apache/mxnet/KVServerControllerCallback;");

natives! { "LibInfo", status;
    fn mxKVStoreCreate(env, kind: String, out: RefLong) {
        out.set(env, Arc::new(KvStore::new(&kind)?))
    }

    fn mxKVStoreFree(_, store: i64) {
        handles::free(store, Kind::Store)
    }

    fn mxKVStoreGetType(env, store: Arc<KvStore>, out: RefString) {
        out.set(env, store.kind().to_owned())
    }

    fn mxKVStoreInit(_, store: Arc<KvStore>, count: i32, keys: Vec<i32>, values: Vec<NDArray>) {
        store.init(&keyed(count, &keys, &values, Key::Number)?)
    }

    fn mxKVStoreInitEx(_, store: Arc<KvStore>, count: i32, keys: Vec<String>, values: Vec<NDArray>) {
        store.init(&keyed(count, &keys, &values, Key::Name)?)
    }

    fn mxKVStorePush(_, store: Arc<KvStore>, count: i32, keys: Vec<i32>, values: Vec<NDArray>, _priority: i32) {
        store.push(&keyed(count, &keys, &values, Key::Number)?)
    }

    fn mxKVStorePushEx(_, store: Arc<KvStore>, count: i32, keys: Vec<String>, values: Vec<NDArray>, _priority: i32) {
        store.push(&keyed(count, &keys, &values, Key::Name)?)
    }

    fn mxKVStorePull(_, store: Arc<KvStore>, count: i32, keys: Vec<i32>, targets: Vec<NDArray>, _priority: i32) {
        store.pull(&keyed(count, &keys, &targets, Key::Number)?, true)
    }

    fn mxKVStorePullEx(_, store: Arc<KvStore>, count: i32, keys: Vec<String>, targets: Vec<NDArray>, _priority: i32) {
        store.pull(&keyed(count, &keys, &targets, Key::Name)?, true)
    }

    fn mxKVStoreSetUpdater(env, store: Arc<KvStore>, updater: UpdaterObject) {
        let updater = Callback::new(env, &updater.0)?;
        store.set_updater(Arc::new(move |_, key, pushed, stored| {
            updater.enter(|updater| {
                let (pushed, stored) = (wrap(updater.env, pushed)?, wrap(updater.env, stored)?);
                let arguments = [key.into(), (&pushed).into(), (&stored).into()];
                updater.call::<()>("update", "ILorg/apache/mxnet/NDArray;Lorg/apache/mxnet/NDArray;", &arguments).map(drop)
            })
        }));
        Ok(())
    }

    fn mxKVStoreGetRank(env, _store: Arc<KvStore>, out: RefInt) {
        out.set(env, 0)
    }

    fn mxKVStoreGetGroupSize(env, _store: Arc<KvStore>, out: RefInt) {
        out.set(env, 1)
    }

    fn mxKVStoreGetNumDeadNode(env, _store: Arc<KvStore>, _node: i32, out: RefInt) {
        out.set(env, 0)
    }

    fn mxKVStoreBarrier(_, _store: Arc<KvStore>) {
        Ok(())
    }

    fn mxKVStoreSetBarrierBeforeExit(_, _store: Arc<KvStore>, _wait: i32) {
        Ok(())
    }

    fn mxKVStoreSendCommmandToServers(_, _store: Arc<KvStore>, _head: i32, _body: String) {
        Ok(())
    }

    fn mxKVStoreRunServer(_, _store: i64, _controller: Option<ControllerObject>) {
        bail!("{NO_SERVERS}")
    }

    fn mxInitPSEnv(_, keys: Vec<String>, values: Vec<String>) {
        process::note_role(pairs(Some(keys), Some(values))?);
        Ok(())
    }

    fn mxKVStoreIsWorkerNode(env, out: RefInt) {
        out.set(env, process::has_role("worker").into())
    }
}

fn keyed<K: Clone>(
    count: i32,
    keys: &[K],
    arrays: &[NDArray],
    key: fn(K) -> Key,
) -> Result<Vec<(Key, NDArray)>> {
    Ok(first(keys, count)?.iter().cloned().map(key).zip(first(arrays, count)?.iter().cloned()).collect())
}

/// A writable `NDArray` that owns a new handle and joins no collector. A push runs its updater on the
/// caller's thread, where the application's classes can be found by name.
fn wrap<'l>(env: &mut Env<'l>, array: NDArray) -> Result<JObject<'l>> {
    let handle = array.into_java(env)?;
    let arguments = [JValue::Long(handle), JValue::Bool(true), JValue::Bool(false)];
    let wrapper = env.new_object(jni_str!("org/apache/mxnet/NDArray"), jni_sig!("(JZZ)V"), &arguments);
    wrapper.checked().inspect_err(|_| _ = handles::remove(handle))
}
