<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<language name="Solr JSON" section="Lineup" version="1" kateversion="5.79" license="GPL-3.0-only">
  <highlighting>
    <list name="constants">
      <item>false</item><item>null</item><item>true</item>
    </list>
    <list name="keys">
      <item>allBuckets</item><item>bool</item><item>domain</item><item>end</item><item>facet</item><item>field</item>
      <item>fields</item><item>filter</item><item>gap</item><item>limit</item><item>mincount</item><item>missing</item>
      <item>must</item><item>must_not</item><item>numBuckets</item><item>offset</item><item>params</item>
      <item>prefix</item><item>query</item><item>range</item><item>ranges</item><item>should</item><item>sort</item>
      <item>start</item><item>terms</item><item>type</item>
    </list>
    <list name="functions">
      <item>avg</item><item>countvals</item><item>hll</item><item>max</item><item>min</item><item>percentile</item>
      <item>stddev</item><item>sum</item><item>sumsq</item><item>unique</item><item>variance</item>
    </list>
    <contexts>
      <context name="Code" attribute="Normal" lineEndContext="#stay">
        <DetectSpaces/>
        <RegExpr String="(//|#).*" attribute="Comment"/>
        <RegExpr String="(GET|POST|PUT|DELETE)\b" attribute="Keyword" firstNonSpace="true" context="Path"/>
        <RegExpr String="(&quot;(\\.|[^&quot;\\])*&quot;|[A-Za-z_][\w.]*)(?=\s*:)" attribute="Key"/>
        <DetectChar char="&quot;" attribute="String" context="String"/>
        <DetectChar char="'" attribute="String" context="SingleString"/>
        <keyword String="constants" attribute="Constant"/>
        <DetectIdentifier/>
        <RegExpr String="-?\d+(\.\d+)?([eE][-+]?\d+)?" attribute="Number"/>
      </context>
      <context name="Path" attribute="Function" lineEndContext="#pop"/>
      <context name="String" attribute="String" lineEndContext="#pop">
        <RegExpr String="\\." attribute="SpecialChar"/>
        <DetectChar char="&quot;" attribute="String" context="#pop"/>
      </context>
      <context name="SingleString" attribute="String" lineEndContext="#pop">
        <RegExpr String="\\." attribute="SpecialChar"/>
        <DetectChar char="'" attribute="String" context="#pop"/>
      </context>
    </contexts>
    <itemDatas>
      <itemData name="Normal" defStyleNum="dsNormal"/>
      <itemData name="Keyword" defStyleNum="dsKeyword"/>
      <itemData name="Function" defStyleNum="dsFunction"/>
      <itemData name="Key" defStyleNum="dsAttribute"/>
      <itemData name="Constant" defStyleNum="dsConstant"/>
      <itemData name="Number" defStyleNum="dsDecVal"/>
      <itemData name="String" defStyleNum="dsString"/>
      <itemData name="SpecialChar" defStyleNum="dsSpecialChar"/>
      <itemData name="Comment" defStyleNum="dsComment"/>
    </itemDatas>
  </highlighting>
  <general>
    <comments><comment name="singleLine" start="//"/></comments>
    <keywords casesensitive="true"/>
  </general>
</language>
