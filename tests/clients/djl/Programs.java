import ai.djl.Model;
import ai.djl.inference.Predictor;
import ai.djl.modality.cv.util.NDImageUtils;
import ai.djl.mxnet.jna.LibUtils;
import ai.djl.ndarray.*;
import ai.djl.ndarray.index.NDIndex;
import ai.djl.ndarray.types.*;
import ai.djl.nn.*;
import ai.djl.nn.convolutional.*;
import ai.djl.nn.core.*;
import ai.djl.nn.norm.*;
import ai.djl.nn.pooling.Pool;
import ai.djl.nn.recurrent.*;
import ai.djl.nn.transformer.TransformerEncoderBlock;
import ai.djl.training.*;
import ai.djl.training.evaluator.Accuracy;
import ai.djl.training.listener.EvaluatorTrainingListener;
import ai.djl.training.dataset.ArrayDataset;
import ai.djl.training.loss.Loss;
import ai.djl.training.optimizer.Optimizer;
import ai.djl.training.tracker.Tracker;
import ai.djl.translate.NoopTranslator;
import com.sun.jna.NativeLibrary;
import java.nio.FloatBuffer;
import java.nio.file.*;
import java.util.*;
import java.util.stream.*;

/**
 * Programs for DJL, whose results must be the same on MXNet's library and on Garret's.
 *
 * <p>usage: Programs record|compare FOLDER, where the folder is that of programs.py.
 */
public class Programs {
  static final NDManager MANAGER = NDManager.newBaseManager();
  static final List<String> RESULTS = new ArrayList<>();
  static final Random RANDOM = new Random(0);

  static NDArray noise(NDManager manager, Shape shape) {
    float[] values = new float[(int) shape.size()];
    for (int at = 0; at < values.length; at++) values[at] = RANDOM.nextFloat() * 0.6f - 0.3f;
    return manager.create(values, shape);
  }

  static NDArray noise(long... dims) {
    return noise(MANAGER, new Shape(dims));
  }

  static void show(String name, NDArray... arrays) {
    for (int at = 0; at < arrays.length; at++) {
      NDArray array = arrays[at];
      double[] values = array.toDense().toType(DataType.FLOAT64, true).toDoubleArray();
      String numbers = Arrays.stream(values).mapToObj(String::valueOf).collect(Collectors.joining(" "));
      RESULTS.add(name + at + " " + array.getDataType() + array.getShape() + array.getSparseFormat() + "\t" + numbers);
    }
  }

