package org.apache.mxnet;

import scala.Tuple2;

/**
 * The result of an {@code EvalMetric}. Programs call and override {@code get} both with and without
 * parentheses, which Scala 3 allows only for a method that was declared in Java.
 */
public interface MetricValues {
  /** The names and their values. */
  Tuple2<String[], float[]> get();
}
