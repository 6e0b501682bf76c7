<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<language name="SWI-Prolog" section="Lineup" version="1" kateversion="5.79" license="GPL-3.0-only">
  <highlighting>
    <list name="keywords">
      <item>div</item><item>dynamic</item><item>fail</item><item>false</item><item>is</item><item>mod</item>
      <item>null</item><item>rdiv</item><item>rem</item><item>repeat</item><item>true</item><item>xor</item>
    </list>
    <list name="predicates">
      <item>abolish</item><item>abs</item><item>aggregate</item><item>aggregate_all</item><item>append</item>
      <item>arg</item><item>asc</item><item>assert</item><item>asserta</item><item>assertz</item>
      <item>assoc_to_list</item><item>atom</item><item>atom_length</item><item>atom_number</item>
      <item>atom_string</item><item>atomic_list_concat</item><item>bag</item><item>bagof</item><item>between</item>
      <item>call</item><item>catch</item><item>ceiling</item><item>cell</item><item>clumped</item>
      <item>compound</item><item>count</item><item>date</item><item>desc</item><item>distinct</item>
      <item>exclude</item><item>findall</item><item>float</item><item>floor</item><item>foldl</item>
      <item>forall</item><item>format</item><item>functor</item><item>get_assoc</item><item>group_by</item>
      <item>group_pairs_by_key</item><item>ignore</item><item>include</item><item>integer</item><item>keysort</item>
      <item>last</item><item>length</item><item>limit</item><item>list_to_assoc</item><item>maplist</item>
      <item>max</item><item>max_list</item><item>max_member</item><item>member</item><item>memberchk</item>
      <item>min</item><item>min_list</item><item>min_member</item><item>msort</item><item>nextto</item>
      <item>nonvar</item><item>nth0</item><item>nth1</item><item>number</item><item>number_string</item>
      <item>numlist</item><item>offset</item><item>once</item><item>order_by</item><item>pairs_keys</item>
      <item>pairs_keys_values</item><item>pairs_values</item><item>partition</item><item>predsort</item>
      <item>put_assoc</item><item>re_match</item><item>re_matchsub</item><item>re_replace</item><item>retract</item>
      <item>retractall</item><item>reverse</item><item>round</item><item>row</item><item>set</item>
      <item>setof</item><item>sort</item><item>split_string</item><item>sqrt</item><item>string</item>
      <item>string_concat</item><item>string_length</item><item>string_lower</item><item>string_upper</item>
      <item>sub_atom</item><item>sub_string</item><item>sum</item><item>sum_list</item><item>throw</item>
      <item>time</item><item>timestamp</item><item>timestamptz</item><item>truncate</item><item>var</item>
    </list>
    <contexts>
      <context name="Code" attribute="Normal" lineEndContext="#stay">
        <DetectSpaces/>
        <RegExpr String="%.*" attribute="Comment"/>
        <StringDetect String="/*" attribute="Comment" context="Comment"/>
        <DetectChar char="&quot;" attribute="String" context="String"/>
        <DetectChar char="'" attribute="String" context="Atom"/>
        <RegExpr String="[A-Z_]\w*" attribute="Variable"/>
        <RegExpr String="[a-z]\w*(?=:\s)" attribute="Field"/>
        <keyword String="keywords" attribute="Keyword"/>
        <keyword String="predicates" attribute="Function"/>
        <DetectIdentifier/>
        <RegExpr String="0'.|\d+(r\d+|(\.\d+)?([eE][-+]?\d+)?)" attribute="Number"/>
        <AnyChar String=":-?=\&lt;&gt;@+*/^;!|" attribute="Operator"/>
      </context>
      <context name="String" attribute="String" lineEndContext="#stay">
        <RegExpr String="\\." attribute="SpecialChar"/>
        <DetectChar char="&quot;" attribute="String" context="#pop"/>
      </context>
      <context name="Atom" attribute="String" lineEndContext="#stay">
        <RegExpr String="\\." attribute="SpecialChar"/>
        <DetectChar char="'" attribute="String" context="#pop"/>
      </context>
      <context name="Comment" attribute="Comment" lineEndContext="#stay">
        <StringDetect String="*/" attribute="Comment" context="#pop"/>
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
    <comments><comment name="singleLine" start="%"/></comments>
    <keywords casesensitive="true"/>
  </general>
</language>
