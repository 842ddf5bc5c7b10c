package org.apache.mxnet

trait MXKVStoreUpdater
