format: 1
name: skylake
title: Intel Skylake
checked: "mean error 4.8% on short blocks and 4.7% on long ones, simulated"
aliases: [skl, kabylake, kbl, coffeelake, cfl, cometlake, cml]
extensions: [base, x87, mmx, sse, sse2, sse3, ssse3, sse4.1, sse4.2, popcnt, aes, pclmulqdq, avx,
             xsave, f16c, fsgsbase, rdrand, avx2, fma, bmi1, bmi2, lzcnt, movbe, rtm, adx, rdseed,
             clflushopt, xsavec, xsaves, mpx]
ports: [p0, p1, p2, p3, p4, p5, p6, p7]
units:
  - {name: divider, kind: divider, port: p0}
  - {name: serial, kind: serial}

# docs/model.md marks the values that are calibrated on timed blocks.
# The front end and the buffers: Abel and Reineke, ICS 2022. Microcode updates have turned the loop
# buffer off and barred some jumps from the uop cache.
predecode: {window: 16, width: 5, prefix_penalty: 3, crossing_penalty: true, queue: 25, latency: 3}
decode: {width: 4, uops: 5, fusions: 2, last_fuses: true, fusion_boundary: 64, queue: 64,
         pop_r12_first: true}
microcode: {width: 4, switch_from_decoders: 2, switch_from_cache: 2}
uop_cache: {width: 6, capacity: 1536, window: 32, lines: 3, line_uops: 6, both_halves: true,
            jcc_erratum: true}
loop_buffer:
  size: 0
  copies: [2, 2, 6, 6, 6, 2, 3, 3, 3, 3, 3, 3, 3, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]
branch: {taken_cycles: 1, taken_ports: p6}
rename: {width: 4, gpr_moves: true, vector_moves: true, move_slots: 4, high_bytes: true,
         helper_ports: p0156}
scheduler: {size: 97, rotating_ports: p23, takes_turns: true}
retire: {width: 4, buffer: 224}

# Memory: commonly published figures; forwarding as uarch-bench measured it.
load: {buffer: 72, latency: 5, indexed_latency: 5, chase_latency: 4, vector_latency: 6,
       wide_latency: 7, dependent_rate: 132}
store: {buffer: 56, commits_per_cycle: 1, split_bytes: 64}
forwarding: {latency: 4, vector_latency: 5, failed_latency: 16, failed_interval: 15}

