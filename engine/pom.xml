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

  <artifactId>graze-engine</artifactId>
  <name>Graze engine</name>

  <dependencies>
    <dependency>
      <groupId>org.agrona</groupId>
      <artifactId>agrona</artifactId>
    </dependency>
    <dependency>
      <groupId>org.joml</groupId>
      <artifactId>joml</artifactId>
    </dependency>
    <!-- The API shows its annotations, so a module that requires dev.graze cannot compile without it. -->
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- The default execution runs at the machine's own vector width; these two narrow it. -->
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <executions>
          <execution>
            <id>256-bit</id>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <!-- Only x86 JVMs know UseAVX. -->
              <argLine>--add-modules jdk.incubator.vector -XX:+IgnoreUnrecognizedVMOptions -XX:UseAVX=2</argLine>
              <excludedGroups>any-width</excludedGroups>
              <reportNameSuffix>256-bit</reportNameSuffix>
            </configuration>
          </execution>
          <execution>
            <id>128-bit</id>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <argLine>--add-modules jdk.incubator.vector -XX:MaxVectorSize=16</argLine>
              <excludedGroups>any-width</excludedGroups>
              <reportNameSuffix>128-bit</reportNameSuffix>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <!-- Other modules check their scenes against the tests' reference. -->
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>test-jar</goal>
            </goals>
            <configuration>
              <!-- Maven resolves this jar for those modules even under maven.test.skip. -->
              <skip>false</skip>
              <includes>
                <include>dev/graze/reference/**</include>
              </includes>
              <excludes>
                <exclude>**/*Test.class</exclude>
              </excludes>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <!-- These two come after package, which is as far as the launcher builds. -->
      <plugin>
        <artifactId>maven-source-plugin</artifactId>
        <version>3.3.1</version>
        <executions>
          <execution>
            <phase>verify</phase>
            <goals>
              <goal>jar-no-fork</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
        <version>3.12.0</version>
        <executions>
          <execution>
            <phase>verify</phase>
            <goals>
              <goal>jar</goal>
            </goals>
            <configuration>
              <!-- A parameter or a result gets a tag only where the sentence does not explain it. -->
              <doclint>all,-missing</doclint>
              <failOnWarnings>true</failOnWarnings>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
