<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<language name="PromQL" section="Lineup" version="1" kateversion="5.79" license="GPL-3.0-only">
  <highlighting>
    <list name="keywords">
      <item>WITH</item><item>and</item><item>bool</item><item>by</item><item>group_left</item><item>group_right</item>
      <item>ignoring</item><item>offset</item><item>on</item><item>or</item><item>unless</item><item>without</item>
    </list>
    <list name="functions">
      <item>abs</item><item>absent</item><item>absent_over_time</item><item>avg</item><item>avg_over_time</item>
      <item>bottomk</item><item>ceil</item><item>changes</item><item>clamp</item><item>clamp_max</item>
      <item>clamp_min</item><item>count</item><item>count_over_time</item><item>count_values</item>
      <item>day_of_month</item><item>day_of_week</item><item>day_of_year</item><item>days_in_month</item>
      <item>delta</item><item>deriv</item><item>exp</item><item>floor</item><item>group</item>
      <item>histogram_quantile</item><item>hour</item><item>idelta</item><item>increase</item><item>irate</item>
      <item>label_join</item><item>label_replace</item><item>last_over_time</item><item>limitk</item><item>ln</item>
      <item>log10</item><item>log2</item><item>max</item><item>max_over_time</item><item>min</item>
      <item>min_over_time</item><item>minute</item><item>month</item><item>predict_linear</item><item>quantile</item>
      <item>quantile_over_time</item><item>rate</item><item>resets</item><item>round</item><item>scalar</item>
      <item>sgn</item><item>sort</item><item>sort_by_label</item><item>sort_by_label_desc</item><item>sort_desc</item>
      <item>sqrt</item><item>stddev</item><item>stdvar</item><item>sum</item><item>sum_over_time</item><item>time</item>
      <item>timestamp</item><item>topk</item><item>vector</item><item>year</item>
    </list>
    <list name="labels">
      <item>__name__</item><item>_empty</item><item>_row</item>
    </list>
    <list name="constants">
      <item>Inf</item><item>NaN</item>
    </list>
    <contexts>
      <context name="Code" attribute="Normal" lineEndContext="#stay">
        <DetectSpaces/>
        <RegExpr String="#.*" attribute="Comment"/>
        <RegExpr String="(GET|POST|PUT|DELETE)\b" attribute="Keyword" firstNonSpace="true" context="Path"/>
        <DetectChar char="&quot;" attribute="String" context="String"/>
        <DetectChar char="'" attribute="String" context="SingleString"/>
        <DetectChar char="`" attribute="String" context="RawString"/>
        <keyword String="keywords" attribute="Keyword"/>
        <keyword String="labels" attribute="Variable"/>
        <keyword String="constants" attribute="Constant"/>
        <RegExpr String="[A-Za-z_]\w*(?=\s*(\(|(by|without)\b))" attribute="Function"/>
        <RegExpr String="[A-Za-z_]\w*(?=(=(?!=)|!=|!~))" attribute="Field"/>
        <RegExpr String="[A-Za-z_][\w:]*" attribute="Normal"/>
        <RegExpr String="\d[\w.]*" attribute="Number"/>
        <AnyChar String="=!~&lt;&gt;*+-/%^@" attribute="Operator"/>
      </context>
      <context name="Path" attribute="Function" lineEndContext="#pop"/>
      <context name="String" attribute="String" lineEndContext="#stay">
        <RegExpr String="\\." attribute="SpecialChar"/>
        <DetectChar char="&quot;" attribute="String" context="#pop"/>
      </context>
      <context name="SingleString" attribute="String" lineEndContext="#stay">
        <RegExpr String="\\." attribute="SpecialChar"/>
        <DetectChar char="'" attribute="String" context="#pop"/>
      </context>
      <context name="RawString" attribute="String" lineEndContext="#stay">
        <DetectChar char="`" attribute="String" context="#pop"/>
      </context>
    </contexts>
    <itemDatas>
      <itemData name="Normal" defStyleNum="dsNormal"/>
      <itemData name="Keyword" defStyleNum="dsKeyword"/>
      <itemData name="Function" defStyleNum="dsFunction"/>
      <itemData name="Field" defStyleNum="dsAttribute"/>
      <itemData name="Variable" defStyleNum="dsVariable"/>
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
