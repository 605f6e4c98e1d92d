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
    <!-- Seconds for one end-to-end test. -->
    <tests.seconds>300</tests.seconds>
    <tests.compiler/>
    <!-- The JDKs that the packages for other systems get their Java from. -->
    <windows.jdk/>
    <macos.aarch64.jdk/>
    <macos.x86_64.jdk/>
    <tests.forks>2</tests.forks>
  </properties>
  <dependencies>
    <dependency><groupId>fivefold</groupId><artifactId>fivefold.api</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>fivefold</groupId><artifactId>fivefold.cli</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>fivefold</groupId><artifactId>fivefold.formats</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>fivefold</groupId><artifactId>fivefold.launcher</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>fivefold</groupId><artifactId>fivefold.workbench</artifactId><version>${project.version}</version></dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId><artifactId>archunit</artifactId><version>1.5.1</version><scope>test</scope>
      <!-- Its version of SLF4J would displace the one that is shipped. -->
      <exclusions><exclusion><groupId>org.slf4j</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <dependency><groupId>org.seleniumhq.selenium</groupId><artifactId>selenium-chrome-driver</artifactId><version>4.53.0</version><scope>test</scope></dependency>
  </dependencies>
  <build>
    <!-- The example builds on its own. It is compiled here too, to be held to the same checks as the rest. -->
    <sourceDirectory>../../samples/plugin/src/main/java</sourceDirectory>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>bundles</id><phase>package</phase><goals><goal>copy-dependencies</goal></goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <includeTypes>jar</includeTypes>
              <excludeGroupIds>org.bouncycastle</excludeGroupIds>
              <excludeArtifactIds>icu4j</excludeArtifactIds>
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
          <!-- Each JVM has a display of its own. The tests often wait, so three of them keep two cores busy. -->
          <jvm>${project.basedir}/src/test/xvfb/bin/java</jvm>
          <forkCount>3</forkCount>
          <runOrder>alphabetical</runOrder>
          <classesDirectory>${project.build.outputDirectory}</classesDirectory>
          <environmentVariables>
            <JAVA_HOME>${java.home}</JAVA_HOME>
            <NO_AT_BRIDGE>1</NO_AT_BRIDGE>
          </environmentVariables>
          <systemPropertyVariables>
            <fivefold.checkout>${maven.multiModuleProjectDirectory}</fivefold.checkout>
            <fivefold.windows>${windows.jdk}</fivefold.windows>
            <fivefold.product>${project.build.directory}/fivefold</fivefold.product>
          </systemPropertyVariables>
          <properties>
            <configurationParameters>
              jqwik.database = target/jqwik-database
              junit.jupiter.execution.timeout.default = ${tests.seconds}
              junit.jupiter.execution.timeout.thread.mode.default = SEPARATE_THREAD
            </configurationParameters>
          </properties>
        </configuration>
      </plugin>
    </plugins>
  </build>
  <profiles>
    <profile>
      <id>packages</id>
      <activation><os><name>linux</name></os><property><name>packages</name></property></activation>
      
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-dependency-plugin</artifactId>
            <executions>
              <execution>
                <id>swt</id><phase>package</phase><goals><goal>copy</goal></goals>
                <configuration>
                  <artifactItems>
                    <item><groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.swt.win32.win32.x86_64</artifactId><version>${swt.version}</version></item>
                    <item><groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.swt.cocoa.macosx.aarch64</artifactId><version>${swt.version}</version></item>
                    <item><groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.swt.cocoa.macosx.x86_64</artifactId><version>${swt.version}</version></item>
                  </artifactItems>
                  <stripVersion>true</stripVersion>
                  <outputDirectory>${project.build.directory}/swt</outputDirectory>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-antrun-plugin</artifactId>
            <dependencies>
              <dependency><groupId>org.vafer</groupId><artifactId>jdeb</artifactId><version>1.14</version></dependency>
            </dependencies>
            <executions>
              <execution>
                <id>packages</id><phase>package</phase><goals><goal>run</goal></goals>
                <configuration>
                  <target>
                    <property name="version" value="${project.version}"/>
                    <property name="classes" refid="maven.compile.classpath"/>
                    <property name="windows.jdk" value="${windows.jdk}"/>
                    <property name="macos.aarch64.jdk" value="${macos.aarch64.jdk}"/>
                    <property name="macos.x86_64.jdk" value="${macos.x86_64.jdk}"/>
                    <ant antfile="packages.xml"/>
                  </target>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
