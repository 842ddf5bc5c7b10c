scalaVersion := "3.3.7"
resolvers += Resolver.mavenLocal
libraryDependencies += "dev.garret" %% "garret-core" % "0.1.0"
fork := true
