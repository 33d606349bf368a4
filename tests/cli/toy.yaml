# An invented core, small enough that the tests' figures follow by arithmetic.
format: 1
name: toy
title: Toy core
extensions: [base, avx, fma, popcnt]
ports: [p0, p1, p2, p3]
units:
  - {name: divider, kind: divider, port: p0}
rename: {width: 4}
scheduler: {late_binding: true}
load: {latency: 4, indexed_latency: 4, vector_latency: 4, wide_latency: 4}
instructions:
  - forms: ["add r64, i8", "add r64, r64", "cmp r64, r64", "dec r64", "shl r64, i8"]
    compute: 1*p01
    latency: 1
    throughput: 0.5
    origin: measured
  - forms: ["imul r64, r64"]
    compute: 1*p1
    latency: 3
    throughput: 1
    origin: measured
  - forms: ["jne rel8", "call rel32"]
    compute: 1*p0
    origin: measured
  - forms: ["vmovups ymm, m256", "mov r64, m64"]
    load: 1*p23
    origin: measured
  - forms: ["vfmadd231ps ymm, ymm, m256"]
    compute: 1*p01
    load: 1*p23
    latency: 4
    origin: measured
  - forms: ["vsqrtps ymm, ymm"]
    compute: 1*p0
    busy: 6*divider
    latency: 12
    origin: derived
