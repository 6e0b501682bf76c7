<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<language name="Redis commands" section="Lineup" version="1" kateversion="5.79" license="GPL-3.0-only">
  <highlighting>
    <list name="keywords">
      <item>APPEND</item><item>BITCOUNT</item><item>BITFIELD</item><item>BITOP</item><item>BITPOS</item>
      <item>BLPOP</item><item>BRPOP</item><item>CLIENT</item><item>COMMAND</item><item>CONFIG</item><item>COPY</item>
      <item>DBSIZE</item><item>DECR</item><item>DECRBY</item><item>DEL</item><item>DISCARD</item><item>DUMP</item>
      <item>ECHO</item><item>EVAL</item><item>EVALSHA</item><item>EVAL_RO</item><item>EXEC</item><item>EXISTS</item>
      <item>EXPIRE</item><item>FCALL</item><item>FCALL_RO</item><item>FLUSHALL</item><item>FUNCTION</item>
      <item>GEOADD</item><item>GEODIST</item><item>GEOSEARCH</item><item>GET</item><item>GETBIT</item><item>GETDEL</item>
      <item>GETRANGE</item><item>HDEL</item><item>HEXISTS</item><item>HGET</item><item>HGETALL</item><item>HINCRBY</item>
      <item>HINCRBYFLOAT</item><item>HKEYS</item><item>HLEN</item><item>HMGET</item><item>HSCAN</item><item>HSET</item>
      <item>HSETNX</item><item>HVALS</item><item>INCR</item><item>INCRBY</item><item>INCRBYFLOAT</item><item>INFO</item>
      <item>KEYS</item><item>LINDEX</item><item>LLEN</item><item>LMOVE</item><item>LPOP</item><item>LPOS</item>
      <item>LPUSH</item><item>LRANGE</item><item>LREM</item><item>LSET</item><item>LTRIM</item><item>MEMORY</item>
      <item>MGET</item><item>MSET</item><item>MULTI</item><item>OBJECT</item><item>PERSIST</item><item>PFADD</item>
      <item>PFCOUNT</item><item>PFMERGE</item><item>PING</item><item>RENAME</item><item>RPOP</item><item>RPUSH</item>
      <item>SADD</item><item>SCAN</item><item>SCARD</item><item>SCRIPT</item><item>SDIFF</item><item>SET</item>
      <item>SETBIT</item><item>SINTER</item><item>SINTERCARD</item><item>SISMEMBER</item><item>SMEMBERS</item>
      <item>SORT</item><item>SORT_RO</item><item>SPOP</item><item>SRANDMEMBER</item><item>SREM</item><item>SSCAN</item>
      <item>STRLEN</item><item>SUNION</item><item>TIME</item><item>TTL</item><item>TYPE</item><item>UNLINK</item>
      <item>WATCH</item><item>XADD</item><item>XLEN</item><item>XRANGE</item><item>XREAD</item><item>ZADD</item>
      <item>ZCARD</item><item>ZCOUNT</item><item>ZINCRBY</item><item>ZINTER</item><item>ZRANGE</item><item>ZRANK</item>
      <item>ZREM</item><item>ZSCAN</item><item>ZSCORE</item><item>ZUNION</item>
    </list>
    <list name="options">
      <item>ALPHA</item><item>ASC</item><item>BY</item><item>BYLEX</item><item>BYSCORE</item><item>COUNT</item>
      <item>DESC</item><item>EX</item><item>LIMIT</item><item>MATCH</item><item>NX</item><item>PX</item><item>REV</item>
      <item>STORE</item><item>WITHSCORES</item><item>XX</item>
    </list>
    <contexts>
      <context name="Code" attribute="Normal" lineEndContext="#stay">
        <DetectSpaces/>
        <RegExpr String="(?i)EVAL(_RO)?(?=\s+&quot;)" attribute="Keyword" context="BeforeScript" firstNonSpace="true"/>
        <DetectChar char="&quot;" attribute="String" context="DoubleString"/>
        <DetectChar char="'" attribute="String" context="String"/>
        <keyword String="keywords" attribute="Keyword"/>
        <keyword String="options" attribute="Option"/>
        <RegExpr String="-?\d+(\.\d+)?(?!\S)" attribute="Number"/>
        <RegExpr String="[^\s&quot;']+" attribute="Normal"/>
      </context>
      <context name="BeforeScript" attribute="Normal" lineEndContext="#pop">
        <DetectChar char="&quot;" attribute="String" context="#pop!Script"/>
      </context>
      <context name="Script" attribute="Normal" lineEndContext="#stay">
        <RegExpr String="\\." attribute="SpecialChar"/>
        <DetectChar char="&quot;" attribute="String" context="#pop"/>
        <RegExpr String="--([^&quot;\\]|\\.)*" attribute="Comment"/>
        <RegExpr String="'([^'&quot;\\]|\\.)*'" attribute="String"/>
        <RegExpr String="(and|break|do|else|elseif|end|for|function|if|in|local)\b" attribute="Keyword"/>
        <RegExpr String="(not|or|repeat|return|then|until|while)\b" attribute="Keyword"/>
        <RegExpr String="(true|false|nil|KEYS|ARGV)\b" attribute="Constant"/>
        <RegExpr String="[A-Za-z_]\w*(?=\()" attribute="Function"/>
        <DetectIdentifier/>
        <RegExpr String="\d+(\.\d+)?" attribute="Number"/>
      </context>
      <context name="String" attribute="String" lineEndContext="#stay">
        <RegExpr String="\\'" attribute="SpecialChar"/>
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
      <itemData name="String" defStyleNum="dsString"/>
      <itemData name="SpecialChar" defStyleNum="dsSpecialChar"/>
      <itemData name="Function" defStyleNum="dsFunction"/>
      <itemData name="Constant" defStyleNum="dsConstant"/>
      <itemData name="Comment" defStyleNum="dsComment"/>
      <itemData name="Number" defStyleNum="dsDecVal"/>
      <itemData name="Option" defStyleNum="dsAttribute"/>
    </itemDatas>
  </highlighting>
  <general>
    <keywords casesensitive="false" weakDeliminator=":-."/>
  </general>
</language>
