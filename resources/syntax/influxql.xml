<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<language name="InfluxQL" section="Lineup" version="1" kateversion="5.79" license="GPL-3.0-only">
  <highlighting>
    <list name="keywords">
      <item>ANALYZE</item><item>AND</item><item>AS</item><item>ASC</item><item>BY</item><item>CARDINALITY</item>
      <item>CREATE</item><item>DATABASE</item><item>DATABASES</item><item>DELETE</item><item>DESC</item>
      <item>DROP</item><item>EXPLAIN</item><item>FIELD</item><item>FROM</item><item>GROUP</item><item>INTO</item>
      <item>KEY</item><item>KEYS</item><item>LIMIT</item><item>MEASUREMENT</item><item>MEASUREMENTS</item>
      <item>OFFSET</item><item>ON</item><item>OR</item><item>ORDER</item><item>POLICIES</item><item>POLICY</item>
      <item>QUERIES</item><item>RETENTION</item><item>SELECT</item><item>SERIES</item><item>SHOW</item>
      <item>SLIMIT</item><item>SOFFSET</item><item>TAG</item><item>VALUES</item><item>WHERE</item><item>WITH</item>
    </list>
    <list name="constants">
      <item>FALSE</item><item>LINEAR</item><item>NONE</item><item>NULL</item><item>PREVIOUS</item><item>TRUE</item>
    </list>
    <list name="functions">
      <item>bottom</item><item>count</item><item>cumulative_sum</item><item>derivative</item><item>difference</item>
      <item>distinct</item><item>elapsed</item><item>fill</item><item>first</item><item>integral</item>
      <item>last</item><item>max</item><item>mean</item><item>median</item><item>min</item><item>mode</item>
      <item>moving_average</item><item>now</item><item>percentile</item><item>sample</item><item>spread</item>
      <item>stddev</item><item>sum</item><item>time</item><item>top</item>
    </list>
    <contexts>
      <context name="Code" attribute="Normal" lineEndContext="#stay">
        <DetectSpaces/>
        <RegExpr String="--.*" attribute="Comment"/>
        <StringDetect String="/*" attribute="Comment" context="BlockComment"/>
        <DetectChar char="'" attribute="String" context="String"/>
        <RegExpr String="&quot;(\\.|[^&quot;\\])*&quot;" attribute="Name"/>
        <RegExpr String="[=!]~" attribute="Operator" context="Pattern"/>
        <keyword String="keywords" attribute="Keyword"/>
        <keyword String="constants" attribute="Constant"/>
        <RegExpr String="[A-Za-z_]\w*(?=\()" attribute="Function"/>
        <DetectIdentifier/>
        <RegExpr String="\d+(\.\d+)?(ns|ms|[usmhdw])?" attribute="Number"/>
        <AnyChar String="+-*/%=&lt;&gt;!&amp;^|" attribute="Operator"/>
      </context>
      <context name="BlockComment" attribute="Comment" lineEndContext="#stay">
        <StringDetect String="*/" attribute="Comment" context="#pop"/>
      </context>
      <context name="String" attribute="String" lineEndContext="#stay">
        <RegExpr String="\\." attribute="SpecialChar"/>
        <StringDetect String="'" attribute="String" context="#pop"/>
      </context>
      <context name="Pattern" attribute="Normal" lineEndContext="#stay" fallthroughContext="#pop">
        <DetectSpaces/>
        <RegExpr String="/(\\.|[^/\\])*/" attribute="Regex" context="#pop"/>
      </context>
    </contexts>
    <itemDatas>
      <itemData name="Normal" defStyleNum="dsNormal"/>
      <itemData name="Keyword" defStyleNum="dsKeyword"/>
      <itemData name="String" defStyleNum="dsString"/>
      <itemData name="SpecialChar" defStyleNum="dsSpecialChar"/>
      <itemData name="Function" defStyleNum="dsFunction"/>
      <itemData name="Constant" defStyleNum="dsConstant"/>
      <itemData name="Comment" defStyleNum="dsComment"/>
      <itemData name="Number" defStyleNum="dsDecVal"/>
      <itemData name="Operator" defStyleNum="dsOperator"/>
      <itemData name="Name" defStyleNum="dsVariable"/>
      <itemData name="Regex" defStyleNum="dsSpecialString"/>
    </itemDatas>
  </highlighting>
  <general>
    <comments><comment name="singleLine" start="--"/></comments>
    <keywords casesensitive="false"/>
  </general>
</language>
