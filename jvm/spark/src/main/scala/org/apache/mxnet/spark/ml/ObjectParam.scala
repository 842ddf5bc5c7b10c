package org.apache.mxnet.spark.ml

import java.util.Base64

import com.fasterxml.jackson.databind.ObjectMapper
import org.apache.spark.ml.param.{Param, Params}

import org.apache.mxnet.spark.JavaObjects

/** An optimizer, initializer or metric, which is saved by Java serialization. */
final class ObjectParam[A <: AnyRef] private[ml] (owner: Params, name: String, doc: String)
    extends Param[A](owner, name, doc, (value: A) => value != null) {
  override def jsonEncode(value: A): String = {
    val bytes = JavaObjects.write(value)
    // What could not be loaded is refused now, while the user still has it.
    JavaObjects.readStored[AnyRef](bytes)
    "\"" + Base64.getEncoder.encodeToString(bytes) + "\""
  }

  override def jsonDecode(json: String): A =
    JavaObjects.readStored[A](Base64.getDecoder.decode(new ObjectMapper().readTree(json).asText))
}
