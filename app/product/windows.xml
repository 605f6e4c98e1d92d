<?xml version="1.0" encoding="UTF-8"?>
<!-- Makes the installer and the portable zip for Windows. packages.xml calls it, and gives the properties. -->
<project default="windows" basedir=".">
  <property name="work" location="${stage}/windows"/>
  <property name="files" location="${work}/Fivefold"/>

  <target name="windows">
    <copy todir="${files}"><fileset dir="target/fivefold" excludes="${linuxOnly}"/></copy>
    <copy todir="${files}/bundles"><fileset dir="target/swt" includes="*win32*"/></copy>
    <antcall target="programs"/>
    <ant antfile="packages.xml" target="link">
      <property name="jmods" value="${windows.jdk}/jmods"/><property name="runtime" value="${files}/runtime"/>
    </ant>
    <!-- Windows 10 has its own copy of the C library, and always prefers it. -->
    <delete><fileset dir="${files}/runtime/bin" includes="api-ms-win-*.dll ucrtbase.dll"/></delete>
    <parallel failonany="true">
      <zip destfile="${prefix}-windows-amd64.zip" level="${compression}"><zipfileset dir="${files}" prefix="Fivefold"/></zip>
      <antcall target="installer"/>
    </parallel>
  </target>

  <target name="programs">
    <loadresource property="numbers"><string value="${version}"/><filterchain><replacestring from="." to=","/></filterchain></loadresource>
    <copy file="src/windows/launcher.rc" todir="${work}">
      <filterset><filter token="version" value="${version}"/><filter token="numbers" value="${numbers}"/></filterset>
    </copy>
    <exec executable="x86_64-w64-mingw32-windres" failonerror="true">
      <arg value="--include-dir=src/windows"/><arg file="${work}/launcher.rc"/><arg file="${work}/resources.o"/>
    </exec>
    <program name="Fivefold.exe" flags="-DWINDOW=1 -DENGINE=0 -mwindows"/>
    <!-- Names that differ only in case are one name there. A console tries .com before .exe. -->
    <program name="fivefold.com" flags="-DWINDOW=0 -DENGINE=0"/>
    <program name="pbrain-fivefold.exe" flags="-DWINDOW=0 -DENGINE=1"/>
  </target>

  <macrodef name="program">
    <attribute name="name"/>
    <attribute name="flags"/>
    <sequential>
      <exec executable="x86_64-w64-mingw32-gcc" failonerror="true">
        <arg line="@{flags} -municode -O2 -s -Wall -Wextra -Wconversion -Werror -Wl,--stack,8388608 src/windows/launcher.c"/>
        <arg value="-isystem${windows.jdk}/include"/><arg value="-isystem${windows.jdk}/include/win32"/>
        <arg file="${work}/resources.o"/><arg value="-o"/><arg file="${files}/@{name}"/>
      </exec>
    </sequential>
  </macrodef>

  <target name="installer">
    <!-- A folder comes after what is in it. -->
    <exec executable="find" dir="${files}" failonerror="true" output="${work}/removals.nsh">
      <arg line=". -mindepth 1 -depth -type d -printf"/><arg value='RMDir "$$INSTDIR/%P"\n'/>
      <arg line="-o -printf"/><arg value='Delete "$$INSTDIR/%P"\n'/>
    </exec>
    <replace file="${work}/removals.nsh" token="/" value="\" encoding="UTF-8"/>
    <exec executable="makensis" failonerror="true">
      <env key="LC_ALL" value="C.UTF-8"/>
      <arg line="-V2 -WX -INPUTCHARSET UTF8 -DVERSION=${version} -DCOMPRESSION=${compression}"/>
      <arg value="-DFILES=${files}"/><arg value="-DREMOVALS=${work}/removals.nsh"/><arg value="-DOUT=${prefix}-windows-amd64-setup.exe"/>
      <arg file="src/windows/installer.nsi"/>
    </exec>
  </target>
</project>
