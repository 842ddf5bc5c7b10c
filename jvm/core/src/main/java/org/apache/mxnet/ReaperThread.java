package org.apache.mxnet;

import java.lang.ref.PhantomReference;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.security.AccessController;
import java.security.PrivilegedAction;

/**
 * The daemon thread that frees forgotten resources. Not part of the API.
 *
 * <p>A running thread pins the loader of its code. This class uses nothing but the JDK, so that it
 * can be given a loader of its own and end when the rest of the library is unloaded.
 */
public final class ReaperThread implements Runnable {
  private final ReferenceQueue<Object> queue;
  private final Reference<Object> ownerGone;

  private ReaperThread(ReferenceQueue<Object> queue, Object owner) {
    this.queue = queue;
    this.ownerGone = new PhantomReference<>(owner, queue);
  }

  /** Runs each reference that reaches the queue as a Runnable, until the owner is collected. */
  public static void start(ReferenceQueue<Object> queue, Object owner) {
    // Made outside doPrivileged, a thread would keep the protection domains of all its callers.
    PrivilegedAction<Thread> create =
        () -> new Thread(new ReaperThread(queue, owner), "garret-reaper");
    Thread thread = AccessController.doPrivileged(create);
    thread.setContextClassLoader(null);
    thread.setDaemon(true);
    thread.start();
  }

  @Override
  public void run() {
    while (reapNext()) {
      // Each turn has a frame of its own, so that no reference stays on the stack while waiting.
    }
  }

  private boolean reapNext() {
    try {
      Reference<?> next = queue.remove();
      if (next == ownerGone) {
        return false;
      }
      ((Runnable) next).run();
    } catch (InterruptedException ignored) {
      // Build tools interrupt the threads that a task leaves, yet may use its classes again.
    }
    return true;
  }
}
