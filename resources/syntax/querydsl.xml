<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<!-- A request line and a JSON body. The list of keys serves completion. -->
<language name="Query DSL" section="Lineup" version="1" kateversion="5.79" license="GPL-3.0-only">
  <highlighting>
    <list name="constants">
      <item>false</item><item>null</item><item>true</item>
    </list>
    <list name="keys">
      <item>_count</item><item>_key</item><item>_source</item><item>aggs</item><item>avg</item><item>bool</item>
      <item>bucket_script</item><item>bucket_selector</item><item>bucket_sort</item><item>buckets_path</item>
      <item>calendar_interval</item><item>cardinality</item><item>collapse</item><item>composite</item>
      <item>cumulative_sum</item><item>date_histogram</item><item>derivative</item><item>exists</item>
      <item>field</item><item>filter</item><item>filters</item><item>fixed_interval</item><item>format</item>
      <item>from</item><item>gt</item><item>gte</item><item>histogram</item><item>lt</item><item>lte</item>
      <item>match</item><item>match_all</item><item>match_phrase</item><item>max</item><item>min</item>
      <item>min_doc_count</item><item>missing</item><item>multi_terms</item><item>must</item><item>must_not</item>
      <item>order</item><item>percentiles</item><item>precision_threshold</item><item>prefix</item><item>query</item>
      <item>range</item><item>ranges</item><item>regexp</item><item>script</item><item>script_fields</item>
      <item>search_after</item><item>shard_size</item><item>should</item><item>size</item><item>sort</item>
      <item>sources</item><item>stats</item><item>sum</item><item>term</item><item>terms</item><item>top_hits</item>
      <item>track_total_hits</item><item>value_count</item><item>wildcard</item>
    </list>
    <contexts>
      <context name="Code" attribute="Normal" lineEndContext="#stay">
        <DetectSpaces/>
        <RegExpr String="//.*" attribute="Comment"/>
        <RegExpr String="(GET|POST|PUT|DELETE|HEAD)\b" attribute="Keyword" firstNonSpace="true" context="Path"/>
        <RegExpr String="&quot;(\\.|[^&quot;\\])*&quot;(?=\s*:)" attribute="Key"/>
        <DetectChar char="&quot;" attribute="String" context="String"/>
        <keyword String="constants" attribute="Constant"/>
        <DetectIdentifier/>
        <RegExpr String="-?\d+(\.\d+)?([eE][-+]?\d+)?" attribute="Number"/>
      </context>
      <context name="Path" attribute="Function" lineEndContext="#pop"/>
      <context name="String" attribute="String" lineEndContext="#pop">
        <RegExpr String="\\." attribute="SpecialChar"/>
        <StringDetect String="&quot;" attribute="String" context="#pop"/>
      </context>
    </contexts>
    <itemDatas>
      <itemData name="Normal" defStyleNum="dsNormal"/>
      <itemData name="Keyword" defStyleNum="dsKeyword"/>
      <itemData name="Function" defStyleNum="dsFunction"/>
      <itemData name="Key" defStyleNum="dsAttribute"/>
      <itemData name="Constant" defStyleNum="dsConstant"/>
      <itemData name="Number" defStyleNum="dsDecVal"/>
      <itemData name="String" defStyleNum="dsString"/>
      <itemData name="SpecialChar" defStyleNum="dsSpecialChar"/>
      <itemData name="Comment" defStyleNum="dsComment"/>
    </itemDatas>
  </highlighting>
  <general>
    <comments><comment name="singleLine" start="//"/></comments>
    <keywords casesensitive="true"/>
  </general>
</language>
