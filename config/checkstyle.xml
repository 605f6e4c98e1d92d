<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN" "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- Layout is the formatter's job and bug patterns are Error Prone's; these rules keep the code small and plain. -->
<module name="Checker">
  <module name="FileLength"><property name="max" value="500"/></module>
  <!-- Doc comments are required only in the packages that plug-ins see. -->
  <module name="SuppressionSingleFilter">
    <property name="checks" value="Javadoc"/>
    <property name="files"
        value="^(?!.*main.java.fivefold.(game|game.study|game.overlay|engine|records|workbench.api).[\w-]+\.java$)"/>
  </module>
  <module name="TreeWalker">
    <module name="JavadocType"><property name="scope" value="protected"/></module>
    <module name="JavadocVariable">
      <property name="accessModifiers" value="public, protected"/>
      <property name="tokens" value="VARIABLE_DEF"/>
    </module>
    <module name="MissingJavadocMethod"><property name="scope" value="protected"/></module>
    <module name="MissingJavadocPackage"/>
    <module name="MissingJavadocType"><property name="scope" value="protected"/></module>
    <module name="AvoidStarImport"/>
    <module name="ConstantName"/>
    <module name="CyclomaticComplexity">
      <property name="max" value="20"/>
      <property name="switchBlockAsSingleDecisionPoint" value="true"/>
    </module>
    <module name="EmptyCatchBlock"/>
    <module name="EqualsHashCode"/>
    <module name="FinalClass"/>
    <module name="HideUtilityClassConstructor"/>
    <module name="LocalVariableName"/>
    <module name="MemberName"/>
    <module name="MethodLength"><property name="max" value="80"/></module>
    <module name="MethodName"/>
    <module name="ModifierOrder"/>
    <module name="MultipleVariableDeclarations"/>
    <module name="NeedBraces"/>
    <module name="NestedIfDepth"><property name="max" value="2"/></module>
    <module name="OneTopLevelClass"/>
    <module name="ParameterName"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="SimplifyBooleanReturn"/>
    <module name="TypeName"/>
    <module name="RegexpSinglelineJava">
      <property name="format" value="\.printStackTrace\(\)"/>
      <property name="message" value="No stack trace reaches a user: log it, or turn it into a message."/>
    </module>
  </module>
</module>
