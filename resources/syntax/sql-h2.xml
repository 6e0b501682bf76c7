<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<language name="SQL (H2)" section="Lineup" version="1" kateversion="5.79" license="GPL-3.0-only">
  <highlighting>
    <list name="keywords">
      <item>CALL</item><item>CHECKPOINT</item><item>FETCH</item><item>ILIKE</item><item>INTERVAL</item>
      <item>MERGE</item><item>MINUS</item><item>NEXT</item><item>ONLY</item><item>QUALIFY</item><item>REGEXP</item>
      <item>SCHEMA</item><item>SCRIPT</item><item>SEQUENCE</item><item>SHOW</item><item>TIES</item><item>TOP</item>
      <item>TRUNCATE</item>
    </list>
    <list name="types">
      <item>ARRAY</item><item>BLOB</item><item>CLOB</item><item>DECFLOAT</item><item>ENUM</item><item>JSON</item>
      <item>TIME</item><item>TINYINT</item><item>UUID</item><item>VARBINARY</item>
    </list>
    <list name="functions">
      <item>any_value</item><item>array_agg</item><item>char_length</item><item>csvread</item><item>date_trunc</item>
      <item>dateadd</item><item>datediff</item><item>extract</item><item>formatdatetime</item><item>listagg</item>
      <item>locate</item><item>median</item><item>regexp_like</item><item>regexp_replace</item>
      <item>regexp_substr</item><item>system_range</item>
    </list>
    <contexts>
      <context name="Code" attribute="Normal" lineEndContext="#stay">
        <keyword String="keywords" attribute="Keyword"/>
        <keyword String="types" attribute="DataType"/>
        <IncludeRules context="Code##SQL (common)"/>
      </context>
    </contexts>
    <itemDatas>
      <itemData name="Normal" defStyleNum="dsNormal"/>
      <itemData name="Keyword" defStyleNum="dsKeyword"/>
      <itemData name="DataType" defStyleNum="dsDataType"/>
    </itemDatas>
  </highlighting>
  <general>
    <comments><comment name="singleLine" start="--"/></comments>
    <keywords casesensitive="false"/>
  </general>
</language>