# tools/import writes the rest of this file.
instructions:
  - compute: 1*p0156+1*p06
    latency: 2
    latencies: {flags to any: 1}
    slots: 2
    complex_decoder: 3
    throughput: 0.5
    origin: [throughput]
    forms:
      - adc al, 0
      - adc al, i8
      - adc ax, i16
      - adc eax, i32
      - adc rax, i32
      - sbb al, 0
      - sbb al, i8
      - sbb ax, i16
      - sbb eax, i32
      - sbb rax, i32
  - compute: 3*p0156
    load: 1*p23
    store_address: 1*p237
    store_data: 1*p4
    latency: 1
    latencies: {flags to flags: 2}
    busy: 1.25*serial
    slots: 4
    complex_decoder: 1
    indexed: {store_address: 1*p23, slots: 5, decoded: 4}
    throughput: 1.25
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
  - compute: 1*p0156+2*p06
    load: 1*p23
    store_address: 1*p237
    store_data: 1*p4
    latency: 1
    latencies: {2 to flags: 2}
    busy: 1.25*serial
    slots: 4
    complex_decoder: 1
    indexed: {store_address: 1*p23, slots: 5, decoded: 4}
    throughput: 1.25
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
  - compute: 3*p0156
    load: 1*p23
    store_address: 1*p237
    store_data: 1*p4
    latency: 1
    latencies: {flags to flags: 2}
    busy: 1.27*serial
    slots: 4
    complex_decoder: 1
    indexed: {store_address: 1*p23, slots: 5, decoded: 4}
    throughput: 1.27
    origin: measured
    forms:
      - adc m16, i16
      - sbb m16, i16
  - compute: 1*p06
    latency: 1
    throughput: 0.53
    origin: measured
    forms:
      - adc r8, 0
      - adc r8, i8
      - adc r8, r8
      - adc r8h, i8
      - adc r16, r16
      - adc r32, r32
      - adc r64, r64
      - adcx r32, r32
      - adcx r64, r64
      - adox r32, r32
      - adox r64, r64
      - sahf
      - sbb r8, 0
      - sbb r8, i8
      - sbb r8, r8
      - sbb r8h, 0
      - sbb r16, r16
      - sbb r32, r32
      - sbb r64, r64
  - compute: 1*p06
    load: 1*p23
    latency: 1
    indexed: {slots: 2, decoded: 1}
    throughput: 0.54
    origin: measured
    forms:
      - adc r8, m8
      - adc r8h, m8
      - adc r16, m16
      - adc r64, m64
      - adcx r32, m32
      - adcx r64, m64
      - adox r32, m32
      - adox r64, m64
      - sbb r8, m8
      - sbb r16, m16
      - sbb r32, m32
      - sbb r64, m64
  - compute: 1*p06
    latency: 1
    throughput: 0.5
    origin: [throughput]
    forms:
      - adc r8, r8h
      - adc r8h, r8
      - adc r16, i16
      - sbb r8, r8h
      - sbb r8h, r8
      - sbb r16, i16
  - compute: 1*p06
    latency: 1
    throughput: 0.54
    origin: measured
    forms:
      - adc r8h, 0
      - adc r8h, r8h
      - sbb r8h, i8
      - sbb r8h, r8h
  - compute: 1*p06
    latency: 1
    throughput: 0.52
    origin: measured
    forms:
      - adc r16, 0
      - adc r16, i8
      - adc r32, 0
      - adc r32, i8
      - adc r64, 0
      - adc r64, i8
      - sbb r16, 0
      - sbb r16, i8
      - sbb r32, 0
      - sbb r32, i8
      - sbb r64, 0
      - sbb r64, i8
  - compute: 1*p06
    latency: 1
    throughput: 0.5
    origin: measured
    forms:
      - adc r32, i32
      - adc r64, i32
      - rol r8, 0
      - rol r8, i8
      - rol r8h, 0
      - rol r8h, i8
      - rol r16, 0
      - rol r16, i8
      - rol r32, 0
      - rol r32, i8
      - rol r64, 0
      - rol r64, i8
      - ror r8, 0
      - ror r8, i8
      - ror r8h, 0
      - ror r8h, i8
      - ror r16, 0
      - ror r16, i8
      - ror r32, 0
      - ror r32, i8
      - ror r64, 0
      - ror r64, i8
      - rorx r32, r32, i8
      - rorx r64, r64, i8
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
      - sarx r32, r32, r32
      - sarx r64, r64, r64
      - sbb r32, i32
      - sbb r64, i32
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
      - shlx r32, r32, r32
      - shlx r64, r64, r64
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
      - shrx r32, r32, r32
      - shrx r64, r64, r64
  - compute: 1*p06
    load: 1*p23
    latency: 1
    indexed: {slots: 2, decoded: 1}
    throughput: 0.53
    origin: measured
    forms:
      - adc r32, m32
  - compute: 5*p0156+2*p06
    load: 1*p23
    store_address: 1*p23
    store_data: 1*p4
    latency: 1
    latencies: {1 to flags: 12, flags to flags: 13}
    busy: 18*serial
    slots: 9
    decoded: 1
    microcode: 9
    complex_decoder: 0
    throughput: 18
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
  - compute: 5*p0156+3*p06
    load: 1*p23
    store_address: 1*p23
    store_data: 1*p4
    latency: 1
    latencies: {1 to flags: 12, 2 to flags: 13, flags to flags: 13}
    busy: 18*serial
    slots: 9
    decoded: 1
    microcode: 9
    complex_decoder: 0
    throughput: 18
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
  - compute: 1*p0156
    latency: 1
    fuses_with: [b, ae, e, ne, be, a, l, ge, le, g]
    throughput: 0.25
    origin: [throughput]
    forms:
      - add al, i8
      - add ax, i16
      - add eax, i32
      - add r8, r8h
      - add r8h, i8
      - add r8h, r8
      - add r8h, r8h
      - add r16, i16
      - add rax, i32
      - cmp ax, i16
      - sub al, i8
      - sub ax, i16
      - sub eax, i32
      - sub r8, r8h
      - sub r8h, i8
      - sub r8h, r8
      - sub r8h, r8h
      - sub r16, i16
      - sub rax, i32
  - compute: 1*p0156
    load: 1*p23
    store_address: 1*p237
    store_data: 1*p4
    latency: 1
    slots: 2
    complex_decoder: 3
    indexed: {store_address: 1*p23, slots: 3, decoded: 2}
    throughput: 1
    origin: measured
    forms:
      - add m8, i8
      - add m8, r8
      - add m8, r8h
      - add m16, i8
      - add m16, i16
      - add m16, r16
      - add m32, i8
      - add m32, i32
      - add m32, r32
      - add m64, i8
      - add m64, i32
      - add m64, r64
      - and m8, i8
      - and m8, r8
      - and m8, r8h
      - and m16, i8
      - and m16, i16
      - and m16, r16
      - and m32, i8
      - and m32, i32
      - and m32, r32
      - and m64, i8
      - and m64, i32
      - and m64, r64
      - neg m8
      - neg m16
      - neg m32
      - neg m64
      - or m8, i8
      - or m8, r8
      - or m8, r8h
      - or m16, i8
      - or m16, i16
      - or m16, r16
      - or m32, i8
      - or m32, i32
      - or m32, r32
      - or m64, i8
      - or m64, i32
      - or m64, r64
      - sub m8, i8
      - sub m8, r8
      - sub m8, r8h
      - sub m16, i8
      - sub m16, i16
      - sub m16, r16
      - sub m32, i8
      - sub m32, i32
      - sub m32, r32
      - sub m64, i8
      - sub m64, i32
      - sub m64, r64
      - xor m8, i8
      - xor m8, r8
      - xor m8, r8h
      - xor m16, i8
      - xor m16, i16
      - xor m16, r16
      - xor m32, i8
      - xor m32, i32
      - xor m32, r32
      - xor m64, i8
      - xor m64, i32
      - xor m64, r64
  - compute: 1*p0156
    latency: 1
    fuses_with: [b, ae, e, ne, be, a, l, ge, le, g]
    throughput: 0.25
    origin: measured
    forms:
      - add r8, i8
      - add r8, r8
      - add r16, i8
      - add r16, r16
      - add r32, i8
      - add r32, i32
      - add r32, r32
      - add r64, i8
      - add r64, i32
      - add r64, r64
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
      - cmp r32, i32
      - cmp r32, r32
      - cmp r64, i8
      - cmp r64, i32
      - cmp r64, r64
      - cmp rax, i32
      - sub r8, i8
      - sub r8, r8
      - sub r16, i8
      - sub r16, r16
      - sub r32, i8
      - sub r32, i32
      - sub r64, i8
      - sub r64, i32
  - compute: 1*p0156
    load: 1*p23
    latency: 1
    fuses_with: [b, ae, e, ne, be, a, l, ge, le, g]
    throughput: 0.5
    origin: measured
    forms:
      - add r8, m8
      - add r8h, m8
      - add r16, m16
      - add r32, m32
      - add r64, m64
      - sub r8, m8
      - sub r8h, m8
      - sub r16, m16
      - sub r32, m32
      - sub r64, m64
  - compute: 4*p0156+2*p06
    load: 1*p23
    store_address: 1*p23
    store_data: 1*p4
    latency: 1
    latencies: {1 to flags: 12}
    busy: 18*serial
    slots: 8
    decoded: 1
    microcode: 8
    complex_decoder: 0
    throughput: 18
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
      - lock xor m32, i8
      - lock xor m32, i32
      - lock xor m64, i8
      - lock xor m64, i32
  - compute: 4*p0156+2*p06
    load: 1*p23
    store_address: 1*p23
    store_data: 1*p4
    latency: 1
    latencies: {any to flags: 12}
    busy: 18*serial
    slots: 8
    decoded: 1
    microcode: 8
    complex_decoder: 0
    throughput: 18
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
  - compute: 1*p01
    load: 1*p23
    latency: 4
    throughput: 0.53
    origin: measured
    forms:
      - addpd xmm, m128
      - addps xmm, m128
      - addsd xmm, m64
      - addss xmm, m32
      - addsubpd xmm, m128
      - addsubps xmm, m128
      - cvtpi2ps xmm, m64
      - cvtsi2sd xmm, m32
      - cvtsi2sd xmm, m64
      - cvtsi2ss xmm, m32
      - cvtss2sd xmm, m32
      - maxpd xmm, m128
      - maxps xmm, m128
      - maxsd xmm, m64
      - maxss xmm, m32
      - minpd xmm, m128
      - minps xmm, m128
      - minsd xmm, m64
      - minss xmm, m32
      - mulpd xmm, m128
      - mulps xmm, m128
      - mulsd xmm, m64
      - mulss xmm, m32
      - subpd xmm, m128
      - subps xmm, m128
      - subsd xmm, m64
      - subss xmm, m32
  - compute: 1*p01
    latency: 4
    throughput: 0.5
    origin: measured
    forms:
      - addpd xmm, xmm
      - addps xmm, xmm
      - addsd xmm, xmm
      - addss xmm, xmm
      - addsubpd xmm, xmm
      - addsubps xmm, xmm
      - cmppd xmm, xmm, i8
      - cmpps xmm, xmm, i8
      - cmpsd xmm, xmm, i8
      - cmpss xmm, xmm, i8
      - cvtdq2ps xmm, xmm
      - cvtps2dq xmm, xmm
      - cvttps2dq xmm, xmm
      - maxpd xmm, xmm
      - maxps xmm, xmm
      - maxsd xmm, xmm
      - maxss xmm, xmm
      - minpd xmm, xmm
      - minps xmm, xmm
      - minsd xmm, xmm
      - minss xmm, xmm
      - mulpd xmm, xmm
      - mulps xmm, xmm
      - mulsd xmm, xmm
      - mulss xmm, xmm
      - subpd xmm, xmm
      - subps xmm, xmm
      - subsd xmm, xmm
      - subss xmm, xmm
      - vaddpd xmm, xmm, xmm
      - vaddpd ymm, ymm, ymm
      - vaddps xmm, xmm, xmm
      - vaddps ymm, ymm, ymm
      - vaddsd xmm, xmm, xmm
      - vaddss xmm, xmm, xmm
      - vaddsubpd xmm, xmm, xmm
      - vaddsubpd ymm, ymm, ymm
      - vaddsubps xmm, xmm, xmm
      - vaddsubps ymm, ymm, ymm
      - vcmppd xmm, xmm, xmm, i8
      - vcmppd ymm, ymm, ymm, i8
      - vcmpps xmm, xmm, xmm, i8
      - vcmpps ymm, ymm, ymm, i8
      - vcmpsd xmm, xmm, xmm, i8
      - vcmpss xmm, xmm, xmm, i8
      - vcvtdq2ps xmm, xmm
      - vcvtdq2ps ymm, ymm
      - vcvtps2dq xmm, xmm
      - vcvtps2dq ymm, ymm
      - vcvttps2dq xmm, xmm
      - vcvttps2dq ymm, ymm
      - vfmadd132pd xmm, xmm, xmm
      - vfmadd132pd ymm, ymm, ymm
      - vfmadd132ps xmm, xmm, xmm
      - vfmadd132ps ymm, ymm, ymm
      - vfmadd132sd xmm, xmm, xmm
      - vfmadd132ss xmm, xmm, xmm
      - vfmadd213pd xmm, xmm, xmm
      - vfmadd213pd ymm, ymm, ymm
      - vfmadd213ps xmm, xmm, xmm
      - vfmadd213ps ymm, ymm, ymm
      - vfmadd213sd xmm, xmm, xmm
      - vfmadd213ss xmm, xmm, xmm
      - vfmadd231pd xmm, xmm, xmm
      - vfmadd231pd ymm, ymm, ymm
      - vfmadd231ps xmm, xmm, xmm
      - vfmadd231ps ymm, ymm, ymm
      - vfmadd231sd xmm, xmm, xmm
      - vfmadd231ss xmm, xmm, xmm
      - vfmaddsub132pd xmm, xmm, xmm
      - vfmaddsub132pd ymm, ymm, ymm
      - vfmaddsub132ps xmm, xmm, xmm
      - vfmaddsub132ps ymm, ymm, ymm
      - vfmaddsub213pd xmm, xmm, xmm
      - vfmaddsub213pd ymm, ymm, ymm
      - vfmaddsub213ps xmm, xmm, xmm
      - vfmaddsub213ps ymm, ymm, ymm
      - vfmaddsub231pd xmm, xmm, xmm
      - vfmaddsub231pd ymm, ymm, ymm
      - vfmaddsub231ps xmm, xmm, xmm
      - vfmaddsub231ps ymm, ymm, ymm
      - vfmsub132pd xmm, xmm, xmm
      - vfmsub132pd ymm, ymm, ymm
      - vfmsub132ps xmm, xmm, xmm
      - vfmsub132ps ymm, ymm, ymm
      - vfmsub132sd xmm, xmm, xmm
      - vfmsub132ss xmm, xmm, xmm
      - vfmsub213pd xmm, xmm, xmm
      - vfmsub213pd ymm, ymm, ymm
      - vfmsub213ps xmm, xmm, xmm
      - vfmsub213ps ymm, ymm, ymm
      - vfmsub213sd xmm, xmm, xmm
      - vfmsub213ss xmm, xmm, xmm
      - vfmsub231pd xmm, xmm, xmm
      - vfmsub231pd ymm, ymm, ymm
      - vfmsub231ps xmm, xmm, xmm
      - vfmsub231ps ymm, ymm, ymm
      - vfmsub231sd xmm, xmm, xmm
      - vfmsub231ss xmm, xmm, xmm
      - vfmsubadd132pd xmm, xmm, xmm
      - vfmsubadd132pd ymm, ymm, ymm
      - vfmsubadd132ps xmm, xmm, xmm
      - vfmsubadd132ps ymm, ymm, ymm
      - vfmsubadd213pd xmm, xmm, xmm
      - vfmsubadd213pd ymm, ymm, ymm
      - vfmsubadd213ps xmm, xmm, xmm
      - vfmsubadd213ps ymm, ymm, ymm
      - vfmsubadd231pd xmm, xmm, xmm
      - vfmsubadd231pd ymm, ymm, ymm
      - vfmsubadd231ps xmm, xmm, xmm
      - vfmsubadd231ps ymm, ymm, ymm
      - vfnmadd132pd xmm, xmm, xmm
      - vfnmadd132pd ymm, ymm, ymm
      - vfnmadd132ps xmm, xmm, xmm
      - vfnmadd132ps ymm, ymm, ymm
      - vfnmadd132sd xmm, xmm, xmm
      - vfnmadd132ss xmm, xmm, xmm
      - vfnmadd213pd xmm, xmm, xmm
      - vfnmadd213pd ymm, ymm, ymm
      - vfnmadd213ps xmm, xmm, xmm
      - vfnmadd213ps ymm, ymm, ymm
      - vfnmadd213sd xmm, xmm, xmm
      - vfnmadd213ss xmm, xmm, xmm
      - vfnmadd231pd xmm, xmm, xmm
      - vfnmadd231pd ymm, ymm, ymm
      - vfnmadd231ps xmm, xmm, xmm
      - vfnmadd231ps ymm, ymm, ymm
      - vfnmadd231sd xmm, xmm, xmm
      - vfnmadd231ss xmm, xmm, xmm
      - vfnmsub132pd xmm, xmm, xmm
      - vfnmsub132pd ymm, ymm, ymm
      - vfnmsub132ps xmm, xmm, xmm
      - vfnmsub132ps ymm, ymm, ymm
      - vfnmsub132sd xmm, xmm, xmm
      - vfnmsub132ss xmm, xmm, xmm
      - vfnmsub213pd xmm, xmm, xmm
      - vfnmsub213pd ymm, ymm, ymm
      - vfnmsub213ps xmm, xmm, xmm
      - vfnmsub213ps ymm, ymm, ymm
      - vfnmsub213sd xmm, xmm, xmm
      - vfnmsub213ss xmm, xmm, xmm
      - vfnmsub231pd xmm, xmm, xmm
      - vfnmsub231pd ymm, ymm, ymm
      - vfnmsub231ps xmm, xmm, xmm
      - vfnmsub231ps ymm, ymm, ymm
      - vfnmsub231sd xmm, xmm, xmm
      - vfnmsub231ss xmm, xmm, xmm
      - vmaxpd xmm, xmm, xmm
      - vmaxpd ymm, ymm, ymm
      - vmaxps xmm, xmm, xmm
      - vmaxps ymm, ymm, ymm
      - vmaxsd xmm, xmm, xmm
      - vmaxss xmm, xmm, xmm
      - vminpd xmm, xmm, xmm
      - vminpd ymm, ymm, ymm
      - vminps xmm, xmm, xmm
      - vminps ymm, ymm, ymm
      - vminsd xmm, xmm, xmm
      - vminss xmm, xmm, xmm
      - vmulpd xmm, xmm, xmm
      - vmulpd ymm, ymm, ymm
      - vmulps xmm, xmm, xmm
      - vmulps ymm, ymm, ymm
      - vmulsd xmm, xmm, xmm
      - vmulss xmm, xmm, xmm
      - vsubpd xmm, xmm, xmm
      - vsubpd ymm, ymm, ymm
      - vsubps xmm, xmm, xmm
      - vsubps ymm, ymm, ymm
      - vsubsd xmm, xmm, xmm
      - vsubss xmm, xmm, xmm
  - compute: 1*p0
    load: 1*p23
    latency: 4
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - aesdec xmm, m128
      - aesdeclast xmm, m128
      - aesenc xmm, m128
      - aesenclast xmm, m128
      - vaesdec xmm, xmm, m128
      - vaesdeclast xmm, xmm, m128
      - vaesenc xmm, xmm, m128
      - vaesenclast xmm, xmm, m128
      - vtestpd ymm, m256
      - vtestps ymm, m256
  - compute: 1*p0
    latency: 4
    throughput: 1
    origin: measured
    forms:
      - aesdec xmm, xmm
      - aesdeclast xmm, xmm
      - aesenc xmm, xmm
      - aesenclast xmm, xmm
      - phminposuw xmm, xmm
      - rcpps xmm, xmm
      - rcpss xmm, xmm
      - rsqrtps xmm, xmm
      - rsqrtss xmm, xmm
      - vaesdec xmm, xmm, xmm
      - vaesdeclast xmm, xmm, xmm
      - vaesenc xmm, xmm, xmm
      - vaesenclast xmm, xmm, xmm
      - vmovmskpd r32, ymm
      - vmovmskps r32, ymm
      - vphminposuw xmm, xmm
      - vrcpps xmm, xmm
      - vrcpps ymm, ymm
      - vrcpss xmm, xmm, xmm
      - vrsqrtps xmm, xmm
      - vrsqrtps ymm, ymm
      - vrsqrtss xmm, xmm, xmm
      - vtestpd ymm, ymm
      - vtestps ymm, ymm
  - compute: 2*p0
    load: 1*p23
    latency: 8
    slots: 3
    complex_decoder: 2
    throughput: 2
    origin: measured
    forms:
      - aesimc xmm, m128
      - vaesimc xmm, m128
  - compute: 2*p0
    latency: 8
    slots: 2
    complex_decoder: 3
    throughput: 2
    origin: measured
    forms:
      - aesimc xmm, xmm
      - vaesimc xmm, xmm
  - compute: 5*p0+1*p06+6*p5
    load: 1*p23
    latency: 5
    busy: 12*serial
    slots: 13
    decoded: 3
    microcode: 10
    complex_decoder: 0
    throughput: 12
    origin: measured
    forms:
      - aeskeygenassist xmm, m128, i8
      - vaeskeygenassist xmm, m128, i8
  - compute: 5*p0+1*p06+7*p5
    latency: 6
    busy: 12*serial
    slots: 13
    decoded: 3
    microcode: 10
    complex_decoder: 0
    throughput: 12
    origin: measured
    forms:
      - aeskeygenassist xmm, xmm, i8
  - compute: 1*p0156
    latency: 1
    fuses_with: all
    throughput: 0.25
    origin: [throughput]
    forms:
      - and al, i8
      - and ax, i16
      - and eax, i32
      - and r8, r8h
      - and r8h, i8
      - and r8h, r8
      - and r8h, r8h
      - and r16, i16
      - and rax, i32
      - test ax, i16
  - compute: 1*p0156
    latency: 1
    fuses_with: all
    throughput: 0.25
    origin: measured
    forms:
      - and r8, i8
      - and r8, r8
      - and r16, i8
      - and r16, r16
      - and r32, i8
      - and r32, i32
      - and r32, r32
      - and r64, i8
      - and r64, i32
      - and r64, r64
      - test al, i8
      - test eax, i32
      - test r8, i8
      - test r8, r8
      - test r8, r8h
      - test r8h, i8
      - test r8h, r8
      - test r8h, r8h
      - test r16, r16
      - test r32, i32
      - test r32, r32
      - test r64, i32
      - test r64, r64
      - test rax, i32
  - compute: 1*p0156
    load: 1*p23
    latency: 1
    fuses_with: all
    throughput: 0.5
    origin: measured
    forms:
      - and r8, m8
      - and r8h, m8
      - and r16, m16
      - and r32, m32
      - and r64, m64
  - compute: 1*p15
    load: 1*p23
    latency: 1
    indexed: {slots: 2, decoded: 1}
    throughput: 0.5
    origin: measured
    forms:
      - andn r32, r32, m32
      - andn r64, r64, m64
      - blsi r32, m32
      - blsi r64, m64
      - blsmsk r32, m32
      - blsmsk r64, m64
      - blsr r32, m32
      - blsr r64, m64
      - bzhi r32, m32, r32
      - bzhi r64, m64, r64
  - compute: 1*p15
    latency: 1
    throughput: 0.5
    origin: measured
    forms:
      - andn r32, r32, r32
      - andn r64, r64, r64
      - blsi r32, r32
      - blsi r64, r64
      - blsmsk r32, r32
      - blsmsk r64, r64
      - blsr r32, r32
      - blsr r64, r64
      - bzhi r32, r32, r32
      - bzhi r64, r64, r64
      - lea r32, [b+d]
      - lea r32, [b+i*s]
      - lea r32, [b+i]
      - lea r32, [b]
      - lea r32, [d]
      - lea r32, [i*s+d]
      - lea r32, [i+d]
      - lea r64, [b+d]
      - lea r64, [b+i*s]
      - lea r64, [b+i]
      - lea r64, [b]
      - lea r64, [d]
      - lea r64, [i*s+d]
      - lea r64, [i+d]
  - compute: 1*p015
    load: 1*p23
    latency: 1
    throughput: 0.5
    origin: measured
    forms:
      - andnpd xmm, m128
      - andnps xmm, m128
      - andpd xmm, m128
      - andps xmm, m128
      - orpd xmm, m128
      - orps xmm, m128
      - paddb xmm, m128
      - paddd xmm, m128
      - paddq xmm, m128
      - paddw xmm, m128
      - pand xmm, m128
      - pandn xmm, m128
      - por xmm, m128
      - psubb xmm, m128
      - psubd xmm, m128
      - psubq xmm, m128
      - psubw xmm, m128
      - pxor xmm, m128
      - xorpd xmm, m128
      - xorps xmm, m128
  - compute: 1*p015
    latency: 1
    throughput: 0.33
    origin: measured
    forms:
      - andnpd xmm, xmm
      - andnps xmm, xmm
      - andpd xmm, xmm
      - andps xmm, xmm
      - blendpd xmm, xmm, i8
      - blendps xmm, xmm, i8
      - blendvpd xmm, xmm
      - blendvps xmm, xmm
      - movq xmm, xmm
      - orpd xmm, xmm
      - orps xmm, xmm
      - paddb xmm, xmm
      - paddd xmm, xmm
      - paddq xmm, xmm
      - paddw xmm, xmm
      - pand xmm, xmm
      - pandn xmm, xmm
      - pblendvb xmm, xmm
      - por xmm, xmm
      - vandnpd xmm, xmm, xmm
      - vandnpd ymm, ymm, ymm
      - vandnps xmm, xmm, xmm
      - vandnps ymm, ymm, ymm
      - vandpd xmm, xmm, xmm
      - vandpd ymm, ymm, ymm
      - vandps xmm, xmm, xmm
      - vandps ymm, ymm, ymm
      - vblendpd xmm, xmm, xmm, i8
      - vblendpd ymm, ymm, ymm, i8
      - vblendps xmm, xmm, xmm, i8
      - vblendps ymm, ymm, ymm, i8
      - vmovq xmm, xmm
      - vorpd xmm, xmm, xmm
      - vorpd ymm, ymm, ymm
      - vorps xmm, xmm, xmm
      - vorps ymm, ymm, ymm
      - vpaddb xmm, xmm, xmm
      - vpaddb ymm, ymm, ymm
      - vpaddd xmm, xmm, xmm
      - vpaddd ymm, ymm, ymm
      - vpaddq xmm, xmm, xmm
      - vpaddq ymm, ymm, ymm
      - vpaddw xmm, xmm, xmm
      - vpaddw ymm, ymm, ymm
      - vpand xmm, xmm, xmm
      - vpand ymm, ymm, ymm
      - vpandn xmm, xmm, xmm
      - vpandn ymm, ymm, ymm
      - vpblendd xmm, xmm, xmm, i8
      - vpblendd ymm, ymm, ymm, i8
      - vpor xmm, xmm, xmm
      - vpor ymm, ymm, ymm
  - compute: 1*p06+1*p15
    load: 1*p23
    latency: 2
    slots: 3
    complex_decoder: 2
    throughput: 0.75
    origin: measured
    forms:
      - bextr r32, m32, r32
      - bextr r64, m64, r64
      - movbe r64, m64
  - compute: 1*p06+1*p15
    latency: 2
    slots: 2
    complex_decoder: 3
    throughput: 0.5
    origin: measured
    forms:
      - bextr r32, r32, r32
      - bextr r64, r64, r64
      - bswap r64
  - compute: 1*p015
    load: 1*p23
    latency: 1
    slots: 2
    complex_decoder: 3
    throughput: 0.5
    origin: measured
    forms:
      - blendpd xmm, m128, i8
      - blendps xmm, m128, i8
      - blendvpd xmm, m128
      - blendvps xmm, m128
      - movntdqa xmm, m128
      - pblendvb xmm, m128
      - vblendpd xmm, xmm, m128, i8
      - vblendpd ymm, ymm, m256, i8
      - vblendps xmm, xmm, m128, i8
      - vblendps ymm, ymm, m256, i8
      - vmaskmovpd xmm, xmm, m128
      - vmaskmovpd ymm, ymm, m256
      - vmaskmovps xmm, xmm, m128
      - vmaskmovps ymm, ymm, m256
      - vmovntdqa xmm, m128
      - vmovntdqa ymm, m256
      - vpblendd xmm, xmm, m128, i8
      - vpblendd ymm, ymm, m256, i8
      - vpmaskmovd xmm, xmm, m128
      - vpmaskmovd ymm, ymm, m256
      - vpmaskmovq xmm, xmm, m128
      - vpmaskmovq ymm, ymm, m256
  - throughput: 0.25
    origin: measured
    forms:
      - bndcl bnd, m
      - bndcl bnd, r64
      - bndcn bnd, m
      - bndcn bnd, r64
      - bndcu bnd, m
      - bndcu bnd, r64
      - bndmk bnd, m
      - clc
      - nop
      - nop m16
      - nop m32
      - nop m64
      - nop r16
      - nop r32
      - nop r64
  - load: 1*p23
    throughput: 0.25
    origin: [ports]
    forms:
      - bndldx bnd, m
      - bndmov bnd, m128
  - latency: 1
    throughput: 0.25
    origin: [latency]
    forms:
      - bndmov bnd, bnd
  - store_address: 1*p237
    store_data: 1*p4
    indexed: {store_address: 1*p23}
    throughput: 0.25
    origin: [ports]
    forms:
      - bndmov m128, bnd
      - bndstx m, bnd
  - compute: 1*p1
    load: 1*p23
    latency: 3
    throughput: 1
    origin: measured
    forms:
      - bsf r16, m16
      - bsf r32, m32
      - bsf r64, m64
      - bsr r16, m16
      - bsr r32, m32
      - bsr r64, m64
      - crc32 r32, m8
      - crc32 r32, m16
      - crc32 r32, m32
      - crc32 r64, m8
      - crc32 r64, m64
      - imul r16, m16
      - imul r32, m32
      - imul r64, m64
      - lzcnt r16, m16
      - tzcnt r16, m16
  - compute: 1*p1
    latency: 3
    throughput: 1
    origin: measured
    forms:
      - bsf r16, r16
      - bsf r32, r32
      - bsf r64, r64
      - bsr r16, r16
      - bsr r32, r32
      - bsr r64, r64
      - crc32 r32, r8
      - crc32 r32, r8h
      - crc32 r32, r16
      - crc32 r32, r32
      - crc32 r64, r8
      - crc32 r64, r64
      - imul r8
      - imul r8h
      - imul r16, r16
      - imul r32, r32
      - imul r32, r32, i8
      - imul r32, r32, i32
      - imul r64, r64
      - imul r64, r64, i8
      - imul r64, r64, i32
      - lea r32, [b+i*s+d]
      - lea r32, [b+i+d]
      - lea r64, [b+i*s+d]
      - lea r64, [b+i+d]
      - lzcnt r16, r16
      - lzcnt r32, r32
      - lzcnt r64, r64
      - mul r8
      - mul r8h
      - pdep r32, r32, r32
      - pdep r64, r64, r64
      - pext r32, r32, r32
      - pext r64, r64, r64
      - shld r16, r16, 0
      - shld r32, r32, 0
      - shld r64, r64, 0
      - shrd r16, r16, 0
      - shrd r32, r32, 0
      - shrd r64, r64, 0
      - tzcnt r16, r16
      - tzcnt r32, r32
      - tzcnt r64, r64
  - compute: 1*p15
    latency: 1
    complex_decoder: 3
    throughput: 0.5
    origin: derived
    forms:
      - bswap r16
  - compute: 1*p15
    latency: 1
    complex_decoder: 3
    throughput: 0.5
    origin: measured
    forms:
      - bswap r32
  - compute: 1*p06
    load: 1*p23
    latency: 1
    slots: 2
    complex_decoder: 3
    throughput: 0.5
    origin: measured
    forms:
      - bt m16, i8
      - bt m32, i8
      - bt m64, i8
      - rorx r32, m32, i8
      - rorx r64, m64, i8
      - sarx r32, m32, r32
      - sarx r64, m64, r64
      - shlx r32, m32, r32
      - shlx r64, m64, r64
      - shrx r32, m32, r32
      - shrx r64, m64, r64
  - compute: 1*p015+4*p0156+3*p06+1*p1
    load: 1*p23
    latency: 5
    latencies: {2 to flags: 11}
    busy: 5*serial
    slots: 10
    decoded: 4
    microcode: 6
    complex_decoder: 0
    throughput: 5
    origin: measured
    forms:
      - bt m16, r16
      - bt m32, r32
  - compute: 1*p015+3*p0156+3*p06+1*p1
    load: 1*p23
    latency: 5
    latencies: {2 to flags: 10}
    busy: 5*serial
    slots: 9
    decoded: 3
    microcode: 6
    complex_decoder: 0
    throughput: 5
    origin: measured
    forms:
      - bt m64, r64
  - compute: 1*p06
    latency: 1
    complex_decoder: 3
    throughput: 0.5
    origin: measured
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
      - cmovae r16, r16
      - cmovae r32, r32
      - cmovae r64, r64
      - cmovb r16, r16
      - cmovb r32, r32
      - cmovb r64, r64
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
      - cqo
      - setae r8
      - setae r8h
      - setb r8
      - setb r8h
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
  - compute: 1*p06
    load: 1*p23
    store_address: 1*p237
    store_data: 1*p4
    latency: 1
    slots: 3
    complex_decoder: 2
    indexed: {store_address: 1*p23}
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
  - compute: 1*p015+3*p0156+3*p06+1*p1
    load: 1*p23
    store_address: 1*p23
    store_data: 1*p4
    latency: 1
    latencies: {2 to flags: 10}
    busy: 5*serial
    slots: 10
    decoded: 4
    microcode: 6
    complex_decoder: 0
    throughput: 5
    origin: measured
    forms:
      - btc m16, r16
      - btc m32, r32
      - btr m16, r16
      - btr m32, r32
      - bts m16, r16
      - bts m32, r32
  - compute: 1*p015+2*p0156+3*p06+1*p1
    load: 1*p23
    store_address: 1*p23
    store_data: 1*p4
    latency: 1
    latencies: {2 to flags: 9}
    busy: 5*serial
    slots: 9
    decoded: 3
    microcode: 6
    complex_decoder: 0
    throughput: 5
    origin: measured
    forms:
      - btc m64, r64
      - btr m64, r64
      - bts m64, r64
  - compute: 3*p0156+3*p06
    load: 1*p23
    store_address: 1*p23
    store_data: 1*p4
    latency: 1
    latencies: {1 to flags: 12}
    busy: 18*serial
    slots: 8
    decoded: 1
    microcode: 8
    complex_decoder: 0
    throughput: 18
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
  - compute: 5*p0156+5*p06+1*p1
    load: 1*p23
    store_address: 1*p23
    store_data: 1*p4
    latency: 1
    latencies: {1 to flags: 12, 2 to flags: 17}
    busy: 17*serial
    slots: 14
    decoded: 1
    microcode: 14
    complex_decoder: 0
    throughput: 17
    origin: measured
    forms:
      - lock btc m16, r16
      - lock btc m32, r32
      - lock btr m16, r16
      - lock btr m32, r32
      - lock bts m16, r16
      - lock bts m32, r32
  - compute: 4*p0156+5*p06+1*p1
    load: 1*p23
    store_address: 1*p23
    store_data: 1*p4
    latency: 1
    latencies: {1 to flags: 12, 2 to flags: 16}
    busy: 18*serial
    slots: 13
    decoded: 1
    microcode: 13
    complex_decoder: 0
    throughput: 18
    origin: measured
    forms:
      - lock btc m64, r64
      - lock btr m64, r64
  - compute: 5*p0156+5*p06+1*p1
    load: 1*p23
    store_address: 1*p23
    store_data: 1*p4
    latency: 1
    latencies: {1 to flags: 12, 2 to flags: 16}
    busy: 18*serial
    slots: 13
    decoded: 1
    microcode: 13
    complex_decoder: 0
    throughput: 18
    origin: measured
    forms:
      - lock bts m64, r64
  - compute: 1*p06
    load: 1*p23
    store_address: 1*p237
    store_data: 1*p4
    latency: 1
    slots: 3
    decoded: 2
    origin: measured
    forms:
      - call m64
  - compute: 1*p06
    store_address: 1*p237
    store_data: 1*p4
    latency: 1
    slots: 2
    origin: measured
    forms:
      - call r64
  - compute: 1*p06
    store_address: 1*p237
    store_data: 1*p4
    latency: 1
    slots: 2
    complex_decoder: 0
    origin: measured
    forms:
      - call rel32
  - compute: 1*p0156
    latency: 1
    busy: 0.5*serial
    complex_decoder: 3
    throughput: 0.5
    origin: measured
    forms:
      - cbw
  - compute: 1*p0156
    latency: 1
    complex_decoder: 3
    throughput: 0.25
    origin: [throughput]
    forms:
      - cdqe
      - cwde
  - compute: 1*p0156+1*p06
    latency: 1
    busy: 4*serial
    slots: 3
    decoded: 1
    microcode: 3
    complex_decoder: 0
    throughput: 4
    origin: measured
    forms:
      - cld
  - throughput: 0.25
    origin: derived
    forms:
      - cldemote m8
      - endbr32
      - endbr64
      - fxch st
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
      - xabort i8
  - compute: 1*p06+1*p1
    load: 1*p23
    store_data: 1*p4
    latency: 1
    busy: 55.5*serial
    slots: 4
    decoded: 1
    microcode: 4
    complex_decoder: 0
    throughput: 55.41
    origin: measured
    forms:
      - clflush m8
  - compute: 1*p1
    load: 1*p23
    store_data: 1*p4
    latency: 1
    busy: 5.3*serial
    slots: 3
    complex_decoder: 2
    throughput: 5.3
    origin: measured
    forms:
      - clflushopt m8
  - compute: 2*p06+1*p1
    latency: 1
    busy: 2*serial
    slots: 3
    complex_decoder: 2
    throughput: 2
    origin: measured
    forms:
      - cli
  - compute: 4*p06+2*p5
    latency: 1
    busy: 57*serial
    slots: 7
    decoded: 1
    microcode: 7
    complex_decoder: 0
    throughput: 57
    origin: measured
    forms:
      - clts
  - compute: 1*p0156
    latency: 1
    busy: 0.53*serial
    throughput: 0.53
    origin: measured
    forms:
      - cmc
  - compute: 2*p06
    load: 1*p23
    latency: 1
    latencies: {flags to 1: 2}
    slots: 2
    complex_decoder: 3
    indexed: {slots: 3, decoded: 2}
    throughput: 1.03
    origin: measured
    forms:
      - cmova r16, m16
      - cmova r32, m32
      - cmova r64, m64
      - cmovbe r16, m16
      - cmovbe r32, m32
      - cmovbe r64, m64
  - compute: 2*p06
    latency: 1
    latencies: {flags to 1: 2}
    slots: 2
    complex_decoder: 3
    throughput: 1.02
    origin: measured
    forms:
      - cmova r16, r16
      - cmova r32, r32
      - cmova r64, r64
      - cmovbe r16, r16
      - cmovbe r32, r32
      - cmovbe r64, r64
  - compute: 1*p06
    load: 1*p23
    latency: 1
    complex_decoder: 3
    indexed: {slots: 2, decoded: 1}
    throughput: 0.5
    origin: measured
    forms:
      - cmovae r16, m16
      - cmovae r32, m32
      - cmovae r64, m64
      - cmovb r16, m16
      - cmovb r32, m32
      - cmovb r64, m64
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
  - compute: 1*p0156
    load: 1*p23
    latency: 1
    indexed: {slots: 2, decoded: 1}
    throughput: 0.5
    origin: measured
    forms:
      - cmp m8, i8
      - cmp m16, i8
      - cmp m16, i16
      - cmp m32, i8
      - cmp m64, i8
      - test m8, i8
      - test m16, i16
  - compute: 1*p0156
    load: 1*p23
    latency: 1
    fuses_with: [b, ae, e, ne, be, a, l, ge, le, g]
    indexed: {slots: 2, decoded: 1}
    throughput: 0.5
    origin: measured
    forms:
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
  - compute: 1*p0156
    load: 1*p23
    latency: 1
    indexed: {slots: 2, decoded: 1}
    throughput: 0.5
    origin: [throughput]
    forms:
      - cmp m32, i32
      - cmp m64, i32
      - test m32, i32
      - test m64, i32
  - compute: 1*p0156
    latency: 1
    busy: 3.38*serial
    fuses_with: [b, ae, e, ne, be, a, l, ge, le, g]
    throughput: 3.38
    origin: measured
    forms:
      - cmp r16, i16
  - compute: 1*p01
    load: 1*p23
    latency: 4
    slots: 2
    complex_decoder: 3
    throughput: 0.53
    origin: measured
    forms:
      - cmppd xmm, m128, i8
      - cmpps xmm, m128, i8
      - cmpsd xmm, m64, i8
      - cmpss xmm, m32, i8
      - cvtps2dq xmm, m128
      - cvttps2dq xmm, m128
      - vcmppd xmm, xmm, m128, i8
      - vcmppd ymm, ymm, m256, i8
      - vcmpps xmm, xmm, m128, i8
      - vcmpps ymm, ymm, m256, i8
      - vcmpsd xmm, xmm, m64, i8
      - vcmpss xmm, xmm, m32, i8
  - compute: 3*p0156
    load: 2*p23
    latency: 1
    latencies: {any to flags: 4}
    busy: 4*serial
    slots: 5
    decoded: 4
    microcode: 1
    complex_decoder: 0
    throughput: 4
    origin: measured
    forms:
      - cmpsb
      - cmpsd
      - cmpsq
      - cmpsw
  - compute: 10*p015+14*p06+1*p1+1*p5
    load: 4*p23
    latency: 1
    busy: 43.5*serial
    slots: 11
    decoded: 4
    microcode: 43
    throughput: 43.57
    origin: [latency]
    forms:
      - repe cmpsb
      - repne cmpsb
      - repe cmpsd
      - repne cmpsd
  - compute: 9*p015+14*p06+1*p1+1*p5
    load: 4*p23
    latency: 1
    busy: 43.5*serial
    slots: 11
    decoded: 4
    microcode: 43
    throughput: 43.58
    origin: [latency]
    forms:
      - repe cmpsq
      - repne cmpsq
      - repe cmpsw
      - repne cmpsw
  - compute: 1*p0156+2*p06
    load: 1*p23
    store_address: 1*p237
    store_data: 1*p4
    latency: 3
    latencies: {1 to rax: 2, 2 to rax: none, rax to rax: 2, 2 to flags: none, rax to flags: 2}
    busy: 4*serial
    slots: 5
    decoded: 4
    microcode: 1
    complex_decoder: 0
    indexed: {store_address: 1*p23}
    throughput: 4
    origin: measured
    forms:
      - cmpxchg m8, r8
  - compute: 1*p0156+2*p06
    load: 1*p23
    store_address: 1*p237
    store_data: 1*p4
    latency: 3
    latencies: {2 to rax: none, rax to rax: 2, 2 to flags: none, rax to flags: 2}
    busy: 4*serial
    slots: 5
    decoded: 4
    microcode: 1
    complex_decoder: 0
    indexed: {store_address: 1*p23}
    throughput: 4
    origin: measured
    forms:
      - cmpxchg m8, r8h
  - compute: 1*p0156+2*p06
    load: 1*p23
    store_address: 1*p237
    store_data: 1*p4
    latency: 3
    latencies: {1 to rax: 2, 2 to rax: none, rax to rax: 2, 1 to flags: 1, 2 to flags: none, rax to flags: 1}
    busy: 4*serial
    slots: 5
    decoded: 4
    microcode: 1
    complex_decoder: 0
    indexed: {store_address: 1*p23}
    throughput: 4
    origin: measured
    forms:
      - cmpxchg m16, r16
      - cmpxchg m32, r32
      - cmpxchg m64, r64
  - compute: 3*p0156+2*p06
    latency: 3
    latencies: {1 to rax: 2, 2 to rax: none, rax to rax: 2, 2 to flags: none, rax to flags: 2}
    busy: 5*serial
    slots: 5
    decoded: 1
    microcode: 5
    complex_decoder: 0
    throughput: 5
    origin: measured
    forms:
      - cmpxchg r8, r8
      - cmpxchg r8h, r8
      - cmpxchg r8h, r8h
  - compute: 3*p0156+2*p06
    latency: 3
    latencies: {2 to rax: none, rax to rax: 2, 2 to flags: none}
    busy: 5*serial
    slots: 5
    decoded: 1
    microcode: 5
    complex_decoder: 0
    throughput: 5
    origin: measured
    forms:
      - cmpxchg r8, r8h
  - compute: 3*p0156+2*p06
    latency: 3
    latencies: {1 to rax: 2, 2 to rax: none, rax to rax: 2, 1 to flags: 1, 2 to flags: none, rax to flags: 1}
    busy: 5*serial
    slots: 5
    decoded: 1
    microcode: 5
    complex_decoder: 0
    throughput: 5
    origin: measured
    forms:
      - cmpxchg r16, r16
      - cmpxchg r32, r32
      - cmpxchg r64, r64
  - compute: 5*p0156+4*p06
    load: 1*p23
    store_address: 1*p23
    store_data: 1*p4
    latency: 3
    latencies: {1 to rax: 9, 2 to rax: 13, rax to rax: 13, 1 to flags: 12, 2 to flags: 12, rax to flags: 13}
    busy: 17*serial
    slots: 10
    decoded: 1
    microcode: 10
    complex_decoder: 0
    throughput: 17
    origin: measured
    forms:
      - lock cmpxchg m8, r8
      - lock cmpxchg m8, r8h
  - compute: 5*p0156+4*p06
    load: 1*p23
    store_address: 1*p23
    store_data: 1*p4
    latency: 3
    latencies: {any to flags: 12, 1 to rax: 9, 2 to rax: 13, rax to rax: 13}
    busy: 17*serial
    slots: 10
    decoded: 1
    microcode: 10
    complex_decoder: 0
    throughput: 17
    origin: measured
    forms:
      - lock cmpxchg m16, r16
      - lock cmpxchg m32, r32
      - lock cmpxchg m64, r64
  - compute: 2*p0+3*p015+4*p0156+7*p06+4*p5
    load: 1*p23
    store_address: 1*p23
    store_data: 2*p4
    latency: 1
    latencies: {1 to rdx: 10, rdx to rdx: 6, rax to rdx: 6, 1 to rax: 9, rdx to rax: 6, rax to rax: 6, rcx to rax: none, rbx to rax: none, 1 to flags: 13, rdx to flags: 6, rax to flags: 6, rcx to flags: none, rbx to flags: none}
    busy: 14*serial
    slots: 23
    decoded: 1
    microcode: 23
    complex_decoder: 0
    throughput: 14
    origin: measured
    forms:
      - cmpxchg16b m128
  - compute: 2*p0+9*p015+5*p0156+8*p06+4*p5
    load: 1*p23
    store_address: 1*p23
    store_data: 1*p4
    latency: 20
    latencies: {any to 1: 1, 1 to rdx: 17, rdx to rdx: 21, rax to rdx: 21, rcx to rdx: 21, rbx to rdx: 21, 1 to rax: 16}
    busy: 25.5*serial
    slots: 25
    decoded: 1
    microcode: 25
    complex_decoder: 0
    throughput: 25.4
    origin: measured
    forms:
      - lock cmpxchg16b m128
  - compute: 2*p015+2*p0156+7*p06+2*p15
    load: 1*p23
    store_address: 1*p23
    store_data: 1*p4
    latency: 1
    latencies: {1 to rdx: 5, rdx to rdx: 6, rax to rdx: 6, rcx to rdx: none, rbx to rdx: none, 1 to rax: 4, rdx to rax: 5, rax to rax: 5, rcx to rax: none, rbx to rax: none, 1 to flags: 6, rdx to flags: 4, rax to flags: 4, rcx to flags: none, rbx to flags: none}
    busy: 11*serial
    slots: 16
    decoded: 1
    microcode: 16
    complex_decoder: 0
    throughput: 11
    origin: measured
    forms:
      - cmpxchg8b m64
  - compute: 8*p015+8*p06+2*p15
    load: 1*p23
    store_address: 1*p23
    store_data: 1*p4
    latency: 16
    latencies: {any to 1: 1, 1 to rdx: 12, 1 to rax: 12, rcx to rax: 15, rbx to rax: 15, 1 to flags: 13, rdx to flags: 14, rax to flags: 14, rcx to flags: 14, rbx to flags: 14}
    busy: 18*serial
    slots: 20
    decoded: 1
    microcode: 20
    complex_decoder: 0
    throughput: 18.05
    origin: measured
    forms:
      - lock cmpxchg8b m64
  - compute: 1*p0
    load: 1*p23
    latency: 2
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - comisd xmm, m64
      - comiss xmm, m32
      - ucomisd xmm, m64
      - ucomiss xmm, m32
      - vcomisd xmm, m64
      - vcomiss xmm, m32
      - vtestpd xmm, m128
      - vtestps xmm, m128
      - vucomisd xmm, m64
      - vucomiss xmm, m32
  - compute: 1*p0
    latency: 2
    throughput: 1
    origin: measured
    forms:
      - comisd xmm, xmm
      - comiss xmm, xmm
      - movd r32, mm
      - movd r32, xmm
      - movmskpd r32, xmm
      - movmskps r32, xmm
      - movq r64, mm
      - movq r64, xmm
      - pmovmskb r32, mm
      - pmovmskb r32, xmm
      - ucomisd xmm, xmm
      - ucomiss xmm, xmm
      - vcomisd xmm, xmm
      - vcomiss xmm, xmm
      - vmovd r32, xmm
      - vmovmskpd r32, xmm
      - vmovmskps r32, xmm
      - vmovq r64, xmm
      - vpmovmskb r32, xmm
      - vtestpd xmm, xmm
      - vtestps xmm, xmm
      - vucomisd xmm, xmm
      - vucomiss xmm, xmm
  - compute: 6*p0+18*p06+5*p1+9*p5
    store_data: 1*p4
    latency: 1
    busy: 104.5*serial
    slots: 33
    decoded: 1
    microcode: 58
    throughput: 104.58
    origin: [latency]
    forms:
      - cpuid
  - compute: 1*p01
    load: 1*p23
    latency: 4
    indexed: {slots: 2, decoded: 1}
    throughput: 0.53
    origin: measured
    forms:
      - cvtdq2pd xmm, m64
      - cvtdq2ps xmm, m128
      - cvtpi2pd xmm, m64
      - cvtps2pd xmm, m64
      - vaddpd xmm, xmm, m128
      - vaddpd ymm, ymm, m256
      - vaddps xmm, xmm, m128
      - vaddps ymm, ymm, m256
      - vaddsd xmm, xmm, m64
      - vaddss xmm, xmm, m32
      - vaddsubpd xmm, xmm, m128
      - vaddsubpd ymm, ymm, m256
      - vaddsubps xmm, xmm, m128
      - vaddsubps ymm, ymm, m256
      - vcvtdq2pd xmm, m64
      - vcvtdq2ps xmm, m128
      - vcvtdq2ps ymm, m256
      - vcvtph2ps xmm, m64
      - vcvtps2dq xmm, m128
      - vcvtps2dq ymm, m256
      - vcvtps2pd xmm, m64
      - vcvtsi2sd xmm, xmm, m32
      - vcvtsi2sd xmm, xmm, m64
      - vcvtsi2ss xmm, xmm, m32
      - vcvtss2sd xmm, xmm, m32
      - vcvttps2dq xmm, m128
      - vcvttps2dq ymm, m256
      - vfmadd132pd xmm, xmm, m128
      - vfmadd132pd ymm, ymm, m256
      - vfmadd132ps xmm, xmm, m128
      - vfmadd132ps ymm, ymm, m256
      - vfmadd132sd xmm, xmm, m64
      - vfmadd132ss xmm, xmm, m32
      - vfmadd213pd xmm, xmm, m128
      - vfmadd213pd ymm, ymm, m256
      - vfmadd213ps xmm, xmm, m128
      - vfmadd213ps ymm, ymm, m256
      - vfmadd213sd xmm, xmm, m64
      - vfmadd213ss xmm, xmm, m32
      - vfmadd231pd xmm, xmm, m128
      - vfmadd231pd ymm, ymm, m256
      - vfmadd231ps xmm, xmm, m128
      - vfmadd231ps ymm, ymm, m256
      - vfmadd231sd xmm, xmm, m64
      - vfmadd231ss xmm, xmm, m32
      - vfmaddsub132pd xmm, xmm, m128
      - vfmaddsub132pd ymm, ymm, m256
      - vfmaddsub132ps xmm, xmm, m128
      - vfmaddsub132ps ymm, ymm, m256
      - vfmaddsub213pd xmm, xmm, m128
      - vfmaddsub213pd ymm, ymm, m256
      - vfmaddsub213ps xmm, xmm, m128
      - vfmaddsub213ps ymm, ymm, m256
      - vfmaddsub231pd xmm, xmm, m128
      - vfmaddsub231pd ymm, ymm, m256
      - vfmaddsub231ps xmm, xmm, m128
      - vfmaddsub231ps ymm, ymm, m256
      - vfmsub132pd xmm, xmm, m128
      - vfmsub132pd ymm, ymm, m256
      - vfmsub132ps xmm, xmm, m128
      - vfmsub132ps ymm, ymm, m256
      - vfmsub132sd xmm, xmm, m64
      - vfmsub132ss xmm, xmm, m32
      - vfmsub213pd xmm, xmm, m128
      - vfmsub213pd ymm, ymm, m256
      - vfmsub213ps xmm, xmm, m128
      - vfmsub213ps ymm, ymm, m256
      - vfmsub213sd xmm, xmm, m64
      - vfmsub213ss xmm, xmm, m32
      - vfmsub231pd xmm, xmm, m128
      - vfmsub231pd ymm, ymm, m256
      - vfmsub231ps xmm, xmm, m128
      - vfmsub231ps ymm, ymm, m256
      - vfmsub231sd xmm, xmm, m64
      - vfmsub231ss xmm, xmm, m32
      - vfmsubadd132pd xmm, xmm, m128
      - vfmsubadd132pd ymm, ymm, m256
      - vfmsubadd132ps xmm, xmm, m128
      - vfmsubadd132ps ymm, ymm, m256
      - vfmsubadd213pd xmm, xmm, m128
      - vfmsubadd213pd ymm, ymm, m256
      - vfmsubadd213ps xmm, xmm, m128
      - vfmsubadd213ps ymm, ymm, m256
      - vfmsubadd231pd xmm, xmm, m128
      - vfmsubadd231pd ymm, ymm, m256
      - vfmsubadd231ps xmm, xmm, m128
      - vfmsubadd231ps ymm, ymm, m256
      - vfnmadd132pd xmm, xmm, m128
      - vfnmadd132pd ymm, ymm, m256
      - vfnmadd132ps xmm, xmm, m128
      - vfnmadd132ps ymm, ymm, m256
      - vfnmadd132sd xmm, xmm, m64
      - vfnmadd132ss xmm, xmm, m32
      - vfnmadd213pd xmm, xmm, m128
      - vfnmadd213pd ymm, ymm, m256
      - vfnmadd213ps xmm, xmm, m128
      - vfnmadd213ps ymm, ymm, m256
      - vfnmadd213sd xmm, xmm, m64
      - vfnmadd213ss xmm, xmm, m32
      - vfnmadd231pd xmm, xmm, m128
      - vfnmadd231pd ymm, ymm, m256
      - vfnmadd231ps xmm, xmm, m128
      - vfnmadd231ps ymm, ymm, m256
      - vfnmadd231sd xmm, xmm, m64
      - vfnmadd231ss xmm, xmm, m32
      - vfnmsub132pd xmm, xmm, m128
      - vfnmsub132pd ymm, ymm, m256
      - vfnmsub132ps xmm, xmm, m128
      - vfnmsub132ps ymm, ymm, m256
      - vfnmsub132sd xmm, xmm, m64
      - vfnmsub132ss xmm, xmm, m32
      - vfnmsub213pd xmm, xmm, m128
      - vfnmsub213pd ymm, ymm, m256
      - vfnmsub213ps xmm, xmm, m128
      - vfnmsub213ps ymm, ymm, m256
      - vfnmsub213sd xmm, xmm, m64
      - vfnmsub213ss xmm, xmm, m32
      - vfnmsub231pd xmm, xmm, m128
      - vfnmsub231pd ymm, ymm, m256
      - vfnmsub231ps xmm, xmm, m128
      - vfnmsub231ps ymm, ymm, m256
      - vfnmsub231sd xmm, xmm, m64
      - vfnmsub231ss xmm, xmm, m32
      - vmaxpd xmm, xmm, m128
      - vmaxpd ymm, ymm, m256
      - vmaxps xmm, xmm, m128
      - vmaxps ymm, ymm, m256
      - vmaxsd xmm, xmm, m64
      - vmaxss xmm, xmm, m32
      - vminpd xmm, xmm, m128
      - vminpd ymm, ymm, m256
      - vminps xmm, xmm, m128
      - vminps ymm, ymm, m256
      - vminsd xmm, xmm, m64
      - vminss xmm, xmm, m32
      - vmulpd xmm, xmm, m128
      - vmulpd ymm, ymm, m256
      - vmulps xmm, xmm, m128
      - vmulps ymm, ymm, m256
      - vmulsd xmm, xmm, m64
      - vmulss xmm, xmm, m32
      - vsubpd xmm, xmm, m128
      - vsubpd ymm, ymm, m256
      - vsubps xmm, xmm, m128
      - vsubps ymm, ymm, m256
      - vsubsd xmm, xmm, m64
      - vsubss xmm, xmm, m32
  - compute: 1*p01+1*p5
    latency: 5
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - cvtdq2pd xmm, xmm
      - cvtpd2dq xmm, xmm
      - cvtpd2ps xmm, xmm
      - cvtps2pd xmm, xmm
      - cvttpd2dq xmm, xmm
      - vcvtdq2pd xmm, xmm
      - vcvtpd2dq xmm, xmm
      - vcvtpd2ps xmm, xmm
      - vcvtph2ps xmm, xmm
      - vcvtps2pd xmm, xmm
      - vcvtps2ph xmm, xmm, i8
      - vcvttpd2dq xmm, xmm
  - compute: 1*p01+1*p5
    load: 1*p23
    latency: 5
    slots: 3
    complex_decoder: 2
    throughput: 1
    origin: measured
    forms:
      - cvtpd2dq xmm, m128
      - cvttpd2dq xmm, m128
  - compute: 1*p01+1*p5
    load: 1*p23
    latency: 8
    slots: 2
    complex_decoder: 3
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: measured
    forms:
      - cvtpd2pi mm, m128
      - cvttpd2pi mm, m128
  - compute: 1*p01+1*p5
    latency: 8
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - cvtpd2pi mm, xmm
      - cvttpd2pi mm, xmm
  - compute: 1*p01+1*p5
    load: 1*p23
    latency: 5
    slots: 2
    complex_decoder: 3
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: measured
    forms:
      - cvtpd2ps xmm, m128
      - vcvtpd2dq xmm, m128
      - vcvtpd2ps xmm, m128
      - vcvttpd2dq xmm, m128
  - compute: 1*p01+1*p5
    latency: 6
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - cvtpi2pd xmm, mm
  - compute: 1*p0+1*p01
    latency: 5
    latencies: {2 to 1: 7}
    slots: 2
    complex_decoder: 3
    throughput: 1.08
    origin: measured
    forms:
      - cvtpi2ps xmm, mm
  - compute: 1*p0
    load: 1*p23
    latency: 6
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - cvtps2pi mm, m64
      - cvttps2pi mm, m64
  - compute: 1*p0+1*p5
    latency: 9
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - cvtps2pi mm, xmm
      - cvttps2pi mm, xmm
  - compute: 1*p0+1*p01
    load: 1*p23
    latency: 6
    slots: 3
    complex_decoder: 2
    throughput: 1
    origin: measured
    forms:
      - cvtsd2si r32, m64
      - cvtsd2si r64, m64
      - cvtss2si r32, m32
      - cvttsd2si r32, m64
      - cvttsd2si r64, m64
      - cvttss2si r32, m32
  - compute: 1*p0+1*p01
    latency: 6
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - cvtsd2si r32, xmm
      - cvtsd2si r64, xmm
      - cvtss2si r32, xmm
      - cvttsd2si r32, xmm
      - cvttsd2si r64, xmm
      - cvttss2si r32, xmm
      - vcvtsd2si r32, xmm
      - vcvtsd2si r64, xmm
      - vcvtss2si r32, xmm
      - vcvttsd2si r32, xmm
      - vcvttsd2si r64, xmm
      - vcvttss2si r32, xmm
  - compute: 1*p01+1*p5
    load: 1*p23
    latency: 1
    latencies: {2 to 1: 5}
    slots: 2
    complex_decoder: 3
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: measured
    forms:
      - cvtsd2ss xmm, m64
      - cvtsi2ss xmm, m64
  - compute: 1*p01+1*p5
    latency: 1
    latencies: {2 to 1: 5}
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - cvtsd2ss xmm, xmm
  - compute: 1*p01+1*p5
    latency: 4
    latencies: {2 to 1: 6}
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - cvtsi2sd xmm, r32
      - cvtsi2sd xmm, r64
      - cvtsi2ss xmm, r32
  - compute: 1*p01+2*p5
    latency: 1
    latencies: {2 to 1: 7}
    slots: 3
    complex_decoder: 2
    throughput: 2
    origin: measured
    forms:
      - cvtsi2ss xmm, r64
  - compute: 1*p01+1*p5
    latency: 4
    latencies: {2 to 1: 5}
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - cvtss2sd xmm, xmm
  - compute: 1*p0+1*p01
    load: 1*p23
    latency: 7
    slots: 3
    complex_decoder: 2
    throughput: 1
    origin: measured
    forms:
      - cvtss2si r64, m32
      - cvttss2si r64, m32
  - compute: 1*p0+1*p01+1*p5
    latency: 7
    slots: 3
    complex_decoder: 2
    throughput: 1
    origin: measured
    forms:
      - cvtss2si r64, xmm
      - cvttss2si r64, xmm
      - vcvtss2si r64, xmm
      - vcvttss2si r64, xmm
  - compute: 1*p0156+1*p06
    latency: 2
    busy: 1*serial
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - cwd
  - compute: 1*p0156
    load: 1*p23
    store_address: 1*p237
    store_data: 1*p4
    latency: 1
    slots: 3
    complex_decoder: 2
    indexed: {store_address: 1*p23}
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
  - compute: 1*p0156
    latency: 1
    fuses_with: [e, ne, l, ge, le, g]
    throughput: 0.25
    origin: measured
    forms:
      - dec r8
      - dec r16
      - dec r32
      - dec r64
      - inc r8
      - inc r16
      - inc r32
      - inc r64
  - compute: 1*p0156
    latency: 1
    fuses_with: [e, ne, l, ge, le, g]
    throughput: 0.25
    origin: [throughput]
    forms:
      - dec r8h
      - inc r8h
  - compute: 2*p0+1*p0156+1*p06+1*p15+4*p5
    load: 1*p23
    latency: 25
    latencies: {rax to rax: 21}
    busy: 6*divider
    slots: 10
    decoded: 4
    microcode: 6
    throughput: 6
    origin: measured
    forms:
      - div m8
  - compute: 2*p0+2*p0156+1*p06+1*p15+4*p5
    load: 1*p23
    latency: 24
    latencies: {1 to rax: 23, rax to rax: 21, rdx to rax: 22, rax to rdx: 22, rdx to rdx: 22}
    busy: 6*divider
    slots: 11
    decoded: 4
    microcode: 7
    throughput: 6
    origin: measured
    forms:
      - div m16
      - idiv m16
  - compute: 2*p0+2*p0156+1*p06+1*p15+4*p5
    load: 1*p23
    latency: 26
    latencies: {1 to rax: 25, rax to rax: 23, rdx to rax: 24, rax to rdx: 24, rdx to rdx: 24}
    busy: 6*divider
    slots: 11
    decoded: 4
    microcode: 7
    throughput: 6
    origin: measured
    forms:
      - div m32
      - idiv m32
  - compute: 2*p0+8*p015+4*p0156+1*p05+13*p06+1*p1+3*p5
    load: 1*p23
    latency: 35
    latencies: {rax to rax: 32, rdx to rax: 5, 1 to rdx: 34, rax to rdx: 32, rdx to rdx: 5}
    busy: 21*divider
    slots: 36
    decoded: 4
    microcode: 32
    throughput: 21
    origin: measured
    forms:
      - div m64
  - compute: 2*p0+2*p0156+1*p06+1*p15+4*p5
    latency: 25
    latencies: {rax to rax: 21}
    busy: 6*divider
    slots: 10
    decoded: 4
    microcode: 6
    throughput: 6
    origin: measured
    forms:
      - div r8
      - div r8h
  - compute: 2*p0+2*p0156+1*p06+1*p15+4*p5
    latency: 24
    latencies: {1 to rax: 23, rax to rax: 21, rdx to rax: 22, rax to rdx: 22, rdx to rdx: 22}
    busy: 6*divider
    slots: 10
    decoded: 3
    microcode: 7
    throughput: 6
    origin: measured
    forms:
      - div r16
      - idiv r16
  - compute: 2*p0+2*p0156+1*p06+1*p15+4*p5
    latency: 26
    latencies: {1 to rax: 25, rax to rax: 23, rdx to rax: 24, rax to rdx: 24, rdx to rdx: 24}
    busy: 6*divider
    slots: 10
    decoded: 3
    microcode: 7
    throughput: 6
    origin: measured
    forms:
      - div r32
      - idiv r32
  - compute: 2*p0+8*p015+5*p0156+1*p05+13*p06+1*p1+3*p5
    latency: 35
    latencies: {rax to rax: 32, rdx to rax: 5, 1 to rdx: 34, rax to rdx: 32, rdx to rdx: 5}
    busy: 21*divider
    slots: 36
    decoded: 4
    microcode: 32
    throughput: 21.06
    origin: measured
    forms:
      - div r64
  - compute: 1*p0
    load: 1*p23
    latency: 13
    busy: 4*divider
    throughput: 4
    origin: measured
    forms:
      - divpd xmm, m128
      - divsd xmm, m64
      - vdivpd xmm, xmm, m128
      - vdivsd xmm, xmm, m64
  - compute: 1*p0
    latency: 13
    busy: 4*divider
    throughput: 4
    origin: measured
    forms:
      - divpd xmm, xmm
      - divsd xmm, xmm
      - vdivpd xmm, xmm, xmm
      - vdivsd xmm, xmm, xmm
  - compute: 1*p0
    load: 1*p23
    latency: 11
    busy: 3*divider
    throughput: 3
    origin: measured
    forms:
      - divps xmm, m128
      - divss xmm, m32
      - vdivps xmm, xmm, m128
      - vdivss xmm, xmm, m32
  - compute: 1*p0
    latency: 11
    busy: 3*divider
    throughput: 3
    origin: measured
    forms:
      - divps xmm, xmm
      - divss xmm, xmm
      - vdivps xmm, xmm, xmm
      - vdivss xmm, xmm, xmm
  - compute: 2*p01+1*p5
    load: 1*p23
    latency: 9
    slots: 4
    complex_decoder: 1
    throughput: 1.02
    origin: measured
    forms:
      - dppd xmm, m128, i8
  - compute: 2*p01+1*p5
    latency: 9
    slots: 3
    complex_decoder: 2
    throughput: 1
    origin: measured
    forms:
      - dppd xmm, xmm, i8
      - vdppd xmm, xmm, xmm, i8
  - compute: 3*p01+1*p06+1*p5
    load: 1*p23
    latency: 13
    busy: 4*serial
    slots: 6
    decoded: 4
    microcode: 2
    complex_decoder: 0
    throughput: 4
    origin: measured
    forms:
      - dpps xmm, m128, i8
      - vdpps xmm, xmm, m128, i8
      - vdpps ymm, ymm, m256, i8
  - compute: 3*p01+1*p5
    latency: 13
    slots: 4
    complex_decoder: 1
    throughput: 1.58
    origin: measured
    forms:
      - dpps xmm, xmm, i8
  - compute: 1*p0+8*p05+1*p06
    latency: 1
    busy: 6*serial
    slots: 10
    decoded: 1
    microcode: 10
    complex_decoder: 0
    throughput: 6
    origin: measured
    forms:
      - emms
  - compute: 3*p0+22*p06+7*p1+7*p5
    load: 17*p23
    store_address: 4*p23
    store_data: 4*p4
    latency: 1
    busy: 95.5*serial
    slots: 28
    decoded: 1
    microcode: 83
    complex_decoder: 0
    throughput: 95.56
    origin: [latency]
    forms:
      - enter i16, i8
  - compute: 1*p5
    store_address: 1*p237
    store_data: 1*p4
    latency: 1
    slots: 2
    complex_decoder: 3
    indexed: {store_address: 1*p23}
    throughput: 1
    origin: measured
    forms:
      - extractps m32, xmm, i8
      - pextrd m32, xmm, i8
      - pextrq m64, xmm, i8
      - vextractps m32, xmm, i8
      - vpextrd m32, xmm, i8
      - vpextrq m64, xmm, i8
  - compute: 1*p0+1*p5
    latency: 3
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - extractps r32, xmm, i8
      - pextrb r32, xmm, i8
      - pextrd r32, xmm, i8
      - pextrq r64, xmm, i8
      - pextrw r32, mm, i8
      - pextrw r32, xmm, i8
      - ptest xmm, xmm
      - vextractps r32, xmm, i8
      - vpextrb r32, xmm, i8
      - vpextrd r32, xmm, i8
      - vpextrq r64, xmm, i8
      - vpextrw r32, xmm, i8
      - vptest xmm, xmm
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
  - compute: 1*p5
    load: 1*p23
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
  - compute: 1*p5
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
    load: 2*p23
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
    store_address: 2*p237
    store_data: 2*p4
    latency: 90
    busy: 70*serial
    slots: 82
    decoded: 3
    microcode: 79
    complex_decoder: 0
    indexed: {store_address: 2*p23}
    throughput: 70
    origin: derived
    forms:
      - fbstp m80
  - compute: 1*p0156+2*p05
    latency: 3
    slots: 3
    complex_decoder: 2
    throughput: 1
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
  - compute: 1*p5
    load: 1*p23
    latency: 1
    throughput: 1
    origin: derived
    forms:
      - fcom m32
      - fcom m64
      - fcomp m32
      - fcomp m64
  - compute: 1*p5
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
  - compute: 1*p05+1*p5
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
  - compute: 1*p05
    latency: 1
    throughput: 0.5
    origin: derived
    forms:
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
  - compute: 1*p0
    load: 1*p23
    latency: 15
    busy: 4*divider
    throughput: 4
    origin: derived
    forms:
      - fdiv m32
      - fdiv m64
      - fdivr m32
      - fdivr m64
  - compute: 1*p0
    latency: 15
    busy: 4*divider
    throughput: 4
    origin: derived
    forms:
      - fdiv st, st0
      - fdiv st0, st
      - fdivp st, st0
      - fdivr st, st0
      - fdivr st0, st
      - fdivrp st, st0
  - compute: 2*p5
    load: 1*p23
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
  - compute: 2*p5
    load: 1*p23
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
  - compute: 1*p0+1*p5
    load: 1*p23
    latency: 15
    latencies: {1 to any: 18}
    busy: 4*divider
    slots: 2
    complex_decoder: 3
    throughput: 4
    origin: derived
    forms:
      - fidiv m16
      - fidiv m32
      - fidivr m16
      - fidivr m32
  - compute: 1*p0+1*p5
    load: 1*p23
    latency: 5
    latencies: {1 to any: 8}
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: derived
    forms:
      - fimul m16
      - fimul m32
  - compute: 1*p5
    store_address: 1*p237
    store_data: 1*p4
    latency: 3
    slots: 2
    complex_decoder: 3
    indexed: {store_address: 1*p23}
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
  - load: 1*p23
    throughput: 0.5
    origin: derived
    forms:
      - fld m32
      - fld m64
      - movsxd r32, m32
  - compute: 2*p05
    load: 2*p23
    latency: 1
    slots: 4
    complex_decoder: 1
    throughput: 1
    origin: derived
    forms:
      - fld m80
  - compute: 2*p05
    load: 1*p23
    latency: 7
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: derived
    forms:
      - fldcw m16
  - compute: 80*p015
    load: 1*p23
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
  - compute: 2*p05
    latency: 2
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: derived
    forms:
      - fldl2e
      - fldl2t
      - fldlg2
      - fldln2
      - fldpi
  - compute: 1*p0
    load: 1*p23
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
    store_address: 1*p237
    store_data: 1*p4
    latency: 90
    busy: 70*serial
    slots: 81
    decoded: 3
    microcode: 78
    complex_decoder: 0
    indexed: {store_address: 1*p23}
    throughput: 70
    origin: derived
    forms:
      - fnsave m
      - fnstenv m
  - compute: 1*p0+1*p0156
    store_address: 1*p237
    store_data: 1*p4
    latency: 3
    slots: 3
    complex_decoder: 2
    indexed: {store_address: 1*p23}
    throughput: 1
    origin: derived
    forms:
      - fnstcw m16
      - fnstsw m16
  - compute: 1*p0+1*p0156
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
    latency: 15
    busy: 4.5*divider
    throughput: 4.5
    origin: derived
    forms:
      - fsqrt
  - store_address: 1*p237
    store_data: 1*p4
    indexed: {store_address: 1*p23}
    throughput: 1
    origin: derived
    forms:
      - fst m32
      - fst m64
      - fstp m32
      - fstp m64
  - compute: 3*p0156
    store_address: 2*p237
    store_data: 2*p4
    latency: 1
    slots: 5
    decoded: 3
    microcode: 2
    complex_decoder: 0
    indexed: {store_address: 2*p23}
    throughput: 2
    origin: derived
    forms:
      - fstp m80
  - compute: 10*p0+2*p01+2*p05+19*p06+12*p1+1*p15+13*p5
    load: 2*p23
    store_address: 35*p23+3*p237
    store_data: 38*p4
    latency: 1
    busy: 62*serial
    slots: 114
    decoded: 1
    microcode: 114
    complex_decoder: 0
    indexed: {store_address: 38*p23}
    throughput: 62
    origin: derived
    forms:
      - fxrstor m
      - fxrstor64 m
  - compute: 10*p0+2*p01+2*p05+19*p06+12*p1+1*p15+13*p5
    load: 2*p23
    store_address: 35*p23+3*p237
    store_data: 38*p4
    latency: 1
    busy: 62*serial
    slots: 114
    decoded: 1
    microcode: 114
    complex_decoder: 0
    indexed: {store_address: 38*p23}
    throughput: 62
    origin: measured
    forms:
      - fxsave m
      - fxsave64 m
  - compute: 1*p01+2*p5
    load: 1*p23
    latency: 6
    slots: 4
    complex_decoder: 1
    throughput: 2
    origin: measured
    forms:
      - haddpd xmm, m128
      - haddps xmm, m128
      - hsubpd xmm, m128
      - hsubps xmm, m128
      - vhaddpd xmm, xmm, m128
      - vhaddpd ymm, ymm, m256
      - vhaddps xmm, xmm, m128
      - vhaddps ymm, ymm, m256
      - vhsubpd xmm, xmm, m128
      - vhsubpd ymm, ymm, m256
      - vhsubps xmm, xmm, m128
      - vhsubps ymm, ymm, m256
  - compute: 1*p01+2*p5
    latency: 6
    slots: 3
    complex_decoder: 2
    throughput: 2
    origin: measured
    forms:
      - haddpd xmm, xmm
      - haddps xmm, xmm
      - hsubpd xmm, xmm
      - hsubps xmm, xmm
      - vhaddpd xmm, xmm, xmm
      - vhaddpd ymm, ymm, ymm
      - vhaddps xmm, xmm, xmm
      - vhaddps ymm, ymm, ymm
      - vhsubpd xmm, xmm, xmm
      - vhsubpd ymm, ymm, ymm
      - vhsubps xmm, xmm, xmm
      - vhsubps ymm, ymm, ymm
  - compute: 2*p0+1*p0156+1*p06+1*p15+4*p5
    load: 1*p23
    latency: 25
    latencies: {rax to rax: 22}
    busy: 6*divider
    slots: 10
    decoded: 3
    microcode: 7
    throughput: 6
    origin: measured
    forms:
      - idiv m8
  - compute: 2*p0+5*p01+9*p015+6*p05+27*p06+1*p1+4*p15+3*p5
    load: 1*p23
    latency: 41
    latencies: {rax to rax: 39, rdx to rax: 39, 1 to rdx: 40, rax to rdx: 39, rdx to rdx: 38}
    busy: 24*divider
    slots: 57
    decoded: 4
    microcode: 53
    throughput: 24.2
    origin: measured
    forms:
      - idiv m64
  - compute: 2*p0+3*p0156+1*p06+1*p15+4*p5
    latency: 25
    latencies: {rax to rax: 22}
    busy: 6*divider
    slots: 11
    decoded: 4
    microcode: 7
    throughput: 6
    origin: measured
    forms:
      - idiv r8
      - idiv r8h
  - compute: 2*p0+5*p01+10*p015+6*p05+27*p06+1*p1+4*p15+3*p5
    latency: 41
    latencies: {rax to rax: 39, rdx to rax: 39, 1 to rdx: 40, rax to rdx: 39, rdx to rdx: 38}
    busy: 24.5*divider
    slots: 57
    decoded: 4
    microcode: 53
    throughput: 24.4
    origin: measured
    forms:
      - idiv r64
  - compute: 1*p1
    load: 1*p23
    latency: 3
    indexed: {slots: 2, decoded: 1}
    throughput: 1
    origin: measured
    forms:
      - imul m8
      - imul r32, m32, i8
      - imul r32, m32, i32
      - imul r64, m64, i8
      - imul r64, m64, i32
      - lzcnt r32, m32
      - lzcnt r64, m64
      - mul m8
      - pdep r32, r32, m32
      - pdep r64, r64, m64
      - pext r32, r32, m32
      - pext r64, r64, m64
      - tzcnt r32, m32
      - tzcnt r64, m64
  - compute: 2*p0156+1*p06+1*p1
    load: 1*p23
    latency: 4
    latencies: {any to rdx: 5}
    busy: 1.4*serial
    slots: 4
    complex_decoder: 1
    indexed: {slots: 5, decoded: 4}
    throughput: 1.4
    origin: measured
    forms:
      - imul m16
      - mul m16
  - compute: 1*p0156+1*p06+1*p1
    load: 1*p23
    latency: 4
    latencies: {any to flags: 3}
    slots: 3
    complex_decoder: 2
    indexed: {slots: 4, decoded: 3}
    throughput: 1
    origin: measured
    forms:
      - imul m32
  - compute: 1*p1+1*p5
    load: 1*p23
    latency: 3
    latencies: {any to rdx: 4}
    slots: 2
    complex_decoder: 3
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: measured
    forms:
      - imul m64
      - mul m64
  - compute: 2*p0156+1*p06+1*p1
    latency: 4
    latencies: {any to rdx: 5}
    busy: 1.5*serial
    slots: 4
    complex_decoder: 1
    throughput: 1.5
    origin: measured
    forms:
      - imul r16
      - mul r16
  - compute: 1*p0156+1*p1
    load: 1*p23
    latency: 4
    latencies: {2 to flags: 3}
    slots: 2
    complex_decoder: 3
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: measured
    forms:
      - imul r16, m16, i8
      - imul r16, m16, i16
  - compute: 1*p0156+1*p1
    latency: 4
    latencies: {2 to flags: 3}
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - imul r16, r16, i8
      - imul r16, r16, i16
  - compute: 1*p0156+1*p06+1*p1
    latency: 4
    latencies: {any to flags: 3}
    slots: 3
    complex_decoder: 2
    throughput: 1
    origin: measured
    forms:
      - imul r32
      - mul r32
  - compute: 1*p1+1*p5
    latency: 3
    latencies: {any to rdx: 4}
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - imul r64
      - mul r64
  - compute: 12*p0+1*p01+6*p0156+28*p06+15*p1+10*p5
    load: 1*p23
    latency: 1
    busy: 10000*serial
    slots: 73
    decoded: 1
    microcode: 75
    complex_decoder: 0
    throughput: 10000
    origin: [latency, throughput]
    forms:
      - in al, dx
      - in ax, dx
      - in eax, dx
  - compute: 12*p0+1*p01+6*p0156+29*p06+15*p1+10*p5
    load: 1*p23
    latency: 1
    busy: 10000*serial
    slots: 74
    decoded: 1
    microcode: 76
    complex_decoder: 0
    throughput: 10000
    origin: [throughput]
    forms:
      - in al, i8
      - in ax, i8
      - in eax, i8
  - compute: 10*p0+1*p01+3*p0156+29*p06+15*p1+1*p15+9*p5
    load: 2*p23
    store_address: 1*p237
    store_data: 1*p4
    latency: 1
    busy: 10000*serial
    slots: 72
    decoded: 1
    microcode: 74
    complex_decoder: 0
    throughput: 10000
    origin: [latency, throughput]
    forms:
      - insb
      - insw
  - compute: 6*p0+1*p015+8*p0156+18*p06+12*p1+7*p5
    latency: 1
    busy: 98*serial
    slots: 52
    decoded: 1
    microcode: 54
    throughput: 97.8
    origin: [latency]
    forms:
      - rep insb
      - rep insd
  - compute: 5*p0+1*p01+7*p0156+1*p05+19*p06+12*p1+7*p5
    latency: 1
    busy: 98*serial
    slots: 52
    decoded: 1
    microcode: 54
    throughput: 97.84
    origin: [latency]
    forms:
      - repne insb
  - compute: 9*p0+2*p01+1*p0156+1*p05+30*p06+15*p1+1*p15+9*p5
    load: 2*p23
    store_address: 1*p237
    store_data: 1*p4
    latency: 1
    busy: 10000*serial
    slots: 72
    decoded: 1
    microcode: 74
    complex_decoder: 0
    throughput: 10000
    origin: [latency, throughput]
    forms:
      - insd
  - compute: 6*p0+1*p015+8*p0156+18*p06+12*p1+7*p5
    latency: 1
    busy: 98*serial
    slots: 52
    decoded: 1
    microcode: 54
    throughput: 97.82
    origin: [latency]
    forms:
      - repne insd
      - repne insw
  - compute: 1*p5
    load: 1*p23
    latency: 1
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - insertps xmm, m32, i8
      - palignr mm, m64, i8
      - palignr xmm, m128, i8
      - pblendw xmm, m128, i8
      - pinsrb xmm, m8, i8
      - pinsrd xmm, m32, i8
      - pinsrq xmm, m64, i8
      - pinsrw xmm, m16, i8
      - pshufb xmm, m128
      - pshufd xmm, m128, i8
      - pshufhw xmm, m128, i8
      - pshuflw xmm, m128, i8
      - pshufw mm, m64, i8
      - shufpd xmm, m128, i8
      - shufps xmm, m128, i8
      - vinsertps xmm, xmm, m32, i8
      - vpalignr xmm, xmm, m128, i8
      - vpalignr ymm, ymm, m256, i8
      - vpblendw xmm, xmm, m128, i8
      - vpblendw ymm, ymm, m256, i8
      - vpermilpd xmm, m128, i8
      - vpermilpd xmm, xmm, m128
      - vpermilpd ymm, m256, i8
      - vpermilpd ymm, ymm, m256
      - vpermilps xmm, m128, i8
      - vpermilps xmm, xmm, m128
      - vpermilps ymm, m256, i8
      - vpermilps ymm, ymm, m256
      - vpinsrb xmm, xmm, m8, i8
      - vpinsrd xmm, xmm, m32, i8
      - vpinsrq xmm, xmm, m64, i8
      - vpinsrw xmm, xmm, m16, i8
      - vpshufb xmm, xmm, m128
      - vpshufb ymm, ymm, m256
      - vpshufd xmm, m128, i8
      - vpshufd ymm, m256, i8
      - vpshufhw xmm, m128, i8
      - vpshufhw ymm, m256, i8
      - vpshuflw xmm, m128, i8
      - vpshuflw ymm, m256, i8
      - vshufpd xmm, xmm, m128, i8
      - vshufpd ymm, ymm, m256, i8
      - vshufps xmm, xmm, m128, i8
      - vshufps ymm, ymm, m256, i8
  - compute: 1*p5
    latency: 1
    throughput: 1
    origin: measured
    forms:
      - insertps xmm, xmm, i8
      - movddup xmm, xmm
      - movhlps xmm, xmm
      - movlhps xmm, xmm
      - movsd xmm, xmm
      - movshdup xmm, xmm
      - movsldup xmm, xmm
      - movss xmm, xmm
      - packssdw xmm, xmm
      - packsswb xmm, xmm
      - packusdw xmm, xmm
      - packuswb xmm, xmm
      - palignr mm, mm, i8
      - palignr xmm, xmm, i8
      - pblendw xmm, xmm, i8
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
      - pshufb xmm, xmm
      - pshufd xmm, xmm, i8
      - pshufhw xmm, xmm, i8
      - pshuflw xmm, xmm, i8
      - pshufw mm, mm, i8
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
      - shufpd xmm, xmm, i8
      - shufps xmm, xmm, i8
      - unpckhpd xmm, xmm
      - unpckhps xmm, xmm
      - unpcklpd xmm, xmm
      - unpcklps xmm, xmm
      - vbroadcastss xmm, xmm
      - vinsertps xmm, xmm, xmm, i8
      - vmovddup xmm, xmm
      - vmovddup ymm, ymm
      - vmovhlps xmm, xmm, xmm
      - vmovlhps xmm, xmm, xmm
      - vmovsd xmm, xmm, xmm
      - vmovshdup xmm, xmm
      - vmovshdup ymm, ymm
      - vmovsldup xmm, xmm
      - vmovsldup ymm, ymm
      - vmovss xmm, xmm, xmm
      - vpackssdw xmm, xmm, xmm
      - vpackssdw ymm, ymm, ymm
      - vpacksswb xmm, xmm, xmm
      - vpacksswb ymm, ymm, ymm
      - vpackusdw xmm, xmm, xmm
      - vpackusdw ymm, ymm, ymm
      - vpackuswb xmm, xmm, xmm
      - vpackuswb ymm, ymm, ymm
      - vpalignr xmm, xmm, xmm, i8
      - vpalignr ymm, ymm, ymm, i8
      - vpblendw xmm, xmm, xmm, i8
      - vpblendw ymm, ymm, ymm, i8
      - vpbroadcastb xmm, xmm
      - vpbroadcastd xmm, xmm
      - vpbroadcastq xmm, xmm
      - vpbroadcastw xmm, xmm
      - vpermilpd xmm, xmm, i8
      - vpermilpd xmm, xmm, xmm
      - vpermilpd ymm, ymm, i8
      - vpermilpd ymm, ymm, ymm
      - vpermilps xmm, xmm, i8
      - vpermilps xmm, xmm, xmm
      - vpermilps ymm, ymm, i8
      - vpermilps ymm, ymm, ymm
      - vpmovsxbd xmm, xmm
      - vpmovsxbq xmm, xmm
      - vpmovsxbw xmm, xmm
      - vpmovsxdq xmm, xmm
      - vpmovsxwd xmm, xmm
      - vpmovsxwq xmm, xmm
      - vpmovzxbd xmm, xmm
      - vpmovzxbq xmm, xmm
      - vpmovzxbw xmm, xmm
      - vpmovzxdq xmm, xmm
      - vpmovzxwd xmm, xmm
      - vpmovzxwq xmm, xmm
      - vpshufb xmm, xmm, xmm
      - vpshufb ymm, ymm, ymm
      - vpshufd xmm, xmm, i8
      - vpshufd ymm, ymm, i8
      - vpshufhw xmm, xmm, i8
      - vpshufhw ymm, ymm, i8
      - vpshuflw xmm, xmm, i8
      - vpshuflw ymm, ymm, i8
      - vpslldq xmm, xmm, i8
      - vpslldq ymm, ymm, i8
      - vpsrldq xmm, xmm, i8
      - vpsrldq ymm, ymm, i8
      - vpunpckhbw xmm, xmm, xmm
      - vpunpckhbw ymm, ymm, ymm
      - vpunpckhdq xmm, xmm, xmm
      - vpunpckhdq ymm, ymm, ymm
      - vpunpckhqdq xmm, xmm, xmm
      - vpunpckhqdq ymm, ymm, ymm
      - vpunpckhwd xmm, xmm, xmm
      - vpunpckhwd ymm, ymm, ymm
      - vpunpcklbw xmm, xmm, xmm
      - vpunpcklbw ymm, ymm, ymm
      - vpunpckldq xmm, xmm, xmm
      - vpunpckldq ymm, ymm, ymm
      - vpunpcklqdq xmm, xmm, xmm
      - vpunpcklqdq ymm, ymm, ymm
      - vpunpcklwd xmm, xmm, xmm
      - vpunpcklwd ymm, ymm, ymm
      - vshufpd xmm, xmm, xmm, i8
      - vshufpd ymm, ymm, ymm, i8
      - vshufps xmm, xmm, xmm, i8
      - vshufps ymm, ymm, ymm, i8
      - vunpckhpd xmm, xmm, xmm
      - vunpckhpd ymm, ymm, ymm
      - vunpckhps xmm, xmm, xmm
      - vunpckhps ymm, ymm, ymm
      - vunpcklpd xmm, xmm, xmm
      - vunpcklpd ymm, ymm, ymm
      - vunpcklps xmm, xmm, xmm
      - vunpcklps ymm, ymm, ymm
  - compute: 6*p0+1*p015+8*p0156+18*p06+12*p1+7*p5
    latency: 1
    busy: 98*serial
    slots: 52
    decoded: 1
    microcode: 54
    throughput: 97.84
    origin: [latency]
    forms:
      - rep insw
  - compute: 6*p0+18*p06+5*p1+9*p5
    store_data: 1*p4
    latency: 1
    busy: 104.5*serial
    slots: 33
    decoded: 1
    microcode: 58
    throughput: 104.58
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
  - compute: 7*p0+3*p0156+12*p06+7*p1+8*p5
    load: 1*p23
    store_address: 1*p23+3*p237
    store_data: 5*p4
    latency: 1
    busy: 213.5*serial
    slots: 42
    decoded: 1
    microcode: 44
    complex_decoder: 0
    indexed: {store_address: 4*p23}
    throughput: 213.38
    origin: measured
    forms:
      - invlpg m8
  - compute: 1*p06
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
  - compute: 1*p0156+1*p06
    latency: 1
    slots: 2
    complex_decoder: 0
    origin: derived
    forms:
      - jecxz rel8
  - compute: 1*p06
    load: 1*p23
    latency: 1
    origin: measured
    forms:
      - jmp m64
  - compute: 1*p0156+1*p06
    latency: 1
    slots: 2
    complex_decoder: 0
    origin: measured
    forms:
      - jrcxz rel8
  - compute: 1*p06
    latency: 1
    busy: 1*serial
    throughput: 1
    origin: measured
    forms:
      - lahf
  - compute: 1*p0+5*p015+1*p0156+12*p06+3*p1
    load: 3*p23
    latency: 39
    latencies: {2 to 1: 56, 1 to flags: 38, 2 to flags: 57}
    busy: 157.5*serial
    slots: 50
    decoded: 1
    microcode: 167
    complex_decoder: 0
    throughput: 157.73
    origin: measured
    forms:
      - lar r16, m16
  - compute: 1*p0+5*p015+2*p0156+11*p06+3*p1
    load: 2*p23
    latency: 37
    latencies: {2 to 1: 56, 2 to flags: 57}
    busy: 60.5*serial
    slots: 23
    decoded: 1
    microcode: 67
    complex_decoder: 0
    throughput: 60.33
    origin: measured
    forms:
      - lar r16, r16
  - compute: 1*p0+5*p015+1*p0156+12*p06+3*p1
    load: 3*p23
    latency: 56
    latencies: {1 to 1: 38, 1 to flags: 39}
    busy: 157*serial
    slots: 50
    decoded: 1
    microcode: 166
    complex_decoder: 0
    throughput: 157.02
    origin: measured
    forms:
      - lar r32, m16
  - compute: 1*p0+5*p015+2*p0156+11*p06+3*p1
    load: 2*p23
    latency: 37
    latencies: {2 to any: 56}
    busy: 60*serial
    slots: 23
    decoded: 1
    microcode: 67
    complex_decoder: 0
    throughput: 60.1
    origin: measured
    forms:
      - lar r32, r32
      - lar r64, r64
  - compute: 1*p0+5*p015+1*p0156+12*p06+3*p1
    load: 3*p23
    latency: 38
    latencies: {2 to 1: 56, 1 to flags: 39, 2 to flags: 58}
    busy: 158*serial
    slots: 50
    decoded: 1
    microcode: 166
    complex_decoder: 0
    throughput: 157.9
    origin: measured
    forms:
      - lar r64, m16
  - load: 1*p23
    throughput: 0.5
    origin: measured
    forms:
      - lddqu xmm, m128
      - mov r8h, m8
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
      - movsx r32, m8
      - movsx r32, m16
      - movsx r64, m8
      - movsx r64, m16
      - movsxd r64, m32
      - movupd xmm, m128
      - movups xmm, m128
      - movzx r32, m8
      - movzx r32, m16
      - movzx r64, m8
      - movzx r64, m16
      - prefetch m8
      - prefetchw m8
      - vbroadcastf128 ymm, m128
      - vbroadcasti128 ymm, m128
      - vbroadcastsd ymm, m64
      - vbroadcastss xmm, m32
      - vbroadcastss ymm, m32
      - vlddqu xmm, m128
      - vlddqu ymm, m256
      - vmovapd xmm, m128
      - vmovapd ymm, m256
      - vmovaps xmm, m128
      - vmovaps ymm, m256
      - vmovd xmm, m32
      - vmovddup xmm, m64
      - vmovddup ymm, m256
      - vmovdqa xmm, m128
      - vmovdqa ymm, m256
      - vmovdqu xmm, m128
      - vmovdqu ymm, m256
      - vmovq xmm, m64
      - vmovsd xmm, m64
      - vmovshdup xmm, m128
      - vmovshdup ymm, m256
      - vmovsldup xmm, m128
      - vmovsldup ymm, m256
      - vmovss xmm, m32
      - vmovupd xmm, m128
      - vmovupd ymm, m256
      - vmovups xmm, m128
      - vmovups ymm, m256
      - vpbroadcastd xmm, m32
      - vpbroadcastd ymm, m32
      - vpbroadcastq xmm, m64
      - vpbroadcastq ymm, m64
  - compute: 1*p0+1*p06+1*p5
    load: 1*p23
    latency: 1
    busy: 2.91*serial
    slots: 4
    complex_decoder: 1
    throughput: 2.91
    origin: measured
    forms:
      - ldmxcsr m32
      - vldmxcsr m32
  - compute: 1*p0156+1*p15
    latency: 2
    slots: 2
    complex_decoder: 3
    throughput: 0.55
    origin: measured
    forms:
      - lea r16, [b+d]
      - lea r16, [b]
      - lea r16, [i*s+d]
      - lea r16, [i+d]
  - compute: 1*p0156+1*p1
    latency: 4
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - lea r16, [b+i*s+d]
      - lea r16, [b+i+d]
  - compute: 1*p0156+1*p15
    latency: 2
    slots: 2
    complex_decoder: 3
    throughput: 0.56
    origin: measured
    forms:
      - lea r16, [b+i*s]
      - lea r16, [b+i]
  - compute: 1*p0156+1*p15
    latency: 1
    slots: 2
    complex_decoder: 3
    throughput: 0.55
    origin: measured
    forms:
      - lea r16, [d]
  - compute: 1*p0156+1*p1
    latency: 1
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - lea r16, [rip+d]
      - mov r16, sreg
  - compute: 1*p1
    latency: 1
    throughput: 1
    origin: measured
    forms:
      - lea r32, [rip+d]
      - lea r64, [rip+d]
  - compute: 2*p0156
    load: 1*p23
    latency: 6
    latencies: {stack to rbp: 1, rbp to rsp: 2, stack to rsp: none}
    slots: 3
    throughput: 0.75
    origin: [throughput]
    forms:
      - leave
  - busy: 4.3*serial
    slots: 2
    decoded: 1
    microcode: 2
    complex_decoder: 0
    throughput: 4.3
    origin: measured
    forms:
      - lfence
  - compute: 2*p0+16*p06+6*p1
    load: 1*p23
    store_data: 4*p4
    latency: 1
    busy: 124*serial
    slots: 16
    decoded: 1
    microcode: 55
    complex_decoder: 0
    throughput: 123.97
    origin: [ports]
    forms:
      - lgdt m80
  - compute: 2*p0+16*p06+6*p1
    load: 1*p23
    store_data: 4*p4
    latency: 1
    busy: 124.5*serial
    slots: 16
    decoded: 1
    microcode: 59
    complex_decoder: 0
    throughput: 124.73
    origin: [ports]
    forms:
      - lidt m80
  - compute: 9*p06+3*p1
    load: 2*p23
    store_address: 1*p237
    store_data: 1*p4
    latency: 1
    busy: 135.5*serial
    slots: 15
    decoded: 1
    microcode: 68
    complex_decoder: 0
    indexed: {store_address: 1*p23}
    throughput: 135.38
    origin: measured
    forms:
      - lldt m16
  - compute: 1*p0156+7*p06+3*p1
    load: 1*p23
    store_address: 1*p237
    store_data: 1*p4
    latency: 1
    busy: 132.5*serial
    slots: 13
    decoded: 1
    microcode: 63
    complex_decoder: 0
    throughput: 132.38
    origin: measured
    forms:
      - lldt r16
  - compute: 1*p0+1*p01+1*p05+12*p06+4*p1+5*p5
    load: 1*p23
    store_address: 1*p23+1*p237
    store_data: 2*p4
    latency: 1
    busy: 152*serial
    slots: 28
    decoded: 1
    microcode: 46
    complex_decoder: 0
    indexed: {store_address: 2*p23}
    throughput: 152.23
    origin: measured
    forms:
      - lmsw m16
  - compute: 1*p015+4*p0156+10*p06+1*p1+4*p5
    store_address: 1*p23+1*p237
    store_data: 2*p4
    latency: 1
    busy: 139.5*serial
    slots: 23
    decoded: 1
    microcode: 41
    complex_decoder: 0
    throughput: 139.42
    origin: measured
    forms:
      - lmsw r16
  - compute: 2*p0156
    load: 1*p23
    latency: 1
    busy: 1.2*serial
    slots: 3
    complex_decoder: 2
    throughput: 1.2
    origin: [latency]
    forms:
      - lodsb
      - lodsw
  - compute: 7*p015+12*p06+1*p1
    load: 2*p23
    latency: 1
    busy: 43.5*serial
    slots: 9
    decoded: 4
    microcode: 29
    throughput: 43.47
    origin: [latency]
    forms:
      - rep lodsb
  - compute: 7*p015+12*p06+1*p1
    load: 2*p23
    latency: 1
    busy: 43.5*serial
    slots: 9
    decoded: 4
    microcode: 29
    throughput: 43.57
    origin: [latency]
    forms:
      - repne lodsb
      - rep lodsd
  - compute: 1*p0156
    load: 1*p23
    latency: 1
    busy: 1*serial
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: [latency]
    forms:
      - lodsd
      - lodsq
  - compute: 7*p015+12*p06+1*p1
    load: 3*p23
    latency: 1
    busy: 43.5*serial
    slots: 9
    decoded: 4
    microcode: 29
    throughput: 43.57
    origin: [latency]
    forms:
      - repne lodsd
  - compute: 7*p015+12*p06+1*p1
    load: 2*p23
    latency: 1
    busy: 43.5*serial
    slots: 9
    decoded: 4
    microcode: 29
    throughput: 43.58
    origin: [latency]
    forms:
      - rep lodsq
      - repne lodsq
  - compute: 7*p015+12*p06+1*p1
    load: 3*p23
    latency: 1
    busy: 43.5*serial
    slots: 9
    decoded: 4
    microcode: 29
    throughput: 43.58
    origin: [latency]
    forms:
      - rep lodsw
  - compute: 7*p015+12*p06+1*p1
    load: 2*p23
    latency: 1
    busy: 43.5*serial
    slots: 9
    decoded: 4
    microcode: 29
    throughput: 43.48
    origin: [latency]
    forms:
      - repne lodsw
  - compute: 2*p0156+4*p06+1*p1
    latency: 2
    slots: 7
    decoded: 4
    microcode: 3
    origin: measured
    forms:
      - loop rel8
  - compute: 1*p015+3*p0156+6*p06+1*p1
    latency: 3
    latencies: {flags to rcx: 2}
    slots: 11
    decoded: 4
    microcode: 7
    origin: measured
    forms:
      - loope rel8
      - loopne rel8
  - compute: 1*p0+7*p06+3*p1
    load: 3*p23
    latency: 39
    latencies: {2 to 1: 53, 1 to flags: 37, 2 to flags: 55}
    busy: 31*serial
    slots: 14
    decoded: 1
    microcode: 14
    complex_decoder: 0
    throughput: 30.75
    origin: measured
    forms:
      - lsl r16, m16
  - compute: 1*p0+1*p015+3*p0156+6*p06+3*p1
    load: 2*p23
    latency: 35
    latencies: {2 to any: 54}
    busy: 58.5*serial
    slots: 15
    decoded: 1
    microcode: 49
    complex_decoder: 0
    throughput: 58.4
    origin: measured
    forms:
      - lsl r16, r16
  - compute: 1*p0+7*p06+3*p1
    load: 3*p23
    latency: 39
    latencies: {2 to 1: 53, 1 to flags: 38, 2 to flags: 55}
    busy: 31*serial
    slots: 14
    decoded: 1
    microcode: 14
    complex_decoder: 0
    throughput: 30.75
    origin: measured
    forms:
      - lsl r32, m16
  - compute: 1*p0+1*p015+3*p0156+6*p06+3*p1
    load: 2*p23
    latency: 35
    latencies: {2 to any: 54}
    busy: 58*serial
    slots: 15
    decoded: 1
    microcode: 49
    complex_decoder: 0
    throughput: 58.16
    origin: measured
    forms:
      - lsl r32, r32
  - compute: 1*p0+7*p06+3*p1
    load: 3*p23
    latency: 39
    latencies: {2 to 1: 53, 1 to flags: 38, 2 to flags: 56}
    busy: 31*serial
    slots: 14
    decoded: 1
    microcode: 14
    complex_decoder: 0
    throughput: 30.75
    origin: measured
    forms:
      - lsl r64, m16
  - compute: 1*p0+1*p015+3*p0156+6*p06+3*p1
    load: 2*p23
    latency: 35
    latencies: {2 to any: 54}
    busy: 58*serial
    slots: 15
    decoded: 1
    microcode: 49
    complex_decoder: 0
    throughput: 58.17
    origin: measured
    forms:
      - lsl r64, r32
  - compute: 1*p0+1*p06+2*p5
    load: 2*p23
    store_address: 2*p23
    store_data: 2*p4
    latency: 1
    busy: 6*serial
    slots: 10
    decoded: 1
    microcode: 10
    complex_decoder: 0
    throughput: 6
    origin: measured
    forms:
      - maskmovdqu xmm, xmm
      - vmaskmovdqu xmm, xmm
  - compute: 2*p0
    store_address: 1*p23
    store_data: 1*p4
    latency: 1
    slots: 4
    complex_decoder: 1
    throughput: 2.02
    origin: measured
    forms:
      - maskmovq mm, mm
  - store_address: 1*p23
    store_data: 1*p4
    busy: 33*serial
    slots: 4
    decoded: 1
    microcode: 4
    complex_decoder: 0
    throughput: 33.25
    origin: measured
    forms:
      - mfence
  - compute: 4*p0+1*p01+10*p015+24*p06+4*p1+1*p15+9*p5
    store_data: 2*p4
    latency: 207
    busy: 202.5*serial
    slots: 50
    decoded: 1
    microcode: 86
    complex_decoder: 0
    throughput: 202.27
    origin: measured
    forms:
      - mov dr, r64
  - store_address: 1*p237
    store_data: 1*p4
    indexed: {store_address: 1*p23}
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
      - vmovapd m128, xmm
      - vmovapd m256, ymm
      - vmovaps m128, xmm
      - vmovaps m256, ymm
      - vmovd m32, xmm
      - vmovdqa m128, xmm
      - vmovdqa m256, ymm
      - vmovdqu m128, xmm
      - vmovdqu m256, ymm
      - vmovhpd m64, xmm
      - vmovhps m64, xmm
      - vmovlpd m64, xmm
      - vmovlps m64, xmm
      - vmovntdq m128, xmm
      - vmovntdq m256, ymm
      - vmovntpd m128, xmm
      - vmovntpd m256, ymm
      - vmovntps m128, xmm
      - vmovntps m256, ymm
      - vmovq m64, xmm
      - vmovsd m64, xmm
      - vmovss m32, xmm
      - vmovupd m128, xmm
      - vmovupd m256, ymm
      - vmovups m128, xmm
      - vmovups m256, ymm
  - compute: 1*p1
    store_address: 1*p237
    store_data: 1*p4
    latency: 1
    slots: 2
    complex_decoder: 3
    indexed: {store_address: 1*p23}
    throughput: 1
    origin: measured
    forms:
      - mov m16, sreg
  - compute: 1*p0156
    latency: 1
    throughput: 0.25
    origin: measured
    forms:
      - mov r8, i8
      - mov r8, r8
      - mov r8h, r8
      - mov r8h, r8h
      - mov r16, r16
      - mov r32, i32
      - mov r64, i32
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
      - movzx r32, r8h
      - movzx r32, r16
      - movzx r64, r16
      - neg r8
      - neg r16
      - neg r32
      - neg r64
      - not r8
      - not r16
      - not r32
      - not r64
      - or r8, i8
      - or r8, r8
      - or r16, i8
      - or r16, r16
      - or r32, i8
      - or r32, i32
      - or r32, r32
      - or r64, i8
      - or r64, i32
      - or r64, r64
      - stc
      - xor r8, i8
      - xor r8, r8
      - xor r16, i8
      - xor r16, r16
      - xor r32, i8
      - xor r32, i32
      - xor r64, i8
      - xor r64, i32
  - compute: 1*p0156
    load: 1*p23
    latency: 1
    throughput: 0.5
    origin: measured
    forms:
      - mov r8, m8
      - mov r16, m16
      - movsx r16, m8
      - movzx r16, m8
      - or r8, m8
      - or r8h, m8
      - or r16, m16
      - or r32, m32
      - or r64, m64
      - pop r16
      - xor r8, m8
      - xor r8h, m8
      - xor r16, m16
      - xor r32, m32
      - xor r64, m64
  - compute: 1*p0156
    latency: 1
    throughput: 0.25
    origin: [throughput]
    forms:
      - mov r8, r8h
      - mov r8h, i8
      - mov r64, i64
      - neg r8h
      - not r8h
      - or al, i8
      - or ax, i16
      - or eax, i32
      - or r8, r8h
      - or r8h, i8
      - or r8h, r8
      - or r8h, r8h
      - or rax, i32
      - xor al, i8
      - xor ax, i16
      - xor eax, i32
      - xor r8, r8h
      - xor r8h, i8
      - xor r8h, r8
      - xor r8h, r8h
      - xor rax, i32
  - compute: 1*p0156
    latency: 1
    throughput: 0.27
    origin: measured
    forms:
      - mov r16, i16
      - or r16, i16
      - xor r16, i16
  - compute: 1*p0156
    latency: 1
    eliminable: true
    same_reg: {eliminable: false}
    throughput: 0.25
    origin: measured
    forms:
      - mov r32, r32
      - mov r64, r64
      - movzx r32, r8
      - movzx r64, r8
  - compute: 1*p0156+1*p1
    latency: 1
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: [latency]
    forms:
      - mov r32, sreg
      - mov r64, sreg
  - compute: 1*p0156+3*p06+1*p5
    latency: 1
    busy: 8*serial
    slots: 5
    decoded: 1
    microcode: 5
    complex_decoder: 0
    throughput: 8
    origin: [latency]
    forms:
      - mov r64, cr
  - compute: 11*p015+2*p05+16*p06+3*p5
    latency: 172
    busy: 27*serial
    slots: 30
    decoded: 1
    microcode: 30
    complex_decoder: 0
    throughput: 27
    origin: measured
    forms:
      - mov r64, dr
  - load: 1*p23
    busy: 4.3*serial
    slots: 2
    decoded: 1
    microcode: 2
    complex_decoder: 0
    throughput: 4.3
    origin: derived
    forms:
      - mov sreg, m16
      - pop sreg
  - busy: 4.3*serial
    slots: 2
    decoded: 1
    microcode: 2
    complex_decoder: 0
    throughput: 4.3
    origin: derived
    forms:
      - mov sreg, r16
      - mov sreg, r32
      - mov sreg, r64
  - compute: 1*p015
    latency: 1
    eliminable: true
    same_reg: {eliminable: false}
    throughput: 0.25
    origin: measured
    forms:
      - movapd xmm, xmm
      - movaps xmm, xmm
      - movdqa xmm, xmm
      - movdqu xmm, xmm
      - movupd xmm, xmm
      - movups xmm, xmm
      - vmovapd xmm, xmm
      - vmovapd ymm, ymm
      - vmovaps xmm, xmm
      - vmovaps ymm, ymm
      - vmovdqa xmm, xmm
      - vmovdqa ymm, ymm
      - vmovdqu xmm, xmm
      - vmovdqu ymm, ymm
      - vmovupd xmm, xmm
      - vmovupd ymm, ymm
      - vmovups xmm, xmm
      - vmovups ymm, ymm
  - compute: 1*p06
    store_address: 1*p237
    store_data: 1*p4
    latency: 1
    slots: 2
    complex_decoder: 3
    indexed: {store_address: 1*p23}
    throughput: 1
    origin: measured
    forms:
      - movbe m16, r16
      - setae m8
      - setb m8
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
  - compute: 1*p15
    store_address: 1*p237
    store_data: 1*p4
    latency: 1
    slots: 2
    complex_decoder: 3
    indexed: {store_address: 1*p23}
    throughput: 1
    origin: measured
    forms:
      - movbe m32, r32
  - compute: 1*p06+1*p15
    store_address: 1*p237
    store_data: 1*p4
    latency: 1
    slots: 3
    complex_decoder: 2
    indexed: {store_address: 1*p23}
    throughput: 1
    origin: measured
    forms:
      - movbe m64, r64
  - compute: 1*p0156+1*p06
    load: 1*p23
    latency: 2
    slots: 3
    complex_decoder: 2
    throughput: 0.75
    origin: measured
    forms:
      - movbe r16, m16
  - compute: 1*p15
    load: 1*p23
    latency: 1
    slots: 2
    complex_decoder: 3
    throughput: 0.5
    origin: measured
    forms:
      - movbe r32, m32
  - compute: 1*p5
    latency: 2
    throughput: 1
    origin: measured
    forms:
      - movd mm, r32
      - movd xmm, r32
      - movq mm, r64
      - movq xmm, r64
      - vmovd xmm, r32
      - vmovq xmm, r64
  - compute: 1*p05+1*p5
    latency: 3
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - movdq2q mm, xmm
  - compute: 1*p5
    load: 1*p23
    latency: 1
    throughput: 1
    origin: measured
    forms:
      - movhpd xmm, m64
      - movhps xmm, m64
      - movlpd xmm, m64
      - movlps xmm, m64
      - packssdw xmm, m128
      - packsswb xmm, m128
      - packusdw xmm, m128
      - packuswb xmm, m128
      - punpckhbw xmm, m128
      - punpckhdq xmm, m128
      - punpckhqdq xmm, m128
      - punpckhwd xmm, m128
      - punpcklbw xmm, m128
      - punpckldq xmm, m128
      - punpcklqdq xmm, m128
      - punpcklwd xmm, m128
      - unpckhpd xmm, m128
      - unpckhps xmm, m128
      - unpcklpd xmm, m128
      - unpcklps xmm, m128
  - store_address: 1*p23
    store_data: 1*p4
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - movnti m32, r32
      - movnti m64, r64
      - vextractf128 m128, ymm, i8
      - vextracti128 m128, ymm, i8
  - compute: 1*p05
    latency: 1
    throughput: 0.5
    origin: measured
    forms:
      - movq mm, mm
      - paddb mm, mm
      - paddd mm, mm
      - paddq mm, mm
      - paddw mm, mm
      - pand mm, mm
      - pandn mm, mm
      - por mm, mm
  - compute: 1*p0+1*p015
    latency: 3
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - movq2dq xmm, mm
  - compute: 2*p0156
    load: 1*p23
    store_address: 1*p23
    store_data: 1*p4
    latency: 1
    busy: 4*serial
    slots: 5
    decoded: 4
    microcode: 1
    complex_decoder: 0
    throughput: 4
    origin: [latency]
    forms:
      - movsb
      - movsd
      - movsq
      - movsw
  - compute: 1*p01+16*p015+2*p05+22*p06+4*p1+2*p15+4*p5
    load: 5*p23
    store_address: 6*p23
    store_data: 6*p4
    latency: 1
    busy: 24*serial
    slots: 68
    decoded: 4
    microcode: 64
    throughput: 24.18
    origin: [latency]
    forms:
      - rep movsb
      - repne movsb
  - compute: 1*p01+16*p015+3*p05+24*p06+4*p1+2*p15+4*p5
    load: 5*p23
    store_address: 6*p23
    store_data: 6*p4
    latency: 1
    busy: 25*serial
    slots: 69
    decoded: 4
    microcode: 65
    throughput: 25
    origin: [latency]
    forms:
      - rep movsd
  - compute: 1*p01+16*p015+3*p05+24*p06+4*p1+2*p15+4*p5
    load: 4*p23
    store_address: 7*p23
    store_data: 7*p4
    latency: 1
    busy: 25*serial
    slots: 69
    decoded: 4
    microcode: 65
    throughput: 25.02
    origin: [latency]
    forms:
      - repne movsd
  - compute: 2*p01+14*p015+3*p05+24*p06+4*p1+2*p15+4*p5
    load: 6*p23
    store_address: 5*p23
    store_data: 5*p4
    latency: 1
    busy: 25*serial
    slots: 69
    decoded: 4
    microcode: 65
    throughput: 25
    origin: [latency]
    forms:
      - rep movsq
  - compute: 2*p01+14*p015+3*p05+24*p06+4*p1+2*p15+4*p5
    load: 5*p23
    store_address: 6*p23
    store_data: 6*p4
    latency: 1
    busy: 25*serial
    slots: 69
    decoded: 4
    microcode: 65
    throughput: 25
    origin: [latency]
    forms:
      - repne movsq
  - compute: 2*p01+14*p015+3*p05+24*p06+4*p1+2*p15+4*p5
    load: 4*p23
    store_address: 7*p23
    store_data: 7*p4
    latency: 1
    busy: 25*serial
    slots: 69
    decoded: 4
    microcode: 65
    throughput: 25.13
    origin: [latency]
    forms:
      - rep movsw
      - repne movsw
  - compute: 1*p0156
    load: 1*p23
    latency: 1
    throughput: 0.5
    origin: derived
    forms:
      - movsx r16, m16
      - movzx r16, m16
  - compute: 1*p0156
    latency: 1
    throughput: 0.25
    origin: derived
    forms:
      - movsx r16, r16
      - movsxd r32, r32
      - movzx r16, r16
      - xtest
  - compute: 2*p5
    load: 1*p23
    latency: 3
    latencies: {2 to 1: 4}
    slots: 3
    complex_decoder: 2
    throughput: 2
    origin: measured
    forms:
      - mpsadbw xmm, m128, i8
  - compute: 2*p5
    latency: 3
    latencies: {2 to 1: 4}
    slots: 2
    complex_decoder: 3
    throughput: 2
    origin: measured
    forms:
      - mpsadbw xmm, xmm, i8
  - compute: 1*p0156+1*p06+1*p1
    load: 1*p23
    latency: 4
    latencies: {1 to flags: 3}
    slots: 3
    complex_decoder: 2
    indexed: {slots: 4, decoded: 3}
    throughput: 1
    origin: measured
    forms:
      - mul m32
  - compute: 1*p0156+1*p06+1*p1
    load: 1*p23
    latency: 4
    slots: 3
    complex_decoder: 2
    indexed: {slots: 4, decoded: 3}
    throughput: 1
    origin: measured
    forms:
      - mulx r32, r32, m32
  - compute: 1*p0156+1*p06+1*p1
    latency: 4
    slots: 3
    complex_decoder: 2
    throughput: 1
    origin: measured
    forms:
      - mulx r32, r32, r32
  - compute: 1*p1+1*p5
    load: 1*p23
    latency: 4
    latencies: {any to 2: 3}
    slots: 2
    complex_decoder: 3
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: measured
    forms:
      - mulx r64, r64, m64
  - compute: 1*p1+1*p5
    latency: 4
    latencies: {any to 2: 3}
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - mulx r64, r64, r64
  - compute: 4*p0156+2*p06
    load: 1*p23
    store_address: 1*p23
    store_data: 1*p4
    latency: 1
    busy: 18*serial
    slots: 8
    decoded: 1
    microcode: 8
    complex_decoder: 0
    throughput: 18
    origin: measured
    forms:
      - lock not m8
      - lock not m16
      - lock not m32
      - lock not m64
  - compute: 8*p0+1*p01+6*p0156+29*p06+15*p1+12*p5
    store_address: 1*p237
    store_data: 1*p4
    latency: 1
    busy: 10000*serial
    slots: 68
    decoded: 1
    microcode: 86
    complex_decoder: 0
    throughput: 10000
    origin: [throughput]
    forms:
      - out dx, al
      - out dx, ax
  - compute: 8*p0+2*p01+6*p0156+29*p06+14*p1+12*p5
    store_address: 1*p237
    store_data: 1*p4
    latency: 1
    busy: 10000*serial
    slots: 68
    decoded: 1
    microcode: 86
    complex_decoder: 0
    throughput: 10000
    origin: [throughput]
    forms:
      - out dx, eax
  - compute: 8*p0+1*p01+6*p0156+30*p06+15*p1+12*p5
    store_address: 1*p237
    store_data: 1*p4
    latency: 1
    busy: 10000*serial
    slots: 69
    decoded: 1
    microcode: 87
    complex_decoder: 0
    throughput: 10000
    origin: [throughput]
    forms:
      - out i8, al
      - out i8, ax
      - out i8, eax
  - compute: 8*p0+1*p01+5*p0156+30*p06+16*p1+2*p15+12*p5
    load: 1*p23
    store_address: 1*p237
    store_data: 1*p4
    latency: 1
    busy: 10000*serial
    slots: 72
    decoded: 1
    microcode: 91
    complex_decoder: 0
    throughput: 10000
    origin: [latency, throughput]
    forms:
      - outsb
      - outsd
      - outsw
  - compute: 6*p0+7*p0156+1*p05+18*p06+12*p1+1*p15+6*p5
    latency: 1
    busy: 98*serial
    slots: 51
    decoded: 1
    microcode: 53
    throughput: 97.75
    origin: [latency]
    forms:
      - rep outsb
  - compute: 6*p0+7*p0156+1*p05+18*p06+12*p1+1*p15+6*p5
    latency: 1
    busy: 98*serial
    slots: 51
    decoded: 1
    microcode: 53
    throughput: 98.17
    origin: [latency]
    forms:
      - repne outsb
      - rep outsd
      - repne outsd
  - compute: 5*p0+1*p01+3*p0156+2*p05+19*p06+12*p1+3*p15+6*p5
    latency: 1
    busy: 98*serial
    slots: 51
    decoded: 1
    microcode: 53
    throughput: 98.2
    origin: [latency]
    forms:
      - rep outsw
      - repne outsw
  - compute: 1*p0
    load: 1*p23
    latency: 1
    indexed: {slots: 2, decoded: 1}
    throughput: 1
    origin: measured
    forms:
      - pabsb mm, m64
      - pabsd mm, m64
      - pabsw mm, m64
      - paddsb mm, m64
      - paddsw mm, m64
      - paddusb mm, m64
      - paddusw mm, m64
      - pavgb mm, m64
      - pavgw mm, m64
      - pcmpeqb mm, m64
      - pcmpeqd mm, m64
      - pcmpeqw mm, m64
      - pcmpgtb mm, m64
      - pcmpgtd mm, m64
      - pcmpgtw mm, m64
      - pmaxsw mm, m64
      - pmaxub mm, m64
      - pminsw mm, m64
      - pminub mm, m64
      - psignb mm, m64
      - psignd mm, m64
      - psignw mm, m64
      - pslld mm, m64
      - psllq mm, m64
      - psllw mm, m64
      - psrad mm, m64
      - psraw mm, m64
      - psrld mm, m64
      - psrlq mm, m64
      - psrlw mm, m64
      - psubsb mm, m64
      - psubsw mm, m64
      - psubusb mm, m64
      - psubusw mm, m64
  - compute: 1*p0
    latency: 1
    throughput: 1
    origin: measured
    forms:
      - pabsb mm, mm
      - pabsd mm, mm
      - pabsw mm, mm
      - paddsb mm, mm
      - paddsw mm, mm
      - paddusb mm, mm
      - paddusw mm, mm
      - pavgb mm, mm
      - pavgw mm, mm
      - pmaxsw mm, mm
      - pmaxub mm, mm
      - pminsw mm, mm
      - pminub mm, mm
      - psignb mm, mm
      - psignd mm, mm
      - psignw mm, mm
      - pslld mm, i8
      - pslld mm, mm
      - psllq mm, i8
      - psllq mm, mm
      - psllw mm, i8
      - psllw mm, mm
      - psrad mm, i8
      - psrad mm, mm
      - psraw mm, i8
      - psraw mm, mm
      - psrld mm, i8
      - psrld mm, mm
      - psrlq mm, i8
      - psrlq mm, mm
      - psrlw mm, i8
      - psrlw mm, mm
  - compute: 1*p01
    load: 1*p23
    latency: 1
    indexed: {slots: 2, decoded: 1}
    throughput: 0.5
    origin: measured
    forms:
      - pabsb xmm, m128
      - pabsd xmm, m128
      - pabsw xmm, m128
      - vpabsb xmm, m128
      - vpabsb ymm, m256
      - vpabsd xmm, m128
      - vpabsd ymm, m256
      - vpabsw xmm, m128
      - vpabsw ymm, m256
      - vpaddsb xmm, xmm, m128
      - vpaddsb ymm, ymm, m256
      - vpaddsw xmm, xmm, m128
      - vpaddsw ymm, ymm, m256
      - vpaddusb xmm, xmm, m128
      - vpaddusb ymm, ymm, m256
      - vpaddusw xmm, xmm, m128
      - vpaddusw ymm, ymm, m256
      - vpavgb xmm, xmm, m128
      - vpavgb ymm, ymm, m256
      - vpavgw xmm, xmm, m128
      - vpavgw ymm, ymm, m256
      - vpcmpeqb xmm, xmm, m128
      - vpcmpeqb ymm, ymm, m256
      - vpcmpeqd xmm, xmm, m128
      - vpcmpeqd ymm, ymm, m256
      - vpcmpeqq xmm, xmm, m128
      - vpcmpeqq ymm, ymm, m256
      - vpcmpeqw xmm, xmm, m128
      - vpcmpeqw ymm, ymm, m256
      - vpcmpgtb xmm, xmm, m128
      - vpcmpgtb ymm, ymm, m256
      - vpcmpgtd xmm, xmm, m128
      - vpcmpgtd ymm, ymm, m256
      - vpcmpgtw xmm, xmm, m128
      - vpcmpgtw ymm, ymm, m256
      - vpmaxsb xmm, xmm, m128
      - vpmaxsb ymm, ymm, m256
      - vpmaxsd xmm, xmm, m128
      - vpmaxsd ymm, ymm, m256
      - vpmaxsw xmm, xmm, m128
      - vpmaxsw ymm, ymm, m256
      - vpmaxub xmm, xmm, m128
      - vpmaxub ymm, ymm, m256
      - vpmaxud xmm, xmm, m128
      - vpmaxud ymm, ymm, m256
      - vpmaxuw xmm, xmm, m128
      - vpmaxuw ymm, ymm, m256
      - vpminsb xmm, xmm, m128
      - vpminsb ymm, ymm, m256
      - vpminsd xmm, xmm, m128
      - vpminsd ymm, ymm, m256
      - vpminsw xmm, xmm, m128
      - vpminsw ymm, ymm, m256
      - vpminub xmm, xmm, m128
      - vpminub ymm, ymm, m256
      - vpminud xmm, xmm, m128
      - vpminud ymm, ymm, m256
      - vpminuw xmm, xmm, m128
      - vpminuw ymm, ymm, m256
      - vpsignb xmm, xmm, m128
      - vpsignb ymm, ymm, m256
      - vpsignd xmm, xmm, m128
      - vpsignd ymm, ymm, m256
      - vpsignw xmm, xmm, m128
      - vpsignw ymm, ymm, m256
      - vpsllvd xmm, xmm, m128
      - vpsllvd ymm, ymm, m256
      - vpsllvq xmm, xmm, m128
      - vpsllvq ymm, ymm, m256
      - vpsravd xmm, xmm, m128
      - vpsravd ymm, ymm, m256
      - vpsrlvd xmm, xmm, m128
      - vpsrlvd ymm, ymm, m256
      - vpsrlvq xmm, xmm, m128
      - vpsrlvq ymm, ymm, m256
      - vpsubsb xmm, xmm, m128
      - vpsubsb ymm, ymm, m256
      - vpsubsw xmm, xmm, m128
      - vpsubsw ymm, ymm, m256
      - vpsubusb xmm, xmm, m128
      - vpsubusb ymm, ymm, m256
      - vpsubusw xmm, xmm, m128
      - vpsubusw ymm, ymm, m256
  - compute: 1*p01
    latency: 1
    throughput: 0.5
    origin: measured
    forms:
      - pabsb xmm, xmm
      - pabsd xmm, xmm
      - pabsw xmm, xmm
      - paddsb xmm, xmm
      - paddsw xmm, xmm
      - paddusb xmm, xmm
      - paddusw xmm, xmm
      - pavgb xmm, xmm
      - pavgw xmm, xmm
      - pmaxsb xmm, xmm
      - pmaxsd xmm, xmm
      - pmaxsw xmm, xmm
      - pmaxub xmm, xmm
      - pmaxud xmm, xmm
      - pmaxuw xmm, xmm
      - pminsb xmm, xmm
      - pminsd xmm, xmm
      - pminsw xmm, xmm
      - pminub xmm, xmm
      - pminud xmm, xmm
      - pminuw xmm, xmm
      - psignb xmm, xmm
      - psignd xmm, xmm
      - psignw xmm, xmm
      - pslld xmm, i8
      - psllq xmm, i8
      - psllw xmm, i8
      - psrad xmm, i8
      - psraw xmm, i8
      - psrld xmm, i8
      - psrlq xmm, i8
      - psrlw xmm, i8
      - vpabsb xmm, xmm
      - vpabsb ymm, ymm
      - vpabsd xmm, xmm
      - vpabsd ymm, ymm
      - vpabsw xmm, xmm
      - vpabsw ymm, ymm
      - vpaddsb xmm, xmm, xmm
      - vpaddsb ymm, ymm, ymm
      - vpaddsw xmm, xmm, xmm
      - vpaddsw ymm, ymm, ymm
      - vpaddusb xmm, xmm, xmm
      - vpaddusb ymm, ymm, ymm
      - vpaddusw xmm, xmm, xmm
      - vpaddusw ymm, ymm, ymm
      - vpavgb xmm, xmm, xmm
      - vpavgb ymm, ymm, ymm
      - vpavgw xmm, xmm, xmm
      - vpavgw ymm, ymm, ymm
      - vpmaxsb xmm, xmm, xmm
      - vpmaxsb ymm, ymm, ymm
      - vpmaxsd xmm, xmm, xmm
      - vpmaxsd ymm, ymm, ymm
      - vpmaxsw xmm, xmm, xmm
      - vpmaxsw ymm, ymm, ymm
      - vpmaxub xmm, xmm, xmm
      - vpmaxub ymm, ymm, ymm
      - vpmaxud xmm, xmm, xmm
      - vpmaxud ymm, ymm, ymm
      - vpmaxuw xmm, xmm, xmm
      - vpmaxuw ymm, ymm, ymm
      - vpminsb xmm, xmm, xmm
      - vpminsb ymm, ymm, ymm
      - vpminsd xmm, xmm, xmm
      - vpminsd ymm, ymm, ymm
      - vpminsw xmm, xmm, xmm
      - vpminsw ymm, ymm, ymm
      - vpminub xmm, xmm, xmm
      - vpminub ymm, ymm, ymm
      - vpminud xmm, xmm, xmm
      - vpminud ymm, ymm, ymm
      - vpminuw xmm, xmm, xmm
      - vpminuw ymm, ymm, ymm
      - vpsignb xmm, xmm, xmm
      - vpsignb ymm, ymm, ymm
      - vpsignd xmm, xmm, xmm
      - vpsignd ymm, ymm, ymm
      - vpsignw xmm, xmm, xmm
      - vpsignw ymm, ymm, ymm
      - vpslld xmm, xmm, i8
      - vpslld ymm, ymm, i8
      - vpsllq xmm, xmm, i8
      - vpsllq ymm, ymm, i8
      - vpsllvd xmm, xmm, xmm
      - vpsllvd ymm, ymm, ymm
      - vpsllvq xmm, xmm, xmm
      - vpsllvq ymm, ymm, ymm
      - vpsllw xmm, xmm, i8
      - vpsllw ymm, ymm, i8
      - vpsrad xmm, xmm, i8
      - vpsrad ymm, ymm, i8
      - vpsravd xmm, xmm, xmm
      - vpsravd ymm, ymm, ymm
      - vpsraw xmm, xmm, i8
      - vpsraw ymm, ymm, i8
      - vpsrld xmm, xmm, i8
      - vpsrld ymm, ymm, i8
      - vpsrlq xmm, xmm, i8
      - vpsrlq ymm, ymm, i8
      - vpsrlvd xmm, xmm, xmm
      - vpsrlvd ymm, ymm, ymm
      - vpsrlvq xmm, xmm, xmm
      - vpsrlvq ymm, ymm, ymm
      - vpsrlw xmm, xmm, i8
      - vpsrlw ymm, ymm, i8
  - compute: 2*p5
    load: 1*p23
    latency: 2
    slots: 3
    complex_decoder: 2
    throughput: 2
    origin: measured
    forms:
      - packssdw mm, m64
      - packsswb mm, m64
      - packuswb mm, m64
  - compute: 2*p5
    latency: 2
    slots: 3
    complex_decoder: 2
    throughput: 2
    origin: measured
    forms:
      - packssdw mm, mm
      - packsswb mm, mm
      - packuswb mm, mm
  - compute: 1*p05
    load: 1*p23
    latency: 1
    indexed: {slots: 2, decoded: 1}
    throughput: 0.5
    origin: measured
    forms:
      - paddb mm, m64
      - paddd mm, m64
      - paddq mm, m64
      - paddw mm, m64
      - pand mm, m64
      - pandn mm, m64
      - por mm, m64
      - psubb mm, m64
      - psubd mm, m64
      - psubq mm, m64
      - psubw mm, m64
      - pxor mm, m64
  - compute: 1*p01
    load: 1*p23
    latency: 1
    throughput: 0.5
    origin: measured
    forms:
      - paddsb xmm, m128
      - paddsw xmm, m128
      - paddusb xmm, m128
      - paddusw xmm, m128
      - pavgb xmm, m128
      - pavgw xmm, m128
      - pcmpeqb xmm, m128
      - pcmpeqd xmm, m128
      - pcmpeqq xmm, m128
      - pcmpeqw xmm, m128
      - pcmpgtb xmm, m128
      - pcmpgtd xmm, m128
      - pcmpgtw xmm, m128
      - pmaxsb xmm, m128
      - pmaxsd xmm, m128
      - pmaxsw xmm, m128
      - pmaxub xmm, m128
      - pmaxud xmm, m128
      - pmaxuw xmm, m128
      - pminsb xmm, m128
      - pminsd xmm, m128
      - pminsw xmm, m128
      - pminub xmm, m128
      - pminud xmm, m128
      - pminuw xmm, m128
      - psignb xmm, m128
      - psignd xmm, m128
      - psignw xmm, m128
      - psubsb xmm, m128
      - psubsw xmm, m128
      - psubusb xmm, m128
      - psubusw xmm, m128
  - compute: 1*p06
    latency: 1
    busy: 142*serial
    slots: 4
    decoded: 1
    microcode: 4
    complex_decoder: 0
    throughput: 141.9
    origin: measured
    forms:
      - pause
  - compute: 1*p5
    load: 1*p23
    latency: 7
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - pclmulqdq xmm, m128, i8
      - vpclmulqdq xmm, xmm, m128, i8
  - compute: 1*p5
    latency: 7
    throughput: 1
    origin: measured
    forms:
      - pclmulqdq xmm, xmm, i8
      - vpclmulqdq xmm, xmm, xmm, i8
  - compute: 1*p0
    latency: 1
    same_reg: {idiom: true}
    throughput: 1
    origin: measured
    forms:
      - pcmpeqb mm, mm
      - pcmpeqd mm, mm
      - pcmpeqw mm, mm
      - pcmpgtb mm, mm
      - pcmpgtd mm, mm
      - pcmpgtw mm, mm
      - psubsb mm, mm
      - psubsw mm, mm
      - psubusb mm, mm
      - psubusw mm, mm
  - compute: 1*p01
    latency: 1
    same_reg: {idiom: true}
    throughput: 0.5
    origin: measured
    forms:
      - pcmpeqb xmm, xmm
      - pcmpeqd xmm, xmm
      - pcmpeqq xmm, xmm
      - pcmpeqw xmm, xmm
      - vpcmpeqb xmm, xmm, xmm
      - vpcmpeqb ymm, ymm, ymm
      - vpcmpeqd xmm, xmm, xmm
      - vpcmpeqd ymm, ymm, ymm
      - vpcmpeqq xmm, xmm, xmm
      - vpcmpeqq ymm, ymm, ymm
      - vpcmpeqw xmm, xmm, xmm
      - vpcmpeqw ymm, ymm, ymm
  - compute: 3*p0+1*p06+1*p1+2*p5
    load: 1*p23
    latency: 10
    latencies: {rax to any: 17, rdx to any: 17}
    busy: 4*serial
    slots: 8
    decoded: 4
    microcode: 4
    complex_decoder: 0
    throughput: 4
    origin: measured
    forms:
      - pcmpestri xmm, m128, i8
  - compute: 3*p0+1*p06+1*p1+3*p5
    latency: 17
    latencies: {1 to any: 11, 2 to any: 12}
    busy: 4*serial
    slots: 8
    decoded: 4
    microcode: 4
    complex_decoder: 0
    throughput: 4
    origin: measured
    forms:
      - pcmpestri xmm, xmm, i8
  - compute: 3*p0+1*p06+1*p1+3*p5
    load: 1*p23
    latency: 10
    latencies: {1 to xmm0: 9, rax to xmm0: 16, rdx to xmm0: 16, rax to flags: 17, rdx to flags: 17}
    busy: 5*serial
    slots: 9
    decoded: 4
    microcode: 5
    complex_decoder: 0
    throughput: 5
    origin: measured
    forms:
      - pcmpestrm xmm, m128, i8
  - compute: 3*p0+1*p06+1*p1+4*p5
    latency: 11
    latencies: {1 to xmm0: 10, rax to xmm0: 16, rdx to xmm0: 16, 2 to flags: 12, rax to flags: 17, rdx to flags: 17}
    busy: 5*serial
    slots: 9
    decoded: 4
    microcode: 5
    complex_decoder: 0
    throughput: 5
    origin: measured
    forms:
      - pcmpestrm xmm, xmm, i8
  - compute: 1*p01
    latency: 1
    same_reg: {compute: none, latency: 0, idiom: true}
    throughput: 0.5
    origin: measured
    forms:
      - pcmpgtb xmm, xmm
      - pcmpgtd xmm, xmm
      - pcmpgtw xmm, xmm
      - psubsb xmm, xmm
      - psubsw xmm, xmm
      - psubusb xmm, xmm
      - psubusw xmm, xmm
      - vpcmpgtb xmm, xmm, xmm
      - vpcmpgtb ymm, ymm, ymm
      - vpcmpgtd xmm, xmm, xmm
      - vpcmpgtd ymm, ymm, ymm
      - vpcmpgtw xmm, xmm, xmm
      - vpcmpgtw ymm, ymm, ymm
      - vpsubsb xmm, xmm, xmm
      - vpsubsb ymm, ymm, ymm
      - vpsubsw xmm, xmm, xmm
      - vpsubsw ymm, ymm, ymm
      - vpsubusb xmm, xmm, xmm
      - vpsubusb ymm, ymm, ymm
      - vpsubusw xmm, xmm, xmm
      - vpsubusw ymm, ymm, ymm
  - compute: 1*p5
    load: 1*p23
    latency: 3
    throughput: 1
    origin: measured
    forms:
      - pcmpgtq xmm, m128
      - psadbw xmm, m128
  - compute: 1*p5
    latency: 3
    same_reg: {compute: none, latency: 0, idiom: true}
    throughput: 1
    origin: measured
    forms:
      - pcmpgtq xmm, xmm
      - vpcmpgtq xmm, xmm, xmm
      - vpcmpgtq ymm, ymm, ymm
  - compute: 3*p0
    load: 1*p23
    latency: 10
    latencies: {2 to any: 12}
    slots: 4
    complex_decoder: 1
    throughput: 3
    origin: measured
    forms:
      - pcmpistri xmm, m128, i8
  - compute: 3*p0
    latency: 11
    latencies: {2 to any: 12}
    slots: 3
    complex_decoder: 2
    throughput: 3
    origin: measured
    forms:
      - pcmpistri xmm, xmm, i8
  - compute: 3*p0
    load: 1*p23
    latency: 10
    latencies: {1 to xmm0: 8, 2 to flags: 12}
    slots: 4
    complex_decoder: 1
    throughput: 3
    origin: measured
    forms:
      - pcmpistrm xmm, m128, i8
  - compute: 3*p0
    latency: 9
    latencies: {2 to xmm0: 10, 1 to flags: 11, 2 to flags: 12}
    slots: 3
    complex_decoder: 2
    throughput: 3
    origin: measured
    forms:
      - pcmpistrm xmm, xmm, i8
  - compute: 1*p5
    store_address: 1*p237
    store_data: 1*p4
    latency: 11
    slots: 2
    complex_decoder: 3
    indexed: {store_address: 1*p23}
    throughput: 1
    origin: measured
    forms:
      - pextrb m8, xmm, i8
      - pextrw m16, xmm, i8
      - vpextrb m8, xmm, i8
      - vpextrw m16, xmm, i8
  - compute: 1*p05+2*p5
    load: 1*p23
    latency: 3
    slots: 4
    complex_decoder: 1
    throughput: 2
    origin: measured
    forms:
      - phaddd mm, m64
      - phaddw mm, m64
      - phsubd mm, m64
      - phsubw mm, m64
  - compute: 1*p05+2*p5
    latency: 3
    slots: 3
    complex_decoder: 2
    throughput: 2
    origin: measured
    forms:
      - phaddd mm, mm
      - phaddw mm, mm
      - phsubd mm, mm
      - phsubw mm, mm
  - compute: 1*p015+2*p5
    load: 1*p23
    latency: 3
    slots: 4
    complex_decoder: 1
    throughput: 2
    origin: measured
    forms:
      - phaddd xmm, m128
      - phaddw xmm, m128
      - phsubd xmm, m128
      - phsubw xmm, m128
      - vphaddd xmm, xmm, m128
      - vphaddd ymm, ymm, m256
      - vphaddw xmm, xmm, m128
      - vphaddw ymm, ymm, m256
      - vphsubd xmm, xmm, m128
      - vphsubd ymm, ymm, m256
      - vphsubw xmm, xmm, m128
      - vphsubw ymm, ymm, m256
  - compute: 1*p015+2*p5
    latency: 3
    slots: 3
    complex_decoder: 2
    throughput: 2
    origin: measured
    forms:
      - phaddd xmm, xmm
      - phaddw xmm, xmm
      - phsubd xmm, xmm
      - phsubw xmm, xmm
      - vphaddd xmm, xmm, xmm
      - vphaddd ymm, ymm, ymm
      - vphaddw xmm, xmm, xmm
      - vphaddw ymm, ymm, ymm
      - vphsubd xmm, xmm, xmm
      - vphsubd ymm, ymm, ymm
      - vphsubw xmm, xmm, xmm
      - vphsubw ymm, ymm, ymm
  - compute: 1*p0+2*p5
    load: 1*p23
    latency: 3
    slots: 4
    complex_decoder: 1
    throughput: 2
    origin: measured
    forms:
      - phaddsw mm, m64
      - phsubsw mm, m64
  - compute: 1*p0+2*p5
    latency: 3
    slots: 3
    complex_decoder: 2
    throughput: 2
    origin: measured
    forms:
      - phaddsw mm, mm
      - phsubsw mm, mm
  - compute: 1*p01+2*p5
    load: 1*p23
    latency: 3
    slots: 4
    complex_decoder: 1
    throughput: 2
    origin: measured
    forms:
      - phaddsw xmm, m128
      - phsubsw xmm, m128
      - vphaddsw xmm, xmm, m128
      - vphaddsw ymm, ymm, m256
      - vphsubsw xmm, xmm, m128
      - vphsubsw ymm, ymm, m256
  - compute: 1*p01+2*p5
    latency: 3
    slots: 3
    complex_decoder: 2
    throughput: 2
    origin: measured
    forms:
      - phaddsw xmm, xmm
      - phsubsw xmm, xmm
      - vphaddsw xmm, xmm, xmm
      - vphaddsw ymm, ymm, ymm
      - vphsubsw xmm, xmm, xmm
      - vphsubsw ymm, ymm, ymm
  - compute: 1*p0
    load: 1*p23
    latency: 4
    indexed: {slots: 2, decoded: 1}
    throughput: 1
    origin: measured
    forms:
      - phminposuw xmm, m128
      - rcpps xmm, m128
      - vphminposuw xmm, m128
      - vrcpps xmm, m128
      - vrcpps ymm, m256
      - vrcpss xmm, xmm, m32
  - compute: 2*p5
    latency: 1
    latencies: {2 to 1: 3}
    slots: 2
    complex_decoder: 3
    throughput: 2
    origin: measured
    forms:
      - pinsrb xmm, r32, i8
      - pinsrd xmm, r32, i8
      - pinsrq xmm, r64, i8
      - pinsrw mm, r32, i8
      - pinsrw xmm, r32, i8
  - compute: 1*p5
    load: 1*p23
    latency: 1
    latencies: {2 to 1: 2}
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - pinsrw mm, m16, i8
  - compute: 1*p0
    load: 1*p23
    latency: 5
    indexed: {slots: 2, decoded: 1}
    throughput: 1
    origin: measured
    forms:
      - pmaddubsw mm, m64
      - pmaddwd mm, m64
      - pmulhrsw mm, m64
      - pmulhuw mm, m64
      - pmulhw mm, m64
      - pmullw mm, m64
      - pmuludq mm, m64
  - compute: 1*p0
    latency: 5
    throughput: 1
    origin: measured
    forms:
      - pmaddubsw mm, mm
      - pmaddwd mm, mm
      - pmulhrsw mm, mm
      - pmulhuw mm, mm
      - pmulhw mm, mm
      - pmullw mm, mm
      - pmuludq mm, mm
  - compute: 1*p01
    load: 1*p23
    latency: 5
    throughput: 0.53
    origin: measured
    forms:
      - pmaddubsw xmm, m128
      - pmaddwd xmm, m128
      - pmuldq xmm, m128
      - pmulhrsw xmm, m128
      - pmulhuw xmm, m128
      - pmulhw xmm, m128
      - pmullw xmm, m128
      - pmuludq xmm, m128
  - compute: 1*p01
    latency: 5
    throughput: 0.5
    origin: measured
    forms:
      - pmaddubsw xmm, xmm
      - pmaddwd xmm, xmm
      - pmuldq xmm, xmm
      - pmulhrsw xmm, xmm
      - pmulhuw xmm, xmm
      - pmulhw xmm, xmm
      - pmullw xmm, xmm
      - pmuludq xmm, xmm
      - vpmaddubsw xmm, xmm, xmm
      - vpmaddubsw ymm, ymm, ymm
      - vpmaddwd xmm, xmm, xmm
      - vpmaddwd ymm, ymm, ymm
      - vpmuldq xmm, xmm, xmm
      - vpmuldq ymm, ymm, ymm
      - vpmulhrsw xmm, xmm, xmm
      - vpmulhrsw ymm, ymm, ymm
      - vpmulhuw xmm, xmm, xmm
      - vpmulhuw ymm, ymm, ymm
      - vpmulhw xmm, xmm, xmm
      - vpmulhw ymm, ymm, ymm
      - vpmullw xmm, xmm, xmm
      - vpmullw ymm, ymm, ymm
      - vpmuludq xmm, xmm, xmm
      - vpmuludq ymm, ymm, ymm
  - compute: 1*p5
    load: 1*p23
    latency: 1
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
      - punpckhbw mm, m64
      - punpckhdq mm, m64
      - punpckhwd mm, m64
      - punpcklbw mm, m32
      - punpckldq mm, m32
      - punpcklwd mm, m32
      - vmovhpd xmm, xmm, m64
      - vmovhps xmm, xmm, m64
      - vmovlpd xmm, xmm, m64
      - vmovlps xmm, xmm, m64
      - vpackssdw xmm, xmm, m128
      - vpackssdw ymm, ymm, m256
      - vpacksswb xmm, xmm, m128
      - vpacksswb ymm, ymm, m256
      - vpackusdw xmm, xmm, m128
      - vpackusdw ymm, ymm, m256
      - vpackuswb xmm, xmm, m128
      - vpackuswb ymm, ymm, m256
      - vpbroadcastb xmm, m8
      - vpbroadcastw xmm, m16
      - vpmovsxbd xmm, m32
      - vpmovsxbq xmm, m16
      - vpmovsxbw xmm, m64
      - vpmovsxdq xmm, m64
      - vpmovsxwd xmm, m64
      - vpmovsxwq xmm, m32
      - vpmovzxbd xmm, m32
      - vpmovzxbq xmm, m16
      - vpmovzxbw xmm, m64
      - vpmovzxdq xmm, m64
      - vpmovzxwd xmm, m64
      - vpmovzxwq xmm, m32
      - vpunpckhbw xmm, xmm, m128
      - vpunpckhbw ymm, ymm, m256
      - vpunpckhdq xmm, xmm, m128
      - vpunpckhdq ymm, ymm, m256
      - vpunpckhqdq xmm, xmm, m128
      - vpunpckhqdq ymm, ymm, m256
      - vpunpckhwd xmm, xmm, m128
      - vpunpckhwd ymm, ymm, m256
      - vpunpcklbw xmm, xmm, m128
      - vpunpcklbw ymm, ymm, m256
      - vpunpckldq xmm, xmm, m128
      - vpunpckldq ymm, ymm, m256
      - vpunpcklqdq xmm, xmm, m128
      - vpunpcklqdq ymm, ymm, m256
      - vpunpcklwd xmm, xmm, m128
      - vpunpcklwd ymm, ymm, m256
      - vunpckhpd xmm, xmm, m128
      - vunpckhpd ymm, ymm, m256
      - vunpckhps xmm, xmm, m128
      - vunpckhps ymm, ymm, m256
      - vunpcklpd xmm, xmm, m128
      - vunpcklpd ymm, ymm, m256
      - vunpcklps xmm, xmm, m128
      - vunpcklps ymm, ymm, m256
  - compute: 2*p01
    load: 1*p23
    latency: 10
    slots: 3
    complex_decoder: 2
    throughput: 1
    origin: measured
    forms:
      - pmulld xmm, m128
      - vpmulld xmm, xmm, m128
      - vpmulld ymm, ymm, m256
  - compute: 2*p01
    latency: 10
    busy: 1.18*serial
    slots: 2
    complex_decoder: 3
    throughput: 1.18
    origin: measured
    forms:
      - pmulld xmm, xmm
  - load: 1*p23
    store_address: 1*p237
    store_data: 1*p4
    slots: 2
    complex_decoder: 3
    indexed: {store_address: 1*p23}
    throughput: 1
    origin: measured
    forms:
      - pop m16
  - load: 1*p23
    store_address: 1*p237
    store_data: 1*p4
    slots: 2
    complex_decoder: 3
    indexed: {store_address: 1*p23}
    throughput: 1
    origin: [throughput]
    forms:
      - pop m64
  - load: 1*p23
    throughput: 0.5
    origin: [throughput]
    forms:
      - pop r64
  - compute: 1*p1
    load: 1*p23
    latency: 3
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - popcnt r16, m16
  - compute: 1*p1
    latency: 3
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - popcnt r16, r16
  - compute: 1*p1
    load: 1*p23
    latency: 3
    complex_decoder: 3
    false_dependency: true
    throughput: 1
    origin: measured
    forms:
      - popcnt r32, m32
      - popcnt r64, m64
  - compute: 1*p1
    latency: 3
    complex_decoder: 3
    false_dependency: true
    throughput: 1
    origin: measured
    forms:
      - popcnt r32, r32
      - popcnt r64, r64
  - compute: 233*p1
    load: 1*p23
    latency: 1
    slots: 10
    decoded: 2
    microcode: 7
    throughput: 21
    origin: [ports]
    forms:
      - popf
      - popfq
  - load: 1*p23
    complex_decoder: 3
    throughput: 0.5
    origin: measured
    forms:
      - prefetchnta m8
      - prefetcht0 m8
      - prefetcht1 m8
      - prefetcht2 m8
  - load: 1*p23
    complex_decoder: 3
    throughput: 0.5
    origin: derived
    forms:
      - prefetchwt1 m8
  - compute: 1*p5
    load: 1*p23
    latency: 3
    indexed: {slots: 2, decoded: 1}
    throughput: 1
    origin: measured
    forms:
      - psadbw mm, m64
      - vpbroadcastb ymm, m8
      - vpbroadcastw ymm, m16
      - vpcmpgtq xmm, xmm, m128
      - vpcmpgtq ymm, ymm, m256
      - vpermd ymm, ymm, m256
      - vpermps ymm, ymm, m256
      - vpsadbw xmm, xmm, m128
      - vpsadbw ymm, ymm, m256
  - compute: 1*p5
    latency: 3
    throughput: 1
    origin: measured
    forms:
      - psadbw mm, mm
      - psadbw xmm, xmm
      - vbroadcastsd ymm, xmm
      - vbroadcastss ymm, xmm
      - vextractf128 xmm, ymm, i8
      - vextracti128 xmm, ymm, i8
      - vinsertf128 ymm, ymm, xmm, i8
      - vinserti128 ymm, ymm, xmm, i8
      - vpbroadcastb ymm, xmm
      - vpbroadcastd ymm, xmm
      - vpbroadcastq ymm, xmm
      - vpbroadcastw ymm, xmm
      - vperm2f128 ymm, ymm, ymm, i8
      - vperm2i128 ymm, ymm, ymm, i8
      - vpermd ymm, ymm, ymm
      - vpermpd ymm, ymm, i8
      - vpermps ymm, ymm, ymm
      - vpermq ymm, ymm, i8
      - vpsadbw xmm, xmm, xmm
      - vpsadbw ymm, ymm, ymm
  - compute: 1*p0+1*p5
    load: 1*p23
    latency: 1
    latencies: {2 to 1: 3}
    slots: 3
    complex_decoder: 2
    throughput: 1
    origin: measured
    forms:
      - pshufb mm, m64
  - compute: 1*p0+1*p5
    latency: 1
    latencies: {2 to 1: 3}
    slots: 3
    complex_decoder: 2
    throughput: 1
    origin: measured
    forms:
      - pshufb mm, mm
  - compute: 1*p01
    load: 1*p23
    latency: 1
    slots: 2
    complex_decoder: 3
    throughput: 0.5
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
      - vpslld xmm, xmm, m128
      - vpsllq xmm, xmm, m128
      - vpsllw xmm, xmm, m128
      - vpsrad xmm, xmm, m128
      - vpsraw xmm, xmm, m128
      - vpsrld xmm, xmm, m128
      - vpsrlq xmm, xmm, m128
      - vpsrlw xmm, xmm, m128
  - compute: 1*p01+1*p5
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
  - compute: 1*p05
    latency: 1
    same_reg: {idiom: true}
    throughput: 0.5
    origin: measured
    forms:
      - psubb mm, mm
      - psubd mm, mm
      - psubq mm, mm
      - psubw mm, mm
      - pxor mm, mm
  - compute: 1*p015
    latency: 1
    same_reg: {compute: none, latency: 0, idiom: true}
    throughput: 0.33
    origin: measured
    forms:
      - psubb xmm, xmm
      - psubd xmm, xmm
      - psubq xmm, xmm
      - psubw xmm, xmm
      - pxor xmm, xmm
      - vpsubb xmm, xmm, xmm
      - vpsubb ymm, ymm, ymm
      - vpsubd xmm, xmm, xmm
      - vpsubd ymm, ymm, ymm
      - vpsubq xmm, xmm, xmm
      - vpsubq ymm, ymm, ymm
      - vpsubw xmm, xmm, xmm
      - vpsubw ymm, ymm, ymm
      - vpxor xmm, xmm, xmm
      - vpxor ymm, ymm, ymm
      - vxorpd xmm, xmm, xmm
      - vxorpd ymm, ymm, ymm
      - vxorps xmm, xmm, xmm
      - vxorps ymm, ymm, ymm
      - xorpd xmm, xmm
      - xorps xmm, xmm
  - compute: 1*p0+1*p5
    load: 1*p23
    latency: 3
    slots: 2
    complex_decoder: 3
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: measured
    forms:
      - ptest xmm, m128
      - vptest xmm, m128
  - store_address: 1*p237
    store_data: 1*p4
    throughput: 1
    origin: measured
    forms:
      - push i8
      - push i16
      - push r16
  - store_address: 1*p237
    store_data: 1*p4
    throughput: 1
    origin: [throughput]
    forms:
      - push i32
      - push r64
  - load: 1*p23
    store_address: 1*p237
    store_data: 1*p4
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - push m16
  - load: 1*p23
    store_address: 1*p237
    store_data: 1*p4
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: [throughput]
    forms:
      - push m64
  - compute: 1*p1
    store_address: 1*p237
    store_data: 1*p4
    latency: 1
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - push sreg
  - compute: 1*p06+1*p1
    store_address: 1*p237
    store_data: 1*p4
    latency: 1
    slots: 3
    complex_decoder: 2
    throughput: 1
    origin: [throughput]
    forms:
      - pushf
      - pushfq
  - compute: 1*p0156+6*p06+1*p1+1*p15
    load: 1*p23
    store_address: 1*p23
    store_data: 1*p4
    latency: 6
    busy: 6*serial
    slots: 12
    decoded: 2
    microcode: 10
    complex_decoder: 0
    throughput: 6
    origin: measured
    forms:
      - rcl m8, 0
      - rcl m8, cl
      - rcl m8, i8
  - compute: 1*p0156+2*p06
    load: 1*p23
    store_address: 1*p237
    store_data: 1*p4
    latency: 2
    latencies: {flags to flags: 3}
    busy: 1.33*serial
    slots: 4
    complex_decoder: 1
    indexed: {store_address: 1*p23, slots: 5, decoded: 4}
    throughput: 1.33
    origin: measured
    forms:
      - rcl m8, 1
      - rcl m64, 1
      - rcr m16, 1
      - rcr m32, 1
      - rcr m64, 1
  - compute: 2*p0156+4*p06+2*p1
    load: 1*p23
    store_address: 1*p23
    store_data: 1*p4
    latency: 6
    busy: 6*serial
    slots: 11
    decoded: 2
    microcode: 9
    complex_decoder: 0
    throughput: 6.07
    origin: measured
    forms:
      - rcl m16, 0
      - rcl m32, 0
      - rcl m64, 0
  - compute: 1*p0156+2*p06
    load: 1*p23
    store_address: 1*p237
    store_data: 1*p4
    latency: 2
    latencies: {flags to flags: 3}
    busy: 1.31*serial
    slots: 4
    complex_decoder: 1
    indexed: {store_address: 1*p23, slots: 5, decoded: 4}
    throughput: 1.31
    origin: measured
    forms:
      - rcl m16, 1
      - rcl m32, 1
      - rcr m8, 1
  - compute: 2*p0156+4*p06+2*p1
    load: 1*p23
    store_address: 1*p23
    store_data: 1*p4
    latency: 7
    latencies: {1 to 1: 6, flags to 1: 6, 2 to flags: 8}
    busy: 6*serial
    slots: 11
    decoded: 2
    microcode: 9
    complex_decoder: 0
    throughput: 6.07
    origin: measured
    forms:
      - rcl m16, cl
      - rcl m32, cl
      - rcl m64, cl
  - compute: 2*p0156+4*p06+2*p1
    load: 1*p23
    store_address: 1*p23
    store_data: 1*p4
    latency: 6
    latencies: {any to flags: 7}
    busy: 6*serial
    slots: 11
    decoded: 2
    microcode: 9
    complex_decoder: 0
    throughput: 6.07
    origin: measured
    forms:
      - rcl m16, i8
      - rcl m32, i8
      - rcl m64, i8
  - compute: 2*p0156+6*p06+1*p1+1*p15
    latency: 6
    busy: 5*serial
    slots: 10
    decoded: 2
    microcode: 8
    complex_decoder: 0
    throughput: 5.14
    origin: measured
    forms:
      - rcl r8, 0
  - compute: 1*p0156+2*p06
    latency: 2
    slots: 3
    complex_decoder: 2
    throughput: 1.08
    origin: measured
    forms:
      - rcl r8, 1
      - rcl r8h, 1
      - rcr r8, 1
  - compute: 2*p0156+6*p06+1*p1+1*p15
    latency: 6
    latencies: {2 to flags: 5, flags to flags: 5}
    busy: 5*serial
    slots: 10
    decoded: 2
    microcode: 8
    complex_decoder: 0
    throughput: 5.09
    origin: measured
    forms:
      - rcl r8, cl
  - compute: 2*p0156+6*p06+1*p1+1*p15
    latency: 6
    latencies: {flags to flags: 5}
    busy: 5*serial
    slots: 10
    decoded: 2
    microcode: 8
    complex_decoder: 0
    throughput: 5.14
    origin: measured
    forms:
      - rcl r8, i8
  - compute: 2*p0156+6*p06+1*p1+1*p15
    latency: 6
    busy: 5.25*serial
    slots: 10
    decoded: 2
    microcode: 8
    complex_decoder: 0
    throughput: 5.25
    origin: measured
    forms:
      - rcl r8h, 0
  - compute: 2*p0156+6*p06+1*p1+1*p15
    latency: 6
    latencies: {2 to flags: 5, flags to flags: 5}
    busy: 5.5*serial
    slots: 10
    decoded: 2
    microcode: 8
    complex_decoder: 0
    throughput: 5.35
    origin: measured
    forms:
      - rcl r8h, cl
  - compute: 2*p0156+6*p06+1*p1+1*p15
    latency: 6
    latencies: {flags to flags: 5}
    busy: 5.25*serial
    slots: 10
    decoded: 2
    microcode: 8
    complex_decoder: 0
    throughput: 5.25
    origin: measured
    forms:
      - rcl r8h, i8
  - compute: 2*p0156+4*p06+2*p1
    latency: 6
    busy: 5*serial
    slots: 8
    decoded: 2
    microcode: 6
    complex_decoder: 0
    throughput: 5.08
    origin: measured
    forms:
      - rcl r16, 0
      - rcl r32, 0
      - rcl r64, 0
      - rcr r32, 0
  - compute: 1*p0156+2*p06
    latency: 2
    slots: 3
    complex_decoder: 2
    throughput: 1.06
    origin: measured
    forms:
      - rcl r16, 1
      - rcl r32, 1
      - rcl r64, 1
      - rcr r16, 1
      - rcr r32, 1
      - rcr r64, 1
  - compute: 2*p0156+4*p06+2*p1
    latency: 7
    latencies: {1 to 1: 6, flags to 1: 6, 2 to flags: 8}
    busy: 5*serial
    slots: 8
    decoded: 2
    microcode: 6
    complex_decoder: 0
    throughput: 5.09
    origin: measured
    forms:
      - rcl r16, cl
      - rcl r32, cl
      - rcl r64, cl
  - compute: 2*p0156+4*p06+2*p1
    latency: 6
    latencies: {any to flags: 7}
    busy: 5*serial
    slots: 8
    decoded: 2
    microcode: 6
    complex_decoder: 0
    throughput: 5.08
    origin: measured
    forms:
      - rcl r16, i8
      - rcl r32, i8
      - rcl r64, i8
  - compute: 1*p0
    load: 1*p23
    latency: 4
    throughput: 1
    origin: measured
    forms:
      - rcpss xmm, m32
      - rsqrtps xmm, m128
      - rsqrtss xmm, m32
      - vrsqrtps xmm, m128
      - vrsqrtps ymm, m256
      - vrsqrtss xmm, xmm, m32
  - compute: 2*p0156+5*p06+2*p1+1*p15
    load: 1*p23
    store_address: 1*p23
    store_data: 1*p4
    latency: 8
    busy: 6*serial
    slots: 13
    decoded: 2
    microcode: 11
    complex_decoder: 0
    throughput: 6.07
    origin: measured
    forms:
      - rcr m8, 0
  - compute: 2*p0156+5*p06+2*p1+1*p15
    load: 1*p23
    store_address: 1*p23
    store_data: 1*p4
    latency: 7
    latencies: {2 to any: 9, flags to flags: 6}
    busy: 6*serial
    slots: 13
    decoded: 2
    microcode: 11
    complex_decoder: 0
    throughput: 6.07
    origin: measured
    forms:
      - rcr m8, cl
  - compute: 2*p0156+5*p06+2*p1+1*p15
    load: 1*p23
    store_address: 1*p23
    store_data: 1*p4
    latency: 7
    latencies: {1 to flags: 8, flags to flags: 6}
    busy: 6*serial
    slots: 13
    decoded: 2
    microcode: 11
    complex_decoder: 0
    throughput: 6.07
    origin: measured
    forms:
      - rcr m8, i8
  - compute: 2*p0156+4*p06+2*p1
    load: 1*p23
    store_address: 1*p23
    store_data: 1*p4
    latency: 5
    busy: 6*serial
    slots: 11
    decoded: 2
    microcode: 9
    complex_decoder: 0
    throughput: 6
    origin: measured
    forms:
      - rcr m16, 0
      - rcr m64, 0
  - compute: 2*p0156+4*p06+2*p1
    load: 1*p23
    store_address: 1*p23
    store_data: 1*p4
    latency: 5
    latencies: {2 to 1: 7, 1 to flags: 6, 2 to flags: 8, flags to flags: 6}
    busy: 6*serial
    slots: 11
    decoded: 2
    microcode: 9
    complex_decoder: 0
    throughput: 6
    origin: measured
    forms:
      - rcr m16, cl
      - rcr m32, cl
      - rcr m64, cl
  - compute: 2*p0156+4*p06+2*p1
    load: 1*p23
    store_address: 1*p23
    store_data: 1*p4
    latency: 5
    latencies: {any to flags: 6}
    busy: 6*serial
    slots: 11
    decoded: 2
    microcode: 9
    complex_decoder: 0
    throughput: 6
    origin: measured
    forms:
      - rcr m16, i8
      - rcr m32, i8
      - rcr m64, i8
  - compute: 2*p0156+4*p06+2*p1
    load: 1*p23
    store_address: 1*p23
    store_data: 1*p4
    latency: 6
    busy: 6*serial
    slots: 11
    decoded: 2
    microcode: 9
    complex_decoder: 0
    throughput: 6
    origin: measured
    forms:
      - rcr m32, 0
  - compute: 1*p015+2*p0156+5*p06+2*p1+1*p15
    latency: 8
    busy: 6*serial
    slots: 11
    decoded: 2
    microcode: 9
    complex_decoder: 0
    throughput: 6.14
    origin: measured
    forms:
      - rcr r8, 0
  - compute: 1*p015+2*p0156+5*p06+2*p1+1*p15
    latency: 7
    latencies: {2 to 1: 9, 2 to flags: 8, flags to flags: 6}
    busy: 6*serial
    slots: 11
    decoded: 2
    microcode: 9
    complex_decoder: 0
    throughput: 6.09
    origin: measured
    forms:
      - rcr r8, cl
  - compute: 1*p015+2*p0156+5*p06+2*p1+1*p15
    latency: 7
    latencies: {1 to flags: 8, flags to flags: 6}
    busy: 6*serial
    slots: 11
    decoded: 2
    microcode: 9
    complex_decoder: 0
    throughput: 6.14
    origin: measured
    forms:
      - rcr r8, i8
  - compute: 3*p0156+5*p06+2*p1+1*p15
    latency: 8
    busy: 6.25*serial
    slots: 11
    decoded: 2
    microcode: 9
    complex_decoder: 0
    throughput: 6.25
    origin: measured
    forms:
      - rcr r8h, 0
  - compute: 1*p0156+2*p06
    latency: 2
    busy: 1.09*serial
    slots: 3
    complex_decoder: 2
    throughput: 1.09
    origin: measured
    forms:
      - rcr r8h, 1
  - compute: 3*p0156+5*p06+2*p1+1*p15
    latency: 8
    latencies: {2 to 1: 9, flags to 1: 7, flags to flags: 6}
    busy: 6.5*serial
    slots: 11
    decoded: 2
    microcode: 9
    complex_decoder: 0
    throughput: 6.35
    origin: measured
    forms:
      - rcr r8h, cl
  - compute: 3*p0156+5*p06+2*p1+1*p15
    latency: 8
    latencies: {flags to 1: 7, flags to flags: 6}
    busy: 6.25*serial
    slots: 11
    decoded: 2
    microcode: 9
    complex_decoder: 0
    throughput: 6.25
    origin: measured
    forms:
      - rcr r8h, i8
  - compute: 2*p0156+4*p06+2*p1
    latency: 5
    busy: 5*serial
    slots: 8
    decoded: 2
    microcode: 6
    complex_decoder: 0
    throughput: 5.08
    origin: measured
    forms:
      - rcr r16, 0
      - rcr r64, 0
  - compute: 2*p0156+4*p06+2*p1
    latency: 5
    latencies: {2 to 1: 7, 1 to flags: 6, 2 to flags: 8, flags to flags: 6}
    busy: 5*serial
    slots: 8
    decoded: 2
    microcode: 6
    complex_decoder: 0
    throughput: 5.08
    origin: measured
    forms:
      - rcr r16, cl
      - rcr r32, cl
      - rcr r64, cl
  - compute: 2*p0156+4*p06+2*p1
    latency: 5
    latencies: {any to flags: 6}
    busy: 5*serial
    slots: 8
    decoded: 2
    microcode: 6
    complex_decoder: 0
    throughput: 5.08
    origin: measured
    forms:
      - rcr r16, i8
      - rcr r32, i8
      - rcr r64, i8
  - compute: 2*p0156+2*p06+1*p1+1*p5
    latency: 1
    busy: 6*serial
    slots: 6
    decoded: 1
    microcode: 6
    complex_decoder: 0
    throughput: 6
    origin: measured
    forms:
      - rdfsbase r32
      - rdfsbase r64
      - rdgsbase r32
      - rdgsbase r64
  - compute: 1*p0+7*p01+6*p015+13*p05+33*p06+6*p1+9*p15+5*p5
    latency: 1
    busy: 87*serial
    slots: 81
    decoded: 1
    microcode: 81
    complex_decoder: 0
    throughput: 87.08
    origin: [latency]
    forms:
      - rdmsr
  - compute: 2*p01+9*p015+1*p0156+1*p05+18*p06+1*p1+3*p5
    latency: 1
    busy: 40*serial
    slots: 35
    decoded: 1
    microcode: 35
    complex_decoder: 0
    throughput: 40
    origin: [latency]
    forms:
      - rdpmc
  - compute: 493*p0+1*p01+1*p05+526*p06+482*p1+475*p5
    load: 1525*p23
    store_address: 8*p23+10*p237
    store_data: 18*p4
    latency: 1
    busy: 6160.5*serial
    slots: 4000
    decoded: 1
    microcode: 4000
    complex_decoder: 0
    throughput: 6160.48
    origin: [ports]
    forms:
      - rdrand r16
  - compute: 494*p0+1*p01+1*p015+526*p06+482*p1+475*p5
    load: 1525*p23
    store_address: 8*p23+10*p237
    store_data: 18*p4
    latency: 1
    busy: 6161.5*serial
    slots: 4000
    decoded: 1
    microcode: 4000
    complex_decoder: 0
    throughput: 6161.4
    origin: [ports]
    forms:
      - rdrand r32
  - compute: 493*p0+1*p01+1*p05+526*p06+482*p1+1*p15+475*p5
    load: 1525*p23
    store_address: 8*p23+10*p237
    store_data: 18*p4
    latency: 1
    busy: 6160.5*serial
    slots: 4000
    decoded: 1
    microcode: 4000
    complex_decoder: 0
    throughput: 6160.33
    origin: [ports]
    forms:
      - rdrand r64
  - compute: 493*p0+1*p01+1*p015+1*p05+526*p06+483*p1+1*p15+475*p5
    load: 1524*p23
    store_address: 5*p23+10*p237
    store_data: 15*p4
    latency: 1
    busy: 6141*serial
    slots: 4000
    decoded: 1
    microcode: 4000
    complex_decoder: 0
    throughput: 6141.07
    origin: [ports]
    forms:
      - rdseed r16
  - compute: 493*p0+1*p015+1*p05+526*p06+483*p1+475*p5
    load: 1524*p23
    store_address: 5*p23+10*p237
    store_data: 15*p4
    latency: 1
    busy: 6143*serial
    slots: 4000
    decoded: 1
    microcode: 4000
    complex_decoder: 0
    throughput: 6143.23
    origin: [ports]
    forms:
      - rdseed r32
  - compute: 492*p0+1*p01+1*p05+526*p06+483*p1+1*p15+475*p5
    load: 1524*p23
    store_address: 5*p23+10*p237
    store_data: 15*p4
    latency: 1
    busy: 6138*serial
    slots: 4000
    decoded: 1
    microcode: 4000
    complex_decoder: 0
    throughput: 6138.25
    origin: [ports]
    forms:
      - rdseed r64
  - compute: 2*p015+4*p0156+7*p06+3*p1+1*p15+1*p5
    latency: 1
    busy: 25*serial
    slots: 18
    decoded: 1
    microcode: 18
    complex_decoder: 0
    throughput: 25
    origin: measured
    forms:
      - rdtsc
  - compute: 3*p0+7*p06+6*p1+4*p5
    latency: 1
    busy: 32*serial
    slots: 20
    decoded: 1
    microcode: 20
    complex_decoder: 0
    throughput: 32.06
    origin: measured
    forms:
      - rdtscp
  - compute: 1*p06
    load: 1*p23
    latency: 1
    origin: derived
    forms:
      - ret
      - ret i16
  - compute: 2*p06
    load: 1*p23
    store_address: 1*p237
    store_data: 1*p4
    latency: 1
    slots: 4
    complex_decoder: 1
    indexed: {store_address: 1*p23}
    throughput: 1.02
    origin: measured
    forms:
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
  - compute: 3*p06
    load: 1*p23
    store_address: 1*p237
    store_data: 1*p4
    latency: 1
    latencies: {any to flags: 2}
    busy: 4*serial
    slots: 5
    decoded: 4
    microcode: 1
    complex_decoder: 0
    indexed: {store_address: 1*p23}
    throughput: 4
    origin: measured
    forms:
      - rol m8, cl
      - rol m16, cl
      - rol m32, cl
      - rol m64, cl
      - ror m8, cl
      - ror m16, cl
      - ror m32, cl
      - ror m64, cl
      - sar m8, cl
      - sar m16, cl
      - sar m32, cl
      - sar m64, cl
      - shl m8, cl
      - shl m16, cl
      - shl m32, cl
      - shl m64, cl
      - shr m8, cl
      - shr m16, cl
      - shr m32, cl
      - shr m64, cl
  - compute: 2*p06
    latency: 1
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - rol r8, 1
      - rol r8h, 1
      - rol r16, 1
      - rol r32, 1
      - rol r64, 1
      - ror r8, 1
      - ror r8h, 1
      - ror r16, 1
      - ror r32, 1
      - ror r64, 1
  - compute: 3*p06
    latency: 2
    latencies: {1 to 1: 1, 2 to 1: 1, flags to 1: none}
    slots: 3
    complex_decoder: 2
    throughput: 1.5
    origin: measured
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
      - sar r8, cl
      - sar r8h, cl
      - sar r16, cl
      - sar r32, cl
      - sar r64, cl
      - shl r8, cl
      - shl r8h, cl
      - shl r16, cl
      - shl r32, cl
      - shl r64, cl
      - shr r8, cl
      - shr r8h, cl
      - shr r16, cl
      - shr r32, cl
      - shr r64, cl
  - compute: 2*p01
    load: 1*p23
    latency: 8
    slots: 3
    complex_decoder: 2
    throughput: 1
    origin: measured
    forms:
      - roundpd xmm, m128, i8
      - roundps xmm, m128, i8
      - roundsd xmm, m64, i8
      - roundss xmm, m32, i8
      - vroundpd xmm, m128, i8
      - vroundpd ymm, m256, i8
      - vroundps xmm, m128, i8
      - vroundps ymm, m256, i8
      - vroundsd xmm, xmm, m64, i8
      - vroundss xmm, xmm, m32, i8
  - compute: 2*p01
    latency: 8
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - roundpd xmm, xmm, i8
      - roundps xmm, xmm, i8
      - vroundpd xmm, xmm, i8
      - vroundpd ymm, ymm, i8
      - vroundps xmm, xmm, i8
      - vroundps ymm, ymm, i8
      - vroundsd xmm, xmm, xmm, i8
      - vroundss xmm, xmm, xmm, i8
  - compute: 2*p01
    latency: 8
    busy: 1.12*serial
    slots: 2
    complex_decoder: 3
    throughput: 1.12
    origin: measured
    forms:
      - roundsd xmm, xmm, i8
      - roundss xmm, xmm, i8
  - compute: 1*p06
    load: 1*p23
    latency: 1
    indexed: {slots: 2, decoded: 1}
    throughput: 0.5
    origin: [throughput]
    forms:
      - sbb r8h, m8
  - compute: 2*p0156
    load: 1*p23
    latency: 1
    busy: 1.2*serial
    slots: 3
    complex_decoder: 2
    throughput: 1.2
    origin: measured
    forms:
      - scasb
      - scasw
  - compute: 7*p015+12*p06+1*p1+1*p5
    load: 3*p23
    latency: 1
    busy: 43.5*serial
    slots: 11
    decoded: 4
    microcode: 35
    throughput: 43.57
    origin: [latency]
    forms:
      - repe scasb
      - repe scasd
  - compute: 7*p015+12*p06+1*p1+1*p5
    load: 3*p23
    latency: 1
    busy: 43.5*serial
    slots: 11
    decoded: 4
    microcode: 35
    throughput: 43.5
    origin: [latency]
    forms:
      - repne scasb
      - repne scasd
  - compute: 2*p0156
    load: 1*p23
    latency: 1
    busy: 1.22*serial
    slots: 3
    complex_decoder: 2
    throughput: 1.22
    origin: measured
    forms:
      - scasd
  - compute: 2*p0156
    load: 1*p23
    latency: 1
    busy: 1.25*serial
    slots: 3
    complex_decoder: 2
    throughput: 1.25
    origin: measured
    forms:
      - scasq
  - compute: 6*p015+12*p06+1*p1+1*p5
    load: 3*p23
    latency: 1
    busy: 43.5*serial
    slots: 11
    decoded: 4
    microcode: 35
    throughput: 43.58
    origin: [latency]
    forms:
      - repe scasq
  - compute: 6*p015+12*p06+1*p1+1*p5
    load: 3*p23
    latency: 1
    busy: 43.5*serial
    slots: 11
    decoded: 4
    microcode: 35
    throughput: 43.48
    origin: [latency]
    forms:
      - repne scasq
      - repe scasw
  - compute: 7*p015+12*p06+1*p1+1*p5
    load: 3*p23
    latency: 1
    busy: 43.5*serial
    slots: 11
    decoded: 4
    microcode: 35
    throughput: 43.58
    origin: [latency]
    forms:
      - repne scasw
  - compute: 2*p06
    store_address: 1*p237
    store_data: 1*p4
    latency: 2
    slots: 3
    complex_decoder: 2
    indexed: {store_address: 1*p23}
    throughput: 1
    origin: measured
    forms:
      - seta m8
      - setbe m8
  - compute: 2*p06
    latency: 2
    slots: 2
    complex_decoder: 3
    throughput: 1.02
    origin: measured
    forms:
      - seta r8
      - setbe r8
  - compute: 2*p06
    latency: 2
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - seta r8h
      - setbe r8h
  - compute: 1*p06
    latency: 1
    complex_decoder: 3
    throughput: 0.52
    origin: measured
    forms:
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
  - store_address: 1*p23
    store_data: 1*p4
    busy: 6*serial
    slots: 2
    complex_decoder: 3
    throughput: 5.97
    origin: measured
    forms:
      - sfence
  - compute: 4*p06+3*p1
    store_address: 1*p23+1*p237
    store_data: 2*p4
    latency: 1
    busy: 8*serial
    slots: 10
    decoded: 1
    microcode: 10
    complex_decoder: 0
    indexed: {store_address: 2*p23}
    throughput: 8
    origin: measured
    forms:
      - sgdt m80
  - compute: 1*p0156+1*p1
    load: 1*p23
    store_address: 1*p237
    store_data: 1*p4
    latency: 3
    slots: 3
    complex_decoder: 2
    indexed: {store_address: 1*p23, slots: 4, decoded: 3}
    throughput: 1.03
    origin: measured
    forms:
      - shld m16, r16, 0
  - compute: 1*p0156+2*p06+1*p1
    load: 1*p23
    store_address: 1*p237
    store_data: 1*p4
    latency: 4
    latencies: {flags to any: 2, 1 to 1: 3, 2 to flags: 5, 3 to flags: 5}
    busy: 4*serial
    slots: 5
    decoded: 4
    microcode: 1
    complex_decoder: 0
    indexed: {store_address: 1*p23}
    throughput: 4
    origin: measured
    forms:
      - shld m16, r16, cl
  - compute: 1*p0156+1*p1
    load: 1*p23
    store_address: 1*p237
    store_data: 1*p4
    latency: 3
    latencies: {2 to flags: 4}
    slots: 3
    complex_decoder: 2
    indexed: {store_address: 1*p23, slots: 4, decoded: 3}
    throughput: 1.03
    origin: measured
    forms:
      - shld m16, r16, i8
  - compute: 1*p0156+1*p1
    load: 1*p23
    store_address: 1*p237
    store_data: 1*p4
    latency: 3
    slots: 3
    complex_decoder: 2
    indexed: {store_address: 1*p23, slots: 4, decoded: 3}
    throughput: 1.04
    origin: measured
    forms:
      - shld m32, r32, 0
      - shld m64, r64, 0
  - compute: 1*p0156+2*p06+1*p1
    load: 1*p23
    store_address: 1*p237
    store_data: 1*p4
    latency: 4
    latencies: {1 to 1: 3, flags to 1: 1, 2 to flags: 5, 3 to flags: 5, flags to flags: 2}
    busy: 4*serial
    slots: 5
    decoded: 4
    microcode: 1
    complex_decoder: 0
    indexed: {store_address: 1*p23}
    throughput: 4
    origin: measured
    forms:
      - shld m32, r32, cl
      - shld m64, r64, cl
  - compute: 1*p0156+1*p1
    load: 1*p23
    store_address: 1*p237
    store_data: 1*p4
    latency: 3
    latencies: {2 to flags: 4}
    slots: 3
    complex_decoder: 2
    indexed: {store_address: 1*p23, slots: 4, decoded: 3}
    throughput: 1.04
    origin: measured
    forms:
      - shld m32, r32, i8
      - shld m64, r64, i8
  - compute: 1*p0156+2*p06+1*p1
    latency: 4
    latencies: {flags to any: 2, 1 to 1: 3, 2 to flags: 5, 3 to flags: 5}
    busy: 1.12*serial
    slots: 4
    complex_decoder: 1
    throughput: 1.12
    origin: measured
    forms:
      - shld r16, r16, cl
  - compute: 1*p1
    latency: 3
    same_reg: {compute: 1*p06, latency: 1}
    throughput: 1
    origin: measured
    forms:
      - shld r16, r16, i8
      - shld r32, r32, i8
      - shld r64, r64, i8
      - shrd r16, r16, i8
      - shrd r32, r32, i8
      - shrd r64, r64, i8
  - compute: 1*p0156+2*p06+1*p1
    latency: 4
    latencies: {1 to 1: 3, flags to 1: 1, 2 to flags: 5, 3 to flags: 5, flags to flags: 2}
    busy: 1.12*serial
    slots: 4
    complex_decoder: 1
    throughput: 1.12
    origin: measured
    forms:
      - shld r32, r32, cl
      - shld r64, r64, cl
  - compute: 1*p0156+1*p1
    load: 1*p23
    store_address: 1*p237
    store_data: 1*p4
    latency: 3
    slots: 3
    complex_decoder: 2
    indexed: {store_address: 1*p23, slots: 4, decoded: 3}
    throughput: 1
    origin: measured
    forms:
      - shrd m16, r16, 0
      - shrd m16, r16, i8
      - shrd m32, r32, 0
      - shrd m32, r32, i8
      - shrd m64, r64, 0
      - shrd m64, r64, i8
  - compute: 1*p0156+2*p06+1*p1
    load: 1*p23
    store_address: 1*p237
    store_data: 1*p4
    latency: 4
    latencies: {2 to 1: 3, flags to 1: 3, 1 to flags: 5, 3 to flags: 5, flags to flags: 2}
    busy: 4*serial
    slots: 5
    decoded: 4
    microcode: 1
    complex_decoder: 0
    indexed: {store_address: 1*p23}
    throughput: 4
    origin: measured
    forms:
      - shrd m16, r16, cl
  - compute: 1*p0156+2*p06+1*p1
    load: 1*p23
    store_address: 1*p237
    store_data: 1*p4
    latency: 4
    latencies: {2 to 1: 3, flags to 1: 1, 1 to flags: 5, 3 to flags: 5, flags to flags: 2}
    busy: 4*serial
    slots: 5
    decoded: 4
    microcode: 1
    complex_decoder: 0
    indexed: {store_address: 1*p23}
    throughput: 4
    origin: measured
    forms:
      - shrd m32, r32, cl
      - shrd m64, r64, cl
  - compute: 1*p0156+2*p06+1*p1
    latency: 4
    latencies: {2 to 1: 3, flags to 1: 3, 1 to flags: 5, 3 to flags: 5, flags to flags: 2}
    busy: 1.15*serial
    slots: 4
    complex_decoder: 1
    throughput: 1.15
    origin: measured
    forms:
      - shrd r16, r16, cl
  - compute: 1*p0156+2*p06+1*p1
    latency: 4
    latencies: {2 to 1: 3, flags to 1: 1, 1 to flags: 5, 3 to flags: 5, flags to flags: 2}
    busy: 1.14*serial
    slots: 4
    complex_decoder: 1
    throughput: 1.14
    origin: measured
    forms:
      - shrd r32, r32, cl
  - compute: 1*p0156+2*p06+1*p1
    latency: 4
    latencies: {2 to 1: 3, flags to 1: 1, 1 to flags: 5, 3 to flags: 5, flags to flags: 2}
    busy: 1.15*serial
    slots: 4
    complex_decoder: 1
    throughput: 1.15
    origin: measured
    forms:
      - shrd r64, r64, cl
  - compute: 3*p06+3*p1
    store_address: 1*p23+1*p237
    store_data: 2*p4
    latency: 1
    busy: 6*serial
    slots: 9
    decoded: 1
    microcode: 9
    complex_decoder: 0
    indexed: {store_address: 2*p23}
    throughput: 6
    origin: measured
    forms:
      - sidt m80
  - compute: 5*p06+1*p1
    store_address: 1*p23
    store_data: 1*p4
    latency: 1
    busy: 7*serial
    slots: 8
    decoded: 1
    microcode: 8
    complex_decoder: 0
    throughput: 7
    origin: measured
    forms:
      - sldt m16
      - str m16
  - compute: 1*p0156+4*p06+1*p1
    latency: 1
    busy: 6*serial
    slots: 6
    decoded: 1
    microcode: 6
    complex_decoder: 0
    throughput: 6
    origin: measured
    forms:
      - sldt r16
      - sldt r32
      - sldt r64
  - compute: 2*p06+1*p5
    store_address: 1*p23
    store_data: 1*p4
    latency: 1
    busy: 9*serial
    slots: 5
    decoded: 1
    microcode: 5
    complex_decoder: 0
    throughput: 9
    origin: measured
    forms:
      - smsw m16
  - compute: 1*p0156+2*p06+1*p5
    latency: 1
    busy: 9*serial
    slots: 4
    decoded: 1
    microcode: 4
    complex_decoder: 0
    throughput: 9
    origin: measured
    forms:
      - smsw r16
      - smsw r32
      - smsw r64
  - compute: 1*p0
    load: 1*p23
    latency: 13
    busy: 4.5*divider
    throughput: 4.5
    origin: measured
    forms:
      - sqrtpd xmm, m128
      - sqrtsd xmm, m64
      - vsqrtpd xmm, m128
      - vsqrtsd xmm, xmm, m64
  - compute: 1*p0
    latency: 13
    busy: 4.5*divider
    throughput: 4.5
    origin: measured
    forms:
      - sqrtpd xmm, xmm
      - sqrtsd xmm, xmm
      - vsqrtpd xmm, xmm
      - vsqrtsd xmm, xmm, xmm
  - compute: 1*p0
    load: 1*p23
    latency: 12
    busy: 3*divider
    throughput: 3
    origin: measured
    forms:
      - sqrtps xmm, m128
      - sqrtss xmm, m32
      - vsqrtps xmm, m128
      - vsqrtss xmm, xmm, m32
  - compute: 1*p0
    latency: 12
    busy: 3*divider
    throughput: 3
    origin: measured
    forms:
      - sqrtps xmm, xmm
      - sqrtss xmm, xmm
      - vsqrtps xmm, xmm
      - vsqrtss xmm, xmm, xmm
  - compute: 2*p0156+1*p06
    latency: 1
    busy: 4*serial
    slots: 3
    decoded: 1
    microcode: 3
    complex_decoder: 0
    throughput: 4.02
    origin: measured
    forms:
      - std
  - compute: 1*p0156+4*p06+1*p1
    latency: 1
    busy: 4*serial
    slots: 6
    decoded: 3
    microcode: 3
    complex_decoder: 0
    throughput: 4
    origin: measured
    forms:
      - sti
  - compute: 1*p0+1*p06
    store_address: 1*p237
    store_data: 1*p4
    latency: 1
    slots: 3
    complex_decoder: 2
    indexed: {store_address: 1*p23}
    throughput: 1
    origin: measured
    forms:
      - stmxcsr m32
      - vstmxcsr m32
  - compute: 1*p0156
    store_address: 1*p23
    store_data: 1*p4
    latency: 1
    slots: 3
    complex_decoder: 2
    throughput: 1
    origin: [latency]
    forms:
      - stosb
      - stosw
  - compute: 2*p01+16*p015+3*p05+25*p06+3*p1+2*p15+9*p5
    load: 2*p23
    store_address: 8*p23
    store_data: 8*p4
    latency: 1
    busy: 26.5*serial
    slots: 76
    decoded: 4
    microcode: 72
    throughput: 26.37
    origin: [latency]
    forms:
      - rep stosb
  - compute: 2*p01+17*p015+2*p05+25*p06+3*p1+2*p15+9*p5
    load: 2*p23
    store_address: 8*p23
    store_data: 8*p4
    latency: 1
    busy: 26.5*serial
    slots: 76
    decoded: 4
    microcode: 72
    throughput: 26.37
    origin: [latency]
    forms:
      - repne stosb
  - compute: 1*p0156
    store_address: 1*p23
    store_data: 1*p4
    latency: 1
    slots: 3
    complex_decoder: 2
    throughput: 1.06
    origin: [latency]
    forms:
      - stosd
  - compute: 2*p01+16*p015+3*p05+25*p06+3*p1+2*p15+9*p5
    load: 2*p23
    store_address: 8*p23
    store_data: 8*p4
    latency: 1
    busy: 26*serial
    slots: 76
    decoded: 4
    microcode: 72
    throughput: 26.12
    origin: [latency]
    forms:
      - rep stosd
  - compute: 2*p01+17*p015+2*p05+25*p06+3*p1+2*p15+9*p5
    load: 2*p23
    store_address: 8*p23
    store_data: 8*p4
    latency: 1
    busy: 26*serial
    slots: 76
    decoded: 4
    microcode: 72
    throughput: 26.12
    origin: [latency]
    forms:
      - repne stosd
  - compute: 1*p0156
    store_address: 1*p23
    store_data: 1*p4
    latency: 1
    busy: 1.12*serial
    slots: 3
    complex_decoder: 2
    throughput: 1.12
    origin: [latency]
    forms:
      - stosq
  - compute: 2*p01+16*p015+3*p05+25*p06+3*p1+2*p15+9*p5
    load: 2*p23
    store_address: 8*p23
    store_data: 8*p4
    latency: 1
    busy: 26*serial
    slots: 76
    decoded: 4
    microcode: 72
    throughput: 26
    origin: [latency]
    forms:
      - rep stosq
  - compute: 3*p01+15*p015+3*p05+25*p06+3*p1+2*p15+9*p5
    load: 2*p23
    store_address: 8*p23
    store_data: 8*p4
    latency: 1
    busy: 26*serial
    slots: 76
    decoded: 4
    microcode: 72
    throughput: 26
    origin: [latency]
    forms:
      - repne stosq
  - compute: 2*p01+16*p015+3*p05+25*p06+3*p1+2*p15+9*p5
    load: 2*p23
    store_address: 8*p23
    store_data: 8*p4
    latency: 1
    busy: 26.5*serial
    slots: 76
    decoded: 4
    microcode: 72
    throughput: 26.33
    origin: [latency]
    forms:
      - rep stosw
  - compute: 3*p01+15*p015+3*p05+25*p06+3*p1+2*p15+9*p5
    load: 2*p23
    store_address: 8*p23
    store_data: 8*p4
    latency: 1
    busy: 26.5*serial
    slots: 76
    decoded: 4
    microcode: 72
    throughput: 26.33
    origin: [latency]
    forms:
      - repne stosw
  - compute: 1*p0156+4*p06+1*p1
    latency: 1
    busy: 7*serial
    slots: 6
    decoded: 1
    microcode: 6
    complex_decoder: 0
    throughput: 7
    origin: measured
    forms:
      - str r16
      - str r32
      - str r64
  - compute: 1*p0156
    latency: 1
    fuses_with: [b, ae, e, ne, be, a, l, ge, le, g]
    same_reg: {compute: none, latency: 0, idiom: true}
    throughput: 0.25
    origin: measured
    forms:
      - sub r32, r32
      - sub r64, r64
  - compute: 1*p0156
    load: 1*p23
    latency: 1
    fuses_with: all
    indexed: {slots: 2, decoded: 1}
    throughput: 0.5
    origin: measured
    forms:
      - test m8, r8
      - test m8, r8h
      - test m16, r16
      - test m32, r32
      - test m64, r64
  - compute: 1*p0156
    latency: 1
    busy: 3.38*serial
    fuses_with: all
    throughput: 3.38
    origin: measured
    forms:
      - test r16, i16
  - compute: 5*p0+1*p06+7*p5
    latency: 7
    busy: 12*serial
    slots: 13
    decoded: 3
    microcode: 10
    complex_decoder: 0
    throughput: 12
    origin: measured
    forms:
      - vaeskeygenassist xmm, xmm, i8
  - compute: 1*p015
    load: 1*p23
    latency: 1
    indexed: {slots: 2, decoded: 1}
    throughput: 0.5
    origin: measured
    forms:
      - vandnpd xmm, xmm, m128
      - vandnpd ymm, ymm, m256
      - vandnps xmm, xmm, m128
      - vandnps ymm, ymm, m256
      - vandpd xmm, xmm, m128
      - vandpd ymm, ymm, m256
      - vandps xmm, xmm, m128
      - vandps ymm, ymm, m256
      - vorpd xmm, xmm, m128
      - vorpd ymm, ymm, m256
      - vorps xmm, xmm, m128
      - vorps ymm, ymm, m256
      - vpaddb xmm, xmm, m128
      - vpaddb ymm, ymm, m256
      - vpaddd xmm, xmm, m128
      - vpaddd ymm, ymm, m256
      - vpaddq xmm, xmm, m128
      - vpaddq ymm, ymm, m256
      - vpaddw xmm, xmm, m128
      - vpaddw ymm, ymm, m256
      - vpand xmm, xmm, m128
      - vpand ymm, ymm, m256
      - vpandn xmm, xmm, m128
      - vpandn ymm, ymm, m256
      - vpor xmm, xmm, m128
      - vpor ymm, ymm, m256
      - vpsubb xmm, xmm, m128
      - vpsubb ymm, ymm, m256
      - vpsubd xmm, xmm, m128
      - vpsubd ymm, ymm, m256
      - vpsubq xmm, xmm, m128
      - vpsubq ymm, ymm, m256
      - vpsubw xmm, xmm, m128
      - vpsubw ymm, ymm, m256
      - vpxor xmm, xmm, m128
      - vpxor ymm, ymm, m256
      - vxorpd xmm, xmm, m128
      - vxorpd ymm, ymm, m256
      - vxorps xmm, xmm, m128
      - vxorps ymm, ymm, m256
  - compute: 2*p015
    load: 1*p23
    latency: 1
    latencies: {4 to 1: 2}
    busy: 1*serial
    slots: 3
    complex_decoder: 2
    throughput: 1
    origin: measured
    forms:
      - vblendvpd xmm, xmm, m128, xmm
      - vblendvpd ymm, ymm, m256, ymm
      - vblendvps xmm, xmm, m128, xmm
      - vblendvps ymm, ymm, m256, ymm
      - vpblendvb xmm, xmm, m128, xmm
      - vpblendvb ymm, ymm, m256, ymm
  - compute: 2*p015
    latency: 1
    latencies: {4 to 1: 2}
    busy: 1*serial
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - vblendvpd xmm, xmm, xmm, xmm
      - vblendvpd ymm, ymm, ymm, ymm
      - vblendvps xmm, xmm, xmm, xmm
      - vblendvps ymm, ymm, ymm, ymm
      - vpblendvb xmm, xmm, xmm, xmm
      - vpblendvb ymm, ymm, ymm, ymm
  - compute: 1*p01
    load: 1*p23
    latency: 5
    indexed: {slots: 2, decoded: 1}
    throughput: 0.53
    origin: measured
    forms:
      - vcvtdq2pd ymm, m128
      - vcvtph2ps ymm, m128
      - vcvtps2pd ymm, m128
      - vpmaddubsw xmm, xmm, m128
      - vpmaddubsw ymm, ymm, m256
      - vpmaddwd xmm, xmm, m128
      - vpmaddwd ymm, ymm, m256
      - vpmuldq xmm, xmm, m128
      - vpmuldq ymm, ymm, m256
      - vpmulhrsw xmm, xmm, m128
      - vpmulhrsw ymm, ymm, m256
      - vpmulhuw xmm, xmm, m128
      - vpmulhuw ymm, ymm, m256
      - vpmulhw xmm, xmm, m128
      - vpmulhw ymm, ymm, m256
      - vpmullw xmm, xmm, m128
      - vpmullw ymm, ymm, m256
      - vpmuludq xmm, xmm, m128
      - vpmuludq ymm, ymm, m256
  - compute: 1*p01+1*p5
    latency: 7
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - vcvtdq2pd ymm, xmm
      - vcvtpd2dq xmm, ymm
      - vcvtpd2ps xmm, ymm
      - vcvtph2ps ymm, xmm
      - vcvtps2pd ymm, xmm
      - vcvtps2ph xmm, ymm, i8
      - vcvttpd2dq xmm, ymm
  - compute: 1*p01+1*p5
    load: 1*p23
    latency: 7
    slots: 2
    complex_decoder: 3
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: measured
    forms:
      - vcvtpd2dq xmm, m256
      - vcvtpd2ps xmm, m256
      - vcvttpd2dq xmm, m256
  - compute: 1*p01
    store_address: 1*p237
    store_data: 1*p4
    latency: 4
    slots: 2
    complex_decoder: 3
    indexed: {store_address: 1*p23}
    throughput: 1
    origin: measured
    forms:
      - vcvtps2ph m64, xmm, i8
  - compute: 1*p01
    store_address: 1*p23
    store_data: 1*p4
    latency: 4
    slots: 3
    complex_decoder: 2
    throughput: 1
    origin: measured
    forms:
      - vcvtps2ph m128, ymm, i8
  - compute: 1*p0+1*p01
    load: 1*p23
    latency: 6
    slots: 2
    complex_decoder: 3
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: measured
    forms:
      - vcvtsd2si r32, m64
      - vcvtsd2si r64, m64
      - vcvtss2si r32, m32
      - vcvttsd2si r32, m64
      - vcvttsd2si r64, m64
      - vcvttss2si r32, m32
  - compute: 1*p01+1*p5
    load: 1*p23
    latency: 1
    latencies: {3 to 1: 5}
    slots: 2
    complex_decoder: 3
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: measured
    forms:
      - vcvtsd2ss xmm, xmm, m64
      - vcvtsi2ss xmm, xmm, m64
  - compute: 1*p01+1*p5
    latency: 1
    latencies: {3 to 1: 5}
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - vcvtsd2ss xmm, xmm, xmm
  - compute: 1*p01+1*p5
    latency: 4
    latencies: {3 to 1: 6}
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - vcvtsi2sd xmm, xmm, r32
      - vcvtsi2sd xmm, xmm, r64
      - vcvtsi2ss xmm, xmm, r32
  - compute: 1*p01+2*p5
    latency: 1
    latencies: {3 to 1: 7}
    slots: 3
    complex_decoder: 2
    throughput: 2
    origin: measured
    forms:
      - vcvtsi2ss xmm, xmm, r64
  - compute: 1*p01+1*p5
    latency: 4
    latencies: {3 to 1: 5}
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - vcvtss2sd xmm, xmm, xmm
  - compute: 1*p0+1*p01
    load: 1*p23
    latency: 7
    slots: 2
    complex_decoder: 3
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: measured
    forms:
      - vcvtss2si r64, m32
      - vcvttss2si r64, m32
  - compute: 1*p0
    load: 1*p23
    latency: 13
    busy: 8*divider
    throughput: 8
    origin: measured
    forms:
      - vdivpd ymm, ymm, m256
  - compute: 1*p0
    latency: 13
    busy: 8*divider
    throughput: 8
    origin: measured
    forms:
      - vdivpd ymm, ymm, ymm
  - compute: 1*p0
    load: 1*p23
    latency: 11
    busy: 5*divider
    throughput: 5
    origin: measured
    forms:
      - vdivps ymm, ymm, m256
  - compute: 1*p0
    latency: 11
    busy: 5*divider
    throughput: 5
    origin: measured
    forms:
      - vdivps ymm, ymm, ymm
  - compute: 2*p01+1*p5
    load: 1*p23
    latency: 9
    slots: 4
    complex_decoder: 1
    throughput: 1
    origin: measured
    forms:
      - vdppd xmm, xmm, m128, i8
  - compute: 3*p01+1*p5
    latency: 13
    slots: 4
    complex_decoder: 1
    throughput: 1.5
    origin: measured
    forms:
      - vdpps xmm, xmm, xmm, i8
      - vdpps ymm, ymm, ymm, i8
  - compute: 5*p0+9*p06+6*p1+3*p5
    load: 1*p23
    latency: 63
    busy: 68*serial
    slots: 14
    decoded: 1
    microcode: 48
    complex_decoder: 0
    throughput: 68.15
    origin: [ports]
    forms:
      - verr m16
  - compute: 5*p0+9*p06+6*p1+4*p5
    latency: 61
    busy: 65.5*serial
    slots: 14
    decoded: 1
    microcode: 48
    complex_decoder: 0
    throughput: 65.6
    origin: measured
    forms:
      - verr r16
  - compute: 41*p0+107*p06+41*p1+62*p5
    load: 27*p23
    store_address: 68*p23
    store_data: 68*p4
    latency: 566
    busy: 573.5*serial
    slots: 285
    decoded: 1
    microcode: 380
    complex_decoder: 0
    throughput: 573.5
    origin: measured
    forms:
      - verw m16
  - compute: 6*p0+10*p06+7*p1+4*p5
    latency: 63
    busy: 66.5*serial
    slots: 13
    decoded: 1
    microcode: 49
    complex_decoder: 0
    throughput: 66.7
    origin: measured
    forms:
      - verw r16
  - compute: 1*p0+1*p015+1*p5
    load: 2*p23
    latency: 1
    latencies: {2 to 1: 11, 3 to 1: 18, 1 to 3: none, 3 to 3: none}
    busy: 2.17*serial
    slots: 4
    complex_decoder: 1
    throughput: 2.17
    origin: measured
    forms:
      - vgatherdpd xmm, vm32x, xmm
      - vgatherqpd xmm, vm64x, xmm
      - vgatherqps xmm, vm64x, xmm
      - vpgatherdq xmm, vm32x, xmm
      - vpgatherqd xmm, vm64x, xmm
      - vpgatherqq xmm, vm64x, xmm
  - compute: 1*p0+1*p015+1*p5
    load: 4*p23
    latency: 1
    latencies: {2 to 1: 12, 3 to 1: 20, 1 to 3: none, 3 to 3: none}
    busy: 4*serial
    slots: 4
    complex_decoder: 1
    throughput: 4
    origin: measured
    forms:
      - vgatherdpd ymm, vm32x, ymm
      - vgatherqpd ymm, vm64y, ymm
      - vpgatherdq ymm, vm32x, ymm
      - vpgatherqq ymm, vm64y, ymm
  - compute: 1*p0+1*p015+1*p5
    load: 4*p23
    latency: 1
    latencies: {2 to 1: 13, 3 to 1: 20, 1 to 3: none, 3 to 3: none}
    busy: 4*serial
    slots: 4
    complex_decoder: 1
    throughput: 4
    origin: measured
    forms:
      - vgatherdps xmm, vm32x, xmm
      - vgatherqps xmm, vm64y, xmm
      - vpgatherdd xmm, vm32x, xmm
      - vpgatherqd xmm, vm64y, xmm
  - compute: 1*p0+1*p015+1*p5
    load: 8*p23
    latency: 1
    latencies: {2 to 1: 14, 3 to 1: 22, 1 to 3: none, 3 to 3: none}
    busy: 5*serial
    slots: 4
    complex_decoder: 1
    throughput: 5
    origin: measured
    forms:
      - vgatherdps ymm, vm32y, ymm
      - vpgatherdd ymm, vm32y, ymm
  - compute: 1*p015
    load: 1*p23
    latency: 1
    latencies: {3 to 1: 3}
    slots: 2
    complex_decoder: 3
    throughput: 0.5
    origin: measured
    forms:
      - vinsertf128 ymm, ymm, m128, i8
      - vinserti128 ymm, ymm, m128, i8
  - compute: 1*p0
    store_address: 1*p23
    store_data: 1*p4
    latency: 10
    latencies: {3 to 1: 7}
    slots: 3
    complex_decoder: 2
    throughput: 1
    origin: measured
    forms:
      - vmaskmovpd m128, xmm, xmm
      - vmaskmovpd m256, ymm, ymm
      - vmaskmovps m128, xmm, xmm
      - vmaskmovps m256, ymm, ymm
      - vpmaskmovd m128, xmm, xmm
      - vpmaskmovd m256, ymm, ymm
      - vpmaskmovq m128, xmm, xmm
      - vpmaskmovq m256, ymm, ymm
  - compute: 2*p5
    load: 1*p23
    latency: 3
    latencies: {3 to 1: 4}
    slots: 3
    complex_decoder: 2
    throughput: 2
    origin: measured
    forms:
      - vmpsadbw xmm, xmm, m128, i8
      - vmpsadbw ymm, ymm, m256, i8
  - compute: 2*p5
    latency: 3
    latencies: {3 to 1: 4}
    slots: 2
    complex_decoder: 3
    throughput: 2
    origin: measured
    forms:
      - vmpsadbw xmm, xmm, xmm, i8
      - vmpsadbw ymm, ymm, ymm, i8
  - compute: 3*p0+1*p06+1*p1+2*p5
    load: 1*p23
    latency: 15
    latencies: {1 to any: 10, 2 to any: 9}
    busy: 4*serial
    slots: 8
    decoded: 4
    microcode: 4
    complex_decoder: 0
    throughput: 4
    origin: measured
    forms:
      - vpcmpestri xmm, m128, i8
  - compute: 3*p0+1*p06+1*p1+3*p5
    latency: 16
    latencies: {1 to any: 11, 2 to any: 10}
    busy: 4*serial
    slots: 8
    decoded: 4
    microcode: 4
    complex_decoder: 0
    throughput: 4
    origin: measured
    forms:
      - vpcmpestri xmm, xmm, i8
  - compute: 3*p0+1*p06+1*p1+3*p5
    load: 1*p23
    latency: 9
    latencies: {rax to xmm0: 14, rdx to xmm0: 14, 1 to flags: 10, rax to flags: 15, rdx to flags: 15}
    busy: 5*serial
    slots: 9
    decoded: 4
    microcode: 5
    complex_decoder: 0
    throughput: 5
    origin: measured
    forms:
      - vpcmpestrm xmm, m128, i8
  - compute: 3*p0+1*p06+1*p1+4*p5
    latency: 10
    latencies: {2 to xmm0: 9, rax to xmm0: 15, rdx to xmm0: 15, 1 to flags: 11, rax to flags: 16, rdx to flags: 16}
    busy: 5*serial
    slots: 9
    decoded: 4
    microcode: 5
    complex_decoder: 0
    throughput: 5
    origin: measured
    forms:
      - vpcmpestrm xmm, xmm, i8
  - compute: 3*p0
    load: 1*p23
    latency: 10
    slots: 4
    complex_decoder: 1
    throughput: 3
    origin: measured
    forms:
      - vpcmpistri xmm, m128, i8
  - compute: 3*p0
    latency: 11
    latencies: {2 to any: 10}
    slots: 3
    complex_decoder: 2
    throughput: 3
    origin: measured
    forms:
      - vpcmpistri xmm, xmm, i8
  - compute: 3*p0
    load: 1*p23
    latency: 8
    latencies: {any to flags: 10}
    slots: 4
    complex_decoder: 1
    throughput: 3
    origin: measured
    forms:
      - vpcmpistrm xmm, m128, i8
  - compute: 3*p0
    latency: 9
    latencies: {2 to xmm0: 8, 1 to flags: 11, 2 to flags: 10}
    slots: 3
    complex_decoder: 2
    throughput: 3
    origin: measured
    forms:
      - vpcmpistrm xmm, xmm, i8
  - compute: 1*p5
    load: 1*p23
    latency: 3
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - vperm2f128 ymm, ymm, m256, i8
      - vperm2i128 ymm, ymm, m256, i8
      - vpermpd ymm, m256, i8
      - vpermq ymm, m256, i8
      - vpmovsxbd ymm, m64
      - vpmovsxbq ymm, m32
      - vpmovsxbw ymm, m128
      - vpmovsxdq ymm, m128
      - vpmovsxwd ymm, m128
      - vpmovsxwq ymm, m64
      - vpmovzxbd ymm, m64
      - vpmovzxbq ymm, m32
      - vpmovzxbw ymm, m128
      - vpmovzxdq ymm, m128
      - vpmovzxwd ymm, m128
      - vpmovzxwq ymm, m64
  - compute: 2*p5
    latency: 1
    latencies: {3 to 1: 3}
    slots: 2
    complex_decoder: 3
    throughput: 2
    origin: measured
    forms:
      - vpinsrb xmm, xmm, r32, i8
      - vpinsrd xmm, xmm, r32, i8
      - vpinsrq xmm, xmm, r64, i8
      - vpinsrw xmm, xmm, r32, i8
  - compute: 1*p0
    latency: 3
    throughput: 1
    origin: measured
    forms:
      - vpmovmskb r32, ymm
  - compute: 1*p5
    latency: 3
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - vpmovsxbd ymm, xmm
      - vpmovsxbq ymm, xmm
      - vpmovsxbw ymm, xmm
      - vpmovsxdq ymm, xmm
      - vpmovsxwd ymm, xmm
      - vpmovsxwq ymm, xmm
      - vpmovzxbd ymm, xmm
      - vpmovzxbq ymm, xmm
      - vpmovzxbw ymm, xmm
      - vpmovzxdq ymm, xmm
      - vpmovzxwd ymm, xmm
      - vpmovzxwq ymm, xmm
  - compute: 2*p01
    latency: 10
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - vpmulld xmm, xmm, xmm
      - vpmulld ymm, ymm, ymm
  - compute: 1*p01+1*p5
    latency: 1
    latencies: {3 to 1: 2}
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - vpslld xmm, xmm, xmm
      - vpsllq xmm, xmm, xmm
      - vpsllw xmm, xmm, xmm
      - vpsrad xmm, xmm, xmm
      - vpsraw xmm, xmm, xmm
      - vpsrld xmm, xmm, xmm
      - vpsrlq xmm, xmm, xmm
      - vpsrlw xmm, xmm, xmm
  - compute: 1*p01
    load: 1*p23
    latency: 1
    latencies: {3 to 1: 2}
    slots: 2
    complex_decoder: 3
    throughput: 0.5
    origin: measured
    forms:
      - vpslld ymm, ymm, m128
      - vpsllq ymm, ymm, m128
      - vpsllw ymm, ymm, m128
      - vpsrad ymm, ymm, m128
      - vpsraw ymm, ymm, m128
      - vpsrld ymm, ymm, m128
      - vpsrlq ymm, ymm, m128
      - vpsrlw ymm, ymm, m128
  - compute: 1*p01+1*p5
    latency: 1
    latencies: {3 to 1: 4}
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - vpslld ymm, ymm, xmm
      - vpsllq ymm, ymm, xmm
      - vpsllw ymm, ymm, xmm
      - vpsrad ymm, ymm, xmm
      - vpsraw ymm, ymm, xmm
      - vpsrld ymm, ymm, xmm
      - vpsrlq ymm, ymm, xmm
      - vpsrlw ymm, ymm, xmm
  - compute: 1*p0+1*p5
    load: 1*p23
    latency: 5
    slots: 2
    complex_decoder: 3
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: measured
    forms:
      - vptest ymm, m256
  - compute: 1*p0+1*p5
    latency: 5
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: measured
    forms:
      - vptest ymm, ymm
  - compute: 1*p0
    load: 1*p23
    latency: 13
    busy: 9*divider
    throughput: 9
    origin: measured
    forms:
      - vsqrtpd ymm, m256
  - compute: 1*p0
    latency: 13
    busy: 9*divider
    throughput: 9
    origin: measured
    forms:
      - vsqrtpd ymm, ymm
  - compute: 1*p0
    load: 1*p23
    latency: 12
    busy: 6*divider
    throughput: 6
    origin: measured
    forms:
      - vsqrtps ymm, m256
  - compute: 1*p0
    latency: 12
    busy: 6*divider
    throughput: 6
    origin: measured
    forms:
      - vsqrtps ymm, ymm
  - compute: 4*p0156+4*p06+1*p1+1*p5
    latency: 1
    busy: 12*serial
    slots: 34
    decoded: 1
    microcode: 34
    complex_decoder: 0
    throughput: 12
    origin: measured
    forms:
      - vzeroall
  - slots: 4
    complex_decoder: 1
    throughput: 1
    origin: measured
    forms:
      - vzeroupper
  - compute: 421*p0+1*p01+1*p015+1*p0156+662*p06+421*p1+474*p5
    load: 1980*p23
    store_address: 1424*p23+555*p237
    store_data: 1980*p4
    latency: 1
    busy: 10000*serial
    slots: 4000
    decoded: 1
    microcode: 4000
    complex_decoder: 0
    throughput: 10000
    origin: [ports, throughput]
    forms:
      - wbinvd
  - compute: 2*p0156+3*p06+1*p1+1*p5
    latency: 1
    busy: 18*serial
    slots: 7
    decoded: 1
    microcode: 7
    complex_decoder: 0
    throughput: 18
    origin: derived
    forms:
      - wrfsbase r32
      - wrgsbase r32
  - compute: 2*p0156+3*p06+1*p1+1*p5
    latency: 1
    busy: 18*serial
    slots: 7
    decoded: 1
    microcode: 7
    complex_decoder: 0
    throughput: 18
    origin: measured
    forms:
      - wrfsbase r64
      - wrgsbase r64
  - compute: 11*p0+10*p01+21*p05+65*p06+12*p1+20*p15+10*p5
    store_data: 1*p4
    latency: 1
    busy: 137*serial
    slots: 112
    decoded: 1
    microcode: 171
    complex_decoder: 0
    throughput: 137.22
    origin: measured
    forms:
      - wrmsr
  - compute: 2*p0156
    load: 1*p23
    store_address: 1*p237
    store_data: 1*p4
    latency: 2
    latencies: {any to 2: 1, 2 to flags: 1}
    busy: 1.15*serial
    slots: 4
    complex_decoder: 1
    indexed: {store_address: 1*p23}
    throughput: 1.15
    origin: measured
    forms:
      - xadd m8, r8
  - compute: 2*p0156
    load: 1*p23
    store_address: 1*p237
    store_data: 1*p4
    latency: 2
    latencies: {any to 2: 1, 2 to flags: 1}
    busy: 1.22*serial
    slots: 4
    complex_decoder: 1
    indexed: {store_address: 1*p23}
    throughput: 1.22
    origin: measured
    forms:
      - xadd m8, r8h
  - compute: 2*p0156
    load: 1*p23
    store_address: 1*p237
    store_data: 1*p4
    latency: 1
    latencies: {any to 1: 2}
    busy: 1.15*serial
    slots: 4
    complex_decoder: 1
    indexed: {store_address: 1*p23}
    throughput: 1.15
    origin: measured
    forms:
      - xadd m16, r16
      - xadd m32, r32
      - xadd m64, r64
  - compute: 3*p0156
    latency: 2
    latencies: {any to 2: 1, 2 to flags: 1}
    slots: 3
    complex_decoder: 2
    throughput: 0.75
    origin: measured
    forms:
      - xadd r8, r8
  - compute: 3*p0156
    latency: 2
    latencies: {any to 2: 1, 2 to flags: 1}
    busy: 1.16*serial
    slots: 3
    complex_decoder: 2
    throughput: 1.16
    origin: measured
    forms:
      - xadd r8, r8h
  - compute: 3*p0156
    latency: 2
    latencies: {any to 2: 1, 2 to flags: 1}
    busy: 1.17*serial
    slots: 3
    complex_decoder: 2
    throughput: 1.17
    origin: measured
    forms:
      - xadd r8h, r8
  - compute: 3*p0156
    latency: 2
    latencies: {any to 2: 1, 2 to flags: 1}
    busy: 1.05*serial
    slots: 3
    complex_decoder: 2
    throughput: 1.05
    origin: measured
    forms:
      - xadd r8h, r8h
  - compute: 3*p0156
    latency: 1
    latencies: {any to 1: 2}
    slots: 3
    complex_decoder: 2
    throughput: 0.75
    origin: measured
    forms:
      - xadd r16, r16
      - xadd r32, r32
      - xadd r64, r64
  - compute: 5*p0156+2*p06
    load: 1*p23
    store_address: 1*p23
    store_data: 1*p4
    latency: 12
    latencies: {any to 1: 2, 1 to 2: 8}
    busy: 18*serial
    slots: 9
    decoded: 1
    microcode: 9
    complex_decoder: 0
    throughput: 18
    origin: measured
    forms:
      - lock xadd m8, r8
      - lock xadd m16, r16
      - lock xadd m32, r32
      - lock xadd m64, r64
  - compute: 6*p0156+2*p06
    load: 1*p23
    store_address: 1*p23
    store_data: 1*p4
    latency: 12
    latencies: {any to 1: 2, 1 to 2: 8}
    busy: 18*serial
    slots: 9
    decoded: 1
    microcode: 9
    complex_decoder: 0
    throughput: 18
    origin: measured
    forms:
      - lock xadd m8, r8h
  - store_address: 1*p23
    store_data: 1*p4
    busy: 33*serial
    slots: 4
    decoded: 1
    microcode: 4
    complex_decoder: 0
    throughput: 33.25
    origin: derived
    forms:
      - xbegin rel32
      - xend
  - compute: 3*p0156+2*p06
    load: 1*p23
    store_address: 1*p23
    store_data: 1*p4
    latency: 1
    latencies: {2 to 1: 2, 1 to 2: 8, 2 to 2: none}
    busy: 18*serial
    slots: 8
    decoded: 1
    microcode: 8
    complex_decoder: 0
    throughput: 18
    origin: measured
    forms:
      - xchg m8, r8
      - xchg m8, r8h
      - xchg m16, r16
      - xchg m32, r32
      - xchg m64, r64
  - compute: 3*p0156
    latency: 2
    latencies: {1 to 1: none, 1 to 2: 1, 2 to 2: none}
    slots: 3
    complex_decoder: 2
    throughput: 0.75
    origin: measured
    forms:
      - xchg r8, r8
      - xchg r16, r16
      - xchg r32, r32
      - xchg r64, r64
  - compute: 3*p0156
    latency: 2
    latencies: {1 to 1: none, 1 to 2: 1, 2 to 2: none}
    busy: 0.97*serial
    slots: 3
    complex_decoder: 2
    throughput: 0.97
    origin: measured
    forms:
      - xchg r8, r8h
      - xchg r8h, r8
  - compute: 3*p0156
    latency: 2
    latencies: {1 to 1: none, 1 to 2: 1, 2 to 2: none}
    busy: 0.95*serial
    slots: 3
    complex_decoder: 2
    throughput: 0.95
    origin: measured
    forms:
      - xchg r8h, r8h
  - compute: 3*p0156
    latency: 1
    latencies: {1 to 1: none, 1 to 2: 2, 2 to 2: none}
    slots: 3
    complex_decoder: 2
    throughput: 0.78
    origin: measured
    forms:
      - xchg r16, ax
      - xchg r32, eax
      - xchg r64, rax
  - compute: 3*p015+2*p0156+7*p06+2*p1+1*p5
    latency: 4
    latencies: {rcx to rdx: none}
    busy: 7*serial
    slots: 15
    decoded: 1
    microcode: 15
    complex_decoder: 0
    throughput: 7
    origin: measured
    forms:
      - xgetbv
  - compute: 2*p0156
    load: 1*p23
    latency: 1
    busy: 1*serial
    slots: 3
    complex_decoder: 2
    throughput: 1
    origin: [latency]
    forms:
      - xlatb
  - compute: 1*p0156
    latency: 1
    same_reg: {compute: none, latency: 0, idiom: true}
    throughput: 0.25
    origin: measured
    forms:
      - xor r32, r32
      - xor r64, r64
  - compute: 3*p0156+2*p06
    load: 1*p23
    store_address: 1*p23
    store_data: 1*p4
    latency: 1
    latencies: {1 to flags: 12}
    busy: 18*serial
    slots: 8
    decoded: 1
    microcode: 8
    complex_decoder: 0
    throughput: 18
    origin: measured
    forms:
      - lock xor m16, i16
  - compute: 7*p0+21*p01+24*p05+54*p06+19*p1+10*p5
    load: 1*p23
    store_address: 1*p237
    store_data: 4*p4
    latency: 1
    busy: 61*serial
    slots: 137
    decoded: 1
    microcode: 137
    complex_decoder: 0
    indexed: {store_address: 1*p23}
    throughput: 61
    origin: derived
    forms:
      - xrstor m
      - xrstor64 m
      - xrstors m
      - xrstors64 m
  - compute: 7*p0+21*p01+24*p05+54*p06+19*p1+10*p5
    load: 1*p23
    store_address: 1*p237
    store_data: 4*p4
    latency: 1
    busy: 61*serial
    slots: 137
    decoded: 1
    microcode: 137
    complex_decoder: 0
    indexed: {store_address: 1*p23}
    throughput: 61
    origin: [ports]
    forms:
      - xsave m
      - xsave64 m
  - compute: 11*p0+21*p01+23*p05+61*p06+22*p1+11*p5
    store_address: 1*p237
    store_data: 5*p4
    latency: 1
    busy: 63*serial
    slots: 150
    decoded: 1
    microcode: 150
    complex_decoder: 0
    indexed: {store_address: 1*p23}
    throughput: 63
    origin: [ports]
    forms:
      - xsavec m
  - compute: 11*p0+21*p01+24*p05+61*p06+22*p1+11*p5
    store_address: 1*p237
    store_data: 5*p4
    latency: 1
    busy: 63*serial
    slots: 150
    decoded: 1
    microcode: 150
    complex_decoder: 0
    indexed: {store_address: 1*p23}
    throughput: 63
    origin: [ports]
    forms:
      - xsavec64 m
  - compute: 9*p0+21*p01+27*p05+60*p06+27*p1+10*p5
    load: 1*p23
    store_address: 1*p237
    store_data: 4*p4
    latency: 1
    busy: 66*serial
    slots: 154
    decoded: 1
    microcode: 154
    complex_decoder: 0
    indexed: {store_address: 1*p23}
    throughput: 66
    origin: [ports]
    forms:
      - xsaveopt m
      - xsaveopt64 m
  - compute: 14*p0+18*p01+32*p05+68*p06+34*p1+11*p5
    store_address: 1*p237
    store_data: 5*p4
    latency: 1
    busy: 69*serial
    slots: 176
    decoded: 1
    microcode: 176
    complex_decoder: 0
    indexed: {store_address: 1*p23}
    throughput: 69
    origin: [ports]
    forms:
      - xsaves m
      - xsaves64 m
  - compute: 2*p01+17*p015+2*p0156+2*p05+23*p06+2*p1+1*p15+2*p5
    latency: 1
    busy: 17*serial
    slots: 52
    decoded: 1
    microcode: 52
    complex_decoder: 0
    throughput: 17
    origin: measured
    forms:
      - xsetbv
