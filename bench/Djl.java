import ai.djl.Model;
import ai.djl.inference.Predictor;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.Shape;
import ai.djl.training.DefaultTrainingConfig;
import ai.djl.training.GradientCollector;
import ai.djl.training.Trainer;
import ai.djl.training.loss.Loss;
import ai.djl.training.optimizer.Optimizer;
import ai.djl.training.tracker.Tracker;
import ai.djl.translate.NoopTranslator;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.*;
import java.util.concurrent.Callable;

/** DJL's side of scripts/bench, on the library in MXNET_LIBRARY_PATH. It answers requests as peers.py does. */
public class Djl {
  static Callable<Object> workload(String kind, Path prefix, String input) throws Exception {
    Shape shape = new Shape(Arrays.stream(input.split("[=,]")).skip(1).mapToLong(Long::parseLong).toArray());
    float[] values = new float[(int) shape.size()];
    Random random = new Random(0);
    for (int at = 0; at < values.length; at++) values[at] = 2 * random.nextFloat() - 1;
    Model model = Model.newInstance(prefix.getFileName().toString());
    model.load(prefix.getParent(), model.getName(), Map.of("trainParam", "true"));
    if (kind.equals("predict")) {
      Predictor<NDList, NDList> predictor = model.newPredictor(new NoopTranslator());
      return () -> {
        try (NDManager arrays = model.getNDManager().newSubManager()) {
          return predictor.predict(new NDList(arrays.create(values, shape))).head().toFloatArray();
        }
      };
    }
    Optimizer optimizer = Optimizer.sgd().setLearningRateTracker(Tracker.fixed(1e-4f)).optMomentum(0.9f).build();
    Trainer trainer = model.newTrainer(new DefaultTrainingConfig(Loss.softmaxCrossEntropyLoss()).optOptimizer(optimizer));
    trainer.initialize(shape);
    return () -> {
      try (NDManager arrays = model.getNDManager().newSubManager()) {
        try (GradientCollector collector = trainer.newGradientCollector()) {
          NDList scores = trainer.forward(new NDList(arrays.create(values, shape)));
          scores.attach(arrays);
          collector.backward(trainer.getLoss().evaluate(new NDList(arrays.arange((float) shape.get(0))), scores));
        }
        trainer.step();
        ai.djl.mxnet.jna.JnaUtils.waitAll();
        return null;
      }
    };
  }

  public static void main(String[] args) throws Exception {
    Map<String, Callable<Object>> workloads = new HashMap<>();
    for (Scanner lines = new Scanner(System.in); lines.hasNextLine(); ) {
      String[] fields = lines.nextLine().split("\t");
      String key = fields[1] + fields[2] + fields[3];
      if (!workloads.containsKey(key)) workloads.put(key, workload(fields[1], Paths.get(fields[2]), fields[3]));
      List<Long> times = new ArrayList<>();
      long end = System.nanoTime() + (long) (1e9 * Double.parseDouble(fields[0]));
      while (times.isEmpty() || System.nanoTime() < end) {
        long start = System.nanoTime();
        workloads.get(key).call();
        times.add(System.nanoTime() - start);
      }
      Collections.sort(times);
      System.out.println(times.get(times.size() / 2) / 1e6);
    }
  }
}
