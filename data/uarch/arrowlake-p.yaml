format: 1
name: arrowlake-p
title: Intel Arrow Lake and Lunar Lake, P-core
aliases: [arrowlake, arrowlake-s, arl, arl-p, lunarlake, lunarlake-p, lnl, lioncove]
extensions: [base, x87, mmx, sse, sse2, sse3, ssse3, sse4.1, sse4.2, popcnt, aes, pclmulqdq, avx,
             xsave, f16c, fsgsbase, rdrand, avx2, fma, bmi1, bmi2, lzcnt, movbe, adx, rdseed,
             clflushopt, xsavec, xsaves, sha, pku, rdpid, gfni, vaes, vpclmulqdq, clwb,
             movdiri, movdir64b, shstk, avx_vnni, ptwrite, serialize, waitpkg,
             avx_ifma, avx_ne_convert, avx_vnni_int8, avx_vnni_int16, cmpccxadd, sha512, sm3, sm4]
ports: [alu0, alu1, alu2, alu3, alu4, alu5, ld0, ld1, ld2, sa0, sa1, sa2, sd0, sd1, vec0, vec1,
        vec2, vec3]
units:
  - {name: divider, kind: divider, port: vec0}
  - {name: integer-divider, kind: divider, port: alu3}
  - {name: serial, kind: serial}

# Lion Cove.
# Estimates from public descriptions, not checked against measured blocks.
decode: {width: 8, uops: 8, fusions: 2, queue: 192}
microcode: {width: 4, switch_from_decoders: 2, switch_from_cache: 2}
uop_cache: {width: 12, capacity: 5250, window: 64, line_uops: 12}
branch: {taken_cycles: 1, taken_ports: alu024}
rename: {width: 8, gpr_moves: true, vector_moves: true, helper_ports: alu012345,
         folded_immediate: 1024}
scheduler: {size: 159, second_size: 114, second_ports: vec0123, rotating_ports: ld012,
            takes_turns: true}
retire: {width: 12, buffer: 576}

# Load latencies are from the measured forms; the rest are estimates.
load: {buffer: 189, latency: 4, indexed_latency: 4, vector_latency: 6, wide_latency: 7}
store: {buffer: 120, commits_per_cycle: 1, commit_bytes: 64, split_bytes: 64, merge_bytes: 64,
        merge_stores: 2}
forwarding: {latency: 6, vector_latency: 6, failed_latency: 19, failed_interval: 14,
             renamed_bytes: 1, renames_constant_updates: true, renames_operands: true}

