<?xml version="1.0" encoding="UTF-8"?>
<!-- Lays out target/fivefold, the folder that is installed. -->
<project default="product" basedir=".">
  <target name="product">
    <delete dir="target/fivefold"/>
    <copy todir="target/fivefold/bundles">
      <fileset dir="target/jars" excludes="fivefold.launcher.jar org.eclipse.osgi.jar"/>
    </copy>
    <copy todir="target/fivefold">
      <fileset dir="target/jars" includes="fivefold.launcher.jar org.eclipse.osgi.jar"/>
      <fileset dir="src/bin"/>
      <fileset dir="../.." includes="samples/**"/>
    </copy>
    <chmod file="target/fivefold/fivefold" perm="755"/>
  </target>
</project>
