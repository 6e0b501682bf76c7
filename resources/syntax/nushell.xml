<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<language name="Nushell" section="Lineup" version="1" kateversion="5.79" license="GPL-3.0-only">
  <highlighting>
    <list name="keywords">
      <item>alias</item><item>and</item><item>break</item><item>catch</item><item>collect</item><item>const</item>
      <item>continue</item><item>def</item><item>else</item><item>ends-with</item><item>export</item>
      <item>export-env</item><item>extern</item><item>false</item><item>for</item><item>has</item><item>hide</item>
      <item>if</item><item>in</item><item>let</item><item>like</item><item>loop</item><item>match</item>
      <item>mod</item><item>module</item><item>mut</item><item>not</item><item>not-in</item><item>not-like</item>
      <item>null</item><item>or</item><item>overlay</item><item>return</item><item>source</item>
      <item>source-env</item><item>starts-with</item><item>true</item><item>try</item><item>use</item>
      <item>where</item><item>while</item><item>xor</item>
    </list>
    <list name="commands">
      <item>abs</item><item>access</item><item>add</item><item>aliases</item><item>all</item><item>ansi</item>
      <item>any</item><item>append</item><item>arccos</item><item>arccosh</item><item>arcsin</item>
      <item>arcsinh</item><item>arctan</item><item>arctanh</item><item>ast</item><item>at</item><item>attr</item>
      <item>avg</item><item>base32</item><item>base32hex</item><item>base64</item><item>basename</item>
      <item>binary</item><item>bits</item><item>blocks</item><item>bool</item><item>build</item>
      <item>build-query</item><item>bytes</item><item>cal</item><item>camel-case</item><item>capitalize</item>
      <item>category</item><item>cd</item><item>ceil</item><item>cell-path</item><item>cells</item>
      <item>char</item><item>chars</item><item>check</item><item>chunk-by</item><item>chunks</item>
      <item>clear</item><item>column</item><item>columns</item><item>commandline</item><item>commands</item>
      <item>compact</item><item>complete</item><item>config</item><item>contains</item><item>cos</item>
      <item>cosh</item><item>cp</item><item>cpu</item><item>create</item><item>csv</item><item>date</item>
      <item>datetime</item><item>db</item><item>debug</item><item>decode</item><item>deep</item>
      <item>default</item><item>delete</item><item>deprecated</item><item>describe</item><item>detect</item>
      <item>dice</item><item>dirname</item><item>disks</item><item>distance</item><item>do</item><item>down</item>
      <item>downcase</item><item>drop</item><item>du</item><item>duration</item><item>each</item><item>echo</item>
      <item>edit</item><item>encode</item><item>engine-stats</item><item>enumerate</item><item>env</item>
      <item>error</item><item>escapes</item><item>every</item><item>example</item><item>exec</item>
      <item>exists</item><item>exit</item><item>exp</item><item>expand</item><item>experimental-options</item>
      <item>explain</item><item>explore</item><item>external</item><item>externs</item><item>files</item>
      <item>filesize</item><item>fill</item><item>filter</item><item>find</item><item>first</item>
      <item>flatten</item><item>float</item><item>floor</item><item>flush</item><item>format</item>
      <item>from</item><item>from-human</item><item>generate</item><item>get</item><item>get-cursor</item>
      <item>glob</item><item>gradient</item><item>grid</item><item>group-by</item><item>hash</item>
      <item>head</item><item>headers</item><item>help</item><item>hex</item><item>hide-env</item>
      <item>histogram</item><item>history</item><item>host</item><item>html</item><item>http</item>
      <item>humanize</item><item>id</item><item>ignore</item><item>import</item><item>index-of</item>
      <item>info</item><item>input</item><item>insert</item><item>inspect</item><item>int</item>
      <item>interleave</item><item>into</item><item>ir</item><item>is-admin</item><item>is-empty</item>
      <item>is-not-empty</item><item>is-terminal</item><item>items</item><item>job</item><item>join</item>
      <item>json</item><item>kebab-case</item><item>keybindings</item><item>kill</item><item>last</item>
      <item>left</item><item>length</item><item>let-env</item><item>lines</item><item>link</item><item>list</item>
      <item>list-timezone</item><item>listen</item><item>ln</item><item>load-env</item><item>log</item>
      <item>ls</item><item>make</item><item>math</item><item>max</item><item>md</item><item>md5</item>
      <item>median</item><item>mem</item><item>merge</item><item>metadata</item><item>min</item><item>mkdir</item>
      <item>mktemp</item><item>mode</item><item>modules</item><item>move</item><item>msgpack</item>
      <item>msgpackz</item><item>mv</item><item>net</item><item>now</item><item>nth</item><item>nu</item>
      <item>nu-check</item><item>nu-highlight</item><item>number</item><item>nuon</item><item>ods</item>
      <item>open</item><item>operators</item><item>options</item><item>panic</item><item>par-each</item>
      <item>parse</item><item>pascal-case</item><item>patch</item><item>path</item><item>pattern</item>
      <item>pipe-and-redirect</item><item>plugin</item><item>pool</item><item>port</item><item>post</item>
      <item>prepend</item><item>print</item><item>product</item><item>profile</item><item>ps</item><item>put</item>
      <item>query</item><item>random</item><item>record</item><item>recv</item><item>reduce</item>
      <item>regex</item><item>reject</item><item>relative-to</item><item>remove</item><item>rename</item>
      <item>replace</item><item>reset</item><item>reverse</item><item>right</item><item>rm</item><item>rol</item>
      <item>roll</item><item>ror</item><item>rotate</item><item>round</item><item>row</item>
      <item>run-external</item><item>save</item><item>schema</item><item>scope</item>
      <item>screaming-snake-case</item><item>search-terms</item><item>select</item><item>self</item>
      <item>send</item><item>seq</item><item>session</item><item>set</item><item>set-cursor</item>
      <item>sha256</item><item>shl</item><item>shr</item><item>shuffle</item><item>sin</item><item>sinh</item>
      <item>size</item><item>skip</item><item>sleep</item><item>slice</item><item>snake-case</item>
      <item>sort</item><item>sort-by</item><item>span</item><item>spawn</item><item>split</item>
      <item>split-query</item><item>sqlite</item><item>sqrt</item><item>ssv</item><item>start</item>
      <item>stats</item><item>stddev</item><item>stop</item><item>stor</item><item>str</item><item>string</item>
      <item>strip</item><item>substring</item><item>sum</item><item>sys</item><item>table</item><item>tag</item>
      <item>take</item><item>tan</item><item>tanh</item><item>tee</item><item>temp</item><item>term</item>
      <item>text</item><item>timeit</item><item>title-case</item><item>to</item><item>to-timezone</item>
      <item>toml</item><item>touch</item><item>transpose</item><item>trim</item><item>tsv</item><item>tutor</item>
      <item>type</item><item>ulimit</item><item>umask</item><item>uname</item><item>unfreeze</item>
      <item>uniq</item><item>uniq-by</item><item>unlet</item><item>until</item><item>up</item><item>upcase</item>
      <item>update</item><item>upsert</item><item>url</item><item>use-colors</item><item>users</item>
      <item>uuid</item><item>value</item><item>values</item><item>variables</item><item>variance</item>
      <item>version</item><item>view</item><item>watch</item><item>which</item><item>whoami</item>
      <item>window</item><item>with-env</item><item>words</item><item>wrap</item><item>xlsx</item><item>xml</item>
      <item>yaml</item><item>yml</item><item>zip</item>
    </list>
    <contexts>
      <context name="Code" attribute="Normal" lineEndContext="#stay">
        <DetectSpaces/>
        <RegExpr String="(?&lt;![\w-])#.*" attribute="Comment"/>
        <DetectChar char="&quot;" attribute="String" context="String"/>
        <DetectChar char="'" attribute="String" context="SingleString"/>
        <DetectChar char="`" attribute="String" context="Backticks"/>
        <RegExpr String="\$\w+(\.\w+\??)*" attribute="Variable"/>
        <RegExpr String="--?[A-Za-z][\w-]*|[A-Za-z_]\w*(?=:\s)" attribute="Field"/>
        <RegExpr String="\w+\.msgpacks" attribute="Normal"/>
        <keyword String="keywords" attribute="Keyword"/>
        <keyword String="commands" attribute="Function"/>
        <DetectIdentifier/>
        <RegExpr String="\d{4}-\d\d-\d\d[-+\d:.TZ]*|\d[\w.]*" attribute="Number"/>
        <AnyChar String="|=!~&lt;&gt;+-*/" attribute="Operator"/>
      </context>
      <context name="String" attribute="String" lineEndContext="#stay">
        <RegExpr String="\\." attribute="SpecialChar"/>
        <DetectChar char="&quot;" attribute="String" context="#pop"/>
      </context>
      <context name="SingleString" attribute="String" lineEndContext="#stay">
        <DetectChar char="'" attribute="String" context="#pop"/>
      </context>
      <context name="Backticks" attribute="String" lineEndContext="#stay">
        <DetectChar char="`" attribute="String" context="#pop"/>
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
