MATCH (h:hits)
WITH h.TraficSourceID AS TraficSourceID, h.CounterID AS site, count(*) AS views
ORDER BY views DESC, site
WITH TraficSourceID, collect({site: site, views: views}) AS sites
UNWIND range(1, size(sites[0..3])) AS place
WITH TraficSourceID, place, sites[place - 1] AS leader
RETURN TraficSourceID, place, leader.site AS CounterID, leader.views AS views
ORDER BY TraficSourceID, place;
