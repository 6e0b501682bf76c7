<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<!-- A pipe's name is a keyword only after a bar. Elsewhere it is a word to search for. -->
<language name="LogsQL" section="Lineup" version="1" kateversion="5.79" license="GPL-3.0-only">
  <highlighting>
    <list name="keywords">
      <item>and</item><item>as</item><item>asc</item><item>by</item><item>desc</item><item>from</item><item>if</item>
      <item>not</item><item>offset</item><item>or</item><item>partition</item><item>rank</item><item>with</item>
    </list>
    <list name="pipes">
      <item>block_stats</item><item>blocks_count</item><item>collapse_nums</item><item>copy</item>
      <item>decolorize</item><item>delete</item><item>drop_empty_fields</item><item>extract</item>
      <item>extract_regexp</item><item>facets</item><item>field_names</item><item>field_values</item>
      <item>fields</item><item>filter</item><item>first</item><item>format</item><item>head</item><item>join</item>
      <item>keep</item><item>last</item><item>len</item><item>limit</item><item>math</item><item>order</item>
      <item>pack_json</item><item>pack_logfmt</item><item>rename</item><item>replace</item><item>replace_regexp</item>
      <item>running_stats</item><item>sample</item><item>sort</item><item>split</item><item>stats</item>
      <item>stream_context</item><item>top</item><item>total_stats</item><item>union</item><item>uniq</item>
      <item>unpack_json</item><item>unpack_logfmt</item><item>unpack_syslog</item><item>unpack_words</item>
      <item>unroll</item><item>where</item>
    </list>
    <list name="functions">
      <item>avg</item><item>contains_all</item><item>contains_any</item><item>count</item><item>count_empty</item>
      <item>count_uniq</item><item>count_uniq_hash</item><item>day_range</item><item>eq_field</item><item>exact</item>
      <item>histogram</item><item>ipv4_range</item><item>le_field</item><item>len_range</item><item>lt_field</item>
      <item>max</item><item>median</item><item>min</item><item>quantile</item><item>range</item><item>rate</item>
      <item>row_any</item><item>row_max</item><item>row_min</item><item>seq</item><item>string_range</item>
      <item>sum</item><item>sum_len</item><item>uniq_values</item><item>values</item><item>week_range</item>
    </list>
    <list name="fields">
      <item>_msg</item><item>_stream</item><item>_stream_id</item><item>_time</item>
    </list>
    <contexts>
      <context name="Code" attribute="Normal" lineEndContext="#stay">
        <DetectSpaces/>
        <RegExpr String="#.*" attribute="Comment"/>
        <DetectChar char="&quot;" attribute="String" context="String"/>
        <DetectChar char="'" attribute="String" context="SingleString"/>
        <DetectChar char="`" attribute="String" context="RawString"/>
        <DetectChar char="|" attribute="Operator" context="PipeName"/>
        <keyword String="fields" attribute="Variable"/>
        <RegExpr String="[A-Za-z_][\w.]*(?=:)" attribute="Field"/>
        <keyword String="keywords" attribute="Keyword"/>
        <RegExpr String="[A-Za-z_]\w*(?=\()" attribute="Function"/>
        <DetectIdentifier/>
        <RegExpr String="\d{4}-\d\d[-\d:.TZ]*|\d[\w.]*" attribute="Number"/>
        <AnyChar String=":=!~&lt;&gt;*+-/%^" attribute="Operator"/>
      </context>
      <context name="PipeName" attribute="Normal" lineEndContext="#stay" fallthroughContext="#pop">
        <DetectSpaces/>
        <keyword String="pipes" attribute="Keyword" context="#pop"/>
      </context>
      <context name="String" attribute="String" lineEndContext="#stay">
        <RegExpr String="\\." attribute="SpecialChar"/>
        <StringDetect String="&quot;" attribute="String" context="#pop"/>
      </context>
      <context name="SingleString" attribute="String" lineEndContext="#stay">
        <RegExpr String="\\." attribute="SpecialChar"/>
        <StringDetect String="'" attribute="String" context="#pop"/>
      </context>
      <context name="RawString" attribute="String" lineEndContext="#stay">
        <StringDetect String="`" attribute="String" context="#pop"/>
      </context>
    </contexts>
    <itemDatas>
      <itemData name="Normal" defStyleNum="dsNormal"/>
      <itemData name="Keyword" defStyleNum="dsKeyword"/>
      <itemData name="Function" defStyleNum="dsFunction"/>
      <itemData name="Variable" defStyleNum="dsVariable"/>
      <itemData name="Field" defStyleNum="dsAttribute"/>
      <itemData name="Number" defStyleNum="dsDecVal"/>
      <itemData name="String" defStyleNum="dsString"/>
      <itemData name="SpecialChar" defStyleNum="dsSpecialChar"/>
      <itemData name="Operator" defStyleNum="dsOperator"/>
      <itemData name="Comment" defStyleNum="dsComment"/>
    </itemDatas>
  </highlighting>
  <general>
    <comments><comment name="singleLine" start="#"/></comments>
    <keywords casesensitive="false"/>
  </general>
</language>
