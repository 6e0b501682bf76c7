declare option local:store "hits";
<hits>{ /hits/column }</hits>
