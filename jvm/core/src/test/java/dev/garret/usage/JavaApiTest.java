package dev.garret.usage;

import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertNotEquals;
import static org.junit.Assert.assertSame;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.apache.mxnet.Garret;
import org.apache.mxnet.MXNetError;
import org.apache.mxnet.NativeMemory;
import org.apache.mxnet.ResourceScope;
import org.apache.mxnet.Trainer;
import org.apache.mxnet.infer.ModelFile;
import org.apache.mxnet.infer.Prediction;
import org.apache.mxnet.infer.javaapi.ObjectDetector;
import org.apache.mxnet.infer.javaapi.ObjectDetectorOutput;
import org.apache.mxnet.infer.javaapi.Predictor;
import org.apache.mxnet.javaapi.Autograd;
import org.apache.mxnet.javaapi.Block;
import org.apache.mxnet.javaapi.Context;
import org.apache.mxnet.javaapi.DType;
import org.apache.mxnet.javaapi.DataDesc;
import org.apache.mxnet.javaapi.FullyConnectedParam;
import org.apache.mxnet.javaapi.Image;
import org.apache.mxnet.javaapi.Layout;
import org.apache.mxnet.javaapi.NDArray;
import org.apache.mxnet.javaapi.NDArray$;
import org.apache.mxnet.javaapi.Shape;
import org.apache.mxnet.javaapi.dotParam;
import org.apache.mxnet.javaapi.sumParam;
import org.apache.mxnet.optimizer.Adam;
import org.apache.mxnet.testing.SmallModels;
import org.junit.After;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** The API as a plain Java program meets it. */
public class JavaApiTest {
  private static final List<Context> CPU = Collections.singletonList(Context.cpu());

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

  private static Shape shape(int... dims) {
    return new Shape(dims);
  }

  private static NDArray row(float... values) {
    return new NDArray(values, shape(1, values.length), Context.cpu());
  }

  private static void assertValues(NDArray array, float... expected) {
    assertArrayEquals(expected, array.toArray(), 0f);
  }

  @Test
  public void aModelIsQuantizedAndRunInAnyPrecision() {
    ModelFile model = ModelFile.fromPrefix(SmallModels.linear(folder.getRoot().toPath()));
    ModelFile quantized = model.quantize(Collections.singletonMap("data", row(2, 3)));
    assertTrue(quantized.outputErrors().get(0).largest() < 0.05);
    String prefix = folder.getRoot() + "/int8";
    quantized.save(prefix);
    try (Predictor predictor = Predictor.builder().fromPrefix(prefix).input("data", 1, 2).precision("bf16").build()) {
      assertEquals(3, predictor.predictWithNDArray(Arrays.asList(row(2, 3))).get(0).size());
    }
  }

  @Test
  public void aBlockLearnsByAutograd() {
    try (Block block = Block.fromPrefix(SmallModels.linear(folder.getRoot().toPath()), "fc");
        Trainer trainer = new Trainer(new Adam(0.1f)).add(block.block())) {
      for (int step = 0; step < 300; step++) {
        Autograd.record(() -> block.apply(row(1, 2)).subtract(row(7, 8, 9)).pow(2f)).backward();
        trainer.step();
      }
      assertArrayEquals(new float[] {7, 8, 9}, block.apply(row(1, 2)).toArray(), 0.01f);
    }
    NDArray x = row(3).attachGrad();
    Autograd.record(() -> Autograd.grad(x.pow(3f), x)).backward();
    assertValues(x.grad(), 18);
  }

  @Test
  public void arraysAreMadeFromArraysAndLists() {
    assertValues(NDArray.array(Arrays.asList(1f, 2f), shape(2), null), 1, 2);
    assertValues(NDArray.ones(Context.cpu(), Arrays.asList(1, 2)), 1, 1);
    assertValues(NDArray.arange(1, 3, 1, 1, Context.cpu(), DType.Int32()), 1, 2);
    Context second = new Context("cpu", 1);
    NDArray doubles = NDArray.arrayWithDouble(Arrays.asList(0.1), shape(1), second);
    assertEquals(second, doubles.context());
    assertEquals(0.1, doubles.toFloat64Scalar(), 0);
  }

  @Test
  public void arithmeticHasCopyingAndInPlaceForms() {
    NDArray x = row(1, 2);
    assertValues(x.add(x).multiply(2f).subtract(1.0).pow(2f).mod(10f), 9, 9);
    assertValues(x.greater(1f), 0, 1);
    assertValues(NDArray.maximum(1.5f, x), 1.5f, 2);
    assertSame(x, x.divInplace(2f));
    assertValues(x, 0.5f, 1);
  }

  @Test
  public void wrappersCompareByValue() {
    assertEquals(row(1, 2), row(1, 2));
    assertEquals(row(1, 2).hashCode(), row(1, 2).hashCode());
    assertNotEquals(row(1, 2), row(1, 3));
    assertEquals(shape(1, 2), new Shape(Arrays.asList(1, 2)));
    assertEquals(Context.cpu(), new Context("cpu", 0));
    assertEquals("gpu", Context.devtype2str().get(2));
  }

