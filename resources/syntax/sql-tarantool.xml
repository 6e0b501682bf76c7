<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<language name="SQL (Tarantool)" section="Lineup" version="1" kateversion="5.79" license="GPL-3.0-only">
  <highlighting>
    <list name="keywords">
      <item>AUTOINCREMENT</item><item>ENGINE</item><item>INDEXED</item><item>INSTEAD</item><item>PLAN</item>
      <item>PRAGMA</item><item>QUERY</item><item>TRIGGER</item><item>TRUNCATE</item>
    </list>
    <list name="types">
      <item>NUMBER</item><item>SCALAR</item><item>STRING</item><item>UNSIGNED</item><item>VARBINARY</item>
    </list>
    <list name="functions">
      <item>char_length</item><item>greatest</item><item>group_concat</item><item>hex</item><item>ifnull</item>
      <item>least</item><item>position</item><item>printf</item><item>quote</item><item>random</item>
      <item>randomblob</item><item>row_count</item><item>soundex</item><item>substr</item><item>total</item>
      <item>typeof</item><item>unicode</item><item>version</item><item>zeroblob</item>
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
