# The facts are from the university's public page on its cluster, in Slovak. It names no hosts.
name: STUBA
description: {msg: stuba-summary}
os: Scientific Linux 6.4
specs:
  - {label: {msg: stuba-kernel}, value: 2.6.32-358.el6}
scheduler:
  type: torque
  specs:
    - {label: {msg: stuba-policy-engine}, value: Maui}

x-node: &dx360
  model: IBM iDataPlex dx360 M3
  cpu:
    model: Intel Xeon X5670
    sockets: 2
    cores_per_socket: 6
    clock: 2.93 GHz
    numa_nodes: 2
    flops_per_cycle: {value: 4, unverified: {msg: stuba-flops}}
  memory: 48 GB
  specs:
    - {label: {msg: stuba-socket-memory}, value: 24 GB}
  disks: [{size: 2 TB, type: SATA 7200 rpm}]
  network:
    - {fabric: compute, rate: 10 Gb/s}
    - {fabric: general, rate: 10 Gb/s}

nodes:
  - {<<: *dx360, name: cpu, count: 48, gpus: []}
  - <<: *dx360
    name: gpu
    count: 4
    gpus:
      - count: 2
        model: NVIDIA Tesla M2050
        cores: 448
        memory: 3 GB
        specs:
          - {label: {msg: memory-type}, value: ECC}

partitions:
  - name: debug
    description: {msg: stuba-debug}
    priority: {msg: stuba-high}
    max_time: 30min
    limits: {user: {max_running: 2}}
  - name: serial
    description: {msg: stuba-serial}
    max_time: 240h
    limits: {job: {max_cpus: 1, max_memory_per_cpu: 4 GB}}
  - name: parallel
    description: {msg: stuba-parallel}
    max_time: 240h
    limits: {job: {min_cpus_per_node: 4, max_nodes: 8}}
  - name: gpu
    description: {msg: stuba-gpu}
    groups: {value: [gpu], unverified: {msg: stuba-members-inferred}}
    max_time: 24h
project_limits:
  max_active_core_hours: 11520
  description: {msg: stuba-project-limit}

filesystems:
  - mount: /home/$USER
    description: {msg: stuba-home}
    type: GPFS
    scope: shared
    quota: {size: 32 GB, files: 80k}
    backup: planned
    purge: []
  - mount: /work/$USER
    description: {msg: stuba-work}
    type: GPFS
    scope: shared
    size: 56 TB
    bandwidth: 5 GB/s
    quota: none
    backup: none
    purge: [{after: 14d, larger_than: 200 MB}, {after: 30d}]
  - mount: /scratch/$PBS_JOBID
    env: TMPDIR
    description: {msg: stuba-scratch}
    type: ext4
    scope: local
    size: 1.6 TB
    quota: none
    backup: none
    purge: [{after: job}]
  - mount: /apps
    description: {msg: stuba-apps}
    type: GPFS
    scope: shared

fabrics:
  - name: compute
    description: {msg: stuba-compute-network}
    type: roce
    bandwidth: 640 Gb/s
    specs: {TCP: compNN-eth1, IB: "mlx4_0:2"}
  - name: general
    description: {msg: stuba-general-network}
    type: roce
    bandwidth: 640 Gb/s
    specs: {TCP: compNN, IB: "mlx4_0:1"}

# As published, the largest `parallel` job is twice what a project may have running.
allow: [above-project-limit]

stated:
  - nodes: 52
    cores: 624
    gpu_cores: 3584
    memory: 2,5TB
    storage_raw: 115 TB
    local_disk: 104 TB
    linpack: 6,76 TFLOPS
    efficiency: 92%
    power: 40 kW
    description: {msg: stuba-stated}
