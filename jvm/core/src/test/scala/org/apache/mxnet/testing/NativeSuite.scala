package org.apache.mxnet.testing

import java.nio.file.{Files, Path, Paths}
import java.util.Comparator

import scala.concurrent.duration.{Duration, DurationInt}

import munit.{FunSuite, Location}

import org.apache.mxnet.{NDArray, ResourceScope, Shape}

/** A suite whose tests each have a `ResourceScope`, and a folder whose name has a space in it. */
abstract class NativeSuite extends FunSuite {
  override val munitTimeout: Duration = 5.minutes

  private var created: Option[Path] = None

  override def munitTestTransforms: List[TestTransform] = super.munitTestTransforms :+
    new TestTransform("scope", test => test.withBody(() => ResourceScope.using()(test.body())))

  override def afterEach(context: AfterEach): Unit = {
    created.foreach(Files.walk(_).sorted(Comparator.reverseOrder[Path]).forEach(Files.delete(_)))
    created = None
  }

  def folder: Path = created.getOrElse {
    created = Some(Files.createTempDirectory("garret test"))
    folder
  }

  def file(name: String): String = folder.resolve(name).toString

  /** A path in the reference folder beside the project. Without it, the test is skipped. */
  def shared(path: String): Path = {
    val found = Paths.get("../shared").resolve(path)
    assume(Files.exists(found), s"$found is absent")
    found
  }

  def vector(values: Float*): NDArray = NDArray.array(values.toArray, Shape(values.length))

  /** An array of 0, 1, 2 and so on. */
  def counting(dims: Int*): NDArray =
    NDArray.array(Array.tabulate(dims.product)(_.toFloat), Shape(dims))

  def assertValues(array: NDArray, expected: Float*)(implicit at: Location): Unit =
    assertEquals(array.toArray.toVector, expected.toVector)

  def assertMentions(failure: Throwable, parts: String*)(implicit at: Location): Unit =
    parts.foreach(part =>
      assert(failure.getMessage.contains(part), s"'$part' is not in: ${failure.getMessage}")
    )

  def refused(body: => Any)(implicit at: Location): IllegalArgumentException =
    intercept[IllegalArgumentException](body)
}
