package org.apache.mxnet.arrays

import org.apache.mxnet._
import org.apache.mxnet.optimizer.{Adam, SGD}
import org.apache.mxnet.testing.{NativeSuite, SmallModels}

class AutogradSuite extends NativeSuite {
  test("gradients pass through arithmetic, views and copies, and not through detach") {
    val x = counting(2, 2).attachGrad()
    val y =
      Autograd.record((x * x).at(1).copy() * 2 + x.detach().at(0) * x.reshape(Shape(4)).slice(0, 2))
    y.backward(vector(1, 10))
    assertValues(x.grad, 0, 10, 8, 120)
    assertMentions(intercept[MXNetError](y.backward()), "retain")
    assertMentions(intercept[MXNetError](Autograd.record(x += 1)), "spoil a gradient")
    assert(!Autograd.isRecording && !Autograd.isTraining && x.hasGrad && !y.hasGrad)
    assertMentions(refused(y.grad), "attachGrad")
  }

  test("a gradient that is taken while recording has a gradient") {
    val x = vector(1, 2).attachGrad("add")
    for (_ <- 1 to 2) Autograd.record(Autograd.grad(x * x * x, x)).backward()
    assertValues(x.grad, 12, 24)
  }

  test("the modes belong to a thread, and dropout follows them") {
    def dropped = NDArray.api.Dropout(NDArray.ones(200)).head.toArray.count(_ == 0)
    var elsewhere = true
    Autograd.record {
      val thread = new Thread(() => elsewhere = Autograd.isRecording)
      thread.start()
      thread.join()
      assert(dropped > 0 && Autograd.pause(dropped) == 0 && Autograd.training(on =
        false
      )(dropped) == 0)
    }
    assert(!elsewhere && dropped == 0)
  }

  test("an embedding gives a sparse gradient") {
    val table = counting(5, 2).attachGrad("write", SparseFormat.ROW_SPARSE)
    Autograd.record(NDArray.api.Embedding(
      vector(3, 1, 3),
      table,
      5,
      2,
      sparse_grad = Some(true)
    ).head).backward()
    assertValues(table.grad.asInstanceOf[SparseNDArray].getIndices, 1, 3)
    assertValues(table.grad, 0, 0, 1, 1, 0, 0, 2, 2, 0, 0)
  }

  test("a custom function has its own gradient, and its failure is an error") {
    def rounding(slope: => Float) = new CustomFunction {
      def forward(inputs: Array[NDArray]) = Array(NDArray.api.round(inputs(0)).head)
      def backward(inputs: Array[NDArray], outputs: Array[NDArray], heads: Array[NDArray]) =
        Array(heads(0) * outputs(0) * slope)
    }
    val x = vector(1.2f, 2.7f).attachGrad()
    Autograd.record(rounding(10)(x).head * 2).backward()
    assertValues(x.grad, 20, 60)
    val failing = Autograd.record(rounding(sys.error("no slope"))(x).head)
    assertMentions(intercept[MXNetError](failing.backward()), "no slope")
  }

  test("a trainer changes only the chosen parameters of a block, which then saves") {
    val block = Block.fromPrefix(SmallModels.linear(folder), "fc")
    val (data, weight) = (counting(1, 2), block.parameters("fc_weight").toArray.toList)
    val (before, trainer) =
      (block(data).toArray, new Trainer(new SGD(0.5f, 0, 0)).add(block, _ == "fc_bias"))
    assertMentions(refused(trainer.step()), "No backward pass")
    Autograd.record(block(data)).backward()
    trainer.step()
    assertValues(block(data), before.toList.map(_ - 0.5f): _*)
    assertEquals(block.parameters("fc_weight").toArray.toList, weight)
    block.save(file("tuned"), 1)
    assertEquals(Block.fromPrefix(file("tuned"))(data), block(data))
    assertMentions(refused(block()), "(data)")
    trainer.close()
  }

  test("ten thousand steps hold memory flat") {
    val (block, scale) = (Block.fromPrefix(SmallModels.linear(folder), "fc"), vector(1))
    val trainer = new Trainer(new Adam(0.01f)).add(block).add("scale", scale)
    def step(): Float = ResourceScope.using() {
      val loss = Autograd.record {
        val error = NDArray.api.broadcast_mul(block(counting(4, 2)), scale).head - counting(4, 3)
        NDArray.api.mean(error * error).head
      }
      loss.backward()
      trainer.step()
      loss.toScalar
    }
    val first = step()
    val held = (NativeMemory.liveBytes, NativeMemory.liveHandles)
    assert((1 to 10000).map(_ => step()).last < first / 1000)
    assert(NativeMemory.liveBytes <= held._1 && NativeMemory.liveHandles <= held._2)
    trainer.close()
  }
}
