import inspect
import json
from pathlib import Path

import pytest
from pyspark.errors import IllegalArgumentException
from pyspark.ml import Pipeline, PipelineModel, Transformer
from pyspark.ml.evaluation import MulticlassClassificationEvaluator
from pyspark.ml.feature import SQLTransformer
from pyspark.ml.tuning import ParamGridBuilder, TrainValidationSplit, TrainValidationSplitModel
from pyspark.ml.util import DefaultParamsReadable, DefaultParamsWritable
from pyspark.sql import DataFrame

from garret_spark import GarretEstimator, GarretModel, Mapping, jvm, training

ROOT = Path(__file__).resolve().parents[2]
SMALL = ROOT / "tests/model"
RELEASED = ROOT / "tests/released/spark"
GRAPH = next(RELEASED.glob("fitted/stages/0_*/model/0")).read_text()
STORED = {
    key: pytest.approx([float(value) for value in values], abs=1e-5)
    for key, *values in map(str.split, (RELEASED / "expected.txt").read_text().splitlines())
}
SCORES = pytest.approx([float(line) for line in (SMALL / "scores.txt").read_text().split()], abs=1e-4)
PIXELS = "transform(sequence(0, 1727), i -> float(i * 37 % 101 / 50 - 1))"


class PythonOnly(Transformer, DefaultParamsReadable, DefaultParamsWritable):
    def _transform(self, dataset):
        return dataset


def column(frame, expression):
    return [row[0] for row in frame.selectExpr(expression).collect()]


def weight(model):
    return list(model._java_obj.modelFile().weights().apply("fc_weight").toArray())


def released_model():
    return PipelineModel.load(str(RELEASED / "fitted")).stages[0]


def small():
    return GarretModel.fromPrefix(SMALL / "small").setInputCol("pixels", 3, 24, 24).setOutputType("array")


def test_every_source_scores_as_mxnet_does_and_no_row_meets_python(spark):
    files = [SMALL / "small-0000.params", SMALL / "small-symbol.json"]
    sources = [
        GarretModel.fromPrefix(SMALL / "small", 0),
        GarretModel.fromPaths(*files),
        GarretModel.fromBytes(*(file.read_bytes() for file in files)),
    ]
    pictures = spark.range(3).selectExpr(f"{PIXELS} AS pixels")
    for model in sources:
        scored = (
            model.setInputCol("pixels", 3, 24, 24).setOutputCol("scores").setBatchSize(2).transform(pictures)
        )
        assert [list(vector) for vector in column(scored, "scores")] == [SCORES] * 3
        plan = scored._jdf.queryExecution().executedPlan().toString()
        assert "Score " in plan and "Python" not in plan


def test_the_sql_function_has_the_settings_made_in_python(spark):
    small().registerFunction(spark, "classify")
    assert spark.sql(f"SELECT classify({PIXELS})").first()[0] == SCORES


def test_a_released_pipeline_scores_as_it_did(rows):
    pipeline = PipelineModel.load(str(RELEASED / "fitted"))
    assert pipeline.stages[0].getInputs() == [Mapping("features", "data", (2,))]
    scored = pipeline.transform(rows)
    for key, expression in {"scores": "scores[0]", "class": "class", "prediction": "prediction"}.items():
        assert column(scored, expression) == STORED[key]


def test_a_released_estimator_trains_as_it_did(spark, rows):
    if spark.version.startswith("3."):
        pytest.skip("its optimizer holds collections of Scala 2.13, and PyPI's Spark 3.5 has 2.12")
    assert weight(Pipeline.load(str(RELEASED / "unfitted")).fit(rows).stages[0]) == STORED["third-weight"]


def test_python_trains_what_java_trained_with_the_same_settings(rows, tmp_path):
    estimator = GarretEstimator(
        symbol=GRAPH,
        initialModel=released_model(),
        optimizer=training.Adam(0.05, lrScheduler=training.FactorScheduler(3, 0.8)),
        metric=training.Accuracy(),
        validationIndicatorCol="held",
        shuffle=False,
    )
    estimator.setNumWorkers(2).setBatchSize(4).setStepsPerRound(2).save(str(tmp_path / "stage"))
    loaded = GarretEstimator.load(str(tmp_path / "stage"))
    model = loaded.fit(rows, {loaded.epochs: 3})
    assert weight(model) == STORED["third-weight"]
    assert (model.uid, loaded.getEpochs()) == (estimator.uid, 10)
    assert model.getInputs() == [Mapping("features", "data", (2,))]
    assert [(each.epoch, list(each.validation)) for each in model.history] == [
        (n, ["accuracy"]) for n in (1, 2, 3)
    ]


@pytest.mark.parametrize("others", [[], [PythonOnly]])
def test_a_pipeline_that_python_saved_loads_again(spark, tmp_path, others):
    model = small().addOutput("scores", 'a "b"').setImageMean(1, 2, 3).setPredictionCol("class")
    PipelineModel([model, *(stage() for stage in others)]).save(str(tmp_path / "pipeline"))
    loaded = PipelineModel.load(str(tmp_path / "pipeline"))
    assert loaded.stages[0].extractParamMap() == model.extractParamMap()
    assert column(loaded.transform(spark.sql(f"SELECT {PIXELS} AS pixels")), '`a "b"`') == [SCORES]


def test_pipelines_pass_both_ways_between_python_and_scala(spark, tmp_path):
    source = spark.range(1)
    making = SQLTransformer(statement=f"SELECT {PIXELS} AS pixels FROM __THIS__")
    PipelineModel([making, small()]).save(str(tmp_path / "python"))
    in_scala = spark._jvm.org.apache.spark.ml.PipelineModel.load(str(tmp_path / "python"))
    assert column(DataFrame(in_scala.transform(source._jdf), spark), "output") == [SCORES]
    in_scala.stages()[1].setOutputCol("renamed")
    in_scala.save(str(tmp_path / "scala"))
    assert column(PipelineModel.load(str(tmp_path / "scala")).transform(source), "renamed") == [SCORES]


