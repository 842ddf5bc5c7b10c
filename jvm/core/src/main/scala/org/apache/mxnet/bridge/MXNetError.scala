package org.apache.mxnet

// The native library constructs these classes by their names.

/** A failure in the engine. Its subclasses tell apart the causes that a caller can act on. */
class MXNetError(val err: String) extends RuntimeException(err)

/** The call's arguments or data are wrong: a shape, a parameter, an id, a picture, a data file. */
final class BadInputError(message: String) extends MXNetError(message)

/** A graph or its weights are absent, damaged, incomplete or unsupported. */
final class BadModelError(message: String) extends MXNetError(message)

/** The machine's memory, or a cap of [[NativeMemory]], leaves no room for the call. */
final class NativeMemoryError(message: String) extends MXNetError(message)

/** A prediction was stopped because its thread is interrupted. The thread keeps that status. */
final class InterruptedError(message: String) extends MXNetError(message)

/** A prediction was stopped because its deadline passed. */
final class DeadlineError(message: String) extends MXNetError(message)
