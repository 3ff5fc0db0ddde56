<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.ganglion</groupId>
    <artifactId>ganglion-parent</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>ganglion-live</artifactId>
  <description>Lets the studio attach to a running game's behaviour trees.</description>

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
    <dependency>
      <groupId>dev.ganglion</groupId>
      <artifactId>ganglion-btree</artifactId>
    </dependency>
  </dependencies>
</project>
