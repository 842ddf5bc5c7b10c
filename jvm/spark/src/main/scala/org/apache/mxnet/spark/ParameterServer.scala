package org.apache.mxnet.spark

/** Replaced by Spark's own broadcasts and aggregation, so there is no process to start. */
class ParameterServer(
    classpath: String,
    role: String,
    rootUri: String,
    rootPort: Int,
    numServer: Int = 1,
    numWorker: Int = 1,
    timeout: Int = 0,
    java: String = "java",
    jvmOpts: String = ""
) {

  /** @throws UnsupportedOperationException always, saying what to use instead */
  def startProcess(): Int = throw new UnsupportedOperationException(
    s"Garret starts no $role process: Spark's broadcasts and aggregation have replaced the " +
      "parameter server. Call MXNet.fit or GarretEstimator.fit, which need nothing started."
  )

  /** Does nothing, since nothing runs. */
  def stop(): Unit = ()
}
