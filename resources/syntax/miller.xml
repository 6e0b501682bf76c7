<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<language name="Miller" section="Lineup" version="1" kateversion="5.79" license="GPL-3.0-only">
  <highlighting>
    <list name="verbs">
      <item>altkv</item><item>bar</item><item>bootstrap</item><item>bootstrap-ci</item><item>case</item>
      <item>cat</item><item>check</item><item>clean-whitespace</item><item>count</item><item>count-distinct</item>
      <item>count-similar</item><item>cut</item><item>decimate</item><item>describe</item><item>fill-down</item>
      <item>fill-empty</item><item>filter</item><item>flatten</item><item>format-values</item><item>fraction</item>
      <item>gap</item><item>grep</item><item>group-by</item><item>group-like</item><item>gsub</item>
      <item>having-fields</item><item>head</item><item>histogram</item><item>join</item><item>json-parse</item>
      <item>json-stringify</item><item>label</item><item>latin1-to-utf8</item><item>least-frequent</item>
      <item>merge-fields</item><item>mlr</item><item>most-frequent</item><item>nest</item><item>nothing</item>
      <item>put</item><item>rank</item><item>regularize</item><item>remove-empty-columns</item><item>rename</item>
      <item>reorder</item><item>repeat</item><item>reshape</item><item>sample</item><item>sec2gmt</item>
      <item>sec2gmtdate</item><item>seqgen</item><item>shuffle</item><item>skip-trivial-records</item>
      <item>sort</item><item>sort-within-records</item><item>sparkline</item><item>sparsify</item><item>split</item>
      <item>ssub</item><item>stats1</item><item>stats2</item><item>step</item><item>sub</item><item>summary</item>
      <item>surv</item><item>tac</item><item>tail</item><item>tee</item><item>template</item><item>then</item>
      <item>top</item><item>unflatten</item><item>uniq</item><item>unspace</item><item>unsparsify</item>
      <item>utf8-to-latin1</item>
    </list>
    <list name="keywords">
      <item>ENV</item><item>FILENAME</item><item>FILENUM</item><item>FNR</item><item>IFS</item><item>IPS</item>
      <item>IRS</item><item>M_E</item><item>M_PI</item><item>NF</item><item>NR</item><item>OFS</item>
      <item>OPS</item><item>ORS</item><item>all</item><item>begin</item><item>bool</item><item>break</item>
      <item>call</item><item>continue</item><item>do</item><item>dump</item><item>edump</item><item>elif</item>
      <item>else</item><item>emit</item><item>emit1</item><item>emitf</item><item>emitp</item><item>end</item>
      <item>eprint</item><item>eprintn</item><item>false</item><item>filter</item><item>float</item>
      <item>for</item><item>func</item><item>funct</item><item>if</item><item>in</item><item>int</item>
      <item>map</item><item>num</item><item>print</item><item>printn</item><item>return</item><item>stderr</item>
      <item>stdout</item><item>str</item><item>subr</item><item>tee</item><item>true</item><item>unset</item>
      <item>var</item><item>while</item>
    </list>
    <list name="functions">
      <item>abs</item><item>acos</item><item>acosh</item><item>antimode</item><item>any</item><item>append</item>
      <item>apply</item><item>arrayify</item><item>asin</item><item>asinh</item><item>asserting_absent</item>
      <item>asserting_array</item><item>asserting_bool</item><item>asserting_boolean</item>
      <item>asserting_bytes</item><item>asserting_empty</item><item>asserting_empty_map</item>
      <item>asserting_error</item><item>asserting_float</item><item>asserting_int</item><item>asserting_map</item>
      <item>asserting_nonempty_map</item><item>asserting_not_array</item><item>asserting_not_empty</item>
      <item>asserting_not_map</item><item>asserting_not_null</item><item>asserting_null</item>
      <item>asserting_numeric</item><item>asserting_present</item><item>asserting_string</item><item>atan</item>
      <item>atan2</item><item>atanh</item><item>base64_decode</item><item>base64_encode</item><item>bitcount</item>
      <item>boolean</item><item>bytes</item><item>capitalize</item><item>cbrt</item><item>ceil</item>
      <item>clean_whitespace</item><item>collapse_whitespace</item><item>concat</item><item>contains</item>
      <item>cos</item><item>cosh</item><item>count</item><item>depth</item><item>dhms2fsec</item>
      <item>dhms2sec</item><item>distinct_count</item><item>erf</item><item>erfc</item><item>every</item>
      <item>exec</item><item>exp</item><item>expm1</item><item>flatten</item><item>float</item><item>floor</item>
      <item>fmtifnum</item><item>fmtnum</item><item>fold</item><item>format</item><item>fsec2dhms</item>
      <item>fsec2hms</item><item>get_keys</item><item>get_values</item><item>gmt2localtime</item>
      <item>gmt2nsec</item><item>gmt2sec</item><item>gssub</item><item>gsub</item><item>haskey</item>
      <item>hasvalue</item><item>hex_decode</item><item>hex_encode</item><item>hexfmt</item><item>hms2fsec</item>
      <item>hms2sec</item><item>hostname</item><item>index</item><item>int</item><item>invqnorm</item>
      <item>is_absent</item><item>is_array</item><item>is_bool</item><item>is_boolean</item><item>is_bytes</item>
      <item>is_empty</item><item>is_empty_map</item><item>is_error</item><item>is_float</item><item>is_int</item>
      <item>is_map</item><item>is_nan</item><item>is_nonempty_map</item><item>is_not_array</item>
      <item>is_not_empty</item><item>is_not_map</item><item>is_not_null</item><item>is_null</item>
      <item>is_numeric</item><item>is_present</item><item>is_string</item><item>joink</item><item>joinkv</item>
      <item>joinv</item><item>json_parse</item><item>json_stringify</item><item>kurtosis</item>
      <item>latin1_to_utf8</item><item>leafcount</item><item>leftpad</item><item>length</item>
      <item>localtime2gmt</item><item>localtime2nsec</item><item>localtime2sec</item><item>log</item>
      <item>log10</item><item>log1p</item><item>logifit</item><item>lstrip</item><item>madd</item>
      <item>mapdiff</item><item>mapexcept</item><item>mapselect</item><item>mapsum</item><item>max</item>
      <item>maxlen</item><item>md5</item><item>mean</item><item>meaneb</item><item>median</item><item>mexp</item>
      <item>min</item><item>minlen</item><item>mmul</item><item>mode</item><item>msub</item><item>next</item>
      <item>nsec2gmt</item><item>nsec2gmtdate</item><item>nsec2localdate</item><item>nsec2localtime</item>
      <item>null_count</item><item>os</item><item>percentile</item><item>percentiles</item><item>pow</item>
      <item>qnorm</item><item>reduce</item><item>regextract</item><item>regextract_or_else</item>
      <item>rightpad</item><item>round</item><item>roundm</item><item>rstrip</item><item>sec2dhms</item>
      <item>sec2gmt</item><item>sec2gmtdate</item><item>sec2hms</item><item>sec2localdate</item>
      <item>sec2localtime</item><item>select</item><item>sgn</item><item>sha1</item><item>sha256</item>
      <item>sha512</item><item>sin</item><item>sinh</item><item>skewness</item><item>sort</item>
      <item>sort_collection</item><item>sparkline</item><item>splita</item><item>splitax</item><item>splitkv</item>
      <item>splitkvx</item><item>splitnv</item><item>splitnvx</item><item>sqrt</item><item>ssub</item>
      <item>stat</item><item>stddev</item><item>strfntime</item><item>strfntime_local</item><item>strftime</item>
      <item>strftime_local</item><item>string</item><item>strip</item><item>strlen</item><item>strmatch</item>
      <item>strmatchx</item><item>strpntime</item><item>strpntime_local</item><item>strptime</item>
      <item>strptime_local</item><item>sub</item><item>substr</item><item>substr0</item><item>substr1</item>
      <item>sum</item><item>sum2</item><item>sum3</item><item>sum4</item><item>sysntime</item><item>system</item>
      <item>systime</item><item>systimeint</item><item>tan</item><item>tanh</item><item>tolower</item>
      <item>toupper</item><item>truncate</item><item>typeof</item><item>unflatten</item><item>unformat</item>
      <item>unformatx</item><item>upntime</item><item>uptime</item><item>urand</item><item>urand32</item>
      <item>urandelement</item><item>urandint</item><item>urandrange</item><item>utf8_to_latin1</item>
      <item>variance</item><item>version</item>
    </list>
    <contexts>
      <context name="Command" attribute="Normal" lineEndContext="#stay">
        <DetectSpaces/>
        <RegExpr String="#.*" attribute="Comment"/>
        <DetectChar char="'" attribute="Operator" context="Expression"/>
        <DetectChar char="&quot;" attribute="String" context="String"/>
        <RegExpr String="--?[A-Za-z][\w-]*" attribute="Field"/>
        <RegExpr String="(?&lt;![\w,.-])(?=[a-z][\w-]*,)[\w,]+|\w+\.jsonl" attribute="Normal"/>
        <keyword String="verbs" attribute="Keyword"/>
        <DetectIdentifier/>
        <RegExpr String="\d+(\.\d+)?([eE][-+]?\d+)?" attribute="Number"/>
      </context>
      <context name="Expression" attribute="Normal" lineEndContext="#stay">
        <DetectSpaces/>
        <DetectChar char="'" attribute="Operator" context="#pop"/>
        <RegExpr String="#[^']*" attribute="Comment"/>
        <DetectChar char="&quot;" attribute="String" context="String"/>
        <RegExpr String="[$@](\w+|\*|\{[^}]*\})" attribute="Variable"/>
        <keyword String="keywords" attribute="Keyword"/>
        <RegExpr String="[A-Za-z_]\w*(?=\()" attribute="Function"/>
        <DetectIdentifier/>
        <RegExpr String="\d+(\.\d+)?([eE][-+]?\d+)?" attribute="Number"/>
        <AnyChar String="|&amp;=!~&lt;&gt;+-*/%?:." attribute="Operator"/>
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
    </itemDatas>
  </highlighting>
  <general>
    <comments><comment name="singleLine" start="#"/></comments>
    <keywords casesensitive="true" weakDeliminator="-"/>
  </general>
</language>
