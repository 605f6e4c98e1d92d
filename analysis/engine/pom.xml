<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>fivefold</groupId><artifactId>fivefold</artifactId><version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>fivefold.engine</artifactId>
  <description>The engine interface, the built-in engine and live analysis.</description>
  <properties><tests.forks>2</tests.forks></properties>
  <dependencies>
    <dependency><groupId>fivefold</groupId><artifactId>fivefold.study</artifactId><version>${project.version}</version></dependency>
  </dependencies>
  <build>
    <plugins>
      <!-- Any use of an incubating module draws a warning that Java 17 cannot switch off, so the one class that uses the
           Vector API is compiled apart. -->
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration><excludes><exclude>**/VectorKernel.java</exclude></excludes></configuration>
          </execution>
          <execution>
            <id>vector-kernel</id>
            <phase>process-classes</phase>
            <goals><goal>compile</goal></goals>
            <configuration>
              <includes><include>**/VectorKernel.java</include></includes>
              <failOnWarning>false</failOnWarning>
              <compilerArgs combine.self="override"><arg>--add-modules=jdk.incubator.vector</arg></compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration><argLine>-XX:+UseSerialGC --add-modules=jdk.incubator.vector</argLine></configuration>
      </plugin>
      <plugin>
        <!-- For app/benchmarks. -->
        <artifactId>maven-jar-plugin</artifactId>
        <executions><execution><id>test-jar</id><goals><goal>test-jar</goal></goals></execution></executions>
      </plugin>
      <plugin><groupId>biz.aQute.bnd</groupId><artifactId>bnd-maven-plugin</artifactId></plugin>
    </plugins>
  </build>
</project>
