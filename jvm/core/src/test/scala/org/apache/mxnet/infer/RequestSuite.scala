package org.apache.mxnet.infer

import java.time.Duration
import java.util.Arrays
import java.util.concurrent.{CompletableFuture, TimeUnit}

import org.apache.mxnet.JavaCollections._
import org.apache.mxnet._
import org.apache.mxnet.testing.{NativeSuite, SmallModels}

/** What a service asks of a call: answers, a seed, and a way to stop it. */
class RequestSuite extends NativeSuite {
  private def data = Symbol.Variable("data")

  private def serving(graph: Symbol, shape: Int*)(use: Predictor => Unit): Unit = {
    val builder = Predictor.builder().fromModel(ModelFile.fromSymbol(graph, Map.empty))
    val predictor = (if (shape.isEmpty) builder else builder.input("data", shape: _*)).build()
    try use(predictor)
    finally predictor.close()
  }

  private def answer(shape: Int*)(scores: Float*) =
    Prediction(Vector("scores_output"), Vector(NDArray.array(scores.toArray, Shape(shape))))

  test("a picture becomes its best labels") {
    val predictor = Predictor.builder().fromPrefix(SmallModels.colours(folder)).build()
    try {
      val picture = Picture.rgb(Array[Byte](1, 9, 5), 1, 1, 3)
      val result = predictor.request().pictures(ImageTransform.stretch(4, 4), picture).run()
      val best = result.top(2, Synset.read(folder.resolve("synset.txt"))).asScala.toList
      assertEquals(
        best.map(one => (one.index, one.label, one.score)),
        List((1, "green", 9.0), (2, "blue", 5.0))
      )
    } finally predictor.close()
  }

  test("logits become probabilities, and probabilities stay, sample by sample") {
    val both = answer(2, 3, 1)(0.25f, 0.5f, 0.25f, 1000, 999, 1000).topOfEach("scores", 9)
    val samples = both.asScala.toList.map(_.asScala.toList)
    assertEquals(samples.map(_.map(_.index)), List(List(1, 0, 2), List(0, 2, 1)))
    assertEquals(samples.head.map(_.probability), List(0.5, 0.25, 0.25))
    assertEqualsDouble(samples(1).last.probability, 1 / (1 + 2 * math.E), 1e-12)
    assertEquals(samples.head.head.toString, " 50.0%  class 1")
    assertEquals(answer(3)(Float.NaN, -1, 2).top(2).asScala.toList.map(_.index), List(2, 1))
  }

  test("top refuses what would give a wrong label") {
    assertMentions(
      refused(answer(1, 3)(1, 2, 3).top(1, Synset.of(Arrays.asList("a", "b")))),
      "2 labels"
    )
    assertMentions(refused(answer(2, 2)(1, 2, 3, 4).top(1)), "topOfEach")
    assertMentions(refused(answer(1, 1)(7).top(1)), "no classes")
  }

  test("many outputs keep their order, and are found by name") {
    val parts = Symbol.api.split(Some(data), 3000, Some(0), name = "part")
    serving(parts) { predictor =>
      val (outputs, names) = (predictor.run(Map("data" -> counting(3000))), predictor.outputNames)
      assertEquals(outputs.toVector.map(_._1), names)
      assertEquals(outputs.keys.toVector, names)
      val result = predictor.request().input("data", counting(3000)).run()
      for ((name, at) <- names.zipWithIndex)
        List(outputs(name), result.array(name)).foreach(assertValues(_, at.toFloat))
    }
  }

  test("a seed repeats a request's draws on any thread, and leaves the process's stream alone") {
    serving(data + Symbol.api.random_normal(shape = Some(Shape(4)))) { predictor =>
      def draw(seed: Long) = ResourceScope.using() {
        predictor.request().input(
          "data",
          new Array[Float](4),
          4
        ).seed(seed).run().arrays.head.toArray.toList
      }
      val position = Base.fast.randomPosition().toList
      val draws =
        List.tabulate(16)(at => CompletableFuture.supplyAsync[List[Float]](() => draw(at % 2L)))
      assertEquals(draws.map(_.get), List.fill(8)(List(draw(0), draw(1))).flatten)
      assertNotEquals(draw(0), draw(1))
      assertEquals(Base.fast.randomPosition().toList, position)
    }
  }

  /** Counts down to 0. From below 0 it would take far longer than the tests wait. */
  private def countdown: Symbol = {
    def loop(start: Symbol)(next: Symbol => Symbol) =
      Symbol.contrib.whileLoop(List(start), Int.MaxValue)(states =>
        Symbol.api.abs(Some(states(0))) > 0
      )(states => (Nil, List(next(states(0)))))._2.head
    loop(data)(state => loop(state)(_ - 1))
  }

  private def waysToCall(predictor: Predictor, start: Float): List[() => Any] = List(
    () => predictor.predict(Vector(Array(start))),
    () => predictor.predict(Vector(Array(start.toDouble))),
    () => predictor.predictBatch(Vector(Array(start))),
    () => ResourceScope.using()(predictor.predictWithNDArray(Vector(vector(start))).length),
    () => ResourceScope.using()(predictor.run(Map("data" -> vector(start))).size),
    () => predictor.request().input("data", Array(start), 1).run().close()
  )

  for (passes <- List("1", "0"))
    test(
      s"an interrupt or a deadline stops every way of calling, with MXNET_GRAPH_PASSES=$passes"
    ) {
      val before = Base.fast.setting("MXNET_GRAPH_PASSES")
      Base.fast.setSetting("MXNET_GRAPH_PASSES", passes)
      try serving(countdown, 1) { predictor =>
          waysToCall(predictor, 3).foreach(_())
          val (bytes, handles) = (NativeMemory.liveBytes, NativeMemory.liveHandles)
          for (call <- waysToCall(predictor, -1)) {
            intercept[DeadlineError](Deadline.within[Any](Duration.ofMillis(5), () => call()))
            val outcome = new CompletableFuture[(Boolean, Boolean)]
            val caller = new Thread(() => {
              val isStopped =
                scala.util.Try(call()).failed.toOption.exists(_.isInstanceOf[InterruptedError])
              val _ = outcome.complete((isStopped, Thread.currentThread.isInterrupted))
            })
            caller.setDaemon(true)
            caller.start()
            Thread.sleep(20)
            caller.interrupt()
            assertEquals(outcome.get(1, TimeUnit.MINUTES), (true, true))
          }
          // The collector may free what earlier tests left.
          assert(NativeMemory.liveBytes <= bytes && NativeMemory.liveHandles <= handles)
          assertEquals(predictor.predict(Vector(Array(3f))).head.toList, List(0f))
        }
      finally Base.fast.setSetting("MXNET_GRAPH_PASSES", before)
    }

  test("a call does not start on an interrupted thread, and others go on") {
    serving(data + 1, 1) { predictor =>
      for (call <- waysToCall(predictor, 1)) {
        Thread.currentThread.interrupt()
        try intercept[InterruptedError](call())
        finally assert(Thread.interrupted())
        call()
        Base.fast.alertCalls()
        call()
      }
    }
  }

  test("the earliest of nested deadlines holds, and ends with its block") {
    serving(data + 1) { predictor =>
      def request = predictor.request().input("data", vector(1))
      val forever = Duration.ofSeconds(Long.MaxValue)
      intercept[DeadlineError](request.timeout(forever.negated).run())
      intercept[DeadlineError](Deadline.within[Any](
        Duration.ZERO,
        () => request.timeout(forever).run()
      ))
      assertValues(request.timeout(forever).run().arrays.head, 2)
      assertValues(request.run().arrays.head, 2)
    }
  }
}
