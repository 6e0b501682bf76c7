<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<language name="SQL (Hyper)" section="Lineup" version="1" kateversion="5.79" license="GPL-3.0-only">
  <highlighting>
    <list name="keywords">
      <item>ASSUMED</item><item>ATTACH</item><item>COPY</item><item>CUBE</item><item>DETACH</item>
      <item>EXTERNAL</item><item>FETCH</item><item>FORMAT</item><item>GROUPING</item><item>ILIKE</item>
      <item>INTERVAL</item><item>LATERAL</item><item>RETURNING</item><item>ROLLUP</item><item>SCHEMA</item>
      <item>SETS</item><item>TRUNCATE</item><item>TRY_CAST</item><item>WITHIN</item>
    </list>
    <list name="types">
      <item>BYTEA</item><item>JSON</item><item>TIME</item><item>TIMESTAMPTZ</item><item>UUID</item>
    </list>
    <list name="functions">
      <item>approx_count_distinct</item><item>array_length</item><item>array_to_string</item><item>bool_and</item>
      <item>bool_or</item><item>char_length</item><item>date_part</item><item>date_trunc</item><item>extract</item>
      <item>generate_series</item><item>greatest</item><item>least</item><item>mode</item><item>octet_length</item>
      <item>percentile_cont</item><item>percentile_disc</item><item>position</item><item>random</item>
      <item>regexp_replace</item><item>split_part</item><item>stddev_samp</item><item>to_char</item>
      <item>to_timestamp</item><item>unnest</item>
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
