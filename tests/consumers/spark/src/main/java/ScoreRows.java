import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.List;
import org.apache.mxnet.spark.ml.GarretModel;
import org.apache.spark.ml.linalg.Vector;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** Scores rows with the model in the given folder, and fails unless each gets MXNet's scores. */
public final class ScoreRows {
  public static void main(String[] args) throws Exception {
    List<String> expected = Files.readAllLines(Paths.get(args[0], "scores.txt"));
    try (SparkSession spark = SparkSession.builder().getOrCreate()) {
      Dataset<Row> pictures = spark.range(0, 20, 1, 2)
          .selectExpr("transform(sequence(0, 1727), i -> float(i * 37 % 101 / 50 - 1)) AS pixels");
      GarretModel model = GarretModel.fromPrefix(args[0] + "/small")
          .setInputCol("pixels", 3, 24, 24)
          .setOutputCol("scores");
      List<Row> rows = model.transform(pictures).select("scores").collectAsList();
      for (Row row : rows) {
        Vector scores = row.getAs(0);
        for (int i = 0; i < expected.size(); i++) {
          if (!(Math.abs(scores.apply(i) - Double.parseDouble(expected.get(i))) <= 1e-4)) {
            throw new AssertionError(scores + " are not " + expected);
          }
        }
      }
      System.out.println("scores match in " + rows.size() + " rows");
    }
  }
}
