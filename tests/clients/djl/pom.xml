<!-- Only names the jars that Programs.java and bench/Djl.java need. -->
<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>dev.garret</groupId>
  <artifactId>djl-client</artifactId>
  <version>1</version>
  <dependencies>
    <dependency>
      <groupId>ai.djl.mxnet</groupId>
      <artifactId>mxnet-engine</artifactId>
      <version>0.33.0</version>
    </dependency>
  </dependencies>
</project>
