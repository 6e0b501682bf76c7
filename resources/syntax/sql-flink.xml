<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<language name="SQL (Flink)" section="Lineup" version="1" kateversion="5.79" license="GPL-3.0-only">
  <highlighting>
    <list name="keywords">
      <item>CATALOG</item><item>CATALOGS</item><item>CUBE</item><item>DESCRIBE</item><item>DESCRIPTOR</item>
      <item>FETCH</item><item>GROUPING</item><item>INTERVAL</item><item>LATERAL</item><item>MATCH_RECOGNIZE</item>
      <item>METADATA</item><item>NEXT</item><item>ONLY</item><item>OVERWRITE</item><item>PARTITIONED</item>
      <item>RESET</item><item>ROLLUP</item><item>SETS</item><item>SHOW</item><item>SIMILAR</item>
      <item>SYSTEM_TIME</item><item>TRY_CAST</item><item>UNNEST</item><item>USE</item><item>VIEWS</item>
      <item>WATERMARK</item>
    </list>
    <list name="types">
      <item>ARRAY</item><item>BYTES</item><item>MAP</item><item>MULTISET</item><item>STRING</item>
      <item>TIME</item><item>TIMESTAMP_LTZ</item><item>TINYINT</item><item>VARBINARY</item>
    </list>
    <list name="functions">
      <item>array_agg</item><item>cardinality</item><item>char_length</item><item>collect</item>
      <item>cumulate</item><item>date_format</item><item>extract</item><item>hop</item><item>json_query</item>
      <item>json_value</item><item>listagg</item><item>parse_url</item><item>regexp</item>
      <item>regexp_extract</item><item>regexp_replace</item><item>split_index</item><item>timestampadd</item>
      <item>timestampdiff</item><item>to_timestamp</item><item>tumble</item><item>typeof</item>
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
