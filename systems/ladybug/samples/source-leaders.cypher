// collect promises no order here, so a site's place is the count of sites that are not behind it.
MATCH (h:hits)
WITH h.TraficSourceID AS TraficSourceID, h.CounterID AS site, count(*) AS views
WITH TraficSourceID, collect({site: site, views: views}) AS sites
UNWIND sites AS this
UNWIND sites AS other
WITH TraficSourceID, this, other
WHERE other.views > this.views OR (other.views = this.views AND other.site <= this.site)
WITH TraficSourceID, this.site AS CounterID, this.views AS views, count(*) AS place
WHERE place <= 3
RETURN TraficSourceID, place, CounterID, views
ORDER BY TraficSourceID, place;
