package org.apache.mxnet

import java.lang.ref.{PhantomReference, ReferenceQueue}
import java.net.{URI, URLClassLoader}
import java.util.concurrent.ConcurrentHashMap

import scala.util.Try
import scala.util.control.NonFatal

import org.slf4j.LoggerFactory

/**
 * Frees the resources that programs forget.
 *
 * The JVM cannot see native memory, so a heap of small wrappers might never be collected. Native
 * bytes that near their budget therefore ask for a collection, as direct buffers do.
 */
private[mxnet] object Reaper {
  private val SmallBytes = 16L << 10
  private val SmallResourcesPerCheck = 64
  private val EnqueueTimeoutMillis = 100L

  private val logger = LoggerFactory.getLogger(classOf[NativeResource])
  private val warnedClasses = ConcurrentHashMap.newKeySet[Class[_]]()
  private val lists = Array.fill(16)(new LiveList)

  // What the last collection could not free.
  @volatile private var survivingBytes = 0L
  @volatile private var survivingHandles = 0L
  @volatile private var wasFruitless = false

  private lazy val policy =
    new CollectionPolicy(Runtime.getRuntime.maxMemory, Base.fast.machineBytes())

  val tracesLeaks: Boolean = java.lang.Boolean.getBoolean("mxnet.traceLeakedObjects")
  val queue = new ReferenceQueue[AnyRef]

  startThread()

  /**
   * Keeps references reachable, as they must be to get enqueued. Linked through the references
   * themselves, since a hash set would cost more than a small operator does.
   */
  final class LiveList {
    private var first: NativeResourceRef = null
    private var added = 0

    /** Returns how many have ever been added. */
    def add(reference: NativeResourceRef): Int = synchronized {
      reference.next = first
      if (first != null) first.previous = reference
      first = reference
      added += 1
      added
    }

    /** True for exactly one caller, who must then free the handle. */
    def remove(reference: NativeResourceRef): Boolean = synchronized {
      !reference.isReleased && {
        reference.isReleased = true
        if (reference.previous == null) first = reference.next
        else reference.previous.next = reference.next
        if (reference.next != null) reference.next.previous = reference.previous
        reference.previous = null
        reference.next = null
        true
      }
    }
  }

  def listOfThisThread: LiveList = lists(Thread.currentThread.hashCode & (lists.length - 1))

  /** @param bytes the resource's size, or 0 if that is unknown */
  def track(reference: NativeResourceRef, bytes: Long): Unit = {
    val count = reference.list.add(reference)
    val isSmall = bytes > 0 && bytes < SmallBytes
    if ((!isSmall || count % SmallResourcesPerCheck == 0) && hasGrown || nearsHandleLimit) collect()
  }

  def reap(resourceClass: Class[_], creation: Throwable)(free: => Unit): Unit =
    try {
      free
      survivingBytes = math.min(survivingBytes, Base.fast.liveBytes())
      if (warnedClasses.add(resourceClass)) {
        val hint = if (tracesLeaks) "" else " -Dmxnet.traceLeakedObjects=true shows its origin."
        logger.warn(
          s"LEAK: an instance of ${resourceClass.getName} was not disposed. It has been freed, " +
            s"but dispose() or a ResourceScope would have freed it sooner.$hint",
          creation
        )
      }
    } catch {
      case NonFatal(cause) => logger.warn(s"Cannot free a ${resourceClass.getName}", cause)
    }

  private def hasGrown: Boolean = {
    val surviving = survivingBytes
    val allowed = policy.allowedGrowth(surviving, wasFruitless, Base.fast.memoryLimit())
    Base.fast.liveBytes() - surviving > allowed
  }

  private def nearsHandleLimit: Boolean = {
    val limit = NativeMemory.handleLimit
    limit > 0 && Base.fast.liveHandles() >= limit - math.max(0, limit - survivingHandles) / 2
  }

  /** Holds up the threads that allocate, so that they cannot outrun the reaper. */
  private def collect(): Unit = synchronized {
    if (hasGrown || nearsHandleLimit) {
      val before = Base.fast.liveBytes()
      freeGarbage()
      // A collection's references may be enqueued after its marker, but not after the next one's.
      // Under a cap, those that are late could fail a call.
      if (nearsHandleLimit || (hasGrown && NativeMemory.limit > 0)) freeGarbage()
      survivingBytes = Base.fast.liveBytes()
      survivingHandles = Base.fast.liveHandles()
      wasFruitless = before - survivingBytes < before / 8
    }
  }

  private def freeGarbage(): Unit = {
    awaitCollection()
    Iterator.continually(queue.poll()).takeWhile(_ != null).foreach {
      case reference: NativeResourceRef => reference.run()
      case _ =>
    }
  }

  // The JVM enqueues references after a collection, on a thread of its own.
  private def awaitCollection(): Unit = {
    val markerQueue = new ReferenceQueue[AnyRef]
    val marker = new PhantomReference(new Object, markerQueue)
    System.gc()
    try markerQueue.remove(EnqueueTimeoutMillis)
    catch { case _: InterruptedException => Thread.currentThread.interrupt() }
    Base.keepAlive(marker)
  }

  private def startThread(): Unit = {
    val shared = classOf[ReaperThread]
    val file = shared.getName.replace('.', '/') + ".class"
    // Some containers' class paths have no usable URL. There the thread pins the library instead.
    val isolated = Try[Class[_]] {
      val root = shared.getResource("/" + file).toString.stripSuffix(file)
      new URLClassLoader(Array(new URI(root).toURL), null).loadClass(shared.getName)
    }
    isolated
      .getOrElse(shared)
      .getMethod("start", classOf[ReferenceQueue[_]], classOf[Object])
      .invoke(null, queue, this)
  }
}
