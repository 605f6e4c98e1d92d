<?xml version="1.0" encoding="UTF-8"?>
<!-- Where other programs use the same extension, the content decides: a lower weight leaves them their files. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-fivefold+json">
    <comment>Fivefold record</comment>
    <comment xml:lang="zh_CN">Fivefold 棋谱</comment>
    <icon name="fivefold"/>
    <sub-class-of type="application/json"/>
    <glob pattern="*.json" weight="40"/>
    <magic priority="60">
      <match type="string" offset="0" value="{\n  &quot;version&quot;: ">
        <match type="string" offset="0:1024" value="&quot;rule&quot;: &quot;freestyle&quot;"/>
        <match type="string" offset="0:1024" value="&quot;rule&quot;: &quot;standard&quot;"/>
        <match type="string" offset="0:1024" value="&quot;rule&quot;: &quot;renju&quot;"/>
        <match type="string" offset="0:1024" value="&quot;rule&quot;: &quot;caro&quot;"/>
      </match>
    </magic>
  </mime-type>
  <mime-type type="application/x-renlib">
    <comment>RenLib library</comment>
    <comment xml:lang="zh_CN">RenLib 棋库</comment>
    <icon name="fivefold"/>
    <glob pattern="*.lib" weight="40"/>
    <magic priority="60"><match type="string" offset="0" value="\xffRenLib\xff"/></magic>
  </mime-type>
  <mime-type type="application/x-gomocup-psq">
    <comment>Gomocup game</comment>
    <comment xml:lang="zh_CN">Gomocup 对局</comment>
    <icon name="fivefold"/>
    <glob pattern="*.psq"/>
  </mime-type>
  <mime-type type="application/x-renju-rif">
    <comment>RenjuNet games</comment>
    <comment xml:lang="zh_CN">RenjuNet 对局集</comment>
    <icon name="fivefold"/>
    <glob pattern="*.rif"/>
  </mime-type>
</mime-info>
