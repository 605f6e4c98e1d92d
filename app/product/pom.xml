<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>fivefold</groupId><artifactId>fivefold</artifactId><version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>fivefold.product</artifactId>
  <description>Assembles the runnable product and tests it from end to end.</description>
  <properties>
    <!-- Seconds for one class of end-to-end tests. -->
    <failsafe.timeout>300</failsafe.timeout>
  </properties>
  <dependencies>
    <dependency><groupId>fivefold</groupId><artifactId>fivefold.cli</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>fivefold</groupId><artifactId>fivefold.formats</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>fivefold</groupId><artifactId>fivefold.launcher</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>fivefold</groupId><artifactId>fivefold.workbench</artifactId><version>${project.version}</version></dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId><artifactId>archunit</artifactId><version>1.5.1</version><scope>test</scope>
      <!-- Its version of SLF4J would displace the one that is shipped. -->
      <exclusions><exclusion><groupId>org.slf4j</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
  </dependencies>
  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration><skipIfEmpty>true</skipIfEmpty></configuration>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>bundles</id><phase>package</phase><goals><goal>copy-dependencies</goal></goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <includeTypes>jar</includeTypes>
              <stripVersion>true</stripVersion>
              <overWriteReleases>true</overWriteReleases>
              <outputDirectory>${project.build.directory}/jars</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <execution>
            <phase>package</phase><goals><goal>run</goal></goals>
            <configuration><target><ant antfile="assemble.xml"/></target></configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <executions><execution><goals><goal>integration-test</goal><goal>verify</goal></goals></execution></executions>
        <configuration>
          <!-- SWT loads once in a process, so each class gets a JVM, and with it a display, of its own. -->
          <jvm>${project.basedir}/src/test/xvfb/bin/java</jvm>
          <reuseForks>false</reuseForks>
          <classesDirectory>${project.build.outputDirectory}</classesDirectory>
          <environmentVariables>
            <JAVA_HOME>${java.home}</JAVA_HOME>
            <NO_AT_BRIDGE>1</NO_AT_BRIDGE>
          </environmentVariables>
          <systemPropertyVariables>
            <fivefold.checkout>${maven.multiModuleProjectDirectory}</fivefold.checkout>
            <fivefold.product>${project.build.directory}/fivefold</fivefold.product>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
