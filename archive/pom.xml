<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.ganglion</groupId>
    <artifactId>ganglion-parent</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>ganglion-archive</artifactId>
  <description>Locations, Yaz0, zstd with dictionaries, SARC, size tables and the safe replacement of a file.</description>

  <properties>
    <maven.javadoc.skip>true</maven.javadoc.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.ganglion</groupId>
      <artifactId>ganglion-core</artifactId>
    </dependency>
    <dependency>
      <groupId>com.github.luben</groupId>
      <artifactId>zstd-jni</artifactId>
      <version>1.6.0-1</version>
    </dependency>
    <dependency>
      <groupId>dev.ganglion</groupId>
      <artifactId>ganglion-testkit</artifactId>
    </dependency>
    <dependency>
      <groupId>com.google.jimfs</groupId>
      <artifactId>jimfs</artifactId>
      <version>1.3.1</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
