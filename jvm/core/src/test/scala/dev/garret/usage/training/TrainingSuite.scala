package dev.garret.usage.training

import java.io._

import munit.Location

import org.apache.mxnet._
import org.apache.mxnet.io.NDArrayIter
import org.apache.mxnet.module.{BaseModule, Module}
import org.apache.mxnet.testing.NativeSuite

/** Small networks and data. These suites lie outside the library's package, as users' code does. */
abstract class TrainingSuite extends NativeSuite {
  type Params = Map[String, NDArray]

  def variable(name: String): Option[Symbol] = Some(Symbol.Variable(name))

  def dense(input: Option[Symbol], width: Int, name: String): Option[Symbol] =
    Some(Symbol.api.FullyConnected(input, num_hidden = width, name = name))

  def softmax(scores: Option[Symbol]): Symbol = Symbol.api.SoftmaxOutput(scores, name = "softmax")

  def hiddenLayer(): Option[Symbol] =
    Some(Symbol.api.Activation(dense(variable("data"), 8, "fc1"), "tanh", name = "act"))

  /** Tells two classes apart by two features. */
  def classifier(): Symbol = softmax(dense(hiddenLayer(), 2, "fc2"))

  /** Points whose class says which coordinate is larger. */
  def points(rows: Int, batchSize: Int): NDArrayIter = {
    val random = new scala.util.Random(7)
    val values = Array.fill(rows * 2)(random.nextFloat() * 2 - 1)
    val classes = values.grouped(2).map(point => if (point(0) > point(1)) 1f else 0f).toArray
    new NDArrayIter(
      IndexedSeq(NDArray.array(values, Shape(rows, 2))),
      IndexedSeq(NDArray.array(classes, Shape(rows))),
      batchSize,
      labelName = "softmax_label"
    )
  }

  /** The same first weights every time, whatever the order of the calls. */
  class Repeatable extends Initializer {
    override def initWeight(name: String, arr: NDArray): Unit = {
      val random = new scala.util.Random(name.hashCode)
      arr.set(Array.fill(arr.size)(random.nextFloat() - 0.5f))
    }
  }

  def cpus(count: Int): Array[Context] = Array.tabulate(count)(Context.cpu(_))

  def batchOf(data: NDArray*): DataBatch = new DataBatch(data.toVector, null, null, 0)

  def ready[M <: BaseModule](module: M, data: DataIter): M = {
    module.bind(data.provideDataDesc, Some(data.provideLabelDesc))
    module.initParams(new Repeatable)
    module
  }

  def readyClassifier(data: DataIter): Module = ready(new Module(classifier()), data)

  def step(module: BaseModule, batch: DataBatch): Unit = {
    module.forwardBackward(batch)
    module.update()
  }

  def value(metric: EvalMetric): Float = metric.get._2.head

  def snapshot(params: Params): Map[String, Vector[Float]] =
    params.map { case (name, array) => (name, array.toArray.toVector) }

  def assertClose(actual: Seq[Double], expected: Seq[Double], tolerance: Double)(implicit
      at: Location
  ): Unit = {
    assertEquals(actual.length, expected.length)
    for ((got, wanted) <- actual.zip(expected)) {
      assertEqualsDouble(got, wanted, tolerance * math.max(1, wanted.abs), (actual, expected))
    }
  }

  def assertSameParams(actual: Params, expected: Params)(implicit at: Location): Unit = {
    assertEquals(actual.keySet, expected.keySet)
    for ((name, array) <- actual) {
      assertClose(array.toFloat64Array.toVector, expected(name).toFloat64Array.toVector, 1e-5)
    }
  }

  def javaBytes(write: ObjectOutputStream => Unit): Array[Byte] = {
    val bytes = new ByteArrayOutputStream
    val out = new ObjectOutputStream(bytes)
    write(out)
    out.close()
    bytes.toByteArray
  }

  def javaCopy[A](original: A): A = {
    val bytes = javaBytes(_.writeObject(original))
    new ObjectInputStream(new ByteArrayInputStream(bytes)).readObject().asInstanceOf[A]
  }

  /** The messages that `body` logs. The tests' logger writes to standard error. */
  def logged(body: => Unit): Vector[String] = {
    val (original, captured) = (System.err, new ByteArrayOutputStream)
    System.setErr(new PrintStream(captured, true, "UTF-8"))
    try body
    finally System.setErr(original)
    captured.toString("UTF-8").split("\\R").toVector.filter(_.contains("INFO"))
      .map(_.replaceFirst("^.*? - ", ""))
  }
}
