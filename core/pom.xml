<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.ganglion</groupId>
    <artifactId>ganglion-parent</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>ganglion-core</artifactId>
  <description>The Format contract and what it speaks: bytes, text trees, findings, graphs and simulations.</description>

  <properties>
    <unreleased>false</unreleased>
    <internal.packages>dev.ganglion.core.bytes:dev.ganglion.core.declare:dev.ganglion.core.game:dev.ganglion.core.running:dev.ganglion.core.walk:dev.ganglion.core.notation</internal.packages>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
    </dependency>
    <dependency>
      <groupId>tools.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
      <version>3.3.0</version>
    </dependency>
    <dependency>
      <groupId>org.snakeyaml</groupId>
      <artifactId>snakeyaml-engine</artifactId>
      <version>3.2</version>
    </dependency>
    <dependency>
      <groupId>io.github.java-diff-utils</groupId>
      <artifactId>java-diff-utils</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.ganglion</groupId>
      <artifactId>ganglion-testkit</artifactId>
    </dependency>
  </dependencies>
</project>
