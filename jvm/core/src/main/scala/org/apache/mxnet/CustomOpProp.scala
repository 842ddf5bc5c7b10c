package org.apache.mxnet

abstract class CustomOpProp
