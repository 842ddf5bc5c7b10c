"""How the params of a stage pass between Python and its JVM twin, which has their defaults and docs."""

from __future__ import annotations

import json
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from pyspark.ml.param import Param, Params, TypeConverters
from pyspark.ml.util import JavaMLReadable, JavaMLWritable
from pyspark.ml.wrapper import JavaParams

from garret_spark import jvm

if TYPE_CHECKING:
    from typing_extensions import Self


class Mapping(NamedTuple):
    """A column, and the input or output of the graph that it stands for."""

    column: str
    #: None for the graph's only input, or its first output.
    name: str | None = None
    #: That of one row, or empty to take rows as they come.
    shape: tuple[int, ...] = ()


def to_mappings(value: Any) -> list[Mapping]:
    if not isinstance(value, (list, tuple)) or not all(isinstance(each, Mapping) for each in value):
        raise TypeError(f"{value!r} is no list of Mapping")
    text, whole = TypeConverters.toString, TypeConverters.toInt
    return [
        Mapping(text(column), None if name is None else text(name), tuple(map(whole, shape)))
        for column, name, shape in value
    ]


def to_jvm_object(value: Any) -> Any:
    from py4j.java_gateway import JavaObject

    if not isinstance(value, JavaObject):
        raise TypeError(f"{value!r} is no JVM object. Make one with garret_spark.training.")
    return value


def declared(name: str, converter: Callable[[Any], Any]) -> Param[Any]:
    return Param(Params._dummy(), name, "", converter)


class Stage(JavaParams, JavaMLReadable, JavaMLWritable):
    """A pipeline stage whose work is done by the class `_jvm_class`."""

    _jvm_class: str
    _java_obj: Any

    @classmethod
    def read(cls) -> jvm.Reader:
        return jvm.Reader(cls)

    def _set_by_names(self, values: dict[str, Any]) -> Self:
        """Takes the names of params, and those of other setters, such as `inputCol`."""
        for name, value in values.items():
            setter = getattr(self, f"set{name[:1].upper()}{name[1:]}", None)
            if self.hasParam(name):
                self._set(**{name: value})
            elif setter:
                setter(value)
            else:
                raise TypeError(f"{type(self).__name__} has no param {name!r}")
        return self

    def _append(self, param: Param[list[Mapping]], mapping: Mapping) -> Self:
        earlier = self.getOrDefault(param) if self.isSet(param) else []
        return self._set(**{param.name: [*earlier, mapping]})

    def _make_java_param_pair(self, param: Param[Any], value: Any) -> Any:
        if param.typeConverter is not to_mappings:
            return super()._make_java_param_pair(param, value)
        twin = self._java_obj.getParam(param.name)
        return twin.w(twin.jsonDecode(json.dumps([each._asdict() for each in to_mappings(value)])))

    def _transfer_params_to_java(self) -> None:
        for param, value in self._paramMap.items():
            self._java_obj.set(self._make_java_param_pair(param, value))

    def _transfer_params_from_java(self) -> None:
        stage = self._java_obj
        for param in self.params:
            twin = stage.getParam(param.name)
            param.doc = twin.doc()
            if stage.hasDefault(twin):
                self._setDefault(**{param.name: _in_python(param, twin, stage.getDefault(twin).get())})
            if stage.isSet(twin):
                self._set(**{param.name: _in_python(param, twin, stage.getOrDefault(twin))})


def _in_python(param: Param[Any], twin: Any, value: Any) -> Any:
    from py4j.java_collections import JavaArray

    if param.typeConverter is to_mappings:
        entries = json.loads(twin.jsonEncode(value))
        return [Mapping(each["column"], each.get("name"), tuple(each["shape"])) for each in entries]
    return list(value) if isinstance(value, JavaArray) else value
