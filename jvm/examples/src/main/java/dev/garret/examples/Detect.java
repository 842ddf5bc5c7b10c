package dev.garret.examples;

import static java.util.Collections.singletonList;

import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.imageio.ImageIO;
import org.apache.mxnet.BadInputError;
import org.apache.mxnet.MXNetError;
import org.apache.mxnet.infer.Detection;
import org.apache.mxnet.infer.Picture;
import org.apache.mxnet.infer.javaapi.ObjectDetector;
import org.apache.mxnet.javaapi.Context;
import org.apache.mxnet.javaapi.DType;
import org.apache.mxnet.javaapi.DataDesc;
import org.apache.mxnet.javaapi.Image;
import org.apache.mxnet.javaapi.Shape;

/** Finds objects with epoch 0 of a checkpoint and its synset.txt, and draws their boxes. */
public final class Detect {
  private static final int INPUT_SIZE = 512;
  private static final double LEAST_SCORE = 0.5;

  private Detect() {}

  public static void main(String[] args) {
    if (args.length != 3) {
      System.err.println("usage: scripts/run detect PREFIX PHOTO OUT.png");
      System.exit(2);
    }
    try {
      BufferedImage photo = ObjectDetector.loadImageFromFile(args[1]);
      ImageIO.write(withBoxes(args[0], photo), "png", new File(args[2]));
    } catch (MXNetError | IOException | IllegalArgumentException | IllegalStateException failure) {
      System.err.println("error: " + failure.getMessage());
      System.exit(1);
    }
  }

  private static BufferedImage withBoxes(String prefix, BufferedImage photo) {
    List<Map<String, Integer>> boxes = new ArrayList<>();
    List<String> captions = new ArrayList<>();
    try (ObjectDetector detector = load(prefix)) {
      for (Detection found : detector.detect(Picture.of(photo), LEAST_SCORE)) {
        Map<String, Integer> box = new HashMap<>();
        box.put("xmin", (int) Math.round(found.box().left()));
        box.put("xmax", (int) Math.round(found.box().right()));
        box.put("ymin", (int) Math.round(found.box().top()));
        box.put("ymax", (int) Math.round(found.box().bottom()));
        String caption = String.format(Locale.ROOT, "%s %.2f", found.label(), found.score());
        System.out.println(caption + " at " + box.get("xmin") + ", " + box.get("ymin"));
        boxes.add(box);
        captions.add(caption);
      }
    }
    Image.drawBoundingBox(photo, boxes, captions);
    return photo;
  }

  /** GluonCV exports with the channels last, and others with the channels first. */
  private static ObjectDetector load(String prefix) {
    try {
      return load(prefix, "NCHW", 1, 3, INPUT_SIZE, INPUT_SIZE);
    } catch (BadInputError channelsFirst) {
      try {
        return load(prefix, "NHWC", 1, INPUT_SIZE, INPUT_SIZE, 3);
      } catch (BadInputError channelsLast) {
        throw new BadInputError(
            "as NCHW: " + channelsFirst.getMessage() + "\nas NHWC: " + channelsLast.getMessage());
      }
    }
  }

  private static ObjectDetector load(String prefix, String layout, int... shape) {
    DataDesc input = new DataDesc("data", new Shape(shape), DType.Float32(), layout);
    return new ObjectDetector(prefix, singletonList(input), singletonList(Context.cpu()), 0);
  }
}
