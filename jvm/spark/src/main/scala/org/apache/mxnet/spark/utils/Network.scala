package org.apache.mxnet.spark.utils

import java.net.{Inet4Address, InetAddress, NetworkInterface, ServerSocket}

import org.apache.mxnet.JavaCollections._

/** Facts about this host. Garret itself has no use for them. */
object Network {

  /** The first IPv4 address that other hosts could reach, or else the loopback address. */
  def ipAddress: String = {
    val interfaces = NetworkInterface.getNetworkInterfaces.asScala.filter(_.isUp)
    val outward = interfaces.flatMap(_.getInetAddresses.asScala).find { address =>
      address.isInstanceOf[
        Inet4Address
      ] && !address.isLoopbackAddress && !address.isLinkLocalAddress
    }
    outward.getOrElse(InetAddress.getLoopbackAddress).getHostAddress
  }

  /** A port that was free a moment ago. */
  def availablePort: Int = {
    val socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress)
    try socket.getLocalPort
    finally socket.close()
  }
}
