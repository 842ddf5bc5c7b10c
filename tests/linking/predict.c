/* Uses each function of the C interface on the model in the given folder. */
#include <mxnet/c_predict_api.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(condition) check(condition, #condition, __LINE__)
#define OK(call) CHECK((call) == 0)
#define REFUSED(call, part) CHECK((call) == -1 && strstr(MXGetLastError(), part))

enum { PIXELS = 3 * 24 * 24, SCORES = 10 };

static const char *keys[] = {"data"};
static const uint32_t bounds[] = {0, 4};
static const uint32_t one[] = {1, 3, 24, 24};
static const uint32_t two[] = {2, 3, 24, 24};

static char *json, *weights;
static int weights_size;
static float data[2 * PIXELS], expected[SCORES];

static void check(int holds, const char *condition, int line) {
  if (!holds) {
    fprintf(stderr, "line %d: %s\nlast error: %s\n", line, condition, MXGetLastError());
    exit(1);
  }
}

static char *read_file(const char *folder, const char *name, int *size) {
  enum { MOST = 1 << 20 };
  char path[4096], *content = calloc(MOST, 1);
  snprintf(path, sizeof path, "%s/%s", folder, name);
  FILE *file = fopen(path, "rb");
  CHECK(file && content);
  *size = (int)fread(content, 1, MOST - 1, file);
  fclose(file);
  return content;
}

static void check_scores(PredictorHandle predictor, uint32_t rows) {
  float scores[2 * SCORES];
  OK(MXPredGetOutput(predictor, 0, scores, rows * SCORES));
  for (uint32_t i = 0; i < rows * SCORES; i++) {
    float difference = scores[i] - expected[i % SCORES];
    CHECK(difference < 1e-4f && difference > -1e-4f);
  }
}

static void run(PredictorHandle predictor, uint32_t rows) {
  OK(MXPredSetInput(predictor, "data", data, rows * PIXELS));
  OK(MXPredForward(predictor));
  check_scores(predictor, rows);
}

static void test_predicting(void) {
  PredictorHandle predictor, larger;
  uint32_t *shape, rank;
  int dtype, steps_left = -1;
  OK(MXPredCreate(json, weights, weights_size, 1, 0, 1, keys, bounds, one, &predictor));
  OK(MXPredGetOutputShape(predictor, 0, &shape, &rank));
  CHECK(rank == 2 && shape[0] == 1 && shape[1] == SCORES);
  OK(MXPredGetOutputType(predictor, 0, &dtype));
  CHECK(dtype == 0);
  OK(MXPredSetInput(predictor, "data", data, PIXELS));
  OK(MXPredPartialForward(predictor, 0, &steps_left));
  CHECK(steps_left == 0);
  check_scores(predictor, 1);

  OK(MXPredReshape(1, keys, bounds, two, predictor, &larger));
  run(predictor, 1);
  OK(MXPredFree(predictor));
  run(larger, 2);
  OK(MXPredFree(larger));
}

static void test_other_creators(void) {
  PredictorHandle predictors[2];
  uint32_t *shape, rank;
  OK(MXPredCreateMultiThread(json, weights, weights_size, 1, 0, 1, keys, bounds, one, 2, predictors));
  run(predictors[0], 1);
  OK(MXPredForward(predictors[1]));
  check_scores(predictors[0], 1);
  run(predictors[1], 1);

  const char *inner[] = {"pool"};
  OK(MXPredCreatePartialOut(json, weights, weights_size, 1, 0, 1, keys, bounds, one, 1, inner, predictors));
  OK(MXPredGetOutputShape(predictors[0], 0, &shape, &rank));
  CHECK(rank == 4 && shape[1] == 16 && shape[3] == 3);

  const int float64[] = {1};
  double doubles[PIXELS];
  for (int i = 0; i < PIXELS; i++) doubles[i] = data[i];
  OK(MXPredCreateEx(json, weights, weights_size, 1, 0, 1, keys, bounds, one, 1, keys, float64, predictors));
  OK(MXPredSetInput(predictors[0], "data", (const float *)(const void *)doubles, PIXELS));
  OK(MXPredForward(predictors[0]));
  check_scores(predictors[0], 1);
}

static void remember_first_score(const char *name, NDArrayHandle array, void *context) {
  const char *key;
  const float *values;
  const uint32_t *shape;
  uint32_t rank;
  OK(MXNDListGet(array, 0, &key, &values, &shape, &rank));
  if (strcmp(name, "scores_output") == 0) *(float *)context = values[0];
}

static void test_monitoring(void) {
  for (int all = 0; all < 2; all++) {
    PredictorHandle predictor;
    float score = 0;
    OK(MXPredCreate(json, weights, weights_size, 1, 0, 1, keys, bounds, one, &predictor));
    OK(MXPredSetMonitorCallback(predictor, remember_first_score, &score, all));
    run(predictor, 1);
    CHECK(score - expected[0] < 1e-4f && score - expected[0] > -1e-4f);
  }
}

