<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<language name="SPARQL" section="Lineup" version="1" kateversion="5.79" license="GPL-3.0-only">
  <highlighting>
    <list name="keywords">
      <item>ADD</item><item>ALL</item><item>AS</item><item>ASC</item><item>ASK</item><item>BASE</item>
      <item>BIND</item><item>BY</item><item>CLEAR</item><item>CONSTRUCT</item><item>COPY</item><item>CREATE</item>
      <item>DATA</item><item>DEFAULT</item><item>DELETE</item><item>DESC</item><item>DESCRIBE</item>
      <item>DISTINCT</item><item>DROP</item><item>EXISTS</item><item>FILTER</item><item>FROM</item><item>GRAPH</item>
      <item>GROUP</item><item>HAVING</item><item>IN</item><item>INSERT</item><item>INTO</item><item>LIMIT</item>
      <item>LOAD</item><item>MINUS</item><item>MOVE</item><item>NAMED</item><item>NOT</item><item>OFFSET</item>
      <item>OPTIONAL</item><item>ORDER</item><item>PREFIX</item><item>REDUCED</item><item>SELECT</item>
      <item>SEPARATOR</item><item>SERVICE</item><item>SILENT</item><item>TO</item><item>UNDEF</item>
      <item>UNION</item><item>USING</item><item>VALUES</item><item>WHERE</item><item>WITH</item>
    </list>
    <list name="constants">
      <item>false</item><item>true</item>
    </list>
    <list name="functions">
      <item>ABS</item><item>AVG</item><item>BNODE</item><item>BOUND</item><item>CEIL</item><item>COALESCE</item>
      <item>CONCAT</item><item>CONTAINS</item><item>COUNT</item><item>DATATYPE</item><item>DAY</item>
      <item>ENCODE_FOR_URI</item><item>FLOOR</item><item>GROUP_CONCAT</item><item>HOURS</item><item>IF</item>
      <item>IRI</item><item>isBlank</item><item>isIRI</item><item>isLiteral</item><item>isNumeric</item>
      <item>LANG</item><item>LANGMATCHES</item><item>LCASE</item><item>MAX</item><item>MD5</item><item>MIN</item>
      <item>MINUTES</item><item>MONTH</item><item>NOW</item><item>RAND</item><item>REGEX</item><item>REPLACE</item>
      <item>ROUND</item><item>sameTerm</item><item>SAMPLE</item><item>SECONDS</item><item>SHA1</item>
      <item>SHA256</item><item>STR</item><item>STRAFTER</item><item>STRBEFORE</item><item>STRDT</item>
      <item>STRENDS</item><item>STRLANG</item><item>STRLEN</item><item>STRSTARTS</item><item>STRUUID</item>
      <item>SUBSTR</item><item>SUM</item><item>TIMEZONE</item><item>TZ</item><item>UCASE</item><item>UUID</item>
      <item>YEAR</item>
    </list>
    <contexts>
      <context name="Code" attribute="Normal" lineEndContext="#stay">
        <DetectSpaces/>
        <RegExpr String="#.*" attribute="Comment"/>
        <RegExpr String="&lt;[^&lt;&gt;&quot;{}|^`\s]*&gt;" attribute="DataType"/>
        <StringDetect String="'''" attribute="String" context="LongString"/>
        <StringDetect String="&quot;&quot;&quot;" attribute="String" context="LongDoubleString"/>
        <DetectChar char="'" attribute="String" context="String"/>
        <DetectChar char="&quot;" attribute="String" context="DoubleString"/>
        <RegExpr String="[?$]\w+" attribute="Name"/>
        <RegExpr String="(\w[\w-]*)?:[\w-]*" attribute="DataType"/>
        <WordDetect String="a" attribute="Keyword"/>
        <keyword String="keywords" attribute="Keyword"/>
        <keyword String="constants" attribute="Constant"/>
        <keyword String="functions" attribute="Function"/>
        <DetectIdentifier/>
        <RegExpr String="\d+(\.\d+)?([eE][-+]?\d+)?" attribute="Number"/>
        <AnyChar String="+-*/=&lt;&gt;!^|&amp;" attribute="Operator"/>
      </context>
      <context name="String" attribute="String" lineEndContext="#pop">
        <RegExpr String="\\." attribute="SpecialChar"/>
        <StringDetect String="'" attribute="String" context="#pop"/>
      </context>
      <context name="DoubleString" attribute="String" lineEndContext="#pop">
        <RegExpr String="\\." attribute="SpecialChar"/>
        <StringDetect String="&quot;" attribute="String" context="#pop"/>
      </context>
      <context name="LongString" attribute="String" lineEndContext="#stay">
        <RegExpr String="\\." attribute="SpecialChar"/>
        <StringDetect String="'''" attribute="String" context="#pop"/>
      </context>
      <context name="LongDoubleString" attribute="String" lineEndContext="#stay">
        <RegExpr String="\\." attribute="SpecialChar"/>
        <StringDetect String="&quot;&quot;&quot;" attribute="String" context="#pop"/>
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
    <comments><comment name="singleLine" start="#"/></comments>
    <keywords casesensitive="false"/>
  </general>
</language>
