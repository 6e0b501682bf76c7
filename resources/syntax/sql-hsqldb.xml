<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<language name="SQL (HSQLDB)" section="Lineup" version="1" kateversion="5.79" license="GPL-3.0-only">
  <highlighting>
    <list name="keywords">
      <item>CACHED</item><item>CALL</item><item>CHECKPOINT</item><item>FETCH</item><item>INTERVAL</item>
      <item>LATERAL</item><item>MEMORY</item><item>MERGE</item><item>NEXT</item><item>ONLY</item><item>PLAN</item>
      <item>SCHEMA</item><item>SEQUENCE</item><item>TOP</item><item>TRUNCATE</item><item>UNNEST</item>
    </list>
    <list name="types">
      <item>ARRAY</item><item>BIT</item><item>BLOB</item><item>CLOB</item><item>LONGVARBINARY</item>
      <item>LONGVARCHAR</item><item>TIME</item><item>TINYINT</item><item>UUID</item><item>VARBINARY</item>
    </list>
    <list name="functions">
      <item>array_agg</item><item>char_length</item><item>dateadd</item><item>datediff</item><item>extract</item>
      <item>group_concat</item><item>hour</item><item>locate</item><item>median</item><item>regexp_like</item>
      <item>regexp_matches</item><item>regexp_replace</item><item>regexp_substring</item><item>sequence_array</item>
      <item>to_char</item><item>trunc</item>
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
