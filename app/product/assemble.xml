<?xml version="1.0" encoding="UTF-8"?>
<!-- Lays out target/fivefold, the folder that is installed. -->
<project default="product" basedir=".">
    <!-- A fragment gives an Eclipse bundle the few words of its own that Fivefold shows. -->
  <macrodef name="chinese">
    <attribute name="host"/>
    <sequential>
      <jar destfile="target/fivefold/bundles/@{host}.zh.jar" basedir="src/chinese/@{host}">
        <manifest>
          <attribute name="Bundle-ManifestVersion" value="2"/>
          <attribute name="Bundle-SymbolicName" value="@{host}.zh"/>
          <attribute name="Fragment-Host" value="@{host}"/>
        </manifest>
      </jar>
    </sequential>
  </macrodef>

  <!-- The window reads most of these bundles' classes as it starts, and would spend a tenth of a second unpacking them. -->
  <macrodef name="uncompressed">
    <attribute name="bundle"/>
    <sequential>
      <delete file="target/fivefold/bundles/@{bundle}.jar" quiet="true"/>
      <zip destfile="target/fivefold/bundles/@{bundle}.jar" compress="false"><zipfileset src="target/jars/@{bundle}.jar"/></zip>
    </sequential>
  </macrodef>

  <target name="product">
    <delete dir="target/fivefold"/>
    <copy todir="target/fivefold/bundles">
      <fileset dir="target/jars" excludes="fivefold.launcher.jar fivefold.api.jar org.eclipse.osgi.jar"/>
    </copy>
    <copy todir="target/fivefold">
      <fileset dir="target/jars" includes="fivefold.launcher.jar"/>
      <fileset dir="src/bin"/>
      <fileset dir="../.." includes="samples/** docs/** README.md CHANGELOG.md LICENSE THIRD-PARTY.md" excludes="**/target/**"/>
    </copy>
    <copy file="target/jars/fivefold.api.jar" tofile="target/fivefold/sdk/fivefold-api.jar"/>
    <uncompressed bundle="org.apache.felix.scr"/>
    <uncompressed bundle="org.eclipse.emf.common"/>
    <uncompressed bundle="org.eclipse.emf.ecore"/>
    <uncompressed bundle="org.eclipse.equinox.registry"/>
    <uncompressed bundle="org.eclipse.e4.ui.workbench"/>
    <chinese host="org.eclipse.jface"/>
    <chinese host="org.eclipse.e4.ui.workbench.renderers.swt"/>
    <chinese host="org.eclipse.e4.ui.workbench.addons.swt"/>
    <chmod dir="target/fivefold" includes="fivefold pbrain-fivefold" perm="755"/>

    <!-- Java checks a signed jar on the class path at every start. -->
    <zip destfile="target/fivefold/org.eclipse.osgi.jar" compress="false">
      <zipfileset src="target/jars/org.eclipse.osgi.jar" excludes="META-INF/*.SF META-INF/*.RSA"/>
    </zip>
  </target>
</project>
