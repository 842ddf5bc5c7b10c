"""Optimizers, initializers and metrics: the JVM's own objects, with the arguments and defaults of Scala's."""

from __future__ import annotations

from numbers import Real
from typing import Any, Literal, NewType

from garret_spark import jvm

Optimizer = NewType("Optimizer", object)
Scheduler = NewType("Scheduler", object)
Initializer = NewType("Initializer", object)
Metric = NewType("Metric", object)


def _made(name: str, *arguments: object) -> Any:
    # Py4J finds no constructor if an int stands for a float.
    return jvm.garret_class(name)(*(float(each) if isinstance(each, Real) else each for each in arguments))


def SGD(
    learningRate: float = 0.01,
    momentum: float = 0,
    wd: float = 0.0001,
    clipGradient: float = 0,
    lrScheduler: Scheduler | None = None,
) -> Optimizer:
    return _made("optimizer.SGD", learningRate, momentum, wd, clipGradient, lrScheduler)


def NAG(
    learningRate: float = 0.01,
    momentum: float = 0,
    wd: float = 0.0001,
    clipGradient: float = 0,
    lrScheduler: Scheduler | None = None,
) -> Optimizer:
    return _made("optimizer.NAG", learningRate, momentum, wd, clipGradient, lrScheduler)


def DCASGD(
    learningRate: float = 0.01,
    momentum: float = 0,
    lamda: float = 0.04,
    wd: float = 0,
    clipGradient: float = 0,
    lrScheduler: Scheduler | None = None,
) -> Optimizer:
    return _made("optimizer.DCASGD", learningRate, momentum, lamda, wd, clipGradient, lrScheduler)


def SGLD(
    learningRate: float = 0.01,
    rescaleGradient: float = 1,
    wd: float = 0.0001,
    clipGradient: float = 0,
    lrScheduler: Scheduler | None = None,
) -> Optimizer:
    return _made("optimizer.SGLD", learningRate, rescaleGradient, wd, clipGradient, lrScheduler)


def Adam(
    learningRate: float = 0.002,
    beta1: float = 0.9,
    beta2: float = 0.999,
    epsilon: float = 1e-8,
    decayFactor: float = 1,
    wd: float = 0,
    clipGradient: float = 0,
    lrScheduler: Scheduler | None = None,
) -> Optimizer:
    return _made(
        "optimizer.Adam", learningRate, beta1, beta2, epsilon, decayFactor, wd, clipGradient, lrScheduler
    )


def AdaGrad(
    learningRate: float = 0.05,
    rescaleGradient: float = 1,
    epsilon: float = 1e-7,
    wd: float = 0,
) -> Optimizer:
    return _made("optimizer.AdaGrad", learningRate, rescaleGradient, epsilon, wd)


def AdaDelta(
    rho: float = 0.05,
    rescaleGradient: float = 1,
    epsilon: float = 1e-8,
    wd: float = 0,
    clipGradient: float = 0,
) -> Optimizer:
    return _made("optimizer.AdaDelta", rho, rescaleGradient, epsilon, wd, clipGradient)


def RMSProp(
    learningRate: float = 0.002,
    rescaleGradient: float = 1,
    gamma1: float = 0.95,
    gamma2: float = 0.9,
    wd: float = 0,
    lrScheduler: Scheduler | None = None,
    clipGradient: float = 0,
) -> Optimizer:
    return _made(
        "optimizer.RMSProp", learningRate, rescaleGradient, gamma1, gamma2, wd, lrScheduler, clipGradient
    )


def FactorScheduler(step: int, factor: float) -> Scheduler:
    return jvm.garret_class("FactorScheduler")(int(step), float(factor))


def Uniform(scale: float = 0.07) -> Initializer:
    return _made("Uniform", scale)


def Normal(sigma: float = 0.01) -> Initializer:
    return _made("Normal", sigma)


def Xavier(
    rndType: Literal["uniform", "gaussian"] = "uniform",
    factorType: Literal["avg", "in", "out"] = "avg",
    magnitude: float = 3,
) -> Initializer:
    return _made("Xavier", rndType, factorType, magnitude)


def Accuracy() -> Metric:
    return _made("Accuracy")


def F1() -> Metric:
    return _made("F1")


def MAE() -> Metric:
    return _made("MAE")


def MSE() -> Metric:
    return _made("MSE")


def RMSE() -> Metric:
    return _made("RMSE")


def TopKAccuracy(topK: int) -> Metric:
    return jvm.garret_class("TopKAccuracy")(int(topK))


def Perplexity(ignoreLabel: int | None = None, axis: int = -1) -> Metric:
    return jvm.garret_class("Perplexity")(jvm.context()._jvm.scala.Option.apply(ignoreLabel), axis)


def CompositeEvalMetric(*metrics: Metric) -> Metric:
    composite = _made("CompositeEvalMetric")
    for metric in metrics:
        composite.add(metric)
    return composite
