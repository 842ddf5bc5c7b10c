val scala212 = "2.12.21"
val scala213 = "2.13.18"
val scala3 = "3.3.7"
val slf4jVersion = "1.7.36"
val spark3 = "3.5.10"
val spark4 = "4.3.0"

ThisBuild / organization := "dev.garret"
ThisBuild / version := "0.1.0"
ThisBuild / versionScheme := Some("early-semver")
ThisBuild / licenses := Seq(License.Apache2)
ThisBuild / scalaVersion := scala213

val nativeLibrary = taskKey[File]("Builds the JNI library, or finds GARRET_NATIVE_LIB")
val checkHeader = taskKey[Unit]("Compares the natives of the classes, the header and Rust")
val updateHeader = taskKey[Unit]("Rewrites the header from the classes, then checks it")
val crateNotices = taskKey[Option[File]]("Writes the licences of the library's crates")
val dist = taskKey[Unit]("Writes dist/native and dist/lib")
val stage = taskKey[Unit]("Lays out a Spark, and the jars to submit to it")
val writeClasspath = taskKey[File]("Writes the run-time class path to target/classpath")

ThisBuild / nativeLibrary := NativeLibrary.locate((ThisBuild / baseDirectory).value)
ThisBuild / crateNotices := CrateNotices.write((ThisBuild / baseDirectory).value, sLog.value)

def compareNatives(update: Boolean): Def.Initialize[Task[Unit]] = Def.task {
  val _ = (Compile / compile).value
  NativeLibrary.checkHeader(
    (ThisBuild / baseDirectory).value,
    (Compile / classDirectory).value,
    (ThisBuild / nativeLibrary).value,
    update
  )
}

val strictJava8 = Seq("-Xlint:all,-classfile,-options,-path,-processing", "-Werror") ++
  (if (scala.util.Properties.isJavaAtLeast("9")) Seq("--release", "8") else Nil)

val common = JniCheck.settings ++ Seq(
  crossScalaVersions := Seq(scala213, scala212, scala3),
  scalacOptions ++= Seq("-encoding", "UTF-8", "-release", "8"),
  scalacOptions ++= Seq("-deprecation", "-feature", "-unchecked", "-Xfatal-warnings"),
  scalacOptions += "-language:implicitConversions",
  scalacOptions ++= {
    if (scalaBinaryVersion.value == "2.13") Seq("-Wunused:imports,privates,locals") else Nil
  },
  Compile / doc / scalacOptions -= "-Xfatal-warnings",
  javacOptions ++= Seq("-encoding", "UTF-8"),
  Compile / compile / javacOptions ++= strictJava8,
  Test / compile / javacOptions := (Compile / compile / javacOptions).value,
  Compile / unmanagedSourceDirectories ++= {
    val newCollections = (Compile / sourceDirectory).value / "scala-2.13+"
    if (scalaBinaryVersion.value == "2.12") Nil else Seq(newCollections)
  },
  libraryDependencies ++= Seq(
    "org.scalameta" %% "munit" % "1.1.0" % Test,
    "com.github.sbt" % "junit-interface" % "0.13.3" % Test
  ),
  writeClasspath := {
    val listing = target.value / "classpath"
    IO.write(listing, Path.makeString((Runtime / fullClasspathAsJars).value.files))
    listing
  }
)

/** On Scala versions other than 2.13, `test` leaves out these suites. `testOnly` still runs them. */
def onOneScala(isSlow: String => Boolean): Setting[_] =
  Test / test / testOptions ++= {
    if (scalaVersion.value == scala213) Nil else Seq(Tests.Filter(suite => !isSlow(suite)))
  }

lazy val root = project
  .in(file("."))
  .aggregate(core, stockJar, examples, bench, spark)
  .settings(name := "garret", crossScalaVersions := Nil, publish / skip := true)

lazy val core = project
  .in(file("jvm/core"))
  .settings(common)
  .settings(
    name := "garret-core",
    description := "The org.apache.mxnet Scala and Java API, on a Rust core for CPUs",
    KryoAnnotation.settings,
    Publishing.settings,
    Publishing.javaModule("dev.garret.core"),
    Compile / packageBin / mappings ++=
      (ThisBuild / crateNotices).value.map(notices =>
        notices -> s"META-INF/${notices.getName}"
      ).toList,
    libraryDependencies ++= Seq(
      "org.slf4j" % "slf4j-api" % slf4jVersion,
      "com.esotericsoftware" % "kryo-shaded" % "4.0.2" % Test,
      "org.slf4j" % "slf4j-simple" % slf4jVersion % Test,
      "com.google.code.gson" % "gson" % "2.11.0" % Test
    ),
    Compile / resourceGenerators += Def.task {
      val folder = (Compile / resourceManaged).value
      NativeLibrary.resources((ThisBuild / nativeLibrary).value).map { case (library, path) =>
        NativeLibrary.install(library, folder / path)
      }
    },
    // These try the native library's endurance, which no Scala version changes.
    onOneScala(_.matches(".*\\.(Memory|Threads|HostileCalls)Suite")),
    checkHeader := compareNatives(update = false).value,
    updateHeader := compareNatives(update = true).value,
    Test / test := (Test / test).dependsOn(checkHeader).value,
    dist := {
      val folder = (ThisBuild / baseDirectory).value / "dist"
      val jars = (Runtime / fullClasspathAsJars).value.files
      IO.delete(Seq(folder / "lib", folder / "native"))
      IO.copy(jars.map(jar => jar -> folder / "lib" / jar.getName))
      IO.copyFile((ThisBuild / nativeLibrary).value, folder / "native" / NativeLibrary.fileName)
    }
  )

