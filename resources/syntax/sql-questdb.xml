<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<language name="SQL (QuestDB)" section="Lineup" version="1" kateversion="5.79" license="GPL-3.0-only">
  <highlighting>
    <list name="keywords">
      <item>ALIGN</item><item>ASOF</item><item>BYPASS</item><item>CALENDAR</item><item>DECLARE</item>
      <item>DEDUP</item><item>FILL</item><item>ILIKE</item><item>LATEST</item><item>LT</item><item>MATERIALIZED</item>
      <item>OBSERVATION</item><item>PIVOT</item><item>SAMPLE</item><item>SHOW</item><item>SPLICE</item>
      <item>TRUNCATE</item><item>UPSERT</item><item>WAL</item>
    </list>
    <list name="types">
      <item>BINARY</item><item>BYTE</item><item>GEOHASH</item><item>IPV4</item><item>LONG</item><item>LONG256</item>
      <item>SHORT</item><item>STRING</item><item>SYMBOL</item><item>TIMESTAMP_NS</item><item>UUID</item>
    </list>
    <list name="functions">
      <item>approx_percentile</item><item>count_distinct</item><item>date_trunc</item><item>dateadd</item>
      <item>datediff</item><item>extract</item><item>hour</item><item>ksum</item><item>long_sequence</item>
      <item>read_parquet</item><item>regexp_replace</item><item>split_part</item><item>starts_with</item>
      <item>string_agg</item><item>strpos</item><item>timestamp_floor</item><item>to_str</item>
      <item>to_timestamp</item><item>typeOf</item>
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
