package org.apache.mxnet;

import org.apache.mxnet.Base.RefInt;
import org.apache.mxnet.Base.RefLong;
import scala.collection.mutable.ArrayBuffer;
import scala.collection.mutable.ListBuffer;

/** Those of stock's natives that running a model takes. */
final class LibInfo {
  native int nativeLibInit();

  native String mxGetLastError();

  native int mxListAllOpNames(ListBuffer<String> names);

  native int nnGetOpHandle(String name, RefLong out);

  native int mxImperativeInvoke(long operator, long[] inputs, long[] given,
      ArrayBuffer<Long> outputs, int count, String[] keys, String[] values);

  native int mxNDArrayCreateEx(int[] shape, int rank, int deviceType, int deviceId, int delay,
      int dtype, RefLong out);

  native int mxNDArrayGetShape(long array, RefInt rank, ArrayBuffer<Integer> shape);

  native int mxNDArraySyncCopyFromCPU(long array, float[] source, int size);

  native int mxNDArraySyncCopyToCPU(long array, byte[] target, int size);

  native int mxNDArrayLoad(String path, RefInt count, ArrayBuffer<Long> arrays, RefInt nameCount,
      ArrayBuffer<String> names);

  native int mxSymbolCreateFromFile(String path, RefLong out);

  native int mxSymbolListArguments(long symbol, ArrayBuffer<String> names);

  native int mxSymbolListAuxiliaryStates(long symbol, ArrayBuffer<String> names);

  native int mxSymbolInferShape(long symbol, int count, String[] keys, int[] bounds, int[] dims,
      ListBuffer<int[]> arguments, ListBuffer<int[]> outputs, ListBuffer<int[]> auxiliary,
      RefInt complete);

  native int mxExecutorBindEX(long symbol, int deviceType, int deviceId, int groupCount,
      String[] groups, int[] groupTypes, int[] groupIds, int count, long[] arguments,
      long[] gradients, int[] requests, long[] auxiliary, long shared, RefLong out);

  native int mxExecutorOutputs(long executor, ArrayBuffer<Long> outputs);

  native int mxExecutorForward(long executor, int isTrain);
}