/* Its outputs are data + `other` and, in int32, data. */
static PredictorHandle create_sum(const char *other) {
  char graph[1024];
  snprintf(graph, sizeof graph,
           "{'nodes': [{'op': 'null', 'name': 'data', 'inputs': []}, {'op': 'null', 'name': '%s', 'inputs': []},"
           "{'op': 'elemwise_add', 'name': 'sum', 'inputs': [[0, 0], [1, 0]]},"
           "{'op': 'Cast', 'name': 'whole', 'attrs': {'dtype': 'int32'}, 'inputs': [[0, 0]]}],"
           "'arg_nodes': [0, 1], 'heads': [[2, 0], [3, 0]]}",
           other);
  for (char *quote = graph; (quote = strchr(quote, '\'')) != NULL;) *quote = '"';
  const uint32_t one_axis[] = {0, 1};
  const float three = 3;
  PredictorHandle predictor;
  OK(MXPredCreate(graph, NULL, 0, 1, 0, 1, keys, one_axis, one, &predictor));
  OK(MXPredSetInput(predictor, "data", &three, 1));
  return predictor;
}

static float first_output(PredictorHandle predictor) {
  float output;
  OK(MXPredForward(predictor));
  OK(MXPredGetOutput(predictor, 0, &output, 1));
  return output;
}

static void test_unlisted_arguments(void) {
  const float four = 4;
  PredictorHandle with_state = create_sum("l0_init_h"), with_offset = create_sum("offset");
  CHECK(first_output(with_state) == 3);
  OK(MXPredSetInput(with_state, "l0_init_h", &four, 1));
  CHECK(first_output(with_state) == 7);
  REFUSED(MXPredSetInput(with_offset, "offset", data, 2), "not 2");
  REFUSED(MXPredForward(with_offset), "offset");
  int dtypes[] = {-1, -1};
  OK(MXPredGetOutputType(with_offset, 1, dtypes));
  CHECK(dtypes[0] == -1 && dtypes[1] == 4);
  OK(MXPredSetInput(with_offset, "offset", &four, 1));
  CHECK(first_output(with_offset) == 7);
}

static void test_setting_a_weight(void) {
  PredictorHandle predictors[2];
  float scores[SCORES];
  static const float zeros[16 * 3 * 3 * 3];
  OK(MXPredCreateMultiThread(json, weights, weights_size, 1, 0, 1, keys, bounds, one, 2, predictors));
  OK(MXPredSetInput(predictors[0], "stem_weight", zeros, 16 * 3 * 3 * 3));
  OK(MXPredSetInput(predictors[0], "data", data, PIXELS));
  OK(MXPredForward(predictors[0]));
  OK(MXPredGetOutput(predictors[0], 0, scores, SCORES));
  CHECK(scores[0] - expected[0] > 1e-3f || scores[0] - expected[0] < -1e-3f);
  run(predictors[1], 1);
}

static void test_listing_a_weight(void) {
  const char *names[] = {"data", "stem_weight"};
  const uint32_t ends[] = {0, 4, 8}, shapes[] = {1, 3, 24, 24, 16, 3, 3, 3};
  PredictorHandle predictor;
  OK(MXPredCreate(json, weights, weights_size, 1, 0, 2, names, ends, shapes, &predictor));
  run(predictor, 1);
}

static void test_ids(void) {
  const char *graph =
      "{\"nodes\": [{\"op\": \"null\", \"name\": \"data\", \"inputs\": []},"
      "{\"op\": \"_ones\", \"name\": \"table\", \"attrs\": {\"shape\": \"(3,1)\"}, \"inputs\": []},"
      "{\"op\": \"Embedding\", \"name\": \"rows\", \"attrs\": {\"input_dim\": \"3\", \"output_dim\": \"1\"},"
      "\"inputs\": [[0, 0], [1, 0]]}], \"arg_nodes\": [0], \"heads\": [[2, 0]]}";
  const uint32_t one_axis[] = {0, 1};
  const float last = 2, past = 3;
  PredictorHandle predictor;
  OK(MXPredCreate(graph, NULL, 0, 1, 0, 1, keys, one_axis, one, &predictor));
  OK(MXPredSetInput(predictor, "data", &last, 1));
  CHECK(first_output(predictor) == 1);
  OK(MXPredSetInput(predictor, "data", &past, 1));
  REFUSED(MXPredForward(predictor), "id 3");
}