# tools/import writes the rest of this file.
instructions:
  - compute: 1*alu012345
    latency: 1
    throughput: 0.17
    origin: [ports, throughput]
    forms:
      - adc al, 0
      - adc al, i8
      - adc ax, i16
      - adc eax, i32
      - adc r8, 0
      - adc r8, i8
      - adc r8, r8
      - adc r16, 0
      - adc r16, i8
      - adc r16, i16
      - adc r16, r16
      - adc r32, 0
      - adc r32, i8
      - adc r32, i32
      - adc r32, r32
      - adc r64, 0
      - adc r64, i8
      - adc r64, i32
      - adc r64, r64
      - adc rax, i32
      - adcx r32, r32
      - adcx r64, r64
      - adox r32, r32
      - adox r64, r64
      - sbb al, 0
      - sbb al, i8
      - sbb ax, i16
      - sbb eax, i32
      - sbb r8, 0
      - sbb r8, i8
      - sbb r8, r8
      - sbb r16, 0
      - sbb r16, i8
      - sbb r16, i16
      - sbb r16, r16
      - sbb r32, 0
      - sbb r32, i8
      - sbb r32, i32
      - sbb r32, r32
      - sbb r64, 0
      - sbb r64, i8
      - sbb r64, i32
      - sbb r64, r64
      - sbb rax, i32
  - compute: 2*alu012345
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 1
    latencies: {flags to flags: 2}
    slots: 4
    complex_decoder: 4
    throughput: 0.5
    origin: [ports, throughput]
    forms:
      - adc m8, 0
      - adc m8, i8
      - adc m16, 0
      - adc m16, i8
      - adc m16, i16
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
      - sbb m16, i16
      - sbb m32, 0
      - sbb m32, i8
      - sbb m32, i32
      - sbb m64, 0
      - sbb m64, i8
      - sbb m64, i32
  - compute: 3*alu012345
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 1
    latencies: {2 to flags: 3, flags to flags: 2}
    busy: 0.8*serial
    slots: 5
    complex_decoder: 0
    throughput: 0.8
    origin: [ports]
    forms:
      - adc m8, r8
      - sbb m8, r8
  - compute: 2*alu012345+1*alu3
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 5
    latencies: {flags to 1: 4, 2 to flags: 11, flags to flags: 2}
    busy: 1.23*serial
    slots: 5
    complex_decoder: 0
    throughput: 1.23
    origin: [ports]
    forms:
      - adc m8, r8h
      - sbb m8, r8h
  - compute: 2*alu012345
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 1
    latencies: {2 to flags: 2, flags to flags: 2}
    slots: 4
    complex_decoder: 4
    throughput: 0.5
    origin: [ports, throughput]
    forms:
      - adc m16, r16
      - adc m32, r32
      - adc m64, r64
      - sbb m16, r16
      - sbb m32, r32
      - sbb m64, r64
  - compute: 1*alu012345
    load: 1*ld012
    latency: 1
    indexed: {slots: 2, decoded: 2}
    throughput: 0.33
    origin: [ports, throughput]
    forms:
      - adc r8, m8
      - adc r16, m16
      - adc r32, m32
      - adc r64, m64
      - adcx r32, m32
      - adcx r64, m64
      - adox r32, m32
      - adox r64, m64
      - sbb r8, m8
      - sbb r16, m16
      - sbb r32, m32
      - sbb r64, m64
  - compute: 1*alu012345+1*alu3
    latency: 5
    latencies: {flags to 1: 4, 2 to flags: 8}
    busy: 1.84*serial
    slots: 2
    complex_decoder: 6
    throughput: 1.84
    origin: [ports]
    forms:
      - adc r8, r8h
      - sbb r8, r8h
  - compute: 2*alu3
    latency: 11
    latencies: {1 to 1: 8, flags to flags: 7}
    busy: 2.75*serial
    slots: 2
    complex_decoder: 6
    throughput: 2.75
    origin: [ports]
    forms:
      - adc r8h, 0
      - sbb r8h, 0
      - sbb r8h, i8
  - compute: 2*alu3
    latency: 8
    latencies: {flags to 1: 11, 1 to flags: 11}
    busy: 2.73*serial
    slots: 2
    complex_decoder: 6
    throughput: 2.73
    origin: [ports]
    forms:
      - adc r8h, i8
  - compute: 2*alu3
    load: 1*ld012
    latency: 4
    latencies: {1 to 1: 8, flags to 1: 11, 1 to flags: 11, flags to flags: 7}
    busy: 2.75*serial
    slots: 2
    complex_decoder: 6
    indexed: {slots: 3, decoded: 3}
    throughput: 2.75
    origin: [ports]
    forms:
      - adc r8h, m8
      - sbb r8h, m8
  - compute: 2*alu3
    latency: 4
    latencies: {1 to 1: 8, flags to 1: 11, 1 to flags: 11, flags to flags: 7}
    busy: 3*serial
    slots: 2
    complex_decoder: 6
    throughput: 2.96
    origin: [ports]
    forms:
      - adc r8h, r8
      - sbb r8h, r8
  - compute: 2*alu3
    latency: 8
    latencies: {2 to 1: 5, flags to 1: 11, 1 to flags: 11}
    busy: 3*serial
    slots: 2
    complex_decoder: 6
    throughput: 3
    origin: [ports]
    forms:
      - adc r8h, r8h
      - sbb r8h, r8h
  - compute: 2*alu012345+1*alu024
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 1
    latencies: {1 to flags: 15, flags to flags: 13}
    busy: 20*serial
    slots: 7
    decoded: 1
    microcode: 7
    complex_decoder: 0
    throughput: 20
    origin: [ports]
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
  - compute: 3*alu012345+1*alu024
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 1
    latencies: {1 to flags: 15, 2 to flags: 13, flags to flags: 13}
    busy: 20*serial
    slots: 8
    decoded: 1
    microcode: 8
    complex_decoder: 0
    throughput: 20
    origin: [ports]
    forms:
      - lock adc m8, r8
      - lock adc m16, r16
      - lock adc m32, r32
      - lock adc m64, r64
      - lock sbb m8, r8
      - lock sbb m16, r16
      - lock sbb m32, r32
      - lock sbb m64, r64
  - compute: 2*alu012345+1*alu024+1*alu3
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 5
    latencies: {flags to 1: 4, 1 to flags: 15, 2 to flags: 16, flags to flags: 13}
    busy: 20*serial
    slots: 8
    decoded: 1
    microcode: 8
    complex_decoder: 0
    throughput: 20
    origin: [ports]
    forms:
      - lock adc m8, r8h
      - lock sbb m8, r8h
  - compute: 1*alu012345
    latency: 1
    fuses_with: [o, no, b, ae, e, ne, be, a, l, ge, le, g]
    throughput: 0.17
    origin: [ports, throughput]
    forms:
      - add al, i8
      - add ax, i16
      - add eax, i32
      - add rax, i32
      - cmp ax, i16
      - cmp r16, i16
      - sub al, i8
      - sub ax, i16
      - sub eax, i32
      - sub rax, i32
  - compute: 1*alu012345
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 1
    slots: 2
    complex_decoder: 6
    indexed: {slots: 3, decoded: 3}
    throughput: 0.5
    origin: [ports]
    forms:
      - add m8, i8
      - add m32, i8
      - add m32, i32
      - add m64, i8
      - add m64, i32
      - neg m8
      - neg m32
      - neg m64
      - sub m8, i8
      - sub m32, i8
      - sub m32, i32
      - sub m64, i8
      - sub m64, i32
  - compute: 1*alu012345
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 1
    slots: 2
    complex_decoder: 6
    indexed: {slots: 3, decoded: 3}
    throughput: 0.58
    origin: [ports]
    forms:
      - add m8, r8
      - add m16, i8
      - add m16, r16
      - neg m16
      - sub m8, r8
      - sub m16, i8
  - compute: 1*alu3
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 4
    latencies: {2 to flags: 8}
    slots: 2
    complex_decoder: 6
    indexed: {slots: 3, decoded: 3}
    throughput: 1.02
    origin: [ports]
    forms:
      - add m8, r8h
      - and m8, r8h
      - or m8, r8h
      - sub m8, r8h
      - xor m8, r8h
  - compute: 1*alu012345
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 1
    slots: 2
    complex_decoder: 6
    indexed: {slots: 3, decoded: 3}
    throughput: 0.5
    origin: [ports, throughput]
    forms:
      - add m16, i16
      - sub m16, i16
  - compute: 1*alu012345
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 1
    slots: 2
    complex_decoder: 6
    indexed: {slots: 3, decoded: 3}
    throughput: 0.57
    origin: [ports]
    forms:
      - add m32, r32
      - add m64, r64
      - sub m16, r16
      - sub m32, r32
      - sub m64, r64
  - compute: 1*alu012345
    latency: 1
    fuses_with: [o, no, b, ae, e, ne, be, a, l, ge, le, g]
    throughput: 0.2
    origin: [ports]
    forms:
      - add r8, i8
      - sub r8, i8
  - compute: 1*alu012345
    load: 1*ld012
    latency: 1
    fuses_with: [o, no, b, ae, e, ne, be, a, l, ge, le, g]
    throughput: 0.36
    origin: [ports]
    forms:
      - add r8, m8
      - sub r8, m8
  - compute: 1*alu012345
    latency: 1
    fuses_with: [o, no, b, ae, e, ne, be, a, l, ge, le, g]
    throughput: 0.17
    origin: [ports]
    forms:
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
      - cmp r16, i8
      - cmp r16, r16
      - cmp r32, i8
      - cmp r32, i32
      - cmp r32, r32
      - cmp r64, i8
      - cmp r64, i32
      - cmp r64, r64
      - cmp rax, i32
      - sub r8, r8
      - sub r16, i8
      - sub r16, r16
      - sub r32, i8
      - sub r32, i32
      - sub r64, i8
  - compute: 1*alu3
    latency: 4
    latencies: {2 to flags: 7}
    busy: 1.09*serial
    throughput: 1.09
    origin: [ports]
    forms:
      - add r8, r8h
      - and r8, r8h
      - or r8, r8h
      - sub r8, r8h
      - xor r8, r8h
  - compute: 1*alu3
    latency: 4
    latencies: {1 to flags: 7}
    busy: 1.12*serial
    throughput: 1.12
    origin: [ports]
    forms:
      - add r8h, i8
      - and r8h, i8
      - dec r8h
      - inc r8h
      - neg r8h
      - or r8h, i8
      - sar r8h, 1
      - sar r8h, i8
      - shl r8h, 1
      - shl r8h, i8
      - shr r8h, 1
      - shr r8h, i8
      - sub r8h, i8
      - xor r8h, i8
  - compute: 1*alu3
    load: 1*ld012
    latency: 4
    latencies: {1 to flags: 7}
    busy: 1.12*serial
    throughput: 1.12
    origin: [ports]
    forms:
      - add r8h, m8
      - and r8h, m8
      - or r8h, m8
      - sub r8h, m8
      - xor r8h, m8
  - compute: 1*alu3
    latency: 4
    latencies: {1 to flags: 7}
    busy: 1.09*serial
    throughput: 1.09
    origin: [ports]
    forms:
      - add r8h, r8
      - and r8h, r8
      - or r8h, r8
      - sub r8h, r8
  - compute: 1*alu3
    latency: 4
    latencies: {any to flags: 7}
    busy: 1.09*serial
    throughput: 1.09
    origin: [ports]
    forms:
      - add r8h, r8h
      - and r8h, r8h
      - or r8h, r8h
      - sub r8h, r8h
      - xor r8h, r8h
  - compute: 1*alu012345
    latency: 1
    fuses_with: [o, no, b, ae, e, ne, be, a, l, ge, le, g]
    throughput: 0.18
    origin: [ports]
    forms:
      - add r16, i16
      - sub r16, i16
      - sub r64, i32
  - compute: 1*alu012345
    load: 1*ld012
    latency: 1
    fuses_with: [o, no, b, ae, e, ne, be, a, l, ge, le, g]
    throughput: 0.33
    origin: [ports]
    forms:
      - add r16, m16
      - add r32, m32
      - add r64, m64
      - cmp m8, r8
      - cmp m16, r16
      - cmp m32, r32
      - cmp m64, r64
      - cmp r8, m8
      - cmp r16, m16
      - cmp r32, m32
      - cmp r64, m64
      - sub r16, m16
      - sub r32, m32
      - sub r64, m64
  - compute: 2*alu012345+1*alu024
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 1
    latencies: {1 to flags: 15}
    busy: 20*serial
    slots: 7
    decoded: 1
    microcode: 7
    complex_decoder: 0
    throughput: 20
    origin: [ports]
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
      - lock btc m16, i8
      - lock btc m32, i8
      - lock btc m64, i8
      - lock btr m16, i8
      - lock btr m32, i8
      - lock btr m64, i8
      - lock bts m16, i8
      - lock bts m32, i8
      - lock bts m64, i8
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
  - compute: 2*alu012345+1*alu024
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 1
    latencies: {1 to flags: 15, 2 to flags: 13}
    busy: 20*serial
    slots: 7
    decoded: 1
    microcode: 7
    complex_decoder: 0
    throughput: 20
    origin: [ports]
    forms:
      - lock add m8, r8
      - lock add m16, r16
      - lock add m32, r32
      - lock add m64, r64
      - lock sub m8, r8
      - lock sub m16, r16
      - lock sub m32, r32
      - lock sub m64, r64
  - compute: 1*alu024+2*alu3
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 4
    latencies: {1 to flags: 18, 2 to flags: 19}
    busy: 20*serial
    slots: 7
    decoded: 1
    microcode: 7
    complex_decoder: 0
    throughput: 20
    origin: [ports]
    forms:
      - lock add m8, r8h
      - lock and m8, r8h
      - lock or m8, r8h
      - lock sub m8, r8h
      - lock xor m8, r8h
  - compute: 1*vec23
    load: 1*ld012
    latency: 2
    throughput: 0.5
    origin: [ports]
    forms:
      - addpd xmm, m128
      - addps xmm, m128
      - addsd xmm, m64
      - addss xmm, m32
      - addsubpd xmm, m128
      - addsubps xmm, m128
      - subpd xmm, m128
      - subps xmm, m128
      - subsd xmm, m64
      - subss xmm, m32
  - compute: 1*vec23
    latency: 2
    throughput: 0.5
    origin: [ports]
    forms:
      - addpd xmm, xmm
      - addps xmm, xmm
      - addsd xmm, xmm
      - addss xmm, xmm
      - addsubpd xmm, xmm
      - addsubps xmm, xmm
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
      - vsubpd xmm, xmm, xmm
      - vsubpd ymm, ymm, ymm
      - vsubps xmm, xmm, xmm
      - vsubps ymm, ymm, ymm
      - vsubsd xmm, xmm, xmm
      - vsubss xmm, xmm, xmm
  - compute: 1*vec01
    load: 1*ld012
    latency: 3
    slots: 2
    complex_decoder: 6
    throughput: 0.53
    origin: [ports]
    forms:
      - aesdec xmm, m128
      - aesdeclast xmm, m128
      - aesenc xmm, m128
      - aesenclast xmm, m128
      - gf2p8affineinvqb xmm, m128, i8
      - gf2p8affineqb xmm, m128, i8
      - gf2p8mulb xmm, m128
      - pclmulqdq xmm, m128, i8
  - compute: 1*vec01
    latency: 3
    throughput: 0.5
    origin: [ports]
    forms:
      - aesdec xmm, xmm
      - aesdeclast xmm, xmm
      - aesenc xmm, xmm
      - aesenclast xmm, xmm
      - gf2p8affineinvqb xmm, xmm, i8
      - gf2p8affineqb xmm, xmm, i8
      - gf2p8mulb xmm, xmm
      - mulpd xmm, xmm
      - mulps xmm, xmm
      - mulsd xmm, xmm
      - mulss xmm, xmm
      - pclmulqdq xmm, xmm, i8
      - pmuldq xmm, xmm
      - pmuludq xmm, xmm
      - psadbw xmm, xmm
      - vaesdec xmm, xmm, xmm
      - vaesdec ymm, ymm, ymm
      - vaesdeclast xmm, xmm, xmm
      - vaesdeclast ymm, ymm, ymm
      - vaesenc xmm, xmm, xmm
      - vaesenc ymm, ymm, ymm
      - vaesenclast xmm, xmm, xmm
      - vaesenclast ymm, ymm, ymm
      - vextractf128 xmm, ymm, i8
      - vextracti128 xmm, ymm, i8
      - vgf2p8affineinvqb xmm, xmm, xmm, i8
      - vgf2p8affineinvqb ymm, ymm, ymm, i8
      - vgf2p8affineqb xmm, xmm, xmm, i8
      - vgf2p8affineqb ymm, ymm, ymm, i8
      - vgf2p8mulb xmm, xmm, xmm
      - vgf2p8mulb ymm, ymm, ymm
      - vmulpd xmm, xmm, xmm
      - vmulpd ymm, ymm, ymm
      - vmulps xmm, xmm, xmm
      - vmulps ymm, ymm, ymm
      - vmulsd xmm, xmm, xmm
      - vmulss xmm, xmm, xmm
      - vpclmulqdq xmm, xmm, xmm, i8
      - vpclmulqdq ymm, ymm, ymm, i8
      - vpmuldq xmm, xmm, xmm
      - vpmuldq ymm, ymm, ymm
      - vpmuludq xmm, xmm, xmm
      - vpmuludq ymm, ymm, ymm
      - vpsadbw xmm, xmm, xmm
      - vpsadbw ymm, ymm, ymm
  - compute: 2*vec01
    load: 1*ld012
    latency: 6
    slots: 3
    complex_decoder: 5
    throughput: 1
    origin: [ports]
    forms:
      - aesimc xmm, m128
      - vaesimc xmm, m128
  - compute: 2*vec01
    latency: 6
    slots: 2
    complex_decoder: 6
    throughput: 1
    origin: [ports]
    forms:
      - aesimc xmm, xmm
      - cvtpi2pd xmm, mm
      - vaesimc xmm, xmm
  - compute: 2*alu024+3*alu3+8*vec0123
    load: 1*ld012
    latency: 5
    busy: 11*serial
    slots: 15
    decoded: 3
    microcode: 12
    complex_decoder: 0
    throughput: 11
    origin: [ports]
    forms:
      - aeskeygenassist xmm, m128, i8
      - vaeskeygenassist xmm, m128, i8
  - compute: 2*alu024+3*alu3+9*vec0123
    latency: 8
    busy: 11*serial
    slots: 15
    decoded: 3
    microcode: 12
    complex_decoder: 0
    throughput: 11
    origin: [ports]
    forms:
      - aeskeygenassist xmm, xmm, i8
      - vaeskeygenassist xmm, xmm, i8
  - compute: 1*alu012345
    latency: 1
    latencies: {1 to flags: 2}
    fuses_with: all
    throughput: 0.17
    origin: [ports, throughput]
    forms:
      - and al, i8
      - and ax, i16
      - and eax, i32
      - and rax, i32
  - compute: 1*alu012345
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 1
    latencies: {1 to flags: 2}
    slots: 2
    complex_decoder: 6
    indexed: {slots: 3, decoded: 3}
    throughput: 0.5
    origin: [ports]
    forms:
      - and m8, i8
      - and m32, i8
      - and m32, i32
      - and m64, i8
      - and m64, i32
      - or m8, i8
      - or m32, i8
      - or m32, i32
      - or m64, i8
      - or m64, i32
      - xor m8, i8
      - xor m32, i8
      - xor m32, i32
      - xor m64, i8
      - xor m64, i32
  - compute: 1*alu012345
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 1
    latencies: {1 to flags: 2}
    slots: 2
    complex_decoder: 6
    indexed: {slots: 3, decoded: 3}
    throughput: 0.58
    origin: [ports]
    forms:
      - and m8, r8
      - and m16, i8
      - or m8, r8
      - or m16, i8
      - or m16, r16
      - xor m8, r8
      - xor m16, i8
      - xor m16, r16
  - compute: 1*alu012345
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 1
    latencies: {1 to flags: 2}
    slots: 2
    complex_decoder: 6
    indexed: {slots: 3, decoded: 3}
    throughput: 0.5
    origin: [ports, throughput]
    forms:
      - and m16, i16
      - or m16, i16
      - xor m16, i16
  - compute: 1*alu012345
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 1
    latencies: {1 to flags: 2}
    slots: 2
    complex_decoder: 6
    indexed: {slots: 3, decoded: 3}
    throughput: 0.6
    origin: [ports]
    forms:
      - and m16, r16
  - compute: 1*alu012345
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 1
    latencies: {1 to flags: 2}
    slots: 2
    complex_decoder: 6
    indexed: {slots: 3, decoded: 3}
    throughput: 0.57
    origin: [ports]
    forms:
      - and m32, r32
      - and m64, r64
      - or m32, r32
      - or m64, r64
      - xor m32, r32
      - xor m64, r64
  - compute: 1*alu012345
    latency: 1
    latencies: {1 to flags: 2}
    fuses_with: all
    throughput: 0.2
    origin: [ports]
    forms:
      - and r8, i8
  - compute: 1*alu012345
    load: 1*ld012
    latency: 1
    latencies: {any to flags: 2}
    fuses_with: all
    throughput: 0.36
    origin: [ports]
    forms:
      - and r8, m8
  - compute: 1*alu012345
    latency: 1
    latencies: {any to flags: 2}
    fuses_with: all
    throughput: 0.17
    origin: [ports]
    forms:
      - and r8, r8
      - and r16, r16
      - and r32, r32
      - and r64, r64
  - compute: 1*alu012345
    latency: 1
    latencies: {1 to flags: 2}
    fuses_with: all
    throughput: 0.17
    origin: [ports]
    forms:
      - and r16, i8
      - and r32, i8
      - and r32, i32
      - and r64, i8
      - and r64, i32
  - compute: 1*alu012345
    latency: 1
    latencies: {1 to flags: 2}
    fuses_with: all
    throughput: 0.18
    origin: [ports]
    forms:
      - and r16, i16
  - compute: 1*alu012345
    load: 1*ld012
    latency: 1
    latencies: {any to flags: 2}
    fuses_with: all
    throughput: 0.33
    origin: [ports]
    forms:
      - and r16, m16
      - and r32, m32
      - and r64, m64
  - compute: 2*alu012345+1*alu024
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 1
    latencies: {1 to flags: 15, 2 to flags: 14}
    busy: 20*serial
    slots: 7
    decoded: 1
    microcode: 7
    complex_decoder: 0
    throughput: 20
    origin: [ports]
    forms:
      - lock and m8, r8
      - lock and m16, r16
      - lock and m32, r32
      - lock and m64, r64
      - lock or m8, r8
      - lock or m16, r16
      - lock or m32, r32
      - lock or m64, r64
      - lock xor m8, r8
      - lock xor m16, r16
      - lock xor m32, r32
      - lock xor m64, r64
  - compute: 1*alu135
    load: 1*ld012
    latency: 1
    latencies: {any to flags: 2}
    indexed: {slots: 2, decoded: 2}
    throughput: 0.33
    origin: [ports]
    forms:
      - andn r32, r32, m32
      - andn r64, r64, m64
  - compute: 1*alu135
    latency: 1
    latencies: {any to flags: 2}
    throughput: 0.33
    origin: [ports]
    forms:
      - andn r32, r32, r32
      - andn r64, r64, r64
  - compute: 1*vec0123
    load: 1*ld012
    latency: 1
    throughput: 0.33
    origin: [ports]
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
  - compute: 1*vec0123
    latency: 1
    throughput: 0.25
    origin: [ports]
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
      - movsd xmm, xmm
      - movss xmm, xmm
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
      - vmovsd xmm, xmm, xmm
      - vmovss xmm, xmm, xmm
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
  - compute: 2*alu135
    load: 1*ld012
    latency: 2
    slots: 3
    complex_decoder: 5
    throughput: 0.67
    origin: [ports]
    forms:
      - bextr r32, m32, r32
      - bextr r64, m64, r64
      - movbe r64, m64
  - compute: 2*alu135
    latency: 2
    slots: 2
    complex_decoder: 6
    throughput: 0.67
    origin: [ports]
    forms:
      - bextr r32, r32, r32
      - bextr r64, r64, r64
      - bswap r64
  - compute: 1*vec0123
    load: 1*ld012
    latency: 1
    slots: 2
    complex_decoder: 6
    throughput: 0.33
    origin: [ports]
    forms:
      - blendpd xmm, m128, i8
      - blendps xmm, m128, i8
      - blendvpd xmm, m128
      - blendvps xmm, m128
      - pblendvb xmm, m128
      - vblendpd xmm, xmm, m128, i8
      - vblendpd ymm, ymm, m256, i8
      - vblendps xmm, xmm, m128, i8
      - vblendps ymm, ymm, m256, i8
      - vmaskmovpd xmm, xmm, m128
      - vmaskmovps xmm, xmm, m128
      - vpblendd xmm, xmm, m128, i8
      - vpmaskmovd xmm, xmm, m128
      - vpmaskmovd ymm, ymm, m256
      - vpmaskmovq xmm, xmm, m128
      - vpmaskmovq ymm, ymm, m256
  - compute: 1*alu135
    load: 1*ld012
    latency: 1
    latencies: {2 to flags: 2}
    slots: 2
    complex_decoder: 6
    throughput: 0.33
    origin: [ports]
    forms:
      - blsi r32, m32
      - blsi r64, m64
      - blsmsk r32, m32
      - blsmsk r64, m64
      - blsr r32, m32
      - blsr r64, m64
  - compute: 1*alu135
    latency: 1
    latencies: {2 to flags: 2}
    throughput: 0.33
    origin: [ports]
    forms:
      - blsi r32, r32
      - blsi r64, r64
      - blsmsk r32, r32
      - blsmsk r64, r64
      - blsr r32, r32
      - blsr r64, r64
  - compute: 1*alu3
    load: 1*ld012
    latency: 4
    latencies: {1 to flags: 3}
    throughput: 1.03
    origin: [ports]
    forms:
      - bsf r16, m16
      - bsf r64, m64
      - bsr r16, m16
      - bsr r32, m32
      - bsr r64, m64
  - compute: 1*alu3
    latency: 4
    throughput: 1
    origin: [ports]
    forms:
      - bsf r16, r16
      - bsf r32, r32
      - bsf r64, r64
      - bsr r16, r16
      - bsr r32, r32
      - bsr r64, r64
      - crc32 r32, r8
      - crc32 r32, r16
      - crc32 r32, r32
      - crc32 r64, r8
      - crc32 r64, r64
      - lzcnt r16, r16
      - movd xmm, r32
      - movq xmm, r64
      - movsx r32, r8h
      - movzx r32, r8h
      - shld r32, r32, 0
      - shld r32, r32, i8
      - shld r64, r64, 0
      - shld r64, r64, i8
      - shrd r32, r32, 0
      - shrd r32, r32, i8
      - shrd r64, r64, 0
      - shrd r64, r64, i8
      - tzcnt r16, r16
      - vmovd xmm, r32
      - vmovq xmm, r64
  - compute: 1*alu3
    load: 1*ld012
    latency: 4
    throughput: 1.03
    origin: [ports]
    forms:
      - bsf r32, m32
      - crc32 r32, m8
      - crc32 r32, m16
      - crc32 r32, m32
      - crc32 r64, m8
      - crc32 r64, m64
      - lzcnt r16, m16
      - tzcnt r16, m16
  - compute: 1*alu135
    latency: 1
    complex_decoder: 7
    throughput: 0.33
    origin: derived
    forms:
      - bswap r16
  - compute: 1*alu135
    latency: 1
    complex_decoder: 7
    throughput: 0.33
    origin: [ports]
    forms:
      - bswap r32
      - cdq
      - cqo
  - compute: 1*alu012345
    load: 1*ld012
    latency: 1
    slots: 2
    complex_decoder: 6
    throughput: 0.33
    origin: [ports]
    forms:
      - bt m16, i8
      - bt m32, i8
      - bt m64, i8
      - movbe r32, m32
  - compute: 6*alu012345+1*alu024+1*alu135+1*alu3
    load: 1*ld012
    latency: 3
    latencies: {2 to flags: 10}
    busy: 5*serial
    slots: 10
    decoded: 4
    microcode: 6
    complex_decoder: 0
    throughput: 5
    origin: [ports]
    forms:
      - bt m16, r16
      - bt m32, r32
  - compute: 5*alu012345+1*alu024+1*alu135+1*alu3
    load: 1*ld012
    latency: 7
    latencies: {2 to flags: 9}
    busy: 5*serial
    slots: 9
    decoded: 3
    microcode: 6
    complex_decoder: 0
    throughput: 5
    origin: [ports]
    forms:
      - bt m64, r64
  - compute: 1*alu3
    latency: 1
    complex_decoder: 7
    throughput: 1
    origin: [ports]
    forms:
      - bt r16, i8
      - bt r16, r16
      - bt r32, i8
      - bt r32, r32
      - bt r64, i8
      - btc r32, r32
      - btr r32, r32
      - bts r32, r32
  - compute: 1*alu3
    latency: 4
    complex_decoder: 7
    throughput: 1
    origin: [ports]
    forms:
      - bt r64, r64
      - popcnt r16, r16
  - compute: 1*alu012345
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 1
    slots: 3
    complex_decoder: 5
    throughput: 0.5
    origin: [ports, throughput]
    forms:
      - btc m16, i8
      - btr m16, i8
      - bts m16, i8
      - dec m16
      - inc m16
  - compute: 5*alu012345+1*alu024+1*alu135+1*alu3
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 1
    latencies: {2 to flags: 9}
    busy: 5*serial
    slots: 11
    decoded: 4
    microcode: 7
    complex_decoder: 0
    throughput: 5
    origin: [ports]
    forms:
      - btc m16, r16
      - btc m32, r32
      - btr m16, r16
      - btr m32, r32
      - bts m16, r16
      - bts m32, r32
  - compute: 1*alu012345
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 1
    slots: 3
    complex_decoder: 5
    throughput: 0.5
    origin: [ports]
    forms:
      - btc m32, i8
      - btc m64, i8
      - btr m32, i8
      - btr m64, i8
      - bts m32, i8
      - bts m64, i8
      - dec m8
      - dec m32
      - dec m64
      - inc m8
      - inc m32
      - inc m64
      - not m8
      - not m32
      - not m64
  - compute: 4*alu012345+1*alu024+1*alu135+1*alu3
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 4
    latencies: {2 to 1: 1, 2 to flags: 8}
    busy: 5*serial
    slots: 10
    decoded: 3
    microcode: 7
    complex_decoder: 0
    throughput: 5
    origin: [ports]
    forms:
      - btc m64, r64
      - btr m64, r64
      - bts m64, r64
  - compute: 1*alu012345
    latency: 1
    complex_decoder: 7
    throughput: 0.17
    origin: [ports, throughput]
    forms:
      - btc r16, i8
      - btc r16, r16
      - btc r32, i8
      - btc r64, i8
      - btr r16, i8
      - btr r16, r16
      - btr r32, i8
      - btr r64, i8
      - bts r16, i8
      - bts r16, r16
      - bts r32, i8
      - bts r64, i8
      - cdqe
      - cwde
  - compute: 1*alu3
    latency: 4
    latencies: {2 to any: 1}
    complex_decoder: 7
    throughput: 1
    origin: [ports]
    forms:
      - btc r64, r64
      - btr r64, r64
      - bts r64, r64
  - compute: 5*alu012345+1*alu024+1*alu135+2*alu3
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 1
    latencies: {1 to flags: 15, 2 to flags: 17}
    busy: 20*serial
    slots: 13
    decoded: 1
    microcode: 13
    complex_decoder: 0
    throughput: 20
    origin: [ports]
    forms:
      - lock btc m16, r16
      - lock btc m32, r32
      - lock btr m16, r16
      - lock btr m32, r32
      - lock bts m16, r16
      - lock bts m32, r32
  - compute: 4*alu012345+1*alu024+1*alu135+2*alu3
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 4
    latencies: {2 to 1: 1, 1 to flags: 18, 2 to flags: 16}
    busy: 20*serial
    slots: 12
    decoded: 1
    microcode: 12
    complex_decoder: 0
    throughput: 20
    origin: [ports]
    forms:
      - lock btc m64, r64
      - lock btr m64, r64
      - lock bts m64, r64
  - compute: 1*alu135
    load: 1*ld012
    latency: 1
    indexed: {slots: 2, decoded: 2}
    throughput: 0.33
    origin: [ports]
    forms:
      - bzhi r32, m32, r32
      - bzhi r64, m64, r64
  - compute: 1*alu135
    latency: 1
    throughput: 0.33
    origin: [ports]
    forms:
      - bzhi r32, r32, r32
      - bzhi r64, r64, r64
      - lea r32, [rip+d]
      - lea r64, [rip+d]
      - rol r8, 0
      - rol r8, i8
      - rol r16, 0
      - rol r16, i8
      - rol r32, 0
      - rol r32, i8
      - rol r64, 0
      - rol r64, i8
      - ror r8, 0
      - ror r8, i8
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
      - shl r8, 0
      - shl r8, 1
      - shl r8, i8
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
  - compute: 2*alu024
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 1
    slots: 3
    decoded: 1
    origin: [ports]
    forms:
      - call m64
  - compute: 1*alu024
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 1
    slots: 2
    decoded: 1
    origin: [ports]
    forms:
      - call r64
  - store_address: 1*sa012
    store_data: 1*sd01
    slots: 2
    complex_decoder: 6
    origin: [ports]
    forms:
      - call rel32
  - compute: 1*alu012345
    latency: 1
    busy: 0.25*serial
    complex_decoder: 7
    throughput: 0.25
    origin: [ports]
    forms:
      - cbw
  - throughput: 0.13
    origin: [ports]
    forms:
      - clc
      - nop
      - nop m16
      - nop m32
      - nop m64
      - nop r16
      - nop r32
      - nop r64
  - compute: 1*alu012345+1*alu024
    latency: 1
    busy: 6*serial
    slots: 4
    decoded: 1
    microcode: 4
    complex_decoder: 0
    throughput: 6
    origin: [ports]
    forms:
      - cld
  - throughput: 0.13
    origin: derived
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
  - compute: 1*alu012345+1*alu024
    load: 1*ld012
    latency: 1
    busy: 196.5*serial
    slots: 4
    decoded: 1
    microcode: 4
    complex_decoder: 0
    throughput: 196.58
    origin: [ports]
    forms:
      - clflush m8
  - compute: 1*alu012345
    load: 1*ld012
    latency: 1
    busy: 124*serial
    slots: 3
    complex_decoder: 5
    throughput: 124.22
    origin: [ports]
    forms:
      - clflushopt m8
  - compute: 2*alu024+1*alu3
    latency: 1
    busy: 2*serial
    slots: 3
    complex_decoder: 5
    throughput: 2.02
    origin: [ports]
    forms:
      - cli
  - compute: 4*alu012345+6*alu024+1*alu135
    latency: 1
    busy: 82*serial
    slots: 13
    decoded: 1
    microcode: 15
    complex_decoder: 0
    throughput: 82.02
    origin: [ports]
    forms:
      - clts
  - compute: 1*alu012345
    load: 1*ld012
    latency: 1
    busy: 125*serial
    slots: 3
    complex_decoder: 5
    throughput: 124.95
    origin: [ports]
    forms:
      - clwb m8
  - compute: 1*alu012345
    latency: 1
    busy: 0.35*serial
    throughput: 0.35
    origin: [ports]
    forms:
      - cmc
  - compute: 2*alu012345
    load: 1*ld012
    latency: 1
    latencies: {flags to 1: 2}
    slots: 2
    complex_decoder: 6
    indexed: {slots: 3, decoded: 3}
    throughput: 0.33
    origin: [ports, throughput]
    forms:
      - cmova r16, m16
      - cmova r32, m32
      - cmova r64, m64
      - cmovbe r16, m16
      - cmovbe r32, m32
      - cmovbe r64, m64
  - compute: 2*alu012345
    latency: 1
    latencies: {flags to 1: 2}
    slots: 2
    complex_decoder: 6
    throughput: 0.33
    origin: [ports, throughput]
    forms:
      - cmova r16, r16
      - cmova r32, r32
      - cmova r64, r64
      - cmovbe r16, r16
      - cmovbe r32, r32
      - cmovbe r64, r64
  - compute: 1*alu012345
    load: 1*ld012
    latency: 1
    complex_decoder: 7
    indexed: {slots: 2, decoded: 2}
    throughput: 0.33
    origin: [ports]
    forms:
      - cmovae r16, m16
      - cmovae r32, m32
      - cmovae r64, m64
      - cmovb r16, m16
      - cmovb r32, m32
      - cmove r16, m16
      - cmove r32, m32
      - cmove r64, m64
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
      - cmovnp r32, m32
      - cmovnp r64, m64
      - cmovns r16, m16
      - cmovns r32, m32
      - cmovns r64, m64
      - cmovo r32, m32
      - cmovo r64, m64
      - cmovp r16, m16
      - cmovp r32, m32
      - cmovp r64, m64
      - cmovs r16, m16
      - cmovs r32, m32
      - cmovs r64, m64
  - compute: 1*alu012345
    latency: 1
    complex_decoder: 7
    throughput: 0.17
    origin: [ports]
    forms:
      - cmovae r16, r16
      - setae r8
  - compute: 1*alu012345
    latency: 1
    complex_decoder: 7
    throughput: 0.18
    origin: [ports]
    forms:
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
      - setb r8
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
  - compute: 1*alu012345
    load: 1*ld012
    latency: 1
    indexed: {slots: 2, decoded: 2}
    throughput: 0.33
    origin: [ports]
    forms:
      - cmovb r64, m64
      - cmovg r16, m16
      - cmovnp r16, m16
      - cmovo r16, m16
      - cmp m8, i8
      - cmp m16, i8
      - cmp m16, i16
      - cmp m32, i8
      - cmp m32, i32
      - cmp m64, i8
      - cmp m64, i32
  - compute: 1*alu3
    load: 1*ld012
    latency: 3
    latencies: {2 to flags: 7}
    throughput: 1
    origin: [ports]
    forms:
      - cmp m8, r8h
  - compute: 1*alu3
    latency: 3
    latencies: {2 to flags: 7}
    throughput: 1
    origin: [ports]
    forms:
      - cmp r8, r8h
  - compute: 1*alu3
    latency: 7
    throughput: 1
    origin: [ports]
    forms:
      - cmp r8h, i8
      - cmp r8h, r8h
      - test r8h, i8
      - test r8h, r8h
  - compute: 1*alu3
    load: 1*ld012
    latency: 7
    latencies: {2 to flags: 3}
    throughput: 1
    origin: [ports]
    forms:
      - cmp r8h, m8
  - compute: 1*alu3
    latency: 7
    latencies: {2 to flags: 3}
    throughput: 1
    origin: [ports]
    forms:
      - cmp r8h, r8
  - compute: 11*alu012345+1*alu024
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 1
    latencies: {1 to 2: 9, 2 to 2: none, 3 to 2: none, 1 to flags: 17, 3 to flags: none}
    busy: 20*serial
    slots: 11
    decoded: 1
    microcode: 10
    complex_decoder: 0
    throughput: 20
    origin: [ports]
    forms:
      - cmpaexadd m32, r32, r32
      - cmpaexadd m64, r64, r64
      - cmpaxadd m32, r32, r32
      - cmpaxadd m64, r64, r64
      - cmpbexadd m32, r32, r32
      - cmpbexadd m64, r64, r64
      - cmpbxadd m32, r32, r32
      - cmpbxadd m64, r64, r64
      - cmpexadd m32, r32, r32
      - cmpexadd m64, r64, r64
      - cmpgexadd m32, r32, r32
      - cmpgexadd m64, r64, r64
      - cmpgxadd m32, r32, r32
      - cmpgxadd m64, r64, r64
      - cmplexadd m32, r32, r32
      - cmplexadd m64, r64, r64
      - cmplxadd m32, r32, r32
      - cmplxadd m64, r64, r64
      - cmpnexadd m32, r32, r32
      - cmpnexadd m64, r64, r64
      - cmpnoxadd m32, r32, r32
      - cmpnoxadd m64, r64, r64
      - cmpnpxadd m32, r32, r32
      - cmpnpxadd m64, r64, r64
      - cmpnsxadd m32, r32, r32
      - cmpnsxadd m64, r64, r64
      - cmpoxadd m32, r32, r32
      - cmpoxadd m64, r64, r64
      - cmppxadd m32, r32, r32
      - cmppxadd m64, r64, r64
      - cmpsxadd m32, r32, r32
      - cmpsxadd m64, r64, r64
  - compute: 1*vec01
    load: 1*ld012
    latency: 4
    slots: 2
    complex_decoder: 6
    throughput: 0.53
    origin: [ports]
    forms:
      - cmppd xmm, m128, i8
      - cmpps xmm, m128, i8
      - cmpsd xmm, m64, i8
      - cmpss xmm, m32, i8
  - compute: 1*vec01
    latency: 4
    throughput: 0.52
    origin: [ports]
    forms:
      - cmppd xmm, xmm, i8
      - pmulhw xmm, xmm
      - vfmadd132pd xmm, xmm, xmm
      - vfmadd132sd xmm, xmm, xmm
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
      - vfmaddsub132pd xmm, xmm, xmm
      - vfmaddsub132pd ymm, ymm, ymm
      - vfmaddsub132ps xmm, xmm, xmm
      - vfmaddsub213pd xmm, xmm, xmm
      - vfmaddsub213pd ymm, ymm, ymm
      - vfmaddsub213ps xmm, xmm, xmm
      - vfmaddsub231ps ymm, ymm, ymm
      - vfmsub132pd xmm, xmm, xmm
      - vfmsub132ps xmm, xmm, xmm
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
      - vfmsub231ps ymm, ymm, ymm
      - vfmsub231sd xmm, xmm, xmm
      - vfmsub231ss xmm, xmm, xmm
      - vfmsubadd132pd xmm, xmm, xmm
      - vfmsubadd132pd ymm, ymm, ymm
      - vfmsubadd132ps xmm, xmm, xmm
      - vfmsubadd213pd xmm, xmm, xmm
      - vfmsubadd213ps xmm, xmm, xmm
      - vfmsubadd213ps ymm, ymm, ymm
      - vfmsubadd231pd xmm, xmm, xmm
      - vfmsubadd231pd ymm, ymm, ymm
      - vfmsubadd231ps xmm, xmm, xmm
      - vfnmadd132pd ymm, ymm, ymm
      - vfnmadd132ps xmm, xmm, xmm
      - vfnmadd132ps ymm, ymm, ymm
      - vfnmadd132sd xmm, xmm, xmm
      - vfnmadd213pd xmm, xmm, xmm
      - vfnmadd213pd ymm, ymm, ymm
      - vfnmadd213ps xmm, xmm, xmm
      - vfnmadd213ps ymm, ymm, ymm
      - vfnmadd213sd xmm, xmm, xmm
      - vfnmadd213ss xmm, xmm, xmm
      - vfnmadd231pd xmm, xmm, xmm
      - vfnmadd231ps xmm, xmm, xmm
      - vfnmadd231sd xmm, xmm, xmm
      - vfnmsub132pd ymm, ymm, ymm
      - vfnmsub132ps xmm, xmm, xmm
      - vfnmsub132ps ymm, ymm, ymm
      - vfnmsub132sd xmm, xmm, xmm
      - vfnmsub213pd xmm, xmm, xmm
      - vfnmsub213pd ymm, ymm, ymm
      - vfnmsub213ps xmm, xmm, xmm
      - vfnmsub213sd xmm, xmm, xmm
      - vfnmsub213ss xmm, xmm, xmm
      - vfnmsub231pd xmm, xmm, xmm
      - vfnmsub231ps ymm, ymm, ymm
      - vfnmsub231ss xmm, xmm, xmm
      - vpdpbssd ymm, ymm, ymm
      - vpdpbssds xmm, xmm, xmm
      - vpdpbssds ymm, ymm, ymm
      - vpdpbsud xmm, xmm, xmm
      - vpdpbsud ymm, ymm, ymm
      - vpdpbsuds xmm, xmm, xmm
      - vpdpbusd xmm, xmm, xmm
      - vpdpbusds ymm, ymm, ymm
      - vpdpbuuds xmm, xmm, xmm
      - vpdpbuuds ymm, ymm, ymm
      - vpdpwssd xmm, xmm, xmm
      - vpdpwssds ymm, ymm, ymm
      - vpdpwsud xmm, xmm, xmm
      - vpdpwsud ymm, ymm, ymm
      - vpdpwuud xmm, xmm, xmm
      - vpmadd52huq ymm, ymm, ymm
      - vpmadd52luq xmm, xmm, xmm
      - vpmadd52luq ymm, ymm, ymm
      - vsm3msg1 xmm, xmm, xmm
      - vsm3msg2 xmm, xmm, xmm
  - compute: 1*vec01
    latency: 4
    throughput: 0.5
    origin: [ports]
    forms:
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
      - pmaddubsw xmm, xmm
      - pmaddwd xmm, xmm
      - pmulhrsw xmm, xmm
      - pmulhuw xmm, xmm
      - pmullw xmm, xmm
      - sha256msg1 xmm, xmm
      - sha256msg2 xmm, xmm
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
      - vfmadd132pd ymm, ymm, ymm
      - vfmadd132ps xmm, xmm, xmm
      - vfmadd132ps ymm, ymm, ymm
      - vfmadd132ss xmm, xmm, xmm
      - vfmadd231ss xmm, xmm, xmm
      - vfmaddsub132ps ymm, ymm, ymm
      - vfmaddsub213ps ymm, ymm, ymm
      - vfmaddsub231pd xmm, xmm, xmm
      - vfmaddsub231pd ymm, ymm, ymm
      - vfmaddsub231ps xmm, xmm, xmm
      - vfmsub132pd ymm, ymm, ymm
      - vfmsub132ps ymm, ymm, ymm
      - vfmsub231ps xmm, xmm, xmm
      - vfmsubadd132ps ymm, ymm, ymm
      - vfmsubadd213pd ymm, ymm, ymm
      - vfmsubadd231ps ymm, ymm, ymm
      - vfnmadd132pd xmm, xmm, xmm
      - vfnmadd132ss xmm, xmm, xmm
      - vfnmadd231pd ymm, ymm, ymm
      - vfnmadd231ps ymm, ymm, ymm
      - vfnmadd231ss xmm, xmm, xmm
      - vfnmsub132pd xmm, xmm, xmm
      - vfnmsub132ss xmm, xmm, xmm
      - vfnmsub213ps ymm, ymm, ymm
      - vfnmsub231pd ymm, ymm, ymm
      - vfnmsub231ps xmm, xmm, xmm
      - vfnmsub231sd xmm, xmm, xmm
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
      - vpdpbssd xmm, xmm, xmm
      - vpdpbsuds ymm, ymm, ymm
      - vpdpbusd ymm, ymm, ymm
      - vpdpbusds xmm, xmm, xmm
      - vpdpbuud xmm, xmm, xmm
      - vpdpbuud ymm, ymm, ymm
      - vpdpwssd ymm, ymm, ymm
      - vpdpwssds xmm, xmm, xmm
      - vpdpwsuds xmm, xmm, xmm
      - vpdpwsuds ymm, ymm, ymm
      - vpdpwusd xmm, xmm, xmm
      - vpdpwusd ymm, ymm, ymm
      - vpdpwusds xmm, xmm, xmm
      - vpdpwusds ymm, ymm, ymm
      - vpdpwuud ymm, ymm, ymm
      - vpdpwuuds xmm, xmm, xmm
      - vpdpwuuds ymm, ymm, ymm
      - vpmadd52huq xmm, xmm, xmm
      - vpmaddubsw xmm, xmm, xmm
      - vpmaddubsw ymm, ymm, ymm
      - vpmaddwd xmm, xmm, xmm
      - vpmaddwd ymm, ymm, ymm
      - vpmulhrsw xmm, xmm, xmm
      - vpmulhrsw ymm, ymm, ymm
      - vpmulhuw xmm, xmm, xmm
      - vpmulhuw ymm, ymm, ymm
      - vpmulhw xmm, xmm, xmm
      - vpmulhw ymm, ymm, ymm
      - vpmullw xmm, xmm, xmm
      - vpmullw ymm, ymm, ymm
      - vsha512msg1 ymm, xmm
      - vsha512msg2 ymm, ymm
  - compute: 5*alu012345
    latency: 1
    latencies: {any to flags: 4}
    busy: 4*serial
    slots: 7
    decoded: 3
    microcode: 4
    complex_decoder: 0
    throughput: 4
    origin: [ports]
    forms:
      - cmpsb
      - cmpsd
      - cmpsq
      - cmpsw
  - compute: 27*alu012345+4*alu024+2*alu3
    latency: 1
    busy: 36.5*serial
    slots: 41
    decoded: 4
    microcode: 37
    throughput: 36.52
    origin: [ports, latency]
    forms:
      - repe cmpsb
  - compute: 27*alu012345+4*alu024+2*alu3
    latency: 1
    busy: 36.5*serial
    slots: 41
    decoded: 4
    microcode: 37
    throughput: 36.55
    origin: [ports, latency]
    forms:
      - repne cmpsb
  - compute: 29*alu012345+7*alu024
    latency: 1
    busy: 53*serial
    slots: 19
    decoded: 3
    microcode: 69
    throughput: 53.2
    origin: [ports, latency]
    forms:
      - repe cmpsd
      - repne cmpsd
      - repe cmpsq
      - repne cmpsq
      - repe cmpsw
      - repne cmpsw
  - compute: 3*alu012345
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 3
    latencies: {1 to rax: 2, 2 to rax: none, rax to rax: 2, 2 to flags: none, rax to flags: 2}
    busy: 4*serial
    slots: 5
    decoded: 4
    microcode: 1
    complex_decoder: 0
    throughput: 4
    origin: [ports]
    forms:
      - cmpxchg m8, r8
  - compute: 2*alu012345+1*alu3
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 2
    latencies: {1 to 1: 5, 2 to 1: 7, rax to 1: 3, 2 to rax: 1, 1 to flags: 5, 2 to flags: 4}
    busy: 4*serial
    slots: 5
    decoded: 4
    microcode: 1
    complex_decoder: 0
    throughput: 4
    origin: [ports]
    forms:
      - cmpxchg m8, r8h
  - compute: 3*alu012345
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 3
    latencies: {1 to rax: 2, 2 to rax: none, rax to rax: 2, 1 to flags: 1, 2 to flags: none, rax to flags: 1}
    busy: 4*serial
    slots: 5
    decoded: 4
    microcode: 1
    complex_decoder: 0
    throughput: 4
    origin: [ports]
    forms:
      - cmpxchg m16, r16
      - cmpxchg m32, r32
      - cmpxchg m64, r64
  - compute: 5*alu012345
    latency: 3
    latencies: {1 to rax: 2, 2 to rax: none, rax to rax: 2, 2 to flags: none, rax to flags: 2}
    busy: 5*serial
    slots: 5
    decoded: 1
    microcode: 5
    complex_decoder: 0
    throughput: 5
    origin: [ports]
    forms:
      - cmpxchg r8, r8
  - compute: 4*alu012345+1*alu3
    latency: 2
    latencies: {1 to 1: 5, 2 to 1: 7, rax to 1: 3, 2 to rax: none, 1 to flags: 5}
    busy: 5*serial
    slots: 5
    decoded: 1
    microcode: 5
    complex_decoder: 0
    throughput: 5
    origin: [ports]
    forms:
      - cmpxchg r8, r8h
  - compute: 2*alu012345+3*alu3
    latency: 10
    latencies: {1 to 1: 9, 1 to rax: 11, 2 to rax: none, rax to rax: 5, 1 to flags: 14, 2 to flags: none, rax to flags: 5}
    busy: 6*serial
    slots: 5
    decoded: 1
    microcode: 5
    complex_decoder: 0
    throughput: 5.92
    origin: [ports]
    forms:
      - cmpxchg r8h, r8
  - compute: 2*alu012345+3*alu3
    latency: 11
    latencies: {1 to 1: 9, 2 to 1: 8, 2 to rax: none, rax to rax: 5, 1 to flags: 14, 2 to flags: 2, rax to flags: 5}
    busy: 6*serial
    slots: 5
    decoded: 1
    microcode: 5
    complex_decoder: 0
    throughput: 5.87
    origin: [ports]
    forms:
      - cmpxchg r8h, r8h
  - compute: 5*alu012345
    latency: 3
    latencies: {1 to rax: 2, 2 to rax: none, rax to rax: 2, 1 to flags: 1, 2 to flags: none, rax to flags: 1}
    busy: 5*serial
    slots: 5
    decoded: 1
    microcode: 5
    complex_decoder: 0
    throughput: 5
    origin: [ports]
    forms:
      - cmpxchg r16, r16
      - cmpxchg r32, r32
      - cmpxchg r64, r64
  - compute: 6*alu012345+1*alu024
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 3
    latencies: {1 to rax: 10, 2 to rax: 14, rax to rax: 14, 1 to flags: 16, 2 to flags: 13, rax to flags: 14}
    busy: 20*serial
    slots: 9
    decoded: 1
    microcode: 9
    complex_decoder: 0
    throughput: 20
    origin: [ports]
    forms:
      - lock cmpxchg m8, r8
  - compute: 4*alu012345+1*alu024+2*alu3
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 14
    latencies: {1 to 1: 5, 2 to 1: 7, rax to 1: 3, 1 to rax: 10, 2 to rax: 15, 1 to flags: 18, 2 to flags: 17}
    busy: 20*serial
    slots: 9
    decoded: 1
    microcode: 9
    complex_decoder: 0
    throughput: 20
    origin: [ports]
    forms:
      - lock cmpxchg m8, r8h
  - compute: 6*alu012345+1*alu024
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 3
    latencies: {1 to rax: 10, 2 to rax: 14, rax to rax: 14, 1 to flags: 16, 2 to flags: 13, rax to flags: 13}
    busy: 20*serial
    slots: 9
    decoded: 1
    microcode: 9
    complex_decoder: 0
    throughput: 20
    origin: [ports]
    forms:
      - lock cmpxchg m16, r16
      - lock cmpxchg m32, r32
      - lock cmpxchg m64, r64
  - compute: 16*alu012345+2*alu024+2*alu135
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 1
    latencies: {1 to rdx: 11, rdx to rdx: 6, rax to rdx: 6, rcx to rdx: none, rbx to rdx: none, 1 to rax: 11, rdx to rax: 5, rax to rax: 5, rcx to rax: none, rbx to rax: none, 1 to flags: 16, rdx to flags: 4, rax to flags: 4, rcx to flags: none, rbx to flags: none}
    busy: 14*serial
    slots: 23
    decoded: 1
    microcode: 23
    complex_decoder: 0
    throughput: 14
    origin: [ports]
    forms:
      - cmpxchg16b m128
  - compute: 16*alu012345+2*alu024+2*alu135
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 1
    latencies: {1 to rdx: 19, rdx to rdx: 24, rax to rdx: 24, rcx to rdx: 24, rbx to rdx: 24, 1 to rax: 19, rdx to rax: 23, rax to rax: 23, rcx to rax: 23, rbx to rax: 23, 1 to flags: 34, rdx to flags: 22, rax to flags: 22, rcx to flags: 22, rbx to flags: 22}
    busy: 21*serial
    slots: 24
    decoded: 1
    microcode: 24
    complex_decoder: 0
    throughput: 21
    origin: [ports]
    forms:
      - lock cmpxchg16b m128
  - compute: 9*alu012345+2*alu024+1*alu135+1*alu3
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 1
    latencies: {1 to rdx: 4, rdx to rdx: 5, rax to rdx: 5, rcx to rdx: none, rbx to rdx: none, 1 to rax: 4, rdx to rax: 5, rax to rax: 5, rcx to rax: none, rbx to rax: none, 1 to flags: 7, rdx to flags: 3, rax to flags: 3, rcx to flags: none, rbx to flags: none}
    busy: 11*serial
    slots: 16
    decoded: 1
    microcode: 16
    complex_decoder: 0
    throughput: 11
    origin: [ports]
    forms:
      - cmpxchg8b m64
  - compute: 17*alu012345+2*alu024+2*alu135+1*alu3
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 1
    latencies: {1 to rdx: 12, rdx to rdx: 17, rax to rdx: 17, rcx to rdx: 16, rbx to rdx: 16, 1 to rax: 12, rdx to rax: 17, rax to rax: 17, rcx to rax: 16, rbx to rax: 16, 1 to flags: 17, rdx to flags: 15, rax to flags: 15, rcx to flags: 14, rbx to flags: 14}
    busy: 20*serial
    slots: 19
    decoded: 1
    microcode: 19
    complex_decoder: 0
    throughput: 20
    origin: [ports]
    forms:
      - lock cmpxchg8b m64
  - compute: 2*vec012
    load: 1*ld012
    latency: 5
    latencies: {2 to flags: 6}
    slots: 2
    complex_decoder: 6
    throughput: 0.66
    origin: [ports]
    forms:
      - comisd xmm, m64
      - comiss xmm, m32
      - ucomisd xmm, m64
      - vcomisd xmm, m64
      - vcomiss xmm, m32
      - vtestpd xmm, m128
      - vucomiss xmm, m32
  - compute: 2*vec012
    latency: 6
    throughput: 0.67
    origin: [ports]
    forms:
      - comisd xmm, xmm
      - comiss xmm, xmm
      - ucomisd xmm, xmm
      - ucomiss xmm, xmm
      - vcomisd xmm, xmm
      - vcomiss xmm, xmm
      - vtestpd xmm, xmm
      - vtestps xmm, xmm
      - vucomisd xmm, xmm
      - vucomiss xmm, xmm
  - compute: 16*alu012345+9*alu024+2*alu135+2*alu3
    latency: 1
    busy: 123.5*serial
    slots: 29
    decoded: 1
    microcode: 35
    throughput: 123.62
    origin: [ports, latency]
    forms:
      - cpuid
  - compute: 1*alu3
    latency: 4
    throughput: 1.04
    origin: [ports]
    forms:
      - crc32 r32, r8h
      - movsx r16, r8h
      - movzx r16, r8h
  - compute: 1*vec01
    load: 1*ld012
    latency: 4
    indexed: {slots: 2, decoded: 2}
    throughput: 0.5
    origin: [ports]
    forms:
      - cvtdq2pd xmm, m64
      - cvtdq2ps xmm, m128
      - cvtpi2pd xmm, m64
      - vbcstnesh2ps xmm, m16
      - vcvtdq2pd xmm, m64
      - vcvtdq2pd ymm, m128
      - vcvtdq2ps xmm, m128
      - vcvtdq2ps ymm, m256
      - vcvtneeph2ps xmm, m128
      - vcvtneeph2ps ymm, m256
      - vcvtneoph2ps xmm, m128
      - vcvtneoph2ps ymm, m256
      - vcvtps2dq xmm, m128
      - vcvtps2dq ymm, m256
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
      - vpdpbssd xmm, xmm, m128
      - vpdpbssd ymm, ymm, m256
      - vpdpbssds xmm, xmm, m128
      - vpdpbssds ymm, ymm, m256
      - vpdpbsud xmm, xmm, m128
      - vpdpbsud ymm, ymm, m256
      - vpdpbsuds xmm, xmm, m128
      - vpdpbsuds ymm, ymm, m256
      - vpdpbusd xmm, xmm, m128
      - vpdpbusd ymm, ymm, m256
      - vpdpbusds xmm, xmm, m128
      - vpdpbusds ymm, ymm, m256
      - vpdpbuud xmm, xmm, m128
      - vpdpbuud ymm, ymm, m256
      - vpdpbuuds xmm, xmm, m128
      - vpdpbuuds ymm, ymm, m256
      - vpdpwssd xmm, xmm, m128
      - vpdpwssd ymm, ymm, m256
      - vpdpwssds xmm, xmm, m128
      - vpdpwssds ymm, ymm, m256
      - vpdpwsud xmm, xmm, m128
      - vpdpwsud ymm, ymm, m256
      - vpdpwsuds xmm, xmm, m128
      - vpdpwsuds ymm, ymm, m256
      - vpdpwusd xmm, xmm, m128
      - vpdpwusd ymm, ymm, m256
      - vpdpwusds xmm, xmm, m128
      - vpdpwusds ymm, ymm, m256
      - vpdpwuud xmm, xmm, m128
      - vpdpwuud ymm, ymm, m256
      - vpdpwuuds xmm, xmm, m128
      - vpdpwuuds ymm, ymm, m256
      - vpmadd52huq xmm, xmm, m128
      - vpmadd52huq ymm, ymm, m256
      - vpmadd52luq xmm, xmm, m128
      - vpmadd52luq ymm, ymm, m256
      - vpmaddubsw xmm, xmm, m128
      - vpmaddubsw ymm, ymm, m256
      - vpmaddwd xmm, xmm, m128
      - vpmaddwd ymm, ymm, m256
      - vpmulhrsw xmm, xmm, m128
      - vpmulhrsw ymm, ymm, m256
      - vpmulhuw xmm, xmm, m128
      - vpmulhuw ymm, ymm, m256
      - vpmulhw xmm, xmm, m128
      - vpmulhw ymm, ymm, m256
      - vpmullw xmm, xmm, m128
      - vpmullw ymm, ymm, m256
  - compute: 2*vec0123
    latency: 5
    slots: 2
    complex_decoder: 6
    throughput: 0.5
    origin: [ports]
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
  - compute: 2*vec0123
    load: 1*ld012
    latency: 5
    slots: 3
    complex_decoder: 5
    throughput: 0.5
    origin: [ports]
    forms:
      - cvtpd2dq xmm, m128
      - cvtpd2ps xmm, m128
      - cvttpd2dq xmm, m128
      - vcvtpd2dq xmm, m128
      - vcvtpd2ps xmm, m128
      - vcvttpd2dq xmm, m128
  - compute: 2*vec01
    load: 1*ld012
    latency: 9
    slots: 2
    complex_decoder: 6
    indexed: {slots: 3, decoded: 3}
    throughput: 1
    origin: [ports]
    forms:
      - cvtpd2pi mm, m128
      - cvttpd2pi mm, m128
  - compute: 2*vec01
    latency: 9
    slots: 2
    complex_decoder: 6
    throughput: 1
    origin: [ports]
    forms:
      - cvtpd2pi mm, xmm
      - cvttpd2pi mm, xmm
  - compute: 1*vec01
    load: 1*ld012
    latency: 4
    throughput: 0.5
    origin: [ports]
    forms:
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
      - pmaddubsw xmm, m128
      - pmaddwd xmm, m128
      - pmulhrsw xmm, m128
      - pmulhuw xmm, m128
      - pmulhw xmm, m128
      - pmullw xmm, m128
      - sha256msg1 xmm, m128
      - sha256msg2 xmm, m128
  - compute: 6*vec0123
    latency: 5
    latencies: {2 to 1: 8}
    slots: 2
    complex_decoder: 6
    throughput: 1.6
    origin: [ports]
    forms:
      - cvtpi2ps xmm, mm
  - compute: 1*vec01
    load: 1*ld012
    latency: 4
    slots: 2
    complex_decoder: 6
    throughput: 0.5
    origin: [ports]
    forms:
      - cvtps2dq xmm, m128
      - cvttps2dq xmm, m128
      - vcmppd xmm, xmm, m128, i8
      - vcmppd ymm, ymm, m256, i8
      - vcmpps xmm, xmm, m128, i8
      - vcmpps ymm, ymm, m256, i8
      - vcmpsd xmm, xmm, m64, i8
      - vcmpss xmm, xmm, m32, i8
  - compute: 1*vec01
    load: 1*ld012
    latency: 4
    complex_decoder: 7
    indexed: {slots: 2, decoded: 2}
    throughput: 0.5
    origin: [ports]
    forms:
      - cvtps2pd xmm, m64
      - vcvtph2ps xmm, m64
      - vcvtph2ps ymm, m128
      - vcvtps2pd xmm, m64
      - vcvtps2pd ymm, m128
  - compute: 1*vec0
    load: 1*ld012
    latency: 7
    slots: 2
    complex_decoder: 6
    throughput: 1
    origin: [ports]
    forms:
      - cvtps2pi mm, m64
      - cvttps2pi mm, m64
  - compute: 2*vec01
    latency: 10
    slots: 2
    complex_decoder: 6
    throughput: 1
    origin: [ports]
    forms:
      - cvtps2pi mm, xmm
      - cvttps2pi mm, xmm
  - compute: 2*vec01
    load: 1*ld012
    latency: 9
    slots: 3
    complex_decoder: 5
    throughput: 1.07
    origin: [ports]
    forms:
      - cvtsd2si r32, m64
  - compute: 2*vec01
    latency: 9
    slots: 2
    complex_decoder: 6
    throughput: 1.06
    origin: [ports]
    forms:
      - cvtsd2si r32, xmm
      - cvttsd2si r32, xmm
      - cvttss2si r32, xmm
  - compute: 2*vec01
    load: 1*ld012
    latency: 9
    slots: 3
    complex_decoder: 5
    throughput: 1.08
    origin: [ports]
    forms:
      - cvtsd2si r64, m64
  - compute: 2*vec01
    latency: 9
    busy: 1.09*serial
    slots: 2
    complex_decoder: 6
    throughput: 1.09
    origin: [ports]
    forms:
      - cvtsd2si r64, xmm
      - cvttsd2si r64, xmm
      - vcvtsd2si r32, xmm
      - vcvtss2si r32, xmm
      - vcvttsd2si r64, xmm
  - compute: 2*vec0123
    load: 1*ld012
    latency: 1
    latencies: {2 to 1: 5}
    slots: 3
    complex_decoder: 5
    throughput: 0.5
    origin: [ports]
    forms:
      - cvtsd2ss xmm, m64
  - compute: 2*vec0123
    latency: 1
    latencies: {2 to 1: 5}
    slots: 2
    complex_decoder: 6
    throughput: 0.53
    origin: [ports]
    forms:
      - cvtsd2ss xmm, xmm
  - compute: 1*alu3+1*vec0123
    latency: 4
    latencies: {2 to 1: 8}
    slots: 2
    complex_decoder: 6
    throughput: 1
    origin: [ports]
    forms:
      - cvtsi2sd xmm, r32
      - cvtsi2sd xmm, r64
      - cvtsi2ss xmm, r32
  - compute: 2*vec0123
    load: 1*ld012
    latency: 1
    latencies: {2 to 1: 5}
    slots: 2
    complex_decoder: 6
    indexed: {slots: 3, decoded: 3}
    throughput: 0.53
    origin: [ports]
    forms:
      - cvtsi2ss xmm, m64
  - compute: 1*alu3+2*vec0123
    latency: 1
    latencies: {2 to 1: 10}
    slots: 3
    complex_decoder: 5
    throughput: 1
    origin: [ports]
    forms:
      - cvtsi2ss xmm, r64
  - compute: 2*vec0123
    latency: 4
    latencies: {2 to 1: 5}
    busy: 0.55*serial
    slots: 2
    complex_decoder: 6
    throughput: 0.55
    origin: [ports]
    forms:
      - cvtss2sd xmm, xmm
  - compute: 2*vec01
    load: 1*ld012
    latency: 9
    slots: 3
    complex_decoder: 5
    throughput: 1.06
    origin: [ports]
    forms:
      - cvtss2si r32, m32
      - cvttsd2si r32, m64
      - cvttss2si r32, m32
  - compute: 2*vec01
    latency: 9
    slots: 2
    complex_decoder: 6
    throughput: 1.07
    origin: [ports]
    forms:
      - cvtss2si r32, xmm
  - compute: 6*alu012345
    load: 1*ld012
    latency: 9
    slots: 3
    complex_decoder: 5
    throughput: 1.05
    origin: [ports]
    forms:
      - cvtss2si r64, m32
  - compute: 3*vec012
    latency: 12
    busy: 1.09*serial
    slots: 3
    complex_decoder: 5
    throughput: 1.09
    origin: [ports]
    forms:
      - cvtss2si r64, xmm
  - compute: 2*vec01
    load: 1*ld012
    latency: 9
    slots: 3
    complex_decoder: 5
    throughput: 1.05
    origin: [ports]
    forms:
      - cvttsd2si r64, m64
  - compute: 6*alu012345
    load: 1*ld012
    latency: 9
    slots: 3
    complex_decoder: 5
    throughput: 1.07
    origin: [ports]
    forms:
      - cvttss2si r64, m32
  - compute: 3*vec012
    latency: 12
    slots: 3
    complex_decoder: 5
    throughput: 1.07
    origin: [ports]
    forms:
      - cvttss2si r64, xmm
      - vcvtss2si r64, xmm
  - compute: 1*alu012345+1*alu135
    latency: 2
    busy: 1*serial
    slots: 2
    complex_decoder: 6
    throughput: 1
    origin: [ports]
    forms:
      - cwd
  - compute: 1*alu012345
    latency: 1
    fuses_with: [o, no, e, ne, l, ge, le, g]
    throughput: 0.17
    origin: [ports]
    forms:
      - dec r8
      - dec r16
      - dec r32
      - dec r64
      - inc r8
      - inc r16
      - inc r32
      - inc r64
  - compute: 1*alu012345+1*alu135+2*alu3
    load: 1*ld012
    latency: 20
    busy: 6*integer-divider
    slots: 5
    throughput: 6.14
    origin: [ports]
    forms:
      - div m8
  - compute: 3*alu012345+1*alu135+2*alu3
    load: 1*ld012
    latency: 17
    latencies: {1 to rax: 11, rax to rax: 13, 1 to rdx: 15}
    busy: 6*integer-divider
    slots: 7
    decoded: 4
    microcode: 3
    throughput: 6.13
    origin: [ports]
    forms:
      - div m16
  - compute: 2*alu012345+1*alu135+1*alu3
    load: 1*ld012
    latency: 16
    latencies: {1 to rax: 11, rax to rax: 12, 1 to rdx: 15}
    busy: 6*integer-divider
    slots: 5
    throughput: 6.04
    origin: [ports]
    forms:
      - div m32
  - compute: 1*alu012345+1*alu135+2*alu3
    load: 1*ld012
    latency: 19
    latencies: {1 to rax: 16, rax to rax: 16}
    busy: 11*integer-divider
    slots: 5
    throughput: 10.75
    origin: [ports]
    forms:
      - div m64
  - compute: 2*alu012345+1*alu135+2*alu3
    latency: 20
    busy: 6*integer-divider
    slots: 5
    throughput: 6.14
    origin: [ports]
    forms:
      - div r8
  - compute: 2*alu012345+1*alu135+2*alu3
    latency: 64
    latencies: {rax to rax: 20}
    busy: 6*integer-divider
    slots: 5
    throughput: 6.14
    origin: [ports]
    forms:
      - div r8h
      - idiv r8h
  - compute: 3*alu012345+1*alu135+2*alu3
    latency: 17
    latencies: {1 to rax: 11, rax to rax: 13, 1 to rdx: 15}
    busy: 6*integer-divider
    slots: 6
    decoded: 3
    microcode: 3
    throughput: 6.15
    origin: [ports]
    forms:
      - div r16
      - idiv r16
  - compute: 2*alu012345+1*alu135+1*alu3
    latency: 16
    latencies: {1 to rax: 11, rax to rax: 12, 1 to rdx: 15}
    busy: 6*integer-divider
    slots: 4
    throughput: 6.03
    origin: [ports]
    forms:
      - div r32
  - compute: 1*alu012345+1*alu135+2*alu3
    latency: 19
    latencies: {1 to rax: 16, rax to rax: 16}
    busy: 10.5*integer-divider
    slots: 5
    throughput: 10.6
    origin: [ports]
    forms:
      - div r64
      - idiv r64
  - compute: 1*vec01
    load: 1*ld012
    latency: 10
    busy: 3.5*divider
    throughput: 3.5
    origin: [ports]
    forms:
      - divpd xmm, m128
      - divsd xmm, m64
      - sqrtps xmm, m128
      - vdivpd xmm, xmm, m128
      - vdivpd ymm, ymm, m256
      - vdivsd xmm, xmm, m64
      - vsqrtps xmm, m128
      - vsqrtps ymm, m256
      - vsqrtss xmm, xmm, m32
  - compute: 1*vec01
    latency: 10
    busy: 3.5*divider
    throughput: 3.5
    origin: [ports]
    forms:
      - divpd xmm, xmm
      - divsd xmm, xmm
      - sqrtps xmm, xmm
      - vdivpd xmm, xmm, xmm
      - vdivpd ymm, ymm, ymm
      - vdivsd xmm, xmm, xmm
      - vsqrtps xmm, xmm
      - vsqrtps ymm, ymm
      - vsqrtss xmm, xmm, xmm
  - compute: 1*vec01
    load: 1*ld012
    latency: 7
    busy: 2*divider
    throughput: 2
    origin: [ports]
    forms:
      - divps xmm, m128
      - divss xmm, m32
      - vdivps xmm, xmm, m128
      - vdivps ymm, ymm, m256
      - vdivss xmm, xmm, m32
  - compute: 1*vec01
    latency: 7
    busy: 2*divider
    throughput: 2
    origin: [ports]
    forms:
      - divps xmm, xmm
      - divss xmm, xmm
      - vdivps xmm, xmm, xmm
      - vdivps ymm, ymm, ymm
      - vdivss xmm, xmm, xmm
  - compute: 1*vec01+2*vec012
    load: 1*ld012
    latency: 8
    busy: 1.09*serial
    slots: 4
    complex_decoder: 4
    throughput: 1.09
    origin: [ports]
    forms:
      - dppd xmm, m128, i8
  - compute: 1*vec01+2*vec012
    latency: 8
    slots: 3
    complex_decoder: 5
    throughput: 1.05
    origin: [ports]
    forms:
      - dppd xmm, xmm, i8
  - compute: 1*alu024+1*vec01+3*vec0123+1*vec23
    load: 1*ld012
    latency: 13
    busy: 4*serial
    slots: 7
    decoded: 4
    microcode: 3
    complex_decoder: 0
    throughput: 4
    origin: [ports]
    forms:
      - dpps xmm, m128, i8
      - vdpps xmm, xmm, m128, i8
      - vdpps ymm, ymm, m256, i8
  - compute: 1*vec01+3*vec0123+1*vec23
    latency: 13
    busy: 1.72*serial
    slots: 5
    complex_decoder: 0
    throughput: 1.72
    origin: [ports]
    forms:
      - dpps xmm, xmm, i8
  - compute: 9*alu012345+1*alu024
    latency: 1
    busy: 7*serial
    slots: 11
    decoded: 1
    microcode: 11
    complex_decoder: 0
    throughput: 7
    origin: [ports]
    forms:
      - emms
  - compute: 26*alu012345+8*alu024
    latency: 1
    busy: 122*serial
    slots: 28
    decoded: 1
    microcode: 79
    complex_decoder: 0
    throughput: 122.22
    origin: [ports, latency]
    forms:
      - enter i16, i8
  - compute: 1*vec0123
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 1
    slots: 2
    complex_decoder: 6
    throughput: 0.5
    origin: [ports]
    forms:
      - extractps m32, xmm, i8
      - pextrd m32, xmm, i8
      - pextrq m64, xmm, i8
      - vextractps m32, xmm, i8
      - vpextrd m32, xmm, i8
      - vpextrq m64, xmm, i8
  - compute: 2*vec012
    latency: 6
    slots: 2
    complex_decoder: 6
    throughput: 0.67
    origin: [ports]
    forms:
      - extractps r32, xmm, i8
      - pextrb r32, xmm, i8
      - pextrd r32, xmm, i8
      - pextrq r64, xmm, i8
      - pextrw r32, xmm, i8
      - vextractps r32, xmm, i8
      - vpextrb r32, xmm, i8
      - vpextrd r32, xmm, i8
      - vpextrq r64, xmm, i8
      - vpextrw r32, xmm, i8
  - compute: 80*vec0123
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
  - compute: 1*vec0
    latency: 1
    throughput: 1
    origin: derived
    forms:
      - fabs
      - fchs
  - compute: 1*vec2
    load: 1*ld012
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
  - compute: 1*vec2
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
  - compute: 30*vec0123
    load: 2*ld012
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
  - compute: 80*vec0123
    store_address: 2*sa012
    store_data: 2*sd01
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
  - compute: 1*alu012345+2*vec02
    latency: 3
    slots: 3
    complex_decoder: 5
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
  - compute: 1*vec2
    load: 1*ld012
    latency: 1
    throughput: 1
    origin: derived
    forms:
      - fcom m32
      - fcom m64
      - fcomp m32
      - fcomp m64
  - compute: 1*vec2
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
  - compute: 1*vec02+1*vec2
    latency: 3
    slots: 2
    complex_decoder: 6
    throughput: 1
    origin: derived
    forms:
      - fcomi st0, st
      - fcomip st0, st
      - fucomi st0, st
      - fucomip st0, st
  - compute: 1*vec02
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
  - compute: 1*vec0
    load: 1*ld012
    latency: 12
    busy: 3.5*divider
    throughput: 3.5
    origin: derived
    forms:
      - fdiv m32
      - fdiv m64
      - fdivr m32
      - fdivr m64
  - compute: 1*vec0
    latency: 12
    busy: 3.5*divider
    throughput: 3.5
    origin: derived
    forms:
      - fdiv st, st0
      - fdiv st0, st
      - fdivp st, st0
      - fdivr st, st0
      - fdivr st0, st
      - fdivrp st, st0
  - compute: 2*vec2
    load: 1*ld012
    latency: 3
    latencies: {1 to any: 6}
    slots: 2
    complex_decoder: 6
    throughput: 2
    origin: derived
    forms:
      - fiadd m16
      - fiadd m32
      - fisub m16
      - fisub m32
      - fisubr m16
      - fisubr m32
  - compute: 2*vec2
    load: 1*ld012
    latency: 1
    latencies: {1 to any: 4}
    slots: 2
    complex_decoder: 6
    throughput: 2
    origin: derived
    forms:
      - ficom m16
      - ficom m32
      - ficomp m16
      - ficomp m32
  - compute: 1*vec0+1*vec2
    load: 1*ld012
    latency: 12
    latencies: {1 to any: 15}
    busy: 3.5*divider
    slots: 2
    complex_decoder: 6
    throughput: 3.5
    origin: derived
    forms:
      - fidiv m16
      - fidiv m32
      - fidivr m16
      - fidivr m32
  - compute: 1*vec0+1*vec2
    load: 1*ld012
    latency: 4
    latencies: {1 to any: 7}
    slots: 2
    complex_decoder: 6
    throughput: 1
    origin: derived
    forms:
      - fimul m16
      - fimul m32
  - compute: 1*vec2
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 3
    slots: 2
    complex_decoder: 6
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
  - load: 1*ld012
    throughput: 0.33
    origin: derived
    forms:
      - fld m32
      - fld m64
  - compute: 2*vec02
    load: 2*ld012
    latency: 1
    slots: 4
    complex_decoder: 4
    throughput: 1
    origin: derived
    forms:
      - fld m80
  - compute: 2*vec02
    load: 1*ld012
    latency: 7
    slots: 2
    complex_decoder: 6
    throughput: 1
    origin: derived
    forms:
      - fldcw m16
  - compute: 80*vec0123
    load: 1*ld012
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
  - compute: 2*vec02
    latency: 2
    slots: 2
    complex_decoder: 6
    throughput: 1
    origin: derived
    forms:
      - fldl2e
      - fldl2t
      - fldlg2
      - fldln2
      - fldpi
  - compute: 1*vec0
    load: 1*ld012
    latency: 4
    throughput: 1
    origin: derived
    forms:
      - fmul m32
      - fmul m64
  - compute: 1*vec0
    latency: 4
    throughput: 1
    origin: derived
    forms:
      - fmul st, st0
      - fmul st0, st
      - fmulp st, st0
  - compute: 30*vec0123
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
  - compute: 80*vec0123
    store_address: 1*sa012
    store_data: 1*sd01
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
  - compute: 1*alu012345+1*vec0
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 3
    slots: 3
    complex_decoder: 5
    throughput: 1
    origin: derived
    forms:
      - fnstcw m16
      - fnstsw m16
  - compute: 1*alu012345+1*vec0
    latency: 3
    slots: 2
    complex_decoder: 6
    throughput: 1
    origin: derived
    forms:
      - fnstsw ax
  - compute: 17*vec0123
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
  - compute: 1*vec0
    latency: 17
    busy: 6*divider
    throughput: 6
    origin: derived
    forms:
      - fsqrt
  - store_address: 1*sa012
    store_data: 1*sd01
    throughput: 0.5
    origin: derived
    forms:
      - fst m32
      - fst m64
      - fstp m32
      - fstp m64
  - compute: 3*alu012345
    store_address: 2*sa012
    store_data: 2*sd01
    latency: 1
    slots: 5
    decoded: 3
    microcode: 2
    complex_decoder: 0
    throughput: 1
    origin: derived
    forms:
      - fstp m80
  - throughput: 0.12
    origin: derived
    forms:
      - fxch st
  - compute: 22*alu012345+3*alu024+7*alu135+2*alu3
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 1
    busy: 78*serial
    slots: 93
    decoded: 1
    microcode: 93
    complex_decoder: 0
    throughput: 78
    origin: derived
    forms:
      - fxrstor m
      - fxrstor64 m
  - compute: 22*alu012345+3*alu024+7*alu135+2*alu3
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 1
    busy: 78*serial
    slots: 93
    decoded: 1
    microcode: 93
    complex_decoder: 0
    throughput: 78
    origin: [ports]
    forms:
      - fxsave m
      - fxsave64 m
  - compute: 4*vec0123+2*vec23
    load: 1*ld012
    latency: 4
    slots: 4
    complex_decoder: 4
    throughput: 1.53
    origin: [ports]
    forms:
      - haddpd xmm, m128
      - haddps xmm, m128
      - hsubpd xmm, m128
      - hsubps xmm, m128
  - compute: 4*vec0123+2*vec23
    latency: 4
    slots: 3
    complex_decoder: 5
    throughput: 1.5
    origin: [ports]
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
  - compute: 1*alu012345+1*alu135+2*alu3
    load: 1*ld012
    latency: 20
    busy: 6*integer-divider
    slots: 5
    throughput: 6.13
    origin: [ports]
    forms:
      - idiv m8
  - compute: 3*alu012345+1*alu135+2*alu3
    load: 1*ld012
    latency: 17
    latencies: {1 to rax: 11, rax to rax: 13, 1 to rdx: 15}
    busy: 6*integer-divider
    slots: 7
    decoded: 4
    microcode: 3
    throughput: 6.12
    origin: [ports]
    forms:
      - idiv m16
  - compute: 2*alu012345+1*alu135+1*alu3
    load: 1*ld012
    latency: 16
    latencies: {1 to rax: 11, rax to rax: 12, rdx to rax: 15, 1 to rdx: 15}
    busy: 6*integer-divider
    slots: 5
    throughput: 6.03
    origin: [ports]
    forms:
      - idiv m32
  - compute: 1*alu012345+1*alu135+2*alu3
    load: 1*ld012
    latency: 19
    latencies: {1 to rax: 16, rax to rax: 16}
    busy: 10.5*integer-divider
    slots: 5
    throughput: 10.72
    origin: [ports]
    forms:
      - idiv m64
  - compute: 2*alu012345+1*alu135+2*alu3
    latency: 20
    busy: 6*integer-divider
    slots: 5
    throughput: 6.13
    origin: [ports]
    forms:
      - idiv r8
  - compute: 2*alu012345+1*alu135+1*alu3
    latency: 16
    latencies: {1 to rax: 11, rax to rax: 12, rdx to rax: 15, 1 to rdx: 15}
    busy: 6*integer-divider
    slots: 4
    throughput: 6.03
    origin: [ports]
    forms:
      - idiv r32
  - compute: 1*alu135
    load: 1*ld012
    latency: 3
    indexed: {slots: 2, decoded: 2}
    throughput: 0.33
    origin: [ports]
    forms:
      - imul m8
      - imul r32, m32, i8
      - imul r32, m32, i32
      - imul r64, m64, i8
      - imul r64, m64, i32
      - mul m8
  - compute: 2*alu012345+2*alu135
    load: 1*ld012
    latency: 4
    latencies: {any to rdx: 5, any to flags: 3}
    busy: 1.09*serial
    slots: 4
    complex_decoder: 4
    indexed: {slots: 5, decoded: 5}
    throughput: 1.09
    origin: [ports]
    forms:
      - imul m16
      - mul m16
  - compute: 1*alu012345+2*alu135
    load: 1*ld012
    latency: 4
    latencies: {any to flags: 3}
    slots: 3
    complex_decoder: 5
    indexed: {slots: 4, decoded: 4}
    throughput: 0.7
    origin: [ports]
    forms:
      - imul m32
      - mul m32
  - compute: 1*alu012345+1*alu135
    load: 1*ld012
    latency: 4
    latencies: {any to rdx: 5, any to flags: 3}
    slots: 2
    complex_decoder: 6
    indexed: {slots: 3, decoded: 3}
    throughput: 0.33
    origin: [ports, throughput]
    forms:
      - imul m64
      - mul m64
  - compute: 1*alu135
    latency: 3
    throughput: 0.33
    origin: [ports]
    forms:
      - imul r8
      - imul r32, r32, i8
      - imul r32, r32, i32
      - imul r64, r64, i8
      - imul r64, r64, i32
      - mul r8
  - compute: 1*alu135+1*alu3
    latency: 3
    latencies: {1 to rax: 8, 1 to flags: 11}
    slots: 2
    complex_decoder: 6
    throughput: 1
    origin: [ports]
    forms:
      - imul r8h
      - mul r8h
  - compute: 2*alu012345+2*alu135
    latency: 4
    latencies: {any to rdx: 5, any to flags: 3}
    busy: 1.13*serial
    slots: 4
    complex_decoder: 4
    throughput: 1.13
    origin: [ports]
    forms:
      - imul r16
      - mul r16
  - compute: 1*alu135
    load: 1*ld012
    latency: 3
    throughput: 0.33
    origin: [ports]
    forms:
      - imul r16, m16
  - compute: 1*alu012345+1*alu135
    load: 1*ld012
    latency: 4
    latencies: {2 to flags: 3}
    slots: 2
    complex_decoder: 6
    indexed: {slots: 3, decoded: 3}
    throughput: 0.47
    origin: [ports]
    forms:
      - imul r16, m16, i8
  - compute: 1*alu012345+1*alu135
    load: 1*ld012
    latency: 4
    latencies: {2 to flags: 3}
    slots: 2
    complex_decoder: 6
    indexed: {slots: 3, decoded: 3}
    throughput: 0.33
    origin: [ports, throughput]
    forms:
      - imul r16, m16, i16
  - compute: 1*alu135
    latency: 3
    throughput: 0.36
    origin: [ports]
    forms:
      - imul r16, r16
      - imul r32, r32
  - compute: 1*alu012345+1*alu135
    latency: 4
    latencies: {2 to flags: 3}
    slots: 2
    complex_decoder: 6
    throughput: 0.48
    origin: [ports]
    forms:
      - imul r16, r16, i8
  - compute: 1*alu012345+1*alu135
    latency: 4
    latencies: {2 to flags: 3}
    slots: 2
    complex_decoder: 6
    throughput: 0.33
    origin: [ports, throughput]
    forms:
      - imul r16, r16, i16
  - compute: 1*alu012345+2*alu135
    latency: 4
    latencies: {any to flags: 3}
    slots: 3
    complex_decoder: 5
    throughput: 0.71
    origin: [ports]
    forms:
      - imul r32
      - mul r32
  - compute: 1*alu135
    load: 1*ld012
    latency: 3
    throughput: 0.35
    origin: [ports]
    forms:
      - imul r32, m32
  - compute: 1*alu012345+1*alu135
    latency: 5
    latencies: {1 to rax: 4, 1 to flags: 3, rax to flags: 4}
    slots: 2
    complex_decoder: 6
    throughput: 0.33
    origin: [ports, throughput]
    forms:
      - imul r64
      - mul r64
  - compute: 1*alu135
    load: 1*ld012
    latency: 3
    throughput: 0.36
    origin: [ports]
    forms:
      - imul r64, m64
  - compute: 1*alu135
    latency: 4
    latencies: {2 to any: 3}
    throughput: 0.36
    origin: [ports]
    forms:
      - imul r64, r64
  - compute: 81*alu012345+69*alu024+23*alu135+16*alu3
    latency: 1
    busy: 10000*serial
    slots: 329
    decoded: 8
    microcode: 147
    complex_decoder: 0
    throughput: 10000
    origin: [ports, latency, throughput]
    forms:
      - in al, dx
  - compute: 81*alu012345+69*alu024+23*alu135+16*alu3
    latency: 1
    busy: 7215.5*serial
    slots: 330
    decoded: 8
    microcode: 146
    complex_decoder: 0
    throughput: 7215.65
    origin: [ports]
    forms:
      - in al, i8
  - compute: 83*alu012345+68*alu024+23*alu135+16*alu3
    latency: 1
    busy: 10000*serial
    slots: 335
    decoded: 8
    microcode: 149
    complex_decoder: 0
    throughput: 10000
    origin: [ports, latency, throughput]
    forms:
      - in ax, dx
  - compute: 83*alu012345+68*alu024+23*alu135+16*alu3
    latency: 1
    busy: 7165.5*serial
    slots: 336
    decoded: 8
    microcode: 147
    complex_decoder: 0
    throughput: 7165.27
    origin: [ports]
    forms:
      - in ax, i8
  - compute: 87*alu012345+70*alu024+23*alu135+16*alu3
    latency: 1
    busy: 10000*serial
    slots: 348
    decoded: 8
    microcode: 153
    complex_decoder: 0
    throughput: 10000
    origin: [ports, latency, throughput]
    forms:
      - in eax, dx
  - compute: 87*alu012345+70*alu024+23*alu135+16*alu3
    latency: 1
    busy: 7817.5*serial
    slots: 348
    decoded: 8
    microcode: 152
    complex_decoder: 0
    throughput: 7817.62
    origin: [ports]
    forms:
      - in eax, i8
  - compute: 1*alu012345
    latency: 1
    busy: 15*serial
    slots: 4
    decoded: 1
    microcode: 4
    complex_decoder: 0
    throughput: 15
    origin: derived
    forms:
      - incsspd r32
      - incsspq r64
      - mov sreg, r16
      - mov sreg, r32
      - mov sreg, r64
  - compute: 117*alu012345+84*alu024+25*alu135+17*alu3
    latency: 1
    busy: 10000*serial
    slots: 433
    decoded: 8
    microcode: 173
    complex_decoder: 0
    throughput: 10000
    origin: [ports, latency, throughput]
    forms:
      - insb
  - compute: 83*alu012345+51*alu024+21*alu135+15*alu3
    latency: 1
    busy: 564.5*serial
    slots: 323
    decoded: 8
    microcode: 144
    throughput: 564.45
    origin: [ports, latency]
    forms:
      - rep insb
  - compute: 83*alu012345+51*alu024+21*alu135+15*alu3
    latency: 1
    busy: 564.5*serial
    slots: 323
    decoded: 8
    microcode: 149
    throughput: 564.45
    origin: [ports, latency]
    forms:
      - repne insb
  - compute: 123*alu012345+87*alu024+26*alu135+17*alu3
    latency: 1
    busy: 10000*serial
    slots: 454
    decoded: 8
    microcode: 179
    complex_decoder: 0
    throughput: 10000
    origin: [ports, latency, throughput]
    forms:
      - insd
  - compute: 83*alu012345+51*alu024+21*alu135+15*alu3
    latency: 1
    busy: 562.5*serial
    slots: 323
    decoded: 8
    microcode: 144
    throughput: 562.4
    origin: [ports, latency]
    forms:
      - rep insd
  - compute: 83*alu012345+51*alu024+21*alu135+15*alu3
    latency: 1
    busy: 564*serial
    slots: 323
    decoded: 8
    microcode: 148
    throughput: 564.15
    origin: [ports, latency]
    forms:
      - repne insd
  - compute: 1*vec23
    load: 1*ld012
    latency: 1
    slots: 2
    complex_decoder: 6
    throughput: 0.52
    origin: [ports]
    forms:
      - insertps xmm, m32, i8
      - palignr xmm, m128, i8
      - pshufb xmm, m128
      - shufpd xmm, m128, i8
      - shufps xmm, m128, i8
  - compute: 1*vec23
    latency: 1
    throughput: 0.5
    origin: [ports]
    forms:
      - insertps xmm, xmm, i8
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
      - pshufb xmm, xmm
      - pshufd xmm, xmm, i8
      - pshufhw xmm, xmm, i8
      - pshuflw xmm, xmm, i8
      - punpckhbw xmm, xmm
      - punpckhdq xmm, xmm
      - punpckhqdq xmm, xmm
      - punpckhwd xmm, xmm
      - punpcklbw xmm, xmm
      - punpckldq xmm, xmm
      - punpcklqdq xmm, xmm
      - punpcklwd xmm, xmm
      - shufpd xmm, xmm, i8
      - shufps xmm, xmm, i8
      - unpckhpd xmm, xmm
      - unpckhps xmm, xmm
      - unpcklpd xmm, xmm
      - unpcklps xmm, xmm
      - vbroadcastss xmm, xmm
      - vinsertps xmm, xmm, xmm, i8
      - vpalignr xmm, xmm, xmm, i8
      - vpalignr ymm, ymm, ymm, i8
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
  - compute: 121*alu012345+85*alu024+25*alu135+17*alu3
    latency: 1
    busy: 10000*serial
    slots: 440
    decoded: 8
    microcode: 173
    complex_decoder: 0
    throughput: 10000
    origin: [ports, latency, throughput]
    forms:
      - insw
  - compute: 83*alu012345+51*alu024+21*alu135+15*alu3
    latency: 1
    busy: 564.5*serial
    slots: 323
    decoded: 8
    microcode: 147
    throughput: 564.35
    origin: [ports, latency]
    forms:
      - rep insw
  - compute: 83*alu012345+51*alu024+21*alu135+15*alu3
    latency: 1
    busy: 562.5*serial
    slots: 323
    decoded: 8
    microcode: 146
    throughput: 562.4
    origin: [ports, latency]
    forms:
      - repne insw
  - compute: 16*alu012345+9*alu024+2*alu135+2*alu3
    latency: 1
    busy: 123.5*serial
    slots: 29
    decoded: 1
    microcode: 35
    throughput: 123.62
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
      - saveprevssp
      - swapgs
      - syscall
      - sysenter
      - sysexit
      - sysret
      - tpause r32
      - umonitor r64
      - umwait r32
  - compute: 22*alu012345+6*alu024+4*alu135
    load: 1*ld012
    latency: 1
    busy: 226.5*serial
    slots: 39
    decoded: 1
    microcode: 41
    complex_decoder: 0
    throughput: 226.33
    origin: [ports]
    forms:
      - invlpg m8
  - compute: 1*alu024
    latency: 1
    origin: [ports]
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
      - jrcxz rel8
      - js rel8
      - js rel32
  - compute: 1*alu024
    latency: 1
    origin: derived
    forms:
      - jecxz rel8
  - compute: 2*alu024
    load: 1*ld012
    latency: 1
    origin: [ports]
    forms:
      - jmp m64
  - origin: [ports]
    forms:
      - jmp rel8
      - jmp rel32
  - compute: 1*alu012345
    latency: 4
    busy: 1*serial
    throughput: 1
    origin: [ports]
    forms:
      - lahf
  - compute: 49*alu012345+4*alu024+4*alu135+1*alu3
    load: 1*ld012
    latency: 44
    latencies: {2 to 1: 67, 2 to flags: 71}
    busy: 176*serial
    slots: 57
    decoded: 1
    microcode: 210
    complex_decoder: 0
    throughput: 176.08
    origin: [ports]
    forms:
      - lar r16, m16
  - compute: 12*alu012345+3*alu024+4*alu135+1*alu3
    latency: 44
    latencies: {2 to 1: 68, 2 to flags: 69}
    busy: 73*serial
    slots: 22
    decoded: 1
    microcode: 69
    complex_decoder: 0
    throughput: 73.02
    origin: [ports]
    forms:
      - lar r16, r16
  - compute: 49*alu012345+4*alu024+4*alu135+1*alu3
    load: 1*ld012
    latency: 43
    latencies: {2 to 1: 67, 1 to flags: 44, 2 to flags: 70}
    busy: 176.5*serial
    slots: 57
    decoded: 1
    microcode: 210
    complex_decoder: 0
    throughput: 176.27
    origin: [ports]
    forms:
      - lar r32, m16
  - compute: 12*alu012345+3*alu024+4*alu135+1*alu3
    latency: 43
    latencies: {2 to 1: 68, 2 to flags: 69}
    busy: 73*serial
    slots: 22
    decoded: 1
    microcode: 69
    complex_decoder: 0
    throughput: 72.92
    origin: [ports]
    forms:
      - lar r32, r32
  - compute: 49*alu012345+4*alu024+4*alu135+1*alu3
    load: 1*ld012
    latency: 43
    latencies: {2 to 1: 67, 1 to flags: 44, 2 to flags: 70}
    busy: 180*serial
    slots: 57
    decoded: 1
    microcode: 210
    complex_decoder: 0
    throughput: 179.95
    origin: [ports]
    forms:
      - lar r64, m16
  - compute: 12*alu012345+3*alu024+4*alu135+1*alu3
    latency: 44
    latencies: {2 to 1: 68, 2 to flags: 69}
    busy: 73*serial
    slots: 22
    decoded: 1
    microcode: 69
    complex_decoder: 0
    throughput: 72.92
    origin: [ports]
    forms:
      - lar r64, r64
  - load: 1*ld012
    throughput: 0.33
    origin: [ports]
    forms:
      - lddqu xmm, m128
      - mov r32, m32
      - mov r64, m64
      - movapd xmm, m128
      - movaps xmm, m128
      - movd xmm, m32
      - movddup xmm, m64
      - movdqa xmm, m128
      - movdqu xmm, m128
      - movntdqa xmm, m128
      - movq xmm, m64
      - movsd xmm, m64
      - movshdup xmm, m128
      - movsldup xmm, m128
      - movss xmm, m32
      - movupd xmm, m128
      - movups xmm, m128
      - movzx r32, m8
      - movzx r32, m16
      - movzx r64, m8
      - movzx r64, m16
      - prefetch m8
      - prefetchw m8
      - vbcstnebf162ps xmm, m16
      - vbcstnebf162ps ymm, m16
      - vbroadcastf128 ymm, m128
      - vbroadcasti128 ymm, m128
      - vbroadcastsd ymm, m64
      - vbroadcastss xmm, m32
      - vbroadcastss ymm, m32
      - vcvtneebf162ps xmm, m128
      - vcvtneebf162ps ymm, m256
      - vcvtneobf162ps xmm, m128
      - vcvtneobf162ps ymm, m256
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
      - vmovdqu xmm, m128
      - vmovdqu ymm, m256
      - vmovntdqa xmm, m128
      - vmovntdqa ymm, m256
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
      - vpbroadcastw xmm, m16
      - vpbroadcastw ymm, m16
  - compute: 2*alu012345
    load: 1*ld012
    latency: 1
    busy: 6*serial
    slots: 16
    decoded: 4
    microcode: 12
    complex_decoder: 0
    throughput: 6
    origin: [ports]
    forms:
      - ldmxcsr m32
      - vldmxcsr m32
  - compute: 2*alu012345
    latency: 2
    slots: 2
    complex_decoder: 6
    throughput: 0.33
    origin: [ports]
    forms:
      - lea r16, [b+d]
      - lea r16, [b+i+d]
      - lea r16, [b+i]
      - lea r16, [b]
      - lea r16, [i+d]
  - compute: 2*alu012345
    latency: 3
    slots: 2
    complex_decoder: 6
    throughput: 0.36
    origin: [ports]
    forms:
      - lea r16, [b+i*s+d]
      - lea r16, [b+i*s]
      - lea r16, [i*s+d]
  - compute: 2*alu012345
    latency: 1
    slots: 2
    complex_decoder: 6
    throughput: 0.33
    origin: [ports]
    forms:
      - lea r16, [d]
  - compute: 2*alu012345
    latency: 1
    slots: 2
    complex_decoder: 6
    throughput: 0.36
    origin: [ports]
    forms:
      - lea r16, [rip+d]
  - compute: 1*alu012345
    latency: 1
    throughput: 0.17
    origin: [ports]
    forms:
      - lea r32, [b+d]
      - lea r32, [b+i+d]
      - lea r32, [b+i]
      - lea r32, [b]
      - lea r32, [d]
      - lea r32, [i+d]
      - lea r64, [b+d]
      - lea r64, [b+i+d]
      - lea r64, [b+i]
      - lea r64, [b]
      - lea r64, [d]
      - lea r64, [i+d]
      - mov r8, i8
      - mov r16, i16
      - mov r16, r16
      - mov r32, i32
      - mov r64, i32
      - movsx r16, r8
      - movsx r32, r8
      - movsx r32, r16
      - movsx r64, r8
      - movsx r64, r16
      - movsxd r64, r32
      - movzx r16, r8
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
      - stc
  - compute: 1*alu135
    latency: 2
    throughput: 0.33
    origin: [ports]
    forms:
      - lea r32, [b+i*s+d]
      - lea r32, [b+i*s]
      - lea r32, [i*s+d]
      - lea r64, [b+i*s+d]
      - lea r64, [b+i*s]
      - lea r64, [i*s+d]
  - compute: 2*alu012345
    load: 1*ld012
    latency: 5
    latencies: {stack to rbp: 1, rbp to rsp: 2, stack to rsp: none}
    slots: 3
    throughput: 0.38
    origin: [ports, throughput]
    forms:
      - leave
  - compute: 1*alu012345
    latency: 1
    busy: 15*serial
    slots: 4
    decoded: 1
    microcode: 4
    complex_decoder: 0
    throughput: 15
    origin: [ports]
    forms:
      - lfence
  - compute: 3*alu012345+4*alu024+3*alu135
    load: 1*ld012
    latency: 1
    busy: 146.5*serial
    slots: 15
    decoded: 1
    microcode: 58
    complex_decoder: 0
    throughput: 146.63
    origin: [ports]
    forms:
      - lgdt m80
  - compute: 3*alu012345+4*alu024+3*alu135
    load: 1*ld012
    latency: 1
    busy: 147.5*serial
    slots: 15
    decoded: 1
    microcode: 71
    complex_decoder: 0
    throughput: 147.5
    origin: [ports]
    forms:
      - lidt m80
  - compute: 1*alu012345+6*alu024+2*alu135
    load: 1*ld012
    latency: 1
    busy: 154.5*serial
    slots: 15
    decoded: 1
    microcode: 78
    complex_decoder: 0
    throughput: 154.37
    origin: [ports]
    forms:
      - lldt m16
  - compute: 2*alu012345+5*alu024+2*alu135
    latency: 1
    busy: 155*serial
    slots: 13
    decoded: 1
    microcode: 87
    complex_decoder: 0
    throughput: 155.02
    origin: [ports]
    forms:
      - lldt r16
  - compute: 10*alu012345+8*alu024+3*alu135+1*alu3
    load: 1*ld012
    latency: 1
    busy: 173.5*serial
    slots: 27
    decoded: 1
    microcode: 45
    complex_decoder: 0
    throughput: 173.53
    origin: [ports]
    forms:
      - lmsw m16
  - compute: 9*alu012345+7*alu024+2*alu135
    latency: 1
    busy: 157*serial
    slots: 22
    decoded: 1
    microcode: 40
    complex_decoder: 0
    throughput: 157.2
    origin: [ports]
    forms:
      - lmsw r16
  - compute: 3*alu012345
    latency: 1
    busy: 2.17*serial
    slots: 4
    complex_decoder: 4
    throughput: 2.17
    origin: [ports, latency]
    forms:
      - lodsb
      - lodsw
  - compute: 18*alu012345+6*alu024
    latency: 1
    busy: 53*serial
    slots: 10
    decoded: 4
    microcode: 42
    throughput: 53.2
    origin: [ports, latency]
    forms:
      - rep lodsb
      - repne lodsb
      - rep lodsd
      - repne lodsd
      - rep lodsq
      - repne lodsq
      - rep lodsw
      - repne lodsw
  - compute: 2*alu012345
    latency: 1
    busy: 2*serial
    slots: 3
    complex_decoder: 5
    throughput: 2
    origin: [ports, latency]
    forms:
      - lodsd
      - lodsq
  - compute: 5*alu012345+4*alu024
    latency: 2
    slots: 9
    decoded: 3
    microcode: 6
    origin: [ports]
    forms:
      - loop rel8
  - compute: 8*alu012345+3*alu024
    latency: 2
    latencies: {flags to rcx: 1}
    slots: 12
    decoded: 4
    microcode: 8
    origin: [ports]
    forms:
      - loope rel8
      - loopne rel8
  - compute: 5*alu012345+3*alu024+2*alu135
    load: 1*ld012
    latency: 44
    latencies: {2 to 1: 63, 2 to flags: 68}
    busy: 37*serial
    slots: 15
    decoded: 1
    microcode: 15
    complex_decoder: 0
    throughput: 36.75
    origin: [ports]
    forms:
      - lsl r16, m16
      - lsl r32, m16
  - compute: 8*alu012345+3*alu024+2*alu135
    latency: 43
    latencies: {2 to any: 65}
    busy: 72*serial
    slots: 16
    decoded: 1
    microcode: 41
    complex_decoder: 0
    throughput: 72.07
    origin: [ports]
    forms:
      - lsl r16, r16
  - compute: 8*alu012345+3*alu024+2*alu135
    latency: 43
    latencies: {2 to any: 65}
    busy: 72*serial
    slots: 16
    decoded: 1
    microcode: 41
    complex_decoder: 0
    throughput: 71.95
    origin: [ports]
    forms:
      - lsl r32, r32
      - lsl r64, r32
  - compute: 5*alu012345+3*alu024+2*alu135
    load: 1*ld012
    latency: 44
    latencies: {2 to 1: 63, 2 to flags: 67}
    busy: 37*serial
    slots: 15
    decoded: 1
    microcode: 15
    complex_decoder: 0
    throughput: 36.75
    origin: [ports]
    forms:
      - lsl r64, m16
  - compute: 1*alu3
    load: 1*ld012
    latency: 3
    latencies: {2 to flags: 4}
    indexed: {slots: 2, decoded: 2}
    throughput: 1
    origin: [ports]
    forms:
      - lzcnt r32, m32
      - lzcnt r64, m64
      - tzcnt r32, m32
      - tzcnt r64, m64
  - compute: 1*alu3
    latency: 3
    latencies: {2 to flags: 4}
    throughput: 1
    origin: [ports]
    forms:
      - lzcnt r32, r32
      - lzcnt r64, r64
      - tzcnt r32, r32
      - tzcnt r64, r64
  - compute: 1*alu024+3*vec0123
    latency: 1
    busy: 6*serial
    slots: 11
    decoded: 4
    microcode: 7
    complex_decoder: 0
    throughput: 6
    origin: [ports]
    forms:
      - maskmovdqu xmm, xmm
      - vmaskmovdqu xmm, xmm
  - compute: 2*vec0
    latency: 1
    slots: 4
    complex_decoder: 4
    throughput: 2.02
    origin: [ports]
    forms:
      - maskmovq mm, mm
  - busy: 40*serial
    slots: 3
    decoded: 1
    microcode: 3
    complex_decoder: 0
    throughput: 40.13
    origin: [ports]
    forms:
      - mfence
  - compute: 24*alu012345+10*alu024+8*alu135+2*alu3
    latency: 235
    busy: 234*serial
    slots: 46
    decoded: 1
    microcode: 77
    complex_decoder: 0
    throughput: 234.07
    origin: [ports]
    forms:
      - mov dr, r64
  - store_address: 1*sa012
    store_data: 1*sd01
    throughput: 0.5
    origin: [ports]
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
      - push i8
      - push i16
      - push r16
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
  - compute: 3*alu135
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 1
    slots: 2
    complex_decoder: 6
    throughput: 1
    origin: [ports]
    forms:
      - mov m16, sreg
      - push sreg
  - compute: 1*alu012345
    load: 1*ld012
    latency: 1
    throughput: 0.36
    origin: [ports]
    forms:
      - mov r8, m8
      - movsx r16, m8
      - movzx r16, m8
  - compute: 1*alu012345
    latency: 1
    throughput: 0.18
    origin: [ports]
    forms:
      - mov r8, r8
      - mov r64, i64
  - compute: 1*alu3
    latency: 4
    throughput: 1
    origin: [ports, throughput]
    forms:
      - mov r8, r8h
      - mov r8h, r8h
  - compute: 1*alu3
    latency: 1
    throughput: 1
    origin: [ports, throughput]
    forms:
      - mov r8h, i8
  - compute: 1*alu3
    load: 1*ld012
    latency: 4
    throughput: 1
    origin: [ports, throughput]
    forms:
      - mov r8h, m8
  - compute: 1*alu3
    latency: 4
    throughput: 1.08
    origin: [ports]
    forms:
      - mov r8h, r8
  - compute: 1*alu012345
    load: 1*ld012
    latency: 1
    throughput: 0.33
    origin: [ports]
    forms:
      - mov r16, m16
      - pop r16
  - compute: 1*alu135+1*alu3
    latency: 1
    busy: 1.17*serial
    slots: 2
    complex_decoder: 6
    throughput: 1.17
    origin: [ports]
    forms:
      - mov r16, sreg
  - compute: 1*alu012345
    latency: 1
    eliminable: true
    same_reg: {eliminable: false}
    throughput: 0.13
    origin: [ports]
    forms:
      - mov r32, r32
      - mov r64, r64
      - movzx r32, r8
      - movzx r64, r8
  - compute: 1*alu135+1*alu3
    latency: 1
    busy: 1.17*serial
    slots: 2
    complex_decoder: 6
    throughput: 1.17
    origin: [ports, latency]
    forms:
      - mov r32, sreg
  - compute: 1*alu012345+1*alu024+1*alu135
    latency: 1
    busy: 8*serial
    slots: 4
    decoded: 1
    microcode: 4
    complex_decoder: 0
    throughput: 8
    origin: [ports, latency]
    forms:
      - mov r64, cr
  - compute: 16*alu012345+3*alu024+4*alu135+1*alu3
    latency: 190
    busy: 32*serial
    slots: 26
    decoded: 1
    microcode: 26
    complex_decoder: 0
    throughput: 32.04
    origin: [ports]
    forms:
      - mov r64, dr
  - compute: 1*alu135+1*alu3
    latency: 1
    busy: 1.16*serial
    slots: 2
    complex_decoder: 6
    throughput: 1.16
    origin: [ports, latency]
    forms:
      - mov r64, sreg
  - compute: 1*alu012345
    load: 1*ld012
    latency: 1
    busy: 15*serial
    slots: 4
    decoded: 1
    microcode: 4
    complex_decoder: 0
    throughput: 15
    origin: derived
    forms:
      - mov sreg, m16
      - pop sreg
  - compute: 1*vec0123
    latency: 1
    eliminable: true
    same_reg: {eliminable: false}
    throughput: 0.13
    origin: [ports]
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
  - compute: 1*alu135
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 1
    busy: 0.6*serial
    slots: 2
    complex_decoder: 6
    throughput: 0.6
    origin: [ports]
    forms:
      - movbe m16, r16
  - compute: 1*alu3
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 1
    slots: 2
    complex_decoder: 6
    throughput: 1
    origin: [ports]
    forms:
      - movbe m32, r32
  - compute: 1*alu135+1*alu3
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 1
    busy: 1.31*serial
    slots: 3
    complex_decoder: 5
    throughput: 1.31
    origin: [ports]
    forms:
      - movbe m64, r64
  - compute: 1*alu012345+1*alu135
    load: 1*ld012
    latency: 2
    busy: 0.43*serial
    slots: 3
    complex_decoder: 5
    throughput: 0.43
    origin: [ports]
    forms:
      - movbe r16, m16
  - load: 1*ld012
    busy: 0.5*serial
    throughput: 0.5
    origin: [ports]
    forms:
      - movd mm, m32
      - movq mm, m64
  - compute: 1*alu3
    latency: 6
    throughput: 1
    origin: [ports]
    forms:
      - movd mm, r32
      - movq mm, r64
  - compute: 1*vec0123
    latency: 7
    busy: 1.33*serial
    throughput: 1.33
    origin: [ports]
    forms:
      - movd r32, mm
      - movq r64, mm
      - pmovmskb r32, mm
  - compute: 2*vec012
    latency: 5
    throughput: 0.67
    origin: [ports]
    forms:
      - movd r32, xmm
      - movmskpd r32, xmm
      - movmskps r32, xmm
      - movq r64, xmm
      - pmovmskb r32, xmm
      - vmovd r32, xmm
      - vmovmskpd r32, xmm
      - vmovmskps r32, xmm
      - vmovq r64, xmm
      - vpmovmskb r32, xmm
  - compute: 1*vec01
    latency: 1
    throughput: 0.5
    origin: [ports]
    forms:
      - movddup xmm, xmm
      - movhlps xmm, xmm
      - movlhps xmm, xmm
      - movq mm, mm
      - movshdup xmm, xmm
      - movsldup xmm, xmm
      - pabsb xmm, xmm
      - pabsd xmm, xmm
      - pabsw xmm, xmm
      - paddb mm, mm
      - paddd mm, mm
      - paddq mm, mm
      - paddsb xmm, xmm
      - paddsw xmm, xmm
      - paddusb xmm, xmm
      - paddusw xmm, xmm
      - paddw mm, mm
      - pand mm, mm
      - pandn mm, mm
      - pavgb xmm, xmm
      - pavgw xmm, xmm
      - pblendw xmm, xmm, i8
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
      - por mm, mm
      - psignb xmm, xmm
      - psignd xmm, xmm
      - psignw xmm, xmm
      - pslld xmm, i8
      - pslldq xmm, i8
      - psllq xmm, i8
      - psllw xmm, i8
      - psrad xmm, i8
      - psraw xmm, i8
      - psrld xmm, i8
      - psrldq xmm, i8
      - psrlq xmm, i8
      - psrlw xmm, i8
      - vmovddup xmm, xmm
      - vmovddup ymm, ymm
      - vmovhlps xmm, xmm, xmm
      - vmovlhps xmm, xmm, xmm
      - vmovshdup xmm, xmm
      - vmovshdup ymm, ymm
      - vmovsldup xmm, xmm
      - vmovsldup ymm, ymm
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
      - vpblendw xmm, xmm, xmm, i8
      - vpblendw ymm, ymm, ymm, i8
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
      - vpslldq xmm, xmm, i8
      - vpslldq ymm, ymm, i8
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
      - vpsrldq xmm, xmm, i8
      - vpsrldq ymm, ymm, i8
      - vpsrlq xmm, xmm, i8
      - vpsrlq ymm, ymm, i8
      - vpsrlvd xmm, xmm, xmm
      - vpsrlvd ymm, ymm, ymm
      - vpsrlvq xmm, xmm, xmm
      - vpsrlvq ymm, ymm, ymm
      - vpsrlw xmm, xmm, i8
      - vpsrlw ymm, ymm, i8
  - compute: 1*alu024
    load: 1*ld012
    latency: 1
    busy: 200*serial
    slots: 10
    decoded: 2
    microcode: 8
    complex_decoder: 0
    throughput: 200.02
    origin: [ports]
    forms:
      - movdir64b r64, m512
  - store_address: 1*sa012
    store_data: 1*sd01
    busy: 146*serial
    slots: 2
    complex_decoder: 6
    throughput: 145.95
    origin: [ports]
    forms:
      - movdiri m32, r32
  - store_address: 1*sa012
    store_data: 1*sd01
    busy: 147.5*serial
    slots: 2
    complex_decoder: 6
    throughput: 147.27
    origin: [ports]
    forms:
      - movdiri m64, r64
  - compute: 2*vec0123
    latency: 4
    slots: 2
    complex_decoder: 6
    throughput: 0.5
    origin: [ports]
    forms:
      - movdq2q mm, xmm
  - compute: 1*vec01
    load: 1*ld012
    latency: 1
    throughput: 0.5
    origin: [ports]
    forms:
      - movhpd xmm, m64
      - movhps xmm, m64
      - movlpd xmm, m64
      - movlps xmm, m64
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
  - store_address: 1*sa012
    store_data: 1*sd01
    slots: 2
    complex_decoder: 6
    throughput: 0.5
    origin: [ports]
    forms:
      - movnti m32, r32
      - movnti m64, r64
      - vextractf128 m128, ymm, i8
      - vextracti128 m128, ymm, i8
  - compute: 2*vec01
    latency: 4
    slots: 2
    complex_decoder: 6
    throughput: 1
    origin: [ports]
    forms:
      - movq2dq xmm, mm
  - compute: 4*alu012345
    latency: 1
    busy: 4*serial
    slots: 7
    decoded: 3
    microcode: 4
    complex_decoder: 0
    throughput: 4
    origin: [ports, latency]
    forms:
      - movsb
      - movsd
      - movsq
      - movsw
  - compute: 7*alu012345+2*alu024+1*alu135+2*alu3
    latency: 1
    busy: 9*serial
    slots: 22
    decoded: 4
    microcode: 18
    throughput: 9
    origin: [ports, latency]
    forms:
      - rep movsb
      - repne movsb
  - compute: 28*alu012345+12*alu024+9*alu135+3*alu3
    latency: 1
    busy: 41*serial
    slots: 73
    decoded: 4
    microcode: 69
    throughput: 40.83
    origin: [ports, latency]
    forms:
      - rep movsd
      - repne movsd
      - rep movsq
      - repne movsq
      - rep movsw
      - repne movsw
  - compute: 1*alu012345
    load: 1*ld012
    latency: 1
    throughput: 0.33
    origin: derived
    forms:
      - movsx r16, m16
      - movzx r16, m16
  - compute: 1*alu012345
    latency: 1
    throughput: 0.17
    origin: derived
    forms:
      - movsx r16, r16
      - movsxd r32, r32
      - movzx r16, r16
  - load: 1*ld012
    latency: 1
    throughput: 0.33
    origin: [ports]
    forms:
      - movsx r32, m8
      - movsx r32, m16
      - movsx r64, m8
      - movsx r64, m16
      - movsxd r64, m32
  - load: 1*ld012
    latency: 1
    throughput: 0.33
    origin: derived
    forms:
      - movsxd r32, m32
  - compute: 2*vec01
    load: 1*ld012
    latency: 3
    latencies: {2 to 1: 4}
    slots: 3
    complex_decoder: 5
    throughput: 1
    origin: [ports]
    forms:
      - mpsadbw xmm, m128, i8
  - compute: 2*vec01
    latency: 3
    latencies: {2 to 1: 4}
    slots: 2
    complex_decoder: 6
    throughput: 1
    origin: [ports]
    forms:
      - mpsadbw xmm, xmm, i8
  - compute: 1*vec01
    load: 1*ld012
    latency: 3
    throughput: 0.5
    origin: [ports]
    forms:
      - mulpd xmm, m128
      - mulps xmm, m128
      - mulsd xmm, m64
      - mulss xmm, m32
      - pcmpgtq xmm, m128
      - pmuldq xmm, m128
      - pmuludq xmm, m128
      - psadbw xmm, m128
  - compute: 1*alu012345+2*alu135
    load: 1*ld012
    latency: 4
    slots: 3
    complex_decoder: 5
    indexed: {slots: 4, decoded: 4}
    throughput: 0.7
    origin: [ports]
    forms:
      - mulx r32, r32, m32
  - compute: 1*alu012345+2*alu135
    latency: 4
    slots: 3
    complex_decoder: 5
    throughput: 0.69
    origin: [ports]
    forms:
      - mulx r32, r32, r32
  - compute: 1*alu012345+1*alu135
    load: 1*ld012
    latency: 5
    latencies: {any to 2: 3}
    slots: 2
    complex_decoder: 6
    indexed: {slots: 3, decoded: 3}
    throughput: 0.33
    origin: [ports, throughput]
    forms:
      - mulx r64, r64, m64
  - compute: 1*alu012345+1*alu135
    latency: 5
    latencies: {any to 2: 3}
    slots: 2
    complex_decoder: 6
    throughput: 0.33
    origin: [ports, throughput]
    forms:
      - mulx r64, r64, r64
  - compute: 1*alu012345
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 1
    slots: 3
    complex_decoder: 5
    throughput: 0.58
    origin: [ports]
    forms:
      - not m16
  - compute: 1*alu3
    latency: 4
    busy: 1.12*serial
    throughput: 1.12
    origin: [ports]
    forms:
      - not r8h
      - sar r8h, 0
      - shl r8h, 0
      - shr r8h, 0
  - compute: 2*alu012345+1*alu024
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 1
    busy: 20*serial
    slots: 7
    decoded: 1
    microcode: 7
    complex_decoder: 0
    throughput: 20
    origin: [ports]
    forms:
      - lock not m8
      - lock not m16
      - lock not m32
      - lock not m64
  - compute: 1*alu012345
    latency: 1
    latencies: {1 to flags: 2}
    throughput: 0.17
    origin: [ports, throughput]
    forms:
      - or al, i8
      - or ax, i16
      - or eax, i32
      - or rax, i32
      - xor al, i8
      - xor ax, i16
      - xor eax, i32
      - xor rax, i32
  - compute: 1*alu012345
    latency: 1
    latencies: {1 to flags: 2}
    throughput: 0.2
    origin: [ports]
    forms:
      - or r8, i8
      - xor r8, i8
  - compute: 1*alu012345
    load: 1*ld012
    latency: 1
    latencies: {any to flags: 2}
    throughput: 0.36
    origin: [ports]
    forms:
      - or r8, m8
      - xor r8, m8
  - compute: 1*alu012345
    latency: 1
    latencies: {any to flags: 2}
    throughput: 0.17
    origin: [ports]
    forms:
      - or r8, r8
      - or r16, r16
      - or r32, r32
      - or r64, r64
      - xor r16, r16
  - compute: 1*alu012345
    latency: 1
    latencies: {1 to flags: 2}
    throughput: 0.17
    origin: [ports]
    forms:
      - or r16, i8
      - or r16, i16
      - or r32, i8
      - or r32, i32
      - or r64, i8
      - or r64, i32
      - xor r16, i8
      - xor r16, i16
      - xor r32, i8
      - xor r32, i32
      - xor r64, i8
      - xor r64, i32
  - compute: 1*alu012345
    load: 1*ld012
    latency: 1
    latencies: {any to flags: 2}
    throughput: 0.33
    origin: [ports]
    forms:
      - or r16, m16
      - or r32, m32
      - or r64, m64
      - xor r16, m16
      - xor r32, m32
      - xor r64, m64
  - compute: 74*alu012345+59*alu024+22*alu135+14*alu3
    latency: 1
    busy: 10000*serial
    slots: 304
    decoded: 8
    microcode: 152
    complex_decoder: 0
    throughput: 10000
    origin: [ports, throughput]
    forms:
      - out dx, al
  - compute: 79*alu012345+65*alu024+24*alu135+14*alu3
    latency: 1
    busy: 10000*serial
    slots: 311
    decoded: 8
    microcode: 154
    complex_decoder: 0
    throughput: 10000
    origin: [ports, throughput]
    forms:
      - out dx, ax
  - compute: 88*alu012345+70*alu024+24*alu135+14*alu3
    latency: 1
    busy: 10000*serial
    slots: 327
    decoded: 8
    microcode: 157
    complex_decoder: 0
    throughput: 10000
    origin: [ports, throughput]
    forms:
      - out dx, eax
      - out i8, eax
  - compute: 74*alu012345+59*alu024+22*alu135+14*alu3
    latency: 1
    busy: 8531*serial
    slots: 305
    decoded: 8
    microcode: 151
    complex_decoder: 0
    throughput: 8530.8
    origin: [ports]
    forms:
      - out i8, al
  - compute: 78*alu012345+64*alu024+24*alu135+14*alu3
    latency: 1
    busy: 8532*serial
    slots: 312
    decoded: 8
    microcode: 154
    complex_decoder: 0
    throughput: 8532.18
    origin: [ports]
    forms:
      - out i8, ax
  - compute: 110*alu012345+76*alu024+30*alu135+16*alu3
    latency: 1
    busy: 10000*serial
    slots: 411
    decoded: 8
    microcode: 164
    complex_decoder: 0
    throughput: 10000
    origin: [ports, latency, throughput]
    forms:
      - outsb
  - compute: 84*alu012345+50*alu024+24*alu135+15*alu3
    latency: 1
    busy: 628.5*serial
    slots: 330
    decoded: 8
    microcode: 152
    throughput: 628.72
    origin: [ports, latency]
    forms:
      - rep outsb
  - compute: 84*alu012345+50*alu024+24*alu135+15*alu3
    latency: 1
    busy: 629*serial
    slots: 330
    decoded: 8
    microcode: 147
    throughput: 628.77
    origin: [ports, latency]
    forms:
      - repne outsb
  - compute: 117*alu012345+80*alu024+29*alu135+16*alu3
    latency: 1
    busy: 10000*serial
    slots: 432
    decoded: 8
    microcode: 173
    complex_decoder: 0
    throughput: 10000
    origin: [ports, latency, throughput]
    forms:
      - outsd
  - compute: 84*alu012345+50*alu024+24*alu135+15*alu3
    latency: 1
    busy: 629*serial
    slots: 330
    decoded: 8
    microcode: 149
    throughput: 628.78
    origin: [ports, latency]
    forms:
      - rep outsd
  - compute: 84*alu012345+50*alu024+24*alu135+15*alu3
    latency: 1
    busy: 629*serial
    slots: 330
    decoded: 8
    microcode: 149
    throughput: 628.77
    origin: [ports, latency]
    forms:
      - repne outsd
  - compute: 111*alu012345+77*alu024+29*alu135+16*alu3
    latency: 1
    busy: 10000*serial
    slots: 417
    decoded: 8
    microcode: 168
    complex_decoder: 0
    throughput: 10000
    origin: [ports, latency, throughput]
    forms:
      - outsw
  - compute: 84*alu012345+50*alu024+24*alu135+15*alu3
    latency: 1
    busy: 626.5*serial
    slots: 330
    decoded: 8
    microcode: 147
    throughput: 626.4
    origin: [ports, latency]
    forms:
      - rep outsw
  - compute: 84*alu012345+50*alu024+24*alu135+15*alu3
    latency: 1
    busy: 629*serial
    slots: 330
    decoded: 8
    microcode: 147
    throughput: 628.75
    origin: [ports, latency]
    forms:
      - repne outsw
  - compute: 1*vec0
    load: 1*ld012
    latency: 1
    indexed: {slots: 2, decoded: 2}
    throughput: 1
    origin: [ports]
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
  - compute: 1*vec0
    latency: 1
    throughput: 1
    origin: [ports]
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
  - compute: 1*vec01
    load: 1*ld012
    latency: 1
    indexed: {slots: 2, decoded: 2}
    throughput: 0.5
    origin: [ports]
    forms:
      - pabsb xmm, m128
      - pabsd xmm, m128
      - pabsw xmm, m128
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
      - vmovhpd xmm, xmm, m64
      - vmovhps xmm, xmm, m64
      - vmovlpd xmm, xmm, m64
      - vmovlps xmm, xmm, m64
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
  - compute: 4*vec23
    load: 1*ld012
    latency: 5
    slots: 3
    complex_decoder: 5
    throughput: 2.02
    origin: [ports]
    forms:
      - packssdw mm, m64
      - packuswb mm, m64
  - compute: 4*vec23
    latency: 5
    slots: 3
    complex_decoder: 5
    throughput: 2.04
    origin: [ports]
    forms:
      - packssdw mm, mm
  - compute: 1*vec23
    load: 1*ld012
    latency: 3
    throughput: 0.5
    origin: [ports]
    forms:
      - packssdw xmm, m128
      - packsswb xmm, m128
      - packusdw xmm, m128
      - packuswb xmm, m128
  - compute: 1*vec23
    latency: 3
    throughput: 0.5
    origin: [ports]
    forms:
      - packssdw xmm, xmm
      - packsswb xmm, xmm
      - packusdw xmm, xmm
      - packuswb xmm, xmm
      - vbroadcastsd ymm, xmm
      - vbroadcastss ymm, xmm
      - vinsertf128 ymm, ymm, xmm, i8
      - vinserti128 ymm, ymm, xmm, i8
      - vpackssdw xmm, xmm, xmm
      - vpackssdw ymm, ymm, ymm
      - vpacksswb xmm, xmm, xmm
      - vpacksswb ymm, ymm, ymm
      - vpackusdw xmm, xmm, xmm
      - vpackusdw ymm, ymm, ymm
      - vpackuswb xmm, xmm, xmm
      - vpackuswb ymm, ymm, ymm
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
  - compute: 4*vec23
    load: 1*ld012
    latency: 5
    slots: 3
    complex_decoder: 5
    throughput: 2.03
    origin: [ports]
    forms:
      - packsswb mm, m64
  - compute: 4*vec23
    latency: 5
    slots: 3
    complex_decoder: 5
    throughput: 2.06
    origin: [ports]
    forms:
      - packsswb mm, mm
  - compute: 4*vec23
    latency: 5
    slots: 3
    complex_decoder: 5
    throughput: 2.05
    origin: [ports]
    forms:
      - packuswb mm, mm
  - compute: 2*vec23
    load: 1*ld012
    latency: 1
    slots: 2
    complex_decoder: 6
    throughput: 1
    origin: [ports]
    forms:
      - palignr mm, m64, i8
      - pshufw mm, m64, i8
  - compute: 2*vec23
    latency: 1
    throughput: 1
    origin: [ports]
    forms:
      - palignr mm, mm, i8
      - pshufw mm, mm, i8
      - punpckhbw mm, mm
      - punpckhdq mm, mm
      - punpckhwd mm, mm
      - punpcklbw mm, mm
      - punpckldq mm, mm
      - punpcklwd mm, mm
  - compute: 1*alu012345+1*alu135
    latency: 1
    busy: 43*serial
    slots: 7
    decoded: 1
    microcode: 7
    complex_decoder: 0
    throughput: 43.16
    origin: [ports]
    forms:
      - pause
  - compute: 1*vec01
    load: 1*ld012
    latency: 1
    slots: 2
    complex_decoder: 6
    throughput: 0.52
    origin: [ports]
    forms:
      - pblendw xmm, m128, i8
      - pinsrb xmm, m8, i8
      - pinsrd xmm, m32, i8
      - pinsrq xmm, m64, i8
      - pinsrw xmm, m16, i8
      - pslld xmm, m128
      - psllq xmm, m128
      - psllw xmm, m128
      - psrad xmm, m128
      - psraw xmm, m128
      - psrld xmm, m128
      - psrlq xmm, m128
      - psrlw xmm, m128
  - compute: 1*vec0
    latency: 1
    same_reg: {idiom: true}
    throughput: 1
    origin: [ports]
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
  - compute: 1*vec01
    latency: 1
    same_reg: {idiom: true}
    throughput: 0.5
    origin: [ports]
    forms:
      - pcmpeqb xmm, xmm
      - pcmpeqd xmm, xmm
      - pcmpeqq xmm, xmm
      - pcmpeqw xmm, xmm
      - psubb mm, mm
      - psubd mm, mm
      - psubq mm, mm
      - psubw mm, mm
      - pxor mm, mm
      - vpcmpeqb xmm, xmm, xmm
      - vpcmpeqb ymm, ymm, ymm
      - vpcmpeqd xmm, xmm, xmm
      - vpcmpeqd ymm, ymm, ymm
      - vpcmpeqq xmm, xmm, xmm
      - vpcmpeqq ymm, ymm, ymm
      - vpcmpeqw xmm, xmm, xmm
      - vpcmpeqw ymm, ymm, ymm
  - compute: 1*alu024+2*alu3+4*vec0123
    load: 1*ld012
    latency: 25
    latencies: {1 to any: 16, 2 to rcx: 12, 2 to flags: 11}
    busy: 4*serial
    slots: 8
    decoded: 4
    microcode: 4
    complex_decoder: 0
    throughput: 4
    origin: [ports]
    forms:
      - pcmpestri xmm, m128, i8
      - vpcmpestri xmm, m128, i8
  - compute: 1*alu024+2*alu3+5*vec0123
    latency: 16
    latencies: {rax to any: 25, rdx to any: 25}
    busy: 4*serial
    slots: 8
    decoded: 4
    microcode: 4
    complex_decoder: 0
    throughput: 4.02
    origin: [ports]
    forms:
      - pcmpestri xmm, xmm, i8
      - vpcmpestri xmm, xmm, i8
  - compute: 1*alu024+2*alu3+5*vec0123
    load: 1*ld012
    latency: 21
    latencies: {1 to xmm0: 13, 2 to xmm0: 12, 1 to flags: 16, 2 to flags: 11, rax to flags: 25, rdx to flags: 25}
    busy: 6*serial
    slots: 9
    decoded: 4
    microcode: 5
    complex_decoder: 0
    throughput: 6
    origin: [ports]
    forms:
      - pcmpestrm xmm, m128, i8
      - vpcmpestrm xmm, m128, i8
  - compute: 1*alu024+2*alu3+6*vec0123
    latency: 13
    latencies: {rax to xmm0: 21, rdx to xmm0: 21, 1 to flags: 16, 2 to flags: 16, rax to flags: 25, rdx to flags: 25}
    busy: 6*serial
    slots: 9
    decoded: 4
    microcode: 5
    complex_decoder: 0
    throughput: 6
    origin: [ports]
    forms:
      - pcmpestrm xmm, xmm, i8
      - vpcmpestrm xmm, xmm, i8
  - compute: 1*vec01
    latency: 1
    same_reg: {compute: none, latency: 0, idiom: true}
    throughput: 0.5
    origin: [ports]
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
  - compute: 1*vec01
    latency: 3
    same_reg: {compute: none, latency: 0, idiom: true}
    throughput: 0.5
    origin: [ports]
    forms:
      - pcmpgtq xmm, xmm
      - vpcmpgtq xmm, xmm, xmm
      - vpcmpgtq ymm, ymm, ymm
  - compute: 9*vec0123
    load: 1*ld012
    latency: 16
    latencies: {2 to flags: 17}
    busy: 2.5*serial
    slots: 4
    complex_decoder: 4
    throughput: 2.45
    origin: [ports]
    forms:
      - pcmpistri xmm, m128, i8
  - compute: 9*vec0123
    latency: 16
    latencies: {any to flags: 17}
    busy: 2.5*serial
    slots: 3
    complex_decoder: 5
    throughput: 2.46
    origin: [ports]
    forms:
      - pcmpistri xmm, xmm, i8
      - vpcmpistri xmm, xmm, i8
  - compute: 9*vec0123
    load: 1*ld012
    latency: 11
    latencies: {1 to flags: 16, 2 to flags: 17}
    busy: 2.5*serial
    slots: 4
    complex_decoder: 4
    throughput: 2.46
    origin: [ports]
    forms:
      - pcmpistrm xmm, m128, i8
      - vpcmpistrm xmm, m128, i8
  - compute: 9*vec0123
    latency: 11
    latencies: {any to flags: 17}
    busy: 2.5*serial
    slots: 3
    complex_decoder: 5
    throughput: 2.46
    origin: [ports]
    forms:
      - pcmpistrm xmm, xmm, i8
      - vpcmpistrm xmm, xmm, i8
  - compute: 1*alu3
    load: 1*ld012
    latency: 3
    indexed: {slots: 2, decoded: 2}
    throughput: 1
    origin: [ports]
    forms:
      - pdep r32, r32, m32
      - pdep r64, r64, m64
      - pext r32, r32, m32
      - pext r64, r64, m64
  - compute: 1*alu3
    latency: 3
    throughput: 1
    origin: [ports]
    forms:
      - pdep r32, r32, r32
      - pdep r64, r64, r64
      - pext r32, r32, r32
      - pext r64, r64, r64
  - compute: 1*vec0123
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 15
    slots: 2
    complex_decoder: 6
    throughput: 0.5
    origin: [ports]
    forms:
      - pextrb m8, xmm, i8
      - pextrw m16, xmm, i8
      - vpextrb m8, xmm, i8
      - vpextrw m16, xmm, i8
  - compute: 4*vec012
    latency: 9
    slots: 2
    complex_decoder: 6
    throughput: 1.33
    origin: [ports]
    forms:
      - pextrw r32, mm, i8
  - compute: 6*vec012
    load: 1*ld012
    latency: 3
    slots: 4
    complex_decoder: 4
    throughput: 2
    origin: [ports]
    forms:
      - phaddd mm, m64
      - phaddsw mm, m64
      - phaddw mm, m64
      - phsubd mm, m64
      - phsubsw mm, m64
      - phsubw mm, m64
  - compute: 6*vec012
    latency: 4
    latencies: {2 to 1: 3}
    slots: 3
    complex_decoder: 5
    throughput: 2
    origin: [ports]
    forms:
      - phaddd mm, mm
      - phaddsw mm, mm
      - phaddw mm, mm
      - phsubd mm, mm
  - compute: 3*vec012
    load: 1*ld012
    latency: 2
    slots: 4
    complex_decoder: 4
    throughput: 1
    origin: [ports]
    forms:
      - phaddd xmm, m128
      - phaddsw xmm, m128
      - phaddw xmm, m128
      - phsubd xmm, m128
      - phsubsw xmm, m128
      - phsubw xmm, m128
      - vphaddd xmm, xmm, m128
      - vphaddd ymm, ymm, m256
      - vphaddsw xmm, xmm, m128
      - vphaddsw ymm, ymm, m256
      - vphaddw xmm, xmm, m128
      - vphaddw ymm, ymm, m256
      - vphsubd xmm, xmm, m128
      - vphsubd ymm, ymm, m256
      - vphsubsw xmm, xmm, m128
      - vphsubsw ymm, ymm, m256
      - vphsubw xmm, xmm, m128
      - vphsubw ymm, ymm, m256
  - compute: 3*vec012
    latency: 2
    slots: 3
    complex_decoder: 5
    throughput: 1
    origin: [ports]
    forms:
      - phaddd xmm, xmm
      - phaddsw xmm, xmm
      - phaddw xmm, xmm
      - phsubd xmm, xmm
      - phsubsw xmm, xmm
      - phsubw xmm, xmm
      - vphaddd xmm, xmm, xmm
      - vphaddd ymm, ymm, ymm
      - vphaddsw xmm, xmm, xmm
      - vphaddsw ymm, ymm, ymm
      - vphaddw xmm, xmm, xmm
      - vphaddw ymm, ymm, ymm
      - vphsubd xmm, xmm, xmm
      - vphsubd ymm, ymm, ymm
      - vphsubsw xmm, xmm, xmm
      - vphsubsw ymm, ymm, ymm
      - vphsubw xmm, xmm, xmm
      - vphsubw ymm, ymm, ymm
  - compute: 1*vec0
    load: 1*ld012
    latency: 5
    indexed: {slots: 2, decoded: 2}
    throughput: 1
    origin: [ports]
    forms:
      - phminposuw xmm, m128
      - vphminposuw xmm, m128
  - compute: 1*vec0
    latency: 5
    throughput: 1
    origin: [ports]
    forms:
      - phminposuw xmm, xmm
      - vphminposuw xmm, xmm
  - compute: 6*vec012
    latency: 3
    slots: 3
    complex_decoder: 5
    throughput: 2
    origin: [ports]
    forms:
      - phsubsw mm, mm
      - phsubw mm, mm
  - compute: 1*alu3+1*vec0123
    latency: 1
    latencies: {2 to 1: 5}
    slots: 2
    complex_decoder: 6
    throughput: 1.04
    origin: [ports]
    forms:
      - pinsrb xmm, r32, i8
      - pinsrd xmm, r32, i8
      - pinsrq xmm, r64, i8
      - pinsrw xmm, r32, i8
  - compute: 1*vec0
    load: 1*ld012
    latency: 1
    latencies: {2 to 1: 4}
    slots: 2
    complex_decoder: 6
    throughput: 1
    origin: [ports]
    forms:
      - pinsrw mm, m16, i8
  - compute: 2*alu3+2*vec0123
    latency: 2
    latencies: {2 to 1: 7}
    slots: 2
    complex_decoder: 6
    throughput: 2.02
    origin: [ports]
    forms:
      - pinsrw mm, r32, i8
  - compute: 1*vec0
    load: 1*ld012
    latency: 4
    indexed: {slots: 2, decoded: 2}
    throughput: 1
    origin: [ports]
    forms:
      - pmaddubsw mm, m64
      - pmaddwd mm, m64
      - pmulhrsw mm, m64
      - pmulhuw mm, m64
      - pmulhw mm, m64
      - pmullw mm, m64
      - pmuludq mm, m64
  - compute: 1*vec0
    latency: 5
    latencies: {2 to 1: 4}
    throughput: 1
    origin: [ports]
    forms:
      - pmaddubsw mm, mm
      - pmaddwd mm, mm
      - pmulhrsw mm, mm
      - pmulhuw mm, mm
      - pmulhw mm, mm
      - pmullw mm, mm
      - pmuludq mm, mm
  - compute: 1*vec23
    load: 1*ld012
    latency: 1
    indexed: {slots: 2, decoded: 2}
    throughput: 0.5
    origin: [ports]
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
      - vpbroadcastb xmm, m8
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
  - compute: 3*vec012
    load: 1*ld012
    latency: 5
    latencies: {2 to 1: 6}
    slots: 4
    complex_decoder: 4
    throughput: 1.02
    origin: [ports]
    forms:
      - pmulld xmm, m128
  - compute: 3*vec012
    latency: 5
    latencies: {2 to 1: 6}
    slots: 3
    complex_decoder: 5
    throughput: 1.02
    origin: [ports]
    forms:
      - pmulld xmm, xmm
  - load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    slots: 2
    complex_decoder: 6
    throughput: 0.5
    origin: [ports]
    forms:
      - pop m16
      - push m16
  - load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    slots: 2
    complex_decoder: 6
    throughput: 0.5
    origin: [ports, throughput]
    forms:
      - pop m64
      - push m64
  - load: 1*ld012
    throughput: 0.33
    origin: [ports, throughput]
    forms:
      - pop r64
  - compute: 1*alu3
    load: 1*ld012
    latency: 4
    complex_decoder: 7
    throughput: 1.03
    origin: [ports]
    forms:
      - popcnt r16, m16
  - compute: 1*alu3
    load: 1*ld012
    latency: 3
    latencies: {2 to flags: 4}
    complex_decoder: 7
    indexed: {slots: 2, decoded: 2}
    throughput: 1
    origin: [ports]
    forms:
      - popcnt r32, m32
      - popcnt r64, m64
  - compute: 1*alu3
    latency: 3
    latencies: {2 to flags: 4}
    complex_decoder: 7
    throughput: 1
    origin: [ports]
    forms:
      - popcnt r32, r32
      - popcnt r64, r64
  - compute: 6*alu012345+2*alu024+2*alu3
    load: 1*ld012
    latency: 1
    busy: 29*serial
    slots: 11
    decoded: 2
    microcode: 9
    throughput: 29
    origin: [ports]
    forms:
      - popf
  - compute: 4*alu012345+2*alu024+1*alu3
    load: 1*ld012
    latency: 1
    busy: 29*serial
    slots: 11
    decoded: 2
    microcode: 9
    throughput: 29
    origin: [ports]
    forms:
      - popfq
  - load: 1*ld012
    complex_decoder: 7
    throughput: 0.33
    origin: [ports]
    forms:
      - prefetchnta m8
      - prefetcht0 m8
  - load: 1*ld012
    complex_decoder: 7
    throughput: 0.67
    origin: [ports]
    forms:
      - prefetcht1 m8
      - prefetcht2 m8
  - load: 1*ld012
    complex_decoder: 7
    throughput: 0.67
    origin: derived
    forms:
      - prefetchwt1 m8
  - compute: 1*vec0
    load: 1*ld012
    latency: 3
    indexed: {slots: 2, decoded: 2}
    throughput: 1
    origin: [ports]
    forms:
      - psadbw mm, m64
  - compute: 1*vec0
    latency: 3
    throughput: 1
    origin: [ports]
    forms:
      - psadbw mm, mm
  - compute: 2*vec23
    load: 1*ld012
    latency: 1
    latencies: {2 to 1: 4}
    slots: 3
    complex_decoder: 5
    throughput: 1
    origin: [ports]
    forms:
      - pshufb mm, m64
  - compute: 2*vec23
    latency: 1
    latencies: {2 to 1: 4}
    slots: 3
    complex_decoder: 5
    throughput: 1
    origin: [ports]
    forms:
      - pshufb mm, mm
  - compute: 1*vec23
    load: 1*ld012
    latency: 1
    slots: 2
    complex_decoder: 6
    throughput: 0.5
    origin: [ports]
    forms:
      - pshufd xmm, m128, i8
      - pshufhw xmm, m128, i8
      - pshuflw xmm, m128, i8
      - vinsertps xmm, xmm, m32, i8
      - vpalignr xmm, xmm, m128, i8
      - vpalignr ymm, ymm, m256, i8
      - vpermilpd xmm, m128, i8
      - vpermilpd xmm, xmm, m128
      - vpermilpd ymm, m256, i8
      - vpermilpd ymm, ymm, m256
      - vpermilps xmm, m128, i8
      - vpermilps xmm, xmm, m128
      - vpermilps ymm, m256, i8
      - vpermilps ymm, ymm, m256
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
  - compute: 2*vec0123
    latency: 1
    latencies: {2 to 1: 2}
    slots: 2
    complex_decoder: 6
    throughput: 0.53
    origin: [ports]
    forms:
      - pslld xmm, xmm
      - psllq xmm, xmm
      - psllw xmm, xmm
      - psrad xmm, xmm
      - psraw xmm, xmm
      - psrld xmm, xmm
      - psrlq xmm, xmm
      - psrlw xmm, xmm
  - compute: 1*vec0123
    latency: 1
    same_reg: {compute: none, latency: 0, idiom: true}
    throughput: 0.25
    origin: [ports]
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
  - compute: 2*vec012
    load: 1*ld012
    latency: 8
    slots: 2
    complex_decoder: 6
    indexed: {slots: 3, decoded: 3}
    throughput: 0.67
    origin: [ports]
    forms:
      - ptest xmm, m128
      - vptest xmm, m128
      - vptest ymm, m256
  - compute: 2*vec012
    latency: 8
    slots: 2
    complex_decoder: 6
    throughput: 0.67
    origin: [ports]
    forms:
      - ptest xmm, xmm
      - vptest xmm, xmm
      - vptest ymm, ymm
  - compute: 2*alu024+4*alu3
    load: 1*ld012
    latency: 1
    slots: 4
    decoded: 3
    microcode: 1
    complex_decoder: 0
    throughput: 4
    origin: [ports]
    forms:
      - ptwrite m32
      - ptwrite m64
  - compute: 3*alu012345+1*alu024
    latency: 1
    busy: 4*serial
    slots: 4
    decoded: 3
    microcode: 1
    complex_decoder: 0
    throughput: 4
    origin: [ports]
    forms:
      - ptwrite r32
  - compute: 4*alu012345+1*alu024
    latency: 1
    busy: 2*serial
    slots: 5
    complex_decoder: 0
    throughput: 2.02
    origin: [ports]
    forms:
      - ptwrite r64
  - compute: 2*vec23
    load: 1*ld012
    latency: 1
    indexed: {slots: 2, decoded: 2}
    throughput: 1
    origin: [ports]
    forms:
      - punpckhbw mm, m64
      - punpckhdq mm, m64
      - punpckhwd mm, m64
      - punpcklbw mm, m32
      - punpckldq mm, m32
      - punpcklwd mm, m32
  - compute: 1*vec23
    load: 1*ld012
    latency: 1
    throughput: 0.5
    origin: [ports]
    forms:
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
  - store_address: 1*sa012
    store_data: 1*sd01
    throughput: 0.5
    origin: [ports, throughput]
    forms:
      - push i32
      - push r64
  - compute: 1*alu012345+1*alu3
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 1
    slots: 3
    complex_decoder: 5
    throughput: 1
    origin: [ports]
    forms:
      - pushf
      - pushfq
  - compute: 3*alu012345+1*alu024+3*alu135+1*alu3
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 6
    busy: 6*serial
    slots: 11
    decoded: 2
    microcode: 9
    complex_decoder: 0
    throughput: 6
    origin: [ports]
    forms:
      - rcl m8, 0
  - compute: 2*alu012345+1*alu135
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 2
    latencies: {flags to flags: 3}
    busy: 0.73*serial
    slots: 4
    complex_decoder: 4
    indexed: {slots: 5, decoded: 5}
    throughput: 0.73
    origin: [ports]
    forms:
      - rcl m8, 1
      - rcl m16, 1
      - rcl m32, 1
      - rcl m64, 1
      - rcr m8, 1
      - rcr m32, 1
      - rcr m64, 1
  - compute: 3*alu012345+1*alu024+3*alu135+1*alu3
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 6
    latencies: {2 to flags: 5, flags to flags: 5}
    busy: 6*serial
    slots: 11
    decoded: 2
    microcode: 9
    complex_decoder: 0
    throughput: 6
    origin: [ports]
    forms:
      - rcl m8, cl
  - compute: 3*alu012345+1*alu024+3*alu135+1*alu3
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 6
    latencies: {flags to flags: 5}
    busy: 6*serial
    slots: 11
    decoded: 2
    microcode: 9
    complex_decoder: 0
    throughput: 6
    origin: [ports]
    forms:
      - rcl m8, i8
  - compute: 3*alu012345+1*alu024+1*alu135+2*alu3
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 7
    busy: 5*serial
    slots: 10
    decoded: 2
    microcode: 8
    complex_decoder: 0
    throughput: 5.06
    origin: [ports]
    forms:
      - rcl m16, 0
      - rcl m16, i8
      - rcl m32, 0
      - rcl m64, 0
  - compute: 3*alu012345+1*alu024+1*alu135+2*alu3
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 7
    latencies: {2 to any: 9, 1 to flags: 8}
    busy: 5*serial
    slots: 10
    decoded: 2
    microcode: 8
    complex_decoder: 0
    throughput: 5.06
    origin: [ports]
    forms:
      - rcl m16, cl
  - compute: 3*alu012345+1*alu024+1*alu135+2*alu3
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 7
    latencies: {2 to any: 9, flags to 1: 6}
    busy: 5*serial
    slots: 10
    decoded: 2
    microcode: 8
    complex_decoder: 0
    throughput: 5.06
    origin: [ports]
    forms:
      - rcl m32, cl
  - compute: 3*alu012345+1*alu024+1*alu135+2*alu3
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 7
    latencies: {1 to 1: 6, 1 to flags: 8}
    busy: 5*serial
    slots: 10
    decoded: 2
    microcode: 8
    complex_decoder: 0
    throughput: 5.06
    origin: [ports]
    forms:
      - rcl m32, i8
      - rcl m64, i8
  - compute: 3*alu012345+1*alu024+1*alu135+2*alu3
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 7
    latencies: {2 to any: 9}
    busy: 5*serial
    slots: 10
    decoded: 2
    microcode: 8
    complex_decoder: 0
    throughput: 5.06
    origin: [ports]
    forms:
      - rcl m64, cl
  - compute: 4*alu012345+1*alu024+3*alu135+1*alu3
    latency: 6
    busy: 6*serial
    slots: 9
    decoded: 2
    microcode: 7
    complex_decoder: 0
    throughput: 6
    origin: [ports]
    forms:
      - rcl r8, 0
  - compute: 2*alu012345+1*alu135
    latency: 2
    busy: 0.7*serial
    slots: 3
    complex_decoder: 5
    throughput: 0.7
    origin: [ports]
    forms:
      - rcl r8, 1
      - rcr r8, 1
  - compute: 4*alu012345+1*alu024+3*alu135+1*alu3
    latency: 6
    latencies: {flags to flags: 5}
    busy: 6*serial
    slots: 9
    decoded: 2
    microcode: 7
    complex_decoder: 0
    throughput: 6
    origin: [ports]
    forms:
      - rcl r8, cl
      - rcl r8, i8
  - compute: 1*alu012345+1*alu024+3*alu135+4*alu3
    latency: 15
    busy: 6.5*serial
    slots: 9
    decoded: 2
    microcode: 7
    complex_decoder: 0
    throughput: 6.57
    origin: [ports]
    forms:
      - rcl r8h, 0
  - compute: 1*alu012345+2*alu3
    latency: 6
    latencies: {flags to 1: 12, 1 to flags: 12}
    busy: 2.5*serial
    slots: 3
    complex_decoder: 5
    throughput: 2.53
    origin: [ports]
    forms:
      - rcl r8h, 1
  - compute: 1*alu012345+1*alu024+3*alu135+4*alu3
    latency: 18
    latencies: {1 to 1: 15, 2 to 1: 9, 2 to flags: 6, flags to flags: 11}
    busy: 7*serial
    slots: 9
    decoded: 2
    microcode: 7
    complex_decoder: 0
    throughput: 6.92
    origin: [ports]
    forms:
      - rcl r8h, cl
  - compute: 1*alu012345+1*alu024+3*alu135+4*alu3
    latency: 18
    latencies: {1 to 1: 15, flags to flags: 11}
    busy: 6.5*serial
    slots: 9
    decoded: 2
    microcode: 7
    complex_decoder: 0
    throughput: 6.57
    origin: [ports]
    forms:
      - rcl r8h, i8
  - compute: 3*alu012345+1*alu024+1*alu135+2*alu3
    latency: 7
    busy: 5*serial
    slots: 7
    decoded: 2
    microcode: 5
    complex_decoder: 0
    throughput: 5.07
    origin: [ports]
    forms:
      - rcl r16, 0
      - rcl r16, i8
      - rcl r32, 0
      - rcl r64, 0
  - compute: 2*alu012345+1*alu135
    latency: 2
    busy: 0.69*serial
    slots: 3
    complex_decoder: 5
    throughput: 0.69
    origin: [ports]
    forms:
      - rcl r16, 1
      - rcl r32, 1
      - rcl r64, 1
      - rcr r16, 1
      - rcr r32, 1
      - rcr r64, 1
  - compute: 3*alu012345+1*alu024+1*alu135+2*alu3
    latency: 7
    latencies: {2 to 1: 9, 1 to flags: 8, 2 to flags: 10}
    busy: 5*serial
    slots: 7
    decoded: 2
    microcode: 5
    complex_decoder: 0
    throughput: 5.07
    origin: [ports]
    forms:
      - rcl r16, cl
  - compute: 3*alu012345+1*alu024+1*alu135+2*alu3
    latency: 7
    latencies: {2 to 1: 9, flags to 1: 6, 2 to flags: 10}
    busy: 5*serial
    slots: 7
    decoded: 2
    microcode: 5
    complex_decoder: 0
    throughput: 5.07
    origin: [ports]
    forms:
      - rcl r32, cl
  - compute: 3*alu012345+1*alu024+1*alu135+2*alu3
    latency: 7
    latencies: {1 to 1: 6, 1 to flags: 8}
    busy: 5*serial
    slots: 7
    decoded: 2
    microcode: 5
    complex_decoder: 0
    throughput: 5.07
    origin: [ports]
    forms:
      - rcl r32, i8
      - rcl r64, i8
  - compute: 3*alu012345+1*alu024+1*alu135+2*alu3
    latency: 7
    latencies: {2 to 1: 9, 2 to flags: 10}
    busy: 5*serial
    slots: 7
    decoded: 2
    microcode: 5
    complex_decoder: 0
    throughput: 5.07
    origin: [ports]
    forms:
      - rcl r64, cl
  - compute: 2*vec01
    load: 1*ld012
    latency: 4
    indexed: {slots: 2, decoded: 2}
    throughput: 1
    origin: [ports]
    forms:
      - rcpps xmm, m128
      - vrcpps xmm, m128
      - vrcpps ymm, m256
      - vrcpss xmm, xmm, m32
  - compute: 2*vec01
    latency: 4
    throughput: 1
    origin: [ports]
    forms:
      - rcpps xmm, xmm
      - rcpss xmm, xmm
      - vrcpps xmm, xmm
      - vrcpps ymm, ymm
      - vrcpss xmm, xmm, xmm
  - compute: 2*vec01
    load: 1*ld012
    latency: 4
    throughput: 1
    origin: [ports]
    forms:
      - rcpss xmm, m32
  - compute: 4*alu012345+1*alu024+2*alu135+2*alu3
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 8
    busy: 6*serial
    slots: 12
    decoded: 2
    microcode: 10
    complex_decoder: 0
    throughput: 6.06
    origin: [ports]
    forms:
      - rcr m8, 0
  - compute: 4*alu012345+1*alu024+2*alu135+2*alu3
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 8
    latencies: {2 to 1: 11, 2 to flags: 9, flags to flags: 6}
    busy: 6*serial
    slots: 12
    decoded: 2
    microcode: 10
    complex_decoder: 0
    throughput: 6.06
    origin: [ports]
    forms:
      - rcr m8, cl
  - compute: 4*alu012345+1*alu024+2*alu135+2*alu3
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 7
    busy: 6*serial
    slots: 12
    decoded: 2
    microcode: 10
    complex_decoder: 0
    throughput: 6.06
    origin: [ports]
    forms:
      - rcr m8, i8
  - compute: 3*alu012345+1*alu024+1*alu135+2*alu3
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 6
    busy: 5*serial
    slots: 10
    decoded: 2
    microcode: 8
    complex_decoder: 0
    throughput: 5.06
    origin: [ports]
    forms:
      - rcr m16, 0
      - rcr m32, 0
      - rcr m64, 0
  - compute: 2*alu012345+1*alu135
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 2
    latencies: {flags to flags: 3}
    busy: 0.72*serial
    slots: 4
    complex_decoder: 4
    indexed: {slots: 5, decoded: 5}
    throughput: 0.72
    origin: [ports]
    forms:
      - rcr m16, 1
  - compute: 3*alu012345+1*alu024+1*alu135+2*alu3
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 5
    latencies: {2 to 1: 9, 1 to flags: 7, 2 to flags: 10, flags to flags: 6}
    busy: 5*serial
    slots: 10
    decoded: 2
    microcode: 8
    complex_decoder: 0
    throughput: 5.06
    origin: [ports]
    forms:
      - rcr m16, cl
      - rcr m32, cl
      - rcr m64, cl
  - compute: 3*alu012345+1*alu024+1*alu135+2*alu3
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 6
    latencies: {flags to 1: 5, 1 to flags: 7}
    busy: 5*serial
    slots: 10
    decoded: 2
    microcode: 8
    complex_decoder: 0
    throughput: 5.06
    origin: [ports]
    forms:
      - rcr m16, i8
      - rcr m32, i8
  - compute: 3*alu012345+1*alu024+1*alu135+2*alu3
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 6
    latencies: {1 to 1: 5, 1 to flags: 7}
    busy: 5*serial
    slots: 10
    decoded: 2
    microcode: 8
    complex_decoder: 0
    throughput: 5.06
    origin: [ports]
    forms:
      - rcr m64, i8
  - compute: 5*alu012345+1*alu024+2*alu135+2*alu3
    latency: 8
    busy: 5*serial
    slots: 10
    decoded: 2
    microcode: 8
    complex_decoder: 0
    throughput: 5.12
    origin: [ports]
    forms:
      - rcr r8, 0
  - compute: 5*alu012345+1*alu024+2*alu135+2*alu3
    latency: 8
    latencies: {2 to 1: 11, 2 to flags: 10, flags to flags: 7}
    busy: 5*serial
    slots: 10
    decoded: 2
    microcode: 8
    complex_decoder: 0
    throughput: 5.07
    origin: [ports]
    forms:
      - rcr r8, cl
  - compute: 5*alu012345+1*alu024+2*alu135+2*alu3
    latency: 7
    busy: 5*serial
    slots: 10
    decoded: 2
    microcode: 8
    complex_decoder: 0
    throughput: 5.12
    origin: [ports]
    forms:
      - rcr r8, i8
  - compute: 2*alu012345+1*alu024+2*alu135+5*alu3
    latency: 15
    busy: 6*serial
    slots: 10
    decoded: 2
    microcode: 8
    complex_decoder: 0
    throughput: 6
    origin: [ports]
    forms:
      - rcr r8h, 0
  - compute: 1*alu012345+2*alu3
    latency: 12
    latencies: {1 to 1: 7, flags to flags: 8}
    busy: 2.5*serial
    slots: 3
    complex_decoder: 5
    throughput: 2.53
    origin: [ports]
    forms:
      - rcr r8h, 1
  - compute: 2*alu012345+1*alu024+2*alu135+5*alu3
    latency: 10
    latencies: {1 to 1: 14, 2 to 1: 15, flags to 1: 16, 1 to flags: 18}
    busy: 6.5*serial
    slots: 10
    decoded: 2
    microcode: 8
    complex_decoder: 0
    throughput: 6.67
    origin: [ports]
    forms:
      - rcr r8h, cl
  - compute: 2*alu012345+1*alu024+2*alu135+5*alu3
    latency: 15
    latencies: {flags to 1: 16, 1 to flags: 19, flags to flags: 10}
    busy: 6*serial
    slots: 10
    decoded: 2
    microcode: 8
    complex_decoder: 0
    throughput: 6
    origin: [ports]
    forms:
      - rcr r8h, i8
  - compute: 3*alu012345+1*alu024+1*alu135+2*alu3
    latency: 6
    busy: 5*serial
    slots: 7
    decoded: 2
    microcode: 5
    complex_decoder: 0
    throughput: 5.07
    origin: [ports]
    forms:
      - rcr r16, 0
      - rcr r32, 0
      - rcr r64, 0
  - compute: 3*alu012345+1*alu024+1*alu135+2*alu3
    latency: 5
    latencies: {2 to 1: 9, 1 to flags: 7, 2 to flags: 10, flags to flags: 7}
    busy: 5*serial
    slots: 7
    decoded: 2
    microcode: 5
    complex_decoder: 0
    throughput: 5.07
    origin: [ports]
    forms:
      - rcr r16, cl
      - rcr r32, cl
      - rcr r64, cl
  - compute: 3*alu012345+1*alu024+1*alu135+2*alu3
    latency: 7
    latencies: {1 to 1: 6, flags to 1: 5}
    busy: 5*serial
    slots: 7
    decoded: 2
    microcode: 5
    complex_decoder: 0
    throughput: 5.07
    origin: [ports]
    forms:
      - rcr r16, i8
      - rcr r32, i8
  - compute: 3*alu012345+1*alu024+1*alu135+2*alu3
    latency: 7
    latencies: {1 to 1: 5, flags to 1: 6}
    busy: 5*serial
    slots: 7
    decoded: 2
    microcode: 5
    complex_decoder: 0
    throughput: 5.07
    origin: [ports]
    forms:
      - rcr r64, i8
  - compute: 3*alu012345+2*alu024+2*alu135
    latency: 1
    busy: 7*serial
    slots: 8
    decoded: 1
    microcode: 8
    complex_decoder: 0
    throughput: 7
    origin: [ports]
    forms:
      - rdfsbase r32
      - rdfsbase r64
      - rdgsbase r32
      - rdgsbase r64
  - compute: 36*alu012345+13*alu024+6*alu135+6*alu3
    latency: 1
    busy: 53*serial
    slots: 78
    decoded: 1
    microcode: 78
    complex_decoder: 0
    throughput: 53.02
    origin: [ports, latency]
    forms:
      - rdmsr
  - compute: 1*alu3
    latency: 1
    busy: 5*serial
    slots: 3
    decoded: 1
    microcode: 3
    complex_decoder: 0
    throughput: 4.98
    origin: [ports]
    forms:
      - rdpid r64
  - compute: 1*alu012345+1*alu024+1*alu3
    latency: 1
    busy: 6*serial
    slots: 5
    decoded: 1
    microcode: 5
    complex_decoder: 0
    throughput: 6
    origin: [ports, latency]
    forms:
      - rdpkru
  - compute: 12*alu012345+3*alu024+3*alu135
    latency: 1
    busy: 9*serial
    slots: 21
    decoded: 1
    microcode: 21
    complex_decoder: 0
    throughput: 9
    origin: [ports, latency]
    forms:
      - rdpmc
  - compute: 13*alu012345+1*alu024+1*alu135+1*alu3
    latency: 1
    busy: 1581*serial
    slots: 14
    decoded: 1
    microcode: 14
    complex_decoder: 0
    throughput: 1580.78
    origin: [ports]
    forms:
      - rdrand r16
  - compute: 13*alu012345+1*alu024+1*alu135+1*alu3
    latency: 1
    busy: 1579.5*serial
    slots: 13
    decoded: 1
    microcode: 14
    complex_decoder: 7
    throughput: 1579.55
    origin: [ports]
    forms:
      - rdrand r32
  - compute: 13*alu012345+1*alu024+1*alu135+1*alu3
    latency: 1
    busy: 1574*serial
    slots: 14
    decoded: 1
    microcode: 15
    complex_decoder: 0
    throughput: 1573.8
    origin: [ports]
    forms:
      - rdrand r64
  - compute: 13*alu012345+1*alu024+1*alu135+1*alu3
    latency: 1
    busy: 1574*serial
    slots: 12
    decoded: 3
    microcode: 13
    complex_decoder: 0
    throughput: 1573.88
    origin: [ports]
    forms:
      - rdseed r16
  - compute: 13*alu012345+1*alu024+1*alu135+1*alu3
    latency: 1
    busy: 1574.5*serial
    slots: 13
    decoded: 1
    microcode: 11
    complex_decoder: 7
    throughput: 1574.63
    origin: [ports]
    forms:
      - rdseed r32
  - compute: 13*alu012345+1*alu024+1*alu135+1*alu3
    latency: 1
    busy: 1573*serial
    slots: 13
    decoded: 1
    microcode: 13
    complex_decoder: 7
    throughput: 1572.93
    origin: [ports]
    forms:
      - rdseed r64
  - compute: 6*alu012345+4*alu024+4*alu135+3*alu3
    latency: 1
    busy: 31.5*serial
    slots: 21
    decoded: 2
    microcode: 19
    complex_decoder: 0
    throughput: 31.6
    origin: [ports]
    forms:
      - rdtsc
  - compute: 8*alu012345+6*alu024+4*alu135+4*alu3
    latency: 1
    busy: 36*serial
    slots: 26
    decoded: 2
    microcode: 24
    complex_decoder: 0
    throughput: 35.8
    origin: [ports]
    forms:
      - rdtscp
  - compute: 1*alu024
    load: 1*ld012
    latency: 1
    origin: derived
    forms:
      - ret
      - ret i16
  - compute: 1*alu012345+1*alu135
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 1
    slots: 4
    complex_decoder: 4
    throughput: 0.53
    origin: [ports]
    forms:
      - rol m8, 0
      - rol m8, i8
      - ror m8, i8
  - compute: 1*alu012345+1*alu135
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 1
    slots: 4
    complex_decoder: 4
    throughput: 0.54
    origin: [ports]
    forms:
      - rol m8, 1
      - rol m64, 1
      - ror m8, 0
      - ror m64, 1
  - compute: 1*alu012345+1*alu135
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 1
    latencies: {1 to flags: 2, 2 to flags: 2}
    busy: 4*serial
    slots: 4
    decoded: 3
    microcode: 1
    complex_decoder: 0
    throughput: 4
    origin: [ports]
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
  - compute: 1*alu012345+1*alu135
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 1
    slots: 4
    complex_decoder: 4
    throughput: 0.57
    origin: [ports]
    forms:
      - rol m16, 0
      - ror m16, 0
  - compute: 1*alu012345+1*alu135
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 1
    slots: 4
    complex_decoder: 4
    throughput: 0.58
    origin: [ports]
    forms:
      - rol m16, 1
      - ror m16, 1
  - compute: 1*alu012345+1*alu135
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 1
    slots: 4
    complex_decoder: 4
    throughput: 0.5
    origin: [ports, throughput]
    forms:
      - rol m16, i8
      - ror m16, i8
      - ror m64, i8
  - compute: 1*alu012345+1*alu135
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 1
    slots: 4
    complex_decoder: 4
    throughput: 0.5
    origin: [ports]
    forms:
      - rol m32, 0
      - rol m64, i8
      - ror m64, 0
  - compute: 1*alu012345+1*alu135
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 1
    slots: 4
    complex_decoder: 4
    throughput: 0.56
    origin: [ports]
    forms:
      - rol m32, 1
      - ror m8, 1
      - ror m32, 0
      - ror m32, 1
  - compute: 1*alu012345+1*alu135
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 1
    slots: 4
    complex_decoder: 4
    throughput: 0.52
    origin: [ports]
    forms:
      - rol m32, i8
      - rol m64, 0
      - ror m32, i8
  - compute: 1*alu012345+1*alu135
    latency: 1
    slots: 2
    complex_decoder: 6
    throughput: 0.4
    origin: [ports]
    forms:
      - rol r8, 1
      - rol r16, 1
      - rol r32, 1
      - rol r64, 1
      - ror r8, 1
      - ror r16, 1
      - ror r32, 1
      - ror r64, 1
  - compute: 1*alu012345+1*alu135
    latency: 1
    latencies: {flags to 1: none, 1 to flags: 2, 2 to flags: 2}
    slots: 2
    complex_decoder: 6
    throughput: 0.33
    origin: [ports, throughput]
    forms:
      - rol r8, cl
      - rol r16, cl
      - rol r32, cl
      - rol r64, cl
      - ror r8, cl
      - ror r16, cl
      - ror r32, cl
      - ror r64, cl
      - sar r8, cl
      - sar r16, cl
      - sar r32, cl
      - sar r64, cl
      - shl r8, cl
      - shl r16, cl
      - shl r32, cl
      - shl r64, cl
      - shr r8, cl
      - shr r16, cl
      - shr r32, cl
      - shr r64, cl
  - compute: 1*alu135+2*alu3
    latency: 8
    busy: 3*serial
    slots: 3
    complex_decoder: 5
    throughput: 3.02
    origin: [ports]
    forms:
      - rol r8h, 0
      - ror r8h, 0
  - compute: 1*alu012345+1*alu3
    latency: 4
    latencies: {1 to flags: 8}
    busy: 1.27*serial
    slots: 2
    complex_decoder: 6
    throughput: 1.27
    origin: [ports]
    forms:
      - rol r8h, 1
  - compute: 1*alu012345+1*alu3
    latency: 5
    latencies: {1 to 1: 3, flags to 1: 2, 1 to flags: 8, flags to flags: 1}
    busy: 1.25*serial
    slots: 2
    complex_decoder: 6
    throughput: 1.25
    origin: [ports]
    forms:
      - rol r8h, cl
      - ror r8h, cl
      - sar r8h, cl
      - shl r8h, cl
      - shr r8h, cl
  - compute: 1*alu135+2*alu3
    latency: 8
    latencies: {1 to flags: 12}
    busy: 3*serial
    slots: 3
    complex_decoder: 5
    throughput: 3.02
    origin: [ports]
    forms:
      - rol r8h, i8
      - ror r8h, i8
  - compute: 1*alu012345+1*alu3
    latency: 4
    latencies: {1 to flags: 8}
    busy: 1.25*serial
    slots: 2
    complex_decoder: 6
    throughput: 1.25
    origin: [ports]
    forms:
      - ror r8h, 1
  - compute: 1*alu135
    load: 1*ld012
    latency: 1
    slots: 2
    complex_decoder: 6
    throughput: 0.33
    origin: [ports]
    forms:
      - rorx r32, m32, i8
      - rorx r64, m64, i8
      - sarx r32, m32, r32
      - sarx r64, m64, r64
      - shlx r32, m32, r32
      - shlx r64, m64, r64
      - shrx r32, m32, r32
      - shrx r64, m64, r64
  - compute: 2*vec01
    load: 1*ld012
    latency: 8
    slots: 3
    complex_decoder: 5
    throughput: 1
    origin: [ports]
    forms:
      - roundpd xmm, m128, i8
      - roundps xmm, m128, i8
      - vroundpd xmm, m128, i8
      - vroundpd ymm, m256, i8
      - vroundps xmm, m128, i8
      - vroundps ymm, m256, i8
      - vroundsd xmm, xmm, m64, i8
      - vroundss xmm, xmm, m32, i8
  - compute: 2*vec01
    latency: 8
    slots: 2
    complex_decoder: 6
    throughput: 1
    origin: [ports]
    forms:
      - roundpd xmm, xmm, i8
      - roundps xmm, xmm, i8
      - vroundpd xmm, xmm, i8
      - vroundpd ymm, ymm, i8
      - vroundps xmm, xmm, i8
      - vroundps ymm, ymm, i8
      - vroundsd xmm, xmm, xmm, i8
      - vroundss xmm, xmm, xmm, i8
  - compute: 2*vec01
    load: 1*ld012
    latency: 8
    slots: 3
    complex_decoder: 5
    throughput: 1.06
    origin: [ports]
    forms:
      - roundsd xmm, m64, i8
      - roundss xmm, m32, i8
  - compute: 2*vec01
    latency: 8
    slots: 2
    complex_decoder: 6
    throughput: 1.07
    origin: [ports]
    forms:
      - roundsd xmm, xmm, i8
      - roundss xmm, xmm, i8
  - compute: 2*vec01
    load: 1*ld012
    latency: 5
    throughput: 1
    origin: [ports]
    forms:
      - rsqrtps xmm, m128
      - vrsqrtps xmm, m128
      - vrsqrtps ymm, m256
      - vrsqrtss xmm, xmm, m32
  - compute: 2*vec01
    latency: 5
    throughput: 1
    origin: [ports]
    forms:
      - rsqrtps xmm, xmm
      - vrsqrtps xmm, xmm
      - vrsqrtps ymm, ymm
      - vrsqrtss xmm, xmm, xmm
  - compute: 2*vec01
    load: 1*ld012
    latency: 5
    throughput: 1.03
    origin: [ports]
    forms:
      - rsqrtss xmm, m32
  - compute: 2*vec01
    latency: 5
    throughput: 1.03
    origin: [ports]
    forms:
      - rsqrtss xmm, xmm
  - compute: 16*alu012345+9*alu024+2*alu135+2*alu3
    load: 1*ld012
    latency: 1
    busy: 123.5*serial
    slots: 29
    decoded: 1
    microcode: 35
    throughput: 123.62
    origin: derived
    forms:
      - rstorssp m64
  - compute: 2*alu012345
    latency: 5
    busy: 0.72*serial
    slots: 2
    complex_decoder: 6
    throughput: 0.72
    origin: [ports]
    forms:
      - sahf
  - compute: 1*alu135
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 1
    slots: 3
    complex_decoder: 5
    throughput: 0.5
    origin: [ports]
    forms:
      - sar m8, 0
      - sar m8, 1
      - sar m8, i8
      - sar m32, 0
      - sar m32, 1
      - sar m32, i8
      - sar m64, 0
      - sar m64, 1
      - sar m64, i8
      - shl m8, 0
      - shl m8, 1
      - shl m8, i8
      - shl m32, 0
      - shl m32, 1
      - shl m32, i8
      - shl m64, 0
      - shl m64, 1
      - shl m64, i8
      - shr m8, 0
      - shr m8, 1
      - shr m8, i8
      - shr m32, 0
      - shr m32, 1
      - shr m32, i8
      - shr m64, 0
      - shr m64, 1
      - shr m64, i8
  - compute: 1*alu135
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 1
    slots: 3
    complex_decoder: 5
    throughput: 0.58
    origin: [ports]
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
  - compute: 3*alu012345
    latency: 1
    latencies: {rdi to flags: 2}
    busy: 2.16*serial
    slots: 4
    complex_decoder: 4
    throughput: 2.16
    origin: [ports]
    forms:
      - scasb
      - scasw
  - compute: 27*alu012345+4*alu024+1*alu135+2*alu3
    latency: 1
    busy: 34.5*serial
    slots: 39
    decoded: 4
    microcode: 35
    throughput: 34.56
    origin: [ports, latency]
    forms:
      - repe scasb
  - compute: 27*alu012345+4*alu024+1*alu135+2*alu3
    latency: 1
    busy: 34.5*serial
    slots: 39
    decoded: 4
    microcode: 35
    throughput: 34.65
    origin: [ports, latency]
    forms:
      - repne scasb
  - compute: 3*alu012345
    latency: 1
    latencies: {rdi to flags: 2}
    busy: 2.17*serial
    slots: 4
    complex_decoder: 4
    throughput: 2.17
    origin: [ports]
    forms:
      - scasd
      - scasq
  - compute: 27*alu012345+7*alu024
    latency: 1
    busy: 51*serial
    slots: 19
    decoded: 3
    microcode: 54
    throughput: 51.2
    origin: [ports, latency]
    forms:
      - repe scasd
      - repne scasd
      - repe scasq
      - repne scasq
      - repe scasw
      - repne scasw
  - compute: 3*alu012345+2*alu024
    latency: 1
    busy: 114.5*serial
    slots: 4
    decoded: 1
    microcode: 6
    complex_decoder: 0
    throughput: 114.52
    origin: [ports]
    forms:
      - serialize
  - compute: 2*alu012345
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 2
    slots: 3
    complex_decoder: 5
    throughput: 0.5
    origin: [ports]
    forms:
      - seta m8
      - setbe m8
  - compute: 2*alu012345
    latency: 2
    slots: 2
    complex_decoder: 6
    throughput: 0.33
    origin: [ports, throughput]
    forms:
      - seta r8
      - setbe r8
  - compute: 1*alu012345+1*alu3
    latency: 8
    busy: 1.15*serial
    slots: 2
    complex_decoder: 6
    throughput: 1.15
    origin: [ports]
    forms:
      - seta r8h
      - setbe r8h
  - compute: 1*alu012345
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 1
    slots: 2
    complex_decoder: 6
    throughput: 0.5
    origin: [ports]
    forms:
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
  - compute: 1*alu3
    latency: 7
    busy: 1.12*serial
    complex_decoder: 7
    throughput: 1.12
    origin: [ports]
    forms:
      - setae r8h
      - setb r8h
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
  - busy: 6*serial
    slots: 2
    complex_decoder: 6
    throughput: 5.94
    origin: [ports]
    forms:
      - sfence
  - compute: 1*alu012345+2*alu135
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 1
    busy: 8*serial
    slots: 8
    decoded: 1
    microcode: 8
    complex_decoder: 0
    throughput: 8
    origin: [ports]
    forms:
      - sgdt m80
  - compute: 2*vec0123
    load: 1*ld012
    latency: 2
    slots: 3
    complex_decoder: 5
    throughput: 0.54
    origin: [ports]
    forms:
      - sha1msg1 xmm, m128
  - compute: 2*vec0123
    latency: 2
    busy: 0.58*serial
    slots: 2
    complex_decoder: 6
    throughput: 0.58
    origin: [ports]
    forms:
      - sha1msg1 xmm, xmm
  - compute: 1*alu024+6*vec0123
    load: 1*ld012
    latency: 5
    latencies: {2 to 1: 6}
    busy: 4*serial
    slots: 8
    decoded: 4
    microcode: 4
    complex_decoder: 0
    throughput: 4
    origin: [ports]
    forms:
      - sha1msg2 xmm, m128
  - compute: 1*alu024+6*vec0123
    latency: 5
    latencies: {2 to 1: 6}
    busy: 4*serial
    slots: 7
    decoded: 4
    microcode: 3
    complex_decoder: 0
    throughput: 4
    origin: [ports]
    forms:
      - sha1msg2 xmm, xmm
  - compute: 3*vec0123
    load: 1*ld012
    latency: 3
    latencies: {2 to 1: 1}
    slots: 4
    complex_decoder: 4
    throughput: 0.8
    origin: [ports]
    forms:
      - sha1nexte xmm, m128
  - compute: 3*vec0123
    latency: 3
    latencies: {2 to 1: 1}
    slots: 3
    complex_decoder: 5
    throughput: 0.8
    origin: [ports]
    forms:
      - sha1nexte xmm, xmm
  - compute: 1*vec0
    load: 1*ld012
    latency: 2
    latencies: {2 to 1: 5}
    slots: 2
    complex_decoder: 6
    throughput: 1.04
    origin: [ports]
    forms:
      - sha1rnds4 xmm, m128, i8
  - compute: 1*vec0
    latency: 3
    latencies: {2 to 1: 5}
    throughput: 1
    origin: [ports]
    forms:
      - sha1rnds4 xmm, xmm, i8
  - compute: 1*vec01
    load: 1*ld012
    latency: 5
    slots: 2
    complex_decoder: 6
    throughput: 0.53
    origin: [ports]
    forms:
      - sha256rnds2 xmm, m128
  - compute: 1*vec01
    latency: 5
    throughput: 0.5
    origin: [ports]
    forms:
      - sha256rnds2 xmm, xmm
  - compute: 1*alu012345+1*alu3
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 4
    latencies: {2 to 1: 3}
    slots: 3
    complex_decoder: 5
    indexed: {slots: 4, decoded: 4}
    throughput: 1.07
    origin: [ports]
    forms:
      - shld m16, r16, 0
  - compute: 2*alu012345+1*alu3
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 3
    latencies: {2 to 1: 4, 3 to 1: 5, 1 to flags: 5, 2 to flags: 6, 3 to flags: 6, flags to flags: 1}
    busy: 4*serial
    slots: 5
    decoded: 4
    microcode: 1
    complex_decoder: 0
    throughput: 4
    origin: [ports]
    forms:
      - shld m16, r16, cl
  - compute: 1*alu012345+1*alu3
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 4
    latencies: {2 to 1: 3, 2 to flags: 5}
    slots: 3
    complex_decoder: 5
    indexed: {slots: 4, decoded: 4}
    throughput: 1.07
    origin: [ports]
    forms:
      - shld m16, r16, i8
  - compute: 1*alu012345+1*alu3
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 4
    slots: 3
    complex_decoder: 5
    indexed: {slots: 4, decoded: 4}
    throughput: 1.07
    origin: [ports]
    forms:
      - shld m32, r32, 0
      - shld m64, r64, 0
  - compute: 2*alu012345+1*alu3
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 5
    latencies: {flags to any: 1, 1 to 1: 3, 2 to 1: 4, 2 to flags: 6, 3 to flags: 6}
    busy: 4*serial
    slots: 5
    decoded: 4
    microcode: 1
    complex_decoder: 0
    throughput: 4
    origin: [ports]
    forms:
      - shld m32, r32, cl
      - shld m64, r64, cl
  - compute: 1*alu012345+1*alu3
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 4
    latencies: {2 to flags: 5}
    slots: 3
    complex_decoder: 5
    indexed: {slots: 4, decoded: 4}
    throughput: 1.07
    origin: [ports]
    forms:
      - shld m32, r32, i8
      - shld m64, r64, i8
  - compute: 1*alu3
    latency: 4
    latencies: {2 to 1: 3}
    throughput: 1
    origin: [ports]
    forms:
      - shld r16, r16, 0
      - shld r16, r16, i8
      - shrd r16, r16, 0
      - shrd r16, r16, i8
  - compute: 2*alu012345+1*alu3
    latency: 3
    latencies: {2 to 1: 4, 3 to 1: 5, 1 to flags: 5, 2 to flags: 6, 3 to flags: 6, flags to flags: 1}
    slots: 3
    complex_decoder: 5
    throughput: 1.08
    origin: [ports]
    forms:
      - shld r16, r16, cl
  - compute: 2*alu012345+1*alu3
    latency: 5
    latencies: {1 to 1: 3, 2 to 1: 4, flags to 1: none, 2 to flags: 6, 3 to flags: 6, flags to flags: 1}
    slots: 3
    complex_decoder: 5
    throughput: 1.08
    origin: [ports]
    forms:
      - shld r32, r32, cl
      - shld r64, r64, cl
  - compute: 1*alu012345+1*alu3
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 4
    latencies: {2 to 1: 3}
    busy: 1.12*serial
    slots: 3
    complex_decoder: 5
    indexed: {slots: 4, decoded: 4}
    throughput: 1.12
    origin: [ports]
    forms:
      - shrd m16, r16, 0
  - compute: 2*alu012345+1*alu3
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 4
    latencies: {2 to 1: 3, flags to 1: 3, 1 to flags: 6, 3 to flags: 5, flags to flags: 1}
    busy: 4*serial
    slots: 5
    decoded: 4
    microcode: 1
    complex_decoder: 0
    throughput: 4
    origin: [ports]
    forms:
      - shrd m16, r16, cl
  - compute: 1*alu012345+1*alu3
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 4
    latencies: {2 to any: 3}
    busy: 1.12*serial
    slots: 3
    complex_decoder: 5
    indexed: {slots: 4, decoded: 4}
    throughput: 1.12
    origin: [ports]
    forms:
      - shrd m16, r16, i8
  - compute: 1*alu012345+1*alu3
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 4
    slots: 3
    complex_decoder: 5
    indexed: {slots: 4, decoded: 4}
    throughput: 1.06
    origin: [ports]
    forms:
      - shrd m32, r32, 0
      - shrd m64, r64, 0
  - compute: 2*alu012345+1*alu3
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 4
    latencies: {flags to any: 1, 2 to 1: 3, 1 to flags: 6, 2 to flags: 5, 3 to flags: 5}
    busy: 4*serial
    slots: 5
    decoded: 4
    microcode: 1
    complex_decoder: 0
    throughput: 4
    origin: [ports]
    forms:
      - shrd m32, r32, cl
  - compute: 1*alu012345+1*alu3
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 4
    latencies: {2 to flags: 3}
    slots: 3
    complex_decoder: 5
    indexed: {slots: 4, decoded: 4}
    throughput: 1.06
    origin: [ports]
    forms:
      - shrd m32, r32, i8
      - shrd m64, r64, i8
  - compute: 2*alu012345+1*alu3
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 5
    latencies: {flags to any: 1, 2 to 1: 3, 1 to flags: 6, 3 to flags: 7}
    busy: 4*serial
    slots: 5
    decoded: 4
    microcode: 1
    complex_decoder: 0
    throughput: 4
    origin: [ports]
    forms:
      - shrd m64, r64, cl
  - compute: 2*alu012345+1*alu3
    latency: 4
    latencies: {2 to 1: 3, flags to 1: 3, 1 to flags: 6, 2 to flags: 5, 3 to flags: 5, flags to flags: 1}
    busy: 1.09*serial
    slots: 3
    complex_decoder: 5
    throughput: 1.09
    origin: [ports]
    forms:
      - shrd r16, r16, cl
  - compute: 2*alu012345+1*alu3
    latency: 4
    latencies: {2 to 1: 3, flags to 1: none, 1 to flags: 6, 2 to flags: 5, 3 to flags: 5, flags to flags: 1}
    busy: 1.09*serial
    slots: 3
    complex_decoder: 5
    throughput: 1.09
    origin: [ports]
    forms:
      - shrd r32, r32, cl
  - compute: 2*alu012345+1*alu3
    latency: 5
    latencies: {2 to 1: 3, flags to 1: none, 1 to flags: 6, 3 to flags: 6, flags to flags: 1}
    busy: 1.09*serial
    slots: 3
    complex_decoder: 5
    throughput: 1.09
    origin: [ports]
    forms:
      - shrd r64, r64, cl
  - compute: 1*alu012345+2*alu135
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 1
    busy: 6*serial
    slots: 8
    decoded: 1
    microcode: 8
    complex_decoder: 0
    throughput: 6
    origin: [ports]
    forms:
      - sidt m80
  - compute: 1*alu024+1*alu135
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 1
    busy: 6*serial
    slots: 7
    decoded: 1
    microcode: 7
    complex_decoder: 0
    throughput: 6
    origin: [ports]
    forms:
      - sldt m16
      - str m16
  - compute: 1*alu012345+1*alu135
    latency: 1
    busy: 6*serial
    slots: 5
    decoded: 1
    microcode: 5
    complex_decoder: 0
    throughput: 6
    origin: [ports]
    forms:
      - sldt r16
      - sldt r32
      - sldt r64
      - str r16
      - str r32
      - str r64
  - compute: 1*alu135
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 1
    busy: 6*serial
    slots: 5
    decoded: 1
    microcode: 5
    complex_decoder: 0
    throughput: 6
    origin: [ports]
    forms:
      - smsw m16
  - compute: 1*alu012345+1*alu135
    latency: 1
    busy: 6*serial
    slots: 4
    decoded: 1
    microcode: 4
    complex_decoder: 0
    throughput: 6
    origin: [ports]
    forms:
      - smsw r16
      - smsw r32
      - smsw r64
  - compute: 1*vec01
    load: 1*ld012
    latency: 15
    busy: 6*divider
    throughput: 6
    origin: [ports]
    forms:
      - sqrtpd xmm, m128
      - vsqrtpd xmm, m128
      - vsqrtpd ymm, m256
      - vsqrtsd xmm, xmm, m64
  - compute: 1*vec01
    latency: 15
    busy: 6*divider
    throughput: 6
    origin: [ports]
    forms:
      - sqrtpd xmm, xmm
      - vsqrtpd xmm, xmm
      - vsqrtpd ymm, ymm
      - vsqrtsd xmm, xmm, xmm
  - compute: 1*vec01
    load: 1*ld012
    latency: 15
    busy: 6*divider
    throughput: 6.11
    origin: [ports]
    forms:
      - sqrtsd xmm, m64
  - compute: 1*vec01
    latency: 15
    busy: 6*divider
    throughput: 6.06
    origin: [ports]
    forms:
      - sqrtsd xmm, xmm
  - compute: 1*vec01
    load: 1*ld012
    latency: 10
    busy: 3.5*divider
    throughput: 3.53
    origin: [ports]
    forms:
      - sqrtss xmm, m32
  - compute: 1*vec01
    latency: 10
    busy: 3.5*divider
    throughput: 3.56
    origin: [ports]
    forms:
      - sqrtss xmm, xmm
  - compute: 1*alu012345+1*alu024
    latency: 1
    busy: 6*serial
    slots: 4
    decoded: 1
    microcode: 4
    complex_decoder: 0
    throughput: 6.02
    origin: [ports]
    forms:
      - std
  - compute: 3*alu012345+3*alu024+1*alu3
    latency: 1
    busy: 5*serial
    slots: 7
    decoded: 4
    microcode: 3
    complex_decoder: 0
    throughput: 5
    origin: [ports]
    forms:
      - sti
  - compute: 1*alu135+2*alu3
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 1
    slots: 4
    complex_decoder: 4
    throughput: 1.85
    origin: [ports]
    forms:
      - stmxcsr m32
      - vstmxcsr m32
  - compute: 2*alu012345
    latency: 1
    busy: 2*serial
    slots: 4
    complex_decoder: 4
    throughput: 2
    origin: [ports, latency]
    forms:
      - stosb
      - stosd
      - stosq
      - stosw
  - compute: 7*alu012345+2*alu024+2*alu135+1*alu3
    latency: 1
    busy: 8*serial
    slots: 18
    decoded: 4
    microcode: 14
    throughput: 8
    origin: [ports, latency]
    forms:
      - rep stosb
      - repne stosb
  - compute: 23*alu012345+9*alu024+8*alu135+1*alu3
    latency: 1
    busy: 32*serial
    slots: 58
    decoded: 2
    microcode: 56
    throughput: 32
    origin: [ports, latency]
    forms:
      - rep stosd
      - rep stosq
      - repne stosq
      - repne stosw
  - compute: 23*alu012345+9*alu024+8*alu135+1*alu3
    latency: 1
    busy: 32*serial
    slots: 58
    decoded: 2
    microcode: 56
    throughput: 31.9
    origin: [ports, latency]
    forms:
      - repne stosd
      - rep stosw
  - compute: 1*alu012345
    latency: 1
    fuses_with: [o, no, b, ae, e, ne, be, a, l, ge, le, g]
    same_reg: {compute: none, latency: 0, idiom: true}
    throughput: 0.17
    origin: [ports]
    forms:
      - sub r32, r32
      - sub r64, r64
  - compute: 1*alu012345
    latency: 2
    fuses_with: all
    throughput: 0.17
    origin: [ports]
    forms:
      - test al, i8
      - test eax, i32
      - test r8, i8
      - test r8, r8
      - test r16, r16
      - test r32, i32
      - test r32, r32
      - test r64, i32
      - test r64, r64
      - test rax, i32
  - compute: 1*alu012345
    latency: 2
    fuses_with: all
    throughput: 0.17
    origin: [ports, throughput]
    forms:
      - test ax, i16
      - test r16, i16
  - compute: 1*alu012345
    load: 1*ld012
    latency: 2
    indexed: {slots: 2, decoded: 2}
    throughput: 0.33
    origin: [ports]
    forms:
      - test m8, i8
      - test m16, i16
      - test m32, i32
      - test m64, i32
  - compute: 1*alu012345
    load: 1*ld012
    latency: 2
    fuses_with: all
    throughput: 0.33
    origin: [ports]
    forms:
      - test m8, r8
      - test m16, r16
      - test m32, r32
      - test m64, r64
  - compute: 1*alu3
    load: 1*ld012
    latency: 4
    latencies: {2 to flags: 7}
    throughput: 1
    origin: [ports]
    forms:
      - test m8, r8h
  - compute: 1*alu3
    latency: 4
    latencies: {2 to flags: 7}
    throughput: 1
    origin: [ports]
    forms:
      - test r8, r8h
  - compute: 1*alu3
    latency: 7
    latencies: {2 to flags: 4}
    throughput: 1
    origin: [ports]
    forms:
      - test r8h, r8
  - compute: 2*vec012
    load: 1*ld012
    latency: 5
    latencies: {2 to flags: 6}
    slots: 2
    complex_decoder: 6
    throughput: 0.67
    origin: [ports]
    forms:
      - ucomiss xmm, m32
      - vtestps xmm, m128
      - vucomisd xmm, m64
  - compute: 1*vec23
    load: 1*ld012
    latency: 2
    indexed: {slots: 2, decoded: 2}
    throughput: 0.5
    origin: [ports]
    forms:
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
      - vsubpd xmm, xmm, m128
      - vsubpd ymm, ymm, m256
      - vsubps xmm, xmm, m128
      - vsubps ymm, ymm, m256
      - vsubsd xmm, xmm, m64
      - vsubss xmm, xmm, m32
  - compute: 1*vec01
    load: 1*ld012
    latency: 3
    slots: 2
    complex_decoder: 6
    throughput: 0.5
    origin: [ports]
    forms:
      - vaesdec xmm, xmm, m128
      - vaesdec ymm, ymm, m256
      - vaesdeclast xmm, xmm, m128
      - vaesdeclast ymm, ymm, m256
      - vaesenc xmm, xmm, m128
      - vaesenc ymm, ymm, m256
      - vaesenclast xmm, xmm, m128
      - vaesenclast ymm, ymm, m256
      - vgf2p8affineinvqb xmm, xmm, m128, i8
      - vgf2p8affineinvqb ymm, ymm, m256, i8
      - vgf2p8affineqb xmm, xmm, m128, i8
      - vgf2p8affineqb ymm, ymm, m256, i8
      - vgf2p8mulb xmm, xmm, m128
      - vgf2p8mulb ymm, ymm, m256
      - vpclmulqdq xmm, xmm, m128, i8
      - vpclmulqdq ymm, ymm, m256, i8
  - compute: 1*vec0123
    load: 1*ld012
    latency: 1
    indexed: {slots: 2, decoded: 2}
    throughput: 0.33
    origin: [ports]
    forms:
      - vandnpd xmm, xmm, m128
      - vandnps xmm, xmm, m128
      - vandpd xmm, xmm, m128
      - vandps xmm, xmm, m128
      - vorpd xmm, xmm, m128
      - vorps xmm, xmm, m128
      - vpaddb xmm, xmm, m128
      - vpaddd xmm, xmm, m128
      - vpaddq xmm, xmm, m128
      - vpaddw xmm, xmm, m128
      - vpand xmm, xmm, m128
      - vpandn xmm, xmm, m128
      - vpor xmm, xmm, m128
      - vpsubb xmm, xmm, m128
      - vpsubd xmm, xmm, m128
      - vpsubd ymm, ymm, m256
      - vpsubq xmm, xmm, m128
      - vpsubw xmm, xmm, m128
      - vpxor xmm, xmm, m128
      - vxorpd xmm, xmm, m128
      - vxorps xmm, xmm, m128
  - compute: 1*vec0123
    load: 1*ld012
    latency: 1
    indexed: {slots: 2, decoded: 2}
    throughput: 0.35
    origin: [ports]
    forms:
      - vandnpd ymm, ymm, m256
      - vandnps ymm, ymm, m256
      - vandpd ymm, ymm, m256
      - vandps ymm, ymm, m256
      - vorpd ymm, ymm, m256
      - vorps ymm, ymm, m256
      - vpaddb ymm, ymm, m256
      - vpaddd ymm, ymm, m256
      - vpaddq ymm, ymm, m256
      - vpaddw ymm, ymm, m256
      - vpand ymm, ymm, m256
      - vpandn ymm, ymm, m256
      - vpor ymm, ymm, m256
      - vpsubb ymm, ymm, m256
      - vpsubq ymm, ymm, m256
      - vpsubw ymm, ymm, m256
      - vpxor ymm, ymm, m256
      - vxorpd ymm, ymm, m256
      - vxorps ymm, ymm, m256
  - compute: 1*vec01
    load: 1*ld012
    latency: 3
    indexed: {slots: 2, decoded: 2}
    throughput: 0.5
    origin: [ports]
    forms:
      - vbcstnesh2ps ymm, m16
      - vmulpd xmm, xmm, m128
      - vmulpd ymm, ymm, m256
      - vmulps xmm, xmm, m128
      - vmulps ymm, ymm, m256
      - vmulsd xmm, xmm, m64
      - vmulss xmm, xmm, m32
      - vpcmpgtq xmm, xmm, m128
      - vpcmpgtq ymm, ymm, m256
      - vpmuldq xmm, xmm, m128
      - vpmuldq ymm, ymm, m256
      - vpmuludq xmm, xmm, m128
      - vpmuludq ymm, ymm, m256
      - vpsadbw xmm, xmm, m128
      - vpsadbw ymm, ymm, m256
  - compute: 3*vec0123
    load: 1*ld012
    latency: 2
    latencies: {4 to 1: 3}
    slots: 4
    complex_decoder: 4
    throughput: 0.75
    origin: [ports]
    forms:
      - vblendvpd xmm, xmm, m128, xmm
      - vblendvpd ymm, ymm, m256, ymm
      - vblendvps xmm, xmm, m128, xmm
      - vblendvps ymm, ymm, m256, ymm
      - vpblendvb xmm, xmm, m128, xmm
      - vpblendvb ymm, ymm, m256, ymm
  - compute: 3*vec0123
    latency: 2
    latencies: {4 to 1: 3}
    slots: 3
    complex_decoder: 5
    throughput: 0.75
    origin: [ports]
    forms:
      - vblendvpd xmm, xmm, xmm, xmm
      - vblendvpd ymm, ymm, ymm, ymm
      - vblendvps xmm, xmm, xmm, xmm
      - vblendvps ymm, ymm, ymm, ymm
      - vpblendvb xmm, xmm, xmm, xmm
      - vpblendvb ymm, ymm, ymm, ymm
  - compute: 2*vec0123
    latency: 7
    slots: 2
    complex_decoder: 6
    throughput: 0.5
    origin: [ports]
    forms:
      - vcvtdq2pd ymm, xmm
      - vcvtpd2dq xmm, ymm
      - vcvtpd2ps xmm, ymm
      - vcvtph2ps ymm, xmm
      - vcvtps2pd ymm, xmm
      - vcvtps2ph xmm, ymm, i8
      - vcvttpd2dq xmm, ymm
  - compute: 1*vec01+1*vec0123
    load: 1*ld012
    latency: 5
    slots: 3
    complex_decoder: 5
    throughput: 0.5
    origin: [ports]
    forms:
      - vcvtneps2bf16 xmm, m128
  - compute: 1*vec01+1*vec0123
    load: 1*ld012
    latency: 7
    slots: 3
    complex_decoder: 5
    throughput: 0.52
    origin: [ports]
    forms:
      - vcvtneps2bf16 xmm, m256
  - compute: 1*vec01+1*vec0123
    latency: 5
    slots: 2
    complex_decoder: 6
    throughput: 0.5
    origin: [ports]
    forms:
      - vcvtneps2bf16 xmm, xmm
  - compute: 1*vec01+1*vec0123
    latency: 7
    slots: 2
    complex_decoder: 6
    throughput: 0.5
    origin: [ports]
    forms:
      - vcvtneps2bf16 xmm, ymm
  - compute: 2*vec0123
    load: 1*ld012
    latency: 7
    slots: 3
    complex_decoder: 5
    throughput: 0.52
    origin: [ports]
    forms:
      - vcvtpd2dq xmm, m256
      - vcvtpd2ps xmm, m256
      - vcvttpd2dq xmm, m256
  - compute: 1*vec0123
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 4
    slots: 2
    complex_decoder: 6
    throughput: 0.5
    origin: [ports]
    forms:
      - vcvtps2ph m64, xmm, i8
  - compute: 1*vec0123
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 4
    slots: 3
    complex_decoder: 5
    throughput: 0.5
    origin: [ports]
    forms:
      - vcvtps2ph m128, ymm, i8
  - compute: 2*vec01
    load: 1*ld012
    latency: 9
    busy: 1.09*serial
    slots: 2
    complex_decoder: 6
    indexed: {slots: 3, decoded: 3}
    throughput: 1.09
    origin: [ports]
    forms:
      - vcvtsd2si r32, m64
      - vcvtss2si r32, m32
      - vcvttsd2si r32, m64
      - vcvttsd2si r64, m64
      - vcvttss2si r32, m32
  - compute: 2*vec01
    load: 1*ld012
    latency: 9
    slots: 2
    complex_decoder: 6
    indexed: {slots: 3, decoded: 3}
    throughput: 1.08
    origin: [ports]
    forms:
      - vcvtsd2si r64, m64
  - compute: 2*vec01
    latency: 9
    slots: 2
    complex_decoder: 6
    throughput: 1.05
    origin: [ports]
    forms:
      - vcvtsd2si r64, xmm
  - compute: 2*vec0123
    load: 1*ld012
    latency: 1
    latencies: {3 to 1: 5}
    slots: 3
    complex_decoder: 5
    throughput: 0.5
    origin: [ports]
    forms:
      - vcvtsd2ss xmm, xmm, m64
  - compute: 2*vec0123
    latency: 1
    latencies: {3 to 1: 5}
    slots: 2
    complex_decoder: 6
    throughput: 0.5
    origin: [ports]
    forms:
      - vcvtsd2ss xmm, xmm, xmm
  - compute: 1*alu3+1*vec0123
    latency: 4
    latencies: {3 to 1: 8}
    slots: 2
    complex_decoder: 6
    throughput: 1
    origin: [ports]
    forms:
      - vcvtsi2sd xmm, xmm, r32
      - vcvtsi2sd xmm, xmm, r64
      - vcvtsi2ss xmm, xmm, r32
  - compute: 2*vec0123
    load: 1*ld012
    latency: 1
    latencies: {3 to 1: 5}
    slots: 2
    complex_decoder: 6
    indexed: {slots: 3, decoded: 3}
    throughput: 0.5
    origin: [ports]
    forms:
      - vcvtsi2ss xmm, xmm, m64
  - compute: 1*alu3+2*vec0123
    latency: 1
    latencies: {3 to 1: 11}
    slots: 3
    complex_decoder: 5
    throughput: 1
    origin: [ports]
    forms:
      - vcvtsi2ss xmm, xmm, r64
  - compute: 2*vec0123
    latency: 4
    latencies: {3 to 1: 5}
    slots: 2
    complex_decoder: 6
    throughput: 0.5
    origin: [ports]
    forms:
      - vcvtss2sd xmm, xmm, xmm
  - compute: 6*alu012345
    load: 1*ld012
    latency: 9
    busy: 1.09*serial
    slots: 2
    complex_decoder: 6
    indexed: {slots: 3, decoded: 3}
    throughput: 1.09
    origin: [ports]
    forms:
      - vcvtss2si r64, m32
      - vcvttss2si r64, m32
  - compute: 2*vec01
    latency: 9
    slots: 2
    complex_decoder: 6
    throughput: 1.08
    origin: [ports]
    forms:
      - vcvttsd2si r32, xmm
  - compute: 2*vec01
    latency: 9
    slots: 2
    complex_decoder: 6
    throughput: 1.04
    origin: [ports]
    forms:
      - vcvttss2si r32, xmm
  - compute: 3*vec012
    latency: 12
    slots: 3
    complex_decoder: 5
    throughput: 1.08
    origin: [ports]
    forms:
      - vcvttss2si r64, xmm
  - compute: 1*vec01+2*vec012
    load: 1*ld012
    latency: 8
    slots: 4
    complex_decoder: 4
    throughput: 1
    origin: [ports]
    forms:
      - vdppd xmm, xmm, m128, i8
  - compute: 1*vec01+2*vec012
    latency: 8
    slots: 3
    complex_decoder: 5
    throughput: 1
    origin: [ports]
    forms:
      - vdppd xmm, xmm, xmm, i8
  - compute: 1*vec01+3*vec0123+1*vec23
    latency: 13
    busy: 1.5*serial
    slots: 5
    complex_decoder: 0
    throughput: 1.5
    origin: [ports]
    forms:
      - vdpps xmm, xmm, xmm, i8
      - vdpps ymm, ymm, ymm, i8
  - compute: 12*alu012345+4*alu024+1*alu135
    load: 1*ld012
    latency: 74
    busy: 82*serial
    slots: 16
    decoded: 1
    microcode: 56
    complex_decoder: 0
    throughput: 82.02
    origin: [ports]
    forms:
      - verr m16
  - compute: 13*alu012345+3*alu024+1*alu135
    latency: 74
    busy: 80*serial
    slots: 15
    decoded: 1
    microcode: 56
    complex_decoder: 0
    throughput: 80.02
    origin: [ports]
    forms:
      - verr r16
  - compute: 12*alu012345+4*alu024+1*alu135
    load: 1*ld012
    latency: 76
    busy: 80*serial
    slots: 16
    decoded: 1
    microcode: 61
    complex_decoder: 0
    throughput: 80.02
    origin: [ports]
    forms:
      - verw m16
  - compute: 13*alu012345+2*alu024+1*alu135
    latency: 73
    busy: 78*serial
    slots: 13
    decoded: 1
    microcode: 55
    complex_decoder: 0
    throughput: 78.02
    origin: [ports]
    forms:
      - verw r16
  - compute: 1*vec01
    load: 1*ld012
    latency: 4
    indexed: {slots: 2, decoded: 2}
    throughput: 0.52
    origin: [ports]
    forms:
      - vfmaddsub213ps ymm, ymm, m256
  - compute: 3*vec0123
    load: 2*ld012
    latency: 1
    latencies: {2 to 1: 12, 3 to 1: 20, 1 to 3: none, 3 to 3: none}
    busy: 1.5*serial
    slots: 5
    complex_decoder: 0
    throughput: 1.54
    origin: [ports]
    forms:
      - vgatherdpd xmm, vm32x, xmm
      - vgatherqpd xmm, vm64x, xmm
      - vgatherqps xmm, vm64x, xmm
      - vpgatherdq xmm, vm32x, xmm
      - vpgatherqd xmm, vm64x, xmm
      - vpgatherqq xmm, vm64x, xmm
  - compute: 3*vec0123
    load: 4*ld012
    latency: 1
    latencies: {2 to 1: 21, 3 to 1: 30, 1 to 3: none, 3 to 3: none}
    busy: 2*serial
    slots: 5
    complex_decoder: 0
    throughput: 2
    origin: [ports]
    forms:
      - vgatherdpd ymm, vm32x, ymm
      - vgatherqpd ymm, vm64y, ymm
      - vpgatherdq ymm, vm32x, ymm
      - vpgatherqq ymm, vm64y, ymm
  - compute: 3*vec0123
    load: 4*ld012
    latency: 1
    latencies: {2 to 1: 22, 3 to 1: 30, 1 to 3: none, 3 to 3: none}
    busy: 2*serial
    slots: 5
    complex_decoder: 0
    throughput: 2
    origin: [ports]
    forms:
      - vgatherdps xmm, vm32x, xmm
      - vgatherqps xmm, vm64y, xmm
      - vpgatherdd xmm, vm32x, xmm
      - vpgatherqd xmm, vm64y, xmm
  - compute: 1*vec0123
    load: 8*ld012
    latency: 1
    latencies: {2 to 1: 22, 3 to 1: 31, 1 to 3: none, 3 to 3: none}
    slots: 5
    complex_decoder: 0
    throughput: 3.1
    origin: [ports]
    forms:
      - vgatherdps ymm, vm32y, ymm
      - vpgatherdd ymm, vm32y, ymm
  - compute: 4*vec0123+2*vec23
    load: 1*ld012
    latency: 4
    slots: 4
    complex_decoder: 4
    throughput: 1.5
    origin: [ports]
    forms:
      - vhaddpd xmm, xmm, m128
      - vhaddpd ymm, ymm, m256
      - vhaddps xmm, xmm, m128
      - vhaddps ymm, ymm, m256
      - vhsubpd xmm, xmm, m128
      - vhsubpd ymm, ymm, m256
      - vhsubps xmm, xmm, m128
      - vhsubps ymm, ymm, m256
  - compute: 1*vec0123
    load: 1*ld012
    latency: 1
    latencies: {3 to 1: 3}
    slots: 2
    complex_decoder: 6
    throughput: 0.33
    origin: [ports]
    forms:
      - vinsertf128 ymm, ymm, m128, i8
      - vinserti128 ymm, ymm, m128, i8
  - compute: 1*vec0
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 10
    latencies: {3 to 1: 7}
    slots: 3
    complex_decoder: 5
    throughput: 1
    origin: [ports]
    forms:
      - vmaskmovpd m128, xmm, xmm
      - vmaskmovpd m256, ymm, ymm
      - vmaskmovps m128, xmm, xmm
      - vmaskmovps m256, ymm, ymm
      - vpmaskmovd m128, xmm, xmm
      - vpmaskmovd m256, ymm, ymm
      - vpmaskmovq m128, xmm, xmm
      - vpmaskmovq m256, ymm, ymm
  - compute: 1*vec0123
    load: 1*ld012
    latency: 1
    slots: 2
    complex_decoder: 6
    throughput: 0.35
    origin: [ports]
    forms:
      - vmaskmovpd ymm, ymm, m256
      - vmaskmovps ymm, ymm, m256
      - vpblendd ymm, ymm, m256, i8
  - load: 1*ld012
    throughput: 0.35
    origin: [ports]
    forms:
      - vmovdqa ymm, m256
  - compute: 2*vec012
    latency: 8
    throughput: 0.67
    origin: [ports]
    forms:
      - vmovmskpd r32, ymm
      - vmovmskps r32, ymm
      - vpmovmskb r32, ymm
  - compute: 2*vec01
    load: 1*ld012
    latency: 3
    latencies: {3 to 1: 4}
    slots: 3
    complex_decoder: 5
    throughput: 1
    origin: [ports]
    forms:
      - vmpsadbw xmm, xmm, m128, i8
      - vmpsadbw ymm, ymm, m256, i8
  - compute: 2*vec01
    latency: 3
    latencies: {3 to 1: 4}
    slots: 2
    complex_decoder: 6
    throughput: 1
    origin: [ports]
    forms:
      - vmpsadbw xmm, xmm, xmm, i8
      - vmpsadbw ymm, ymm, ymm, i8
  - compute: 1*vec23
    load: 1*ld012
    latency: 3
    indexed: {slots: 2, decoded: 2}
    throughput: 0.5
    origin: [ports]
    forms:
      - vpackssdw xmm, xmm, m128
      - vpackssdw ymm, ymm, m256
      - vpacksswb xmm, xmm, m128
      - vpacksswb ymm, ymm, m256
      - vpackusdw xmm, xmm, m128
      - vpackusdw ymm, ymm, m256
      - vpackuswb xmm, xmm, m128
      - vpackuswb ymm, ymm, m256
      - vpbroadcastb ymm, m8
      - vpermd ymm, ymm, m256
      - vpermps ymm, ymm, m256
  - compute: 1*vec01
    load: 1*ld012
    latency: 1
    slots: 2
    complex_decoder: 6
    throughput: 0.5
    origin: [ports]
    forms:
      - vpblendw xmm, xmm, m128, i8
      - vpblendw ymm, ymm, m256, i8
      - vpinsrb xmm, xmm, m8, i8
      - vpinsrd xmm, xmm, m32, i8
      - vpinsrq xmm, xmm, m64, i8
      - vpinsrw xmm, xmm, m16, i8
      - vpslld xmm, xmm, m128
      - vpslld ymm, ymm, m128
      - vpsllq xmm, xmm, m128
      - vpsllq ymm, ymm, m128
      - vpsllw xmm, xmm, m128
      - vpsllw ymm, ymm, m128
      - vpsrad xmm, xmm, m128
      - vpsrad ymm, ymm, m128
      - vpsraw xmm, xmm, m128
      - vpsraw ymm, ymm, m128
      - vpsrld xmm, xmm, m128
      - vpsrld ymm, ymm, m128
      - vpsrlq xmm, xmm, m128
      - vpsrlq ymm, ymm, m128
      - vpsrlw xmm, xmm, m128
      - vpsrlw ymm, ymm, m128
  - compute: 9*vec0123
    load: 1*ld012
    latency: 16
    latencies: {2 to flags: 17}
    busy: 2.5*serial
    slots: 4
    complex_decoder: 4
    throughput: 2.46
    origin: [ports]
    forms:
      - vpcmpistri xmm, m128, i8
  - compute: 1*vec23
    load: 1*ld012
    latency: 3
    slots: 2
    complex_decoder: 6
    throughput: 0.5
    origin: [ports]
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
  - compute: 1*alu3+1*vec0123
    latency: 1
    latencies: {3 to 1: 5}
    slots: 2
    complex_decoder: 6
    throughput: 1
    origin: [ports]
    forms:
      - vpinsrb xmm, xmm, r32, i8
      - vpinsrd xmm, xmm, r32, i8
      - vpinsrq xmm, xmm, r64, i8
      - vpinsrw xmm, xmm, r32, i8
  - compute: 1*vec23
    latency: 3
    complex_decoder: 7
    throughput: 0.5
    origin: [ports]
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
  - compute: 3*vec012
    load: 1*ld012
    latency: 5
    slots: 4
    complex_decoder: 4
    throughput: 1
    origin: [ports]
    forms:
      - vpmulld xmm, xmm, m128
      - vpmulld ymm, ymm, m256
  - compute: 3*vec012
    latency: 5
    slots: 3
    complex_decoder: 5
    throughput: 1
    origin: [ports]
    forms:
      - vpmulld xmm, xmm, xmm
      - vpmulld ymm, ymm, ymm
  - compute: 2*vec0123
    latency: 1
    latencies: {3 to 1: 2}
    slots: 2
    complex_decoder: 6
    throughput: 0.5
    origin: [ports]
    forms:
      - vpslld xmm, xmm, xmm
      - vpsllq xmm, xmm, xmm
      - vpsllw xmm, xmm, xmm
      - vpsrad xmm, xmm, xmm
      - vpsraw xmm, xmm, xmm
      - vpsrld xmm, xmm, xmm
      - vpsrlq xmm, xmm, xmm
      - vpsrlw xmm, xmm, xmm
  - compute: 2*vec0123
    latency: 1
    latencies: {3 to 1: 4}
    slots: 2
    complex_decoder: 6
    throughput: 0.5
    origin: [ports]
    forms:
      - vpslld ymm, ymm, xmm
      - vpsllq ymm, ymm, xmm
      - vpsllw ymm, ymm, xmm
      - vpsrad ymm, ymm, xmm
      - vpsraw ymm, ymm, xmm
      - vpsrld ymm, ymm, xmm
      - vpsrlq ymm, ymm, xmm
      - vpsrlw ymm, ymm, xmm
  - compute: 1*vec01
    latency: 2
    latencies: {3 to 1: 5}
    throughput: 0.5
    origin: [ports]
    forms:
      - vsha512rnds2 ymm, ymm, xmm
  - compute: 1*vec01
    load: 1*ld012
    latency: 4
    slots: 2
    complex_decoder: 6
    throughput: 0.54
    origin: [ports]
    forms:
      - vsm3msg1 xmm, xmm, m128
  - compute: 1*vec01
    load: 1*ld012
    latency: 4
    slots: 2
    complex_decoder: 6
    throughput: 0.55
    origin: [ports]
    forms:
      - vsm3msg2 xmm, xmm, m128
  - compute: 1*vec0
    load: 1*ld012
    latency: 3
    latencies: {3 to 1: 5}
    slots: 2
    complex_decoder: 6
    throughput: 1.06
    origin: [ports]
    forms:
      - vsm3rnds2 xmm, xmm, m128, i8
  - compute: 1*vec0
    latency: 3
    latencies: {3 to 1: 5}
    throughput: 1
    origin: [ports]
    forms:
      - vsm3rnds2 xmm, xmm, xmm, i8
  - compute: 1*alu024+4*vec0123
    load: 1*ld012
    latency: 12
    latencies: {3 to 1: 13}
    busy: 4*serial
    slots: 7
    decoded: 4
    microcode: 3
    complex_decoder: 0
    throughput: 4
    origin: [ports]
    forms:
      - vsm4key4 xmm, xmm, m128
      - vsm4key4 ymm, ymm, m256
      - vsm4rnds4 xmm, xmm, m128
      - vsm4rnds4 ymm, ymm, m256
  - compute: 4*vec01
    latency: 12
    slots: 4
    complex_decoder: 4
    throughput: 2
    origin: [ports]
    forms:
      - vsm4key4 xmm, xmm, xmm
      - vsm4key4 ymm, ymm, ymm
      - vsm4rnds4 xmm, xmm, xmm
      - vsm4rnds4 ymm, ymm, ymm
  - compute: 2*vec012
    load: 1*ld012
    latency: 8
    latencies: {2 to flags: 7}
    slots: 2
    complex_decoder: 6
    throughput: 0.67
    origin: [ports]
    forms:
      - vtestpd ymm, m256
      - vtestps ymm, m256
  - compute: 2*vec012
    latency: 7
    throughput: 0.67
    origin: [ports]
    forms:
      - vtestpd ymm, ymm
  - compute: 2*vec012
    latency: 7
    fuses_with: [ae]
    throughput: 0.67
    origin: [ports]
    forms:
      - vtestps ymm, ymm
  - compute: 7*alu012345+2*alu024+1*alu3
    latency: 1
    busy: 12*serial
    slots: 33
    decoded: 1
    microcode: 33
    complex_decoder: 0
    throughput: 12
    origin: [ports]
    forms:
      - vzeroall
  - busy: 1*serial
    slots: 2
    complex_decoder: 6
    throughput: 1
    origin: [ports]
    forms:
      - vzeroupper
  - compute: 1980*alu012345
    latency: 1
    busy: 10000*serial
    slots: 4000
    decoded: 8
    microcode: 491
    complex_decoder: 4
    throughput: 10000
    origin: [ports, throughput]
    forms:
      - wbinvd
  - compute: 2*alu012345+2*alu024+2*alu135
    latency: 1
    busy: 21*serial
    slots: 8
    decoded: 1
    microcode: 8
    complex_decoder: 0
    throughput: 20.91
    origin: derived
    forms:
      - wrfsbase r32
      - wrgsbase r32
  - compute: 2*alu012345+2*alu024+2*alu135
    latency: 1
    busy: 21*serial
    slots: 8
    decoded: 1
    microcode: 8
    complex_decoder: 0
    throughput: 20.91
    origin: [ports]
    forms:
      - wrfsbase r64
  - compute: 2*alu012345+2*alu024+2*alu135
    latency: 1
    busy: 21*serial
    slots: 8
    decoded: 1
    microcode: 8
    complex_decoder: 0
    throughput: 20.92
    origin: [ports]
    forms:
      - wrgsbase r64
  - compute: 49*alu012345+21*alu024+7*alu135+9*alu3
    latency: 1
    busy: 157.5*serial
    slots: 92
    decoded: 1
    microcode: 122
    complex_decoder: 0
    throughput: 157.5
    origin: [ports]
    forms:
      - wrmsr
  - compute: 2*alu012345+1*alu024+1*alu135+4*alu3
    latency: 1
    busy: 39.5*serial
    slots: 10
    decoded: 1
    microcode: 10
    complex_decoder: 0
    throughput: 39.38
    origin: [ports]
    forms:
      - wrpkru
  - compute: 2*alu012345
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 2
    latencies: {any to 2: 1, 2 to flags: 1}
    busy: 0.57*serial
    slots: 4
    complex_decoder: 4
    throughput: 0.57
    origin: [ports]
    forms:
      - xadd m8, r8
  - compute: 2*alu3
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 5
    latencies: {2 to 1: 6, 2 to flags: 8}
    slots: 4
    complex_decoder: 4
    throughput: 2.1
    origin: [ports]
    forms:
      - xadd m8, r8h
  - compute: 2*alu012345
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 1
    latencies: {any to 1: 2}
    busy: 0.94*serial
    slots: 4
    complex_decoder: 4
    throughput: 0.94
    origin: [ports]
    forms:
      - xadd m16, r16
  - compute: 2*alu012345
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 1
    latencies: {any to 1: 2}
    busy: 0.57*serial
    slots: 4
    complex_decoder: 4
    throughput: 0.57
    origin: [ports]
    forms:
      - xadd m32, r32
      - xadd m64, r64
  - compute: 3*alu012345
    latency: 2
    latencies: {any to 2: 1, 2 to flags: 1}
    busy: 0.55*serial
    slots: 3
    complex_decoder: 5
    throughput: 0.55
    origin: [ports]
    forms:
      - xadd r8, r8
  - compute: 1*alu012345+2*alu3
    latency: 5
    latencies: {2 to 1: 6, 2 to flags: 9}
    busy: 2.8*serial
    slots: 3
    complex_decoder: 5
    throughput: 2.8
    origin: [ports]
    forms:
      - xadd r8, r8h
  - compute: 3*alu3
    latency: 9
    latencies: {2 to 2: 3, 1 to flags: 12, 2 to flags: 5}
    busy: 4.5*serial
    slots: 3
    complex_decoder: 5
    throughput: 4.56
    origin: [ports]
    forms:
      - xadd r8h, r8
  - compute: 3*alu3
    latency: 9
    latencies: {2 to 2: 6, 1 to flags: 12}
    busy: 4.5*serial
    slots: 3
    complex_decoder: 5
    throughput: 4.56
    origin: [ports]
    forms:
      - xadd r8h, r8h
  - compute: 3*alu012345
    latency: 1
    latencies: {any to 1: 2}
    busy: 0.55*serial
    slots: 3
    complex_decoder: 5
    throughput: 0.55
    origin: [ports]
    forms:
      - xadd r16, r16
      - xadd r32, r32
      - xadd r64, r64
  - compute: 4*alu012345+1*alu024
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 2
    latencies: {1 to 2: 9, 2 to 2: 13, 1 to flags: 15, 2 to flags: 13}
    busy: 20*serial
    slots: 8
    decoded: 1
    microcode: 8
    complex_decoder: 0
    throughput: 20
    origin: [ports]
    forms:
      - lock xadd m8, r8
      - lock xadd m16, r16
      - lock xadd m32, r32
      - lock xadd m64, r64
  - compute: 1*alu024+4*alu3
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 5
    latencies: {2 to 1: 6, 1 to 2: 11, 2 to 2: 16, 1 to flags: 17, 2 to flags: 19}
    busy: 20*serial
    slots: 8
    decoded: 1
    microcode: 8
    complex_decoder: 0
    throughput: 20.02
    origin: [ports]
    forms:
      - lock xadd m8, r8h
  - compute: 2*alu012345+1*alu024
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 1
    latencies: {2 to 1: 2, 1 to 2: 9, 2 to 2: none}
    busy: 20*serial
    slots: 7
    decoded: 1
    microcode: 7
    complex_decoder: 0
    throughput: 20
    origin: [ports]
    forms:
      - xchg m8, r8
      - xchg m16, r16
      - xchg m32, r32
      - xchg m64, r64
  - compute: 1*alu024+2*alu3
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 1
    latencies: {2 to 1: 6, 1 to 2: 12, 2 to 2: none}
    busy: 20*serial
    slots: 7
    decoded: 1
    microcode: 7
    complex_decoder: 0
    throughput: 20
    origin: [ports]
    forms:
      - xchg m8, r8h
  - compute: 3*alu012345
    latency: 2
    latencies: {1 to 1: none, 1 to 2: 1, 2 to 2: none}
    slots: 3
    complex_decoder: 5
    throughput: 0.54
    origin: [ports]
    forms:
      - xchg r8, r8
      - xchg r16, r16
      - xchg r32, r32
      - xchg r64, r64
  - compute: 1*alu012345+2*alu3
    latency: 6
    latencies: {1 to 1: none, 1 to 2: 5, 2 to 2: none}
    busy: 2.8*serial
    slots: 3
    complex_decoder: 5
    throughput: 2.8
    origin: [ports]
    forms:
      - xchg r8, r8h
  - compute: 1*alu012345+2*alu3
    latency: 5
    latencies: {1 to 1: none, 1 to 2: 6, 2 to 2: none}
    busy: 2.77*serial
    slots: 3
    complex_decoder: 5
    throughput: 2.77
    origin: [ports]
    forms:
      - xchg r8h, r8
  - compute: 3*alu3
    latency: 9
    latencies: {1 to 1: none, 1 to 2: 6, 2 to 2: none}
    busy: 3.83*serial
    slots: 3
    complex_decoder: 5
    throughput: 3.83
    origin: [ports]
    forms:
      - xchg r8h, r8h
  - compute: 3*alu012345
    latency: 1
    latencies: {1 to 1: none, 1 to 2: 2, 2 to 2: none}
    slots: 3
    complex_decoder: 5
    throughput: 0.5
    origin: [ports]
    forms:
      - xchg r16, ax
      - xchg r32, eax
      - xchg r64, rax
  - compute: 17*alu012345+3*alu024+1*alu135+3*alu3
    latency: 4
    latencies: {rcx to rdx: none}
    busy: 16*serial
    slots: 28
    decoded: 1
    microcode: 28
    complex_decoder: 0
    throughput: 16
    origin: [ports]
    forms:
      - xgetbv
  - compute: 2*alu012345
    latency: 1
    busy: 0.55*serial
    slots: 3
    complex_decoder: 5
    throughput: 0.55
    origin: [ports, latency]
    forms:
      - xlatb
  - compute: 1*alu012345
    latency: 1
    latencies: {any to flags: 2}
    throughput: 0.18
    origin: [ports]
    forms:
      - xor r8, r8
  - compute: 1*alu3
    latency: 4
    latencies: {1 to flags: 7}
    throughput: 1.08
    origin: [ports]
    forms:
      - xor r8h, r8
  - compute: 1*alu012345
    latency: 1
    latencies: {any to flags: 2}
    same_reg: {compute: none, latency: 0, latencies: {}, idiom: true}
    throughput: 0.17
    origin: [ports]
    forms:
      - xor r32, r32
      - xor r64, r64
  - compute: 81*alu012345+20*alu024+8*alu135+12*alu3
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 1
    busy: 85.5*serial
    slots: 137
    decoded: 1
    microcode: 137
    complex_decoder: 0
    throughput: 85.5
    origin: derived
    forms:
      - xrstor m
      - xrstor64 m
      - xrstors m
      - xrstors64 m
  - compute: 81*alu012345+20*alu024+8*alu135+12*alu3
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 1
    busy: 85.5*serial
    slots: 137
    decoded: 1
    microcode: 137
    complex_decoder: 0
    throughput: 85.5
    origin: [ports]
    forms:
      - xsave m
      - xsave64 m
  - compute: 88*alu012345+23*alu024+8*alu135+13*alu3
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 1
    busy: 94.5*serial
    slots: 154
    decoded: 1
    microcode: 154
    complex_decoder: 0
    throughput: 94.5
    origin: [ports]
    forms:
      - xsavec m
      - xsavec64 m
  - compute: 99*alu012345+22*alu024+10*alu135+16*alu3
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 1
    busy: 94*serial
    slots: 163
    decoded: 1
    microcode: 163
    complex_decoder: 0
    throughput: 94.2
    origin: [ports]
    forms:
      - xsaveopt m
  - compute: 99*alu012345+22*alu024+10*alu135+16*alu3
    load: 1*ld012
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 1
    busy: 94*serial
    slots: 163
    decoded: 1
    microcode: 163
    complex_decoder: 0
    throughput: 94.18
    origin: [ports]
    forms:
      - xsaveopt64 m
  - compute: 101*alu012345+21*alu024+10*alu135+17*alu3
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 1
    busy: 91*serial
    slots: 166
    decoded: 1
    microcode: 166
    complex_decoder: 0
    throughput: 91.22
    origin: [ports]
    forms:
      - xsaves m
  - compute: 101*alu012345+21*alu024+10*alu135+17*alu3
    store_address: 1*sa012
    store_data: 1*sd01
    latency: 1
    busy: 91*serial
    slots: 166
    decoded: 1
    microcode: 166
    complex_decoder: 0
    throughput: 91.18
    origin: [ports]
    forms:
      - xsaves64 m
  - compute: 32*alu012345+5*alu024+3*alu135+4*alu3
    latency: 1
    busy: 17*serial
    slots: 49
    decoded: 1
    microcode: 49
    complex_decoder: 0
    throughput: 17
    origin: [ports]
    forms:
      - xsetbv