  @Test
  public void operatorsAreStaticAndOnTheModule() {
    assertValues(NDArray.relu(row(-1, 2), null)[0], 0, 2);
    assertValues(NDArray$.MODULE$.concat(new NDArray[] {row(1), row(2)}, 2, null, null)[0], 1, 2);
    assertValues(NDArray.add_n(new NDArray[] {row(1), row(2)}, null)[0], 3);
    assertThrows(MXNetError.class, () -> NDArray.elemwise_add(row(1), row(1, 2), null));
  }

  @Test
  public void parameterClassesChain() {
    assertValues(NDArray.dot(new dotParam(row(1, 2), row(3, 4)).setTranspose_b(true))[0], 11);
    FullyConnectedParam layer = new FullyConnectedParam(row(1, 2), row(3, 4), null, 1);
    assertValues(NDArray.FullyConnected(layer.setNo_bias(true))[0], 11);
    NDArray out = NDArray.zeros(Context.cpu(), new int[] {1});
    sumParam sum = new sumParam(row(1, 2)).setAxis(shape(1)).setOut(out);
    NDArray.sum(sum);
    assertValues(out, 3);
    assertSame(out.nd(), sum.getOut());
  }

  @Test
  public void imagesResize() {
    NDArray picture = NDArray.ones(shape(4, 4, 3), Context.cpu(), DType.UInt8());
    assertEquals(2, Image.toImage(Image.imResize(picture, 2, 3)).getWidth());
  }

  @Test
  public void stockPredictorTakesArraysListsAndNDArrays() {
    String prefix = SmallModels.linear(folder.getRoot().toPath());
    DataDesc data = new DataDesc("data", shape(1, 2), DType.Float32(), "NC");
    try (Predictor predictor = new Predictor(prefix, Collections.singletonList(data), CPU, 0)) {
      assertEquals(1 / 3f, predictor.predict(new float[][] {{-1, -1}})[0][0], 1e-6);
      assertEquals(1 / 3f, predictor.predict(new double[][] {{-1, -1}})[0][0], 1e-6);
      List<List<Float>> lists = Collections.singletonList(Arrays.asList(-1f, -1f));
      assertEquals(1 / 3f, predictor.predict(lists).get(0).get(0), 1e-6);
      List<NDArray> outputs = predictor.predictWithNDArray(Collections.singletonList(row(1, 2)));
      assertEquals(shape(1, 3), outputs.get(0).shape());
    }
  }

  @Test
  public void builderGivesNamedOutputs() {
    String prefix = SmallModels.linear(folder.getRoot().toPath());
    try (Predictor predictor = Predictor.builder().fromPrefix(prefix).outputs("fc").build();
        Prediction result = predictor.request().input("data", new float[] {2, 3}, 1, 2).run()) {
      assertArrayEquals(new float[] {2, 3, 6}, result.floats("fc"), 0f);
      assertArrayEquals(new int[] {1, 3}, result.shape("fc"));
      NDArray logits = predictor.run(Collections.singletonMap("data", row(1, 1))).get("fc_output");
      assertValues(logits, 1, 1, 3);
    }
  }

  @Test
  public void detectorGivesTheBestBoxes() {
    String prefix = SmallModels.detector(folder.getRoot().toPath(), false);
    DataDesc data = new DataDesc("data", shape(1, 3, 2, 2), DType.Float32(), Layout.NCHW());
    BufferedImage image = new BufferedImage(5, 5, BufferedImage.TYPE_INT_RGB);
    try (ObjectDetector detector = new ObjectDetector(prefix, Arrays.asList(data), CPU, 0)) {
      ObjectDetectorOutput best = detector.imageObjectDetect(image, 1).get(0).get(0);
      assertEquals("dog", best.getClassName());
      float[] box = {best.getXMin(), best.getYMin(), best.getXMax(), best.getYMax()};
      assertArrayEquals(new float[] {5, 6, 7, 8}, box, 0f);
    }
  }

  @Test
  public void settingsAndCountersAreStatic() {
    NDArray megabyte = NDArray.zeros(Context.cpu(), new int[] {1 << 18});
    assertTrue(NativeMemory.liveBytes() >= 4L * megabyte.size());
    assertTrue(Garret.numThreads() >= 1);
  }

  @Test
  public void anOutputsLengthMayDependOnTheData() {
    String prefix = SmallModels.masked(folder.getRoot().toPath());
    DataDesc input = new DataDesc("data", new Shape(new int[] {1, 2}), DType.Float32(), "NT");
    try (Predictor predictor = new Predictor(prefix, Collections.singletonList(input), CPU, 0)) {
      assertArrayEquals(new float[0], predictor.predict(new float[][] {{-1, 2}})[0], 0);
      float[][] rows = {{1, 2, -1, 5, 3, 4}};
      assertArrayEquals(new float[] {1, 2, 4, 3, 4, 8}, predictor.predictBatch(rows)[0], 0);
      assertTrue(predictor.describePlan().contains("_contrib_boolean_mask"));
    }
  }
}
