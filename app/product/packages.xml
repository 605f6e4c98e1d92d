<?xml version="1.0" encoding="UTF-8"?>
<!-- Packs target/fivefold for each platform, into target/packages. Windows needs windows.jdk, and macOS may be given JDKs. -->
<project default="packages" basedir="." xmlns:if="ant:if" xmlns:unless="ant:unless">
  <property name="stage" location="target/stage"/>
  <property name="prefix" location="target/packages/fivefold-${version}"/>
  <property name="programs" value="fivefold pbrain-fivefold runtime/bin/* runtime/lib/jspawnhelper"/>
  <condition property="architecture" value="arm64" else="amd64"><os arch="aarch64"/></condition>

  <!-- From 0 to 9, for zips. Tests give 0, and get the installer uncompressed too. -->
  <property name="compression" value="9"/>
  <property name="linuxOnly" value="fivefold pbrain-fivefold bundles/org.eclipse.swt.gtk.*"/>

  <target name="packages">
    <delete dir="${stage}"/>
    <mkdir dir="target/packages"/>
    <parallel failonany="true">
      <antcall target="javadoc"/>
      <antcall target="runtime"/>
    </parallel>
    <copy todir="${stage}/fivefold"><fileset dir="target/fivefold"/></copy>
    <parallel failonany="true">
      <antcall target="archive"/>
      <antcall target="deb"/>
      <ant antfile="windows.xml" unless:blank="${windows.jdk}"/>
      <sequential>
        <antcall target="macos">
          <param name="swt" value="aarch64"/><param name="processor" value="arm64"/><param name="jdk" value="${macos.aarch64.jdk}"/>
        </antcall>
        <antcall target="macos">
          <param name="swt" value="x86_64"/><param name="processor" value="x86_64"/><param name="jdk" value="${macos.x86_64.jdk}"/>
        </antcall>
      </sequential>
    </parallel>
  </target>

  <target name="javadoc">
    <javadoc executable="${java.home}/bin/javadoc" destdir="target/fivefold/sdk/javadoc" windowtitle="Fivefold ${version} API"
        encoding="UTF-8" failonerror="true" useexternalfile="true" classpath="${classes}">
      <packageset dir="../../analysis/game/src/main/java" includes="fivefold/game"/>
      <packageset dir="../../analysis/study/src/main/java" includes="fivefold/game/study"/>
      <packageset dir="../../analysis/scene/src/main/java" includes="fivefold/game/overlay"/>
      <packageset dir="../../analysis/engine/src/main/java" includes="fivefold/engine"/>
      <packageset dir="../../persistence/records/src/main/java" includes="fivefold/records"/>
      <packageset dir="../workbench/src/main/java" includes="fivefold/workbench/api"/>
      <arg line="-quiet -notimestamp -Xdoclint:all,-missing -J-XX:TieredStopAtLevel=1"/>
    </javadoc>
  </target>

  <!-- A trimmed Java in the folder "runtime", for the system that the "jmods" are of. -->
  <target name="link">
    <exec executable="${java.home}/bin/jlink" failonerror="true">
      <arg value="--module-path=${jmods}" if:set="jmods"/>
      <arg value="--add-modules=java.desktop,java.logging,java.naming,java.sql,jdk.charsets,jdk.incubator.vector,jdk.localedata,jdk.management,jdk.unsupported,jdk.xml.dom"/>
      <arg line="--include-locales=en,zh --no-header-files --no-man-pages -J-XX:TieredStopAtLevel=1 --output"/>
      <arg file="${runtime}"/>
    </exec>
  </target>

  <target name="runtime">
    <antcall target="link"><param name="runtime" value="${stage}/fivefold/runtime"/></antcall>
    <!-- jlink leaves out the archive of its own classes that every JDK has. Java starts without it too, more slowly. -->
    <exec executable="${stage}/fivefold/runtime/bin/java" failonerror="true" output="${stage}/dump.txt"><arg value="-Xshare:dump"/></exec>
  </target>

  <target name="archive">
    <tar destfile="${prefix}-linux-${architecture}.tar.gz" compression="gzip" longfile="posix">
      <tarfileset dir="${stage}/fivefold" prefix="fivefold" excludes="${programs}"/>
      <tarfileset dir="${stage}/fivefold" prefix="fivefold" includes="${programs}" filemode="755"/>
    </tar>
  </target>

  <target name="deb">
    <copy todir="${stage}/debian" encoding="UTF-8">
      <fileset dir="src/debian"/>
      <filterset><filter token="version" value="${version}"/><filter token="architecture" value="${architecture}"/></filterset>
    </copy>
    <property name="share" location="${stage}/debian/share"/>
    <copy file="../workbench/src/main/resources/icons/fivefold.svg" todir="${share}/icons/hicolor/scalable/apps"/>
    <copy file="../../LICENSE" tofile="${share}/doc/fivefold/copyright"/>
    <mkdir dir="${share}/bash-completion/completions"/>
    <exec executable="${stage}/fivefold/runtime/bin/java" failonerror="true" output="${share}/bash-completion/completions/fivefold">
      <env key="FIVEFOLD_HOME" file="${stage}/home"/>
      <arg value="-jar"/><arg file="${stage}/fivefold/fivefold.launcher.jar"/><arg value="completion"/>
    </exec>

    <taskdef name="deb" classname="org.vafer.jdeb.ant.DebAntTask"/>
    <deb destfile="target/packages/fivefold_${version}_${architecture}.deb" control="${stage}/debian/control">
      <tarfileset dir="${stage}/fivefold" prefix="/opt/fivefold" excludes="${programs}"/>
      <tarfileset dir="${stage}/fivefold" prefix="/opt/fivefold" includes="${programs}" filemode="755"/>
      <tarfileset dir="${share}" prefix="/usr/share"/>
      <link name="/usr/bin/fivefold" target="/opt/fivefold/fivefold"/>
      <link name="/usr/bin/pbrain-fivefold" target="/opt/fivefold/pbrain-fivefold"/>
    </deb>
  </target>

  <target name="macos">
    <property name="inside" value="Fivefold.app/Contents/Resources/fivefold"/>
    <copy todir="${stage}/${swt}">
      <fileset dir="src/macos"/>
      <filterset><filter token="version" value="${version}"/><filter token="processor" value="${processor}"/></filterset>
    </copy>
    <antcall target="link" unless:blank="${jdk}">
      <param name="jmods" value="${jdk}/jmods"/><param name="runtime" value="${stage}/${swt}/runtime"/>
    </antcall>
    <zip destfile="${prefix}-macos-${processor}.zip" level="${compression}">
      <zipfileset dir="${stage}/${swt}" prefix="Fivefold.app" includes="Contents/Info.plist"/>
      <zipfileset dir="${stage}/${swt}" prefix="Fivefold.app" includes="Contents/MacOS/*" filemode="755"/>
      <zipfileset dir="target/fivefold" prefix="${inside}" excludes="${linuxOnly}"/>
      <zipfileset dir="target/fivefold" prefix="${inside}" includes="${programs}" filemode="755"/>
      <zipfileset dir="${stage}/${swt}" prefix="${inside}" includes="runtime/**" excludes="${programs}"/>
      <zipfileset dir="${stage}/${swt}" prefix="${inside}" includes="${programs}" filemode="755"/>
      <zipfileset dir="target/swt" includes="*macosx.${swt}*" prefix="${inside}/bundles"/>
    </zip>
  </target>
</project>
