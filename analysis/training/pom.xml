<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>fivefold</groupId><artifactId>fivefold</artifactId><version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>fivefold.training</artifactId>
  <description>Self-play and the trainer of the network. It is not shipped.</description>
  <dependencies>
    <dependency><groupId>fivefold</groupId><artifactId>fivefold.engine</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>info.picocli</groupId><artifactId>picocli</artifactId><version>4.7.7</version></dependency>
  </dependencies>
  <build>
    <plugins>
      <!-- Any use of an incubating module draws a warning that Java 17 cannot switch off, so the class that uses the Vector
           API is compiled apart, and first. -->
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>vectors</id>
            <phase>process-resources</phase>
            <goals><goal>compile</goal></goals>
            <configuration>
              <includes><include>**/Floats.java</include></includes>
              <failOnWarning>false</failOnWarning>
              <compilerArgs combine.self="override"><arg>--add-modules=jdk.incubator.vector</arg></compilerArgs>
            </configuration>
          </execution>
          <execution>
            <id>default-compile</id>
            <configuration><excludes><exclude>**/Floats.java</exclude></excludes></configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration><argLine>-XX:+UseSerialGC --add-modules=jdk.incubator.vector</argLine></configuration>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>package</phase>
            <goals><goal>copy-dependencies</goal></goals>
            <configuration><includeScope>runtime</includeScope></configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
