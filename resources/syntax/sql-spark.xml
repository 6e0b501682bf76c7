<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<language name="SQL (Spark)" section="Lineup" version="1" kateversion="5.79" license="GPL-3.0-only">
  <highlighting>
    <list name="keywords">
      <item>ANTI</item><item>CACHE</item><item>CLUSTER</item><item>CUBE</item><item>DESCRIBE</item>
      <item>DISTRIBUTE</item><item>DIV</item><item>GROUPING</item><item>ILIKE</item><item>INTERVAL</item>
      <item>LATERAL</item><item>MERGE</item><item>OVERWRITE</item><item>PARTITIONED</item><item>PIVOT</item>
      <item>REGEXP</item><item>RLIKE</item><item>ROLLUP</item><item>SEMI</item><item>SETS</item><item>SHOW</item>
      <item>SORT</item><item>TABLESAMPLE</item><item>TRY_CAST</item><item>UNCACHE</item><item>UNPIVOT</item>
      <item>USE</item>
    </list>
    <list name="types">
      <item>ARRAY</item><item>BINARY</item><item>MAP</item><item>STRING</item><item>STRUCT</item>
      <item>TIMESTAMP_LTZ</item><item>TIMESTAMP_NTZ</item><item>TINYINT</item><item>VARIANT</item>
    </list>
    <list name="functions">
      <item>any_value</item><item>approx_count_distinct</item><item>collect_list</item><item>collect_set</item>
      <item>contains</item><item>count_if</item><item>date_add</item><item>date_format</item><item>date_trunc</item>
      <item>datediff</item><item>explode</item><item>extract</item><item>max_by</item><item>median</item>
      <item>min_by</item><item>percentile</item><item>regexp_extract</item><item>regexp_replace</item>
      <item>split_part</item><item>startswith</item><item>to_date</item><item>typeof</item>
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
