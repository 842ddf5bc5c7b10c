package org.apache.mxnet.spark

import org.apache.spark.sql.SparkSession

private[spark] object Sessions {

  /** Refuses a client of Spark Connect, which has no context, planner or Hadoop settings. */
  def classic(session: SparkSession): SparkSession = {
    if (session.getClass.getName.startsWith("org.apache.spark.sql.connect.")) {
      throw new UnsupportedOperationException(
        "Garret runs in the driver's JVM, which a client of Spark Connect cannot reach. Start a " +
          "classic session: use spark-submit without --remote, with spark.api.mode=classic, and " +
          "with Garret's jars in --jars."
      )
    }
    session
  }

  /** For readers and writers, which would otherwise try to start a session of their own. */
  def requireActiveIsClassic(): Unit =
    SparkSession.getActiveSession.orElse(SparkSession.getDefaultSession).foreach(classic)
}
