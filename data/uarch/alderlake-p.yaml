format: 1
name: alderlake-p
title: Intel Alder Lake and Raptor Lake, P-core
checked: "mean error 1.8% on short loops, simulated"
aliases: [alderlake, adl, adl-p, raptorlake, raptorlake-p, rpl, goldencove, raptorcove]
extensions: [base, x87, mmx, sse, sse2, sse3, ssse3, sse4.1, sse4.2, popcnt, aes, pclmulqdq, avx,
             xsave, f16c, fsgsbase, rdrand, avx2, fma, bmi1, bmi2, lzcnt, movbe, adx, rdseed,
             clflushopt, xsavec, xsaves, pku, rdpid, sha, gfni, vaes, vpclmulqdq, clwb,
             movdiri, movdir64b, shstk, avx_vnni, ptwrite, serialize, waitpkg]
ports: [p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, pA, pB]
units:
  - {name: divider, kind: divider, port: p0}
  - {name: integer-divider, kind: divider, port: p1}
  - {name: serial, kind: serial}

# Golden Cove. Sizes from public descriptions; binding, store commit and forwarding from timed loops.
# Port A is the third load port and B the fifth ALU.
predecode: {window: 32, width: 6, prefix_penalty: 3, queue: 50}
decode: {width: 6, uops: 6, fusions: 2, last_fuses: true, fusion_boundary: 64, queue: 144}
microcode: {width: 4, switch_from_decoders: 2, switch_from_cache: 2}
uop_cache: {width: 8, capacity: 4096, window: 64, lines: 6, line_uops: 8}
loop_buffer: {size: 144, seamless: true}
branch: {taken_cycles: 1, taken_ports: p06}
rename: {width: 6, gpr_moves: true, vector_moves: true, helper_ports: p0156B,
         folded_immediate: 1024}
scheduler: {size: 205, rotating_ports: p23A, closed_by_512: p1, takes_turns: true}
retire: {width: 8, buffer: 512}
load: {buffer: 192, latency: 5, indexed_latency: 5, vector_latency: 6, wide_latency: 7,
       bytes_per_cycle: 128}
store: {buffer: 112, commits_per_cycle: 1, commit_bytes: 64, split_bytes: 64, merge_bytes: 64,
        merge_stores: 2}
forwarding: {latency: 6, vector_latency: 6, failed_latency: 19, failed_interval: 14,
             renamed_bytes: 1, renames_operands: true, renames_constant_updates: true}

# tools/import writes the rest of this file.
instructions:
  - compute: 1*p06
    latency: 1
    throughput: 0.5
    origin: [front_end]
    forms:
      - adc al, 0
      - adc al, i8
      - adc ax, i16
      - adc eax, i32
      - adc r8, r8
      - adc r16, 0
      - adc r16, i8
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
      - adox r32, r32
      - adox r64, r64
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
      - sbb al, 0
      - sbb al, i8
      - sbb ax, i16
      - sbb eax, i32
      - sbb r8, r8
      - sbb r16, 0
      - sbb r16, i8
      - sbb r16, r16
      - sbb r32, i8
      - sbb r32, i32
      - sbb r32, r32
      - sbb r64, 0
      - sbb r64, i8
      - sbb r64, i32
      - sbb rax, i32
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
  - compute: 1*p0156B+1*p06
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    latencies: {flags to flags: 2}
    slots: 4
    complex_decoder: 2
    throughput: 0.67
    origin: [latency, front_end, throughput]
    forms:
      - adc m8, 0
      - adc m8, i8
  - compute: 2*p0156B+1*p06
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    latencies: {2 to flags: 3, flags to flags: 2}
    slots: 5
    complex_decoder: 1
    throughput: 0.85
    origin: [front_end]
    forms:
      - adc m8, r8
  - compute: 1*p0156B+1*p06+1*p1
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 4
    latencies: {2 to 1: 3, 2 to flags: 7, flags to flags: 2}
    busy: 1.25*serial
    slots: 5
    complex_decoder: 1
    throughput: 1.25
    origin: [front_end]
    forms:
      - adc m8, r8h
      - sbb m8, r8h
  - compute: 1*p0156B+1*p06
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    latencies: {flags to flags: 2}
    slots: 4
    complex_decoder: 2
    throughput: 0.67
    origin: [front_end, throughput]
    forms:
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
  - compute: 2*p0156B+1*p06
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    latencies: {2 to flags: 3, flags to flags: 2}
    busy: 0.86*serial
    slots: 4
    complex_decoder: 2
    throughput: 0.86
    origin: [front_end]
    forms:
      - adc m16, r16
      - adc m32, r32
      - adc m64, r64
      - sbb m16, r16
      - sbb m32, r32
      - sbb m64, r64
  - compute: 1*p06
    latency: 1
    throughput: 0.52
    origin: [front_end]
    forms:
      - adc r8, 0
      - adc r8, i8
      - adcx r64, r64
      - sbb r32, 0
      - sbb r64, r64
  - compute: 1*p06
    load: 1*p23A
    latency: 1
    indexed: {slots: 2, decoded: 1}
    throughput: 0.52
    origin: [front_end]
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
  - compute: 1*p0156B+1*p1
    latency: 4
    latencies: {2 to 1: 3, 2 to flags: 5}
    busy: 1.33*serial
    slots: 2
    complex_decoder: 4
    throughput: 1.33
    origin: [front_end]
    forms:
      - adc r8, r8h
      - sbb r8, r8h
  - compute: 2*p1
    latency: 6
    latencies: {flags to 1: 8, 1 to flags: 8}
    slots: 2
    complex_decoder: 4
    throughput: 2
    origin: [front_end]
    forms:
      - adc r8h, 0
      - adc r8h, i8
      - sbb r8h, 0
      - sbb r8h, i8
  - compute: 2*p1
    load: 1*p23A
    latency: 6
    latencies: {2 to any: 3, flags to 1: 8, 1 to flags: 8}
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 2
    origin: [front_end]
    forms:
      - adc r8h, m8
      - sbb r8h, m8
  - compute: 2*p1
    latency: 6
    latencies: {2 to any: 3, flags to 1: 8, 1 to flags: 8}
    slots: 2
    complex_decoder: 4
    throughput: 2
    origin: [front_end]
    forms:
      - adc r8h, r8
      - sbb r8h, r8
  - compute: 2*p1
    latency: 6
    latencies: {2 to 1: 3, flags to 1: 8, 1 to flags: 8, 2 to flags: 5}
    slots: 2
    complex_decoder: 4
    throughput: 2
    origin: [front_end]
    forms:
      - adc r8h, r8h
      - sbb r8h, r8h
  - compute: 1*p06
    latency: 1
    throughput: 0.5
    origin: [front_end, throughput]
    forms:
      - adc r16, i16
      - sbb r16, i16
  - compute: 2*p0156B+2*p06
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    latencies: {1 to flags: 12, flags to flags: 13}
    busy: 18*serial
    slots: 5
    decoded: 3
    microcode: 2
    complex_decoder: 0
    throughput: 18
    origin: [front_end]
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
    slots: 9
    decoded: 1
    microcode: 9
    complex_decoder: 0
    throughput: 18
    origin: [front_end]
    forms:
      - lock adc m8, r8
  - compute: 2*p0156B+2*p06+1*p1
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 4
    latencies: {2 to 1: 3, 1 to flags: 12, 2 to flags: 15, flags to flags: 13}
    busy: 18*serial
    slots: 9
    decoded: 1
    microcode: 9
    complex_decoder: 0
    throughput: 18
    origin: [front_end]
    forms:
      - lock adc m8, r8h
      - lock sbb m8, r8h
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
    forms:
      - lock adc m16, i8
      - lock adc m16, i16
      - lock adc m64, 0
      - lock sbb m8, i8
      - lock sbb m16, i8
      - lock sbb m16, i16
      - lock sbb m32, 0
      - lock sbb m64, 0
  - compute: 4*p0156B+2*p06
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
    forms:
      - lock adc m16, r16
      - lock adc m32, r32
      - lock sbb m64, r64
  - compute: 4*p0156B+2*p06
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    latencies: {1 to flags: 12, 2 to flags: 13, flags to flags: 13}
    busy: 18*serial
    slots: 7
    decoded: 3
    microcode: 4
    complex_decoder: 0
    throughput: 18
    origin: [front_end]
    forms:
      - lock adc m64, r64
      - lock sbb m8, r8
      - lock sbb m32, r32
  - compute: 1*p0156B
    latency: 1
    fuses_with: [b, ae, e, ne, be, a, l, ge, le, g]
    throughput: 0.2
    origin: [front_end, throughput]
    forms:
      - add al, i8
      - add ax, i16
      - add eax, i32
      - add rax, i32
      - sub al, i8
      - sub ax, i16
      - sub eax, i32
      - sub rax, i32
  - compute: 1*p0156B
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 0.52
    origin: [front_end]
    forms:
      - add m8, i8
      - add m32, i8
      - neg m8
      - neg m32
      - neg m64
      - sub m8, i8
      - sub m32, i8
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
    forms:
      - add m8, r8
      - sub m8, r8
  - compute: 1*p1
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 3
    latencies: {2 to flags: 5}
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: [front_end]
    forms:
      - add m8, r8h
      - and m8, r8h
      - or m8, r8h
      - sub m8, r8h
      - xor m8, r8h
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
    forms:
      - add m16, i8
      - add m16, i16
      - add m16, r16
      - add m32, r32
      - add m64, r64
      - and m16, i16
      - neg m16
      - or m16, i16
      - sub m16, i8
      - sub m16, i16
      - sub m16, r16
      - sub m32, r32
      - sub m64, r64
      - xor m16, i16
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
    forms:
      - add m32, i32
      - add m64, i32
      - sub m32, i32
      - sub m64, i32
  - compute: 1*p0156B
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 0.52
    origin: [latency, front_end]
    forms:
      - add m64, i8
  - compute: 1*p0156B
    latency: 1
    fuses_with: [b, ae, e, ne, be, a, l, ge, le, g]
    throughput: 0.2
    origin: [front_end]
    forms:
      - add r8, i8
      - add r8, r8
      - add r16, i8
      - add r16, r16
      - add r32, i8
      - add r32, i32
      - add r32, r32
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
      - sub r8, i8
      - sub r8, r8
      - sub r16, i8
      - sub r16, r16
      - sub r32, i8
      - sub r32, i32
      - sub r64, i32
  - compute: 1*p0156B
    load: 1*p23A
    latency: 1
    fuses_with: [b, ae, e, ne, be, a, l, ge, le, g]
    throughput: 0.33
    origin: [front_end]
    forms:
      - add r8, m8
      - add r16, m16
      - add r32, m32
      - add r64, m64
      - sub r8, m8
      - sub r16, m16
      - sub r32, m32
      - sub r64, m64
  - compute: 1*p1
    latency: 3
    latencies: {2 to flags: 5}
    throughput: 1
    origin: [front_end]
    forms:
      - add r8, r8h
      - and r8, r8h
      - cmp r8, r8h
      - or r8, r8h
      - sub r8, r8h
      - xor r8, r8h
  - compute: 1*p1
    latency: 3
    latencies: {1 to flags: 5}
    throughput: 1
    origin: [front_end]
    forms:
      - add r8h, i8
      - add r8h, r8
      - and r8h, i8
      - and r8h, r8
      - dec r8h
      - imul r8h
      - inc r8h
      - mul r8h
      - neg r8h
      - or r8h, i8
      - or r8h, r8
      - sar r8h, 1
      - sar r8h, i8
      - shl r8h, 1
      - shl r8h, i8
      - shr r8h, 1
      - shr r8h, i8
      - sub r8h, i8
      - sub r8h, r8
      - xor r8h, i8
      - xor r8h, r8
  - compute: 1*p1
    load: 1*p23A
    latency: 3
    latencies: {1 to flags: 5}
    throughput: 1
    origin: [front_end]
    forms:
      - add r8h, m8
      - and r8h, m8
      - or r8h, m8
      - sub r8h, m8
      - xor r8h, m8
  - compute: 1*p1
    latency: 3
    latencies: {any to flags: 5}
    throughput: 1
    origin: [front_end]
    forms:
      - add r8h, r8h
      - sub r8h, r8h
  - compute: 1*p0156B
    latency: 1
    busy: 3.15*serial
    fuses_with: [b, ae, e, ne, be, a, l, ge, le, g]
    throughput: 3.15
    origin: [front_end]
    forms:
      - add r16, i16
  - compute: 1*p0156B
    latency: 1
    fuses_with: [b, ae, e, ne, be, a, l, ge, le, g]
    throughput: 0.17
    origin: [front_end]
    forms:
      - add r64, i8
      - sub r64, i8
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
    forms:
      - lock add m8, i8
      - lock add m16, i8
      - lock add m16, i16
      - lock add m32, i8
      - lock add m32, i32
      - lock add m64, i8
      - lock add m64, i32
      - lock and m8, i8
      - lock and m32, i32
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
    forms:
      - lock add m8, r8
      - lock add m16, r16
      - lock add m32, r32
      - lock add m64, r64
      - lock and m8, r8
      - lock and m32, r32
      - lock or m8, r8
      - lock sub m8, r8
      - lock sub m16, r16
      - lock sub m32, r32
      - lock sub m64, r64
      - lock xor m8, r8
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
    forms:
      - lock add m8, r8h
      - lock sub m8, r8h
      - lock xor m8, r8h
  - compute: 1*p15
    load: 1*p23A
    latency: 2
    throughput: 0.5
    origin: [front_end]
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
  - compute: 1*p15
    latency: 2
    throughput: 0.5
    origin: [front_end]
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
      - "{evex} vaddpd xmm, xmm, xmm"
      - "{evex} vaddpd ymm, ymm, ymm"
      - vaddps xmm, xmm, xmm
      - vaddps ymm, ymm, ymm
      - "{evex} vaddps xmm, xmm, xmm"
      - "{evex} vaddps ymm, ymm, ymm"
      - vaddsd xmm, xmm, xmm
      - "{evex} vaddsd xmm, xmm, xmm"
      - vaddss xmm, xmm, xmm
      - "{evex} vaddss xmm, xmm, xmm"
      - vaddsubpd xmm, xmm, xmm
      - vaddsubpd ymm, ymm, ymm
      - vaddsubps xmm, xmm, xmm
      - vaddsubps ymm, ymm, ymm
      - vsubpd xmm, xmm, xmm
      - vsubpd ymm, ymm, ymm
      - "{evex} vsubpd xmm, xmm, xmm"
      - "{evex} vsubpd ymm, ymm, ymm"
      - vsubps xmm, xmm, xmm
      - vsubps ymm, ymm, ymm
      - "{evex} vsubps xmm, xmm, xmm"
      - "{evex} vsubps ymm, ymm, ymm"
      - vsubsd xmm, xmm, xmm
      - "{evex} vsubsd xmm, xmm, xmm"
      - vsubss xmm, xmm, xmm
      - "{evex} vsubss xmm, xmm, xmm"
  - compute: 1*p01
    load: 1*p23A
    latency: 3
    slots: 2
    complex_decoder: 4
    throughput: 0.5
    origin: [front_end]
    forms:
      - aesdec xmm, m128
      - aesdeclast xmm, m128
      - aesenc xmm, m128
      - aesenclast xmm, m128
      - gf2p8affineinvqb xmm, m128, i8
      - gf2p8affineqb xmm, m128, i8
      - gf2p8mulb xmm, m128
      - vaesdec xmm, xmm, m128
      - vaesdec ymm, ymm, m256
      - "{evex} vaesdec xmm, xmm, m128"
      - "{evex} vaesdec ymm, ymm, m256"
      - vaesdeclast xmm, xmm, m128
      - vaesdeclast ymm, ymm, m256
      - "{evex} vaesdeclast xmm, xmm, m128"
      - "{evex} vaesdeclast ymm, ymm, m256"
      - vaesenc xmm, xmm, m128
      - vaesenc ymm, ymm, m256
      - "{evex} vaesenc xmm, xmm, m128"
      - "{evex} vaesenc ymm, ymm, m256"
      - vaesenclast xmm, xmm, m128
      - vaesenclast ymm, ymm, m256
      - "{evex} vaesenclast xmm, xmm, m128"
      - "{evex} vaesenclast ymm, ymm, m256"
      - vgf2p8affineinvqb xmm, xmm, m64{1to2}, i8
      - vgf2p8affineinvqb xmm, xmm, m128, i8
      - vgf2p8affineinvqb ymm, ymm, m64{1to4}, i8
      - vgf2p8affineinvqb ymm, ymm, m256, i8
      - "{evex} vgf2p8affineinvqb xmm, xmm, m128, i8"
      - "{evex} vgf2p8affineinvqb ymm, ymm, m256, i8"
      - vgf2p8affineqb xmm, xmm, m64{1to2}, i8
      - vgf2p8affineqb xmm, xmm, m128, i8
      - vgf2p8affineqb ymm, ymm, m64{1to4}, i8
      - vgf2p8affineqb ymm, ymm, m256, i8
      - "{evex} vgf2p8affineqb xmm, xmm, m128, i8"
      - "{evex} vgf2p8affineqb ymm, ymm, m256, i8"
      - vgf2p8mulb xmm, xmm, m128
      - vgf2p8mulb ymm, ymm, m256
      - "{evex} vgf2p8mulb xmm, xmm, m128"
      - "{evex} vgf2p8mulb ymm, ymm, m256"
      - vpsllw xmm{k}, m128, i8
      - vpsllw ymm{k}, m256, i8
      - vpsllw xmm{k}{z}, m128, i8
      - vpsllw ymm{k}{z}, m256, i8
      - vpsraw xmm{k}, m128, i8
      - vpsraw ymm{k}, m256, i8
      - vpsraw xmm{k}{z}, m128, i8
      - vpsraw ymm{k}{z}, m256, i8
      - vpsrlw xmm{k}, m128, i8
      - vpsrlw ymm{k}, m256, i8
      - vpsrlw xmm{k}{z}, m128, i8
      - vpsrlw ymm{k}{z}, m256, i8
  - compute: 1*p01
    latency: 3
    throughput: 0.5
    origin: [front_end]
    forms:
      - aesdec xmm, xmm
      - aesdeclast xmm, xmm
      - aesenc xmm, xmm
      - aesenclast xmm, xmm
      - gf2p8affineinvqb xmm, xmm, i8
      - gf2p8affineqb xmm, xmm, i8
      - gf2p8mulb xmm, xmm
      - vaesdec xmm, xmm, xmm
      - vaesdec ymm, ymm, ymm
      - "{evex} vaesdec xmm, xmm, xmm"
      - "{evex} vaesdec ymm, ymm, ymm"
      - vaesdeclast xmm, xmm, xmm
      - vaesdeclast ymm, ymm, ymm
      - "{evex} vaesdeclast xmm, xmm, xmm"
      - "{evex} vaesdeclast ymm, ymm, ymm"
      - vaesenc xmm, xmm, xmm
      - vaesenc ymm, ymm, ymm
      - "{evex} vaesenc xmm, xmm, xmm"
      - "{evex} vaesenc ymm, ymm, ymm"
      - vaesenclast xmm, xmm, xmm
      - vaesenclast ymm, ymm, ymm
      - "{evex} vaesenclast xmm, xmm, xmm"
      - "{evex} vaesenclast ymm, ymm, ymm"
      - vgf2p8affineinvqb xmm, xmm, xmm, i8
      - vgf2p8affineinvqb ymm, ymm, ymm, i8
      - "{evex} vgf2p8affineinvqb xmm, xmm, xmm, i8"
      - "{evex} vgf2p8affineinvqb ymm, ymm, ymm, i8"
      - vgf2p8affineqb xmm, xmm, xmm, i8
      - vgf2p8affineqb ymm, ymm, ymm, i8
      - "{evex} vgf2p8affineqb xmm, xmm, xmm, i8"
      - "{evex} vgf2p8affineqb ymm, ymm, ymm, i8"
      - vgf2p8mulb xmm, xmm, xmm
      - vgf2p8mulb ymm, ymm, ymm
      - "{evex} vgf2p8mulb xmm, xmm, xmm"
      - "{evex} vgf2p8mulb ymm, ymm, ymm"
      - vpabsb xmm{k}, xmm
      - vpabsb ymm{k}, ymm
      - vpabsb xmm{k}{z}, xmm
      - vpabsb ymm{k}{z}, ymm
      - vpabsw xmm{k}, xmm
      - vpabsw ymm{k}, ymm
      - vpabsw xmm{k}{z}, xmm
      - vpabsw ymm{k}{z}, ymm
      - vpaddsb xmm{k}, xmm, xmm
      - vpaddsb ymm{k}, ymm, ymm
      - vpaddsb xmm{k}{z}, xmm, xmm
      - vpaddsb ymm{k}{z}, ymm, ymm
      - vpaddsw xmm{k}, xmm, xmm
      - vpaddsw ymm{k}, ymm, ymm
      - vpaddsw xmm{k}{z}, xmm, xmm
      - vpaddsw ymm{k}{z}, ymm, ymm
      - vpaddusb xmm{k}, xmm, xmm
      - vpaddusb ymm{k}, ymm, ymm
      - vpaddusb xmm{k}{z}, xmm, xmm
      - vpaddusb ymm{k}{z}, ymm, ymm
      - vpaddusw xmm{k}, xmm, xmm
      - vpaddusw ymm{k}, ymm, ymm
      - vpaddusw xmm{k}{z}, xmm, xmm
      - vpaddusw ymm{k}{z}, ymm, ymm
      - vpavgb xmm{k}, xmm, xmm
      - vpavgb ymm{k}, ymm, ymm
      - vpavgb xmm{k}{z}, xmm, xmm
      - vpavgb ymm{k}{z}, ymm, ymm
      - vpavgw xmm{k}, xmm, xmm
      - vpavgw ymm{k}, ymm, ymm
      - vpavgw xmm{k}{z}, xmm, xmm
      - vpavgw ymm{k}{z}, ymm, ymm
      - vpmaxsb xmm{k}, xmm, xmm
      - vpmaxsb ymm{k}, ymm, ymm
      - vpmaxsb xmm{k}{z}, xmm, xmm
      - vpmaxsb ymm{k}{z}, ymm, ymm
      - vpmaxsw xmm{k}, xmm, xmm
      - vpmaxsw ymm{k}, ymm, ymm
      - vpmaxsw xmm{k}{z}, xmm, xmm
      - vpmaxsw ymm{k}{z}, ymm, ymm
      - vpmaxub xmm{k}, xmm, xmm
      - vpmaxub ymm{k}, ymm, ymm
      - vpmaxub xmm{k}{z}, xmm, xmm
      - vpmaxub ymm{k}{z}, ymm, ymm
      - vpmaxuw xmm{k}, xmm, xmm
      - vpmaxuw ymm{k}, ymm, ymm
      - vpmaxuw xmm{k}{z}, xmm, xmm
      - vpmaxuw ymm{k}{z}, ymm, ymm
      - vpminsb xmm{k}, xmm, xmm
      - vpminsb ymm{k}, ymm, ymm
      - vpminsb xmm{k}{z}, xmm, xmm
      - vpminsb ymm{k}{z}, ymm, ymm
      - vpminsw xmm{k}, xmm, xmm
      - vpminsw ymm{k}, ymm, ymm
      - vpminsw xmm{k}{z}, xmm, xmm
      - vpminsw ymm{k}{z}, ymm, ymm
      - vpminub xmm{k}, xmm, xmm
      - vpminub ymm{k}, ymm, ymm
      - vpminub xmm{k}{z}, xmm, xmm
      - vpminub ymm{k}{z}, ymm, ymm
      - vpminuw xmm{k}, xmm, xmm
      - vpminuw ymm{k}, ymm, ymm
      - vpminuw xmm{k}{z}, xmm, xmm
      - vpminuw ymm{k}{z}, ymm, ymm
      - vpshldvw xmm{k}, xmm, xmm
      - vpshldvw ymm{k}, ymm, ymm
      - vpshldvw xmm{k}{z}, xmm, xmm
      - vpshldvw ymm{k}{z}, ymm, ymm
      - vpshrdvw xmm{k}, xmm, xmm
      - vpshrdvw ymm{k}, ymm, ymm
      - vpshrdvw xmm{k}{z}, xmm, xmm
      - vpshrdvw ymm{k}{z}, ymm, ymm
      - vpsllvw xmm{k}, xmm, xmm
      - vpsllvw ymm{k}, ymm, ymm
      - vpsllvw xmm{k}{z}, xmm, xmm
      - vpsllvw ymm{k}{z}, ymm, ymm
      - vpsllw xmm{k}, xmm, i8
      - vpsllw ymm{k}, ymm, i8
      - vpsllw xmm{k}{z}, xmm, i8
      - vpsllw ymm{k}{z}, ymm, i8
      - vpsravw xmm{k}, xmm, xmm
      - vpsravw ymm{k}, ymm, ymm
      - vpsravw xmm{k}{z}, xmm, xmm
      - vpsravw ymm{k}{z}, ymm, ymm
      - vpsraw xmm{k}, xmm, i8
      - vpsraw ymm{k}, ymm, i8
      - vpsraw xmm{k}{z}, xmm, i8
      - vpsraw ymm{k}{z}, ymm, i8
      - vpsrlvw xmm{k}, xmm, xmm
      - vpsrlvw ymm{k}, ymm, ymm
      - vpsrlvw xmm{k}{z}, xmm, xmm
      - vpsrlvw ymm{k}{z}, ymm, ymm
      - vpsrlw xmm{k}, xmm, i8
      - vpsrlw ymm{k}, ymm, i8
      - vpsrlw xmm{k}{z}, xmm, i8
      - vpsrlw ymm{k}{z}, ymm, i8
      - vpsubsb xmm{k}, xmm, xmm
      - vpsubsb ymm{k}, ymm, ymm
      - vpsubsb xmm{k}{z}, xmm, xmm
      - vpsubsb ymm{k}{z}, ymm, ymm
      - vpsubsw xmm{k}, xmm, xmm
      - vpsubsw ymm{k}, ymm, ymm
      - vpsubsw xmm{k}{z}, xmm, xmm
      - vpsubsw ymm{k}{z}, ymm, ymm
      - vpsubusb xmm{k}, xmm, xmm
      - vpsubusb ymm{k}, ymm, ymm
      - vpsubusb xmm{k}{z}, xmm, xmm
      - vpsubusb ymm{k}{z}, ymm, ymm
      - vpsubusw xmm{k}, xmm, xmm
      - vpsubusw ymm{k}, ymm, ymm
      - vpsubusw xmm{k}{z}, xmm, xmm
      - vpsubusw ymm{k}{z}, ymm, ymm
  - compute: 2*p01
    load: 1*p23A
    latency: 6
    slots: 3
    complex_decoder: 3
    throughput: 1
    origin: [front_end]
    forms:
      - aesimc xmm, m128
      - vaesimc xmm, m128
  - compute: 2*p01
    latency: 6
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - aesimc xmm, xmm
      - vaesimc xmm, xmm
  - compute: 4*p0+1*p01+2*p06+3*p15+3*p5
    load: 1*p23A
    latency: 5
    busy: 13*serial
    slots: 15
    decoded: 3
    microcode: 12
    complex_decoder: 0
    throughput: 13
    origin: [front_end]
    forms:
      - aeskeygenassist xmm, m128, i8
      - vaeskeygenassist xmm, m128, i8
  - compute: 4*p0+1*p01+1*p015+2*p06+3*p15+3*p5
    latency: 7
    busy: 13*serial
    slots: 15
    decoded: 3
    microcode: 12
    complex_decoder: 0
    throughput: 13
    origin: [front_end]
    forms:
      - aeskeygenassist xmm, xmm, i8
      - vaeskeygenassist xmm, xmm, i8
  - compute: 1*p0156B
    latency: 1
    latencies: {1 to flags: 2}
    fuses_with: all
    throughput: 0.2
    origin: [front_end, throughput]
    forms:
      - and al, i8
      - and eax, i32
      - and rax, i32
  - compute: 1*p0156B
    latency: 1
    fuses_with: all
    throughput: 0.2
    origin: [front_end, throughput]
    forms:
      - and ax, i16
  - compute: 1*p0156B
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    latencies: {1 to flags: 2}
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 0.52
    origin: [front_end]
    forms:
      - and m8, i8
      - and m32, i8
      - or m32, i8
      - or m64, i8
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
    forms:
      - and m8, r8
      - or m8, r8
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
    throughput: 0.54
    origin: [front_end]
    forms:
      - and m16, i8
      - and m16, r16
      - and m32, r32
      - and m64, r64
      - or m16, i8
      - or m16, r16
      - or m32, r32
      - or m64, r64
      - xor m16, i8
      - xor m16, r16
      - xor m32, r32
      - xor m64, r64
  - compute: 1*p0156B
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    latencies: {1 to flags: 2}
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 0.5
    origin: [front_end, throughput]
    forms:
      - and m32, i32
      - and m64, i32
      - or m32, i32
      - or m64, i32
      - xor m32, i32
      - xor m64, i32
  - compute: 1*p0156B
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    latencies: {1 to flags: 2}
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 0.5
    origin: [front_end]
    forms:
      - and m64, i8
      - xor m8, i8
      - xor m32, i8
      - xor m64, i8
  - compute: 1*p0156B
    latency: 1
    latencies: {1 to flags: 2}
    fuses_with: all
    throughput: 0.2
    origin: [front_end]
    forms:
      - and r8, i8
      - and r16, i8
      - and r32, i8
      - and r32, i32
      - and r64, i8
      - and r64, i32
  - compute: 1*p0156B
    load: 1*p23A
    latency: 1
    latencies: {any to flags: 2}
    fuses_with: all
    throughput: 0.33
    origin: [front_end]
    forms:
      - and r8, m8
      - and r16, m16
      - and r32, m32
      - and r64, m64
  - compute: 1*p0156B
    latency: 1
    latencies: {any to flags: 2}
    fuses_with: all
    throughput: 0.2
    origin: [front_end]
    forms:
      - and r8, r8
      - and r16, r16
      - and r32, r32
      - and r64, r64
  - compute: 1*p1
    latency: 3
    latencies: {any to flags: 6}
    throughput: 1
    origin: [front_end]
    forms:
      - and r8h, r8h
      - or r8h, r8h
      - xor r8h, r8h
  - compute: 1*p0156B
    latency: 1
    fuses_with: all
    throughput: 0.22
    origin: [front_end]
    forms:
      - and r16, i16
  - compute: 1*p015+2*p0156B+1*p06+1*p1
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
    origin: [latency, front_end]
    forms:
      - lock and m16, i8
      - lock and m32, i8
      - lock and m64, i8
      - lock or m32, i8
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
    forms:
      - lock and m16, i16
  - compute: 4*p0156B+1*p06
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    latencies: {1 to flags: 12, 2 to flags: 14}
    busy: 18*serial
    slots: 8
    decoded: 1
    microcode: 8
    complex_decoder: 0
    throughput: 18
    origin: [front_end]
    forms:
      - lock and m16, r16
      - lock and m64, r64
      - lock or m16, r16
      - lock or m32, r32
      - lock or m64, r64
      - lock xor m16, r16
      - lock xor m32, r32
      - lock xor m64, r64
  - compute: 1*p15B
    load: 1*p23A
    latency: 1
    latencies: {any to flags: 2}
    indexed: {slots: 2, decoded: 1}
    throughput: 0.33
    origin: [front_end]
    forms:
      - andn r32, r32, m32
      - andn r64, r64, m64
  - compute: 1*p15B
    latency: 1
    latencies: {any to flags: 2}
    throughput: 0.33
    origin: [front_end]
    forms:
      - andn r32, r32, r32
      - andn r64, r64, r64
  - compute: 1*p015
    load: 1*p23A
    latency: 1
    throughput: 0.33
    origin: [front_end]
    forms:
      - andnpd xmm, m128
      - andpd xmm, m128
      - paddb xmm, m128
      - paddd xmm, m128
      - paddq xmm, m128
      - paddw xmm, m128
      - pandn xmm, m128
      - por xmm, m128
      - psubb xmm, m128
      - psubd xmm, m128
      - psubq xmm, m128
      - psubw xmm, m128
      - pxor xmm, m128
      - xorpd xmm, m128
  - compute: 1*p015
    latency: 1
    throughput: 0.33
    origin: [front_end]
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
      - vandnpd xmm{k}, xmm, xmm
      - vandnpd ymm{k}, ymm, ymm
      - vandnpd xmm{k}{z}, xmm, xmm
      - vandnpd ymm{k}{z}, ymm, ymm
      - "{evex} vandnpd xmm, xmm, xmm"
      - "{evex} vandnpd ymm, ymm, ymm"
      - vandnps xmm, xmm, xmm
      - vandnps ymm, ymm, ymm
      - vandnps xmm{k}, xmm, xmm
      - vandnps ymm{k}, ymm, ymm
      - vandnps xmm{k}{z}, xmm, xmm
      - vandnps ymm{k}{z}, ymm, ymm
      - "{evex} vandnps xmm, xmm, xmm"
      - "{evex} vandnps ymm, ymm, ymm"
      - vandpd xmm, xmm, xmm
      - vandpd ymm, ymm, ymm
      - vandpd xmm{k}, xmm, xmm
      - vandpd ymm{k}, ymm, ymm
      - vandpd xmm{k}{z}, xmm, xmm
      - vandpd ymm{k}{z}, ymm, ymm
      - "{evex} vandpd xmm, xmm, xmm"
      - "{evex} vandpd ymm, ymm, ymm"
      - vandps xmm, xmm, xmm
      - vandps ymm, ymm, ymm
      - vandps xmm{k}, xmm, xmm
      - vandps ymm{k}, ymm, ymm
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
      - vblendpd xmm, xmm, xmm, i8
      - vblendpd ymm, ymm, ymm, i8
      - vblendps xmm, xmm, xmm, i8
      - vblendps ymm, ymm, ymm, i8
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
      - vmovdqu32 xmm{k}, xmm
      - vmovdqu32 ymm{k}, ymm
      - vmovdqu32 xmm{k}{z}, xmm
      - vmovdqu32 ymm{k}{z}, ymm
      - vmovdqu64 xmm{k}, xmm
      - vmovdqu64 ymm{k}, ymm
      - vmovdqu64 xmm{k}{z}, xmm
      - vmovdqu64 ymm{k}{z}, ymm
      - vmovq xmm, xmm
      - "{evex} vmovq xmm, xmm"
      - vmovsd xmm, xmm, xmm
      - vmovsd xmm{k}, xmm, xmm
      - vmovsd xmm{k}{z}, xmm, xmm
      - "{evex} vmovsd xmm, xmm, xmm"
      - vmovsh xmm, xmm, xmm
      - vmovss xmm, xmm, xmm
      - vmovss xmm{k}, xmm, xmm
      - vmovss xmm{k}{z}, xmm, xmm
      - "{evex} vmovss xmm, xmm, xmm"
      - vmovupd xmm{k}, xmm
      - vmovupd ymm{k}, ymm
      - vmovupd xmm{k}{z}, xmm
      - vmovupd ymm{k}{z}, ymm
      - vmovups xmm{k}, xmm
      - vmovups ymm{k}, ymm
      - vmovups xmm{k}{z}, xmm
      - vmovups ymm{k}{z}, ymm
      - vorpd xmm, xmm, xmm
      - vorpd ymm, ymm, ymm
      - vorpd xmm{k}, xmm, xmm
      - vorpd ymm{k}, ymm, ymm
      - vorpd xmm{k}{z}, xmm, xmm
      - vorpd ymm{k}{z}, ymm, ymm
      - "{evex} vorpd xmm, xmm, xmm"
      - "{evex} vorpd ymm, ymm, ymm"
      - vorps xmm, xmm, xmm
      - vorps ymm, ymm, ymm
      - vorps xmm{k}, xmm, xmm
      - vorps ymm{k}, ymm, ymm
      - vorps xmm{k}{z}, xmm, xmm
      - vorps ymm{k}{z}, ymm, ymm
      - "{evex} vorps xmm, xmm, xmm"
      - "{evex} vorps ymm, ymm, ymm"
      - vpaddb xmm, xmm, xmm
      - vpaddb ymm, ymm, ymm
      - "{evex} vpaddb xmm, xmm, xmm"
      - "{evex} vpaddb ymm, ymm, ymm"
      - vpaddd xmm, xmm, xmm
      - vpaddd ymm, ymm, ymm
      - vpaddd xmm{k}, xmm, xmm
      - vpaddd ymm{k}, ymm, ymm
      - vpaddd xmm{k}{z}, xmm, xmm
      - vpaddd ymm{k}{z}, ymm, ymm
      - "{evex} vpaddd xmm, xmm, xmm"
      - "{evex} vpaddd ymm, ymm, ymm"
      - vpaddq xmm, xmm, xmm
      - vpaddq ymm, ymm, ymm
      - vpaddq xmm{k}, xmm, xmm
      - vpaddq ymm{k}, ymm, ymm
      - vpaddq xmm{k}{z}, xmm, xmm
      - vpaddq ymm{k}{z}, ymm, ymm
      - "{evex} vpaddq xmm, xmm, xmm"
      - "{evex} vpaddq ymm, ymm, ymm"
      - vpaddw xmm, xmm, xmm
      - vpaddw ymm, ymm, ymm
      - "{evex} vpaddw xmm, xmm, xmm"
      - "{evex} vpaddw ymm, ymm, ymm"
      - vpand xmm, xmm, xmm
      - vpand ymm, ymm, ymm
      - vpandd xmm, xmm, xmm
      - vpandd ymm, ymm, ymm
      - vpandd xmm{k}, xmm, xmm
      - vpandd ymm{k}, ymm, ymm
      - vpandd xmm{k}{z}, xmm, xmm
      - vpandd ymm{k}{z}, ymm, ymm
      - vpandn xmm, xmm, xmm
      - vpandn ymm, ymm, ymm
      - vpandnd xmm, xmm, xmm
      - vpandnd ymm, ymm, ymm
      - vpandnd xmm{k}, xmm, xmm
      - vpandnd ymm{k}, ymm, ymm
      - vpandnd xmm{k}{z}, xmm, xmm
      - vpandnd ymm{k}{z}, ymm, ymm
      - vpandnq xmm, xmm, xmm
      - vpandnq ymm, ymm, ymm
      - vpandnq xmm{k}, xmm, xmm
      - vpandnq ymm{k}, ymm, ymm
      - vpandnq xmm{k}{z}, xmm, xmm
      - vpandnq ymm{k}{z}, ymm, ymm
      - vpandq xmm, xmm, xmm
      - vpandq ymm, ymm, ymm
      - vpandq xmm{k}, xmm, xmm
      - vpandq ymm{k}, ymm, ymm
      - vpandq xmm{k}{z}, xmm, xmm
      - vpandq ymm{k}{z}, ymm, ymm
      - vpblendd xmm, xmm, xmm, i8
      - vpblendd ymm, ymm, ymm, i8
      - vpblendmb xmm, xmm, xmm
      - vpblendmb ymm, ymm, ymm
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
      - vpmovm2d xmm, k
      - vpmovm2d ymm, k
      - vpmovm2q xmm, k
      - vpmovm2q ymm, k
      - vpor xmm, xmm, xmm
      - vpor ymm, ymm, ymm
      - vpord xmm, xmm, xmm
      - vpord ymm, ymm, ymm
      - vpord xmm{k}, xmm, xmm
      - vpord ymm{k}, ymm, ymm
      - vpord xmm{k}{z}, xmm, xmm
      - vpord ymm{k}{z}, ymm, ymm
      - vporq xmm, xmm, xmm
      - vporq ymm, ymm, ymm
      - vporq xmm{k}, xmm, xmm
      - vporq ymm{k}, ymm, ymm
      - vporq xmm{k}{z}, xmm, xmm
      - vporq ymm{k}{z}, ymm, ymm
      - vpsubd xmm{k}, xmm, xmm
      - vpsubd ymm{k}, ymm, ymm
      - vpsubd xmm{k}{z}, xmm, xmm
      - vpsubd ymm{k}{z}, ymm, ymm
      - vpsubq xmm{k}, xmm, xmm
      - vpsubq ymm{k}, ymm, ymm
      - vpsubq xmm{k}{z}, xmm, xmm
      - vpsubq ymm{k}{z}, ymm, ymm
      - vpternlogd xmm, xmm, xmm, i8
      - vpternlogd ymm, ymm, ymm, i8
      - vpternlogd xmm{k}, xmm, xmm, i8
      - vpternlogd ymm{k}, ymm, ymm, i8
      - vpternlogd xmm{k}{z}, xmm, xmm, i8
      - vpternlogd ymm{k}{z}, ymm, ymm, i8
      - vpternlogq xmm, xmm, xmm, i8
      - vpternlogq ymm, ymm, ymm, i8
      - vpternlogq xmm{k}, xmm, xmm, i8
      - vpternlogq ymm{k}, ymm, ymm, i8
      - vpternlogq xmm{k}{z}, xmm, xmm, i8
      - vpternlogq ymm{k}{z}, ymm, ymm, i8
      - vpxord xmm{k}, xmm, xmm
      - vpxord ymm{k}, ymm, ymm
      - vpxord xmm{k}{z}, xmm, xmm
      - vpxord ymm{k}{z}, ymm, ymm
      - vpxorq xmm{k}, xmm, xmm
      - vpxorq ymm{k}, ymm, ymm
      - vpxorq xmm{k}{z}, xmm, xmm
      - vpxorq ymm{k}{z}, ymm, ymm
      - vxorpd xmm{k}, xmm, xmm
      - vxorpd ymm{k}, ymm, ymm
      - vxorpd xmm{k}{z}, xmm, xmm
      - vxorpd ymm{k}{z}, ymm, ymm
      - vxorps xmm{k}, xmm, xmm
      - vxorps ymm{k}, ymm, ymm
      - vxorps xmm{k}{z}, xmm, xmm
      - vxorps ymm{k}{z}, ymm, ymm
  - compute: 1*p015
    load: 1*p23A
    latency: 1
    throughput: 0.35
    origin: [front_end]
    forms:
      - andnps xmm, m128
      - andps xmm, m128
      - orpd xmm, m128
      - orps xmm, m128
      - pand xmm, m128
      - xorps xmm, m128
  - compute: 1*p06+1*p1
    load: 1*p23A
    latency: 2
    slots: 3
    complex_decoder: 3
    throughput: 1
    origin: [front_end]
    forms:
      - bextr r32, m32, r32
      - bextr r64, m64, r64
      - movbe r64, m64
  - compute: 1*p06+1*p1
    latency: 2
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - bextr r32, r32, r32
      - bextr r64, r64, r64
      - bswap r64
  - compute: 1*p015
    load: 1*p23A
    latency: 1
    slots: 2
    complex_decoder: 4
    throughput: 0.33
    origin: [front_end]
    forms:
      - blendpd xmm, m128, i8
      - blendps xmm, m128, i8
      - blendvpd xmm, m128
      - blendvps xmm, m128
      - pblendvb xmm, m128
      - vblendpd xmm, xmm, m128, i8
      - vblendps xmm, xmm, m128, i8
      - vmaskmovpd xmm, xmm, m128
      - vmaskmovps xmm, xmm, m128
      - vpblendd xmm, xmm, m128, i8
      - vpmaskmovd xmm, xmm, m128
      - vpmaskmovq xmm, xmm, m128
      - vpternlogd xmm, xmm, m32{1to4}, i8
      - vpternlogd xmm, xmm, m128, i8
      - vpternlogd ymm, ymm, m32{1to8}, i8
      - vpternlogd xmm{k}, xmm, m32{1to4}, i8
      - vpternlogd xmm{k}, xmm, m128, i8
      - vpternlogd ymm{k}, ymm, m32{1to8}, i8
      - vpternlogd xmm{k}{z}, xmm, m32{1to4}, i8
      - vpternlogd xmm{k}{z}, xmm, m128, i8
      - vpternlogd ymm{k}{z}, ymm, m32{1to8}, i8
      - vpternlogq xmm, xmm, m64{1to2}, i8
      - vpternlogq xmm, xmm, m128, i8
      - vpternlogq ymm, ymm, m64{1to4}, i8
      - vpternlogq xmm{k}, xmm, m64{1to2}, i8
      - vpternlogq xmm{k}, xmm, m128, i8
      - vpternlogq ymm{k}, ymm, m64{1to4}, i8
      - vpternlogq xmm{k}{z}, xmm, m64{1to2}, i8
      - vpternlogq xmm{k}{z}, xmm, m128, i8
      - vpternlogq ymm{k}{z}, ymm, m64{1to4}, i8
  - compute: 1*p15B
    load: 1*p23A
    latency: 1
    latencies: {2 to flags: 2}
    slots: 2
    complex_decoder: 4
    throughput: 0.33
    origin: [front_end]
    forms:
      - blsi r32, m32
      - blsi r64, m64
      - blsmsk r32, m32
      - blsmsk r64, m64
      - blsr r32, m32
      - blsr r64, m64
  - compute: 1*p15B
    latency: 1
    latencies: {2 to flags: 2}
    throughput: 0.33
    origin: [front_end]
    forms:
      - blsi r32, r32
      - blsi r64, r64
      - blsmsk r32, r32
      - blsmsk r64, r64
      - blsr r32, r32
      - blsr r64, r64
  - compute: 1*p1
    load: 1*p23A
    latency: 3
    throughput: 1
    origin: [front_end]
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
      - mov r8h, m8
      - tzcnt r16, m16
  - compute: 1*p1
    latency: 3
    throughput: 1
    origin: [front_end]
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
      - imul r16, r16
      - imul r32, r32
      - imul r32, r32, i8
      - imul r32, r32, i32
      - imul r64, r64
      - imul r64, r64, i8
      - imul r64, r64, i32
      - lzcnt r16, r16
      - lzcnt r32, r32
      - lzcnt r64, r64
      - mov r8, r8h
      - mov r8h, r8
      - mov r8h, r8h
      - movsx r16, r8h
      - movsx r32, r8h
      - movzx r16, r8h
      - movzx r32, r8h
      - mul r8
      - not r8h
      - pdep r32, r32, r32
      - pdep r64, r64, r64
      - pext r32, r32, r32
      - pext r64, r64, r64
      - sar r8h, 0
      - shl r8h, 0
      - shld r16, r16, 0
      - shld r16, r16, i8
      - shld r32, r32, 0
      - shld r32, r32, i8
      - shld r64, r64, 0
      - shld r64, r64, i8
      - shr r8h, 0
      - shrd r16, r16, 0
      - shrd r16, r16, i8
      - shrd r32, r32, 0
      - shrd r32, r32, i8
      - shrd r64, r64, 0
      - shrd r64, r64, i8
      - tzcnt r16, r16
      - tzcnt r32, r32
      - tzcnt r64, r64
  - compute: 1*p1
    latency: 1
    complex_decoder: 5
    throughput: 1
    origin: derived
    forms:
      - bswap r16
  - compute: 1*p1
    latency: 1
    complex_decoder: 5
    throughput: 1
    origin: [front_end]
    forms:
      - bswap r32
      - bt r16, i8
      - bt r16, r16
      - bt r32, i8
      - bt r32, r32
      - bt r64, i8
      - btc r16, i8
      - btc r16, r16
      - btc r32, i8
      - btc r32, r32
      - btc r64, i8
      - btr r16, r16
      - btr r32, r32
      - btr r64, i8
      - bts r16, i8
      - bts r16, r16
      - bts r32, r32
      - bts r64, i8
  - compute: 1*p1
    load: 1*p23A
    latency: 1
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - bt m16, i8
      - bt m32, i8
      - bt m64, i8
      - movbe r32, m32
  - compute: 4*p0156B+2*p06+1*p1+2*p15B
    load: 1*p23A
    latency: 3
    latencies: {2 to flags: 11}
    busy: 5*serial
    slots: 10
    decoded: 4
    microcode: 6
    complex_decoder: 0
    throughput: 5
    origin: [front_end]
    forms:
      - bt m16, r16
      - bt m32, r32
  - compute: 5*p0156B+2*p06+1*p1
    load: 1*p23A
    latency: 5
    latencies: {2 to flags: 10}
    busy: 5*serial
    slots: 9
    decoded: 3
    microcode: 6
    complex_decoder: 0
    throughput: 5
    origin: [front_end]
    forms:
      - bt m64, r64
  - compute: 1*p1
    latency: 3
    complex_decoder: 5
    throughput: 1
    origin: [front_end]
    forms:
      - bt r64, r64
      - popcnt r16, r16
      - popcnt r32, r32
      - popcnt r64, r64
  - compute: 1*p1
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    slots: 3
    complex_decoder: 3
    throughput: 1
    origin: [front_end]
    forms:
      - btc m16, i8
      - btc m32, i8
      - btc m64, i8
      - btr m16, i8
      - btr m32, i8
      - btr m64, i8
      - bts m16, i8
      - bts m64, i8
  - compute: 3*p0156B+2*p06+1*p1+2*p15B
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    latencies: {2 to flags: 10}
    busy: 5*serial
    slots: 10
    decoded: 4
    microcode: 6
    complex_decoder: 0
    throughput: 5
    origin: [front_end]
    forms:
      - btc m16, r16
      - btc m32, r32
      - btr m16, r16
      - btr m32, r32
      - bts m16, r16
      - bts m32, r32
  - compute: 4*p0156B+2*p06+1*p1
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 3
    latencies: {2 to 1: 1, 2 to flags: 9}
    busy: 5*serial
    slots: 9
    decoded: 3
    microcode: 6
    complex_decoder: 0
    throughput: 5
    origin: [front_end]
    forms:
      - btc m64, r64
      - btr m64, r64
      - bts m64, r64
  - compute: 1*p1
    latency: 3
    latencies: {2 to any: 1}
    complex_decoder: 5
    throughput: 1
    origin: [front_end]
    forms:
      - btc r64, r64
      - btr r64, r64
      - bts r64, r64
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
    forms:
      - lock btc m16, i8
      - lock btc m32, i8
      - lock btc m64, i8
      - lock btr m16, i8
      - lock btr m64, i8
      - lock bts m16, i8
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
    forms:
      - lock btc m16, r16
      - lock btc m32, r32
      - lock bts m16, r16
      - lock bts m32, r32
  - compute: 1*p015+6*p0156B+2*p06+1*p1
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 3
    latencies: {2 to 1: 1, 1 to flags: 14, 2 to flags: 16}
    busy: 20*serial
    slots: 13
    decoded: 1
    microcode: 13
    complex_decoder: 0
    throughput: 20
    origin: [front_end]
    forms:
      - lock btc m64, r64
      - lock btr m64, r64
      - lock bts m64, r64
  - compute: 1*p1
    latency: 1
    complex_decoder: 5
    throughput: 1
    origin: [latency, front_end]
    forms:
      - btr r16, i8
      - btr r32, i8
      - bts r32, i8
  - compute: 1*p015+5*p0156B+2*p06+1*p1+3*p15B
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    latencies: {1 to flags: 12, 2 to flags: 17}
    busy: 20*serial
    slots: 13
    decoded: 3
    microcode: 10
    complex_decoder: 0
    throughput: 20
    origin: [front_end]
    forms:
      - lock btr m16, r16
  - compute: 1*p015+2*p0156B+1*p06+1*p1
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
    forms:
      - lock btr m32, i8
      - lock bts m32, i8
      - lock bts m64, i8
  - compute: 1*p015+4*p0156B+2*p06+1*p1+3*p15B
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    latencies: {1 to flags: 12, 2 to flags: 17}
    busy: 20*serial
    slots: 12
    decoded: 3
    microcode: 9
    complex_decoder: 0
    throughput: 20
    origin: [front_end]
    forms:
      - lock btr m32, r32
  - compute: 1*p1
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    slots: 3
    complex_decoder: 3
    throughput: 1
    origin: [latency, front_end]
    forms:
      - bts m32, i8
  - compute: 1*p1
    load: 1*p23A
    latency: 1
    indexed: {slots: 2, decoded: 1}
    throughput: 1
    origin: [front_end]
    forms:
      - bzhi r32, m32, r32
      - bzhi r64, m64, r64
  - compute: 1*p1
    latency: 1
    throughput: 1
    origin: [front_end]
    forms:
      - bzhi r32, r32, r32
      - bzhi r64, r64, r64
      - lea r32, [rip+d]
      - lea r64, [rip+d]
      - mov r8h, i8
  - compute: 1*p06
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    slots: 3
    decoded: 2
    origin: [front_end]
    forms:
      - call m64
  - compute: 1*p06
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    slots: 2
    decoded: 1
    origin: [front_end]
    forms:
      - call r64
  - store_address: 1*p78
    store_data: 1*p49
    slots: 2
    complex_decoder: 4
    origin: [front_end]
    forms:
      - call rel32
  - compute: 1*p15
    latency: 1
    complex_decoder: 5
    throughput: 0.33
    origin: [front_end]
    forms:
      - cbw
      - cdqe
      - cwde
  - compute: 1*p06
    latency: 1
    complex_decoder: 5
    throughput: 0.5
    origin: [front_end]
    forms:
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
  - throughput: 0.17
    origin: [front_end]
    forms:
      - clc
      - nop
      - nop m16
      - nop m32
      - nop m64
      - nop r16
      - nop r32
      - nop r64
  - compute: 1*p0156B+1*p06
    latency: 1
    busy: 4*serial
    slots: 3
    decoded: 1
    microcode: 3
    complex_decoder: 0
    throughput: 4
    origin: [front_end]
    forms:
      - cld
  - throughput: 0.17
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
  - compute: 1*p0156B+1*p06
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    busy: 81*serial
    slots: 4
    decoded: 1
    microcode: 4
    complex_decoder: 0
    throughput: 80.8
    origin: [ports, front_end]
    forms:
      - clflush m8
  - compute: 1*p0156B
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    busy: 3.8*serial
    slots: 3
    complex_decoder: 3
    throughput: 3.8
    origin: [ports, front_end]
    forms:
      - clflushopt m8
      - clwb m8
  - compute: 2*p06+1*p1
    latency: 1
    busy: 2*serial
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: [front_end]
    forms:
      - cli
  - compute: 6*p06+1*p1+3*p5
    latency: 1
    busy: 78*serial
    slots: 12
    decoded: 1
    microcode: 23
    complex_decoder: 0
    throughput: 77.77
    origin: [front_end]
    forms:
      - clts
  - compute: 1*p0156B
    latency: 1
    busy: 0.4*serial
    throughput: 0.4
    origin: [front_end]
    forms:
      - cmc
  - compute: 2*p06
    load: 1*p23A
    latency: 1
    latencies: {flags to 1: 2}
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1.02
    origin: [front_end]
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
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - cmova r16, r16
      - cmova r32, r32
      - cmova r64, r64
      - cmovbe r16, r16
      - cmovbe r32, r32
      - cmovbe r64, r64
  - compute: 1*p06
    load: 1*p23A
    latency: 1
    complex_decoder: 5
    indexed: {slots: 2, decoded: 1}
    throughput: 0.5
    origin: [front_end]
    forms:
      - cmovae r16, m16
      - cmovae r32, m32
      - cmovae r64, m64
      - cmovb r16, m16
      - cmovb r32, m32
      - cmovb r64, m64
      - cmove r32, m32
      - cmove r64, m64
      - cmovg r32, m32
      - cmovge r16, m16
      - cmovge r32, m32
      - cmovl r16, m16
      - cmovl r64, m64
      - cmovle r16, m16
      - cmovne r16, m16
      - cmovne r32, m32
      - cmovno r16, m16
      - cmovno r64, m64
      - cmovnp r16, m16
      - cmovnp r64, m64
      - cmovns r16, m16
      - cmovns r32, m32
      - cmovo r16, m16
      - cmovo r32, m32
      - cmovo r64, m64
      - cmovp r16, m16
      - cmovp r64, m64
      - cmovs r16, m16
      - cmovs r32, m32
      - cmovs r64, m64
  - compute: 1*p06
    load: 1*p23A
    latency: 1
    latencies: {flags to 1: 2}
    complex_decoder: 5
    indexed: {slots: 2, decoded: 1}
    throughput: 0.5
    origin: [front_end]
    forms:
      - cmove r16, m16
      - cmovg r16, m16
      - cmovge r64, m64
      - cmovl r32, m32
  - compute: 1*p06
    load: 1*p23A
    latency: 1
    complex_decoder: 5
    indexed: {slots: 2, decoded: 1}
    throughput: 0.52
    origin: [front_end]
    forms:
      - cmovg r64, m64
      - cmovle r32, m32
      - cmovle r64, m64
      - cmovne r64, m64
      - cmovno r32, m32
      - cmovnp r32, m32
      - cmovns r64, m64
      - cmovp r32, m32
  - compute: 1*p0156B
    latency: 1
    busy: 3.1*serial
    fuses_with: [b, ae, e, ne, be, a, l, ge, le, g]
    throughput: 3.1
    origin: [front_end]
    forms:
      - cmp ax, i16
  - compute: 1*p0156B
    load: 1*p23A
    latency: 1
    indexed: {slots: 2, decoded: 1}
    throughput: 0.33
    origin: [front_end]
    forms:
      - cmp m8, i8
      - cmp m16, i8
      - cmp m16, i16
      - cmp m32, i8
      - cmp m32, i32
      - cmp m64, i8
      - cmp m64, i32
      - test m16, i16
  - compute: 1*p0156B
    load: 1*p23A
    latency: 1
    fuses_with: [b, ae, e, ne, be, a, l, ge, le, g]
    indexed: {slots: 2, decoded: 1}
    throughput: 0.33
    origin: [front_end]
    forms:
      - cmp m8, r8
      - cmp m16, r16
      - cmp m32, r32
      - cmp m64, r64
      - cmp r8, m8
      - cmp r16, m16
      - cmp r32, m32
      - cmp r64, m64
  - compute: 1*p1
    load: 1*p23A
    latency: 3
    latencies: {2 to flags: 5}
    indexed: {slots: 2, decoded: 1}
    throughput: 1
    origin: [front_end]
    forms:
      - cmp m8, r8h
  - compute: 1*p1
    latency: 5
    throughput: 1
    origin: [front_end]
    forms:
      - cmp r8h, i8
      - cmp r8h, r8h
      - test r8h, r8h
  - compute: 1*p1
    load: 1*p23A
    latency: 5
    latencies: {2 to flags: 3}
    indexed: {slots: 2, decoded: 1}
    throughput: 1
    origin: [front_end]
    forms:
      - cmp r8h, m8
  - compute: 1*p1
    latency: 5
    latencies: {2 to flags: 3}
    throughput: 1
    origin: [front_end]
    forms:
      - cmp r8h, r8
  - compute: 1*p0156B
    latency: 1
    busy: 3.17*serial
    fuses_with: [b, ae, e, ne, be, a, l, ge, le, g]
    throughput: 3.17
    origin: [front_end]
    forms:
      - cmp r16, i16
  - compute: 1*p0156B
    latency: 1
    fuses_with: [b, ae, e, ne, be, a, l, ge, le, g]
    throughput: 0.2
    origin: [latency, front_end]
    forms:
      - cmp rax, i32
  - compute: 1*p01
    load: 1*p23A
    latency: 4
    slots: 2
    complex_decoder: 4
    throughput: 0.5
    origin: [front_end]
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
      - vgetmantph xmm, m16{1to8}, i8
      - vgetmantph xmm, m128, i8
      - vgetmantph ymm, m16{1to16}, i8
      - vgetmantph ymm, m256, i8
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
      - vgetmantsh xmm, xmm, m16, i8
      - vgetmantss xmm, xmm, m32, i8
      - vgetmantss xmm{k}, xmm, m32, i8
      - vgetmantss xmm{k}{z}, xmm, m32, i8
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
      - vreducepd xmm, m64{1to2}, i8
      - vreducepd xmm, m128, i8
      - vreducepd ymm, m64{1to4}, i8
      - vreducepd ymm, m256, i8
      - vreducepd xmm{k}, m64{1to2}, i8
      - vreducepd xmm{k}, m128, i8
      - vreducepd ymm{k}, m64{1to4}, i8
      - vreducepd ymm{k}, m256, i8
      - vreducepd xmm{k}{z}, m64{1to2}, i8
      - vreducepd xmm{k}{z}, m128, i8
      - vreducepd ymm{k}{z}, m64{1to4}, i8
      - vreducepd ymm{k}{z}, m256, i8
      - vreduceps xmm, m32{1to4}, i8
      - vreduceps xmm, m128, i8
      - vreduceps ymm, m32{1to8}, i8
      - vreduceps ymm, m256, i8
      - vreduceps xmm{k}, m32{1to4}, i8
      - vreduceps xmm{k}, m128, i8
      - vreduceps ymm{k}, m32{1to8}, i8
      - vreduceps ymm{k}, m256, i8
      - vreduceps xmm{k}{z}, m32{1to4}, i8
      - vreduceps xmm{k}{z}, m128, i8
      - vreduceps ymm{k}{z}, m32{1to8}, i8
      - vreduceps ymm{k}{z}, m256, i8
      - vreducesd xmm, xmm, m64, i8
      - vreducesd xmm{k}, xmm, m64, i8
      - vreducesd xmm{k}{z}, xmm, m64, i8
      - vreducess xmm, xmm, m32, i8
      - vreducess xmm{k}, xmm, m32, i8
      - vreducess xmm{k}{z}, xmm, m32, i8
  - compute: 1*p01
    latency: 4
    throughput: 0.5
    origin: [front_end]
    forms:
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
      - vaddph xmm, xmm, xmm
      - vaddph ymm, ymm, ymm
      - vaddsh xmm, xmm, xmm
      - vcmppd xmm, xmm, xmm, i8
      - vcmppd ymm, ymm, ymm, i8
      - vcmpps xmm, xmm, xmm, i8
      - vcmpps ymm, ymm, ymm, i8
      - vcmpsd xmm, xmm, xmm, i8
      - vcmpss xmm, xmm, xmm, i8
      - vcvtdq2ps xmm, xmm
      - vcvtdq2ps ymm, ymm
      - vcvtdq2ps xmm{k}, xmm
      - vcvtdq2ps ymm{k}, ymm
      - vcvtdq2ps xmm{k}{z}, xmm
      - vcvtdq2ps ymm{k}{z}, ymm
      - "{evex} vcvtdq2ps xmm, xmm"
      - "{evex} vcvtdq2ps ymm, ymm"
      - vcvtpd2qq xmm, xmm
      - vcvtpd2qq ymm, ymm
      - vcvtpd2qq xmm{k}, xmm
      - vcvtpd2qq ymm{k}, ymm
      - vcvtpd2qq xmm{k}{z}, xmm
      - vcvtpd2qq ymm{k}{z}, ymm
      - vcvtpd2uqq xmm, xmm
      - vcvtpd2uqq ymm, ymm
      - vcvtpd2uqq xmm{k}, xmm
      - vcvtpd2uqq ymm{k}, ymm
      - vcvtpd2uqq xmm{k}{z}, xmm
      - vcvtpd2uqq ymm{k}{z}, ymm
      - vcvtph2uw xmm, xmm
      - vcvtph2uw ymm, ymm
      - vcvtph2w xmm, xmm
      - vcvtph2w ymm, ymm
      - vcvtps2dq xmm, xmm
      - vcvtps2dq ymm, ymm
      - vcvtps2dq xmm{k}, xmm
      - vcvtps2dq ymm{k}, ymm
      - vcvtps2dq xmm{k}{z}, xmm
      - vcvtps2dq ymm{k}{z}, ymm
      - "{evex} vcvtps2dq xmm, xmm"
      - "{evex} vcvtps2dq ymm, ymm"
      - vcvtps2udq xmm, xmm
      - vcvtps2udq ymm, ymm
      - vcvtps2udq xmm{k}, xmm
      - vcvtps2udq ymm{k}, ymm
      - vcvtps2udq xmm{k}{z}, xmm
      - vcvtps2udq ymm{k}{z}, ymm
      - vcvtqq2pd xmm, xmm
      - vcvtqq2pd ymm, ymm
      - vcvtqq2pd xmm{k}, xmm
      - vcvtqq2pd ymm{k}, ymm
      - vcvtqq2pd xmm{k}{z}, xmm
      - vcvtqq2pd ymm{k}{z}, ymm
      - vcvtsh2ss xmm, xmm, xmm
      - vcvttpd2qq xmm, xmm
      - vcvttpd2qq ymm, ymm
      - vcvttpd2qq xmm{k}, xmm
      - vcvttpd2qq ymm{k}, ymm
      - vcvttpd2qq xmm{k}{z}, xmm
      - vcvttpd2qq ymm{k}{z}, ymm
      - vcvttpd2uqq xmm, xmm
      - vcvttpd2uqq ymm, ymm
      - vcvttpd2uqq xmm{k}, xmm
      - vcvttpd2uqq ymm{k}, ymm
      - vcvttpd2uqq xmm{k}{z}, xmm
      - vcvttpd2uqq ymm{k}{z}, ymm
      - vcvttph2uw xmm, xmm
      - vcvttph2uw ymm, ymm
      - vcvttph2w xmm, xmm
      - vcvttph2w ymm, ymm
      - vcvttps2dq xmm, xmm
      - vcvttps2dq ymm, ymm
      - vcvttps2dq xmm{k}, xmm
      - vcvttps2dq ymm{k}, ymm
      - vcvttps2dq xmm{k}{z}, xmm
      - vcvttps2dq ymm{k}{z}, ymm
      - "{evex} vcvttps2dq xmm, xmm"
      - "{evex} vcvttps2dq ymm, ymm"
      - vcvttps2udq xmm, xmm
      - vcvttps2udq ymm, ymm
      - vcvttps2udq xmm{k}, xmm
      - vcvttps2udq ymm{k}, ymm
      - vcvttps2udq xmm{k}{z}, xmm
      - vcvttps2udq ymm{k}{z}, ymm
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
      - vcvtuw2ph xmm, xmm
      - vcvtuw2ph ymm, ymm
      - vcvtw2ph xmm, xmm
      - vcvtw2ph ymm, ymm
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
      - vfmadd132pd xmm, xmm, xmm
      - vfmadd132pd ymm, ymm, ymm
      - vfmadd132pd xmm{k}, xmm, xmm
      - vfmadd132pd ymm{k}, ymm, ymm
      - vfmadd132pd xmm{k}{z}, xmm, xmm
      - vfmadd132pd ymm{k}{z}, ymm, ymm
      - "{evex} vfmadd132pd xmm, xmm, xmm"
      - "{evex} vfmadd132pd ymm, ymm, ymm"
      - vfmadd132ph xmm, xmm, xmm
      - vfmadd132ph ymm, ymm, ymm
      - vfmadd132ps xmm, xmm, xmm
      - vfmadd132ps ymm, ymm, ymm
      - vfmadd132ps xmm{k}, xmm, xmm
      - vfmadd132ps ymm{k}, ymm, ymm
      - vfmadd132ps xmm{k}{z}, xmm, xmm
      - vfmadd132ps ymm{k}{z}, ymm, ymm
      - "{evex} vfmadd132ps xmm, xmm, xmm"
      - "{evex} vfmadd132ps ymm, ymm, ymm"
      - vfmadd132sd xmm, xmm, xmm
      - vfmadd132sd xmm{k}, xmm, xmm
      - vfmadd132sd xmm{k}{z}, xmm, xmm
      - "{evex} vfmadd132sd xmm, xmm, xmm"
      - vfmadd132sh xmm, xmm, xmm
      - vfmadd132ss xmm, xmm, xmm
      - vfmadd132ss xmm{k}, xmm, xmm
      - vfmadd132ss xmm{k}{z}, xmm, xmm
      - "{evex} vfmadd132ss xmm, xmm, xmm"
      - vfmadd213pd xmm, xmm, xmm
      - vfmadd213pd ymm, ymm, ymm
      - vfmadd213pd xmm{k}, xmm, xmm
      - vfmadd213pd ymm{k}, ymm, ymm
      - vfmadd213pd xmm{k}{z}, xmm, xmm
      - vfmadd213pd ymm{k}{z}, ymm, ymm
      - "{evex} vfmadd213pd xmm, xmm, xmm"
      - "{evex} vfmadd213pd ymm, ymm, ymm"
      - vfmadd213ph xmm, xmm, xmm
      - vfmadd213ph ymm, ymm, ymm
      - vfmadd213ps xmm, xmm, xmm
      - vfmadd213ps ymm, ymm, ymm
      - vfmadd213ps xmm{k}, xmm, xmm
      - vfmadd213ps ymm{k}, ymm, ymm
      - vfmadd213ps xmm{k}{z}, xmm, xmm
      - vfmadd213ps ymm{k}{z}, ymm, ymm
      - "{evex} vfmadd213ps xmm, xmm, xmm"
      - "{evex} vfmadd213ps ymm, ymm, ymm"
      - vfmadd213sd xmm, xmm, xmm
      - vfmadd213sd xmm{k}, xmm, xmm
      - vfmadd213sd xmm{k}{z}, xmm, xmm
      - "{evex} vfmadd213sd xmm, xmm, xmm"
      - vfmadd213sh xmm, xmm, xmm
      - vfmadd213ss xmm, xmm, xmm
      - vfmadd213ss xmm{k}, xmm, xmm
      - vfmadd213ss xmm{k}{z}, xmm, xmm
      - "{evex} vfmadd213ss xmm, xmm, xmm"
      - vfmadd231pd xmm, xmm, xmm
      - vfmadd231pd ymm, ymm, ymm
      - vfmadd231pd xmm{k}, xmm, xmm
      - vfmadd231pd ymm{k}, ymm, ymm
      - vfmadd231pd xmm{k}{z}, xmm, xmm
      - vfmadd231pd ymm{k}{z}, ymm, ymm
      - "{evex} vfmadd231pd xmm, xmm, xmm"
      - "{evex} vfmadd231pd ymm, ymm, ymm"
      - vfmadd231ph xmm, xmm, xmm
      - vfmadd231ph ymm, ymm, ymm
      - vfmadd231ps xmm, xmm, xmm
      - vfmadd231ps ymm, ymm, ymm
      - vfmadd231ps xmm{k}, xmm, xmm
      - vfmadd231ps ymm{k}, ymm, ymm
      - vfmadd231ps xmm{k}{z}, xmm, xmm
      - vfmadd231ps ymm{k}{z}, ymm, ymm
      - "{evex} vfmadd231ps xmm, xmm, xmm"
      - "{evex} vfmadd231ps ymm, ymm, ymm"
      - vfmadd231sd xmm, xmm, xmm
      - vfmadd231sd xmm{k}, xmm, xmm
      - vfmadd231sd xmm{k}{z}, xmm, xmm
      - "{evex} vfmadd231sd xmm, xmm, xmm"
      - vfmadd231sh xmm, xmm, xmm
      - vfmadd231ss xmm, xmm, xmm
      - vfmadd231ss xmm{k}, xmm, xmm
      - vfmadd231ss xmm{k}{z}, xmm, xmm
      - "{evex} vfmadd231ss xmm, xmm, xmm"
      - vfmaddsub132pd xmm, xmm, xmm
      - vfmaddsub132pd ymm, ymm, ymm
      - vfmaddsub132pd xmm{k}, xmm, xmm
      - vfmaddsub132pd ymm{k}, ymm, ymm
      - vfmaddsub132pd xmm{k}{z}, xmm, xmm
      - vfmaddsub132pd ymm{k}{z}, ymm, ymm
      - "{evex} vfmaddsub132pd xmm, xmm, xmm"
      - "{evex} vfmaddsub132pd ymm, ymm, ymm"
      - vfmaddsub132ph xmm, xmm, xmm
      - vfmaddsub132ph ymm, ymm, ymm
      - vfmaddsub132ps xmm, xmm, xmm
      - vfmaddsub132ps ymm, ymm, ymm
      - vfmaddsub132ps xmm{k}, xmm, xmm
      - vfmaddsub132ps ymm{k}, ymm, ymm
      - vfmaddsub132ps xmm{k}{z}, xmm, xmm
      - vfmaddsub132ps ymm{k}{z}, ymm, ymm
      - "{evex} vfmaddsub132ps xmm, xmm, xmm"
      - "{evex} vfmaddsub132ps ymm, ymm, ymm"
      - vfmaddsub213pd xmm, xmm, xmm
      - vfmaddsub213pd ymm, ymm, ymm
      - vfmaddsub213pd xmm{k}, xmm, xmm
      - vfmaddsub213pd ymm{k}, ymm, ymm
      - vfmaddsub213pd xmm{k}{z}, xmm, xmm
      - vfmaddsub213pd ymm{k}{z}, ymm, ymm
      - "{evex} vfmaddsub213pd xmm, xmm, xmm"
      - "{evex} vfmaddsub213pd ymm, ymm, ymm"
      - vfmaddsub213ph xmm, xmm, xmm
      - vfmaddsub213ph ymm, ymm, ymm
      - vfmaddsub213ps xmm, xmm, xmm
      - vfmaddsub213ps ymm, ymm, ymm
      - vfmaddsub213ps xmm{k}, xmm, xmm
      - vfmaddsub213ps ymm{k}, ymm, ymm
      - vfmaddsub213ps xmm{k}{z}, xmm, xmm
      - vfmaddsub213ps ymm{k}{z}, ymm, ymm
      - "{evex} vfmaddsub213ps xmm, xmm, xmm"
      - "{evex} vfmaddsub213ps ymm, ymm, ymm"
      - vfmaddsub231pd xmm, xmm, xmm
      - vfmaddsub231pd ymm, ymm, ymm
      - vfmaddsub231pd xmm{k}, xmm, xmm
      - vfmaddsub231pd ymm{k}, ymm, ymm
      - vfmaddsub231pd xmm{k}{z}, xmm, xmm
      - vfmaddsub231pd ymm{k}{z}, ymm, ymm
      - "{evex} vfmaddsub231pd xmm, xmm, xmm"
      - "{evex} vfmaddsub231pd ymm, ymm, ymm"
      - vfmaddsub231ph xmm, xmm, xmm
      - vfmaddsub231ph ymm, ymm, ymm
      - vfmaddsub231ps xmm, xmm, xmm
      - vfmaddsub231ps ymm, ymm, ymm
      - vfmaddsub231ps xmm{k}, xmm, xmm
      - vfmaddsub231ps ymm{k}, ymm, ymm
      - vfmaddsub231ps xmm{k}{z}, xmm, xmm
      - vfmaddsub231ps ymm{k}{z}, ymm, ymm
      - "{evex} vfmaddsub231ps xmm, xmm, xmm"
      - "{evex} vfmaddsub231ps ymm, ymm, ymm"
      - vfmsub132pd xmm, xmm, xmm
      - vfmsub132pd ymm, ymm, ymm
      - vfmsub132pd xmm{k}, xmm, xmm
      - vfmsub132pd ymm{k}, ymm, ymm
      - vfmsub132pd xmm{k}{z}, xmm, xmm
      - vfmsub132pd ymm{k}{z}, ymm, ymm
      - "{evex} vfmsub132pd xmm, xmm, xmm"
      - "{evex} vfmsub132pd ymm, ymm, ymm"
      - vfmsub132ph xmm, xmm, xmm
      - vfmsub132ph ymm, ymm, ymm
      - vfmsub132ps xmm, xmm, xmm
      - vfmsub132ps ymm, ymm, ymm
      - vfmsub132ps xmm{k}, xmm, xmm
      - vfmsub132ps ymm{k}, ymm, ymm
      - vfmsub132ps xmm{k}{z}, xmm, xmm
      - vfmsub132ps ymm{k}{z}, ymm, ymm
      - "{evex} vfmsub132ps xmm, xmm, xmm"
      - "{evex} vfmsub132ps ymm, ymm, ymm"
      - vfmsub132sd xmm, xmm, xmm
      - vfmsub132sd xmm{k}, xmm, xmm
      - vfmsub132sd xmm{k}{z}, xmm, xmm
      - "{evex} vfmsub132sd xmm, xmm, xmm"
      - vfmsub132sh xmm, xmm, xmm
      - vfmsub132ss xmm, xmm, xmm
      - vfmsub132ss xmm{k}, xmm, xmm
      - vfmsub132ss xmm{k}{z}, xmm, xmm
      - "{evex} vfmsub132ss xmm, xmm, xmm"
      - vfmsub213pd xmm, xmm, xmm
      - vfmsub213pd ymm, ymm, ymm
      - vfmsub213pd xmm{k}, xmm, xmm
      - vfmsub213pd ymm{k}, ymm, ymm
      - vfmsub213pd xmm{k}{z}, xmm, xmm
      - vfmsub213pd ymm{k}{z}, ymm, ymm
      - "{evex} vfmsub213pd xmm, xmm, xmm"
      - "{evex} vfmsub213pd ymm, ymm, ymm"
      - vfmsub213ph xmm, xmm, xmm
      - vfmsub213ph ymm, ymm, ymm
      - vfmsub213ps xmm, xmm, xmm
      - vfmsub213ps ymm, ymm, ymm
      - vfmsub213ps xmm{k}, xmm, xmm
      - vfmsub213ps ymm{k}, ymm, ymm
      - vfmsub213ps xmm{k}{z}, xmm, xmm
      - vfmsub213ps ymm{k}{z}, ymm, ymm
      - "{evex} vfmsub213ps xmm, xmm, xmm"
      - "{evex} vfmsub213ps ymm, ymm, ymm"
      - vfmsub213sd xmm, xmm, xmm
      - vfmsub213sd xmm{k}, xmm, xmm
      - vfmsub213sd xmm{k}{z}, xmm, xmm
      - "{evex} vfmsub213sd xmm, xmm, xmm"
      - vfmsub213sh xmm, xmm, xmm
      - vfmsub213ss xmm, xmm, xmm
      - vfmsub213ss xmm{k}, xmm, xmm
      - vfmsub213ss xmm{k}{z}, xmm, xmm
      - "{evex} vfmsub213ss xmm, xmm, xmm"
      - vfmsub231pd xmm, xmm, xmm
      - vfmsub231pd ymm, ymm, ymm
      - vfmsub231pd xmm{k}, xmm, xmm
      - vfmsub231pd ymm{k}, ymm, ymm
      - vfmsub231pd xmm{k}{z}, xmm, xmm
      - vfmsub231pd ymm{k}{z}, ymm, ymm
      - "{evex} vfmsub231pd xmm, xmm, xmm"
      - "{evex} vfmsub231pd ymm, ymm, ymm"
      - vfmsub231ph xmm, xmm, xmm
      - vfmsub231ph ymm, ymm, ymm
      - vfmsub231ps xmm, xmm, xmm
      - vfmsub231ps ymm, ymm, ymm
      - vfmsub231ps xmm{k}, xmm, xmm
      - vfmsub231ps ymm{k}, ymm, ymm
      - vfmsub231ps xmm{k}{z}, xmm, xmm
      - vfmsub231ps ymm{k}{z}, ymm, ymm
      - "{evex} vfmsub231ps xmm, xmm, xmm"
      - "{evex} vfmsub231ps ymm, ymm, ymm"
      - vfmsub231sd xmm, xmm, xmm
      - vfmsub231sd xmm{k}, xmm, xmm
      - vfmsub231sd xmm{k}{z}, xmm, xmm
      - "{evex} vfmsub231sd xmm, xmm, xmm"
      - vfmsub231sh xmm, xmm, xmm
      - vfmsub231ss xmm, xmm, xmm
      - vfmsub231ss xmm{k}, xmm, xmm
      - vfmsub231ss xmm{k}{z}, xmm, xmm
      - "{evex} vfmsub231ss xmm, xmm, xmm"
      - vfmsubadd132pd xmm, xmm, xmm
      - vfmsubadd132pd ymm, ymm, ymm
      - vfmsubadd132pd xmm{k}, xmm, xmm
      - vfmsubadd132pd ymm{k}, ymm, ymm
      - vfmsubadd132pd xmm{k}{z}, xmm, xmm
      - vfmsubadd132pd ymm{k}{z}, ymm, ymm
      - "{evex} vfmsubadd132pd xmm, xmm, xmm"
      - "{evex} vfmsubadd132pd ymm, ymm, ymm"
      - vfmsubadd132ph xmm, xmm, xmm
      - vfmsubadd132ph ymm, ymm, ymm
      - vfmsubadd132ps xmm, xmm, xmm
      - vfmsubadd132ps ymm, ymm, ymm
      - vfmsubadd132ps xmm{k}, xmm, xmm
      - vfmsubadd132ps ymm{k}, ymm, ymm
      - vfmsubadd132ps xmm{k}{z}, xmm, xmm
      - vfmsubadd132ps ymm{k}{z}, ymm, ymm
      - "{evex} vfmsubadd132ps xmm, xmm, xmm"
      - "{evex} vfmsubadd132ps ymm, ymm, ymm"
      - vfmsubadd213pd xmm, xmm, xmm
      - vfmsubadd213pd ymm, ymm, ymm
      - vfmsubadd213pd xmm{k}, xmm, xmm
      - vfmsubadd213pd ymm{k}, ymm, ymm
      - vfmsubadd213pd xmm{k}{z}, xmm, xmm
      - vfmsubadd213pd ymm{k}{z}, ymm, ymm
      - "{evex} vfmsubadd213pd xmm, xmm, xmm"
      - "{evex} vfmsubadd213pd ymm, ymm, ymm"
      - vfmsubadd213ph xmm, xmm, xmm
      - vfmsubadd213ph ymm, ymm, ymm
      - vfmsubadd213ps xmm, xmm, xmm
      - vfmsubadd213ps ymm, ymm, ymm
      - vfmsubadd213ps xmm{k}, xmm, xmm
      - vfmsubadd213ps ymm{k}, ymm, ymm
      - vfmsubadd213ps xmm{k}{z}, xmm, xmm
      - vfmsubadd213ps ymm{k}{z}, ymm, ymm
      - "{evex} vfmsubadd213ps xmm, xmm, xmm"
      - "{evex} vfmsubadd213ps ymm, ymm, ymm"
      - vfmsubadd231pd xmm, xmm, xmm
      - vfmsubadd231pd ymm, ymm, ymm
      - vfmsubadd231pd xmm{k}, xmm, xmm
      - vfmsubadd231pd ymm{k}, ymm, ymm
      - vfmsubadd231pd xmm{k}{z}, xmm, xmm
      - vfmsubadd231pd ymm{k}{z}, ymm, ymm
      - "{evex} vfmsubadd231pd xmm, xmm, xmm"
      - "{evex} vfmsubadd231pd ymm, ymm, ymm"
      - vfmsubadd231ph xmm, xmm, xmm
      - vfmsubadd231ph ymm, ymm, ymm
      - vfmsubadd231ps xmm, xmm, xmm
      - vfmsubadd231ps ymm, ymm, ymm
      - vfmsubadd231ps xmm{k}, xmm, xmm
      - vfmsubadd231ps ymm{k}, ymm, ymm
      - vfmsubadd231ps xmm{k}{z}, xmm, xmm
      - vfmsubadd231ps ymm{k}{z}, ymm, ymm
      - "{evex} vfmsubadd231ps xmm, xmm, xmm"
      - "{evex} vfmsubadd231ps ymm, ymm, ymm"
      - vfnmadd132pd xmm, xmm, xmm
      - vfnmadd132pd ymm, ymm, ymm
      - vfnmadd132pd xmm{k}, xmm, xmm
      - vfnmadd132pd ymm{k}, ymm, ymm
      - vfnmadd132pd xmm{k}{z}, xmm, xmm
      - vfnmadd132pd ymm{k}{z}, ymm, ymm
      - "{evex} vfnmadd132pd xmm, xmm, xmm"
      - "{evex} vfnmadd132pd ymm, ymm, ymm"
      - vfnmadd132ph xmm, xmm, xmm
      - vfnmadd132ph ymm, ymm, ymm
      - vfnmadd132ps xmm, xmm, xmm
      - vfnmadd132ps ymm, ymm, ymm
      - vfnmadd132ps xmm{k}, xmm, xmm
      - vfnmadd132ps ymm{k}, ymm, ymm
      - vfnmadd132ps xmm{k}{z}, xmm, xmm
      - vfnmadd132ps ymm{k}{z}, ymm, ymm
      - "{evex} vfnmadd132ps xmm, xmm, xmm"
      - "{evex} vfnmadd132ps ymm, ymm, ymm"
      - vfnmadd132sd xmm, xmm, xmm
      - vfnmadd132sd xmm{k}, xmm, xmm
      - vfnmadd132sd xmm{k}{z}, xmm, xmm
      - "{evex} vfnmadd132sd xmm, xmm, xmm"
      - vfnmadd132sh xmm, xmm, xmm
      - vfnmadd132ss xmm, xmm, xmm
      - vfnmadd132ss xmm{k}, xmm, xmm
      - vfnmadd132ss xmm{k}{z}, xmm, xmm
      - "{evex} vfnmadd132ss xmm, xmm, xmm"
      - vfnmadd213pd xmm, xmm, xmm
      - vfnmadd213pd ymm, ymm, ymm
      - vfnmadd213pd xmm{k}, xmm, xmm
      - vfnmadd213pd ymm{k}, ymm, ymm
      - vfnmadd213pd xmm{k}{z}, xmm, xmm
      - vfnmadd213pd ymm{k}{z}, ymm, ymm
      - "{evex} vfnmadd213pd xmm, xmm, xmm"
      - "{evex} vfnmadd213pd ymm, ymm, ymm"
      - vfnmadd213ph xmm, xmm, xmm
      - vfnmadd213ph ymm, ymm, ymm
      - vfnmadd213ps xmm, xmm, xmm
      - vfnmadd213ps ymm, ymm, ymm
      - vfnmadd213ps xmm{k}, xmm, xmm
      - vfnmadd213ps ymm{k}, ymm, ymm
      - vfnmadd213ps xmm{k}{z}, xmm, xmm
      - vfnmadd213ps ymm{k}{z}, ymm, ymm
      - "{evex} vfnmadd213ps xmm, xmm, xmm"
      - "{evex} vfnmadd213ps ymm, ymm, ymm"
      - vfnmadd213sd xmm, xmm, xmm
      - vfnmadd213sd xmm{k}, xmm, xmm
      - vfnmadd213sd xmm{k}{z}, xmm, xmm
      - "{evex} vfnmadd213sd xmm, xmm, xmm"
      - vfnmadd213sh xmm, xmm, xmm
      - vfnmadd213ss xmm, xmm, xmm
      - vfnmadd213ss xmm{k}, xmm, xmm
      - vfnmadd213ss xmm{k}{z}, xmm, xmm
      - "{evex} vfnmadd213ss xmm, xmm, xmm"
      - vfnmadd231pd xmm, xmm, xmm
      - vfnmadd231pd ymm, ymm, ymm
      - vfnmadd231pd xmm{k}, xmm, xmm
      - vfnmadd231pd ymm{k}, ymm, ymm
      - vfnmadd231pd xmm{k}{z}, xmm, xmm
      - vfnmadd231pd ymm{k}{z}, ymm, ymm
      - "{evex} vfnmadd231pd xmm, xmm, xmm"
      - "{evex} vfnmadd231pd ymm, ymm, ymm"
      - vfnmadd231ph xmm, xmm, xmm
      - vfnmadd231ph ymm, ymm, ymm
      - vfnmadd231ps xmm, xmm, xmm
      - vfnmadd231ps ymm, ymm, ymm
      - vfnmadd231ps xmm{k}, xmm, xmm
      - vfnmadd231ps ymm{k}, ymm, ymm
      - vfnmadd231ps xmm{k}{z}, xmm, xmm
      - vfnmadd231ps ymm{k}{z}, ymm, ymm
      - "{evex} vfnmadd231ps xmm, xmm, xmm"
      - "{evex} vfnmadd231ps ymm, ymm, ymm"
      - vfnmadd231sd xmm, xmm, xmm
      - vfnmadd231sd xmm{k}, xmm, xmm
      - vfnmadd231sd xmm{k}{z}, xmm, xmm
      - "{evex} vfnmadd231sd xmm, xmm, xmm"
      - vfnmadd231sh xmm, xmm, xmm
      - vfnmadd231ss xmm, xmm, xmm
      - vfnmadd231ss xmm{k}, xmm, xmm
      - vfnmadd231ss xmm{k}{z}, xmm, xmm
      - "{evex} vfnmadd231ss xmm, xmm, xmm"
      - vfnmsub132pd xmm, xmm, xmm
      - vfnmsub132pd ymm, ymm, ymm
      - vfnmsub132pd xmm{k}, xmm, xmm
      - vfnmsub132pd ymm{k}, ymm, ymm
      - vfnmsub132pd xmm{k}{z}, xmm, xmm
      - vfnmsub132pd ymm{k}{z}, ymm, ymm
      - "{evex} vfnmsub132pd xmm, xmm, xmm"
      - "{evex} vfnmsub132pd ymm, ymm, ymm"
      - vfnmsub132ph xmm, xmm, xmm
      - vfnmsub132ph ymm, ymm, ymm
      - vfnmsub132ps xmm, xmm, xmm
      - vfnmsub132ps ymm, ymm, ymm
      - vfnmsub132ps xmm{k}, xmm, xmm
      - vfnmsub132ps ymm{k}, ymm, ymm
      - vfnmsub132ps xmm{k}{z}, xmm, xmm
      - vfnmsub132ps ymm{k}{z}, ymm, ymm
      - "{evex} vfnmsub132ps xmm, xmm, xmm"
      - "{evex} vfnmsub132ps ymm, ymm, ymm"
      - vfnmsub132sd xmm, xmm, xmm
      - vfnmsub132sd xmm{k}, xmm, xmm
      - vfnmsub132sd xmm{k}{z}, xmm, xmm
      - "{evex} vfnmsub132sd xmm, xmm, xmm"
      - vfnmsub132sh xmm, xmm, xmm
      - vfnmsub132ss xmm, xmm, xmm
      - vfnmsub132ss xmm{k}, xmm, xmm
      - vfnmsub132ss xmm{k}{z}, xmm, xmm
      - "{evex} vfnmsub132ss xmm, xmm, xmm"
      - vfnmsub213pd xmm, xmm, xmm
      - vfnmsub213pd ymm, ymm, ymm
      - vfnmsub213pd xmm{k}, xmm, xmm
      - vfnmsub213pd ymm{k}, ymm, ymm
      - vfnmsub213pd xmm{k}{z}, xmm, xmm
      - vfnmsub213pd ymm{k}{z}, ymm, ymm
      - "{evex} vfnmsub213pd xmm, xmm, xmm"
      - "{evex} vfnmsub213pd ymm, ymm, ymm"
      - vfnmsub213ph xmm, xmm, xmm
      - vfnmsub213ph ymm, ymm, ymm
      - vfnmsub213ps xmm, xmm, xmm
      - vfnmsub213ps ymm, ymm, ymm
      - vfnmsub213ps xmm{k}, xmm, xmm
      - vfnmsub213ps ymm{k}, ymm, ymm
      - vfnmsub213ps xmm{k}{z}, xmm, xmm
      - vfnmsub213ps ymm{k}{z}, ymm, ymm
      - "{evex} vfnmsub213ps xmm, xmm, xmm"
      - "{evex} vfnmsub213ps ymm, ymm, ymm"
      - vfnmsub213sd xmm, xmm, xmm
      - vfnmsub213sd xmm{k}, xmm, xmm
      - vfnmsub213sd xmm{k}{z}, xmm, xmm
      - "{evex} vfnmsub213sd xmm, xmm, xmm"
      - vfnmsub213sh xmm, xmm, xmm
      - vfnmsub213ss xmm, xmm, xmm
      - vfnmsub213ss xmm{k}, xmm, xmm
      - vfnmsub213ss xmm{k}{z}, xmm, xmm
      - "{evex} vfnmsub213ss xmm, xmm, xmm"
      - vfnmsub231pd xmm, xmm, xmm
      - vfnmsub231pd ymm, ymm, ymm
      - vfnmsub231pd xmm{k}, xmm, xmm
      - vfnmsub231pd ymm{k}, ymm, ymm
      - vfnmsub231pd xmm{k}{z}, xmm, xmm
      - vfnmsub231pd ymm{k}{z}, ymm, ymm
      - "{evex} vfnmsub231pd xmm, xmm, xmm"
      - "{evex} vfnmsub231pd ymm, ymm, ymm"
      - vfnmsub231ph xmm, xmm, xmm
      - vfnmsub231ph ymm, ymm, ymm
      - vfnmsub231ps xmm, xmm, xmm
      - vfnmsub231ps ymm, ymm, ymm
      - vfnmsub231ps xmm{k}, xmm, xmm
      - vfnmsub231ps ymm{k}, ymm, ymm
      - vfnmsub231ps xmm{k}{z}, xmm, xmm
      - vfnmsub231ps ymm{k}{z}, ymm, ymm
      - "{evex} vfnmsub231ps xmm, xmm, xmm"
      - "{evex} vfnmsub231ps ymm, ymm, ymm"
      - vfnmsub231sd xmm, xmm, xmm
      - vfnmsub231sd xmm{k}, xmm, xmm
      - vfnmsub231sd xmm{k}{z}, xmm, xmm
      - "{evex} vfnmsub231sd xmm, xmm, xmm"
      - vfnmsub231sh xmm, xmm, xmm
      - vfnmsub231ss xmm, xmm, xmm
      - vfnmsub231ss xmm{k}, xmm, xmm
      - vfnmsub231ss xmm{k}{z}, xmm, xmm
      - "{evex} vfnmsub231ss xmm, xmm, xmm"
      - vgetexppd xmm, xmm
      - vgetexppd ymm, ymm
      - vgetexppd xmm{k}, xmm
      - vgetexppd ymm{k}, ymm
      - vgetexppd xmm{k}{z}, xmm
      - vgetexppd ymm{k}{z}, ymm
      - vgetexpph xmm, xmm
      - vgetexpph ymm, ymm
      - vgetexpps xmm, xmm
      - vgetexpps ymm, ymm
      - vgetexpps xmm{k}, xmm
      - vgetexpps ymm{k}, ymm
      - vgetexpps xmm{k}{z}, xmm
      - vgetexpps ymm{k}{z}, ymm
      - vgetexpsd xmm, xmm, xmm
      - vgetexpsd xmm{k}, xmm, xmm
      - vgetexpsd xmm{k}{z}, xmm, xmm
      - vgetexpsh xmm, xmm, xmm
      - vgetexpss xmm, xmm, xmm
      - vgetexpss xmm{k}, xmm, xmm
      - vgetexpss xmm{k}{z}, xmm, xmm
      - vgetmantpd xmm, xmm, i8
      - vgetmantpd ymm, ymm, i8
      - vgetmantpd xmm{k}, xmm, i8
      - vgetmantpd ymm{k}, ymm, i8
      - vgetmantpd xmm{k}{z}, xmm, i8
      - vgetmantpd ymm{k}{z}, ymm, i8
      - vgetmantph xmm, xmm, i8
      - vgetmantph ymm, ymm, i8
      - vgetmantps xmm, xmm, i8
      - vgetmantps ymm, ymm, i8
      - vgetmantps xmm{k}, xmm, i8
      - vgetmantps ymm{k}, ymm, i8
      - vgetmantps xmm{k}{z}, xmm, i8
      - vgetmantps ymm{k}{z}, ymm, i8
      - vgetmantsd xmm, xmm, xmm, i8
      - vgetmantsd xmm{k}, xmm, xmm, i8
      - vgetmantsd xmm{k}{z}, xmm, xmm, i8
      - vgetmantsh xmm, xmm, xmm, i8
      - vgetmantss xmm, xmm, xmm, i8
      - vgetmantss xmm{k}, xmm, xmm, i8
      - vgetmantss xmm{k}{z}, xmm, xmm, i8
      - vmaxpd xmm, xmm, xmm
      - vmaxpd ymm, ymm, ymm
      - vmaxpd xmm{k}, xmm, xmm
      - vmaxpd ymm{k}, ymm, ymm
      - vmaxpd xmm{k}{z}, xmm, xmm
      - vmaxpd ymm{k}{z}, ymm, ymm
      - "{evex} vmaxpd xmm, xmm, xmm"
      - "{evex} vmaxpd ymm, ymm, ymm"
      - vmaxph xmm, xmm, xmm
      - vmaxph ymm, ymm, ymm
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
      - vmaxsh xmm, xmm, xmm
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
      - vminph xmm, xmm, xmm
      - vminph ymm, ymm, ymm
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
      - vminsh xmm, xmm, xmm
      - vminss xmm, xmm, xmm
      - vminss xmm{k}, xmm, xmm
      - vminss xmm{k}{z}, xmm, xmm
      - "{evex} vminss xmm, xmm, xmm"
      - vmulpd xmm, xmm, xmm
      - vmulpd ymm, ymm, ymm
      - vmulpd xmm{k}, xmm, xmm
      - vmulpd ymm{k}, ymm, ymm
      - vmulpd xmm{k}{z}, xmm, xmm
      - vmulpd ymm{k}{z}, ymm, ymm
      - "{evex} vmulpd xmm, xmm, xmm"
      - "{evex} vmulpd ymm, ymm, ymm"
      - vmulph xmm, xmm, xmm
      - vmulph ymm, ymm, ymm
      - vmulps xmm, xmm, xmm
      - vmulps ymm, ymm, ymm
      - vmulps xmm{k}, xmm, xmm
      - vmulps ymm{k}, ymm, ymm
      - vmulps xmm{k}{z}, xmm, xmm
      - vmulps ymm{k}{z}, ymm, ymm
      - "{evex} vmulps xmm, xmm, xmm"
      - "{evex} vmulps ymm, ymm, ymm"
      - vmulsd xmm, xmm, xmm
      - vmulsd xmm{k}, xmm, xmm
      - vmulsd xmm{k}{z}, xmm, xmm
      - "{evex} vmulsd xmm, xmm, xmm"
      - vmulsh xmm, xmm, xmm
      - vmulss xmm, xmm, xmm
      - vmulss xmm{k}, xmm, xmm
      - vmulss xmm{k}{z}, xmm, xmm
      - "{evex} vmulss xmm, xmm, xmm"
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
      - vreducepd xmm, xmm, i8
      - vreducepd ymm, ymm, i8
      - vreducepd xmm{k}, xmm, i8
      - vreducepd ymm{k}, ymm, i8
      - vreducepd xmm{k}{z}, xmm, i8
      - vreducepd ymm{k}{z}, ymm, i8
      - vreduceps xmm, xmm, i8
      - vreduceps ymm, ymm, i8
      - vreduceps xmm{k}, xmm, i8
      - vreduceps ymm{k}, ymm, i8
      - vreduceps xmm{k}{z}, xmm, i8
      - vreduceps ymm{k}{z}, ymm, i8
      - vreducesd xmm, xmm, xmm, i8
      - vreducesd xmm{k}, xmm, xmm, i8
      - vreducesd xmm{k}{z}, xmm, xmm, i8
      - vreducess xmm, xmm, xmm, i8
      - vreducess xmm{k}, xmm, xmm, i8
      - vreducess xmm{k}{z}, xmm, xmm, i8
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
      - vsubph xmm, xmm, xmm
      - vsubph ymm, ymm, ymm
      - vsubsh xmm, xmm, xmm
  - compute: 5*p0156B
    load: 2*p23A
    latency: 1
    latencies: {any to flags: 3}
    busy: 4*serial
    slots: 7
    decoded: 3
    microcode: 4
    complex_decoder: 0
    throughput: 4
    origin: [front_end]
    forms:
      - cmpsb
      - cmpsd
      - cmpsq
      - cmpsw
  - compute: 2*p0+6*p015+10*p0156B+9*p06+2*p1+1*p15B+2*p5
    load: 6*p23A
    latency: 1
    busy: 32*serial
    slots: 41
    decoded: 4
    microcode: 37
    throughput: 32.2
    origin: [latency, front_end]
    forms:
      - repe cmpsb
  - compute: 2*p0+6*p015+10*p0156B+9*p06+2*p1+1*p15B+2*p5
    load: 6*p23A
    latency: 1
    busy: 32.5*serial
    slots: 41
    decoded: 4
    microcode: 37
    throughput: 32.31
    origin: [latency, front_end]
    forms:
      - repne cmpsb
  - compute: 2*p0+4*p0156B+12*p06+3*p1+3*p5
    load: 3*p23A
    latency: 1
    busy: 54*serial
    slots: 19
    decoded: 3
    microcode: 61
    throughput: 53.77
    origin: [latency, front_end]
    forms:
      - repe cmpsd
      - repe cmpsq
      - repne cmpsq
      - repe cmpsw
      - repne cmpsw
  - compute: 2*p0+4*p0156B+12*p06+3*p1+3*p5
    load: 3*p23A
    latency: 1
    busy: 54*serial
    slots: 19
    decoded: 3
    microcode: 61
    throughput: 53.78
    origin: [latency, front_end]
    forms:
      - repne cmpsd
  - compute: 1*p0156B+2*p06
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 3
    latencies: {1 to rax: 2, 2 to rax: none, 2 to flags: none, rax to flags: 2}
    busy: 4*serial
    slots: 5
    decoded: 4
    microcode: 1
    complex_decoder: 0
    throughput: 4
    origin: [front_end]
    forms:
      - cmpxchg m8, r8
  - compute: 1*p0156B+1*p06+1*p1
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 5
    latencies: {rax to 1: 3, 1 to rax: 2, 2 to rax: 1, rax to rax: 3, 2 to flags: 3, rax to flags: 2}
    busy: 4*serial
    slots: 5
    decoded: 4
    microcode: 1
    complex_decoder: 0
    throughput: 4
    origin: [front_end]
    forms:
      - cmpxchg m8, r8h
  - compute: 1*p0156B+2*p06
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 3
    latencies: {1 to rax: 2, 2 to rax: none, rax to rax: 1, 1 to flags: 2, 2 to flags: none, rax to flags: 1}
    busy: 4*serial
    slots: 5
    decoded: 4
    microcode: 1
    complex_decoder: 0
    throughput: 4
    origin: [front_end]
    forms:
      - cmpxchg m16, r16
      - cmpxchg m64, r64
  - compute: 1*p0156B+2*p06
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 3
    latencies: {1 to rax: 2, 2 to rax: none, 1 to flags: 2, 2 to flags: none, rax to flags: 1}
    busy: 4*serial
    slots: 5
    decoded: 4
    microcode: 1
    complex_decoder: 0
    throughput: 4
    origin: [front_end]
    forms:
      - cmpxchg m32, r32
  - compute: 3*p0156B+2*p06
    latency: 3
    latencies: {1 to rax: 2, 2 to rax: none, rax to rax: 2, 2 to flags: none, rax to flags: 2}
    busy: 5*serial
    slots: 5
    decoded: 1
    microcode: 5
    complex_decoder: 0
    throughput: 5
    origin: [front_end]
    forms:
      - cmpxchg r8, r8
  - compute: 2*p0156B+2*p06+1*p1
    latency: 5
    latencies: {rax to 1: 3, 1 to rax: 2, 2 to rax: 1, rax to rax: 2, 2 to flags: 3, rax to flags: 3}
    busy: 5*serial
    slots: 5
    decoded: 1
    microcode: 5
    complex_decoder: 0
    throughput: 5
    origin: [front_end]
    forms:
      - cmpxchg r8, r8h
  - compute: 1*p0156B+1*p06+3*p1
    latency: 8
    latencies: {2 to 1: 7, rax to 1: 7, 2 to rax: 1, rax to rax: 4, 1 to flags: 10, 2 to flags: none, rax to flags: 4}
    busy: 5*serial
    slots: 5
    decoded: 1
    microcode: 5
    complex_decoder: 0
    throughput: 5
    origin: [front_end]
    forms:
      - cmpxchg r8h, r8
  - compute: 1*p0156B+1*p06+3*p1
    latency: 8
    latencies: {2 to 1: 7, rax to 1: 7, 2 to rax: 1, rax to rax: 5, 1 to flags: 10, 2 to flags: 3, rax to flags: 5}
    busy: 5*serial
    slots: 5
    decoded: 1
    microcode: 5
    complex_decoder: 0
    throughput: 5
    origin: [front_end]
    forms:
      - cmpxchg r8h, r8h
  - compute: 3*p0156B+2*p06
    latency: 2
    latencies: {any to 1: 3, 2 to rax: none, 2 to flags: none}
    busy: 5*serial
    slots: 5
    decoded: 1
    microcode: 5
    complex_decoder: 0
    throughput: 5
    origin: [front_end]
    forms:
      - cmpxchg r16, r16
      - cmpxchg r32, r32
      - cmpxchg r64, r64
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
    throughput: 19.04
    origin: [front_end]
    forms:
      - lock cmpxchg m8, r8
      - lock cmpxchg m16, r16
      - lock cmpxchg m32, r32
  - compute: 1*p015+5*p0156B+1*p056+2*p06+1*p1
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
    forms:
      - lock cmpxchg m8, r8h
  - compute: 6*p0156B+3*p06
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 3
    latencies: {1 to rax: 9, 2 to rax: 15, rax to rax: 14, 1 to flags: 13, 2 to flags: 14, rax to flags: 14}
    busy: 19*serial
    slots: 10
    decoded: 1
    microcode: 10
    complex_decoder: 0
    throughput: 19.03
    origin: [front_end]
    forms:
      - lock cmpxchg m64, r64
  - compute: 2*p0+7*p0156B+6*p06+2*p15+2*p5
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    latencies: {1 to rdx: 10, rdx to rdx: 8, rax to rdx: 8, rbx to rdx: none, 1 to rax: 9, rdx to rax: 7, rax to rax: 7, rcx to rax: none, rbx to rax: none, 1 to flags: 13, rdx to flags: 4, rax to flags: 4, rcx to flags: none, rbx to flags: none}
    busy: 14*serial
    slots: 22
    decoded: 1
    microcode: 22
    complex_decoder: 0
    throughput: 14
    origin: [front_end]
    forms:
      - cmpxchg16b m128
  - compute: 2*p0+4*p015+8*p0156B+6*p06+3*p15+2*p5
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
    throughput: 28.83
    origin: [front_end]
    forms:
      - lock cmpxchg16b m128
  - compute: 4*p0156B+7*p06+2*p1
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    latencies: {1 to rdx: 5, rdx to rdx: 6, rax to rdx: 6, rcx to rdx: none, rbx to rdx: none, 1 to rax: 4, rdx to rax: 6, rax to rax: 6, rcx to rax: none, rbx to rax: none, 1 to flags: 5, rdx to flags: 4, rax to flags: 4, rcx to flags: none, rbx to flags: none}
    busy: 11*serial
    slots: 16
    decoded: 1
    microcode: 16
    complex_decoder: 0
    throughput: 11
    origin: [front_end]
    forms:
      - cmpxchg8b m64
  - compute: 17*p0156B+7*p06+2*p1
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    latencies: {1 to rdx: 11, rdx to rdx: 19, rax to rdx: 19, rcx to rdx: 18, rbx to rdx: 18, 1 to rax: 11, rdx to rax: 18, rax to rax: 18, rcx to rax: 17, rbx to rax: 17, 1 to flags: 14, rdx to flags: 17, rax to flags: 17, rcx to flags: 17, rbx to flags: 16}
    busy: 20*serial
    slots: 27
    decoded: 3
    microcode: 24
    complex_decoder: 0
    throughput: 20.05
    origin: [front_end]
    forms:
      - lock cmpxchg8b m64
  - compute: 1*p0
    load: 1*p23A
    latency: 2
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - comisd xmm, m64
      - comiss xmm, m32
      - ucomisd xmm, m64
      - ucomiss xmm, m32
      - vcomisd xmm, m64
      - "{evex} vcomisd xmm, m64"
      - vcomiss xmm, m32
      - "{evex} vcomiss xmm, m32"
      - vtestpd xmm, m128
      - vtestps xmm, m128
      - vucomisd xmm, m64
      - "{evex} vucomisd xmm, m64"
      - vucomiss xmm, m32
      - "{evex} vucomiss xmm, m32"
  - compute: 1*p0
    latency: 2
    throughput: 1
    origin: [front_end]
    forms:
      - comisd xmm, xmm
      - comiss xmm, xmm
      - kmovb r32, k
      - kmovd r32, k
      - kmovw r32, k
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
      - "{evex} vcomisd xmm, xmm"
      - vcomiss xmm, xmm
      - "{evex} vcomiss xmm, xmm"
      - vmovd r32, xmm
      - "{evex} vmovd r32, xmm"
      - vmovmskpd r32, xmm
      - vmovmskps r32, xmm
      - vmovq r64, xmm
      - "{evex} vmovq r64, xmm"
      - vmovw r32, xmm
      - vpmovmskb r32, xmm
      - vtestpd xmm, xmm
      - vtestps xmm, xmm
      - vucomisd xmm, xmm
      - "{evex} vucomisd xmm, xmm"
      - vucomiss xmm, xmm
      - "{evex} vucomiss xmm, xmm"
  - compute: 2*p0+10*p06+7*p1+5*p5
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    busy: 124.5*serial
    slots: 25
    decoded: 3
    microcode: 22
    complex_decoder: 0
    throughput: 124.67
    origin: [latency, front_end]
    forms:
      - cpuid
  - compute: 1*p01
    load: 1*p23A
    latency: 4
    indexed: {slots: 2, decoded: 1}
    throughput: 0.5
    origin: [front_end]
    forms:
      - cvtdq2pd xmm, m64
      - cvtdq2ps xmm, m128
      - cvtpi2pd xmm, m64
      - vaddph xmm, xmm, m16{1to8}
      - vaddph xmm, xmm, m128
      - vaddph ymm, ymm, m16{1to16}
      - vaddph ymm, ymm, m256
      - vaddsh xmm, xmm, m16
      - vcvtdq2pd xmm, m32{1to2}
      - vcvtdq2pd xmm, m64
      - vcvtdq2pd ymm, m32{1to4}
      - vcvtdq2pd xmm{k}, m32{1to2}
      - vcvtdq2pd xmm{k}, m64
      - vcvtdq2pd ymm{k}, m32{1to4}
      - vcvtdq2pd xmm{k}{z}, m32{1to2}
      - vcvtdq2pd xmm{k}{z}, m64
      - vcvtdq2pd ymm{k}{z}, m32{1to4}
      - "{evex} vcvtdq2pd xmm, m64"
      - vcvtdq2ps xmm, m32{1to4}
      - vcvtdq2ps xmm, m128
      - vcvtdq2ps ymm, m32{1to8}
      - vcvtdq2ps ymm, m256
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
      - vcvtph2uw xmm, m16{1to8}
      - vcvtph2uw xmm, m128
      - vcvtph2uw ymm, m16{1to16}
      - vcvtph2uw ymm, m256
      - vcvtph2w xmm, m16{1to8}
      - vcvtph2w xmm, m128
      - vcvtph2w ymm, m16{1to16}
      - vcvtph2w ymm, m256
      - vcvtps2dq xmm, m32{1to4}
      - vcvtps2dq xmm, m128
      - vcvtps2dq ymm, m32{1to8}
      - vcvtps2dq ymm, m256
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
      - vcvtps2qq xmm, m32{1to2}
      - vcvtps2qq xmm, m64
      - vcvtps2qq ymm, m32{1to4}
      - vcvtps2qq xmm{k}, m32{1to2}
      - vcvtps2qq xmm{k}, m64
      - vcvtps2qq ymm{k}, m32{1to4}
      - vcvtps2qq xmm{k}{z}, m32{1to2}
      - vcvtps2qq xmm{k}{z}, m64
      - vcvtps2qq ymm{k}{z}, m32{1to4}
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
      - vcvtps2uqq xmm{k}, m32{1to2}
      - vcvtps2uqq xmm{k}, m64
      - vcvtps2uqq ymm{k}, m32{1to4}
      - vcvtps2uqq xmm{k}{z}, m32{1to2}
      - vcvtps2uqq xmm{k}{z}, m64
      - vcvtps2uqq ymm{k}{z}, m32{1to4}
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
      - vcvtsh2ss xmm, xmm, m16
      - vcvtsi2sd xmm, xmm, m32
      - vcvtsi2sd xmm, xmm, m64
      - "{evex} vcvtsi2sd xmm, xmm, m32"
      - "{evex} vcvtsi2sd xmm, xmm, m64"
      - vcvtsi2ss xmm, xmm, m32
      - "{evex} vcvtsi2ss xmm, xmm, m32"
      - vcvtss2sd xmm, xmm, m32
      - vcvtss2sd xmm{k}, xmm, m32
      - vcvtss2sd xmm{k}{z}, xmm, m32
      - "{evex} vcvtss2sd xmm, xmm, m32"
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
      - vcvttph2uw xmm, m16{1to8}
      - vcvttph2uw xmm, m128
      - vcvttph2uw ymm, m16{1to16}
      - vcvttph2uw ymm, m256
      - vcvttph2w xmm, m16{1to8}
      - vcvttph2w xmm, m128
      - vcvttph2w ymm, m16{1to16}
      - vcvttph2w ymm, m256
      - vcvttps2dq xmm, m32{1to4}
      - vcvttps2dq xmm, m128
      - vcvttps2dq ymm, m32{1to8}
      - vcvttps2dq ymm, m256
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
      - vcvttps2qq xmm{k}, m32{1to2}
      - vcvttps2qq xmm{k}, m64
      - vcvttps2qq ymm{k}, m32{1to4}
      - vcvttps2qq xmm{k}{z}, m32{1to2}
      - vcvttps2qq xmm{k}{z}, m64
      - vcvttps2qq ymm{k}{z}, m32{1to4}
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
      - vcvttps2uqq xmm{k}, m32{1to2}
      - vcvttps2uqq xmm{k}, m64
      - vcvttps2uqq ymm{k}, m32{1to4}
      - vcvttps2uqq xmm{k}{z}, m32{1to2}
      - vcvttps2uqq xmm{k}{z}, m64
      - vcvttps2uqq ymm{k}{z}, m32{1to4}
      - vcvtudq2pd xmm, m32{1to2}
      - vcvtudq2pd xmm, m64
      - vcvtudq2pd ymm, m32{1to4}
      - vcvtudq2pd xmm{k}, m32{1to2}
      - vcvtudq2pd xmm{k}, m64
      - vcvtudq2pd ymm{k}, m32{1to4}
      - vcvtudq2pd xmm{k}{z}, m32{1to2}
      - vcvtudq2pd xmm{k}{z}, m64
      - vcvtudq2pd ymm{k}{z}, m32{1to4}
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
      - vcvtusi2sd xmm, xmm, m32
      - vcvtusi2sd xmm, xmm, m64
      - vcvtusi2ss xmm, xmm, m32
      - vcvtuw2ph xmm, m16{1to8}
      - vcvtuw2ph xmm, m128
      - vcvtuw2ph ymm, m16{1to16}
      - vcvtuw2ph ymm, m256
      - vcvtw2ph xmm, m16{1to8}
      - vcvtw2ph xmm, m128
      - vcvtw2ph ymm, m16{1to16}
      - vcvtw2ph ymm, m256
      - vfmadd132pd xmm, xmm, m64{1to2}
      - vfmadd132pd xmm, xmm, m128
      - vfmadd132pd ymm, ymm, m64{1to4}
      - vfmadd132pd ymm, ymm, m256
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
      - vfmadd132ph xmm, xmm, m16{1to8}
      - vfmadd132ph xmm, xmm, m128
      - vfmadd132ph ymm, ymm, m16{1to16}
      - vfmadd132ph ymm, ymm, m256
      - vfmadd132ps xmm, xmm, m32{1to4}
      - vfmadd132ps xmm, xmm, m128
      - vfmadd132ps ymm, ymm, m32{1to8}
      - vfmadd132ps ymm, ymm, m256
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
      - vfmadd132sd xmm, xmm, m64
      - vfmadd132sd xmm{k}, xmm, m64
      - vfmadd132sd xmm{k}{z}, xmm, m64
      - "{evex} vfmadd132sd xmm, xmm, m64"
      - vfmadd132sh xmm, xmm, m16
      - vfmadd132ss xmm, xmm, m32
      - vfmadd132ss xmm{k}, xmm, m32
      - vfmadd132ss xmm{k}{z}, xmm, m32
      - "{evex} vfmadd132ss xmm, xmm, m32"
      - vfmadd213pd xmm, xmm, m64{1to2}
      - vfmadd213pd xmm, xmm, m128
      - vfmadd213pd ymm, ymm, m64{1to4}
      - vfmadd213pd ymm, ymm, m256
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
      - vfmadd213ph xmm, xmm, m16{1to8}
      - vfmadd213ph xmm, xmm, m128
      - vfmadd213ph ymm, ymm, m16{1to16}
      - vfmadd213ph ymm, ymm, m256
      - vfmadd213ps xmm, xmm, m32{1to4}
      - vfmadd213ps xmm, xmm, m128
      - vfmadd213ps ymm, ymm, m32{1to8}
      - vfmadd213ps ymm, ymm, m256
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
      - vfmadd213sd xmm, xmm, m64
      - vfmadd213sd xmm{k}, xmm, m64
      - vfmadd213sd xmm{k}{z}, xmm, m64
      - "{evex} vfmadd213sd xmm, xmm, m64"
      - vfmadd213sh xmm, xmm, m16
      - vfmadd213ss xmm, xmm, m32
      - vfmadd213ss xmm{k}, xmm, m32
      - vfmadd213ss xmm{k}{z}, xmm, m32
      - "{evex} vfmadd213ss xmm, xmm, m32"
      - vfmadd231pd xmm, xmm, m64{1to2}
      - vfmadd231pd xmm, xmm, m128
      - vfmadd231pd ymm, ymm, m64{1to4}
      - vfmadd231pd ymm, ymm, m256
      - vfmadd231pd xmm{k}, xmm, m64{1to2}
      - vfmadd231pd xmm{k}, xmm, m128
      - vfmadd231pd ymm{k}, ymm, m64{1to4}
      - vfmadd231pd ymm{k}, ymm, m256
      - vfmadd231pd xmm{k}{z}, xmm, m64{1to2}
      - vfmadd231pd xmm{k}{z}, xmm, m128
      - vfmadd231pd ymm{k}{z}, ymm, m64{1to4}
      - vfmadd231pd ymm{k}{z}, ymm, m256
      - "{evex} vfmadd231pd xmm, xmm, m128"
      - "{evex} vfmadd231pd ymm, ymm, m256"
      - vfmadd231ph xmm, xmm, m16{1to8}
      - vfmadd231ph xmm, xmm, m128
      - vfmadd231ph ymm, ymm, m16{1to16}
      - vfmadd231ph ymm, ymm, m256
      - vfmadd231ps xmm, xmm, m32{1to4}
      - vfmadd231ps xmm, xmm, m128
      - vfmadd231ps ymm, ymm, m32{1to8}
      - vfmadd231ps ymm, ymm, m256
      - vfmadd231ps xmm{k}, xmm, m32{1to4}
      - vfmadd231ps xmm{k}, xmm, m128
      - vfmadd231ps ymm{k}, ymm, m32{1to8}
      - vfmadd231ps ymm{k}, ymm, m256
      - vfmadd231ps xmm{k}{z}, xmm, m32{1to4}
      - vfmadd231ps xmm{k}{z}, xmm, m128
      - vfmadd231ps ymm{k}{z}, ymm, m32{1to8}
      - vfmadd231ps ymm{k}{z}, ymm, m256
      - "{evex} vfmadd231ps xmm, xmm, m128"
      - "{evex} vfmadd231ps ymm, ymm, m256"
      - vfmadd231sd xmm, xmm, m64
      - vfmadd231sd xmm{k}, xmm, m64
      - vfmadd231sd xmm{k}{z}, xmm, m64
      - "{evex} vfmadd231sd xmm, xmm, m64"
      - vfmadd231sh xmm, xmm, m16
      - vfmadd231ss xmm, xmm, m32
      - vfmadd231ss xmm{k}, xmm, m32
      - vfmadd231ss xmm{k}{z}, xmm, m32
      - "{evex} vfmadd231ss xmm, xmm, m32"
      - vfmaddsub132pd xmm, xmm, m64{1to2}
      - vfmaddsub132pd xmm, xmm, m128
      - vfmaddsub132pd ymm, ymm, m64{1to4}
      - vfmaddsub132pd ymm, ymm, m256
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
      - vfmaddsub132ph xmm, xmm, m16{1to8}
      - vfmaddsub132ph xmm, xmm, m128
      - vfmaddsub132ph ymm, ymm, m16{1to16}
      - vfmaddsub132ph ymm, ymm, m256
      - vfmaddsub132ps xmm, xmm, m32{1to4}
      - vfmaddsub132ps xmm, xmm, m128
      - vfmaddsub132ps ymm, ymm, m32{1to8}
      - vfmaddsub132ps ymm, ymm, m256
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
      - vfmaddsub213pd xmm, xmm, m128
      - vfmaddsub213pd ymm, ymm, m64{1to4}
      - vfmaddsub213pd ymm, ymm, m256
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
      - vfmaddsub213ph xmm, xmm, m16{1to8}
      - vfmaddsub213ph xmm, xmm, m128
      - vfmaddsub213ph ymm, ymm, m16{1to16}
      - vfmaddsub213ph ymm, ymm, m256
      - vfmaddsub213ps xmm, xmm, m32{1to4}
      - vfmaddsub213ps xmm, xmm, m128
      - vfmaddsub213ps ymm, ymm, m32{1to8}
      - vfmaddsub213ps ymm, ymm, m256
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
      - vfmaddsub231pd xmm, xmm, m128
      - vfmaddsub231pd ymm, ymm, m64{1to4}
      - vfmaddsub231pd ymm, ymm, m256
      - vfmaddsub231pd xmm{k}, xmm, m64{1to2}
      - vfmaddsub231pd xmm{k}, xmm, m128
      - vfmaddsub231pd ymm{k}, ymm, m64{1to4}
      - vfmaddsub231pd ymm{k}, ymm, m256
      - vfmaddsub231pd xmm{k}{z}, xmm, m64{1to2}
      - vfmaddsub231pd xmm{k}{z}, xmm, m128
      - vfmaddsub231pd ymm{k}{z}, ymm, m64{1to4}
      - vfmaddsub231pd ymm{k}{z}, ymm, m256
      - "{evex} vfmaddsub231pd xmm, xmm, m128"
      - "{evex} vfmaddsub231pd ymm, ymm, m256"
      - vfmaddsub231ph xmm, xmm, m16{1to8}
      - vfmaddsub231ph xmm, xmm, m128
      - vfmaddsub231ph ymm, ymm, m16{1to16}
      - vfmaddsub231ph ymm, ymm, m256
      - vfmaddsub231ps xmm, xmm, m32{1to4}
      - vfmaddsub231ps xmm, xmm, m128
      - vfmaddsub231ps ymm, ymm, m32{1to8}
      - vfmaddsub231ps ymm, ymm, m256
      - vfmaddsub231ps xmm{k}, xmm, m32{1to4}
      - vfmaddsub231ps xmm{k}, xmm, m128
      - vfmaddsub231ps ymm{k}, ymm, m32{1to8}
      - vfmaddsub231ps ymm{k}, ymm, m256
      - vfmaddsub231ps xmm{k}{z}, xmm, m32{1to4}
      - vfmaddsub231ps xmm{k}{z}, xmm, m128
      - vfmaddsub231ps ymm{k}{z}, ymm, m32{1to8}
      - vfmaddsub231ps ymm{k}{z}, ymm, m256
      - "{evex} vfmaddsub231ps xmm, xmm, m128"
      - "{evex} vfmaddsub231ps ymm, ymm, m256"
      - vfmsub132pd xmm, xmm, m64{1to2}
      - vfmsub132pd xmm, xmm, m128
      - vfmsub132pd ymm, ymm, m64{1to4}
      - vfmsub132pd ymm, ymm, m256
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
      - vfmsub132ph xmm, xmm, m16{1to8}
      - vfmsub132ph xmm, xmm, m128
      - vfmsub132ph ymm, ymm, m16{1to16}
      - vfmsub132ph ymm, ymm, m256
      - vfmsub132ps xmm, xmm, m32{1to4}
      - vfmsub132ps xmm, xmm, m128
      - vfmsub132ps ymm, ymm, m32{1to8}
      - vfmsub132ps ymm, ymm, m256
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
      - vfmsub132sd xmm, xmm, m64
      - vfmsub132sd xmm{k}, xmm, m64
      - vfmsub132sd xmm{k}{z}, xmm, m64
      - "{evex} vfmsub132sd xmm, xmm, m64"
      - vfmsub132sh xmm, xmm, m16
      - vfmsub132ss xmm, xmm, m32
      - vfmsub132ss xmm{k}, xmm, m32
      - vfmsub132ss xmm{k}{z}, xmm, m32
      - "{evex} vfmsub132ss xmm, xmm, m32"
      - vfmsub213pd xmm, xmm, m64{1to2}
      - vfmsub213pd xmm, xmm, m128
      - vfmsub213pd ymm, ymm, m64{1to4}
      - vfmsub213pd ymm, ymm, m256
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
      - vfmsub213ph xmm, xmm, m16{1to8}
      - vfmsub213ph xmm, xmm, m128
      - vfmsub213ph ymm, ymm, m16{1to16}
      - vfmsub213ph ymm, ymm, m256
      - vfmsub213ps xmm, xmm, m32{1to4}
      - vfmsub213ps xmm, xmm, m128
      - vfmsub213ps ymm, ymm, m32{1to8}
      - vfmsub213ps ymm, ymm, m256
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
      - vfmsub213sd xmm, xmm, m64
      - vfmsub213sd xmm{k}, xmm, m64
      - vfmsub213sd xmm{k}{z}, xmm, m64
      - "{evex} vfmsub213sd xmm, xmm, m64"
      - vfmsub213sh xmm, xmm, m16
      - vfmsub213ss xmm, xmm, m32
      - vfmsub213ss xmm{k}, xmm, m32
      - vfmsub213ss xmm{k}{z}, xmm, m32
      - "{evex} vfmsub213ss xmm, xmm, m32"
      - vfmsub231pd xmm, xmm, m64{1to2}
      - vfmsub231pd xmm, xmm, m128
      - vfmsub231pd ymm, ymm, m64{1to4}
      - vfmsub231pd ymm, ymm, m256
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
      - vfmsub231ph xmm, xmm, m16{1to8}
      - vfmsub231ph xmm, xmm, m128
      - vfmsub231ph ymm, ymm, m16{1to16}
      - vfmsub231ph ymm, ymm, m256
      - vfmsub231ps xmm, xmm, m32{1to4}
      - vfmsub231ps xmm, xmm, m128
      - vfmsub231ps ymm, ymm, m32{1to8}
      - vfmsub231ps ymm, ymm, m256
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
      - vfmsub231sd xmm, xmm, m64
      - vfmsub231sd xmm{k}, xmm, m64
      - vfmsub231sd xmm{k}{z}, xmm, m64
      - "{evex} vfmsub231sd xmm, xmm, m64"
      - vfmsub231sh xmm, xmm, m16
      - vfmsub231ss xmm, xmm, m32
      - vfmsub231ss xmm{k}, xmm, m32
      - vfmsub231ss xmm{k}{z}, xmm, m32
      - "{evex} vfmsub231ss xmm, xmm, m32"
      - vfmsubadd132pd xmm, xmm, m64{1to2}
      - vfmsubadd132pd xmm, xmm, m128
      - vfmsubadd132pd ymm, ymm, m64{1to4}
      - vfmsubadd132pd ymm, ymm, m256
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
      - vfmsubadd132ph xmm, xmm, m16{1to8}
      - vfmsubadd132ph xmm, xmm, m128
      - vfmsubadd132ph ymm, ymm, m16{1to16}
      - vfmsubadd132ph ymm, ymm, m256
      - vfmsubadd132ps xmm, xmm, m32{1to4}
      - vfmsubadd132ps xmm, xmm, m128
      - vfmsubadd132ps ymm, ymm, m32{1to8}
      - vfmsubadd132ps ymm, ymm, m256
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
      - vfmsubadd213pd xmm, xmm, m128
      - vfmsubadd213pd ymm, ymm, m64{1to4}
      - vfmsubadd213pd ymm, ymm, m256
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
      - vfmsubadd213ph xmm, xmm, m16{1to8}
      - vfmsubadd213ph xmm, xmm, m128
      - vfmsubadd213ph ymm, ymm, m16{1to16}
      - vfmsubadd213ph ymm, ymm, m256
      - vfmsubadd213ps xmm, xmm, m32{1to4}
      - vfmsubadd213ps xmm, xmm, m128
      - vfmsubadd213ps ymm, ymm, m32{1to8}
      - vfmsubadd213ps ymm, ymm, m256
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
      - vfmsubadd231pd xmm, xmm, m128
      - vfmsubadd231pd ymm, ymm, m64{1to4}
      - vfmsubadd231pd ymm, ymm, m256
      - vfmsubadd231pd xmm{k}, xmm, m64{1to2}
      - vfmsubadd231pd xmm{k}, xmm, m128
      - vfmsubadd231pd ymm{k}, ymm, m64{1to4}
      - vfmsubadd231pd ymm{k}, ymm, m256
      - vfmsubadd231pd xmm{k}{z}, xmm, m64{1to2}
      - vfmsubadd231pd xmm{k}{z}, xmm, m128
      - vfmsubadd231pd ymm{k}{z}, ymm, m64{1to4}
      - vfmsubadd231pd ymm{k}{z}, ymm, m256
      - "{evex} vfmsubadd231pd xmm, xmm, m128"
      - "{evex} vfmsubadd231pd ymm, ymm, m256"
      - vfmsubadd231ph xmm, xmm, m16{1to8}
      - vfmsubadd231ph xmm, xmm, m128
      - vfmsubadd231ph ymm, ymm, m16{1to16}
      - vfmsubadd231ph ymm, ymm, m256
      - vfmsubadd231ps xmm, xmm, m32{1to4}
      - vfmsubadd231ps xmm, xmm, m128
      - vfmsubadd231ps ymm, ymm, m32{1to8}
      - vfmsubadd231ps ymm, ymm, m256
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
      - vfnmadd132pd xmm, xmm, m128
      - vfnmadd132pd ymm, ymm, m64{1to4}
      - vfnmadd132pd ymm, ymm, m256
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
      - vfnmadd132ph xmm, xmm, m16{1to8}
      - vfnmadd132ph xmm, xmm, m128
      - vfnmadd132ph ymm, ymm, m16{1to16}
      - vfnmadd132ph ymm, ymm, m256
      - vfnmadd132ps xmm, xmm, m32{1to4}
      - vfnmadd132ps xmm, xmm, m128
      - vfnmadd132ps ymm, ymm, m32{1to8}
      - vfnmadd132ps ymm, ymm, m256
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
      - vfnmadd132sd xmm, xmm, m64
      - vfnmadd132sd xmm{k}, xmm, m64
      - vfnmadd132sd xmm{k}{z}, xmm, m64
      - "{evex} vfnmadd132sd xmm, xmm, m64"
      - vfnmadd132sh xmm, xmm, m16
      - vfnmadd132ss xmm, xmm, m32
      - vfnmadd132ss xmm{k}, xmm, m32
      - vfnmadd132ss xmm{k}{z}, xmm, m32
      - "{evex} vfnmadd132ss xmm, xmm, m32"
      - vfnmadd213pd xmm, xmm, m64{1to2}
      - vfnmadd213pd xmm, xmm, m128
      - vfnmadd213pd ymm, ymm, m64{1to4}
      - vfnmadd213pd ymm, ymm, m256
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
      - vfnmadd213ph xmm, xmm, m16{1to8}
      - vfnmadd213ph xmm, xmm, m128
      - vfnmadd213ph ymm, ymm, m16{1to16}
      - vfnmadd213ph ymm, ymm, m256
      - vfnmadd213ps xmm, xmm, m32{1to4}
      - vfnmadd213ps xmm, xmm, m128
      - vfnmadd213ps ymm, ymm, m32{1to8}
      - vfnmadd213ps ymm, ymm, m256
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
      - vfnmadd213sd xmm, xmm, m64
      - vfnmadd213sd xmm{k}, xmm, m64
      - vfnmadd213sd xmm{k}{z}, xmm, m64
      - "{evex} vfnmadd213sd xmm, xmm, m64"
      - vfnmadd213sh xmm, xmm, m16
      - vfnmadd213ss xmm, xmm, m32
      - vfnmadd213ss xmm{k}, xmm, m32
      - vfnmadd213ss xmm{k}{z}, xmm, m32
      - "{evex} vfnmadd213ss xmm, xmm, m32"
      - vfnmadd231pd xmm, xmm, m64{1to2}
      - vfnmadd231pd xmm, xmm, m128
      - vfnmadd231pd ymm, ymm, m64{1to4}
      - vfnmadd231pd ymm, ymm, m256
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
      - vfnmadd231ph xmm, xmm, m16{1to8}
      - vfnmadd231ph xmm, xmm, m128
      - vfnmadd231ph ymm, ymm, m16{1to16}
      - vfnmadd231ph ymm, ymm, m256
      - vfnmadd231ps xmm, xmm, m32{1to4}
      - vfnmadd231ps xmm, xmm, m128
      - vfnmadd231ps ymm, ymm, m32{1to8}
      - vfnmadd231ps ymm, ymm, m256
      - vfnmadd231ps xmm{k}, xmm, m32{1to4}
      - vfnmadd231ps xmm{k}, xmm, m128
      - vfnmadd231ps ymm{k}, ymm, m32{1to8}
      - vfnmadd231ps ymm{k}, ymm, m256
      - vfnmadd231ps xmm{k}{z}, xmm, m32{1to4}
      - vfnmadd231ps xmm{k}{z}, xmm, m128
      - vfnmadd231ps ymm{k}{z}, ymm, m32{1to8}
      - vfnmadd231ps ymm{k}{z}, ymm, m256
      - "{evex} vfnmadd231ps xmm, xmm, m128"
      - "{evex} vfnmadd231ps ymm, ymm, m256"
      - vfnmadd231sd xmm, xmm, m64
      - vfnmadd231sd xmm{k}, xmm, m64
      - vfnmadd231sd xmm{k}{z}, xmm, m64
      - "{evex} vfnmadd231sd xmm, xmm, m64"
      - vfnmadd231sh xmm, xmm, m16
      - vfnmadd231ss xmm, xmm, m32
      - vfnmadd231ss xmm{k}, xmm, m32
      - vfnmadd231ss xmm{k}{z}, xmm, m32
      - "{evex} vfnmadd231ss xmm, xmm, m32"
      - vfnmsub132pd xmm, xmm, m64{1to2}
      - vfnmsub132pd xmm, xmm, m128
      - vfnmsub132pd ymm, ymm, m64{1to4}
      - vfnmsub132pd ymm, ymm, m256
      - vfnmsub132pd xmm{k}, xmm, m64{1to2}
      - vfnmsub132pd xmm{k}, xmm, m128
      - vfnmsub132pd ymm{k}, ymm, m64{1to4}
      - vfnmsub132pd ymm{k}, ymm, m256
      - vfnmsub132pd xmm{k}{z}, xmm, m64{1to2}
      - vfnmsub132pd xmm{k}{z}, xmm, m128
      - vfnmsub132pd ymm{k}{z}, ymm, m64{1to4}
      - vfnmsub132pd ymm{k}{z}, ymm, m256
      - "{evex} vfnmsub132pd xmm, xmm, m128"
      - "{evex} vfnmsub132pd ymm, ymm, m256"
      - vfnmsub132ph xmm, xmm, m16{1to8}
      - vfnmsub132ph xmm, xmm, m128
      - vfnmsub132ph ymm, ymm, m16{1to16}
      - vfnmsub132ph ymm, ymm, m256
      - vfnmsub132ps xmm, xmm, m32{1to4}
      - vfnmsub132ps xmm, xmm, m128
      - vfnmsub132ps ymm, ymm, m32{1to8}
      - vfnmsub132ps ymm, ymm, m256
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
      - vfnmsub132sd xmm, xmm, m64
      - vfnmsub132sd xmm{k}, xmm, m64
      - vfnmsub132sd xmm{k}{z}, xmm, m64
      - "{evex} vfnmsub132sd xmm, xmm, m64"
      - vfnmsub132sh xmm, xmm, m16
      - vfnmsub132ss xmm, xmm, m32
      - vfnmsub132ss xmm{k}, xmm, m32
      - vfnmsub132ss xmm{k}{z}, xmm, m32
      - "{evex} vfnmsub132ss xmm, xmm, m32"
      - vfnmsub213pd xmm, xmm, m64{1to2}
      - vfnmsub213pd xmm, xmm, m128
      - vfnmsub213pd ymm, ymm, m64{1to4}
      - vfnmsub213pd ymm, ymm, m256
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
      - vfnmsub213ph xmm, xmm, m16{1to8}
      - vfnmsub213ph xmm, xmm, m128
      - vfnmsub213ph ymm, ymm, m16{1to16}
      - vfnmsub213ph ymm, ymm, m256
      - vfnmsub213ps xmm, xmm, m32{1to4}
      - vfnmsub213ps xmm, xmm, m128
      - vfnmsub213ps ymm, ymm, m32{1to8}
      - vfnmsub213ps ymm, ymm, m256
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
      - vfnmsub213sd xmm, xmm, m64
      - vfnmsub213sd xmm{k}, xmm, m64
      - vfnmsub213sd xmm{k}{z}, xmm, m64
      - "{evex} vfnmsub213sd xmm, xmm, m64"
      - vfnmsub213sh xmm, xmm, m16
      - vfnmsub213ss xmm, xmm, m32
      - vfnmsub213ss xmm{k}, xmm, m32
      - vfnmsub213ss xmm{k}{z}, xmm, m32
      - "{evex} vfnmsub213ss xmm, xmm, m32"
      - vfnmsub231pd xmm, xmm, m64{1to2}
      - vfnmsub231pd xmm, xmm, m128
      - vfnmsub231pd ymm, ymm, m64{1to4}
      - vfnmsub231pd ymm, ymm, m256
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
      - vfnmsub231ph xmm, xmm, m16{1to8}
      - vfnmsub231ph xmm, xmm, m128
      - vfnmsub231ph ymm, ymm, m16{1to16}
      - vfnmsub231ph ymm, ymm, m256
      - vfnmsub231ps xmm, xmm, m32{1to4}
      - vfnmsub231ps xmm, xmm, m128
      - vfnmsub231ps ymm, ymm, m32{1to8}
      - vfnmsub231ps ymm, ymm, m256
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
      - vfnmsub231sd xmm, xmm, m64
      - vfnmsub231sd xmm{k}, xmm, m64
      - vfnmsub231sd xmm{k}{z}, xmm, m64
      - "{evex} vfnmsub231sd xmm, xmm, m64"
      - vfnmsub231sh xmm, xmm, m16
      - vfnmsub231ss xmm, xmm, m32
      - vfnmsub231ss xmm{k}, xmm, m32
      - vfnmsub231ss xmm{k}{z}, xmm, m32
      - "{evex} vfnmsub231ss xmm, xmm, m32"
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
      - vgetexpph xmm, m16{1to8}
      - vgetexpph xmm, m128
      - vgetexpph ymm, m16{1to16}
      - vgetexpph ymm, m256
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
      - vgetexpsh xmm, xmm, m16
      - vgetexpss xmm, xmm, m32
      - vgetexpss xmm{k}, xmm, m32
      - vgetexpss xmm{k}{z}, xmm, m32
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
      - vmaxph xmm, xmm, m16{1to8}
      - vmaxph xmm, xmm, m128
      - vmaxph ymm, ymm, m16{1to16}
      - vmaxph ymm, ymm, m256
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
      - vmaxsh xmm, xmm, m16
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
      - vminph xmm, xmm, m16{1to8}
      - vminph xmm, xmm, m128
      - vminph ymm, ymm, m16{1to16}
      - vminph ymm, ymm, m256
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
      - vminsh xmm, xmm, m16
      - vminss xmm, xmm, m32
      - vminss xmm{k}, xmm, m32
      - vminss xmm{k}{z}, xmm, m32
      - "{evex} vminss xmm, xmm, m32"
      - vmulpd xmm, xmm, m64{1to2}
      - vmulpd xmm, xmm, m128
      - vmulpd ymm, ymm, m64{1to4}
      - vmulpd ymm, ymm, m256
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
      - vmulph xmm, xmm, m16{1to8}
      - vmulph xmm, xmm, m128
      - vmulph ymm, ymm, m16{1to16}
      - vmulph ymm, ymm, m256
      - vmulps xmm, xmm, m32{1to4}
      - vmulps xmm, xmm, m128
      - vmulps ymm, ymm, m32{1to8}
      - vmulps ymm, ymm, m256
      - vmulps xmm{k}, xmm, m32{1to4}
      - vmulps xmm{k}, xmm, m128
      - vmulps ymm{k}, ymm, m32{1to8}
      - vmulps ymm{k}, ymm, m256
      - vmulps xmm{k}{z}, xmm, m32{1to4}
      - vmulps xmm{k}{z}, xmm, m128
      - vmulps ymm{k}{z}, ymm, m32{1to8}
      - vmulps ymm{k}{z}, ymm, m256
      - "{evex} vmulps xmm, xmm, m128"
      - "{evex} vmulps ymm, ymm, m256"
      - vmulsd xmm, xmm, m64
      - vmulsd xmm{k}, xmm, m64
      - vmulsd xmm{k}{z}, xmm, m64
      - "{evex} vmulsd xmm, xmm, m64"
      - vmulsh xmm, xmm, m16
      - vmulss xmm, xmm, m32
      - vmulss xmm{k}, xmm, m32
      - vmulss xmm{k}{z}, xmm, m32
      - "{evex} vmulss xmm, xmm, m32"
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
      - vpmadd52huq xmm, xmm, m64{1to2}
      - vpmadd52huq ymm, ymm, m64{1to4}
      - vpmadd52huq xmm{k}, xmm, m64{1to2}
      - vpmadd52huq xmm{k}, xmm, m128
      - vpmadd52huq ymm{k}, ymm, m64{1to4}
      - vpmadd52huq ymm{k}, ymm, m256
      - vpmadd52huq xmm{k}{z}, xmm, m64{1to2}
      - vpmadd52huq xmm{k}{z}, xmm, m128
      - vpmadd52huq ymm{k}{z}, ymm, m64{1to4}
      - vpmadd52huq ymm{k}{z}, ymm, m256
      - "{evex} vpmadd52huq xmm, xmm, m128"
      - "{evex} vpmadd52huq ymm, ymm, m256"
      - vpmadd52luq xmm, xmm, m64{1to2}
      - vpmadd52luq ymm, ymm, m64{1to4}
      - vpmadd52luq xmm{k}, xmm, m64{1to2}
      - vpmadd52luq xmm{k}, xmm, m128
      - vpmadd52luq ymm{k}, ymm, m64{1to4}
      - vpmadd52luq ymm{k}, ymm, m256
      - vpmadd52luq xmm{k}{z}, xmm, m64{1to2}
      - vpmadd52luq xmm{k}{z}, xmm, m128
      - vpmadd52luq ymm{k}{z}, ymm, m64{1to4}
      - vpmadd52luq ymm{k}{z}, ymm, m256
      - "{evex} vpmadd52luq xmm, xmm, m128"
      - "{evex} vpmadd52luq ymm, ymm, m256"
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
      - vsubph xmm, xmm, m16{1to8}
      - vsubph xmm, xmm, m128
      - vsubph ymm, ymm, m16{1to16}
      - vsubph ymm, ymm, m256
      - vsubsh xmm, xmm, m16
  - compute: 1*p01+1*p5
    latency: 5
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - cvtdq2pd xmm, xmm
      - cvtpd2dq xmm, xmm
      - cvtpd2ps xmm, xmm
      - cvtps2pd xmm, xmm
      - cvttpd2dq xmm, xmm
      - vcvtdq2pd xmm, xmm
      - "{evex} vcvtdq2pd xmm, xmm"
      - vcvtpd2dq xmm, xmm
      - vcvtpd2dq xmm{k}{z}, xmm
      - "{evex} vcvtpd2dq xmm, xmm"
      - vcvtpd2ps xmm, xmm
      - vcvtpd2ps xmm{k}{z}, xmm
      - "{evex} vcvtpd2ps xmm, xmm"
      - vcvtpd2udq xmm, xmm
      - vcvtpd2udq xmm{k}{z}, xmm
      - vcvtps2pd xmm, xmm
      - "{evex} vcvtps2pd xmm, xmm"
      - vcvtps2qq xmm, xmm
      - vcvtps2uqq xmm, xmm
      - vcvtqq2ps xmm, xmm
      - vcvtqq2ps xmm{k}{z}, xmm
      - vcvttpd2dq xmm, xmm
      - vcvttpd2dq xmm{k}{z}, xmm
      - "{evex} vcvttpd2dq xmm, xmm"
      - vcvttpd2udq xmm, xmm
      - vcvttpd2udq xmm{k}{z}, xmm
      - vcvttps2qq xmm, xmm
      - vcvttps2uqq xmm, xmm
      - vcvtudq2pd xmm, xmm
      - vcvtuqq2ps xmm, xmm
      - vcvtuqq2ps xmm{k}{z}, xmm
  - compute: 1*p01+1*p5
    load: 1*p23A
    latency: 5
    slots: 3
    complex_decoder: 3
    throughput: 1
    origin: [front_end]
    forms:
      - cvtpd2dq xmm, m128
      - cvttpd2dq xmm, m128
  - compute: 1*p01+1*p5
    load: 1*p23A
    latency: 8
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: [front_end]
    forms:
      - cvtpd2pi mm, m128
      - cvttpd2pi mm, m128
      - vcvtph2dq xmm, m16{1to4}
      - vcvtph2dq xmm, m64
      - vcvtph2dq ymm, m16{1to8}
      - vcvtph2dq ymm, m128
      - vcvtph2psx ymm, m16{1to8}
      - vcvtph2psx ymm, m128
      - vcvtph2udq xmm, m16{1to4}
      - vcvtph2udq xmm, m64
      - vcvtph2udq ymm, m16{1to8}
      - vcvtph2udq ymm, m128
      - vcvtps2phx xmm, m256
      - vcvttph2dq xmm, m16{1to4}
      - vcvttph2dq xmm, m64
      - vcvttph2dq ymm, m16{1to8}
      - vcvttph2dq ymm, m128
      - vcvttph2udq xmm, m16{1to4}
      - vcvttph2udq xmm, m64
      - vcvttph2udq ymm, m16{1to8}
      - vcvttph2udq ymm, m128
  - compute: 1*p01+1*p5
    latency: 8
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - cvtpd2pi mm, xmm
      - cvttpd2pi mm, xmm
      - vcvtph2dq xmm, xmm
      - vcvtph2dq ymm, xmm
      - vcvtph2ps ymm, xmm
      - "{evex} vcvtph2ps ymm, xmm"
      - vcvtph2psx ymm, xmm
      - vcvtph2udq xmm, xmm
      - vcvtph2udq ymm, xmm
      - vcvtps2ph xmm, ymm, i8
      - "{evex} vcvtps2ph xmm, ymm, i8"
      - vcvtps2phx xmm, ymm
      - vcvttph2dq xmm, xmm
      - vcvttph2dq ymm, xmm
      - vcvttph2udq xmm, xmm
      - vcvttph2udq ymm, xmm
  - compute: 1*p01+1*p5
    load: 1*p23A
    latency: 5
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: [front_end]
    forms:
      - cvtpd2ps xmm, m128
      - vcvtpd2dq xmm, m64{1to2}
      - vcvtpd2dq xmm, m128
      - vcvtpd2dq xmm{k}{z}, m64{1to2}
      - vcvtpd2dq xmm{k}{z}, m128
      - "{evex} vcvtpd2dq xmm, m128"
      - vcvtpd2ps xmm, m64{1to2}
      - vcvtpd2ps xmm, m128
      - vcvtpd2ps xmm{k}{z}, m64{1to2}
      - vcvtpd2ps xmm{k}{z}, m128
      - "{evex} vcvtpd2ps xmm, m128"
      - vcvtpd2udq xmm, m64{1to2}
      - vcvtpd2udq xmm, m128
      - vcvtpd2udq xmm{k}{z}, m64{1to2}
      - vcvtpd2udq xmm{k}{z}, m128
      - vcvtqq2ps xmm, m64{1to2}
      - vcvtqq2ps xmm, m128
      - vcvtqq2ps xmm{k}{z}, m64{1to2}
      - vcvtqq2ps xmm{k}{z}, m128
      - vcvttpd2dq xmm, m64{1to2}
      - vcvttpd2dq xmm, m128
      - vcvttpd2dq xmm{k}{z}, m64{1to2}
      - vcvttpd2dq xmm{k}{z}, m128
      - "{evex} vcvttpd2dq xmm, m128"
      - vcvttpd2udq xmm, m64{1to2}
      - vcvttpd2udq xmm, m128
      - vcvttpd2udq xmm{k}{z}, m64{1to2}
      - vcvttpd2udq xmm{k}{z}, m128
      - vcvtuqq2ps xmm, m64{1to2}
      - vcvtuqq2ps xmm, m128
      - vcvtuqq2ps xmm{k}{z}, m64{1to2}
      - vcvtuqq2ps xmm{k}{z}, m128
  - compute: 1*p01+1*p5
    latency: 6
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - cvtpi2pd xmm, mm
      - vcvtph2ps xmm, xmm
      - "{evex} vcvtph2ps xmm, xmm"
      - vcvtph2psx xmm, xmm
      - vcvtps2ph xmm, xmm, i8
      - "{evex} vcvtps2ph xmm, xmm, i8"
      - vcvtps2phx xmm, xmm
  - compute: 1*p01
    load: 1*p23A
    latency: 4
    throughput: 0.5
    origin: [front_end]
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
      - mulpd xmm, m128
      - mulps xmm, m128
      - mulsd xmm, m64
      - mulss xmm, m32
  - compute: 1*p0+1*p01
    latency: 5
    latencies: {2 to 1: 7}
    slots: 2
    complex_decoder: 4
    throughput: 1.04
    origin: [front_end]
    forms:
      - cvtpi2ps xmm, mm
  - compute: 1*p01
    load: 1*p23A
    latency: 4
    complex_decoder: 5
    indexed: {slots: 2, decoded: 1}
    throughput: 0.5
    origin: [front_end]
    forms:
      - cvtps2pd xmm, m64
      - vcvtps2pd xmm, m32{1to2}
      - vcvtps2pd xmm, m64
      - vcvtps2pd ymm, m32{1to4}
      - vcvtps2pd xmm{k}, m32{1to2}
      - vcvtps2pd xmm{k}, m64
      - vcvtps2pd ymm{k}, m32{1to4}
      - vcvtps2pd xmm{k}{z}, m32{1to2}
      - vcvtps2pd xmm{k}{z}, m64
      - vcvtps2pd ymm{k}{z}, m32{1to4}
      - "{evex} vcvtps2pd xmm, m64"
  - compute: 1*p0
    load: 1*p23A
    latency: 6
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - cvtps2pi mm, m64
      - cvttps2pi mm, m64
  - compute: 1*p0+1*p015
    latency: 9
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - cvtps2pi mm, xmm
      - cvttps2pi mm, xmm
  - compute: 1*p0+1*p01
    load: 1*p23A
    latency: 6
    slots: 3
    complex_decoder: 3
    throughput: 1
    origin: [front_end]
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
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - cvtsd2si r32, xmm
      - cvtsd2si r64, xmm
      - cvtss2si r32, xmm
      - cvttsd2si r32, xmm
      - cvttsd2si r64, xmm
      - cvttss2si r32, xmm
      - vcvtsd2si r32, xmm
      - vcvtsd2si r64, xmm
      - "{evex} vcvtsd2si r32, xmm"
      - "{evex} vcvtsd2si r64, xmm"
      - vcvtsd2usi r32, xmm
      - vcvtsd2usi r64, xmm
      - vcvtss2si r32, xmm
      - "{evex} vcvtss2si r32, xmm"
      - vcvtss2usi r32, xmm
      - vcvttsd2si r32, xmm
      - vcvttsd2si r64, xmm
      - "{evex} vcvttsd2si r32, xmm"
      - "{evex} vcvttsd2si r64, xmm"
      - vcvttsd2usi r32, xmm
      - vcvttsd2usi r64, xmm
      - vcvttss2si r32, xmm
      - "{evex} vcvttss2si r32, xmm"
      - vcvttss2usi r32, xmm
  - compute: 1*p01+1*p5
    load: 1*p23A
    latency: 1
    latencies: {2 to 1: 5}
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: [front_end]
    forms:
      - cvtsd2ss xmm, m64
      - cvtsi2ss xmm, m64
  - compute: 1*p01+1*p5
    latency: 1
    latencies: {2 to 1: 5}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - cvtsd2ss xmm, xmm
  - compute: 1*p01+1*p5
    latency: 4
    latencies: {2 to 1: 6}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - cvtsi2sd xmm, r32
      - cvtsi2sd xmm, r64
      - cvtsi2ss xmm, r32
  - compute: 1*p01+2*p5
    latency: 1
    latencies: {2 to 1: 7}
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: [front_end]
    forms:
      - cvtsi2ss xmm, r64
  - compute: 1*p01+1*p5
    latency: 4
    latencies: {2 to 1: 5}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - cvtss2sd xmm, xmm
      - vcvtdq2pd xmm{k}, xmm
      - vcvtps2pd xmm{k}, xmm
      - vcvtps2qq xmm{k}, xmm
      - vcvtps2uqq xmm{k}, xmm
      - vcvttps2qq xmm{k}, xmm
      - vcvttps2uqq xmm{k}, xmm
      - vcvtudq2pd xmm{k}, xmm
  - compute: 1*p0+1*p01
    load: 1*p23A
    latency: 7
    slots: 3
    complex_decoder: 3
    throughput: 1
    origin: [front_end]
    forms:
      - cvtss2si r64, m32
      - cvttss2si r64, m32
  - compute: 1*p0+1*p01+1*p5
    latency: 7
    slots: 3
    complex_decoder: 3
    throughput: 1
    origin: [front_end]
    forms:
      - cvtss2si r64, xmm
      - cvttss2si r64, xmm
      - vcvtss2si r64, xmm
      - "{evex} vcvtss2si r64, xmm"
      - vcvtss2usi r64, xmm
      - vcvttss2si r64, xmm
      - "{evex} vcvttss2si r64, xmm"
      - vcvttss2usi r64, xmm
  - compute: 1*p0156B+1*p06
    latency: 2
    busy: 1*serial
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - cwd
  - compute: 1*p0156B
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    slots: 3
    complex_decoder: 3
    throughput: 0.5
    origin: [front_end]
    forms:
      - dec m8
      - dec m32
      - dec m64
      - inc m8
      - inc m32
      - inc m64
      - not m8
      - not m32
      - not m64
  - compute: 1*p0156B
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    slots: 3
    complex_decoder: 3
    throughput: 0.53
    origin: [front_end]
    forms:
      - dec m16
      - inc m16
  - compute: 1*p0156B
    latency: 1
    fuses_with: [e, ne, l, ge, le, g]
    throughput: 0.2
    origin: [front_end]
    forms:
      - dec r8
      - dec r16
      - dec r32
      - inc r8
      - inc r16
      - inc r32
  - compute: 1*p0156B
    latency: 1
    fuses_with: [e, ne, l, ge, le, g]
    throughput: 0.17
    origin: [front_end]
    forms:
      - dec r64
      - inc r64
  - compute: 3*p1
    load: 1*p23A
    latency: 17
    busy: 6*integer-divider
    slots: 5
    decoded: 4
    throughput: 6
    origin: [ports, front_end]
    forms:
      - div m8
      - idiv m8
  - compute: 1*p0156B+3*p1
    load: 1*p23A
    latency: 16
    latencies: {1 to rax: 11, rax to rax: 12, 1 to rdx: 15}
    busy: 6*integer-divider
    slots: 7
    decoded: 4
    microcode: 2
    throughput: 6
    origin: [front_end]
    forms:
      - div m16
      - idiv m16
  - compute: 3*p1
    load: 1*p23A
    latency: 15
    latencies: {1 to rax: 10, rax to rax: 11, 1 to rdx: 14}
    busy: 6*integer-divider
    slots: 3
    complex_decoder: 3
    throughput: 6
    origin: [front_end]
    forms:
      - div m32
      - idiv m32
  - compute: 3*p1
    load: 1*p23A
    latency: 18
    latencies: {1 to rax: 14, rax to rax: 14}
    busy: 10*integer-divider
    slots: 5
    throughput: 10
    origin: [front_end]
    forms:
      - div m64
      - idiv m64
  - compute: 3*p1
    latency: 17
    busy: 6*integer-divider
    slots: 4
    throughput: 6
    origin: [front_end]
    forms:
      - div r8
      - idiv r8
  - compute: 3*p1
    latency: 39
    latencies: {rax to rax: 17}
    busy: 6*integer-divider
    slots: 4
    throughput: 6
    origin: [front_end]
    forms:
      - div r8h
      - idiv r8h
  - compute: 1*p0156B+3*p1
    latency: 16
    latencies: {1 to rax: 11, rax to rax: 12, 1 to rdx: 15}
    busy: 6*integer-divider
    slots: 6
    decoded: 4
    microcode: 2
    throughput: 6
    origin: [front_end]
    forms:
      - div r16
      - idiv r16
  - compute: 3*p1
    latency: 15
    latencies: {1 to rax: 10, rax to rax: 11, 1 to rdx: 14}
    busy: 6*integer-divider
    slots: 4
    throughput: 6
    origin: [front_end]
    forms:
      - div r32
      - idiv r32
  - compute: 3*p1
    latency: 18
    latencies: {1 to rax: 14, rax to rax: 14}
    busy: 10*integer-divider
    slots: 5
    throughput: 10
    origin: [front_end]
    forms:
      - div r64
      - idiv r64
  - compute: 1*p0
    load: 1*p23A
    latency: 13
    busy: 4*divider
    throughput: 4
    origin: [latency, front_end]
    forms:
      - divpd xmm, m128
      - divsd xmm, m64
      - vdivpd xmm, xmm, m64{1to2}
      - vdivpd xmm, xmm, m128
      - vdivpd xmm{k}, xmm, m64{1to2}
      - vdivpd xmm{k}, xmm, m128
      - vdivpd xmm{k}{z}, xmm, m64{1to2}
      - vdivpd xmm{k}{z}, xmm, m128
      - "{evex} vdivpd xmm, xmm, m128"
      - vdivsd xmm, xmm, m64
      - vdivsd xmm{k}, xmm, m64
      - vdivsd xmm{k}{z}, xmm, m64
      - "{evex} vdivsd xmm, xmm, m64"
  - compute: 1*p0
    latency: 13
    busy: 4*divider
    throughput: 4
    origin: [latency, front_end]
    forms:
      - divpd xmm, xmm
      - divsd xmm, xmm
      - vdivpd xmm, xmm, xmm
      - vdivpd xmm{k}, xmm, xmm
      - vdivpd xmm{k}{z}, xmm, xmm
      - "{evex} vdivpd xmm, xmm, xmm"
      - vdivsd xmm, xmm, xmm
      - vdivsd xmm{k}, xmm, xmm
      - vdivsd xmm{k}{z}, xmm, xmm
      - "{evex} vdivsd xmm, xmm, xmm"
  - compute: 1*p0
    load: 1*p23A
    latency: 11
    busy: 3*divider
    throughput: 3
    origin: [latency, front_end]
    forms:
      - divps xmm, m128
      - divss xmm, m32
      - vdivps xmm, xmm, m32{1to4}
      - vdivps xmm, xmm, m128
      - vdivps xmm{k}, xmm, m32{1to4}
      - vdivps xmm{k}, xmm, m128
      - vdivps xmm{k}{z}, xmm, m32{1to4}
      - vdivps xmm{k}{z}, xmm, m128
      - "{evex} vdivps xmm, xmm, m128"
      - vdivss xmm, xmm, m32
      - vdivss xmm{k}, xmm, m32
      - vdivss xmm{k}{z}, xmm, m32
      - "{evex} vdivss xmm, xmm, m32"
  - compute: 1*p0
    latency: 11
    busy: 3*divider
    throughput: 3
    origin: [latency, front_end]
    forms:
      - divps xmm, xmm
      - divss xmm, xmm
      - vdivps xmm, xmm, xmm
      - vdivps xmm{k}, xmm, xmm
      - vdivps xmm{k}{z}, xmm, xmm
      - "{evex} vdivps xmm, xmm, xmm"
      - vdivss xmm, xmm, xmm
      - vdivss xmm{k}, xmm, xmm
      - vdivss xmm{k}{z}, xmm, xmm
      - "{evex} vdivss xmm, xmm, xmm"
  - compute: 2*p01+1*p15
    load: 1*p23A
    latency: 9
    slots: 4
    complex_decoder: 2
    throughput: 1.05
    origin: [front_end]
    forms:
      - dppd xmm, m128, i8
  - compute: 2*p01+1*p15
    latency: 9
    busy: 1.11*serial
    slots: 3
    complex_decoder: 3
    throughput: 1.11
    origin: [front_end]
    forms:
      - dppd xmm, xmm, i8
  - compute: 2*p01+1*p06+2*p15+1*p5
    load: 1*p23A
    latency: 14
    busy: 4*serial
    slots: 7
    decoded: 4
    microcode: 3
    complex_decoder: 0
    throughput: 4
    origin: [front_end]
    forms:
      - dpps xmm, m128, i8
      - vdpps xmm, xmm, m128, i8
      - vdpps ymm, ymm, m256, i8
  - compute: 2*p01+1*p06+2*p15+1*p5
    latency: 14
    busy: 4*serial
    slots: 6
    decoded: 3
    microcode: 3
    complex_decoder: 0
    throughput: 4
    origin: [front_end]
    forms:
      - dpps xmm, xmm, i8
      - vdpps xmm, xmm, xmm, i8
      - vdpps ymm, ymm, ymm, i8
  - compute: 1*p0+8*p05+1*p06
    latency: 1
    busy: 7*serial
    slots: 10
    decoded: 1
    microcode: 10
    complex_decoder: 0
    throughput: 7
    origin: [front_end]
    forms:
      - emms
  - compute: 2*p0+20*p06+2*p1+9*p5
    load: 12*p23A
    store_address: 5*p78
    store_data: 4*p49
    latency: 1
    busy: 124*serial
    slots: 48
    decoded: 3
    microcode: 45
    complex_decoder: 0
    throughput: 123.88
    origin: [latency, front_end]
    forms:
      - enter i16, i8
  - compute: 1*p5
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - extractps m32, xmm, i8
      - vextractps m32, xmm, i8
      - "{evex} vextractps m32, xmm, i8"
  - compute: 1*p0+1*p5
    latency: 3
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - extractps r32, xmm, i8
      - pextrw r32, mm, i8
      - ptest xmm, xmm
      - vextractps r32, xmm, i8
      - "{evex} vextractps r32, xmm, i8"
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
    load: 1*p23A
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
    load: 2*p23A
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
    store_address: 2*p78
    store_data: 2*p49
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
  - compute: 1*p0156B+2*p05
    latency: 3
    slots: 3
    complex_decoder: 3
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
    load: 1*p23A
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
    complex_decoder: 4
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
    load: 1*p23A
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
    load: 1*p23A
    latency: 3
    latencies: {1 to any: 6}
    slots: 2
    complex_decoder: 4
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
    load: 1*p23A
    latency: 1
    latencies: {1 to any: 4}
    slots: 2
    complex_decoder: 4
    throughput: 2
    origin: derived
    forms:
      - ficom m16
      - ficom m32
      - ficomp m16
      - ficomp m32
  - compute: 1*p0+1*p5
    load: 1*p23A
    latency: 15
    latencies: {1 to any: 18}
    busy: 4*divider
    slots: 2
    complex_decoder: 4
    throughput: 4
    origin: derived
    forms:
      - fidiv m16
      - fidiv m32
      - fidivr m16
      - fidivr m32
  - compute: 1*p0+1*p5
    load: 1*p23A
    latency: 4
    latencies: {1 to any: 7}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: derived
    forms:
      - fimul m16
      - fimul m32
  - compute: 1*p5
    store_address: 1*p78
    store_data: 1*p49
    latency: 3
    slots: 2
    complex_decoder: 4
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
  - load: 1*p23A
    throughput: 0.33
    origin: derived
    forms:
      - fld m32
      - fld m64
  - compute: 2*p05
    load: 2*p23A
    latency: 1
    slots: 4
    complex_decoder: 2
    throughput: 1
    origin: derived
    forms:
      - fld m80
  - compute: 2*p05
    load: 1*p23A
    latency: 7
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: derived
    forms:
      - fldcw m16
  - compute: 80*p015
    load: 1*p23A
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
    complex_decoder: 4
    throughput: 1
    origin: derived
    forms:
      - fldl2e
      - fldl2t
      - fldlg2
      - fldln2
      - fldpi
  - compute: 1*p0
    load: 1*p23A
    latency: 4
    throughput: 1
    origin: derived
    forms:
      - fmul m32
      - fmul m64
  - compute: 1*p0
    latency: 4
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
    store_address: 1*p78
    store_data: 1*p49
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
  - compute: 1*p0+1*p0156B
    store_address: 1*p78
    store_data: 1*p49
    latency: 3
    slots: 3
    complex_decoder: 3
    throughput: 1
    origin: derived
    forms:
      - fnstcw m16
      - fnstsw m16
  - compute: 1*p0+1*p0156B
    latency: 3
    slots: 2
    complex_decoder: 4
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
  - store_address: 1*p78
    store_data: 1*p49
    throughput: 0.5
    origin: derived
    forms:
      - fst m32
      - fst m64
      - fstp m32
      - fstp m64
  - compute: 3*p0156B
    store_address: 2*p78
    store_data: 2*p49
    latency: 1
    slots: 5
    decoded: 3
    microcode: 2
    complex_decoder: 0
    throughput: 1
    origin: derived
    forms:
      - fstp m80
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
    origin: derived
    forms:
      - fxrstor m
      - fxrstor64 m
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
    forms:
      - fxsave m
  - compute: 2*p0+5*p0156B+10*p06+10*p1+5*p5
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
    forms:
      - fxsave64 m
  - compute: 1*p15+2*p5
    load: 1*p23A
    latency: 5
    slots: 4
    complex_decoder: 2
    throughput: 2
    origin: [front_end]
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
  - compute: 1*p15+2*p5
    latency: 5
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: [front_end]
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
  - compute: 1*p1
    load: 1*p23A
    latency: 3
    indexed: {slots: 2, decoded: 1}
    throughput: 1
    origin: [front_end]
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
  - compute: 2*p0156B+1*p06+1*p1
    load: 1*p23A
    latency: 4
    latencies: {any to rdx: 5}
    busy: 1.31*serial
    slots: 4
    complex_decoder: 2
    indexed: {slots: 5, decoded: 4}
    throughput: 1.31
    origin: [front_end]
    forms:
      - imul m16
      - mul m16
  - compute: 1*p0156B+1*p06+1*p1
    load: 1*p23A
    latency: 4
    latencies: {any to flags: 3}
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 1
    origin: [front_end]
    forms:
      - imul m32
      - mul m32
  - compute: 1*p1+1*p5
    load: 1*p23A
    latency: 3
    latencies: {any to rdx: 4}
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: [front_end]
    forms:
      - imul m64
      - mul m64
  - compute: 2*p0156B+1*p06+1*p1
    latency: 4
    latencies: {any to rdx: 5}
    busy: 1.71*serial
    slots: 4
    complex_decoder: 2
    throughput: 1.71
    origin: [front_end]
    forms:
      - imul r16
      - mul r16
  - compute: 1*p0156B+1*p1
    load: 1*p23A
    latency: 4
    latencies: {2 to flags: 3}
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: [front_end]
    forms:
      - imul r16, m16, i8
      - imul r16, m16, i16
  - compute: 1*p0156B+1*p1
    latency: 4
    latencies: {2 to flags: 3}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - imul r16, r16, i8
      - imul r16, r16, i16
  - compute: 1*p0156B+1*p06+1*p1
    latency: 4
    latencies: {any to flags: 3}
    slots: 3
    complex_decoder: 3
    throughput: 1
    origin: [front_end]
    forms:
      - imul r32
      - mul r32
  - compute: 1*p1+1*p5
    latency: 3
    latencies: {any to rdx: 4}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - imul r64
      - mul r64
  - compute: 7*p0+5*p0156B+25*p06+19*p1+2*p15B+20*p5
    load: 6*p23A
    latency: 1
    busy: 10000*serial
    slots: 83
    decoded: 3
    microcode: 80
    complex_decoder: 0
    throughput: 10000
    origin: [latency, front_end, throughput]
    forms:
      - in al, dx
  - compute: 7*p0+4*p0156B+26*p06+19*p1+3*p15B+19*p5
    load: 7*p23A
    latency: 1
    busy: 10000*serial
    slots: 73
    decoded: 1
    microcode: 120
    complex_decoder: 2
    throughput: 10000
    origin: [front_end, throughput]
    forms:
      - in al, i8
  - compute: 7*p0+1*p01+4*p0156B+26*p06+19*p1+3*p15B+20*p5
    load: 7*p23A
    latency: 1
    busy: 10000*serial
    slots: 76
    decoded: 1
    microcode: 124
    complex_decoder: 2
    throughput: 10000
    origin: [latency, front_end, throughput]
    forms:
      - in ax, dx
  - compute: 7*p0+4*p0156B+26*p06+19*p1+3*p15B+20*p5
    load: 7*p23A
    latency: 1
    busy: 10000*serial
    slots: 85
    decoded: 3
    microcode: 82
    complex_decoder: 0
    throughput: 10000
    origin: [front_end, throughput]
    forms:
      - in ax, i8
  - compute: 7*p0+1*p01+2*p0156B+28*p06+21*p1+4*p15B+20*p5
    load: 9*p23A
    latency: 1
    busy: 10000*serial
    slots: 91
    decoded: 3
    microcode: 88
    complex_decoder: 0
    throughput: 10000
    origin: [latency, front_end, throughput]
    forms:
      - in eax, dx
  - compute: 7*p0+4*p0156B+28*p06+22*p1+3*p15B+20*p5
    load: 9*p23A
    latency: 1
    busy: 10000*serial
    slots: 92
    decoded: 3
    microcode: 89
    complex_decoder: 0
    throughput: 10000
    origin: [front_end, throughput]
    forms:
      - in eax, i8
  - compute: 1*p06
    latency: 1
    busy: 12*serial
    slots: 4
    decoded: 1
    microcode: 4
    complex_decoder: 0
    throughput: 12
    origin: derived
    forms:
      - incsspd r32
      - incsspq r64
      - mov sreg, r16
      - mov sreg, r32
      - mov sreg, r64
  - compute: 7*p0+7*p0156B+24*p06+17*p1+18*p5
    load: 8*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    busy: 10000*serial
    slots: 73
    decoded: 1
    microcode: 120
    complex_decoder: 0
    throughput: 10000
    origin: [latency, front_end, throughput]
    forms:
      - insb
  - compute: 3*p0+5*p0156B+10*p06+12*p1+9*p5
    latency: 1
    busy: 116*serial
    slots: 46
    decoded: 1
    microcode: 52
    throughput: 116
    origin: [latency, front_end]
    forms:
      - rep insb
  - compute: 3*p0+5*p0156B+10*p06+12*p1+9*p5
    latency: 1
    busy: 109*serial
    slots: 46
    decoded: 1
    microcode: 52
    throughput: 109.13
    origin: [latency, front_end]
    forms:
      - repne insb
  - compute: 7*p0+7*p0156B+27*p06+17*p1+21*p5
    load: 11*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    busy: 10000*serial
    slots: 82
    decoded: 1
    microcode: 129
    complex_decoder: 0
    throughput: 10000
    origin: [latency, front_end, throughput]
    forms:
      - insd
  - compute: 3*p0+5*p0156B+10*p06+12*p1+9*p5
    latency: 1
    busy: 109*serial
    slots: 46
    decoded: 1
    microcode: 51
    throughput: 109.13
    origin: [latency, front_end]
    forms:
      - rep insd
  - compute: 3*p0+5*p0156B+10*p06+12*p1+9*p5
    latency: 1
    busy: 116*serial
    slots: 46
    decoded: 1
    microcode: 51
    throughput: 115.97
    origin: [latency, front_end]
    forms:
      - repne insd
  - compute: 1*p5
    load: 1*p23A
    latency: 1
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - insertps xmm, m32, i8
      - palignr mm, m64, i8
      - palignr xmm, m128, i8
      - pshufw mm, m64, i8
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
      - vinsertps xmm, xmm, m32, i8
      - "{evex} vinsertps xmm, xmm, m32, i8"
      - vpalignr xmm, xmm, m128, i8
      - vpalignr ymm, ymm, m256, i8
      - vpalignr zmm, zmm, m512, i8
      - "{evex} vpalignr xmm, xmm, m128, i8"
      - "{evex} vpalignr ymm, ymm, m256, i8"
      - vpermilpd xmm, m64{1to2}, i8
      - vpermilpd xmm, m128, i8
      - vpermilpd xmm, xmm, m64{1to2}
      - vpermilpd xmm, xmm, m128
      - vpermilpd ymm, m64{1to4}, i8
      - vpermilpd ymm, m256, i8
      - vpermilpd ymm, ymm, m64{1to4}
      - vpermilpd ymm, ymm, m256
      - vpermilpd zmm, m64{1to8}, i8
      - vpermilpd zmm, m512, i8
      - vpermilpd zmm, zmm, m64{1to8}
      - vpermilpd zmm, zmm, m512
      - vpermilpd xmm{k}, m64{1to2}, i8
      - vpermilpd xmm{k}, m128, i8
      - vpermilpd xmm{k}, xmm, m64{1to2}
      - vpermilpd xmm{k}, xmm, m128
      - vpermilpd ymm{k}, m64{1to4}, i8
      - vpermilpd ymm{k}, m256, i8
      - vpermilpd ymm{k}, ymm, m64{1to4}
      - vpermilpd ymm{k}, ymm, m256
      - vpermilpd zmm{k}, m64{1to8}, i8
      - vpermilpd zmm{k}, m512, i8
      - vpermilpd zmm{k}, zmm, m64{1to8}
      - vpermilpd zmm{k}, zmm, m512
      - vpermilpd xmm{k}{z}, m64{1to2}, i8
      - vpermilpd xmm{k}{z}, m128, i8
      - vpermilpd xmm{k}{z}, xmm, m64{1to2}
      - vpermilpd xmm{k}{z}, xmm, m128
      - vpermilpd ymm{k}{z}, m64{1to4}, i8
      - vpermilpd ymm{k}{z}, m256, i8
      - vpermilpd ymm{k}{z}, ymm, m64{1to4}
      - vpermilpd ymm{k}{z}, ymm, m256
      - vpermilpd zmm{k}{z}, m64{1to8}, i8
      - vpermilpd zmm{k}{z}, m512, i8
      - vpermilpd zmm{k}{z}, zmm, m64{1to8}
      - vpermilpd zmm{k}{z}, zmm, m512
      - "{evex} vpermilpd xmm, m128, i8"
      - "{evex} vpermilpd xmm, xmm, m128"
      - "{evex} vpermilpd ymm, m256, i8"
      - "{evex} vpermilpd ymm, ymm, m256"
      - vpermilps xmm, m32{1to4}, i8
      - vpermilps xmm, m128, i8
      - vpermilps xmm, xmm, m32{1to4}
      - vpermilps xmm, xmm, m128
      - vpermilps ymm, m32{1to8}, i8
      - vpermilps ymm, m256, i8
      - vpermilps ymm, ymm, m32{1to8}
      - vpermilps ymm, ymm, m256
      - vpermilps zmm, m32{1to16}, i8
      - vpermilps zmm, m512, i8
      - vpermilps zmm, zmm, m32{1to16}
      - vpermilps zmm, zmm, m512
      - vpermilps xmm{k}, m32{1to4}, i8
      - vpermilps xmm{k}, m128, i8
      - vpermilps xmm{k}, xmm, m32{1to4}
      - vpermilps xmm{k}, xmm, m128
      - vpermilps ymm{k}, m32{1to8}, i8
      - vpermilps ymm{k}, m256, i8
      - vpermilps ymm{k}, ymm, m32{1to8}
      - vpermilps ymm{k}, ymm, m256
      - vpermilps zmm{k}, m32{1to16}, i8
      - vpermilps zmm{k}, m512, i8
      - vpermilps zmm{k}, zmm, m32{1to16}
      - vpermilps zmm{k}, zmm, m512
      - vpermilps xmm{k}{z}, m32{1to4}, i8
      - vpermilps xmm{k}{z}, m128, i8
      - vpermilps xmm{k}{z}, xmm, m32{1to4}
      - vpermilps xmm{k}{z}, xmm, m128
      - vpermilps ymm{k}{z}, m32{1to8}, i8
      - vpermilps ymm{k}{z}, m256, i8
      - vpermilps ymm{k}{z}, ymm, m32{1to8}
      - vpermilps ymm{k}{z}, ymm, m256
      - vpermilps zmm{k}{z}, m32{1to16}, i8
      - vpermilps zmm{k}{z}, m512, i8
      - vpermilps zmm{k}{z}, zmm, m32{1to16}
      - vpermilps zmm{k}{z}, zmm, m512
      - "{evex} vpermilps xmm, m128, i8"
      - "{evex} vpermilps xmm, xmm, m128"
      - "{evex} vpermilps ymm, m256, i8"
      - "{evex} vpermilps ymm, ymm, m256"
      - vpshufb zmm, zmm, m512
      - vpshufd zmm, m32{1to16}, i8
      - vpshufd zmm, m512, i8
      - vpshufd zmm{k}, m32{1to16}, i8
      - vpshufd zmm{k}, m512, i8
      - vpshufd zmm{k}{z}, m32{1to16}, i8
      - vpshufd zmm{k}{z}, m512, i8
      - vpshufhw zmm, m512, i8
      - vpshuflw zmm, m512, i8
      - vpslldq zmm, m512, i8
      - vpsrldq zmm, m512, i8
      - vshufpd zmm, zmm, m64{1to8}, i8
      - vshufpd zmm, zmm, m512, i8
      - vshufpd zmm{k}, zmm, m64{1to8}, i8
      - vshufpd zmm{k}, zmm, m512, i8
      - vshufpd zmm{k}{z}, zmm, m64{1to8}, i8
      - vshufpd zmm{k}{z}, zmm, m512, i8
      - vshufps zmm, zmm, m32{1to16}, i8
      - vshufps zmm, zmm, m512, i8
      - vshufps zmm{k}, zmm, m32{1to16}, i8
      - vshufps zmm{k}, zmm, m512, i8
      - vshufps zmm{k}{z}, zmm, m32{1to16}, i8
      - vshufps zmm{k}{z}, zmm, m512, i8
  - compute: 1*p5
    latency: 1
    throughput: 1
    origin: [front_end]
    forms:
      - insertps xmm, xmm, i8
      - movddup xmm, xmm
      - movhlps xmm, xmm
      - movlhps xmm, xmm
      - palignr mm, mm, i8
      - palignr xmm, xmm, i8
      - pshufw mm, mm, i8
      - punpckhbw mm, mm
      - punpckhdq mm, mm
      - punpckhwd mm, mm
      - punpcklbw mm, mm
      - punpckldq mm, mm
      - punpcklwd mm, mm
      - unpckhpd xmm, xmm
      - unpckhps xmm, xmm
      - unpcklpd xmm, xmm
      - unpcklps xmm, xmm
      - valignd xmm, xmm, xmm, i8
      - valignd xmm{k}, xmm, xmm, i8
      - valignd xmm{k}{z}, xmm, xmm, i8
      - valignq xmm, xmm, xmm, i8
      - valignq xmm{k}, xmm, xmm, i8
      - valignq xmm{k}{z}, xmm, xmm, i8
      - vbroadcasti32x2 xmm, xmm
      - vbroadcasti32x2 xmm{k}, xmm
      - vbroadcasti32x2 xmm{k}{z}, xmm
      - vbroadcastss xmm, xmm
      - vbroadcastss xmm{k}, xmm
      - vbroadcastss xmm{k}{z}, xmm
      - "{evex} vbroadcastss xmm, xmm"
      - vinsertps xmm, xmm, xmm, i8
      - "{evex} vinsertps xmm, xmm, xmm, i8"
      - vmovddup xmm, xmm
      - vmovddup ymm, ymm
      - vmovddup zmm, zmm
      - vmovddup xmm{k}, xmm
      - vmovddup ymm{k}, ymm
      - vmovddup zmm{k}, zmm
      - vmovddup xmm{k}{z}, xmm
      - vmovddup ymm{k}{z}, ymm
      - vmovddup zmm{k}{z}, zmm
      - "{evex} vmovddup xmm, xmm"
      - "{evex} vmovddup ymm, ymm"
      - vmovhlps xmm, xmm, xmm
      - "{evex} vmovhlps xmm, xmm, xmm"
      - vmovlhps xmm, xmm, xmm
      - "{evex} vmovlhps xmm, xmm, xmm"
      - vmovshdup zmm, zmm
      - vmovshdup zmm{k}, zmm
      - vmovshdup zmm{k}{z}, zmm
      - vmovsldup zmm, zmm
      - vmovsldup zmm{k}, zmm
      - vmovsldup zmm{k}{z}, zmm
      - vpalignr xmm, xmm, xmm, i8
      - vpalignr ymm, ymm, ymm, i8
      - vpalignr zmm, zmm, zmm, i8
      - "{evex} vpalignr xmm, xmm, xmm, i8"
      - "{evex} vpalignr ymm, ymm, ymm, i8"
      - vpbroadcastb xmm, xmm
      - "{evex} vpbroadcastb xmm, xmm"
      - vpbroadcastd xmm, xmm
      - vpbroadcastd xmm{k}, xmm
      - vpbroadcastd xmm{k}{z}, xmm
      - "{evex} vpbroadcastd xmm, xmm"
      - vpbroadcastq xmm, xmm
      - vpbroadcastq xmm{k}, xmm
      - vpbroadcastq xmm{k}{z}, xmm
      - "{evex} vpbroadcastq xmm, xmm"
      - vpbroadcastw xmm, xmm
      - "{evex} vpbroadcastw xmm, xmm"
      - vpermilpd xmm, xmm, i8
      - vpermilpd xmm, xmm, xmm
      - vpermilpd ymm, ymm, i8
      - vpermilpd ymm, ymm, ymm
      - vpermilpd zmm, zmm, i8
      - vpermilpd zmm, zmm, zmm
      - vpermilpd xmm{k}, xmm, i8
      - vpermilpd xmm{k}, xmm, xmm
      - vpermilpd ymm{k}, ymm, i8
      - vpermilpd ymm{k}, ymm, ymm
      - vpermilpd zmm{k}, zmm, i8
      - vpermilpd zmm{k}, zmm, zmm
      - vpermilpd xmm{k}{z}, xmm, i8
      - vpermilpd xmm{k}{z}, xmm, xmm
      - vpermilpd ymm{k}{z}, ymm, i8
      - vpermilpd ymm{k}{z}, ymm, ymm
      - vpermilpd zmm{k}{z}, zmm, i8
      - vpermilpd zmm{k}{z}, zmm, zmm
      - "{evex} vpermilpd xmm, xmm, i8"
      - "{evex} vpermilpd xmm, xmm, xmm"
      - "{evex} vpermilpd ymm, ymm, i8"
      - "{evex} vpermilpd ymm, ymm, ymm"
      - vpermilps xmm, xmm, i8
      - vpermilps xmm, xmm, xmm
      - vpermilps ymm, ymm, i8
      - vpermilps ymm, ymm, ymm
      - vpermilps zmm, zmm, i8
      - vpermilps zmm, zmm, zmm
      - vpermilps xmm{k}, xmm, i8
      - vpermilps xmm{k}, xmm, xmm
      - vpermilps ymm{k}, ymm, i8
      - vpermilps ymm{k}, ymm, ymm
      - vpermilps zmm{k}, zmm, i8
      - vpermilps zmm{k}, zmm, zmm
      - vpermilps xmm{k}{z}, xmm, i8
      - vpermilps xmm{k}{z}, xmm, xmm
      - vpermilps ymm{k}{z}, ymm, i8
      - vpermilps ymm{k}{z}, ymm, ymm
      - vpermilps zmm{k}{z}, zmm, i8
      - vpermilps zmm{k}{z}, zmm, zmm
      - "{evex} vpermilps xmm, xmm, i8"
      - "{evex} vpermilps xmm, xmm, xmm"
      - "{evex} vpermilps ymm, ymm, i8"
      - "{evex} vpermilps ymm, ymm, ymm"
      - vpshufb zmm, zmm, zmm
      - vpshufd zmm, zmm, i8
      - vpshufd zmm{k}, zmm, i8
      - vpshufd zmm{k}{z}, zmm, i8
      - vpshufhw zmm, zmm, i8
      - vpshuflw zmm, zmm, i8
      - vpslldq zmm, zmm, i8
      - vpsrldq zmm, zmm, i8
      - vpunpckhbw zmm, zmm, zmm
      - vpunpckhdq zmm, zmm, zmm
      - vpunpckhdq zmm{k}, zmm, zmm
      - vpunpckhdq zmm{k}{z}, zmm, zmm
      - vpunpckhqdq zmm, zmm, zmm
      - vpunpckhqdq zmm{k}, zmm, zmm
      - vpunpckhqdq zmm{k}{z}, zmm, zmm
      - vpunpckhwd zmm, zmm, zmm
      - vpunpcklbw zmm, zmm, zmm
      - vpunpckldq zmm, zmm, zmm
      - vpunpckldq zmm{k}, zmm, zmm
      - vpunpckldq zmm{k}{z}, zmm, zmm
      - vpunpcklqdq zmm, zmm, zmm
      - vpunpcklqdq zmm{k}, zmm, zmm
      - vpunpcklqdq zmm{k}{z}, zmm, zmm
      - vpunpcklwd zmm, zmm, zmm
      - vshufpd zmm, zmm, zmm, i8
      - vshufpd zmm{k}, zmm, zmm, i8
      - vshufpd zmm{k}{z}, zmm, zmm, i8
      - vshufps zmm, zmm, zmm, i8
      - vshufps zmm{k}, zmm, zmm, i8
      - vshufps zmm{k}{z}, zmm, zmm, i8
      - vunpckhpd xmm, xmm, xmm
      - vunpckhpd ymm, ymm, ymm
      - vunpckhpd zmm, zmm, zmm
      - vunpckhpd xmm{k}, xmm, xmm
      - vunpckhpd ymm{k}, ymm, ymm
      - vunpckhpd zmm{k}, zmm, zmm
      - vunpckhpd xmm{k}{z}, xmm, xmm
      - vunpckhpd ymm{k}{z}, ymm, ymm
      - vunpckhpd zmm{k}{z}, zmm, zmm
      - "{evex} vunpckhpd xmm, xmm, xmm"
      - "{evex} vunpckhpd ymm, ymm, ymm"
      - vunpckhps xmm, xmm, xmm
      - vunpckhps ymm, ymm, ymm
      - vunpckhps zmm, zmm, zmm
      - vunpckhps xmm{k}, xmm, xmm
      - vunpckhps ymm{k}, ymm, ymm
      - vunpckhps zmm{k}, zmm, zmm
      - vunpckhps xmm{k}{z}, xmm, xmm
      - vunpckhps ymm{k}{z}, ymm, ymm
      - vunpckhps zmm{k}{z}, zmm, zmm
      - "{evex} vunpckhps xmm, xmm, xmm"
      - "{evex} vunpckhps ymm, ymm, ymm"
      - vunpcklpd xmm, xmm, xmm
      - vunpcklpd ymm, ymm, ymm
      - vunpcklpd zmm, zmm, zmm
      - vunpcklpd xmm{k}, xmm, xmm
      - vunpcklpd ymm{k}, ymm, ymm
      - vunpcklpd zmm{k}, zmm, zmm
      - vunpcklpd xmm{k}{z}, xmm, xmm
      - vunpcklpd ymm{k}{z}, ymm, ymm
      - vunpcklpd zmm{k}{z}, zmm, zmm
      - "{evex} vunpcklpd xmm, xmm, xmm"
      - "{evex} vunpcklpd ymm, ymm, ymm"
      - vunpcklps xmm, xmm, xmm
      - vunpcklps ymm, ymm, ymm
      - vunpcklps zmm, zmm, zmm
      - vunpcklps xmm{k}, xmm, xmm
      - vunpcklps ymm{k}, ymm, ymm
      - vunpcklps zmm{k}, zmm, zmm
      - vunpcklps xmm{k}{z}, xmm, xmm
      - vunpcklps ymm{k}{z}, ymm, ymm
      - vunpcklps zmm{k}{z}, zmm, zmm
      - "{evex} vunpcklps xmm, xmm, xmm"
      - "{evex} vunpcklps ymm, ymm, ymm"
  - compute: 7*p0+5*p0156B+25*p06+17*p1+1*p15B+19*p5
    load: 9*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    busy: 10000*serial
    slots: 83
    decoded: 3
    microcode: 80
    complex_decoder: 0
    throughput: 10000
    origin: [latency, front_end, throughput]
    forms:
      - insw
  - compute: 3*p0+4*p0156B+10*p06+12*p1+9*p5
    latency: 1
    busy: 116*serial
    slots: 38
    decoded: 3
    microcode: 35
    complex_decoder: 0
    throughput: 115.85
    origin: [latency, front_end]
    forms:
      - rep insw
  - compute: 3*p0+4*p0156B+10*p06+12*p1+9*p5
    latency: 1
    busy: 116*serial
    slots: 38
    decoded: 3
    microcode: 35
    complex_decoder: 0
    throughput: 115.98
    origin: [latency, front_end]
    forms:
      - repne insw
  - compute: 2*p0+10*p06+7*p1+5*p5
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    busy: 124.5*serial
    slots: 25
    decoded: 3
    microcode: 22
    complex_decoder: 0
    throughput: 124.67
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
  - compute: 5*p0+4*p0156B+8*p06+6*p1+2*p15B+7*p5
    load: 1*p23A
    store_address: 5*p78
    store_data: 5*p49
    latency: 1
    busy: 224*serial
    slots: 40
    decoded: 1
    microcode: 42
    complex_decoder: 2
    throughput: 224.15
    origin: [ports, front_end]
    forms:
      - invlpg m8
  - compute: 1*p06
    latency: 1
    origin: [front_end]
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
      - js rel8
      - js rel32
  - compute: 1*p0156B+1*p06
    latency: 1
    slots: 2
    complex_decoder: 4
    origin: derived
    forms:
      - jecxz rel8
  - compute: 1*p06
    load: 1*p23A
    latency: 1
    origin: [front_end]
    forms:
      - jmp m64
  - origin: [front_end]
    forms:
      - jmp rel8
      - jmp rel32
  - compute: 1*p0156B+1*p06
    latency: 1
    slots: 2
    complex_decoder: 4
    origin: [front_end]
    forms:
      - jrcxz rel8
  - compute: 1*p5
    latency: 4
    throughput: 1
    origin: [front_end]
    forms:
      - kaddb k, k, k
      - kaddd k, k, k
      - kaddq k, k, k
      - kaddw k, k, k
      - kshiftlb k, k, i8
      - kshiftld k, k, i8
      - kshiftlq k, k, i8
      - kshiftlw k, k, i8
      - kshiftrb k, k, i8
      - kshiftrd k, k, i8
      - kshiftrq k, k, i8
      - kshiftrw k, k, i8
      - kunpckbw k, k, k
      - kunpckdq k, k, k
      - kunpckwd k, k, k
      - vpbroadcastb xmm, r32
      - vpbroadcastb ymm, r32
      - vpbroadcastb zmm, r32
      - vpbroadcastd xmm, r32
      - vpbroadcastd ymm, r32
      - vpbroadcastd zmm, r32
      - vpbroadcastq xmm, r64
      - vpbroadcastq ymm, r64
      - vpbroadcastq zmm, r64
      - vpbroadcastw xmm, r32
      - vpbroadcastw ymm, r32
      - vpbroadcastw zmm, r32
  - compute: 1*p0
    latency: 1
    throughput: 1
    origin: [front_end]
    forms:
      - kandb k, k, k
      - kandd k, k, k
      - kandnb k, k, k
      - kandnd k, k, k
      - kandnq k, k, k
      - kandnw k, k, k
      - kandq k, k, k
      - kandw k, k, k
      - kmovb k, k
      - kmovd k, k
      - kmovq k, k
      - kmovw k, k
      - knotb k, k
      - knotd k, k
      - knotq k, k
      - knotw k, k
      - korb k, k, k
      - kord k, k, k
      - korq k, k, k
      - korw k, k, k
      - kxnorb k, k, k
      - kxnord k, k, k
      - kxnorq k, k, k
      - kxnorw k, k, k
      - kxorb k, k, k
      - kxord k, k, k
      - kxorq k, k, k
      - kxorw k, k, k
      - pabsb mm, mm
      - pabsd mm, mm
      - pabsw mm, mm
      - paddsb mm, mm
      - paddsw mm, mm
      - paddusb mm, mm
      - paddusw mm, mm
      - pavgb mm, mm
      - pavgw mm, mm
      - pcmpgtb mm, mm
      - pcmpgtd mm, mm
      - pcmpgtw mm, mm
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
      - psubsb mm, mm
      - psubsw mm, mm
      - psubusb mm, mm
      - psubusw mm, mm
      - vpabsb zmm, zmm
      - vpabsd zmm, zmm
      - vpabsd zmm{k}, zmm
      - vpabsd zmm{k}{z}, zmm
      - vpabsq zmm, zmm
      - vpabsq zmm{k}, zmm
      - vpabsq zmm{k}{z}, zmm
      - vpabsw zmm, zmm
      - vpaddsb zmm, zmm, zmm
      - vpaddsw zmm, zmm, zmm
      - vpaddusb zmm, zmm, zmm
      - vpaddusw zmm, zmm, zmm
      - vpavgb zmm, zmm, zmm
      - vpavgw zmm, zmm, zmm
      - vpmaxsb zmm, zmm, zmm
      - vpmaxsd zmm, zmm, zmm
      - vpmaxsd zmm{k}, zmm, zmm
      - vpmaxsd zmm{k}{z}, zmm, zmm
      - vpmaxsw zmm, zmm, zmm
      - vpmaxub zmm, zmm, zmm
      - vpmaxud zmm, zmm, zmm
      - vpmaxud zmm{k}, zmm, zmm
      - vpmaxud zmm{k}{z}, zmm, zmm
      - vpmaxuw zmm, zmm, zmm
      - vpminsb zmm, zmm, zmm
      - vpminsd zmm, zmm, zmm
      - vpminsd zmm{k}, zmm, zmm
      - vpminsd zmm{k}{z}, zmm, zmm
      - vpminsw zmm, zmm, zmm
      - vpminub zmm, zmm, zmm
      - vpminud zmm, zmm, zmm
      - vpminud zmm{k}, zmm, zmm
      - vpminud zmm{k}{z}, zmm, zmm
      - vpminuw zmm, zmm, zmm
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
      - vpshldq zmm, zmm, zmm, i8
      - vpshldvd zmm, zmm, zmm
      - vpshldvd zmm{k}, zmm, zmm
      - vpshldvd zmm{k}{z}, zmm, zmm
      - vpshldvq zmm, zmm, zmm
      - vpshldvq zmm{k}, zmm, zmm
      - vpshldvq zmm{k}{z}, zmm, zmm
      - vpshldvw zmm, zmm, zmm
      - vpshldw zmm, zmm, zmm, i8
      - vpshrdd zmm, zmm, zmm, i8
      - vpshrdq zmm, zmm, zmm, i8
      - vpshrdvd zmm, zmm, zmm
      - vpshrdvd zmm{k}, zmm, zmm
      - vpshrdvd zmm{k}{z}, zmm, zmm
      - vpshrdvq zmm, zmm, zmm
      - vpshrdvq zmm{k}, zmm, zmm
      - vpshrdvq zmm{k}{z}, zmm, zmm
      - vpshrdvw zmm, zmm, zmm
      - vpshrdw zmm, zmm, zmm, i8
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
      - vpsllw zmm, zmm, i8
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
      - vpsraw zmm, zmm, i8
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
      - vpsrlw zmm, zmm, i8
  - compute: 1*p5
    load: 1*p23A
    latency: 2
    indexed: {slots: 2, decoded: 1}
    throughput: 1
    origin: [front_end]
    forms:
      - kmovb k, m8
      - kmovd k, m32
      - kmovq k, m64
      - kmovw k, m16
  - compute: 1*p5
    latency: 2
    throughput: 1
    origin: [front_end]
    forms:
      - kmovb k, r32
      - kmovd k, r32
      - kmovw k, r32
      - movd mm, r32
      - movd xmm, r32
      - movq mm, r64
      - movq xmm, r64
      - vmovd xmm, r32
      - "{evex} vmovd xmm, r32"
      - vmovq xmm, r64
      - "{evex} vmovq xmm, r64"
      - vmovw xmm, r32
  - store_address: 1*p78
    store_data: 1*p49
    throughput: 0.5
    origin: [front_end]
    forms:
      - kmovb m8, k
      - kmovd m32, k
      - kmovq m64, k
      - kmovw m16, k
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
      - vextractf32x4 m128, ymm, i8
      - vextractf32x4 m128, zmm, i8
      - vextractf32x4 m128{k}, ymm, i8
      - vextractf32x4 m128{k}, zmm, i8
      - vextractf32x8 m256, zmm, i8
      - vextractf32x8 m256{k}, zmm, i8
      - vextractf64x2 m128, ymm, i8
      - vextractf64x2 m128, zmm, i8
      - vextractf64x2 m128{k}, ymm, i8
      - vextractf64x2 m128{k}, zmm, i8
      - vextractf64x4 m256, zmm, i8
      - vextractf64x4 m256{k}, zmm, i8
      - vextracti32x4 m128, ymm, i8
      - vextracti32x4 m128, zmm, i8
      - vextracti32x4 m128{k}, ymm, i8
      - vextracti32x4 m128{k}, zmm, i8
      - vextracti32x8 m256, zmm, i8
      - vextracti32x8 m256{k}, zmm, i8
      - vextracti64x2 m128, ymm, i8
      - vextracti64x2 m128, zmm, i8
      - vextracti64x2 m128{k}, ymm, i8
      - vextracti64x2 m128{k}, zmm, i8
      - vextracti64x4 m256, zmm, i8
      - vextracti64x4 m256{k}, zmm, i8
      - vmovapd m128, xmm
      - vmovapd m256, ymm
      - vmovapd m128{k}, xmm
      - vmovapd m256{k}, ymm
      - "{evex} vmovapd m128, xmm"
      - "{evex} vmovapd m256, ymm"
      - vmovaps m128, xmm
      - vmovaps m256, ymm
      - vmovaps m128{k}, xmm
      - vmovaps m256{k}, ymm
      - "{evex} vmovaps m128, xmm"
      - "{evex} vmovaps m256, ymm"
      - vmovd m32, xmm
      - "{evex} vmovd m32, xmm"
      - vmovdqa m128, xmm
      - vmovdqa m256, ymm
      - vmovdqa32 m128, xmm
      - vmovdqa32 m256, ymm
      - vmovdqa32 m128{k}, xmm
      - vmovdqa32 m256{k}, ymm
      - vmovdqa64 m128, xmm
      - vmovdqa64 m256, ymm
      - vmovdqa64 m128{k}, xmm
      - vmovdqa64 m256{k}, ymm
      - vmovdqu m128, xmm
      - vmovdqu m256, ymm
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
      - vmovhpd m64, xmm
      - "{evex} vmovhpd m64, xmm"
      - vmovhps m64, xmm
      - "{evex} vmovhps m64, xmm"
      - vmovlpd m64, xmm
      - "{evex} vmovlpd m64, xmm"
      - vmovlps m64, xmm
      - "{evex} vmovlps m64, xmm"
      - vmovntdq m128, xmm
      - vmovntdq m256, ymm
      - "{evex} vmovntdq m128, xmm"
      - "{evex} vmovntdq m256, ymm"
      - vmovntpd m128, xmm
      - vmovntpd m256, ymm
      - "{evex} vmovntpd m128, xmm"
      - "{evex} vmovntpd m256, ymm"
      - vmovntps m128, xmm
      - vmovntps m256, ymm
      - "{evex} vmovntps m128, xmm"
      - "{evex} vmovntps m256, ymm"
      - vmovq m64, xmm
      - "{evex} vmovq m64, xmm"
      - vmovsd m64, xmm
      - vmovsd m64{k}, xmm
      - "{evex} vmovsd m64, xmm"
      - vmovsh m16, xmm
      - vmovsh m16{k}, xmm
      - vmovss m32, xmm
      - vmovss m32{k}, xmm
      - "{evex} vmovss m32, xmm"
      - vmovupd m128, xmm
      - vmovupd m256, ymm
      - vmovupd m128{k}, xmm
      - vmovupd m256{k}, ymm
      - "{evex} vmovupd m128, xmm"
      - "{evex} vmovupd m256, ymm"
      - vmovups m128, xmm
      - vmovups m256, ymm
      - vmovups m128{k}, xmm
      - vmovups m256{k}, ymm
      - "{evex} vmovups m128, xmm"
      - "{evex} vmovups m256, ymm"
      - vmovw m16, xmm
  - compute: 1*p5
    latency: 2
    throughput: 1
    origin: [latency, front_end]
    forms:
      - kmovq k, r64
  - compute: 1*p0
    latency: 2
    throughput: 1
    origin: [latency, front_end]
    forms:
      - kmovq r64, k
      - kortestb k, k
      - kortestd k, k
      - kortestq k, k
      - kortestw k, k
      - ktestb k, k
      - ktestd k, k
      - ktestq k, k
      - ktestw k, k
  - compute: 1*p06
    latency: 3
    busy: 1*serial
    throughput: 1
    origin: [front_end]
    forms:
      - lahf
  - compute: 9*p0+1*p06+14*p1+1*p5
    load: 3*p23A
    latency: 193
    latencies: {1 to 1: 192, 2 to flags: 66}
    busy: 202*serial
    slots: 27
    decoded: 3
    microcode: 24
    complex_decoder: 0
    throughput: 201.9
    origin: [front_end]
    forms:
      - lar r16, m16
  - compute: 1*p0+3*p0156B+1*p056+8*p06+5*p1+1*p15+1*p5
    load: 2*p23A
    latency: 45
    latencies: {2 to 1: 65, 2 to flags: 66}
    busy: 70*serial
    slots: 22
    decoded: 1
    microcode: 67
    complex_decoder: 0
    throughput: 70.02
    origin: [front_end]
    forms:
      - lar r16, r16
  - compute: 1*p0+2*p0156B+2*p05+9*p06+5*p1+1*p5
    load: 3*p23A
    latency: 45
    latencies: {2 to any: 65}
    busy: 201*serial
    slots: 69
    decoded: 1
    microcode: 247
    complex_decoder: 0
    throughput: 200.9
    origin: [front_end]
    forms:
      - lar r32, m16
  - compute: 1*p0+3*p0156B+1*p056+8*p06+5*p1+1*p15+1*p5
    load: 2*p23A
    latency: 45
    latencies: {2 to any: 65}
    busy: 70*serial
    slots: 22
    decoded: 1
    microcode: 67
    complex_decoder: 0
    throughput: 70
    origin: [front_end]
    forms:
      - lar r32, r32
      - lar r64, r64
  - compute: 1*p0+2*p0156B+2*p05+9*p06+5*p1+1*p5
    load: 3*p23A
    latency: 44
    latencies: {2 to 1: 64, 1 to flags: 45, 2 to flags: 66}
    busy: 203*serial
    slots: 69
    decoded: 1
    microcode: 249
    complex_decoder: 0
    throughput: 202.9
    origin: [front_end]
    forms:
      - lar r64, m16
  - load: 1*p23A
    throughput: 0.33
    origin: [front_end]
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
      - vbroadcastf128 ymm, m128
      - vbroadcastf32x2 ymm, m64
      - vbroadcastf32x2 zmm, m64
      - vbroadcastf32x4 ymm, m128
      - vbroadcastf32x4 zmm, m128
      - vbroadcastf32x8 zmm, m256
      - vbroadcastf64x2 ymm, m128
      - vbroadcastf64x2 zmm, m128
      - vbroadcastf64x4 zmm, m256
      - vbroadcasti128 ymm, m128
      - vbroadcasti32x2 xmm, m64
      - vbroadcasti32x2 ymm, m64
      - vbroadcasti32x2 zmm, m64
      - vbroadcasti32x4 ymm, m128
      - vbroadcasti32x4 zmm, m128
      - vbroadcasti32x8 zmm, m256
      - vbroadcasti64x2 ymm, m128
      - vbroadcasti64x2 zmm, m128
      - vbroadcasti64x4 zmm, m256
      - vbroadcastsd ymm, m64
      - vbroadcastsd zmm, m64
      - "{evex} vbroadcastsd ymm, m64"
      - vbroadcastss xmm, m32
      - vbroadcastss ymm, m32
      - vbroadcastss zmm, m32
      - "{evex} vbroadcastss xmm, m32"
      - "{evex} vbroadcastss ymm, m32"
      - vlddqu xmm, m128
      - vlddqu ymm, m256
      - vmovapd xmm, m128
      - vmovapd ymm, m256
      - "{evex} vmovapd xmm, m128"
      - "{evex} vmovapd ymm, m256"
      - vmovaps xmm, m128
      - vmovaps ymm, m256
      - "{evex} vmovaps xmm, m128"
      - "{evex} vmovaps ymm, m256"
      - vmovd xmm, m32
      - "{evex} vmovd xmm, m32"
      - vmovddup xmm, m64
      - vmovddup ymm, m256
      - "{evex} vmovddup xmm, m64"
      - "{evex} vmovddup ymm, m256"
      - vmovdqa xmm, m128
      - vmovdqa ymm, m256
      - vmovdqa32 xmm, m128
      - vmovdqa32 ymm, m256
      - vmovdqa64 xmm, m128
      - vmovdqa64 ymm, m256
      - vmovdqu xmm, m128
      - vmovdqu ymm, m256
      - vmovdqu16 xmm, m128
      - vmovdqu16 ymm, m256
      - vmovdqu32 xmm, m128
      - vmovdqu32 ymm, m256
      - vmovdqu64 xmm, m128
      - vmovdqu64 ymm, m256
      - vmovdqu8 xmm, m128
      - vmovdqu8 ymm, m256
      - vmovntdqa xmm, m128
      - vmovntdqa ymm, m256
      - "{evex} vmovntdqa xmm, m128"
      - "{evex} vmovntdqa ymm, m256"
      - vmovq xmm, m64
      - "{evex} vmovq xmm, m64"
      - vmovsd xmm, m64
      - "{evex} vmovsd xmm, m64"
      - vmovsh xmm, m16
      - vmovshdup xmm, m128
      - vmovshdup ymm, m256
      - "{evex} vmovshdup xmm, m128"
      - "{evex} vmovshdup ymm, m256"
      - vmovsldup xmm, m128
      - vmovsldup ymm, m256
      - "{evex} vmovsldup xmm, m128"
      - "{evex} vmovsldup ymm, m256"
      - vmovss xmm, m32
      - "{evex} vmovss xmm, m32"
      - vmovupd xmm, m128
      - vmovupd ymm, m256
      - "{evex} vmovupd xmm, m128"
      - "{evex} vmovupd ymm, m256"
      - vmovups xmm, m128
      - vmovups ymm, m256
      - "{evex} vmovups xmm, m128"
      - "{evex} vmovups ymm, m256"
      - vmovw xmm, m16
      - vpbroadcastd xmm, m32
      - vpbroadcastd ymm, m32
      - vpbroadcastd zmm, m32
      - "{evex} vpbroadcastd xmm, m32"
      - "{evex} vpbroadcastd ymm, m32"
      - vpbroadcastq xmm, m64
      - vpbroadcastq ymm, m64
      - vpbroadcastq zmm, m64
      - "{evex} vpbroadcastq xmm, m64"
      - "{evex} vpbroadcastq ymm, m64"
  - compute: 1*p0+1*p015+1*p06
    load: 1*p23A
    latency: 1
    busy: 4.18*serial
    slots: 12
    decoded: 4
    microcode: 8
    complex_decoder: 0
    throughput: 4.18
    origin: [front_end]
    forms:
      - ldmxcsr m32
  - compute: 2*p0156B
    latency: 2
    slots: 2
    complex_decoder: 4
    throughput: 0.4
    origin: [front_end]
    forms:
      - lea r16, [b+d]
      - lea r16, [b+i+d]
      - lea r16, [b+i]
      - lea r16, [b]
      - lea r16, [i+d]
  - compute: 1*p0156B+1*p056
    latency: 3
    slots: 2
    complex_decoder: 4
    throughput: 0.44
    origin: [front_end]
    forms:
      - lea r16, [b+i*s+d]
      - lea r16, [b+i*s]
      - lea r16, [i*s+d]
  - compute: 2*p0156B
    latency: 1
    slots: 2
    complex_decoder: 4
    throughput: 0.4
    origin: [front_end]
    forms:
      - lea r16, [d]
  - compute: 1*p0156B+1*p1
    latency: 1
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - lea r16, [rip+d]
      - mov r16, sreg
  - compute: 1*p0156B
    latency: 1
    throughput: 0.2
    origin: [front_end]
    forms:
      - lea r32, [b+d]
      - lea r32, [b+i+d]
      - lea r32, [b+i]
      - lea r32, [b]
      - lea r32, [d]
      - lea r32, [i+d]
      - lea r64, [b+i+d]
      - lea r64, [b+i]
      - lea r64, [d]
      - lea r64, [i+d]
      - mov r8, i8
      - mov r8, r8
      - mov r16, i16
      - mov r16, r16
      - mov r32, i32
      - mov r64, i32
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
      - or r16, i16
      - stc
      - xor r16, i16
  - compute: 1*p056
    latency: 2
    throughput: 0.33
    origin: [front_end]
    forms:
      - lea r32, [b+i*s+d]
      - lea r32, [b+i*s]
      - lea r32, [i*s+d]
      - lea r64, [b+i*s+d]
      - lea r64, [b+i*s]
      - lea r64, [i*s+d]
  - compute: 1*p0156B
    latency: 1
    throughput: 0.17
    origin: [front_end]
    forms:
      - lea r64, [b+d]
      - lea r64, [b]
  - compute: 2*p0156B
    load: 1*p23A
    latency: 6
    latencies: {stack to rbp: 1, rbp to rsp: 2, stack to rsp: none}
    slots: 3
    throughput: 0.5
    origin: [front_end, throughput]
    forms:
      - leave
  - compute: 1*p06
    latency: 1
    busy: 12*serial
    slots: 4
    decoded: 1
    microcode: 4
    complex_decoder: 0
    throughput: 12
    origin: [front_end]
    forms:
      - lfence
  - compute: 1*p0+2*p0156B+4*p06+3*p1
    load: 2*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    busy: 136.5*serial
    slots: 15
    decoded: 1
    microcode: 50
    complex_decoder: 0
    throughput: 136.43
    origin: [front_end]
    forms:
      - lgdt m80
  - compute: 1*p0156B+1*p05+5*p06+3*p1
    load: 2*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    busy: 137.5*serial
    slots: 15
    decoded: 1
    microcode: 49
    complex_decoder: 0
    throughput: 137.5
    origin: [front_end]
    forms:
      - lidt m80
  - compute: 5*p06+3*p1
    load: 2*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    busy: 149*serial
    slots: 15
    decoded: 1
    microcode: 79
    complex_decoder: 0
    throughput: 149.07
    origin: [front_end]
    forms:
      - lldt m16
  - compute: 1*p0156B+4*p06+3*p1
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    busy: 145.5*serial
    slots: 13
    decoded: 1
    microcode: 80
    complex_decoder: 0
    throughput: 145.3
    origin: [front_end]
    forms:
      - lldt r16
  - compute: 1*p0+1*p015+2*p0156B+8*p06+3*p1+7*p5
    load: 1*p23A
    store_address: 2*p78
    store_data: 2*p49
    latency: 1
    busy: 162.5*serial
    slots: 28
    decoded: 1
    microcode: 48
    complex_decoder: 2
    throughput: 162.33
    origin: [front_end]
    forms:
      - lmsw m16
  - compute: 5*p0156B+7*p06+1*p1+5*p5
    store_address: 2*p78
    store_data: 2*p49
    latency: 1
    busy: 147.5*serial
    slots: 23
    decoded: 1
    microcode: 43
    complex_decoder: 0
    throughput: 147.38
    origin: [front_end]
    forms:
      - lmsw r16
  - compute: 3*p0156B
    load: 1*p23A
    latency: 1
    busy: 2.2*serial
    slots: 4
    complex_decoder: 2
    throughput: 2.2
    origin: [latency, front_end]
    forms:
      - lodsb
      - lodsw
  - compute: 3*p0156B+11*p06+1*p1+1*p5
    load: 2*p23A
    latency: 1
    busy: 54.5*serial
    slots: 9
    decoded: 4
    microcode: 36
    throughput: 54.4
    origin: [latency, front_end]
    forms:
      - rep lodsb
  - compute: 3*p0156B+11*p06+1*p1+1*p5
    load: 2*p23A
    latency: 1
    busy: 52.5*serial
    slots: 9
    decoded: 4
    microcode: 41
    throughput: 52.6
    origin: [latency, front_end]
    forms:
      - repne lodsb
  - compute: 2*p0156B
    load: 1*p23A
    latency: 1
    busy: 2*serial
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: [latency, front_end]
    forms:
      - lodsd
      - lodsq
  - compute: 3*p0156B+11*p06+1*p1+1*p5
    load: 2*p23A
    latency: 1
    busy: 52.5*serial
    slots: 9
    decoded: 4
    microcode: 36
    throughput: 52.42
    origin: [latency, front_end]
    forms:
      - rep lodsd
      - repne lodsd
  - compute: 2*p0156B+11*p06+1*p1+1*p5
    load: 2*p23A
    latency: 1
    busy: 54.5*serial
    slots: 9
    decoded: 4
    microcode: 41
    throughput: 54.4
    origin: [latency, front_end]
    forms:
      - rep lodsq
  - compute: 2*p0156B+11*p06+1*p1+1*p5
    load: 2*p23A
    latency: 1
    busy: 52.5*serial
    slots: 16
    decoded: 3
    microcode: 13
    complex_decoder: 0
    throughput: 52.42
    origin: [latency, front_end]
    forms:
      - repne lodsq
  - compute: 2*p0156B+11*p06+1*p1+1*p5
    load: 2*p23A
    latency: 1
    busy: 54.5*serial
    slots: 16
    decoded: 3
    microcode: 13
    complex_decoder: 0
    throughput: 54.4
    origin: [latency, front_end]
    forms:
      - rep lodsw
  - compute: 11*p06+1*p1+1*p5
    load: 2*p23A
    latency: 1
    busy: 52.5*serial
    slots: 14
    decoded: 3
    microcode: 11
    complex_decoder: 0
    throughput: 52.71
    origin: [latency, front_end]
    forms:
      - repne lodsw
  - compute: 1*p0156B+4*p06+1*p1
    latency: 3
    slots: 7
    decoded: 4
    microcode: 3
    origin: [front_end]
    forms:
      - loop rel8
  - compute: 3*p0156B+6*p06+1*p1
    latency: 3
    latencies: {flags to rcx: 1}
    slots: 12
    decoded: 4
    microcode: 8
    origin: [front_end]
    forms:
      - loope rel8
      - loopne rel8
  - compute: 1*p0+5*p06+3*p1+1*p5
    load: 3*p23A
    latency: 45
    latencies: {2 to 1: 62, 1 to flags: 44, 2 to flags: 65}
    busy: 33*serial
    slots: 15
    decoded: 1
    microcode: 15
    complex_decoder: 0
    throughput: 33
    origin: [front_end]
    forms:
      - lsl r16, m16
  - compute: 1*p0+4*p0156B+4*p06+3*p1+1*p5
    load: 2*p23A
    latency: 44
    latencies: {2 to any: 63}
    busy: 67*serial
    slots: 16
    decoded: 1
    microcode: 41
    complex_decoder: 0
    throughput: 67.25
    origin: [front_end]
    forms:
      - lsl r16, r16
  - compute: 1*p0+5*p06+3*p1+1*p5
    load: 3*p23A
    latency: 44
    latencies: {2 to 1: 62, 2 to flags: 65}
    busy: 33*serial
    slots: 15
    decoded: 1
    microcode: 15
    complex_decoder: 0
    throughput: 33
    origin: [front_end]
    forms:
      - lsl r32, m16
      - lsl r64, m16
  - compute: 1*p0+4*p0156B+4*p06+3*p1+1*p5
    load: 2*p23A
    latency: 44
    latencies: {2 to any: 63}
    busy: 67*serial
    slots: 16
    decoded: 1
    microcode: 41
    complex_decoder: 0
    throughput: 67.14
    origin: [front_end]
    forms:
      - lsl r32, r32
      - lsl r64, r32
  - compute: 1*p0+1*p06+1*p15+1*p5
    load: 2*p23A
    store_address: 2*p78
    store_data: 2*p49
    latency: 1
    busy: 6*serial
    slots: 10
    decoded: 4
    microcode: 6
    complex_decoder: 0
    throughput: 6
    origin: [front_end]
    forms:
      - maskmovdqu xmm, xmm
      - vmaskmovdqu xmm, xmm
  - compute: 2*p0
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    slots: 4
    complex_decoder: 2
    throughput: 2
    origin: [front_end]
    forms:
      - maskmovq mm, mm
  - store_address: 1*p78
    store_data: 1*p49
    busy: 38*serial
    slots: 3
    decoded: 1
    microcode: 3
    complex_decoder: 0
    throughput: 38.17
    origin: [front_end]
    forms:
      - mfence
  - compute: 1*p01+6*p0156B+16*p06+7*p1+1*p15+1*p15B+12*p5
    store_address: 2*p78
    store_data: 2*p49
    latency: 217
    busy: 215*serial
    slots: 47
    decoded: 1
    microcode: 75
    complex_decoder: 0
    throughput: 214.97
    origin: [front_end]
    forms:
      - mov dr, r64
  - compute: 1*p1
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - mov m16, sreg
      - movbe m32, r32
      - push sreg
  - compute: 1*p0156B
    load: 1*p23A
    latency: 1
    throughput: 0.33
    origin: [front_end]
    forms:
      - mov r8, m8
      - mov r16, m16
      - movzx r16, m8
      - pop r16
  - compute: 1*p0156B
    latency: 1
    eliminable: true
    same_reg: {eliminable: false}
    throughput: 0.17
    origin: [front_end]
    forms:
      - mov r32, r32
      - mov r64, r64
  - compute: 1*p0156B+1*p1
    latency: 1
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [latency, front_end]
    forms:
      - mov r32, sreg
      - mov r64, sreg
  - compute: 1*p0156B+1*p06+1*p5
    latency: 1
    busy: 8*serial
    slots: 4
    decoded: 1
    microcode: 4
    complex_decoder: 0
    throughput: 8
    origin: [latency, front_end]
    forms:
      - mov r64, cr
  - compute: 4*p015+3*p0156B+8*p06+4*p1+2*p15B+3*p5
    latency: 181
    busy: 29.5*serial
    slots: 26
    decoded: 1
    microcode: 26
    complex_decoder: 0
    throughput: 29.5
    origin: [front_end]
    forms:
      - mov r64, dr
  - compute: 1*p0156B
    latency: 1
    throughput: 0.2
    origin: [front_end, throughput]
    forms:
      - mov r64, i64
      - or ax, i16
      - xor ax, i16
  - compute: 1*p06
    load: 1*p23A
    latency: 1
    busy: 12*serial
    slots: 4
    decoded: 1
    microcode: 4
    complex_decoder: 0
    throughput: 12
    origin: derived
    forms:
      - mov sreg, m16
      - pop sreg
  - compute: 1*p015
    latency: 1
    eliminable: true
    same_reg: {eliminable: false}
    throughput: 0.17
    origin: [front_end]
    forms:
      - movapd xmm, xmm
      - movaps xmm, xmm
      - movdqa xmm, xmm
      - movdqu xmm, xmm
      - movupd xmm, xmm
      - movups xmm, xmm
      - vmovapd xmm, xmm
      - vmovapd ymm, ymm
      - "{evex} vmovapd xmm, xmm"
      - "{evex} vmovapd ymm, ymm"
      - vmovaps xmm, xmm
      - vmovaps ymm, ymm
      - "{evex} vmovaps xmm, xmm"
      - "{evex} vmovaps ymm, ymm"
      - vmovdqa xmm, xmm
      - vmovdqa ymm, ymm
      - vmovdqa32 xmm, xmm
      - vmovdqa32 ymm, ymm
      - vmovdqa64 xmm, xmm
      - vmovdqa64 ymm, ymm
      - vmovdqu xmm, xmm
      - vmovdqu ymm, ymm
      - vmovdqu16 xmm, xmm
      - vmovdqu16 ymm, ymm
      - vmovdqu32 xmm, xmm
      - vmovdqu32 ymm, ymm
      - vmovdqu64 xmm, xmm
      - vmovdqu64 ymm, ymm
      - vmovdqu8 xmm, xmm
      - vmovdqu8 ymm, ymm
      - vmovupd xmm, xmm
      - vmovupd ymm, ymm
      - "{evex} vmovupd xmm, xmm"
      - "{evex} vmovupd ymm, ymm"
      - vmovups xmm, xmm
      - vmovups ymm, ymm
      - "{evex} vmovups xmm, xmm"
      - "{evex} vmovups ymm, ymm"
  - compute: 1*p06
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    busy: 1*serial
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - movbe m16, r16
  - compute: 1*p06+1*p1
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    slots: 3
    complex_decoder: 3
    throughput: 1
    origin: [front_end]
    forms:
      - movbe m64, r64
      - pushf
      - pushfq
  - compute: 1*p0156B+1*p06
    load: 1*p23A
    latency: 2
    busy: 0.56*serial
    slots: 3
    complex_decoder: 3
    throughput: 0.56
    origin: [front_end]
    forms:
      - movbe r16, m16
  - load: 1*p23A
    busy: 0.5*serial
    throughput: 0.5
    origin: [front_end]
    forms:
      - movd mm, m32
      - movq mm, m64
  - compute: 1*p06
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    busy: 94.5*serial
    slots: 8
    decoded: 2
    microcode: 6
    complex_decoder: 0
    throughput: 94.55
    origin: [front_end]
    forms:
      - movdir64b r64, m512
  - store_address: 1*p78
    store_data: 1*p49
    busy: 1*serial
    slots: 2
    complex_decoder: 4
    throughput: 1.02
    origin: [front_end]
    forms:
      - movdiri m32, r32
  - store_address: 1*p78
    store_data: 1*p49
    busy: 82.5*serial
    slots: 2
    complex_decoder: 4
    throughput: 82.56
    origin: [front_end]
    forms:
      - movdiri m64, r64
  - compute: 1*p015+1*p05
    latency: 3
    slots: 2
    complex_decoder: 4
    throughput: 0.67
    origin: [front_end]
    forms:
      - movdq2q mm, xmm
  - compute: 1*p5
    load: 1*p23A
    latency: 1
    throughput: 1
    origin: [front_end]
    forms:
      - movhpd xmm, m64
      - movhps xmm, m64
      - unpckhpd xmm, m128
      - unpckhps xmm, m128
      - unpcklpd xmm, m128
      - unpcklps xmm, m128
  - compute: 1*p15
    load: 1*p23A
    latency: 1
    throughput: 0.5
    origin: [front_end]
    forms:
      - movlpd xmm, m64
      - movlps xmm, m64
      - punpckhbw xmm, m128
      - punpckhdq xmm, m128
      - punpckhqdq xmm, m128
      - punpckhwd xmm, m128
      - punpcklbw xmm, m128
      - punpckldq xmm, m128
      - punpcklqdq xmm, m128
      - punpcklwd xmm, m128
  - store_address: 1*p78
    store_data: 1*p49
    slots: 2
    complex_decoder: 4
    throughput: 0.5
    origin: [front_end]
    forms:
      - movnti m32, r32
      - movnti m64, r64
      - vextractf128 m128, ymm, i8
      - vextracti128 m128, ymm, i8
  - compute: 1*p05
    latency: 1
    throughput: 0.5
    origin: [front_end]
    forms:
      - movq mm, mm
      - paddb mm, mm
      - paddd mm, mm
      - paddq mm, mm
      - paddw mm, mm
      - pand mm, mm
      - pandn mm, mm
      - por mm, mm
      - vandnpd zmm, zmm, zmm
      - vandnpd zmm{k}, zmm, zmm
      - vandnpd zmm{k}{z}, zmm, zmm
      - vandnps zmm, zmm, zmm
      - vandnps zmm{k}, zmm, zmm
      - vandnps zmm{k}{z}, zmm, zmm
      - vandpd zmm, zmm, zmm
      - vandpd zmm{k}, zmm, zmm
      - vandpd zmm{k}{z}, zmm, zmm
      - vandps zmm, zmm, zmm
      - vandps zmm{k}, zmm, zmm
      - vandps zmm{k}{z}, zmm, zmm
      - vblendmpd zmm, zmm, zmm
      - vblendmpd zmm{k}, zmm, zmm
      - vblendmpd zmm{k}{z}, zmm, zmm
      - vblendmps zmm, zmm, zmm
      - vblendmps zmm{k}, zmm, zmm
      - vblendmps zmm{k}{z}, zmm, zmm
      - vmovapd zmm{k}, zmm
      - vmovapd zmm{k}{z}, zmm
      - vmovaps zmm{k}, zmm
      - vmovaps zmm{k}{z}, zmm
      - vmovdqa32 zmm{k}, zmm
      - vmovdqa32 zmm{k}{z}, zmm
      - vmovdqa64 zmm{k}, zmm
      - vmovdqa64 zmm{k}{z}, zmm
      - vmovdqu32 zmm{k}, zmm
      - vmovdqu32 zmm{k}{z}, zmm
      - vmovdqu64 zmm{k}, zmm
      - vmovdqu64 zmm{k}{z}, zmm
      - vmovupd zmm{k}, zmm
      - vmovupd zmm{k}{z}, zmm
      - vmovups zmm{k}, zmm
      - vmovups zmm{k}{z}, zmm
      - vorpd zmm, zmm, zmm
      - vorpd zmm{k}, zmm, zmm
      - vorpd zmm{k}{z}, zmm, zmm
      - vorps zmm, zmm, zmm
      - vorps zmm{k}, zmm, zmm
      - vorps zmm{k}{z}, zmm, zmm
      - vpaddb zmm, zmm, zmm
      - vpaddd zmm, zmm, zmm
      - vpaddd zmm{k}, zmm, zmm
      - vpaddd zmm{k}{z}, zmm, zmm
      - vpaddq zmm, zmm, zmm
      - vpaddq zmm{k}, zmm, zmm
      - vpaddq zmm{k}{z}, zmm, zmm
      - vpaddw zmm, zmm, zmm
      - vpandd zmm, zmm, zmm
      - vpandd zmm{k}, zmm, zmm
      - vpandd zmm{k}{z}, zmm, zmm
      - vpandnd zmm, zmm, zmm
      - vpandnd zmm{k}, zmm, zmm
      - vpandnd zmm{k}{z}, zmm, zmm
      - vpandnq zmm, zmm, zmm
      - vpandnq zmm{k}, zmm, zmm
      - vpandnq zmm{k}{z}, zmm, zmm
      - vpandq zmm, zmm, zmm
      - vpandq zmm{k}, zmm, zmm
      - vpandq zmm{k}{z}, zmm, zmm
      - vpblendmb zmm, zmm, zmm
      - vpblendmd zmm, zmm, zmm
      - vpblendmd zmm{k}, zmm, zmm
      - vpblendmd zmm{k}{z}, zmm, zmm
      - vpblendmq zmm, zmm, zmm
      - vpblendmq zmm{k}, zmm, zmm
      - vpblendmq zmm{k}{z}, zmm, zmm
      - vpblendmw zmm, zmm, zmm
      - vpmovm2d zmm, k
      - vpmovm2q zmm, k
      - vpord zmm, zmm, zmm
      - vpord zmm{k}, zmm, zmm
      - vpord zmm{k}{z}, zmm, zmm
      - vporq zmm, zmm, zmm
      - vporq zmm{k}, zmm, zmm
      - vporq zmm{k}{z}, zmm, zmm
      - vpsubd zmm{k}, zmm, zmm
      - vpsubd zmm{k}{z}, zmm, zmm
      - vpsubq zmm{k}, zmm, zmm
      - vpsubq zmm{k}{z}, zmm, zmm
      - vpternlogd zmm, zmm, zmm, i8
      - vpternlogd zmm{k}, zmm, zmm, i8
      - vpternlogd zmm{k}{z}, zmm, zmm, i8
      - vpternlogq zmm, zmm, zmm, i8
      - vpternlogq zmm{k}, zmm, zmm, i8
      - vpternlogq zmm{k}{z}, zmm, zmm, i8
      - vpxord zmm{k}, zmm, zmm
      - vpxord zmm{k}{z}, zmm, zmm
      - vpxorq zmm{k}, zmm, zmm
      - vpxorq zmm{k}{z}, zmm, zmm
      - vxorpd zmm{k}, zmm, zmm
      - vxorpd zmm{k}{z}, zmm, zmm
      - vxorps zmm{k}, zmm, zmm
      - vxorps zmm{k}{z}, zmm, zmm
  - compute: 1*p0+1*p015
    latency: 3
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - movq2dq xmm, mm
  - compute: 4*p0156B
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    busy: 4*serial
    slots: 7
    decoded: 3
    microcode: 4
    complex_decoder: 0
    throughput: 4
    origin: [latency, front_end]
    forms:
      - movsb
      - movsd
      - movsq
      - movsw
  - compute: 2*p015+4*p0156B+2*p06+2*p1+2*p5
    load: 3*p23A
    store_address: 3*p78
    store_data: 3*p49
    latency: 1
    busy: 9*serial
    slots: 22
    decoded: 4
    microcode: 18
    throughput: 9
    origin: [latency, front_end]
    forms:
      - rep movsb
      - repne movsb
  - compute: 5*p015+5*p0156B+7*p056+19*p06+6*p1+3*p15B+4*p5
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
    forms:
      - rep movsd
      - repne movsd
  - compute: 1*p15
    latency: 1
    throughput: 0.5
    origin: [front_end]
    forms:
      - movshdup xmm, xmm
      - movsldup xmm, xmm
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
      - pslldq xmm, i8
      - psrldq xmm, i8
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
      - vmovshdup xmm, xmm
      - vmovshdup ymm, ymm
      - vmovshdup xmm{k}, xmm
      - vmovshdup ymm{k}, ymm
      - vmovshdup xmm{k}{z}, xmm
      - vmovshdup ymm{k}{z}, ymm
      - "{evex} vmovshdup xmm, xmm"
      - "{evex} vmovshdup ymm, ymm"
      - vmovsldup xmm, xmm
      - vmovsldup ymm, ymm
      - vmovsldup xmm{k}, xmm
      - vmovsldup ymm{k}, ymm
      - vmovsldup xmm{k}{z}, xmm
      - vmovsldup ymm{k}{z}, ymm
      - "{evex} vmovsldup xmm, xmm"
      - "{evex} vmovsldup ymm, ymm"
      - vpblendw xmm, xmm, xmm, i8
      - vpblendw ymm, ymm, ymm, i8
      - vpmovqd xmm, xmm
      - vpmovqd xmm{k}, xmm
      - vpmovqd xmm{k}{z}, xmm
      - vpmovsxbd xmm, xmm
      - vpmovsxbd xmm{k}, xmm
      - vpmovsxbd xmm{k}{z}, xmm
      - "{evex} vpmovsxbd xmm, xmm"
      - vpmovsxbq xmm, xmm
      - vpmovsxbq xmm{k}, xmm
      - vpmovsxbq xmm{k}{z}, xmm
      - "{evex} vpmovsxbq xmm, xmm"
      - vpmovsxbw xmm, xmm
      - "{evex} vpmovsxbw xmm, xmm"
      - vpmovsxdq xmm, xmm
      - vpmovsxdq xmm{k}, xmm
      - vpmovsxdq xmm{k}{z}, xmm
      - "{evex} vpmovsxdq xmm, xmm"
      - vpmovsxwd xmm, xmm
      - vpmovsxwd xmm{k}, xmm
      - vpmovsxwd xmm{k}{z}, xmm
      - "{evex} vpmovsxwd xmm, xmm"
      - vpmovsxwq xmm, xmm
      - vpmovsxwq xmm{k}, xmm
      - vpmovsxwq xmm{k}{z}, xmm
      - "{evex} vpmovsxwq xmm, xmm"
      - vpmovzxbd xmm, xmm
      - vpmovzxbd xmm{k}, xmm
      - vpmovzxbd xmm{k}{z}, xmm
      - "{evex} vpmovzxbd xmm, xmm"
      - vpmovzxbq xmm, xmm
      - vpmovzxbq xmm{k}, xmm
      - vpmovzxbq xmm{k}{z}, xmm
      - "{evex} vpmovzxbq xmm, xmm"
      - vpmovzxbw xmm, xmm
      - "{evex} vpmovzxbw xmm, xmm"
      - vpmovzxdq xmm, xmm
      - vpmovzxdq xmm{k}, xmm
      - vpmovzxdq xmm{k}{z}, xmm
      - "{evex} vpmovzxdq xmm, xmm"
      - vpmovzxwd xmm, xmm
      - vpmovzxwd xmm{k}, xmm
      - vpmovzxwd xmm{k}{z}, xmm
      - "{evex} vpmovzxwd xmm, xmm"
      - vpmovzxwq xmm, xmm
      - vpmovzxwq xmm{k}, xmm
      - vpmovzxwq xmm{k}{z}, xmm
      - "{evex} vpmovzxwq xmm, xmm"
      - vpshufb xmm, xmm, xmm
      - vpshufb ymm, ymm, ymm
      - "{evex} vpshufb xmm, xmm, xmm"
      - "{evex} vpshufb ymm, ymm, ymm"
      - vpshufd xmm, xmm, i8
      - vpshufd ymm, ymm, i8
      - vpshufd xmm{k}, xmm, i8
      - vpshufd ymm{k}, ymm, i8
      - vpshufd xmm{k}{z}, xmm, i8
      - vpshufd ymm{k}{z}, ymm, i8
      - "{evex} vpshufd xmm, xmm, i8"
      - "{evex} vpshufd ymm, ymm, i8"
      - vpshufhw xmm, xmm, i8
      - vpshufhw ymm, ymm, i8
      - "{evex} vpshufhw xmm, xmm, i8"
      - "{evex} vpshufhw ymm, ymm, i8"
      - vpshuflw xmm, xmm, i8
      - vpshuflw ymm, ymm, i8
      - "{evex} vpshuflw xmm, xmm, i8"
      - "{evex} vpshuflw ymm, ymm, i8"
      - vpslldq xmm, xmm, i8
      - vpslldq ymm, ymm, i8
      - "{evex} vpslldq xmm, xmm, i8"
      - "{evex} vpslldq ymm, ymm, i8"
      - vpsrldq xmm, xmm, i8
      - vpsrldq ymm, ymm, i8
      - "{evex} vpsrldq xmm, xmm, i8"
      - "{evex} vpsrldq ymm, ymm, i8"
      - vpunpckhbw xmm, xmm, xmm
      - vpunpckhbw ymm, ymm, ymm
      - "{evex} vpunpckhbw xmm, xmm, xmm"
      - "{evex} vpunpckhbw ymm, ymm, ymm"
      - vpunpckhdq xmm, xmm, xmm
      - vpunpckhdq ymm, ymm, ymm
      - vpunpckhdq xmm{k}, xmm, xmm
      - vpunpckhdq ymm{k}, ymm, ymm
      - vpunpckhdq xmm{k}{z}, xmm, xmm
      - vpunpckhdq ymm{k}{z}, ymm, ymm
      - "{evex} vpunpckhdq xmm, xmm, xmm"
      - "{evex} vpunpckhdq ymm, ymm, ymm"
      - vpunpckhqdq xmm, xmm, xmm
      - vpunpckhqdq ymm, ymm, ymm
      - vpunpckhqdq xmm{k}, xmm, xmm
      - vpunpckhqdq ymm{k}, ymm, ymm
      - vpunpckhqdq xmm{k}{z}, xmm, xmm
      - vpunpckhqdq ymm{k}{z}, ymm, ymm
      - "{evex} vpunpckhqdq xmm, xmm, xmm"
      - "{evex} vpunpckhqdq ymm, ymm, ymm"
      - vpunpckhwd xmm, xmm, xmm
      - vpunpckhwd ymm, ymm, ymm
      - "{evex} vpunpckhwd xmm, xmm, xmm"
      - "{evex} vpunpckhwd ymm, ymm, ymm"
      - vpunpcklbw xmm, xmm, xmm
      - vpunpcklbw ymm, ymm, ymm
      - "{evex} vpunpcklbw xmm, xmm, xmm"
      - "{evex} vpunpcklbw ymm, ymm, ymm"
      - vpunpckldq xmm, xmm, xmm
      - vpunpckldq ymm, ymm, ymm
      - vpunpckldq xmm{k}, xmm, xmm
      - vpunpckldq ymm{k}, ymm, ymm
      - vpunpckldq xmm{k}{z}, xmm, xmm
      - vpunpckldq ymm{k}{z}, ymm, ymm
      - "{evex} vpunpckldq xmm, xmm, xmm"
      - "{evex} vpunpckldq ymm, ymm, ymm"
      - vpunpcklqdq xmm, xmm, xmm
      - vpunpcklqdq ymm, ymm, ymm
      - vpunpcklqdq xmm{k}, xmm, xmm
      - vpunpcklqdq ymm{k}, ymm, ymm
      - vpunpcklqdq xmm{k}{z}, xmm, xmm
      - vpunpcklqdq ymm{k}{z}, ymm, ymm
      - "{evex} vpunpcklqdq xmm, xmm, xmm"
      - "{evex} vpunpcklqdq ymm, ymm, ymm"
      - vpunpcklwd xmm, xmm, xmm
      - vpunpcklwd ymm, ymm, ymm
      - "{evex} vpunpcklwd xmm, xmm, xmm"
      - "{evex} vpunpcklwd ymm, ymm, ymm"
      - vshufpd xmm, xmm, xmm, i8
      - vshufpd ymm, ymm, ymm, i8
      - vshufpd xmm{k}, xmm, xmm, i8
      - vshufpd ymm{k}, ymm, ymm, i8
      - vshufpd xmm{k}{z}, xmm, xmm, i8
      - vshufpd ymm{k}{z}, ymm, ymm, i8
      - "{evex} vshufpd xmm, xmm, xmm, i8"
      - "{evex} vshufpd ymm, ymm, ymm, i8"
      - vshufps xmm, xmm, xmm, i8
      - vshufps ymm, ymm, ymm, i8
      - vshufps xmm{k}, xmm, xmm, i8
      - vshufps ymm{k}, ymm, ymm, i8
      - vshufps xmm{k}{z}, xmm, xmm, i8
      - vshufps ymm{k}{z}, ymm, ymm, i8
      - "{evex} vshufps xmm, xmm, xmm, i8"
      - "{evex} vshufps ymm, ymm, ymm, i8"
  - compute: 5*p015+4*p0156B+8*p056+19*p06+6*p1+3*p15B+4*p5
    load: 7*p23A
    store_address: 5*p78
    store_data: 5*p49
    latency: 1
    busy: 32*serial
    slots: 69
    decoded: 4
    microcode: 65
    throughput: 31.9
    origin: [latency, front_end]
    forms:
      - rep movsq
      - repne movsq
  - compute: 5*p015+4*p0156B+8*p056+19*p06+6*p1+3*p15B+4*p5
    load: 7*p23A
    store_address: 5*p78
    store_data: 5*p49
    latency: 1
    busy: 32*serial
    slots: 69
    decoded: 4
    microcode: 65
    throughput: 31.91
    origin: [latency, front_end]
    forms:
      - rep movsw
  - compute: 5*p015+4*p0156B+8*p056+19*p06+6*p1+3*p15B+4*p5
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
    forms:
      - repne movsw
  - compute: 1*p15B
    load: 1*p23A
    latency: 1
    throughput: 0.33
    origin: [front_end]
    forms:
      - movsx r16, m8
  - compute: 1*p0156B
    load: 1*p23A
    latency: 1
    throughput: 0.33
    origin: derived
    forms:
      - movsx r16, m16
      - movzx r16, m16
  - compute: 1*p15B
    latency: 1
    throughput: 0.33
    origin: [front_end]
    forms:
      - movsx r16, r8
      - movsx r32, r8
      - movsx r32, r16
      - movsx r64, r8
      - movsx r64, r16
      - movsxd r64, r32
  - compute: 1*p0156B
    latency: 1
    throughput: 0.2
    origin: derived
    forms:
      - movsx r16, r16
      - movzx r16, r16
  - load: 1*p23A
    latency: 1
    throughput: 0.33
    origin: [front_end]
    forms:
      - movsx r32, m8
      - movsx r32, m16
      - movsx r64, m8
      - movsx r64, m16
      - movsxd r64, m32
  - load: 1*p23A
    latency: 1
    throughput: 0.33
    origin: derived
    forms:
      - movsxd r32, m32
  - compute: 1*p15B
    latency: 1
    throughput: 0.33
    origin: derived
    forms:
      - movsxd r32, r32
  - compute: 1*p0156B
    latency: 1
    eliminable: true
    same_reg: {eliminable: false}
    throughput: 0.2
    origin: [front_end]
    forms:
      - movzx r32, r8
      - movzx r64, r8
  - compute: 1*p15+1*p5
    load: 1*p23A
    latency: 3
    latencies: {2 to 1: 4}
    slots: 3
    complex_decoder: 3
    throughput: 1
    origin: [front_end]
    forms:
      - mpsadbw xmm, m128, i8
  - compute: 1*p15+1*p5
    latency: 3
    latencies: {2 to 1: 4}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - mpsadbw xmm, xmm, i8
      - vpmovdb xmm{k}, xmm
      - vpmovdw xmm{k}, xmm
      - vpmovqb xmm{k}, xmm
      - vpmovqw xmm{k}, xmm
      - vpmovsdb xmm{k}, xmm
      - vpmovsdw xmm{k}, xmm
      - vpmovsqb xmm{k}, xmm
      - vpmovsqd xmm{k}, ymm
      - vpmovsqw xmm{k}, xmm
      - vpmovswb xmm{k}, xmm
      - vpmovusdb xmm{k}, xmm
      - vpmovusdw xmm{k}, xmm
      - vpmovusqb xmm{k}, xmm
      - vpmovusqd xmm{k}, ymm
      - vpmovusqw xmm{k}, xmm
      - vpmovuswb xmm{k}, xmm
      - vpmovwb xmm{k}, xmm
  - compute: 1*p0156B+1*p06+1*p1
    load: 1*p23A
    latency: 4
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 1
    origin: [front_end]
    forms:
      - mulx r32, r32, m32
  - compute: 1*p0156B+1*p06+1*p1
    latency: 4
    slots: 3
    complex_decoder: 3
    throughput: 1
    origin: [front_end]
    forms:
      - mulx r32, r32, r32
  - compute: 1*p1+1*p5
    load: 1*p23A
    latency: 4
    latencies: {any to 2: 3}
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: [front_end]
    forms:
      - mulx r64, r64, m64
  - compute: 1*p1+1*p5
    latency: 4
    latencies: {any to 2: 3}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - mulx r64, r64, r64
  - compute: 1*p0156B
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    slots: 3
    complex_decoder: 3
    throughput: 0.52
    origin: [front_end]
    forms:
      - not m16
  - compute: 4*p0156B+1*p06
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    busy: 18*serial
    slots: 8
    decoded: 1
    microcode: 8
    complex_decoder: 0
    throughput: 18
    origin: [front_end]
    forms:
      - lock not m8
      - lock not m16
      - lock not m32
      - lock not m64
  - compute: 1*p0156B
    latency: 1
    latencies: {1 to flags: 2}
    throughput: 0.2
    origin: [front_end, throughput]
    forms:
      - or al, i8
      - or eax, i32
      - or rax, i32
      - xor al, i8
      - xor eax, i32
      - xor rax, i32
  - compute: 1*p0156B
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    latencies: {1 to flags: 2}
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 0.52
    origin: [latency, front_end]
    forms:
      - or m8, i8
  - compute: 1*p0156B
    latency: 1
    latencies: {1 to flags: 2}
    throughput: 0.2
    origin: [front_end]
    forms:
      - or r8, i8
      - or r16, i8
      - or r32, i8
      - or r32, i32
      - or r64, i8
      - or r64, i32
      - xor r8, i8
      - xor r16, i8
      - xor r32, i8
      - xor r32, i32
      - xor r64, i8
      - xor r64, i32
  - compute: 1*p0156B
    load: 1*p23A
    latency: 1
    latencies: {any to flags: 2}
    throughput: 0.33
    origin: [front_end]
    forms:
      - or r8, m8
      - or r16, m16
      - or r32, m32
      - or r64, m64
      - xor r8, m8
      - xor r16, m16
      - xor r32, m32
      - xor r64, m64
  - compute: 1*p0156B
    latency: 1
    latencies: {any to flags: 2}
    throughput: 0.2
    origin: [front_end]
    forms:
      - or r8, r8
      - or r16, r16
      - or r32, r32
      - or r64, r64
      - xor r8, r8
      - xor r16, r16
  - compute: 5*p0+5*p0156B+26*p06+15*p1+15*p5
    load: 5*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    busy: 10000*serial
    slots: 63
    decoded: 1
    microcode: 110
    complex_decoder: 0
    throughput: 10000
    origin: [front_end, throughput]
    forms:
      - out dx, al
  - compute: 5*p0+1*p01+4*p0156B+28*p06+15*p1+16*p5
    load: 7*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    busy: 10000*serial
    slots: 76
    decoded: 3
    microcode: 73
    complex_decoder: 0
    throughput: 10000
    origin: [front_end, throughput]
    forms:
      - out dx, ax
  - compute: 6*p0+6*p0156B+29*p06+15*p1+18*p5
    load: 9*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    busy: 10000*serial
    slots: 72
    decoded: 1
    microcode: 123
    complex_decoder: 0
    throughput: 10000
    origin: [front_end, throughput]
    forms:
      - out dx, eax
  - compute: 5*p0+5*p0156B+26*p06+15*p1+15*p5
    load: 5*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    busy: 10000*serial
    slots: 63
    decoded: 1
    microcode: 110
    complex_decoder: 4
    throughput: 10000
    origin: [front_end, throughput]
    forms:
      - out i8, al
  - compute: 6*p0+5*p0156B+28*p06+15*p1+16*p5
    load: 7*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    busy: 10000*serial
    slots: 66
    decoded: 1
    microcode: 116
    complex_decoder: 0
    throughput: 10000
    origin: [front_end, throughput]
    forms:
      - out i8, ax
  - compute: 6*p0+5*p0156B+30*p06+15*p1+18*p5
    load: 9*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    busy: 10000*serial
    slots: 72
    decoded: 1
    microcode: 122
    complex_decoder: 0
    throughput: 10000
    origin: [front_end, throughput]
    forms:
      - out i8, eax
  - compute: 7*p0+5*p0156B+25*p06+16*p1+17*p5
    load: 7*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    busy: 10000*serial
    slots: 77
    decoded: 3
    microcode: 74
    complex_decoder: 0
    throughput: 10000
    origin: [latency, front_end, throughput]
    forms:
      - outsb
  - compute: 2*p0+4*p0156B+1*p056+6*p06+15*p1+2*p15B+8*p5
    latency: 1
    busy: 108*serial
    slots: 38
    decoded: 3
    microcode: 35
    complex_decoder: 0
    throughput: 108.1
    origin: [latency, front_end]
    forms:
      - rep outsb
  - compute: 2*p0+4*p0156B+1*p056+6*p06+15*p1+2*p15B+8*p5
    latency: 1
    busy: 108*serial
    slots: 38
    decoded: 3
    microcode: 35
    complex_decoder: 0
    throughput: 107.9
    origin: [latency, front_end]
    forms:
      - repne outsb
  - compute: 7*p0+7*p0156B+27*p06+16*p1+20*p5
    load: 10*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    busy: 10000*serial
    slots: 78
    decoded: 1
    microcode: 125
    complex_decoder: 3
    throughput: 10000
    origin: [latency, front_end, throughput]
    forms:
      - outsd
  - compute: 2*p0+4*p0156B+1*p056+6*p06+15*p1+2*p15B+8*p5
    latency: 1
    busy: 108*serial
    slots: 38
    decoded: 3
    microcode: 35
    complex_decoder: 0
    throughput: 107.78
    origin: [latency, front_end]
    forms:
      - rep outsd
  - compute: 2*p0+5*p0156B+1*p056+6*p06+15*p1+2*p15B+8*p5
    latency: 1
    busy: 109.5*serial
    slots: 45
    decoded: 1
    microcode: 50
    throughput: 109.3
    origin: [latency, front_end]
    forms:
      - repne outsd
  - compute: 7*p0+6*p0156B+26*p06+16*p1+18*p5
    load: 8*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    busy: 10000*serial
    slots: 72
    decoded: 1
    microcode: 119
    complex_decoder: 4
    throughput: 10000
    origin: [latency, front_end, throughput]
    forms:
      - outsw
  - compute: 2*p0+4*p0156B+1*p056+6*p06+15*p1+2*p15B+8*p5
    latency: 1
    busy: 109.5*serial
    slots: 38
    decoded: 3
    microcode: 35
    complex_decoder: 0
    throughput: 109.4
    origin: [latency, front_end]
    forms:
      - rep outsw
  - compute: 2*p0+5*p0156B+1*p056+6*p06+15*p1+2*p15B+8*p5
    latency: 1
    busy: 107.5*serial
    slots: 45
    decoded: 1
    microcode: 50
    throughput: 107.63
    origin: [latency, front_end]
    forms:
      - repne outsw
  - compute: 1*p0
    load: 1*p23A
    latency: 1
    indexed: {slots: 2, decoded: 1}
    throughput: 1
    origin: [front_end]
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
      - vpabsb zmm, m512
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
      - vpaddsb zmm, zmm, m512
      - vpaddsw zmm, zmm, m512
      - vpaddusb zmm, zmm, m512
      - vpaddusw zmm, zmm, m512
      - vpavgb zmm, zmm, m512
      - vpavgw zmm, zmm, m512
      - vpmaxsb zmm, zmm, m512
      - vpmaxsd zmm, zmm, m32{1to16}
      - vpmaxsd zmm, zmm, m512
      - vpmaxsd zmm{k}, zmm, m32{1to16}
      - vpmaxsd zmm{k}, zmm, m512
      - vpmaxsd zmm{k}{z}, zmm, m32{1to16}
      - vpmaxsd zmm{k}{z}, zmm, m512
      - vpmaxsw zmm, zmm, m512
      - vpmaxub zmm, zmm, m512
      - vpmaxud zmm, zmm, m32{1to16}
      - vpmaxud zmm, zmm, m512
      - vpmaxud zmm{k}, zmm, m32{1to16}
      - vpmaxud zmm{k}, zmm, m512
      - vpmaxud zmm{k}{z}, zmm, m32{1to16}
      - vpmaxud zmm{k}{z}, zmm, m512
      - vpmaxuw zmm, zmm, m512
      - vpminsb zmm, zmm, m512
      - vpminsd zmm, zmm, m32{1to16}
      - vpminsd zmm, zmm, m512
      - vpminsd zmm{k}, zmm, m32{1to16}
      - vpminsd zmm{k}, zmm, m512
      - vpminsd zmm{k}{z}, zmm, m32{1to16}
      - vpminsd zmm{k}{z}, zmm, m512
      - vpminsw zmm, zmm, m512
      - vpminub zmm, zmm, m512
      - vpminud zmm, zmm, m32{1to16}
      - vpminud zmm, zmm, m512
      - vpminud zmm{k}, zmm, m32{1to16}
      - vpminud zmm{k}, zmm, m512
      - vpminud zmm{k}{z}, zmm, m32{1to16}
      - vpminud zmm{k}{z}, zmm, m512
      - vpminuw zmm, zmm, m512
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
      - vpsubsb zmm, zmm, m512
      - vpsubsw zmm, zmm, m512
      - vpsubusb zmm, zmm, m512
      - vpsubusw zmm, zmm, m512
      - vrsqrt14pd xmm, m64{1to2}
      - vrsqrt14pd xmm, m128
      - vrsqrt14pd ymm, m64{1to4}
      - vrsqrt14pd ymm, m256
      - vrsqrt14ps xmm, m32{1to4}
      - vrsqrt14ps xmm, m128
      - vrsqrt14ps ymm, m32{1to8}
      - vrsqrt14ps ymm, m256
      - vrsqrtph xmm, m16{1to8}
      - vrsqrtph xmm, m128
      - vrsqrtph ymm, m16{1to16}
      - vrsqrtph ymm, m256
  - compute: 1*p01
    load: 1*p23A
    latency: 1
    indexed: {slots: 2, decoded: 1}
    throughput: 0.5
    origin: [front_end]
    forms:
      - pabsb xmm, m128
      - pabsd xmm, m128
      - pabsw xmm, m128
      - vpabsb xmm, m128
      - vpabsb ymm, m256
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
      - "{evex} vpabsw xmm, m128"
      - "{evex} vpabsw ymm, m256"
      - vpaddsb xmm, xmm, m128
      - vpaddsb ymm, ymm, m256
      - "{evex} vpaddsb xmm, xmm, m128"
      - "{evex} vpaddsb ymm, ymm, m256"
      - vpaddsw xmm, xmm, m128
      - vpaddsw ymm, ymm, m256
      - "{evex} vpaddsw xmm, xmm, m128"
      - "{evex} vpaddsw ymm, ymm, m256"
      - vpaddusb xmm, xmm, m128
      - vpaddusb ymm, ymm, m256
      - "{evex} vpaddusb xmm, xmm, m128"
      - "{evex} vpaddusb ymm, ymm, m256"
      - vpaddusw xmm, xmm, m128
      - vpaddusw ymm, ymm, m256
      - "{evex} vpaddusw xmm, xmm, m128"
      - "{evex} vpaddusw ymm, ymm, m256"
      - vpavgb xmm, xmm, m128
      - vpavgb ymm, ymm, m256
      - "{evex} vpavgb xmm, xmm, m128"
      - "{evex} vpavgb ymm, ymm, m256"
      - vpavgw xmm, xmm, m128
      - vpavgw ymm, ymm, m256
      - "{evex} vpavgw xmm, xmm, m128"
      - "{evex} vpavgw ymm, ymm, m256"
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
      - "{evex} vpmaxsb xmm, xmm, m128"
      - "{evex} vpmaxsb ymm, ymm, m256"
      - vpmaxsd xmm, xmm, m32{1to4}
      - vpmaxsd xmm, xmm, m128
      - vpmaxsd ymm, ymm, m32{1to8}
      - vpmaxsd ymm, ymm, m256
      - vpmaxsd xmm{k}, xmm, m32{1to4}
      - vpmaxsd xmm{k}, xmm, m128
      - vpmaxsd ymm{k}, ymm, m32{1to8}
      - vpmaxsd ymm{k}, ymm, m256
      - vpmaxsd xmm{k}{z}, xmm, m32{1to4}
      - vpmaxsd xmm{k}{z}, xmm, m128
      - vpmaxsd ymm{k}{z}, ymm, m32{1to8}
      - vpmaxsd ymm{k}{z}, ymm, m256
      - "{evex} vpmaxsd xmm, xmm, m128"
      - "{evex} vpmaxsd ymm, ymm, m256"
      - vpmaxsw xmm, xmm, m128
      - vpmaxsw ymm, ymm, m256
      - "{evex} vpmaxsw xmm, xmm, m128"
      - "{evex} vpmaxsw ymm, ymm, m256"
      - vpmaxub xmm, xmm, m128
      - vpmaxub ymm, ymm, m256
      - "{evex} vpmaxub xmm, xmm, m128"
      - "{evex} vpmaxub ymm, ymm, m256"
      - vpmaxud xmm, xmm, m32{1to4}
      - vpmaxud xmm, xmm, m128
      - vpmaxud ymm, ymm, m32{1to8}
      - vpmaxud ymm, ymm, m256
      - vpmaxud xmm{k}, xmm, m32{1to4}
      - vpmaxud xmm{k}, xmm, m128
      - vpmaxud ymm{k}, ymm, m32{1to8}
      - vpmaxud ymm{k}, ymm, m256
      - vpmaxud xmm{k}{z}, xmm, m32{1to4}
      - vpmaxud xmm{k}{z}, xmm, m128
      - vpmaxud ymm{k}{z}, ymm, m32{1to8}
      - vpmaxud ymm{k}{z}, ymm, m256
      - "{evex} vpmaxud xmm, xmm, m128"
      - "{evex} vpmaxud ymm, ymm, m256"
      - vpmaxuw xmm, xmm, m128
      - vpmaxuw ymm, ymm, m256
      - "{evex} vpmaxuw xmm, xmm, m128"
      - "{evex} vpmaxuw ymm, ymm, m256"
      - vpminsb xmm, xmm, m128
      - vpminsb ymm, ymm, m256
      - "{evex} vpminsb xmm, xmm, m128"
      - "{evex} vpminsb ymm, ymm, m256"
      - vpminsd xmm, xmm, m32{1to4}
      - vpminsd xmm, xmm, m128
      - vpminsd ymm, ymm, m32{1to8}
      - vpminsd ymm, ymm, m256
      - vpminsd xmm{k}, xmm, m32{1to4}
      - vpminsd xmm{k}, xmm, m128
      - vpminsd ymm{k}, ymm, m32{1to8}
      - vpminsd ymm{k}, ymm, m256
      - vpminsd xmm{k}{z}, xmm, m32{1to4}
      - vpminsd xmm{k}{z}, xmm, m128
      - vpminsd ymm{k}{z}, ymm, m32{1to8}
      - vpminsd ymm{k}{z}, ymm, m256
      - "{evex} vpminsd xmm, xmm, m128"
      - "{evex} vpminsd ymm, ymm, m256"
      - vpminsw xmm, xmm, m128
      - vpminsw ymm, ymm, m256
      - "{evex} vpminsw xmm, xmm, m128"
      - "{evex} vpminsw ymm, ymm, m256"
      - vpminub xmm, xmm, m128
      - vpminub ymm, ymm, m256
      - "{evex} vpminub xmm, xmm, m128"
      - "{evex} vpminub ymm, ymm, m256"
      - vpminud xmm, xmm, m32{1to4}
      - vpminud xmm, xmm, m128
      - vpminud ymm, ymm, m32{1to8}
      - vpminud ymm, ymm, m256
      - vpminud xmm{k}, xmm, m32{1to4}
      - vpminud xmm{k}, xmm, m128
      - vpminud ymm{k}, ymm, m32{1to8}
      - vpminud ymm{k}, ymm, m256
      - vpminud xmm{k}{z}, xmm, m32{1to4}
      - vpminud xmm{k}{z}, xmm, m128
      - vpminud ymm{k}{z}, ymm, m32{1to8}
      - vpminud ymm{k}{z}, ymm, m256
      - "{evex} vpminud xmm, xmm, m128"
      - "{evex} vpminud ymm, ymm, m256"
      - vpminuw xmm, xmm, m128
      - vpminuw ymm, ymm, m256
      - "{evex} vpminuw xmm, xmm, m128"
      - "{evex} vpminuw ymm, ymm, m256"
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
      - vpsignb xmm, xmm, m128
      - vpsignb ymm, ymm, m256
      - vpsignd xmm, xmm, m128
      - vpsignd ymm, ymm, m256
      - vpsignw xmm, xmm, m128
      - vpsignw ymm, ymm, m256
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
      - vpsraq xmm, xmm, m128
      - vpsraq xmm{k}, xmm, m128
      - vpsraq xmm{k}{z}, xmm, m128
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
      - vpsubsb xmm, xmm, m128
      - vpsubsb ymm, ymm, m256
      - "{evex} vpsubsb xmm, xmm, m128"
      - "{evex} vpsubsb ymm, ymm, m256"
      - vpsubsw xmm, xmm, m128
      - vpsubsw ymm, ymm, m256
      - "{evex} vpsubsw xmm, xmm, m128"
      - "{evex} vpsubsw ymm, ymm, m256"
      - vpsubusb xmm, xmm, m128
      - vpsubusb ymm, ymm, m256
      - "{evex} vpsubusb xmm, xmm, m128"
      - "{evex} vpsubusb ymm, ymm, m256"
      - vpsubusw xmm, xmm, m128
      - vpsubusw ymm, ymm, m256
      - "{evex} vpsubusw xmm, xmm, m128"
      - "{evex} vpsubusw ymm, ymm, m256"
  - compute: 1*p01
    latency: 1
    throughput: 0.5
    origin: [front_end]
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
      - "{evex} vpabsw xmm, xmm"
      - "{evex} vpabsw ymm, ymm"
      - vpaddsb xmm, xmm, xmm
      - vpaddsb ymm, ymm, ymm
      - "{evex} vpaddsb xmm, xmm, xmm"
      - "{evex} vpaddsb ymm, ymm, ymm"
      - vpaddsw xmm, xmm, xmm
      - vpaddsw ymm, ymm, ymm
      - "{evex} vpaddsw xmm, xmm, xmm"
      - "{evex} vpaddsw ymm, ymm, ymm"
      - vpaddusb xmm, xmm, xmm
      - vpaddusb ymm, ymm, ymm
      - "{evex} vpaddusb xmm, xmm, xmm"
      - "{evex} vpaddusb ymm, ymm, ymm"
      - vpaddusw xmm, xmm, xmm
      - vpaddusw ymm, ymm, ymm
      - "{evex} vpaddusw xmm, xmm, xmm"
      - "{evex} vpaddusw ymm, ymm, ymm"
      - vpavgb xmm, xmm, xmm
      - vpavgb ymm, ymm, ymm
      - "{evex} vpavgb xmm, xmm, xmm"
      - "{evex} vpavgb ymm, ymm, ymm"
      - vpavgw xmm, xmm, xmm
      - vpavgw ymm, ymm, ymm
      - "{evex} vpavgw xmm, xmm, xmm"
      - "{evex} vpavgw ymm, ymm, ymm"
      - vpmaxsb xmm, xmm, xmm
      - vpmaxsb ymm, ymm, ymm
      - "{evex} vpmaxsb xmm, xmm, xmm"
      - "{evex} vpmaxsb ymm, ymm, ymm"
      - vpmaxsd xmm, xmm, xmm
      - vpmaxsd ymm, ymm, ymm
      - vpmaxsd xmm{k}, xmm, xmm
      - vpmaxsd ymm{k}, ymm, ymm
      - vpmaxsd xmm{k}{z}, xmm, xmm
      - vpmaxsd ymm{k}{z}, ymm, ymm
      - "{evex} vpmaxsd xmm, xmm, xmm"
      - "{evex} vpmaxsd ymm, ymm, ymm"
      - vpmaxsw xmm, xmm, xmm
      - vpmaxsw ymm, ymm, ymm
      - "{evex} vpmaxsw xmm, xmm, xmm"
      - "{evex} vpmaxsw ymm, ymm, ymm"
      - vpmaxub xmm, xmm, xmm
      - vpmaxub ymm, ymm, ymm
      - "{evex} vpmaxub xmm, xmm, xmm"
      - "{evex} vpmaxub ymm, ymm, ymm"
      - vpmaxud xmm, xmm, xmm
      - vpmaxud ymm, ymm, ymm
      - vpmaxud xmm{k}, xmm, xmm
      - vpmaxud ymm{k}, ymm, ymm
      - vpmaxud xmm{k}{z}, xmm, xmm
      - vpmaxud ymm{k}{z}, ymm, ymm
      - "{evex} vpmaxud xmm, xmm, xmm"
      - "{evex} vpmaxud ymm, ymm, ymm"
      - vpmaxuw xmm, xmm, xmm
      - vpmaxuw ymm, ymm, ymm
      - "{evex} vpmaxuw xmm, xmm, xmm"
      - "{evex} vpmaxuw ymm, ymm, ymm"
      - vpminsb xmm, xmm, xmm
      - vpminsb ymm, ymm, ymm
      - "{evex} vpminsb xmm, xmm, xmm"
      - "{evex} vpminsb ymm, ymm, ymm"
      - vpminsd xmm, xmm, xmm
      - vpminsd ymm, ymm, ymm
      - vpminsd xmm{k}, xmm, xmm
      - vpminsd ymm{k}, ymm, ymm
      - vpminsd xmm{k}{z}, xmm, xmm
      - vpminsd ymm{k}{z}, ymm, ymm
      - "{evex} vpminsd xmm, xmm, xmm"
      - "{evex} vpminsd ymm, ymm, ymm"
      - vpminsw xmm, xmm, xmm
      - vpminsw ymm, ymm, ymm
      - "{evex} vpminsw xmm, xmm, xmm"
      - "{evex} vpminsw ymm, ymm, ymm"
      - vpminub xmm, xmm, xmm
      - vpminub ymm, ymm, ymm
      - "{evex} vpminub xmm, xmm, xmm"
      - "{evex} vpminub ymm, ymm, ymm"
      - vpminud xmm, xmm, xmm
      - vpminud ymm, ymm, ymm
      - vpminud xmm{k}, xmm, xmm
      - vpminud ymm{k}, ymm, ymm
      - vpminud xmm{k}{z}, xmm, xmm
      - vpminud ymm{k}{z}, ymm, ymm
      - "{evex} vpminud xmm, xmm, xmm"
      - "{evex} vpminud ymm, ymm, ymm"
      - vpminuw xmm, xmm, xmm
      - vpminuw ymm, ymm, ymm
      - "{evex} vpminuw xmm, xmm, xmm"
      - "{evex} vpminuw ymm, ymm, ymm"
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
      - vpshldq xmm, xmm, xmm, i8
      - vpshldq ymm, ymm, ymm, i8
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
      - vpshldw xmm, xmm, xmm, i8
      - vpshldw ymm, ymm, ymm, i8
      - vpshrdd xmm, xmm, xmm, i8
      - vpshrdd ymm, ymm, ymm, i8
      - vpshrdq xmm, xmm, xmm, i8
      - vpshrdq ymm, ymm, ymm, i8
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
      - vpshrdw xmm, xmm, xmm, i8
      - vpshrdw ymm, ymm, ymm, i8
      - vpsignb xmm, xmm, xmm
      - vpsignb ymm, ymm, ymm
      - vpsignd xmm, xmm, xmm
      - vpsignd ymm, ymm, ymm
      - vpsignw xmm, xmm, xmm
      - vpsignw ymm, ymm, ymm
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
      - vpsllw xmm, xmm, i8
      - vpsllw ymm, ymm, i8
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
      - vpsraw xmm, xmm, i8
      - vpsraw ymm, ymm, i8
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
      - vpsrlw xmm, xmm, i8
      - vpsrlw ymm, ymm, i8
      - "{evex} vpsrlw xmm, xmm, i8"
      - "{evex} vpsrlw ymm, ymm, i8"
  - compute: 2*p5
    load: 1*p23A
    latency: 4
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: [front_end]
    forms:
      - packssdw mm, m64
      - packsswb mm, m64
      - packuswb mm, m64
  - compute: 2*p5
    latency: 4
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: [front_end]
    forms:
      - packssdw mm, mm
      - packsswb mm, mm
      - packuswb mm, mm
  - compute: 1*p5
    load: 1*p23A
    latency: 3
    throughput: 1
    origin: [front_end]
    forms:
      - packssdw xmm, m128
      - packsswb xmm, m128
      - packusdw xmm, m128
      - packuswb xmm, m128
      - pcmpgtq xmm, m128
      - psadbw xmm, m128
  - compute: 1*p5
    latency: 3
    throughput: 1
    origin: [front_end]
    forms:
      - packssdw xmm, xmm
      - packsswb xmm, xmm
      - packusdw xmm, xmm
      - packuswb xmm, xmm
      - pclmulqdq xmm, xmm, i8
      - psadbw mm, mm
      - psadbw xmm, xmm
      - valignd ymm, ymm, ymm, i8
      - valignd zmm, zmm, zmm, i8
      - valignd ymm{k}, ymm, ymm, i8
      - valignd zmm{k}, zmm, zmm, i8
      - valignd ymm{k}{z}, ymm, ymm, i8
      - valignd zmm{k}{z}, zmm, zmm, i8
      - valignq ymm, ymm, ymm, i8
      - valignq zmm, zmm, zmm, i8
      - valignq ymm{k}, ymm, ymm, i8
      - valignq zmm{k}, zmm, zmm, i8
      - valignq ymm{k}{z}, ymm, ymm, i8
      - valignq zmm{k}{z}, zmm, zmm, i8
      - vbroadcastf32x2 ymm, xmm
      - vbroadcastf32x2 zmm, xmm
      - vbroadcastf32x2 ymm{k}, xmm
      - vbroadcastf32x2 zmm{k}, xmm
      - vbroadcastf32x2 ymm{k}{z}, xmm
      - vbroadcastf32x2 zmm{k}{z}, xmm
      - vbroadcasti32x2 ymm, xmm
      - vbroadcasti32x2 zmm, xmm
      - vbroadcasti32x2 ymm{k}, xmm
      - vbroadcasti32x2 zmm{k}, xmm
      - vbroadcasti32x2 ymm{k}{z}, xmm
      - vbroadcasti32x2 zmm{k}{z}, xmm
      - vbroadcastsd ymm, xmm
      - vbroadcastsd zmm, xmm
      - vbroadcastsd ymm{k}, xmm
      - vbroadcastsd zmm{k}, xmm
      - vbroadcastsd ymm{k}{z}, xmm
      - vbroadcastsd zmm{k}{z}, xmm
      - "{evex} vbroadcastsd ymm, xmm"
      - vbroadcastss ymm, xmm
      - vbroadcastss zmm, xmm
      - vbroadcastss ymm{k}, xmm
      - vbroadcastss zmm{k}, xmm
      - vbroadcastss ymm{k}{z}, xmm
      - vbroadcastss zmm{k}{z}, xmm
      - "{evex} vbroadcastss ymm, xmm"
      - vcmppd k, xmm, xmm, i8
      - vcmppd k, ymm, ymm, i8
      - vcmppd k, zmm, zmm, i8
      - vcmppd k{k}, xmm, xmm, i8
      - vcmppd k{k}, ymm, ymm, i8
      - vcmppd k{k}, zmm, zmm, i8
      - vcmpph k, xmm, xmm, i8
      - vcmpph k, ymm, ymm, i8
      - vcmpph k, zmm, zmm, i8
      - vcmpph k{k}, xmm, xmm, i8
      - vcmpph k{k}, ymm, ymm, i8
      - vcmpph k{k}, zmm, zmm, i8
      - vcmpps k, xmm, xmm, i8
      - vcmpps k, ymm, ymm, i8
      - vcmpps k, zmm, zmm, i8
      - vcmpps k{k}, xmm, xmm, i8
      - vcmpps k{k}, ymm, ymm, i8
      - vcmpps k{k}, zmm, zmm, i8
      - vcmpsd k, xmm, xmm, i8
      - vcmpsd k{k}, xmm, xmm, i8
      - vcmpsh k, xmm, xmm, i8
      - vcmpsh k{k}, xmm, xmm, i8
      - vcmpss k, xmm, xmm, i8
      - vcmpss k{k}, xmm, xmm, i8
      - vdbpsadbw xmm, xmm, xmm, i8
      - vdbpsadbw ymm, ymm, ymm, i8
      - vdbpsadbw zmm, zmm, zmm, i8
      - vextractf128 xmm, ymm, i8
      - vextractf32x4 xmm, ymm, i8
      - vextractf32x4 xmm, zmm, i8
      - vextractf32x4 xmm{k}, ymm, i8
      - vextractf32x4 xmm{k}, zmm, i8
      - vextractf32x4 xmm{k}{z}, ymm, i8
      - vextractf32x4 xmm{k}{z}, zmm, i8
      - vextractf32x8 ymm, zmm, i8
      - vextractf32x8 ymm{k}, zmm, i8
      - vextractf32x8 ymm{k}{z}, zmm, i8
      - vextractf64x2 xmm, ymm, i8
      - vextractf64x2 xmm, zmm, i8
      - vextractf64x2 xmm{k}, ymm, i8
      - vextractf64x2 xmm{k}, zmm, i8
      - vextractf64x2 xmm{k}{z}, ymm, i8
      - vextractf64x2 xmm{k}{z}, zmm, i8
      - vextractf64x4 ymm, zmm, i8
      - vextractf64x4 ymm{k}, zmm, i8
      - vextractf64x4 ymm{k}{z}, zmm, i8
      - vextracti128 xmm, ymm, i8
      - vextracti32x4 xmm, ymm, i8
      - vextracti32x4 xmm, zmm, i8
      - vextracti32x4 xmm{k}, ymm, i8
      - vextracti32x4 xmm{k}, zmm, i8
      - vextracti32x4 xmm{k}{z}, ymm, i8
      - vextracti32x4 xmm{k}{z}, zmm, i8
      - vextracti32x8 ymm, zmm, i8
      - vextracti32x8 ymm{k}, zmm, i8
      - vextracti32x8 ymm{k}{z}, zmm, i8
      - vextracti64x2 xmm, ymm, i8
      - vextracti64x2 xmm, zmm, i8
      - vextracti64x2 xmm{k}, ymm, i8
      - vextracti64x2 xmm{k}, zmm, i8
      - vextracti64x2 xmm{k}{z}, ymm, i8
      - vextracti64x2 xmm{k}{z}, zmm, i8
      - vextracti64x4 ymm, zmm, i8
      - vextracti64x4 ymm{k}, zmm, i8
      - vextracti64x4 ymm{k}{z}, zmm, i8
      - vfpclasspd k, xmm, i8
      - vfpclasspd k, ymm, i8
      - vfpclasspd k, zmm, i8
      - vfpclasspd k{k}, xmm, i8
      - vfpclasspd k{k}, ymm, i8
      - vfpclasspd k{k}, zmm, i8
      - vfpclassph k, xmm, i8
      - vfpclassph k, ymm, i8
      - vfpclassph k, zmm, i8
      - vfpclassph k{k}, xmm, i8
      - vfpclassph k{k}, ymm, i8
      - vfpclassph k{k}, zmm, i8
      - vfpclassps k, xmm, i8
      - vfpclassps k, ymm, i8
      - vfpclassps k, zmm, i8
      - vfpclassps k{k}, xmm, i8
      - vfpclassps k{k}, ymm, i8
      - vfpclassps k{k}, zmm, i8
      - vfpclasssd k, xmm, i8
      - vfpclasssd k{k}, xmm, i8
      - vfpclasssh k, xmm, i8
      - vfpclasssh k{k}, xmm, i8
      - vfpclassss k, xmm, i8
      - vfpclassss k{k}, xmm, i8
      - vinsertf128 ymm, ymm, xmm, i8
      - vinsertf32x4 ymm, ymm, xmm, i8
      - vinsertf32x4 zmm, zmm, xmm, i8
      - vinsertf32x4 ymm{k}, ymm, xmm, i8
      - vinsertf32x4 zmm{k}, zmm, xmm, i8
      - vinsertf32x4 ymm{k}{z}, ymm, xmm, i8
      - vinsertf32x4 zmm{k}{z}, zmm, xmm, i8
      - vinsertf32x8 zmm, zmm, ymm, i8
      - vinsertf32x8 zmm{k}, zmm, ymm, i8
      - vinsertf32x8 zmm{k}{z}, zmm, ymm, i8
      - vinsertf64x2 ymm, ymm, xmm, i8
      - vinsertf64x2 zmm, zmm, xmm, i8
      - vinsertf64x2 ymm{k}, ymm, xmm, i8
      - vinsertf64x2 zmm{k}, zmm, xmm, i8
      - vinsertf64x2 ymm{k}{z}, ymm, xmm, i8
      - vinsertf64x2 zmm{k}{z}, zmm, xmm, i8
      - vinsertf64x4 zmm, zmm, ymm, i8
      - vinsertf64x4 zmm{k}, zmm, ymm, i8
      - vinsertf64x4 zmm{k}{z}, zmm, ymm, i8
      - vinserti128 ymm, ymm, xmm, i8
      - vinserti32x4 ymm, ymm, xmm, i8
      - vinserti32x4 zmm, zmm, xmm, i8
      - vinserti32x4 ymm{k}, ymm, xmm, i8
      - vinserti32x4 zmm{k}, zmm, xmm, i8
      - vinserti32x4 ymm{k}{z}, ymm, xmm, i8
      - vinserti32x4 zmm{k}{z}, zmm, xmm, i8
      - vinserti32x8 zmm, zmm, ymm, i8
      - vinserti32x8 zmm{k}, zmm, ymm, i8
      - vinserti32x8 zmm{k}{z}, zmm, ymm, i8
      - vinserti64x2 ymm, ymm, xmm, i8
      - vinserti64x2 zmm, zmm, xmm, i8
      - vinserti64x2 ymm{k}, ymm, xmm, i8
      - vinserti64x2 zmm{k}, zmm, xmm, i8
      - vinserti64x2 ymm{k}{z}, ymm, xmm, i8
      - vinserti64x2 zmm{k}{z}, zmm, xmm, i8
      - vinserti64x4 zmm, zmm, ymm, i8
      - vinserti64x4 zmm{k}, zmm, ymm, i8
      - vinserti64x4 zmm{k}{z}, zmm, ymm, i8
      - vpackssdw xmm, xmm, xmm
      - vpackssdw ymm, ymm, ymm
      - vpackssdw zmm, zmm, zmm
      - "{evex} vpackssdw xmm, xmm, xmm"
      - "{evex} vpackssdw ymm, ymm, ymm"
      - vpacksswb xmm, xmm, xmm
      - vpacksswb ymm, ymm, ymm
      - vpacksswb zmm, zmm, zmm
      - "{evex} vpacksswb xmm, xmm, xmm"
      - "{evex} vpacksswb ymm, ymm, ymm"
      - vpackusdw xmm, xmm, xmm
      - vpackusdw ymm, ymm, ymm
      - vpackusdw zmm, zmm, zmm
      - "{evex} vpackusdw xmm, xmm, xmm"
      - "{evex} vpackusdw ymm, ymm, ymm"
      - vpackuswb xmm, xmm, xmm
      - vpackuswb ymm, ymm, ymm
      - vpackuswb zmm, zmm, zmm
      - "{evex} vpackuswb xmm, xmm, xmm"
      - "{evex} vpackuswb ymm, ymm, ymm"
      - vpalignr xmm{k}, xmm, xmm, i8
      - vpalignr ymm{k}, ymm, ymm, i8
      - vpalignr zmm{k}, zmm, zmm, i8
      - vpalignr xmm{k}{z}, xmm, xmm, i8
      - vpalignr ymm{k}{z}, ymm, ymm, i8
      - vpalignr zmm{k}{z}, zmm, zmm, i8
      - vpbroadcastb ymm, xmm
      - vpbroadcastb zmm, xmm
      - vpbroadcastb xmm{k}, xmm
      - vpbroadcastb xmm{k}{z}, xmm
      - "{evex} vpbroadcastb ymm, xmm"
      - vpbroadcastd ymm, xmm
      - vpbroadcastd zmm, xmm
      - vpbroadcastd ymm{k}, xmm
      - vpbroadcastd zmm{k}, xmm
      - vpbroadcastd ymm{k}{z}, xmm
      - vpbroadcastd zmm{k}{z}, xmm
      - "{evex} vpbroadcastd ymm, xmm"
      - vpbroadcastq ymm, xmm
      - vpbroadcastq zmm, xmm
      - vpbroadcastq ymm{k}, xmm
      - vpbroadcastq zmm{k}, xmm
      - vpbroadcastq ymm{k}{z}, xmm
      - vpbroadcastq zmm{k}{z}, xmm
      - "{evex} vpbroadcastq ymm, xmm"
      - vpbroadcastw ymm, xmm
      - vpbroadcastw zmm, xmm
      - vpbroadcastw xmm{k}, xmm
      - vpbroadcastw xmm{k}{z}, xmm
      - "{evex} vpbroadcastw ymm, xmm"
      - vpclmulqdq xmm, xmm, xmm, i8
      - vpclmulqdq ymm, ymm, ymm, i8
      - vpclmulqdq zmm, zmm, zmm, i8
      - "{evex} vpclmulqdq xmm, xmm, xmm, i8"
      - "{evex} vpclmulqdq ymm, ymm, ymm, i8"
      - vpcmpb k, xmm, xmm, i8
      - vpcmpb k, ymm, ymm, i8
      - vpcmpb k, zmm, zmm, i8
      - vpcmpb k{k}, xmm, xmm, i8
      - vpcmpb k{k}, ymm, ymm, i8
      - vpcmpb k{k}, zmm, zmm, i8
      - vpcmpd k, xmm, xmm, i8
      - vpcmpd k, ymm, ymm, i8
      - vpcmpd k, zmm, zmm, i8
      - vpcmpd k{k}, xmm, xmm, i8
      - vpcmpd k{k}, ymm, ymm, i8
      - vpcmpd k{k}, zmm, zmm, i8
      - vpcmpeqb k, xmm, xmm
      - vpcmpeqb k, ymm, ymm
      - vpcmpeqb k, zmm, zmm
      - vpcmpeqb k{k}, xmm, xmm
      - vpcmpeqb k{k}, ymm, ymm
      - vpcmpeqb k{k}, zmm, zmm
      - vpcmpeqd k, xmm, xmm
      - vpcmpeqd k, ymm, ymm
      - vpcmpeqd k, zmm, zmm
      - vpcmpeqd k{k}, xmm, xmm
      - vpcmpeqd k{k}, ymm, ymm
      - vpcmpeqd k{k}, zmm, zmm
      - vpcmpeqq k, xmm, xmm
      - vpcmpeqq k, ymm, ymm
      - vpcmpeqq k, zmm, zmm
      - vpcmpeqq k{k}, xmm, xmm
      - vpcmpeqq k{k}, ymm, ymm
      - vpcmpeqq k{k}, zmm, zmm
      - vpcmpeqw k, xmm, xmm
      - vpcmpeqw k, ymm, ymm
      - vpcmpeqw k, zmm, zmm
      - vpcmpeqw k{k}, xmm, xmm
      - vpcmpeqw k{k}, ymm, ymm
      - vpcmpeqw k{k}, zmm, zmm
      - vpcmpgtb k, xmm, xmm
      - vpcmpgtb k, ymm, ymm
      - vpcmpgtb k, zmm, zmm
      - vpcmpgtb k{k}, xmm, xmm
      - vpcmpgtb k{k}, ymm, ymm
      - vpcmpgtb k{k}, zmm, zmm
      - vpcmpgtd k, xmm, xmm
      - vpcmpgtd k, ymm, ymm
      - vpcmpgtd k, zmm, zmm
      - vpcmpgtd k{k}, xmm, xmm
      - vpcmpgtd k{k}, ymm, ymm
      - vpcmpgtd k{k}, zmm, zmm
      - vpcmpgtq k, xmm, xmm
      - vpcmpgtq k, ymm, ymm
      - vpcmpgtq k, zmm, zmm
      - vpcmpgtq k{k}, xmm, xmm
      - vpcmpgtq k{k}, ymm, ymm
      - vpcmpgtq k{k}, zmm, zmm
      - vpcmpgtw k, xmm, xmm
      - vpcmpgtw k, ymm, ymm
      - vpcmpgtw k, zmm, zmm
      - vpcmpgtw k{k}, xmm, xmm
      - vpcmpgtw k{k}, ymm, ymm
      - vpcmpgtw k{k}, zmm, zmm
      - vpcmpq k, xmm, xmm, i8
      - vpcmpq k, ymm, ymm, i8
      - vpcmpq k, zmm, zmm, i8
      - vpcmpq k{k}, xmm, xmm, i8
      - vpcmpq k{k}, ymm, ymm, i8
      - vpcmpq k{k}, zmm, zmm, i8
      - vpcmpub k, xmm, xmm, i8
      - vpcmpub k, ymm, ymm, i8
      - vpcmpub k, zmm, zmm, i8
      - vpcmpub k{k}, xmm, xmm, i8
      - vpcmpub k{k}, ymm, ymm, i8
      - vpcmpub k{k}, zmm, zmm, i8
      - vpcmpud k, xmm, xmm, i8
      - vpcmpud k, ymm, ymm, i8
      - vpcmpud k, zmm, zmm, i8
      - vpcmpud k{k}, xmm, xmm, i8
      - vpcmpud k{k}, ymm, ymm, i8
      - vpcmpud k{k}, zmm, zmm, i8
      - vpcmpuq k, xmm, xmm, i8
      - vpcmpuq k, ymm, ymm, i8
      - vpcmpuq k, zmm, zmm, i8
      - vpcmpuq k{k}, xmm, xmm, i8
      - vpcmpuq k{k}, ymm, ymm, i8
      - vpcmpuq k{k}, zmm, zmm, i8
      - vpcmpuw k, xmm, xmm, i8
      - vpcmpuw k, ymm, ymm, i8
      - vpcmpuw k, zmm, zmm, i8
      - vpcmpuw k{k}, xmm, xmm, i8
      - vpcmpuw k{k}, ymm, ymm, i8
      - vpcmpuw k{k}, zmm, zmm, i8
      - vpcmpw k, xmm, xmm, i8
      - vpcmpw k, ymm, ymm, i8
      - vpcmpw k, zmm, zmm, i8
      - vpcmpw k{k}, xmm, xmm, i8
      - vpcmpw k{k}, ymm, ymm, i8
      - vpcmpw k{k}, zmm, zmm, i8
      - vperm2f128 ymm, ymm, ymm, i8
      - vperm2i128 ymm, ymm, ymm, i8
      - vpermb xmm, xmm, xmm
      - vpermb ymm, ymm, ymm
      - vpermb zmm, zmm, zmm
      - vpermd ymm, ymm, ymm
      - vpermd zmm, zmm, zmm
      - vpermd ymm{k}, ymm, ymm
      - vpermd zmm{k}, zmm, zmm
      - vpermd ymm{k}{z}, ymm, ymm
      - vpermd zmm{k}{z}, zmm, zmm
      - "{evex} vpermd ymm, ymm, ymm"
      - vpermi2d xmm, xmm, xmm
      - vpermi2d ymm, ymm, ymm
      - vpermi2d zmm, zmm, zmm
      - vpermi2d xmm{k}, xmm, xmm
      - vpermi2d ymm{k}, ymm, ymm
      - vpermi2d zmm{k}, zmm, zmm
      - vpermi2d xmm{k}{z}, xmm, xmm
      - vpermi2d ymm{k}{z}, ymm, ymm
      - vpermi2d zmm{k}{z}, zmm, zmm
      - vpermi2pd xmm, xmm, xmm
      - vpermi2pd ymm, ymm, ymm
      - vpermi2pd zmm, zmm, zmm
      - vpermi2pd xmm{k}, xmm, xmm
      - vpermi2pd ymm{k}, ymm, ymm
      - vpermi2pd zmm{k}, zmm, zmm
      - vpermi2pd xmm{k}{z}, xmm, xmm
      - vpermi2pd ymm{k}{z}, ymm, ymm
      - vpermi2pd zmm{k}{z}, zmm, zmm
      - vpermi2ps xmm, xmm, xmm
      - vpermi2ps ymm, ymm, ymm
      - vpermi2ps zmm, zmm, zmm
      - vpermi2ps xmm{k}, xmm, xmm
      - vpermi2ps ymm{k}, ymm, ymm
      - vpermi2ps zmm{k}, zmm, zmm
      - vpermi2ps xmm{k}{z}, xmm, xmm
      - vpermi2ps ymm{k}{z}, ymm, ymm
      - vpermi2ps zmm{k}{z}, zmm, zmm
      - vpermi2q xmm, xmm, xmm
      - vpermi2q ymm, ymm, ymm
      - vpermi2q zmm, zmm, zmm
      - vpermi2q xmm{k}, xmm, xmm
      - vpermi2q ymm{k}, ymm, ymm
      - vpermi2q zmm{k}, zmm, zmm
      - vpermi2q xmm{k}{z}, xmm, xmm
      - vpermi2q ymm{k}{z}, ymm, ymm
      - vpermi2q zmm{k}{z}, zmm, zmm
      - vpermpd ymm, ymm, i8
      - vpermpd ymm, ymm, ymm
      - vpermpd zmm, zmm, i8
      - vpermpd zmm, zmm, zmm
      - vpermpd ymm{k}, ymm, i8
      - vpermpd ymm{k}, ymm, ymm
      - vpermpd zmm{k}, zmm, i8
      - vpermpd zmm{k}, zmm, zmm
      - vpermpd ymm{k}{z}, ymm, i8
      - vpermpd ymm{k}{z}, ymm, ymm
      - vpermpd zmm{k}{z}, zmm, i8
      - vpermpd zmm{k}{z}, zmm, zmm
      - "{evex} vpermpd ymm, ymm, i8"
      - vpermps ymm, ymm, ymm
      - vpermps zmm, zmm, zmm
      - vpermps ymm{k}, ymm, ymm
      - vpermps zmm{k}, zmm, zmm
      - vpermps ymm{k}{z}, ymm, ymm
      - vpermps zmm{k}{z}, zmm, zmm
      - "{evex} vpermps ymm, ymm, ymm"
      - vpermq ymm, ymm, i8
      - vpermq ymm, ymm, ymm
      - vpermq zmm, zmm, i8
      - vpermq zmm, zmm, zmm
      - vpermq ymm{k}, ymm, i8
      - vpermq ymm{k}, ymm, ymm
      - vpermq zmm{k}, zmm, i8
      - vpermq zmm{k}, zmm, zmm
      - vpermq ymm{k}{z}, ymm, i8
      - vpermq ymm{k}{z}, ymm, ymm
      - vpermq zmm{k}{z}, zmm, i8
      - vpermq zmm{k}{z}, zmm, zmm
      - "{evex} vpermq ymm, ymm, i8"
      - vpermt2d xmm, xmm, xmm
      - vpermt2d ymm, ymm, ymm
      - vpermt2d zmm, zmm, zmm
      - vpermt2d xmm{k}, xmm, xmm
      - vpermt2d ymm{k}, ymm, ymm
      - vpermt2d zmm{k}, zmm, zmm
      - vpermt2d xmm{k}{z}, xmm, xmm
      - vpermt2d ymm{k}{z}, ymm, ymm
      - vpermt2d zmm{k}{z}, zmm, zmm
      - vpermt2pd xmm, xmm, xmm
      - vpermt2pd ymm, ymm, ymm
      - vpermt2pd zmm, zmm, zmm
      - vpermt2pd xmm{k}, xmm, xmm
      - vpermt2pd ymm{k}, ymm, ymm
      - vpermt2pd zmm{k}, zmm, zmm
      - vpermt2pd xmm{k}{z}, xmm, xmm
      - vpermt2pd ymm{k}{z}, ymm, ymm
      - vpermt2pd zmm{k}{z}, zmm, zmm
      - vpermt2ps xmm, xmm, xmm
      - vpermt2ps ymm, ymm, ymm
      - vpermt2ps zmm, zmm, zmm
      - vpermt2ps xmm{k}, xmm, xmm
      - vpermt2ps ymm{k}, ymm, ymm
      - vpermt2ps zmm{k}, zmm, zmm
      - vpermt2ps xmm{k}{z}, xmm, xmm
      - vpermt2ps ymm{k}{z}, ymm, ymm
      - vpermt2ps zmm{k}{z}, zmm, zmm
      - vpermt2q xmm, xmm, xmm
      - vpermt2q ymm, ymm, ymm
      - vpermt2q zmm, zmm, zmm
      - vpermt2q xmm{k}, xmm, xmm
      - vpermt2q ymm{k}, ymm, ymm
      - vpermt2q zmm{k}, zmm, zmm
      - vpermt2q xmm{k}{z}, xmm, xmm
      - vpermt2q ymm{k}{z}, ymm, ymm
      - vpermt2q zmm{k}{z}, zmm, zmm
      - vpmaxsq xmm, xmm, xmm
      - vpmaxsq ymm, ymm, ymm
      - vpmaxsq zmm, zmm, zmm
      - vpmaxsq xmm{k}, xmm, xmm
      - vpmaxsq ymm{k}, ymm, ymm
      - vpmaxsq zmm{k}, zmm, zmm
      - vpmaxsq xmm{k}{z}, xmm, xmm
      - vpmaxsq ymm{k}{z}, ymm, ymm
      - vpmaxsq zmm{k}{z}, zmm, zmm
      - vpmaxuq xmm, xmm, xmm
      - vpmaxuq ymm, ymm, ymm
      - vpmaxuq zmm, zmm, zmm
      - vpmaxuq xmm{k}, xmm, xmm
      - vpmaxuq ymm{k}, ymm, ymm
      - vpmaxuq zmm{k}, zmm, zmm
      - vpmaxuq xmm{k}{z}, xmm, xmm
      - vpmaxuq ymm{k}{z}, ymm, ymm
      - vpmaxuq zmm{k}{z}, zmm, zmm
      - vpminsq xmm, xmm, xmm
      - vpminsq ymm, ymm, ymm
      - vpminsq zmm, zmm, zmm
      - vpminsq xmm{k}, xmm, xmm
      - vpminsq ymm{k}, ymm, ymm
      - vpminsq zmm{k}, zmm, zmm
      - vpminsq xmm{k}{z}, xmm, xmm
      - vpminsq ymm{k}{z}, ymm, ymm
      - vpminsq zmm{k}{z}, zmm, zmm
      - vpminuq xmm, xmm, xmm
      - vpminuq ymm, ymm, ymm
      - vpminuq zmm, zmm, zmm
      - vpminuq xmm{k}, xmm, xmm
      - vpminuq ymm{k}, ymm, ymm
      - vpminuq zmm{k}, zmm, zmm
      - vpminuq xmm{k}{z}, xmm, xmm
      - vpminuq ymm{k}{z}, ymm, ymm
      - vpminuq zmm{k}{z}, zmm, zmm
      - vpmovqd xmm, ymm
      - vpmovqd ymm, zmm
      - vpmovqd xmm{k}, ymm
      - vpmovqd ymm{k}, zmm
      - vpmovqd xmm{k}{z}, ymm
      - vpmovqd ymm{k}{z}, zmm
      - vpmovsxbw zmm, ymm
      - vpmovsxdq zmm, ymm
      - vpmovsxdq zmm{k}, ymm
      - vpmovsxdq zmm{k}{z}, ymm
      - vpmovsxwd zmm, ymm
      - vpmovsxwd zmm{k}, ymm
      - vpmovsxwd zmm{k}{z}, ymm
      - vpmovzxbw zmm, ymm
      - vpmovzxdq zmm, ymm
      - vpmovzxdq zmm{k}, ymm
      - vpmovzxdq zmm{k}{z}, ymm
      - vpmovzxwd zmm, ymm
      - vpmovzxwd zmm{k}, ymm
      - vpmovzxwd zmm{k}{z}, ymm
      - vpmultishiftqb xmm, xmm, xmm
      - vpmultishiftqb ymm, ymm, ymm
      - vpmultishiftqb zmm, zmm, zmm
      - vpopcntb xmm, xmm
      - vpopcntb ymm, ymm
      - vpopcntb zmm, zmm
      - vpopcntd xmm, xmm
      - vpopcntd ymm, ymm
      - vpopcntd zmm, zmm
      - vpopcntd xmm{k}, xmm
      - vpopcntd ymm{k}, ymm
      - vpopcntd zmm{k}, zmm
      - vpopcntd xmm{k}{z}, xmm
      - vpopcntd ymm{k}{z}, ymm
      - vpopcntd zmm{k}{z}, zmm
      - vpopcntq xmm, xmm
      - vpopcntq ymm, ymm
      - vpopcntq zmm, zmm
      - vpopcntq xmm{k}, xmm
      - vpopcntq ymm{k}, ymm
      - vpopcntq zmm{k}, zmm
      - vpopcntq xmm{k}{z}, xmm
      - vpopcntq ymm{k}{z}, ymm
      - vpopcntq zmm{k}{z}, zmm
      - vpopcntw xmm, xmm
      - vpopcntw ymm, ymm
      - vpopcntw zmm, zmm
      - vpsadbw xmm, xmm, xmm
      - vpsadbw ymm, ymm, ymm
      - vpsadbw zmm, zmm, zmm
      - "{evex} vpsadbw xmm, xmm, xmm"
      - "{evex} vpsadbw ymm, ymm, ymm"
      - vpshufb zmm{k}, zmm, zmm
      - vpshufb zmm{k}{z}, zmm, zmm
      - vpshufhw zmm{k}, zmm, i8
      - vpshufhw zmm{k}{z}, zmm, i8
      - vpshuflw zmm{k}, zmm, i8
      - vpshuflw zmm{k}{z}, zmm, i8
      - vptestmb k, xmm, xmm
      - vptestmb k, ymm, ymm
      - vptestmb k, zmm, zmm
      - vptestmb k{k}, xmm, xmm
      - vptestmb k{k}, ymm, ymm
      - vptestmb k{k}, zmm, zmm
      - vptestmd k, xmm, xmm
      - vptestmd k, ymm, ymm
      - vptestmd k, zmm, zmm
      - vptestmd k{k}, xmm, xmm
      - vptestmd k{k}, ymm, ymm
      - vptestmd k{k}, zmm, zmm
      - vptestmq k, xmm, xmm
      - vptestmq k, ymm, ymm
      - vptestmq k, zmm, zmm
      - vptestmq k{k}, xmm, xmm
      - vptestmq k{k}, ymm, ymm
      - vptestmq k{k}, zmm, zmm
      - vptestmw k, xmm, xmm
      - vptestmw k, ymm, ymm
      - vptestmw k, zmm, zmm
      - vptestmw k{k}, xmm, xmm
      - vptestmw k{k}, ymm, ymm
      - vptestmw k{k}, zmm, zmm
      - vptestnmb k, xmm, xmm
      - vptestnmb k, ymm, ymm
      - vptestnmb k, zmm, zmm
      - vptestnmb k{k}, xmm, xmm
      - vptestnmb k{k}, ymm, ymm
      - vptestnmb k{k}, zmm, zmm
      - vptestnmd k, xmm, xmm
      - vptestnmd k, ymm, ymm
      - vptestnmd k, zmm, zmm
      - vptestnmd k{k}, xmm, xmm
      - vptestnmd k{k}, ymm, ymm
      - vptestnmd k{k}, zmm, zmm
      - vptestnmq k, xmm, xmm
      - vptestnmq k, ymm, ymm
      - vptestnmq k, zmm, zmm
      - vptestnmq k{k}, xmm, xmm
      - vptestnmq k{k}, ymm, ymm
      - vptestnmq k{k}, zmm, zmm
      - vptestnmw k, xmm, xmm
      - vptestnmw k, ymm, ymm
      - vptestnmw k, zmm, zmm
      - vptestnmw k{k}, xmm, xmm
      - vptestnmw k{k}, ymm, ymm
      - vptestnmw k{k}, zmm, zmm
      - vpunpckhbw zmm{k}, zmm, zmm
      - vpunpckhbw zmm{k}{z}, zmm, zmm
      - vpunpckhwd zmm{k}, zmm, zmm
      - vpunpckhwd zmm{k}{z}, zmm, zmm
      - vpunpcklbw zmm{k}, zmm, zmm
      - vpunpcklbw zmm{k}{z}, zmm, zmm
      - vpunpcklwd zmm{k}, zmm, zmm
      - vpunpcklwd zmm{k}{z}, zmm, zmm
      - vshuff32x4 ymm, ymm, ymm, i8
      - vshuff32x4 zmm, zmm, zmm, i8
      - vshuff32x4 ymm{k}, ymm, ymm, i8
      - vshuff32x4 zmm{k}, zmm, zmm, i8
      - vshuff32x4 ymm{k}{z}, ymm, ymm, i8
      - vshuff32x4 zmm{k}{z}, zmm, zmm, i8
      - vshuff64x2 ymm, ymm, ymm, i8
      - vshuff64x2 zmm, zmm, zmm, i8
      - vshuff64x2 ymm{k}, ymm, ymm, i8
      - vshuff64x2 zmm{k}, zmm, zmm, i8
      - vshuff64x2 ymm{k}{z}, ymm, ymm, i8
      - vshuff64x2 zmm{k}{z}, zmm, zmm, i8
      - vshufi32x4 ymm, ymm, ymm, i8
      - vshufi32x4 zmm, zmm, zmm, i8
      - vshufi32x4 ymm{k}, ymm, ymm, i8
      - vshufi32x4 zmm{k}, zmm, zmm, i8
      - vshufi32x4 ymm{k}{z}, ymm, ymm, i8
      - vshufi32x4 zmm{k}{z}, zmm, zmm, i8
      - vshufi64x2 ymm, ymm, ymm, i8
      - vshufi64x2 zmm, zmm, zmm, i8
      - vshufi64x2 ymm{k}, ymm, ymm, i8
      - vshufi64x2 zmm{k}, zmm, zmm, i8
      - vshufi64x2 ymm{k}{z}, ymm, ymm, i8
      - vshufi64x2 zmm{k}{z}, zmm, zmm, i8
  - compute: 1*p05
    load: 1*p23A
    latency: 1
    indexed: {slots: 2, decoded: 1}
    throughput: 0.5
    origin: [front_end]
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
      - vandnpd zmm, zmm, m64{1to8}
      - vandnpd zmm{k}, zmm, m64{1to8}
      - vandnpd zmm{k}{z}, zmm, m64{1to8}
      - vandnps zmm, zmm, m32{1to16}
      - vandnps zmm{k}, zmm, m32{1to16}
      - vandnps zmm{k}{z}, zmm, m32{1to16}
      - vandpd zmm, zmm, m64{1to8}
      - vandpd zmm{k}, zmm, m64{1to8}
      - vandpd zmm{k}{z}, zmm, m64{1to8}
      - vandps zmm, zmm, m32{1to16}
      - vandps zmm{k}, zmm, m32{1to16}
      - vandps zmm{k}{z}, zmm, m32{1to16}
      - vblendmpd zmm, zmm, m64{1to8}
      - vblendmpd zmm{k}, zmm, m64{1to8}
      - vblendmpd zmm{k}{z}, zmm, m64{1to8}
      - vblendmps zmm, zmm, m32{1to16}
      - vblendmps zmm{k}, zmm, m32{1to16}
      - vblendmps zmm{k}{z}, zmm, m32{1to16}
      - vbroadcastf32x8 zmm{k}, m256
      - vbroadcastf32x8 zmm{k}{z}, m256
      - vbroadcastf64x4 zmm{k}, m256
      - vbroadcastf64x4 zmm{k}{z}, m256
      - vbroadcasti32x8 zmm{k}, m256
      - vbroadcasti32x8 zmm{k}{z}, m256
      - vbroadcasti64x4 zmm{k}, m256
      - vbroadcasti64x4 zmm{k}{z}, m256
      - vorpd zmm, zmm, m64{1to8}
      - vorpd zmm{k}, zmm, m64{1to8}
      - vorpd zmm{k}{z}, zmm, m64{1to8}
      - vorps zmm, zmm, m32{1to16}
      - vorps zmm{k}, zmm, m32{1to16}
      - vorps zmm{k}{z}, zmm, m32{1to16}
      - vpaddd zmm, zmm, m32{1to16}
      - vpaddd zmm{k}, zmm, m32{1to16}
      - vpaddd zmm{k}{z}, zmm, m32{1to16}
      - vpaddq zmm, zmm, m64{1to8}
      - vpaddq zmm{k}, zmm, m64{1to8}
      - vpaddq zmm{k}{z}, zmm, m64{1to8}
      - vpandd zmm, zmm, m32{1to16}
      - vpandd zmm{k}, zmm, m32{1to16}
      - vpandd zmm{k}{z}, zmm, m32{1to16}
      - vpandnd zmm, zmm, m32{1to16}
      - vpandnd zmm{k}, zmm, m32{1to16}
      - vpandnd zmm{k}{z}, zmm, m32{1to16}
      - vpandnq zmm, zmm, m64{1to8}
      - vpandnq zmm{k}, zmm, m64{1to8}
      - vpandnq zmm{k}{z}, zmm, m64{1to8}
      - vpandq zmm, zmm, m64{1to8}
      - vpandq zmm{k}, zmm, m64{1to8}
      - vpandq zmm{k}{z}, zmm, m64{1to8}
      - vpblendmd zmm, zmm, m32{1to16}
      - vpblendmd zmm{k}, zmm, m32{1to16}
      - vpblendmd zmm{k}{z}, zmm, m32{1to16}
      - vpblendmq zmm, zmm, m64{1to8}
      - vpblendmq zmm{k}, zmm, m64{1to8}
      - vpblendmq zmm{k}{z}, zmm, m64{1to8}
      - vpbroadcastd zmm{k}, m32
      - vpbroadcastd zmm{k}{z}, m32
      - vpbroadcastq zmm{k}, m64
      - vpbroadcastq zmm{k}{z}, m64
      - vpord zmm, zmm, m32{1to16}
      - vpord zmm{k}, zmm, m32{1to16}
      - vpord zmm{k}{z}, zmm, m32{1to16}
      - vporq zmm, zmm, m64{1to8}
      - vporq zmm{k}, zmm, m64{1to8}
      - vporq zmm{k}{z}, zmm, m64{1to8}
      - vpsubd zmm, zmm, m32{1to16}
      - vpsubd zmm{k}, zmm, m32{1to16}
      - vpsubd zmm{k}{z}, zmm, m32{1to16}
      - vpsubq zmm, zmm, m64{1to8}
      - vpsubq zmm{k}, zmm, m64{1to8}
      - vpsubq zmm{k}{z}, zmm, m64{1to8}
      - vpxord zmm, zmm, m32{1to16}
      - vpxord zmm{k}, zmm, m32{1to16}
      - vpxord zmm{k}{z}, zmm, m32{1to16}
      - vpxorq zmm, zmm, m64{1to8}
      - vpxorq zmm{k}, zmm, m64{1to8}
      - vpxorq zmm{k}{z}, zmm, m64{1to8}
      - vxorpd zmm, zmm, m64{1to8}
      - vxorpd zmm{k}, zmm, m64{1to8}
      - vxorpd zmm{k}{z}, zmm, m64{1to8}
      - vxorps zmm, zmm, m32{1to16}
      - vxorps zmm{k}, zmm, m32{1to16}
      - vxorps zmm{k}{z}, zmm, m32{1to16}
  - compute: 1*p01
    load: 1*p23A
    latency: 1
    throughput: 0.5
    origin: [front_end]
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
  - compute: 1*p06+1*p5
    latency: 1
    busy: 165*serial
    slots: 7
    decoded: 1
    microcode: 7
    complex_decoder: 0
    throughput: 164.8
    origin: [front_end]
    forms:
      - pause
  - compute: 1*p15
    load: 1*p23A
    latency: 1
    slots: 2
    complex_decoder: 4
    throughput: 0.5
    origin: [front_end]
    forms:
      - pblendw xmm, m128, i8
      - pinsrb xmm, m8, i8
      - pinsrd xmm, m32, i8
      - pinsrq xmm, m64, i8
      - pinsrw xmm, m16, i8
      - pshufb xmm, m128
      - pshufd xmm, m128, i8
      - pshufhw xmm, m128, i8
      - pshuflw xmm, m128, i8
      - shufpd xmm, m128, i8
      - shufps xmm, m128, i8
      - vpblendw xmm, xmm, m128, i8
      - vpblendw ymm, ymm, m256, i8
      - vpinsrb xmm, xmm, m8, i8
      - "{evex} vpinsrb xmm, xmm, m8, i8"
      - vpinsrd xmm, xmm, m32, i8
      - "{evex} vpinsrd xmm, xmm, m32, i8"
      - vpinsrq xmm, xmm, m64, i8
      - "{evex} vpinsrq xmm, xmm, m64, i8"
      - vpinsrw xmm, xmm, m16, i8
      - "{evex} vpinsrw xmm, xmm, m16, i8"
      - vpshufb xmm, xmm, m128
      - vpshufb ymm, ymm, m256
      - "{evex} vpshufb xmm, xmm, m128"
      - "{evex} vpshufb ymm, ymm, m256"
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
      - "{evex} vpshufhw xmm, m128, i8"
      - "{evex} vpshufhw ymm, m256, i8"
      - vpshuflw xmm, m128, i8
      - vpshuflw ymm, m256, i8
      - "{evex} vpshuflw xmm, m128, i8"
      - "{evex} vpshuflw ymm, m256, i8"
      - vpslldq xmm, m128, i8
      - vpslldq ymm, m256, i8
      - vpsrldq xmm, m128, i8
      - vpsrldq ymm, m256, i8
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
  - compute: 1*p5
    load: 1*p23A
    latency: 3
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - pclmulqdq xmm, m128, i8
      - valignd ymm, ymm, m32{1to8}, i8
      - valignd ymm, ymm, m256, i8
      - valignd zmm, zmm, m32{1to16}, i8
      - valignd zmm, zmm, m512, i8
      - valignd ymm{k}, ymm, m32{1to8}, i8
      - valignd ymm{k}, ymm, m256, i8
      - valignd zmm{k}, zmm, m32{1to16}, i8
      - valignd zmm{k}, zmm, m512, i8
      - valignd ymm{k}{z}, ymm, m32{1to8}, i8
      - valignd ymm{k}{z}, ymm, m256, i8
      - valignd zmm{k}{z}, zmm, m32{1to16}, i8
      - valignd zmm{k}{z}, zmm, m512, i8
      - valignq ymm, ymm, m64{1to4}, i8
      - valignq ymm, ymm, m256, i8
      - valignq zmm, zmm, m64{1to8}, i8
      - valignq zmm, zmm, m512, i8
      - valignq ymm{k}, ymm, m64{1to4}, i8
      - valignq ymm{k}, ymm, m256, i8
      - valignq zmm{k}, zmm, m64{1to8}, i8
      - valignq zmm{k}, zmm, m512, i8
      - valignq ymm{k}{z}, ymm, m64{1to4}, i8
      - valignq ymm{k}{z}, ymm, m256, i8
      - valignq zmm{k}{z}, zmm, m64{1to8}, i8
      - valignq zmm{k}{z}, zmm, m512, i8
      - vcmppd k, xmm, m64{1to2}, i8
      - vcmppd k, xmm, m128, i8
      - vcmppd k, ymm, m64{1to4}, i8
      - vcmppd k, ymm, m256, i8
      - vcmppd k, zmm, m64{1to8}, i8
      - vcmppd k, zmm, m512, i8
      - vcmppd k{k}, xmm, m64{1to2}, i8
      - vcmppd k{k}, xmm, m128, i8
      - vcmppd k{k}, ymm, m64{1to4}, i8
      - vcmppd k{k}, ymm, m256, i8
      - vcmppd k{k}, zmm, m64{1to8}, i8
      - vcmppd k{k}, zmm, m512, i8
      - vcmpph k, xmm, m16{1to8}, i8
      - vcmpph k, xmm, m128, i8
      - vcmpph k, ymm, m16{1to16}, i8
      - vcmpph k, ymm, m256, i8
      - vcmpph k, zmm, m16{1to32}, i8
      - vcmpph k, zmm, m512, i8
      - vcmpph k{k}, xmm, m16{1to8}, i8
      - vcmpph k{k}, xmm, m128, i8
      - vcmpph k{k}, ymm, m16{1to16}, i8
      - vcmpph k{k}, ymm, m256, i8
      - vcmpph k{k}, zmm, m16{1to32}, i8
      - vcmpph k{k}, zmm, m512, i8
      - vcmpps k, xmm, m32{1to4}, i8
      - vcmpps k, xmm, m128, i8
      - vcmpps k, ymm, m32{1to8}, i8
      - vcmpps k, ymm, m256, i8
      - vcmpps k, zmm, m32{1to16}, i8
      - vcmpps k, zmm, m512, i8
      - vcmpps k{k}, xmm, m32{1to4}, i8
      - vcmpps k{k}, xmm, m128, i8
      - vcmpps k{k}, ymm, m32{1to8}, i8
      - vcmpps k{k}, ymm, m256, i8
      - vcmpps k{k}, zmm, m32{1to16}, i8
      - vcmpps k{k}, zmm, m512, i8
      - vcmpsd k, xmm, m64, i8
      - vcmpsd k{k}, xmm, m64, i8
      - vcmpsh k, xmm, m16, i8
      - vcmpsh k{k}, xmm, m16, i8
      - vcmpss k, xmm, m32, i8
      - vcmpss k{k}, xmm, m32, i8
      - vdbpsadbw xmm, xmm, m128, i8
      - vdbpsadbw ymm, ymm, m256, i8
      - vdbpsadbw zmm, zmm, m512, i8
      - vpalignr xmm{k}, xmm, m128, i8
      - vpalignr ymm{k}, ymm, m256, i8
      - vpalignr zmm{k}, zmm, m512, i8
      - vpalignr xmm{k}{z}, xmm, m128, i8
      - vpalignr ymm{k}{z}, ymm, m256, i8
      - vpalignr zmm{k}{z}, zmm, m512, i8
      - vpclmulqdq xmm, xmm, m128, i8
      - vpclmulqdq ymm, ymm, m256, i8
      - vpclmulqdq zmm, zmm, m512, i8
      - "{evex} vpclmulqdq xmm, xmm, m128, i8"
      - "{evex} vpclmulqdq ymm, ymm, m256, i8"
      - vpcmpb k, xmm, m128, i8
      - vpcmpb k, ymm, m256, i8
      - vpcmpb k, zmm, m512, i8
      - vpcmpb k{k}, xmm, m128, i8
      - vpcmpb k{k}, ymm, m256, i8
      - vpcmpb k{k}, zmm, m512, i8
      - vpcmpd k, xmm, m32{1to4}, i8
      - vpcmpd k, xmm, m128, i8
      - vpcmpd k, ymm, m32{1to8}, i8
      - vpcmpd k, ymm, m256, i8
      - vpcmpd k, zmm, m32{1to16}, i8
      - vpcmpd k, zmm, m512, i8
      - vpcmpd k{k}, xmm, m32{1to4}, i8
      - vpcmpd k{k}, xmm, m128, i8
      - vpcmpd k{k}, ymm, m32{1to8}, i8
      - vpcmpd k{k}, ymm, m256, i8
      - vpcmpd k{k}, zmm, m32{1to16}, i8
      - vpcmpd k{k}, zmm, m512, i8
      - vpcmpq k, xmm, m64{1to2}, i8
      - vpcmpq k, xmm, m128, i8
      - vpcmpq k, ymm, m64{1to4}, i8
      - vpcmpq k, ymm, m256, i8
      - vpcmpq k, zmm, m64{1to8}, i8
      - vpcmpq k, zmm, m512, i8
      - vpcmpq k{k}, xmm, m64{1to2}, i8
      - vpcmpq k{k}, xmm, m128, i8
      - vpcmpq k{k}, ymm, m64{1to4}, i8
      - vpcmpq k{k}, ymm, m256, i8
      - vpcmpq k{k}, zmm, m64{1to8}, i8
      - vpcmpq k{k}, zmm, m512, i8
      - vpcmpub k, xmm, m128, i8
      - vpcmpub k, ymm, m256, i8
      - vpcmpub k, zmm, m512, i8
      - vpcmpub k{k}, xmm, m128, i8
      - vpcmpub k{k}, ymm, m256, i8
      - vpcmpub k{k}, zmm, m512, i8
      - vpcmpud k, xmm, m32{1to4}, i8
      - vpcmpud k, xmm, m128, i8
      - vpcmpud k, ymm, m32{1to8}, i8
      - vpcmpud k, ymm, m256, i8
      - vpcmpud k, zmm, m32{1to16}, i8
      - vpcmpud k, zmm, m512, i8
      - vpcmpud k{k}, xmm, m32{1to4}, i8
      - vpcmpud k{k}, xmm, m128, i8
      - vpcmpud k{k}, ymm, m32{1to8}, i8
      - vpcmpud k{k}, ymm, m256, i8
      - vpcmpud k{k}, zmm, m32{1to16}, i8
      - vpcmpud k{k}, zmm, m512, i8
      - vpcmpuq k, xmm, m64{1to2}, i8
      - vpcmpuq k, xmm, m128, i8
      - vpcmpuq k, ymm, m64{1to4}, i8
      - vpcmpuq k, ymm, m256, i8
      - vpcmpuq k, zmm, m64{1to8}, i8
      - vpcmpuq k, zmm, m512, i8
      - vpcmpuq k{k}, xmm, m64{1to2}, i8
      - vpcmpuq k{k}, xmm, m128, i8
      - vpcmpuq k{k}, ymm, m64{1to4}, i8
      - vpcmpuq k{k}, ymm, m256, i8
      - vpcmpuq k{k}, zmm, m64{1to8}, i8
      - vpcmpuq k{k}, zmm, m512, i8
      - vpcmpuw k, xmm, m128, i8
      - vpcmpuw k, ymm, m256, i8
      - vpcmpuw k, zmm, m512, i8
      - vpcmpuw k{k}, xmm, m128, i8
      - vpcmpuw k{k}, ymm, m256, i8
      - vpcmpuw k{k}, zmm, m512, i8
      - vpcmpw k, xmm, m128, i8
      - vpcmpw k, ymm, m256, i8
      - vpcmpw k, zmm, m512, i8
      - vpcmpw k{k}, xmm, m128, i8
      - vpcmpw k{k}, ymm, m256, i8
      - vpcmpw k{k}, zmm, m512, i8
      - vperm2f128 ymm, ymm, m256, i8
      - vperm2i128 ymm, ymm, m256, i8
      - vpermpd ymm, m64{1to4}, i8
      - vpermpd ymm, m256, i8
      - vpermpd zmm, m64{1to8}, i8
      - vpermpd zmm, m512, i8
      - vpermpd ymm{k}, m64{1to4}, i8
      - vpermpd ymm{k}, m256, i8
      - vpermpd zmm{k}, m64{1to8}, i8
      - vpermpd zmm{k}, m512, i8
      - vpermpd ymm{k}{z}, m64{1to4}, i8
      - vpermpd ymm{k}{z}, m256, i8
      - vpermpd zmm{k}{z}, m64{1to8}, i8
      - vpermpd zmm{k}{z}, m512, i8
      - "{evex} vpermpd ymm, m256, i8"
      - vpermq ymm, m64{1to4}, i8
      - vpermq ymm, m256, i8
      - vpermq zmm, m64{1to8}, i8
      - vpermq zmm, m512, i8
      - vpermq ymm{k}, m64{1to4}, i8
      - vpermq ymm{k}, m256, i8
      - vpermq zmm{k}, m64{1to8}, i8
      - vpermq zmm{k}, m512, i8
      - vpermq ymm{k}{z}, m64{1to4}, i8
      - vpermq ymm{k}{z}, m256, i8
      - vpermq zmm{k}{z}, m64{1to8}, i8
      - vpermq zmm{k}{z}, m512, i8
      - "{evex} vpermq ymm, m256, i8"
      - vpmovsxbd ymm, m64
      - vpmovsxbd ymm{k}, m64
      - vpmovsxbd ymm{k}{z}, m64
      - "{evex} vpmovsxbd ymm, m64"
      - vpmovsxbq ymm, m32
      - vpmovsxbq ymm{k}, m32
      - vpmovsxbq ymm{k}{z}, m32
      - "{evex} vpmovsxbq ymm, m32"
      - vpmovsxbw ymm, m128
      - "{evex} vpmovsxbw ymm, m128"
      - vpmovsxdq ymm, m128
      - vpmovsxdq ymm{k}, m128
      - vpmovsxdq ymm{k}{z}, m128
      - "{evex} vpmovsxdq ymm, m128"
      - vpmovsxwd ymm, m128
      - vpmovsxwd ymm{k}, m128
      - vpmovsxwd ymm{k}{z}, m128
      - "{evex} vpmovsxwd ymm, m128"
      - vpmovsxwq ymm, m64
      - vpmovsxwq ymm{k}, m64
      - vpmovsxwq ymm{k}{z}, m64
      - "{evex} vpmovsxwq ymm, m64"
      - vpmovzxbd ymm, m64
      - vpmovzxbd ymm{k}, m64
      - vpmovzxbd ymm{k}{z}, m64
      - "{evex} vpmovzxbd ymm, m64"
      - vpmovzxbq ymm, m32
      - vpmovzxbq ymm{k}, m32
      - vpmovzxbq ymm{k}{z}, m32
      - "{evex} vpmovzxbq ymm, m32"
      - vpmovzxbw ymm, m128
      - "{evex} vpmovzxbw ymm, m128"
      - vpmovzxdq ymm, m128
      - vpmovzxdq ymm{k}, m128
      - vpmovzxdq ymm{k}{z}, m128
      - "{evex} vpmovzxdq ymm, m128"
      - vpmovzxwd ymm, m128
      - vpmovzxwd ymm{k}, m128
      - vpmovzxwd ymm{k}{z}, m128
      - "{evex} vpmovzxwd ymm, m128"
      - vpmovzxwq ymm, m64
      - vpmovzxwq ymm{k}, m64
      - vpmovzxwq ymm{k}{z}, m64
      - "{evex} vpmovzxwq ymm, m64"
      - vpshufb zmm{k}, zmm, m512
      - vpshufb zmm{k}{z}, zmm, m512
      - vpshufhw zmm{k}, m512, i8
      - vpshufhw zmm{k}{z}, m512, i8
      - vpshuflw zmm{k}, m512, i8
      - vpshuflw zmm{k}{z}, m512, i8
      - vshuff32x4 ymm, ymm, m32{1to8}, i8
      - vshuff32x4 ymm, ymm, m256, i8
      - vshuff32x4 zmm, zmm, m32{1to16}, i8
      - vshuff32x4 zmm, zmm, m512, i8
      - vshuff32x4 ymm{k}, ymm, m32{1to8}, i8
      - vshuff32x4 ymm{k}, ymm, m256, i8
      - vshuff32x4 zmm{k}, zmm, m32{1to16}, i8
      - vshuff32x4 zmm{k}, zmm, m512, i8
      - vshuff32x4 ymm{k}{z}, ymm, m32{1to8}, i8
      - vshuff32x4 ymm{k}{z}, ymm, m256, i8
      - vshuff32x4 zmm{k}{z}, zmm, m32{1to16}, i8
      - vshuff32x4 zmm{k}{z}, zmm, m512, i8
      - vshuff64x2 ymm, ymm, m64{1to4}, i8
      - vshuff64x2 ymm, ymm, m256, i8
      - vshuff64x2 zmm, zmm, m64{1to8}, i8
      - vshuff64x2 zmm, zmm, m512, i8
      - vshuff64x2 ymm{k}, ymm, m64{1to4}, i8
      - vshuff64x2 ymm{k}, ymm, m256, i8
      - vshuff64x2 zmm{k}, zmm, m64{1to8}, i8
      - vshuff64x2 zmm{k}, zmm, m512, i8
      - vshuff64x2 ymm{k}{z}, ymm, m64{1to4}, i8
      - vshuff64x2 ymm{k}{z}, ymm, m256, i8
      - vshuff64x2 zmm{k}{z}, zmm, m64{1to8}, i8
      - vshuff64x2 zmm{k}{z}, zmm, m512, i8
      - vshufi32x4 ymm, ymm, m32{1to8}, i8
      - vshufi32x4 ymm, ymm, m256, i8
      - vshufi32x4 zmm, zmm, m32{1to16}, i8
      - vshufi32x4 zmm, zmm, m512, i8
      - vshufi32x4 ymm{k}, ymm, m32{1to8}, i8
      - vshufi32x4 ymm{k}, ymm, m256, i8
      - vshufi32x4 zmm{k}, zmm, m32{1to16}, i8
      - vshufi32x4 zmm{k}, zmm, m512, i8
      - vshufi32x4 ymm{k}{z}, ymm, m32{1to8}, i8
      - vshufi32x4 ymm{k}{z}, ymm, m256, i8
      - vshufi32x4 zmm{k}{z}, zmm, m32{1to16}, i8
      - vshufi32x4 zmm{k}{z}, zmm, m512, i8
      - vshufi64x2 ymm, ymm, m64{1to4}, i8
      - vshufi64x2 ymm, ymm, m256, i8
      - vshufi64x2 zmm, zmm, m64{1to8}, i8
      - vshufi64x2 zmm, zmm, m512, i8
      - vshufi64x2 ymm{k}, ymm, m64{1to4}, i8
      - vshufi64x2 ymm{k}, ymm, m256, i8
      - vshufi64x2 zmm{k}, zmm, m64{1to8}, i8
      - vshufi64x2 zmm{k}, zmm, m512, i8
      - vshufi64x2 ymm{k}{z}, ymm, m64{1to4}, i8
      - vshufi64x2 ymm{k}{z}, ymm, m256, i8
      - vshufi64x2 zmm{k}{z}, zmm, m64{1to8}, i8
      - vshufi64x2 zmm{k}{z}, zmm, m512, i8
  - compute: 1*p0
    latency: 1
    same_reg: {idiom: true}
    throughput: 1
    origin: [front_end]
    forms:
      - pcmpeqb mm, mm
      - pcmpeqd mm, mm
      - pcmpeqw mm, mm
  - compute: 1*p01
    latency: 1
    same_reg: {idiom: true}
    throughput: 0.5
    origin: [front_end]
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
  - compute: 3*p0+1*p015+1*p06+1*p1+1*p5
    load: 1*p23A
    latency: 16
    latencies: {1 to any: 11, 2 to any: 9}
    busy: 4*serial
    slots: 8
    decoded: 4
    microcode: 4
    complex_decoder: 0
    throughput: 4
    origin: [front_end]
    forms:
      - pcmpestri xmm, m128, i8
      - vpcmpestri xmm, m128, i8
  - compute: 3*p0+2*p015+1*p06+1*p1+1*p5
    latency: 11
    latencies: {rax to any: 16, rdx to any: 16}
    busy: 4*serial
    slots: 8
    decoded: 4
    microcode: 4
    complex_decoder: 0
    throughput: 4
    origin: [front_end]
    forms:
      - pcmpestri xmm, xmm, i8
      - vpcmpestri xmm, xmm, i8
  - compute: 3*p0+2*p015+1*p06+1*p1+1*p5
    load: 1*p23A
    latency: 11
    latencies: {2 to xmm0: 10, rax to xmm0: 15, rdx to xmm0: 15, 2 to flags: 9, rax to flags: 16, rdx to flags: 16}
    busy: 5*serial
    slots: 9
    decoded: 4
    microcode: 5
    complex_decoder: 0
    throughput: 5
    origin: [front_end]
    forms:
      - pcmpestrm xmm, m128, i8
      - vpcmpestrm xmm, m128, i8
  - compute: 3*p0+3*p015+1*p06+1*p1+1*p5
    latency: 11
    latencies: {rax to xmm0: 15, rdx to xmm0: 15, rax to flags: 16, rdx to flags: 16}
    busy: 5*serial
    slots: 9
    decoded: 4
    microcode: 5
    complex_decoder: 0
    throughput: 5
    origin: [front_end]
    forms:
      - pcmpestrm xmm, xmm, i8
      - vpcmpestrm xmm, xmm, i8
  - compute: 1*p01
    latency: 1
    same_reg: {compute: none, latency: 0, idiom: true}
    throughput: 0.5
    origin: [front_end]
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
      - "{evex} vpsubsb xmm, xmm, xmm"
      - "{evex} vpsubsb ymm, ymm, ymm"
      - vpsubsw xmm, xmm, xmm
      - vpsubsw ymm, ymm, ymm
      - "{evex} vpsubsw xmm, xmm, xmm"
      - "{evex} vpsubsw ymm, ymm, ymm"
      - vpsubusb xmm, xmm, xmm
      - vpsubusb ymm, ymm, ymm
      - "{evex} vpsubusb xmm, xmm, xmm"
      - "{evex} vpsubusb ymm, ymm, ymm"
      - vpsubusw xmm, xmm, xmm
      - vpsubusw ymm, ymm, ymm
      - "{evex} vpsubusw xmm, xmm, xmm"
      - "{evex} vpsubusw ymm, ymm, ymm"
  - compute: 1*p5
    latency: 3
    same_reg: {compute: none, latency: 0, idiom: true}
    throughput: 1
    origin: [front_end]
    forms:
      - pcmpgtq xmm, xmm
      - vpcmpgtq xmm, xmm, xmm
      - vpcmpgtq ymm, ymm, ymm
  - compute: 3*p0
    load: 1*p23A
    latency: 10
    slots: 4
    complex_decoder: 2
    throughput: 3
    origin: [front_end]
    forms:
      - pcmpistri xmm, m128, i8
      - vpcmpistri xmm, m128, i8
  - compute: 3*p0
    latency: 10
    slots: 3
    complex_decoder: 3
    throughput: 3
    origin: [front_end]
    forms:
      - pcmpistri xmm, xmm, i8
      - vpcmpistri xmm, xmm, i8
  - compute: 3*p0
    load: 1*p23A
    latency: 8
    latencies: {any to flags: 10}
    slots: 4
    complex_decoder: 2
    throughput: 3
    origin: [front_end]
    forms:
      - pcmpistrm xmm, m128, i8
      - vpcmpistrm xmm, m128, i8
  - compute: 3*p0
    latency: 8
    latencies: {any to flags: 10}
    slots: 3
    complex_decoder: 3
    throughput: 3
    origin: [front_end]
    forms:
      - pcmpistrm xmm, xmm, i8
      - vpcmpistrm xmm, xmm, i8
  - compute: 1*p15
    store_address: 1*p78
    store_data: 1*p49
    latency: 15
    slots: 2
    complex_decoder: 4
    throughput: 0.5
    origin: [front_end]
    forms:
      - pextrb m8, xmm, i8
      - pextrw m16, xmm, i8
      - vpextrb m8, xmm, i8
      - "{evex} vpextrb m8, xmm, i8"
      - vpextrw m16, xmm, i8
      - "{evex} vpextrw m16, xmm, i8"
  - compute: 1*p0+1*p15
    latency: 3
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - pextrb r32, xmm, i8
      - pextrd r32, xmm, i8
      - pextrq r64, xmm, i8
      - pextrw r32, xmm, i8
      - vpextrb r32, xmm, i8
      - "{evex} vpextrb r32, xmm, i8"
      - vpextrd r32, xmm, i8
      - "{evex} vpextrd r32, xmm, i8"
      - vpextrq r64, xmm, i8
      - "{evex} vpextrq r64, xmm, i8"
      - vpextrw r32, xmm, i8
      - "{evex} vpextrw r32, xmm, i8"
  - compute: 1*p15
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    slots: 2
    complex_decoder: 4
    throughput: 0.5
    origin: [front_end]
    forms:
      - pextrd m32, xmm, i8
      - pextrq m64, xmm, i8
      - vpextrd m32, xmm, i8
      - "{evex} vpextrd m32, xmm, i8"
      - vpextrq m64, xmm, i8
      - "{evex} vpextrq m64, xmm, i8"
      - vpmovqd m64, xmm
      - vpmovqd m64{k}, xmm
  - compute: 1*p05+2*p5
    load: 1*p23A
    latency: 3
    slots: 4
    complex_decoder: 2
    throughput: 2
    origin: [front_end]
    forms:
      - phaddd mm, m64
      - phaddw mm, m64
      - phsubd mm, m64
      - phsubw mm, m64
  - compute: 1*p05+2*p5
    latency: 3
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: [front_end]
    forms:
      - phaddd mm, mm
      - phaddw mm, mm
      - phsubd mm, mm
      - phsubw mm, mm
  - compute: 1*p015+2*p15
    load: 1*p23A
    latency: 2
    slots: 4
    complex_decoder: 2
    throughput: 1.07
    origin: [front_end]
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
  - compute: 1*p015+2*p15
    latency: 2
    slots: 3
    complex_decoder: 3
    throughput: 1.05
    origin: [front_end]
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
    load: 1*p23A
    latency: 3
    slots: 4
    complex_decoder: 2
    throughput: 2
    origin: [front_end]
    forms:
      - phaddsw mm, m64
      - phsubsw mm, m64
  - compute: 1*p0+2*p5
    latency: 3
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: [front_end]
    forms:
      - phaddsw mm, mm
      - phsubsw mm, mm
  - compute: 1*p01+2*p15
    load: 1*p23A
    latency: 2
    slots: 4
    complex_decoder: 2
    throughput: 1.06
    origin: [front_end]
    forms:
      - phaddsw xmm, m128
      - phsubsw xmm, m128
      - vphaddsw xmm, xmm, m128
      - vphaddsw ymm, ymm, m256
      - vphsubsw xmm, xmm, m128
      - vphsubsw ymm, ymm, m256
  - compute: 1*p01+2*p15
    latency: 2
    slots: 3
    complex_decoder: 3
    throughput: 1.05
    origin: [front_end]
    forms:
      - phaddsw xmm, xmm
      - phsubsw xmm, xmm
      - vphaddsw xmm, xmm, xmm
      - vphaddsw ymm, ymm, ymm
      - vphsubsw xmm, xmm, xmm
      - vphsubsw ymm, ymm, ymm
  - compute: 1*p0
    load: 1*p23A
    latency: 4
    indexed: {slots: 2, decoded: 1}
    throughput: 1
    origin: [front_end]
    forms:
      - phminposuw xmm, m128
      - rcpps xmm, m128
      - vaddph zmm, zmm, m16{1to32}
      - vaddph zmm, zmm, m512
      - vcvtdq2pd zmm, m32{1to8}
      - vcvtdq2pd zmm, m256
      - vcvtdq2pd zmm{k}, m32{1to8}
      - vcvtdq2pd zmm{k}, m256
      - vcvtdq2pd zmm{k}{z}, m32{1to8}
      - vcvtdq2pd zmm{k}{z}, m256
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
      - vcvtph2uw zmm, m16{1to32}
      - vcvtph2uw zmm, m512
      - vcvtph2w zmm, m16{1to32}
      - vcvtph2w zmm, m512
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
      - vcvttph2uw zmm, m16{1to32}
      - vcvttph2uw zmm, m512
      - vcvttph2w zmm, m16{1to32}
      - vcvttph2w zmm, m512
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
      - vcvtudq2pd zmm, m32{1to8}
      - vcvtudq2pd zmm, m256
      - vcvtudq2pd zmm{k}, m32{1to8}
      - vcvtudq2pd zmm{k}, m256
      - vcvtudq2pd zmm{k}{z}, m32{1to8}
      - vcvtudq2pd zmm{k}{z}, m256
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
      - vcvtuw2ph zmm, m16{1to32}
      - vcvtuw2ph zmm, m512
      - vcvtw2ph zmm, m16{1to32}
      - vcvtw2ph zmm, m512
      - vfmadd132pd zmm, zmm, m64{1to8}
      - vfmadd132pd zmm, zmm, m512
      - vfmadd132pd zmm{k}, zmm, m64{1to8}
      - vfmadd132pd zmm{k}, zmm, m512
      - vfmadd132pd zmm{k}{z}, zmm, m64{1to8}
      - vfmadd132pd zmm{k}{z}, zmm, m512
      - vfmadd132ph zmm, zmm, m16{1to32}
      - vfmadd132ph zmm, zmm, m512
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
      - vfmadd213ph zmm, zmm, m16{1to32}
      - vfmadd213ph zmm, zmm, m512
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
      - vfmadd231ph zmm, zmm, m16{1to32}
      - vfmadd231ph zmm, zmm, m512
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
      - vfmaddsub132ph zmm, zmm, m16{1to32}
      - vfmaddsub132ph zmm, zmm, m512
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
      - vfmaddsub213ph zmm, zmm, m16{1to32}
      - vfmaddsub213ph zmm, zmm, m512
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
      - vfmaddsub231ph zmm, zmm, m16{1to32}
      - vfmaddsub231ph zmm, zmm, m512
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
      - vfmsub132ph zmm, zmm, m16{1to32}
      - vfmsub132ph zmm, zmm, m512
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
      - vfmsub213ph zmm, zmm, m16{1to32}
      - vfmsub213ph zmm, zmm, m512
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
      - vfmsub231ph zmm, zmm, m16{1to32}
      - vfmsub231ph zmm, zmm, m512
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
      - vfmsubadd132ph zmm, zmm, m16{1to32}
      - vfmsubadd132ph zmm, zmm, m512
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
      - vfmsubadd213ph zmm, zmm, m16{1to32}
      - vfmsubadd213ph zmm, zmm, m512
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
      - vfmsubadd231ph zmm, zmm, m16{1to32}
      - vfmsubadd231ph zmm, zmm, m512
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
      - vfnmadd132ph zmm, zmm, m16{1to32}
      - vfnmadd132ph zmm, zmm, m512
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
      - vfnmadd213ph zmm, zmm, m16{1to32}
      - vfnmadd213ph zmm, zmm, m512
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
      - vfnmadd231ph zmm, zmm, m16{1to32}
      - vfnmadd231ph zmm, zmm, m512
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
      - vfnmsub132ph zmm, zmm, m16{1to32}
      - vfnmsub132ph zmm, zmm, m512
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
      - vfnmsub213ph zmm, zmm, m16{1to32}
      - vfnmsub213ph zmm, zmm, m512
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
      - vfnmsub231ph zmm, zmm, m16{1to32}
      - vfnmsub231ph zmm, zmm, m512
      - vfnmsub231ps zmm, zmm, m32{1to16}
      - vfnmsub231ps zmm, zmm, m512
      - vfnmsub231ps zmm{k}, zmm, m32{1to16}
      - vfnmsub231ps zmm{k}, zmm, m512
      - vfnmsub231ps zmm{k}{z}, zmm, m32{1to16}
      - vfnmsub231ps zmm{k}{z}, zmm, m512
      - vgetexppd zmm, m64{1to8}
      - vgetexppd zmm, m512
      - vgetexppd zmm{k}, m64{1to8}
      - vgetexppd zmm{k}, m512
      - vgetexppd zmm{k}{z}, m64{1to8}
      - vgetexppd zmm{k}{z}, m512
      - vgetexpph zmm, m16{1to32}
      - vgetexpph zmm, m512
      - vgetexpps zmm, m32{1to16}
      - vgetexpps zmm, m512
      - vgetexpps zmm{k}, m32{1to16}
      - vgetexpps zmm{k}, m512
      - vgetexpps zmm{k}{z}, m32{1to16}
      - vgetexpps zmm{k}{z}, m512
      - vmaxpd zmm, zmm, m64{1to8}
      - vmaxpd zmm, zmm, m512
      - vmaxpd zmm{k}, zmm, m64{1to8}
      - vmaxpd zmm{k}, zmm, m512
      - vmaxpd zmm{k}{z}, zmm, m64{1to8}
      - vmaxpd zmm{k}{z}, zmm, m512
      - vmaxph zmm, zmm, m16{1to32}
      - vmaxph zmm, zmm, m512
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
      - vminph zmm, zmm, m16{1to32}
      - vminph zmm, zmm, m512
      - vminps zmm, zmm, m32{1to16}
      - vminps zmm, zmm, m512
      - vminps zmm{k}, zmm, m32{1to16}
      - vminps zmm{k}, zmm, m512
      - vminps zmm{k}{z}, zmm, m32{1to16}
      - vminps zmm{k}{z}, zmm, m512
      - vmulpd zmm, zmm, m64{1to8}
      - vmulpd zmm, zmm, m512
      - vmulpd zmm{k}, zmm, m64{1to8}
      - vmulpd zmm{k}, zmm, m512
      - vmulpd zmm{k}{z}, zmm, m64{1to8}
      - vmulpd zmm{k}{z}, zmm, m512
      - vmulph zmm, zmm, m16{1to32}
      - vmulph zmm, zmm, m512
      - vmulps zmm, zmm, m32{1to16}
      - vmulps zmm, zmm, m512
      - vmulps zmm{k}, zmm, m32{1to16}
      - vmulps zmm{k}, zmm, m512
      - vmulps zmm{k}{z}, zmm, m32{1to16}
      - vmulps zmm{k}{z}, zmm, m512
      - vphminposuw xmm, m128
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
      - vrcpph xmm, m16{1to8}
      - vrcpph xmm, m128
      - vrcpph ymm, m16{1to16}
      - vrcpph ymm, m256
      - vrcpph xmm{k}, m16{1to8}
      - vrcpph xmm{k}, m128
      - vrcpph ymm{k}, m16{1to16}
      - vrcpph ymm{k}, m256
      - vrcpph xmm{k}{z}, m16{1to8}
      - vrcpph xmm{k}{z}, m128
      - vrcpph ymm{k}{z}, m16{1to16}
      - vrcpph ymm{k}{z}, m256
      - vrcpps xmm, m128
      - vrcpps ymm, m256
      - vrcpsh xmm, xmm, m16
      - vrcpsh xmm{k}, xmm, m16
      - vrcpsh xmm{k}{z}, xmm, m16
      - vrcpss xmm, xmm, m32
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
      - vsubph zmm, zmm, m16{1to32}
      - vsubph zmm, zmm, m512
  - compute: 1*p0
    latency: 4
    throughput: 1
    origin: [front_end]
    forms:
      - phminposuw xmm, xmm
      - rcpps xmm, xmm
      - rcpss xmm, xmm
      - vaddph zmm, zmm, zmm
      - vcvtdq2ps zmm, zmm
      - vcvtdq2ps zmm{k}, zmm
      - vcvtdq2ps zmm{k}{z}, zmm
      - vcvtpd2qq zmm, zmm
      - vcvtpd2qq zmm{k}, zmm
      - vcvtpd2qq zmm{k}{z}, zmm
      - vcvtpd2uqq zmm, zmm
      - vcvtpd2uqq zmm{k}, zmm
      - vcvtpd2uqq zmm{k}{z}, zmm
      - vcvtph2uw zmm, zmm
      - vcvtph2w zmm, zmm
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
      - vcvttph2uw zmm, zmm
      - vcvttph2w zmm, zmm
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
      - vcvtuw2ph zmm, zmm
      - vcvtw2ph zmm, zmm
      - vfixupimmpd zmm, zmm, zmm, i8
      - vfixupimmpd zmm{k}, zmm, zmm, i8
      - vfixupimmpd zmm{k}{z}, zmm, zmm, i8
      - vfixupimmps zmm, zmm, zmm, i8
      - vfixupimmps zmm{k}, zmm, zmm, i8
      - vfixupimmps zmm{k}{z}, zmm, zmm, i8
      - vfmadd132pd zmm, zmm, zmm
      - vfmadd132pd zmm{k}, zmm, zmm
      - vfmadd132pd zmm{k}{z}, zmm, zmm
      - vfmadd132ph zmm, zmm, zmm
      - vfmadd132ps zmm, zmm, zmm
      - vfmadd132ps zmm{k}, zmm, zmm
      - vfmadd132ps zmm{k}{z}, zmm, zmm
      - vfmadd213pd zmm, zmm, zmm
      - vfmadd213pd zmm{k}, zmm, zmm
      - vfmadd213pd zmm{k}{z}, zmm, zmm
      - vfmadd213ph zmm, zmm, zmm
      - vfmadd213ps zmm, zmm, zmm
      - vfmadd213ps zmm{k}, zmm, zmm
      - vfmadd213ps zmm{k}{z}, zmm, zmm
      - vfmadd231pd zmm, zmm, zmm
      - vfmadd231pd zmm{k}, zmm, zmm
      - vfmadd231pd zmm{k}{z}, zmm, zmm
      - vfmadd231ph zmm, zmm, zmm
      - vfmadd231ps zmm, zmm, zmm
      - vfmadd231ps zmm{k}, zmm, zmm
      - vfmadd231ps zmm{k}{z}, zmm, zmm
      - vfmaddsub132pd zmm, zmm, zmm
      - vfmaddsub132pd zmm{k}, zmm, zmm
      - vfmaddsub132pd zmm{k}{z}, zmm, zmm
      - vfmaddsub132ph zmm, zmm, zmm
      - vfmaddsub132ps zmm, zmm, zmm
      - vfmaddsub132ps zmm{k}, zmm, zmm
      - vfmaddsub132ps zmm{k}{z}, zmm, zmm
      - vfmaddsub213pd zmm, zmm, zmm
      - vfmaddsub213pd zmm{k}, zmm, zmm
      - vfmaddsub213pd zmm{k}{z}, zmm, zmm
      - vfmaddsub213ph zmm, zmm, zmm
      - vfmaddsub213ps zmm, zmm, zmm
      - vfmaddsub213ps zmm{k}, zmm, zmm
      - vfmaddsub213ps zmm{k}{z}, zmm, zmm
      - vfmaddsub231pd zmm, zmm, zmm
      - vfmaddsub231pd zmm{k}, zmm, zmm
      - vfmaddsub231pd zmm{k}{z}, zmm, zmm
      - vfmaddsub231ph zmm, zmm, zmm
      - vfmaddsub231ps zmm, zmm, zmm
      - vfmaddsub231ps zmm{k}, zmm, zmm
      - vfmaddsub231ps zmm{k}{z}, zmm, zmm
      - vfmsub132pd zmm, zmm, zmm
      - vfmsub132pd zmm{k}, zmm, zmm
      - vfmsub132pd zmm{k}{z}, zmm, zmm
      - vfmsub132ph zmm, zmm, zmm
      - vfmsub132ps zmm, zmm, zmm
      - vfmsub132ps zmm{k}, zmm, zmm
      - vfmsub132ps zmm{k}{z}, zmm, zmm
      - vfmsub213pd zmm, zmm, zmm
      - vfmsub213pd zmm{k}, zmm, zmm
      - vfmsub213pd zmm{k}{z}, zmm, zmm
      - vfmsub213ph zmm, zmm, zmm
      - vfmsub213ps zmm, zmm, zmm
      - vfmsub213ps zmm{k}, zmm, zmm
      - vfmsub213ps zmm{k}{z}, zmm, zmm
      - vfmsub231pd zmm, zmm, zmm
      - vfmsub231pd zmm{k}, zmm, zmm
      - vfmsub231pd zmm{k}{z}, zmm, zmm
      - vfmsub231ph zmm, zmm, zmm
      - vfmsub231ps zmm, zmm, zmm
      - vfmsub231ps zmm{k}, zmm, zmm
      - vfmsub231ps zmm{k}{z}, zmm, zmm
      - vfmsubadd132pd zmm, zmm, zmm
      - vfmsubadd132pd zmm{k}, zmm, zmm
      - vfmsubadd132pd zmm{k}{z}, zmm, zmm
      - vfmsubadd132ph zmm, zmm, zmm
      - vfmsubadd132ps zmm, zmm, zmm
      - vfmsubadd132ps zmm{k}, zmm, zmm
      - vfmsubadd132ps zmm{k}{z}, zmm, zmm
      - vfmsubadd213pd zmm, zmm, zmm
      - vfmsubadd213pd zmm{k}, zmm, zmm
      - vfmsubadd213pd zmm{k}{z}, zmm, zmm
      - vfmsubadd213ph zmm, zmm, zmm
      - vfmsubadd213ps zmm, zmm, zmm
      - vfmsubadd213ps zmm{k}, zmm, zmm
      - vfmsubadd213ps zmm{k}{z}, zmm, zmm
      - vfmsubadd231pd zmm, zmm, zmm
      - vfmsubadd231pd zmm{k}, zmm, zmm
      - vfmsubadd231pd zmm{k}{z}, zmm, zmm
      - vfmsubadd231ph zmm, zmm, zmm
      - vfmsubadd231ps zmm, zmm, zmm
      - vfmsubadd231ps zmm{k}, zmm, zmm
      - vfmsubadd231ps zmm{k}{z}, zmm, zmm
      - vfnmadd132pd zmm, zmm, zmm
      - vfnmadd132pd zmm{k}, zmm, zmm
      - vfnmadd132pd zmm{k}{z}, zmm, zmm
      - vfnmadd132ph zmm, zmm, zmm
      - vfnmadd132ps zmm, zmm, zmm
      - vfnmadd132ps zmm{k}, zmm, zmm
      - vfnmadd132ps zmm{k}{z}, zmm, zmm
      - vfnmadd213pd zmm, zmm, zmm
      - vfnmadd213pd zmm{k}, zmm, zmm
      - vfnmadd213pd zmm{k}{z}, zmm, zmm
      - vfnmadd213ph zmm, zmm, zmm
      - vfnmadd213ps zmm, zmm, zmm
      - vfnmadd213ps zmm{k}, zmm, zmm
      - vfnmadd213ps zmm{k}{z}, zmm, zmm
      - vfnmadd231pd zmm, zmm, zmm
      - vfnmadd231pd zmm{k}, zmm, zmm
      - vfnmadd231pd zmm{k}{z}, zmm, zmm
      - vfnmadd231ph zmm, zmm, zmm
      - vfnmadd231ps zmm, zmm, zmm
      - vfnmadd231ps zmm{k}, zmm, zmm
      - vfnmadd231ps zmm{k}{z}, zmm, zmm
      - vfnmsub132pd zmm, zmm, zmm
      - vfnmsub132pd zmm{k}, zmm, zmm
      - vfnmsub132pd zmm{k}{z}, zmm, zmm
      - vfnmsub132ph zmm, zmm, zmm
      - vfnmsub132ps zmm, zmm, zmm
      - vfnmsub132ps zmm{k}, zmm, zmm
      - vfnmsub132ps zmm{k}{z}, zmm, zmm
      - vfnmsub213pd zmm, zmm, zmm
      - vfnmsub213pd zmm{k}, zmm, zmm
      - vfnmsub213pd zmm{k}{z}, zmm, zmm
      - vfnmsub213ph zmm, zmm, zmm
      - vfnmsub213ps zmm, zmm, zmm
      - vfnmsub213ps zmm{k}, zmm, zmm
      - vfnmsub213ps zmm{k}{z}, zmm, zmm
      - vfnmsub231pd zmm, zmm, zmm
      - vfnmsub231pd zmm{k}, zmm, zmm
      - vfnmsub231pd zmm{k}{z}, zmm, zmm
      - vfnmsub231ph zmm, zmm, zmm
      - vfnmsub231ps zmm, zmm, zmm
      - vfnmsub231ps zmm{k}, zmm, zmm
      - vfnmsub231ps zmm{k}{z}, zmm, zmm
      - vgetexppd zmm, zmm
      - vgetexppd zmm{k}, zmm
      - vgetexppd zmm{k}{z}, zmm
      - vgetexpph zmm, zmm
      - vgetexpps zmm, zmm
      - vgetexpps zmm{k}, zmm
      - vgetexpps zmm{k}{z}, zmm
      - vgetmantpd zmm, zmm, i8
      - vgetmantpd zmm{k}, zmm, i8
      - vgetmantpd zmm{k}{z}, zmm, i8
      - vgetmantph zmm, zmm, i8
      - vgetmantps zmm, zmm, i8
      - vgetmantps zmm{k}, zmm, i8
      - vgetmantps zmm{k}{z}, zmm, i8
      - vmaxpd zmm, zmm, zmm
      - vmaxpd zmm{k}, zmm, zmm
      - vmaxpd zmm{k}{z}, zmm, zmm
      - vmaxph zmm, zmm, zmm
      - vmaxps zmm, zmm, zmm
      - vmaxps zmm{k}, zmm, zmm
      - vmaxps zmm{k}{z}, zmm, zmm
      - vminpd zmm, zmm, zmm
      - vminpd zmm{k}, zmm, zmm
      - vminpd zmm{k}{z}, zmm, zmm
      - vminph zmm, zmm, zmm
      - vminps zmm, zmm, zmm
      - vminps zmm{k}, zmm, zmm
      - vminps zmm{k}{z}, zmm, zmm
      - vmovmskpd r32, ymm
      - vmovmskps r32, ymm
      - vmulpd zmm, zmm, zmm
      - vmulpd zmm{k}, zmm, zmm
      - vmulpd zmm{k}{z}, zmm, zmm
      - vmulph zmm, zmm, zmm
      - vmulps zmm, zmm, zmm
      - vmulps zmm{k}, zmm, zmm
      - vmulps zmm{k}{z}, zmm, zmm
      - vphminposuw xmm, xmm
      - vplzcntd zmm, zmm
      - vplzcntd zmm{k}, zmm
      - vplzcntd zmm{k}{z}, zmm
      - vplzcntq zmm, zmm
      - vplzcntq zmm{k}, zmm
      - vplzcntq zmm{k}{z}, zmm
      - vpmadd52huq zmm, zmm, zmm
      - vpmadd52huq zmm{k}, zmm, zmm
      - vpmadd52huq zmm{k}{z}, zmm, zmm
      - vpmadd52luq zmm, zmm, zmm
      - vpmadd52luq zmm{k}, zmm, zmm
      - vpmadd52luq zmm{k}{z}, zmm, zmm
      - vrangepd zmm, zmm, zmm, i8
      - vrangepd zmm{k}, zmm, zmm, i8
      - vrangepd zmm{k}{z}, zmm, zmm, i8
      - vrangeps zmm, zmm, zmm, i8
      - vrangeps zmm{k}, zmm, zmm, i8
      - vrangeps zmm{k}{z}, zmm, zmm, i8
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
      - vrcpph xmm, xmm
      - vrcpph ymm, ymm
      - vrcpph xmm{k}, xmm
      - vrcpph ymm{k}, ymm
      - vrcpph xmm{k}{z}, xmm
      - vrcpph ymm{k}{z}, ymm
      - vrcpps xmm, xmm
      - vrcpps ymm, ymm
      - vrcpsh xmm, xmm, xmm
      - vrcpsh xmm{k}, xmm, xmm
      - vrcpsh xmm{k}{z}, xmm, xmm
      - vrcpss xmm, xmm, xmm
      - vreducepd zmm, zmm, i8
      - vreducepd zmm{k}, zmm, i8
      - vreducepd zmm{k}{z}, zmm, i8
      - vreduceps zmm, zmm, i8
      - vreduceps zmm{k}, zmm, i8
      - vreduceps zmm{k}{z}, zmm, i8
      - vscalefpd zmm, zmm, zmm
      - vscalefpd zmm{k}, zmm, zmm
      - vscalefpd zmm{k}{z}, zmm, zmm
      - vscalefps zmm, zmm, zmm
      - vscalefps zmm{k}, zmm, zmm
      - vscalefps zmm{k}{z}, zmm, zmm
      - vsubph zmm, zmm, zmm
      - vtestpd ymm, ymm
      - vtestps ymm, ymm
  - compute: 1*p15+1*p5
    latency: 1
    latencies: {2 to 1: 3}
    slots: 2
    complex_decoder: 4
    throughput: 1.06
    origin: [front_end]
    forms:
      - pinsrb xmm, r32, i8
      - pinsrd xmm, r32, i8
      - pinsrq xmm, r64, i8
  - compute: 1*p5
    load: 1*p23A
    latency: 1
    latencies: {2 to 1: 2}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - pinsrw mm, m16, i8
  - compute: 2*p5
    latency: 1
    latencies: {2 to 1: 3}
    slots: 2
    complex_decoder: 4
    throughput: 2
    origin: [front_end]
    forms:
      - pinsrw mm, r32, i8
  - compute: 1*p15+1*p5
    latency: 1
    latencies: {2 to 1: 3}
    slots: 2
    complex_decoder: 4
    throughput: 1.07
    origin: [front_end]
    forms:
      - pinsrw xmm, r32, i8
  - compute: 1*p0
    load: 1*p23A
    latency: 5
    indexed: {slots: 2, decoded: 1}
    throughput: 1
    origin: [front_end]
    forms:
      - pmaddubsw mm, m64
      - pmaddwd mm, m64
      - pmulhrsw mm, m64
      - pmulhuw mm, m64
      - pmulhw mm, m64
      - pmullw mm, m64
      - pmuludq mm, m64
      - vaddph zmm{k}{z}, zmm, m16{1to32}
      - vaddph zmm{k}{z}, zmm, m512
      - vcvtph2uw zmm{k}{z}, m16{1to32}
      - vcvtph2uw zmm{k}{z}, m512
      - vcvtph2w zmm{k}{z}, m16{1to32}
      - vcvtph2w zmm{k}{z}, m512
      - vcvttph2uw zmm{k}{z}, m16{1to32}
      - vcvttph2uw zmm{k}{z}, m512
      - vcvttph2w zmm{k}{z}, m16{1to32}
      - vcvttph2w zmm{k}{z}, m512
      - vcvtuw2ph zmm{k}{z}, m16{1to32}
      - vcvtuw2ph zmm{k}{z}, m512
      - vcvtw2ph zmm{k}{z}, m16{1to32}
      - vcvtw2ph zmm{k}{z}, m512
      - vgetexpph zmm{k}{z}, m16{1to32}
      - vgetexpph zmm{k}{z}, m512
      - vmaxph zmm{k}{z}, zmm, m16{1to32}
      - vmaxph zmm{k}{z}, zmm, m512
      - vminph zmm{k}{z}, zmm, m16{1to32}
      - vminph zmm{k}{z}, zmm, m512
      - vmulph zmm{k}{z}, zmm, m16{1to32}
      - vmulph zmm{k}{z}, zmm, m512
      - vpdpbusd zmm, zmm, m32{1to16}
      - vpdpbusd zmm, zmm, m512
      - vpdpbusds zmm, zmm, m32{1to16}
      - vpdpbusds zmm, zmm, m512
      - vpdpwssd zmm, zmm, m32{1to16}
      - vpdpwssd zmm, zmm, m512
      - vpdpwssds zmm, zmm, m32{1to16}
      - vpdpwssds zmm, zmm, m512
      - vpmaddubsw zmm, zmm, m512
      - vpmaddwd zmm, zmm, m512
      - vpmaddwd zmm{k}{z}, zmm, m512
      - vpmuldq zmm, zmm, m64{1to8}
      - vpmuldq zmm, zmm, m512
      - vpmuldq zmm{k}{z}, zmm, m64{1to8}
      - vpmuldq zmm{k}{z}, zmm, m512
      - vpmulhrsw zmm, zmm, m512
      - vpmulhuw zmm, zmm, m512
      - vpmulhw zmm, zmm, m512
      - vpmullw zmm, zmm, m512
      - vpmuludq zmm, zmm, m64{1to8}
      - vpmuludq zmm, zmm, m512
      - vpmuludq zmm{k}{z}, zmm, m64{1to8}
      - vpmuludq zmm{k}{z}, zmm, m512
      - vsubph zmm{k}{z}, zmm, m16{1to32}
      - vsubph zmm{k}{z}, zmm, m512
  - compute: 1*p0
    latency: 5
    throughput: 1
    origin: [front_end]
    forms:
      - pmaddubsw mm, mm
      - pmaddwd mm, mm
      - pmulhrsw mm, mm
      - pmulhuw mm, mm
      - pmulhw mm, mm
      - pmullw mm, mm
      - pmuludq mm, mm
      - vaddph zmm{k}{z}, zmm, zmm
      - vcvtph2uw zmm{k}{z}, zmm
      - vcvtph2w zmm{k}{z}, zmm
      - vcvttph2uw zmm{k}{z}, zmm
      - vcvttph2w zmm{k}{z}, zmm
      - vcvtuw2ph zmm{k}{z}, zmm
      - vcvtw2ph zmm{k}{z}, zmm
      - vgetexpph zmm{k}{z}, zmm
      - vgetmantph zmm{k}{z}, zmm, i8
      - vmaxph zmm{k}{z}, zmm, zmm
      - vminph zmm{k}{z}, zmm, zmm
      - vmulph zmm{k}{z}, zmm, zmm
      - vpdpbusd zmm, zmm, zmm
      - vpdpbusds zmm, zmm, zmm
      - vpdpwssd zmm, zmm, zmm
      - vpdpwssds zmm, zmm, zmm
      - vpmaddubsw zmm, zmm, zmm
      - vpmaddwd zmm, zmm, zmm
      - vpmaddwd zmm{k}{z}, zmm, zmm
      - vpmuldq zmm, zmm, zmm
      - vpmuldq zmm{k}{z}, zmm, zmm
      - vpmulhrsw zmm, zmm, zmm
      - vpmulhuw zmm, zmm, zmm
      - vpmulhw zmm, zmm, zmm
      - vpmullw zmm, zmm, zmm
      - vpmuludq zmm, zmm, zmm
      - vpmuludq zmm{k}{z}, zmm, zmm
      - vsubph zmm{k}{z}, zmm, zmm
  - compute: 1*p01
    load: 1*p23A
    latency: 5
    throughput: 0.5
    origin: [front_end]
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
    origin: [front_end]
    forms:
      - pmaddubsw xmm, xmm
      - pmaddwd xmm, xmm
      - pmuldq xmm, xmm
      - pmulhrsw xmm, xmm
      - pmulhuw xmm, xmm
      - pmulhw xmm, xmm
      - pmullw xmm, xmm
      - pmuludq xmm, xmm
      - vaddph xmm{k}{z}, xmm, xmm
      - vaddph ymm{k}{z}, ymm, ymm
      - vaddsh xmm{k}{z}, xmm, xmm
      - vcvtph2uw xmm{k}{z}, xmm
      - vcvtph2uw ymm{k}{z}, ymm
      - vcvtph2w xmm{k}{z}, xmm
      - vcvtph2w ymm{k}{z}, ymm
      - vcvttph2uw xmm{k}{z}, xmm
      - vcvttph2uw ymm{k}{z}, ymm
      - vcvttph2w xmm{k}{z}, xmm
      - vcvttph2w ymm{k}{z}, ymm
      - vcvtuw2ph xmm{k}{z}, xmm
      - vcvtuw2ph ymm{k}{z}, ymm
      - vcvtw2ph xmm{k}{z}, xmm
      - vcvtw2ph ymm{k}{z}, ymm
      - vgetexpph xmm{k}{z}, xmm
      - vgetexpph ymm{k}{z}, ymm
      - vgetexpsh xmm{k}{z}, xmm, xmm
      - vgetmantph xmm{k}{z}, xmm, i8
      - vgetmantph ymm{k}{z}, ymm, i8
      - vgetmantsh xmm{k}{z}, xmm, xmm, i8
      - vmaxph xmm{k}{z}, xmm, xmm
      - vmaxph ymm{k}{z}, ymm, ymm
      - vmaxsh xmm{k}{z}, xmm, xmm
      - vminph xmm{k}{z}, xmm, xmm
      - vminph ymm{k}{z}, ymm, ymm
      - vminsh xmm{k}{z}, xmm, xmm
      - vmulph xmm{k}{z}, xmm, xmm
      - vmulph ymm{k}{z}, ymm, ymm
      - vmulsh xmm{k}{z}, xmm, xmm
      - vpdpbusd xmm, xmm, xmm
      - vpdpbusd ymm, ymm, ymm
      - "{evex} vpdpbusd xmm, xmm, xmm"
      - "{evex} vpdpbusd ymm, ymm, ymm"
      - vpdpbusds xmm, xmm, xmm
      - vpdpbusds ymm, ymm, ymm
      - "{evex} vpdpbusds xmm, xmm, xmm"
      - "{evex} vpdpbusds ymm, ymm, ymm"
      - vpdpwssd xmm, xmm, xmm
      - vpdpwssd ymm, ymm, ymm
      - "{evex} vpdpwssd xmm, xmm, xmm"
      - "{evex} vpdpwssd ymm, ymm, ymm"
      - vpdpwssds xmm, xmm, xmm
      - vpdpwssds ymm, ymm, ymm
      - "{evex} vpdpwssds xmm, xmm, xmm"
      - "{evex} vpdpwssds ymm, ymm, ymm"
      - vpmaddubsw xmm, xmm, xmm
      - vpmaddubsw ymm, ymm, ymm
      - "{evex} vpmaddubsw xmm, xmm, xmm"
      - "{evex} vpmaddubsw ymm, ymm, ymm"
      - vpmaddwd xmm, xmm, xmm
      - vpmaddwd ymm, ymm, ymm
      - vpmaddwd xmm{k}{z}, xmm, xmm
      - vpmaddwd ymm{k}{z}, ymm, ymm
      - "{evex} vpmaddwd xmm, xmm, xmm"
      - "{evex} vpmaddwd ymm, ymm, ymm"
      - vpmuldq xmm, xmm, xmm
      - vpmuldq ymm, ymm, ymm
      - vpmuldq xmm{k}{z}, xmm, xmm
      - vpmuldq ymm{k}{z}, ymm, ymm
      - "{evex} vpmuldq xmm, xmm, xmm"
      - "{evex} vpmuldq ymm, ymm, ymm"
      - vpmulhrsw xmm, xmm, xmm
      - vpmulhrsw ymm, ymm, ymm
      - "{evex} vpmulhrsw xmm, xmm, xmm"
      - "{evex} vpmulhrsw ymm, ymm, ymm"
      - vpmulhuw xmm, xmm, xmm
      - vpmulhuw ymm, ymm, ymm
      - "{evex} vpmulhuw xmm, xmm, xmm"
      - "{evex} vpmulhuw ymm, ymm, ymm"
      - vpmulhw xmm, xmm, xmm
      - vpmulhw ymm, ymm, ymm
      - "{evex} vpmulhw xmm, xmm, xmm"
      - "{evex} vpmulhw ymm, ymm, ymm"
      - vpmullw xmm, xmm, xmm
      - vpmullw ymm, ymm, ymm
      - "{evex} vpmullw xmm, xmm, xmm"
      - "{evex} vpmullw ymm, ymm, ymm"
      - vpmuludq xmm, xmm, xmm
      - vpmuludq ymm, ymm, ymm
      - vpmuludq xmm{k}{z}, xmm, xmm
      - vpmuludq ymm{k}{z}, ymm, ymm
      - "{evex} vpmuludq xmm, xmm, xmm"
      - "{evex} vpmuludq ymm, ymm, ymm"
      - vsubph xmm{k}{z}, xmm, xmm
      - vsubph ymm{k}{z}, ymm, ymm
      - vsubsh xmm{k}{z}, xmm, xmm
  - compute: 1*p15
    load: 1*p23A
    latency: 1
    indexed: {slots: 2, decoded: 1}
    throughput: 0.5
    origin: [front_end]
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
      - vmovlpd xmm, xmm, m64
      - "{evex} vmovlpd xmm, xmm, m64"
      - vmovlps xmm, xmm, m64
      - "{evex} vmovlps xmm, xmm, m64"
      - vpmovsxbd xmm, m32
      - vpmovsxbd xmm{k}, m32
      - vpmovsxbd xmm{k}{z}, m32
      - "{evex} vpmovsxbd xmm, m32"
      - vpmovsxbq xmm, m16
      - vpmovsxbq xmm{k}, m16
      - vpmovsxbq xmm{k}{z}, m16
      - "{evex} vpmovsxbq xmm, m16"
      - vpmovsxbw xmm, m64
      - "{evex} vpmovsxbw xmm, m64"
      - vpmovsxdq xmm, m64
      - vpmovsxdq xmm{k}, m64
      - vpmovsxdq xmm{k}{z}, m64
      - "{evex} vpmovsxdq xmm, m64"
      - vpmovsxwd xmm, m64
      - vpmovsxwd xmm{k}, m64
      - vpmovsxwd xmm{k}{z}, m64
      - "{evex} vpmovsxwd xmm, m64"
      - vpmovsxwq xmm, m32
      - vpmovsxwq xmm{k}, m32
      - vpmovsxwq xmm{k}{z}, m32
      - "{evex} vpmovsxwq xmm, m32"
      - vpmovzxbd xmm, m32
      - vpmovzxbd xmm{k}, m32
      - vpmovzxbd xmm{k}{z}, m32
      - "{evex} vpmovzxbd xmm, m32"
      - vpmovzxbq xmm, m16
      - vpmovzxbq xmm{k}, m16
      - vpmovzxbq xmm{k}{z}, m16
      - "{evex} vpmovzxbq xmm, m16"
      - vpmovzxbw xmm, m64
      - "{evex} vpmovzxbw xmm, m64"
      - vpmovzxdq xmm, m64
      - vpmovzxdq xmm{k}, m64
      - vpmovzxdq xmm{k}{z}, m64
      - "{evex} vpmovzxdq xmm, m64"
      - vpmovzxwd xmm, m64
      - vpmovzxwd xmm{k}, m64
      - vpmovzxwd xmm{k}{z}, m64
      - "{evex} vpmovzxwd xmm, m64"
      - vpmovzxwq xmm, m32
      - vpmovzxwq xmm{k}, m32
      - vpmovzxwq xmm{k}{z}, m32
      - "{evex} vpmovzxwq xmm, m32"
      - vpunpckhbw xmm, xmm, m128
      - vpunpckhbw ymm, ymm, m256
      - "{evex} vpunpckhbw xmm, xmm, m128"
      - "{evex} vpunpckhbw ymm, ymm, m256"
      - vpunpckhdq xmm, xmm, m32{1to4}
      - vpunpckhdq xmm, xmm, m128
      - vpunpckhdq ymm, ymm, m32{1to8}
      - vpunpckhdq ymm, ymm, m256
      - vpunpckhdq xmm{k}, xmm, m32{1to4}
      - vpunpckhdq xmm{k}, xmm, m128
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
      - vpunpckhqdq xmm{k}, xmm, m64{1to2}
      - vpunpckhqdq xmm{k}, xmm, m128
      - vpunpckhqdq ymm{k}, ymm, m64{1to4}
      - vpunpckhqdq ymm{k}, ymm, m256
      - vpunpckhqdq xmm{k}{z}, xmm, m64{1to2}
      - vpunpckhqdq xmm{k}{z}, xmm, m128
      - vpunpckhqdq ymm{k}{z}, ymm, m64{1to4}
      - vpunpckhqdq ymm{k}{z}, ymm, m256
      - "{evex} vpunpckhqdq xmm, xmm, m128"
      - "{evex} vpunpckhqdq ymm, ymm, m256"
      - vpunpckhwd xmm, xmm, m128
      - vpunpckhwd ymm, ymm, m256
      - "{evex} vpunpckhwd xmm, xmm, m128"
      - "{evex} vpunpckhwd ymm, ymm, m256"
      - vpunpcklbw xmm, xmm, m128
      - vpunpcklbw ymm, ymm, m256
      - "{evex} vpunpcklbw xmm, xmm, m128"
      - "{evex} vpunpcklbw ymm, ymm, m256"
      - vpunpckldq xmm, xmm, m32{1to4}
      - vpunpckldq xmm, xmm, m128
      - vpunpckldq ymm, ymm, m32{1to8}
      - vpunpckldq ymm, ymm, m256
      - vpunpckldq xmm{k}, xmm, m32{1to4}
      - vpunpckldq xmm{k}, xmm, m128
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
      - vpunpcklqdq ymm{k}, ymm, m64{1to4}
      - vpunpcklqdq ymm{k}, ymm, m256
      - vpunpcklqdq xmm{k}{z}, xmm, m64{1to2}
      - vpunpcklqdq xmm{k}{z}, xmm, m128
      - vpunpcklqdq ymm{k}{z}, ymm, m64{1to4}
      - vpunpcklqdq ymm{k}{z}, ymm, m256
      - "{evex} vpunpcklqdq xmm, xmm, m128"
      - "{evex} vpunpcklqdq ymm, ymm, m256"
      - vpunpcklwd xmm, xmm, m128
      - vpunpcklwd ymm, ymm, m256
      - "{evex} vpunpcklwd xmm, xmm, m128"
      - "{evex} vpunpcklwd ymm, ymm, m256"
  - compute: 2*p01
    load: 1*p23A
    latency: 10
    slots: 3
    complex_decoder: 3
    throughput: 1.07
    origin: [front_end]
    forms:
      - pmulld xmm, m128
  - compute: 2*p01
    latency: 10
    busy: 1.1*serial
    slots: 2
    complex_decoder: 4
    throughput: 1.1
    origin: [front_end]
    forms:
      - pmulld xmm, xmm
  - load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    slots: 2
    complex_decoder: 4
    throughput: 0.5
    origin: [front_end]
    forms:
      - pop m16
      - push m16
  - load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    slots: 2
    complex_decoder: 4
    throughput: 0.5
    origin: [front_end, throughput]
    forms:
      - pop m64
      - push m64
  - load: 1*p23A
    throughput: 0.33
    origin: [front_end, throughput]
    forms:
      - pop r64
  - compute: 1*p1
    load: 1*p23A
    latency: 3
    complex_decoder: 5
    throughput: 1
    origin: [front_end]
    forms:
      - popcnt r16, m16
  - compute: 1*p1
    load: 1*p23A
    latency: 3
    complex_decoder: 5
    indexed: {slots: 2, decoded: 1}
    throughput: 1
    origin: [front_end]
    forms:
      - popcnt r32, m32
      - popcnt r64, m64
  - compute: 238*p1
    load: 1*p23A
    latency: 1
    slots: 238
    decoded: 3
    microcode: 235
    complex_decoder: 0
    throughput: 29.65
    origin: [ports, front_end]
    forms:
      - popf
  - compute: 240*p1
    load: 1*p23A
    latency: 1
    slots: 240
    decoded: 3
    microcode: 237
    complex_decoder: 0
    throughput: 26.65
    origin: [ports, front_end]
    forms:
      - popfq
  - load: 1*p23A
    complex_decoder: 5
    throughput: 0.33
    origin: [front_end]
    forms:
      - prefetchnta m8
      - prefetcht0 m8
      - prefetcht1 m8
      - prefetcht2 m8
  - load: 1*p23A
    complex_decoder: 5
    throughput: 0.33
    origin: derived
    forms:
      - prefetchwt1 m8
  - compute: 1*p5
    load: 1*p23A
    latency: 3
    indexed: {slots: 2, decoded: 1}
    throughput: 1
    origin: [front_end]
    forms:
      - psadbw mm, m64
      - vfpclasspd k, m64{1to2}, i8
      - vfpclasspd k, m64{1to4}, i8
      - vfpclasspd k, m64{1to8}, i8
      - vfpclasspd k, m128, i8
      - vfpclasspd k, m256, i8
      - vfpclasspd k, m512, i8
      - vfpclasspd k{k}, m64{1to2}, i8
      - vfpclasspd k{k}, m64{1to4}, i8
      - vfpclasspd k{k}, m64{1to8}, i8
      - vfpclasspd k{k}, m128, i8
      - vfpclasspd k{k}, m256, i8
      - vfpclasspd k{k}, m512, i8
      - vfpclassph k, m16{1to8}, i8
      - vfpclassph k, m16{1to16}, i8
      - vfpclassph k, m16{1to32}, i8
      - vfpclassph k, m128, i8
      - vfpclassph k, m256, i8
      - vfpclassph k, m512, i8
      - vfpclassph k{k}, m16{1to8}, i8
      - vfpclassph k{k}, m16{1to16}, i8
      - vfpclassph k{k}, m16{1to32}, i8
      - vfpclassph k{k}, m128, i8
      - vfpclassph k{k}, m256, i8
      - vfpclassph k{k}, m512, i8
      - vfpclassps k, m32{1to4}, i8
      - vfpclassps k, m32{1to8}, i8
      - vfpclassps k, m32{1to16}, i8
      - vfpclassps k, m128, i8
      - vfpclassps k, m256, i8
      - vfpclassps k, m512, i8
      - vfpclassps k{k}, m32{1to4}, i8
      - vfpclassps k{k}, m32{1to8}, i8
      - vfpclassps k{k}, m32{1to16}, i8
      - vfpclassps k{k}, m128, i8
      - vfpclassps k{k}, m256, i8
      - vfpclassps k{k}, m512, i8
      - vfpclasssd k, m64, i8
      - vfpclasssd k{k}, m64, i8
      - vfpclasssh k, m16, i8
      - vfpclasssh k{k}, m16, i8
      - vfpclassss k, m32, i8
      - vfpclassss k{k}, m32, i8
      - vpackssdw xmm, xmm, m32{1to4}
      - vpackssdw xmm, xmm, m128
      - vpackssdw ymm, ymm, m32{1to8}
      - vpackssdw ymm, ymm, m256
      - vpackssdw zmm, zmm, m32{1to16}
      - vpackssdw zmm, zmm, m512
      - "{evex} vpackssdw xmm, xmm, m128"
      - "{evex} vpackssdw ymm, ymm, m256"
      - vpacksswb xmm, xmm, m128
      - vpacksswb ymm, ymm, m256
      - vpacksswb zmm, zmm, m512
      - "{evex} vpacksswb xmm, xmm, m128"
      - "{evex} vpacksswb ymm, ymm, m256"
      - vpackusdw xmm, xmm, m32{1to4}
      - vpackusdw xmm, xmm, m128
      - vpackusdw ymm, ymm, m32{1to8}
      - vpackusdw ymm, ymm, m256
      - vpackusdw zmm, zmm, m32{1to16}
      - vpackusdw zmm, zmm, m512
      - "{evex} vpackusdw xmm, xmm, m128"
      - "{evex} vpackusdw ymm, ymm, m256"
      - vpackuswb xmm, xmm, m128
      - vpackuswb ymm, ymm, m256
      - vpackuswb zmm, zmm, m512
      - "{evex} vpackuswb xmm, xmm, m128"
      - "{evex} vpackuswb ymm, ymm, m256"
      - vpbroadcastb xmm{k}, m8
      - vpbroadcastb ymm{k}, m8
      - vpbroadcastb zmm{k}, m8
      - vpbroadcastb xmm{k}{z}, m8
      - vpbroadcastb ymm{k}{z}, m8
      - vpbroadcastb zmm{k}{z}, m8
      - "{evex} vpbroadcastb ymm, m8"
      - vpbroadcastw xmm{k}, m16
      - vpbroadcastw ymm{k}, m16
      - vpbroadcastw zmm{k}, m16
      - vpbroadcastw xmm{k}{z}, m16
      - vpbroadcastw ymm{k}{z}, m16
      - vpbroadcastw zmm{k}{z}, m16
      - "{evex} vpbroadcastw ymm, m16"
      - vpcmpeqb k, xmm, m128
      - vpcmpeqb k, ymm, m256
      - vpcmpeqb k, zmm, m512
      - vpcmpeqb k{k}, xmm, m128
      - vpcmpeqb k{k}, ymm, m256
      - vpcmpeqb k{k}, zmm, m512
      - vpcmpeqd k, xmm, m32{1to4}
      - vpcmpeqd k, xmm, m128
      - vpcmpeqd k, ymm, m32{1to8}
      - vpcmpeqd k, ymm, m256
      - vpcmpeqd k, zmm, m32{1to16}
      - vpcmpeqd k, zmm, m512
      - vpcmpeqd k{k}, xmm, m32{1to4}
      - vpcmpeqd k{k}, xmm, m128
      - vpcmpeqd k{k}, ymm, m32{1to8}
      - vpcmpeqd k{k}, ymm, m256
      - vpcmpeqd k{k}, zmm, m32{1to16}
      - vpcmpeqd k{k}, zmm, m512
      - vpcmpeqq k, xmm, m64{1to2}
      - vpcmpeqq k, xmm, m128
      - vpcmpeqq k, ymm, m64{1to4}
      - vpcmpeqq k, ymm, m256
      - vpcmpeqq k, zmm, m64{1to8}
      - vpcmpeqq k, zmm, m512
      - vpcmpeqq k{k}, xmm, m64{1to2}
      - vpcmpeqq k{k}, xmm, m128
      - vpcmpeqq k{k}, ymm, m64{1to4}
      - vpcmpeqq k{k}, ymm, m256
      - vpcmpeqq k{k}, zmm, m64{1to8}
      - vpcmpeqq k{k}, zmm, m512
      - vpcmpeqw k, xmm, m128
      - vpcmpeqw k, ymm, m256
      - vpcmpeqw k, zmm, m512
      - vpcmpeqw k{k}, xmm, m128
      - vpcmpeqw k{k}, ymm, m256
      - vpcmpeqw k{k}, zmm, m512
      - vpcmpgtb k, xmm, m128
      - vpcmpgtb k, ymm, m256
      - vpcmpgtb k, zmm, m512
      - vpcmpgtb k{k}, xmm, m128
      - vpcmpgtb k{k}, ymm, m256
      - vpcmpgtb k{k}, zmm, m512
      - vpcmpgtd k, xmm, m32{1to4}
      - vpcmpgtd k, xmm, m128
      - vpcmpgtd k, ymm, m32{1to8}
      - vpcmpgtd k, ymm, m256
      - vpcmpgtd k, zmm, m32{1to16}
      - vpcmpgtd k, zmm, m512
      - vpcmpgtd k{k}, xmm, m32{1to4}
      - vpcmpgtd k{k}, xmm, m128
      - vpcmpgtd k{k}, ymm, m32{1to8}
      - vpcmpgtd k{k}, ymm, m256
      - vpcmpgtd k{k}, zmm, m32{1to16}
      - vpcmpgtd k{k}, zmm, m512
      - vpcmpgtq k, xmm, m64{1to2}
      - vpcmpgtq k, xmm, m128
      - vpcmpgtq k, ymm, m64{1to4}
      - vpcmpgtq k, ymm, m256
      - vpcmpgtq k, zmm, m64{1to8}
      - vpcmpgtq k, zmm, m512
      - vpcmpgtq xmm, xmm, m128
      - vpcmpgtq ymm, ymm, m256
      - vpcmpgtq k{k}, xmm, m64{1to2}
      - vpcmpgtq k{k}, xmm, m128
      - vpcmpgtq k{k}, ymm, m64{1to4}
      - vpcmpgtq k{k}, ymm, m256
      - vpcmpgtq k{k}, zmm, m64{1to8}
      - vpcmpgtq k{k}, zmm, m512
      - vpcmpgtw k, xmm, m128
      - vpcmpgtw k, ymm, m256
      - vpcmpgtw k, zmm, m512
      - vpcmpgtw k{k}, xmm, m128
      - vpcmpgtw k{k}, ymm, m256
      - vpcmpgtw k{k}, zmm, m512
      - vpermb xmm, xmm, m128
      - vpermb ymm, ymm, m256
      - vpermb zmm, zmm, m512
      - vpermd ymm, ymm, m32{1to8}
      - vpermd ymm, ymm, m256
      - vpermd zmm, zmm, m32{1to16}
      - vpermd zmm, zmm, m512
      - vpermd ymm{k}, ymm, m32{1to8}
      - vpermd ymm{k}, ymm, m256
      - vpermd zmm{k}, zmm, m32{1to16}
      - vpermd zmm{k}, zmm, m512
      - vpermd ymm{k}{z}, ymm, m32{1to8}
      - vpermd ymm{k}{z}, ymm, m256
      - vpermd zmm{k}{z}, zmm, m32{1to16}
      - vpermd zmm{k}{z}, zmm, m512
      - "{evex} vpermd ymm, ymm, m256"
      - vpermi2d xmm, xmm, m32{1to4}
      - vpermi2d xmm, xmm, m128
      - vpermi2d ymm, ymm, m32{1to8}
      - vpermi2d ymm, ymm, m256
      - vpermi2d zmm, zmm, m32{1to16}
      - vpermi2d zmm, zmm, m512
      - vpermi2d xmm{k}, xmm, m32{1to4}
      - vpermi2d xmm{k}, xmm, m128
      - vpermi2d ymm{k}, ymm, m32{1to8}
      - vpermi2d ymm{k}, ymm, m256
      - vpermi2d zmm{k}, zmm, m32{1to16}
      - vpermi2d zmm{k}, zmm, m512
      - vpermi2d xmm{k}{z}, xmm, m32{1to4}
      - vpermi2d xmm{k}{z}, xmm, m128
      - vpermi2d ymm{k}{z}, ymm, m32{1to8}
      - vpermi2d ymm{k}{z}, ymm, m256
      - vpermi2d zmm{k}{z}, zmm, m32{1to16}
      - vpermi2d zmm{k}{z}, zmm, m512
      - vpermi2pd xmm, xmm, m64{1to2}
      - vpermi2pd xmm, xmm, m128
      - vpermi2pd ymm, ymm, m64{1to4}
      - vpermi2pd ymm, ymm, m256
      - vpermi2pd zmm, zmm, m64{1to8}
      - vpermi2pd zmm, zmm, m512
      - vpermi2pd xmm{k}, xmm, m64{1to2}
      - vpermi2pd xmm{k}, xmm, m128
      - vpermi2pd ymm{k}, ymm, m64{1to4}
      - vpermi2pd ymm{k}, ymm, m256
      - vpermi2pd zmm{k}, zmm, m64{1to8}
      - vpermi2pd zmm{k}, zmm, m512
      - vpermi2pd xmm{k}{z}, xmm, m64{1to2}
      - vpermi2pd xmm{k}{z}, xmm, m128
      - vpermi2pd ymm{k}{z}, ymm, m64{1to4}
      - vpermi2pd ymm{k}{z}, ymm, m256
      - vpermi2pd zmm{k}{z}, zmm, m64{1to8}
      - vpermi2pd zmm{k}{z}, zmm, m512
      - vpermi2ps xmm, xmm, m32{1to4}
      - vpermi2ps xmm, xmm, m128
      - vpermi2ps ymm, ymm, m32{1to8}
      - vpermi2ps ymm, ymm, m256
      - vpermi2ps zmm, zmm, m32{1to16}
      - vpermi2ps zmm, zmm, m512
      - vpermi2ps xmm{k}, xmm, m32{1to4}
      - vpermi2ps xmm{k}, xmm, m128
      - vpermi2ps ymm{k}, ymm, m32{1to8}
      - vpermi2ps ymm{k}, ymm, m256
      - vpermi2ps zmm{k}, zmm, m32{1to16}
      - vpermi2ps zmm{k}, zmm, m512
      - vpermi2ps xmm{k}{z}, xmm, m32{1to4}
      - vpermi2ps xmm{k}{z}, xmm, m128
      - vpermi2ps ymm{k}{z}, ymm, m32{1to8}
      - vpermi2ps ymm{k}{z}, ymm, m256
      - vpermi2ps zmm{k}{z}, zmm, m32{1to16}
      - vpermi2ps zmm{k}{z}, zmm, m512
      - vpermi2q xmm, xmm, m64{1to2}
      - vpermi2q xmm, xmm, m128
      - vpermi2q ymm, ymm, m64{1to4}
      - vpermi2q ymm, ymm, m256
      - vpermi2q zmm, zmm, m64{1to8}
      - vpermi2q zmm, zmm, m512
      - vpermi2q xmm{k}, xmm, m64{1to2}
      - vpermi2q xmm{k}, xmm, m128
      - vpermi2q ymm{k}, ymm, m64{1to4}
      - vpermi2q ymm{k}, ymm, m256
      - vpermi2q zmm{k}, zmm, m64{1to8}
      - vpermi2q zmm{k}, zmm, m512
      - vpermi2q xmm{k}{z}, xmm, m64{1to2}
      - vpermi2q xmm{k}{z}, xmm, m128
      - vpermi2q ymm{k}{z}, ymm, m64{1to4}
      - vpermi2q ymm{k}{z}, ymm, m256
      - vpermi2q zmm{k}{z}, zmm, m64{1to8}
      - vpermi2q zmm{k}{z}, zmm, m512
      - vpermpd ymm, ymm, m64{1to4}
      - vpermpd ymm, ymm, m256
      - vpermpd zmm, zmm, m64{1to8}
      - vpermpd zmm, zmm, m512
      - vpermpd ymm{k}, ymm, m64{1to4}
      - vpermpd ymm{k}, ymm, m256
      - vpermpd zmm{k}, zmm, m64{1to8}
      - vpermpd zmm{k}, zmm, m512
      - vpermpd ymm{k}{z}, ymm, m64{1to4}
      - vpermpd ymm{k}{z}, ymm, m256
      - vpermpd zmm{k}{z}, zmm, m64{1to8}
      - vpermpd zmm{k}{z}, zmm, m512
      - vpermps ymm, ymm, m32{1to8}
      - vpermps ymm, ymm, m256
      - vpermps zmm, zmm, m32{1to16}
      - vpermps zmm, zmm, m512
      - vpermps ymm{k}, ymm, m32{1to8}
      - vpermps ymm{k}, ymm, m256
      - vpermps zmm{k}, zmm, m32{1to16}
      - vpermps zmm{k}, zmm, m512
      - vpermps ymm{k}{z}, ymm, m32{1to8}
      - vpermps ymm{k}{z}, ymm, m256
      - vpermps zmm{k}{z}, zmm, m32{1to16}
      - vpermps zmm{k}{z}, zmm, m512
      - "{evex} vpermps ymm, ymm, m256"
      - vpermq ymm, ymm, m64{1to4}
      - vpermq ymm, ymm, m256
      - vpermq zmm, zmm, m64{1to8}
      - vpermq zmm, zmm, m512
      - vpermq ymm{k}, ymm, m64{1to4}
      - vpermq ymm{k}, ymm, m256
      - vpermq zmm{k}, zmm, m64{1to8}
      - vpermq zmm{k}, zmm, m512
      - vpermq ymm{k}{z}, ymm, m64{1to4}
      - vpermq ymm{k}{z}, ymm, m256
      - vpermq zmm{k}{z}, zmm, m64{1to8}
      - vpermq zmm{k}{z}, zmm, m512
      - vpermt2d xmm, xmm, m32{1to4}
      - vpermt2d xmm, xmm, m128
      - vpermt2d ymm, ymm, m32{1to8}
      - vpermt2d ymm, ymm, m256
      - vpermt2d zmm, zmm, m32{1to16}
      - vpermt2d zmm, zmm, m512
      - vpermt2d xmm{k}, xmm, m32{1to4}
      - vpermt2d xmm{k}, xmm, m128
      - vpermt2d ymm{k}, ymm, m32{1to8}
      - vpermt2d ymm{k}, ymm, m256
      - vpermt2d zmm{k}, zmm, m32{1to16}
      - vpermt2d zmm{k}, zmm, m512
      - vpermt2d xmm{k}{z}, xmm, m32{1to4}
      - vpermt2d xmm{k}{z}, xmm, m128
      - vpermt2d ymm{k}{z}, ymm, m32{1to8}
      - vpermt2d ymm{k}{z}, ymm, m256
      - vpermt2d zmm{k}{z}, zmm, m32{1to16}
      - vpermt2d zmm{k}{z}, zmm, m512
      - vpermt2pd xmm, xmm, m64{1to2}
      - vpermt2pd xmm, xmm, m128
      - vpermt2pd ymm, ymm, m64{1to4}
      - vpermt2pd ymm, ymm, m256
      - vpermt2pd zmm, zmm, m64{1to8}
      - vpermt2pd zmm, zmm, m512
      - vpermt2pd xmm{k}, xmm, m64{1to2}
      - vpermt2pd xmm{k}, xmm, m128
      - vpermt2pd ymm{k}, ymm, m64{1to4}
      - vpermt2pd ymm{k}, ymm, m256
      - vpermt2pd zmm{k}, zmm, m64{1to8}
      - vpermt2pd zmm{k}, zmm, m512
      - vpermt2pd xmm{k}{z}, xmm, m64{1to2}
      - vpermt2pd xmm{k}{z}, xmm, m128
      - vpermt2pd ymm{k}{z}, ymm, m64{1to4}
      - vpermt2pd ymm{k}{z}, ymm, m256
      - vpermt2pd zmm{k}{z}, zmm, m64{1to8}
      - vpermt2pd zmm{k}{z}, zmm, m512
      - vpermt2ps xmm, xmm, m32{1to4}
      - vpermt2ps xmm, xmm, m128
      - vpermt2ps ymm, ymm, m32{1to8}
      - vpermt2ps ymm, ymm, m256
      - vpermt2ps zmm, zmm, m32{1to16}
      - vpermt2ps zmm, zmm, m512
      - vpermt2ps xmm{k}, xmm, m32{1to4}
      - vpermt2ps xmm{k}, xmm, m128
      - vpermt2ps ymm{k}, ymm, m32{1to8}
      - vpermt2ps ymm{k}, ymm, m256
      - vpermt2ps zmm{k}, zmm, m32{1to16}
      - vpermt2ps zmm{k}, zmm, m512
      - vpermt2ps xmm{k}{z}, xmm, m32{1to4}
      - vpermt2ps xmm{k}{z}, xmm, m128
      - vpermt2ps ymm{k}{z}, ymm, m32{1to8}
      - vpermt2ps ymm{k}{z}, ymm, m256
      - vpermt2ps zmm{k}{z}, zmm, m32{1to16}
      - vpermt2ps zmm{k}{z}, zmm, m512
      - vpermt2q xmm, xmm, m64{1to2}
      - vpermt2q xmm, xmm, m128
      - vpermt2q ymm, ymm, m64{1to4}
      - vpermt2q ymm, ymm, m256
      - vpermt2q zmm, zmm, m64{1to8}
      - vpermt2q zmm, zmm, m512
      - vpermt2q xmm{k}, xmm, m64{1to2}
      - vpermt2q xmm{k}, xmm, m128
      - vpermt2q ymm{k}, ymm, m64{1to4}
      - vpermt2q ymm{k}, ymm, m256
      - vpermt2q zmm{k}, zmm, m64{1to8}
      - vpermt2q zmm{k}, zmm, m512
      - vpermt2q xmm{k}{z}, xmm, m64{1to2}
      - vpermt2q xmm{k}{z}, xmm, m128
      - vpermt2q ymm{k}{z}, ymm, m64{1to4}
      - vpermt2q ymm{k}{z}, ymm, m256
      - vpermt2q zmm{k}{z}, zmm, m64{1to8}
      - vpermt2q zmm{k}{z}, zmm, m512
      - vpmaxsq xmm, xmm, m64{1to2}
      - vpmaxsq xmm, xmm, m128
      - vpmaxsq ymm, ymm, m64{1to4}
      - vpmaxsq ymm, ymm, m256
      - vpmaxsq zmm, zmm, m64{1to8}
      - vpmaxsq zmm, zmm, m512
      - vpmaxsq xmm{k}, xmm, m64{1to2}
      - vpmaxsq xmm{k}, xmm, m128
      - vpmaxsq ymm{k}, ymm, m64{1to4}
      - vpmaxsq ymm{k}, ymm, m256
      - vpmaxsq zmm{k}, zmm, m64{1to8}
      - vpmaxsq zmm{k}, zmm, m512
      - vpmaxsq xmm{k}{z}, xmm, m64{1to2}
      - vpmaxsq xmm{k}{z}, xmm, m128
      - vpmaxsq ymm{k}{z}, ymm, m64{1to4}
      - vpmaxsq ymm{k}{z}, ymm, m256
      - vpmaxsq zmm{k}{z}, zmm, m64{1to8}
      - vpmaxsq zmm{k}{z}, zmm, m512
      - vpmaxuq xmm, xmm, m64{1to2}
      - vpmaxuq xmm, xmm, m128
      - vpmaxuq ymm, ymm, m64{1to4}
      - vpmaxuq ymm, ymm, m256
      - vpmaxuq zmm, zmm, m64{1to8}
      - vpmaxuq zmm, zmm, m512
      - vpmaxuq xmm{k}, xmm, m64{1to2}
      - vpmaxuq xmm{k}, xmm, m128
      - vpmaxuq ymm{k}, ymm, m64{1to4}
      - vpmaxuq ymm{k}, ymm, m256
      - vpmaxuq zmm{k}, zmm, m64{1to8}
      - vpmaxuq zmm{k}, zmm, m512
      - vpmaxuq xmm{k}{z}, xmm, m64{1to2}
      - vpmaxuq xmm{k}{z}, xmm, m128
      - vpmaxuq ymm{k}{z}, ymm, m64{1to4}
      - vpmaxuq ymm{k}{z}, ymm, m256
      - vpmaxuq zmm{k}{z}, zmm, m64{1to8}
      - vpmaxuq zmm{k}{z}, zmm, m512
      - vpminsq xmm, xmm, m64{1to2}
      - vpminsq xmm, xmm, m128
      - vpminsq ymm, ymm, m64{1to4}
      - vpminsq ymm, ymm, m256
      - vpminsq zmm, zmm, m64{1to8}
      - vpminsq zmm, zmm, m512
      - vpminsq xmm{k}, xmm, m64{1to2}
      - vpminsq xmm{k}, xmm, m128
      - vpminsq ymm{k}, ymm, m64{1to4}
      - vpminsq ymm{k}, ymm, m256
      - vpminsq zmm{k}, zmm, m64{1to8}
      - vpminsq zmm{k}, zmm, m512
      - vpminsq xmm{k}{z}, xmm, m64{1to2}
      - vpminsq xmm{k}{z}, xmm, m128
      - vpminsq ymm{k}{z}, ymm, m64{1to4}
      - vpminsq ymm{k}{z}, ymm, m256
      - vpminsq zmm{k}{z}, zmm, m64{1to8}
      - vpminsq zmm{k}{z}, zmm, m512
      - vpminuq xmm, xmm, m64{1to2}
      - vpminuq xmm, xmm, m128
      - vpminuq ymm, ymm, m64{1to4}
      - vpminuq ymm, ymm, m256
      - vpminuq zmm, zmm, m64{1to8}
      - vpminuq zmm, zmm, m512
      - vpminuq xmm{k}, xmm, m64{1to2}
      - vpminuq xmm{k}, xmm, m128
      - vpminuq ymm{k}, ymm, m64{1to4}
      - vpminuq ymm{k}, ymm, m256
      - vpminuq zmm{k}, zmm, m64{1to8}
      - vpminuq zmm{k}, zmm, m512
      - vpminuq xmm{k}{z}, xmm, m64{1to2}
      - vpminuq xmm{k}{z}, xmm, m128
      - vpminuq ymm{k}{z}, ymm, m64{1to4}
      - vpminuq ymm{k}{z}, ymm, m256
      - vpminuq zmm{k}{z}, zmm, m64{1to8}
      - vpminuq zmm{k}{z}, zmm, m512
      - vpmovsxbd zmm, m128
      - vpmovsxbd zmm{k}, m128
      - vpmovsxbd zmm{k}{z}, m128
      - vpmovsxbq zmm, m64
      - vpmovsxbq zmm{k}, m64
      - vpmovsxbq zmm{k}{z}, m64
      - vpmovsxbw zmm, m256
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
      - vpmovzxdq zmm, m256
      - vpmovzxdq zmm{k}, m256
      - vpmovzxdq zmm{k}{z}, m256
      - vpmovzxwd zmm, m256
      - vpmovzxwd zmm{k}, m256
      - vpmovzxwd zmm{k}{z}, m256
      - vpmovzxwq zmm, m128
      - vpmovzxwq zmm{k}, m128
      - vpmovzxwq zmm{k}{z}, m128
      - vpmultishiftqb xmm, xmm, m64{1to2}
      - vpmultishiftqb xmm, xmm, m128
      - vpmultishiftqb ymm, ymm, m64{1to4}
      - vpmultishiftqb ymm, ymm, m256
      - vpmultishiftqb zmm, zmm, m64{1to8}
      - vpmultishiftqb zmm, zmm, m512
      - vpopcntb xmm, m128
      - vpopcntb ymm, m256
      - vpopcntb zmm, m512
      - vpopcntd xmm, m32{1to4}
      - vpopcntd xmm, m128
      - vpopcntd ymm, m32{1to8}
      - vpopcntd ymm, m256
      - vpopcntd zmm, m32{1to16}
      - vpopcntd zmm, m512
      - vpopcntd xmm{k}, m32{1to4}
      - vpopcntd xmm{k}, m128
      - vpopcntd ymm{k}, m32{1to8}
      - vpopcntd ymm{k}, m256
      - vpopcntd zmm{k}, m32{1to16}
      - vpopcntd zmm{k}, m512
      - vpopcntd xmm{k}{z}, m32{1to4}
      - vpopcntd xmm{k}{z}, m128
      - vpopcntd ymm{k}{z}, m32{1to8}
      - vpopcntd ymm{k}{z}, m256
      - vpopcntd zmm{k}{z}, m32{1to16}
      - vpopcntd zmm{k}{z}, m512
      - vpopcntq xmm, m64{1to2}
      - vpopcntq xmm, m128
      - vpopcntq ymm, m64{1to4}
      - vpopcntq ymm, m256
      - vpopcntq zmm, m64{1to8}
      - vpopcntq zmm, m512
      - vpopcntq xmm{k}, m64{1to2}
      - vpopcntq xmm{k}, m128
      - vpopcntq ymm{k}, m64{1to4}
      - vpopcntq ymm{k}, m256
      - vpopcntq zmm{k}, m64{1to8}
      - vpopcntq zmm{k}, m512
      - vpopcntq xmm{k}{z}, m64{1to2}
      - vpopcntq xmm{k}{z}, m128
      - vpopcntq ymm{k}{z}, m64{1to4}
      - vpopcntq ymm{k}{z}, m256
      - vpopcntq zmm{k}{z}, m64{1to8}
      - vpopcntq zmm{k}{z}, m512
      - vpopcntw xmm, m128
      - vpopcntw ymm, m256
      - vpopcntw zmm, m512
      - vpsadbw xmm, xmm, m128
      - vpsadbw ymm, ymm, m256
      - vpsadbw zmm, zmm, m512
      - "{evex} vpsadbw xmm, xmm, m128"
      - "{evex} vpsadbw ymm, ymm, m256"
      - vptestmb k, xmm, m128
      - vptestmb k, ymm, m256
      - vptestmb k, zmm, m512
      - vptestmb k{k}, xmm, m128
      - vptestmb k{k}, ymm, m256
      - vptestmb k{k}, zmm, m512
      - vptestmd k, xmm, m32{1to4}
      - vptestmd k, xmm, m128
      - vptestmd k, ymm, m32{1to8}
      - vptestmd k, ymm, m256
      - vptestmd k, zmm, m32{1to16}
      - vptestmd k, zmm, m512
      - vptestmd k{k}, xmm, m32{1to4}
      - vptestmd k{k}, xmm, m128
      - vptestmd k{k}, ymm, m32{1to8}
      - vptestmd k{k}, ymm, m256
      - vptestmd k{k}, zmm, m32{1to16}
      - vptestmd k{k}, zmm, m512
      - vptestmq k, xmm, m64{1to2}
      - vptestmq k, xmm, m128
      - vptestmq k, ymm, m64{1to4}
      - vptestmq k, ymm, m256
      - vptestmq k, zmm, m64{1to8}
      - vptestmq k, zmm, m512
      - vptestmq k{k}, xmm, m64{1to2}
      - vptestmq k{k}, xmm, m128
      - vptestmq k{k}, ymm, m64{1to4}
      - vptestmq k{k}, ymm, m256
      - vptestmq k{k}, zmm, m64{1to8}
      - vptestmq k{k}, zmm, m512
      - vptestmw k, xmm, m128
      - vptestmw k, ymm, m256
      - vptestmw k, zmm, m512
      - vptestmw k{k}, xmm, m128
      - vptestmw k{k}, ymm, m256
      - vptestmw k{k}, zmm, m512
      - vptestnmb k, xmm, m128
      - vptestnmb k, ymm, m256
      - vptestnmb k, zmm, m512
      - vptestnmb k{k}, xmm, m128
      - vptestnmb k{k}, ymm, m256
      - vptestnmb k{k}, zmm, m512
      - vptestnmd k, xmm, m32{1to4}
      - vptestnmd k, xmm, m128
      - vptestnmd k, ymm, m32{1to8}
      - vptestnmd k, ymm, m256
      - vptestnmd k, zmm, m32{1to16}
      - vptestnmd k, zmm, m512
      - vptestnmd k{k}, xmm, m32{1to4}
      - vptestnmd k{k}, xmm, m128
      - vptestnmd k{k}, ymm, m32{1to8}
      - vptestnmd k{k}, ymm, m256
      - vptestnmd k{k}, zmm, m32{1to16}
      - vptestnmd k{k}, zmm, m512
      - vptestnmq k, xmm, m64{1to2}
      - vptestnmq k, xmm, m128
      - vptestnmq k, ymm, m64{1to4}
      - vptestnmq k, ymm, m256
      - vptestnmq k, zmm, m64{1to8}
      - vptestnmq k, zmm, m512
      - vptestnmq k{k}, xmm, m64{1to2}
      - vptestnmq k{k}, xmm, m128
      - vptestnmq k{k}, ymm, m64{1to4}
      - vptestnmq k{k}, ymm, m256
      - vptestnmq k{k}, zmm, m64{1to8}
      - vptestnmq k{k}, zmm, m512
      - vptestnmw k, xmm, m128
      - vptestnmw k, ymm, m256
      - vptestnmw k, zmm, m512
      - vptestnmw k{k}, xmm, m128
      - vptestnmw k{k}, ymm, m256
      - vptestnmw k{k}, zmm, m512
      - vpunpckhbw zmm{k}, zmm, m512
      - vpunpckhbw zmm{k}{z}, zmm, m512
      - vpunpckhwd zmm{k}, zmm, m512
      - vpunpckhwd zmm{k}{z}, zmm, m512
      - vpunpcklbw zmm{k}, zmm, m512
      - vpunpcklbw zmm{k}{z}, zmm, m512
      - vpunpcklwd zmm{k}, zmm, m512
      - vpunpcklwd zmm{k}{z}, zmm, m512
  - compute: 1*p0+1*p5
    load: 1*p23A
    latency: 1
    latencies: {2 to 1: 3}
    slots: 3
    complex_decoder: 3
    throughput: 1
    origin: [front_end]
    forms:
      - pshufb mm, m64
  - compute: 1*p0+1*p5
    latency: 1
    latencies: {2 to 1: 3}
    slots: 3
    complex_decoder: 3
    throughput: 1
    origin: [front_end]
    forms:
      - pshufb mm, mm
  - compute: 1*p01
    load: 1*p23A
    latency: 1
    slots: 2
    complex_decoder: 4
    throughput: 0.5
    origin: [front_end]
    forms:
      - pslld xmm, m128
      - psllq xmm, m128
      - psllw xmm, m128
      - psrad xmm, m128
      - psraw xmm, m128
      - psrld xmm, m128
      - psrlq xmm, m128
      - psrlw xmm, m128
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
      - vpshldd xmm, xmm, m32{1to4}, i8
      - vpshldd xmm, xmm, m128, i8
      - vpshldd ymm, ymm, m32{1to8}, i8
      - vpshldd ymm, ymm, m256, i8
      - vpshldq xmm, xmm, m64{1to2}, i8
      - vpshldq xmm, xmm, m128, i8
      - vpshldq ymm, ymm, m64{1to4}, i8
      - vpshldq ymm, ymm, m256, i8
      - vpshldw xmm, xmm, m128, i8
      - vpshldw ymm, ymm, m256, i8
      - vpshrdd xmm, xmm, m32{1to4}, i8
      - vpshrdd xmm, xmm, m128, i8
      - vpshrdd ymm, ymm, m32{1to8}, i8
      - vpshrdd ymm, ymm, m256, i8
      - vpshrdq xmm, xmm, m64{1to2}, i8
      - vpshrdq xmm, xmm, m128, i8
      - vpshrdq ymm, ymm, m64{1to4}, i8
      - vpshrdq ymm, ymm, m256, i8
      - vpshrdw xmm, xmm, m128, i8
      - vpshrdw ymm, ymm, m256, i8
      - vpslld xmm, m32{1to4}, i8
      - vpslld xmm, m128, i8
      - vpslld xmm, xmm, m128
      - vpslld ymm, m32{1to8}, i8
      - vpslld ymm, m256, i8
      - vpslld xmm{k}, m32{1to4}, i8
      - vpslld xmm{k}, m128, i8
      - vpslld xmm{k}, xmm, m128
      - vpslld ymm{k}, m32{1to8}, i8
      - vpslld ymm{k}, m256, i8
      - vpslld xmm{k}{z}, m32{1to4}, i8
      - vpslld xmm{k}{z}, m128, i8
      - vpslld xmm{k}{z}, xmm, m128
      - vpslld ymm{k}{z}, m32{1to8}, i8
      - vpslld ymm{k}{z}, m256, i8
      - "{evex} vpslld xmm, xmm, m128"
      - vpsllq xmm, m64{1to2}, i8
      - vpsllq xmm, m128, i8
      - vpsllq xmm, xmm, m128
      - vpsllq ymm, m64{1to4}, i8
      - vpsllq ymm, m256, i8
      - vpsllq xmm{k}, m64{1to2}, i8
      - vpsllq xmm{k}, m128, i8
      - vpsllq xmm{k}, xmm, m128
      - vpsllq ymm{k}, m64{1to4}, i8
      - vpsllq ymm{k}, m256, i8
      - vpsllq xmm{k}{z}, m64{1to2}, i8
      - vpsllq xmm{k}{z}, m128, i8
      - vpsllq xmm{k}{z}, xmm, m128
      - vpsllq ymm{k}{z}, m64{1to4}, i8
      - vpsllq ymm{k}{z}, m256, i8
      - "{evex} vpsllq xmm, xmm, m128"
      - vpsllw xmm, m128, i8
      - vpsllw xmm, xmm, m128
      - vpsllw ymm, m256, i8
      - "{evex} vpsllw xmm, xmm, m128"
      - vpsrad xmm, m32{1to4}, i8
      - vpsrad xmm, m128, i8
      - vpsrad xmm, xmm, m128
      - vpsrad ymm, m32{1to8}, i8
      - vpsrad ymm, m256, i8
      - vpsrad xmm{k}, m32{1to4}, i8
      - vpsrad xmm{k}, m128, i8
      - vpsrad xmm{k}, xmm, m128
      - vpsrad ymm{k}, m32{1to8}, i8
      - vpsrad ymm{k}, m256, i8
      - vpsrad xmm{k}{z}, m32{1to4}, i8
      - vpsrad xmm{k}{z}, m128, i8
      - vpsrad xmm{k}{z}, xmm, m128
      - vpsrad ymm{k}{z}, m32{1to8}, i8
      - vpsrad ymm{k}{z}, m256, i8
      - "{evex} vpsrad xmm, xmm, m128"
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
      - vpsraw xmm, m128, i8
      - vpsraw xmm, xmm, m128
      - vpsraw ymm, m256, i8
      - "{evex} vpsraw xmm, xmm, m128"
      - vpsrld xmm, m32{1to4}, i8
      - vpsrld xmm, m128, i8
      - vpsrld xmm, xmm, m128
      - vpsrld ymm, m32{1to8}, i8
      - vpsrld ymm, m256, i8
      - vpsrld xmm{k}, m32{1to4}, i8
      - vpsrld xmm{k}, m128, i8
      - vpsrld xmm{k}, xmm, m128
      - vpsrld ymm{k}, m32{1to8}, i8
      - vpsrld ymm{k}, m256, i8
      - vpsrld xmm{k}{z}, m32{1to4}, i8
      - vpsrld xmm{k}{z}, m128, i8
      - vpsrld xmm{k}{z}, xmm, m128
      - vpsrld ymm{k}{z}, m32{1to8}, i8
      - vpsrld ymm{k}{z}, m256, i8
      - "{evex} vpsrld xmm, xmm, m128"
      - vpsrlq xmm, m64{1to2}, i8
      - vpsrlq xmm, m128, i8
      - vpsrlq xmm, xmm, m128
      - vpsrlq ymm, m64{1to4}, i8
      - vpsrlq ymm, m256, i8
      - vpsrlq xmm{k}, m64{1to2}, i8
      - vpsrlq xmm{k}, m128, i8
      - vpsrlq xmm{k}, xmm, m128
      - vpsrlq ymm{k}, m64{1to4}, i8
      - vpsrlq ymm{k}, m256, i8
      - vpsrlq xmm{k}{z}, m64{1to2}, i8
      - vpsrlq xmm{k}{z}, m128, i8
      - vpsrlq xmm{k}{z}, xmm, m128
      - vpsrlq ymm{k}{z}, m64{1to4}, i8
      - vpsrlq ymm{k}{z}, m256, i8
      - "{evex} vpsrlq xmm, xmm, m128"
      - vpsrlw xmm, m128, i8
      - vpsrlw xmm, xmm, m128
      - vpsrlw ymm, m256, i8
      - "{evex} vpsrlw xmm, xmm, m128"
  - compute: 1*p01+1*p15
    latency: 1
    latencies: {2 to 1: 2}
    slots: 2
    complex_decoder: 4
    throughput: 0.67
    origin: [front_end]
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
    origin: [front_end]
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
    origin: [front_end]
    forms:
      - psubb xmm, xmm
      - psubd xmm, xmm
      - psubq xmm, xmm
      - psubw xmm, xmm
      - pxor xmm, xmm
      - vpsubb xmm, xmm, xmm
      - vpsubb ymm, ymm, ymm
      - "{evex} vpsubb xmm, xmm, xmm"
      - "{evex} vpsubb ymm, ymm, ymm"
      - vpsubd xmm, xmm, xmm
      - vpsubd ymm, ymm, ymm
      - "{evex} vpsubd xmm, xmm, xmm"
      - "{evex} vpsubd ymm, ymm, ymm"
      - vpsubq xmm, xmm, xmm
      - vpsubq ymm, ymm, ymm
      - "{evex} vpsubq xmm, xmm, xmm"
      - "{evex} vpsubq ymm, ymm, ymm"
      - vpsubw xmm, xmm, xmm
      - vpsubw ymm, ymm, ymm
      - "{evex} vpsubw xmm, xmm, xmm"
      - "{evex} vpsubw ymm, ymm, ymm"
      - vpxor xmm, xmm, xmm
      - vpxor ymm, ymm, ymm
      - vpxord xmm, xmm, xmm
      - vpxord ymm, ymm, ymm
      - vpxorq xmm, xmm, xmm
      - vpxorq ymm, ymm, ymm
      - vxorpd xmm, xmm, xmm
      - vxorpd ymm, ymm, ymm
      - "{evex} vxorpd xmm, xmm, xmm"
      - "{evex} vxorpd ymm, ymm, ymm"
      - vxorps xmm, xmm, xmm
      - vxorps ymm, ymm, ymm
      - "{evex} vxorps xmm, xmm, xmm"
      - "{evex} vxorps ymm, ymm, ymm"
      - xorpd xmm, xmm
      - xorps xmm, xmm
  - compute: 1*p0+1*p5
    load: 1*p23A
    latency: 3
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: [front_end]
    forms:
      - ptest xmm, m128
      - vptest xmm, m128
  - compute: 1*p0156B+2*p06
    load: 1*p23A
    latency: 1
    busy: 2*serial
    slots: 4
    complex_decoder: 2
    throughput: 2
    origin: [front_end]
    forms:
      - ptwrite m32
      - ptwrite m64
  - compute: 2*p0156B+2*p06
    latency: 1
    busy: 2*serial
    slots: 4
    complex_decoder: 2
    throughput: 2
    origin: [front_end]
    forms:
      - ptwrite r32
  - compute: 1*p0156B+2*p06
    latency: 1
    busy: 2*serial
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: [front_end]
    forms:
      - ptwrite r64
  - compute: 1*p5
    load: 1*p23A
    latency: 1
    indexed: {slots: 2, decoded: 1}
    throughput: 1
    origin: [front_end]
    forms:
      - punpckhbw mm, m64
      - punpckhdq mm, m64
      - punpckhwd mm, m64
      - punpcklbw mm, m32
      - punpckldq mm, m32
      - punpcklwd mm, m32
      - vmovhpd xmm, xmm, m64
      - "{evex} vmovhpd xmm, xmm, m64"
      - vmovhps xmm, xmm, m64
      - "{evex} vmovhps xmm, xmm, m64"
      - vpbroadcastb xmm, m8
      - vpbroadcastb ymm, m8
      - vpbroadcastb zmm, m8
      - "{evex} vpbroadcastb xmm, m8"
      - vpbroadcastw xmm, m16
      - vpbroadcastw ymm, m16
      - vpbroadcastw zmm, m16
      - "{evex} vpbroadcastw xmm, m16"
      - vpunpckhbw zmm, zmm, m512
      - vpunpckhdq zmm, zmm, m32{1to16}
      - vpunpckhdq zmm, zmm, m512
      - vpunpckhdq zmm{k}, zmm, m32{1to16}
      - vpunpckhdq zmm{k}, zmm, m512
      - vpunpckhdq zmm{k}{z}, zmm, m32{1to16}
      - vpunpckhdq zmm{k}{z}, zmm, m512
      - vpunpckhqdq zmm, zmm, m64{1to8}
      - vpunpckhqdq zmm, zmm, m512
      - vpunpckhqdq zmm{k}, zmm, m64{1to8}
      - vpunpckhqdq zmm{k}, zmm, m512
      - vpunpckhqdq zmm{k}{z}, zmm, m64{1to8}
      - vpunpckhqdq zmm{k}{z}, zmm, m512
      - vpunpckhwd zmm, zmm, m512
      - vpunpcklbw zmm, zmm, m512
      - vpunpckldq zmm, zmm, m32{1to16}
      - vpunpckldq zmm, zmm, m512
      - vpunpckldq zmm{k}, zmm, m32{1to16}
      - vpunpckldq zmm{k}, zmm, m512
      - vpunpckldq zmm{k}{z}, zmm, m32{1to16}
      - vpunpckldq zmm{k}{z}, zmm, m512
      - vpunpcklqdq zmm, zmm, m64{1to8}
      - vpunpcklqdq zmm, zmm, m512
      - vpunpcklqdq zmm{k}, zmm, m64{1to8}
      - vpunpcklqdq zmm{k}, zmm, m512
      - vpunpcklqdq zmm{k}{z}, zmm, m64{1to8}
      - vpunpcklqdq zmm{k}{z}, zmm, m512
      - vpunpcklwd zmm, zmm, m512
      - vunpckhpd xmm, xmm, m64{1to2}
      - vunpckhpd xmm, xmm, m128
      - vunpckhpd ymm, ymm, m64{1to4}
      - vunpckhpd ymm, ymm, m256
      - vunpckhpd zmm, zmm, m64{1to8}
      - vunpckhpd zmm, zmm, m512
      - vunpckhpd xmm{k}, xmm, m64{1to2}
      - vunpckhpd xmm{k}, xmm, m128
      - vunpckhpd ymm{k}, ymm, m64{1to4}
      - vunpckhpd ymm{k}, ymm, m256
      - vunpckhpd zmm{k}, zmm, m64{1to8}
      - vunpckhpd zmm{k}, zmm, m512
      - vunpckhpd xmm{k}{z}, xmm, m64{1to2}
      - vunpckhpd xmm{k}{z}, xmm, m128
      - vunpckhpd ymm{k}{z}, ymm, m64{1to4}
      - vunpckhpd ymm{k}{z}, ymm, m256
      - vunpckhpd zmm{k}{z}, zmm, m64{1to8}
      - vunpckhpd zmm{k}{z}, zmm, m512
      - "{evex} vunpckhpd xmm, xmm, m128"
      - "{evex} vunpckhpd ymm, ymm, m256"
      - vunpckhps xmm, xmm, m32{1to4}
      - vunpckhps xmm, xmm, m128
      - vunpckhps ymm, ymm, m32{1to8}
      - vunpckhps ymm, ymm, m256
      - vunpckhps zmm, zmm, m32{1to16}
      - vunpckhps zmm, zmm, m512
      - vunpckhps xmm{k}, xmm, m32{1to4}
      - vunpckhps xmm{k}, xmm, m128
      - vunpckhps ymm{k}, ymm, m32{1to8}
      - vunpckhps ymm{k}, ymm, m256
      - vunpckhps zmm{k}, zmm, m32{1to16}
      - vunpckhps zmm{k}, zmm, m512
      - vunpckhps xmm{k}{z}, xmm, m32{1to4}
      - vunpckhps xmm{k}{z}, xmm, m128
      - vunpckhps ymm{k}{z}, ymm, m32{1to8}
      - vunpckhps ymm{k}{z}, ymm, m256
      - vunpckhps zmm{k}{z}, zmm, m32{1to16}
      - vunpckhps zmm{k}{z}, zmm, m512
      - "{evex} vunpckhps xmm, xmm, m128"
      - "{evex} vunpckhps ymm, ymm, m256"
      - vunpcklpd xmm, xmm, m64{1to2}
      - vunpcklpd xmm, xmm, m128
      - vunpcklpd ymm, ymm, m64{1to4}
      - vunpcklpd ymm, ymm, m256
      - vunpcklpd zmm, zmm, m64{1to8}
      - vunpcklpd zmm, zmm, m512
      - vunpcklpd xmm{k}, xmm, m64{1to2}
      - vunpcklpd xmm{k}, xmm, m128
      - vunpcklpd ymm{k}, ymm, m64{1to4}
      - vunpcklpd ymm{k}, ymm, m256
      - vunpcklpd zmm{k}, zmm, m64{1to8}
      - vunpcklpd zmm{k}, zmm, m512
      - vunpcklpd xmm{k}{z}, xmm, m64{1to2}
      - vunpcklpd xmm{k}{z}, xmm, m128
      - vunpcklpd ymm{k}{z}, ymm, m64{1to4}
      - vunpcklpd ymm{k}{z}, ymm, m256
      - vunpcklpd zmm{k}{z}, zmm, m64{1to8}
      - vunpcklpd zmm{k}{z}, zmm, m512
      - "{evex} vunpcklpd xmm, xmm, m128"
      - "{evex} vunpcklpd ymm, ymm, m256"
      - vunpcklps xmm, xmm, m32{1to4}
      - vunpcklps xmm, xmm, m128
      - vunpcklps ymm, ymm, m32{1to8}
      - vunpcklps ymm, ymm, m256
      - vunpcklps zmm, zmm, m32{1to16}
      - vunpcklps zmm, zmm, m512
      - vunpcklps xmm{k}, xmm, m32{1to4}
      - vunpcklps xmm{k}, xmm, m128
      - vunpcklps ymm{k}, ymm, m32{1to8}
      - vunpcklps ymm{k}, ymm, m256
      - vunpcklps zmm{k}, zmm, m32{1to16}
      - vunpcklps zmm{k}, zmm, m512
      - vunpcklps xmm{k}{z}, xmm, m32{1to4}
      - vunpcklps xmm{k}{z}, xmm, m128
      - vunpcklps ymm{k}{z}, ymm, m32{1to8}
      - vunpcklps ymm{k}{z}, ymm, m256
      - vunpcklps zmm{k}{z}, zmm, m32{1to16}
      - vunpcklps zmm{k}{z}, zmm, m512
      - "{evex} vunpcklps xmm, xmm, m128"
      - "{evex} vunpcklps ymm, ymm, m256"
  - store_address: 1*p78
    store_data: 1*p49
    throughput: 0.5
    origin: [front_end, throughput]
    forms:
      - push i32
      - push r64
  - compute: 1*p0156B+5*p06+2*p1
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 6
    busy: 6*serial
    slots: 11
    decoded: 2
    microcode: 9
    complex_decoder: 0
    throughput: 6
    origin: [front_end]
    forms:
      - rcl m8, 0
  - compute: 1*p0156B+2*p06
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 2
    latencies: {flags to flags: 3}
    slots: 4
    complex_decoder: 2
    indexed: {slots: 5, decoded: 4}
    throughput: 1.02
    origin: [front_end]
    forms:
      - rcl m8, 1
      - rcl m16, 1
      - rcl m32, 1
      - rcl m64, 1
      - rcr m8, 1
      - rcr m16, 1
      - rcr m32, 1
      - rcr m64, 1
  - compute: 1*p0156B+5*p06+2*p1
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 6
    latencies: {2 to 1: 7, 1 to flags: 7, 2 to flags: 5, flags to flags: 5}
    busy: 6*serial
    slots: 11
    decoded: 2
    microcode: 9
    complex_decoder: 0
    throughput: 6
    origin: [front_end]
    forms:
      - rcl m8, cl
  - compute: 1*p0156B+5*p06+2*p1
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 7
    latencies: {flags to 1: 6, flags to flags: 5}
    busy: 6*serial
    slots: 11
    decoded: 2
    microcode: 9
    complex_decoder: 0
    throughput: 6
    origin: [front_end]
    forms:
      - rcl m8, i8
  - compute: 2*p0156B+3*p06+2*p1
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 6
    busy: 5*serial
    slots: 10
    decoded: 2
    microcode: 8
    complex_decoder: 0
    throughput: 5.06
    origin: [front_end]
    forms:
      - rcl m16, 0
      - rcl m32, 0
      - rcl m64, 0
  - compute: 2*p0156B+3*p06+2*p1
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 7
    latencies: {1 to 1: 6, flags to 1: 6, 2 to flags: 8}
    busy: 5*serial
    slots: 10
    decoded: 2
    microcode: 8
    complex_decoder: 0
    throughput: 5.06
    origin: [front_end]
    forms:
      - rcl m16, cl
      - rcl m32, cl
      - rcl m64, cl
  - compute: 2*p0156B+3*p06+2*p1
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 6
    latencies: {any to flags: 7}
    busy: 5*serial
    slots: 10
    decoded: 2
    microcode: 8
    complex_decoder: 0
    throughput: 5.06
    origin: [front_end]
    forms:
      - rcl m16, i8
      - rcl m32, i8
      - rcl m64, i8
  - compute: 2*p0156B+5*p06+2*p1
    latency: 6
    busy: 6*serial
    slots: 9
    decoded: 2
    microcode: 7
    complex_decoder: 0
    throughput: 6
    origin: [front_end]
    forms:
      - rcl r8, 0
  - compute: 1*p0156B+2*p06
    latency: 2
    slots: 3
    complex_decoder: 3
    throughput: 1.03
    origin: [latency, front_end]
    forms:
      - rcl r8, 1
      - rcr r8, 1
  - compute: 2*p0156B+5*p06+2*p1
    latency: 6
    latencies: {2 to 1: 7, 1 to flags: 7, 2 to flags: 5, flags to flags: 5}
    busy: 6*serial
    slots: 9
    decoded: 2
    microcode: 7
    complex_decoder: 0
    throughput: 6
    origin: [front_end]
    forms:
      - rcl r8, cl
  - compute: 2*p0156B+5*p06+2*p1
    latency: 7
    latencies: {flags to 1: 6, flags to flags: 5}
    busy: 6*serial
    slots: 9
    decoded: 2
    microcode: 7
    complex_decoder: 0
    throughput: 6
    origin: [latency, front_end]
    forms:
      - rcl r8, i8
  - compute: 5*p06+4*p1
    latency: 12
    busy: 6.25*serial
    slots: 9
    decoded: 2
    microcode: 7
    complex_decoder: 0
    throughput: 6.25
    origin: [front_end]
    forms:
      - rcl r8h, 0
  - compute: 1*p06+2*p1
    latency: 6
    latencies: {flags to 1: 8, 1 to flags: 8}
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: [front_end]
    forms:
      - rcl r8h, 1
      - rcr r8h, 1
  - compute: 5*p06+4*p1
    latency: 14
    latencies: {1 to 1: 12, 2 to 1: 8, 2 to flags: 6, flags to flags: 9}
    busy: 6.5*serial
    slots: 9
    decoded: 2
    microcode: 7
    complex_decoder: 0
    throughput: 6.33
    origin: [front_end]
    forms:
      - rcl r8h, cl
  - compute: 5*p06+4*p1
    latency: 14
    latencies: {1 to 1: 12, flags to flags: 9}
    busy: 6.25*serial
    slots: 9
    decoded: 2
    microcode: 7
    complex_decoder: 0
    throughput: 6.25
    origin: [front_end]
    forms:
      - rcl r8h, i8
  - compute: 2*p0156B+3*p06+2*p1
    latency: 6
    busy: 5*serial
    slots: 7
    decoded: 2
    microcode: 5
    complex_decoder: 0
    throughput: 5.07
    origin: [front_end]
    forms:
      - rcl r16, 0
      - rcl r32, 0
      - rcl r64, 0
  - compute: 1*p0156B+2*p06
    latency: 2
    slots: 3
    complex_decoder: 3
    throughput: 1.02
    origin: [front_end]
    forms:
      - rcl r16, 1
      - rcl r32, 1
      - rcl r64, 1
      - rcr r16, 1
      - rcr r32, 1
      - rcr r64, 1
  - compute: 2*p0156B+3*p06+2*p1
    latency: 7
    latencies: {1 to 1: 6, flags to 1: 6, 2 to flags: 8}
    busy: 5*serial
    slots: 7
    decoded: 2
    microcode: 5
    complex_decoder: 0
    throughput: 5.07
    origin: [front_end]
    forms:
      - rcl r16, cl
      - rcl r32, cl
      - rcl r64, cl
  - compute: 2*p0156B+3*p06+2*p1
    latency: 6
    latencies: {any to flags: 7}
    busy: 5*serial
    slots: 7
    decoded: 2
    microcode: 5
    complex_decoder: 0
    throughput: 5.07
    origin: [front_end]
    forms:
      - rcl r16, i8
      - rcl r32, i8
      - rcl r64, i8
  - compute: 1*p0
    load: 1*p23A
    latency: 4
    throughput: 1
    origin: [front_end]
    forms:
      - rcpss xmm, m32
      - rsqrtps xmm, m128
      - vrsqrtps xmm, m128
      - vrsqrtps ymm, m256
  - compute: 2*p0156B+4*p06+3*p1
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 7
    busy: 6*serial
    slots: 12
    decoded: 2
    microcode: 10
    complex_decoder: 0
    throughput: 6.06
    origin: [front_end]
    forms:
      - rcr m8, 0
  - compute: 2*p0156B+4*p06+3*p1
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 7
    latencies: {2 to 1: 9, 1 to flags: 8, 2 to flags: 8, flags to flags: 6}
    busy: 6*serial
    slots: 12
    decoded: 2
    microcode: 10
    complex_decoder: 0
    throughput: 6.06
    origin: [front_end]
    forms:
      - rcr m8, cl
  - compute: 2*p0156B+4*p06+3*p1
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 7
    latencies: {1 to flags: 8, flags to flags: 6}
    busy: 6*serial
    slots: 12
    decoded: 2
    microcode: 10
    complex_decoder: 0
    throughput: 6.06
    origin: [front_end]
    forms:
      - rcr m8, i8
  - compute: 2*p0156B+3*p06+2*p1
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 5
    busy: 5*serial
    slots: 10
    decoded: 2
    microcode: 8
    complex_decoder: 0
    throughput: 5.06
    origin: [front_end]
    forms:
      - rcr m16, 0
      - rcr m32, 0
      - rcr m64, 0
  - compute: 2*p0156B+3*p06+2*p1
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 5
    latencies: {2 to 1: 7, 1 to flags: 6, 2 to flags: 8, flags to flags: 6}
    busy: 5*serial
    slots: 10
    decoded: 2
    microcode: 8
    complex_decoder: 0
    throughput: 5.06
    origin: [front_end]
    forms:
      - rcr m16, cl
      - rcr m32, cl
      - rcr m64, cl
  - compute: 2*p0156B+3*p06+2*p1
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 5
    latencies: {any to flags: 6}
    busy: 5*serial
    slots: 10
    decoded: 2
    microcode: 8
    complex_decoder: 0
    throughput: 5.06
    origin: [front_end]
    forms:
      - rcr m16, i8
      - rcr m32, i8
      - rcr m64, i8
  - compute: 3*p0156B+4*p06+3*p1
    latency: 7
    busy: 5*serial
    slots: 10
    decoded: 2
    microcode: 8
    complex_decoder: 0
    throughput: 5.12
    origin: [front_end]
    forms:
      - rcr r8, 0
  - compute: 3*p0156B+4*p06+3*p1
    latency: 7
    latencies: {2 to any: 9, 1 to flags: 8, flags to flags: 6}
    busy: 5*serial
    slots: 10
    decoded: 2
    microcode: 8
    complex_decoder: 0
    throughput: 5.08
    origin: [front_end]
    forms:
      - rcr r8, cl
  - compute: 3*p0156B+4*p06+3*p1
    latency: 7
    latencies: {1 to flags: 8, flags to flags: 6}
    busy: 5*serial
    slots: 10
    decoded: 2
    microcode: 8
    complex_decoder: 0
    throughput: 5.12
    origin: [front_end]
    forms:
      - rcr r8, i8
  - compute: 1*p0156B+4*p06+5*p1
    latency: 12
    slots: 10
    decoded: 2
    microcode: 8
    complex_decoder: 0
    throughput: 5.25
    origin: [front_end]
    forms:
      - rcr r8h, 0
  - compute: 1*p0156B+4*p06+5*p1
    latency: 8
    latencies: {1 to 1: 12, 2 to 1: 11, flags to 1: 13, 1 to flags: 14}
    slots: 10
    decoded: 2
    microcode: 8
    complex_decoder: 0
    throughput: 5.33
    origin: [front_end]
    forms:
      - rcr r8h, cl
  - compute: 1*p0156B+4*p06+5*p1
    latency: 12
    latencies: {flags to 1: 13, 1 to flags: 14, flags to flags: 8}
    slots: 10
    decoded: 2
    microcode: 8
    complex_decoder: 0
    throughput: 5.25
    origin: [front_end]
    forms:
      - rcr r8h, i8
  - compute: 2*p0156B+3*p06+2*p1
    latency: 5
    busy: 5*serial
    slots: 7
    decoded: 2
    microcode: 5
    complex_decoder: 0
    throughput: 5.07
    origin: [front_end]
    forms:
      - rcr r16, 0
      - rcr r32, 0
      - rcr r64, 0
  - compute: 2*p0156B+3*p06+2*p1
    latency: 5
    latencies: {2 to 1: 7, 1 to flags: 6, 2 to flags: 8, flags to flags: 6}
    busy: 5*serial
    slots: 7
    decoded: 2
    microcode: 5
    complex_decoder: 0
    throughput: 5.07
    origin: [front_end]
    forms:
      - rcr r16, cl
      - rcr r32, cl
      - rcr r64, cl
  - compute: 2*p0156B+3*p06+2*p1
    latency: 5
    latencies: {any to flags: 6}
    busy: 5*serial
    slots: 7
    decoded: 2
    microcode: 5
    complex_decoder: 0
    throughput: 5.07
    origin: [front_end]
    forms:
      - rcr r16, i8
      - rcr r32, i8
      - rcr r64, i8
  - compute: 2*p0156B+3*p06+1*p1+1*p5
    latency: 1
    busy: 7*serial
    slots: 8
    decoded: 1
    microcode: 8
    complex_decoder: 0
    throughput: 7
    origin: [front_end]
    forms:
      - rdfsbase r32
      - rdfsbase r64
      - rdgsbase r32
      - rdgsbase r64
  - compute: 1*p01+6*p015+1*p05+10*p056+20*p06+8*p1+5*p15+1*p15B+2*p5
    latency: 1
    busy: 51*serial
    slots: 54
    decoded: 3
    microcode: 51
    complex_decoder: 0
    throughput: 51
    origin: [latency, front_end]
    forms:
      - rdmsr
  - compute: 1*p1
    latency: 1
    busy: 5*serial
    slots: 2
    decoded: 1
    microcode: 2
    complex_decoder: 0
    throughput: 5
    origin: [front_end]
    forms:
      - rdpid r64
  - compute: 1*p0156B+1*p06+1*p1
    latency: 1
    busy: 6*serial
    slots: 5
    decoded: 1
    microcode: 5
    complex_decoder: 0
    throughput: 6
    origin: [latency, front_end]
    forms:
      - rdpkru
  - compute: 9*p0156B+6*p06+2*p1+1*p5
    latency: 1
    busy: 9*serial
    slots: 21
    decoded: 1
    microcode: 21
    complex_decoder: 0
    throughput: 9
    origin: [latency, front_end]
    forms:
      - rdpmc
  - compute: 2*p0+4*p0156B+2*p056+5*p06+7*p1+2*p15+2*p5
    load: 1*p23A
    latency: 1
    busy: 1365.5*serial
    slots: 24
    decoded: 1
    microcode: 21
    complex_decoder: 0
    throughput: 1365.48
    origin: [front_end]
    forms:
      - rdrand r16
  - compute: 2*p0+4*p0156B+2*p056+5*p06+7*p1+2*p15+2*p5
    load: 1*p23A
    latency: 1
    busy: 1379.5*serial
    slots: 24
    decoded: 1
    microcode: 21
    complex_decoder: 0
    throughput: 1379.67
    origin: [front_end]
    forms:
      - rdrand r32
  - compute: 2*p0+4*p0156B+2*p056+5*p06+7*p1+2*p15+2*p5
    load: 1*p23A
    latency: 1
    busy: 1379.5*serial
    slots: 24
    decoded: 1
    microcode: 20
    complex_decoder: 1
    throughput: 1379.67
    origin: [front_end]
    forms:
      - rdrand r64
  - compute: 2*p0+3*p015+3*p056+5*p06+7*p1+3*p5
    load: 1*p23A
    latency: 1
    busy: 1376.5*serial
    slots: 23
    decoded: 1
    microcode: 20
    complex_decoder: 0
    throughput: 1376.38
    origin: [front_end]
    forms:
      - rdseed r16
  - compute: 2*p0+3*p015+3*p056+5*p06+7*p1+3*p5
    load: 1*p23A
    latency: 1
    busy: 1363.5*serial
    slots: 23
    decoded: 1
    microcode: 19
    complex_decoder: 0
    throughput: 1363.57
    origin: [front_end]
    forms:
      - rdseed r32
  - compute: 2*p0+3*p015+3*p056+5*p06+7*p1+3*p5
    load: 1*p23A
    latency: 1
    busy: 1375*serial
    slots: 23
    decoded: 1
    microcode: 21
    complex_decoder: 1
    throughput: 1375.22
    origin: [front_end]
    forms:
      - rdseed r64
  - compute: 5*p0156B+6*p06+3*p1+1*p5
    latency: 1
    busy: 26*serial
    slots: 18
    decoded: 2
    microcode: 16
    complex_decoder: 0
    throughput: 26
    origin: [front_end]
    forms:
      - rdtsc
  - compute: 2*p0+2*p01+1*p015+2*p056+7*p06+4*p1+3*p5
    latency: 1
    busy: 33*serial
    slots: 21
    decoded: 3
    microcode: 18
    complex_decoder: 0
    throughput: 33
    origin: [front_end]
    forms:
      - rdtscp
  - compute: 1*p06
    load: 1*p23A
    latency: 1
    origin: derived
    forms:
      - ret
      - ret i16
  - compute: 2*p06
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    slots: 4
    complex_decoder: 2
    throughput: 1
    origin: [front_end]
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
  - compute: 2*p06
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    latencies: {1 to flags: 2, 2 to flags: 2}
    busy: 4*serial
    slots: 4
    decoded: 3
    microcode: 1
    complex_decoder: 0
    throughput: 4
    origin: [front_end]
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
    complex_decoder: 4
    throughput: 1
    origin: [latency, front_end]
    forms:
      - rol r8, 1
      - ror r8, 1
  - compute: 2*p06
    latency: 1
    latencies: {flags to 1: none, 1 to flags: 2, 2 to flags: 2}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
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
  - compute: 1*p06+2*p1
    latency: 7
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: [front_end]
    forms:
      - rol r8h, 0
      - ror r8h, 0
  - compute: 1*p06+1*p1
    latency: 3
    latencies: {1 to flags: 5}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - rol r8h, 1
      - ror r8h, 1
  - compute: 1*p06+1*p1
    latency: 3
    latencies: {1 to flags: 6, 2 to flags: 4, flags to flags: 1}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - rol r8h, cl
      - ror r8h, cl
      - sar r8h, cl
      - shl r8h, cl
      - shr r8h, cl
  - compute: 1*p06+2*p1
    latency: 7
    latencies: {1 to flags: 9}
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: [front_end]
    forms:
      - rol r8h, i8
      - ror r8h, i8
  - compute: 2*p06
    latency: 1
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - rol r16, 1
      - rol r32, 1
      - rol r64, 1
      - ror r16, 1
      - ror r32, 1
      - ror r64, 1
  - compute: 1*p06
    load: 1*p23A
    latency: 1
    slots: 2
    complex_decoder: 4
    throughput: 0.5
    origin: [front_end]
    forms:
      - rorx r32, m32, i8
      - rorx r64, m64, i8
  - compute: 1*p06
    latency: 1
    throughput: 1
    origin: [front_end]
    forms:
      - rorx r32, r32, i8
      - rorx r64, r64, i8
      - sarx r32, r32, r32
      - sarx r64, r64, r64
      - shlx r32, r32, r32
      - shlx r64, r64, r64
      - shrx r32, r32, r32
      - shrx r64, r64, r64
  - compute: 2*p01
    load: 1*p23A
    latency: 8
    slots: 3
    complex_decoder: 3
    throughput: 1
    origin: [front_end]
    forms:
      - roundpd xmm, m128, i8
      - roundps xmm, m128, i8
      - roundsd xmm, m64, i8
      - roundss xmm, m32, i8
      - vrndscalepd xmm, m64{1to2}, i8
      - vrndscalepd xmm, m128, i8
      - vrndscalepd ymm, m64{1to4}, i8
      - vrndscalepd ymm, m256, i8
      - vrndscalepd xmm{k}{z}, m64{1to2}, i8
      - vrndscalepd xmm{k}{z}, m128, i8
      - vrndscalepd ymm{k}{z}, m64{1to4}, i8
      - vrndscalepd ymm{k}{z}, m256, i8
      - vrndscaleph xmm, m16{1to8}, i8
      - vrndscaleph xmm, m128, i8
      - vrndscaleph ymm, m16{1to16}, i8
      - vrndscaleph ymm, m256, i8
      - vrndscaleps xmm, m32{1to4}, i8
      - vrndscaleps xmm, m128, i8
      - vrndscaleps ymm, m32{1to8}, i8
      - vrndscaleps ymm, m256, i8
      - vrndscaleps xmm{k}{z}, m32{1to4}, i8
      - vrndscaleps xmm{k}{z}, m128, i8
      - vrndscaleps ymm{k}{z}, m32{1to8}, i8
      - vrndscaleps ymm{k}{z}, m256, i8
      - vrndscalesd xmm, xmm, m64, i8
      - vrndscalesd xmm{k}{z}, xmm, m64, i8
      - vrndscalesh xmm, xmm, m16, i8
      - vrndscaless xmm, xmm, m32, i8
      - vrndscaless xmm{k}{z}, xmm, m32, i8
      - vroundpd xmm, m128, i8
      - vroundpd ymm, m256, i8
      - vroundps xmm, m128, i8
      - vroundps ymm, m256, i8
      - vroundsd xmm, xmm, m64, i8
      - vroundss xmm, xmm, m32, i8
  - compute: 2*p01
    latency: 8
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - roundpd xmm, xmm, i8
      - roundps xmm, xmm, i8
      - vrndscalepd xmm, xmm, i8
      - vrndscalepd ymm, ymm, i8
      - vrndscalepd xmm{k}{z}, xmm, i8
      - vrndscalepd ymm{k}{z}, ymm, i8
      - vrndscaleph xmm, xmm, i8
      - vrndscaleph ymm, ymm, i8
      - vrndscaleps xmm, xmm, i8
      - vrndscaleps ymm, ymm, i8
      - vrndscaleps xmm{k}{z}, xmm, i8
      - vrndscaleps ymm{k}{z}, ymm, i8
      - vrndscalesd xmm, xmm, xmm, i8
      - vrndscalesd xmm{k}{z}, xmm, xmm, i8
      - vrndscalesh xmm, xmm, xmm, i8
      - vrndscaless xmm, xmm, xmm, i8
      - vrndscaless xmm{k}{z}, xmm, xmm, i8
      - vroundpd xmm, xmm, i8
      - vroundpd ymm, ymm, i8
      - vroundps xmm, xmm, i8
      - vroundps ymm, ymm, i8
      - vroundsd xmm, xmm, xmm, i8
      - vroundss xmm, xmm, xmm, i8
      - vscalefph xmm, xmm, xmm
      - vscalefph ymm, ymm, ymm
      - vscalefsh xmm, xmm, xmm
  - compute: 2*p01
    latency: 8
    slots: 2
    complex_decoder: 4
    throughput: 1.03
    origin: [front_end]
    forms:
      - roundsd xmm, xmm, i8
      - roundss xmm, xmm, i8
      - vfcmulcph xmm, xmm, xmm
      - vfmaddcsh xmm, xmm, xmm
      - vfmulcph xmm, xmm, xmm
      - vfmulcsh xmm, xmm, xmm
  - compute: 1*p0
    latency: 4
    throughput: 1
    origin: [latency, front_end]
    forms:
      - rsqrtps xmm, xmm
      - rsqrtss xmm, xmm
      - vrsqrtps xmm, xmm
      - vrsqrtps ymm, ymm
      - vrsqrtss xmm, xmm, xmm
  - compute: 1*p0
    load: 1*p23A
    latency: 1
    latencies: {2 to 1: 4}
    throughput: 1
    origin: [latency, front_end]
    forms:
      - rsqrtss xmm, m32
  - compute: 2*p0+10*p06+7*p1+5*p5
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    busy: 124.5*serial
    slots: 25
    decoded: 3
    microcode: 22
    complex_decoder: 0
    throughput: 124.67
    origin: derived
    forms:
      - rstorssp m64
  - compute: 2*p06
    latency: 4
    slots: 2
    complex_decoder: 4
    throughput: 1.02
    origin: [front_end]
    forms:
      - sahf
  - compute: 1*p06
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    slots: 3
    complex_decoder: 3
    throughput: 0.5
    origin: [front_end]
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
      - shl m32, i8
      - shl m64, 0
      - shl m64, 1
      - shl m64, i8
      - shr m8, 0
      - shr m8, 1
      - shr m8, i8
      - shr m32, 0
      - shr m32, i8
      - shr m64, 0
      - shr m64, 1
      - shr m64, i8
  - compute: 1*p06
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    slots: 3
    complex_decoder: 3
    throughput: 0.55
    origin: [front_end]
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
  - compute: 1*p06
    load: 1*p23A
    latency: 1
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - sarx r32, m32, r32
      - sarx r64, m64, r64
      - shlx r32, m32, r32
      - shlx r64, m64, r64
      - shrx r32, m32, r32
      - shrx r64, m64, r64
  - compute: 2*p0156B+1*p06
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    latencies: {2 to flags: 3, flags to flags: 2}
    slots: 5
    complex_decoder: 1
    throughput: 0.86
    origin: [front_end]
    forms:
      - sbb m8, r8
  - compute: 1*p06
    latency: 1
    throughput: 0.52
    origin: [latency, front_end]
    forms:
      - sbb r8, 0
      - sbb r8, i8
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
    forms:
      - lock sbb m16, r16
  - compute: 3*p0156B
    load: 1*p23A
    latency: 1
    latencies: {rdi to flags: 2}
    busy: 2.2*serial
    slots: 4
    complex_decoder: 2
    throughput: 2.2
    origin: [front_end]
    forms:
      - scasb
      - scasd
      - scasq
      - scasw
  - compute: 2*p0+6*p015+9*p0156B+8*p06+2*p1+1*p15B+3*p5
    load: 3*p23A
    latency: 1
    busy: 31.5*serial
    slots: 33
    decoded: 3
    microcode: 30
    complex_decoder: 0
    throughput: 31.47
    origin: [latency, front_end]
    forms:
      - repe scasb
  - compute: 2*p0+6*p015+9*p0156B+8*p06+2*p1+1*p15B+3*p5
    load: 3*p23A
    latency: 1
    busy: 31.5*serial
    slots: 33
    decoded: 3
    microcode: 30
    complex_decoder: 0
    throughput: 31.58
    origin: [latency, front_end]
    forms:
      - repne scasb
  - compute: 2*p0+5*p0156B+12*p06+3*p1+3*p5
    load: 1*p23A
    latency: 1
    busy: 53.5*serial
    slots: 25
    decoded: 3
    microcode: 22
    complex_decoder: 0
    throughput: 53.6
    origin: [latency, front_end]
    forms:
      - repe scasd
  - compute: 2*p0+5*p0156B+12*p06+3*p1+3*p5
    load: 2*p23A
    latency: 1
    busy: 53.5*serial
    slots: 19
    decoded: 3
    microcode: 54
    throughput: 53.6
    origin: [latency, front_end]
    forms:
      - repne scasd
      - repne scasq
      - repe scasw
      - repne scasw
  - compute: 2*p0+5*p0156B+12*p06+3*p1+3*p5
    load: 2*p23A
    latency: 1
    busy: 53.5*serial
    slots: 26
    decoded: 3
    microcode: 23
    complex_decoder: 0
    throughput: 53.6
    origin: [latency, front_end]
    forms:
      - repe scasq
  - compute: 2*p0156B+2*p06+1*p1
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    busy: 107.5*serial
    slots: 4
    decoded: 1
    microcode: 6
    complex_decoder: 0
    throughput: 107.37
    origin: [front_end]
    forms:
      - serialize
  - compute: 2*p06
    store_address: 1*p78
    store_data: 1*p49
    latency: 2
    slots: 3
    complex_decoder: 3
    throughput: 1
    origin: [front_end]
    forms:
      - seta m8
      - setbe m8
  - compute: 2*p06
    latency: 2
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - seta r8
      - setbe r8
  - compute: 1*p06+1*p1
    latency: 6
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - seta r8h
      - setbe r8h
  - compute: 1*p06
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    slots: 2
    complex_decoder: 4
    throughput: 0.5
    origin: [front_end]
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
  - compute: 1*p1
    latency: 5
    complex_decoder: 5
    throughput: 1
    origin: [front_end]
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
  - store_address: 1*p78
    store_data: 1*p49
    busy: 6*serial
    slots: 2
    complex_decoder: 4
    throughput: 5.94
    origin: [front_end]
    forms:
      - sfence
  - compute: 1*p0156B+2*p1
    store_address: 2*p78
    store_data: 2*p49
    latency: 1
    busy: 7*serial
    slots: 8
    decoded: 1
    microcode: 8
    complex_decoder: 0
    throughput: 7
    origin: [front_end]
    forms:
      - sgdt m80
      - sidt m80
  - compute: 1*p015+1*p5
    load: 1*p23A
    latency: 2
    slots: 3
    complex_decoder: 3
    throughput: 1
    origin: [front_end]
    forms:
      - sha1msg1 xmm, m128
  - compute: 1*p015+1*p5
    latency: 2
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - sha1msg1 xmm, xmm
  - compute: 2*p01+2*p015+1*p06+2*p15
    load: 1*p23A
    latency: 5
    latencies: {2 to 1: 6}
    busy: 4*serial
    slots: 8
    decoded: 4
    microcode: 4
    complex_decoder: 0
    throughput: 4
    origin: [front_end]
    forms:
      - sha1msg2 xmm, m128
  - compute: 2*p01+2*p015+1*p06+2*p15
    latency: 5
    latencies: {2 to 1: 6}
    busy: 4*serial
    slots: 7
    decoded: 4
    microcode: 3
    complex_decoder: 0
    throughput: 4
    origin: [front_end]
    forms:
      - sha1msg2 xmm, xmm
  - compute: 1*p01+1*p015+1*p15
    load: 1*p23A
    latency: 3
    latencies: {2 to 1: 1}
    slots: 4
    complex_decoder: 2
    throughput: 1.03
    origin: [front_end]
    forms:
      - sha1nexte xmm, m128
  - compute: 1*p01+1*p015+1*p15
    latency: 3
    latencies: {2 to 1: 1}
    slots: 3
    complex_decoder: 3
    throughput: 1
    origin: [front_end]
    forms:
      - sha1nexte xmm, xmm
  - compute: 1*p5
    load: 1*p23A
    latency: 4
    busy: 3*serial
    slots: 2
    complex_decoder: 4
    throughput: 3
    origin: [front_end]
    forms:
      - sha1rnds4 xmm, m128, i8
  - compute: 1*p5
    latency: 4
    busy: 3*serial
    throughput: 3
    origin: [front_end]
    forms:
      - sha1rnds4 xmm, xmm, i8
  - compute: 3*p01+2*p015+1*p06+1*p5
    load: 1*p23A
    latency: 5
    busy: 4*serial
    slots: 8
    decoded: 4
    microcode: 4
    complex_decoder: 0
    throughput: 4
    origin: [front_end]
    forms:
      - sha256msg1 xmm, m128
  - compute: 3*p01+2*p015+1*p06+1*p5
    latency: 5
    busy: 4*serial
    slots: 7
    decoded: 4
    microcode: 3
    complex_decoder: 0
    throughput: 4
    origin: [front_end]
    forms:
      - sha256msg1 xmm, xmm
  - compute: 2*p5
    load: 1*p23A
    latency: 6
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: [front_end]
    forms:
      - sha256msg2 xmm, m128
  - compute: 2*p5
    latency: 6
    slots: 2
    complex_decoder: 4
    throughput: 2
    origin: [front_end]
    forms:
      - sha256msg2 xmm, xmm
  - compute: 1*p5
    load: 1*p23A
    latency: 6
    busy: 3*serial
    slots: 2
    complex_decoder: 4
    throughput: 3
    origin: [front_end]
    forms:
      - sha256rnds2 xmm, m128
  - compute: 1*p5
    latency: 6
    busy: 3*serial
    throughput: 3
    origin: [front_end]
    forms:
      - sha256rnds2 xmm, xmm
  - compute: 1*p06
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    slots: 3
    complex_decoder: 3
    throughput: 0.53
    origin: [front_end]
    forms:
      - shl m32, 0
  - compute: 1*p06
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    slots: 3
    complex_decoder: 3
    throughput: 0.52
    origin: [front_end]
    forms:
      - shl m32, 1
      - shr m32, 1
  - compute: 1*p0156B+1*p1
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 3
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 1
    origin: [front_end]
    forms:
      - shld m16, r16, 0
      - shld m32, r32, 0
      - shld m64, r64, 0
      - shrd m16, r16, 0
      - shrd m16, r16, i8
      - shrd m32, r32, 0
      - shrd m32, r32, i8
      - shrd m64, r64, 0
      - shrd m64, r64, i8
  - compute: 1*p0156B+1*p06+1*p1
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 4
    latencies: {1 to 1: 3, flags to 1: 2, 2 to flags: 5, 3 to flags: 5, flags to flags: 1}
    busy: 4*serial
    slots: 4
    decoded: 3
    microcode: 1
    complex_decoder: 0
    throughput: 4
    origin: [front_end]
    forms:
      - shld m16, r16, cl
  - compute: 1*p0156B+1*p1
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 3
    latencies: {2 to flags: 4}
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 1
    origin: [front_end]
    forms:
      - shld m16, r16, i8
      - shld m32, r32, i8
      - shld m64, r64, i8
  - compute: 1*p0156B+1*p06+1*p1
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 4
    latencies: {flags to any: 1, 1 to 1: 3, 2 to flags: 5, 3 to flags: 5}
    busy: 4*serial
    slots: 4
    decoded: 3
    microcode: 1
    complex_decoder: 0
    throughput: 4
    origin: [front_end]
    forms:
      - shld m32, r32, cl
      - shld m64, r64, cl
  - compute: 1*p0156B+1*p06+1*p1
    latency: 4
    latencies: {1 to 1: 3, flags to 1: 2, 2 to flags: 5, 3 to flags: 5, flags to flags: 1}
    slots: 3
    complex_decoder: 3
    throughput: 1
    origin: [front_end]
    forms:
      - shld r16, r16, cl
  - compute: 1*p0156B+1*p06+1*p1
    latency: 4
    latencies: {1 to 1: 3, flags to 1: none, 2 to flags: 5, 3 to flags: 5, flags to flags: 1}
    slots: 3
    complex_decoder: 3
    throughput: 1
    origin: [front_end]
    forms:
      - shld r32, r32, cl
      - shld r64, r64, cl
  - compute: 1*p0156B+1*p06+1*p1
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 4
    latencies: {2 to 1: 3, flags to 1: 3, 1 to flags: 5, 3 to flags: 5, flags to flags: 1}
    busy: 4*serial
    slots: 4
    decoded: 3
    microcode: 1
    complex_decoder: 0
    throughput: 4
    origin: [front_end]
    forms:
      - shrd m16, r16, cl
  - compute: 1*p0156B+1*p06+1*p1
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 4
    latencies: {flags to any: 1, 2 to 1: 3, 1 to flags: 5, 3 to flags: 5}
    busy: 4*serial
    slots: 4
    decoded: 3
    microcode: 1
    complex_decoder: 0
    throughput: 4
    origin: [front_end]
    forms:
      - shrd m32, r32, cl
      - shrd m64, r64, cl
  - compute: 1*p0156B+1*p06+1*p1
    latency: 4
    latencies: {2 to 1: 3, flags to 1: 3, 1 to flags: 5, 3 to flags: 5, flags to flags: 1}
    slots: 3
    complex_decoder: 3
    throughput: 1
    origin: [front_end]
    forms:
      - shrd r16, r16, cl
  - compute: 1*p0156B+1*p06+1*p1
    latency: 4
    latencies: {2 to 1: 3, flags to 1: none, 1 to flags: 5, 3 to flags: 5, flags to flags: 1}
    slots: 3
    complex_decoder: 3
    throughput: 1
    origin: [front_end]
    forms:
      - shrd r32, r32, cl
      - shrd r64, r64, cl
  - compute: 1*p06+1*p1
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    busy: 6*serial
    slots: 7
    decoded: 1
    microcode: 7
    complex_decoder: 0
    throughput: 6
    origin: [front_end]
    forms:
      - sldt m16
      - str m16
  - compute: 1*p0156B+1*p1
    latency: 1
    busy: 6*serial
    slots: 5
    decoded: 1
    microcode: 5
    complex_decoder: 0
    throughput: 6
    origin: [front_end]
    forms:
      - sldt r16
      - sldt r32
      - sldt r64
      - str r16
      - str r32
      - str r64
  - compute: 1*p5
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    busy: 6*serial
    slots: 5
    decoded: 1
    microcode: 5
    complex_decoder: 0
    throughput: 6
    origin: [front_end]
    forms:
      - smsw m16
  - compute: 1*p0156B+1*p5
    latency: 1
    busy: 6*serial
    slots: 4
    decoded: 1
    microcode: 4
    complex_decoder: 0
    throughput: 6
    origin: [front_end]
    forms:
      - smsw r16
      - smsw r32
      - smsw r64
  - compute: 1*p0
    load: 1*p23A
    latency: 13
    busy: 4.5*divider
    throughput: 4.5
    origin: [latency, front_end]
    forms:
      - sqrtpd xmm, m128
      - sqrtsd xmm, m64
      - vsqrtpd xmm, m64{1to2}
      - vsqrtpd xmm, m128
      - vsqrtpd xmm{k}, m64{1to2}
      - vsqrtpd xmm{k}, m128
      - vsqrtpd xmm{k}{z}, m64{1to2}
      - vsqrtpd xmm{k}{z}, m128
      - "{evex} vsqrtpd xmm, m128"
      - vsqrtsd xmm, xmm, m64
      - vsqrtsd xmm{k}, xmm, m64
      - vsqrtsd xmm{k}{z}, xmm, m64
      - "{evex} vsqrtsd xmm, xmm, m64"
  - compute: 1*p0
    latency: 13
    busy: 4.5*divider
    throughput: 4.5
    origin: [latency, front_end]
    forms:
      - sqrtpd xmm, xmm
      - sqrtsd xmm, xmm
      - vsqrtpd xmm, xmm
      - vsqrtpd xmm{k}, xmm
      - vsqrtpd xmm{k}{z}, xmm
      - "{evex} vsqrtpd xmm, xmm"
      - vsqrtsd xmm, xmm, xmm
      - vsqrtsd xmm{k}, xmm, xmm
      - vsqrtsd xmm{k}{z}, xmm, xmm
      - "{evex} vsqrtsd xmm, xmm, xmm"
  - compute: 1*p0
    load: 1*p23A
    latency: 12
    busy: 3*divider
    throughput: 3
    origin: [latency, front_end]
    forms:
      - sqrtps xmm, m128
      - sqrtss xmm, m32
      - vsqrtps xmm, m32{1to4}
      - vsqrtps xmm, m128
      - vsqrtps xmm{k}, m32{1to4}
      - vsqrtps xmm{k}, m128
      - vsqrtps xmm{k}{z}, m32{1to4}
      - vsqrtps xmm{k}{z}, m128
      - "{evex} vsqrtps xmm, m128"
      - vsqrtss xmm, xmm, m32
      - vsqrtss xmm{k}, xmm, m32
      - vsqrtss xmm{k}{z}, xmm, m32
      - "{evex} vsqrtss xmm, xmm, m32"
  - compute: 1*p0
    latency: 12
    busy: 3*divider
    throughput: 3
    origin: [latency, front_end]
    forms:
      - sqrtps xmm, xmm
      - sqrtss xmm, xmm
      - vsqrtps xmm, xmm
      - vsqrtps xmm{k}, xmm
      - vsqrtps xmm{k}{z}, xmm
      - "{evex} vsqrtps xmm, xmm"
      - vsqrtss xmm, xmm, xmm
      - vsqrtss xmm{k}, xmm, xmm
      - vsqrtss xmm{k}{z}, xmm, xmm
      - "{evex} vsqrtss xmm, xmm, xmm"
  - compute: 3*p0156B+1*p06
    latency: 1
    busy: 4*serial
    slots: 4
    complex_decoder: 2
    throughput: 4.02
    origin: [front_end]
    forms:
      - std
  - compute: 1*p0156B+4*p06+1*p1
    latency: 1
    busy: 4*serial
    slots: 6
    decoded: 3
    microcode: 3
    complex_decoder: 0
    throughput: 4
    origin: [front_end]
    forms:
      - sti
  - compute: 1*p0+1*p06
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    slots: 3
    complex_decoder: 3
    throughput: 1
    origin: [front_end]
    forms:
      - stmxcsr m32
      - vstmxcsr m32
  - compute: 2*p0156B
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    busy: 2*serial
    slots: 4
    complex_decoder: 2
    throughput: 2
    origin: [latency, front_end]
    forms:
      - stosb
      - stosd
      - stosq
      - stosw
  - compute: 1*p015+4*p0156B+2*p06+1*p1+3*p5
    store_address: 3*p78
    store_data: 3*p49
    latency: 1
    busy: 13*serial
    slots: 18
    decoded: 4
    microcode: 14
    throughput: 13
    origin: [latency, front_end]
    forms:
      - rep stosb
      - repne stosb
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
    forms:
      - rep stosd
      - repne stosd
      - rep stosq
      - rep stosw
  - compute: 6*p015+1*p0156B+6*p056+16*p06+3*p1+3*p15B+5*p5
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
    forms:
      - repne stosq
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
    forms:
      - repne stosw
  - compute: 1*p0156B
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 0.5
    origin: [front_end]
    forms:
      - sub m64, i8
  - compute: 1*p0156B
    latency: 1
    fuses_with: [b, ae, e, ne, be, a, l, ge, le, g]
    throughput: 0.22
    origin: [front_end]
    forms:
      - sub r16, i16
  - compute: 1*p0156B
    latency: 1
    fuses_with: [b, ae, e, ne, be, a, l, ge, le, g]
    same_reg: {compute: none, latency: 0, idiom: true}
    throughput: 0.2
    origin: [front_end]
    forms:
      - sub r32, r32
      - sub r64, r64
  - compute: 1*p0156B
    latency: 2
    fuses_with: all
    throughput: 0.2
    origin: [front_end]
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
  - compute: 1*p0156B
    latency: 1
    busy: 3.1*serial
    fuses_with: all
    throughput: 3.1
    origin: [front_end]
    forms:
      - test ax, i16
  - compute: 1*p0156B
    load: 1*p23A
    latency: 2
    indexed: {slots: 2, decoded: 1}
    throughput: 0.33
    origin: [front_end]
    forms:
      - test m8, i8
      - test m32, i32
      - test m64, i32
  - compute: 1*p0156B
    load: 1*p23A
    latency: 2
    fuses_with: all
    indexed: {slots: 2, decoded: 1}
    throughput: 0.33
    origin: [front_end]
    forms:
      - test m8, r8
      - test m16, r16
      - test m32, r32
      - test m64, r64
  - compute: 1*p1
    load: 1*p23A
    latency: 4
    latencies: {2 to flags: 6}
    indexed: {slots: 2, decoded: 1}
    throughput: 1
    origin: [front_end]
    forms:
      - test m8, r8h
  - compute: 1*p1
    latency: 4
    latencies: {2 to flags: 6}
    throughput: 1
    origin: [front_end]
    forms:
      - test r8, r8h
  - compute: 1*p1
    latency: 6
    throughput: 1
    origin: [front_end]
    forms:
      - test r8h, i8
  - compute: 1*p1
    latency: 6
    latencies: {2 to flags: 4}
    throughput: 1
    origin: [front_end]
    forms:
      - test r8h, r8
  - compute: 1*p0156B
    latency: 1
    busy: 3.17*serial
    fuses_with: all
    throughput: 3.17
    origin: [front_end]
    forms:
      - test r16, i16
  - compute: 1*p0156B
    latency: 2
    fuses_with: all
    throughput: 0.2
    origin: [latency, front_end]
    forms:
      - test rax, i32
  - compute: 1*p15
    load: 1*p23A
    latency: 2
    indexed: {slots: 2, decoded: 1}
    throughput: 0.5
    origin: [front_end]
    forms:
      - vaddpd xmm, xmm, m64{1to2}
      - vaddpd xmm, xmm, m128
      - vaddpd ymm, ymm, m64{1to4}
      - vaddpd ymm, ymm, m256
      - "{evex} vaddpd xmm, xmm, m128"
      - "{evex} vaddpd ymm, ymm, m256"
      - vaddps xmm, xmm, m32{1to4}
      - vaddps xmm, xmm, m128
      - vaddps ymm, ymm, m32{1to8}
      - vaddps ymm, ymm, m256
      - "{evex} vaddps xmm, xmm, m128"
      - "{evex} vaddps ymm, ymm, m256"
      - vaddsd xmm, xmm, m64
      - "{evex} vaddsd xmm, xmm, m64"
      - vaddss xmm, xmm, m32
      - "{evex} vaddss xmm, xmm, m32"
      - vaddsubpd xmm, xmm, m128
      - vaddsubpd ymm, ymm, m256
      - vaddsubps xmm, xmm, m128
      - vaddsubps ymm, ymm, m256
      - vsubpd xmm, xmm, m64{1to2}
      - vsubpd xmm, xmm, m128
      - vsubpd ymm, ymm, m64{1to4}
      - vsubpd ymm, ymm, m256
      - "{evex} vsubpd xmm, xmm, m128"
      - "{evex} vsubpd ymm, ymm, m256"
      - vsubps xmm, xmm, m32{1to4}
      - vsubps xmm, xmm, m128
      - vsubps ymm, ymm, m32{1to8}
      - vsubps ymm, ymm, m256
      - "{evex} vsubps xmm, xmm, m128"
      - "{evex} vsubps ymm, ymm, m256"
      - vsubsd xmm, xmm, m64
      - "{evex} vsubsd xmm, xmm, m64"
      - vsubss xmm, xmm, m32
      - "{evex} vsubss xmm, xmm, m32"
  - compute: 1*p05
    load: 1*p23A
    latency: 3
    indexed: {slots: 2, decoded: 1}
    throughput: 0.5
    origin: [front_end]
    forms:
      - vaddpd zmm, zmm, m64{1to8}
      - vaddpd zmm{k}, zmm, m64{1to8}
      - vaddps zmm, zmm, m32{1to16}
      - vaddps zmm{k}, zmm, m32{1to16}
      - vsubpd zmm, zmm, m64{1to8}
      - vsubpd zmm{k}, zmm, m64{1to8}
      - vsubps zmm, zmm, m32{1to16}
      - vsubps zmm{k}, zmm, m32{1to16}
  - compute: 1*p05
    load: 1*p23A
    latency: 3
    indexed: {slots: 2, decoded: 1}
    throughput: 0.67
    origin: [front_end]
    forms:
      - vaddpd zmm, zmm, m512
      - vaddpd zmm{k}, zmm, m512
      - vaddps zmm, zmm, m512
      - vaddps zmm{k}, zmm, m512
      - vsubpd zmm, zmm, m512
      - vsubpd zmm{k}, zmm, m512
      - vsubps zmm, zmm, m512
      - vsubps zmm{k}, zmm, m512
  - compute: 1*p05
    latency: 3
    throughput: 0.5
    origin: [front_end]
    forms:
      - vaddpd zmm, zmm, zmm
      - vaddpd zmm{k}, zmm, zmm
      - vaddps zmm, zmm, zmm
      - vaddps zmm{k}, zmm, zmm
      - vmovdqu16 zmm{k}, zmm
      - vmovdqu16 zmm{k}{z}, zmm
      - vmovdqu8 zmm{k}, zmm
      - vmovdqu8 zmm{k}{z}, zmm
      - vpaddb zmm{k}, zmm, zmm
      - vpaddb zmm{k}{z}, zmm, zmm
      - vpaddw zmm{k}, zmm, zmm
      - vpaddw zmm{k}{z}, zmm, zmm
      - vpblendmb zmm{k}, zmm, zmm
      - vpblendmb zmm{k}{z}, zmm, zmm
      - vpblendmw zmm{k}, zmm, zmm
      - vpblendmw zmm{k}{z}, zmm, zmm
      - vpmovm2b zmm, k
      - vpmovm2w zmm, k
      - vpsubb zmm{k}, zmm, zmm
      - vpsubb zmm{k}{z}, zmm, zmm
      - vpsubw zmm{k}, zmm, zmm
      - vpsubw zmm{k}{z}, zmm, zmm
      - vsubpd zmm, zmm, zmm
      - vsubpd zmm{k}, zmm, zmm
      - vsubps zmm, zmm, zmm
      - vsubps zmm{k}, zmm, zmm
  - compute: 1*p15
    load: 1*p23A
    latency: 3
    latencies: {2 to 1: 2, 3 to 1: 2}
    indexed: {slots: 2, decoded: 1}
    throughput: 0.5
    origin: [front_end]
    forms:
      - vaddpd xmm{k}, xmm, m64{1to2}
      - vaddpd xmm{k}, xmm, m128
      - vaddpd ymm{k}, ymm, m64{1to4}
      - vaddpd ymm{k}, ymm, m256
      - vaddps xmm{k}, xmm, m32{1to4}
      - vaddps xmm{k}, xmm, m128
      - vaddps ymm{k}, ymm, m32{1to8}
      - vaddps ymm{k}, ymm, m256
      - vaddsd xmm{k}, xmm, m64
      - vaddss xmm{k}, xmm, m32
      - vsubpd xmm{k}, xmm, m64{1to2}
      - vsubpd xmm{k}, xmm, m128
      - vsubpd ymm{k}, ymm, m64{1to4}
      - vsubpd ymm{k}, ymm, m256
      - vsubps xmm{k}, xmm, m32{1to4}
      - vsubps xmm{k}, xmm, m128
      - vsubps ymm{k}, ymm, m32{1to8}
      - vsubps ymm{k}, ymm, m256
      - vsubsd xmm{k}, xmm, m64
      - vsubss xmm{k}, xmm, m32
  - compute: 1*p15
    latency: 3
    latencies: {2 to 1: 2, 3 to 1: 2}
    throughput: 0.5
    origin: [front_end]
    forms:
      - vaddpd xmm{k}, xmm, xmm
      - vaddpd ymm{k}, ymm, ymm
      - vaddps xmm{k}, xmm, xmm
      - vaddps ymm{k}, ymm, ymm
      - vaddsd xmm{k}, xmm, xmm
      - vaddss xmm{k}, xmm, xmm
      - vsubpd xmm{k}, xmm, xmm
      - vsubpd ymm{k}, ymm, ymm
      - vsubps xmm{k}, xmm, xmm
      - vsubps ymm{k}, ymm, ymm
      - vsubsd xmm{k}, xmm, xmm
      - vsubss xmm{k}, xmm, xmm
  - compute: 1*p15
    load: 1*p23A
    latency: 3
    latencies: {mask to 1: 4}
    indexed: {slots: 2, decoded: 1}
    throughput: 0.5
    origin: [front_end]
    forms:
      - vaddpd xmm{k}{z}, xmm, m64{1to2}
      - vaddpd xmm{k}{z}, xmm, m128
      - vaddpd ymm{k}{z}, ymm, m64{1to4}
      - vaddpd ymm{k}{z}, ymm, m256
      - vaddps xmm{k}{z}, xmm, m32{1to4}
      - vaddps xmm{k}{z}, xmm, m128
      - vaddps ymm{k}{z}, ymm, m32{1to8}
      - vaddps ymm{k}{z}, ymm, m256
      - vaddsd xmm{k}{z}, xmm, m64
      - vaddss xmm{k}{z}, xmm, m32
      - vsubpd xmm{k}{z}, xmm, m64{1to2}
      - vsubpd xmm{k}{z}, xmm, m128
      - vsubpd ymm{k}{z}, ymm, m64{1to4}
      - vsubpd ymm{k}{z}, ymm, m256
      - vsubps xmm{k}{z}, xmm, m32{1to4}
      - vsubps xmm{k}{z}, xmm, m128
      - vsubps ymm{k}{z}, ymm, m32{1to8}
      - vsubps ymm{k}{z}, ymm, m256
      - vsubsd xmm{k}{z}, xmm, m64
      - vsubss xmm{k}{z}, xmm, m32
  - compute: 1*p15
    latency: 3
    latencies: {mask to 1: 4}
    throughput: 0.5
    origin: [front_end]
    forms:
      - vaddpd xmm{k}{z}, xmm, xmm
      - vaddpd ymm{k}{z}, ymm, ymm
      - vaddps xmm{k}{z}, xmm, xmm
      - vaddps ymm{k}{z}, ymm, ymm
      - vaddsd xmm{k}{z}, xmm, xmm
      - vaddss xmm{k}{z}, xmm, xmm
      - vsubpd xmm{k}{z}, xmm, xmm
      - vsubpd ymm{k}{z}, ymm, ymm
      - vsubps xmm{k}{z}, xmm, xmm
      - vsubps ymm{k}{z}, ymm, ymm
      - vsubsd xmm{k}{z}, xmm, xmm
      - vsubss xmm{k}{z}, xmm, xmm
  - compute: 1*p05
    load: 1*p23A
    latency: 4
    indexed: {slots: 2, decoded: 1}
    throughput: 0.5
    origin: [front_end]
    forms:
      - vaddpd zmm{k}{z}, zmm, m64{1to8}
      - vaddps zmm{k}{z}, zmm, m32{1to16}
      - vsubpd zmm{k}{z}, zmm, m64{1to8}
      - vsubps zmm{k}{z}, zmm, m32{1to16}
  - compute: 1*p05
    load: 1*p23A
    latency: 4
    indexed: {slots: 2, decoded: 1}
    throughput: 0.67
    origin: [front_end]
    forms:
      - vaddpd zmm{k}{z}, zmm, m512
      - vaddps zmm{k}{z}, zmm, m512
      - vsubpd zmm{k}{z}, zmm, m512
      - vsubps zmm{k}{z}, zmm, m512
  - compute: 1*p05
    latency: 4
    throughput: 0.5
    origin: [front_end]
    forms:
      - vaddpd zmm{k}{z}, zmm, zmm
      - vaddps zmm{k}{z}, zmm, zmm
      - vsubpd zmm{k}{z}, zmm, zmm
      - vsubps zmm{k}{z}, zmm, zmm
  - compute: 1*p01
    load: 1*p23A
    latency: 5
    latencies: {mask to 1: 4}
    indexed: {slots: 2, decoded: 1}
    throughput: 0.5
    origin: [front_end]
    forms:
      - vaddph xmm{k}, xmm, m16{1to8}
      - vaddph xmm{k}, xmm, m128
      - vaddph ymm{k}, ymm, m16{1to16}
      - vaddph ymm{k}, ymm, m256
      - vaddsh xmm{k}, xmm, m16
      - vcvtdq2pd ymm{k}{z}, m128
      - vcvtph2uw xmm{k}, m16{1to8}
      - vcvtph2uw xmm{k}, m128
      - vcvtph2uw ymm{k}, m16{1to16}
      - vcvtph2uw ymm{k}, m256
      - vcvtph2w xmm{k}, m16{1to8}
      - vcvtph2w xmm{k}, m128
      - vcvtph2w ymm{k}, m16{1to16}
      - vcvtph2w ymm{k}, m256
      - vcvtps2qq ymm{k}{z}, m128
      - vcvtps2uqq ymm{k}{z}, m128
      - vcvttph2uw xmm{k}, m16{1to8}
      - vcvttph2uw xmm{k}, m128
      - vcvttph2uw ymm{k}, m16{1to16}
      - vcvttph2uw ymm{k}, m256
      - vcvttph2w xmm{k}, m16{1to8}
      - vcvttph2w xmm{k}, m128
      - vcvttph2w ymm{k}, m16{1to16}
      - vcvttph2w ymm{k}, m256
      - vcvttps2qq ymm{k}{z}, m128
      - vcvttps2uqq ymm{k}{z}, m128
      - vcvtudq2pd ymm{k}{z}, m128
      - vcvtuw2ph xmm{k}, m16{1to8}
      - vcvtuw2ph xmm{k}, m128
      - vcvtuw2ph ymm{k}, m16{1to16}
      - vcvtuw2ph ymm{k}, m256
      - vcvtw2ph xmm{k}, m16{1to8}
      - vcvtw2ph xmm{k}, m128
      - vcvtw2ph ymm{k}, m16{1to16}
      - vcvtw2ph ymm{k}, m256
      - vfmadd132ph xmm{k}, xmm, m16{1to8}
      - vfmadd132ph xmm{k}, xmm, m128
      - vfmadd132ph ymm{k}, ymm, m16{1to16}
      - vfmadd132ph ymm{k}, ymm, m256
      - vfmadd132ph xmm{k}{z}, xmm, m16{1to8}
      - vfmadd132ph xmm{k}{z}, xmm, m128
      - vfmadd132ph ymm{k}{z}, ymm, m16{1to16}
      - vfmadd132ph ymm{k}{z}, ymm, m256
      - vfmadd132sh xmm{k}, xmm, m16
      - vfmadd132sh xmm{k}{z}, xmm, m16
      - vfmadd213ph xmm{k}, xmm, m16{1to8}
      - vfmadd213ph xmm{k}, xmm, m128
      - vfmadd213ph ymm{k}, ymm, m16{1to16}
      - vfmadd213ph ymm{k}, ymm, m256
      - vfmadd213ph xmm{k}{z}, xmm, m16{1to8}
      - vfmadd213ph xmm{k}{z}, xmm, m128
      - vfmadd213ph ymm{k}{z}, ymm, m16{1to16}
      - vfmadd213ph ymm{k}{z}, ymm, m256
      - vfmadd213sh xmm{k}, xmm, m16
      - vfmadd213sh xmm{k}{z}, xmm, m16
      - vfmadd231ph xmm{k}, xmm, m16{1to8}
      - vfmadd231ph xmm{k}, xmm, m128
      - vfmadd231ph ymm{k}, ymm, m16{1to16}
      - vfmadd231ph ymm{k}, ymm, m256
      - vfmadd231ph xmm{k}{z}, xmm, m16{1to8}
      - vfmadd231ph xmm{k}{z}, xmm, m128
      - vfmadd231ph ymm{k}{z}, ymm, m16{1to16}
      - vfmadd231ph ymm{k}{z}, ymm, m256
      - vfmadd231sh xmm{k}, xmm, m16
      - vfmadd231sh xmm{k}{z}, xmm, m16
      - vfmaddsub132ph xmm{k}, xmm, m16{1to8}
      - vfmaddsub132ph xmm{k}, xmm, m128
      - vfmaddsub132ph ymm{k}, ymm, m16{1to16}
      - vfmaddsub132ph ymm{k}, ymm, m256
      - vfmaddsub132ph xmm{k}{z}, xmm, m16{1to8}
      - vfmaddsub132ph xmm{k}{z}, xmm, m128
      - vfmaddsub132ph ymm{k}{z}, ymm, m16{1to16}
      - vfmaddsub132ph ymm{k}{z}, ymm, m256
      - vfmaddsub213ph xmm{k}, xmm, m16{1to8}
      - vfmaddsub213ph xmm{k}, xmm, m128
      - vfmaddsub213ph ymm{k}, ymm, m16{1to16}
      - vfmaddsub213ph ymm{k}, ymm, m256
      - vfmaddsub213ph xmm{k}{z}, xmm, m16{1to8}
      - vfmaddsub213ph xmm{k}{z}, xmm, m128
      - vfmaddsub213ph ymm{k}{z}, ymm, m16{1to16}
      - vfmaddsub213ph ymm{k}{z}, ymm, m256
      - vfmaddsub231ph xmm{k}, xmm, m16{1to8}
      - vfmaddsub231ph xmm{k}, xmm, m128
      - vfmaddsub231ph ymm{k}, ymm, m16{1to16}
      - vfmaddsub231ph ymm{k}, ymm, m256
      - vfmaddsub231ph xmm{k}{z}, xmm, m16{1to8}
      - vfmaddsub231ph xmm{k}{z}, xmm, m128
      - vfmaddsub231ph ymm{k}{z}, ymm, m16{1to16}
      - vfmaddsub231ph ymm{k}{z}, ymm, m256
      - vfmsub132ph xmm{k}, xmm, m16{1to8}
      - vfmsub132ph xmm{k}, xmm, m128
      - vfmsub132ph ymm{k}, ymm, m16{1to16}
      - vfmsub132ph ymm{k}, ymm, m256
      - vfmsub132ph xmm{k}{z}, xmm, m16{1to8}
      - vfmsub132ph xmm{k}{z}, xmm, m128
      - vfmsub132ph ymm{k}{z}, ymm, m16{1to16}
      - vfmsub132ph ymm{k}{z}, ymm, m256
      - vfmsub132sh xmm{k}, xmm, m16
      - vfmsub132sh xmm{k}{z}, xmm, m16
      - vfmsub213ph xmm{k}, xmm, m16{1to8}
      - vfmsub213ph xmm{k}, xmm, m128
      - vfmsub213ph ymm{k}, ymm, m16{1to16}
      - vfmsub213ph ymm{k}, ymm, m256
      - vfmsub213ph xmm{k}{z}, xmm, m16{1to8}
      - vfmsub213ph xmm{k}{z}, xmm, m128
      - vfmsub213ph ymm{k}{z}, ymm, m16{1to16}
      - vfmsub213ph ymm{k}{z}, ymm, m256
      - vfmsub213sh xmm{k}, xmm, m16
      - vfmsub213sh xmm{k}{z}, xmm, m16
      - vfmsub231ph xmm{k}, xmm, m16{1to8}
      - vfmsub231ph xmm{k}, xmm, m128
      - vfmsub231ph ymm{k}, ymm, m16{1to16}
      - vfmsub231ph ymm{k}, ymm, m256
      - vfmsub231ph xmm{k}{z}, xmm, m16{1to8}
      - vfmsub231ph xmm{k}{z}, xmm, m128
      - vfmsub231ph ymm{k}{z}, ymm, m16{1to16}
      - vfmsub231ph ymm{k}{z}, ymm, m256
      - vfmsub231sh xmm{k}, xmm, m16
      - vfmsub231sh xmm{k}{z}, xmm, m16
      - vfmsubadd132ph xmm{k}, xmm, m16{1to8}
      - vfmsubadd132ph xmm{k}, xmm, m128
      - vfmsubadd132ph ymm{k}, ymm, m16{1to16}
      - vfmsubadd132ph ymm{k}, ymm, m256
      - vfmsubadd132ph xmm{k}{z}, xmm, m16{1to8}
      - vfmsubadd132ph xmm{k}{z}, xmm, m128
      - vfmsubadd132ph ymm{k}{z}, ymm, m16{1to16}
      - vfmsubadd132ph ymm{k}{z}, ymm, m256
      - vfmsubadd213ph xmm{k}, xmm, m16{1to8}
      - vfmsubadd213ph xmm{k}, xmm, m128
      - vfmsubadd213ph ymm{k}, ymm, m16{1to16}
      - vfmsubadd213ph ymm{k}, ymm, m256
      - vfmsubadd213ph xmm{k}{z}, xmm, m16{1to8}
      - vfmsubadd213ph xmm{k}{z}, xmm, m128
      - vfmsubadd213ph ymm{k}{z}, ymm, m16{1to16}
      - vfmsubadd213ph ymm{k}{z}, ymm, m256
      - vfmsubadd231ph xmm{k}, xmm, m16{1to8}
      - vfmsubadd231ph xmm{k}, xmm, m128
      - vfmsubadd231ph ymm{k}, ymm, m16{1to16}
      - vfmsubadd231ph ymm{k}, ymm, m256
      - vfmsubadd231ph xmm{k}{z}, xmm, m16{1to8}
      - vfmsubadd231ph xmm{k}{z}, xmm, m128
      - vfmsubadd231ph ymm{k}{z}, ymm, m16{1to16}
      - vfmsubadd231ph ymm{k}{z}, ymm, m256
      - vfnmadd132ph xmm{k}, xmm, m16{1to8}
      - vfnmadd132ph xmm{k}, xmm, m128
      - vfnmadd132ph ymm{k}, ymm, m16{1to16}
      - vfnmadd132ph ymm{k}, ymm, m256
      - vfnmadd132ph xmm{k}{z}, xmm, m16{1to8}
      - vfnmadd132ph xmm{k}{z}, xmm, m128
      - vfnmadd132ph ymm{k}{z}, ymm, m16{1to16}
      - vfnmadd132ph ymm{k}{z}, ymm, m256
      - vfnmadd132sh xmm{k}, xmm, m16
      - vfnmadd132sh xmm{k}{z}, xmm, m16
      - vfnmadd213ph xmm{k}, xmm, m16{1to8}
      - vfnmadd213ph xmm{k}, xmm, m128
      - vfnmadd213ph ymm{k}, ymm, m16{1to16}
      - vfnmadd213ph ymm{k}, ymm, m256
      - vfnmadd213ph xmm{k}{z}, xmm, m16{1to8}
      - vfnmadd213ph xmm{k}{z}, xmm, m128
      - vfnmadd213ph ymm{k}{z}, ymm, m16{1to16}
      - vfnmadd213ph ymm{k}{z}, ymm, m256
      - vfnmadd213sh xmm{k}, xmm, m16
      - vfnmadd213sh xmm{k}{z}, xmm, m16
      - vfnmadd231ph xmm{k}, xmm, m16{1to8}
      - vfnmadd231ph xmm{k}, xmm, m128
      - vfnmadd231ph ymm{k}, ymm, m16{1to16}
      - vfnmadd231ph ymm{k}, ymm, m256
      - vfnmadd231ph xmm{k}{z}, xmm, m16{1to8}
      - vfnmadd231ph xmm{k}{z}, xmm, m128
      - vfnmadd231ph ymm{k}{z}, ymm, m16{1to16}
      - vfnmadd231ph ymm{k}{z}, ymm, m256
      - vfnmadd231sh xmm{k}, xmm, m16
      - vfnmadd231sh xmm{k}{z}, xmm, m16
      - vfnmsub132ph xmm{k}, xmm, m16{1to8}
      - vfnmsub132ph xmm{k}, xmm, m128
      - vfnmsub132ph ymm{k}, ymm, m16{1to16}
      - vfnmsub132ph ymm{k}, ymm, m256
      - vfnmsub132ph xmm{k}{z}, xmm, m16{1to8}
      - vfnmsub132ph xmm{k}{z}, xmm, m128
      - vfnmsub132ph ymm{k}{z}, ymm, m16{1to16}
      - vfnmsub132ph ymm{k}{z}, ymm, m256
      - vfnmsub132sh xmm{k}, xmm, m16
      - vfnmsub132sh xmm{k}{z}, xmm, m16
      - vfnmsub213ph xmm{k}, xmm, m16{1to8}
      - vfnmsub213ph xmm{k}, xmm, m128
      - vfnmsub213ph ymm{k}, ymm, m16{1to16}
      - vfnmsub213ph ymm{k}, ymm, m256
      - vfnmsub213ph xmm{k}{z}, xmm, m16{1to8}
      - vfnmsub213ph xmm{k}{z}, xmm, m128
      - vfnmsub213ph ymm{k}{z}, ymm, m16{1to16}
      - vfnmsub213ph ymm{k}{z}, ymm, m256
      - vfnmsub213sh xmm{k}, xmm, m16
      - vfnmsub213sh xmm{k}{z}, xmm, m16
      - vfnmsub231ph xmm{k}, xmm, m16{1to8}
      - vfnmsub231ph xmm{k}, xmm, m128
      - vfnmsub231ph ymm{k}, ymm, m16{1to16}
      - vfnmsub231ph ymm{k}, ymm, m256
      - vfnmsub231ph xmm{k}{z}, xmm, m16{1to8}
      - vfnmsub231ph xmm{k}{z}, xmm, m128
      - vfnmsub231ph ymm{k}{z}, ymm, m16{1to16}
      - vfnmsub231ph ymm{k}{z}, ymm, m256
      - vfnmsub231sh xmm{k}, xmm, m16
      - vfnmsub231sh xmm{k}{z}, xmm, m16
      - vgetexpph xmm{k}, m16{1to8}
      - vgetexpph xmm{k}, m128
      - vgetexpph ymm{k}, m16{1to16}
      - vgetexpph ymm{k}, m256
      - vgetexpsh xmm{k}, xmm, m16
      - vmaxph xmm{k}, xmm, m16{1to8}
      - vmaxph xmm{k}, xmm, m128
      - vmaxph ymm{k}, ymm, m16{1to16}
      - vmaxph ymm{k}, ymm, m256
      - vmaxsh xmm{k}, xmm, m16
      - vminph xmm{k}, xmm, m16{1to8}
      - vminph xmm{k}, xmm, m128
      - vminph ymm{k}, ymm, m16{1to16}
      - vminph ymm{k}, ymm, m256
      - vminsh xmm{k}, xmm, m16
      - vmulph xmm{k}, xmm, m16{1to8}
      - vmulph xmm{k}, xmm, m128
      - vmulph ymm{k}, ymm, m16{1to16}
      - vmulph ymm{k}, ymm, m256
      - vmulsh xmm{k}, xmm, m16
      - vpdpbusd xmm{k}, xmm, m32{1to4}
      - vpdpbusd xmm{k}, xmm, m128
      - vpdpbusd ymm{k}, ymm, m32{1to8}
      - vpdpbusd ymm{k}, ymm, m256
      - vpdpbusd xmm{k}{z}, xmm, m32{1to4}
      - vpdpbusd xmm{k}{z}, xmm, m128
      - vpdpbusd ymm{k}{z}, ymm, m32{1to8}
      - vpdpbusd ymm{k}{z}, ymm, m256
      - vpdpbusds xmm{k}, xmm, m32{1to4}
      - vpdpbusds xmm{k}, xmm, m128
      - vpdpbusds ymm{k}, ymm, m32{1to8}
      - vpdpbusds ymm{k}, ymm, m256
      - vpdpbusds xmm{k}{z}, xmm, m32{1to4}
      - vpdpbusds xmm{k}{z}, xmm, m128
      - vpdpbusds ymm{k}{z}, ymm, m32{1to8}
      - vpdpbusds ymm{k}{z}, ymm, m256
      - vpdpwssd xmm{k}, xmm, m32{1to4}
      - vpdpwssd xmm{k}, xmm, m128
      - vpdpwssd ymm{k}, ymm, m32{1to8}
      - vpdpwssd ymm{k}, ymm, m256
      - vpdpwssd xmm{k}{z}, xmm, m32{1to4}
      - vpdpwssd xmm{k}{z}, xmm, m128
      - vpdpwssd ymm{k}{z}, ymm, m32{1to8}
      - vpdpwssd ymm{k}{z}, ymm, m256
      - vpdpwssds xmm{k}, xmm, m32{1to4}
      - vpdpwssds xmm{k}, xmm, m128
      - vpdpwssds ymm{k}, ymm, m32{1to8}
      - vpdpwssds ymm{k}, ymm, m256
      - vpdpwssds xmm{k}{z}, xmm, m32{1to4}
      - vpdpwssds xmm{k}{z}, xmm, m128
      - vpdpwssds ymm{k}{z}, ymm, m32{1to8}
      - vpdpwssds ymm{k}{z}, ymm, m256
      - vpmaddwd xmm{k}, xmm, m128
      - vpmaddwd ymm{k}, ymm, m256
      - vpmuldq xmm{k}, xmm, m64{1to2}
      - vpmuldq xmm{k}, xmm, m128
      - vpmuldq ymm{k}, ymm, m64{1to4}
      - vpmuldq ymm{k}, ymm, m256
      - vpmuludq xmm{k}, xmm, m64{1to2}
      - vpmuludq xmm{k}, xmm, m128
      - vpmuludq ymm{k}, ymm, m64{1to4}
      - vpmuludq ymm{k}, ymm, m256
      - vsubph xmm{k}, xmm, m16{1to8}
      - vsubph xmm{k}, xmm, m128
      - vsubph ymm{k}, ymm, m16{1to16}
      - vsubph ymm{k}, ymm, m256
      - vsubsh xmm{k}, xmm, m16
  - compute: 1*p01
    latency: 5
    latencies: {mask to 1: 4}
    throughput: 0.5
    origin: [front_end]
    forms:
      - vaddph xmm{k}, xmm, xmm
      - vaddph ymm{k}, ymm, ymm
      - vaddsh xmm{k}, xmm, xmm
      - vcvtph2uw xmm{k}, xmm
      - vcvtph2uw ymm{k}, ymm
      - vcvtph2w xmm{k}, xmm
      - vcvtph2w ymm{k}, ymm
      - vcvttph2uw xmm{k}, xmm
      - vcvttph2uw ymm{k}, ymm
      - vcvttph2w xmm{k}, xmm
      - vcvttph2w ymm{k}, ymm
      - vcvtuw2ph xmm{k}, xmm
      - vcvtuw2ph ymm{k}, ymm
      - vcvtw2ph xmm{k}, xmm
      - vcvtw2ph ymm{k}, ymm
      - vfmadd132ph xmm{k}, xmm, xmm
      - vfmadd132ph ymm{k}, ymm, ymm
      - vfmadd132ph xmm{k}{z}, xmm, xmm
      - vfmadd132ph ymm{k}{z}, ymm, ymm
      - vfmadd132sh xmm{k}, xmm, xmm
      - vfmadd132sh xmm{k}{z}, xmm, xmm
      - vfmadd213ph xmm{k}, xmm, xmm
      - vfmadd213ph ymm{k}, ymm, ymm
      - vfmadd213ph xmm{k}{z}, xmm, xmm
      - vfmadd213ph ymm{k}{z}, ymm, ymm
      - vfmadd213sh xmm{k}, xmm, xmm
      - vfmadd213sh xmm{k}{z}, xmm, xmm
      - vfmadd231ph xmm{k}, xmm, xmm
      - vfmadd231ph ymm{k}, ymm, ymm
      - vfmadd231ph xmm{k}{z}, xmm, xmm
      - vfmadd231ph ymm{k}{z}, ymm, ymm
      - vfmadd231sh xmm{k}, xmm, xmm
      - vfmadd231sh xmm{k}{z}, xmm, xmm
      - vfmaddsub132ph xmm{k}, xmm, xmm
      - vfmaddsub132ph ymm{k}, ymm, ymm
      - vfmaddsub132ph xmm{k}{z}, xmm, xmm
      - vfmaddsub132ph ymm{k}{z}, ymm, ymm
      - vfmaddsub213ph xmm{k}, xmm, xmm
      - vfmaddsub213ph ymm{k}, ymm, ymm
      - vfmaddsub213ph xmm{k}{z}, xmm, xmm
      - vfmaddsub213ph ymm{k}{z}, ymm, ymm
      - vfmaddsub231ph xmm{k}, xmm, xmm
      - vfmaddsub231ph ymm{k}, ymm, ymm
      - vfmaddsub231ph xmm{k}{z}, xmm, xmm
      - vfmaddsub231ph ymm{k}{z}, ymm, ymm
      - vfmsub132ph xmm{k}, xmm, xmm
      - vfmsub132ph ymm{k}, ymm, ymm
      - vfmsub132ph xmm{k}{z}, xmm, xmm
      - vfmsub132ph ymm{k}{z}, ymm, ymm
      - vfmsub132sh xmm{k}, xmm, xmm
      - vfmsub132sh xmm{k}{z}, xmm, xmm
      - vfmsub213ph xmm{k}, xmm, xmm
      - vfmsub213ph ymm{k}, ymm, ymm
      - vfmsub213ph xmm{k}{z}, xmm, xmm
      - vfmsub213ph ymm{k}{z}, ymm, ymm
      - vfmsub213sh xmm{k}, xmm, xmm
      - vfmsub213sh xmm{k}{z}, xmm, xmm
      - vfmsub231ph xmm{k}, xmm, xmm
      - vfmsub231ph ymm{k}, ymm, ymm
      - vfmsub231ph xmm{k}{z}, xmm, xmm
      - vfmsub231ph ymm{k}{z}, ymm, ymm
      - vfmsub231sh xmm{k}, xmm, xmm
      - vfmsub231sh xmm{k}{z}, xmm, xmm
      - vfmsubadd132ph xmm{k}, xmm, xmm
      - vfmsubadd132ph ymm{k}, ymm, ymm
      - vfmsubadd132ph xmm{k}{z}, xmm, xmm
      - vfmsubadd132ph ymm{k}{z}, ymm, ymm
      - vfmsubadd213ph xmm{k}, xmm, xmm
      - vfmsubadd213ph ymm{k}, ymm, ymm
      - vfmsubadd213ph xmm{k}{z}, xmm, xmm
      - vfmsubadd213ph ymm{k}{z}, ymm, ymm
      - vfmsubadd231ph xmm{k}, xmm, xmm
      - vfmsubadd231ph ymm{k}, ymm, ymm
      - vfmsubadd231ph xmm{k}{z}, xmm, xmm
      - vfmsubadd231ph ymm{k}{z}, ymm, ymm
      - vfnmadd132ph xmm{k}, xmm, xmm
      - vfnmadd132ph ymm{k}, ymm, ymm
      - vfnmadd132ph xmm{k}{z}, xmm, xmm
      - vfnmadd132ph ymm{k}{z}, ymm, ymm
      - vfnmadd132sh xmm{k}, xmm, xmm
      - vfnmadd132sh xmm{k}{z}, xmm, xmm
      - vfnmadd213ph xmm{k}, xmm, xmm
      - vfnmadd213ph ymm{k}, ymm, ymm
      - vfnmadd213ph xmm{k}{z}, xmm, xmm
      - vfnmadd213ph ymm{k}{z}, ymm, ymm
      - vfnmadd213sh xmm{k}, xmm, xmm
      - vfnmadd213sh xmm{k}{z}, xmm, xmm
      - vfnmadd231ph xmm{k}, xmm, xmm
      - vfnmadd231ph ymm{k}, ymm, ymm
      - vfnmadd231ph xmm{k}{z}, xmm, xmm
      - vfnmadd231ph ymm{k}{z}, ymm, ymm
      - vfnmadd231sh xmm{k}, xmm, xmm
      - vfnmadd231sh xmm{k}{z}, xmm, xmm
      - vfnmsub132ph xmm{k}, xmm, xmm
      - vfnmsub132ph ymm{k}, ymm, ymm
      - vfnmsub132ph xmm{k}{z}, xmm, xmm
      - vfnmsub132ph ymm{k}{z}, ymm, ymm
      - vfnmsub132sh xmm{k}, xmm, xmm
      - vfnmsub132sh xmm{k}{z}, xmm, xmm
      - vfnmsub213ph xmm{k}, xmm, xmm
      - vfnmsub213ph ymm{k}, ymm, ymm
      - vfnmsub213ph xmm{k}{z}, xmm, xmm
      - vfnmsub213ph ymm{k}{z}, ymm, ymm
      - vfnmsub213sh xmm{k}, xmm, xmm
      - vfnmsub213sh xmm{k}{z}, xmm, xmm
      - vfnmsub231ph xmm{k}, xmm, xmm
      - vfnmsub231ph ymm{k}, ymm, ymm
      - vfnmsub231ph xmm{k}{z}, xmm, xmm
      - vfnmsub231ph ymm{k}{z}, ymm, ymm
      - vfnmsub231sh xmm{k}, xmm, xmm
      - vfnmsub231sh xmm{k}{z}, xmm, xmm
      - vgetexpph xmm{k}, xmm
      - vgetexpph ymm{k}, ymm
      - vgetexpsh xmm{k}, xmm, xmm
      - vgetmantph xmm{k}, xmm, i8
      - vgetmantph ymm{k}, ymm, i8
      - vgetmantsh xmm{k}, xmm, xmm, i8
      - vmaxph xmm{k}, xmm, xmm
      - vmaxph ymm{k}, ymm, ymm
      - vmaxsh xmm{k}, xmm, xmm
      - vminph xmm{k}, xmm, xmm
      - vminph ymm{k}, ymm, ymm
      - vminsh xmm{k}, xmm, xmm
      - vmulph xmm{k}, xmm, xmm
      - vmulph ymm{k}, ymm, ymm
      - vmulsh xmm{k}, xmm, xmm
      - vpdpbusd xmm{k}, xmm, xmm
      - vpdpbusd ymm{k}, ymm, ymm
      - vpdpbusd xmm{k}{z}, xmm, xmm
      - vpdpbusd ymm{k}{z}, ymm, ymm
      - vpdpbusds xmm{k}, xmm, xmm
      - vpdpbusds ymm{k}, ymm, ymm
      - vpdpbusds xmm{k}{z}, xmm, xmm
      - vpdpbusds ymm{k}{z}, ymm, ymm
      - vpdpwssd xmm{k}, xmm, xmm
      - vpdpwssd ymm{k}, ymm, ymm
      - vpdpwssd xmm{k}{z}, xmm, xmm
      - vpdpwssd ymm{k}{z}, ymm, ymm
      - vpdpwssds xmm{k}, xmm, xmm
      - vpdpwssds ymm{k}, ymm, ymm
      - vpdpwssds xmm{k}{z}, xmm, xmm
      - vpdpwssds ymm{k}{z}, ymm, ymm
      - vpmaddwd xmm{k}, xmm, xmm
      - vpmaddwd ymm{k}, ymm, ymm
      - vpmuldq xmm{k}, xmm, xmm
      - vpmuldq ymm{k}, ymm, ymm
      - vpmuludq xmm{k}, xmm, xmm
      - vpmuludq ymm{k}, ymm, ymm
      - vsubph xmm{k}, xmm, xmm
      - vsubph ymm{k}, ymm, ymm
      - vsubsh xmm{k}, xmm, xmm
  - compute: 1*p0
    load: 1*p23A
    latency: 5
    latencies: {mask to 1: 4}
    indexed: {slots: 2, decoded: 1}
    throughput: 1
    origin: [front_end]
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
      - vfmadd132ph zmm{k}, zmm, m16{1to32}
      - vfmadd132ph zmm{k}, zmm, m512
      - vfmadd132ph zmm{k}{z}, zmm, m16{1to32}
      - vfmadd132ph zmm{k}{z}, zmm, m512
      - vfmadd213ph zmm{k}, zmm, m16{1to32}
      - vfmadd213ph zmm{k}, zmm, m512
      - vfmadd213ph zmm{k}{z}, zmm, m16{1to32}
      - vfmadd213ph zmm{k}{z}, zmm, m512
      - vfmadd231ph zmm{k}, zmm, m16{1to32}
      - vfmadd231ph zmm{k}, zmm, m512
      - vfmadd231ph zmm{k}{z}, zmm, m16{1to32}
      - vfmadd231ph zmm{k}{z}, zmm, m512
      - vfmaddsub132ph zmm{k}, zmm, m16{1to32}
      - vfmaddsub132ph zmm{k}, zmm, m512
      - vfmaddsub132ph zmm{k}{z}, zmm, m16{1to32}
      - vfmaddsub132ph zmm{k}{z}, zmm, m512
      - vfmaddsub213ph zmm{k}, zmm, m16{1to32}
      - vfmaddsub213ph zmm{k}, zmm, m512
      - vfmaddsub213ph zmm{k}{z}, zmm, m16{1to32}
      - vfmaddsub213ph zmm{k}{z}, zmm, m512
      - vfmaddsub231ph zmm{k}, zmm, m16{1to32}
      - vfmaddsub231ph zmm{k}, zmm, m512
      - vfmaddsub231ph zmm{k}{z}, zmm, m16{1to32}
      - vfmaddsub231ph zmm{k}{z}, zmm, m512
      - vfmsub132ph zmm{k}, zmm, m16{1to32}
      - vfmsub132ph zmm{k}, zmm, m512
      - vfmsub132ph zmm{k}{z}, zmm, m16{1to32}
      - vfmsub132ph zmm{k}{z}, zmm, m512
      - vfmsub213ph zmm{k}, zmm, m16{1to32}
      - vfmsub213ph zmm{k}, zmm, m512
      - vfmsub213ph zmm{k}{z}, zmm, m16{1to32}
      - vfmsub213ph zmm{k}{z}, zmm, m512
      - vfmsub231ph zmm{k}, zmm, m16{1to32}
      - vfmsub231ph zmm{k}, zmm, m512
      - vfmsub231ph zmm{k}{z}, zmm, m16{1to32}
      - vfmsub231ph zmm{k}{z}, zmm, m512
      - vfmsubadd132ph zmm{k}, zmm, m16{1to32}
      - vfmsubadd132ph zmm{k}, zmm, m512
      - vfmsubadd132ph zmm{k}{z}, zmm, m16{1to32}
      - vfmsubadd132ph zmm{k}{z}, zmm, m512
      - vfmsubadd213ph zmm{k}, zmm, m16{1to32}
      - vfmsubadd213ph zmm{k}, zmm, m512
      - vfmsubadd213ph zmm{k}{z}, zmm, m16{1to32}
      - vfmsubadd213ph zmm{k}{z}, zmm, m512
      - vfmsubadd231ph zmm{k}, zmm, m16{1to32}
      - vfmsubadd231ph zmm{k}, zmm, m512
      - vfmsubadd231ph zmm{k}{z}, zmm, m16{1to32}
      - vfmsubadd231ph zmm{k}{z}, zmm, m512
      - vfnmadd132ph zmm{k}, zmm, m16{1to32}
      - vfnmadd132ph zmm{k}, zmm, m512
      - vfnmadd132ph zmm{k}{z}, zmm, m16{1to32}
      - vfnmadd132ph zmm{k}{z}, zmm, m512
      - vfnmadd213ph zmm{k}, zmm, m16{1to32}
      - vfnmadd213ph zmm{k}, zmm, m512
      - vfnmadd213ph zmm{k}{z}, zmm, m16{1to32}
      - vfnmadd213ph zmm{k}{z}, zmm, m512
      - vfnmadd231ph zmm{k}, zmm, m16{1to32}
      - vfnmadd231ph zmm{k}, zmm, m512
      - vfnmadd231ph zmm{k}{z}, zmm, m16{1to32}
      - vfnmadd231ph zmm{k}{z}, zmm, m512
      - vfnmsub132ph zmm{k}, zmm, m16{1to32}
      - vfnmsub132ph zmm{k}, zmm, m512
      - vfnmsub132ph zmm{k}{z}, zmm, m16{1to32}
      - vfnmsub132ph zmm{k}{z}, zmm, m512
      - vfnmsub213ph zmm{k}, zmm, m16{1to32}
      - vfnmsub213ph zmm{k}, zmm, m512
      - vfnmsub213ph zmm{k}{z}, zmm, m16{1to32}
      - vfnmsub213ph zmm{k}{z}, zmm, m512
      - vfnmsub231ph zmm{k}, zmm, m16{1to32}
      - vfnmsub231ph zmm{k}, zmm, m512
      - vfnmsub231ph zmm{k}{z}, zmm, m16{1to32}
      - vfnmsub231ph zmm{k}{z}, zmm, m512
      - vgetexpph zmm{k}, m16{1to32}
      - vgetexpph zmm{k}, m512
      - vmaxph zmm{k}, zmm, m16{1to32}
      - vmaxph zmm{k}, zmm, m512
      - vminph zmm{k}, zmm, m16{1to32}
      - vminph zmm{k}, zmm, m512
      - vmulph zmm{k}, zmm, m16{1to32}
      - vmulph zmm{k}, zmm, m512
      - vpdpbusd zmm{k}, zmm, m32{1to16}
      - vpdpbusd zmm{k}, zmm, m512
      - vpdpbusd zmm{k}{z}, zmm, m32{1to16}
      - vpdpbusd zmm{k}{z}, zmm, m512
      - vpdpbusds zmm{k}, zmm, m32{1to16}
      - vpdpbusds zmm{k}, zmm, m512
      - vpdpbusds zmm{k}{z}, zmm, m32{1to16}
      - vpdpbusds zmm{k}{z}, zmm, m512
      - vpdpwssd zmm{k}, zmm, m32{1to16}
      - vpdpwssd zmm{k}, zmm, m512
      - vpdpwssd zmm{k}{z}, zmm, m32{1to16}
      - vpdpwssd zmm{k}{z}, zmm, m512
      - vpdpwssds zmm{k}, zmm, m32{1to16}
      - vpdpwssds zmm{k}, zmm, m512
      - vpdpwssds zmm{k}{z}, zmm, m32{1to16}
      - vpdpwssds zmm{k}{z}, zmm, m512
      - vpmaddwd zmm{k}, zmm, m512
      - vpmuldq zmm{k}, zmm, m64{1to8}
      - vpmuldq zmm{k}, zmm, m512
      - vpmuludq zmm{k}, zmm, m64{1to8}
      - vpmuludq zmm{k}, zmm, m512
      - vsubph zmm{k}, zmm, m16{1to32}
      - vsubph zmm{k}, zmm, m512
  - compute: 1*p0
    latency: 5
    latencies: {mask to 1: 4}
    throughput: 1
    origin: [front_end]
    forms:
      - vaddph zmm{k}, zmm, zmm
      - vcvtph2uw zmm{k}, zmm
      - vcvtph2w zmm{k}, zmm
      - vcvttph2uw zmm{k}, zmm
      - vcvttph2w zmm{k}, zmm
      - vcvtuw2ph zmm{k}, zmm
      - vcvtw2ph zmm{k}, zmm
      - vfmadd132ph zmm{k}, zmm, zmm
      - vfmadd132ph zmm{k}{z}, zmm, zmm
      - vfmadd213ph zmm{k}, zmm, zmm
      - vfmadd213ph zmm{k}{z}, zmm, zmm
      - vfmadd231ph zmm{k}, zmm, zmm
      - vfmadd231ph zmm{k}{z}, zmm, zmm
      - vfmaddsub132ph zmm{k}, zmm, zmm
      - vfmaddsub132ph zmm{k}{z}, zmm, zmm
      - vfmaddsub213ph zmm{k}, zmm, zmm
      - vfmaddsub213ph zmm{k}{z}, zmm, zmm
      - vfmaddsub231ph zmm{k}, zmm, zmm
      - vfmaddsub231ph zmm{k}{z}, zmm, zmm
      - vfmsub132ph zmm{k}, zmm, zmm
      - vfmsub132ph zmm{k}{z}, zmm, zmm
      - vfmsub213ph zmm{k}, zmm, zmm
      - vfmsub213ph zmm{k}{z}, zmm, zmm
      - vfmsub231ph zmm{k}, zmm, zmm
      - vfmsub231ph zmm{k}{z}, zmm, zmm
      - vfmsubadd132ph zmm{k}, zmm, zmm
      - vfmsubadd132ph zmm{k}{z}, zmm, zmm
      - vfmsubadd213ph zmm{k}, zmm, zmm
      - vfmsubadd213ph zmm{k}{z}, zmm, zmm
      - vfmsubadd231ph zmm{k}, zmm, zmm
      - vfmsubadd231ph zmm{k}{z}, zmm, zmm
      - vfnmadd132ph zmm{k}, zmm, zmm
      - vfnmadd132ph zmm{k}{z}, zmm, zmm
      - vfnmadd213ph zmm{k}, zmm, zmm
      - vfnmadd213ph zmm{k}{z}, zmm, zmm
      - vfnmadd231ph zmm{k}, zmm, zmm
      - vfnmadd231ph zmm{k}{z}, zmm, zmm
      - vfnmsub132ph zmm{k}, zmm, zmm
      - vfnmsub132ph zmm{k}{z}, zmm, zmm
      - vfnmsub213ph zmm{k}, zmm, zmm
      - vfnmsub213ph zmm{k}{z}, zmm, zmm
      - vfnmsub231ph zmm{k}, zmm, zmm
      - vfnmsub231ph zmm{k}{z}, zmm, zmm
      - vgetexpph zmm{k}, zmm
      - vgetmantph zmm{k}, zmm, i8
      - vmaxph zmm{k}, zmm, zmm
      - vminph zmm{k}, zmm, zmm
      - vmulph zmm{k}, zmm, zmm
      - vpdpbusd zmm{k}, zmm, zmm
      - vpdpbusd zmm{k}{z}, zmm, zmm
      - vpdpbusds zmm{k}, zmm, zmm
      - vpdpbusds zmm{k}{z}, zmm, zmm
      - vpdpwssd zmm{k}, zmm, zmm
      - vpdpwssd zmm{k}{z}, zmm, zmm
      - vpdpwssds zmm{k}, zmm, zmm
      - vpdpwssds zmm{k}{z}, zmm, zmm
      - vpmaddwd zmm{k}, zmm, zmm
      - vpmuldq zmm{k}, zmm, zmm
      - vpmuludq zmm{k}, zmm, zmm
      - vsubph zmm{k}, zmm, zmm
  - compute: 1*p01
    load: 1*p23A
    latency: 5
    indexed: {slots: 2, decoded: 1}
    throughput: 0.5
    origin: [front_end]
    forms:
      - vaddph xmm{k}{z}, xmm, m16{1to8}
      - vaddph xmm{k}{z}, xmm, m128
      - vaddph ymm{k}{z}, ymm, m16{1to16}
      - vaddph ymm{k}{z}, ymm, m256
      - vaddsh xmm{k}{z}, xmm, m16
      - vcvtdq2pd ymm, m128
      - "{evex} vcvtdq2pd ymm, m128"
      - vcvtph2uw xmm{k}{z}, m16{1to8}
      - vcvtph2uw xmm{k}{z}, m128
      - vcvtph2uw ymm{k}{z}, m16{1to16}
      - vcvtph2uw ymm{k}{z}, m256
      - vcvtph2w xmm{k}{z}, m16{1to8}
      - vcvtph2w xmm{k}{z}, m128
      - vcvtph2w ymm{k}{z}, m16{1to16}
      - vcvtph2w ymm{k}{z}, m256
      - vcvtps2qq ymm, m128
      - vcvtps2uqq ymm, m128
      - vcvttph2uw xmm{k}{z}, m16{1to8}
      - vcvttph2uw xmm{k}{z}, m128
      - vcvttph2uw ymm{k}{z}, m16{1to16}
      - vcvttph2uw ymm{k}{z}, m256
      - vcvttph2w xmm{k}{z}, m16{1to8}
      - vcvttph2w xmm{k}{z}, m128
      - vcvttph2w ymm{k}{z}, m16{1to16}
      - vcvttph2w ymm{k}{z}, m256
      - vcvttps2qq ymm, m128
      - vcvttps2uqq ymm, m128
      - vcvtudq2pd ymm, m128
      - vcvtuw2ph xmm{k}{z}, m16{1to8}
      - vcvtuw2ph xmm{k}{z}, m128
      - vcvtuw2ph ymm{k}{z}, m16{1to16}
      - vcvtuw2ph ymm{k}{z}, m256
      - vcvtw2ph xmm{k}{z}, m16{1to8}
      - vcvtw2ph xmm{k}{z}, m128
      - vcvtw2ph ymm{k}{z}, m16{1to16}
      - vcvtw2ph ymm{k}{z}, m256
      - vgetexpph xmm{k}{z}, m16{1to8}
      - vgetexpph xmm{k}{z}, m128
      - vgetexpph ymm{k}{z}, m16{1to16}
      - vgetexpph ymm{k}{z}, m256
      - vgetexpsh xmm{k}{z}, xmm, m16
      - vmaxph xmm{k}{z}, xmm, m16{1to8}
      - vmaxph xmm{k}{z}, xmm, m128
      - vmaxph ymm{k}{z}, ymm, m16{1to16}
      - vmaxph ymm{k}{z}, ymm, m256
      - vmaxsh xmm{k}{z}, xmm, m16
      - vminph xmm{k}{z}, xmm, m16{1to8}
      - vminph xmm{k}{z}, xmm, m128
      - vminph ymm{k}{z}, ymm, m16{1to16}
      - vminph ymm{k}{z}, ymm, m256
      - vminsh xmm{k}{z}, xmm, m16
      - vmulph xmm{k}{z}, xmm, m16{1to8}
      - vmulph xmm{k}{z}, xmm, m128
      - vmulph ymm{k}{z}, ymm, m16{1to16}
      - vmulph ymm{k}{z}, ymm, m256
      - vmulsh xmm{k}{z}, xmm, m16
      - vpdpbusd xmm, xmm, m32{1to4}
      - vpdpbusd xmm, xmm, m128
      - vpdpbusd ymm, ymm, m32{1to8}
      - vpdpbusd ymm, ymm, m256
      - "{evex} vpdpbusd xmm, xmm, m128"
      - "{evex} vpdpbusd ymm, ymm, m256"
      - vpdpbusds xmm, xmm, m32{1to4}
      - vpdpbusds xmm, xmm, m128
      - vpdpbusds ymm, ymm, m32{1to8}
      - vpdpbusds ymm, ymm, m256
      - "{evex} vpdpbusds xmm, xmm, m128"
      - "{evex} vpdpbusds ymm, ymm, m256"
      - vpdpwssd xmm, xmm, m32{1to4}
      - vpdpwssd xmm, xmm, m128
      - vpdpwssd ymm, ymm, m32{1to8}
      - vpdpwssd ymm, ymm, m256
      - "{evex} vpdpwssd xmm, xmm, m128"
      - "{evex} vpdpwssd ymm, ymm, m256"
      - vpdpwssds xmm, xmm, m32{1to4}
      - vpdpwssds xmm, xmm, m128
      - vpdpwssds ymm, ymm, m32{1to8}
      - vpdpwssds ymm, ymm, m256
      - "{evex} vpdpwssds xmm, xmm, m128"
      - "{evex} vpdpwssds ymm, ymm, m256"
      - vpmaddubsw xmm, xmm, m128
      - vpmaddubsw ymm, ymm, m256
      - "{evex} vpmaddubsw xmm, xmm, m128"
      - "{evex} vpmaddubsw ymm, ymm, m256"
      - vpmaddwd xmm, xmm, m128
      - vpmaddwd ymm, ymm, m256
      - vpmaddwd xmm{k}{z}, xmm, m128
      - vpmaddwd ymm{k}{z}, ymm, m256
      - "{evex} vpmaddwd xmm, xmm, m128"
      - "{evex} vpmaddwd ymm, ymm, m256"
      - vpmuldq xmm, xmm, m64{1to2}
      - vpmuldq xmm, xmm, m128
      - vpmuldq ymm, ymm, m64{1to4}
      - vpmuldq ymm, ymm, m256
      - vpmuldq xmm{k}{z}, xmm, m64{1to2}
      - vpmuldq xmm{k}{z}, xmm, m128
      - vpmuldq ymm{k}{z}, ymm, m64{1to4}
      - vpmuldq ymm{k}{z}, ymm, m256
      - "{evex} vpmuldq xmm, xmm, m128"
      - "{evex} vpmuldq ymm, ymm, m256"
      - vpmulhrsw xmm, xmm, m128
      - vpmulhrsw ymm, ymm, m256
      - "{evex} vpmulhrsw xmm, xmm, m128"
      - "{evex} vpmulhrsw ymm, ymm, m256"
      - vpmulhuw xmm, xmm, m128
      - vpmulhuw ymm, ymm, m256
      - "{evex} vpmulhuw xmm, xmm, m128"
      - "{evex} vpmulhuw ymm, ymm, m256"
      - vpmulhw xmm, xmm, m128
      - vpmulhw ymm, ymm, m256
      - "{evex} vpmulhw xmm, xmm, m128"
      - "{evex} vpmulhw ymm, ymm, m256"
      - vpmullw xmm, xmm, m128
      - vpmullw ymm, ymm, m256
      - "{evex} vpmullw xmm, xmm, m128"
      - "{evex} vpmullw ymm, ymm, m256"
      - vpmuludq xmm, xmm, m64{1to2}
      - vpmuludq xmm, xmm, m128
      - vpmuludq ymm, ymm, m64{1to4}
      - vpmuludq ymm, ymm, m256
      - vpmuludq xmm{k}{z}, xmm, m64{1to2}
      - vpmuludq xmm{k}{z}, xmm, m128
      - vpmuludq ymm{k}{z}, ymm, m64{1to4}
      - vpmuludq ymm{k}{z}, ymm, m256
      - "{evex} vpmuludq xmm, xmm, m128"
      - "{evex} vpmuludq ymm, ymm, m256"
      - vsubph xmm{k}{z}, xmm, m16{1to8}
      - vsubph xmm{k}{z}, xmm, m128
      - vsubph ymm{k}{z}, ymm, m16{1to16}
      - vsubph ymm{k}{z}, ymm, m256
      - vsubsh xmm{k}{z}, xmm, m16
  - compute: 1*p0
    load: 1*p23A
    latency: 3
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - vaesdec zmm, zmm, m512
      - vaesdeclast zmm, zmm, m512
      - vaesenc zmm, zmm, m512
      - vaesenclast zmm, zmm, m512
      - vgf2p8affineinvqb zmm, zmm, m64{1to8}, i8
      - vgf2p8affineinvqb zmm, zmm, m512, i8
      - vgf2p8affineqb zmm, zmm, m64{1to8}, i8
      - vgf2p8affineqb zmm, zmm, m512, i8
      - vgf2p8mulb zmm, zmm, m512
      - vpsllw zmm{k}, m512, i8
      - vpsllw zmm{k}{z}, m512, i8
      - vpsraw zmm{k}, m512, i8
      - vpsraw zmm{k}{z}, m512, i8
      - vpsrlw zmm{k}, m512, i8
      - vpsrlw zmm{k}{z}, m512, i8
  - compute: 1*p0
    latency: 3
    throughput: 1
    origin: [front_end]
    forms:
      - vaesdec zmm, zmm, zmm
      - vaesdeclast zmm, zmm, zmm
      - vaesenc zmm, zmm, zmm
      - vaesenclast zmm, zmm, zmm
      - vcomish xmm, xmm
      - vgf2p8affineinvqb zmm, zmm, zmm, i8
      - vgf2p8affineqb zmm, zmm, zmm, i8
      - vgf2p8mulb zmm, zmm, zmm
      - vpabsb zmm{k}, zmm
      - vpabsb zmm{k}{z}, zmm
      - vpabsw zmm{k}, zmm
      - vpabsw zmm{k}{z}, zmm
      - vpaddsb zmm{k}, zmm, zmm
      - vpaddsb zmm{k}{z}, zmm, zmm
      - vpaddsw zmm{k}, zmm, zmm
      - vpaddsw zmm{k}{z}, zmm, zmm
      - vpaddusb zmm{k}, zmm, zmm
      - vpaddusb zmm{k}{z}, zmm, zmm
      - vpaddusw zmm{k}, zmm, zmm
      - vpaddusw zmm{k}{z}, zmm, zmm
      - vpavgb zmm{k}, zmm, zmm
      - vpavgb zmm{k}{z}, zmm, zmm
      - vpavgw zmm{k}, zmm, zmm
      - vpavgw zmm{k}{z}, zmm, zmm
      - vpmaxsb zmm{k}, zmm, zmm
      - vpmaxsb zmm{k}{z}, zmm, zmm
      - vpmaxsw zmm{k}, zmm, zmm
      - vpmaxsw zmm{k}{z}, zmm, zmm
      - vpmaxub zmm{k}, zmm, zmm
      - vpmaxub zmm{k}{z}, zmm, zmm
      - vpmaxuw zmm{k}, zmm, zmm
      - vpmaxuw zmm{k}{z}, zmm, zmm
      - vpminsb zmm{k}, zmm, zmm
      - vpminsb zmm{k}{z}, zmm, zmm
      - vpminsw zmm{k}, zmm, zmm
      - vpminsw zmm{k}{z}, zmm, zmm
      - vpminub zmm{k}, zmm, zmm
      - vpminub zmm{k}{z}, zmm, zmm
      - vpminuw zmm{k}, zmm, zmm
      - vpminuw zmm{k}{z}, zmm, zmm
      - vpmovb2m k, xmm
      - vpmovb2m k, ymm
      - vpmovb2m k, zmm
      - vpmovd2m k, xmm
      - vpmovd2m k, ymm
      - vpmovd2m k, zmm
      - vpmovmskb r32, ymm
      - vpmovq2m k, xmm
      - vpmovq2m k, ymm
      - vpmovq2m k, zmm
      - vpmovw2m k, xmm
      - vpmovw2m k, ymm
      - vpmovw2m k, zmm
      - vpshldvw zmm{k}, zmm, zmm
      - vpshldvw zmm{k}{z}, zmm, zmm
      - vpshrdvw zmm{k}, zmm, zmm
      - vpshrdvw zmm{k}{z}, zmm, zmm
      - vpsllvw zmm{k}, zmm, zmm
      - vpsllvw zmm{k}{z}, zmm, zmm
      - vpsllw zmm{k}, zmm, i8
      - vpsllw zmm{k}{z}, zmm, i8
      - vpsravw zmm{k}, zmm, zmm
      - vpsravw zmm{k}{z}, zmm, zmm
      - vpsraw zmm{k}, zmm, i8
      - vpsraw zmm{k}{z}, zmm, i8
      - vpsrlvw zmm{k}, zmm, zmm
      - vpsrlvw zmm{k}{z}, zmm, zmm
      - vpsrlw zmm{k}, zmm, i8
      - vpsrlw zmm{k}{z}, zmm, i8
      - vpsubsb zmm{k}, zmm, zmm
      - vpsubsb zmm{k}{z}, zmm, zmm
      - vpsubsw zmm{k}, zmm, zmm
      - vpsubsw zmm{k}{z}, zmm, zmm
      - vpsubusb zmm{k}, zmm, zmm
      - vpsubusb zmm{k}{z}, zmm, zmm
      - vpsubusw zmm{k}, zmm, zmm
      - vpsubusw zmm{k}{z}, zmm, zmm
      - vucomish xmm, xmm
  - compute: 1*p015
    load: 1*p23A
    latency: 1
    indexed: {slots: 2, decoded: 1}
    throughput: 0.33
    origin: [front_end]
    forms:
      - vandnpd xmm, xmm, m64{1to2}
      - vandnpd xmm, xmm, m128
      - vandnpd ymm, ymm, m64{1to4}
      - vandnpd xmm{k}, xmm, m64{1to2}
      - vandnpd xmm{k}, xmm, m128
      - vandnpd ymm{k}, ymm, m64{1to4}
      - vandnpd xmm{k}{z}, xmm, m64{1to2}
      - vandnpd ymm{k}{z}, ymm, m64{1to4}
      - "{evex} vandnpd xmm, xmm, m128"
      - vandnps xmm, xmm, m32{1to4}
      - vandnps xmm, xmm, m128
      - vandnps ymm, ymm, m32{1to8}
      - vandnps xmm{k}, xmm, m32{1to4}
      - vandnps xmm{k}, xmm, m128
      - vandnps ymm{k}, ymm, m32{1to8}
      - vandnps xmm{k}{z}, xmm, m32{1to4}
      - vandnps ymm{k}{z}, ymm, m32{1to8}
      - vandpd xmm, xmm, m64{1to2}
      - vandpd xmm, xmm, m128
      - vandpd ymm, ymm, m64{1to4}
      - vandpd xmm{k}, xmm, m64{1to2}
      - vandpd xmm{k}, xmm, m128
      - vandpd ymm{k}, ymm, m64{1to4}
      - vandpd xmm{k}{z}, xmm, m64{1to2}
      - vandpd ymm{k}{z}, ymm, m64{1to4}
      - vandps xmm, xmm, m32{1to4}
      - vandps xmm, xmm, m128
      - vandps ymm, ymm, m32{1to8}
      - vandps xmm{k}, xmm, m32{1to4}
      - vandps xmm{k}, xmm, m128
      - vandps ymm{k}, ymm, m32{1to8}
      - vandps xmm{k}{z}, xmm, m32{1to4}
      - vandps ymm{k}{z}, ymm, m32{1to8}
      - vblendmpd xmm, xmm, m64{1to2}
      - vblendmpd xmm, xmm, m128
      - vblendmpd ymm, ymm, m64{1to4}
      - vblendmpd xmm{k}, xmm, m64{1to2}
      - vblendmpd xmm{k}, xmm, m128
      - vblendmpd ymm{k}, ymm, m64{1to4}
      - vblendmpd xmm{k}{z}, xmm, m64{1to2}
      - vblendmpd xmm{k}{z}, xmm, m128
      - vblendmpd ymm{k}{z}, ymm, m64{1to4}
      - vblendmps xmm, xmm, m32{1to4}
      - vblendmps xmm, xmm, m128
      - vblendmps ymm, ymm, m32{1to8}
      - vblendmps xmm{k}, xmm, m32{1to4}
      - vblendmps xmm{k}, xmm, m128
      - vblendmps ymm{k}, ymm, m32{1to8}
      - vblendmps xmm{k}{z}, xmm, m32{1to4}
      - vblendmps xmm{k}{z}, xmm, m128
      - vblendmps ymm{k}{z}, ymm, m32{1to8}
      - vbroadcasti32x2 xmm{k}, m64
      - vbroadcasti32x2 xmm{k}{z}, m64
      - vbroadcastss xmm{k}, m32
      - vbroadcastss xmm{k}{z}, m32
      - vmovapd xmm{k}, m128
      - vmovaps xmm{k}, m128
      - vmovddup xmm{k}, m64
      - vmovddup xmm{k}{z}, m64
      - vmovdqa32 xmm{k}, m128
      - vmovdqa64 xmm{k}, m128
      - vmovdqu32 xmm{k}, m128
      - vmovdqu64 xmm{k}, m128
      - vmovdqu64 xmm{k}{z}, m128
      - vmovsd xmm{k}, m64
      - vmovsd xmm{k}{z}, m64
      - vmovshdup xmm{k}, m128
      - vmovshdup xmm{k}{z}, m128
      - vmovsldup xmm{k}, m128
      - vmovsldup xmm{k}{z}, m128
      - vmovss xmm{k}, m32
      - vmovss xmm{k}{z}, m32
      - vmovupd xmm{k}, m128
      - vmovups xmm{k}, m128
      - vmovups xmm{k}{z}, m128
      - vorpd xmm, xmm, m64{1to2}
      - vorpd xmm, xmm, m128
      - vorpd ymm, ymm, m64{1to4}
      - vorpd xmm{k}, xmm, m64{1to2}
      - vorpd xmm{k}, xmm, m128
      - vorpd ymm{k}, ymm, m64{1to4}
      - vorpd xmm{k}{z}, xmm, m64{1to2}
      - vorpd xmm{k}{z}, xmm, m128
      - vorpd ymm{k}{z}, ymm, m64{1to4}
      - "{evex} vorpd xmm, xmm, m128"
      - vorps xmm, xmm, m32{1to4}
      - vorps ymm, ymm, m32{1to8}
      - vorps xmm{k}, xmm, m32{1to4}
      - vorps xmm{k}, xmm, m128
      - vorps ymm{k}, ymm, m32{1to8}
      - vorps xmm{k}{z}, xmm, m32{1to4}
      - vorps ymm{k}{z}, ymm, m32{1to8}
      - "{evex} vorps xmm, xmm, m128"
      - vpaddb xmm, xmm, m128
      - "{evex} vpaddb xmm, xmm, m128"
      - vpaddd xmm, xmm, m32{1to4}
      - vpaddd xmm, xmm, m128
      - vpaddd ymm, ymm, m32{1to8}
      - vpaddd xmm{k}, xmm, m32{1to4}
      - vpaddd xmm{k}, xmm, m128
      - vpaddd ymm{k}, ymm, m32{1to8}
      - vpaddd xmm{k}{z}, xmm, m32{1to4}
      - vpaddd ymm{k}{z}, ymm, m32{1to8}
      - "{evex} vpaddd xmm, xmm, m128"
      - vpaddq xmm, xmm, m64{1to2}
      - vpaddq xmm, xmm, m128
      - vpaddq ymm, ymm, m64{1to4}
      - vpaddq xmm{k}, xmm, m64{1to2}
      - vpaddq xmm{k}, xmm, m128
      - vpaddq ymm{k}, ymm, m64{1to4}
      - vpaddq xmm{k}{z}, xmm, m64{1to2}
      - vpaddq ymm{k}{z}, ymm, m64{1to4}
      - "{evex} vpaddq xmm, xmm, m128"
      - vpaddw xmm, xmm, m128
      - "{evex} vpaddw xmm, xmm, m128"
      - vpand xmm, xmm, m128
      - vpandd xmm, xmm, m32{1to4}
      - vpandd xmm, xmm, m128
      - vpandd ymm, ymm, m32{1to8}
      - vpandd xmm{k}, xmm, m32{1to4}
      - vpandd xmm{k}, xmm, m128
      - vpandd ymm{k}, ymm, m32{1to8}
      - vpandd xmm{k}{z}, xmm, m32{1to4}
      - vpandd ymm{k}{z}, ymm, m32{1to8}
      - vpandn xmm, xmm, m128
      - vpandnd xmm, xmm, m32{1to4}
      - vpandnd xmm, xmm, m128
      - vpandnd ymm, ymm, m32{1to8}
      - vpandnd xmm{k}, xmm, m32{1to4}
      - vpandnd xmm{k}, xmm, m128
      - vpandnd ymm{k}, ymm, m32{1to8}
      - vpandnd xmm{k}{z}, xmm, m32{1to4}
      - vpandnd xmm{k}{z}, xmm, m128
      - vpandnd ymm{k}{z}, ymm, m32{1to8}
      - vpandnq xmm, xmm, m64{1to2}
      - vpandnq xmm, xmm, m128
      - vpandnq ymm, ymm, m64{1to4}
      - vpandnq xmm{k}, xmm, m64{1to2}
      - vpandnq xmm{k}, xmm, m128
      - vpandnq ymm{k}, ymm, m64{1to4}
      - vpandnq xmm{k}{z}, xmm, m64{1to2}
      - vpandnq xmm{k}{z}, xmm, m128
      - vpandnq ymm{k}{z}, ymm, m64{1to4}
      - vpandq xmm, xmm, m64{1to2}
      - vpandq xmm, xmm, m128
      - vpandq ymm, ymm, m64{1to4}
      - vpandq xmm{k}, xmm, m64{1to2}
      - vpandq ymm{k}, ymm, m64{1to4}
      - vpandq xmm{k}{z}, xmm, m64{1to2}
      - vpandq xmm{k}{z}, xmm, m128
      - vpandq ymm{k}{z}, ymm, m64{1to4}
      - vpblendmb xmm, xmm, m128
      - vpblendmd xmm, xmm, m32{1to4}
      - vpblendmd xmm, xmm, m128
      - vpblendmd ymm, ymm, m32{1to8}
      - vpblendmd xmm{k}, xmm, m32{1to4}
      - vpblendmd xmm{k}, xmm, m128
      - vpblendmd ymm{k}, ymm, m32{1to8}
      - vpblendmd xmm{k}{z}, xmm, m32{1to4}
      - vpblendmd xmm{k}{z}, xmm, m128
      - vpblendmd ymm{k}{z}, ymm, m32{1to8}
      - vpblendmq xmm, xmm, m64{1to2}
      - vpblendmq xmm, xmm, m128
      - vpblendmq ymm, ymm, m64{1to4}
      - vpblendmq xmm{k}, xmm, m64{1to2}
      - vpblendmq xmm{k}, xmm, m128
      - vpblendmq ymm{k}, ymm, m64{1to4}
      - vpblendmq xmm{k}{z}, xmm, m64{1to2}
      - vpblendmq xmm{k}{z}, xmm, m128
      - vpblendmq ymm{k}{z}, ymm, m64{1to4}
      - vpblendmw xmm, xmm, m128
      - vpbroadcastd xmm{k}, m32
      - vpbroadcastd ymm{k}, m32
      - vpbroadcastd xmm{k}{z}, m32
      - vpbroadcastd ymm{k}{z}, m32
      - vpbroadcastq xmm{k}, m64
      - vpbroadcastq ymm{k}, m64
      - vpbroadcastq xmm{k}{z}, m64
      - vpbroadcastq ymm{k}{z}, m64
      - vpor xmm, xmm, m128
      - vpord xmm, xmm, m32{1to4}
      - vpord xmm, xmm, m128
      - vpord ymm, ymm, m32{1to8}
      - vpord xmm{k}, xmm, m32{1to4}
      - vpord xmm{k}, xmm, m128
      - vpord ymm{k}, ymm, m32{1to8}
      - vpord xmm{k}{z}, xmm, m32{1to4}
      - vpord ymm{k}{z}, ymm, m32{1to8}
      - vporq xmm, xmm, m64{1to2}
      - vporq xmm, xmm, m128
      - vporq ymm, ymm, m64{1to4}
      - vporq xmm{k}, xmm, m64{1to2}
      - vporq xmm{k}, xmm, m128
      - vporq ymm{k}, ymm, m64{1to4}
      - vporq xmm{k}{z}, xmm, m64{1to2}
      - vporq xmm{k}{z}, xmm, m128
      - vporq ymm{k}{z}, ymm, m64{1to4}
      - vpsubb xmm, xmm, m128
      - "{evex} vpsubb xmm, xmm, m128"
      - vpsubd xmm, xmm, m32{1to4}
      - vpsubd xmm, xmm, m128
      - vpsubd ymm, ymm, m32{1to8}
      - vpsubd xmm{k}, xmm, m32{1to4}
      - vpsubd xmm{k}, xmm, m128
      - vpsubd ymm{k}, ymm, m32{1to8}
      - vpsubd xmm{k}{z}, xmm, m32{1to4}
      - vpsubd ymm{k}{z}, ymm, m32{1to8}
      - "{evex} vpsubd xmm, xmm, m128"
      - vpsubq xmm, xmm, m64{1to2}
      - vpsubq xmm, xmm, m128
      - vpsubq ymm, ymm, m64{1to4}
      - vpsubq xmm{k}, xmm, m64{1to2}
      - vpsubq xmm{k}, xmm, m128
      - vpsubq ymm{k}, ymm, m64{1to4}
      - vpsubq xmm{k}{z}, xmm, m64{1to2}
      - vpsubq xmm{k}{z}, xmm, m128
      - vpsubq ymm{k}{z}, ymm, m64{1to4}
      - "{evex} vpsubq xmm, xmm, m128"
      - vpsubw xmm, xmm, m128
      - "{evex} vpsubw xmm, xmm, m128"
      - vpxor xmm, xmm, m128
      - vpxord xmm, xmm, m32{1to4}
      - vpxord xmm, xmm, m128
      - vpxord ymm, ymm, m32{1to8}
      - vpxord xmm{k}, xmm, m32{1to4}
      - vpxord xmm{k}, xmm, m128
      - vpxord ymm{k}, ymm, m32{1to8}
      - vpxord xmm{k}{z}, xmm, m32{1to4}
      - vpxord ymm{k}{z}, ymm, m32{1to8}
      - vpxorq xmm, xmm, m64{1to2}
      - vpxorq xmm, xmm, m128
      - vpxorq ymm, ymm, m64{1to4}
      - vpxorq xmm{k}, xmm, m64{1to2}
      - vpxorq ymm{k}, ymm, m64{1to4}
      - vpxorq xmm{k}{z}, xmm, m64{1to2}
      - vpxorq xmm{k}{z}, xmm, m128
      - vpxorq ymm{k}{z}, ymm, m64{1to4}
      - vxorpd xmm, xmm, m64{1to2}
      - vxorpd xmm, xmm, m128
      - vxorpd ymm, ymm, m64{1to4}
      - vxorpd xmm{k}, xmm, m64{1to2}
      - vxorpd xmm{k}, xmm, m128
      - vxorpd ymm{k}, ymm, m64{1to4}
      - vxorpd xmm{k}{z}, xmm, m64{1to2}
      - vxorpd ymm{k}{z}, ymm, m64{1to4}
      - "{evex} vxorpd xmm, xmm, m128"
      - vxorps xmm, xmm, m32{1to4}
      - vxorps xmm, xmm, m128
      - vxorps ymm, ymm, m32{1to8}
      - vxorps xmm{k}, xmm, m32{1to4}
      - vxorps ymm{k}, ymm, m32{1to8}
      - vxorps xmm{k}{z}, xmm, m32{1to4}
      - vxorps ymm{k}{z}, ymm, m32{1to8}
      - "{evex} vxorps xmm, xmm, m128"
  - compute: 1*p015
    load: 1*p23A
    latency: 1
    indexed: {slots: 2, decoded: 1}
    throughput: 0.4
    origin: [front_end]
    forms:
      - vandnpd ymm, ymm, m256
      - vandnpd ymm{k}{z}, ymm, m256
      - "{evex} vandnpd ymm, ymm, m256"
      - vandnps ymm, ymm, m256
      - vandnps ymm{k}{z}, ymm, m256
      - "{evex} vandnps ymm, ymm, m256"
      - vandpd ymm, ymm, m256
      - vandpd ymm{k}{z}, ymm, m256
      - "{evex} vandpd ymm, ymm, m256"
      - vandps ymm, ymm, m256
      - vandps ymm{k}{z}, ymm, m256
      - "{evex} vandps ymm, ymm, m256"
      - vblendmpd ymm, ymm, m256
      - vblendmpd ymm{k}, ymm, m256
      - vblendmpd ymm{k}{z}, ymm, m256
      - vblendmps ymm, ymm, m256
      - vblendmps ymm{k}, ymm, m256
      - vblendmps ymm{k}{z}, ymm, m256
      - vmovapd ymm{k}{z}, m256
      - vmovaps ymm{k}{z}, m256
      - vmovddup ymm{k}{z}, m256
      - vmovdqa32 ymm{k}{z}, m256
      - vmovdqa64 ymm{k}{z}, m256
      - vmovdqu32 ymm{k}{z}, m256
      - vmovdqu64 ymm{k}{z}, m256
      - vmovshdup ymm{k}{z}, m256
      - vmovsldup ymm{k}{z}, m256
      - vmovupd ymm{k}{z}, m256
      - vmovups ymm{k}{z}, m256
      - vorpd ymm, ymm, m256
      - vorpd ymm{k}{z}, ymm, m256
      - "{evex} vorpd ymm, ymm, m256"
      - vorps ymm, ymm, m256
      - vorps ymm{k}{z}, ymm, m256
      - "{evex} vorps ymm, ymm, m256"
      - vpaddb ymm, ymm, m256
      - "{evex} vpaddb ymm, ymm, m256"
      - vpaddd ymm, ymm, m256
      - vpaddd ymm{k}{z}, ymm, m256
      - "{evex} vpaddd ymm, ymm, m256"
      - vpaddq ymm, ymm, m256
      - vpaddq ymm{k}{z}, ymm, m256
      - "{evex} vpaddq ymm, ymm, m256"
      - vpaddw ymm, ymm, m256
      - "{evex} vpaddw ymm, ymm, m256"
      - vpand ymm, ymm, m256
      - vpandd ymm, ymm, m256
      - vpandd ymm{k}{z}, ymm, m256
      - vpandn ymm, ymm, m256
      - vpandnd ymm, ymm, m256
      - vpandnd ymm{k}{z}, ymm, m256
      - vpandnq ymm, ymm, m256
      - vpandnq ymm{k}{z}, ymm, m256
      - vpandq ymm, ymm, m256
      - vpandq ymm{k}{z}, ymm, m256
      - vpblendmb ymm, ymm, m256
      - vpblendmd ymm, ymm, m256
      - vpblendmd ymm{k}, ymm, m256
      - vpblendmd ymm{k}{z}, ymm, m256
      - vpblendmq ymm, ymm, m256
      - vpblendmq ymm{k}, ymm, m256
      - vpblendmq ymm{k}{z}, ymm, m256
      - vpblendmw ymm, ymm, m256
      - vpor ymm, ymm, m256
      - vpord ymm, ymm, m256
      - vpord ymm{k}{z}, ymm, m256
      - vporq ymm, ymm, m256
      - vporq ymm{k}{z}, ymm, m256
      - vpsubb ymm, ymm, m256
      - "{evex} vpsubb ymm, ymm, m256"
      - vpsubd ymm, ymm, m256
      - vpsubd ymm{k}{z}, ymm, m256
      - "{evex} vpsubd ymm, ymm, m256"
      - vpsubq ymm, ymm, m256
      - vpsubq ymm{k}{z}, ymm, m256
      - "{evex} vpsubq ymm, ymm, m256"
      - vpsubw ymm, ymm, m256
      - "{evex} vpsubw ymm, ymm, m256"
      - vpxor ymm, ymm, m256
      - vpxord ymm, ymm, m256
      - vpxord ymm{k}{z}, ymm, m256
      - vpxorq ymm, ymm, m256
      - vpxorq ymm{k}{z}, ymm, m256
      - vxorpd ymm, ymm, m256
      - vxorpd ymm{k}{z}, ymm, m256
      - "{evex} vxorpd ymm, ymm, m256"
      - vxorps ymm, ymm, m256
      - vxorps ymm{k}{z}, ymm, m256
      - "{evex} vxorps ymm, ymm, m256"
  - compute: 1*p05
    load: 1*p23A
    latency: 1
    indexed: {slots: 2, decoded: 1}
    throughput: 0.69
    origin: [front_end]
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
    throughput: 0.38
    origin: [front_end]
    forms:
      - vandnpd ymm{k}, ymm, m256
      - vandnps ymm{k}, ymm, m256
      - vandpd ymm{k}, ymm, m256
      - vandps ymm{k}, ymm, m256
      - vmovapd ymm{k}, m256
      - vmovaps ymm{k}, m256
      - vmovddup ymm{k}, m256
      - vmovdqa32 ymm{k}, m256
      - vmovdqa64 ymm{k}, m256
      - vmovdqu32 ymm{k}, m256
      - vmovdqu64 ymm{k}, m256
      - vmovshdup ymm{k}, m256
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
    forms:
      - vandnpd xmm{k}{z}, xmm, m128
      - vandnps xmm{k}{z}, xmm, m128
      - "{evex} vandnps xmm, xmm, m128"
      - vandpd xmm{k}{z}, xmm, m128
      - "{evex} vandpd xmm, xmm, m128"
      - vandps xmm{k}{z}, xmm, m128
      - "{evex} vandps xmm, xmm, m128"
      - vmovapd xmm{k}{z}, m128
      - vmovaps xmm{k}{z}, m128
      - vmovdqa32 xmm{k}{z}, m128
      - vmovdqa64 xmm{k}{z}, m128
      - vmovdqu32 xmm{k}{z}, m128
      - vmovupd xmm{k}{z}, m128
      - vorps xmm, xmm, m128
      - vorps xmm{k}{z}, xmm, m128
      - vpaddd xmm{k}{z}, xmm, m128
      - vpaddq xmm{k}{z}, xmm, m128
      - vpandd xmm{k}{z}, xmm, m128
      - vpandq xmm{k}, xmm, m128
      - vpord xmm{k}{z}, xmm, m128
      - vpsubd xmm{k}{z}, xmm, m128
      - vpxord xmm{k}{z}, xmm, m128
      - vpxorq xmm{k}, xmm, m128
      - vxorpd xmm{k}{z}, xmm, m128
      - vxorps xmm{k}, xmm, m128
      - vxorps xmm{k}{z}, xmm, m128
  - compute: 1*p015
    load: 1*p23A
    latency: 1
    slots: 2
    complex_decoder: 4
    throughput: 0.4
    origin: [front_end]
    forms:
      - vblendpd ymm, ymm, m256, i8
      - vblendps ymm, ymm, m256, i8
      - vmaskmovpd ymm, ymm, m256
      - vmaskmovps ymm, ymm, m256
      - vpblendd ymm, ymm, m256, i8
      - vpmaskmovd ymm, ymm, m256
      - vpmaskmovq ymm, ymm, m256
      - vpternlogq ymm{k}, ymm, m256, i8
  - compute: 3*p015
    load: 1*p23A
    latency: 2
    latencies: {4 to 1: 3}
    slots: 4
    complex_decoder: 2
    throughput: 1
    origin: [front_end]
    forms:
      - vblendvpd xmm, xmm, m128, xmm
      - vblendvpd ymm, ymm, m256, ymm
      - vblendvps xmm, xmm, m128, xmm
      - vblendvps ymm, ymm, m256, ymm
      - vpblendvb xmm, xmm, m128, xmm
      - vpblendvb ymm, ymm, m256, ymm
  - compute: 3*p015
    latency: 2
    latencies: {4 to 1: 3}
    slots: 3
    complex_decoder: 3
    throughput: 1
    origin: [front_end]
    forms:
      - vblendvpd xmm, xmm, xmm, xmm
      - vblendvpd ymm, ymm, ymm, ymm
      - vblendvps xmm, xmm, xmm, xmm
      - vblendvps ymm, ymm, ymm, ymm
      - vpblendvb xmm, xmm, xmm, xmm
      - vpblendvb ymm, ymm, ymm, ymm
  - compute: 1*p015
    load: 1*p23A
    latency: 1
    latencies: {2 to 1: 3}
    indexed: {slots: 2, decoded: 1}
    throughput: 0.33
    origin: [front_end]
    forms:
      - vbroadcastf32x2 ymm{k}, m64
      - vbroadcasti32x2 ymm{k}, m64
      - vbroadcastsd ymm{k}, m64
      - vbroadcastss ymm{k}, m32
  - compute: 1*p05
    load: 1*p23A
    latency: 1
    latencies: {2 to 1: 3}
    indexed: {slots: 2, decoded: 1}
    throughput: 0.5
    origin: [front_end]
    forms:
      - vbroadcastf32x2 zmm{k}, m64
      - vbroadcasti32x2 zmm{k}, m64
      - vbroadcastsd zmm{k}, m64
      - vbroadcastss zmm{k}, m32
  - compute: 1*p015
    load: 1*p23A
    latency: 3
    latencies: {mask to 1: 1}
    indexed: {slots: 2, decoded: 1}
    throughput: 0.33
    origin: [front_end]
    forms:
      - vbroadcastf32x2 ymm{k}{z}, m64
      - vbroadcasti32x2 ymm{k}{z}, m64
      - vbroadcastsd ymm{k}{z}, m64
      - vbroadcastss ymm{k}{z}, m32
  - compute: 1*p05
    load: 1*p23A
    latency: 3
    latencies: {mask to 1: 1}
    indexed: {slots: 2, decoded: 1}
    throughput: 0.5
    origin: [front_end]
    forms:
      - vbroadcastf32x2 zmm{k}{z}, m64
      - vbroadcasti32x2 zmm{k}{z}, m64
      - vbroadcastsd zmm{k}{z}, m64
      - vbroadcastss zmm{k}{z}, m32
  - compute: 1*p015
    load: 1*p23A
    latency: 1
    latencies: {2 to 1: 2}
    indexed: {slots: 2, decoded: 1}
    throughput: 0.33
    origin: [front_end]
    forms:
      - vbroadcastf32x4 ymm{k}, m128
      - vbroadcastf64x2 ymm{k}, m128
      - vbroadcasti32x4 ymm{k}, m128
      - vbroadcasti64x2 ymm{k}, m128
  - compute: 1*p05
    load: 1*p23A
    latency: 1
    latencies: {2 to 1: 2}
    indexed: {slots: 2, decoded: 1}
    throughput: 0.5
    origin: [front_end]
    forms:
      - vbroadcastf32x4 zmm{k}, m128
      - vbroadcastf64x2 zmm{k}, m128
      - vbroadcasti32x4 zmm{k}, m128
      - vbroadcasti64x2 zmm{k}, m128
  - compute: 1*p015
    load: 1*p23A
    latency: 2
    latencies: {mask to 1: 1}
    indexed: {slots: 2, decoded: 1}
    throughput: 0.33
    origin: [front_end]
    forms:
      - vbroadcastf32x4 ymm{k}{z}, m128
      - vbroadcastf64x2 ymm{k}{z}, m128
      - vbroadcasti32x4 ymm{k}{z}, m128
      - vbroadcasti64x2 ymm{k}{z}, m128
  - compute: 1*p05
    load: 1*p23A
    latency: 2
    latencies: {mask to 1: 1}
    indexed: {slots: 2, decoded: 1}
    throughput: 0.5
    origin: [front_end]
    forms:
      - vbroadcastf32x4 zmm{k}{z}, m128
      - vbroadcastf64x2 zmm{k}{z}, m128
      - vbroadcasti32x4 zmm{k}{z}, m128
      - vbroadcasti64x2 zmm{k}{z}, m128
  - compute: 1*p0
    load: 1*p23A
    latency: 3
    indexed: {slots: 2, decoded: 1}
    throughput: 1
    origin: [front_end]
    forms:
      - vcomish xmm, m16
      - vpabsb zmm{k}, m512
      - vpabsb zmm{k}{z}, m512
      - vpabsw zmm{k}, m512
      - vpabsw zmm{k}{z}, m512
      - vpaddsb zmm{k}, zmm, m512
      - vpaddsb zmm{k}{z}, zmm, m512
      - vpaddsw zmm{k}, zmm, m512
      - vpaddsw zmm{k}{z}, zmm, m512
      - vpaddusb zmm{k}, zmm, m512
      - vpaddusb zmm{k}{z}, zmm, m512
      - vpaddusw zmm{k}, zmm, m512
      - vpaddusw zmm{k}{z}, zmm, m512
      - vpavgb zmm{k}, zmm, m512
      - vpavgb zmm{k}{z}, zmm, m512
      - vpavgw zmm{k}, zmm, m512
      - vpavgw zmm{k}{z}, zmm, m512
      - vpmaxsb zmm{k}, zmm, m512
      - vpmaxsb zmm{k}{z}, zmm, m512
      - vpmaxsw zmm{k}, zmm, m512
      - vpmaxsw zmm{k}{z}, zmm, m512
      - vpmaxub zmm{k}, zmm, m512
      - vpmaxub zmm{k}{z}, zmm, m512
      - vpmaxuw zmm{k}, zmm, m512
      - vpmaxuw zmm{k}{z}, zmm, m512
      - vpminsb zmm{k}, zmm, m512
      - vpminsb zmm{k}{z}, zmm, m512
      - vpminsw zmm{k}, zmm, m512
      - vpminsw zmm{k}{z}, zmm, m512
      - vpminub zmm{k}, zmm, m512
      - vpminub zmm{k}{z}, zmm, m512
      - vpminuw zmm{k}, zmm, m512
      - vpminuw zmm{k}{z}, zmm, m512
      - vpshldvw zmm{k}, zmm, m512
      - vpshldvw zmm{k}{z}, zmm, m512
      - vpshrdvw zmm{k}, zmm, m512
      - vpshrdvw zmm{k}{z}, zmm, m512
      - vpsllvw zmm{k}, zmm, m512
      - vpsllvw zmm{k}{z}, zmm, m512
      - vpsravw zmm{k}, zmm, m512
      - vpsravw zmm{k}{z}, zmm, m512
      - vpsrlvw zmm{k}, zmm, m512
      - vpsrlvw zmm{k}{z}, zmm, m512
      - vpsubsb zmm{k}, zmm, m512
      - vpsubsb zmm{k}{z}, zmm, m512
      - vpsubsw zmm{k}, zmm, m512
      - vpsubsw zmm{k}{z}, zmm, m512
      - vpsubusb zmm{k}, zmm, m512
      - vpsubusb zmm{k}{z}, zmm, m512
      - vpsubusw zmm{k}, zmm, m512
      - vpsubusw zmm{k}{z}, zmm, m512
      - vucomish xmm, m16
  - compute: 2*p5
    store_address: 1*p78
    store_data: 1*p49
    latency: 3
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: [front_end]
    forms:
      - vcompresspd m128, xmm
      - vcompresspd m256, ymm
      - vcompresspd m512, zmm
      - vcompressps m128, xmm
      - vcompressps m256, ymm
      - vcompressps m512, zmm
      - vpcompressd m128, xmm
      - vpcompressd m256, ymm
      - vpcompressd m512, zmm
      - vpcompressq m128, xmm
      - vpcompressq m256, ymm
      - vpcompressq m512, zmm
  - compute: 2*p5
    latency: 3
    slots: 2
    complex_decoder: 4
    throughput: 2
    origin: [front_end]
    forms:
      - vcompresspd xmm, xmm
      - vcompresspd ymm, ymm
      - vcompresspd zmm, zmm
      - vcompressps xmm, xmm
      - vcompressps ymm, ymm
      - vcompressps zmm, zmm
      - vexpandpd xmm, xmm
      - vexpandpd ymm, ymm
      - vexpandpd zmm, zmm
      - vexpandps xmm, xmm
      - vexpandps ymm, ymm
      - vexpandps zmm, zmm
      - vpcompressb xmm, xmm
      - vpcompressb ymm, ymm
      - vpcompressb zmm, zmm
      - vpcompressd xmm, xmm
      - vpcompressd ymm, ymm
      - vpcompressd zmm, zmm
      - vpcompressq xmm, xmm
      - vpcompressq ymm, ymm
      - vpcompressq zmm, zmm
      - vpcompressw xmm, xmm
      - vpcompressw ymm, ymm
      - vpcompressw zmm, zmm
      - vpexpandb xmm, xmm
      - vpexpandb ymm, ymm
      - vpexpandb zmm, zmm
      - vpexpandd xmm, xmm
      - vpexpandd ymm, ymm
      - vpexpandd zmm, zmm
      - vpexpandq xmm, xmm
      - vpexpandq ymm, ymm
      - vpexpandq zmm, zmm
      - vpexpandw xmm, xmm
      - vpexpandw ymm, ymm
      - vpexpandw zmm, zmm
  - compute: 2*p5
    store_address: 1*p78
    store_data: 1*p49
    latency: 3
    latencies: {mask to 1: 6}
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: [front_end]
    forms:
      - vcompresspd m128{k}, xmm
      - vcompresspd m256{k}, ymm
      - vcompresspd m512{k}, zmm
      - vcompressps m128{k}, xmm
      - vcompressps m256{k}, ymm
      - vcompressps m512{k}, zmm
      - vpcompressd m128{k}, xmm
      - vpcompressd m256{k}, ymm
      - vpcompressd m512{k}, zmm
      - vpcompressq m128{k}, xmm
      - vpcompressq m256{k}, ymm
      - vpcompressq m512{k}, zmm
  - compute: 2*p5
    latency: 3
    latencies: {mask to 1: 6}
    slots: 2
    complex_decoder: 4
    throughput: 2
    origin: [front_end]
    forms:
      - vcompresspd xmm{k}, xmm
      - vcompresspd ymm{k}, ymm
      - vcompresspd zmm{k}, zmm
      - vcompresspd xmm{k}{z}, xmm
      - vcompresspd ymm{k}{z}, ymm
      - vcompresspd zmm{k}{z}, zmm
      - vcompressps xmm{k}, xmm
      - vcompressps ymm{k}, ymm
      - vcompressps zmm{k}, zmm
      - vcompressps xmm{k}{z}, xmm
      - vcompressps ymm{k}{z}, ymm
      - vcompressps zmm{k}{z}, zmm
      - vexpandpd xmm{k}, xmm
      - vexpandpd ymm{k}, ymm
      - vexpandpd zmm{k}, zmm
      - vexpandpd xmm{k}{z}, xmm
      - vexpandpd ymm{k}{z}, ymm
      - vexpandpd zmm{k}{z}, zmm
      - vexpandps xmm{k}, xmm
      - vexpandps ymm{k}, ymm
      - vexpandps zmm{k}, zmm
      - vexpandps xmm{k}{z}, xmm
      - vexpandps ymm{k}{z}, ymm
      - vexpandps zmm{k}{z}, zmm
      - vpcompressb xmm{k}, xmm
      - vpcompressb ymm{k}, ymm
      - vpcompressb zmm{k}, zmm
      - vpcompressb xmm{k}{z}, xmm
      - vpcompressb ymm{k}{z}, ymm
      - vpcompressb zmm{k}{z}, zmm
      - vpcompressd xmm{k}, xmm
      - vpcompressd ymm{k}, ymm
      - vpcompressd zmm{k}, zmm
      - vpcompressd xmm{k}{z}, xmm
      - vpcompressd ymm{k}{z}, ymm
      - vpcompressd zmm{k}{z}, zmm
      - vpcompressq xmm{k}, xmm
      - vpcompressq ymm{k}, ymm
      - vpcompressq zmm{k}, zmm
      - vpcompressq xmm{k}{z}, xmm
      - vpcompressq ymm{k}{z}, ymm
      - vpcompressq zmm{k}{z}, zmm
      - vpcompressw xmm{k}, xmm
      - vpcompressw ymm{k}, ymm
      - vpcompressw zmm{k}, zmm
      - vpcompressw xmm{k}{z}, xmm
      - vpcompressw ymm{k}{z}, ymm
      - vpcompressw zmm{k}{z}, zmm
      - vpexpandd xmm{k}, xmm
      - vpexpandd ymm{k}, ymm
      - vpexpandd zmm{k}, zmm
      - vpexpandd xmm{k}{z}, xmm
      - vpexpandd ymm{k}{z}, ymm
      - vpexpandd zmm{k}{z}, zmm
      - vpexpandq xmm{k}, xmm
      - vpexpandq ymm{k}, ymm
      - vpexpandq zmm{k}, zmm
      - vpexpandq xmm{k}{z}, xmm
      - vpexpandq ymm{k}{z}, ymm
      - vpexpandq zmm{k}{z}, zmm
  - compute: 1*p01+1*p5
    latency: 7
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtdq2pd ymm, xmm
      - "{evex} vcvtdq2pd ymm, xmm"
      - vcvtpd2dq xmm, ymm
      - vcvtpd2dq xmm{k}{z}, ymm
      - "{evex} vcvtpd2dq xmm, ymm"
      - vcvtpd2ps xmm, ymm
      - vcvtpd2ps xmm{k}{z}, ymm
      - "{evex} vcvtpd2ps xmm, ymm"
      - vcvtpd2udq xmm, ymm
      - vcvtpd2udq xmm{k}{z}, ymm
      - vcvtps2pd ymm, xmm
      - "{evex} vcvtps2pd ymm, xmm"
      - vcvtps2qq ymm, xmm
      - vcvtps2uqq ymm, xmm
      - vcvtqq2ps xmm, ymm
      - vcvtqq2ps xmm{k}{z}, ymm
      - vcvttpd2dq xmm, ymm
      - vcvttpd2dq xmm{k}{z}, ymm
      - "{evex} vcvttpd2dq xmm, ymm"
      - vcvttpd2udq xmm, ymm
      - vcvttpd2udq xmm{k}{z}, ymm
      - vcvttps2qq ymm, xmm
      - vcvttps2uqq ymm, xmm
      - vcvtudq2pd ymm, xmm
      - vcvtuqq2ps xmm, ymm
      - vcvtuqq2ps xmm{k}{z}, ymm
  - compute: 1*p0+1*p5
    latency: 7
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtdq2pd zmm, ymm
      - vcvtpd2dq ymm, zmm
      - vcvtpd2dq ymm{k}{z}, zmm
      - vcvtpd2ps ymm, zmm
      - vcvtpd2ps ymm{k}{z}, zmm
      - vcvtpd2udq ymm, zmm
      - vcvtpd2udq ymm{k}{z}, zmm
      - vcvtps2pd zmm, ymm
      - vcvtps2qq zmm, ymm
      - vcvtps2uqq zmm, ymm
      - vcvtqq2ps ymm, zmm
      - vcvtqq2ps ymm{k}{z}, zmm
      - vcvttpd2dq ymm, zmm
      - vcvttpd2dq ymm{k}{z}, zmm
      - vcvttpd2udq ymm, zmm
      - vcvttpd2udq ymm{k}{z}, zmm
      - vcvttps2qq zmm, ymm
      - vcvttps2uqq zmm, ymm
      - vcvtudq2pd zmm, ymm
      - vcvtuqq2ps ymm, zmm
      - vcvtuqq2ps ymm{k}{z}, zmm
  - compute: 1*p01
    load: 1*p23A
    latency: 4
    latencies: {2 to 1: 5}
    indexed: {slots: 2, decoded: 1}
    throughput: 0.5
    origin: [front_end]
    forms:
      - vcvtdq2pd ymm{k}, m128
      - vcvtps2qq ymm{k}, m128
      - vcvtps2uqq ymm{k}, m128
      - vcvttps2qq ymm{k}, m128
      - vcvttps2uqq ymm{k}, m128
      - vcvtudq2pd ymm{k}, m128
  - compute: 1*p01+1*p5
    latency: 4
    latencies: {2 to 1: 7}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtdq2pd ymm{k}, xmm
      - vcvtps2pd ymm{k}, xmm
      - vcvtps2qq ymm{k}, xmm
      - vcvtps2uqq ymm{k}, xmm
      - vcvttps2qq ymm{k}, xmm
      - vcvttps2uqq ymm{k}, xmm
      - vcvtudq2pd ymm{k}, xmm
  - compute: 1*p0+1*p5
    latency: 4
    latencies: {2 to 1: 7}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtdq2pd zmm{k}, ymm
      - vcvtps2pd zmm{k}, ymm
      - vcvtps2qq zmm{k}, ymm
      - vcvtps2uqq zmm{k}, ymm
      - vcvttps2qq zmm{k}, ymm
      - vcvttps2uqq zmm{k}, ymm
      - vcvtudq2pd zmm{k}, ymm
  - compute: 1*p01+1*p5
    latency: 5
    latencies: {mask to 1: 4}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtdq2pd xmm{k}{z}, xmm
      - vcvtps2pd xmm{k}{z}, xmm
      - vcvtps2qq xmm{k}{z}, xmm
      - vcvtps2uqq xmm{k}{z}, xmm
      - vcvttps2qq xmm{k}{z}, xmm
      - vcvttps2uqq xmm{k}{z}, xmm
      - vcvtudq2pd xmm{k}{z}, xmm
  - compute: 1*p01+1*p5
    latency: 7
    latencies: {mask to 1: 4}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtdq2pd ymm{k}{z}, xmm
      - vcvtps2pd ymm{k}{z}, xmm
      - vcvtps2qq ymm{k}{z}, xmm
      - vcvtps2uqq ymm{k}{z}, xmm
      - vcvttps2qq ymm{k}{z}, xmm
      - vcvttps2uqq ymm{k}{z}, xmm
      - vcvtudq2pd ymm{k}{z}, xmm
  - compute: 1*p0+1*p5
    latency: 7
    latencies: {mask to 1: 4}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtdq2pd zmm{k}{z}, ymm
      - vcvtps2pd zmm{k}{z}, ymm
      - vcvtps2qq zmm{k}{z}, ymm
      - vcvtps2uqq zmm{k}{z}, ymm
      - vcvttps2qq zmm{k}{z}, ymm
      - vcvttps2uqq zmm{k}{z}, ymm
      - vcvtudq2pd zmm{k}{z}, ymm
  - compute: 1*p01+1*p15+1*p5
    load: 1*p23A
    latency: 7
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 1
    origin: [latency, front_end]
    forms:
      - vcvtdq2ph xmm, m32{1to4}
      - vcvtudq2ph xmm, m32{1to4}
  - compute: 1*p01+1*p15+1*p5
    load: 1*p23A
    latency: 9
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 1
    origin: [latency, front_end]
    forms:
      - vcvtdq2ph xmm, m32{1to8}
      - vcvtudq2ph xmm, m32{1to8}
  - compute: 1*p01+1*p15+1*p5
    load: 1*p23A
    latency: 7
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtdq2ph xmm, m128
      - vcvtudq2ph xmm, m128
  - compute: 1*p01+1*p15+1*p5
    load: 1*p23A
    latency: 9
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtdq2ph xmm, m256
      - vcvtudq2ph xmm, m256
  - compute: 1*p01+1*p15+1*p5
    latency: 7
    slots: 3
    complex_decoder: 3
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtdq2ph xmm, xmm
      - vcvtudq2ph xmm, xmm
  - compute: 1*p01+1*p15+1*p5
    latency: 9
    slots: 3
    complex_decoder: 3
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtdq2ph xmm, ymm
      - vcvtudq2ph xmm, ymm
  - compute: 1*p0+2*p5
    load: 1*p23A
    latency: 9
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 2
    origin: [front_end]
    forms:
      - vcvtdq2ph ymm, m32{1to16}
      - vcvtdq2ph ymm, m512
      - vcvtudq2ph ymm, m32{1to16}
      - vcvtudq2ph ymm, m512
  - compute: 1*p0+2*p5
    latency: 9
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: [front_end]
    forms:
      - vcvtdq2ph ymm, zmm
      - vcvtudq2ph ymm, zmm
  - compute: 1*p01+1*p15+1*p5
    load: 1*p23A
    latency: 3
    latencies: {2 to 1: 12, mask to 1: 11}
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtdq2ph xmm{k}, m32{1to4}
      - vcvtdq2ph xmm{k}, m128
      - vcvtudq2ph xmm{k}, m32{1to4}
      - vcvtudq2ph xmm{k}, m128
  - compute: 1*p01+1*p15+1*p5
    load: 1*p23A
    latency: 5
    latencies: {2 to 1: 14, mask to 1: 13}
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtdq2ph xmm{k}, m32{1to8}
      - vcvtdq2ph xmm{k}, m256
      - vcvtudq2ph xmm{k}, m32{1to8}
      - vcvtudq2ph xmm{k}, m256
  - compute: 1*p01+1*p15+1*p5
    latency: 3
    latencies: {2 to 1: 12, mask to 1: 11}
    slots: 3
    complex_decoder: 3
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtdq2ph xmm{k}, xmm
      - vcvtudq2ph xmm{k}, xmm
  - compute: 1*p01+1*p15+1*p5
    latency: 5
    latencies: {2 to 1: 14, mask to 1: 13}
    slots: 3
    complex_decoder: 3
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtdq2ph xmm{k}, ymm
      - vcvtudq2ph xmm{k}, ymm
  - compute: 1*p0+2*p5
    load: 1*p23A
    latency: 5
    latencies: {2 to 1: 14, mask to 1: 13}
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 2
    origin: [front_end]
    forms:
      - vcvtdq2ph ymm{k}, m32{1to16}
      - vcvtdq2ph ymm{k}, m512
      - vcvtudq2ph ymm{k}, m32{1to16}
      - vcvtudq2ph ymm{k}, m512
  - compute: 1*p0+2*p5
    latency: 5
    latencies: {2 to 1: 14, mask to 1: 13}
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: [front_end]
    forms:
      - vcvtdq2ph ymm{k}, zmm
      - vcvtudq2ph ymm{k}, zmm
  - compute: 1*p01+1*p15+1*p5
    load: 1*p23A
    latency: 12
    latencies: {mask to 1: 11}
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtdq2ph xmm{k}{z}, m32{1to4}
      - vcvtdq2ph xmm{k}{z}, m128
      - vcvtudq2ph xmm{k}{z}, m32{1to4}
      - vcvtudq2ph xmm{k}{z}, m128
  - compute: 1*p01+1*p15+1*p5
    load: 1*p23A
    latency: 14
    latencies: {mask to 1: 13}
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtdq2ph xmm{k}{z}, m32{1to8}
      - vcvtdq2ph xmm{k}{z}, m256
      - vcvtudq2ph xmm{k}{z}, m32{1to8}
      - vcvtudq2ph xmm{k}{z}, m256
  - compute: 1*p01+1*p15+1*p5
    latency: 12
    latencies: {mask to 1: 11}
    slots: 3
    complex_decoder: 3
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtdq2ph xmm{k}{z}, xmm
      - vcvtudq2ph xmm{k}{z}, xmm
  - compute: 1*p01+1*p15+1*p5
    latency: 14
    latencies: {mask to 1: 13}
    slots: 3
    complex_decoder: 3
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtdq2ph xmm{k}{z}, ymm
      - vcvtudq2ph xmm{k}{z}, ymm
  - compute: 1*p0+2*p5
    load: 1*p23A
    latency: 14
    latencies: {mask to 1: 13}
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 2
    origin: [front_end]
    forms:
      - vcvtdq2ph ymm{k}{z}, m32{1to16}
      - vcvtdq2ph ymm{k}{z}, m512
      - vcvtudq2ph ymm{k}{z}, m32{1to16}
      - vcvtudq2ph ymm{k}{z}, m512
  - compute: 1*p0+2*p5
    latency: 14
    latencies: {mask to 1: 13}
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: [front_end]
    forms:
      - vcvtdq2ph ymm{k}{z}, zmm
      - vcvtudq2ph ymm{k}{z}, zmm
  - compute: 2*p01+1*p15+1*p5
    load: 1*p23A
    latency: 8
    slots: 4
    complex_decoder: 2
    indexed: {slots: 5, decoded: 4}
    throughput: 1.36
    origin: [front_end]
    forms:
      - vcvtne2ps2bf16 xmm, xmm, m32{1to4}
      - vcvtne2ps2bf16 ymm, ymm, m32{1to8}
      - vcvtne2ps2bf16 ymm, ymm, m256
  - compute: 2*p01+1*p15+1*p5
    load: 1*p23A
    latency: 8
    slots: 4
    complex_decoder: 2
    indexed: {slots: 5, decoded: 4}
    throughput: 1.35
    origin: [front_end]
    forms:
      - vcvtne2ps2bf16 xmm, xmm, m128
  - compute: 2*p01+1*p15+1*p5
    latency: 8
    slots: 4
    complex_decoder: 2
    throughput: 1.36
    origin: [front_end]
    forms:
      - vcvtne2ps2bf16 xmm, xmm, xmm
      - vcvtne2ps2bf16 ymm, ymm, ymm
  - compute: 2*p0+2*p5
    load: 1*p23A
    latency: 8
    slots: 4
    complex_decoder: 2
    indexed: {slots: 5, decoded: 4}
    throughput: 2
    origin: [front_end]
    forms:
      - vcvtne2ps2bf16 zmm, zmm, m32{1to16}
      - vcvtne2ps2bf16 zmm, zmm, m512
      - vdpbf16ps zmm, zmm, m32{1to16}
      - vdpbf16ps zmm, zmm, m512
      - vdpbf16ps zmm{k}, zmm, m32{1to16}
      - vdpbf16ps zmm{k}, zmm, m512
      - vdpbf16ps zmm{k}{z}, zmm, m32{1to16}
      - vdpbf16ps zmm{k}{z}, zmm, m512
  - compute: 2*p0+2*p5
    latency: 8
    slots: 4
    complex_decoder: 2
    throughput: 2
    origin: [front_end]
    forms:
      - vcvtne2ps2bf16 zmm, zmm, zmm
      - vdpbf16ps zmm, zmm, zmm
      - vdpbf16ps zmm{k}, zmm, zmm
      - vdpbf16ps zmm{k}{z}, zmm, zmm
  - compute: 2*p01+1*p15+1*p5
    load: 1*p23A
    latency: 5
    latencies: {2 to 1: 10, 3 to 1: 10}
    slots: 4
    complex_decoder: 2
    indexed: {slots: 5, decoded: 4}
    throughput: 1.36
    origin: [front_end]
    forms:
      - vcvtne2ps2bf16 xmm{k}, xmm, m32{1to4}
      - vcvtne2ps2bf16 xmm{k}, xmm, m128
      - vcvtne2ps2bf16 ymm{k}, ymm, m32{1to8}
      - vcvtne2ps2bf16 ymm{k}, ymm, m256
  - compute: 2*p01+1*p15+1*p5
    latency: 5
    latencies: {2 to 1: 10, 3 to 1: 10}
    slots: 4
    complex_decoder: 2
    throughput: 1.36
    origin: [front_end]
    forms:
      - vcvtne2ps2bf16 xmm{k}, xmm, xmm
      - vcvtne2ps2bf16 ymm{k}, ymm, ymm
  - compute: 2*p0+2*p5
    load: 1*p23A
    latency: 5
    latencies: {2 to 1: 10, 3 to 1: 10}
    slots: 4
    complex_decoder: 2
    indexed: {slots: 5, decoded: 4}
    throughput: 2
    origin: [front_end]
    forms:
      - vcvtne2ps2bf16 zmm{k}, zmm, m32{1to16}
      - vcvtne2ps2bf16 zmm{k}, zmm, m512
  - compute: 2*p0+2*p5
    latency: 5
    latencies: {2 to 1: 10, 3 to 1: 10}
    slots: 4
    complex_decoder: 2
    throughput: 2
    origin: [front_end]
    forms:
      - vcvtne2ps2bf16 zmm{k}, zmm, zmm
  - compute: 2*p01+1*p15+1*p5
    load: 1*p23A
    latency: 10
    latencies: {mask to 1: 5}
    slots: 4
    complex_decoder: 2
    indexed: {slots: 5, decoded: 4}
    throughput: 1.36
    origin: [front_end]
    forms:
      - vcvtne2ps2bf16 xmm{k}{z}, xmm, m32{1to4}
      - vcvtne2ps2bf16 xmm{k}{z}, xmm, m128
      - vcvtne2ps2bf16 ymm{k}{z}, ymm, m32{1to8}
      - vcvtne2ps2bf16 ymm{k}{z}, ymm, m256
  - compute: 2*p01+1*p15+1*p5
    latency: 10
    latencies: {mask to 1: 5}
    slots: 4
    complex_decoder: 2
    throughput: 1.36
    origin: [front_end]
    forms:
      - vcvtne2ps2bf16 xmm{k}{z}, xmm, xmm
      - vcvtne2ps2bf16 ymm{k}{z}, ymm, ymm
  - compute: 2*p0+2*p5
    load: 1*p23A
    latency: 10
    latencies: {mask to 1: 5}
    slots: 4
    complex_decoder: 2
    indexed: {slots: 5, decoded: 4}
    throughput: 2
    origin: [front_end]
    forms:
      - vcvtne2ps2bf16 zmm{k}{z}, zmm, m32{1to16}
      - vcvtne2ps2bf16 zmm{k}{z}, zmm, m512
  - compute: 2*p0+2*p5
    latency: 10
    latencies: {mask to 1: 5}
    slots: 4
    complex_decoder: 2
    throughput: 2
    origin: [front_end]
    forms:
      - vcvtne2ps2bf16 zmm{k}{z}, zmm, zmm
  - compute: 1*p01+1*p15+1*p5
    load: 1*p23A
    latency: 8
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtneps2bf16 xmm, m32{1to4}
      - vcvtneps2bf16 xmm, m32{1to8}
      - "{evex} vcvtneps2bf16 xmm, m128"
      - "{evex} vcvtneps2bf16 xmm, m256"
  - compute: 1*p0+2*p5
    load: 1*p23A
    latency: 8
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 2
    origin: [front_end]
    forms:
      - vcvtneps2bf16 ymm, m32{1to16}
      - vcvtneps2bf16 ymm, m512
  - compute: 1*p0+2*p5
    latency: 8
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: [front_end]
    forms:
      - vcvtneps2bf16 ymm, zmm
  - compute: 1*p01+1*p15+1*p5
    load: 1*p23A
    latency: 5
    latencies: {2 to 1: 10}
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtneps2bf16 xmm{k}, m32{1to4}
      - vcvtneps2bf16 xmm{k}, m32{1to8}
      - vcvtneps2bf16 xmm{k}, m128
      - vcvtneps2bf16 xmm{k}, m256
  - compute: 1*p01+1*p15+1*p5
    latency: 5
    latencies: {2 to 1: 10}
    slots: 3
    complex_decoder: 3
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtneps2bf16 xmm{k}, xmm
      - vcvtneps2bf16 xmm{k}, ymm
  - compute: 1*p0+2*p5
    load: 1*p23A
    latency: 5
    latencies: {2 to 1: 10}
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 2
    origin: [front_end]
    forms:
      - vcvtneps2bf16 ymm{k}, m32{1to16}
      - vcvtneps2bf16 ymm{k}, m512
  - compute: 1*p0+2*p5
    latency: 5
    latencies: {2 to 1: 10}
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: [front_end]
    forms:
      - vcvtneps2bf16 ymm{k}, zmm
  - compute: 1*p01+1*p15+1*p5
    load: 1*p23A
    latency: 10
    latencies: {mask to 1: 5}
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtneps2bf16 xmm{k}{z}, m32{1to4}
      - vcvtneps2bf16 xmm{k}{z}, m32{1to8}
      - vcvtneps2bf16 xmm{k}{z}, m128
      - vcvtneps2bf16 xmm{k}{z}, m256
  - compute: 1*p01+1*p15+1*p5
    latency: 10
    latencies: {mask to 1: 5}
    slots: 3
    complex_decoder: 3
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtneps2bf16 xmm{k}{z}, xmm
      - vcvtneps2bf16 xmm{k}{z}, ymm
  - compute: 1*p0+2*p5
    load: 1*p23A
    latency: 10
    latencies: {mask to 1: 5}
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 2
    origin: [front_end]
    forms:
      - vcvtneps2bf16 ymm{k}{z}, m32{1to16}
      - vcvtneps2bf16 ymm{k}{z}, m512
  - compute: 1*p0+2*p5
    latency: 10
    latencies: {mask to 1: 5}
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: [front_end]
    forms:
      - vcvtneps2bf16 ymm{k}{z}, zmm
  - compute: 1*p01+1*p15+1*p5
    latency: 8
    slots: 3
    complex_decoder: 3
    throughput: 1
    origin: [front_end]
    forms:
      - "{evex} vcvtneps2bf16 xmm, xmm"
      - "{evex} vcvtneps2bf16 xmm, ymm"
  - compute: 1*p01+1*p5
    load: 1*p23A
    latency: 7
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtpd2dq xmm, m64{1to4}
      - vcvtpd2dq xmm, m256
      - vcvtpd2dq xmm{k}{z}, m64{1to4}
      - vcvtpd2dq xmm{k}{z}, m256
      - "{evex} vcvtpd2dq xmm, m256"
      - vcvtpd2ps xmm, m64{1to4}
      - vcvtpd2ps xmm, m256
      - vcvtpd2ps xmm{k}{z}, m64{1to4}
      - vcvtpd2ps xmm{k}{z}, m256
      - "{evex} vcvtpd2ps xmm, m256"
      - vcvtpd2udq xmm, m64{1to4}
      - vcvtpd2udq xmm, m256
      - vcvtpd2udq xmm{k}{z}, m64{1to4}
      - vcvtpd2udq xmm{k}{z}, m256
      - vcvtqq2ps xmm, m64{1to4}
      - vcvtqq2ps xmm, m256
      - vcvtqq2ps xmm{k}{z}, m64{1to4}
      - vcvtqq2ps xmm{k}{z}, m256
      - vcvttpd2dq xmm, m64{1to4}
      - vcvttpd2dq xmm, m256
      - vcvttpd2dq xmm{k}{z}, m64{1to4}
      - vcvttpd2dq xmm{k}{z}, m256
      - "{evex} vcvttpd2dq xmm, m256"
      - vcvttpd2udq xmm, m64{1to4}
      - vcvttpd2udq xmm, m256
      - vcvttpd2udq xmm{k}{z}, m64{1to4}
      - vcvttpd2udq xmm{k}{z}, m256
      - vcvtuqq2ps xmm, m64{1to4}
      - vcvtuqq2ps xmm, m256
      - vcvtuqq2ps xmm{k}{z}, m64{1to4}
      - vcvtuqq2ps xmm{k}{z}, m256
  - compute: 1*p0+1*p5
    load: 1*p23A
    latency: 7
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: [front_end]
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
      - vcvtps2pd zmm, m32{1to8}
      - vcvtps2pd zmm, m256
      - vcvtps2qq zmm, m32{1to8}
      - vcvtps2qq zmm, m256
      - vcvtps2uqq zmm, m32{1to8}
      - vcvtps2uqq zmm, m256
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
      - vcvttps2qq zmm, m32{1to8}
      - vcvttps2qq zmm, m256
      - vcvttps2uqq zmm, m32{1to8}
      - vcvttps2uqq zmm, m256
      - vcvtuqq2ps ymm, m64{1to8}
      - vcvtuqq2ps ymm, m512
      - vcvtuqq2ps ymm{k}{z}, m64{1to8}
      - vcvtuqq2ps ymm{k}{z}, m512
  - compute: 1*p01+1*p5
    load: 1*p23A
    latency: 5
    latencies: {1 to 1: 1}
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtpd2dq xmm{k}, m64{1to2}
      - vcvtpd2dq xmm{k}, m128
      - vcvtpd2ps xmm{k}, m64{1to2}
      - vcvtpd2ps xmm{k}, m128
      - vcvtpd2udq xmm{k}, m64{1to2}
      - vcvtpd2udq xmm{k}, m128
      - vcvtqq2ps xmm{k}, m64{1to2}
      - vcvtqq2ps xmm{k}, m128
      - vcvttpd2dq xmm{k}, m64{1to2}
      - vcvttpd2dq xmm{k}, m128
      - vcvttpd2udq xmm{k}, m64{1to2}
      - vcvttpd2udq xmm{k}, m128
      - vcvtuqq2ps xmm{k}, m64{1to2}
      - vcvtuqq2ps xmm{k}, m128
  - compute: 1*p01+1*p5
    load: 1*p23A
    latency: 7
    latencies: {1 to 1: 3}
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtpd2dq xmm{k}, m64{1to4}
      - vcvtpd2dq xmm{k}, m256
      - vcvtpd2ps xmm{k}, m64{1to4}
      - vcvtpd2ps xmm{k}, m256
      - vcvtpd2udq xmm{k}, m64{1to4}
      - vcvtpd2udq xmm{k}, m256
      - vcvtqq2ps xmm{k}, m64{1to4}
      - vcvtqq2ps xmm{k}, m256
      - vcvttpd2dq xmm{k}, m64{1to4}
      - vcvttpd2dq xmm{k}, m256
      - vcvttpd2udq xmm{k}, m64{1to4}
      - vcvttpd2udq xmm{k}, m256
      - vcvtuqq2ps xmm{k}, m64{1to4}
      - vcvtuqq2ps xmm{k}, m256
  - compute: 1*p01+1*p5
    latency: 5
    latencies: {1 to 1: 1}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtpd2dq xmm{k}, xmm
      - vcvtpd2ps xmm{k}, xmm
      - vcvtpd2udq xmm{k}, xmm
      - vcvtqq2ps xmm{k}, xmm
      - vcvttpd2dq xmm{k}, xmm
      - vcvttpd2udq xmm{k}, xmm
      - vcvtuqq2ps xmm{k}, xmm
  - compute: 1*p01+1*p5
    latency: 7
    latencies: {1 to 1: 3}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtpd2dq xmm{k}, ymm
      - vcvtpd2ps xmm{k}, ymm
      - vcvtpd2udq xmm{k}, ymm
      - vcvtqq2ps xmm{k}, ymm
      - vcvttpd2dq xmm{k}, ymm
      - vcvttpd2udq xmm{k}, ymm
      - vcvtuqq2ps xmm{k}, ymm
  - compute: 1*p0+1*p5
    load: 1*p23A
    latency: 7
    latencies: {1 to 1: 3}
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: [front_end]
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
  - compute: 1*p0+1*p5
    latency: 7
    latencies: {1 to 1: 3}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtpd2dq ymm{k}, zmm
      - vcvtpd2ps ymm{k}, zmm
      - vcvtpd2udq ymm{k}, zmm
      - vcvtqq2ps ymm{k}, zmm
      - vcvttpd2dq ymm{k}, zmm
      - vcvttpd2udq ymm{k}, zmm
      - vcvtuqq2ps ymm{k}, zmm
  - compute: 2*p01+1*p015+1*p06+2*p5
    load: 1*p23A
    latency: 12
    busy: 4*serial
    slots: 6
    decoded: 3
    microcode: 3
    complex_decoder: 0
    indexed: {slots: 7, decoded: 3}
    throughput: 4
    origin: [front_end]
    forms:
      - vcvtpd2ph xmm, m64{1to2}
      - vcvtpd2ph xmm, m128
  - compute: 2*p01+1*p06+2*p5
    load: 1*p23A
    latency: 14
    busy: 4*serial
    slots: 5
    decoded: 3
    microcode: 2
    complex_decoder: 0
    indexed: {slots: 6, decoded: 3}
    throughput: 4
    origin: [front_end]
    forms:
      - vcvtpd2ph xmm, m64{1to4}
  - compute: 2*p0+1*p06+2*p5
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
    forms:
      - vcvtpd2ph xmm, m64{1to8}
      - vcvtph2pd zmm, m128
  - compute: 2*p01+1*p06+2*p5
    load: 1*p23A
    latency: 13
    busy: 4*serial
    slots: 5
    decoded: 3
    microcode: 2
    complex_decoder: 0
    indexed: {slots: 6, decoded: 3}
    throughput: 4
    origin: [front_end]
    forms:
      - vcvtpd2ph xmm, m256
  - compute: 2*p0+1*p06+2*p5
    load: 1*p23A
    latency: 15
    busy: 4*serial
    slots: 5
    decoded: 3
    microcode: 2
    complex_decoder: 0
    indexed: {slots: 6, decoded: 3}
    throughput: 4
    origin: [front_end]
    forms:
      - vcvtpd2ph xmm, m512
      - vcvtph2pd zmm, m16{1to8}
  - compute: 2*p01+1*p015+2*p5
    latency: 12
    slots: 5
    decoded: 3
    microcode: 2
    complex_decoder: 0
    throughput: 2
    origin: [front_end]
    forms:
      - vcvtpd2ph xmm, xmm
  - compute: 2*p01+2*p5
    latency: 13
    slots: 4
    complex_decoder: 2
    throughput: 2
    origin: [front_end]
    forms:
      - vcvtpd2ph xmm, ymm
  - compute: 2*p0+2*p5
    latency: 15
    slots: 4
    complex_decoder: 2
    throughput: 2
    origin: [front_end]
    forms:
      - vcvtpd2ph xmm, zmm
      - vcvtph2pd zmm, xmm
  - compute: 2*p01+1*p015+1*p06+2*p5
    load: 1*p23A
    latency: 15
    latencies: {1 to 1: 5}
    busy: 4*serial
    slots: 6
    decoded: 3
    microcode: 3
    complex_decoder: 0
    indexed: {slots: 7, decoded: 3}
    throughput: 4
    origin: [front_end]
    forms:
      - vcvtpd2ph xmm{k}, m64{1to2}
      - vcvtpd2ph xmm{k}, m128
  - compute: 2*p01+1*p06+2*p5
    load: 1*p23A
    latency: 4
    latencies: {2 to 1: 17, mask to 1: 16}
    busy: 4*serial
    slots: 5
    decoded: 3
    microcode: 2
    complex_decoder: 0
    indexed: {slots: 6, decoded: 3}
    throughput: 4
    origin: [front_end]
    forms:
      - vcvtpd2ph xmm{k}, m64{1to4}
  - compute: 2*p0+1*p06+2*p5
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
    forms:
      - vcvtpd2ph xmm{k}, m64{1to8}
  - compute: 2*p01+1*p06+2*p5
    load: 1*p23A
    latency: 16
    latencies: {1 to 1: 4}
    busy: 4*serial
    slots: 5
    decoded: 3
    microcode: 2
    complex_decoder: 0
    indexed: {slots: 6, decoded: 3}
    throughput: 4
    origin: [front_end]
    forms:
      - vcvtpd2ph xmm{k}, m256
  - compute: 2*p0+1*p06+2*p5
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
    forms:
      - vcvtpd2ph xmm{k}, m512
  - compute: 2*p01+1*p015+2*p5
    latency: 15
    latencies: {1 to 1: 5}
    slots: 5
    decoded: 3
    microcode: 2
    complex_decoder: 0
    throughput: 2
    origin: [front_end]
    forms:
      - vcvtpd2ph xmm{k}, xmm
  - compute: 2*p01+2*p5
    latency: 16
    latencies: {1 to 1: 4}
    slots: 4
    complex_decoder: 2
    throughput: 2
    origin: [front_end]
    forms:
      - vcvtpd2ph xmm{k}, ymm
  - compute: 2*p0+2*p5
    latency: 18
    latencies: {1 to 1: 6}
    slots: 4
    complex_decoder: 2
    throughput: 2
    origin: [front_end]
    forms:
      - vcvtpd2ph xmm{k}, zmm
  - compute: 2*p01+1*p015+1*p06+2*p5
    load: 1*p23A
    latency: 15
    busy: 4*serial
    slots: 6
    decoded: 3
    microcode: 3
    complex_decoder: 0
    indexed: {slots: 7, decoded: 3}
    throughput: 4
    origin: [front_end]
    forms:
      - vcvtpd2ph xmm{k}{z}, m64{1to2}
      - vcvtpd2ph xmm{k}{z}, m128
  - compute: 2*p01+1*p06+2*p5
    load: 1*p23A
    latency: 17
    latencies: {mask to 1: 16}
    busy: 4*serial
    slots: 5
    decoded: 3
    microcode: 2
    complex_decoder: 0
    indexed: {slots: 6, decoded: 3}
    throughput: 4
    origin: [front_end]
    forms:
      - vcvtpd2ph xmm{k}{z}, m64{1to4}
  - compute: 2*p0+1*p06+2*p5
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
    forms:
      - vcvtpd2ph xmm{k}{z}, m64{1to8}
  - compute: 2*p01+1*p06+2*p5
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
    forms:
      - vcvtpd2ph xmm{k}{z}, m256
  - compute: 2*p0+1*p06+2*p5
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
    forms:
      - vcvtpd2ph xmm{k}{z}, m512
  - compute: 2*p01+1*p015+2*p5
    latency: 15
    slots: 5
    decoded: 3
    microcode: 2
    complex_decoder: 0
    throughput: 2
    origin: [front_end]
    forms:
      - vcvtpd2ph xmm{k}{z}, xmm
  - compute: 2*p01+2*p5
    latency: 16
    slots: 4
    complex_decoder: 2
    throughput: 2
    origin: [front_end]
    forms:
      - vcvtpd2ph xmm{k}{z}, ymm
  - compute: 2*p0+2*p5
    latency: 18
    slots: 4
    complex_decoder: 2
    throughput: 2
    origin: [front_end]
    forms:
      - vcvtpd2ph xmm{k}{z}, zmm
  - compute: 1*p0+1*p5
    load: 1*p23A
    latency: 8
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtph2dq zmm, m16{1to16}
      - vcvtph2dq zmm, m256
      - vcvtph2ps zmm, m256
      - vcvtph2psx zmm, m16{1to16}
      - vcvtph2psx zmm, m256
      - vcvtph2udq zmm, m16{1to16}
      - vcvtph2udq zmm, m256
      - vcvtps2phx ymm, m32{1to16}
      - vcvtps2phx ymm, m512
      - vcvttph2dq zmm, m16{1to16}
      - vcvttph2dq zmm, m256
      - vcvttph2udq zmm, m16{1to16}
      - vcvttph2udq zmm, m256
      - vpshufbitqmb k{k}, xmm, m128
      - vpshufbitqmb k{k}, ymm, m256
      - vpshufbitqmb k{k}, zmm, m512
  - compute: 1*p0+1*p5
    latency: 8
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtph2dq zmm, ymm
      - vcvtph2ps zmm, ymm
      - vcvtph2psx zmm, ymm
      - vcvtph2udq zmm, ymm
      - vcvtps2ph ymm, zmm, i8
      - vcvtps2phx ymm, zmm
      - vcvttph2dq zmm, ymm
      - vcvttph2udq zmm, ymm
      - vpshufbitqmb k{k}, xmm, xmm
      - vpshufbitqmb k{k}, ymm, ymm
      - vpshufbitqmb k{k}, zmm, zmm
  - compute: 1*p01+1*p5
    load: 1*p23A
    latency: 7
    latencies: {2 to 1: 11}
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtph2dq xmm{k}, m16{1to4}
      - vcvtph2dq xmm{k}, m64
      - vcvtph2dq ymm{k}, m16{1to8}
      - vcvtph2dq ymm{k}, m128
      - vcvtph2udq xmm{k}, m16{1to4}
      - vcvtph2udq xmm{k}, m64
      - vcvtph2udq ymm{k}, m16{1to8}
      - vcvtph2udq ymm{k}, m128
      - vcvttph2dq xmm{k}, m16{1to4}
      - vcvttph2dq xmm{k}, m64
      - vcvttph2dq ymm{k}, m16{1to8}
      - vcvttph2dq ymm{k}, m128
      - vcvttph2udq xmm{k}, m16{1to4}
      - vcvttph2udq xmm{k}, m64
      - vcvttph2udq ymm{k}, m16{1to8}
      - vcvttph2udq ymm{k}, m128
  - compute: 1*p01+1*p5
    latency: 7
    latencies: {2 to 1: 11}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtph2dq xmm{k}, xmm
      - vcvtph2dq ymm{k}, xmm
      - vcvtph2ps ymm{k}, xmm
      - vcvtph2udq xmm{k}, xmm
      - vcvtph2udq ymm{k}, xmm
      - vcvttph2dq xmm{k}, xmm
      - vcvttph2dq ymm{k}, xmm
      - vcvttph2udq xmm{k}, xmm
      - vcvttph2udq ymm{k}, xmm
  - compute: 1*p0+1*p5
    load: 1*p23A
    latency: 7
    latencies: {2 to 1: 11}
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtph2dq zmm{k}, m16{1to16}
      - vcvtph2dq zmm{k}, m256
      - vcvtph2udq zmm{k}, m16{1to16}
      - vcvtph2udq zmm{k}, m256
      - vcvttph2dq zmm{k}, m16{1to16}
      - vcvttph2dq zmm{k}, m256
      - vcvttph2udq zmm{k}, m16{1to16}
      - vcvttph2udq zmm{k}, m256
  - compute: 1*p0+1*p5
    latency: 7
    latencies: {2 to 1: 11}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtph2dq zmm{k}, ymm
      - vcvtph2ps zmm{k}, ymm
      - vcvtph2udq zmm{k}, ymm
      - vcvttph2dq zmm{k}, ymm
      - vcvttph2udq zmm{k}, ymm
  - compute: 1*p01+1*p5
    load: 1*p23A
    latency: 11
    latencies: {mask to 1: 7}
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtph2dq xmm{k}{z}, m16{1to4}
      - vcvtph2dq xmm{k}{z}, m64
      - vcvtph2dq ymm{k}{z}, m16{1to8}
      - vcvtph2dq ymm{k}{z}, m128
      - vcvtph2udq xmm{k}{z}, m16{1to4}
      - vcvtph2udq xmm{k}{z}, m64
      - vcvtph2udq ymm{k}{z}, m16{1to8}
      - vcvtph2udq ymm{k}{z}, m128
      - vcvttph2dq xmm{k}{z}, m16{1to4}
      - vcvttph2dq xmm{k}{z}, m64
      - vcvttph2dq ymm{k}{z}, m16{1to8}
      - vcvttph2dq ymm{k}{z}, m128
      - vcvttph2udq xmm{k}{z}, m16{1to4}
      - vcvttph2udq xmm{k}{z}, m64
      - vcvttph2udq ymm{k}{z}, m16{1to8}
      - vcvttph2udq ymm{k}{z}, m128
  - compute: 1*p01+1*p5
    latency: 11
    latencies: {mask to 1: 7}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtph2dq xmm{k}{z}, xmm
      - vcvtph2dq ymm{k}{z}, xmm
      - vcvtph2ps ymm{k}{z}, xmm
      - vcvtph2udq xmm{k}{z}, xmm
      - vcvtph2udq ymm{k}{z}, xmm
      - vcvttph2dq xmm{k}{z}, xmm
      - vcvttph2dq ymm{k}{z}, xmm
      - vcvttph2udq xmm{k}{z}, xmm
      - vcvttph2udq ymm{k}{z}, xmm
  - compute: 1*p0+1*p5
    load: 1*p23A
    latency: 11
    latencies: {mask to 1: 7}
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtph2dq zmm{k}{z}, m16{1to16}
      - vcvtph2dq zmm{k}{z}, m256
      - vcvtph2udq zmm{k}{z}, m16{1to16}
      - vcvtph2udq zmm{k}{z}, m256
      - vcvttph2dq zmm{k}{z}, m16{1to16}
      - vcvttph2dq zmm{k}{z}, m256
      - vcvttph2udq zmm{k}{z}, m16{1to16}
      - vcvttph2udq zmm{k}{z}, m256
  - compute: 1*p0+1*p5
    latency: 11
    latencies: {mask to 1: 7}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtph2dq zmm{k}{z}, ymm
      - vcvtph2ps zmm{k}{z}, ymm
      - vcvtph2udq zmm{k}{z}, ymm
      - vcvttph2dq zmm{k}{z}, ymm
      - vcvttph2udq zmm{k}{z}, ymm
  - compute: 2*p01+1*p015+1*p06+2*p5
    load: 1*p23A
    latency: 16
    busy: 4*serial
    slots: 6
    decoded: 3
    microcode: 3
    complex_decoder: 0
    indexed: {slots: 7, decoded: 3}
    throughput: 4
    origin: [front_end]
    forms:
      - vcvtph2pd xmm, m16{1to2}
      - vcvtph2pd xmm, m32
  - compute: 2*p01+1*p015+1*p06+2*p5
    latency: 16
    busy: 4*serial
    slots: 6
    decoded: 3
    microcode: 3
    complex_decoder: 0
    throughput: 4
    origin: [front_end]
    forms:
      - vcvtph2pd xmm, xmm
  - compute: 2*p01+2*p5
    load: 1*p23A
    latency: 15
    slots: 4
    complex_decoder: 2
    indexed: {slots: 5, decoded: 4}
    throughput: 2
    origin: [front_end]
    forms:
      - vcvtph2pd ymm, m16{1to4}
      - vcvtph2pd ymm, m64
  - compute: 2*p01+2*p5
    latency: 15
    slots: 4
    complex_decoder: 2
    throughput: 2
    origin: [front_end]
    forms:
      - vcvtph2pd ymm, xmm
  - compute: 2*p01+1*p015+1*p06+2*p5
    load: 1*p23A
    latency: 19
    latencies: {1 to 1: 4}
    busy: 4*serial
    slots: 6
    decoded: 3
    microcode: 3
    complex_decoder: 0
    indexed: {slots: 7, decoded: 3}
    throughput: 4
    origin: [front_end]
    forms:
      - vcvtph2pd xmm{k}, m16{1to2}
      - vcvtph2pd xmm{k}, m32
  - compute: 2*p01+1*p015+1*p06+2*p5
    latency: 19
    latencies: {1 to 1: 4}
    busy: 4*serial
    slots: 6
    decoded: 3
    microcode: 3
    complex_decoder: 0
    throughput: 4
    origin: [front_end]
    forms:
      - vcvtph2pd xmm{k}, xmm
  - compute: 2*p01+2*p5
    load: 1*p23A
    latency: 18
    latencies: {1 to 1: 4}
    slots: 4
    complex_decoder: 2
    indexed: {slots: 5, decoded: 4}
    throughput: 2
    origin: [front_end]
    forms:
      - vcvtph2pd ymm{k}, m16{1to4}
      - vcvtph2pd ymm{k}, m64
  - compute: 2*p01+2*p5
    latency: 18
    latencies: {1 to 1: 4}
    slots: 4
    complex_decoder: 2
    throughput: 2
    origin: [front_end]
    forms:
      - vcvtph2pd ymm{k}, xmm
  - compute: 2*p0+1*p06+2*p5
    load: 1*p23A
    latency: 4
    latencies: {2 to 1: 18, mask to 1: 15}
    busy: 4*serial
    slots: 5
    decoded: 3
    microcode: 2
    complex_decoder: 0
    indexed: {slots: 6, decoded: 3}
    throughput: 4
    origin: [front_end]
    forms:
      - vcvtph2pd zmm{k}, m16{1to8}
  - compute: 2*p0+1*p06+2*p5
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
    forms:
      - vcvtph2pd zmm{k}, m128
  - compute: 2*p0+2*p5
    latency: 4
    latencies: {2 to 1: 18, mask to 1: 15}
    slots: 4
    complex_decoder: 2
    throughput: 2
    origin: [front_end]
    forms:
      - vcvtph2pd zmm{k}, xmm
  - compute: 2*p01+1*p015+1*p06+2*p5
    load: 1*p23A
    latency: 19
    busy: 4*serial
    slots: 6
    decoded: 3
    microcode: 3
    complex_decoder: 0
    indexed: {slots: 7, decoded: 3}
    throughput: 4
    origin: [front_end]
    forms:
      - vcvtph2pd xmm{k}{z}, m16{1to2}
      - vcvtph2pd xmm{k}{z}, m32
  - compute: 2*p01+1*p015+1*p06+2*p5
    latency: 19
    busy: 4*serial
    slots: 6
    decoded: 3
    microcode: 3
    complex_decoder: 0
    throughput: 4
    origin: [front_end]
    forms:
      - vcvtph2pd xmm{k}{z}, xmm
  - compute: 2*p01+2*p5
    load: 1*p23A
    latency: 18
    slots: 4
    complex_decoder: 2
    indexed: {slots: 5, decoded: 4}
    throughput: 2
    origin: [front_end]
    forms:
      - vcvtph2pd ymm{k}{z}, m16{1to4}
      - vcvtph2pd ymm{k}{z}, m64
  - compute: 2*p01+2*p5
    latency: 18
    slots: 4
    complex_decoder: 2
    throughput: 2
    origin: [front_end]
    forms:
      - vcvtph2pd ymm{k}{z}, xmm
  - compute: 2*p0+1*p06+2*p5
    load: 1*p23A
    latency: 18
    latencies: {mask to 1: 15}
    busy: 4*serial
    slots: 5
    decoded: 3
    microcode: 2
    complex_decoder: 0
    indexed: {slots: 6, decoded: 3}
    throughput: 4
    origin: [front_end]
    forms:
      - vcvtph2pd zmm{k}{z}, m16{1to8}
  - compute: 2*p0+1*p06+2*p5
    load: 1*p23A
    latency: 19
    latencies: {mask to 1: 15}
    busy: 4*serial
    slots: 5
    decoded: 3
    microcode: 2
    complex_decoder: 0
    indexed: {slots: 6, decoded: 3}
    throughput: 4
    origin: [front_end]
    forms:
      - vcvtph2pd zmm{k}{z}, m128
  - compute: 2*p0+2*p5
    latency: 18
    latencies: {mask to 1: 15}
    slots: 4
    complex_decoder: 2
    throughput: 2
    origin: [front_end]
    forms:
      - vcvtph2pd zmm{k}{z}, xmm
  - compute: 1*p01
    load: 1*p23A
    latency: 5
    complex_decoder: 5
    indexed: {slots: 2, decoded: 1}
    throughput: 0.5
    origin: [front_end]
    forms:
      - vcvtph2ps xmm, m64
      - vcvtph2ps ymm, m128
      - "{evex} vcvtph2ps xmm, m64"
      - "{evex} vcvtph2ps ymm, m128"
      - vcvtps2pd ymm, m128
      - "{evex} vcvtps2pd ymm, m128"
  - compute: 1*p01
    load: 1*p23A
    latency: 7
    latencies: {mask to 1: 6}
    complex_decoder: 5
    indexed: {slots: 2, decoded: 1}
    throughput: 0.5
    origin: [front_end]
    forms:
      - vcvtph2ps xmm{k}, m64
      - vcvtph2ps ymm{k}, m128
  - compute: 1*p01+1*p5
    latency: 7
    latencies: {2 to 1: 9}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtph2ps xmm{k}, xmm
  - compute: 1*p0+1*p5
    load: 1*p23A
    latency: 7
    latencies: {2 to 1: 11, mask to 1: 8}
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtph2ps zmm{k}, m256
  - compute: 1*p01
    load: 1*p23A
    latency: 7
    complex_decoder: 5
    indexed: {slots: 2, decoded: 1}
    throughput: 0.5
    origin: [front_end]
    forms:
      - vcvtph2ps xmm{k}{z}, m64
      - vcvtph2ps ymm{k}{z}, m128
  - compute: 1*p01+1*p5
    latency: 9
    latencies: {mask to 1: 7}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtph2ps xmm{k}{z}, xmm
  - compute: 1*p0+1*p5
    load: 1*p23A
    latency: 11
    latencies: {mask to 1: 8}
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtph2ps zmm{k}{z}, m256
  - compute: 1*p01+1*p5
    load: 1*p23A
    latency: 6
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtph2psx xmm, m16{1to4}
      - vcvtph2psx xmm, m64
      - vcvtps2phx xmm, m128
  - compute: 1*p01+1*p5
    load: 1*p23A
    latency: 7
    latencies: {2 to 1: 9, mask to 1: 8}
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtph2psx xmm{k}, m16{1to4}
      - vcvtph2psx xmm{k}, m64
  - compute: 1*p01+1*p5
    latency: 7
    latencies: {2 to 1: 9, mask to 1: 8}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtph2psx xmm{k}, xmm
  - compute: 1*p01+1*p5
    load: 1*p23A
    latency: 7
    latencies: {2 to 1: 11, mask to 1: 10}
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtph2psx ymm{k}, m16{1to8}
      - vcvtph2psx ymm{k}, m128
  - compute: 1*p01+1*p5
    latency: 7
    latencies: {2 to 1: 11, mask to 1: 10}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtph2psx ymm{k}, xmm
  - compute: 1*p0+1*p5
    load: 1*p23A
    latency: 7
    latencies: {2 to 1: 11, mask to 1: 10}
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtph2psx zmm{k}, m16{1to16}
      - vcvtph2psx zmm{k}, m256
  - compute: 1*p0+1*p5
    latency: 7
    latencies: {2 to 1: 11, mask to 1: 10}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtph2psx zmm{k}, ymm
  - compute: 1*p01+1*p5
    load: 1*p23A
    latency: 9
    latencies: {mask to 1: 8}
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtph2psx xmm{k}{z}, m16{1to4}
      - vcvtph2psx xmm{k}{z}, m64
      - vcvtps2phx xmm{k}{z}, m32{1to4}
      - vcvtps2phx xmm{k}{z}, m128
  - compute: 1*p01+1*p5
    latency: 9
    latencies: {mask to 1: 8}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtph2psx xmm{k}{z}, xmm
      - vcvtps2ph xmm{k}{z}, xmm, i8
      - vcvtps2phx xmm{k}{z}, xmm
  - compute: 1*p01+1*p5
    load: 1*p23A
    latency: 11
    latencies: {mask to 1: 10}
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtph2psx ymm{k}{z}, m16{1to8}
      - vcvtph2psx ymm{k}{z}, m128
      - vcvtps2phx xmm{k}{z}, m32{1to8}
      - vcvtps2phx xmm{k}{z}, m256
  - compute: 1*p01+1*p5
    latency: 11
    latencies: {mask to 1: 10}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtph2psx ymm{k}{z}, xmm
      - vcvtps2ph xmm{k}{z}, ymm, i8
      - vcvtps2phx xmm{k}{z}, ymm
  - compute: 1*p0+1*p5
    load: 1*p23A
    latency: 11
    latencies: {mask to 1: 10}
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtph2psx zmm{k}{z}, m16{1to16}
      - vcvtph2psx zmm{k}{z}, m256
      - vcvtps2phx ymm{k}{z}, m32{1to16}
      - vcvtps2phx ymm{k}{z}, m512
  - compute: 1*p0+1*p5
    latency: 11
    latencies: {mask to 1: 10}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtph2psx zmm{k}{z}, ymm
      - vcvtps2ph ymm{k}{z}, zmm, i8
      - vcvtps2phx ymm{k}{z}, zmm
  - compute: 1*p01+2*p015+1*p06+1*p5
    load: 1*p23A
    latency: 10
    busy: 4*serial
    slots: 5
    decoded: 3
    microcode: 2
    complex_decoder: 0
    indexed: {slots: 6, decoded: 3}
    throughput: 4
    origin: [front_end]
    forms:
      - vcvtph2qq xmm, m16{1to2}
      - vcvtph2qq xmm, m32
      - vcvtph2qq ymm, m16{1to4}
      - vcvtph2qq ymm, m64
      - vcvtph2uqq xmm, m16{1to2}
      - vcvtph2uqq xmm, m32
      - vcvtph2uqq ymm, m16{1to4}
      - vcvtph2uqq ymm, m64
      - vcvttph2qq xmm, m16{1to2}
      - vcvttph2qq xmm, m32
      - vcvttph2qq ymm, m16{1to4}
      - vcvttph2qq ymm, m64
      - vcvttph2uqq xmm, m16{1to2}
      - vcvttph2uqq xmm, m32
      - vcvttph2uqq ymm, m16{1to4}
      - vcvttph2uqq ymm, m64
  - compute: 1*p01+2*p015+1*p5
    latency: 10
    busy: 1.5*serial
    slots: 4
    complex_decoder: 2
    throughput: 1.48
    origin: [front_end]
    forms:
      - vcvtph2qq xmm, xmm
      - vcvtph2qq ymm, xmm
      - vcvtph2uqq xmm, xmm
      - vcvtph2uqq ymm, xmm
      - vcvttph2qq xmm, xmm
      - vcvttph2qq ymm, xmm
      - vcvttph2uqq xmm, xmm
      - vcvttph2uqq ymm, xmm
  - compute: 1*p0+2*p05+1*p06+1*p5
    load: 1*p23A
    latency: 10
    busy: 4*serial
    slots: 5
    decoded: 3
    microcode: 2
    complex_decoder: 0
    indexed: {slots: 6, decoded: 3}
    throughput: 4
    origin: [front_end]
    forms:
      - vcvtph2qq zmm, m16{1to8}
      - vcvtph2uqq zmm, m16{1to8}
      - vcvttph2qq zmm, m16{1to8}
      - vcvttph2uqq zmm, m16{1to8}
  - compute: 1*p0+2*p05+1*p06+1*p5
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
    forms:
      - vcvtph2qq zmm, m128
      - vcvtph2uqq zmm, m128
      - vcvttph2qq zmm, m128
      - vcvttph2uqq zmm, m128
  - compute: 1*p0+2*p05+1*p5
    latency: 10
    slots: 4
    complex_decoder: 2
    throughput: 2.06
    origin: [front_end]
    forms:
      - vcvtph2qq zmm, xmm
      - vcvtph2uqq zmm, xmm
      - vcvttph2qq zmm, xmm
      - vcvttph2uqq zmm, xmm
  - compute: 1*p01+2*p015+1*p06+1*p5
    load: 1*p23A
    latency: 2
    latencies: {2 to 1: 10, mask to 1: 7}
    busy: 4*serial
    slots: 5
    decoded: 3
    microcode: 2
    complex_decoder: 0
    indexed: {slots: 6, decoded: 3}
    throughput: 4
    origin: [front_end]
    forms:
      - vcvtph2qq xmm{k}, m16{1to2}
      - vcvtph2qq xmm{k}, m32
      - vcvtph2qq ymm{k}, m16{1to4}
      - vcvtph2qq ymm{k}, m64
      - vcvtph2uqq xmm{k}, m16{1to2}
      - vcvtph2uqq xmm{k}, m32
      - vcvtph2uqq ymm{k}, m16{1to4}
      - vcvtph2uqq ymm{k}, m64
      - vcvttph2qq xmm{k}, m16{1to2}
      - vcvttph2qq xmm{k}, m32
      - vcvttph2qq ymm{k}, m16{1to4}
      - vcvttph2qq ymm{k}, m64
      - vcvttph2uqq xmm{k}, m16{1to2}
      - vcvttph2uqq xmm{k}, m32
      - vcvttph2uqq ymm{k}, m16{1to4}
      - vcvttph2uqq ymm{k}, m64
  - compute: 1*p01+2*p015+1*p5
    latency: 2
    latencies: {2 to 1: 10, mask to 1: 7}
    busy: 1.5*serial
    slots: 4
    complex_decoder: 2
    throughput: 1.48
    origin: [front_end]
    forms:
      - vcvtph2qq xmm{k}, xmm
      - vcvtph2qq ymm{k}, xmm
      - vcvtph2uqq xmm{k}, xmm
      - vcvtph2uqq ymm{k}, xmm
      - vcvttph2qq xmm{k}, xmm
      - vcvttph2qq ymm{k}, xmm
      - vcvttph2uqq xmm{k}, xmm
      - vcvttph2uqq ymm{k}, xmm
  - compute: 1*p0+2*p05+1*p06+1*p5
    load: 1*p23A
    latency: 2
    latencies: {2 to 1: 10, mask to 1: 7}
    busy: 4*serial
    slots: 5
    decoded: 3
    microcode: 2
    complex_decoder: 0
    indexed: {slots: 6, decoded: 3}
    throughput: 4
    origin: [front_end]
    forms:
      - vcvtph2qq zmm{k}, m16{1to8}
      - vcvtph2uqq zmm{k}, m16{1to8}
      - vcvttph2qq zmm{k}, m16{1to8}
      - vcvttph2uqq zmm{k}, m16{1to8}
  - compute: 1*p0+2*p05+1*p06+1*p5
    load: 1*p23A
    latency: 2
    latencies: {2 to 1: 11, mask to 1: 7}
    busy: 4*serial
    slots: 5
    decoded: 3
    microcode: 2
    complex_decoder: 0
    indexed: {slots: 6, decoded: 3}
    throughput: 4
    origin: [front_end]
    forms:
      - vcvtph2qq zmm{k}, m128
      - vcvtph2uqq zmm{k}, m128
      - vcvttph2qq zmm{k}, m128
      - vcvttph2uqq zmm{k}, m128
  - compute: 1*p0+2*p05+1*p5
    latency: 2
    latencies: {2 to 1: 10, mask to 1: 7}
    slots: 4
    complex_decoder: 2
    throughput: 2.06
    origin: [front_end]
    forms:
      - vcvtph2qq zmm{k}, xmm
      - vcvtph2uqq zmm{k}, xmm
      - vcvttph2qq zmm{k}, xmm
      - vcvttph2uqq zmm{k}, xmm
  - compute: 1*p01+2*p015+1*p06+1*p5
    load: 1*p23A
    latency: 10
    latencies: {mask to 1: 7}
    busy: 4*serial
    slots: 5
    decoded: 3
    microcode: 2
    complex_decoder: 0
    indexed: {slots: 6, decoded: 3}
    throughput: 4
    origin: [front_end]
    forms:
      - vcvtph2qq xmm{k}{z}, m16{1to2}
      - vcvtph2qq xmm{k}{z}, m32
      - vcvtph2qq ymm{k}{z}, m16{1to4}
      - vcvtph2qq ymm{k}{z}, m64
      - vcvtph2uqq xmm{k}{z}, m16{1to2}
      - vcvtph2uqq xmm{k}{z}, m32
      - vcvtph2uqq ymm{k}{z}, m16{1to4}
      - vcvtph2uqq ymm{k}{z}, m64
      - vcvttph2qq xmm{k}{z}, m16{1to2}
      - vcvttph2qq xmm{k}{z}, m32
      - vcvttph2qq ymm{k}{z}, m16{1to4}
      - vcvttph2qq ymm{k}{z}, m64
      - vcvttph2uqq xmm{k}{z}, m16{1to2}
      - vcvttph2uqq xmm{k}{z}, m32
      - vcvttph2uqq ymm{k}{z}, m16{1to4}
      - vcvttph2uqq ymm{k}{z}, m64
  - compute: 1*p01+2*p015+1*p5
    latency: 10
    latencies: {mask to 1: 7}
    busy: 1.5*serial
    slots: 4
    complex_decoder: 2
    throughput: 1.48
    origin: [front_end]
    forms:
      - vcvtph2qq xmm{k}{z}, xmm
      - vcvtph2qq ymm{k}{z}, xmm
      - vcvtph2uqq xmm{k}{z}, xmm
      - vcvtph2uqq ymm{k}{z}, xmm
      - vcvttph2qq xmm{k}{z}, xmm
      - vcvttph2qq ymm{k}{z}, xmm
      - vcvttph2uqq xmm{k}{z}, xmm
      - vcvttph2uqq ymm{k}{z}, xmm
  - compute: 1*p0+2*p05+1*p06+1*p5
    load: 1*p23A
    latency: 10
    latencies: {mask to 1: 7}
    busy: 4*serial
    slots: 5
    decoded: 3
    microcode: 2
    complex_decoder: 0
    indexed: {slots: 6, decoded: 3}
    throughput: 4
    origin: [front_end]
    forms:
      - vcvtph2qq zmm{k}{z}, m16{1to8}
      - vcvtph2uqq zmm{k}{z}, m16{1to8}
      - vcvttph2qq zmm{k}{z}, m16{1to8}
      - vcvttph2uqq zmm{k}{z}, m16{1to8}
  - compute: 1*p0+2*p05+1*p06+1*p5
    load: 1*p23A
    latency: 11
    latencies: {mask to 1: 7}
    busy: 4*serial
    slots: 5
    decoded: 3
    microcode: 2
    complex_decoder: 0
    indexed: {slots: 6, decoded: 3}
    throughput: 4
    origin: [front_end]
    forms:
      - vcvtph2qq zmm{k}{z}, m128
      - vcvtph2uqq zmm{k}{z}, m128
      - vcvttph2qq zmm{k}{z}, m128
      - vcvttph2uqq zmm{k}{z}, m128
  - compute: 1*p0+2*p05+1*p5
    latency: 10
    latencies: {mask to 1: 7}
    slots: 4
    complex_decoder: 2
    throughput: 2.06
    origin: [front_end]
    forms:
      - vcvtph2qq zmm{k}{z}, xmm
      - vcvtph2uqq zmm{k}{z}, xmm
      - vcvttph2qq zmm{k}{z}, xmm
      - vcvttph2uqq zmm{k}{z}, xmm
  - compute: 1*p01
    load: 1*p23A
    latency: 4
    latencies: {2 to 1: 5}
    complex_decoder: 5
    indexed: {slots: 2, decoded: 1}
    throughput: 0.5
    origin: [front_end]
    forms:
      - vcvtps2pd ymm{k}, m128
  - compute: 1*p0+1*p5
    load: 1*p23A
    latency: 4
    latencies: {2 to 1: 7, mask to 1: 5}
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: [front_end]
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
  - compute: 1*p01
    load: 1*p23A
    latency: 5
    latencies: {mask to 1: 4}
    complex_decoder: 5
    indexed: {slots: 2, decoded: 1}
    throughput: 0.5
    origin: [front_end]
    forms:
      - vcvtps2pd ymm{k}{z}, m128
  - compute: 1*p0+1*p5
    load: 1*p23A
    latency: 7
    latencies: {mask to 1: 5}
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: [front_end]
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
  - compute: 1*p01
    store_address: 1*p78
    store_data: 1*p49
    latency: 4
    slots: 2
    complex_decoder: 4
    throughput: 0.5
    origin: [front_end]
    forms:
      - vcvtps2ph m64, xmm, i8
      - "{evex} vcvtps2ph m64, xmm, i8"
  - compute: 1*p01
    store_address: 1*p78
    store_data: 1*p49
    latency: 4
    slots: 3
    complex_decoder: 3
    throughput: 0.5
    origin: [front_end]
    forms:
      - vcvtps2ph m128, ymm, i8
      - "{evex} vcvtps2ph m128, ymm, i8"
  - compute: 1*p0
    store_address: 1*p78
    store_data: 1*p49
    latency: 4
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtps2ph m256, zmm, i8
  - compute: 1*p01
    store_address: 1*p78
    store_data: 1*p49
    latency: 5
    latencies: {mask to 1: 1}
    slots: 2
    complex_decoder: 4
    throughput: 0.5
    origin: [front_end]
    forms:
      - vcvtps2ph m64{k}, xmm, i8
  - compute: 1*p01
    store_address: 1*p78
    store_data: 1*p49
    latency: 5
    latencies: {mask to 1: 1}
    slots: 3
    complex_decoder: 3
    throughput: 0.5
    origin: [front_end]
    forms:
      - vcvtps2ph m128{k}, ymm, i8
  - compute: 1*p0
    store_address: 1*p78
    store_data: 1*p49
    latency: 5
    latencies: {mask to 1: 1}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtps2ph m256{k}, zmm, i8
  - compute: 1*p01+1*p5
    latency: 4
    latencies: {2 to 1: 9, mask to 1: 8}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtps2ph xmm{k}, xmm, i8
      - vcvtps2phx xmm{k}, xmm
  - compute: 1*p01+1*p5
    latency: 6
    latencies: {2 to 1: 11, mask to 1: 10}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtps2ph xmm{k}, ymm, i8
      - vcvtps2phx xmm{k}, ymm
  - compute: 1*p0+1*p5
    latency: 6
    latencies: {2 to 1: 11, mask to 1: 10}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtps2ph ymm{k}, zmm, i8
      - vcvtps2phx ymm{k}, zmm
  - compute: 1*p01+1*p5
    load: 1*p23A
    latency: 6
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: [latency, front_end]
    forms:
      - vcvtps2phx xmm, m32{1to4}
  - compute: 1*p01+1*p5
    load: 1*p23A
    latency: 8
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: [latency, front_end]
    forms:
      - vcvtps2phx xmm, m32{1to8}
  - compute: 1*p01+1*p5
    load: 1*p23A
    latency: 4
    latencies: {2 to 1: 9, mask to 1: 8}
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtps2phx xmm{k}, m32{1to4}
      - vcvtps2phx xmm{k}, m128
  - compute: 1*p01+1*p5
    load: 1*p23A
    latency: 6
    latencies: {2 to 1: 11, mask to 1: 10}
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtps2phx xmm{k}, m32{1to8}
      - vcvtps2phx xmm{k}, m256
  - compute: 1*p0+1*p5
    load: 1*p23A
    latency: 6
    latencies: {2 to 1: 11, mask to 1: 10}
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtps2phx ymm{k}, m32{1to16}
      - vcvtps2phx ymm{k}, m512
  - compute: 1*p01+1*p015+1*p15+1*p5
    load: 1*p23A
    latency: 8
    slots: 4
    complex_decoder: 2
    indexed: {slots: 5, decoded: 4}
    throughput: 1.35
    origin: [latency, front_end]
    forms:
      - vcvtqq2ph xmm, m64{1to2}
      - vcvtuqq2ph xmm, m64{1to2}
  - compute: 1*p01+1*p015+1*p15+1*p5
    load: 1*p23A
    latency: 10
    slots: 4
    complex_decoder: 2
    indexed: {slots: 5, decoded: 4}
    throughput: 1.36
    origin: [latency, front_end]
    forms:
      - vcvtqq2ph xmm, m64{1to4}
      - vcvtuqq2ph xmm, m64{1to4}
  - compute: 1*p0+1*p05+2*p5
    load: 1*p23A
    latency: 10
    slots: 4
    complex_decoder: 2
    indexed: {slots: 5, decoded: 4}
    throughput: 2
    origin: [front_end]
    forms:
      - vcvtqq2ph xmm, m64{1to8}
      - vcvtqq2ph xmm, m512
      - vcvtuqq2ph xmm, m64{1to8}
      - vcvtuqq2ph xmm, m512
  - compute: 1*p01+1*p015+1*p15+1*p5
    load: 1*p23A
    latency: 8
    slots: 4
    complex_decoder: 2
    indexed: {slots: 5, decoded: 4}
    throughput: 1.35
    origin: [front_end]
    forms:
      - vcvtqq2ph xmm, m128
      - vcvtuqq2ph xmm, m128
  - compute: 1*p01+1*p015+1*p15+1*p5
    load: 1*p23A
    latency: 10
    slots: 4
    complex_decoder: 2
    indexed: {slots: 5, decoded: 4}
    throughput: 1.36
    origin: [front_end]
    forms:
      - vcvtqq2ph xmm, m256
      - vcvtqq2ph xmm{k}{z}, m64{1to2}
      - vcvtqq2ph xmm{k}{z}, m128
      - vcvtuqq2ph xmm, m256
      - vcvtuqq2ph xmm{k}{z}, m64{1to2}
      - vcvtuqq2ph xmm{k}{z}, m128
  - compute: 1*p01+1*p015+1*p15+1*p5
    latency: 8
    slots: 4
    complex_decoder: 2
    throughput: 1.35
    origin: [front_end]
    forms:
      - vcvtqq2ph xmm, xmm
      - vcvtuqq2ph xmm, xmm
  - compute: 1*p01+1*p015+1*p15+1*p5
    latency: 10
    slots: 4
    complex_decoder: 2
    throughput: 1.36
    origin: [front_end]
    forms:
      - vcvtqq2ph xmm, ymm
      - vcvtqq2ph xmm{k}{z}, xmm
      - vcvtuqq2ph xmm, ymm
      - vcvtuqq2ph xmm{k}{z}, xmm
  - compute: 1*p0+1*p05+2*p5
    latency: 10
    slots: 4
    complex_decoder: 2
    throughput: 2
    origin: [front_end]
    forms:
      - vcvtqq2ph xmm, zmm
      - vcvtuqq2ph xmm, zmm
  - compute: 1*p01+1*p015+1*p15+1*p5
    load: 1*p23A
    latency: 10
    latencies: {1 to 1: 3}
    slots: 4
    complex_decoder: 2
    indexed: {slots: 5, decoded: 4}
    throughput: 1.36
    origin: [front_end]
    forms:
      - vcvtqq2ph xmm{k}, m64{1to2}
      - vcvtqq2ph xmm{k}, m128
      - vcvtuqq2ph xmm{k}, m64{1to2}
      - vcvtuqq2ph xmm{k}, m128
  - compute: 1*p01+1*p015+1*p15+1*p5
    load: 1*p23A
    latency: 12
    latencies: {1 to 1: 5}
    slots: 4
    complex_decoder: 2
    indexed: {slots: 5, decoded: 4}
    throughput: 1.37
    origin: [front_end]
    forms:
      - vcvtqq2ph xmm{k}, m64{1to4}
      - vcvtqq2ph xmm{k}, m256
      - vcvtuqq2ph xmm{k}, m64{1to4}
      - vcvtuqq2ph xmm{k}, m256
  - compute: 1*p0+1*p05+2*p5
    load: 1*p23A
    latency: 12
    latencies: {1 to 1: 5}
    slots: 4
    complex_decoder: 2
    indexed: {slots: 5, decoded: 4}
    throughput: 2
    origin: [front_end]
    forms:
      - vcvtqq2ph xmm{k}, m64{1to8}
      - vcvtqq2ph xmm{k}, m512
      - vcvtuqq2ph xmm{k}, m64{1to8}
      - vcvtuqq2ph xmm{k}, m512
  - compute: 1*p01+1*p015+1*p15+1*p5
    latency: 10
    latencies: {1 to 1: 3}
    slots: 4
    complex_decoder: 2
    throughput: 1.36
    origin: [front_end]
    forms:
      - vcvtqq2ph xmm{k}, xmm
      - vcvtuqq2ph xmm{k}, xmm
  - compute: 1*p01+1*p015+1*p15+1*p5
    latency: 12
    latencies: {1 to 1: 5}
    slots: 4
    complex_decoder: 2
    throughput: 1.36
    origin: [front_end]
    forms:
      - vcvtqq2ph xmm{k}, ymm
      - vcvtuqq2ph xmm{k}, ymm
  - compute: 1*p0+1*p05+2*p5
    latency: 12
    latencies: {1 to 1: 5}
    slots: 4
    complex_decoder: 2
    throughput: 2
    origin: [front_end]
    forms:
      - vcvtqq2ph xmm{k}, zmm
      - vcvtuqq2ph xmm{k}, zmm
  - compute: 1*p01+1*p015+1*p15+1*p5
    load: 1*p23A
    latency: 12
    slots: 4
    complex_decoder: 2
    indexed: {slots: 5, decoded: 4}
    throughput: 1.36
    origin: [front_end]
    forms:
      - vcvtqq2ph xmm{k}{z}, m64{1to4}
      - vcvtqq2ph xmm{k}{z}, m256
      - vcvtuqq2ph xmm{k}{z}, m64{1to4}
      - vcvtuqq2ph xmm{k}{z}, m256
  - compute: 1*p0+1*p05+2*p5
    load: 1*p23A
    latency: 12
    slots: 4
    complex_decoder: 2
    indexed: {slots: 5, decoded: 4}
    throughput: 2
    origin: [front_end]
    forms:
      - vcvtqq2ph xmm{k}{z}, m64{1to8}
      - vcvtqq2ph xmm{k}{z}, m512
      - vcvtuqq2ph xmm{k}{z}, m64{1to8}
      - vcvtuqq2ph xmm{k}{z}, m512
  - compute: 1*p01+1*p015+1*p15+1*p5
    latency: 12
    slots: 4
    complex_decoder: 2
    throughput: 1.36
    origin: [front_end]
    forms:
      - vcvtqq2ph xmm{k}{z}, ymm
      - vcvtuqq2ph xmm{k}{z}, ymm
  - compute: 1*p0+1*p05+2*p5
    latency: 12
    slots: 4
    complex_decoder: 2
    throughput: 2
    origin: [front_end]
    forms:
      - vcvtqq2ph xmm{k}{z}, zmm
      - vcvtuqq2ph xmm{k}{z}, zmm
  - compute: 2*p01+2*p015+1*p06+1*p5
    load: 1*p23A
    latency: 3
    latencies: {3 to 1: 11}
    busy: 4*serial
    slots: 6
    decoded: 3
    microcode: 3
    complex_decoder: 0
    indexed: {slots: 7, decoded: 3}
    throughput: 4
    origin: [front_end]
    forms:
      - vcvtsd2sh xmm, xmm, m64
  - compute: 2*p01+1*p015+1*p5
    latency: 2
    latencies: {3 to 1: 11}
    slots: 4
    complex_decoder: 2
    throughput: 1.35
    origin: [front_end]
    forms:
      - vcvtsd2sh xmm, xmm, xmm
  - compute: 2*p01+2*p015+1*p06+1*p5
    load: 1*p23A
    latency: 14
    latencies: {1 to 1: 4, 2 to 1: 5}
    busy: 4*serial
    slots: 6
    decoded: 3
    microcode: 3
    complex_decoder: 0
    indexed: {slots: 7, decoded: 3}
    throughput: 4
    origin: [front_end]
    forms:
      - vcvtsd2sh xmm{k}, xmm, m64
  - compute: 2*p01+1*p015+1*p5
    latency: 4
    latencies: {3 to 1: 14, mask to 1: 14}
    slots: 4
    complex_decoder: 2
    throughput: 1.35
    origin: [front_end]
    forms:
      - vcvtsd2sh xmm{k}, xmm, xmm
  - compute: 2*p01+2*p015+1*p06+1*p5
    load: 1*p23A
    latency: 14
    latencies: {2 to 1: 5}
    busy: 4*serial
    slots: 6
    decoded: 3
    microcode: 3
    complex_decoder: 0
    indexed: {slots: 7, decoded: 3}
    throughput: 4
    origin: [front_end]
    forms:
      - vcvtsd2sh xmm{k}{z}, xmm, m64
  - compute: 2*p01+1*p015+1*p5
    latency: 14
    latencies: {2 to 1: 4}
    slots: 4
    complex_decoder: 2
    throughput: 1.35
    origin: [front_end]
    forms:
      - vcvtsd2sh xmm{k}{z}, xmm, xmm
  - compute: 1*p0+1*p01
    load: 1*p23A
    latency: 6
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtsd2si r32, m64
      - vcvtsd2si r64, m64
      - "{evex} vcvtsd2si r32, m64"
      - "{evex} vcvtsd2si r64, m64"
      - vcvtsd2usi r32, m64
      - vcvtsd2usi r64, m64
      - vcvtss2si r32, m32
      - "{evex} vcvtss2si r32, m32"
      - vcvtss2usi r32, m32
      - vcvttsd2si r32, m64
      - vcvttsd2si r64, m64
      - "{evex} vcvttsd2si r32, m64"
      - "{evex} vcvttsd2si r64, m64"
      - vcvttsd2usi r32, m64
      - vcvttsd2usi r64, m64
      - vcvttss2si r32, m32
      - "{evex} vcvttss2si r32, m32"
      - vcvttss2usi r32, m32
  - compute: 1*p01+1*p5
    load: 1*p23A
    latency: 1
    latencies: {3 to 1: 5}
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtsd2ss xmm, xmm, m64
      - "{evex} vcvtsd2ss xmm, xmm, m64"
      - vcvtsi2ss xmm, xmm, m64
      - "{evex} vcvtsi2ss xmm, xmm, m64"
      - vcvtusi2ss xmm, xmm, m64
  - compute: 1*p01+1*p5
    latency: 1
    latencies: {3 to 1: 5}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtsd2ss xmm, xmm, xmm
      - "{evex} vcvtsd2ss xmm, xmm, xmm"
  - compute: 1*p01+1*p5
    load: 1*p23A
    latency: 1
    latencies: {3 to 1: 5, mask to 1: 5}
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtsd2ss xmm{k}, xmm, m64
  - compute: 1*p01+1*p5
    latency: 1
    latencies: {3 to 1: 5, mask to 1: 5}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtsd2ss xmm{k}, xmm, xmm
  - compute: 1*p01+1*p5
    load: 1*p23A
    latency: 5
    latencies: {2 to 1: 1}
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtsd2ss xmm{k}{z}, xmm, m64
  - compute: 1*p01+1*p5
    latency: 5
    latencies: {2 to 1: 1}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtsd2ss xmm{k}{z}, xmm, xmm
  - compute: 2*p01+1*p5
    load: 1*p23A
    latency: 4
    latencies: {3 to 1: 10}
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtsh2sd xmm, xmm, m16
  - compute: 2*p01+1*p5
    latency: 4
    latencies: {3 to 1: 10}
    slots: 3
    complex_decoder: 3
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtsh2sd xmm, xmm, xmm
  - compute: 2*p01+1*p5
    load: 1*p23A
    latency: 4
    latencies: {3 to 1: 13, mask to 1: 12}
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtsh2sd xmm{k}, xmm, m16
      - vcvtsh2sd xmm{k}{z}, xmm, m16
  - compute: 2*p01+1*p5
    latency: 4
    latencies: {3 to 1: 13, mask to 1: 12}
    slots: 3
    complex_decoder: 3
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtsh2sd xmm{k}, xmm, xmm
      - vcvtsh2sd xmm{k}{z}, xmm, xmm
  - compute: 1*p0+1*p01
    load: 1*p23A
    latency: 8
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtsh2si r32, m16
      - vcvtsh2si r64, m16
      - vcvtsh2usi r32, m16
      - vcvtsh2usi r64, m16
      - vcvttsh2si r32, m16
      - vcvttsh2si r64, m16
      - vcvttsh2usi r32, m16
      - vcvttsh2usi r64, m16
  - compute: 1*p0+1*p01+1*p015
    latency: 7
    slots: 3
    complex_decoder: 3
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtsh2si r32, xmm
      - vcvtsh2si r64, xmm
      - vcvtsh2usi r32, xmm
      - vcvtsh2usi r64, xmm
      - vcvttsh2si r32, xmm
      - vcvttsh2si r64, xmm
      - vcvttsh2usi r32, xmm
      - vcvttsh2usi r64, xmm
  - compute: 1*p01
    load: 1*p23A
    latency: 7
    latencies: {mask to 1: 6}
    indexed: {slots: 2, decoded: 1}
    throughput: 0.53
    origin: [front_end]
    forms:
      - vcvtsh2ss xmm{k}, xmm, m16
  - compute: 1*p01
    latency: 7
    latencies: {mask to 1: 6}
    throughput: 0.5
    origin: [front_end]
    forms:
      - vcvtsh2ss xmm{k}, xmm, xmm
      - vpmaddubsw xmm{k}, xmm, xmm
      - vpmaddubsw ymm{k}, ymm, ymm
      - vpmulhrsw xmm{k}, xmm, xmm
      - vpmulhrsw ymm{k}, ymm, ymm
      - vpmulhuw xmm{k}, xmm, xmm
      - vpmulhuw ymm{k}, ymm, ymm
      - vpmulhw xmm{k}, xmm, xmm
      - vpmulhw ymm{k}, ymm, ymm
      - vpmullw xmm{k}, xmm, xmm
      - vpmullw ymm{k}, ymm, ymm
  - compute: 1*p01
    load: 1*p23A
    latency: 7
    indexed: {slots: 2, decoded: 1}
    throughput: 0.5
    origin: [front_end]
    forms:
      - vcvtsh2ss xmm{k}{z}, xmm, m16
      - vpmaddubsw xmm{k}{z}, xmm, m128
      - vpmaddubsw ymm{k}{z}, ymm, m256
      - vpmulhrsw xmm{k}{z}, xmm, m128
      - vpmulhrsw ymm{k}{z}, ymm, m256
      - vpmulhuw xmm{k}{z}, xmm, m128
      - vpmulhuw ymm{k}{z}, ymm, m256
      - vpmulhw xmm{k}{z}, xmm, m128
      - vpmulhw ymm{k}{z}, ymm, m256
      - vpmullw xmm{k}{z}, xmm, m128
      - vpmullw ymm{k}{z}, ymm, m256
  - compute: 1*p01
    latency: 7
    throughput: 0.5
    origin: [front_end]
    forms:
      - vcvtsh2ss xmm{k}{z}, xmm, xmm
      - vpmaddubsw xmm{k}{z}, xmm, xmm
      - vpmaddubsw ymm{k}{z}, ymm, ymm
      - vpmulhrsw xmm{k}{z}, xmm, xmm
      - vpmulhrsw ymm{k}{z}, ymm, ymm
      - vpmulhuw xmm{k}{z}, xmm, xmm
      - vpmulhuw ymm{k}{z}, ymm, ymm
      - vpmulhw xmm{k}{z}, xmm, xmm
      - vpmulhw ymm{k}{z}, ymm, ymm
      - vpmullw xmm{k}{z}, xmm, xmm
      - vpmullw ymm{k}{z}, ymm, ymm
  - compute: 1*p01+1*p5
    latency: 4
    latencies: {3 to 1: 6}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtsi2sd xmm, xmm, r32
      - vcvtsi2sd xmm, xmm, r64
      - "{evex} vcvtsi2sd xmm, xmm, r32"
      - "{evex} vcvtsi2sd xmm, xmm, r64"
      - vcvtsi2ss xmm, xmm, r32
      - "{evex} vcvtsi2ss xmm, xmm, r32"
      - vcvtusi2sd xmm, xmm, r32
      - vcvtusi2sd xmm, xmm, r64
      - vcvtusi2ss xmm, xmm, r32
  - compute: 1*p01+1*p015
    load: 1*p23A
    latency: 2
    latencies: {3 to 1: 7}
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 0.7
    origin: [front_end]
    forms:
      - vcvtsi2sh xmm, xmm, m32
      - vcvtsi2sh xmm, xmm, m64
      - vcvtusi2sh xmm, xmm, m32
      - vcvtusi2sh xmm, xmm, m64
  - compute: 1*p01+1*p015+1*p5
    latency: 6
    latencies: {3 to 1: 8}
    busy: 1.13*serial
    slots: 3
    complex_decoder: 3
    throughput: 1.13
    origin: [front_end]
    forms:
      - vcvtsi2sh xmm, xmm, r32
      - vcvtusi2sh xmm, xmm, r32
  - compute: 1*p01+1*p015+1*p5
    latency: 2
    latencies: {3 to 1: 8}
    busy: 1.13*serial
    slots: 3
    complex_decoder: 3
    throughput: 1.13
    origin: [front_end]
    forms:
      - vcvtsi2sh xmm, xmm, r64
      - vcvtusi2sh xmm, xmm, r64
  - compute: 1*p01+2*p5
    latency: 1
    latencies: {3 to 1: 7}
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: [front_end]
    forms:
      - vcvtsi2ss xmm, xmm, r64
      - "{evex} vcvtsi2ss xmm, xmm, r64"
      - vcvtusi2ss xmm, xmm, r64
  - compute: 1*p01+1*p5
    latency: 4
    latencies: {3 to 1: 5}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtss2sd xmm, xmm, xmm
      - vcvtss2sd xmm{k}, xmm, xmm
      - vcvtss2sd xmm{k}{z}, xmm, xmm
      - "{evex} vcvtss2sd xmm, xmm, xmm"
  - compute: 1*p01+1*p015
    load: 1*p23A
    latency: 2
    latencies: {3 to 1: 6}
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 0.7
    origin: [front_end]
    forms:
      - vcvtss2sh xmm, xmm, m32
  - compute: 1*p01+1*p015
    latency: 2
    latencies: {3 to 1: 6}
    slots: 2
    complex_decoder: 4
    throughput: 0.71
    origin: [front_end]
    forms:
      - vcvtss2sh xmm, xmm, xmm
  - compute: 1*p01+1*p015
    load: 1*p23A
    latency: 4
    latencies: {3 to 1: 9, mask to 1: 8}
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 0.71
    origin: [front_end]
    forms:
      - vcvtss2sh xmm{k}, xmm, m32
      - vcvtss2sh xmm{k}{z}, xmm, m32
  - compute: 1*p01+1*p015
    latency: 4
    latencies: {3 to 1: 9, mask to 1: 8}
    slots: 2
    complex_decoder: 4
    throughput: 0.71
    origin: [front_end]
    forms:
      - vcvtss2sh xmm{k}, xmm, xmm
      - vcvtss2sh xmm{k}{z}, xmm, xmm
  - compute: 1*p0+1*p01
    load: 1*p23A
    latency: 7
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: [front_end]
    forms:
      - vcvtss2si r64, m32
      - "{evex} vcvtss2si r64, m32"
      - vcvtss2usi r64, m32
      - vcvttss2si r64, m32
      - "{evex} vcvttss2si r64, m32"
      - vcvttss2usi r64, m32
  - compute: 1*p5
    load: 1*p23A
    latency: 5
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - vdbpsadbw xmm{k}, xmm, m128, i8
      - vdbpsadbw ymm{k}, ymm, m256, i8
      - vdbpsadbw zmm{k}, zmm, m512, i8
      - vdbpsadbw xmm{k}{z}, xmm, m128, i8
      - vdbpsadbw ymm{k}{z}, ymm, m256, i8
      - vdbpsadbw zmm{k}{z}, zmm, m512, i8
      - vpmovsxbw ymm{k}, m128
      - vpmovsxbw ymm{k}{z}, m128
      - vpmovzxbw ymm{k}, m128
      - vpmovzxbw ymm{k}{z}, m128
  - compute: 1*p5
    latency: 5
    throughput: 1
    origin: [front_end]
    forms:
      - vdbpsadbw xmm{k}, xmm, xmm, i8
      - vdbpsadbw ymm{k}, ymm, ymm, i8
      - vdbpsadbw zmm{k}, zmm, zmm, i8
      - vdbpsadbw xmm{k}{z}, xmm, xmm, i8
      - vdbpsadbw ymm{k}{z}, ymm, ymm, i8
      - vdbpsadbw zmm{k}{z}, zmm, zmm, i8
      - vpackssdw xmm{k}, xmm, xmm
      - vpackssdw ymm{k}, ymm, ymm
      - vpackssdw zmm{k}, zmm, zmm
      - vpackssdw xmm{k}{z}, xmm, xmm
      - vpackssdw ymm{k}{z}, ymm, ymm
      - vpackssdw zmm{k}{z}, zmm, zmm
      - vpacksswb xmm{k}, xmm, xmm
      - vpacksswb ymm{k}, ymm, ymm
      - vpacksswb zmm{k}, zmm, zmm
      - vpacksswb xmm{k}{z}, xmm, xmm
      - vpacksswb ymm{k}{z}, ymm, ymm
      - vpacksswb zmm{k}{z}, zmm, zmm
      - vpackusdw xmm{k}, xmm, xmm
      - vpackusdw ymm{k}, ymm, ymm
      - vpackusdw zmm{k}, zmm, zmm
      - vpackusdw xmm{k}{z}, xmm, xmm
      - vpackusdw ymm{k}{z}, ymm, ymm
      - vpackusdw zmm{k}{z}, zmm, zmm
      - vpackuswb xmm{k}, xmm, xmm
      - vpackuswb ymm{k}, ymm, ymm
      - vpackuswb zmm{k}, zmm, zmm
      - vpackuswb xmm{k}{z}, xmm, xmm
      - vpackuswb ymm{k}{z}, ymm, ymm
      - vpackuswb zmm{k}{z}, zmm, zmm
      - vpbroadcastb ymm{k}, xmm
      - vpbroadcastb zmm{k}, xmm
      - vpbroadcastb ymm{k}{z}, xmm
      - vpbroadcastb zmm{k}{z}, xmm
      - vpbroadcastw ymm{k}, xmm
      - vpbroadcastw zmm{k}, xmm
      - vpbroadcastw ymm{k}{z}, xmm
      - vpbroadcastw zmm{k}{z}, xmm
      - vpermb xmm{k}, xmm, xmm
      - vpermb ymm{k}, ymm, ymm
      - vpermb zmm{k}, zmm, zmm
      - vpermb xmm{k}{z}, xmm, xmm
      - vpermb ymm{k}{z}, ymm, ymm
      - vpermb zmm{k}{z}, zmm, zmm
      - vpmovsxbw zmm{k}, ymm
      - vpmovsxbw zmm{k}{z}, ymm
      - vpmovzxbw zmm{k}, ymm
      - vpmovzxbw zmm{k}{z}, ymm
      - vpmultishiftqb xmm{k}, xmm, xmm
      - vpmultishiftqb ymm{k}, ymm, ymm
      - vpmultishiftqb zmm{k}, zmm, zmm
      - vpmultishiftqb xmm{k}{z}, xmm, xmm
      - vpmultishiftqb ymm{k}{z}, ymm, ymm
      - vpmultishiftqb zmm{k}{z}, zmm, zmm
      - vpopcntb xmm{k}, xmm
      - vpopcntb ymm{k}, ymm
      - vpopcntb zmm{k}, zmm
      - vpopcntb xmm{k}{z}, xmm
      - vpopcntb ymm{k}{z}, ymm
      - vpopcntb zmm{k}{z}, zmm
      - vpopcntw xmm{k}, xmm
      - vpopcntw ymm{k}, ymm
      - vpopcntw zmm{k}, zmm
      - vpopcntw xmm{k}{z}, xmm
      - vpopcntw ymm{k}{z}, ymm
      - vpopcntw zmm{k}{z}, zmm
  - compute: 1*p0
    load: 1*p23A
    latency: 13
    busy: 8*divider
    throughput: 8
    origin: [latency, front_end]
    forms:
      - vdivpd ymm, ymm, m64{1to4}
      - vdivpd ymm, ymm, m256
      - vdivpd ymm{k}, ymm, m64{1to4}
      - vdivpd ymm{k}, ymm, m256
      - vdivpd ymm{k}{z}, ymm, m64{1to4}
      - vdivpd ymm{k}{z}, ymm, m256
      - "{evex} vdivpd ymm, ymm, m256"
  - compute: 1*p0
    latency: 13
    busy: 8*divider
    throughput: 8
    origin: [latency, front_end]
    forms:
      - vdivpd ymm, ymm, ymm
      - vdivpd ymm{k}, ymm, ymm
      - vdivpd ymm{k}{z}, ymm, ymm
      - "{evex} vdivpd ymm, ymm, ymm"
  - compute: 2*p0+1*p05
    load: 1*p23A
    latency: 23
    busy: 16*divider
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 16
    origin: [latency, front_end]
    forms:
      - vdivpd zmm, zmm, m64{1to8}
      - vdivpd zmm, zmm, m512
      - vdivpd zmm{k}, zmm, m64{1to8}
      - vdivpd zmm{k}, zmm, m512
      - vdivpd zmm{k}{z}, zmm, m64{1to8}
      - vdivpd zmm{k}{z}, zmm, m512
  - compute: 2*p0+1*p05
    latency: 23
    busy: 16*divider
    slots: 3
    complex_decoder: 3
    throughput: 16
    origin: [latency, front_end]
    forms:
      - vdivpd zmm, zmm, zmm
      - vdivpd zmm{k}, zmm, zmm
      - vdivpd zmm{k}{z}, zmm, zmm
  - compute: 2*p0+1*p015
    load: 1*p23A
    latency: 31
    busy: 8*divider
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 8
    origin: [front_end]
    forms:
      - vdivph xmm, xmm, m16{1to8}
      - vdivph xmm, xmm, m128
  - compute: 2*p0+1*p015
    latency: 31
    busy: 8*divider
    slots: 3
    complex_decoder: 3
    throughput: 8
    origin: [front_end]
    forms:
      - vdivph xmm, xmm, xmm
  - compute: 2*p0+1*p015
    load: 1*p23A
    latency: 31
    busy: 16*divider
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 16
    origin: [front_end]
    forms:
      - vdivph ymm, ymm, m16{1to16}
      - vdivph ymm, ymm, m256
  - compute: 2*p0+1*p015
    latency: 31
    busy: 16*divider
    slots: 3
    complex_decoder: 3
    throughput: 16
    origin: [front_end]
    forms:
      - vdivph ymm, ymm, ymm
  - compute: 4*p0+2*p05+1*p06+1*p5
    load: 1*p23A
    latency: 41
    busy: 32*divider
    slots: 8
    decoded: 3
    microcode: 5
    complex_decoder: 0
    indexed: {slots: 9, decoded: 3}
    throughput: 32
    origin: [front_end]
    forms:
      - vdivph zmm, zmm, m16{1to32}
      - vdivph zmm, zmm, m512
  - compute: 4*p0+1*p06+1*p5
    latency: 41
    busy: 32*divider
    slots: 6
    decoded: 3
    microcode: 3
    complex_decoder: 0
    throughput: 32
    origin: [front_end]
    forms:
      - vdivph zmm, zmm, zmm
  - compute: 2*p0+1*p015
    load: 1*p23A
    latency: 33
    busy: 8*divider
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 8
    origin: [front_end]
    forms:
      - vdivph xmm{k}, xmm, m16{1to8}
      - vdivph xmm{k}, xmm, m128
      - vdivph xmm{k}{z}, xmm, m16{1to8}
      - vdivph xmm{k}{z}, xmm, m128
  - compute: 2*p0+1*p015
    latency: 33
    busy: 8*divider
    slots: 3
    complex_decoder: 3
    throughput: 8
    origin: [front_end]
    forms:
      - vdivph xmm{k}, xmm, xmm
      - vdivph xmm{k}{z}, xmm, xmm
  - compute: 2*p0+1*p015
    load: 1*p23A
    latency: 33
    busy: 16*divider
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 16
    origin: [front_end]
    forms:
      - vdivph ymm{k}, ymm, m16{1to16}
      - vdivph ymm{k}, ymm, m256
      - vdivph ymm{k}{z}, ymm, m16{1to16}
      - vdivph ymm{k}{z}, ymm, m256
  - compute: 2*p0+1*p015
    latency: 33
    busy: 16*divider
    slots: 3
    complex_decoder: 3
    throughput: 16
    origin: [front_end]
    forms:
      - vdivph ymm{k}, ymm, ymm
      - vdivph ymm{k}{z}, ymm, ymm
  - compute: 4*p0+2*p05+1*p06+1*p5
    load: 1*p23A
    latency: 43
    busy: 32*divider
    slots: 8
    decoded: 3
    microcode: 5
    complex_decoder: 0
    indexed: {slots: 9, decoded: 3}
    throughput: 32
    origin: [front_end]
    forms:
      - vdivph zmm{k}, zmm, m16{1to32}
      - vdivph zmm{k}, zmm, m512
      - vdivph zmm{k}{z}, zmm, m16{1to32}
      - vdivph zmm{k}{z}, zmm, m512
  - compute: 4*p0+1*p06+1*p5
    latency: 43
    busy: 32*divider
    slots: 6
    decoded: 3
    microcode: 3
    complex_decoder: 0
    throughput: 32
    origin: [front_end]
    forms:
      - vdivph zmm{k}, zmm, zmm
      - vdivph zmm{k}{z}, zmm, zmm
  - compute: 1*p0
    load: 1*p23A
    latency: 11
    busy: 5*divider
    throughput: 5
    origin: [latency, front_end]
    forms:
      - vdivps ymm, ymm, m32{1to8}
      - vdivps ymm, ymm, m256
      - vdivps ymm{k}, ymm, m32{1to8}
      - vdivps ymm{k}, ymm, m256
      - vdivps ymm{k}{z}, ymm, m32{1to8}
      - vdivps ymm{k}{z}, ymm, m256
      - "{evex} vdivps ymm, ymm, m256"
  - compute: 1*p0
    latency: 11
    busy: 5*divider
    throughput: 5
    origin: [latency, front_end]
    forms:
      - vdivps ymm, ymm, ymm
      - vdivps ymm{k}, ymm, ymm
      - vdivps ymm{k}{z}, ymm, ymm
      - "{evex} vdivps ymm, ymm, ymm"
  - compute: 2*p0+1*p05
    load: 1*p23A
    latency: 18
    busy: 10*divider
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 10
    origin: [latency, front_end]
    forms:
      - vdivps zmm, zmm, m32{1to16}
      - vdivps zmm, zmm, m512
      - vdivps zmm{k}, zmm, m32{1to16}
      - vdivps zmm{k}, zmm, m512
      - vdivps zmm{k}{z}, zmm, m32{1to16}
      - vdivps zmm{k}{z}, zmm, m512
  - compute: 2*p0+1*p05
    latency: 18
    busy: 10*divider
    slots: 3
    complex_decoder: 3
    throughput: 10
    origin: [latency, front_end]
    forms:
      - vdivps zmm, zmm, zmm
      - vdivps zmm{k}, zmm, zmm
      - vdivps zmm{k}{z}, zmm, zmm
  - compute: 1*p0
    load: 1*p23A
    latency: 11
    busy: 4*divider
    indexed: {slots: 2, decoded: 1}
    throughput: 4
    origin: [latency, front_end]
    forms:
      - vdivsh xmm, xmm, m16
      - vdivsh xmm{k}, xmm, m16
      - vdivsh xmm{k}{z}, xmm, m16
  - compute: 1*p0
    latency: 11
    busy: 4*divider
    throughput: 4
    origin: [latency, front_end]
    forms:
      - vdivsh xmm, xmm, xmm
      - vdivsh xmm{k}, xmm, xmm
      - vdivsh xmm{k}{z}, xmm, xmm
  - compute: 2*p01+2*p5
    load: 1*p23A
    latency: 8
    slots: 4
    complex_decoder: 2
    indexed: {slots: 5, decoded: 4}
    throughput: 2
    origin: [front_end]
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
  - compute: 2*p01+2*p5
    latency: 8
    slots: 4
    complex_decoder: 2
    throughput: 2
    origin: [front_end]
    forms:
      - vdpbf16ps xmm, xmm, xmm
      - vdpbf16ps ymm, ymm, ymm
      - vdpbf16ps xmm{k}, xmm, xmm
      - vdpbf16ps ymm{k}, ymm, ymm
      - vdpbf16ps xmm{k}{z}, xmm, xmm
      - vdpbf16ps ymm{k}{z}, ymm, ymm
  - compute: 2*p01+1*p15
    load: 1*p23A
    latency: 9
    slots: 4
    complex_decoder: 2
    throughput: 1.06
    origin: [front_end]
    forms:
      - vdppd xmm, xmm, m128, i8
  - compute: 2*p01+1*p15
    latency: 9
    slots: 3
    complex_decoder: 3
    throughput: 1.05
    origin: [front_end]
    forms:
      - vdppd xmm, xmm, xmm, i8
  - compute: 6*p0+6*p1
    load: 17*p23A
    latency: 76
    busy: 81*serial
    slots: 16
    decoded: 1
    microcode: 53
    complex_decoder: 0
    throughput: 81.15
    origin: [front_end]
    forms:
      - verr m16
  - compute: 5*p0+6*p1
    load: 16*p23A
    latency: 74
    busy: 79*serial
    slots: 26
    decoded: 3
    microcode: 23
    complex_decoder: 0
    throughput: 79.15
    origin: [front_end]
    forms:
      - verr r16
  - compute: 4*p0+7*p1
    load: 19*p23A
    latency: 74
    busy: 81.5*serial
    slots: 29
    decoded: 3
    microcode: 26
    complex_decoder: 0
    throughput: 81.27
    origin: [front_end]
    forms:
      - verw m16
  - compute: 4*p0+7*p1
    load: 18*p23A
    latency: 74
    busy: 78.5*serial
    slots: 13
    decoded: 1
    microcode: 64
    complex_decoder: 0
    throughput: 78.29
    origin: [front_end]
    forms:
      - verw r16
  - compute: 2*p5
    load: 1*p23A
    latency: 3
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 2
    origin: [front_end]
    forms:
      - vexpandpd xmm, m128
      - vexpandpd ymm, m256
      - vexpandpd zmm, m512
      - vexpandps xmm, m128
      - vexpandps ymm, m256
      - vexpandps zmm, m512
      - vpexpandb xmm, m128
      - vpexpandb ymm, m256
      - vpexpandb zmm, m512
      - vpexpandd xmm, m128
      - vpexpandd ymm, m256
      - vpexpandd zmm, m512
      - vpexpandq xmm, m128
      - vpexpandq ymm, m256
      - vpexpandq zmm, m512
      - vpexpandw xmm, m128
      - vpexpandw ymm, m256
      - vpexpandw zmm, m512
  - compute: 2*p5
    load: 1*p23A
    latency: 3
    latencies: {mask to 1: 6}
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 2
    origin: [front_end]
    forms:
      - vexpandpd xmm{k}, m128
      - vexpandpd ymm{k}, m256
      - vexpandpd zmm{k}, m512
      - vexpandpd xmm{k}{z}, m128
      - vexpandpd ymm{k}{z}, m256
      - vexpandpd zmm{k}{z}, m512
      - vexpandps xmm{k}, m128
      - vexpandps ymm{k}, m256
      - vexpandps zmm{k}, m512
      - vexpandps xmm{k}{z}, m128
      - vexpandps ymm{k}{z}, m256
      - vexpandps zmm{k}{z}, m512
      - vpexpandd xmm{k}, m128
      - vpexpandd ymm{k}, m256
      - vpexpandd zmm{k}, m512
      - vpexpandd xmm{k}{z}, m128
      - vpexpandd ymm{k}{z}, m256
      - vpexpandd zmm{k}{z}, m512
      - vpexpandq xmm{k}, m128
      - vpexpandq ymm{k}, m256
      - vpexpandq zmm{k}, m512
      - vpexpandq xmm{k}{z}, m128
      - vpexpandq ymm{k}{z}, m256
      - vpexpandq zmm{k}{z}, m512
  - compute: 2*p01
    load: 1*p23A
    latency: 8
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: [front_end]
    forms:
      - vfcmaddcph xmm, xmm, m32{1to4}
      - vfcmaddcph xmm, xmm, m128
      - vfcmaddcph ymm, ymm, m32{1to8}
      - vfcmaddcph ymm, ymm, m256
      - vfcmaddcsh xmm, xmm, m32
      - vfcmulcph xmm, xmm, m32{1to4}
      - vfcmulcph xmm, xmm, m128
      - vfcmulcph ymm, ymm, m32{1to8}
      - vfcmulcph ymm, ymm, m256
      - vfcmulcsh xmm, xmm, m32
      - vfmaddcph xmm, xmm, m32{1to4}
      - vfmaddcph xmm, xmm, m128
      - vfmaddcph ymm, ymm, m32{1to8}
      - vfmaddcph ymm, ymm, m256
      - vfmaddcsh xmm, xmm, m32
      - vfmulcph xmm, xmm, m32{1to4}
      - vfmulcph xmm, xmm, m128
      - vfmulcph ymm, ymm, m32{1to8}
      - vfmulcph ymm, ymm, m256
      - vfmulcsh xmm, xmm, m32
      - vscalefph xmm, xmm, m16{1to8}
      - vscalefph xmm, xmm, m128
      - vscalefph ymm, ymm, m16{1to16}
      - vscalefph ymm, ymm, m256
      - vscalefsh xmm, xmm, m16
  - compute: 2*p01
    latency: 8
    slots: 2
    complex_decoder: 4
    throughput: 1.04
    origin: [front_end]
    forms:
      - vfcmaddcph xmm, xmm, xmm
      - vfcmaddcph ymm, ymm, ymm
      - vfcmaddcsh xmm, xmm, xmm
      - vfcmulcph ymm, ymm, ymm
      - vfcmulcsh xmm, xmm, xmm
      - vfmaddcph xmm, xmm, xmm
      - vfmaddcph ymm, ymm, ymm
      - vfmulcph ymm, ymm, ymm
  - compute: 2*p0
    load: 1*p23A
    latency: 8
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 2
    origin: [front_end]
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
  - compute: 2*p0
    latency: 8
    slots: 2
    complex_decoder: 4
    throughput: 2
    origin: [front_end]
    forms:
      - vfcmaddcph zmm, zmm, zmm
      - vfcmulcph zmm, zmm, zmm
      - vfmaddcph zmm, zmm, zmm
      - vfmulcph zmm, zmm, zmm
      - vrndscalepd zmm, zmm, i8
      - vrndscalepd zmm{k}{z}, zmm, i8
      - vrndscaleph zmm, zmm, i8
      - vrndscaleps zmm, zmm, i8
      - vrndscaleps zmm{k}{z}, zmm, i8
      - vscalefph zmm, zmm, zmm
  - compute: 2*p01
    load: 1*p23A
    latency: 14
    latencies: {mask to 1: 13}
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1.02
    origin: [front_end]
    forms:
      - vfcmaddcph xmm{k}, xmm, m32{1to4}
      - vfcmaddcph xmm{k}, xmm, m128
      - vfcmaddcph ymm{k}, ymm, m32{1to8}
      - vfcmaddcph ymm{k}, ymm, m256
      - vfcmaddcph xmm{k}{z}, xmm, m32{1to4}
      - vfcmaddcph xmm{k}{z}, xmm, m128
      - vfcmaddcph ymm{k}{z}, ymm, m32{1to8}
      - vfcmaddcph ymm{k}{z}, ymm, m256
      - vfcmaddcsh xmm{k}, xmm, m32
      - vfcmaddcsh xmm{k}{z}, xmm, m32
      - vfcmulcph xmm{k}, xmm, m32{1to4}
      - vfcmulcph xmm{k}, xmm, m128
      - vfcmulcph ymm{k}, ymm, m32{1to8}
      - vfcmulcph ymm{k}, ymm, m256
      - vfcmulcsh xmm{k}, xmm, m32
      - vfmaddcph xmm{k}, xmm, m32{1to4}
      - vfmaddcph xmm{k}, xmm, m128
      - vfmaddcph ymm{k}, ymm, m32{1to8}
      - vfmaddcph ymm{k}, ymm, m256
      - vfmaddcph xmm{k}{z}, xmm, m32{1to4}
      - vfmaddcph xmm{k}{z}, xmm, m128
      - vfmaddcph ymm{k}{z}, ymm, m32{1to8}
      - vfmaddcph ymm{k}{z}, ymm, m256
      - vfmaddcsh xmm{k}, xmm, m32
      - vfmaddcsh xmm{k}{z}, xmm, m32
      - vfmulcph xmm{k}, xmm, m32{1to4}
      - vfmulcph xmm{k}, xmm, m128
      - vfmulcph ymm{k}, ymm, m32{1to8}
      - vfmulcph ymm{k}, ymm, m256
      - vfmulcsh xmm{k}, xmm, m32
  - compute: 2*p01
    latency: 14
    latencies: {mask to 1: 13}
    busy: 1.22*serial
    slots: 2
    complex_decoder: 4
    throughput: 1.22
    origin: [front_end]
    forms:
      - vfcmaddcph xmm{k}, xmm, xmm
      - vfcmaddcph ymm{k}, ymm, ymm
      - vfcmaddcph ymm{k}{z}, ymm, ymm
      - vfcmaddcsh xmm{k}, xmm, xmm
      - vfcmaddcsh xmm{k}{z}, xmm, xmm
      - vfcmulcph xmm{k}, xmm, xmm
      - vfcmulcph ymm{k}, ymm, ymm
      - vfcmulcsh xmm{k}, xmm, xmm
      - vfmaddcph xmm{k}, xmm, xmm
      - vfmaddcph ymm{k}, ymm, ymm
      - vfmaddcph xmm{k}{z}, xmm, xmm
      - vfmaddcph ymm{k}{z}, ymm, ymm
      - vfmaddcsh xmm{k}, xmm, xmm
      - vfmaddcsh xmm{k}{z}, xmm, xmm
      - vfmulcph xmm{k}, xmm, xmm
      - vfmulcph ymm{k}, ymm, ymm
      - vfmulcsh xmm{k}, xmm, xmm
  - compute: 2*p0
    load: 1*p23A
    latency: 14
    latencies: {mask to 1: 13}
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 2
    origin: [front_end]
    forms:
      - vfcmaddcph zmm{k}, zmm, m32{1to16}
      - vfcmaddcph zmm{k}, zmm, m512
      - vfcmaddcph zmm{k}{z}, zmm, m32{1to16}
      - vfcmaddcph zmm{k}{z}, zmm, m512
      - vfcmulcph zmm{k}, zmm, m32{1to16}
      - vfcmulcph zmm{k}, zmm, m512
      - vfmaddcph zmm{k}, zmm, m32{1to16}
      - vfmaddcph zmm{k}, zmm, m512
      - vfmaddcph zmm{k}{z}, zmm, m32{1to16}
      - vfmaddcph zmm{k}{z}, zmm, m512
      - vfmulcph zmm{k}, zmm, m32{1to16}
      - vfmulcph zmm{k}, zmm, m512
  - compute: 2*p0
    latency: 14
    latencies: {mask to 1: 13}
    slots: 2
    complex_decoder: 4
    throughput: 2
    origin: [front_end]
    forms:
      - vfcmaddcph zmm{k}, zmm, zmm
      - vfcmaddcph zmm{k}{z}, zmm, zmm
      - vfcmulcph zmm{k}, zmm, zmm
      - vfmaddcph zmm{k}, zmm, zmm
      - vfmaddcph zmm{k}{z}, zmm, zmm
      - vfmulcph zmm{k}, zmm, zmm
  - compute: 2*p01
    latency: 14
    latencies: {mask to 1: 13}
    busy: 1.2*serial
    slots: 2
    complex_decoder: 4
    throughput: 1.2
    origin: [front_end]
    forms:
      - vfcmaddcph xmm{k}{z}, xmm, xmm
  - compute: 2*p01
    load: 1*p23A
    latency: 14
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: [front_end]
    forms:
      - vfcmulcph xmm{k}{z}, xmm, m32{1to4}
      - vfcmulcph xmm{k}{z}, xmm, m128
      - vfcmulcph ymm{k}{z}, ymm, m32{1to8}
      - vfcmulcph ymm{k}{z}, ymm, m256
      - vfcmulcsh xmm{k}{z}, xmm, m32
      - vfmulcph xmm{k}{z}, xmm, m32{1to4}
      - vfmulcph xmm{k}{z}, xmm, m128
      - vfmulcph ymm{k}{z}, ymm, m32{1to8}
      - vfmulcph ymm{k}{z}, ymm, m256
      - vfmulcsh xmm{k}{z}, xmm, m32
  - compute: 2*p01
    latency: 14
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - vfcmulcph xmm{k}{z}, xmm, xmm
      - vfcmulcph ymm{k}{z}, ymm, ymm
      - vfcmulcsh xmm{k}{z}, xmm, xmm
      - vfmulcph xmm{k}{z}, xmm, xmm
      - vfmulcph ymm{k}{z}, ymm, ymm
      - vfmulcsh xmm{k}{z}, xmm, xmm
  - compute: 2*p0
    load: 1*p23A
    latency: 14
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 2
    origin: [front_end]
    forms:
      - vfcmulcph zmm{k}{z}, zmm, m32{1to16}
      - vfcmulcph zmm{k}{z}, zmm, m512
      - vfmulcph zmm{k}{z}, zmm, m32{1to16}
      - vfmulcph zmm{k}{z}, zmm, m512
  - compute: 2*p0
    latency: 14
    slots: 2
    complex_decoder: 4
    throughput: 2
    origin: [front_end]
    forms:
      - vfcmulcph zmm{k}{z}, zmm, zmm
      - vfmulcph zmm{k}{z}, zmm, zmm
  - compute: 1*p0
    load: 1*p23A
    latency: 4
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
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
      - vgetmantpd zmm, m64{1to8}, i8
      - vgetmantpd zmm, m512, i8
      - vgetmantpd zmm{k}, m64{1to8}, i8
      - vgetmantpd zmm{k}, m512, i8
      - vgetmantpd zmm{k}{z}, m64{1to8}, i8
      - vgetmantpd zmm{k}{z}, m512, i8
      - vgetmantph zmm, m16{1to32}, i8
      - vgetmantph zmm, m512, i8
      - vgetmantps zmm, m32{1to16}, i8
      - vgetmantps zmm, m512, i8
      - vgetmantps zmm{k}, m32{1to16}, i8
      - vgetmantps zmm{k}, m512, i8
      - vgetmantps zmm{k}{z}, m32{1to16}, i8
      - vgetmantps zmm{k}{z}, m512, i8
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
      - vreducepd zmm, m64{1to8}, i8
      - vreducepd zmm, m512, i8
      - vreducepd zmm{k}, m64{1to8}, i8
      - vreducepd zmm{k}, m512, i8
      - vreducepd zmm{k}{z}, m64{1to8}, i8
      - vreducepd zmm{k}{z}, m512, i8
      - vreduceps zmm, m32{1to16}, i8
      - vreduceps zmm, m512, i8
      - vreduceps zmm{k}, m32{1to16}, i8
      - vreduceps zmm{k}, m512, i8
      - vreduceps zmm{k}{z}, m32{1to16}, i8
      - vreduceps zmm{k}{z}, m512, i8
      - vtestpd ymm, m256
      - vtestps ymm, m256
  - compute: 1*p0+1*p015+1*p15
    load: 2*p23A
    latency: 1
    latencies: {2 to 1: 13, 3 to 1: 20, 1 to 3: none, 3 to 3: none}
    busy: 1.3*serial
    slots: 5
    complex_decoder: 1
    throughput: 1.3
    origin: [front_end]
    forms:
      - vgatherdpd xmm, vm32x, xmm
      - vgatherqps xmm, vm64x, xmm
      - vpgatherdq xmm, vm32x, xmm
      - vpgatherqd xmm, vm64x, xmm
      - vpgatherqq xmm, vm64x, xmm
  - compute: 1*p0+1*p015+2*p15
    load: 4*p23A
    latency: 1
    latencies: {2 to 1: 21, 3 to 1: 29, 1 to 3: none, 3 to 3: none}
    busy: 2*serial
    slots: 5
    complex_decoder: 1
    throughput: 2
    origin: [front_end]
    forms:
      - vgatherdpd ymm, vm32x, ymm
      - vgatherqpd ymm, vm64y, ymm
      - vpgatherdq ymm, vm32x, ymm
      - vpgatherqq ymm, vm64y, ymm
  - compute: 1*p0+1*p15
    load: 2*p23A
    latency: 1
    latencies: {2 to 1: 13, mask to 1: 19}
    busy: 1.17*serial
    slots: 3
    complex_decoder: 3
    throughput: 1.17
    origin: [front_end]
    forms:
      - vgatherdpd xmm{k}, vm32x
      - vgatherqps xmm{k}, vm64x
      - vpgatherdq xmm{k}, vm32x
      - vpgatherqd xmm{k}, vm64x
      - vpgatherqq xmm{k}, vm64x
  - compute: 1*p0+2*p15
    load: 4*p23A
    latency: 1
    latencies: {2 to 1: 20, mask to 1: 22, 1 to mask: 2}
    busy: 2*serial
    slots: 4
    complex_decoder: 2
    throughput: 2
    origin: [front_end]
    forms:
      - vgatherdpd ymm{k}, vm32x
      - vpgatherdq ymm{k}, vm32x
  - compute: 1*p0+2*p5
    load: 8*p23A
    latency: 1
    latencies: {2 to 1: 20, mask to 1: 23, 1 to mask: 3}
    busy: 3*serial
    slots: 4
    complex_decoder: 2
    throughput: 3
    origin: [front_end]
    forms:
      - vgatherdpd zmm{k}, vm32y
      - vgatherqpd zmm{k}, vm64z
      - vpgatherdq zmm{k}, vm32y
      - vpgatherqq zmm{k}, vm64z
  - compute: 1*p0+1*p015+2*p15
    load: 4*p23A
    latency: 1
    latencies: {2 to 1: 21, 3 to 1: 28, 1 to 3: none, 3 to 3: none}
    busy: 2*serial
    slots: 5
    complex_decoder: 1
    throughput: 2
    origin: [front_end]
    forms:
      - vgatherdps xmm, vm32x, xmm
      - vpgatherdd xmm, vm32x, xmm
  - compute: 1*p0+1*p015+2*p15
    load: 8*p23A
    latency: 1
    latencies: {2 to 1: 22, 3 to 1: 30, 1 to 3: none, 3 to 3: none}
    busy: 3*serial
    slots: 5
    complex_decoder: 1
    throughput: 3.03
    origin: [front_end]
    forms:
      - vgatherdps ymm, vm32y, ymm
      - vpgatherdd ymm, vm32y, ymm
  - compute: 1*p0+2*p15
    load: 4*p23A
    latency: 1
    latencies: {2 to 1: 20, mask to 1: 21}
    busy: 2*serial
    slots: 4
    complex_decoder: 2
    throughput: 2
    origin: [front_end]
    forms:
      - vgatherdps xmm{k}, vm32x
  - compute: 1*p0+2*p15
    load: 8*p23A
    latency: 2
    latencies: {2 to 1: 21, mask to 1: 23, 2 to mask: 1, mask to mask: 1}
    busy: 3*serial
    slots: 4
    complex_decoder: 2
    throughput: 3.02
    origin: [front_end]
    forms:
      - vgatherdps ymm{k}, vm32y
  - compute: 1*p0+2*p5
    load: 16*p23A
    latency: 1
    latencies: {2 to 1: 22, mask to 1: 26, 1 to mask: 5}
    slots: 4
    complex_decoder: 2
    throughput: 5.75
    origin: [front_end]
    forms:
      - vgatherdps zmm{k}, vm32z
  - compute: 1*p0+1*p015+1*p15
    load: 2*p23A
    latency: 1
    latencies: {2 to 1: 13, 3 to 1: 20, 1 to 3: none, 3 to 3: none}
    busy: 1.29*serial
    slots: 5
    complex_decoder: 1
    throughput: 1.29
    origin: [front_end]
    forms:
      - vgatherqpd xmm, vm64x, xmm
  - compute: 1*p0+1*p15
    load: 2*p23A
    latency: 1
    latencies: {2 to 1: 13, mask to 1: 19, 1 to mask: 2}
    busy: 1.17*serial
    slots: 3
    complex_decoder: 3
    throughput: 1.17
    origin: [front_end]
    forms:
      - vgatherqpd xmm{k}, vm64x
  - compute: 1*p0+2*p15
    load: 4*p23A
    latency: 2
    latencies: {2 to 1: 20, mask to 1: 22, 2 to mask: 1, mask to mask: 1}
    busy: 2*serial
    slots: 4
    complex_decoder: 2
    throughput: 2
    origin: [front_end]
    forms:
      - vgatherqpd ymm{k}, vm64y
      - vpgatherqq ymm{k}, vm64y
  - compute: 1*p0+1*p015+2*p15
    load: 4*p23A
    latency: 1
    latencies: {2 to 1: 22, 3 to 1: 29, 1 to 3: none, 3 to 3: none}
    busy: 2*serial
    slots: 5
    complex_decoder: 1
    throughput: 2
    origin: [front_end]
    forms:
      - vgatherqps xmm, vm64y, xmm
      - vpgatherqd xmm, vm64y, xmm
  - compute: 1*p0+2*p15
    load: 4*p23A
    latency: 2
    latencies: {2 to 1: 21, mask to 1: 22, 2 to mask: 1, mask to mask: 1}
    busy: 2*serial
    slots: 4
    complex_decoder: 2
    throughput: 2
    origin: [front_end]
    forms:
      - vgatherqps xmm{k}, vm64y
  - compute: 1*p0+2*p5
    load: 8*p23A
    latency: 1
    latencies: {2 to 1: 20, mask to 1: 23, 1 to mask: 2}
    busy: 3*serial
    slots: 4
    complex_decoder: 2
    throughput: 3
    origin: [front_end]
    forms:
      - vgatherqps ymm{k}, vm64z
      - vpgatherqd ymm{k}, vm64z
  - compute: 1*p01
    load: 1*p23A
    latency: 5
    latencies: {mask to 1: 4}
    slots: 2
    complex_decoder: 4
    throughput: 0.5
    origin: [front_end]
    forms:
      - vgetmantph xmm{k}, m16{1to8}, i8
      - vgetmantph xmm{k}, m128, i8
      - vgetmantph ymm{k}, m16{1to16}, i8
      - vgetmantph ymm{k}, m256, i8
      - vgetmantsh xmm{k}, xmm, m16, i8
  - compute: 1*p0
    load: 1*p23A
    latency: 5
    latencies: {mask to 1: 4}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - vgetmantph zmm{k}, m16{1to32}, i8
      - vgetmantph zmm{k}, m512, i8
  - compute: 1*p01
    load: 1*p23A
    latency: 5
    slots: 2
    complex_decoder: 4
    throughput: 0.5
    origin: [front_end]
    forms:
      - vgetmantph xmm{k}{z}, m16{1to8}, i8
      - vgetmantph xmm{k}{z}, m128, i8
      - vgetmantph ymm{k}{z}, m16{1to16}, i8
      - vgetmantph ymm{k}{z}, m256, i8
      - vgetmantsh xmm{k}{z}, xmm, m16, i8
  - compute: 1*p0
    load: 1*p23A
    latency: 5
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - vgetmantph zmm{k}{z}, m16{1to32}, i8
      - vgetmantph zmm{k}{z}, m512, i8
  - compute: 1*p01
    load: 1*p23A
    latency: 8
    latencies: {mask to 1: 7}
    slots: 2
    complex_decoder: 4
    throughput: 0.5
    origin: [front_end, throughput]
    forms:
      - vgf2p8affineinvqb xmm{k}, xmm, m64{1to2}, i8
      - vgf2p8affineinvqb xmm{k}, xmm, m128, i8
      - vgf2p8affineinvqb ymm{k}, ymm, m64{1to4}, i8
      - vgf2p8affineinvqb ymm{k}, ymm, m256, i8
      - vgf2p8affineqb xmm{k}, xmm, m64{1to2}, i8
      - vgf2p8affineqb xmm{k}, xmm, m128, i8
      - vgf2p8affineqb ymm{k}, ymm, m64{1to4}, i8
      - vgf2p8affineqb ymm{k}, ymm, m256, i8
      - vgf2p8mulb xmm{k}, xmm, m128
      - vgf2p8mulb ymm{k}, ymm, m256
  - compute: 1*p01
    latency: 8
    latencies: {mask to 1: 7}
    throughput: 0.5
    origin: [front_end]
    forms:
      - vgf2p8affineinvqb xmm{k}, xmm, xmm, i8
      - vgf2p8affineinvqb ymm{k}, ymm, ymm, i8
      - vgf2p8affineqb xmm{k}, xmm, xmm, i8
      - vgf2p8affineqb ymm{k}, ymm, ymm, i8
      - vgf2p8mulb xmm{k}, xmm, xmm
      - vgf2p8mulb ymm{k}, ymm, ymm
  - compute: 1*p0
    load: 1*p23A
    latency: 8
    latencies: {mask to 1: 7}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - vgf2p8affineinvqb zmm{k}, zmm, m64{1to8}, i8
      - vgf2p8affineinvqb zmm{k}, zmm, m512, i8
      - vgf2p8affineqb zmm{k}, zmm, m64{1to8}, i8
      - vgf2p8affineqb zmm{k}, zmm, m512, i8
      - vgf2p8mulb zmm{k}, zmm, m512
  - compute: 1*p0
    latency: 8
    latencies: {mask to 1: 7}
    throughput: 1
    origin: [front_end]
    forms:
      - vgf2p8affineinvqb zmm{k}, zmm, zmm, i8
      - vgf2p8affineqb zmm{k}, zmm, zmm, i8
      - vgf2p8mulb zmm{k}, zmm, zmm
  - compute: 1*p01
    load: 1*p23A
    latency: 8
    latencies: {mask to 1: 9}
    slots: 2
    complex_decoder: 4
    throughput: 0.5
    origin: [front_end]
    forms:
      - vgf2p8affineinvqb xmm{k}{z}, xmm, m64{1to2}, i8
      - vgf2p8affineinvqb xmm{k}{z}, xmm, m128, i8
      - vgf2p8affineinvqb ymm{k}{z}, ymm, m64{1to4}, i8
      - vgf2p8affineinvqb ymm{k}{z}, ymm, m256, i8
      - vgf2p8affineqb xmm{k}{z}, xmm, m64{1to2}, i8
      - vgf2p8affineqb xmm{k}{z}, xmm, m128, i8
      - vgf2p8affineqb ymm{k}{z}, ymm, m64{1to4}, i8
      - vgf2p8affineqb ymm{k}{z}, ymm, m256, i8
      - vgf2p8mulb xmm{k}{z}, xmm, m128
      - vgf2p8mulb ymm{k}{z}, ymm, m256
  - compute: 1*p01
    latency: 8
    latencies: {mask to 1: 9}
    throughput: 0.5
    origin: [front_end]
    forms:
      - vgf2p8affineinvqb xmm{k}{z}, xmm, xmm, i8
      - vgf2p8affineinvqb ymm{k}{z}, ymm, ymm, i8
      - vgf2p8affineqb xmm{k}{z}, xmm, xmm, i8
      - vgf2p8affineqb ymm{k}{z}, ymm, ymm, i8
      - vgf2p8mulb xmm{k}{z}, xmm, xmm
      - vgf2p8mulb ymm{k}{z}, ymm, ymm
  - compute: 1*p0
    load: 1*p23A
    latency: 8
    latencies: {mask to 1: 9}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - vgf2p8affineinvqb zmm{k}{z}, zmm, m64{1to8}, i8
      - vgf2p8affineinvqb zmm{k}{z}, zmm, m512, i8
      - vgf2p8affineqb zmm{k}{z}, zmm, m64{1to8}, i8
      - vgf2p8affineqb zmm{k}{z}, zmm, m512, i8
      - vgf2p8mulb zmm{k}{z}, zmm, m512
  - compute: 1*p0
    latency: 8
    latencies: {mask to 1: 9}
    throughput: 1
    origin: [front_end]
    forms:
      - vgf2p8affineinvqb zmm{k}{z}, zmm, zmm, i8
      - vgf2p8affineqb zmm{k}{z}, zmm, zmm, i8
      - vgf2p8mulb zmm{k}{z}, zmm, zmm
  - compute: 1*p015
    load: 1*p23A
    latency: 1
    latencies: {3 to 1: 3}
    slots: 2
    complex_decoder: 4
    throughput: 0.33
    origin: [front_end]
    forms:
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
  - compute: 1*p05
    load: 1*p23A
    latency: 1
    latencies: {3 to 1: 3}
    slots: 2
    complex_decoder: 4
    throughput: 0.5
    origin: [front_end]
    forms:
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
  - compute: 1*p0+1*p06
    load: 1*p23A
    latency: 1
    busy: 6*serial
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 6
    origin: [front_end]
    forms:
      - vldmxcsr m32
  - compute: 1*p0
    store_address: 1*p78
    store_data: 1*p49
    latency: 10
    latencies: {3 to 1: 7}
    slots: 3
    complex_decoder: 3
    throughput: 1
    origin: [front_end]
    forms:
      - vmaskmovpd m128, xmm, xmm
      - vmaskmovpd m256, ymm, ymm
      - vmaskmovps m128, xmm, xmm
      - vmaskmovps m256, ymm, ymm
      - vpmaskmovd m128, xmm, xmm
      - vpmaskmovd m256, ymm, ymm
      - vpmaskmovq m128, xmm, xmm
      - vpmaskmovq m256, ymm, ymm
  - store_address: 1*p78
    store_data: 1*p49
    throughput: 1
    origin: [front_end]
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
  - load: 1*p23A
    throughput: 0.5
    origin: [front_end]
    forms:
      - vmovapd zmm, m512
      - vmovaps zmm, m512
      - vmovddup zmm, m512
      - vmovdqa32 zmm, m512
      - vmovdqa64 zmm, m512
      - vmovdqu16 zmm, m512
      - vmovdqu32 zmm, m512
      - vmovdqu64 zmm, m512
      - vmovdqu8 zmm, m512
      - vmovntdqa zmm, m512
      - vmovshdup zmm, m512
      - vmovsldup zmm, m512
      - vmovupd zmm, m512
      - vmovups zmm, m512
  - compute: 1*p05
    latency: 1
    eliminable: true
    same_reg: {eliminable: false}
    throughput: 0.17
    origin: [front_end]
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
  - compute: 1*p015
    load: 1*p23A
    latency: 3
    indexed: {slots: 2, decoded: 1}
    throughput: 0.33
    origin: [front_end]
    forms:
      - vmovdqu16 xmm{k}, m128
      - vmovdqu16 xmm{k}{z}, m128
      - vmovdqu8 xmm{k}{z}, m128
      - vpaddb xmm{k}, xmm, m128
      - vpaddb xmm{k}{z}, xmm, m128
      - vpaddw xmm{k}, xmm, m128
      - vpaddw xmm{k}{z}, xmm, m128
      - vpblendmb xmm{k}, xmm, m128
      - vpblendmb xmm{k}{z}, xmm, m128
      - vpblendmw xmm{k}, xmm, m128
      - vpblendmw xmm{k}{z}, xmm, m128
      - vpsubb xmm{k}, xmm, m128
      - vpsubb xmm{k}{z}, xmm, m128
      - vpsubw xmm{k}, xmm, m128
      - vpsubw xmm{k}{z}, xmm, m128
  - compute: 1*p015
    latency: 3
    throughput: 0.33
    origin: [front_end]
    forms:
      - vmovdqu16 xmm{k}, xmm
      - vmovdqu16 ymm{k}, ymm
      - vmovdqu16 xmm{k}{z}, xmm
      - vmovdqu16 ymm{k}{z}, ymm
      - vmovdqu8 xmm{k}, xmm
      - vmovdqu8 ymm{k}, ymm
      - vmovdqu8 xmm{k}{z}, xmm
      - vmovdqu8 ymm{k}{z}, ymm
      - vmovsh xmm{k}, xmm, xmm
      - vmovsh xmm{k}{z}, xmm, xmm
      - vpaddb xmm{k}, xmm, xmm
      - vpaddb ymm{k}, ymm, ymm
      - vpaddb xmm{k}{z}, xmm, xmm
      - vpaddb ymm{k}{z}, ymm, ymm
      - vpaddw xmm{k}, xmm, xmm
      - vpaddw ymm{k}, ymm, ymm
      - vpaddw xmm{k}{z}, xmm, xmm
      - vpaddw ymm{k}{z}, ymm, ymm
      - vpblendmb xmm{k}, xmm, xmm
      - vpblendmb ymm{k}, ymm, ymm
      - vpblendmb xmm{k}{z}, xmm, xmm
      - vpblendmb ymm{k}{z}, ymm, ymm
      - vpblendmw xmm{k}, xmm, xmm
      - vpblendmw ymm{k}, ymm, ymm
      - vpblendmw xmm{k}{z}, xmm, xmm
      - vpblendmw ymm{k}{z}, ymm, ymm
      - vpmovm2b xmm, k
      - vpmovm2b ymm, k
      - vpmovm2w xmm, k
      - vpmovm2w ymm, k
      - vpsubb xmm{k}, xmm, xmm
      - vpsubb ymm{k}, ymm, ymm
      - vpsubb xmm{k}{z}, xmm, xmm
      - vpsubb ymm{k}{z}, ymm, ymm
      - vpsubw xmm{k}, xmm, xmm
      - vpsubw ymm{k}, ymm, ymm
      - vpsubw xmm{k}{z}, xmm, xmm
      - vpsubw ymm{k}{z}, ymm, ymm
  - compute: 1*p015
    load: 1*p23A
    latency: 3
    indexed: {slots: 2, decoded: 1}
    throughput: 0.4
    origin: [front_end]
    forms:
      - vmovdqu16 ymm{k}, m256
      - vmovdqu16 ymm{k}{z}, m256
      - vmovdqu8 ymm{k}, m256
      - vmovdqu8 ymm{k}{z}, m256
      - vpaddb ymm{k}, ymm, m256
      - vpaddb ymm{k}{z}, ymm, m256
      - vpaddw ymm{k}, ymm, m256
      - vpaddw ymm{k}{z}, ymm, m256
      - vpblendmb ymm{k}, ymm, m256
      - vpblendmb ymm{k}{z}, ymm, m256
      - vpblendmw ymm{k}, ymm, m256
      - vpblendmw ymm{k}{z}, ymm, m256
      - vpsubb ymm{k}, ymm, m256
      - vpsubb ymm{k}{z}, ymm, m256
      - vpsubw ymm{k}, ymm, m256
      - vpsubw ymm{k}{z}, ymm, m256
  - compute: 1*p05
    load: 1*p23A
    latency: 3
    indexed: {slots: 2, decoded: 1}
    throughput: 0.69
    origin: [front_end]
    forms:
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
  - compute: 1*p0156B
    store_address: 2*p78
    store_data: 2*p49
    latency: 3
    busy: 2*serial
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: [front_end]
    forms:
      - vmovdqu8 m512{k}, zmm
  - compute: 1*p015
    load: 1*p23A
    latency: 3
    indexed: {slots: 2, decoded: 1}
    throughput: 0.35
    origin: [front_end]
    forms:
      - vmovdqu8 xmm{k}, m128
  - store_address: 1*p78
    store_data: 1*p49
    busy: 6.3*serial
    throughput: 6.3
    origin: [front_end]
    forms:
      - vmovntdq m512, zmm
  - store_address: 1*p78
    store_data: 1*p49
    busy: 6.5*serial
    throughput: 6.4
    origin: [front_end]
    forms:
      - vmovntpd m512, zmm
      - vmovntps m512, zmm
  - compute: 1*p015
    load: 1*p23A
    latency: 3
    latencies: {2 to 1: 4}
    indexed: {slots: 2, decoded: 1}
    throughput: 0.33
    origin: [front_end]
    forms:
      - vmovsh xmm{k}, m16
  - compute: 1*p015
    load: 1*p23A
    latency: 4
    latencies: {mask to 1: 3}
    indexed: {slots: 2, decoded: 1}
    throughput: 0.33
    origin: [front_end]
    forms:
      - vmovsh xmm{k}{z}, m16
  - compute: 1*p15+1*p5
    load: 1*p23A
    latency: 3
    latencies: {3 to 1: 4}
    slots: 3
    complex_decoder: 3
    throughput: 1
    origin: [front_end]
    forms:
      - vmpsadbw xmm, xmm, m128, i8
      - vmpsadbw ymm, ymm, m256, i8
  - compute: 1*p15+1*p5
    latency: 3
    latencies: {3 to 1: 4}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - vmpsadbw xmm, xmm, xmm, i8
      - vmpsadbw ymm, ymm, ymm, i8
  - compute: 3*p015+8*p5
    load: 1*p23A
    latency: 10
    slots: 11
    decoded: 3
    microcode: 8
    complex_decoder: 0
    indexed: {slots: 12, decoded: 3}
    throughput: 8
    origin: [front_end]
    forms:
      - vp2intersectd k, xmm, m32{1to4}
      - vp2intersectd k, xmm, m128
      - vp2intersectq k, ymm, m64{1to4}
      - vp2intersectq k, ymm, m256
  - compute: 4*p015+8*p5
    latency: 10
    slots: 12
    decoded: 3
    microcode: 9
    complex_decoder: 0
    throughput: 8
    origin: [front_end]
    forms:
      - vp2intersectd k, xmm, xmm
      - vp2intersectq k, ymm, ymm
  - compute: 1*p0+8*p01+7*p015+2*p15+11*p5
    load: 1*p23A
    latency: 27
    latencies: {3 to 1: 26}
    slots: 29
    decoded: 3
    microcode: 26
    complex_decoder: 0
    indexed: {slots: 30, decoded: 3}
    throughput: 11.38
    origin: [front_end]
    forms:
      - vp2intersectd k, ymm, m32{1to8}
      - vp2intersectd k, ymm, m256
  - compute: 1*p0+8*p01+8*p015+2*p15+11*p5
    latency: 27
    latencies: {3 to 1: 26}
    slots: 30
    decoded: 3
    microcode: 27
    complex_decoder: 0
    throughput: 11.5
    origin: [front_end]
    forms:
      - vp2intersectd k, ymm, ymm
  - compute: 13*p0+9*p05+23*p5
    load: 1*p23A
    latency: 40
    latencies: {3 to 1: 37}
    slots: 45
    decoded: 3
    microcode: 42
    complex_decoder: 0
    indexed: {slots: 46, decoded: 3}
    throughput: 24.05
    origin: [front_end]
    forms:
      - vp2intersectd k, zmm, m32{1to16}
      - vp2intersectd k, zmm, m512
  - compute: 13*p0+10*p05+23*p5
    latency: 40
    latencies: {3 to 1: 37}
    slots: 46
    decoded: 3
    microcode: 43
    complex_decoder: 0
    throughput: 24.28
    origin: [front_end]
    forms:
      - vp2intersectd k, zmm, zmm
  - compute: 4*p5
    load: 1*p23A
    latency: 6
    slots: 4
    complex_decoder: 2
    indexed: {slots: 5, decoded: 4}
    throughput: 4
    origin: [front_end]
    forms:
      - vp2intersectq k, xmm, m64{1to2}
      - vp2intersectq k, xmm, m128
  - compute: 4*p5
    latency: 6
    slots: 4
    complex_decoder: 2
    throughput: 4
    origin: [front_end]
    forms:
      - vp2intersectq k, xmm, xmm
  - compute: 8*p0+7*p05+14*p5
    load: 1*p23A
    latency: 30
    latencies: {3 to 1: 29}
    slots: 29
    decoded: 3
    microcode: 26
    complex_decoder: 0
    indexed: {slots: 30, decoded: 3}
    throughput: 15.12
    origin: [front_end]
    forms:
      - vp2intersectq k, zmm, m64{1to8}
      - vp2intersectq k, zmm, m512
  - compute: 8*p0+8*p05+14*p5
    latency: 30
    latencies: {3 to 1: 29}
    slots: 30
    decoded: 3
    microcode: 27
    complex_decoder: 0
    throughput: 15.33
    origin: [front_end]
    forms:
      - vp2intersectq k, zmm, zmm
  - compute: 1*p01
    load: 1*p23A
    latency: 3
    indexed: {slots: 2, decoded: 1}
    throughput: 0.5
    origin: [front_end]
    forms:
      - vpabsb xmm{k}, m128
      - vpabsb ymm{k}, m256
      - vpabsb xmm{k}{z}, m128
      - vpabsb ymm{k}{z}, m256
      - vpabsw xmm{k}, m128
      - vpabsw ymm{k}, m256
      - vpabsw xmm{k}{z}, m128
      - vpabsw ymm{k}{z}, m256
      - vpaddsb xmm{k}, xmm, m128
      - vpaddsb ymm{k}, ymm, m256
      - vpaddsb xmm{k}{z}, xmm, m128
      - vpaddsb ymm{k}{z}, ymm, m256
      - vpaddsw xmm{k}, xmm, m128
      - vpaddsw ymm{k}, ymm, m256
      - vpaddsw xmm{k}{z}, xmm, m128
      - vpaddsw ymm{k}{z}, ymm, m256
      - vpaddusb xmm{k}, xmm, m128
      - vpaddusb ymm{k}, ymm, m256
      - vpaddusb xmm{k}{z}, xmm, m128
      - vpaddusb ymm{k}{z}, ymm, m256
      - vpaddusw xmm{k}, xmm, m128
      - vpaddusw ymm{k}, ymm, m256
      - vpaddusw xmm{k}{z}, xmm, m128
      - vpaddusw ymm{k}{z}, ymm, m256
      - vpavgb xmm{k}, xmm, m128
      - vpavgb ymm{k}, ymm, m256
      - vpavgb xmm{k}{z}, xmm, m128
      - vpavgb ymm{k}{z}, ymm, m256
      - vpavgw xmm{k}, xmm, m128
      - vpavgw ymm{k}, ymm, m256
      - vpavgw xmm{k}{z}, xmm, m128
      - vpavgw ymm{k}{z}, ymm, m256
      - vpmaxsb xmm{k}, xmm, m128
      - vpmaxsb ymm{k}, ymm, m256
      - vpmaxsb xmm{k}{z}, xmm, m128
      - vpmaxsb ymm{k}{z}, ymm, m256
      - vpmaxsw xmm{k}, xmm, m128
      - vpmaxsw ymm{k}, ymm, m256
      - vpmaxsw xmm{k}{z}, xmm, m128
      - vpmaxsw ymm{k}{z}, ymm, m256
      - vpmaxub xmm{k}, xmm, m128
      - vpmaxub ymm{k}, ymm, m256
      - vpmaxub xmm{k}{z}, xmm, m128
      - vpmaxub ymm{k}{z}, ymm, m256
      - vpmaxuw xmm{k}, xmm, m128
      - vpmaxuw ymm{k}, ymm, m256
      - vpmaxuw xmm{k}{z}, xmm, m128
      - vpmaxuw ymm{k}{z}, ymm, m256
      - vpminsb xmm{k}, xmm, m128
      - vpminsb ymm{k}, ymm, m256
      - vpminsb xmm{k}{z}, xmm, m128
      - vpminsb ymm{k}{z}, ymm, m256
      - vpminsw xmm{k}, xmm, m128
      - vpminsw ymm{k}, ymm, m256
      - vpminsw xmm{k}{z}, xmm, m128
      - vpminsw ymm{k}{z}, ymm, m256
      - vpminub xmm{k}, xmm, m128
      - vpminub ymm{k}, ymm, m256
      - vpminub xmm{k}{z}, xmm, m128
      - vpminub ymm{k}{z}, ymm, m256
      - vpminuw xmm{k}, xmm, m128
      - vpminuw ymm{k}, ymm, m256
      - vpminuw xmm{k}{z}, xmm, m128
      - vpminuw ymm{k}{z}, ymm, m256
      - vpshldvw xmm{k}, xmm, m128
      - vpshldvw ymm{k}, ymm, m256
      - vpshldvw xmm{k}{z}, xmm, m128
      - vpshldvw ymm{k}{z}, ymm, m256
      - vpshrdvw xmm{k}, xmm, m128
      - vpshrdvw ymm{k}, ymm, m256
      - vpshrdvw xmm{k}{z}, xmm, m128
      - vpshrdvw ymm{k}{z}, ymm, m256
      - vpsllvw xmm{k}, xmm, m128
      - vpsllvw ymm{k}, ymm, m256
      - vpsllvw xmm{k}{z}, xmm, m128
      - vpsllvw ymm{k}{z}, ymm, m256
      - vpsravw xmm{k}, xmm, m128
      - vpsravw ymm{k}, ymm, m256
      - vpsravw xmm{k}{z}, xmm, m128
      - vpsravw ymm{k}{z}, ymm, m256
      - vpsrlvw xmm{k}, xmm, m128
      - vpsrlvw ymm{k}, ymm, m256
      - vpsrlvw xmm{k}{z}, xmm, m128
      - vpsrlvw ymm{k}{z}, ymm, m256
      - vpsubsb xmm{k}, xmm, m128
      - vpsubsb ymm{k}, ymm, m256
      - vpsubsb xmm{k}{z}, xmm, m128
      - vpsubsb ymm{k}{z}, ymm, m256
      - vpsubsw xmm{k}, xmm, m128
      - vpsubsw ymm{k}, ymm, m256
      - vpsubsw xmm{k}{z}, xmm, m128
      - vpsubsw ymm{k}{z}, ymm, m256
      - vpsubusb xmm{k}, xmm, m128
      - vpsubusb ymm{k}, ymm, m256
      - vpsubusb xmm{k}{z}, xmm, m128
      - vpsubusb ymm{k}{z}, ymm, m256
      - vpsubusw xmm{k}, xmm, m128
      - vpsubusw ymm{k}, ymm, m256
      - vpsubusw xmm{k}{z}, xmm, m128
      - vpsubusw ymm{k}{z}, ymm, m256
  - compute: 1*p5
    load: 1*p23A
    latency: 5
    indexed: {slots: 2, decoded: 1}
    throughput: 1
    origin: [front_end]
    forms:
      - vpackssdw xmm{k}, xmm, m32{1to4}
      - vpackssdw xmm{k}, xmm, m128
      - vpackssdw ymm{k}, ymm, m32{1to8}
      - vpackssdw ymm{k}, ymm, m256
      - vpackssdw zmm{k}, zmm, m32{1to16}
      - vpackssdw zmm{k}, zmm, m512
      - vpackssdw xmm{k}{z}, xmm, m32{1to4}
      - vpackssdw xmm{k}{z}, xmm, m128
      - vpackssdw ymm{k}{z}, ymm, m32{1to8}
      - vpackssdw ymm{k}{z}, ymm, m256
      - vpackssdw zmm{k}{z}, zmm, m32{1to16}
      - vpackssdw zmm{k}{z}, zmm, m512
      - vpacksswb xmm{k}, xmm, m128
      - vpacksswb ymm{k}, ymm, m256
      - vpacksswb zmm{k}, zmm, m512
      - vpacksswb xmm{k}{z}, xmm, m128
      - vpacksswb ymm{k}{z}, ymm, m256
      - vpacksswb zmm{k}{z}, zmm, m512
      - vpackusdw xmm{k}, xmm, m32{1to4}
      - vpackusdw xmm{k}, xmm, m128
      - vpackusdw ymm{k}, ymm, m32{1to8}
      - vpackusdw ymm{k}, ymm, m256
      - vpackusdw zmm{k}, zmm, m32{1to16}
      - vpackusdw zmm{k}, zmm, m512
      - vpackusdw xmm{k}{z}, xmm, m32{1to4}
      - vpackusdw xmm{k}{z}, xmm, m128
      - vpackusdw ymm{k}{z}, ymm, m32{1to8}
      - vpackusdw ymm{k}{z}, ymm, m256
      - vpackusdw zmm{k}{z}, zmm, m32{1to16}
      - vpackusdw zmm{k}{z}, zmm, m512
      - vpackuswb xmm{k}, xmm, m128
      - vpackuswb ymm{k}, ymm, m256
      - vpackuswb zmm{k}, zmm, m512
      - vpackuswb xmm{k}{z}, xmm, m128
      - vpackuswb ymm{k}{z}, ymm, m256
      - vpackuswb zmm{k}{z}, zmm, m512
      - vpermb xmm{k}, xmm, m128
      - vpermb ymm{k}, ymm, m256
      - vpermb zmm{k}, zmm, m512
      - vpermb xmm{k}{z}, xmm, m128
      - vpermb ymm{k}{z}, ymm, m256
      - vpermb zmm{k}{z}, zmm, m512
      - vpmovsxbw zmm{k}, m256
      - vpmovsxbw zmm{k}{z}, m256
      - vpmovzxbw zmm{k}, m256
      - vpmovzxbw zmm{k}{z}, m256
      - vpmultishiftqb xmm{k}, xmm, m64{1to2}
      - vpmultishiftqb xmm{k}, xmm, m128
      - vpmultishiftqb ymm{k}, ymm, m64{1to4}
      - vpmultishiftqb ymm{k}, ymm, m256
      - vpmultishiftqb zmm{k}, zmm, m64{1to8}
      - vpmultishiftqb zmm{k}, zmm, m512
      - vpmultishiftqb xmm{k}{z}, xmm, m64{1to2}
      - vpmultishiftqb xmm{k}{z}, xmm, m128
      - vpmultishiftqb ymm{k}{z}, ymm, m64{1to4}
      - vpmultishiftqb ymm{k}{z}, ymm, m256
      - vpmultishiftqb zmm{k}{z}, zmm, m64{1to8}
      - vpmultishiftqb zmm{k}{z}, zmm, m512
      - vpopcntb xmm{k}, m128
      - vpopcntb ymm{k}, m256
      - vpopcntb zmm{k}, m512
      - vpopcntb xmm{k}{z}, m128
      - vpopcntb ymm{k}{z}, m256
      - vpopcntb zmm{k}{z}, m512
      - vpopcntw xmm{k}, m128
      - vpopcntw ymm{k}, m256
      - vpopcntw zmm{k}, m512
      - vpopcntw xmm{k}{z}, m128
      - vpopcntw ymm{k}{z}, m256
      - vpopcntw zmm{k}{z}, m512
  - compute: 1*p5
    latency: 3
    latencies: {2 to 1: 4}
    throughput: 1
    origin: [front_end]
    forms:
      - vpbroadcastb xmm{k}, r32
      - vpbroadcastb ymm{k}, r32
      - vpbroadcastb zmm{k}, r32
      - vpbroadcastd xmm{k}, r32
      - vpbroadcastd ymm{k}, r32
      - vpbroadcastd zmm{k}, r32
      - vpbroadcastq xmm{k}, r64
      - vpbroadcastq ymm{k}, r64
      - vpbroadcastq zmm{k}, r64
      - vpbroadcastw xmm{k}, r32
      - vpbroadcastw ymm{k}, r32
      - vpbroadcastw zmm{k}, r32
  - compute: 1*p5
    latency: 4
    latencies: {mask to 1: 3}
    throughput: 1
    origin: [front_end]
    forms:
      - vpbroadcastb xmm{k}{z}, r32
      - vpbroadcastb ymm{k}{z}, r32
      - vpbroadcastb zmm{k}{z}, r32
      - vpbroadcastd xmm{k}{z}, r32
      - vpbroadcastd ymm{k}{z}, r32
      - vpbroadcastd zmm{k}{z}, r32
      - vpbroadcastq xmm{k}{z}, r64
      - vpbroadcastq ymm{k}{z}, r64
      - vpbroadcastq zmm{k}{z}, r64
      - vpbroadcastw xmm{k}{z}, r32
      - vpbroadcastw ymm{k}{z}, r32
      - vpbroadcastw zmm{k}{z}, r32
  - compute: 1*p0+1*p5
    latency: 6
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - vpbroadcastmb2q xmm, k
      - vpbroadcastmb2q ymm, k
      - vpbroadcastmb2q zmm, k
      - vpbroadcastmw2d xmm, k
      - vpbroadcastmw2d ymm, k
      - vpbroadcastmw2d zmm, k
      - vpshufbitqmb k, xmm, xmm
      - vpshufbitqmb k, ymm, ymm
      - vpshufbitqmb k, zmm, zmm
  - compute: 1*p0+1*p06+2*p5
    store_address: 1*p78
    store_data: 1*p49
    latency: 3
    busy: 4*serial
    slots: 5
    decoded: 3
    microcode: 2
    complex_decoder: 0
    throughput: 4
    origin: [front_end]
    forms:
      - vpcompressb m128, xmm
      - vpcompressb m256, ymm
      - vpcompressw m128, xmm
      - vpcompressw m256, ymm
      - vpcompressw m512, zmm
  - compute: 1*p0+1*p0156B+2*p5
    store_address: 2*p78
    store_data: 2*p49
    latency: 3
    busy: 6*serial
    slots: 6
    decoded: 3
    microcode: 3
    complex_decoder: 0
    throughput: 6
    origin: [front_end]
    forms:
      - vpcompressb m512, zmm
  - compute: 1*p0+1*p06+2*p5
    store_address: 1*p78
    store_data: 1*p49
    latency: 3
    latencies: {mask to 1: 1}
    busy: 4*serial
    slots: 5
    decoded: 3
    microcode: 2
    complex_decoder: 0
    throughput: 4
    origin: [front_end]
    forms:
      - vpcompressb m128{k}, xmm
      - vpcompressb m256{k}, ymm
      - vpcompressw m128{k}, xmm
      - vpcompressw m256{k}, ymm
      - vpcompressw m512{k}, zmm
  - compute: 1*p0+1*p0156B+2*p5
    store_address: 2*p78
    store_data: 2*p49
    latency: 15
    latencies: {mask to 1: 1}
    busy: 6*serial
    slots: 6
    decoded: 3
    microcode: 3
    complex_decoder: 0
    throughput: 6
    origin: [front_end]
    forms:
      - vpcompressb m512{k}, zmm
  - compute: 5*p01+4*p015+5*p5
    load: 1*p23A
    latency: 10
    busy: 6*serial
    slots: 14
    decoded: 3
    microcode: 11
    complex_decoder: 0
    indexed: {slots: 15, decoded: 3}
    throughput: 6
    origin: [front_end]
    forms:
      - vpconflictd xmm, m32{1to4}
      - vpconflictd xmm, m128
  - compute: 5*p01+5*p015+5*p5
    latency: 11
    busy: 6*serial
    slots: 15
    decoded: 3
    microcode: 12
    complex_decoder: 0
    throughput: 6
    origin: [front_end]
    forms:
      - vpconflictd xmm, xmm
  - compute: 7*p01+5*p015+1*p06+9*p5
    load: 1*p23A
    latency: 16
    slots: 22
    decoded: 3
    microcode: 19
    complex_decoder: 0
    indexed: {slots: 23, decoded: 3}
    throughput: 9
    origin: [front_end]
    forms:
      - vpconflictd ymm, m32{1to8}
      - vpconflictd ymm, m256
  - compute: 7*p01+6*p015+1*p06+9*p5
    latency: 16
    slots: 23
    decoded: 3
    microcode: 20
    complex_decoder: 0
    throughput: 9
    origin: [front_end]
    forms:
      - vpconflictd ymm, ymm
  - compute: 11*p0+8*p05+17*p5
    load: 1*p23A
    latency: 25
    slots: 36
    decoded: 3
    microcode: 33
    complex_decoder: 0
    indexed: {slots: 37, decoded: 3}
    throughput: 19.07
    origin: [front_end]
    forms:
      - vpconflictd zmm, m32{1to16}
      - vpconflictd zmm, m512
  - compute: 11*p0+9*p05+17*p5
    latency: 26
    slots: 37
    decoded: 3
    microcode: 34
    complex_decoder: 0
    throughput: 19.5
    origin: [front_end]
    forms:
      - vpconflictd zmm, zmm
  - compute: 5*p01+4*p015+5*p5
    load: 1*p23A
    latency: 3
    latencies: {2 to 1: 10}
    busy: 6*serial
    slots: 14
    decoded: 3
    microcode: 11
    complex_decoder: 0
    indexed: {slots: 15, decoded: 3}
    throughput: 6
    origin: [front_end]
    forms:
      - vpconflictd xmm{k}, m32{1to4}
      - vpconflictd xmm{k}, m128
  - compute: 5*p01+5*p015+5*p5
    latency: 3
    latencies: {2 to 1: 11}
    busy: 6*serial
    slots: 15
    decoded: 3
    microcode: 12
    complex_decoder: 0
    throughput: 6
    origin: [front_end]
    forms:
      - vpconflictd xmm{k}, xmm
  - compute: 7*p01+5*p015+1*p06+9*p5
    load: 1*p23A
    latency: 5
    latencies: {2 to 1: 15, mask to 1: 6}
    slots: 22
    decoded: 3
    microcode: 19
    complex_decoder: 0
    indexed: {slots: 23, decoded: 3}
    throughput: 9
    origin: [front_end]
    forms:
      - vpconflictd ymm{k}, m32{1to8}
      - vpconflictd ymm{k}, m256
  - compute: 7*p01+6*p015+1*p06+9*p5
    latency: 6
    latencies: {2 to 1: 16}
    slots: 23
    decoded: 3
    microcode: 20
    complex_decoder: 0
    throughput: 9
    origin: [front_end]
    forms:
      - vpconflictd ymm{k}, ymm
  - compute: 11*p0+8*p05+17*p5
    load: 1*p23A
    latency: 12
    latencies: {2 to 1: 25, mask to 1: 16}
    slots: 36
    decoded: 3
    microcode: 33
    complex_decoder: 0
    indexed: {slots: 37, decoded: 3}
    throughput: 19.07
    origin: [front_end]
    forms:
      - vpconflictd zmm{k}, m32{1to16}
      - vpconflictd zmm{k}, m512
  - compute: 11*p0+9*p05+17*p5
    latency: 13
    latencies: {2 to 1: 25, mask to 1: 16}
    slots: 37
    decoded: 3
    microcode: 34
    complex_decoder: 0
    throughput: 19.5
    origin: [front_end]
    forms:
      - vpconflictd zmm{k}, zmm
  - compute: 5*p01+4*p015+5*p5
    load: 1*p23A
    latency: 10
    latencies: {mask to 1: 4}
    busy: 6*serial
    slots: 14
    decoded: 3
    microcode: 11
    complex_decoder: 0
    indexed: {slots: 15, decoded: 3}
    throughput: 6
    origin: [front_end]
    forms:
      - vpconflictd xmm{k}{z}, m32{1to4}
  - compute: 5*p01+4*p015+5*p5
    load: 1*p23A
    latency: 10
    latencies: {mask to 1: 3}
    busy: 6*serial
    slots: 14
    decoded: 3
    microcode: 11
    complex_decoder: 0
    indexed: {slots: 15, decoded: 3}
    throughput: 6
    origin: [front_end]
    forms:
      - vpconflictd xmm{k}{z}, m128
  - compute: 5*p01+5*p015+5*p5
    latency: 11
    latencies: {mask to 1: 3}
    busy: 6*serial
    slots: 15
    decoded: 3
    microcode: 12
    complex_decoder: 0
    throughput: 6
    origin: [front_end]
    forms:
      - vpconflictd xmm{k}{z}, xmm
  - compute: 7*p01+5*p015+1*p06+9*p5
    load: 1*p23A
    latency: 16
    latencies: {mask to 1: 6}
    slots: 22
    decoded: 3
    microcode: 19
    complex_decoder: 0
    indexed: {slots: 23, decoded: 3}
    throughput: 9
    origin: [front_end]
    forms:
      - vpconflictd ymm{k}{z}, m32{1to8}
      - vpconflictd ymm{k}{z}, m256
  - compute: 7*p01+6*p015+1*p06+9*p5
    latency: 16
    latencies: {mask to 1: 6}
    slots: 23
    decoded: 3
    microcode: 20
    complex_decoder: 0
    throughput: 9
    origin: [front_end]
    forms:
      - vpconflictd ymm{k}{z}, ymm
  - compute: 11*p0+8*p05+17*p5
    load: 1*p23A
    latency: 25
    latencies: {mask to 1: 16}
    slots: 36
    decoded: 3
    microcode: 33
    complex_decoder: 0
    indexed: {slots: 37, decoded: 3}
    throughput: 19.07
    origin: [front_end]
    forms:
      - vpconflictd zmm{k}{z}, m32{1to16}
      - vpconflictd zmm{k}{z}, m512
  - compute: 11*p0+9*p05+17*p5
    latency: 26
    latencies: {mask to 1: 16}
    slots: 37
    decoded: 3
    microcode: 34
    complex_decoder: 0
    throughput: 19.48
    origin: [front_end]
    forms:
      - vpconflictd zmm{k}{z}, zmm
  - compute: 1*p015+2*p5
    load: 1*p23A
    latency: 4
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 2
    origin: [front_end]
    forms:
      - vpconflictq xmm, m64{1to2}
      - vpconflictq xmm, m128
  - compute: 1*p015+2*p5
    latency: 4
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: [front_end]
    forms:
      - vpconflictq xmm, xmm
  - compute: 5*p01+4*p015+5*p5
    load: 1*p23A
    latency: 12
    busy: 6*serial
    slots: 14
    decoded: 3
    microcode: 11
    complex_decoder: 0
    indexed: {slots: 15, decoded: 3}
    throughput: 6
    origin: [front_end]
    forms:
      - vpconflictq ymm, m64{1to4}
      - vpconflictq ymm, m256
  - compute: 5*p01+5*p015+5*p5
    latency: 12
    busy: 6*serial
    slots: 15
    decoded: 3
    microcode: 12
    complex_decoder: 0
    throughput: 6
    origin: [front_end]
    forms:
      - vpconflictq ymm, ymm
  - compute: 7*p0+5*p05+9*p5
    load: 1*p23A
    latency: 15
    slots: 21
    decoded: 3
    microcode: 18
    complex_decoder: 0
    indexed: {slots: 22, decoded: 3}
    throughput: 10.73
    origin: [front_end]
    forms:
      - vpconflictq zmm, m64{1to8}
      - vpconflictq zmm, m512
  - compute: 7*p0+6*p05+9*p5
    latency: 17
    slots: 22
    decoded: 3
    microcode: 19
    complex_decoder: 0
    throughput: 11.12
    origin: [front_end]
    forms:
      - vpconflictq zmm, zmm
  - compute: 1*p015+2*p5
    load: 1*p23A
    latency: 2
    latencies: {2 to 1: 4, mask to 1: 1}
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 2
    origin: [front_end]
    forms:
      - vpconflictq xmm{k}, m64{1to2}
      - vpconflictq xmm{k}, m128
  - compute: 1*p015+2*p5
    latency: 2
    latencies: {2 to 1: 4, mask to 1: 1}
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: [front_end]
    forms:
      - vpconflictq xmm{k}, xmm
  - compute: 5*p01+4*p015+5*p5
    load: 1*p23A
    latency: 4
    latencies: {2 to 1: 12, mask to 1: 7}
    busy: 6*serial
    slots: 14
    decoded: 3
    microcode: 11
    complex_decoder: 0
    indexed: {slots: 15, decoded: 3}
    throughput: 6
    origin: [front_end]
    forms:
      - vpconflictq ymm{k}, m64{1to4}
      - vpconflictq ymm{k}, m256
  - compute: 5*p01+5*p015+5*p5
    latency: 4
    latencies: {2 to 1: 12, mask to 1: 7}
    busy: 6*serial
    slots: 15
    decoded: 3
    microcode: 12
    complex_decoder: 0
    throughput: 6
    origin: [front_end]
    forms:
      - vpconflictq ymm{k}, ymm
  - compute: 7*p0+5*p05+9*p5
    load: 1*p23A
    latency: 7
    latencies: {2 to 1: 15, mask to 1: 9}
    slots: 21
    decoded: 3
    microcode: 18
    complex_decoder: 0
    indexed: {slots: 22, decoded: 3}
    throughput: 10.73
    origin: [front_end]
    forms:
      - vpconflictq zmm{k}, m64{1to8}
      - vpconflictq zmm{k}, m512
  - compute: 7*p0+6*p05+9*p5
    latency: 7
    latencies: {2 to 1: 16, mask to 1: 9}
    slots: 22
    decoded: 3
    microcode: 19
    complex_decoder: 0
    throughput: 11.12
    origin: [front_end]
    forms:
      - vpconflictq zmm{k}, zmm
  - compute: 1*p015+2*p5
    load: 1*p23A
    latency: 4
    latencies: {mask to 1: 1}
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 2
    origin: [front_end]
    forms:
      - vpconflictq xmm{k}{z}, m64{1to2}
      - vpconflictq xmm{k}{z}, m128
  - compute: 1*p015+2*p5
    latency: 4
    latencies: {mask to 1: 1}
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: [front_end]
    forms:
      - vpconflictq xmm{k}{z}, xmm
  - compute: 5*p01+4*p015+5*p5
    load: 1*p23A
    latency: 12
    latencies: {mask to 1: 7}
    busy: 6*serial
    slots: 14
    decoded: 3
    microcode: 11
    complex_decoder: 0
    indexed: {slots: 15, decoded: 3}
    throughput: 6
    origin: [front_end]
    forms:
      - vpconflictq ymm{k}{z}, m64{1to4}
      - vpconflictq ymm{k}{z}, m256
  - compute: 5*p01+5*p015+5*p5
    latency: 12
    latencies: {mask to 1: 7}
    busy: 6*serial
    slots: 15
    decoded: 3
    microcode: 12
    complex_decoder: 0
    throughput: 6
    origin: [front_end]
    forms:
      - vpconflictq ymm{k}{z}, ymm
  - compute: 7*p0+5*p05+9*p5
    load: 1*p23A
    latency: 15
    latencies: {mask to 1: 10}
    slots: 21
    decoded: 3
    microcode: 18
    complex_decoder: 0
    indexed: {slots: 22, decoded: 3}
    throughput: 10.73
    origin: [front_end]
    forms:
      - vpconflictq zmm{k}{z}, m64{1to8}
      - vpconflictq zmm{k}{z}, m512
  - compute: 7*p0+6*p05+9*p5
    latency: 17
    latencies: {mask to 1: 9}
    slots: 22
    decoded: 3
    microcode: 19
    complex_decoder: 0
    throughput: 11.12
    origin: [front_end]
    forms:
      - vpconflictq zmm{k}{z}, zmm
  - compute: 1*p015+2*p5
    load: 1*p23A
    latency: 4
    latencies: {1 to 1: 5}
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 2
    origin: [front_end]
    forms:
      - vpermi2b xmm, xmm, m128
      - vpermi2b ymm, ymm, m256
  - compute: 1*p015+2*p5
    latency: 4
    latencies: {1 to 1: 5}
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: [front_end]
    forms:
      - vpermi2b xmm, xmm, xmm
      - vpermi2b ymm, ymm, ymm
  - compute: 1*p05+2*p5
    load: 1*p23A
    latency: 4
    latencies: {1 to 1: 5}
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 2
    origin: [front_end]
    forms:
      - vpermi2b zmm, zmm, m512
  - compute: 1*p05+2*p5
    latency: 4
    latencies: {1 to 1: 5}
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: [front_end]
    forms:
      - vpermi2b zmm, zmm, zmm
  - compute: 1*p015+2*p5
    load: 1*p23A
    latency: 6
    latencies: {1 to 1: 7, mask to 1: 3}
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 2
    origin: [front_end]
    forms:
      - vpermi2b xmm{k}, xmm, m128
      - vpermi2b ymm{k}, ymm, m256
      - vpermi2b xmm{k}{z}, xmm, m128
      - vpermi2b ymm{k}{z}, ymm, m256
  - compute: 1*p015+2*p5
    latency: 6
    latencies: {1 to 1: 7, mask to 1: 3}
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: [front_end]
    forms:
      - vpermi2b xmm{k}, xmm, xmm
      - vpermi2b ymm{k}, ymm, ymm
      - vpermi2b xmm{k}{z}, xmm, xmm
      - vpermi2b ymm{k}{z}, ymm, ymm
  - compute: 1*p05+2*p5
    load: 1*p23A
    latency: 6
    latencies: {1 to 1: 7, mask to 1: 3}
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 2
    origin: [front_end]
    forms:
      - vpermi2b zmm{k}, zmm, m512
      - vpermi2b zmm{k}{z}, zmm, m512
  - compute: 1*p05+2*p5
    latency: 6
    latencies: {1 to 1: 7, mask to 1: 3}
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: [front_end]
    forms:
      - vpermi2b zmm{k}, zmm, zmm
      - vpermi2b zmm{k}{z}, zmm, zmm
  - compute: 1*p015+2*p5
    load: 1*p23A
    latency: 7
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 2
    origin: [front_end]
    forms:
      - vpermi2w xmm, xmm, m128
      - vpermi2w ymm, ymm, m256
  - compute: 1*p015+2*p5
    latency: 7
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: [front_end]
    forms:
      - vpermi2w xmm, xmm, xmm
      - vpermi2w ymm, ymm, ymm
  - compute: 1*p05+2*p5
    load: 1*p23A
    latency: 7
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 2
    origin: [front_end]
    forms:
      - vpermi2w zmm, zmm, m512
  - compute: 1*p05+2*p5
    latency: 7
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: [front_end]
    forms:
      - vpermi2w zmm, zmm, zmm
  - compute: 1*p015+2*p5
    load: 1*p23A
    latency: 9
    latencies: {mask to 1: 3}
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 2
    origin: [front_end]
    forms:
      - vpermi2w xmm{k}, xmm, m128
      - vpermi2w ymm{k}, ymm, m256
      - vpermi2w xmm{k}{z}, xmm, m128
      - vpermi2w ymm{k}{z}, ymm, m256
  - compute: 1*p015+2*p5
    latency: 9
    latencies: {mask to 1: 3}
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: [front_end]
    forms:
      - vpermi2w xmm{k}, xmm, xmm
      - vpermi2w ymm{k}, ymm, ymm
      - vpermi2w xmm{k}{z}, xmm, xmm
      - vpermi2w ymm{k}{z}, ymm, ymm
  - compute: 1*p05+2*p5
    load: 1*p23A
    latency: 9
    latencies: {mask to 1: 3}
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 2
    origin: [front_end]
    forms:
      - vpermi2w zmm{k}, zmm, m512
      - vpermi2w zmm{k}{z}, zmm, m512
  - compute: 1*p05+2*p5
    latency: 9
    latencies: {mask to 1: 3}
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: [front_end]
    forms:
      - vpermi2w zmm{k}, zmm, zmm
      - vpermi2w zmm{k}{z}, zmm, zmm
  - compute: 1*p015+2*p5
    load: 1*p23A
    latency: 4
    latencies: {2 to 1: 5}
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 2
    origin: [front_end]
    forms:
      - vpermt2b xmm, xmm, m128
      - vpermt2b ymm, ymm, m256
  - compute: 1*p015+2*p5
    latency: 4
    latencies: {2 to 1: 5}
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: [front_end]
    forms:
      - vpermt2b xmm, xmm, xmm
      - vpermt2b ymm, ymm, ymm
  - compute: 1*p05+2*p5
    load: 1*p23A
    latency: 4
    latencies: {2 to 1: 5}
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 2
    origin: [front_end]
    forms:
      - vpermt2b zmm, zmm, m512
  - compute: 1*p05+2*p5
    latency: 4
    latencies: {2 to 1: 5}
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: [front_end]
    forms:
      - vpermt2b zmm, zmm, zmm
  - compute: 1*p015+2*p5
    load: 1*p23A
    latency: 6
    latencies: {2 to 1: 7, mask to 1: 3}
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 2
    origin: [front_end]
    forms:
      - vpermt2b xmm{k}, xmm, m128
      - vpermt2b ymm{k}, ymm, m256
      - vpermt2b xmm{k}{z}, xmm, m128
      - vpermt2b ymm{k}{z}, ymm, m256
  - compute: 1*p015+2*p5
    latency: 6
    latencies: {2 to 1: 7, mask to 1: 3}
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: [front_end]
    forms:
      - vpermt2b xmm{k}, xmm, xmm
      - vpermt2b ymm{k}, ymm, ymm
      - vpermt2b xmm{k}{z}, xmm, xmm
      - vpermt2b ymm{k}{z}, ymm, ymm
  - compute: 1*p05+2*p5
    load: 1*p23A
    latency: 6
    latencies: {2 to 1: 7, mask to 1: 3}
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 2
    origin: [front_end]
    forms:
      - vpermt2b zmm{k}, zmm, m512
      - vpermt2b zmm{k}{z}, zmm, m512
  - compute: 1*p05+2*p5
    latency: 6
    latencies: {2 to 1: 7, mask to 1: 3}
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: [front_end]
    forms:
      - vpermt2b zmm{k}, zmm, zmm
      - vpermt2b zmm{k}{z}, zmm, zmm
  - compute: 1*p015+2*p5
    load: 1*p23A
    latency: 6
    latencies: {1 to 1: 7}
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 2
    origin: [front_end]
    forms:
      - vpermt2w xmm, xmm, m128
      - vpermt2w ymm, ymm, m256
  - compute: 1*p015+2*p5
    latency: 6
    latencies: {1 to 1: 7}
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: [front_end]
    forms:
      - vpermt2w xmm, xmm, xmm
      - vpermt2w ymm, ymm, ymm
  - compute: 1*p05+2*p5
    load: 1*p23A
    latency: 6
    latencies: {1 to 1: 7}
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 2
    origin: [front_end]
    forms:
      - vpermt2w zmm, zmm, m512
  - compute: 1*p05+2*p5
    latency: 6
    latencies: {1 to 1: 7}
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: [front_end]
    forms:
      - vpermt2w zmm, zmm, zmm
  - compute: 1*p015+2*p5
    load: 1*p23A
    latency: 8
    latencies: {1 to 1: 9, mask to 1: 5}
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 2
    origin: [front_end]
    forms:
      - vpermt2w xmm{k}, xmm, m128
      - vpermt2w ymm{k}, ymm, m256
      - vpermt2w xmm{k}{z}, xmm, m128
      - vpermt2w ymm{k}{z}, ymm, m256
  - compute: 1*p015+2*p5
    latency: 8
    latencies: {1 to 1: 9, mask to 1: 5}
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: [front_end]
    forms:
      - vpermt2w xmm{k}, xmm, xmm
      - vpermt2w ymm{k}, ymm, ymm
      - vpermt2w xmm{k}{z}, xmm, xmm
      - vpermt2w ymm{k}{z}, ymm, ymm
  - compute: 1*p05+2*p5
    load: 1*p23A
    latency: 8
    latencies: {1 to 1: 9, mask to 1: 5}
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 2
    origin: [front_end]
    forms:
      - vpermt2w zmm{k}, zmm, m512
      - vpermt2w zmm{k}{z}, zmm, m512
  - compute: 1*p05+2*p5
    latency: 8
    latencies: {1 to 1: 9, mask to 1: 5}
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: [front_end]
    forms:
      - vpermt2w zmm{k}, zmm, zmm
      - vpermt2w zmm{k}{z}, zmm, zmm
  - compute: 1*p01+1*p5
    load: 1*p23A
    latency: 4
    latencies: {3 to 1: 3}
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: [front_end]
    forms:
      - vpermw xmm, xmm, m128
      - vpermw ymm, ymm, m256
  - compute: 1*p01+1*p5
    latency: 4
    latencies: {3 to 1: 3}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - vpermw xmm, xmm, xmm
      - vpermw ymm, ymm, ymm
  - compute: 1*p0+1*p5
    load: 1*p23A
    latency: 4
    latencies: {3 to 1: 3}
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: [front_end]
    forms:
      - vpermw zmm, zmm, m512
  - compute: 1*p0+1*p5
    latency: 4
    latencies: {3 to 1: 3}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - vpermw zmm, zmm, zmm
  - compute: 1*p01+1*p5
    load: 1*p23A
    latency: 5
    latencies: {2 to 1: 6}
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: [front_end]
    forms:
      - vpermw xmm{k}, xmm, m128
      - vpermw ymm{k}, ymm, m256
      - vpermw xmm{k}{z}, xmm, m128
      - vpermw ymm{k}{z}, ymm, m256
  - compute: 1*p01+1*p5
    latency: 5
    latencies: {2 to 1: 6}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - vpermw xmm{k}, xmm, xmm
      - vpermw ymm{k}, ymm, ymm
      - vpermw xmm{k}{z}, xmm, xmm
      - vpermw ymm{k}{z}, ymm, ymm
  - compute: 1*p0+1*p5
    load: 1*p23A
    latency: 5
    latencies: {2 to 1: 6}
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: [front_end]
    forms:
      - vpermw zmm{k}, zmm, m512
      - vpermw zmm{k}{z}, zmm, m512
  - compute: 1*p0+1*p5
    latency: 5
    latencies: {2 to 1: 6}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - vpermw zmm{k}, zmm, zmm
      - vpermw zmm{k}{z}, zmm, zmm
  - compute: 2*p5
    load: 1*p23A
    latency: 5
    latencies: {mask to 1: 8}
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 2
    origin: [front_end]
    forms:
      - vpexpandb xmm{k}, m128
      - vpexpandb ymm{k}, m256
      - vpexpandb zmm{k}, m512
      - vpexpandb xmm{k}{z}, m128
      - vpexpandb ymm{k}{z}, m256
      - vpexpandb zmm{k}{z}, m512
      - vpexpandw xmm{k}, m128
      - vpexpandw ymm{k}, m256
      - vpexpandw zmm{k}, m512
      - vpexpandw xmm{k}{z}, m128
      - vpexpandw ymm{k}{z}, m256
      - vpexpandw zmm{k}{z}, m512
  - compute: 2*p5
    latency: 5
    latencies: {mask to 1: 8}
    slots: 2
    complex_decoder: 4
    throughput: 2
    origin: [front_end]
    forms:
      - vpexpandb xmm{k}, xmm
      - vpexpandb ymm{k}, ymm
      - vpexpandb zmm{k}, zmm
      - vpexpandb xmm{k}{z}, xmm
      - vpexpandb ymm{k}{z}, ymm
      - vpexpandb zmm{k}{z}, zmm
      - vpexpandw xmm{k}, xmm
      - vpexpandw ymm{k}, ymm
      - vpexpandw zmm{k}, zmm
      - vpexpandw xmm{k}{z}, xmm
      - vpexpandw ymm{k}{z}, ymm
      - vpexpandw zmm{k}{z}, zmm
  - compute: 1*p0+2*p15
    load: 4*p23A
    latency: 1
    latencies: {2 to 1: 20, mask to 1: 21, 1 to mask: 2}
    busy: 2*serial
    slots: 4
    complex_decoder: 2
    throughput: 2
    origin: [front_end]
    forms:
      - vpgatherdd xmm{k}, vm32x
  - compute: 1*p0+2*p15
    load: 8*p23A
    latency: 1
    latencies: {2 to 1: 21, mask to 1: 23, 1 to mask: 3}
    busy: 3*serial
    slots: 4
    complex_decoder: 2
    throughput: 3.02
    origin: [front_end]
    forms:
      - vpgatherdd ymm{k}, vm32y
  - compute: 1*p0+2*p5
    load: 16*p23A
    latency: 1
    latencies: {2 to 1: 22, mask to 1: 26, 1 to mask: 6}
    slots: 4
    complex_decoder: 2
    throughput: 5.75
    origin: [front_end]
    forms:
      - vpgatherdd zmm{k}, vm32z
  - compute: 1*p0+2*p15
    load: 4*p23A
    latency: 1
    latencies: {1 to 1: 2, 2 to 1: 21, mask to 1: 22}
    busy: 2*serial
    slots: 4
    complex_decoder: 2
    throughput: 2
    origin: [front_end]
    forms:
      - vpgatherqd xmm{k}, vm64y
  - compute: 1*p15+1*p5
    latency: 1
    latencies: {3 to 1: 3}
    slots: 2
    complex_decoder: 4
    throughput: 1.06
    origin: [front_end]
    forms:
      - vpinsrb xmm, xmm, r32, i8
      - "{evex} vpinsrb xmm, xmm, r32, i8"
      - vpinsrd xmm, xmm, r32, i8
      - "{evex} vpinsrd xmm, xmm, r32, i8"
      - vpinsrq xmm, xmm, r64, i8
      - "{evex} vpinsrq xmm, xmm, r64, i8"
      - vpinsrw xmm, xmm, r32, i8
      - "{evex} vpinsrw xmm, xmm, r32, i8"
  - compute: 1*p01
    load: 1*p23A
    latency: 7
    latencies: {mask to 1: 6}
    indexed: {slots: 2, decoded: 1}
    throughput: 0.5
    origin: [front_end]
    forms:
      - vpmaddubsw xmm{k}, xmm, m128
      - vpmaddubsw ymm{k}, ymm, m256
      - vpmulhrsw xmm{k}, xmm, m128
      - vpmulhrsw ymm{k}, ymm, m256
      - vpmulhuw xmm{k}, xmm, m128
      - vpmulhuw ymm{k}, ymm, m256
      - vpmulhw xmm{k}, xmm, m128
      - vpmulhw ymm{k}, ymm, m256
      - vpmullw xmm{k}, xmm, m128
      - vpmullw ymm{k}, ymm, m256
  - compute: 1*p0
    load: 1*p23A
    latency: 7
    latencies: {mask to 1: 6}
    indexed: {slots: 2, decoded: 1}
    throughput: 1
    origin: [front_end]
    forms:
      - vpmaddubsw zmm{k}, zmm, m512
      - vpmulhrsw zmm{k}, zmm, m512
      - vpmulhuw zmm{k}, zmm, m512
      - vpmulhw zmm{k}, zmm, m512
      - vpmullw zmm{k}, zmm, m512
  - compute: 1*p0
    latency: 7
    latencies: {mask to 1: 6}
    throughput: 1
    origin: [front_end]
    forms:
      - vpmaddubsw zmm{k}, zmm, zmm
      - vpmulhrsw zmm{k}, zmm, zmm
      - vpmulhuw zmm{k}, zmm, zmm
      - vpmulhw zmm{k}, zmm, zmm
      - vpmullw zmm{k}, zmm, zmm
  - compute: 1*p0
    load: 1*p23A
    latency: 7
    indexed: {slots: 2, decoded: 1}
    throughput: 1
    origin: [front_end]
    forms:
      - vpmaddubsw zmm{k}{z}, zmm, m512
      - vpmulhrsw zmm{k}{z}, zmm, m512
      - vpmulhuw zmm{k}{z}, zmm, m512
      - vpmulhw zmm{k}{z}, zmm, m512
      - vpmullw zmm{k}{z}, zmm, m512
  - compute: 1*p0
    latency: 7
    throughput: 1
    origin: [front_end]
    forms:
      - vpmaddubsw zmm{k}{z}, zmm, zmm
      - vpmulhrsw zmm{k}{z}, zmm, zmm
      - vpmulhuw zmm{k}{z}, zmm, zmm
      - vpmulhw zmm{k}{z}, zmm, zmm
      - vpmullw zmm{k}{z}, zmm, zmm
  - compute: 1*p15+1*p5
    store_address: 1*p78
    store_data: 1*p49
    latency: 2
    slots: 3
    complex_decoder: 3
    throughput: 1
    origin: [front_end]
    forms:
      - vpmovdb m32, xmm
      - vpmovdw m64, xmm
      - vpmovqb m16, xmm
      - vpmovqw m32, xmm
      - vpmovsdb m32, xmm
      - vpmovsdw m64, xmm
      - vpmovsqb m16, xmm
      - vpmovsqd m64, xmm
      - vpmovsqw m32, xmm
      - vpmovswb m64, xmm
      - vpmovusdb m32, xmm
      - vpmovusdw m64, xmm
      - vpmovusqb m16, xmm
      - vpmovusqd m64, xmm
      - vpmovusqw m32, xmm
      - vpmovuswb m64, xmm
      - vpmovwb m64, xmm
  - compute: 1*p15+1*p5
    store_address: 1*p78
    store_data: 1*p49
    latency: 4
    slots: 3
    complex_decoder: 3
    throughput: 1
    origin: [front_end]
    forms:
      - vpmovdb m64, ymm
      - vpmovdw m128, ymm
      - vpmovqb m32, ymm
      - vpmovqw m64, ymm
      - vpmovsdb m64, ymm
      - vpmovsdw m128, ymm
      - vpmovsqb m32, ymm
      - vpmovsqd m128, ymm
      - vpmovsqw m64, ymm
      - vpmovswb m128, ymm
      - vpmovusdb m64, ymm
      - vpmovusdw m128, ymm
      - vpmovusqb m32, ymm
      - vpmovusqd m128, ymm
      - vpmovusqw m64, ymm
      - vpmovuswb m128, ymm
      - vpmovwb m128, ymm
  - compute: 2*p5
    store_address: 1*p78
    store_data: 1*p49
    latency: 4
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: [front_end]
    forms:
      - vpmovdb m128, zmm
      - vpmovdw m256, zmm
      - vpmovqb m64, zmm
      - vpmovqw m128, zmm
      - vpmovsdb m128, zmm
      - vpmovsdw m256, zmm
      - vpmovsqb m64, zmm
      - vpmovsqd m256, zmm
      - vpmovsqw m128, zmm
      - vpmovswb m256, zmm
      - vpmovusdb m128, zmm
      - vpmovusdw m256, zmm
      - vpmovusqb m64, zmm
      - vpmovusqd m256, zmm
      - vpmovusqw m128, zmm
      - vpmovuswb m256, zmm
      - vpmovwb m256, zmm
  - compute: 1*p15+1*p5
    latency: 2
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - vpmovdb xmm, xmm
      - vpmovdw xmm, xmm
      - vpmovqb xmm, xmm
      - vpmovqw xmm, xmm
      - vpmovsdb xmm, xmm
      - vpmovsdw xmm, xmm
      - vpmovsqb xmm, xmm
      - vpmovsqd xmm, xmm
      - vpmovsqw xmm, xmm
      - vpmovswb xmm, xmm
      - vpmovusdb xmm, xmm
      - vpmovusdw xmm, xmm
      - vpmovusqb xmm, xmm
      - vpmovusqd xmm, xmm
      - vpmovusqw xmm, xmm
      - vpmovuswb xmm, xmm
      - vpmovwb xmm, xmm
  - compute: 1*p15+1*p5
    latency: 4
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - vpmovdb xmm, ymm
      - vpmovdw xmm, ymm
      - vpmovqb xmm, ymm
      - vpmovqw xmm, ymm
      - vpmovsdb xmm, ymm
      - vpmovsdw xmm, ymm
      - vpmovsqb xmm, ymm
      - vpmovsqd xmm, ymm
      - vpmovsqw xmm, ymm
      - vpmovswb xmm, ymm
      - vpmovusdb xmm, ymm
      - vpmovusdw xmm, ymm
      - vpmovusqb xmm, ymm
      - vpmovusqd xmm, ymm
      - vpmovusqw xmm, ymm
      - vpmovuswb xmm, ymm
      - vpmovwb xmm, ymm
  - compute: 2*p5
    latency: 4
    slots: 2
    complex_decoder: 4
    throughput: 2
    origin: [front_end]
    forms:
      - vpmovdb xmm, zmm
      - vpmovdw ymm, zmm
      - vpmovqb xmm, zmm
      - vpmovqw xmm, zmm
      - vpmovsdb xmm, zmm
      - vpmovsdw ymm, zmm
      - vpmovsqb xmm, zmm
      - vpmovsqd ymm, zmm
      - vpmovsqw xmm, zmm
      - vpmovswb ymm, zmm
      - vpmovusdb xmm, zmm
      - vpmovusdw ymm, zmm
      - vpmovusqb xmm, zmm
      - vpmovusqd ymm, zmm
      - vpmovusqw xmm, zmm
      - vpmovuswb ymm, zmm
      - vpmovwb ymm, zmm
  - compute: 1*p15+1*p5
    store_address: 1*p78
    store_data: 1*p49
    latency: 4
    latencies: {mask to 1: 3}
    slots: 3
    complex_decoder: 3
    throughput: 1
    origin: [front_end]
    forms:
      - vpmovdb m32{k}, xmm
      - vpmovdw m64{k}, xmm
      - vpmovqb m16{k}, xmm
      - vpmovqw m32{k}, xmm
      - vpmovsdb m32{k}, xmm
      - vpmovsdw m64{k}, xmm
      - vpmovsqb m16{k}, xmm
      - vpmovsqd m128{k}, ymm
      - vpmovsqw m32{k}, xmm
      - vpmovswb m64{k}, xmm
      - vpmovusdb m32{k}, xmm
      - vpmovusdw m64{k}, xmm
      - vpmovusqb m16{k}, xmm
      - vpmovusqd m128{k}, ymm
      - vpmovusqw m32{k}, xmm
      - vpmovuswb m64{k}, xmm
      - vpmovwb m64{k}, xmm
  - compute: 1*p15+1*p5
    store_address: 1*p78
    store_data: 1*p49
    latency: 6
    latencies: {mask to 1: 5}
    slots: 3
    complex_decoder: 3
    throughput: 1
    origin: [front_end]
    forms:
      - vpmovdb m64{k}, ymm
      - vpmovdw m128{k}, ymm
      - vpmovqb m32{k}, ymm
      - vpmovqw m64{k}, ymm
      - vpmovsdb m64{k}, ymm
      - vpmovsdw m128{k}, ymm
      - vpmovsqb m32{k}, ymm
      - vpmovsqw m64{k}, ymm
      - vpmovswb m128{k}, ymm
      - vpmovusdb m64{k}, ymm
      - vpmovusdw m128{k}, ymm
      - vpmovusqb m32{k}, ymm
      - vpmovusqw m64{k}, ymm
      - vpmovuswb m128{k}, ymm
      - vpmovwb m128{k}, ymm
  - compute: 2*p5
    store_address: 1*p78
    store_data: 1*p49
    latency: 6
    latencies: {mask to 1: 5}
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: [front_end]
    forms:
      - vpmovdb m128{k}, zmm
      - vpmovdw m256{k}, zmm
      - vpmovqb m64{k}, zmm
      - vpmovqw m128{k}, zmm
      - vpmovsdb m128{k}, zmm
      - vpmovsdw m256{k}, zmm
      - vpmovsqb m64{k}, zmm
      - vpmovsqw m128{k}, zmm
      - vpmovswb m256{k}, zmm
      - vpmovusdb m128{k}, zmm
      - vpmovusdw m256{k}, zmm
      - vpmovusqb m64{k}, zmm
      - vpmovusqw m128{k}, zmm
      - vpmovuswb m256{k}, zmm
      - vpmovwb m256{k}, zmm
  - compute: 1*p15+1*p5
    latency: 5
    latencies: {2 to 1: 6}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - vpmovdb xmm{k}, ymm
      - vpmovdw xmm{k}, ymm
      - vpmovqb xmm{k}, ymm
      - vpmovqw xmm{k}, ymm
      - vpmovsdb xmm{k}, ymm
      - vpmovsdw xmm{k}, ymm
      - vpmovsqb xmm{k}, ymm
      - vpmovsqw xmm{k}, ymm
      - vpmovswb xmm{k}, ymm
      - vpmovusdb xmm{k}, ymm
      - vpmovusdw xmm{k}, ymm
      - vpmovusqb xmm{k}, ymm
      - vpmovusqw xmm{k}, ymm
      - vpmovuswb xmm{k}, ymm
      - vpmovwb xmm{k}, ymm
  - compute: 2*p5
    latency: 5
    latencies: {2 to 1: 6}
    slots: 2
    complex_decoder: 4
    throughput: 2
    origin: [front_end]
    forms:
      - vpmovdb xmm{k}, zmm
      - vpmovdw ymm{k}, zmm
      - vpmovqb xmm{k}, zmm
      - vpmovqw xmm{k}, zmm
      - vpmovsdb xmm{k}, zmm
      - vpmovsdw ymm{k}, zmm
      - vpmovsqb xmm{k}, zmm
      - vpmovsqw xmm{k}, zmm
      - vpmovswb ymm{k}, zmm
      - vpmovusdb xmm{k}, zmm
      - vpmovusdw ymm{k}, zmm
      - vpmovusqb xmm{k}, zmm
      - vpmovusqw xmm{k}, zmm
      - vpmovuswb ymm{k}, zmm
      - vpmovwb ymm{k}, zmm
  - compute: 1*p15+1*p5
    latency: 4
    latencies: {mask to 1: 3}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - vpmovdb xmm{k}{z}, xmm
      - vpmovdw xmm{k}{z}, xmm
      - vpmovqb xmm{k}{z}, xmm
      - vpmovqw xmm{k}{z}, xmm
      - vpmovsdb xmm{k}{z}, xmm
      - vpmovsdw xmm{k}{z}, xmm
      - vpmovsqb xmm{k}{z}, xmm
      - vpmovsqd xmm{k}{z}, ymm
      - vpmovsqw xmm{k}{z}, xmm
      - vpmovswb xmm{k}{z}, xmm
      - vpmovusdb xmm{k}{z}, xmm
      - vpmovusdw xmm{k}{z}, xmm
      - vpmovusqb xmm{k}{z}, xmm
      - vpmovusqd xmm{k}{z}, ymm
      - vpmovusqw xmm{k}{z}, xmm
      - vpmovuswb xmm{k}{z}, xmm
      - vpmovwb xmm{k}{z}, xmm
  - compute: 1*p15+1*p5
    latency: 6
    latencies: {mask to 1: 5}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - vpmovdb xmm{k}{z}, ymm
      - vpmovdw xmm{k}{z}, ymm
      - vpmovqb xmm{k}{z}, ymm
      - vpmovqw xmm{k}{z}, ymm
      - vpmovsdb xmm{k}{z}, ymm
      - vpmovsdw xmm{k}{z}, ymm
      - vpmovsqb xmm{k}{z}, ymm
      - vpmovsqw xmm{k}{z}, ymm
      - vpmovswb xmm{k}{z}, ymm
      - vpmovusdb xmm{k}{z}, ymm
      - vpmovusdw xmm{k}{z}, ymm
      - vpmovusqb xmm{k}{z}, ymm
      - vpmovusqw xmm{k}{z}, ymm
      - vpmovuswb xmm{k}{z}, ymm
      - vpmovwb xmm{k}{z}, ymm
  - compute: 2*p5
    latency: 6
    latencies: {mask to 1: 5}
    slots: 2
    complex_decoder: 4
    throughput: 2
    origin: [front_end]
    forms:
      - vpmovdb xmm{k}{z}, zmm
      - vpmovdw ymm{k}{z}, zmm
      - vpmovqb xmm{k}{z}, zmm
      - vpmovqw xmm{k}{z}, zmm
      - vpmovsdb xmm{k}{z}, zmm
      - vpmovsdw ymm{k}{z}, zmm
      - vpmovsqb xmm{k}{z}, zmm
      - vpmovsqw xmm{k}{z}, zmm
      - vpmovswb ymm{k}{z}, zmm
      - vpmovusdb xmm{k}{z}, zmm
      - vpmovusdw ymm{k}{z}, zmm
      - vpmovusqb xmm{k}{z}, zmm
      - vpmovusqw xmm{k}{z}, zmm
      - vpmovuswb ymm{k}{z}, zmm
      - vpmovwb ymm{k}{z}, zmm
  - compute: 1*p5
    store_address: 1*p78
    store_data: 1*p49
    latency: 3
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - vpmovqd m128, ymm
      - vpmovqd m256, zmm
      - vpmovqd m128{k}, ymm
      - vpmovqd m256{k}, zmm
  - compute: 1*p15+1*p5
    store_address: 1*p78
    store_data: 1*p49
    latency: 2
    latencies: {mask to 1: 1}
    slots: 3
    complex_decoder: 3
    throughput: 1
    origin: [front_end]
    forms:
      - vpmovsqd m64{k}, xmm
      - vpmovusqd m64{k}, xmm
  - compute: 2*p5
    store_address: 1*p78
    store_data: 1*p49
    latency: 4
    latencies: {mask to 1: 3}
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: [front_end]
    forms:
      - vpmovsqd m256{k}, zmm
      - vpmovusqd m256{k}, zmm
  - compute: 1*p15+1*p5
    latency: 1
    latencies: {2 to 1: 2}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - vpmovsqd xmm{k}, xmm
      - vpmovusqd xmm{k}, xmm
  - compute: 2*p5
    latency: 3
    latencies: {2 to 1: 4}
    slots: 2
    complex_decoder: 4
    throughput: 2
    origin: [front_end]
    forms:
      - vpmovsqd ymm{k}, zmm
      - vpmovusqd ymm{k}, zmm
  - compute: 1*p15+1*p5
    latency: 2
    latencies: {mask to 1: 1}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - vpmovsqd xmm{k}{z}, xmm
      - vpmovusqd xmm{k}{z}, xmm
  - compute: 2*p5
    latency: 4
    latencies: {mask to 1: 3}
    slots: 2
    complex_decoder: 4
    throughput: 2
    origin: [front_end]
    forms:
      - vpmovsqd ymm{k}{z}, zmm
      - vpmovusqd ymm{k}{z}, zmm
  - compute: 1*p5
    latency: 3
    complex_decoder: 5
    throughput: 1
    origin: [front_end]
    forms:
      - vpmovsxbd ymm, xmm
      - vpmovsxbd zmm, xmm
      - vpmovsxbd ymm{k}, xmm
      - vpmovsxbd zmm{k}, xmm
      - vpmovsxbd ymm{k}{z}, xmm
      - vpmovsxbd zmm{k}{z}, xmm
      - "{evex} vpmovsxbd ymm, xmm"
      - vpmovsxbq ymm, xmm
      - vpmovsxbq zmm, xmm
      - vpmovsxbq ymm{k}, xmm
      - vpmovsxbq zmm{k}, xmm
      - vpmovsxbq ymm{k}{z}, xmm
      - vpmovsxbq zmm{k}{z}, xmm
      - "{evex} vpmovsxbq ymm, xmm"
      - vpmovsxbw ymm, xmm
      - "{evex} vpmovsxbw ymm, xmm"
      - vpmovsxdq ymm, xmm
      - vpmovsxdq ymm{k}, xmm
      - vpmovsxdq ymm{k}{z}, xmm
      - "{evex} vpmovsxdq ymm, xmm"
      - vpmovsxwd ymm, xmm
      - vpmovsxwd ymm{k}, xmm
      - vpmovsxwd ymm{k}{z}, xmm
      - "{evex} vpmovsxwd ymm, xmm"
      - vpmovsxwq ymm, xmm
      - vpmovsxwq zmm, xmm
      - vpmovsxwq ymm{k}, xmm
      - vpmovsxwq zmm{k}, xmm
      - vpmovsxwq ymm{k}{z}, xmm
      - vpmovsxwq zmm{k}{z}, xmm
      - "{evex} vpmovsxwq ymm, xmm"
      - vpmovzxbd ymm, xmm
      - vpmovzxbd zmm, xmm
      - vpmovzxbd ymm{k}, xmm
      - vpmovzxbd zmm{k}, xmm
      - vpmovzxbd ymm{k}{z}, xmm
      - vpmovzxbd zmm{k}{z}, xmm
      - "{evex} vpmovzxbd ymm, xmm"
      - vpmovzxbq ymm, xmm
      - vpmovzxbq zmm, xmm
      - vpmovzxbq ymm{k}, xmm
      - vpmovzxbq zmm{k}, xmm
      - vpmovzxbq ymm{k}{z}, xmm
      - vpmovzxbq zmm{k}{z}, xmm
      - "{evex} vpmovzxbq ymm, xmm"
      - vpmovzxbw ymm, xmm
      - "{evex} vpmovzxbw ymm, xmm"
      - vpmovzxdq ymm, xmm
      - vpmovzxdq ymm{k}, xmm
      - vpmovzxdq ymm{k}{z}, xmm
      - "{evex} vpmovzxdq ymm, xmm"
      - vpmovzxwd ymm, xmm
      - vpmovzxwd ymm{k}, xmm
      - vpmovzxwd ymm{k}{z}, xmm
      - "{evex} vpmovzxwd ymm, xmm"
      - vpmovzxwq ymm, xmm
      - vpmovzxwq zmm, xmm
      - vpmovzxwq ymm{k}, xmm
      - vpmovzxwq zmm{k}, xmm
      - vpmovzxwq ymm{k}{z}, xmm
      - vpmovzxwq zmm{k}{z}, xmm
      - "{evex} vpmovzxwq ymm, xmm"
  - compute: 1*p15
    load: 1*p23A
    latency: 3
    indexed: {slots: 2, decoded: 1}
    throughput: 0.5
    origin: [front_end]
    forms:
      - vpmovsxbw xmm{k}, m64
      - vpmovsxbw xmm{k}{z}, m64
      - vpmovzxbw xmm{k}, m64
      - vpmovzxbw xmm{k}{z}, m64
      - vpunpckhbw xmm{k}, xmm, m128
      - vpunpckhbw ymm{k}, ymm, m256
      - vpunpckhbw xmm{k}{z}, xmm, m128
      - vpunpckhbw ymm{k}{z}, ymm, m256
      - vpunpckhwd xmm{k}, xmm, m128
      - vpunpckhwd ymm{k}, ymm, m256
      - vpunpckhwd xmm{k}{z}, xmm, m128
      - vpunpckhwd ymm{k}{z}, ymm, m256
      - vpunpcklbw xmm{k}, xmm, m128
      - vpunpcklbw ymm{k}, ymm, m256
      - vpunpcklbw xmm{k}{z}, xmm, m128
      - vpunpcklbw ymm{k}{z}, ymm, m256
      - vpunpcklwd xmm{k}, xmm, m128
      - vpunpcklwd ymm{k}, ymm, m256
      - vpunpcklwd xmm{k}{z}, xmm, m128
      - vpunpcklwd ymm{k}{z}, ymm, m256
  - compute: 1*p15
    latency: 3
    throughput: 0.5
    origin: [front_end]
    forms:
      - vpmovsxbw xmm{k}, xmm
      - vpmovsxbw xmm{k}{z}, xmm
      - vpmovzxbw xmm{k}, xmm
      - vpmovzxbw xmm{k}{z}, xmm
      - vpshufb xmm{k}, xmm, xmm
      - vpshufb ymm{k}, ymm, ymm
      - vpshufb xmm{k}{z}, xmm, xmm
      - vpshufb ymm{k}{z}, ymm, ymm
      - vpshufhw xmm{k}, xmm, i8
      - vpshufhw ymm{k}, ymm, i8
      - vpshufhw xmm{k}{z}, xmm, i8
      - vpshufhw ymm{k}{z}, ymm, i8
      - vpshuflw xmm{k}, xmm, i8
      - vpshuflw ymm{k}, ymm, i8
      - vpshuflw xmm{k}{z}, xmm, i8
      - vpshuflw ymm{k}{z}, ymm, i8
      - vpunpckhbw xmm{k}, xmm, xmm
      - vpunpckhbw ymm{k}, ymm, ymm
      - vpunpckhbw xmm{k}{z}, xmm, xmm
      - vpunpckhbw ymm{k}{z}, ymm, ymm
      - vpunpckhwd xmm{k}, xmm, xmm
      - vpunpckhwd ymm{k}, ymm, ymm
      - vpunpckhwd xmm{k}{z}, xmm, xmm
      - vpunpckhwd ymm{k}{z}, ymm, ymm
      - vpunpcklbw xmm{k}, xmm, xmm
      - vpunpcklbw ymm{k}, ymm, ymm
      - vpunpcklbw xmm{k}{z}, xmm, xmm
      - vpunpcklbw ymm{k}{z}, ymm, ymm
      - vpunpcklwd xmm{k}, xmm, xmm
      - vpunpcklwd ymm{k}, ymm, ymm
      - vpunpcklwd xmm{k}{z}, xmm, xmm
      - vpunpcklwd ymm{k}{z}, ymm, ymm
  - compute: 1*p5
    latency: 5
    complex_decoder: 5
    throughput: 1
    origin: [front_end]
    forms:
      - vpmovsxbw ymm{k}, xmm
      - vpmovsxbw ymm{k}{z}, xmm
      - vpmovzxbw ymm{k}, xmm
      - vpmovzxbw ymm{k}{z}, xmm
  - compute: 2*p01
    load: 1*p23A
    latency: 10
    slots: 3
    complex_decoder: 3
    throughput: 1
    origin: [front_end]
    forms:
      - vpmulld xmm, xmm, m32{1to4}
      - vpmulld xmm, xmm, m128
      - vpmulld ymm, ymm, m32{1to8}
      - vpmulld ymm, ymm, m256
      - "{evex} vpmulld xmm, xmm, m128"
      - "{evex} vpmulld ymm, ymm, m256"
  - compute: 2*p01
    latency: 10
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - vpmulld xmm, xmm, xmm
      - vpmulld ymm, ymm, ymm
      - "{evex} vpmulld xmm, xmm, xmm"
      - "{evex} vpmulld ymm, ymm, ymm"
  - compute: 2*p0
    load: 1*p23A
    latency: 10
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: [front_end]
    forms:
      - vpmulld zmm, zmm, m32{1to16}
      - vpmulld zmm, zmm, m512
  - compute: 2*p0
    latency: 10
    slots: 2
    complex_decoder: 4
    throughput: 2
    origin: [front_end]
    forms:
      - vpmulld zmm, zmm, zmm
  - compute: 2*p01
    load: 1*p23A
    latency: 5
    latencies: {2 to 1: 10, 3 to 1: 10}
    slots: 3
    complex_decoder: 3
    throughput: 1
    origin: [front_end]
    forms:
      - vpmulld xmm{k}, xmm, m32{1to4}
      - vpmulld xmm{k}, xmm, m128
      - vpmulld ymm{k}, ymm, m32{1to8}
      - vpmulld ymm{k}, ymm, m256
  - compute: 2*p01
    latency: 5
    latencies: {2 to 1: 10, 3 to 1: 10}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - vpmulld xmm{k}, xmm, xmm
      - vpmulld ymm{k}, ymm, ymm
  - compute: 2*p0
    load: 1*p23A
    latency: 5
    latencies: {2 to 1: 10, 3 to 1: 10}
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: [front_end]
    forms:
      - vpmulld zmm{k}, zmm, m32{1to16}
      - vpmulld zmm{k}, zmm, m512
  - compute: 2*p0
    latency: 5
    latencies: {2 to 1: 10, 3 to 1: 10}
    slots: 2
    complex_decoder: 4
    throughput: 2
    origin: [front_end]
    forms:
      - vpmulld zmm{k}, zmm, zmm
  - compute: 2*p01
    load: 1*p23A
    latency: 10
    latencies: {mask to 1: 5}
    slots: 3
    complex_decoder: 3
    throughput: 1
    origin: [front_end]
    forms:
      - vpmulld xmm{k}{z}, xmm, m32{1to4}
      - vpmulld xmm{k}{z}, xmm, m128
      - vpmulld ymm{k}{z}, ymm, m32{1to8}
      - vpmulld ymm{k}{z}, ymm, m256
  - compute: 2*p01
    latency: 10
    latencies: {mask to 1: 5}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - vpmulld xmm{k}{z}, xmm, xmm
      - vpmulld ymm{k}{z}, ymm, ymm
  - compute: 2*p0
    load: 1*p23A
    latency: 10
    latencies: {mask to 1: 5}
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: [front_end]
    forms:
      - vpmulld zmm{k}{z}, zmm, m32{1to16}
      - vpmulld zmm{k}{z}, zmm, m512
  - compute: 2*p0
    latency: 10
    latencies: {mask to 1: 5}
    slots: 2
    complex_decoder: 4
    throughput: 2
    origin: [front_end]
    forms:
      - vpmulld zmm{k}{z}, zmm, zmm
  - compute: 3*p01
    load: 1*p23A
    latency: 15
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 1.57
    origin: [front_end]
    forms:
      - vpmullq xmm, xmm, m64{1to2}
      - vpmullq xmm, xmm, m128
      - vpmullq ymm, ymm, m64{1to4}
      - vpmullq ymm, ymm, m256
  - compute: 3*p01
    latency: 15
    slots: 3
    complex_decoder: 3
    throughput: 1.5
    origin: [front_end]
    forms:
      - vpmullq xmm, xmm, xmm
      - vpmullq ymm, ymm, ymm
      - vpmullq xmm{k}{z}, xmm, xmm
      - vpmullq ymm{k}{z}, ymm, ymm
  - compute: 3*p0
    load: 1*p23A
    latency: 15
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 3
    origin: [front_end]
    forms:
      - vpmullq zmm, zmm, m64{1to8}
      - vpmullq zmm, zmm, m512
      - vpmullq zmm{k}{z}, zmm, m64{1to8}
      - vpmullq zmm{k}{z}, zmm, m512
  - compute: 3*p0
    latency: 15
    slots: 3
    complex_decoder: 3
    throughput: 3
    origin: [front_end]
    forms:
      - vpmullq zmm, zmm, zmm
      - vpmullq zmm{k}{z}, zmm, zmm
  - compute: 3*p01
    load: 1*p23A
    latency: 15
    latencies: {mask to 1: 14}
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 1.57
    origin: [front_end]
    forms:
      - vpmullq xmm{k}, xmm, m64{1to2}
      - vpmullq xmm{k}, xmm, m128
      - vpmullq ymm{k}, ymm, m64{1to4}
      - vpmullq ymm{k}, ymm, m256
  - compute: 3*p01
    latency: 15
    latencies: {mask to 1: 14}
    slots: 3
    complex_decoder: 3
    throughput: 1.5
    origin: [front_end]
    forms:
      - vpmullq xmm{k}, xmm, xmm
      - vpmullq ymm{k}, ymm, ymm
      - vreduceph xmm{k}{z}, xmm, i8
      - vreduceph ymm{k}{z}, ymm, i8
      - vreducesh xmm{k}{z}, xmm, xmm, i8
  - compute: 3*p0
    load: 1*p23A
    latency: 15
    latencies: {mask to 1: 14}
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 3
    origin: [front_end]
    forms:
      - vpmullq zmm{k}, zmm, m64{1to8}
      - vpmullq zmm{k}, zmm, m512
  - compute: 3*p0
    latency: 15
    latencies: {mask to 1: 14}
    slots: 3
    complex_decoder: 3
    throughput: 3
    origin: [front_end]
    forms:
      - vpmullq zmm{k}, zmm, zmm
      - vreduceph zmm{k}{z}, zmm, i8
  - compute: 3*p01
    load: 1*p23A
    latency: 15
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 1.52
    origin: [front_end]
    forms:
      - vpmullq xmm{k}{z}, xmm, m64{1to2}
      - vpmullq xmm{k}{z}, xmm, m128
      - vpmullq ymm{k}{z}, ymm, m64{1to4}
      - vpmullq ymm{k}{z}, ymm, m256
  - compute: 1*p0
    load: 1*p23A
    latency: 1
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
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
      - vpshldd zmm, zmm, m32{1to16}, i8
      - vpshldd zmm, zmm, m512, i8
      - vpshldq zmm, zmm, m64{1to8}, i8
      - vpshldq zmm, zmm, m512, i8
      - vpshldw zmm, zmm, m512, i8
      - vpshrdd zmm, zmm, m32{1to16}, i8
      - vpshrdd zmm, zmm, m512, i8
      - vpshrdq zmm, zmm, m64{1to8}, i8
      - vpshrdq zmm, zmm, m512, i8
      - vpshrdw zmm, zmm, m512, i8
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
      - vpsllw zmm, m512, i8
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
      - vpsraw zmm, m512, i8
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
      - vpsrlw zmm, m512, i8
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
    forms:
      - vpscatterdd vm32x{k}, xmm
      - vpscatterdq vm32x{k}, ymm
      - vpscatterqq vm64y{k}, ymm
      - vscatterdpd vm32x{k}, ymm
      - vscatterqpd vm64y{k}, ymm
      - vscatterqps vm64y{k}, xmm
  - compute: 1*p0+1*p01+1*p0156B
    store_address: 8*p78
    store_data: 8*p49
    latency: 1
    latencies: {2 to 1: 2, 2 to mask: 7}
    busy: 7*serial
    slots: 11
    decoded: 3
    microcode: 8
    complex_decoder: 0
    throughput: 7
    origin: [front_end]
    forms:
      - vpscatterdd vm32y{k}, ymm
      - vscatterdps vm32y{k}, ymm
  - compute: 2*p0+1*p0156B
    store_address: 16*p78
    store_data: 16*p49
    latency: 2
    latencies: {mask to 1: 1, 2 to mask: 11}
    busy: 11*serial
    slots: 19
    decoded: 3
    microcode: 16
    complex_decoder: 0
    throughput: 11
    origin: [front_end]
    forms:
      - vpscatterdd vm32z{k}, zmm
      - vscatterdps vm32z{k}, zmm
  - compute: 1*p0+1*p01+1*p0156B
    store_address: 2*p78
    store_data: 2*p49
    latency: 1
    latencies: {2 to 1: 2, 2 to mask: 4}
    busy: 4*serial
    slots: 5
    decoded: 3
    microcode: 2
    complex_decoder: 0
    throughput: 4
    origin: [front_end]
    forms:
      - vpscatterdq vm32x{k}, xmm
      - vpscatterqd vm64x{k}, xmm
      - vpscatterqq vm64x{k}, xmm
      - vscatterdpd vm32x{k}, xmm
      - vscatterqpd vm64x{k}, xmm
      - vscatterqps vm64x{k}, xmm
  - compute: 2*p0+1*p0156B
    store_address: 8*p78
    store_data: 8*p49
    latency: 2
    latencies: {mask to 1: 1, 2 to mask: 7}
    busy: 7*serial
    slots: 11
    decoded: 3
    microcode: 8
    complex_decoder: 0
    throughput: 7
    origin: [front_end]
    forms:
      - vpscatterdq vm32y{k}, zmm
      - vpscatterqd vm64z{k}, ymm
      - vpscatterqq vm64z{k}, zmm
      - vscatterdpd vm32y{k}, zmm
      - vscatterqpd vm64z{k}, zmm
      - vscatterqps vm64z{k}, ymm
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
    forms:
      - vpscatterqd vm64y{k}, xmm
      - vscatterdps vm32x{k}, xmm
  - compute: 1*p01+1*p015
    load: 1*p23A
    latency: 1
    latencies: {2 to 1: 2, 3 to 1: 2}
    slots: 3
    complex_decoder: 3
    throughput: 0.69
    origin: [front_end]
    forms:
      - vpshldd xmm{k}, xmm, m32{1to4}, i8
      - vpshldd xmm{k}, xmm, m128, i8
      - vpshldd ymm{k}, ymm, m32{1to8}, i8
      - vpshldd ymm{k}, ymm, m256, i8
      - vpshldq xmm{k}, xmm, m64{1to2}, i8
      - vpshldq xmm{k}, xmm, m128, i8
      - vpshldq ymm{k}, ymm, m64{1to4}, i8
      - vpshldq ymm{k}, ymm, m256, i8
      - vpshrdd xmm{k}, xmm, m32{1to4}, i8
      - vpshrdd xmm{k}, xmm, m128, i8
      - vpshrdd ymm{k}, ymm, m32{1to8}, i8
      - vpshrdd ymm{k}, ymm, m256, i8
      - vpshrdq xmm{k}, xmm, m64{1to2}, i8
      - vpshrdq xmm{k}, xmm, m128, i8
      - vpshrdq ymm{k}, ymm, m64{1to4}, i8
      - vpshrdq ymm{k}, ymm, m256, i8
  - compute: 1*p01+1*p015
    latency: 1
    latencies: {2 to 1: 2, 3 to 1: 2}
    slots: 2
    complex_decoder: 4
    throughput: 0.69
    origin: [front_end]
    forms:
      - vpshldd xmm{k}, xmm, xmm, i8
      - vpshldd ymm{k}, ymm, ymm, i8
      - vpshldq xmm{k}, xmm, xmm, i8
      - vpshldq ymm{k}, ymm, ymm, i8
      - vpshrdd xmm{k}, xmm, xmm, i8
      - vpshrdd ymm{k}, ymm, ymm, i8
      - vpshrdq xmm{k}, xmm, xmm, i8
      - vpshrdq ymm{k}, ymm, ymm, i8
  - compute: 1*p0+1*p05
    load: 1*p23A
    latency: 1
    latencies: {2 to 1: 2, 3 to 1: 2}
    slots: 3
    complex_decoder: 3
    throughput: 1.06
    origin: [front_end]
    forms:
      - vpshldd zmm{k}, zmm, m32{1to16}, i8
      - vpshldd zmm{k}, zmm, m512, i8
      - vpshldq zmm{k}, zmm, m64{1to8}, i8
      - vpshldq zmm{k}, zmm, m512, i8
      - vpshrdd zmm{k}, zmm, m32{1to16}, i8
      - vpshrdd zmm{k}, zmm, m512, i8
      - vpshrdq zmm{k}, zmm, m64{1to8}, i8
      - vpshrdq zmm{k}, zmm, m512, i8
  - compute: 1*p0+1*p05
    latency: 1
    latencies: {2 to 1: 2, 3 to 1: 2}
    slots: 2
    complex_decoder: 4
    throughput: 1.06
    origin: [front_end]
    forms:
      - vpshldd zmm{k}, zmm, zmm, i8
      - vpshldq zmm{k}, zmm, zmm, i8
      - vpshrdd zmm{k}, zmm, zmm, i8
      - vpshrdq zmm{k}, zmm, zmm, i8
  - compute: 1*p01+1*p015
    load: 1*p23A
    latency: 2
    latencies: {mask to 1: 1}
    slots: 3
    complex_decoder: 3
    throughput: 0.69
    origin: [front_end]
    forms:
      - vpshldd xmm{k}{z}, xmm, m32{1to4}, i8
      - vpshldd xmm{k}{z}, xmm, m128, i8
      - vpshldd ymm{k}{z}, ymm, m32{1to8}, i8
      - vpshldd ymm{k}{z}, ymm, m256, i8
      - vpshldq xmm{k}{z}, xmm, m64{1to2}, i8
      - vpshldq xmm{k}{z}, xmm, m128, i8
      - vpshldq ymm{k}{z}, ymm, m64{1to4}, i8
      - vpshldq ymm{k}{z}, ymm, m256, i8
      - vpshrdd xmm{k}{z}, xmm, m32{1to4}, i8
      - vpshrdd xmm{k}{z}, xmm, m128, i8
      - vpshrdd ymm{k}{z}, ymm, m32{1to8}, i8
      - vpshrdd ymm{k}{z}, ymm, m256, i8
      - vpshrdq xmm{k}{z}, xmm, m64{1to2}, i8
      - vpshrdq xmm{k}{z}, xmm, m128, i8
      - vpshrdq ymm{k}{z}, ymm, m64{1to4}, i8
      - vpshrdq ymm{k}{z}, ymm, m256, i8
  - compute: 1*p01+1*p015
    latency: 2
    latencies: {mask to 1: 1}
    slots: 2
    complex_decoder: 4
    throughput: 0.69
    origin: [front_end]
    forms:
      - vpshldd xmm{k}{z}, xmm, xmm, i8
      - vpshldd ymm{k}{z}, ymm, ymm, i8
      - vpshldq xmm{k}{z}, xmm, xmm, i8
      - vpshldq ymm{k}{z}, ymm, ymm, i8
      - vpshrdd xmm{k}{z}, xmm, xmm, i8
      - vpshrdd ymm{k}{z}, ymm, ymm, i8
      - vpshrdq xmm{k}{z}, xmm, xmm, i8
      - vpshrdq ymm{k}{z}, ymm, ymm, i8
  - compute: 1*p0+1*p05
    load: 1*p23A
    latency: 2
    latencies: {mask to 1: 1}
    slots: 3
    complex_decoder: 3
    throughput: 1.06
    origin: [front_end]
    forms:
      - vpshldd zmm{k}{z}, zmm, m32{1to16}, i8
      - vpshldd zmm{k}{z}, zmm, m512, i8
      - vpshldq zmm{k}{z}, zmm, m64{1to8}, i8
      - vpshldq zmm{k}{z}, zmm, m512, i8
      - vpshrdd zmm{k}{z}, zmm, m32{1to16}, i8
      - vpshrdd zmm{k}{z}, zmm, m512, i8
      - vpshrdq zmm{k}{z}, zmm, m64{1to8}, i8
      - vpshrdq zmm{k}{z}, zmm, m512, i8
  - compute: 1*p0+1*p05
    latency: 2
    latencies: {mask to 1: 1}
    slots: 2
    complex_decoder: 4
    throughput: 1.06
    origin: [front_end]
    forms:
      - vpshldd zmm{k}{z}, zmm, zmm, i8
      - vpshldq zmm{k}{z}, zmm, zmm, i8
      - vpshrdd zmm{k}{z}, zmm, zmm, i8
      - vpshrdq zmm{k}{z}, zmm, zmm, i8
  - compute: 1*p01+1*p015
    load: 1*p23A
    latency: 3
    latencies: {2 to 1: 4, 3 to 1: 4}
    slots: 3
    complex_decoder: 3
    throughput: 0.7
    origin: [front_end]
    forms:
      - vpshldw xmm{k}, xmm, m128, i8
      - vpshldw ymm{k}, ymm, m256, i8
      - vpshrdw ymm{k}, ymm, m256, i8
  - compute: 1*p01+1*p015
    latency: 3
    latencies: {2 to 1: 4, 3 to 1: 4}
    slots: 2
    complex_decoder: 4
    throughput: 0.7
    origin: [front_end]
    forms:
      - vpshldw xmm{k}, xmm, xmm, i8
      - vpshldw ymm{k}, ymm, ymm, i8
      - vpshrdw xmm{k}, xmm, xmm, i8
      - vpshrdw ymm{k}, ymm, ymm, i8
  - compute: 1*p0+1*p05
    load: 1*p23A
    latency: 3
    latencies: {2 to 1: 4, 3 to 1: 4}
    slots: 3
    complex_decoder: 3
    throughput: 1.06
    origin: [front_end]
    forms:
      - vpshldw zmm{k}, zmm, m512, i8
      - vpshrdw zmm{k}, zmm, m512, i8
  - compute: 1*p0+1*p05
    latency: 3
    latencies: {2 to 1: 4, 3 to 1: 4}
    slots: 2
    complex_decoder: 4
    throughput: 1.06
    origin: [front_end]
    forms:
      - vpshldw zmm{k}, zmm, zmm, i8
      - vpshrdw zmm{k}, zmm, zmm, i8
  - compute: 1*p01+1*p015
    load: 1*p23A
    latency: 4
    latencies: {mask to 1: 3}
    slots: 3
    complex_decoder: 3
    throughput: 0.69
    origin: [front_end]
    forms:
      - vpshldw xmm{k}{z}, xmm, m128, i8
      - vpshldw ymm{k}{z}, ymm, m256, i8
      - vpshrdw xmm{k}{z}, xmm, m128, i8
      - vpshrdw ymm{k}{z}, ymm, m256, i8
  - compute: 1*p01+1*p015
    latency: 4
    latencies: {mask to 1: 3}
    slots: 2
    complex_decoder: 4
    throughput: 0.7
    origin: [front_end]
    forms:
      - vpshldw xmm{k}{z}, xmm, xmm, i8
      - vpshldw ymm{k}{z}, ymm, ymm, i8
      - vpshrdw xmm{k}{z}, xmm, xmm, i8
      - vpshrdw ymm{k}{z}, ymm, ymm, i8
  - compute: 1*p0+1*p05
    load: 1*p23A
    latency: 4
    latencies: {mask to 1: 3}
    slots: 3
    complex_decoder: 3
    throughput: 1.06
    origin: [front_end]
    forms:
      - vpshldw zmm{k}{z}, zmm, m512, i8
      - vpshrdw zmm{k}{z}, zmm, m512, i8
  - compute: 1*p0+1*p05
    latency: 4
    latencies: {mask to 1: 3}
    slots: 2
    complex_decoder: 4
    throughput: 1.06
    origin: [front_end]
    forms:
      - vpshldw zmm{k}{z}, zmm, zmm, i8
      - vpshrdw zmm{k}{z}, zmm, zmm, i8
  - compute: 1*p01+1*p015
    load: 1*p23A
    latency: 3
    latencies: {2 to 1: 4, 3 to 1: 4}
    slots: 3
    complex_decoder: 3
    throughput: 0.69
    origin: [front_end]
    forms:
      - vpshrdw xmm{k}, xmm, m128, i8
  - compute: 1*p15
    load: 1*p23A
    latency: 3
    slots: 2
    complex_decoder: 4
    throughput: 0.5
    origin: [front_end]
    forms:
      - vpshufb xmm{k}, xmm, m128
      - vpshufb ymm{k}, ymm, m256
      - vpshufb xmm{k}{z}, xmm, m128
      - vpshufb ymm{k}{z}, ymm, m256
      - vpshufhw xmm{k}, m128, i8
      - vpshufhw ymm{k}, m256, i8
      - vpshufhw xmm{k}{z}, m128, i8
      - vpshufhw ymm{k}{z}, m256, i8
      - vpshuflw xmm{k}, m128, i8
      - vpshuflw ymm{k}, m256, i8
      - vpshuflw xmm{k}{z}, m128, i8
      - vpshuflw ymm{k}{z}, m256, i8
  - compute: 1*p0+1*p5
    load: 1*p23A
    latency: 6
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: [front_end]
    forms:
      - vpshufbitqmb k, xmm, m128
      - vpshufbitqmb k, ymm, m256
      - vpshufbitqmb k, zmm, m512
  - compute: 1*p01+1*p15
    latency: 1
    latencies: {3 to 1: 2}
    slots: 2
    complex_decoder: 4
    throughput: 0.67
    origin: [front_end]
    forms:
      - vpslld xmm, xmm, xmm
      - vpslld xmm{k}, xmm, xmm
      - vpslld xmm{k}{z}, xmm, xmm
      - "{evex} vpslld xmm, xmm, xmm"
      - vpsllq xmm, xmm, xmm
      - vpsllq xmm{k}, xmm, xmm
      - vpsllq xmm{k}{z}, xmm, xmm
      - "{evex} vpsllq xmm, xmm, xmm"
      - vpsllw xmm, xmm, xmm
      - "{evex} vpsllw xmm, xmm, xmm"
      - vpsrad xmm, xmm, xmm
      - vpsrad xmm{k}, xmm, xmm
      - vpsrad xmm{k}{z}, xmm, xmm
      - "{evex} vpsrad xmm, xmm, xmm"
      - vpsraq xmm, xmm, xmm
      - vpsraq xmm{k}, xmm, xmm
      - vpsraq xmm{k}{z}, xmm, xmm
      - vpsraw xmm, xmm, xmm
      - "{evex} vpsraw xmm, xmm, xmm"
      - vpsrld xmm, xmm, xmm
      - vpsrld xmm{k}, xmm, xmm
      - vpsrld xmm{k}{z}, xmm, xmm
      - "{evex} vpsrld xmm, xmm, xmm"
      - vpsrlq xmm, xmm, xmm
      - vpsrlq xmm{k}, xmm, xmm
      - vpsrlq xmm{k}{z}, xmm, xmm
      - "{evex} vpsrlq xmm, xmm, xmm"
      - vpsrlw xmm, xmm, xmm
      - "{evex} vpsrlw xmm, xmm, xmm"
  - compute: 1*p01
    load: 1*p23A
    latency: 1
    latencies: {3 to 1: 2}
    slots: 2
    complex_decoder: 4
    throughput: 0.5
    origin: [front_end]
    forms:
      - vpslld ymm, ymm, m128
      - vpslld ymm{k}, ymm, m128
      - vpslld ymm{k}{z}, ymm, m128
      - "{evex} vpslld ymm, ymm, m128"
      - vpsllq ymm, ymm, m128
      - vpsllq ymm{k}, ymm, m128
      - vpsllq ymm{k}{z}, ymm, m128
      - "{evex} vpsllq ymm, ymm, m128"
      - vpsllw ymm, ymm, m128
      - "{evex} vpsllw ymm, ymm, m128"
      - vpsrad ymm, ymm, m128
      - vpsrad ymm{k}, ymm, m128
      - vpsrad ymm{k}{z}, ymm, m128
      - "{evex} vpsrad ymm, ymm, m128"
      - vpsraw ymm, ymm, m128
      - "{evex} vpsraw ymm, ymm, m128"
      - vpsrld ymm, ymm, m128
      - vpsrld ymm{k}, ymm, m128
      - vpsrld ymm{k}{z}, ymm, m128
      - "{evex} vpsrld ymm, ymm, m128"
      - vpsrlq ymm, ymm, m128
      - vpsrlq ymm{k}, ymm, m128
      - vpsrlq ymm{k}{z}, ymm, m128
      - "{evex} vpsrlq ymm, ymm, m128"
      - vpsrlw ymm, ymm, m128
      - "{evex} vpsrlw ymm, ymm, m128"
  - compute: 1*p01+1*p5
    latency: 1
    latencies: {3 to 1: 4}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - vpslld ymm, ymm, xmm
      - vpslld ymm{k}, ymm, xmm
      - vpslld ymm{k}{z}, ymm, xmm
      - "{evex} vpslld ymm, ymm, xmm"
      - vpsllq ymm, ymm, xmm
      - vpsllq ymm{k}, ymm, xmm
      - vpsllq ymm{k}{z}, ymm, xmm
      - "{evex} vpsllq ymm, ymm, xmm"
      - vpsllw ymm, ymm, xmm
      - "{evex} vpsllw ymm, ymm, xmm"
      - vpsrad ymm, ymm, xmm
      - vpsrad ymm{k}, ymm, xmm
      - vpsrad ymm{k}{z}, ymm, xmm
      - "{evex} vpsrad ymm, ymm, xmm"
      - vpsraq ymm, ymm, xmm
      - vpsraq ymm{k}, ymm, xmm
      - vpsraq ymm{k}{z}, ymm, xmm
      - vpsraw ymm, ymm, xmm
      - "{evex} vpsraw ymm, ymm, xmm"
      - vpsrld ymm, ymm, xmm
      - vpsrld ymm{k}, ymm, xmm
      - vpsrld ymm{k}{z}, ymm, xmm
      - "{evex} vpsrld ymm, ymm, xmm"
      - vpsrlq ymm, ymm, xmm
      - vpsrlq ymm{k}, ymm, xmm
      - vpsrlq ymm{k}{z}, ymm, xmm
      - "{evex} vpsrlq ymm, ymm, xmm"
      - vpsrlw ymm, ymm, xmm
      - "{evex} vpsrlw ymm, ymm, xmm"
  - compute: 1*p0
    load: 1*p23A
    latency: 1
    latencies: {3 to 1: 2}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - vpslld zmm, zmm, m128
      - vpslld zmm{k}, zmm, m128
      - vpslld zmm{k}{z}, zmm, m128
      - vpsllq zmm, zmm, m128
      - vpsllq zmm{k}, zmm, m128
      - vpsllq zmm{k}{z}, zmm, m128
      - vpsllw zmm, zmm, m128
      - vpsrad zmm, zmm, m128
      - vpsrad zmm{k}, zmm, m128
      - vpsrad zmm{k}{z}, zmm, m128
      - vpsraw zmm, zmm, m128
      - vpsrld zmm, zmm, m128
      - vpsrld zmm{k}, zmm, m128
      - vpsrld zmm{k}{z}, zmm, m128
      - vpsrlq zmm, zmm, m128
      - vpsrlq zmm{k}, zmm, m128
      - vpsrlq zmm{k}{z}, zmm, m128
      - vpsrlw zmm, zmm, m128
  - compute: 1*p0+1*p5
    latency: 1
    latencies: {3 to 1: 4}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - vpslld zmm, zmm, xmm
      - vpslld zmm{k}, zmm, xmm
      - vpslld zmm{k}{z}, zmm, xmm
      - vpsllq zmm, zmm, xmm
      - vpsllq zmm{k}, zmm, xmm
      - vpsllq zmm{k}{z}, zmm, xmm
      - vpsllw zmm, zmm, xmm
      - vpsrad zmm, zmm, xmm
      - vpsrad zmm{k}, zmm, xmm
      - vpsrad zmm{k}{z}, zmm, xmm
      - vpsraq zmm, zmm, xmm
      - vpsraq zmm{k}, zmm, xmm
      - vpsraq zmm{k}{z}, zmm, xmm
      - vpsraw zmm, zmm, xmm
      - vpsrld zmm, zmm, xmm
      - vpsrld zmm{k}, zmm, xmm
      - vpsrld zmm{k}{z}, zmm, xmm
      - vpsrlq zmm, zmm, xmm
      - vpsrlq zmm{k}, zmm, xmm
      - vpsrlq zmm{k}{z}, zmm, xmm
      - vpsrlw zmm, zmm, xmm
  - compute: 1*p01
    load: 1*p23A
    latency: 3
    latencies: {3 to 1: 4}
    slots: 2
    complex_decoder: 4
    throughput: 0.5
    origin: [front_end]
    forms:
      - vpsllw xmm{k}, xmm, m128
      - vpsllw ymm{k}, ymm, m128
      - vpsllw xmm{k}{z}, xmm, m128
      - vpsllw ymm{k}{z}, ymm, m128
      - vpsraw xmm{k}, xmm, m128
      - vpsraw ymm{k}, ymm, m128
      - vpsraw xmm{k}{z}, xmm, m128
      - vpsraw ymm{k}{z}, ymm, m128
      - vpsrlw xmm{k}, xmm, m128
      - vpsrlw ymm{k}, ymm, m128
      - vpsrlw xmm{k}{z}, xmm, m128
      - vpsrlw ymm{k}{z}, ymm, m128
  - compute: 1*p01+1*p15
    latency: 3
    latencies: {3 to 1: 4}
    slots: 2
    complex_decoder: 4
    throughput: 0.69
    origin: [front_end]
    forms:
      - vpsllw xmm{k}, xmm, xmm
      - vpsraw xmm{k}, xmm, xmm
      - vpsrlw xmm{k}, xmm, xmm
  - compute: 1*p01+1*p5
    latency: 3
    latencies: {3 to 1: 6}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - vpsllw ymm{k}, ymm, xmm
      - vpsllw ymm{k}{z}, ymm, xmm
      - vpsraw ymm{k}, ymm, xmm
      - vpsraw ymm{k}{z}, ymm, xmm
      - vpsrlw ymm{k}, ymm, xmm
      - vpsrlw ymm{k}{z}, ymm, xmm
  - compute: 1*p0
    load: 1*p23A
    latency: 3
    latencies: {3 to 1: 4}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - vpsllw zmm{k}, zmm, m128
      - vpsllw zmm{k}{z}, zmm, m128
      - vpsraw zmm{k}, zmm, m128
      - vpsraw zmm{k}{z}, zmm, m128
      - vpsrlw zmm{k}, zmm, m128
      - vpsrlw zmm{k}{z}, zmm, m128
  - compute: 1*p0+1*p5
    latency: 3
    latencies: {3 to 1: 6}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - vpsllw zmm{k}, zmm, xmm
      - vpsllw zmm{k}{z}, zmm, xmm
      - vpsraw zmm{k}, zmm, xmm
      - vpsraw zmm{k}{z}, zmm, xmm
      - vpsrlw zmm{k}, zmm, xmm
      - vpsrlw zmm{k}{z}, zmm, xmm
  - compute: 1*p01+1*p15
    latency: 3
    latencies: {3 to 1: 4}
    slots: 2
    complex_decoder: 4
    throughput: 0.67
    origin: [front_end]
    forms:
      - vpsllw xmm{k}{z}, xmm, xmm
      - vpsraw xmm{k}{z}, xmm, xmm
      - vpsrlw xmm{k}{z}, xmm, xmm
  - compute: 1*p01
    load: 1*p23A
    latency: 1
    latencies: {3 to 1: 2}
    indexed: {slots: 2, decoded: 1}
    throughput: 0.5
    origin: [front_end]
    forms:
      - vpsraq ymm, ymm, m128
      - vpsraq ymm{k}, ymm, m128
      - vpsraq ymm{k}{z}, ymm, m128
  - compute: 1*p0
    load: 1*p23A
    latency: 1
    latencies: {3 to 1: 2}
    indexed: {slots: 2, decoded: 1}
    throughput: 1
    origin: [front_end]
    forms:
      - vpsraq zmm, zmm, m128
      - vpsraq zmm{k}, zmm, m128
      - vpsraq zmm{k}{z}, zmm, m128
  - compute: 1*p05
    latency: 1
    same_reg: {compute: none, latency: 0, idiom: true}
    throughput: 0.5
    origin: [front_end]
    forms:
      - vpsubb zmm, zmm, zmm
      - vpsubd zmm, zmm, zmm
      - vpsubq zmm, zmm, zmm
      - vpsubw zmm, zmm, zmm
      - vpxord zmm, zmm, zmm
      - vpxorq zmm, zmm, zmm
      - vxorpd zmm, zmm, zmm
      - vxorps zmm, zmm, zmm
  - compute: 1*p0
    latency: 1
    same_reg: {compute: none, latency: 0, idiom: true}
    throughput: 1
    origin: [front_end]
    forms:
      - vpsubsb zmm, zmm, zmm
      - vpsubsw zmm, zmm, zmm
      - vpsubusb zmm, zmm, zmm
      - vpsubusw zmm, zmm, zmm
  - compute: 1*p015
    load: 1*p23A
    latency: 1
    slots: 2
    complex_decoder: 4
    throughput: 0.38
    origin: [front_end]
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
    forms:
      - vpternlogd zmm, zmm, m32{1to16}, i8
      - vpternlogd zmm{k}, zmm, m32{1to16}, i8
      - vpternlogd zmm{k}{z}, zmm, m32{1to16}, i8
      - vpternlogq zmm, zmm, m64{1to8}, i8
      - vpternlogq zmm{k}, zmm, m64{1to8}, i8
      - vpternlogq zmm{k}{z}, zmm, m64{1to8}, i8
  - compute: 1*p05
    load: 1*p23A
    latency: 1
    slots: 2
    complex_decoder: 4
    throughput: 0.7
    origin: [front_end]
    forms:
      - vpternlogd zmm, zmm, m512, i8
      - vpternlogd zmm{k}{z}, zmm, m512, i8
      - vpternlogq zmm{k}, zmm, m512, i8
  - compute: 1*p05
    load: 1*p23A
    latency: 1
    slots: 2
    complex_decoder: 4
    throughput: 0.69
    origin: [front_end]
    forms:
      - vpternlogd zmm{k}, zmm, m512, i8
      - vpternlogq zmm, zmm, m512, i8
      - vpternlogq zmm{k}{z}, zmm, m512, i8
  - compute: 1*p0+1*p5
    load: 1*p23A
    latency: 5
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: [front_end]
    forms:
      - vptest ymm, m256
  - compute: 1*p0+1*p5
    latency: 5
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - vptest ymm, ymm
  - compute: 2*p0+1*p05
    load: 1*p23A
    latency: 6
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 2
    origin: [front_end]
    forms:
      - vrcp14pd zmm, m64{1to8}
      - vrcp14pd zmm, m512
      - vrcp14pd zmm{k}{z}, m64{1to8}
      - vrcp14pd zmm{k}{z}, m512
      - vrcp14ps zmm, m32{1to16}
      - vrcp14ps zmm, m512
      - vrcp14ps zmm{k}{z}, m32{1to16}
      - vrcp14ps zmm{k}{z}, m512
      - vrcpph zmm, m16{1to32}
      - vrcpph zmm, m512
  - compute: 2*p0+1*p05
    latency: 6
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: [front_end]
    forms:
      - vrcp14pd zmm, zmm
      - vrcp14pd zmm{k}{z}, zmm
      - vrcp14ps zmm, zmm
      - vrcp14ps zmm{k}{z}, zmm
      - vrcpph zmm, zmm
  - compute: 2*p0+1*p05
    load: 1*p23A
    latency: 6
    latencies: {1 to 1: 1}
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 2
    origin: [front_end]
    forms:
      - vrcp14pd zmm{k}, m64{1to8}
      - vrcp14pd zmm{k}, m512
      - vrcp14ps zmm{k}, m32{1to16}
      - vrcp14ps zmm{k}, m512
  - compute: 2*p0+1*p05
    latency: 6
    latencies: {1 to 1: 1}
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: [front_end]
    forms:
      - vrcp14pd zmm{k}, zmm
      - vrcp14ps zmm{k}, zmm
  - compute: 2*p0+1*p05
    load: 1*p23A
    latency: 8
    latencies: {1 to 1: 3}
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 2
    origin: [front_end]
    forms:
      - vrcpph zmm{k}, m16{1to32}
      - vrcpph zmm{k}, m512
  - compute: 2*p0+1*p05
    latency: 8
    latencies: {1 to 1: 3}
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: [front_end]
    forms:
      - vrcpph zmm{k}, zmm
  - compute: 2*p0+1*p05
    load: 1*p23A
    latency: 8
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 2
    origin: [front_end]
    forms:
      - vrcpph zmm{k}{z}, m16{1to32}
      - vrcpph zmm{k}{z}, m512
  - compute: 2*p0+1*p05
    latency: 8
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: [front_end]
    forms:
      - vrcpph zmm{k}{z}, zmm
  - compute: 3*p01
    load: 1*p23A
    latency: 12
    slots: 4
    complex_decoder: 2
    throughput: 1.5
    origin: [front_end]
    forms:
      - vreduceph xmm, m16{1to8}, i8
      - vreduceph xmm, m128, i8
      - vreduceph ymm, m16{1to16}, i8
      - vreduceph ymm, m256, i8
      - vreducesh xmm, xmm, m16, i8
  - compute: 3*p01
    latency: 12
    slots: 3
    complex_decoder: 3
    throughput: 1.5
    origin: [front_end]
    forms:
      - vreduceph xmm, xmm, i8
      - vreduceph ymm, ymm, i8
      - vreducesh xmm, xmm, xmm, i8
  - compute: 3*p0
    load: 1*p23A
    latency: 12
    slots: 4
    complex_decoder: 2
    throughput: 3
    origin: [front_end]
    forms:
      - vreduceph zmm, m16{1to32}, i8
      - vreduceph zmm, m512, i8
  - compute: 3*p0
    latency: 12
    slots: 3
    complex_decoder: 3
    throughput: 3
    origin: [front_end]
    forms:
      - vreduceph zmm, zmm, i8
  - compute: 3*p01
    load: 1*p23A
    latency: 5
    latencies: {2 to 1: 15, mask to 1: 14}
    slots: 4
    complex_decoder: 2
    throughput: 1.5
    origin: [front_end]
    forms:
      - vreduceph xmm{k}, m16{1to8}, i8
      - vreduceph xmm{k}, m128, i8
      - vreduceph ymm{k}, m16{1to16}, i8
      - vreduceph ymm{k}, m256, i8
  - compute: 3*p01
    latency: 5
    latencies: {2 to 1: 15, mask to 1: 14}
    slots: 3
    complex_decoder: 3
    throughput: 1.5
    origin: [front_end]
    forms:
      - vreduceph xmm{k}, xmm, i8
      - vreduceph ymm{k}, ymm, i8
  - compute: 3*p0
    load: 1*p23A
    latency: 5
    latencies: {2 to 1: 15, mask to 1: 14}
    slots: 4
    complex_decoder: 2
    throughput: 3
    origin: [front_end]
    forms:
      - vreduceph zmm{k}, m16{1to32}, i8
      - vreduceph zmm{k}, m512, i8
  - compute: 3*p0
    latency: 5
    latencies: {2 to 1: 15, mask to 1: 14}
    slots: 3
    complex_decoder: 3
    throughput: 3
    origin: [front_end]
    forms:
      - vreduceph zmm{k}, zmm, i8
  - compute: 3*p01
    load: 1*p23A
    latency: 15
    latencies: {mask to 1: 14}
    slots: 4
    complex_decoder: 2
    throughput: 1.5
    origin: [front_end]
    forms:
      - vreduceph xmm{k}{z}, m16{1to8}, i8
      - vreduceph xmm{k}{z}, m128, i8
      - vreduceph ymm{k}{z}, m16{1to16}, i8
      - vreduceph ymm{k}{z}, m256, i8
      - vreducesh xmm{k}{z}, xmm, m16, i8
  - compute: 3*p0
    load: 1*p23A
    latency: 15
    latencies: {mask to 1: 14}
    slots: 4
    complex_decoder: 2
    throughput: 3
    origin: [front_end]
    forms:
      - vreduceph zmm{k}{z}, m16{1to32}, i8
      - vreduceph zmm{k}{z}, m512, i8
  - compute: 3*p01
    load: 1*p23A
    latency: 15
    latencies: {1 to 1: 5, mask to 1: 14}
    slots: 4
    complex_decoder: 2
    throughput: 1.5
    origin: [front_end]
    forms:
      - vreducesh xmm{k}, xmm, m16, i8
  - compute: 3*p01
    latency: 15
    latencies: {1 to 1: 5, mask to 1: 14}
    slots: 3
    complex_decoder: 3
    throughput: 1.5
    origin: [front_end]
    forms:
      - vreducesh xmm{k}, xmm, xmm, i8
  - compute: 2*p0
    load: 1*p23A
    latency: 8
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: [front_end]
    forms:
      - vrndscalepd zmm, m64{1to8}, i8
      - vrndscalepd zmm, m512, i8
      - vrndscalepd zmm{k}{z}, m64{1to8}, i8
      - vrndscalepd zmm{k}{z}, m512, i8
      - vrndscaleph zmm, m16{1to32}, i8
      - vrndscaleph zmm, m512, i8
      - vrndscaleps zmm, m32{1to16}, i8
      - vrndscaleps zmm, m512, i8
      - vrndscaleps zmm{k}{z}, m32{1to16}, i8
      - vrndscaleps zmm{k}{z}, m512, i8
  - compute: 2*p01
    load: 1*p23A
    latency: 8
    latencies: {1 to 1: 4}
    slots: 3
    complex_decoder: 3
    throughput: 1
    origin: [front_end]
    forms:
      - vrndscalepd xmm{k}, m64{1to2}, i8
      - vrndscalepd xmm{k}, m128, i8
      - vrndscalepd ymm{k}, m64{1to4}, i8
      - vrndscalepd ymm{k}, m256, i8
      - vrndscaleps xmm{k}, m32{1to4}, i8
      - vrndscaleps xmm{k}, m128, i8
      - vrndscaleps ymm{k}, m32{1to8}, i8
      - vrndscaleps ymm{k}, m256, i8
      - vrndscalesd xmm{k}, xmm, m64, i8
      - vrndscaless xmm{k}, xmm, m32, i8
  - compute: 2*p01
    latency: 8
    latencies: {1 to 1: 4}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - vrndscalepd xmm{k}, xmm, i8
      - vrndscalepd ymm{k}, ymm, i8
      - vrndscaleps xmm{k}, xmm, i8
      - vrndscaleps ymm{k}, ymm, i8
      - vrndscalesd xmm{k}, xmm, xmm, i8
      - vrndscaless xmm{k}, xmm, xmm, i8
  - compute: 2*p0
    load: 1*p23A
    latency: 8
    latencies: {1 to 1: 4}
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: [front_end]
    forms:
      - vrndscalepd zmm{k}, m64{1to8}, i8
      - vrndscalepd zmm{k}, m512, i8
      - vrndscaleps zmm{k}, m32{1to16}, i8
      - vrndscaleps zmm{k}, m512, i8
  - compute: 2*p0
    latency: 8
    latencies: {1 to 1: 4}
    slots: 2
    complex_decoder: 4
    throughput: 2
    origin: [front_end]
    forms:
      - vrndscalepd zmm{k}, zmm, i8
      - vrndscaleps zmm{k}, zmm, i8
  - compute: 2*p01
    load: 1*p23A
    latency: 5
    latencies: {2 to 1: 10, mask to 1: 9}
    slots: 3
    complex_decoder: 3
    throughput: 1
    origin: [front_end]
    forms:
      - vrndscaleph xmm{k}, m16{1to8}, i8
      - vrndscaleph xmm{k}, m128, i8
      - vrndscaleph ymm{k}, m16{1to16}, i8
      - vrndscaleph ymm{k}, m256, i8
  - compute: 2*p01
    latency: 5
    latencies: {2 to 1: 10, mask to 1: 9}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - vrndscaleph xmm{k}, xmm, i8
      - vrndscaleph ymm{k}, ymm, i8
  - compute: 2*p0
    load: 1*p23A
    latency: 5
    latencies: {2 to 1: 10, mask to 1: 9}
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: [front_end]
    forms:
      - vrndscaleph zmm{k}, m16{1to32}, i8
      - vrndscaleph zmm{k}, m512, i8
  - compute: 2*p0
    latency: 5
    latencies: {2 to 1: 10, mask to 1: 9}
    slots: 2
    complex_decoder: 4
    throughput: 2
    origin: [front_end]
    forms:
      - vrndscaleph zmm{k}, zmm, i8
  - compute: 2*p01
    load: 1*p23A
    latency: 10
    latencies: {mask to 1: 9}
    slots: 3
    complex_decoder: 3
    throughput: 1
    origin: [front_end]
    forms:
      - vrndscaleph xmm{k}{z}, m16{1to8}, i8
      - vrndscaleph xmm{k}{z}, m128, i8
      - vrndscaleph ymm{k}{z}, m16{1to16}, i8
      - vrndscaleph ymm{k}{z}, m256, i8
      - vrndscalesh xmm{k}{z}, xmm, m16, i8
  - compute: 2*p01
    latency: 10
    latencies: {mask to 1: 9}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - vrndscaleph xmm{k}{z}, xmm, i8
      - vrndscaleph ymm{k}{z}, ymm, i8
      - vrndscalesh xmm{k}{z}, xmm, xmm, i8
      - vscalefph xmm{k}{z}, xmm, xmm
      - vscalefph ymm{k}{z}, ymm, ymm
      - vscalefsh xmm{k}{z}, xmm, xmm
  - compute: 2*p0
    load: 1*p23A
    latency: 10
    latencies: {mask to 1: 9}
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: [front_end]
    forms:
      - vrndscaleph zmm{k}{z}, m16{1to32}, i8
      - vrndscaleph zmm{k}{z}, m512, i8
  - compute: 2*p0
    latency: 10
    latencies: {mask to 1: 9}
    slots: 2
    complex_decoder: 4
    throughput: 2
    origin: [front_end]
    forms:
      - vrndscaleph zmm{k}{z}, zmm, i8
      - vscalefph zmm{k}{z}, zmm, zmm
  - compute: 2*p01
    load: 1*p23A
    latency: 10
    latencies: {1 to 1: 5, mask to 1: 9}
    slots: 3
    complex_decoder: 3
    throughput: 1
    origin: [front_end]
    forms:
      - vrndscalesh xmm{k}, xmm, m16, i8
  - compute: 2*p01
    latency: 10
    latencies: {1 to 1: 5, mask to 1: 9}
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - vrndscalesh xmm{k}, xmm, xmm, i8
      - vscalefph xmm{k}, xmm, xmm
      - vscalefph ymm{k}, ymm, ymm
      - vscalefsh xmm{k}, xmm, xmm
  - compute: 1*p0
    latency: 1
    throughput: 1
    origin: [latency, front_end]
    forms:
      - vrsqrt14pd xmm, xmm
      - vrsqrt14pd ymm, ymm
      - vrsqrt14pd xmm{k}, xmm
      - vrsqrt14pd ymm{k}, ymm
      - vrsqrt14pd xmm{k}{z}, xmm
      - vrsqrt14pd ymm{k}{z}, ymm
      - vrsqrt14ps xmm, xmm
      - vrsqrt14ps ymm, ymm
      - vrsqrt14ps xmm{k}, xmm
      - vrsqrt14ps ymm{k}, ymm
      - vrsqrt14ps xmm{k}{z}, xmm
      - vrsqrt14ps ymm{k}{z}, ymm
      - vrsqrt14sd xmm, xmm, xmm
      - vrsqrt14sd xmm{k}, xmm, xmm
      - vrsqrt14sd xmm{k}{z}, xmm, xmm
      - vrsqrt14ss xmm, xmm, xmm
      - vrsqrt14ss xmm{k}, xmm, xmm
      - vrsqrt14ss xmm{k}{z}, xmm, xmm
      - vrsqrtph xmm, xmm
      - vrsqrtph ymm, ymm
      - vrsqrtph xmm{k}, xmm
      - vrsqrtph ymm{k}, ymm
      - vrsqrtph xmm{k}{z}, xmm
      - vrsqrtph ymm{k}{z}, ymm
      - vrsqrtsh xmm, xmm, xmm
      - vrsqrtsh xmm{k}, xmm, xmm
      - vrsqrtsh xmm{k}{z}, xmm, xmm
  - compute: 2*p0+1*p05
    load: 1*p23A
    latency: 1
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 2
    origin: [front_end]
    forms:
      - vrsqrt14pd zmm, m64{1to8}
      - vrsqrt14pd zmm, m512
      - vrsqrt14ps zmm, m32{1to16}
      - vrsqrt14ps zmm, m512
      - vrsqrtph zmm, m16{1to32}
      - vrsqrtph zmm, m512
  - compute: 2*p0+1*p05
    latency: 1
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: [latency, front_end]
    forms:
      - vrsqrt14pd zmm, zmm
      - vrsqrt14pd zmm{k}, zmm
      - vrsqrt14pd zmm{k}{z}, zmm
      - vrsqrt14ps zmm, zmm
      - vrsqrt14ps zmm{k}, zmm
      - vrsqrt14ps zmm{k}{z}, zmm
      - vrsqrtph zmm, zmm
      - vrsqrtph zmm{k}, zmm
      - vrsqrtph zmm{k}{z}, zmm
  - compute: 1*p0
    load: 1*p23A
    latency: 1
    indexed: {slots: 2, decoded: 1}
    throughput: 1
    origin: [latency, front_end]
    forms:
      - vrsqrt14pd xmm{k}, m64{1to2}
      - vrsqrt14pd xmm{k}, m128
      - vrsqrt14pd ymm{k}, m64{1to4}
      - vrsqrt14pd ymm{k}, m256
      - vrsqrt14pd xmm{k}{z}, m64{1to2}
      - vrsqrt14pd xmm{k}{z}, m128
      - vrsqrt14pd ymm{k}{z}, m64{1to4}
      - vrsqrt14pd ymm{k}{z}, m256
      - vrsqrt14ps xmm{k}, m32{1to4}
      - vrsqrt14ps xmm{k}, m128
      - vrsqrt14ps ymm{k}, m32{1to8}
      - vrsqrt14ps ymm{k}, m256
      - vrsqrt14ps xmm{k}{z}, m32{1to4}
      - vrsqrt14ps xmm{k}{z}, m128
      - vrsqrt14ps ymm{k}{z}, m32{1to8}
      - vrsqrt14ps ymm{k}{z}, m256
      - vrsqrt14sd xmm, xmm, m64
      - vrsqrt14sd xmm{k}, xmm, m64
      - vrsqrt14sd xmm{k}{z}, xmm, m64
      - vrsqrt14ss xmm, xmm, m32
      - vrsqrt14ss xmm{k}, xmm, m32
      - vrsqrt14ss xmm{k}{z}, xmm, m32
      - vrsqrtph xmm{k}, m16{1to8}
      - vrsqrtph xmm{k}, m128
      - vrsqrtph ymm{k}, m16{1to16}
      - vrsqrtph ymm{k}, m256
      - vrsqrtph xmm{k}{z}, m16{1to8}
      - vrsqrtph xmm{k}{z}, m128
      - vrsqrtph ymm{k}{z}, m16{1to16}
      - vrsqrtph ymm{k}{z}, m256
      - vrsqrtsh xmm, xmm, m16
      - vrsqrtsh xmm{k}, xmm, m16
      - vrsqrtsh xmm{k}{z}, xmm, m16
  - compute: 2*p0+1*p05
    load: 1*p23A
    latency: 1
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 2
    origin: [latency, front_end]
    forms:
      - vrsqrt14pd zmm{k}, m64{1to8}
      - vrsqrt14pd zmm{k}, m512
      - vrsqrt14pd zmm{k}{z}, m64{1to8}
      - vrsqrt14pd zmm{k}{z}, m512
      - vrsqrt14ps zmm{k}, m32{1to16}
      - vrsqrt14ps zmm{k}, m512
      - vrsqrt14ps zmm{k}{z}, m32{1to16}
      - vrsqrt14ps zmm{k}{z}, m512
      - vrsqrtph zmm{k}, m16{1to32}
      - vrsqrtph zmm{k}, m512
      - vrsqrtph zmm{k}{z}, m16{1to32}
      - vrsqrtph zmm{k}{z}, m512
  - compute: 1*p0
    load: 1*p23A
    latency: 1
    latencies: {3 to 1: 4}
    throughput: 1
    origin: [latency, front_end]
    forms:
      - vrsqrtss xmm, xmm, m32
  - compute: 2*p01
    load: 1*p23A
    latency: 10
    latencies: {1 to 1: 5, mask to 1: 9}
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: [front_end]
    forms:
      - vscalefph xmm{k}, xmm, m16{1to8}
      - vscalefph xmm{k}, xmm, m128
      - vscalefph ymm{k}, ymm, m16{1to16}
      - vscalefph ymm{k}, ymm, m256
      - vscalefsh xmm{k}, xmm, m16
  - compute: 2*p0
    load: 1*p23A
    latency: 10
    latencies: {1 to 1: 5, mask to 1: 9}
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 2
    origin: [front_end]
    forms:
      - vscalefph zmm{k}, zmm, m16{1to32}
      - vscalefph zmm{k}, zmm, m512
  - compute: 2*p0
    latency: 10
    latencies: {1 to 1: 5, mask to 1: 9}
    slots: 2
    complex_decoder: 4
    throughput: 2
    origin: [front_end]
    forms:
      - vscalefph zmm{k}, zmm, zmm
  - compute: 2*p01
    load: 1*p23A
    latency: 10
    latencies: {mask to 1: 9}
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: [front_end]
    forms:
      - vscalefph xmm{k}{z}, xmm, m16{1to8}
      - vscalefph xmm{k}{z}, xmm, m128
      - vscalefph ymm{k}{z}, ymm, m16{1to16}
      - vscalefph ymm{k}{z}, ymm, m256
      - vscalefsh xmm{k}{z}, xmm, m16
  - compute: 2*p0
    load: 1*p23A
    latency: 10
    latencies: {mask to 1: 9}
    slots: 2
    complex_decoder: 4
    indexed: {slots: 3, decoded: 2}
    throughput: 2
    origin: [front_end]
    forms:
      - vscalefph zmm{k}{z}, zmm, m16{1to32}
      - vscalefph zmm{k}{z}, zmm, m512
  - compute: 1*p0
    load: 1*p23A
    latency: 13
    busy: 9*divider
    throughput: 9
    origin: [latency, front_end]
    forms:
      - vsqrtpd ymm, m64{1to4}
      - vsqrtpd ymm, m256
      - vsqrtpd ymm{k}, m64{1to4}
      - vsqrtpd ymm{k}, m256
      - vsqrtpd ymm{k}{z}, m64{1to4}
      - vsqrtpd ymm{k}{z}, m256
      - "{evex} vsqrtpd ymm, m256"
  - compute: 1*p0
    latency: 13
    busy: 9*divider
    throughput: 9
    origin: [latency, front_end]
    forms:
      - vsqrtpd ymm, ymm
      - vsqrtpd ymm{k}, ymm
      - vsqrtpd ymm{k}{z}, ymm
      - "{evex} vsqrtpd ymm, ymm"
  - compute: 2*p0+1*p05
    load: 1*p23A
    latency: 24
    busy: 18*divider
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 18
    origin: [latency, front_end]
    forms:
      - vsqrtpd zmm, m64{1to8}
      - vsqrtpd zmm, m512
      - vsqrtpd zmm{k}, m64{1to8}
      - vsqrtpd zmm{k}, m512
      - vsqrtpd zmm{k}{z}, m64{1to8}
      - vsqrtpd zmm{k}{z}, m512
  - compute: 2*p0+1*p05
    latency: 24
    busy: 18*divider
    slots: 3
    complex_decoder: 3
    throughput: 18
    origin: [latency, front_end]
    forms:
      - vsqrtpd zmm, zmm
      - vsqrtpd zmm{k}, zmm
      - vsqrtpd zmm{k}{z}, zmm
  - compute: 2*p0+1*p015
    load: 1*p23A
    latency: 33
    busy: 9*divider
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 9
    origin: [latency, front_end]
    forms:
      - vsqrtph xmm, m16{1to8}
      - vsqrtph xmm, m128
      - vsqrtph xmm{k}, m16{1to8}
      - vsqrtph xmm{k}, m128
  - compute: 2*p0+1*p015
    latency: 33
    busy: 9*divider
    slots: 3
    complex_decoder: 3
    throughput: 9
    origin: [latency, front_end]
    forms:
      - vsqrtph xmm, xmm
      - vsqrtph xmm{k}, xmm
  - compute: 2*p0+1*p015
    load: 1*p23A
    latency: 33
    busy: 18*divider
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 18
    origin: [front_end]
    forms:
      - vsqrtph ymm, m16{1to16}
      - vsqrtph ymm, m256
  - compute: 2*p0+1*p015
    latency: 33
    busy: 18*divider
    slots: 3
    complex_decoder: 3
    throughput: 18
    origin: [front_end]
    forms:
      - vsqrtph ymm, ymm
  - compute: 4*p0+2*p05+1*p06+1*p5
    load: 1*p23A
    latency: 45
    busy: 36*divider
    slots: 8
    decoded: 3
    microcode: 5
    complex_decoder: 0
    indexed: {slots: 9, decoded: 3}
    throughput: 36
    origin: [front_end]
    forms:
      - vsqrtph zmm, m16{1to32}
      - vsqrtph zmm, m512
  - compute: 4*p0+1*p06+1*p5
    latency: 45
    busy: 36*divider
    slots: 6
    decoded: 3
    microcode: 3
    complex_decoder: 0
    throughput: 36
    origin: [front_end]
    forms:
      - vsqrtph zmm, zmm
  - compute: 2*p0+1*p015
    load: 1*p23A
    latency: 35
    busy: 18*divider
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 18
    origin: [front_end]
    forms:
      - vsqrtph ymm{k}, m16{1to16}
      - vsqrtph ymm{k}, m256
      - vsqrtph ymm{k}{z}, m16{1to16}
      - vsqrtph ymm{k}{z}, m256
  - compute: 2*p0+1*p015
    latency: 35
    busy: 18*divider
    slots: 3
    complex_decoder: 3
    throughput: 18
    origin: [front_end]
    forms:
      - vsqrtph ymm{k}, ymm
      - vsqrtph ymm{k}{z}, ymm
  - compute: 4*p0+2*p05+1*p06+1*p5
    load: 1*p23A
    latency: 47
    busy: 36*divider
    slots: 8
    decoded: 3
    microcode: 5
    complex_decoder: 0
    indexed: {slots: 9, decoded: 3}
    throughput: 36
    origin: [front_end]
    forms:
      - vsqrtph zmm{k}, m16{1to32}
      - vsqrtph zmm{k}, m512
      - vsqrtph zmm{k}{z}, m16{1to32}
      - vsqrtph zmm{k}{z}, m512
  - compute: 4*p0+1*p06+1*p5
    latency: 47
    busy: 36*divider
    slots: 6
    decoded: 3
    microcode: 3
    complex_decoder: 0
    throughput: 36
    origin: [front_end]
    forms:
      - vsqrtph zmm{k}, zmm
      - vsqrtph zmm{k}{z}, zmm
  - compute: 2*p0+1*p015
    load: 1*p23A
    latency: 35
    busy: 9*divider
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 9
    origin: [front_end]
    forms:
      - vsqrtph xmm{k}{z}, m16{1to8}
      - vsqrtph xmm{k}{z}, m128
  - compute: 2*p0+1*p015
    latency: 35
    busy: 9*divider
    slots: 3
    complex_decoder: 3
    throughput: 9
    origin: [front_end]
    forms:
      - vsqrtph xmm{k}{z}, xmm
  - compute: 1*p0
    load: 1*p23A
    latency: 12
    busy: 6*divider
    throughput: 6
    origin: [latency, front_end]
    forms:
      - vsqrtps ymm, m32{1to8}
      - vsqrtps ymm, m256
      - vsqrtps ymm{k}, m32{1to8}
      - vsqrtps ymm{k}, m256
      - vsqrtps ymm{k}{z}, m32{1to8}
      - vsqrtps ymm{k}{z}, m256
      - "{evex} vsqrtps ymm, m256"
  - compute: 1*p0
    latency: 12
    busy: 6*divider
    throughput: 6
    origin: [latency, front_end]
    forms:
      - vsqrtps ymm, ymm
      - vsqrtps ymm{k}, ymm
      - vsqrtps ymm{k}{z}, ymm
      - "{evex} vsqrtps ymm, ymm"
  - compute: 2*p0+1*p05
    load: 1*p23A
    latency: 20
    busy: 12*divider
    slots: 3
    complex_decoder: 3
    indexed: {slots: 4, decoded: 3}
    throughput: 12
    origin: [latency, front_end]
    forms:
      - vsqrtps zmm, m32{1to16}
      - vsqrtps zmm, m512
      - vsqrtps zmm{k}, m32{1to16}
      - vsqrtps zmm{k}, m512
      - vsqrtps zmm{k}{z}, m32{1to16}
      - vsqrtps zmm{k}{z}, m512
  - compute: 2*p0+1*p05
    latency: 20
    busy: 12*divider
    slots: 3
    complex_decoder: 3
    throughput: 12
    origin: [latency, front_end]
    forms:
      - vsqrtps zmm, zmm
      - vsqrtps zmm{k}, zmm
      - vsqrtps zmm{k}{z}, zmm
  - compute: 1*p0
    load: 1*p23A
    latency: 12
    busy: 4.5*divider
    indexed: {slots: 2, decoded: 1}
    throughput: 4.5
    origin: [latency, front_end]
    forms:
      - vsqrtsh xmm, xmm, m16
      - vsqrtsh xmm{k}, xmm, m16
      - vsqrtsh xmm{k}{z}, xmm, m16
  - compute: 1*p0
    latency: 12
    busy: 4.5*divider
    throughput: 4.5
    origin: [latency, front_end]
    forms:
      - vsqrtsh xmm, xmm, xmm
      - vsqrtsh xmm{k}, xmm, xmm
      - vsqrtsh xmm{k}{z}, xmm, xmm
  - compute: 1*p015+2*p0156B+3*p06+3*p1+1*p15B
    latency: 1
    busy: 16*serial
    slots: 30
    decoded: 1
    microcode: 30
    complex_decoder: 0
    throughput: 16
    origin: [front_end]
    forms:
      - vzeroall
  - busy: 1*serial
    slots: 2
    complex_decoder: 4
    throughput: 1
    origin: [front_end]
    forms:
      - vzeroupper
  - compute: 88*p0+947*p06+573*p1+370*p5
    load: 3*p23A
    store_address: 1980*p78
    store_data: 1980*p49
    latency: 1
    busy: 10000*serial
    slots: 3960
    decoded: 3
    microcode: 3957
    complex_decoder: 0
    throughput: 10000
    origin: [ports, front_end, throughput]
    forms:
      - wbinvd
  - compute: 2*p0156B+2*p06+1*p1+1*p5
    latency: 1
    busy: 20*serial
    slots: 7
    decoded: 1
    microcode: 7
    complex_decoder: 0
    throughput: 20
    origin: derived
    forms:
      - wrfsbase r32
      - wrgsbase r32
  - compute: 2*p0156B+2*p06+1*p1+1*p5
    latency: 1
    busy: 20*serial
    slots: 7
    decoded: 1
    microcode: 7
    complex_decoder: 0
    throughput: 20
    origin: [front_end]
    forms:
      - wrfsbase r64
      - wrgsbase r64
  - compute: 8*p0+6*p01+19*p05+63*p06+21*p1+14*p15+10*p5
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    busy: 159*serial
    slots: 142
    decoded: 3
    microcode: 139
    complex_decoder: 0
    throughput: 159.15
    origin: [front_end]
    forms:
      - wrmsr
  - compute: 2*p0156B+1*p06+4*p1+1*p5
    latency: 1
    busy: 35.5*serial
    slots: 10
    decoded: 1
    microcode: 10
    complex_decoder: 0
    throughput: 35.33
    origin: [front_end]
    forms:
      - wrpkru
  - compute: 2*p0156B
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 2
    latencies: {any to 2: 1, 2 to flags: 1}
    slots: 4
    complex_decoder: 2
    throughput: 0.67
    origin: [front_end]
    forms:
      - xadd m8, r8
  - compute: 2*p1
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 4
    latencies: {any to 2: 3, 2 to flags: 6}
    slots: 4
    complex_decoder: 2
    throughput: 2
    origin: [front_end]
    forms:
      - xadd m8, r8h
  - compute: 2*p0156B
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    latencies: {any to 1: 2}
    busy: 0.84*serial
    slots: 4
    complex_decoder: 2
    throughput: 0.84
    origin: [front_end]
    forms:
      - xadd m16, r16
  - compute: 2*p0156B
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    latencies: {any to 1: 2}
    slots: 4
    complex_decoder: 2
    throughput: 0.67
    origin: [front_end]
    forms:
      - xadd m32, r32
      - xadd m64, r64
  - compute: 3*p0156B
    latency: 2
    latencies: {any to 2: 1, 2 to flags: 1}
    slots: 3
    complex_decoder: 3
    throughput: 0.6
    origin: [front_end]
    forms:
      - xadd r8, r8
  - compute: 1*p0156B+2*p1
    latency: 4
    latencies: {1 to 2: 3, 2 to flags: 6}
    busy: 2.25*serial
    slots: 3
    complex_decoder: 3
    throughput: 2.25
    origin: [front_end]
    forms:
      - xadd r8, r8h
  - compute: 3*p1
    latency: 6
    latencies: {2 to 2: 4, 1 to flags: 8, 2 to flags: 4}
    slots: 3
    complex_decoder: 3
    throughput: 3.2
    origin: [front_end]
    forms:
      - xadd r8h, r8
  - compute: 3*p1
    latency: 6
    latencies: {2 to 2: 3, 1 to flags: 8}
    slots: 3
    complex_decoder: 3
    throughput: 3.2
    origin: [front_end]
    forms:
      - xadd r8h, r8h
  - compute: 3*p0156B
    latency: 1
    latencies: {any to 1: 2}
    slots: 3
    complex_decoder: 3
    throughput: 0.6
    origin: [front_end]
    forms:
      - xadd r16, r16
      - xadd r32, r32
      - xadd r64, r64
  - compute: 6*p0156B+1*p06
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 2
    latencies: {1 to 2: 8, 2 to 2: 13, 1 to flags: 12, 2 to flags: 13}
    busy: 18*serial
    slots: 8
    decoded: 3
    microcode: 5
    complex_decoder: 0
    throughput: 18
    origin: [front_end]
    forms:
      - lock xadd m8, r8
      - lock xadd m32, r32
      - lock xadd m64, r64
  - compute: 3*p0156B+1*p06+2*p1+1*p15
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 4
    latencies: {1 to 2: 11, 2 to 2: 16, 1 to flags: 14, 2 to flags: 18}
    busy: 20*serial
    slots: 9
    decoded: 1
    microcode: 9
    complex_decoder: 0
    throughput: 20.17
    origin: [front_end]
    forms:
      - lock xadd m8, r8h
  - compute: 7*p0156B+1*p06
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 2
    latencies: {1 to 2: 8, 2 to 2: 13, 1 to flags: 12, 2 to flags: 13}
    busy: 18*serial
    slots: 9
    decoded: 3
    microcode: 6
    complex_decoder: 0
    throughput: 18
    origin: [front_end]
    forms:
      - lock xadd m16, r16
  - compute: 3*p0156B+1*p06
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
    forms:
      - xchg m8, r8
      - xchg m32, r32
  - compute: 2*p0156B+1*p06+1*p1+1*p15
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    latencies: {2 to 1: 4, 1 to 2: 10, 2 to 2: none}
    busy: 17*serial
    slots: 8
    decoded: 1
    microcode: 8
    complex_decoder: 0
    throughput: 17
    origin: [front_end]
    forms:
      - xchg m8, r8h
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
    forms:
      - xchg m16, r16
  - compute: 3*p0156B+1*p06
    load: 1*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    latencies: {2 to 1: 2, 1 to 2: 8, 2 to 2: none}
    busy: 17*serial
    slots: 5
    decoded: 3
    microcode: 2
    complex_decoder: 0
    throughput: 17
    origin: [front_end]
    forms:
      - xchg m64, r64
  - compute: 3*p0156B
    latency: 2
    latencies: {1 to 1: none, 1 to 2: 1, 2 to 2: none}
    slots: 3
    complex_decoder: 3
    throughput: 0.6
    origin: [front_end]
    forms:
      - xchg r8, r8
      - xchg r16, r16
      - xchg r32, r32
      - xchg r64, r64
  - compute: 1*p0156B+2*p1
    latency: 4
    latencies: {1 to 1: none, 1 to 2: 3, 2 to 2: none}
    slots: 3
    complex_decoder: 3
    throughput: 2.1
    origin: [front_end]
    forms:
      - xchg r8, r8h
  - compute: 1*p0156B+2*p1
    latency: 4
    latencies: {1 to 1: none, 2 to 2: none}
    slots: 3
    complex_decoder: 3
    throughput: 2
    origin: [front_end]
    forms:
      - xchg r8h, r8
  - compute: 3*p1
    latency: 6
    latencies: {1 to 1: none, 1 to 2: 4, 2 to 2: none}
    slots: 3
    complex_decoder: 3
    throughput: 3
    origin: [front_end]
    forms:
      - xchg r8h, r8h
  - compute: 3*p0156B
    latency: 1
    latencies: {1 to 1: none, 1 to 2: 2, 2 to 2: none}
    busy: 0.67*serial
    slots: 3
    complex_decoder: 3
    throughput: 0.67
    origin: [front_end]
    forms:
      - xchg r16, ax
      - xchg r32, eax
      - xchg r64, rax
  - compute: 8*p0156B+2*p056+8*p06+5*p1
    latency: 1
    latencies: {rcx to rax: 4}
    busy: 20*serial
    slots: 26
    decoded: 1
    microcode: 26
    complex_decoder: 0
    throughput: 20
    origin: [front_end]
    forms:
      - xgetbv
  - compute: 2*p0156B
    load: 1*p23A
    latency: 1
    busy: 0.67*serial
    slots: 3
    complex_decoder: 3
    throughput: 0.67
    origin: [latency, front_end]
    forms:
      - xlatb
  - compute: 1*p0156B
    latency: 1
    latencies: {any to flags: 2}
    same_reg: {compute: none, latency: 0, latencies: {}, idiom: true}
    throughput: 0.2
    origin: [front_end]
    forms:
      - xor r32, r32
      - xor r64, r64
  - compute: 14*p01+24*p05+43*p06+21*p1+21*p15+9*p5
    load: 4*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    busy: 86*serial
    slots: 136
    decoded: 3
    microcode: 133
    complex_decoder: 0
    throughput: 86
    origin: derived
    forms:
      - xrstor m
      - xrstor64 m
      - xrstors m
      - xrstors64 m
  - compute: 14*p01+24*p05+43*p06+21*p1+21*p15+9*p5
    load: 4*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    busy: 86*serial
    slots: 136
    decoded: 3
    microcode: 133
    complex_decoder: 0
    throughput: 86
    origin: [front_end]
    forms:
      - xsave m
      - xsave64 m
  - compute: 1*p0+19*p01+35*p05+51*p06+23*p1+12*p5
    load: 4*p23A
    store_address: 2*p78
    store_data: 2*p49
    latency: 1
    busy: 101*serial
    slots: 146
    decoded: 3
    microcode: 143
    complex_decoder: 0
    throughput: 101.03
    origin: [front_end]
    forms:
      - xsavec m
  - compute: 1*p0+19*p01+35*p05+51*p06+23*p1+12*p5
    load: 4*p23A
    store_address: 2*p78
    store_data: 2*p49
    latency: 1
    busy: 101*serial
    slots: 146
    decoded: 3
    microcode: 143
    complex_decoder: 0
    throughput: 101.2
    origin: [front_end]
    forms:
      - xsavec64 m
  - compute: 24*p01+35*p05+52*p06+27*p1+9*p5
    load: 4*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    busy: 97*serial
    slots: 151
    decoded: 3
    microcode: 148
    complex_decoder: 0
    throughput: 97
    origin: [front_end]
    forms:
      - xsaveopt m
  - compute: 24*p01+34*p05+52*p06+27*p1+10*p5
    load: 4*p23A
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    busy: 97*serial
    slots: 151
    decoded: 3
    microcode: 148
    complex_decoder: 0
    throughput: 97
    origin: [front_end]
    forms:
      - xsaveopt64 m
  - compute: 22*p01+32*p05+52*p06+29*p1+30*p15+9*p5
    load: 4*p23A
    store_address: 2*p78
    store_data: 2*p49
    latency: 1
    busy: 94*serial
    slots: 179
    decoded: 3
    microcode: 176
    complex_decoder: 0
    throughput: 94
    origin: [front_end]
    forms:
      - xsaves m
      - xsaves64 m
  - compute: 4*p015+25*p0156B+14*p06+8*p1+1*p15+2*p5
    latency: 1
    busy: 19*serial
    slots: 54
    decoded: 3
    microcode: 51
    complex_decoder: 0
    throughput: 19
    origin: [front_end]
    forms:
      - xsetbv
