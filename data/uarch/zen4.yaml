format: 1
name: zen4
title: AMD Zen 4
aliases: [znver4]
extends: zen3
extensions: [gfni,
             avx512f, avx512cd, avx512bw, avx512dq, avx512_vnni, avx512_ifma, avx512_vbmi,
             avx512_vbmi2, avx512_bitalg, avx512_vpopcntdq, avx512_gfni, avx512_vaes,
             avx512_vpclmulqdq, avx512_bf16]

# Sizes from public descriptions; the other rules are Zen 3's, and not checked on Zen 4.
# A 512-bit operation is one macro-op that holds its pipe for two cycles.
uop_cache: {width: 9, capacity: 6912, entry_budget: 0, lookup_entries: 0}
retire: {buffer: 320}
load: {buffer: 136}

# tools/import writes the rest of this file.
instructions:
  - compute: 1*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 1
    slots: 2
    throughput: 0.5
    origin: [ports, latency, throughput]
    replace: true
    forms:
      - adc m8, 0
      - adc m8, i8
  - compute: 1*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 1
    slots: 2
    throughput: 0.5
    origin: [ports, throughput]
    replace: true
    forms:
      - adc m8, r8
      - adc m8, r8h
      - adc m16, 0
      - adc m16, i8
      - adc m16, i16
      - adc m16, r16
      - add m32, i32
      - add m64, i32
      - and m32, i32
      - and m64, i32
      - dec m8
      - inc m8
      - or m32, i32
      - or m64, i32
      - sbb m8, 0
      - sbb m8, i8
      - sbb m8, r8
      - sbb m8, r8h
      - sbb m16, 0
      - sbb m16, i8
      - sbb m16, i16
      - sbb m16, r16
      - sub m32, i32
      - sub m64, i32
      - xor m32, i32
      - xor m64, i32
  - compute: 1*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 1
    slots: 2
    throughput: 0.5
    origin: [ports]
    replace: true
    forms:
      - adc m32, 0
      - adc m32, i8
      - adc m32, i32
      - adc m32, r32
      - adc m64, 0
      - adc m64, i8
      - adc m64, i32
      - adc m64, r64
      - add m8, r8h
      - and m8, r8h
      - dec m16
      - dec m32
      - dec m64
      - inc m16
      - inc m32
      - inc m64
      - or m8, r8h
      - rcl m32, 1
      - rcl m64, 1
      - rcr m32, 1
      - rcr m64, 1
      - sbb m32, 0
      - sbb m32, i8
      - sbb m32, i32
      - sbb m32, r32
      - sbb m64, 0
      - sbb m64, i8
      - sbb m64, i32
      - sbb m64, r64
      - sub m8, r8h
      - xor m8, r8h
  - compute: 1*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 1
    busy: 6.2*serial
    slots: 2
    throughput: 6.2
    origin: [ports]
    replace: true
    forms:
      - lock adc m8, 0
      - lock adc m8, i8
      - lock adc m8, r8
      - lock adc m16, 0
      - lock adc m16, i8
      - lock adc m16, i16
      - lock adc m16, r16
      - lock adc m32, 0
      - lock adc m32, i8
      - lock adc m32, i32
      - lock adc m32, r32
      - lock adc m64, 0
      - lock adc m64, i8
      - lock adc m64, i32
      - lock adc m64, r64
      - lock dec m8
      - lock dec m16
      - lock dec m32
      - lock dec m64
      - lock inc m8
      - lock inc m16
      - lock inc m32
      - lock inc m64
      - lock sbb m8, 0
      - lock sbb m8, i8
      - lock sbb m8, r8
      - lock sbb m16, 0
      - lock sbb m16, i8
      - lock sbb m16, i16
      - lock sbb m16, r16
      - lock sbb m32, 0
      - lock sbb m32, i8
      - lock sbb m32, i32
      - lock sbb m32, r32
      - lock sbb m64, 0
      - lock sbb m64, i8
      - lock sbb m64, i32
      - lock sbb m64, r64
  - compute: 1*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 1
    busy: 6*serial
    slots: 2
    throughput: 6.17
    origin: [ports]
    replace: true
    forms:
      - lock adc m8, r8h
      - lock sbb m8, r8h
  - compute: 1*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 1
    slots: 2
    throughput: 0.52
    origin: [ports]
    replace: true
    forms:
      - add m8, i8
      - add m16, i8
      - add m16, i16
      - and m8, i8
      - and m16, i8
      - and m16, i16
      - or m16, i8
      - or m16, i16
      - sub m8, i8
      - sub m16, i8
      - sub m16, i16
      - xor m8, i8
      - xor m16, i8
      - xor m16, i16
  - compute: 1*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 1
    slots: 2
    throughput: 0.56
    origin: [ports]
    replace: true
    forms:
      - add m8, r8
      - add m32, i8
      - add m32, r32
      - add m64, r64
      - and m8, r8
      - and m32, i8
      - and m32, r32
      - and m64, i8
      - and m64, r64
      - neg m8
      - neg m32
      - neg m64
      - not m8
      - not m16
      - not m32
      - not m64
      - or m8, r8
      - or m16, r16
      - or m32, i8
      - or m32, r32
      - or m64, i8
      - or m64, r64
      - sub m8, r8
      - sub m16, r16
      - sub m32, i8
      - sub m32, r32
      - sub m64, i8
      - sub m64, r64
      - xor m8, r8
      - xor m32, i8
      - xor m32, r32
      - xor m64, i8
      - xor m64, r64
  - compute: 1*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 1
    slots: 2
    throughput: 0.53
    origin: [ports]
    replace: true
    forms:
      - add m16, r16
      - and m16, r16
      - neg m16
      - xor m16, r16
  - compute: 1*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 1
    slots: 2
    throughput: 0.56
    origin: [ports, latency]
    replace: true
    forms:
      - add m64, i8
  - compute: 1*alu0123
    load: 1*agu012
    latency: 1
    fuses_with: all
    throughput: 0.33
    origin: [ports]
    replace: true
    forms:
      - add r8, m8
      - add r8h, m8
      - add r16, m16
      - add r32, m32
      - add r64, m64
      - and r8, m8
      - and r8h, m8
      - and r16, m16
      - and r32, m32
      - and r64, m64
      - cmp m8, r8
      - cmp m8, r8h
      - cmp m16, r16
      - cmp m32, r32
      - cmp m64, r64
      - cmp r8, m8
      - cmp r8h, m8
      - cmp r16, m16
      - cmp r32, m32
      - cmp r64, m64
      - or r8, m8
      - or r8h, m8
      - or r16, m16
      - or r32, m32
      - or r64, m64
      - sub r8, m8
      - sub r8h, m8
      - sub r16, m16
      - sub r32, m32
      - sub r64, m64
      - test m8, r8
      - test m8, r8h
      - test m16, r16
      - test m32, r32
      - test m64, r64
      - xor r8, m8
      - xor r8h, m8
      - xor r16, m16
      - xor r32, m32
      - xor r64, m64
  - compute: 1*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 1
    busy: 7.5*serial
    slots: 2
    throughput: 7.38
    origin: [ports]
    replace: true
    forms:
      - lock add m8, i8
      - lock add m16, r16
      - lock add m32, i8
      - lock add m32, i32
      - lock add m64, i8
      - lock add m64, i32
      - lock and m8, i8
      - lock and m16, r16
      - lock and m32, i32
      - lock and m64, i32
      - lock neg m16
      - lock not m16
      - lock or m8, i8
      - lock or m16, r16
      - lock or m32, i32
      - lock or m64, i8
      - lock or m64, i32
      - lock sub m8, i8
      - lock sub m16, r16
      - lock sub m32, i8
      - lock sub m32, i32
      - lock sub m64, i8
      - lock sub m64, i32
      - lock xor m8, i8
      - lock xor m16, r16
      - lock xor m32, i8
      - lock xor m32, i32
      - lock xor m64, i8
      - lock xor m64, i32
  - compute: 1*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 1
    busy: 7.5*serial
    slots: 2
    throughput: 7.4
    origin: [ports]
    replace: true
    forms:
      - lock add m8, r8
      - lock add m16, i16
      - lock add m32, r32
      - lock add m64, r64
      - lock and m8, r8
      - lock and m16, i16
      - lock and m32, r32
      - lock and m64, r64
      - lock neg m8
      - lock neg m32
      - lock neg m64
      - lock not m8
      - lock not m32
      - lock not m64
      - lock or m8, r8
      - lock or m16, i16
      - lock or m32, r32
      - lock or m64, r64
      - lock sub m8, r8
      - lock sub m16, i16
      - lock sub m32, r32
      - lock sub m64, r64
      - lock xor m8, r8
      - lock xor m16, i8
      - lock xor m16, i16
      - lock xor m64, r64
  - compute: 1*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 1
    busy: 7.5*serial
    slots: 2
    throughput: 7.36
    origin: [ports]
    replace: true
    forms:
      - lock add m8, r8h
      - lock add m16, i8
      - lock and m8, r8h
      - lock or m8, r8h
      - lock or m16, i8
      - lock sub m8, r8h
      - lock sub m16, i8
      - lock xor m8, r8h
  - compute: 1*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 1
    busy: 7.5*serial
    slots: 2
    throughput: 7.4
    origin: [ports, latency]
    replace: true
    forms:
      - lock and m16, i8
  - compute: 1*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 1
    busy: 7.5*serial
    slots: 2
    throughput: 7.38
    origin: [ports, latency]
    replace: true
    forms:
      - lock and m32, i8
      - lock and m64, i8
      - lock or m32, i8
  - compute: 1*fp01
    load: 1*agu012
    latency: 1
    throughput: 0.5
    origin: [ports]
    replace: true
    forms:
      - blendpd xmm, m128, i8
      - vblendpd xmm, xmm, m128, i8
      - vblendpd ymm, ymm, m256, i8
      - vmaskmovpd xmm, xmm, m128
      - vmaskmovpd ymm, ymm, m256
      - vmaskmovps xmm, xmm, m128
      - vmaskmovps ymm, ymm, m256
      - vpmaskmovd xmm, xmm, m128
      - vpmaskmovd ymm, ymm, m256
      - vpmaskmovq xmm, xmm, m128
      - vpmaskmovq ymm, ymm, m256
  - compute: 1*fp01
    latency: 1
    throughput: 0.5
    origin: [ports]
    replace: true
    forms:
      - blendpd xmm, xmm, i8
      - vblendpd xmm, xmm, xmm, i8
      - vblendpd ymm, ymm, ymm, i8
  - compute: 1*alu0123
    load: 1*agu012
    latency: 1
    throughput: 0.33
    origin: [ports]
    replace: true
    forms:
      - blsi r32, m32
      - blsi r64, m64
      - blsmsk r32, m32
      - blsmsk r64, m64
      - blsr r32, m32
      - blsr r64, m64
      - bsf r16, m16
      - bsf r32, m32
      - bsf r64, m64
      - bsr r16, m16
      - bsr r32, m32
      - bsr r64, m64
      - tzcnt r16, m16
      - tzcnt r32, m32
      - tzcnt r64, m64
  - compute: 1*alu0123
    latency: 1
    throughput: 0.25
    origin: [ports]
    replace: true
    forms:
      - blsi r32, r32
      - blsi r64, r64
      - blsmsk r32, r32
      - blsmsk r64, r64
      - blsr r32, r32
      - blsr r64, r64
      - bsf r16, r16
      - bsf r32, r32
      - bsf r64, r64
      - bsr r16, r16
      - bsr r32, r32
      - bsr r64, r64
      - tzcnt r16, r16
      - tzcnt r32, r32
      - tzcnt r64, r64
  - compute: 8*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 2
    latencies: {1 to flags: 3, 2 to flags: 8}
    busy: 7.75*serial
    slots: 9
    decoded: 0
    microcode: 9
    throughput: 7.75
    origin: [ports]
    replace: true
    forms:
      - lock btc m16, r16
      - lock btc m32, r32
      - lock btc m64, r64
  - compute: 3*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 2
    latencies: {1 to flags: 8}
    busy: 7.5*serial
    slots: 4
    decoded: 0
    microcode: 4
    throughput: 7.67
    origin: [ports]
    replace: true
    forms:
      - lock btc m64, i8
      - lock btr m32, i8
  - compute: 2*alu12
    latency: 2
    latencies: {1 to flags: 1}
    slots: 2
    throughput: 1
    origin: [ports, latency]
    replace: true
    forms:
      - btr r16, i8
      - btr r32, i8
      - bts r32, i8
  - compute: 8*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 2
    latencies: {1 to flags: 3, 2 to flags: 8}
    busy: 7.5*serial
    slots: 9
    decoded: 0
    microcode: 9
    throughput: 7.72
    origin: [ports]
    replace: true
    forms:
      - lock btr m64, r64
  - compute: 1*alu0|br0
    load: 1*agu012
    store_address: 1*agu012
    store_data: 1*sd01
    latency: 1
    slots: 4
    decoded: 0
    microcode: 4
    origin: [ports]
    replace: true
    forms:
      - call m64
  - compute: 1*alu0123
    latency: 1
    throughput: 0.17
    origin: [ports]
    replace: true
    forms:
      - clc
  - throughput: 0.09
    origin: derived
    replace: true
    forms:
      - cldemote m8
      - endbr32
      - endbr64
      - hlt
      - int3
      - rdsspd r32
      - rdsspq r64
      - ud0
      - ud0 r32, m32
      - ud0 r32, r32
      - ud1
      - ud1 r32, m32
      - ud1 r32, r32
      - ud2
  - compute: 1*alu0123
    load: 1*agu012
    latency: 1
    busy: 202.5*serial
    throughput: 202.47
    origin: [ports]
    replace: true
    forms:
      - clflush m8
      - clflushopt m8
  - compute: 7*alu0123
    latency: 1
    busy: 7*serial
    slots: 7
    decoded: 0
    microcode: 7
    throughput: 7
    origin: [ports]
    replace: true
    forms:
      - cli
  - compute: 1*alu0123
    load: 1*agu012
    latency: 1
    busy: 214*serial
    throughput: 214.05
    origin: [ports]
    replace: true
    forms:
      - clwb m8
  - compute: 1*alu0123
    latency: 1
    busy: 260*serial
    throughput: 260.1
    origin: [ports]
    replace: true
    forms:
      - clzero
  - compute: 2*alu0123
    load: 1*agu012
    latency: 1
    slots: 2
    throughput: 0.5
    origin: [ports]
    replace: true
    forms:
      - cmova r16, m16
      - cmova r32, m32
      - cmova r64, m64
      - cmovae r16, m16
      - cmovae r32, m32
      - cmovae r64, m64
      - cmovb r16, m16
      - cmovb r32, m32
      - cmovb r64, m64
      - cmovbe r16, m16
      - cmovbe r32, m32
      - cmovbe r64, m64
      - cmove r16, m16
      - cmove r32, m32
      - cmove r64, m64
      - cmovg r16, m16
      - cmovg r32, m32
      - cmovg r64, m64
      - cmovge r16, m16
      - cmovge r32, m32
      - cmovge r64, m64
      - cmovl r16, m16
      - cmovl r32, m32
      - cmovl r64, m64
      - cmovle r16, m16
      - cmovle r32, m32
      - cmovle r64, m64
      - cmovne r16, m16
      - cmovne r32, m32
      - cmovne r64, m64
      - cmovno r16, m16
      - cmovno r32, m32
      - cmovno r64, m64
      - cmovnp r16, m16
      - cmovnp r32, m32
      - cmovnp r64, m64
      - cmovns r16, m16
      - cmovns r32, m32
      - cmovns r64, m64
      - cmovo r16, m16
      - cmovo r32, m32
      - cmovo r64, m64
      - cmovp r16, m16
      - cmovp r32, m32
      - cmovp r64, m64
      - cmovs r16, m16
      - cmovs r32, m32
      - cmovs r64, m64
  - compute: 1*alu0123
    latency: 1
    fuses_with: all
    throughput: 0.25
    origin: [ports, latency]
    replace: true
    forms:
      - cmp rax, i32
      - test rax, i32
  - compute: 1*fp23
    load: 1*agu012
    latency: 2
    throughput: 0.5
    origin: [ports]
    replace: true
    forms:
      - cmppd xmm, m128, i8
      - cmpps xmm, m128, i8
      - cmpsd xmm, m64, i8
      - cmpss xmm, m32, i8
      - maxpd xmm, m128
      - maxps xmm, m128
      - maxsd xmm, m64
      - maxss xmm, m32
      - minpd xmm, m128
      - minps xmm, m128
      - minsd xmm, m64
      - minss xmm, m32
      - vcmppd xmm, xmm, m128, i8
      - vcmppd ymm, ymm, m256, i8
      - vcmpps xmm, xmm, m128, i8
      - vcmpps ymm, ymm, m256, i8
      - vcmpsd xmm, xmm, m64, i8
      - vcmpss xmm, xmm, m32, i8
      - vmaxpd xmm, xmm, m64{1to2}
      - vmaxpd xmm, xmm, m128
      - vmaxpd ymm, ymm, m64{1to4}
      - vmaxpd ymm, ymm, m256
      - vmaxpd xmm{k}, xmm, m64{1to2}
      - vmaxpd xmm{k}, xmm, m128
      - vmaxpd ymm{k}, ymm, m64{1to4}
      - vmaxpd ymm{k}, ymm, m256
      - vmaxpd xmm{k}{z}, xmm, m64{1to2}
      - vmaxpd xmm{k}{z}, xmm, m128
      - vmaxpd ymm{k}{z}, ymm, m64{1to4}
      - vmaxpd ymm{k}{z}, ymm, m256
      - "{evex} vmaxpd xmm, xmm, m128"
      - "{evex} vmaxpd ymm, ymm, m256"
      - vmaxps xmm, xmm, m32{1to4}
      - vmaxps xmm, xmm, m128
      - vmaxps ymm, ymm, m32{1to8}
      - vmaxps ymm, ymm, m256
      - vmaxps xmm{k}, xmm, m32{1to4}
      - vmaxps xmm{k}, xmm, m128
      - vmaxps ymm{k}, ymm, m32{1to8}
      - vmaxps ymm{k}, ymm, m256
      - vmaxps xmm{k}{z}, xmm, m32{1to4}
      - vmaxps xmm{k}{z}, xmm, m128
      - vmaxps ymm{k}{z}, ymm, m32{1to8}
      - vmaxps ymm{k}{z}, ymm, m256
      - "{evex} vmaxps xmm, xmm, m128"
      - "{evex} vmaxps ymm, ymm, m256"
      - vmaxsd xmm, xmm, m64
      - vmaxsd xmm{k}, xmm, m64
      - vmaxsd xmm{k}{z}, xmm, m64
      - "{evex} vmaxsd xmm, xmm, m64"
      - vmaxss xmm, xmm, m32
      - vmaxss xmm{k}, xmm, m32
      - vmaxss xmm{k}{z}, xmm, m32
      - "{evex} vmaxss xmm, xmm, m32"
      - vminpd xmm, xmm, m64{1to2}
      - vminpd xmm, xmm, m128
      - vminpd ymm, ymm, m64{1to4}
      - vminpd ymm, ymm, m256
      - vminpd xmm{k}, xmm, m64{1to2}
      - vminpd xmm{k}, xmm, m128
      - vminpd ymm{k}, ymm, m64{1to4}
      - vminpd ymm{k}, ymm, m256
      - vminpd xmm{k}{z}, xmm, m64{1to2}
      - vminpd xmm{k}{z}, xmm, m128
      - vminpd ymm{k}{z}, ymm, m64{1to4}
      - vminpd ymm{k}{z}, ymm, m256
      - "{evex} vminpd xmm, xmm, m128"
      - "{evex} vminpd ymm, ymm, m256"
      - vminps xmm, xmm, m32{1to4}
      - vminps xmm, xmm, m128
      - vminps ymm, ymm, m32{1to8}
      - vminps ymm, ymm, m256
      - vminps xmm{k}, xmm, m32{1to4}
      - vminps xmm{k}, xmm, m128
      - vminps ymm{k}, ymm, m32{1to8}
      - vminps ymm{k}, ymm, m256
      - vminps xmm{k}{z}, xmm, m32{1to4}
      - vminps xmm{k}{z}, xmm, m128
      - vminps ymm{k}{z}, ymm, m32{1to8}
      - vminps ymm{k}{z}, ymm, m256
      - "{evex} vminps xmm, xmm, m128"
      - "{evex} vminps ymm, ymm, m256"
      - vminsd xmm, xmm, m64
      - vminsd xmm{k}, xmm, m64
      - vminsd xmm{k}{z}, xmm, m64
      - "{evex} vminsd xmm, xmm, m64"
      - vminss xmm, xmm, m32
      - vminss xmm{k}, xmm, m32
      - vminss xmm{k}{z}, xmm, m32
      - "{evex} vminss xmm, xmm, m32"
      - vrangepd xmm, xmm, m64{1to2}, i8
      - vrangepd xmm, xmm, m128, i8
      - vrangepd ymm, ymm, m64{1to4}, i8
      - vrangepd ymm, ymm, m256, i8
      - vrangepd xmm{k}, xmm, m64{1to2}, i8
      - vrangepd xmm{k}, xmm, m128, i8
      - vrangepd ymm{k}, ymm, m64{1to4}, i8
      - vrangepd ymm{k}, ymm, m256, i8
      - vrangepd xmm{k}{z}, xmm, m64{1to2}, i8
      - vrangepd xmm{k}{z}, xmm, m128, i8
      - vrangepd ymm{k}{z}, ymm, m64{1to4}, i8
      - vrangepd ymm{k}{z}, ymm, m256, i8
      - vrangeps xmm, xmm, m32{1to4}, i8
      - vrangeps xmm, xmm, m128, i8
      - vrangeps ymm, ymm, m32{1to8}, i8
      - vrangeps ymm, ymm, m256, i8
      - vrangeps xmm{k}, xmm, m32{1to4}, i8
      - vrangeps xmm{k}, xmm, m128, i8
      - vrangeps ymm{k}, ymm, m32{1to8}, i8
      - vrangeps ymm{k}, ymm, m256, i8
      - vrangeps xmm{k}{z}, xmm, m32{1to4}, i8
      - vrangeps xmm{k}{z}, xmm, m128, i8
      - vrangeps ymm{k}{z}, ymm, m32{1to8}, i8
      - vrangeps ymm{k}{z}, ymm, m256, i8
      - vrangesd xmm, xmm, m64, i8
      - vrangesd xmm{k}, xmm, m64, i8
      - vrangesd xmm{k}{z}, xmm, m64, i8
      - vrangess xmm, xmm, m32, i8
      - vrangess xmm{k}, xmm, m32, i8
      - vrangess xmm{k}{z}, xmm, m32, i8
  - compute: 1*fp23
    latency: 2
    throughput: 0.5
    origin: [ports]
    replace: true
    forms:
      - cmppd xmm, xmm, i8
      - cmpps xmm, xmm, i8
      - cmpsd xmm, xmm, i8
      - cmpss xmm, xmm, i8
      - maxpd xmm, xmm
      - maxps xmm, xmm
      - maxsd xmm, xmm
      - maxss xmm, xmm
      - minpd xmm, xmm
      - minps xmm, xmm
      - minsd xmm, xmm
      - minss xmm, xmm
      - vcmppd xmm, xmm, xmm, i8
      - vcmppd ymm, ymm, ymm, i8
      - vcmpps xmm, xmm, xmm, i8
      - vcmpps ymm, ymm, ymm, i8
      - vcmpsd xmm, xmm, xmm, i8
      - vcmpss xmm, xmm, xmm, i8
      - vmaxpd xmm, xmm, xmm
      - vmaxpd ymm, ymm, ymm
      - vmaxpd xmm{k}, xmm, xmm
      - vmaxpd ymm{k}, ymm, ymm
      - vmaxpd xmm{k}{z}, xmm, xmm
      - vmaxpd ymm{k}{z}, ymm, ymm
      - "{evex} vmaxpd xmm, xmm, xmm"
      - "{evex} vmaxpd ymm, ymm, ymm"
      - vmaxps xmm, xmm, xmm
      - vmaxps ymm, ymm, ymm
      - vmaxps xmm{k}, xmm, xmm
      - vmaxps ymm{k}, ymm, ymm
      - vmaxps xmm{k}{z}, xmm, xmm
      - vmaxps ymm{k}{z}, ymm, ymm
      - "{evex} vmaxps xmm, xmm, xmm"
      - "{evex} vmaxps ymm, ymm, ymm"
      - vmaxsd xmm, xmm, xmm
      - vmaxsd xmm{k}, xmm, xmm
      - vmaxsd xmm{k}{z}, xmm, xmm
      - "{evex} vmaxsd xmm, xmm, xmm"
      - vmaxss xmm, xmm, xmm
      - vmaxss xmm{k}, xmm, xmm
      - vmaxss xmm{k}{z}, xmm, xmm
      - "{evex} vmaxss xmm, xmm, xmm"
      - vminpd xmm, xmm, xmm
      - vminpd ymm, ymm, ymm
      - vminpd xmm{k}, xmm, xmm
      - vminpd ymm{k}, ymm, ymm
      - vminpd xmm{k}{z}, xmm, xmm
      - vminpd ymm{k}{z}, ymm, ymm
      - "{evex} vminpd xmm, xmm, xmm"
      - "{evex} vminpd ymm, ymm, ymm"
      - vminps xmm, xmm, xmm
      - vminps ymm, ymm, ymm
      - vminps xmm{k}, xmm, xmm
      - vminps ymm{k}, ymm, ymm
      - vminps xmm{k}{z}, xmm, xmm
      - vminps ymm{k}{z}, ymm, ymm
      - "{evex} vminps xmm, xmm, xmm"
      - "{evex} vminps ymm, ymm, ymm"
      - vminsd xmm, xmm, xmm
      - vminsd xmm{k}, xmm, xmm
      - vminsd xmm{k}{z}, xmm, xmm
      - "{evex} vminsd xmm, xmm, xmm"
      - vminss xmm, xmm, xmm
      - vminss xmm{k}, xmm, xmm
      - vminss xmm{k}{z}, xmm, xmm
      - "{evex} vminss xmm, xmm, xmm"
      - vrangepd xmm, xmm, xmm, i8
      - vrangepd ymm, ymm, ymm, i8
      - vrangepd xmm{k}, xmm, xmm, i8
      - vrangepd ymm{k}, ymm, ymm, i8
      - vrangepd xmm{k}{z}, xmm, xmm, i8
      - vrangepd ymm{k}{z}, ymm, ymm, i8
      - vrangeps xmm, xmm, xmm, i8
      - vrangeps ymm, ymm, ymm, i8
      - vrangeps xmm{k}, xmm, xmm, i8
      - vrangeps ymm{k}, ymm, ymm, i8
      - vrangeps xmm{k}{z}, xmm, xmm, i8
      - vrangeps ymm{k}{z}, ymm, ymm, i8
      - vrangesd xmm, xmm, xmm, i8
      - vrangesd xmm{k}, xmm, xmm, i8
      - vrangesd xmm{k}{z}, xmm, xmm, i8
      - vrangess xmm, xmm, xmm, i8
      - vrangess xmm{k}, xmm, xmm, i8
      - vrangess xmm{k}{z}, xmm, xmm, i8
  - compute: 60*alu0123
    latency: 1
    busy: 27*serial
    slots: 60
    decoded: 0
    microcode: 60
    throughput: 27
    origin: [ports, latency]
    replace: true
    forms:
      - repe cmpsb
  - compute: 4*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 3
    latencies: {2 to 1: 2, 2 to rax: 2, 1 to flags: 8, 2 to flags: none}
    busy: 8*serial
    slots: 5
    decoded: 0
    microcode: 5
    throughput: 7.93
    origin: [ports]
    replace: true
    forms:
      - lock cmpxchg m8, r8h
  - compute: 3*fp01+1*fp0123+2*fp123+2*fp23+3*fp5
    load: 1*agu012
    store_data: 1*sd01
    latency: 1
    latencies: {1 to 1: 8, 1 to rdx: 13, rdx to rdx: 13, rax to rdx: 14, rcx to rdx: 2, rbx to rdx: 2, 1 to rax: 12, rdx to rax: 13, rax to rax: 13, rcx to rax: 2, rbx to rax: 2, 1 to flags: 12, rdx to flags: 12, rax to flags: 12}
    busy: 10*serial
    slots: 26
    decoded: 0
    microcode: 26
    throughput: 10
    origin: [ports, latency]
    replace: true
    forms:
      - cmpxchg16b m128
  - compute: 3*fp01+3*fp123+2*fp23+3*fp5
    load: 1*agu012
    store_data: 1*sd01
    latency: 1
    latencies: {1 to rdx: 14, rdx to rdx: 14, rax to rdx: 14, rcx to rdx: 2, rbx to rdx: 3, 1 to rax: 13, rdx to rax: 13, rax to rax: 13, rcx to rax: 2, rbx to rax: 2, 1 to flags: 12, rdx to flags: 12, rax to flags: 12}
    busy: 10*serial
    slots: 26
    decoded: 0
    microcode: 26
    throughput: 10
    origin: [ports]
    replace: true
    forms:
      - lock cmpxchg16b m128
  - compute: 14*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 4
    latencies: {1 to 1: 8, rdx to 1: 1, rax to 1: 1, rcx to 1: 1, rbx to 1: 1, 1 to rdx: 5, rcx to rdx: none, rbx to rdx: none, 1 to rax: 5, rcx to rax: none, rbx to rax: none, 1 to flags: 6, rdx to flags: 5, rax to flags: 5, rcx to flags: 3}
    busy: 5*serial
    slots: 15
    decoded: 0
    microcode: 15
    throughput: 5
    origin: [ports, latency]
    replace: true
    forms:
      - cmpxchg8b m64
  - compute: 14*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 4
    latencies: {any to 1: 1, 1 to rdx: 5, rcx to rdx: none, rbx to rdx: none, 1 to rax: 5, rcx to rax: none, rbx to rax: none, 1 to flags: 6, rdx to flags: 5, rax to flags: 5}
    busy: 8*serial
    slots: 15
    decoded: 0
    microcode: 15
    throughput: 7.86
    origin: [ports]
    replace: true
    forms:
      - lock cmpxchg8b m64
  - compute: 1*fp23+1*fp5
    load: 1*agu012
    latency: 5
    slots: 2
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - comisd xmm, m64
      - comiss xmm, m32
      - ucomisd xmm, m64
      - ucomiss xmm, m32
  - compute: 1*fp23+1*fp5
    latency: 5
    slots: 2
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - comisd xmm, xmm
      - comiss xmm, xmm
      - ucomisd xmm, xmm
      - ucomiss xmm, xmm
  - compute: 88*alu0123
    latency: 1
    busy: 146.5*serial
    slots: 88
    decoded: 0
    microcode: 88
    throughput: 146.72
    origin: [ports, latency]
    replace: true
    forms:
      - cpuid
  - compute: 1*fp23
    load: 1*agu012
    latency: 4
    throughput: 0.5
    origin: [ports]
    replace: true
    forms:
      - cvtpd2pi mm, m128
      - cvtps2pi mm, m64
      - cvttpd2pi mm, m128
      - cvttps2pi mm, m64
  - compute: 1*fp23
    latency: 4
    throughput: 0.5
    origin: [ports]
    replace: true
    forms:
      - cvtpd2pi mm, xmm
      - cvtps2pi mm, xmm
      - cvttpd2pi mm, xmm
      - cvttps2pi mm, xmm
  - compute: 1*fp23
    load: 1*agu012
    latency: 3
    throughput: 0.5
    origin: [ports]
    replace: true
    forms:
      - cvtpi2pd xmm, m64
      - vaddpd xmm, xmm, m64{1to2}
      - vaddpd ymm, ymm, m64{1to4}
      - vaddpd xmm{k}, xmm, m64{1to2}
      - vaddpd xmm{k}, xmm, m128
      - vaddpd ymm{k}, ymm, m64{1to4}
      - vaddpd ymm{k}, ymm, m256
      - vaddpd xmm{k}{z}, xmm, m64{1to2}
      - vaddpd xmm{k}{z}, xmm, m128
      - vaddpd ymm{k}{z}, ymm, m64{1to4}
      - vaddpd ymm{k}{z}, ymm, m256
      - "{evex} vaddpd xmm, xmm, m128"
      - "{evex} vaddpd ymm, ymm, m256"
      - vaddps xmm, xmm, m32{1to4}
      - vaddps ymm, ymm, m32{1to8}
      - vaddps xmm{k}, xmm, m32{1to4}
      - vaddps xmm{k}, xmm, m128
      - vaddps ymm{k}, ymm, m32{1to8}
      - vaddps ymm{k}, ymm, m256
      - vaddps xmm{k}{z}, xmm, m32{1to4}
      - vaddps xmm{k}{z}, xmm, m128
      - vaddps ymm{k}{z}, ymm, m32{1to8}
      - vaddps ymm{k}{z}, ymm, m256
      - "{evex} vaddps xmm, xmm, m128"
      - "{evex} vaddps ymm, ymm, m256"
      - vaddsd xmm{k}, xmm, m64
      - vaddsd xmm{k}{z}, xmm, m64
      - "{evex} vaddsd xmm, xmm, m64"
      - vaddss xmm{k}, xmm, m32
      - vaddss xmm{k}{z}, xmm, m32
      - "{evex} vaddss xmm, xmm, m32"
      - vcvtdq2pd xmm, m32{1to2}
      - vcvtdq2pd ymm, m32{1to4}
      - vcvtdq2pd xmm{k}, m32{1to2}
      - vcvtdq2pd xmm{k}, m64
      - vcvtdq2pd ymm{k}, m32{1to4}
      - vcvtdq2pd ymm{k}, m128
      - vcvtdq2pd xmm{k}{z}, m32{1to2}
      - vcvtdq2pd xmm{k}{z}, m64
      - vcvtdq2pd ymm{k}{z}, m32{1to4}
      - vcvtdq2pd ymm{k}{z}, m128
      - "{evex} vcvtdq2pd xmm, m64"
      - "{evex} vcvtdq2pd ymm, m128"
      - vcvtdq2ps xmm, m32{1to4}
      - vcvtdq2ps ymm, m32{1to8}
      - vcvtdq2ps xmm{k}, m32{1to4}
      - vcvtdq2ps xmm{k}, m128
      - vcvtdq2ps ymm{k}, m32{1to8}
      - vcvtdq2ps ymm{k}, m256
      - vcvtdq2ps xmm{k}{z}, m32{1to4}
      - vcvtdq2ps xmm{k}{z}, m128
      - vcvtdq2ps ymm{k}{z}, m32{1to8}
      - vcvtdq2ps ymm{k}{z}, m256
      - "{evex} vcvtdq2ps xmm, m128"
      - "{evex} vcvtdq2ps ymm, m256"
      - vcvtne2ps2bf16 xmm, xmm, m32{1to4}
      - vcvtne2ps2bf16 xmm, xmm, m128
      - vcvtne2ps2bf16 xmm{k}, xmm, m32{1to4}
      - vcvtne2ps2bf16 xmm{k}, xmm, m128
      - vcvtne2ps2bf16 xmm{k}{z}, xmm, m32{1to4}
      - vcvtne2ps2bf16 xmm{k}{z}, xmm, m128
      - vcvtneps2bf16 xmm, m32{1to4}
      - vcvtneps2bf16 xmm{k}, m32{1to4}
      - vcvtneps2bf16 xmm{k}, m128
      - vcvtneps2bf16 xmm{k}{z}, m32{1to4}
      - vcvtneps2bf16 xmm{k}{z}, m128
      - "{evex} vcvtneps2bf16 xmm, m128"
      - vcvtpd2dq xmm, m64{1to2}
      - vcvtpd2dq xmm{k}, m64{1to2}
      - vcvtpd2dq xmm{k}, m128
      - vcvtpd2dq xmm{k}{z}, m64{1to2}
      - vcvtpd2dq xmm{k}{z}, m128
      - "{evex} vcvtpd2dq xmm, m128"
      - vcvtpd2ps xmm, m64{1to2}
      - vcvtpd2ps xmm{k}, m64{1to2}
      - vcvtpd2ps xmm{k}, m128
      - vcvtpd2ps xmm{k}{z}, m64{1to2}
      - vcvtpd2ps xmm{k}{z}, m128
      - "{evex} vcvtpd2ps xmm, m128"
      - vcvtpd2qq xmm, m64{1to2}
      - vcvtpd2qq xmm, m128
      - vcvtpd2qq ymm, m64{1to4}
      - vcvtpd2qq ymm, m256
      - vcvtpd2qq xmm{k}, m64{1to2}
      - vcvtpd2qq xmm{k}, m128
      - vcvtpd2qq ymm{k}, m64{1to4}
      - vcvtpd2qq ymm{k}, m256
      - vcvtpd2qq xmm{k}{z}, m64{1to2}
      - vcvtpd2qq xmm{k}{z}, m128
      - vcvtpd2qq ymm{k}{z}, m64{1to4}
      - vcvtpd2qq ymm{k}{z}, m256
      - vcvtpd2udq xmm, m64{1to2}
      - vcvtpd2udq xmm, m128
      - vcvtpd2udq xmm{k}, m64{1to2}
      - vcvtpd2udq xmm{k}, m128
      - vcvtpd2udq xmm{k}{z}, m64{1to2}
      - vcvtpd2udq xmm{k}{z}, m128
      - vcvtpd2uqq xmm, m64{1to2}
      - vcvtpd2uqq xmm, m128
      - vcvtpd2uqq ymm, m64{1to4}
      - vcvtpd2uqq ymm, m256
      - vcvtpd2uqq xmm{k}, m64{1to2}
      - vcvtpd2uqq xmm{k}, m128
      - vcvtpd2uqq ymm{k}, m64{1to4}
      - vcvtpd2uqq ymm{k}, m256
      - vcvtpd2uqq xmm{k}{z}, m64{1to2}
      - vcvtpd2uqq xmm{k}{z}, m128
      - vcvtpd2uqq ymm{k}{z}, m64{1to4}
      - vcvtpd2uqq ymm{k}{z}, m256
      - vcvtph2ps xmm{k}, m64
      - vcvtph2ps ymm{k}, m128
      - vcvtph2ps xmm{k}{z}, m64
      - vcvtph2ps ymm{k}{z}, m128
      - "{evex} vcvtph2ps xmm, m64"
      - "{evex} vcvtph2ps ymm, m128"
      - vcvtps2dq xmm, m32{1to4}
      - vcvtps2dq ymm, m32{1to8}
      - vcvtps2dq xmm{k}, m32{1to4}
      - vcvtps2dq xmm{k}, m128
      - vcvtps2dq ymm{k}, m32{1to8}
      - vcvtps2dq ymm{k}, m256
      - vcvtps2dq xmm{k}{z}, m32{1to4}
      - vcvtps2dq xmm{k}{z}, m128
      - vcvtps2dq ymm{k}{z}, m32{1to8}
      - vcvtps2dq ymm{k}{z}, m256
      - "{evex} vcvtps2dq xmm, m128"
      - "{evex} vcvtps2dq ymm, m256"
      - vcvtps2pd xmm, m32{1to2}
      - vcvtps2pd ymm, m32{1to4}
      - vcvtps2pd xmm{k}, m32{1to2}
      - vcvtps2pd xmm{k}, m64
      - vcvtps2pd ymm{k}, m32{1to4}
      - vcvtps2pd ymm{k}, m128
      - vcvtps2pd xmm{k}{z}, m32{1to2}
      - vcvtps2pd xmm{k}{z}, m64
      - vcvtps2pd ymm{k}{z}, m32{1to4}
      - vcvtps2pd ymm{k}{z}, m128
      - "{evex} vcvtps2pd xmm, m64"
      - "{evex} vcvtps2pd ymm, m128"
      - vcvtps2qq xmm, m32{1to2}
      - vcvtps2qq xmm, m64
      - vcvtps2qq ymm, m32{1to4}
      - vcvtps2qq ymm, m128
      - vcvtps2qq xmm{k}, m32{1to2}
      - vcvtps2qq xmm{k}, m64
      - vcvtps2qq ymm{k}, m32{1to4}
      - vcvtps2qq ymm{k}, m128
      - vcvtps2qq xmm{k}{z}, m32{1to2}
      - vcvtps2qq xmm{k}{z}, m64
      - vcvtps2qq ymm{k}{z}, m32{1to4}
      - vcvtps2qq ymm{k}{z}, m128
      - vcvtps2udq xmm, m32{1to4}
      - vcvtps2udq xmm, m128
      - vcvtps2udq ymm, m32{1to8}
      - vcvtps2udq ymm, m256
      - vcvtps2udq xmm{k}, m32{1to4}
      - vcvtps2udq xmm{k}, m128
      - vcvtps2udq ymm{k}, m32{1to8}
      - vcvtps2udq ymm{k}, m256
      - vcvtps2udq xmm{k}{z}, m32{1to4}
      - vcvtps2udq xmm{k}{z}, m128
      - vcvtps2udq ymm{k}{z}, m32{1to8}
      - vcvtps2udq ymm{k}{z}, m256
      - vcvtps2uqq xmm, m32{1to2}
      - vcvtps2uqq xmm, m64
      - vcvtps2uqq ymm, m32{1to4}
      - vcvtps2uqq ymm, m128
      - vcvtps2uqq xmm{k}, m32{1to2}
      - vcvtps2uqq xmm{k}, m64
      - vcvtps2uqq ymm{k}, m32{1to4}
      - vcvtps2uqq ymm{k}, m128
      - vcvtps2uqq xmm{k}{z}, m32{1to2}
      - vcvtps2uqq xmm{k}{z}, m64
      - vcvtps2uqq ymm{k}{z}, m32{1to4}
      - vcvtps2uqq ymm{k}{z}, m128
      - vcvtqq2pd xmm, m64{1to2}
      - vcvtqq2pd xmm, m128
      - vcvtqq2pd ymm, m64{1to4}
      - vcvtqq2pd ymm, m256
      - vcvtqq2pd xmm{k}, m64{1to2}
      - vcvtqq2pd xmm{k}, m128
      - vcvtqq2pd ymm{k}, m64{1to4}
      - vcvtqq2pd ymm{k}, m256
      - vcvtqq2pd xmm{k}{z}, m64{1to2}
      - vcvtqq2pd xmm{k}{z}, m128
      - vcvtqq2pd ymm{k}{z}, m64{1to4}
      - vcvtqq2pd ymm{k}{z}, m256
      - vcvtqq2ps xmm, m64{1to2}
      - vcvtqq2ps xmm, m128
      - vcvtqq2ps xmm{k}, m64{1to2}
      - vcvtqq2ps xmm{k}, m128
      - vcvtqq2ps xmm{k}{z}, m64{1to2}
      - vcvtqq2ps xmm{k}{z}, m128
      - vcvtsd2ss xmm{k}, xmm, m64
      - vcvtss2sd xmm{k}, xmm, m32
      - vcvttpd2dq xmm, m64{1to2}
      - vcvttpd2dq xmm{k}, m64{1to2}
      - vcvttpd2dq xmm{k}, m128
      - vcvttpd2dq xmm{k}{z}, m64{1to2}
      - vcvttpd2dq xmm{k}{z}, m128
      - "{evex} vcvttpd2dq xmm, m128"
      - vcvttpd2qq xmm, m64{1to2}
      - vcvttpd2qq xmm, m128
      - vcvttpd2qq ymm, m64{1to4}
      - vcvttpd2qq ymm, m256
      - vcvttpd2qq xmm{k}, m64{1to2}
      - vcvttpd2qq xmm{k}, m128
      - vcvttpd2qq ymm{k}, m64{1to4}
      - vcvttpd2qq ymm{k}, m256
      - vcvttpd2qq xmm{k}{z}, m64{1to2}
      - vcvttpd2qq xmm{k}{z}, m128
      - vcvttpd2qq ymm{k}{z}, m64{1to4}
      - vcvttpd2qq ymm{k}{z}, m256
      - vcvttpd2udq xmm, m64{1to2}
      - vcvttpd2udq xmm, m128
      - vcvttpd2udq xmm{k}, m64{1to2}
      - vcvttpd2udq xmm{k}, m128
      - vcvttpd2udq xmm{k}{z}, m64{1to2}
      - vcvttpd2udq xmm{k}{z}, m128
      - vcvttpd2uqq xmm, m64{1to2}
      - vcvttpd2uqq xmm, m128
      - vcvttpd2uqq ymm, m64{1to4}
      - vcvttpd2uqq ymm, m256
      - vcvttpd2uqq xmm{k}, m64{1to2}
      - vcvttpd2uqq xmm{k}, m128
      - vcvttpd2uqq ymm{k}, m64{1to4}
      - vcvttpd2uqq ymm{k}, m256
      - vcvttpd2uqq xmm{k}{z}, m64{1to2}
      - vcvttpd2uqq xmm{k}{z}, m128
      - vcvttpd2uqq ymm{k}{z}, m64{1to4}
      - vcvttpd2uqq ymm{k}{z}, m256
      - vcvttps2dq xmm, m32{1to4}
      - vcvttps2dq ymm, m32{1to8}
      - vcvttps2dq xmm{k}, m32{1to4}
      - vcvttps2dq xmm{k}, m128
      - vcvttps2dq ymm{k}, m32{1to8}
      - vcvttps2dq ymm{k}, m256
      - vcvttps2dq xmm{k}{z}, m32{1to4}
      - vcvttps2dq xmm{k}{z}, m128
      - vcvttps2dq ymm{k}{z}, m32{1to8}
      - vcvttps2dq ymm{k}{z}, m256
      - "{evex} vcvttps2dq xmm, m128"
      - "{evex} vcvttps2dq ymm, m256"
      - vcvttps2qq xmm, m32{1to2}
      - vcvttps2qq xmm, m64
      - vcvttps2qq ymm, m32{1to4}
      - vcvttps2qq ymm, m128
      - vcvttps2qq xmm{k}, m32{1to2}
      - vcvttps2qq xmm{k}, m64
      - vcvttps2qq ymm{k}, m32{1to4}
      - vcvttps2qq ymm{k}, m128
      - vcvttps2qq xmm{k}{z}, m32{1to2}
      - vcvttps2qq xmm{k}{z}, m64
      - vcvttps2qq ymm{k}{z}, m32{1to4}
      - vcvttps2qq ymm{k}{z}, m128
      - vcvttps2udq xmm, m32{1to4}
      - vcvttps2udq xmm, m128
      - vcvttps2udq ymm, m32{1to8}
      - vcvttps2udq ymm, m256
      - vcvttps2udq xmm{k}, m32{1to4}
      - vcvttps2udq xmm{k}, m128
      - vcvttps2udq ymm{k}, m32{1to8}
      - vcvttps2udq ymm{k}, m256
      - vcvttps2udq xmm{k}{z}, m32{1to4}
      - vcvttps2udq xmm{k}{z}, m128
      - vcvttps2udq ymm{k}{z}, m32{1to8}
      - vcvttps2udq ymm{k}{z}, m256
      - vcvttps2uqq xmm, m32{1to2}
      - vcvttps2uqq xmm, m64
      - vcvttps2uqq ymm, m32{1to4}
      - vcvttps2uqq ymm, m128
      - vcvttps2uqq xmm{k}, m32{1to2}
      - vcvttps2uqq xmm{k}, m64
      - vcvttps2uqq ymm{k}, m32{1to4}
      - vcvttps2uqq ymm{k}, m128
      - vcvttps2uqq xmm{k}{z}, m32{1to2}
      - vcvttps2uqq xmm{k}{z}, m64
      - vcvttps2uqq ymm{k}{z}, m32{1to4}
      - vcvttps2uqq ymm{k}{z}, m128
      - vcvtudq2pd xmm, m32{1to2}
      - vcvtudq2pd xmm, m64
      - vcvtudq2pd ymm, m32{1to4}
      - vcvtudq2pd ymm, m128
      - vcvtudq2pd xmm{k}, m32{1to2}
      - vcvtudq2pd xmm{k}, m64
      - vcvtudq2pd ymm{k}, m32{1to4}
      - vcvtudq2pd ymm{k}, m128
      - vcvtudq2pd xmm{k}{z}, m32{1to2}
      - vcvtudq2pd xmm{k}{z}, m64
      - vcvtudq2pd ymm{k}{z}, m32{1to4}
      - vcvtudq2pd ymm{k}{z}, m128
      - vcvtudq2ps xmm, m32{1to4}
      - vcvtudq2ps xmm, m128
      - vcvtudq2ps ymm, m32{1to8}
      - vcvtudq2ps ymm, m256
      - vcvtudq2ps xmm{k}, m32{1to4}
      - vcvtudq2ps xmm{k}, m128
      - vcvtudq2ps ymm{k}, m32{1to8}
      - vcvtudq2ps ymm{k}, m256
      - vcvtudq2ps xmm{k}{z}, m32{1to4}
      - vcvtudq2ps xmm{k}{z}, m128
      - vcvtudq2ps ymm{k}{z}, m32{1to8}
      - vcvtudq2ps ymm{k}{z}, m256
      - vcvtuqq2pd xmm, m64{1to2}
      - vcvtuqq2pd xmm, m128
      - vcvtuqq2pd ymm, m64{1to4}
      - vcvtuqq2pd ymm, m256
      - vcvtuqq2pd xmm{k}, m64{1to2}
      - vcvtuqq2pd xmm{k}, m128
      - vcvtuqq2pd ymm{k}, m64{1to4}
      - vcvtuqq2pd ymm{k}, m256
      - vcvtuqq2pd xmm{k}{z}, m64{1to2}
      - vcvtuqq2pd xmm{k}{z}, m128
      - vcvtuqq2pd ymm{k}{z}, m64{1to4}
      - vcvtuqq2pd ymm{k}{z}, m256
      - vcvtuqq2ps xmm, m64{1to2}
      - vcvtuqq2ps xmm, m128
      - vcvtuqq2ps xmm{k}, m64{1to2}
      - vcvtuqq2ps xmm{k}, m128
      - vcvtuqq2ps xmm{k}{z}, m64{1to2}
      - vcvtuqq2ps xmm{k}{z}, m128
      - vcvtusi2sd xmm, xmm, m32
      - vcvtusi2sd xmm, xmm, m64
      - vcvtusi2ss xmm, xmm, m32
      - vcvtusi2ss xmm, xmm, m64
      - vgetexppd xmm, m64{1to2}
      - vgetexppd xmm, m128
      - vgetexppd ymm, m64{1to4}
      - vgetexppd ymm, m256
      - vgetexppd xmm{k}, m64{1to2}
      - vgetexppd xmm{k}, m128
      - vgetexppd ymm{k}, m64{1to4}
      - vgetexppd ymm{k}, m256
      - vgetexppd xmm{k}{z}, m64{1to2}
      - vgetexppd xmm{k}{z}, m128
      - vgetexppd ymm{k}{z}, m64{1to4}
      - vgetexppd ymm{k}{z}, m256
      - vgetexpps xmm, m32{1to4}
      - vgetexpps xmm, m128
      - vgetexpps ymm, m32{1to8}
      - vgetexpps ymm, m256
      - vgetexpps xmm{k}, m32{1to4}
      - vgetexpps xmm{k}, m128
      - vgetexpps ymm{k}, m32{1to8}
      - vgetexpps ymm{k}, m256
      - vgetexpps xmm{k}{z}, m32{1to4}
      - vgetexpps xmm{k}{z}, m128
      - vgetexpps ymm{k}{z}, m32{1to8}
      - vgetexpps ymm{k}{z}, m256
      - vgetexpsd xmm, xmm, m64
      - vgetexpsd xmm{k}, xmm, m64
      - vgetexpsd xmm{k}{z}, xmm, m64
      - vgetexpss xmm, xmm, m32
      - vgetexpss xmm{k}, xmm, m32
      - vgetexpss xmm{k}{z}, xmm, m32
      - vgetmantpd xmm, m64{1to2}, i8
      - vgetmantpd xmm, m128, i8
      - vgetmantpd ymm, m64{1to4}, i8
      - vgetmantpd ymm, m256, i8
      - vgetmantpd xmm{k}, m64{1to2}, i8
      - vgetmantpd xmm{k}, m128, i8
      - vgetmantpd ymm{k}, m64{1to4}, i8
      - vgetmantpd ymm{k}, m256, i8
      - vgetmantpd xmm{k}{z}, m64{1to2}, i8
      - vgetmantpd xmm{k}{z}, m128, i8
      - vgetmantpd ymm{k}{z}, m64{1to4}, i8
      - vgetmantpd ymm{k}{z}, m256, i8
      - vgetmantps xmm, m32{1to4}, i8
      - vgetmantps xmm, m128, i8
      - vgetmantps ymm, m32{1to8}, i8
      - vgetmantps ymm, m256, i8
      - vgetmantps xmm{k}, m32{1to4}, i8
      - vgetmantps xmm{k}, m128, i8
      - vgetmantps ymm{k}, m32{1to8}, i8
      - vgetmantps ymm{k}, m256, i8
      - vgetmantps xmm{k}{z}, m32{1to4}, i8
      - vgetmantps xmm{k}{z}, m128, i8
      - vgetmantps ymm{k}{z}, m32{1to8}, i8
      - vgetmantps ymm{k}{z}, m256, i8
      - vgetmantsd xmm, xmm, m64, i8
      - vgetmantsd xmm{k}, xmm, m64, i8
      - vgetmantsd xmm{k}{z}, xmm, m64, i8
      - vgetmantss xmm, xmm, m32, i8
      - vgetmantss xmm{k}, xmm, m32, i8
      - vgetmantss xmm{k}{z}, xmm, m32, i8
      - vrndscalepd xmm, m64{1to2}, i8
      - vrndscalepd xmm, m128, i8
      - vrndscalepd ymm, m64{1to4}, i8
      - vrndscalepd ymm, m256, i8
      - vrndscalepd xmm{k}, m64{1to2}, i8
      - vrndscalepd xmm{k}, m128, i8
      - vrndscalepd ymm{k}, m64{1to4}, i8
      - vrndscalepd ymm{k}, m256, i8
      - vrndscalepd xmm{k}{z}, m64{1to2}, i8
      - vrndscalepd xmm{k}{z}, m128, i8
      - vrndscalepd ymm{k}{z}, m64{1to4}, i8
      - vrndscalepd ymm{k}{z}, m256, i8
      - vrndscaleps xmm, m32{1to4}, i8
      - vrndscaleps xmm, m128, i8
      - vrndscaleps ymm, m32{1to8}, i8
      - vrndscaleps ymm, m256, i8
      - vrndscaleps xmm{k}, m32{1to4}, i8
      - vrndscaleps xmm{k}, m128, i8
      - vrndscaleps ymm{k}, m32{1to8}, i8
      - vrndscaleps ymm{k}, m256, i8
      - vrndscaleps xmm{k}{z}, m32{1to4}, i8
      - vrndscaleps xmm{k}{z}, m128, i8
      - vrndscaleps ymm{k}{z}, m32{1to8}, i8
      - vrndscaleps ymm{k}{z}, m256, i8
      - vrndscalesd xmm, xmm, m64, i8
      - vrndscalesd xmm{k}, xmm, m64, i8
      - vrndscalesd xmm{k}{z}, xmm, m64, i8
      - vrndscaless xmm, xmm, m32, i8
      - vrndscaless xmm{k}, xmm, m32, i8
      - vrndscaless xmm{k}{z}, xmm, m32, i8
      - vsubpd xmm, xmm, m64{1to2}
      - vsubpd ymm, ymm, m64{1to4}
      - vsubpd xmm{k}, xmm, m64{1to2}
      - vsubpd xmm{k}, xmm, m128
      - vsubpd ymm{k}, ymm, m64{1to4}
      - vsubpd xmm{k}{z}, xmm, m64{1to2}
      - vsubpd xmm{k}{z}, xmm, m128
      - vsubpd ymm{k}{z}, ymm, m64{1to4}
      - vsubpd ymm{k}{z}, ymm, m256
      - "{evex} vsubpd xmm, xmm, m128"
      - "{evex} vsubpd ymm, ymm, m256"
      - vsubps xmm, xmm, m32{1to4}
      - vsubps ymm, ymm, m32{1to8}
      - vsubps xmm{k}, xmm, m32{1to4}
      - vsubps xmm{k}, xmm, m128
      - vsubps ymm{k}, ymm, m32{1to8}
      - vsubps ymm{k}, ymm, m256
      - vsubps xmm{k}{z}, xmm, m32{1to4}
      - vsubps xmm{k}{z}, xmm, m128
      - vsubps ymm{k}{z}, ymm, m32{1to8}
      - vsubps ymm{k}{z}, ymm, m256
      - "{evex} vsubps xmm, xmm, m128"
      - "{evex} vsubps ymm, ymm, m256"
      - vsubsd xmm{k}, xmm, m64
      - vsubsd xmm{k}{z}, xmm, m64
      - "{evex} vsubsd xmm, xmm, m64"
      - vsubss xmm{k}, xmm, m32
      - vsubss xmm{k}{z}, xmm, m32
      - "{evex} vsubss xmm, xmm, m32"
  - compute: 1*fp0123+1*fp23
    latency: 4
    slots: 2
    throughput: 0.5
    origin: [ports]
    replace: true
    forms:
      - cvtpi2pd xmm, mm
  - compute: 1*fp0123+1*fp23
    latency: 3
    latencies: {2 to 1: 4}
    slots: 2
    throughput: 0.5
    origin: [ports]
    replace: true
    forms:
      - cvtpi2ps xmm, mm
  - compute: 1*fp23+1*fp5
    load: 1*agu012
    latency: 7
    slots: 2
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - cvtsd2si r32, m64
      - cvtsd2si r64, m64
      - cvtss2si r32, m32
      - cvtss2si r64, m32
      - cvttsd2si r32, m64
      - cvttsd2si r64, m64
      - cvttss2si r32, m32
      - cvttss2si r64, m32
  - compute: 1*fp23+1*fp5
    latency: 7
    slots: 2
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - cvtsd2si r32, xmm
      - cvtsd2si r64, xmm
      - cvtss2si r32, xmm
      - cvtss2si r64, xmm
      - cvttsd2si r32, xmm
      - cvttsd2si r64, xmm
      - cvttss2si r32, xmm
      - cvttss2si r64, xmm
  - compute: 1*alu3+1*fp23
    latency: 5
    latencies: {1 to 1: none}
    busy: 1.45*serial
    slots: 2
    throughput: 1.45
    origin: [ports, latency]
    replace: true
    forms:
      - cvtsi2sd xmm, r32
      - cvtsi2sd xmm, r64
      - cvtsi2ss xmm, r32
      - cvtsi2ss xmm, r64
  - compute: 1*alu0
    load: 1*agu012
    latency: 11
    latencies: {1 to rax: 9, rax to rax: 9, 1 to rdx: 10, rax to rdx: 10}
    busy: 4*integer-divider
    slots: 3
    throughput: 4
    origin: [ports, latency, front_end]
    replace: true
    forms:
      - div m16
      - idiv m16
  - compute: 1*alu0
    load: 1*agu012
    latency: 11
    latencies: {1 to rax: 9, rax to rax: 9, 1 to rdx: 10, rax to rdx: 10}
    busy: 6*integer-divider
    slots: 3
    decoded: 0
    microcode: 3
    throughput: 6
    origin: [ports, latency]
    replace: true
    forms:
      - div m32
      - idiv m32
  - compute: 1*alu0
    load: 1*agu012
    latency: 11
    latencies: {1 to rax: 9, rax to rax: 9, 1 to rdx: 10, rax to rdx: 10}
    busy: 7*integer-divider
    slots: 3
    decoded: 0
    microcode: 3
    throughput: 7
    origin: [ports, latency]
    replace: true
    forms:
      - div m64
      - idiv m64
  - compute: 1*alu0
    latency: 11
    latencies: {1 to rax: 9, rax to rax: 9, 1 to rdx: 10, rax to rdx: 10}
    busy: 4*integer-divider
    slots: 2
    throughput: 4
    origin: [ports, latency]
    replace: true
    forms:
      - div r16
      - idiv r16
  - compute: 1*alu0
    latency: 11
    latencies: {1 to rax: 9, rax to rax: 9, 1 to rdx: 10, rax to rdx: 10}
    busy: 6*integer-divider
    slots: 2
    throughput: 6
    origin: [ports, latency]
    replace: true
    forms:
      - div r32
      - idiv r32
  - compute: 1*alu0
    latency: 11
    latencies: {1 to rax: 9, rax to rax: 9, 1 to rdx: 10, rax to rdx: 10}
    busy: 7*integer-divider
    slots: 2
    throughput: 7
    origin: [ports, latency]
    replace: true
    forms:
      - div r64
      - idiv r64
  - compute: 1*fp01
    load: 1*agu012
    latency: 13
    busy: 5*divider
    throughput: 5
    origin: [ports]
    replace: true
    forms:
      - divpd xmm, m128
      - divsd xmm, m64
      - vdivpd xmm, xmm, m64{1to2}
      - vdivpd xmm, xmm, m128
      - vdivpd ymm, ymm, m64{1to4}
      - vdivpd ymm, ymm, m256
      - vdivpd xmm{k}{z}, xmm, m64{1to2}
      - vdivpd xmm{k}{z}, xmm, m128
      - vdivpd ymm{k}{z}, ymm, m64{1to4}
      - vdivpd ymm{k}{z}, ymm, m256
      - "{evex} vdivpd xmm, xmm, m128"
      - "{evex} vdivpd ymm, ymm, m256"
      - vdivsd xmm, xmm, m64
      - vdivsd xmm{k}{z}, xmm, m64
      - "{evex} vdivsd xmm, xmm, m64"
  - compute: 1*fp01
    latency: 13
    busy: 5*divider
    throughput: 5
    origin: [ports]
    replace: true
    forms:
      - divpd xmm, xmm
      - divsd xmm, xmm
      - vdivpd xmm, xmm, xmm
      - vdivpd ymm, ymm, ymm
      - vdivpd xmm{k}{z}, xmm, xmm
      - vdivpd ymm{k}{z}, ymm, ymm
      - "{evex} vdivpd xmm, xmm, xmm"
      - "{evex} vdivpd ymm, ymm, ymm"
      - vdivsd xmm, xmm, xmm
      - vdivsd xmm{k}{z}, xmm, xmm
      - "{evex} vdivsd xmm, xmm, xmm"
  - compute: 1*fp01
    load: 1*agu012
    latency: 11
    busy: 3*divider
    throughput: 3
    origin: [ports]
    replace: true
    forms:
      - divps xmm, m128
      - divss xmm, m32
      - vdivps xmm, xmm, m32{1to4}
      - vdivps xmm, xmm, m128
      - vdivps ymm, ymm, m32{1to8}
      - vdivps ymm, ymm, m256
      - vdivps xmm{k}{z}, xmm, m32{1to4}
      - vdivps xmm{k}{z}, xmm, m128
      - vdivps ymm{k}{z}, ymm, m32{1to8}
      - vdivps ymm{k}{z}, ymm, m256
      - "{evex} vdivps xmm, xmm, m128"
      - "{evex} vdivps ymm, ymm, m256"
      - vdivss xmm, xmm, m32
      - vdivss xmm{k}{z}, xmm, m32
      - "{evex} vdivss xmm, xmm, m32"
  - compute: 2*fp01
    latency: 11
    busy: 3*divider
    throughput: 3
    origin: [ports]
    replace: true
    forms:
      - divps xmm, xmm
      - divss xmm, xmm
  - compute: 1*fp01+1*fp0123+1*fp123+1*fp23
    load: 1*agu012
    latency: 8
    latencies: {2 to 1: 7}
    busy: 4*serial
    slots: 5
    throughput: 4
    origin: [ports, front_end]
    replace: true
    forms:
      - dppd xmm, m128, i8
  - compute: 4*fp01+4*fp123+4*fp23
    latency: 7
    slots: 3
    throughput: 3
    origin: [ports, front_end]
    replace: true
    forms:
      - dppd xmm, xmm, i8
      - vdppd xmm, xmm, xmm, i8
  - compute: 1*fp01+3*fp123+2*fp23
    load: 1*agu012
    latency: 12
    latencies: {2 to 1: 11}
    busy: 5*serial
    slots: 10
    decoded: 0
    microcode: 10
    throughput: 5
    origin: [ports]
    replace: true
    forms:
      - dpps xmm, m128, i8
  - compute: 1*fp01+1*fp123+3*fp23
    latency: 11
    busy: 4*serial
    slots: 8
    throughput: 4
    origin: [ports, front_end]
    replace: true
    forms:
      - dpps xmm, xmm, i8
      - vdpps xmm, xmm, xmm, i8
  - compute: 1*fp23
    store_address: 1*agu012
    store_data: 1*fp5
    latency: 1
    slots: 2
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - extractps m32, xmm, i8
      - "{evex} vextractps m32, xmm, i8"
      - "{evex} vpextrd m32, xmm, i8"
      - "{evex} vpextrq m64, xmm, i8"
  - compute: 1*fp123+1*fp5
    latency: 5
    slots: 2
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - extractps r32, xmm, i8
      - pextrd r32, xmm, i8
      - pextrq r64, xmm, i8
      - pextrw r32, mm, i8
      - pextrw r32, xmm, i8
  - compute: 1*fp0123+1*fp12
    latency: 1
    busy: 0.62*serial
    slots: 2
    throughput: 0.62
    origin: [ports, latency]
    replace: true
    forms:
      - extrq xmm, i8, i8
  - compute: 1*fp12
    latency: 3
    throughput: 0.5
    origin: [ports]
    replace: true
    forms:
      - extrq xmm, xmm
      - insertq xmm, xmm
      - phminposuw xmm, xmm
      - valignq ymm, ymm, ymm, i8
      - valignq ymm{k}, ymm, ymm, i8
      - valignq ymm{k}{z}, ymm, ymm, i8
      - vperm2f128 ymm, ymm, ymm, i8
      - vperm2i128 ymm, ymm, ymm, i8
      - vpermi2b xmm, xmm, xmm
      - vpermi2b xmm{k}, xmm, xmm
      - vpermi2b xmm{k}{z}, xmm, xmm
      - vpermi2d xmm, xmm, xmm
      - vpermi2d xmm{k}, xmm, xmm
      - vpermi2d xmm{k}{z}, xmm, xmm
      - vpermi2pd xmm, xmm, xmm
      - vpermi2pd xmm{k}, xmm, xmm
      - vpermi2pd xmm{k}{z}, xmm, xmm
      - vpermi2ps xmm, xmm, xmm
      - vpermi2ps xmm{k}, xmm, xmm
      - vpermi2ps xmm{k}{z}, xmm, xmm
      - vpermi2q xmm, xmm, xmm
      - vpermi2q xmm{k}, xmm, xmm
      - vpermi2q xmm{k}{z}, xmm, xmm
      - vpermi2w xmm, xmm, xmm
      - vpermi2w xmm{k}, xmm, xmm
      - vpermi2w xmm{k}{z}, xmm, xmm
      - vpermt2b xmm, xmm, xmm
      - vpermt2b xmm{k}, xmm, xmm
      - vpermt2b xmm{k}{z}, xmm, xmm
      - vpermt2d xmm, xmm, xmm
      - vpermt2d xmm{k}, xmm, xmm
      - vpermt2d xmm{k}{z}, xmm, xmm
      - vpermt2pd xmm, xmm, xmm
      - vpermt2pd xmm{k}, xmm, xmm
      - vpermt2pd xmm{k}{z}, xmm, xmm
      - vpermt2ps xmm, xmm, xmm
      - vpermt2ps xmm{k}, xmm, xmm
      - vpermt2ps xmm{k}{z}, xmm, xmm
      - vpermt2q xmm, xmm, xmm
      - vpermt2q xmm{k}, xmm, xmm
      - vpermt2q xmm{k}{z}, xmm, xmm
      - vpermt2w xmm, xmm, xmm
      - vpermt2w xmm{k}, xmm, xmm
      - vpermt2w xmm{k}{z}, xmm, xmm
      - vphminposuw xmm, xmm
      - vshuff32x4 ymm{k}, ymm, ymm, i8
      - vshuff32x4 ymm{k}{z}, ymm, ymm, i8
      - vshuff64x2 ymm{k}, ymm, ymm, i8
      - vshufi32x4 ymm{k}, ymm, ymm, i8
      - vshufi32x4 ymm{k}{z}, ymm, ymm, i8
      - vshufi64x2 ymm{k}, ymm, ymm, i8
  - compute: 1*fp01
    load: 1*agu012
    latency: 15
    busy: 5*divider
    throughput: 5
    origin: derived
    replace: true
    forms:
      - fdiv m32
      - fdiv m64
      - fdivr m32
      - fdivr m64
  - compute: 1*fp01
    latency: 15
    busy: 5*divider
    throughput: 5
    origin: derived
    replace: true
    forms:
      - fdiv st, st0
      - fdiv st0, st
      - fdivp st, st0
      - fdivr st, st0
      - fdivr st0, st
      - fdivrp st, st0
  - compute: 2*fp01
    load: 1*agu012
    latency: 15
    latencies: {1 to any: 22}
    busy: 5*divider
    slots: 2
    throughput: 5
    origin: derived
    replace: true
    forms:
      - fidiv m16
      - fidiv m32
      - fidivr m16
      - fidivr m32
  - compute: 1*fp01
    latency: 23
    busy: 8.5*divider
    throughput: 8.5
    origin: derived
    replace: true
    forms:
      - fsqrt
  - compute: 8*fp01+1*fp0123+6*fp1+36*fp5
    load: 1*agu012
    store_address: 1*agu012
    store_data: 1*sd01
    latency: 1
    busy: 84*serial
    slots: 118
    decoded: 0
    microcode: 118
    throughput: 84
    origin: derived
    replace: true
    forms:
      - fxrstor m
      - fxrstor64 m
  - compute: 8*fp01+1*fp0123+6*fp1+36*fp5
    store_address: 1*agu012
    store_data: 1*sd01
    latency: 1
    busy: 84*serial
    slots: 118
    decoded: 0
    microcode: 118
    throughput: 84
    origin: [ports]
    replace: true
    forms:
      - fxsave m
      - fxsave64 m
  - compute: 1*fp01
    load: 1*agu012
    latency: 3
    throughput: 0.5
    origin: [ports]
    replace: true
    forms:
      - gf2p8affineinvqb xmm, m128, i8
      - gf2p8affineqb xmm, m128, i8
      - gf2p8mulb xmm, m128
      - pmaddubsw mm, m64
      - pmaddubsw xmm, m128
      - pmaddwd mm, m64
      - pmaddwd xmm, m128
      - pmuldq xmm, m128
      - pmulhrsw mm, m64
      - pmulhrsw xmm, m128
      - pmulhuw mm, m64
      - pmulhuw xmm, m128
      - pmulhw mm, m64
      - pmulhw xmm, m128
      - pmulld xmm, m128
      - pmullw mm, m64
      - pmullw xmm, m128
      - pmuludq mm, m64
      - pmuludq xmm, m128
      - psadbw mm, m64
      - psadbw xmm, m128
      - vgf2p8affineinvqb xmm, xmm, m64{1to2}, i8
      - vgf2p8affineinvqb xmm, xmm, m128, i8
      - vgf2p8affineinvqb ymm, ymm, m64{1to4}, i8
      - vgf2p8affineinvqb ymm, ymm, m256, i8
      - vgf2p8affineinvqb xmm{k}, xmm, m64{1to2}, i8
      - vgf2p8affineinvqb xmm{k}, xmm, m128, i8
      - vgf2p8affineinvqb ymm{k}, ymm, m64{1to4}, i8
      - vgf2p8affineinvqb ymm{k}, ymm, m256, i8
      - vgf2p8affineinvqb xmm{k}{z}, xmm, m64{1to2}, i8
      - vgf2p8affineinvqb xmm{k}{z}, xmm, m128, i8
      - vgf2p8affineinvqb ymm{k}{z}, ymm, m64{1to4}, i8
      - vgf2p8affineinvqb ymm{k}{z}, ymm, m256, i8
      - "{evex} vgf2p8affineinvqb xmm, xmm, m128, i8"
      - "{evex} vgf2p8affineinvqb ymm, ymm, m256, i8"
      - vgf2p8affineqb xmm, xmm, m64{1to2}, i8
      - vgf2p8affineqb xmm, xmm, m128, i8
      - vgf2p8affineqb ymm, ymm, m64{1to4}, i8
      - vgf2p8affineqb ymm, ymm, m256, i8
      - vgf2p8affineqb xmm{k}, xmm, m64{1to2}, i8
      - vgf2p8affineqb xmm{k}, xmm, m128, i8
      - vgf2p8affineqb ymm{k}, ymm, m64{1to4}, i8
      - vgf2p8affineqb ymm{k}, ymm, m256, i8
      - vgf2p8affineqb xmm{k}{z}, xmm, m64{1to2}, i8
      - vgf2p8affineqb xmm{k}{z}, xmm, m128, i8
      - vgf2p8affineqb ymm{k}{z}, ymm, m64{1to4}, i8
      - vgf2p8affineqb ymm{k}{z}, ymm, m256, i8
      - "{evex} vgf2p8affineqb xmm, xmm, m128, i8"
      - "{evex} vgf2p8affineqb ymm, ymm, m256, i8"
      - vgf2p8mulb xmm, xmm, m128
      - vgf2p8mulb ymm, ymm, m256
      - vgf2p8mulb xmm{k}, xmm, m128
      - vgf2p8mulb ymm{k}, ymm, m256
      - vgf2p8mulb xmm{k}{z}, xmm, m128
      - vgf2p8mulb ymm{k}{z}, ymm, m256
      - "{evex} vgf2p8mulb xmm, xmm, m128"
      - "{evex} vgf2p8mulb ymm, ymm, m256"
      - vmulpd xmm, xmm, m64{1to2}
      - vmulpd ymm, ymm, m64{1to4}
      - vmulpd xmm{k}, xmm, m64{1to2}
      - vmulpd xmm{k}, xmm, m128
      - vmulpd ymm{k}, ymm, m64{1to4}
      - vmulpd ymm{k}, ymm, m256
      - vmulpd xmm{k}{z}, xmm, m64{1to2}
      - vmulpd xmm{k}{z}, xmm, m128
      - vmulpd ymm{k}{z}, ymm, m64{1to4}
      - vmulpd ymm{k}{z}, ymm, m256
      - "{evex} vmulpd xmm, xmm, m128"
      - "{evex} vmulpd ymm, ymm, m256"
      - vmulps xmm, xmm, m32{1to4}
      - vmulps ymm, ymm, m32{1to8}
      - vmulps xmm{k}, xmm, m32{1to4}
      - vmulps xmm{k}, xmm, m128
      - vmulps ymm{k}, ymm, m32{1to8}
      - vmulps xmm{k}{z}, xmm, m32{1to4}
      - vmulps xmm{k}{z}, xmm, m128
      - vmulps ymm{k}{z}, ymm, m32{1to8}
      - vmulps ymm{k}{z}, ymm, m256
      - "{evex} vmulps xmm, xmm, m128"
      - "{evex} vmulps ymm, ymm, m256"
      - vmulsd xmm{k}, xmm, m64
      - vmulsd xmm{k}{z}, xmm, m64
      - "{evex} vmulsd xmm, xmm, m64"
      - vmulss xmm{k}, xmm, m32
      - vmulss xmm{k}{z}, xmm, m32
      - "{evex} vmulss xmm, xmm, m32"
      - vpmaddubsw xmm, xmm, m128
      - vpmaddubsw ymm, ymm, m256
      - vpmaddubsw xmm{k}, xmm, m128
      - vpmaddubsw xmm{k}{z}, xmm, m128
      - vpmaddubsw ymm{k}{z}, ymm, m256
      - "{evex} vpmaddubsw xmm, xmm, m128"
      - "{evex} vpmaddubsw ymm, ymm, m256"
      - vpmaddwd xmm, xmm, m128
      - vpmaddwd ymm, ymm, m256
      - vpmaddwd xmm{k}, xmm, m128
      - vpmaddwd ymm{k}, ymm, m256
      - vpmaddwd xmm{k}{z}, xmm, m128
      - vpmaddwd ymm{k}{z}, ymm, m256
      - "{evex} vpmaddwd xmm, xmm, m128"
      - "{evex} vpmaddwd ymm, ymm, m256"
      - vpmuldq xmm, xmm, m64{1to2}
      - vpmuldq xmm, xmm, m128
      - vpmuldq ymm, ymm, m64{1to4}
      - vpmuldq ymm, ymm, m256
      - vpmuldq xmm{k}, xmm, m64{1to2}
      - vpmuldq xmm{k}, xmm, m128
      - vpmuldq ymm{k}, ymm, m64{1to4}
      - vpmuldq ymm{k}, ymm, m256
      - vpmuldq xmm{k}{z}, xmm, m64{1to2}
      - vpmuldq xmm{k}{z}, xmm, m128
      - vpmuldq ymm{k}{z}, ymm, m64{1to4}
      - vpmuldq ymm{k}{z}, ymm, m256
      - "{evex} vpmuldq xmm, xmm, m128"
      - "{evex} vpmuldq ymm, ymm, m256"
      - vpmulhrsw xmm, xmm, m128
      - vpmulhrsw ymm, ymm, m256
      - vpmulhrsw xmm{k}, xmm, m128
      - vpmulhrsw ymm{k}, ymm, m256
      - vpmulhrsw xmm{k}{z}, xmm, m128
      - vpmulhrsw ymm{k}{z}, ymm, m256
      - "{evex} vpmulhrsw xmm, xmm, m128"
      - "{evex} vpmulhrsw ymm, ymm, m256"
      - vpmulhuw xmm, xmm, m128
      - vpmulhuw ymm, ymm, m256
      - vpmulhuw xmm{k}, xmm, m128
      - vpmulhuw ymm{k}, ymm, m256
      - vpmulhuw xmm{k}{z}, xmm, m128
      - vpmulhuw ymm{k}{z}, ymm, m256
      - "{evex} vpmulhuw xmm, xmm, m128"
      - "{evex} vpmulhuw ymm, ymm, m256"
      - vpmulhw xmm, xmm, m128
      - vpmulhw ymm, ymm, m256
      - vpmulhw xmm{k}, xmm, m128
      - vpmulhw ymm{k}, ymm, m256
      - vpmulhw xmm{k}{z}, xmm, m128
      - vpmulhw ymm{k}{z}, ymm, m256
      - "{evex} vpmulhw xmm, xmm, m128"
      - "{evex} vpmulhw ymm, ymm, m256"
      - vpmulld xmm, xmm, m32{1to4}
      - vpmulld xmm, xmm, m128
      - vpmulld ymm, ymm, m32{1to8}
      - vpmulld ymm, ymm, m256
      - vpmulld xmm{k}, xmm, m32{1to4}
      - vpmulld xmm{k}, xmm, m128
      - vpmulld ymm{k}, ymm, m32{1to8}
      - vpmulld ymm{k}, ymm, m256
      - vpmulld xmm{k}{z}, xmm, m32{1to4}
      - vpmulld xmm{k}{z}, xmm, m128
      - vpmulld ymm{k}{z}, ymm, m32{1to8}
      - vpmulld ymm{k}{z}, ymm, m256
      - "{evex} vpmulld xmm, xmm, m128"
      - "{evex} vpmulld ymm, ymm, m256"
      - vpmullq xmm, xmm, m64{1to2}
      - vpmullq xmm, xmm, m128
      - vpmullq ymm, ymm, m64{1to4}
      - vpmullq ymm, ymm, m256
      - vpmullq xmm{k}, xmm, m64{1to2}
      - vpmullq xmm{k}, xmm, m128
      - vpmullq ymm{k}, ymm, m64{1to4}
      - vpmullq ymm{k}, ymm, m256
      - vpmullq xmm{k}{z}, xmm, m64{1to2}
      - vpmullq xmm{k}{z}, xmm, m128
      - vpmullq ymm{k}{z}, ymm, m64{1to4}
      - vpmullq ymm{k}{z}, ymm, m256
      - vpmullw xmm, xmm, m128
      - vpmullw ymm, ymm, m256
      - vpmullw xmm{k}, xmm, m128
      - vpmullw ymm{k}, ymm, m256
      - vpmullw xmm{k}{z}, xmm, m128
      - vpmullw ymm{k}{z}, ymm, m256
      - "{evex} vpmullw xmm, xmm, m128"
      - "{evex} vpmullw ymm, ymm, m256"
      - vpmultishiftqb xmm, xmm, m64{1to2}
      - vpmultishiftqb xmm, xmm, m128
      - vpmultishiftqb ymm, ymm, m64{1to4}
      - vpmultishiftqb ymm, ymm, m256
      - vpmultishiftqb xmm{k}, xmm, m64{1to2}
      - vpmultishiftqb xmm{k}, xmm, m128
      - vpmultishiftqb ymm{k}, ymm, m64{1to4}
      - vpmultishiftqb xmm{k}{z}, xmm, m64{1to2}
      - vpmultishiftqb xmm{k}{z}, xmm, m128
      - vpmultishiftqb ymm{k}{z}, ymm, m64{1to4}
      - vpmultishiftqb ymm{k}{z}, ymm, m256
      - vpmuludq xmm, xmm, m64{1to2}
      - vpmuludq xmm, xmm, m128
      - vpmuludq ymm, ymm, m64{1to4}
      - vpmuludq ymm, ymm, m256
      - vpmuludq xmm{k}, xmm, m64{1to2}
      - vpmuludq xmm{k}, xmm, m128
      - vpmuludq ymm{k}, ymm, m64{1to4}
      - vpmuludq ymm{k}, ymm, m256
      - vpmuludq xmm{k}{z}, xmm, m64{1to2}
      - vpmuludq xmm{k}{z}, xmm, m128
      - vpmuludq ymm{k}{z}, ymm, m64{1to4}
      - vpmuludq ymm{k}{z}, ymm, m256
      - "{evex} vpmuludq xmm, xmm, m128"
      - "{evex} vpmuludq ymm, ymm, m256"
      - vpsadbw xmm, xmm, m128
      - vpsadbw ymm, ymm, m256
      - "{evex} vpsadbw xmm, xmm, m128"
      - "{evex} vpsadbw ymm, ymm, m256"
  - compute: 1*fp01
    latency: 3
    throughput: 0.5
    origin: [ports]
    replace: true
    forms:
      - gf2p8affineinvqb xmm, xmm, i8
      - gf2p8affineqb xmm, xmm, i8
      - gf2p8mulb xmm, xmm
      - pmaddubsw mm, mm
      - pmaddubsw xmm, xmm
      - pmaddwd mm, mm
      - pmaddwd xmm, xmm
      - pmuldq xmm, xmm
      - pmulhrsw mm, mm
      - pmulhrsw xmm, xmm
      - pmulhuw mm, mm
      - pmulhuw xmm, xmm
      - pmulhw mm, mm
      - pmulhw xmm, xmm
      - pmulld xmm, xmm
      - pmullw mm, mm
      - pmullw xmm, xmm
      - pmuludq mm, mm
      - pmuludq xmm, xmm
      - psadbw mm, mm
      - psadbw xmm, xmm
      - vcmppd k, xmm, xmm, i8
      - vcmppd k{k}, xmm, xmm, i8
      - vcmpps k, xmm, xmm, i8
      - vcmpps k{k}, xmm, xmm, i8
      - vcmpsd k, xmm, xmm, i8
      - vcmpsd k{k}, xmm, xmm, i8
      - vcmpss k, xmm, xmm, i8
      - vcmpss k{k}, xmm, xmm, i8
      - vfpclasspd k, xmm, i8
      - vfpclasspd k{k}, xmm, i8
      - vfpclassps k, xmm, i8
      - vfpclassps k{k}, xmm, i8
      - vfpclasssd k, xmm, i8
      - vfpclasssd k{k}, xmm, i8
      - vfpclassss k, xmm, i8
      - vfpclassss k{k}, xmm, i8
      - vgf2p8affineinvqb xmm, xmm, xmm, i8
      - vgf2p8affineinvqb ymm, ymm, ymm, i8
      - vgf2p8affineinvqb xmm{k}, xmm, xmm, i8
      - vgf2p8affineinvqb ymm{k}, ymm, ymm, i8
      - vgf2p8affineinvqb xmm{k}{z}, xmm, xmm, i8
      - vgf2p8affineinvqb ymm{k}{z}, ymm, ymm, i8
      - "{evex} vgf2p8affineinvqb xmm, xmm, xmm, i8"
      - "{evex} vgf2p8affineinvqb ymm, ymm, ymm, i8"
      - vgf2p8affineqb xmm, xmm, xmm, i8
      - vgf2p8affineqb ymm, ymm, ymm, i8
      - vgf2p8affineqb xmm{k}, xmm, xmm, i8
      - vgf2p8affineqb ymm{k}, ymm, ymm, i8
      - vgf2p8affineqb xmm{k}{z}, xmm, xmm, i8
      - vgf2p8affineqb ymm{k}{z}, ymm, ymm, i8
      - "{evex} vgf2p8affineqb xmm, xmm, xmm, i8"
      - "{evex} vgf2p8affineqb ymm, ymm, ymm, i8"
      - vgf2p8mulb xmm, xmm, xmm
      - vgf2p8mulb ymm, ymm, ymm
      - vgf2p8mulb xmm{k}, xmm, xmm
      - vgf2p8mulb ymm{k}, ymm, ymm
      - vgf2p8mulb xmm{k}{z}, xmm, xmm
      - vgf2p8mulb ymm{k}{z}, ymm, ymm
      - "{evex} vgf2p8mulb xmm, xmm, xmm"
      - "{evex} vgf2p8mulb ymm, ymm, ymm"
      - vmulpd xmm{k}, xmm, xmm
      - vmulpd ymm{k}, ymm, ymm
      - vmulpd xmm{k}{z}, xmm, xmm
      - vmulpd ymm{k}{z}, ymm, ymm
      - "{evex} vmulpd xmm, xmm, xmm"
      - "{evex} vmulpd ymm, ymm, ymm"
      - vmulps xmm{k}, xmm, xmm
      - vmulps ymm{k}, ymm, ymm
      - vmulps xmm{k}{z}, xmm, xmm
      - vmulps ymm{k}{z}, ymm, ymm
      - "{evex} vmulps xmm, xmm, xmm"
      - "{evex} vmulps ymm, ymm, ymm"
      - vmulsd xmm{k}, xmm, xmm
      - vmulsd xmm{k}{z}, xmm, xmm
      - "{evex} vmulsd xmm, xmm, xmm"
      - vmulss xmm{k}, xmm, xmm
      - vmulss xmm{k}{z}, xmm, xmm
      - "{evex} vmulss xmm, xmm, xmm"
      - vpcmpb k, xmm, xmm, i8
      - vpcmpb k{k}, xmm, xmm, i8
      - vpcmpd k, xmm, xmm, i8
      - vpcmpd k{k}, xmm, xmm, i8
      - vpcmpeqb k, xmm, xmm
      - vpcmpeqb k{k}, xmm, xmm
      - vpcmpeqd k, xmm, xmm
      - vpcmpeqd k{k}, xmm, xmm
      - vpcmpeqq k, xmm, xmm
      - vpcmpeqq k{k}, xmm, xmm
      - vpcmpeqw k, xmm, xmm
      - vpcmpeqw k{k}, xmm, xmm
      - vpcmpgtb k, xmm, xmm
      - vpcmpgtb k{k}, xmm, xmm
      - vpcmpgtd k, xmm, xmm
      - vpcmpgtd k{k}, xmm, xmm
      - vpcmpgtq k, xmm, xmm
      - vpcmpgtq k{k}, xmm, xmm
      - vpcmpgtw k, xmm, xmm
      - vpcmpgtw k{k}, xmm, xmm
      - vpcmpq k, xmm, xmm, i8
      - vpcmpq k{k}, xmm, xmm, i8
      - vpcmpub k, xmm, xmm, i8
      - vpcmpub k{k}, xmm, xmm, i8
      - vpcmpud k, xmm, xmm, i8
      - vpcmpud k{k}, xmm, xmm, i8
      - vpcmpuq k, xmm, xmm, i8
      - vpcmpuq k{k}, xmm, xmm, i8
      - vpcmpuw k, xmm, xmm, i8
      - vpcmpuw k{k}, xmm, xmm, i8
      - vpcmpw k, xmm, xmm, i8
      - vpcmpw k{k}, xmm, xmm, i8
      - vpmaddubsw xmm, xmm, xmm
      - vpmaddubsw ymm, ymm, ymm
      - vpmaddubsw xmm{k}, xmm, xmm
      - vpmaddubsw ymm{k}, ymm, ymm
      - vpmaddubsw xmm{k}{z}, xmm, xmm
      - vpmaddubsw ymm{k}{z}, ymm, ymm
      - "{evex} vpmaddubsw xmm, xmm, xmm"
      - "{evex} vpmaddubsw ymm, ymm, ymm"
      - vpmaddwd xmm, xmm, xmm
      - vpmaddwd ymm, ymm, ymm
      - vpmaddwd xmm{k}, xmm, xmm
      - vpmaddwd ymm{k}, ymm, ymm
      - vpmaddwd xmm{k}{z}, xmm, xmm
      - vpmaddwd ymm{k}{z}, ymm, ymm
      - "{evex} vpmaddwd xmm, xmm, xmm"
      - "{evex} vpmaddwd ymm, ymm, ymm"
      - vpmovb2m k, xmm
      - vpmovd2m k, xmm
      - vpmovq2m k, xmm
      - vpmovw2m k, xmm
      - vpmuldq xmm, xmm, xmm
      - vpmuldq ymm, ymm, ymm
      - vpmuldq xmm{k}, xmm, xmm
      - vpmuldq ymm{k}, ymm, ymm
      - vpmuldq xmm{k}{z}, xmm, xmm
      - vpmuldq ymm{k}{z}, ymm, ymm
      - "{evex} vpmuldq xmm, xmm, xmm"
      - "{evex} vpmuldq ymm, ymm, ymm"
      - vpmulhrsw xmm, xmm, xmm
      - vpmulhrsw ymm, ymm, ymm
      - vpmulhrsw xmm{k}, xmm, xmm
      - vpmulhrsw ymm{k}, ymm, ymm
      - vpmulhrsw xmm{k}{z}, xmm, xmm
      - vpmulhrsw ymm{k}{z}, ymm, ymm
      - "{evex} vpmulhrsw xmm, xmm, xmm"
      - "{evex} vpmulhrsw ymm, ymm, ymm"
      - vpmulhuw xmm, xmm, xmm
      - vpmulhuw ymm, ymm, ymm
      - vpmulhuw xmm{k}, xmm, xmm
      - vpmulhuw ymm{k}, ymm, ymm
      - vpmulhuw xmm{k}{z}, xmm, xmm
      - vpmulhuw ymm{k}{z}, ymm, ymm
      - "{evex} vpmulhuw xmm, xmm, xmm"
      - "{evex} vpmulhuw ymm, ymm, ymm"
      - vpmulhw xmm, xmm, xmm
      - vpmulhw ymm, ymm, ymm
      - vpmulhw xmm{k}, xmm, xmm
      - vpmulhw ymm{k}, ymm, ymm
      - vpmulhw xmm{k}{z}, xmm, xmm
      - vpmulhw ymm{k}{z}, ymm, ymm
      - "{evex} vpmulhw xmm, xmm, xmm"
      - "{evex} vpmulhw ymm, ymm, ymm"
      - vpmulld xmm, xmm, xmm
      - vpmulld ymm, ymm, ymm
      - vpmulld xmm{k}, xmm, xmm
      - vpmulld ymm{k}, ymm, ymm
      - vpmulld xmm{k}{z}, xmm, xmm
      - vpmulld ymm{k}{z}, ymm, ymm
      - "{evex} vpmulld xmm, xmm, xmm"
      - "{evex} vpmulld ymm, ymm, ymm"
      - vpmullq xmm, xmm, xmm
      - vpmullq ymm, ymm, ymm
      - vpmullq xmm{k}, xmm, xmm
      - vpmullq ymm{k}, ymm, ymm
      - vpmullq xmm{k}{z}, xmm, xmm
      - vpmullq ymm{k}{z}, ymm, ymm
      - vpmullw xmm, xmm, xmm
      - vpmullw ymm, ymm, ymm
      - vpmullw xmm{k}, xmm, xmm
      - vpmullw ymm{k}, ymm, ymm
      - vpmullw xmm{k}{z}, xmm, xmm
      - vpmullw ymm{k}{z}, ymm, ymm
      - "{evex} vpmullw xmm, xmm, xmm"
      - "{evex} vpmullw ymm, ymm, ymm"
      - vpmultishiftqb xmm, xmm, xmm
      - vpmultishiftqb ymm, ymm, ymm
      - vpmultishiftqb xmm{k}, xmm, xmm
      - vpmultishiftqb ymm{k}, ymm, ymm
      - vpmultishiftqb xmm{k}{z}, xmm, xmm
      - vpmultishiftqb ymm{k}{z}, ymm, ymm
      - vpmuludq xmm, xmm, xmm
      - vpmuludq ymm, ymm, ymm
      - vpmuludq xmm{k}, xmm, xmm
      - vpmuludq ymm{k}, ymm, ymm
      - vpmuludq xmm{k}{z}, xmm, xmm
      - vpmuludq ymm{k}{z}, ymm, ymm
      - "{evex} vpmuludq xmm, xmm, xmm"
      - "{evex} vpmuludq ymm, ymm, ymm"
      - vpsadbw xmm, xmm, xmm
      - vpsadbw ymm, ymm, ymm
      - "{evex} vpsadbw xmm, xmm, xmm"
      - "{evex} vpsadbw ymm, ymm, ymm"
      - vpshufbitqmb k, xmm, xmm
      - vpshufbitqmb k{k}, xmm, xmm
      - vptestmb k, xmm, xmm
      - vptestmb k{k}, xmm, xmm
      - vptestmd k, xmm, xmm
      - vptestmd k{k}, xmm, xmm
      - vptestmq k, xmm, xmm
      - vptestmq k{k}, xmm, xmm
      - vptestmw k, xmm, xmm
      - vptestmw k{k}, xmm, xmm
      - vptestnmb k, xmm, xmm
      - vptestnmb k{k}, xmm, xmm
      - vptestnmd k, xmm, xmm
      - vptestnmd k{k}, xmm, xmm
      - vptestnmq k, xmm, xmm
      - vptestnmq k{k}, xmm, xmm
      - vptestnmw k, xmm, xmm
      - vptestnmw k{k}, xmm, xmm
  - compute: 2*fp1+4*fp23
    load: 1*agu012
    latency: 4
    slots: 4
    throughput: 2
    origin: [ports, front_end]
    replace: true
    forms:
      - haddpd xmm, m128
      - haddps xmm, m128
      - hsubpd xmm, m128
      - hsubps xmm, m128
      - vhsubpd xmm, xmm, m128
      - vhsubpd ymm, ymm, m256
      - vhsubps ymm, ymm, m256
  - compute: 2*fp123+4*fp23
    latency: 4
    slots: 4
    throughput: 2
    origin: [ports, front_end]
    replace: true
    forms:
      - haddpd xmm, xmm
      - haddps xmm, xmm
      - hsubpd xmm, xmm
      - hsubps xmm, xmm
      - vhaddpd xmm, xmm, xmm
      - vhaddps xmm, xmm, xmm
      - vhsubpd xmm, xmm, xmm
      - vhsubps xmm, xmm, xmm
  - compute: 1*alu1
    load: 1*agu012
    latency: 3
    latencies: {any to rdx: 5}
    busy: 2*serial
    slots: 4
    throughput: 2
    origin: [ports, front_end]
    replace: true
    forms:
      - imul m16
      - mul m16
  - compute: 1*alu1
    load: 1*agu012
    latency: 3
    latencies: {any to rdx: 4}
    slots: 2
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - imul m32
      - imul m64
      - mul m32
      - mul m64
  - compute: 1*alu1
    latency: 3
    latencies: {any to rdx: 5}
    busy: 2*serial
    slots: 3
    throughput: 2
    origin: [ports, front_end]
    replace: true
    forms:
      - imul r16
      - mul r16
  - compute: 1*alu1
    latency: 3
    latencies: {any to rdx: 4}
    slots: 2
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - imul r32
      - imul r64
      - mul r32
      - mul r64
  - compute: 52*alu0123
    latency: 1
    busy: 10000*serial
    slots: 52
    decoded: 0
    microcode: 52
    throughput: 10000
    origin: [ports, latency, throughput]
    replace: true
    forms:
      - in al, dx
  - compute: 52*alu0123
    latency: 1
    busy: 5714.5*serial
    slots: 52
    decoded: 0
    microcode: 52
    throughput: 5714.55
    origin: [ports]
    replace: true
    forms:
      - in al, i8
  - compute: 52*alu0123
    latency: 1
    busy: 5741*serial
    slots: 52
    decoded: 0
    microcode: 52
    throughput: 5740.75
    origin: [ports]
    replace: true
    forms:
      - in ax, i8
  - compute: 52*alu0123
    latency: 1
    busy: 5715*serial
    slots: 52
    decoded: 0
    microcode: 52
    throughput: 5714.88
    origin: [ports]
    replace: true
    forms:
      - in eax, i8
  - compute: 26*alu0123
    latency: 1
    busy: 10000*serial
    slots: 26
    decoded: 0
    microcode: 26
    throughput: 10000
    origin: [ports, latency, throughput]
    replace: true
    forms:
      - insb
  - compute: 1*fp123
    load: 1*agu012
    latency: 1
    throughput: 0.5
    origin: [ports]
    replace: true
    forms:
      - insertps xmm, m32, i8
      - movhpd xmm, m64
      - movhps xmm, m64
      - pinsrd xmm, m32, i8
      - pinsrq xmm, m64, i8
      - pinsrw xmm, m16, i8
      - pshufd xmm, m128, i8
      - pshufhw xmm, m128, i8
      - pshuflw xmm, m128, i8
      - punpckhbw xmm, m128
      - punpckhdq xmm, m128
      - punpckhqdq xmm, m128
      - punpckhwd xmm, m128
      - punpcklbw xmm, m128
      - punpckldq xmm, m128
      - punpcklqdq xmm, m128
      - punpcklwd xmm, m128
      - shufpd xmm, m128, i8
      - shufps xmm, m128, i8
      - unpckhpd xmm, m128
      - unpckhps xmm, m128
      - unpcklpd xmm, m128
      - unpcklps xmm, m128
      - vinsertps xmm, xmm, m32, i8
      - "{evex} vinsertps xmm, xmm, m32, i8"
      - vmovhpd xmm, xmm, m64
      - "{evex} vmovhpd xmm, xmm, m64"
      - vmovhps xmm, xmm, m64
      - "{evex} vmovhps xmm, xmm, m64"
      - vmovshdup xmm{k}, m128
      - vmovshdup ymm{k}, m256
      - vmovshdup xmm{k}{z}, m128
      - vmovshdup ymm{k}{z}, m256
      - "{evex} vmovshdup xmm, m128"
      - "{evex} vmovshdup ymm, m256"
      - vmovsldup xmm{k}, m128
      - vmovsldup ymm{k}, m256
      - vmovsldup xmm{k}{z}, m128
      - vmovsldup ymm{k}{z}, m256
      - "{evex} vmovsldup xmm, m128"
      - "{evex} vmovsldup ymm, m256"
      - vpermilpd xmm, m64{1to2}, i8
      - vpermilpd xmm, m128, i8
      - vpermilpd ymm, m64{1to4}, i8
      - vpermilpd ymm, m256, i8
      - vpermilpd xmm{k}, m64{1to2}, i8
      - vpermilpd xmm{k}, m128, i8
      - vpermilpd ymm{k}, m64{1to4}, i8
      - vpermilpd ymm{k}, m256, i8
      - vpermilpd xmm{k}{z}, m64{1to2}, i8
      - vpermilpd xmm{k}{z}, m128, i8
      - vpermilpd ymm{k}{z}, m64{1to4}, i8
      - vpermilpd ymm{k}{z}, m256, i8
      - "{evex} vpermilpd xmm, m128, i8"
      - "{evex} vpermilpd ymm, m256, i8"
      - vpermilps xmm, m32{1to4}, i8
      - vpermilps xmm, m128, i8
      - vpermilps ymm, m32{1to8}, i8
      - vpermilps ymm, m256, i8
      - vpermilps xmm{k}, m32{1to4}, i8
      - vpermilps xmm{k}, m128, i8
      - vpermilps ymm{k}, m32{1to8}, i8
      - vpermilps ymm{k}, m256, i8
      - vpermilps xmm{k}{z}, m32{1to4}, i8
      - vpermilps xmm{k}{z}, m128, i8
      - vpermilps ymm{k}{z}, m32{1to8}, i8
      - vpermilps ymm{k}{z}, m256, i8
      - "{evex} vpermilps xmm, m128, i8"
      - "{evex} vpermilps ymm, m256, i8"
      - vpinsrd xmm, xmm, m32, i8
      - "{evex} vpinsrd xmm, xmm, m32, i8"
      - vpinsrq xmm, xmm, m64, i8
      - "{evex} vpinsrq xmm, xmm, m64, i8"
      - vpinsrw xmm, xmm, m16, i8
      - "{evex} vpinsrw xmm, xmm, m16, i8"
      - vpshufd xmm, m32{1to4}, i8
      - vpshufd xmm, m128, i8
      - vpshufd ymm, m32{1to8}, i8
      - vpshufd ymm, m256, i8
      - vpshufd xmm{k}, m32{1to4}, i8
      - vpshufd xmm{k}, m128, i8
      - vpshufd ymm{k}, m32{1to8}, i8
      - vpshufd ymm{k}, m256, i8
      - vpshufd xmm{k}{z}, m32{1to4}, i8
      - vpshufd xmm{k}{z}, m128, i8
      - vpshufd ymm{k}{z}, m32{1to8}, i8
      - vpshufd ymm{k}{z}, m256, i8
      - "{evex} vpshufd xmm, m128, i8"
      - "{evex} vpshufd ymm, m256, i8"
      - vpshufhw xmm, m128, i8
      - vpshufhw ymm, m256, i8
      - vpshufhw xmm{k}, m128, i8
      - vpshufhw ymm{k}, m256, i8
      - vpshufhw xmm{k}{z}, m128, i8
      - vpshufhw ymm{k}{z}, m256, i8
      - "{evex} vpshufhw xmm, m128, i8"
      - "{evex} vpshufhw ymm, m256, i8"
      - vpshuflw xmm, m128, i8
      - vpshuflw ymm, m256, i8
      - vpshuflw xmm{k}, m128, i8
      - vpshuflw ymm{k}, m256, i8
      - vpshuflw xmm{k}{z}, m128, i8
      - vpshuflw ymm{k}{z}, m256, i8
      - "{evex} vpshuflw xmm, m128, i8"
      - "{evex} vpshuflw ymm, m256, i8"
      - vpunpckhbw xmm, xmm, m128
      - vpunpckhbw ymm, ymm, m256
      - vpunpckhbw xmm{k}, xmm, m128
      - vpunpckhbw xmm{k}{z}, xmm, m128
      - vpunpckhbw ymm{k}{z}, ymm, m256
      - "{evex} vpunpckhbw xmm, xmm, m128"
      - "{evex} vpunpckhbw ymm, ymm, m256"
      - vpunpckhdq xmm, xmm, m32{1to4}
      - vpunpckhdq xmm, xmm, m128
      - vpunpckhdq ymm, ymm, m32{1to8}
      - vpunpckhdq ymm, ymm, m256
      - vpunpckhdq xmm{k}, xmm, m32{1to4}
      - vpunpckhdq ymm{k}, ymm, m32{1to8}
      - vpunpckhdq ymm{k}, ymm, m256
      - vpunpckhdq xmm{k}{z}, xmm, m32{1to4}
      - vpunpckhdq xmm{k}{z}, xmm, m128
      - vpunpckhdq ymm{k}{z}, ymm, m32{1to8}
      - vpunpckhdq ymm{k}{z}, ymm, m256
      - "{evex} vpunpckhdq xmm, xmm, m128"
      - "{evex} vpunpckhdq ymm, ymm, m256"
      - vpunpckhqdq xmm, xmm, m64{1to2}
      - vpunpckhqdq xmm, xmm, m128
      - vpunpckhqdq ymm, ymm, m64{1to4}
      - vpunpckhqdq ymm, ymm, m256
      - vpunpckhqdq xmm{k}, xmm, m128
      - vpunpckhqdq ymm{k}, ymm, m256
      - vpunpckhqdq xmm{k}{z}, xmm, m64{1to2}
      - vpunpckhqdq xmm{k}{z}, xmm, m128
      - vpunpckhqdq ymm{k}{z}, ymm, m64{1to4}
      - vpunpckhqdq ymm{k}{z}, ymm, m256
      - "{evex} vpunpckhqdq xmm, xmm, m128"
      - "{evex} vpunpckhqdq ymm, ymm, m256"
      - vpunpckhwd xmm, xmm, m128
      - vpunpckhwd ymm, ymm, m256
      - vpunpckhwd xmm{k}, xmm, m128
      - vpunpckhwd ymm{k}, ymm, m256
      - vpunpckhwd xmm{k}{z}, xmm, m128
      - vpunpckhwd ymm{k}{z}, ymm, m256
      - "{evex} vpunpckhwd xmm, xmm, m128"
      - "{evex} vpunpckhwd ymm, ymm, m256"
      - vpunpcklbw xmm, xmm, m128
      - vpunpcklbw ymm, ymm, m256
      - vpunpcklbw xmm{k}, xmm, m128
      - vpunpcklbw xmm{k}{z}, xmm, m128
      - vpunpcklbw ymm{k}{z}, ymm, m256
      - "{evex} vpunpcklbw xmm, xmm, m128"
      - "{evex} vpunpcklbw ymm, ymm, m256"
      - vpunpckldq xmm, xmm, m32{1to4}
      - vpunpckldq xmm, xmm, m128
      - vpunpckldq ymm, ymm, m32{1to8}
      - vpunpckldq ymm, ymm, m256
      - vpunpckldq xmm{k}, xmm, m32{1to4}
      - vpunpckldq ymm{k}, ymm, m32{1to8}
      - vpunpckldq ymm{k}, ymm, m256
      - vpunpckldq xmm{k}{z}, xmm, m32{1to4}
      - vpunpckldq xmm{k}{z}, xmm, m128
      - vpunpckldq ymm{k}{z}, ymm, m32{1to8}
      - vpunpckldq ymm{k}{z}, ymm, m256
      - "{evex} vpunpckldq xmm, xmm, m128"
      - "{evex} vpunpckldq ymm, ymm, m256"
      - vpunpcklqdq xmm, xmm, m64{1to2}
      - vpunpcklqdq xmm, xmm, m128
      - vpunpcklqdq ymm, ymm, m64{1to4}
      - vpunpcklqdq ymm, ymm, m256
      - vpunpcklqdq xmm{k}, xmm, m64{1to2}
      - vpunpcklqdq xmm{k}, xmm, m128
      - vpunpcklqdq ymm{k}, ymm, m256
      - vpunpcklqdq xmm{k}{z}, xmm, m64{1to2}
      - vpunpcklqdq xmm{k}{z}, xmm, m128
      - vpunpcklqdq ymm{k}{z}, ymm, m64{1to4}
      - vpunpcklqdq ymm{k}{z}, ymm, m256
      - "{evex} vpunpcklqdq xmm, xmm, m128"
      - "{evex} vpunpcklqdq ymm, ymm, m256"
      - vpunpcklwd xmm, xmm, m128
      - vpunpcklwd ymm, ymm, m256
      - vpunpcklwd xmm{k}, xmm, m128
      - vpunpcklwd xmm{k}{z}, xmm, m128
      - vpunpcklwd ymm{k}{z}, ymm, m256
      - "{evex} vpunpcklwd xmm, xmm, m128"
      - "{evex} vpunpcklwd ymm, ymm, m256"
      - vshuff32x4 ymm, ymm, m32{1to8}, i8
      - vshuff32x4 ymm, ymm, m256, i8
      - vshuff64x2 ymm, ymm, m64{1to4}, i8
      - vshuff64x2 ymm, ymm, m256, i8
      - vshuff64x2 ymm{k}{z}, ymm, m64{1to4}, i8
      - vshuff64x2 ymm{k}{z}, ymm, m256, i8
      - vshufi32x4 ymm, ymm, m32{1to8}, i8
      - vshufi32x4 ymm, ymm, m256, i8
      - vshufi64x2 ymm, ymm, m64{1to4}, i8
      - vshufi64x2 ymm, ymm, m256, i8
      - vshufi64x2 ymm{k}{z}, ymm, m64{1to4}, i8
      - vshufi64x2 ymm{k}{z}, ymm, m256, i8
      - vshufpd xmm, xmm, m64{1to2}, i8
      - vshufpd xmm, xmm, m128, i8
      - vshufpd ymm, ymm, m64{1to4}, i8
      - vshufpd ymm, ymm, m256, i8
      - vshufpd xmm{k}, xmm, m64{1to2}, i8
      - vshufpd xmm{k}, xmm, m128, i8
      - vshufpd ymm{k}, ymm, m64{1to4}, i8
      - vshufpd ymm{k}, ymm, m256, i8
      - vshufpd xmm{k}{z}, xmm, m64{1to2}, i8
      - vshufpd xmm{k}{z}, xmm, m128, i8
      - vshufpd ymm{k}{z}, ymm, m64{1to4}, i8
      - vshufpd ymm{k}{z}, ymm, m256, i8
      - "{evex} vshufpd xmm, xmm, m128, i8"
      - "{evex} vshufpd ymm, ymm, m256, i8"
      - vshufps xmm, xmm, m32{1to4}, i8
      - vshufps xmm, xmm, m128, i8
      - vshufps ymm, ymm, m32{1to8}, i8
      - vshufps ymm, ymm, m256, i8
      - vshufps xmm{k}, xmm, m32{1to4}, i8
      - vshufps xmm{k}, xmm, m128, i8
      - vshufps ymm{k}, ymm, m32{1to8}, i8
      - vshufps ymm{k}, ymm, m256, i8
      - vshufps xmm{k}{z}, xmm, m32{1to4}, i8
      - vshufps xmm{k}{z}, xmm, m128, i8
      - vshufps ymm{k}{z}, ymm, m32{1to8}, i8
      - vshufps ymm{k}{z}, ymm, m256, i8
      - "{evex} vshufps xmm, xmm, m128, i8"
      - "{evex} vshufps ymm, ymm, m256, i8"
      - vunpckhpd xmm, xmm, m64{1to2}
      - vunpckhpd xmm, xmm, m128
      - vunpckhpd ymm, ymm, m64{1to4}
      - vunpckhpd ymm, ymm, m256
      - vunpckhpd xmm{k}, xmm, m64{1to2}
      - vunpckhpd xmm{k}, xmm, m128
      - vunpckhpd ymm{k}, ymm, m64{1to4}
      - vunpckhpd ymm{k}, ymm, m256
      - vunpckhpd xmm{k}{z}, xmm, m64{1to2}
      - vunpckhpd xmm{k}{z}, xmm, m128
      - vunpckhpd ymm{k}{z}, ymm, m64{1to4}
      - vunpckhpd ymm{k}{z}, ymm, m256
      - "{evex} vunpckhpd xmm, xmm, m128"
      - "{evex} vunpckhpd ymm, ymm, m256"
      - vunpckhps xmm, xmm, m32{1to4}
      - vunpckhps xmm, xmm, m128
      - vunpckhps ymm, ymm, m32{1to8}
      - vunpckhps ymm, ymm, m256
      - vunpckhps xmm{k}, xmm, m32{1to4}
      - vunpckhps xmm{k}, xmm, m128
      - vunpckhps ymm{k}, ymm, m32{1to8}
      - vunpckhps ymm{k}, ymm, m256
      - vunpckhps xmm{k}{z}, xmm, m32{1to4}
      - vunpckhps xmm{k}{z}, xmm, m128
      - vunpckhps ymm{k}{z}, ymm, m32{1to8}
      - vunpckhps ymm{k}{z}, ymm, m256
      - "{evex} vunpckhps xmm, xmm, m128"
      - "{evex} vunpckhps ymm, ymm, m256"
      - vunpcklpd xmm, xmm, m64{1to2}
      - vunpcklpd xmm, xmm, m128
      - vunpcklpd ymm, ymm, m64{1to4}
      - vunpcklpd ymm, ymm, m256
      - vunpcklpd xmm{k}, xmm, m128
      - vunpcklpd ymm{k}, ymm, m256
      - vunpcklpd xmm{k}{z}, xmm, m64{1to2}
      - vunpcklpd xmm{k}{z}, xmm, m128
      - vunpcklpd ymm{k}{z}, ymm, m64{1to4}
      - vunpcklpd ymm{k}{z}, ymm, m256
      - "{evex} vunpcklpd xmm, xmm, m128"
      - "{evex} vunpcklpd ymm, ymm, m256"
      - vunpcklps xmm, xmm, m32{1to4}
      - vunpcklps xmm, xmm, m128
      - vunpcklps ymm, ymm, m32{1to8}
      - vunpcklps ymm, ymm, m256
      - vunpcklps xmm{k}, xmm, m32{1to4}
      - vunpcklps xmm{k}, xmm, m128
      - vunpcklps ymm{k}, ymm, m32{1to8}
      - vunpcklps ymm{k}, ymm, m256
      - vunpcklps xmm{k}{z}, xmm, m32{1to4}
      - vunpcklps xmm{k}{z}, xmm, m128
      - vunpcklps ymm{k}{z}, ymm, m32{1to8}
      - vunpcklps ymm{k}{z}, ymm, m256
      - "{evex} vunpcklps xmm, xmm, m128"
      - "{evex} vunpcklps ymm, ymm, m256"
  - compute: 1*fp123
    latency: 1
    throughput: 0.4
    origin: [ports]
    replace: true
    forms:
      - insertps xmm, xmm, i8
      - movlhps xmm, xmm
      - punpckhbw xmm, xmm
      - punpckhdq xmm, xmm
      - punpckhqdq xmm, xmm
      - punpckhwd mm, mm
      - punpckhwd xmm, xmm
      - punpcklbw xmm, xmm
      - punpckldq xmm, xmm
      - punpcklqdq xmm, xmm
      - punpcklwd xmm, xmm
      - unpckhpd xmm, xmm
      - unpckhps xmm, xmm
      - unpcklpd xmm, xmm
      - unpcklps xmm, xmm
      - vmovsldup xmm{k}, xmm
      - vmovsldup ymm{k}, ymm
      - vpermilps xmm{k}, xmm, i8
      - vpunpckhbw xmm{k}, xmm, xmm
      - vpunpckhbw ymm{k}, ymm, ymm
      - vpunpckhdq ymm{k}, ymm, ymm
      - vpunpckhqdq xmm{k}, xmm, xmm
      - vpunpckhqdq ymm{k}, ymm, ymm
      - vpunpckhwd ymm{k}, ymm, ymm
      - vpunpcklbw xmm{k}, xmm, xmm
      - vpunpcklbw ymm{k}, ymm, ymm
      - vpunpckldq xmm{k}, xmm, xmm
      - vpunpckldq ymm{k}, ymm, ymm
      - vshufps ymm{k}, ymm, ymm, i8
      - vunpckhpd xmm{k}, xmm, xmm
      - vunpckhps xmm{k}, xmm, xmm
      - vunpcklpd xmm{k}, xmm, xmm
      - vunpcklps xmm{k}, xmm, xmm
  - compute: 1*fp0123+1*fp12
    latency: 3
    busy: 0.62*serial
    slots: 2
    throughput: 0.62
    origin: [ports]
    replace: true
    forms:
      - insertq xmm, xmm, i8, i8
      - sha256msg1 xmm, xmm
  - compute: 88*alu0123
    latency: 1
    busy: 146.5*serial
    slots: 88
    decoded: 0
    microcode: 88
    throughput: 146.72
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
  - compute: 26*alu0123
    load: 1*agu012
    latency: 1
    busy: 118.5*serial
    slots: 26
    decoded: 0
    microcode: 26
    throughput: 118.72
    origin: [ports]
    replace: true
    forms:
      - invlpg m8
  - compute: 1*alu0|br0
    load: 1*agu012
    latency: 1
    slots: 2
    origin: [ports]
    replace: true
    forms:
      - jmp m64
  - compute: 1*fp23
    latency: 1
    throughput: 0.5
    origin: [ports]
    replace: true
    forms:
      - kaddb k, k, k
      - kaddd k, k, k
      - kaddw k, k, k
      - kandb k, k, k
      - kandd k, k, k
      - kandnb k, k, k
      - kandnd k, k, k
      - kandnw k, k, k
      - kandw k, k, k
      - kmovb k, k
      - kmovd k, k
      - kmovw k, k
      - knotb k, k
      - knotd k, k
      - knotw k, k
      - korb k, k, k
      - kord k, k, k
      - korw k, k, k
      - kshiftlb k, k, i8
      - kshiftld k, k, i8
      - kshiftlw k, k, i8
      - kshiftrb k, k, i8
      - kshiftrd k, k, i8
      - kshiftrw k, k, i8
      - kunpckbw k, k, k
      - kunpckwd k, k, k
      - kxnorb k, k, k
      - kxnord k, k, k
      - kxnorw k, k, k
      - kxorb k, k, k
      - kxord k, k, k
      - kxorw k, k, k
      - pslld mm, i8
      - pslld xmm, i8
      - psllq mm, i8
      - psllq xmm, i8
      - psllw mm, i8
      - psllw xmm, i8
      - psrad mm, i8
      - psrad xmm, i8
      - psraw mm, i8
      - psraw xmm, i8
      - psrld mm, i8
      - psrld xmm, i8
      - psrlq mm, i8
      - psrlq xmm, i8
      - psrlw mm, i8
      - psrlw xmm, i8
      - vpslld xmm, xmm, i8
      - vpslld ymm, ymm, i8
      - vpslld xmm{k}, xmm, i8
      - vpslld ymm{k}, ymm, i8
      - vpslld xmm{k}{z}, xmm, i8
      - vpslld ymm{k}{z}, ymm, i8
      - "{evex} vpslld xmm, xmm, i8"
      - "{evex} vpslld ymm, ymm, i8"
      - vpsllq xmm, xmm, i8
      - vpsllq ymm, ymm, i8
      - vpsllq xmm{k}, xmm, i8
      - vpsllq ymm{k}, ymm, i8
      - vpsllq xmm{k}{z}, xmm, i8
      - vpsllq ymm{k}{z}, ymm, i8
      - "{evex} vpsllq xmm, xmm, i8"
      - "{evex} vpsllq ymm, ymm, i8"
      - vpsllvd xmm, xmm, xmm
      - vpsllvd ymm, ymm, ymm
      - vpsllvd xmm{k}, xmm, xmm
      - vpsllvd ymm{k}, ymm, ymm
      - vpsllvd xmm{k}{z}, xmm, xmm
      - vpsllvd ymm{k}{z}, ymm, ymm
      - "{evex} vpsllvd xmm, xmm, xmm"
      - "{evex} vpsllvd ymm, ymm, ymm"
      - vpsllvq xmm, xmm, xmm
      - vpsllvq ymm, ymm, ymm
      - vpsllvq xmm{k}, xmm, xmm
      - vpsllvq ymm{k}, ymm, ymm
      - vpsllvq xmm{k}{z}, xmm, xmm
      - vpsllvq ymm{k}{z}, ymm, ymm
      - "{evex} vpsllvq xmm, xmm, xmm"
      - "{evex} vpsllvq ymm, ymm, ymm"
      - vpsllvw xmm, xmm, xmm
      - vpsllvw ymm, ymm, ymm
      - vpsllvw xmm{k}, xmm, xmm
      - vpsllvw ymm{k}, ymm, ymm
      - vpsllvw xmm{k}{z}, xmm, xmm
      - vpsllvw ymm{k}{z}, ymm, ymm
      - vpsllw xmm, xmm, i8
      - vpsllw ymm, ymm, i8
      - vpsllw xmm{k}, xmm, i8
      - vpsllw ymm{k}, ymm, i8
      - vpsllw xmm{k}{z}, xmm, i8
      - vpsllw ymm{k}{z}, ymm, i8
      - "{evex} vpsllw xmm, xmm, i8"
      - "{evex} vpsllw ymm, ymm, i8"
      - vpsrad xmm, xmm, i8
      - vpsrad ymm, ymm, i8
      - vpsrad xmm{k}, xmm, i8
      - vpsrad ymm{k}, ymm, i8
      - vpsrad xmm{k}{z}, xmm, i8
      - vpsrad ymm{k}{z}, ymm, i8
      - "{evex} vpsrad xmm, xmm, i8"
      - "{evex} vpsrad ymm, ymm, i8"
      - vpsraq xmm, xmm, i8
      - vpsraq ymm, ymm, i8
      - vpsraq xmm{k}, xmm, i8
      - vpsraq ymm{k}, ymm, i8
      - vpsraq xmm{k}{z}, xmm, i8
      - vpsraq ymm{k}{z}, ymm, i8
      - vpsravd xmm, xmm, xmm
      - vpsravd ymm, ymm, ymm
      - vpsravd xmm{k}, xmm, xmm
      - vpsravd ymm{k}, ymm, ymm
      - vpsravd xmm{k}{z}, xmm, xmm
      - vpsravd ymm{k}{z}, ymm, ymm
      - "{evex} vpsravd xmm, xmm, xmm"
      - "{evex} vpsravd ymm, ymm, ymm"
      - vpsravq xmm, xmm, xmm
      - vpsravq ymm, ymm, ymm
      - vpsravq xmm{k}, xmm, xmm
      - vpsravq ymm{k}, ymm, ymm
      - vpsravq xmm{k}{z}, xmm, xmm
      - vpsravq ymm{k}{z}, ymm, ymm
      - vpsravw xmm, xmm, xmm
      - vpsravw ymm, ymm, ymm
      - vpsravw xmm{k}, xmm, xmm
      - vpsravw ymm{k}, ymm, ymm
      - vpsravw xmm{k}{z}, xmm, xmm
      - vpsravw ymm{k}{z}, ymm, ymm
      - vpsraw xmm, xmm, i8
      - vpsraw ymm, ymm, i8
      - vpsraw xmm{k}, xmm, i8
      - vpsraw ymm{k}, ymm, i8
      - vpsraw xmm{k}{z}, xmm, i8
      - vpsraw ymm{k}{z}, ymm, i8
      - "{evex} vpsraw xmm, xmm, i8"
      - "{evex} vpsraw ymm, ymm, i8"
      - vpsrld xmm, xmm, i8
      - vpsrld ymm, ymm, i8
      - vpsrld xmm{k}, xmm, i8
      - vpsrld ymm{k}, ymm, i8
      - vpsrld xmm{k}{z}, xmm, i8
      - vpsrld ymm{k}{z}, ymm, i8
      - "{evex} vpsrld xmm, xmm, i8"
      - "{evex} vpsrld ymm, ymm, i8"
      - vpsrlq xmm, xmm, i8
      - vpsrlq ymm, ymm, i8
      - vpsrlq xmm{k}, xmm, i8
      - vpsrlq ymm{k}, ymm, i8
      - vpsrlq xmm{k}{z}, xmm, i8
      - vpsrlq ymm{k}{z}, ymm, i8
      - "{evex} vpsrlq xmm, xmm, i8"
      - "{evex} vpsrlq ymm, ymm, i8"
      - vpsrlvd xmm, xmm, xmm
      - vpsrlvd ymm, ymm, ymm
      - vpsrlvd xmm{k}, xmm, xmm
      - vpsrlvd ymm{k}, ymm, ymm
      - vpsrlvd xmm{k}{z}, xmm, xmm
      - vpsrlvd ymm{k}{z}, ymm, ymm
      - "{evex} vpsrlvd xmm, xmm, xmm"
      - "{evex} vpsrlvd ymm, ymm, ymm"
      - vpsrlvq xmm, xmm, xmm
      - vpsrlvq ymm, ymm, ymm
      - vpsrlvq xmm{k}, xmm, xmm
      - vpsrlvq ymm{k}, ymm, ymm
      - vpsrlvq xmm{k}{z}, xmm, xmm
      - vpsrlvq ymm{k}{z}, ymm, ymm
      - "{evex} vpsrlvq xmm, xmm, xmm"
      - "{evex} vpsrlvq ymm, ymm, ymm"
      - vpsrlvw xmm, xmm, xmm
      - vpsrlvw ymm, ymm, ymm
      - vpsrlvw xmm{k}, xmm, xmm
      - vpsrlvw ymm{k}, ymm, ymm
      - vpsrlvw xmm{k}{z}, xmm, xmm
      - vpsrlvw ymm{k}{z}, ymm, ymm
      - vpsrlw xmm, xmm, i8
      - vpsrlw ymm, ymm, i8
      - vpsrlw xmm{k}, xmm, i8
      - vpsrlw ymm{k}, ymm, i8
      - vpsrlw xmm{k}{z}, xmm, i8
      - vpsrlw ymm{k}{z}, ymm, i8
      - "{evex} vpsrlw xmm, xmm, i8"
      - "{evex} vpsrlw ymm, ymm, i8"
  - compute: 2*fp23
    latency: 1
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - kaddq k, k, k
      - kandnq k, k, k
      - kandq k, k, k
      - kmovq k, k
      - knotq k, k
      - korq k, k, k
      - kshiftlq k, k, i8
      - kunpckdq k, k, k
      - kxnorq k, k, k
      - kxorq k, k, k
      - vpslld zmm, zmm, i8
      - vpslld zmm{k}, zmm, i8
      - vpslld zmm{k}{z}, zmm, i8
      - vpsllq zmm, zmm, i8
      - vpsllq zmm{k}, zmm, i8
      - vpsllq zmm{k}{z}, zmm, i8
      - vpsllvd zmm, zmm, zmm
      - vpsllvd zmm{k}, zmm, zmm
      - vpsllvd zmm{k}{z}, zmm, zmm
      - vpsllvq zmm, zmm, zmm
      - vpsllvq zmm{k}, zmm, zmm
      - vpsllvq zmm{k}{z}, zmm, zmm
      - vpsllvw zmm, zmm, zmm
      - vpsllvw zmm{k}, zmm, zmm
      - vpsllvw zmm{k}{z}, zmm, zmm
      - vpsllw zmm, zmm, i8
      - vpsllw zmm{k}, zmm, i8
      - vpsllw zmm{k}{z}, zmm, i8
      - vpsrad zmm, zmm, i8
      - vpsrad zmm{k}, zmm, i8
      - vpsrad zmm{k}{z}, zmm, i8
      - vpsraq zmm, zmm, i8
      - vpsraq zmm{k}, zmm, i8
      - vpsraq zmm{k}{z}, zmm, i8
      - vpsravd zmm, zmm, zmm
      - vpsravd zmm{k}, zmm, zmm
      - vpsravd zmm{k}{z}, zmm, zmm
      - vpsravq zmm, zmm, zmm
      - vpsravq zmm{k}, zmm, zmm
      - vpsravq zmm{k}{z}, zmm, zmm
      - vpsravw zmm, zmm, zmm
      - vpsravw zmm{k}, zmm, zmm
      - vpsravw zmm{k}{z}, zmm, zmm
      - vpsraw zmm, zmm, i8
      - vpsraw zmm{k}, zmm, i8
      - vpsraw zmm{k}{z}, zmm, i8
      - vpsrld zmm, zmm, i8
      - vpsrld zmm{k}, zmm, i8
      - vpsrld zmm{k}{z}, zmm, i8
      - vpsrlq zmm, zmm, i8
      - vpsrlq zmm{k}, zmm, i8
      - vpsrlq zmm{k}{z}, zmm, i8
      - vpsrlvd zmm, zmm, zmm
      - vpsrlvd zmm{k}, zmm, zmm
      - vpsrlvd zmm{k}{z}, zmm, zmm
      - vpsrlvq zmm, zmm, zmm
      - vpsrlvq zmm{k}, zmm, zmm
      - vpsrlvq zmm{k}{z}, zmm, zmm
      - vpsrlvw zmm, zmm, zmm
      - vpsrlvw zmm{k}, zmm, zmm
      - vpsrlvw zmm{k}{z}, zmm, zmm
      - vpsrlw zmm, zmm, i8
      - vpsrlw zmm{k}, zmm, i8
      - vpsrlw zmm{k}{z}, zmm, i8
  - compute: 1*fp01
    load: 1*agu012
    latency: 4
    slots: 2
    throughput: 0.5
    origin: [ports]
    replace: true
    forms:
      - kmovb k, m8
      - kmovd k, m32
      - kmovw k, m16
      - vcmppd k, ymm, m64{1to4}, i8
      - vcmppd k, ymm, m256, i8
      - vcmppd k{k}, ymm, m64{1to4}, i8
      - vcmppd k{k}, ymm, m256, i8
      - vcmpps k, ymm, m32{1to8}, i8
      - vcmpps k, ymm, m256, i8
      - vcmpps k{k}, ymm, m32{1to8}, i8
      - vcmpps k{k}, ymm, m256, i8
      - vfpclasspd k, m64{1to4}, i8
      - vfpclasspd k, m256, i8
      - vfpclasspd k{k}, m64{1to4}, i8
      - vfpclasspd k{k}, m256, i8
      - vfpclassps k, m32{1to8}, i8
      - vfpclassps k, m256, i8
      - vfpclassps k{k}, m32{1to8}, i8
      - vfpclassps k{k}, m256, i8
      - vpcmpb k, ymm, m256, i8
      - vpcmpb k{k}, ymm, m256, i8
      - vpcmpd k, ymm, m32{1to8}, i8
      - vpcmpd k, ymm, m256, i8
      - vpcmpd k{k}, ymm, m32{1to8}, i8
      - vpcmpd k{k}, ymm, m256, i8
      - vpcmpeqb k, ymm, m256
      - vpcmpeqb k{k}, ymm, m256
      - vpcmpeqd k, ymm, m32{1to8}
      - vpcmpeqd k, ymm, m256
      - vpcmpeqd k{k}, ymm, m32{1to8}
      - vpcmpeqd k{k}, ymm, m256
      - vpcmpeqq k, ymm, m64{1to4}
      - vpcmpeqq k, ymm, m256
      - vpcmpeqq k{k}, ymm, m64{1to4}
      - vpcmpeqq k{k}, ymm, m256
      - vpcmpeqw k, ymm, m256
      - vpcmpeqw k{k}, ymm, m256
      - vpcmpgtb k, ymm, m256
      - vpcmpgtb k{k}, ymm, m256
      - vpcmpgtd k, ymm, m32{1to8}
      - vpcmpgtd k, ymm, m256
      - vpcmpgtd k{k}, ymm, m32{1to8}
      - vpcmpgtd k{k}, ymm, m256
      - vpcmpgtq k, ymm, m64{1to4}
      - vpcmpgtq k, ymm, m256
      - vpcmpgtq k{k}, ymm, m64{1to4}
      - vpcmpgtq k{k}, ymm, m256
      - vpcmpgtw k, ymm, m256
      - vpcmpgtw k{k}, ymm, m256
      - vpcmpq k, ymm, m64{1to4}, i8
      - vpcmpq k, ymm, m256, i8
      - vpcmpq k{k}, ymm, m64{1to4}, i8
      - vpcmpq k{k}, ymm, m256, i8
      - vpcmpub k, ymm, m256, i8
      - vpcmpub k{k}, ymm, m256, i8
      - vpcmpud k, ymm, m32{1to8}, i8
      - vpcmpud k, ymm, m256, i8
      - vpcmpud k{k}, ymm, m32{1to8}, i8
      - vpcmpud k{k}, ymm, m256, i8
      - vpcmpuq k, ymm, m64{1to4}, i8
      - vpcmpuq k, ymm, m256, i8
      - vpcmpuq k{k}, ymm, m64{1to4}, i8
      - vpcmpuq k{k}, ymm, m256, i8
      - vpcmpuw k, ymm, m256, i8
      - vpcmpuw k{k}, ymm, m256, i8
      - vpcmpw k, ymm, m256, i8
      - vpcmpw k{k}, ymm, m256, i8
      - vpshufbitqmb k, ymm, m256
      - vpshufbitqmb k{k}, ymm, m256
      - vptestmb k, ymm, m256
      - vptestmb k{k}, ymm, m256
      - vptestmd k, ymm, m32{1to8}
      - vptestmd k, ymm, m256
      - vptestmd k{k}, ymm, m32{1to8}
      - vptestmd k{k}, ymm, m256
      - vptestmq k, ymm, m64{1to4}
      - vptestmq k, ymm, m256
      - vptestmq k{k}, ymm, m64{1to4}
      - vptestmq k{k}, ymm, m256
      - vptestmw k, ymm, m256
      - vptestmw k{k}, ymm, m256
      - vptestnmb k, ymm, m256
      - vptestnmb k{k}, ymm, m256
      - vptestnmd k, ymm, m32{1to8}
      - vptestnmd k, ymm, m256
      - vptestnmd k{k}, ymm, m32{1to8}
      - vptestnmd k{k}, ymm, m256
      - vptestnmq k, ymm, m64{1to4}
      - vptestnmq k, ymm, m256
      - vptestnmq k{k}, ymm, m64{1to4}
      - vptestnmq k{k}, ymm, m256
      - vptestnmw k, ymm, m256
      - vptestnmw k{k}, ymm, m256
  - compute: 1*alu3+1*fp1
    latency: 4
    slots: 2
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - kmovb k, r32
      - kmovd k, r32
      - kmovw k, r32
  - store_address: 1*agu012
    store_data: 1*fp5
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - kmovb m8, k
      - kmovd m32, k
      - kmovw m16, k
      - vmovapd m128{k}, xmm
      - vmovapd m256{k}, ymm
      - "{evex} vmovapd m128, xmm"
      - "{evex} vmovapd m256, ymm"
      - vmovaps m128{k}, xmm
      - vmovaps m256{k}, ymm
      - "{evex} vmovaps m128, xmm"
      - "{evex} vmovaps m256, ymm"
      - "{evex} vmovd m32, xmm"
      - vmovdqa32 m128, xmm
      - vmovdqa32 m256, ymm
      - vmovdqa32 m128{k}, xmm
      - vmovdqa32 m256{k}, ymm
      - vmovdqa64 m128, xmm
      - vmovdqa64 m256, ymm
      - vmovdqa64 m128{k}, xmm
      - vmovdqa64 m256{k}, ymm
      - vmovdqu16 m128, xmm
      - vmovdqu16 m256, ymm
      - vmovdqu16 m128{k}, xmm
      - vmovdqu16 m256{k}, ymm
      - vmovdqu32 m128, xmm
      - vmovdqu32 m256, ymm
      - vmovdqu32 m128{k}, xmm
      - vmovdqu32 m256{k}, ymm
      - vmovdqu64 m128, xmm
      - vmovdqu64 m256, ymm
      - vmovdqu64 m128{k}, xmm
      - vmovdqu64 m256{k}, ymm
      - vmovdqu8 m128, xmm
      - vmovdqu8 m256, ymm
      - vmovdqu8 m128{k}, xmm
      - vmovdqu8 m256{k}, ymm
      - "{evex} vmovlpd m64, xmm"
      - "{evex} vmovlps m64, xmm"
      - "{evex} vmovntdq m128, xmm"
      - "{evex} vmovntdq m256, ymm"
      - "{evex} vmovntpd m128, xmm"
      - "{evex} vmovntpd m256, ymm"
      - "{evex} vmovntps m128, xmm"
      - "{evex} vmovntps m256, ymm"
      - "{evex} vmovq m64, xmm"
      - vmovsd m64{k}, xmm
      - "{evex} vmovsd m64, xmm"
      - vmovss m32{k}, xmm
      - "{evex} vmovss m32, xmm"
      - vmovupd m128{k}, xmm
      - vmovupd m256{k}, ymm
      - "{evex} vmovupd m128, xmm"
      - "{evex} vmovupd m256, ymm"
      - vmovups m128{k}, xmm
      - vmovups m256{k}, ymm
      - "{evex} vmovups m128, xmm"
      - "{evex} vmovups m256, ymm"
  - compute: 1*fp5
    latency: 5
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - kmovb r32, k
      - kmovd r32, k
      - kmovw r32, k
      - vmovmskpd r32, ymm
      - vmovmskps r32, ymm
      - vpmovmskb r32, ymm
  - compute: 2*fp01
    load: 1*agu012
    latency: 4
    slots: 2
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - kmovq k, m64
      - vpshufbitqmb k, zmm, m512
      - vpshufbitqmb k{k}, zmm, m512
      - vptestmb k, zmm, m512
      - vptestmb k{k}, zmm, m512
      - vptestnmb k, zmm, m512
      - vptestnmb k{k}, zmm, m512
  - compute: 1*alu3+1*fp01
    latency: 4
    busy: 1.33*serial
    slots: 2
    throughput: 1.33
    origin: [ports, latency]
    replace: true
    forms:
      - kmovq k, r64
  - store_address: 1*agu012
    store_data: 1*fp5
    busy: 2*serial
    throughput: 2
    origin: [ports]
    replace: true
    forms:
      - kmovq m64, k
  - compute: 2*fp5
    latency: 5
    throughput: 2
    origin: [ports, latency]
    replace: true
    forms:
      - kmovq r64, k
  - compute: 1*fp23+1*fp5
    latency: 5
    busy: 1.2*serial
    slots: 2
    throughput: 1.2
    origin: [ports, latency]
    replace: true
    forms:
      - kortestb k, k
      - kortestw k, k
      - ktestb k, k
      - ktestw k, k
  - compute: 1*fp23+1*fp5
    latency: 5
    busy: 1.18*serial
    slots: 2
    throughput: 1.18
    origin: [ports, latency]
    replace: true
    forms:
      - kortestd k, k
      - ktestd k, k
  - compute: 1*fp23+1*fp5
    latency: 5
    slots: 2
    throughput: 1.02
    origin: [ports, latency]
    replace: true
    forms:
      - kortestq k, k
      - ktestq k, k
  - compute: 2*fp23
    latency: 2
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - kshiftrq k, k, i8
      - vmaxpd zmm, zmm, zmm
      - vmaxpd zmm{k}, zmm, zmm
      - vmaxpd zmm{k}{z}, zmm, zmm
      - vmaxps zmm, zmm, zmm
      - vmaxps zmm{k}, zmm, zmm
      - vmaxps zmm{k}{z}, zmm, zmm
      - vminpd zmm, zmm, zmm
      - vminpd zmm{k}, zmm, zmm
      - vminpd zmm{k}{z}, zmm, zmm
      - vminps zmm, zmm, zmm
      - vminps zmm{k}, zmm, zmm
      - vminps zmm{k}{z}, zmm, zmm
      - vrangepd zmm, zmm, zmm, i8
      - vrangepd zmm{k}, zmm, zmm, i8
      - vrangepd zmm{k}{z}, zmm, zmm, i8
      - vrangeps zmm, zmm, zmm, i8
      - vrangeps zmm{k}, zmm, zmm, i8
      - vrangeps zmm{k}{z}, zmm, zmm, i8
  - compute: 27*alu0123
    load: 1*agu012
    latency: 89
    latencies: {2 to 1: 92, 2 to flags: 93}
    busy: 102*serial
    slots: 27
    decoded: 0
    microcode: 27
    throughput: 102.07
    origin: [ports]
    replace: true
    forms:
      - lar r16, m16
  - compute: 27*alu0123
    latency: 88
    latencies: {2 to 1: 92, 1 to flags: 89, 2 to flags: 93}
    busy: 98.5*serial
    slots: 27
    decoded: 0
    microcode: 27
    throughput: 98.35
    origin: [ports]
    replace: true
    forms:
      - lar r16, r16
  - compute: 27*alu0123
    load: 1*agu012
    latency: 88
    latencies: {2 to any: 92}
    busy: 102*serial
    slots: 27
    decoded: 0
    microcode: 27
    throughput: 102.13
    origin: [ports]
    replace: true
    forms:
      - lar r32, m16
  - compute: 27*alu0123
    latency: 88
    latencies: {2 to any: 92}
    busy: 98.5*serial
    slots: 27
    decoded: 0
    microcode: 27
    throughput: 98.38
    origin: [ports]
    replace: true
    forms:
      - lar r32, r32
  - compute: 27*alu0123
    load: 1*agu012
    latency: 89
    latencies: {2 to 1: 93, 1 to flags: 88, 2 to flags: 97}
    busy: 102*serial
    slots: 27
    decoded: 0
    microcode: 27
    throughput: 102.08
    origin: [ports]
    replace: true
    forms:
      - lar r64, m16
  - compute: 27*alu0123
    latency: 88
    latencies: {2 to 1: 92, 2 to flags: 93}
    busy: 98.5*serial
    slots: 27
    decoded: 0
    microcode: 27
    throughput: 98.38
    origin: [ports]
    replace: true
    forms:
      - lar r64, r64
  - compute: 1*fp01
    load: 1*agu012
    latency: 1
    busy: 2*serial
    throughput: 2
    origin: [ports]
    replace: true
    forms:
      - ldmxcsr m32
      - vldmxcsr m32
  - compute: 2*alu0123
    latency: 1
    slots: 2
    throughput: 0.5
    origin: [ports]
    replace: true
    forms:
      - lea r16, [i+d]
  - compute: 28*alu0123
    load: 1*agu012
    latency: 1
    busy: 70*serial
    slots: 28
    decoded: 0
    microcode: 28
    throughput: 70.2
    origin: [ports]
    replace: true
    forms:
      - lgdt m80
      - lidt m80
  - compute: 57*alu0123
    load: 1*agu012
    latency: 1
    busy: 208*serial
    slots: 57
    decoded: 0
    microcode: 57
    throughput: 208.23
    origin: [ports]
    replace: true
    forms:
      - lldt m16
  - compute: 57*alu0123
    latency: 1
    busy: 206*serial
    slots: 57
    decoded: 0
    microcode: 57
    throughput: 206.03
    origin: [ports]
    replace: true
    forms:
      - lldt r16
  - compute: 12*alu0123
    load: 1*agu012
    latency: 88
    latencies: {2 to 1: 92, 2 to flags: 96}
    busy: 59*serial
    slots: 12
    decoded: 0
    microcode: 12
    throughput: 59
    origin: [ports]
    replace: true
    forms:
      - lsl r16, m16
      - lsl r32, m16
      - lsl r64, m16
  - compute: 27*alu0123
    latency: 88
    latencies: {2 to any: 92}
    busy: 97.5*serial
    slots: 27
    decoded: 0
    microcode: 27
    throughput: 97.64
    origin: [ports]
    replace: true
    forms:
      - lsl r16, r16
  - compute: 27*alu0123
    latency: 88
    latencies: {2 to any: 92}
    busy: 98*serial
    slots: 27
    decoded: 0
    microcode: 27
    throughput: 97.75
    origin: [ports]
    replace: true
    forms:
      - lsl r32, r32
  - compute: 27*alu0123
    latency: 88
    latencies: {2 to any: 92}
    busy: 97.5*serial
    slots: 27
    decoded: 0
    microcode: 27
    throughput: 97.67
    origin: [ports]
    replace: true
    forms:
      - lsl r64, r32
  - compute: 4*fp1+2*fp123+2*fp23+4*fp5
    latency: 1
    busy: 18*serial
    slots: 75
    decoded: 0
    microcode: 75
    throughput: 18
    origin: [ports]
    replace: true
    forms:
      - maskmovdqu xmm, xmm
  - compute: 1*fp0123+1*fp12+3*fp123+1*fp23+2*fp5
    latency: 1
    busy: 9*serial
    slots: 40
    decoded: 0
    microcode: 40
    throughput: 9
    origin: [ports]
    replace: true
    forms:
      - maskmovq mm, mm
  - compute: 6*alu0123
    latency: 1
    busy: 58.5*serial
    slots: 6
    decoded: 0
    microcode: 6
    throughput: 58.3
    origin: [ports]
    replace: true
    forms:
      - mfence
  - store_address: 1*agu012
    store_data: 1*sd01
    throughput: 0.5
    origin: [ports, throughput]
    replace: true
    forms:
      - mov m32, i32
      - mov m64, i32
  - compute: 33*alu0123
    latency: 46
    busy: 41*serial
    slots: 33
    decoded: 0
    microcode: 33
    throughput: 41
    origin: [ports]
    replace: true
    forms:
      - mov r64, dr
  - compute: 1*alu3+1*fp0123
    latency: 3
    busy: 1.2*serial
    slots: 2
    throughput: 1.2
    origin: [ports]
    replace: true
    forms:
      - movd mm, r32
      - movq mm, r64
  - compute: 1*fp5
    latency: 4
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - movd r32, mm
      - movd r32, xmm
      - movmskpd r32, xmm
      - movmskps r32, xmm
      - movq r64, mm
      - movq r64, xmm
      - pmovmskb r32, mm
      - pmovmskb r32, xmm
  - compute: 1*alu3+1*fp0123
    latency: 3
    busy: 1.15*serial
    slots: 2
    throughput: 1.15
    origin: [ports]
    replace: true
    forms:
      - movd xmm, r32
      - movq xmm, r64
  - compute: 1*fp123
    latency: 1
    throughput: 0.33
    origin: [ports]
    replace: true
    forms:
      - movddup xmm, xmm
      - movhlps xmm, xmm
      - movshdup xmm, xmm
      - movsldup xmm, xmm
      - pshufd xmm, xmm, i8
      - pshufhw xmm, xmm, i8
      - pshuflw xmm, xmm, i8
      - pshufw mm, mm, i8
      - shufps xmm, xmm, i8
      - vbroadcastss xmm, xmm
      - vinsertps xmm, xmm, xmm, i8
      - "{evex} vinsertps xmm, xmm, xmm, i8"
      - vmovddup xmm, xmm
      - vmovddup ymm, ymm
      - vmovhlps xmm, xmm, xmm
      - "{evex} vmovhlps xmm, xmm, xmm"
      - vmovlhps xmm, xmm, xmm
      - "{evex} vmovlhps xmm, xmm, xmm"
      - vmovshdup xmm, xmm
      - vmovshdup ymm, ymm
      - vmovshdup xmm{k}{z}, xmm
      - vmovshdup ymm{k}{z}, ymm
      - "{evex} vmovshdup xmm, xmm"
      - "{evex} vmovshdup ymm, ymm"
      - vmovsldup xmm, xmm
      - vmovsldup ymm, ymm
      - vmovsldup xmm{k}{z}, xmm
      - vmovsldup ymm{k}{z}, ymm
      - "{evex} vmovsldup xmm, xmm"
      - "{evex} vmovsldup ymm, ymm"
      - vpbroadcastb xmm, xmm
      - vpbroadcastd xmm, xmm
      - vpbroadcastq xmm, xmm
      - vpbroadcastw xmm, xmm
      - vpermilpd xmm, xmm, i8
      - vpermilpd ymm, ymm, i8
      - vpermilpd xmm{k}{z}, xmm, i8
      - vpermilpd ymm{k}{z}, ymm, i8
      - "{evex} vpermilpd xmm, xmm, i8"
      - "{evex} vpermilpd ymm, ymm, i8"
      - vpermilps xmm, xmm, i8
      - vpermilps ymm, ymm, i8
      - vpermilps xmm{k}{z}, xmm, i8
      - vpermilps ymm{k}{z}, ymm, i8
      - "{evex} vpermilps xmm, xmm, i8"
      - "{evex} vpermilps ymm, ymm, i8"
      - vpshufd xmm, xmm, i8
      - vpshufd ymm, ymm, i8
      - vpshufd xmm{k}{z}, xmm, i8
      - vpshufd ymm{k}{z}, ymm, i8
      - "{evex} vpshufd xmm, xmm, i8"
      - "{evex} vpshufd ymm, ymm, i8"
      - vpshufhw xmm, xmm, i8
      - vpshufhw ymm, ymm, i8
      - vpshufhw xmm{k}{z}, xmm, i8
      - vpshufhw ymm{k}{z}, ymm, i8
      - "{evex} vpshufhw xmm, xmm, i8"
      - "{evex} vpshufhw ymm, ymm, i8"
      - vpshuflw xmm, xmm, i8
      - vpshuflw ymm, ymm, i8
      - vpshuflw xmm{k}{z}, xmm, i8
      - vpshuflw ymm{k}{z}, ymm, i8
      - "{evex} vpshuflw xmm, xmm, i8"
      - "{evex} vpshuflw ymm, ymm, i8"
      - vpunpckhbw xmm, xmm, xmm
      - vpunpckhbw ymm, ymm, ymm
      - vpunpckhbw xmm{k}{z}, xmm, xmm
      - vpunpckhbw ymm{k}{z}, ymm, ymm
      - "{evex} vpunpckhbw xmm, xmm, xmm"
      - "{evex} vpunpckhbw ymm, ymm, ymm"
      - vpunpckhdq xmm, xmm, xmm
      - vpunpckhdq ymm, ymm, ymm
      - vpunpckhdq xmm{k}{z}, xmm, xmm
      - vpunpckhdq ymm{k}{z}, ymm, ymm
      - "{evex} vpunpckhdq xmm, xmm, xmm"
      - "{evex} vpunpckhdq ymm, ymm, ymm"
      - vpunpckhqdq xmm, xmm, xmm
      - vpunpckhqdq ymm, ymm, ymm
      - vpunpckhqdq xmm{k}{z}, xmm, xmm
      - vpunpckhqdq ymm{k}{z}, ymm, ymm
      - "{evex} vpunpckhqdq xmm, xmm, xmm"
      - "{evex} vpunpckhqdq ymm, ymm, ymm"
      - vpunpckhwd xmm, xmm, xmm
      - vpunpckhwd ymm, ymm, ymm
      - vpunpckhwd xmm{k}{z}, xmm, xmm
      - vpunpckhwd ymm{k}{z}, ymm, ymm
      - "{evex} vpunpckhwd xmm, xmm, xmm"
      - "{evex} vpunpckhwd ymm, ymm, ymm"
      - vpunpcklbw xmm, xmm, xmm
      - vpunpcklbw ymm, ymm, ymm
      - vpunpcklbw xmm{k}{z}, xmm, xmm
      - vpunpcklbw ymm{k}{z}, ymm, ymm
      - "{evex} vpunpcklbw xmm, xmm, xmm"
      - "{evex} vpunpcklbw ymm, ymm, ymm"
      - vpunpckldq xmm, xmm, xmm
      - vpunpckldq ymm, ymm, ymm
      - vpunpckldq xmm{k}{z}, xmm, xmm
      - vpunpckldq ymm{k}{z}, ymm, ymm
      - "{evex} vpunpckldq xmm, xmm, xmm"
      - "{evex} vpunpckldq ymm, ymm, ymm"
      - vpunpcklqdq xmm, xmm, xmm
      - vpunpcklqdq ymm, ymm, ymm
      - vpunpcklqdq xmm{k}{z}, xmm, xmm
      - vpunpcklqdq ymm{k}{z}, ymm, ymm
      - "{evex} vpunpcklqdq xmm, xmm, xmm"
      - "{evex} vpunpcklqdq ymm, ymm, ymm"
      - vpunpcklwd xmm, xmm, xmm
      - vpunpcklwd ymm, ymm, ymm
      - vpunpcklwd xmm{k}{z}, xmm, xmm
      - vpunpcklwd ymm{k}{z}, ymm, ymm
      - "{evex} vpunpcklwd xmm, xmm, xmm"
      - "{evex} vpunpcklwd ymm, ymm, ymm"
      - vshuff32x4 ymm, ymm, ymm, i8
      - vshuff64x2 ymm, ymm, ymm, i8
      - vshuff64x2 ymm{k}{z}, ymm, ymm, i8
      - vshufi32x4 ymm, ymm, ymm, i8
      - vshufi64x2 ymm, ymm, ymm, i8
      - vshufi64x2 ymm{k}{z}, ymm, ymm, i8
      - vshufpd xmm, xmm, xmm, i8
      - vshufpd ymm, ymm, ymm, i8
      - vshufpd xmm{k}{z}, xmm, xmm, i8
      - vshufpd ymm{k}{z}, ymm, ymm, i8
      - "{evex} vshufpd xmm, xmm, xmm, i8"
      - "{evex} vshufpd ymm, ymm, ymm, i8"
      - vshufps xmm, xmm, xmm, i8
      - vshufps ymm, ymm, ymm, i8
      - vshufps xmm{k}{z}, xmm, xmm, i8
      - vshufps ymm{k}{z}, ymm, ymm, i8
      - "{evex} vshufps xmm, xmm, xmm, i8"
      - "{evex} vshufps ymm, ymm, ymm, i8"
      - vunpckhpd xmm, xmm, xmm
      - vunpckhpd ymm, ymm, ymm
      - vunpckhpd xmm{k}{z}, xmm, xmm
      - vunpckhpd ymm{k}{z}, ymm, ymm
      - "{evex} vunpckhpd xmm, xmm, xmm"
      - "{evex} vunpckhpd ymm, ymm, ymm"
      - vunpckhps xmm, xmm, xmm
      - vunpckhps ymm, ymm, ymm
      - vunpckhps xmm{k}{z}, xmm, xmm
      - vunpckhps ymm{k}{z}, ymm, ymm
      - "{evex} vunpckhps xmm, xmm, xmm"
      - "{evex} vunpckhps ymm, ymm, ymm"
      - vunpcklpd xmm, xmm, xmm
      - vunpcklpd ymm, ymm, ymm
      - vunpcklpd xmm{k}{z}, xmm, xmm
      - vunpcklpd ymm{k}{z}, ymm, ymm
      - "{evex} vunpcklpd xmm, xmm, xmm"
      - "{evex} vunpcklpd ymm, ymm, ymm"
      - vunpcklps xmm, xmm, xmm
      - vunpcklps ymm, ymm, ymm
      - vunpcklps xmm{k}{z}, xmm, xmm
      - vunpcklps ymm{k}{z}, ymm, ymm
      - "{evex} vunpcklps xmm, xmm, xmm"
      - "{evex} vunpcklps ymm, ymm, ymm"
  - compute: 1*fp123
    store_address: 1*agu012
    store_data: 1*fp5
    latency: 1
    slots: 2
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - movhpd m64, xmm
      - movhps m64, xmm
      - pextrd m32, xmm, i8
      - pextrq m64, xmm, i8
      - vextractps m32, xmm, i8
      - vmovhpd m64, xmm
      - "{evex} vmovhpd m64, xmm"
      - vmovhps m64, xmm
      - "{evex} vmovhps m64, xmm"
      - vpextrd m32, xmm, i8
      - vpextrq m64, xmm, i8
  - store_address: 1*agu012
    store_data: 1*sd01
    throughput: 0.5
    origin: [ports]
    replace: true
    forms:
      - movnti m32, r32
      - movnti m64, r64
  - compute: 1*fp0123
    store_address: 1*agu012
    store_data: 1*fp5
    latency: 997
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - movntsd m64, xmm
      - movntss m32, xmm
  - compute: 1*fp0123+1*fp123
    latency: 2
    slots: 2
    throughput: 0.5
    origin: [ports]
    replace: true
    forms:
      - movq2dq xmm, mm
  - compute: 48*alu0123
    latency: 1
    busy: 14*serial
    slots: 48
    decoded: 0
    microcode: 48
    throughput: 14
    origin: [ports, latency]
    replace: true
    forms:
      - rep movsb
      - repne movsb
  - compute: 59*alu0123
    latency: 1
    busy: 16*serial
    slots: 59
    decoded: 0
    microcode: 59
    throughput: 16
    origin: [ports, latency]
    replace: true
    forms:
      - rep movsd
      - repne movsd
  - compute: 9*fp5
    latency: 1
    busy: 15*serial
    slots: 55
    decoded: 0
    microcode: 55
    throughput: 15
    origin: [ports, latency]
    replace: true
    forms:
      - rep movsq
      - repne movsq
  - compute: 63*alu0123
    latency: 1
    slots: 63
    decoded: 0
    microcode: 63
    throughput: 17
    origin: [ports, latency]
    replace: true
    forms:
      - rep movsw
      - repne movsw
  - compute: 1*fp0123+1*fp1+1*fp12
    load: 1*agu012
    latency: 5
    busy: 3*serial
    slots: 6
    throughput: 3
    origin: [ports, front_end]
    replace: true
    forms:
      - mpsadbw xmm, m128, i8
  - compute: 2*fp01+4*fp12
    latency: 5
    slots: 4
    throughput: 2
    origin: [ports, front_end]
    replace: true
    forms:
      - mpsadbw xmm, xmm, i8
      - vmpsadbw xmm, xmm, xmm, i8
  - compute: 1*alu1
    load: 1*agu012
    latency: 4
    latencies: {any to 2: 3}
    slots: 2
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - mulx r32, r32, m32
      - mulx r64, r64, m64
  - compute: 1*alu1
    latency: 4
    latencies: {any to 2: 3}
    slots: 2
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - mulx r32, r32, r32
      - mulx r64, r64, r64
  - throughput: 0.09
    origin: [ports]
    replace: true
    forms:
      - nop
      - nop m32
      - nop m64
      - nop r32
      - nop r64
  - throughput: 0.1
    origin: [ports]
    replace: true
    forms:
      - nop m16
      - nop r16
  - compute: 1*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 1
    slots: 2
    throughput: 0.52
    origin: [ports, latency]
    replace: true
    forms:
      - or m8, i8
  - compute: 51*alu0123
    latency: 1
    busy: 10000*serial
    slots: 51
    decoded: 0
    microcode: 51
    throughput: 10000
    origin: [ports, throughput]
    replace: true
    forms:
      - out dx, al
  - compute: 51*alu0123
    latency: 1
    busy: 6057.5*serial
    slots: 51
    decoded: 0
    microcode: 51
    throughput: 6057.55
    origin: [ports]
    replace: true
    forms:
      - out i8, al
  - compute: 51*alu0123
    latency: 1
    busy: 6058.5*serial
    slots: 51
    decoded: 0
    microcode: 51
    throughput: 6058.55
    origin: [ports]
    replace: true
    forms:
      - out i8, ax
  - compute: 51*alu0123
    latency: 1
    busy: 6058*serial
    slots: 51
    decoded: 0
    microcode: 51
    throughput: 6057.88
    origin: [ports]
    replace: true
    forms:
      - out i8, eax
  - compute: 30*alu0123
    latency: 1
    busy: 10000*serial
    slots: 30
    decoded: 0
    microcode: 30
    throughput: 10000
    origin: [ports, latency, throughput]
    replace: true
    forms:
      - outsb
  - compute: 1*fp01
    load: 1*agu012
    latency: 2
    throughput: 0.5
    origin: [ports]
    replace: true
    forms:
      - pabsb mm, m64
      - pabsb xmm, m128
      - pabsd mm, m64
      - pabsd xmm, m128
      - pabsw mm, m64
      - pabsw xmm, m128
      - paddsb mm, m64
      - paddsb xmm, m128
      - paddsw mm, m64
      - paddsw xmm, m128
      - paddusb mm, m64
      - paddusb xmm, m128
      - paddusw mm, m64
      - paddusw xmm, m128
      - pcmpeqq xmm, m128
      - pcmpgtq xmm, m128
      - psignb mm, m64
      - psignb xmm, m128
      - psignd mm, m64
      - psignd xmm, m128
      - psignw mm, m64
      - psignw xmm, m128
      - pslld mm, m64
      - pslld xmm, m128
      - psllq mm, m64
      - psllq xmm, m128
      - psllw mm, m64
      - psllw xmm, m128
      - psrad mm, m64
      - psrad xmm, m128
      - psraw mm, m64
      - psraw xmm, m128
      - psrld mm, m64
      - psrld xmm, m128
      - psrlq mm, m64
      - psrlq xmm, m128
      - psrlw mm, m64
      - psrlw xmm, m128
      - psubsb mm, m64
      - psubsb xmm, m128
      - psubsw mm, m64
      - psubsw xmm, m128
      - psubusb mm, m64
      - psubusb xmm, m128
      - psubusw mm, m64
      - psubusw xmm, m128
      - sha1nexte xmm, m128
      - vfixupimmpd xmm, xmm, m64{1to2}, i8
      - vfixupimmpd xmm, xmm, m128, i8
      - vfixupimmpd ymm, ymm, m64{1to4}, i8
      - vfixupimmpd ymm, ymm, m256, i8
      - vfixupimmpd xmm{k}, xmm, m64{1to2}, i8
      - vfixupimmpd xmm{k}, xmm, m128, i8
      - vfixupimmpd ymm{k}, ymm, m64{1to4}, i8
      - vfixupimmpd ymm{k}, ymm, m256, i8
      - vfixupimmpd xmm{k}{z}, xmm, m64{1to2}, i8
      - vfixupimmpd xmm{k}{z}, xmm, m128, i8
      - vfixupimmpd ymm{k}{z}, ymm, m64{1to4}, i8
      - vfixupimmpd ymm{k}{z}, ymm, m256, i8
      - vfixupimmps xmm, xmm, m32{1to4}, i8
      - vfixupimmps xmm, xmm, m128, i8
      - vfixupimmps ymm, ymm, m32{1to8}, i8
      - vfixupimmps ymm, ymm, m256, i8
      - vfixupimmps xmm{k}, xmm, m32{1to4}, i8
      - vfixupimmps xmm{k}, xmm, m128, i8
      - vfixupimmps ymm{k}, ymm, m32{1to8}, i8
      - vfixupimmps ymm{k}, ymm, m256, i8
      - vfixupimmps xmm{k}{z}, xmm, m32{1to4}, i8
      - vfixupimmps xmm{k}{z}, xmm, m128, i8
      - vfixupimmps ymm{k}{z}, ymm, m32{1to8}, i8
      - vfixupimmps ymm{k}{z}, ymm, m256, i8
      - vfixupimmsd xmm, xmm, m64, i8
      - vfixupimmsd xmm{k}, xmm, m64, i8
      - vfixupimmsd xmm{k}{z}, xmm, m64, i8
      - vfixupimmss xmm, xmm, m32, i8
      - vfixupimmss xmm{k}, xmm, m32, i8
      - vfixupimmss xmm{k}{z}, xmm, m32, i8
      - vpabsb xmm, m128
      - vpabsb ymm, m256
      - vpabsb xmm{k}, m128
      - vpabsb ymm{k}, m256
      - vpabsb xmm{k}{z}, m128
      - vpabsb ymm{k}{z}, m256
      - "{evex} vpabsb xmm, m128"
      - "{evex} vpabsb ymm, m256"
      - vpabsd xmm, m32{1to4}
      - vpabsd xmm, m128
      - vpabsd ymm, m32{1to8}
      - vpabsd ymm, m256
      - vpabsd xmm{k}, m32{1to4}
      - vpabsd xmm{k}, m128
      - vpabsd ymm{k}, m32{1to8}
      - vpabsd ymm{k}, m256
      - vpabsd xmm{k}{z}, m32{1to4}
      - vpabsd xmm{k}{z}, m128
      - vpabsd ymm{k}{z}, m32{1to8}
      - vpabsd ymm{k}{z}, m256
      - "{evex} vpabsd xmm, m128"
      - "{evex} vpabsd ymm, m256"
      - vpabsq xmm, m64{1to2}
      - vpabsq xmm, m128
      - vpabsq ymm, m64{1to4}
      - vpabsq ymm, m256
      - vpabsq xmm{k}, m64{1to2}
      - vpabsq xmm{k}, m128
      - vpabsq ymm{k}, m64{1to4}
      - vpabsq ymm{k}, m256
      - vpabsq xmm{k}{z}, m64{1to2}
      - vpabsq xmm{k}{z}, m128
      - vpabsq ymm{k}{z}, m64{1to4}
      - vpabsq ymm{k}{z}, m256
      - vpabsw xmm, m128
      - vpabsw ymm, m256
      - vpabsw xmm{k}, m128
      - vpabsw ymm{k}, m256
      - vpabsw xmm{k}{z}, m128
      - vpabsw ymm{k}{z}, m256
      - "{evex} vpabsw xmm, m128"
      - "{evex} vpabsw ymm, m256"
      - vpaddsb xmm, xmm, m128
      - vpaddsb ymm, ymm, m256
      - vpaddsb xmm{k}, xmm, m128
      - vpaddsb ymm{k}, ymm, m256
      - vpaddsb xmm{k}{z}, xmm, m128
      - vpaddsb ymm{k}{z}, ymm, m256
      - "{evex} vpaddsb xmm, xmm, m128"
      - "{evex} vpaddsb ymm, ymm, m256"
      - vpaddsw xmm, xmm, m128
      - vpaddsw ymm, ymm, m256
      - vpaddsw xmm{k}, xmm, m128
      - vpaddsw ymm{k}, ymm, m256
      - vpaddsw xmm{k}{z}, xmm, m128
      - vpaddsw ymm{k}{z}, ymm, m256
      - "{evex} vpaddsw xmm, xmm, m128"
      - "{evex} vpaddsw ymm, ymm, m256"
      - vpaddusb xmm, xmm, m128
      - vpaddusb ymm, ymm, m256
      - vpaddusb xmm{k}, xmm, m128
      - vpaddusb ymm{k}, ymm, m256
      - vpaddusb xmm{k}{z}, xmm, m128
      - vpaddusb ymm{k}{z}, ymm, m256
      - "{evex} vpaddusb xmm, xmm, m128"
      - "{evex} vpaddusb ymm, ymm, m256"
      - vpaddusw xmm, xmm, m128
      - vpaddusw ymm, ymm, m256
      - vpaddusw xmm{k}, xmm, m128
      - vpaddusw ymm{k}, ymm, m256
      - vpaddusw xmm{k}{z}, xmm, m128
      - vpaddusw ymm{k}{z}, ymm, m256
      - "{evex} vpaddusw xmm, xmm, m128"
      - "{evex} vpaddusw ymm, ymm, m256"
      - vpcmpeqq xmm, xmm, m128
      - vpcmpeqq ymm, ymm, m256
      - vpcmpgtq xmm, xmm, m128
      - vpcmpgtq ymm, ymm, m256
      - vpconflictd xmm, m32{1to4}
      - vpconflictd xmm, m128
      - vpconflictd xmm{k}, m32{1to4}
      - vpconflictd xmm{k}, m128
      - vpconflictd xmm{k}{z}, m32{1to4}
      - vpconflictd xmm{k}{z}, m128
      - vpconflictq xmm, m64{1to2}
      - vpconflictq xmm, m128
      - vpconflictq xmm{k}, m64{1to2}
      - vpconflictq xmm{k}, m128
      - vpconflictq xmm{k}{z}, m64{1to2}
      - vpconflictq xmm{k}{z}, m128
      - vplzcntd xmm, m32{1to4}
      - vplzcntd xmm, m128
      - vplzcntd ymm, m32{1to8}
      - vplzcntd ymm, m256
      - vplzcntd xmm{k}, m32{1to4}
      - vplzcntd xmm{k}, m128
      - vplzcntd ymm{k}, m32{1to8}
      - vplzcntd ymm{k}, m256
      - vplzcntd xmm{k}{z}, m32{1to4}
      - vplzcntd xmm{k}{z}, m128
      - vplzcntd ymm{k}{z}, m32{1to8}
      - vplzcntd ymm{k}{z}, m256
      - vplzcntq xmm, m64{1to2}
      - vplzcntq xmm, m128
      - vplzcntq ymm, m64{1to4}
      - vplzcntq ymm, m256
      - vplzcntq xmm{k}, m64{1to2}
      - vplzcntq xmm{k}, m128
      - vplzcntq ymm{k}, m64{1to4}
      - vplzcntq ymm{k}, m256
      - vplzcntq xmm{k}{z}, m64{1to2}
      - vplzcntq xmm{k}{z}, m128
      - vplzcntq ymm{k}{z}, m64{1to4}
      - vplzcntq ymm{k}{z}, m256
      - vpmaxsq xmm, xmm, m64{1to2}
      - vpmaxsq xmm, xmm, m128
      - vpmaxsq ymm, ymm, m64{1to4}
      - vpmaxsq ymm, ymm, m256
      - vpmaxsq xmm{k}, xmm, m64{1to2}
      - vpmaxsq xmm{k}, xmm, m128
      - vpmaxsq ymm{k}, ymm, m64{1to4}
      - vpmaxsq ymm{k}, ymm, m256
      - vpmaxsq xmm{k}{z}, xmm, m64{1to2}
      - vpmaxsq xmm{k}{z}, xmm, m128
      - vpmaxsq ymm{k}{z}, ymm, m64{1to4}
      - vpmaxsq ymm{k}{z}, ymm, m256
      - vpmaxuq xmm, xmm, m64{1to2}
      - vpmaxuq xmm, xmm, m128
      - vpmaxuq ymm, ymm, m64{1to4}
      - vpmaxuq ymm, ymm, m256
      - vpmaxuq xmm{k}, xmm, m64{1to2}
      - vpmaxuq xmm{k}, xmm, m128
      - vpmaxuq ymm{k}, ymm, m64{1to4}
      - vpmaxuq ymm{k}, ymm, m256
      - vpmaxuq xmm{k}{z}, xmm, m64{1to2}
      - vpmaxuq xmm{k}{z}, xmm, m128
      - vpmaxuq ymm{k}{z}, ymm, m64{1to4}
      - vpmaxuq ymm{k}{z}, ymm, m256
      - vpminsq xmm, xmm, m64{1to2}
      - vpminsq xmm, xmm, m128
      - vpminsq ymm, ymm, m64{1to4}
      - vpminsq ymm, ymm, m256
      - vpminsq xmm{k}, xmm, m64{1to2}
      - vpminsq xmm{k}, xmm, m128
      - vpminsq ymm{k}, ymm, m64{1to4}
      - vpminsq ymm{k}, ymm, m256
      - vpminsq xmm{k}{z}, xmm, m64{1to2}
      - vpminsq xmm{k}{z}, xmm, m128
      - vpminsq ymm{k}{z}, ymm, m64{1to4}
      - vpminsq ymm{k}{z}, ymm, m256
      - vpminuq xmm, xmm, m64{1to2}
      - vpminuq xmm, xmm, m128
      - vpminuq ymm, ymm, m64{1to4}
      - vpminuq ymm, ymm, m256
      - vpminuq xmm{k}, xmm, m64{1to2}
      - vpminuq xmm{k}, xmm, m128
      - vpminuq ymm{k}, ymm, m64{1to4}
      - vpminuq ymm{k}, ymm, m256
      - vpminuq xmm{k}{z}, xmm, m64{1to2}
      - vpminuq xmm{k}{z}, xmm, m128
      - vpminuq ymm{k}{z}, ymm, m64{1to4}
      - vpminuq ymm{k}{z}, ymm, m256
      - vpopcntb xmm, m128
      - vpopcntb ymm, m256
      - vpopcntb xmm{k}, m128
      - vpopcntb ymm{k}, m256
      - vpopcntb xmm{k}{z}, m128
      - vpopcntb ymm{k}{z}, m256
      - vpopcntd xmm, m32{1to4}
      - vpopcntd xmm, m128
      - vpopcntd ymm, m32{1to8}
      - vpopcntd ymm, m256
      - vpopcntd xmm{k}, m32{1to4}
      - vpopcntd xmm{k}, m128
      - vpopcntd ymm{k}, m32{1to8}
      - vpopcntd ymm{k}, m256
      - vpopcntd xmm{k}{z}, m32{1to4}
      - vpopcntd xmm{k}{z}, m128
      - vpopcntd ymm{k}{z}, m32{1to8}
      - vpopcntd ymm{k}{z}, m256
      - vpopcntq xmm, m64{1to2}
      - vpopcntq xmm, m128
      - vpopcntq ymm, m64{1to4}
      - vpopcntq ymm, m256
      - vpopcntq xmm{k}, m64{1to2}
      - vpopcntq xmm{k}, m128
      - vpopcntq ymm{k}, m64{1to4}
      - vpopcntq ymm{k}, m256
      - vpopcntq xmm{k}{z}, m64{1to2}
      - vpopcntq xmm{k}{z}, m128
      - vpopcntq ymm{k}{z}, m64{1to4}
      - vpopcntq ymm{k}{z}, m256
      - vpopcntw xmm, m128
      - vpopcntw ymm, m256
      - vpopcntw xmm{k}, m128
      - vpopcntw ymm{k}, m256
      - vpopcntw xmm{k}{z}, m128
      - vpopcntw ymm{k}{z}, m256
      - vprold xmm, m32{1to4}, i8
      - vprold xmm, m128, i8
      - vprold ymm, m32{1to8}, i8
      - vprold ymm, m256, i8
      - vprold xmm{k}, m32{1to4}, i8
      - vprold xmm{k}, m128, i8
      - vprold ymm{k}, m32{1to8}, i8
      - vprold ymm{k}, m256, i8
      - vprold xmm{k}{z}, m32{1to4}, i8
      - vprold xmm{k}{z}, m128, i8
      - vprold ymm{k}{z}, m32{1to8}, i8
      - vprold ymm{k}{z}, m256, i8
      - vprolq xmm, m64{1to2}, i8
      - vprolq xmm, m128, i8
      - vprolq ymm, m64{1to4}, i8
      - vprolq ymm, m256, i8
      - vprolq xmm{k}, m64{1to2}, i8
      - vprolq xmm{k}, m128, i8
      - vprolq ymm{k}, m64{1to4}, i8
      - vprolq ymm{k}, m256, i8
      - vprolq xmm{k}{z}, m64{1to2}, i8
      - vprolq xmm{k}{z}, m128, i8
      - vprolq ymm{k}{z}, m64{1to4}, i8
      - vprolq ymm{k}{z}, m256, i8
      - vprolvd xmm, xmm, m32{1to4}
      - vprolvd xmm, xmm, m128
      - vprolvd ymm, ymm, m32{1to8}
      - vprolvd ymm, ymm, m256
      - vprolvd xmm{k}, xmm, m32{1to4}
      - vprolvd xmm{k}, xmm, m128
      - vprolvd ymm{k}, ymm, m32{1to8}
      - vprolvd ymm{k}, ymm, m256
      - vprolvd xmm{k}{z}, xmm, m32{1to4}
      - vprolvd xmm{k}{z}, xmm, m128
      - vprolvd ymm{k}{z}, ymm, m32{1to8}
      - vprolvd ymm{k}{z}, ymm, m256
      - vprolvq xmm, xmm, m64{1to2}
      - vprolvq xmm, xmm, m128
      - vprolvq ymm, ymm, m64{1to4}
      - vprolvq ymm, ymm, m256
      - vprolvq xmm{k}, xmm, m64{1to2}
      - vprolvq xmm{k}, xmm, m128
      - vprolvq ymm{k}, ymm, m64{1to4}
      - vprolvq ymm{k}, ymm, m256
      - vprolvq xmm{k}{z}, xmm, m64{1to2}
      - vprolvq xmm{k}{z}, xmm, m128
      - vprolvq ymm{k}{z}, ymm, m64{1to4}
      - vprolvq ymm{k}{z}, ymm, m256
      - vprord xmm, m32{1to4}, i8
      - vprord xmm, m128, i8
      - vprord ymm, m32{1to8}, i8
      - vprord ymm, m256, i8
      - vprord xmm{k}, m32{1to4}, i8
      - vprord xmm{k}, m128, i8
      - vprord ymm{k}, m32{1to8}, i8
      - vprord ymm{k}, m256, i8
      - vprord xmm{k}{z}, m32{1to4}, i8
      - vprord xmm{k}{z}, m128, i8
      - vprord ymm{k}{z}, m32{1to8}, i8
      - vprord ymm{k}{z}, m256, i8
      - vprorq xmm, m64{1to2}, i8
      - vprorq xmm, m128, i8
      - vprorq ymm, m64{1to4}, i8
      - vprorq ymm, m256, i8
      - vprorq xmm{k}, m64{1to2}, i8
      - vprorq xmm{k}, m128, i8
      - vprorq ymm{k}, m64{1to4}, i8
      - vprorq ymm{k}, m256, i8
      - vprorq xmm{k}{z}, m64{1to2}, i8
      - vprorq xmm{k}{z}, m128, i8
      - vprorq ymm{k}{z}, m64{1to4}, i8
      - vprorq ymm{k}{z}, m256, i8
      - vprorvd xmm, xmm, m32{1to4}
      - vprorvd xmm, xmm, m128
      - vprorvd ymm, ymm, m32{1to8}
      - vprorvd ymm, ymm, m256
      - vprorvd xmm{k}, xmm, m32{1to4}
      - vprorvd xmm{k}, xmm, m128
      - vprorvd ymm{k}, ymm, m32{1to8}
      - vprorvd ymm{k}, ymm, m256
      - vprorvd xmm{k}{z}, xmm, m32{1to4}
      - vprorvd xmm{k}{z}, xmm, m128
      - vprorvd ymm{k}{z}, ymm, m32{1to8}
      - vprorvd ymm{k}{z}, ymm, m256
      - vprorvq xmm, xmm, m64{1to2}
      - vprorvq xmm, xmm, m128
      - vprorvq ymm, ymm, m64{1to4}
      - vprorvq ymm, ymm, m256
      - vprorvq xmm{k}, xmm, m64{1to2}
      - vprorvq xmm{k}, xmm, m128
      - vprorvq ymm{k}, ymm, m64{1to4}
      - vprorvq ymm{k}, ymm, m256
      - vprorvq xmm{k}{z}, xmm, m64{1to2}
      - vprorvq xmm{k}{z}, xmm, m128
      - vprorvq ymm{k}{z}, ymm, m64{1to4}
      - vprorvq ymm{k}{z}, ymm, m256
      - vpshldd xmm, xmm, m32{1to4}, i8
      - vpshldd xmm, xmm, m128, i8
      - vpshldd ymm, ymm, m32{1to8}, i8
      - vpshldd ymm, ymm, m256, i8
      - vpshldd xmm{k}, xmm, m32{1to4}, i8
      - vpshldd xmm{k}, xmm, m128, i8
      - vpshldd ymm{k}, ymm, m32{1to8}, i8
      - vpshldd ymm{k}, ymm, m256, i8
      - vpshldd xmm{k}{z}, xmm, m32{1to4}, i8
      - vpshldd xmm{k}{z}, xmm, m128, i8
      - vpshldd ymm{k}{z}, ymm, m32{1to8}, i8
      - vpshldd ymm{k}{z}, ymm, m256, i8
      - vpshldq xmm, xmm, m64{1to2}, i8
      - vpshldq xmm, xmm, m128, i8
      - vpshldq ymm, ymm, m64{1to4}, i8
      - vpshldq ymm, ymm, m256, i8
      - vpshldq xmm{k}, xmm, m64{1to2}, i8
      - vpshldq xmm{k}, xmm, m128, i8
      - vpshldq ymm{k}, ymm, m64{1to4}, i8
      - vpshldq ymm{k}, ymm, m256, i8
      - vpshldq xmm{k}{z}, xmm, m64{1to2}, i8
      - vpshldq xmm{k}{z}, xmm, m128, i8
      - vpshldq ymm{k}{z}, ymm, m64{1to4}, i8
      - vpshldq ymm{k}{z}, ymm, m256, i8
      - vpshldvd xmm, xmm, m32{1to4}
      - vpshldvd xmm, xmm, m128
      - vpshldvd ymm, ymm, m32{1to8}
      - vpshldvd ymm, ymm, m256
      - vpshldvd xmm{k}, xmm, m32{1to4}
      - vpshldvd xmm{k}, xmm, m128
      - vpshldvd ymm{k}, ymm, m32{1to8}
      - vpshldvd ymm{k}, ymm, m256
      - vpshldvd xmm{k}{z}, xmm, m32{1to4}
      - vpshldvd xmm{k}{z}, xmm, m128
      - vpshldvd ymm{k}{z}, ymm, m32{1to8}
      - vpshldvd ymm{k}{z}, ymm, m256
      - vpshldvq xmm, xmm, m64{1to2}
      - vpshldvq xmm, xmm, m128
      - vpshldvq ymm, ymm, m64{1to4}
      - vpshldvq ymm, ymm, m256
      - vpshldvq xmm{k}, xmm, m64{1to2}
      - vpshldvq xmm{k}, xmm, m128
      - vpshldvq ymm{k}, ymm, m64{1to4}
      - vpshldvq ymm{k}, ymm, m256
      - vpshldvq xmm{k}{z}, xmm, m64{1to2}
      - vpshldvq xmm{k}{z}, xmm, m128
      - vpshldvq ymm{k}{z}, ymm, m64{1to4}
      - vpshldvq ymm{k}{z}, ymm, m256
      - vpshldvw xmm, xmm, m128
      - vpshldvw ymm, ymm, m256
      - vpshldvw xmm{k}, xmm, m128
      - vpshldvw ymm{k}, ymm, m256
      - vpshldvw xmm{k}{z}, xmm, m128
      - vpshldvw ymm{k}{z}, ymm, m256
      - vpshldw xmm, xmm, m128, i8
      - vpshldw ymm, ymm, m256, i8
      - vpshldw xmm{k}, xmm, m128, i8
      - vpshldw ymm{k}, ymm, m256, i8
      - vpshldw xmm{k}{z}, xmm, m128, i8
      - vpshldw ymm{k}{z}, ymm, m256, i8
      - vpshrdd xmm, xmm, m32{1to4}, i8
      - vpshrdd xmm, xmm, m128, i8
      - vpshrdd ymm, ymm, m32{1to8}, i8
      - vpshrdd ymm, ymm, m256, i8
      - vpshrdd xmm{k}, xmm, m32{1to4}, i8
      - vpshrdd xmm{k}, xmm, m128, i8
      - vpshrdd ymm{k}, ymm, m32{1to8}, i8
      - vpshrdd ymm{k}, ymm, m256, i8
      - vpshrdd xmm{k}{z}, xmm, m32{1to4}, i8
      - vpshrdd xmm{k}{z}, xmm, m128, i8
      - vpshrdd ymm{k}{z}, ymm, m32{1to8}, i8
      - vpshrdd ymm{k}{z}, ymm, m256, i8
      - vpshrdq xmm, xmm, m64{1to2}, i8
      - vpshrdq xmm, xmm, m128, i8
      - vpshrdq ymm, ymm, m64{1to4}, i8
      - vpshrdq ymm, ymm, m256, i8
      - vpshrdq xmm{k}, xmm, m64{1to2}, i8
      - vpshrdq xmm{k}, xmm, m128, i8
      - vpshrdq ymm{k}, ymm, m64{1to4}, i8
      - vpshrdq ymm{k}, ymm, m256, i8
      - vpshrdq xmm{k}{z}, xmm, m64{1to2}, i8
      - vpshrdq xmm{k}{z}, xmm, m128, i8
      - vpshrdq ymm{k}{z}, ymm, m64{1to4}, i8
      - vpshrdq ymm{k}{z}, ymm, m256, i8
      - vpshrdvd xmm, xmm, m32{1to4}
      - vpshrdvd xmm, xmm, m128
      - vpshrdvd ymm, ymm, m32{1to8}
      - vpshrdvd ymm, ymm, m256
      - vpshrdvd xmm{k}, xmm, m32{1to4}
      - vpshrdvd xmm{k}, xmm, m128
      - vpshrdvd ymm{k}, ymm, m32{1to8}
      - vpshrdvd ymm{k}, ymm, m256
      - vpshrdvd xmm{k}{z}, xmm, m32{1to4}
      - vpshrdvd xmm{k}{z}, xmm, m128
      - vpshrdvd ymm{k}{z}, ymm, m32{1to8}
      - vpshrdvd ymm{k}{z}, ymm, m256
      - vpshrdvq xmm, xmm, m64{1to2}
      - vpshrdvq xmm, xmm, m128
      - vpshrdvq ymm, ymm, m64{1to4}
      - vpshrdvq ymm, ymm, m256
      - vpshrdvq xmm{k}, xmm, m64{1to2}
      - vpshrdvq xmm{k}, xmm, m128
      - vpshrdvq ymm{k}, ymm, m64{1to4}
      - vpshrdvq ymm{k}, ymm, m256
      - vpshrdvq xmm{k}{z}, xmm, m64{1to2}
      - vpshrdvq xmm{k}{z}, xmm, m128
      - vpshrdvq ymm{k}{z}, ymm, m64{1to4}
      - vpshrdvq ymm{k}{z}, ymm, m256
      - vpshrdvw xmm, xmm, m128
      - vpshrdvw ymm, ymm, m256
      - vpshrdvw xmm{k}, xmm, m128
      - vpshrdvw ymm{k}, ymm, m256
      - vpshrdvw xmm{k}{z}, xmm, m128
      - vpshrdvw ymm{k}{z}, ymm, m256
      - vpshrdw xmm, xmm, m128, i8
      - vpshrdw ymm, ymm, m256, i8
      - vpshrdw xmm{k}, xmm, m128, i8
      - vpshrdw ymm{k}, ymm, m256, i8
      - vpshrdw xmm{k}{z}, xmm, m128, i8
      - vpshrdw ymm{k}{z}, ymm, m256, i8
      - vpsignb xmm, xmm, m128
      - vpsignb ymm, ymm, m256
      - vpsignd xmm, xmm, m128
      - vpsignd ymm, ymm, m256
      - vpsignw xmm, xmm, m128
      - vpsignw ymm, ymm, m256
      - vpslld xmm, xmm, m128
      - vpslld ymm, ymm, m128
      - vpslld xmm{k}, xmm, m128
      - vpslld ymm{k}, ymm, m128
      - vpslld xmm{k}{z}, xmm, m128
      - vpslld ymm{k}{z}, ymm, m128
      - "{evex} vpslld xmm, xmm, m128"
      - "{evex} vpslld ymm, ymm, m128"
      - vpsllq xmm, xmm, m128
      - vpsllq ymm, ymm, m128
      - vpsllq xmm{k}, xmm, m128
      - vpsllq ymm{k}, ymm, m128
      - vpsllq xmm{k}{z}, xmm, m128
      - vpsllq ymm{k}{z}, ymm, m128
      - "{evex} vpsllq xmm, xmm, m128"
      - "{evex} vpsllq ymm, ymm, m128"
      - vpsllw xmm, xmm, m128
      - vpsllw ymm, ymm, m128
      - vpsllw xmm{k}, xmm, m128
      - vpsllw ymm{k}, ymm, m128
      - vpsllw xmm{k}{z}, xmm, m128
      - vpsllw ymm{k}{z}, ymm, m128
      - "{evex} vpsllw xmm, xmm, m128"
      - "{evex} vpsllw ymm, ymm, m128"
      - vpsrad xmm, xmm, m128
      - vpsrad ymm, ymm, m128
      - vpsrad xmm{k}, xmm, m128
      - vpsrad ymm{k}, ymm, m128
      - vpsrad xmm{k}{z}, xmm, m128
      - vpsrad ymm{k}{z}, ymm, m128
      - "{evex} vpsrad xmm, xmm, m128"
      - "{evex} vpsrad ymm, ymm, m128"
      - vpsraq xmm, xmm, m128
      - vpsraq ymm, ymm, m128
      - vpsraq xmm{k}, xmm, m128
      - vpsraq ymm{k}, ymm, m128
      - vpsraq xmm{k}{z}, xmm, m128
      - vpsraq ymm{k}{z}, ymm, m128
      - vpsraw xmm, xmm, m128
      - vpsraw ymm, ymm, m128
      - vpsraw xmm{k}, xmm, m128
      - vpsraw ymm{k}, ymm, m128
      - vpsraw xmm{k}{z}, xmm, m128
      - vpsraw ymm{k}{z}, ymm, m128
      - "{evex} vpsraw xmm, xmm, m128"
      - "{evex} vpsraw ymm, ymm, m128"
      - vpsrld xmm, xmm, m128
      - vpsrld ymm, ymm, m128
      - vpsrld xmm{k}, xmm, m128
      - vpsrld ymm{k}, ymm, m128
      - vpsrld xmm{k}{z}, xmm, m128
      - vpsrld ymm{k}{z}, ymm, m128
      - "{evex} vpsrld xmm, xmm, m128"
      - "{evex} vpsrld ymm, ymm, m128"
      - vpsrlq xmm, xmm, m128
      - vpsrlq ymm, ymm, m128
      - vpsrlq xmm{k}, xmm, m128
      - vpsrlq ymm{k}, ymm, m128
      - vpsrlq xmm{k}{z}, xmm, m128
      - vpsrlq ymm{k}{z}, ymm, m128
      - "{evex} vpsrlq xmm, xmm, m128"
      - "{evex} vpsrlq ymm, ymm, m128"
      - vpsrlw xmm, xmm, m128
      - vpsrlw ymm, ymm, m128
      - vpsrlw xmm{k}, xmm, m128
      - vpsrlw ymm{k}, ymm, m128
      - vpsrlw xmm{k}{z}, xmm, m128
      - vpsrlw ymm{k}{z}, ymm, m128
      - "{evex} vpsrlw xmm, xmm, m128"
      - "{evex} vpsrlw ymm, ymm, m128"
      - vpsubsb xmm, xmm, m128
      - vpsubsb ymm, ymm, m256
      - vpsubsb xmm{k}, xmm, m128
      - vpsubsb ymm{k}, ymm, m256
      - vpsubsb xmm{k}{z}, xmm, m128
      - vpsubsb ymm{k}{z}, ymm, m256
      - "{evex} vpsubsb xmm, xmm, m128"
      - "{evex} vpsubsb ymm, ymm, m256"
      - vpsubsw xmm, xmm, m128
      - vpsubsw ymm, ymm, m256
      - vpsubsw xmm{k}, xmm, m128
      - vpsubsw ymm{k}, ymm, m256
      - vpsubsw xmm{k}{z}, xmm, m128
      - vpsubsw ymm{k}{z}, ymm, m256
      - "{evex} vpsubsw xmm, xmm, m128"
      - "{evex} vpsubsw ymm, ymm, m256"
      - vpsubusb xmm, xmm, m128
      - vpsubusb ymm, ymm, m256
      - vpsubusb xmm{k}, xmm, m128
      - vpsubusb ymm{k}, ymm, m256
      - vpsubusb xmm{k}{z}, xmm, m128
      - vpsubusb ymm{k}{z}, ymm, m256
      - "{evex} vpsubusb xmm, xmm, m128"
      - "{evex} vpsubusb ymm, ymm, m256"
      - vpsubusw xmm, xmm, m128
      - vpsubusw ymm, ymm, m256
      - vpsubusw xmm{k}, xmm, m128
      - vpsubusw ymm{k}, ymm, m256
      - vpsubusw xmm{k}{z}, xmm, m128
      - vpsubusw ymm{k}{z}, ymm, m256
      - "{evex} vpsubusw xmm, xmm, m128"
      - "{evex} vpsubusw ymm, ymm, m256"
  - compute: 1*fp01
    latency: 2
    throughput: 0.5
    origin: [ports]
    replace: true
    forms:
      - pabsb mm, mm
      - pabsb xmm, xmm
      - pabsd mm, mm
      - pabsd xmm, xmm
      - pabsw mm, mm
      - pabsw xmm, xmm
      - paddsb mm, mm
      - paddsb xmm, xmm
      - paddsw mm, mm
      - paddsw xmm, xmm
      - paddusb mm, mm
      - paddusb xmm, xmm
      - paddusw mm, mm
      - paddusw xmm, xmm
      - psignb mm, mm
      - psignb xmm, xmm
      - psignd mm, mm
      - psignd xmm, xmm
      - psignw mm, mm
      - psignw xmm, xmm
      - pslld mm, mm
      - pslld xmm, xmm
      - psllq mm, mm
      - psllq xmm, xmm
      - psllw mm, mm
      - psllw xmm, xmm
      - psrad mm, mm
      - psrad xmm, xmm
      - psraw mm, mm
      - psraw xmm, xmm
      - psrld mm, mm
      - psrld xmm, xmm
      - psrlq mm, mm
      - psrlq xmm, xmm
      - psrlw mm, mm
      - psrlw xmm, xmm
      - sha1nexte xmm, xmm
      - vfixupimmpd xmm, xmm, xmm, i8
      - vfixupimmpd ymm, ymm, ymm, i8
      - vfixupimmpd xmm{k}, xmm, xmm, i8
      - vfixupimmpd ymm{k}, ymm, ymm, i8
      - vfixupimmpd xmm{k}{z}, xmm, xmm, i8
      - vfixupimmpd ymm{k}{z}, ymm, ymm, i8
      - vfixupimmps xmm, xmm, xmm, i8
      - vfixupimmps ymm, ymm, ymm, i8
      - vfixupimmps xmm{k}, xmm, xmm, i8
      - vfixupimmps ymm{k}, ymm, ymm, i8
      - vfixupimmps xmm{k}{z}, xmm, xmm, i8
      - vfixupimmps ymm{k}{z}, ymm, ymm, i8
      - vfixupimmsd xmm, xmm, xmm, i8
      - vfixupimmsd xmm{k}, xmm, xmm, i8
      - vfixupimmsd xmm{k}{z}, xmm, xmm, i8
      - vfixupimmss xmm, xmm, xmm, i8
      - vfixupimmss xmm{k}, xmm, xmm, i8
      - vfixupimmss xmm{k}{z}, xmm, xmm, i8
      - vpabsb xmm, xmm
      - vpabsb ymm, ymm
      - vpabsb xmm{k}, xmm
      - vpabsb ymm{k}, ymm
      - vpabsb xmm{k}{z}, xmm
      - vpabsb ymm{k}{z}, ymm
      - "{evex} vpabsb xmm, xmm"
      - "{evex} vpabsb ymm, ymm"
      - vpabsd xmm, xmm
      - vpabsd ymm, ymm
      - vpabsd xmm{k}, xmm
      - vpabsd ymm{k}, ymm
      - vpabsd xmm{k}{z}, xmm
      - vpabsd ymm{k}{z}, ymm
      - "{evex} vpabsd xmm, xmm"
      - "{evex} vpabsd ymm, ymm"
      - vpabsq xmm, xmm
      - vpabsq ymm, ymm
      - vpabsq xmm{k}, xmm
      - vpabsq ymm{k}, ymm
      - vpabsq xmm{k}{z}, xmm
      - vpabsq ymm{k}{z}, ymm
      - vpabsw xmm, xmm
      - vpabsw ymm, ymm
      - vpabsw xmm{k}, xmm
      - vpabsw ymm{k}, ymm
      - vpabsw xmm{k}{z}, xmm
      - vpabsw ymm{k}{z}, ymm
      - "{evex} vpabsw xmm, xmm"
      - "{evex} vpabsw ymm, ymm"
      - vpaddsb xmm, xmm, xmm
      - vpaddsb ymm, ymm, ymm
      - vpaddsb xmm{k}, xmm, xmm
      - vpaddsb ymm{k}, ymm, ymm
      - vpaddsb xmm{k}{z}, xmm, xmm
      - vpaddsb ymm{k}{z}, ymm, ymm
      - "{evex} vpaddsb xmm, xmm, xmm"
      - "{evex} vpaddsb ymm, ymm, ymm"
      - vpaddsw xmm, xmm, xmm
      - vpaddsw ymm, ymm, ymm
      - vpaddsw xmm{k}, xmm, xmm
      - vpaddsw ymm{k}, ymm, ymm
      - vpaddsw xmm{k}{z}, xmm, xmm
      - vpaddsw ymm{k}{z}, ymm, ymm
      - "{evex} vpaddsw xmm, xmm, xmm"
      - "{evex} vpaddsw ymm, ymm, ymm"
      - vpaddusb xmm, xmm, xmm
      - vpaddusb ymm, ymm, ymm
      - vpaddusb xmm{k}, xmm, xmm
      - vpaddusb ymm{k}, ymm, ymm
      - vpaddusb xmm{k}{z}, xmm, xmm
      - vpaddusb ymm{k}{z}, ymm, ymm
      - "{evex} vpaddusb xmm, xmm, xmm"
      - "{evex} vpaddusb ymm, ymm, ymm"
      - vpaddusw xmm, xmm, xmm
      - vpaddusw ymm, ymm, ymm
      - vpaddusw xmm{k}, xmm, xmm
      - vpaddusw ymm{k}, ymm, ymm
      - vpaddusw xmm{k}{z}, xmm, xmm
      - vpaddusw ymm{k}{z}, ymm, ymm
      - "{evex} vpaddusw xmm, xmm, xmm"
      - "{evex} vpaddusw ymm, ymm, ymm"
      - vpbroadcastmb2q xmm, k
      - vpbroadcastmb2q ymm, k
      - vpbroadcastmw2d xmm, k
      - vpbroadcastmw2d ymm, k
      - vpconflictd xmm, xmm
      - vpconflictd xmm{k}, xmm
      - vpconflictd xmm{k}{z}, xmm
      - vpconflictq xmm, xmm
      - vpconflictq xmm{k}, xmm
      - vpconflictq xmm{k}{z}, xmm
      - vplzcntd xmm, xmm
      - vplzcntd ymm, ymm
      - vplzcntd xmm{k}, xmm
      - vplzcntd ymm{k}, ymm
      - vplzcntd xmm{k}{z}, xmm
      - vplzcntd ymm{k}{z}, ymm
      - vplzcntq xmm, xmm
      - vplzcntq ymm, ymm
      - vplzcntq xmm{k}, xmm
      - vplzcntq ymm{k}, ymm
      - vplzcntq xmm{k}{z}, xmm
      - vplzcntq ymm{k}{z}, ymm
      - vpmaxsq xmm, xmm, xmm
      - vpmaxsq ymm, ymm, ymm
      - vpmaxsq xmm{k}, xmm, xmm
      - vpmaxsq ymm{k}, ymm, ymm
      - vpmaxsq xmm{k}{z}, xmm, xmm
      - vpmaxsq ymm{k}{z}, ymm, ymm
      - vpmaxuq xmm, xmm, xmm
      - vpmaxuq ymm, ymm, ymm
      - vpmaxuq xmm{k}, xmm, xmm
      - vpmaxuq ymm{k}, ymm, ymm
      - vpmaxuq xmm{k}{z}, xmm, xmm
      - vpmaxuq ymm{k}{z}, ymm, ymm
      - vpminsq xmm, xmm, xmm
      - vpminsq ymm, ymm, ymm
      - vpminsq xmm{k}, xmm, xmm
      - vpminsq ymm{k}, ymm, ymm
      - vpminsq xmm{k}{z}, xmm, xmm
      - vpminsq ymm{k}{z}, ymm, ymm
      - vpminuq xmm, xmm, xmm
      - vpminuq ymm, ymm, ymm
      - vpminuq xmm{k}, xmm, xmm
      - vpminuq ymm{k}, ymm, ymm
      - vpminuq xmm{k}{z}, xmm, xmm
      - vpminuq ymm{k}{z}, ymm, ymm
      - vpopcntb xmm, xmm
      - vpopcntb ymm, ymm
      - vpopcntb xmm{k}, xmm
      - vpopcntb ymm{k}, ymm
      - vpopcntb xmm{k}{z}, xmm
      - vpopcntb ymm{k}{z}, ymm
      - vpopcntd xmm, xmm
      - vpopcntd ymm, ymm
      - vpopcntd xmm{k}, xmm
      - vpopcntd ymm{k}, ymm
      - vpopcntd xmm{k}{z}, xmm
      - vpopcntd ymm{k}{z}, ymm
      - vpopcntq xmm, xmm
      - vpopcntq ymm, ymm
      - vpopcntq xmm{k}, xmm
      - vpopcntq ymm{k}, ymm
      - vpopcntq xmm{k}{z}, xmm
      - vpopcntq ymm{k}{z}, ymm
      - vpopcntw xmm, xmm
      - vpopcntw ymm, ymm
      - vpopcntw xmm{k}, xmm
      - vpopcntw ymm{k}, ymm
      - vpopcntw xmm{k}{z}, xmm
      - vpopcntw ymm{k}{z}, ymm
      - vprold xmm, xmm, i8
      - vprold ymm, ymm, i8
      - vprold xmm{k}, xmm, i8
      - vprold ymm{k}, ymm, i8
      - vprold xmm{k}{z}, xmm, i8
      - vprold ymm{k}{z}, ymm, i8
      - vprolq xmm, xmm, i8
      - vprolq ymm, ymm, i8
      - vprolq xmm{k}, xmm, i8
      - vprolq ymm{k}, ymm, i8
      - vprolq xmm{k}{z}, xmm, i8
      - vprolq ymm{k}{z}, ymm, i8
      - vprolvd xmm, xmm, xmm
      - vprolvd ymm, ymm, ymm
      - vprolvd xmm{k}, xmm, xmm
      - vprolvd ymm{k}, ymm, ymm
      - vprolvd xmm{k}{z}, xmm, xmm
      - vprolvd ymm{k}{z}, ymm, ymm
      - vprolvq xmm, xmm, xmm
      - vprolvq ymm, ymm, ymm
      - vprolvq xmm{k}, xmm, xmm
      - vprolvq ymm{k}, ymm, ymm
      - vprolvq xmm{k}{z}, xmm, xmm
      - vprolvq ymm{k}{z}, ymm, ymm
      - vprord xmm, xmm, i8
      - vprord ymm, ymm, i8
      - vprord xmm{k}, xmm, i8
      - vprord ymm{k}, ymm, i8
      - vprord xmm{k}{z}, xmm, i8
      - vprord ymm{k}{z}, ymm, i8
      - vprorq xmm, xmm, i8
      - vprorq ymm, ymm, i8
      - vprorq xmm{k}, xmm, i8
      - vprorq ymm{k}, ymm, i8
      - vprorq xmm{k}{z}, xmm, i8
      - vprorq ymm{k}{z}, ymm, i8
      - vprorvd xmm, xmm, xmm
      - vprorvd ymm, ymm, ymm
      - vprorvd xmm{k}, xmm, xmm
      - vprorvd ymm{k}, ymm, ymm
      - vprorvd xmm{k}{z}, xmm, xmm
      - vprorvd ymm{k}{z}, ymm, ymm
      - vprorvq xmm, xmm, xmm
      - vprorvq ymm, ymm, ymm
      - vprorvq xmm{k}, xmm, xmm
      - vprorvq ymm{k}, ymm, ymm
      - vprorvq xmm{k}{z}, xmm, xmm
      - vprorvq ymm{k}{z}, ymm, ymm
      - vpshldd xmm, xmm, xmm, i8
      - vpshldd ymm, ymm, ymm, i8
      - vpshldd xmm{k}, xmm, xmm, i8
      - vpshldd ymm{k}, ymm, ymm, i8
      - vpshldd xmm{k}{z}, xmm, xmm, i8
      - vpshldd ymm{k}{z}, ymm, ymm, i8
      - vpshldq xmm, xmm, xmm, i8
      - vpshldq ymm, ymm, ymm, i8
      - vpshldq xmm{k}, xmm, xmm, i8
      - vpshldq ymm{k}, ymm, ymm, i8
      - vpshldq xmm{k}{z}, xmm, xmm, i8
      - vpshldq ymm{k}{z}, ymm, ymm, i8
      - vpshldvd xmm, xmm, xmm
      - vpshldvd ymm, ymm, ymm
      - vpshldvd xmm{k}, xmm, xmm
      - vpshldvd ymm{k}, ymm, ymm
      - vpshldvd xmm{k}{z}, xmm, xmm
      - vpshldvd ymm{k}{z}, ymm, ymm
      - vpshldvq xmm, xmm, xmm
      - vpshldvq ymm, ymm, ymm
      - vpshldvq xmm{k}, xmm, xmm
      - vpshldvq ymm{k}, ymm, ymm
      - vpshldvq xmm{k}{z}, xmm, xmm
      - vpshldvq ymm{k}{z}, ymm, ymm
      - vpshldvw xmm, xmm, xmm
      - vpshldvw ymm, ymm, ymm
      - vpshldvw xmm{k}, xmm, xmm
      - vpshldvw ymm{k}, ymm, ymm
      - vpshldvw xmm{k}{z}, xmm, xmm
      - vpshldvw ymm{k}{z}, ymm, ymm
      - vpshldw xmm, xmm, xmm, i8
      - vpshldw ymm, ymm, ymm, i8
      - vpshldw xmm{k}, xmm, xmm, i8
      - vpshldw ymm{k}, ymm, ymm, i8
      - vpshldw xmm{k}{z}, xmm, xmm, i8
      - vpshldw ymm{k}{z}, ymm, ymm, i8
      - vpshrdd xmm, xmm, xmm, i8
      - vpshrdd ymm, ymm, ymm, i8
      - vpshrdd xmm{k}, xmm, xmm, i8
      - vpshrdd ymm{k}, ymm, ymm, i8
      - vpshrdd xmm{k}{z}, xmm, xmm, i8
      - vpshrdd ymm{k}{z}, ymm, ymm, i8
      - vpshrdq xmm, xmm, xmm, i8
      - vpshrdq ymm, ymm, ymm, i8
      - vpshrdq xmm{k}, xmm, xmm, i8
      - vpshrdq ymm{k}, ymm, ymm, i8
      - vpshrdq xmm{k}{z}, xmm, xmm, i8
      - vpshrdq ymm{k}{z}, ymm, ymm, i8
      - vpshrdvd xmm, xmm, xmm
      - vpshrdvd ymm, ymm, ymm
      - vpshrdvd xmm{k}, xmm, xmm
      - vpshrdvd ymm{k}, ymm, ymm
      - vpshrdvd xmm{k}{z}, xmm, xmm
      - vpshrdvd ymm{k}{z}, ymm, ymm
      - vpshrdvq xmm, xmm, xmm
      - vpshrdvq ymm, ymm, ymm
      - vpshrdvq xmm{k}, xmm, xmm
      - vpshrdvq ymm{k}, ymm, ymm
      - vpshrdvq xmm{k}{z}, xmm, xmm
      - vpshrdvq ymm{k}{z}, ymm, ymm
      - vpshrdvw xmm, xmm, xmm
      - vpshrdvw ymm, ymm, ymm
      - vpshrdvw xmm{k}, xmm, xmm
      - vpshrdvw ymm{k}, ymm, ymm
      - vpshrdvw xmm{k}{z}, xmm, xmm
      - vpshrdvw ymm{k}{z}, ymm, ymm
      - vpshrdw xmm, xmm, xmm, i8
      - vpshrdw ymm, ymm, ymm, i8
      - vpshrdw xmm{k}, xmm, xmm, i8
      - vpshrdw ymm{k}, ymm, ymm, i8
      - vpshrdw xmm{k}{z}, xmm, xmm, i8
      - vpshrdw ymm{k}{z}, ymm, ymm, i8
      - vpsignb xmm, xmm, xmm
      - vpsignb ymm, ymm, ymm
      - vpsignd xmm, xmm, xmm
      - vpsignd ymm, ymm, ymm
      - vpsignw xmm, xmm, xmm
      - vpsignw ymm, ymm, ymm
      - vpslld xmm, xmm, xmm
      - vpslld ymm, ymm, xmm
      - vpslld xmm{k}, xmm, xmm
      - vpslld ymm{k}, ymm, xmm
      - vpslld xmm{k}{z}, xmm, xmm
      - vpslld ymm{k}{z}, ymm, xmm
      - "{evex} vpslld xmm, xmm, xmm"
      - "{evex} vpslld ymm, ymm, xmm"
      - vpsllq xmm, xmm, xmm
      - vpsllq ymm, ymm, xmm
      - vpsllq xmm{k}, xmm, xmm
      - vpsllq ymm{k}, ymm, xmm
      - vpsllq xmm{k}{z}, xmm, xmm
      - vpsllq ymm{k}{z}, ymm, xmm
      - "{evex} vpsllq xmm, xmm, xmm"
      - "{evex} vpsllq ymm, ymm, xmm"
      - vpsllw xmm, xmm, xmm
      - vpsllw ymm, ymm, xmm
      - vpsllw xmm{k}, xmm, xmm
      - vpsllw ymm{k}, ymm, xmm
      - vpsllw xmm{k}{z}, xmm, xmm
      - vpsllw ymm{k}{z}, ymm, xmm
      - "{evex} vpsllw xmm, xmm, xmm"
      - "{evex} vpsllw ymm, ymm, xmm"
      - vpsrad xmm, xmm, xmm
      - vpsrad ymm, ymm, xmm
      - vpsrad xmm{k}, xmm, xmm
      - vpsrad ymm{k}, ymm, xmm
      - vpsrad xmm{k}{z}, xmm, xmm
      - vpsrad ymm{k}{z}, ymm, xmm
      - "{evex} vpsrad xmm, xmm, xmm"
      - "{evex} vpsrad ymm, ymm, xmm"
      - vpsraq xmm, xmm, xmm
      - vpsraq ymm, ymm, xmm
      - vpsraq xmm{k}, xmm, xmm
      - vpsraq ymm{k}, ymm, xmm
      - vpsraq xmm{k}{z}, xmm, xmm
      - vpsraq ymm{k}{z}, ymm, xmm
      - vpsraw xmm, xmm, xmm
      - vpsraw ymm, ymm, xmm
      - vpsraw xmm{k}, xmm, xmm
      - vpsraw ymm{k}, ymm, xmm
      - vpsraw xmm{k}{z}, xmm, xmm
      - vpsraw ymm{k}{z}, ymm, xmm
      - "{evex} vpsraw xmm, xmm, xmm"
      - "{evex} vpsraw ymm, ymm, xmm"
      - vpsrld xmm, xmm, xmm
      - vpsrld ymm, ymm, xmm
      - vpsrld xmm{k}, xmm, xmm
      - vpsrld ymm{k}, ymm, xmm
      - vpsrld xmm{k}{z}, xmm, xmm
      - vpsrld ymm{k}{z}, ymm, xmm
      - "{evex} vpsrld xmm, xmm, xmm"
      - "{evex} vpsrld ymm, ymm, xmm"
      - vpsrlq xmm, xmm, xmm
      - vpsrlq ymm, ymm, xmm
      - vpsrlq xmm{k}, xmm, xmm
      - vpsrlq ymm{k}, ymm, xmm
      - vpsrlq xmm{k}{z}, xmm, xmm
      - vpsrlq ymm{k}{z}, ymm, xmm
      - "{evex} vpsrlq xmm, xmm, xmm"
      - "{evex} vpsrlq ymm, ymm, xmm"
      - vpsrlw xmm, xmm, xmm
      - vpsrlw ymm, ymm, xmm
      - vpsrlw xmm{k}, xmm, xmm
      - vpsrlw ymm{k}, ymm, xmm
      - vpsrlw xmm{k}{z}, xmm, xmm
      - vpsrlw ymm{k}{z}, ymm, xmm
      - "{evex} vpsrlw xmm, xmm, xmm"
      - "{evex} vpsrlw ymm, ymm, xmm"
      - vpsubsb xmm, xmm, xmm
      - vpsubsb ymm, ymm, ymm
      - vpsubsb xmm{k}, xmm, xmm
      - vpsubsb ymm{k}, ymm, ymm
      - vpsubsb xmm{k}{z}, xmm, xmm
      - vpsubsb ymm{k}{z}, ymm, ymm
      - "{evex} vpsubsb xmm, xmm, xmm"
      - "{evex} vpsubsb ymm, ymm, ymm"
      - vpsubsw xmm, xmm, xmm
      - vpsubsw ymm, ymm, ymm
      - vpsubsw xmm{k}, xmm, xmm
      - vpsubsw ymm{k}, ymm, ymm
      - vpsubsw xmm{k}{z}, xmm, xmm
      - vpsubsw ymm{k}{z}, ymm, ymm
      - "{evex} vpsubsw xmm, xmm, xmm"
      - "{evex} vpsubsw ymm, ymm, ymm"
      - vpsubusb xmm, xmm, xmm
      - vpsubusb ymm, ymm, ymm
      - vpsubusb xmm{k}, xmm, xmm
      - vpsubusb ymm{k}, ymm, ymm
      - vpsubusb xmm{k}{z}, xmm, xmm
      - vpsubusb ymm{k}{z}, ymm, ymm
      - "{evex} vpsubusb xmm, xmm, xmm"
      - "{evex} vpsubusb ymm, ymm, ymm"
      - vpsubusw xmm, xmm, xmm
      - vpsubusw ymm, ymm, ymm
      - vpsubusw xmm{k}, xmm, xmm
      - vpsubusw ymm{k}, ymm, ymm
      - vpsubusw xmm{k}{z}, xmm, xmm
      - vpsubusw ymm{k}{z}, ymm, ymm
      - "{evex} vpsubusw xmm, xmm, xmm"
      - "{evex} vpsubusw ymm, ymm, ymm"
  - compute: 1*fp12
    load: 1*agu012
    latency: 2
    throughput: 0.5
    origin: [ports]
    replace: true
    forms:
      - packssdw mm, m64
      - packssdw xmm, m128
      - packsswb mm, m64
      - packsswb xmm, m128
      - packusdw xmm, m128
      - packuswb mm, m64
      - packuswb xmm, m128
      - palignr mm, m64, i8
      - palignr xmm, m128, i8
      - pinsrb xmm, m8, i8
      - pmovsxbd xmm, m32
      - pmovsxbq xmm, m16
      - pmovsxbw xmm, m64
      - pmovsxdq xmm, m64
      - pmovsxwd xmm, m64
      - pmovsxwq xmm, m32
      - pmovzxbd xmm, m32
      - pmovzxbq xmm, m16
      - pmovzxbw xmm, m64
      - pmovzxdq xmm, m64
      - pmovzxwd xmm, m64
      - pmovzxwq xmm, m32
      - pshufb mm, m64
      - pshufb xmm, m128
      - sha1msg2 xmm, m128
      - valignd xmm, xmm, m32{1to4}, i8
      - valignd xmm, xmm, m128, i8
      - valignd xmm{k}, xmm, m32{1to4}, i8
      - valignd xmm{k}, xmm, m128, i8
      - valignd xmm{k}{z}, xmm, m32{1to4}, i8
      - valignd xmm{k}{z}, xmm, m128, i8
      - valignq xmm, xmm, m64{1to2}, i8
      - valignq xmm, xmm, m128, i8
      - valignq xmm{k}, xmm, m64{1to2}, i8
      - valignq xmm{k}, xmm, m128, i8
      - valignq xmm{k}{z}, xmm, m64{1to2}, i8
      - valignq xmm{k}{z}, xmm, m128, i8
      - vbroadcasti32x2 xmm, m64
      - vbroadcasti32x2 xmm{k}, m64
      - vbroadcasti32x2 xmm{k}{z}, m64
      - vmovddup xmm{k}, m64
      - vmovddup ymm{k}, m256
      - vmovddup xmm{k}{z}, m64
      - vmovddup ymm{k}{z}, m256
      - "{evex} vmovddup xmm, m64"
      - "{evex} vmovddup ymm, m256"
      - vpackssdw xmm, xmm, m32{1to4}
      - vpackssdw xmm, xmm, m128
      - vpackssdw ymm, ymm, m32{1to8}
      - vpackssdw ymm, ymm, m256
      - vpackssdw xmm{k}, xmm, m32{1to4}
      - vpackssdw xmm{k}, xmm, m128
      - vpackssdw ymm{k}, ymm, m32{1to8}
      - vpackssdw ymm{k}, ymm, m256
      - vpackssdw xmm{k}{z}, xmm, m32{1to4}
      - vpackssdw xmm{k}{z}, xmm, m128
      - vpackssdw ymm{k}{z}, ymm, m32{1to8}
      - vpackssdw ymm{k}{z}, ymm, m256
      - "{evex} vpackssdw xmm, xmm, m128"
      - "{evex} vpackssdw ymm, ymm, m256"
      - vpacksswb xmm, xmm, m128
      - vpacksswb ymm, ymm, m256
      - vpacksswb xmm{k}, xmm, m128
      - vpacksswb ymm{k}, ymm, m256
      - vpacksswb xmm{k}{z}, xmm, m128
      - vpacksswb ymm{k}{z}, ymm, m256
      - "{evex} vpacksswb xmm, xmm, m128"
      - "{evex} vpacksswb ymm, ymm, m256"
      - vpackusdw xmm, xmm, m32{1to4}
      - vpackusdw xmm, xmm, m128
      - vpackusdw ymm, ymm, m32{1to8}
      - vpackusdw ymm, ymm, m256
      - vpackusdw xmm{k}, xmm, m32{1to4}
      - vpackusdw xmm{k}, xmm, m128
      - vpackusdw ymm{k}, ymm, m32{1to8}
      - vpackusdw ymm{k}, ymm, m256
      - vpackusdw xmm{k}{z}, xmm, m32{1to4}
      - vpackusdw xmm{k}{z}, xmm, m128
      - vpackusdw ymm{k}{z}, ymm, m32{1to8}
      - vpackusdw ymm{k}{z}, ymm, m256
      - "{evex} vpackusdw xmm, xmm, m128"
      - "{evex} vpackusdw ymm, ymm, m256"
      - vpackuswb xmm, xmm, m128
      - vpackuswb ymm, ymm, m256
      - vpackuswb xmm{k}, xmm, m128
      - vpackuswb ymm{k}, ymm, m256
      - vpackuswb xmm{k}{z}, xmm, m128
      - vpackuswb ymm{k}{z}, ymm, m256
      - "{evex} vpackuswb xmm, xmm, m128"
      - "{evex} vpackuswb ymm, ymm, m256"
      - vpalignr xmm, xmm, m128, i8
      - vpalignr ymm, ymm, m256, i8
      - vpalignr xmm{k}, xmm, m128, i8
      - vpalignr ymm{k}, ymm, m256, i8
      - vpalignr xmm{k}{z}, xmm, m128, i8
      - vpalignr ymm{k}{z}, ymm, m256, i8
      - "{evex} vpalignr xmm, xmm, m128, i8"
      - "{evex} vpalignr ymm, ymm, m256, i8"
      - vpermb xmm, xmm, m128
      - vpermb xmm{k}, xmm, m128
      - vpermb xmm{k}{z}, xmm, m128
      - vpermilpd xmm, xmm, m64{1to2}
      - vpermilpd xmm, xmm, m128
      - vpermilpd ymm, ymm, m64{1to4}
      - vpermilpd ymm, ymm, m256
      - vpermilpd xmm{k}, xmm, m64{1to2}
      - vpermilpd xmm{k}, xmm, m128
      - vpermilpd ymm{k}, ymm, m64{1to4}
      - vpermilpd ymm{k}, ymm, m256
      - vpermilpd xmm{k}{z}, xmm, m64{1to2}
      - vpermilpd xmm{k}{z}, xmm, m128
      - vpermilpd ymm{k}{z}, ymm, m64{1to4}
      - vpermilpd ymm{k}{z}, ymm, m256
      - "{evex} vpermilpd xmm, xmm, m128"
      - "{evex} vpermilpd ymm, ymm, m256"
      - vpermilps xmm, xmm, m32{1to4}
      - vpermilps xmm, xmm, m128
      - vpermilps ymm, ymm, m32{1to8}
      - vpermilps ymm, ymm, m256
      - vpermilps xmm{k}, xmm, m32{1to4}
      - vpermilps xmm{k}, xmm, m128
      - vpermilps ymm{k}, ymm, m32{1to8}
      - vpermilps ymm{k}, ymm, m256
      - vpermilps xmm{k}{z}, xmm, m32{1to4}
      - vpermilps xmm{k}{z}, xmm, m128
      - vpermilps ymm{k}{z}, ymm, m32{1to8}
      - vpermilps ymm{k}{z}, ymm, m256
      - "{evex} vpermilps xmm, xmm, m128"
      - "{evex} vpermilps ymm, ymm, m256"
      - vpermw xmm, xmm, m128
      - vpermw xmm{k}, xmm, m128
      - vpermw xmm{k}{z}, xmm, m128
      - vpinsrb xmm, xmm, m8, i8
      - "{evex} vpinsrb xmm, xmm, m8, i8"
      - vpmovsxbd xmm, m32
      - vpmovsxbd ymm, m64
      - vpmovsxbd xmm{k}, m32
      - vpmovsxbd ymm{k}, m64
      - vpmovsxbd xmm{k}{z}, m32
      - vpmovsxbd ymm{k}{z}, m64
      - "{evex} vpmovsxbd xmm, m32"
      - "{evex} vpmovsxbd ymm, m64"
      - vpmovsxbq xmm, m16
      - vpmovsxbq ymm, m32
      - vpmovsxbq xmm{k}, m16
      - vpmovsxbq ymm{k}, m32
      - vpmovsxbq xmm{k}{z}, m16
      - vpmovsxbq ymm{k}{z}, m32
      - "{evex} vpmovsxbq xmm, m16"
      - "{evex} vpmovsxbq ymm, m32"
      - vpmovsxbw xmm, m64
      - vpmovsxbw ymm, m128
      - vpmovsxbw xmm{k}, m64
      - vpmovsxbw ymm{k}, m128
      - vpmovsxbw xmm{k}{z}, m64
      - vpmovsxbw ymm{k}{z}, m128
      - "{evex} vpmovsxbw xmm, m64"
      - "{evex} vpmovsxbw ymm, m128"
      - vpmovsxdq xmm, m64
      - vpmovsxdq ymm, m128
      - vpmovsxdq xmm{k}, m64
      - vpmovsxdq ymm{k}, m128
      - vpmovsxdq xmm{k}{z}, m64
      - vpmovsxdq ymm{k}{z}, m128
      - "{evex} vpmovsxdq xmm, m64"
      - "{evex} vpmovsxdq ymm, m128"
      - vpmovsxwd xmm, m64
      - vpmovsxwd ymm, m128
      - vpmovsxwd xmm{k}, m64
      - vpmovsxwd ymm{k}, m128
      - vpmovsxwd xmm{k}{z}, m64
      - vpmovsxwd ymm{k}{z}, m128
      - "{evex} vpmovsxwd xmm, m64"
      - "{evex} vpmovsxwd ymm, m128"
      - vpmovsxwq xmm, m32
      - vpmovsxwq ymm, m64
      - vpmovsxwq xmm{k}, m32
      - vpmovsxwq ymm{k}, m64
      - vpmovsxwq xmm{k}{z}, m32
      - vpmovsxwq ymm{k}{z}, m64
      - "{evex} vpmovsxwq xmm, m32"
      - "{evex} vpmovsxwq ymm, m64"
      - vpmovzxbd xmm, m32
      - vpmovzxbd ymm, m64
      - vpmovzxbd xmm{k}, m32
      - vpmovzxbd ymm{k}, m64
      - vpmovzxbd xmm{k}{z}, m32
      - vpmovzxbd ymm{k}{z}, m64
      - "{evex} vpmovzxbd xmm, m32"
      - "{evex} vpmovzxbd ymm, m64"
      - vpmovzxbq xmm, m16
      - vpmovzxbq ymm, m32
      - vpmovzxbq xmm{k}, m16
      - vpmovzxbq ymm{k}, m32
      - vpmovzxbq xmm{k}{z}, m16
      - vpmovzxbq ymm{k}{z}, m32
      - "{evex} vpmovzxbq xmm, m16"
      - "{evex} vpmovzxbq ymm, m32"
      - vpmovzxbw xmm, m64
      - vpmovzxbw ymm, m128
      - vpmovzxbw xmm{k}, m64
      - vpmovzxbw ymm{k}, m128
      - vpmovzxbw xmm{k}{z}, m64
      - vpmovzxbw ymm{k}{z}, m128
      - "{evex} vpmovzxbw xmm, m64"
      - "{evex} vpmovzxbw ymm, m128"
      - vpmovzxdq xmm, m64
      - vpmovzxdq ymm, m128
      - vpmovzxdq xmm{k}, m64
      - vpmovzxdq ymm{k}, m128
      - vpmovzxdq xmm{k}{z}, m64
      - vpmovzxdq ymm{k}{z}, m128
      - "{evex} vpmovzxdq xmm, m64"
      - "{evex} vpmovzxdq ymm, m128"
      - vpmovzxwd xmm, m64
      - vpmovzxwd ymm, m128
      - vpmovzxwd xmm{k}, m64
      - vpmovzxwd ymm{k}, m128
      - vpmovzxwd xmm{k}{z}, m64
      - vpmovzxwd ymm{k}{z}, m128
      - "{evex} vpmovzxwd xmm, m64"
      - "{evex} vpmovzxwd ymm, m128"
      - vpmovzxwq xmm, m32
      - vpmovzxwq ymm, m64
      - vpmovzxwq xmm{k}, m32
      - vpmovzxwq ymm{k}, m64
      - vpmovzxwq xmm{k}{z}, m32
      - vpmovzxwq ymm{k}{z}, m64
      - "{evex} vpmovzxwq xmm, m32"
      - "{evex} vpmovzxwq ymm, m64"
      - vpshufb xmm, xmm, m128
      - vpshufb ymm, ymm, m256
      - vpshufb xmm{k}, xmm, m128
      - vpshufb ymm{k}, ymm, m256
      - vpshufb xmm{k}{z}, xmm, m128
      - vpshufb ymm{k}{z}, ymm, m256
      - "{evex} vpshufb xmm, xmm, m128"
      - "{evex} vpshufb ymm, ymm, m256"
      - vpslldq xmm, m128, i8
      - vpslldq ymm, m256, i8
      - vpsrldq xmm, m128, i8
      - vpsrldq ymm, m256, i8
  - compute: 1*fp12
    latency: 2
    throughput: 0.5
    origin: [ports]
    replace: true
    forms:
      - packssdw mm, mm
      - packssdw xmm, xmm
      - packsswb mm, mm
      - packsswb xmm, xmm
      - packusdw xmm, xmm
      - packuswb mm, mm
      - packuswb xmm, xmm
      - palignr mm, mm, i8
      - palignr xmm, xmm, i8
      - pmovsxbd xmm, xmm
      - pmovsxbq xmm, xmm
      - pmovsxbw xmm, xmm
      - pmovsxdq xmm, xmm
      - pmovsxwd xmm, xmm
      - pmovsxwq xmm, xmm
      - pmovzxbd xmm, xmm
      - pmovzxbq xmm, xmm
      - pmovzxbw xmm, xmm
      - pmovzxdq xmm, xmm
      - pmovzxwd xmm, xmm
      - pmovzxwq xmm, xmm
      - pshufb mm, mm
      - pshufb xmm, xmm
      - pslldq xmm, i8
      - psrldq xmm, i8
      - sha1msg2 xmm, xmm
      - valignd xmm, xmm, xmm, i8
      - valignd xmm{k}, xmm, xmm, i8
      - valignd xmm{k}{z}, xmm, xmm, i8
      - valignq xmm, xmm, xmm, i8
      - valignq xmm{k}, xmm, xmm, i8
      - valignq xmm{k}{z}, xmm, xmm, i8
      - vbroadcasti32x2 xmm, xmm
      - vbroadcasti32x2 xmm{k}, xmm
      - vbroadcasti32x2 xmm{k}{z}, xmm
      - vmovddup xmm{k}, xmm
      - vmovddup ymm{k}, ymm
      - vmovddup xmm{k}{z}, xmm
      - vmovddup ymm{k}{z}, ymm
      - "{evex} vmovddup xmm, xmm"
      - "{evex} vmovddup ymm, ymm"
      - vpackssdw xmm, xmm, xmm
      - vpackssdw ymm, ymm, ymm
      - vpackssdw xmm{k}, xmm, xmm
      - vpackssdw ymm{k}, ymm, ymm
      - vpackssdw xmm{k}{z}, xmm, xmm
      - vpackssdw ymm{k}{z}, ymm, ymm
      - "{evex} vpackssdw xmm, xmm, xmm"
      - "{evex} vpackssdw ymm, ymm, ymm"
      - vpacksswb xmm, xmm, xmm
      - vpacksswb ymm, ymm, ymm
      - vpacksswb xmm{k}, xmm, xmm
      - vpacksswb ymm{k}, ymm, ymm
      - vpacksswb xmm{k}{z}, xmm, xmm
      - vpacksswb ymm{k}{z}, ymm, ymm
      - "{evex} vpacksswb xmm, xmm, xmm"
      - "{evex} vpacksswb ymm, ymm, ymm"
      - vpackusdw xmm, xmm, xmm
      - vpackusdw ymm, ymm, ymm
      - vpackusdw xmm{k}, xmm, xmm
      - vpackusdw ymm{k}, ymm, ymm
      - vpackusdw xmm{k}{z}, xmm, xmm
      - vpackusdw ymm{k}{z}, ymm, ymm
      - "{evex} vpackusdw xmm, xmm, xmm"
      - "{evex} vpackusdw ymm, ymm, ymm"
      - vpackuswb xmm, xmm, xmm
      - vpackuswb ymm, ymm, ymm
      - vpackuswb xmm{k}, xmm, xmm
      - vpackuswb ymm{k}, ymm, ymm
      - vpackuswb xmm{k}{z}, xmm, xmm
      - vpackuswb ymm{k}{z}, ymm, ymm
      - "{evex} vpackuswb xmm, xmm, xmm"
      - "{evex} vpackuswb ymm, ymm, ymm"
      - vpalignr xmm, xmm, xmm, i8
      - vpalignr ymm, ymm, ymm, i8
      - vpalignr xmm{k}, xmm, xmm, i8
      - vpalignr ymm{k}, ymm, ymm, i8
      - vpalignr xmm{k}{z}, xmm, xmm, i8
      - vpalignr ymm{k}{z}, ymm, ymm, i8
      - "{evex} vpalignr xmm, xmm, xmm, i8"
      - "{evex} vpalignr ymm, ymm, ymm, i8"
      - vpermb xmm, xmm, xmm
      - vpermb xmm{k}, xmm, xmm
      - vpermb xmm{k}{z}, xmm, xmm
      - vpermilpd xmm, xmm, xmm
      - vpermilpd ymm, ymm, ymm
      - vpermilpd xmm{k}, xmm, xmm
      - vpermilpd ymm{k}, ymm, ymm
      - vpermilpd xmm{k}{z}, xmm, xmm
      - vpermilpd ymm{k}{z}, ymm, ymm
      - "{evex} vpermilpd xmm, xmm, xmm"
      - "{evex} vpermilpd ymm, ymm, ymm"
      - vpermilps xmm, xmm, xmm
      - vpermilps ymm, ymm, ymm
      - vpermilps xmm{k}, xmm, xmm
      - vpermilps ymm{k}, ymm, ymm
      - vpermilps xmm{k}{z}, xmm, xmm
      - vpermilps ymm{k}{z}, ymm, ymm
      - "{evex} vpermilps xmm, xmm, xmm"
      - "{evex} vpermilps ymm, ymm, ymm"
      - vpermw xmm, xmm, xmm
      - vpermw xmm{k}, xmm, xmm
      - vpermw xmm{k}{z}, xmm, xmm
      - vpmovdb xmm, xmm
      - vpmovdb xmm{k}, xmm
      - vpmovdb xmm{k}{z}, xmm
      - vpmovdw xmm, xmm
      - vpmovdw xmm{k}, xmm
      - vpmovdw xmm{k}{z}, xmm
      - vpmovqb xmm, xmm
      - vpmovqb xmm{k}, xmm
      - vpmovqb xmm{k}{z}, xmm
      - vpmovqd xmm, xmm
      - vpmovqd xmm{k}, xmm
      - vpmovqd xmm{k}{z}, xmm
      - vpmovqw xmm, xmm
      - vpmovqw xmm{k}, xmm
      - vpmovqw xmm{k}{z}, xmm
      - vpmovsdb xmm, xmm
      - vpmovsdb xmm{k}, xmm
      - vpmovsdb xmm{k}{z}, xmm
      - vpmovsdw xmm, xmm
      - vpmovsdw xmm{k}, xmm
      - vpmovsdw xmm{k}{z}, xmm
      - vpmovsqb xmm, xmm
      - vpmovsqb xmm{k}, xmm
      - vpmovsqb xmm{k}{z}, xmm
      - vpmovsqd xmm, xmm
      - vpmovsqd xmm{k}, xmm
      - vpmovsqd xmm{k}{z}, xmm
      - vpmovsqw xmm, xmm
      - vpmovsqw xmm{k}, xmm
      - vpmovsqw xmm{k}{z}, xmm
      - vpmovswb xmm, xmm
      - vpmovswb xmm{k}, xmm
      - vpmovswb xmm{k}{z}, xmm
      - vpmovsxbd xmm, xmm
      - vpmovsxbd ymm, xmm
      - vpmovsxbd xmm{k}, xmm
      - vpmovsxbd ymm{k}, xmm
      - vpmovsxbd xmm{k}{z}, xmm
      - vpmovsxbd ymm{k}{z}, xmm
      - "{evex} vpmovsxbd xmm, xmm"
      - "{evex} vpmovsxbd ymm, xmm"
      - vpmovsxbq xmm, xmm
      - vpmovsxbq ymm, xmm
      - vpmovsxbq xmm{k}, xmm
      - vpmovsxbq ymm{k}, xmm
      - vpmovsxbq xmm{k}{z}, xmm
      - vpmovsxbq ymm{k}{z}, xmm
      - "{evex} vpmovsxbq xmm, xmm"
      - "{evex} vpmovsxbq ymm, xmm"
      - vpmovsxbw xmm, xmm
      - vpmovsxbw ymm, xmm
      - vpmovsxbw xmm{k}, xmm
      - vpmovsxbw ymm{k}, xmm
      - vpmovsxbw xmm{k}{z}, xmm
      - vpmovsxbw ymm{k}{z}, xmm
      - "{evex} vpmovsxbw xmm, xmm"
      - "{evex} vpmovsxbw ymm, xmm"
      - vpmovsxdq xmm, xmm
      - vpmovsxdq ymm, xmm
      - vpmovsxdq xmm{k}, xmm
      - vpmovsxdq ymm{k}, xmm
      - vpmovsxdq xmm{k}{z}, xmm
      - vpmovsxdq ymm{k}{z}, xmm
      - "{evex} vpmovsxdq xmm, xmm"
      - "{evex} vpmovsxdq ymm, xmm"
      - vpmovsxwd xmm, xmm
      - vpmovsxwd ymm, xmm
      - vpmovsxwd xmm{k}, xmm
      - vpmovsxwd ymm{k}, xmm
      - vpmovsxwd xmm{k}{z}, xmm
      - vpmovsxwd ymm{k}{z}, xmm
      - "{evex} vpmovsxwd xmm, xmm"
      - "{evex} vpmovsxwd ymm, xmm"
      - vpmovsxwq xmm, xmm
      - vpmovsxwq ymm, xmm
      - vpmovsxwq xmm{k}, xmm
      - vpmovsxwq ymm{k}, xmm
      - vpmovsxwq xmm{k}{z}, xmm
      - vpmovsxwq ymm{k}{z}, xmm
      - "{evex} vpmovsxwq xmm, xmm"
      - "{evex} vpmovsxwq ymm, xmm"
      - vpmovusdb xmm, xmm
      - vpmovusdb xmm{k}, xmm
      - vpmovusdb xmm{k}{z}, xmm
      - vpmovusdw xmm, xmm
      - vpmovusdw xmm{k}, xmm
      - vpmovusdw xmm{k}{z}, xmm
      - vpmovusqb xmm, xmm
      - vpmovusqb xmm{k}, xmm
      - vpmovusqb xmm{k}{z}, xmm
      - vpmovusqd xmm, xmm
      - vpmovusqd xmm{k}, xmm
      - vpmovusqd xmm{k}{z}, xmm
      - vpmovusqw xmm, xmm
      - vpmovusqw xmm{k}, xmm
      - vpmovusqw xmm{k}{z}, xmm
      - vpmovuswb xmm, xmm
      - vpmovuswb xmm{k}, xmm
      - vpmovuswb xmm{k}{z}, xmm
      - vpmovwb xmm, xmm
      - vpmovwb xmm{k}, xmm
      - vpmovwb xmm{k}{z}, xmm
      - vpmovzxbd xmm, xmm
      - vpmovzxbd ymm, xmm
      - vpmovzxbd xmm{k}, xmm
      - vpmovzxbd ymm{k}, xmm
      - vpmovzxbd xmm{k}{z}, xmm
      - vpmovzxbd ymm{k}{z}, xmm
      - "{evex} vpmovzxbd xmm, xmm"
      - "{evex} vpmovzxbd ymm, xmm"
      - vpmovzxbq xmm, xmm
      - vpmovzxbq ymm, xmm
      - vpmovzxbq xmm{k}, xmm
      - vpmovzxbq ymm{k}, xmm
      - vpmovzxbq xmm{k}{z}, xmm
      - vpmovzxbq ymm{k}{z}, xmm
      - "{evex} vpmovzxbq xmm, xmm"
      - "{evex} vpmovzxbq ymm, xmm"
      - vpmovzxbw xmm, xmm
      - vpmovzxbw ymm, xmm
      - vpmovzxbw xmm{k}, xmm
      - vpmovzxbw ymm{k}, xmm
      - vpmovzxbw xmm{k}{z}, xmm
      - vpmovzxbw ymm{k}{z}, xmm
      - "{evex} vpmovzxbw xmm, xmm"
      - "{evex} vpmovzxbw ymm, xmm"
      - vpmovzxdq xmm, xmm
      - vpmovzxdq ymm, xmm
      - vpmovzxdq xmm{k}, xmm
      - vpmovzxdq ymm{k}, xmm
      - vpmovzxdq xmm{k}{z}, xmm
      - vpmovzxdq ymm{k}{z}, xmm
      - "{evex} vpmovzxdq xmm, xmm"
      - "{evex} vpmovzxdq ymm, xmm"
      - vpmovzxwd xmm, xmm
      - vpmovzxwd ymm, xmm
      - vpmovzxwd xmm{k}, xmm
      - vpmovzxwd ymm{k}, xmm
      - vpmovzxwd xmm{k}{z}, xmm
      - vpmovzxwd ymm{k}{z}, xmm
      - "{evex} vpmovzxwd xmm, xmm"
      - "{evex} vpmovzxwd ymm, xmm"
      - vpmovzxwq xmm, xmm
      - vpmovzxwq ymm, xmm
      - vpmovzxwq xmm{k}, xmm
      - vpmovzxwq ymm{k}, xmm
      - vpmovzxwq xmm{k}{z}, xmm
      - vpmovzxwq ymm{k}{z}, xmm
      - "{evex} vpmovzxwq xmm, xmm"
      - "{evex} vpmovzxwq ymm, xmm"
      - vpshufb xmm, xmm, xmm
      - vpshufb ymm, ymm, ymm
      - vpshufb xmm{k}, xmm, xmm
      - vpshufb ymm{k}, ymm, ymm
      - vpshufb xmm{k}{z}, xmm, xmm
      - vpshufb ymm{k}{z}, ymm, ymm
      - "{evex} vpshufb xmm, xmm, xmm"
      - "{evex} vpshufb ymm, ymm, ymm"
      - vpslldq xmm, xmm, i8
      - vpslldq ymm, ymm, i8
      - "{evex} vpslldq xmm, xmm, i8"
      - "{evex} vpslldq ymm, ymm, i8"
      - vpsrldq xmm, xmm, i8
      - vpsrldq ymm, ymm, i8
      - "{evex} vpsrldq xmm, xmm, i8"
      - "{evex} vpsrldq ymm, ymm, i8"
  - compute: 8*alu0123
    latency: 1
    busy: 65*serial
    slots: 8
    decoded: 0
    microcode: 8
    throughput: 65
    origin: [ports]
    replace: true
    forms:
      - pause
  - compute: 1*fp0123
    load: 1*agu012
    latency: 2
    busy: 0.5*serial
    throughput: 0.5
    origin: [ports]
    replace: true
    forms:
      - pavgb mm, m64
      - pavgw mm, m64
  - compute: 1*fp0123
    latency: 2
    throughput: 0.29
    origin: [ports]
    replace: true
    forms:
      - pavgb mm, mm
      - pavgw mm, mm
  - compute: 1*fp0123
    load: 1*agu012
    latency: 2
    throughput: 0.5
    origin: [ports]
    replace: true
    forms:
      - pavgb xmm, m128
      - pavgw xmm, m128
      - vpavgb xmm, xmm, m128
      - vpavgb ymm, ymm, m256
      - vpavgb xmm{k}{z}, xmm, m128
      - vpavgb ymm{k}{z}, ymm, m256
      - "{evex} vpavgb xmm, xmm, m128"
      - "{evex} vpavgb ymm, ymm, m256"
      - vpavgw xmm, xmm, m128
      - vpavgw ymm, ymm, m256
      - vpavgw xmm{k}{z}, xmm, m128
      - vpavgw ymm{k}{z}, ymm, m256
      - "{evex} vpavgw xmm, xmm, m128"
      - "{evex} vpavgw ymm, ymm, m256"
  - compute: 1*fp0123
    latency: 2
    throughput: 0.25
    origin: [ports]
    replace: true
    forms:
      - pavgb xmm, xmm
      - pavgw xmm, xmm
      - vpavgb xmm, xmm, xmm
      - vpavgb ymm, ymm, ymm
      - vpavgb xmm{k}{z}, xmm, xmm
      - vpavgb ymm{k}{z}, ymm, ymm
      - "{evex} vpavgb xmm, xmm, xmm"
      - "{evex} vpavgb ymm, ymm, ymm"
      - vpavgw xmm, xmm, xmm
      - vpavgw ymm, ymm, ymm
      - vpavgw xmm{k}{z}, xmm, xmm
      - vpavgw ymm{k}{z}, ymm, ymm
      - "{evex} vpavgw xmm, xmm, xmm"
      - "{evex} vpavgw ymm, ymm, ymm"
  - compute: 1*fp12
    load: 1*agu012
    latency: 1
    throughput: 0.5
    origin: [ports]
    replace: true
    forms:
      - pblendvb xmm, m128
      - vbroadcastf32x2 ymm, m64
      - vbroadcastf32x2 ymm{k}, m64
      - vbroadcastf32x2 ymm{k}{z}, m64
      - vbroadcastf32x4 ymm, m128
      - vbroadcastf32x4 ymm{k}, m128
      - vbroadcastf32x4 ymm{k}{z}, m128
      - vbroadcastf64x2 ymm, m128
      - vbroadcastf64x2 ymm{k}, m128
      - vbroadcastf64x2 ymm{k}{z}, m128
      - vbroadcasti32x2 ymm, m64
      - vbroadcasti32x2 ymm{k}, m64
      - vbroadcasti32x2 ymm{k}{z}, m64
      - vbroadcasti32x4 ymm, m128
      - vbroadcasti32x4 ymm{k}, m128
      - vbroadcasti32x4 ymm{k}{z}, m128
      - vbroadcasti64x2 ymm, m128
      - vbroadcasti64x2 ymm{k}, m128
      - vbroadcasti64x2 ymm{k}{z}, m128
      - vbroadcastsd ymm{k}, m64
      - vbroadcastsd ymm{k}{z}, m64
      - "{evex} vbroadcastsd ymm, m64"
      - vbroadcastss xmm{k}, m32
      - vbroadcastss ymm{k}, m32
      - vbroadcastss xmm{k}{z}, m32
      - vbroadcastss ymm{k}{z}, m32
      - "{evex} vbroadcastss xmm, m32"
      - "{evex} vbroadcastss ymm, m32"
      - vinsertf128 ymm, ymm, m128, i8
      - vinsertf32x4 ymm, ymm, m128, i8
      - vinsertf32x4 ymm{k}, ymm, m128, i8
      - vinsertf32x4 ymm{k}{z}, ymm, m128, i8
      - vinsertf64x2 ymm, ymm, m128, i8
      - vinsertf64x2 ymm{k}, ymm, m128, i8
      - vinsertf64x2 ymm{k}{z}, ymm, m128, i8
      - vinserti128 ymm, ymm, m128, i8
      - vinserti32x4 ymm, ymm, m128, i8
      - vinserti32x4 ymm{k}, ymm, m128, i8
      - vinserti32x4 ymm{k}{z}, ymm, m128, i8
      - vinserti64x2 ymm, ymm, m128, i8
      - vinserti64x2 ymm{k}, ymm, m128, i8
      - vinserti64x2 ymm{k}{z}, ymm, m128, i8
      - vpblendvb xmm, xmm, m128, xmm
      - vpblendvb ymm, ymm, m256, ymm
      - vpbroadcastb xmm{k}, m8
      - vpbroadcastb ymm{k}, m8
      - vpbroadcastb xmm{k}{z}, m8
      - vpbroadcastb ymm{k}{z}, m8
      - vpbroadcastd xmm{k}, m32
      - vpbroadcastd ymm{k}, m32
      - vpbroadcastd xmm{k}{z}, m32
      - vpbroadcastd ymm{k}{z}, m32
      - vpbroadcastq xmm{k}, m64
      - vpbroadcastq ymm{k}, m64
      - vpbroadcastq xmm{k}{z}, m64
      - vpbroadcastq ymm{k}{z}, m64
      - vpbroadcastw xmm{k}, m16
      - vpbroadcastw ymm{k}, m16
      - vpbroadcastw xmm{k}{z}, m16
      - vpbroadcastw ymm{k}{z}, m16
  - compute: 1*fp12
    latency: 1
    throughput: 0.5
    origin: [ports]
    replace: true
    forms:
      - pblendvb xmm, xmm
      - vbroadcastf32x2 ymm, xmm
      - vbroadcastf32x2 ymm{k}, xmm
      - vbroadcastf32x2 ymm{k}{z}, xmm
      - vbroadcasti32x2 ymm, xmm
      - vbroadcasti32x2 ymm{k}, xmm
      - vbroadcasti32x2 ymm{k}{z}, xmm
      - vbroadcastsd ymm, xmm
      - vbroadcastsd ymm{k}, xmm
      - vbroadcastsd ymm{k}{z}, xmm
      - "{evex} vbroadcastsd ymm, xmm"
      - vbroadcastss ymm, xmm
      - vbroadcastss xmm{k}, xmm
      - vbroadcastss ymm{k}, xmm
      - vbroadcastss xmm{k}{z}, xmm
      - vbroadcastss ymm{k}{z}, xmm
      - "{evex} vbroadcastss xmm, xmm"
      - "{evex} vbroadcastss ymm, xmm"
      - vinsertf128 ymm, ymm, xmm, i8
      - vinsertf32x4 ymm, ymm, xmm, i8
      - vinsertf32x4 ymm{k}, ymm, xmm, i8
      - vinsertf32x4 ymm{k}{z}, ymm, xmm, i8
      - vinsertf64x2 ymm, ymm, xmm, i8
      - vinsertf64x2 ymm{k}, ymm, xmm, i8
      - vinsertf64x2 ymm{k}{z}, ymm, xmm, i8
      - vinserti128 ymm, ymm, xmm, i8
      - vinserti32x4 ymm, ymm, xmm, i8
      - vinserti32x4 ymm{k}, ymm, xmm, i8
      - vinserti32x4 ymm{k}{z}, ymm, xmm, i8
      - vinserti64x2 ymm, ymm, xmm, i8
      - vinserti64x2 ymm{k}, ymm, xmm, i8
      - vinserti64x2 ymm{k}{z}, ymm, xmm, i8
      - vpblendvb xmm, xmm, xmm, xmm
      - vpblendvb ymm, ymm, ymm, ymm
      - vpbroadcastb ymm, xmm
      - vpbroadcastb xmm{k}, xmm
      - vpbroadcastb ymm{k}, xmm
      - vpbroadcastb xmm{k}{z}, xmm
      - vpbroadcastb ymm{k}{z}, xmm
      - "{evex} vpbroadcastb xmm, xmm"
      - "{evex} vpbroadcastb ymm, xmm"
      - vpbroadcastd ymm, xmm
      - vpbroadcastd xmm{k}, xmm
      - vpbroadcastd ymm{k}, xmm
      - vpbroadcastd xmm{k}{z}, xmm
      - vpbroadcastd ymm{k}{z}, xmm
      - "{evex} vpbroadcastd xmm, xmm"
      - "{evex} vpbroadcastd ymm, xmm"
      - vpbroadcastq ymm, xmm
      - vpbroadcastq xmm{k}, xmm
      - vpbroadcastq ymm{k}, xmm
      - vpbroadcastq xmm{k}{z}, xmm
      - vpbroadcastq ymm{k}{z}, xmm
      - "{evex} vpbroadcastq xmm, xmm"
      - "{evex} vpbroadcastq ymm, xmm"
      - vpbroadcastw ymm, xmm
      - vpbroadcastw xmm{k}, xmm
      - vpbroadcastw ymm{k}, xmm
      - vpbroadcastw xmm{k}{z}, xmm
      - vpbroadcastw ymm{k}{z}, xmm
      - "{evex} vpbroadcastw xmm, xmm"
      - "{evex} vpbroadcastw ymm, xmm"
  - compute: 1*fp01+1*fp123+1*fp23
    load: 1*agu012
    latency: 4
    busy: 2*serial
    slots: 4
    throughput: 2
    origin: [ports, front_end]
    replace: true
    forms:
      - pclmulqdq xmm, m128, i8
      - vpclmulqdq xmm, xmm, m128, i8
      - vpclmulqdq ymm, ymm, m256, i8
      - vpclmulqdq zmm, zmm, m512, i8
      - "{evex} vpclmulqdq xmm, xmm, m128, i8"
      - "{evex} vpclmulqdq ymm, ymm, m256, i8"
  - compute: 1*fp01+1*fp123+1*fp23
    latency: 4
    busy: 2*serial
    slots: 4
    throughput: 2
    origin: [ports, front_end]
    replace: true
    forms:
      - pclmulqdq xmm, xmm, i8
      - vpclmulqdq xmm, xmm, xmm, i8
      - vpclmulqdq ymm, ymm, ymm, i8
      - vpclmulqdq zmm, zmm, zmm, i8
      - "{evex} vpclmulqdq xmm, xmm, xmm, i8"
      - "{evex} vpclmulqdq ymm, ymm, ymm, i8"
  - compute: 1*fp01
    latency: 2
    same_reg: {idiom: true}
    throughput: 0.5
    origin: [ports]
    replace: true
    forms:
      - pcmpeqq xmm, xmm
      - pcmpgtq xmm, xmm
      - psubsb mm, mm
      - psubsb xmm, xmm
      - psubsw mm, mm
      - psubsw xmm, xmm
      - psubusb mm, mm
      - psubusb xmm, xmm
      - psubusw mm, mm
      - psubusw xmm, xmm
      - vpcmpeqq xmm, xmm, xmm
      - vpcmpeqq ymm, ymm, ymm
  - compute: 1*fp01+2*fp1+2*fp5
    load: 1*agu012
    latency: 9
    latencies: {rax to any: 15, rdx to any: 13}
    busy: 4*serial
    slots: 12
    decoded: 0
    microcode: 12
    throughput: 4
    origin: [ports]
    replace: true
    forms:
      - pcmpestri xmm, m128, i8
  - compute: 1*fp01+2*fp1+2*fp5
    latency: 9
    latencies: {rax to any: 15, rdx to any: 13}
    busy: 3*serial
    slots: 8
    throughput: 3
    origin: [ports, front_end]
    replace: true
    forms:
      - pcmpestri xmm, xmm, i8
  - compute: 3*fp01+1*fp12+1*fp5
    load: 1*agu012
    latency: 13
    latencies: {1 to xmm0: 8, 2 to xmm0: 7, rdx to xmm0: 11, 1 to flags: 9, 2 to flags: 9, rax to flags: 15}
    busy: 4*serial
    slots: 12
    decoded: 0
    microcode: 12
    throughput: 4
    origin: [ports]
    replace: true
    forms:
      - pcmpestrm xmm, m128, i8
  - compute: 2*fp01+1*fp0123+1*fp1+1*fp5
    latency: 7
    latencies: {rax to xmm0: 13, rdx to xmm0: 11, 1 to flags: 9, 2 to flags: 9, rax to flags: 15, rdx to flags: 13}
    busy: 3*serial
    slots: 7
    throughput: 3
    origin: [ports, front_end]
    replace: true
    forms:
      - pcmpestrm xmm, xmm, i8
  - compute: 1*fp1+2*fp5
    load: 1*agu012
    latency: 9
    busy: 3*serial
    slots: 4
    throughput: 3
    origin: [ports, front_end]
    replace: true
    forms:
      - pcmpistri xmm, m128, i8
  - compute: 1*fp01+2*fp5
    latency: 9
    slots: 4
    throughput: 2
    origin: [ports, front_end]
    replace: true
    forms:
      - pcmpistri xmm, xmm, i8
  - compute: 2*fp1+1*fp5
    load: 1*agu012
    latency: 7
    latencies: {1 to flags: 9, 2 to flags: 6}
    busy: 3*serial
    slots: 4
    throughput: 3
    origin: [ports, front_end]
    replace: true
    forms:
      - pcmpistrm xmm, m128, i8
  - compute: 2*fp01+2*fp12+2*fp5
    latency: 7
    latencies: {any to flags: 9}
    slots: 3
    throughput: 2
    origin: [ports, front_end]
    replace: true
    forms:
      - pcmpistrm xmm, xmm, i8
  - compute: 1*fp12
    store_address: 1*agu012
    store_data: 1*fp5
    latency: 14
    slots: 2
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - pextrb m8, xmm, i8
      - vpextrb m8, xmm, i8
      - "{evex} vpextrb m8, xmm, i8"
  - compute: 1*fp12+1*fp5
    latency: 6
    slots: 2
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - pextrb r32, xmm, i8
      - ptest xmm, xmm
  - compute: 1*fp123
    store_address: 1*agu012
    store_data: 1*fp5
    latency: 13
    slots: 2
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - pextrw m16, xmm, i8
      - vpextrw m16, xmm, i8
  - compute: 2*fp12+2*fp123+2*fp23
    load: 1*agu012
    latency: 2
    slots: 4
    throughput: 2
    origin: [ports, front_end]
    replace: true
    forms:
      - phaddd mm, m64
      - phaddd xmm, m128
      - phaddw mm, m64
      - phaddw xmm, m128
      - phsubd mm, m64
      - phsubd xmm, m128
      - phsubw mm, m64
      - phsubw xmm, m128
      - vphaddd xmm, xmm, m128
      - vphaddd ymm, ymm, m256
      - vphaddw xmm, xmm, m128
      - vphaddw ymm, ymm, m256
      - vphsubd xmm, xmm, m128
      - vphsubd ymm, ymm, m256
      - vphsubw xmm, xmm, m128
      - vphsubw ymm, ymm, m256
  - compute: 2*fp12+2*fp123+2*fp23
    latency: 2
    slots: 3
    throughput: 2
    origin: [ports, front_end]
    replace: true
    forms:
      - phaddd mm, mm
      - phaddw mm, mm
      - phsubd mm, mm
      - phsubw mm, mm
      - vphaddd ymm, ymm, ymm
      - vphaddw ymm, ymm, ymm
      - vphsubd ymm, ymm, ymm
      - vphsubw ymm, ymm, ymm
  - compute: 2*fp12+2*fp123+2*fp23
    latency: 2
    slots: 4
    throughput: 2
    origin: [ports, front_end]
    replace: true
    forms:
      - phaddd xmm, xmm
      - phaddw xmm, xmm
      - phsubd xmm, xmm
      - phsubw xmm, xmm
      - vphaddd xmm, xmm, xmm
      - vphaddw xmm, xmm, xmm
      - vphsubd xmm, xmm, xmm
      - vphsubw xmm, xmm, xmm
  - compute: 1*fp01+1*fp123+1*fp23
    load: 1*agu012
    latency: 3
    busy: 2*serial
    slots: 4
    throughput: 2
    origin: [ports, front_end]
    replace: true
    forms:
      - phaddsw mm, m64
      - phaddsw xmm, m128
      - phsubsw mm, m64
      - phsubsw xmm, m128
      - vphaddsw xmm, xmm, m128
      - vphaddsw ymm, ymm, m256
      - vphsubsw xmm, xmm, m128
      - vphsubsw ymm, ymm, m256
  - compute: 1*fp01+1*fp123+1*fp23
    latency: 3
    busy: 2*serial
    slots: 3
    throughput: 2
    origin: [ports, front_end]
    replace: true
    forms:
      - phaddsw mm, mm
      - phsubsw mm, mm
      - vphaddsw ymm, ymm, ymm
      - vphsubsw ymm, ymm, ymm
  - compute: 1*fp01+1*fp123+1*fp23
    latency: 3
    busy: 2*serial
    slots: 4
    throughput: 2
    origin: [ports, front_end]
    replace: true
    forms:
      - phaddsw xmm, xmm
      - phsubsw xmm, xmm
      - vphaddsw xmm, xmm, xmm
      - vphsubsw xmm, xmm, xmm
  - compute: 1*fp12
    load: 1*agu012
    latency: 3
    throughput: 0.5
    origin: [ports]
    replace: true
    forms:
      - phminposuw xmm, m128
      - valignq ymm, ymm, m64{1to4}, i8
      - valignq ymm, ymm, m256, i8
      - valignq ymm{k}, ymm, m64{1to4}, i8
      - valignq ymm{k}, ymm, m256, i8
      - valignq ymm{k}{z}, ymm, m64{1to4}, i8
      - valignq ymm{k}{z}, ymm, m256, i8
      - vperm2f128 ymm, ymm, m256, i8
      - vperm2i128 ymm, ymm, m256, i8
      - vpermi2b xmm, xmm, m128
      - vpermi2b xmm{k}, xmm, m128
      - vpermi2b xmm{k}{z}, xmm, m128
      - vpermi2d xmm, xmm, m32{1to4}
      - vpermi2d xmm, xmm, m128
      - vpermi2d xmm{k}, xmm, m32{1to4}
      - vpermi2d xmm{k}, xmm, m128
      - vpermi2d xmm{k}{z}, xmm, m32{1to4}
      - vpermi2d xmm{k}{z}, xmm, m128
      - vpermi2pd xmm, xmm, m64{1to2}
      - vpermi2pd xmm, xmm, m128
      - vpermi2pd xmm{k}, xmm, m64{1to2}
      - vpermi2pd xmm{k}, xmm, m128
      - vpermi2pd xmm{k}{z}, xmm, m64{1to2}
      - vpermi2pd xmm{k}{z}, xmm, m128
      - vpermi2ps xmm, xmm, m32{1to4}
      - vpermi2ps xmm, xmm, m128
      - vpermi2ps xmm{k}, xmm, m32{1to4}
      - vpermi2ps xmm{k}, xmm, m128
      - vpermi2ps xmm{k}{z}, xmm, m32{1to4}
      - vpermi2ps xmm{k}{z}, xmm, m128
      - vpermi2q xmm, xmm, m64{1to2}
      - vpermi2q xmm, xmm, m128
      - vpermi2q xmm{k}, xmm, m64{1to2}
      - vpermi2q xmm{k}, xmm, m128
      - vpermi2q xmm{k}{z}, xmm, m64{1to2}
      - vpermi2q xmm{k}{z}, xmm, m128
      - vpermi2w xmm, xmm, m128
      - vpermi2w xmm{k}, xmm, m128
      - vpermi2w xmm{k}{z}, xmm, m128
      - vpermt2b xmm, xmm, m128
      - vpermt2b xmm{k}, xmm, m128
      - vpermt2b xmm{k}{z}, xmm, m128
      - vpermt2d xmm, xmm, m32{1to4}
      - vpermt2d xmm, xmm, m128
      - vpermt2d xmm{k}, xmm, m32{1to4}
      - vpermt2d xmm{k}, xmm, m128
      - vpermt2d xmm{k}{z}, xmm, m32{1to4}
      - vpermt2d xmm{k}{z}, xmm, m128
      - vpermt2pd xmm, xmm, m64{1to2}
      - vpermt2pd xmm, xmm, m128
      - vpermt2pd xmm{k}, xmm, m64{1to2}
      - vpermt2pd xmm{k}, xmm, m128
      - vpermt2pd xmm{k}{z}, xmm, m64{1to2}
      - vpermt2pd xmm{k}{z}, xmm, m128
      - vpermt2ps xmm, xmm, m32{1to4}
      - vpermt2ps xmm, xmm, m128
      - vpermt2ps xmm{k}, xmm, m32{1to4}
      - vpermt2ps xmm{k}, xmm, m128
      - vpermt2ps xmm{k}{z}, xmm, m32{1to4}
      - vpermt2ps xmm{k}{z}, xmm, m128
      - vpermt2q xmm, xmm, m64{1to2}
      - vpermt2q xmm, xmm, m128
      - vpermt2q xmm{k}, xmm, m64{1to2}
      - vpermt2q xmm{k}, xmm, m128
      - vpermt2q xmm{k}{z}, xmm, m64{1to2}
      - vpermt2q xmm{k}{z}, xmm, m128
      - vpermt2w xmm, xmm, m128
      - vpermt2w xmm{k}, xmm, m128
      - vpermt2w xmm{k}{z}, xmm, m128
      - vphminposuw xmm, m128
      - vshuff32x4 ymm{k}, ymm, m32{1to8}, i8
      - vshuff32x4 ymm{k}, ymm, m256, i8
      - vshuff32x4 ymm{k}{z}, ymm, m32{1to8}, i8
      - vshuff32x4 ymm{k}{z}, ymm, m256, i8
      - vshuff64x2 ymm{k}, ymm, m64{1to4}, i8
      - vshuff64x2 ymm{k}, ymm, m256, i8
      - vshufi32x4 ymm{k}, ymm, m32{1to8}, i8
      - vshufi32x4 ymm{k}, ymm, m256, i8
      - vshufi32x4 ymm{k}{z}, ymm, m32{1to8}, i8
      - vshufi32x4 ymm{k}{z}, ymm, m256, i8
      - vshufi64x2 ymm{k}, ymm, m64{1to4}, i8
      - vshufi64x2 ymm{k}, ymm, m256, i8
  - compute: 1*alu3+1*fp12
    latency: 2
    latencies: {2 to 1: 4}
    slots: 2
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - pinsrb xmm, r32, i8
  - compute: 1*alu3+1*fp1
    latency: 1
    latencies: {2 to 1: 3}
    slots: 2
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - pinsrd xmm, r32, i8
      - pinsrq xmm, r64, i8
      - pinsrw xmm, r32, i8
      - vpbroadcastb xmm{k}, r32
      - vpbroadcastb ymm{k}, r32
      - vpbroadcastd xmm{k}, r32
      - vpbroadcastq xmm{k}, r64
      - vpbroadcastq ymm{k}, r64
      - vpbroadcastw xmm{k}, r32
      - vpbroadcastw ymm{k}, r32
  - compute: 1*fp123
    load: 1*agu012
    latency: 1
    busy: 0.5*serial
    throughput: 0.5
    origin: [ports]
    replace: true
    forms:
      - pinsrw mm, m16, i8
      - pshufw mm, m64, i8
      - punpckhbw mm, m64
      - punpckhdq mm, m64
      - punpckhwd mm, m64
      - punpcklbw mm, m32
      - punpckldq mm, m32
      - punpcklwd mm, m32
  - compute: 1*alu3+1*fp123
    latency: 3
    latencies: {1 to 1: none}
    slots: 2
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - pinsrw mm, r32, i8
  - compute: 35*alu0123
    load: 1*agu012
    latency: 1
    busy: 13*serial
    slots: 35
    decoded: 0
    microcode: 35
    throughput: 13
    origin: [ports]
    replace: true
    forms:
      - popf
  - compute: 36*alu0123
    load: 1*agu012
    latency: 1
    busy: 13*serial
    slots: 36
    decoded: 0
    microcode: 36
    throughput: 13
    origin: [ports]
    replace: true
    forms:
      - popfq
  - load: 1*agu012
    throughput: 0.65
    origin: [ports]
    replace: true
    forms:
      - prefetcht1 m8
      - prefetcht2 m8
  - load: 1*agu012
    throughput: 0.65
    origin: derived
    replace: true
    forms:
      - prefetchwt1 m8
  - compute: 1*fp12+1*fp5
    load: 1*agu012
    latency: 6
    slots: 2
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - ptest xmm, m128
  - compute: 1*fp123
    latency: 1
    throughput: 0.43
    origin: [ports]
    replace: true
    forms:
      - punpckhbw mm, mm
      - punpckldq mm, mm
      - punpcklwd mm, mm
      - vpunpckhwd xmm{k}, xmm, xmm
      - vpunpcklqdq xmm{k}, xmm, xmm
      - vpunpcklqdq ymm{k}, ymm, ymm
      - vpunpcklwd xmm{k}, xmm, xmm
      - vshufpd ymm{k}, ymm, ymm, i8
  - compute: 1*fp123
    latency: 1
    throughput: 0.42
    origin: [ports]
    replace: true
    forms:
      - punpckhdq mm, mm
      - punpcklbw mm, mm
      - vpunpckhdq xmm{k}, xmm, xmm
      - vshufps xmm{k}, xmm, xmm, i8
  - load: 1*agu012
    store_address: 1*agu012
    store_data: 1*sd01
    slots: 2
    throughput: 0.72
    origin: [ports]
    replace: true
    forms:
      - push m64
  - compute: 1*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 1
    busy: 0.57*serial
    slots: 2
    throughput: 0.57
    origin: [ports]
    replace: true
    forms:
      - rcl m16, 1
      - rcr m16, 1
  - compute: 1*alu0123
    latency: 1
    busy: 0.5*serial
    throughput: 0.5
    origin: [ports, latency]
    replace: true
    forms:
      - rcl r8, 1
      - rcr r8, 1
  - compute: 9*alu0123
    latency: 2
    busy: 4*serial
    slots: 9
    decoded: 0
    microcode: 9
    throughput: 4
    origin: [ports, latency]
    replace: true
    forms:
      - rcl r8, i8
  - compute: 1*fp01
    load: 1*agu012
    latency: 4
    throughput: 0.5
    origin: [ports]
    replace: true
    forms:
      - rcpps xmm, m128
      - rsqrtps xmm, m128
      - "{evex} vaesdec xmm, xmm, m128"
      - "{evex} vaesdec ymm, ymm, m256"
      - "{evex} vaesdeclast xmm, xmm, m128"
      - "{evex} vaesdeclast ymm, ymm, m256"
      - "{evex} vaesenc xmm, xmm, m128"
      - "{evex} vaesenc ymm, ymm, m256"
      - "{evex} vaesenclast xmm, xmm, m128"
      - "{evex} vaesenclast ymm, ymm, m256"
      - vfmadd132pd xmm, xmm, m64{1to2}
      - vfmadd132pd ymm, ymm, m64{1to4}
      - vfmadd132pd xmm{k}, xmm, m64{1to2}
      - vfmadd132pd xmm{k}, xmm, m128
      - vfmadd132pd ymm{k}, ymm, m64{1to4}
      - vfmadd132pd ymm{k}, ymm, m256
      - vfmadd132pd xmm{k}{z}, xmm, m64{1to2}
      - vfmadd132pd xmm{k}{z}, xmm, m128
      - vfmadd132pd ymm{k}{z}, ymm, m64{1to4}
      - vfmadd132pd ymm{k}{z}, ymm, m256
      - "{evex} vfmadd132pd xmm, xmm, m128"
      - "{evex} vfmadd132pd ymm, ymm, m256"
      - vfmadd132ps xmm, xmm, m32{1to4}
      - vfmadd132ps ymm, ymm, m32{1to8}
      - vfmadd132ps xmm{k}, xmm, m32{1to4}
      - vfmadd132ps xmm{k}, xmm, m128
      - vfmadd132ps ymm{k}, ymm, m32{1to8}
      - vfmadd132ps ymm{k}, ymm, m256
      - vfmadd132ps xmm{k}{z}, xmm, m32{1to4}
      - vfmadd132ps xmm{k}{z}, xmm, m128
      - vfmadd132ps ymm{k}{z}, ymm, m32{1to8}
      - vfmadd132ps ymm{k}{z}, ymm, m256
      - "{evex} vfmadd132ps xmm, xmm, m128"
      - "{evex} vfmadd132ps ymm, ymm, m256"
      - vfmadd132sd xmm{k}, xmm, m64
      - vfmadd132sd xmm{k}{z}, xmm, m64
      - "{evex} vfmadd132sd xmm, xmm, m64"
      - vfmadd132ss xmm{k}, xmm, m32
      - vfmadd132ss xmm{k}{z}, xmm, m32
      - "{evex} vfmadd132ss xmm, xmm, m32"
      - vfmadd213pd xmm, xmm, m64{1to2}
      - vfmadd213pd ymm, ymm, m64{1to4}
      - vfmadd213pd xmm{k}, xmm, m64{1to2}
      - vfmadd213pd xmm{k}, xmm, m128
      - vfmadd213pd ymm{k}, ymm, m64{1to4}
      - vfmadd213pd ymm{k}, ymm, m256
      - vfmadd213pd xmm{k}{z}, xmm, m64{1to2}
      - vfmadd213pd xmm{k}{z}, xmm, m128
      - vfmadd213pd ymm{k}{z}, ymm, m64{1to4}
      - vfmadd213pd ymm{k}{z}, ymm, m256
      - "{evex} vfmadd213pd xmm, xmm, m128"
      - "{evex} vfmadd213pd ymm, ymm, m256"
      - vfmadd213ps xmm, xmm, m32{1to4}
      - vfmadd213ps ymm, ymm, m32{1to8}
      - vfmadd213ps xmm{k}, xmm, m32{1to4}
      - vfmadd213ps xmm{k}, xmm, m128
      - vfmadd213ps ymm{k}, ymm, m32{1to8}
      - vfmadd213ps ymm{k}, ymm, m256
      - vfmadd213ps xmm{k}{z}, xmm, m32{1to4}
      - vfmadd213ps xmm{k}{z}, xmm, m128
      - vfmadd213ps ymm{k}{z}, ymm, m32{1to8}
      - vfmadd213ps ymm{k}{z}, ymm, m256
      - "{evex} vfmadd213ps xmm, xmm, m128"
      - "{evex} vfmadd213ps ymm, ymm, m256"
      - vfmadd213sd xmm{k}, xmm, m64
      - vfmadd213sd xmm{k}{z}, xmm, m64
      - "{evex} vfmadd213sd xmm, xmm, m64"
      - vfmadd213ss xmm{k}, xmm, m32
      - vfmadd213ss xmm{k}{z}, xmm, m32
      - "{evex} vfmadd213ss xmm, xmm, m32"
      - vfmadd231pd xmm, xmm, m64{1to2}
      - vfmadd231pd ymm, ymm, m64{1to4}
      - vfmadd231pd xmm{k}, xmm, m64{1to2}
      - vfmadd231pd xmm{k}, xmm, m128
      - vfmadd231pd ymm{k}, ymm, m64{1to4}
      - vfmadd231pd ymm{k}, ymm, m256
      - vfmadd231pd xmm{k}{z}, xmm, m64{1to2}
      - vfmadd231pd xmm{k}{z}, xmm, m128
      - vfmadd231pd ymm{k}{z}, ymm, m64{1to4}
      - vfmadd231pd ymm{k}{z}, ymm, m256
      - "{evex} vfmadd231pd xmm, xmm, m128"
      - vfmadd231ps xmm, xmm, m32{1to4}
      - vfmadd231ps ymm, ymm, m32{1to8}
      - vfmadd231ps xmm{k}, xmm, m32{1to4}
      - vfmadd231ps xmm{k}, xmm, m128
      - vfmadd231ps ymm{k}, ymm, m32{1to8}
      - vfmadd231ps ymm{k}, ymm, m256
      - vfmadd231ps xmm{k}{z}, xmm, m32{1to4}
      - vfmadd231ps xmm{k}{z}, xmm, m128
      - vfmadd231ps ymm{k}{z}, ymm, m32{1to8}
      - "{evex} vfmadd231ps xmm, xmm, m128"
      - "{evex} vfmadd231ps ymm, ymm, m256"
      - vfmadd231sd xmm{k}, xmm, m64
      - vfmadd231sd xmm{k}{z}, xmm, m64
      - "{evex} vfmadd231sd xmm, xmm, m64"
      - vfmadd231ss xmm{k}, xmm, m32
      - vfmadd231ss xmm{k}{z}, xmm, m32
      - "{evex} vfmadd231ss xmm, xmm, m32"
      - vfmaddsub132pd xmm, xmm, m64{1to2}
      - vfmaddsub132pd ymm, ymm, m64{1to4}
      - vfmaddsub132pd xmm{k}, xmm, m64{1to2}
      - vfmaddsub132pd xmm{k}, xmm, m128
      - vfmaddsub132pd ymm{k}, ymm, m64{1to4}
      - vfmaddsub132pd ymm{k}, ymm, m256
      - vfmaddsub132pd xmm{k}{z}, xmm, m64{1to2}
      - vfmaddsub132pd xmm{k}{z}, xmm, m128
      - vfmaddsub132pd ymm{k}{z}, ymm, m64{1to4}
      - vfmaddsub132pd ymm{k}{z}, ymm, m256
      - "{evex} vfmaddsub132pd xmm, xmm, m128"
      - "{evex} vfmaddsub132pd ymm, ymm, m256"
      - vfmaddsub132ps xmm, xmm, m32{1to4}
      - vfmaddsub132ps ymm, ymm, m32{1to8}
      - vfmaddsub132ps xmm{k}, xmm, m32{1to4}
      - vfmaddsub132ps xmm{k}, xmm, m128
      - vfmaddsub132ps ymm{k}, ymm, m32{1to8}
      - vfmaddsub132ps ymm{k}, ymm, m256
      - vfmaddsub132ps xmm{k}{z}, xmm, m32{1to4}
      - vfmaddsub132ps xmm{k}{z}, xmm, m128
      - vfmaddsub132ps ymm{k}{z}, ymm, m32{1to8}
      - vfmaddsub132ps ymm{k}{z}, ymm, m256
      - "{evex} vfmaddsub132ps xmm, xmm, m128"
      - "{evex} vfmaddsub132ps ymm, ymm, m256"
      - vfmaddsub213pd xmm, xmm, m64{1to2}
      - vfmaddsub213pd ymm, ymm, m64{1to4}
      - vfmaddsub213pd xmm{k}, xmm, m64{1to2}
      - vfmaddsub213pd xmm{k}, xmm, m128
      - vfmaddsub213pd ymm{k}, ymm, m64{1to4}
      - vfmaddsub213pd ymm{k}, ymm, m256
      - vfmaddsub213pd xmm{k}{z}, xmm, m64{1to2}
      - vfmaddsub213pd xmm{k}{z}, xmm, m128
      - vfmaddsub213pd ymm{k}{z}, ymm, m64{1to4}
      - vfmaddsub213pd ymm{k}{z}, ymm, m256
      - "{evex} vfmaddsub213pd xmm, xmm, m128"
      - "{evex} vfmaddsub213pd ymm, ymm, m256"
      - vfmaddsub213ps xmm, xmm, m32{1to4}
      - vfmaddsub213ps ymm, ymm, m32{1to8}
      - vfmaddsub213ps xmm{k}, xmm, m32{1to4}
      - vfmaddsub213ps xmm{k}, xmm, m128
      - vfmaddsub213ps ymm{k}, ymm, m32{1to8}
      - vfmaddsub213ps ymm{k}, ymm, m256
      - vfmaddsub213ps xmm{k}{z}, xmm, m32{1to4}
      - vfmaddsub213ps xmm{k}{z}, xmm, m128
      - vfmaddsub213ps ymm{k}{z}, ymm, m32{1to8}
      - vfmaddsub213ps ymm{k}{z}, ymm, m256
      - "{evex} vfmaddsub213ps xmm, xmm, m128"
      - "{evex} vfmaddsub213ps ymm, ymm, m256"
      - vfmaddsub231pd xmm, xmm, m64{1to2}
      - vfmaddsub231pd ymm, ymm, m64{1to4}
      - vfmaddsub231pd xmm{k}, xmm, m64{1to2}
      - vfmaddsub231pd xmm{k}, xmm, m128
      - vfmaddsub231pd ymm{k}, ymm, m64{1to4}
      - vfmaddsub231pd xmm{k}{z}, xmm, m64{1to2}
      - vfmaddsub231pd xmm{k}{z}, xmm, m128
      - vfmaddsub231pd ymm{k}{z}, ymm, m64{1to4}
      - "{evex} vfmaddsub231pd xmm, xmm, m128"
      - "{evex} vfmaddsub231pd ymm, ymm, m256"
      - vfmaddsub231ps xmm, xmm, m32{1to4}
      - vfmaddsub231ps ymm, ymm, m32{1to8}
      - vfmaddsub231ps xmm{k}, xmm, m32{1to4}
      - vfmaddsub231ps xmm{k}, xmm, m128
      - vfmaddsub231ps ymm{k}, ymm, m32{1to8}
      - vfmaddsub231ps ymm{k}, ymm, m256
      - vfmaddsub231ps xmm{k}{z}, xmm, m32{1to4}
      - vfmaddsub231ps xmm{k}{z}, xmm, m128
      - vfmaddsub231ps ymm{k}{z}, ymm, m32{1to8}
      - vfmaddsub231ps ymm{k}{z}, ymm, m256
      - "{evex} vfmaddsub231ps xmm, xmm, m128"
      - vfmsub132pd xmm, xmm, m64{1to2}
      - vfmsub132pd ymm, ymm, m64{1to4}
      - vfmsub132pd xmm{k}, xmm, m64{1to2}
      - vfmsub132pd xmm{k}, xmm, m128
      - vfmsub132pd ymm{k}, ymm, m64{1to4}
      - vfmsub132pd ymm{k}, ymm, m256
      - vfmsub132pd xmm{k}{z}, xmm, m64{1to2}
      - vfmsub132pd xmm{k}{z}, xmm, m128
      - vfmsub132pd ymm{k}{z}, ymm, m64{1to4}
      - vfmsub132pd ymm{k}{z}, ymm, m256
      - "{evex} vfmsub132pd xmm, xmm, m128"
      - "{evex} vfmsub132pd ymm, ymm, m256"
      - vfmsub132ps xmm, xmm, m32{1to4}
      - vfmsub132ps ymm, ymm, m32{1to8}
      - vfmsub132ps xmm{k}, xmm, m32{1to4}
      - vfmsub132ps xmm{k}, xmm, m128
      - vfmsub132ps ymm{k}, ymm, m32{1to8}
      - vfmsub132ps ymm{k}, ymm, m256
      - vfmsub132ps xmm{k}{z}, xmm, m32{1to4}
      - vfmsub132ps xmm{k}{z}, xmm, m128
      - vfmsub132ps ymm{k}{z}, ymm, m32{1to8}
      - vfmsub132ps ymm{k}{z}, ymm, m256
      - "{evex} vfmsub132ps xmm, xmm, m128"
      - "{evex} vfmsub132ps ymm, ymm, m256"
      - vfmsub132sd xmm{k}, xmm, m64
      - vfmsub132sd xmm{k}{z}, xmm, m64
      - "{evex} vfmsub132sd xmm, xmm, m64"
      - vfmsub132ss xmm{k}, xmm, m32
      - vfmsub132ss xmm{k}{z}, xmm, m32
      - "{evex} vfmsub132ss xmm, xmm, m32"
      - vfmsub213pd xmm, xmm, m64{1to2}
      - vfmsub213pd ymm, ymm, m64{1to4}
      - vfmsub213pd xmm{k}, xmm, m64{1to2}
      - vfmsub213pd xmm{k}, xmm, m128
      - vfmsub213pd ymm{k}, ymm, m64{1to4}
      - vfmsub213pd ymm{k}, ymm, m256
      - vfmsub213pd xmm{k}{z}, xmm, m64{1to2}
      - vfmsub213pd xmm{k}{z}, xmm, m128
      - vfmsub213pd ymm{k}{z}, ymm, m64{1to4}
      - vfmsub213pd ymm{k}{z}, ymm, m256
      - "{evex} vfmsub213pd xmm, xmm, m128"
      - "{evex} vfmsub213pd ymm, ymm, m256"
      - vfmsub213ps xmm, xmm, m32{1to4}
      - vfmsub213ps ymm, ymm, m32{1to8}
      - vfmsub213ps xmm{k}, xmm, m32{1to4}
      - vfmsub213ps xmm{k}, xmm, m128
      - vfmsub213ps ymm{k}, ymm, m32{1to8}
      - vfmsub213ps ymm{k}, ymm, m256
      - vfmsub213ps xmm{k}{z}, xmm, m32{1to4}
      - vfmsub213ps xmm{k}{z}, xmm, m128
      - vfmsub213ps ymm{k}{z}, ymm, m32{1to8}
      - vfmsub213ps ymm{k}{z}, ymm, m256
      - "{evex} vfmsub213ps xmm, xmm, m128"
      - "{evex} vfmsub213ps ymm, ymm, m256"
      - vfmsub213sd xmm{k}, xmm, m64
      - vfmsub213sd xmm{k}{z}, xmm, m64
      - "{evex} vfmsub213sd xmm, xmm, m64"
      - vfmsub213ss xmm{k}, xmm, m32
      - vfmsub213ss xmm{k}{z}, xmm, m32
      - "{evex} vfmsub213ss xmm, xmm, m32"
      - vfmsub231pd xmm, xmm, m64{1to2}
      - vfmsub231pd ymm, ymm, m64{1to4}
      - vfmsub231pd xmm{k}, xmm, m64{1to2}
      - vfmsub231pd xmm{k}, xmm, m128
      - vfmsub231pd ymm{k}, ymm, m64{1to4}
      - vfmsub231pd ymm{k}, ymm, m256
      - vfmsub231pd xmm{k}{z}, xmm, m64{1to2}
      - vfmsub231pd xmm{k}{z}, xmm, m128
      - vfmsub231pd ymm{k}{z}, ymm, m64{1to4}
      - vfmsub231pd ymm{k}{z}, ymm, m256
      - "{evex} vfmsub231pd xmm, xmm, m128"
      - "{evex} vfmsub231pd ymm, ymm, m256"
      - vfmsub231ps xmm, xmm, m32{1to4}
      - vfmsub231ps ymm, ymm, m32{1to8}
      - vfmsub231ps xmm{k}, xmm, m32{1to4}
      - vfmsub231ps xmm{k}, xmm, m128
      - vfmsub231ps ymm{k}, ymm, m32{1to8}
      - vfmsub231ps ymm{k}, ymm, m256
      - vfmsub231ps xmm{k}{z}, xmm, m32{1to4}
      - vfmsub231ps xmm{k}{z}, xmm, m128
      - vfmsub231ps ymm{k}{z}, ymm, m32{1to8}
      - vfmsub231ps ymm{k}{z}, ymm, m256
      - "{evex} vfmsub231ps xmm, xmm, m128"
      - "{evex} vfmsub231ps ymm, ymm, m256"
      - vfmsub231sd xmm{k}, xmm, m64
      - vfmsub231sd xmm{k}{z}, xmm, m64
      - "{evex} vfmsub231sd xmm, xmm, m64"
      - vfmsub231ss xmm{k}, xmm, m32
      - vfmsub231ss xmm{k}{z}, xmm, m32
      - "{evex} vfmsub231ss xmm, xmm, m32"
      - vfmsubadd132pd xmm, xmm, m64{1to2}
      - vfmsubadd132pd ymm, ymm, m64{1to4}
      - vfmsubadd132pd xmm{k}, xmm, m64{1to2}
      - vfmsubadd132pd xmm{k}, xmm, m128
      - vfmsubadd132pd ymm{k}, ymm, m64{1to4}
      - vfmsubadd132pd ymm{k}, ymm, m256
      - vfmsubadd132pd xmm{k}{z}, xmm, m64{1to2}
      - vfmsubadd132pd xmm{k}{z}, xmm, m128
      - vfmsubadd132pd ymm{k}{z}, ymm, m64{1to4}
      - vfmsubadd132pd ymm{k}{z}, ymm, m256
      - "{evex} vfmsubadd132pd xmm, xmm, m128"
      - "{evex} vfmsubadd132pd ymm, ymm, m256"
      - vfmsubadd132ps xmm, xmm, m32{1to4}
      - vfmsubadd132ps ymm, ymm, m32{1to8}
      - vfmsubadd132ps xmm{k}, xmm, m32{1to4}
      - vfmsubadd132ps xmm{k}, xmm, m128
      - vfmsubadd132ps ymm{k}, ymm, m32{1to8}
      - vfmsubadd132ps ymm{k}, ymm, m256
      - vfmsubadd132ps xmm{k}{z}, xmm, m32{1to4}
      - vfmsubadd132ps xmm{k}{z}, xmm, m128
      - vfmsubadd132ps ymm{k}{z}, ymm, m32{1to8}
      - vfmsubadd132ps ymm{k}{z}, ymm, m256
      - "{evex} vfmsubadd132ps xmm, xmm, m128"
      - "{evex} vfmsubadd132ps ymm, ymm, m256"
      - vfmsubadd213pd xmm, xmm, m64{1to2}
      - vfmsubadd213pd ymm, ymm, m64{1to4}
      - vfmsubadd213pd xmm{k}, xmm, m64{1to2}
      - vfmsubadd213pd xmm{k}, xmm, m128
      - vfmsubadd213pd ymm{k}, ymm, m64{1to4}
      - vfmsubadd213pd ymm{k}, ymm, m256
      - vfmsubadd213pd xmm{k}{z}, xmm, m64{1to2}
      - vfmsubadd213pd xmm{k}{z}, xmm, m128
      - vfmsubadd213pd ymm{k}{z}, ymm, m64{1to4}
      - vfmsubadd213pd ymm{k}{z}, ymm, m256
      - "{evex} vfmsubadd213pd xmm, xmm, m128"
      - "{evex} vfmsubadd213pd ymm, ymm, m256"
      - vfmsubadd213ps xmm, xmm, m32{1to4}
      - vfmsubadd213ps ymm, ymm, m32{1to8}
      - vfmsubadd213ps xmm{k}, xmm, m32{1to4}
      - vfmsubadd213ps xmm{k}, xmm, m128
      - vfmsubadd213ps ymm{k}, ymm, m32{1to8}
      - vfmsubadd213ps ymm{k}, ymm, m256
      - vfmsubadd213ps xmm{k}{z}, xmm, m32{1to4}
      - vfmsubadd213ps xmm{k}{z}, xmm, m128
      - vfmsubadd213ps ymm{k}{z}, ymm, m32{1to8}
      - vfmsubadd213ps ymm{k}{z}, ymm, m256
      - "{evex} vfmsubadd213ps xmm, xmm, m128"
      - "{evex} vfmsubadd213ps ymm, ymm, m256"
      - vfmsubadd231pd xmm, xmm, m64{1to2}
      - vfmsubadd231pd ymm, ymm, m64{1to4}
      - vfmsubadd231pd xmm{k}, xmm, m64{1to2}
      - vfmsubadd231pd xmm{k}, xmm, m128
      - vfmsubadd231pd ymm{k}, ymm, m64{1to4}
      - vfmsubadd231pd xmm{k}{z}, xmm, m64{1to2}
      - vfmsubadd231pd xmm{k}{z}, xmm, m128
      - vfmsubadd231pd ymm{k}{z}, ymm, m64{1to4}
      - vfmsubadd231pd ymm{k}{z}, ymm, m256
      - "{evex} vfmsubadd231pd xmm, xmm, m128"
      - "{evex} vfmsubadd231pd ymm, ymm, m256"
      - vfmsubadd231ps xmm, xmm, m32{1to4}
      - vfmsubadd231ps ymm, ymm, m32{1to8}
      - vfmsubadd231ps xmm{k}, xmm, m32{1to4}
      - vfmsubadd231ps xmm{k}, xmm, m128
      - vfmsubadd231ps ymm{k}, ymm, m32{1to8}
      - vfmsubadd231ps ymm{k}, ymm, m256
      - vfmsubadd231ps xmm{k}{z}, xmm, m32{1to4}
      - vfmsubadd231ps xmm{k}{z}, xmm, m128
      - vfmsubadd231ps ymm{k}{z}, ymm, m32{1to8}
      - vfmsubadd231ps ymm{k}{z}, ymm, m256
      - "{evex} vfmsubadd231ps xmm, xmm, m128"
      - "{evex} vfmsubadd231ps ymm, ymm, m256"
      - vfnmadd132pd xmm, xmm, m64{1to2}
      - vfnmadd132pd ymm, ymm, m64{1to4}
      - vfnmadd132pd xmm{k}, xmm, m64{1to2}
      - vfnmadd132pd xmm{k}, xmm, m128
      - vfnmadd132pd ymm{k}, ymm, m64{1to4}
      - vfnmadd132pd ymm{k}, ymm, m256
      - vfnmadd132pd xmm{k}{z}, xmm, m64{1to2}
      - vfnmadd132pd xmm{k}{z}, xmm, m128
      - vfnmadd132pd ymm{k}{z}, ymm, m64{1to4}
      - vfnmadd132pd ymm{k}{z}, ymm, m256
      - "{evex} vfnmadd132pd xmm, xmm, m128"
      - "{evex} vfnmadd132pd ymm, ymm, m256"
      - vfnmadd132ps xmm, xmm, m32{1to4}
      - vfnmadd132ps ymm, ymm, m32{1to8}
      - vfnmadd132ps xmm{k}, xmm, m32{1to4}
      - vfnmadd132ps xmm{k}, xmm, m128
      - vfnmadd132ps ymm{k}, ymm, m32{1to8}
      - vfnmadd132ps ymm{k}, ymm, m256
      - vfnmadd132ps xmm{k}{z}, xmm, m32{1to4}
      - vfnmadd132ps xmm{k}{z}, xmm, m128
      - vfnmadd132ps ymm{k}{z}, ymm, m32{1to8}
      - vfnmadd132ps ymm{k}{z}, ymm, m256
      - "{evex} vfnmadd132ps xmm, xmm, m128"
      - "{evex} vfnmadd132ps ymm, ymm, m256"
      - vfnmadd132sd xmm{k}, xmm, m64
      - vfnmadd132sd xmm{k}{z}, xmm, m64
      - "{evex} vfnmadd132sd xmm, xmm, m64"
      - vfnmadd132ss xmm{k}, xmm, m32
      - vfnmadd132ss xmm{k}{z}, xmm, m32
      - "{evex} vfnmadd132ss xmm, xmm, m32"
      - vfnmadd213pd xmm, xmm, m64{1to2}
      - vfnmadd213pd ymm, ymm, m64{1to4}
      - vfnmadd213pd xmm{k}, xmm, m64{1to2}
      - vfnmadd213pd xmm{k}, xmm, m128
      - vfnmadd213pd ymm{k}, ymm, m64{1to4}
      - vfnmadd213pd ymm{k}, ymm, m256
      - vfnmadd213pd xmm{k}{z}, xmm, m64{1to2}
      - vfnmadd213pd xmm{k}{z}, xmm, m128
      - vfnmadd213pd ymm{k}{z}, ymm, m64{1to4}
      - vfnmadd213pd ymm{k}{z}, ymm, m256
      - "{evex} vfnmadd213pd xmm, xmm, m128"
      - "{evex} vfnmadd213pd ymm, ymm, m256"
      - vfnmadd213ps xmm, xmm, m32{1to4}
      - vfnmadd213ps ymm, ymm, m32{1to8}
      - vfnmadd213ps xmm{k}, xmm, m32{1to4}
      - vfnmadd213ps xmm{k}, xmm, m128
      - vfnmadd213ps ymm{k}, ymm, m32{1to8}
      - vfnmadd213ps ymm{k}, ymm, m256
      - vfnmadd213ps xmm{k}{z}, xmm, m32{1to4}
      - vfnmadd213ps xmm{k}{z}, xmm, m128
      - vfnmadd213ps ymm{k}{z}, ymm, m32{1to8}
      - vfnmadd213ps ymm{k}{z}, ymm, m256
      - "{evex} vfnmadd213ps xmm, xmm, m128"
      - "{evex} vfnmadd213ps ymm, ymm, m256"
      - vfnmadd213sd xmm{k}, xmm, m64
      - vfnmadd213sd xmm{k}{z}, xmm, m64
      - "{evex} vfnmadd213sd xmm, xmm, m64"
      - vfnmadd213ss xmm{k}, xmm, m32
      - vfnmadd213ss xmm{k}{z}, xmm, m32
      - "{evex} vfnmadd213ss xmm, xmm, m32"
      - vfnmadd231pd xmm, xmm, m64{1to2}
      - vfnmadd231pd ymm, ymm, m64{1to4}
      - vfnmadd231pd xmm{k}, xmm, m64{1to2}
      - vfnmadd231pd xmm{k}, xmm, m128
      - vfnmadd231pd ymm{k}, ymm, m64{1to4}
      - vfnmadd231pd ymm{k}, ymm, m256
      - vfnmadd231pd xmm{k}{z}, xmm, m64{1to2}
      - vfnmadd231pd xmm{k}{z}, xmm, m128
      - vfnmadd231pd ymm{k}{z}, ymm, m64{1to4}
      - vfnmadd231pd ymm{k}{z}, ymm, m256
      - "{evex} vfnmadd231pd xmm, xmm, m128"
      - "{evex} vfnmadd231pd ymm, ymm, m256"
      - vfnmadd231ps xmm, xmm, m32{1to4}
      - vfnmadd231ps ymm, ymm, m32{1to8}
      - vfnmadd231ps xmm{k}, xmm, m32{1to4}
      - vfnmadd231ps xmm{k}, xmm, m128
      - vfnmadd231ps ymm{k}, ymm, m32{1to8}
      - vfnmadd231ps xmm{k}{z}, xmm, m32{1to4}
      - vfnmadd231ps xmm{k}{z}, xmm, m128
      - vfnmadd231ps ymm{k}{z}, ymm, m32{1to8}
      - vfnmadd231ps ymm{k}{z}, ymm, m256
      - "{evex} vfnmadd231ps xmm, xmm, m128"
      - "{evex} vfnmadd231ps ymm, ymm, m256"
      - vfnmadd231sd xmm{k}, xmm, m64
      - vfnmadd231sd xmm{k}{z}, xmm, m64
      - "{evex} vfnmadd231sd xmm, xmm, m64"
      - vfnmadd231ss xmm{k}, xmm, m32
      - vfnmadd231ss xmm{k}{z}, xmm, m32
      - "{evex} vfnmadd231ss xmm, xmm, m32"
      - vfnmsub132pd xmm, xmm, m64{1to2}
      - vfnmsub132pd ymm, ymm, m64{1to4}
      - vfnmsub132pd xmm{k}, xmm, m64{1to2}
      - vfnmsub132pd xmm{k}, xmm, m128
      - vfnmsub132pd ymm{k}, ymm, m64{1to4}
      - vfnmsub132pd ymm{k}, ymm, m256
      - vfnmsub132pd xmm{k}{z}, xmm, m64{1to2}
      - vfnmsub132pd xmm{k}{z}, xmm, m128
      - vfnmsub132pd ymm{k}{z}, ymm, m64{1to4}
      - "{evex} vfnmsub132pd xmm, xmm, m128"
      - "{evex} vfnmsub132pd ymm, ymm, m256"
      - vfnmsub132ps xmm, xmm, m32{1to4}
      - vfnmsub132ps ymm, ymm, m32{1to8}
      - vfnmsub132ps xmm{k}, xmm, m32{1to4}
      - vfnmsub132ps xmm{k}, xmm, m128
      - vfnmsub132ps ymm{k}, ymm, m32{1to8}
      - vfnmsub132ps ymm{k}, ymm, m256
      - vfnmsub132ps xmm{k}{z}, xmm, m32{1to4}
      - vfnmsub132ps xmm{k}{z}, xmm, m128
      - vfnmsub132ps ymm{k}{z}, ymm, m32{1to8}
      - vfnmsub132ps ymm{k}{z}, ymm, m256
      - "{evex} vfnmsub132ps xmm, xmm, m128"
      - "{evex} vfnmsub132ps ymm, ymm, m256"
      - vfnmsub132sd xmm{k}, xmm, m64
      - vfnmsub132sd xmm{k}{z}, xmm, m64
      - "{evex} vfnmsub132sd xmm, xmm, m64"
      - vfnmsub132ss xmm{k}, xmm, m32
      - vfnmsub132ss xmm{k}{z}, xmm, m32
      - "{evex} vfnmsub132ss xmm, xmm, m32"
      - vfnmsub213pd xmm, xmm, m64{1to2}
      - vfnmsub213pd ymm, ymm, m64{1to4}
      - vfnmsub213pd xmm{k}, xmm, m64{1to2}
      - vfnmsub213pd xmm{k}, xmm, m128
      - vfnmsub213pd ymm{k}, ymm, m64{1to4}
      - vfnmsub213pd ymm{k}, ymm, m256
      - vfnmsub213pd xmm{k}{z}, xmm, m64{1to2}
      - vfnmsub213pd xmm{k}{z}, xmm, m128
      - vfnmsub213pd ymm{k}{z}, ymm, m64{1to4}
      - vfnmsub213pd ymm{k}{z}, ymm, m256
      - "{evex} vfnmsub213pd xmm, xmm, m128"
      - "{evex} vfnmsub213pd ymm, ymm, m256"
      - vfnmsub213ps xmm, xmm, m32{1to4}
      - vfnmsub213ps ymm, ymm, m32{1to8}
      - vfnmsub213ps xmm{k}, xmm, m32{1to4}
      - vfnmsub213ps xmm{k}, xmm, m128
      - vfnmsub213ps ymm{k}, ymm, m32{1to8}
      - vfnmsub213ps ymm{k}, ymm, m256
      - vfnmsub213ps xmm{k}{z}, xmm, m32{1to4}
      - vfnmsub213ps xmm{k}{z}, xmm, m128
      - vfnmsub213ps ymm{k}{z}, ymm, m32{1to8}
      - vfnmsub213ps ymm{k}{z}, ymm, m256
      - "{evex} vfnmsub213ps xmm, xmm, m128"
      - "{evex} vfnmsub213ps ymm, ymm, m256"
      - vfnmsub213sd xmm{k}, xmm, m64
      - vfnmsub213sd xmm{k}{z}, xmm, m64
      - "{evex} vfnmsub213sd xmm, xmm, m64"
      - vfnmsub213ss xmm{k}, xmm, m32
      - vfnmsub213ss xmm{k}{z}, xmm, m32
      - "{evex} vfnmsub213ss xmm, xmm, m32"
      - vfnmsub231pd xmm, xmm, m64{1to2}
      - vfnmsub231pd ymm, ymm, m64{1to4}
      - vfnmsub231pd xmm{k}, xmm, m64{1to2}
      - vfnmsub231pd xmm{k}, xmm, m128
      - vfnmsub231pd ymm{k}, ymm, m64{1to4}
      - vfnmsub231pd ymm{k}, ymm, m256
      - vfnmsub231pd xmm{k}{z}, xmm, m64{1to2}
      - vfnmsub231pd xmm{k}{z}, xmm, m128
      - vfnmsub231pd ymm{k}{z}, ymm, m64{1to4}
      - vfnmsub231pd ymm{k}{z}, ymm, m256
      - "{evex} vfnmsub231pd xmm, xmm, m128"
      - "{evex} vfnmsub231pd ymm, ymm, m256"
      - vfnmsub231ps xmm, xmm, m32{1to4}
      - vfnmsub231ps ymm, ymm, m32{1to8}
      - vfnmsub231ps xmm{k}, xmm, m32{1to4}
      - vfnmsub231ps xmm{k}, xmm, m128
      - vfnmsub231ps ymm{k}, ymm, m32{1to8}
      - vfnmsub231ps ymm{k}, ymm, m256
      - vfnmsub231ps xmm{k}{z}, xmm, m32{1to4}
      - vfnmsub231ps xmm{k}{z}, xmm, m128
      - vfnmsub231ps ymm{k}{z}, ymm, m32{1to8}
      - vfnmsub231ps ymm{k}{z}, ymm, m256
      - "{evex} vfnmsub231ps xmm, xmm, m128"
      - "{evex} vfnmsub231ps ymm, ymm, m256"
      - vfnmsub231sd xmm{k}, xmm, m64
      - vfnmsub231sd xmm{k}{z}, xmm, m64
      - "{evex} vfnmsub231sd xmm, xmm, m64"
      - vfnmsub231ss xmm{k}, xmm, m32
      - vfnmsub231ss xmm{k}{z}, xmm, m32
      - "{evex} vfnmsub231ss xmm, xmm, m32"
      - vpdpbusd xmm, xmm, m32{1to4}
      - vpdpbusd ymm, ymm, m32{1to8}
      - vpdpbusd xmm{k}, xmm, m32{1to4}
      - vpdpbusd ymm{k}, ymm, m32{1to8}
      - vpdpbusd ymm{k}, ymm, m256
      - vpdpbusd xmm{k}{z}, xmm, m32{1to4}
      - vpdpbusd xmm{k}{z}, xmm, m128
      - vpdpbusd ymm{k}{z}, ymm, m32{1to8}
      - vpdpbusd ymm{k}{z}, ymm, m256
      - "{evex} vpdpbusd xmm, xmm, m128"
      - "{evex} vpdpbusd ymm, ymm, m256"
      - vpdpbusds xmm, xmm, m32{1to4}
      - vpdpbusds ymm, ymm, m32{1to8}
      - vpdpbusds xmm{k}, xmm, m32{1to4}
      - vpdpbusds xmm{k}, xmm, m128
      - vpdpbusds ymm{k}, ymm, m32{1to8}
      - vpdpbusds ymm{k}, ymm, m256
      - vpdpbusds xmm{k}{z}, xmm, m32{1to4}
      - vpdpbusds xmm{k}{z}, xmm, m128
      - vpdpbusds ymm{k}{z}, ymm, m32{1to8}
      - vpdpbusds ymm{k}{z}, ymm, m256
      - "{evex} vpdpbusds xmm, xmm, m128"
      - "{evex} vpdpbusds ymm, ymm, m256"
      - vpdpwssd xmm, xmm, m32{1to4}
      - vpdpwssd ymm, ymm, m32{1to8}
      - vpdpwssd xmm{k}, xmm, m32{1to4}
      - vpdpwssd xmm{k}, xmm, m128
      - vpdpwssd ymm{k}, ymm, m32{1to8}
      - vpdpwssd ymm{k}, ymm, m256
      - vpdpwssd xmm{k}{z}, xmm, m32{1to4}
      - vpdpwssd xmm{k}{z}, xmm, m128
      - vpdpwssd ymm{k}{z}, ymm, m32{1to8}
      - "{evex} vpdpwssd xmm, xmm, m128"
      - "{evex} vpdpwssd ymm, ymm, m256"
      - vpdpwssds xmm, xmm, m32{1to4}
      - vpdpwssds ymm, ymm, m32{1to8}
      - vpdpwssds xmm{k}, xmm, m32{1to4}
      - vpdpwssds xmm{k}, xmm, m128
      - vpdpwssds ymm{k}, ymm, m32{1to8}
      - vpdpwssds ymm{k}, ymm, m256
      - vpdpwssds xmm{k}{z}, xmm, m32{1to4}
      - vpdpwssds xmm{k}{z}, xmm, m128
      - vpdpwssds ymm{k}{z}, ymm, m32{1to8}
      - vpdpwssds ymm{k}{z}, ymm, m256
      - "{evex} vpdpwssds xmm, xmm, m128"
      - "{evex} vpdpwssds ymm, ymm, m256"
      - vpmadd52huq xmm, xmm, m64{1to2}
      - vpmadd52huq ymm, ymm, m64{1to4}
      - vpmadd52huq xmm{k}, xmm, m64{1to2}
      - vpmadd52huq xmm{k}, xmm, m128
      - vpmadd52huq ymm{k}, ymm, m64{1to4}
      - vpmadd52huq ymm{k}, ymm, m256
      - vpmadd52huq xmm{k}{z}, xmm, m64{1to2}
      - vpmadd52huq xmm{k}{z}, xmm, m128
      - vpmadd52huq ymm{k}{z}, ymm, m64{1to4}
      - "{evex} vpmadd52huq xmm, xmm, m128"
      - "{evex} vpmadd52huq ymm, ymm, m256"
      - vpmadd52luq xmm, xmm, m64{1to2}
      - vpmadd52luq ymm, ymm, m64{1to4}
      - vpmadd52luq xmm{k}, xmm, m64{1to2}
      - vpmadd52luq xmm{k}, xmm, m128
      - vpmadd52luq ymm{k}, ymm, m64{1to4}
      - vpmadd52luq xmm{k}{z}, xmm, m64{1to2}
      - vpmadd52luq xmm{k}{z}, xmm, m128
      - vpmadd52luq ymm{k}{z}, ymm, m64{1to4}
      - "{evex} vpmadd52luq xmm, xmm, m128"
      - "{evex} vpmadd52luq ymm, ymm, m256"
      - vrcpps xmm, m128
      - vrcpps ymm, m256
      - vrsqrtps xmm, m128
      - vrsqrtps ymm, m256
  - compute: 1*fp01
    latency: 4
    throughput: 0.5
    origin: [ports]
    replace: true
    forms:
      - rcpps xmm, xmm
      - rsqrtps xmm, xmm
      - "{evex} vaesdec xmm, xmm, xmm"
      - "{evex} vaesdec ymm, ymm, ymm"
      - "{evex} vaesdeclast xmm, xmm, xmm"
      - "{evex} vaesdeclast ymm, ymm, ymm"
      - "{evex} vaesenc xmm, xmm, xmm"
      - "{evex} vaesenc ymm, ymm, ymm"
      - "{evex} vaesenclast xmm, xmm, xmm"
      - "{evex} vaesenclast ymm, ymm, ymm"
      - vcmppd k, ymm, ymm, i8
      - vcmppd k{k}, ymm, ymm, i8
      - vcmpps k, ymm, ymm, i8
      - vcmpps k{k}, ymm, ymm, i8
      - vfmadd132pd xmm{k}, xmm, xmm
      - vfmadd132pd ymm{k}, ymm, ymm
      - vfmadd132pd xmm{k}{z}, xmm, xmm
      - vfmadd132pd ymm{k}{z}, ymm, ymm
      - "{evex} vfmadd132pd xmm, xmm, xmm"
      - "{evex} vfmadd132pd ymm, ymm, ymm"
      - vfmadd132ps xmm{k}, xmm, xmm
      - vfmadd132ps ymm{k}, ymm, ymm
      - vfmadd132ps xmm{k}{z}, xmm, xmm
      - vfmadd132ps ymm{k}{z}, ymm, ymm
      - "{evex} vfmadd132ps xmm, xmm, xmm"
      - "{evex} vfmadd132ps ymm, ymm, ymm"
      - vfmadd132sd xmm{k}, xmm, xmm
      - vfmadd132sd xmm{k}{z}, xmm, xmm
      - "{evex} vfmadd132sd xmm, xmm, xmm"
      - vfmadd132ss xmm{k}, xmm, xmm
      - vfmadd132ss xmm{k}{z}, xmm, xmm
      - "{evex} vfmadd132ss xmm, xmm, xmm"
      - vfmadd213pd xmm{k}, xmm, xmm
      - vfmadd213pd ymm{k}, ymm, ymm
      - vfmadd213pd xmm{k}{z}, xmm, xmm
      - vfmadd213pd ymm{k}{z}, ymm, ymm
      - "{evex} vfmadd213pd xmm, xmm, xmm"
      - "{evex} vfmadd213pd ymm, ymm, ymm"
      - vfmadd213ps xmm{k}, xmm, xmm
      - vfmadd213ps ymm{k}, ymm, ymm
      - vfmadd213ps xmm{k}{z}, xmm, xmm
      - vfmadd213ps ymm{k}{z}, ymm, ymm
      - "{evex} vfmadd213ps xmm, xmm, xmm"
      - "{evex} vfmadd213ps ymm, ymm, ymm"
      - vfmadd213sd xmm{k}, xmm, xmm
      - vfmadd213sd xmm{k}{z}, xmm, xmm
      - "{evex} vfmadd213sd xmm, xmm, xmm"
      - vfmadd213ss xmm{k}, xmm, xmm
      - vfmadd213ss xmm{k}{z}, xmm, xmm
      - "{evex} vfmadd213ss xmm, xmm, xmm"
      - vfmadd231pd xmm{k}, xmm, xmm
      - vfmadd231pd ymm{k}, ymm, ymm
      - vfmadd231pd xmm{k}{z}, xmm, xmm
      - vfmadd231pd ymm{k}{z}, ymm, ymm
      - "{evex} vfmadd231pd xmm, xmm, xmm"
      - "{evex} vfmadd231pd ymm, ymm, ymm"
      - vfmadd231ps xmm{k}, xmm, xmm
      - vfmadd231ps ymm{k}, ymm, ymm
      - vfmadd231ps xmm{k}{z}, xmm, xmm
      - vfmadd231ps ymm{k}{z}, ymm, ymm
      - "{evex} vfmadd231ps xmm, xmm, xmm"
      - "{evex} vfmadd231ps ymm, ymm, ymm"
      - vfmadd231sd xmm{k}, xmm, xmm
      - vfmadd231sd xmm{k}{z}, xmm, xmm
      - "{evex} vfmadd231sd xmm, xmm, xmm"
      - vfmadd231ss xmm{k}, xmm, xmm
      - vfmadd231ss xmm{k}{z}, xmm, xmm
      - "{evex} vfmadd231ss xmm, xmm, xmm"
      - vfmaddsub132pd xmm{k}, xmm, xmm
      - vfmaddsub132pd ymm{k}, ymm, ymm
      - vfmaddsub132pd xmm{k}{z}, xmm, xmm
      - vfmaddsub132pd ymm{k}{z}, ymm, ymm
      - "{evex} vfmaddsub132pd xmm, xmm, xmm"
      - "{evex} vfmaddsub132pd ymm, ymm, ymm"
      - vfmaddsub132ps xmm{k}, xmm, xmm
      - vfmaddsub132ps ymm{k}, ymm, ymm
      - vfmaddsub132ps xmm{k}{z}, xmm, xmm
      - vfmaddsub132ps ymm{k}{z}, ymm, ymm
      - "{evex} vfmaddsub132ps xmm, xmm, xmm"
      - "{evex} vfmaddsub132ps ymm, ymm, ymm"
      - vfmaddsub213pd xmm{k}, xmm, xmm
      - vfmaddsub213pd ymm{k}, ymm, ymm
      - vfmaddsub213pd xmm{k}{z}, xmm, xmm
      - vfmaddsub213pd ymm{k}{z}, ymm, ymm
      - "{evex} vfmaddsub213pd xmm, xmm, xmm"
      - "{evex} vfmaddsub213pd ymm, ymm, ymm"
      - vfmaddsub213ps xmm{k}, xmm, xmm
      - vfmaddsub213ps ymm{k}, ymm, ymm
      - vfmaddsub213ps xmm{k}{z}, xmm, xmm
      - vfmaddsub213ps ymm{k}{z}, ymm, ymm
      - "{evex} vfmaddsub213ps xmm, xmm, xmm"
      - "{evex} vfmaddsub213ps ymm, ymm, ymm"
      - vfmaddsub231pd xmm{k}, xmm, xmm
      - vfmaddsub231pd ymm{k}, ymm, ymm
      - vfmaddsub231pd xmm{k}{z}, xmm, xmm
      - vfmaddsub231pd ymm{k}{z}, ymm, ymm
      - "{evex} vfmaddsub231pd xmm, xmm, xmm"
      - "{evex} vfmaddsub231pd ymm, ymm, ymm"
      - vfmaddsub231ps xmm{k}, xmm, xmm
      - vfmaddsub231ps ymm{k}, ymm, ymm
      - vfmaddsub231ps xmm{k}{z}, xmm, xmm
      - vfmaddsub231ps ymm{k}{z}, ymm, ymm
      - "{evex} vfmaddsub231ps xmm, xmm, xmm"
      - "{evex} vfmaddsub231ps ymm, ymm, ymm"
      - vfmsub132pd xmm{k}, xmm, xmm
      - vfmsub132pd ymm{k}, ymm, ymm
      - vfmsub132pd xmm{k}{z}, xmm, xmm
      - vfmsub132pd ymm{k}{z}, ymm, ymm
      - "{evex} vfmsub132pd xmm, xmm, xmm"
      - "{evex} vfmsub132pd ymm, ymm, ymm"
      - vfmsub132ps xmm{k}, xmm, xmm
      - vfmsub132ps ymm{k}, ymm, ymm
      - vfmsub132ps xmm{k}{z}, xmm, xmm
      - vfmsub132ps ymm{k}{z}, ymm, ymm
      - "{evex} vfmsub132ps xmm, xmm, xmm"
      - "{evex} vfmsub132ps ymm, ymm, ymm"
      - vfmsub132sd xmm{k}, xmm, xmm
      - vfmsub132sd xmm{k}{z}, xmm, xmm
      - "{evex} vfmsub132sd xmm, xmm, xmm"
      - vfmsub132ss xmm{k}, xmm, xmm
      - vfmsub132ss xmm{k}{z}, xmm, xmm
      - "{evex} vfmsub132ss xmm, xmm, xmm"
      - vfmsub213pd xmm{k}, xmm, xmm
      - vfmsub213pd ymm{k}, ymm, ymm
      - vfmsub213pd xmm{k}{z}, xmm, xmm
      - vfmsub213pd ymm{k}{z}, ymm, ymm
      - "{evex} vfmsub213pd xmm, xmm, xmm"
      - "{evex} vfmsub213pd ymm, ymm, ymm"
      - vfmsub213ps xmm{k}, xmm, xmm
      - vfmsub213ps ymm{k}, ymm, ymm
      - vfmsub213ps xmm{k}{z}, xmm, xmm
      - vfmsub213ps ymm{k}{z}, ymm, ymm
      - "{evex} vfmsub213ps xmm, xmm, xmm"
      - "{evex} vfmsub213ps ymm, ymm, ymm"
      - vfmsub213sd xmm{k}, xmm, xmm
      - vfmsub213sd xmm{k}{z}, xmm, xmm
      - "{evex} vfmsub213sd xmm, xmm, xmm"
      - vfmsub213ss xmm{k}, xmm, xmm
      - vfmsub213ss xmm{k}{z}, xmm, xmm
      - "{evex} vfmsub213ss xmm, xmm, xmm"
      - vfmsub231pd xmm{k}, xmm, xmm
      - vfmsub231pd ymm{k}, ymm, ymm
      - vfmsub231pd xmm{k}{z}, xmm, xmm
      - vfmsub231pd ymm{k}{z}, ymm, ymm
      - "{evex} vfmsub231pd xmm, xmm, xmm"
      - "{evex} vfmsub231pd ymm, ymm, ymm"
      - vfmsub231ps xmm{k}, xmm, xmm
      - vfmsub231ps ymm{k}, ymm, ymm
      - vfmsub231ps xmm{k}{z}, xmm, xmm
      - vfmsub231ps ymm{k}{z}, ymm, ymm
      - "{evex} vfmsub231ps xmm, xmm, xmm"
      - "{evex} vfmsub231ps ymm, ymm, ymm"
      - vfmsub231sd xmm{k}, xmm, xmm
      - vfmsub231sd xmm{k}{z}, xmm, xmm
      - "{evex} vfmsub231sd xmm, xmm, xmm"
      - vfmsub231ss xmm{k}, xmm, xmm
      - vfmsub231ss xmm{k}{z}, xmm, xmm
      - "{evex} vfmsub231ss xmm, xmm, xmm"
      - vfmsubadd132pd xmm{k}, xmm, xmm
      - vfmsubadd132pd ymm{k}, ymm, ymm
      - vfmsubadd132pd xmm{k}{z}, xmm, xmm
      - vfmsubadd132pd ymm{k}{z}, ymm, ymm
      - "{evex} vfmsubadd132pd xmm, xmm, xmm"
      - "{evex} vfmsubadd132pd ymm, ymm, ymm"
      - vfmsubadd132ps xmm{k}, xmm, xmm
      - vfmsubadd132ps ymm{k}, ymm, ymm
      - vfmsubadd132ps xmm{k}{z}, xmm, xmm
      - vfmsubadd132ps ymm{k}{z}, ymm, ymm
      - "{evex} vfmsubadd132ps xmm, xmm, xmm"
      - "{evex} vfmsubadd132ps ymm, ymm, ymm"
      - vfmsubadd213pd xmm{k}, xmm, xmm
      - vfmsubadd213pd ymm{k}, ymm, ymm
      - vfmsubadd213pd xmm{k}{z}, xmm, xmm
      - vfmsubadd213pd ymm{k}{z}, ymm, ymm
      - "{evex} vfmsubadd213pd xmm, xmm, xmm"
      - "{evex} vfmsubadd213pd ymm, ymm, ymm"
      - vfmsubadd213ps xmm{k}, xmm, xmm
      - vfmsubadd213ps ymm{k}, ymm, ymm
      - vfmsubadd213ps xmm{k}{z}, xmm, xmm
      - vfmsubadd213ps ymm{k}{z}, ymm, ymm
      - "{evex} vfmsubadd213ps xmm, xmm, xmm"
      - "{evex} vfmsubadd213ps ymm, ymm, ymm"
      - vfmsubadd231pd xmm{k}, xmm, xmm
      - vfmsubadd231pd ymm{k}, ymm, ymm
      - vfmsubadd231pd xmm{k}{z}, xmm, xmm
      - vfmsubadd231pd ymm{k}{z}, ymm, ymm
      - "{evex} vfmsubadd231pd xmm, xmm, xmm"
      - "{evex} vfmsubadd231pd ymm, ymm, ymm"
      - vfmsubadd231ps xmm{k}, xmm, xmm
      - vfmsubadd231ps ymm{k}, ymm, ymm
      - vfmsubadd231ps xmm{k}{z}, xmm, xmm
      - vfmsubadd231ps ymm{k}{z}, ymm, ymm
      - "{evex} vfmsubadd231ps xmm, xmm, xmm"
      - "{evex} vfmsubadd231ps ymm, ymm, ymm"
      - vfnmadd132pd xmm{k}, xmm, xmm
      - vfnmadd132pd ymm{k}, ymm, ymm
      - vfnmadd132pd xmm{k}{z}, xmm, xmm
      - vfnmadd132pd ymm{k}{z}, ymm, ymm
      - "{evex} vfnmadd132pd xmm, xmm, xmm"
      - "{evex} vfnmadd132pd ymm, ymm, ymm"
      - vfnmadd132ps xmm{k}, xmm, xmm
      - vfnmadd132ps ymm{k}, ymm, ymm
      - vfnmadd132ps xmm{k}{z}, xmm, xmm
      - vfnmadd132ps ymm{k}{z}, ymm, ymm
      - "{evex} vfnmadd132ps xmm, xmm, xmm"
      - "{evex} vfnmadd132ps ymm, ymm, ymm"
      - vfnmadd132sd xmm{k}, xmm, xmm
      - vfnmadd132sd xmm{k}{z}, xmm, xmm
      - "{evex} vfnmadd132sd xmm, xmm, xmm"
      - vfnmadd132ss xmm{k}, xmm, xmm
      - vfnmadd132ss xmm{k}{z}, xmm, xmm
      - "{evex} vfnmadd132ss xmm, xmm, xmm"
      - vfnmadd213pd xmm{k}, xmm, xmm
      - vfnmadd213pd ymm{k}, ymm, ymm
      - vfnmadd213pd xmm{k}{z}, xmm, xmm
      - vfnmadd213pd ymm{k}{z}, ymm, ymm
      - "{evex} vfnmadd213pd xmm, xmm, xmm"
      - "{evex} vfnmadd213pd ymm, ymm, ymm"
      - vfnmadd213ps xmm{k}, xmm, xmm
      - vfnmadd213ps ymm{k}, ymm, ymm
      - vfnmadd213ps xmm{k}{z}, xmm, xmm
      - vfnmadd213ps ymm{k}{z}, ymm, ymm
      - "{evex} vfnmadd213ps xmm, xmm, xmm"
      - "{evex} vfnmadd213ps ymm, ymm, ymm"
      - vfnmadd213sd xmm{k}, xmm, xmm
      - vfnmadd213sd xmm{k}{z}, xmm, xmm
      - "{evex} vfnmadd213sd xmm, xmm, xmm"
      - vfnmadd213ss xmm{k}, xmm, xmm
      - vfnmadd213ss xmm{k}{z}, xmm, xmm
      - "{evex} vfnmadd213ss xmm, xmm, xmm"
      - vfnmadd231pd xmm{k}, xmm, xmm
      - vfnmadd231pd ymm{k}, ymm, ymm
      - vfnmadd231pd xmm{k}{z}, xmm, xmm
      - vfnmadd231pd ymm{k}{z}, ymm, ymm
      - "{evex} vfnmadd231pd xmm, xmm, xmm"
      - "{evex} vfnmadd231pd ymm, ymm, ymm"
      - vfnmadd231ps xmm{k}, xmm, xmm
      - vfnmadd231ps ymm{k}, ymm, ymm
      - vfnmadd231ps xmm{k}{z}, xmm, xmm
      - vfnmadd231ps ymm{k}{z}, ymm, ymm
      - "{evex} vfnmadd231ps xmm, xmm, xmm"
      - "{evex} vfnmadd231ps ymm, ymm, ymm"
      - vfnmadd231sd xmm{k}, xmm, xmm
      - vfnmadd231sd xmm{k}{z}, xmm, xmm
      - "{evex} vfnmadd231sd xmm, xmm, xmm"
      - vfnmadd231ss xmm{k}, xmm, xmm
      - vfnmadd231ss xmm{k}{z}, xmm, xmm
      - "{evex} vfnmadd231ss xmm, xmm, xmm"
      - vfnmsub132pd xmm{k}, xmm, xmm
      - vfnmsub132pd ymm{k}, ymm, ymm
      - vfnmsub132pd xmm{k}{z}, xmm, xmm
      - vfnmsub132pd ymm{k}{z}, ymm, ymm
      - "{evex} vfnmsub132pd xmm, xmm, xmm"
      - "{evex} vfnmsub132pd ymm, ymm, ymm"
      - vfnmsub132ps xmm{k}, xmm, xmm
      - vfnmsub132ps ymm{k}, ymm, ymm
      - vfnmsub132ps xmm{k}{z}, xmm, xmm
      - vfnmsub132ps ymm{k}{z}, ymm, ymm
      - "{evex} vfnmsub132ps xmm, xmm, xmm"
      - "{evex} vfnmsub132ps ymm, ymm, ymm"
      - vfnmsub132sd xmm{k}, xmm, xmm
      - vfnmsub132sd xmm{k}{z}, xmm, xmm
      - "{evex} vfnmsub132sd xmm, xmm, xmm"
      - vfnmsub132ss xmm{k}, xmm, xmm
      - vfnmsub132ss xmm{k}{z}, xmm, xmm
      - "{evex} vfnmsub132ss xmm, xmm, xmm"
      - vfnmsub213pd xmm{k}, xmm, xmm
      - vfnmsub213pd ymm{k}, ymm, ymm
      - vfnmsub213pd xmm{k}{z}, xmm, xmm
      - vfnmsub213pd ymm{k}{z}, ymm, ymm
      - "{evex} vfnmsub213pd xmm, xmm, xmm"
      - "{evex} vfnmsub213pd ymm, ymm, ymm"
      - vfnmsub213ps xmm{k}, xmm, xmm
      - vfnmsub213ps ymm{k}, ymm, ymm
      - vfnmsub213ps xmm{k}{z}, xmm, xmm
      - vfnmsub213ps ymm{k}{z}, ymm, ymm
      - "{evex} vfnmsub213ps xmm, xmm, xmm"
      - "{evex} vfnmsub213ps ymm, ymm, ymm"
      - vfnmsub213sd xmm{k}, xmm, xmm
      - vfnmsub213sd xmm{k}{z}, xmm, xmm
      - "{evex} vfnmsub213sd xmm, xmm, xmm"
      - vfnmsub213ss xmm{k}, xmm, xmm
      - vfnmsub213ss xmm{k}{z}, xmm, xmm
      - "{evex} vfnmsub213ss xmm, xmm, xmm"
      - vfnmsub231pd xmm{k}, xmm, xmm
      - vfnmsub231pd ymm{k}, ymm, ymm
      - vfnmsub231pd xmm{k}{z}, xmm, xmm
      - vfnmsub231pd ymm{k}{z}, ymm, ymm
      - "{evex} vfnmsub231pd xmm, xmm, xmm"
      - "{evex} vfnmsub231pd ymm, ymm, ymm"
      - vfnmsub231ps xmm{k}, xmm, xmm
      - vfnmsub231ps ymm{k}, ymm, ymm
      - vfnmsub231ps xmm{k}{z}, xmm, xmm
      - vfnmsub231ps ymm{k}{z}, ymm, ymm
      - "{evex} vfnmsub231ps xmm, xmm, xmm"
      - "{evex} vfnmsub231ps ymm, ymm, ymm"
      - vfnmsub231sd xmm{k}, xmm, xmm
      - vfnmsub231sd xmm{k}{z}, xmm, xmm
      - "{evex} vfnmsub231sd xmm, xmm, xmm"
      - vfnmsub231ss xmm{k}, xmm, xmm
      - vfnmsub231ss xmm{k}{z}, xmm, xmm
      - "{evex} vfnmsub231ss xmm, xmm, xmm"
      - vfpclasspd k, ymm, i8
      - vfpclasspd k{k}, ymm, i8
      - vfpclassps k, ymm, i8
      - vfpclassps k{k}, ymm, i8
      - vpcmpb k, ymm, ymm, i8
      - vpcmpb k{k}, ymm, ymm, i8
      - vpcmpd k, ymm, ymm, i8
      - vpcmpd k{k}, ymm, ymm, i8
      - vpcmpeqb k, ymm, ymm
      - vpcmpeqb k{k}, ymm, ymm
      - vpcmpeqd k, ymm, ymm
      - vpcmpeqd k{k}, ymm, ymm
      - vpcmpeqq k, ymm, ymm
      - vpcmpeqq k{k}, ymm, ymm
      - vpcmpeqw k, ymm, ymm
      - vpcmpeqw k{k}, ymm, ymm
      - vpcmpgtb k, ymm, ymm
      - vpcmpgtb k{k}, ymm, ymm
      - vpcmpgtd k, ymm, ymm
      - vpcmpgtd k{k}, ymm, ymm
      - vpcmpgtq k, ymm, ymm
      - vpcmpgtq k{k}, ymm, ymm
      - vpcmpgtw k, ymm, ymm
      - vpcmpgtw k{k}, ymm, ymm
      - vpcmpq k, ymm, ymm, i8
      - vpcmpq k{k}, ymm, ymm, i8
      - vpcmpub k, ymm, ymm, i8
      - vpcmpub k{k}, ymm, ymm, i8
      - vpcmpud k, ymm, ymm, i8
      - vpcmpud k{k}, ymm, ymm, i8
      - vpcmpuq k, ymm, ymm, i8
      - vpcmpuq k{k}, ymm, ymm, i8
      - vpcmpuw k, ymm, ymm, i8
      - vpcmpuw k{k}, ymm, ymm, i8
      - vpcmpw k, ymm, ymm, i8
      - vpcmpw k{k}, ymm, ymm, i8
      - vpdpbusd xmm{k}, xmm, xmm
      - vpdpbusd ymm{k}, ymm, ymm
      - vpdpbusd xmm{k}{z}, xmm, xmm
      - vpdpbusd ymm{k}{z}, ymm, ymm
      - "{evex} vpdpbusd xmm, xmm, xmm"
      - "{evex} vpdpbusd ymm, ymm, ymm"
      - vpdpbusds xmm{k}, xmm, xmm
      - vpdpbusds ymm{k}, ymm, ymm
      - vpdpbusds xmm{k}{z}, xmm, xmm
      - vpdpbusds ymm{k}{z}, ymm, ymm
      - "{evex} vpdpbusds xmm, xmm, xmm"
      - "{evex} vpdpbusds ymm, ymm, ymm"
      - vpdpwssd xmm{k}, xmm, xmm
      - vpdpwssd ymm{k}, ymm, ymm
      - vpdpwssd xmm{k}{z}, xmm, xmm
      - vpdpwssd ymm{k}{z}, ymm, ymm
      - "{evex} vpdpwssd xmm, xmm, xmm"
      - "{evex} vpdpwssd ymm, ymm, ymm"
      - vpdpwssds xmm{k}, xmm, xmm
      - vpdpwssds ymm{k}, ymm, ymm
      - vpdpwssds xmm{k}{z}, xmm, xmm
      - vpdpwssds ymm{k}{z}, ymm, ymm
      - "{evex} vpdpwssds xmm, xmm, xmm"
      - "{evex} vpdpwssds ymm, ymm, ymm"
      - vpmadd52huq xmm{k}, xmm, xmm
      - vpmadd52huq ymm{k}, ymm, ymm
      - vpmadd52huq xmm{k}{z}, xmm, xmm
      - vpmadd52huq ymm{k}{z}, ymm, ymm
      - "{evex} vpmadd52huq xmm, xmm, xmm"
      - "{evex} vpmadd52huq ymm, ymm, ymm"
      - vpmadd52luq xmm{k}, xmm, xmm
      - vpmadd52luq ymm{k}, ymm, ymm
      - vpmadd52luq xmm{k}{z}, xmm, xmm
      - vpmadd52luq ymm{k}{z}, ymm, ymm
      - "{evex} vpmadd52luq xmm, xmm, xmm"
      - "{evex} vpmadd52luq ymm, ymm, ymm"
      - vpmovb2m k, ymm
      - vpmovd2m k, ymm
      - vpmovq2m k, ymm
      - vpmovw2m k, ymm
      - vpshufbitqmb k, ymm, ymm
      - vpshufbitqmb k{k}, ymm, ymm
      - vptestmb k, ymm, ymm
      - vptestmb k{k}, ymm, ymm
      - vptestmd k, ymm, ymm
      - vptestmd k{k}, ymm, ymm
      - vptestmq k, ymm, ymm
      - vptestmq k{k}, ymm, ymm
      - vptestmw k, ymm, ymm
      - vptestmw k{k}, ymm, ymm
      - vptestnmb k, ymm, ymm
      - vptestnmb k{k}, ymm, ymm
      - vptestnmd k, ymm, ymm
      - vptestnmd k{k}, ymm, ymm
      - vptestnmq k, ymm, ymm
      - vptestnmq k{k}, ymm, ymm
      - vptestnmw k, ymm, ymm
      - vptestnmw k{k}, ymm, ymm
      - vrcpps xmm, xmm
      - vrcpps ymm, ymm
      - vrsqrtps xmm, xmm
      - vrsqrtps ymm, ymm
  - compute: 1*fp01
    load: 1*agu012
    latency: 4
    latencies: {1 to 1: none}
    throughput: 0.5
    origin: [ports, latency]
    replace: true
    forms:
      - rcpss xmm, m32
      - rsqrtss xmm, m32
  - compute: 1*fp01
    latency: 4
    latencies: {1 to 1: none}
    throughput: 0.5
    origin: [ports, latency]
    replace: true
    forms:
      - rcpss xmm, xmm
      - rsqrtss xmm, xmm
  - compute: 114*alu0123
    latency: 1
    busy: 152*serial
    slots: 114
    decoded: 0
    microcode: 114
    throughput: 152.17
    origin: [ports, latency]
    replace: true
    forms:
      - rdmsr
  - compute: 24*alu0123
    latency: 1
    busy: 22*serial
    slots: 24
    decoded: 0
    microcode: 24
    throughput: 22
    origin: [ports, latency]
    replace: true
    forms:
      - rdpmc
  - compute: 19*alu0123
    latency: 1
    busy: 18*serial
    slots: 19
    decoded: 0
    microcode: 19
    throughput: 18
    origin: [ports, latency]
    replace: true
    forms:
      - rdpru
  - compute: 14*fp01+8*fp12+1*fp23+2*fp5
    latency: 1
    busy: 65.5*serial
    slots: 58
    decoded: 0
    microcode: 58
    throughput: 65.33
    origin: [ports]
    replace: true
    forms:
      - rdrand r16
      - rdrand r32
      - rdrand r64
  - compute: 23*alu0123
    latency: 1
    busy: 10000*serial
    slots: 23
    decoded: 0
    microcode: 23
    throughput: 10000
    origin: [ports, throughput]
    replace: true
    forms:
      - rdseed r16
      - rdseed r32
  - compute: 30*alu0123
    latency: 1
    busy: 10000*serial
    slots: 30
    decoded: 0
    microcode: 30
    throughput: 10000
    origin: [ports, throughput]
    replace: true
    forms:
      - rdseed r64
  - compute: 46*alu0123
    latency: 1
    busy: 35*serial
    slots: 46
    decoded: 0
    microcode: 46
    throughput: 35
    origin: [ports]
    replace: true
    forms:
      - rdtsc
  - compute: 46*alu0123
    latency: 1
    busy: 65*serial
    slots: 46
    decoded: 0
    microcode: 46
    throughput: 65
    origin: [ports]
    replace: true
    forms:
      - rdtscp
  - compute: 1*alu12
    load: 1*agu012
    store_data: 1*sd01
    latency: 1
    slots: 2
    throughput: 0.56
    origin: [ports]
    replace: true
    forms:
      - rol m8, 0
      - rol m8, 1
      - rol m16, 0
      - rol m16, 1
      - ror m8, 0
      - ror m8, 1
      - ror m16, 0
      - ror m16, 1
      - sar m8, 0
      - sar m8, 1
      - sar m8, i8
      - shl m8, 0
      - shl m8, 1
      - shl m8, i8
      - shr m8, 0
      - shr m8, 1
      - shr m8, i8
  - compute: 1*alu12
    load: 1*agu012
    store_data: 1*sd01
    latency: 1
    latencies: {flags to flags: none}
    slots: 2
    throughput: 0.5
    origin: [ports, throughput]
    replace: true
    forms:
      - rol m8, cl
      - rol m16, cl
      - ror m8, cl
      - ror m16, cl
      - sar m8, cl
      - sar m16, cl
      - shl m8, cl
      - shl m16, cl
      - shr m8, cl
      - shr m16, cl
  - compute: 1*alu12
    load: 1*agu012
    store_data: 1*sd01
    latency: 1
    slots: 2
    throughput: 0.5
    origin: [ports, throughput]
    replace: true
    forms:
      - rol m8, i8
      - rol m16, i8
      - ror m8, i8
      - ror m16, i8
  - compute: 1*alu12
    latency: 1
    throughput: 0.5
    origin: [ports, latency]
    replace: true
    forms:
      - rol r8, 1
      - ror r8, 1
  - compute: 1*alu12
    latency: 1
    latencies: {flags to 1: none, 1 to flags: 32, 2 to flags: 32}
    throughput: 0.5
    origin: [ports]
    replace: true
    forms:
      - rol r8h, cl
      - ror r8h, cl
      - sar r8h, cl
      - shl r8h, cl
      - shr r8h, cl
  - compute: 88*alu0123
    load: 1*agu012
    latency: 1
    busy: 146.5*serial
    slots: 88
    decoded: 0
    microcode: 88
    throughput: 146.72
    origin: derived
    replace: true
    forms:
      - rstorssp m64
  - compute: 1*alu12
    load: 1*agu012
    store_data: 1*sd01
    latency: 1
    slots: 2
    throughput: 0.57
    origin: [ports]
    replace: true
    forms:
      - sar m16, 0
      - sar m16, 1
      - sar m16, i8
      - shl m16, 0
      - shl m16, 1
      - shl m16, i8
      - shr m16, 0
      - shr m16, 1
      - shr m16, i8
  - compute: 1*alu0123
    latency: 1
    throughput: 0.25
    origin: [ports, latency, throughput]
    replace: true
    forms:
      - sbb r8, 0
      - sbb r8, i8
  - compute: 16*alu0123
    store_address: 1*agu012
    store_data: 1*sd01
    latency: 1
    busy: 5*serial
    slots: 17
    decoded: 0
    microcode: 17
    throughput: 5
    origin: [ports]
    replace: true
    forms:
      - sgdt m80
      - sidt m80
  - compute: 1*fp0123+1*fp123
    load: 1*agu012
    latency: 2
    busy: 0.56*serial
    slots: 2
    throughput: 0.56
    origin: [ports]
    replace: true
    forms:
      - sha1msg1 xmm, m128
  - compute: 1*fp0123+1*fp123
    latency: 2
    busy: 0.57*serial
    slots: 2
    throughput: 0.57
    origin: [ports]
    replace: true
    forms:
      - sha1msg1 xmm, xmm
  - compute: 1*fp0123+1*fp12
    load: 1*agu012
    latency: 3
    busy: 0.62*serial
    slots: 2
    throughput: 0.62
    origin: [ports]
    replace: true
    forms:
      - sha256msg1 xmm, m128
  - compute: 2*fp0123+1*fp1+1*fp123
    load: 1*agu012
    latency: 4
    latencies: {2 to 1: 5}
    busy: 3*serial
    slots: 5
    throughput: 3
    origin: [ports, front_end]
    replace: true
    forms:
      - sha256msg2 xmm, m128
  - compute: 2*fp01+2*fp0123+2*fp12+2*fp123
    latency: 4
    latencies: {2 to 1: 5}
    slots: 4
    throughput: 2
    origin: [ports, front_end]
    replace: true
    forms:
      - sha256msg2 xmm, xmm
  - compute: 1*fp123
    latency: 1
    throughput: 0.37
    origin: [ports]
    replace: true
    forms:
      - shufpd xmm, xmm, i8
  - compute: 12*alu0123
    store_address: 1*agu012
    store_data: 1*sd01
    latency: 1
    busy: 4*serial
    slots: 13
    decoded: 0
    microcode: 13
    throughput: 4
    origin: [ports]
    replace: true
    forms:
      - sldt m16
      - smsw m16
      - str m16
  - compute: 1*fp01
    load: 1*agu012
    latency: 21
    busy: 8.5*divider
    throughput: 8.4
    origin: [ports]
    replace: true
    forms:
      - sqrtpd xmm, m128
      - vsqrtpd xmm, m64{1to2}
      - vsqrtpd xmm, m128
      - vsqrtpd ymm, m64{1to4}
      - vsqrtpd ymm, m256
      - vsqrtpd xmm{k}{z}, m64{1to2}
      - vsqrtpd xmm{k}{z}, m128
      - vsqrtpd ymm{k}{z}, m64{1to4}
      - vsqrtpd ymm{k}{z}, m256
      - "{evex} vsqrtpd xmm, m128"
      - "{evex} vsqrtpd ymm, m256"
      - vsqrtsd xmm{k}{z}, xmm, m64
  - compute: 1*fp01
    latency: 21
    busy: 8.5*divider
    throughput: 8.4
    origin: [ports]
    replace: true
    forms:
      - sqrtpd xmm, xmm
      - vsqrtpd xmm, xmm
      - vsqrtpd ymm, ymm
      - vsqrtpd xmm{k}, xmm
      - vsqrtpd ymm{k}, ymm
      - vsqrtpd xmm{k}{z}, xmm
      - vsqrtpd ymm{k}{z}, ymm
      - "{evex} vsqrtpd xmm, xmm"
      - "{evex} vsqrtpd ymm, ymm"
      - vsqrtsd xmm{k}{z}, xmm, xmm
  - compute: 1*fp01
    load: 1*agu012
    latency: 15
    busy: 5*divider
    throughput: 5
    origin: [ports]
    replace: true
    forms:
      - sqrtps xmm, m128
      - vsqrtps xmm, m32{1to4}
      - vsqrtps xmm, m128
      - vsqrtps ymm, m32{1to8}
      - vsqrtps ymm, m256
      - vsqrtps xmm{k}, m32{1to4}
      - vsqrtps xmm{k}, m128
      - vsqrtps ymm{k}, m32{1to8}
      - vsqrtps ymm{k}, m256
      - vsqrtps xmm{k}{z}, m32{1to4}
      - vsqrtps xmm{k}{z}, m128
      - vsqrtps ymm{k}{z}, m32{1to8}
      - vsqrtps ymm{k}{z}, m256
      - "{evex} vsqrtps xmm, m128"
      - "{evex} vsqrtps ymm, m256"
      - vsqrtss xmm{k}, xmm, m32
      - vsqrtss xmm{k}{z}, xmm, m32
  - compute: 1*fp01
    latency: 15
    busy: 5*divider
    throughput: 5
    origin: [ports]
    replace: true
    forms:
      - sqrtps xmm, xmm
      - vsqrtps xmm, xmm
      - vsqrtps ymm, ymm
      - vsqrtps xmm{k}, xmm
      - vsqrtps ymm{k}, ymm
      - vsqrtps xmm{k}{z}, xmm
      - vsqrtps ymm{k}{z}, ymm
      - "{evex} vsqrtps xmm, xmm"
      - "{evex} vsqrtps ymm, ymm"
      - vsqrtss xmm{k}, xmm, xmm
      - vsqrtss xmm{k}{z}, xmm, xmm
  - compute: 1*fp01
    load: 1*agu012
    latency: 21
    latencies: {1 to 1: none}
    busy: 8.5*divider
    throughput: 8.4
    origin: [ports, latency]
    replace: true
    forms:
      - sqrtsd xmm, m64
  - compute: 1*fp01
    latency: 21
    latencies: {1 to 1: none}
    busy: 8.5*divider
    throughput: 8.4
    origin: [ports, latency]
    replace: true
    forms:
      - sqrtsd xmm, xmm
  - compute: 1*fp01
    load: 1*agu012
    latency: 15
    latencies: {1 to 1: none}
    busy: 5*divider
    throughput: 5
    origin: [ports, latency]
    replace: true
    forms:
      - sqrtss xmm, m32
  - compute: 1*fp01
    latency: 15
    latencies: {1 to 1: none}
    busy: 5*divider
    throughput: 5
    origin: [ports, latency]
    replace: true
    forms:
      - sqrtss xmm, xmm
  - compute: 16*alu0123
    latency: 1
    busy: 47*serial
    slots: 16
    decoded: 0
    microcode: 16
    throughput: 47.02
    origin: [ports]
    replace: true
    forms:
      - sti
  - compute: 36*alu0123
    latency: 1
    busy: 10*serial
    slots: 36
    decoded: 0
    microcode: 36
    throughput: 10
    origin: [ports, latency]
    replace: true
    forms:
      - rep stosb
      - repne stosb
  - compute: 53*alu0123
    latency: 1
    busy: 15*serial
    slots: 53
    decoded: 0
    microcode: 53
    throughput: 15
    origin: [ports, latency]
    replace: true
    forms:
      - rep stosd
      - repne stosd
      - rep stosw
      - repne stosw
  - compute: 1*fp12+8*fp5
    latency: 1
    busy: 15*serial
    slots: 53
    decoded: 0
    microcode: 53
    throughput: 15
    origin: [ports, latency]
    replace: true
    forms:
      - rep stosq
      - repne stosq
  - compute: 2*fp23
    load: 1*agu012
    latency: 3
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - vaddpd zmm, zmm, m64{1to8}
      - vaddpd zmm, zmm, m512
      - vaddpd zmm{k}, zmm, m64{1to8}
      - vaddpd zmm{k}, zmm, m512
      - vaddpd zmm{k}{z}, zmm, m64{1to8}
      - vaddpd zmm{k}{z}, zmm, m512
      - vaddps zmm, zmm, m32{1to16}
      - vaddps zmm, zmm, m512
      - vaddps zmm{k}, zmm, m32{1to16}
      - vaddps zmm{k}, zmm, m512
      - vaddps zmm{k}{z}, zmm, m32{1to16}
      - vaddps zmm{k}{z}, zmm, m512
      - vcvtdq2ps zmm, m32{1to16}
      - vcvtdq2ps zmm, m512
      - vcvtdq2ps zmm{k}, m32{1to16}
      - vcvtdq2ps zmm{k}, m512
      - vcvtdq2ps zmm{k}{z}, m32{1to16}
      - vcvtdq2ps zmm{k}{z}, m512
      - vcvtpd2qq zmm, m64{1to8}
      - vcvtpd2qq zmm, m512
      - vcvtpd2qq zmm{k}, m64{1to8}
      - vcvtpd2qq zmm{k}, m512
      - vcvtpd2qq zmm{k}{z}, m64{1to8}
      - vcvtpd2qq zmm{k}{z}, m512
      - vcvtpd2uqq zmm, m64{1to8}
      - vcvtpd2uqq zmm, m512
      - vcvtpd2uqq zmm{k}, m64{1to8}
      - vcvtpd2uqq zmm{k}, m512
      - vcvtpd2uqq zmm{k}{z}, m64{1to8}
      - vcvtpd2uqq zmm{k}{z}, m512
      - vcvtps2dq zmm, m32{1to16}
      - vcvtps2dq zmm, m512
      - vcvtps2dq zmm{k}, m32{1to16}
      - vcvtps2dq zmm{k}, m512
      - vcvtps2dq zmm{k}{z}, m32{1to16}
      - vcvtps2dq zmm{k}{z}, m512
      - vcvtps2udq zmm, m32{1to16}
      - vcvtps2udq zmm, m512
      - vcvtps2udq zmm{k}, m32{1to16}
      - vcvtps2udq zmm{k}, m512
      - vcvtps2udq zmm{k}{z}, m32{1to16}
      - vcvtps2udq zmm{k}{z}, m512
      - vcvtqq2pd zmm, m64{1to8}
      - vcvtqq2pd zmm, m512
      - vcvtqq2pd zmm{k}, m64{1to8}
      - vcvtqq2pd zmm{k}, m512
      - vcvtqq2pd zmm{k}{z}, m64{1to8}
      - vcvtqq2pd zmm{k}{z}, m512
      - vcvttpd2qq zmm, m64{1to8}
      - vcvttpd2qq zmm, m512
      - vcvttpd2qq zmm{k}, m64{1to8}
      - vcvttpd2qq zmm{k}, m512
      - vcvttpd2qq zmm{k}{z}, m64{1to8}
      - vcvttpd2qq zmm{k}{z}, m512
      - vcvttpd2uqq zmm, m64{1to8}
      - vcvttpd2uqq zmm, m512
      - vcvttpd2uqq zmm{k}, m64{1to8}
      - vcvttpd2uqq zmm{k}, m512
      - vcvttpd2uqq zmm{k}{z}, m64{1to8}
      - vcvttpd2uqq zmm{k}{z}, m512
      - vcvttps2dq zmm, m32{1to16}
      - vcvttps2dq zmm, m512
      - vcvttps2dq zmm{k}, m32{1to16}
      - vcvttps2dq zmm{k}, m512
      - vcvttps2dq zmm{k}{z}, m32{1to16}
      - vcvttps2dq zmm{k}{z}, m512
      - vcvttps2udq zmm, m32{1to16}
      - vcvttps2udq zmm, m512
      - vcvttps2udq zmm{k}, m32{1to16}
      - vcvttps2udq zmm{k}, m512
      - vcvttps2udq zmm{k}{z}, m32{1to16}
      - vcvttps2udq zmm{k}{z}, m512
      - vcvtudq2ps zmm, m32{1to16}
      - vcvtudq2ps zmm, m512
      - vcvtudq2ps zmm{k}, m32{1to16}
      - vcvtudq2ps zmm{k}, m512
      - vcvtudq2ps zmm{k}{z}, m32{1to16}
      - vcvtudq2ps zmm{k}{z}, m512
      - vcvtuqq2pd zmm, m64{1to8}
      - vcvtuqq2pd zmm, m512
      - vcvtuqq2pd zmm{k}, m64{1to8}
      - vcvtuqq2pd zmm{k}, m512
      - vcvtuqq2pd zmm{k}{z}, m64{1to8}
      - vcvtuqq2pd zmm{k}{z}, m512
      - vgetexppd zmm, m64{1to8}
      - vgetexppd zmm, m512
      - vgetexppd zmm{k}, m64{1to8}
      - vgetexppd zmm{k}, m512
      - vgetexppd zmm{k}{z}, m64{1to8}
      - vgetexppd zmm{k}{z}, m512
      - vgetexpps zmm, m32{1to16}
      - vgetexpps zmm, m512
      - vgetexpps zmm{k}, m32{1to16}
      - vgetexpps zmm{k}, m512
      - vgetexpps zmm{k}{z}, m32{1to16}
      - vgetexpps zmm{k}{z}, m512
      - vgetmantpd zmm, m64{1to8}, i8
      - vgetmantpd zmm, m512, i8
      - vgetmantpd zmm{k}, m64{1to8}, i8
      - vgetmantpd zmm{k}, m512, i8
      - vgetmantpd zmm{k}{z}, m64{1to8}, i8
      - vgetmantpd zmm{k}{z}, m512, i8
      - vgetmantps zmm, m32{1to16}, i8
      - vgetmantps zmm, m512, i8
      - vgetmantps zmm{k}, m32{1to16}, i8
      - vgetmantps zmm{k}, m512, i8
      - vgetmantps zmm{k}{z}, m32{1to16}, i8
      - vgetmantps zmm{k}{z}, m512, i8
      - vrndscalepd zmm, m64{1to8}, i8
      - vrndscalepd zmm, m512, i8
      - vrndscalepd zmm{k}, m64{1to8}, i8
      - vrndscalepd zmm{k}, m512, i8
      - vrndscalepd zmm{k}{z}, m64{1to8}, i8
      - vrndscalepd zmm{k}{z}, m512, i8
      - vrndscaleps zmm, m32{1to16}, i8
      - vrndscaleps zmm, m512, i8
      - vrndscaleps zmm{k}, m32{1to16}, i8
      - vrndscaleps zmm{k}, m512, i8
      - vrndscaleps zmm{k}{z}, m32{1to16}, i8
      - vrndscaleps zmm{k}{z}, m512, i8
      - vsubpd zmm, zmm, m64{1to8}
      - vsubpd zmm, zmm, m512
      - vsubpd zmm{k}, zmm, m64{1to8}
      - vsubpd zmm{k}, zmm, m512
      - vsubpd zmm{k}{z}, zmm, m64{1to8}
      - vsubpd zmm{k}{z}, zmm, m512
      - vsubps zmm, zmm, m32{1to16}
      - vsubps zmm, zmm, m512
      - vsubps zmm{k}, zmm, m32{1to16}
      - vsubps zmm{k}, zmm, m512
      - vsubps zmm{k}{z}, zmm, m32{1to16}
      - vsubps zmm{k}{z}, zmm, m512
  - compute: 2*fp23
    latency: 3
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - vaddpd zmm, zmm, zmm
      - vaddpd zmm{k}, zmm, zmm
      - vaddpd zmm{k}{z}, zmm, zmm
      - vaddps zmm, zmm, zmm
      - vaddps zmm{k}, zmm, zmm
      - vaddps zmm{k}{z}, zmm, zmm
      - vcvtdq2ps zmm, zmm
      - vcvtdq2ps zmm{k}, zmm
      - vcvtdq2ps zmm{k}{z}, zmm
      - vcvtpd2qq zmm, zmm
      - vcvtpd2qq zmm{k}, zmm
      - vcvtpd2qq zmm{k}{z}, zmm
      - vcvtpd2uqq zmm, zmm
      - vcvtpd2uqq zmm{k}, zmm
      - vcvtpd2uqq zmm{k}{z}, zmm
      - vcvtps2dq zmm, zmm
      - vcvtps2dq zmm{k}, zmm
      - vcvtps2dq zmm{k}{z}, zmm
      - vcvtps2udq zmm, zmm
      - vcvtps2udq zmm{k}, zmm
      - vcvtps2udq zmm{k}{z}, zmm
      - vcvtqq2pd zmm, zmm
      - vcvtqq2pd zmm{k}, zmm
      - vcvtqq2pd zmm{k}{z}, zmm
      - vcvttpd2qq zmm, zmm
      - vcvttpd2qq zmm{k}, zmm
      - vcvttpd2qq zmm{k}{z}, zmm
      - vcvttpd2uqq zmm, zmm
      - vcvttpd2uqq zmm{k}, zmm
      - vcvttpd2uqq zmm{k}{z}, zmm
      - vcvttps2dq zmm, zmm
      - vcvttps2dq zmm{k}, zmm
      - vcvttps2dq zmm{k}{z}, zmm
      - vcvttps2udq zmm, zmm
      - vcvttps2udq zmm{k}, zmm
      - vcvttps2udq zmm{k}{z}, zmm
      - vcvtudq2ps zmm, zmm
      - vcvtudq2ps zmm{k}, zmm
      - vcvtudq2ps zmm{k}{z}, zmm
      - vcvtuqq2pd zmm, zmm
      - vcvtuqq2pd zmm{k}, zmm
      - vcvtuqq2pd zmm{k}{z}, zmm
      - vgetexppd zmm, zmm
      - vgetexppd zmm{k}, zmm
      - vgetexppd zmm{k}{z}, zmm
      - vgetexpps zmm, zmm
      - vgetexpps zmm{k}, zmm
      - vgetexpps zmm{k}{z}, zmm
      - vgetmantpd zmm, zmm, i8
      - vgetmantpd zmm{k}, zmm, i8
      - vgetmantpd zmm{k}{z}, zmm, i8
      - vgetmantps zmm, zmm, i8
      - vgetmantps zmm{k}, zmm, i8
      - vgetmantps zmm{k}{z}, zmm, i8
      - vrndscalepd zmm, zmm, i8
      - vrndscalepd zmm{k}, zmm, i8
      - vrndscalepd zmm{k}{z}, zmm, i8
      - vrndscaleps zmm, zmm, i8
      - vrndscaleps zmm{k}, zmm, i8
      - vrndscaleps zmm{k}{z}, zmm, i8
      - vsubpd zmm, zmm, zmm
      - vsubpd zmm{k}, zmm, zmm
      - vsubpd zmm{k}{z}, zmm, zmm
      - vsubps zmm, zmm, zmm
      - vsubps zmm{k}, zmm, zmm
      - vsubps zmm{k}{z}, zmm, zmm
  - compute: 1*fp23
    latency: 3
    throughput: 0.5
    origin: [ports]
    replace: true
    forms:
      - vaddpd xmm{k}, xmm, xmm
      - vaddpd ymm{k}, ymm, ymm
      - vaddpd xmm{k}{z}, xmm, xmm
      - vaddpd ymm{k}{z}, ymm, ymm
      - "{evex} vaddpd xmm, xmm, xmm"
      - "{evex} vaddpd ymm, ymm, ymm"
      - vaddps xmm{k}, xmm, xmm
      - vaddps ymm{k}, ymm, ymm
      - vaddps xmm{k}{z}, xmm, xmm
      - vaddps ymm{k}{z}, ymm, ymm
      - "{evex} vaddps xmm, xmm, xmm"
      - "{evex} vaddps ymm, ymm, ymm"
      - vaddsd xmm{k}, xmm, xmm
      - vaddsd xmm{k}{z}, xmm, xmm
      - "{evex} vaddsd xmm, xmm, xmm"
      - vaddss xmm{k}, xmm, xmm
      - vaddss xmm{k}{z}, xmm, xmm
      - "{evex} vaddss xmm, xmm, xmm"
      - vcvtdq2pd xmm{k}, xmm
      - vcvtdq2pd xmm{k}{z}, xmm
      - "{evex} vcvtdq2pd xmm, xmm"
      - vcvtdq2ps xmm{k}, xmm
      - vcvtdq2ps ymm{k}, ymm
      - vcvtdq2ps xmm{k}{z}, xmm
      - vcvtdq2ps ymm{k}{z}, ymm
      - "{evex} vcvtdq2ps xmm, xmm"
      - "{evex} vcvtdq2ps ymm, ymm"
      - vcvtne2ps2bf16 xmm, xmm, xmm
      - vcvtne2ps2bf16 xmm{k}, xmm, xmm
      - vcvtne2ps2bf16 xmm{k}{z}, xmm, xmm
      - vcvtneps2bf16 xmm{k}, xmm
      - vcvtneps2bf16 xmm{k}{z}, xmm
      - "{evex} vcvtneps2bf16 xmm, xmm"
      - vcvtpd2dq xmm{k}, xmm
      - vcvtpd2dq xmm{k}{z}, xmm
      - "{evex} vcvtpd2dq xmm, xmm"
      - vcvtpd2ps xmm{k}, xmm
      - vcvtpd2ps xmm{k}{z}, xmm
      - "{evex} vcvtpd2ps xmm, xmm"
      - vcvtpd2qq xmm, xmm
      - vcvtpd2qq ymm, ymm
      - vcvtpd2qq xmm{k}, xmm
      - vcvtpd2qq ymm{k}, ymm
      - vcvtpd2qq xmm{k}{z}, xmm
      - vcvtpd2qq ymm{k}{z}, ymm
      - vcvtpd2udq xmm, xmm
      - vcvtpd2udq xmm{k}, xmm
      - vcvtpd2udq xmm{k}{z}, xmm
      - vcvtpd2uqq xmm, xmm
      - vcvtpd2uqq ymm, ymm
      - vcvtpd2uqq xmm{k}, xmm
      - vcvtpd2uqq ymm{k}, ymm
      - vcvtpd2uqq xmm{k}{z}, xmm
      - vcvtpd2uqq ymm{k}{z}, ymm
      - vcvtph2ps xmm{k}, xmm
      - vcvtph2ps xmm{k}{z}, xmm
      - "{evex} vcvtph2ps xmm, xmm"
      - vcvtps2dq xmm{k}, xmm
      - vcvtps2dq ymm{k}, ymm
      - vcvtps2dq xmm{k}{z}, xmm
      - vcvtps2dq ymm{k}{z}, ymm
      - "{evex} vcvtps2dq xmm, xmm"
      - "{evex} vcvtps2dq ymm, ymm"
      - vcvtps2pd xmm{k}, xmm
      - vcvtps2pd xmm{k}{z}, xmm
      - "{evex} vcvtps2pd xmm, xmm"
      - vcvtps2ph xmm{k}, xmm, i8
      - vcvtps2ph xmm{k}{z}, xmm, i8
      - "{evex} vcvtps2ph xmm, xmm, i8"
      - vcvtps2qq xmm, xmm
      - vcvtps2qq xmm{k}, xmm
      - vcvtps2qq xmm{k}{z}, xmm
      - vcvtps2udq xmm, xmm
      - vcvtps2udq ymm, ymm
      - vcvtps2udq xmm{k}, xmm
      - vcvtps2udq ymm{k}, ymm
      - vcvtps2udq xmm{k}{z}, xmm
      - vcvtps2udq ymm{k}{z}, ymm
      - vcvtps2uqq xmm, xmm
      - vcvtps2uqq xmm{k}, xmm
      - vcvtps2uqq xmm{k}{z}, xmm
      - vcvtqq2pd xmm, xmm
      - vcvtqq2pd ymm, ymm
      - vcvtqq2pd xmm{k}, xmm
      - vcvtqq2pd ymm{k}, ymm
      - vcvtqq2pd xmm{k}{z}, xmm
      - vcvtqq2pd ymm{k}{z}, ymm
      - vcvtqq2ps xmm, xmm
      - vcvtqq2ps xmm{k}, xmm
      - vcvtqq2ps xmm{k}{z}, xmm
      - vcvtsd2ss xmm{k}, xmm, xmm
      - vcvtss2sd xmm{k}, xmm, xmm
      - vcvttpd2dq xmm{k}, xmm
      - vcvttpd2dq xmm{k}{z}, xmm
      - "{evex} vcvttpd2dq xmm, xmm"
      - vcvttpd2qq xmm, xmm
      - vcvttpd2qq ymm, ymm
      - vcvttpd2qq xmm{k}, xmm
      - vcvttpd2qq ymm{k}, ymm
      - vcvttpd2qq xmm{k}{z}, xmm
      - vcvttpd2qq ymm{k}{z}, ymm
      - vcvttpd2udq xmm, xmm
      - vcvttpd2udq xmm{k}, xmm
      - vcvttpd2udq xmm{k}{z}, xmm
      - vcvttpd2uqq xmm, xmm
      - vcvttpd2uqq ymm, ymm
      - vcvttpd2uqq xmm{k}, xmm
      - vcvttpd2uqq ymm{k}, ymm
      - vcvttpd2uqq xmm{k}{z}, xmm
      - vcvttpd2uqq ymm{k}{z}, ymm
      - vcvttps2dq xmm{k}, xmm
      - vcvttps2dq ymm{k}, ymm
      - vcvttps2dq xmm{k}{z}, xmm
      - vcvttps2dq ymm{k}{z}, ymm
      - "{evex} vcvttps2dq xmm, xmm"
      - "{evex} vcvttps2dq ymm, ymm"
      - vcvttps2qq xmm, xmm
      - vcvttps2qq xmm{k}, xmm
      - vcvttps2qq xmm{k}{z}, xmm
      - vcvttps2udq xmm, xmm
      - vcvttps2udq ymm, ymm
      - vcvttps2udq xmm{k}, xmm
      - vcvttps2udq ymm{k}, ymm
      - vcvttps2udq xmm{k}{z}, xmm
      - vcvttps2udq ymm{k}{z}, ymm
      - vcvttps2uqq xmm, xmm
      - vcvttps2uqq xmm{k}, xmm
      - vcvttps2uqq xmm{k}{z}, xmm
      - vcvtudq2pd xmm, xmm
      - vcvtudq2pd xmm{k}, xmm
      - vcvtudq2pd xmm{k}{z}, xmm
      - vcvtudq2ps xmm, xmm
      - vcvtudq2ps ymm, ymm
      - vcvtudq2ps xmm{k}, xmm
      - vcvtudq2ps ymm{k}, ymm
      - vcvtudq2ps xmm{k}{z}, xmm
      - vcvtudq2ps ymm{k}{z}, ymm
      - vcvtuqq2pd xmm, xmm
      - vcvtuqq2pd ymm, ymm
      - vcvtuqq2pd xmm{k}, xmm
      - vcvtuqq2pd ymm{k}, ymm
      - vcvtuqq2pd xmm{k}{z}, xmm
      - vcvtuqq2pd ymm{k}{z}, ymm
      - vcvtuqq2ps xmm, xmm
      - vcvtuqq2ps xmm{k}, xmm
      - vcvtuqq2ps xmm{k}{z}, xmm
      - vgetexppd xmm, xmm
      - vgetexppd ymm, ymm
      - vgetexppd xmm{k}, xmm
      - vgetexppd ymm{k}, ymm
      - vgetexppd xmm{k}{z}, xmm
      - vgetexppd ymm{k}{z}, ymm
      - vgetexpps xmm, xmm
      - vgetexpps ymm, ymm
      - vgetexpps xmm{k}, xmm
      - vgetexpps ymm{k}, ymm
      - vgetexpps xmm{k}{z}, xmm
      - vgetexpps ymm{k}{z}, ymm
      - vgetexpsd xmm, xmm, xmm
      - vgetexpsd xmm{k}, xmm, xmm
      - vgetexpsd xmm{k}{z}, xmm, xmm
      - vgetexpss xmm, xmm, xmm
      - vgetexpss xmm{k}, xmm, xmm
      - vgetexpss xmm{k}{z}, xmm, xmm
      - vgetmantpd xmm, xmm, i8
      - vgetmantpd ymm, ymm, i8
      - vgetmantpd xmm{k}, xmm, i8
      - vgetmantpd ymm{k}, ymm, i8
      - vgetmantpd xmm{k}{z}, xmm, i8
      - vgetmantpd ymm{k}{z}, ymm, i8
      - vgetmantps xmm, xmm, i8
      - vgetmantps ymm, ymm, i8
      - vgetmantps xmm{k}, xmm, i8
      - vgetmantps ymm{k}, ymm, i8
      - vgetmantps xmm{k}{z}, xmm, i8
      - vgetmantps ymm{k}{z}, ymm, i8
      - vgetmantsd xmm, xmm, xmm, i8
      - vgetmantsd xmm{k}, xmm, xmm, i8
      - vgetmantsd xmm{k}{z}, xmm, xmm, i8
      - vgetmantss xmm, xmm, xmm, i8
      - vgetmantss xmm{k}, xmm, xmm, i8
      - vgetmantss xmm{k}{z}, xmm, xmm, i8
      - vrndscalepd xmm, xmm, i8
      - vrndscalepd ymm, ymm, i8
      - vrndscalepd xmm{k}, xmm, i8
      - vrndscalepd ymm{k}, ymm, i8
      - vrndscalepd xmm{k}{z}, xmm, i8
      - vrndscalepd ymm{k}{z}, ymm, i8
      - vrndscaleps xmm, xmm, i8
      - vrndscaleps ymm, ymm, i8
      - vrndscaleps xmm{k}, xmm, i8
      - vrndscaleps ymm{k}, ymm, i8
      - vrndscaleps xmm{k}{z}, xmm, i8
      - vrndscaleps ymm{k}{z}, ymm, i8
      - vrndscalesd xmm, xmm, xmm, i8
      - vrndscalesd xmm{k}, xmm, xmm, i8
      - vrndscalesd xmm{k}{z}, xmm, xmm, i8
      - vrndscaless xmm, xmm, xmm, i8
      - vrndscaless xmm{k}, xmm, xmm, i8
      - vrndscaless xmm{k}{z}, xmm, xmm, i8
      - vsubpd xmm{k}, xmm, xmm
      - vsubpd ymm{k}, ymm, ymm
      - vsubpd xmm{k}{z}, xmm, xmm
      - vsubpd ymm{k}{z}, ymm, ymm
      - "{evex} vsubpd xmm, xmm, xmm"
      - "{evex} vsubpd ymm, ymm, ymm"
      - vsubps xmm{k}, xmm, xmm
      - vsubps ymm{k}, ymm, ymm
      - vsubps xmm{k}{z}, xmm, xmm
      - vsubps ymm{k}{z}, ymm, ymm
      - "{evex} vsubps xmm, xmm, xmm"
      - "{evex} vsubps ymm, ymm, ymm"
      - vsubsd xmm{k}, xmm, xmm
      - vsubsd xmm{k}{z}, xmm, xmm
      - "{evex} vsubsd xmm, xmm, xmm"
      - vsubss xmm{k}, xmm, xmm
      - vsubss xmm{k}{z}, xmm, xmm
      - "{evex} vsubss xmm, xmm, xmm"
  - compute: 2*fp01
    load: 1*agu012
    latency: 4
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - vaesdec zmm, zmm, m512
      - vaesdeclast zmm, zmm, m512
      - vaesenc zmm, zmm, m512
      - vaesenclast zmm, zmm, m512
      - vfmadd132pd zmm, zmm, m64{1to8}
      - vfmadd132pd zmm, zmm, m512
      - vfmadd132pd zmm{k}, zmm, m64{1to8}
      - vfmadd132pd zmm{k}, zmm, m512
      - vfmadd132pd zmm{k}{z}, zmm, m64{1to8}
      - vfmadd132pd zmm{k}{z}, zmm, m512
      - vfmadd132ps zmm, zmm, m32{1to16}
      - vfmadd132ps zmm, zmm, m512
      - vfmadd132ps zmm{k}, zmm, m32{1to16}
      - vfmadd132ps zmm{k}, zmm, m512
      - vfmadd132ps zmm{k}{z}, zmm, m32{1to16}
      - vfmadd132ps zmm{k}{z}, zmm, m512
      - vfmadd213pd zmm, zmm, m64{1to8}
      - vfmadd213pd zmm, zmm, m512
      - vfmadd213pd zmm{k}, zmm, m64{1to8}
      - vfmadd213pd zmm{k}, zmm, m512
      - vfmadd213pd zmm{k}{z}, zmm, m64{1to8}
      - vfmadd213pd zmm{k}{z}, zmm, m512
      - vfmadd213ps zmm, zmm, m32{1to16}
      - vfmadd213ps zmm, zmm, m512
      - vfmadd213ps zmm{k}, zmm, m32{1to16}
      - vfmadd213ps zmm{k}, zmm, m512
      - vfmadd213ps zmm{k}{z}, zmm, m32{1to16}
      - vfmadd213ps zmm{k}{z}, zmm, m512
      - vfmadd231pd zmm, zmm, m64{1to8}
      - vfmadd231pd zmm, zmm, m512
      - vfmadd231pd zmm{k}, zmm, m64{1to8}
      - vfmadd231pd zmm{k}, zmm, m512
      - vfmadd231pd zmm{k}{z}, zmm, m64{1to8}
      - vfmadd231pd zmm{k}{z}, zmm, m512
      - vfmadd231ps zmm, zmm, m32{1to16}
      - vfmadd231ps zmm, zmm, m512
      - vfmadd231ps zmm{k}, zmm, m32{1to16}
      - vfmadd231ps zmm{k}, zmm, m512
      - vfmadd231ps zmm{k}{z}, zmm, m32{1to16}
      - vfmadd231ps zmm{k}{z}, zmm, m512
      - vfmaddsub132pd zmm, zmm, m64{1to8}
      - vfmaddsub132pd zmm, zmm, m512
      - vfmaddsub132pd zmm{k}, zmm, m64{1to8}
      - vfmaddsub132pd zmm{k}, zmm, m512
      - vfmaddsub132pd zmm{k}{z}, zmm, m64{1to8}
      - vfmaddsub132pd zmm{k}{z}, zmm, m512
      - vfmaddsub132ps zmm, zmm, m32{1to16}
      - vfmaddsub132ps zmm, zmm, m512
      - vfmaddsub132ps zmm{k}, zmm, m32{1to16}
      - vfmaddsub132ps zmm{k}, zmm, m512
      - vfmaddsub132ps zmm{k}{z}, zmm, m32{1to16}
      - vfmaddsub132ps zmm{k}{z}, zmm, m512
      - vfmaddsub213pd zmm, zmm, m64{1to8}
      - vfmaddsub213pd zmm, zmm, m512
      - vfmaddsub213pd zmm{k}, zmm, m64{1to8}
      - vfmaddsub213pd zmm{k}, zmm, m512
      - vfmaddsub213pd zmm{k}{z}, zmm, m64{1to8}
      - vfmaddsub213pd zmm{k}{z}, zmm, m512
      - vfmaddsub213ps zmm, zmm, m32{1to16}
      - vfmaddsub213ps zmm, zmm, m512
      - vfmaddsub213ps zmm{k}, zmm, m32{1to16}
      - vfmaddsub213ps zmm{k}, zmm, m512
      - vfmaddsub213ps zmm{k}{z}, zmm, m32{1to16}
      - vfmaddsub213ps zmm{k}{z}, zmm, m512
      - vfmaddsub231pd zmm, zmm, m64{1to8}
      - vfmaddsub231pd zmm, zmm, m512
      - vfmaddsub231pd zmm{k}, zmm, m64{1to8}
      - vfmaddsub231pd zmm{k}, zmm, m512
      - vfmaddsub231pd zmm{k}{z}, zmm, m64{1to8}
      - vfmaddsub231pd zmm{k}{z}, zmm, m512
      - vfmaddsub231ps zmm, zmm, m32{1to16}
      - vfmaddsub231ps zmm, zmm, m512
      - vfmaddsub231ps zmm{k}, zmm, m32{1to16}
      - vfmaddsub231ps zmm{k}, zmm, m512
      - vfmaddsub231ps zmm{k}{z}, zmm, m32{1to16}
      - vfmaddsub231ps zmm{k}{z}, zmm, m512
      - vfmsub132pd zmm, zmm, m64{1to8}
      - vfmsub132pd zmm, zmm, m512
      - vfmsub132pd zmm{k}, zmm, m64{1to8}
      - vfmsub132pd zmm{k}, zmm, m512
      - vfmsub132pd zmm{k}{z}, zmm, m64{1to8}
      - vfmsub132pd zmm{k}{z}, zmm, m512
      - vfmsub132ps zmm, zmm, m32{1to16}
      - vfmsub132ps zmm, zmm, m512
      - vfmsub132ps zmm{k}, zmm, m32{1to16}
      - vfmsub132ps zmm{k}, zmm, m512
      - vfmsub132ps zmm{k}{z}, zmm, m32{1to16}
      - vfmsub132ps zmm{k}{z}, zmm, m512
      - vfmsub213pd zmm, zmm, m64{1to8}
      - vfmsub213pd zmm, zmm, m512
      - vfmsub213pd zmm{k}, zmm, m64{1to8}
      - vfmsub213pd zmm{k}, zmm, m512
      - vfmsub213pd zmm{k}{z}, zmm, m64{1to8}
      - vfmsub213pd zmm{k}{z}, zmm, m512
      - vfmsub213ps zmm, zmm, m32{1to16}
      - vfmsub213ps zmm, zmm, m512
      - vfmsub213ps zmm{k}, zmm, m32{1to16}
      - vfmsub213ps zmm{k}, zmm, m512
      - vfmsub213ps zmm{k}{z}, zmm, m32{1to16}
      - vfmsub213ps zmm{k}{z}, zmm, m512
      - vfmsub231pd zmm, zmm, m64{1to8}
      - vfmsub231pd zmm, zmm, m512
      - vfmsub231pd zmm{k}, zmm, m64{1to8}
      - vfmsub231pd zmm{k}, zmm, m512
      - vfmsub231pd zmm{k}{z}, zmm, m64{1to8}
      - vfmsub231pd zmm{k}{z}, zmm, m512
      - vfmsub231ps zmm, zmm, m32{1to16}
      - vfmsub231ps zmm, zmm, m512
      - vfmsub231ps zmm{k}, zmm, m32{1to16}
      - vfmsub231ps zmm{k}, zmm, m512
      - vfmsub231ps zmm{k}{z}, zmm, m32{1to16}
      - vfmsub231ps zmm{k}{z}, zmm, m512
      - vfmsubadd132pd zmm, zmm, m64{1to8}
      - vfmsubadd132pd zmm, zmm, m512
      - vfmsubadd132pd zmm{k}, zmm, m64{1to8}
      - vfmsubadd132pd zmm{k}, zmm, m512
      - vfmsubadd132pd zmm{k}{z}, zmm, m64{1to8}
      - vfmsubadd132pd zmm{k}{z}, zmm, m512
      - vfmsubadd132ps zmm, zmm, m32{1to16}
      - vfmsubadd132ps zmm, zmm, m512
      - vfmsubadd132ps zmm{k}, zmm, m32{1to16}
      - vfmsubadd132ps zmm{k}, zmm, m512
      - vfmsubadd132ps zmm{k}{z}, zmm, m32{1to16}
      - vfmsubadd132ps zmm{k}{z}, zmm, m512
      - vfmsubadd213pd zmm, zmm, m64{1to8}
      - vfmsubadd213pd zmm, zmm, m512
      - vfmsubadd213pd zmm{k}, zmm, m64{1to8}
      - vfmsubadd213pd zmm{k}, zmm, m512
      - vfmsubadd213pd zmm{k}{z}, zmm, m64{1to8}
      - vfmsubadd213pd zmm{k}{z}, zmm, m512
      - vfmsubadd213ps zmm, zmm, m32{1to16}
      - vfmsubadd213ps zmm, zmm, m512
      - vfmsubadd213ps zmm{k}, zmm, m32{1to16}
      - vfmsubadd213ps zmm{k}, zmm, m512
      - vfmsubadd213ps zmm{k}{z}, zmm, m32{1to16}
      - vfmsubadd213ps zmm{k}{z}, zmm, m512
      - vfmsubadd231pd zmm, zmm, m64{1to8}
      - vfmsubadd231pd zmm, zmm, m512
      - vfmsubadd231pd zmm{k}, zmm, m64{1to8}
      - vfmsubadd231pd zmm{k}, zmm, m512
      - vfmsubadd231pd zmm{k}{z}, zmm, m64{1to8}
      - vfmsubadd231pd zmm{k}{z}, zmm, m512
      - vfmsubadd231ps zmm, zmm, m32{1to16}
      - vfmsubadd231ps zmm, zmm, m512
      - vfmsubadd231ps zmm{k}, zmm, m32{1to16}
      - vfmsubadd231ps zmm{k}, zmm, m512
      - vfmsubadd231ps zmm{k}{z}, zmm, m32{1to16}
      - vfmsubadd231ps zmm{k}{z}, zmm, m512
      - vfnmadd132pd zmm, zmm, m64{1to8}
      - vfnmadd132pd zmm, zmm, m512
      - vfnmadd132pd zmm{k}, zmm, m64{1to8}
      - vfnmadd132pd zmm{k}, zmm, m512
      - vfnmadd132pd zmm{k}{z}, zmm, m64{1to8}
      - vfnmadd132pd zmm{k}{z}, zmm, m512
      - vfnmadd132ps zmm, zmm, m32{1to16}
      - vfnmadd132ps zmm, zmm, m512
      - vfnmadd132ps zmm{k}, zmm, m32{1to16}
      - vfnmadd132ps zmm{k}, zmm, m512
      - vfnmadd132ps zmm{k}{z}, zmm, m32{1to16}
      - vfnmadd132ps zmm{k}{z}, zmm, m512
      - vfnmadd213pd zmm, zmm, m64{1to8}
      - vfnmadd213pd zmm, zmm, m512
      - vfnmadd213pd zmm{k}, zmm, m64{1to8}
      - vfnmadd213pd zmm{k}, zmm, m512
      - vfnmadd213pd zmm{k}{z}, zmm, m64{1to8}
      - vfnmadd213pd zmm{k}{z}, zmm, m512
      - vfnmadd213ps zmm, zmm, m32{1to16}
      - vfnmadd213ps zmm, zmm, m512
      - vfnmadd213ps zmm{k}, zmm, m32{1to16}
      - vfnmadd213ps zmm{k}, zmm, m512
      - vfnmadd213ps zmm{k}{z}, zmm, m32{1to16}
      - vfnmadd213ps zmm{k}{z}, zmm, m512
      - vfnmadd231pd zmm, zmm, m64{1to8}
      - vfnmadd231pd zmm, zmm, m512
      - vfnmadd231pd zmm{k}, zmm, m64{1to8}
      - vfnmadd231pd zmm{k}, zmm, m512
      - vfnmadd231pd zmm{k}{z}, zmm, m64{1to8}
      - vfnmadd231pd zmm{k}{z}, zmm, m512
      - vfnmadd231ps zmm, zmm, m32{1to16}
      - vfnmadd231ps zmm, zmm, m512
      - vfnmadd231ps zmm{k}, zmm, m32{1to16}
      - vfnmadd231ps zmm{k}, zmm, m512
      - vfnmadd231ps zmm{k}{z}, zmm, m32{1to16}
      - vfnmadd231ps zmm{k}{z}, zmm, m512
      - vfnmsub132pd zmm, zmm, m64{1to8}
      - vfnmsub132pd zmm, zmm, m512
      - vfnmsub132pd zmm{k}, zmm, m64{1to8}
      - vfnmsub132pd zmm{k}, zmm, m512
      - vfnmsub132pd zmm{k}{z}, zmm, m64{1to8}
      - vfnmsub132pd zmm{k}{z}, zmm, m512
      - vfnmsub132ps zmm, zmm, m32{1to16}
      - vfnmsub132ps zmm, zmm, m512
      - vfnmsub132ps zmm{k}, zmm, m32{1to16}
      - vfnmsub132ps zmm{k}, zmm, m512
      - vfnmsub132ps zmm{k}{z}, zmm, m32{1to16}
      - vfnmsub132ps zmm{k}{z}, zmm, m512
      - vfnmsub213pd zmm, zmm, m64{1to8}
      - vfnmsub213pd zmm, zmm, m512
      - vfnmsub213pd zmm{k}, zmm, m64{1to8}
      - vfnmsub213pd zmm{k}, zmm, m512
      - vfnmsub213pd zmm{k}{z}, zmm, m64{1to8}
      - vfnmsub213pd zmm{k}{z}, zmm, m512
      - vfnmsub213ps zmm, zmm, m32{1to16}
      - vfnmsub213ps zmm, zmm, m512
      - vfnmsub213ps zmm{k}, zmm, m32{1to16}
      - vfnmsub213ps zmm{k}, zmm, m512
      - vfnmsub213ps zmm{k}{z}, zmm, m32{1to16}
      - vfnmsub213ps zmm{k}{z}, zmm, m512
      - vfnmsub231pd zmm, zmm, m64{1to8}
      - vfnmsub231pd zmm, zmm, m512
      - vfnmsub231pd zmm{k}, zmm, m64{1to8}
      - vfnmsub231pd zmm{k}, zmm, m512
      - vfnmsub231pd zmm{k}{z}, zmm, m64{1to8}
      - vfnmsub231pd zmm{k}{z}, zmm, m512
      - vfnmsub231ps zmm, zmm, m32{1to16}
      - vfnmsub231ps zmm, zmm, m512
      - vfnmsub231ps zmm{k}, zmm, m32{1to16}
      - vfnmsub231ps zmm{k}, zmm, m512
      - vfnmsub231ps zmm{k}{z}, zmm, m32{1to16}
      - vfnmsub231ps zmm{k}{z}, zmm, m512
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
      - vpmadd52huq zmm, zmm, m64{1to8}
      - vpmadd52huq zmm, zmm, m512
      - vpmadd52huq zmm{k}, zmm, m64{1to8}
      - vpmadd52huq zmm{k}, zmm, m512
      - vpmadd52huq zmm{k}{z}, zmm, m64{1to8}
      - vpmadd52huq zmm{k}{z}, zmm, m512
      - vpmadd52luq zmm, zmm, m64{1to8}
      - vpmadd52luq zmm, zmm, m512
      - vpmadd52luq zmm{k}, zmm, m64{1to8}
      - vpmadd52luq zmm{k}, zmm, m512
      - vpmadd52luq zmm{k}{z}, zmm, m64{1to8}
      - vpmadd52luq zmm{k}{z}, zmm, m512
  - compute: 2*fp01
    latency: 4
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - vaesdec zmm, zmm, zmm
      - vaesdeclast zmm, zmm, zmm
      - vaesenc zmm, zmm, zmm
      - vaesenclast zmm, zmm, zmm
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
      - vpmadd52huq zmm, zmm, zmm
      - vpmadd52huq zmm{k}, zmm, zmm
      - vpmadd52huq zmm{k}{z}, zmm, zmm
      - vpmadd52luq zmm, zmm, zmm
      - vpmadd52luq zmm{k}, zmm, zmm
      - vpmadd52luq zmm{k}{z}, zmm, zmm
      - vpmovb2m k, zmm
      - vpshufbitqmb k, zmm, zmm
      - vpshufbitqmb k{k}, zmm, zmm
      - vptestmb k, zmm, zmm
      - vptestmb k{k}, zmm, zmm
      - vptestnmb k, zmm, zmm
      - vptestnmb k{k}, zmm, zmm
  - compute: 1*fp12
    load: 1*agu012
    latency: 4
    throughput: 0.5
    origin: [ports]
    replace: true
    forms:
      - valignd ymm, ymm, m32{1to8}, i8
      - valignd ymm, ymm, m256, i8
      - valignd ymm{k}, ymm, m32{1to8}, i8
      - valignd ymm{k}, ymm, m256, i8
      - valignd ymm{k}{z}, ymm, m32{1to8}, i8
      - valignd ymm{k}{z}, ymm, m256, i8
      - vpermb ymm, ymm, m256
      - vpermb ymm{k}, ymm, m256
      - vpermb ymm{k}{z}, ymm, m256
      - vpermd ymm, ymm, m32{1to8}
      - vpermd ymm, ymm, m256
      - vpermd ymm{k}, ymm, m32{1to8}
      - vpermd ymm{k}, ymm, m256
      - vpermd ymm{k}{z}, ymm, m32{1to8}
      - vpermd ymm{k}{z}, ymm, m256
      - "{evex} vpermd ymm, ymm, m256"
      - vpermi2b ymm, ymm, m256
      - vpermi2b ymm{k}, ymm, m256
      - vpermi2b ymm{k}{z}, ymm, m256
      - vpermi2d ymm, ymm, m32{1to8}
      - vpermi2d ymm, ymm, m256
      - vpermi2d ymm{k}, ymm, m32{1to8}
      - vpermi2d ymm{k}{z}, ymm, m32{1to8}
      - vpermi2d ymm{k}{z}, ymm, m256
      - vpermi2pd ymm, ymm, m64{1to4}
      - vpermi2pd ymm{k}, ymm, m64{1to4}
      - vpermi2pd ymm{k}, ymm, m256
      - vpermi2pd ymm{k}{z}, ymm, m64{1to4}
      - vpermi2pd ymm{k}{z}, ymm, m256
      - vpermi2ps ymm, ymm, m32{1to8}
      - vpermi2ps ymm, ymm, m256
      - vpermi2ps ymm{k}, ymm, m32{1to8}
      - vpermi2ps ymm{k}, ymm, m256
      - vpermi2ps ymm{k}{z}, ymm, m32{1to8}
      - vpermi2ps ymm{k}{z}, ymm, m256
      - vpermi2q ymm, ymm, m64{1to4}
      - vpermi2q ymm, ymm, m256
      - vpermi2q ymm{k}, ymm, m64{1to4}
      - vpermi2q ymm{k}, ymm, m256
      - vpermi2q ymm{k}{z}, ymm, m64{1to4}
      - vpermi2w ymm, ymm, m256
      - vpermi2w ymm{k}, ymm, m256
      - vpermpd ymm, m64{1to4}, i8
      - vpermpd ymm, m256, i8
      - vpermpd ymm, ymm, m64{1to4}
      - vpermpd ymm, ymm, m256
      - vpermpd ymm{k}, m64{1to4}, i8
      - vpermpd ymm{k}, m256, i8
      - vpermpd ymm{k}, ymm, m64{1to4}
      - vpermpd ymm{k}{z}, m64{1to4}, i8
      - vpermpd ymm{k}{z}, m256, i8
      - vpermpd ymm{k}{z}, ymm, m64{1to4}
      - vpermpd ymm{k}{z}, ymm, m256
      - "{evex} vpermpd ymm, m256, i8"
      - vpermps ymm, ymm, m32{1to8}
      - vpermps ymm, ymm, m256
      - vpermps ymm{k}, ymm, m32{1to8}
      - vpermps ymm{k}{z}, ymm, m32{1to8}
      - vpermps ymm{k}{z}, ymm, m256
      - "{evex} vpermps ymm, ymm, m256"
      - vpermq ymm, m64{1to4}, i8
      - vpermq ymm, m256, i8
      - vpermq ymm, ymm, m64{1to4}
      - vpermq ymm, ymm, m256
      - vpermq ymm{k}, m64{1to4}, i8
      - vpermq ymm{k}, m256, i8
      - vpermq ymm{k}, ymm, m64{1to4}
      - vpermq ymm{k}, ymm, m256
      - vpermq ymm{k}{z}, m64{1to4}, i8
      - vpermq ymm{k}{z}, m256, i8
      - vpermq ymm{k}{z}, ymm, m64{1to4}
      - vpermq ymm{k}{z}, ymm, m256
      - "{evex} vpermq ymm, m256, i8"
      - vpermt2b ymm, ymm, m256
      - vpermt2b ymm{k}, ymm, m256
      - vpermt2b ymm{k}{z}, ymm, m256
      - vpermt2d ymm, ymm, m32{1to8}
      - vpermt2d ymm, ymm, m256
      - vpermt2d ymm{k}, ymm, m32{1to8}
      - vpermt2d ymm{k}, ymm, m256
      - vpermt2d ymm{k}{z}, ymm, m32{1to8}
      - vpermt2d ymm{k}{z}, ymm, m256
      - vpermt2pd ymm, ymm, m64{1to4}
      - vpermt2pd ymm, ymm, m256
      - vpermt2pd ymm{k}, ymm, m64{1to4}
      - vpermt2pd ymm{k}, ymm, m256
      - vpermt2pd ymm{k}{z}, ymm, m64{1to4}
      - vpermt2pd ymm{k}{z}, ymm, m256
      - vpermt2ps ymm, ymm, m32{1to8}
      - vpermt2ps ymm, ymm, m256
      - vpermt2ps ymm{k}, ymm, m32{1to8}
      - vpermt2ps ymm{k}, ymm, m256
      - vpermt2ps ymm{k}{z}, ymm, m32{1to8}
      - vpermt2ps ymm{k}{z}, ymm, m256
      - vpermt2q ymm, ymm, m64{1to4}
      - vpermt2q ymm, ymm, m256
      - vpermt2q ymm{k}, ymm, m64{1to4}
      - vpermt2q ymm{k}, ymm, m256
      - vpermt2q ymm{k}{z}, ymm, m64{1to4}
      - vpermt2q ymm{k}{z}, ymm, m256
      - vpermt2w ymm{k}, ymm, m256
      - vpermt2w ymm{k}{z}, ymm, m256
      - vpermw ymm, ymm, m256
      - vpermw ymm{k}, ymm, m256
      - vpermw ymm{k}{z}, ymm, m256
  - compute: 1*fp12
    latency: 4
    throughput: 0.5
    origin: [ports]
    replace: true
    forms:
      - valignd ymm, ymm, ymm, i8
      - valignd ymm{k}, ymm, ymm, i8
      - valignd ymm{k}{z}, ymm, ymm, i8
      - vpermb ymm, ymm, ymm
      - vpermb ymm{k}, ymm, ymm
      - vpermb ymm{k}{z}, ymm, ymm
      - vpermd ymm, ymm, ymm
      - vpermd ymm{k}, ymm, ymm
      - vpermd ymm{k}{z}, ymm, ymm
      - "{evex} vpermd ymm, ymm, ymm"
      - vpermi2b ymm, ymm, ymm
      - vpermi2b ymm{k}, ymm, ymm
      - vpermi2b ymm{k}{z}, ymm, ymm
      - vpermi2d ymm, ymm, ymm
      - vpermi2d ymm{k}, ymm, ymm
      - vpermi2d ymm{k}{z}, ymm, ymm
      - vpermi2pd ymm, ymm, ymm
      - vpermi2pd ymm{k}, ymm, ymm
      - vpermi2pd ymm{k}{z}, ymm, ymm
      - vpermi2ps ymm, ymm, ymm
      - vpermi2ps ymm{k}, ymm, ymm
      - vpermi2ps ymm{k}{z}, ymm, ymm
      - vpermi2q ymm, ymm, ymm
      - vpermi2q ymm{k}, ymm, ymm
      - vpermi2q ymm{k}{z}, ymm, ymm
      - vpermi2w ymm, ymm, ymm
      - vpermi2w ymm{k}, ymm, ymm
      - vpermi2w ymm{k}{z}, ymm, ymm
      - vpermpd ymm, ymm, i8
      - vpermpd ymm, ymm, ymm
      - vpermpd ymm{k}, ymm, i8
      - vpermpd ymm{k}, ymm, ymm
      - vpermpd ymm{k}{z}, ymm, i8
      - vpermpd ymm{k}{z}, ymm, ymm
      - "{evex} vpermpd ymm, ymm, i8"
      - vpermps ymm, ymm, ymm
      - vpermps ymm{k}, ymm, ymm
      - vpermps ymm{k}{z}, ymm, ymm
      - "{evex} vpermps ymm, ymm, ymm"
      - vpermq ymm, ymm, i8
      - vpermq ymm, ymm, ymm
      - vpermq ymm{k}, ymm, i8
      - vpermq ymm{k}, ymm, ymm
      - vpermq ymm{k}{z}, ymm, i8
      - vpermq ymm{k}{z}, ymm, ymm
      - "{evex} vpermq ymm, ymm, i8"
      - vpermt2b ymm, ymm, ymm
      - vpermt2b ymm{k}, ymm, ymm
      - vpermt2b ymm{k}{z}, ymm, ymm
      - vpermt2d ymm, ymm, ymm
      - vpermt2d ymm{k}, ymm, ymm
      - vpermt2d ymm{k}{z}, ymm, ymm
      - vpermt2pd ymm, ymm, ymm
      - vpermt2pd ymm{k}, ymm, ymm
      - vpermt2pd ymm{k}{z}, ymm, ymm
      - vpermt2ps ymm, ymm, ymm
      - vpermt2ps ymm{k}, ymm, ymm
      - vpermt2ps ymm{k}{z}, ymm, ymm
      - vpermt2q ymm, ymm, ymm
      - vpermt2q ymm{k}, ymm, ymm
      - vpermt2q ymm{k}{z}, ymm, ymm
      - vpermt2w ymm, ymm, ymm
      - vpermt2w ymm{k}, ymm, ymm
      - vpermt2w ymm{k}{z}, ymm, ymm
      - vpermw ymm, ymm, ymm
      - vpermw ymm{k}, ymm, ymm
      - vpermw ymm{k}{z}, ymm, ymm
      - vpmovdb xmm, ymm
      - vpmovdb xmm{k}, ymm
      - vpmovdb xmm{k}{z}, ymm
      - vpmovdw xmm, ymm
      - vpmovdw xmm{k}, ymm
      - vpmovdw xmm{k}{z}, ymm
      - vpmovqb xmm, ymm
      - vpmovqb xmm{k}, ymm
      - vpmovqb xmm{k}{z}, ymm
      - vpmovqd xmm, ymm
      - vpmovqd xmm{k}, ymm
      - vpmovqd xmm{k}{z}, ymm
      - vpmovqw xmm, ymm
      - vpmovqw xmm{k}, ymm
      - vpmovqw xmm{k}{z}, ymm
      - vpmovsdb xmm, ymm
      - vpmovsdb xmm{k}, ymm
      - vpmovsdb xmm{k}{z}, ymm
      - vpmovsdw xmm, ymm
      - vpmovsdw xmm{k}, ymm
      - vpmovsdw xmm{k}{z}, ymm
      - vpmovsqb xmm, ymm
      - vpmovsqb xmm{k}, ymm
      - vpmovsqb xmm{k}{z}, ymm
      - vpmovsqd xmm, ymm
      - vpmovsqd xmm{k}, ymm
      - vpmovsqd xmm{k}{z}, ymm
      - vpmovsqw xmm, ymm
      - vpmovsqw xmm{k}, ymm
      - vpmovsqw xmm{k}{z}, ymm
      - vpmovswb xmm, ymm
      - vpmovswb xmm{k}, ymm
      - vpmovswb xmm{k}{z}, ymm
      - vpmovusdb xmm, ymm
      - vpmovusdb xmm{k}, ymm
      - vpmovusdb xmm{k}{z}, ymm
      - vpmovusdw xmm, ymm
      - vpmovusdw xmm{k}, ymm
      - vpmovusdw xmm{k}{z}, ymm
      - vpmovusqb xmm, ymm
      - vpmovusqb xmm{k}, ymm
      - vpmovusqb xmm{k}{z}, ymm
      - vpmovusqd xmm, ymm
      - vpmovusqd xmm{k}, ymm
      - vpmovusqd xmm{k}{z}, ymm
      - vpmovusqw xmm, ymm
      - vpmovusqw xmm{k}, ymm
      - vpmovusqw xmm{k}{z}, ymm
      - vpmovuswb xmm, ymm
      - vpmovuswb xmm{k}, ymm
      - vpmovuswb xmm{k}{z}, ymm
      - vpmovwb xmm, ymm
      - vpmovwb xmm{k}, ymm
      - vpmovwb xmm{k}{z}, ymm
  - compute: 2*fp12
    load: 1*agu012
    latency: 5
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - valignd zmm, zmm, m32{1to16}, i8
      - valignd zmm, zmm, m512, i8
      - valignd zmm{k}, zmm, m32{1to16}, i8
      - valignd zmm{k}, zmm, m512, i8
      - valignd zmm{k}{z}, zmm, m32{1to16}, i8
      - valignd zmm{k}{z}, zmm, m512, i8
      - vpermb zmm, zmm, m512
      - vpermb zmm{k}, zmm, m512
      - vpermb zmm{k}{z}, zmm, m512
      - vpermd zmm, zmm, m32{1to16}
      - vpermd zmm, zmm, m512
      - vpermd zmm{k}, zmm, m32{1to16}
      - vpermd zmm{k}, zmm, m512
      - vpermd zmm{k}{z}, zmm, m32{1to16}
      - vpermd zmm{k}{z}, zmm, m512
      - vpermi2b zmm, zmm, m512
      - vpermi2b zmm{k}, zmm, m512
      - vpermi2b zmm{k}{z}, zmm, m512
      - vpermi2d zmm, zmm, m32{1to16}
      - vpermi2d zmm, zmm, m512
      - vpermi2d zmm{k}, zmm, m32{1to16}
      - vpermi2d zmm{k}, zmm, m512
      - vpermi2d zmm{k}{z}, zmm, m32{1to16}
      - vpermi2d zmm{k}{z}, zmm, m512
      - vpermi2pd zmm, zmm, m64{1to8}
      - vpermi2pd zmm, zmm, m512
      - vpermi2pd zmm{k}, zmm, m64{1to8}
      - vpermi2pd zmm{k}, zmm, m512
      - vpermi2pd zmm{k}{z}, zmm, m64{1to8}
      - vpermi2pd zmm{k}{z}, zmm, m512
      - vpermi2ps zmm, zmm, m32{1to16}
      - vpermi2ps zmm, zmm, m512
      - vpermi2ps zmm{k}, zmm, m32{1to16}
      - vpermi2ps zmm{k}, zmm, m512
      - vpermi2ps zmm{k}{z}, zmm, m32{1to16}
      - vpermi2ps zmm{k}{z}, zmm, m512
      - vpermi2q zmm, zmm, m64{1to8}
      - vpermi2q zmm, zmm, m512
      - vpermi2q zmm{k}, zmm, m64{1to8}
      - vpermi2q zmm{k}, zmm, m512
      - vpermi2q zmm{k}{z}, zmm, m64{1to8}
      - vpermi2q zmm{k}{z}, zmm, m512
      - vpermi2w zmm, zmm, m512
      - vpermi2w zmm{k}, zmm, m512
      - vpermi2w zmm{k}{z}, zmm, m512
      - vpermpd zmm, zmm, m64{1to8}
      - vpermpd zmm, zmm, m512
      - vpermpd zmm{k}, zmm, m64{1to8}
      - vpermpd zmm{k}, zmm, m512
      - vpermpd zmm{k}{z}, zmm, m64{1to8}
      - vpermpd zmm{k}{z}, zmm, m512
      - vpermps zmm, zmm, m32{1to16}
      - vpermps zmm, zmm, m512
      - vpermps zmm{k}, zmm, m32{1to16}
      - vpermps zmm{k}, zmm, m512
      - vpermps zmm{k}{z}, zmm, m32{1to16}
      - vpermps zmm{k}{z}, zmm, m512
      - vpermq zmm, zmm, m64{1to8}
      - vpermq zmm, zmm, m512
      - vpermq zmm{k}, zmm, m64{1to8}
      - vpermq zmm{k}, zmm, m512
      - vpermq zmm{k}{z}, zmm, m64{1to8}
      - vpermq zmm{k}{z}, zmm, m512
      - vpermt2b zmm, zmm, m512
      - vpermt2b zmm{k}, zmm, m512
      - vpermt2b zmm{k}{z}, zmm, m512
      - vpermt2d zmm, zmm, m32{1to16}
      - vpermt2d zmm, zmm, m512
      - vpermt2d zmm{k}, zmm, m32{1to16}
      - vpermt2d zmm{k}, zmm, m512
      - vpermt2d zmm{k}{z}, zmm, m32{1to16}
      - vpermt2d zmm{k}{z}, zmm, m512
      - vpermt2pd zmm, zmm, m64{1to8}
      - vpermt2pd zmm, zmm, m512
      - vpermt2pd zmm{k}, zmm, m64{1to8}
      - vpermt2pd zmm{k}, zmm, m512
      - vpermt2pd zmm{k}{z}, zmm, m64{1to8}
      - vpermt2pd zmm{k}{z}, zmm, m512
      - vpermt2ps zmm, zmm, m32{1to16}
      - vpermt2ps zmm, zmm, m512
      - vpermt2ps zmm{k}, zmm, m32{1to16}
      - vpermt2ps zmm{k}, zmm, m512
      - vpermt2ps zmm{k}{z}, zmm, m32{1to16}
      - vpermt2ps zmm{k}{z}, zmm, m512
      - vpermt2q zmm, zmm, m64{1to8}
      - vpermt2q zmm, zmm, m512
      - vpermt2q zmm{k}, zmm, m64{1to8}
      - vpermt2q zmm{k}, zmm, m512
      - vpermt2q zmm{k}{z}, zmm, m64{1to8}
      - vpermt2q zmm{k}{z}, zmm, m512
      - vpermt2w zmm, zmm, m512
      - vpermt2w zmm{k}, zmm, m512
      - vpermw zmm, zmm, m512
      - vpermw zmm{k}, zmm, m512
      - vpermw zmm{k}{z}, zmm, m512
  - compute: 2*fp12
    latency: 5
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - valignd zmm, zmm, zmm, i8
      - valignd zmm{k}, zmm, zmm, i8
      - valignd zmm{k}{z}, zmm, zmm, i8
      - vpermb zmm, zmm, zmm
      - vpermb zmm{k}, zmm, zmm
      - vpermb zmm{k}{z}, zmm, zmm
      - vpermd zmm, zmm, zmm
      - vpermd zmm{k}, zmm, zmm
      - vpermd zmm{k}{z}, zmm, zmm
      - vpermi2b zmm, zmm, zmm
      - vpermi2b zmm{k}, zmm, zmm
      - vpermi2b zmm{k}{z}, zmm, zmm
      - vpermi2d zmm, zmm, zmm
      - vpermi2d zmm{k}, zmm, zmm
      - vpermi2d zmm{k}{z}, zmm, zmm
      - vpermi2pd zmm, zmm, zmm
      - vpermi2pd zmm{k}, zmm, zmm
      - vpermi2pd zmm{k}{z}, zmm, zmm
      - vpermi2ps zmm, zmm, zmm
      - vpermi2ps zmm{k}, zmm, zmm
      - vpermi2ps zmm{k}{z}, zmm, zmm
      - vpermi2q zmm, zmm, zmm
      - vpermi2q zmm{k}, zmm, zmm
      - vpermi2q zmm{k}{z}, zmm, zmm
      - vpermi2w zmm, zmm, zmm
      - vpermi2w zmm{k}, zmm, zmm
      - vpermi2w zmm{k}{z}, zmm, zmm
      - vpermpd zmm, zmm, zmm
      - vpermpd zmm{k}, zmm, zmm
      - vpermpd zmm{k}{z}, zmm, zmm
      - vpermps zmm, zmm, zmm
      - vpermps zmm{k}, zmm, zmm
      - vpermps zmm{k}{z}, zmm, zmm
      - vpermq zmm, zmm, zmm
      - vpermq zmm{k}, zmm, zmm
      - vpermq zmm{k}{z}, zmm, zmm
      - vpermt2b zmm, zmm, zmm
      - vpermt2b zmm{k}, zmm, zmm
      - vpermt2b zmm{k}{z}, zmm, zmm
      - vpermt2d zmm, zmm, zmm
      - vpermt2d zmm{k}, zmm, zmm
      - vpermt2d zmm{k}{z}, zmm, zmm
      - vpermt2pd zmm, zmm, zmm
      - vpermt2pd zmm{k}, zmm, zmm
      - vpermt2pd zmm{k}{z}, zmm, zmm
      - vpermt2ps zmm, zmm, zmm
      - vpermt2ps zmm{k}, zmm, zmm
      - vpermt2ps zmm{k}{z}, zmm, zmm
      - vpermt2q zmm, zmm, zmm
      - vpermt2q zmm{k}, zmm, zmm
      - vpermt2q zmm{k}{z}, zmm, zmm
      - vpermt2w zmm, zmm, zmm
      - vpermt2w zmm{k}, zmm, zmm
      - vpermt2w zmm{k}{z}, zmm, zmm
      - vpermw zmm, zmm, zmm
      - vpermw zmm{k}, zmm, zmm
      - vpermw zmm{k}{z}, zmm, zmm
      - vpmovdb xmm, zmm
      - vpmovdb xmm{k}, zmm
      - vpmovdb xmm{k}{z}, zmm
      - vpmovqb xmm, zmm
      - vpmovqb xmm{k}, zmm
      - vpmovqb xmm{k}{z}, zmm
      - vpmovqw xmm, zmm
      - vpmovqw xmm{k}, zmm
      - vpmovqw xmm{k}{z}, zmm
      - vpmovsdb xmm, zmm
      - vpmovsdb xmm{k}, zmm
      - vpmovsdb xmm{k}{z}, zmm
      - vpmovsqb xmm, zmm
      - vpmovsqb xmm{k}, zmm
      - vpmovsqb xmm{k}{z}, zmm
      - vpmovsqw xmm, zmm
      - vpmovsqw xmm{k}, zmm
      - vpmovsqw xmm{k}{z}, zmm
      - vpmovusdb xmm, zmm
      - vpmovusdb xmm{k}, zmm
      - vpmovusdb xmm{k}{z}, zmm
      - vpmovusqb xmm, zmm
      - vpmovusqb xmm{k}, zmm
      - vpmovusqb xmm{k}{z}, zmm
      - vpmovusqw xmm, zmm
      - vpmovusqw xmm{k}, zmm
      - vpmovusqw xmm{k}{z}, zmm
  - compute: 2*fp12
    load: 1*agu012
    latency: 4
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - valignq zmm, zmm, m64{1to8}, i8
      - valignq zmm, zmm, m512, i8
      - valignq zmm{k}, zmm, m64{1to8}, i8
      - valignq zmm{k}, zmm, m512, i8
      - valignq zmm{k}{z}, zmm, m64{1to8}, i8
      - valignq zmm{k}{z}, zmm, m512, i8
      - vpermpd zmm, m64{1to8}, i8
      - vpermpd zmm, m512, i8
      - vpermpd zmm{k}, m64{1to8}, i8
      - vpermpd zmm{k}, m512, i8
      - vpermpd zmm{k}{z}, m64{1to8}, i8
      - vpermpd zmm{k}{z}, m512, i8
      - vpermq zmm, m64{1to8}, i8
      - vpermq zmm, m512, i8
      - vpermq zmm{k}, m64{1to8}, i8
      - vpermq zmm{k}, m512, i8
      - vpermq zmm{k}{z}, m64{1to8}, i8
      - vpermq zmm{k}{z}, m512, i8
      - vpmovsxbd zmm, m128
      - vpmovsxbd zmm{k}, m128
      - vpmovsxbd zmm{k}{z}, m128
      - vpmovsxbq zmm, m64
      - vpmovsxbq zmm{k}, m64
      - vpmovsxbq zmm{k}{z}, m64
      - vpmovsxbw zmm, m256
      - vpmovsxbw zmm{k}, m256
      - vpmovsxbw zmm{k}{z}, m256
      - vpmovsxdq zmm, m256
      - vpmovsxdq zmm{k}, m256
      - vpmovsxdq zmm{k}{z}, m256
      - vpmovsxwd zmm, m256
      - vpmovsxwd zmm{k}, m256
      - vpmovsxwd zmm{k}{z}, m256
      - vpmovsxwq zmm, m128
      - vpmovsxwq zmm{k}, m128
      - vpmovsxwq zmm{k}{z}, m128
      - vpmovzxbd zmm, m128
      - vpmovzxbd zmm{k}, m128
      - vpmovzxbd zmm{k}{z}, m128
      - vpmovzxbq zmm, m64
      - vpmovzxbq zmm{k}, m64
      - vpmovzxbq zmm{k}{z}, m64
      - vpmovzxbw zmm, m256
      - vpmovzxbw zmm{k}, m256
      - vpmovzxbw zmm{k}{z}, m256
      - vpmovzxdq zmm, m256
      - vpmovzxdq zmm{k}, m256
      - vpmovzxdq zmm{k}{z}, m256
      - vpmovzxwd zmm, m256
      - vpmovzxwd zmm{k}, m256
      - vpmovzxwd zmm{k}{z}, m256
      - vpmovzxwq zmm, m128
      - vpmovzxwq zmm{k}, m128
      - vpmovzxwq zmm{k}{z}, m128
      - vshuff32x4 zmm, zmm, m32{1to16}, i8
      - vshuff32x4 zmm, zmm, m512, i8
      - vshuff32x4 zmm{k}, zmm, m32{1to16}, i8
      - vshuff32x4 zmm{k}, zmm, m512, i8
      - vshuff32x4 zmm{k}{z}, zmm, m32{1to16}, i8
      - vshuff32x4 zmm{k}{z}, zmm, m512, i8
      - vshuff64x2 zmm, zmm, m64{1to8}, i8
      - vshuff64x2 zmm, zmm, m512, i8
      - vshuff64x2 zmm{k}, zmm, m64{1to8}, i8
      - vshuff64x2 zmm{k}, zmm, m512, i8
      - vshuff64x2 zmm{k}{z}, zmm, m64{1to8}, i8
      - vshuff64x2 zmm{k}{z}, zmm, m512, i8
      - vshufi32x4 zmm, zmm, m32{1to16}, i8
      - vshufi32x4 zmm, zmm, m512, i8
      - vshufi32x4 zmm{k}, zmm, m32{1to16}, i8
      - vshufi32x4 zmm{k}, zmm, m512, i8
      - vshufi32x4 zmm{k}{z}, zmm, m32{1to16}, i8
      - vshufi32x4 zmm{k}{z}, zmm, m512, i8
      - vshufi64x2 zmm, zmm, m64{1to8}, i8
      - vshufi64x2 zmm, zmm, m512, i8
      - vshufi64x2 zmm{k}, zmm, m64{1to8}, i8
      - vshufi64x2 zmm{k}, zmm, m512, i8
      - vshufi64x2 zmm{k}{z}, zmm, m64{1to8}, i8
      - vshufi64x2 zmm{k}{z}, zmm, m512, i8
  - compute: 2*fp12
    latency: 4
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - valignq zmm, zmm, zmm, i8
      - valignq zmm{k}, zmm, zmm, i8
      - valignq zmm{k}{z}, zmm, zmm, i8
      - vextractf32x4 xmm, zmm, i8
      - vextractf32x4 xmm{k}, zmm, i8
      - vextractf32x4 xmm{k}{z}, zmm, i8
      - vextractf64x2 xmm, zmm, i8
      - vextractf64x2 xmm{k}, zmm, i8
      - vextractf64x2 xmm{k}{z}, zmm, i8
      - vextracti32x4 xmm, zmm, i8
      - vextracti32x4 xmm{k}, zmm, i8
      - vextracti32x4 xmm{k}{z}, zmm, i8
      - vextracti64x2 xmm, zmm, i8
      - vextracti64x2 xmm{k}, zmm, i8
      - vextracti64x2 xmm{k}{z}, zmm, i8
      - vpermpd zmm, zmm, i8
      - vpermpd zmm{k}, zmm, i8
      - vpermpd zmm{k}{z}, zmm, i8
      - vpermq zmm, zmm, i8
      - vpermq zmm{k}, zmm, i8
      - vpermq zmm{k}{z}, zmm, i8
      - vpmovdw ymm, zmm
      - vpmovdw ymm{k}, zmm
      - vpmovdw ymm{k}{z}, zmm
      - vpmovqd ymm, zmm
      - vpmovqd ymm{k}, zmm
      - vpmovqd ymm{k}{z}, zmm
      - vpmovsdw ymm, zmm
      - vpmovsdw ymm{k}, zmm
      - vpmovsdw ymm{k}{z}, zmm
      - vpmovsqd ymm, zmm
      - vpmovsqd ymm{k}, zmm
      - vpmovsqd ymm{k}{z}, zmm
      - vpmovswb ymm, zmm
      - vpmovswb ymm{k}, zmm
      - vpmovswb ymm{k}{z}, zmm
      - vpmovsxbd zmm, xmm
      - vpmovsxbd zmm{k}, xmm
      - vpmovsxbd zmm{k}{z}, xmm
      - vpmovsxbq zmm, xmm
      - vpmovsxbq zmm{k}, xmm
      - vpmovsxbq zmm{k}{z}, xmm
      - vpmovsxbw zmm, ymm
      - vpmovsxbw zmm{k}, ymm
      - vpmovsxbw zmm{k}{z}, ymm
      - vpmovsxdq zmm, ymm
      - vpmovsxdq zmm{k}, ymm
      - vpmovsxdq zmm{k}{z}, ymm
      - vpmovsxwd zmm, ymm
      - vpmovsxwd zmm{k}, ymm
      - vpmovsxwd zmm{k}{z}, ymm
      - vpmovsxwq zmm, xmm
      - vpmovsxwq zmm{k}, xmm
      - vpmovsxwq zmm{k}{z}, xmm
      - vpmovusdw ymm, zmm
      - vpmovusdw ymm{k}, zmm
      - vpmovusdw ymm{k}{z}, zmm
      - vpmovusqd ymm, zmm
      - vpmovusqd ymm{k}, zmm
      - vpmovusqd ymm{k}{z}, zmm
      - vpmovuswb ymm, zmm
      - vpmovuswb ymm{k}, zmm
      - vpmovuswb ymm{k}{z}, zmm
      - vpmovwb ymm, zmm
      - vpmovwb ymm{k}, zmm
      - vpmovwb ymm{k}{z}, zmm
      - vpmovzxbd zmm, xmm
      - vpmovzxbd zmm{k}, xmm
      - vpmovzxbd zmm{k}{z}, xmm
      - vpmovzxbq zmm, xmm
      - vpmovzxbq zmm{k}, xmm
      - vpmovzxbq zmm{k}{z}, xmm
      - vpmovzxbw zmm, ymm
      - vpmovzxbw zmm{k}, ymm
      - vpmovzxbw zmm{k}{z}, ymm
      - vpmovzxdq zmm, ymm
      - vpmovzxdq zmm{k}, ymm
      - vpmovzxdq zmm{k}{z}, ymm
      - vpmovzxwd zmm, ymm
      - vpmovzxwd zmm{k}, ymm
      - vpmovzxwd zmm{k}{z}, ymm
      - vpmovzxwq zmm, xmm
      - vpmovzxwq zmm{k}, xmm
      - vpmovzxwq zmm{k}{z}, xmm
      - vshuff32x4 zmm, zmm, zmm, i8
      - vshuff32x4 zmm{k}, zmm, zmm, i8
      - vshuff32x4 zmm{k}{z}, zmm, zmm, i8
      - vshuff64x2 zmm, zmm, zmm, i8
      - vshuff64x2 zmm{k}, zmm, zmm, i8
      - vshuff64x2 zmm{k}{z}, zmm, zmm, i8
      - vshufi32x4 zmm, zmm, zmm, i8
      - vshufi32x4 zmm{k}, zmm, zmm, i8
      - vshufi32x4 zmm{k}{z}, zmm, zmm, i8
      - vshufi64x2 zmm, zmm, zmm, i8
      - vshufi64x2 zmm{k}, zmm, zmm, i8
      - vshufi64x2 zmm{k}{z}, zmm, zmm, i8
  - compute: 1*fp0123
    load: 1*agu012
    latency: 1
    throughput: 0.5
    origin: [ports]
    replace: true
    forms:
      - vandnpd xmm, xmm, m64{1to2}
      - vandnpd ymm, ymm, m64{1to4}
      - vandnpd xmm{k}{z}, xmm, m64{1to2}
      - vandnpd xmm{k}{z}, xmm, m128
      - vandnpd ymm{k}{z}, ymm, m64{1to4}
      - vandnpd ymm{k}{z}, ymm, m256
      - "{evex} vandnpd xmm, xmm, m128"
      - "{evex} vandnpd ymm, ymm, m256"
      - vandnps xmm, xmm, m32{1to4}
      - vandnps ymm, ymm, m32{1to8}
      - vandnps xmm{k}{z}, xmm, m32{1to4}
      - vandnps xmm{k}{z}, xmm, m128
      - vandnps ymm{k}{z}, ymm, m32{1to8}
      - vandnps ymm{k}{z}, ymm, m256
      - "{evex} vandnps xmm, xmm, m128"
      - "{evex} vandnps ymm, ymm, m256"
      - vandpd xmm, xmm, m64{1to2}
      - vandpd ymm, ymm, m64{1to4}
      - vandpd xmm{k}{z}, xmm, m64{1to2}
      - vandpd xmm{k}{z}, xmm, m128
      - vandpd ymm{k}{z}, ymm, m64{1to4}
      - vandpd ymm{k}{z}, ymm, m256
      - "{evex} vandpd xmm, xmm, m128"
      - "{evex} vandpd ymm, ymm, m256"
      - vandps xmm, xmm, m32{1to4}
      - vandps ymm, ymm, m32{1to8}
      - vandps xmm{k}{z}, xmm, m32{1to4}
      - vandps xmm{k}{z}, xmm, m128
      - vandps ymm{k}{z}, ymm, m32{1to8}
      - vandps ymm{k}{z}, ymm, m256
      - "{evex} vandps xmm, xmm, m128"
      - "{evex} vandps ymm, ymm, m256"
      - vblendmpd xmm, xmm, m64{1to2}
      - vblendmpd xmm, xmm, m128
      - vblendmpd ymm, ymm, m64{1to4}
      - vblendmpd ymm, ymm, m256
      - vblendmpd xmm{k}, xmm, m64{1to2}
      - vblendmpd xmm{k}, xmm, m128
      - vblendmpd ymm{k}, ymm, m64{1to4}
      - vblendmpd ymm{k}, ymm, m256
      - vblendmpd xmm{k}{z}, xmm, m64{1to2}
      - vblendmpd xmm{k}{z}, xmm, m128
      - vblendmpd ymm{k}{z}, ymm, m64{1to4}
      - vblendmpd ymm{k}{z}, ymm, m256
      - vblendmps xmm, xmm, m32{1to4}
      - vblendmps xmm, xmm, m128
      - vblendmps ymm, ymm, m32{1to8}
      - vblendmps ymm, ymm, m256
      - vblendmps xmm{k}, xmm, m32{1to4}
      - vblendmps xmm{k}, xmm, m128
      - vblendmps ymm{k}, ymm, m32{1to8}
      - vblendmps ymm{k}, ymm, m256
      - vblendmps xmm{k}{z}, xmm, m32{1to4}
      - vblendmps xmm{k}{z}, xmm, m128
      - vblendmps ymm{k}{z}, ymm, m32{1to8}
      - vblendmps ymm{k}{z}, ymm, m256
      - vmovapd xmm{k}, m128
      - vmovapd ymm{k}, m256
      - vmovapd xmm{k}{z}, m128
      - vmovapd ymm{k}{z}, m256
      - vmovaps xmm{k}, m128
      - vmovaps ymm{k}, m256
      - vmovaps xmm{k}{z}, m128
      - vmovaps ymm{k}{z}, m256
      - vmovdqa32 xmm{k}, m128
      - vmovdqa32 ymm{k}, m256
      - vmovdqa32 xmm{k}{z}, m128
      - vmovdqa32 ymm{k}{z}, m256
      - vmovdqa64 xmm{k}, m128
      - vmovdqa64 ymm{k}, m256
      - vmovdqa64 xmm{k}{z}, m128
      - vmovdqa64 ymm{k}{z}, m256
      - vmovdqu16 xmm{k}, m128
      - vmovdqu16 ymm{k}, m256
      - vmovdqu16 xmm{k}{z}, m128
      - vmovdqu16 ymm{k}{z}, m256
      - vmovdqu32 xmm{k}, m128
      - vmovdqu32 ymm{k}, m256
      - vmovdqu32 xmm{k}{z}, m128
      - vmovdqu32 ymm{k}{z}, m256
      - vmovdqu64 xmm{k}, m128
      - vmovdqu64 ymm{k}, m256
      - vmovdqu64 xmm{k}{z}, m128
      - vmovdqu64 ymm{k}{z}, m256
      - vmovdqu8 xmm{k}, m128
      - vmovdqu8 ymm{k}, m256
      - vmovdqu8 xmm{k}{z}, m128
      - vmovdqu8 ymm{k}{z}, m256
      - vmovsd xmm{k}, m64
      - vmovsd xmm{k}{z}, m64
      - "{evex} vmovsd xmm, m64"
      - vmovss xmm{k}, m32
      - vmovss xmm{k}{z}, m32
      - "{evex} vmovss xmm, m32"
      - vmovupd xmm{k}, m128
      - vmovupd ymm{k}, m256
      - vmovupd xmm{k}{z}, m128
      - vmovupd ymm{k}{z}, m256
      - vmovups xmm{k}, m128
      - vmovups ymm{k}, m256
      - vmovups xmm{k}{z}, m128
      - vmovups ymm{k}{z}, m256
      - vorpd xmm, xmm, m64{1to2}
      - vorpd ymm, ymm, m64{1to4}
      - vorpd xmm{k}{z}, xmm, m64{1to2}
      - vorpd xmm{k}{z}, xmm, m128
      - vorpd ymm{k}{z}, ymm, m64{1to4}
      - vorpd ymm{k}{z}, ymm, m256
      - "{evex} vorpd xmm, xmm, m128"
      - "{evex} vorpd ymm, ymm, m256"
      - vorps xmm, xmm, m32{1to4}
      - vorps ymm, ymm, m32{1to8}
      - vorps xmm{k}{z}, xmm, m32{1to4}
      - vorps xmm{k}{z}, xmm, m128
      - vorps ymm{k}{z}, ymm, m32{1to8}
      - vorps ymm{k}{z}, ymm, m256
      - "{evex} vorps xmm, xmm, m128"
      - "{evex} vorps ymm, ymm, m256"
      - vpaddb xmm{k}{z}, xmm, m128
      - vpaddb ymm{k}{z}, ymm, m256
      - "{evex} vpaddb xmm, xmm, m128"
      - "{evex} vpaddb ymm, ymm, m256"
      - vpaddd xmm, xmm, m32{1to4}
      - vpaddd ymm, ymm, m32{1to8}
      - vpaddd xmm{k}{z}, xmm, m32{1to4}
      - vpaddd xmm{k}{z}, xmm, m128
      - vpaddd ymm{k}{z}, ymm, m32{1to8}
      - vpaddd ymm{k}{z}, ymm, m256
      - "{evex} vpaddd xmm, xmm, m128"
      - "{evex} vpaddd ymm, ymm, m256"
      - vpaddq xmm, xmm, m64{1to2}
      - vpaddq ymm, ymm, m64{1to4}
      - vpaddq xmm{k}{z}, xmm, m64{1to2}
      - vpaddq xmm{k}{z}, xmm, m128
      - vpaddq ymm{k}{z}, ymm, m64{1to4}
      - vpaddq ymm{k}{z}, ymm, m256
      - "{evex} vpaddq xmm, xmm, m128"
      - "{evex} vpaddq ymm, ymm, m256"
      - vpaddw xmm{k}{z}, xmm, m128
      - vpaddw ymm{k}{z}, ymm, m256
      - "{evex} vpaddw xmm, xmm, m128"
      - "{evex} vpaddw ymm, ymm, m256"
      - vpandd xmm, xmm, m32{1to4}
      - vpandd xmm, xmm, m128
      - vpandd ymm, ymm, m32{1to8}
      - vpandd ymm, ymm, m256
      - vpandd xmm{k}{z}, xmm, m32{1to4}
      - vpandd xmm{k}{z}, xmm, m128
      - vpandd ymm{k}{z}, ymm, m32{1to8}
      - vpandd ymm{k}{z}, ymm, m256
      - vpandnd xmm, xmm, m32{1to4}
      - vpandnd xmm, xmm, m128
      - vpandnd ymm, ymm, m32{1to8}
      - vpandnd ymm, ymm, m256
      - vpandnd xmm{k}{z}, xmm, m32{1to4}
      - vpandnd xmm{k}{z}, xmm, m128
      - vpandnd ymm{k}{z}, ymm, m32{1to8}
      - vpandnd ymm{k}{z}, ymm, m256
      - vpandnq xmm, xmm, m64{1to2}
      - vpandnq xmm, xmm, m128
      - vpandnq ymm, ymm, m64{1to4}
      - vpandnq ymm, ymm, m256
      - vpandnq xmm{k}{z}, xmm, m64{1to2}
      - vpandnq xmm{k}{z}, xmm, m128
      - vpandnq ymm{k}{z}, ymm, m64{1to4}
      - vpandnq ymm{k}{z}, ymm, m256
      - vpandq xmm, xmm, m64{1to2}
      - vpandq xmm, xmm, m128
      - vpandq ymm, ymm, m64{1to4}
      - vpandq ymm, ymm, m256
      - vpandq xmm{k}{z}, xmm, m64{1to2}
      - vpandq xmm{k}{z}, xmm, m128
      - vpandq ymm{k}{z}, ymm, m64{1to4}
      - vpandq ymm{k}{z}, ymm, m256
      - vpblendmb xmm, xmm, m128
      - vpblendmb ymm, ymm, m256
      - vpblendmb xmm{k}, xmm, m128
      - vpblendmb ymm{k}, ymm, m256
      - vpblendmb xmm{k}{z}, xmm, m128
      - vpblendmb ymm{k}{z}, ymm, m256
      - vpblendmd xmm, xmm, m32{1to4}
      - vpblendmd xmm, xmm, m128
      - vpblendmd ymm, ymm, m32{1to8}
      - vpblendmd ymm, ymm, m256
      - vpblendmd xmm{k}, xmm, m32{1to4}
      - vpblendmd xmm{k}, xmm, m128
      - vpblendmd ymm{k}, ymm, m32{1to8}
      - vpblendmd ymm{k}, ymm, m256
      - vpblendmd xmm{k}{z}, xmm, m32{1to4}
      - vpblendmd xmm{k}{z}, xmm, m128
      - vpblendmd ymm{k}{z}, ymm, m32{1to8}
      - vpblendmd ymm{k}{z}, ymm, m256
      - vpblendmq xmm, xmm, m64{1to2}
      - vpblendmq xmm, xmm, m128
      - vpblendmq ymm, ymm, m64{1to4}
      - vpblendmq ymm, ymm, m256
      - vpblendmq xmm{k}, xmm, m64{1to2}
      - vpblendmq xmm{k}, xmm, m128
      - vpblendmq ymm{k}, ymm, m64{1to4}
      - vpblendmq ymm{k}, ymm, m256
      - vpblendmq xmm{k}{z}, xmm, m64{1to2}
      - vpblendmq xmm{k}{z}, xmm, m128
      - vpblendmq ymm{k}{z}, ymm, m64{1to4}
      - vpblendmq ymm{k}{z}, ymm, m256
      - vpblendmw xmm, xmm, m128
      - vpblendmw ymm, ymm, m256
      - vpblendmw xmm{k}, xmm, m128
      - vpblendmw ymm{k}, ymm, m256
      - vpblendmw xmm{k}{z}, xmm, m128
      - vpblendmw ymm{k}{z}, ymm, m256
      - vpbroadcastb zmm, m8
      - "{evex} vpbroadcastb xmm, m8"
      - "{evex} vpbroadcastb ymm, m8"
      - vpbroadcastw zmm, m16
      - "{evex} vpbroadcastw xmm, m16"
      - "{evex} vpbroadcastw ymm, m16"
      - vpmaxsb xmm{k}{z}, xmm, m128
      - vpmaxsb ymm{k}{z}, ymm, m256
      - "{evex} vpmaxsb xmm, xmm, m128"
      - "{evex} vpmaxsb ymm, ymm, m256"
      - vpmaxsd xmm, xmm, m32{1to4}
      - vpmaxsd ymm, ymm, m32{1to8}
      - vpmaxsd xmm{k}{z}, xmm, m32{1to4}
      - vpmaxsd xmm{k}{z}, xmm, m128
      - vpmaxsd ymm{k}{z}, ymm, m32{1to8}
      - vpmaxsd ymm{k}{z}, ymm, m256
      - "{evex} vpmaxsd xmm, xmm, m128"
      - "{evex} vpmaxsd ymm, ymm, m256"
      - vpmaxsw xmm{k}{z}, xmm, m128
      - vpmaxsw ymm{k}{z}, ymm, m256
      - "{evex} vpmaxsw xmm, xmm, m128"
      - "{evex} vpmaxsw ymm, ymm, m256"
      - vpmaxub xmm{k}{z}, xmm, m128
      - vpmaxub ymm{k}{z}, ymm, m256
      - "{evex} vpmaxub xmm, xmm, m128"
      - "{evex} vpmaxub ymm, ymm, m256"
      - vpmaxud xmm, xmm, m32{1to4}
      - vpmaxud ymm, ymm, m32{1to8}
      - vpmaxud xmm{k}{z}, xmm, m32{1to4}
      - vpmaxud xmm{k}{z}, xmm, m128
      - vpmaxud ymm{k}{z}, ymm, m32{1to8}
      - vpmaxud ymm{k}{z}, ymm, m256
      - "{evex} vpmaxud xmm, xmm, m128"
      - "{evex} vpmaxud ymm, ymm, m256"
      - vpmaxuw xmm{k}{z}, xmm, m128
      - vpmaxuw ymm{k}{z}, ymm, m256
      - "{evex} vpmaxuw xmm, xmm, m128"
      - "{evex} vpmaxuw ymm, ymm, m256"
      - vpminsb xmm{k}{z}, xmm, m128
      - vpminsb ymm{k}{z}, ymm, m256
      - "{evex} vpminsb xmm, xmm, m128"
      - "{evex} vpminsb ymm, ymm, m256"
      - vpminsd xmm, xmm, m32{1to4}
      - vpminsd ymm, ymm, m32{1to8}
      - vpminsd xmm{k}{z}, xmm, m32{1to4}
      - vpminsd xmm{k}{z}, xmm, m128
      - vpminsd ymm{k}{z}, ymm, m32{1to8}
      - vpminsd ymm{k}{z}, ymm, m256
      - "{evex} vpminsd xmm, xmm, m128"
      - "{evex} vpminsd ymm, ymm, m256"
      - vpminsw xmm{k}{z}, xmm, m128
      - vpminsw ymm{k}{z}, ymm, m256
      - "{evex} vpminsw xmm, xmm, m128"
      - "{evex} vpminsw ymm, ymm, m256"
      - vpminub xmm{k}{z}, xmm, m128
      - vpminub ymm{k}{z}, ymm, m256
      - "{evex} vpminub xmm, xmm, m128"
      - "{evex} vpminub ymm, ymm, m256"
      - vpminud xmm, xmm, m32{1to4}
      - vpminud ymm, ymm, m32{1to8}
      - vpminud xmm{k}{z}, xmm, m32{1to4}
      - vpminud xmm{k}{z}, xmm, m128
      - vpminud ymm{k}{z}, ymm, m32{1to8}
      - vpminud ymm{k}{z}, ymm, m256
      - "{evex} vpminud xmm, xmm, m128"
      - "{evex} vpminud ymm, ymm, m256"
      - vpminuw xmm{k}{z}, xmm, m128
      - vpminuw ymm{k}{z}, ymm, m256
      - "{evex} vpminuw xmm, xmm, m128"
      - "{evex} vpminuw ymm, ymm, m256"
      - vpord xmm, xmm, m32{1to4}
      - vpord xmm, xmm, m128
      - vpord ymm, ymm, m32{1to8}
      - vpord ymm, ymm, m256
      - vpord xmm{k}{z}, xmm, m32{1to4}
      - vpord xmm{k}{z}, xmm, m128
      - vpord ymm{k}{z}, ymm, m32{1to8}
      - vpord ymm{k}{z}, ymm, m256
      - vporq xmm, xmm, m64{1to2}
      - vporq xmm, xmm, m128
      - vporq ymm, ymm, m64{1to4}
      - vporq ymm, ymm, m256
      - vporq xmm{k}{z}, xmm, m64{1to2}
      - vporq xmm{k}{z}, xmm, m128
      - vporq ymm{k}{z}, ymm, m64{1to4}
      - vporq ymm{k}{z}, ymm, m256
      - vpsubb xmm{k}{z}, xmm, m128
      - vpsubb ymm{k}{z}, ymm, m256
      - "{evex} vpsubb xmm, xmm, m128"
      - "{evex} vpsubb ymm, ymm, m256"
      - vpsubd xmm, xmm, m32{1to4}
      - vpsubd ymm, ymm, m32{1to8}
      - vpsubd xmm{k}{z}, xmm, m32{1to4}
      - vpsubd xmm{k}{z}, xmm, m128
      - vpsubd ymm{k}{z}, ymm, m32{1to8}
      - vpsubd ymm{k}{z}, ymm, m256
      - "{evex} vpsubd xmm, xmm, m128"
      - "{evex} vpsubd ymm, ymm, m256"
      - vpsubq xmm, xmm, m64{1to2}
      - vpsubq ymm, ymm, m64{1to4}
      - vpsubq xmm{k}{z}, xmm, m64{1to2}
      - vpsubq xmm{k}{z}, xmm, m128
      - vpsubq ymm{k}{z}, ymm, m64{1to4}
      - vpsubq ymm{k}{z}, ymm, m256
      - "{evex} vpsubq xmm, xmm, m128"
      - "{evex} vpsubq ymm, ymm, m256"
      - vpsubw xmm{k}{z}, xmm, m128
      - vpsubw ymm{k}{z}, ymm, m256
      - "{evex} vpsubw xmm, xmm, m128"
      - "{evex} vpsubw ymm, ymm, m256"
      - vpternlogd xmm, xmm, m32{1to4}, i8
      - vpternlogd xmm, xmm, m128, i8
      - vpternlogd ymm, ymm, m32{1to8}, i8
      - vpternlogd ymm, ymm, m256, i8
      - vpternlogq xmm, xmm, m64{1to2}, i8
      - vpternlogq xmm, xmm, m128, i8
      - vpternlogq ymm, ymm, m64{1to4}, i8
      - vpternlogq ymm, ymm, m256, i8
      - vpxord xmm, xmm, m32{1to4}
      - vpxord xmm, xmm, m128
      - vpxord ymm, ymm, m32{1to8}
      - vpxord ymm, ymm, m256
      - vpxord xmm{k}{z}, xmm, m32{1to4}
      - vpxord xmm{k}{z}, xmm, m128
      - vpxord ymm{k}{z}, ymm, m32{1to8}
      - vpxord ymm{k}{z}, ymm, m256
      - vpxorq xmm, xmm, m64{1to2}
      - vpxorq xmm, xmm, m128
      - vpxorq ymm, ymm, m64{1to4}
      - vpxorq ymm, ymm, m256
      - vpxorq xmm{k}{z}, xmm, m64{1to2}
      - vpxorq xmm{k}{z}, xmm, m128
      - vpxorq ymm{k}{z}, ymm, m64{1to4}
      - vpxorq ymm{k}{z}, ymm, m256
      - vxorpd xmm, xmm, m64{1to2}
      - vxorpd ymm, ymm, m64{1to4}
      - vxorpd xmm{k}{z}, xmm, m64{1to2}
      - vxorpd xmm{k}{z}, xmm, m128
      - vxorpd ymm{k}{z}, ymm, m64{1to4}
      - vxorpd ymm{k}{z}, ymm, m256
      - "{evex} vxorpd xmm, xmm, m128"
      - "{evex} vxorpd ymm, ymm, m256"
      - vxorps xmm, xmm, m32{1to4}
      - vxorps ymm, ymm, m32{1to8}
      - vxorps xmm{k}{z}, xmm, m32{1to4}
      - vxorps xmm{k}{z}, xmm, m128
      - vxorps ymm{k}{z}, ymm, m32{1to8}
      - vxorps ymm{k}{z}, ymm, m256
      - "{evex} vxorps xmm, xmm, m128"
      - "{evex} vxorps ymm, ymm, m256"
  - compute: 2*fp0123
    load: 1*agu012
    latency: 1
    throughput: 0.5
    origin: [ports]
    replace: true
    forms:
      - vandnpd zmm, zmm, m64{1to8}
      - vandnpd zmm{k}{z}, zmm, m64{1to8}
      - vandnps zmm, zmm, m32{1to16}
      - vandnps zmm{k}{z}, zmm, m32{1to16}
      - vandpd zmm, zmm, m64{1to8}
      - vandpd zmm{k}{z}, zmm, m64{1to8}
      - vandps zmm, zmm, m32{1to16}
      - vandps zmm{k}{z}, zmm, m32{1to16}
      - vblendmpd zmm, zmm, m64{1to8}
      - vblendmpd zmm{k}, zmm, m64{1to8}
      - vblendmpd zmm{k}{z}, zmm, m64{1to8}
      - vblendmps zmm, zmm, m32{1to16}
      - vblendmps zmm{k}, zmm, m32{1to16}
      - vblendmps zmm{k}{z}, zmm, m32{1to16}
      - vorpd zmm, zmm, m64{1to8}
      - vorpd zmm{k}{z}, zmm, m64{1to8}
      - vorps zmm, zmm, m32{1to16}
      - vorps zmm{k}{z}, zmm, m32{1to16}
      - vpaddd zmm, zmm, m32{1to16}
      - vpaddd zmm{k}{z}, zmm, m32{1to16}
      - vpaddq zmm, zmm, m64{1to8}
      - vpaddq zmm{k}{z}, zmm, m64{1to8}
      - vpandd zmm, zmm, m32{1to16}
      - vpandd zmm{k}{z}, zmm, m32{1to16}
      - vpandnd zmm, zmm, m32{1to16}
      - vpandnd zmm{k}{z}, zmm, m32{1to16}
      - vpandnq zmm, zmm, m64{1to8}
      - vpandnq zmm{k}{z}, zmm, m64{1to8}
      - vpandq zmm, zmm, m64{1to8}
      - vpandq zmm{k}{z}, zmm, m64{1to8}
      - vpblendmd zmm, zmm, m32{1to16}
      - vpblendmd zmm{k}, zmm, m32{1to16}
      - vpblendmd zmm{k}{z}, zmm, m32{1to16}
      - vpblendmq zmm, zmm, m64{1to8}
      - vpblendmq zmm{k}, zmm, m64{1to8}
      - vpblendmq zmm{k}{z}, zmm, m64{1to8}
      - vpmaxsd zmm, zmm, m32{1to16}
      - vpmaxsd zmm{k}{z}, zmm, m32{1to16}
      - vpmaxud zmm, zmm, m32{1to16}
      - vpmaxud zmm{k}{z}, zmm, m32{1to16}
      - vpminsd zmm, zmm, m32{1to16}
      - vpminsd zmm{k}{z}, zmm, m32{1to16}
      - vpminud zmm, zmm, m32{1to16}
      - vpminud zmm{k}{z}, zmm, m32{1to16}
      - vpord zmm, zmm, m32{1to16}
      - vpord zmm{k}{z}, zmm, m32{1to16}
      - vporq zmm, zmm, m64{1to8}
      - vporq zmm{k}{z}, zmm, m64{1to8}
      - vpsubd zmm, zmm, m32{1to16}
      - vpsubd zmm{k}{z}, zmm, m32{1to16}
      - vpsubq zmm, zmm, m64{1to8}
      - vpsubq zmm{k}{z}, zmm, m64{1to8}
      - vpxord zmm, zmm, m32{1to16}
      - vpxord zmm{k}{z}, zmm, m32{1to16}
      - vpxorq zmm, zmm, m64{1to8}
      - vpxorq zmm{k}{z}, zmm, m64{1to8}
      - vxorpd zmm, zmm, m64{1to8}
      - vxorpd zmm{k}{z}, zmm, m64{1to8}
      - vxorps zmm, zmm, m32{1to16}
      - vxorps zmm{k}{z}, zmm, m32{1to16}
  - compute: 2*fp0123
    load: 1*agu012
    latency: 1
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - vandnpd zmm, zmm, m512
      - vandnpd zmm{k}{z}, zmm, m512
      - vandnps zmm, zmm, m512
      - vandnps zmm{k}{z}, zmm, m512
      - vandpd zmm, zmm, m512
      - vandpd zmm{k}{z}, zmm, m512
      - vandps zmm, zmm, m512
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
      - vmovdqa32 zmm{k}, m512
      - vmovdqa32 zmm{k}{z}, m512
      - vmovdqa64 zmm{k}, m512
      - vmovdqa64 zmm{k}{z}, m512
      - vmovdqu16 zmm{k}, m512
      - vmovdqu16 zmm{k}{z}, m512
      - vmovdqu32 zmm{k}, m512
      - vmovdqu32 zmm{k}{z}, m512
      - vmovdqu64 zmm{k}, m512
      - vmovdqu64 zmm{k}{z}, m512
      - vmovdqu8 zmm{k}, m512
      - vmovdqu8 zmm{k}{z}, m512
      - vmovupd zmm{k}, m512
      - vmovupd zmm{k}{z}, m512
      - vmovups zmm{k}, m512
      - vmovups zmm{k}{z}, m512
      - vorpd zmm, zmm, m512
      - vorpd zmm{k}{z}, zmm, m512
      - vorps zmm, zmm, m512
      - vorps zmm{k}{z}, zmm, m512
      - vpaddb zmm, zmm, m512
      - vpaddb zmm{k}{z}, zmm, m512
      - vpaddd zmm, zmm, m512
      - vpaddd zmm{k}{z}, zmm, m512
      - vpaddq zmm, zmm, m512
      - vpaddq zmm{k}{z}, zmm, m512
      - vpaddw zmm, zmm, m512
      - vpaddw zmm{k}{z}, zmm, m512
      - vpandd zmm, zmm, m512
      - vpandd zmm{k}{z}, zmm, m512
      - vpandnd zmm, zmm, m512
      - vpandnd zmm{k}{z}, zmm, m512
      - vpandnq zmm, zmm, m512
      - vpandnq zmm{k}{z}, zmm, m512
      - vpandq zmm, zmm, m512
      - vpandq zmm{k}{z}, zmm, m512
      - vpblendmb zmm, zmm, m512
      - vpblendmb zmm{k}, zmm, m512
      - vpblendmb zmm{k}{z}, zmm, m512
      - vpblendmd zmm, zmm, m512
      - vpblendmd zmm{k}, zmm, m512
      - vpblendmd zmm{k}{z}, zmm, m512
      - vpblendmq zmm, zmm, m512
      - vpblendmq zmm{k}, zmm, m512
      - vpblendmq zmm{k}{z}, zmm, m512
      - vpblendmw zmm, zmm, m512
      - vpblendmw zmm{k}, zmm, m512
      - vpblendmw zmm{k}{z}, zmm, m512
      - vpmaxsb zmm, zmm, m512
      - vpmaxsb zmm{k}{z}, zmm, m512
      - vpmaxsd zmm, zmm, m512
      - vpmaxsd zmm{k}{z}, zmm, m512
      - vpmaxsw zmm, zmm, m512
      - vpmaxsw zmm{k}{z}, zmm, m512
      - vpmaxub zmm, zmm, m512
      - vpmaxub zmm{k}{z}, zmm, m512
      - vpmaxud zmm, zmm, m512
      - vpmaxud zmm{k}{z}, zmm, m512
      - vpmaxuw zmm, zmm, m512
      - vpmaxuw zmm{k}{z}, zmm, m512
      - vpminsb zmm, zmm, m512
      - vpminsb zmm{k}{z}, zmm, m512
      - vpminsd zmm, zmm, m512
      - vpminsd zmm{k}{z}, zmm, m512
      - vpminsw zmm, zmm, m512
      - vpminsw zmm{k}{z}, zmm, m512
      - vpminub zmm, zmm, m512
      - vpminub zmm{k}{z}, zmm, m512
      - vpminud zmm, zmm, m512
      - vpminud zmm{k}{z}, zmm, m512
      - vpminuw zmm, zmm, m512
      - vpminuw zmm{k}{z}, zmm, m512
      - vpord zmm, zmm, m512
      - vpord zmm{k}{z}, zmm, m512
      - vporq zmm, zmm, m512
      - vporq zmm{k}{z}, zmm, m512
      - vpsubb zmm, zmm, m512
      - vpsubb zmm{k}{z}, zmm, m512
      - vpsubd zmm, zmm, m512
      - vpsubd zmm{k}{z}, zmm, m512
      - vpsubq zmm, zmm, m512
      - vpsubq zmm{k}{z}, zmm, m512
      - vpsubw zmm, zmm, m512
      - vpsubw zmm{k}{z}, zmm, m512
      - vpternlogd zmm, zmm, m512, i8
      - vpternlogq zmm, zmm, m512, i8
      - vpxord zmm, zmm, m512
      - vpxord zmm{k}{z}, zmm, m512
      - vpxorq zmm, zmm, m512
      - vpxorq zmm{k}{z}, zmm, m512
      - vxorpd zmm, zmm, m512
      - vxorpd zmm{k}{z}, zmm, m512
      - vxorps zmm, zmm, m512
      - vxorps zmm{k}{z}, zmm, m512
  - compute: 2*fp0123
    latency: 1
    same_reg: {compute: none, latency: 0, idiom: true}
    throughput: 0.5
    origin: [ports]
    replace: true
    forms:
      - vandnpd zmm, zmm, zmm
      - vandnps zmm, zmm, zmm
      - vpandnd zmm, zmm, zmm
      - vpandnq zmm, zmm, zmm
      - vpsubb zmm, zmm, zmm
      - vpsubd zmm, zmm, zmm
      - vpsubq zmm, zmm, zmm
      - vpsubw zmm, zmm, zmm
      - vpxord zmm, zmm, zmm
      - vpxorq zmm, zmm, zmm
      - vxorpd zmm, zmm, zmm
      - vxorps zmm, zmm, zmm
  - compute: 1*fp0123
    load: 1*agu012
    latency: 1
    latencies: {mask to 1: 2}
    throughput: 0.5
    origin: [ports]
    replace: true
    forms:
      - vandnpd xmm{k}, xmm, m64{1to2}
      - vandnpd xmm{k}, xmm, m128
      - vandnpd ymm{k}, ymm, m64{1to4}
      - vandnpd ymm{k}, ymm, m256
      - vandnps xmm{k}, xmm, m32{1to4}
      - vandnps xmm{k}, xmm, m128
      - vandnps ymm{k}, ymm, m32{1to8}
      - vandnps ymm{k}, ymm, m256
      - vandpd xmm{k}, xmm, m64{1to2}
      - vandpd xmm{k}, xmm, m128
      - vandpd ymm{k}, ymm, m64{1to4}
      - vandpd ymm{k}, ymm, m256
      - vandps xmm{k}, xmm, m32{1to4}
      - vandps xmm{k}, xmm, m128
      - vandps ymm{k}, ymm, m32{1to8}
      - vandps ymm{k}, ymm, m256
      - vorpd xmm{k}, xmm, m64{1to2}
      - vorpd xmm{k}, xmm, m128
      - vorpd ymm{k}, ymm, m64{1to4}
      - vorpd ymm{k}, ymm, m256
      - vorps xmm{k}, xmm, m32{1to4}
      - vorps xmm{k}, xmm, m128
      - vorps ymm{k}, ymm, m32{1to8}
      - vorps ymm{k}, ymm, m256
      - vpaddb xmm{k}, xmm, m128
      - vpaddb ymm{k}, ymm, m256
      - vpaddd xmm{k}, xmm, m32{1to4}
      - vpaddd xmm{k}, xmm, m128
      - vpaddd ymm{k}, ymm, m32{1to8}
      - vpaddd ymm{k}, ymm, m256
      - vpaddq xmm{k}, xmm, m64{1to2}
      - vpaddq xmm{k}, xmm, m128
      - vpaddq ymm{k}, ymm, m64{1to4}
      - vpaddq ymm{k}, ymm, m256
      - vpaddw xmm{k}, xmm, m128
      - vpaddw ymm{k}, ymm, m256
      - vpandd xmm{k}, xmm, m32{1to4}
      - vpandd xmm{k}, xmm, m128
      - vpandd ymm{k}, ymm, m32{1to8}
      - vpandd ymm{k}, ymm, m256
      - vpandnd xmm{k}, xmm, m32{1to4}
      - vpandnd xmm{k}, xmm, m128
      - vpandnd ymm{k}, ymm, m32{1to8}
      - vpandnd ymm{k}, ymm, m256
      - vpandnq xmm{k}, xmm, m64{1to2}
      - vpandnq xmm{k}, xmm, m128
      - vpandnq ymm{k}, ymm, m64{1to4}
      - vpandnq ymm{k}, ymm, m256
      - vpandq xmm{k}, xmm, m64{1to2}
      - vpandq xmm{k}, xmm, m128
      - vpandq ymm{k}, ymm, m64{1to4}
      - vpandq ymm{k}, ymm, m256
      - vpmaxsb xmm{k}, xmm, m128
      - vpmaxsb ymm{k}, ymm, m256
      - vpmaxsd xmm{k}, xmm, m32{1to4}
      - vpmaxsd xmm{k}, xmm, m128
      - vpmaxsd ymm{k}, ymm, m32{1to8}
      - vpmaxsd ymm{k}, ymm, m256
      - vpmaxsw xmm{k}, xmm, m128
      - vpmaxsw ymm{k}, ymm, m256
      - vpmaxub xmm{k}, xmm, m128
      - vpmaxub ymm{k}, ymm, m256
      - vpmaxud xmm{k}, xmm, m32{1to4}
      - vpmaxud xmm{k}, xmm, m128
      - vpmaxud ymm{k}, ymm, m32{1to8}
      - vpmaxud ymm{k}, ymm, m256
      - vpmaxuw xmm{k}, xmm, m128
      - vpmaxuw ymm{k}, ymm, m256
      - vpminsb xmm{k}, xmm, m128
      - vpminsb ymm{k}, ymm, m256
      - vpminsd xmm{k}, xmm, m32{1to4}
      - vpminsd xmm{k}, xmm, m128
      - vpminsd ymm{k}, ymm, m32{1to8}
      - vpminsd ymm{k}, ymm, m256
      - vpminsw xmm{k}, xmm, m128
      - vpminsw ymm{k}, ymm, m256
      - vpminub xmm{k}, xmm, m128
      - vpminub ymm{k}, ymm, m256
      - vpminud xmm{k}, xmm, m32{1to4}
      - vpminud xmm{k}, xmm, m128
      - vpminud ymm{k}, ymm, m32{1to8}
      - vpminud ymm{k}, ymm, m256
      - vpminuw xmm{k}, xmm, m128
      - vpminuw ymm{k}, ymm, m256
      - vpord xmm{k}, xmm, m32{1to4}
      - vpord xmm{k}, xmm, m128
      - vpord ymm{k}, ymm, m32{1to8}
      - vpord ymm{k}, ymm, m256
      - vporq xmm{k}, xmm, m64{1to2}
      - vporq xmm{k}, xmm, m128
      - vporq ymm{k}, ymm, m64{1to4}
      - vporq ymm{k}, ymm, m256
      - vpsubb xmm{k}, xmm, m128
      - vpsubb ymm{k}, ymm, m256
      - vpsubd xmm{k}, xmm, m32{1to4}
      - vpsubd xmm{k}, xmm, m128
      - vpsubd ymm{k}, ymm, m32{1to8}
      - vpsubd ymm{k}, ymm, m256
      - vpsubq xmm{k}, xmm, m64{1to2}
      - vpsubq xmm{k}, xmm, m128
      - vpsubq ymm{k}, ymm, m64{1to4}
      - vpsubq ymm{k}, ymm, m256
      - vpsubw xmm{k}, xmm, m128
      - vpsubw ymm{k}, ymm, m256
      - vpternlogd xmm{k}, xmm, m32{1to4}, i8
      - vpternlogd xmm{k}, xmm, m128, i8
      - vpternlogd ymm{k}, ymm, m32{1to8}, i8
      - vpternlogd ymm{k}, ymm, m256, i8
      - vpternlogd xmm{k}{z}, xmm, m32{1to4}, i8
      - vpternlogd xmm{k}{z}, xmm, m128, i8
      - vpternlogd ymm{k}{z}, ymm, m32{1to8}, i8
      - vpternlogd ymm{k}{z}, ymm, m256, i8
      - vpternlogq xmm{k}, xmm, m64{1to2}, i8
      - vpternlogq xmm{k}, xmm, m128, i8
      - vpternlogq ymm{k}, ymm, m64{1to4}, i8
      - vpternlogq ymm{k}, ymm, m256, i8
      - vpternlogq xmm{k}{z}, xmm, m64{1to2}, i8
      - vpternlogq xmm{k}{z}, xmm, m128, i8
      - vpternlogq ymm{k}{z}, ymm, m64{1to4}, i8
      - vpternlogq ymm{k}{z}, ymm, m256, i8
      - vpxord xmm{k}, xmm, m32{1to4}
      - vpxord xmm{k}, xmm, m128
      - vpxord ymm{k}, ymm, m32{1to8}
      - vpxord ymm{k}, ymm, m256
      - vpxorq xmm{k}, xmm, m64{1to2}
      - vpxorq xmm{k}, xmm, m128
      - vpxorq ymm{k}, ymm, m64{1to4}
      - vpxorq ymm{k}, ymm, m256
      - vxorpd xmm{k}, xmm, m64{1to2}
      - vxorpd xmm{k}, xmm, m128
      - vxorpd ymm{k}, ymm, m64{1to4}
      - vxorpd ymm{k}, ymm, m256
      - vxorps xmm{k}, xmm, m32{1to4}
      - vxorps xmm{k}, xmm, m128
      - vxorps ymm{k}, ymm, m32{1to8}
      - vxorps ymm{k}, ymm, m256
  - compute: 1*fp0123
    latency: 1
    latencies: {mask to 1: 2}
    throughput: 0.27
    origin: [ports]
    replace: true
    forms:
      - vandnpd xmm{k}, xmm, xmm
      - vandnpd ymm{k}, ymm, ymm
      - vandnps xmm{k}, xmm, xmm
      - vandnps ymm{k}, ymm, ymm
      - vandpd xmm{k}, xmm, xmm
      - vandpd ymm{k}, ymm, ymm
      - vandps xmm{k}, xmm, xmm
      - vandps ymm{k}, ymm, ymm
      - vmovsd xmm{k}, xmm, xmm
      - vmovss xmm{k}, xmm, xmm
      - vorpd xmm{k}, xmm, xmm
      - vorps xmm{k}, xmm, xmm
      - vorps ymm{k}, ymm, ymm
      - vpaddb xmm{k}, xmm, xmm
      - vpaddd xmm{k}, xmm, xmm
      - vpaddq xmm{k}, xmm, xmm
      - vpaddq ymm{k}, ymm, ymm
      - vpaddw xmm{k}, xmm, xmm
      - vpaddw ymm{k}, ymm, ymm
      - vpandd xmm{k}, xmm, xmm
      - vpandd ymm{k}, ymm, ymm
      - vpandnd xmm{k}, xmm, xmm
      - vpandnd ymm{k}, ymm, ymm
      - vpandnq xmm{k}, xmm, xmm
      - vpandnq ymm{k}, ymm, ymm
      - vpandq xmm{k}, xmm, xmm
      - vpmaxsb xmm{k}, xmm, xmm
      - vpmaxsd xmm{k}, xmm, xmm
      - vpmaxsd ymm{k}, ymm, ymm
      - vpmaxsw xmm{k}, xmm, xmm
      - vpmaxsw ymm{k}, ymm, ymm
      - vpmaxub xmm{k}, xmm, xmm
      - vpmaxub ymm{k}, ymm, ymm
      - vpmaxud xmm{k}, xmm, xmm
      - vpmaxuw xmm{k}, xmm, xmm
      - vpmaxuw ymm{k}, ymm, ymm
      - vpminsb xmm{k}, xmm, xmm
      - vpminsb ymm{k}, ymm, ymm
      - vpminsd xmm{k}, xmm, xmm
      - vpminsd ymm{k}, ymm, ymm
      - vpminsw xmm{k}, xmm, xmm
      - vpminsw ymm{k}, ymm, ymm
      - vpminub xmm{k}, xmm, xmm
      - vpminub ymm{k}, ymm, ymm
      - vpminud xmm{k}, xmm, xmm
      - vpminuw xmm{k}, xmm, xmm
      - vpminuw ymm{k}, ymm, ymm
      - vpord xmm{k}, xmm, xmm
      - vpord ymm{k}, ymm, ymm
      - vporq xmm{k}, xmm, xmm
      - vporq ymm{k}, ymm, ymm
      - vpsubb xmm{k}, xmm, xmm
      - vpsubb ymm{k}, ymm, ymm
      - vpsubd xmm{k}, xmm, xmm
      - vpsubq xmm{k}, xmm, xmm
      - vpsubq ymm{k}, ymm, ymm
      - vpsubw xmm{k}, xmm, xmm
      - vpsubw ymm{k}, ymm, ymm
      - vpternlogq xmm{k}, xmm, xmm, i8
      - vpxord xmm{k}, xmm, xmm
      - vpxorq xmm{k}, xmm, xmm
      - vpxorq ymm{k}, ymm, ymm
      - vxorpd xmm{k}, xmm, xmm
      - vxorpd ymm{k}, ymm, ymm
      - vxorps xmm{k}, xmm, xmm
  - compute: 2*fp0123
    load: 1*agu012
    latency: 1
    latencies: {mask to 1: 2}
    throughput: 0.6
    origin: [ports]
    replace: true
    forms:
      - vandnpd zmm{k}, zmm, m64{1to8}
      - vandnps zmm{k}, zmm, m32{1to16}
      - vandpd zmm{k}, zmm, m64{1to8}
      - vandps zmm{k}, zmm, m32{1to16}
      - vorpd zmm{k}, zmm, m64{1to8}
      - vorps zmm{k}, zmm, m32{1to16}
      - vpaddd zmm{k}, zmm, m32{1to16}
      - vpaddq zmm{k}, zmm, m64{1to8}
      - vpandd zmm{k}, zmm, m32{1to16}
      - vpandnd zmm{k}, zmm, m32{1to16}
      - vpandnq zmm{k}, zmm, m64{1to8}
      - vpandq zmm{k}, zmm, m64{1to8}
      - vpmaxsd zmm{k}, zmm, m32{1to16}
      - vpmaxud zmm{k}, zmm, m32{1to16}
      - vpminsd zmm{k}, zmm, m32{1to16}
      - vpminud zmm{k}, zmm, m32{1to16}
      - vpord zmm{k}, zmm, m32{1to16}
      - vporq zmm{k}, zmm, m64{1to8}
      - vpsubd zmm{k}, zmm, m32{1to16}
      - vpsubq zmm{k}, zmm, m64{1to8}
      - vpternlogd zmm{k}, zmm, m32{1to16}, i8
      - vpternlogd zmm{k}{z}, zmm, m32{1to16}, i8
      - vpternlogq zmm{k}, zmm, m64{1to8}, i8
      - vpternlogq zmm{k}{z}, zmm, m64{1to8}, i8
      - vpxord zmm{k}, zmm, m32{1to16}
      - vpxorq zmm{k}, zmm, m64{1to8}
      - vxorpd zmm{k}, zmm, m64{1to8}
      - vxorps zmm{k}, zmm, m32{1to16}
  - compute: 2*fp0123
    load: 1*agu012
    latency: 1
    latencies: {mask to 1: 2}
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - vandnpd zmm{k}, zmm, m512
      - vandnps zmm{k}, zmm, m512
      - vandpd zmm{k}, zmm, m512
      - vandps zmm{k}, zmm, m512
      - vorpd zmm{k}, zmm, m512
      - vorps zmm{k}, zmm, m512
      - vpaddb zmm{k}, zmm, m512
      - vpaddd zmm{k}, zmm, m512
      - vpaddq zmm{k}, zmm, m512
      - vpaddw zmm{k}, zmm, m512
      - vpandd zmm{k}, zmm, m512
      - vpandnd zmm{k}, zmm, m512
      - vpandnq zmm{k}, zmm, m512
      - vpandq zmm{k}, zmm, m512
      - vpmaxsb zmm{k}, zmm, m512
      - vpmaxsd zmm{k}, zmm, m512
      - vpmaxsw zmm{k}, zmm, m512
      - vpmaxub zmm{k}, zmm, m512
      - vpmaxud zmm{k}, zmm, m512
      - vpmaxuw zmm{k}, zmm, m512
      - vpminsb zmm{k}, zmm, m512
      - vpminsd zmm{k}, zmm, m512
      - vpminsw zmm{k}, zmm, m512
      - vpminub zmm{k}, zmm, m512
      - vpminud zmm{k}, zmm, m512
      - vpminuw zmm{k}, zmm, m512
      - vpord zmm{k}, zmm, m512
      - vporq zmm{k}, zmm, m512
      - vpsubb zmm{k}, zmm, m512
      - vpsubd zmm{k}, zmm, m512
      - vpsubq zmm{k}, zmm, m512
      - vpsubw zmm{k}, zmm, m512
      - vpternlogd zmm{k}, zmm, m512, i8
      - vpternlogd zmm{k}{z}, zmm, m512, i8
      - vpternlogq zmm{k}, zmm, m512, i8
      - vpternlogq zmm{k}{z}, zmm, m512, i8
      - vpxord zmm{k}, zmm, m512
      - vpxorq zmm{k}, zmm, m512
      - vxorpd zmm{k}, zmm, m512
      - vxorps zmm{k}, zmm, m512
  - compute: 2*fp0123
    latency: 1
    latencies: {mask to 1: 2}
    throughput: 0.6
    origin: [ports]
    replace: true
    forms:
      - vandnpd zmm{k}, zmm, zmm
      - vandnps zmm{k}, zmm, zmm
      - vandpd zmm{k}, zmm, zmm
      - vandps zmm{k}, zmm, zmm
      - vorpd zmm{k}, zmm, zmm
      - vpaddq zmm{k}, zmm, zmm
      - vpandd zmm{k}, zmm, zmm
      - vpandnd zmm{k}, zmm, zmm
      - vpandnq zmm{k}, zmm, zmm
      - vpmaxsd zmm{k}, zmm, zmm
      - vpmaxsw zmm{k}, zmm, zmm
      - vpminsd zmm{k}, zmm, zmm
      - vpminub zmm{k}, zmm, zmm
      - vpminud zmm{k}, zmm, zmm
      - vpminuw zmm{k}, zmm, zmm
      - vpord zmm{k}, zmm, zmm
      - vporq zmm{k}, zmm, zmm
      - vpsubd zmm{k}, zmm, zmm
      - vpsubq zmm{k}, zmm, zmm
      - vpsubw zmm{k}, zmm, zmm
      - vpternlogd zmm{k}, zmm, zmm, i8
      - vpxord zmm{k}, zmm, zmm
      - vpxorq zmm{k}, zmm, zmm
      - vxorpd zmm{k}, zmm, zmm
  - compute: 1*fp0123
    latency: 1
    throughput: 0.25
    origin: [ports]
    replace: true
    forms:
      - vandnpd xmm{k}{z}, xmm, xmm
      - vandnpd ymm{k}{z}, ymm, ymm
      - vandnps xmm{k}{z}, xmm, xmm
      - vandnps ymm{k}{z}, ymm, ymm
      - vandpd xmm{k}{z}, xmm, xmm
      - vandpd ymm{k}{z}, ymm, ymm
      - "{evex} vandpd xmm, xmm, xmm"
      - "{evex} vandpd ymm, ymm, ymm"
      - vandps xmm{k}{z}, xmm, xmm
      - vandps ymm{k}{z}, ymm, ymm
      - "{evex} vandps xmm, xmm, xmm"
      - "{evex} vandps ymm, ymm, ymm"
      - vblendmpd xmm, xmm, xmm
      - vblendmpd ymm, ymm, ymm
      - vblendmpd xmm{k}, xmm, xmm
      - vblendmpd ymm{k}, ymm, ymm
      - vblendmpd xmm{k}{z}, xmm, xmm
      - vblendmpd ymm{k}{z}, ymm, ymm
      - vblendmps xmm, xmm, xmm
      - vblendmps ymm, ymm, ymm
      - vblendmps xmm{k}, xmm, xmm
      - vblendmps ymm{k}, ymm, ymm
      - vblendmps xmm{k}{z}, xmm, xmm
      - vblendmps ymm{k}{z}, ymm, ymm
      - vextractf128 xmm, ymm, i8
      - vextractf32x4 xmm, ymm, i8
      - vextractf32x4 xmm{k}, ymm, i8
      - vextractf32x4 xmm{k}{z}, ymm, i8
      - vextractf64x2 xmm, ymm, i8
      - vextractf64x2 xmm{k}, ymm, i8
      - vextractf64x2 xmm{k}{z}, ymm, i8
      - vextracti128 xmm, ymm, i8
      - vextracti32x4 xmm, ymm, i8
      - vextracti32x4 xmm{k}, ymm, i8
      - vextracti32x4 xmm{k}{z}, ymm, i8
      - vextracti64x2 xmm, ymm, i8
      - vextracti64x2 xmm{k}, ymm, i8
      - vextracti64x2 xmm{k}{z}, ymm, i8
      - vmovapd xmm{k}, xmm
      - vmovapd ymm{k}, ymm
      - vmovapd xmm{k}{z}, xmm
      - vmovapd ymm{k}{z}, ymm
      - vmovaps xmm{k}, xmm
      - vmovaps ymm{k}, ymm
      - vmovaps xmm{k}{z}, xmm
      - vmovaps ymm{k}{z}, ymm
      - vmovdqa32 xmm{k}, xmm
      - vmovdqa32 ymm{k}, ymm
      - vmovdqa32 xmm{k}{z}, xmm
      - vmovdqa32 ymm{k}{z}, ymm
      - vmovdqa64 xmm{k}, xmm
      - vmovdqa64 ymm{k}, ymm
      - vmovdqa64 xmm{k}{z}, xmm
      - vmovdqa64 ymm{k}{z}, ymm
      - vmovdqu16 xmm{k}, xmm
      - vmovdqu16 ymm{k}, ymm
      - vmovdqu16 xmm{k}{z}, xmm
      - vmovdqu16 ymm{k}{z}, ymm
      - vmovdqu32 xmm{k}, xmm
      - vmovdqu32 ymm{k}, ymm
      - vmovdqu32 xmm{k}{z}, xmm
      - vmovdqu32 ymm{k}{z}, ymm
      - vmovdqu64 xmm{k}, xmm
      - vmovdqu64 ymm{k}, ymm
      - vmovdqu64 xmm{k}{z}, xmm
      - vmovdqu64 ymm{k}{z}, ymm
      - vmovdqu8 xmm{k}, xmm
      - vmovdqu8 ymm{k}, ymm
      - vmovdqu8 xmm{k}{z}, xmm
      - vmovdqu8 ymm{k}{z}, ymm
      - "{evex} vmovq xmm, xmm"
      - vmovupd xmm{k}, xmm
      - vmovupd ymm{k}, ymm
      - vmovupd xmm{k}{z}, xmm
      - vmovupd ymm{k}{z}, ymm
      - vmovups xmm{k}, xmm
      - vmovups ymm{k}, ymm
      - vmovups xmm{k}{z}, xmm
      - vmovups ymm{k}{z}, ymm
      - vorpd xmm{k}{z}, xmm, xmm
      - vorpd ymm{k}{z}, ymm, ymm
      - "{evex} vorpd xmm, xmm, xmm"
      - "{evex} vorpd ymm, ymm, ymm"
      - vorps xmm{k}{z}, xmm, xmm
      - vorps ymm{k}{z}, ymm, ymm
      - "{evex} vorps xmm, xmm, xmm"
      - "{evex} vorps ymm, ymm, ymm"
      - vpaddb xmm{k}{z}, xmm, xmm
      - vpaddb ymm{k}{z}, ymm, ymm
      - "{evex} vpaddb xmm, xmm, xmm"
      - "{evex} vpaddb ymm, ymm, ymm"
      - vpaddd xmm{k}{z}, xmm, xmm
      - vpaddd ymm{k}{z}, ymm, ymm
      - "{evex} vpaddd xmm, xmm, xmm"
      - "{evex} vpaddd ymm, ymm, ymm"
      - vpaddq xmm{k}{z}, xmm, xmm
      - vpaddq ymm{k}{z}, ymm, ymm
      - "{evex} vpaddq xmm, xmm, xmm"
      - "{evex} vpaddq ymm, ymm, ymm"
      - vpaddw xmm{k}{z}, xmm, xmm
      - vpaddw ymm{k}{z}, ymm, ymm
      - "{evex} vpaddw xmm, xmm, xmm"
      - "{evex} vpaddw ymm, ymm, ymm"
      - vpandd xmm, xmm, xmm
      - vpandd ymm, ymm, ymm
      - vpandd xmm{k}{z}, xmm, xmm
      - vpandd ymm{k}{z}, ymm, ymm
      - vpandnd xmm{k}{z}, xmm, xmm
      - vpandnd ymm{k}{z}, ymm, ymm
      - vpandnq xmm{k}{z}, xmm, xmm
      - vpandnq ymm{k}{z}, ymm, ymm
      - vpandq xmm, xmm, xmm
      - vpandq ymm, ymm, ymm
      - vpandq xmm{k}{z}, xmm, xmm
      - vpandq ymm{k}{z}, ymm, ymm
      - vpblendmb xmm, xmm, xmm
      - vpblendmb ymm, ymm, ymm
      - vpblendmb xmm{k}, xmm, xmm
      - vpblendmb ymm{k}, ymm, ymm
      - vpblendmb xmm{k}{z}, xmm, xmm
      - vpblendmb ymm{k}{z}, ymm, ymm
      - vpblendmd xmm, xmm, xmm
      - vpblendmd ymm, ymm, ymm
      - vpblendmd xmm{k}, xmm, xmm
      - vpblendmd ymm{k}, ymm, ymm
      - vpblendmd xmm{k}{z}, xmm, xmm
      - vpblendmd ymm{k}{z}, ymm, ymm
      - vpblendmq xmm, xmm, xmm
      - vpblendmq ymm, ymm, ymm
      - vpblendmq xmm{k}, xmm, xmm
      - vpblendmq ymm{k}, ymm, ymm
      - vpblendmq xmm{k}{z}, xmm, xmm
      - vpblendmq ymm{k}{z}, ymm, ymm
      - vpblendmw xmm, xmm, xmm
      - vpblendmw ymm, ymm, ymm
      - vpblendmw xmm{k}, xmm, xmm
      - vpblendmw ymm{k}, ymm, ymm
      - vpblendmw xmm{k}{z}, xmm, xmm
      - vpblendmw ymm{k}{z}, ymm, ymm
      - vpmaxsb xmm{k}{z}, xmm, xmm
      - vpmaxsb ymm{k}{z}, ymm, ymm
      - "{evex} vpmaxsb xmm, xmm, xmm"
      - "{evex} vpmaxsb ymm, ymm, ymm"
      - vpmaxsd xmm{k}{z}, xmm, xmm
      - vpmaxsd ymm{k}{z}, ymm, ymm
      - "{evex} vpmaxsd xmm, xmm, xmm"
      - "{evex} vpmaxsd ymm, ymm, ymm"
      - vpmaxsw xmm{k}{z}, xmm, xmm
      - vpmaxsw ymm{k}{z}, ymm, ymm
      - "{evex} vpmaxsw xmm, xmm, xmm"
      - "{evex} vpmaxsw ymm, ymm, ymm"
      - vpmaxub xmm{k}{z}, xmm, xmm
      - vpmaxub ymm{k}{z}, ymm, ymm
      - "{evex} vpmaxub xmm, xmm, xmm"
      - "{evex} vpmaxub ymm, ymm, ymm"
      - vpmaxud xmm{k}{z}, xmm, xmm
      - vpmaxud ymm{k}{z}, ymm, ymm
      - "{evex} vpmaxud xmm, xmm, xmm"
      - "{evex} vpmaxud ymm, ymm, ymm"
      - vpmaxuw xmm{k}{z}, xmm, xmm
      - vpmaxuw ymm{k}{z}, ymm, ymm
      - "{evex} vpmaxuw xmm, xmm, xmm"
      - "{evex} vpmaxuw ymm, ymm, ymm"
      - vpminsb xmm{k}{z}, xmm, xmm
      - vpminsb ymm{k}{z}, ymm, ymm
      - "{evex} vpminsb xmm, xmm, xmm"
      - "{evex} vpminsb ymm, ymm, ymm"
      - vpminsd xmm{k}{z}, xmm, xmm
      - vpminsd ymm{k}{z}, ymm, ymm
      - "{evex} vpminsd xmm, xmm, xmm"
      - "{evex} vpminsd ymm, ymm, ymm"
      - vpminsw xmm{k}{z}, xmm, xmm
      - vpminsw ymm{k}{z}, ymm, ymm
      - "{evex} vpminsw xmm, xmm, xmm"
      - "{evex} vpminsw ymm, ymm, ymm"
      - vpminub xmm{k}{z}, xmm, xmm
      - vpminub ymm{k}{z}, ymm, ymm
      - "{evex} vpminub xmm, xmm, xmm"
      - "{evex} vpminub ymm, ymm, ymm"
      - vpminud xmm{k}{z}, xmm, xmm
      - vpminud ymm{k}{z}, ymm, ymm
      - "{evex} vpminud xmm, xmm, xmm"
      - "{evex} vpminud ymm, ymm, ymm"
      - vpminuw xmm{k}{z}, xmm, xmm
      - vpminuw ymm{k}{z}, ymm, ymm
      - "{evex} vpminuw xmm, xmm, xmm"
      - "{evex} vpminuw ymm, ymm, ymm"
      - vpmovm2b xmm, k
      - vpmovm2b ymm, k
      - vpmovm2d xmm, k
      - vpmovm2d ymm, k
      - vpmovm2q xmm, k
      - vpmovm2q ymm, k
      - vpmovm2w xmm, k
      - vpmovm2w ymm, k
      - vpord xmm, xmm, xmm
      - vpord ymm, ymm, ymm
      - vpord xmm{k}{z}, xmm, xmm
      - vpord ymm{k}{z}, ymm, ymm
      - vporq xmm, xmm, xmm
      - vporq ymm, ymm, ymm
      - vporq xmm{k}{z}, xmm, xmm
      - vporq ymm{k}{z}, ymm, ymm
      - vpsubb xmm{k}{z}, xmm, xmm
      - vpsubb ymm{k}{z}, ymm, ymm
      - vpsubd xmm{k}{z}, xmm, xmm
      - vpsubd ymm{k}{z}, ymm, ymm
      - vpsubq xmm{k}{z}, xmm, xmm
      - vpsubq ymm{k}{z}, ymm, ymm
      - vpsubw xmm{k}{z}, xmm, xmm
      - vpsubw ymm{k}{z}, ymm, ymm
      - vpternlogd xmm, xmm, xmm, i8
      - vpternlogq xmm, xmm, xmm, i8
      - vpternlogq ymm, ymm, ymm, i8
      - vpxord xmm{k}{z}, xmm, xmm
      - vpxord ymm{k}{z}, ymm, ymm
      - vpxorq xmm{k}{z}, xmm, xmm
      - vpxorq ymm{k}{z}, ymm, ymm
      - vxorpd xmm{k}{z}, xmm, xmm
      - vxorpd ymm{k}{z}, ymm, ymm
      - vxorps xmm{k}{z}, xmm, xmm
      - vxorps ymm{k}{z}, ymm, ymm
  - compute: 2*fp0123
    latency: 1
    throughput: 0.5
    origin: [ports]
    replace: true
    forms:
      - vandnpd zmm{k}{z}, zmm, zmm
      - vandnps zmm{k}{z}, zmm, zmm
      - vandpd zmm, zmm, zmm
      - vandpd zmm{k}{z}, zmm, zmm
      - vandps zmm, zmm, zmm
      - vandps zmm{k}{z}, zmm, zmm
      - vblendmpd zmm, zmm, zmm
      - vblendmpd zmm{k}, zmm, zmm
      - vblendmpd zmm{k}{z}, zmm, zmm
      - vblendmps zmm, zmm, zmm
      - vblendmps zmm{k}, zmm, zmm
      - vblendmps zmm{k}{z}, zmm, zmm
      - vextractf32x8 ymm, zmm, i8
      - vextractf32x8 ymm{k}, zmm, i8
      - vextractf32x8 ymm{k}{z}, zmm, i8
      - vextractf64x4 ymm, zmm, i8
      - vextractf64x4 ymm{k}, zmm, i8
      - vextractf64x4 ymm{k}{z}, zmm, i8
      - vextracti32x8 ymm, zmm, i8
      - vextracti32x8 ymm{k}, zmm, i8
      - vextracti32x8 ymm{k}{z}, zmm, i8
      - vextracti64x4 ymm, zmm, i8
      - vextracti64x4 ymm{k}, zmm, i8
      - vextracti64x4 ymm{k}{z}, zmm, i8
      - vmovapd zmm{k}, zmm
      - vmovapd zmm{k}{z}, zmm
      - vmovaps zmm{k}, zmm
      - vmovaps zmm{k}{z}, zmm
      - vmovdqa32 zmm{k}, zmm
      - vmovdqa32 zmm{k}{z}, zmm
      - vmovdqa64 zmm{k}, zmm
      - vmovdqa64 zmm{k}{z}, zmm
      - vmovdqu16 zmm{k}, zmm
      - vmovdqu16 zmm{k}{z}, zmm
      - vmovdqu32 zmm{k}, zmm
      - vmovdqu32 zmm{k}{z}, zmm
      - vmovdqu64 zmm{k}, zmm
      - vmovdqu64 zmm{k}{z}, zmm
      - vmovdqu8 zmm{k}, zmm
      - vmovdqu8 zmm{k}{z}, zmm
      - vmovupd zmm{k}, zmm
      - vmovupd zmm{k}{z}, zmm
      - vmovups zmm{k}, zmm
      - vmovups zmm{k}{z}, zmm
      - vorpd zmm, zmm, zmm
      - vorpd zmm{k}{z}, zmm, zmm
      - vorps zmm, zmm, zmm
      - vorps zmm{k}{z}, zmm, zmm
      - vpaddb zmm, zmm, zmm
      - vpaddb zmm{k}{z}, zmm, zmm
      - vpaddd zmm, zmm, zmm
      - vpaddd zmm{k}{z}, zmm, zmm
      - vpaddq zmm, zmm, zmm
      - vpaddq zmm{k}{z}, zmm, zmm
      - vpaddw zmm, zmm, zmm
      - vpaddw zmm{k}{z}, zmm, zmm
      - vpandd zmm, zmm, zmm
      - vpandd zmm{k}{z}, zmm, zmm
      - vpandnd zmm{k}{z}, zmm, zmm
      - vpandnq zmm{k}{z}, zmm, zmm
      - vpandq zmm, zmm, zmm
      - vpandq zmm{k}{z}, zmm, zmm
      - vpblendmb zmm, zmm, zmm
      - vpblendmb zmm{k}, zmm, zmm
      - vpblendmb zmm{k}{z}, zmm, zmm
      - vpblendmd zmm, zmm, zmm
      - vpblendmd zmm{k}, zmm, zmm
      - vpblendmd zmm{k}{z}, zmm, zmm
      - vpblendmq zmm, zmm, zmm
      - vpblendmq zmm{k}, zmm, zmm
      - vpblendmq zmm{k}{z}, zmm, zmm
      - vpblendmw zmm, zmm, zmm
      - vpblendmw zmm{k}, zmm, zmm
      - vpblendmw zmm{k}{z}, zmm, zmm
      - vpmaxsb zmm, zmm, zmm
      - vpmaxsb zmm{k}{z}, zmm, zmm
      - vpmaxsd zmm, zmm, zmm
      - vpmaxsd zmm{k}{z}, zmm, zmm
      - vpmaxsw zmm, zmm, zmm
      - vpmaxsw zmm{k}{z}, zmm, zmm
      - vpmaxub zmm, zmm, zmm
      - vpmaxub zmm{k}{z}, zmm, zmm
      - vpmaxud zmm, zmm, zmm
      - vpmaxud zmm{k}{z}, zmm, zmm
      - vpmaxuw zmm, zmm, zmm
      - vpmaxuw zmm{k}{z}, zmm, zmm
      - vpminsb zmm, zmm, zmm
      - vpminsb zmm{k}{z}, zmm, zmm
      - vpminsd zmm, zmm, zmm
      - vpminsd zmm{k}{z}, zmm, zmm
      - vpminsw zmm, zmm, zmm
      - vpminsw zmm{k}{z}, zmm, zmm
      - vpminub zmm, zmm, zmm
      - vpminub zmm{k}{z}, zmm, zmm
      - vpminud zmm, zmm, zmm
      - vpminud zmm{k}{z}, zmm, zmm
      - vpminuw zmm, zmm, zmm
      - vpminuw zmm{k}{z}, zmm, zmm
      - vpmovm2b zmm, k
      - vpmovm2d zmm, k
      - vpmovm2q zmm, k
      - vpmovm2w zmm, k
      - vpord zmm, zmm, zmm
      - vpord zmm{k}{z}, zmm, zmm
      - vporq zmm, zmm, zmm
      - vporq zmm{k}{z}, zmm, zmm
      - vpsubb zmm{k}{z}, zmm, zmm
      - vpsubd zmm{k}{z}, zmm, zmm
      - vpsubq zmm{k}{z}, zmm, zmm
      - vpsubw zmm{k}{z}, zmm, zmm
      - vpxord zmm{k}{z}, zmm, zmm
      - vpxorq zmm{k}{z}, zmm, zmm
      - vxorpd zmm{k}{z}, zmm, zmm
      - vxorps zmm{k}{z}, zmm, zmm
  - compute: 1*fp0123
    latency: 1
    same_reg: {compute: none, latency: 0, idiom: true}
    throughput: 0.25
    origin: [ports]
    replace: true
    forms:
      - "{evex} vandnpd xmm, xmm, xmm"
      - "{evex} vandnpd ymm, ymm, ymm"
      - "{evex} vandnps xmm, xmm, xmm"
      - "{evex} vandnps ymm, ymm, ymm"
      - vpandnd xmm, xmm, xmm
      - vpandnd ymm, ymm, ymm
      - vpandnq xmm, xmm, xmm
      - vpandnq ymm, ymm, ymm
      - "{evex} vpsubb xmm, xmm, xmm"
      - "{evex} vpsubb ymm, ymm, ymm"
      - "{evex} vpsubd xmm, xmm, xmm"
      - "{evex} vpsubd ymm, ymm, ymm"
      - "{evex} vpsubq xmm, xmm, xmm"
      - "{evex} vpsubq ymm, ymm, ymm"
      - "{evex} vpsubw xmm, xmm, xmm"
      - "{evex} vpsubw ymm, ymm, ymm"
      - vpxord xmm, xmm, xmm
      - vpxord ymm, ymm, ymm
      - vpxorq xmm, xmm, xmm
      - vpxorq ymm, ymm, ymm
      - "{evex} vxorpd xmm, xmm, xmm"
      - "{evex} vxorpd ymm, ymm, ymm"
      - "{evex} vxorps xmm, xmm, xmm"
      - "{evex} vxorps ymm, ymm, ymm"
  - compute: 2*fp12
    load: 1*agu012
    latency: 1
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - vbroadcastf32x2 zmm, m64
      - vbroadcastf32x2 zmm{k}, m64
      - vbroadcastf32x2 zmm{k}{z}, m64
      - vbroadcastf32x4 zmm, m128
      - vbroadcastf32x4 zmm{k}, m128
      - vbroadcastf32x4 zmm{k}{z}, m128
      - vbroadcastf32x8 zmm, m256
      - vbroadcastf32x8 zmm{k}, m256
      - vbroadcastf32x8 zmm{k}{z}, m256
      - vbroadcastf64x2 zmm, m128
      - vbroadcastf64x2 zmm{k}, m128
      - vbroadcastf64x2 zmm{k}{z}, m128
      - vbroadcastf64x4 zmm, m256
      - vbroadcastf64x4 zmm{k}, m256
      - vbroadcastf64x4 zmm{k}{z}, m256
      - vbroadcasti32x2 zmm, m64
      - vbroadcasti32x2 zmm{k}, m64
      - vbroadcasti32x2 zmm{k}{z}, m64
      - vbroadcasti32x4 zmm, m128
      - vbroadcasti32x4 zmm{k}, m128
      - vbroadcasti32x4 zmm{k}{z}, m128
      - vbroadcasti32x8 zmm, m256
      - vbroadcasti32x8 zmm{k}, m256
      - vbroadcasti32x8 zmm{k}{z}, m256
      - vbroadcasti64x2 zmm, m128
      - vbroadcasti64x2 zmm{k}, m128
      - vbroadcasti64x2 zmm{k}{z}, m128
      - vbroadcasti64x4 zmm, m256
      - vbroadcasti64x4 zmm{k}, m256
      - vbroadcasti64x4 zmm{k}{z}, m256
      - vbroadcastsd zmm, m64
      - vbroadcastsd zmm{k}, m64
      - vbroadcastsd zmm{k}{z}, m64
      - vbroadcastss zmm, m32
      - vbroadcastss zmm{k}, m32
      - vbroadcastss zmm{k}{z}, m32
      - vinsertf32x4 zmm, zmm, m128, i8
      - vinsertf32x4 zmm{k}, zmm, m128, i8
      - vinsertf32x4 zmm{k}{z}, zmm, m128, i8
      - vinsertf32x8 zmm, zmm, m256, i8
      - vinsertf32x8 zmm{k}, zmm, m256, i8
      - vinsertf32x8 zmm{k}{z}, zmm, m256, i8
      - vinsertf64x2 zmm, zmm, m128, i8
      - vinsertf64x2 zmm{k}, zmm, m128, i8
      - vinsertf64x2 zmm{k}{z}, zmm, m128, i8
      - vinsertf64x4 zmm, zmm, m256, i8
      - vinsertf64x4 zmm{k}, zmm, m256, i8
      - vinsertf64x4 zmm{k}{z}, zmm, m256, i8
      - vinserti32x4 zmm, zmm, m128, i8
      - vinserti32x4 zmm{k}, zmm, m128, i8
      - vinserti32x4 zmm{k}{z}, zmm, m128, i8
      - vinserti32x8 zmm, zmm, m256, i8
      - vinserti32x8 zmm{k}, zmm, m256, i8
      - vinserti32x8 zmm{k}{z}, zmm, m256, i8
      - vinserti64x2 zmm, zmm, m128, i8
      - vinserti64x2 zmm{k}, zmm, m128, i8
      - vinserti64x2 zmm{k}{z}, zmm, m128, i8
      - vinserti64x4 zmm, zmm, m256, i8
      - vinserti64x4 zmm{k}, zmm, m256, i8
      - vinserti64x4 zmm{k}{z}, zmm, m256, i8
      - vpbroadcastb zmm{k}, m8
      - vpbroadcastb zmm{k}{z}, m8
      - vpbroadcastd zmm{k}, m32
      - vpbroadcastd zmm{k}{z}, m32
      - vpbroadcastq zmm{k}, m64
      - vpbroadcastq zmm{k}{z}, m64
      - vpbroadcastw zmm{k}, m16
      - vpbroadcastw zmm{k}{z}, m16
  - compute: 2*fp12
    latency: 1
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - vbroadcastf32x2 zmm, xmm
      - vbroadcastf32x2 zmm{k}, xmm
      - vbroadcastf32x2 zmm{k}{z}, xmm
      - vbroadcasti32x2 zmm, xmm
      - vbroadcasti32x2 zmm{k}, xmm
      - vbroadcasti32x2 zmm{k}{z}, xmm
      - vbroadcastsd zmm, xmm
      - vbroadcastsd zmm{k}, xmm
      - vbroadcastsd zmm{k}{z}, xmm
      - vbroadcastss zmm, xmm
      - vbroadcastss zmm{k}, xmm
      - vbroadcastss zmm{k}{z}, xmm
      - vinsertf32x4 zmm, zmm, xmm, i8
      - vinsertf32x4 zmm{k}, zmm, xmm, i8
      - vinsertf32x4 zmm{k}{z}, zmm, xmm, i8
      - vinsertf32x8 zmm, zmm, ymm, i8
      - vinsertf32x8 zmm{k}, zmm, ymm, i8
      - vinsertf32x8 zmm{k}{z}, zmm, ymm, i8
      - vinsertf64x2 zmm, zmm, xmm, i8
      - vinsertf64x2 zmm{k}, zmm, xmm, i8
      - vinsertf64x2 zmm{k}{z}, zmm, xmm, i8
      - vinsertf64x4 zmm, zmm, ymm, i8
      - vinsertf64x4 zmm{k}, zmm, ymm, i8
      - vinsertf64x4 zmm{k}{z}, zmm, ymm, i8
      - vinserti32x4 zmm, zmm, xmm, i8
      - vinserti32x4 zmm{k}, zmm, xmm, i8
      - vinserti32x4 zmm{k}{z}, zmm, xmm, i8
      - vinserti32x8 zmm, zmm, ymm, i8
      - vinserti32x8 zmm{k}, zmm, ymm, i8
      - vinserti32x8 zmm{k}{z}, zmm, ymm, i8
      - vinserti64x2 zmm, zmm, xmm, i8
      - vinserti64x2 zmm{k}, zmm, xmm, i8
      - vinserti64x2 zmm{k}{z}, zmm, xmm, i8
      - vinserti64x4 zmm, zmm, ymm, i8
      - vinserti64x4 zmm{k}, zmm, ymm, i8
      - vinserti64x4 zmm{k}{z}, zmm, ymm, i8
      - vpbroadcastb zmm, xmm
      - vpbroadcastb zmm{k}, xmm
      - vpbroadcastb zmm{k}{z}, xmm
      - vpbroadcastd zmm, xmm
      - vpbroadcastd zmm{k}, xmm
      - vpbroadcastd zmm{k}{z}, xmm
      - vpbroadcastq zmm, xmm
      - vpbroadcastq zmm{k}, xmm
      - vpbroadcastq zmm{k}{z}, xmm
      - vpbroadcastw zmm, xmm
      - vpbroadcastw zmm{k}, xmm
      - vpbroadcastw zmm{k}{z}, xmm
  - compute: 1*fp01
    load: 1*agu012
    latency: 3
    slots: 2
    throughput: 0.5
    origin: [ports]
    replace: true
    forms:
      - vcmppd k, xmm, m64{1to2}, i8
      - vcmppd k, xmm, m128, i8
      - vcmppd k{k}, xmm, m64{1to2}, i8
      - vcmppd k{k}, xmm, m128, i8
      - vcmpps k, xmm, m32{1to4}, i8
      - vcmpps k, xmm, m128, i8
      - vcmpps k{k}, xmm, m32{1to4}, i8
      - vcmpps k{k}, xmm, m128, i8
      - vcmpsd k, xmm, m64, i8
      - vcmpsd k{k}, xmm, m64, i8
      - vcmpss k, xmm, m32, i8
      - vcmpss k{k}, xmm, m32, i8
      - vfpclasspd k, m64{1to2}, i8
      - vfpclasspd k, m128, i8
      - vfpclasspd k{k}, m64{1to2}, i8
      - vfpclasspd k{k}, m128, i8
      - vfpclassps k, m32{1to4}, i8
      - vfpclassps k, m128, i8
      - vfpclassps k{k}, m32{1to4}, i8
      - vfpclassps k{k}, m128, i8
      - vfpclasssd k, m64, i8
      - vfpclasssd k{k}, m64, i8
      - vfpclassss k, m32, i8
      - vfpclassss k{k}, m32, i8
      - vpcmpb k, xmm, m128, i8
      - vpcmpb k{k}, xmm, m128, i8
      - vpcmpd k, xmm, m32{1to4}, i8
      - vpcmpd k, xmm, m128, i8
      - vpcmpd k{k}, xmm, m32{1to4}, i8
      - vpcmpd k{k}, xmm, m128, i8
      - vpcmpeqb k, xmm, m128
      - vpcmpeqb k{k}, xmm, m128
      - vpcmpeqd k, xmm, m32{1to4}
      - vpcmpeqd k, xmm, m128
      - vpcmpeqd k{k}, xmm, m32{1to4}
      - vpcmpeqd k{k}, xmm, m128
      - vpcmpeqq k, xmm, m64{1to2}
      - vpcmpeqq k, xmm, m128
      - vpcmpeqq k{k}, xmm, m64{1to2}
      - vpcmpeqq k{k}, xmm, m128
      - vpcmpeqw k, xmm, m128
      - vpcmpeqw k{k}, xmm, m128
      - vpcmpgtb k, xmm, m128
      - vpcmpgtb k{k}, xmm, m128
      - vpcmpgtd k, xmm, m32{1to4}
      - vpcmpgtd k, xmm, m128
      - vpcmpgtd k{k}, xmm, m32{1to4}
      - vpcmpgtd k{k}, xmm, m128
      - vpcmpgtq k, xmm, m64{1to2}
      - vpcmpgtq k, xmm, m128
      - vpcmpgtq k{k}, xmm, m64{1to2}
      - vpcmpgtq k{k}, xmm, m128
      - vpcmpgtw k, xmm, m128
      - vpcmpgtw k{k}, xmm, m128
      - vpcmpq k, xmm, m64{1to2}, i8
      - vpcmpq k, xmm, m128, i8
      - vpcmpq k{k}, xmm, m64{1to2}, i8
      - vpcmpq k{k}, xmm, m128, i8
      - vpcmpub k, xmm, m128, i8
      - vpcmpub k{k}, xmm, m128, i8
      - vpcmpud k, xmm, m32{1to4}, i8
      - vpcmpud k, xmm, m128, i8
      - vpcmpud k{k}, xmm, m32{1to4}, i8
      - vpcmpud k{k}, xmm, m128, i8
      - vpcmpuq k, xmm, m64{1to2}, i8
      - vpcmpuq k, xmm, m128, i8
      - vpcmpuq k{k}, xmm, m64{1to2}, i8
      - vpcmpuq k{k}, xmm, m128, i8
      - vpcmpuw k, xmm, m128, i8
      - vpcmpuw k{k}, xmm, m128, i8
      - vpcmpw k, xmm, m128, i8
      - vpcmpw k{k}, xmm, m128, i8
      - vpshufbitqmb k, xmm, m128
      - vpshufbitqmb k{k}, xmm, m128
      - vptestmb k, xmm, m128
      - vptestmb k{k}, xmm, m128
      - vptestmd k, xmm, m32{1to4}
      - vptestmd k, xmm, m128
      - vptestmd k{k}, xmm, m32{1to4}
      - vptestmd k{k}, xmm, m128
      - vptestmq k, xmm, m64{1to2}
      - vptestmq k, xmm, m128
      - vptestmq k{k}, xmm, m64{1to2}
      - vptestmq k{k}, xmm, m128
      - vptestmw k, xmm, m128
      - vptestmw k{k}, xmm, m128
      - vptestnmb k, xmm, m128
      - vptestnmb k{k}, xmm, m128
      - vptestnmd k, xmm, m32{1to4}
      - vptestnmd k, xmm, m128
      - vptestnmd k{k}, xmm, m32{1to4}
      - vptestnmd k{k}, xmm, m128
      - vptestnmq k, xmm, m64{1to2}
      - vptestnmq k, xmm, m128
      - vptestnmq k{k}, xmm, m64{1to2}
      - vptestnmq k{k}, xmm, m128
      - vptestnmw k, xmm, m128
      - vptestnmw k{k}, xmm, m128
  - compute: 2*fp01
    load: 1*agu012
    latency: 5
    slots: 2
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - vcmppd k, zmm, m64{1to8}, i8
      - vcmppd k, zmm, m512, i8
      - vcmppd k{k}, zmm, m64{1to8}, i8
      - vcmppd k{k}, zmm, m512, i8
      - vcmpps k, zmm, m32{1to16}, i8
      - vcmpps k, zmm, m512, i8
      - vcmpps k{k}, zmm, m32{1to16}, i8
      - vcmpps k{k}, zmm, m512, i8
      - vfpclasspd k, m64{1to8}, i8
      - vfpclasspd k, m512, i8
      - vfpclasspd k{k}, m64{1to8}, i8
      - vfpclasspd k{k}, m512, i8
      - vfpclassps k, m32{1to16}, i8
      - vfpclassps k, m512, i8
      - vfpclassps k{k}, m32{1to16}, i8
      - vfpclassps k{k}, m512, i8
      - vpcmpb k, zmm, m512, i8
      - vpcmpb k{k}, zmm, m512, i8
      - vpcmpd k, zmm, m32{1to16}, i8
      - vpcmpd k, zmm, m512, i8
      - vpcmpd k{k}, zmm, m32{1to16}, i8
      - vpcmpd k{k}, zmm, m512, i8
      - vpcmpeqb k, zmm, m512
      - vpcmpeqb k{k}, zmm, m512
      - vpcmpeqd k, zmm, m32{1to16}
      - vpcmpeqd k, zmm, m512
      - vpcmpeqd k{k}, zmm, m32{1to16}
      - vpcmpeqd k{k}, zmm, m512
      - vpcmpeqq k, zmm, m64{1to8}
      - vpcmpeqq k, zmm, m512
      - vpcmpeqq k{k}, zmm, m64{1to8}
      - vpcmpeqq k{k}, zmm, m512
      - vpcmpeqw k, zmm, m512
      - vpcmpeqw k{k}, zmm, m512
      - vpcmpgtb k, zmm, m512
      - vpcmpgtb k{k}, zmm, m512
      - vpcmpgtd k, zmm, m32{1to16}
      - vpcmpgtd k, zmm, m512
      - vpcmpgtd k{k}, zmm, m32{1to16}
      - vpcmpgtd k{k}, zmm, m512
      - vpcmpgtq k, zmm, m64{1to8}
      - vpcmpgtq k, zmm, m512
      - vpcmpgtq k{k}, zmm, m64{1to8}
      - vpcmpgtq k{k}, zmm, m512
      - vpcmpgtw k, zmm, m512
      - vpcmpgtw k{k}, zmm, m512
      - vpcmpq k, zmm, m64{1to8}, i8
      - vpcmpq k, zmm, m512, i8
      - vpcmpq k{k}, zmm, m64{1to8}, i8
      - vpcmpq k{k}, zmm, m512, i8
      - vpcmpub k, zmm, m512, i8
      - vpcmpub k{k}, zmm, m512, i8
      - vpcmpud k, zmm, m32{1to16}, i8
      - vpcmpud k, zmm, m512, i8
      - vpcmpud k{k}, zmm, m32{1to16}, i8
      - vpcmpud k{k}, zmm, m512, i8
      - vpcmpuq k, zmm, m64{1to8}, i8
      - vpcmpuq k, zmm, m512, i8
      - vpcmpuq k{k}, zmm, m64{1to8}, i8
      - vpcmpuq k{k}, zmm, m512, i8
      - vpcmpuw k, zmm, m512, i8
      - vpcmpuw k{k}, zmm, m512, i8
      - vpcmpw k, zmm, m512, i8
      - vpcmpw k{k}, zmm, m512, i8
      - vptestmd k, zmm, m32{1to16}
      - vptestmd k, zmm, m512
      - vptestmd k{k}, zmm, m32{1to16}
      - vptestmd k{k}, zmm, m512
      - vptestmq k, zmm, m64{1to8}
      - vptestmq k, zmm, m512
      - vptestmq k{k}, zmm, m64{1to8}
      - vptestmq k{k}, zmm, m512
      - vptestmw k, zmm, m512
      - vptestmw k{k}, zmm, m512
      - vptestnmd k, zmm, m32{1to16}
      - vptestnmd k, zmm, m512
      - vptestnmd k{k}, zmm, m32{1to16}
      - vptestnmd k{k}, zmm, m512
      - vptestnmq k, zmm, m64{1to8}
      - vptestnmq k, zmm, m512
      - vptestnmq k{k}, zmm, m64{1to8}
      - vptestnmq k{k}, zmm, m512
      - vptestnmw k, zmm, m512
      - vptestnmw k{k}, zmm, m512
  - compute: 2*fp01
    latency: 5
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - vcmppd k, zmm, zmm, i8
      - vcmppd k{k}, zmm, zmm, i8
      - vcmpps k, zmm, zmm, i8
      - vcmpps k{k}, zmm, zmm, i8
      - vfpclasspd k, zmm, i8
      - vfpclasspd k{k}, zmm, i8
      - vfpclassps k, zmm, i8
      - vfpclassps k{k}, zmm, i8
      - vpcmpb k, zmm, zmm, i8
      - vpcmpb k{k}, zmm, zmm, i8
      - vpcmpd k, zmm, zmm, i8
      - vpcmpd k{k}, zmm, zmm, i8
      - vpcmpeqb k, zmm, zmm
      - vpcmpeqb k{k}, zmm, zmm
      - vpcmpeqd k, zmm, zmm
      - vpcmpeqd k{k}, zmm, zmm
      - vpcmpeqq k, zmm, zmm
      - vpcmpeqq k{k}, zmm, zmm
      - vpcmpeqw k, zmm, zmm
      - vpcmpeqw k{k}, zmm, zmm
      - vpcmpgtb k, zmm, zmm
      - vpcmpgtb k{k}, zmm, zmm
      - vpcmpgtd k, zmm, zmm
      - vpcmpgtd k{k}, zmm, zmm
      - vpcmpgtq k, zmm, zmm
      - vpcmpgtq k{k}, zmm, zmm
      - vpcmpgtw k, zmm, zmm
      - vpcmpgtw k{k}, zmm, zmm
      - vpcmpq k, zmm, zmm, i8
      - vpcmpq k{k}, zmm, zmm, i8
      - vpcmpub k, zmm, zmm, i8
      - vpcmpub k{k}, zmm, zmm, i8
      - vpcmpud k, zmm, zmm, i8
      - vpcmpud k{k}, zmm, zmm, i8
      - vpcmpuq k, zmm, zmm, i8
      - vpcmpuq k{k}, zmm, zmm, i8
      - vpcmpuw k, zmm, zmm, i8
      - vpcmpuw k{k}, zmm, zmm, i8
      - vpcmpw k, zmm, zmm, i8
      - vpcmpw k{k}, zmm, zmm, i8
      - vpmovd2m k, zmm
      - vpmovq2m k, zmm
      - vpmovw2m k, zmm
      - vptestmd k, zmm, zmm
      - vptestmd k{k}, zmm, zmm
      - vptestmq k, zmm, zmm
      - vptestmq k{k}, zmm, zmm
      - vptestmw k, zmm, zmm
      - vptestmw k{k}, zmm, zmm
      - vptestnmd k, zmm, zmm
      - vptestnmd k{k}, zmm, zmm
      - vptestnmq k, zmm, zmm
      - vptestnmq k{k}, zmm, zmm
      - vptestnmw k, zmm, zmm
      - vptestnmw k{k}, zmm, zmm
      - vrcp14pd zmm, zmm
      - vrcp14pd zmm{k}, zmm
      - vrcp14pd zmm{k}{z}, zmm
      - vrcp14ps zmm, zmm
      - vrcp14ps zmm{k}, zmm
      - vrcp14ps zmm{k}{z}, zmm
      - vrsqrt14pd zmm, zmm
      - vrsqrt14pd zmm{k}, zmm
      - vrsqrt14pd zmm{k}{z}, zmm
      - vrsqrt14ps zmm, zmm
      - vrsqrt14ps zmm{k}, zmm
      - vrsqrt14ps zmm{k}{z}, zmm
  - compute: 1*fp23+1*fp5
    load: 1*agu012
    latency: 4
    slots: 2
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - vcomisd xmm, m64
      - "{evex} vcomisd xmm, m64"
      - vcomiss xmm, m32
      - "{evex} vcomiss xmm, m32"
      - vucomisd xmm, m64
      - "{evex} vucomisd xmm, m64"
      - vucomiss xmm, m32
      - "{evex} vucomiss xmm, m32"
  - compute: 1*fp23+1*fp5
    latency: 4
    slots: 2
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - vcomisd xmm, xmm
      - "{evex} vcomisd xmm, xmm"
      - vcomiss xmm, xmm
      - "{evex} vcomiss xmm, xmm"
      - "{evex} vpextrq r64, xmm, i8"
      - vpextrw r32, xmm, i8
      - vucomisd xmm, xmm
      - "{evex} vucomisd xmm, xmm"
      - vucomiss xmm, xmm
      - "{evex} vucomiss xmm, xmm"
  - compute: 1*fp0123+1*fp1+2*fp23+3*fp5
    store_address: 1*agu012
    store_data: 1*fp5
    latency: 25
    busy: 42*serial
    slots: 46
    decoded: 0
    microcode: 46
    throughput: 42
    origin: [ports]
    replace: true
    forms:
      - vcompresspd m128, xmm
      - vpcompressq m128, xmm
  - compute: 1*fp0123+1*fp1+2*fp23+5*fp5
    store_address: 1*agu012
    store_data: 1*fp5
    latency: 28
    busy: 46*serial
    slots: 60
    decoded: 0
    microcode: 60
    throughput: 46
    origin: [ports]
    replace: true
    forms:
      - vcompresspd m256, ymm
  - compute: 1*fp0123+1*fp1+2*fp23+9*fp5
    store_address: 1*agu012
    store_data: 2*fp5
    latency: 28
    busy: 54*serial
    slots: 88
    decoded: 0
    microcode: 88
    throughput: 54
    origin: [ports]
    replace: true
    forms:
      - vcompresspd m512, zmm
      - vpcompressq m512, zmm
  - compute: 1*fp01+1*fp12
    latency: 2
    slots: 2
    throughput: 0.67
    origin: [ports]
    replace: true
    forms:
      - vcompresspd xmm, xmm
      - vcompressps xmm, xmm
      - vexpandps xmm, xmm
      - vpcompressb xmm, xmm
      - vpcompressq xmm, xmm
  - compute: 1*fp01+1*fp12
    latency: 4
    slots: 2
    throughput: 0.67
    origin: [ports]
    replace: true
    forms:
      - vcompresspd ymm, ymm
      - vpcompressb ymm, ymm
      - vpcompressd ymm, ymm
      - vpcompressq ymm, ymm
      - vpexpandq ymm, ymm
      - vpexpandw ymm, ymm
  - compute: 2*fp01+2*fp12
    latency: 5
    slots: 2
    throughput: 1.33
    origin: [ports]
    replace: true
    forms:
      - vcompresspd zmm, zmm
      - vcompressps zmm, zmm
      - vexpandps zmm, zmm
      - vpcompressb zmm, zmm
      - vpcompressd zmm, zmm
      - vpcompressq zmm, zmm
      - vpcompressw zmm, zmm
      - vpexpandb zmm, zmm
      - vpexpandd zmm, zmm
      - vpexpandq zmm, zmm
      - vpexpandw zmm, zmm
  - compute: 1*fp0123+1*fp1+2*fp23+3*fp5
    store_address: 1*agu012
    store_data: 1*fp5
    latency: 25
    latencies: {mask to 1: 1}
    busy: 42*serial
    slots: 46
    decoded: 0
    microcode: 46
    throughput: 42
    origin: [ports]
    replace: true
    forms:
      - vcompresspd m128{k}, xmm
  - compute: 1*fp0123+1*fp1+2*fp23+5*fp5
    store_address: 1*agu012
    store_data: 1*fp5
    latency: 28
    latencies: {mask to 1: 1}
    busy: 46*serial
    slots: 60
    decoded: 0
    microcode: 60
    throughput: 46
    origin: [ports]
    replace: true
    forms:
      - vcompresspd m256{k}, ymm
  - compute: 1*fp0123+1*fp1+2*fp23+9*fp5
    store_address: 1*agu012
    store_data: 2*fp5
    latency: 28
    latencies: {mask to 1: 1}
    busy: 54*serial
    slots: 88
    decoded: 0
    microcode: 88
    throughput: 54
    origin: [ports]
    replace: true
    forms:
      - vcompresspd m512{k}, zmm
      - vpcompressq m512{k}, zmm
  - compute: 1*fp01+1*fp12
    latency: 2
    latencies: {mask to 1: 6}
    busy: 1*serial
    slots: 2
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - vcompresspd xmm{k}, xmm
      - vcompressps xmm{k}{z}, xmm
      - vexpandpd xmm{k}, xmm
      - vexpandpd xmm{k}{z}, xmm
      - vexpandps xmm{k}{z}, xmm
      - vpcompressb xmm{k}{z}, xmm
      - vpcompressq xmm{k}, xmm
      - vpexpandd xmm{k}{z}, xmm
      - vpexpandq xmm{k}, xmm
  - compute: 1*fp01+1*fp12
    latency: 4
    latencies: {mask to 1: 8}
    busy: 1*serial
    slots: 2
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - vcompresspd ymm{k}, ymm
      - vcompresspd ymm{k}{z}, ymm
      - vcompressps ymm{k}{z}, ymm
      - vexpandpd ymm{k}, ymm
      - vexpandpd ymm{k}{z}, ymm
      - vexpandps ymm{k}, ymm
      - vpcompressb ymm{k}, ymm
      - vpcompressb ymm{k}{z}, ymm
      - vpcompressd ymm{k}, ymm
      - vpcompressq ymm{k}, ymm
      - vpcompressq ymm{k}{z}, ymm
      - vpcompressw ymm{k}, ymm
      - vpcompressw ymm{k}{z}, ymm
      - vpexpandw ymm{k}, ymm
  - compute: 2*fp01+2*fp12
    latency: 5
    latencies: {mask to 1: 9}
    slots: 2
    throughput: 1.33
    origin: [ports]
    replace: true
    forms:
      - vcompresspd zmm{k}, zmm
      - vcompresspd zmm{k}{z}, zmm
      - vcompressps zmm{k}, zmm
      - vcompressps zmm{k}{z}, zmm
      - vexpandpd zmm{k}, zmm
      - vexpandpd zmm{k}{z}, zmm
      - vexpandps zmm{k}, zmm
      - vexpandps zmm{k}{z}, zmm
      - vpcompressb zmm{k}, zmm
      - vpcompressb zmm{k}{z}, zmm
      - vpcompressd zmm{k}, zmm
      - vpcompressd zmm{k}{z}, zmm
      - vpcompressq zmm{k}, zmm
      - vpcompressq zmm{k}{z}, zmm
      - vpcompressw zmm{k}, zmm
      - vpexpandb zmm{k}, zmm
      - vpexpandb zmm{k}{z}, zmm
      - vpexpandd zmm{k}{z}, zmm
      - vpexpandq zmm{k}, zmm
      - vpexpandq zmm{k}{z}, zmm
      - vpexpandw zmm{k}, zmm
      - vpexpandw zmm{k}{z}, zmm
  - compute: 1*fp01+1*fp12
    latency: 2
    latencies: {mask to 1: 6}
    slots: 2
    throughput: 0.67
    origin: [ports]
    replace: true
    forms:
      - vcompresspd xmm{k}{z}, xmm
      - vcompressps xmm{k}, xmm
      - vexpandps xmm{k}, xmm
      - vpcompressw xmm{k}, xmm
      - vpcompressw xmm{k}{z}, xmm
      - vpexpandd xmm{k}, xmm
      - vpexpandw xmm{k}, xmm
  - compute: 1*fp0123+1*fp1+2*fp23+5*fp5
    store_address: 1*agu012
    store_data: 1*fp5
    latency: 26
    busy: 46*serial
    slots: 60
    decoded: 0
    microcode: 60
    throughput: 46
    origin: [ports]
    replace: true
    forms:
      - vcompressps m128, xmm
  - compute: 1*fp0123+1*fp1+2*fp23+9*fp5
    store_address: 1*agu012
    store_data: 1*fp5
    latency: 30
    busy: 54*serial
    slots: 88
    decoded: 0
    microcode: 88
    throughput: 54
    origin: [ports]
    replace: true
    forms:
      - vcompressps m256, ymm
      - vpcompressd m256, ymm
      - vpcompressw m128, xmm
  - compute: 1*fp01+1*fp12+2*fp23+17*fp5
    store_address: 1*agu012
    store_data: 2*fp5
    latency: 31
    busy: 72.5*serial
    slots: 144
    decoded: 0
    microcode: 144
    throughput: 72.5
    origin: [ports]
    replace: true
    forms:
      - vcompressps m512, zmm
  - compute: 1*fp01+1*fp12
    latency: 4
    busy: 1*serial
    slots: 2
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - vcompressps ymm, ymm
      - vexpandpd ymm, ymm
      - vexpandps ymm, ymm
      - vpcompressw ymm, ymm
      - vpexpandb ymm, ymm
      - vpexpandd ymm, ymm
  - compute: 1*fp0123+1*fp1+2*fp23+5*fp5
    store_address: 1*agu012
    store_data: 1*fp5
    latency: 26
    latencies: {mask to 1: 1}
    busy: 46*serial
    slots: 60
    decoded: 0
    microcode: 60
    throughput: 46
    origin: [ports]
    replace: true
    forms:
      - vcompressps m128{k}, xmm
  - compute: 1*fp0123+1*fp1+2*fp23+9*fp5
    store_address: 1*agu012
    store_data: 1*fp5
    latency: 30
    latencies: {mask to 1: 1}
    busy: 54*serial
    slots: 88
    decoded: 0
    microcode: 88
    throughput: 54
    origin: [ports]
    replace: true
    forms:
      - vcompressps m256{k}, ymm
      - vpcompressd m256{k}, ymm
      - vpcompressw m128{k}, xmm
  - compute: 1*fp01+1*fp12+2*fp23+17*fp5
    store_address: 1*agu012
    store_data: 2*fp5
    latency: 32
    latencies: {mask to 1: 1}
    busy: 72.5*serial
    slots: 144
    decoded: 0
    microcode: 144
    throughput: 72.5
    origin: [ports]
    replace: true
    forms:
      - vcompressps m512{k}, zmm
      - vpcompressd m512{k}, zmm
  - compute: 1*fp01+1*fp12
    latency: 4
    latencies: {mask to 1: 8}
    slots: 2
    throughput: 0.67
    origin: [ports]
    replace: true
    forms:
      - vcompressps ymm{k}, ymm
      - vexpandps ymm{k}{z}, ymm
      - vpcompressd ymm{k}{z}, ymm
      - vpexpandb ymm{k}, ymm
      - vpexpandb ymm{k}{z}, ymm
      - vpexpandd ymm{k}, ymm
      - vpexpandd ymm{k}{z}, ymm
      - vpexpandq ymm{k}, ymm
      - vpexpandq ymm{k}{z}, ymm
      - vpexpandw ymm{k}{z}, ymm
  - compute: 1*fp12+1*fp23
    latency: 4
    slots: 2
    throughput: 0.67
    origin: [ports]
    replace: true
    forms:
      - vcvtdq2pd ymm, xmm
      - "{evex} vcvtdq2pd ymm, xmm"
      - vcvtph2ps ymm, xmm
      - "{evex} vcvtph2ps ymm, xmm"
      - vcvtps2pd ymm, xmm
      - "{evex} vcvtps2pd ymm, xmm"
      - vcvtps2qq ymm, xmm
      - vcvtps2uqq ymm, xmm
      - vcvttps2qq ymm, xmm
      - vcvttps2uqq ymm, xmm
      - vcvtudq2pd ymm, xmm
  - compute: 2*fp12+2*fp23
    load: 1*agu012
    latency: 6
    slots: 2
    throughput: 1.33
    origin: [ports]
    replace: true
    forms:
      - vcvtdq2pd zmm, m32{1to8}
      - vcvtdq2pd zmm, m256
      - vcvtph2ps zmm, m256
      - vcvtps2pd zmm, m32{1to8}
      - vcvtps2pd zmm, m256
      - vcvtps2qq zmm, m32{1to8}
      - vcvtps2qq zmm, m256
      - vcvtps2uqq zmm, m32{1to8}
      - vcvtps2uqq zmm, m256
      - vcvttps2qq zmm, m32{1to8}
      - vcvttps2qq zmm, m256
      - vcvttps2uqq zmm, m32{1to8}
      - vcvttps2uqq zmm, m256
      - vcvtudq2pd zmm, m32{1to8}
      - vcvtudq2pd zmm, m256
  - compute: 2*fp12+2*fp23
    latency: 6
    slots: 2
    throughput: 1.33
    origin: [ports]
    replace: true
    forms:
      - vcvtdq2pd zmm, ymm
      - vcvtph2ps zmm, ymm
      - vcvtps2pd zmm, ymm
      - vcvtps2qq zmm, ymm
      - vcvtps2uqq zmm, ymm
      - vcvttps2qq zmm, ymm
      - vcvttps2uqq zmm, ymm
      - vcvtudq2pd zmm, ymm
  - compute: 1*fp12+1*fp23
    latency: 3
    latencies: {2 to 1: 4}
    slots: 2
    throughput: 0.71
    origin: [ports]
    replace: true
    forms:
      - vcvtdq2pd ymm{k}, xmm
      - vcvtph2ps ymm{k}, xmm
      - vcvtps2qq ymm{k}, xmm
      - vcvtps2uqq ymm{k}, xmm
      - vcvttps2qq ymm{k}, xmm
      - vcvttps2uqq ymm{k}, xmm
      - vcvtudq2pd ymm{k}, xmm
  - compute: 2*fp12+2*fp23
    load: 1*agu012
    latency: 3
    latencies: {2 to 1: 6}
    slots: 2
    throughput: 1.33
    origin: [ports]
    replace: true
    forms:
      - vcvtdq2pd zmm{k}, m32{1to8}
      - vcvtdq2pd zmm{k}, m256
      - vcvtph2ps zmm{k}, m256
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
      - vcvtudq2pd zmm{k}, m32{1to8}
      - vcvtudq2pd zmm{k}, m256
  - compute: 2*fp12+2*fp23
    latency: 3
    latencies: {2 to 1: 6}
    slots: 2
    throughput: 1.33
    origin: [ports]
    replace: true
    forms:
      - vcvtdq2pd zmm{k}, ymm
      - vcvtph2ps zmm{k}, ymm
      - vcvtps2pd zmm{k}, ymm
      - vcvtps2qq zmm{k}, ymm
      - vcvtps2uqq zmm{k}, ymm
      - vcvttps2qq zmm{k}, ymm
      - vcvttps2uqq zmm{k}, ymm
      - vcvtudq2pd zmm{k}, ymm
  - compute: 1*fp12+1*fp23
    latency: 4
    latencies: {mask to 1: 3}
    slots: 2
    throughput: 0.67
    origin: [ports]
    replace: true
    forms:
      - vcvtdq2pd ymm{k}{z}, xmm
      - vcvtph2ps ymm{k}{z}, xmm
      - vcvtps2pd ymm{k}{z}, xmm
      - vcvtps2qq ymm{k}{z}, xmm
      - vcvtps2uqq ymm{k}{z}, xmm
      - vcvttps2qq ymm{k}{z}, xmm
      - vcvttps2uqq ymm{k}{z}, xmm
      - vcvtudq2pd ymm{k}{z}, xmm
  - compute: 2*fp12+2*fp23
    load: 1*agu012
    latency: 6
    latencies: {mask to 1: 3}
    slots: 2
    throughput: 1.33
    origin: [ports]
    replace: true
    forms:
      - vcvtdq2pd zmm{k}{z}, m32{1to8}
      - vcvtdq2pd zmm{k}{z}, m256
      - vcvtph2ps zmm{k}{z}, m256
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
      - vcvtudq2pd zmm{k}{z}, m32{1to8}
      - vcvtudq2pd zmm{k}{z}, m256
  - compute: 2*fp12+2*fp23
    latency: 6
    latencies: {mask to 1: 3}
    slots: 2
    throughput: 1.33
    origin: [ports]
    replace: true
    forms:
      - vcvtdq2pd zmm{k}{z}, ymm
      - vcvtph2ps zmm{k}{z}, ymm
      - vcvtps2pd zmm{k}{z}, ymm
      - vcvtps2qq zmm{k}{z}, ymm
      - vcvtps2uqq zmm{k}{z}, ymm
      - vcvttps2qq zmm{k}{z}, ymm
      - vcvttps2uqq zmm{k}{z}, ymm
      - vcvtudq2pd zmm{k}{z}, ymm
  - compute: 1*fp12+1*fp23
    load: 1*agu012
    latency: 6
    slots: 2
    throughput: 0.67
    origin: [ports]
    replace: true
    forms:
      - vcvtne2ps2bf16 ymm, ymm, m32{1to8}
      - vcvtneps2bf16 xmm, m32{1to8}
      - "{evex} vcvtneps2bf16 xmm, m256"
      - vcvtpd2dq xmm, m256
      - vcvtpd2dq xmm{k}{z}, m64{1to4}
      - "{evex} vcvtpd2dq xmm, m256"
      - vcvtpd2ps xmm, m64{1to4}
      - vcvtpd2ps xmm, m256
      - vcvtpd2ps xmm{k}{z}, m64{1to4}
      - vcvtpd2ps xmm{k}{z}, m256
      - "{evex} vcvtpd2ps xmm, m256"
      - vcvtpd2udq xmm, m64{1to4}
      - vcvtpd2udq xmm{k}{z}, m256
      - vcvtqq2ps xmm, m64{1to4}
      - vcvtqq2ps xmm, m256
      - vcvtqq2ps xmm{k}{z}, m64{1to4}
      - vcvttpd2dq xmm, m64{1to4}
      - vcvttpd2dq xmm, m256
      - vcvttpd2dq xmm{k}{z}, m64{1to4}
      - "{evex} vcvttpd2dq xmm, m256"
      - vcvttpd2udq xmm, m64{1to4}
      - vcvttpd2udq xmm, m256
      - vcvttpd2udq xmm{k}{z}, m64{1to4}
      - vcvtuqq2ps xmm, m64{1to4}
      - vcvtuqq2ps xmm, m256
      - vcvtuqq2ps xmm{k}{z}, m64{1to4}
      - vcvtuqq2ps xmm{k}{z}, m256
  - compute: 1*fp12+1*fp23
    load: 1*agu012
    latency: 6
    busy: 0.82*serial
    slots: 2
    throughput: 0.82
    origin: [ports]
    replace: true
    forms:
      - vcvtne2ps2bf16 ymm, ymm, m256
      - vcvtpd2dq xmm, m64{1to4}
      - vcvtpd2dq xmm{k}{z}, m256
      - vcvtpd2udq xmm, m256
      - vcvtpd2udq xmm{k}{z}, m64{1to4}
      - vcvtqq2ps xmm{k}{z}, m256
      - vcvttpd2dq xmm{k}{z}, m256
      - vcvttpd2udq xmm{k}{z}, m256
  - compute: 1*fp12+1*fp23
    latency: 6
    slots: 2
    throughput: 0.67
    origin: [ports]
    replace: true
    forms:
      - vcvtne2ps2bf16 ymm, ymm, ymm
      - "{evex} vcvtneps2bf16 xmm, ymm"
      - vcvtpd2dq xmm, ymm
      - vcvtpd2dq xmm{k}{z}, ymm
      - "{evex} vcvtpd2dq xmm, ymm"
      - vcvtpd2ps xmm, ymm
      - vcvtpd2ps xmm{k}{z}, ymm
      - "{evex} vcvtpd2ps xmm, ymm"
      - vcvtpd2udq xmm{k}{z}, ymm
      - vcvtps2ph xmm{k}{z}, ymm, i8
      - "{evex} vcvtps2ph xmm, ymm, i8"
      - vcvtqq2ps xmm, ymm
      - vcvtqq2ps xmm{k}{z}, ymm
      - vcvttpd2dq xmm, ymm
      - vcvttpd2dq xmm{k}{z}, ymm
      - "{evex} vcvttpd2dq xmm, ymm"
      - vcvttpd2udq xmm{k}{z}, ymm
      - vcvtuqq2ps xmm, ymm
      - vcvtuqq2ps xmm{k}{z}, ymm
  - compute: 2*fp12+2*fp23
    load: 1*agu012
    latency: 7
    slots: 2
    throughput: 1.33
    origin: [ports]
    replace: true
    forms:
      - vcvtne2ps2bf16 zmm, zmm, m32{1to16}
      - vcvtne2ps2bf16 zmm, zmm, m512
      - vcvtneps2bf16 ymm, m32{1to16}
      - vcvtneps2bf16 ymm, m512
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
      - vcvtuqq2ps ymm{k}{z}, m64{1to8}
      - vcvtuqq2ps ymm{k}{z}, m512
  - compute: 2*fp12+2*fp23
    latency: 7
    slots: 2
    throughput: 1.33
    origin: [ports]
    replace: true
    forms:
      - vcvtne2ps2bf16 zmm, zmm, zmm
      - vcvtneps2bf16 ymm, zmm
      - vcvtpd2dq ymm, zmm
      - vcvtpd2dq ymm{k}{z}, zmm
      - vcvtpd2ps ymm, zmm
      - vcvtpd2ps ymm{k}{z}, zmm
      - vcvtpd2udq ymm, zmm
      - vcvtpd2udq ymm{k}{z}, zmm
      - vcvtps2ph ymm, zmm, i8
      - vcvtps2ph ymm{k}{z}, zmm, i8
      - vcvtqq2ps ymm, zmm
      - vcvtqq2ps ymm{k}{z}, zmm
      - vcvttpd2dq ymm, zmm
      - vcvttpd2dq ymm{k}{z}, zmm
      - vcvttpd2udq ymm, zmm
      - vcvttpd2udq ymm{k}{z}, zmm
      - vcvtuqq2ps ymm, zmm
      - vcvtuqq2ps ymm{k}{z}, zmm
  - compute: 1*fp12+1*fp23
    load: 1*agu012
    latency: 3
    latencies: {2 to 1: 6, 3 to 1: 6}
    busy: 0.83*serial
    slots: 2
    throughput: 0.83
    origin: [ports]
    replace: true
    forms:
      - vcvtne2ps2bf16 ymm{k}, ymm, m32{1to8}
      - vcvtne2ps2bf16 ymm{k}, ymm, m256
  - compute: 1*fp12+1*fp23
    latency: 3
    latencies: {2 to 1: 6, 3 to 1: 6}
    slots: 2
    throughput: 0.67
    origin: [ports]
    replace: true
    forms:
      - vcvtne2ps2bf16 ymm{k}, ymm, ymm
  - compute: 2*fp12+2*fp23
    load: 1*agu012
    latency: 4
    latencies: {2 to 1: 7, 3 to 1: 7}
    slots: 2
    throughput: 1.33
    origin: [ports]
    replace: true
    forms:
      - vcvtne2ps2bf16 zmm{k}, zmm, m32{1to16}
      - vcvtne2ps2bf16 zmm{k}, zmm, m512
  - compute: 2*fp12+2*fp23
    latency: 4
    latencies: {2 to 1: 7, 3 to 1: 7}
    slots: 2
    throughput: 1.33
    origin: [ports]
    replace: true
    forms:
      - vcvtne2ps2bf16 zmm{k}, zmm, zmm
  - compute: 1*fp12+1*fp23
    load: 1*agu012
    latency: 6
    latencies: {mask to 1: 3}
    slots: 2
    throughput: 0.67
    origin: [ports]
    replace: true
    forms:
      - vcvtne2ps2bf16 ymm{k}{z}, ymm, m32{1to8}
      - vcvtne2ps2bf16 ymm{k}{z}, ymm, m256
      - vcvtneps2bf16 xmm{k}{z}, m256
  - compute: 1*fp12+1*fp23
    latency: 6
    latencies: {mask to 1: 3}
    slots: 2
    throughput: 0.67
    origin: [ports]
    replace: true
    forms:
      - vcvtne2ps2bf16 ymm{k}{z}, ymm, ymm
      - vcvtneps2bf16 xmm{k}{z}, ymm
  - compute: 2*fp12+2*fp23
    load: 1*agu012
    latency: 7
    latencies: {mask to 1: 4}
    slots: 2
    throughput: 1.33
    origin: [ports]
    replace: true
    forms:
      - vcvtne2ps2bf16 zmm{k}{z}, zmm, m32{1to16}
      - vcvtne2ps2bf16 zmm{k}{z}, zmm, m512
      - vcvtneps2bf16 ymm{k}{z}, m32{1to16}
      - vcvtneps2bf16 ymm{k}{z}, m512
  - compute: 2*fp12+2*fp23
    latency: 7
    latencies: {mask to 1: 4}
    slots: 2
    throughput: 1.33
    origin: [ports]
    replace: true
    forms:
      - vcvtne2ps2bf16 zmm{k}{z}, zmm, zmm
      - vcvtneps2bf16 ymm{k}{z}, zmm
  - compute: 1*fp12+1*fp23
    load: 1*agu012
    latency: 3
    latencies: {2 to 1: 6}
    busy: 0.83*serial
    slots: 2
    throughput: 0.83
    origin: [ports]
    replace: true
    forms:
      - vcvtneps2bf16 xmm{k}, m32{1to8}
  - compute: 1*fp12+1*fp23
    load: 1*agu012
    latency: 3
    latencies: {2 to 1: 6}
    slots: 2
    throughput: 0.67
    origin: [ports]
    replace: true
    forms:
      - vcvtneps2bf16 xmm{k}, m256
  - compute: 1*fp12+1*fp23
    latency: 3
    latencies: {2 to 1: 6}
    slots: 2
    throughput: 0.67
    origin: [ports]
    replace: true
    forms:
      - vcvtneps2bf16 xmm{k}, ymm
  - compute: 2*fp12+2*fp23
    load: 1*agu012
    latency: 4
    latencies: {2 to 1: 7}
    slots: 2
    throughput: 1.33
    origin: [ports]
    replace: true
    forms:
      - vcvtneps2bf16 ymm{k}, m32{1to16}
      - vcvtneps2bf16 ymm{k}, m512
  - compute: 2*fp12+2*fp23
    latency: 4
    latencies: {2 to 1: 7}
    slots: 2
    throughput: 1.33
    origin: [ports]
    replace: true
    forms:
      - vcvtneps2bf16 ymm{k}, zmm
  - compute: 1*fp12+1*fp23
    load: 1*agu012
    latency: 6
    latencies: {mask to 1: 3}
    busy: 0.82*serial
    slots: 2
    throughput: 0.82
    origin: [ports]
    replace: true
    forms:
      - vcvtneps2bf16 xmm{k}{z}, m32{1to8}
  - compute: 1*fp12+1*fp23
    load: 1*agu012
    latency: 6
    latencies: {1 to 1: 3}
    busy: 0.83*serial
    slots: 2
    throughput: 0.83
    origin: [ports]
    replace: true
    forms:
      - vcvtpd2dq xmm{k}, m64{1to4}
      - vcvtpd2udq xmm{k}, m64{1to4}
      - vcvtpd2udq xmm{k}, m256
      - vcvtqq2ps xmm{k}, m256
      - vcvttpd2udq xmm{k}, m64{1to4}
      - vcvtuqq2ps xmm{k}, m64{1to4}
  - compute: 1*fp12+1*fp23
    load: 1*agu012
    latency: 6
    latencies: {1 to 1: 3}
    busy: 0.85*serial
    slots: 2
    throughput: 0.85
    origin: [ports]
    replace: true
    forms:
      - vcvtpd2dq xmm{k}, m256
      - vcvttpd2dq xmm{k}, m64{1to4}
      - vcvttpd2udq xmm{k}, m256
      - vcvtuqq2ps xmm{k}, m256
  - compute: 1*fp12+1*fp23
    latency: 6
    latencies: {1 to 1: 3}
    slots: 2
    throughput: 0.67
    origin: [ports]
    replace: true
    forms:
      - vcvtpd2dq xmm{k}, ymm
      - vcvtpd2ps xmm{k}, ymm
      - vcvtps2ph xmm{k}, ymm, i8
      - vcvttpd2udq xmm{k}, ymm
      - vcvtuqq2ps xmm{k}, ymm
  - compute: 2*fp12+2*fp23
    load: 1*agu012
    latency: 7
    latencies: {1 to 1: 4}
    slots: 2
    throughput: 1.33
    origin: [ports]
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
  - compute: 2*fp12+2*fp23
    latency: 7
    latencies: {1 to 1: 4}
    slots: 2
    throughput: 1.33
    origin: [ports]
    replace: true
    forms:
      - vcvtpd2dq ymm{k}, zmm
      - vcvtpd2ps ymm{k}, zmm
      - vcvtpd2udq ymm{k}, zmm
      - vcvtps2ph ymm{k}, zmm, i8
      - vcvtqq2ps ymm{k}, zmm
      - vcvttpd2dq ymm{k}, zmm
      - vcvttpd2udq ymm{k}, zmm
      - vcvtuqq2ps ymm{k}, zmm
  - compute: 1*fp12+1*fp23
    load: 1*agu012
    latency: 6
    latencies: {1 to 1: 3}
    busy: 0.96*serial
    slots: 2
    throughput: 0.96
    origin: [ports]
    replace: true
    forms:
      - vcvtpd2ps xmm{k}, m64{1to4}
  - compute: 1*fp12+1*fp23
    load: 1*agu012
    latency: 6
    latencies: {1 to 1: 3}
    slots: 2
    throughput: 0.67
    origin: [ports]
    replace: true
    forms:
      - vcvtpd2ps xmm{k}, m256
  - compute: 1*fp12+1*fp23
    latency: 6
    busy: 0.85*serial
    slots: 2
    throughput: 0.85
    origin: [ports]
    replace: true
    forms:
      - vcvtpd2udq xmm, ymm
      - vcvtps2ph xmm, ymm, i8
      - vcvttpd2udq xmm, ymm
  - compute: 1*fp12+1*fp23
    latency: 6
    latencies: {1 to 1: 3}
    busy: 0.83*serial
    slots: 2
    throughput: 0.83
    origin: [ports]
    replace: true
    forms:
      - vcvtpd2udq xmm{k}, ymm
      - vcvtqq2ps xmm{k}, ymm
      - vcvttpd2dq xmm{k}, ymm
  - compute: 1*fp12+1*fp23
    latency: 3
    latencies: {2 to 1: 4}
    slots: 2
    throughput: 0.72
    origin: [ports]
    replace: true
    forms:
      - vcvtps2pd ymm{k}, xmm
  - compute: 1*fp12+1*fp23
    store_address: 1*agu012
    store_data: 1*fp5
    latency: 6
    busy: 2*serial
    slots: 3
    throughput: 2
    origin: [ports, front_end]
    replace: true
    forms:
      - vcvtps2ph m128, ymm, i8
  - compute: 2*fp12+2*fp23
    store_address: 1*agu012
    store_data: 1*fp5
    latency: 7
    busy: 1.5*serial
    slots: 3
    throughput: 1.5
    origin: [ports, front_end]
    replace: true
    forms:
      - vcvtps2ph m256, zmm, i8
      - vcvtps2ph m256{k}, zmm, i8
  - compute: 1*fp23
    store_address: 1*agu012
    store_data: 1*fp5
    latency: 3
    slots: 2
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - vcvtps2ph m64{k}, xmm, i8
      - "{evex} vcvtps2ph m64, xmm, i8"
  - compute: 1*fp12+1*fp23
    store_address: 1*agu012
    store_data: 1*fp5
    latency: 6
    busy: 1.5*serial
    slots: 3
    throughput: 1.5
    origin: [ports, front_end]
    replace: true
    forms:
      - vcvtps2ph m128{k}, ymm, i8
      - "{evex} vcvtps2ph m128, ymm, i8"
  - compute: 1*fp123+1*fp23
    load: 1*agu012
    latency: 6
    busy: 0.73*serial
    slots: 2
    throughput: 0.73
    origin: [ports]
    replace: true
    forms:
      - vcvtqq2ps xmm{k}, m64{1to4}
  - compute: 1*fp23+1*fp5
    load: 1*agu012
    latency: 6
    slots: 2
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - vcvtsd2si r32, m64
      - vcvtsd2si r64, m64
      - "{evex} vcvtsd2si r32, m64"
      - "{evex} vcvtsd2si r64, m64"
      - vcvtsd2usi r32, m64
      - vcvtsd2usi r64, m64
      - vcvtss2si r32, m32
      - vcvtss2si r64, m32
      - "{evex} vcvtss2si r32, m32"
      - "{evex} vcvtss2si r64, m32"
      - vcvtss2usi r32, m32
      - vcvtss2usi r64, m32
      - vcvttsd2si r32, m64
      - vcvttsd2si r64, m64
      - "{evex} vcvttsd2si r32, m64"
      - "{evex} vcvttsd2si r64, m64"
      - vcvttsd2usi r32, m64
      - vcvttsd2usi r64, m64
      - vcvttss2si r32, m32
      - vcvttss2si r64, m32
      - "{evex} vcvttss2si r32, m32"
      - "{evex} vcvttss2si r64, m32"
      - vcvttss2usi r32, m32
      - vcvttss2usi r64, m32
  - compute: 1*fp23+1*fp5
    latency: 6
    slots: 2
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - vcvtsd2si r32, xmm
      - vcvtsd2si r64, xmm
      - "{evex} vcvtsd2si r32, xmm"
      - "{evex} vcvtsd2si r64, xmm"
      - vcvtsd2usi r32, xmm
      - vcvtsd2usi r64, xmm
      - vcvtss2si r32, xmm
      - vcvtss2si r64, xmm
      - "{evex} vcvtss2si r32, xmm"
      - "{evex} vcvtss2si r64, xmm"
      - vcvtss2usi r32, xmm
      - vcvtss2usi r64, xmm
      - vcvttsd2si r32, xmm
      - vcvttsd2si r64, xmm
      - "{evex} vcvttsd2si r32, xmm"
      - "{evex} vcvttsd2si r64, xmm"
      - vcvttsd2usi r32, xmm
      - vcvttsd2usi r64, xmm
      - vcvttss2si r32, xmm
      - vcvttss2si r64, xmm
      - "{evex} vcvttss2si r32, xmm"
      - "{evex} vcvttss2si r64, xmm"
      - vcvttss2usi r32, xmm
      - vcvttss2usi r64, xmm
  - compute: 1*fp23
    load: 1*agu012
    latency: 3
    latencies: {2 to 1: none}
    throughput: 0.5
    origin: [ports]
    replace: true
    forms:
      - vcvtsd2ss xmm{k}{z}, xmm, m64
      - "{evex} vcvtsd2ss xmm, xmm, m64"
      - "{evex} vcvtsi2sd xmm, xmm, m32"
      - "{evex} vcvtsi2sd xmm, xmm, m64"
      - "{evex} vcvtsi2ss xmm, xmm, m32"
      - "{evex} vcvtsi2ss xmm, xmm, m64"
      - vcvtss2sd xmm{k}{z}, xmm, m32
      - "{evex} vcvtss2sd xmm, xmm, m32"
  - compute: 1*fp23
    latency: 3
    latencies: {2 to 1: none}
    throughput: 0.5
    origin: [ports]
    replace: true
    forms:
      - vcvtsd2ss xmm{k}{z}, xmm, xmm
      - "{evex} vcvtsd2ss xmm, xmm, xmm"
      - vcvtss2sd xmm{k}{z}, xmm, xmm
      - "{evex} vcvtss2sd xmm, xmm, xmm"
  - compute: 1*alu3+1*fp23
    latency: 5
    latencies: {2 to 1: none}
    slots: 2
    throughput: 1.08
    origin: [ports]
    replace: true
    forms:
      - vcvtsi2sd xmm, xmm, r32
      - vcvtsi2sd xmm, xmm, r64
      - "{evex} vcvtsi2sd xmm, xmm, r32"
      - "{evex} vcvtsi2sd xmm, xmm, r64"
      - vcvtsi2ss xmm, xmm, r32
      - vcvtsi2ss xmm, xmm, r64
      - "{evex} vcvtsi2ss xmm, xmm, r32"
      - "{evex} vcvtsi2ss xmm, xmm, r64"
  - compute: 1*fp12+1*fp23
    load: 1*agu012
    latency: 6
    latencies: {1 to 1: 3}
    busy: 0.82*serial
    slots: 2
    throughput: 0.82
    origin: [ports]
    replace: true
    forms:
      - vcvttpd2dq xmm{k}, m256
  - compute: 2*fp123+2*fp23
    load: 1*agu012
    latency: 7
    slots: 2
    throughput: 1.33
    origin: [ports]
    replace: true
    forms:
      - vcvtuqq2ps ymm, m512
  - compute: 1*alu3+1*fp23
    latency: 3
    latencies: {3 to 1: 5}
    slots: 2
    throughput: 1.08
    origin: [ports]
    replace: true
    forms:
      - vcvtusi2sd xmm, xmm, r32
      - vcvtusi2sd xmm, xmm, r64
      - vcvtusi2ss xmm, xmm, r32
      - vcvtusi2ss xmm, xmm, r64
  - compute: 1*fp01+1*fp123
    load: 1*agu012
    latency: 3
    latencies: {3 to 1: 4}
    slots: 2
    throughput: 0.5
    origin: [ports]
    replace: true
    forms:
      - vdbpsadbw xmm, xmm, m128, i8
      - vdbpsadbw ymm, ymm, m256, i8
      - vdbpsadbw xmm{k}{z}, xmm, m128, i8
      - vdbpsadbw ymm{k}{z}, ymm, m256, i8
  - compute: 1*fp01+1*fp123
    latency: 3
    latencies: {3 to 1: 4}
    slots: 2
    throughput: 0.5
    origin: [ports]
    replace: true
    forms:
      - vdbpsadbw xmm, xmm, xmm, i8
      - vdbpsadbw ymm, ymm, ymm, i8
      - vdbpsadbw xmm{k}{z}, xmm, xmm, i8
      - vdbpsadbw ymm{k}{z}, ymm, ymm, i8
  - compute: 2*fp01+2*fp123
    load: 1*agu012
    latency: 3
    latencies: {3 to 1: 4}
    slots: 2
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - vdbpsadbw zmm, zmm, m512, i8
      - vdbpsadbw zmm{k}, zmm, m512, i8
      - vdbpsadbw zmm{k}{z}, zmm, m512, i8
  - compute: 2*fp01+2*fp123
    latency: 3
    latencies: {3 to 1: 4}
    slots: 2
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - vdbpsadbw zmm, zmm, zmm, i8
      - vdbpsadbw zmm{k}, zmm, zmm, i8
      - vdbpsadbw zmm{k}{z}, zmm, zmm, i8
  - compute: 1*fp01+1*fp23
    load: 1*agu012
    latency: 3
    latencies: {3 to 1: 4}
    slots: 2
    throughput: 0.5
    origin: [ports]
    replace: true
    forms:
      - vdbpsadbw xmm{k}, xmm, m128, i8
      - vdbpsadbw ymm{k}, ymm, m256, i8
  - compute: 1*fp01+1*fp23
    latency: 3
    latencies: {3 to 1: 4}
    slots: 2
    throughput: 0.5
    origin: [ports]
    replace: true
    forms:
      - vdbpsadbw xmm{k}, xmm, xmm, i8
      - vdbpsadbw ymm{k}, ymm, ymm, i8
  - compute: 1*fp01
    load: 1*agu012
    latency: 13
    busy: 9*divider
    throughput: 9
    origin: [ports]
    replace: true
    forms:
      - vdivpd zmm, zmm, m64{1to8}
      - vdivpd zmm, zmm, m512
      - vdivpd zmm{k}, zmm, m64{1to8}
      - vdivpd zmm{k}, zmm, m512
      - vdivpd zmm{k}{z}, zmm, m64{1to8}
      - vdivpd zmm{k}{z}, zmm, m512
  - compute: 1*fp01
    latency: 13
    busy: 9*divider
    throughput: 9
    origin: [ports]
    replace: true
    forms:
      - vdivpd zmm, zmm, zmm
      - vdivpd zmm{k}, zmm, zmm
      - vdivpd zmm{k}{z}, zmm, zmm
  - compute: 1*fp01
    load: 1*agu012
    latency: 13
    busy: 4.5*divider
    throughput: 4.5
    origin: [ports]
    replace: true
    forms:
      - vdivpd xmm{k}, xmm, m64{1to2}
      - vdivpd xmm{k}, xmm, m128
      - vdivpd ymm{k}, ymm, m64{1to4}
      - vdivpd ymm{k}, ymm, m256
      - vdivsd xmm{k}, xmm, m64
  - compute: 1*fp01
    latency: 13
    busy: 4.5*divider
    throughput: 4.5
    origin: [ports]
    replace: true
    forms:
      - vdivpd xmm{k}, xmm, xmm
      - vdivpd ymm{k}, ymm, ymm
      - vdivsd xmm{k}, xmm, xmm
  - compute: 1*fp01
    latency: 11
    busy: 3*divider
    throughput: 3
    origin: [ports]
    replace: true
    forms:
      - vdivps xmm, xmm, xmm
      - vdivps ymm, ymm, ymm
      - vdivps xmm{k}{z}, xmm, xmm
      - vdivps ymm{k}{z}, ymm, ymm
      - "{evex} vdivps xmm, xmm, xmm"
      - "{evex} vdivps ymm, ymm, ymm"
      - vdivss xmm, xmm, xmm
      - vdivss xmm{k}{z}, xmm, xmm
      - "{evex} vdivss xmm, xmm, xmm"
  - compute: 1*fp01
    load: 1*agu012
    latency: 11
    busy: 6*divider
    throughput: 6
    origin: [ports]
    replace: true
    forms:
      - vdivps zmm, zmm, m32{1to16}
      - vdivps zmm, zmm, m512
      - vdivps zmm{k}, zmm, m32{1to16}
      - vdivps zmm{k}, zmm, m512
      - vdivps zmm{k}{z}, zmm, m32{1to16}
      - vdivps zmm{k}{z}, zmm, m512
  - compute: 1*fp01
    latency: 11
    busy: 6*divider
    throughput: 6
    origin: [ports]
    replace: true
    forms:
      - vdivps zmm, zmm, zmm
      - vdivps zmm{k}, zmm, zmm
      - vdivps zmm{k}{z}, zmm, zmm
  - compute: 1*fp01
    load: 1*agu012
    latency: 11
    busy: 3*divider
    throughput: 3
    origin: [ports, latency]
    replace: true
    forms:
      - vdivps xmm{k}, xmm, m32{1to4}
      - vdivps xmm{k}, xmm, m128
  - compute: 1*fp01
    latency: 11
    busy: 3*divider
    throughput: 3
    origin: [ports, latency]
    replace: true
    forms:
      - vdivps xmm{k}, xmm, xmm
  - compute: 1*fp01
    load: 1*agu012
    latency: 10
    busy: 3*divider
    throughput: 3
    origin: [ports]
    replace: true
    forms:
      - vdivps ymm{k}, ymm, m32{1to8}
      - vdivps ymm{k}, ymm, m256
      - vdivss xmm{k}, xmm, m32
  - compute: 1*fp01
    latency: 10
    busy: 3*divider
    throughput: 3
    origin: [ports]
    replace: true
    forms:
      - vdivps ymm{k}, ymm, ymm
      - vdivss xmm{k}, xmm, xmm
  - compute: 1*fp01
    load: 1*agu012
    latency: 6
    throughput: 0.5
    origin: [ports]
    replace: true
    forms:
      - vdpbf16ps xmm, xmm, m32{1to4}
      - vdpbf16ps xmm, xmm, m128
      - vdpbf16ps ymm, ymm, m32{1to8}
      - vdpbf16ps ymm, ymm, m256
      - vdpbf16ps xmm{k}, xmm, m32{1to4}
      - vdpbf16ps xmm{k}, xmm, m128
      - vdpbf16ps ymm{k}, ymm, m32{1to8}
      - vdpbf16ps ymm{k}, ymm, m256
      - vdpbf16ps xmm{k}{z}, xmm, m32{1to4}
      - vdpbf16ps xmm{k}{z}, xmm, m128
      - vdpbf16ps ymm{k}{z}, ymm, m32{1to8}
      - vdpbf16ps ymm{k}{z}, ymm, m256
  - compute: 1*fp01
    latency: 6
    throughput: 0.5
    origin: [ports]
    replace: true
    forms:
      - vdpbf16ps xmm, xmm, xmm
      - vdpbf16ps ymm, ymm, ymm
      - vdpbf16ps xmm{k}, xmm, xmm
      - vdpbf16ps ymm{k}, ymm, ymm
      - vdpbf16ps xmm{k}{z}, xmm, xmm
      - vdpbf16ps ymm{k}{z}, ymm, ymm
  - compute: 2*fp01
    load: 1*agu012
    latency: 6
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - vdpbf16ps zmm, zmm, m32{1to16}
      - vdpbf16ps zmm, zmm, m512
      - vdpbf16ps zmm{k}, zmm, m32{1to16}
      - vdpbf16ps zmm{k}, zmm, m512
      - vdpbf16ps zmm{k}{z}, zmm, m32{1to16}
      - vdpbf16ps zmm{k}{z}, zmm, m512
  - compute: 2*fp01
    latency: 6
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - vdpbf16ps zmm, zmm, zmm
      - vdpbf16ps zmm{k}, zmm, zmm
      - vdpbf16ps zmm{k}{z}, zmm, zmm
  - compute: 4*fp01+4*fp123+4*fp23
    load: 1*agu012
    latency: 7
    busy: 4*serial
    slots: 5
    throughput: 4
    origin: [ports, front_end]
    replace: true
    forms:
      - vdppd xmm, xmm, m128, i8
  - compute: 2*fp1+3*fp23
    load: 1*agu012
    latency: 11
    busy: 5*serial
    slots: 10
    decoded: 0
    microcode: 10
    throughput: 5
    origin: [ports]
    replace: true
    forms:
      - vdpps xmm, xmm, m128, i8
  - compute: 1*fp0123+1*fp1+3*fp23
    load: 1*agu012
    latency: 11
    busy: 4*serial
    slots: 8
    throughput: 4
    origin: [ports, front_end]
    replace: true
    forms:
      - vdpps ymm, ymm, m256, i8
  - compute: 1*fp01+1*fp123+3*fp23
    latency: 11
    busy: 4*serial
    slots: 7
    throughput: 4
    origin: [ports, front_end]
    replace: true
    forms:
      - vdpps ymm, ymm, ymm, i8
  - compute: 27*alu0123
    load: 1*agu012
    latency: 114
    busy: 101.5*serial
    slots: 27
    decoded: 0
    microcode: 27
    throughput: 101.27
    origin: [ports]
    replace: true
    forms:
      - verr m16
  - compute: 27*alu0123
    latency: 114
    busy: 100*serial
    slots: 27
    decoded: 0
    microcode: 27
    throughput: 100
    origin: [ports]
    replace: true
    forms:
      - verr r16
  - compute: 27*alu0123
    load: 1*agu012
    latency: 114
    busy: 104.5*serial
    slots: 27
    decoded: 0
    microcode: 27
    throughput: 104.67
    origin: [ports]
    replace: true
    forms:
      - verw m16
  - compute: 27*alu0123
    latency: 114
    busy: 101*serial
    slots: 27
    decoded: 0
    microcode: 27
    throughput: 100.8
    origin: [ports]
    replace: true
    forms:
      - verw r16
  - compute: 1*fp01+1*fp12
    load: 1*agu012
    latency: 2
    slots: 2
    throughput: 0.67
    origin: [ports]
    replace: true
    forms:
      - vexpandpd xmm, m128
      - vpexpandq xmm, m128
  - compute: 1*fp01+1*fp12
    latency: 2
    busy: 0.75*serial
    slots: 2
    throughput: 0.75
    origin: [ports]
    replace: true
    forms:
      - vexpandpd xmm, xmm
      - vpexpandw xmm, xmm
  - compute: 1*fp01+1*fp12
    load: 1*agu012
    latency: 4
    slots: 2
    throughput: 0.67
    origin: [ports]
    replace: true
    forms:
      - vexpandpd ymm, m256
      - vexpandps ymm, m256
      - vpexpandb ymm, m256
      - vpexpandw ymm, m256
  - compute: 1*fp01+1*fp12
    load: 1*agu012
    latency: 5
    slots: 2
    throughput: 1.33
    origin: [ports]
    replace: true
    forms:
      - vexpandpd zmm, m512
  - compute: 1*fp01+1*fp12
    latency: 5
    busy: 1.73*serial
    slots: 2
    throughput: 1.73
    origin: [ports]
    replace: true
    forms:
      - vexpandpd zmm, zmm
  - compute: 1*fp01+1*fp12
    load: 1*agu012
    latency: 2
    latencies: {mask to 1: 6}
    busy: 1*serial
    slots: 2
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - vexpandpd xmm{k}, m128
      - vpexpandb xmm{k}, m128
      - vpexpandb xmm{k}{z}, m128
      - vpexpandq xmm{k}{z}, m128
  - compute: 1*fp01+1*fp12
    load: 1*agu012
    latency: 4
    latencies: {mask to 1: 8}
    slots: 2
    throughput: 0.67
    origin: [ports]
    replace: true
    forms:
      - vexpandpd ymm{k}, m256
      - vexpandpd ymm{k}{z}, m256
      - vexpandps ymm{k}{z}, m256
      - vpexpandb ymm{k}, m256
      - vpexpandd ymm{k}, m256
      - vpexpandd ymm{k}{z}, m256
      - vpexpandq ymm{k}, m256
      - vpexpandw ymm{k}, m256
      - vpexpandw ymm{k}{z}, m256
  - compute: 2*fp01+2*fp12
    load: 1*agu012
    latency: 5
    latencies: {mask to 1: 9}
    slots: 2
    throughput: 1.33
    origin: [ports]
    replace: true
    forms:
      - vexpandpd zmm{k}, m512
      - vexpandpd zmm{k}{z}, m512
      - vexpandps zmm{k}, m512
      - vexpandps zmm{k}{z}, m512
      - vpexpandb zmm{k}, m512
      - vpexpandb zmm{k}{z}, m512
      - vpexpandd zmm{k}, m512
      - vpexpandd zmm{k}{z}, m512
      - vpexpandq zmm{k}, m512
      - vpexpandw zmm{k}, m512
      - vpexpandw zmm{k}{z}, m512
  - compute: 1*fp01+1*fp12
    load: 1*agu012
    latency: 2
    latencies: {mask to 1: 6}
    slots: 2
    throughput: 0.67
    origin: [ports]
    replace: true
    forms:
      - vexpandpd xmm{k}{z}, m128
      - vexpandps xmm{k}, m128
      - vexpandps xmm{k}{z}, m128
      - vpexpandd xmm{k}, m128
      - vpexpandq xmm{k}, m128
      - vpexpandw xmm{k}, m128
  - compute: 1*fp01+1*fp12
    load: 1*agu012
    latency: 2
    busy: 1*serial
    slots: 2
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - vexpandps xmm, m128
      - vpexpandb xmm, m128
      - vpexpandd xmm, m128
      - vpexpandw xmm, m128
  - compute: 2*fp01+2*fp12
    load: 1*agu012
    latency: 5
    slots: 2
    throughput: 1.33
    origin: [ports]
    replace: true
    forms:
      - vexpandps zmm, m512
      - vpexpandb zmm, m512
      - vpexpandq zmm, m512
      - vpexpandw zmm, m512
  - compute: 1*fp01+1*fp12
    load: 1*agu012
    latency: 4
    latencies: {mask to 1: 8}
    busy: 1*serial
    slots: 2
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - vexpandps ymm{k}, m256
      - vpexpandb ymm{k}{z}, m256
      - vpexpandq ymm{k}{z}, m256
  - compute: 1*fp0123
    store_address: 1*agu012
    store_data: 1*fp5
    latency: 1
    slots: 2
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - vextractf128 m128, ymm, i8
      - vextractf32x4 m128, ymm, i8
      - vextractf32x4 m128{k}, ymm, i8
      - vextractf64x2 m128, ymm, i8
      - vextractf64x2 m128{k}, ymm, i8
      - vextracti128 m128, ymm, i8
      - vextracti32x4 m128, ymm, i8
      - vextracti32x4 m128{k}, ymm, i8
      - vextracti64x2 m128, ymm, i8
      - vextracti64x2 m128{k}, ymm, i8
  - compute: 1*fp12
    store_address: 1*agu012
    store_data: 1*fp5
    latency: 4
    slots: 2
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - vextractf32x4 m128, zmm, i8
      - vextractf64x2 m128, zmm, i8
      - vextracti32x4 m128, zmm, i8
      - vextracti64x2 m128, zmm, i8
      - vpmovdb m64, ymm
      - vpmovdb m64{k}, ymm
      - vpmovdw m128, ymm
      - vpmovdw m128{k}, ymm
      - vpmovqb m32, ymm
      - vpmovqb m32{k}, ymm
      - vpmovqd m128, ymm
      - vpmovqd m128{k}, ymm
      - vpmovqw m64, ymm
      - vpmovqw m64{k}, ymm
      - vpmovsdb m64, ymm
      - vpmovsdb m64{k}, ymm
      - vpmovsdw m128, ymm
      - vpmovsdw m128{k}, ymm
      - vpmovsqb m32, ymm
      - vpmovsqb m32{k}, ymm
      - vpmovsqd m128, ymm
      - vpmovsqd m128{k}, ymm
      - vpmovsqw m64, ymm
      - vpmovsqw m64{k}, ymm
      - vpmovswb m128, ymm
      - vpmovswb m128{k}, ymm
      - vpmovusdb m64, ymm
      - vpmovusdb m64{k}, ymm
      - vpmovusdw m128, ymm
      - vpmovusdw m128{k}, ymm
      - vpmovusqb m32, ymm
      - vpmovusqb m32{k}, ymm
      - vpmovusqd m128, ymm
      - vpmovusqd m128{k}, ymm
      - vpmovusqw m64, ymm
      - vpmovusqw m64{k}, ymm
      - vpmovuswb m128, ymm
      - vpmovuswb m128{k}, ymm
      - vpmovwb m128, ymm
      - vpmovwb m128{k}, ymm
  - compute: 1*fp12
    store_address: 1*agu012
    store_data: 1*fp5
    latency: 16
    latencies: {mask to 1: 1}
    slots: 2
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - vextractf32x4 m128{k}, zmm, i8
      - vextractf64x2 m128{k}, zmm, i8
      - vextracti32x4 m128{k}, zmm, i8
      - vextracti64x2 m128{k}, zmm, i8
  - compute: 1*fp0123
    store_address: 1*agu012
    store_data: 1*fp5
    latency: 2
    slots: 2
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - vextractf32x8 m256, zmm, i8
      - vextractf64x4 m256, zmm, i8
      - vextracti32x8 m256, zmm, i8
      - vextracti64x4 m256, zmm, i8
  - compute: 1*fp0123
    store_address: 1*agu012
    store_data: 1*fp5
    latency: 13
    latencies: {mask to 1: 1}
    slots: 2
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - vextractf32x8 m256{k}, zmm, i8
      - vextractf64x4 m256{k}, zmm, i8
      - vextracti32x8 m256{k}, zmm, i8
      - vextracti64x4 m256{k}, zmm, i8
  - compute: 1*fp123+1*fp5
    latency: 4
    slots: 2
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - vextractps r32, xmm, i8
      - "{evex} vextractps r32, xmm, i8"
      - vpextrd r32, xmm, i8
      - "{evex} vpextrd r32, xmm, i8"
      - vpextrq r64, xmm, i8
      - "{evex} vpextrw r32, xmm, i8"
  - compute: 2*fp01
    load: 1*agu012
    latency: 2
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - vfixupimmpd zmm, zmm, m64{1to8}, i8
      - vfixupimmpd zmm, zmm, m512, i8
      - vfixupimmpd zmm{k}, zmm, m64{1to8}, i8
      - vfixupimmpd zmm{k}, zmm, m512, i8
      - vfixupimmpd zmm{k}{z}, zmm, m64{1to8}, i8
      - vfixupimmpd zmm{k}{z}, zmm, m512, i8
      - vfixupimmps zmm, zmm, m32{1to16}, i8
      - vfixupimmps zmm, zmm, m512, i8
      - vfixupimmps zmm{k}, zmm, m32{1to16}, i8
      - vfixupimmps zmm{k}, zmm, m512, i8
      - vfixupimmps zmm{k}{z}, zmm, m32{1to16}, i8
      - vfixupimmps zmm{k}{z}, zmm, m512, i8
      - vpabsb zmm, m512
      - vpabsb zmm{k}, m512
      - vpabsb zmm{k}{z}, m512
      - vpabsd zmm, m32{1to16}
      - vpabsd zmm, m512
      - vpabsd zmm{k}, m32{1to16}
      - vpabsd zmm{k}, m512
      - vpabsd zmm{k}{z}, m32{1to16}
      - vpabsd zmm{k}{z}, m512
      - vpabsq zmm, m64{1to8}
      - vpabsq zmm, m512
      - vpabsq zmm{k}, m64{1to8}
      - vpabsq zmm{k}, m512
      - vpabsq zmm{k}{z}, m64{1to8}
      - vpabsq zmm{k}{z}, m512
      - vpabsw zmm, m512
      - vpabsw zmm{k}, m512
      - vpabsw zmm{k}{z}, m512
      - vpaddsb zmm, zmm, m512
      - vpaddsb zmm{k}, zmm, m512
      - vpaddsb zmm{k}{z}, zmm, m512
      - vpaddsw zmm, zmm, m512
      - vpaddsw zmm{k}, zmm, m512
      - vpaddsw zmm{k}{z}, zmm, m512
      - vpaddusb zmm, zmm, m512
      - vpaddusb zmm{k}, zmm, m512
      - vpaddusb zmm{k}{z}, zmm, m512
      - vpaddusw zmm, zmm, m512
      - vpaddusw zmm{k}, zmm, m512
      - vpaddusw zmm{k}{z}, zmm, m512
      - vplzcntd zmm, m32{1to16}
      - vplzcntd zmm, m512
      - vplzcntd zmm{k}, m32{1to16}
      - vplzcntd zmm{k}, m512
      - vplzcntd zmm{k}{z}, m32{1to16}
      - vplzcntd zmm{k}{z}, m512
      - vplzcntq zmm, m64{1to8}
      - vplzcntq zmm, m512
      - vplzcntq zmm{k}, m64{1to8}
      - vplzcntq zmm{k}, m512
      - vplzcntq zmm{k}{z}, m64{1to8}
      - vplzcntq zmm{k}{z}, m512
      - vpmaxsq zmm, zmm, m64{1to8}
      - vpmaxsq zmm, zmm, m512
      - vpmaxsq zmm{k}, zmm, m64{1to8}
      - vpmaxsq zmm{k}, zmm, m512
      - vpmaxsq zmm{k}{z}, zmm, m64{1to8}
      - vpmaxsq zmm{k}{z}, zmm, m512
      - vpmaxuq zmm, zmm, m64{1to8}
      - vpmaxuq zmm, zmm, m512
      - vpmaxuq zmm{k}, zmm, m64{1to8}
      - vpmaxuq zmm{k}, zmm, m512
      - vpmaxuq zmm{k}{z}, zmm, m64{1to8}
      - vpmaxuq zmm{k}{z}, zmm, m512
      - vpminsq zmm, zmm, m64{1to8}
      - vpminsq zmm, zmm, m512
      - vpminsq zmm{k}, zmm, m64{1to8}
      - vpminsq zmm{k}, zmm, m512
      - vpminsq zmm{k}{z}, zmm, m64{1to8}
      - vpminsq zmm{k}{z}, zmm, m512
      - vpminuq zmm, zmm, m64{1to8}
      - vpminuq zmm, zmm, m512
      - vpminuq zmm{k}, zmm, m64{1to8}
      - vpminuq zmm{k}, zmm, m512
      - vpminuq zmm{k}{z}, zmm, m64{1to8}
      - vpminuq zmm{k}{z}, zmm, m512
      - vpopcntb zmm, m512
      - vpopcntb zmm{k}, m512
      - vpopcntb zmm{k}{z}, m512
      - vpopcntd zmm, m32{1to16}
      - vpopcntd zmm, m512
      - vpopcntd zmm{k}, m32{1to16}
      - vpopcntd zmm{k}, m512
      - vpopcntd zmm{k}{z}, m32{1to16}
      - vpopcntd zmm{k}{z}, m512
      - vpopcntq zmm, m64{1to8}
      - vpopcntq zmm, m512
      - vpopcntq zmm{k}, m64{1to8}
      - vpopcntq zmm{k}, m512
      - vpopcntq zmm{k}{z}, m64{1to8}
      - vpopcntq zmm{k}{z}, m512
      - vpopcntw zmm, m512
      - vpopcntw zmm{k}, m512
      - vpopcntw zmm{k}{z}, m512
      - vprold zmm, m32{1to16}, i8
      - vprold zmm, m512, i8
      - vprold zmm{k}, m32{1to16}, i8
      - vprold zmm{k}, m512, i8
      - vprold zmm{k}{z}, m32{1to16}, i8
      - vprold zmm{k}{z}, m512, i8
      - vprolq zmm, m64{1to8}, i8
      - vprolq zmm, m512, i8
      - vprolq zmm{k}, m64{1to8}, i8
      - vprolq zmm{k}, m512, i8
      - vprolq zmm{k}{z}, m64{1to8}, i8
      - vprolq zmm{k}{z}, m512, i8
      - vprolvd zmm, zmm, m32{1to16}
      - vprolvd zmm, zmm, m512
      - vprolvd zmm{k}, zmm, m32{1to16}
      - vprolvd zmm{k}, zmm, m512
      - vprolvd zmm{k}{z}, zmm, m32{1to16}
      - vprolvd zmm{k}{z}, zmm, m512
      - vprolvq zmm, zmm, m64{1to8}
      - vprolvq zmm, zmm, m512
      - vprolvq zmm{k}, zmm, m64{1to8}
      - vprolvq zmm{k}, zmm, m512
      - vprolvq zmm{k}{z}, zmm, m64{1to8}
      - vprolvq zmm{k}{z}, zmm, m512
      - vprord zmm, m32{1to16}, i8
      - vprord zmm, m512, i8
      - vprord zmm{k}, m32{1to16}, i8
      - vprord zmm{k}, m512, i8
      - vprord zmm{k}{z}, m32{1to16}, i8
      - vprord zmm{k}{z}, m512, i8
      - vprorq zmm, m64{1to8}, i8
      - vprorq zmm, m512, i8
      - vprorq zmm{k}, m64{1to8}, i8
      - vprorq zmm{k}, m512, i8
      - vprorq zmm{k}{z}, m64{1to8}, i8
      - vprorq zmm{k}{z}, m512, i8
      - vprorvd zmm, zmm, m32{1to16}
      - vprorvd zmm, zmm, m512
      - vprorvd zmm{k}, zmm, m32{1to16}
      - vprorvd zmm{k}, zmm, m512
      - vprorvd zmm{k}{z}, zmm, m32{1to16}
      - vprorvd zmm{k}{z}, zmm, m512
      - vprorvq zmm, zmm, m64{1to8}
      - vprorvq zmm, zmm, m512
      - vprorvq zmm{k}, zmm, m64{1to8}
      - vprorvq zmm{k}, zmm, m512
      - vprorvq zmm{k}{z}, zmm, m64{1to8}
      - vprorvq zmm{k}{z}, zmm, m512
      - vpshldd zmm, zmm, m32{1to16}, i8
      - vpshldd zmm, zmm, m512, i8
      - vpshldd zmm{k}, zmm, m32{1to16}, i8
      - vpshldd zmm{k}, zmm, m512, i8
      - vpshldd zmm{k}{z}, zmm, m32{1to16}, i8
      - vpshldd zmm{k}{z}, zmm, m512, i8
      - vpshldq zmm, zmm, m64{1to8}, i8
      - vpshldq zmm, zmm, m512, i8
      - vpshldq zmm{k}, zmm, m64{1to8}, i8
      - vpshldq zmm{k}, zmm, m512, i8
      - vpshldq zmm{k}{z}, zmm, m64{1to8}, i8
      - vpshldq zmm{k}{z}, zmm, m512, i8
      - vpshldvd zmm, zmm, m32{1to16}
      - vpshldvd zmm, zmm, m512
      - vpshldvd zmm{k}, zmm, m32{1to16}
      - vpshldvd zmm{k}, zmm, m512
      - vpshldvd zmm{k}{z}, zmm, m32{1to16}
      - vpshldvd zmm{k}{z}, zmm, m512
      - vpshldvq zmm, zmm, m64{1to8}
      - vpshldvq zmm, zmm, m512
      - vpshldvq zmm{k}, zmm, m64{1to8}
      - vpshldvq zmm{k}, zmm, m512
      - vpshldvq zmm{k}{z}, zmm, m64{1to8}
      - vpshldvq zmm{k}{z}, zmm, m512
      - vpshldvw zmm, zmm, m512
      - vpshldvw zmm{k}, zmm, m512
      - vpshldvw zmm{k}{z}, zmm, m512
      - vpshldw zmm, zmm, m512, i8
      - vpshldw zmm{k}, zmm, m512, i8
      - vpshldw zmm{k}{z}, zmm, m512, i8
      - vpshrdd zmm, zmm, m32{1to16}, i8
      - vpshrdd zmm, zmm, m512, i8
      - vpshrdd zmm{k}, zmm, m32{1to16}, i8
      - vpshrdd zmm{k}, zmm, m512, i8
      - vpshrdd zmm{k}{z}, zmm, m32{1to16}, i8
      - vpshrdd zmm{k}{z}, zmm, m512, i8
      - vpshrdq zmm, zmm, m64{1to8}, i8
      - vpshrdq zmm, zmm, m512, i8
      - vpshrdq zmm{k}, zmm, m64{1to8}, i8
      - vpshrdq zmm{k}, zmm, m512, i8
      - vpshrdq zmm{k}{z}, zmm, m64{1to8}, i8
      - vpshrdq zmm{k}{z}, zmm, m512, i8
      - vpshrdvd zmm, zmm, m32{1to16}
      - vpshrdvd zmm, zmm, m512
      - vpshrdvd zmm{k}, zmm, m32{1to16}
      - vpshrdvd zmm{k}, zmm, m512
      - vpshrdvd zmm{k}{z}, zmm, m32{1to16}
      - vpshrdvd zmm{k}{z}, zmm, m512
      - vpshrdvq zmm, zmm, m64{1to8}
      - vpshrdvq zmm, zmm, m512
      - vpshrdvq zmm{k}, zmm, m64{1to8}
      - vpshrdvq zmm{k}, zmm, m512
      - vpshrdvq zmm{k}{z}, zmm, m64{1to8}
      - vpshrdvq zmm{k}{z}, zmm, m512
      - vpshrdvw zmm, zmm, m512
      - vpshrdvw zmm{k}, zmm, m512
      - vpshrdvw zmm{k}{z}, zmm, m512
      - vpshrdw zmm, zmm, m512, i8
      - vpshrdw zmm{k}, zmm, m512, i8
      - vpshrdw zmm{k}{z}, zmm, m512, i8
      - vpslld zmm, zmm, m128
      - vpslld zmm{k}, zmm, m128
      - vpslld zmm{k}{z}, zmm, m128
      - vpsllq zmm, zmm, m128
      - vpsllq zmm{k}, zmm, m128
      - vpsllq zmm{k}{z}, zmm, m128
      - vpsllw zmm, zmm, m128
      - vpsllw zmm{k}, zmm, m128
      - vpsllw zmm{k}{z}, zmm, m128
      - vpsrad zmm, zmm, m128
      - vpsrad zmm{k}, zmm, m128
      - vpsrad zmm{k}{z}, zmm, m128
      - vpsraq zmm, zmm, m128
      - vpsraq zmm{k}, zmm, m128
      - vpsraq zmm{k}{z}, zmm, m128
      - vpsraw zmm, zmm, m128
      - vpsraw zmm{k}, zmm, m128
      - vpsraw zmm{k}{z}, zmm, m128
      - vpsrld zmm, zmm, m128
      - vpsrld zmm{k}, zmm, m128
      - vpsrld zmm{k}{z}, zmm, m128
      - vpsrlq zmm, zmm, m128
      - vpsrlq zmm{k}, zmm, m128
      - vpsrlq zmm{k}{z}, zmm, m128
      - vpsrlw zmm, zmm, m128
      - vpsrlw zmm{k}, zmm, m128
      - vpsrlw zmm{k}{z}, zmm, m128
      - vpsubsb zmm, zmm, m512
      - vpsubsb zmm{k}, zmm, m512
      - vpsubsb zmm{k}{z}, zmm, m512
      - vpsubsw zmm, zmm, m512
      - vpsubsw zmm{k}, zmm, m512
      - vpsubsw zmm{k}{z}, zmm, m512
      - vpsubusb zmm, zmm, m512
      - vpsubusb zmm{k}, zmm, m512
      - vpsubusb zmm{k}{z}, zmm, m512
      - vpsubusw zmm, zmm, m512
      - vpsubusw zmm{k}, zmm, m512
      - vpsubusw zmm{k}{z}, zmm, m512
  - compute: 2*fp01
    latency: 2
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - vfixupimmpd zmm, zmm, zmm, i8
      - vfixupimmpd zmm{k}, zmm, zmm, i8
      - vfixupimmpd zmm{k}{z}, zmm, zmm, i8
      - vfixupimmps zmm, zmm, zmm, i8
      - vfixupimmps zmm{k}, zmm, zmm, i8
      - vfixupimmps zmm{k}{z}, zmm, zmm, i8
      - vpabsb zmm, zmm
      - vpabsb zmm{k}, zmm
      - vpabsb zmm{k}{z}, zmm
      - vpabsd zmm, zmm
      - vpabsd zmm{k}, zmm
      - vpabsd zmm{k}{z}, zmm
      - vpabsq zmm, zmm
      - vpabsq zmm{k}, zmm
      - vpabsq zmm{k}{z}, zmm
      - vpabsw zmm, zmm
      - vpabsw zmm{k}, zmm
      - vpabsw zmm{k}{z}, zmm
      - vpaddsb zmm, zmm, zmm
      - vpaddsb zmm{k}, zmm, zmm
      - vpaddsb zmm{k}{z}, zmm, zmm
      - vpaddsw zmm, zmm, zmm
      - vpaddsw zmm{k}, zmm, zmm
      - vpaddsw zmm{k}{z}, zmm, zmm
      - vpaddusb zmm, zmm, zmm
      - vpaddusb zmm{k}, zmm, zmm
      - vpaddusb zmm{k}{z}, zmm, zmm
      - vpaddusw zmm, zmm, zmm
      - vpaddusw zmm{k}, zmm, zmm
      - vpaddusw zmm{k}{z}, zmm, zmm
      - vpbroadcastmb2q zmm, k
      - vpbroadcastmw2d zmm, k
      - vplzcntd zmm, zmm
      - vplzcntd zmm{k}, zmm
      - vplzcntd zmm{k}{z}, zmm
      - vplzcntq zmm, zmm
      - vplzcntq zmm{k}, zmm
      - vplzcntq zmm{k}{z}, zmm
      - vpmaxsq zmm, zmm, zmm
      - vpmaxsq zmm{k}, zmm, zmm
      - vpmaxsq zmm{k}{z}, zmm, zmm
      - vpmaxuq zmm, zmm, zmm
      - vpmaxuq zmm{k}, zmm, zmm
      - vpmaxuq zmm{k}{z}, zmm, zmm
      - vpminsq zmm, zmm, zmm
      - vpminsq zmm{k}, zmm, zmm
      - vpminsq zmm{k}{z}, zmm, zmm
      - vpminuq zmm, zmm, zmm
      - vpminuq zmm{k}, zmm, zmm
      - vpminuq zmm{k}{z}, zmm, zmm
      - vpopcntb zmm, zmm
      - vpopcntb zmm{k}, zmm
      - vpopcntb zmm{k}{z}, zmm
      - vpopcntd zmm, zmm
      - vpopcntd zmm{k}, zmm
      - vpopcntd zmm{k}{z}, zmm
      - vpopcntq zmm, zmm
      - vpopcntq zmm{k}, zmm
      - vpopcntq zmm{k}{z}, zmm
      - vpopcntw zmm, zmm
      - vpopcntw zmm{k}, zmm
      - vpopcntw zmm{k}{z}, zmm
      - vprold zmm, zmm, i8
      - vprold zmm{k}, zmm, i8
      - vprold zmm{k}{z}, zmm, i8
      - vprolq zmm, zmm, i8
      - vprolq zmm{k}, zmm, i8
      - vprolq zmm{k}{z}, zmm, i8
      - vprolvd zmm, zmm, zmm
      - vprolvd zmm{k}, zmm, zmm
      - vprolvd zmm{k}{z}, zmm, zmm
      - vprolvq zmm, zmm, zmm
      - vprolvq zmm{k}, zmm, zmm
      - vprolvq zmm{k}{z}, zmm, zmm
      - vprord zmm, zmm, i8
      - vprord zmm{k}, zmm, i8
      - vprord zmm{k}{z}, zmm, i8
      - vprorq zmm, zmm, i8
      - vprorq zmm{k}, zmm, i8
      - vprorq zmm{k}{z}, zmm, i8
      - vprorvd zmm, zmm, zmm
      - vprorvd zmm{k}, zmm, zmm
      - vprorvd zmm{k}{z}, zmm, zmm
      - vprorvq zmm, zmm, zmm
      - vprorvq zmm{k}, zmm, zmm
      - vprorvq zmm{k}{z}, zmm, zmm
      - vpshldd zmm, zmm, zmm, i8
      - vpshldd zmm{k}, zmm, zmm, i8
      - vpshldd zmm{k}{z}, zmm, zmm, i8
      - vpshldq zmm, zmm, zmm, i8
      - vpshldq zmm{k}, zmm, zmm, i8
      - vpshldq zmm{k}{z}, zmm, zmm, i8
      - vpshldvd zmm, zmm, zmm
      - vpshldvd zmm{k}, zmm, zmm
      - vpshldvd zmm{k}{z}, zmm, zmm
      - vpshldvq zmm, zmm, zmm
      - vpshldvq zmm{k}, zmm, zmm
      - vpshldvq zmm{k}{z}, zmm, zmm
      - vpshldvw zmm, zmm, zmm
      - vpshldvw zmm{k}, zmm, zmm
      - vpshldvw zmm{k}{z}, zmm, zmm
      - vpshldw zmm, zmm, zmm, i8
      - vpshldw zmm{k}, zmm, zmm, i8
      - vpshldw zmm{k}{z}, zmm, zmm, i8
      - vpshrdd zmm, zmm, zmm, i8
      - vpshrdd zmm{k}, zmm, zmm, i8
      - vpshrdd zmm{k}{z}, zmm, zmm, i8
      - vpshrdq zmm, zmm, zmm, i8
      - vpshrdq zmm{k}, zmm, zmm, i8
      - vpshrdq zmm{k}{z}, zmm, zmm, i8
      - vpshrdvd zmm, zmm, zmm
      - vpshrdvd zmm{k}, zmm, zmm
      - vpshrdvd zmm{k}{z}, zmm, zmm
      - vpshrdvq zmm, zmm, zmm
      - vpshrdvq zmm{k}, zmm, zmm
      - vpshrdvq zmm{k}{z}, zmm, zmm
      - vpshrdvw zmm, zmm, zmm
      - vpshrdvw zmm{k}, zmm, zmm
      - vpshrdvw zmm{k}{z}, zmm, zmm
      - vpshrdw zmm, zmm, zmm, i8
      - vpshrdw zmm{k}, zmm, zmm, i8
      - vpshrdw zmm{k}{z}, zmm, zmm, i8
      - vpslld zmm, zmm, xmm
      - vpslld zmm{k}, zmm, xmm
      - vpslld zmm{k}{z}, zmm, xmm
      - vpsllq zmm, zmm, xmm
      - vpsllq zmm{k}, zmm, xmm
      - vpsllq zmm{k}{z}, zmm, xmm
      - vpsllw zmm, zmm, xmm
      - vpsllw zmm{k}, zmm, xmm
      - vpsllw zmm{k}{z}, zmm, xmm
      - vpsrad zmm, zmm, xmm
      - vpsrad zmm{k}, zmm, xmm
      - vpsrad zmm{k}{z}, zmm, xmm
      - vpsraq zmm, zmm, xmm
      - vpsraq zmm{k}, zmm, xmm
      - vpsraq zmm{k}{z}, zmm, xmm
      - vpsraw zmm, zmm, xmm
      - vpsraw zmm{k}, zmm, xmm
      - vpsraw zmm{k}{z}, zmm, xmm
      - vpsrld zmm, zmm, xmm
      - vpsrld zmm{k}, zmm, xmm
      - vpsrld zmm{k}{z}, zmm, xmm
      - vpsrlq zmm, zmm, xmm
      - vpsrlq zmm{k}, zmm, xmm
      - vpsrlq zmm{k}{z}, zmm, xmm
      - vpsrlw zmm, zmm, xmm
      - vpsrlw zmm{k}, zmm, xmm
      - vpsrlw zmm{k}{z}, zmm, xmm
      - vpsubsb zmm, zmm, zmm
      - vpsubsb zmm{k}, zmm, zmm
      - vpsubsb zmm{k}{z}, zmm, zmm
      - vpsubsw zmm, zmm, zmm
      - vpsubsw zmm{k}, zmm, zmm
      - vpsubsw zmm{k}{z}, zmm, zmm
      - vpsubusb zmm, zmm, zmm
      - vpsubusb zmm{k}, zmm, zmm
      - vpsubusb zmm{k}{z}, zmm, zmm
      - vpsubusw zmm, zmm, zmm
      - vpsubusw zmm{k}, zmm, zmm
      - vpsubusw zmm{k}{z}, zmm, zmm
  - compute: 1*fp01
    load: 1*agu012
    latency: 4
    throughput: 0.52
    origin: [ports]
    replace: true
    forms:
      - "{evex} vfmadd231pd ymm, ymm, m256"
      - vfmadd231ps ymm{k}{z}, ymm, m256
      - vfmaddsub231pd ymm{k}, ymm, m256
      - vfmaddsub231pd ymm{k}{z}, ymm, m256
      - "{evex} vfmaddsub231ps ymm, ymm, m256"
      - vfmsub231ps ymm, ymm, m256
      - vfmsubadd231pd ymm{k}, ymm, m256
      - vfnmsub132pd ymm{k}{z}, ymm, m256
      - vpmadd52huq ymm{k}{z}, ymm, m256
      - vpmadd52luq ymm{k}, ymm, m256
      - vpmadd52luq ymm{k}{z}, ymm, m256
  - compute: 1*fp01
    load: 1*agu012
    latency: 4
    throughput: 0.54
    origin: [ports]
    replace: true
    forms:
      - vfmadd231ps ymm, ymm, m256
      - vfnmadd231ps ymm{k}, ymm, m256
  - compute: 1*fp01
    load: 1*agu012
    latency: 4
    throughput: 0.53
    origin: [ports]
    replace: true
    forms:
      - vfmsubadd231pd ymm, ymm, m256
      - vpdpbusd xmm{k}, xmm, m128
      - vpdpwssd ymm{k}{z}, ymm, m256
  - compute: 2*fp01+1*fp0123+1*fp123+3*fp5
    load: 2*agu012
    latency: 2
    latencies: {2 to 1: 4, 3 to 1: 13, 1 to 3: none, 2 to 3: 1, 3 to 3: none}
    slots: 18
    decoded: 0
    microcode: 18
    throughput: 3
    origin: [ports]
    replace: true
    forms:
      - vgatherdpd xmm, vm32x, xmm
      - vgatherqpd xmm, vm64x, xmm
      - vpgatherdq xmm, vm32x, xmm
      - vpgatherqq xmm, vm64x, xmm
  - compute: 13*fp0123
    load: 4*agu012
    latency: 4
    latencies: {2 to 1: 7, 3 to 1: 15, 1 to 3: none, 2 to 3: 1, 3 to 3: none}
    slots: 24
    decoded: 0
    microcode: 24
    throughput: 4
    origin: [ports]
    replace: true
    forms:
      - vgatherdpd ymm, vm32x, ymm
      - vpgatherdq ymm, vm32x, ymm
  - compute: 2*fp0123+1*fp123+4*fp5
    load: 2*agu012
    latency: 3
    latencies: {2 to 1: 4, mask to 1: 11, 2 to mask: 1, mask to mask: none}
    slots: 17
    decoded: 0
    microcode: 17
    throughput: 4
    origin: [ports]
    replace: true
    forms:
      - vgatherdpd xmm{k}, vm32x
      - vgatherqpd xmm{k}, vm64x
      - vpgatherdq xmm{k}, vm32x
      - vpgatherqq xmm{k}, vm64x
  - compute: 11*fp0123
    load: 4*agu012
    latency: 5
    latencies: {2 to 1: 7, mask to 1: 13, 2 to mask: 1, mask to mask: 1}
    slots: 24
    decoded: 0
    microcode: 24
    throughput: 4.02
    origin: [ports]
    replace: true
    forms:
      - vgatherdpd ymm{k}, vm32x
      - vpgatherdq ymm{k}, vm32x
  - compute: 23*fp0123
    load: 8*agu012
    latency: 11
    latencies: {2 to 1: 14, mask to 1: 19, 1 to mask: 10, 2 to mask: 1, mask to mask: 4}
    slots: 46
    decoded: 0
    microcode: 46
    throughput: 8.04
    origin: [ports]
    replace: true
    forms:
      - vgatherdpd zmm{k}, vm32y
      - vpgatherdq zmm{k}, vm32y
  - compute: 13*fp0123
    load: 4*agu012
    latency: 4
    latencies: {2 to 1: 6, 3 to 1: 15, 1 to 3: none, 2 to 3: 1, 3 to 3: none}
    slots: 24
    decoded: 0
    microcode: 24
    throughput: 4
    origin: [ports]
    replace: true
    forms:
      - vgatherdps xmm, vm32x, xmm
      - vpgatherdd xmm, vm32x, xmm
  - compute: 26*fp0123
    load: 8*agu012
    latency: 8
    latencies: {2 to 1: 12, 3 to 1: 19, 1 to 3: none, 2 to 3: 1, 3 to 3: none}
    busy: 8*serial
    slots: 42
    decoded: 0
    microcode: 42
    throughput: 8
    origin: [ports]
    replace: true
    forms:
      - vgatherdps ymm, vm32y, ymm
  - compute: 11*fp0123
    load: 4*agu012
    latency: 5
    latencies: {2 to 1: 7, mask to 1: 12, 2 to mask: 1, mask to mask: 1}
    busy: 4.72*serial
    slots: 24
    decoded: 0
    microcode: 24
    throughput: 4.72
    origin: [ports]
    replace: true
    forms:
      - vgatherdps xmm{k}, vm32x
  - compute: 19*fp0123
    load: 8*agu012
    latency: 9
    latencies: {2 to 1: 13, mask to 1: 17, 2 to mask: 1, mask to mask: 2}
    busy: 8.5*serial
    slots: 41
    decoded: 0
    microcode: 41
    throughput: 8.67
    origin: [ports]
    replace: true
    forms:
      - vgatherdps ymm{k}, vm32y
  - compute: 1*fp01+8*fp0123+3*fp12+8*fp123+2*fp23+18*fp5
    load: 16*agu012
    latency: 17
    latencies: {2 to 1: 26, mask to 1: 23, 1 to mask: 16, 2 to mask: 1, mask to mask: 9}
    slots: 81
    decoded: 0
    microcode: 81
    throughput: 16.57
    origin: [ports]
    replace: true
    forms:
      - vgatherdps zmm{k}, vm32z
  - compute: 13*fp0123
    load: 4*agu012
    latency: 4
    latencies: {2 to 1: 8, 3 to 1: 15, 1 to 3: none, 2 to 3: 1, 3 to 3: none}
    slots: 24
    decoded: 0
    microcode: 24
    throughput: 4
    origin: [ports]
    replace: true
    forms:
      - vgatherqpd ymm, vm64y, ymm
      - vgatherqps xmm, vm64y, xmm
      - vpgatherqd xmm, vm64y, xmm
      - vpgatherqq ymm, vm64y, ymm
  - compute: 11*fp0123
    load: 4*agu012
    latency: 5
    latencies: {2 to 1: 8, mask to 1: 13, 2 to mask: 1, mask to mask: none}
    slots: 24
    decoded: 0
    microcode: 24
    throughput: 4.13
    origin: [ports]
    replace: true
    forms:
      - vgatherqpd ymm{k}, vm64y
      - vpgatherqd xmm{k}, vm64y
      - vpgatherqq ymm{k}, vm64y
  - compute: 24*fp0123
    load: 8*agu012
    latency: 12
    latencies: {2 to 1: 17, mask to 1: 20, 1 to mask: 11, 2 to mask: 1, mask to mask: 6}
    busy: 9*serial
    slots: 48
    decoded: 0
    microcode: 48
    throughput: 9.02
    origin: [ports]
    replace: true
    forms:
      - vgatherqpd zmm{k}, vm64z
  - compute: 2*fp01+1*fp0123+1*fp123+1*fp23+3*fp5
    load: 2*agu012
    latency: 3
    latencies: {2 to 1: 5, 3 to 1: 14, 1 to 3: none, 2 to 3: 1, 3 to 3: none}
    slots: 18
    decoded: 0
    microcode: 18
    throughput: 3
    origin: [ports]
    replace: true
    forms:
      - vgatherqps xmm, vm64x, xmm
      - vpgatherqd xmm, vm64x, xmm
  - compute: 2*fp0123+2*fp123+4*fp5
    load: 2*agu012
    latency: 4
    latencies: {2 to 1: 5, mask to 1: 12, 2 to mask: 1, mask to mask: none}
    slots: 18
    decoded: 0
    microcode: 18
    throughput: 4
    origin: [ports]
    replace: true
    forms:
      - vgatherqps xmm{k}, vm64x
      - vpgatherqd xmm{k}, vm64x
  - compute: 11*fp0123
    load: 4*agu012
    latency: 5
    latencies: {2 to 1: 9, mask to 1: 13, 2 to mask: 1, mask to mask: 1}
    slots: 24
    decoded: 0
    microcode: 24
    throughput: 4.13
    origin: [ports]
    replace: true
    forms:
      - vgatherqps xmm{k}, vm64y
  - compute: 22*fp0123
    load: 8*agu012
    latency: 11
    latencies: {2 to 1: 18, mask to 1: 18, 2 to mask: 1, mask to mask: 3}
    busy: 8.5*serial
    slots: 46
    decoded: 0
    microcode: 46
    throughput: 8.56
    origin: [ports]
    replace: true
    forms:
      - vgatherqps ymm{k}, vm64z
  - compute: 2*fp01
    load: 1*agu012
    latency: 3
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - vgf2p8affineinvqb zmm, zmm, m64{1to8}, i8
      - vgf2p8affineinvqb zmm, zmm, m512, i8
      - vgf2p8affineinvqb zmm{k}, zmm, m64{1to8}, i8
      - vgf2p8affineinvqb zmm{k}, zmm, m512, i8
      - vgf2p8affineinvqb zmm{k}{z}, zmm, m64{1to8}, i8
      - vgf2p8affineinvqb zmm{k}{z}, zmm, m512, i8
      - vgf2p8affineqb zmm, zmm, m64{1to8}, i8
      - vgf2p8affineqb zmm, zmm, m512, i8
      - vgf2p8affineqb zmm{k}, zmm, m64{1to8}, i8
      - vgf2p8affineqb zmm{k}, zmm, m512, i8
      - vgf2p8affineqb zmm{k}{z}, zmm, m64{1to8}, i8
      - vgf2p8affineqb zmm{k}{z}, zmm, m512, i8
      - vgf2p8mulb zmm, zmm, m512
      - vgf2p8mulb zmm{k}, zmm, m512
      - vgf2p8mulb zmm{k}{z}, zmm, m512
      - vmulpd zmm, zmm, m64{1to8}
      - vmulpd zmm, zmm, m512
      - vmulpd zmm{k}, zmm, m64{1to8}
      - vmulpd zmm{k}, zmm, m512
      - vmulpd zmm{k}{z}, zmm, m64{1to8}
      - vmulpd zmm{k}{z}, zmm, m512
      - vmulps zmm, zmm, m32{1to16}
      - vmulps zmm, zmm, m512
      - vmulps zmm{k}, zmm, m32{1to16}
      - vmulps zmm{k}, zmm, m512
      - vmulps zmm{k}{z}, zmm, m32{1to16}
      - vmulps zmm{k}{z}, zmm, m512
      - vpmaddubsw zmm, zmm, m512
      - vpmaddubsw zmm{k}, zmm, m512
      - vpmaddubsw zmm{k}{z}, zmm, m512
      - vpmaddwd zmm, zmm, m512
      - vpmaddwd zmm{k}, zmm, m512
      - vpmaddwd zmm{k}{z}, zmm, m512
      - vpmuldq zmm, zmm, m64{1to8}
      - vpmuldq zmm, zmm, m512
      - vpmuldq zmm{k}, zmm, m64{1to8}
      - vpmuldq zmm{k}, zmm, m512
      - vpmuldq zmm{k}{z}, zmm, m64{1to8}
      - vpmuldq zmm{k}{z}, zmm, m512
      - vpmulhrsw zmm, zmm, m512
      - vpmulhrsw zmm{k}, zmm, m512
      - vpmulhrsw zmm{k}{z}, zmm, m512
      - vpmulhuw zmm, zmm, m512
      - vpmulhuw zmm{k}, zmm, m512
      - vpmulhuw zmm{k}{z}, zmm, m512
      - vpmulhw zmm, zmm, m512
      - vpmulhw zmm{k}, zmm, m512
      - vpmulhw zmm{k}{z}, zmm, m512
      - vpmulld zmm, zmm, m32{1to16}
      - vpmulld zmm, zmm, m512
      - vpmulld zmm{k}, zmm, m32{1to16}
      - vpmulld zmm{k}, zmm, m512
      - vpmulld zmm{k}{z}, zmm, m32{1to16}
      - vpmulld zmm{k}{z}, zmm, m512
      - vpmullq zmm, zmm, m64{1to8}
      - vpmullq zmm, zmm, m512
      - vpmullq zmm{k}, zmm, m64{1to8}
      - vpmullq zmm{k}, zmm, m512
      - vpmullq zmm{k}{z}, zmm, m64{1to8}
      - vpmullq zmm{k}{z}, zmm, m512
      - vpmullw zmm, zmm, m512
      - vpmullw zmm{k}, zmm, m512
      - vpmullw zmm{k}{z}, zmm, m512
      - vpmultishiftqb zmm, zmm, m64{1to8}
      - vpmultishiftqb zmm, zmm, m512
      - vpmultishiftqb zmm{k}, zmm, m64{1to8}
      - vpmultishiftqb zmm{k}, zmm, m512
      - vpmultishiftqb zmm{k}{z}, zmm, m64{1to8}
      - vpmultishiftqb zmm{k}{z}, zmm, m512
      - vpmuludq zmm, zmm, m64{1to8}
      - vpmuludq zmm, zmm, m512
      - vpmuludq zmm{k}, zmm, m64{1to8}
      - vpmuludq zmm{k}, zmm, m512
      - vpmuludq zmm{k}{z}, zmm, m64{1to8}
      - vpmuludq zmm{k}{z}, zmm, m512
      - vpsadbw zmm, zmm, m512
  - compute: 2*fp01
    latency: 3
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - vgf2p8affineinvqb zmm, zmm, zmm, i8
      - vgf2p8affineinvqb zmm{k}, zmm, zmm, i8
      - vgf2p8affineinvqb zmm{k}{z}, zmm, zmm, i8
      - vgf2p8affineqb zmm, zmm, zmm, i8
      - vgf2p8affineqb zmm{k}, zmm, zmm, i8
      - vgf2p8affineqb zmm{k}{z}, zmm, zmm, i8
      - vgf2p8mulb zmm, zmm, zmm
      - vgf2p8mulb zmm{k}, zmm, zmm
      - vgf2p8mulb zmm{k}{z}, zmm, zmm
      - vmulpd zmm, zmm, zmm
      - vmulpd zmm{k}, zmm, zmm
      - vmulpd zmm{k}{z}, zmm, zmm
      - vmulps zmm, zmm, zmm
      - vmulps zmm{k}, zmm, zmm
      - vmulps zmm{k}{z}, zmm, zmm
      - vpmaddubsw zmm, zmm, zmm
      - vpmaddubsw zmm{k}, zmm, zmm
      - vpmaddubsw zmm{k}{z}, zmm, zmm
      - vpmaddwd zmm, zmm, zmm
      - vpmaddwd zmm{k}, zmm, zmm
      - vpmaddwd zmm{k}{z}, zmm, zmm
      - vpmuldq zmm, zmm, zmm
      - vpmuldq zmm{k}, zmm, zmm
      - vpmuldq zmm{k}{z}, zmm, zmm
      - vpmulhrsw zmm, zmm, zmm
      - vpmulhrsw zmm{k}, zmm, zmm
      - vpmulhrsw zmm{k}{z}, zmm, zmm
      - vpmulhuw zmm, zmm, zmm
      - vpmulhuw zmm{k}, zmm, zmm
      - vpmulhuw zmm{k}{z}, zmm, zmm
      - vpmulhw zmm, zmm, zmm
      - vpmulhw zmm{k}, zmm, zmm
      - vpmulhw zmm{k}{z}, zmm, zmm
      - vpmulld zmm, zmm, zmm
      - vpmulld zmm{k}, zmm, zmm
      - vpmulld zmm{k}{z}, zmm, zmm
      - vpmullq zmm, zmm, zmm
      - vpmullq zmm{k}, zmm, zmm
      - vpmullq zmm{k}{z}, zmm, zmm
      - vpmullw zmm, zmm, zmm
      - vpmullw zmm{k}, zmm, zmm
      - vpmullw zmm{k}{z}, zmm, zmm
      - vpmultishiftqb zmm, zmm, zmm
      - vpmultishiftqb zmm{k}, zmm, zmm
      - vpmultishiftqb zmm{k}{z}, zmm, zmm
      - vpmuludq zmm, zmm, zmm
      - vpmuludq zmm{k}, zmm, zmm
      - vpmuludq zmm{k}{z}, zmm, zmm
      - vpsadbw zmm, zmm, zmm
  - compute: 2*fp123+4*fp23
    load: 1*agu012
    latency: 4
    slots: 4
    throughput: 2
    origin: [ports, front_end]
    replace: true
    forms:
      - vhaddpd xmm, xmm, m128
      - vhaddpd ymm, ymm, m256
      - vhaddps xmm, xmm, m128
      - vhaddps ymm, ymm, m256
      - vhsubps xmm, xmm, m128
  - compute: 2*fp123+4*fp23
    latency: 4
    slots: 3
    throughput: 2
    origin: [ports, front_end]
    replace: true
    forms:
      - vhaddpd ymm, ymm, ymm
      - vhaddps ymm, ymm, ymm
      - vhsubpd ymm, ymm, ymm
      - vhsubps ymm, ymm, ymm
  - compute: 4*fp1+1*fp123+3*fp23+4*fp5
    latency: 1
    busy: 18*serial
    slots: 75
    decoded: 0
    microcode: 75
    throughput: 18
    origin: [ports]
    replace: true
    forms:
      - vmaskmovdqu xmm, xmm
  - compute: 1*fp123+2*fp5
    store_address: 1*agu012
    store_data: 1*fp5
    latency: 1
    busy: 4*serial
    slots: 10
    decoded: 0
    microcode: 10
    throughput: 4
    origin: [ports]
    replace: true
    forms:
      - vmaskmovpd m128, xmm, xmm
  - compute: 1*fp123+2*fp23+4*fp5
    store_address: 1*agu012
    store_data: 1*fp5
    latency: 1
    busy: 6*serial
    slots: 18
    decoded: 0
    microcode: 18
    throughput: 6
    origin: [ports]
    replace: true
    forms:
      - vmaskmovps m128, xmm, xmm
      - vpmaskmovd m128, xmm, xmm
  - compute: 4*fp1+1*fp123+2*fp23+8*fp5
    store_address: 1*agu012
    store_data: 1*fp5
    latency: 1
    busy: 12*serial
    slots: 42
    decoded: 0
    microcode: 42
    throughput: 12
    origin: [ports]
    replace: true
    forms:
      - vmaskmovps m256, ymm, ymm
      - vpmaskmovd m256, ymm, ymm
  - compute: 2*fp23
    load: 1*agu012
    latency: 2
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - vmaxpd zmm, zmm, m64{1to8}
      - vmaxpd zmm, zmm, m512
      - vmaxpd zmm{k}, zmm, m64{1to8}
      - vmaxpd zmm{k}, zmm, m512
      - vmaxpd zmm{k}{z}, zmm, m64{1to8}
      - vmaxpd zmm{k}{z}, zmm, m512
      - vmaxps zmm, zmm, m32{1to16}
      - vmaxps zmm, zmm, m512
      - vmaxps zmm{k}, zmm, m32{1to16}
      - vmaxps zmm{k}, zmm, m512
      - vmaxps zmm{k}{z}, zmm, m32{1to16}
      - vmaxps zmm{k}{z}, zmm, m512
      - vminpd zmm, zmm, m64{1to8}
      - vminpd zmm, zmm, m512
      - vminpd zmm{k}, zmm, m64{1to8}
      - vminpd zmm{k}, zmm, m512
      - vminpd zmm{k}{z}, zmm, m64{1to8}
      - vminpd zmm{k}{z}, zmm, m512
      - vminps zmm, zmm, m32{1to16}
      - vminps zmm, zmm, m512
      - vminps zmm{k}, zmm, m32{1to16}
      - vminps zmm{k}, zmm, m512
      - vminps zmm{k}{z}, zmm, m32{1to16}
      - vminps zmm{k}{z}, zmm, m512
      - vrangepd zmm, zmm, m64{1to8}, i8
      - vrangepd zmm, zmm, m512, i8
      - vrangepd zmm{k}, zmm, m64{1to8}, i8
      - vrangepd zmm{k}, zmm, m512, i8
      - vrangepd zmm{k}{z}, zmm, m64{1to8}, i8
      - vrangepd zmm{k}{z}, zmm, m512, i8
      - vrangeps zmm, zmm, m32{1to16}, i8
      - vrangeps zmm, zmm, m512, i8
      - vrangeps zmm{k}, zmm, m32{1to16}, i8
      - vrangeps zmm{k}, zmm, m512, i8
      - vrangeps zmm{k}{z}, zmm, m32{1to16}, i8
      - vrangeps zmm{k}{z}, zmm, m512, i8
  - store_address: 1*agu012
    store_data: 2*fp5
    slots: 2
    throughput: 2
    origin: [ports]
    replace: true
    forms:
      - vmovapd m512, zmm
      - vmovapd m512{k}, zmm
      - vmovaps m512, zmm
      - vmovaps m512{k}, zmm
      - vmovdqa32 m512, zmm
      - vmovdqa32 m512{k}, zmm
      - vmovdqa64 m512, zmm
      - vmovdqa64 m512{k}, zmm
      - vmovdqu16 m512, zmm
      - vmovdqu16 m512{k}, zmm
      - vmovdqu32 m512, zmm
      - vmovdqu32 m512{k}, zmm
      - vmovdqu64 m512, zmm
      - vmovdqu64 m512{k}, zmm
      - vmovdqu8 m512, zmm
      - vmovupd m512, zmm
      - vmovupd m512{k}, zmm
      - vmovups m512, zmm
      - vmovups m512{k}, zmm
  - load: 1*agu012
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - vmovapd zmm, m512
      - vmovaps zmm, m512
      - vmovdqa32 zmm, m512
      - vmovdqa64 zmm, m512
      - vmovdqu16 zmm, m512
      - vmovdqu32 zmm, m512
      - vmovdqu64 zmm, m512
      - vmovdqu8 zmm, m512
      - vmovntdqa zmm, m512
      - vmovupd zmm, m512
      - vmovups zmm, m512
  - compute: 2*fp0123
    latency: 1
    eliminable: true
    throughput: 0.17
    origin: [ports]
    replace: true
    forms:
      - vmovapd zmm, zmm
      - vmovaps zmm, zmm
      - vmovdqa32 zmm, zmm
      - vmovdqa64 zmm, zmm
      - vmovdqu16 zmm, zmm
      - vmovdqu32 zmm, zmm
      - vmovdqu64 zmm, zmm
      - vmovdqu8 zmm, zmm
      - vmovupd zmm, zmm
      - vmovups zmm, zmm
  - load: 1*agu012
    throughput: 0.5
    origin: [ports]
    replace: true
    forms:
      - "{evex} vmovapd xmm, m128"
      - "{evex} vmovapd ymm, m256"
      - "{evex} vmovaps xmm, m128"
      - "{evex} vmovaps ymm, m256"
      - "{evex} vmovd xmm, m32"
      - vmovdqa32 xmm, m128
      - vmovdqa32 ymm, m256
      - vmovdqa64 xmm, m128
      - vmovdqa64 ymm, m256
      - vmovdqu16 xmm, m128
      - vmovdqu16 ymm, m256
      - vmovdqu32 xmm, m128
      - vmovdqu32 ymm, m256
      - vmovdqu64 xmm, m128
      - vmovdqu64 ymm, m256
      - vmovdqu8 xmm, m128
      - vmovdqu8 ymm, m256
      - "{evex} vmovntdqa xmm, m128"
      - "{evex} vmovntdqa ymm, m256"
      - "{evex} vmovq xmm, m64"
      - "{evex} vmovupd xmm, m128"
      - "{evex} vmovupd ymm, m256"
      - "{evex} vmovups xmm, m128"
      - "{evex} vmovups ymm, m256"
      - vpbroadcastd zmm, m32
      - "{evex} vpbroadcastd xmm, m32"
      - "{evex} vpbroadcastd ymm, m32"
      - vpbroadcastq zmm, m64
      - "{evex} vpbroadcastq xmm, m64"
      - "{evex} vpbroadcastq ymm, m64"
  - compute: 1*fp0123
    latency: 1
    eliminable: true
    throughput: 0.17
    origin: [ports]
    replace: true
    forms:
      - "{evex} vmovapd xmm, xmm"
      - "{evex} vmovapd ymm, ymm"
      - "{evex} vmovaps xmm, xmm"
      - "{evex} vmovaps ymm, ymm"
      - vmovdqa32 xmm, xmm
      - vmovdqa32 ymm, ymm
      - vmovdqa64 xmm, xmm
      - vmovdqa64 ymm, ymm
      - vmovdqu16 xmm, xmm
      - vmovdqu16 ymm, ymm
      - vmovdqu32 xmm, xmm
      - vmovdqu32 ymm, ymm
      - vmovdqu64 xmm, xmm
      - vmovdqu64 ymm, ymm
      - vmovdqu8 xmm, xmm
      - vmovdqu8 ymm, ymm
      - "{evex} vmovupd xmm, xmm"
      - "{evex} vmovupd ymm, ymm"
      - "{evex} vmovups xmm, xmm"
      - "{evex} vmovups ymm, ymm"
  - compute: 1*fp5
    latency: 3
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - vmovd r32, xmm
      - "{evex} vmovd r32, xmm"
      - vmovmskpd r32, xmm
      - vmovmskps r32, xmm
      - vmovq r64, xmm
      - "{evex} vmovq r64, xmm"
      - vpmovmskb r32, xmm
  - compute: 1*alu3
    latency: 2
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - vmovd xmm, r32
      - "{evex} vmovd xmm, r32"
      - vmovq xmm, r64
      - "{evex} vmovq xmm, r64"
  - compute: 1*fp12
    load: 1*agu012
    latency: 2
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - vmovddup zmm, m512
  - compute: 2*fp12
    latency: 2
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - vmovddup zmm, zmm
      - vmovddup zmm{k}, zmm
      - vmovddup zmm{k}{z}, zmm
      - vpackssdw zmm, zmm, zmm
      - vpackssdw zmm{k}, zmm, zmm
      - vpackssdw zmm{k}{z}, zmm, zmm
      - vpacksswb zmm, zmm, zmm
      - vpacksswb zmm{k}, zmm, zmm
      - vpacksswb zmm{k}{z}, zmm, zmm
      - vpackusdw zmm, zmm, zmm
      - vpackusdw zmm{k}, zmm, zmm
      - vpackusdw zmm{k}{z}, zmm, zmm
      - vpackuswb zmm, zmm, zmm
      - vpackuswb zmm{k}, zmm, zmm
      - vpackuswb zmm{k}{z}, zmm, zmm
      - vpalignr zmm, zmm, zmm, i8
      - vpalignr zmm{k}, zmm, zmm, i8
      - vpalignr zmm{k}{z}, zmm, zmm, i8
      - vpermilpd zmm, zmm, zmm
      - vpermilpd zmm{k}, zmm, zmm
      - vpermilpd zmm{k}{z}, zmm, zmm
      - vpermilps zmm, zmm, zmm
      - vpermilps zmm{k}, zmm, zmm
      - vpermilps zmm{k}{z}, zmm, zmm
      - vpshufb zmm, zmm, zmm
      - vpshufb zmm{k}, zmm, zmm
      - vpshufb zmm{k}{z}, zmm, zmm
      - vpslldq zmm, zmm, i8
      - vpsrldq zmm, zmm, i8
  - compute: 2*fp12
    load: 1*agu012
    latency: 2
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - vmovddup zmm{k}, m512
      - vmovddup zmm{k}{z}, m512
      - vpackssdw zmm, zmm, m32{1to16}
      - vpackssdw zmm, zmm, m512
      - vpackssdw zmm{k}, zmm, m32{1to16}
      - vpackssdw zmm{k}, zmm, m512
      - vpackssdw zmm{k}{z}, zmm, m32{1to16}
      - vpackssdw zmm{k}{z}, zmm, m512
      - vpacksswb zmm, zmm, m512
      - vpacksswb zmm{k}, zmm, m512
      - vpacksswb zmm{k}{z}, zmm, m512
      - vpackusdw zmm, zmm, m32{1to16}
      - vpackusdw zmm, zmm, m512
      - vpackusdw zmm{k}, zmm, m32{1to16}
      - vpackusdw zmm{k}, zmm, m512
      - vpackusdw zmm{k}{z}, zmm, m32{1to16}
      - vpackusdw zmm{k}{z}, zmm, m512
      - vpackuswb zmm, zmm, m512
      - vpackuswb zmm{k}, zmm, m512
      - vpackuswb zmm{k}{z}, zmm, m512
      - vpalignr zmm, zmm, m512, i8
      - vpalignr zmm{k}, zmm, m512, i8
      - vpalignr zmm{k}{z}, zmm, m512, i8
      - vpermilpd zmm, zmm, m64{1to8}
      - vpermilpd zmm, zmm, m512
      - vpermilpd zmm{k}, zmm, m64{1to8}
      - vpermilpd zmm{k}, zmm, m512
      - vpermilpd zmm{k}{z}, zmm, m64{1to8}
      - vpermilpd zmm{k}{z}, zmm, m512
      - vpermilps zmm, zmm, m32{1to16}
      - vpermilps zmm, zmm, m512
      - vpermilps zmm{k}, zmm, m32{1to16}
      - vpermilps zmm{k}, zmm, m512
      - vpermilps zmm{k}{z}, zmm, m32{1to16}
      - vpermilps zmm{k}{z}, zmm, m512
      - vpshufb zmm, zmm, m512
      - vpshufb zmm{k}, zmm, m512
      - vpshufb zmm{k}{z}, zmm, m512
      - vpslldq zmm, m512, i8
      - vpsrldq zmm, m512, i8
  - compute: 1*fp0123
    store_address: 1*agu012
    store_data: 2*fp5
    latency: 12
    latencies: {mask to 1: 1}
    slots: 2
    throughput: 2
    origin: [ports]
    replace: true
    forms:
      - vmovdqu8 m512{k}, zmm
  - compute: 1*fp0123
    load: 1*agu012
    latencies: {3 to 1: 1}
    throughput: 0.5
    origin: [ports]
    replace: true
    forms:
      - "{evex} vmovlpd xmm, xmm, m64"
      - "{evex} vmovlps xmm, xmm, m64"
  - store_address: 1*agu012
    store_data: 2*fp5
    slots: 2
    throughput: 1.95
    origin: [ports]
    replace: true
    forms:
      - vmovntdq m512, zmm
  - store_address: 1*agu012
    store_data: 2*fp5
    slots: 2
    throughput: 1.62
    origin: [ports]
    replace: true
    forms:
      - vmovntpd m512, zmm
  - store_address: 1*agu012
    store_data: 2*fp5
    slots: 2
    throughput: 1.97
    origin: [ports]
    replace: true
    forms:
      - vmovntps m512, zmm
  - compute: 1*fp0123
    latency: 1
    latencies: {2 to 1: 0}
    throughput: 0.25
    origin: [ports]
    replace: true
    forms:
      - vmovsd xmm{k}{z}, xmm, xmm
      - vmovss xmm{k}{z}, xmm, xmm
  - compute: 1*fp0123
    latencies: {3 to 1: 1}
    throughput: 0.25
    origin: [ports]
    replace: true
    forms:
      - "{evex} vmovsd xmm, xmm, xmm"
      - "{evex} vmovss xmm, xmm, xmm"
  - compute: 1*fp123
    load: 1*agu012
    latency: 1
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - vmovshdup zmm, m512
      - vmovsldup zmm, m512
      - vpunpckhbw zmm{k}, zmm, m512
      - vpunpckhdq zmm{k}, zmm, m512
      - vpunpckhwd zmm{k}, zmm, m512
      - vpunpcklbw zmm{k}, zmm, m512
      - vpunpckldq zmm{k}, zmm, m512
      - vpunpcklqdq zmm{k}, zmm, m512
      - vpunpcklwd zmm{k}, zmm, m512
      - vshufpd zmm{k}, zmm, m512, i8
      - vshufps zmm{k}, zmm, m512, i8
      - vunpckhpd zmm{k}, zmm, m512
      - vunpckhps zmm{k}, zmm, m512
      - vunpcklpd zmm{k}, zmm, m512
      - vunpcklps zmm{k}, zmm, m512
  - compute: 2*fp123
    latency: 1
    throughput: 0.67
    origin: [ports]
    replace: true
    forms:
      - vmovshdup zmm, zmm
      - vmovshdup zmm{k}{z}, zmm
      - vmovsldup zmm, zmm
      - vmovsldup zmm{k}{z}, zmm
      - vpermilpd zmm, zmm, i8
      - vpermilpd zmm{k}, zmm, i8
      - vpermilpd zmm{k}{z}, zmm, i8
      - vpermilps zmm, zmm, i8
      - vpermilps zmm{k}, zmm, i8
      - vpermilps zmm{k}{z}, zmm, i8
      - vpshufd zmm, zmm, i8
      - vpshufd zmm{k}, zmm, i8
      - vpshufd zmm{k}{z}, zmm, i8
      - vpshufhw zmm, zmm, i8
      - vpshufhw zmm{k}, zmm, i8
      - vpshufhw zmm{k}{z}, zmm, i8
      - vpshuflw zmm, zmm, i8
      - vpshuflw zmm{k}, zmm, i8
      - vpshuflw zmm{k}{z}, zmm, i8
      - vpunpckhbw zmm, zmm, zmm
      - vpunpckhbw zmm{k}{z}, zmm, zmm
      - vpunpckhdq zmm, zmm, zmm
      - vpunpckhdq zmm{k}{z}, zmm, zmm
      - vpunpckhqdq zmm, zmm, zmm
      - vpunpckhqdq zmm{k}{z}, zmm, zmm
      - vpunpckhwd zmm, zmm, zmm
      - vpunpckhwd zmm{k}{z}, zmm, zmm
      - vpunpcklbw zmm, zmm, zmm
      - vpunpcklbw zmm{k}{z}, zmm, zmm
      - vpunpckldq zmm, zmm, zmm
      - vpunpckldq zmm{k}{z}, zmm, zmm
      - vpunpcklqdq zmm, zmm, zmm
      - vpunpcklqdq zmm{k}{z}, zmm, zmm
      - vpunpcklwd zmm, zmm, zmm
      - vpunpcklwd zmm{k}{z}, zmm, zmm
      - vshufpd zmm, zmm, zmm, i8
      - vshufpd zmm{k}{z}, zmm, zmm, i8
      - vshufps zmm, zmm, zmm, i8
      - vshufps zmm{k}{z}, zmm, zmm, i8
      - vunpckhpd zmm, zmm, zmm
      - vunpckhpd zmm{k}{z}, zmm, zmm
      - vunpckhps zmm, zmm, zmm
      - vunpckhps zmm{k}{z}, zmm, zmm
      - vunpcklpd zmm, zmm, zmm
      - vunpcklpd zmm{k}{z}, zmm, zmm
      - vunpcklps zmm, zmm, zmm
      - vunpcklps zmm{k}{z}, zmm, zmm
  - compute: 1*fp123
    latency: 1
    throughput: 0.35
    origin: [ports]
    replace: true
    forms:
      - vmovshdup xmm{k}, xmm
      - vmovshdup ymm{k}, ymm
      - vpermilpd xmm{k}, xmm, i8
      - vpermilpd ymm{k}, ymm, i8
      - vpermilps ymm{k}, ymm, i8
      - vpshufd xmm{k}, xmm, i8
      - vpshufd ymm{k}, ymm, i8
      - vpshufhw xmm{k}, xmm, i8
      - vpshufhw ymm{k}, ymm, i8
      - vpshuflw xmm{k}, xmm, i8
      - vpshuflw ymm{k}, ymm, i8
  - compute: 2*fp123
    load: 1*agu012
    latency: 1
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - vmovshdup zmm{k}, m512
      - vmovshdup zmm{k}{z}, m512
      - vmovsldup zmm{k}, m512
      - vmovsldup zmm{k}{z}, m512
      - vpermilpd zmm, m512, i8
      - vpermilpd zmm{k}, m512, i8
      - vpermilpd zmm{k}{z}, m512, i8
      - vpermilps zmm, m512, i8
      - vpermilps zmm{k}, m512, i8
      - vpermilps zmm{k}{z}, m512, i8
      - vpshufd zmm, m512, i8
      - vpshufd zmm{k}, m512, i8
      - vpshufd zmm{k}{z}, m512, i8
      - vpshufhw zmm, m512, i8
      - vpshufhw zmm{k}, m512, i8
      - vpshufhw zmm{k}{z}, m512, i8
      - vpshuflw zmm, m512, i8
      - vpshuflw zmm{k}, m512, i8
      - vpshuflw zmm{k}{z}, m512, i8
      - vpunpckhbw zmm, zmm, m512
      - vpunpckhbw zmm{k}{z}, zmm, m512
      - vpunpckhdq zmm, zmm, m512
      - vpunpckhdq zmm{k}{z}, zmm, m512
      - vpunpckhqdq zmm, zmm, m512
      - vpunpckhqdq zmm{k}{z}, zmm, m512
      - vpunpckhwd zmm, zmm, m512
      - vpunpckhwd zmm{k}{z}, zmm, m512
      - vpunpcklbw zmm, zmm, m512
      - vpunpcklbw zmm{k}{z}, zmm, m512
      - vpunpckldq zmm, zmm, m512
      - vpunpckldq zmm{k}{z}, zmm, m512
      - vpunpcklqdq zmm, zmm, m512
      - vpunpcklqdq zmm{k}{z}, zmm, m512
      - vpunpcklwd zmm, zmm, m512
      - vpunpcklwd zmm{k}{z}, zmm, m512
      - vshufpd zmm, zmm, m512, i8
      - vshufpd zmm{k}{z}, zmm, m512, i8
      - vshufps zmm, zmm, m512, i8
      - vshufps zmm{k}{z}, zmm, m512, i8
      - vunpckhpd zmm, zmm, m512
      - vunpckhpd zmm{k}{z}, zmm, m512
      - vunpckhps zmm, zmm, m512
      - vunpckhps zmm{k}{z}, zmm, m512
      - vunpcklpd zmm, zmm, m512
      - vunpcklpd zmm{k}{z}, zmm, m512
      - vunpcklps zmm, zmm, m512
      - vunpcklps zmm{k}{z}, zmm, m512
  - compute: 2*fp123
    latency: 1
    throughput: 0.75
    origin: [ports]
    replace: true
    forms:
      - vmovshdup zmm{k}, zmm
      - vmovsldup zmm{k}, zmm
  - compute: 1*fp0123+2*fp1
    load: 1*agu012
    latency: 5
    busy: 3*serial
    slots: 6
    throughput: 3
    origin: [ports, front_end]
    replace: true
    forms:
      - vmpsadbw xmm, xmm, m128, i8
  - compute: 2*fp01+4*fp12
    load: 1*agu012
    latency: 5
    slots: 4
    throughput: 2
    origin: [ports, front_end]
    replace: true
    forms:
      - vmpsadbw ymm, ymm, m256, i8
  - compute: 2*fp01+4*fp12
    latency: 5
    slots: 3
    throughput: 2
    origin: [ports, front_end]
    replace: true
    forms:
      - vmpsadbw ymm, ymm, ymm, i8
  - compute: 1*fp01
    load: 1*agu012
    latency: 3
    throughput: 0.52
    origin: [ports]
    replace: true
    forms:
      - vmulps ymm{k}, ymm, m256
      - vpmaddubsw ymm{k}, ymm, m256
      - vpmultishiftqb ymm{k}, ymm, m256
  - compute: 1*fp0123
    latency: 1
    throughput: 0.27
    origin: [ports]
    replace: true
    forms:
      - vorpd ymm{k}, ymm, ymm
      - vpaddb ymm{k}, ymm, ymm
      - vpaddd ymm{k}, ymm, ymm
      - vpandq ymm{k}, ymm, ymm
      - vpmaxsb ymm{k}, ymm, ymm
      - vpmaxud ymm{k}, ymm, ymm
      - vpminud ymm{k}, ymm, ymm
      - vpsubd ymm{k}, ymm, ymm
      - vpternlogd ymm, ymm, ymm, i8
      - vpxord ymm{k}, ymm, ymm
      - vxorps ymm{k}, ymm, ymm
  - compute: 2*fp0123
    latency: 1
    latencies: {mask to 1: 2}
    throughput: 0.57
    origin: [ports]
    replace: true
    forms:
      - vorps zmm{k}, zmm, zmm
      - vpaddb zmm{k}, zmm, zmm
      - vpaddd zmm{k}, zmm, zmm
      - vpaddw zmm{k}, zmm, zmm
      - vpandq zmm{k}, zmm, zmm
      - vpmaxsb zmm{k}, zmm, zmm
      - vpmaxub zmm{k}, zmm, zmm
      - vpmaxud zmm{k}, zmm, zmm
      - vpmaxuw zmm{k}, zmm, zmm
      - vpminsb zmm{k}, zmm, zmm
      - vpminsw zmm{k}, zmm, zmm
      - vpsubb zmm{k}, zmm, zmm
      - vpternlogd zmm{k}{z}, zmm, zmm, i8
      - vpternlogq zmm{k}, zmm, zmm, i8
      - vpternlogq zmm{k}{z}, zmm, zmm, i8
      - vxorps zmm{k}, zmm, zmm
  - compute: 2*fp0123
    load: 1*agu012
    latency: 2
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - vpavgb zmm, zmm, m512
      - vpavgb zmm{k}{z}, zmm, m512
      - vpavgw zmm, zmm, m512
      - vpavgw zmm{k}{z}, zmm, m512
  - compute: 2*fp0123
    latency: 2
    throughput: 0.5
    origin: [ports]
    replace: true
    forms:
      - vpavgb zmm, zmm, zmm
      - vpavgb zmm{k}{z}, zmm, zmm
      - vpavgw zmm, zmm, zmm
      - vpavgw zmm{k}{z}, zmm, zmm
  - compute: 1*fp0123
    load: 1*agu012
    latency: 2
    latencies: {mask to 1: 3}
    throughput: 0.5
    origin: [ports]
    replace: true
    forms:
      - vpavgb xmm{k}, xmm, m128
  - compute: 1*fp0123
    latency: 2
    latencies: {mask to 1: 3}
    throughput: 0.27
    origin: [ports]
    replace: true
    forms:
      - vpavgb xmm{k}, xmm, xmm
      - vpavgb ymm{k}, ymm, ymm
      - vpavgw xmm{k}, xmm, xmm
  - compute: 1*fp0123
    load: 1*agu012
    latency: 2
    latencies: {2 to 1: 3, mask to 1: 3}
    throughput: 0.5
    origin: [ports]
    replace: true
    forms:
      - vpavgb ymm{k}, ymm, m256
      - vpavgw xmm{k}, xmm, m128
  - compute: 2*fp0123
    load: 1*agu012
    latency: 2
    latencies: {2 to 1: 3, mask to 1: 3}
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - vpavgb zmm{k}, zmm, m512
      - vpavgw zmm{k}, zmm, m512
  - compute: 2*fp0123
    latency: 2
    latencies: {mask to 1: 3}
    throughput: 0.58
    origin: [ports]
    replace: true
    forms:
      - vpavgb zmm{k}, zmm, zmm
  - compute: 1*fp0123
    load: 1*agu012
    latency: 3
    latencies: {1 to 1: 2}
    throughput: 0.5
    origin: [ports]
    replace: true
    forms:
      - vpavgw ymm{k}, ymm, m256
  - compute: 1*fp0123
    latency: 2
    latencies: {3 to 1: 3, mask to 1: 3}
    throughput: 0.27
    origin: [ports]
    replace: true
    forms:
      - vpavgw ymm{k}, ymm, ymm
  - compute: 2*fp0123
    latency: 2
    latencies: {mask to 1: 3}
    throughput: 0.6
    origin: [ports]
    replace: true
    forms:
      - vpavgw zmm{k}, zmm, zmm
  - compute: 1*alu3+1*fp1
    latency: 3
    slots: 2
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - vpbroadcastb xmm, r32
      - vpbroadcastb ymm, r32
      - vpbroadcastd xmm, r32
      - vpbroadcastd ymm, r32
      - vpbroadcastq xmm, r64
      - vpbroadcastq ymm, r64
      - vpbroadcastw xmm, r32
      - vpbroadcastw ymm, r32
  - compute: 1*alu3+1*fp12
    latency: 3
    slots: 2
    throughput: 1.07
    origin: [ports]
    replace: true
    forms:
      - vpbroadcastb zmm, r32
      - vpbroadcastd zmm, r32
      - vpbroadcastq zmm, r64
      - vpbroadcastw zmm, r32
  - compute: 1*alu3+1*fp12
    latency: 1
    latencies: {2 to 1: 3}
    slots: 2
    throughput: 1.04
    origin: [ports]
    replace: true
    forms:
      - vpbroadcastb zmm{k}, r32
      - vpbroadcastd zmm{k}, r32
      - vpbroadcastq zmm{k}, r64
      - vpbroadcastw zmm{k}, r32
  - compute: 1*alu3+1*fp1
    latency: 3
    latencies: {mask to 1: 1}
    slots: 2
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - vpbroadcastb xmm{k}{z}, r32
      - vpbroadcastb ymm{k}{z}, r32
      - vpbroadcastd xmm{k}{z}, r32
      - vpbroadcastd ymm{k}{z}, r32
      - vpbroadcastq xmm{k}{z}, r64
      - vpbroadcastq ymm{k}{z}, r64
      - vpbroadcastw xmm{k}{z}, r32
      - vpbroadcastw ymm{k}{z}, r32
  - compute: 1*alu3+1*fp12
    latency: 3
    latencies: {mask to 1: 1}
    slots: 2
    throughput: 1.07
    origin: [ports]
    replace: true
    forms:
      - vpbroadcastb zmm{k}{z}, r32
      - vpbroadcastd zmm{k}{z}, r32
      - vpbroadcastq zmm{k}{z}, r64
      - vpbroadcastw zmm{k}{z}, r32
  - compute: 1*alu3+1*fp12
    latency: 1
    latencies: {2 to 1: 3}
    slots: 2
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - vpbroadcastd ymm{k}, r32
  - compute: 1*fp01+2*fp1+2*fp5
    load: 1*agu012
    latency: 8
    latencies: {rax to any: 15, rdx to any: 13}
    busy: 4*serial
    slots: 12
    decoded: 0
    microcode: 12
    throughput: 4
    origin: [ports]
    replace: true
    forms:
      - vpcmpestri xmm, m128, i8
  - compute: 1*fp01+2*fp1+2*fp5
    latency: 8
    latencies: {rax to any: 15, rdx to any: 13}
    busy: 3*serial
    slots: 8
    throughput: 3
    origin: [ports, front_end]
    replace: true
    forms:
      - vpcmpestri xmm, xmm, i8
  - compute: 3*fp01+1*fp12+1*fp5
    load: 1*agu012
    latency: 8
    latencies: {2 to xmm0: 7, rax to xmm0: 13, rdx to xmm0: 11, rax to flags: 15, rdx to flags: 13}
    busy: 4*serial
    slots: 12
    decoded: 0
    microcode: 12
    throughput: 4
    origin: [ports]
    replace: true
    forms:
      - vpcmpestrm xmm, m128, i8
  - compute: 2*fp01+1*fp0123+1*fp1+1*fp5
    latency: 7
    latencies: {rax to xmm0: 13, rdx to xmm0: 11, 1 to flags: 8, 2 to flags: 8, rax to flags: 15, rdx to flags: 13}
    busy: 3*serial
    slots: 7
    throughput: 3
    origin: [ports, front_end]
    replace: true
    forms:
      - vpcmpestrm xmm, xmm, i8
  - compute: 1*fp01
    latency: 2
    same_reg: {compute: none, latency: 0, idiom: true}
    throughput: 0.5
    origin: [ports]
    replace: true
    forms:
      - vpcmpgtq xmm, xmm, xmm
      - vpcmpgtq ymm, ymm, ymm
  - compute: 1*fp1+2*fp5
    load: 1*agu012
    latency: 8
    busy: 3*serial
    slots: 4
    throughput: 3
    origin: [ports, front_end]
    replace: true
    forms:
      - vpcmpistri xmm, m128, i8
  - compute: 2*fp01+2*fp12+2*fp5
    load: 1*agu012
    latency: 7
    latencies: {any to flags: 8}
    slots: 4
    throughput: 2
    origin: [ports, front_end]
    replace: true
    forms:
      - vpcmpistrm xmm, m128, i8
  - compute: 2*fp01+2*fp12+2*fp5
    latency: 7
    latencies: {any to flags: 8}
    slots: 3
    throughput: 2
    origin: [ports, front_end]
    replace: true
    forms:
      - vpcmpistrm xmm, xmm, i8
  - compute: 1*fp01+1*fp12+2*fp23+17*fp5
    store_address: 1*agu012
    store_data: 1*fp5
    latency: 41
    busy: 72*serial
    slots: 144
    decoded: 0
    microcode: 144
    throughput: 72
    origin: [ports]
    replace: true
    forms:
      - vpcompressb m128, xmm
  - compute: 1*fp01+1*fp12+2*fp23+33*fp5
    store_address: 1*agu012
    store_data: 1*fp5
    latency: 51
    busy: 104.5*serial
    slots: 256
    decoded: 0
    microcode: 256
    throughput: 104.27
    origin: [ports]
    replace: true
    forms:
      - vpcompressb m256, ymm
  - compute: 1*fp01+1*fp12+2*fp23+65*fp5
    store_address: 1*agu012
    store_data: 2*fp5
    latency: 102
    busy: 168.5*serial
    slots: 480
    decoded: 0
    microcode: 480
    throughput: 168.53
    origin: [ports]
    replace: true
    forms:
      - vpcompressb m512, zmm
  - compute: 1*fp01+1*fp12+2*fp23+17*fp5
    store_address: 1*agu012
    store_data: 1*fp5
    latency: 40
    latencies: {mask to 1: 1}
    busy: 72*serial
    slots: 144
    decoded: 0
    microcode: 144
    throughput: 72
    origin: [ports]
    replace: true
    forms:
      - vpcompressb m128{k}, xmm
  - compute: 1*fp01+1*fp12+2*fp23+33*fp5
    store_address: 1*agu012
    store_data: 1*fp5
    latency: 51
    latencies: {mask to 1: 1}
    busy: 104.5*serial
    slots: 256
    decoded: 0
    microcode: 256
    throughput: 104.35
    origin: [ports]
    replace: true
    forms:
      - vpcompressb m256{k}, ymm
  - compute: 1*fp01+1*fp12+2*fp23+65*fp5
    store_address: 1*agu012
    store_data: 2*fp5
    latency: 102
    latencies: {mask to 1: 1}
    busy: 168.5*serial
    slots: 480
    decoded: 0
    microcode: 480
    throughput: 168.47
    origin: [ports]
    replace: true
    forms:
      - vpcompressb m512{k}, zmm
  - compute: 1*fp01+1*fp12
    latency: 2
    latencies: {mask to 1: 6}
    busy: 0.75*serial
    slots: 2
    throughput: 0.75
    origin: [ports]
    replace: true
    forms:
      - vpcompressb xmm{k}, xmm
      - vpcompressd xmm{k}, xmm
      - vpcompressd xmm{k}{z}, xmm
      - vpcompressq xmm{k}{z}, xmm
      - vpexpandb xmm{k}, xmm
      - vpexpandb xmm{k}{z}, xmm
      - vpexpandq xmm{k}{z}, xmm
      - vpexpandw xmm{k}{z}, xmm
  - compute: 1*fp0123+1*fp1+2*fp23+5*fp5
    store_address: 1*agu012
    store_data: 1*fp5
    latency: 27
    busy: 46*serial
    slots: 60
    decoded: 0
    microcode: 60
    throughput: 46
    origin: [ports]
    replace: true
    forms:
      - vpcompressd m128, xmm
      - vpcompressq m256, ymm
  - compute: 1*fp01+1*fp12+2*fp23+17*fp5
    store_address: 1*agu012
    store_data: 2*fp5
    latency: 32
    busy: 72.5*serial
    slots: 144
    decoded: 0
    microcode: 144
    throughput: 72.5
    origin: [ports]
    replace: true
    forms:
      - vpcompressd m512, zmm
  - compute: 1*fp01+1*fp12
    latency: 2
    busy: 1*serial
    slots: 2
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - vpcompressd xmm, xmm
      - vpcompressw xmm, xmm
      - vpexpandb xmm, xmm
      - vpexpandd xmm, xmm
      - vpexpandq xmm, xmm
  - compute: 1*fp0123+1*fp1+2*fp23+5*fp5
    store_address: 1*agu012
    store_data: 1*fp5
    latency: 27
    latencies: {mask to 1: 1}
    busy: 46*serial
    slots: 60
    decoded: 0
    microcode: 60
    throughput: 46
    origin: [ports]
    replace: true
    forms:
      - vpcompressd m128{k}, xmm
      - vpcompressq m256{k}, ymm
  - compute: 1*fp0123+1*fp1+2*fp23+3*fp5
    store_address: 1*agu012
    store_data: 1*fp5
    latency: 24
    latencies: {mask to 1: 1}
    busy: 42*serial
    slots: 46
    decoded: 0
    microcode: 46
    throughput: 42
    origin: [ports]
    replace: true
    forms:
      - vpcompressq m128{k}, xmm
  - compute: 1*fp01+1*fp12+2*fp23+17*fp5
    store_address: 1*agu012
    store_data: 1*fp5
    latency: 33
    busy: 72*serial
    slots: 144
    decoded: 0
    microcode: 144
    throughput: 72
    origin: [ports]
    replace: true
    forms:
      - vpcompressw m256, ymm
  - compute: 1*fp01+1*fp12+2*fp23+33*fp5
    store_address: 1*agu012
    store_data: 2*fp5
    latency: 42
    busy: 104.5*serial
    slots: 256
    decoded: 0
    microcode: 256
    throughput: 104.4
    origin: [ports]
    replace: true
    forms:
      - vpcompressw m512, zmm
  - compute: 1*fp01+1*fp12+2*fp23+17*fp5
    store_address: 1*agu012
    store_data: 1*fp5
    latency: 33
    latencies: {mask to 1: 1}
    busy: 72*serial
    slots: 144
    decoded: 0
    microcode: 144
    throughput: 72
    origin: [ports]
    replace: true
    forms:
      - vpcompressw m256{k}, ymm
  - compute: 1*fp01+1*fp12+2*fp23+33*fp5
    store_address: 1*agu012
    store_data: 2*fp5
    latency: 41
    latencies: {mask to 1: 1}
    busy: 104.5*serial
    slots: 256
    decoded: 0
    microcode: 256
    throughput: 104.43
    origin: [ports]
    replace: true
    forms:
      - vpcompressw m512{k}, zmm
  - compute: 2*fp01+2*fp12
    latency: 5
    latencies: {mask to 1: 9}
    busy: 1.55*serial
    slots: 2
    throughput: 1.55
    origin: [ports]
    replace: true
    forms:
      - vpcompressw zmm{k}{z}, zmm
      - vpexpandd zmm{k}, zmm
  - compute: 1*fp01+1*fp12
    load: 1*agu012
    latency: 6
    slots: 2
    throughput: 0.67
    origin: [ports]
    replace: true
    forms:
      - vpconflictd ymm, m32{1to8}
      - vpconflictq ymm, m64{1to4}
  - compute: 1*fp01+1*fp12+1*fp23
    load: 1*agu012
    latency: 6
    busy: 2*serial
    slots: 4
    throughput: 2
    origin: [ports, front_end]
    replace: true
    forms:
      - vpconflictd ymm, m256
      - vpconflictd zmm, m512
      - vpconflictq ymm, m256
      - vpconflictq zmm, m512
  - compute: 1*fp01+1*fp12
    latency: 6
    slots: 2
    throughput: 0.67
    origin: [ports]
    replace: true
    forms:
      - vpconflictd ymm, ymm
      - vpconflictq ymm, ymm
  - compute: 2*fp01+2*fp12
    load: 1*agu012
    latency: 6
    slots: 2
    throughput: 1.33
    origin: [ports]
    replace: true
    forms:
      - vpconflictd zmm, m32{1to16}
      - vpconflictq zmm, m64{1to8}
  - compute: 2*fp01+2*fp12
    latency: 6
    slots: 2
    throughput: 1.33
    origin: [ports]
    replace: true
    forms:
      - vpconflictd zmm, zmm
      - vpconflictq zmm, zmm
  - compute: 1*fp01+1*fp12
    load: 1*agu012
    latency: 2
    latencies: {2 to 1: 6}
    slots: 2
    throughput: 0.67
    origin: [ports]
    replace: true
    forms:
      - vpconflictd ymm{k}, m32{1to8}
      - vpconflictq ymm{k}, m64{1to4}
  - compute: 1*fp01+1*fp12+1*fp23
    load: 1*agu012
    latency: 2
    latencies: {2 to 1: 6, mask to 1: 3}
    busy: 2*serial
    slots: 4
    throughput: 2
    origin: [ports, front_end]
    replace: true
    forms:
      - vpconflictd ymm{k}, m256
      - vpconflictd zmm{k}, m512
      - vpconflictq ymm{k}, m256
      - vpconflictq zmm{k}, m512
  - compute: 1*fp01+1*fp12
    latency: 2
    latencies: {2 to 1: 6}
    slots: 2
    throughput: 0.72
    origin: [ports]
    replace: true
    forms:
      - vpconflictd ymm{k}, ymm
      - vpconflictq ymm{k}, ymm
  - compute: 2*fp01+2*fp12
    load: 1*agu012
    latency: 2
    latencies: {2 to 1: 6}
    slots: 2
    throughput: 1.33
    origin: [ports]
    replace: true
    forms:
      - vpconflictd zmm{k}, m32{1to16}
      - vpconflictq zmm{k}, m64{1to8}
  - compute: 2*fp01+2*fp12
    latency: 2
    latencies: {2 to 1: 6}
    slots: 2
    throughput: 1.33
    origin: [ports]
    replace: true
    forms:
      - vpconflictd zmm{k}, zmm
      - vpconflictq zmm{k}, zmm
  - compute: 1*fp01+1*fp12
    load: 1*agu012
    latency: 6
    latencies: {mask to 1: 2}
    slots: 2
    throughput: 0.67
    origin: [ports]
    replace: true
    forms:
      - vpconflictd ymm{k}{z}, m32{1to8}
      - vpconflictq ymm{k}{z}, m64{1to4}
  - compute: 1*fp01+1*fp12+1*fp23
    load: 1*agu012
    latency: 6
    latencies: {mask to 1: 3}
    busy: 2*serial
    slots: 4
    throughput: 2
    origin: [ports, front_end]
    replace: true
    forms:
      - vpconflictd ymm{k}{z}, m256
      - vpconflictd zmm{k}{z}, m512
      - vpconflictq ymm{k}{z}, m256
      - vpconflictq zmm{k}{z}, m512
  - compute: 1*fp01+1*fp12
    latency: 6
    latencies: {mask to 1: 2}
    slots: 2
    throughput: 0.67
    origin: [ports]
    replace: true
    forms:
      - vpconflictd ymm{k}{z}, ymm
      - vpconflictq ymm{k}{z}, ymm
  - compute: 2*fp01+2*fp12
    load: 1*agu012
    latency: 6
    latencies: {mask to 1: 2}
    slots: 2
    throughput: 1.33
    origin: [ports]
    replace: true
    forms:
      - vpconflictd zmm{k}{z}, m32{1to16}
      - vpconflictq zmm{k}{z}, m64{1to8}
  - compute: 2*fp01+2*fp12
    latency: 6
    latencies: {mask to 1: 2}
    slots: 2
    throughput: 1.33
    origin: [ports]
    replace: true
    forms:
      - vpconflictd zmm{k}{z}, zmm
      - vpconflictq zmm{k}{z}, zmm
  - compute: 1*fp12
    load: 1*agu012
    latency: 4
    throughput: 0.54
    origin: [ports]
    replace: true
    forms:
      - vpermi2d ymm{k}, ymm, m256
      - vpermi2pd ymm, ymm, m256
  - compute: 1*fp12
    load: 1*agu012
    latency: 4
    throughput: 0.53
    origin: [ports]
    replace: true
    forms:
      - vpermi2q ymm{k}{z}, ymm, m256
      - vpermpd ymm{k}, ymm, m256
      - vpermt2w ymm, ymm, m256
  - compute: 1*fp12
    load: 1*agu012
    latency: 4
    throughput: 0.52
    origin: [ports]
    replace: true
    forms:
      - vpermi2w ymm{k}{z}, ymm, m256
      - vpermps ymm{k}, ymm, m256
  - compute: 2*fp123
    load: 1*agu012
    latency: 1
    throughput: 0.67
    origin: [ports]
    replace: true
    forms:
      - vpermilpd zmm, m64{1to8}, i8
      - vpermilpd zmm{k}, m64{1to8}, i8
      - vpermilpd zmm{k}{z}, m64{1to8}, i8
      - vpermilps zmm, m32{1to16}, i8
      - vpermilps zmm{k}, m32{1to16}, i8
      - vpermilps zmm{k}{z}, m32{1to16}, i8
      - vpshufd zmm, m32{1to16}, i8
      - vpshufd zmm{k}, m32{1to16}, i8
      - vpshufd zmm{k}{z}, m32{1to16}, i8
      - vpunpckhdq zmm, zmm, m32{1to16}
      - vpunpckhdq zmm{k}{z}, zmm, m32{1to16}
      - vpunpckhqdq zmm, zmm, m64{1to8}
      - vpunpckhqdq zmm{k}{z}, zmm, m64{1to8}
      - vpunpckldq zmm, zmm, m32{1to16}
      - vpunpckldq zmm{k}{z}, zmm, m32{1to16}
      - vpunpcklqdq zmm, zmm, m64{1to8}
      - vpunpcklqdq zmm{k}{z}, zmm, m64{1to8}
      - vshufpd zmm, zmm, m64{1to8}, i8
      - vshufpd zmm{k}{z}, zmm, m64{1to8}, i8
      - vshufps zmm, zmm, m32{1to16}, i8
      - vshufps zmm{k}{z}, zmm, m32{1to16}, i8
      - vunpckhpd zmm, zmm, m64{1to8}
      - vunpckhpd zmm{k}{z}, zmm, m64{1to8}
      - vunpckhps zmm, zmm, m32{1to16}
      - vunpckhps zmm{k}{z}, zmm, m32{1to16}
      - vunpcklpd zmm, zmm, m64{1to8}
      - vunpcklpd zmm{k}{z}, zmm, m64{1to8}
      - vunpcklps zmm, zmm, m32{1to16}
      - vunpcklps zmm{k}{z}, zmm, m32{1to16}
  - compute: 2*fp12
    load: 1*agu012
    latency: 5
    throughput: 1.05
    origin: [ports]
    replace: true
    forms:
      - vpermt2w zmm{k}{z}, zmm, m512
  - compute: 1*fp01+1*fp12
    load: 1*agu012
    latency: 4
    busy: 1*serial
    slots: 2
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - vpexpandd ymm, m256
      - vpexpandq ymm, m256
  - compute: 2*fp01+2*fp12
    load: 1*agu012
    latency: 5
    busy: 1.55*serial
    slots: 2
    throughput: 1.55
    origin: [ports]
    replace: true
    forms:
      - vpexpandd zmm, m512
  - compute: 1*fp01+1*fp12
    load: 1*agu012
    latency: 2
    latencies: {mask to 1: 6}
    busy: 0.75*serial
    slots: 2
    throughput: 0.75
    origin: [ports]
    replace: true
    forms:
      - vpexpandd xmm{k}{z}, m128
      - vpexpandw xmm{k}{z}, m128
  - compute: 2*fp01+2*fp12
    load: 1*agu012
    latency: 5
    latencies: {mask to 1: 9}
    busy: 1.5*serial
    slots: 2
    throughput: 1.54
    origin: [ports]
    replace: true
    forms:
      - vpexpandq zmm{k}{z}, m512
  - compute: 1*fp12+1*fp5
    latency: 5
    slots: 2
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - vpextrb r32, xmm, i8
      - "{evex} vpextrb r32, xmm, i8"
      - vptest xmm, xmm
      - vtestpd xmm, xmm
      - vtestps xmm, xmm
  - compute: 1*fp23
    store_address: 1*agu012
    store_data: 1*fp5
    latency: 13
    slots: 2
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - "{evex} vpextrw m16, xmm, i8"
  - compute: 26*fp0123
    load: 8*agu012
    latency: 8
    latencies: {2 to 1: 13, 3 to 1: 19, 1 to 3: none, 2 to 3: 1, 3 to 3: none}
    busy: 8*serial
    slots: 42
    decoded: 0
    microcode: 42
    throughput: 8
    origin: [ports]
    replace: true
    forms:
      - vpgatherdd ymm, vm32y, ymm
  - compute: 11*fp0123
    load: 4*agu012
    latency: 5
    latencies: {2 to 1: 7, mask to 1: 13, 2 to mask: 1, mask to mask: 1}
    busy: 4.77*serial
    slots: 24
    decoded: 0
    microcode: 24
    throughput: 4.77
    origin: [ports]
    replace: true
    forms:
      - vpgatherdd xmm{k}, vm32x
  - compute: 19*fp0123
    load: 8*agu012
    latency: 9
    latencies: {2 to 1: 13, mask to 1: 17, 2 to mask: 1, mask to mask: 2}
    busy: 8.5*serial
    slots: 41
    decoded: 0
    microcode: 41
    throughput: 8.56
    origin: [ports]
    replace: true
    forms:
      - vpgatherdd ymm{k}, vm32y
  - compute: 1*fp01+8*fp0123+3*fp12+8*fp123+2*fp23+18*fp5
    load: 16*agu012
    latency: 17
    latencies: {2 to 1: 26, mask to 1: 24, 1 to mask: 16, 2 to mask: 1, mask to mask: 9}
    slots: 81
    decoded: 0
    microcode: 81
    throughput: 16.57
    origin: [ports]
    replace: true
    forms:
      - vpgatherdd zmm{k}, vm32z
  - compute: 22*fp0123
    load: 8*agu012
    latency: 11
    latencies: {2 to 1: 17, mask to 1: 18, 2 to mask: 1, mask to mask: 3}
    busy: 8.5*serial
    slots: 46
    decoded: 0
    microcode: 46
    throughput: 8.57
    origin: [ports]
    replace: true
    forms:
      - vpgatherqd ymm{k}, vm64z
  - compute: 24*fp0123
    load: 8*agu012
    latency: 12
    latencies: {2 to 1: 17, mask to 1: 20, 2 to mask: 1, mask to mask: 6}
    busy: 9*serial
    slots: 48
    decoded: 0
    microcode: 48
    throughput: 9.02
    origin: [ports]
    replace: true
    forms:
      - vpgatherqq zmm{k}, vm64z
  - compute: 1*alu3+1*fp1
    latency: 2
    latencies: {3 to 1: 4}
    slots: 2
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - vpinsrb xmm, xmm, r32, i8
      - "{evex} vpinsrb xmm, xmm, r32, i8"
  - compute: 1*alu3+1*fp1
    latency: 1
    latencies: {3 to 1: 3}
    slots: 2
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - vpinsrd xmm, xmm, r32, i8
      - "{evex} vpinsrd xmm, xmm, r32, i8"
      - vpinsrw xmm, xmm, r32, i8
      - "{evex} vpinsrw xmm, xmm, r32, i8"
  - compute: 1*alu3+1*fp123
    latency: 1
    latencies: {3 to 1: 3}
    slots: 2
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - vpinsrq xmm, xmm, r64, i8
      - "{evex} vpinsrq xmm, xmm, r64, i8"
  - compute: 1*fp12
    store_address: 1*agu012
    store_data: 1*fp5
    latency: 2
    slots: 2
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - vpmovdb m32, xmm
      - vpmovdb m32{k}, xmm
      - vpmovdw m64, xmm
      - vpmovdw m64{k}, xmm
      - vpmovqb m16, xmm
      - vpmovqb m16{k}, xmm
      - vpmovqd m64, xmm
      - vpmovqd m64{k}, xmm
      - vpmovqw m32, xmm
      - vpmovqw m32{k}, xmm
      - vpmovsdb m32, xmm
      - vpmovsdb m32{k}, xmm
      - vpmovsdw m64, xmm
      - vpmovsdw m64{k}, xmm
      - vpmovsqb m16, xmm
      - vpmovsqb m16{k}, xmm
      - vpmovsqd m64, xmm
      - vpmovsqd m64{k}, xmm
      - vpmovsqw m32, xmm
      - vpmovsqw m32{k}, xmm
      - vpmovswb m64, xmm
      - vpmovswb m64{k}, xmm
      - vpmovusdb m32, xmm
      - vpmovusdb m32{k}, xmm
      - vpmovusdw m64, xmm
      - vpmovusdw m64{k}, xmm
      - vpmovusqb m16, xmm
      - vpmovusqb m16{k}, xmm
      - vpmovusqd m64, xmm
      - vpmovusqd m64{k}, xmm
      - vpmovusqw m32, xmm
      - vpmovusqw m32{k}, xmm
      - vpmovuswb m64, xmm
      - vpmovuswb m64{k}, xmm
      - vpmovwb m64, xmm
      - vpmovwb m64{k}, xmm
  - compute: 2*fp12
    store_address: 1*agu012
    store_data: 1*fp5
    latency: 5
    slots: 2
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - vpmovdb m128, zmm
      - vpmovdb m128{k}, zmm
      - vpmovqb m64, zmm
      - vpmovqb m64{k}, zmm
      - vpmovqw m128, zmm
      - vpmovqw m128{k}, zmm
      - vpmovsdb m128, zmm
      - vpmovsdb m128{k}, zmm
      - vpmovsqb m64, zmm
      - vpmovsqb m64{k}, zmm
      - vpmovsqw m128, zmm
      - vpmovsqw m128{k}, zmm
      - vpmovusdb m128, zmm
      - vpmovusdb m128{k}, zmm
      - vpmovusqb m64, zmm
      - vpmovusqb m64{k}, zmm
      - vpmovusqw m128, zmm
      - vpmovusqw m128{k}, zmm
  - compute: 2*fp12
    store_address: 1*agu012
    store_data: 1*fp5
    latency: 4
    slots: 2
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - vpmovdw m256, zmm
      - vpmovdw m256{k}, zmm
      - vpmovqd m256, zmm
      - vpmovqd m256{k}, zmm
      - vpmovsdw m256, zmm
      - vpmovsdw m256{k}, zmm
      - vpmovsqd m256, zmm
      - vpmovsqd m256{k}, zmm
      - vpmovswb m256, zmm
      - vpmovswb m256{k}, zmm
      - vpmovusdw m256, zmm
      - vpmovusdw m256{k}, zmm
      - vpmovusqd m256, zmm
      - vpmovusqd m256{k}, zmm
      - vpmovuswb m256, zmm
      - vpmovuswb m256{k}, zmm
      - vpmovwb m256, zmm
      - vpmovwb m256{k}, zmm
  - compute: 12*fp0123
    store_address: 4*agu012
    store_data: 4*fp5
    latency: 60
    latencies: {mask to 1: 1, 2 to mask: 5, mask to mask: 2}
    busy: 7*serial
    slots: 27
    decoded: 0
    microcode: 27
    throughput: 7
    origin: [ports]
    replace: true
    forms:
      - vpscatterdd vm32x{k}, xmm
  - compute: 24*fp0123
    store_address: 8*agu012
    store_data: 8*fp5
    latency: 3
    latencies: {mask to 1: 1, 2 to mask: 11}
    busy: 13*serial
    slots: 48
    decoded: 0
    microcode: 48
    throughput: 13
    origin: [ports]
    replace: true
    forms:
      - vpscatterdd vm32y{k}, ymm
      - vscatterdps vm32y{k}, ymm
  - compute: 51*fp0123
    store_address: 16*agu012
    store_data: 16*fp5
    latency: 39
    latencies: {mask to 1: 1, 2 to mask: 22, mask to mask: 6}
    busy: 22*serial
    slots: 89
    decoded: 0
    microcode: 89
    throughput: 22
    origin: [ports]
    replace: true
    forms:
      - vpscatterdd vm32z{k}, zmm
  - compute: 6*fp0123
    store_address: 2*agu012
    store_data: 2*fp5
    latency: 1
    latencies: {2 to 1: 47, 2 to mask: 3}
    busy: 4*serial
    slots: 17
    decoded: 0
    microcode: 17
    throughput: 4
    origin: [ports]
    replace: true
    forms:
      - vpscatterdq vm32x{k}, xmm
      - vpscatterqd vm64x{k}, xmm
      - vpscatterqq vm64x{k}, xmm
      - vscatterdpd vm32x{k}, xmm
      - vscatterqpd vm64x{k}, xmm
      - vscatterqps vm64x{k}, xmm
  - compute: 12*fp0123
    store_address: 4*agu012
    store_data: 4*fp5
    latency: 60
    latencies: {mask to 1: 1, 2 to mask: 5, mask to mask: 3}
    busy: 6*serial
    slots: 28
    decoded: 0
    microcode: 28
    throughput: 6.02
    origin: [ports]
    replace: true
    forms:
      - vpscatterdq vm32x{k}, ymm
  - compute: 24*fp0123
    store_address: 8*agu012
    store_data: 8*fp5
    latency: 4
    latencies: {mask to 1: 1, 2 to mask: 11}
    busy: 11*serial
    slots: 48
    decoded: 0
    microcode: 48
    throughput: 10.89
    origin: [ports]
    replace: true
    forms:
      - vpscatterdq vm32y{k}, zmm
  - compute: 12*fp0123
    store_address: 4*agu012
    store_data: 4*fp5
    latency: 1
    latencies: {2 to 1: 60, 2 to mask: 5}
    busy: 7*serial
    slots: 27
    decoded: 0
    microcode: 27
    throughput: 6.95
    origin: [ports]
    replace: true
    forms:
      - vpscatterqd vm64y{k}, xmm
  - compute: 25*fp0123
    store_address: 8*agu012
    store_data: 8*fp5
    latency: 3
    latencies: {mask to 1: 1, 2 to mask: 10, mask to mask: 2}
    busy: 12*serial
    slots: 48
    decoded: 0
    microcode: 48
    throughput: 11.86
    origin: [ports]
    replace: true
    forms:
      - vpscatterqd vm64z{k}, ymm
  - compute: 12*fp0123
    store_address: 4*agu012
    store_data: 4*fp5
    latency: 59
    latencies: {mask to 1: 1, 2 to mask: 5, mask to mask: 3}
    busy: 7.25*serial
    slots: 27
    decoded: 0
    microcode: 27
    throughput: 7.25
    origin: [ports]
    replace: true
    forms:
      - vpscatterqq vm64y{k}, ymm
  - compute: 25*fp0123
    store_address: 8*agu012
    store_data: 8*fp5
    latency: 4
    latencies: {mask to 1: 1, 2 to mask: 11, mask to mask: 2}
    busy: 12*serial
    slots: 48
    decoded: 0
    microcode: 48
    throughput: 12.14
    origin: [ports]
    replace: true
    forms:
      - vpscatterqq vm64z{k}, zmm
  - compute: 1*fp23
    load: 1*agu012
    latency: 1
    throughput: 0.5
    origin: [ports]
    replace: true
    forms:
      - vpslld xmm, m32{1to4}, i8
      - vpslld xmm, m128, i8
      - vpslld ymm, m32{1to8}, i8
      - vpslld ymm, m256, i8
      - vpslld xmm{k}, m32{1to4}, i8
      - vpslld xmm{k}, m128, i8
      - vpslld ymm{k}, m32{1to8}, i8
      - vpslld ymm{k}, m256, i8
      - vpslld xmm{k}{z}, m32{1to4}, i8
      - vpslld xmm{k}{z}, m128, i8
      - vpslld ymm{k}{z}, m32{1to8}, i8
      - vpslld ymm{k}{z}, m256, i8
      - vpsllq xmm, m64{1to2}, i8
      - vpsllq xmm, m128, i8
      - vpsllq ymm, m64{1to4}, i8
      - vpsllq ymm, m256, i8
      - vpsllq xmm{k}, m64{1to2}, i8
      - vpsllq xmm{k}, m128, i8
      - vpsllq ymm{k}, m64{1to4}, i8
      - vpsllq ymm{k}, m256, i8
      - vpsllq xmm{k}{z}, m64{1to2}, i8
      - vpsllq xmm{k}{z}, m128, i8
      - vpsllq ymm{k}{z}, m64{1to4}, i8
      - vpsllq ymm{k}{z}, m256, i8
      - vpsllvd xmm, xmm, m32{1to4}
      - vpsllvd xmm, xmm, m128
      - vpsllvd ymm, ymm, m32{1to8}
      - vpsllvd ymm, ymm, m256
      - vpsllvd xmm{k}, xmm, m32{1to4}
      - vpsllvd xmm{k}, xmm, m128
      - vpsllvd ymm{k}, ymm, m32{1to8}
      - vpsllvd ymm{k}, ymm, m256
      - vpsllvd xmm{k}{z}, xmm, m32{1to4}
      - vpsllvd xmm{k}{z}, xmm, m128
      - vpsllvd ymm{k}{z}, ymm, m32{1to8}
      - vpsllvd ymm{k}{z}, ymm, m256
      - "{evex} vpsllvd xmm, xmm, m128"
      - "{evex} vpsllvd ymm, ymm, m256"
      - vpsllvq xmm, xmm, m64{1to2}
      - vpsllvq xmm, xmm, m128
      - vpsllvq ymm, ymm, m64{1to4}
      - vpsllvq ymm, ymm, m256
      - vpsllvq xmm{k}, xmm, m64{1to2}
      - vpsllvq xmm{k}, xmm, m128
      - vpsllvq ymm{k}, ymm, m64{1to4}
      - vpsllvq ymm{k}, ymm, m256
      - vpsllvq xmm{k}{z}, xmm, m64{1to2}
      - vpsllvq xmm{k}{z}, xmm, m128
      - vpsllvq ymm{k}{z}, ymm, m64{1to4}
      - vpsllvq ymm{k}{z}, ymm, m256
      - "{evex} vpsllvq xmm, xmm, m128"
      - "{evex} vpsllvq ymm, ymm, m256"
      - vpsllvw xmm, xmm, m128
      - vpsllvw ymm, ymm, m256
      - vpsllvw xmm{k}, xmm, m128
      - vpsllvw ymm{k}, ymm, m256
      - vpsllvw xmm{k}{z}, xmm, m128
      - vpsllvw ymm{k}{z}, ymm, m256
      - vpsllw xmm, m128, i8
      - vpsllw ymm, m256, i8
      - vpsllw xmm{k}, m128, i8
      - vpsllw ymm{k}, m256, i8
      - vpsllw xmm{k}{z}, m128, i8
      - vpsllw ymm{k}{z}, m256, i8
      - vpsrad xmm, m32{1to4}, i8
      - vpsrad xmm, m128, i8
      - vpsrad ymm, m32{1to8}, i8
      - vpsrad ymm, m256, i8
      - vpsrad xmm{k}, m32{1to4}, i8
      - vpsrad xmm{k}, m128, i8
      - vpsrad ymm{k}, m32{1to8}, i8
      - vpsrad ymm{k}, m256, i8
      - vpsrad xmm{k}{z}, m32{1to4}, i8
      - vpsrad xmm{k}{z}, m128, i8
      - vpsrad ymm{k}{z}, m32{1to8}, i8
      - vpsrad ymm{k}{z}, m256, i8
      - vpsraq xmm, m64{1to2}, i8
      - vpsraq xmm, m128, i8
      - vpsraq ymm, m64{1to4}, i8
      - vpsraq ymm, m256, i8
      - vpsraq xmm{k}, m64{1to2}, i8
      - vpsraq xmm{k}, m128, i8
      - vpsraq ymm{k}, m64{1to4}, i8
      - vpsraq ymm{k}, m256, i8
      - vpsraq xmm{k}{z}, m64{1to2}, i8
      - vpsraq xmm{k}{z}, m128, i8
      - vpsraq ymm{k}{z}, m64{1to4}, i8
      - vpsraq ymm{k}{z}, m256, i8
      - vpsravd xmm, xmm, m32{1to4}
      - vpsravd xmm, xmm, m128
      - vpsravd ymm, ymm, m32{1to8}
      - vpsravd ymm, ymm, m256
      - vpsravd xmm{k}, xmm, m32{1to4}
      - vpsravd xmm{k}, xmm, m128
      - vpsravd ymm{k}, ymm, m32{1to8}
      - vpsravd ymm{k}, ymm, m256
      - vpsravd xmm{k}{z}, xmm, m32{1to4}
      - vpsravd xmm{k}{z}, xmm, m128
      - vpsravd ymm{k}{z}, ymm, m32{1to8}
      - vpsravd ymm{k}{z}, ymm, m256
      - "{evex} vpsravd xmm, xmm, m128"
      - "{evex} vpsravd ymm, ymm, m256"
      - vpsravq xmm, xmm, m64{1to2}
      - vpsravq xmm, xmm, m128
      - vpsravq ymm, ymm, m64{1to4}
      - vpsravq ymm, ymm, m256
      - vpsravq xmm{k}, xmm, m64{1to2}
      - vpsravq xmm{k}, xmm, m128
      - vpsravq ymm{k}, ymm, m64{1to4}
      - vpsravq ymm{k}, ymm, m256
      - vpsravq xmm{k}{z}, xmm, m64{1to2}
      - vpsravq xmm{k}{z}, xmm, m128
      - vpsravq ymm{k}{z}, ymm, m64{1to4}
      - vpsravq ymm{k}{z}, ymm, m256
      - vpsravw xmm, xmm, m128
      - vpsravw ymm, ymm, m256
      - vpsravw xmm{k}, xmm, m128
      - vpsravw ymm{k}, ymm, m256
      - vpsravw xmm{k}{z}, xmm, m128
      - vpsravw ymm{k}{z}, ymm, m256
      - vpsraw xmm, m128, i8
      - vpsraw ymm, m256, i8
      - vpsraw xmm{k}, m128, i8
      - vpsraw ymm{k}, m256, i8
      - vpsraw xmm{k}{z}, m128, i8
      - vpsraw ymm{k}{z}, m256, i8
      - vpsrld xmm, m32{1to4}, i8
      - vpsrld xmm, m128, i8
      - vpsrld ymm, m32{1to8}, i8
      - vpsrld ymm, m256, i8
      - vpsrld xmm{k}, m32{1to4}, i8
      - vpsrld xmm{k}, m128, i8
      - vpsrld ymm{k}, m32{1to8}, i8
      - vpsrld ymm{k}, m256, i8
      - vpsrld xmm{k}{z}, m32{1to4}, i8
      - vpsrld xmm{k}{z}, m128, i8
      - vpsrld ymm{k}{z}, m32{1to8}, i8
      - vpsrld ymm{k}{z}, m256, i8
      - vpsrlq xmm, m64{1to2}, i8
      - vpsrlq xmm, m128, i8
      - vpsrlq ymm, m64{1to4}, i8
      - vpsrlq ymm, m256, i8
      - vpsrlq xmm{k}, m64{1to2}, i8
      - vpsrlq xmm{k}, m128, i8
      - vpsrlq ymm{k}, m64{1to4}, i8
      - vpsrlq ymm{k}, m256, i8
      - vpsrlq xmm{k}{z}, m64{1to2}, i8
      - vpsrlq xmm{k}{z}, m128, i8
      - vpsrlq ymm{k}{z}, m64{1to4}, i8
      - vpsrlq ymm{k}{z}, m256, i8
      - vpsrlvd xmm, xmm, m32{1to4}
      - vpsrlvd xmm, xmm, m128
      - vpsrlvd ymm, ymm, m32{1to8}
      - vpsrlvd ymm, ymm, m256
      - vpsrlvd xmm{k}, xmm, m32{1to4}
      - vpsrlvd xmm{k}, xmm, m128
      - vpsrlvd ymm{k}, ymm, m32{1to8}
      - vpsrlvd ymm{k}, ymm, m256
      - vpsrlvd xmm{k}{z}, xmm, m32{1to4}
      - vpsrlvd xmm{k}{z}, xmm, m128
      - vpsrlvd ymm{k}{z}, ymm, m32{1to8}
      - vpsrlvd ymm{k}{z}, ymm, m256
      - "{evex} vpsrlvd xmm, xmm, m128"
      - "{evex} vpsrlvd ymm, ymm, m256"
      - vpsrlvq xmm, xmm, m64{1to2}
      - vpsrlvq xmm, xmm, m128
      - vpsrlvq ymm, ymm, m64{1to4}
      - vpsrlvq ymm, ymm, m256
      - vpsrlvq xmm{k}, xmm, m64{1to2}
      - vpsrlvq xmm{k}, xmm, m128
      - vpsrlvq ymm{k}, ymm, m64{1to4}
      - vpsrlvq ymm{k}, ymm, m256
      - vpsrlvq xmm{k}{z}, xmm, m64{1to2}
      - vpsrlvq xmm{k}{z}, xmm, m128
      - vpsrlvq ymm{k}{z}, ymm, m64{1to4}
      - vpsrlvq ymm{k}{z}, ymm, m256
      - "{evex} vpsrlvq xmm, xmm, m128"
      - "{evex} vpsrlvq ymm, ymm, m256"
      - vpsrlvw xmm, xmm, m128
      - vpsrlvw ymm, ymm, m256
      - vpsrlvw xmm{k}, xmm, m128
      - vpsrlvw ymm{k}, ymm, m256
      - vpsrlvw xmm{k}{z}, xmm, m128
      - vpsrlvw ymm{k}{z}, ymm, m256
      - vpsrlw xmm, m128, i8
      - vpsrlw ymm, m256, i8
      - vpsrlw xmm{k}, m128, i8
      - vpsrlw ymm{k}, m256, i8
      - vpsrlw xmm{k}{z}, m128, i8
      - vpsrlw ymm{k}{z}, m256, i8
  - compute: 2*fp23
    load: 1*agu012
    latency: 1
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - vpslld zmm, m32{1to16}, i8
      - vpslld zmm, m512, i8
      - vpslld zmm{k}, m32{1to16}, i8
      - vpslld zmm{k}, m512, i8
      - vpslld zmm{k}{z}, m32{1to16}, i8
      - vpslld zmm{k}{z}, m512, i8
      - vpsllq zmm, m64{1to8}, i8
      - vpsllq zmm, m512, i8
      - vpsllq zmm{k}, m64{1to8}, i8
      - vpsllq zmm{k}, m512, i8
      - vpsllq zmm{k}{z}, m64{1to8}, i8
      - vpsllq zmm{k}{z}, m512, i8
      - vpsllvd zmm, zmm, m32{1to16}
      - vpsllvd zmm, zmm, m512
      - vpsllvd zmm{k}, zmm, m32{1to16}
      - vpsllvd zmm{k}, zmm, m512
      - vpsllvd zmm{k}{z}, zmm, m32{1to16}
      - vpsllvd zmm{k}{z}, zmm, m512
      - vpsllvq zmm, zmm, m64{1to8}
      - vpsllvq zmm, zmm, m512
      - vpsllvq zmm{k}, zmm, m64{1to8}
      - vpsllvq zmm{k}, zmm, m512
      - vpsllvq zmm{k}{z}, zmm, m64{1to8}
      - vpsllvq zmm{k}{z}, zmm, m512
      - vpsllvw zmm, zmm, m512
      - vpsllvw zmm{k}, zmm, m512
      - vpsllvw zmm{k}{z}, zmm, m512
      - vpsllw zmm, m512, i8
      - vpsllw zmm{k}, m512, i8
      - vpsllw zmm{k}{z}, m512, i8
      - vpsrad zmm, m32{1to16}, i8
      - vpsrad zmm, m512, i8
      - vpsrad zmm{k}, m32{1to16}, i8
      - vpsrad zmm{k}, m512, i8
      - vpsrad zmm{k}{z}, m32{1to16}, i8
      - vpsrad zmm{k}{z}, m512, i8
      - vpsraq zmm, m64{1to8}, i8
      - vpsraq zmm, m512, i8
      - vpsraq zmm{k}, m64{1to8}, i8
      - vpsraq zmm{k}, m512, i8
      - vpsraq zmm{k}{z}, m64{1to8}, i8
      - vpsraq zmm{k}{z}, m512, i8
      - vpsravd zmm, zmm, m32{1to16}
      - vpsravd zmm, zmm, m512
      - vpsravd zmm{k}, zmm, m32{1to16}
      - vpsravd zmm{k}, zmm, m512
      - vpsravd zmm{k}{z}, zmm, m32{1to16}
      - vpsravd zmm{k}{z}, zmm, m512
      - vpsravq zmm, zmm, m64{1to8}
      - vpsravq zmm, zmm, m512
      - vpsravq zmm{k}, zmm, m64{1to8}
      - vpsravq zmm{k}, zmm, m512
      - vpsravq zmm{k}{z}, zmm, m64{1to8}
      - vpsravq zmm{k}{z}, zmm, m512
      - vpsravw zmm, zmm, m512
      - vpsravw zmm{k}, zmm, m512
      - vpsravw zmm{k}{z}, zmm, m512
      - vpsraw zmm, m512, i8
      - vpsraw zmm{k}, m512, i8
      - vpsraw zmm{k}{z}, m512, i8
      - vpsrld zmm, m32{1to16}, i8
      - vpsrld zmm, m512, i8
      - vpsrld zmm{k}, m32{1to16}, i8
      - vpsrld zmm{k}, m512, i8
      - vpsrld zmm{k}{z}, m32{1to16}, i8
      - vpsrld zmm{k}{z}, m512, i8
      - vpsrlq zmm, m64{1to8}, i8
      - vpsrlq zmm, m512, i8
      - vpsrlq zmm{k}, m64{1to8}, i8
      - vpsrlq zmm{k}, m512, i8
      - vpsrlq zmm{k}{z}, m64{1to8}, i8
      - vpsrlq zmm{k}{z}, m512, i8
      - vpsrlvd zmm, zmm, m32{1to16}
      - vpsrlvd zmm, zmm, m512
      - vpsrlvd zmm{k}, zmm, m32{1to16}
      - vpsrlvd zmm{k}, zmm, m512
      - vpsrlvd zmm{k}{z}, zmm, m32{1to16}
      - vpsrlvd zmm{k}{z}, zmm, m512
      - vpsrlvq zmm, zmm, m64{1to8}
      - vpsrlvq zmm, zmm, m512
      - vpsrlvq zmm{k}, zmm, m64{1to8}
      - vpsrlvq zmm{k}, zmm, m512
      - vpsrlvq zmm{k}{z}, zmm, m64{1to8}
      - vpsrlvq zmm{k}{z}, zmm, m512
      - vpsrlvw zmm, zmm, m512
      - vpsrlvw zmm{k}, zmm, m512
      - vpsrlvw zmm{k}{z}, zmm, m512
      - vpsrlw zmm, m512, i8
      - vpsrlw zmm{k}, m512, i8
      - vpsrlw zmm{k}{z}, m512, i8
  - compute: 2*fp0123
    load: 1*agu012
    latency: 1
    throughput: 0.6
    origin: [ports]
    replace: true
    forms:
      - vpternlogd zmm, zmm, m32{1to16}, i8
      - vpternlogq zmm, zmm, m64{1to8}, i8
  - compute: 2*fp0123
    latency: 1
    throughput: 0.57
    origin: [ports]
    replace: true
    forms:
      - vpternlogd zmm, zmm, zmm, i8
      - vpternlogq zmm, zmm, zmm, i8
  - compute: 1*fp0123
    latency: 1
    latencies: {mask to 1: 2}
    throughput: 0.25
    origin: [ports]
    replace: true
    forms:
      - vpternlogd xmm{k}, xmm, xmm, i8
      - vpternlogd ymm{k}, ymm, ymm, i8
      - vpternlogd xmm{k}{z}, xmm, xmm, i8
      - vpternlogd ymm{k}{z}, ymm, ymm, i8
      - vpternlogq ymm{k}, ymm, ymm, i8
      - vpternlogq xmm{k}{z}, xmm, xmm, i8
      - vpternlogq ymm{k}{z}, ymm, ymm, i8
  - compute: 1*fp12+1*fp5
    load: 1*agu012
    latency: 5
    slots: 2
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - vptest xmm, m128
      - vtestpd xmm, m128
      - vtestps xmm, m128
  - compute: 1*fp12+1*fp5
    load: 1*agu012
    latency: 7
    slots: 2
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - vptest ymm, m256
      - vtestpd ymm, m256
      - vtestps ymm, m256
  - compute: 1*fp12+1*fp5
    latency: 7
    slots: 2
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - vptest ymm, ymm
      - vtestpd ymm, ymm
      - vtestps ymm, ymm
  - compute: 1*fp123
    load: 1*agu012
    latency: 1
    latencies: {2 to 1: none}
    throughput: 0.5
    origin: [ports]
    replace: true
    forms:
      - vpunpckhbw ymm{k}, ymm, m256
      - vpunpckhdq xmm{k}, xmm, m128
      - vpunpckhqdq xmm{k}, xmm, m64{1to2}
      - vpunpckhqdq ymm{k}, ymm, m64{1to4}
      - vpunpcklbw ymm{k}, ymm, m256
      - vpunpckldq xmm{k}, xmm, m128
      - vpunpcklqdq ymm{k}, ymm, m64{1to4}
      - vpunpcklwd ymm{k}, ymm, m256
      - vunpcklpd xmm{k}, xmm, m64{1to2}
      - vunpcklpd ymm{k}, ymm, m64{1to4}
  - compute: 1*fp123
    latency: 1
    busy: 0.85*serial
    throughput: 0.85
    origin: [ports]
    replace: true
    forms:
      - vpunpckhbw zmm{k}, zmm, zmm
      - vpunpcklbw zmm{k}, zmm, zmm
      - vpunpckldq zmm{k}, zmm, zmm
      - vpunpcklqdq zmm{k}, zmm, zmm
      - vshufpd zmm{k}, zmm, zmm, i8
      - vunpckhpd zmm{k}, zmm, zmm
      - vunpckhps zmm{k}, zmm, zmm
  - compute: 1*fp123
    load: 1*agu012
    latency: 1
    busy: 0.85*serial
    throughput: 0.85
    origin: [ports]
    replace: true
    forms:
      - vpunpckhdq zmm{k}, zmm, m32{1to16}
      - vpunpckhqdq zmm{k}, zmm, m64{1to8}
      - vpunpckldq zmm{k}, zmm, m32{1to16}
      - vunpckhpd zmm{k}, zmm, m64{1to8}
      - vunpckhps zmm{k}, zmm, m32{1to16}
      - vunpcklpd zmm{k}, zmm, m64{1to8}
      - vunpcklps zmm{k}, zmm, m32{1to16}
  - compute: 1*fp123
    latency: 1
    busy: 0.9*serial
    throughput: 0.9
    origin: [ports]
    replace: true
    forms:
      - vpunpckhdq zmm{k}, zmm, zmm
      - vunpcklps zmm{k}, zmm, zmm
  - compute: 3*fp123
    load: 1*agu012
    latency: 1
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - vpunpckhqdq zmm{k}, zmm, m512
  - compute: 3*fp123
    latency: 1
    throughput: 0.94
    origin: [ports]
    replace: true
    forms:
      - vpunpckhqdq zmm{k}, zmm, zmm
  - compute: 1*fp123
    latency: 1
    busy: 0.89*serial
    throughput: 0.89
    origin: [ports]
    replace: true
    forms:
      - vpunpckhwd zmm{k}, zmm, zmm
      - vpunpcklwd zmm{k}, zmm, zmm
      - vshufps zmm{k}, zmm, zmm, i8
      - vunpcklpd zmm{k}, zmm, zmm
  - compute: 1*fp123
    load: 1*agu012
    latency: 1
    busy: 0.9*serial
    throughput: 0.9
    origin: [ports]
    replace: true
    forms:
      - vpunpcklqdq zmm{k}, zmm, m64{1to8}
  - compute: 1*fp123
    latency: 1
    latencies: {2 to 1: none}
    throughput: 0.4
    origin: [ports]
    replace: true
    forms:
      - vpunpcklwd ymm{k}, ymm, ymm
      - vunpcklpd ymm{k}, ymm, ymm
      - vunpcklps ymm{k}, ymm, ymm
  - compute: 1*fp01
    load: 1*agu012
    latency: 5
    throughput: 0.5
    origin: [ports]
    replace: true
    forms:
      - vrcp14pd xmm, m64{1to2}
      - vrcp14pd xmm, m128
      - vrcp14pd ymm, m64{1to4}
      - vrcp14pd ymm, m256
      - vrcp14pd xmm{k}, m64{1to2}
      - vrcp14pd xmm{k}, m128
      - vrcp14pd ymm{k}, m64{1to4}
      - vrcp14pd ymm{k}, m256
      - vrcp14pd xmm{k}{z}, m64{1to2}
      - vrcp14pd xmm{k}{z}, m128
      - vrcp14pd ymm{k}{z}, m64{1to4}
      - vrcp14pd ymm{k}{z}, m256
      - vrcp14ps xmm, m32{1to4}
      - vrcp14ps xmm, m128
      - vrcp14ps ymm, m32{1to8}
      - vrcp14ps ymm, m256
      - vrcp14ps xmm{k}, m32{1to4}
      - vrcp14ps xmm{k}, m128
      - vrcp14ps ymm{k}, m32{1to8}
      - vrcp14ps ymm{k}, m256
      - vrcp14ps xmm{k}{z}, m32{1to4}
      - vrcp14ps xmm{k}{z}, m128
      - vrcp14ps ymm{k}{z}, m32{1to8}
      - vrcp14ps ymm{k}{z}, m256
      - vrcp14sd xmm, xmm, m64
      - vrcp14sd xmm{k}, xmm, m64
      - vrcp14sd xmm{k}{z}, xmm, m64
      - vrcp14ss xmm, xmm, m32
      - vrcp14ss xmm{k}, xmm, m32
      - vrcp14ss xmm{k}{z}, xmm, m32
      - vrsqrt14pd xmm, m64{1to2}
      - vrsqrt14pd xmm, m128
      - vrsqrt14pd ymm, m64{1to4}
      - vrsqrt14pd ymm, m256
      - vrsqrt14ps xmm, m32{1to4}
      - vrsqrt14ps xmm, m128
      - vrsqrt14ps ymm, m32{1to8}
      - vrsqrt14ps ymm, m256
      - vrsqrt14sd xmm, xmm, m64
      - vrsqrt14sd xmm{k}{z}, xmm, m64
      - vrsqrt14ss xmm, xmm, m32
      - vrsqrt14ss xmm{k}{z}, xmm, m32
  - compute: 1*fp01
    latency: 5
    throughput: 0.5
    origin: [ports]
    replace: true
    forms:
      - vrcp14pd xmm, xmm
      - vrcp14pd ymm, ymm
      - vrcp14pd xmm{k}, xmm
      - vrcp14pd ymm{k}, ymm
      - vrcp14pd xmm{k}{z}, xmm
      - vrcp14pd ymm{k}{z}, ymm
      - vrcp14ps xmm, xmm
      - vrcp14ps ymm, ymm
      - vrcp14ps xmm{k}, xmm
      - vrcp14ps ymm{k}, ymm
      - vrcp14ps xmm{k}{z}, xmm
      - vrcp14ps ymm{k}{z}, ymm
      - vrcp14sd xmm, xmm, xmm
      - vrcp14sd xmm{k}, xmm, xmm
      - vrcp14sd xmm{k}{z}, xmm, xmm
      - vrcp14ss xmm, xmm, xmm
      - vrcp14ss xmm{k}, xmm, xmm
      - vrcp14ss xmm{k}{z}, xmm, xmm
      - vrsqrt14pd xmm, xmm
      - vrsqrt14pd ymm, ymm
      - vrsqrt14pd xmm{k}{z}, xmm
      - vrsqrt14pd ymm{k}{z}, ymm
      - vrsqrt14ps xmm, xmm
      - vrsqrt14ps ymm, ymm
      - vrsqrt14ps xmm{k}{z}, xmm
      - vrsqrt14ps ymm{k}{z}, ymm
      - vrsqrt14sd xmm, xmm, xmm
      - vrsqrt14sd xmm{k}{z}, xmm, xmm
      - vrsqrt14ss xmm, xmm, xmm
      - vrsqrt14ss xmm{k}{z}, xmm, xmm
  - compute: 2*fp01
    load: 1*agu012
    latency: 5
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - vrcp14pd zmm, m64{1to8}
      - vrcp14pd zmm, m512
      - vrcp14pd zmm{k}, m64{1to8}
      - vrcp14pd zmm{k}, m512
      - vrcp14pd zmm{k}{z}, m64{1to8}
      - vrcp14pd zmm{k}{z}, m512
      - vrcp14ps zmm, m32{1to16}
      - vrcp14ps zmm, m512
      - vrcp14ps zmm{k}, m32{1to16}
      - vrcp14ps zmm{k}, m512
      - vrcp14ps zmm{k}{z}, m32{1to16}
      - vrcp14ps zmm{k}{z}, m512
      - vrsqrt14pd zmm, m64{1to8}
      - vrsqrt14pd zmm, m512
      - vrsqrt14ps zmm, m32{1to16}
      - vrsqrt14ps zmm, m512
  - compute: 1*fp01
    load: 1*agu012
    latency: 4
    latencies: {2 to 1: none}
    throughput: 0.5
    origin: [ports]
    replace: true
    forms:
      - vrcpss xmm, xmm, m32
  - compute: 1*fp01
    latency: 4
    latencies: {2 to 1: none}
    throughput: 0.5
    origin: [ports]
    replace: true
    forms:
      - vrcpss xmm, xmm, xmm
  - compute: 3*fp23
    load: 1*agu012
    latency: 6
    busy: 2*serial
    slots: 4
    throughput: 2
    origin: [ports, front_end]
    replace: true
    forms:
      - vreducepd xmm, m64{1to2}, i8
      - vreducepd xmm, m128, i8
      - vreducepd ymm, m64{1to4}, i8
      - vreducepd ymm, m256, i8
      - vreduceps xmm, m32{1to4}, i8
      - vreduceps xmm, m128, i8
      - vreduceps ymm, m32{1to8}, i8
      - vreduceps ymm, m256, i8
      - vreducesd xmm, xmm, m64, i8
      - vreducess xmm, xmm, m32, i8
  - compute: 2*fp23
    latency: 6
    slots: 2
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - vreducepd xmm, xmm, i8
      - vreducepd ymm, ymm, i8
      - vreducepd xmm{k}{z}, xmm, i8
      - vreducepd ymm{k}{z}, ymm, i8
      - vreduceps xmm, xmm, i8
      - vreduceps ymm, ymm, i8
      - vreduceps xmm{k}{z}, xmm, i8
      - vreduceps ymm{k}{z}, ymm, i8
      - vreducesd xmm, xmm, xmm, i8
      - vreducesd xmm{k}{z}, xmm, xmm, i8
      - vreducess xmm, xmm, xmm, i8
      - vreducess xmm{k}{z}, xmm, xmm, i8
  - compute: 3*fp23
    load: 1*agu012
    latency: 5
    busy: 2.5*serial
    slots: 4
    throughput: 2.5
    origin: [ports, front_end]
    replace: true
    forms:
      - vreducepd zmm, m64{1to8}, i8
      - vreduceps zmm, m32{1to16}, i8
  - compute: 3*fp23
    load: 1*agu012
    latency: 6
    busy: 2.5*serial
    slots: 4
    throughput: 2.5
    origin: [ports, front_end]
    replace: true
    forms:
      - vreducepd zmm, m512, i8
      - vreduceps zmm, m512, i8
  - compute: 4*fp23
    latency: 6
    slots: 2
    throughput: 2
    origin: [ports]
    replace: true
    forms:
      - vreducepd zmm, zmm, i8
      - vreducepd zmm{k}{z}, zmm, i8
      - vreduceps zmm, zmm, i8
      - vreduceps zmm{k}{z}, zmm, i8
  - compute: 3*fp23
    load: 1*agu012
    latency: 3
    latencies: {2 to 1: 6, mask to 1: 7}
    busy: 2*serial
    slots: 4
    throughput: 2
    origin: [ports, front_end]
    replace: true
    forms:
      - vreducepd xmm{k}, m64{1to2}, i8
      - vreducepd xmm{k}, m128, i8
      - vreducepd ymm{k}, m64{1to4}, i8
      - vreducepd ymm{k}, m256, i8
      - vreduceps xmm{k}, m32{1to4}, i8
      - vreduceps xmm{k}, m128, i8
      - vreduceps ymm{k}, m32{1to8}, i8
      - vreduceps ymm{k}, m256, i8
  - compute: 2*fp23
    latency: 6
    latencies: {1 to 1: 3}
    slots: 2
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - vreducepd xmm{k}, xmm, i8
      - vreducepd ymm{k}, ymm, i8
      - vreduceps xmm{k}, xmm, i8
      - vreduceps ymm{k}, ymm, i8
      - vreducesd xmm{k}, xmm, xmm, i8
      - vreducess xmm{k}, xmm, xmm, i8
  - compute: 3*fp23
    load: 1*agu012
    latency: 3
    latencies: {2 to 1: 5, mask to 1: 7}
    busy: 2.5*serial
    slots: 4
    throughput: 2.5
    origin: [ports, front_end]
    replace: true
    forms:
      - vreducepd zmm{k}, m64{1to8}, i8
      - vreduceps zmm{k}, m32{1to16}, i8
  - compute: 3*fp23
    load: 1*agu012
    latency: 3
    latencies: {2 to 1: 6, mask to 1: 7}
    busy: 2.5*serial
    slots: 4
    throughput: 2.5
    origin: [ports, front_end]
    replace: true
    forms:
      - vreducepd zmm{k}, m512, i8
      - vreduceps zmm{k}, m512, i8
  - compute: 4*fp23
    latency: 6
    latencies: {1 to 1: 3}
    slots: 2
    throughput: 2
    origin: [ports]
    replace: true
    forms:
      - vreducepd zmm{k}, zmm, i8
      - vreduceps zmm{k}, zmm, i8
  - compute: 3*fp23
    load: 1*agu012
    latency: 6
    latencies: {mask to 1: 7}
    busy: 2*serial
    slots: 4
    throughput: 2
    origin: [ports, front_end]
    replace: true
    forms:
      - vreducepd xmm{k}{z}, m64{1to2}, i8
      - vreducepd xmm{k}{z}, m128, i8
      - vreducepd ymm{k}{z}, m64{1to4}, i8
      - vreducepd ymm{k}{z}, m256, i8
      - vreduceps xmm{k}{z}, m32{1to4}, i8
      - vreduceps xmm{k}{z}, m128, i8
      - vreduceps ymm{k}{z}, m32{1to8}, i8
      - vreduceps ymm{k}{z}, m256, i8
      - vreducesd xmm{k}{z}, xmm, m64, i8
      - vreducess xmm{k}{z}, xmm, m32, i8
  - compute: 3*fp23
    load: 1*agu012
    latency: 5
    latencies: {mask to 1: 7}
    busy: 2.5*serial
    slots: 4
    throughput: 2.5
    origin: [ports, front_end]
    replace: true
    forms:
      - vreducepd zmm{k}{z}, m64{1to8}, i8
      - vreduceps zmm{k}{z}, m32{1to16}, i8
  - compute: 3*fp23
    load: 1*agu012
    latency: 6
    latencies: {mask to 1: 7}
    busy: 2.5*serial
    slots: 4
    throughput: 2.5
    origin: [ports, front_end]
    replace: true
    forms:
      - vreducepd zmm{k}{z}, m512, i8
      - vreduceps zmm{k}{z}, m512, i8
  - compute: 3*fp23
    load: 1*agu012
    latency: 6
    latencies: {1 to 1: 3, mask to 1: 7}
    busy: 2*serial
    slots: 4
    throughput: 2
    origin: [ports, front_end]
    replace: true
    forms:
      - vreducesd xmm{k}, xmm, m64, i8
      - vreducess xmm{k}, xmm, m32, i8
  - compute: 1*fp01
    load: 1*agu012
    latency: 1
    latencies: {2 to 1: 5}
    throughput: 0.63
    origin: [ports, latency]
    replace: true
    forms:
      - vrsqrt14pd xmm{k}, m64{1to2}
      - vrsqrt14pd xmm{k}, m128
      - vrsqrt14pd ymm{k}, m64{1to4}
      - vrsqrt14pd ymm{k}, m256
      - vrsqrt14ps xmm{k}, m32{1to4}
      - vrsqrt14ps xmm{k}, m128
      - vrsqrt14ps ymm{k}, m32{1to8}
      - vrsqrt14ps ymm{k}, m256
  - compute: 1*fp01
    latency: 5
    throughput: 0.63
    origin: [ports]
    replace: true
    forms:
      - vrsqrt14pd xmm{k}, xmm
      - vrsqrt14pd ymm{k}, ymm
      - vrsqrt14ps xmm{k}, xmm
      - vrsqrt14ps ymm{k}, ymm
      - vrsqrt14sd xmm{k}, xmm, xmm
      - vrsqrt14ss xmm{k}, xmm, xmm
  - compute: 2*fp01
    load: 1*agu012
    latency: 1
    latencies: {2 to 1: 5}
    throughput: 1
    origin: [ports, latency]
    replace: true
    forms:
      - vrsqrt14pd zmm{k}, m64{1to8}
      - vrsqrt14pd zmm{k}, m512
      - vrsqrt14ps zmm{k}, m32{1to16}
      - vrsqrt14ps zmm{k}, m512
  - compute: 1*fp01
    load: 1*agu012
    latency: 5
    latencies: {mask to 1: 1}
    throughput: 0.5
    origin: [ports, latency]
    replace: true
    forms:
      - vrsqrt14pd xmm{k}{z}, m64{1to2}
      - vrsqrt14pd xmm{k}{z}, m128
      - vrsqrt14pd ymm{k}{z}, m64{1to4}
      - vrsqrt14pd ymm{k}{z}, m256
      - vrsqrt14ps xmm{k}{z}, m32{1to4}
      - vrsqrt14ps xmm{k}{z}, m128
      - vrsqrt14ps ymm{k}{z}, m32{1to8}
      - vrsqrt14ps ymm{k}{z}, m256
  - compute: 2*fp01
    load: 1*agu012
    latency: 5
    latencies: {mask to 1: 1}
    throughput: 1
    origin: [ports, latency]
    replace: true
    forms:
      - vrsqrt14pd zmm{k}{z}, m64{1to8}
      - vrsqrt14pd zmm{k}{z}, m512
      - vrsqrt14ps zmm{k}{z}, m32{1to16}
      - vrsqrt14ps zmm{k}{z}, m512
  - compute: 1*fp01
    load: 1*agu012
    latency: 5
    throughput: 0.63
    origin: [ports]
    replace: true
    forms:
      - vrsqrt14sd xmm{k}, xmm, m64
      - vrsqrt14ss xmm{k}, xmm, m32
  - compute: 1*fp01
    load: 1*agu012
    latency: 4
    latencies: {2 to 1: none}
    throughput: 0.5
    origin: [ports, latency]
    replace: true
    forms:
      - vrsqrtss xmm, xmm, m32
  - compute: 1*fp01
    latency: 4
    latencies: {2 to 1: none}
    throughput: 0.5
    origin: [ports, latency]
    replace: true
    forms:
      - vrsqrtss xmm, xmm, xmm
  - compute: 2*fp23
    load: 1*agu012
    latency: 3
    latencies: {3 to 1: 6}
    slots: 2
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - vscalefpd xmm, xmm, m64{1to2}
      - vscalefpd xmm, xmm, m128
      - vscalefpd ymm, ymm, m64{1to4}
      - vscalefpd ymm, ymm, m256
      - vscalefpd xmm{k}, xmm, m64{1to2}
      - vscalefpd xmm{k}, xmm, m128
      - vscalefpd ymm{k}, ymm, m64{1to4}
      - vscalefpd ymm{k}, ymm, m256
      - vscalefpd xmm{k}{z}, xmm, m64{1to2}
      - vscalefpd xmm{k}{z}, xmm, m128
      - vscalefpd ymm{k}{z}, ymm, m64{1to4}
      - vscalefpd ymm{k}{z}, ymm, m256
      - vscalefps xmm, xmm, m32{1to4}
      - vscalefps xmm, xmm, m128
      - vscalefps ymm, ymm, m32{1to8}
      - vscalefps ymm, ymm, m256
      - vscalefps xmm{k}, xmm, m32{1to4}
      - vscalefps xmm{k}, xmm, m128
      - vscalefps ymm{k}, ymm, m32{1to8}
      - vscalefps ymm{k}, ymm, m256
      - vscalefps xmm{k}{z}, xmm, m32{1to4}
      - vscalefps xmm{k}{z}, xmm, m128
      - vscalefps ymm{k}{z}, ymm, m32{1to8}
      - vscalefps ymm{k}{z}, ymm, m256
      - vscalefsd xmm, xmm, m64
      - vscalefsd xmm{k}, xmm, m64
      - vscalefsd xmm{k}{z}, xmm, m64
      - vscalefss xmm, xmm, m32
      - vscalefss xmm{k}, xmm, m32
      - vscalefss xmm{k}{z}, xmm, m32
  - compute: 2*fp23
    latency: 3
    latencies: {3 to 1: 6}
    slots: 2
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - vscalefpd xmm, xmm, xmm
      - vscalefpd ymm, ymm, ymm
      - vscalefpd xmm{k}, xmm, xmm
      - vscalefpd ymm{k}, ymm, ymm
      - vscalefpd xmm{k}{z}, xmm, xmm
      - vscalefpd ymm{k}{z}, ymm, ymm
      - vscalefps xmm, xmm, xmm
      - vscalefps ymm, ymm, ymm
      - vscalefps xmm{k}, xmm, xmm
      - vscalefps ymm{k}, ymm, ymm
      - vscalefps xmm{k}{z}, xmm, xmm
      - vscalefps ymm{k}{z}, ymm, ymm
      - vscalefsd xmm, xmm, xmm
      - vscalefsd xmm{k}, xmm, xmm
      - vscalefsd xmm{k}{z}, xmm, xmm
      - vscalefss xmm, xmm, xmm
      - vscalefss xmm{k}, xmm, xmm
      - vscalefss xmm{k}{z}, xmm, xmm
  - compute: 4*fp23
    load: 1*agu012
    latency: 3
    latencies: {3 to 1: 6}
    slots: 2
    throughput: 2
    origin: [ports]
    replace: true
    forms:
      - vscalefpd zmm, zmm, m64{1to8}
      - vscalefpd zmm, zmm, m512
      - vscalefpd zmm{k}, zmm, m64{1to8}
      - vscalefpd zmm{k}, zmm, m512
      - vscalefpd zmm{k}{z}, zmm, m64{1to8}
      - vscalefpd zmm{k}{z}, zmm, m512
      - vscalefps zmm, zmm, m32{1to16}
      - vscalefps zmm, zmm, m512
      - vscalefps zmm{k}, zmm, m32{1to16}
      - vscalefps zmm{k}, zmm, m512
      - vscalefps zmm{k}{z}, zmm, m32{1to16}
      - vscalefps zmm{k}{z}, zmm, m512
  - compute: 4*fp23
    latency: 3
    latencies: {3 to 1: 6}
    slots: 2
    throughput: 2
    origin: [ports]
    replace: true
    forms:
      - vscalefpd zmm, zmm, zmm
      - vscalefpd zmm{k}, zmm, zmm
      - vscalefpd zmm{k}{z}, zmm, zmm
      - vscalefps zmm, zmm, zmm
      - vscalefps zmm{k}, zmm, zmm
      - vscalefps zmm{k}{z}, zmm, zmm
  - compute: 12*fp0123
    store_address: 4*agu012
    store_data: 4*fp5
    latency: 61
    latencies: {mask to 1: 1, 2 to mask: 5, mask to mask: 3}
    busy: 6*serial
    slots: 28
    decoded: 0
    microcode: 28
    throughput: 6.02
    origin: [ports]
    replace: true
    forms:
      - vscatterdpd vm32x{k}, ymm
  - compute: 24*fp0123
    store_address: 8*agu012
    store_data: 8*fp5
    latency: 4
    latencies: {mask to 1: 1, 2 to mask: 11, mask to mask: 3}
    busy: 11*serial
    slots: 48
    decoded: 0
    microcode: 48
    throughput: 10.89
    origin: [ports]
    replace: true
    forms:
      - vscatterdpd vm32y{k}, zmm
  - compute: 12*fp0123
    store_address: 4*agu012
    store_data: 4*fp5
    latency: 61
    latencies: {mask to 1: 1, 2 to mask: 5, mask to mask: 2}
    busy: 7*serial
    slots: 27
    decoded: 0
    microcode: 27
    throughput: 7
    origin: [ports]
    replace: true
    forms:
      - vscatterdps vm32x{k}, xmm
  - compute: 51*fp0123
    store_address: 16*agu012
    store_data: 16*fp5
    latency: 39
    latencies: {mask to 1: 1, 2 to mask: 22, mask to mask: 8}
    busy: 21.5*serial
    slots: 89
    decoded: 0
    microcode: 89
    throughput: 21.55
    origin: [ports]
    replace: true
    forms:
      - vscatterdps vm32z{k}, zmm
  - compute: 12*fp0123
    store_address: 4*agu012
    store_data: 4*fp5
    latency: 60
    latencies: {mask to 1: 1, 2 to mask: 5, mask to mask: 3}
    busy: 6.78*serial
    slots: 27
    decoded: 0
    microcode: 27
    throughput: 6.78
    origin: [ports]
    replace: true
    forms:
      - vscatterqpd vm64y{k}, ymm
  - compute: 25*fp0123
    store_address: 8*agu012
    store_data: 8*fp5
    latency: 5
    latencies: {mask to 1: 1, 2 to mask: 11, mask to mask: 2}
    busy: 12*serial
    slots: 48
    decoded: 0
    microcode: 48
    throughput: 12.14
    origin: [ports]
    replace: true
    forms:
      - vscatterqpd vm64z{k}, zmm
  - compute: 12*fp0123
    store_address: 4*agu012
    store_data: 4*fp5
    latency: 1
    latencies: {2 to 1: 59, 2 to mask: 5}
    busy: 7*serial
    slots: 27
    decoded: 0
    microcode: 27
    throughput: 6.95
    origin: [ports]
    replace: true
    forms:
      - vscatterqps vm64y{k}, xmm
  - compute: 25*fp0123
    store_address: 8*agu012
    store_data: 8*fp5
    latency: 3
    latencies: {mask to 1: 1, 2 to mask: 10}
    busy: 12*serial
    slots: 48
    decoded: 0
    microcode: 48
    throughput: 11.8
    origin: [ports]
    replace: true
    forms:
      - vscatterqps vm64z{k}, ymm
  - compute: 1*fp123
    latency: 1
    latencies: {2 to 1: none}
    throughput: 0.42
    origin: [ports]
    replace: true
    forms:
      - vshufpd xmm{k}, xmm, xmm, i8
  - compute: 1*fp123
    load: 1*agu012
    latency: 1
    busy: 0.89*serial
    throughput: 0.89
    origin: [ports]
    replace: true
    forms:
      - vshufpd zmm{k}, zmm, m64{1to8}, i8
  - compute: 1*fp123
    load: 1*agu012
    latency: 1
    busy: 0.93*serial
    throughput: 0.93
    origin: [ports]
    replace: true
    forms:
      - vshufps zmm{k}, zmm, m32{1to16}, i8
  - compute: 1*fp01
    load: 1*agu012
    latency: 21
    busy: 16*divider
    throughput: 16
    origin: [ports]
    replace: true
    forms:
      - vsqrtpd zmm, m64{1to8}
      - vsqrtpd zmm, m512
      - vsqrtpd zmm{k}, m64{1to8}
      - vsqrtpd zmm{k}, m512
      - vsqrtpd zmm{k}{z}, m64{1to8}
      - vsqrtpd zmm{k}{z}, m512
  - compute: 1*fp01
    latency: 21
    busy: 16*divider
    throughput: 16
    origin: [ports]
    replace: true
    forms:
      - vsqrtpd zmm, zmm
      - vsqrtpd zmm{k}, zmm
      - vsqrtpd zmm{k}{z}, zmm
  - compute: 1*fp01
    load: 1*agu012
    latency: 21
    busy: 8.25*divider
    throughput: 8.25
    origin: [ports]
    replace: true
    forms:
      - vsqrtpd xmm{k}, m64{1to2}
      - vsqrtpd xmm{k}, m128
      - vsqrtpd ymm{k}, m64{1to4}
      - vsqrtpd ymm{k}, m256
      - vsqrtsd xmm{k}, xmm, m64
  - compute: 1*fp01
    load: 1*agu012
    latency: 15
    busy: 10*divider
    throughput: 10
    origin: [ports]
    replace: true
    forms:
      - vsqrtps zmm, m32{1to16}
      - vsqrtps zmm, m512
      - vsqrtps zmm{k}, m32{1to16}
      - vsqrtps zmm{k}, m512
      - vsqrtps zmm{k}{z}, m32{1to16}
      - vsqrtps zmm{k}{z}, m512
  - compute: 1*fp01
    latency: 15
    busy: 10*divider
    throughput: 10
    origin: [ports]
    replace: true
    forms:
      - vsqrtps zmm, zmm
      - vsqrtps zmm{k}, zmm
      - vsqrtps zmm{k}{z}, zmm
  - compute: 1*fp01
    load: 1*agu012
    latency: 21
    latencies: {2 to 1: none}
    busy: 8.5*divider
    throughput: 8.4
    origin: [ports, latency]
    replace: true
    forms:
      - vsqrtsd xmm, xmm, m64
      - "{evex} vsqrtsd xmm, xmm, m64"
  - compute: 1*fp01
    latency: 21
    latencies: {2 to 1: none}
    busy: 8.5*divider
    throughput: 8.4
    origin: [ports, latency]
    replace: true
    forms:
      - vsqrtsd xmm, xmm, xmm
      - "{evex} vsqrtsd xmm, xmm, xmm"
  - compute: 1*fp01
    latency: 21
    busy: 8.25*divider
    throughput: 8.25
    origin: [ports]
    replace: true
    forms:
      - vsqrtsd xmm{k}, xmm, xmm
  - compute: 1*fp01
    load: 1*agu012
    latency: 15
    latencies: {2 to 1: none}
    busy: 5*divider
    throughput: 5
    origin: [ports, latency]
    replace: true
    forms:
      - vsqrtss xmm, xmm, m32
      - "{evex} vsqrtss xmm, xmm, m32"
  - compute: 1*fp01
    latency: 15
    latencies: {2 to 1: none}
    busy: 5*divider
    throughput: 5
    origin: [ports, latency]
    replace: true
    forms:
      - vsqrtss xmm, xmm, xmm
      - "{evex} vsqrtss xmm, xmm, xmm"
  - compute: 1*fp23
    load: 1*agu012
    latency: 3
    throughput: 0.52
    origin: [ports]
    replace: true
    forms:
      - vsubpd ymm{k}, ymm, m256
  - compute: 1*fp123
    latency: 1
    latencies: {3 to 1: none}
    throughput: 0.42
    origin: [ports]
    replace: true
    forms:
      - vunpckhpd ymm{k}, ymm, ymm
  - compute: 1*fp123
    latency: 1
    latencies: {2 to 1: none, 3 to 1: none}
    throughput: 0.4
    origin: [ports]
    replace: true
    forms:
      - vunpckhps ymm{k}, ymm, ymm
  - busy: 1*serial
    throughput: 1
    origin: [ports]
    replace: true
    forms:
      - vzeroupper
  - compute: 606*alu0123
    latency: 1
    busy: 3634.5*serial
    slots: 606
    decoded: 0
    microcode: 606
    throughput: 3634.53
    origin: [ports]
    replace: true
    forms:
      - wbinvd
  - compute: 114*alu0123
    latency: 1
    busy: 208*serial
    slots: 114
    decoded: 0
    microcode: 114
    throughput: 208.1
    origin: [ports]
    replace: true
    forms:
      - wrmsr
  - compute: 3*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 1
    busy: 2*serial
    slots: 4
    throughput: 2
    origin: [ports, front_end]
    replace: true
    forms:
      - xadd m8, r8h
  - compute: 3*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 1
    busy: 8*serial
    slots: 4
    decoded: 0
    microcode: 4
    throughput: 7.8
    origin: [ports]
    replace: true
    forms:
      - lock xadd m16, r16
      - lock xadd m32, r32
  - compute: 4*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 1
    latencies: {1 to 2: 3, 2 to 2: none}
    busy: 7.5*serial
    slots: 5
    decoded: 0
    microcode: 5
    throughput: 7.67
    origin: [ports]
    replace: true
    forms:
      - xchg m8, r8
      - xchg m16, r16
  - compute: 4*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 1
    latencies: {1 to 2: 3, 2 to 2: none}
    busy: 7.5*serial
    slots: 5
    decoded: 0
    microcode: 5
    throughput: 7.6
    origin: [ports]
    replace: true
    forms:
      - xchg m8, r8h
  - compute: 2*fp01+2*fp5
    latency: 50
    latencies: {rcx to rax: 49}
    busy: 48*serial
    slots: 56
    decoded: 0
    microcode: 56
    throughput: 48
    origin: [ports]
    replace: true
    forms:
      - xgetbv
  - compute: 1*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 1
    busy: 7.5*serial
    slots: 2
    throughput: 7.33
    origin: [ports]
    replace: true
    forms:
      - lock xor m32, r32
  - compute: 1*fp01+1*fp5
    load: 1*agu012
    store_data: 1*sd01
    latency: 1
    busy: 105.5*serial
    slots: 177
    decoded: 0
    microcode: 177
    throughput: 105.48
    origin: derived
    replace: true
    forms:
      - xrstor m
      - xrstor64 m
      - xrstors m
      - xrstors64 m
  - compute: 1*fp01+1*fp5
    load: 1*agu012
    store_data: 1*sd01
    latency: 1
    busy: 105.5*serial
    slots: 177
    decoded: 0
    microcode: 177
    throughput: 105.48
    origin: [ports]
    replace: true
    forms:
      - xsave m
      - xsaveopt64 m
  - compute: 1*fp01+1*fp5
    load: 1*agu012
    store_data: 1*sd01
    latency: 1
    busy: 105.5*serial
    slots: 177
    decoded: 0
    microcode: 177
    throughput: 105.5
    origin: [ports]
    replace: true
    forms:
      - xsave64 m
  - compute: 2*fp01+2*fp5
    store_address: 1*agu012
    store_data: 1*sd01
    latency: 1
    busy: 123*serial
    slots: 181
    decoded: 0
    microcode: 181
    throughput: 122.92
    origin: [ports]
    replace: true
    forms:
      - xsavec m
      - xsavec64 m
  - compute: 1*fp01+1*fp5
    load: 1*agu012
    store_data: 1*sd01
    latency: 1
    busy: 105.5*serial
    slots: 177
    decoded: 0
    microcode: 177
    throughput: 105.55
    origin: [ports]
    replace: true
    forms:
      - xsaveopt m
  - compute: 2*fp01+2*fp5
    store_address: 1*agu012
    store_data: 1*sd01
    latency: 1
    busy: 113.5*serial
    slots: 181
    decoded: 0
    microcode: 181
    throughput: 113.35
    origin: [ports]
    replace: true
    forms:
      - xsaves m
  - compute: 2*fp01+2*fp5
    store_address: 1*agu012
    store_data: 1*sd01
    latency: 1
    busy: 113.5*serial
    slots: 181
    decoded: 0
    microcode: 181
    throughput: 113.33
    origin: [ports]
    replace: true
    forms:
      - xsaves64 m
  - compute: 52*alu0123
    latency: 1
    busy: 91*serial
    slots: 52
    decoded: 0
    microcode: 52
    throughput: 91
    origin: [ports]
    replace: true
    forms:
      - xsetbv
