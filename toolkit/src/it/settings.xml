<?xml version="1.0" encoding="UTF-8"?>
<!-- The separate projects have a repository of their own, which is filled from the usual local one. -->
<settings>
  <profiles>
    <profile>
      <id>local</id>
      <activation>
        <activeByDefault>true</activeByDefault>
      </activation>
      <repositories>
        <repository>
          <id>local.central</id>
          <url>@localRepositoryUrl@</url>
        </repository>
      </repositories>
      <pluginRepositories>
        <pluginRepository>
          <id>local.central</id>
          <url>@localRepositoryUrl@</url>
        </pluginRepository>
      </pluginRepositories>
    </profile>
  </profiles>
</settings>
