format: 1
name: emeraldrapids
title: Intel Emerald Rapids
aliases: [emr]
extends: alderlake-p
extensions: [avx512f, avx512cd, avx512bw, avx512dq, avx512_vnni, avx512_ifma, avx512_vbmi,
             avx512_vbmi2, avx512_bitalg, avx512_vpopcntdq, avx512_gfni, avx512_vaes,
             avx512_vpclmulqdq, avx512_bf16, avx512_fp16, amx_tile, amx_int8, amx_bf16, rtm]

# tools/import writes the rest of this file.
instructions:
  - compute: 2*p0156B+1*p06
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    latencies: {2 to flags: 3, flags to flags: 2}
    busy: 0.85*serial
    slots: 4
    complex_decoder: 2
    throughput: 0.85
    origin: [front_end]
    replace: true
    forms:
      - adc m16, r16
      - adc m64, r64
  - compute: 3*p0156B+2*p06
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    latencies: {1 to flags: 12, flags to flags: 13}
    busy: 18*serial
    slots: 8
    decoded: 1
    microcode: 8
    complex_decoder: 0
    throughput: 18
    origin: [front_end]
    replace: true
    forms:
      - lock adc m8, 0
      - lock adc m8, i8
      - lock adc m16, 0
      - lock adc m32, 0
      - lock adc m32, i8
      - lock adc m32, i32
      - lock adc m64, i8
      - lock adc m64, i32
      - lock sbb m8, 0
      - lock sbb m16, 0
      - lock sbb m32, i8
      - lock sbb m32, i32
      - lock sbb m64, i8
      - lock sbb m64, i32
  - compute: 3*p0156B+2*p06
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    latencies: {1 to flags: 12, 2 to flags: 13, flags to flags: 13}
    busy: 18*serial
    slots: 6
    decoded: 3
    microcode: 3
    complex_decoder: 0
    throughput: 18
    origin: [front_end]
    replace: true
    forms:
      - lock adc m16, r16
      - lock sbb m64, r64
  - compute: 1*p06
    latency: 1
    throughput: 0.5
    origin: [front_end]
    replace: true
    forms:
      - adcx r64, r64
      - sbb r32, 0
  - compute: 1*p0156B
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 0.54
    origin: [front_end]
    replace: true
    forms:
      - add m8, i8
      - neg m8
      - neg m32
      - neg m64
      - sub m8, i8
      - sub m32, i8
      - sub m64, i8
  - compute: 1*p0156B
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 0.63
    origin: [front_end]
    replace: true
    forms:
      - add m8, r8
      - add m16, r16
      - neg m16
      - sub m8, r8
      - sub m16, r16
  - compute: 1*p0156B
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 0.5
    origin: [front_end, throughput]
    replace: true
    forms:
      - add m16, i16
      - and m16, i16
      - or m16, i16
      - sub m16, i16
      - xor m16, i16
  - compute: 1*p0156B
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 0.55
    origin: [front_end]
    replace: true
    forms:
      - add m32, i8
  - compute: 1*p0156B
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 0.62
    origin: [front_end]
    replace: true
    forms:
      - add m32, r32
      - add m64, r64
      - sub m16, i8
      - sub m32, r32
      - sub m64, r64
  - compute: 1*p0156B
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 0.55
    origin: [latency, front_end]
    replace: true
    forms:
      - add m64, i8
  - compute: 1*p0156B
    latency: 1
    fuses_with: [b, ae, e, ne, be, a, l, ge, le, g]
    throughput: 0.22
    origin: [front_end]
    replace: true
    forms:
      - add r16, i16
      - cmp ax, i16
      - cmp r16, i16
  - compute: 5*p0156B+1*p06
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    latencies: {1 to flags: 12}
    busy: 18*serial
    slots: 7
    decoded: 3
    microcode: 4
    complex_decoder: 0
    throughput: 18
    origin: [front_end]
    replace: true
    forms:
      - lock add m8, i8
      - lock add m32, i8
      - lock add m64, i8
      - lock and m8, i8
      - lock dec m64
      - lock inc m64
      - lock neg m8
      - lock neg m64
      - lock or m8, i8
      - lock or m16, i8
      - lock or m32, i32
      - lock sub m8, i8
      - lock sub m16, i8
      - lock sub m16, i16
      - lock sub m64, i8
      - lock xor m32, i8
  - compute: 5*p0156B+1*p06
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    latencies: {1 to flags: 12, 2 to flags: 13}
    busy: 18*serial
    slots: 7
    decoded: 3
    microcode: 4
    complex_decoder: 0
    throughput: 18
    origin: [front_end]
    replace: true
    forms:
      - lock add m8, r8
      - lock add m64, r64
      - lock and m32, r32
      - lock and m64, r64
      - lock or m32, r32
      - lock sub m8, r8
      - lock sub m64, r64
      - lock xor m8, r8
      - lock xor m32, r32
      - lock xor m64, r64
  - compute: 3*p0156B+1*p06+1*p1+1*p15
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 3
    latencies: {1 to flags: 14, 2 to flags: 17}
    busy: 20*serial
    slots: 7
    decoded: 3
    microcode: 4
    complex_decoder: 0
    throughput: 20
    origin: [front_end]
    replace: true
    forms:
      - lock add m8, r8h
      - lock sub m8, r8h
  - compute: 1*p06
    latency: 1
    throughput: 0.52
    origin: [front_end]
    replace: true
    forms:
      - adox r32, r32
  - compute: 4*p0+1*p01+2*p06+3*p15+3*p5
    load: 1*p23A
    latency: 5
    busy: 12*serial
    slots: 15
    decoded: 3
    microcode: 12
    complex_decoder: 0
    throughput: 12
    origin: [front_end]
    replace: true
    forms:
      - aeskeygenassist xmm, m128, i8
      - vaeskeygenassist xmm, m128, i8
  - compute: 4*p0+1*p01+1*p015+2*p06+3*p15+3*p5
    latency: 7
    busy: 12*serial
    slots: 15
    decoded: 3
    microcode: 12
    complex_decoder: 0
    throughput: 12
    origin: [front_end]
    replace: true
    forms:
      - aeskeygenassist xmm, xmm, i8
      - vaeskeygenassist xmm, xmm, i8
  - compute: 1*p0156B
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    latencies: {1 to flags: 2}
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 0.55
    origin: [front_end]
    replace: true
    forms:
      - and m8, i8
      - and m32, i8
      - and m64, i8
      - or m64, i8
      - xor m8, i8
      - xor m64, i8
  - compute: 1*p0156B
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    latencies: {1 to flags: 2}
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 0.63
    origin: [front_end]
    replace: true
    forms:
      - and m8, r8
      - or m8, r8
      - or m16, i8
      - xor m8, r8
  - compute: 1*p0156B
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    latencies: {1 to flags: 2}
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 0.62
    origin: [front_end]
    replace: true
    forms:
      - and m16, i8
      - and m16, r16
      - and m32, r32
      - and m64, r64
      - or m16, r16
      - or m32, r32
      - or m64, r64
      - xor m16, i8
      - xor m16, r16
      - xor m32, r32
      - xor m64, r64
  - compute: 2*p0156B+1*p06+1*p1+1*p15
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 3
    latencies: {1 to flags: 14, 2 to flags: 17}
    busy: 20*serial
    slots: 8
    decoded: 1
    microcode: 8
    complex_decoder: 0
    throughput: 20
    origin: [front_end]
    replace: true
    forms:
      - lock and m8, r8h
      - lock or m8, r8h
  - compute: 4*p0156B+1*p06
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    latencies: {1 to flags: 12}
    busy: 18*serial
    slots: 8
    decoded: 1
    microcode: 8
    complex_decoder: 0
    throughput: 18
    origin: [front_end]
    replace: true
    forms:
      - lock and m16, i16
  - compute: 4*p0156B+1*p06
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    latencies: {1 to flags: 12, 2 to flags: 13}
    busy: 18*serial
    slots: 8
    decoded: 1
    microcode: 8
    complex_decoder: 0
    throughput: 18
    origin: [front_end]
    replace: true
    forms:
      - lock and m16, r16
      - lock or m16, r16
      - lock or m64, r64
      - lock xor m16, r16
  - compute: 1*p015
    load: 1*p23A
    latency: 1
    throughput: 0.33
    origin: [front_end]
    replace: true
    forms:
      - andnps xmm, m128
      - andps xmm, m128
      - orpd xmm, m128
      - orps xmm, m128
      - pand xmm, m128
      - xorps xmm, m128
  - compute: 1*p015
    load: 1*p23A
    latency: 1
    slots: 2
    complex_decoder: 4
    throughput: 0.36
    origin: [front_end]
    replace: true
    forms:
      - blendvpd xmm, m128
      - blendvps xmm, m128
      - vpternlogd ymm{k}, ymm, m32{1to8}, i8
      - vpternlogq xmm{k}, xmm, m128, i8
  - compute: 1*p015+5*p0156B+2*p06+1*p1+2*p15B
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    latencies: {1 to flags: 12, 2 to flags: 17}
    busy: 20*serial
    slots: 14
    decoded: 1
    microcode: 14
    complex_decoder: 0
    throughput: 20
    origin: [front_end]
    replace: true
    forms:
      - lock btc m16, r16
      - lock btc m32, r32
      - lock bts m32, r32
  - compute: 3*p0156B+1*p06+2*p1
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    latencies: {1 to flags: 12}
    busy: 18*serial
    slots: 7
    decoded: 3
    microcode: 4
    complex_decoder: 0
    throughput: 18
    origin: [front_end]
    replace: true
    forms:
      - lock btc m32, i8
      - lock bts m32, i8
      - lock bts m64, i8
  - compute: 1*p015+4*p0156B+2*p06+1*p1+3*p15B
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    latencies: {1 to flags: 12, 2 to flags: 17}
    busy: 20*serial
    slots: 14
    decoded: 1
    microcode: 14
    complex_decoder: 0
    throughput: 20
    origin: [front_end]
    replace: true
    forms:
      - lock btr m16, r16
  - compute: 2*p0156B+1*p06+2*p1
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    latencies: {1 to flags: 12}
    busy: 18*serial
    slots: 8
    decoded: 1
    microcode: 8
    complex_decoder: 0
    throughput: 18
    origin: [front_end]
    replace: true
    forms:
      - lock btr m32, i8
  - compute: 1*p0156B
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    busy: 1.3*serial
    slots: 2
    complex_decoder: 4
    throughput: 1.3
    origin: [front_end]
    replace: true
    forms:
      - cldemote m8
  - compute: 1*p0156B+1*p06
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    busy: 15.5*serial
    slots: 4
    decoded: 1
    microcode: 4
    complex_decoder: 0
    throughput: 15.7
    origin: [ports, front_end]
    replace: true
    forms:
      - clflush m8
  - compute: 1*p0156B
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    busy: 1.1*serial
    slots: 3
    complex_decoder: 3
    throughput: 1.1
    origin: [ports, front_end]
    replace: true
    forms:
      - clflushopt m8
  - compute: 6*p06+1*p1+3*p5
    latency: 1
    busy: 77.5*serial
    slots: 12
    decoded: 1
    microcode: 23
    complex_decoder: 0
    throughput: 77.4
    origin: [front_end]
    replace: true
    forms:
      - clts
  - compute: 1*p0156B
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    busy: 1.2*serial
    slots: 3
    complex_decoder: 3
    throughput: 1.2
    origin: [ports, front_end]
    replace: true
    forms:
      - clwb m8
  - compute: 1*p06
    load: 1*p23A
    latency: 1
    latencies: {flags to 1: 2}
    complex_decoder: 5
    indexed: {slots: 2, decoded: 1}
    throughput: 0.5
    origin: [front_end]
    replace: true
    forms:
      - cmovb r32, m32
      - cmove r64, m64
      - cmovl r64, m64
      - cmovo r32, m32
      - cmovs r64, m64
  - compute: 1*p06
    load: 1*p23A
    latency: 1
    complex_decoder: 5
    indexed: {slots: 2, decoded: 1}
    throughput: 0.5
    origin: [front_end]
    replace: true
    forms:
      - cmove r16, m16
      - cmovg r16, m16
      - cmovg r64, m64
      - cmovl r32, m32
      - cmovle r32, m32
      - cmovle r64, m64
      - cmovne r64, m64
      - cmovno r32, m32
      - cmovnp r32, m32
      - cmovns r64, m64
      - cmovp r32, m32
  - compute: 5*p0156B
    load: 2*p23A
    latency: 1
    latencies: {any to flags: 4}
    busy: 4*serial
    slots: 7
    decoded: 3
    microcode: 4
    complex_decoder: 0
    throughput: 4
    origin: [front_end]
    replace: true
    forms:
      - cmpsb
      - cmpsd
      - cmpsw
  - compute: 2*p0+6*p015+11*p0156B+9*p06+2*p1+1*p15B+2*p5
    load: 6*p23A
    latency: 1
    busy: 32*serial
    slots: 38
    decoded: 3
    microcode: 35
    complex_decoder: 0
    throughput: 32.12
    origin: [latency, front_end]
    replace: true
    forms:
      - repe cmpsb
  - compute: 2*p0+6*p015+10*p0156B+9*p06+2*p1+1*p15B+2*p5
    load: 6*p23A
    latency: 1
    busy: 32*serial
    slots: 41
    decoded: 4
    microcode: 37
    throughput: 32.25
    origin: [latency, front_end]
    replace: true
    forms:
      - repne cmpsb
  - compute: 2*p0+3*p0156B+12*p06+3*p1+1*p15B+3*p5
    load: 3*p23A
    latency: 1
    busy: 53.5*serial
    slots: 19
    decoded: 3
    microcode: 61
    throughput: 53.46
    origin: [latency, front_end]
    replace: true
    forms:
      - repe cmpsd
      - repne cmpsd
      - repe cmpsq
      - repne cmpsq
      - repe cmpsw
      - repne cmpsw
  - compute: 1*p0156B+2*p06
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 3
    latencies: {1 to rax: 2, 2 to rax: none, rax to rax: 2, 2 to flags: none, rax to flags: 2}
    busy: 4*serial
    slots: 5
    decoded: 4
    microcode: 1
    complex_decoder: 0
    throughput: 4
    origin: [front_end]
    replace: true
    forms:
      - cmpxchg m8, r8
  - compute: 1*p0156B+1*p06+1*p1
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 5
    latencies: {rax to 1: 3, 1 to rax: 2, 2 to rax: 1, rax to rax: 2, 2 to flags: 3, rax to flags: 2}
    busy: 4*serial
    slots: 5
    decoded: 4
    microcode: 1
    complex_decoder: 0
    throughput: 4
    origin: [front_end]
    replace: true
    forms:
      - cmpxchg m8, r8h
  - compute: 1*p0156B+2*p06
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 3
    latencies: {1 to rax: 2, 2 to rax: none, rax to rax: 2, 1 to flags: 2, 2 to flags: none, rax to flags: 1}
    busy: 4*serial
    slots: 5
    decoded: 4
    microcode: 1
    complex_decoder: 0
    throughput: 4
    origin: [front_end]
    replace: true
    forms:
      - cmpxchg m16, r16
      - cmpxchg m32, r32
      - cmpxchg m64, r64
  - compute: 2*p0156B+2*p06+1*p1
    latency: 3
    latencies: {1 to 1: 5, 2 to 1: 5, 1 to rax: 2, 2 to rax: 1, 1 to flags: 5}
    busy: 5*serial
    slots: 5
    decoded: 1
    microcode: 5
    complex_decoder: 0
    throughput: 5
    origin: [front_end]
    replace: true
    forms:
      - cmpxchg r8, r8h
  - compute: 3*p0156B+2*p06
    latency: 3
    latencies: {1 to rax: 2, 2 to rax: none, rax to rax: 2, 1 to flags: 2, 2 to flags: none, rax to flags: 1}
    busy: 5*serial
    slots: 5
    decoded: 1
    microcode: 5
    complex_decoder: 0
    throughput: 5
    origin: [front_end]
    replace: true
    forms:
      - cmpxchg r16, r16
      - cmpxchg r64, r64
  - compute: 5*p0156B+1*p056+2*p06+1*p1+1*p15
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 14
    latencies: {1 to 1: 5, 2 to 1: 5, rax to 1: 3, 1 to rax: 9, 1 to flags: 15, 2 to flags: 16}
    busy: 21*serial
    slots: 10
    decoded: 1
    microcode: 10
    complex_decoder: 0
    throughput: 21
    origin: [front_end]
    replace: true
    forms:
      - lock cmpxchg m8, r8h
  - compute: 6*p0156B+3*p06
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 14
    latencies: {any to 1: 3, 1 to rax: 9, 1 to flags: 13}
    busy: 19*serial
    slots: 10
    decoded: 1
    microcode: 10
    complex_decoder: 0
    throughput: 19.03
    origin: [front_end]
    replace: true
    forms:
      - lock cmpxchg m64, r64
  - compute: 2*p0+3*p015+9*p0156B+6*p06+3*p15+2*p5
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    latencies: {1 to rdx: 17, rdx to rdx: 24, rax to rdx: 24, rcx to rdx: 24, rbx to rdx: 24, 1 to rax: 16, rdx to rax: 23, rax to rax: 23, rcx to rax: 23, rbx to rax: 23, 1 to flags: 23, rdx to flags: 21, rax to flags: 21, rcx to flags: 21, rbx to flags: 21}
    busy: 29*serial
    slots: 24
    decoded: 1
    microcode: 24
    complex_decoder: 0
    throughput: 29.08
    origin: [front_end]
    replace: true
    forms:
      - lock cmpxchg16b m128
  - compute: 4*p0156B+7*p06+2*p1
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    latencies: {1 to rdx: 5, rdx to rdx: 6, rax to rdx: 6, rcx to rdx: none, rbx to rdx: none, 1 to rax: 4, rdx to rax: 6, rax to rax: 6, rcx to rax: none, rbx to rax: none, 1 to flags: 6, rdx to flags: 4, rax to flags: 4, rcx to flags: none, rbx to flags: none}
    busy: 11*serial
    slots: 16
    decoded: 1
    microcode: 16
    complex_decoder: 0
    throughput: 11
    origin: [front_end]
    replace: true
    forms:
      - cmpxchg8b m64
  - compute: 14*p0156B+7*p06+2*p1
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    latencies: {1 to rdx: 11, rdx to rdx: 19, rax to rdx: 19, rcx to rdx: 18, rbx to rdx: 18, 1 to rax: 11, rdx to rax: 18, rax to rax: 18, rcx to rax: 17, rbx to rax: 17, 1 to flags: 14, rdx to flags: 17, rax to flags: 18, rcx to flags: 17, rbx to flags: 17}
    busy: 20*serial
    slots: 24
    decoded: 3
    microcode: 21
    complex_decoder: 0
    throughput: 20.06
    origin: [front_end]
    replace: true
    forms:
      - lock cmpxchg8b m64
  - compute: 2*p0+13*p06+6*p1+5*p5
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    busy: 125*serial
    slots: 24
    decoded: 1
    microcode: 33
    throughput: 124.97
    origin: [latency, front_end]
    replace: true
    forms:
      - cpuid
  - compute: 1*p0156B
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    slots: 3
    complex_decoder: 3
    throughput: 0.5
    origin: [front_end, throughput]
    replace: true
    forms:
      - dec m16
  - compute: 1*p0156B+3*p1
    load: 1*p23A
    latency: 15
    latencies: {1 to rax: 10, rax to rax: 11, 1 to rdx: 14}
    busy: 6*integer-divider
    slots: 5
    decoded: 4
    throughput: 6
    origin: [front_end]
    replace: true
    forms:
      - div m32
  - compute: 1*p0156B+3*p1
    latency: 15
    latencies: {1 to rax: 10, rax to rax: 11, 1 to rdx: 14}
    busy: 6*integer-divider
    slots: 4
    complex_decoder: 2
    throughput: 6
    origin: [front_end]
    replace: true
    forms:
      - div r32
      - idiv r32
  - compute: 2*p01+1*p15
    latency: 9
    busy: 1.12*serial
    slots: 3
    complex_decoder: 3
    throughput: 1.12
    origin: [front_end]
    replace: true
    forms:
      - dppd xmm, xmm, i8
  - compute: 2*p0+20*p06+3*p1+7*p5
    load: 11*p23A
    store_address: 5*p78
    store_data: 3*p49
    latency: 1
    busy: 122.5*serial
    slots: 45
    decoded: 3
    microcode: 42
    complex_decoder: 0
    throughput: 122.42
    origin: [latency, front_end]
    replace: true
    forms:
      - enter i16, i8
  - compute: 2*p0+1*p01+4*p0156B+10*p06+9*p1+1*p15B+5*p5
    load: 2*p23A
    store_address: 38*p78
    store_data: 38*p49
    latency: 1
    busy: 72.5*serial
    slots: 90
    decoded: 1
    microcode: 90
    complex_decoder: 0
    throughput: 72.5
    origin: [front_end]
    replace: true
    forms:
      - fxsave64 m
  - compute: 3*p1
    load: 1*p23A
    latency: 15
    latencies: {1 to rax: 10, rax to rax: 11, 1 to rdx: 14}
    busy: 6*integer-divider
    slots: 3
    complex_decoder: 3
    throughput: 6
    origin: [ports, front_end]
    replace: true
    forms:
      - idiv m32
  - compute: 2*p0156B+1*p06+1*p1
    load: 1*p23A
    latency: 4
    latencies: {any to rdx: 5}
    busy: 1.33*serial
    slots: 4
    complex_decoder: 2
    indexed: {slots: 5, decoded: 4}
    throughput: 1.33
    origin: [front_end]
    replace: true
    forms:
      - imul m16
      - mul m16
  - compute: 2*p0156B+1*p06+1*p1
    latency: 4
    latencies: {any to rdx: 5}
    busy: 1.65*serial
    slots: 4
    complex_decoder: 2
    throughput: 1.65
    origin: [front_end]
    replace: true
    forms:
      - imul r16
  - compute: 13*p0+7*p0156B+35*p06+25*p1+3*p15B+23*p5
    load: 7*p23A
    latency: 1
    busy: 6973.5*serial
    slots: 112
    decoded: 3
    microcode: 109
    complex_decoder: 0
    throughput: 6973.5
    origin: [latency, front_end]
    replace: true
    forms:
      - in al, dx
  - compute: 13*p0+6*p0156B+36*p06+26*p1+3*p15B+22*p5
    load: 7*p23A
    latency: 1
    busy: 4335*serial
    slots: 112
    decoded: 3
    microcode: 109
    complex_decoder: 0
    throughput: 4335.25
    origin: [front_end]
    replace: true
    forms:
      - in al, i8
  - compute: 9*p0+6*p0156B+23*p06+20*p1+1*p15B+20*p5
    load: 7*p23A
    latency: 1
    busy: 7104.5*serial
    slots: 85
    decoded: 3
    microcode: 82
    complex_decoder: 0
    throughput: 7104.45
    origin: [latency, front_end]
    replace: true
    forms:
      - in ax, dx
  - compute: 8*p0+6*p0156B+24*p06+21*p1+3*p15B+18*p5
    load: 7*p23A
    latency: 1
    busy: 7098*serial
    slots: 76
    decoded: 1
    microcode: 124
    complex_decoder: 0
    throughput: 7098.22
    origin: [front_end]
    replace: true
    forms:
      - in ax, i8
  - compute: 8*p0+5*p0156B+26*p06+20*p1+2*p15B+22*p5
    load: 8*p23A
    latency: 1
    busy: 7359*serial
    slots: 90
    decoded: 3
    microcode: 87
    complex_decoder: 0
    throughput: 7359.08
    origin: [latency, front_end]
    replace: true
    forms:
      - in eax, dx
  - compute: 8*p0+5*p0156B+26*p06+21*p1+2*p15B+21*p5
    load: 8*p23A
    latency: 1
    busy: 7381.5*serial
    slots: 90
    decoded: 3
    microcode: 87
    complex_decoder: 0
    throughput: 7381.28
    origin: [front_end]
    replace: true
    forms:
      - in eax, i8
  - compute: 2*p06
    latency: 1
    busy: 12*serial
    slots: 2
    complex_decoder: 4
    throughput: 12.1
    origin: derived
    replace: true
    forms:
      - incsspd r32
      - incsspq r64
      - mov sreg, r16
      - mov sreg, r32
      - mov sreg, r64
  - compute: 6*p0+7*p0156B+23*p06+19*p1+1*p15B+17*p5
    load: 8*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    busy: 6922.5*serial
    slots: 73
    decoded: 1
    microcode: 120
    complex_decoder: 0
    throughput: 6922.65
    origin: [latency, front_end]
    replace: true
    forms:
      - insb
  - compute: 2*p0+1*p01+5*p0156B+8*p06+13*p1+1*p15B+9*p5
    latency: 1
    busy: 106.5*serial
    slots: 46
    decoded: 1
    microcode: 52
    throughput: 106.37
    origin: [latency, front_end]
    replace: true
    forms:
      - rep insb
  - compute: 2*p0+1*p01+5*p0156B+8*p06+13*p1+1*p15B+9*p5
    latency: 1
    busy: 107*serial
    slots: 46
    decoded: 1
    microcode: 52
    throughput: 106.8
    origin: [latency, front_end]
    replace: true
    forms:
      - repne insb
  - compute: 7*p0+7*p0156B+26*p06+19*p1+1*p15B+19*p5
    load: 11*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    busy: 7356.5*serial
    slots: 82
    decoded: 1
    microcode: 129
    complex_decoder: 0
    throughput: 7356.55
    origin: [latency, front_end]
    replace: true
    forms:
      - insd
  - compute: 2*p0+1*p01+4*p0156B+8*p06+13*p1+2*p15B+9*p5
    latency: 1
    busy: 105*serial
    slots: 46
    decoded: 1
    microcode: 51
    throughput: 105.17
    origin: [latency, front_end]
    replace: true
    forms:
      - rep insd
  - compute: 2*p0+1*p01+5*p0156B+8*p06+13*p1+1*p15B+9*p5
    latency: 1
    busy: 106.5*serial
    slots: 46
    decoded: 1
    microcode: 51
    throughput: 106.6
    origin: [latency, front_end]
    replace: true
    forms:
      - repne insd
  - compute: 6*p0+5*p0156B+25*p06+19*p1+2*p15B+18*p5
    load: 9*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    busy: 7092*serial
    slots: 76
    decoded: 1
    microcode: 123
    complex_decoder: 0
    throughput: 7091.95
    origin: [latency, front_end]
    replace: true
    forms:
      - insw
  - compute: 3*p0+6*p0156B+7*p06+13*p1+1*p15B+9*p5
    latency: 1
    busy: 105.5*serial
    slots: 46
    decoded: 1
    microcode: 51
    throughput: 105.42
    origin: [latency, front_end]
    replace: true
    forms:
      - rep insw
  - compute: 3*p0+6*p0156B+7*p06+13*p1+1*p15B+9*p5
    latency: 1
    busy: 106*serial
    slots: 46
    decoded: 1
    microcode: 51
    throughput: 106.17
    origin: [latency, front_end]
    replace: true
    forms:
      - repne insw
  - compute: 2*p0+13*p06+6*p1+5*p5
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    busy: 125*serial
    slots: 24
    decoded: 1
    microcode: 33
    throughput: 124.97
    origin: derived
    replace: true
    forms:
      - int i8
      - int1
      - invd
      - iretd
      - iretq
      - monitor
      - mov cr, r64
      - mwait
      - saveprevssp
      - swapgs
      - syscall
      - sysenter
      - sysexit
      - sysret
      - tpause r32
      - umonitor r64
      - umwait r32
  - compute: 5*p0+4*p0156B+9*p06+7*p1+1*p15B+8*p5
    load: 1*p23A
    store_address: 5*p78
    store_data: 5*p49
    latency: 1
    busy: 256*serial
    slots: 39
    decoded: 3
    microcode: 36
    complex_decoder: 0
    throughput: 256.17
    origin: [ports, front_end]
    replace: true
    forms:
      - invlpg m8
  - compute: 8*p0+2*p06+14*p1+1*p5
    load: 3*p23A
    latency: 182
    latencies: {2 to 1: 183, 2 to flags: 66}
    busy: 191*serial
    slots: 27
    decoded: 3
    microcode: 24
    complex_decoder: 0
    throughput: 191.03
    origin: [front_end]
    replace: true
    forms:
      - lar r16, m16
  - compute: 1*p0+1*p015+4*p0156B+8*p06+5*p1+1*p5
    load: 2*p23A
    latency: 65
    latencies: {1 to 1: 45, 1 to flags: 44}
    busy: 70*serial
    slots: 22
    decoded: 1
    microcode: 67
    complex_decoder: 0
    throughput: 70.14
    origin: [front_end]
    replace: true
    forms:
      - lar r16, r16
  - compute: 1*p0+1*p0156B+2*p05+9*p06+5*p1+1*p15+1*p5
    load: 3*p23A
    latency: 65
    latencies: {1 to 1: 44, 1 to flags: 45}
    busy: 191.5*serial
    slots: 69
    decoded: 1
    microcode: 247
    complex_decoder: 0
    throughput: 191.67
    origin: [front_end]
    replace: true
    forms:
      - lar r32, m16
  - compute: 1*p0+1*p015+4*p0156B+8*p06+5*p1+1*p5
    load: 2*p23A
    latency: 65
    latencies: {1 to 1: 44, 1 to flags: 45}
    busy: 70*serial
    slots: 22
    decoded: 1
    microcode: 67
    complex_decoder: 0
    throughput: 70.02
    origin: [front_end]
    replace: true
    forms:
      - lar r32, r32
      - lar r64, r64
  - compute: 1*p0+1*p0156B+2*p05+9*p06+5*p1+1*p15+1*p5
    load: 3*p23A
    latency: 45
    latencies: {2 to 1: 64, 2 to flags: 66}
    busy: 191*serial
    slots: 69
    decoded: 1
    microcode: 249
    complex_decoder: 0
    throughput: 190.92
    origin: [front_end]
    replace: true
    forms:
      - lar r64, m16
  - compute: 1*p0+1*p0156B+1*p06
    load: 1*p23A
    latency: 1
    busy: 5*serial
    slots: 12
    decoded: 4
    microcode: 8
    complex_decoder: 0
    throughput: 5
    origin: [front_end]
    replace: true
    forms:
      - ldmxcsr m32
      - vldmxcsr m32
  - compute: 9*p0+8*p0156B+18*p06+2*p1+19*p5
    load: 1*p23A
    latency: 1
    busy: 202*serial
    slots: 56
    decoded: 3
    microcode: 53
    complex_decoder: 0
    indexed: {slots: 57, decoded: 3}
    throughput: 201.82
    origin: [front_end]
    replace: true
    forms:
      - ldtilecfg m512
  - compute: 2*p06
    latency: 1
    busy: 12*serial
    slots: 2
    complex_decoder: 4
    throughput: 12.1
    origin: [front_end]
    replace: true
    forms:
      - lfence
  - compute: 1*p0+2*p0156B+4*p06+3*p1
    load: 2*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    busy: 137*serial
    slots: 15
    decoded: 1
    microcode: 50
    complex_decoder: 0
    throughput: 137.25
    origin: [front_end]
    replace: true
    forms:
      - lgdt m80
  - compute: 1*p0156B+1*p05+5*p06+3*p1
    load: 2*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    busy: 136.5*serial
    slots: 15
    decoded: 1
    microcode: 49
    complex_decoder: 0
    throughput: 136.3
    origin: [front_end]
    replace: true
    forms:
      - lidt m80
  - compute: 5*p06+3*p1
    load: 2*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    busy: 150*serial
    slots: 15
    decoded: 1
    microcode: 79
    complex_decoder: 0
    throughput: 149.9
    origin: [front_end]
    replace: true
    forms:
      - lldt m16
  - compute: 1*p0156B+4*p06+3*p1
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    busy: 146.5*serial
    slots: 13
    decoded: 1
    microcode: 80
    complex_decoder: 0
    throughput: 146.67
    origin: [front_end]
    replace: true
    forms:
      - lldt r16
  - compute: 1*p0+1*p015+3*p0156B+7*p06+3*p1+7*p5
    load: 1*p23A
    store_address: 2*p78
    store_data: 2*p49
    latency: 1
    busy: 162*serial
    slots: 28
    decoded: 1
    microcode: 48
    complex_decoder: 2
    throughput: 162
    origin: [front_end]
    replace: true
    forms:
      - lmsw m16
  - compute: 5*p0156B+7*p06+1*p1+5*p5
    store_address: 2*p78
    store_data: 2*p49
    latency: 1
    busy: 146.5*serial
    slots: 23
    decoded: 1
    microcode: 43
    complex_decoder: 0
    throughput: 146.73
    origin: [front_end]
    replace: true
    forms:
      - lmsw r16
  - compute: 3*p0156B+11*p06+1*p1+1*p5
    load: 2*p23A
    latency: 1
    busy: 52.5*serial
    slots: 9
    decoded: 4
    microcode: 36
    throughput: 52.44
    origin: [latency, front_end]
    replace: true
    forms:
      - rep lodsb
  - compute: 3*p0156B+11*p06+1*p1+1*p5
    load: 2*p23A
    latency: 1
    busy: 52*serial
    slots: 9
    decoded: 4
    microcode: 41
    throughput: 52.25
    origin: [latency, front_end]
    replace: true
    forms:
      - repne lodsb
  - compute: 3*p0156B+11*p06+1*p1+1*p5
    load: 2*p23A
    latency: 1
    busy: 52*serial
    slots: 9
    decoded: 4
    microcode: 36
    throughput: 52.25
    origin: [latency, front_end]
    replace: true
    forms:
      - repne lodsd
  - compute: 2*p0156B+11*p06+1*p1+1*p5
    load: 2*p23A
    latency: 1
    busy: 52.5*serial
    slots: 9
    decoded: 4
    microcode: 41
    throughput: 52.54
    origin: [latency, front_end]
    replace: true
    forms:
      - rep lodsq
  - compute: 2*p0156B+11*p06+1*p1+1*p5
    load: 2*p23A
    latency: 1
    busy: 52*serial
    slots: 16
    decoded: 3
    microcode: 13
    complex_decoder: 0
    throughput: 52.25
    origin: [latency, front_end]
    replace: true
    forms:
      - repne lodsq
  - compute: 2*p0156B+11*p06+1*p1+1*p5
    load: 2*p23A
    latency: 1
    busy: 54*serial
    slots: 16
    decoded: 3
    microcode: 13
    complex_decoder: 0
    throughput: 54.23
    origin: [latency, front_end]
    replace: true
    forms:
      - rep lodsw
  - compute: 2*p0156B+11*p06+1*p1+1*p5
    load: 2*p23A
    latency: 1
    busy: 52.5*serial
    slots: 9
    decoded: 4
    microcode: 36
    throughput: 52.54
    origin: [latency, front_end]
    replace: true
    forms:
      - repne lodsw
  - compute: 1*p0156B+4*p06+1*p1
    latency: 2
    slots: 7
    decoded: 4
    microcode: 3
    origin: [front_end]
    replace: true
    forms:
      - loop rel8
  - compute: 3*p0156B+6*p06+1*p1
    latency: 2
    latencies: {flags to rcx: 1}
    slots: 12
    decoded: 4
    microcode: 8
    origin: [front_end]
    replace: true
    forms:
      - loopne rel8
  - compute: 1*p0+5*p06+3*p1+1*p5
    load: 3*p23A
    latency: 44
    latencies: {2 to 1: 62, 2 to flags: 64}
    busy: 33*serial
    slots: 15
    decoded: 1
    microcode: 15
    complex_decoder: 0
    throughput: 33
    origin: [front_end]
    replace: true
    forms:
      - lsl r32, m16
  - compute: 1*p0+1*p06+1*p15+1*p5
    load: 2*p23A
    store_address: 2*p78
    store_data: 2*p49
    latency: 1
    busy: 5*serial
    slots: 10
    decoded: 4
    microcode: 6
    complex_decoder: 0
    throughput: 5
    origin: [front_end]
    replace: true
    forms:
      - maskmovdqu xmm, xmm
      - vmaskmovdqu xmm, xmm
  - compute: 1*p01+6*p0156B+16*p06+7*p1+2*p15+12*p5
    store_address: 2*p78
    store_data: 2*p49
    latency: 216
    busy: 212.5*serial
    slots: 47
    decoded: 1
    microcode: 75
    complex_decoder: 0
    throughput: 212.53
    origin: [front_end]
    replace: true
    forms:
      - mov dr, r64
  - compute: 2*p06
    load: 1*p23A
    latency: 1
    busy: 12*serial
    slots: 2
    complex_decoder: 4
    throughput: 12.1
    origin: derived
    replace: true
    forms:
      - mov sreg, m16
      - pop sreg
  - compute: 1*p06
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    busy: 3*serial
    slots: 8
    decoded: 2
    microcode: 6
    complex_decoder: 0
    throughput: 3.02
    origin: [front_end]
    replace: true
    forms:
      - movdir64b r64, m512
  - store_address: 1*p78
    store_data: 1*p49
    busy: 1.58*serial
    slots: 2
    complex_decoder: 4
    throughput: 1.58
    origin: [front_end]
    replace: true
    forms:
      - movdiri m32, r32
  - store_address: 1*p78
    store_data: 1*p49
    busy: 1.18*serial
    slots: 2
    complex_decoder: 4
    throughput: 1.18
    origin: [front_end]
    replace: true
    forms:
      - movdiri m64, r64
  - store_address: 1*p78
    store_data: 1*p49
    throughput: 0.54
    origin: [front_end]
    replace: true
    forms:
      - movntpd m128, xmm
      - vmovntpd m128, xmm
      - vmovntpd m256, ymm
      - "{evex} vmovntpd m128, xmm"
      - "{evex} vmovntpd m256, ymm"
      - vmovntps m128, xmm
      - "{evex} vmovntps m128, xmm"
  - store_address: 1*p78
    store_data: 1*p49
    throughput: 0.53
    origin: [front_end]
    replace: true
    forms:
      - movntps m128, xmm
      - vmovntps m256, ymm
      - "{evex} vmovntps m256, ymm"
  - compute: 5*p015+3*p0156B+9*p056+18*p06+6*p1+4*p15B+4*p5
    load: 7*p23A
    store_address: 5*p78
    store_data: 5*p49
    latency: 1
    busy: 32*serial
    slots: 69
    decoded: 4
    microcode: 65
    throughput: 31.92
    origin: [latency, front_end]
    replace: true
    forms:
      - rep movsd
  - compute: 5*p015+4*p0156B+7*p056+19*p06+6*p1+4*p15B+4*p5
    load: 7*p23A
    store_address: 5*p78
    store_data: 5*p49
    latency: 1
    busy: 32*serial
    slots: 69
    decoded: 4
    microcode: 65
    throughput: 31.92
    origin: [latency, front_end]
    replace: true
    forms:
      - repne movsd
  - compute: 5*p015+4*p0156B+9*p056+18*p06+6*p1+3*p15B+4*p5
    load: 7*p23A
    store_address: 5*p78
    store_data: 5*p49
    latency: 1
    busy: 32*serial
    slots: 69
    decoded: 4
    microcode: 65
    throughput: 32
    origin: [latency, front_end]
    replace: true
    forms:
      - rep movsw
  - compute: 2*p0156B+1*p06+1*p1
    latency: 4
    latencies: {any to rdx: 5}
    busy: 1.64*serial
    slots: 4
    complex_decoder: 2
    throughput: 1.64
    origin: [front_end]
    replace: true
    forms:
      - mul r16
  - compute: 1*p0156B
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    slots: 3
    complex_decoder: 3
    throughput: 0.6
    origin: [front_end]
    replace: true
    forms:
      - not m16
  - compute: 5*p0156B+1*p06
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    busy: 18*serial
    slots: 7
    decoded: 3
    microcode: 4
    complex_decoder: 0
    throughput: 18
    origin: [front_end]
    replace: true
    forms:
      - lock not m8
      - lock not m32
      - lock not m64
  - compute: 1*p0156B
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    latencies: {1 to flags: 2}
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 0.54
    origin: [latency, front_end]
    replace: true
    forms:
      - or m8, i8
  - compute: 1*p0156B
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    latencies: {1 to flags: 2}
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 0.54
    origin: [front_end]
    replace: true
    forms:
      - or m32, i8
      - xor m32, i8
  - compute: 5*p0+6*p0156B+23*p06+15*p1+1*p15B+16*p5
    load: 5*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    busy: 6989*serial
    slots: 63
    decoded: 1
    microcode: 110
    complex_decoder: 0
    throughput: 6988.88
    origin: [front_end]
    replace: true
    forms:
      - out dx, al
  - compute: 6*p0+5*p0156B+25*p06+15*p1+2*p15B+17*p5
    load: 7*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    busy: 7155.5*serial
    slots: 66
    decoded: 1
    microcode: 117
    complex_decoder: 0
    throughput: 7155.57
    origin: [front_end]
    replace: true
    forms:
      - out dx, ax
  - compute: 6*p0+6*p0156B+27*p06+15*p1+2*p15B+18*p5
    load: 9*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    busy: 7398*serial
    slots: 72
    decoded: 1
    microcode: 123
    complex_decoder: 0
    throughput: 7398
    origin: [front_end]
    replace: true
    forms:
      - out dx, eax
  - compute: 5*p0+6*p0156B+23*p06+16*p1+1*p15B+15*p5
    load: 5*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    busy: 4333.5*serial
    slots: 63
    decoded: 1
    microcode: 110
    complex_decoder: 4
    throughput: 4333.73
    origin: [front_end]
    replace: true
    forms:
      - out i8, al
  - compute: 6*p0+5*p0156B+25*p06+16*p1+2*p15B+16*p5
    load: 7*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    busy: 7207.5*serial
    slots: 66
    decoded: 1
    microcode: 116
    complex_decoder: 0
    throughput: 7207.43
    origin: [front_end]
    replace: true
    forms:
      - out i8, ax
  - compute: 6*p0+6*p0156B+27*p06+16*p1+1*p15B+18*p5
    load: 9*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    busy: 4332*serial
    slots: 72
    decoded: 1
    microcode: 122
    complex_decoder: 0
    throughput: 4332.12
    origin: [front_end]
    replace: true
    forms:
      - out i8, eax
  - compute: 6*p0+7*p0156B+21*p06+19*p1+1*p15B+17*p5
    load: 7*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    busy: 6998.5*serial
    slots: 69
    decoded: 1
    microcode: 116
    complex_decoder: 0
    throughput: 6998.5
    origin: [latency, front_end]
    replace: true
    forms:
      - outsb
  - compute: 2*p0+6*p0156B+6*p06+15*p1+1*p15B+9*p5
    latency: 1
    busy: 109.5*serial
    slots: 45
    decoded: 1
    microcode: 51
    throughput: 109.53
    origin: [latency, front_end]
    replace: true
    forms:
      - rep outsb
  - compute: 2*p0+6*p0156B+6*p06+15*p1+1*p15B+9*p5
    latency: 1
    busy: 108.5*serial
    slots: 45
    decoded: 1
    microcode: 51
    throughput: 108.55
    origin: [latency, front_end]
    replace: true
    forms:
      - repne outsb
  - compute: 6*p0+1*p01+5*p0156B+25*p06+18*p1+3*p15B+19*p5
    load: 10*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    busy: 7408*serial
    slots: 78
    decoded: 1
    microcode: 125
    complex_decoder: 3
    throughput: 7407.97
    origin: [latency, front_end]
    replace: true
    forms:
      - outsd
  - compute: 2*p0+6*p0156B+6*p06+15*p1+1*p15B+9*p5
    latency: 1
    busy: 108.5*serial
    slots: 45
    decoded: 1
    microcode: 50
    throughput: 108.33
    origin: [latency, front_end]
    replace: true
    forms:
      - rep outsd
  - compute: 2*p0+6*p0156B+6*p06+15*p1+1*p15B+9*p5
    latency: 1
    busy: 108.5*serial
    slots: 45
    decoded: 1
    microcode: 50
    throughput: 108.52
    origin: [latency, front_end]
    replace: true
    forms:
      - repne outsd
  - compute: 6*p0+7*p0156B+22*p06+18*p1+2*p15B+18*p5
    load: 8*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    busy: 7128.5*serial
    slots: 72
    decoded: 1
    microcode: 119
    complex_decoder: 4
    throughput: 7128.57
    origin: [latency, front_end]
    replace: true
    forms:
      - outsw
  - compute: 2*p0+6*p0156B+6*p06+15*p1+1*p15B+9*p5
    latency: 1
    busy: 109*serial
    slots: 45
    decoded: 1
    microcode: 50
    throughput: 109.02
    origin: [latency, front_end]
    replace: true
    forms:
      - rep outsw
  - compute: 2*p0+5*p0156B+1*p056+6*p06+15*p1+2*p15B+8*p5
    latency: 1
    busy: 109*serial
    slots: 45
    decoded: 1
    microcode: 50
    throughput: 109.2
    origin: [latency, front_end]
    replace: true
    forms:
      - repne outsw
  - compute: 1*p06+1*p5
    latency: 1
    busy: 34*serial
    slots: 7
    decoded: 1
    microcode: 7
    complex_decoder: 0
    throughput: 34.22
    origin: [front_end]
    replace: true
    forms:
      - pause
  - compute: 2*p01
    load: 1*p23A
    latency: 10
    busy: 1.1*serial
    slots: 3
    complex_decoder: 3
    throughput: 1.1
    origin: [front_end]
    replace: true
    forms:
      - pmulld xmm, m128
  - compute: 231*p1
    load: 1*p23A
    latency: 1
    slots: 231
    decoded: 3
    microcode: 228
    complex_decoder: 0
    throughput: 29.65
    origin: [ports, front_end]
    replace: true
    forms:
      - popf
  - compute: 233*p1
    load: 1*p23A
    latency: 1
    slots: 233
    decoded: 3
    microcode: 230
    complex_decoder: 0
    throughput: 26.65
    origin: [ports, front_end]
    replace: true
    forms:
      - popfq
  - compute: 1*p015
    load: 1*p23A
    latency: 1
    throughput: 0.35
    origin: [front_end]
    replace: true
    forms:
      - psubq xmm, m128
      - xorpd xmm, m128
  - compute: 1*p0156B+5*p06+2*p1
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 7
    latencies: {flags to any: 6}
    busy: 6*serial
    slots: 11
    decoded: 2
    microcode: 9
    complex_decoder: 0
    throughput: 6
    origin: [front_end]
    replace: true
    forms:
      - rcl m8, i8
  - compute: 5*p06+4*p1
    latency: 14
    latencies: {1 to 1: 12, 2 to 1: 8, 2 to flags: 5, flags to flags: 9}
    busy: 6.5*serial
    slots: 9
    decoded: 2
    microcode: 7
    complex_decoder: 0
    throughput: 6.33
    origin: [front_end]
    replace: true
    forms:
      - rcl r8h, cl
  - compute: 1*p01+6*p015+1*p05+14*p056+22*p06+8*p1+12*p15+2*p5
    latency: 1
    busy: 50*serial
    slots: 66
    decoded: 3
    microcode: 63
    complex_decoder: 0
    throughput: 50.1
    origin: [latency, front_end]
    replace: true
    forms:
      - rdmsr
  - compute: 2*p0+4*p0156B+2*p056+5*p06+7*p1+2*p15+2*p5
    load: 1*p23A
    latency: 1
    busy: 114*serial
    slots: 24
    decoded: 1
    microcode: 21
    complex_decoder: 0
    throughput: 113.82
    origin: [front_end]
    replace: true
    forms:
      - rdrand r16
  - compute: 2*p0+3*p0156B+2*p056+5*p06+7*p1+3*p15+2*p5
    load: 1*p23A
    latency: 1
    busy: 118*serial
    slots: 24
    decoded: 1
    microcode: 21
    complex_decoder: 0
    throughput: 118.12
    origin: [front_end]
    replace: true
    forms:
      - rdrand r32
  - compute: 2*p0+3*p0156B+3*p056+4*p06+7*p1+3*p15+2*p5
    load: 1*p23A
    latency: 1
    busy: 118.5*serial
    slots: 24
    decoded: 1
    microcode: 20
    complex_decoder: 1
    throughput: 118.65
    origin: [front_end]
    replace: true
    forms:
      - rdrand r64
  - compute: 2*p0+3*p015+3*p056+5*p06+7*p1+3*p5
    load: 1*p23A
    latency: 1
    busy: 624.5*serial
    slots: 23
    decoded: 1
    microcode: 20
    complex_decoder: 0
    throughput: 624.67
    origin: [front_end]
    replace: true
    forms:
      - rdseed r16
  - compute: 2*p0+3*p015+3*p056+5*p06+7*p1+3*p5
    load: 1*p23A
    latency: 1
    busy: 626*serial
    slots: 23
    decoded: 1
    microcode: 19
    complex_decoder: 0
    throughput: 626.18
    origin: [front_end]
    replace: true
    forms:
      - rdseed r32
  - compute: 2*p0+3*p015+3*p056+5*p06+7*p1+3*p5
    load: 1*p23A
    latency: 1
    busy: 608*serial
    slots: 23
    decoded: 1
    microcode: 21
    complex_decoder: 1
    throughput: 607.83
    origin: [front_end]
    replace: true
    forms:
      - rdseed r64
  - compute: 2*p0+13*p06+6*p1+5*p5
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    busy: 125*serial
    slots: 24
    decoded: 1
    microcode: 33
    throughput: 124.97
    origin: derived
    replace: true
    forms:
      - rstorssp m64
  - compute: 1*p06
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    slots: 3
    complex_decoder: 3
    throughput: 0.53
    origin: [front_end]
    replace: true
    forms:
      - sar m8, i8
      - sar m32, 1
      - sar m64, 0
      - sar m64, 1
      - shl m32, i8
      - shl m64, 1
      - shr m32, 0
      - shr m64, i8
  - compute: 1*p06
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    slots: 3
    complex_decoder: 3
    throughput: 0.6
    origin: [front_end]
    replace: true
    forms:
      - sar m16, 0
      - sar m16, i8
      - shl m16, 0
      - shl m16, 1
      - shl m16, i8
      - shr m16, 0
      - shr m16, i8
  - compute: 3*p0156B+2*p06+1*p1
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 4
    latencies: {2 to 1: 3, 1 to flags: 12, 2 to flags: 15, flags to flags: 13}
    busy: 18*serial
    slots: 7
    decoded: 3
    microcode: 4
    complex_decoder: 0
    throughput: 18
    origin: [front_end]
    replace: true
    forms:
      - lock sbb m8, r8h
  - compute: 3*p0156B+2*p06
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    latencies: {1 to flags: 12, 2 to flags: 13, flags to flags: 13}
    busy: 18*serial
    slots: 9
    decoded: 1
    microcode: 9
    complex_decoder: 0
    throughput: 18
    origin: [front_end]
    replace: true
    forms:
      - lock sbb m32, r32
  - compute: 2*p0+7*p015+10*p0156B+8*p06+2*p1+1*p15B+3*p5
    load: 3*p23A
    latency: 1
    busy: 31*serial
    slots: 38
    decoded: 4
    microcode: 34
    throughput: 31.25
    origin: [latency, front_end]
    replace: true
    forms:
      - repe scasb
  - compute: 2*p0+7*p015+9*p0156B+8*p06+2*p1+1*p15B+3*p5
    load: 3*p23A
    latency: 1
    busy: 31.5*serial
    slots: 34
    decoded: 3
    microcode: 31
    complex_decoder: 0
    throughput: 31.36
    origin: [latency, front_end]
    replace: true
    forms:
      - repne scasb
  - compute: 2*p0+4*p0156B+12*p06+3*p1+1*p15B+3*p5
    load: 2*p23A
    latency: 1
    busy: 53.5*serial
    slots: 19
    decoded: 3
    microcode: 54
    throughput: 53.33
    origin: [latency, front_end]
    replace: true
    forms:
      - repe scasd
      - repne scasq
      - repe scasw
  - compute: 2*p0+4*p0156B+12*p06+3*p1+1*p15B+3*p5
    load: 1*p23A
    latency: 1
    busy: 53.5*serial
    slots: 25
    decoded: 3
    microcode: 22
    complex_decoder: 0
    throughput: 53.33
    origin: [latency, front_end]
    replace: true
    forms:
      - repne scasd
  - compute: 2*p0+5*p0156B+11*p06+3*p1+1*p15B+3*p5
    load: 2*p23A
    latency: 1
    busy: 53.5*serial
    slots: 26
    decoded: 3
    microcode: 23
    complex_decoder: 0
    throughput: 53.33
    origin: [latency, front_end]
    replace: true
    forms:
      - repe scasq
  - compute: 2*p0+5*p0156B+11*p06+3*p1+1*p15B+3*p5
    load: 2*p23A
    latency: 1
    busy: 53.5*serial
    slots: 19
    decoded: 3
    microcode: 54
    throughput: 53.33
    origin: [latency, front_end]
    replace: true
    forms:
      - repne scasw
  - compute: 2*p0156B+2*p06+1*p1
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    busy: 106.5*serial
    slots: 4
    decoded: 1
    microcode: 6
    complex_decoder: 0
    throughput: 106.7
    origin: [front_end]
    replace: true
    forms:
      - serialize
  - compute: 1*p06
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    slots: 3
    complex_decoder: 3
    throughput: 0.5
    origin: [front_end]
    replace: true
    forms:
      - shl m32, 0
      - shl m32, 1
      - shr m32, 1
  - compute: 1*p06
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    slots: 3
    complex_decoder: 3
    throughput: 0.57
    origin: [front_end]
    replace: true
    forms:
      - shr m16, 1
  - compute: 2*p0156B+1*p06
    latency: 1
    busy: 4*serial
    slots: 3
    decoded: 1
    microcode: 3
    complex_decoder: 0
    throughput: 4.02
    origin: [front_end]
    replace: true
    forms:
      - std
  - compute: 1*p015+4*p0156B+2*p06+1*p1+3*p5
    store_address: 3*p78
    store_data: 3*p49
    latency: 1
    busy: 8*serial
    slots: 18
    decoded: 4
    microcode: 14
    throughput: 8
    origin: [latency, front_end]
    replace: true
    forms:
      - rep stosb
      - repne stosb
  - compute: 5*p015+3*p0156B+5*p056+16*p06+3*p1+3*p15B+5*p5
    load: 1*p23A
    store_address: 5*p78
    store_data: 5*p49
    latency: 1
    busy: 31*serial
    slots: 57
    decoded: 2
    microcode: 55
    throughput: 31
    origin: [latency, front_end]
    replace: true
    forms:
      - repne stosd
  - compute: 5*p015+2*p0156B+6*p056+16*p06+3*p1+3*p15B+5*p5
    load: 1*p23A
    store_address: 5*p78
    store_data: 5*p49
    latency: 1
    busy: 31*serial
    slots: 57
    decoded: 2
    microcode: 55
    throughput: 31
    origin: [latency, front_end]
    replace: true
    forms:
      - repne stosq
  - compute: 2*p0156B+3*p06+1*p1+15*p5
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    busy: 18*serial
    slots: 22
    decoded: 3
    microcode: 19
    complex_decoder: 0
    throughput: 18.2
    origin: [front_end]
    replace: true
    forms:
      - sttilecfg m512
  - compute: 1*p5
    latency: 52
    latencies: {1 to 1: 16}
    busy: 16*serial
    throughput: 16
    origin: [front_end]
    replace: true
    forms:
      - tdpbf16ps tmm, tmm, tmm
      - tdpbssd tmm, tmm, tmm
      - tdpbsud tmm, tmm, tmm
      - tdpbusd tmm, tmm, tmm
      - tdpbuud tmm, tmm, tmm
  - compute: 1*p0156B
    latency: 1
    fuses_with: all
    throughput: 0.22
    origin: [front_end]
    replace: true
    forms:
      - test ax, i16
      - test r16, i16
  - compute: 1*p1
    latency: 6
    throughput: 1
    origin: [front_end]
    replace: true
    forms:
      - test r8h, r8h
  - compute: 1*p0156B
    load: 16*p23A
    latency: 1
    busy: 8.5*serial
    slots: 16
    decoded: 3
    microcode: 13
    complex_decoder: 0
    indexed: {slots: 17, decoded: 3}
    throughput: 8.33
    origin: [front_end]
    replace: true
    forms:
      - tileloadd tmm, m
      - tileloaddt1 tmm, m
  - compute: 1*p06
    latency: 1
    busy: 13*serial
    throughput: 13
    origin: [front_end]
    replace: true
    forms:
      - tilerelease
  - compute: 8*p0156B+16*p5
    store_address: 16*p78
    store_data: 16*p49
    latency: 57
    slots: 40
    decoded: 3
    microcode: 37
    complex_decoder: 0
    throughput: 16
    origin: [front_end]
    replace: true
    forms:
      - tilestored m, tmm
  - throughput: 0.17
    origin: [front_end]
    replace: true
    forms:
      - tilezero tmm
  - compute: 1*p05
    load: 1*p23A
    latency: 3
    indexed: {slots: 2, decoded: 1}
    throughput: 0.5
    origin: [front_end]
    replace: true
    forms:
      - vaddpd zmm, zmm, m512
      - vaddpd zmm{k}, zmm, m512
      - vaddps zmm, zmm, m512
      - vaddps zmm{k}, zmm, m512
      - vmovdqu16 zmm{k}, m512
      - vmovdqu16 zmm{k}{z}, m512
      - vmovdqu8 zmm{k}, m512
      - vmovdqu8 zmm{k}{z}, m512
      - vpaddb zmm{k}, zmm, m512
      - vpaddb zmm{k}{z}, zmm, m512
      - vpaddw zmm{k}, zmm, m512
      - vpaddw zmm{k}{z}, zmm, m512
      - vpblendmb zmm{k}, zmm, m512
      - vpblendmb zmm{k}{z}, zmm, m512
      - vpblendmw zmm{k}, zmm, m512
      - vpblendmw zmm{k}{z}, zmm, m512
      - vpsubb zmm{k}, zmm, m512
      - vpsubb zmm{k}{z}, zmm, m512
      - vpsubw zmm{k}, zmm, m512
      - vpsubw zmm{k}{z}, zmm, m512
      - vsubpd zmm, zmm, m512
      - vsubpd zmm{k}, zmm, m512
      - vsubps zmm, zmm, m512
      - vsubps zmm{k}, zmm, m512
  - compute: 1*p05
    load: 1*p23A
    latency: 3
    latencies: {mask to 1: 4}
    indexed: {slots: 2, decoded: 1}
    throughput: 0.5
    origin: [front_end]
    replace: true
    forms:
      - vaddpd zmm{k}{z}, zmm, m64{1to8}
      - vaddpd zmm{k}{z}, zmm, m512
      - vaddps zmm{k}{z}, zmm, m32{1to16}
      - vaddps zmm{k}{z}, zmm, m512
      - vsubpd zmm{k}{z}, zmm, m64{1to8}
      - vsubpd zmm{k}{z}, zmm, m512
      - vsubps zmm{k}{z}, zmm, m32{1to16}
      - vsubps zmm{k}{z}, zmm, m512
  - compute: 1*p05
    latency: 3
    latencies: {mask to 1: 4}
    throughput: 0.5
    origin: [front_end]
    replace: true
    forms:
      - vaddpd zmm{k}{z}, zmm, zmm
      - vaddps zmm{k}{z}, zmm, zmm
      - vsubpd zmm{k}{z}, zmm, zmm
      - vsubps zmm{k}{z}, zmm, zmm
  - compute: 1*p05
    load: 1*p23A
    latency: 5
    indexed: {slots: 2, decoded: 1}
    throughput: 0.5
    origin: [front_end]
    replace: true
    forms:
      - vaddph zmm, zmm, m16{1to32}
      - vaddph zmm, zmm, m512
      - vcvtph2uw zmm, m16{1to32}
      - vcvtph2uw zmm, m512
      - vcvtph2w zmm, m16{1to32}
      - vcvtph2w zmm, m512
      - vcvttph2uw zmm, m16{1to32}
      - vcvttph2uw zmm, m512
      - vcvttph2w zmm, m16{1to32}
      - vcvttph2w zmm, m512
      - vcvtuw2ph zmm, m16{1to32}
      - vcvtuw2ph zmm, m512
      - vcvtw2ph zmm, m16{1to32}
      - vcvtw2ph zmm, m512
      - vgetexpph zmm, m16{1to32}
      - vgetexpph zmm, m512
      - vmaxph zmm, zmm, m16{1to32}
      - vmaxph zmm, zmm, m512
      - vminph zmm, zmm, m16{1to32}
      - vminph zmm, zmm, m512
      - vmulph zmm, zmm, m16{1to32}
      - vmulph zmm, zmm, m512
      - vpmuldq zmm, zmm, m64{1to8}
      - vpmuludq zmm, zmm, m64{1to8}
  - compute: 1*p05
    latency: 3
    latencies: {3 to 1: 5}
    throughput: 0.5
    origin: [front_end]
    replace: true
    forms:
      - vaddph zmm, zmm, zmm
  - compute: 1*p05
    load: 1*p23A
    latency: 5
    latencies: {1 to 1: 6}
    indexed: {slots: 2, decoded: 1}
    throughput: 0.5
    origin: [front_end]
    replace: true
    forms:
      - vaddph zmm{k}, zmm, m16{1to32}
      - vaddph zmm{k}, zmm, m512
      - vcvtph2uw zmm{k}, m16{1to32}
      - vcvtph2uw zmm{k}, m512
      - vcvtph2w zmm{k}, m16{1to32}
      - vcvtph2w zmm{k}, m512
      - vcvttph2uw zmm{k}, m16{1to32}
      - vcvttph2uw zmm{k}, m512
      - vcvttph2w zmm{k}, m16{1to32}
      - vcvttph2w zmm{k}, m512
      - vcvtuw2ph zmm{k}, m16{1to32}
      - vcvtuw2ph zmm{k}, m512
      - vcvtw2ph zmm{k}, m16{1to32}
      - vcvtw2ph zmm{k}, m512
      - vfmaddsub132ph zmm{k}, zmm, m16{1to32}
      - vfmaddsub132ph zmm{k}, zmm, m512
      - vfmaddsub213ph zmm{k}, zmm, m16{1to32}
      - vfmaddsub213ph zmm{k}{z}, zmm, m512
      - vfmaddsub231ph zmm{k}, zmm, m512
      - vfmsub132ph zmm{k}{z}, zmm, m512
      - vfmsub213ph zmm{k}{z}, zmm, m16{1to32}
      - vfmsub231ph zmm{k}, zmm, m16{1to32}
      - vfmsub231ph zmm{k}{z}, zmm, m512
      - vfmsubadd132ph zmm{k}, zmm, m16{1to32}
      - vfmsubadd213ph zmm{k}{z}, zmm, m16{1to32}
      - vfmsubadd231ph zmm{k}, zmm, m512
      - vfmsubadd231ph zmm{k}{z}, zmm, m16{1to32}
      - vfmsubadd231ph zmm{k}{z}, zmm, m512
      - vfnmadd132ph zmm{k}, zmm, m16{1to32}
      - vfnmadd213ph zmm{k}, zmm, m512
      - vfnmadd213ph zmm{k}{z}, zmm, m16{1to32}
      - vfnmadd231ph zmm{k}, zmm, m16{1to32}
      - vfnmadd231ph zmm{k}{z}, zmm, m16{1to32}
      - vfnmsub213ph zmm{k}, zmm, m512
      - vfnmsub213ph zmm{k}{z}, zmm, m16{1to32}
      - vfnmsub231ph zmm{k}, zmm, m16{1to32}
      - vgetexpph zmm{k}, m16{1to32}
      - vgetexpph zmm{k}, m512
      - vminph zmm{k}, zmm, m512
      - vpdpbusd zmm, zmm, m32{1to16}
      - vpdpbusd zmm, zmm, m512
      - vpdpbusd zmm{k}, zmm, m32{1to16}
      - vpdpbusd zmm{k}, zmm, m512
      - vpdpbusd zmm{k}{z}, zmm, m32{1to16}
      - vpdpbusd zmm{k}{z}, zmm, m512
      - vpdpbusds zmm, zmm, m32{1to16}
      - vpdpbusds zmm, zmm, m512
      - vpdpbusds zmm{k}, zmm, m32{1to16}
      - vpdpbusds zmm{k}, zmm, m512
      - vpdpbusds zmm{k}{z}, zmm, m32{1to16}
      - vpdpbusds zmm{k}{z}, zmm, m512
      - vpdpwssd zmm, zmm, m32{1to16}
      - vpdpwssd zmm, zmm, m512
      - vpdpwssd zmm{k}, zmm, m32{1to16}
      - vpdpwssd zmm{k}, zmm, m512
      - vpdpwssd zmm{k}{z}, zmm, m32{1to16}
      - vpdpwssd zmm{k}{z}, zmm, m512
      - vpdpwssds zmm, zmm, m32{1to16}
      - vpdpwssds zmm, zmm, m512
      - vpdpwssds zmm{k}, zmm, m32{1to16}
      - vpdpwssds zmm{k}, zmm, m512
      - vpdpwssds zmm{k}{z}, zmm, m32{1to16}
      - vpdpwssds zmm{k}{z}, zmm, m512
      - vpmaddwd zmm{k}, zmm, m512
  - compute: 1*p05
    latency: 5
    throughput: 0.5
    origin: [front_end]
    replace: true
    forms:
      - vaddph zmm{k}, zmm, zmm
      - vcvtph2uw zmm, zmm
      - vcvtph2w zmm, zmm
      - vcvtph2w zmm{k}, zmm
      - vcvttph2uw zmm, zmm
      - vcvttph2w zmm, zmm
      - vcvtuw2ph zmm, zmm
      - vcvtw2ph zmm, zmm
      - vfmadd132ph zmm{k}, zmm, zmm
      - vfmadd213ph zmm{k}{z}, zmm, zmm
      - vfmaddsub132ph zmm{k}, zmm, zmm
      - vfmaddsub132ph zmm{k}{z}, zmm, zmm
      - vfmaddsub231ph zmm{k}{z}, zmm, zmm
      - vfmsub132ph zmm{k}, zmm, zmm
      - vfmsub132ph zmm{k}{z}, zmm, zmm
      - vfmsub231ph zmm{k}, zmm, zmm
      - vfmsub231ph zmm{k}{z}, zmm, zmm
      - vfmsubadd132ph zmm{k}, zmm, zmm
      - vfmsubadd132ph zmm{k}{z}, zmm, zmm
      - vfnmadd132ph zmm{k}, zmm, zmm
      - vfnmadd231ph zmm{k}{z}, zmm, zmm
      - vfnmsub213ph zmm{k}, zmm, zmm
      - vfnmsub231ph zmm{k}, zmm, zmm
      - vgetexpph zmm, zmm
      - vgetmantph zmm, zmm, i8
      - vmaxph zmm, zmm, zmm
      - vminph zmm, zmm, zmm
      - vmulph zmm, zmm, zmm
      - vmulph zmm{k}, zmm, zmm
      - vpmuldq zmm, zmm, zmm
      - vpmuludq zmm, zmm, zmm
  - compute: 1*p05
    load: 1*p23A
    latency: 6
    latencies: {3 to 1: 4}
    indexed: {slots: 2, decoded: 1}
    throughput: 0.5
    origin: [front_end]
    replace: true
    forms:
      - vaddph zmm{k}{z}, zmm, m16{1to32}
      - vaddph zmm{k}{z}, zmm, m512
      - vmaxph zmm{k}{z}, zmm, m16{1to32}
      - vsubph zmm{k}{z}, zmm, m16{1to32}
  - compute: 1*p05
    latency: 5
    latencies: {3 to 1: 4, mask to 1: 6}
    throughput: 0.5
    origin: [front_end]
    replace: true
    forms:
      - vaddph zmm{k}{z}, zmm, zmm
  - compute: 1*p05
    load: 1*p23A
    latency: 1
    indexed: {slots: 2, decoded: 1}
    throughput: 0.5
    origin: [front_end]
    replace: true
    forms:
      - vandnpd zmm, zmm, m512
      - vandnpd zmm{k}, zmm, m512
      - vandnpd zmm{k}{z}, zmm, m512
      - vandnps zmm, zmm, m512
      - vandnps zmm{k}, zmm, m512
      - vandnps zmm{k}{z}, zmm, m512
      - vandpd zmm, zmm, m512
      - vandpd zmm{k}, zmm, m512
      - vandpd zmm{k}{z}, zmm, m512
      - vandps zmm, zmm, m512
      - vandps zmm{k}, zmm, m512
      - vandps zmm{k}{z}, zmm, m512
      - vblendmpd zmm, zmm, m512
      - vblendmpd zmm{k}, zmm, m512
      - vblendmpd zmm{k}{z}, zmm, m512
      - vblendmps zmm, zmm, m512
      - vblendmps zmm{k}, zmm, m512
      - vblendmps zmm{k}{z}, zmm, m512
      - vmovapd zmm{k}, m512
      - vmovapd zmm{k}{z}, m512
      - vmovaps zmm{k}, m512
      - vmovaps zmm{k}{z}, m512
      - vmovddup zmm{k}, m512
      - vmovddup zmm{k}{z}, m512
      - vmovdqa32 zmm{k}, m512
      - vmovdqa32 zmm{k}{z}, m512
      - vmovdqa64 zmm{k}, m512
      - vmovdqa64 zmm{k}{z}, m512
      - vmovdqu32 zmm{k}, m512
      - vmovdqu32 zmm{k}{z}, m512
      - vmovdqu64 zmm{k}, m512
      - vmovdqu64 zmm{k}{z}, m512
      - vmovshdup zmm{k}, m512
      - vmovshdup zmm{k}{z}, m512
      - vmovsldup zmm{k}, m512
      - vmovsldup zmm{k}{z}, m512
      - vmovupd zmm{k}, m512
      - vmovupd zmm{k}{z}, m512
      - vmovups zmm{k}, m512
      - vmovups zmm{k}{z}, m512
      - vorpd zmm, zmm, m512
      - vorpd zmm{k}, zmm, m512
      - vorpd zmm{k}{z}, zmm, m512
      - vorps zmm, zmm, m512
      - vorps zmm{k}, zmm, m512
      - vorps zmm{k}{z}, zmm, m512
      - vpaddb zmm, zmm, m512
      - vpaddd zmm, zmm, m512
      - vpaddd zmm{k}, zmm, m512
      - vpaddd zmm{k}{z}, zmm, m512
      - vpaddq zmm, zmm, m512
      - vpaddq zmm{k}, zmm, m512
      - vpaddq zmm{k}{z}, zmm, m512
      - vpaddw zmm, zmm, m512
      - vpandd zmm, zmm, m512
      - vpandd zmm{k}, zmm, m512
      - vpandd zmm{k}{z}, zmm, m512
      - vpandnd zmm, zmm, m512
      - vpandnd zmm{k}, zmm, m512
      - vpandnd zmm{k}{z}, zmm, m512
      - vpandnq zmm, zmm, m512
      - vpandnq zmm{k}, zmm, m512
      - vpandnq zmm{k}{z}, zmm, m512
      - vpandq zmm, zmm, m512
      - vpandq zmm{k}, zmm, m512
      - vpandq zmm{k}{z}, zmm, m512
      - vpblendmb zmm, zmm, m512
      - vpblendmd zmm, zmm, m512
      - vpblendmd zmm{k}, zmm, m512
      - vpblendmd zmm{k}{z}, zmm, m512
      - vpblendmq zmm, zmm, m512
      - vpblendmq zmm{k}, zmm, m512
      - vpblendmq zmm{k}{z}, zmm, m512
      - vpblendmw zmm, zmm, m512
      - vpord zmm, zmm, m512
      - vpord zmm{k}, zmm, m512
      - vpord zmm{k}{z}, zmm, m512
      - vporq zmm, zmm, m512
      - vporq zmm{k}, zmm, m512
      - vporq zmm{k}{z}, zmm, m512
      - vpsubb zmm, zmm, m512
      - vpsubd zmm, zmm, m512
      - vpsubd zmm{k}, zmm, m512
      - vpsubd zmm{k}{z}, zmm, m512
      - vpsubq zmm, zmm, m512
      - vpsubq zmm{k}, zmm, m512
      - vpsubq zmm{k}{z}, zmm, m512
      - vpsubw zmm, zmm, m512
      - vpxord zmm, zmm, m512
      - vpxord zmm{k}, zmm, m512
      - vpxord zmm{k}{z}, zmm, m512
      - vpxorq zmm, zmm, m512
      - vpxorq zmm{k}, zmm, m512
      - vpxorq zmm{k}{z}, zmm, m512
      - vxorpd zmm, zmm, m512
      - vxorpd zmm{k}, zmm, m512
      - vxorpd zmm{k}{z}, zmm, m512
      - vxorps zmm, zmm, m512
      - vxorps zmm{k}, zmm, m512
      - vxorps zmm{k}{z}, zmm, m512
  - compute: 1*p015
    load: 1*p23A
    latency: 1
    indexed: {slots: 2, decoded: 1}
    throughput: 0.4
    origin: [front_end]
    replace: true
    forms:
      - vandnpd ymm{k}, ymm, m256
      - vandnps ymm{k}, ymm, m256
      - vandpd ymm{k}, ymm, m256
      - vandps ymm{k}, ymm, m256
      - vmovapd ymm{k}, m256
      - vmovddup ymm{k}, m256
      - vmovdqa32 ymm{k}, m256
      - vmovdqa64 ymm{k}, m256
      - vmovdqu32 ymm{k}, m256
      - vmovdqu64 ymm{k}, m256
      - vmovsldup ymm{k}, m256
      - vmovupd ymm{k}, m256
      - vmovups ymm{k}, m256
      - vorpd ymm{k}, ymm, m256
      - vorps ymm{k}, ymm, m256
      - vpaddd ymm{k}, ymm, m256
      - vpaddq ymm{k}, ymm, m256
      - vpandd ymm{k}, ymm, m256
      - vpandnd ymm{k}, ymm, m256
      - vpandnq ymm{k}, ymm, m256
      - vpandq ymm{k}, ymm, m256
      - vpord ymm{k}, ymm, m256
      - vporq ymm{k}, ymm, m256
      - vpsubd ymm{k}, ymm, m256
      - vpsubq ymm{k}, ymm, m256
      - vpxord ymm{k}, ymm, m256
      - vpxorq ymm{k}, ymm, m256
      - vxorpd ymm{k}, ymm, m256
      - vxorps ymm{k}, ymm, m256
  - compute: 1*p015
    load: 1*p23A
    latency: 1
    indexed: {slots: 2, decoded: 1}
    throughput: 0.35
    origin: [front_end]
    replace: true
    forms:
      - vandnps xmm, xmm, m128
      - vandpd xmm, xmm, m128
      - vandps xmm, xmm, m128
      - vmovdqu64 xmm{k}{z}, m128
      - vmovshdup xmm{k}{z}, m128
      - vmovups xmm{k}{z}, m128
      - vorpd xmm, xmm, m128
      - "{evex} vorpd xmm, xmm, m128"
      - vpaddd xmm, xmm, m128
      - vpaddw xmm, xmm, m128
      - vpandnq xmm{k}{z}, xmm, m128
      - vpblendmd xmm{k}{z}, xmm, m128
      - vpord xmm, xmm, m128
      - vporq xmm, xmm, m128
      - vpsubb xmm, xmm, m128
      - "{evex} vpsubb xmm, xmm, m128"
      - vpsubq xmm, xmm, m128
      - vpsubw xmm, xmm, m128
      - vxorpd xmm, xmm, m128
  - compute: 1*p015
    load: 1*p23A
    latency: 1
    indexed: {slots: 2, decoded: 1}
    throughput: 0.33
    origin: [front_end]
    replace: true
    forms:
      - "{evex} vandnps xmm, xmm, m128"
      - vandpd xmm{k}{z}, xmm, m128
      - "{evex} vandpd xmm, xmm, m128"
      - vandps xmm{k}{z}, xmm, m128
      - "{evex} vandps xmm, xmm, m128"
      - vmovaps xmm{k}{z}, m128
      - vmovdqa32 xmm{k}{z}, m128
      - vmovdqa64 xmm{k}{z}, m128
      - vmovupd xmm{k}{z}, m128
      - vorps xmm, xmm, m128
      - vorps xmm{k}{z}, xmm, m128
      - vpaddq xmm{k}{z}, xmm, m128
      - vpandd xmm{k}{z}, xmm, m128
      - vpandq xmm{k}, xmm, m128
      - vpord xmm{k}{z}, xmm, m128
      - vpxorq xmm{k}, xmm, m128
      - vxorpd xmm{k}{z}, xmm, m128
      - vxorps xmm{k}, xmm, m128
      - vxorps xmm{k}{z}, xmm, m128
  - compute: 1*p015
    load: 1*p23A
    latency: 2
    latencies: {mask to 1: 1}
    indexed: {slots: 2, decoded: 1}
    throughput: 0.35
    origin: [front_end]
    replace: true
    forms:
      - vbroadcastf64x2 ymm{k}{z}, m128
  - compute: 1*p05
    load: 1*p23A
    latency: 6
    indexed: {slots: 2, decoded: 1}
    throughput: 0.5
    origin: [front_end]
    replace: true
    forms:
      - vcvtdq2pd zmm, m32{1to8}
      - vcvtdq2pd zmm, m256
      - vcvtph2uw zmm{k}{z}, m16{1to32}
      - vcvtph2uw zmm{k}{z}, m512
      - vcvtph2w zmm{k}{z}, m16{1to32}
      - vcvtph2w zmm{k}{z}, m512
      - vcvttph2uw zmm{k}{z}, m16{1to32}
      - vcvttph2uw zmm{k}{z}, m512
      - vcvttph2w zmm{k}{z}, m16{1to32}
      - vcvttph2w zmm{k}{z}, m512
      - vcvtudq2pd zmm, m32{1to8}
      - vcvtudq2pd zmm, m256
      - vcvtuw2ph zmm{k}{z}, m16{1to32}
      - vcvtuw2ph zmm{k}{z}, m512
      - vcvtw2ph zmm{k}{z}, m16{1to32}
      - vcvtw2ph zmm{k}{z}, m512
      - vgetexpph zmm{k}{z}, m16{1to32}
      - vgetexpph zmm{k}{z}, m512
      - vminph zmm{k}{z}, zmm, m16{1to32}
      - vminph zmm{k}{z}, zmm, m512
      - vmulph zmm{k}{z}, zmm, m16{1to32}
      - vmulph zmm{k}{z}, zmm, m512
      - vpmaddubsw zmm, zmm, m512
      - vpmaddwd zmm, zmm, m512
      - vpmulhrsw zmm, zmm, m512
      - vpmulhuw zmm, zmm, m512
      - vpmulhw zmm, zmm, m512
      - vpmullw zmm, zmm, m512
  - compute: 1*p05+1*p5
    latency: 7
    slots: 2
    complex_decoder: 4
    throughput: 1.07
    origin: [front_end]
    replace: true
    forms:
      - vcvtdq2pd zmm, ymm
      - vcvtps2pd zmm, ymm
      - vcvtps2qq zmm, ymm
      - vcvtps2uqq zmm, ymm
      - vcvttps2qq zmm, ymm
      - vcvttps2uqq zmm, ymm
      - vcvtudq2pd zmm, ymm
  - compute: 1*p05
    load: 1*p23A
    latency: 4
    latencies: {2 to 1: 5}
    indexed: {slots: 2, decoded: 1}
    throughput: 0.5
    origin: [front_end]
    replace: true
    forms:
      - vcvtdq2pd zmm{k}, m32{1to8}
      - vcvtdq2pd zmm{k}, m256
      - vcvtudq2pd zmm{k}, m32{1to8}
      - vcvtudq2pd zmm{k}, m256
  - compute: 1*p05+1*p5
    latency: 4
    latencies: {2 to 1: 7}
    slots: 2
    complex_decoder: 4
    throughput: 1.07
    origin: [front_end]
    replace: true
    forms:
      - vcvtdq2pd zmm{k}, ymm
      - vcvtps2pd zmm{k}, ymm
      - vcvtps2qq zmm{k}, ymm
      - vcvtps2uqq zmm{k}, ymm
      - vcvttps2qq zmm{k}, ymm
      - vcvttps2uqq zmm{k}, ymm
      - vcvtudq2pd zmm{k}, ymm
  - compute: 1*p05
    load: 1*p23A
    latency: 6
    latencies: {mask to 1: 5}
    indexed: {slots: 2, decoded: 1}
    throughput: 0.5
    origin: [front_end]
    replace: true
    forms:
      - vcvtdq2pd zmm{k}{z}, m32{1to8}
      - vcvtdq2pd zmm{k}{z}, m256
      - vcvtudq2pd zmm{k}{z}, m32{1to8}
      - vcvtudq2pd zmm{k}{z}, m256
  - compute: 1*p05+1*p5
    latency: 8
    latencies: {mask to 1: 5}
    slots: 2
    complex_decoder: 4
    throughput: 1.07
    origin: [front_end]
    replace: true
    forms:
      - vcvtdq2pd zmm{k}{z}, ymm
      - vcvtps2pd zmm{k}{z}, ymm
      - vcvtps2qq zmm{k}{z}, ymm
      - vcvtps2uqq zmm{k}{z}, ymm
      - vcvttps2qq zmm{k}{z}, ymm
      - vcvttps2uqq zmm{k}{z}, ymm
      - vcvtudq2pd zmm{k}{z}, ymm
  - compute: 1*p05+2*p5
    load: 1*p23A
    latency: 9
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 2
    origin: [front_end]
    replace: true
    forms:
      - vcvtdq2ph ymm, m32{1to16}
      - vcvtdq2ph ymm, m512
      - vcvtudq2ph ymm, m32{1to16}
      - vcvtudq2ph ymm, m512
  - compute: 1*p05+2*p5
    latency: 9
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: [front_end]
    replace: true
    forms:
      - vcvtdq2ph ymm, zmm
      - vcvtudq2ph ymm, zmm
  - compute: 1*p05+2*p5
    load: 1*p23A
    latency: 5
    latencies: {2 to 1: 14, mask to 1: 13}
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 2
    origin: [front_end]
    replace: true
    forms:
      - vcvtdq2ph ymm{k}, m32{1to16}
      - vcvtdq2ph ymm{k}, m512
      - vcvtudq2ph ymm{k}, m32{1to16}
      - vcvtudq2ph ymm{k}, m512
  - compute: 1*p05+2*p5
    latency: 5
    latencies: {2 to 1: 14, mask to 1: 13}
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: [front_end]
    replace: true
    forms:
      - vcvtdq2ph ymm{k}, zmm
      - vcvtudq2ph ymm{k}, zmm
  - compute: 1*p05+2*p5
    load: 1*p23A
    latency: 14
    latencies: {mask to 1: 13}
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 2
    origin: [front_end]
    replace: true
    forms:
      - vcvtdq2ph ymm{k}{z}, m32{1to16}
      - vcvtdq2ph ymm{k}{z}, m512
      - vcvtudq2ph ymm{k}{z}, m32{1to16}
      - vcvtudq2ph ymm{k}{z}, m512
  - compute: 1*p05+2*p5
    latency: 14
    latencies: {mask to 1: 13}
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: [front_end]
    replace: true
    forms:
      - vcvtdq2ph ymm{k}{z}, zmm
      - vcvtudq2ph ymm{k}{z}, zmm
  - compute: 1*p05
    load: 1*p23A
    latency: 4
    indexed: {slots: 2, decoded: 1}
    throughput: 0.5
    origin: [front_end]
    replace: true
    forms:
      - vcvtdq2ps zmm, m32{1to16}
      - vcvtdq2ps zmm{k}, m32{1to16}
      - vcvtpd2qq zmm, m64{1to8}
      - vcvtpd2qq zmm{k}, m64{1to8}
      - vcvtpd2uqq zmm, m64{1to8}
      - vcvtpd2uqq zmm{k}, m64{1to8}
      - vcvtps2dq zmm, m32{1to16}
      - vcvtps2dq zmm{k}, m32{1to16}
      - vcvtps2udq zmm, m32{1to16}
      - vcvtps2udq zmm{k}, m32{1to16}
      - vcvtqq2pd zmm, m64{1to8}
      - vcvtqq2pd zmm{k}, m64{1to8}
      - vcvttpd2qq zmm, m64{1to8}
      - vcvttpd2qq zmm{k}, m64{1to8}
      - vcvttpd2uqq zmm, m64{1to8}
      - vcvttpd2uqq zmm{k}, m64{1to8}
      - vcvttps2dq zmm, m32{1to16}
      - vcvttps2dq zmm{k}, m32{1to16}
      - vcvttps2udq zmm, m32{1to16}
      - vcvttps2udq zmm{k}, m32{1to16}
      - vcvtudq2ps zmm, m32{1to16}
      - vcvtudq2ps zmm{k}, m32{1to16}
      - vcvtuqq2pd zmm, m64{1to8}
      - vcvtuqq2pd zmm{k}, m64{1to8}
      - vfmadd132pd zmm, zmm, m64{1to8}
      - vfmadd132pd zmm{k}, zmm, m64{1to8}
      - vfmadd132pd zmm{k}{z}, zmm, m64{1to8}
      - vfmadd132ps zmm, zmm, m32{1to16}
      - vfmadd132ps zmm{k}, zmm, m32{1to16}
      - vfmadd132ps zmm{k}{z}, zmm, m32{1to16}
      - vfmadd213pd zmm, zmm, m64{1to8}
      - vfmadd213pd zmm{k}, zmm, m64{1to8}
      - vfmadd213pd zmm{k}{z}, zmm, m64{1to8}
      - vfmadd213ps zmm, zmm, m32{1to16}
      - vfmadd213ps zmm{k}, zmm, m32{1to16}
      - vfmadd213ps zmm{k}{z}, zmm, m32{1to16}
      - vfmadd231pd zmm, zmm, m64{1to8}
      - vfmadd231pd zmm{k}, zmm, m64{1to8}
      - vfmadd231pd zmm{k}{z}, zmm, m64{1to8}
      - vfmadd231ps zmm, zmm, m32{1to16}
      - vfmadd231ps zmm{k}, zmm, m32{1to16}
      - vfmadd231ps zmm{k}{z}, zmm, m32{1to16}
      - vfmaddsub132pd zmm, zmm, m64{1to8}
      - vfmaddsub132pd zmm{k}, zmm, m64{1to8}
      - vfmaddsub132pd zmm{k}{z}, zmm, m64{1to8}
      - vfmaddsub132ps zmm, zmm, m32{1to16}
      - vfmaddsub132ps zmm{k}, zmm, m32{1to16}
      - vfmaddsub132ps zmm{k}{z}, zmm, m32{1to16}
      - vfmaddsub213pd zmm, zmm, m64{1to8}
      - vfmaddsub213pd zmm{k}, zmm, m64{1to8}
      - vfmaddsub213pd zmm{k}{z}, zmm, m64{1to8}
      - vfmaddsub213ps zmm, zmm, m32{1to16}
      - vfmaddsub213ps zmm{k}, zmm, m32{1to16}
      - vfmaddsub213ps zmm{k}{z}, zmm, m32{1to16}
      - vfmaddsub231pd zmm, zmm, m64{1to8}
      - vfmaddsub231pd zmm{k}, zmm, m64{1to8}
      - vfmaddsub231pd zmm{k}{z}, zmm, m64{1to8}
      - vfmaddsub231ps zmm, zmm, m32{1to16}
      - vfmaddsub231ps zmm{k}, zmm, m32{1to16}
      - vfmaddsub231ps zmm{k}{z}, zmm, m32{1to16}
      - vfmsub132pd zmm, zmm, m64{1to8}
      - vfmsub132pd zmm{k}, zmm, m64{1to8}
      - vfmsub132pd zmm{k}{z}, zmm, m64{1to8}
      - vfmsub132ps zmm, zmm, m32{1to16}
      - vfmsub132ps zmm{k}, zmm, m32{1to16}
      - vfmsub132ps zmm{k}{z}, zmm, m32{1to16}
      - vfmsub213pd zmm, zmm, m64{1to8}
      - vfmsub213pd zmm{k}, zmm, m64{1to8}
      - vfmsub213pd zmm{k}{z}, zmm, m64{1to8}
      - vfmsub213ps zmm, zmm, m32{1to16}
      - vfmsub213ps zmm{k}, zmm, m32{1to16}
      - vfmsub213ps zmm{k}{z}, zmm, m32{1to16}
      - vfmsub231pd zmm, zmm, m64{1to8}
      - vfmsub231pd zmm{k}, zmm, m64{1to8}
      - vfmsub231pd zmm{k}{z}, zmm, m64{1to8}
      - vfmsub231ps zmm, zmm, m32{1to16}
      - vfmsub231ps zmm{k}, zmm, m32{1to16}
      - vfmsub231ps zmm{k}{z}, zmm, m32{1to16}
      - vfmsubadd132pd zmm, zmm, m64{1to8}
      - vfmsubadd132pd zmm{k}, zmm, m64{1to8}
      - vfmsubadd132pd zmm{k}{z}, zmm, m64{1to8}
      - vfmsubadd132ps zmm, zmm, m32{1to16}
      - vfmsubadd132ps zmm{k}, zmm, m32{1to16}
      - vfmsubadd132ps zmm{k}{z}, zmm, m32{1to16}
      - vfmsubadd213pd zmm, zmm, m64{1to8}
      - vfmsubadd213pd zmm{k}, zmm, m64{1to8}
      - vfmsubadd213pd zmm{k}{z}, zmm, m64{1to8}
      - vfmsubadd213ps zmm, zmm, m32{1to16}
      - vfmsubadd213ps zmm{k}, zmm, m32{1to16}
      - vfmsubadd213ps zmm{k}{z}, zmm, m32{1to16}
      - vfmsubadd231pd zmm, zmm, m64{1to8}
      - vfmsubadd231pd zmm{k}, zmm, m64{1to8}
      - vfmsubadd231pd zmm{k}{z}, zmm, m64{1to8}
      - vfmsubadd231ps zmm, zmm, m32{1to16}
      - vfmsubadd231ps zmm{k}, zmm, m32{1to16}
      - vfmsubadd231ps zmm{k}{z}, zmm, m32{1to16}
      - vfnmadd132pd zmm, zmm, m64{1to8}
      - vfnmadd132pd zmm{k}, zmm, m64{1to8}
      - vfnmadd132pd zmm{k}{z}, zmm, m64{1to8}
      - vfnmadd132ps zmm, zmm, m32{1to16}
      - vfnmadd132ps zmm{k}, zmm, m32{1to16}
      - vfnmadd132ps zmm{k}{z}, zmm, m32{1to16}
      - vfnmadd213pd zmm, zmm, m64{1to8}
      - vfnmadd213pd zmm{k}, zmm, m64{1to8}
      - vfnmadd213pd zmm{k}{z}, zmm, m64{1to8}
      - vfnmadd213ps zmm, zmm, m32{1to16}
      - vfnmadd213ps zmm{k}, zmm, m32{1to16}
      - vfnmadd213ps zmm{k}{z}, zmm, m32{1to16}
      - vfnmadd231pd zmm, zmm, m64{1to8}
      - vfnmadd231pd zmm{k}, zmm, m64{1to8}
      - vfnmadd231pd zmm{k}{z}, zmm, m64{1to8}
      - vfnmadd231ps zmm, zmm, m32{1to16}
      - vfnmadd231ps zmm{k}, zmm, m32{1to16}
      - vfnmadd231ps zmm{k}{z}, zmm, m32{1to16}
      - vfnmsub132pd zmm, zmm, m64{1to8}
      - vfnmsub132pd zmm{k}, zmm, m64{1to8}
      - vfnmsub132pd zmm{k}{z}, zmm, m64{1to8}
      - vfnmsub132ps zmm, zmm, m32{1to16}
      - vfnmsub132ps zmm{k}, zmm, m32{1to16}
      - vfnmsub132ps zmm{k}{z}, zmm, m32{1to16}
      - vfnmsub213pd zmm, zmm, m64{1to8}
      - vfnmsub213pd zmm{k}, zmm, m64{1to8}
      - vfnmsub213pd zmm{k}{z}, zmm, m64{1to8}
      - vfnmsub213ps zmm, zmm, m32{1to16}
      - vfnmsub213ps zmm{k}, zmm, m32{1to16}
      - vfnmsub213ps zmm{k}{z}, zmm, m32{1to16}
      - vfnmsub231pd zmm, zmm, m64{1to8}
      - vfnmsub231pd zmm{k}, zmm, m64{1to8}
      - vfnmsub231pd zmm{k}{z}, zmm, m64{1to8}
      - vfnmsub231ps zmm, zmm, m32{1to16}
      - vfnmsub231ps zmm{k}, zmm, m32{1to16}
      - vfnmsub231ps zmm{k}{z}, zmm, m32{1to16}
      - vgetexppd zmm, m64{1to8}
      - vgetexppd zmm{k}, m64{1to8}
      - vgetexpps zmm, m32{1to16}
      - vgetexpps zmm{k}, m32{1to16}
      - vmaxpd zmm, zmm, m64{1to8}
      - vmaxpd zmm{k}, zmm, m64{1to8}
      - vmaxps zmm, zmm, m32{1to16}
      - vmaxps zmm{k}, zmm, m32{1to16}
      - vminpd zmm, zmm, m64{1to8}
      - vminpd zmm{k}, zmm, m64{1to8}
      - vminps zmm, zmm, m32{1to16}
      - vminps zmm{k}, zmm, m32{1to16}
      - vmulpd zmm, zmm, m64{1to8}
      - vmulpd zmm{k}, zmm, m64{1to8}
      - vmulps zmm, zmm, m32{1to16}
      - vmulps zmm{k}, zmm, m32{1to16}
      - vplzcntd zmm, m32{1to16}
      - vplzcntd zmm{k}, m32{1to16}
      - vplzcntq zmm, m64{1to8}
      - vplzcntq zmm{k}, m64{1to8}
      - vpmadd52huq zmm, zmm, m64{1to8}
      - vpmadd52huq zmm{k}, zmm, m64{1to8}
      - vpmadd52huq zmm{k}{z}, zmm, m64{1to8}
      - vpmadd52luq zmm, zmm, m64{1to8}
      - vpmadd52luq zmm{k}, zmm, m64{1to8}
      - vpmadd52luq zmm{k}{z}, zmm, m64{1to8}
      - vscalefpd zmm, zmm, m64{1to8}
      - vscalefpd zmm{k}, zmm, m64{1to8}
      - vscalefps zmm, zmm, m32{1to16}
      - vscalefps zmm{k}, zmm, m32{1to16}
  - compute: 1*p05
    load: 1*p23A
    latency: 4
    indexed: {slots: 2, decoded: 1}
    throughput: 0.55
    origin: [front_end]
    replace: true
    forms:
      - vcvtdq2ps zmm, m512
      - vcvtpd2qq zmm, m512
      - vcvtpd2uqq zmm, m512
      - vcvtps2dq zmm, m512
      - vcvtps2udq zmm, m512
      - vcvtqq2pd zmm, m512
      - vcvttpd2qq zmm, m512
      - vcvttpd2uqq zmm, m512
      - vcvttps2dq zmm, m512
      - vcvttps2udq zmm, m512
      - vcvtudq2ps zmm, m512
      - vcvtudq2ps zmm{k}, m512
      - vcvtuqq2pd zmm, m512
      - vfmaddsub231pd zmm{k}, zmm, m512
      - vfnmsub213ps zmm{k}{z}, zmm, m512
      - vgetexppd zmm, m512
      - vgetexpps zmm, m512
      - vmaxps zmm, zmm, m512
      - vminpd zmm, zmm, m512
      - vminps zmm, zmm, m512
      - vmulpd zmm, zmm, m512
      - vmulps zmm, zmm, m512
      - vscalefpd zmm, zmm, m512
      - vscalefps zmm, zmm, m512
  - compute: 1*p05
    latency: 4
    throughput: 0.5
    origin: [front_end]
    replace: true
    forms:
      - vcvtdq2ps zmm, zmm
      - vcvtdq2ps zmm{k}, zmm
      - vcvtpd2qq zmm, zmm
      - vcvtpd2qq zmm{k}, zmm
      - vcvtpd2uqq zmm, zmm
      - vcvtpd2uqq zmm{k}, zmm
      - vcvtps2dq zmm, zmm
      - vcvtps2dq zmm{k}, zmm
      - vcvtps2udq zmm, zmm
      - vcvtps2udq zmm{k}, zmm
      - vcvtqq2pd zmm, zmm
      - vcvtqq2pd zmm{k}, zmm
      - vcvttpd2qq zmm, zmm
      - vcvttpd2qq zmm{k}, zmm
      - vcvttpd2uqq zmm, zmm
      - vcvttpd2uqq zmm{k}, zmm
      - vcvttps2dq zmm, zmm
      - vcvttps2dq zmm{k}, zmm
      - vcvttps2udq zmm, zmm
      - vcvttps2udq zmm{k}, zmm
      - vcvtudq2ps zmm, zmm
      - vcvtudq2ps zmm{k}, zmm
      - vcvtuqq2pd zmm, zmm
      - vcvtuqq2pd zmm{k}, zmm
      - vfixupimmpd zmm, zmm, zmm, i8
      - vfixupimmpd zmm{k}, zmm, zmm, i8
      - vfixupimmpd zmm{k}{z}, zmm, zmm, i8
      - vfixupimmps zmm, zmm, zmm, i8
      - vfixupimmps zmm{k}, zmm, zmm, i8
      - vfixupimmps zmm{k}{z}, zmm, zmm, i8
      - vfmadd132pd zmm, zmm, zmm
      - vfmadd132pd zmm{k}, zmm, zmm
      - vfmadd132pd zmm{k}{z}, zmm, zmm
      - vfmadd132ps zmm, zmm, zmm
      - vfmadd132ps zmm{k}, zmm, zmm
      - vfmadd132ps zmm{k}{z}, zmm, zmm
      - vfmadd213pd zmm, zmm, zmm
      - vfmadd213pd zmm{k}, zmm, zmm
      - vfmadd213pd zmm{k}{z}, zmm, zmm
      - vfmadd213ps zmm, zmm, zmm
      - vfmadd213ps zmm{k}, zmm, zmm
      - vfmadd213ps zmm{k}{z}, zmm, zmm
      - vfmadd231pd zmm, zmm, zmm
      - vfmadd231pd zmm{k}, zmm, zmm
      - vfmadd231pd zmm{k}{z}, zmm, zmm
      - vfmadd231ps zmm, zmm, zmm
      - vfmadd231ps zmm{k}, zmm, zmm
      - vfmadd231ps zmm{k}{z}, zmm, zmm
      - vfmaddsub132pd zmm, zmm, zmm
      - vfmaddsub132pd zmm{k}, zmm, zmm
      - vfmaddsub132pd zmm{k}{z}, zmm, zmm
      - vfmaddsub132ps zmm, zmm, zmm
      - vfmaddsub132ps zmm{k}, zmm, zmm
      - vfmaddsub132ps zmm{k}{z}, zmm, zmm
      - vfmaddsub213pd zmm, zmm, zmm
      - vfmaddsub213pd zmm{k}, zmm, zmm
      - vfmaddsub213pd zmm{k}{z}, zmm, zmm
      - vfmaddsub213ps zmm, zmm, zmm
      - vfmaddsub213ps zmm{k}, zmm, zmm
      - vfmaddsub213ps zmm{k}{z}, zmm, zmm
      - vfmaddsub231pd zmm, zmm, zmm
      - vfmaddsub231pd zmm{k}, zmm, zmm
      - vfmaddsub231pd zmm{k}{z}, zmm, zmm
      - vfmaddsub231ps zmm, zmm, zmm
      - vfmaddsub231ps zmm{k}, zmm, zmm
      - vfmaddsub231ps zmm{k}{z}, zmm, zmm
      - vfmsub132pd zmm, zmm, zmm
      - vfmsub132pd zmm{k}, zmm, zmm
      - vfmsub132pd zmm{k}{z}, zmm, zmm
      - vfmsub132ps zmm, zmm, zmm
      - vfmsub132ps zmm{k}, zmm, zmm
      - vfmsub132ps zmm{k}{z}, zmm, zmm
      - vfmsub213pd zmm, zmm, zmm
      - vfmsub213pd zmm{k}, zmm, zmm
      - vfmsub213pd zmm{k}{z}, zmm, zmm
      - vfmsub213ps zmm, zmm, zmm
      - vfmsub213ps zmm{k}, zmm, zmm
      - vfmsub213ps zmm{k}{z}, zmm, zmm
      - vfmsub231pd zmm, zmm, zmm
      - vfmsub231pd zmm{k}, zmm, zmm
      - vfmsub231pd zmm{k}{z}, zmm, zmm
      - vfmsub231ps zmm, zmm, zmm
      - vfmsub231ps zmm{k}, zmm, zmm
      - vfmsub231ps zmm{k}{z}, zmm, zmm
      - vfmsubadd132pd zmm, zmm, zmm
      - vfmsubadd132pd zmm{k}, zmm, zmm
      - vfmsubadd132pd zmm{k}{z}, zmm, zmm
      - vfmsubadd132ps zmm, zmm, zmm
      - vfmsubadd132ps zmm{k}, zmm, zmm
      - vfmsubadd132ps zmm{k}{z}, zmm, zmm
      - vfmsubadd213pd zmm, zmm, zmm
      - vfmsubadd213pd zmm{k}, zmm, zmm
      - vfmsubadd213pd zmm{k}{z}, zmm, zmm
      - vfmsubadd213ps zmm, zmm, zmm
      - vfmsubadd213ps zmm{k}, zmm, zmm
      - vfmsubadd213ps zmm{k}{z}, zmm, zmm
      - vfmsubadd231pd zmm, zmm, zmm
      - vfmsubadd231pd zmm{k}, zmm, zmm
      - vfmsubadd231pd zmm{k}{z}, zmm, zmm
      - vfmsubadd231ps zmm, zmm, zmm
      - vfmsubadd231ps zmm{k}, zmm, zmm
      - vfmsubadd231ps zmm{k}{z}, zmm, zmm
      - vfnmadd132pd zmm, zmm, zmm
      - vfnmadd132pd zmm{k}, zmm, zmm
      - vfnmadd132pd zmm{k}{z}, zmm, zmm
      - vfnmadd132ps zmm, zmm, zmm
      - vfnmadd132ps zmm{k}, zmm, zmm
      - vfnmadd132ps zmm{k}{z}, zmm, zmm
      - vfnmadd213pd zmm, zmm, zmm
      - vfnmadd213pd zmm{k}, zmm, zmm
      - vfnmadd213pd zmm{k}{z}, zmm, zmm
      - vfnmadd213ps zmm, zmm, zmm
      - vfnmadd213ps zmm{k}, zmm, zmm
      - vfnmadd213ps zmm{k}{z}, zmm, zmm
      - vfnmadd231pd zmm, zmm, zmm
      - vfnmadd231pd zmm{k}, zmm, zmm
      - vfnmadd231pd zmm{k}{z}, zmm, zmm
      - vfnmadd231ps zmm, zmm, zmm
      - vfnmadd231ps zmm{k}, zmm, zmm
      - vfnmadd231ps zmm{k}{z}, zmm, zmm
      - vfnmsub132pd zmm, zmm, zmm
      - vfnmsub132pd zmm{k}, zmm, zmm
      - vfnmsub132pd zmm{k}{z}, zmm, zmm
      - vfnmsub132ps zmm, zmm, zmm
      - vfnmsub132ps zmm{k}, zmm, zmm
      - vfnmsub132ps zmm{k}{z}, zmm, zmm
      - vfnmsub213pd zmm, zmm, zmm
      - vfnmsub213pd zmm{k}, zmm, zmm
      - vfnmsub213pd zmm{k}{z}, zmm, zmm
      - vfnmsub213ps zmm, zmm, zmm
      - vfnmsub213ps zmm{k}, zmm, zmm
      - vfnmsub213ps zmm{k}{z}, zmm, zmm
      - vfnmsub231pd zmm, zmm, zmm
      - vfnmsub231pd zmm{k}, zmm, zmm
      - vfnmsub231pd zmm{k}{z}, zmm, zmm
      - vfnmsub231ps zmm, zmm, zmm
      - vfnmsub231ps zmm{k}, zmm, zmm
      - vfnmsub231ps zmm{k}{z}, zmm, zmm
      - vgetexppd zmm, zmm
      - vgetexppd zmm{k}, zmm
      - vgetexpps zmm, zmm
      - vgetexpps zmm{k}, zmm
      - vgetmantpd zmm, zmm, i8
      - vgetmantpd zmm{k}, zmm, i8
      - vgetmantps zmm, zmm, i8
      - vgetmantps zmm{k}, zmm, i8
      - vmaxpd zmm, zmm, zmm
      - vmaxpd zmm{k}, zmm, zmm
      - vmaxps zmm, zmm, zmm
      - vmaxps zmm{k}, zmm, zmm
      - vminpd zmm, zmm, zmm
      - vminpd zmm{k}, zmm, zmm
      - vminps zmm, zmm, zmm
      - vminps zmm{k}, zmm, zmm
      - vmulpd zmm, zmm, zmm
      - vmulpd zmm{k}, zmm, zmm
      - vmulps zmm, zmm, zmm
      - vmulps zmm{k}, zmm, zmm
      - vplzcntd zmm, zmm
      - vplzcntd zmm{k}, zmm
      - vplzcntq zmm, zmm
      - vplzcntq zmm{k}, zmm
      - vpmadd52huq zmm, zmm, zmm
      - vpmadd52huq zmm{k}, zmm, zmm
      - vpmadd52huq zmm{k}{z}, zmm, zmm
      - vpmadd52luq zmm, zmm, zmm
      - vpmadd52luq zmm{k}, zmm, zmm
      - vpmadd52luq zmm{k}{z}, zmm, zmm
      - vrangepd zmm, zmm, zmm, i8
      - vrangepd zmm{k}, zmm, zmm, i8
      - vrangeps zmm, zmm, zmm, i8
      - vrangeps zmm{k}, zmm, zmm, i8
      - vreducepd zmm, zmm, i8
      - vreducepd zmm{k}, zmm, i8
      - vreduceps zmm, zmm, i8
      - vreduceps zmm{k}, zmm, i8
      - vscalefpd zmm, zmm, zmm
      - vscalefpd zmm{k}, zmm, zmm
      - vscalefps zmm, zmm, zmm
      - vscalefps zmm{k}, zmm, zmm
  - compute: 1*p05
    load: 1*p23A
    latency: 4
    indexed: {slots: 2, decoded: 1}
    throughput: 0.56
    origin: [front_end]
    replace: true
    forms:
      - vcvtdq2ps zmm{k}, m512
      - vcvtpd2qq zmm{k}, m512
      - vcvtpd2uqq zmm{k}, m512
      - vcvtps2dq zmm{k}, m512
      - vcvtps2udq zmm{k}, m512
      - vcvtqq2pd zmm{k}, m512
      - vcvttpd2qq zmm{k}, m512
      - vcvttpd2uqq zmm{k}, m512
      - vcvttps2dq zmm{k}, m512
      - vcvttps2udq zmm{k}, m512
      - vcvtuqq2pd zmm{k}, m512
      - vfmadd132pd zmm, zmm, m512
      - vfmadd132pd zmm{k}, zmm, m512
      - vfmadd132pd zmm{k}{z}, zmm, m512
      - vfmadd132ps zmm, zmm, m512
      - vfmadd132ps zmm{k}, zmm, m512
      - vfmadd132ps zmm{k}{z}, zmm, m512
      - vfmadd213pd zmm, zmm, m512
      - vfmadd213pd zmm{k}, zmm, m512
      - vfmadd213pd zmm{k}{z}, zmm, m512
      - vfmadd213ps zmm, zmm, m512
      - vfmadd213ps zmm{k}, zmm, m512
      - vfmadd213ps zmm{k}{z}, zmm, m512
      - vfmadd231pd zmm, zmm, m512
      - vfmadd231pd zmm{k}, zmm, m512
      - vfmadd231pd zmm{k}{z}, zmm, m512
      - vfmadd231ps zmm, zmm, m512
      - vfmadd231ps zmm{k}, zmm, m512
      - vfmadd231ps zmm{k}{z}, zmm, m512
      - vfmaddsub132pd zmm, zmm, m512
      - vfmaddsub132pd zmm{k}, zmm, m512
      - vfmaddsub132pd zmm{k}{z}, zmm, m512
      - vfmaddsub132ps zmm, zmm, m512
      - vfmaddsub132ps zmm{k}, zmm, m512
      - vfmaddsub132ps zmm{k}{z}, zmm, m512
      - vfmaddsub213pd zmm, zmm, m512
      - vfmaddsub213pd zmm{k}, zmm, m512
      - vfmaddsub213pd zmm{k}{z}, zmm, m512
      - vfmaddsub213ps zmm, zmm, m512
      - vfmaddsub213ps zmm{k}, zmm, m512
      - vfmaddsub213ps zmm{k}{z}, zmm, m512
      - vfmaddsub231pd zmm, zmm, m512
      - vfmaddsub231pd zmm{k}{z}, zmm, m512
      - vfmaddsub231ps zmm, zmm, m512
      - vfmaddsub231ps zmm{k}, zmm, m512
      - vfmaddsub231ps zmm{k}{z}, zmm, m512
      - vfmsub132pd zmm, zmm, m512
      - vfmsub132pd zmm{k}, zmm, m512
      - vfmsub132pd zmm{k}{z}, zmm, m512
      - vfmsub132ps zmm, zmm, m512
      - vfmsub132ps zmm{k}, zmm, m512
      - vfmsub132ps zmm{k}{z}, zmm, m512
      - vfmsub213pd zmm, zmm, m512
      - vfmsub213pd zmm{k}, zmm, m512
      - vfmsub213pd zmm{k}{z}, zmm, m512
      - vfmsub213ps zmm, zmm, m512
      - vfmsub213ps zmm{k}, zmm, m512
      - vfmsub213ps zmm{k}{z}, zmm, m512
      - vfmsub231pd zmm, zmm, m512
      - vfmsub231pd zmm{k}, zmm, m512
      - vfmsub231pd zmm{k}{z}, zmm, m512
      - vfmsub231ps zmm, zmm, m512
      - vfmsub231ps zmm{k}, zmm, m512
      - vfmsub231ps zmm{k}{z}, zmm, m512
      - vfmsubadd132pd zmm, zmm, m512
      - vfmsubadd132pd zmm{k}, zmm, m512
      - vfmsubadd132pd zmm{k}{z}, zmm, m512
      - vfmsubadd132ps zmm, zmm, m512
      - vfmsubadd132ps zmm{k}, zmm, m512
      - vfmsubadd132ps zmm{k}{z}, zmm, m512
      - vfmsubadd213pd zmm, zmm, m512
      - vfmsubadd213pd zmm{k}, zmm, m512
      - vfmsubadd213pd zmm{k}{z}, zmm, m512
      - vfmsubadd213ps zmm, zmm, m512
      - vfmsubadd213ps zmm{k}, zmm, m512
      - vfmsubadd213ps zmm{k}{z}, zmm, m512
      - vfmsubadd231pd zmm, zmm, m512
      - vfmsubadd231pd zmm{k}, zmm, m512
      - vfmsubadd231pd zmm{k}{z}, zmm, m512
      - vfmsubadd231ps zmm, zmm, m512
      - vfmsubadd231ps zmm{k}, zmm, m512
      - vfmsubadd231ps zmm{k}{z}, zmm, m512
      - vfnmadd132pd zmm, zmm, m512
      - vfnmadd132pd zmm{k}, zmm, m512
      - vfnmadd132pd zmm{k}{z}, zmm, m512
      - vfnmadd132ps zmm, zmm, m512
      - vfnmadd132ps zmm{k}, zmm, m512
      - vfnmadd132ps zmm{k}{z}, zmm, m512
      - vfnmadd213pd zmm, zmm, m512
      - vfnmadd213pd zmm{k}, zmm, m512
      - vfnmadd213pd zmm{k}{z}, zmm, m512
      - vfnmadd213ps zmm, zmm, m512
      - vfnmadd213ps zmm{k}, zmm, m512
      - vfnmadd213ps zmm{k}{z}, zmm, m512
      - vfnmadd231pd zmm, zmm, m512
      - vfnmadd231pd zmm{k}, zmm, m512
      - vfnmadd231pd zmm{k}{z}, zmm, m512
      - vfnmadd231ps zmm, zmm, m512
      - vfnmadd231ps zmm{k}, zmm, m512
      - vfnmadd231ps zmm{k}{z}, zmm, m512
      - vfnmsub132pd zmm, zmm, m512
      - vfnmsub132pd zmm{k}, zmm, m512
      - vfnmsub132pd zmm{k}{z}, zmm, m512
      - vfnmsub132ps zmm, zmm, m512
      - vfnmsub132ps zmm{k}, zmm, m512
      - vfnmsub132ps zmm{k}{z}, zmm, m512
      - vfnmsub213pd zmm, zmm, m512
      - vfnmsub213pd zmm{k}, zmm, m512
      - vfnmsub213pd zmm{k}{z}, zmm, m512
      - vfnmsub213ps zmm, zmm, m512
      - vfnmsub213ps zmm{k}, zmm, m512
      - vfnmsub231pd zmm, zmm, m512
      - vfnmsub231pd zmm{k}, zmm, m512
      - vfnmsub231pd zmm{k}{z}, zmm, m512
      - vfnmsub231ps zmm, zmm, m512
      - vfnmsub231ps zmm{k}, zmm, m512
      - vfnmsub231ps zmm{k}{z}, zmm, m512
      - vgetexppd zmm{k}, m512
      - vgetexpps zmm{k}, m512
      - vmaxpd zmm, zmm, m512
      - vmaxpd zmm{k}, zmm, m512
      - vmaxps zmm{k}, zmm, m512
      - vminpd zmm{k}, zmm, m512
      - vminps zmm{k}, zmm, m512
      - vmulpd zmm{k}, zmm, m512
      - vmulps zmm{k}, zmm, m512
      - vplzcntd zmm, m512
      - vplzcntd zmm{k}, m512
      - vplzcntq zmm, m512
      - vplzcntq zmm{k}, m512
      - vpmadd52huq zmm, zmm, m512
      - vpmadd52huq zmm{k}, zmm, m512
      - vpmadd52huq zmm{k}{z}, zmm, m512
      - vpmadd52luq zmm, zmm, m512
      - vpmadd52luq zmm{k}, zmm, m512
      - vpmadd52luq zmm{k}{z}, zmm, m512
      - vscalefpd zmm{k}, zmm, m512
      - vscalefps zmm{k}, zmm, m512
  - compute: 1*p05
    load: 1*p23A
    latency: 4
    latencies: {mask to 1: 5}
    indexed: {slots: 2, decoded: 1}
    throughput: 0.5
    origin: [front_end]
    replace: true
    forms:
      - vcvtdq2ps zmm{k}{z}, m32{1to16}
      - vcvtpd2qq zmm{k}{z}, m64{1to8}
      - vcvtpd2uqq zmm{k}{z}, m64{1to8}
      - vcvtps2dq zmm{k}{z}, m32{1to16}
      - vcvtps2udq zmm{k}{z}, m32{1to16}
      - vcvtqq2pd zmm{k}{z}, m64{1to8}
      - vcvttpd2qq zmm{k}{z}, m64{1to8}
      - vcvttpd2uqq zmm{k}{z}, m64{1to8}
      - vcvttps2dq zmm{k}{z}, m32{1to16}
      - vcvttps2udq zmm{k}{z}, m32{1to16}
      - vcvtudq2ps zmm{k}{z}, m32{1to16}
      - vcvtuqq2pd zmm{k}{z}, m64{1to8}
      - vgetexppd zmm{k}{z}, m64{1to8}
      - vgetexpps zmm{k}{z}, m32{1to16}
      - vmaxpd zmm{k}{z}, zmm, m64{1to8}
      - vmaxps zmm{k}{z}, zmm, m32{1to16}
      - vminpd zmm{k}{z}, zmm, m64{1to8}
      - vminps zmm{k}{z}, zmm, m32{1to16}
      - vmulpd zmm{k}{z}, zmm, m64{1to8}
      - vmulps zmm{k}{z}, zmm, m32{1to16}
      - vplzcntd zmm{k}{z}, m32{1to16}
      - vplzcntq zmm{k}{z}, m64{1to8}
      - vscalefpd zmm{k}{z}, zmm, m64{1to8}
      - vscalefps zmm{k}{z}, zmm, m32{1to16}
  - compute: 1*p05
    load: 1*p23A
    latency: 4
    latencies: {mask to 1: 5}
    indexed: {slots: 2, decoded: 1}
    throughput: 0.55
    origin: [front_end]
    replace: true
    forms:
      - vcvtdq2ps zmm{k}{z}, m512
      - vcvtpd2qq zmm{k}{z}, m512
      - vcvtpd2uqq zmm{k}{z}, m512
      - vcvtps2dq zmm{k}{z}, m512
      - vcvtqq2pd zmm{k}{z}, m512
      - vcvttpd2qq zmm{k}{z}, m512
      - vcvttpd2uqq zmm{k}{z}, m512
      - vcvttps2dq zmm{k}{z}, m512
      - vcvtudq2ps zmm{k}{z}, m512
      - vcvtuqq2pd zmm{k}{z}, m512
      - vgetexppd zmm{k}{z}, m512
      - vgetexpps zmm{k}{z}, m512
      - vmaxpd zmm{k}{z}, zmm, m512
      - vmaxps zmm{k}{z}, zmm, m512
      - vminpd zmm{k}{z}, zmm, m512
      - vminps zmm{k}{z}, zmm, m512
      - vmulpd zmm{k}{z}, zmm, m512
      - vmulps zmm{k}{z}, zmm, m512
      - vscalefpd zmm{k}{z}, zmm, m512
      - vscalefps zmm{k}{z}, zmm, m512
  - compute: 1*p05
    latency: 4
    latencies: {mask to 1: 5}
    throughput: 0.5
    origin: [front_end]
    replace: true
    forms:
      - vcvtdq2ps zmm{k}{z}, zmm
      - vcvtpd2qq zmm{k}{z}, zmm
      - vcvtpd2uqq zmm{k}{z}, zmm
      - vcvtps2dq zmm{k}{z}, zmm
      - vcvtps2udq zmm{k}{z}, zmm
      - vcvtqq2pd zmm{k}{z}, zmm
      - vcvttpd2qq zmm{k}{z}, zmm
      - vcvttpd2uqq zmm{k}{z}, zmm
      - vcvttps2dq zmm{k}{z}, zmm
      - vcvttps2udq zmm{k}{z}, zmm
      - vcvtudq2ps zmm{k}{z}, zmm
      - vcvtuqq2pd zmm{k}{z}, zmm
      - vgetexppd zmm{k}{z}, zmm
      - vgetexpps zmm{k}{z}, zmm
      - vgetmantpd zmm{k}{z}, zmm, i8
      - vgetmantps zmm{k}{z}, zmm, i8
      - vmaxpd zmm{k}{z}, zmm, zmm
      - vmaxps zmm{k}{z}, zmm, zmm
      - vminpd zmm{k}{z}, zmm, zmm
      - vminps zmm{k}{z}, zmm, zmm
      - vmulpd zmm{k}{z}, zmm, zmm
      - vmulps zmm{k}{z}, zmm, zmm
      - vplzcntd zmm{k}{z}, zmm
      - vplzcntq zmm{k}{z}, zmm
      - vrangepd zmm{k}{z}, zmm, zmm, i8
      - vrangeps zmm{k}{z}, zmm, zmm, i8
      - vreducepd zmm{k}{z}, zmm, i8
      - vreduceps zmm{k}{z}, zmm, i8
      - vscalefpd zmm{k}{z}, zmm, zmm
      - vscalefps zmm{k}{z}, zmm, zmm
  - compute: 2*p05+2*p5
    load: 1*p23A
    latency: 8
    slots: 4
    complex_decoder: 2
    indexed: {slots: 5, decoded: 4}
    throughput: 2
    origin: [front_end]
    replace: true
    forms:
      - vcvtne2ps2bf16 zmm, zmm, m32{1to16}
      - vcvtne2ps2bf16 zmm, zmm, m512
      - vdpbf16ps zmm, zmm, m32{1to16}
      - vdpbf16ps zmm, zmm, m512
      - vdpbf16ps zmm{k}, zmm, m32{1to16}
      - vdpbf16ps zmm{k}, zmm, m512
      - vdpbf16ps zmm{k}{z}, zmm, m32{1to16}
      - vdpbf16ps zmm{k}{z}, zmm, m512
  - compute: 2*p05+2*p5
    latency: 8
    slots: 4
    complex_decoder: 2
    throughput: 2
    origin: [front_end]
    replace: true
    forms:
      - vcvtne2ps2bf16 zmm, zmm, zmm
      - vdpbf16ps zmm, zmm, zmm
      - vdpbf16ps zmm{k}, zmm, zmm
      - vdpbf16ps zmm{k}{z}, zmm, zmm
  - compute: 2*p05+2*p5
    load: 1*p23A
    latency: 5
    latencies: {2 to 1: 10, 3 to 1: 10}
    slots: 4
    complex_decoder: 2
    indexed: {slots: 5, decoded: 4}
    throughput: 2
    origin: [front_end]
    replace: true
    forms:
      - vcvtne2ps2bf16 zmm{k}, zmm, m32{1to16}
      - vcvtne2ps2bf16 zmm{k}, zmm, m512
  - compute: 2*p05+2*p5
    latency: 5
    latencies: {2 to 1: 10, 3 to 1: 10}
    slots: 4
    complex_decoder: 2
    throughput: 2
    origin: [front_end]
    replace: true
    forms:
      - vcvtne2ps2bf16 zmm{k}, zmm, zmm
  - compute: 2*p05+2*p5
    load: 1*p23A
    latency: 10
    latencies: {mask to 1: 5}
    slots: 4
    complex_decoder: 2
    indexed: {slots: 5, decoded: 4}
    throughput: 2
    origin: [front_end]
    replace: true
    forms:
      - vcvtne2ps2bf16 zmm{k}{z}, zmm, m32{1to16}
      - vcvtne2ps2bf16 zmm{k}{z}, zmm, m512
  - compute: 2*p05+2*p5
    latency: 10
    latencies: {mask to 1: 5}
    slots: 4
    complex_decoder: 2
    throughput: 2
    origin: [front_end]
    replace: true
    forms:
      - vcvtne2ps2bf16 zmm{k}{z}, zmm, zmm
  - compute: 1*p05+2*p5
    load: 1*p23A
    latency: 8
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 2
    origin: [front_end]
    replace: true
    forms:
      - vcvtneps2bf16 ymm, m32{1to16}
      - vcvtneps2bf16 ymm, m512
  - compute: 1*p05+2*p5
    latency: 8
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: [front_end]
    replace: true
    forms:
      - vcvtneps2bf16 ymm, zmm
  - compute: 1*p05+2*p5
    load: 1*p23A
    latency: 5
    latencies: {2 to 1: 10}
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 2
    origin: [front_end]
    replace: true
    forms:
      - vcvtneps2bf16 ymm{k}, m32{1to16}
      - vcvtneps2bf16 ymm{k}, m512
  - compute: 1*p05+2*p5
    latency: 5
    latencies: {2 to 1: 10}
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: [front_end]
    replace: true
    forms:
      - vcvtneps2bf16 ymm{k}, zmm
  - compute: 1*p05+2*p5
    load: 1*p23A
    latency: 10
    latencies: {mask to 1: 5}
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 2
    origin: [front_end]
    replace: true
    forms:
      - vcvtneps2bf16 ymm{k}{z}, m32{1to16}
      - vcvtneps2bf16 ymm{k}{z}, m512
  - compute: 1*p05+2*p5
    latency: 10
    latencies: {mask to 1: 5}
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: [front_end]
    replace: true
    forms:
      - vcvtneps2bf16 ymm{k}{z}, zmm
  - compute: 1*p05+1*p5
    load: 1*p23A
    latency: 7
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: [front_end]
    replace: true
    forms:
      - vcvtpd2dq ymm, m64{1to8}
      - vcvtpd2dq ymm, m512
      - vcvtpd2dq ymm{k}{z}, m64{1to8}
      - vcvtpd2dq ymm{k}{z}, m512
      - vcvtpd2ps ymm, m64{1to8}
      - vcvtpd2ps ymm, m512
      - vcvtpd2ps ymm{k}{z}, m64{1to8}
      - vcvtpd2ps ymm{k}{z}, m512
      - vcvtpd2udq ymm, m64{1to8}
      - vcvtpd2udq ymm, m512
      - vcvtpd2udq ymm{k}{z}, m64{1to8}
      - vcvtpd2udq ymm{k}{z}, m512
      - vcvtqq2ps ymm, m64{1to8}
      - vcvtqq2ps ymm, m512
      - vcvtqq2ps ymm{k}{z}, m64{1to8}
      - vcvtqq2ps ymm{k}{z}, m512
      - vcvttpd2dq ymm, m64{1to8}
      - vcvttpd2dq ymm, m512
      - vcvttpd2dq ymm{k}{z}, m64{1to8}
      - vcvttpd2dq ymm{k}{z}, m512
      - vcvttpd2udq ymm, m64{1to8}
      - vcvttpd2udq ymm, m512
      - vcvttpd2udq ymm{k}{z}, m64{1to8}
      - vcvttpd2udq ymm{k}{z}, m512
      - vcvtuqq2ps ymm, m64{1to8}
      - vcvtuqq2ps ymm, m512
      - vcvtuqq2ps ymm{k}{z}, m64{1to8}
      - vcvtuqq2ps ymm{k}{z}, m512
  - compute: 1*p05+1*p5
    latency: 7
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    replace: true
    forms:
      - vcvtpd2dq ymm, zmm
      - vcvtpd2dq ymm{k}{z}, zmm
      - vcvtpd2ps ymm, zmm
      - vcvtpd2ps ymm{k}{z}, zmm
      - vcvtpd2udq ymm, zmm
      - vcvtpd2udq ymm{k}{z}, zmm
      - vcvtqq2ps ymm, zmm
      - vcvtqq2ps ymm{k}{z}, zmm
      - vcvttpd2dq ymm, zmm
      - vcvttpd2dq ymm{k}{z}, zmm
      - vcvttpd2udq ymm, zmm
      - vcvttpd2udq ymm{k}{z}, zmm
      - vcvtuqq2ps ymm, zmm
      - vcvtuqq2ps ymm{k}{z}, zmm
  - compute: 1*p05+1*p5
    load: 1*p23A
    latency: 7
    latencies: {1 to 1: 4}
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: [front_end]
    replace: true
    forms:
      - vcvtpd2dq ymm{k}, m64{1to8}
      - vcvtpd2dq ymm{k}, m512
      - vcvtpd2ps ymm{k}, m64{1to8}
      - vcvtpd2ps ymm{k}, m512
      - vcvtpd2udq ymm{k}, m64{1to8}
      - vcvtpd2udq ymm{k}, m512
      - vcvtqq2ps ymm{k}, m64{1to8}
      - vcvtqq2ps ymm{k}, m512
      - vcvttpd2dq ymm{k}, m64{1to8}
      - vcvttpd2dq ymm{k}, m512
      - vcvttpd2udq ymm{k}, m64{1to8}
      - vcvttpd2udq ymm{k}, m512
      - vcvtuqq2ps ymm{k}, m64{1to8}
      - vcvtuqq2ps ymm{k}, m512
  - compute: 1*p05+1*p5
    latency: 7
    latencies: {1 to 1: 4}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    replace: true
    forms:
      - vcvtpd2dq ymm{k}, zmm
      - vcvtpd2ps ymm{k}, zmm
      - vcvtpd2udq ymm{k}, zmm
      - vcvtqq2ps ymm{k}, zmm
      - vcvttpd2dq ymm{k}, zmm
      - vcvttpd2udq ymm{k}, zmm
      - vcvtuqq2ps ymm{k}, zmm
  - compute: 2*p05+1*p06+2*p5
    load: 1*p23A
    latency: 17
    busy: 4*serial
    slots: 5
    decoded: 3
    microcode: 2
    complex_decoder: 0
    indexed: {slots: 6, decoded: 3}
    throughput: 4
    origin: [front_end]
    replace: true
    forms:
      - vcvtpd2ph xmm, m64{1to8}
      - vcvtph2pd zmm, m128
  - compute: 2*p05+1*p06+2*p5
    load: 1*p23A
    latency: 16
    busy: 4*serial
    slots: 5
    decoded: 3
    microcode: 2
    complex_decoder: 0
    indexed: {slots: 6, decoded: 3}
    throughput: 4
    origin: [front_end]
    replace: true
    forms:
      - vcvtpd2ph xmm, m512
      - vcvtph2pd zmm, m16{1to8}
  - compute: 2*p05+2*p5
    latency: 15
    slots: 4
    complex_decoder: 2
    throughput: 2
    origin: [front_end]
    replace: true
    forms:
      - vcvtpd2ph xmm, zmm
  - compute: 2*p05+1*p06+2*p5
    load: 1*p23A
    latency: 6
    latencies: {2 to 1: 19, mask to 1: 18}
    busy: 4*serial
    slots: 5
    decoded: 3
    microcode: 2
    complex_decoder: 0
    indexed: {slots: 6, decoded: 3}
    throughput: 4
    origin: [front_end]
    replace: true
    forms:
      - vcvtpd2ph xmm{k}, m64{1to8}
  - compute: 2*p05+1*p06+2*p5
    load: 1*p23A
    latency: 18
    latencies: {1 to 1: 6}
    busy: 4*serial
    slots: 5
    decoded: 3
    microcode: 2
    complex_decoder: 0
    indexed: {slots: 6, decoded: 3}
    throughput: 4
    origin: [front_end]
    replace: true
    forms:
      - vcvtpd2ph xmm{k}, m512
  - compute: 2*p05+2*p5
    latency: 18
    latencies: {1 to 1: 6}
    slots: 4
    complex_decoder: 2
    throughput: 2
    origin: [front_end]
    replace: true
    forms:
      - vcvtpd2ph xmm{k}, zmm
  - compute: 2*p05+1*p06+2*p5
    load: 1*p23A
    latency: 19
    latencies: {mask to 1: 18}
    busy: 4*serial
    slots: 5
    decoded: 3
    microcode: 2
    complex_decoder: 0
    indexed: {slots: 6, decoded: 3}
    throughput: 4
    origin: [front_end]
    replace: true
    forms:
      - vcvtpd2ph xmm{k}{z}, m64{1to8}
  - compute: 2*p05+1*p06+2*p5
    load: 1*p23A
    latency: 18
    busy: 4*serial
    slots: 5
    decoded: 3
    microcode: 2
    complex_decoder: 0
    indexed: {slots: 6, decoded: 3}
    throughput: 4
    origin: [front_end]
    replace: true
    forms:
      - vcvtpd2ph xmm{k}{z}, m512
  - compute: 2*p05+2*p5
    latency: 18
    slots: 4
    complex_decoder: 2
    throughput: 2
    origin: [front_end]
    replace: true
    forms:
      - vcvtpd2ph xmm{k}{z}, zmm
  - compute: 1*p05+1*p5
    load: 1*p23A
    latency: 8
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1.08
    origin: [front_end]
    replace: true
    forms:
      - vcvtph2dq zmm, m16{1to16}
      - vcvtph2dq zmm, m256
      - vcvtph2udq zmm, m16{1to16}
      - vcvtph2udq zmm, m256
      - vcvttph2dq zmm, m16{1to16}
      - vcvttph2dq zmm, m256
      - vcvttph2udq zmm, m16{1to16}
      - vcvttph2udq zmm, m256
  - compute: 1*p05+1*p5
    latency: 8
    slots: 2
    complex_decoder: 4
    throughput: 1.07
    origin: [front_end]
    replace: true
    forms:
      - vcvtph2dq zmm, ymm
      - vcvtph2ps zmm, ymm
      - vcvtph2psx zmm, ymm
      - vcvtph2udq zmm, ymm
      - vcvttph2dq zmm, ymm
      - vcvttph2udq zmm, ymm
  - compute: 1*p05+1*p5
    load: 1*p23A
    latency: 7
    latencies: {2 to 1: 11, mask to 1: 8}
    busy: 1.11*serial
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1.11
    origin: [front_end]
    replace: true
    forms:
      - vcvtph2dq zmm{k}, m16{1to16}
      - vcvtph2dq zmm{k}, m256
      - vcvtph2udq zmm{k}, m16{1to16}
      - vcvtph2udq zmm{k}, m256
      - vcvttph2dq zmm{k}, m16{1to16}
      - vcvttph2dq zmm{k}, m256
      - vcvttph2udq zmm{k}, m16{1to16}
      - vcvttph2udq zmm{k}, m256
  - compute: 1*p05+1*p5
    latency: 6
    latencies: {2 to 1: 11, mask to 1: 8}
    busy: 1.1*serial
    slots: 2
    complex_decoder: 4
    throughput: 1.1
    origin: [front_end]
    replace: true
    forms:
      - vcvtph2dq zmm{k}, ymm
      - vcvtph2ps zmm{k}, ymm
      - vcvtph2udq zmm{k}, ymm
      - vcvttph2dq zmm{k}, ymm
      - vcvttph2udq zmm{k}, ymm
  - compute: 1*p05+1*p5
    load: 1*p23A
    latency: 11
    latencies: {mask to 1: 8}
    busy: 1.1*serial
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1.1
    origin: [front_end]
    replace: true
    forms:
      - vcvtph2dq zmm{k}{z}, m16{1to16}
      - vcvtph2dq zmm{k}{z}, m256
      - vcvtph2udq zmm{k}{z}, m16{1to16}
      - vcvtph2udq zmm{k}{z}, m256
      - vcvttph2dq zmm{k}{z}, m16{1to16}
      - vcvttph2dq zmm{k}{z}, m256
      - vcvttph2udq zmm{k}{z}, m16{1to16}
      - vcvttph2udq zmm{k}{z}, m256
  - compute: 1*p05+1*p5
    latency: 11
    latencies: {mask to 1: 8}
    busy: 1.09*serial
    slots: 2
    complex_decoder: 4
    throughput: 1.09
    origin: [front_end]
    replace: true
    forms:
      - vcvtph2dq zmm{k}{z}, ymm
      - vcvtph2ps zmm{k}{z}, ymm
      - vcvtph2udq zmm{k}{z}, ymm
      - vcvttph2dq zmm{k}{z}, ymm
      - vcvttph2udq zmm{k}{z}, ymm
  - compute: 2*p05+2*p5
    latency: 15
    slots: 4
    complex_decoder: 2
    throughput: 2.14
    origin: [front_end]
    replace: true
    forms:
      - vcvtph2pd zmm, xmm
  - compute: 2*p05+1*p06+2*p5
    load: 1*p23A
    latency: 4
    latencies: {2 to 1: 19, mask to 1: 15}
    busy: 4*serial
    slots: 5
    decoded: 3
    microcode: 2
    complex_decoder: 0
    indexed: {slots: 6, decoded: 3}
    throughput: 4
    origin: [front_end]
    replace: true
    forms:
      - vcvtph2pd zmm{k}, m16{1to8}
  - compute: 2*p05+1*p06+2*p5
    load: 1*p23A
    latency: 4
    latencies: {2 to 1: 20, mask to 1: 15}
    busy: 4*serial
    slots: 5
    decoded: 3
    microcode: 2
    complex_decoder: 0
    indexed: {slots: 6, decoded: 3}
    throughput: 4
    origin: [front_end]
    replace: true
    forms:
      - vcvtph2pd zmm{k}, m128
  - compute: 2*p05+2*p5
    latency: 4
    latencies: {2 to 1: 18, mask to 1: 15}
    busy: 2.17*serial
    slots: 4
    complex_decoder: 2
    throughput: 2.17
    origin: [front_end]
    replace: true
    forms:
      - vcvtph2pd zmm{k}, xmm
  - compute: 2*p05+1*p06+2*p5
    load: 1*p23A
    latency: 19
    latencies: {mask to 1: 16}
    busy: 4*serial
    slots: 5
    decoded: 3
    microcode: 2
    complex_decoder: 0
    indexed: {slots: 6, decoded: 3}
    throughput: 4
    origin: [front_end]
    replace: true
    forms:
      - vcvtph2pd zmm{k}{z}, m16{1to8}
  - compute: 2*p05+1*p06+2*p5
    load: 1*p23A
    latency: 20
    latencies: {mask to 1: 16}
    busy: 4*serial
    slots: 5
    decoded: 3
    microcode: 2
    complex_decoder: 0
    indexed: {slots: 6, decoded: 3}
    throughput: 4
    origin: [front_end]
    replace: true
    forms:
      - vcvtph2pd zmm{k}{z}, m128
  - compute: 2*p05+2*p5
    latency: 19
    latencies: {mask to 1: 16}
    busy: 2.17*serial
    slots: 4
    complex_decoder: 2
    throughput: 2.17
    origin: [front_end]
    replace: true
    forms:
      - vcvtph2pd zmm{k}{z}, xmm
  - compute: 1*p05+1*p5
    load: 1*p23A
    latency: 8
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1.07
    origin: [front_end]
    replace: true
    forms:
      - vcvtph2ps zmm, m256
      - vcvtph2psx zmm, m16{1to16}
      - vcvtph2psx zmm, m256
  - compute: 1*p05+1*p5
    load: 1*p23A
    latency: 6
    latencies: {2 to 1: 11, mask to 1: 8}
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1.07
    origin: [front_end]
    replace: true
    forms:
      - vcvtph2ps zmm{k}, m256
  - compute: 1*p05+1*p5
    load: 1*p23A
    latency: 11
    latencies: {mask to 1: 9}
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1.07
    origin: [front_end]
    replace: true
    forms:
      - vcvtph2ps zmm{k}{z}, m256
  - compute: 1*p05+1*p5
    load: 1*p23A
    latency: 6
    latencies: {2 to 1: 11, mask to 1: 10}
    busy: 1.1*serial
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1.1
    origin: [front_end]
    replace: true
    forms:
      - vcvtph2psx zmm{k}, m16{1to16}
      - vcvtph2psx zmm{k}, m256
  - compute: 1*p05+1*p5
    latency: 6
    latencies: {2 to 1: 11, mask to 1: 10}
    busy: 1.1*serial
    slots: 2
    complex_decoder: 4
    throughput: 1.1
    origin: [front_end]
    replace: true
    forms:
      - vcvtph2psx zmm{k}, ymm
  - compute: 1*p05+1*p5
    load: 1*p23A
    latency: 11
    busy: 1.09*serial
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1.09
    origin: [front_end]
    replace: true
    forms:
      - vcvtph2psx zmm{k}{z}, m16{1to16}
      - vcvtph2psx zmm{k}{z}, m256
  - compute: 1*p05+1*p5
    latency: 11
    busy: 1.09*serial
    slots: 2
    complex_decoder: 4
    throughput: 1.09
    origin: [front_end]
    replace: true
    forms:
      - vcvtph2psx zmm{k}{z}, ymm
  - compute: 3*p05+1*p06+1*p5
    load: 1*p23A
    latency: 11
    busy: 4*serial
    slots: 5
    decoded: 3
    microcode: 2
    complex_decoder: 0
    indexed: {slots: 6, decoded: 3}
    throughput: 4
    origin: [front_end]
    replace: true
    forms:
      - vcvtph2qq zmm, m16{1to8}
      - vcvtph2uqq zmm, m16{1to8}
      - vcvttph2qq zmm, m16{1to8}
      - vcvttph2uqq zmm, m16{1to8}
  - compute: 3*p05+1*p06+1*p5
    load: 1*p23A
    latency: 12
    busy: 4*serial
    slots: 5
    decoded: 3
    microcode: 2
    complex_decoder: 0
    indexed: {slots: 6, decoded: 3}
    throughput: 4
    origin: [front_end]
    replace: true
    forms:
      - vcvtph2qq zmm, m128
      - vcvtph2uqq zmm, m128
      - vcvttph2qq zmm, m128
      - vcvttph2uqq zmm, m128
  - compute: 3*p05+1*p5
    latency: 10
    slots: 4
    complex_decoder: 2
    throughput: 2.11
    origin: [front_end]
    replace: true
    forms:
      - vcvtph2qq zmm, xmm
      - vcvtph2uqq zmm, xmm
      - vcvttph2qq zmm, xmm
      - vcvttph2uqq zmm, xmm
  - compute: 3*p05+1*p06+1*p5
    load: 1*p23A
    latency: 3
    latencies: {2 to 1: 11, mask to 1: 8}
    busy: 4*serial
    slots: 5
    decoded: 3
    microcode: 2
    complex_decoder: 0
    indexed: {slots: 6, decoded: 3}
    throughput: 4
    origin: [front_end]
    replace: true
    forms:
      - vcvtph2qq zmm{k}, m16{1to8}
      - vcvtph2uqq zmm{k}, m16{1to8}
      - vcvttph2qq zmm{k}, m16{1to8}
      - vcvttph2uqq zmm{k}, m16{1to8}
  - compute: 3*p05+1*p06+1*p5
    load: 1*p23A
    latency: 3
    latencies: {2 to 1: 12, mask to 1: 8}
    busy: 4*serial
    slots: 5
    decoded: 3
    microcode: 2
    complex_decoder: 0
    indexed: {slots: 6, decoded: 3}
    throughput: 4
    origin: [front_end]
    replace: true
    forms:
      - vcvtph2qq zmm{k}, m128
      - vcvtph2uqq zmm{k}, m128
      - vcvttph2qq zmm{k}, m128
      - vcvttph2uqq zmm{k}, m128
  - compute: 3*p05+1*p5
    latency: 3
    latencies: {2 to 1: 10, mask to 1: 8}
    slots: 4
    complex_decoder: 2
    throughput: 2.11
    origin: [front_end]
    replace: true
    forms:
      - vcvtph2qq zmm{k}, xmm
      - vcvtph2uqq zmm{k}, xmm
      - vcvttph2qq zmm{k}, xmm
      - vcvttph2uqq zmm{k}, xmm
  - compute: 3*p05+1*p06+1*p5
    load: 1*p23A
    latency: 11
    latencies: {mask to 1: 8}
    busy: 4*serial
    slots: 5
    decoded: 3
    microcode: 2
    complex_decoder: 0
    indexed: {slots: 6, decoded: 3}
    throughput: 4
    origin: [front_end]
    replace: true
    forms:
      - vcvtph2qq zmm{k}{z}, m16{1to8}
      - vcvtph2uqq zmm{k}{z}, m16{1to8}
      - vcvttph2qq zmm{k}{z}, m16{1to8}
      - vcvttph2uqq zmm{k}{z}, m16{1to8}
  - compute: 3*p05+1*p06+1*p5
    load: 1*p23A
    latency: 12
    latencies: {mask to 1: 8}
    busy: 4*serial
    slots: 5
    decoded: 3
    microcode: 2
    complex_decoder: 0
    indexed: {slots: 6, decoded: 3}
    throughput: 4
    origin: [front_end]
    replace: true
    forms:
      - vcvtph2qq zmm{k}{z}, m128
      - vcvtph2uqq zmm{k}{z}, m128
      - vcvttph2qq zmm{k}{z}, m128
      - vcvttph2uqq zmm{k}{z}, m128
  - compute: 3*p05+1*p5
    latency: 10
    latencies: {mask to 1: 8}
    slots: 4
    complex_decoder: 2
    throughput: 2.11
    origin: [front_end]
    replace: true
    forms:
      - vcvtph2qq zmm{k}{z}, xmm
      - vcvtph2uqq zmm{k}{z}, xmm
      - vcvttph2qq zmm{k}{z}, xmm
      - vcvttph2uqq zmm{k}{z}, xmm
  - compute: 1*p05
    latency: 5
    latencies: {1 to 1: 4}
    throughput: 0.5
    origin: [front_end]
    replace: true
    forms:
      - vcvtph2uw zmm{k}, zmm
  - compute: 1*p05
    latency: 6
    throughput: 0.5
    origin: [front_end]
    replace: true
    forms:
      - vcvtph2uw zmm{k}{z}, zmm
      - vcvtph2w zmm{k}{z}, zmm
      - vcvttph2uw zmm{k}{z}, zmm
      - vcvttph2w zmm{k}{z}, zmm
      - vcvtuw2ph zmm{k}{z}, zmm
      - vcvtw2ph zmm{k}{z}, zmm
      - vgetexpph zmm{k}{z}, zmm
      - vgetmantph zmm{k}{z}, zmm, i8
      - vmulph zmm{k}{z}, zmm, zmm
      - vpmaddubsw zmm, zmm, zmm
      - vpmaddwd zmm, zmm, zmm
      - vpmulhrsw zmm, zmm, zmm
      - vpmulhuw zmm, zmm, zmm
      - vpmulhw zmm, zmm, zmm
      - vpmullw zmm, zmm, zmm
  - compute: 1*p05+1*p5
    load: 1*p23A
    latency: 7
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1.06
    origin: [front_end]
    replace: true
    forms:
      - vcvtps2pd zmm, m32{1to8}
      - vcvtps2pd zmm, m256
      - vcvtps2qq zmm, m32{1to8}
      - vcvttps2uqq zmm, m32{1to8}
      - vcvttps2uqq zmm, m256
  - compute: 1*p05+1*p5
    load: 1*p23A
    latency: 4
    latencies: {2 to 1: 7, mask to 1: 5}
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1.07
    origin: [front_end]
    replace: true
    forms:
      - vcvtps2pd zmm{k}, m32{1to8}
      - vcvtps2pd zmm{k}, m256
      - vcvtps2qq zmm{k}, m32{1to8}
      - vcvtps2qq zmm{k}, m256
      - vcvtps2uqq zmm{k}, m32{1to8}
      - vcvtps2uqq zmm{k}, m256
      - vcvttps2qq zmm{k}, m32{1to8}
      - vcvttps2qq zmm{k}, m256
      - vcvttps2uqq zmm{k}, m32{1to8}
      - vcvttps2uqq zmm{k}, m256
  - compute: 1*p05+1*p5
    load: 1*p23A
    latency: 8
    latencies: {mask to 1: 6}
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1.07
    origin: [front_end]
    replace: true
    forms:
      - vcvtps2pd zmm{k}{z}, m32{1to8}
      - vcvtps2pd zmm{k}{z}, m256
      - vcvtps2qq zmm{k}{z}, m32{1to8}
      - vcvtps2qq zmm{k}{z}, m256
      - vcvtps2uqq zmm{k}{z}, m32{1to8}
      - vcvtps2uqq zmm{k}{z}, m256
      - vcvttps2qq zmm{k}{z}, m32{1to8}
      - vcvttps2qq zmm{k}{z}, m256
      - vcvttps2uqq zmm{k}{z}, m32{1to8}
      - vcvttps2uqq zmm{k}{z}, m256
  - compute: 1*p05
    store_address: 1*p78
    store_data: 1*p49
    latency: 4
    busy: 1*serial
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    replace: true
    forms:
      - vcvtps2ph m256, zmm, i8
  - compute: 1*p05+1*p5
    latency: 8
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    replace: true
    forms:
      - vcvtps2ph ymm, zmm, i8
      - vcvtps2phx ymm, zmm
  - compute: 1*p05
    store_address: 1*p78
    store_data: 1*p49
    latency: 5
    latencies: {mask to 1: 1}
    busy: 1*serial
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    replace: true
    forms:
      - vcvtps2ph m256{k}, zmm, i8
  - compute: 1*p05+1*p5
    latency: 6
    latencies: {2 to 1: 11, mask to 1: 10}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    replace: true
    forms:
      - vcvtps2ph ymm{k}, zmm, i8
      - vcvtps2phx ymm{k}, zmm
  - compute: 1*p05+1*p5
    latency: 11
    latencies: {mask to 1: 10}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    replace: true
    forms:
      - vcvtps2ph ymm{k}{z}, zmm, i8
      - vcvtps2phx ymm{k}{z}, zmm
  - compute: 1*p05+1*p5
    load: 1*p23A
    latency: 8
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: [front_end]
    replace: true
    forms:
      - vcvtps2phx ymm, m32{1to16}
      - vcvtps2phx ymm, m512
  - compute: 1*p05+1*p5
    load: 1*p23A
    latency: 6
    latencies: {2 to 1: 11, mask to 1: 10}
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: [front_end]
    replace: true
    forms:
      - vcvtps2phx ymm{k}, m32{1to16}
      - vcvtps2phx ymm{k}, m512
  - compute: 1*p05+1*p5
    load: 1*p23A
    latency: 11
    latencies: {mask to 1: 10}
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: [front_end]
    replace: true
    forms:
      - vcvtps2phx ymm{k}{z}, m32{1to16}
      - vcvtps2phx ymm{k}{z}, m512
  - compute: 1*p05+1*p5
    load: 1*p23A
    latency: 7
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1.07
    origin: [front_end]
    replace: true
    forms:
      - vcvtps2qq zmm, m256
      - vcvtps2uqq zmm, m32{1to8}
      - vcvtps2uqq zmm, m256
      - vcvttps2qq zmm, m32{1to8}
      - vcvttps2qq zmm, m256
  - compute: 1*p05
    load: 1*p23A
    latency: 4
    latencies: {mask to 1: 5}
    indexed: {slots: 2, decoded: 1}
    throughput: 0.56
    origin: [front_end]
    replace: true
    forms:
      - vcvtps2udq zmm{k}{z}, m512
      - vcvttps2udq zmm{k}{z}, m512
      - vplzcntd zmm{k}{z}, m512
      - vplzcntq zmm{k}{z}, m512
  - compute: 2*p05+2*p5
    load: 1*p23A
    latency: 10
    slots: 4
    complex_decoder: 2
    indexed: {slots: 5, decoded: 4}
    throughput: 2
    origin: [front_end]
    replace: true
    forms:
      - vcvtqq2ph xmm, m64{1to8}
      - vcvtqq2ph xmm, m512
      - vcvtuqq2ph xmm, m64{1to8}
      - vcvtuqq2ph xmm, m512
  - compute: 2*p05+2*p5
    latency: 10
    slots: 4
    complex_decoder: 2
    throughput: 2
    origin: [front_end]
    replace: true
    forms:
      - vcvtqq2ph xmm, zmm
      - vcvtuqq2ph xmm, zmm
  - compute: 2*p05+2*p5
    load: 1*p23A
    latency: 12
    latencies: {1 to 1: 5}
    slots: 4
    complex_decoder: 2
    indexed: {slots: 5, decoded: 4}
    throughput: 2
    origin: [front_end]
    replace: true
    forms:
      - vcvtqq2ph xmm{k}, m64{1to8}
      - vcvtqq2ph xmm{k}, m512
      - vcvtuqq2ph xmm{k}, m64{1to8}
      - vcvtuqq2ph xmm{k}, m512
  - compute: 2*p05+2*p5
    latency: 12
    latencies: {1 to 1: 5}
    slots: 4
    complex_decoder: 2
    throughput: 2
    origin: [front_end]
    replace: true
    forms:
      - vcvtqq2ph xmm{k}, zmm
      - vcvtuqq2ph xmm{k}, zmm
  - compute: 2*p05+2*p5
    load: 1*p23A
    latency: 12
    slots: 4
    complex_decoder: 2
    indexed: {slots: 5, decoded: 4}
    throughput: 2
    origin: [front_end]
    replace: true
    forms:
      - vcvtqq2ph xmm{k}{z}, m64{1to8}
      - vcvtqq2ph xmm{k}{z}, m512
      - vcvtuqq2ph xmm{k}{z}, m64{1to8}
      - vcvtuqq2ph xmm{k}{z}, m512
  - compute: 2*p05+2*p5
    latency: 12
    slots: 4
    complex_decoder: 2
    throughput: 2
    origin: [front_end]
    replace: true
    forms:
      - vcvtqq2ph xmm{k}{z}, zmm
      - vcvtuqq2ph xmm{k}{z}, zmm
  - compute: 1*p05
    latency: 5
    latencies: {1 to 1: 6}
    throughput: 0.5
    origin: [front_end]
    replace: true
    forms:
      - vcvttph2uw zmm{k}, zmm
      - vcvtuw2ph zmm{k}, zmm
      - vcvtw2ph zmm{k}, zmm
      - vfmadd132ph zmm{k}{z}, zmm, zmm
      - vfmadd213ph zmm{k}, zmm, zmm
      - vfmadd231ph zmm{k}, zmm, zmm
      - vfmadd231ph zmm{k}{z}, zmm, zmm
      - vfmaddsub213ph zmm{k}, zmm, zmm
      - vfmaddsub213ph zmm{k}{z}, zmm, zmm
      - vfmaddsub231ph zmm{k}, zmm, zmm
      - vfmsub213ph zmm{k}, zmm, zmm
      - vfmsub213ph zmm{k}{z}, zmm, zmm
      - vfmsubadd213ph zmm{k}, zmm, zmm
      - vfmsubadd213ph zmm{k}{z}, zmm, zmm
      - vfmsubadd231ph zmm{k}, zmm, zmm
      - vfmsubadd231ph zmm{k}{z}, zmm, zmm
      - vfnmadd132ph zmm{k}{z}, zmm, zmm
      - vfnmadd213ph zmm{k}, zmm, zmm
      - vfnmadd213ph zmm{k}{z}, zmm, zmm
      - vfnmadd231ph zmm{k}, zmm, zmm
      - vfnmsub132ph zmm{k}, zmm, zmm
      - vfnmsub132ph zmm{k}{z}, zmm, zmm
      - vfnmsub213ph zmm{k}{z}, zmm, zmm
      - vfnmsub231ph zmm{k}{z}, zmm, zmm
      - vmaxph zmm{k}, zmm, zmm
      - vminph zmm{k}, zmm, zmm
      - vpdpbusd zmm, zmm, zmm
      - vpdpbusd zmm{k}, zmm, zmm
      - vpdpbusd zmm{k}{z}, zmm, zmm
      - vpdpbusds zmm, zmm, zmm
      - vpdpbusds zmm{k}, zmm, zmm
      - vpdpbusds zmm{k}{z}, zmm, zmm
      - vpdpwssd zmm, zmm, zmm
      - vpdpwssd zmm{k}, zmm, zmm
      - vpdpwssd zmm{k}{z}, zmm, zmm
      - vpdpwssds zmm, zmm, zmm
      - vpdpwssds zmm{k}, zmm, zmm
      - vpdpwssds zmm{k}{z}, zmm, zmm
      - vpmaddwd zmm{k}, zmm, zmm
      - vsubph zmm{k}, zmm, zmm
  - compute: 1*p05
    latency: 6
    latencies: {2 to 1: 5, mask to 1: 4}
    throughput: 0.5
    origin: [front_end]
    replace: true
    forms:
      - vcvttph2w zmm{k}, zmm
      - vgetmantph zmm{k}, zmm, i8
  - compute: 1*p01
    load: 1*p23A
    latency: 4
    latencies: {2 to 1: 5}
    indexed: {slots: 2, decoded: 1}
    throughput: 0.53
    origin: [front_end]
    replace: true
    forms:
      - vcvttps2uqq ymm{k}, m128
  - compute: 1*p01
    load: 1*p23A
    latency: 4
    indexed: {slots: 2, decoded: 1}
    throughput: 0.53
    origin: [front_end]
    replace: true
    forms:
      - vcvtuqq2pd ymm{k}, m64{1to4}
      - vfmadd213pd ymm{k}, ymm, m64{1to4}
      - vfmsub231ps ymm{k}, ymm, m32{1to8}
      - vfmsubadd231pd ymm, ymm, m64{1to4}
      - vscalefpd ymm{k}, ymm, m64{1to4}
  - compute: 5*p0+6*p1
    load: 17*p23A
    latency: 74
    busy: 81*serial
    slots: 27
    decoded: 3
    microcode: 24
    complex_decoder: 0
    throughput: 81.07
    origin: [front_end]
    replace: true
    forms:
      - verr m16
  - compute: 5*p0+7*p1
    load: 19*p23A
    latency: 76
    busy: 81*serial
    slots: 16
    decoded: 1
    microcode: 74
    complex_decoder: 0
    throughput: 81.07
    origin: [front_end]
    replace: true
    forms:
      - verw m16
  - compute: 4*p0+7*p1
    load: 18*p23A
    latency: 74
    busy: 78*serial
    slots: 13
    decoded: 1
    microcode: 64
    complex_decoder: 0
    throughput: 78.07
    origin: [front_end]
    replace: true
    forms:
      - verw r16
  - compute: 2*p05
    load: 1*p23A
    latency: 9
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: [front_end]
    replace: true
    forms:
      - vfcmaddcph zmm, zmm, m32{1to16}
      - vfcmaddcph zmm, zmm, m512
      - vfcmulcph zmm, zmm, m32{1to16}
      - vfcmulcph zmm, zmm, m512
      - vfmaddcph zmm, zmm, m32{1to16}
      - vfmaddcph zmm, zmm, m512
      - vfmulcph zmm, zmm, m32{1to16}
      - vfmulcph zmm, zmm, m512
      - vscalefph zmm, zmm, m16{1to32}
      - vscalefph zmm, zmm, m512
  - compute: 2*p05
    latency: 9
    busy: 1.09*serial
    slots: 2
    complex_decoder: 4
    throughput: 1.09
    origin: [front_end]
    replace: true
    forms:
      - vfcmaddcph zmm, zmm, zmm
      - vfmaddcph zmm, zmm, zmm
  - compute: 2*p01
    latency: 14
    latencies: {mask to 1: 13}
    busy: 1.2*serial
    slots: 2
    complex_decoder: 4
    throughput: 1.2
    origin: [front_end]
    replace: true
    forms:
      - vfcmaddcph xmm{k}, xmm, xmm
      - vfcmaddcsh xmm{k}, xmm, xmm
      - vfcmaddcsh xmm{k}{z}, xmm, xmm
      - vfcmulcph xmm{k}, xmm, xmm
      - vfcmulcph ymm{k}, ymm, ymm
      - vfcmulcsh xmm{k}, xmm, xmm
      - vfmaddcph xmm{k}, xmm, xmm
      - vfmaddcph ymm{k}, ymm, ymm
      - vfmaddcph ymm{k}{z}, ymm, ymm
      - vfmaddcsh xmm{k}, xmm, xmm
      - vfmaddcsh xmm{k}{z}, xmm, xmm
      - vfmulcph ymm{k}, ymm, ymm
      - vfmulcsh xmm{k}, xmm, xmm
  - compute: 2*p05
    load: 1*p23A
    latency: 14
    latencies: {mask to 1: 13}
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1.03
    origin: [front_end]
    replace: true
    forms:
      - vfcmaddcph zmm{k}, zmm, m32{1to16}
      - vfcmaddcph zmm{k}, zmm, m512
      - vfcmaddcph zmm{k}{z}, zmm, m32{1to16}
      - vfcmaddcph zmm{k}{z}, zmm, m512
      - vfcmulcph zmm{k}, zmm, m32{1to16}
      - vfmaddcph zmm{k}, zmm, m32{1to16}
      - vfmaddcph zmm{k}, zmm, m512
      - vfmaddcph zmm{k}{z}, zmm, m32{1to16}
      - vfmulcph zmm{k}, zmm, m32{1to16}
      - vfmulcph zmm{k}, zmm, m512
  - compute: 2*p05
    latency: 14
    latencies: {1 to 1: 15, mask to 1: 13}
    busy: 1.22*serial
    slots: 2
    complex_decoder: 4
    throughput: 1.22
    origin: [front_end]
    replace: true
    forms:
      - vfcmaddcph zmm{k}, zmm, zmm
      - vfcmaddcph zmm{k}{z}, zmm, zmm
      - vfmaddcph zmm{k}, zmm, zmm
  - compute: 2*p01
    latency: 14
    latencies: {mask to 1: 13}
    busy: 1.22*serial
    slots: 2
    complex_decoder: 4
    throughput: 1.22
    origin: [front_end]
    replace: true
    forms:
      - vfcmaddcph xmm{k}{z}, xmm, xmm
  - compute: 2*p01
    latency: 8
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    replace: true
    forms:
      - vfcmulcph xmm, xmm, xmm
      - vfcmulcph ymm, ymm, ymm
      - vfcmulcsh xmm, xmm, xmm
      - vfmulcph xmm, xmm, xmm
      - vfmulcph ymm, ymm, ymm
      - vfmulcsh xmm, xmm, xmm
  - compute: 2*p05
    latency: 9
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    replace: true
    forms:
      - vfcmulcph zmm, zmm, zmm
      - vfmulcph zmm, zmm, zmm
      - vrndscaleph zmm, zmm, i8
      - vscalefph zmm, zmm, zmm
  - compute: 2*p05
    load: 1*p23A
    latency: 13
    latencies: {2 to 1: 14, 3 to 1: 14}
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1.03
    origin: [front_end]
    replace: true
    forms:
      - vfcmulcph zmm{k}, zmm, m512
      - vfmaddcph zmm{k}{z}, zmm, m512
  - compute: 2*p05
    latency: 14
    latencies: {1 to 1: 15}
    busy: 1.22*serial
    slots: 2
    complex_decoder: 4
    throughput: 1.22
    origin: [front_end]
    replace: true
    forms:
      - vfcmulcph zmm{k}, zmm, zmm
      - vfmaddcph zmm{k}{z}, zmm, zmm
      - vfmulcph zmm{k}, zmm, zmm
  - compute: 2*p05
    load: 1*p23A
    latency: 14
    latencies: {3 to 1: 15}
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: [front_end]
    replace: true
    forms:
      - vfcmulcph zmm{k}{z}, zmm, m32{1to16}
      - vfcmulcph zmm{k}{z}, zmm, m512
  - compute: 2*p05
    latency: 15
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    replace: true
    forms:
      - vfcmulcph zmm{k}{z}, zmm, zmm
  - compute: 1*p05
    load: 1*p23A
    latency: 4
    slots: 2
    complex_decoder: 4
    throughput: 0.5
    origin: [front_end]
    replace: true
    forms:
      - vfixupimmpd zmm, zmm, m64{1to8}, i8
      - vfixupimmpd zmm{k}, zmm, m64{1to8}, i8
      - vfixupimmpd zmm{k}{z}, zmm, m64{1to8}, i8
      - vfixupimmps zmm, zmm, m32{1to16}, i8
      - vfixupimmps zmm{k}, zmm, m32{1to16}, i8
      - vfixupimmps zmm{k}{z}, zmm, m32{1to16}, i8
      - vgetmantpd zmm, m64{1to8}, i8
      - vgetmantpd zmm{k}, m64{1to8}, i8
      - vgetmantps zmm, m32{1to16}, i8
      - vgetmantps zmm{k}, m32{1to16}, i8
      - vrangepd zmm, zmm, m64{1to8}, i8
      - vrangepd zmm{k}, zmm, m64{1to8}, i8
      - vrangeps zmm, zmm, m32{1to16}, i8
      - vrangeps zmm{k}, zmm, m32{1to16}, i8
      - vreducepd zmm, m64{1to8}, i8
      - vreducepd zmm{k}, m64{1to8}, i8
      - vreduceps zmm, m32{1to16}, i8
      - vreduceps zmm{k}, m32{1to16}, i8
  - compute: 1*p05
    load: 1*p23A
    latency: 4
    slots: 2
    complex_decoder: 4
    throughput: 0.56
    origin: [front_end]
    replace: true
    forms:
      - vfixupimmpd zmm, zmm, m512, i8
      - vfixupimmpd zmm{k}, zmm, m512, i8
      - vfixupimmpd zmm{k}{z}, zmm, m512, i8
      - vfixupimmps zmm, zmm, m512, i8
      - vfixupimmps zmm{k}, zmm, m512, i8
      - vfixupimmps zmm{k}{z}, zmm, m512, i8
      - vgetmantpd zmm, m512, i8
      - vgetmantpd zmm{k}, m512, i8
      - vgetmantps zmm, m512, i8
      - vgetmantps zmm{k}, m512, i8
      - vrangepd zmm, zmm, m512, i8
      - vrangepd zmm{k}, zmm, m512, i8
      - vrangeps zmm, zmm, m512, i8
      - vrangeps zmm{k}, zmm, m512, i8
      - vreducepd zmm, m512, i8
      - vreducepd zmm{k}, m512, i8
      - vreduceps zmm, m512, i8
      - vreduceps zmm{k}, m512, i8
  - compute: 1*p05
    load: 1*p23A
    latency: 4
    latencies: {1 to 1: 3}
    indexed: {slots: 2, decoded: 1}
    throughput: 0.5
    origin: [front_end]
    replace: true
    forms:
      - vfmadd132ph zmm, zmm, m16{1to32}
      - vfmadd231ph zmm, zmm, m512
      - vfmaddsub132ph zmm, zmm, m16{1to32}
      - vfmaddsub213ph zmm, zmm, m16{1to32}
      - vfmsub231ph zmm, zmm, m512
      - vfmsubadd213ph zmm, zmm, m16{1to32}
      - vfmsubadd231ph zmm, zmm, m512
      - vfnmadd231ph zmm, zmm, m16{1to32}
      - vfnmsub132ph zmm, zmm, m16{1to32}
      - vfnmsub213ph zmm, zmm, m16{1to32}
      - vfnmsub231ph zmm, zmm, m16{1to32}
      - vfnmsub231ph zmm, zmm, m512
  - compute: 1*p05
    load: 1*p23A
    latency: 4
    latencies: {1 to 1: 5}
    indexed: {slots: 2, decoded: 1}
    throughput: 0.5
    origin: [front_end]
    replace: true
    forms:
      - vfmadd132ph zmm, zmm, m512
      - vfmadd213ph zmm, zmm, m16{1to32}
      - vfmadd213ph zmm, zmm, m512
      - vfmadd231ph zmm, zmm, m16{1to32}
      - vfmaddsub132ph zmm, zmm, m512
      - vfmaddsub213ph zmm, zmm, m512
      - vfmaddsub231ph zmm, zmm, m16{1to32}
      - vfmaddsub231ph zmm, zmm, m512
      - vfmsub132ph zmm, zmm, m16{1to32}
      - vfmsub132ph zmm, zmm, m512
      - vfmsub213ph zmm, zmm, m16{1to32}
      - vfmsub213ph zmm, zmm, m512
      - vfmsub231ph zmm, zmm, m16{1to32}
      - vfmsubadd132ph zmm, zmm, m16{1to32}
      - vfmsubadd132ph zmm, zmm, m512
      - vfmsubadd213ph zmm, zmm, m512
      - vfmsubadd231ph zmm, zmm, m16{1to32}
      - vfnmadd132ph zmm, zmm, m16{1to32}
      - vfnmadd132ph zmm, zmm, m512
      - vfnmadd213ph zmm, zmm, m16{1to32}
      - vfnmadd213ph zmm, zmm, m512
      - vfnmadd231ph zmm, zmm, m512
      - vfnmsub132ph zmm, zmm, m512
      - vfnmsub213ph zmm, zmm, m512
  - compute: 1*p05
    latency: 4
    latencies: {1 to 1: 5}
    throughput: 0.5
    origin: [front_end]
    replace: true
    forms:
      - vfmadd132ph zmm, zmm, zmm
      - vfmadd213ph zmm, zmm, zmm
      - vfmadd231ph zmm, zmm, zmm
      - vfmaddsub132ph zmm, zmm, zmm
      - vfmaddsub213ph zmm, zmm, zmm
      - vfmaddsub231ph zmm, zmm, zmm
      - vfmsub132ph zmm, zmm, zmm
      - vfmsub213ph zmm, zmm, zmm
      - vfmsub231ph zmm, zmm, zmm
      - vfmsubadd132ph zmm, zmm, zmm
      - vfmsubadd213ph zmm, zmm, zmm
      - vfmsubadd231ph zmm, zmm, zmm
      - vfnmadd132ph zmm, zmm, zmm
      - vfnmadd213ph zmm, zmm, zmm
      - vfnmadd231ph zmm, zmm, zmm
      - vfnmsub132ph zmm, zmm, zmm
      - vfnmsub213ph zmm, zmm, zmm
      - vfnmsub231ph zmm, zmm, zmm
  - compute: 1*p05
    load: 1*p23A
    latency: 4
    latencies: {2 to 1: 5, 3 to 1: 5}
    indexed: {slots: 2, decoded: 1}
    throughput: 0.5
    origin: [front_end]
    replace: true
    forms:
      - vfmadd132ph zmm{k}, zmm, m16{1to32}
      - vfmadd213ph zmm{k}{z}, zmm, m512
      - vfmadd231ph zmm{k}, zmm, m16{1to32}
      - vfmaddsub132ph zmm{k}{z}, zmm, m512
      - vfmaddsub213ph zmm{k}{z}, zmm, m16{1to32}
      - vfmaddsub231ph zmm{k}{z}, zmm, m16{1to32}
      - vfmaddsub231ph zmm{k}{z}, zmm, m512
      - vfmsub213ph zmm{k}, zmm, m512
      - vfmsubadd132ph zmm{k}{z}, zmm, m512
      - vfnmadd231ph zmm{k}{z}, zmm, m512
      - vfnmsub132ph zmm{k}, zmm, m512
      - vfnmsub231ph zmm{k}, zmm, m512
      - vmaxph zmm{k}, zmm, m16{1to32}
  - compute: 1*p05
    load: 1*p23A
    latency: 5
    latencies: {1 to 1: 6, mask to 1: 4}
    indexed: {slots: 2, decoded: 1}
    throughput: 0.5
    origin: [front_end]
    replace: true
    forms:
      - vfmadd132ph zmm{k}, zmm, m512
      - vfmadd132ph zmm{k}{z}, zmm, m512
      - vfmadd213ph zmm{k}, zmm, m16{1to32}
      - vfmadd213ph zmm{k}, zmm, m512
      - vfmadd213ph zmm{k}{z}, zmm, m16{1to32}
      - vfmaddsub132ph zmm{k}{z}, zmm, m16{1to32}
      - vfmaddsub231ph zmm{k}, zmm, m16{1to32}
      - vfmsub132ph zmm{k}, zmm, m512
      - vfmsub132ph zmm{k}{z}, zmm, m16{1to32}
      - vfmsub231ph zmm{k}{z}, zmm, m16{1to32}
      - vfmsubadd132ph zmm{k}, zmm, m512
      - vfmsubadd213ph zmm{k}, zmm, m16{1to32}
      - vfmsubadd213ph zmm{k}, zmm, m512
      - vfmsubadd213ph zmm{k}{z}, zmm, m512
      - vfmsubadd231ph zmm{k}, zmm, m16{1to32}
      - vfnmadd132ph zmm{k}{z}, zmm, m16{1to32}
      - vfnmadd213ph zmm{k}, zmm, m16{1to32}
      - vfnmadd213ph zmm{k}{z}, zmm, m512
      - vfnmadd231ph zmm{k}, zmm, m512
      - vfnmsub132ph zmm{k}, zmm, m16{1to32}
      - vfnmsub132ph zmm{k}{z}, zmm, m512
      - vfnmsub213ph zmm{k}, zmm, m16{1to32}
      - vfnmsub213ph zmm{k}{z}, zmm, m512
      - vfnmsub231ph zmm{k}{z}, zmm, m16{1to32}
      - vfnmsub231ph zmm{k}{z}, zmm, m512
      - vmaxph zmm{k}, zmm, m512
      - vmulph zmm{k}, zmm, m16{1to32}
  - compute: 1*p05
    load: 1*p23A
    latency: 5
    latencies: {1 to 1: 4}
    indexed: {slots: 2, decoded: 1}
    throughput: 0.5
    origin: [front_end]
    replace: true
    forms:
      - vfmadd132ph zmm{k}{z}, zmm, m16{1to32}
      - vfmadd231ph zmm{k}, zmm, m512
      - vfmadd231ph zmm{k}{z}, zmm, m16{1to32}
      - vfmadd231ph zmm{k}{z}, zmm, m512
      - vfmaddsub213ph zmm{k}, zmm, m512
      - vfmsub132ph zmm{k}, zmm, m16{1to32}
      - vfmsub213ph zmm{k}, zmm, m16{1to32}
      - vfmsub213ph zmm{k}{z}, zmm, m512
      - vfmsub231ph zmm{k}, zmm, m512
      - vfmsubadd132ph zmm{k}{z}, zmm, m16{1to32}
      - vfnmadd132ph zmm{k}, zmm, m512
      - vfnmadd132ph zmm{k}{z}, zmm, m512
      - vfnmsub132ph zmm{k}{z}, zmm, m16{1to32}
      - vminph zmm{k}, zmm, m16{1to32}
      - vmulph zmm{k}, zmm, m512
      - vsubph zmm{k}, zmm, m16{1to32}
      - vsubph zmm{k}, zmm, m512
  - compute: 2*p05
    load: 1*p23A
    latency: 14
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: [front_end]
    replace: true
    forms:
      - vfmulcph zmm{k}{z}, zmm, m32{1to16}
      - vfmulcph zmm{k}{z}, zmm, m512
  - compute: 2*p05
    latency: 14
    latencies: {mask to 1: 15}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    replace: true
    forms:
      - vfmulcph zmm{k}{z}, zmm, zmm
  - compute: 1*p0+2*p15
    load: 4*p23A
    latency: 1
    latencies: {1 to 1: 2, 2 to 1: 20, mask to 1: 22}
    busy: 2*serial
    slots: 4
    complex_decoder: 2
    throughput: 2
    origin: [front_end]
    replace: true
    forms:
      - vgatherdpd ymm{k}, vm32x
      - vgatherqpd ymm{k}, vm64y
      - vpgatherdq ymm{k}, vm32x
  - compute: 1*p0+2*p5
    load: 8*p23A
    latency: 1
    latencies: {2 to 1: 20, mask to 1: 23, 1 to mask: 2}
    busy: 3*serial
    slots: 4
    complex_decoder: 2
    throughput: 3
    origin: [front_end]
    replace: true
    forms:
      - vgatherdpd zmm{k}, vm32y
  - compute: 1*p0+2*p15
    load: 4*p23A
    latency: 2
    latencies: {2 to 1: 20, mask to 1: 21, 2 to mask: 1, mask to mask: 1}
    busy: 2*serial
    slots: 4
    complex_decoder: 2
    throughput: 2
    origin: [front_end]
    replace: true
    forms:
      - vgatherdps xmm{k}, vm32x
      - vpgatherdd xmm{k}, vm32x
  - compute: 1*p0+2*p15
    load: 8*p23A
    latency: 2
    latencies: {2 to 1: 22, mask to 1: 23, 2 to mask: 1, mask to mask: 1}
    busy: 3*serial
    slots: 4
    complex_decoder: 2
    throughput: 3.02
    origin: [front_end]
    replace: true
    forms:
      - vgatherdps ymm{k}, vm32y
      - vpgatherdd ymm{k}, vm32y
  - compute: 1*p0+2*p5
    load: 16*p23A
    latency: 1
    latencies: {2 to 1: 21, mask to 1: 26, 1 to mask: 5}
    busy: 6*serial
    slots: 4
    complex_decoder: 2
    throughput: 6
    origin: [front_end]
    replace: true
    forms:
      - vgatherdps zmm{k}, vm32z
  - compute: 1*p0+1*p015+1*p15
    load: 2*p23A
    latency: 1
    latencies: {2 to 1: 13, 3 to 1: 20, 1 to 3: none, 3 to 3: none}
    busy: 1.3*serial
    slots: 5
    complex_decoder: 1
    throughput: 1.3
    origin: [front_end]
    replace: true
    forms:
      - vgatherqpd xmm, vm64x, xmm
  - compute: 1*p0+1*p15
    load: 2*p23A
    latency: 1
    latencies: {2 to 1: 13, mask to 1: 19}
    busy: 1.17*serial
    slots: 3
    complex_decoder: 3
    throughput: 1.17
    origin: [front_end]
    replace: true
    forms:
      - vgatherqpd xmm{k}, vm64x
  - compute: 1*p0+2*p5
    load: 8*p23A
    latency: 1
    latencies: {1 to 1: 2, 2 to 1: 20, mask to 1: 23, 1 to mask: 3}
    busy: 3*serial
    slots: 4
    complex_decoder: 2
    throughput: 3
    origin: [front_end]
    replace: true
    forms:
      - vgatherqpd zmm{k}, vm64z
  - compute: 1*p0+1*p15
    load: 2*p23A
    latency: 1
    latencies: {1 to 1: 2, 2 to 1: 13, mask to 1: 19}
    busy: 1.17*serial
    slots: 3
    complex_decoder: 3
    throughput: 1.17
    origin: [front_end]
    replace: true
    forms:
      - vgatherqps xmm{k}, vm64x
  - compute: 1*p0+2*p15
    load: 4*p23A
    latency: 1
    latencies: {1 to 1: 2, 2 to 1: 21, mask to 1: 22}
    busy: 2*serial
    slots: 4
    complex_decoder: 2
    throughput: 2
    origin: [front_end]
    replace: true
    forms:
      - vgatherqps xmm{k}, vm64y
  - compute: 1*p05
    latency: 5
    latencies: {mask to 1: 4}
    throughput: 0.5
    origin: [front_end]
    replace: true
    forms:
      - vgetexpph zmm{k}, zmm
      - vpmuldq zmm{k}, zmm, zmm
      - vpmuludq zmm{k}, zmm, zmm
  - compute: 1*p05
    load: 1*p23A
    latency: 4
    latencies: {mask to 1: 5}
    slots: 2
    complex_decoder: 4
    throughput: 0.5
    origin: [front_end]
    replace: true
    forms:
      - vgetmantpd zmm{k}{z}, m64{1to8}, i8
      - vgetmantps zmm{k}{z}, m32{1to16}, i8
      - vrangepd zmm{k}{z}, zmm, m64{1to8}, i8
      - vrangeps zmm{k}{z}, zmm, m32{1to16}, i8
      - vreducepd zmm{k}{z}, m64{1to8}, i8
      - vreduceps zmm{k}{z}, m32{1to16}, i8
  - compute: 1*p05
    load: 1*p23A
    latency: 4
    latencies: {mask to 1: 5}
    slots: 2
    complex_decoder: 4
    throughput: 0.56
    origin: [front_end]
    replace: true
    forms:
      - vgetmantpd zmm{k}{z}, m512, i8
      - vgetmantps zmm{k}{z}, m512, i8
      - vrangepd zmm{k}{z}, zmm, m512, i8
      - vrangeps zmm{k}{z}, zmm, m512, i8
      - vreducepd zmm{k}{z}, m512, i8
      - vreduceps zmm{k}{z}, m512, i8
  - compute: 1*p05
    load: 1*p23A
    latency: 5
    slots: 2
    complex_decoder: 4
    throughput: 0.5
    origin: [front_end]
    replace: true
    forms:
      - vgetmantph zmm, m16{1to32}, i8
      - vgetmantph zmm, m512, i8
  - compute: 1*p05
    load: 1*p23A
    latency: 5
    latencies: {1 to 1: 4}
    slots: 2
    complex_decoder: 4
    throughput: 0.5
    origin: [front_end]
    replace: true
    forms:
      - vgetmantph zmm{k}, m16{1to32}, i8
      - vgetmantph zmm{k}, m512, i8
  - compute: 1*p05
    load: 1*p23A
    latency: 6
    slots: 2
    complex_decoder: 4
    throughput: 0.5
    origin: [front_end]
    replace: true
    forms:
      - vgetmantph zmm{k}{z}, m16{1to32}, i8
      - vgetmantph zmm{k}{z}, m512, i8
  - compute: 1*p015
    load: 1*p23A
    latency: 1
    latencies: {3 to 1: 3}
    slots: 2
    complex_decoder: 4
    throughput: 0.36
    origin: [front_end]
    replace: true
    forms:
      - vinsertf128 ymm, ymm, m128, i8
      - vinsertf64x2 ymm, ymm, m128, i8
  - compute: 1*p015
    load: 1*p23A
    latency: 1
    latencies: {3 to 1: 3}
    slots: 2
    complex_decoder: 4
    throughput: 0.35
    origin: [front_end]
    replace: true
    forms:
      - vinsertf32x4 ymm, ymm, m128, i8
      - vinsertf32x4 ymm{k}, ymm, m128, i8
      - vinsertf32x4 ymm{k}{z}, ymm, m128, i8
      - vinsertf64x2 ymm{k}, ymm, m128, i8
      - vinserti128 ymm, ymm, m128, i8
      - vinserti64x2 ymm{k}, ymm, m128, i8
  - compute: 1*p05
    load: 1*p23A
    latency: 1
    latencies: {3 to 1: 3}
    slots: 2
    complex_decoder: 4
    throughput: 0.53
    origin: [front_end]
    replace: true
    forms:
      - vinserti32x8 zmm{k}, zmm, m256, i8
  - compute: 1*p05
    load: 1*p23A
    latency: 6
    latencies: {3 to 1: 4, mask to 1: 5}
    indexed: {slots: 2, decoded: 1}
    throughput: 0.5
    origin: [front_end]
    replace: true
    forms:
      - vmaxph zmm{k}{z}, zmm, m512
      - vsubph zmm{k}{z}, zmm, m512
  - compute: 1*p05
    latency: 4
    latencies: {2 to 1: 6}
    throughput: 0.5
    origin: [front_end]
    replace: true
    forms:
      - vmaxph zmm{k}{z}, zmm, zmm
      - vsubph zmm{k}{z}, zmm, zmm
  - compute: 1*p05
    latency: 6
    latencies: {2 to 1: 4}
    throughput: 0.5
    origin: [front_end]
    replace: true
    forms:
      - vminph zmm{k}{z}, zmm, zmm
  - compute: 1*p015
    load: 1*p23A
    latency: 1
    indexed: {slots: 2, decoded: 1}
    throughput: 0.42
    origin: [front_end]
    replace: true
    forms:
      - vmovaps ymm{k}, m256
      - vmovshdup ymm{k}, m256
  - compute: 1*p015
    load: 1*p23A
    latency: 3
    indexed: {slots: 2, decoded: 1}
    throughput: 0.35
    origin: [front_end]
    replace: true
    forms:
      - vmovdqu16 xmm{k}, m128
      - vpsubw xmm{k}{z}, xmm, m128
  - compute: 1*p015
    load: 1*p23A
    latency: 3
    indexed: {slots: 2, decoded: 1}
    throughput: 0.33
    origin: [front_end]
    replace: true
    forms:
      - vmovdqu8 xmm{k}, m128
  - store_address: 1*p78
    store_data: 1*p49
    busy: 21.5*serial
    throughput: 21.43
    origin: [front_end]
    replace: true
    forms:
      - vmovntdq m512, zmm
  - store_address: 1*p78
    store_data: 1*p49
    busy: 21.5*serial
    throughput: 21.46
    origin: [front_end]
    replace: true
    forms:
      - vmovntpd m512, zmm
      - vmovntps m512, zmm
  - compute: 1*p0+1*p06+2*p5
    store_address: 1*p78
    store_data: 1*p49
    latency: 3
    busy: 5*serial
    slots: 5
    decoded: 3
    microcode: 2
    complex_decoder: 0
    throughput: 5
    origin: [front_end]
    replace: true
    forms:
      - vpcompressb m128, xmm
  - compute: 1*p0+1*p06+2*p5
    store_address: 1*p78
    store_data: 1*p49
    latency: 3
    latencies: {mask to 1: 1}
    busy: 5*serial
    slots: 5
    decoded: 3
    microcode: 2
    complex_decoder: 0
    throughput: 5
    origin: [front_end]
    replace: true
    forms:
      - vpcompressb m128{k}, xmm
  - compute: 5*p01+4*p015+1*p06+5*p5
    load: 1*p23A
    latency: 10
    busy: 8*serial
    slots: 15
    decoded: 3
    microcode: 12
    complex_decoder: 0
    indexed: {slots: 16, decoded: 3}
    throughput: 8
    origin: [front_end]
    replace: true
    forms:
      - vpconflictd xmm, m32{1to4}
      - vpconflictd xmm, m128
  - compute: 5*p01+5*p015+1*p06+5*p5
    latency: 11
    busy: 8*serial
    slots: 16
    decoded: 3
    microcode: 13
    complex_decoder: 0
    throughput: 8
    origin: [front_end]
    replace: true
    forms:
      - vpconflictd xmm, xmm
  - compute: 11*p0+8*p05+1*p06+17*p5
    load: 1*p23A
    latency: 25
    slots: 37
    decoded: 3
    microcode: 34
    complex_decoder: 0
    indexed: {slots: 38, decoded: 3}
    throughput: 18.67
    origin: [front_end]
    replace: true
    forms:
      - vpconflictd zmm, m32{1to16}
      - vpconflictd zmm, m512
  - compute: 11*p0+9*p05+1*p06+17*p5
    latency: 26
    slots: 38
    decoded: 3
    microcode: 35
    complex_decoder: 0
    throughput: 18.98
    origin: [front_end]
    replace: true
    forms:
      - vpconflictd zmm, zmm
  - compute: 5*p01+4*p015+1*p06+5*p5
    load: 1*p23A
    latency: 3
    latencies: {2 to 1: 10, mask to 1: 5}
    busy: 8*serial
    slots: 15
    decoded: 3
    microcode: 12
    complex_decoder: 0
    indexed: {slots: 16, decoded: 3}
    throughput: 8
    origin: [front_end]
    replace: true
    forms:
      - vpconflictd xmm{k}, m32{1to4}
      - vpconflictd xmm{k}, m128
  - compute: 5*p01+5*p015+1*p06+5*p5
    latency: 3
    latencies: {2 to 1: 11, mask to 1: 5}
    busy: 8*serial
    slots: 16
    decoded: 3
    microcode: 13
    complex_decoder: 0
    throughput: 8
    origin: [front_end]
    replace: true
    forms:
      - vpconflictd xmm{k}, xmm
  - compute: 7*p01+5*p015+1*p06+9*p5
    load: 1*p23A
    latency: 6
    latencies: {2 to 1: 15}
    slots: 22
    decoded: 3
    microcode: 19
    complex_decoder: 0
    indexed: {slots: 23, decoded: 3}
    throughput: 9
    origin: [front_end]
    replace: true
    forms:
      - vpconflictd ymm{k}, m32{1to8}
  - compute: 7*p01+5*p015+1*p06+9*p5
    load: 1*p23A
    latency: 5
    latencies: {2 to 1: 16, mask to 1: 6}
    slots: 22
    decoded: 3
    microcode: 19
    complex_decoder: 0
    indexed: {slots: 23, decoded: 3}
    throughput: 9
    origin: [front_end]
    replace: true
    forms:
      - vpconflictd ymm{k}, m256
  - compute: 11*p0+8*p05+1*p06+17*p5
    load: 1*p23A
    latency: 12
    latencies: {2 to 1: 25, mask to 1: 16}
    slots: 37
    decoded: 3
    microcode: 34
    complex_decoder: 0
    indexed: {slots: 38, decoded: 3}
    throughput: 18.67
    origin: [front_end]
    replace: true
    forms:
      - vpconflictd zmm{k}, m32{1to16}
      - vpconflictd zmm{k}, m512
  - compute: 11*p0+9*p05+1*p06+17*p5
    latency: 13
    latencies: {2 to 1: 26, mask to 1: 16}
    slots: 38
    decoded: 3
    microcode: 35
    complex_decoder: 0
    throughput: 18.98
    origin: [front_end]
    replace: true
    forms:
      - vpconflictd zmm{k}, zmm
  - compute: 5*p01+4*p015+1*p06+5*p5
    load: 1*p23A
    latency: 10
    latencies: {mask to 1: 5}
    busy: 8*serial
    slots: 15
    decoded: 3
    microcode: 12
    complex_decoder: 0
    indexed: {slots: 16, decoded: 3}
    throughput: 8
    origin: [front_end]
    replace: true
    forms:
      - vpconflictd xmm{k}{z}, m32{1to4}
      - vpconflictd xmm{k}{z}, m128
  - compute: 5*p01+5*p015+1*p06+5*p5
    latency: 11
    latencies: {mask to 1: 6}
    busy: 8*serial
    slots: 16
    decoded: 3
    microcode: 13
    complex_decoder: 0
    throughput: 8
    origin: [front_end]
    replace: true
    forms:
      - vpconflictd xmm{k}{z}, xmm
  - compute: 11*p0+8*p05+1*p06+17*p5
    load: 1*p23A
    latency: 25
    latencies: {mask to 1: 16}
    slots: 37
    decoded: 3
    microcode: 34
    complex_decoder: 0
    indexed: {slots: 38, decoded: 3}
    throughput: 18.67
    origin: [front_end]
    replace: true
    forms:
      - vpconflictd zmm{k}{z}, m32{1to16}
      - vpconflictd zmm{k}{z}, m512
  - compute: 11*p0+9*p05+1*p06+17*p5
    latency: 26
    latencies: {mask to 1: 16}
    slots: 38
    decoded: 3
    microcode: 35
    complex_decoder: 0
    throughput: 18.98
    origin: [front_end]
    replace: true
    forms:
      - vpconflictd zmm{k}{z}, zmm
  - compute: 5*p01+4*p015+1*p06+5*p5
    load: 1*p23A
    latency: 12
    busy: 8*serial
    slots: 15
    decoded: 3
    microcode: 12
    complex_decoder: 0
    indexed: {slots: 16, decoded: 3}
    throughput: 8
    origin: [front_end]
    replace: true
    forms:
      - vpconflictq ymm, m64{1to4}
      - vpconflictq ymm, m256
  - compute: 5*p01+5*p015+1*p06+5*p5
    latency: 12
    busy: 8*serial
    slots: 16
    decoded: 3
    microcode: 13
    complex_decoder: 0
    throughput: 8
    origin: [front_end]
    replace: true
    forms:
      - vpconflictq ymm, ymm
  - compute: 7*p0+5*p05+1*p06+9*p5
    load: 1*p23A
    latency: 16
    slots: 22
    decoded: 3
    microcode: 19
    complex_decoder: 0
    indexed: {slots: 23, decoded: 3}
    throughput: 10.6
    origin: [front_end]
    replace: true
    forms:
      - vpconflictq zmm, m64{1to8}
      - vpconflictq zmm, m512
  - compute: 7*p0+6*p05+1*p06+9*p5
    latency: 17
    slots: 23
    decoded: 3
    microcode: 20
    complex_decoder: 0
    throughput: 11.04
    origin: [front_end]
    replace: true
    forms:
      - vpconflictq zmm, zmm
  - compute: 5*p01+4*p015+1*p06+5*p5
    load: 1*p23A
    latency: 3
    latencies: {2 to 1: 11, mask to 1: 7}
    busy: 8*serial
    slots: 15
    decoded: 3
    microcode: 12
    complex_decoder: 0
    indexed: {slots: 16, decoded: 3}
    throughput: 8
    origin: [front_end]
    replace: true
    forms:
      - vpconflictq ymm{k}, m64{1to4}
      - vpconflictq ymm{k}, m256
  - compute: 5*p01+5*p015+1*p06+5*p5
    latency: 3
    latencies: {2 to 1: 12, mask to 1: 7}
    busy: 8*serial
    slots: 16
    decoded: 3
    microcode: 13
    complex_decoder: 0
    throughput: 8
    origin: [front_end]
    replace: true
    forms:
      - vpconflictq ymm{k}, ymm
  - compute: 7*p0+5*p05+1*p06+9*p5
    load: 1*p23A
    latency: 7
    latencies: {2 to 1: 16, mask to 1: 10}
    slots: 22
    decoded: 3
    microcode: 19
    complex_decoder: 0
    indexed: {slots: 23, decoded: 3}
    throughput: 10.6
    origin: [front_end]
    replace: true
    forms:
      - vpconflictq zmm{k}, m64{1to8}
  - compute: 7*p0+5*p05+1*p06+9*p5
    load: 1*p23A
    latency: 7
    latencies: {2 to 1: 16, mask to 1: 9}
    slots: 22
    decoded: 3
    microcode: 19
    complex_decoder: 0
    indexed: {slots: 23, decoded: 3}
    throughput: 10.6
    origin: [front_end]
    replace: true
    forms:
      - vpconflictq zmm{k}, m512
  - compute: 7*p0+6*p05+1*p06+9*p5
    latency: 8
    latencies: {2 to 1: 17, mask to 1: 9}
    slots: 23
    decoded: 3
    microcode: 20
    complex_decoder: 0
    throughput: 11.04
    origin: [front_end]
    replace: true
    forms:
      - vpconflictq zmm{k}, zmm
  - compute: 5*p01+4*p015+1*p06+5*p5
    load: 1*p23A
    latency: 12
    latencies: {mask to 1: 7}
    busy: 8*serial
    slots: 15
    decoded: 3
    microcode: 12
    complex_decoder: 0
    indexed: {slots: 16, decoded: 3}
    throughput: 8
    origin: [front_end]
    replace: true
    forms:
      - vpconflictq ymm{k}{z}, m64{1to4}
      - vpconflictq ymm{k}{z}, m256
  - compute: 5*p01+5*p015+1*p06+5*p5
    latency: 12
    latencies: {mask to 1: 7}
    busy: 8*serial
    slots: 16
    decoded: 3
    microcode: 13
    complex_decoder: 0
    throughput: 8
    origin: [front_end]
    replace: true
    forms:
      - vpconflictq ymm{k}{z}, ymm
  - compute: 7*p0+5*p05+1*p06+9*p5
    load: 1*p23A
    latency: 16
    latencies: {mask to 1: 10}
    slots: 22
    decoded: 3
    microcode: 19
    complex_decoder: 0
    indexed: {slots: 23, decoded: 3}
    throughput: 10.6
    origin: [front_end]
    replace: true
    forms:
      - vpconflictq zmm{k}{z}, m64{1to8}
  - compute: 7*p0+5*p05+1*p06+9*p5
    load: 1*p23A
    latency: 16
    latencies: {mask to 1: 9}
    slots: 22
    decoded: 3
    microcode: 19
    complex_decoder: 0
    indexed: {slots: 23, decoded: 3}
    throughput: 10.6
    origin: [front_end]
    replace: true
    forms:
      - vpconflictq zmm{k}{z}, m512
  - compute: 7*p0+6*p05+1*p06+9*p5
    latency: 17
    latencies: {mask to 1: 9}
    slots: 23
    decoded: 3
    microcode: 20
    complex_decoder: 0
    throughput: 11.04
    origin: [front_end]
    replace: true
    forms:
      - vpconflictq zmm{k}{z}, zmm
  - compute: 1*p0+2*p5
    load: 16*p23A
    latency: 1
    latencies: {2 to 1: 21, mask to 1: 26, 1 to mask: 6}
    busy: 6*serial
    slots: 4
    complex_decoder: 2
    throughput: 6
    origin: [front_end]
    replace: true
    forms:
      - vpgatherdd zmm{k}, vm32z
  - compute: 1*p0+2*p15
    load: 4*p23A
    latency: 2
    latencies: {2 to 1: 21, mask to 1: 22, 2 to mask: 1, mask to mask: 1}
    busy: 2*serial
    slots: 4
    complex_decoder: 2
    throughput: 2
    origin: [front_end]
    replace: true
    forms:
      - vpgatherqd xmm{k}, vm64y
  - compute: 1*p0
    load: 1*p23A
    latency: 8
    latencies: {mask to 1: 7}
    indexed: {slots: 2, decoded: 1}
    throughput: 1
    origin: [front_end]
    replace: true
    forms:
      - vpmaddubsw zmm{k}, zmm, m512
      - vpmulhrsw zmm{k}, zmm, m512
      - vpmulhuw zmm{k}, zmm, m512
      - vpmulhw zmm{k}, zmm, m512
      - vpmullw zmm{k}, zmm, m512
  - compute: 1*p0
    latency: 8
    latencies: {mask to 1: 7}
    throughput: 1
    origin: [front_end]
    replace: true
    forms:
      - vpmaddubsw zmm{k}, zmm, zmm
      - vpmulhrsw zmm{k}, zmm, zmm
      - vpmulhuw zmm{k}, zmm, zmm
      - vpmulhw zmm{k}, zmm, zmm
      - vpmullw zmm{k}, zmm, zmm
  - compute: 1*p0
    load: 1*p23A
    latency: 8
    latencies: {mask to 1: 9}
    indexed: {slots: 2, decoded: 1}
    throughput: 1
    origin: [front_end]
    replace: true
    forms:
      - vpmaddubsw zmm{k}{z}, zmm, m512
      - vpmulhrsw zmm{k}{z}, zmm, m512
      - vpmulhuw zmm{k}{z}, zmm, m512
      - vpmulhw zmm{k}{z}, zmm, m512
      - vpmullw zmm{k}{z}, zmm, m512
  - compute: 1*p0
    latency: 8
    latencies: {mask to 1: 9}
    throughput: 1
    origin: [front_end]
    replace: true
    forms:
      - vpmaddubsw zmm{k}{z}, zmm, zmm
      - vpmulhrsw zmm{k}{z}, zmm, zmm
      - vpmulhuw zmm{k}{z}, zmm, zmm
      - vpmulhw zmm{k}{z}, zmm, zmm
      - vpmullw zmm{k}{z}, zmm, zmm
  - compute: 1*p05
    load: 1*p23A
    latency: 6
    latencies: {mask to 1: 7}
    indexed: {slots: 2, decoded: 1}
    throughput: 0.5
    origin: [front_end]
    replace: true
    forms:
      - vpmaddwd zmm{k}{z}, zmm, m512
  - compute: 1*p05
    latency: 6
    latencies: {mask to 1: 7}
    throughput: 0.5
    origin: [front_end]
    replace: true
    forms:
      - vpmaddwd zmm{k}{z}, zmm, zmm
  - compute: 1*p01
    load: 1*p23A
    latency: 5
    indexed: {slots: 2, decoded: 1}
    throughput: 0.54
    origin: [front_end]
    replace: true
    forms:
      - vpmuldq ymm, ymm, m256
  - compute: 1*p05
    load: 1*p23A
    latency: 5
    indexed: {slots: 2, decoded: 1}
    throughput: 0.55
    origin: [front_end]
    replace: true
    forms:
      - vpmuldq zmm, zmm, m512
      - vpmuludq zmm, zmm, m512
  - compute: 1*p01
    load: 1*p23A
    latency: 5
    latencies: {mask to 1: 4}
    indexed: {slots: 2, decoded: 1}
    throughput: 0.53
    origin: [front_end]
    replace: true
    forms:
      - vpmuldq ymm{k}, ymm, m64{1to4}
  - compute: 1*p05
    load: 1*p23A
    latency: 5
    latencies: {mask to 1: 4}
    indexed: {slots: 2, decoded: 1}
    throughput: 0.5
    origin: [front_end]
    replace: true
    forms:
      - vpmuldq zmm{k}, zmm, m64{1to8}
      - vpmuludq zmm{k}, zmm, m64{1to8}
  - compute: 1*p05
    load: 1*p23A
    latency: 5
    latencies: {mask to 1: 4}
    indexed: {slots: 2, decoded: 1}
    throughput: 0.56
    origin: [front_end]
    replace: true
    forms:
      - vpmuldq zmm{k}, zmm, m512
  - compute: 1*p05
    load: 1*p23A
    latency: 5
    latencies: {mask to 1: 6}
    indexed: {slots: 2, decoded: 1}
    throughput: 0.5
    origin: [front_end]
    replace: true
    forms:
      - vpmuldq zmm{k}{z}, zmm, m64{1to8}
      - vpmuludq zmm{k}{z}, zmm, m64{1to8}
  - compute: 1*p05
    load: 1*p23A
    latency: 5
    latencies: {mask to 1: 6}
    indexed: {slots: 2, decoded: 1}
    throughput: 0.55
    origin: [front_end]
    replace: true
    forms:
      - vpmuldq zmm{k}{z}, zmm, m512
      - vpmuludq zmm{k}{z}, zmm, m512
  - compute: 1*p05
    latency: 5
    latencies: {mask to 1: 6}
    throughput: 0.5
    origin: [front_end]
    replace: true
    forms:
      - vpmuldq zmm{k}{z}, zmm, zmm
      - vpmuludq zmm{k}{z}, zmm, zmm
  - compute: 2*p05
    load: 1*p23A
    latency: 10
    slots: 3
    complex_decoder: 3
    throughput: 1
    origin: [front_end]
    replace: true
    forms:
      - vpmulld zmm, zmm, m32{1to16}
      - vpmulld zmm, zmm, m512
  - compute: 2*p05
    latency: 10
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    replace: true
    forms:
      - vpmulld zmm, zmm, zmm
  - compute: 2*p05
    load: 1*p23A
    latency: 10
    latencies: {1 to 1: 5, mask to 1: 6}
    slots: 3
    complex_decoder: 3
    throughput: 1
    origin: [front_end]
    replace: true
    forms:
      - vpmulld zmm{k}, zmm, m32{1to16}
      - vpmulld zmm{k}, zmm, m512
  - compute: 2*p05
    latency: 10
    latencies: {1 to 1: 5, mask to 1: 6}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    replace: true
    forms:
      - vpmulld zmm{k}, zmm, zmm
  - compute: 2*p05
    load: 1*p23A
    latency: 10
    latencies: {mask to 1: 6}
    slots: 3
    complex_decoder: 3
    throughput: 1
    origin: [front_end]
    replace: true
    forms:
      - vpmulld zmm{k}{z}, zmm, m32{1to16}
      - vpmulld zmm{k}{z}, zmm, m512
  - compute: 2*p05
    latency: 10
    latencies: {mask to 1: 6}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    replace: true
    forms:
      - vpmulld zmm{k}{z}, zmm, zmm
  - compute: 3*p01
    load: 1*p23A
    latency: 15
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 1.52
    origin: [front_end]
    replace: true
    forms:
      - vpmullq xmm, xmm, m64{1to2}
      - vpmullq xmm, xmm, m128
      - vpmullq ymm, ymm, m64{1to4}
      - vpmullq ymm, ymm, m256
  - compute: 3*p05
    load: 1*p23A
    latency: 15
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 1.54
    origin: [front_end]
    replace: true
    forms:
      - vpmullq zmm, zmm, m64{1to8}
  - compute: 3*p05
    load: 1*p23A
    latency: 15
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 1.5
    origin: [front_end]
    replace: true
    forms:
      - vpmullq zmm, zmm, m512
  - compute: 3*p05
    latency: 15
    slots: 3
    complex_decoder: 3
    throughput: 1.5
    origin: [front_end]
    replace: true
    forms:
      - vpmullq zmm, zmm, zmm
      - vpmullq zmm{k}, zmm, zmm
  - compute: 3*p05
    load: 1*p23A
    latency: 15
    latencies: {mask to 1: 16}
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 1.6
    origin: [front_end]
    replace: true
    forms:
      - vpmullq zmm{k}, zmm, m64{1to8}
      - vpmullq zmm{k}, zmm, m512
  - compute: 3*p05
    load: 1*p23A
    latency: 16
    latencies: {mask to 1: 17}
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 1.5
    origin: [front_end]
    replace: true
    forms:
      - vpmullq zmm{k}{z}, zmm, m64{1to8}
      - vpmullq zmm{k}{z}, zmm, m512
  - compute: 3*p05
    latency: 16
    latencies: {mask to 1: 17}
    slots: 3
    complex_decoder: 3
    throughput: 1.5
    origin: [front_end]
    replace: true
    forms:
      - vpmullq zmm{k}{z}, zmm, zmm
  - compute: 1*p05
    load: 1*p23A
    latency: 5
    latencies: {mask to 1: 4}
    indexed: {slots: 2, decoded: 1}
    throughput: 0.57
    origin: [front_end]
    replace: true
    forms:
      - vpmuludq zmm{k}, zmm, m512
  - compute: 1*p0+1*p01+1*p0156B
    store_address: 4*p78
    store_data: 4*p49
    latency: 1
    latencies: {2 to 1: 2, 2 to mask: 4}
    busy: 5*serial
    slots: 7
    decoded: 3
    microcode: 4
    complex_decoder: 0
    throughput: 5
    origin: [front_end]
    replace: true
    forms:
      - vpscatterdq vm32x{k}, ymm
      - vpscatterqq vm64y{k}, ymm
  - compute: 1*p015
    load: 1*p23A
    latency: 1
    slots: 2
    complex_decoder: 4
    throughput: 0.35
    origin: [front_end]
    replace: true
    forms:
      - vpternlogd ymm, ymm, m32{1to8}, i8
      - vpternlogd ymm{k}{z}, ymm, m32{1to8}, i8
  - compute: 1*p015
    load: 1*p23A
    latency: 1
    slots: 2
    complex_decoder: 4
    throughput: 0.4
    origin: [front_end]
    replace: true
    forms:
      - vpternlogd ymm, ymm, m256, i8
      - vpternlogd ymm{k}, ymm, m256, i8
      - vpternlogd ymm{k}{z}, ymm, m256, i8
      - vpternlogq ymm, ymm, m256, i8
      - vpternlogq ymm{k}{z}, ymm, m256, i8
  - compute: 1*p05
    load: 1*p23A
    latency: 1
    slots: 2
    complex_decoder: 4
    throughput: 0.5
    origin: [front_end]
    replace: true
    forms:
      - vpternlogd zmm, zmm, m512, i8
      - vpternlogd zmm{k}, zmm, m512, i8
      - vpternlogd zmm{k}{z}, zmm, m512, i8
      - vpternlogq zmm, zmm, m512, i8
      - vpternlogq zmm{k}, zmm, m512, i8
      - vpternlogq zmm{k}{z}, zmm, m512, i8
  - compute: 2*p0+1*p05
    load: 1*p23A
    latency: 6
    latencies: {1 to 1: 2}
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 2
    origin: [front_end]
    replace: true
    forms:
      - vrcp14pd zmm{k}, m64{1to8}
      - vrcp14pd zmm{k}, m512
      - vrcp14ps zmm{k}, m32{1to16}
      - vrcp14ps zmm{k}, m512
  - compute: 2*p0+1*p05
    latency: 2
    latencies: {2 to 1: 6, mask to 1: 5}
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: [front_end]
    replace: true
    forms:
      - vrcp14pd zmm{k}, zmm
  - compute: 2*p0+1*p05
    latency: 6
    latencies: {1 to 1: 2}
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: [front_end]
    replace: true
    forms:
      - vrcp14ps zmm{k}, zmm
  - compute: 2*p0+1*p05
    latency: 6
    latencies: {mask to 1: 5}
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: [front_end]
    replace: true
    forms:
      - vrcp14ps zmm{k}{z}, zmm
  - compute: 2*p0+1*p05
    load: 1*p23A
    latency: 8
    latencies: {1 to 1: 4}
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 2
    origin: [front_end]
    replace: true
    forms:
      - vrcpph zmm{k}, m16{1to32}
      - vrcpph zmm{k}, m512
  - compute: 2*p0+1*p05
    latency: 8
    latencies: {1 to 1: 4}
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: [front_end]
    replace: true
    forms:
      - vrcpph zmm{k}, zmm
  - compute: 3*p05
    load: 1*p23A
    latency: 13
    slots: 4
    complex_decoder: 2
    throughput: 1.5
    origin: [front_end]
    replace: true
    forms:
      - vreduceph zmm, m16{1to32}, i8
      - vreduceph zmm, m512, i8
  - compute: 3*p05
    latency: 13
    slots: 3
    complex_decoder: 3
    throughput: 1.5
    origin: [front_end]
    replace: true
    forms:
      - vreduceph zmm, zmm, i8
  - compute: 3*p05
    load: 1*p23A
    latency: 5
    latencies: {2 to 1: 16, mask to 1: 15}
    slots: 4
    complex_decoder: 2
    throughput: 1.5
    origin: [front_end]
    replace: true
    forms:
      - vreduceph zmm{k}, m16{1to32}, i8
      - vreduceph zmm{k}, m512, i8
  - compute: 3*p05
    latency: 6
    latencies: {2 to 1: 16, mask to 1: 15}
    slots: 3
    complex_decoder: 3
    throughput: 1.5
    origin: [front_end]
    replace: true
    forms:
      - vreduceph zmm{k}, zmm, i8
  - compute: 3*p05
    load: 1*p23A
    latency: 16
    slots: 4
    complex_decoder: 2
    throughput: 1.5
    origin: [front_end]
    replace: true
    forms:
      - vreduceph zmm{k}{z}, m16{1to32}, i8
      - vreduceph zmm{k}{z}, m512, i8
  - compute: 3*p05
    latency: 16
    slots: 3
    complex_decoder: 3
    throughput: 1.5
    origin: [front_end]
    replace: true
    forms:
      - vreduceph zmm{k}{z}, zmm, i8
  - compute: 2*p05
    load: 1*p23A
    latency: 8
    slots: 3
    complex_decoder: 3
    throughput: 1
    origin: [front_end]
    replace: true
    forms:
      - vrndscalepd zmm, m64{1to8}, i8
      - vrndscalepd zmm, m512, i8
      - vrndscalepd zmm{k}{z}, m64{1to8}, i8
      - vrndscalepd zmm{k}{z}, m512, i8
      - vrndscaleps zmm, m32{1to16}, i8
      - vrndscaleps zmm, m512, i8
      - vrndscaleps zmm{k}{z}, m32{1to16}, i8
      - vrndscaleps zmm{k}{z}, m512, i8
  - compute: 2*p05
    latency: 8
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    replace: true
    forms:
      - vrndscalepd zmm, zmm, i8
      - vrndscalepd zmm{k}{z}, zmm, i8
      - vrndscaleps zmm, zmm, i8
      - vrndscaleps zmm{k}{z}, zmm, i8
  - compute: 2*p05
    load: 1*p23A
    latency: 8
    latencies: {1 to 1: 4}
    slots: 3
    complex_decoder: 3
    throughput: 1.07
    origin: [front_end]
    replace: true
    forms:
      - vrndscalepd zmm{k}, m64{1to8}, i8
  - compute: 2*p05
    load: 1*p23A
    latency: 8
    latencies: {1 to 1: 4}
    slots: 3
    complex_decoder: 3
    throughput: 1
    origin: [front_end]
    replace: true
    forms:
      - vrndscalepd zmm{k}, m512, i8
      - vrndscaleps zmm{k}, m512, i8
  - compute: 2*p05
    latency: 8
    latencies: {1 to 1: 4}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    replace: true
    forms:
      - vrndscalepd zmm{k}, zmm, i8
      - vrndscaleps zmm{k}, zmm, i8
  - compute: 2*p05
    load: 1*p23A
    latency: 9
    slots: 3
    complex_decoder: 3
    throughput: 1
    origin: [front_end]
    replace: true
    forms:
      - vrndscaleph zmm, m16{1to32}, i8
      - vrndscaleph zmm, m512, i8
  - compute: 2*p05
    load: 1*p23A
    latency: 6
    latencies: {2 to 1: 11, mask to 1: 10}
    slots: 3
    complex_decoder: 3
    throughput: 1
    origin: [front_end]
    replace: true
    forms:
      - vrndscaleph zmm{k}, m16{1to32}, i8
  - compute: 2*p05
    load: 1*p23A
    latency: 5
    latencies: {2 to 1: 11, mask to 1: 10}
    slots: 3
    complex_decoder: 3
    throughput: 1
    origin: [front_end]
    replace: true
    forms:
      - vrndscaleph zmm{k}, m512, i8
  - compute: 2*p05
    latency: 5
    latencies: {2 to 1: 11, mask to 1: 10}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    replace: true
    forms:
      - vrndscaleph zmm{k}, zmm, i8
  - compute: 2*p05
    load: 1*p23A
    latency: 11
    latencies: {mask to 1: 10}
    slots: 3
    complex_decoder: 3
    throughput: 1
    origin: [front_end]
    replace: true
    forms:
      - vrndscaleph zmm{k}{z}, m16{1to32}, i8
      - vrndscaleph zmm{k}{z}, m512, i8
  - compute: 2*p05
    latency: 11
    latencies: {mask to 1: 10}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    replace: true
    forms:
      - vrndscaleph zmm{k}{z}, zmm, i8
      - vscalefph zmm{k}{z}, zmm, zmm
  - compute: 2*p05
    load: 1*p23A
    latency: 8
    latencies: {1 to 1: 4}
    slots: 3
    complex_decoder: 3
    throughput: 1.06
    origin: [front_end]
    replace: true
    forms:
      - vrndscaleps zmm{k}, m32{1to16}, i8
  - compute: 2*p05
    load: 1*p23A
    latency: 6
    latencies: {2 to 1: 11, 3 to 1: 7, mask to 1: 10}
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: [front_end]
    replace: true
    forms:
      - vscalefph zmm{k}, zmm, m16{1to32}
  - compute: 2*p05
    load: 1*p23A
    latency: 5
    latencies: {2 to 1: 11, 3 to 1: 7, mask to 1: 9}
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: [front_end]
    replace: true
    forms:
      - vscalefph zmm{k}, zmm, m512
  - compute: 2*p05
    latency: 5
    latencies: {2 to 1: 9, 3 to 1: 7, mask to 1: 10}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    replace: true
    forms:
      - vscalefph zmm{k}, zmm, zmm
  - compute: 2*p05
    load: 1*p23A
    latency: 11
    latencies: {mask to 1: 10}
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: [front_end]
    replace: true
    forms:
      - vscalefph zmm{k}{z}, zmm, m16{1to32}
      - vscalefph zmm{k}{z}, zmm, m512
  - compute: 2*p0+1*p0156B
    store_address: 8*p78
    store_data: 8*p49
    latency: 2
    latencies: {mask to 1: 1, 2 to mask: 6}
    busy: 7*serial
    slots: 11
    decoded: 3
    microcode: 8
    complex_decoder: 0
    throughput: 7
    origin: [front_end]
    replace: true
    forms:
      - vscatterdpd vm32y{k}, zmm
  - compute: 1*p0+1*p01+1*p0156B
    store_address: 4*p78
    store_data: 4*p49
    latency: 1
    latencies: {2 to 1: 2, 2 to mask: 5}
    busy: 5*serial
    slots: 7
    decoded: 3
    microcode: 4
    complex_decoder: 0
    throughput: 5
    origin: [front_end]
    replace: true
    forms:
      - vscatterdps vm32x{k}, xmm
  - compute: 2*p0+1*p015
    load: 1*p23A
    latency: 33
    busy: 9*divider
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 9
    origin: [front_end]
    replace: true
    forms:
      - vsqrtph xmm, m16{1to8}
      - vsqrtph xmm, m128
  - compute: 2*p0+1*p015
    latency: 33
    busy: 9*divider
    slots: 3
    complex_decoder: 3
    throughput: 9
    origin: [front_end]
    replace: true
    forms:
      - vsqrtph xmm, xmm
  - compute: 2*p0+1*p015
    load: 1*p23A
    latency: 35
    busy: 9*divider
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 9
    origin: [latency, front_end]
    replace: true
    forms:
      - vsqrtph xmm{k}{z}, m16{1to8}
      - vsqrtph xmm{k}{z}, m128
  - compute: 2*p0+1*p015
    latency: 35
    busy: 9*divider
    slots: 3
    complex_decoder: 3
    throughput: 9
    origin: [latency, front_end]
    replace: true
    forms:
      - vsqrtph xmm{k}{z}, xmm
  - compute: 1*p05
    load: 1*p23A
    latency: 5
    latencies: {3 to 1: 3}
    indexed: {slots: 2, decoded: 1}
    throughput: 0.5
    origin: [front_end]
    replace: true
    forms:
      - vsubph zmm, zmm, m16{1to32}
      - vsubph zmm, zmm, m512
  - compute: 1*p05
    latency: 5
    latencies: {3 to 1: 3}
    throughput: 0.5
    origin: [front_end]
    replace: true
    forms:
      - vsubph zmm, zmm, zmm
  - compute: 1*p05
    latency: 3
    latencies: {mask to 1: 2}
    throughput: 0.5
    origin: [front_end]
    replace: true
    forms:
      - vsubps zmm{k}, zmm, zmm
  - compute: 1*p015+2*p0156B+3*p06+3*p1+1*p15B
    latency: 1
    busy: 12*serial
    slots: 30
    decoded: 1
    microcode: 30
    complex_decoder: 0
    throughput: 12
    origin: [front_end]
    replace: true
    forms:
      - vzeroall
  - compute: 230*p0+1*p01+1*p0156B+749*p06+424*p1+61*p15B+513*p5
    load: 9*p23A
    store_address: 1980*p78
    store_data: 1980*p49
    latency: 1
    busy: 10000*serial
    slots: 3967
    decoded: 3
    microcode: 3964
    complex_decoder: 0
    throughput: 10000
    origin: [ports, front_end, throughput]
    replace: true
    forms:
      - wbinvd
  - compute: 1*p0156B+2*p06+1*p1+1*p5
    latency: 1
    busy: 20*serial
    slots: 5
    decoded: 3
    microcode: 2
    complex_decoder: 0
    throughput: 20
    origin: [front_end]
    replace: true
    forms:
      - wrgsbase r64
  - compute: 9*p0+6*p01+20*p05+67*p06+23*p1+16*p15+12*p5
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    busy: 151*serial
    slots: 154
    decoded: 3
    microcode: 151
    complex_decoder: 0
    throughput: 150.87
    origin: [front_end]
    replace: true
    forms:
      - wrmsr
  - throughput: 0.17
    origin: derived
    replace: true
    forms:
      - xabort i8
  - compute: 2*p0156B
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    latencies: {any to 1: 2}
    busy: 0.83*serial
    slots: 4
    complex_decoder: 2
    throughput: 0.83
    origin: [front_end]
    replace: true
    forms:
      - xadd m16, r16
  - compute: 7*p0156B+1*p06
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 2
    latencies: {1 to 2: 8, 2 to 2: 13, 1 to flags: 12, 2 to flags: 13}
    busy: 18*serial
    slots: 9
    decoded: 1
    microcode: 9
    complex_decoder: 0
    throughput: 18
    origin: [front_end]
    replace: true
    forms:
      - lock xadd m8, r8
      - lock xadd m32, r32
      - lock xadd m64, r64
  - store_address: 1*p78
    store_data: 1*p49
    busy: 38*serial
    slots: 3
    decoded: 1
    microcode: 3
    complex_decoder: 0
    throughput: 38.17
    origin: derived
    replace: true
    forms:
      - xbegin rel32
      - xend
  - compute: 4*p0156B+1*p06
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    latencies: {2 to 1: 2, 1 to 2: 8, 2 to 2: none}
    busy: 17*serial
    slots: 6
    decoded: 3
    microcode: 3
    complex_decoder: 0
    throughput: 17
    origin: [front_end]
    replace: true
    forms:
      - xchg m8, r8
      - xchg m32, r32
  - compute: 4*p0156B+1*p06
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    latencies: {2 to 1: 2, 1 to 2: 8, 2 to 2: none}
    busy: 17*serial
    slots: 8
    decoded: 1
    microcode: 8
    complex_decoder: 0
    throughput: 17
    origin: [front_end]
    replace: true
    forms:
      - xchg m64, r64
  - compute: 10*p0156B+8*p06+5*p1
    latency: 4
    latencies: {rcx to rdx: none}
    busy: 15*serial
    slots: 26
    decoded: 1
    microcode: 26
    complex_decoder: 0
    throughput: 15
    origin: [front_end]
    replace: true
    forms:
      - xgetbv
  - compute: 1*p015+3*p0156B+1*p06+1*p1
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 3
    latencies: {1 to flags: 14, 2 to flags: 17}
    busy: 20*serial
    slots: 7
    decoded: 3
    microcode: 4
    complex_decoder: 0
    throughput: 20
    origin: [front_end]
    replace: true
    forms:
      - lock xor m8, r8h
  - compute: 14*p01+20*p05+43*p06+21*p1+20*p15+9*p5
    load: 4*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    busy: 82*serial
    slots: 131
    decoded: 3
    microcode: 128
    complex_decoder: 0
    throughput: 82
    origin: derived
    replace: true
    forms:
      - xrstor m
      - xrstor64 m
      - xrstors m
      - xrstors64 m
  - compute: 14*p01+20*p05+43*p06+21*p1+20*p15+9*p5
    load: 4*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    busy: 82*serial
    slots: 131
    decoded: 3
    microcode: 128
    complex_decoder: 0
    throughput: 82
    origin: [front_end]
    replace: true
    forms:
      - xsave m
      - xsave64 m
  - compute: 22*p01+29*p05+51*p06+23*p1+9*p5
    load: 4*p23A
    store_address: 2*p78
    store_data: 2*p49
    latency: 1
    busy: 93*serial
    slots: 139
    decoded: 3
    microcode: 136
    complex_decoder: 0
    throughput: 93
    origin: [front_end]
    replace: true
    forms:
      - xsavec m
      - xsavec64 m
  - compute: 23*p01+34*p05+52*p06+27*p1+29*p15+8*p5
    load: 4*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    busy: 93*serial
    slots: 177
    decoded: 3
    microcode: 174
    complex_decoder: 0
    throughput: 93
    origin: [front_end]
    replace: true
    forms:
      - xsaveopt m
  - compute: 23*p01+34*p05+53*p06+27*p1+8*p5
    load: 4*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    busy: 93*serial
    slots: 149
    decoded: 3
    microcode: 146
    complex_decoder: 0
    throughput: 93
    origin: [front_end]
    replace: true
    forms:
      - xsaveopt64 m
  - compute: 21*p01+32*p05+49*p06+29*p1+31*p15+8*p5
    load: 4*p23A
    store_address: 2*p78
    store_data: 2*p49
    latency: 1
    busy: 90*serial
    slots: 175
    decoded: 3
    microcode: 172
    complex_decoder: 0
    throughput: 90
    origin: [front_end]
    replace: true
    forms:
      - xsaves m
      - xsaves64 m
  - compute: 3*p015+25*p0156B+14*p06+8*p1+1*p15+2*p5
    latency: 1
    busy: 19*serial
    slots: 53
    decoded: 3
    microcode: 50
    complex_decoder: 0
    throughput: 19
    origin: [front_end]
    replace: true
    forms:
      - xsetbv
  - compute: 1*p0156B
    latency: 2
    throughput: 0.2
    origin: derived
    replace: true
    forms:
      - xtest
