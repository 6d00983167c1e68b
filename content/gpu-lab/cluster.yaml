# The facts are from a laboratory's public page on its GPU rack, in Turkish. It names no hosts.
name: GPU Lab
description: {msg: lab-summary}
scheduler: {type: slurm}

x-link: &roce
  - {fabric: RoCE, rate: 100 Gb/s, adapter: Mellanox ConnectX-6, unverified: {msg: lab-link-inferred}}

nodes:
  - name: a100
    count: 1
    model: Supermicro 4U
    cpu: {model: AMD EPYC 9654, sockets: 2}
    gpus: [{count: 8, model: NVIDIA A100 SXM4, memory: 80 GB}]
    network: *roce
  - name: rtx
    count: 1
    model: Supermicro 4U
    cpu: {model: AMD EPYC 9354, sockets: 2}
    gpus:
      - {count: 4, model: NVIDIA RTX 4090, memory: {value: 24 GB, unverified: {msg: lab-memory-split}}}
      - {count: 2, model: NVIDIA RTX 6000 Ada, memory: {value: 48 GB, unverified: {msg: lab-memory-split}}}
    network: *roce
  - name: truenas
    count: 1
    role: storage
    os: TrueNAS SCALE
    disks: [{count: 24, size: 18 TB, type: SAS, model: Exos}]
    specs:
      - {label: {msg: lab-layout}, value: ZFS RAIDZ2}
      - {label: {msg: lab-intent-log}, value: NVMe}
    network: *roce
  - name: control
    count: 2
    role: service
    model: Dell R650
    description: {msg: lab-control}

partitions:
  - name: a100
    groups: {value: [a100], unverified: {msg: lab-members-inferred}}

filesystems:
  - mount: /mnt/datasets
    description: {msg: lab-datasets}
    type: NFSv4.2
    scope: shared
    pool: tank

fabrics:
  - name: RoCE
    description: {msg: lab-fabric}
    type: RoCE v2
    generation: 100GbE
    topology: {msg: lab-topology}
    specs: {MTU: 9000}
    switches:
      - name: TOR-SWITCH-01
        model: Arista 7060X
        ports: 32
        port_rate: 100 Gb/s
        bandwidth: 6.4 Tbps
        description: {msg: lab-switch}
        groups: [a100, rtx, truenas]
        specs:
          - {label: {msg: lab-connector}, value: QSFP28}
          - {label: {msg: lab-latency}, value: "450 ns, cut-through"}
          - {label: PFC / ECN, value: {msg: lab-pfc}}

racks:
  - name: TR-IST-RACK-07
    height: 42
    specs:
      - {label: {msg: lab-standard}, value: EIA-310-D}
      - {label: {msg: lab-enclosure}, value: {msg: lab-enclosure-state}}
    items:
      - at: 41-42
        kind: switch
        name: TOR-SWITCH-01
        links: [RoCE v2 RDMA, 100G Mellanox CX6, {msg: lab-jumbo}]
        readings:
          values:
            - {label: {msg: lab-asic}, value: 42 °C}
            - {label: {msg: lab-fans}, value: {msg: lab-fans-value}}
            - {label: {msg: lab-load}, value: {msg: lab-load-value}}
      - {at: 39-40, kind: blank, label: {msg: lab-baffle-cables}}
      - {at: 33-38, height: 4, group: a100}
      - {at: 31-32, kind: blank, label: {msg: lab-baffle-buffer}}
      - {at: 25-30, height: 4, group: rtx}
      - {at: 23-24, kind: pdu, description: {msg: lab-pdu}}
      - {at: 17-22, height: 4, kind: storage, group: truenas}
      - {at: 15-16, kind: patch-panel, label: {msg: lab-patch-panel}, description: {msg: lab-patch-panel-text}}
      - {at: 13-14, height: 1, group: control, count: 1, state: primary}
      - {at: 11-12, height: 1, group: control, count: 1, state: standby, description: {msg: lab-replica}}
      - {at: 1-10, kind: ups, model: APC Symmetra, power: 16 kVA, description: {msg: lab-ups}}

services:
  - name: Active Directory, SSSD
    description: {msg: lab-identity}
    snippet:
      language: ini
      code: |
        [domain/AD.LAB]
        id_provider = ad
        auth_provider = krb5
        krb5_realm = AD.LAB.INTERNAL
        ldap_id_mapping = False
  - name: TrueNAS SCALE, NFSv4.2
    description: {msg: lab-nfs}
    snippet:
      language: bash
      code: mount -t nfs4 -o proto=rdma,port=20049,sec=krb5p truenas.lab:/mnt/tank/datasets /mnt/datasets
  - name: Slurm, Open Policy Agent
    description: {msg: lab-slurm}
    snippet:
      language: bash
      code: srun --partition=a100 --gpus=2 --cpus-per-task=16 --mem=128G --pty bash

# The lab gives each 4U server 6U, and each 1U server 2U.
allow: [rack-span]

stated:
  - {groups: [a100], gpu_memory: 640 GB}
  - {groups: [rtx], gpu_memory: 192 GB}
  - {groups: [truenas], storage_raw: 432 TB}
