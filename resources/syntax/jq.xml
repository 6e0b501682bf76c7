<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<language name="jq" section="Lineup" version="1" kateversion="5.79" license="GPL-3.0-only">
  <highlighting>
    <list name="keywords">
      <item>and</item><item>as</item><item>break</item><item>catch</item><item>def</item><item>elif</item>
      <item>else</item><item>end</item><item>false</item><item>foreach</item><item>if</item><item>import</item>
      <item>include</item><item>label</item><item>null</item><item>or</item><item>reduce</item><item>then</item>
      <item>true</item><item>try</item>
    </list>
    <list name="functions">
      <item>IN</item><item>INDEX</item><item>JOIN</item><item>abs</item><item>acos</item><item>acosh</item>
      <item>add</item><item>all</item><item>any</item><item>arrays</item><item>ascii_downcase</item>
      <item>ascii_upcase</item><item>asin</item><item>asinh</item><item>atan</item><item>atan2</item>
      <item>atanh</item><item>booleans</item><item>bsearch</item><item>builtins</item><item>capture</item>
      <item>cbrt</item><item>ceil</item><item>combinations</item><item>contains</item><item>copysign</item>
      <item>cos</item><item>cosh</item><item>debug</item><item>del</item><item>delpaths</item><item>drem</item>
      <item>empty</item><item>endswith</item><item>env</item><item>erf</item><item>erfc</item><item>error</item>
      <item>exp</item><item>exp10</item><item>exp2</item><item>explode</item><item>expm1</item><item>fabs</item>
      <item>fdim</item><item>finites</item><item>first</item><item>flatten</item><item>floor</item><item>fma</item>
      <item>fmax</item><item>fmin</item><item>fmod</item><item>format</item><item>frexp</item>
      <item>from_entries</item><item>fromdate</item><item>fromdateiso8601</item><item>fromjson</item>
      <item>fromstream</item><item>gamma</item><item>get_jq_origin</item><item>get_prog_origin</item>
      <item>get_search_list</item><item>getpath</item><item>gmtime</item><item>group_by</item><item>gsub</item>
      <item>halt</item><item>halt_error</item><item>has</item><item>have_decnum</item>
      <item>have_literal_numbers</item><item>hypot</item><item>implode</item><item>in</item><item>index</item>
      <item>indices</item><item>infinite</item><item>input</item><item>input_filename</item>
      <item>input_line_number</item><item>inputs</item><item>inside</item><item>isempty</item><item>isfinite</item>
      <item>isinfinite</item><item>isnan</item><item>isnormal</item><item>iterables</item><item>j0</item>
      <item>j1</item><item>jn</item><item>join</item><item>keys</item><item>keys_unsorted</item><item>last</item>
      <item>ldexp</item><item>length</item><item>lgamma</item><item>lgamma_r</item><item>limit</item>
      <item>localtime</item><item>log</item><item>log10</item><item>log1p</item><item>log2</item><item>logb</item>
      <item>ltrim</item><item>ltrimstr</item><item>map</item><item>map_values</item><item>match</item>
      <item>max</item><item>max_by</item><item>min</item><item>min_by</item><item>mktime</item><item>modf</item>
      <item>modulemeta</item><item>nan</item><item>nearbyint</item><item>nextafter</item><item>nexttoward</item>
      <item>normals</item><item>not</item><item>now</item><item>nth</item><item>nulls</item><item>numbers</item>
      <item>objects</item><item>path</item><item>paths</item><item>pick</item><item>pow</item><item>range</item>
      <item>recurse</item><item>remainder</item><item>repeat</item><item>reverse</item><item>rindex</item>
      <item>rint</item><item>round</item><item>rtrim</item><item>rtrimstr</item><item>scalars</item>
      <item>scalb</item><item>scalbln</item><item>scan</item><item>select</item><item>setpath</item>
      <item>significand</item><item>sin</item><item>sinh</item><item>skip</item><item>sort</item>
      <item>sort_by</item><item>split</item><item>splits</item><item>sqrt</item><item>startswith</item>
      <item>stderr</item><item>strflocaltime</item><item>strftime</item><item>strings</item><item>strptime</item>
      <item>sub</item><item>tan</item><item>tanh</item><item>test</item><item>tgamma</item><item>to_entries</item>
      <item>toboolean</item><item>todate</item><item>todateiso8601</item><item>tojson</item><item>tonumber</item>
      <item>tostream</item><item>tostring</item><item>transpose</item><item>trim</item><item>trimstr</item>
      <item>trunc</item><item>truncate_stream</item><item>type</item><item>unique</item><item>unique_by</item>
      <item>until</item><item>utf8bytelength</item><item>values</item><item>walk</item><item>while</item>
      <item>with_entries</item><item>y0</item><item>y1</item><item>yn</item>
    </list>
    <contexts>
      <context name="Code" attribute="Normal" lineEndContext="#stay">
        <DetectSpaces/>
        <RegExpr String="^#[&lt;&gt;].*" attribute="Redirection"/>
        <RegExpr String="#.*" attribute="Comment"/>
        <DetectChar char="&quot;" attribute="String" context="String"/>
        <RegExpr String="\$\w+" attribute="Variable"/>
        <RegExpr String="\.[A-Za-z_]\w*|[A-Za-z_]\w*(?=:)" attribute="Field"/>
        <RegExpr String="@\w+" attribute="Function"/>
        <keyword String="keywords" attribute="Keyword"/>
        <keyword String="functions" attribute="Function"/>
        <DetectIdentifier/>
        <RegExpr String="\d+(\.\d+)?([eE][-+]?\d+)?" attribute="Number"/>
        <AnyChar String="|=!&lt;&gt;+-*/%?" attribute="Operator"/>
      </context>
      <context name="String" attribute="String" lineEndContext="#stay">
        <RegExpr String="\\." attribute="SpecialChar"/>
        <DetectChar char="&quot;" attribute="String" context="#pop"/>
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
      <itemData name="Redirection" defStyleNum="dsPreprocessor"/>
    </itemDatas>
  </highlighting>
  <general>
    <comments><comment name="singleLine" start="#"/></comments>
    <keywords casesensitive="true"/>
  </general>
</language>
