package org.apache.mxnet

import java.nio.Buffer

/**
 * The natives that stock lacks, and unboxed forms of those on hot paths.
 *
 * Each returns its result and throws [[MXNetError]] on failure. Handles are the same as those of
 * [[LibInfo]], and a returned handle belongs to the caller. Dtypes are MXNet's codes. All may be
 * called from any thread.
 */
private[mxnet] final class FastLib {

  /** Throws this thread's latest failure of a [[LibInfo]] call, as the class that fits its cause. */
  @native def throwLastError(): Unit

  // Handles

  /** Releases a handle of any kind. False if it was not live, which is no failure. */
  @native def free(handle: Long): Boolean

  // Operators. A `creator` comes from `LibInfo.nnGetOpHandle`.

  /**
   * Parses parameters once, for any number of calls with `inputCount` inputs. `keys` and
   * `values` may both be null.
   */
  @native def prepare(
      creator: Long,
      inputCount: Int,
      keys: Array[String],
      values: Array[String]
  ): Long

  /**
   * Runs a prepared operator of one input and one output. With `out` 0 it returns a new array;
   * otherwise it writes into `out`, which may be the input, and returns `out`.
   */
  @native def invoke1(prepared: Long, input: Long, out: Long): Long

  /** As `invoke1`, with two inputs. */
  @native def invoke2(prepared: Long, lhs: Long, rhs: Long, out: Long): Long

  /** As `invoke1`, for an operator whose only parameter is `scalar`, such as `_plus_scalar`. */
  @native def invokeScalar(creator: Long, input: Long, scalar: Double, out: Long): Long

  /** Runs a prepared operator. Returns new arrays if `outputs` is null, and otherwise `outputs`. */
  @native def invoke(prepared: Long, inputs: Array[Long], outputs: Array[Long]): Array[Long]

  // Arrays

  /** A dense array of zeros. */
  @native def zeros(shape: Array[Long], dtype: Int, deviceType: Int, deviceId: Int): Long

  /** An array's dtype, storage type and element count, to be taken apart by the companion. */
  @native def describe(array: Long): Long

  /** Null if the shape is unknown. */
  @native def shape(array: Long): Array[Long]

  // Typed copies. Each moves all of an array's elements, row-major, to or from the JVM array
  // starting at `offset`, and converts them if the types differ. A sparse array reads as dense.
  // A JVM byte is unsigned for a uint8 array and signed for any other.

  @native def readBytes(array: Long, target: Array[Byte], offset: Int): Unit
  @native def readInts(array: Long, target: Array[Int], offset: Int): Unit
  @native def readLongs(array: Long, target: Array[Long], offset: Int): Unit
  @native def readFloats(array: Long, target: Array[Float], offset: Int): Unit
  @native def readDoubles(array: Long, target: Array[Double], offset: Int): Unit
  @native def writeBytes(array: Long, source: Array[Byte], offset: Int): Unit
  @native def writeInts(array: Long, source: Array[Int], offset: Int): Unit
  @native def writeLongs(array: Long, source: Array[Long], offset: Int): Unit
  @native def writeFloats(array: Long, source: Array[Float], offset: Int): Unit
  @native def writeDoubles(array: Long, source: Array[Double], offset: Int): Unit

  /**
   * Copies an array into a direct buffer as little-endian values of `dtype`. It starts at the
   * buffer's position, which does not move, and must end within its limit.
   */
  @native def readBuffer(array: Long, target: Buffer, dtype: Int): Unit

  /** The reverse of `readBuffer`: `dtype` says what the buffer holds. */
  @native def writeBuffer(array: Long, source: Buffer, dtype: Int): Unit

  /** The reverse of `LibInfo.mxNDArraySyncCopyToCPU`: exactly the array's bytes, in its dtype. */
  @native def writeRaw(array: Long, source: Array[Byte]): Unit

  // Files

  /** One array record, which `LibInfo.mxNDArrayLoadFromRawBytes` reads. */
  @native def serialize(array: Long): Array[Byte]

  /**
   * Reads a .params or safetensors file, told apart by content. Returns an `Array[String]` of
   * names, empty for a plain list, and an `Array[Long]` of arrays.
   */
  @native def loadArrays(path: String): Array[AnyRef]

  /** As `loadArrays`, from the file's bytes. */
  @native def parseArrays(content: Array[Byte]): Array[AnyRef]

  @native def saveSafetensors(path: String, names: Array[String], arrays: Array[Long]): Unit

  // Loops and branches. `parameters` are fresh variables, which closures took in place of `values`.
  // The operators that were made after the first of them go into the subgraphs.

  /** The first `sequences` parameters are rows, and the others states. */
  @native def symbolForeach(
      name: String,
      parameters: Array[Long],
      values: Array[Long],
      sequences: Int,
      outputs: Array[Long],
      states: Array[Long]
  ): Long

  @native def symbolWhileLoop(
      name: String,
      parameters: Array[Long],
      values: Array[Long],
      maxIterations: Int,
      condition: Long,
      outputs: Array[Long],
      states: Array[Long]
  ): Long

  /** The one parameter is the condition. */
  @native def symbolCond(
      name: String,
      parameters: Array[Long],
      values: Array[Long],
      ifTrue: Array[Long],
      ifFalse: Array[Long]
  ): Long

  // Training

  /** The labels and recurrent start states, which are zeros unless they are given. */
  @native def zeroFilledVariables(symbol: Long): Array[String]

  /** The layers' weights, biases and statistics whose bound arrays were never written to. */
  @native def unwrittenWeights(executor: Long): Array[String]

  /** Whether an output's shape depends on the data, so that a forward pass may replace its array. */
  @native def hasVaryingOutputs(executor: Long): Boolean

  /** The seed of the process's random stream, and the number of draws from it. */
  @native def randomPosition(): Array[Long]

  @native def resumeRandom(seed: Long, draws: Long): Unit

  // RecordIO, on the readers and writers that LibInfo opens

  @native def recordWrite(writer: Long, record: Array[Byte]): Unit

  /** Null at the end of the file. */
  @native def recordRead(reader: Long): Array[Byte]

  /** The byte offset of the next record of a reader or a writer. */
  @native def recordTell(file: Long): Long

  @native def recordSeek(reader: Long, offset: Long): Unit

  /** Reads a .idx file: key, offset, key, offset and so on, in file order. */
  @native def recordIndex(path: String): Array[Long]

  // Models: a graph with its weights. One with unsupported operators loads, and can be described.

  /** Loads `<prefix>-symbol.json` and `<prefix>-<epoch>.params`; epoch -1 means the latest. */
  @native def modelFromPrefix(prefix: String, epoch: Int): Long

  /**
   * Loads a graph file and a weight file in either order, or one folder, .tar.gz or .zip that
   * holds them.
   */
  @native def modelFromFiles(paths: Array[String]): Long

  /** As `modelFromFiles`, from the files' bytes. `names`, which may be null, is for messages. */
  @native def modelFromBytes(contents: Array[Array[Byte]], names: Array[String]): Long

  /** A model of a symbol and copies of the named weights. */
  @native def modelFromSymbol(symbol: Long, names: Array[String], arrays: Array[Long]): Long

  @native def modelSymbol(model: Long): Long

  /** Copies of the weights, as `loadArrays` gives them, named without `arg:` and `aux:`. */
  @native def modelWeights(model: Long): Array[AnyRef]

  /** The graph's variables that have no weight. */
  @native def modelInputs(model: Long): Array[String]

  @native def modelOutputs(model: Long): Array[String]

  /**
   * Three strings for each operator node: its name, its operator, and the number of weight values
   * that it is the first to use.
   */
  @native def modelLayers(model: Long): Array[String]

  /** The names of the model's operators that this library lacks. */
  @native def modelUnsupported(model: Long): Array[String]

  @native def modelIsOnnx(model: Long): Boolean

  /** Of the inputs and then the outputs: the dtypes' codes, and the packed shapes. */
  @native def modelSignatures(model: Long): Array[AnyRef]

  /** The inputs' names and their packed shapes, of which those given are kept. */
  @native def modelExampleShapes(
      model: Long,
      names: Array[String],
      shapes: Array[Long]
  ): Array[AnyRef]

  @native def modelSaveOnnx(
      model: Long,
      path: String,
      names: Array[String],
      shapes: Array[Long]
  ): Unit

  /** Writes a checkpoint of epoch 0. */
  @native def modelSave(model: Long, prefix: String): Unit

  /** `progress` is told the share of the samples that are done. */
  @native def modelQuantize(
      model: Long,
      names: Array[String],
      samples: Array[Long],
      progress: java.util.function.DoubleConsumer
  ): Long

  /** For each output, the typical and the largest error against the reference. */
  @native def modelErrors(
      model: Long,
      reference: Long,
      names: Array[String],
      samples: Array[Long],
      progress: java.util.function.DoubleConsumer
  ): Array[Double]

  // Predictors. One outlives its model's handle, and may be freed while calls are running.

  /**
   * @param inputs
   *   the variables that calls will give, or null for all that have no weight, apart from labels
   * @param outputs
   *   outputs or node names, inner ones too, or null for the graph's own
   * @param zeroStates
   *   whether labels and recurrent start states that are not inputs are zeros, rather than an error
   * @param clampIds
   *   whether an id past an embedding table stands for the last row, rather than being an error
   * @param threads
   *   the most threads for one call, or 0 for the process's setting
   * @param precision
   *   null for the process's setting
   */
  @native def predictorCreate(
      model: Long,
      inputs: Array[String],
      outputs: Array[String],
      zeroStates: Boolean,
      clampIds: Boolean,
      threads: Int,
      precision: String
  ): Long

  @native def predictorInputs(predictor: Long): Array[String]
  @native def predictorOutputs(predictor: Long): Array[String]

  /**
   * The shapes of the outputs, given one shape for each of `predictorInputs`. Here and below,
   * shapes lie end to end, each as its rank followed by its dimensions. A dimension that depends
   * on the data is -1, and a shape whose rank does is (-1).
   */
  @native def predictorOutputShapes(predictor: Long, inputShapes: Array[Long]): Array[Long]

  /** The steps of the plan that the last call used, a line for each. */
  @native def predictorPlan(predictor: Long): String

  /** How many classes a detector finds, or -1 if its graph does not tell. */
  @native def predictorDetectedClasses(predictor: Long, inputShapes: Array[Long]): Int

  /**
   * Returns a new array for each of `predictorOutputs`. With `names` null, `inputs` follow
   * `predictorInputs`. Shapes may change on every call.
   *
   * @param nanosLeft until the call is stopped, or `Long.MaxValue` for no deadline
   * @param isSeeded whether it draws from a random stream of its own, which starts from `seed`
   */
  @native def predictorRun(
      predictor: Long,
      names: Array[String],
      inputs: Array[Long],
      nanosLeft: Long,
      isSeeded: Boolean,
      seed: Long
  ): Array[Long]

  /** As `predictorRun` with no handles: one flat array for each input and each output. */
  @native def predictorRunFloats(
      predictor: Long,
      inputs: Array[Array[Float]],
      inputShapes: Array[Long],
      nanosLeft: Long
  ): Array[Array[Float]]

  /** Has each running prediction look whether its thread is interrupted, and stop if so. */
  @native def alertCalls(): Unit

  // Pictures

  /**
   * Returns the pictures as one float32 batch.
   *
   * @param settings
   *   the sizing, with its width and height or its shorter and longest side; the crop's width and
   *   height; the filter, channels and layout; and the padding. `TransformSettings` has the codes.
   * @param forms
   *   for each picture, 0 for a file, 1 for RGB or 2 for BGR, then a height, a width and channels
   * @param placements
   *   gets the eight numbers of each picture's `Placement`
   */
  @native def transformPictures(
      settings: Array[Int],
      mean: Array[Float],
      deviation: Array[Float],
      contents: Array[Array[Byte]],
      forms: Array[Int],
      placements: Array[Double]
  ): Long

  // The process

  @native def liveBytes(): Long

  /** Live handles of all kinds but prepared operators. */
  @native def liveHandles(): Long

  /** The cap on `liveBytes`, or 0 if there is none. */
  @native def memoryLimit(): Long

  /** The machine's memory, or the process's share of it. */
  @native def machineBytes(): Long

  @native def setMemoryLimit(bytes: Long): Unit

  /** Caps `liveHandles`. 0 removes the cap. */
  @native def setHandleLimit(count: Long): Unit

  /**
   * A setting's value, by the name of its environment variable. docs/settings.md lists them.
   */
  @native def setting(name: String): String

  @native def setSetting(name: String, value: String): Unit

  /**
   * Runs `body` on this thread. Its calls use at most `threads` threads, and draw from a random
   * stream of their own that starts from `seed`.
   */
  @native def runConfined(threads: Int, seed: Long, body: Runnable): Unit

  /** Facts about the library and the CPU: key, value, key, value. The first key is `version`. */
  @native def info(): Array[String]

  /**
   * Sends the library's log records of `maxLevel` and below to `sink`, or to nowhere if null.
   *
   * Records wait in a queue until a native returns, and are delivered on that caller's thread. The
   * library holds `sink` weakly, so that it pins no class loader: keep it reachable.
   */
  @native def setLogSink(sink: NativeLogSink, maxLevel: Int): Unit

  // Autograd. A setter returns the thread's former mode.

  @native def isRecording(): Boolean
  @native def isTraining(): Boolean
  @native def setRecording(on: Boolean): Boolean
  @native def setTraining(on: Boolean): Boolean

  /** `request` is 0 for null, 1 for write and 3 for add. */
  @native def attachGradient(array: Long, gradient: Long, request: Int): Unit

  /** 0 if none is attached. */
  @native def gradientOf(array: Long): Long

  /** 0 unless a backward pass has written it since this call last took it. */
  @native def takeFreshGradient(array: Long): Long
  @native def detach(array: Long): Long

  /** Returns the gradients of `variables`. Without any, it writes those that are attached. */
  @native def backward(
      heads: Array[Long],
      headGradients: Array[Long],
      variables: Array[Long],
      retains: Boolean,
      records: Boolean
  ): Array[Long]
  @native def recordFunction(
      function: CustomFunction,
      inputs: Array[Long],
      outputs: Array[Long]
  ): Unit

  /** The names of a graph's variables, in the order of a call's inputs. */
  @native def cachedInputs(symbol: Long): Array[String]

  /** `weights` are places among the inputs. */
  @native def cachedCreate(symbol: Long, weights: Array[Int]): Long
  @native def cachedCall(cached: Long, inputs: Array[Long]): Array[Long]
}

private[mxnet] object FastLib {

  /** The dtype code in a result of `describe`; -1 for a placeholder. */
  def dtypeOf(description: Long): Int = (description >> 48).toByte.toInt

  /** 0 dense, 1 row_sparse, 2 csr; -1 for a placeholder. */
  def storageTypeOf(description: Long): Int = (description >> 56).toInt

  /** The element count, which saturates at 2^48 - 1. */
  def sizeOf(description: Long): Long = description & ((1L << 48) - 1)
}
