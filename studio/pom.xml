<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.ganglion</groupId>
    <artifactId>ganglion-parent</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>ganglion-studio</artifactId>
  <description>The local server of the editor and debugger, and its page.</description>

  <properties>
    <maven.javadoc.skip>true</maven.javadoc.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.ganglion</groupId>
      <artifactId>ganglion-toolkit</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.ganglion</groupId>
      <artifactId>ganglion-testkit</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.ganglion</groupId>
      <artifactId>ganglion-live</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>../examples</directory>
        <targetPath>dev/ganglion/studio/examples</targetPath>
      </resource>
    </resources>
    <plugins>
      <!-- The page is built by a Java program, so that a machine without Node.js builds all the rest. -->
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <phase>generate-resources</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <arguments>
                <argument>-XX:TieredStopAtLevel=1</argument>
                <argument>src/build/java/BuildPage.java</argument>
                <argument>${page.steps}</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
