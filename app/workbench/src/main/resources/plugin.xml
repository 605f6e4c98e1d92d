<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension id="product" point="org.eclipse.core.runtime.products">
    <product name="Fivefold" application="org.eclipse.e4.ui.workbench.swt.E4Application">
      <property name="appName" value="Fivefold"/>
      <property name="applicationXMI" value="fivefold.workbench/Application.e4xmi"/>
      <property name="applicationCSS" value="platform:/plugin/fivefold.workbench/workbench.css"/>
      <property name="lifeCycleURI" value="bundleclass://fivefold.workbench/fivefold.workbench.application.LifeCycle"/>
      <!-- The layout package stores the layout itself. -->
      <property name="persistState" value="false"/>
    </product>
  </extension>
</plugin>
