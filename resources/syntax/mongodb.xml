<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<!-- The JavaScript of mongosh. The lists of methods and operators serve completion. -->
<language name="MongoDB" section="Lineup" version="1" kateversion="5.79" license="GPL-3.0-only">
  <highlighting>
    <list name="keywords">
      <item>async</item><item>await</item><item>break</item><item>catch</item><item>const</item><item>continue</item>
      <item>else</item><item>for</item><item>function</item><item>if</item><item>in</item><item>let</item>
      <item>new</item><item>of</item><item>return</item><item>throw</item><item>try</item><item>typeof</item>
      <item>var</item><item>while</item>
    </list>
    <list name="constants">
      <item>Infinity</item><item>NaN</item><item>false</item><item>null</item><item>true</item><item>undefined</item>
    </list>
    <list name="types">
      <item>BinData</item><item>Date</item><item>Decimal128</item><item>Double</item><item>ISODate</item>
      <item>Int32</item><item>Long</item><item>NumberDecimal</item><item>NumberInt</item><item>NumberLong</item>
      <item>ObjectId</item><item>UUID</item>
    </list>
    <list name="methods">
      <item>aggregate</item><item>countDocuments</item><item>createCollection</item><item>createIndex</item>
      <item>deleteMany</item><item>deleteOne</item><item>distinct</item><item>drop</item><item>dropDatabase</item>
      <item>estimatedDocumentCount</item><item>explain</item><item>find</item><item>findOne</item><item>forEach</item>
      <item>getCollection</item><item>getSiblingDB</item><item>insertMany</item><item>insertOne</item>
      <item>limit</item><item>runCommand</item><item>skip</item><item>sort</item><item>toArray</item>
      <item>updateMany</item><item>updateOne</item>
    </list>
    <list name="operators">
      <item>$abs</item><item>$add</item><item>$addFields</item><item>$addToSet</item><item>$and</item>
      <item>$arrayElemAt</item><item>$avg</item><item>$bucket</item><item>$concat</item><item>$cond</item>
      <item>$count</item><item>$dateToString</item><item>$dateTrunc</item><item>$dayOfWeek</item>
      <item>$denseRank</item><item>$divide</item><item>$documentNumber</item><item>$elemMatch</item><item>$eq</item>
      <item>$exists</item><item>$expr</item><item>$facet</item><item>$filter</item><item>$first</item>
      <item>$floor</item><item>$group</item><item>$gt</item><item>$gte</item><item>$hour</item><item>$ifNull</item>
      <item>$in</item><item>$inc</item><item>$last</item><item>$limit</item><item>$literal</item><item>$lookup</item>
      <item>$lt</item><item>$lte</item><item>$map</item><item>$match</item><item>$max</item><item>$min</item>
      <item>$mod</item><item>$multiply</item><item>$ne</item><item>$nin</item><item>$not</item><item>$or</item>
      <item>$project</item><item>$push</item><item>$rank</item><item>$regex</item><item>$regexFind</item>
      <item>$regexMatch</item><item>$replaceRoot</item><item>$round</item><item>$sample</item><item>$set</item>
      <item>$setWindowFields</item><item>$shift</item><item>$size</item><item>$skip</item><item>$sort</item>
      <item>$sortByCount</item><item>$split</item><item>$strLenBytes</item><item>$strLenCP</item>
      <item>$substrCP</item><item>$subtract</item><item>$sum</item><item>$switch</item><item>$toDecimal</item>
      <item>$toLong</item><item>$toLower</item><item>$toString</item><item>$topN</item><item>$unionWith</item>
      <item>$unset</item><item>$unwind</item>
    </list>
    <contexts>
      <context name="Code" attribute="Normal" lineEndContext="#stay">
        <DetectSpaces/>
        <RegExpr String="//.*" attribute="Comment"/>
        <StringDetect String="/*" attribute="Comment" context="BlockComment"/>
        <RegExpr String="([&quot;'])\$\$?[\w.]+\1" attribute="FieldPath"/>
        <DetectChar char="&quot;" attribute="String" context="String"/>
        <DetectChar char="'" attribute="String" context="SingleString"/>
        <DetectChar char="`" attribute="String" context="Template"/>
        <RegExpr String="(?&lt;=[:(,=]|[:(,=] )/(\\.|\[[^]]*\]|[^/\\])+/[a-z]*" attribute="Pattern"/>
        <RegExpr String="\$\w+" attribute="Keyword"/>
        <RegExpr String="[A-Za-z_]\w*(?=:)" attribute="Key"/>
        <WordDetect String="db" attribute="Variable"/>
        <keyword String="keywords" attribute="Keyword"/>
        <keyword String="constants" attribute="Constant"/>
        <keyword String="types" attribute="DataType"/>
        <RegExpr String="[A-Za-z_]\w*(?=\()" attribute="Function"/>
        <DetectIdentifier/>
        <RegExpr String="\b(0[xX][0-9a-fA-F]+|\d[\d_]*(\.\d*)?([eE][-+]?\d+)?)|\.\d+([eE][-+]?\d+)?" attribute="Number"/>
      </context>
      <context name="BlockComment" attribute="Comment" lineEndContext="#stay">
        <StringDetect String="*/" attribute="Comment" context="#pop"/>
      </context>
      <context name="String" attribute="String" lineEndContext="#pop">
        <RegExpr String="\\." attribute="SpecialChar"/>
        <StringDetect String="&quot;" attribute="String" context="#pop"/>
      </context>
      <context name="SingleString" attribute="String" lineEndContext="#pop">
        <RegExpr String="\\." attribute="SpecialChar"/>
        <StringDetect String="'" attribute="String" context="#pop"/>
      </context>
      <context name="Template" attribute="String" lineEndContext="#stay">
        <RegExpr String="\\." attribute="SpecialChar"/>
        <StringDetect String="`" attribute="String" context="#pop"/>
      </context>
    </contexts>
    <itemDatas>
      <itemData name="Normal" defStyleNum="dsNormal"/>
      <itemData name="Keyword" defStyleNum="dsKeyword"/>
      <itemData name="Constant" defStyleNum="dsConstant"/>
      <itemData name="DataType" defStyleNum="dsDataType"/>
      <itemData name="Function" defStyleNum="dsFunction"/>
      <itemData name="Variable" defStyleNum="dsVariable"/>
      <itemData name="FieldPath" defStyleNum="dsVariable"/>
      <itemData name="Key" defStyleNum="dsAttribute"/>
      <itemData name="Number" defStyleNum="dsDecVal"/>
      <itemData name="String" defStyleNum="dsString"/>
      <itemData name="Pattern" defStyleNum="dsSpecialString"/>
      <itemData name="SpecialChar" defStyleNum="dsSpecialChar"/>
      <itemData name="Comment" defStyleNum="dsComment"/>
    </itemDatas>
  </highlighting>
  <general>
    <comments><comment name="singleLine" start="//"/></comments>
    <keywords casesensitive="true"/>
  </general>
</language>
