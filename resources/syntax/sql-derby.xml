<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<language name="SQL (Derby)" section="Lineup" version="1" kateversion="5.79" license="GPL-3.0-only">
  <highlighting>
    <list name="keywords">
      <item>CALL</item><item>DECLARE</item><item>FETCH</item><item>FOR</item><item>GENERATED</item>
      <item>IDENTITY</item><item>MERGE</item><item>NEXT</item><item>ONLY</item><item>ROLLUP</item><item>SCHEMA</item>
      <item>SEQUENCE</item><item>SYNONYM</item><item>TRUNCATE</item>
    </list>
    <list name="types">
      <item>BIT</item><item>BLOB</item><item>CLOB</item><item>LONG</item><item>TIME</item><item>XML</item>
    </list>
    <list name="functions">
      <item>day</item><item>hour</item><item>locate</item><item>ltrim</item><item>minute</item><item>mod</item>
      <item>month</item><item>rtrim</item><item>second</item><item>sqrt</item><item>stddev_pop</item>
      <item>stddev_samp</item><item>var_pop</item><item>var_samp</item><item>year</item>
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
