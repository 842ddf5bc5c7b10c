//! Key-value stores. All are local, so the calls about servers answer as for a single worker.

use std::ffi::{c_char, c_int};
use std::sync::Arc;

use garret_api::handles::Kind;
use garret_api::lists::c_string;
use garret_api::process;
use garret_base::{bail, ensure};
use garret_runtime::kvstore::{Key, KvStore, NO_SERVERS};
use garret_tensor::NDArray;

use crate::edge::{Handle, IntoC, Of, Out, Pointer, free, functions, plain};
use crate::operators::pairs;

#[derive(Clone, Copy)]
#[repr(transparent)]
struct ByNumber(Option<unsafe extern "C" fn(c_int, Handle, Handle, Pointer)>);

#[derive(Clone, Copy)]
#[repr(transparent)]
struct ByName(Option<unsafe extern "C" fn(*const c_char, Handle, Handle, Pointer)>);

#[derive(Clone, Copy)]
#[repr(transparent)]
struct Controller(Option<unsafe extern "C" fn(c_int, *const c_char, Pointer)>);

plain!(
    ByNumber = "MXKVStoreUpdater *",
    ByName = "MXKVStoreStrUpdater *",
    Controller = "MXKVStoreServerController *"
);

type Store = Arc<KvStore>;

const NO_COMPRESSION: &str = "gradients never leave the machine, so none is compressed";

/// Each function has a form for numbers as keys, and one for names.
macro_rules! with_keyed {
    ($([$key:ty: $init:ident $push:ident $pull:ident $sparse:ident $rows:ident $broadcast:ident $both:ident])* others { $($others:tt)* }) => {
        functions! {
            $($others)*
            $(
                fn $init(store: Store, count: u32, keys: Vec<$key> = count, values: Vec<NDArray> = count) {
                    store.init(&keyed(keys, values))
                }

                fn $push(store: Store, count: u32, keys: Vec<$key> = count, values: Vec<NDArray> = count, _priority: i32) {
                    store.push(&keyed(keys, values))
                }

                fn $pull(store: Store, count: u32, keys: Vec<$key> = count, targets: Vec<NDArray> = count, _priority: i32) {
                    store.pull(&keyed(keys, targets), true)
                }

                fn $sparse(store: Store, count: u32, keys: Vec<$key> = count, targets: Vec<NDArray> = count, _priority: i32, ignore_sparse: bool) {
                    store.pull(&keyed(keys, targets), ignore_sparse)
                }

                fn $rows(store: Store, count: u32, keys: Vec<$key> = count, targets: Vec<NDArray> = count, rows: Vec<NDArray> = count, _priority: i32) {
                    keyed(keys, targets).iter().zip(&rows).try_for_each(|((key, target), rows)| store.pull_rows(key, target, rows))
                }

                fn $broadcast(
                    store: Store, count: u32, keys: Vec<$key> = count, num_targets: u32, target_keys: Vec<$key> = num_targets,
                    values: Vec<NDArray> = count, targets: Vec<NDArray> = num_targets, _priority: i32,
                ) {
                    store.init(&keyed(keys, values))?;
                    store.pull(&keyed(target_keys, targets), true)
                }

                fn $both(
                    store: Store, count: u32, keys: Vec<$key> = count, num_targets: u32, target_keys: Vec<$key> = num_targets,
                    values: Vec<NDArray> = count, targets: Vec<NDArray> = num_targets, _priority: i32,
                ) {
                    store.push(&keyed(keys, values))?;
                    store.pull(&keyed(target_keys, targets), true)
                }
            )*
        }
    };
}

with_keyed! {
    [i32: MXKVStoreInit MXKVStorePush MXKVStorePull MXKVStorePullWithSparse MXKVStorePullRowSparse MXKVStoreBroadcast MXKVStorePushPull]
    [String: MXKVStoreInitEx MXKVStorePushEx MXKVStorePullEx MXKVStorePullWithSparseEx MXKVStorePullRowSparseEx MXKVStoreBroadcastEx MXKVStorePushPullEx]
    others {
        fn MXKVStoreCreate(kind: String, out: Out<Store>) {
            out.set(Arc::new(KvStore::new(&kind)?))
        }

        fn MXKVStoreFree(store: Of<Store>) {
            free(store, Kind::Store)
        }

        fn MXKVStoreGetType(store: Store, out: Out<String>) {
            out.set(store.kind().to_owned())
        }

        /// The updater owns the handles that it is given.
        fn MXKVStoreSetUpdater(store: Store, updater: ByNumber, context: Pointer) {
            set_updater(&store, updater, ByName(None), context)
        }

        /// The updaters own the handles that they are given.
        fn MXKVStoreSetUpdaterEx(store: Store, updater: ByNumber, name_updater: ByName, context: Pointer) {
            set_updater(&store, updater, name_updater, context)
        }

        fn MXKVStoreSetGradientCompression(store: Store, count: u32, keys: Vec<String>, values: Vec<String>) [NO_COMPRESSION]

        fn MXInitPSEnv(count: u32, keys: Vec<String> = count, values: Vec<String> = count) {
            process::note_role(pairs(keys, values));
            Ok(())
        }

        fn MXKVStoreGetRank(_store: Store, out: Out<i32>) {
            out.set(0)
        }

        fn MXKVStoreGetGroupSize(_store: Store, out: Out<i32>) {
            out.set(1)
        }

        fn MXKVStoreGetNumDeadNode(_store: Store, _node: i32, out: Out<i32>, _timeout: i32) {
            out.set(0)
        }

        fn MXKVStoreIsWorkerNode(out: Out<i32>) {
            out.set(process::has_role("worker").into())
        }

        fn MXKVStoreIsServerNode(out: Out<i32>) {
            out.set(process::has_role("server").into())
        }

        fn MXKVStoreIsSchedulerNode(out: Out<i32>) {
            out.set(process::has_role("scheduler").into())
        }

        fn MXKVStoreBarrier(_store: Store) {
            Ok(())
        }

        fn MXKVStoreSetBarrierBeforeExit(_store: Store, _wait: i32) {
            Ok(())
        }

        fn MXKVStoreSendCommmandToServers(_store: Store, _head: i32, _body: String) {
            Ok(())
        }

        fn MXKVStoreRunServer(store: Store, controller: Controller, context: Pointer) [NO_SERVERS]
    }
}

fn keyed<K: Into<Key>>(keys: Vec<K>, arrays: Vec<NDArray>) -> Vec<(Key, NDArray)> {
    keys.into_iter().map(K::into).zip(arrays).collect()
}

fn set_updater(
    store: &KvStore,
    by_number: ByNumber,
    by_name: ByName,
    context: Pointer,
) -> garret_base::Result<()> {
    ensure!(by_number.0.is_some() || by_name.0.is_some(), "the updater is null");
    store.set_updater(Arc::new(move |key, number, pushed, stored| {
        // SAFETY: the caller gave these functions with this context.
        unsafe {
            match (key, by_name.0, by_number.0) {
                (Key::Name(name), Some(update), _) => {
                    update(c_string(name).as_ptr(), pushed.into_c()?, stored.into_c()?, context)
                }
                (_, _, Some(update)) => update(number, pushed.into_c()?, stored.into_c()?, context),
                _ => bail!("the updater takes only names as keys"),
            }
        }
        Ok(())
    }));
    Ok(())
}
