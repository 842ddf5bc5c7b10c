package org.apache.mxnet.spark.ml

/**
 * How an epoch went. The maps hold the metric's values by name, and are empty without a metric.
 *
 * @param epoch counted from 1
 * @param training measured on each batch just before the step that learnt from it
 * @param validation measured after the epoch, and empty without validation rows
 */
@SerialVersionUID(1L)
final case class EpochReport(
    epoch: Int,
    rounds: Int,
    seconds: Double,
    training: Map[String, Double],
    validation: Map[String, Double]
)
