import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.List;
import org.apache.mxnet.Garret;
import org.apache.mxnet.infer.Prediction;
import org.apache.mxnet.infer.javaapi.Predictor;

/** Runs the model in the given folder, and fails unless it gives MXNet's scores. */
public final class RunModel {
  public static void main(String[] args) throws Exception {
    Path folder = Paths.get(args[0]);
    float[] data = new float[3 * 24 * 24];
    for (int i = 0; i < data.length; i++) {
      data[i] = i * 37 % 101 / 50f - 1;
    }
    float[] scores;
    try (Predictor predictor = Predictor.builder().fromPrefix(folder + "/small").build();
        Prediction result = predictor.request().input("data", data, 1, 3, 24, 24).run()) {
      scores = result.floats("scores_output");
    }
    List<String> expected = Files.readAllLines(folder.resolve("scores.txt"));
    for (int i = 0; i < expected.size(); i++) {
      if (!(Math.abs(scores[i] - Float.parseFloat(expected.get(i))) <= 1e-4)) {
        throw new AssertionError("score " + i + " is " + scores[i] + ", not " + expected.get(i));
      }
    }
    System.out.println(Garret.describe());
    printMappedLibraries();
    System.out.println("scores match on Java " + System.getProperty("java.specification.version"));
  }

  /** Shows which files the dynamic linker chose. */
  private static void printMappedLibraries() throws Exception {
    Path mappings = Paths.get("/proc/self/maps");
    if (Files.exists(mappings)) {
      Files.readAllLines(mappings).stream()
          .filter(line -> line.contains("/libmxnet"))
          .map(line -> "mapped " + line.substring(line.indexOf('/')))
          .distinct()
          .forEach(System.out::println);
    }
  }
}
