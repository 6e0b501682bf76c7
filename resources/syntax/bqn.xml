<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<!-- A name's spelling gives its role. Glyphs such as 𝕩 are two UTF-16 units, so only RegExpr can match them. -->
<language name="BQN" section="Lineup" version="1" kateversion="5.79" license="GPL-3.0-only">
  <highlighting>
    <list name="system">
      <item>•BQN</item><item>•Cmp</item><item>•Fmt</item><item>•Hash</item><item>•HashMap</item><item>•MakeRand</item>
      <item>•MonoTime</item><item>•ParseFloat</item><item>•Repr</item><item>•Show</item><item>•Type</item>
      <item>•UnixTime</item><item>•_timed</item><item>•_while</item><item>•bit</item><item>•math</item>
      <item>•ns</item><item>•rand</item>
    </list>
    <contexts>
      <context name="Code" attribute="Normal" lineEndContext="#stay">
        <DetectSpaces/>
        <RegExpr String="#.*" attribute="Comment"/>
        <DetectChar char="&quot;" attribute="String" context="String"/>
        <RegExpr String="'.'|@" attribute="Char"/>
        <RegExpr String="¯?(∞|(π|\d[\d_]*(\.\d+)?)([eE]¯?\d+)?)" attribute="Number"/>
        <RegExpr String="[∘○⊸⟜⌾⊘◶⎉⚇⍟⎊]|_𝕣_|•?_\w+_(?!\w)" attribute="Modifier2"/>
        <RegExpr String="[˙˜˘¨⌜⁼´˝`]|_𝕣|•?_\w+" attribute="Modifier1"/>
        <RegExpr String="[-+×÷⋆√⌊⌈∧∨¬|≤&lt;&gt;≥=≠≡≢⊣⊢⥊∾≍⋈↑↓↕«»⌽⍉/⍋⍒⊏⊑⊐⊒∊⍷⊔!𝕎𝕏𝔽𝔾𝕊]|•?[A-Z]\w*" attribute="Function"/>
        <RegExpr String="[𝕨𝕩𝕗𝕘𝕤𝕣·]|•[a-z]\w*" attribute="Variable"/>
        <DetectIdentifier/>
        <AnyChar String="←⇐↩⋄‿?:;" attribute="Operator"/>
      </context>
      <context name="String" attribute="String" lineEndContext="#stay">
        <StringDetect String="&quot;" attribute="String" context="#pop"/>
      </context>
    </contexts>
    <itemDatas>
      <itemData name="Normal" defStyleNum="dsNormal"/>
      <itemData name="Function" defStyleNum="dsKeyword"/>
      <itemData name="Modifier1" defStyleNum="dsFunction"/>
      <itemData name="Modifier2" defStyleNum="dsPreprocessor"/>
      <itemData name="Variable" defStyleNum="dsVariable"/>
      <itemData name="Number" defStyleNum="dsDecVal"/>
      <itemData name="String" defStyleNum="dsString"/>
      <itemData name="Char" defStyleNum="dsChar"/>
      <itemData name="Operator" defStyleNum="dsOperator"/>
      <itemData name="Comment" defStyleNum="dsComment"/>
    </itemDatas>
  </highlighting>
  <general>
    <comments><comment name="singleLine" start="#"/></comments>
    <keywords casesensitive="true"/>
  </general>
</language>
