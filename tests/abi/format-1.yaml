# Frozen: every release must load this file and read the same figures from it.
# It uses each key of format 1 that is not a pipeline parameter or an overlay's.
format: 1
name: specimen
title: A small imaginary core
aliases: [spec, specimen-1.0]
checked: never, as it does not exist
extensions: [base, sse, sse2, popcnt, avx512f, x87, avx]
without_extensions: [avx]
ports: [alu0, alu1, alu2, ld0, ld1, st0, br0]
units:
  - {name: divider, kind: divider, port: alu0}
  - {name: data, kind: load_data, port: ld0}
  - {name: serial, kind: serial}
rename: {width: 3}
instructions:
  - compute: 1*alu012
    latency: 1
    fuses_with: [e, ne]
    throughput: 0.33
    origin: measured
    forms:
      - add r64, r64
      - sub r64, r64
      - xor r32, r32
      - mov r64, r64
      - test r64, r64
  - forms: ["xor r32, r32"]
    same_reg: {compute: none, latency: 0, idiom: true}
    fuses_with: none
    origin: measured
  - {forms: ["mov r64, r64"], eliminable: true, fuses_with: none, origin: [front_end]}
  - {forms: ["test r64, r64"], fuses_with: all, origin: derived}
  - compute: 1*alu012
    load: 1*ld01
    store_address: 1*ld01
    store_data: 1*st0
    latency: 1
    slots: 2
    complex_decoder: 2
    indexed: {store_address: 1*ld1, slots: 3}
    origin: [ports, latency, front_end, throughput]
    forms:
      - add m64, r64
  - compute: 1*alu0+9*alu012
    latency: 20
    latencies: {any to rdx: 22, 1 to rax: 18, any to flags: none}
    busy: 12.5*divider
    slots: 10
    decoded: 3
    microcode: 7
    forms:
      - div r64
  - compute: 1*alu1
    latency: 3
    false_dependency: true
    busy: none
    complex_decoder: false
    forms:
      - popcnt r64, r64
  - {forms: ["sub r64, r64"], replace: true, compute: 1*alu2, latency: 2}
  - {forms: [jne rel8], compute: 1*alu2|br0}
  - {forms: [pop r64], load: 1*ld01, latencies: {stack to 1: 0}}
  - {forms: [fabs], compute: 1*alu0, latencies: {st0 to st0: 2}}
  - compute: 1*alu0
    latency: 4
    latencies: {mask to 1: 6}
    forms:
      - vaddps zmm{k}, zmm, zmm