def test_a_search_over_optimizers_picks_the_one_that_learns_and_saves(rows, tmp_path):
    estimator = GarretEstimator(
        symbol=GRAPH, initialModel=released_model(), epochs=1, batchSize=2, numWorkers=1
    )
    climbing, descending = training.SGD(-1), training.SGD(1)
    search = TrainValidationSplit(
        estimator=Pipeline(stages=[estimator]),
        estimatorParamMaps=ParamGridBuilder().addGrid(estimator.optimizer, [climbing, descending]).build(),
        evaluator=MulticlassClassificationEvaluator(metricName="accuracy"),
        parallelism=2,
        seed=1,
    ).fit(rows)
    assert search.validationMetrics[0] < search.validationMetrics[1]
    search.save(str(tmp_path / "search"))
    loaded = TrainValidationSplitModel.load(str(tmp_path / "search"))
    assert column(loaded.transform(rows), "output") == column(search.transform(rows), "output")


def test_a_symbol_as_windows_or_an_old_mxnet_saves_it_is_the_same_graph(spark):
    saved = "\ufeff" + GRAPH.replace("\n", "\r\n").replace('"attrs"', '"attr"', 1)
    nodes = json.loads(GarretEstimator(symbol=saved).getGraph())["nodes"]
    assert nodes == json.loads(GRAPH)["nodes"]


def test_a_copy_and_a_cleared_param_leave_the_rest_alone(spark):
    pictures = spark.sql(f"SELECT {PIXELS} AS pixels")
    model = small().setPredictionCol("class")
    assert model.transform(pictures, {model.outputs: [Mapping("other")]}).columns == [
        "pixels",
        "other",
        "class",
    ]
    assert model.transform(pictures).columns == ["pixels", "output", "class"]
    model.clear(model.predictionCol)
    assert model.transform(pictures).columns == ["pixels", "output"]


def test_python_declares_the_params_of_the_jvm_and_shows_their_docs(spark):
    for stage in (GarretEstimator(), small()):
        declared = {
            name for name, _ in inspect.getmembers(type(stage), lambda each: hasattr(each, "typeConverter"))
        }
        assert declared == {param.name() for param in stage._java_obj.params()}
    assert GarretEstimator().explainParam("epochs") == "epochs: the passes over the rows (default: 10)"


def test_optimizers_initializers_and_metrics_have_scalas_defaults(spark):
    required = {"FactorScheduler": (3, 0.5), "TopKAccuracy": (2,)}
    makers = [maker for name, maker in inspect.getmembers(training, inspect.isfunction) if name[0].isupper()]
    assert len(makers) == 20
    for maker in makers:
        kind = maker(*required.get(maker.__name__, ())).getClass()
        assert kind.getSimpleName() == maker.__name__
        for place, parameter in enumerate(inspect.signature(maker).parameters.values(), 1):
            if parameter.default not in (None, parameter.empty):
                in_scala = getattr(
                    getattr(spark._jvm, kind.getName()), f"$lessinit$greater$default${place}"
                )()
                expected = in_scala if isinstance(in_scala, str) else pytest.approx(in_scala, rel=1e-6, abs=0)
                assert parameter.default == expected, (maker, parameter)


def test_mistakes_are_named(spark, rows):
    with pytest.raises(TypeError, match="no param 'epoch'"):
        GarretEstimator(epoch=1)
    with pytest.raises(TypeError, match="garret_spark.training"):
        GarretEstimator(optimizer="adam")
    with pytest.raises(TypeError, match="inputs"):
        small().setInputCol("pixels", "3")
    with pytest.raises(IllegalArgumentException, match="outputType.*matrix"):
        small().setOutputType("matrix").transform(rows)
    with pytest.raises(IllegalArgumentException, match="no column 'pixels'"):
        small().transform(rows)
    with pytest.raises(RuntimeError, match=r"garret-core_2\.1[23]-\d.* to --jars"):
        jvm.garret_class("Absent")


def test_spark_connect_is_refused_with_what_is_needed(spark, rows, monkeypatch):
    model = small()
    # This is how PySpark marks a process whose session is remote.
    monkeypatch.setenv("SPARK_CONNECT_MODE_ENABLED", "1")
    calls = [GarretEstimator, small, lambda: GarretModel.load("any"), lambda: model.transform(rows)]
    for call in [*calls, lambda: model.registerFunction(spark, "any")]:
        with pytest.raises(RuntimeError, match="Spark Connect.*classic session"):
            call()


def test_sparks_image_column_goes_through_a_transform(spark, tmp_path):
    variable = {"op": "null", "name": "data", "inputs": []}
    copy = {"op": "_copy", "name": "same", "inputs": [[0, 0, 0]]}
    graph = json.dumps({"nodes": [variable, copy], "arg_nodes": [0], "heads": [[1, 0, 0]]})
    model = GarretModel.fromBytes(graph.encode(), (SMALL / "small-0000.params").read_bytes())
    model.setOutputType("array").setImageTransform("shorter=256 crop=224x224")
    photo = str(ROOT / "jvm/examples/src/main/resources/photos/cat.png")
    (decoded,) = column(
        model.setInputCol("image").transform(spark.read.format("image").load(photo)), "output"
    )
    files = spark.read.format("binaryFile").load(photo)
    assert [decoded] == column(model.setInputCol("content").transform(files), "output")
    assert len(decoded) == 3 * 224 * 224 and len(set(decoded)) > 100
