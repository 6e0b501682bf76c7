# One node on the loopback. Its folders are under cassandra.storagedir.
cluster_name: lineup
partitioner: org.apache.cassandra.dht.Murmur3Partitioner
num_tokens: 1
endpoint_snitch: SimpleSnitch
listen_address: 127.0.0.1
rpc_address: 127.0.0.1
seed_provider:
  - class_name: org.apache.cassandra.locator.SimpleSeedProvider
    parameters:
      - seeds: 127.0.0.1

# A write is on the disk before it is acknowledged.
commitlog_sync: batch
auto_snapshot: false
# The load sends a batch for each partition, and a row may be long.
commitlog_segment_size: 64MiB
batch_size_warn_threshold: 32MiB
batch_size_fail_threshold: 32MiB

user_defined_functions_enabled: true

# The user has a timeout of their own. One for a function would stop the server.
read_request_timeout: 24h
range_request_timeout: 24h
write_request_timeout: 24h
counter_write_request_timeout: 24h
truncate_request_timeout: 24h
request_timeout: 24h
native_transport_timeout: 24h
user_defined_functions_warn_timeout: 24h
user_defined_functions_fail_timeout: 24h
