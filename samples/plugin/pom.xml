<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>example</groupId>
  <artifactId>open-fives</artifactId>
  <version>1.0.0</version>
  <name>Open Fives</name>
  <description>Shows where each side still has room for five in a row.</description>

  <properties>
    <!-- Where Fivefold is installed. Give another with -Dfivefold=FOLDER. -->
    <fivefold>/opt/fivefold</fivefold>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <!-- Fivefold has all of these when it runs, so none goes into the jar. -->
  <dependencies>
    <dependency>
      <groupId>fivefold</groupId><artifactId>fivefold-api</artifactId><version>1</version>
      <scope>system</scope><systemPath>${fivefold}/sdk/fivefold-api.jar</systemPath>
    </dependency>
    <dependency>
      <!-- SWT is the same to the compiler on every platform, so the plug-in runs on all of them. -->
      <groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.swt.gtk.linux.x86_64</artifactId><version>3.132.0</version>
      <scope>provided</scope>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <dependency>
      <groupId>jakarta.inject</groupId><artifactId>jakarta.inject-api</artifactId><version>2.0.1</version><scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.osgi</groupId><artifactId>org.osgi.service.component.annotations</artifactId><version>1.5.1</version>
      <scope>provided</scope>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <dependency>
      <groupId>org.jspecify</groupId><artifactId>jspecify</artifactId><version>1.0.1</version><scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>open-fives</finalName>
    <plugins>
      <plugin><artifactId>maven-compiler-plugin</artifactId><version>3.16.0</version></plugin>
      <plugin><artifactId>maven-jar-plugin</artifactId><version>3.5.1</version></plugin>
      <plugin><artifactId>maven-resources-plugin</artifactId><version>3.5.0</version></plugin>
      <plugin><artifactId>maven-surefire-plugin</artifactId><version>3.6.1</version></plugin>
      <plugin>
        <!-- Writes the manifest, and publishes each class that is marked @Component. -->
        <groupId>biz.aQute.bnd</groupId><artifactId>bnd-maven-plugin</artifactId><version>7.4.0</version>
        <extensions>true</extensions>
        <executions><execution><id>jar</id><goals><goal>jar</goal></goals></execution></executions>
        <configuration>
          <bnd>
            Bundle-SymbolicName: example.openfives
            Model-Fragment: views.e4xmi
            Import-Package: !org.jspecify.*, *
          </bnd>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
