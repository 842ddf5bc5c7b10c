package org.apache.mxnet;

/** Stock's out-parameters as Scala 2.11 compiles them: private final fields and no setters. */
final class Base {
  private Base() {}

  static final class RefInt {
    private final int value;

    RefInt(int value) {
      this.value = value;
    }

    int value() {
      return value;
    }
  }

  static final class RefLong {
    private final long value;

    RefLong(long value) {
      this.value = value;
    }

    long value() {
      return value;
    }
  }
}
