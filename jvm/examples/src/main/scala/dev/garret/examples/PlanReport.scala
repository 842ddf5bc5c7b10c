package dev.garret.examples

import org.apache.mxnet.infer.{ModelFile, Predictor}
import org.apache.mxnet.{NDArray, Shape}

/** The steps that run a model, as a table, and then those that are unfused, by reason. */
object PlanReport {
  private final case class Step(node: String, work: String, shapes: String, reason: Option[String])

  /** Runs the model once on ones, since a plan is made by the first call with its shapes. */
  def apply(model: ModelFile, chosen: Map[String, Shape]): String = {
    val predictor = Predictor.builder().fromModel(model).build()
    try {
      val all = model.exampleShapes(chosen)
      val shapes = predictor.inputNames.map(name => name -> all(name))
      predictor.run(shapes.map { case (name, shape) => name -> NDArray.ones(shape) }.toMap)
      s"Inputs: ${InputShapes.format(shapes)}\n\n${layOut(predictor.describePlan())}"
    } finally predictor.close()
  }

  private def layOut(description: String): String = {
    val lines = description.split('\n').toVector.filter(_.nonEmpty).map(parse)
    val steps = lines.collect { case Right(step) => step }
    val heading = Step("Node", "Runs as", "Shapes", None)
    def width(column: Step => String) = (heading +: steps).map(column(_).length).max
    val pattern = s"%-${width(_.node)}s  %-${width(_.shapes)}s  %s"
    def row(step: Step) =
      Command.format(pattern, step.node, step.shapes, step.work + step.reason.fold("")(_ => " *"))
    val unfused = steps.filter(_.reason.isDefined)
    val reasons = unfused.flatMap(_.reason).distinct.flatMap { reason =>
      val nodes = unfused.filter(_.reason.contains(reason)).map(_.node.trim)
      Vector(s"* Unfused: $reason", s"    ${nodes.mkString(", ")}")
    }
    val table = row(heading) +: lines.map(_.fold(remark => remark, row))
    val count = Vector(s"Steps: ${steps.length}, of which unfused: ${unfused.length}")
    Vector(table, reasons, count).filter(_.nonEmpty).map(_.mkString("\n")).mkString("\n\n")
  }

  /** A line without tabs is a remark between steps. */
  private def parse(line: String): Either[String, Step] = line.split('\t').toList match {
    case node :: work :: shapes :: note =>
      Right(Step(node, work, shapes.trim, note.headOption.map(_.stripPrefix("unfused: "))))
    case _ => Left(line)
  }
}
