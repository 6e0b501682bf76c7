<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<language name="SQL (GlareDB)" section="Lineup" version="1" kateversion="5.79" license="GPL-3.0-only">
  <highlighting>
    <list name="keywords">
      <item>COPY</item><item>CREDENTIALS</item><item>CUBE</item><item>EXCLUDE</item><item>EXTERNAL</item>
      <item>FORMAT</item><item>GROUPING</item><item>ILIKE</item><item>INTERVAL</item><item>OPTIONS</item>
      <item>ROLLUP</item><item>SCHEMA</item><item>SETS</item><item>SHOW</item><item>TRY_CAST</item>
      <item>TUNNEL</item>
    </list>
    <list name="types">
      <item>BYTEA</item><item>TIME</item><item>TINYINT</item>
    </list>
    <list name="functions">
      <item>approx_distinct</item><item>approx_median</item><item>array_agg</item><item>arrow_cast</item>
      <item>arrow_typeof</item><item>date_bin</item><item>date_part</item><item>date_trunc</item>
      <item>extract</item><item>fnv</item><item>generate_series</item><item>list_columns</item>
      <item>list_tables</item><item>make_array</item><item>median</item><item>parquet_metadata</item>
      <item>read_csv</item><item>read_delta</item><item>read_json</item><item>read_parquet</item>
      <item>regexp_match</item><item>regexp_replace</item><item>siphash</item><item>split_part</item>
      <item>starts_with</item><item>stddev</item><item>string_agg</item><item>strpos</item><item>to_timestamp</item>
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
