<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<language name="SQL (Firebird)" section="Lineup" version="1" kateversion="5.79" license="GPL-3.0-only">
  <highlighting>
    <list name="keywords">
      <item>BLOCK</item><item>CONTAINING</item><item>EXECUTE</item><item>FETCH</item><item>GENERATOR</item>
      <item>LATERAL</item><item>MATCHING</item><item>MERGE</item><item>NEXT</item><item>ONLY</item><item>PLAN</item>
      <item>RECREATE</item><item>RETURNING</item><item>SEQUENCE</item><item>SIMILAR</item><item>SKIP</item>
      <item>STARTING</item><item>SUSPEND</item>
    </list>
    <list name="types">
      <item>BLOB</item><item>DECFLOAT</item><item>INT128</item><item>TIME</item><item>VARBINARY</item>
    </list>
    <list name="functions">
      <item>char_length</item><item>dateadd</item><item>datediff</item><item>decode</item><item>extract</item>
      <item>first_day</item><item>gen_uuid</item><item>iif</item><item>last_day</item><item>list</item>
      <item>maxvalue</item><item>minvalue</item><item>overlay</item><item>position</item><item>substring</item>
      <item>trunc</item>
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
