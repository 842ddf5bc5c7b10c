/* The types of MXNet's C interface. A handle is a number from a table and never an address, so a null, stale or
 * wrong-kind handle is an error. A callback returns 0 for a failure, unlike the library's functions. */
#ifndef MXNET_C_API_TYPES_H_
#define MXNET_C_API_TYPES_H_

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef uint32_t mx_uint;
typedef uint32_t nn_uint;
typedef float mx_float;
typedef int64_t dim_t;

typedef void *NDArrayHandle, *SymbolHandle, *GraphHandle, *ExecutorHandle, *CachedOpHandle, *KVStoreHandle;
typedef void *DataIterHandle, *RecordIOHandle, *ProfileHandle, *DLManagedTensorHandle;
typedef void *AtomicSymbolCreator, *OpHandle, *DataIterCreator;
typedef void *MXNetFunctionHandle, *MXNetObjectHandle;
typedef const void *FunctionHandle;

/* Its code is 0 for a number, 4 for nothing, 8 for an object, 11 for a text and 14 for an array. */
typedef union {
  int64_t v_int64;
  void *v_handle;
  const char *v_str;
} MXNetValue;

struct LibFeature {
  const char *name;
  bool enabled;
};

/* Only for the signature of a function that is refused. */
typedef struct ConfigSpaces {
  int size;
  char **keys;
  void *values;
} ConfigSpaces;

typedef void (*ExecutorMonitorCallback)(const char *name, NDArrayHandle array, void *context);
typedef void (*CachedOpMonitorCallback)(const char *name, const char *op, NDArrayHandle array);
typedef void(MXKVStoreUpdater)(int key, NDArrayHandle pushed, NDArrayHandle stored, void *context);
typedef void(MXKVStoreStrUpdater)(const char *key, NDArrayHandle pushed, NDArrayHandle stored, void *context);
typedef void(MXKVStoreServerController)(int head, const char *body, void *context);

/* Functions, each with the context that it gets last. Their places are those of the enums below. */
typedef int (*MXGenericCallback)(void);
struct MXCallbackList {
  int num_callbacks;
  int (**callbacks)(void);
  void **contexts;
};

enum CustomOpCallbacks { kCustomOpDelete, kCustomOpForward, kCustomOpBackward };
enum CustomOpPropCallbacks {
  kCustomOpPropDelete,
  kCustomOpPropListArguments,
  kCustomOpPropListOutputs,
  kCustomOpPropListAuxiliaryStates,
  kCustomOpPropInferShape,
  kCustomOpPropDeclareBackwardDependency,
  kCustomOpPropCreateOperator,
  kCustomOpPropInferType,
  kCustomOpPropInferStorageType,
  kCustomOpPropBackwardInferStorageType
};
enum CustomFunctionCallbacks { kCustomFunctionBackward, kCustomFunctionDelete };

/* A tag is 0 for an input, 1 for an output, 2 and 3 for their gradients, and 4 for an auxiliary state. */
typedef int (*CustomOpFBFunc)(int count, void **arrays, int *tags, const int *requests, const int is_train, void *context);
typedef int (*CustomOpDelFunc)(void *context);
/* The list ends in null. */
typedef int (*CustomOpListFunc)(char ***names, void *context);
/* Inference covers the arguments, then the outputs, then the auxiliary states. */
typedef int (*CustomOpInferShapeFunc)(int count, int *ranks, int **shapes, void *context);
typedef int (*CustomOpInferTypeFunc)(int count, int *dtypes, void *context);
typedef int (*CustomOpInferStorageTypeFunc)(int count, int *stypes, void *context);
typedef int (*CustomOpBackwardInferStorageTypeFunc)(int count, int *stypes, int *tags, void *context);
typedef int (*CustomOpBwdDepFunc)(const int *heads, const int *inputs, const int *outputs, int *count, int **needed, void *context);
typedef int (*CustomOpCreateFunc)(const char *device, int count, unsigned **shapes, const int *ranks, const int *dtypes,
                                  struct MXCallbackList *out, void *context);
typedef int (*CustomOpPropCreator)(const char *op_type, const int count, const char **keys, const char **values,
                                   struct MXCallbackList *out);
/* The arrays are the outputs' gradients, and then the inputs', which it writes. */
typedef int (*CustomFunctionBwdFunc)(int num_heads, int num_gradients, void **arrays, const int *requests, const int is_train,
                                     void *context);
typedef int (*CustomFunctionDelFunc)(void *context);

#ifdef __cplusplus
}
#endif

#endif
