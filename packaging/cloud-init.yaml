#cloud-config
# Runs one benchmark unattended on a new Debian 13 or Ubuntu machine, and leaves its results in /home/bench/results.
# Fill in /etc/lineup-bench.env. The machine needs nested virtualisation or bare metal, or its times are emulated.
# The service starts again after a reboot or a crash, and the benchmark carries on where it stopped.
users:
  - default
  - name: bench
    lock_passwd: true
    shell: /bin/bash
    groups: [kvm]
    sudo: "ALL=(root) NOPASSWD:ALL" # ./run installs packages

package_update: true
packages: [git, sudo]

write_files:
  - path: /etc/lineup-bench.env
    content: |
      # The Git repository of Lineup's source, and the branch or tag.
      SOURCE=
      REVISION=main
      OPTIONS=--systems sqlite,duckdb,postgresql,clickhouse --dataset hits:1m --cold
      # Give each machine another part, and join the JSON files with `lineup bench merge`.
      SHARD=1/1
  - path: /usr/local/bin/lineup-bench
    permissions: "0755"
    content: |
      #!/bin/bash
      set -eu
      [ -d lineup ] || git clone --depth 1 --branch "$REVISION" -- "${SOURCE:?set it in /etc/lineup-bench.env}" lineup
      mkdir -p results
      exec lineup/run bench $OPTIONS --shard "$SHARD" --output results/report.html --output results/shard.json
  - path: /etc/systemd/system/lineup-bench.service
    content: |
      [Unit]
      Description=Lineup benchmark
      Wants=network-online.target
      After=network-online.target
      ConditionPathExists=!/home/bench/results/shard.json

      [Service]
      User=bench
      WorkingDirectory=/home/bench
      EnvironmentFile=/etc/lineup-bench.env
      ExecStart=/usr/local/bin/lineup-bench
      Restart=on-abnormal

      [Install]
      WantedBy=multi-user.target

runcmd:
  - [systemctl, enable, --now, --no-block, lineup-bench.service]
