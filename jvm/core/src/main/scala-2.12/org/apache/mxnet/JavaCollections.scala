package org.apache.mxnet

import scala.collection.convert.{DecorateAsJava, DecorateAsScala}

/** `asJava` and `asScala` under one import for every Scala version. */
private[mxnet] object JavaCollections extends DecorateAsJava with DecorateAsScala
