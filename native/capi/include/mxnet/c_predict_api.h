/* Garret's implementation of MXNet's C interface for inference.
 *
 * Each function returns 0, or -1 with the cause in MXGetLastError(). A handle is checked at each use, so
 * a freed one is an error. Different predictors may run on different threads at once.
 *
 * Shapes are given as `num_inputs` names in `input_keys`, where input i has the dimensions
 * shape_data[shape_bounds[i]] up to, but not including, shape_data[shape_bounds[i + 1]].
 * `dev_type` must be 1, the CPU.
 */
#ifndef MXNET_C_PREDICT_API_H_
#define MXNET_C_PREDICT_API_H_

#include "c_api_types.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef void *PredictorHandle;
typedef void *NDListHandle;

/* `array` is a list of one entry, to read with MXNDListGet until the callback returns. */
typedef void (*PredMonitorCallback)(const char *name, NDArrayHandle array, void *context);

/* The message of this thread's last failure, valid until its next one. */
const char *MXGetLastError(void);

/* The version of MXNet whose interface this is: 10901. */
int MXGetVersion(int *out);

/* MXNet's build features, and whether each holds here. The list is never freed. */
int MXLibInfoFeatures(const struct LibFeature **features, size_t *size);

/* Makes a predictor from a graph's JSON and the bytes of a .params, .npz or safetensors file. Inputs are float32
 * and start as zeros, or with their values in the file. Labels and recurrent start states that are not listed are
 * zeros until they are set, and any other input must be set before the first pass. A missing weight is an error. */
int MXPredCreate(const char *symbol_json, const void *param_bytes, int param_size, int dev_type, int dev_id,
                 uint32_t num_inputs, const char **input_keys, const uint32_t *shape_bounds,
                 const uint32_t *shape_data, PredictorHandle *out);

/* As MXPredCreate, with other dtypes for some inputs: 0 float32, 1 float64, 2 float16, 3 uint8, 4 int32,
 * 5 int8, 6 int64. */
int MXPredCreateEx(const char *symbol_json, const void *param_bytes, int param_size, int dev_type, int dev_id,
                   uint32_t num_inputs, const char **input_keys, const uint32_t *shape_bounds,
                   const uint32_t *shape_data, uint32_t num_dtypes, const char **dtype_keys,
                   const int *dtypes, PredictorHandle *out);

/* As MXPredCreate, giving the outputs of the named nodes in place of the graph's own. */
int MXPredCreatePartialOut(const char *symbol_json, const void *param_bytes, int param_size, int dev_type,
                           int dev_id, uint32_t num_inputs, const char **input_keys,
                           const uint32_t *shape_bounds, const uint32_t *shape_data, uint32_t num_outputs,
                           const char **output_keys, PredictorHandle *out);

/* As MXPredCreate, writing to `out` one handle for each of `num_threads` threads. They share their weights. */
int MXPredCreateMultiThread(const char *symbol_json, const void *param_bytes, int param_size, int dev_type,
                            int dev_id, uint32_t num_inputs, const char **input_keys,
                            const uint32_t *shape_bounds, const uint32_t *shape_data, int num_threads,
                            PredictorHandle *out);

/* A new predictor with new shapes for some inputs. `handle` stays valid, and the two share their weights. */
int MXPredReshape(uint32_t num_inputs, const char **input_keys, const uint32_t *shape_bounds,
                  const uint32_t *shape_data, PredictorHandle handle, PredictorHandle *out);

/* The dimensions stay valid until the predictor is next asked for a shape, or freed. */
int MXPredGetOutputShape(PredictorHandle handle, uint32_t index, uint32_t **shape_data, uint32_t *shape_ndim);

/* Writes `out_dtypes[index]`, as MXNet does, so give it room for all outputs. */
int MXPredGetOutputType(PredictorHandle handle, uint32_t index, int *out_dtypes);

/* `data` holds all `size` values of the input, in the input's own dtype. `key` may also name an argument that
 * was not listed, a weight included, which from then on is an input of this predictor alone. */
int MXPredSetInput(PredictorHandle handle, const char *key, const float *data, uint32_t size);

/* An id past the end of an Embedding's table is an error. */
int MXPredForward(PredictorHandle handle);

/* Step 0 runs the whole graph, so `step_left` is always 0. */
int MXPredPartialForward(PredictorHandle handle, int step, int *step_left);

/* `data` gets all `size` values of the output, in the output's own dtype. */
int MXPredGetOutput(PredictorHandle handle, uint32_t index, float *data, uint32_t size);

/* Has each forward pass show every operator's outputs, and with `monitor_all` the variables too. A null
 * callback ends that. */
int MXPredSetMonitorCallback(PredictorHandle handle, PredMonitorCallback callback, void *context,
                             bool monitor_all);

int MXPredFree(PredictorHandle handle);

/* Reads the bytes of a .params, .npz or .npy file, converting its arrays to float32. */
int MXNDListCreate(const char *file_bytes, int file_size, NDListHandle *out, uint32_t *out_length);

/* The results stay valid until the list is freed. An entry without a name has an empty key. */
int MXNDListGet(NDListHandle handle, uint32_t index, const char **out_key, const float **out_data,
                const uint32_t **out_shape, uint32_t *out_ndim);

int MXNDListFree(NDListHandle handle);

#ifdef __cplusplus
}
#endif
#endif
