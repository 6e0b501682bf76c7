<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<language name="CQL" section="Lineup" version="1" kateversion="5.79" license="GPL-3.0-only">
  <highlighting>
    <list name="keywords">
      <item>ADD</item><item>AGGREGATE</item><item>ALLOW</item><item>ALTER</item><item>AND</item><item>APPLY</item>
      <item>AS</item><item>ASC</item><item>BATCH</item><item>BEGIN</item><item>BY</item><item>CALLED</item>
      <item>CAST</item><item>CLUSTERING</item><item>CONTAINS</item><item>CREATE</item><item>CUSTOM</item>
      <item>DELETE</item><item>DESC</item><item>DESCRIBE</item><item>DISTINCT</item><item>DROP</item><item>EXISTS</item>
      <item>FILTERING</item><item>FINALFUNC</item><item>FROM</item><item>FUNCTION</item><item>GROUP</item><item>IF</item>
      <item>IN</item><item>INDEX</item><item>INITCOND</item><item>INPUT</item><item>INSERT</item><item>INTO</item>
      <item>JSON</item><item>KEY</item><item>KEYSPACE</item><item>LANGUAGE</item><item>LIMIT</item><item>NOT</item>
      <item>ON</item><item>OR</item><item>ORDER</item><item>PARTITION</item><item>PER</item><item>PRIMARY</item>
      <item>REPLACE</item><item>RETURNS</item><item>SELECT</item><item>SET</item><item>SFUNC</item><item>STATIC</item>
      <item>STYPE</item><item>TABLE</item><item>TRUNCATE</item><item>TTL</item><item>TYPE</item><item>UNLOGGED</item>
      <item>UPDATE</item><item>USE</item><item>USING</item><item>VALUES</item><item>WHERE</item><item>WITH</item>
    </list>
    <list name="types">
      <item>ascii</item><item>bigint</item><item>blob</item><item>boolean</item><item>counter</item><item>date</item>
      <item>decimal</item><item>double</item><item>duration</item><item>float</item><item>frozen</item><item>inet</item>
      <item>int</item><item>list</item><item>map</item><item>smallint</item><item>text</item><item>time</item>
      <item>timestamp</item><item>timeuuid</item><item>tinyint</item><item>tuple</item><item>uuid</item>
      <item>varchar</item><item>varint</item><item>vector</item>
    </list>
    <list name="constants">
      <item>FALSE</item><item>INFINITY</item><item>NAN</item><item>NULL</item><item>TRUE</item>
    </list>
    <list name="functions">
      <item>abs</item><item>avg</item><item>bucket</item><item>collection_count</item><item>collection_max</item>
      <item>collection_min</item><item>collection_sum</item><item>count</item><item>count_and_sum_by</item>
      <item>count_by</item><item>counted_between</item><item>current_timestamp</item><item>exp</item><item>floor</item>
      <item>includes</item><item>log</item><item>map_keys</item><item>map_values</item><item>matches</item>
      <item>max</item><item>min</item><item>now</item><item>only_if</item><item>round</item><item>sum</item>
      <item>to_date</item><item>to_json</item><item>to_timestamp</item><item>to_unix_timestamp</item><item>token</item>
      <item>top</item><item>writetime</item>
    </list>
    <contexts>
      <context name="Code" attribute="Normal" lineEndContext="#stay">
        <DetectSpaces/>
        <RegExpr String="(--|//).*" attribute="Comment"/>
        <StringDetect String="/*" attribute="Comment" context="BlockComment"/>
        <StringDetect String="$$" attribute="String" context="Body"/>
        <DetectChar char="'" attribute="String" context="String"/>
        <RegExpr String="&quot;[^&quot;]*&quot;" attribute="Name"/>
        <keyword String="keywords" attribute="Keyword"/>
        <keyword String="types" attribute="DataType"/>
        <keyword String="constants" attribute="Constant"/>
        <RegExpr String="[A-Za-z_]\w*(?=\()" attribute="Function"/>
        <DetectIdentifier/>
        <RegExpr String="\d+(\.\d+)?\w*" attribute="Number"/>
        <AnyChar String="+-*/%=&lt;&gt;!" attribute="Operator"/>
      </context>
      <context name="Body" attribute="String" lineEndContext="#stay">
        <StringDetect String="$$" attribute="String" context="#pop"/>
      </context>
      <context name="BlockComment" attribute="Comment" lineEndContext="#stay">
        <StringDetect String="*/" attribute="Comment" context="#pop"/>
      </context>
      <context name="String" attribute="String" lineEndContext="#stay">
        <RegExpr String="''" attribute="SpecialChar"/>
        <DetectChar char="'" attribute="String" context="#pop"/>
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
    <comments><comment name="singleLine" start="--"/></comments>
    <keywords casesensitive="false"/>
  </general>
</language>
