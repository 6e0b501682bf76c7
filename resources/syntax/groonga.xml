<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<language name="Groonga" section="Lineup" version="1" kateversion="5.79" license="GPL-3.0-only">
  <highlighting>
    <list name="commands">
      <item>column_copy</item><item>column_create</item><item>column_list</item><item>column_remove</item>
      <item>column_rename</item><item>delete</item><item>dump</item><item>load</item><item>normalize</item>
      <item>object_list</item><item>schema</item><item>select</item><item>status</item><item>table_copy</item>
      <item>table_create</item><item>table_list</item><item>table_remove</item><item>table_rename</item>
      <item>tokenize</item><item>truncate</item>
    </list>
    <list name="options">
      <item>calc_target</item><item>calc_types</item><item>columns</item><item>drilldown</item>
      <item>drilldown_calc_target</item><item>drilldown_calc_types</item><item>drilldown_filter</item>
      <item>drilldown_limit</item><item>drilldown_offset</item><item>drilldown_output_columns</item>
      <item>drilldown_sort_keys</item><item>drilldowns</item><item>filter</item><item>group_keys</item><item>keys</item>
      <item>limit</item><item>match_columns</item><item>offset</item><item>output_columns</item><item>query</item>
      <item>sort_keys</item><item>stage</item><item>table</item><item>type</item><item>value</item><item>values</item>
    </list>
    <list name="functions">
      <item>aggregator_mean</item><item>aggregator_sd</item><item>aggregator_sum</item><item>all_records</item>
      <item>between</item><item>edit_distance</item><item>in_records</item><item>in_values</item><item>math_abs</item>
      <item>number_classify</item><item>string_length</item><item>string_slice</item><item>string_substring</item>
      <item>time_classify_day</item><item>time_classify_hour</item><item>time_classify_month</item>
      <item>time_format</item><item>vector_size</item><item>window_count</item><item>window_rank</item>
      <item>window_record_number</item><item>window_sum</item>
    </list>
    <list name="types">
      <item>Bool</item><item>Float</item><item>Float32</item><item>Int16</item><item>Int32</item><item>Int64</item>
      <item>Int8</item><item>LongText</item><item>ShortText</item><item>Text</item><item>Time</item><item>UInt16</item>
      <item>UInt32</item><item>UInt64</item><item>UInt8</item>
    </list>
    <list name="constants">
      <item>AVG</item><item>COLUMN_INDEX</item><item>COLUMN_SCALAR</item><item>COLUMN_VECTOR</item><item>COUNT</item>
      <item>MAX</item><item>MIN</item><item>SUM</item><item>TABLE_DAT_KEY</item><item>TABLE_HASH_KEY</item>
      <item>TABLE_NO_KEY</item><item>TABLE_PAT_KEY</item><item>false</item><item>true</item>
    </list>
    <list name="columns">
      <item>_avg</item><item>_id</item><item>_key</item><item>_max</item><item>_min</item><item>_nsubrecs</item>
      <item>_score</item><item>_sum</item><item>_value</item><item>nulls</item>
    </list>
    <contexts>
      <context name="Code" attribute="Normal" lineEndContext="#stay">
        <DetectSpaces/>
        <RegExpr String="#.*" attribute="Comment" firstNonSpace="true"/>
        <RegExpr String="--[\w.\[\]]+" attribute="Option"/>
        <DetectChar char="&quot;" attribute="String" context="String"/>
        <DetectChar char="'" attribute="String" context="SingleString"/>
        <keyword String="commands" attribute="Keyword"/>
        <keyword String="types" attribute="Type"/>
        <keyword String="constants" attribute="Constant"/>
        <keyword String="columns" attribute="Variable"/>
        <DetectIdentifier/>
        <RegExpr String="-?\d+(\.\d+)?" attribute="Number"/>
        <RegExpr String="\\$" attribute="Operator"/>
      </context>
      <context name="String" attribute="String" lineEndContext="#stay">
        <RegExpr String="\\." attribute="SpecialChar"/>
        <DetectChar char="&quot;" attribute="String" context="#pop"/>
      </context>
      <context name="SingleString" attribute="String" lineEndContext="#stay">
        <RegExpr String="\\." attribute="SpecialChar"/>
        <DetectChar char="'" attribute="String" context="#pop"/>
      </context>
    </contexts>
    <itemDatas>
      <itemData name="Normal" defStyleNum="dsNormal"/>
      <itemData name="Keyword" defStyleNum="dsKeyword"/>
      <itemData name="Option" defStyleNum="dsAttribute"/>
      <itemData name="Variable" defStyleNum="dsVariable"/>
      <itemData name="Type" defStyleNum="dsDataType"/>
      <itemData name="Constant" defStyleNum="dsConstant"/>
      <itemData name="Number" defStyleNum="dsDecVal"/>
      <itemData name="String" defStyleNum="dsString"/>
      <itemData name="SpecialChar" defStyleNum="dsSpecialChar"/>
      <itemData name="Operator" defStyleNum="dsOperator"/>
      <itemData name="Comment" defStyleNum="dsComment"/>
    </itemDatas>
  </highlighting>
  <general>
    <comments><comment name="singleLine" start="#"/></comments>
    <keywords casesensitive="true"/>
  </general>
</language>
