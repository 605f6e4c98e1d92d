<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>fivefold</groupId><artifactId>fivefold</artifactId><version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>fivefold.coach</artifactId>
  <description>Reviews, drills, lessons, puzzles, and the expansion of branches.</description>
  <properties><tests.compiler/></properties>
  <dependencies>
    <dependency><groupId>fivefold</groupId><artifactId>fivefold.prover</artifactId><version>${project.version}</version></dependency>
  </dependencies>
  <build>
    <plugins>
      <plugin><groupId>biz.aQute.bnd</groupId><artifactId>bnd-maven-plugin</artifactId></plugin>
    </plugins>
  </build>
</project>
