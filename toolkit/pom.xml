<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.ganglion</groupId>
    <artifactId>ganglion-parent</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>ganglion-toolkit</artifactId>
  <description>The operations, each written once for all formats, behind the Ganglion class.</description>

  <dependencies>
    <dependency>
      <groupId>dev.ganglion</groupId>
      <artifactId>ganglion-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.ganglion</groupId>
      <artifactId>ganglion-archive</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.ganglion</groupId>
      <artifactId>ganglion-formats</artifactId>
    </dependency>
    <dependency>
      <groupId>org.eclipse.elk</groupId>
      <artifactId>org.eclipse.elk.alg.layered</artifactId>
      <version>0.12.1</version>
    </dependency>
    <!-- ELK needs the next but does not say so, and asks for any Guava at all. -->
    <dependency>
      <groupId>org.eclipse.xtext</groupId>
      <artifactId>org.eclipse.xtext.xbase.lib</artifactId>
      <version>2.42.0</version>
    </dependency>
    <dependency>
      <groupId>com.google.guava</groupId>
      <artifactId>guava</artifactId>
      <version>33.5.0-jre</version>
    </dependency>
    <dependency>
      <groupId>com.github.weisj</groupId>
      <artifactId>jsvg</artifactId>
      <version>2.2.0</version>
    </dependency>
    <dependency>
      <groupId>dev.ganglion</groupId>
      <artifactId>ganglion-testkit</artifactId>
    </dependency>
    <dependency>
      <groupId>com.code-intelligence</groupId>
      <artifactId>jazzer-junit</artifactId>
      <version>0.30.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
