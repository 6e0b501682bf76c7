<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<language name="SQL (ClickHouse)" section="Lineup" version="1" kateversion="5.79" license="GPL-3.0-only">
  <highlighting>
    <list name="keywords">
      <item>ANTI</item><item>ARRAY</item><item>ASOF</item><item>ATTACH</item><item>CODEC</item><item>CUBE</item>
      <item>DESCRIBE</item><item>DETACH</item><item>DICTIONARY</item><item>ENGINE</item><item>FILL</item>
      <item>FINAL</item><item>FORMAT</item><item>GLOBAL</item><item>ILIKE</item><item>INTERVAL</item>
      <item>MATERIALIZED</item><item>OPTIMIZE</item><item>PREWHERE</item><item>PROJECTION</item><item>QUALIFY</item>
      <item>ROLLUP</item><item>SAMPLE</item><item>SEMI</item><item>SETTINGS</item><item>SHOW</item><item>SYSTEM</item>
      <item>TIES</item><item>TOTALS</item><item>TRUNCATE</item><item>TTL</item><item>USE</item>
    </list>
    <list name="types">
      <item>Bool</item><item>Date32</item><item>DateTime</item><item>DateTime64</item><item>Decimal128</item>
      <item>Decimal64</item><item>Enum16</item><item>Enum8</item><item>FixedString</item><item>Float32</item>
      <item>Float64</item><item>Int128</item><item>Int16</item><item>Int32</item><item>Int64</item><item>Int8</item>
      <item>IPv4</item><item>IPv6</item><item>JSON</item><item>LowCardinality</item><item>Map</item>
      <item>MergeTree</item><item>Nullable</item><item>String</item><item>Tuple</item><item>UInt128</item>
      <item>UInt16</item><item>UInt32</item><item>UInt64</item><item>UInt8</item><item>UUID</item>
    </list>
    <list name="functions">
      <item>argMax</item><item>argMin</item><item>arrayFilter</item><item>arrayJoin</item><item>arrayMap</item>
      <item>avgIf</item><item>countIf</item><item>dateDiff</item><item>domain</item><item>extract</item>
      <item>formatDateTime</item><item>groupArray</item><item>intDiv</item><item>lagInFrame</item>
      <item>leadInFrame</item><item>lengthUTF8</item><item>match</item><item>multiIf</item><item>numbers</item>
      <item>position</item><item>quantile</item><item>quantileExact</item><item>replaceRegexpOne</item>
      <item>splitByChar</item><item>startsWith</item><item>sumIf</item><item>toDate</item><item>toDateTime</item>
      <item>toDayOfWeek</item><item>toHour</item><item>toStartOfDay</item><item>toStartOfHour</item>
      <item>toStartOfMinute</item><item>toString</item><item>toTypeName</item><item>topK</item><item>uniq</item>
      <item>uniqExact</item>
    </list>
    <contexts>
      <context name="Code" attribute="Normal" lineEndContext="#stay">
        <keyword String="keywords" attribute="Keyword"/>
        <keyword String="types" attribute="DataType"/>
        <DetectChar char="'" attribute="String" context="EscapedString"/>
        <RegExpr String="#[ !].*" attribute="Comment"/>
        <IncludeRules context="Code##SQL (common)"/>
      </context>
      <context name="EscapedString" attribute="String" lineEndContext="#stay">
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
      <itemData name="Comment" defStyleNum="dsComment"/>
    </itemDatas>
  </highlighting>
  <general>
    <comments><comment name="singleLine" start="--"/></comments>
    <keywords casesensitive="false"/>
  </general>
</language>
