aggregate_all(sums(sum(R), sum(L), sum(D), sum(U)),
              hits{is_refresh: R, is_link: L, is_download: D, dont_count_hits: U},
              sums(Refreshes, Links, Downloads, Uncounted)).
