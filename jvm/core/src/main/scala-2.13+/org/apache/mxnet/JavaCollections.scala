package org.apache.mxnet

import scala.collection.convert.{AsJavaExtensions, AsScalaExtensions}

/** `asJava` and `asScala` under one import for every Scala version. */
private[mxnet] object JavaCollections extends AsJavaExtensions with AsScalaExtensions
