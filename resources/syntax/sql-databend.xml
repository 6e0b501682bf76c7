<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<language name="SQL (Databend)" section="Lineup" version="1" kateversion="5.79" license="GPL-3.0-only">
  <highlighting>
    <list name="keywords">
      <item>ANTI</item><item>ASOF</item><item>CLUSTER</item><item>COPY</item><item>CUBE</item><item>DESCRIBE</item>
      <item>DIV</item><item>EXCLUDE</item><item>GROUPING</item><item>ILIKE</item><item>INTERVAL</item>
      <item>LATERAL</item><item>MERGE</item><item>OPTIMIZE</item><item>PIVOT</item><item>QUALIFY</item>
      <item>REGEXP</item><item>RLIKE</item><item>ROLLUP</item><item>SEMI</item><item>SETS</item><item>SETTINGS</item>
      <item>SHOW</item><item>STAGE</item><item>TRY_CAST</item><item>UNDROP</item><item>UNPIVOT</item><item>USE</item>
    </list>
    <list name="types">
      <item>ARRAY</item><item>BINARY</item><item>BITMAP</item><item>MAP</item><item>STRING</item><item>TINYINT</item>
      <item>TUPLE</item><item>UNSIGNED</item><item>VARIANT</item>
    </list>
    <list name="functions">
      <item>approx_count_distinct</item><item>arg_max</item><item>arg_min</item><item>array_agg</item>
      <item>count_if</item><item>date_diff</item><item>date_trunc</item><item>extract</item><item>median</item>
      <item>numbers</item><item>quantile_cont</item><item>regexp_like</item><item>regexp_replace</item>
      <item>regexp_substr</item><item>split_part</item><item>string_agg</item><item>to_hour</item>
      <item>to_start_of_hour</item><item>typeof</item>
    </list>
    <contexts>
      <context name="Code" attribute="Normal" lineEndContext="#stay">
        <keyword String="keywords" attribute="Keyword"/>
        <keyword String="types" attribute="DataType"/>
        <DetectChar char="'" attribute="String" context="String"/>
        <IncludeRules context="Code##SQL (common)"/>
      </context>
      <context name="String" attribute="String" lineEndContext="#stay">
        <RegExpr String="\\." attribute="SpecialChar"/>
        <StringDetect String="'" attribute="String" context="#pop"/>
      </context>
    </contexts>
    <itemDatas>
      <itemData name="Normal" defStyleNum="dsNormal"/>
      <itemData name="Keyword" defStyleNum="dsKeyword"/>
      <itemData name="DataType" defStyleNum="dsDataType"/>
      <itemData name="String" defStyleNum="dsString"/>
      <itemData name="SpecialChar" defStyleNum="dsSpecialChar"/>
    </itemDatas>
  </highlighting>
  <general>
    <comments><comment name="singleLine" start="--"/></comments>
    <keywords casesensitive="false"/>
  </general>
</language>