  static void arrays() {
    NDArray a = noise(3, 4), b = noise(4), m = noise(3, 3), ids = MANAGER.create(new int[] {2, 0});
    show("create", MANAGER.create(1.5), MANAGER.zeros(new Shape(2, 0)), MANAGER.eye(2, 3, 1), MANAGER.arange(1, 7, 2),
        MANAGER.linspace(0f, 1f, 4), MANAGER.full(new Shape(2), 7), MANAGER.create(new boolean[] {true, false}), a.onesLike());
    show("arithmetic", a.add(b), a.mul(2).sub(1).div(b), a.abs().pow(b), a.mod(0.1), a.maximum(b), a.matMul(b), m.dot(a), m.inverse());
    show("compare", a.gt(0), a.eq(a), a.lte(b).logicalXor(a.gt(0)), a.isNaN(), a.gt(0).any(), a.countNonzero(), a.gt(0).nonzero());
    show("reduce", a.sum(), a.mean(new int[] {1}, true), a.max(new int[] {0}), a.prod(), a.argMax(1), a.argMin(), a.cumSum(1), a.norm(), m.trace());
    show("functions", a.exp(), a.tanh(), a.softmax(1), a.logSoftmax(0), a.clip(-0.1, 0.1), a.erf(), a.sign(), a.sort(), a.argSort(), ids.oneHot(3));
    show("shapes", a.reshape(2, -1), a.transpose(), a.expandDims(0).squeeze(), a.tile(2), a.repeat(1, 2), b.broadcast(2, 4), a.flip(0),
        a.concat(a, 1), a.stack(a), a.split(2, 1).get(1), a.split(new long[] {1}).get(1), a.swapAxes(0, 1), a.flatten(), a.rotate90(1, new int[] {0, 1}));
    show("index", a.get(1), a.get(":, 1:3"), a.get("..., -1"), a.get("::2"), a.get(new NDIndex().addBooleanIndex(a.gt(0))), a.getScalar(1, 2),
        a.take(ids), a.get(new NDIndex().addAllDim().addPickDim(MANAGER.create(new int[] {0, 1, 3}))), NDArrays.where(a.gt(0), a, a.neg()),
        a.sequenceMask(MANAGER.create(new float[] {1, 2, 3})), a.gatherNd(MANAGER.create(new float[][] {{0, 1}, {2, 3}})));
    a.set(new NDIndex("0, :2"), 5);
    a.set(new NDIndex(2), b);
    a.addi(1).muli(b);
    NDArray csr = MANAGER.createCSR(FloatBuffer.wrap(new float[] {1, 2}), new long[] {0, 1, 2}, new long[] {2, 0}, new Shape(2, 3));
    show("write", a, NDArray.decode(MANAGER, a.encode()), csr, a.toSparse(SparseFormat.ROW_SPARSE), a.toType(DataType.INT32, false));
    NDArray picture = noise(6, 8, 3).add(0.5).mul(255);
    show("picture", NDImageUtils.normalize(NDImageUtils.toTensor(NDImageUtils.centerCrop(picture, 4, 4)), 0.5f, 0.2f), NDImageUtils.resize(picture, 4, 3));
    show("random", MANAGER.randomUniform(0, 1, new Shape(3)).lt(1), MANAGER.randomNormal(new Shape(2)).isNaN(), MANAGER.randomInteger(3, 4, new Shape(2), DataType.INT64));
  }

  static void gradients() {
    NDArray x = noise(2, 3);
    x.setRequiresGradient(true);
    try (GradientCollector collector = MANAGER.getEngine().newGradientCollector()) {
      collector.backward(x.mul(x).get("1:").add(x.stopGradient()).mul(x.scaleGradient(0.5)).sum());
    }
    show("gradient", x.getGradient());
  }

  static void train(String name, Model model, Optimizer optimizer, NDArray data) throws Exception {
    TrainingConfig config = new DefaultTrainingConfig(Loss.softmaxCrossEntropyLoss()).optOptimizer(optimizer)
        .optInitializer((manager, shape, type) -> noise(manager, shape), Parameter.Type.WEIGHT)
        .addEvaluator(new Accuracy()).addTrainingListeners(new EvaluatorTrainingListener());
    ArrayDataset rows = new ArrayDataset.Builder().setData(data).optLabels(MANAGER.arange(8f).mod(3)).setSampling(4, false).build();
    try (Trainer trainer = model.newTrainer(config)) {
      trainer.initialize(data.get(":4").getShape());
      EasyTrain.fit(trainer, 2, rows, rows);
      show(name, MANAGER.create(trainer.getTrainingResult().getValidateLoss()), trainer.evaluate(new NDList(data)).head());
    }
  }

