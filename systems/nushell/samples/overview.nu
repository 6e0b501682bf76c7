let times = open hits.msgpacks | get EventTime
{hits: ($times | length), earliest: ($times | math min), latest: ($times | math max)}
