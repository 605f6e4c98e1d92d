<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>fivefold</groupId><artifactId>fivefold</artifactId><version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>fivefold.api</artifactId>
  <description>The public packages in one jar for plug-ins to compile against, and the test that keeps them compatible.</description>
  <dependencies>
    <dependency><groupId>fivefold</groupId><artifactId>fivefold.workbench</artifactId><version>${project.version}</version></dependency>
    <dependency>
      <groupId>biz.aQute.bnd</groupId><artifactId>biz.aQute.bndlib</artifactId><version>7.4.0</version><scope>test</scope>
    </dependency>
  </dependencies>
  <build>
    <plugins>
      <plugin><groupId>biz.aQute.bnd</groupId><artifactId>bnd-maven-plugin</artifactId></plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <systemPropertyVariables>
            <!-- The commit of the last release. -->
            <fivefold.release>d664fceea6c6db021d7bcbfe646891279a3693ad</fivefold.release>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
