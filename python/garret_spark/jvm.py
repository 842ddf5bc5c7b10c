"""The way to Garret's classes in the driver's JVM."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from importlib.metadata import version
from typing import Any

from pyspark.ml.util import JavaMLReader
from pyspark.sql.utils import is_remote


def require_classic(*arguments: object) -> None:
    """Refuses Spark Connect, whether as the active session or as that of an argument."""
    if is_remote() or any(type(each).__module__.startswith("pyspark.sql.connect") for each in arguments):
        raise RuntimeError(
            "Garret runs in the driver's JVM, which a client of Spark Connect cannot reach. Start a classic "
            "session: use the full pyspark package without remote(), --remote or SPARK_REMOTE, with "
            "spark.api.mode=classic, and with Garret's jars in --jars or spark.jars."
        )


def context() -> Any:
    require_classic()
    # A package that is only a client of Spark Connect lacks this class, and Py4J too.
    from pyspark import SparkContext

    if SparkContext._active_spark_context is None:
        raise RuntimeError("Garret needs a running Spark. Call SparkSession.builder.getOrCreate() first.")
    return SparkContext._active_spark_context


def garret_class(name: str) -> Any:
    """The class org.apache.mxnet.NAME."""
    view = context()._jvm
    from py4j.java_gateway import JavaClass

    found = getattr(view, f"org.apache.mxnet.{name}")
    if isinstance(found, JavaClass):
        return found
    scala = view.scala.util.Properties.versionNumberString().rpartition(".")[0]
    core, spark = (f"garret-{part}_{scala}-{version('garret-spark')}.jar" for part in ("core", "spark"))
    raise RuntimeError(
        f"Spark's driver has no class org.apache.mxnet.{name}. Give {core} and {spark} to --jars or "
        "spark.jars, before the session starts."
    )


def array_of(values: Sequence[object], element: str, *inner_lengths: int) -> Any:
    """A Java array, which is also how Py4J passes varargs."""
    gateway = context()._gateway
    array = gateway.new_array(getattr(gateway.jvm, element), len(values), *inner_lengths)
    for at, value in enumerate(values):
        array[at] = value
    return array


def elements(collection: Any) -> Iterator[Any]:
    """Those of a Scala collection."""
    each = collection.iterator()
    while each.hasNext():
        yield each.next()


class Reader(JavaMLReader):
    """PySpark's own looks for a JVM class that is named as the Python module is."""

    @classmethod
    def _load_java_obj(cls, clazz: Any) -> Any:
        return garret_class(clazz._jvm_class)
