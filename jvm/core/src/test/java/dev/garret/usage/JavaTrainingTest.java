package dev.garret.usage;

import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertNull;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.mxnet.Context;
import org.apache.mxnet.DataBatch;
import org.apache.mxnet.DataIter;
import org.apache.mxnet.EvalMetric;
import org.apache.mxnet.FeedForward;
import org.apache.mxnet.KVStore;
import org.apache.mxnet.MSE;
import org.apache.mxnet.MXRecordIO;
import org.apache.mxnet.NDArray;
import org.apache.mxnet.Optimizer;
import org.apache.mxnet.ResourceScope;
import org.apache.mxnet.Shape;
import org.apache.mxnet.Symbol;
import org.apache.mxnet.Xavier;
import org.apache.mxnet.io.NDArrayIter;
import org.apache.mxnet.module.FitParams;
import org.apache.mxnet.module.Module;
import org.apache.mxnet.optimizer.SGD;
import org.junit.After;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** Training from plain Java: each model learns y = 2x + 1. */
public class JavaTrainingTest {
  private static final String LINE =
      ("{'nodes': [{'op': 'null', 'name': 'x', 'inputs': []},"
              + "{'op': 'null', 'name': 'fc_weight', 'inputs': []},"
              + "{'op': 'null', 'name': 'fc_bias', 'inputs': []},"
              + "{'op': 'FullyConnected', 'name': 'fc', 'attrs': {'num_hidden': '1'},"
              + " 'inputs': [[0, 0], [1, 0], [2, 0]]},"
              + "{'op': 'null', 'name': 'y_label', 'inputs': []},"
              + "{'op': 'LinearRegressionOutput', 'name': 'y', 'inputs': [[3, 0], [4, 0]]}],"
              + "'arg_nodes': [0, 1, 2, 4], 'heads': [[5, 0]]}")
          .replace('\'', '"');

  @Rule public final TemporaryFolder folder = new TemporaryFolder();
  private ResourceScope scope;

  @Before
  public void openScope() {
    scope = new ResourceScope();
  }

  @After
  public void closeScope() {
    scope.close();
  }

  private static NDArray column(float... values) {
    return NDArray.array(values, Shape.create(values.length, 1), Context.cpu(0));
  }

  private static DataIter samples() {
    return new NDArrayIter.Builder()
        .addData("x", column(-1, 1, 0, 0.5f))
        .addLabel("y_label", column(-1, 3, 1, 2))
        .setBatchSize(4)
        .build();
  }

  /** Plain gradient descent, written as a user would. */
  private static final class Descent extends Optimizer {
    private static final long serialVersionUID = 1L;

    @Override
    public void update(int index, NDArray weight, NDArray grad, Object state) {
      float[] values = weight.toArray();
      float[] slopes = grad.toArray();
      for (int at = 0; at < values.length; at++) {
        values[at] -= getLr(index, 0.5f) * rescaleGrad() * slopes[at];
      }
      weight.set(values);
    }

    @Override
    public Object createState(int index, NDArray weight) {
      return null;
    }

    @Override
    public void disposeState(Object state) {}

    @Override
    public byte[] serializeState(Object state) {
      return null;
    }

    @Override
    public Object deserializeState(byte[] bytes) {
      return null;
    }
  }

  @Test
  public void moduleFitsWithTheUsersOptimizer() {
    Module module =
        new Module.Builder(Symbol.loadJson(LINE))
            .setContext(Context.cpu(0), Context.cpu(1))
            .setDataNames("x")
            .setLabelNames("y_label")
            .build();
    List<Integer> epochs = new ArrayList<>();
    EvalMetric error = new MSE();
    FitParams settings =
        new FitParams()
            .setEvalMetric(error)
            .setOptimizer(new Descent())
            .setEpochEndCallback((epoch, symbol, args, aux) -> epochs.add(epoch));
    module.fit(samples(), 40, settings);

    assertEquals(Arrays.asList(0, 1, 2), epochs.subList(0, 3));
    assertEquals(0, error.get()._2()[0], 1e-6);
    DataBatch batch = new DataBatch.Builder().setData(column(2, 3)).build();
    assertArrayEquals(new float[] {5, 7}, module.predict(batch).apply(0).toArray(), 1e-3f);
  }

  @Test
  public void feedForwardBuilds() {
    FeedForward model =
        FeedForward.newBuilder(Symbol.loadJson(LINE))
            .setNumEpoch(40)
            .setInitializer(new Xavier())
            .setOptimizer(new SGD(0.5f))
            .setEvalMetric(new MSE())
            .setKVStore(KVStore.create("local"))
            .setTrainData(samples())
            .build();
    assertArrayEquals(new float[] {-1, 3, 1, 2}, model.predict(samples(), -1)[0].toArray(), 1e-3f);
  }

  @Test
  public void recordsAreBytes() throws IOException {
    String path = new File(folder.newFolder(), "a.rec").getPath();
    byte[] record = {0, -1, 2};
    try (MXRecordIO writer = new MXRecordIO(path, MXRecordIO.IOWrite$.MODULE$)) {
      writer.writeBytes(record);
    }
    try (MXRecordIO reader = new MXRecordIO(path, MXRecordIO.IORead$.MODULE$)) {
      assertArrayEquals(record, reader.readBytes());
      assertNull(reader.readBytes());
    }
  }
}
