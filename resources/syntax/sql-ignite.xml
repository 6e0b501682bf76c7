<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<language name="SQL (Ignite)" section="Lineup" version="1" kateversion="5.79" license="GPL-3.0-only">
  <highlighting>
    <list name="keywords">
      <item>ANALYZE</item><item>FETCH</item><item>FOR</item><item>INTERVAL</item><item>KILL</item>
      <item>MATCHED</item><item>MERGE</item><item>NEXT</item><item>ONLY</item><item>PLAN</item><item>QUERY</item>
      <item>REFRESH</item><item>SIMILAR</item><item>STATISTICS</item>
    </list>
    <list name="types">
      <item>ARRAY</item><item>MAP</item><item>OTHER</item><item>TIME</item><item>TINYINT</item><item>UUID</item>
      <item>VARBINARY</item>
    </list>
    <list name="functions">
      <item>any_value</item><item>array_agg</item><item>char_length</item><item>extract</item>
      <item>group_concat</item><item>initcap</item><item>json_query</item><item>json_value</item>
      <item>last_day</item><item>listagg</item><item>nvl</item><item>regexp_replace</item>
      <item>system_range</item><item>timestampadd</item><item>timestampdiff</item><item>to_char</item>
      <item>typeof</item>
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
