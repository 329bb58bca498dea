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

  <artifactId>graze-spark</artifactId>
  <name>Graze on Apache Spark</name>

  <properties>
    <!-- The launcher names this folder too. -->
    <embedded.spark>${project.build.directory}/lib/spark</embedded.spark>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.graze</groupId>
      <artifactId>graze-scene-files</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
    <dependency>
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-sql_2.13</artifactId>
      <version>4.3.0</version>
      <scope>provided</scope>
      <exclusions>
        <!-- 70 MB that only streaming and the history server use. -->
        <exclusion>
          <groupId>org.rocksdb</groupId>
          <artifactId>rocksdbjni</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>dev.graze</groupId>
      <artifactId>graze-scenes</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- target/lib then holds all that a cluster must be sent. -->
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <outputDirectory>${project.build.directory}/lib</outputDirectory>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>embedded-spark</id>
            <phase>process-classes</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
            <configuration>
              <includeScope>provided</includeScope>
              <outputDirectory>${embedded.spark}/jars</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <argLine>@src/main/launch/jvm.options -Xmx2g -XX:+UseParallelGC</argLine>
          <systemPropertyVariables>
            <log4j2.configurationFile>src/main/launch/log4j2.properties</log4j2.configurationFile>
          </systemPropertyVariables>
          <environmentVariables>
            <SPARK_HOME>${embedded.spark}</SPARK_HOME>
            <SPARK_SCALA_VERSION>2.13</SPARK_SCALA_VERSION>
            <SPARK_LOCAL_IP>127.0.0.1</SPARK_LOCAL_IP>
          </environmentVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
