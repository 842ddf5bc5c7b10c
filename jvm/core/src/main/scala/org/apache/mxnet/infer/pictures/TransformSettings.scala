package org.apache.mxnet.infer

import java.util.Locale

import scala.util.Try

/** The checked settings of an [[ImageTransform]], by their names in its text. */
private[infer] final class TransformSettings private (val values: Map[String, String]) {
  import TransformSettings._

  private def numbers(key: String): Array[Int] =
    values.get(key).fold(Array.empty[Int])(_.split('x').map(_.toInt))

  private def levels(key: String, absent: Float): Array[Float] =
    values.get(key).fold(Array(absent))(_.split(',').map(_.toFloat))

  val mean: Array[Float] = levels("mean", 0f)
  val deviation: Array[Float] = levels("deviation", 1f)

  /** As `FastLib.transformPictures` takes them. */
  val codes: Array[Int] = {
    val sizing = Sizings.find(values.contains)
    val size = sizing.fold(Array.empty[Int])(numbers) ++ numbers("longest")
    val choices = Choices.map { case (key, names) => values.get(key).fold(0)(names.indexOf(_)) }
    Array(sizing.fold(0)(Sizings.indexOf(_) + 1)) ++ size.padTo(2, 0) ++
      numbers("crop").padTo(2, 0) ++ choices ++ numbers("padding").padTo(1, 0)
  }

  def text: String = Keys.flatMap(key => values.get(key).map(key + "=" + _)).mkString(" ")
}

private[infer] object TransformSettings {
  private val Sizings = Vector("shorter", "stretch", "cover", "letterbox")

  /** The first of each is the default. */
  private val Choices = Vector(
    "filter" -> Vector("bilinear", "bicubic", "nearest", "linear", "area"),
    "channels" -> Vector("rgb", "bgr", "grey"),
    "layout" -> Vector("nchw", "nhwc")
  )
  private val Defaults = Choices.map { case (key, names) => key -> names.head }.toSet ++
    Set("padding" -> "0", "mean" -> "0", "deviation" -> "1")
  private val Keys =
    Sizings ++ Vector("longest", "crop", "padding", "mean", "deviation") ++ Choices.map(_._1)
  private val ImageNet = Map(
    "shorter" -> "256",
    "crop" -> "224x224",
    "mean" -> "123.675,116.28,103.53",
    "deviation" -> "58.395,57.12,57.375"
  )
  private val LongestSide = 1 << 20

  def parse(text: String): TransformSettings = {
    val spaced = text.stripPrefix("\uFEFF").toLowerCase(Locale.ROOT).replaceAll("(?U)[\\s;]+", " ")
    val joined = spaced.replaceAll(" ?([=,]) ?", "$1").replaceAll("(?<=\\d) ?[x×] ?(?=\\d)", "x")
    val (presets, words) =
      joined.split(" |,(?=[a-z]+=)").filter(_.nonEmpty).partition(_ == "imagenet")
    val stated = words.toVector.map { word =>
      val (key, rest) = word.span(_ != '=')
      require(
        Keys.contains(key) && rest.nonEmpty,
        s"'$word' is no setting of an image transform. Write imagenet, or name=value for: ${Keys.mkString(", ")}"
      )
      key -> written(key, rest.tail)
    }
    val keys = stated.map(_._1)
    require(
      keys.distinct == keys,
      s"The image transform sets ${keys.diff(keys.distinct).head} twice"
    )
    require(keys.count(Sizings.contains) <= 1, s"Choose only one of ${Sizings.mkString(", ")}")
    val preset =
      if (presets.isEmpty) Map.empty[String, String]
      else if (keys.exists(Sizings.tail.contains)) ImageNet - "shorter" - "crop"
      else ImageNet
    checked(new TransformSettings((preset ++ stated).filterNot(Defaults)))
  }

  /** The one spelling of a value. */
  private def written(key: String, value: String): String = {
    def expect(what: String)(spelling: => Option[String]) =
      Try(spelling).toOption.flatten.getOrElse(
        throw new IllegalArgumentException(s"An image transform's $key is $what, not '$value'")
      )
    def within(least: Int, most: Int)(number: String) =
      Some(number.toInt).filter(n => n >= least && n <= most).map(_.toString)
    val side = within(1, LongestSide) _
    key match {
      case "shorter" | "longest" => expect(s"a length from 1 to $LongestSide")(side(value))
      case "padding" => expect("a level from 0 to 255")(within(0, 255)(value))
      case "mean" | "deviation" => expect("one number, or three with commas between") {
          val numbers = value.split(",", -1).toVector.map(new java.math.BigDecimal(_).floatValue)
          val texts = numbers.map(_.toString.stripSuffix(".0").toLowerCase(Locale.ROOT))
          Some((if (texts.distinct.length == 1) texts.take(1) else texts).mkString(","))
            .filter(_ => Set(1, 3)(numbers.length) && !numbers.exists(_.isInfinite))
        }
      case "filter" | "channels" | "layout" =>
        val names = Choices.toMap.apply(key)
        expect(names.mkString("one of ", ", ", ""))(names.find(_ == value.replace("gray", "grey")))
      case _ => expect(s"WIDTHxHEIGHT, each from 1 to $LongestSide") {
          val sides = value.split("x", -1).map(side(_).get)
          Some(s"${sides.head}x${sides.last}").filter(_ => sides.length <= 2)
        }
    }
  }

  private def checked(settings: TransformSettings): TransformSettings = {
    import settings.{deviation, mean, values}
    require(
      values.get("longest").forall(most => values.get("shorter").exists(_.toInt <= most.toInt)),
      "An image transform's longest side needs a shorter side that is no longer"
    )
    require(
      !values.contains("crop") || !Sizings.tail.exists(values.contains),
      "Stretch, cover and letterbox set the input's size, so they take no crop"
    )
    require(!deviation.contains(0f), "An image transform's deviation cannot be 0")
    require(
      !values.get("channels").contains("grey") || mean.length.max(deviation.length) == 1,
      "A grey picture takes one mean and one deviation, not three"
    )
    require(
      !(mean ++ deviation).forall(value => value > 0 && value < 1),
      "The mean and the deviation are on the scale of 0 to 255, and these are below 1. Multiply them by 255."
    )
    settings
  }
}
