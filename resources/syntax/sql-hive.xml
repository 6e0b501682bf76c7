<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<language name="SQL (Hive)" section="Lineup" version="1" kateversion="5.79" license="GPL-3.0-only">
  <highlighting>
    <list name="keywords">
      <item>CLUSTER</item><item>CLUSTERED</item><item>CUBE</item><item>DATABASES</item><item>DESCRIBE</item>
      <item>DISTRIBUTE</item><item>EXTERNAL</item><item>FORMATTED</item><item>GROUPING</item><item>INPATH</item>
      <item>INTERVAL</item><item>LATERAL</item><item>LOAD</item><item>LOCATION</item><item>OVERWRITE</item>
      <item>PARTITIONED</item><item>QUALIFY</item><item>REGEXP</item><item>RLIKE</item><item>ROLLUP</item>
      <item>SEMI</item><item>SETS</item><item>SHOW</item><item>SORT</item><item>STORED</item>
      <item>TABLESAMPLE</item><item>TBLPROPERTIES</item><item>USE</item>
    </list>
    <list name="types">
      <item>ARRAY</item><item>BINARY</item><item>MAP</item><item>STRING</item><item>STRUCT</item>
      <item>TINYINT</item><item>UNIONTYPE</item>
    </list>
    <list name="functions">
      <item>collect_list</item><item>collect_set</item><item>concat_ws</item><item>date_add</item>
      <item>date_format</item><item>datediff</item><item>explode</item><item>extract</item>
      <item>from_unixtime</item><item>get_json_object</item><item>named_struct</item><item>nvl</item>
      <item>parse_url</item><item>percentile_approx</item><item>posexplode</item><item>regexp_extract</item>
      <item>regexp_replace</item><item>size</item><item>split</item><item>trunc</item><item>unix_timestamp</item>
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
