<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<language name="SQL (Presto)" section="Lineup" version="1" kateversion="5.79" license="GPL-3.0-only">
  <highlighting>
    <list name="keywords">
      <item>CATALOGS</item><item>CUBE</item><item>DEALLOCATE</item><item>DESCRIBE</item><item>EXECUTE</item>
      <item>FETCH</item><item>GROUPING</item><item>INTERVAL</item><item>LATERAL</item><item>ONLY</item>
      <item>ORDINALITY</item><item>PREPARE</item><item>ROLLUP</item><item>SCHEMA</item><item>SESSION</item>
      <item>SETS</item><item>SHOW</item><item>TABLESAMPLE</item><item>TRY_CAST</item><item>UNNEST</item>
      <item>USE</item>
    </list>
    <list name="types">
      <item>ARRAY</item><item>IPADDRESS</item><item>JSON</item><item>MAP</item><item>TIME</item><item>TINYINT</item>
      <item>UUID</item><item>VARBINARY</item>
    </list>
    <list name="functions">
      <item>approx_distinct</item><item>approx_percentile</item><item>arbitrary</item><item>array_agg</item>
      <item>array_sum</item><item>cardinality</item><item>count_if</item><item>date_add</item>
      <item>date_diff</item><item>date_format</item><item>date_trunc</item><item>extract</item>
      <item>histogram</item><item>max_by</item><item>min_by</item><item>regexp_extract</item>
      <item>regexp_like</item><item>regexp_replace</item><item>sequence</item><item>set_agg</item>
      <item>split_part</item><item>strpos</item><item>typeof</item>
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
