<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>fivefold</groupId><artifactId>fivefold</artifactId><version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>fivefold.benchmarks</artifactId>
  <description>Programs that measure Fivefold. They are not shipped.</description>
  <dependencies>
    <dependency><groupId>fivefold</groupId><artifactId>fivefold.coach</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>fivefold</groupId><artifactId>fivefold.prover</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>fivefold</groupId><artifactId>fivefold.database</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>fivefold</groupId><artifactId>fivefold.formats</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>fivefold</groupId><artifactId>fivefold.web</artifactId><version>${project.version}</version></dependency>
    <!-- The readers of the test positions, the proof checker, the relay and the phone are shared with the tests. -->
    <dependency><groupId>fivefold</groupId><artifactId>fivefold.engine</artifactId><version>${project.version}</version><type>test-jar</type></dependency>
    <dependency><groupId>fivefold</groupId><artifactId>fivefold.lan</artifactId><version>${project.version}</version><type>test-jar</type></dependency>
    <dependency><groupId>fivefold</groupId><artifactId>fivefold.web</artifactId><version>${project.version}</version><type>test-jar</type></dependency>
  </dependencies>
  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>package</phase><goals><goal>build-classpath</goal></goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <outputFile>${project.build.directory}/classpath</outputFile>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
