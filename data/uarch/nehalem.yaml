format: 1
name: nehalem
title: Intel Nehalem
aliases: [nhm, corei7]
extensions: [base, x87, mmx, sse, sse2, sse3, ssse3, sse4.1, sse4.2, popcnt]
ports: [p0, p1, p2, p3, p4, p5]
units:
  - {name: divider, kind: divider, port: p0}
  - {name: serial, kind: serial}

# Commonly published figures, not checked against measured blocks.
predecode: {window: 16, width: 6, prefix_penalty: 6, queue: 18}
decode: {width: 4, uops: 4, fusions: 1, last_fuses: true, fusion_boundary: 64, queue: 28}
microcode: {width: 3, switch_from_decoders: 1}
loop_buffer: {size: 28}
branch: {taken_cycles: 2, taken_ports: p5}
rename: {width: 4, high_bytes: true, low_bytes: true, helper_ports: p015}
scheduler: {size: 36}
retire: {width: 4, buffer: 128}
load: {buffer: 48, latency: 4, indexed_latency: 4, vector_latency: 6, wide_latency: 6}
store: {buffer: 32, commits_per_cycle: 1}
forwarding: {latency: 5, vector_latency: 6, failed_latency: 15, failed_interval: 12}

# tools/import writes the rest of this file.
instructions:
  - compute: 2*p015
    latency: 2
    slots: 2
    complex_decoder: 3
    throughput: 0.67
    origin: [throughput]
    forms:
      - adc al, 0
      - adc al, i8
      - adc eax, i32
      - adc r8, 0
      - adc r8, i8
      - adc r32, 0
      - adc r32, i8
      - adc r32, i32
      - adc r64, 0
      - adc r64, i8
      - adc r64, i32
      - adc rax, i32
      - sbb al, 0
      - sbb al, i8
      - sbb eax, i32
      - sbb r8, 0
      - sbb r8, i8
      - sbb r32, 0
      - sbb r32, i8
      - sbb r32, i32
      - sbb r64, 0
      - sbb r64, i8
      - sbb r64, i32
      - sbb rax, i32
  - compute: 2*p015
    latency: 2
    busy: 2.07*serial
    slots: 2
    complex_decoder: 3
    throughput: 2.07
    origin: measured
    forms:
      - adc ax, i16
      - sbb ax, i16
  - compute: 3*p015
    load: 1*p2
    store_address: 1*p3
    store_data: 1*p4
    latency: 2
    latencies: {flags to flags: 3}
    busy: 2*serial
    slots: 4
    complex_decoder: 3
    indexed: {slots: 6, decoded: 4}
    throughput: 2
    origin: measured
    forms:
      - adc m8, 0
      - adc m8, i8
      - adc m16, 0
      - adc m16, i8
      - adc m32, 0
      - adc m32, i8
      - adc m32, i32
      - adc m64, 0
      - adc m64, i8
      - adc m64, i32
      - sbb m8, 0
      - sbb m8, i8
      - sbb m16, 0
      - sbb m16, i8
      - sbb m32, 0
      - sbb m32, i8
      - sbb m32, i32
      - sbb m64, 0
      - sbb m64, i8
      - sbb m64, i32
  - compute: 3*p015
    load: 1*p2
    store_address: 1*p3
    store_data: 1*p4
    latency: 2
    latencies: {2 to any: 1, flags to flags: 3}
    busy: 2*serial
    slots: 4
    complex_decoder: 3
    indexed: {slots: 6, decoded: 4}
    throughput: 2
    origin: measured
    forms:
      - adc m8, r8
      - adc m8, r8h
      - adc m16, r16
      - adc m32, r32
      - adc m64, r64
      - sbb m8, r8
      - sbb m8, r8h
      - sbb m16, r16
      - sbb m32, r32
      - sbb m64, r64
  - compute: 3*p015
    load: 1*p2
    store_address: 1*p3
    store_data: 1*p4
    latency: 2
    latencies: {flags to flags: 3}
    busy: 4*serial
    slots: 4
    complex_decoder: 3
    indexed: {slots: 6, decoded: 4}
    throughput: 4.03
    origin: measured
    forms:
      - adc m16, i16
      - sbb m16, i16
  - compute: 2*p015
    load: 1*p2
    latency: 3
    latencies: {2 to any: 1}
    slots: 2
    complex_decoder: 3
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: measured
    forms:
      - adc r8, m8
      - adc r8h, m8
      - adc r16, m16
      - adc r32, m32
      - adc r64, m64
      - sbb r8, m8
      - sbb r8h, m8
      - sbb r16, m16
      - sbb r32, m32
      - sbb r64, m64
  - compute: 2*p015
    latency: 2
    latencies: {2 to any: 1}
    slots: 2
    complex_decoder: 3
    throughput: 0.67
    origin: [throughput]
    forms:
      - adc r8, r8
      - adc r32, r32
      - adc r64, r64
      - sbb r8, r8
      - sbb r32, r32
      - sbb r64, r64
  - compute: 2*p015
    latency: 2
    latencies: {2 to any: 1}
    busy: 1*serial
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - adc r8, r8h
      - adc r8h, r8
      - adc r8h, r8h
      - adc r16, r16
      - sbb r8, r8h
      - sbb r8h, r8
      - sbb r8h, r8h
      - sbb r16, r16
  - compute: 2*p015
    latency: 2
    busy: 1*serial
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - adc r8h, 0
      - adc r8h, i8
      - adc r16, 0
      - adc r16, i8
      - sbb r8h, 0
      - sbb r8h, i8
      - sbb r16, 0
      - sbb r16, i8
  - compute: 2*p015
    latency: 2
    busy: 1.16*serial
    slots: 2
    complex_decoder: 3
    throughput: 1.16
    origin: measured
    forms:
      - adc r16, i16
      - sbb r16, i16
  - compute: 3*p015
    load: 1*p2
    store_address: 1*p3
    store_data: 1*p4
    latency: 2
    latencies: {1 to flags: 15, flags to flags: 11}
    busy: 20*serial
    slots: 6
    decoded: 0
    microcode: 6
    complex_decoder: 3
    throughput: 20
    origin: measured
    forms:
      - lock adc m8, 0
      - lock adc m8, i8
      - lock adc m16, 0
      - lock adc m16, i8
      - lock adc m16, i16
      - lock adc m32, 0
      - lock adc m32, i8
      - lock adc m32, i32
      - lock adc m64, 0
      - lock adc m64, i8
      - lock adc m64, i32
      - lock sbb m8, 0
      - lock sbb m8, i8
      - lock sbb m16, 0
      - lock sbb m16, i8
      - lock sbb m16, i16
      - lock sbb m32, 0
      - lock sbb m32, i8
      - lock sbb m32, i32
      - lock sbb m64, 0
      - lock sbb m64, i8
      - lock sbb m64, i32
  - compute: 3*p015
    load: 1*p2
    store_address: 1*p3
    store_data: 1*p4
    latency: 2
    latencies: {2 to 1: 1, 1 to flags: 15, 2 to flags: 11, flags to flags: 11}
    busy: 20*serial
    slots: 6
    decoded: 0
    microcode: 6
    complex_decoder: 3
    throughput: 20
    origin: measured
    forms:
      - lock adc m8, r8
      - lock adc m8, r8h
      - lock adc m16, r16
      - lock adc m32, r32
      - lock adc m64, r64
      - lock sbb m8, r8
      - lock sbb m8, r8h
      - lock sbb m16, r16
      - lock sbb m32, r32
      - lock sbb m64, r64
  - compute: 1*p015
    latency: 1
    throughput: 0.33
    origin: [throughput]
    forms:
      - add al, i8
      - add ax, i16
      - add eax, i32
      - add r8, r8h
      - add r8h, r8
      - add r8h, r8h
      - add r32, i32
      - add r64, i32
      - add rax, i32
      - and al, i8
      - and ax, i16
      - and eax, i32
      - and r8, r8h
      - and r8h, r8
      - and r8h, r8h
      - and r32, i32
      - and r64, i32
      - and rax, i32
      - mov r16, i16
      - mov r64, i32
      - mov r64, i64
      - or al, i8
      - or ax, i16
      - or eax, i32
      - or r8, r8h
      - or r8h, r8
      - or r8h, r8h
      - or r32, i32
      - or r64, i32
      - or rax, i32
      - sub al, i8
      - sub ax, i16
      - sub eax, i32
      - sub r8, r8h
      - sub r8h, r8
      - sub r8h, r8h
      - sub r32, i32
      - sub r64, i32
      - sub rax, i32
      - xor al, i8
      - xor ax, i16
      - xor eax, i32
      - xor r8, r8h
      - xor r8h, r8
      - xor r8h, r8h
      - xor r32, i32
      - xor r64, i32
      - xor rax, i32
  - compute: 1*p015
    load: 1*p2
    store_address: 1*p3
    store_data: 1*p4
    latency: 1
    slots: 2
    complex_decoder: 3
    indexed: {slots: 4, decoded: 2}
    throughput: 1
    origin: measured
    forms:
      - add m8, i8
      - add m16, i8
      - add m32, i8
      - add m32, i32
      - add m64, i8
      - add m64, i32
      - and m8, i8
      - and m16, i8
      - and m32, i8
      - and m32, i32
      - and m64, i8
      - and m64, i32
      - neg m8
      - neg m16
      - neg m32
      - neg m64
      - or m8, i8
      - or m16, i8
      - or m32, i8
      - or m32, i32
      - or m64, i8
      - or m64, i32
      - sub m8, i8
      - sub m16, i8
      - sub m32, i8
      - sub m32, i32
      - sub m64, i8
      - sub m64, i32
      - xor m8, i8
      - xor m16, i8
      - xor m32, i8
      - xor m32, i32
      - xor m64, i8
      - xor m64, i32
  - compute: 1*p015
    load: 1*p2
    store_address: 1*p3
    store_data: 1*p4
    latency: 1
    latencies: {2 to flags: 2}
    slots: 2
    complex_decoder: 3
    indexed: {slots: 4, decoded: 2}
    throughput: 1
    origin: measured
    forms:
      - add m8, r8
      - add m8, r8h
      - add m16, r16
      - add m32, r32
      - add m64, r64
      - and m8, r8
      - and m8, r8h
      - and m16, r16
      - and m32, r32
      - and m64, r64
      - or m8, r8
      - or m8, r8h
      - or m16, r16
      - or m32, r32
      - or m64, r64
      - sub m8, r8
      - sub m8, r8h
      - sub m16, r16
      - sub m32, r32
      - sub m64, r64
      - xor m8, r8
      - xor m8, r8h
      - xor m16, r16
      - xor m32, r32
      - xor m64, r64
  - compute: 1*p015
    load: 1*p2
    store_address: 1*p3
    store_data: 1*p4
    latency: 1
    slots: 2
    complex_decoder: 3
    indexed: {slots: 4, decoded: 2}
    throughput: 1.02
    origin: measured
    forms:
      - add m16, i16
      - and m16, i16
      - or m16, i16
      - sub m16, i16
      - xor m16, i16
  - compute: 1*p015
    latency: 1
    throughput: 0.33
    origin: measured
    forms:
      - add r8, i8
      - add r8, r8
      - add r16, i8
      - add r16, r16
      - add r32, i8
      - add r32, r32
      - add r64, i8
      - add r64, r64
      - and r8, i8
      - and r8, r8
      - and r16, i8
      - and r16, r16
      - and r32, i8
      - and r32, r32
      - and r64, i8
      - and r64, r64
      - clc
      - dec r8
      - dec r16
      - dec r32
      - dec r64
      - inc r8
      - inc r16
      - inc r32
      - inc r64
      - mov r8, i8
      - mov r8, r8
      - mov r8, r8h
      - mov r8h, i8
      - mov r8h, r8
      - mov r8h, r8h
      - mov r16, r16
      - mov r32, r32
      - mov r64, r64
      - movdq2q mm, xmm
      - movdqa xmm, xmm
      - movdqu xmm, xmm
      - movq mm, mm
      - movq xmm, xmm
      - movq2dq xmm, mm
      - movsx r16, r8
      - movsx r16, r8h
      - movsx r32, r8
      - movsx r32, r8h
      - movsx r32, r16
      - movsx r64, r8
      - movsx r64, r16
      - movsxd r64, r32
      - movzx r16, r8
      - movzx r16, r8h
      - movzx r32, r8
      - movzx r32, r8h
      - movzx r32, r16
      - movzx r64, r8
      - movzx r64, r16
      - neg r8
      - neg r32
      - neg r64
      - nop
      - not r8
      - not r32
      - not r64
      - or r8, i8
      - or r8, r8
      - or r16, i8
      - or r16, r16
      - or r32, i8
      - or r32, r32
      - or r64, i8
      - or r64, r64
      - pand xmm, xmm
      - pandn xmm, xmm
      - por xmm, xmm
      - prefetch m8
      - prefetchw m8
      - sahf
      - stc
      - sub r8, i8
      - sub r8, r8
      - sub r16, i8
      - sub r16, r16
      - sub r32, i8
      - sub r64, i8
      - xor r8, i8
      - xor r8, r8
      - xor r16, i8
      - xor r16, r16
      - xor r32, i8
      - xor r64, i8
  - compute: 1*p015
    load: 1*p2
    latency: 2
    latencies: {2 to any: 1}
    indexed: {slots: 2, decoded: 1}
    throughput: 1
    origin: measured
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
      - xor r8, m8
      - xor r8h, m8
      - xor r16, m16
      - xor r32, m32
      - xor r64, m64
  - compute: 1*p015
    latency: 1
    throughput: 0.35
    origin: measured
    forms:
      - add r8h, i8
      - and r8h, i8
      - dec r8h
      - inc r8h
      - neg r8h
      - neg r16
      - not r8h
      - not r16
      - or r8h, i8
      - pand mm, mm
      - pandn mm, mm
      - por mm, mm
      - sub r8h, i8
      - xor r8h, i8
  - compute: 1*p5
    latency: 1
    throughput: 0.52
    origin: measured
    forms:
      - add r16, i16
      - and r16, i16
      - or r16, i16
      - sub r16, i16
      - xor r16, i16
  - compute: 2*p015
    load: 1*p2
    store_address: 1*p3
    store_data: 1*p4
    latency: 1
    latencies: {1 to flags: 15}
    busy: 20*serial
    slots: 5
    decoded: 0
    microcode: 5
    complex_decoder: 3
    throughput: 20
    origin: measured
    forms:
      - lock add m8, i8
      - lock add m16, i8
      - lock add m16, i16
      - lock add m32, i8
      - lock add m32, i32
      - lock add m64, i8
      - lock add m64, i32
      - lock and m8, i8
      - lock and m16, i8
      - lock and m16, i16
      - lock and m32, i8
      - lock and m32, i32
      - lock and m64, i8
      - lock and m64, i32
      - lock dec m8
      - lock dec m16
      - lock dec m32
      - lock dec m64
      - lock inc m8
      - lock inc m16
      - lock inc m32
      - lock inc m64
      - lock neg m8
      - lock neg m16
      - lock neg m32
      - lock neg m64
      - lock or m8, i8
      - lock or m16, i8
      - lock or m16, i16
      - lock or m32, i8
      - lock or m32, i32
      - lock or m64, i8
      - lock or m64, i32
      - lock sub m8, i8
      - lock sub m16, i8
      - lock sub m16, i16
      - lock sub m32, i8
      - lock sub m32, i32
      - lock sub m64, i8
      - lock sub m64, i32
      - lock xor m8, i8
      - lock xor m16, i8
      - lock xor m16, i16
      - lock xor m32, i8
      - lock xor m32, i32
      - lock xor m64, i8
      - lock xor m64, i32
  - compute: 2*p015
    load: 1*p2
    store_address: 1*p3
    store_data: 1*p4
    latency: 1
    latencies: {1 to flags: 15, 2 to flags: 10}
    busy: 20*serial
    slots: 5
    decoded: 0
    microcode: 5
    complex_decoder: 3
    throughput: 20
    origin: measured
    forms:
      - lock add m8, r8
      - lock add m8, r8h
      - lock add m16, r16
      - lock add m32, r32
      - lock add m64, r64
      - lock and m8, r8
      - lock and m8, r8h
      - lock and m16, r16
      - lock and m32, r32
      - lock and m64, r64
      - lock or m8, r8
      - lock or m8, r8h
      - lock or m16, r16
      - lock or m32, r32
      - lock or m64, r64
      - lock sub m8, r8
      - lock sub m8, r8h
      - lock sub m16, r16
      - lock sub m32, r32
      - lock sub m64, r64
      - lock xor m8, r8
      - lock xor m8, r8h
      - lock xor m16, r16
      - lock xor m32, r32
      - lock xor m64, r64
  - compute: 1*p1
    load: 1*p2
    latency: 3
    indexed: {slots: 2, decoded: 1}
    throughput: 1
    origin: measured
    forms:
      - addpd xmm, m128
      - addps xmm, m128
      - addsd xmm, m64
      - addss xmm, m32
      - addsubpd xmm, m128
      - addsubps xmm, m128
      - crc32 r32, m8
      - crc32 r32, m16
      - crc32 r32, m32
      - crc32 r64, m8
      - crc32 r64, m64
      - cvtdq2ps xmm, m128
      - cvtps2dq xmm, m128
      - cvttps2dq xmm, m128
      - imul r16, m16, i8
      - imul r16, m16, i16
      - imul r32, m32, i8
      - imul r32, m32, i32
      - imul r64, m64, i8
      - imul r64, m64, i32
      - lzcnt r16, m16
      - maxpd xmm, m128
      - maxps xmm, m128
      - maxsd xmm, m64
      - maxss xmm, m32
      - minpd xmm, m128
      - minps xmm, m128
      - minsd xmm, m64
      - minss xmm, m32
      - pmaddubsw mm, m64
      - pmaddubsw xmm, m128
      - pmaddwd mm, m64
      - pmaddwd xmm, m128
      - pmulhrsw mm, m64
      - pmulhrsw xmm, m128
      - pmulhuw mm, m64
      - pmulhuw xmm, m128
      - pmulhw mm, m64
      - pmulhw xmm, m128
      - pmullw mm, m64
      - pmullw xmm, m128
      - pmuludq mm, m64
      - pmuludq xmm, m128
      - psadbw mm, m64
      - psadbw xmm, m128
      - subpd xmm, m128
      - subps xmm, m128
      - subsd xmm, m64
      - subss xmm, m32
  - compute: 1*p1
    latency: 3
    throughput: 1
    origin: measured
    forms:
      - addpd xmm, xmm
      - addps xmm, xmm
      - addsd xmm, xmm
      - addss xmm, xmm
      - addsubpd xmm, xmm
      - addsubps xmm, xmm
      - bsf r16, r16
      - bsf r32, r32
      - bsf r64, r64
      - bsr r16, r16
      - bsr r32, r32
      - bsr r64, r64
      - cmppd xmm, xmm, i8
      - cmpps xmm, xmm, i8
      - cmpsd xmm, xmm, i8
      - cmpss xmm, xmm, i8
      - crc32 r32, r8
      - crc32 r32, r8h
      - crc32 r32, r16
      - crc32 r32, r32
      - crc32 r64, r8
      - crc32 r64, r64
      - cvtdq2ps xmm, xmm
      - cvtps2dq xmm, xmm
      - cvttps2dq xmm, xmm
      - imul r8
      - imul r8h
      - imul r16, r16
      - imul r16, r16, i8
      - imul r16, r16, i16
      - imul r32, r32
      - imul r32, r32, i8
      - imul r32, r32, i32
      - imul r64, r64
      - imul r64, r64, i8
      - imul r64, r64, i32
      - lzcnt r16, r16
      - maxpd xmm, xmm
      - maxps xmm, xmm
      - maxsd xmm, xmm
      - maxss xmm, xmm
      - minpd xmm, xmm
      - minps xmm, xmm
      - minsd xmm, xmm
      - minss xmm, xmm
      - mul r8
      - mul r8h
      - pmaddubsw mm, mm
      - pmaddubsw xmm, xmm
      - pmaddwd mm, mm
      - pmaddwd xmm, xmm
      - pmulhrsw mm, mm
      - pmulhrsw xmm, xmm
      - pmulhuw mm, mm
      - pmulhuw xmm, xmm
      - pmulhw mm, mm
      - pmulhw xmm, xmm
      - pmullw mm, mm
      - pmullw xmm, xmm
      - pmuludq mm, mm
      - pmuludq xmm, xmm
      - psadbw mm, mm
      - psadbw xmm, xmm
      - subpd xmm, xmm
      - subps xmm, xmm
      - subsd xmm, xmm
      - subss xmm, xmm
  - compute: 1*p5
    load: 1*p2
    latency: 2
    latencies: {2 to 1: 1}
    indexed: {slots: 2, decoded: 1}
    throughput: 1
    origin: measured
    forms:
      - andnpd xmm, m128
      - andnps xmm, m128
      - andpd xmm, m128
      - andps xmm, m128
      - orpd xmm, m128
      - orps xmm, m128
      - unpckhpd xmm, m128
      - unpckhps xmm, m128
      - unpcklpd xmm, m128
      - unpcklps xmm, m128
      - xorpd xmm, m128
      - xorps xmm, m128
  - compute: 1*p5
    latency: 1
    throughput: 1
    origin: measured
    forms:
      - andnpd xmm, xmm
      - andnps xmm, xmm
      - andpd xmm, xmm
      - andps xmm, xmm
      - movapd xmm, xmm
      - movaps xmm, xmm
      - movddup xmm, xmm
      - movhlps xmm, xmm
      - movlhps xmm, xmm
      - movsd xmm, xmm
      - movshdup xmm, xmm
      - movsldup xmm, xmm
      - movss xmm, xmm
      - movupd xmm, xmm
      - movups xmm, xmm
      - orpd xmm, xmm
      - orps xmm, xmm
      - shufpd xmm, xmm, i8
      - shufps xmm, xmm, i8
      - unpckhpd xmm, xmm
      - unpckhps xmm, xmm
      - unpcklpd xmm, xmm
      - unpcklps xmm, xmm
  - compute: 1*p5
    load: 1*p2
    latency: 1
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - blendpd xmm, m128, i8
      - blendps xmm, m128, i8
      - shufpd xmm, m128, i8
      - shufps xmm, m128, i8
  - compute: 1*p5
    latency: 1
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - blendpd xmm, xmm, i8
      - blendps xmm, xmm, i8
      - insertps xmm, xmm, i8
  - compute: 2*p5
    load: 1*p2
    latency: 2
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: measured
    forms:
      - blendvpd xmm, m128
      - blendvps xmm, m128
  - compute: 2*p5
    latency: 2
    slots: 2
    complex_decoder: 3
    throughput: 2
    origin: measured
    forms:
      - blendvpd xmm, xmm
      - blendvps xmm, xmm
  - compute: 1*p1
    load: 1*p2
    latency: 3
    latencies: {1 to flags: 4}
    indexed: {slots: 2, decoded: 1}
    throughput: 1
    origin: measured
    forms:
      - bsf r16, m16
      - bsf r32, m32
      - bsf r64, m64
      - bsr r16, m16
      - bsr r32, m32
      - bsr r64, m64
      - imul r16, m16
      - imul r32, m32
      - imul r64, m64
  - compute: 1*p1
    latency: 1
    complex_decoder: 3
    throughput: 1
    origin: derived
    forms:
      - bswap r16
  - compute: 1*p1
    latency: 1
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - bswap r32
  - compute: 1*p1
    latency: 3
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - bswap r64
      - pcmpgtq xmm, xmm
      - phminposuw xmm, xmm
      - pmuldq xmm, xmm
      - popcnt r16, r16
      - popcnt r32, r32
      - popcnt r64, r64
      - roundpd xmm, xmm, i8
      - roundps xmm, xmm, i8
      - roundsd xmm, xmm, i8
      - roundss xmm, xmm, i8
  - compute: 1*p05
    load: 1*p2
    latency: 1
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - bt m16, i8
      - bt m32, i8
      - bt m64, i8
      - palignr mm, m64, i8
      - palignr xmm, m128, i8
      - pblendw xmm, m128, i8
      - pshufb mm, m64
      - pshufb xmm, m128
      - pshufd xmm, m128, i8
      - pshufhw xmm, m128, i8
      - pshuflw xmm, m128, i8
      - pshufw mm, m64, i8
      - punpckhqdq xmm, m128
      - punpcklqdq xmm, m128
  - compute: 6*p015+2*p05+1*p1
    load: 1*p2
    latency: 3
    latencies: {2 to flags: 10}
    busy: 5*serial
    slots: 10
    decoded: 0
    microcode: 10
    complex_decoder: 3
    throughput: 5
    origin: measured
    forms:
      - bt m16, r16
      - bt m32, r32
  - compute: 5*p015+2*p05+1*p1
    load: 1*p2
    latency: 3
    latencies: {2 to flags: 9}
    busy: 5*serial
    slots: 9
    decoded: 0
    microcode: 9
    complex_decoder: 3
    throughput: 5
    origin: measured
    forms:
      - bt m64, r64
  - compute: 1*p05
    latency: 1
    complex_decoder: 3
    throughput: 0.5
    origin: [throughput]
    forms:
      - bt r16, i8
      - bt r16, r16
      - bt r32, i8
      - bt r32, r32
      - bt r64, i8
      - bt r64, r64
      - btc r16, i8
      - btc r16, r16
      - btc r32, i8
      - btc r32, r32
      - btc r64, i8
      - btc r64, r64
      - btr r16, i8
      - btr r16, r16
      - btr r32, i8
      - btr r32, r32
      - btr r64, i8
      - btr r64, r64
      - bts r16, i8
      - bts r16, r16
      - bts r32, i8
      - bts r32, r32
      - bts r64, i8
      - bts r64, r64
      - cdq
      - cqo
      - rol r8, i8
      - rol r8h, 0
      - rol r8h, 1
      - rol r8h, i8
      - rol r16, i8
      - rol r32, i8
      - rol r64, i8
      - ror r8, i8
      - ror r8h, 0
      - ror r8h, 1
      - ror r8h, i8
      - ror r16, i8
      - ror r32, i8
      - ror r64, i8
      - seta r8
      - setae r8
      - setb r8
      - setbe r8
      - sete r8h
      - setg r8h
      - setge r8h
      - setl r8h
      - setle r8h
      - setne r8h
      - setno r8h
      - setnp r8h
      - setns r8h
      - seto r8h
      - setp r8h
      - sets r8h
  - compute: 1*p05
    load: 1*p2
    store_address: 1*p3
    store_data: 1*p4
    latency: 1
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 1
    origin: measured
    forms:
      - btc m16, i8
      - btc m32, i8
      - btc m64, i8
      - btr m16, i8
      - btr m32, i8
      - btr m64, i8
      - bts m16, i8
      - bts m32, i8
      - bts m64, i8
      - rol m8, 0
      - rol m8, 1
      - rol m8, i8
      - rol m16, 0
      - rol m16, 1
      - rol m16, i8
      - rol m32, 0
      - rol m32, 1
      - rol m32, i8
      - rol m64, 0
      - rol m64, 1
      - rol m64, i8
      - ror m8, 0
      - ror m8, 1
      - ror m8, i8
      - ror m16, 0
      - ror m16, 1
      - ror m16, i8
      - ror m32, 0
      - ror m32, 1
      - ror m32, i8
      - ror m64, 0
      - ror m64, 1
      - ror m64, i8
      - sar m8, 0
      - sar m8, 1
      - sar m8, i8
      - sar m16, 0
      - sar m16, 1
      - sar m16, i8
      - sar m32, 0
      - sar m32, 1
      - sar m32, i8
      - sar m64, 0
      - sar m64, 1
      - sar m64, i8
      - shl m8, 0
      - shl m8, 1
      - shl m8, i8
      - shl m16, 0
      - shl m16, 1
      - shl m16, i8
      - shl m32, 0
      - shl m32, 1
      - shl m32, i8
      - shl m64, 0
      - shl m64, 1
      - shl m64, i8
      - shr m8, 0
      - shr m8, 1
      - shr m8, i8
      - shr m16, 0
      - shr m16, 1
      - shr m16, i8
      - shr m32, 0
      - shr m32, 1
      - shr m32, i8
      - shr m64, 0
      - shr m64, 1
      - shr m64, i8
  - compute: 5*p015+2*p05+1*p1
    load: 1*p2
    store_address: 1*p3
    store_data: 1*p4
    latency: 1
    latencies: {2 to flags: 9}
    busy: 5*serial
    slots: 11
    decoded: 0
    microcode: 11
    complex_decoder: 3
    throughput: 5
    origin: measured
    forms:
      - btc m16, r16
      - btc m32, r32
      - btr m16, r16
      - btr m32, r32
      - bts m16, r16
      - bts m32, r32
  - compute: 4*p015+2*p05+1*p1
    load: 1*p2
    store_address: 1*p3
    store_data: 1*p4
    latency: 1
    latencies: {2 to flags: 8}
    busy: 5*serial
    slots: 10
    decoded: 0
    microcode: 10
    complex_decoder: 3
    throughput: 5
    origin: measured
    forms:
      - btc m64, r64
      - btr m64, r64
      - bts m64, r64
  - compute: 1*p015+1*p05
    load: 1*p2
    store_address: 1*p3
    store_data: 1*p4
    latency: 1
    latencies: {1 to flags: 15}
    busy: 20*serial
    slots: 5
    decoded: 0
    microcode: 5
    complex_decoder: 3
    throughput: 20
    origin: measured
    forms:
      - lock btc m16, i8
      - lock btc m32, i8
      - lock btc m64, i8
      - lock btr m16, i8
      - lock btr m32, i8
      - lock btr m64, i8
      - lock bts m16, i8
      - lock bts m32, i8
      - lock bts m64, i8
  - compute: 5*p015+2*p05+1*p1
    load: 1*p2
    store_address: 1*p3
    store_data: 1*p4
    latency: 1
    latencies: {1 to flags: 16, 2 to flags: 15}
    busy: 21.5*serial
    slots: 11
    decoded: 0
    microcode: 11
    complex_decoder: 3
    throughput: 21.38
    origin: measured
    forms:
      - lock btc m16, r16
      - lock btc m32, r32
      - lock btr m16, r16
      - lock btr m32, r32
      - lock bts m16, r16
      - lock bts m32, r32
  - compute: 3*p015+3*p05+1*p1
    load: 1*p2
    store_address: 1*p3
    store_data: 1*p4
    latency: 1
    latencies: {1 to flags: 16, 2 to flags: 14}
    busy: 21*serial
    slots: 10
    decoded: 0
    microcode: 10
    complex_decoder: 3
    throughput: 21
    origin: measured
    forms:
      - lock btc m64, r64
      - lock btr m64, r64
      - lock bts m64, r64
  - compute: 1*p5
    load: 1*p2
    store_address: 1*p3
    store_data: 1*p4
    latency: 1
    slots: 3
    origin: measured
    forms:
      - call m64
  - compute: 1*p5
    store_address: 1*p3
    store_data: 1*p4
    latency: 1
    slots: 2
    origin: measured
    forms:
      - call r64
  - compute: 1*p5
    store_address: 1*p3
    store_data: 1*p4
    latency: 1
    slots: 2
    complex_decoder: 3
    origin: measured
    forms:
      - call rel32
  - compute: 1*p015
    latency: 1
    busy: 0.75*serial
    complex_decoder: 3
    throughput: 0.75
    origin: measured
    forms:
      - cbw
  - compute: 1*p015
    latency: 1
    complex_decoder: 3
    throughput: 0.33
    origin: [throughput]
    forms:
      - cdqe
      - cwde
  - compute: 1*p015+1*p5
    latency: 1
    busy: 4*serial
    slots: 2
    decoded: 0
    microcode: 2
    complex_decoder: 3
    throughput: 4
    origin: measured
    forms:
      - cld
  - compute: 1*p015
    latency: 1
    complex_decoder: 3
    throughput: 0.38
    origin: derived
    forms:
      - cldemote m8
  - compute: 2*p015
    load: 1*p2
    store_address: 1*p3
    store_data: 1*p4
    latency: 1
    busy: 10.5*serial
    slots: 4
    decoded: 0
    microcode: 4
    complex_decoder: 3
    throughput: 10.7
    origin: [ports]
    forms:
      - clflush m8
  - compute: 1*p015+1*p1+4*p5
    latency: 1
    slots: 6
    decoded: 0
    microcode: 6
    complex_decoder: 3
    throughput: 4.1
    origin: measured
    forms:
      - cli
  - compute: 4*p015+1*p05+2*p5
    latency: 1
    busy: 52*serial
    slots: 7
    decoded: 0
    microcode: 7
    complex_decoder: 3
    throughput: 52
    origin: measured
    forms:
      - clts
  - compute: 1*p015
    latency: 1
    busy: 0.67*serial
    throughput: 0.67
    origin: measured
    forms:
      - cmc
  - compute: 1*p015+1*p05
    load: 1*p2
    latency: 1
    latencies: {2 to 1: 2, flags to 1: 3}
    busy: 1.14*serial
    slots: 2
    complex_decoder: 3
    indexed: {slots: 3, decoded: 2}
    throughput: 1.14
    origin: measured
    forms:
      - cmova r16, m16
      - cmovae r16, m16
      - cmovb r16, m16
      - cmovbe r16, m16
  - compute: 1*p015+1*p05
    latency: 2
    latencies: {1 to 1: 1}
    busy: 1.04*serial
    slots: 2
    complex_decoder: 3
    throughput: 1.04
    origin: measured
    forms:
      - cmova r16, r16
      - cmovae r16, r16
      - cmovb r16, r16
      - cmovbe r16, r16
  - compute: 1*p015+1*p05
    load: 1*p2
    latency: 1
    latencies: {2 to 1: 2, flags to 1: 3}
    slots: 2
    complex_decoder: 3
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: [throughput]
    forms:
      - cmova r32, m32
      - cmova r64, m64
      - cmovae r32, m32
      - cmovae r64, m64
      - cmovb r32, m32
      - cmovb r64, m64
      - cmovbe r32, m32
      - cmovbe r64, m64
  - compute: 1*p015+1*p05
    latency: 2
    latencies: {1 to 1: 1}
    slots: 2
    complex_decoder: 3
    throughput: 0.67
    origin: [throughput]
    forms:
      - cmova r32, r32
      - cmova r64, r64
      - cmovae r32, r32
      - cmovae r64, r64
      - cmovb r32, r32
      - cmovb r64, r64
      - cmovbe r32, r32
      - cmovbe r64, r64
      - cmove r16, r16
      - cmove r32, r32
      - cmove r64, r64
      - cmovg r16, r16
      - cmovg r32, r32
      - cmovg r64, r64
      - cmovge r16, r16
      - cmovge r32, r32
      - cmovge r64, r64
      - cmovl r16, r16
      - cmovl r32, r32
      - cmovl r64, r64
      - cmovle r16, r16
      - cmovle r32, r32
      - cmovle r64, r64
      - cmovne r16, r16
      - cmovne r32, r32
      - cmovne r64, r64
      - cmovno r16, r16
      - cmovno r32, r32
      - cmovno r64, r64
      - cmovnp r16, r16
      - cmovnp r32, r32
      - cmovnp r64, r64
      - cmovns r16, r16
      - cmovns r32, r32
      - cmovns r64, r64
      - cmovo r16, r16
      - cmovo r32, r32
      - cmovo r64, r64
      - cmovp r16, r16
      - cmovp r32, r32
      - cmovp r64, r64
      - cmovs r16, r16
      - cmovs r32, r32
      - cmovs r64, r64
  - compute: 1*p015+1*p05
    load: 1*p2
    latency: 1
    latencies: {2 to 1: 2, flags to 1: 3}
    slots: 2
    complex_decoder: 3
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: measured
    forms:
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
  - compute: 1*p015
    latency: 1
    fuses_with: [b, ae, e, ne, be, a, l, ge, le, g]
    throughput: 0.33
    origin: measured
    forms:
      - cmp al, i8
      - cmp eax, i32
      - cmp r8, i8
      - cmp r8, r8
      - cmp r8, r8h
      - cmp r8h, i8
      - cmp r8h, r8
      - cmp r8h, r8h
      - cmp r16, i8
      - cmp r16, r16
      - cmp r32, i8
      - cmp r32, r32
      - cmp r64, i8
      - cmp r64, r64
  - compute: 1*p015
    latency: 1
    fuses_with: [b, ae, e, ne, be, a, l, ge, le, g]
    throughput: 0.33
    origin: [throughput]
    forms:
      - cmp ax, i16
      - cmp r32, i32
      - cmp r64, i32
      - cmp rax, i32
  - compute: 1*p015
    load: 1*p2
    latency: 1
    indexed: {slots: 2, decoded: 1}
    throughput: 1
    origin: measured
    forms:
      - cmp m8, i8
      - cmp m16, i8
      - cmp m16, i16
      - cmp m32, i8
      - cmp m32, i32
      - cmp m64, i8
      - cmp m64, i32
      - test m8, i8
      - test m16, i16
      - test m32, i32
      - test m64, i32
  - compute: 1*p015
    load: 1*p2
    latency: 1
    latencies: {2 to flags: 2}
    fuses_with: [b, ae, e, ne, be, a, l, ge, le, g]
    indexed: {slots: 2, decoded: 1}
    throughput: 1
    origin: measured
    forms:
      - cmp m8, r8
      - cmp m8, r8h
      - cmp m16, r16
      - cmp m32, r32
      - cmp m64, r64
  - compute: 1*p015
    load: 1*p2
    latency: 2
    latencies: {2 to flags: 1}
    fuses_with: [b, ae, e, ne, be, a, l, ge, le, g]
    indexed: {slots: 2, decoded: 1}
    throughput: 1
    origin: measured
    forms:
      - cmp r8, m8
      - cmp r8h, m8
      - cmp r16, m16
      - cmp r32, m32
      - cmp r64, m64
  - compute: 1*p5
    latency: 1
    fuses_with: [b, ae, e, ne, be, a, l, ge, le, g]
    throughput: 0.42
    origin: measured
    forms:
      - cmp r16, i16
  - compute: 1*p1
    load: 1*p2
    latency: 3
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - cmppd xmm, m128, i8
      - cmpps xmm, m128, i8
      - cmpsd xmm, m64, i8
      - cmpss xmm, m32, i8
      - roundpd xmm, m128, i8
      - roundps xmm, m128, i8
      - roundsd xmm, m64, i8
      - roundss xmm, m32, i8
  - compute: 3*p015
    load: 2*p2
    latency: 1
    latencies: {any to flags: 4}
    busy: 4*serial
    slots: 5
    decoded: 0
    microcode: 5
    complex_decoder: 3
    throughput: 4
    origin: measured
    forms:
      - cmpsb
      - cmpsd
      - cmpsq
      - cmpsw
  - compute: 4*p015+1*p1
    latency: 1
    busy: 34.5*serial
    slots: 11
    decoded: 0
    microcode: 11
    throughput: 34.4
    origin: [latency]
    forms:
      - repe cmpsb
      - repne cmpsb
      - repe cmpsd
      - repne cmpsd
      - repe cmpsq
      - repne cmpsq
      - repe cmpsw
      - repne cmpsw
  - compute: 1*p015+2*p05
    load: 1*p2
    store_address: 1*p3
    store_data: 1*p4
    latency: 3
    latencies: {2 to rax: none, 1 to flags: 2, 2 to flags: none}
    busy: 4*serial
    slots: 5
    decoded: 0
    microcode: 5
    complex_decoder: 3
    throughput: 4
    origin: measured
    forms:
      - cmpxchg m8, r8
  - compute: 1*p015+2*p05
    load: 1*p2
    store_address: 1*p3
    store_data: 1*p4
    latency: 3
    latencies: {2 to rax: none, 2 to flags: none, rax to flags: 2}
    busy: 4*serial
    slots: 5
    decoded: 0
    microcode: 5
    complex_decoder: 3
    throughput: 4
    origin: measured
    forms:
      - cmpxchg m8, r8h
  - compute: 1*p015+2*p05
    load: 1*p2
    store_address: 1*p3
    store_data: 1*p4
    latency: 3
    latencies: {2 to rax: none, 1 to flags: 2, 2 to flags: none, rax to flags: 2}
    busy: 4*serial
    slots: 5
    decoded: 0
    microcode: 5
    complex_decoder: 3
    throughput: 4
    origin: measured
    forms:
      - cmpxchg m16, r16
      - cmpxchg m32, r32
      - cmpxchg m64, r64
  - compute: 4*p015+1*p05
    latency: 3
    latencies: {2 to rax: none, 1 to flags: 2, 2 to flags: none, rax to flags: 2}
    busy: 5*serial
    slots: 5
    decoded: 0
    microcode: 5
    complex_decoder: 3
    throughput: 5
    origin: measured
    forms:
      - cmpxchg r8, r8
      - cmpxchg r16, r16
      - cmpxchg r32, r32
      - cmpxchg r64, r64
  - compute: 4*p015+1*p05
    latency: 3
    latencies: {2 to rax: none, 2 to flags: none}
    busy: 5*serial
    slots: 5
    decoded: 0
    microcode: 5
    complex_decoder: 3
    throughput: 5
    origin: measured
    forms:
      - cmpxchg r8, r8h
      - cmpxchg r8h, r8
      - cmpxchg r8h, r8h
  - compute: 3*p015+1*p05
    load: 1*p2
    store_address: 1*p3
    store_data: 1*p4
    latency: 11
    latencies: {any to 1: 3, 1 to rax: 8, 1 to flags: 15}
    busy: 20*serial
    slots: 7
    decoded: 0
    microcode: 7
    complex_decoder: 3
    throughput: 20
    origin: measured
    forms:
      - lock cmpxchg m8, r8
      - lock cmpxchg m8, r8h
      - lock cmpxchg m32, r32
      - lock cmpxchg m64, r64
  - compute: 3*p015+1*p05
    load: 1*p2
    store_address: 1*p3
    store_data: 1*p4
    latency: 11
    latencies: {any to 1: 3, 1 to rax: 9, 1 to flags: 15}
    busy: 20*serial
    slots: 7
    decoded: 0
    microcode: 7
    complex_decoder: 3
    throughput: 20
    origin: measured
    forms:
      - lock cmpxchg m16, r16
  - compute: 11*p015+7*p05
    load: 1*p2
    store_address: 1*p3
    store_data: 1*p4
    latency: 1
    latencies: {1 to rdx: 13, rdx to rdx: 8, rax to rdx: 9, rcx to rdx: 3, rbx to rdx: 2, 1 to rax: 13, rdx to rax: 7, rax to rax: 8, rcx to rax: 3, rbx to rax: 2, 1 to flags: 10, rdx to flags: 9, rax to flags: 9, rcx to flags: none}
    busy: 9*serial
    slots: 21
    decoded: 0
    microcode: 21
    complex_decoder: 3
    throughput: 9
    origin: measured
    forms:
      - cmpxchg16b m128
  - compute: 12*p015+6*p05
    load: 1*p2
    store_address: 1*p3
    store_data: 1*p4
    latency: 21
    latencies: {any to 1: 1, 1 to rdx: 16, 1 to rax: 17, 1 to flags: 23, rdx to flags: 19, rax to flags: 19, rcx to flags: 19, rbx to flags: 19}
    busy: 29*serial
    slots: 21
    decoded: 0
    microcode: 21
    complex_decoder: 3
    throughput: 28.8
    origin: measured
    forms:
      - lock cmpxchg16b m128
  - compute: 4*p015+6*p05
    load: 1*p2
    store_address: 1*p3
    store_data: 1*p4
    latency: 1
    latencies: {1 to rdx: 4, rdx to rdx: 7, rax to rdx: 7, 1 to rax: 5, rdx to rax: 6, rax to rax: 6, rcx to rax: 2, rbx to rax: 2, 1 to flags: 3, rdx to flags: 3, rax to flags: 3, rcx to flags: none, rbx to flags: none}
    busy: 7*serial
    slots: 13
    decoded: 0
    microcode: 13
    complex_decoder: 3
    throughput: 7
    origin: measured
    forms:
      - cmpxchg8b m64
  - compute: 7*p015+5*p05
    load: 1*p2
    store_address: 1*p3
    store_data: 1*p4
    latency: 15
    latencies: {any to 1: 1, 1 to rdx: 11, rcx to rdx: 14, rbx to rdx: 14, 1 to rax: 11, rcx to rax: 14, rbx to rax: 14, rcx to flags: 11, rbx to flags: 11}
    busy: 21*serial
    slots: 15
    decoded: 0
    microcode: 15
    complex_decoder: 3
    throughput: 21.25
    origin: measured
    forms:
      - lock cmpxchg8b m64
  - compute: 1*p1
    load: 1*p2
    latency: 5
    indexed: {slots: 2, decoded: 1}
    throughput: 1
    origin: measured
    forms:
      - comisd xmm, m64
      - comiss xmm, m32
      - cvtps2pi mm, m64
      - cvttps2pi mm, m64
      - ucomisd xmm, m64
      - ucomiss xmm, m32
  - compute: 1*p1
    latency: 5
    throughput: 1
    origin: measured
    forms:
      - comisd xmm, xmm
      - comiss xmm, xmm
      - cvtps2pi mm, xmm
      - cvttps2pi mm, xmm
      - ucomisd xmm, xmm
      - ucomiss xmm, xmm
  - compute: 6*p0+1*p05+5*p1+11*p5
    store_address: 1*p3
    store_data: 1*p4
    latency: 1
    busy: 85*serial
    slots: 24
    decoded: 0
    microcode: 24
    throughput: 84.75
    origin: [latency]
    forms:
      - cpuid
  - compute: 1*p1+1*p5
    load: 1*p2
    latency: 4
    slots: 2
    complex_decoder: 3
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: measured
    forms:
      - cvtdq2pd xmm, m64
      - cvtpd2dq xmm, m128
      - cvtpd2ps xmm, m128
      - cvttpd2dq xmm, m128
  - compute: 1*p1+1*p5
    latency: 4
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - cvtdq2pd xmm, xmm
      - cvtpd2dq xmm, xmm
      - cvtpd2ps xmm, xmm
      - cvttpd2dq xmm, xmm
  - compute: 1*p05+1*p1
    load: 1*p2
    latency: 8
    slots: 2
    complex_decoder: 3
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: measured
    forms:
      - cvtpd2pi mm, m128
      - cvttpd2pi mm, m128
  - compute: 1*p05+1*p1
    latency: 8
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - cvtpd2pi mm, xmm
      - cvttpd2pi mm, xmm
  - compute: 1*p1+1*p5
    load: 1*p2
    latency: 6
    slots: 2
    complex_decoder: 3
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: measured
    forms:
      - cvtpi2pd xmm, m64
  - compute: 1*p1+1*p5
    latency: 8
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - cvtpi2pd xmm, mm
  - compute: 1*p1
    load: 1*p2
    latency: 3
    latencies: {2 to 1: 5}
    indexed: {slots: 2, decoded: 1}
    throughput: 1
    origin: measured
    forms:
      - cvtpi2ps xmm, m64
      - cvtsi2sd xmm, m64
      - cvtsi2ss xmm, m32
  - compute: 1*p1
    latency: 3
    latencies: {2 to 1: 5}
    throughput: 1
    origin: measured
    forms:
      - cvtpi2ps xmm, mm
  - compute: 1*p0+1*p5
    load: 1*p2
    latency: 2
    slots: 2
    complex_decoder: 3
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: measured
    forms:
      - cvtps2pd xmm, m64
  - compute: 1*p0+1*p5
    latency: 2
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - cvtps2pd xmm, xmm
  - compute: 1*p1
    load: 1*p2
    latency: 4
    indexed: {slots: 2, decoded: 1}
    throughput: 1
    origin: measured
    forms:
      - cvtsd2si r32, m64
      - cvtsd2si r64, m64
      - cvtss2si r32, m32
      - cvtss2si r64, m32
      - cvttsd2si r32, m64
      - cvttsd2si r64, m64
      - cvttss2si r32, m32
      - cvttss2si r64, m32
  - compute: 1*p1
    latency: 4
    throughput: 1
    origin: measured
    forms:
      - cvtsd2si r32, xmm
      - cvtsd2si r64, xmm
      - cvtss2si r32, xmm
      - cvtss2si r64, xmm
      - cvttsd2si r32, xmm
      - cvttsd2si r64, xmm
      - cvttss2si r32, xmm
      - cvttss2si r64, xmm
  - compute: 1*p1+1*p5
    load: 1*p2
    latency: 1
    latencies: {2 to 1: 4}
    slots: 2
    complex_decoder: 3
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: measured
    forms:
      - cvtsd2ss xmm, m64
  - compute: 1*p1+1*p5
    latency: 1
    latencies: {2 to 1: 4}
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - cvtsd2ss xmm, xmm
  - compute: 1*p1
    load: 1*p2
    latency: 3
    latencies: {2 to 1: 5}
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - cvtsi2sd xmm, m32
  - compute: 1*p0+1*p1
    latency: 3
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - cvtsi2sd xmm, r32
  - compute: 1*p1
    latency: 3
    latencies: {2 to 1: 2}
    throughput: 1
    origin: measured
    forms:
      - cvtsi2sd xmm, r64
      - cvtsi2ss xmm, r32
  - compute: 1*p1+1*p5
    load: 1*p2
    latency: 1
    latencies: {2 to 1: 6}
    slots: 2
    complex_decoder: 3
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: measured
    forms:
      - cvtsi2ss xmm, m64
  - compute: 1*p1+1*p5
    latency: 1
    latencies: {2 to 1: 3}
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - cvtsi2ss xmm, r64
  - compute: 1*p0
    load: 1*p2
    latency: 2
    latencies: {2 to 1: 1}
    complex_decoder: 3
    indexed: {slots: 2, decoded: 1}
    throughput: 1
    origin: measured
    forms:
      - cvtss2sd xmm, m32
  - compute: 1*p0
    latency: 1
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - cvtss2sd xmm, xmm
  - compute: 1*p05
    latency: 1
    busy: 0.56*serial
    complex_decoder: 3
    throughput: 0.56
    origin: measured
    forms:
      - cwd
  - compute: 1*p015
    load: 1*p2
    store_address: 1*p3
    store_data: 1*p4
    latency: 1
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 1
    origin: measured
    forms:
      - dec m8
      - dec m16
      - dec m32
      - dec m64
      - inc m8
      - inc m16
      - inc m32
      - inc m64
      - not m8
      - not m16
      - not m32
      - not m64
  - compute: 1*p0+2*p1
    load: 1*p2
    latency: 16
    latencies: {rax to rax: 15}
    busy: 7*divider
    slots: 3
    throughput: 7
    origin: measured
    forms:
      - div m8
  - compute: 1*p0+1*p015+2*p05+2*p1
    load: 1*p2
    latency: 17
    busy: 7*divider
    slots: 6
    decoded: 0
    microcode: 6
    throughput: 7
    origin: measured
    forms:
      - div m16
      - div m32
  - compute: 1*p0+13*p015+4*p05+3*p1+7*p5
    load: 1*p2
    latency: 30
    latencies: {rax to rax: 29, rdx to rax: 10, 1 to rdx: 26, rax to rdx: 29, rdx to rdx: 11}
    busy: 19.5*divider
    slots: 29
    decoded: 0
    microcode: 29
    throughput: 19.42
    origin: measured
    forms:
      - div m64
  - compute: 1*p0+1*p015+2*p1
    latency: 16
    latencies: {rax to rax: 15}
    busy: 7*divider
    slots: 4
    throughput: 7
    origin: measured
    forms:
      - div r8
      - div r8h
  - compute: 1*p0+1*p015+2*p05+2*p1
    latency: 17
    busy: 7*divider
    slots: 6
    decoded: 0
    microcode: 6
    throughput: 7
    origin: measured
    forms:
      - div r16
      - div r32
  - compute: 1*p0+14*p015+4*p05+3*p1+7*p5
    latency: 30
    latencies: {rax to rax: 29, rdx to rax: 10, 1 to rdx: 26, rax to rdx: 29, rdx to rdx: 11}
    busy: 19*divider
    slots: 29
    decoded: 0
    microcode: 29
    throughput: 19.2
    origin: measured
    forms:
      - div r64
  - compute: 1*p0
    load: 1*p2
    latency: 7
    busy: 7*divider
    throughput: 7
    origin: measured
    forms:
      - divpd xmm, m128
      - divps xmm, m128
      - divsd xmm, m64
      - divss xmm, m32
  - compute: 1*p0
    latency: 7
    busy: 7*divider
    throughput: 7
    origin: measured
    forms:
      - divpd xmm, xmm
      - divps xmm, xmm
      - divsd xmm, xmm
      - divss xmm, xmm
  - compute: 1*p0+1*p1+1*p5
    load: 1*p2
    latency: 9
    busy: 1.25*serial
    slots: 4
    complex_decoder: 3
    throughput: 1.25
    origin: measured
    forms:
      - dppd xmm, m128, i8
  - compute: 1*p0+1*p015+1*p1
    latency: 9
    slots: 3
    complex_decoder: 3
    throughput: 1.06
    origin: measured
    forms:
      - dppd xmm, xmm, i8
  - compute: 1*p0+1*p015+2*p1+1*p5
    load: 1*p2
    latency: 11
    latencies: {2 to 1: 13}
    busy: 4*serial
    slots: 6
    decoded: 0
    microcode: 6
    complex_decoder: 3
    throughput: 4
    origin: measured
    forms:
      - dpps xmm, m128, i8
  - compute: 1*p0+1*p05+2*p1
    latency: 11
    slots: 4
    complex_decoder: 3
    throughput: 2
    origin: measured
    forms:
      - dpps xmm, xmm, i8
  - compute: 10*p015+1*p05
    latency: 1
    busy: 6*serial
    slots: 11
    decoded: 0
    microcode: 11
    complex_decoder: 3
    throughput: 6
    origin: measured
    forms:
      - emms
  - compute: 1*p015
    latency: 1
    throughput: 0.33
    origin: derived
    forms:
      - endbr32
      - endbr64
      - hlt
      - int3
      - movsx r16, r16
      - movsxd r32, r32
      - movzx r16, r16
      - rdsspd r32
      - rdsspq r64
      - ud0
      - ud0 r32, m32
      - ud0 r32, r32
      - ud1
      - ud1 r32, m32
      - ud1 r32, r32
      - ud2
  - compute: 3*p0+2*p015+7*p1
    load: 5*p2
    store_address: 5*p3
    store_data: 5*p4
    latency: 1
    busy: 89*serial
    slots: 25
    decoded: 0
    microcode: 25
    complex_decoder: 3
    throughput: 89.2
    origin: [latency]
    forms:
      - enter i16, i8
  - compute: 1*p5
    store_address: 1*p3
    store_data: 1*p4
    latency: 2
    slots: 2
    complex_decoder: 3
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: measured
    forms:
      - extractps m32, xmm, i8
  - compute: 1*p5
    latency: 4
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - extractps r32, xmm, i8
  - compute: 80*p015
    latency: 90
    busy: 70*serial
    slots: 80
    decoded: 3
    microcode: 77
    complex_decoder: 0
    throughput: 70
    origin: derived
    forms:
      - f2xm1
      - fcos
      - fpatan
      - fptan
      - fsin
      - fsincos
      - fyl2x
      - fyl2xp1
  - compute: 1*p0
    latency: 1
    throughput: 1
    origin: derived
    forms:
      - fabs
      - fchs
      - fdecstp
      - ffree st
      - ffreep st
      - fincstp
      - fld st
      - fld1
      - fldz
      - fnop
      - fst st
      - fstp st
      - fwait
  - compute: 1*p1
    load: 1*p2
    latency: 3
    throughput: 1
    origin: derived
    forms:
      - fadd m32
      - fadd m64
      - fild m16
      - fild m32
      - fild m64
      - fsub m32
      - fsub m64
      - fsubr m32
      - fsubr m64
  - compute: 1*p1
    latency: 3
    throughput: 1
    origin: derived
    forms:
      - fadd st, st0
      - fadd st0, st
      - faddp st, st0
      - fsub st, st0
      - fsub st0, st
      - fsubp st, st0
      - fsubr st, st0
      - fsubr st0, st
      - fsubrp st, st0
  - compute: 30*p015
    load: 2*p2
    latency: 25
    busy: 20*serial
    slots: 32
    decoded: 3
    microcode: 29
    complex_decoder: 0
    throughput: 20
    origin: derived
    forms:
      - fbld m80
  - compute: 80*p015
    store_address: 2*p3
    store_data: 2*p4
    latency: 90
    busy: 70*serial
    slots: 82
    decoded: 3
    microcode: 79
    complex_decoder: 0
    throughput: 70
    origin: derived
    forms:
      - fbstp m80
  - compute: 2*p0+1*p015
    latency: 3
    slots: 3
    complex_decoder: 2
    throughput: 2
    origin: derived
    forms:
      - fcmovb st0, st
      - fcmovbe st0, st
      - fcmove st0, st
      - fcmovnb st0, st
      - fcmovnbe st0, st
      - fcmovne st0, st
      - fcmovnu st0, st
      - fcmovu st0, st
  - compute: 1*p1
    load: 1*p2
    latency: 1
    throughput: 1
    origin: derived
    forms:
      - fcom m32
      - fcom m64
      - fcomp m32
      - fcomp m64
  - compute: 1*p1
    latency: 1
    throughput: 1
    origin: derived
    forms:
      - fcom st
      - fcomp st
      - fcompp
      - ftst
      - fucom st
      - fucomp st
      - fucompp
      - fxam
  - compute: 1*p0+1*p1
    latency: 3
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: derived
    forms:
      - fcomi st0, st
      - fcomip st0, st
      - fucomi st0, st
      - fucomip st0, st
  - compute: 1*p0
    load: 1*p2
    latency: 9
    busy: 7*divider
    throughput: 7
    origin: derived
    forms:
      - fdiv m32
      - fdiv m64
      - fdivr m32
      - fdivr m64
  - compute: 1*p0
    latency: 9
    busy: 7*divider
    throughput: 7
    origin: derived
    forms:
      - fdiv st, st0
      - fdiv st0, st
      - fdivp st, st0
      - fdivr st, st0
      - fdivr st0, st
      - fdivrp st, st0
  - compute: 2*p1
    load: 1*p2
    latency: 3
    latencies: {1 to any: 6}
    slots: 2
    complex_decoder: 3
    throughput: 2
    origin: derived
    forms:
      - fiadd m16
      - fiadd m32
      - fisub m16
      - fisub m32
      - fisubr m16
      - fisubr m32
  - compute: 2*p1
    load: 1*p2
    latency: 1
    latencies: {1 to any: 4}
    slots: 2
    complex_decoder: 3
    throughput: 2
    origin: derived
    forms:
      - ficom m16
      - ficom m32
      - ficomp m16
      - ficomp m32
  - compute: 1*p0+1*p1
    load: 1*p2
    latency: 9
    latencies: {1 to any: 12}
    busy: 7*divider
    slots: 2
    complex_decoder: 3
    throughput: 7
    origin: derived
    forms:
      - fidiv m16
      - fidiv m32
      - fidivr m16
      - fidivr m32
  - compute: 1*p0+1*p1
    load: 1*p2
    latency: 5
    latencies: {1 to any: 8}
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: derived
    forms:
      - fimul m16
      - fimul m32
  - compute: 1*p1
    store_address: 1*p3
    store_data: 1*p4
    latency: 3
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: derived
    forms:
      - fist m16
      - fist m32
      - fistp m16
      - fistp m32
      - fistp m64
      - fisttp m16
      - fisttp m32
      - fisttp m64
  - load: 1*p2
    throughput: 1
    origin: derived
    forms:
      - fld m32
      - fld m64
      - movsx r16, m16
      - movsxd r32, m32
      - movzx r16, m16
  - compute: 2*p0
    load: 2*p2
    latency: 1
    slots: 4
    complex_decoder: 1
    throughput: 2
    origin: derived
    forms:
      - fld m80
  - compute: 2*p0
    load: 1*p2
    latency: 7
    slots: 2
    complex_decoder: 3
    throughput: 2
    origin: derived
    forms:
      - fldcw m16
  - compute: 80*p015
    load: 1*p2
    latency: 90
    busy: 70*serial
    slots: 80
    decoded: 3
    microcode: 77
    complex_decoder: 0
    throughput: 70
    origin: derived
    forms:
      - fldenv m
      - frstor m
  - compute: 2*p0
    latency: 2
    slots: 2
    complex_decoder: 3
    throughput: 2
    origin: derived
    forms:
      - fldl2e
      - fldl2t
      - fldlg2
      - fldln2
      - fldpi
  - compute: 1*p0
    load: 1*p2
    latency: 5
    throughput: 1
    origin: derived
    forms:
      - fmul m32
      - fmul m64
  - compute: 1*p0
    latency: 5
    throughput: 1
    origin: derived
    forms:
      - fmul st, st0
      - fmul st0, st
      - fmulp st, st0
  - compute: 30*p015
    latency: 25
    busy: 20*serial
    slots: 30
    decoded: 3
    microcode: 27
    complex_decoder: 0
    throughput: 20
    origin: derived
    forms:
      - fnclex
      - fninit
      - fprem
      - fprem1
      - fscale
  - compute: 80*p015
    store_address: 1*p3
    store_data: 1*p4
    latency: 90
    busy: 70*serial
    slots: 81
    decoded: 3
    microcode: 78
    complex_decoder: 0
    throughput: 70
    origin: derived
    forms:
      - fnsave m
      - fnstenv m
  - compute: 1*p0+1*p015
    store_address: 1*p3
    store_data: 1*p4
    latency: 3
    slots: 3
    complex_decoder: 2
    throughput: 1
    origin: derived
    forms:
      - fnstcw m16
      - fnstsw m16
  - compute: 1*p0+1*p015
    latency: 3
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: derived
    forms:
      - fnstsw ax
  - compute: 17*p015
    latency: 18
    busy: 11*serial
    slots: 17
    decoded: 3
    microcode: 14
    complex_decoder: 0
    throughput: 11
    origin: derived
    forms:
      - frndint
      - fxtract
  - compute: 1*p0
    latency: 198
    busy: 7*divider
    throughput: 7
    origin: derived
    forms:
      - fsqrt
  - store_address: 1*p3
    store_data: 1*p4
    throughput: 1
    origin: derived
    forms:
      - fst m32
      - fst m64
      - fstp m32
      - fstp m64
  - compute: 3*p015
    store_address: 2*p3
    store_data: 2*p4
    latency: 1
    slots: 5
    decoded: 3
    microcode: 2
    complex_decoder: 0
    throughput: 2
    origin: derived
    forms:
      - fstp m80
  - throughput: 0.25
    origin: derived
    forms:
      - fxch st
  - compute: 14*p0+5*p015+1*p05+17*p1+23*p5
    load: 5*p2
    store_address: 38*p3
    store_data: 38*p4
    latency: 1
    busy: 90*serial
    slots: 135
    decoded: 0
    microcode: 135
    complex_decoder: 3
    throughput: 90
    origin: derived
    forms:
      - fxrstor m
      - fxrstor64 m
  - compute: 14*p0+5*p015+1*p05+17*p1+23*p5
    load: 5*p2
    store_address: 38*p3
    store_data: 38*p4
    latency: 1
    busy: 90*serial
    slots: 135
    decoded: 0
    microcode: 135
    complex_decoder: 3
    throughput: 90
    origin: measured
    forms:
      - fxsave m
      - fxsave64 m
  - compute: 1*p1+2*p5
    load: 1*p2
    latency: 5
    slots: 4
    complex_decoder: 3
    throughput: 2
    origin: measured
    forms:
      - haddpd xmm, m128
      - haddps xmm, m128
      - hsubpd xmm, m128
      - hsubps xmm, m128
  - compute: 1*p1+2*p5
    latency: 5
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: measured
    forms:
      - haddpd xmm, xmm
      - haddps xmm, xmm
      - hsubpd xmm, xmm
      - hsubps xmm, xmm
  - compute: 1*p0+2*p015+2*p1
    load: 1*p2
    latency: 16
    busy: 7*divider
    slots: 5
    decoded: 0
    microcode: 5
    throughput: 7
    origin: measured
    forms:
      - idiv m8
  - compute: 1*p0+2*p015+2*p05+2*p1
    load: 1*p2
    latency: 19
    latencies: {1 to rax: 17, 1 to rdx: 17}
    busy: 7*divider
    slots: 8
    decoded: 0
    microcode: 8
    throughput: 7
    origin: measured
    forms:
      - idiv m16
  - compute: 1*p0+1*p015+2*p05+2*p1
    load: 1*p2
    latency: 18
    latencies: {1 to rax: 17, rax to rax: 17, 1 to rdx: 17, rdx to rdx: 17}
    busy: 7*divider
    slots: 7
    decoded: 0
    microcode: 7
    throughput: 7
    origin: measured
    forms:
      - idiv m32
  - compute: 2*p0+20*p015+17*p05+3*p1+10*p5
    load: 1*p2
    latency: 37
    latencies: {1 to rax: 35, rdx to rax: 35, 1 to rdx: 34, rax to rdx: 36, rdx to rdx: 32}
    busy: 26*divider
    slots: 53
    decoded: 0
    microcode: 53
    throughput: 25.93
    origin: measured
    forms:
      - idiv m64
  - compute: 1*p0+2*p015+2*p1
    latency: 16
    busy: 7*divider
    slots: 5
    decoded: 0
    microcode: 5
    throughput: 7
    origin: measured
    forms:
      - idiv r8
      - idiv r8h
  - compute: 1*p0+3*p015+2*p05+2*p1
    latency: 19
    latencies: {1 to rax: 17, 1 to rdx: 17}
    busy: 7*divider
    slots: 8
    decoded: 0
    microcode: 8
    throughput: 7
    origin: measured
    forms:
      - idiv r16
  - compute: 1*p0+2*p015+2*p05+2*p1
    latency: 18
    latencies: {1 to rax: 17, rax to rax: 17, 1 to rdx: 17, rdx to rdx: 17}
    busy: 7*divider
    slots: 7
    decoded: 0
    microcode: 7
    throughput: 7
    origin: measured
    forms:
      - idiv r32
  - compute: 2*p0+19*p015+18*p05+4*p1+10*p5
    latency: 37
    latencies: {1 to rax: 35, rdx to rax: 35, 1 to rdx: 34, rax to rdx: 36, rdx to rdx: 32}
    busy: 26*divider
    slots: 53
    decoded: 0
    microcode: 53
    throughput: 26.02
    origin: measured
    forms:
      - idiv r64
  - compute: 1*p1
    load: 1*p2
    latency: 3
    latencies: {rax to any: 4}
    indexed: {slots: 2, decoded: 1}
    throughput: 1
    origin: measured
    forms:
      - imul m8
      - mul m8
  - compute: 1*p015+1*p05+1*p1
    load: 1*p2
    latency: 4
    latencies: {rax to any: 5}
    busy: 2*serial
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 2
    origin: measured
    forms:
      - imul m16
      - imul m32
      - mul m16
      - mul m32
  - compute: 1*p0+1*p1
    load: 1*p2
    latency: 3
    latencies: {any to rdx: 9}
    slots: 3
    complex_decoder: 3
    throughput: 1
    origin: [throughput]
    forms:
      - imul m64
      - mul m64
  - compute: 1*p015+1*p05+1*p1
    latency: 4
    busy: 2*serial
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: measured
    forms:
      - imul r16
      - imul r32
      - mul r16
      - mul r32
  - compute: 1*p0+1*p015+1*p1
    latency: 3
    latencies: {any to rdx: 10}
    busy: 2*serial
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: measured
    forms:
      - imul r64
      - mul r64
  - compute: 19*p0+5*p015+19*p1+19*p5
    store_address: 2*p3
    store_data: 2*p4
    latency: 1
    busy: 10000*serial
    slots: 66
    decoded: 0
    microcode: 66
    complex_decoder: 3
    throughput: 10000
    origin: [latency, throughput]
    forms:
      - in al, dx
  - compute: 19*p0+5*p015+19*p1+19*p5
    store_address: 2*p3
    store_data: 2*p4
    latency: 1
    busy: 10000*serial
    slots: 66
    decoded: 0
    microcode: 66
    complex_decoder: 3
    throughput: 10000
    origin: [throughput]
    forms:
      - in al, i8
  - compute: 12*p0+5*p015+1*p05+15*p1+24*p5
    store_address: 1*p3
    store_data: 1*p4
    latency: 1
    busy: 10000*serial
    slots: 59
    decoded: 0
    microcode: 59
    complex_decoder: 3
    throughput: 10000
    origin: [latency, throughput]
    forms:
      - in ax, dx
  - compute: 13*p0+5*p015+15*p1+24*p5
    store_address: 1*p3
    store_data: 1*p4
    latency: 1
    busy: 10000*serial
    slots: 59
    decoded: 0
    microcode: 59
    complex_decoder: 3
    throughput: 10000
    origin: [throughput]
    forms:
      - in ax, i8
      - in eax, i8
  - compute: 13*p0+5*p015+15*p1+24*p5
    store_address: 1*p3
    store_data: 1*p4
    latency: 1
    busy: 10000*serial
    slots: 59
    decoded: 0
    microcode: 59
    complex_decoder: 3
    throughput: 10000
    origin: [latency, throughput]
    forms:
      - in eax, dx
  - compute: 9*p0+6*p015+1*p05+14*p1+21*p5
    load: 2*p2
    store_address: 2*p3
    store_data: 2*p4
    latency: 1
    busy: 10000*serial
    slots: 56
    decoded: 0
    microcode: 56
    complex_decoder: 3
    throughput: 10000
    origin: [latency, throughput]
    forms:
      - insb
      - insd
      - insw
  - compute: 8*p0+5*p015+12*p1+13*p5
    load: 2*p2
    latency: 1
    busy: 10000*serial
    slots: 40
    decoded: 0
    microcode: 40
    throughput: 10000
    origin: [latency, throughput]
    forms:
      - rep insb
      - repne insb
      - rep insd
      - repne insd
  - compute: 2*p5
    load: 1*p2
    latency: 2
    latencies: {2 to 1: 4}
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: measured
    forms:
      - insertps xmm, m32, i8
  - compute: 8*p0+6*p015+12*p1+12*p5
    load: 2*p2
    latency: 1
    busy: 10000*serial
    slots: 40
    decoded: 0
    microcode: 40
    throughput: 10000
    origin: [latency, throughput]
    forms:
      - rep insw
      - repne insw
  - compute: 6*p0+1*p05+5*p1+11*p5
    store_address: 1*p3
    store_data: 1*p4
    latency: 1
    busy: 85*serial
    slots: 24
    decoded: 0
    microcode: 24
    throughput: 84.75
    origin: derived
    forms:
      - int i8
      - int1
      - invd
      - iretd
      - iretq
      - monitor
      - mov cr, r64
      - mwait
      - swapgs
      - syscall
      - sysenter
      - sysexit
      - sysret
  - compute: 8*p0+4*p015+11*p1+16*p5
    load: 2*p2
    store_address: 4*p3
    store_data: 4*p4
    latency: 1
    busy: 212*serial
    slots: 45
    decoded: 0
    microcode: 45
    complex_decoder: 3
    throughput: 211.8
    origin: measured
    forms:
      - invlpg m8
  - compute: 1*p5
    latency: 1
    origin: measured
    forms:
      - ja rel8
      - ja rel32
      - jae rel8
      - jae rel32
      - jb rel8
      - jb rel32
      - jbe rel8
      - jbe rel32
      - je rel8
      - je rel32
      - jg rel8
      - jg rel32
      - jge rel8
      - jge rel32
      - jl rel8
      - jl rel32
      - jle rel8
      - jle rel32
      - jmp r64
      - jmp rel8
      - jmp rel32
      - jne rel8
      - jne rel32
      - jno rel8
      - jno rel32
      - jnp rel8
      - jnp rel32
      - jns rel8
      - jns rel32
      - jo rel8
      - jo rel32
      - jp rel8
      - jp rel32
      - js rel8
      - js rel32
  - compute: 1*p015+1*p5
    latency: 1
    slots: 2
    complex_decoder: 3
    origin: derived
    forms:
      - jecxz rel8
  - compute: 1*p5
    load: 1*p2
    latency: 1
    origin: measured
    forms:
      - jmp m64
  - compute: 1*p015+1*p5
    latency: 1
    slots: 2
    complex_decoder: 3
    origin: measured
    forms:
      - jrcxz rel8
  - compute: 1*p015
    latency: 1
    busy: 0.43*serial
    throughput: 0.43
    origin: measured
    forms:
      - lahf
  - compute: 5*p015+1*p05+1*p1+3*p5
    load: 5*p2
    latency: 41
    latencies: {1 to 1: 26, 1 to flags: 27}
    busy: 107.5*serial
    slots: 41
    decoded: 0
    microcode: 41
    complex_decoder: 3
    throughput: 107.6
    origin: measured
    forms:
      - lar r16, m16
  - compute: 6*p015+1*p05+1*p1+2*p5
    load: 4*p2
    latency: 25
    latencies: {2 to any: 41}
    busy: 46.5*serial
    slots: 14
    decoded: 0
    microcode: 14
    complex_decoder: 3
    throughput: 46.28
    origin: measured
    forms:
      - lar r16, r16
  - compute: 5*p015+1*p05+1*p1+3*p5
    load: 5*p2
    latency: 26
    latencies: {2 to any: 41}
    busy: 107.5*serial
    slots: 41
    decoded: 0
    microcode: 41
    complex_decoder: 3
    throughput: 107.6
    origin: measured
    forms:
      - lar r32, m16
  - compute: 6*p015+1*p05+1*p1+2*p5
    load: 4*p2
    latency: 25
    latencies: {2 to any: 41}
    busy: 46*serial
    slots: 14
    decoded: 0
    microcode: 14
    complex_decoder: 3
    throughput: 46.03
    origin: measured
    forms:
      - lar r32, r32
      - lar r64, r64
  - compute: 5*p015+1*p05+1*p1+3*p5
    load: 5*p2
    latency: 26
    latencies: {2 to 1: 39, 2 to flags: 43}
    busy: 107*serial
    slots: 41
    decoded: 0
    microcode: 41
    complex_decoder: 3
    throughput: 106.8
    origin: measured
    forms:
      - lar r64, m16
  - load: 1*p2
    throughput: 1
    origin: measured
    forms:
      - lddqu xmm, m128
      - mov r8, m8
      - mov r8h, m8
      - mov r16, m16
      - mov r32, m32
      - mov r64, m64
      - movapd xmm, m128
      - movaps xmm, m128
      - movd mm, m32
      - movd xmm, m32
      - movddup xmm, m64
      - movdqa xmm, m128
      - movdqu xmm, m128
      - movq mm, m64
      - movq xmm, m64
      - movsd xmm, m64
      - movshdup xmm, m128
      - movsldup xmm, m128
      - movss xmm, m32
      - movsx r16, m8
      - movsx r32, m8
      - movsx r32, m16
      - movsx r64, m8
      - movsx r64, m16
      - movsxd r64, m32
      - movupd xmm, m128
      - movups xmm, m128
      - movzx r16, m8
      - movzx r32, m8
      - movzx r32, m16
      - movzx r64, m8
      - movzx r64, m16
      - pop r16
  - compute: 1*p0+2*p015+2*p5
    load: 1*p2
    latency: 1
    busy: 5*serial
    slots: 6
    decoded: 0
    microcode: 6
    complex_decoder: 3
    throughput: 5
    origin: measured
    forms:
      - ldmxcsr m32
  - compute: 1*p1
    latency: 1
    throughput: 1
    origin: measured
    forms:
      - lea r16, [b+d]
      - lea r16, [b+i*s+d]
      - lea r16, [b+i*s]
      - lea r16, [b+i+d]
      - lea r16, [b+i]
      - lea r16, [b]
      - lea r16, [d]
      - lea r16, [i*s+d]
      - lea r16, [i+d]
      - lea r16, [rip+d]
      - lea r32, [b+d]
      - lea r32, [b+i*s+d]
      - lea r32, [b+i*s]
      - lea r32, [b+i+d]
      - lea r32, [b+i]
      - lea r32, [b]
      - lea r32, [d]
      - lea r32, [i*s+d]
      - lea r32, [i+d]
      - lea r32, [rip+d]
      - lea r64, [b+d]
      - lea r64, [b+i*s+d]
      - lea r64, [b+i*s]
      - lea r64, [b+i+d]
      - lea r64, [b+i]
      - lea r64, [b]
      - lea r64, [d]
      - lea r64, [i*s+d]
      - lea r64, [i+d]
      - lea r64, [rip+d]
      - packssdw mm, mm
      - packsswb mm, mm
      - packuswb mm, mm
      - pslld mm, i8
      - pslld mm, mm
      - pslld xmm, i8
      - psllq mm, i8
      - psllq mm, mm
      - psllq xmm, i8
      - psllw mm, i8
      - psllw mm, mm
      - psllw xmm, i8
      - psrad mm, i8
      - psrad mm, mm
      - psrad xmm, i8
      - psraw mm, i8
      - psraw mm, mm
      - psraw xmm, i8
      - psrld mm, i8
      - psrld mm, mm
      - psrld xmm, i8
      - psrlq mm, i8
      - psrlq mm, mm
      - psrlq xmm, i8
      - psrlw mm, i8
      - psrlw mm, mm
      - psrlw xmm, i8
  - compute: 2*p015
    load: 1*p2
    latency: 5
    latencies: {stack to rbp: 1, rbp to rsp: 2, stack to rsp: none}
    slots: 3
    throughput: 1
    origin: [throughput]
    forms:
      - leave
  - compute: 2*p015
    latency: 1
    busy: 9*serial
    slots: 2
    decoded: 0
    microcode: 2
    complex_decoder: 3
    throughput: 9
    origin: measured
    forms:
      - lfence
  - compute: 5*p0+6*p1
    load: 7*p2
    latency: 1
    busy: 100*serial
    slots: 14
    decoded: 0
    microcode: 14
    complex_decoder: 3
    throughput: 100
    origin: measured
    forms:
      - lgdt m80
  - compute: 5*p0+6*p1
    load: 7*p2
    latency: 1
    busy: 102*serial
    slots: 14
    decoded: 0
    microcode: 14
    complex_decoder: 3
    throughput: 101.9
    origin: measured
    forms:
      - lidt m80
  - compute: 5*p015+5*p5
    load: 4*p2
    store_address: 1*p3
    store_data: 1*p4
    latency: 1
    busy: 107.5*serial
    slots: 15
    decoded: 0
    microcode: 15
    complex_decoder: 3
    throughput: 107.7
    origin: measured
    forms:
      - lldt m16
  - compute: 5*p015+4*p5
    load: 3*p2
    store_address: 1*p3
    store_data: 1*p4
    latency: 1
    busy: 104*serial
    slots: 13
    decoded: 0
    microcode: 13
    complex_decoder: 3
    throughput: 104.1
    origin: measured
    forms:
      - lldt r16
  - compute: 5*p0+4*p015+3*p1+8*p5
    load: 2*p2
    store_address: 1*p3
    store_data: 1*p4
    latency: 1
    busy: 103*serial
    slots: 23
    decoded: 0
    microcode: 23
    complex_decoder: 3
    throughput: 102.8
    origin: measured
    forms:
      - lmsw m16
  - compute: 1*p0+8*p015+2*p05+1*p1+5*p5
    store_address: 1*p3
    store_data: 1*p4
    latency: 1
    busy: 89*serial
    slots: 18
    decoded: 0
    microcode: 18
    complex_decoder: 3
    throughput: 89.04
    origin: measured
    forms:
      - lmsw r16
  - compute: 1*p015
    load: 1*p2
    latency: 1
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: [latency]
    forms:
      - lodsb
      - lodsw
  - compute: 6*p015
    latency: 1
    busy: 34.5*serial
    slots: 9
    decoded: 0
    microcode: 9
    throughput: 34.4
    origin: [latency]
    forms:
      - rep lodsb
      - repne lodsb
      - rep lodsd
      - repne lodsd
      - rep lodsq
      - repne lodsq
      - rep lodsw
      - repne lodsw
  - compute: 1*p015
    load: 1*p2
    latency: 1
    slots: 2
    complex_decoder: 3
    throughput: 1.07
    origin: [latency]
    forms:
      - lodsd
  - compute: 1*p015
    load: 1*p2
    latency: 1
    busy: 1.29*serial
    slots: 2
    complex_decoder: 3
    throughput: 1.29
    origin: [latency]
    forms:
      - lodsq
  - compute: 3*p015+1*p05+2*p5
    latency: 2
    slots: 6
    decoded: 0
    microcode: 6
    origin: measured
    forms:
      - loop rel8
  - compute: 6*p015+3*p05+2*p5
    latency: 3
    latencies: {flags to rcx: 2}
    slots: 11
    decoded: 0
    microcode: 11
    origin: measured
    forms:
      - loope rel8
      - loopne rel8
  - compute: 5*p015+1*p05+1*p1+3*p5
    load: 5*p2
    latency: 30
    latencies: {2 to 1: 41, 1 to flags: 28, 2 to flags: 42}
    busy: 25.5*serial
    slots: 14
    decoded: 0
    microcode: 14
    complex_decoder: 3
    throughput: 25.5
    origin: measured
    forms:
      - lsl r16, m16
  - compute: 6*p015+1*p05+1*p1+2*p5
    load: 4*p2
    latency: 25
    latencies: {2 to 1: 41, 2 to flags: 42}
    busy: 45.5*serial
    slots: 14
    decoded: 0
    microcode: 14
    complex_decoder: 3
    throughput: 45.27
    origin: measured
    forms:
      - lsl r16, r16
  - compute: 5*p015+1*p05+1*p1+3*p5
    load: 5*p2
    latency: 41
    latencies: {1 to 1: 30, 1 to flags: 28}
    busy: 25.5*serial
    slots: 14
    decoded: 0
    microcode: 14
    complex_decoder: 3
    throughput: 25.5
    origin: measured
    forms:
      - lsl r32, m16
      - lsl r64, m16
  - compute: 6*p015+1*p05+1*p1+2*p5
    load: 4*p2
    latency: 25
    latencies: {2 to any: 41}
    busy: 45*serial
    slots: 14
    decoded: 0
    microcode: 14
    complex_decoder: 3
    throughput: 45.02
    origin: measured
    forms:
      - lsl r32, r32
      - lsl r64, r32
  - compute: 1*p1
    load: 1*p2
    latency: 3
    false_dependency: true
    indexed: {slots: 2, decoded: 1}
    throughput: 1
    origin: measured
    forms:
      - lzcnt r32, m32
      - lzcnt r64, m64
  - compute: 1*p1
    latency: 3
    false_dependency: true
    throughput: 1
    origin: measured
    forms:
      - lzcnt r32, r32
      - lzcnt r64, r64
  - compute: 1*p0+1*p015+2*p05
    load: 2*p2
    store_address: 2*p3
    store_data: 2*p4
    latency: 1
    busy: 6*serial
    slots: 10
    decoded: 0
    microcode: 10
    complex_decoder: 3
    throughput: 6
    origin: measured
    forms:
      - maskmovdqu xmm, xmm
  - compute: 1*p0
    load: 1*p2
    store_address: 1*p3
    store_data: 1*p4
    latency: 1
    slots: 4
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - maskmovq mm, mm
  - compute: 1*p015
    store_address: 1*p3
    store_data: 1*p4
    latency: 1
    busy: 23*serial
    slots: 3
    decoded: 0
    microcode: 3
    complex_decoder: 3
    throughput: 23.2
    origin: measured
    forms:
      - mfence
  - compute: 3*p0+13*p015+6*p05+6*p1+16*p5
    store_address: 1*p3
    store_data: 1*p4
    latency: 162
    busy: 154*serial
    slots: 45
    decoded: 0
    microcode: 45
    complex_decoder: 3
    throughput: 153.9
    origin: measured
    forms:
      - mov dr, r64
  - store_address: 1*p3
    store_data: 1*p4
    indexed: {slots: 2, decoded: 1}
    throughput: 1
    origin: measured
    forms:
      - mov m8, i8
      - mov m8, r8
      - mov m8, r8h
      - mov m16, i16
      - mov m16, r16
      - mov m32, i32
      - mov m32, r32
      - mov m64, i32
      - mov m64, r64
      - movapd m128, xmm
      - movaps m128, xmm
      - movd m32, mm
      - movd m32, xmm
      - movdqa m128, xmm
      - movdqu m128, xmm
      - movhpd m64, xmm
      - movhps m64, xmm
      - movlpd m64, xmm
      - movlps m64, xmm
      - movntdq m128, xmm
      - movntpd m128, xmm
      - movntps m128, xmm
      - movntq m64, mm
      - movq m64, mm
      - movq m64, xmm
      - movsd m64, xmm
      - movss m32, xmm
      - movupd m128, xmm
      - movups m128, xmm
  - load: 1*p2
    store_address: 1*p3
    store_data: 1*p4
    slots: 2
    complex_decoder: 3
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: measured
    forms:
      - mov m16, sreg
  - load: 1*p2
    latency: 1
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - mov r16, sreg
  - compute: 1*p015
    latency: 1
    throughput: 0.36
    origin: measured
    forms:
      - mov r32, i32
  - load: 1*p2
    latency: 1
    complex_decoder: 3
    throughput: 1
    origin: [latency]
    forms:
      - mov r32, sreg
      - mov r64, sreg
  - compute: 4*p015+1*p5
    latency: 1
    busy: 10*serial
    slots: 5
    decoded: 0
    microcode: 5
    complex_decoder: 3
    throughput: 10
    origin: [latency]
    forms:
      - mov r64, cr
  - compute: 15*p015+7*p05+8*p5
    latency: 127
    busy: 33*serial
    slots: 30
    decoded: 0
    microcode: 30
    complex_decoder: 3
    throughput: 33
    origin: measured
    forms:
      - mov r64, dr
  - compute: 2*p015
    load: 1*p2
    latency: 1
    busy: 9*serial
    slots: 2
    decoded: 0
    microcode: 2
    complex_decoder: 3
    throughput: 9
    origin: derived
    forms:
      - mov sreg, m16
      - pop sreg
  - compute: 2*p015
    latency: 1
    busy: 9*serial
    slots: 2
    decoded: 0
    microcode: 2
    complex_decoder: 3
    throughput: 9
    origin: derived
    forms:
      - mov sreg, r16
      - mov sreg, r32
      - mov sreg, r64
  - compute: 1*p015
    latency: 2
    throughput: 0.33
    origin: measured
    forms:
      - movd mm, r32
      - movd r32, mm
      - movd r32, xmm
      - movd xmm, r32
      - movq mm, r64
      - movq r64, mm
      - movq r64, xmm
      - movq xmm, r64
  - compute: 1*p5
    load: 1*p2
    latency: 2
    latencies: {2 to 1: 3}
    indexed: {slots: 2, decoded: 1}
    throughput: 1
    origin: measured
    forms:
      - movhpd xmm, m64
      - movhps xmm, m64
      - movlpd xmm, m64
      - movlps xmm, m64
  - compute: 1*p0
    latency: 4
    throughput: 1
    origin: measured
    forms:
      - movmskpd r32, xmm
      - movmskps r32, xmm
      - mulps xmm, xmm
      - mulss xmm, xmm
      - pmovmskb r32, mm
  - load: 1*p2
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - movntdqa xmm, m128
      - prefetchnta m8
      - prefetcht0 m8
      - prefetcht1 m8
      - prefetcht2 m8
  - store_address: 1*p3
    store_data: 1*p4
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - movnti m32, r32
      - movnti m64, r64
  - compute: 2*p015
    load: 1*p2
    store_address: 1*p3
    store_data: 1*p4
    latency: 1
    busy: 4*serial
    slots: 5
    decoded: 0
    microcode: 5
    complex_decoder: 3
    throughput: 4
    origin: [latency]
    forms:
      - movsb
      - movsd
      - movsq
      - movsw
  - compute: 11*p015+2*p05
    load: 3*p2
    store_address: 3*p3
    store_data: 3*p4
    latency: 1
    busy: 12*serial
    slots: 22
    decoded: 0
    microcode: 22
    throughput: 12
    origin: [latency]
    forms:
      - rep movsb
      - repne movsb
  - compute: 17*p015+4*p05+5*p5
    load: 12*p2
    store_address: 12*p3
    store_data: 12*p4
    latency: 1
    busy: 21*serial
    slots: 62
    decoded: 0
    microcode: 62
    throughput: 21
    origin: [latency]
    forms:
      - rep movsd
      - repne movsd
      - rep movsq
      - repne movsq
      - rep movsw
      - repne movsw
  - compute: 2*p05+1*p1
    load: 1*p2
    latency: 4
    slots: 4
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - mpsadbw xmm, m128, i8
  - compute: 2*p05+1*p1
    latency: 4
    slots: 3
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - mpsadbw xmm, xmm, i8
  - compute: 1*p0
    load: 1*p2
    latency: 5
    indexed: {slots: 2, decoded: 1}
    throughput: 1
    origin: measured
    forms:
      - mulpd xmm, m128
      - mulsd xmm, m64
  - compute: 1*p0
    latency: 5
    throughput: 1
    origin: measured
    forms:
      - mulpd xmm, xmm
      - mulsd xmm, xmm
  - compute: 1*p0
    load: 1*p2
    latency: 4
    indexed: {slots: 2, decoded: 1}
    throughput: 1
    origin: measured
    forms:
      - mulps xmm, m128
      - mulss xmm, m32
  - compute: 1*p015
    latency: 1
    complex_decoder: 3
    throughput: 0.38
    origin: measured
    forms:
      - nop m16
      - nop m32
      - nop m64
  - compute: 1*p015
    latency: 1
    complex_decoder: 3
    throughput: 0.4
    origin: measured
    forms:
      - nop r16
      - nop r32
      - nop r64
  - compute: 2*p015
    load: 1*p2
    store_address: 1*p3
    store_data: 1*p4
    latency: 1
    busy: 20*serial
    slots: 5
    decoded: 0
    microcode: 5
    complex_decoder: 3
    throughput: 20
    origin: measured
    forms:
      - lock not m8
      - lock not m16
      - lock not m32
      - lock not m64
  - compute: 10*p0+5*p015+13*p1+25*p5
    store_address: 1*p3
    store_data: 1*p4
    latency: 1
    busy: 10000*serial
    slots: 54
    decoded: 0
    microcode: 54
    complex_decoder: 3
    throughput: 10000
    origin: [throughput]
    forms:
      - out dx, al
      - out dx, eax
      - out i8, al
      - out i8, ax
      - out i8, eax
  - compute: 9*p0+5*p015+1*p05+13*p1+25*p5
    store_address: 1*p3
    store_data: 1*p4
    latency: 1
    busy: 10000*serial
    slots: 54
    decoded: 0
    microcode: 54
    complex_decoder: 3
    throughput: 10000
    origin: [throughput]
    forms:
      - out dx, ax
  - compute: 10*p0+6*p015+15*p1+23*p5
    load: 2*p2
    store_address: 1*p3
    store_data: 1*p4
    latency: 1
    busy: 10000*serial
    slots: 57
    decoded: 0
    microcode: 57
    complex_decoder: 3
    throughput: 10000
    origin: [latency, throughput]
    forms:
      - outsb
      - outsd
      - outsw
  - compute: 8*p0+7*p015+1*p05+11*p1+10*p5
    load: 2*p2
    latency: 1
    busy: 10000*serial
    slots: 39
    decoded: 0
    microcode: 39
    throughput: 10000
    origin: [latency, throughput]
    forms:
      - rep outsb
      - repne outsb
      - rep outsd
      - repne outsd
  - compute: 8*p0+6*p015+1*p05+12*p1+10*p5
    load: 2*p2
    latency: 1
    busy: 10000*serial
    slots: 39
    decoded: 0
    microcode: 39
    throughput: 10000
    origin: [latency, throughput]
    forms:
      - rep outsw
      - repne outsw
  - compute: 1*p05
    load: 1*p2
    latency: 1
    indexed: {slots: 2, decoded: 1}
    throughput: 1
    origin: measured
    forms:
      - pabsb mm, m64
      - pabsb xmm, m128
      - pabsd mm, m64
      - pabsd xmm, m128
      - pabsw mm, m64
      - pabsw xmm, m128
  - compute: 1*p05
    latency: 1
    throughput: 0.5
    origin: measured
    forms:
      - pabsb mm, mm
      - pabsb xmm, xmm
      - pabsd mm, mm
      - pabsd xmm, xmm
      - pabsw mm, mm
      - pabsw xmm, xmm
      - packssdw xmm, xmm
      - packsswb xmm, xmm
      - packusdw xmm, xmm
      - packuswb xmm, xmm
      - paddb mm, mm
      - paddb xmm, xmm
      - paddd mm, mm
      - paddd xmm, xmm
      - paddq mm, mm
      - paddsb mm, mm
      - paddsb xmm, xmm
      - paddsw mm, mm
      - paddsw xmm, xmm
      - paddusb mm, mm
      - paddusb xmm, xmm
      - paddusw mm, mm
      - paddusw xmm, xmm
      - paddw mm, mm
      - paddw xmm, xmm
      - pavgb mm, mm
      - pavgb xmm, xmm
      - pavgw mm, mm
      - pavgw xmm, xmm
      - pmaxsw mm, mm
      - pmaxsw xmm, xmm
      - pmaxub mm, mm
      - pmaxub xmm, xmm
      - pminsw mm, mm
      - pminsw xmm, xmm
      - pminub mm, mm
      - pminub xmm, xmm
      - pshufb mm, mm
      - pshufb xmm, xmm
      - pshufd xmm, xmm, i8
      - pshufhw xmm, xmm, i8
      - pshuflw xmm, xmm, i8
      - pshufw mm, mm, i8
      - psignb mm, mm
      - psignb xmm, xmm
      - psignd mm, mm
      - psignd xmm, xmm
      - psignw mm, mm
      - psignw xmm, xmm
      - pslldq xmm, i8
      - psrldq xmm, i8
      - punpckhbw mm, mm
      - punpckhbw xmm, xmm
      - punpckhdq mm, mm
      - punpckhdq xmm, xmm
      - punpckhqdq xmm, xmm
      - punpckhwd mm, mm
      - punpckhwd xmm, xmm
      - punpcklbw mm, mm
      - punpcklbw xmm, xmm
      - punpckldq mm, mm
      - punpckldq xmm, xmm
      - punpcklqdq xmm, xmm
      - punpcklwd mm, mm
      - punpcklwd xmm, xmm
      - sar r8, 0
      - sar r8, 1
      - sar r8, i8
      - sar r8h, 0
      - sar r8h, 1
      - sar r8h, i8
      - sar r16, 0
      - sar r16, 1
      - sar r16, i8
      - sar r32, 0
      - sar r32, 1
      - sar r32, i8
      - sar r64, 0
      - sar r64, 1
      - sar r64, i8
      - shl r8, 0
      - shl r8, 1
      - shl r8, i8
      - shl r8h, 0
      - shl r8h, 1
      - shl r8h, i8
      - shl r16, 0
      - shl r16, 1
      - shl r16, i8
      - shl r32, 0
      - shl r32, 1
      - shl r32, i8
      - shl r64, 0
      - shl r64, 1
      - shl r64, i8
      - shr r8, 0
      - shr r8, 1
      - shr r8, i8
      - shr r8h, 0
      - shr r8h, 1
      - shr r8h, i8
      - shr r16, 0
      - shr r16, 1
      - shr r16, i8
      - shr r32, 0
      - shr r32, 1
      - shr r32, i8
      - shr r64, 0
      - shr r64, 1
      - shr r64, i8
  - compute: 1*p1
    load: 1*p2
    latency: 2
    latencies: {2 to 1: 1}
    indexed: {slots: 2, decoded: 1}
    throughput: 1
    origin: measured
    forms:
      - packssdw mm, m64
      - packsswb mm, m64
      - packuswb mm, m64
      - pslld mm, m64
      - psllq mm, m64
      - psllw mm, m64
      - psrad mm, m64
      - psraw mm, m64
      - psrld mm, m64
      - psrlq mm, m64
      - psrlw mm, m64
  - compute: 1*p05
    load: 1*p2
    latency: 2
    latencies: {2 to 1: 1}
    indexed: {slots: 2, decoded: 1}
    throughput: 1
    origin: measured
    forms:
      - packssdw xmm, m128
      - packsswb xmm, m128
      - packusdw xmm, m128
      - packuswb xmm, m128
      - paddb mm, m64
      - paddb xmm, m128
      - paddd mm, m64
      - paddd xmm, m128
      - paddq mm, m64
      - paddsb mm, m64
      - paddsb xmm, m128
      - paddsw mm, m64
      - paddsw xmm, m128
      - paddusb mm, m64
      - paddusb xmm, m128
      - paddusw mm, m64
      - paddusw xmm, m128
      - paddw mm, m64
      - paddw xmm, m128
      - pavgb mm, m64
      - pavgb xmm, m128
      - pavgw mm, m64
      - pavgw xmm, m128
      - pcmpeqb mm, m64
      - pcmpeqb xmm, m128
      - pcmpeqd mm, m64
      - pcmpeqd xmm, m128
      - pcmpeqq xmm, m128
      - pcmpeqw mm, m64
      - pcmpeqw xmm, m128
      - pcmpgtb mm, m64
      - pcmpgtb xmm, m128
      - pcmpgtd mm, m64
      - pcmpgtd xmm, m128
      - pcmpgtw mm, m64
      - pcmpgtw xmm, m128
      - pmaxsw mm, m64
      - pmaxsw xmm, m128
      - pmaxub mm, m64
      - pmaxub xmm, m128
      - pminsw mm, m64
      - pminsw xmm, m128
      - pminub mm, m64
      - pminub xmm, m128
      - psignb mm, m64
      - psignb xmm, m128
      - psignd mm, m64
      - psignd xmm, m128
      - psignw mm, m64
      - psignw xmm, m128
      - psubb mm, m64
      - psubb xmm, m128
      - psubd mm, m64
      - psubd xmm, m128
      - psubq mm, m64
      - psubsb mm, m64
      - psubsb xmm, m128
      - psubsw mm, m64
      - psubsw xmm, m128
      - psubusb mm, m64
      - psubusb xmm, m128
      - psubusw mm, m64
      - psubusw xmm, m128
      - psubw mm, m64
      - psubw xmm, m128
      - punpckhbw mm, m64
      - punpckhbw xmm, m128
      - punpckhdq mm, m64
      - punpckhdq xmm, m128
      - punpckhwd mm, m64
      - punpckhwd xmm, m128
      - punpcklbw mm, m32
      - punpcklbw xmm, m128
      - punpckldq mm, m32
      - punpckldq xmm, m128
      - punpcklwd mm, m32
      - punpcklwd xmm, m128
  - compute: 1*p05
    load: 1*p2
    latency: 2
    latencies: {2 to 1: 1}
    complex_decoder: 3
    indexed: {slots: 2, decoded: 1}
    throughput: 1
    origin: measured
    forms:
      - paddq xmm, m128
      - pmaxsb xmm, m128
      - pmaxsd xmm, m128
      - pmaxud xmm, m128
      - pmaxuw xmm, m128
      - pminsb xmm, m128
      - pminsd xmm, m128
      - pminud xmm, m128
      - pminuw xmm, m128
      - psubq xmm, m128
  - compute: 1*p05
    latency: 1
    complex_decoder: 3
    throughput: 0.58
    origin: measured
    forms:
      - paddq xmm, xmm
      - palignr mm, mm, i8
      - palignr xmm, xmm, i8
      - pblendw xmm, xmm, i8
      - pmaxsb xmm, xmm
      - pmaxsd xmm, xmm
      - pmaxud xmm, xmm
      - pmaxuw xmm, xmm
      - pminsb xmm, xmm
      - pminsd xmm, xmm
      - pminud xmm, xmm
      - pminuw xmm, xmm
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
      - psubq xmm, xmm
      - rol r16, 0
      - rol r16, 1
      - rol r32, 0
      - rol r32, 1
      - rol r64, 0
      - rol r64, 1
      - ror r16, 0
      - ror r16, 1
      - ror r32, 0
      - ror r32, 1
      - ror r64, 0
      - ror r64, 1
  - compute: 1*p015
    load: 1*p2
    latency: 2
    latencies: {2 to 1: 1}
    indexed: {slots: 2, decoded: 1}
    throughput: 1
    origin: measured
    forms:
      - pand mm, m64
      - pand xmm, m128
      - pandn mm, m64
      - pandn xmm, m128
      - por mm, m64
      - por xmm, m128
      - pxor mm, m64
      - pxor xmm, m128
  - compute: 5*p015
    latency: 1
    busy: 9*serial
    slots: 5
    decoded: 0
    microcode: 5
    complex_decoder: 3
    throughput: 9
    origin: measured
    forms:
      - pause
  - compute: 2*p05
    load: 1*p2
    latency: 2
    slots: 3
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - pblendvb xmm, m128
  - compute: 2*p05
    latency: 2
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - pblendvb xmm, xmm
  - compute: 1*p05
    latency: 1
    same_reg: {idiom: true}
    throughput: 0.5
    origin: measured
    forms:
      - pcmpeqb mm, mm
      - pcmpeqb xmm, xmm
      - pcmpeqd mm, mm
      - pcmpeqd xmm, xmm
      - pcmpeqq xmm, xmm
      - pcmpeqw mm, mm
      - pcmpeqw xmm, xmm
      - pcmpgtb mm, mm
      - pcmpgtb xmm, xmm
      - pcmpgtd mm, mm
      - pcmpgtd xmm, xmm
      - pcmpgtw mm, mm
      - pcmpgtw xmm, xmm
      - psubb mm, mm
      - psubb xmm, xmm
      - psubd mm, mm
      - psubd xmm, xmm
      - psubq mm, mm
      - psubsb mm, mm
      - psubsb xmm, xmm
      - psubsw mm, mm
      - psubsw xmm, xmm
      - psubusb mm, mm
      - psubusb xmm, xmm
      - psubusw mm, mm
      - psubusw xmm, xmm
      - psubw mm, mm
      - psubw xmm, xmm
  - compute: 4*p015+1*p05+3*p1
    load: 1*p2
    latency: 14
    latencies: {1 to any: 8, 2 to any: 11}
    busy: 6*serial
    slots: 9
    decoded: 0
    microcode: 9
    complex_decoder: 3
    throughput: 6
    origin: measured
    forms:
      - pcmpestri xmm, m128, i8
  - compute: 4*p015+1*p05+3*p1
    latency: 14
    latencies: {1 to any: 8, 2 to any: 11}
    busy: 5*serial
    slots: 8
    decoded: 0
    microcode: 8
    complex_decoder: 3
    throughput: 5
    origin: measured
    forms:
      - pcmpestri xmm, xmm, i8
  - compute: 5*p015+1*p05+3*p1
    load: 1*p2
    latency: 8
    latencies: {2 to any: 11, rax to xmm0: 13, rdx to xmm0: 13, rax to flags: 14, rdx to flags: 14}
    busy: 6*serial
    slots: 10
    decoded: 0
    microcode: 10
    complex_decoder: 3
    throughput: 6
    origin: measured
    forms:
      - pcmpestrm xmm, m128, i8
  - compute: 5*p015+1*p05+3*p1
    latency: 11
    latencies: {1 to xmm0: 7, rax to xmm0: 13, rdx to xmm0: 13, 1 to flags: 8, rax to flags: 14, rdx to flags: 14}
    busy: 6*serial
    slots: 9
    decoded: 0
    microcode: 9
    complex_decoder: 3
    throughput: 6
    origin: measured
    forms:
      - pcmpestrm xmm, xmm, i8
  - compute: 1*p1
    load: 1*p2
    latency: 3
    complex_decoder: 3
    indexed: {slots: 2, decoded: 1}
    throughput: 1
    origin: measured
    forms:
      - pcmpgtq xmm, m128
      - phminposuw xmm, m128
      - pmuldq xmm, m128
      - popcnt r16, m16
      - popcnt r32, m32
      - popcnt r64, m64
  - compute: 1*p015+2*p1
    load: 1*p2
    latency: 8
    slots: 4
    complex_decoder: 3
    throughput: 2
    origin: measured
    forms:
      - pcmpistri xmm, m128, i8
  - compute: 1*p015+2*p1
    latency: 8
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: measured
    forms:
      - pcmpistri xmm, xmm, i8
  - compute: 3*p015+2*p1
    load: 1*p2
    latency: 7
    latencies: {1 to flags: 8}
    busy: 5*serial
    slots: 6
    decoded: 0
    microcode: 6
    complex_decoder: 3
    throughput: 5
    origin: measured
    forms:
      - pcmpistrm xmm, m128, i8
  - compute: 2*p015+2*p1
    latency: 8
    slots: 4
    complex_decoder: 3
    throughput: 2
    origin: measured
    forms:
      - pcmpistrm xmm, xmm, i8
  - compute: 1*p05
    store_address: 1*p3
    store_data: 1*p4
    latency: 11
    slots: 2
    complex_decoder: 3
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: measured
    forms:
      - pextrb m8, xmm, i8
      - pextrw m16, xmm, i8
  - compute: 1*p015+1*p05
    latency: 3
    busy: 0.75*serial
    slots: 2
    complex_decoder: 3
    throughput: 0.75
    origin: measured
    forms:
      - pextrb r32, xmm, i8
      - pextrd r32, xmm, i8
      - pextrq r64, xmm, i8
      - pextrw r32, mm, i8
      - pextrw r32, xmm, i8
  - compute: 1*p05
    store_address: 1*p3
    store_data: 1*p4
    latency: 1
    slots: 2
    complex_decoder: 3
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: measured
    forms:
      - pextrd m32, xmm, i8
      - pextrq m64, xmm, i8
      - sete m8
      - setg m8
      - setge m8
      - setl m8
      - setle m8
      - setne m8
      - setno m8
      - setnp m8
      - setns m8
      - seto m8
      - setp m8
      - sets m8
  - compute: 3*p05
    load: 1*p2
    latency: 2
    slots: 4
    complex_decoder: 3
    throughput: 1.5
    origin: measured
    forms:
      - phaddd mm, m64
      - phaddsw mm, m64
      - phaddw mm, m64
      - phsubd mm, m64
      - phsubsw mm, m64
      - phsubw mm, m64
  - compute: 3*p05
    latency: 2
    busy: 2*serial
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: measured
    forms:
      - phaddd mm, mm
      - phaddsw mm, mm
      - phaddw mm, mm
      - phsubd mm, mm
      - phsubsw mm, mm
      - phsubw mm, mm
  - compute: 3*p05
    load: 1*p2
    latency: 3
    latencies: {2 to 1: 2}
    slots: 4
    complex_decoder: 3
    throughput: 1.5
    origin: measured
    forms:
      - phaddd xmm, m128
      - phaddsw xmm, m128
      - phaddw xmm, m128
      - phsubd xmm, m128
      - phsubsw xmm, m128
      - phsubw xmm, m128
  - compute: 3*p05
    latency: 2
    slots: 3
    complex_decoder: 3
    throughput: 1.5
    origin: measured
    forms:
      - phaddd xmm, xmm
      - phaddsw xmm, xmm
      - phaddw xmm, xmm
      - phsubd xmm, xmm
      - phsubsw xmm, xmm
      - phsubw xmm, xmm
  - compute: 1*p05
    load: 1*p2
    latency: 1
    latencies: {2 to 1: 2}
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - pinsrb xmm, m8, i8
      - pinsrd xmm, m32, i8
      - pinsrq xmm, m64, i8
      - pinsrw mm, m16, i8
      - pinsrw xmm, m16, i8
  - compute: 1*p05
    latency: 1
    latencies: {2 to 1: 2}
    complex_decoder: 3
    throughput: 0.58
    origin: measured
    forms:
      - pinsrb xmm, r32, i8
      - pinsrd xmm, r32, i8
      - pinsrq xmm, r64, i8
  - compute: 1*p05
    latency: 1
    latencies: {2 to 1: 2}
    throughput: 0.5
    origin: measured
    forms:
      - pinsrw mm, r32, i8
      - pinsrw xmm, r32, i8
  - compute: 1*p0
    latency: 2
    throughput: 1
    origin: measured
    forms:
      - pmovmskb r32, xmm
  - compute: 1*p05
    load: 1*p2
    latency: 1
    complex_decoder: 3
    indexed: {slots: 2, decoded: 1}
    throughput: 1
    origin: measured
    forms:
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
  - compute: 2*p1
    load: 1*p2
    latency: 6
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: measured
    forms:
      - pmulld xmm, m128
  - compute: 2*p1
    latency: 6
    slots: 2
    complex_decoder: 3
    throughput: 2
    origin: measured
    forms:
      - pmulld xmm, xmm
  - load: 1*p2
    store_address: 1*p3
    store_data: 1*p4
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - pop m16
      - push m16
      - push sreg
  - load: 1*p2
    store_address: 1*p3
    store_data: 1*p4
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: [throughput]
    forms:
      - pop m64
      - push m64
  - load: 1*p2
    throughput: 1
    origin: [throughput]
    forms:
      - pop r64
  - compute: 6*p015+1*p1+1*p5
    load: 1*p2
    latency: 1
    busy: 17*serial
    slots: 9
    decoded: 0
    microcode: 9
    throughput: 16.9
    origin: measured
    forms:
      - popf
      - popfq
  - load: 1*p2
    complex_decoder: 3
    throughput: 1
    origin: derived
    forms:
      - prefetchwt1 m8
  - compute: 1*p05+1*p1
    load: 1*p2
    latency: 1
    latencies: {2 to 1: 2}
    slots: 3
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - pslld xmm, m128
      - psllq xmm, m128
      - psllw xmm, m128
      - psrad xmm, m128
      - psraw xmm, m128
      - psrld xmm, m128
      - psrlq xmm, m128
      - psrlw xmm, m128
  - compute: 1*p05+1*p1
    latency: 1
    latencies: {2 to 1: 2}
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - pslld xmm, xmm
      - psllq xmm, xmm
      - psllw xmm, xmm
      - psrad xmm, xmm
      - psraw xmm, xmm
      - psrld xmm, xmm
      - psrlq xmm, xmm
      - psrlw xmm, xmm
  - compute: 1*p015+1*p05
    load: 1*p2
    latency: 4
    latencies: {2 to flags: 3}
    slots: 2
    complex_decoder: 3
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: measured
    forms:
      - ptest xmm, m128
  - compute: 1*p015+1*p05
    latency: 3
    busy: 0.8*serial
    slots: 2
    complex_decoder: 3
    throughput: 0.8
    origin: measured
    forms:
      - ptest xmm, xmm
  - store_address: 1*p3
    store_data: 1*p4
    throughput: 1
    origin: measured
    forms:
      - push i8
      - push r16
  - store_address: 1*p3
    store_data: 1*p4
    throughput: 1
    origin: [throughput]
    forms:
      - push i16
      - push i32
      - push r64
  - compute: 1*p015+1*p1
    store_address: 1*p3
    store_data: 1*p4
    latency: 1
    slots: 3
    complex_decoder: 3
    throughput: 1
    origin: [throughput]
    forms:
      - pushf
      - pushfq
  - compute: 1*p015
    latency: 1
    same_reg: {idiom: true}
    throughput: 0.35
    origin: measured
    forms:
      - pxor mm, mm
  - compute: 1*p015
    latency: 1
    same_reg: {idiom: true}
    throughput: 0.33
    origin: measured
    forms:
      - pxor xmm, xmm
      - sub r32, r32
      - sub r64, r64
      - xor r32, r32
      - xor r64, r64
  - compute: 2*p015+5*p05+1*p1
    load: 1*p2
    store_address: 1*p3
    store_data: 1*p4
    latency: 6
    busy: 14.5*serial
    slots: 11
    decoded: 0
    microcode: 11
    complex_decoder: 3
    throughput: 14.5
    origin: measured
    forms:
      - rcl m8, 0
  - compute: 1*p015+2*p05
    load: 1*p2
    store_address: 1*p3
    store_data: 1*p4
    latency: 2
    latencies: {flags to flags: 3}
    busy: 2*serial
    slots: 4
    complex_decoder: 3
    indexed: {slots: 6, decoded: 4}
    throughput: 2
    origin: measured
    forms:
      - rcl m8, 1
      - rcl m16, 1
      - rcl m32, 1
      - rcl m64, 1
      - rcr m8, 1
      - rcr m16, 1
      - rcr m32, 1
      - rcr m64, 1
  - compute: 2*p015+5*p05+1*p1
    load: 1*p2
    store_address: 1*p3
    store_data: 1*p4
    latency: 6
    latencies: {2 to 1: 4, 1 to flags: 11, 2 to flags: 11, flags to flags: 13}
    busy: 7*serial
    slots: 11
    decoded: 0
    microcode: 11
    complex_decoder: 3
    throughput: 7
    origin: measured
    forms:
      - rcl m8, cl
  - compute: 2*p015+5*p05+1*p1
    load: 1*p2
    store_address: 1*p3
    store_data: 1*p4
    latency: 6
    latencies: {1 to flags: 11, flags to flags: 13}
    busy: 7*serial
    slots: 11
    decoded: 0
    microcode: 11
    complex_decoder: 3
    throughput: 7
    origin: measured
    forms:
      - rcl m8, i8
  - compute: 3*p015+1*p05+3*p1
    load: 1*p2
    store_address: 1*p3
    store_data: 1*p4
    latency: 6
    busy: 14*serial
    slots: 10
    decoded: 0
    microcode: 10
    complex_decoder: 3
    throughput: 14
    origin: measured
    forms:
      - rcl m16, 0
      - rcl m32, 0
      - rcl m64, 0
  - compute: 3*p015+1*p05+3*p1
    load: 1*p2
    store_address: 1*p3
    store_data: 1*p4
    latency: 6
    latencies: {2 to 1: 5, 1 to flags: 13, 2 to flags: 13, flags to flags: 14}
    busy: 7*serial
    slots: 10
    decoded: 0
    microcode: 10
    complex_decoder: 3
    throughput: 7
    origin: measured
    forms:
      - rcl m16, cl
      - rcl m32, cl
      - rcl m64, cl
  - compute: 3*p015+1*p05+3*p1
    load: 1*p2
    store_address: 1*p3
    store_data: 1*p4
    latency: 6
    latencies: {1 to flags: 13, flags to flags: 14}
    busy: 7*serial
    slots: 10
    decoded: 0
    microcode: 10
    complex_decoder: 3
    throughput: 7
    origin: measured
    forms:
      - rcl m16, i8
      - rcl m32, i8
      - rcl m64, i8
  - compute: 3*p015+4*p05+1*p1
    latency: 6
    busy: 11.5*serial
    slots: 8
    decoded: 0
    microcode: 8
    complex_decoder: 3
    throughput: 11.52
    origin: measured
    forms:
      - rcl r8, 0
  - compute: 2*p015
    latency: 2
    busy: 1.11*serial
    slots: 2
    complex_decoder: 3
    throughput: 1.11
    origin: measured
    forms:
      - rcl r8, 1
      - rcl r16, 1
      - rcl r32, 1
      - rcl r64, 1
      - rcr r8, 1
      - rcr r16, 1
      - rcr r32, 1
      - rcr r64, 1
  - compute: 3*p015+4*p05+1*p1
    latency: 6
    latencies: {2 to 1: 4, 1 to flags: 11, 2 to flags: 9, flags to flags: 11}
    busy: 6*serial
    slots: 8
    decoded: 0
    microcode: 8
    complex_decoder: 3
    throughput: 6
    origin: measured
    forms:
      - rcl r8, cl
      - rcl r8h, cl
  - compute: 3*p015+4*p05+1*p1
    latency: 6
    latencies: {any to flags: 11}
    busy: 6*serial
    slots: 8
    decoded: 0
    microcode: 8
    complex_decoder: 3
    throughput: 6
    origin: measured
    forms:
      - rcl r8, i8
      - rcl r8h, i8
  - compute: 3*p015+4*p05+1*p1
    latency: 6
    busy: 11*serial
    slots: 8
    decoded: 0
    microcode: 8
    complex_decoder: 3
    throughput: 11.02
    origin: measured
    forms:
      - rcl r8h, 0
  - compute: 2*p015
    latency: 2
    busy: 1.13*serial
    slots: 2
    complex_decoder: 3
    throughput: 1.13
    origin: measured
    forms:
      - rcl r8h, 1
      - rcr r8h, 1
  - compute: 3*p015+1*p05+2*p1
    latency: 6
    busy: 13.5*serial
    slots: 6
    decoded: 0
    microcode: 6
    complex_decoder: 3
    throughput: 13.46
    origin: measured
    forms:
      - rcl r16, 0
      - rcl r32, 0
      - rcl r64, 0
  - compute: 3*p015+1*p05+2*p1
    latency: 6
    latencies: {2 to 1: 5, 1 to flags: 13, 2 to flags: 12, flags to flags: 13}
    busy: 6*serial
    slots: 6
    decoded: 0
    microcode: 6
    complex_decoder: 3
    throughput: 6
    origin: measured
    forms:
      - rcl r16, cl
      - rcl r32, cl
      - rcl r64, cl
  - compute: 3*p015+1*p05+2*p1
    latency: 6
    latencies: {any to flags: 13}
    busy: 6*serial
    slots: 6
    decoded: 0
    microcode: 6
    complex_decoder: 3
    throughput: 6
    origin: measured
    forms:
      - rcl r16, i8
      - rcl r32, i8
      - rcl r64, i8
  - compute: 1*p1
    load: 1*p2
    latency: 3
    busy: 2*serial
    indexed: {slots: 2, decoded: 1}
    throughput: 2
    origin: measured
    forms:
      - rcpps xmm, m128
      - rcpss xmm, m32
  - compute: 1*p1
    latency: 3
    busy: 2*serial
    throughput: 2
    origin: measured
    forms:
      - rcpps xmm, xmm
      - rcpss xmm, xmm
      - rsqrtps xmm, xmm
      - rsqrtss xmm, xmm
  - compute: 3*p015+3*p05+3*p1
    load: 1*p2
    store_address: 1*p3
    store_data: 1*p4
    latency: 7
    busy: 15.5*serial
    slots: 12
    decoded: 0
    microcode: 12
    complex_decoder: 3
    throughput: 15.5
    origin: measured
    forms:
      - rcr m8, 0
  - compute: 3*p015+3*p05+3*p1
    load: 1*p2
    store_address: 1*p3
    store_data: 1*p4
    latency: 7
    latencies: {1 to flags: 13, 2 to flags: 14, flags to flags: 14}
    busy: 7*serial
    slots: 12
    decoded: 0
    microcode: 12
    complex_decoder: 3
    throughput: 7
    origin: measured
    forms:
      - rcr m8, cl
  - compute: 3*p015+3*p05+3*p1
    load: 1*p2
    store_address: 1*p3
    store_data: 1*p4
    latency: 7
    latencies: {1 to flags: 13, flags to flags: 14}
    busy: 7*serial
    slots: 12
    decoded: 0
    microcode: 12
    complex_decoder: 3
    throughput: 7
    origin: measured
    forms:
      - rcr m8, i8
  - compute: 3*p015+1*p05+3*p1
    load: 1*p2
    store_address: 1*p3
    store_data: 1*p4
    latency: 5
    busy: 14.5*serial
    slots: 10
    decoded: 0
    microcode: 10
    complex_decoder: 3
    throughput: 14.5
    origin: measured
    forms:
      - rcr m16, 0
      - rcr m32, 0
      - rcr m64, 0
  - compute: 3*p015+1*p05+3*p1
    load: 1*p2
    store_address: 1*p3
    store_data: 1*p4
    latency: 5
    latencies: {any to flags: 13}
    busy: 6*serial
    slots: 10
    decoded: 0
    microcode: 10
    complex_decoder: 3
    throughput: 6
    origin: measured
    forms:
      - rcr m16, cl
      - rcr m16, i8
      - rcr m32, cl
      - rcr m32, i8
      - rcr m64, cl
      - rcr m64, i8
  - compute: 4*p015+3*p05+2*p1
    latency: 7
    busy: 13.5*serial
    slots: 9
    decoded: 0
    microcode: 9
    complex_decoder: 3
    throughput: 13.64
    origin: measured
    forms:
      - rcr r8, 0
  - compute: 4*p015+3*p05+2*p1
    latency: 7
    latencies: {1 to flags: 13, 2 to flags: 13, flags to flags: 12}
    busy: 6*serial
    slots: 9
    decoded: 0
    microcode: 9
    complex_decoder: 3
    throughput: 6
    origin: measured
    forms:
      - rcr r8, cl
  - compute: 4*p015+3*p05+2*p1
    latency: 7
    latencies: {1 to flags: 13, flags to flags: 12}
    busy: 6*serial
    slots: 9
    decoded: 0
    microcode: 9
    complex_decoder: 3
    throughput: 6
    origin: measured
    forms:
      - rcr r8, i8
  - compute: 4*p015+3*p05+2*p1
    latency: 8
    busy: 13.5*serial
    slots: 9
    decoded: 0
    microcode: 9
    complex_decoder: 3
    throughput: 13.65
    origin: measured
    forms:
      - rcr r8h, 0
  - compute: 3*p015+3*p05+3*p1
    latency: 7
    latencies: {1 to 1: 8, 1 to flags: 13, 2 to flags: 13, flags to flags: 12}
    busy: 6*serial
    slots: 9
    decoded: 0
    microcode: 9
    complex_decoder: 3
    throughput: 6
    origin: measured
    forms:
      - rcr r8h, cl
  - compute: 4*p015+3*p05+2*p1
    latency: 8
    latencies: {flags to 1: 7, 1 to flags: 13, flags to flags: 12}
    busy: 6*serial
    slots: 9
    decoded: 0
    microcode: 9
    complex_decoder: 3
    throughput: 6
    origin: measured
    forms:
      - rcr r8h, i8
  - compute: 3*p015+1*p05+2*p1
    latency: 5
    busy: 13*serial
    slots: 6
    decoded: 0
    microcode: 6
    complex_decoder: 3
    throughput: 13
    origin: measured
    forms:
      - rcr r16, 0
      - rcr r32, 0
      - rcr r64, 0
  - compute: 3*p015+1*p05+2*p1
    latency: 5
    latencies: {1 to flags: 13, 2 to flags: 12, flags to flags: 12}
    busy: 5*serial
    slots: 6
    decoded: 0
    microcode: 6
    complex_decoder: 3
    throughput: 5
    origin: measured
    forms:
      - rcr r16, cl
      - rcr r32, cl
      - rcr r64, cl
  - compute: 3*p015+1*p05+2*p1
    latency: 5
    latencies: {1 to flags: 13, flags to flags: 12}
    busy: 5*serial
    slots: 6
    decoded: 0
    microcode: 6
    complex_decoder: 3
    throughput: 5
    origin: measured
    forms:
      - rcr r16, i8
      - rcr r32, i8
      - rcr r64, i8
  - compute: 4*p0+26*p015+14*p05+6*p1+21*p5
    load: 1*p2
    latency: 1
    busy: 80*serial
    slots: 72
    decoded: 0
    microcode: 72
    complex_decoder: 3
    throughput: 80
    origin: [latency]
    forms:
      - rdmsr
  - compute: 2*p0+14*p015+6*p05+6*p5
    latency: 1
    busy: 34*serial
    slots: 28
    decoded: 0
    microcode: 28
    complex_decoder: 3
    throughput: 34
    origin: [latency]
    forms:
      - rdpmc
  - compute: 1*p0+13*p015+3*p05+3*p1+2*p5
    latency: 1
    busy: 24*serial
    slots: 22
    decoded: 0
    microcode: 22
    complex_decoder: 3
    throughput: 24
    origin: measured
    forms:
      - rdtsc
  - compute: 6*p0+9*p1+10*p5
    latency: 1
    busy: 31.5*serial
    slots: 25
    decoded: 0
    microcode: 25
    complex_decoder: 3
    throughput: 31.5
    origin: measured
    forms:
      - rdtscp
  - compute: 1*p5
    load: 1*p2
    latency: 1
    origin: derived
    forms:
      - ret
      - ret i16
  - compute: 1*p05
    load: 1*p2
    store_address: 1*p3
    store_data: 1*p4
    latency: 1
    latencies: {1 to flags: 8, 2 to flags: 8, flags to flags: 2}
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 1
    origin: measured
    forms:
      - rol m8, cl
      - rol m32, cl
      - rol m64, cl
      - ror m8, cl
      - ror m32, cl
      - ror m64, cl
      - sar m8, cl
      - sar m32, cl
      - sar m64, cl
      - shl m8, cl
      - shl m32, cl
      - shl m64, cl
      - shr m8, cl
      - shr m32, cl
      - shr m64, cl
  - compute: 1*p05
    load: 1*p2
    store_address: 1*p3
    store_data: 1*p4
    latency: 1
    latencies: {1 to flags: 8, 2 to flags: 8, flags to flags: 4}
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 1
    origin: measured
    forms:
      - rol m16, cl
      - ror m16, cl
      - sar m16, cl
      - shl m16, cl
      - shr m16, cl
  - compute: 1*p05
    latency: 1
    complex_decoder: 3
    throughput: 0.55
    origin: measured
    forms:
      - rol r8, 0
      - rol r8, 1
      - ror r8, 0
      - ror r8, 1
  - compute: 1*p05
    latency: 1
    latencies: {flags to 1: none, 1 to flags: 8, 2 to flags: 8}
    complex_decoder: 3
    throughput: 0.5
    origin: [throughput]
    forms:
      - rol r8, cl
      - rol r8h, cl
      - rol r16, cl
      - rol r32, cl
      - rol r64, cl
      - ror r8, cl
      - ror r8h, cl
      - ror r16, cl
      - ror r32, cl
      - ror r64, cl
  - compute: 1*p1
    load: 1*p2
    latency: 3
    busy: 2*serial
    throughput: 2
    origin: measured
    forms:
      - rsqrtps xmm, m128
      - rsqrtss xmm, m32
  - compute: 1*p05
    latency: 1
    latencies: {flags to any: none, 1 to flags: 8, 2 to flags: 8}
    throughput: 0.5
    origin: measured
    forms:
      - sar r8, cl
      - sar r8h, cl
      - sar r32, cl
      - sar r64, cl
      - shl r8, cl
      - shl r8h, cl
      - shl r32, cl
      - shl r64, cl
      - shr r8, cl
      - shr r8h, cl
      - shr r32, cl
      - shr r64, cl
  - compute: 1*p05
    latency: 1
    latencies: {flags to 1: none, 1 to flags: 8, 2 to flags: 8}
    throughput: 0.5
    origin: measured
    forms:
      - sar r16, cl
      - shl r16, cl
      - shr r16, cl
  - compute: 2*p015
    load: 1*p2
    latency: 1
    busy: 1.29*serial
    slots: 3
    complex_decoder: 3
    throughput: 1.29
    origin: measured
    forms:
      - scasb
      - scasw
  - compute: 6*p015+2*p1
    latency: 1
    busy: 36.5*serial
    slots: 11
    decoded: 0
    microcode: 11
    throughput: 36.4
    origin: [latency]
    forms:
      - repe scasb
      - repne scasb
      - repe scasd
      - repne scasd
      - repe scasq
      - repne scasq
      - repe scasw
      - repne scasw
  - compute: 2*p015
    load: 1*p2
    latency: 1
    busy: 1.3*serial
    slots: 3
    complex_decoder: 3
    throughput: 1.3
    origin: measured
    forms:
      - scasd
  - compute: 2*p015
    load: 1*p2
    latency: 1
    busy: 1.4*serial
    slots: 3
    complex_decoder: 3
    throughput: 1.4
    origin: measured
    forms:
      - scasq
  - compute: 1*p05
    store_address: 1*p3
    store_data: 1*p4
    latency: 1
    slots: 2
    complex_decoder: 3
    indexed: {slots: 3, decoded: 2}
    throughput: 1.08
    origin: measured
    forms:
      - seta m8
      - setae m8
      - setb m8
      - setbe m8
  - compute: 1*p05
    latency: 1
    busy: 1*serial
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - seta r8h
      - setae r8h
      - setb r8h
      - setbe r8h
  - compute: 1*p05
    latency: 1
    complex_decoder: 3
    throughput: 0.54
    origin: measured
    forms:
      - sete r8
      - setg r8
      - setge r8
      - setl r8
      - setle r8
      - setne r8
      - setno r8
      - setnp r8
      - setns r8
      - seto r8
      - setp r8
      - sets r8
  - store_address: 1*p3
    store_data: 1*p4
    busy: 5*serial
    slots: 2
    complex_decoder: 3
    throughput: 5
    origin: measured
    forms:
      - sfence
  - compute: 2*p015+1*p05+1*p1
    load: 2*p2
    store_address: 2*p3
    store_data: 2*p4
    latency: 1
    busy: 7*serial
    slots: 9
    decoded: 0
    microcode: 9
    complex_decoder: 3
    throughput: 7
    origin: measured
    forms:
      - sgdt m80
  - compute: 1*p015+1*p1
    load: 1*p2
    store_address: 1*p3
    store_data: 1*p4
    latency: 3
    latencies: {2 to 1: 4}
    slots: 3
    complex_decoder: 3
    indexed: {slots: 5, decoded: 3}
    throughput: 1
    origin: measured
    forms:
      - shld m16, r16, 0
      - shld m32, r32, 0
      - shld m64, r64, 0
  - compute: 1*p015+1*p1
    load: 1*p2
    store_address: 1*p3
    store_data: 1*p4
    latency: 4
    latencies: {1 to 1: 3, flags to 1: 2, 1 to flags: 10, 2 to flags: 12, 3 to flags: 12, flags to flags: 5}
    slots: 3
    complex_decoder: 3
    indexed: {slots: 5, decoded: 3}
    throughput: 1
    origin: measured
    forms:
      - shld m16, r16, cl
  - compute: 1*p015+1*p1
    load: 1*p2
    store_address: 1*p3
    store_data: 1*p4
    latency: 3
    latencies: {2 to 1: 4, 1 to flags: 10, 2 to flags: 12}
    slots: 3
    complex_decoder: 3
    indexed: {slots: 5, decoded: 3}
    throughput: 1
    origin: measured
    forms:
      - shld m16, r16, i8
      - shld m32, r32, i8
      - shld m64, r64, i8
  - compute: 1*p015+1*p1
    load: 1*p2
    store_address: 1*p3
    store_data: 1*p4
    latency: 4
    latencies: {1 to 1: 3, flags to 1: 1, 1 to flags: 10, 2 to flags: 12, 3 to flags: 12, flags to flags: 2}
    slots: 3
    complex_decoder: 3
    indexed: {slots: 5, decoded: 3}
    throughput: 1
    origin: measured
    forms:
      - shld m32, r32, cl
      - shld m64, r64, cl
  - compute: 1*p015+1*p1
    latency: 3
    latencies: {2 to 1: 4}
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - shld r16, r16, 0
      - shld r32, r32, 0
      - shld r64, r64, 0
  - compute: 1*p015+1*p1
    latency: 3
    latencies: {2 to 1: 4, 3 to 1: 4, flags to 1: 2, 1 to flags: 10, 2 to flags: 11, 3 to flags: 11}
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - shld r16, r16, cl
  - compute: 1*p015+1*p1
    latency: 3
    latencies: {2 to 1: 4, 1 to flags: 10, 2 to flags: 11}
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - shld r16, r16, i8
      - shld r32, r32, i8
      - shld r64, r64, i8
  - compute: 1*p015+1*p1
    latency: 4
    latencies: {1 to 1: 3, flags to 1: none, 1 to flags: 10, 2 to flags: 11, 3 to flags: 11, flags to flags: 1}
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - shld r32, r32, cl
      - shld r64, r64, cl
  - compute: 1*p015+1*p1
    load: 1*p2
    store_address: 1*p3
    store_data: 1*p4
    latency: 4
    latencies: {2 to 1: 3}
    slots: 3
    complex_decoder: 3
    indexed: {slots: 5, decoded: 3}
    throughput: 1
    origin: measured
    forms:
      - shrd m16, r16, 0
      - shrd m32, r32, 0
      - shrd m64, r64, 0
  - compute: 1*p015+1*p1
    load: 1*p2
    store_address: 1*p3
    store_data: 1*p4
    latency: 4
    latencies: {2 to 1: 3, flags to 1: 3, 1 to flags: 11, 2 to flags: 10, 3 to flags: 12, flags to flags: 5}
    slots: 3
    complex_decoder: 3
    indexed: {slots: 5, decoded: 3}
    throughput: 1
    origin: measured
    forms:
      - shrd m16, r16, cl
  - compute: 1*p015+1*p1
    load: 1*p2
    store_address: 1*p3
    store_data: 1*p4
    latency: 4
    latencies: {2 to 1: 3, 1 to flags: 11, 2 to flags: 10}
    slots: 3
    complex_decoder: 3
    indexed: {slots: 5, decoded: 3}
    throughput: 1
    origin: measured
    forms:
      - shrd m16, r16, i8
      - shrd m32, r32, i8
      - shrd m64, r64, i8
  - compute: 1*p015+1*p1
    load: 1*p2
    store_address: 1*p3
    store_data: 1*p4
    latency: 4
    latencies: {2 to 1: 3, flags to 1: 1, 1 to flags: 11, 2 to flags: 10, 3 to flags: 12, flags to flags: 2}
    slots: 3
    complex_decoder: 3
    indexed: {slots: 5, decoded: 3}
    throughput: 1
    origin: measured
    forms:
      - shrd m32, r32, cl
      - shrd m64, r64, cl
  - compute: 1*p015+1*p1
    latency: 4
    latencies: {2 to 1: 3}
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - shrd r16, r16, 0
      - shrd r32, r32, 0
      - shrd r64, r64, 0
  - compute: 1*p015+1*p1
    latency: 4
    latencies: {2 to 1: 3, flags to 1: 3, 1 to flags: 11, 2 to flags: 10, 3 to flags: 11}
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - shrd r16, r16, cl
  - compute: 1*p015+1*p1
    latency: 4
    latencies: {2 to 1: 3, 1 to flags: 11, 2 to flags: 10}
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - shrd r16, r16, i8
      - shrd r32, r32, i8
      - shrd r64, r64, i8
  - compute: 1*p015+1*p1
    latency: 4
    latencies: {2 to 1: 3, flags to 1: none, 1 to flags: 11, 2 to flags: 10, 3 to flags: 11, flags to flags: 1}
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - shrd r32, r32, cl
      - shrd r64, r64, cl
  - compute: 2*p015+1*p1
    load: 2*p2
    store_address: 2*p3
    store_data: 2*p4
    latency: 1
    busy: 6*serial
    slots: 8
    decoded: 0
    microcode: 8
    complex_decoder: 3
    throughput: 6
    origin: measured
    forms:
      - sidt m80
  - compute: 4*p015
    load: 1*p2
    store_address: 1*p3
    store_data: 1*p4
    latency: 1
    busy: 5*serial
    slots: 7
    decoded: 0
    microcode: 7
    complex_decoder: 3
    throughput: 5
    origin: measured
    forms:
      - sldt m16
  - compute: 3*p015
    load: 1*p2
    latency: 1
    busy: 5*serial
    slots: 4
    decoded: 0
    microcode: 4
    complex_decoder: 3
    throughput: 5
    origin: measured
    forms:
      - sldt r16
      - sldt r32
      - sldt r64
  - compute: 3*p015+2*p1+1*p5
    store_address: 1*p3
    store_data: 1*p4
    latency: 1
    busy: 10*serial
    slots: 8
    decoded: 0
    microcode: 8
    complex_decoder: 3
    throughput: 10
    origin: measured
    forms:
      - smsw m16
  - compute: 4*p015+2*p1+1*p5
    latency: 1
    busy: 10*serial
    slots: 7
    decoded: 0
    microcode: 7
    complex_decoder: 3
    throughput: 10
    origin: measured
    forms:
      - smsw r16
      - smsw r32
      - smsw r64
  - compute: 1*p0
    load: 1*p2
    latency: 7
    busy: 7*divider
    slots: 2
    complex_decoder: 3
    throughput: 7
    origin: measured
    forms:
      - sqrtpd xmm, m128
      - sqrtps xmm, m128
  - compute: 1*p0
    latency: 7
    busy: 7*divider
    complex_decoder: 3
    throughput: 7
    origin: measured
    forms:
      - sqrtpd xmm, xmm
      - sqrtps xmm, xmm
  - compute: 1*p0
    load: 1*p2
    latency: 196
    latencies: {2 to 1: 7}
    busy: 7*divider
    slots: 2
    complex_decoder: 3
    throughput: 7
    origin: measured
    forms:
      - sqrtsd xmm, m64
  - compute: 1*p0
    latency: 196
    latencies: {2 to 1: 7}
    busy: 7*divider
    complex_decoder: 3
    throughput: 7
    origin: measured
    forms:
      - sqrtsd xmm, xmm
  - compute: 1*p0
    load: 1*p2
    latency: 182
    latencies: {2 to 1: 7}
    busy: 7*divider
    slots: 2
    complex_decoder: 3
    throughput: 7
    origin: measured
    forms:
      - sqrtss xmm, m32
  - compute: 1*p0
    latency: 182
    latencies: {2 to 1: 7}
    busy: 7*divider
    complex_decoder: 3
    throughput: 7
    origin: measured
    forms:
      - sqrtss xmm, xmm
  - compute: 1*p015+1*p5
    latency: 1
    busy: 5*serial
    slots: 2
    decoded: 0
    microcode: 2
    complex_decoder: 3
    throughput: 5.02
    origin: measured
    forms:
      - std
  - compute: 2*p015+1*p05+1*p1+4*p5
    latency: 1
    slots: 8
    decoded: 0
    microcode: 8
    complex_decoder: 3
    throughput: 4.12
    origin: measured
    forms:
      - sti
  - compute: 1*p5
    store_address: 1*p3
    store_data: 1*p4
    latency: 1
    slots: 2
    complex_decoder: 3
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: measured
    forms:
      - stmxcsr m32
  - compute: 1*p015
    store_address: 1*p3
    store_data: 1*p4
    latency: 1
    slots: 3
    complex_decoder: 3
    throughput: 1
    origin: [latency]
    forms:
      - stosb
      - stosw
  - compute: 10*p015+2*p05
    store_address: 3*p3
    store_data: 3*p4
    latency: 1
    busy: 11*serial
    slots: 18
    decoded: 0
    microcode: 18
    throughput: 11
    origin: [latency]
    forms:
      - rep stosb
      - repne stosb
  - compute: 1*p015
    store_address: 1*p3
    store_data: 1*p4
    latency: 1
    slots: 3
    complex_decoder: 3
    throughput: 1.06
    origin: [latency]
    forms:
      - stosd
  - compute: 16*p015+4*p05+5*p5
    store_address: 12*p3
    store_data: 12*p4
    latency: 1
    busy: 22*serial
    slots: 49
    decoded: 0
    microcode: 49
    throughput: 22
    origin: [latency]
    forms:
      - rep stosd
      - repne stosd
      - rep stosq
      - repne stosq
      - rep stosw
      - repne stosw
  - compute: 1*p015
    store_address: 1*p3
    store_data: 1*p4
    latency: 1
    busy: 1.13*serial
    slots: 3
    complex_decoder: 3
    throughput: 1.13
    origin: [latency]
    forms:
      - stosq
  - compute: 4*p015
    load: 1*p2
    store_address: 1*p3
    store_data: 1*p4
    latency: 1
    busy: 6*serial
    slots: 7
    decoded: 0
    microcode: 7
    complex_decoder: 3
    throughput: 6
    origin: measured
    forms:
      - str m16
  - compute: 3*p015
    load: 1*p2
    latency: 1
    busy: 8*serial
    slots: 4
    decoded: 0
    microcode: 4
    complex_decoder: 3
    throughput: 8
    origin: measured
    forms:
      - str r16
      - str r32
      - str r64
  - compute: 1*p015
    latency: 1
    fuses_with: all
    throughput: 0.33
    origin: measured
    forms:
      - test al, i8
      - test eax, i32
      - test r8, i8
      - test r8, r8
      - test r8, r8h
      - test r8h, i8
      - test r8h, r8
      - test r8h, r8h
      - test r16, r16
      - test r32, r32
      - test r64, r64
  - compute: 1*p015
    latency: 1
    fuses_with: all
    throughput: 0.33
    origin: [throughput]
    forms:
      - test ax, i16
      - test r32, i32
      - test r64, i32
      - test rax, i32
  - compute: 1*p015
    load: 1*p2
    latency: 1
    latencies: {2 to flags: 2}
    fuses_with: all
    indexed: {slots: 2, decoded: 1}
    throughput: 1
    origin: measured
    forms:
      - test m8, r8
      - test m8, r8h
      - test m16, r16
      - test m32, r32
      - test m64, r64
  - compute: 1*p5
    latency: 1
    fuses_with: all
    throughput: 0.42
    origin: measured
    forms:
      - test r16, i16
  - compute: 1*p1
    load: 1*p2
    latency: 3
    false_dependency: true
    indexed: {latencies: {1 to flags: 4}, slots: 2, decoded: 1, false_dependency: false}
    throughput: 1
    origin: derived
    forms:
      - tzcnt r16, m16
      - tzcnt r32, m32
      - tzcnt r64, m64
  - compute: 1*p1
    latency: 3
    false_dependency: true
    throughput: 1
    origin: derived
    forms:
      - tzcnt r16, r16
      - tzcnt r32, r32
      - tzcnt r64, r64
  - compute: 5*p0+6*p1
    load: 9*p2
    latency: 48
    busy: 53*serial
    slots: 13
    decoded: 0
    microcode: 13
    complex_decoder: 3
    throughput: 53.02
    origin: measured
    forms:
      - verr m16
  - compute: 5*p0+6*p1
    load: 8*p2
    latency: 48
    busy: 53*serial
    slots: 12
    decoded: 0
    microcode: 12
    complex_decoder: 3
    throughput: 53.02
    origin: measured
    forms:
      - verr r16
  - compute: 5*p0+6*p1
    load: 9*p2
    latency: 47
    busy: 53*serial
    slots: 13
    decoded: 0
    microcode: 13
    complex_decoder: 3
    throughput: 53.02
    origin: measured
    forms:
      - verw m16
  - compute: 5*p0+6*p1
    load: 8*p2
    latency: 47
    busy: 51*serial
    slots: 12
    decoded: 0
    microcode: 12
    complex_decoder: 3
    throughput: 51.02
    origin: measured
    forms:
      - verw r16
  - compute: 495*p0+1*p05+495*p1+988*p5
    load: 101*p2
    store_address: 1980*p3
    store_data: 1980*p4
    latency: 1
    busy: 10000*serial
    slots: 4000
    decoded: 0
    microcode: 4000
    complex_decoder: 3
    throughput: 10000
    origin: [ports, throughput]
    forms:
      - wbinvd
  - compute: 17*p0+33*p015+30*p05+23*p1
    load: 6*p2
    store_address: 1*p3
    store_data: 1*p4
    latency: 1
    busy: 120*serial
    slots: 110
    decoded: 0
    microcode: 110
    complex_decoder: 3
    throughput: 119.8
    origin: measured
    forms:
      - wrmsr
  - compute: 2*p015
    load: 1*p2
    store_address: 1*p3
    store_data: 1*p4
    latency: 2
    latencies: {any to flags: 1, 2 to 2: 0}
    slots: 4
    complex_decoder: 3
    indexed: {slots: 5, decoded: 4}
    throughput: 1.02
    origin: measured
    forms:
      - xadd m8, r8
      - xadd m16, r16
      - xadd m32, r32
      - xadd m64, r64
  - compute: 2*p015
    load: 1*p2
    store_address: 1*p3
    store_data: 1*p4
    latency: 2
    latencies: {any to flags: 1, 2 to 2: 0}
    busy: 1.5*serial
    slots: 4
    complex_decoder: 3
    indexed: {slots: 5, decoded: 4}
    throughput: 1.5
    origin: measured
    forms:
      - xadd m8, r8h
  - compute: 3*p015
    latency: 2
    latencies: {any to flags: 1, 2 to 2: 0}
    slots: 3
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - xadd r8, r8
      - xadd r16, r16
      - xadd r32, r32
      - xadd r64, r64
  - compute: 3*p015
    latency: 2
    latencies: {any to flags: 1, 2 to 2: 0}
    busy: 1.6*serial
    slots: 3
    complex_decoder: 3
    throughput: 1.6
    origin: measured
    forms:
      - xadd r8, r8h
  - compute: 3*p015
    latency: 2
    latencies: {any to flags: 1, 2 to 2: 0}
    busy: 1.4*serial
    slots: 3
    complex_decoder: 3
    throughput: 1.4
    origin: measured
    forms:
      - xadd r8h, r8
  - compute: 3*p015
    latency: 2
    latencies: {2 to 2: 0, 2 to flags: 1}
    busy: 1.5*serial
    slots: 3
    complex_decoder: 3
    throughput: 1.5
    origin: measured
    forms:
      - xadd r8h, r8h
  - compute: 3*p015
    load: 1*p2
    store_address: 1*p3
    store_data: 1*p4
    latency: 2
    latencies: {1 to 2: 7, 2 to 2: 10, 1 to flags: 15, 2 to flags: 10}
    busy: 20*serial
    slots: 6
    decoded: 0
    microcode: 6
    complex_decoder: 3
    throughput: 20
    origin: measured
    forms:
      - lock xadd m8, r8
      - lock xadd m8, r8h
      - lock xadd m16, r16
  - compute: 3*p015
    load: 1*p2
    store_address: 1*p3
    store_data: 1*p4
    latency: 2
    latencies: {1 to 2: 8, 2 to 2: 10, 1 to flags: 15, 2 to flags: 10}
    busy: 20*serial
    slots: 6
    decoded: 0
    microcode: 6
    complex_decoder: 3
    throughput: 20
    origin: measured
    forms:
      - lock xadd m32, r32
      - lock xadd m64, r64
  - compute: 2*p015
    load: 1*p2
    store_address: 1*p3
    store_data: 1*p4
    latency: 1
    latencies: {2 to 1: 2, 1 to 2: 7, 2 to 2: none}
    busy: 20*serial
    slots: 5
    decoded: 0
    microcode: 5
    complex_decoder: 3
    throughput: 20
    origin: measured
    forms:
      - xchg m8, r8
      - xchg m8, r8h
      - xchg m16, r16
      - xchg m32, r32
      - xchg m64, r64
  - compute: 3*p015
    latency: 2
    latencies: {1 to 1: none, 1 to 2: 1, 2 to 2: none}
    slots: 3
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - xchg r8, r8
      - xchg r8, r8h
      - xchg r8h, r8
      - xchg r8h, r8h
      - xchg r16, r16
      - xchg r32, r32
      - xchg r64, r64
  - compute: 3*p015
    latency: 1
    latencies: {1 to 1: none, 1 to 2: 2, 2 to 2: none}
    slots: 3
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - xchg r16, ax
      - xchg r32, eax
      - xchg r64, rax
  - compute: 1*p015
    load: 1*p2
    latency: 1
    busy: 2*serial
    slots: 2
    complex_decoder: 3
    throughput: 2
    origin: [latency]
    forms:
      - xlatb
  - compute: 1*p5
    latency: 1
    same_reg: {idiom: true}
    throughput: 1
    origin: measured
    forms:
      - xorpd xmm, xmm
      - xorps xmm, xmm
