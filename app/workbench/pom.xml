<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>fivefold</groupId><artifactId>fivefold</artifactId><version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>fivefold.workbench</artifactId>
  <description>The Eclipse 4 application.</description>
  <dependencies>
    <dependency><groupId>fivefold</groupId><artifactId>fivefold.coach</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>fivefold</groupId><artifactId>fivefold.engine</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>fivefold</groupId><artifactId>fivefold.reports</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>fivefold</groupId><artifactId>fivefold.session</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>fivefold</groupId><artifactId>fivefold.database</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>fivefold</groupId><artifactId>fivefold.lan</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>fivefold</groupId><artifactId>fivefold.plugins</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>fivefold</groupId><artifactId>fivefold.records</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>fivefold</groupId><artifactId>fivefold.platform</artifactId><version>${project.version}</version><type>pom</type></dependency>
  </dependencies>
  <build>
    <plugins>
      <plugin><groupId>biz.aQute.bnd</groupId><artifactId>bnd-maven-plugin</artifactId></plugin>
    </plugins>
  </build>
</project>
