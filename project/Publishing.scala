import scala.sys.process.{Process, ProcessLogger}
import scala.util.Try

import com.jsuereth.sbtpgp.PgpKeys
import sbt._
import sbt.Keys._

/** What the published modules share. `scripts/publish` names a repository in GARRET_REPOSITORY. */
object Publishing {
  private val releaseJars = taskKey[Unit]("Copies the module's jars and POM to dist/release")

  /** Where the source was cloned from, if that is an address for anyone: a POM is public. */
  private def origin(root: File): Option[String] = {
    val remote = Process(Seq("git", "remote", "get-url", "origin"), root)
    Try(remote.!!(ProcessLogger(_ => ())).trim).toOption.filter(_.matches("https://[^@]+"))
  }

  private def repository(name: String): Resolver =
    if (name.contains("://")) "target" at name
    else MavenCache("target", file(name))

  def javaModule(name: String): Setting[_] =
    Compile / packageBin / packageOptions +=
      Package.ManifestAttributes("Automatic-Module-Name" -> name)

  val settings: Seq[Setting[_]] = Seq(
    organizationName := "Garret",
    homepage := sys.env.get("GARRET_HOMEPAGE").filter(_.nonEmpty)
      .orElse(origin((ThisBuild / baseDirectory).value))
      .map(address => url(address.stripSuffix("/").stripSuffix(".git"))),
    scmInfo := homepage.value.map(page =>
      ScmInfo(page, s"scm:git:$page.git", s"scm:git:$page.git")
    ),
    pomExtra := <developers>
      <developer>
        <name>The Garret contributors</name>
        <organization>{organizationName.value}</organization>
        {homepage.value.toList.map(page => <organizationUrl>{page}</organizationUrl>)}
      </developer>
    </developers>,
    // Signing is for Maven Central, which takes no POM without an address.
    PgpKeys.signedArtifacts := PgpKeys.signedArtifacts.dependsOn(Def.task {
      if (homepage.value.isEmpty) {
        throw new MessageOnlyException(
          "A signed POM needs the project's address. Set GARRET_HOMEPAGE to its public repository."
        )
      }
    }).value,
    pomIncludeRepository := (_ => false),
    publishTo := sys.env.get("GARRET_REPOSITORY").map(repository),
    credentials ++= sys.env.get("SBT_CREDENTIALS").map(path => Credentials(file(path))).toList,
    // Publishing again after a change is the usual way to try it in another project.
    publishM2Configuration := publishM2Configuration.value.withOverwrite(true),
    Compile / packageBin / mappings += {
      (ThisBuild / baseDirectory).value / "LICENSE" -> "META-INF/LICENSE"
    },
    // Otherwise the native library, as a generated resource, would count as source.
    Compile / packageSrc / mappings ~= (_.filterNot(_._2.contains("mxnet-scala."))),
    releaseJars := {
      val folder = (ThisBuild / baseDirectory).value / "dist" / "release"
      IO.copy(packagedArtifacts.value.values.map(artifact => artifact -> folder / artifact.getName))
      // What the core jar for Scala 2.13 needs, so that it can be run from here.
      val dependencies = (Runtime / managedClasspath).value.files
      if (name.value == "garret-core" && scalaBinaryVersion.value == "2.13") {
        IO.copy(dependencies.map(jar => jar -> folder / "dependencies" / jar.getName))
      }
    }
  )
}
