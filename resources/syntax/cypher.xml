<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<language name="Cypher" section="Lineup" version="1" kateversion="5.79" license="GPL-3.0-only">
  <highlighting>
    <list name="keywords">
      <item>ALL</item><item>ALTER</item><item>AND</item><item>AS</item><item>ASC</item><item>BY</item>
      <item>CALL</item><item>CASE</item><item>CONSTRAINT</item><item>CONTAINS</item><item>COPY</item>
      <item>CREATE</item><item>DELETE</item><item>DESC</item><item>DETACH</item><item>DISTINCT</item>
      <item>DROP</item><item>ELSE</item><item>END</item><item>ENDS</item><item>EXISTS</item><item>EXPLAIN</item>
      <item>FILTER</item><item>FINISH</item><item>FOR</item><item>FOREACH</item><item>FROM</item><item>IN</item>
      <item>INDEX</item><item>INSERT</item><item>IS</item><item>KEY</item><item>LET</item><item>LIMIT</item>
      <item>LOAD</item><item>MATCH</item><item>MERGE</item><item>NODE</item><item>NOT</item><item>ON</item>
      <item>OPTIONAL</item><item>OR</item><item>ORDER</item><item>PRIMARY</item><item>PROFILE</item>
      <item>REL</item><item>REMOVE</item><item>REQUIRE</item><item>RETURN</item><item>SET</item>
      <item>SHORTEST</item><item>SHOW</item><item>SKIP</item><item>STARTS</item><item>TABLE</item>
      <item>THEN</item><item>TO</item><item>UNION</item><item>UNIQUE</item><item>UNWIND</item><item>WHEN</item>
      <item>WHERE</item><item>WITH</item><item>XOR</item><item>YIELD</item>
    </list>
    <list name="constants">
      <item>FALSE</item><item>NULL</item><item>TRUE</item>
    </list>
    <list name="functions">
      <item>abs</item><item>avg</item><item>cast</item><item>coalesce</item><item>collect</item>
      <item>count</item><item>date</item><item>date_part</item><item>date_trunc</item><item>datetime</item>
      <item>duration</item><item>head</item><item>id</item><item>keys</item><item>label</item><item>labels</item>
      <item>last</item><item>length</item><item>localdatetime</item><item>localtime</item><item>lower</item>
      <item>max</item><item>min</item><item>nodes</item><item>properties</item><item>range</item>
      <item>reduce</item><item>regexp_matches</item><item>relationships</item><item>rels</item><item>round</item>
      <item>size</item><item>split</item><item>substring</item><item>sum</item><item>timestamp</item>
      <item>toFloat</item><item>toInteger</item><item>toLower</item><item>toString</item><item>toUpper</item>
      <item>type</item><item>upper</item>
    </list>
    <contexts>
      <context name="Code" attribute="Normal" lineEndContext="#stay">
        <DetectSpaces/>
        <RegExpr String="//.*" attribute="Comment"/>
        <StringDetect String="/*" attribute="Comment" context="BlockComment"/>
        <DetectChar char="'" attribute="String" context="String"/>
        <DetectChar char="&quot;" attribute="String" context="DoubleString"/>
        <RegExpr String="`[^`]*`" attribute="Name"/>
        <RegExpr String=":[A-Za-z_]\w*" attribute="DataType"/>
        <keyword String="keywords" attribute="Keyword"/>
        <keyword String="constants" attribute="Constant"/>
        <RegExpr String="[A-Za-z_]\w*(?=\()" attribute="Function"/>
        <DetectIdentifier/>
        <RegExpr String="\d+(\.\d+)?([eE][-+]?\d+)?" attribute="Number"/>
        <AnyChar String="+-*/%=&lt;&gt;~^|" attribute="Operator"/>
      </context>
      <context name="BlockComment" attribute="Comment" lineEndContext="#stay">
        <StringDetect String="*/" attribute="Comment" context="#pop"/>
      </context>
      <context name="String" attribute="String" lineEndContext="#stay">
        <RegExpr String="\\." attribute="SpecialChar"/>
        <StringDetect String="'" attribute="String" context="#pop"/>
      </context>
      <context name="DoubleString" attribute="String" lineEndContext="#stay">
        <RegExpr String="\\." attribute="SpecialChar"/>
        <StringDetect String="&quot;" attribute="String" context="#pop"/>
      </context>
    </contexts>
    <itemDatas>
      <itemData name="Normal" defStyleNum="dsNormal"/>
      <itemData name="Keyword" defStyleNum="dsKeyword"/>
      <itemData name="DataType" defStyleNum="dsDataType"/>
      <itemData name="String" defStyleNum="dsString"/>
      <itemData name="SpecialChar" defStyleNum="dsSpecialChar"/>
      <itemData name="Function" defStyleNum="dsFunction"/>
      <itemData name="Constant" defStyleNum="dsConstant"/>
      <itemData name="Comment" defStyleNum="dsComment"/>
      <itemData name="Number" defStyleNum="dsDecVal"/>
      <itemData name="Operator" defStyleNum="dsOperator"/>
      <itemData name="Name" defStyleNum="dsVariable"/>
    </itemDatas>
  </highlighting>
  <general>
    <comments><comment name="singleLine" start="//"/></comments>
    <keywords casesensitive="false"/>
  </general>
</language>