// A stand-in for MXNet's own jar, in Java on Scala 2.11's library.
lazy val stockJar = project
  .in(file("tests/stock-jar"))
  .settings(
    JniCheck.settings,
    publish / skip := true,
    scalaVersion := "2.11.12",
    Test / compile / javacOptions ++= strictJava8,
    libraryDependencies += "com.github.sbt" % "junit-interface" % "0.13.3" % Test,
    Test / javaOptions += {
      val folder = target.value / "native"
      NativeLibrary.install((ThisBuild / nativeLibrary).value, folder / NativeLibrary.fileName)
      s"-Djava.library.path=$folder"
    }
  )

lazy val examples = project
  .in(file("jvm/examples"))
  .dependsOn(core % "compile->compile;test->test")
  .settings(common)
  .settings(
    name := "garret-examples",
    DocSamples.settings(_ != "spark.md"),
    Compile / mainClass := Some("dev.garret.examples.classify.Classify"),
    publish / skip := true,
    libraryDependencies ++= Seq(
      "org.slf4j" % "slf4j-simple" % slf4jVersion,
      "com.google.code.gson" % "gson" % "2.11.0",
      // Only for its tokenizer, which is plain Java.
      ("ai.djl" % "api" % "0.33.0").exclude(
        "net.java.dev.jna",
        "jna"
      ).exclude("org.slf4j", "slf4j-api"),
      "com.github.scopt" %% "scopt" % "4.1.0"
    )
  )

lazy val bench = project
  .in(file("jvm/bench"))
  .dependsOn(core)
  .enablePlugins(JmhPlugin)
  .settings(common)
  .settings(
    name := "garret-bench",
    publish / skip := true,
    crossScalaVersions := Seq(scala213),
    libraryDependencies ++= Seq(
      "org.slf4j" % "slf4j-simple" % slf4jVersion,
      "com.microsoft.onnxruntime" % "onnxruntime" % "1.29.0"
    )
  )

def mllib(version: String): ModuleID = "org.apache.spark" %% "spark-mllib" % version

// One jar serves both lines of Spark: it is compiled against the older.
lazy val spark = project
  .in(file("jvm/spark"))
  .dependsOn(core % "compile->compile;test->test")
  .settings(common, SparkJvm.settings)
  .settings(
    name := "garret-spark",
    description := "Scoring and training of MXNet models on Spark, by Garret",
    Publishing.settings,
    Publishing.javaModule("dev.garret.spark"),
    DocSamples.settings(_ == "spark.md"),
    crossScalaVersions := Seq(scala213, scala212),
    // Stages that one Scala version saved must open on the other.
    onOneScala(!_.endsWith(".ReleasedSuite")),
    libraryDependencies += mllib(spark3) % Provided
  )

// Runs those very classes, and their tests, on Spark 4.
lazy val onSpark4 = project
  .in(file("jvm/spark/on-spark4"))
  .settings(common, SparkJvm.settings)
  .settings(
    publish / skip := true,
    crossScalaVersions := Seq(scala213),
    libraryDependencies += mllib(sys.props.getOrElse("spark4", spark4)),
    Test / internalDependencyClasspath := (spark / Test / exportedProducts).value ++
      (spark / Test / internalDependencyClasspath).value,
    // So that one run has Java serialization throughout, and the other Kryo.
    Test / javaOptions += "-Dspark.serializer=org.apache.spark.serializer.KryoSerializer",
    Test / definedTests := (spark / Test / definedTests).value
  )

// The example of scripts/run and the benchmarks, with the Spark that they run on.
lazy val sparkExamples = project
  .in(file("jvm/spark/examples"))
  .dependsOn(spark)
  .settings(common)
  .settings(
    name := "garret-spark-examples",
    publish / skip := true,
    crossScalaVersions := Seq(scala213),
    libraryDependencies += mllib(spark3),
    stage := SparkJvm.stage(
      target.value / "staged",
      (Runtime / externalDependencyClasspath).value.files,
      "core.jar" -> (core / Compile / packageBin).value,
      "spark.jar" -> (spark / Compile / packageBin).value,
      "examples.jar" -> (Compile / packageBin).value
    )
  )

// The jars that scripts/lib/djl-jar wrote, each with its platform as the classifier.
lazy val djlNative = project
  .in(file("target/djl-native"))
  .settings(Publishing.settings)
  .settings(
    name := "garret-djl-native",
    description := "Garret as the native library of DJL's MXNet engine",
    crossPaths := false,
    autoScalaLibrary := false,
    packagedArtifacts ++= {
      val layout = if (sys.env.contains("GARRET_NATIVE_DIR")) "release" else "shared"
      val stem = s"${name.value}-${version.value}-"
      val jars = ((ThisBuild / baseDirectory).value / "dist" / layout * s"$stem*.jar").get()
      jars.map(jar => Artifact(name.value, jar.base.stripPrefix(stem)) -> jar).toMap
    }
  )
