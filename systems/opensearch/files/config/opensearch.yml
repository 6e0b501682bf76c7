discovery.type: single-node
node.name: lineup
network.host: 127.0.0.1
cluster.routing.allocation.disk.threshold_enabled: false
# Its periodic write to the disk would land in timings.
monitor.fs.health.enabled: false
# As many groups as Lineup fetches rows. The circuit breakers still guard the heap.
search.max_buckets: 2000000
# Running one scripted query again and again is normal here.
script.disable_max_compilations_rate: true
