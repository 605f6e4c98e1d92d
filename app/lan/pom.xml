<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>fivefold</groupId><artifactId>fivefold</artifactId><version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>fivefold.lan</artifactId>
  <description>Games and the coach’s board over a LAN: host, client and messages.</description>
  <properties><tests.compiler/><tests.forks>2</tests.forks></properties>
  <dependencies>
    <dependency><groupId>fivefold</groupId><artifactId>fivefold.coach</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>fivefold</groupId><artifactId>fivefold.records</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>com.fasterxml.jackson.jr</groupId><artifactId>jackson-jr-objects</artifactId><version>${jackson.version}</version></dependency>
    <dependency><groupId>org.jmdns</groupId><artifactId>jmdns</artifactId><version>3.5.8</version></dependency>
    <dependency><groupId>org.slf4j</groupId><artifactId>slf4j-api</artifactId><version>2.0.17</version></dependency>
    <!-- The JDK's TLS has no password-authenticated exchange. -->
    <dependency><groupId>fivefold</groupId><artifactId>bouncycastle-tls</artifactId><version>${project.version}</version></dependency>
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
