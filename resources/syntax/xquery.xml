<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<language name="XQuery" section="Lineup" version="1" kateversion="5.79" license="GPL-3.0-only">
  <highlighting>
    <list name="keywords">
      <item>after</item><item>allowing</item><item>and</item><item>array</item><item>as</item><item>ascending</item>
      <item>at</item><item>attribute</item><item>before</item><item>by</item><item>case</item><item>cast</item>
      <item>castable</item><item>catch</item><item>collation</item><item>copy</item><item>count</item>
      <item>declare</item><item>default</item><item>delete</item><item>descending</item><item>div</item>
      <item>document</item><item>element</item><item>else</item><item>empty</item><item>end</item><item>eq</item>
      <item>every</item><item>except</item><item>external</item><item>for</item><item>function</item><item>ge</item>
      <item>greatest</item><item>group</item><item>gt</item><item>idiv</item><item>if</item><item>import</item>
      <item>in</item><item>insert</item><item>instance</item><item>intersect</item><item>into</item><item>is</item>
      <item>le</item><item>least</item><item>let</item><item>lt</item><item>map</item><item>mod</item>
      <item>modify</item><item>module</item><item>namespace</item><item>ne</item><item>node</item><item>nodes</item>
      <item>of</item><item>option</item><item>or</item><item>order</item><item>rename</item><item>replace</item>
      <item>return</item><item>satisfies</item><item>sliding</item><item>some</item><item>stable</item>
      <item>start</item><item>switch</item><item>then</item><item>to</item><item>treat</item><item>try</item>
      <item>tumbling</item><item>typeswitch</item><item>union</item><item>value</item><item>variable</item>
      <item>when</item><item>where</item><item>window</item><item>with</item>
    </list>
    <list name="functions">
      <item>abs</item><item>avg</item><item>boolean</item><item>ceiling</item><item>concat</item>
      <item>contains</item><item>current-dateTime</item><item>data</item><item>day-from-date</item>
      <item>deep-equal</item><item>distinct-values</item><item>ends-with</item><item>exists</item><item>false</item>
      <item>filter</item><item>floor</item><item>fold-left</item><item>for-each</item><item>format-date</item>
      <item>format-number</item><item>head</item><item>hours-from-dateTime</item><item>index-of</item>
      <item>last</item><item>lower-case</item><item>matches</item><item>max</item><item>min</item>
      <item>month-from-date</item><item>name</item><item>normalize-space</item><item>not</item><item>number</item>
      <item>position</item><item>reverse</item><item>round</item><item>serialize</item><item>sort</item>
      <item>starts-with</item><item>string</item><item>string-join</item><item>string-length</item>
      <item>subsequence</item><item>substring</item><item>substring-after</item><item>substring-before</item>
      <item>sum</item><item>tail</item><item>tokenize</item><item>true</item><item>upper-case</item>
      <item>year-from-date</item>
    </list>
    <contexts>
      <context name="Code" attribute="Normal" lineEndContext="#stay">
        <DetectSpaces/>
        <StringDetect String="(:" attribute="Comment" context="Comment"/>
        <DetectChar char="'" attribute="String" context="String"/>
        <DetectChar char="&quot;" attribute="String" context="DoubleString"/>
        <RegExpr String="\$[\w.-]+(:[\w.-]+)?" attribute="Name"/>
        <RegExpr String="&lt;/?[A-Za-z_][\w:.-]*/?&gt;?" attribute="DataType"/>
        <RegExpr String="xs:\w+" attribute="DataType"/>
        <RegExpr String="[A-Za-z_][\w-]*(:[\w-]+)?(?=\()" attribute="Function"/>
        <keyword String="keywords" attribute="Keyword"/>
        <RegExpr String="[A-Za-z_][\w-]*" attribute="Normal"/>
        <RegExpr String="\d+(\.\d+)?([eE][-+]?\d+)?" attribute="Number"/>
        <AnyChar String="+-*/=&lt;&gt;!|@?" attribute="Operator"/>
      </context>
      <context name="Comment" attribute="Comment" lineEndContext="#stay">
        <StringDetect String="(:" attribute="Comment" context="Comment"/>
        <StringDetect String=":)" attribute="Comment" context="#pop"/>
      </context>
      <context name="String" attribute="String" lineEndContext="#stay">
        <StringDetect String="'" attribute="String" context="#pop"/>
      </context>
      <context name="DoubleString" attribute="String" lineEndContext="#stay">
        <StringDetect String="&quot;" attribute="String" context="#pop"/>
      </context>
    </contexts>
    <itemDatas>
      <itemData name="Normal" defStyleNum="dsNormal"/>
      <itemData name="Keyword" defStyleNum="dsKeyword"/>
      <itemData name="DataType" defStyleNum="dsDataType"/>
      <itemData name="String" defStyleNum="dsString"/>
      <itemData name="Function" defStyleNum="dsFunction"/>
      <itemData name="Comment" defStyleNum="dsComment"/>
      <itemData name="Number" defStyleNum="dsDecVal"/>
      <itemData name="Operator" defStyleNum="dsOperator"/>
      <itemData name="Name" defStyleNum="dsVariable"/>
    </itemDatas>
  </highlighting>
  <general>
    <comments><comment name="multiLine" start="(:" end=":)"/></comments>
    <keywords casesensitive="true" weakDeliminator="-"/>
  </general>
</language>
