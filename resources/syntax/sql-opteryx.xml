<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<language name="SQL (Opteryx)" section="Lineup" version="1" kateversion="5.79" license="GPL-3.0-only">
  <highlighting>
    <list name="keywords">
      <item>ANTI</item><item>ASOF</item><item>COLUMNS</item><item>ILIKE</item><item>INTERVAL</item>
      <item>MATERIALIZED</item><item>OPTIMIZE</item><item>QUALIFY</item><item>REGEXP</item><item>RLIKE</item>
      <item>SEMI</item><item>SHOW</item><item>TRUNCATE</item><item>TRY_CAST</item><item>VARIABLES</item>
    </list>
    <list name="types">
      <item>ARRAY</item><item>FLOAT32</item><item>FLOAT64</item><item>INT16</item><item>INT32</item>
      <item>INT64</item><item>IPV4</item><item>NVARCHAR</item><item>TIME</item><item>VARBINARY</item>
    </list>
    <list name="functions">
      <item>any_value</item><item>approx_count_distinct</item><item>approx_percentile</item><item>array_agg</item>
      <item>concat</item><item>concat_ws</item><item>date_trunc</item><item>datediff</item><item>extract</item>
      <item>generate_series</item><item>ifnull</item><item>iif</item><item>levenshtein</item><item>median</item>
      <item>random</item><item>read_csv</item><item>read_jsonl</item><item>read_parquet</item>
      <item>regexp_replace</item><item>split</item><item>stddev</item><item>substring</item><item>time_bucket</item>
      <item>unnest</item>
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
