# The facts are from the centre's public page on LYRALOGIN, in Italian. It gives no dates.
name: LYRALOGIN
description: {msg: lyra-summary}
os: Rocky Linux 8.4 (Green Obsidian)
scheduler: {type: slurm, version: 23.02.3}
specs:
  - {label: {msg: lyra-os-platform}, value: el8}
  - {label: {msg: lyra-os-family}, value: "RHEL, Fedora"}

x-processors:
  - &dual {architecture: x86_64, sockets: 2, threads_per_core: 1, numa_nodes: 2}
  - &xeon-6230 {<<: *dual, model: Intel Xeon Gold 6230, cores_per_socket: 20, clock: 2.10 GHz}
  - &unsampled {unknown: {msg: lyra-unsampled}}
x-link: &unmeasured-link
  - {fabric: InfiniBand, rate: {unknown: {msg: lyra-no-ibstat}}}

nodes:
  - name: s3node02-20
    hosts: s3node[02-20]
    cpu: *xeon-6230
    usable_cpus: 40
    usable_memory: 385000 MiB
    network:
      - {fabric: InfiniBand, adapter: MT4115, ports: 1, rate: 56 Gb/s, description: {msg: lyra-ib-s3node02}}
  - name: s3node21-24
    hosts: s3node[21-24]
    cpu: {<<: *dual, model: Intel Xeon Gold 6230R, cores_per_socket: 26, clock: 2.10 GHz}
    usable_cpus: 52
    usable_memory: 385000 MiB
    network: *unmeasured-link
  - name: tnode01-03
    hosts: tnode[01-03]
    cpu: *xeon-6230
    usable_cpus: 40
    usable_memory: 385000 MiB
    network: *unmeasured-link
  - hosts: tnode04
    cpu: {model: *unsampled, sockets: 2, cores_per_socket: 20}
    usable_cpus: 40
    usable_memory: 335000 MiB
    network: *unmeasured-link
  - hosts: farnode1
    cpu: *xeon-6230
    usable_cpus: 40
    usable_memory: 385000 MiB
    network: *unmeasured-link
  - hosts: farnode4
    cpu: {model: *unsampled, sockets: 2, cores_per_socket: 20}
    usable_cpus: 40
    usable_memory: 385000 MiB
    network: *unmeasured-link
  - name: node01-07
    hosts: node[01-07]
    cpu: {<<: *dual, model: Intel Xeon Gold 5320, cores_per_socket: 26, clock: 2.20 GHz}
    usable_cpus: 52
    usable_memory: 998000 MiB
    network: *unmeasured-link
  - hosts: node08
    cpu: {model: *unsampled, sockets: 2, cores_per_socket: 26}
    usable_cpus: 52
    usable_memory: 447000 MiB
    network: *unmeasured-link
  - hosts: fpdgx1
    cpu: {<<: *dual, model: AMD EPYC 7702, cores_per_socket: 64}
    usable_cpus: 128
    usable_memory: 1940000 MiB
    gpus: [{count: 8, model: NVIDIA A100-PCIE-40GB, memory: 40 GB, gres: a100}]
    network:
      - {fabric: InfiniBand, adapter: MT4115, ports: 1, rate: 40 Gb/s, description: {msg: lyra-ib-fpdgx1}}
  - hosts: gnode03
    cpu: {<<: *dual, model: AMD EPYC 9654, cores_per_socket: 96}
    usable_cpus: 192
    usable_memory: 1500000 MiB
    gpus:
      - count: 8
        model: NVIDIA H100 NVL
        gres: h100
        memory: &not-supplied {unknown: {msg: lyra-not-supplied}}
        driver: *not-supplied
        specs: {CUDA: *not-supplied, MIG: *not-supplied}
    network:
      - {fabric: InfiniBand, adapter: MT4123, ports: 1, rate: 40 Gb/s, description: {msg: lyra-ib-gnode03}}

evidence:
  # The page quotes Slurm's settings, and names these two commands for them. It quotes no thread counts.
  - command: scontrol show nodes
    covers: [hosts, usable_cpus, usable_memory, cpu.sockets, cpu.cores_per_socket, gpus.count, gpus.gres]
  - {command: scontrol show partition}
  - {command: sinfo --version}
  - {command: cat /etc/os-release, hosts: unknown}
  # `cpu` includes the clock, which the Xeons print in their model names.
  - {command: lscpu, hosts: "s3node02,s3node21,tnode02,farnode1,node03,fpdgx1,gnode03", covers: [cpu]}
  - {command: nvidia-smi -L, hosts: "fpdgx1,gnode03"}
  - {command: ibstat, hosts: "s3node02,fpdgx1,gnode03", covers: [network]}
  - {command: df -hT}
no_extrapolation: [network]

partitions:
  - name: 3par
    hosts: {value: s3node18, unverified: {msg: lyra-3par-members}}
  - {name: s3par, hosts: "s3node[02-24],tnode[01-04],farnode1"}
  - {name: larma, hosts: farnode4}
  - {name: long, hosts: "node[01-08]", description: {msg: lyra-long}}
  - {name: fluidp_dgx, hosts: fpdgx1}
  - {name: gpuh100, hosts: gnode03}
  - {name: debug_gpu, hosts: gnode03}

filesystems:
  - mount: /unimore_home
    name: beegfs_safe
    description: {msg: lyra-home}
    type: BeeGFS
    scope: shared
    size: 280T
    usage: {used: 214T, available: 67T}
  - mount: /scratch
    name: beegfs_unsafe
    description: {msg: lyra-scratch}
    type: BeeGFS
    scope: shared
    size: 70T
    usage: {used: 58T, available: 13T}

fabrics:
  - {name: InfiniBand, type: infiniband, description: {msg: lyra-fabric}}

stated:
  - {groups: [fpdgx1], gpu_memory: 320 GB}
