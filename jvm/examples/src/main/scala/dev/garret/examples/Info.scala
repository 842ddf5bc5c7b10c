package dev.garret.examples

import org.apache.mxnet.Garret

/** Prints the threads, instruction set and build options in use. */
object Info {
  def main(args: Array[String]): Unit = Command.run(println(Garret.describe))
}
