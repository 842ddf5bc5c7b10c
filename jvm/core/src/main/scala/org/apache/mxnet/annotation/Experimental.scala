package org.apache.mxnet.annotation

import scala.annotation.StaticAnnotation

/** Marks what MXNet called experimental. Garret keeps such members as stable as the rest. */
class Experimental extends StaticAnnotation
