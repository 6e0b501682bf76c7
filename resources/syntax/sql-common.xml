<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<!-- What the dialects share. Any name before a bracket is coloured as a function: the lists of functions serve completion. -->
<language name="SQL (common)" section="Lineup" version="1" kateversion="5.79" license="GPL-3.0-only" hidden="true">
  <highlighting>
    <list name="keywords">
      <item>ADD</item><item>ALL</item><item>ALTER</item><item>ANALYZE</item><item>AND</item><item>ANY</item>
      <item>AS</item><item>ASC</item><item>BEGIN</item><item>BETWEEN</item><item>BY</item><item>CASCADE</item>
      <item>CASE</item><item>CAST</item><item>CHECK</item><item>COLLATE</item><item>COLUMN</item><item>COMMIT</item>
      <item>CONSTRAINT</item><item>CREATE</item><item>CROSS</item><item>CURRENT</item><item>DATABASE</item>
      <item>DEFAULT</item><item>DELETE</item><item>DESC</item><item>DISTINCT</item><item>DROP</item><item>ELSE</item>
      <item>END</item><item>ESCAPE</item><item>EXCEPT</item><item>EXISTS</item><item>EXPLAIN</item><item>FILTER</item>
      <item>FIRST</item><item>FOLLOWING</item><item>FOREIGN</item><item>FROM</item><item>FULL</item><item>GROUP</item>
      <item>GROUPS</item><item>HAVING</item><item>IF</item><item>IN</item><item>INDEX</item><item>INNER</item>
      <item>INSERT</item><item>INTERSECT</item><item>INTO</item><item>IS</item><item>JOIN</item><item>KEY</item>
      <item>LAST</item><item>LEFT</item><item>LIKE</item><item>LIMIT</item><item>NATURAL</item><item>NOT</item>
      <item>NULLS</item><item>OFFSET</item><item>ON</item><item>OR</item><item>ORDER</item><item>OUTER</item>
      <item>OVER</item><item>PARTITION</item><item>PRECEDING</item><item>PRIMARY</item><item>RANGE</item>
      <item>RECURSIVE</item><item>REFERENCES</item><item>RENAME</item><item>RIGHT</item><item>ROLLBACK</item>
      <item>ROW</item><item>ROWS</item><item>SELECT</item><item>SET</item><item>TABLE</item><item>TEMPORARY</item>
      <item>THEN</item><item>TO</item><item>TRANSACTION</item><item>UNBOUNDED</item><item>UNION</item>
      <item>UNIQUE</item><item>UPDATE</item><item>USING</item><item>VALUES</item><item>VIEW</item><item>WHEN</item>
      <item>WHERE</item><item>WINDOW</item><item>WITH</item>
    </list>
    <list name="constants">
      <item>CURRENT_DATE</item><item>CURRENT_TIMESTAMP</item><item>FALSE</item><item>NULL</item><item>TRUE</item>
    </list>
    <list name="types">
      <item>BIGINT</item><item>BOOLEAN</item><item>CHAR</item><item>DATE</item><item>DECIMAL</item><item>DOUBLE</item>
      <item>FLOAT</item><item>INT</item><item>INTEGER</item><item>NUMERIC</item><item>PRECISION</item>
      <item>REAL</item><item>SMALLINT</item><item>TEXT</item><item>TIMESTAMP</item><item>VARCHAR</item>
    </list>
    <list name="functions">
      <item>abs</item><item>avg</item><item>coalesce</item><item>count</item><item>dense_rank</item>
      <item>first_value</item><item>lag</item><item>last_value</item><item>lead</item><item>length</item>
      <item>lower</item><item>max</item><item>min</item><item>ntile</item><item>nullif</item><item>rank</item>
      <item>replace</item><item>round</item><item>row_number</item><item>substr</item><item>sum</item>
      <item>trim</item><item>upper</item>
    </list>
    <contexts>
      <context name="Code" attribute="Normal" lineEndContext="#stay">
        <DetectSpaces/>
        <StringDetect String="--" attribute="Comment" context="LineComment"/>
        <StringDetect String="/*" attribute="Comment" context="BlockComment"/>
        <DetectChar char="'" attribute="String" context="String"/>
        <DetectChar char="&quot;" attribute="Name" context="QuotedName"/>
        <DetectChar char="`" attribute="Name" context="BacktickName"/>
        <keyword String="keywords" attribute="Keyword"/>
        <keyword String="constants" attribute="Constant"/>
        <keyword String="types" attribute="DataType"/>
        <RegExpr String="[A-Za-z_]\w*(?=\()" attribute="Function"/>
        <DetectIdentifier/>
        <RegExpr String="\b(0[xX][0-9a-fA-F]+|\d[\d_]*(\.\d*)?([eE][-+]?\d+)?)|\.\d+([eE][-+]?\d+)?" attribute="Number"/>
        <AnyChar String="+-*/%=&lt;&gt;!|&amp;^~:" attribute="Operator"/>
      </context>
      <context name="LineComment" attribute="Comment" lineEndContext="#pop"/>
      <context name="BlockComment" attribute="Comment" lineEndContext="#stay">
        <StringDetect String="*/" attribute="Comment" context="#pop"/>
      </context>
      <context name="String" attribute="String" lineEndContext="#stay">
        <StringDetect String="'" attribute="String" context="#pop"/>
      </context>
      <context name="QuotedName" attribute="Name" lineEndContext="#stay">
        <StringDetect String="&quot;" attribute="Name" context="#pop"/>
      </context>
      <context name="BacktickName" attribute="Name" lineEndContext="#stay">
        <StringDetect String="`" attribute="Name" context="#pop"/>
      </context>
    </contexts>
    <itemDatas>
      <itemData name="Normal" defStyleNum="dsNormal"/>
      <itemData name="Keyword" defStyleNum="dsKeyword"/>
      <itemData name="Constant" defStyleNum="dsConstant"/>
      <itemData name="DataType" defStyleNum="dsDataType"/>
      <itemData name="Function" defStyleNum="dsFunction"/>
      <itemData name="Number" defStyleNum="dsDecVal"/>
      <itemData name="String" defStyleNum="dsString"/>
      <itemData name="Name" defStyleNum="dsAttribute"/>
      <itemData name="Operator" defStyleNum="dsOperator"/>
      <itemData name="Comment" defStyleNum="dsComment"/>
    </itemDatas>
  </highlighting>
  <general>
    <comments><comment name="singleLine" start="--"/></comments>
    <keywords casesensitive="false"/>
  </general>
</language>
