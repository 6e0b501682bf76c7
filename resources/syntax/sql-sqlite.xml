<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<language name="SQL (SQLite)" section="Lineup" version="1" kateversion="5.79" license="GPL-3.0-only">
  <highlighting>
    <list name="keywords">
      <item>ABORT</item><item>ATTACH</item><item>AUTOINCREMENT</item><item>CONFLICT</item><item>DETACH</item>
      <item>DO</item><item>GENERATED</item><item>GLOB</item><item>IGNORE</item><item>INDEXED</item><item>ISNULL</item>
      <item>MATCH</item><item>MATERIALIZED</item><item>NOCASE</item><item>NOTHING</item><item>NOTNULL</item>
      <item>PLAN</item><item>PRAGMA</item><item>QUERY</item><item>REGEXP</item><item>REINDEX</item>
      <item>RETURNING</item><item>ROWID</item><item>SAVEPOINT</item><item>STRICT</item><item>TEMP</item>
      <item>TRIGGER</item><item>VACUUM</item><item>VIRTUAL</item><item>WITHOUT</item>
    </list>
    <list name="types">
      <item>BLOB</item>
    </list>
    <list name="functions">
      <item>concat</item><item>datetime</item><item>format</item><item>group_concat</item><item>hex</item>
      <item>ifnull</item><item>iif</item><item>instr</item><item>json_each</item><item>json_extract</item>
      <item>json_group_array</item><item>json_object</item><item>julianday</item><item>ltrim</item>
      <item>octet_length</item><item>printf</item><item>quote</item><item>random</item><item>rtrim</item>
      <item>sqlite_version</item><item>strftime</item><item>total</item><item>typeof</item><item>unicode</item>
      <item>unixepoch</item>
    </list>
    <contexts>
      <context name="Code" attribute="Normal" lineEndContext="#stay">
        <keyword String="keywords" attribute="Keyword"/>
        <keyword String="types" attribute="DataType"/>
        <RegExpr String="\[[^]]*\]" attribute="Name"/>
        <IncludeRules context="Code##SQL (common)"/>
      </context>
    </contexts>
    <itemDatas>
      <itemData name="Normal" defStyleNum="dsNormal"/>
      <itemData name="Keyword" defStyleNum="dsKeyword"/>
      <itemData name="DataType" defStyleNum="dsDataType"/>
      <itemData name="Name" defStyleNum="dsAttribute"/>
    </itemDatas>
  </highlighting>
  <general>
    <comments><comment name="singleLine" start="--"/></comments>
    <keywords casesensitive="false"/>
  </general>
</language>
