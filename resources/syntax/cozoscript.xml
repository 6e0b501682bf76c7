<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<language name="CozoScript" section="Lineup" version="1" kateversion="5.79" license="GPL-3.0-only">
  <highlighting>
    <list name="keywords">
      <item>and</item><item>default</item><item>in</item><item>not</item><item>or</item>
    </list>
    <list name="options">
      <item>assert</item><item>columns</item><item>compact</item><item>create</item><item>delete</item>
      <item>ensure</item><item>ensure_not</item><item>explain</item><item>index</item><item>insert</item>
      <item>limit</item><item>offset</item><item>order</item><item>put</item><item>relations</item><item>remove</item>
      <item>rename</item><item>replace</item><item>returning</item><item>rm</item><item>sort</item><item>timeout</item>
      <item>update</item>
    </list>
    <list name="types">
      <item>Any</item><item>Bool</item><item>Bytes</item><item>Float</item><item>Int</item><item>Json</item>
      <item>String</item><item>Uuid</item><item>Validity</item>
    </list>
    <list name="constants">
      <item>false</item><item>null</item><item>true</item>
    </list>
    <list name="functions">
      <item>abs</item><item>ceil</item><item>choice</item><item>coalesce</item><item>collect</item><item>concat</item>
      <item>cond</item><item>count</item><item>count_unique</item><item>ends_with</item><item>first</item>
      <item>floor</item><item>format_timestamp</item><item>get</item><item>if</item><item>int_range</item>
      <item>is_in</item><item>is_null</item><item>last</item><item>latest_by</item><item>length</item>
      <item>lowercase</item><item>max</item><item>mean</item><item>min</item><item>min_cost</item>
      <item>parse_timestamp</item><item>regex_extract</item><item>regex_matches</item><item>regex_replace</item>
      <item>round</item><item>shortest</item><item>slice</item><item>slice_string</item><item>smallest_by</item>
      <item>sorted</item><item>starts_with</item><item>std_dev</item><item>str_includes</item><item>sum</item>
      <item>to_float</item><item>to_int</item><item>to_string</item><item>to_uuid</item><item>trim</item>
      <item>unique</item><item>uppercase</item><item>variance</item>
    </list>
    <contexts>
      <context name="Code" attribute="Normal" lineEndContext="#stay">
        <DetectSpaces/>
        <RegExpr String="#.*" attribute="Comment"/>
        <StringDetect String="/*" attribute="Comment" context="BlockComment"/>
        <DetectChar char="'" attribute="String" context="String"/>
        <DetectChar char="&quot;" attribute="String" context="DoubleString"/>
        <RegExpr String=":=|&lt;-|&lt;~|\?(?=\[)" attribute="Keyword"/>
        <RegExpr String="(?&lt;!\w)(::?|%)[a-z_]+" attribute="Option"/>
        <RegExpr String="\*[A-Za-z_][\w.:]*(?=[\[{])" attribute="Name"/>
        <keyword String="keywords" attribute="Keyword"/>
        <keyword String="types" attribute="DataType"/>
        <keyword String="constants" attribute="Constant"/>
        <RegExpr String="[A-Za-z_]\w*(?=\()" attribute="Function"/>
        <DetectIdentifier/>
        <RegExpr String="\d+(\.\d+)?([eE][-+]?\d+)?" attribute="Number"/>
        <AnyChar String="+-*/%=&lt;&gt;!~^|&amp;" attribute="Operator"/>
      </context>
      <context name="BlockComment" attribute="Comment" lineEndContext="#stay">
        <StringDetect String="*/" attribute="Comment" context="#pop"/>
      </context>
      <context name="String" attribute="String" lineEndContext="#stay">
        <RegExpr String="\\." attribute="SpecialChar"/>
        <DetectChar char="'" attribute="String" context="#pop"/>
      </context>
      <context name="DoubleString" attribute="String" lineEndContext="#stay">
        <RegExpr String="\\." attribute="SpecialChar"/>
        <DetectChar char="&quot;" attribute="String" context="#pop"/>
      </context>
    </contexts>
    <itemDatas>
      <itemData name="Normal" defStyleNum="dsNormal"/>
      <itemData name="Keyword" defStyleNum="dsKeyword"/>
      <itemData name="DataType" defStyleNum="dsDataType"/>
      <itemData name="String" defStyleNum="dsString"/>
      <itemData name="SpecialChar" defStyleNum="dsSpecialChar"/>
      <itemData name="Function" defStyleNum="dsFunction"/>
      <itemData name="Constant" defStyleNum="dsConstant"/>
      <itemData name="Comment" defStyleNum="dsComment"/>
      <itemData name="Number" defStyleNum="dsDecVal"/>
      <itemData name="Operator" defStyleNum="dsOperator"/>
      <itemData name="Name" defStyleNum="dsVariable"/>
      <itemData name="Option" defStyleNum="dsAttribute"/>
    </itemDatas>
  </highlighting>
  <general>
    <comments><comment name="singleLine" start="#"/></comments>
    <keywords casesensitive="true"/>
  </general>
</language>
