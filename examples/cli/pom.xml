<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.graze</groupId>
    <artifactId>graze-examples</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>graze-cli</artifactId>
  <name>Graze command line</name>

  <dependencies>
    <dependency>
      <groupId>dev.graze</groupId>
      <artifactId>graze-scenes</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.graze</groupId>
      <artifactId>graze-scene-files</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.graze</groupId>
      <artifactId>graze-mesh-files</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.graze</groupId>
      <artifactId>graze-viewer</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.graze</groupId>
      <artifactId>graze-arena</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
    </dependency>
    <dependency>
      <groupId>me.tongfei</groupId>
      <artifactId>progressbar</artifactId>
      <version>0.10.2</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <argLine>--add-modules jdk.incubator.vector --add-exports java.base/jdk.internal.misc=ALL-UNNAMED</argLine>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
