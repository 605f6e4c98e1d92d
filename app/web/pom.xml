<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>fivefold</groupId><artifactId>fivefold</artifactId><version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>fivefold.web</artifactId>
  <description>A class in the browser: the web server, its page and its QR code.</description>
  <dependencies>
    <dependency><groupId>fivefold</groupId><artifactId>fivefold.lan</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>fivefold</groupId><artifactId>fivefold.reports</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>org.eclipse.jetty</groupId><artifactId>jetty-server</artifactId><version>12.1.15</version></dependency>
    <dependency><groupId>com.google.zxing</groupId><artifactId>core</artifactId><version>3.5.4</version></dependency>
  </dependencies>
  <build>
    <plugins>
      <plugin>
        <!-- For app/benchmarks. -->
        <artifactId>maven-jar-plugin</artifactId>
        <executions><execution><id>test-jar</id><goals><goal>test-jar</goal></goals></execution></executions>
      </plugin>
      <plugin><groupId>biz.aQute.bnd</groupId><artifactId>bnd-maven-plugin</artifactId></plugin>
    </plugins>
  </build>
</project>