/* Each value that is not zero goes through a dense layer that gives it twice. */
static void test_varying_shapes(void) {
  char graph[] =
      "{'nodes': [{'op': 'null', 'name': 'data', 'inputs': []},"
      "{'op': '_contrib_boolean_mask', 'name': 'kept', 'inputs': [[0, 0], [0, 0]]},"
      "{'op': '_ones', 'name': 'weight', 'attrs': {'shape': '(2,1)'}, 'inputs': []},"
      "{'op': 'FullyConnected', 'name': 'fc', 'attrs': {'num_hidden': '2', 'no_bias': 'True'},"
      "'inputs': [[1, 0], [2, 0]]}], 'arg_nodes': [0], 'heads': [[3, 0]]}";
  for (char *quote = graph; (quote = strchr(quote, '\'')) != NULL;) *quote = '"';
  const uint32_t one_axis[] = {0, 1}, three[] = {3}, counts[] = {2, 0, 1};
  const float inputs[3][3] = {{5, 0, 7}, {0, 0, 0}, {0, 0, 7}};
  PredictorHandle predictor;
  OK(MXPredCreate(graph, NULL, 0, 1, 0, 1, keys, one_axis, three, &predictor));
  for (int call = 0; call < 3; call++) {
    uint32_t *shape, rank, size = 2 * counts[call];
    float output[4];
    OK(MXPredSetInput(predictor, "data", inputs[call], 3));
    OK(MXPredForward(predictor));
    OK(MXPredGetOutputShape(predictor, 0, &shape, &rank));
    CHECK(rank == 2 && shape[0] == counts[call] && shape[1] == 2);
    OK(MXPredGetOutput(predictor, 0, size ? output : NULL, size));
    CHECK(size == 0 || (output[size - 2] == 7 && output[size - 1] == 7));
  }
  OK(MXPredFree(predictor));
}

static void test_lists(void) {
  NDListHandle list;
  const char *key;
  const float *values;
  const uint32_t *shape;
  uint32_t count, rank;
  OK(MXNDListCreate(weights, weights_size, &list, &count));
  OK(MXNDListGet(list, 0, &key, &values, &shape, &rank));
  CHECK(count == 26 && strcmp(key, "arg:stem_weight") == 0 && rank == 4 && shape[0] == 16);
  REFUSED(MXNDListGet(list, count, &key, &values, &shape, &rank), "no array 26");
  REFUSED(MXPredForward(list), "of kind list of arrays, not C predictor");
  OK(MXNDListFree(list));
  REFUSED(MXNDListFree(list), "list of arrays was disposed");
}

static void test_refusals(void) {
  PredictorHandle predictor;
  const uint32_t misfit[] = {1, 4, 24, 24};
  REFUSED(MXPredCreate(NULL, weights, weights_size, 1, 0, 1, keys, bounds, one, &predictor), "is null");
  REFUSED(MXPredCreate(json, weights, 100, 1, 0, 1, keys, bounds, one, &predictor), "param_bytes");
  REFUSED(MXPredCreate(json, NULL, 0, 1, 0, 1, keys, bounds, one, &predictor), "stem_weight");
  REFUSED(MXPredCreate(json, weights, weights_size, 2, 0, 1, keys, bounds, one, &predictor), "CPU");
  REFUSED(MXPredCreate(json, weights, weights_size, 1, 0, 1, keys, bounds, misfit, &predictor), "stem");
  OK(MXPredCreate(json, weights, weights_size, 1, 0, 1, keys, bounds, one, &predictor));
  REFUSED(MXPredGetOutput(predictor, 0, data, SCORES), "before MXPredForward");
  REFUSED(MXPredSetInput(predictor, "data", data, 5), "not 5");
  REFUSED(MXPredSetInput(predictor, "image", data, PIXELS), "no input 'image'");
  OK(MXPredFree(predictor));
  REFUSED(MXPredForward(predictor), "predictor was disposed");
}

static void test_library(void) {
  const struct LibFeature *features;
  size_t count;
  int version;
  OK(MXGetVersion(&version));
  OK(MXLibInfoFeatures(&features, &count));
  CHECK(version == 10901 && count == 32 && strcmp(features[0].name, "CUDA") == 0 && !features[0].enabled);
}

int main(int count, char **arguments) {
  int size;
  CHECK(count == 2);
  json = read_file(arguments[1], "small-symbol.json", &size);
  weights = read_file(arguments[1], "small-0000.params", &weights_size);
  char *scores = read_file(arguments[1], "scores.txt", &size);
  for (int i = 0; i < SCORES; i++) expected[i] = strtof(scores, &scores);
  for (int i = 0; i < 2 * PIXELS; i++) data[i] = (float)(i % PIXELS * 37 % 101) / 50 - 1;

  test_predicting();
  test_other_creators();
  test_monitoring();
  test_unlisted_arguments();
  test_setting_a_weight();
  test_listing_a_weight();
  test_ids();
  test_varying_shapes();
  test_lists();
  test_refusals();
  test_library();
  puts("all passed");
  return 0;
}
