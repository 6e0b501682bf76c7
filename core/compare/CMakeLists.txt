lineup_core(compare core_result Qt6::Concurrent mpdec simdjson xxhash)
