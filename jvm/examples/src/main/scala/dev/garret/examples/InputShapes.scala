package dev.garret.examples

import java.io.File

import scala.util.Try

import org.apache.mxnet.Shape

/** Shapes among a command's arguments. */
object InputShapes {
  private val Assignment = """([^=]+)=([^/\\]*)""".r

  /** The shapes, and the other arguments. */
  def split(arguments: Seq[String]): (Map[String, Shape], Seq[String]) = {
    val (shapes, others) = arguments.partition { argument =>
      Assignment.pattern.matcher(argument).matches && !new File(argument).exists
    }
    (shapes.map(parse).toMap, others)
  }

  /** Reads `data=1,3,224,224`. Brackets, and `x` for the commas, will do too. */
  def parse(argument: String): (String, Shape) = {
    val (name, text) = argument.span(_ != '=')
    val lengths = Try(text.tail.split("[\\s,xX()\\[\\]]+").toVector.filter(_.nonEmpty).map(_.toInt))
    val shape = lengths.toOption.filter(lengths => lengths.nonEmpty && lengths.forall(_ >= 0))
    require(shape.isDefined, s"$argument is no shape: write it as $name=1,3,224,224")
    name -> Shape(shape.get)
  }

  def format(shapes: Seq[(String, Shape)]): String =
    shapes.map { case (name, shape) => s"$name=${shape.toVector.mkString(",")}" }.mkString(" ")
}
