<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>fivefold</groupId>
  <artifactId>fivefold</artifactId>
  <version>0.1.0</version>
  <packaging>pom</packaging>
  <name>Fivefold</name>
  <description>A workbench for studying Gomoku and Renju.</description>

  <modules>
    <module>analysis/game</module>
    <module>analysis/study</module>
    <module>analysis/scene</module>
    <module>analysis/engine</module>
    <module>analysis/prover</module>
    <module>analysis/coach</module>
    <module>analysis/training</module>
    <module>persistence/icu</module>
    <module>persistence/records</module>
    <module>persistence/formats</module>
    <module>persistence/reports</module>
    <module>persistence/database</module>
    <module>app/platform/tls</module>
    <module>app/lan</module>
    <module>app/web</module>
    <module>app/plugins</module>
    <module>app/session</module>
    <module>app/cli</module>
    <module>app/launcher</module>
    <module>app/platform/batik-css</module>
    <module>app/platform</module>
    <module>app/workbench</module>
    <module>app/api</module>
    <module>app/product</module>
  </modules>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <project.build.outputTimestamp>2026-01-01T00:00:00Z</project.build.outputTimestamp>
    <equinox.version>3.24.0</equinox.version>
    <jackson.version>2.23.0</jackson.version>
    <swt.version>3.132.0</swt.version>
    <swt.platform>gtk.linux.x86_64</swt.platform>
    <lint.newer/>
    <!-- Most tests end before the optimising compiler pays. A module whose tests search empties this. -->
    <tests.compiler>-XX:TieredStopAtLevel=1</tests.compiler>
    <!-- A module that all the others wait for has two, for the core that would be idle. -->
    <tests.forks>1</tests.forks>
    <errorprone>-Xplugin:ErrorProne -XepDisableWarningsInGeneratedCode -Xep:EnumOrdinal:OFF</errorprone>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId><artifactId>jspecify</artifactId><version>1.0.1</version><scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.osgi</groupId><artifactId>osgi.annotation</artifactId><version>8.1.0</version><scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.osgi</groupId><artifactId>org.osgi.service.component.annotations</artifactId><version>1.5.1</version>
      <scope>provided</scope>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter</artifactId><version>5.14.5</version><scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId><artifactId>assertj-core</artifactId><version>3.27.7</version><scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId><artifactId>jqwik</artifactId><version>1.9.3</version><scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin><artifactId>maven-antrun-plugin</artifactId><version>3.2.0</version></plugin>
        <plugin><artifactId>maven-clean-plugin</artifactId><version>3.5.0</version></plugin>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId><version>3.16.0</version>
          <!-- By default each joining of strings generates classes when it first runs, which slows the start. -->
          <configuration><compilerArgs><arg>-XDstringConcat=inline</arg></compilerArgs></configuration>
        </plugin>
        <plugin><artifactId>maven-dependency-plugin</artifactId><version>3.11.0</version></plugin>
        <plugin><artifactId>maven-failsafe-plugin</artifactId><version>3.6.1</version></plugin>
        <plugin><artifactId>maven-install-plugin</artifactId><version>3.2.0</version></plugin>
        <plugin><artifactId>maven-jar-plugin</artifactId><version>3.5.1</version></plugin>
        <plugin><artifactId>maven-resources-plugin</artifactId><version>3.5.0</version></plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId><version>3.6.1</version>
          <configuration>
            <forkCount>${tests.forks}</forkCount>
            <argLine>-XX:+UseSerialGC -XX:+UnlockDiagnosticVMOptions -XX:-BytecodeVerificationRemote ${tests.compiler}</argLine>
            <systemPropertyVariables>
              <fivefold.checkout>${maven.multiModuleProjectDirectory}</fivefold.checkout>
            </systemPropertyVariables>
            <properties>
              <configurationParameters>
                jqwik.database = target/jqwik-database
                jqwik.reporting.onlyfailures = true
                jqwik.seeds.whenfixed = ALLOW
              </configurationParameters>
            </properties>
          </configuration>
        </plugin>
        <plugin>
          <groupId>biz.aQute.bnd</groupId><artifactId>bnd-maven-plugin</artifactId><version>7.4.0</version>
          <extensions>true</extensions>
          <executions><execution><id>jar</id><goals><goal>jar</goal></goals></execution></executions>
        </plugin>
        <plugin>
          <groupId>com.diffplug.spotless</groupId><artifactId>spotless-maven-plugin</artifactId><version>3.11.0</version>
          <configuration>
            <java>
              <palantirJavaFormat><version>2.103.0</version></palantirJavaFormat>
              <removeUnusedImports/>
            </java>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
    <plugins>
      <plugin>
        <!-- The example plug-in is no module, so it is formatted with the root. -->
        <groupId>com.diffplug.spotless</groupId><artifactId>spotless-maven-plugin</artifactId>
        <configuration>
          <java><includes><include>src/*/java/**/*.java</include><include>samples/plugin/src/**/*.java</include></includes></java>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- The benchmarks share code with the tests, so a build of the product alone leaves them out. -->
      <id>benchmarks</id>
      <activation><property><name>!maven.test.skip</name></property></activation>
      <modules><module>app/benchmarks</module></modules>
    </profile>
    <profile>
      <!-- Formatter, linters and nullness checker. -Dquick leaves them out. -->
      <id>checks</id>
      <activation><property><name>!quick</name></property></activation>
      <build>
        <plugins>
          <plugin>
            <groupId>com.diffplug.spotless</groupId><artifactId>spotless-maven-plugin</artifactId>
            <executions><execution><phase>validate</phase><goals><goal>check</goal></goals></execution></executions>
          </plugin>
          <plugin>
            <artifactId>maven-checkstyle-plugin</artifactId><version>3.6.0</version>
            <dependencies>
              <dependency><groupId>com.puppycrawl.tools</groupId><artifactId>checkstyle</artifactId><version>12.3.1</version></dependency>
            </dependencies>
            <configuration>
              <configLocation>${maven.multiModuleProjectDirectory}/config/checkstyle.xml</configLocation>
              <includeTestSourceDirectory>true</includeTestSourceDirectory>
              <includeResources>false</includeResources>
              <includeTestResources>false</includeTestResources>
            </configuration>
            <executions><execution><phase>validate</phase><goals><goal>check</goal></goals></execution></executions>
          </plugin>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <failOnWarning>true</failOnWarning>
              <compilerArgs combine.children="append">
                <arg>-Xlint:all,-processing,-serial,-classfile,-path${lint.newer}</arg>
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
              </compilerArgs>
              <annotationProcessorPaths>
                <path><groupId>com.google.errorprone</groupId><artifactId>error_prone_core</artifactId><version>2.42.0</version></path>
                <path><groupId>com.uber.nullaway</groupId><artifactId>nullaway</artifactId><version>0.14.4</version></path>
              </annotationProcessorPaths>
            </configuration>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>${errorprone} -Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=fivefold</arg>
                  </compilerArgs>
                </configuration>
              </execution>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>${errorprone} -Xep:NullAway:OFF -XepOpt:NullAway:AnnotatedPackages=fivefold</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <profile>
      <!-- The checks give the same verdict on every JDK: lints that 17 lacks are off. -->
      <id>jdk21</id>
      <activation><jdk>[21,23)</jdk></activation>
      <properties><lint.newer>,-this-escape,-lossy-conversions</lint.newer></properties>
    </profile>
    <profile>
      <id>jdk23</id>
      <activation><jdk>[23,)</jdk></activation>
      <properties><lint.newer>,-this-escape,-lossy-conversions,-dangling-doc-comments</lint.newer></properties>
    </profile>
    <profile>
      <id>gtk.linux.aarch64</id>
      <activation><os><name>linux</name><arch>aarch64</arch></os></activation>
      <properties><swt.platform>gtk.linux.aarch64</swt.platform></properties>
    </profile>
    <profile>
      <id>cocoa.macosx.aarch64</id>
      <activation><os><family>mac</family><arch>aarch64</arch></os></activation>
      <properties><swt.platform>cocoa.macosx.aarch64</swt.platform></properties>
    </profile>
    <profile>
      <id>cocoa.macosx.x86_64</id>
      <activation><os><family>mac</family><arch>x86_64</arch></os></activation>
      <properties><swt.platform>cocoa.macosx.x86_64</swt.platform></properties>
    </profile>
    <profile>
      <id>win32.win32.x86_64</id>
      <activation><os><family>windows</family><arch>amd64</arch></os></activation>
      <properties><swt.platform>win32.win32.x86_64</swt.platform></properties>
    </profile>
  </profiles>
</project>
