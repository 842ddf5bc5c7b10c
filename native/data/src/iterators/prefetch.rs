//! Preparing batches on a thread while the caller trains.

use std::sync::mpsc::{Receiver, sync_channel};
use std::thread::{self, JoinHandle};

use garret_kernels::settings;
use garret_tensor::{Result, error};

use super::batching::{Step, Steps};

/// More would only hold memory.
const MAX_AHEAD: usize = 256;

/// Runs `steps` up to `ahead` batches early. The thread ends with the epoch, or when the result is dropped.
pub fn in_background(mut steps: Steps, ahead: usize) -> Steps {
    if ahead == 0 || settings::num_threads() == 1 {
        return steps;
    }
    // The batch that waits to be sent is one of those ahead.
    let (sender, receiver) = sync_channel(ahead.min(MAX_AHEAD) - 1);
    let produce = move || {
        loop {
            let step = steps();
            let is_last = !matches!(step, Ok(Step::Batch(_)));
            if sender.send(step).is_err() || is_last {
                break;
            }
        }
    };
    match thread::Builder::new().name("garret-data".to_owned()).spawn(produce) {
        Ok(thread) => {
            let mut producer = Producer { receiver, thread: Joined(Some(thread)) };
            Box::new(move || producer.next())
        }
        Err(cause) => Box::new(move || Err(error!("cannot start a thread to read ahead: {cause}"))),
    }
}

/// The receiver is dropped first, which wakes the thread so that it can be joined.
struct Producer {
    receiver: Receiver<Result<Step>>,
    thread: Joined,
}

struct Joined(Option<JoinHandle<()>>);

impl Producer {
    fn next(&mut self) -> Result<Step> {
        self.receiver.recv().unwrap_or_else(|_| match self.thread.0.take().map(JoinHandle::join) {
            Some(Err(panic)) => std::panic::resume_unwind(panic),
            _ => Err(error!("the epoch is over")),
        })
    }
}

impl Drop for Joined {
    fn drop(&mut self) {
        // A panic over a batch that nobody asked for concerns nobody.
        let _ = self.0.take().map(JoinHandle::join);
    }
}
