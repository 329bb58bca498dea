<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.graze</groupId>
    <artifactId>graze</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>graze-examples</artifactId>
  <packaging>pom</packaging>
  <name>Graze examples</name>

  <modules>
    <module>programs</module>
    <module>scenes</module>
    <module>scene-files</module>
    <module>mesh-files</module>
    <module>viewer</module>
    <module>arena</module>
    <module>cli</module>
  </modules>
</project>
