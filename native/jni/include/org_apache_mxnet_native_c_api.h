/* Written by scripts/check-header --update from the compiled classes. */
#ifndef ORG_APACHE_MXNET_NATIVE_C_API_H
#define ORG_APACHE_MXNET_NATIVE_C_API_H

#include <jni.h>

#ifdef __cplusplus
extern "C" {
#endif

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    alertCalls
 * Signature: ()V
 */
JNIEXPORT void JNICALL Java_org_apache_mxnet_FastLib_alertCalls
  (JNIEnv *, jobject);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    attachGradient
 * Signature: (JJI)V
 */
JNIEXPORT void JNICALL Java_org_apache_mxnet_FastLib_attachGradient
  (JNIEnv *, jobject, jlong, jlong, jint);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    backward
 * Signature: ([J[J[JZZ)[J
 */
JNIEXPORT jlongArray JNICALL Java_org_apache_mxnet_FastLib_backward
  (JNIEnv *, jobject, jlongArray, jlongArray, jlongArray, jboolean, jboolean);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    cachedCall
 * Signature: (J[J)[J
 */
JNIEXPORT jlongArray JNICALL Java_org_apache_mxnet_FastLib_cachedCall
  (JNIEnv *, jobject, jlong, jlongArray);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    cachedCreate
 * Signature: (J[I)J
 */
JNIEXPORT jlong JNICALL Java_org_apache_mxnet_FastLib_cachedCreate
  (JNIEnv *, jobject, jlong, jintArray);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    cachedInputs
 * Signature: (J)[Ljava/lang/String;
 */
JNIEXPORT jobjectArray JNICALL Java_org_apache_mxnet_FastLib_cachedInputs
  (JNIEnv *, jobject, jlong);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    describe
 * Signature: (J)J
 */
JNIEXPORT jlong JNICALL Java_org_apache_mxnet_FastLib_describe
  (JNIEnv *, jobject, jlong);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    detach
 * Signature: (J)J
 */
JNIEXPORT jlong JNICALL Java_org_apache_mxnet_FastLib_detach
  (JNIEnv *, jobject, jlong);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    free
 * Signature: (J)Z
 */
JNIEXPORT jboolean JNICALL Java_org_apache_mxnet_FastLib_free
  (JNIEnv *, jobject, jlong);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    gradientOf
 * Signature: (J)J
 */
JNIEXPORT jlong JNICALL Java_org_apache_mxnet_FastLib_gradientOf
  (JNIEnv *, jobject, jlong);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    hasVaryingOutputs
 * Signature: (J)Z
 */
JNIEXPORT jboolean JNICALL Java_org_apache_mxnet_FastLib_hasVaryingOutputs
  (JNIEnv *, jobject, jlong);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    info
 * Signature: ()[Ljava/lang/String;
 */
JNIEXPORT jobjectArray JNICALL Java_org_apache_mxnet_FastLib_info
  (JNIEnv *, jobject);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    invoke
 * Signature: (J[J[J)[J
 */
JNIEXPORT jlongArray JNICALL Java_org_apache_mxnet_FastLib_invoke
  (JNIEnv *, jobject, jlong, jlongArray, jlongArray);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    invoke1
 * Signature: (JJJ)J
 */
JNIEXPORT jlong JNICALL Java_org_apache_mxnet_FastLib_invoke1
  (JNIEnv *, jobject, jlong, jlong, jlong);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    invoke2
 * Signature: (JJJJ)J
 */
JNIEXPORT jlong JNICALL Java_org_apache_mxnet_FastLib_invoke2
  (JNIEnv *, jobject, jlong, jlong, jlong, jlong);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    invokeScalar
 * Signature: (JJDJ)J
 */
JNIEXPORT jlong JNICALL Java_org_apache_mxnet_FastLib_invokeScalar
  (JNIEnv *, jobject, jlong, jlong, jdouble, jlong);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    isRecording
 * Signature: ()Z
 */
JNIEXPORT jboolean JNICALL Java_org_apache_mxnet_FastLib_isRecording
  (JNIEnv *, jobject);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    isTraining
 * Signature: ()Z
 */
JNIEXPORT jboolean JNICALL Java_org_apache_mxnet_FastLib_isTraining
  (JNIEnv *, jobject);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    liveBytes
 * Signature: ()J
 */
JNIEXPORT jlong JNICALL Java_org_apache_mxnet_FastLib_liveBytes
  (JNIEnv *, jobject);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    liveHandles
 * Signature: ()J
 */
JNIEXPORT jlong JNICALL Java_org_apache_mxnet_FastLib_liveHandles
  (JNIEnv *, jobject);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    loadArrays
 * Signature: (Ljava/lang/String;)[Ljava/lang/Object;
 */
JNIEXPORT jobjectArray JNICALL Java_org_apache_mxnet_FastLib_loadArrays
  (JNIEnv *, jobject, jstring);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    machineBytes
 * Signature: ()J
 */
JNIEXPORT jlong JNICALL Java_org_apache_mxnet_FastLib_machineBytes
  (JNIEnv *, jobject);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    memoryLimit
 * Signature: ()J
 */
JNIEXPORT jlong JNICALL Java_org_apache_mxnet_FastLib_memoryLimit
  (JNIEnv *, jobject);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    modelErrors
 * Signature: (JJ[Ljava/lang/String;[JLjava/util/function/DoubleConsumer;)[D
 */
JNIEXPORT jdoubleArray JNICALL Java_org_apache_mxnet_FastLib_modelErrors
  (JNIEnv *, jobject, jlong, jlong, jobjectArray, jlongArray, jobject);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    modelExampleShapes
 * Signature: (J[Ljava/lang/String;[J)[Ljava/lang/Object;
 */
JNIEXPORT jobjectArray JNICALL Java_org_apache_mxnet_FastLib_modelExampleShapes
  (JNIEnv *, jobject, jlong, jobjectArray, jlongArray);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    modelFromBytes
 * Signature: ([[B[Ljava/lang/String;)J
 */
JNIEXPORT jlong JNICALL Java_org_apache_mxnet_FastLib_modelFromBytes
  (JNIEnv *, jobject, jobjectArray, jobjectArray);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    modelFromFiles
 * Signature: ([Ljava/lang/String;)J
 */
JNIEXPORT jlong JNICALL Java_org_apache_mxnet_FastLib_modelFromFiles
  (JNIEnv *, jobject, jobjectArray);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    modelFromPrefix
 * Signature: (Ljava/lang/String;I)J
 */
JNIEXPORT jlong JNICALL Java_org_apache_mxnet_FastLib_modelFromPrefix
  (JNIEnv *, jobject, jstring, jint);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    modelFromSymbol
 * Signature: (J[Ljava/lang/String;[J)J
 */
JNIEXPORT jlong JNICALL Java_org_apache_mxnet_FastLib_modelFromSymbol
  (JNIEnv *, jobject, jlong, jobjectArray, jlongArray);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    modelInputs
 * Signature: (J)[Ljava/lang/String;
 */
JNIEXPORT jobjectArray JNICALL Java_org_apache_mxnet_FastLib_modelInputs
  (JNIEnv *, jobject, jlong);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    modelIsOnnx
 * Signature: (J)Z
 */
JNIEXPORT jboolean JNICALL Java_org_apache_mxnet_FastLib_modelIsOnnx
  (JNIEnv *, jobject, jlong);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    modelLayers
 * Signature: (J)[Ljava/lang/String;
 */
JNIEXPORT jobjectArray JNICALL Java_org_apache_mxnet_FastLib_modelLayers
  (JNIEnv *, jobject, jlong);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    modelOutputs
 * Signature: (J)[Ljava/lang/String;
 */
JNIEXPORT jobjectArray JNICALL Java_org_apache_mxnet_FastLib_modelOutputs
  (JNIEnv *, jobject, jlong);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    modelQuantize
 * Signature: (J[Ljava/lang/String;[JLjava/util/function/DoubleConsumer;)J
 */
JNIEXPORT jlong JNICALL Java_org_apache_mxnet_FastLib_modelQuantize
  (JNIEnv *, jobject, jlong, jobjectArray, jlongArray, jobject);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    modelSave
 * Signature: (JLjava/lang/String;)V
 */
JNIEXPORT void JNICALL Java_org_apache_mxnet_FastLib_modelSave
  (JNIEnv *, jobject, jlong, jstring);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    modelSaveOnnx
 * Signature: (JLjava/lang/String;[Ljava/lang/String;[J)V
 */
JNIEXPORT void JNICALL Java_org_apache_mxnet_FastLib_modelSaveOnnx
  (JNIEnv *, jobject, jlong, jstring, jobjectArray, jlongArray);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    modelSignatures
 * Signature: (J)[Ljava/lang/Object;
 */
JNIEXPORT jobjectArray JNICALL Java_org_apache_mxnet_FastLib_modelSignatures
  (JNIEnv *, jobject, jlong);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    modelSymbol
 * Signature: (J)J
 */
JNIEXPORT jlong JNICALL Java_org_apache_mxnet_FastLib_modelSymbol
  (JNIEnv *, jobject, jlong);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    modelUnsupported
 * Signature: (J)[Ljava/lang/String;
 */
JNIEXPORT jobjectArray JNICALL Java_org_apache_mxnet_FastLib_modelUnsupported
  (JNIEnv *, jobject, jlong);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    modelWeights
 * Signature: (J)[Ljava/lang/Object;
 */
JNIEXPORT jobjectArray JNICALL Java_org_apache_mxnet_FastLib_modelWeights
  (JNIEnv *, jobject, jlong);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    parseArrays
 * Signature: ([B)[Ljava/lang/Object;
 */
JNIEXPORT jobjectArray JNICALL Java_org_apache_mxnet_FastLib_parseArrays
  (JNIEnv *, jobject, jbyteArray);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    predictorCreate
 * Signature: (J[Ljava/lang/String;[Ljava/lang/String;ZZILjava/lang/String;)J
 */
JNIEXPORT jlong JNICALL Java_org_apache_mxnet_FastLib_predictorCreate
  (JNIEnv *, jobject, jlong, jobjectArray, jobjectArray, jboolean, jboolean, jint, jstring);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    predictorDetectedClasses
 * Signature: (J[J)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_FastLib_predictorDetectedClasses
  (JNIEnv *, jobject, jlong, jlongArray);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    predictorInputs
 * Signature: (J)[Ljava/lang/String;
 */
JNIEXPORT jobjectArray JNICALL Java_org_apache_mxnet_FastLib_predictorInputs
  (JNIEnv *, jobject, jlong);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    predictorOutputShapes
 * Signature: (J[J)[J
 */
JNIEXPORT jlongArray JNICALL Java_org_apache_mxnet_FastLib_predictorOutputShapes
  (JNIEnv *, jobject, jlong, jlongArray);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    predictorOutputs
 * Signature: (J)[Ljava/lang/String;
 */
JNIEXPORT jobjectArray JNICALL Java_org_apache_mxnet_FastLib_predictorOutputs
  (JNIEnv *, jobject, jlong);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    predictorPlan
 * Signature: (J)Ljava/lang/String;
 */
JNIEXPORT jstring JNICALL Java_org_apache_mxnet_FastLib_predictorPlan
  (JNIEnv *, jobject, jlong);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    predictorRun
 * Signature: (J[Ljava/lang/String;[JJZJ)[J
 */
JNIEXPORT jlongArray JNICALL Java_org_apache_mxnet_FastLib_predictorRun
  (JNIEnv *, jobject, jlong, jobjectArray, jlongArray, jlong, jboolean, jlong);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    predictorRunFloats
 * Signature: (J[[F[JJ)[[F
 */
JNIEXPORT jobjectArray JNICALL Java_org_apache_mxnet_FastLib_predictorRunFloats
  (JNIEnv *, jobject, jlong, jobjectArray, jlongArray, jlong);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    prepare
 * Signature: (JI[Ljava/lang/String;[Ljava/lang/String;)J
 */
JNIEXPORT jlong JNICALL Java_org_apache_mxnet_FastLib_prepare
  (JNIEnv *, jobject, jlong, jint, jobjectArray, jobjectArray);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    randomPosition
 * Signature: ()[J
 */
JNIEXPORT jlongArray JNICALL Java_org_apache_mxnet_FastLib_randomPosition
  (JNIEnv *, jobject);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    readBuffer
 * Signature: (JLjava/nio/Buffer;I)V
 */
JNIEXPORT void JNICALL Java_org_apache_mxnet_FastLib_readBuffer
  (JNIEnv *, jobject, jlong, jobject, jint);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    readBytes
 * Signature: (J[BI)V
 */
JNIEXPORT void JNICALL Java_org_apache_mxnet_FastLib_readBytes
  (JNIEnv *, jobject, jlong, jbyteArray, jint);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    readDoubles
 * Signature: (J[DI)V
 */
JNIEXPORT void JNICALL Java_org_apache_mxnet_FastLib_readDoubles
  (JNIEnv *, jobject, jlong, jdoubleArray, jint);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    readFloats
 * Signature: (J[FI)V
 */
JNIEXPORT void JNICALL Java_org_apache_mxnet_FastLib_readFloats
  (JNIEnv *, jobject, jlong, jfloatArray, jint);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    readInts
 * Signature: (J[II)V
 */
JNIEXPORT void JNICALL Java_org_apache_mxnet_FastLib_readInts
  (JNIEnv *, jobject, jlong, jintArray, jint);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    readLongs
 * Signature: (J[JI)V
 */
JNIEXPORT void JNICALL Java_org_apache_mxnet_FastLib_readLongs
  (JNIEnv *, jobject, jlong, jlongArray, jint);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    recordFunction
 * Signature: (Lorg/apache/mxnet/CustomFunction;[J[J)V
 */
JNIEXPORT void JNICALL Java_org_apache_mxnet_FastLib_recordFunction
  (JNIEnv *, jobject, jobject, jlongArray, jlongArray);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    recordIndex
 * Signature: (Ljava/lang/String;)[J
 */
JNIEXPORT jlongArray JNICALL Java_org_apache_mxnet_FastLib_recordIndex
  (JNIEnv *, jobject, jstring);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    recordRead
 * Signature: (J)[B
 */
JNIEXPORT jbyteArray JNICALL Java_org_apache_mxnet_FastLib_recordRead
  (JNIEnv *, jobject, jlong);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    recordSeek
 * Signature: (JJ)V
 */
JNIEXPORT void JNICALL Java_org_apache_mxnet_FastLib_recordSeek
  (JNIEnv *, jobject, jlong, jlong);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    recordTell
 * Signature: (J)J
 */
JNIEXPORT jlong JNICALL Java_org_apache_mxnet_FastLib_recordTell
  (JNIEnv *, jobject, jlong);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    recordWrite
 * Signature: (J[B)V
 */
JNIEXPORT void JNICALL Java_org_apache_mxnet_FastLib_recordWrite
  (JNIEnv *, jobject, jlong, jbyteArray);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    resumeRandom
 * Signature: (JJ)V
 */
JNIEXPORT void JNICALL Java_org_apache_mxnet_FastLib_resumeRandom
  (JNIEnv *, jobject, jlong, jlong);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    runConfined
 * Signature: (IJLjava/lang/Runnable;)V
 */
JNIEXPORT void JNICALL Java_org_apache_mxnet_FastLib_runConfined
  (JNIEnv *, jobject, jint, jlong, jobject);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    saveSafetensors
 * Signature: (Ljava/lang/String;[Ljava/lang/String;[J)V
 */
JNIEXPORT void JNICALL Java_org_apache_mxnet_FastLib_saveSafetensors
  (JNIEnv *, jobject, jstring, jobjectArray, jlongArray);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    serialize
 * Signature: (J)[B
 */
JNIEXPORT jbyteArray JNICALL Java_org_apache_mxnet_FastLib_serialize
  (JNIEnv *, jobject, jlong);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    setHandleLimit
 * Signature: (J)V
 */
JNIEXPORT void JNICALL Java_org_apache_mxnet_FastLib_setHandleLimit
  (JNIEnv *, jobject, jlong);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    setLogSink
 * Signature: (Lorg/apache/mxnet/NativeLogSink;I)V
 */
JNIEXPORT void JNICALL Java_org_apache_mxnet_FastLib_setLogSink
  (JNIEnv *, jobject, jobject, jint);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    setMemoryLimit
 * Signature: (J)V
 */
JNIEXPORT void JNICALL Java_org_apache_mxnet_FastLib_setMemoryLimit
  (JNIEnv *, jobject, jlong);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    setRecording
 * Signature: (Z)Z
 */
JNIEXPORT jboolean JNICALL Java_org_apache_mxnet_FastLib_setRecording
  (JNIEnv *, jobject, jboolean);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    setSetting
 * Signature: (Ljava/lang/String;Ljava/lang/String;)V
 */
JNIEXPORT void JNICALL Java_org_apache_mxnet_FastLib_setSetting
  (JNIEnv *, jobject, jstring, jstring);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    setTraining
 * Signature: (Z)Z
 */
JNIEXPORT jboolean JNICALL Java_org_apache_mxnet_FastLib_setTraining
  (JNIEnv *, jobject, jboolean);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    setting
 * Signature: (Ljava/lang/String;)Ljava/lang/String;
 */
JNIEXPORT jstring JNICALL Java_org_apache_mxnet_FastLib_setting
  (JNIEnv *, jobject, jstring);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    shape
 * Signature: (J)[J
 */
JNIEXPORT jlongArray JNICALL Java_org_apache_mxnet_FastLib_shape
  (JNIEnv *, jobject, jlong);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    symbolCond
 * Signature: (Ljava/lang/String;[J[J[J[J)J
 */
JNIEXPORT jlong JNICALL Java_org_apache_mxnet_FastLib_symbolCond
  (JNIEnv *, jobject, jstring, jlongArray, jlongArray, jlongArray, jlongArray);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    symbolForeach
 * Signature: (Ljava/lang/String;[J[JI[J[J)J
 */
JNIEXPORT jlong JNICALL Java_org_apache_mxnet_FastLib_symbolForeach
  (JNIEnv *, jobject, jstring, jlongArray, jlongArray, jint, jlongArray, jlongArray);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    symbolWhileLoop
 * Signature: (Ljava/lang/String;[J[JIJ[J[J)J
 */
JNIEXPORT jlong JNICALL Java_org_apache_mxnet_FastLib_symbolWhileLoop
  (JNIEnv *, jobject, jstring, jlongArray, jlongArray, jint, jlong, jlongArray, jlongArray);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    takeFreshGradient
 * Signature: (J)J
 */
JNIEXPORT jlong JNICALL Java_org_apache_mxnet_FastLib_takeFreshGradient
  (JNIEnv *, jobject, jlong);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    throwLastError
 * Signature: ()V
 */
JNIEXPORT void JNICALL Java_org_apache_mxnet_FastLib_throwLastError
  (JNIEnv *, jobject);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    transformPictures
 * Signature: ([I[F[F[[B[I[D)J
 */
JNIEXPORT jlong JNICALL Java_org_apache_mxnet_FastLib_transformPictures
  (JNIEnv *, jobject, jintArray, jfloatArray, jfloatArray, jobjectArray, jintArray, jdoubleArray);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    unwrittenWeights
 * Signature: (J)[Ljava/lang/String;
 */
JNIEXPORT jobjectArray JNICALL Java_org_apache_mxnet_FastLib_unwrittenWeights
  (JNIEnv *, jobject, jlong);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    writeBuffer
 * Signature: (JLjava/nio/Buffer;I)V
 */
JNIEXPORT void JNICALL Java_org_apache_mxnet_FastLib_writeBuffer
  (JNIEnv *, jobject, jlong, jobject, jint);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    writeBytes
 * Signature: (J[BI)V
 */
JNIEXPORT void JNICALL Java_org_apache_mxnet_FastLib_writeBytes
  (JNIEnv *, jobject, jlong, jbyteArray, jint);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    writeDoubles
 * Signature: (J[DI)V
 */
JNIEXPORT void JNICALL Java_org_apache_mxnet_FastLib_writeDoubles
  (JNIEnv *, jobject, jlong, jdoubleArray, jint);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    writeFloats
 * Signature: (J[FI)V
 */
JNIEXPORT void JNICALL Java_org_apache_mxnet_FastLib_writeFloats
  (JNIEnv *, jobject, jlong, jfloatArray, jint);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    writeInts
 * Signature: (J[II)V
 */
JNIEXPORT void JNICALL Java_org_apache_mxnet_FastLib_writeInts
  (JNIEnv *, jobject, jlong, jintArray, jint);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    writeLongs
 * Signature: (J[JI)V
 */
JNIEXPORT void JNICALL Java_org_apache_mxnet_FastLib_writeLongs
  (JNIEnv *, jobject, jlong, jlongArray, jint);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    writeRaw
 * Signature: (J[B)V
 */
JNIEXPORT void JNICALL Java_org_apache_mxnet_FastLib_writeRaw
  (JNIEnv *, jobject, jlong, jbyteArray);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    zeroFilledVariables
 * Signature: (J)[Ljava/lang/String;
 */
JNIEXPORT jobjectArray JNICALL Java_org_apache_mxnet_FastLib_zeroFilledVariables
  (JNIEnv *, jobject, jlong);

/*
 * Class:     org/apache/mxnet/FastLib
 * Method:    zeros
 * Signature: ([JIII)J
 */
JNIEXPORT jlong JNICALL Java_org_apache_mxnet_FastLib_zeros
  (JNIEnv *, jobject, jlongArray, jint, jint, jint);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxCustomOpRegister
 * Signature: (Ljava/lang/String;Lorg/apache/mxnet/CustomOpProp;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxCustomOpRegister
  (JNIEnv *, jobject, jstring, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxDataIterBeforeFirst
 * Signature: (J)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxDataIterBeforeFirst
  (JNIEnv *, jobject, jlong);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxDataIterCreateIter
 * Signature: (J[Ljava/lang/String;[Ljava/lang/String;Lorg/apache/mxnet/Base$RefLong;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxDataIterCreateIter
  (JNIEnv *, jobject, jlong, jobjectArray, jobjectArray, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxDataIterFree
 * Signature: (J)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxDataIterFree
  (JNIEnv *, jobject, jlong);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxDataIterGetData
 * Signature: (JLorg/apache/mxnet/Base$RefLong;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxDataIterGetData
  (JNIEnv *, jobject, jlong, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxDataIterGetIndex
 * Signature: (JLscala/collection/mutable/ListBuffer;Lorg/apache/mxnet/Base$RefLong;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxDataIterGetIndex
  (JNIEnv *, jobject, jlong, jobject, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxDataIterGetIterInfo
 * Signature: (JLorg/apache/mxnet/Base$RefString;Lorg/apache/mxnet/Base$RefString;Lscala/collection/mutable/ListBuffer;Lscala/collection/mutable/ListBuffer;Lscala/collection/mutable/ListBuffer;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxDataIterGetIterInfo
  (JNIEnv *, jobject, jlong, jobject, jobject, jobject, jobject, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxDataIterGetLabel
 * Signature: (JLorg/apache/mxnet/Base$RefLong;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxDataIterGetLabel
  (JNIEnv *, jobject, jlong, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxDataIterGetPadNum
 * Signature: (JLorg/apache/mxnet/Base$RefInt;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxDataIterGetPadNum
  (JNIEnv *, jobject, jlong, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxDataIterNext
 * Signature: (JLorg/apache/mxnet/Base$RefInt;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxDataIterNext
  (JNIEnv *, jobject, jlong, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxDumpProfile
 * Signature: (I)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxDumpProfile
  (JNIEnv *, jobject, jint);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxExecutorBackward
 * Signature: (J[J)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxExecutorBackward
  (JNIEnv *, jobject, jlong, jlongArray);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxExecutorBindEX
 * Signature: (JIII[Ljava/lang/String;[I[II[J[J[I[JJLorg/apache/mxnet/Base$RefLong;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxExecutorBindEX
  (JNIEnv *, jobject, jlong, jint, jint, jint, jobjectArray, jintArray, jintArray, jint, jlongArray, jlongArray, jintArray, jlongArray, jlong, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxExecutorBindX
 * Signature: (JIII[Ljava/lang/String;[I[II[J[J[I[JLorg/apache/mxnet/Base$RefLong;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxExecutorBindX
  (JNIEnv *, jobject, jlong, jint, jint, jint, jobjectArray, jintArray, jintArray, jint, jlongArray, jlongArray, jintArray, jlongArray, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxExecutorForward
 * Signature: (JI)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxExecutorForward
  (JNIEnv *, jobject, jlong, jint);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxExecutorFree
 * Signature: (J)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxExecutorFree
  (JNIEnv *, jobject, jlong);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxExecutorOutputs
 * Signature: (JLscala/collection/mutable/ArrayBuffer;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxExecutorOutputs
  (JNIEnv *, jobject, jlong, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxExecutorPrint
 * Signature: (JLorg/apache/mxnet/Base$RefString;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxExecutorPrint
  (JNIEnv *, jobject, jlong, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxExecutorReshape
 * Signature: (IIII[Ljava/lang/String;[I[I[Ljava/lang/String;[I[ILscala/collection/mutable/ArrayBuffer;Lscala/collection/mutable/ArrayBuffer;Lscala/collection/mutable/ArrayBuffer;JLorg/apache/mxnet/Base$RefLong;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxExecutorReshape
  (JNIEnv *, jobject, jint, jint, jint, jint, jobjectArray, jintArray, jintArray, jobjectArray, jintArray, jintArray, jobject, jobject, jobject, jlong, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxExecutorSetMonitorCallback
 * Signature: (JLorg/apache/mxnet/MXMonitorCallback;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxExecutorSetMonitorCallback
  (JNIEnv *, jobject, jlong, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxFloat64NDArraySyncCopyFromCPU
 * Signature: (J[DI)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxFloat64NDArraySyncCopyFromCPU
  (JNIEnv *, jobject, jlong, jdoubleArray, jint);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxFuncDescribe
 * Signature: (JLorg/apache/mxnet/Base$RefInt;Lorg/apache/mxnet/Base$RefInt;Lorg/apache/mxnet/Base$RefInt;Lorg/apache/mxnet/Base$RefInt;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxFuncDescribe
  (JNIEnv *, jobject, jlong, jobject, jobject, jobject, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxFuncGetInfo
 * Signature: (JLorg/apache/mxnet/Base$RefString;Lorg/apache/mxnet/Base$RefString;Lorg/apache/mxnet/Base$RefInt;Lscala/collection/mutable/ListBuffer;Lscala/collection/mutable/ListBuffer;Lscala/collection/mutable/ListBuffer;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxFuncGetInfo
  (JNIEnv *, jobject, jlong, jobject, jobject, jobject, jobject, jobject, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxFuncInvoke
 * Signature: (J[J[F[J)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxFuncInvoke
  (JNIEnv *, jobject, jlong, jlongArray, jfloatArray, jlongArray);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxFuncInvokeEx
 * Signature: (J[J[F[JI[[B[[B)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxFuncInvokeEx
  (JNIEnv *, jobject, jlong, jlongArray, jfloatArray, jlongArray, jint, jobjectArray, jobjectArray);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxGetLastError
 * Signature: ()Ljava/lang/String;
 */
JNIEXPORT jstring JNICALL Java_org_apache_mxnet_LibInfo_mxGetLastError
  (JNIEnv *, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxImperativeInvoke
 * Signature: (J[J[JLscala/collection/mutable/ArrayBuffer;I[Ljava/lang/String;[Ljava/lang/String;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxImperativeInvoke
  (JNIEnv *, jobject, jlong, jlongArray, jlongArray, jobject, jint, jobjectArray, jobjectArray);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxImperativeInvokeEx
 * Signature: (J[J[JLscala/collection/mutable/ArrayBuffer;I[Ljava/lang/String;[Ljava/lang/String;Lscala/collection/mutable/ArrayBuffer;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxImperativeInvokeEx
  (JNIEnv *, jobject, jlong, jlongArray, jlongArray, jobject, jint, jobjectArray, jobjectArray, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxInitPSEnv
 * Signature: ([Ljava/lang/String;[Ljava/lang/String;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxInitPSEnv
  (JNIEnv *, jobject, jobjectArray, jobjectArray);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxIsNumpyShape
 * Signature: (Lorg/apache/mxnet/Base$RefInt;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxIsNumpyShape
  (JNIEnv *, jobject, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxKVStoreBarrier
 * Signature: (J)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxKVStoreBarrier
  (JNIEnv *, jobject, jlong);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxKVStoreCreate
 * Signature: (Ljava/lang/String;Lorg/apache/mxnet/Base$RefLong;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxKVStoreCreate
  (JNIEnv *, jobject, jstring, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxKVStoreFree
 * Signature: (J)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxKVStoreFree
  (JNIEnv *, jobject, jlong);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxKVStoreGetGroupSize
 * Signature: (JLorg/apache/mxnet/Base$RefInt;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxKVStoreGetGroupSize
  (JNIEnv *, jobject, jlong, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxKVStoreGetNumDeadNode
 * Signature: (JILorg/apache/mxnet/Base$RefInt;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxKVStoreGetNumDeadNode
  (JNIEnv *, jobject, jlong, jint, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxKVStoreGetRank
 * Signature: (JLorg/apache/mxnet/Base$RefInt;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxKVStoreGetRank
  (JNIEnv *, jobject, jlong, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxKVStoreGetType
 * Signature: (JLorg/apache/mxnet/Base$RefString;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxKVStoreGetType
  (JNIEnv *, jobject, jlong, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxKVStoreInit
 * Signature: (JI[I[J)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxKVStoreInit
  (JNIEnv *, jobject, jlong, jint, jintArray, jlongArray);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxKVStoreInitEx
 * Signature: (JI[Ljava/lang/String;[J)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxKVStoreInitEx
  (JNIEnv *, jobject, jlong, jint, jobjectArray, jlongArray);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxKVStoreIsWorkerNode
 * Signature: (Lorg/apache/mxnet/Base$RefInt;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxKVStoreIsWorkerNode
  (JNIEnv *, jobject, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxKVStorePull
 * Signature: (JI[I[JI)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxKVStorePull
  (JNIEnv *, jobject, jlong, jint, jintArray, jlongArray, jint);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxKVStorePullEx
 * Signature: (JI[Ljava/lang/String;[JI)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxKVStorePullEx
  (JNIEnv *, jobject, jlong, jint, jobjectArray, jlongArray, jint);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxKVStorePush
 * Signature: (JI[I[JI)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxKVStorePush
  (JNIEnv *, jobject, jlong, jint, jintArray, jlongArray, jint);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxKVStorePushEx
 * Signature: (JI[Ljava/lang/String;[JI)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxKVStorePushEx
  (JNIEnv *, jobject, jlong, jint, jobjectArray, jlongArray, jint);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxKVStoreRunServer
 * Signature: (JLorg/apache/mxnet/KVServerControllerCallback;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxKVStoreRunServer
  (JNIEnv *, jobject, jlong, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxKVStoreSendCommmandToServers
 * Signature: (JILjava/lang/String;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxKVStoreSendCommmandToServers
  (JNIEnv *, jobject, jlong, jint, jstring);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxKVStoreSetBarrierBeforeExit
 * Signature: (JI)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxKVStoreSetBarrierBeforeExit
  (JNIEnv *, jobject, jlong, jint);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxKVStoreSetUpdater
 * Signature: (JLorg/apache/mxnet/MXKVStoreUpdater;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxKVStoreSetUpdater
  (JNIEnv *, jobject, jlong, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxListAllOpNames
 * Signature: (Lscala/collection/mutable/ListBuffer;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxListAllOpNames
  (JNIEnv *, jobject, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxListDataIters
 * Signature: (Lscala/collection/mutable/ListBuffer;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxListDataIters
  (JNIEnv *, jobject, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxListFunctions
 * Signature: (Lscala/collection/mutable/ListBuffer;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxListFunctions
  (JNIEnv *, jobject, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxNDArrayAt
 * Signature: (JILorg/apache/mxnet/Base$RefLong;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxNDArrayAt
  (JNIEnv *, jobject, jlong, jint, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxNDArrayCreateEx
 * Signature: ([IIIIIILorg/apache/mxnet/Base$RefLong;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxNDArrayCreateEx
  (JNIEnv *, jobject, jintArray, jint, jint, jint, jint, jint, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxNDArrayCreateNone
 * Signature: (Lorg/apache/mxnet/Base$RefLong;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxNDArrayCreateNone
  (JNIEnv *, jobject, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxNDArrayCreateSparseEx
 * Signature: (I[IIIIIII[I[I[ILorg/apache/mxnet/Base$RefLong;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxNDArrayCreateSparseEx
  (JNIEnv *, jobject, jint, jintArray, jint, jint, jint, jint, jint, jint, jintArray, jintArray, jintArray, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxNDArrayFree
 * Signature: (J)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxNDArrayFree
  (JNIEnv *, jobject, jlong);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxNDArrayGetAuxNDArray
 * Signature: (JILorg/apache/mxnet/Base$RefLong;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxNDArrayGetAuxNDArray
  (JNIEnv *, jobject, jlong, jint, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxNDArrayGetContext
 * Signature: (JLorg/apache/mxnet/Base$RefInt;Lorg/apache/mxnet/Base$RefInt;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxNDArrayGetContext
  (JNIEnv *, jobject, jlong, jobject, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxNDArrayGetDType
 * Signature: (JLorg/apache/mxnet/Base$RefInt;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxNDArrayGetDType
  (JNIEnv *, jobject, jlong, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxNDArrayGetDataNDArray
 * Signature: (JLorg/apache/mxnet/Base$RefLong;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxNDArrayGetDataNDArray
  (JNIEnv *, jobject, jlong, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxNDArrayGetShape
 * Signature: (JLorg/apache/mxnet/Base$RefInt;Lscala/collection/mutable/ArrayBuffer;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxNDArrayGetShape
  (JNIEnv *, jobject, jlong, jobject, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxNDArrayGetStorageType
 * Signature: (JLorg/apache/mxnet/Base$RefInt;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxNDArrayGetStorageType
  (JNIEnv *, jobject, jlong, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxNDArrayLoad
 * Signature: (Ljava/lang/String;Lorg/apache/mxnet/Base$RefInt;Lscala/collection/mutable/ArrayBuffer;Lorg/apache/mxnet/Base$RefInt;Lscala/collection/mutable/ArrayBuffer;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxNDArrayLoad
  (JNIEnv *, jobject, jstring, jobject, jobject, jobject, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxNDArrayLoadFromRawBytes
 * Signature: ([BLorg/apache/mxnet/Base$RefLong;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxNDArrayLoadFromRawBytes
  (JNIEnv *, jobject, jbyteArray, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxNDArrayReshape64
 * Signature: (JI[JZLorg/apache/mxnet/Base$RefLong;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxNDArrayReshape64
  (JNIEnv *, jobject, jlong, jint, jlongArray, jboolean, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxNDArraySave
 * Signature: (Ljava/lang/String;[J[Ljava/lang/String;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxNDArraySave
  (JNIEnv *, jobject, jstring, jlongArray, jobjectArray);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxNDArraySaveRawBytes
 * Signature: (JLscala/collection/mutable/ArrayBuffer;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxNDArraySaveRawBytes
  (JNIEnv *, jobject, jlong, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxNDArraySlice
 * Signature: (JIILorg/apache/mxnet/Base$RefLong;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxNDArraySlice
  (JNIEnv *, jobject, jlong, jint, jint, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxNDArraySyncCopyFromCPU
 * Signature: (J[FI)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxNDArraySyncCopyFromCPU
  (JNIEnv *, jobject, jlong, jfloatArray, jint);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxNDArraySyncCopyFromNDArray
 * Signature: (JJI)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxNDArraySyncCopyFromNDArray
  (JNIEnv *, jobject, jlong, jlong, jint);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxNDArraySyncCopyToCPU
 * Signature: (J[BI)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxNDArraySyncCopyToCPU
  (JNIEnv *, jobject, jlong, jbyteArray, jint);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxNDArrayWaitAll
 * Signature: ()I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxNDArrayWaitAll
  (JNIEnv *, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxNDArrayWaitToRead
 * Signature: (J)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxNDArrayWaitToRead
  (JNIEnv *, jobject, jlong);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxNotifyShutdown
 * Signature: ()I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxNotifyShutdown
  (JNIEnv *, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxRandomSeed
 * Signature: (I)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxRandomSeed
  (JNIEnv *, jobject, jint);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxRecordIOReaderCreate
 * Signature: (Ljava/lang/String;Lorg/apache/mxnet/Base$RefLong;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxRecordIOReaderCreate
  (JNIEnv *, jobject, jstring, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxRecordIOReaderFree
 * Signature: (J)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxRecordIOReaderFree
  (JNIEnv *, jobject, jlong);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxRecordIOReaderReadRecord
 * Signature: (JLorg/apache/mxnet/Base$RefString;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxRecordIOReaderReadRecord
  (JNIEnv *, jobject, jlong, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxRecordIOReaderSeek
 * Signature: (JI)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxRecordIOReaderSeek
  (JNIEnv *, jobject, jlong, jint);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxRecordIOWriterCreate
 * Signature: (Ljava/lang/String;Lorg/apache/mxnet/Base$RefLong;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxRecordIOWriterCreate
  (JNIEnv *, jobject, jstring, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxRecordIOWriterFree
 * Signature: (J)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxRecordIOWriterFree
  (JNIEnv *, jobject, jlong);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxRecordIOWriterTell
 * Signature: (JLorg/apache/mxnet/Base$RefInt;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxRecordIOWriterTell
  (JNIEnv *, jobject, jlong, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxRecordIOWriterWriteRecord
 * Signature: (JLjava/lang/String;I)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxRecordIOWriterWriteRecord
  (JNIEnv *, jobject, jlong, jstring, jint);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxRtcCreate
 * Signature: (Ljava/lang/String;[Ljava/lang/String;[Ljava/lang/String;[J[JLjava/lang/String;Lorg/apache/mxnet/Base$RefLong;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxRtcCreate
  (JNIEnv *, jobject, jstring, jobjectArray, jobjectArray, jlongArray, jlongArray, jstring, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxRtcFree
 * Signature: (J)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxRtcFree
  (JNIEnv *, jobject, jlong);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxRtcPush
 * Signature: (J[J[JIIIIII)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxRtcPush
  (JNIEnv *, jobject, jlong, jlongArray, jlongArray, jint, jint, jint, jint, jint, jint);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxSetIsNumpyShape
 * Signature: (ILorg/apache/mxnet/Base$RefInt;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxSetIsNumpyShape
  (JNIEnv *, jobject, jint, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxSetProfilerConfig
 * Signature: ([Ljava/lang/String;[Ljava/lang/String;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxSetProfilerConfig
  (JNIEnv *, jobject, jobjectArray, jobjectArray);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxSetProfilerState
 * Signature: (I)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxSetProfilerState
  (JNIEnv *, jobject, jint);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxSymbolCompose
 * Signature: (JLjava/lang/String;[Ljava/lang/String;[J)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxSymbolCompose
  (JNIEnv *, jobject, jlong, jstring, jobjectArray, jlongArray);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxSymbolCopy
 * Signature: (JLorg/apache/mxnet/Base$RefLong;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxSymbolCopy
  (JNIEnv *, jobject, jlong, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxSymbolCreateAtomicSymbol
 * Signature: (J[Ljava/lang/String;[Ljava/lang/String;Lorg/apache/mxnet/Base$RefLong;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxSymbolCreateAtomicSymbol
  (JNIEnv *, jobject, jlong, jobjectArray, jobjectArray, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxSymbolCreateFromFile
 * Signature: (Ljava/lang/String;Lorg/apache/mxnet/Base$RefLong;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxSymbolCreateFromFile
  (JNIEnv *, jobject, jstring, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxSymbolCreateFromJSON
 * Signature: (Ljava/lang/String;Lorg/apache/mxnet/Base$RefLong;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxSymbolCreateFromJSON
  (JNIEnv *, jobject, jstring, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxSymbolCreateGroup
 * Signature: ([JLorg/apache/mxnet/Base$RefLong;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxSymbolCreateGroup
  (JNIEnv *, jobject, jlongArray, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxSymbolCreateVariable
 * Signature: (Ljava/lang/String;Lorg/apache/mxnet/Base$RefLong;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxSymbolCreateVariable
  (JNIEnv *, jobject, jstring, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxSymbolFree
 * Signature: (J)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxSymbolFree
  (JNIEnv *, jobject, jlong);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxSymbolGetAtomicSymbolInfo
 * Signature: (JLorg/apache/mxnet/Base$RefString;Lorg/apache/mxnet/Base$RefString;Lorg/apache/mxnet/Base$RefInt;Lscala/collection/mutable/ListBuffer;Lscala/collection/mutable/ListBuffer;Lscala/collection/mutable/ListBuffer;Lorg/apache/mxnet/Base$RefString;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxSymbolGetAtomicSymbolInfo
  (JNIEnv *, jobject, jlong, jobject, jobject, jobject, jobject, jobject, jobject, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxSymbolGetAttr
 * Signature: (JLjava/lang/String;Lorg/apache/mxnet/Base$RefString;Lorg/apache/mxnet/Base$RefInt;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxSymbolGetAttr
  (JNIEnv *, jobject, jlong, jstring, jobject, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxSymbolGetInternals
 * Signature: (JLorg/apache/mxnet/Base$RefLong;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxSymbolGetInternals
  (JNIEnv *, jobject, jlong, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxSymbolGetOutput
 * Signature: (JILorg/apache/mxnet/Base$RefLong;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxSymbolGetOutput
  (JNIEnv *, jobject, jlong, jint, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxSymbolInferShape
 * Signature: (JI[Ljava/lang/String;[I[ILscala/collection/mutable/ListBuffer;Lscala/collection/mutable/ListBuffer;Lscala/collection/mutable/ListBuffer;Lorg/apache/mxnet/Base$RefInt;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxSymbolInferShape
  (JNIEnv *, jobject, jlong, jint, jobjectArray, jintArray, jintArray, jobject, jobject, jobject, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxSymbolInferShapePartial
 * Signature: (JI[Ljava/lang/String;[I[ILscala/collection/mutable/ListBuffer;Lscala/collection/mutable/ListBuffer;Lscala/collection/mutable/ListBuffer;Lorg/apache/mxnet/Base$RefInt;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxSymbolInferShapePartial
  (JNIEnv *, jobject, jlong, jint, jobjectArray, jintArray, jintArray, jobject, jobject, jobject, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxSymbolInferType
 * Signature: (J[Ljava/lang/String;[ILscala/collection/mutable/ListBuffer;Lscala/collection/mutable/ListBuffer;Lscala/collection/mutable/ListBuffer;Lorg/apache/mxnet/Base$RefInt;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxSymbolInferType
  (JNIEnv *, jobject, jlong, jobjectArray, jintArray, jobject, jobject, jobject, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxSymbolListArguments
 * Signature: (JLscala/collection/mutable/ArrayBuffer;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxSymbolListArguments
  (JNIEnv *, jobject, jlong, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxSymbolListAtomicSymbolCreators
 * Signature: (Lscala/collection/mutable/ListBuffer;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxSymbolListAtomicSymbolCreators
  (JNIEnv *, jobject, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxSymbolListAttr
 * Signature: (JLorg/apache/mxnet/Base$RefInt;Lscala/collection/mutable/ArrayBuffer;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxSymbolListAttr
  (JNIEnv *, jobject, jlong, jobject, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxSymbolListAttrShallow
 * Signature: (JLorg/apache/mxnet/Base$RefInt;Lscala/collection/mutable/ArrayBuffer;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxSymbolListAttrShallow
  (JNIEnv *, jobject, jlong, jobject, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxSymbolListAuxiliaryStates
 * Signature: (JLscala/collection/mutable/ArrayBuffer;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxSymbolListAuxiliaryStates
  (JNIEnv *, jobject, jlong, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxSymbolListOutputs
 * Signature: (JLscala/collection/mutable/ArrayBuffer;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxSymbolListOutputs
  (JNIEnv *, jobject, jlong, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxSymbolPrint
 * Signature: (JLorg/apache/mxnet/Base$RefString;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxSymbolPrint
  (JNIEnv *, jobject, jlong, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxSymbolSaveToFile
 * Signature: (JLjava/lang/String;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxSymbolSaveToFile
  (JNIEnv *, jobject, jlong, jstring);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxSymbolSaveToJSON
 * Signature: (JLorg/apache/mxnet/Base$RefString;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxSymbolSaveToJSON
  (JNIEnv *, jobject, jlong, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    mxSymbolSetAttr
 * Signature: (JLjava/lang/String;Ljava/lang/String;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_mxSymbolSetAttr
  (JNIEnv *, jobject, jlong, jstring, jstring);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    nativeLibInit
 * Signature: ()I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_nativeLibInit
  (JNIEnv *, jobject);

/*
 * Class:     org/apache/mxnet/LibInfo
 * Method:    nnGetOpHandle
 * Signature: (Ljava/lang/String;Lorg/apache/mxnet/Base$RefLong;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_LibInfo_nnGetOpHandle
  (JNIEnv *, jobject, jstring, jobject);

/*
 * Class:     org/apache/mxnet/init/LibInfo
 * Method:    mxListAllOpNames
 * Signature: (Lscala/collection/mutable/ListBuffer;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_init_LibInfo_mxListAllOpNames
  (JNIEnv *, jobject, jobject);

/*
 * Class:     org/apache/mxnet/init/LibInfo
 * Method:    mxSymbolGetAtomicSymbolInfo
 * Signature: (JLorg/apache/mxnet/init/Base$RefString;Lorg/apache/mxnet/init/Base$RefString;Lorg/apache/mxnet/init/Base$RefInt;Lscala/collection/mutable/ListBuffer;Lscala/collection/mutable/ListBuffer;Lscala/collection/mutable/ListBuffer;Lorg/apache/mxnet/init/Base$RefString;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_init_LibInfo_mxSymbolGetAtomicSymbolInfo
  (JNIEnv *, jobject, jlong, jobject, jobject, jobject, jobject, jobject, jobject, jobject);

/*
 * Class:     org/apache/mxnet/init/LibInfo
 * Method:    mxSymbolListAtomicSymbolCreators
 * Signature: (Lscala/collection/mutable/ListBuffer;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_init_LibInfo_mxSymbolListAtomicSymbolCreators
  (JNIEnv *, jobject, jobject);

/*
 * Class:     org/apache/mxnet/init/LibInfo
 * Method:    nnGetOpHandle
 * Signature: (Ljava/lang/String;Lorg/apache/mxnet/init/Base$RefLong;)I
 */
JNIEXPORT jint JNICALL Java_org_apache_mxnet_init_LibInfo_nnGetOpHandle
  (JNIEnv *, jobject, jstring, jobject);

#ifdef __cplusplus
}
#endif
#endif
