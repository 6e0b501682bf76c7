<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<language name="SurrealQL" section="Lineup" version="1" kateversion="5.79" license="GPL-3.0-only">
  <highlighting>
    <list name="keywords">
      <item>AFTER</item><item>ALL</item><item>ALTER</item><item>AND</item><item>AS</item><item>ASC</item>
      <item>ASSERT</item><item>BEFORE</item><item>BEGIN</item><item>BREAK</item><item>BY</item>
      <item>CANCEL</item><item>COLLATE</item><item>COMMIT</item><item>CONTAINS</item><item>CONTAINSALL</item>
      <item>CONTAINSANY</item><item>CONTENT</item><item>CONTINUE</item><item>CREATE</item><item>DB</item>
      <item>DEFAULT</item><item>DEFINE</item><item>DELETE</item><item>DESC</item><item>ELSE</item>
      <item>END</item><item>EVENT</item><item>EXISTS</item><item>EXPLAIN</item><item>FETCH</item>
      <item>FIELD</item><item>FIELDS</item><item>FOR</item><item>FROM</item><item>FUNCTION</item>
      <item>GROUP</item><item>IF</item><item>IN</item><item>INDEX</item><item>INFO</item><item>INSERT</item>
      <item>INSIDE</item><item>INTO</item><item>IS</item><item>LET</item><item>LIMIT</item><item>MERGE</item>
      <item>NOT</item><item>NUMERIC</item><item>OMIT</item><item>ON</item><item>ONLY</item><item>OR</item>
      <item>ORDER</item><item>OVERWRITE</item><item>PATCH</item><item>RELATE</item><item>RELATION</item>
      <item>REMOVE</item><item>RETURN</item><item>SCHEMAFULL</item><item>SCHEMALESS</item><item>SELECT</item>
      <item>SET</item><item>SPLIT</item><item>START</item><item>TABLE</item><item>THEN</item><item>THROW</item>
      <item>TIMEOUT</item><item>TRANSACTION</item><item>TYPE</item><item>UNIQUE</item><item>UNSET</item>
      <item>UPDATE</item><item>UPSERT</item><item>VALUE</item><item>VALUES</item><item>WHEN</item>
      <item>WHERE</item><item>WITH</item>
    </list>
    <list name="constants">
      <item>FALSE</item><item>NONE</item><item>NULL</item><item>TRUE</item>
    </list>
    <list name="functions">
      <item>array::distinct</item><item>array::first</item><item>array::flatten</item><item>array::group</item>
      <item>array::last</item><item>array::len</item><item>array::max</item><item>array::min</item>
      <item>array::sort</item><item>count</item><item>math::abs</item><item>math::max</item>
      <item>math::mean</item><item>math::median</item><item>math::min</item><item>math::round</item>
      <item>math::stddev</item><item>math::sum</item><item>object::keys</item><item>object::values</item>
      <item>record::id</item><item>string::concat</item><item>string::contains</item><item>string::ends_with</item>
      <item>string::len</item><item>string::lowercase</item><item>string::matches</item>
      <item>string::replace</item><item>string::split</item><item>string::starts_with</item>
      <item>string::uppercase</item><item>time::day</item><item>time::floor</item><item>time::format</item>
      <item>time::group</item><item>time::hour</item><item>time::max</item><item>time::min</item>
      <item>time::month</item><item>time::now</item><item>time::year</item>
    </list>
    <contexts>
      <context name="Code" attribute="Normal" lineEndContext="#stay">
        <DetectSpaces/>
        <RegExpr String="(--|//|#).*" attribute="Comment"/>
        <StringDetect String="/*" attribute="Comment" context="BlockComment"/>
        <DetectChar char="'" attribute="String" context="String"/>
        <DetectChar char="&quot;" attribute="String" context="DoubleString"/>
        <RegExpr String="`[^`]*`" attribute="Name"/>
        <RegExpr String="\$\w+" attribute="Name"/>
        <RegExpr String="[bdfrsu](?=['&quot;])" attribute="DataType"/>
        <RegExpr String="\w+(::\w+)+" attribute="Function"/>
        <keyword String="keywords" attribute="Keyword"/>
        <keyword String="constants" attribute="Constant"/>
        <RegExpr String="[A-Za-z_]\w*(?=\()" attribute="Function"/>
        <DetectIdentifier/>
        <RegExpr String="\d+(\.\d+)?([eE][-+]?\d+)?(dec|f|ns|us|ms|[smhdwy])?" attribute="Number"/>
        <AnyChar String="+-*/%=&lt;&gt;~|!?&amp;@" attribute="Operator"/>
      </context>
      <context name="BlockComment" attribute="Comment" lineEndContext="#stay">
        <StringDetect String="*/" attribute="Comment" context="#pop"/>
      </context>
      <context name="String" attribute="String" lineEndContext="#stay">
        <RegExpr String="\\." attribute="SpecialChar"/>
        <StringDetect String="'" attribute="String" context="#pop"/>
      </context>
      <context name="DoubleString" attribute="String" lineEndContext="#stay">
        <RegExpr String="\\." attribute="SpecialChar"/>
        <StringDetect String="&quot;" attribute="String" context="#pop"/>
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
    </itemDatas>
  </highlighting>
  <general>
    <comments><comment name="singleLine" start="--"/></comments>
    <keywords casesensitive="false"/>
  </general>
</language>
