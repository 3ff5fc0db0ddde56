<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.ganglion</groupId>
    <artifactId>ganglion-parent</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>ganglion-btree</artifactId>
  <description>A behaviour-tree engine for Java games, true to Drag[en]gine. Needs the JDK alone.</description>

  <properties>
    <unreleased>false</unreleased>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.ganglion</groupId>
      <artifactId>ganglion-testkit</artifactId>
    </dependency>
    <!-- Only to read the JSON of the conformance cases. -->
    <dependency>
      <groupId>dev.ganglion</groupId>
      <artifactId>ganglion-core</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