  static void blocks(Path folder) throws Exception {
    Tracker rate = Tracker.fixed(0.05f);
    Block images = new SequentialBlock()
        .add(Conv2d.builder().setKernelShape(new Shape(3, 3)).setFilters(4).optBias(false).build()).add(BatchNorm.builder().build())
        .add(Activation.preluBlock()).add(Pool.maxPool2dBlock(new Shape(2, 2)))
        .add(Conv2dTranspose.builder().setKernelShape(new Shape(2, 2)).setFilters(4).build()).add(Activation.geluBlock())
        .add(Pool.globalAvgPool2dBlock()).add(Linear.builder().setUnits(3).build());
    NDArray pictures = noise(8, 2, 8, 8);
    try (Model model = Model.newInstance("images")) {
      model.setBlock(images);
      train("images", model, Optimizer.sgd().setLearningRateTracker(rate).optMomentum(0.9f).build(), pictures);
      model.save(folder, "images");
      try (Model loaded = Model.newInstance("images")) {
        loaded.setBlock(images);
        loaded.load(folder);
        show("saved", images.forward(new ParameterStore(), new NDList(pictures), false).head());
      }
    }
    Optimizer[] optimizers = {
      Optimizer.adam().optLearningRateTracker(rate).optEpsilon(1e-3f).build(), Optimizer.nag().setLearningRateTracker(rate).setMomentum(0.9f).build(),
      Optimizer.rmsprop().optLearningRateTracker(rate).build(), Optimizer.adagrad().optLearningRateTracker(rate).build(), Optimizer.adadelta().build(),
    };
    Block[] layers = {
      new TransformerEncoderBlock(4, 2, 8, 0, Activation::relu), LSTM.builder().setStateSize(3).setNumLayers(1).optBatchFirst(true).build(),
      GRU.builder().setStateSize(3).setNumLayers(1).optBatchFirst(true).build(), LayerNorm.builder().axis(2).build(), Activation.mishBlock(),
    };
    for (int at = 0; at < layers.length; at++) {
      try (Model model = Model.newInstance("sequences")) {
        model.setBlock(new SequentialBlock().add(layers[at]).add(Blocks.batchFlattenBlock()).add(Linear.builder().setUnits(3).build()));
        train("sequences" + at + "_", model, optimizers[at], noise(8, 5, 4));
      }
    }
  }

  static void exported(Path folder) throws Exception {
    try (Model model = Model.newInstance("net")) {
      model.load(folder, "net", Map.of("trainParam", "true"));
      NDArray data = noise(8, 3, 10, 10);
      try (Predictor<NDList, NDList> predictor = model.newPredictor(new NoopTranslator())) {
        show("predicted", predictor.predict(new NDList(data)).head(), predictor.predict(new NDList(data.get(":1"))).head());
      }
      train("tuned", model, Optimizer.sgd().setLearningRateTracker(Tracker.fixed(0.05f)).build(), data);
    }
  }

  static boolean agree(String actual, String expected) {
    String[] ours = actual.split("\t", -1), theirs = expected.split("\t", -1);
    if (!ours[0].equals(theirs[0])) return false;
    String[] a = ours[1].split(" "), b = theirs[1].split(" ");
    return IntStream.range(0, a.length).allMatch(at ->
        a[at].equals(b[at]) || Math.abs(Double.parseDouble(a[at]) - Double.parseDouble(b[at])) <= 1e-4 + 1e-3 * Math.abs(Double.parseDouble(b[at])));
  }

  static boolean isGarret() {
    try {
      return NativeLibrary.getInstance(LibUtils.getLibName()).getFunction("MXJniOnLoad") != null;
    } catch (UnsatisfiedLinkError absent) {
      return false;
    }
  }

  public static void main(String[] args) throws Exception {
    boolean compares = args[0].equals("compare");
    if (isGarret() != compares) throw new AssertionError("the wrong library: " + LibUtils.getLibName());
    Path folder = Paths.get(args[1]), file = folder.resolve("djl.txt");
    arrays();
    gradients();
    blocks(Files.createTempDirectory(folder, "saved"));
    exported(folder.resolve("record"));
    if (!compares) {
      Files.write(file, RESULTS);
      return;
    }
    List<String> expected = Files.readAllLines(file);
    int[] wrong = IntStream.range(0, expected.size()).filter(at -> !agree(RESULTS.get(at), expected.get(at))).toArray();
    for (int at : wrong) System.out.println("Garret: " + RESULTS.get(at) + "\nMXNet:  " + expected.get(at));
    System.out.println("DJL: " + (expected.size() - wrong.length) + " of " + expected.size() + " results agree with MXNet");
    System.exit(wrong.length > 0 ? 1 : 0);
  }
}
