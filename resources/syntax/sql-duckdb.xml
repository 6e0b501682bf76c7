<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<language name="SQL (DuckDB)" section="Lineup" version="1" kateversion="5.79" license="GPL-3.0-only">
  <highlighting>
    <list name="keywords">
      <item>ANTI</item><item>ASOF</item><item>ATTACH</item><item>COLUMNS</item><item>COPY</item><item>CUBE</item>
      <item>DESCRIBE</item><item>DETACH</item><item>EXCLUDE</item><item>GLOB</item><item>GROUPING</item>
      <item>ILIKE</item><item>INSTALL</item><item>INTERVAL</item><item>LATERAL</item><item>LOAD</item>
      <item>MACRO</item><item>MATERIALIZED</item><item>PIVOT</item><item>POSITIONAL</item><item>PRAGMA</item>
      <item>QUALIFY</item><item>RETURNING</item><item>ROLLUP</item><item>SAMPLE</item><item>SCHEMA</item>
      <item>SEMI</item><item>SEQUENCE</item><item>SETS</item><item>SHOW</item><item>SIMILAR</item>
      <item>SUMMARIZE</item><item>TABLESAMPLE</item><item>TRY_CAST</item><item>UNPIVOT</item><item>USE</item>
    </list>
    <list name="types">
      <item>BIT</item><item>BLOB</item><item>ENUM</item><item>HUGEINT</item><item>JSON</item><item>MAP</item>
      <item>STRUCT</item><item>TIME</item><item>TIMESTAMPTZ</item><item>TINYINT</item><item>UBIGINT</item>
      <item>UHUGEINT</item><item>UINTEGER</item><item>USMALLINT</item><item>UTINYINT</item><item>UUID</item>
    </list>
    <list name="functions">
      <item>any_value</item><item>approx_count_distinct</item><item>arg_max</item><item>arg_min</item>
      <item>array_agg</item><item>contains</item><item>date_diff</item><item>date_part</item><item>date_trunc</item>
      <item>epoch</item><item>extract</item><item>generate_series</item><item>histogram</item>
      <item>list_transform</item><item>median</item><item>quantile_cont</item><item>quantile_disc</item>
      <item>read_csv</item><item>read_json</item><item>read_parquet</item><item>regexp_extract</item>
      <item>regexp_matches</item><item>regexp_replace</item><item>split_part</item><item>starts_with</item>
      <item>stddev_samp</item><item>strftime</item><item>string_agg</item><item>strlen</item><item>strptime</item>
      <item>time_bucket</item><item>typeof</item><item>unnest</item>
    </list>
    <contexts>
      <context name="Code" attribute="Normal" lineEndContext="#stay">
        <keyword String="keywords" attribute="Keyword"/>
        <keyword String="types" attribute="DataType"/>
        <StringDetect String="$$" attribute="String" context="DollarString"/>
        <IncludeRules context="Code##SQL (common)"/>
      </context>
      <context name="DollarString" attribute="String" lineEndContext="#stay">
        <StringDetect String="$$" attribute="String" context="#pop"/>
      </context>
    </contexts>
    <itemDatas>
      <itemData name="Normal" defStyleNum="dsNormal"/>
      <itemData name="Keyword" defStyleNum="dsKeyword"/>
      <itemData name="DataType" defStyleNum="dsDataType"/>
      <itemData name="String" defStyleNum="dsString"/>
    </itemDatas>
  </highlighting>
  <general>
    <comments><comment name="singleLine" start="--"/></comments>
    <keywords casesensitive="false"/>
  </general>
</language>
