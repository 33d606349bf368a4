format: 1
name: alderlake-e
title: Intel Alder Lake and Raptor Lake, E-core
aliases: [gracemont, adl-e, raptorlake-e, alderlake-n]
extensions: [base, x87, mmx, sse, sse2, sse3, ssse3, sse4.1, sse4.2, popcnt, aes, pclmulqdq, avx,
             xsave, f16c, fsgsbase, rdrand, avx2, fma, bmi1, bmi2, lzcnt, movbe, adx, rdseed,
             clflushopt, xsavec, xsaves, sha, pku, rdpid, gfni, vaes, vpclmulqdq, clwb,
             movdiri, movdir64b, shstk, avx_vnni, ptwrite, serialize, waitpkg]
ports: [alu0, alu1, alu2, alu3, br0, br1, ld0, ld1, sa0, sa1, sd0, sd1, vec0, vec1, vec2]
units:
  - {name: divider, kind: divider, port: vec0}
  - {name: integer-divider, kind: divider, port: alu1}
  - {name: serial, kind: serial}

# Gracemont: two clusters of three decoders, and no uop cache.
# Estimates from public descriptions, not checked against measured blocks.
decode: {width: 6, uops: 12, fusions: 2, queue: 64}
microcode: {width: 3, switch_from_decoders: 2}
branch: {taken_cycles: 1, taken_ports: br01}
rename: {width: 5, gpr_moves: true, vector_moves: true, helper_ports: alu0123}
scheduler: {size: 130, second_size: 91, second_ports: vec012, late_binding: true}
retire: {width: 8, buffer: 256}

# Load latencies are from the measured forms; the rest are estimates.
load: {buffer: 80, latency: 4, indexed_latency: 4, vector_latency: 6, wide_latency: 6}
store: {buffer: 50, commits_per_cycle: 2, commit_bytes: 32}
forwarding: {latency: 5, vector_latency: 7, failed_latency: 11, failed_interval: 11,
             renamed_bytes: 4, renames_updates: true, renames_constant_updates: true}

# tools/import writes the rest of this file.
instructions:
  - compute: 1*alu0123
    latency: 1
    latencies: {flags to any: 2}
    throughput: 0.25
    origin: [ports, throughput]
    forms:
      - adc al, 0
      - adc al, i8
      - adc ax, i16
      - adc eax, i32
      - adc r8, 0
      - adc r8, i8
      - adc r8h, 0
      - adc r8h, i8
      - adc r16, 0
      - adc r16, i8
      - adc r16, i16
      - adc r32, 0
      - adc r32, i8
      - adc r32, i32
      - adc r64, 0
      - adc r64, i8
      - adc r64, i32
      - adc rax, i32
      - sbb al, 0
      - sbb al, i8
      - sbb ax, i16
      - sbb eax, i32
      - sbb r8, 0
      - sbb r8, i8
      - sbb r8h, 0
      - sbb r8h, i8
      - sbb r16, 0
      - sbb r16, i8
      - sbb r16, i16
      - sbb r32, 0
      - sbb r32, i8
      - sbb r32, i32
      - sbb r64, 0
      - sbb r64, i8
      - sbb r64, i32
      - sbb rax, i32
  - compute: 1*alu0123
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 1
    latencies: {flags to any: 2}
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
  - compute: 1*alu0123
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 1
    latencies: {flags to any: 2, 2 to 1: 2}
    throughput: 0.5
    origin: [ports, throughput]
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
  - compute: 1*alu0123
    load: 1*ld01
    latency: 2
    latencies: {1 to any: 1}
    throughput: 0.5
    origin: [ports, throughput]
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
  - compute: 1*alu0123
    latency: 2
    latencies: {1 to any: 1}
    throughput: 0.25
    origin: [ports, throughput]
    forms:
      - adc r8, r8
      - adc r8, r8h
      - adc r8h, r8
      - adc r8h, r8h
      - adc r16, r16
      - adc r32, r32
      - adc r64, r64
      - sbb r8, r8
      - sbb r8, r8h
      - sbb r8h, r8
      - sbb r8h, r8h
      - sbb r16, r16
      - sbb r32, r32
      - sbb r64, r64
  - compute: 1*alu0123
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 12
    latencies: {1 to 1: 1, flags to 1: 2}
    busy: 18*serial
    throughput: 18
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
  - compute: 1*alu0123
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 2
    latencies: {1 to 1: 1, 1 to flags: 12, 2 to flags: 13, flags to flags: 13}
    busy: 18*serial
    throughput: 18
    origin: [ports]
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
  - compute: 1*alu0123
    load: 1*ld01
    latency: 2
    latencies: {flags to any: 1}
    throughput: 0.5
    origin: [ports, throughput]
    forms:
      - adcx r32, m32
      - adcx r64, m64
      - adox r32, m32
      - adox r64, m64
  - compute: 1*alu0123
    latency: 2
    latencies: {flags to any: 1}
    throughput: 0.25
    origin: [ports, throughput]
    forms:
      - adcx r32, r32
      - adcx r64, r64
      - adox r32, r32
      - adox r64, r64
  - compute: 1*alu0123
    latency: 1
    throughput: 0.25
    origin: [ports, throughput]
    forms:
      - add al, i8
      - add ax, i16
      - add eax, i32
      - add r8, r8h
      - add r8h, i8
      - add r8h, r8
      - add r8h, r8h
      - add rax, i32
      - and al, i8
      - and ax, i16
      - and eax, i32
      - and r8, r8h
      - and r8h, i8
      - and r8h, r8
      - and r8h, r8h
      - and rax, i32
      - cdqe
      - cwde
      - mov r8, r8h
      - mov r8h, i8
      - mov r8h, r8
      - mov r8h, r8h
      - mov r64, i32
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
      - sar r8h, 0
      - sar r8h, 1
      - sar r8h, i8
      - seta r8h
      - setae r8h
      - setb r8h
      - setbe r8h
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
      - shl r8h, 0
      - shl r8h, 1
      - shl r8h, i8
      - shr r8h, 0
      - shr r8h, 1
      - shr r8h, i8
      - sub al, i8
      - sub ax, i16
      - sub eax, i32
      - sub r8, r8h
      - sub r8h, i8
      - sub r8h, r8
      - sub r8h, r8h
      - sub rax, i32
      - xor al, i8
      - xor ax, i16
      - xor eax, i32
      - xor r8, r8h
      - xor r8h, i8
      - xor r8h, r8
      - xor r8h, r8h
      - xor rax, i32
  - compute: 1*alu0123
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 1
    throughput: 0.5
    origin: [ports]
    forms:
      - add m8, i8
      - add m8, r8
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
      - and m16, i8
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
      - not m8
      - not m16
      - not m32
      - not m64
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
      - sub m8, i8
      - sub m16, i8
      - sub m16, i16
      - sub m32, i8
      - sub m32, i32
      - sub m32, r32
      - sub m64, i8
      - sub m64, i32
      - sub m64, r64
      - xor m8, i8
      - xor m8, r8
      - xor m16, i8
      - xor m16, r16
      - xor m32, i8
      - xor m32, i32
      - xor m32, r32
      - xor m64, i8
      - xor m64, i32
      - xor m64, r64
  - compute: 1*alu0123
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 1
    throughput: 0.53
    origin: [ports]
    forms:
      - add m8, r8h
      - xor m16, i16
  - compute: 1*alu0123
    latency: 1
    throughput: 0.25
    origin: [ports]
    forms:
      - add r8, i8
      - add r8, r8
      - add r16, i8
      - add r16, i16
      - add r16, r16
      - add r32, i8
      - add r32, i32
      - add r32, r32
      - add r64, i8
      - add r64, r64
      - and r8, i8
      - and r8, r8
      - and r16, i8
      - and r16, i16
      - and r16, r16
      - and r32, i8
      - and r32, i32
      - and r32, r32
      - and r64, i8
      - and r64, r64
      - andn r32, r32, r32
      - andn r64, r64, r64
      - bswap r32
      - bswap r64
      - cdq
      - cqo
      - lea r32, [b+d]
      - lea r32, [b+i]
      - lea r32, [b]
      - lea r32, [rip+d]
      - lea r64, [b+d]
      - lea r64, [b+i]
      - lea r64, [b]
      - mov r8, i8
      - mov r8, r8
      - mov r16, i16
      - mov r16, r16
      - mov r32, i32
      - movsx r16, r8
      - movsx r32, r8
      - movsx r32, r8h
      - movsx r32, r16
      - movsx r64, r8
      - movsx r64, r16
      - movsxd r64, r32
      - movzx r16, r8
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
      - or r16, i16
      - or r16, r16
      - or r32, i8
      - or r32, i32
      - or r32, r32
      - or r64, i8
      - or r64, r64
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
      - seta r8
      - setae r8
      - setb r8
      - setbe r8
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
      - sub r8, i8
      - sub r8, r8
      - sub r16, i8
      - sub r16, i16
      - sub r16, r16
      - sub r32, i8
      - sub r32, i32
      - sub r64, i8
      - xor r8, i8
      - xor r8, r8
      - xor r16, i8
      - xor r16, i16
      - xor r16, r16
      - xor r32, i8
      - xor r32, i32
      - xor r64, i8
  - compute: 1*alu0123
    load: 1*ld01
    latency: 1
    throughput: 0.5
    origin: [ports]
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
      - andn r32, r32, m32
      - andn r64, r64, m64
      - mov r8, m8
      - mov r8h, m8
      - mov r16, m16
      - movbe r16, m16
      - movbe r32, m32
      - movbe r64, m64
      - movsx r16, m8
      - movzx r16, m8
      - or r8, m8
      - or r8h, m8
      - or r16, m16
      - or r32, m32
      - or r64, m64
      - rorx r32, m32, i8
      - rorx r64, m64, i8
      - sub r8, m8
      - sub r8h, m8
      - sub r16, m16
      - sub r32, m32
      - sub r64, m64
      - test m8, i8
      - test m16, i16
      - test m32, i32
      - test m64, i32
      - xor r8, m8
      - xor r8h, m8
      - xor r16, m16
      - xor r32, m32
      - xor r64, m64
  - compute: 1*alu0123
    latency: 1
    throughput: 0.27
    origin: [ports]
    forms:
      - add r64, i32
      - and r64, i32
      - movsx r16, r8h
      - or r64, i32
      - sub r64, i32
      - xor r64, i32
  - compute: 1*alu0123
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 1
    latencies: {1 to flags: 12}
    busy: 18*serial
    throughput: 18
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
  - compute: 1*alu0123
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 1
    latencies: {any to flags: 12}
    busy: 18*serial
    throughput: 18
    origin: [ports]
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
  - compute: 1*vec01
    load: 1*ld01
    latency: 3
    throughput: 0.5
    origin: [ports]
    forms:
      - addpd xmm, m128
      - addps xmm, m128
      - addsd xmm, m64
      - addss xmm, m32
      - addsubpd xmm, m128
      - addsubps xmm, m128
      - aesdec xmm, m128
      - aesdeclast xmm, m128
      - aesenc xmm, m128
      - aesenclast xmm, m128
      - aesimc xmm, m128
      - aeskeygenassist xmm, m128, i8
      - cmppd xmm, m128, i8
      - cmpps xmm, m128, i8
      - cmpsd xmm, m64, i8
      - cmpss xmm, m32, i8
      - gf2p8affineinvqb xmm, m128, i8
      - gf2p8affineqb xmm, m128, i8
      - maxpd xmm, m128
      - maxps xmm, m128
      - maxsd xmm, m64
      - maxss xmm, m32
      - minpd xmm, m128
      - minps xmm, m128
      - minsd xmm, m64
      - minss xmm, m32
      - subpd xmm, m128
      - subps xmm, m128
      - subsd xmm, m64
      - subss xmm, m32
      - vaddpd xmm, xmm, m128
      - vaddps xmm, xmm, m128
      - vaddsd xmm, xmm, m64
      - vaddss xmm, xmm, m32
      - vaddsubpd xmm, xmm, m128
      - vaddsubps xmm, xmm, m128
      - vaesdec xmm, xmm, m128
      - vaesdeclast xmm, xmm, m128
      - vaesenc xmm, xmm, m128
      - vaesenclast xmm, xmm, m128
      - vaesimc xmm, m128
      - vaeskeygenassist xmm, m128, i8
      - vcmppd xmm, xmm, m128, i8
      - vcmpps xmm, xmm, m128, i8
      - vcmpsd xmm, xmm, m64, i8
      - vcmpss xmm, xmm, m32, i8
      - vgf2p8affineinvqb xmm, xmm, m128, i8
      - vgf2p8affineqb xmm, xmm, m128, i8
      - vmaxpd xmm, xmm, m128
      - vmaxps xmm, xmm, m128
      - vmaxsd xmm, xmm, m64
      - vmaxss xmm, xmm, m32
      - vminpd xmm, xmm, m128
      - vminps xmm, xmm, m128
      - vminsd xmm, xmm, m64
      - vminss xmm, xmm, m32
      - vsubpd xmm, xmm, m128
      - vsubps xmm, xmm, m128
      - vsubsd xmm, xmm, m64
      - vsubss xmm, xmm, m32
  - compute: 1*vec01
    latency: 3
    throughput: 0.5
    origin: [ports]
    forms:
      - addpd xmm, xmm
      - addps xmm, xmm
      - addsd xmm, xmm
      - addss xmm, xmm
      - addsubpd xmm, xmm
      - addsubps xmm, xmm
      - aesdec xmm, xmm
      - aesdeclast xmm, xmm
      - aesenc xmm, xmm
      - aesenclast xmm, xmm
      - aesimc xmm, xmm
      - aeskeygenassist xmm, xmm, i8
      - cmppd xmm, xmm, i8
      - cmpps xmm, xmm, i8
      - cmpsd xmm, xmm, i8
      - cmpss xmm, xmm, i8
      - gf2p8affineinvqb xmm, xmm, i8
      - gf2p8affineqb xmm, xmm, i8
      - maxpd xmm, xmm
      - maxps xmm, xmm
      - maxsd xmm, xmm
      - maxss xmm, xmm
      - minpd xmm, xmm
      - minps xmm, xmm
      - minsd xmm, xmm
      - minss xmm, xmm
      - subpd xmm, xmm
      - subps xmm, xmm
      - subsd xmm, xmm
      - subss xmm, xmm
      - vaddpd xmm, xmm, xmm
      - vaddps xmm, xmm, xmm
      - vaddsd xmm, xmm, xmm
      - vaddss xmm, xmm, xmm
      - vaddsubpd xmm, xmm, xmm
      - vaddsubps xmm, xmm, xmm
      - vaesdec xmm, xmm, xmm
      - vaesdeclast xmm, xmm, xmm
      - vaesenc xmm, xmm, xmm
      - vaesenclast xmm, xmm, xmm
      - vaesimc xmm, xmm
      - vaeskeygenassist xmm, xmm, i8
      - vcmppd xmm, xmm, xmm, i8
      - vcmpps xmm, xmm, xmm, i8
      - vcmpsd xmm, xmm, xmm, i8
      - vcmpss xmm, xmm, xmm, i8
      - vgf2p8affineinvqb xmm, xmm, xmm, i8
      - vgf2p8affineqb xmm, xmm, xmm, i8
      - vmaxpd xmm, xmm, xmm
      - vmaxps xmm, xmm, xmm
      - vmaxsd xmm, xmm, xmm
      - vmaxss xmm, xmm, xmm
      - vminpd xmm, xmm, xmm
      - vminps xmm, xmm, xmm
      - vminsd xmm, xmm, xmm
      - vminss xmm, xmm, xmm
      - vsubpd xmm, xmm, xmm
      - vsubps xmm, xmm, xmm
      - vsubsd xmm, xmm, xmm
      - vsubss xmm, xmm, xmm
  - compute: 1*alu0123
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 1
    throughput: 0.5
    origin: [ports, throughput]
    forms:
      - and m8, r8h
      - sub m8, r8h
      - xor m8, r8h
  - compute: 1*alu0123
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 1
    throughput: 0.54
    origin: [ports]
    forms:
      - and m16, i16
  - compute: 1*vec012
    load: 1*ld01
    latency: 1
    throughput: 0.5
    origin: [ports]
    forms:
      - andnpd xmm, m128
      - andnps xmm, m128
      - andpd xmm, m128
      - andps xmm, m128
      - blendpd xmm, m128, i8
      - blendps xmm, m128, i8
      - insertps xmm, m32, i8
      - orpd xmm, m128
      - orps xmm, m128
      - pabsb mm, m64
      - pabsb xmm, m128
      - pabsd mm, m64
      - pabsd xmm, m128
      - pabsw mm, m64
      - pabsw xmm, m128
      - packssdw mm, m64
      - packssdw xmm, m128
      - packsswb mm, m64
      - packsswb xmm, m128
      - packusdw xmm, m128
      - packuswb mm, m64
      - packuswb xmm, m128
      - paddb mm, m64
      - paddb xmm, m128
      - paddd mm, m64
      - paddd xmm, m128
      - paddq mm, m64
      - paddq xmm, m128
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
      - palignr mm, m64, i8
      - palignr xmm, m128, i8
      - pand mm, m64
      - pand xmm, m128
      - pandn mm, m64
      - pandn xmm, m128
      - pavgb mm, m64
      - pavgb xmm, m128
      - pavgw mm, m64
      - pavgw xmm, m128
      - pblendw xmm, m128, i8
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
      - pmaxsb xmm, m128
      - pmaxsd xmm, m128
      - pmaxsw mm, m64
      - pmaxsw xmm, m128
      - pmaxub mm, m64
      - pmaxub xmm, m128
      - pmaxud xmm, m128
      - pmaxuw xmm, m128
      - pminsb xmm, m128
      - pminsd xmm, m128
      - pminsw mm, m64
      - pminsw xmm, m128
      - pminub mm, m64
      - pminub xmm, m128
      - pminud xmm, m128
      - pminuw xmm, m128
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
      - por mm, m64
      - por xmm, m128
      - pshufb mm, m64
      - pshufd xmm, m128, i8
      - pshufhw xmm, m128, i8
      - pshuflw xmm, m128, i8
      - pshufw mm, m64, i8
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
      - psubb mm, m64
      - psubb xmm, m128
      - psubd mm, m64
      - psubd xmm, m128
      - psubq mm, m64
      - psubq xmm, m128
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
      - punpckhqdq xmm, m128
      - punpckhwd mm, m64
      - punpckhwd xmm, m128
      - punpcklbw mm, m32
      - punpcklbw xmm, m128
      - punpckldq mm, m32
      - punpckldq xmm, m128
      - punpcklqdq xmm, m128
      - punpcklwd mm, m32
      - punpcklwd xmm, m128
      - pxor mm, m64
      - pxor xmm, m128
      - shufpd xmm, m128, i8
      - shufps xmm, m128, i8
      - unpckhpd xmm, m128
      - unpckhps xmm, m128
      - unpcklpd xmm, m128
      - unpcklps xmm, m128
      - vandnpd xmm, xmm, m128
      - vandnps xmm, xmm, m128
      - vandpd xmm, xmm, m128
      - vandps xmm, xmm, m128
      - vblendpd xmm, xmm, m128, i8
      - vblendps xmm, xmm, m128, i8
      - vinsertps xmm, xmm, m32, i8
      - vorpd xmm, xmm, m128
      - vorps xmm, xmm, m128
      - vpabsb xmm, m128
      - vpabsd xmm, m128
      - vpabsw xmm, m128
      - vpackssdw xmm, xmm, m128
      - vpacksswb xmm, xmm, m128
      - vpackusdw xmm, xmm, m128
      - vpackuswb xmm, xmm, m128
      - vpaddb xmm, xmm, m128
      - vpaddd xmm, xmm, m128
      - vpaddq xmm, xmm, m128
      - vpaddsb xmm, xmm, m128
      - vpaddsw xmm, xmm, m128
      - vpaddusb xmm, xmm, m128
      - vpaddusw xmm, xmm, m128
      - vpaddw xmm, xmm, m128
      - vpalignr xmm, xmm, m128, i8
      - vpand xmm, xmm, m128
      - vpandn xmm, xmm, m128
      - vpavgb xmm, xmm, m128
      - vpavgw xmm, xmm, m128
      - vpblendd xmm, xmm, m128, i8
      - vpblendw xmm, xmm, m128, i8
      - vpbroadcastb xmm, m8
      - vpbroadcastw xmm, m16
      - vpcmpeqb xmm, xmm, m128
      - vpcmpeqd xmm, xmm, m128
      - vpcmpeqq xmm, xmm, m128
      - vpcmpeqw xmm, xmm, m128
      - vpcmpgtb xmm, xmm, m128
      - vpcmpgtd xmm, xmm, m128
      - vpcmpgtw xmm, xmm, m128
      - vpermilpd xmm, m128, i8
      - vpermilpd xmm, xmm, m128
      - vpermilps xmm, m128, i8
      - vpermilps xmm, xmm, m128
      - vpmaxsb xmm, xmm, m128
      - vpmaxsd xmm, xmm, m128
      - vpmaxsw xmm, xmm, m128
      - vpmaxub xmm, xmm, m128
      - vpmaxud xmm, xmm, m128
      - vpmaxuw xmm, xmm, m128
      - vpminsb xmm, xmm, m128
      - vpminsd xmm, xmm, m128
      - vpminsw xmm, xmm, m128
      - vpminub xmm, xmm, m128
      - vpminud xmm, xmm, m128
      - vpminuw xmm, xmm, m128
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
      - vpor xmm, xmm, m128
      - vpshufd xmm, m128, i8
      - vpshufhw xmm, m128, i8
      - vpshuflw xmm, m128, i8
      - vpsignb xmm, xmm, m128
      - vpsignd xmm, xmm, m128
      - vpsignw xmm, xmm, m128
      - vpslld xmm, xmm, m128
      - vpsllq xmm, xmm, m128
      - vpsllvd xmm, xmm, m128
      - vpsllvq xmm, xmm, m128
      - vpsllw xmm, xmm, m128
      - vpsrad xmm, xmm, m128
      - vpsravd xmm, xmm, m128
      - vpsraw xmm, xmm, m128
      - vpsrld xmm, xmm, m128
      - vpsrlq xmm, xmm, m128
      - vpsrlvd xmm, xmm, m128
      - vpsrlvq xmm, xmm, m128
      - vpsrlw xmm, xmm, m128
      - vpsubb xmm, xmm, m128
      - vpsubd xmm, xmm, m128
      - vpsubq xmm, xmm, m128
      - vpsubsb xmm, xmm, m128
      - vpsubsw xmm, xmm, m128
      - vpsubusb xmm, xmm, m128
      - vpsubusw xmm, xmm, m128
      - vpsubw xmm, xmm, m128
      - vpunpckhbw xmm, xmm, m128
      - vpunpckhdq xmm, xmm, m128
      - vpunpckhqdq xmm, xmm, m128
      - vpunpckhwd xmm, xmm, m128
      - vpunpcklbw xmm, xmm, m128
      - vpunpckldq xmm, xmm, m128
      - vpunpcklqdq xmm, xmm, m128
      - vpunpcklwd xmm, xmm, m128
      - vpxor xmm, xmm, m128
      - vshufpd xmm, xmm, m128, i8
      - vshufps xmm, xmm, m128, i8
      - vunpckhpd xmm, xmm, m128
      - vunpckhps xmm, xmm, m128
      - vunpcklpd xmm, xmm, m128
      - vunpcklps xmm, xmm, m128
      - vxorpd xmm, xmm, m128
      - vxorps xmm, xmm, m128
      - xorpd xmm, m128
      - xorps xmm, m128
  - compute: 1*vec012
    latency: 1
    throughput: 0.33
    origin: [ports]
    forms:
      - andnpd xmm, xmm
      - andnps xmm, xmm
      - andpd xmm, xmm
      - andps xmm, xmm
      - blendpd xmm, xmm, i8
      - blendps xmm, xmm, i8
      - insertps xmm, xmm, i8
      - movddup xmm, xmm
      - movdq2q mm, xmm
      - movhlps xmm, xmm
      - movlhps xmm, xmm
      - movq mm, mm
      - movq xmm, xmm
      - movq2dq xmm, mm
      - movsd xmm, xmm
      - movshdup xmm, xmm
      - movsldup xmm, xmm
      - movss xmm, xmm
      - orpd xmm, xmm
      - orps xmm, xmm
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
      - paddb xmm, xmm
      - paddd xmm, xmm
      - paddq xmm, xmm
      - paddsb xmm, xmm
      - paddsw xmm, xmm
      - paddusb xmm, xmm
      - paddusw xmm, xmm
      - paddw xmm, xmm
      - palignr xmm, xmm, i8
      - pand xmm, xmm
      - pandn xmm, xmm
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
      - por xmm, xmm
      - pshufd xmm, xmm, i8
      - pshufhw xmm, xmm, i8
      - pshuflw xmm, xmm, i8
      - pshufw mm, mm, i8
      - psignb xmm, xmm
      - psignd xmm, xmm
      - psignw xmm, xmm
      - pslld mm, i8
      - pslld xmm, i8
      - pslld xmm, xmm
      - pslldq xmm, i8
      - psllq mm, i8
      - psllq xmm, i8
      - psllq xmm, xmm
      - psllw mm, i8
      - psllw xmm, i8
      - psllw xmm, xmm
      - psrad mm, i8
      - psrad xmm, i8
      - psrad xmm, xmm
      - psraw mm, i8
      - psraw xmm, i8
      - psraw xmm, xmm
      - psrld mm, i8
      - psrld xmm, i8
      - psrld xmm, xmm
      - psrldq xmm, i8
      - psrlq mm, i8
      - psrlq xmm, i8
      - psrlq xmm, xmm
      - psrlw mm, i8
      - psrlw xmm, i8
      - psrlw xmm, xmm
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
      - vandnpd xmm, xmm, xmm
      - vandnps xmm, xmm, xmm
      - vandpd xmm, xmm, xmm
      - vandps xmm, xmm, xmm
      - vblendpd xmm, xmm, xmm, i8
      - vblendps xmm, xmm, xmm, i8
      - vbroadcastss xmm, xmm
      - vinsertps xmm, xmm, xmm, i8
      - vmovddup xmm, xmm
      - vmovhlps xmm, xmm, xmm
      - vmovlhps xmm, xmm, xmm
      - vmovq xmm, xmm
      - vmovsd xmm, xmm, xmm
      - vmovshdup xmm, xmm
      - vmovsldup xmm, xmm
      - vmovss xmm, xmm, xmm
      - vorpd xmm, xmm, xmm
      - vorps xmm, xmm, xmm
      - vpabsb xmm, xmm
      - vpabsd xmm, xmm
      - vpabsw xmm, xmm
      - vpackssdw xmm, xmm, xmm
      - vpacksswb xmm, xmm, xmm
      - vpackusdw xmm, xmm, xmm
      - vpackuswb xmm, xmm, xmm
      - vpaddb xmm, xmm, xmm
      - vpaddd xmm, xmm, xmm
      - vpaddq xmm, xmm, xmm
      - vpaddsb xmm, xmm, xmm
      - vpaddsw xmm, xmm, xmm
      - vpaddusb xmm, xmm, xmm
      - vpaddusw xmm, xmm, xmm
      - vpaddw xmm, xmm, xmm
      - vpalignr xmm, xmm, xmm, i8
      - vpand xmm, xmm, xmm
      - vpandn xmm, xmm, xmm
      - vpavgb xmm, xmm, xmm
      - vpavgw xmm, xmm, xmm
      - vpblendd xmm, xmm, xmm, i8
      - vpblendw xmm, xmm, xmm, i8
      - vpbroadcastb xmm, xmm
      - vpbroadcastd xmm, xmm
      - vpbroadcastq xmm, xmm
      - vpbroadcastw xmm, xmm
      - vpermilpd xmm, xmm, i8
      - vpermilpd xmm, xmm, xmm
      - vpermilps xmm, xmm, i8
      - vpermilps xmm, xmm, xmm
      - vpmaxsb xmm, xmm, xmm
      - vpmaxsd xmm, xmm, xmm
      - vpmaxsw xmm, xmm, xmm
      - vpmaxub xmm, xmm, xmm
      - vpmaxud xmm, xmm, xmm
      - vpmaxuw xmm, xmm, xmm
      - vpminsb xmm, xmm, xmm
      - vpminsd xmm, xmm, xmm
      - vpminsw xmm, xmm, xmm
      - vpminub xmm, xmm, xmm
      - vpminud xmm, xmm, xmm
      - vpminuw xmm, xmm, xmm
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
      - vpor xmm, xmm, xmm
      - vpshufd xmm, xmm, i8
      - vpshufhw xmm, xmm, i8
      - vpshuflw xmm, xmm, i8
      - vpsignb xmm, xmm, xmm
      - vpsignd xmm, xmm, xmm
      - vpsignw xmm, xmm, xmm
      - vpslld xmm, xmm, i8
      - vpslld xmm, xmm, xmm
      - vpslldq xmm, xmm, i8
      - vpsllq xmm, xmm, i8
      - vpsllq xmm, xmm, xmm
      - vpsllvd xmm, xmm, xmm
      - vpsllvq xmm, xmm, xmm
      - vpsllw xmm, xmm, i8
      - vpsllw xmm, xmm, xmm
      - vpsrad xmm, xmm, i8
      - vpsrad xmm, xmm, xmm
      - vpsravd xmm, xmm, xmm
      - vpsraw xmm, xmm, i8
      - vpsraw xmm, xmm, xmm
      - vpsrld xmm, xmm, i8
      - vpsrld xmm, xmm, xmm
      - vpsrldq xmm, xmm, i8
      - vpsrlq xmm, xmm, i8
      - vpsrlq xmm, xmm, xmm
      - vpsrlvd xmm, xmm, xmm
      - vpsrlvq xmm, xmm, xmm
      - vpsrlw xmm, xmm, i8
      - vpsrlw xmm, xmm, xmm
      - vpunpckhbw xmm, xmm, xmm
      - vpunpckhdq xmm, xmm, xmm
      - vpunpckhqdq xmm, xmm, xmm
      - vpunpckhwd xmm, xmm, xmm
      - vpunpcklbw xmm, xmm, xmm
      - vpunpckldq xmm, xmm, xmm
      - vpunpcklqdq xmm, xmm, xmm
      - vpunpcklwd xmm, xmm, xmm
      - vshufpd xmm, xmm, xmm, i8
      - vshufps xmm, xmm, xmm, i8
      - vunpckhpd xmm, xmm, xmm
      - vunpckhps xmm, xmm, xmm
      - vunpcklpd xmm, xmm, xmm
      - vunpcklps xmm, xmm, xmm
  - compute: 1*alu1
    load: 1*ld01
    latency: 4
    latencies: {3 to any: 5}
    throughput: 1
    origin: [ports]
    forms:
      - bextr r32, m32, r32
      - bextr r64, m64, r64
  - compute: 1*alu1
    latency: 4
    latencies: {3 to any: 5}
    throughput: 1
    origin: [ports]
    forms:
      - bextr r32, r32, r32
      - bextr r64, r64, r64
  - compute: 1*vec0
    load: 1*ld01
    latency: 3
    latencies: {xmm0 to 1: 4}
    throughput: 1
    origin: [ports]
    forms:
      - blendvpd xmm, m128
      - blendvps xmm, m128
      - pblendvb xmm, m128
  - compute: 1*vec0
    latency: 3
    latencies: {xmm0 to 1: 4}
    throughput: 1
    origin: [ports]
    forms:
      - blendvpd xmm, xmm
      - blendvps xmm, xmm
      - pblendvb xmm, xmm
  - compute: 1*alu1
    load: 1*ld01
    latency: 3
    throughput: 1
    origin: [ports]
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
      - bzhi r32, m32, r32
      - bzhi r64, m64, r64
      - crc32 r32, m8
      - crc32 r32, m32
      - crc32 r64, m64
      - lzcnt r16, m16
      - lzcnt r32, m32
      - lzcnt r64, m64
      - pdep r32, r32, m32
      - pdep r64, r64, m64
      - pext r32, r32, m32
      - pext r64, r64, m64
      - popcnt r16, m16
      - popcnt r32, m32
      - popcnt r64, m64
      - tzcnt r16, m16
      - tzcnt r32, m32
      - tzcnt r64, m64
  - compute: 1*alu1
    latency: 3
    throughput: 1
    origin: [ports]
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
      - bzhi r32, r32, r32
      - bzhi r64, r64, r64
      - crc32 r32, r8
      - crc32 r32, r32
      - crc32 r64, r64
      - lzcnt r16, r16
      - lzcnt r32, r32
      - lzcnt r64, r64
      - pdep r32, r32, r32
      - pdep r64, r64, r64
      - pext r32, r32, r32
      - pext r64, r64, r64
      - popcnt r16, r16
      - popcnt r32, r32
      - popcnt r64, r64
      - tzcnt r16, r16
      - tzcnt r32, r32
      - tzcnt r64, r64
  - compute: 1*alu0123
    latency: 1
    throughput: 0.25
    origin: derived
    forms:
      - bswap r16
      - movsx r16, r16
      - movsxd r32, r32
      - movzx r16, r16
  - compute: 1*alu0123
    load: 1*ld01
    latency: 2
    throughput: 0.5
    origin: [ports, throughput]
    forms:
      - bt m16, i8
      - bt m32, i8
      - bt m64, i8
  - compute: 7*alu0123
    load: 1*ld01
    latency: 5
    latencies: {2 to flags: 9}
    busy: 10.5*serial
    slots: 7
    decoded: 0
    microcode: 7
    throughput: 10.73
    origin: [ports]
    forms:
      - bt m16, r16
  - compute: 7*alu0123
    load: 1*ld01
    latency: 5
    latencies: {2 to flags: 9}
    busy: 10.5*serial
    slots: 7
    decoded: 0
    microcode: 7
    throughput: 10.72
    origin: [ports]
    forms:
      - bt m32, r32
  - compute: 7*alu0123
    load: 1*ld01
    latency: 5
    latencies: {2 to flags: 9}
    busy: 10.5*serial
    slots: 7
    decoded: 0
    microcode: 7
    throughput: 10.71
    origin: [ports]
    forms:
      - bt m64, r64
  - compute: 1*alu0123
    latency: 2
    throughput: 0.25
    origin: [ports, throughput]
    forms:
      - bt r16, i8
      - bt r16, r16
      - bt r32, i8
      - bt r32, r32
      - bt r64, i8
      - bt r64, r64
  - compute: 1*alu0123
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 1
    latencies: {1 to flags: 2}
    throughput: 0.5
    origin: [ports, throughput]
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
      - dec m8
      - dec m16
      - dec m32
      - dec m64
      - inc m8
      - inc m16
      - inc m32
      - inc m64
      - rol m8, i8
      - rol m16, i8
      - rol m32, i8
      - rol m64, i8
      - ror m8, i8
      - ror m16, i8
      - ror m32, i8
      - ror m64, i8
  - compute: 9*alu0123
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 1
    latencies: {1 to flags: 2, 2 to flags: 9}
    busy: 13*serial
    slots: 10
    decoded: 0
    microcode: 10
    throughput: 13.05
    origin: [ports]
    forms:
      - btc m16, r16
      - btr m16, r16
  - compute: 9*alu0123
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 1
    latencies: {1 to flags: 2, 2 to flags: 9}
    busy: 13*serial
    slots: 10
    decoded: 0
    microcode: 10
    throughput: 13.03
    origin: [ports]
    forms:
      - btc m32, r32
      - bts m64, r64
  - compute: 9*alu0123
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 1
    latencies: {1 to flags: 2, 2 to flags: 9}
    busy: 13*serial
    slots: 10
    decoded: 0
    microcode: 10
    throughput: 13.04
    origin: [ports]
    forms:
      - btc m64, r64
      - btr m32, r32
      - bts m32, r32
  - compute: 1*alu0123
    latency: 1
    latencies: {1 to flags: 2}
    throughput: 0.25
    origin: [ports, throughput]
    forms:
      - btc r16, i8
      - btc r32, i8
      - btc r64, i8
      - btr r16, i8
      - btr r32, i8
      - btr r64, i8
      - bts r16, i8
      - bts r32, i8
      - bts r64, i8
      - dec r8
      - dec r8h
      - dec r16
      - dec r32
      - dec r64
      - inc r8
      - inc r8h
      - inc r16
      - inc r32
      - inc r64
      - rol r8, i8
      - rol r8h, i8
      - rol r16, i8
      - rol r32, i8
      - rol r64, i8
      - ror r8, i8
      - ror r8h, i8
      - ror r16, i8
      - ror r32, i8
      - ror r64, i8
  - compute: 1*alu0123
    latency: 1
    latencies: {any to flags: 2}
    throughput: 0.25
    origin: [ports, throughput]
    forms:
      - btc r16, r16
      - btc r32, r32
      - btc r64, r64
      - btr r16, r16
      - btr r32, r32
      - btr r64, r64
      - bts r16, r16
      - bts r32, r32
      - bts r64, r64
  - compute: 9*alu0123
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 1
    latencies: {1 to flags: 13, 2 to flags: 18}
    busy: 19*serial
    slots: 10
    decoded: 0
    microcode: 10
    throughput: 19
    origin: [ports]
    forms:
      - lock btc m16, r16
      - lock btc m32, r32
      - lock btc m64, r64
      - lock btr m16, r16
      - lock btr m32, r32
      - lock btr m64, r64
      - lock bts m16, r16
      - lock bts m32, r32
      - lock bts m64, r64
  - compute: 9*alu0123
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 1
    latencies: {1 to flags: 2, 2 to flags: 9}
    busy: 13*serial
    slots: 10
    decoded: 0
    microcode: 10
    throughput: 13.06
    origin: [ports]
    forms:
      - btr m64, r64
  - compute: 9*alu0123
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 1
    latencies: {1 to flags: 2, 2 to flags: 9}
    busy: 13*serial
    slots: 10
    decoded: 0
    microcode: 10
    throughput: 13.07
    origin: [ports]
    forms:
      - bts m16, r16
  - compute: 1*br01
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 1
    slots: 3
    decoded: 0
    microcode: 3
    origin: [ports]
    forms:
      - call m64
  - compute: 1*br01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 1
    origin: [ports]
    forms:
      - call r64
      - call rel32
  - compute: 1*alu0123
    latency: 1
    busy: 0.5*serial
    throughput: 0.5
    origin: [ports]
    forms:
      - cbw
      - clc
      - cmc
      - sahf
      - stc
  - compute: 1*alu0123
    latency: 1
    throughput: 0.2
    origin: [ports]
    forms:
      - cld
      - std
  - throughput: 0.2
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
  - compute: 1*alu0123
    load: 1*ld01
    latency: 1
    busy: 2.07*serial
    throughput: 2.07
    origin: [ports]
    forms:
      - clflush m8
  - compute: 1*alu0123
    load: 1*ld01
    latency: 1
    busy: 0.8*serial
    throughput: 0.8
    origin: [ports]
    forms:
      - clflushopt m8
      - clwb m8
  - compute: 1*alu0123
    latency: 1
    busy: 1*serial
    throughput: 1
    origin: [ports]
    forms:
      - cli
  - compute: 8*alu0123
    latency: 1
    busy: 51*serial
    slots: 8
    decoded: 0
    microcode: 8
    throughput: 51.03
    origin: [ports]
    forms:
      - clts
  - compute: 1*alu12
    load: 1*ld01
    latency: 2
    latencies: {1 to 1: 1}
    throughput: 0.5
    origin: [ports]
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
  - compute: 1*alu12
    latency: 2
    latencies: {1 to 1: 1}
    throughput: 0.5
    origin: [ports]
    forms:
      - cmova r16, r16
      - cmova r32, r32
      - cmova r64, r64
      - cmovae r16, r16
      - cmovae r32, r32
      - cmovae r64, r64
      - cmovb r16, r16
      - cmovb r32, r32
      - cmovb r64, r64
      - cmovbe r16, r16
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
  - compute: 1*alu0123
    latency: 1
    fuses_with: all
    throughput: 0.25
    origin: [ports]
    forms:
      - cmp al, i8
      - cmp ax, i16
      - cmp eax, i32
      - cmp r8, i8
      - cmp r8, r8
      - cmp r8, r8h
      - cmp r8h, i8
      - cmp r8h, r8
      - cmp r8h, r8h
      - cmp r16, i8
      - cmp r16, i16
      - cmp r16, r16
      - cmp r32, i8
      - cmp r32, r32
      - cmp r64, i8
      - cmp r64, r64
      - cmp rax, i32
      - test al, i8
      - test ax, i16
      - test eax, i32
      - test r8, i8
      - test r8, r8
      - test r8, r8h
      - test r8h, i8
      - test r8h, r8
      - test r8h, r8h
      - test r16, i16
      - test r16, r16
      - test r32, r32
      - test r64, r64
      - test rax, i32
  - compute: 1*alu0123
    load: 1*ld01
    latency: 1
    throughput: 1
    origin: [ports]
    forms:
      - cmp m8, i8
      - cmp m16, i8
      - cmp m32, i8
      - cmp m64, i8
  - compute: 1*alu0123
    load: 1*ld01
    latency: 1
    fuses_with: all
    throughput: 1
    origin: [ports]
    forms:
      - cmp m8, r8
      - cmp m32, r32
      - cmp m64, r64
  - compute: 1*alu0123
    load: 1*ld01
    latency: 1
    fuses_with: all
    throughput: 0.5
    origin: [ports]
    forms:
      - cmp m8, r8h
      - cmp r8, m8
      - cmp r8h, m8
      - cmp r16, m16
      - cmp r32, m32
      - cmp r64, m64
      - test m8, r8
      - test m8, r8h
      - test m16, r16
      - test m32, r32
      - test m64, r64
  - compute: 1*alu0123
    load: 1*ld01
    latency: 1
    busy: 1*serial
    throughput: 1
    origin: [ports]
    forms:
      - cmp m16, i16
  - compute: 1*alu0123
    load: 1*ld01
    latency: 1
    busy: 1*serial
    fuses_with: all
    throughput: 1
    origin: [ports]
    forms:
      - cmp m16, r16
  - compute: 1*alu0123
    load: 1*ld01
    latency: 1
    throughput: 0.5
    origin: [ports, throughput]
    forms:
      - cmp m32, i32
      - cmp m64, i32
  - compute: 1*alu0123
    latency: 1
    fuses_with: all
    throughput: 0.25
    origin: [ports, throughput]
    forms:
      - cmp r32, i32
      - cmp r64, i32
      - test r32, i32
      - test r64, i32
  - compute: 6*alu0123
    latency: 1
    latencies: {any to flags: 5}
    busy: 4.5*serial
    slots: 6
    decoded: 0
    microcode: 6
    throughput: 4.38
    origin: [ports]
    forms:
      - cmpsb
  - compute: 4*alu0123
    latency: 1
    busy: 23*serial
    slots: 4
    decoded: 0
    microcode: 4
    throughput: 23.2
    origin: [ports, latency]
    forms:
      - repe cmpsb
      - repne cmpsb
      - repe cmpsd
      - repne cmpsd
      - repe scasb
      - repne scasb
      - repe scasd
      - repne scasd
  - compute: 6*alu0123
    latency: 1
    latencies: {any to flags: 4}
    busy: 4.5*serial
    slots: 6
    decoded: 0
    microcode: 6
    throughput: 4.45
    origin: [ports]
    forms:
      - cmpsd
  - compute: 6*alu0123
    latency: 1
    latencies: {any to flags: 5}
    busy: 4.78*serial
    slots: 6
    decoded: 0
    microcode: 6
    throughput: 4.78
    origin: [ports]
    forms:
      - cmpsq
  - compute: 4*alu0123
    latency: 1
    busy: 23.5*serial
    slots: 4
    decoded: 0
    microcode: 4
    throughput: 23.4
    origin: [ports, latency]
    forms:
      - repe cmpsq
      - repne cmpsq
      - repe cmpsw
      - repne cmpsw
      - repe scasq
      - repne scasq
      - repe scasw
      - repne scasw
  - compute: 6*alu0123
    latency: 1
    latencies: {any to flags: 4}
    busy: 4.78*serial
    slots: 6
    decoded: 0
    microcode: 6
    throughput: 4.78
    origin: [ports]
    forms:
      - cmpsw
  - compute: 6*alu0123
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 3
    latencies: {2 to 1: 2, 1 to rax: 5, 2 to rax: none, 2 to flags: none}
    busy: 5.5*serial
    slots: 7
    decoded: 0
    microcode: 7
    throughput: 5.5
    origin: [ports]
    forms:
      - cmpxchg m8, r8
  - compute: 7*alu0123
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 3
    latencies: {2 to 1: 2, 1 to rax: 5, 2 to rax: none, 2 to flags: none}
    busy: 5.5*serial
    slots: 8
    decoded: 0
    microcode: 8
    throughput: 5.63
    origin: [ports]
    forms:
      - cmpxchg m8, r8h
  - compute: 6*alu0123
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 3
    latencies: {2 to 1: 2, 1 to rax: 5, 2 to rax: none, 1 to flags: 2, 2 to flags: none, rax to flags: 1}
    busy: 5.28*serial
    slots: 7
    decoded: 0
    microcode: 7
    throughput: 5.28
    origin: [ports]
    forms:
      - cmpxchg m16, r16
  - compute: 6*alu0123
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 3
    latencies: {2 to 1: 2, 1 to rax: 5, 2 to rax: none, 1 to flags: 2, 2 to flags: none, rax to flags: 1}
    busy: 5.5*serial
    slots: 7
    decoded: 0
    microcode: 7
    throughput: 5.5
    origin: [ports]
    forms:
      - cmpxchg m32, r32
      - cmpxchg m64, r64
  - compute: 5*alu0123
    latency: 3
    latencies: {2 to 1: 2, 1 to rax: 5, 2 to rax: 4, rax to rax: 5, 2 to flags: 1, rax to flags: 5}
    busy: 4.5*serial
    slots: 5
    decoded: 0
    microcode: 5
    throughput: 4.43
    origin: [ports]
    forms:
      - cmpxchg r8, r8
  - compute: 5*alu0123
    latency: 3
    latencies: {2 to 1: 2, 1 to rax: 5, 2 to rax: 4, rax to rax: 5, 2 to flags: 1, rax to flags: 5}
    busy: 5.18*serial
    slots: 5
    decoded: 0
    microcode: 5
    throughput: 5.18
    origin: [ports]
    forms:
      - cmpxchg r8, r8h
      - cmpxchg r8h, r8
      - cmpxchg r8h, r8h
  - compute: 5*alu0123
    latency: 2
    latencies: {1 to 1: 3, rax to 1: 3, 1 to rax: 5, 2 to rax: 4, rax to rax: 5, 2 to flags: none}
    busy: 4.5*serial
    slots: 5
    decoded: 0
    microcode: 5
    throughput: 4.38
    origin: [ports]
    forms:
      - cmpxchg r16, r16
  - compute: 5*alu0123
    latency: 2
    latencies: {1 to 1: 3, rax to 1: 3, 1 to rax: 5, 2 to rax: 4, rax to rax: 5, 2 to flags: none}
    busy: 4.5*serial
    slots: 5
    decoded: 0
    microcode: 5
    throughput: 4.45
    origin: [ports]
    forms:
      - cmpxchg r32, r32
  - compute: 5*alu0123
    latency: 2
    latencies: {1 to 1: 3, rax to 1: 3, 1 to rax: 5, 2 to rax: 4, rax to rax: 5, 2 to flags: none}
    busy: 4.5*serial
    slots: 5
    decoded: 0
    microcode: 5
    throughput: 4.43
    origin: [ports]
    forms:
      - cmpxchg r64, r64
  - compute: 6*alu0123
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 12
    latencies: {1 to 1: 3, 2 to 1: 2, rax to 1: 3, 2 to rax: 14, rax to rax: 14, rax to flags: 14}
    busy: 18*serial
    slots: 7
    decoded: 0
    microcode: 7
    throughput: 18
    origin: [ports]
    forms:
      - lock cmpxchg m8, r8
  - compute: 7*alu0123
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 12
    latencies: {1 to 1: 3, 2 to 1: 2, rax to 1: 3, 2 to rax: 15, rax to rax: 15, rax to flags: 14}
    busy: 18*serial
    slots: 8
    decoded: 0
    microcode: 8
    throughput: 18
    origin: [ports]
    forms:
      - lock cmpxchg m8, r8h
  - compute: 6*alu0123
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 12
    latencies: {1 to 1: 3, 2 to 1: 2, rax to 1: 3, 2 to rax: 14, rax to rax: 14, 2 to flags: 13}
    busy: 18*serial
    slots: 7
    decoded: 0
    microcode: 7
    throughput: 18
    origin: [ports]
    forms:
      - lock cmpxchg m16, r16
      - lock cmpxchg m64, r64
  - compute: 6*alu0123
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 3
    latencies: {2 to 1: 2, 1 to rax: 12, 2 to rax: 14, rax to rax: 14, 1 to flags: 12, 2 to flags: 13, rax to flags: 13}
    busy: 18*serial
    slots: 7
    decoded: 0
    microcode: 7
    throughput: 18
    origin: [ports]
    forms:
      - lock cmpxchg m32, r32
  - compute: 15*alu0123
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 1
    latencies: {1 to rdx: 16, rdx to rdx: 8, rax to rdx: 8, rcx to rdx: 4, 1 to rax: 15, rdx to rax: 8, rax to rax: 7, rbx to rax: 4, 1 to flags: 20, rdx to flags: 6, rax to flags: 6, rcx to flags: none, rbx to flags: none}
    busy: 8.25*serial
    slots: 16
    decoded: 0
    microcode: 16
    throughput: 8.25
    origin: [ports]
    forms:
      - cmpxchg16b m128
  - compute: 15*alu0123
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 1
    latencies: {1 to rdx: 25, rdx to rdx: 27, rax to rdx: 27, rcx to rdx: 27, rbx to rdx: 27, 1 to rax: 24, rdx to rax: 26, rax to rax: 26, rcx to rax: 26, rbx to rax: 26, 1 to flags: 29, rdx to flags: 24, rax to flags: 24, rcx to flags: 24, rbx to flags: 24}
    busy: 35*serial
    slots: 16
    decoded: 0
    microcode: 16
    throughput: 35
    origin: [ports]
    forms:
      - lock cmpxchg16b m128
  - compute: 11*alu0123
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 1
    latencies: {1 to rdx: 4, rdx to rdx: 5, rax to rdx: 5, 1 to rax: 4, rdx to rax: 5, rax to rax: 5, 1 to flags: 3, rdx to flags: 4, rax to flags: 4, rcx to flags: none, rbx to flags: none}
    busy: 7.5*serial
    slots: 12
    decoded: 0
    microcode: 12
    throughput: 7.64
    origin: [ports]
    forms:
      - cmpxchg8b m64
  - compute: 11*alu0123
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 1
    latencies: {1 to rdx: 14, rdx to rdx: 16, rax to rdx: 16, rcx to rdx: 16, rbx to rdx: 16, 1 to rax: 13, rdx to rax: 15, rax to rax: 15, rcx to rax: 15, rbx to rax: 15, 1 to flags: 16, rdx to flags: 14, rax to flags: 14, rcx to flags: 14, rbx to flags: 14}
    busy: 18*serial
    slots: 12
    decoded: 0
    microcode: 12
    throughput: 18
    origin: [ports]
    forms:
      - lock cmpxchg8b m64
  - compute: 1*vec0
    load: 1*ld01
    latency: 5
    throughput: 1
    origin: [ports]
    forms:
      - comisd xmm, m64
      - comiss xmm, m32
      - cvtpd2pi mm, m128
      - cvtps2pi mm, m64
      - cvtsd2si r32, m64
      - cvtsd2si r64, m64
      - cvtss2si r32, m32
      - cvtss2si r64, m32
      - cvttpd2pi mm, m128
      - cvttps2pi mm, m64
      - cvttsd2si r32, m64
      - cvttsd2si r64, m64
      - cvttss2si r32, m32
      - cvttss2si r64, m32
      - ptest xmm, m128
      - ucomisd xmm, m64
      - ucomiss xmm, m32
      - vcomisd xmm, m64
      - vcomiss xmm, m32
      - vcvtsd2si r32, m64
      - vcvtsd2si r64, m64
      - vcvtss2si r32, m32
      - vcvtss2si r64, m32
      - vcvttsd2si r32, m64
      - vcvttsd2si r64, m64
      - vcvttss2si r32, m32
      - vcvttss2si r64, m32
      - vptest xmm, m128
      - vtestpd xmm, m128
      - vtestps xmm, m128
      - vucomisd xmm, m64
      - vucomiss xmm, m32
  - compute: 1*vec0
    latency: 5
    throughput: 1
    origin: [ports]
    forms:
      - comisd xmm, xmm
      - comiss xmm, xmm
      - cvtpd2pi mm, xmm
      - cvtpi2pd xmm, mm
      - cvtps2pi mm, xmm
      - cvtsd2si r32, xmm
      - cvtsd2si r64, xmm
      - cvtss2si r32, xmm
      - cvtss2si r64, xmm
      - cvttpd2pi mm, xmm
      - cvttps2pi mm, xmm
      - cvttsd2si r32, xmm
      - cvttsd2si r64, xmm
      - cvttss2si r32, xmm
      - cvttss2si r64, xmm
      - extractps r32, xmm, i8
      - movd mm, r32
      - movd r32, mm
      - movd r32, xmm
      - movd xmm, r32
      - movmskpd r32, xmm
      - movmskps r32, xmm
      - movq mm, r64
      - movq r64, mm
      - movq r64, xmm
      - movq xmm, r64
      - pextrb r32, xmm, i8
      - pextrd r32, xmm, i8
      - pextrq r64, xmm, i8
      - pextrw r32, mm, i8
      - pextrw r32, xmm, i8
      - pmovmskb r32, mm
      - pmovmskb r32, xmm
      - ptest xmm, xmm
      - ucomisd xmm, xmm
      - ucomiss xmm, xmm
      - vcomisd xmm, xmm
      - vcomiss xmm, xmm
      - vcvtsd2si r32, xmm
      - vcvtsd2si r64, xmm
      - vcvtss2si r32, xmm
      - vcvtss2si r64, xmm
      - vcvttsd2si r32, xmm
      - vcvttsd2si r64, xmm
      - vcvttss2si r32, xmm
      - vcvttss2si r64, xmm
      - vextractps r32, xmm, i8
      - vmovd r32, xmm
      - vmovd xmm, r32
      - vmovmskpd r32, xmm
      - vmovmskpd r32, ymm
      - vmovmskps r32, xmm
      - vmovmskps r32, ymm
      - vmovq r64, xmm
      - vmovq xmm, r64
      - vpextrb r32, xmm, i8
      - vpextrd r32, xmm, i8
      - vpextrq r64, xmm, i8
      - vpextrw r32, xmm, i8
      - vpmovmskb r32, xmm
      - vpmovmskb r32, ymm
      - vptest xmm, xmm
      - vtestpd xmm, xmm
      - vtestps xmm, xmm
      - vucomisd xmm, xmm
      - vucomiss xmm, xmm
  - compute: 163*alu0123
    latency: 1
    busy: 346.5*serial
    slots: 163
    decoded: 0
    microcode: 163
    throughput: 346.3
    origin: [ports, latency]
    forms:
      - cpuid
  - compute: 1*alu1
    load: 1*ld01
    latency: 3
    busy: 3.31*serial
    throughput: 3.31
    origin: [ports]
    forms:
      - crc32 r32, m16
  - compute: 2*alu0123
    latency: 3
    latencies: {2 to 1: 4}
    busy: 3.1*serial
    slots: 2
    throughput: 3.1
    origin: [ports]
    forms:
      - crc32 r32, r8h
  - compute: 1*alu1
    latency: 3
    busy: 3.31*serial
    throughput: 3.31
    origin: [ports]
    forms:
      - crc32 r32, r16
  - compute: 1*alu0123
    load: 1*ld01
    latency: 3
    busy: 1*serial
    throughput: 1
    origin: [ports]
    forms:
      - crc32 r64, m8
  - compute: 1*alu0123
    latency: 3
    busy: 1*serial
    throughput: 1
    origin: [ports]
    forms:
      - crc32 r64, r8
  - compute: 1*vec0
    load: 1*ld01
    latency: 3
    throughput: 1
    origin: [ports]
    forms:
      - cvtdq2pd xmm, m64
      - cvtdq2ps xmm, m128
      - cvtpd2dq xmm, m128
      - cvtpd2ps xmm, m128
      - cvtpi2pd xmm, m64
      - cvtpi2ps xmm, m64
      - cvtps2dq xmm, m128
      - cvtps2pd xmm, m64
      - cvtsd2ss xmm, m64
      - cvtsi2sd xmm, m32
      - cvtsi2sd xmm, m64
      - cvtsi2ss xmm, m32
      - cvtsi2ss xmm, m64
      - cvtss2sd xmm, m32
      - cvttpd2dq xmm, m128
      - cvttps2dq xmm, m128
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
      - pmullw mm, m64
      - pmullw xmm, m128
      - pmuludq mm, m64
      - pmuludq xmm, m128
      - psadbw mm, m64
      - psadbw xmm, m128
      - roundpd xmm, m128, i8
      - roundps xmm, m128, i8
      - roundsd xmm, m64, i8
      - roundss xmm, m32, i8
      - sha1msg1 xmm, m128
      - sha1msg2 xmm, m128
      - sha1nexte xmm, m128
      - sha256msg1 xmm, m128
      - sha256msg2 xmm, m128
      - vcvtdq2pd xmm, m64
      - vcvtdq2ps xmm, m128
      - vcvtpd2dq xmm, m128
      - vcvtpd2ps xmm, m128
      - vcvtph2ps xmm, m64
      - vcvtps2dq xmm, m128
      - vcvtps2pd xmm, m64
      - vcvtsd2ss xmm, xmm, m64
      - vcvtsi2sd xmm, xmm, m32
      - vcvtsi2sd xmm, xmm, m64
      - vcvtsi2ss xmm, xmm, m32
      - vcvtsi2ss xmm, xmm, m64
      - vcvtss2sd xmm, xmm, m32
      - vcvttpd2dq xmm, m128
      - vcvttps2dq xmm, m128
      - vpmaddubsw xmm, xmm, m128
      - vpmaddwd xmm, xmm, m128
      - vpmuldq xmm, xmm, m128
      - vpmulhrsw xmm, xmm, m128
      - vpmulhuw xmm, xmm, m128
      - vpmulhw xmm, xmm, m128
      - vpmullw xmm, xmm, m128
      - vpmuludq xmm, xmm, m128
      - vpsadbw xmm, xmm, m128
      - vroundpd xmm, m128, i8
      - vroundps xmm, m128, i8
      - vroundsd xmm, xmm, m64, i8
      - vroundss xmm, xmm, m32, i8
  - compute: 1*vec0
    latency: 3
    throughput: 1
    origin: [ports]
    forms:
      - cvtdq2pd xmm, xmm
      - cvtdq2ps xmm, xmm
      - cvtpd2dq xmm, xmm
      - cvtpd2ps xmm, xmm
      - cvtps2dq xmm, xmm
      - cvtps2pd xmm, xmm
      - cvtsd2ss xmm, xmm
      - cvtss2sd xmm, xmm
      - cvttpd2dq xmm, xmm
      - cvttps2dq xmm, xmm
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
      - pmullw mm, mm
      - pmullw xmm, xmm
      - pmuludq mm, mm
      - pmuludq xmm, xmm
      - psadbw mm, mm
      - psadbw xmm, xmm
      - roundpd xmm, xmm, i8
      - roundps xmm, xmm, i8
      - roundsd xmm, xmm, i8
      - roundss xmm, xmm, i8
      - sha1msg1 xmm, xmm
      - sha1msg2 xmm, xmm
      - sha1nexte xmm, xmm
      - sha256msg1 xmm, xmm
      - sha256msg2 xmm, xmm
      - vcvtdq2pd xmm, xmm
      - vcvtdq2ps xmm, xmm
      - vcvtpd2dq xmm, xmm
      - vcvtpd2ps xmm, xmm
      - vcvtph2ps xmm, xmm
      - vcvtps2dq xmm, xmm
      - vcvtps2pd xmm, xmm
      - vcvtps2ph xmm, xmm, i8
      - vcvtsd2ss xmm, xmm, xmm
      - vcvtss2sd xmm, xmm, xmm
      - vcvttpd2dq xmm, xmm
      - vcvttps2dq xmm, xmm
      - vextractf128 xmm, ymm, i8
      - vextracti128 xmm, ymm, i8
      - vpmaddubsw xmm, xmm, xmm
      - vpmaddwd xmm, xmm, xmm
      - vpmuldq xmm, xmm, xmm
      - vpmulhrsw xmm, xmm, xmm
      - vpmulhuw xmm, xmm, xmm
      - vpmulhw xmm, xmm, xmm
      - vpmullw xmm, xmm, xmm
      - vpmuludq xmm, xmm, xmm
      - vpsadbw xmm, xmm, xmm
      - vroundpd xmm, xmm, i8
      - vroundps xmm, xmm, i8
      - vroundsd xmm, xmm, xmm, i8
      - vroundss xmm, xmm, xmm, i8
  - compute: 1*vec0
    latency: 3
    latencies: {2 to 1: 5}
    throughput: 1
    origin: [ports]
    forms:
      - cvtpi2ps xmm, mm
  - compute: 1*vec0
    latency: 3
    latencies: {2 to 1: 6}
    throughput: 1
    origin: [ports]
    forms:
      - cvtsi2sd xmm, r32
      - cvtsi2sd xmm, r64
      - cvtsi2ss xmm, r32
      - cvtsi2ss xmm, r64
  - compute: 2*alu0123
    latency: 2
    busy: 3.1*serial
    slots: 2
    throughput: 3.1
    origin: [ports]
    forms:
      - cwd
      - movzx r16, r8h
  - compute: 1*alu1
    load: 1*ld01
    latency: 9
    busy: 5*integer-divider
    throughput: 5
    origin: [ports]
    forms:
      - div m8
      - idiv m8
  - compute: 1*alu1
    load: 1*ld01
    latency: 13
    latencies: {1 to rax: 12, rax to rax: 11, rdx to rax: 11, rax to rdx: 12, rdx to rdx: 11}
    busy: 6*integer-divider
    slots: 5
    decoded: 0
    microcode: 5
    throughput: 6
    origin: [ports]
    forms:
      - div m16
      - div m32
      - div m64
      - idiv m16
      - idiv m32
      - idiv m64
  - compute: 1*alu1
    latency: 9
    busy: 5*integer-divider
    throughput: 5
    origin: [ports]
    forms:
      - div r8
      - div r8h
      - idiv r8
      - idiv r8h
  - compute: 1*alu1
    latency: 13
    latencies: {1 to rax: 12, rax to rax: 11, rdx to rax: 11, rax to rdx: 12, rdx to rdx: 11}
    busy: 6*integer-divider
    slots: 4
    decoded: 0
    microcode: 4
    throughput: 6
    origin: [ports]
    forms:
      - div r16
      - div r32
      - div r64
      - idiv r16
      - idiv r32
      - idiv r64
  - compute: 1*vec0
    load: 1*ld01
    latency: 21
    busy: 16*divider
    throughput: 16
    origin: [ports]
    forms:
      - divpd xmm, m128
      - vdivpd xmm, xmm, m128
  - compute: 1*vec0
    latency: 21
    busy: 16*divider
    throughput: 16
    origin: [ports]
    forms:
      - divpd xmm, xmm
      - vdivpd xmm, xmm, xmm
  - compute: 1*vec0
    load: 1*ld01
    latency: 15
    busy: 10*divider
    throughput: 10
    origin: [ports]
    forms:
      - divps xmm, m128
      - vdivps xmm, xmm, m128
  - compute: 1*vec0
    latency: 15
    busy: 10*divider
    throughput: 10
    origin: [ports]
    forms:
      - divps xmm, xmm
      - vdivps xmm, xmm, xmm
  - compute: 1*vec0
    load: 1*ld01
    latency: 13
    busy: 8*divider
    throughput: 8
    origin: [ports]
    forms:
      - divsd xmm, m64
      - vdivsd xmm, xmm, m64
  - compute: 1*vec0
    latency: 13
    busy: 8*divider
    throughput: 8
    origin: [ports]
    forms:
      - divsd xmm, xmm
      - vdivsd xmm, xmm, xmm
  - compute: 1*vec0
    load: 1*ld01
    latency: 10
    busy: 5*divider
    throughput: 5
    origin: [ports]
    forms:
      - divss xmm, m32
      - vdivss xmm, xmm, m32
  - compute: 1*vec0
    latency: 10
    busy: 5*divider
    throughput: 5
    origin: [ports]
    forms:
      - divss xmm, xmm
      - vdivss xmm, xmm, xmm
  - compute: 5*vec012
    load: 1*ld01
    latency: 10
    busy: 5.29*serial
    slots: 5
    decoded: 0
    microcode: 5
    throughput: 5.29
    origin: [ports]
    forms:
      - dppd xmm, m128, i8
  - compute: 8*vec012
    latency: 10
    busy: 3.12*serial
    slots: 4
    decoded: 0
    microcode: 4
    throughput: 3.12
    origin: [ports]
    forms:
      - dppd xmm, xmm, i8
  - compute: 9*vec012
    load: 1*ld01
    latency: 18
    busy: 9.5*serial
    slots: 9
    decoded: 0
    microcode: 9
    throughput: 9.67
    origin: [ports]
    forms:
      - dpps xmm, m128, i8
  - compute: 8*vec012
    latency: 18
    busy: 5.5*serial
    slots: 8
    decoded: 0
    microcode: 8
    throughput: 5.6
    origin: [ports]
    forms:
      - dpps xmm, xmm, i8
      - vdpps xmm, xmm, xmm, i8
  - compute: 1*alu1
    latency: 1
    throughput: 1
    origin: [ports]
    forms:
      - emms
      - lea r32, [b+i*s]
      - lea r64, [b+i*s]
      - ptwrite r32
      - ptwrite r64
      - sti
      - vzeroall
  - compute: 30*alu0123
    latency: 1
    busy: 95.5*serial
    slots: 30
    decoded: 0
    microcode: 30
    throughput: 95.28
    origin: [ports, latency]
    forms:
      - enter i16, i8
  - compute: 1*vec0
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 2
    throughput: 1
    origin: [ports]
    forms:
      - extractps m32, xmm, i8
      - pextrd m32, xmm, i8
      - pextrq m64, xmm, i8
      - vextractps m32, xmm, i8
      - vpextrd m32, xmm, i8
      - vpextrq m64, xmm, i8
  - compute: 80*vec012
    latency: 90
    busy: 70*serial
    slots: 80
    decoded: 0
    microcode: 80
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
  - compute: 1*vec1
    load: 1*ld01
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
  - compute: 1*vec1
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
  - compute: 30*vec012
    load: 2*ld01
    latency: 25
    busy: 20*serial
    slots: 32
    decoded: 0
    microcode: 32
    throughput: 20
    origin: derived
    forms:
      - fbld m80
  - compute: 80*vec012
    store_address: 2*sa01
    store_data: 2*sd01
    latency: 90
    busy: 70*serial
    slots: 82
    decoded: 0
    microcode: 82
    throughput: 70
    origin: derived
    forms:
      - fbstp m80
  - compute: 1*alu0123+2*vec01
    latency: 3
    slots: 3
    decoded: 0
    microcode: 3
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
  - compute: 1*vec1
    load: 1*ld01
    latency: 1
    throughput: 1
    origin: derived
    forms:
      - fcom m32
      - fcom m64
      - fcomp m32
      - fcomp m64
  - compute: 1*vec1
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
  - compute: 1*vec01+1*vec1
    latency: 3
    slots: 2
    throughput: 1
    origin: derived
    forms:
      - fcomi st0, st
      - fcomip st0, st
      - fucomi st0, st
      - fucomip st0, st
  - compute: 1*vec01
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
    load: 1*ld01
    latency: 15
    busy: 8*divider
    throughput: 8
    origin: derived
    forms:
      - fdiv m32
      - fdiv m64
      - fdivr m32
      - fdivr m64
  - compute: 1*vec0
    latency: 15
    busy: 8*divider
    throughput: 8
    origin: derived
    forms:
      - fdiv st, st0
      - fdiv st0, st
      - fdivp st, st0
      - fdivr st, st0
      - fdivr st0, st
      - fdivrp st, st0
  - compute: 2*vec1
    load: 1*ld01
    latency: 3
    latencies: {1 to any: 6}
    slots: 2
    throughput: 2
    origin: derived
    forms:
      - fiadd m16
      - fiadd m32
      - fisub m16
      - fisub m32
      - fisubr m16
      - fisubr m32
  - compute: 2*vec1
    load: 1*ld01
    latency: 1
    latencies: {1 to any: 4}
    slots: 2
    throughput: 2
    origin: derived
    forms:
      - ficom m16
      - ficom m32
      - ficomp m16
      - ficomp m32
  - compute: 1*vec0+1*vec1
    load: 1*ld01
    latency: 15
    latencies: {1 to any: 18}
    busy: 8*divider
    slots: 2
    throughput: 8
    origin: derived
    forms:
      - fidiv m16
      - fidiv m32
      - fidivr m16
      - fidivr m32
  - compute: 1*vec0+1*vec1
    load: 1*ld01
    latency: 5
    latencies: {1 to any: 8}
    slots: 2
    throughput: 1
    origin: derived
    forms:
      - fimul m16
      - fimul m32
  - compute: 1*vec1
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 3
    slots: 2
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
  - load: 1*ld01
    throughput: 0.5
    origin: derived
    forms:
      - fld m32
      - fld m64
      - prefetchwt1 m8
  - compute: 2*vec01
    load: 2*ld01
    latency: 1
    slots: 4
    decoded: 0
    microcode: 4
    throughput: 1
    origin: derived
    forms:
      - fld m80
  - compute: 2*vec01
    load: 1*ld01
    latency: 7
    slots: 2
    throughput: 1
    origin: derived
    forms:
      - fldcw m16
  - compute: 80*vec012
    load: 1*ld01
    latency: 90
    busy: 70*serial
    slots: 80
    decoded: 0
    microcode: 80
    throughput: 70
    origin: derived
    forms:
      - fldenv m
      - frstor m
  - compute: 2*vec01
    latency: 2
    slots: 2
    throughput: 1
    origin: derived
    forms:
      - fldl2e
      - fldl2t
      - fldlg2
      - fldln2
      - fldpi
  - compute: 1*vec0
    load: 1*ld01
    latency: 5
    throughput: 1
    origin: derived
    forms:
      - fmul m32
      - fmul m64
  - compute: 1*vec0
    latency: 5
    throughput: 1
    origin: derived
    forms:
      - fmul st, st0
      - fmul st0, st
      - fmulp st, st0
  - compute: 30*vec012
    latency: 25
    busy: 20*serial
    slots: 30
    decoded: 0
    microcode: 30
    throughput: 20
    origin: derived
    forms:
      - fnclex
      - fninit
      - fprem
      - fprem1
      - fscale
  - compute: 80*vec012
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 90
    busy: 70*serial
    slots: 81
    decoded: 0
    microcode: 81
    throughput: 70
    origin: derived
    forms:
      - fnsave m
      - fnstenv m
  - compute: 1*alu0123+1*vec0
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 3
    slots: 3
    decoded: 0
    microcode: 3
    throughput: 1
    origin: derived
    forms:
      - fnstcw m16
      - fnstsw m16
  - compute: 1*alu0123+1*vec0
    latency: 3
    slots: 2
    throughput: 1
    origin: derived
    forms:
      - fnstsw ax
  - compute: 17*vec012
    latency: 18
    busy: 11*serial
    slots: 17
    decoded: 0
    microcode: 17
    throughput: 11
    origin: derived
    forms:
      - frndint
      - fxtract
  - compute: 1*vec0
    latency: 19
    busy: 12*divider
    throughput: 12
    origin: derived
    forms:
      - fsqrt
  - store_address: 1*sa01
    store_data: 1*sd01
    throughput: 0.5
    origin: derived
    forms:
      - fst m32
      - fst m64
      - fstp m32
      - fstp m64
  - compute: 3*alu0123
    store_address: 2*sa01
    store_data: 2*sd01
    latency: 1
    slots: 5
    decoded: 0
    microcode: 5
    throughput: 1
    origin: derived
    forms:
      - fstp m80
  - compute: 156*alu0123
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 1
    busy: 158*serial
    slots: 157
    decoded: 0
    microcode: 157
    throughput: 158.13
    origin: derived
    forms:
      - fxrstor m
      - fxrstor64 m
  - compute: 156*alu0123
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 1
    busy: 158*serial
    slots: 157
    decoded: 0
    microcode: 157
    throughput: 158.13
    origin: [ports]
    forms:
      - fxsave m
  - compute: 156*alu0123
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 1
    busy: 157*serial
    slots: 157
    decoded: 0
    microcode: 157
    throughput: 157
    origin: [ports]
    forms:
      - fxsave64 m
  - compute: 1*vec0
    load: 1*ld01
    latency: 4
    throughput: 1
    origin: [ports]
    forms:
      - gf2p8mulb xmm, m128
      - pclmulqdq xmm, m128, i8
      - pcmpgtq xmm, m128
      - phminposuw xmm, m128
      - rcpss xmm, m32
      - rsqrtss xmm, m32
      - sha1rnds4 xmm, m128, i8
      - vgf2p8mulb xmm, xmm, m128
      - vpclmulqdq xmm, xmm, m128, i8
      - vpcmpgtq xmm, xmm, m128
      - vpdpbusd xmm, xmm, m128
      - vpdpbusds xmm, xmm, m128
      - vpdpwssd xmm, xmm, m128
      - vpdpwssds xmm, xmm, m128
      - vphminposuw xmm, m128
      - vrcpss xmm, xmm, m32
      - vrsqrtss xmm, xmm, m32
  - compute: 1*vec0
    latency: 4
    throughput: 1
    origin: [ports]
    forms:
      - gf2p8mulb xmm, xmm
      - pclmulqdq xmm, xmm, i8
      - phminposuw xmm, xmm
      - rcpss xmm, xmm
      - rsqrtss xmm, xmm
      - sha1rnds4 xmm, xmm, i8
      - vgf2p8mulb xmm, xmm, xmm
      - vpclmulqdq xmm, xmm, xmm, i8
      - vpdpbusd xmm, xmm, xmm
      - vpdpbusds xmm, xmm, xmm
      - vpdpwssd xmm, xmm, xmm
      - vpdpwssds xmm, xmm, xmm
      - vphminposuw xmm, xmm
      - vrcpss xmm, xmm, xmm
      - vrsqrtss xmm, xmm, xmm
  - compute: 5*vec012
    load: 1*ld01
    latency: 7
    latencies: {2 to 1: 5}
    busy: 4.5*serial
    slots: 5
    decoded: 0
    microcode: 5
    throughput: 4.62
    origin: [ports]
    forms:
      - haddpd xmm, m128
      - haddps xmm, m128
      - hsubpd xmm, m128
      - hsubps xmm, m128
  - compute: 8*vec012
    latency: 7
    busy: 3*serial
    slots: 4
    decoded: 0
    microcode: 4
    throughput: 3.09
    origin: [ports]
    forms:
      - haddpd xmm, xmm
      - haddps xmm, xmm
      - hsubpd xmm, xmm
      - hsubps xmm, xmm
  - compute: 1*alu12
    load: 1*ld01
    latency: 3
    throughput: 0.5
    origin: [ports, throughput]
    forms:
      - imul m8
      - mul m8
  - compute: 5*alu0123
    load: 1*ld01
    latency: 4
    latencies: {any to rdx: 5, any to flags: 3}
    busy: 4.5*serial
    slots: 5
    decoded: 0
    microcode: 5
    throughput: 4.6
    origin: [ports]
    forms:
      - imul m16
  - compute: 2*alu12
    load: 1*ld01
    latency: 3
    latencies: {any to rdx: 4}
    slots: 2
    throughput: 1
    origin: [ports]
    forms:
      - imul m32
      - mul m32
  - compute: 2*alu12
    load: 1*ld01
    latency: 5
    latencies: {any to rdx: 6}
    slots: 2
    throughput: 1
    origin: [ports, throughput]
    forms:
      - imul m64
      - mul m64
  - compute: 1*alu12
    latency: 3
    throughput: 0.5
    origin: [ports, throughput]
    forms:
      - imul r8
      - mul r8
  - compute: 3*alu0123
    latency: 4
    latencies: {1 to rax: 5}
    busy: 3.1*serial
    slots: 3
    decoded: 0
    microcode: 3
    throughput: 3.1
    origin: [ports]
    forms:
      - imul r8h
      - mul r8h
  - compute: 4*alu0123
    latency: 4
    latencies: {any to rdx: 5, any to flags: 3}
    busy: 4.5*serial
    slots: 4
    decoded: 0
    microcode: 4
    throughput: 4.5
    origin: [ports]
    forms:
      - imul r16
      - mul r16
  - compute: 3*alu0123
    load: 1*ld01
    latency: 4
    latencies: {any to flags: 3}
    busy: 3*serial
    slots: 3
    decoded: 0
    microcode: 3
    throughput: 3.07
    origin: [ports]
    forms:
      - imul r16, m16
  - compute: 3*alu0123
    load: 1*ld01
    latency: 4
    latencies: {2 to flags: 3}
    busy: 3*serial
    slots: 3
    decoded: 0
    microcode: 3
    throughput: 3.07
    origin: [ports]
    forms:
      - imul r16, m16, i8
      - imul r16, m16, i16
  - compute: 2*alu12
    latency: 4
    latencies: {any to flags: 3}
    busy: 3*serial
    slots: 2
    throughput: 3.08
    origin: [ports]
    forms:
      - imul r16, r16
  - compute: 2*alu12
    latency: 4
    latencies: {2 to flags: 3}
    busy: 3*serial
    slots: 2
    throughput: 3.08
    origin: [ports]
    forms:
      - imul r16, r16, i8
      - imul r16, r16, i16
  - compute: 2*alu12
    latency: 3
    latencies: {any to rdx: 4}
    slots: 2
    throughput: 1
    origin: [ports]
    forms:
      - imul r32
      - mul r32
  - compute: 1*alu12
    load: 1*ld01
    latency: 3
    throughput: 0.5
    origin: [ports]
    forms:
      - imul r32, m32
      - imul r32, m32, i8
      - imul r32, m32, i32
  - compute: 1*alu12
    latency: 3
    throughput: 0.5
    origin: [ports]
    forms:
      - imul r32, r32
      - imul r32, r32, i8
      - imul r32, r32, i32
  - compute: 2*alu12
    latency: 5
    latencies: {any to rdx: 6}
    slots: 2
    throughput: 1
    origin: [ports]
    forms:
      - imul r64
      - mul r64
  - compute: 1*alu12
    load: 1*ld01
    latency: 5
    throughput: 0.6
    origin: [ports]
    forms:
      - imul r64, m64
  - compute: 1*alu12
    load: 1*ld01
    latency: 5
    throughput: 0.5
    origin: [ports]
    forms:
      - imul r64, m64, i8
      - imul r64, m64, i32
  - compute: 1*alu12
    latency: 5
    throughput: 0.5
    origin: [ports]
    forms:
      - imul r64, r64
      - imul r64, r64, i8
      - imul r64, r64, i32
  - compute: 65*alu0123
    latency: 1
    busy: 8828.5*serial
    slots: 65
    decoded: 0
    microcode: 65
    throughput: 8828.53
    origin: [ports, latency]
    forms:
      - in al, dx
  - compute: 67*alu0123
    latency: 1
    busy: 8838*serial
    slots: 67
    decoded: 0
    microcode: 67
    throughput: 8838.02
    origin: [ports]
    forms:
      - in al, i8
  - compute: 65*alu0123
    latency: 1
    busy: 9443.5*serial
    slots: 65
    decoded: 0
    microcode: 65
    throughput: 9443.45
    origin: [ports, latency]
    forms:
      - in ax, dx
  - compute: 67*alu0123
    latency: 1
    busy: 9441*serial
    slots: 67
    decoded: 0
    microcode: 67
    throughput: 9441.25
    origin: [ports]
    forms:
      - in ax, i8
  - compute: 65*alu0123
    latency: 1
    busy: 10000*serial
    slots: 65
    decoded: 0
    microcode: 65
    throughput: 10000
    origin: [ports, latency, throughput]
    forms:
      - in eax, dx
  - compute: 67*alu0123
    latency: 1
    busy: 10000*serial
    slots: 67
    decoded: 0
    microcode: 67
    throughput: 10000
    origin: [ports, throughput]
    forms:
      - in eax, i8
  - compute: 3*alu0123
    latency: 1
    busy: 26*serial
    slots: 3
    decoded: 0
    microcode: 3
    throughput: 26
    origin: derived
    forms:
      - incsspd r32
      - incsspq r64
      - mov sreg, r16
      - mov sreg, r32
      - mov sreg, r64
  - compute: 67*alu0123
    latency: 1
    busy: 8799*serial
    slots: 67
    decoded: 0
    microcode: 67
    throughput: 8798.98
    origin: [ports, latency]
    forms:
      - insb
  - compute: 31*alu0123
    latency: 1
    busy: 59*serial
    slots: 31
    decoded: 0
    microcode: 31
    throughput: 59.2
    origin: [ports, latency]
    forms:
      - rep insb
      - repne insb
      - rep insd
      - repne insd
  - compute: 67*alu0123
    latency: 1
    busy: 10000*serial
    slots: 67
    decoded: 0
    microcode: 67
    throughput: 10000
    origin: [ports, latency, throughput]
    forms:
      - insd
  - compute: 67*alu0123
    latency: 1
    busy: 9381.5*serial
    slots: 67
    decoded: 0
    microcode: 67
    throughput: 9381.27
    origin: [ports, latency]
    forms:
      - insw
  - compute: 31*alu0123
    latency: 1
    busy: 59.5*serial
    slots: 31
    decoded: 0
    microcode: 31
    throughput: 59.4
    origin: [ports, latency]
    forms:
      - rep insw
      - repne insw
  - compute: 163*alu0123
    latency: 1
    busy: 346.5*serial
    slots: 163
    decoded: 0
    microcode: 163
    throughput: 346.3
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
  - compute: 103*alu0123
    load: 1*ld01
    latency: 1
    busy: 397*serial
    slots: 103
    decoded: 0
    microcode: 103
    throughput: 396.87
    origin: [ports]
    forms:
      - invlpg m8
  - compute: 1*br01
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
  - compute: 1*br01
    latency: 1
    slots: 2
    origin: derived
    forms:
      - jecxz rel8
  - compute: 1*br01
    load: 1*ld01
    latency: 1
    origin: [ports]
    forms:
      - jmp m64
  - compute: 1*br01
    latency: 1
    slots: 2
    origin: [ports]
    forms:
      - jrcxz rel8
  - compute: 1*alu0123
    latency: 2
    busy: 1*serial
    throughput: 1
    origin: [ports]
    forms:
      - lahf
  - compute: 27*alu0123
    load: 1*ld01
    latency: 65
    latencies: {2 to 1: 71, 1 to flags: 64, 2 to flags: 75}
    busy: 139*serial
    slots: 27
    decoded: 0
    microcode: 27
    throughput: 139.2
    origin: [ports]
    forms:
      - lar r16, m16
  - compute: 17*alu0123
    latency: 64
    latencies: {2 to any: 72}
    busy: 79.5*serial
    slots: 17
    decoded: 0
    microcode: 17
    throughput: 79.52
    origin: [ports]
    forms:
      - lar r16, r16
  - compute: 27*alu0123
    load: 1*ld01
    latency: 65
    latencies: {2 to 1: 71, 1 to flags: 63, 2 to flags: 75}
    busy: 139*serial
    slots: 27
    decoded: 0
    microcode: 27
    throughput: 138.8
    origin: [ports]
    forms:
      - lar r32, m16
      - lar r64, m16
  - compute: 17*alu0123
    latency: 64
    latencies: {2 to 1: 72, 1 to flags: 66, 2 to flags: 73}
    busy: 79.5*serial
    slots: 17
    decoded: 0
    microcode: 17
    throughput: 79.47
    origin: [ports]
    forms:
      - lar r32, r32
  - compute: 17*alu0123
    latency: 64
    latencies: {2 to 1: 72, 1 to flags: 65, 2 to flags: 73}
    busy: 79.5*serial
    slots: 17
    decoded: 0
    microcode: 17
    throughput: 79.43
    origin: [ports]
    forms:
      - lar r64, r64
  - load: 1*ld01
    throughput: 0.5
    origin: [ports]
    forms:
      - lddqu xmm, m128
      - mov r32, m32
      - mov r64, m64
      - movapd xmm, m128
      - movaps xmm, m128
      - movd mm, m32
      - movd xmm, m32
      - movddup xmm, m64
      - movdqa xmm, m128
      - movdqu xmm, m128
      - movntdqa xmm, m128
      - movq mm, m64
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
      - prefetchnta m8
      - prefetcht0 m8
      - prefetcht1 m8
      - prefetcht2 m8
      - prefetchw m8
      - vbroadcastss xmm, m32
      - vlddqu xmm, m128
      - vmovapd xmm, m128
      - vmovaps xmm, m128
      - vmovd xmm, m32
      - vmovddup xmm, m64
      - vmovdqa xmm, m128
      - vmovdqu xmm, m128
      - vmovntdqa xmm, m128
      - vmovq xmm, m64
      - vmovsd xmm, m64
      - vmovshdup xmm, m128
      - vmovsldup xmm, m128
      - vmovss xmm, m32
      - vmovupd xmm, m128
      - vmovups xmm, m128
      - vpbroadcastd xmm, m32
      - vpbroadcastq xmm, m64
  - compute: 5*alu0123
    load: 1*ld01
    latency: 1
    busy: 8*serial
    slots: 5
    decoded: 0
    microcode: 5
    throughput: 7.85
    origin: [ports]
    forms:
      - ldmxcsr m32
  - compute: 3*alu0123
    latency: 2
    busy: 3.15*serial
    slots: 3
    decoded: 0
    microcode: 3
    throughput: 3.15
    origin: [ports]
    forms:
      - lea r16, [b+d]
      - lea r16, [b+i*s]
      - lea r16, [b+i]
      - lea r16, [b]
  - compute: 3*alu0123
    latency: 3
    busy: 3.15*serial
    slots: 3
    decoded: 0
    microcode: 3
    throughput: 3.15
    origin: [ports]
    forms:
      - lea r16, [b+i*s+d]
      - lea r16, [b+i+d]
      - lea r16, [i*s+d]
  - compute: 3*alu0123
    latency: 1
    busy: 3.12*serial
    slots: 3
    decoded: 0
    microcode: 3
    throughput: 3.12
    origin: [ports]
    forms:
      - lea r16, [d]
      - lea r16, [rip+d]
  - compute: 3*alu0123
    latency: 3
    busy: 3.25*serial
    slots: 3
    decoded: 0
    microcode: 3
    throughput: 3.25
    origin: [ports]
    forms:
      - lea r16, [i+d]
  - compute: 1*alu1
    latency: 2
    throughput: 1
    origin: [ports]
    forms:
      - lea r32, [b+i*s+d]
      - lea r32, [b+i+d]
      - lea r32, [i*s+d]
      - lea r32, [i+d]
      - lea r64, [b+i*s+d]
      - lea r64, [b+i+d]
      - lea r64, [i*s+d]
      - lea r64, [i+d]
  - compute: 1*alu0123
    latency: 1
    throughput: 0.28
    origin: [ports]
    forms:
      - lea r32, [d]
      - lea r64, [rip+d]
  - compute: 1*alu0123
    latency: 1
    throughput: 0.29
    origin: [ports]
    forms:
      - lea r64, [d]
  - compute: 2*alu0123
    load: 1*ld01
    latency: 1
    latencies: {rbp to rbp: 4, stack to rsp: none}
    slots: 2
    throughput: 0.5
    origin: [ports, throughput]
    forms:
      - leave
  - compute: 3*alu0123
    latency: 1
    busy: 26*serial
    slots: 3
    decoded: 0
    microcode: 3
    throughput: 26
    origin: [ports]
    forms:
      - lfence
  - compute: 24*alu0123
    load: 1*ld01
    latency: 1
    busy: 97*serial
    slots: 24
    decoded: 0
    microcode: 24
    throughput: 97.03
    origin: [ports]
    forms:
      - lgdt m80
  - compute: 23*alu0123
    load: 1*ld01
    latency: 1
    busy: 98.5*serial
    slots: 23
    decoded: 0
    microcode: 23
    throughput: 98.28
    origin: [ports]
    forms:
      - lidt m80
  - compute: 21*alu0123
    load: 1*ld01
    latency: 1
    busy: 124.5*serial
    slots: 21
    decoded: 0
    microcode: 21
    throughput: 124.53
    origin: [ports]
    forms:
      - lldt m16
  - compute: 19*alu0123
    latency: 1
    busy: 121*serial
    slots: 19
    decoded: 0
    microcode: 19
    throughput: 121.2
    origin: [ports]
    forms:
      - lldt r16
  - compute: 16*alu0123
    load: 1*ld01
    latency: 1
    busy: 70.5*serial
    slots: 16
    decoded: 0
    microcode: 16
    throughput: 70.53
    origin: [ports]
    forms:
      - lmsw m16
  - compute: 14*alu0123
    latency: 1
    busy: 69.5*serial
    slots: 14
    decoded: 0
    microcode: 14
    throughput: 69.53
    origin: [ports]
    forms:
      - lmsw r16
  - compute: 3*alu0123
    latency: 1
    busy: 3.1*serial
    slots: 3
    decoded: 0
    microcode: 3
    throughput: 3.1
    origin: [ports, latency]
    forms:
      - lodsb
  - compute: 4*alu0123
    latency: 1
    busy: 25*serial
    slots: 4
    decoded: 0
    microcode: 4
    throughput: 25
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
  - compute: 3*alu0123
    latency: 1
    busy: 3.27*serial
    slots: 3
    decoded: 0
    microcode: 3
    throughput: 3.27
    origin: [ports, latency]
    forms:
      - lodsd
      - lodsq
      - lodsw
  - compute: 1*br01
    latency: 3
    slots: 8
    decoded: 0
    microcode: 8
    origin: [ports]
    forms:
      - loop rel8
  - compute: 1*br01
    latency: 21
    latencies: {flags to rcx: 20}
    slots: 8
    decoded: 0
    microcode: 8
    origin: [ports]
    forms:
      - loope rel8
  - compute: 1*br01
    latency: 3
    latencies: {flags to rcx: 2}
    slots: 8
    decoded: 0
    microcode: 8
    origin: [ports]
    forms:
      - loopne rel8
  - compute: 16*alu0123
    load: 1*ld01
    latency: 63
    latencies: {2 to 1: 69, 1 to flags: 62, 2 to flags: 73}
    busy: 47.5*serial
    slots: 16
    decoded: 0
    microcode: 16
    throughput: 47.5
    origin: [ports]
    forms:
      - lsl r16, m16
  - compute: 15*alu0123
    latency: 61
    latencies: {2 to 1: 69, 2 to flags: 70}
    busy: 77.5*serial
    slots: 15
    decoded: 0
    microcode: 15
    throughput: 77.31
    origin: [ports]
    forms:
      - lsl r16, r16
  - compute: 16*alu0123
    load: 1*ld01
    latency: 63
    latencies: {2 to 1: 69, 2 to flags: 73}
    busy: 47.5*serial
    slots: 16
    decoded: 0
    microcode: 16
    throughput: 47.5
    origin: [ports]
    forms:
      - lsl r32, m16
      - lsl r64, m16
  - compute: 15*alu0123
    latency: 62
    latencies: {2 to 1: 69, 1 to flags: 61, 2 to flags: 70}
    busy: 77*serial
    slots: 15
    decoded: 0
    microcode: 15
    throughput: 77.02
    origin: [ports]
    forms:
      - lsl r32, r32
  - compute: 15*alu0123
    latency: 61
    latencies: {2 to 1: 69, 2 to flags: 70}
    busy: 77*serial
    slots: 15
    decoded: 0
    microcode: 15
    throughput: 77.02
    origin: [ports]
    forms:
      - lsl r64, r32
  - compute: 3*vec0
    latency: 1
    slots: 3
    decoded: 0
    microcode: 3
    throughput: 3.15
    origin: [ports]
    forms:
      - maskmovdqu xmm, xmm
      - vmaskmovdqu xmm, xmm
  - compute: 1*vec0
    latency: 1
    throughput: 1
    origin: [ports]
    forms:
      - maskmovq mm, mm
      - pshufb xmm, xmm
      - vpshufb xmm, xmm, xmm
  - compute: 3*alu0123
    latency: 1
    busy: 15*serial
    slots: 3
    decoded: 0
    microcode: 3
    throughput: 15.02
    origin: [ports]
    forms:
      - mfence
  - compute: 28*alu0123
    latency: 86
    busy: 74*serial
    slots: 28
    decoded: 0
    microcode: 28
    throughput: 74.03
    origin: [ports]
    forms:
      - mov dr, r64
  - store_address: 1*sa01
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
      - movnti m32, r32
      - movnti m64, r64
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
      - vmovaps m128, xmm
      - vmovd m32, xmm
      - vmovdqa m128, xmm
      - vmovdqu m128, xmm
      - vmovhpd m64, xmm
      - vmovhps m64, xmm
      - vmovlpd m64, xmm
      - vmovlps m64, xmm
      - vmovntdq m128, xmm
      - vmovntpd m128, xmm
      - vmovntps m128, xmm
      - vmovq m64, xmm
      - vmovsd m64, xmm
      - vmovss m32, xmm
      - vmovupd m128, xmm
      - vmovups m128, xmm
  - compute: 2*alu0123
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 1
    busy: 3.15*serial
    slots: 3
    decoded: 0
    microcode: 3
    throughput: 3.15
    origin: [ports]
    forms:
      - mov m16, sreg
      - push sreg
  - compute: 1*alu1
    latency: 3
    busy: 3*serial
    throughput: 3
    origin: [ports]
    forms:
      - mov r16, sreg
  - compute: 1*alu0123
    latency: 1
    eliminable: true
    throughput: 0.2
    origin: [ports]
    forms:
      - mov r32, r32
      - mov r64, r64
      - movzx r32, r8
      - movzx r64, r8
  - compute: 1*alu1
    latency: 1
    throughput: 1
    origin: [ports, latency]
    forms:
      - mov r32, sreg
      - mov r64, sreg
  - compute: 6*alu0123
    latency: 1
    busy: 13*serial
    slots: 6
    decoded: 0
    microcode: 6
    throughput: 12.97
    origin: [ports, latency]
    forms:
      - mov r64, cr
  - compute: 10*alu0123
    latency: 98
    busy: 26*serial
    slots: 10
    decoded: 0
    microcode: 10
    throughput: 26
    origin: [ports]
    forms:
      - mov r64, dr
  - compute: 3*alu0123
    load: 1*ld01
    latency: 1
    busy: 26*serial
    slots: 3
    decoded: 0
    microcode: 3
    throughput: 26
    origin: derived
    forms:
      - mov sreg, m16
      - pop sreg
  - compute: 1*vec012
    latency: 1
    eliminable: true
    throughput: 0.2
    origin: [ports]
    forms:
      - movapd xmm, xmm
      - movaps xmm, xmm
      - movdqa xmm, xmm
      - movdqu xmm, xmm
      - movupd xmm, xmm
      - movups xmm, xmm
      - vmovapd xmm, xmm
      - vmovaps xmm, xmm
      - vmovdqa xmm, xmm
      - vmovdqu xmm, xmm
      - vmovupd xmm, xmm
      - vmovups xmm, xmm
  - compute: 1*alu0123
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 1
    throughput: 0.5
    origin: [ports]
    forms:
      - movbe m16, r16
      - movbe m32, r32
      - movbe m64, r64
      - seta m8
      - setae m8
      - setb m8
      - setbe m8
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
  - compute: 17*alu0123
    load: 2*ld01
    latency: 1
    busy: 70*serial
    slots: 17
    decoded: 0
    microcode: 17
    throughput: 69.83
    origin: [ports]
    forms:
      - movdir64b r64, m512
  - store_address: 1*sa01
    store_data: 1*sd01
    busy: 5*serial
    throughput: 4.97
    origin: [ports]
    forms:
      - movdiri m32, r32
  - store_address: 1*sa01
    store_data: 1*sd01
    busy: 4.27*serial
    throughput: 4.27
    origin: [ports]
    forms:
      - movdiri m64, r64
  - compute: 1*vec012
    load: 1*ld01
    latency: 1
    latencies: {2 to 1: 2}
    throughput: 0.5
    origin: [ports]
    forms:
      - movhpd xmm, m64
      - movhps xmm, m64
      - movlpd xmm, m64
      - movlps xmm, m64
      - pinsrb xmm, m8, i8
      - pinsrd xmm, m32, i8
      - pinsrq xmm, m64, i8
      - pinsrw xmm, m16, i8
  - compute: 5*alu0123
    latency: 1
    busy: 4.67*serial
    slots: 5
    decoded: 0
    microcode: 5
    throughput: 4.67
    origin: [ports, latency]
    forms:
      - movsb
      - movsd
      - movsq
      - movsw
  - compute: 49*alu0123
    latency: 1
    busy: 24.5*serial
    slots: 49
    decoded: 0
    microcode: 49
    throughput: 24.62
    origin: [ports, latency]
    forms:
      - rep movsb
  - compute: 15*alu0123
    latency: 1
    busy: 24.5*serial
    slots: 15
    decoded: 0
    microcode: 15
    throughput: 24.62
    origin: [ports, latency]
    forms:
      - repne movsb
  - compute: 13*alu0123
    latency: 1
    busy: 26.5*serial
    slots: 13
    decoded: 0
    microcode: 13
    throughput: 26.72
    origin: [ports, latency]
    forms:
      - rep movsd
      - rep movsq
  - compute: 15*alu0123
    latency: 1
    busy: 26.5*serial
    slots: 15
    decoded: 0
    microcode: 15
    throughput: 26.6
    origin: [ports, latency]
    forms:
      - repne movsd
  - compute: 14*alu0123
    latency: 1
    busy: 27*serial
    slots: 14
    decoded: 0
    microcode: 14
    throughput: 27.1
    origin: [ports, latency]
    forms:
      - repne movsq
  - compute: 13*alu0123
    latency: 1
    busy: 27*serial
    slots: 13
    decoded: 0
    microcode: 13
    throughput: 26.78
    origin: [ports, latency]
    forms:
      - rep movsw
  - compute: 14*alu0123
    latency: 1
    busy: 26.5*serial
    slots: 14
    decoded: 0
    microcode: 14
    throughput: 26.5
    origin: [ports, latency]
    forms:
      - repne movsw
  - compute: 1*alu0123
    load: 1*ld01
    latency: 1
    throughput: 0.5
    origin: derived
    forms:
      - movsx r16, m16
      - movzx r16, m16
  - load: 1*ld01
    latency: 1
    throughput: 0.5
    origin: [ports]
    forms:
      - movsx r32, m8
      - movsx r32, m16
      - movsx r64, m8
      - movsx r64, m16
      - movsxd r64, m32
  - load: 1*ld01
    latency: 1
    throughput: 0.5
    origin: derived
    forms:
      - movsxd r32, m32
  - compute: 4*vec012
    load: 1*ld01
    latency: 4
    latencies: {2 to 1: 6}
    busy: 3.33*serial
    slots: 4
    decoded: 0
    microcode: 4
    throughput: 3.33
    origin: [ports]
    forms:
      - mpsadbw xmm, m128, i8
  - compute: 3*vec0
    latency: 4
    busy: 3.29*serial
    slots: 3
    decoded: 0
    microcode: 3
    throughput: 3.29
    origin: [ports]
    forms:
      - mpsadbw xmm, xmm, i8
  - compute: 5*alu0123
    load: 1*ld01
    latency: 4
    latencies: {any to rdx: 5, any to flags: 3}
    busy: 4.5*serial
    slots: 5
    decoded: 0
    microcode: 5
    throughput: 4.5
    origin: [ports]
    forms:
      - mul m16
  - compute: 1*vec01
    load: 1*ld01
    latency: 4
    throughput: 0.5
    origin: [ports]
    forms:
      - mulpd xmm, m128
      - mulps xmm, m128
      - mulsd xmm, m64
      - mulss xmm, m32
      - vmulpd xmm, xmm, m128
      - vmulps xmm, xmm, m128
      - vmulsd xmm, xmm, m64
      - vmulss xmm, xmm, m32
  - compute: 1*vec01
    latency: 4
    throughput: 0.5
    origin: [ports]
    forms:
      - mulpd xmm, xmm
      - mulps xmm, xmm
      - mulsd xmm, xmm
      - mulss xmm, xmm
      - vmulpd xmm, xmm, xmm
      - vmulps xmm, xmm, xmm
      - vmulsd xmm, xmm, xmm
      - vmulss xmm, xmm, xmm
  - compute: 2*alu12
    load: 1*ld01
    latency: 4
    latencies: {any to 2: 3}
    slots: 2
    throughput: 1
    origin: [ports, throughput]
    forms:
      - mulx r32, r32, m32
  - compute: 2*alu12
    latency: 4
    latencies: {any to 2: 3}
    slots: 2
    throughput: 1
    origin: [ports]
    forms:
      - mulx r32, r32, r32
  - compute: 2*alu12
    load: 1*ld01
    latency: 6
    latencies: {any to 2: 5}
    slots: 2
    throughput: 1
    origin: [ports, throughput]
    forms:
      - mulx r64, r64, m64
  - compute: 2*alu12
    latency: 6
    latencies: {any to 2: 5}
    slots: 2
    throughput: 1
    origin: [ports]
    forms:
      - mulx r64, r64, r64
  - throughput: 0.2
    origin: [ports]
    forms:
      - nop
      - nop m16
      - nop m32
      - nop m64
      - nop r16
      - nop r32
      - nop r64
  - compute: 1*alu0123
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 1
    busy: 18*serial
    throughput: 18
    origin: [ports]
    forms:
      - lock not m8
      - lock not m16
      - lock not m32
      - lock not m64
  - compute: 53*alu0123
    latency: 1
    busy: 8809*serial
    slots: 53
    decoded: 0
    microcode: 53
    throughput: 8808.98
    origin: [ports]
    forms:
      - out dx, al
  - compute: 53*alu0123
    latency: 1
    busy: 9431.5*serial
    slots: 53
    decoded: 0
    microcode: 53
    throughput: 9431.58
    origin: [ports]
    forms:
      - out dx, ax
  - compute: 53*alu0123
    latency: 1
    busy: 10000*serial
    slots: 53
    decoded: 0
    microcode: 53
    throughput: 10000
    origin: [ports, throughput]
    forms:
      - out dx, eax
  - compute: 55*alu0123
    latency: 1
    busy: 8805.5*serial
    slots: 55
    decoded: 0
    microcode: 55
    throughput: 8805.28
    origin: [ports]
    forms:
      - out i8, al
  - compute: 55*alu0123
    latency: 1
    busy: 9431*serial
    slots: 55
    decoded: 0
    microcode: 55
    throughput: 9430.85
    origin: [ports]
    forms:
      - out i8, ax
  - compute: 55*alu0123
    latency: 1
    busy: 10000*serial
    slots: 55
    decoded: 0
    microcode: 55
    throughput: 10000
    origin: [ports, throughput]
    forms:
      - out i8, eax
  - compute: 56*alu0123
    latency: 1
    busy: 8804.5*serial
    slots: 56
    decoded: 0
    microcode: 56
    throughput: 8804.47
    origin: [ports, latency]
    forms:
      - outsb
  - compute: 32*alu0123
    latency: 1
    busy: 81.5*serial
    slots: 32
    decoded: 0
    microcode: 32
    throughput: 81.57
    origin: [ports, latency]
    forms:
      - rep outsb
      - rep outsd
      - repne outsd
  - compute: 32*alu0123
    latency: 1
    busy: 81.5*serial
    slots: 32
    decoded: 0
    microcode: 32
    throughput: 81.58
    origin: [ports, latency]
    forms:
      - repne outsb
  - compute: 56*alu0123
    latency: 1
    busy: 10000*serial
    slots: 56
    decoded: 0
    microcode: 56
    throughput: 10000
    origin: [ports, latency, throughput]
    forms:
      - outsd
  - compute: 56*alu0123
    latency: 1
    busy: 9433.5*serial
    slots: 56
    decoded: 0
    microcode: 56
    throughput: 9433.38
    origin: [ports, latency]
    forms:
      - outsw
  - compute: 32*alu0123
    latency: 1
    busy: 81.5*serial
    slots: 32
    decoded: 0
    microcode: 32
    throughput: 81.65
    origin: [ports, latency]
    forms:
      - rep outsw
  - compute: 32*alu0123
    latency: 1
    busy: 81.5*serial
    slots: 32
    decoded: 0
    microcode: 32
    throughput: 81.69
    origin: [ports, latency]
    forms:
      - repne outsw
  - compute: 1*vec012
    latency: 1
    throughput: 0.35
    origin: [ports]
    forms:
      - packssdw mm, mm
      - packsswb mm, mm
      - packuswb mm, mm
      - paddb mm, mm
      - paddd mm, mm
      - paddq mm, mm
      - paddsw mm, mm
      - paddusb mm, mm
      - paddw mm, mm
      - pand mm, mm
      - pavgb mm, mm
      - pavgw mm, mm
      - pmaxub mm, mm
      - pminsw mm, mm
      - pminub mm, mm
      - pshufb mm, mm
      - psignb mm, mm
      - psignw mm, mm
      - pslld mm, mm
      - psllq mm, mm
      - psllw mm, mm
      - psrad mm, mm
      - psrlq mm, mm
      - psrlw mm, mm
      - punpckhbw mm, mm
      - punpckhdq mm, mm
      - punpckhwd mm, mm
      - punpcklbw mm, mm
      - punpckldq mm, mm
  - compute: 1*vec012
    latency: 1
    throughput: 0.36
    origin: [ports]
    forms:
      - paddsb mm, mm
      - paddusw mm, mm
      - palignr mm, mm, i8
      - pandn mm, mm
      - pmaxsw mm, mm
      - por mm, mm
      - psignd mm, mm
      - psraw mm, mm
      - psrld mm, mm
      - punpcklwd mm, mm
  - compute: 33*alu0123
    latency: 1
    busy: 62*serial
    slots: 33
    decoded: 0
    microcode: 33
    throughput: 61.77
    origin: [ports]
    forms:
      - pause
  - compute: 1*vec012
    latency: 1
    same_reg: {idiom: true}
    throughput: 0.36
    origin: [ports]
    forms:
      - pcmpeqb mm, mm
  - compute: 1*vec012
    latency: 1
    same_reg: {idiom: true}
    throughput: 0.33
    origin: [ports]
    forms:
      - pcmpeqb xmm, xmm
      - pcmpeqd xmm, xmm
      - pcmpeqq xmm, xmm
      - pcmpeqw xmm, xmm
      - vpcmpeqb xmm, xmm, xmm
      - vpcmpeqd xmm, xmm, xmm
      - vpcmpeqq xmm, xmm, xmm
      - vpcmpeqw xmm, xmm, xmm
  - compute: 1*vec012
    latency: 1
    same_reg: {idiom: true}
    throughput: 0.35
    origin: [ports]
    forms:
      - pcmpeqd mm, mm
      - pcmpeqw mm, mm
  - compute: 12*vec012
    load: 1*ld01
    latency: 12
    latencies: {2 to rcx: 14, rax to rcx: 17, rdx to rcx: 18, 1 to flags: 13, 2 to flags: 15, rax to flags: 19, rdx to flags: 20}
    busy: 12.5*serial
    slots: 12
    decoded: 0
    microcode: 12
    throughput: 12.56
    origin: [ports]
    forms:
      - pcmpestri xmm, m128, i8
  - compute: 12*vec012
    latency: 12
    latencies: {2 to rcx: 14, rax to rcx: 17, rdx to rcx: 18, 1 to flags: 13, 2 to flags: 15, rax to flags: 19, rdx to flags: 20}
    busy: 11*serial
    slots: 12
    decoded: 0
    microcode: 12
    throughput: 11.03
    origin: [ports]
    forms:
      - pcmpestri xmm, xmm, i8
      - vpcmpestri xmm, xmm, i8
  - compute: 11*vec012
    load: 1*ld01
    latency: 13
    latencies: {1 to xmm0: 7, 2 to xmm0: 9, rdx to xmm0: 14, 2 to flags: 15, rax to flags: 19, rdx to flags: 20}
    busy: 11*serial
    slots: 11
    decoded: 0
    microcode: 11
    throughput: 10.85
    origin: [ports]
    forms:
      - pcmpestrm xmm, m128, i8
  - compute: 11*vec012
    latency: 13
    latencies: {1 to xmm0: 6, 2 to xmm0: 9, rdx to xmm0: 14, 2 to flags: 15, rax to flags: 19, rdx to flags: 20}
    busy: 9*serial
    slots: 11
    decoded: 0
    microcode: 11
    throughput: 8.94
    origin: [ports]
    forms:
      - pcmpestrm xmm, xmm, i8
  - compute: 1*vec012
    latency: 1
    same_reg: {compute: none, latency: 0, idiom: true}
    throughput: 0.35
    origin: [ports]
    forms:
      - pcmpgtb mm, mm
      - pcmpgtw mm, mm
      - psubd mm, mm
      - psubq mm, mm
      - psubsb mm, mm
      - psubsw mm, mm
      - psubusw mm, mm
      - psubw mm, mm
  - compute: 1*vec012
    latency: 1
    same_reg: {compute: none, latency: 0, idiom: true}
    throughput: 0.33
    origin: [ports]
    forms:
      - pcmpgtb xmm, xmm
      - pcmpgtd xmm, xmm
      - pcmpgtw xmm, xmm
      - psubb xmm, xmm
      - psubd xmm, xmm
      - psubq xmm, xmm
      - psubsb xmm, xmm
      - psubsw xmm, xmm
      - psubusb xmm, xmm
      - psubusw xmm, xmm
      - psubw xmm, xmm
      - pxor xmm, xmm
      - vpcmpgtb xmm, xmm, xmm
      - vpcmpgtd xmm, xmm, xmm
      - vpcmpgtw xmm, xmm, xmm
      - vpsubb xmm, xmm, xmm
      - vpsubd xmm, xmm, xmm
      - vpsubq xmm, xmm, xmm
      - vpsubsb xmm, xmm, xmm
      - vpsubsw xmm, xmm, xmm
      - vpsubusb xmm, xmm, xmm
      - vpsubusw xmm, xmm, xmm
      - vpsubw xmm, xmm, xmm
      - vpxor xmm, xmm, xmm
      - vxorpd xmm, xmm, xmm
      - vxorps xmm, xmm, xmm
      - xorpd xmm, xmm
      - xorps xmm, xmm
  - compute: 1*vec012
    latency: 1
    same_reg: {compute: none, latency: 0, idiom: true}
    throughput: 0.36
    origin: [ports]
    forms:
      - pcmpgtd mm, mm
      - psubb mm, mm
      - psubusb mm, mm
      - pxor mm, mm
  - compute: 1*vec0
    latency: 4
    same_reg: {compute: none, latency: 0, idiom: true}
    throughput: 1
    origin: [ports]
    forms:
      - pcmpgtq xmm, xmm
      - vpcmpgtq xmm, xmm, xmm
  - compute: 8*vec012
    load: 1*ld01
    latency: 13
    latencies: {1 to rcx: 12, 2 to flags: 14}
    busy: 12.5*serial
    slots: 8
    decoded: 0
    microcode: 8
    throughput: 12.67
    origin: [ports]
    forms:
      - pcmpistri xmm, m128, i8
  - compute: 8*vec012
    latency: 13
    latencies: {1 to rcx: 12, 2 to flags: 14}
    busy: 11*serial
    slots: 8
    decoded: 0
    microcode: 8
    throughput: 10.8
    origin: [ports]
    forms:
      - pcmpistri xmm, xmm, i8
      - vpcmpistri xmm, xmm, i8
  - compute: 7*vec012
    load: 1*ld01
    latency: 7
    latencies: {1 to flags: 13, 2 to flags: 14}
    busy: 10.5*serial
    slots: 7
    decoded: 0
    microcode: 7
    throughput: 10.73
    origin: [ports]
    forms:
      - pcmpistrm xmm, m128, i8
  - compute: 7*vec012
    latency: 7
    latencies: {1 to flags: 13, 2 to flags: 14}
    busy: 9*serial
    slots: 7
    decoded: 0
    microcode: 7
    throughput: 8.83
    origin: [ports]
    forms:
      - pcmpistrm xmm, xmm, i8
      - vpcmpistrm xmm, xmm, i8
  - compute: 1*vec0
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 9
    throughput: 1
    origin: [ports]
    forms:
      - pextrb m8, xmm, i8
      - pextrw m16, xmm, i8
      - vpextrb m8, xmm, i8
      - vpextrw m16, xmm, i8
  - compute: 16*vec012
    load: 1*ld01
    latency: 2
    latencies: {2 to 1: 3}
    slots: 4
    decoded: 0
    microcode: 4
    throughput: 5.2
    origin: [ports]
    forms:
      - phaddd mm, m64
      - phaddd xmm, m128
      - phsubd mm, m64
      - phsubd xmm, m128
  - compute: 3*vec0
    latency: 2
    slots: 3
    decoded: 0
    microcode: 3
    throughput: 3.07
    origin: [ports]
    forms:
      - phaddd mm, mm
      - phaddd xmm, xmm
      - phsubd mm, mm
      - phsubd xmm, xmm
      - vphaddd xmm, xmm, xmm
      - vphsubd xmm, xmm, xmm
  - compute: 6*vec012
    load: 1*ld01
    latency: 3
    latencies: {2 to 1: 4}
    busy: 4.5*serial
    slots: 6
    decoded: 0
    microcode: 6
    throughput: 4.63
    origin: [ports]
    forms:
      - phaddsw mm, m64
      - phaddw mm, m64
      - phsubsw mm, m64
      - phsubw mm, m64
  - compute: 5*vec012
    latency: 3
    busy: 5.23*serial
    slots: 5
    decoded: 0
    microcode: 5
    throughput: 5.23
    origin: [ports]
    forms:
      - phaddsw mm, mm
      - phaddw mm, mm
      - phsubsw mm, mm
      - phsubw mm, mm
  - compute: 8*vec012
    load: 1*ld01
    latency: 3
    latencies: {2 to 1: 5}
    busy: 5.5*serial
    slots: 8
    decoded: 0
    microcode: 8
    throughput: 5.6
    origin: [ports]
    forms:
      - phaddsw xmm, m128
      - phaddw xmm, m128
      - phsubsw xmm, m128
      - phsubw xmm, m128
  - compute: 7*vec012
    latency: 3
    busy: 4.75*serial
    slots: 7
    decoded: 0
    microcode: 7
    throughput: 4.75
    origin: [ports]
    forms:
      - phaddsw xmm, xmm
      - phaddw xmm, xmm
      - phsubsw xmm, xmm
      - phsubw xmm, xmm
      - vphaddsw xmm, xmm, xmm
      - vphaddw xmm, xmm, xmm
      - vphsubsw xmm, xmm, xmm
      - vphsubw xmm, xmm, xmm
  - compute: 1*vec0
    latency: 1
    latencies: {2 to 1: 5}
    throughput: 1
    origin: [ports]
    forms:
      - pinsrb xmm, r32, i8
      - pinsrd xmm, r32, i8
      - pinsrq xmm, r64, i8
      - pinsrw mm, r32, i8
      - pinsrw xmm, r32, i8
  - compute: 1*vec012
    load: 1*ld01
    latency: 1
    latencies: {2 to 1: 5}
    throughput: 0.5
    origin: [ports]
    forms:
      - pinsrw mm, m16, i8
  - compute: 2*vec0
    load: 1*ld01
    latency: 4
    throughput: 2
    origin: [ports]
    forms:
      - pmulld xmm, m128
      - vpmulld xmm, xmm, m128
  - compute: 2*vec0
    latency: 4
    throughput: 2
    origin: [ports]
    forms:
      - pmulld xmm, xmm
      - vpmulld xmm, xmm, xmm
  - load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    busy: 4.5*serial
    slots: 6
    decoded: 0
    microcode: 6
    throughput: 4.63
    origin: [ports]
    forms:
      - pop m16
  - load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    busy: 4.65*serial
    slots: 6
    decoded: 0
    microcode: 6
    throughput: 4.65
    origin: [ports]
    forms:
      - pop m64
  - compute: 3*alu0123
    load: 1*ld01
    latency: 1
    busy: 3*serial
    slots: 3
    decoded: 0
    microcode: 3
    throughput: 3.07
    origin: [ports]
    forms:
      - pop r16
  - load: 1*ld01
    throughput: 0.5
    origin: [ports, throughput]
    forms:
      - pop r64
  - compute: 19*alu0123
    load: 1*ld01
    latency: 1
    busy: 34*serial
    slots: 19
    decoded: 0
    microcode: 19
    throughput: 34
    origin: [ports]
    forms:
      - popf
  - compute: 17*alu0123
    load: 1*ld01
    latency: 1
    busy: 34*serial
    slots: 17
    decoded: 0
    microcode: 17
    throughput: 34
    origin: [ports]
    forms:
      - popfq
  - load: 1*ld01
    busy: 9*serial
    slots: 3
    decoded: 0
    microcode: 3
    throughput: 8.92
    origin: [ports]
    forms:
      - prefetch m8
  - compute: 1*vec0
    load: 1*ld01
    latency: 1
    throughput: 1
    origin: [ports]
    forms:
      - pshufb xmm, m128
      - vmaskmovpd xmm, xmm, m128
      - vmaskmovps xmm, xmm, m128
      - vpmaskmovd xmm, xmm, m128
      - vpmaskmovq xmm, xmm, m128
      - vpshufb xmm, xmm, m128
  - compute: 1*alu1
    load: 1*ld01
    latency: 1
    throughput: 1
    origin: [ports]
    forms:
      - ptwrite m32
      - ptwrite m64
  - store_address: 1*sa01
    store_data: 1*sd01
    throughput: 0.5
    origin: [ports, throughput]
    forms:
      - push i8
      - push i16
      - push i32
      - push r16
      - push r64
  - load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    slots: 2
    throughput: 0.5
    origin: [ports, throughput]
    forms:
      - push m16
      - push m64
  - compute: 4*alu0123
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 1
    busy: 4.67*serial
    slots: 5
    decoded: 0
    microcode: 5
    throughput: 4.67
    origin: [ports]
    forms:
      - pushf
      - pushfq
  - compute: 17*alu0123
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 7
    busy: 16*serial
    slots: 18
    decoded: 0
    microcode: 18
    throughput: 16.13
    origin: [ports]
    forms:
      - rcl m8, 0
      - rcl m32, 0
      - rcl m64, 0
      - rcr m8, 0
      - rcr m32, 0
  - compute: 1*alu0123
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 2
    busy: 0.75*serial
    throughput: 0.75
    origin: [ports]
    forms:
      - rcl m8, 1
      - rcl m16, 1
      - rcl m32, 1
      - rcl m64, 1
      - rcr m8, 1
      - rcr m16, 1
      - rcr m32, 1
      - rcr m64, 1
  - compute: 17*alu0123
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 7
    latencies: {2 to any: 9, flags to any: 6}
    busy: 16*serial
    slots: 18
    decoded: 0
    microcode: 18
    throughput: 16.15
    origin: [ports]
    forms:
      - rcl m8, cl
      - rcl m16, cl
      - rcl m64, cl
      - rcr m8, cl
      - rcr m32, cl
      - rcr m64, cl
  - compute: 17*alu0123
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 7
    latencies: {flags to any: 6}
    busy: 16*serial
    slots: 18
    decoded: 0
    microcode: 18
    throughput: 16.13
    origin: [ports]
    forms:
      - rcl m8, i8
      - rcl m32, i8
      - rcl m64, i8
      - rcr m32, i8
      - rcr m64, i8
  - compute: 17*alu0123
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 7
    busy: 16*serial
    slots: 18
    decoded: 0
    microcode: 18
    throughput: 16.1
    origin: [ports]
    forms:
      - rcl m16, 0
      - rcr m16, 0
  - compute: 17*alu0123
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 7
    latencies: {flags to any: 6}
    busy: 16*serial
    slots: 18
    decoded: 0
    microcode: 18
    throughput: 16.1
    origin: [ports]
    forms:
      - rcl m16, i8
  - compute: 17*alu0123
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 7
    latencies: {2 to any: 9, flags to any: 6}
    busy: 16*serial
    slots: 18
    decoded: 0
    microcode: 18
    throughput: 16.13
    origin: [ports]
    forms:
      - rcl m32, cl
      - rcr m16, cl
  - compute: 14*alu0123
    latency: 7
    busy: 9.5*serial
    slots: 14
    decoded: 0
    microcode: 14
    throughput: 9.69
    origin: [ports]
    forms:
      - rcl r8, 0
      - rcl r64, 0
  - compute: 1*alu0123
    latency: 2
    busy: 0.71*serial
    throughput: 0.71
    origin: [ports]
    forms:
      - rcl r8, 1
      - rcl r16, 1
      - rcl r32, 1
      - rcl r64, 1
      - rcr r8, 1
      - rcr r16, 1
      - rcr r32, 1
      - rcr r64, 1
  - compute: 14*alu0123
    latency: 7
    latencies: {2 to any: 9, flags to any: 6}
    busy: 9.5*serial
    slots: 14
    decoded: 0
    microcode: 14
    throughput: 9.67
    origin: [ports]
    forms:
      - rcl r8, cl
      - rcr r16, cl
  - compute: 14*alu0123
    latency: 7
    latencies: {flags to any: 6}
    busy: 9.5*serial
    slots: 14
    decoded: 0
    microcode: 14
    throughput: 9.67
    origin: [ports]
    forms:
      - rcl r8, i8
      - rcr r8, i8
  - compute: 13*alu0123
    latency: 6
    busy: 12*serial
    slots: 13
    decoded: 0
    microcode: 13
    throughput: 11.85
    origin: [ports]
    forms:
      - rcl r8h, 0
      - rcl r8h, i8
  - compute: 1*alu0123
    latency: 2
    busy: 0.77*serial
    throughput: 0.77
    origin: [ports]
    forms:
      - rcl r8h, 1
      - rcr r8h, 1
  - compute: 13*alu0123
    latency: 6
    latencies: {2 to any: 9}
    busy: 11.5*serial
    slots: 13
    decoded: 0
    microcode: 13
    throughput: 11.7
    origin: [ports]
    forms:
      - rcl r8h, cl
  - compute: 14*alu0123
    latency: 7
    busy: 9.5*serial
    slots: 14
    decoded: 0
    microcode: 14
    throughput: 9.62
    origin: [ports]
    forms:
      - rcl r16, 0
  - compute: 14*alu0123
    latency: 7
    latencies: {2 to any: 9, flags to any: 6}
    busy: 9.5*serial
    slots: 14
    decoded: 0
    microcode: 14
    throughput: 9.64
    origin: [ports]
    forms:
      - rcl r16, cl
  - compute: 14*alu0123
    latency: 7
    latencies: {flags to any: 6}
    busy: 9.5*serial
    slots: 14
    decoded: 0
    microcode: 14
    throughput: 9.6
    origin: [ports]
    forms:
      - rcl r16, i8
      - rcl r64, i8
      - rcr r32, i8
  - compute: 14*alu0123
    latency: 7
    busy: 9.5*serial
    slots: 14
    decoded: 0
    microcode: 14
    throughput: 9.65
    origin: [ports]
    forms:
      - rcl r32, 0
  - compute: 14*alu0123
    latency: 7
    latencies: {2 to any: 9, flags to any: 6}
    busy: 9.5*serial
    slots: 14
    decoded: 0
    microcode: 14
    throughput: 9.72
    origin: [ports]
    forms:
      - rcl r32, cl
  - compute: 14*alu0123
    latency: 7
    latencies: {flags to any: 6}
    busy: 9.5*serial
    slots: 14
    decoded: 0
    microcode: 14
    throughput: 9.64
    origin: [ports]
    forms:
      - rcl r32, i8
  - compute: 14*alu0123
    latency: 7
    latencies: {2 to any: 9, flags to any: 6}
    busy: 10*serial
    slots: 14
    decoded: 0
    microcode: 14
    throughput: 9.83
    origin: [ports]
    forms:
      - rcl r64, cl
  - compute: 2*vec0
    load: 1*ld01
    latency: 5
    throughput: 2
    origin: [ports]
    forms:
      - rcpps xmm, m128
      - rsqrtps xmm, m128
      - vrcpps xmm, m128
      - vrsqrtps xmm, m128
  - compute: 2*vec0
    latency: 5
    throughput: 2
    origin: [ports]
    forms:
      - rcpps xmm, xmm
      - rsqrtps xmm, xmm
      - vrcpps xmm, xmm
      - vrsqrtps xmm, xmm
  - compute: 17*alu0123
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 7
    latencies: {flags to any: 6}
    busy: 16*serial
    slots: 18
    decoded: 0
    microcode: 18
    throughput: 16.15
    origin: [ports]
    forms:
      - rcr m8, i8
  - compute: 17*alu0123
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 7
    latencies: {flags to any: 6}
    busy: 16*serial
    slots: 18
    decoded: 0
    microcode: 18
    throughput: 16.08
    origin: [ports]
    forms:
      - rcr m16, i8
  - compute: 17*alu0123
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 7
    busy: 16*serial
    slots: 18
    decoded: 0
    microcode: 18
    throughput: 16.15
    origin: [ports]
    forms:
      - rcr m64, 0
  - compute: 14*alu0123
    latency: 7
    busy: 9.5*serial
    slots: 14
    decoded: 0
    microcode: 14
    throughput: 9.67
    origin: [ports]
    forms:
      - rcr r8, 0
      - rcr r64, 0
  - compute: 14*alu0123
    latency: 7
    latencies: {2 to any: 9, flags to any: 6}
    busy: 10*serial
    slots: 14
    decoded: 0
    microcode: 14
    throughput: 9.75
    origin: [ports]
    forms:
      - rcr r8, cl
      - rcr r64, cl
  - compute: 13*alu0123
    latency: 6
    busy: 10*serial
    slots: 13
    decoded: 0
    microcode: 13
    throughput: 9.83
    origin: [ports]
    forms:
      - rcr r8h, 0
  - compute: 13*alu0123
    latency: 6
    latencies: {2 to any: 9}
    busy: 9.5*serial
    slots: 13
    decoded: 0
    microcode: 13
    throughput: 9.67
    origin: [ports]
    forms:
      - rcr r8h, cl
  - compute: 13*alu0123
    latency: 6
    busy: 10*serial
    slots: 13
    decoded: 0
    microcode: 13
    throughput: 9.82
    origin: [ports]
    forms:
      - rcr r8h, i8
  - compute: 14*alu0123
    latency: 7
    busy: 9.5*serial
    slots: 14
    decoded: 0
    microcode: 14
    throughput: 9.63
    origin: [ports]
    forms:
      - rcr r16, 0
  - compute: 14*alu0123
    latency: 7
    latencies: {flags to any: 6}
    busy: 9.5*serial
    slots: 14
    decoded: 0
    microcode: 14
    throughput: 9.65
    origin: [ports]
    forms:
      - rcr r16, i8
  - compute: 14*alu0123
    latency: 7
    busy: 9.5*serial
    slots: 14
    decoded: 0
    microcode: 14
    throughput: 9.6
    origin: [ports]
    forms:
      - rcr r32, 0
  - compute: 14*alu0123
    latency: 7
    latencies: {2 to any: 9, flags to any: 6}
    busy: 9.5*serial
    slots: 14
    decoded: 0
    microcode: 14
    throughput: 9.73
    origin: [ports]
    forms:
      - rcr r32, cl
  - compute: 14*alu0123
    latency: 7
    latencies: {flags to any: 6}
    busy: 9.5*serial
    slots: 14
    decoded: 0
    microcode: 14
    throughput: 9.7
    origin: [ports]
    forms:
      - rcr r64, i8
  - compute: 6*alu0123
    latency: 1
    busy: 8*serial
    slots: 6
    decoded: 0
    microcode: 6
    throughput: 7.8
    origin: [ports]
    forms:
      - rdfsbase r32
  - compute: 6*alu0123
    latency: 1
    busy: 8*serial
    slots: 6
    decoded: 0
    microcode: 6
    throughput: 7.85
    origin: [ports]
    forms:
      - rdfsbase r64
      - rdgsbase r32
      - rdgsbase r64
  - compute: 28*alu0123
    latency: 1
    busy: 37*serial
    slots: 28
    decoded: 0
    microcode: 28
    throughput: 36.85
    origin: [ports, latency]
    forms:
      - rdmsr
  - compute: 4*alu0123
    latency: 1
    busy: 12*serial
    slots: 4
    decoded: 0
    microcode: 4
    throughput: 11.88
    origin: [ports]
    forms:
      - rdpid r64
  - compute: 5*alu0123
    latency: 1
    busy: 7*serial
    slots: 5
    decoded: 0
    microcode: 5
    throughput: 6.96
    origin: [ports, latency]
    forms:
      - rdpkru
  - compute: 11*alu0123
    latency: 1
    busy: 12.5*serial
    slots: 11
    decoded: 0
    microcode: 11
    throughput: 12.54
    origin: [ports, latency]
    forms:
      - rdpmc
  - compute: 19*alu0123
    latency: 1
    busy: 1399.5*serial
    slots: 19
    decoded: 0
    microcode: 19
    throughput: 1399.63
    origin: [ports]
    forms:
      - rdrand r16
  - compute: 19*alu0123
    latency: 1
    busy: 1394.5*serial
    slots: 19
    decoded: 0
    microcode: 19
    throughput: 1394.57
    origin: [ports]
    forms:
      - rdrand r32
  - compute: 19*alu0123
    latency: 1
    busy: 1401*serial
    slots: 19
    decoded: 0
    microcode: 19
    throughput: 1400.78
    origin: [ports]
    forms:
      - rdrand r64
  - compute: 19*alu0123
    latency: 1
    busy: 1393*serial
    slots: 19
    decoded: 0
    microcode: 19
    throughput: 1392.93
    origin: [ports]
    forms:
      - rdseed r16
  - compute: 19*alu0123
    latency: 1
    busy: 1398*serial
    slots: 19
    decoded: 0
    microcode: 19
    throughput: 1397.83
    origin: [ports]
    forms:
      - rdseed r32
  - compute: 19*alu0123
    latency: 1
    busy: 1395.5*serial
    slots: 19
    decoded: 0
    microcode: 19
    throughput: 1395.67
    origin: [ports]
    forms:
      - rdseed r64
  - compute: 15*alu0123
    latency: 1
    busy: 31*serial
    slots: 15
    decoded: 0
    microcode: 15
    throughput: 31
    origin: [ports]
    forms:
      - rdtsc
  - compute: 17*alu0123
    latency: 1
    busy: 42*serial
    slots: 17
    decoded: 0
    microcode: 17
    throughput: 41.75
    origin: [ports]
    forms:
      - rdtscp
  - compute: 1*br01
    load: 1*ld01
    latency: 1
    origin: derived
    forms:
      - ret
      - ret i16
  - compute: 1*alu12
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 1
    throughput: 0.65
    origin: [ports]
    forms:
      - rol m8, 0
      - rol m16, 0
      - ror m8, 0
      - ror m16, 0
  - compute: 1*alu12
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 1
    latencies: {1 to flags: 2}
    throughput: 0.65
    origin: [ports]
    forms:
      - rol m8, 1
      - rol m16, 1
      - ror m8, 1
      - ror m16, 1
  - compute: 1*alu0123
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 1
    latencies: {2 to 1: 2, 1 to flags: 2, 2 to flags: 3}
    throughput: 0.5
    origin: [ports, throughput]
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
  - compute: 1*alu12
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 1
    throughput: 0.62
    origin: [ports]
    forms:
      - rol m32, 0
      - rol m64, 0
      - ror m64, 0
  - compute: 1*alu12
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 1
    latencies: {1 to flags: 2}
    throughput: 0.62
    origin: [ports]
    forms:
      - rol m32, 1
      - rol m64, 1
      - ror m32, 1
      - ror m64, 1
  - compute: 1*alu12
    latency: 1
    throughput: 0.58
    origin: [ports]
    forms:
      - rol r8, 0
      - ror r8, 0
  - compute: 1*alu12
    latency: 1
    latencies: {1 to flags: 2}
    throughput: 0.58
    origin: [ports]
    forms:
      - rol r8, 1
      - ror r8, 1
  - compute: 1*alu0123
    latency: 1
    latencies: {2 to 1: 2, flags to 1: none, 1 to flags: 2, 2 to flags: 3}
    throughput: 0.25
    origin: [ports, throughput]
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
  - compute: 1*alu12
    latency: 1
    throughput: 0.5
    origin: [ports, throughput]
    forms:
      - rol r8h, 0
      - ror r8h, 0
  - compute: 1*alu12
    latency: 1
    latencies: {1 to flags: 2}
    throughput: 0.5
    origin: [ports, throughput]
    forms:
      - rol r8h, 1
      - ror r8h, 1
  - compute: 1*alu12
    latency: 1
    throughput: 0.56
    origin: [ports]
    forms:
      - rol r16, 0
      - rol r32, 0
      - rol r64, 0
      - ror r16, 0
      - ror r32, 0
      - ror r64, 0
  - compute: 1*alu12
    latency: 1
    latencies: {1 to flags: 2}
    throughput: 0.56
    origin: [ports]
    forms:
      - rol r16, 1
      - rol r32, 1
      - rol r64, 1
      - ror r16, 1
      - ror r32, 1
      - ror r64, 1
  - compute: 1*alu12
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 1
    throughput: 0.63
    origin: [ports]
    forms:
      - ror m32, 0
  - compute: 163*alu0123
    load: 1*ld01
    latency: 1
    busy: 346.5*serial
    slots: 163
    decoded: 0
    microcode: 163
    throughput: 346.3
    origin: derived
    forms:
      - rstorssp m64
  - compute: 1*alu0123
    load: 1*ld01
    latency: 1
    latencies: {3 to 1: 2}
    throughput: 0.5
    origin: [ports]
    forms:
      - sarx r32, m32, r32
      - sarx r64, m64, r64
      - shlx r32, m32, r32
      - shlx r64, m64, r64
      - shrx r32, m32, r32
      - shrx r64, m64, r64
  - compute: 1*alu0123
    latency: 1
    latencies: {3 to 1: 2}
    throughput: 0.25
    origin: [ports]
    forms:
      - sarx r32, r32, r32
      - sarx r64, r64, r64
      - shlx r32, r32, r32
      - shlx r64, r64, r64
      - shrx r32, r32, r32
      - shrx r64, r64, r64
  - compute: 3*alu0123
    latency: 1
    latencies: {rdi to flags: 3}
    busy: 3.1*serial
    slots: 3
    decoded: 0
    microcode: 3
    throughput: 3.1
    origin: [ports]
    forms:
      - scasb
      - scasd
      - scasq
      - scasw
  - compute: 5*alu0123
    latency: 1
    busy: 45.5*serial
    slots: 5
    decoded: 0
    microcode: 5
    throughput: 45.4
    origin: [ports]
    forms:
      - serialize
  - compute: 2*alu1
    latency: 1
    throughput: 2
    origin: [ports]
    forms:
      - sfence
  - compute: 13*alu0123
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 1
    busy: 19.5*serial
    slots: 14
    decoded: 0
    microcode: 14
    throughput: 19.63
    origin: [ports]
    forms:
      - sgdt m80
  - compute: 1*vec0
    load: 1*ld01
    latency: 4
    latencies: {2 to 1: 3, xmm0 to 1: 5}
    throughput: 1
    origin: [ports]
    forms:
      - sha256rnds2 xmm, m128
  - compute: 1*vec0
    latency: 4
    latencies: {2 to 1: 3, xmm0 to 1: 5}
    throughput: 1
    origin: [ports]
    forms:
      - sha256rnds2 xmm, xmm
  - compute: 14*alu0123
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 6
    latencies: {2 to 1: 5}
    busy: 15.5*serial
    slots: 15
    decoded: 0
    microcode: 15
    throughput: 15.6
    origin: [ports]
    forms:
      - shld m16, r16, 0
  - compute: 14*alu0123
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 6
    latencies: {2 to any: 5, flags to 1: 5, flags to flags: 4}
    busy: 15.5*serial
    slots: 15
    decoded: 0
    microcode: 15
    throughput: 15.54
    origin: [ports]
    forms:
      - shld m16, r16, cl
  - compute: 14*alu0123
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 6
    latencies: {2 to any: 5}
    busy: 15.5*serial
    slots: 15
    decoded: 0
    microcode: 15
    throughput: 15.63
    origin: [ports]
    forms:
      - shld m16, r16, i8
  - compute: 1*alu12
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 2
    busy: 0.57*serial
    throughput: 0.57
    origin: [ports]
    forms:
      - shld m32, r32, 0
      - shrd m32, r32, 0
  - compute: 5*alu0123
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 2
    latencies: {flags to any: 1, 1 to flags: 3, 2 to flags: 3, 3 to flags: 3}
    busy: 4.5*serial
    slots: 6
    decoded: 0
    microcode: 6
    throughput: 4.63
    origin: [ports]
    forms:
      - shld m32, r32, cl
  - compute: 1*alu12
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 2
    busy: 0.6*serial
    throughput: 0.6
    origin: [ports]
    forms:
      - shld m32, r32, i8
      - shrd m32, r32, i8
  - compute: 15*alu0123
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 4
    busy: 14.5*serial
    slots: 16
    decoded: 0
    microcode: 16
    throughput: 14.6
    origin: [ports]
    forms:
      - shld m64, r64, 0
  - compute: 15*alu0123
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 4
    latencies: {3 to any: 7, flags to 1: 3}
    busy: 14*serial
    slots: 16
    decoded: 0
    microcode: 16
    throughput: 14.15
    origin: [ports]
    forms:
      - shld m64, r64, cl
  - compute: 15*alu0123
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 4
    busy: 14.5*serial
    slots: 16
    decoded: 0
    microcode: 16
    throughput: 14.69
    origin: [ports]
    forms:
      - shld m64, r64, i8
  - compute: 13*alu0123
    latency: 6
    latencies: {2 to 1: 5}
    busy: 12.5*serial
    slots: 13
    decoded: 0
    microcode: 13
    throughput: 12.64
    origin: [ports]
    forms:
      - shld r16, r16, 0
  - compute: 13*alu0123
    latency: 6
    latencies: {2 to any: 5, flags to 1: 5, flags to flags: 4}
    busy: 12.5*serial
    slots: 13
    decoded: 0
    microcode: 13
    throughput: 12.6
    origin: [ports]
    forms:
      - shld r16, r16, cl
  - compute: 13*alu0123
    latency: 6
    latencies: {2 to any: 5}
    busy: 12.5*serial
    slots: 13
    decoded: 0
    microcode: 13
    throughput: 12.67
    origin: [ports]
    forms:
      - shld r16, r16, i8
  - compute: 1*alu12
    latency: 2
    throughput: 0.5
    origin: [ports]
    forms:
      - shld r32, r32, 0
      - shld r32, r32, i8
      - shrd r32, r32, 0
      - shrd r32, r32, i8
  - compute: 2*alu0123
    latency: 2
    latencies: {flags to any: 1, 1 to flags: 3, 2 to flags: 3, 3 to flags: 3}
    busy: 3*serial
    slots: 2
    throughput: 3.07
    origin: [ports]
    forms:
      - shld r32, r32, cl
      - shrd r32, r32, cl
  - compute: 14*alu0123
    latency: 4
    busy: 11.5*serial
    slots: 14
    decoded: 0
    microcode: 14
    throughput: 11.64
    origin: [ports]
    forms:
      - shld r64, r64, 0
      - shld r64, r64, i8
  - compute: 14*alu0123
    latency: 4
    latencies: {3 to any: 7, flags to 1: 3}
    busy: 11.5*serial
    slots: 14
    decoded: 0
    microcode: 14
    throughput: 11.67
    origin: [ports]
    forms:
      - shld r64, r64, cl
  - compute: 13*alu0123
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 5
    latencies: {2 to 1: 4}
    busy: 13.5*serial
    slots: 14
    decoded: 0
    microcode: 14
    throughput: 13.6
    origin: [ports]
    forms:
      - shrd m16, r16, 0
  - compute: 13*alu0123
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 4
    latencies: {1 to any: 5, 3 to 1: 5, 3 to flags: 6}
    busy: 13.5*serial
    slots: 14
    decoded: 0
    microcode: 14
    throughput: 13.5
    origin: [ports]
    forms:
      - shrd m16, r16, cl
  - compute: 13*alu0123
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 5
    latencies: {2 to any: 4}
    busy: 13.5*serial
    slots: 14
    decoded: 0
    microcode: 14
    throughput: 13.62
    origin: [ports]
    forms:
      - shrd m16, r16, i8
  - compute: 5*alu0123
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 2
    latencies: {flags to any: 1, 1 to flags: 3, 2 to flags: 3, 3 to flags: 3}
    busy: 4.5*serial
    slots: 6
    decoded: 0
    microcode: 6
    throughput: 4.58
    origin: [ports]
    forms:
      - shrd m32, r32, cl
  - compute: 16*alu0123
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 4
    busy: 16*serial
    slots: 17
    decoded: 0
    microcode: 17
    throughput: 16.25
    origin: [ports]
    forms:
      - shrd m64, r64, 0
      - shrd m64, r64, i8
  - compute: 16*alu0123
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 4
    latencies: {3 to any: 7, flags to 1: 3}
    busy: 16*serial
    slots: 17
    decoded: 0
    microcode: 17
    throughput: 16.15
    origin: [ports]
    forms:
      - shrd m64, r64, cl
  - compute: 12*alu0123
    latency: 5
    latencies: {2 to 1: 4}
    busy: 11*serial
    slots: 12
    decoded: 0
    microcode: 12
    throughput: 11.02
    origin: [ports]
    forms:
      - shrd r16, r16, 0
  - compute: 12*alu0123
    latency: 4
    latencies: {1 to any: 5, 3 to 1: 5, 3 to flags: 6}
    busy: 11*serial
    slots: 12
    decoded: 0
    microcode: 12
    throughput: 11.03
    origin: [ports]
    forms:
      - shrd r16, r16, cl
  - compute: 12*alu0123
    latency: 5
    latencies: {2 to any: 4}
    busy: 11*serial
    slots: 12
    decoded: 0
    microcode: 12
    throughput: 11.02
    origin: [ports]
    forms:
      - shrd r16, r16, i8
  - compute: 15*alu0123
    latency: 4
    busy: 13.5*serial
    slots: 15
    decoded: 0
    microcode: 15
    throughput: 13.64
    origin: [ports]
    forms:
      - shrd r64, r64, 0
  - compute: 15*alu0123
    latency: 4
    latencies: {3 to any: 7, flags to 1: 3}
    busy: 13.5*serial
    slots: 15
    decoded: 0
    microcode: 15
    throughput: 13.62
    origin: [ports]
    forms:
      - shrd r64, r64, cl
  - compute: 15*alu0123
    latency: 4
    busy: 13.5*serial
    slots: 15
    decoded: 0
    microcode: 15
    throughput: 13.63
    origin: [ports]
    forms:
      - shrd r64, r64, i8
  - compute: 12*alu0123
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 1
    busy: 20.5*serial
    slots: 13
    decoded: 0
    microcode: 13
    throughput: 20.71
    origin: [ports]
    forms:
      - sidt m80
  - compute: 10*alu0123
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 1
    busy: 18*serial
    slots: 11
    decoded: 0
    microcode: 11
    throughput: 17.98
    origin: [ports]
    forms:
      - sldt m16
  - compute: 11*alu0123
    latency: 1
    busy: 18*serial
    slots: 11
    decoded: 0
    microcode: 11
    throughput: 17.88
    origin: [ports]
    forms:
      - sldt r16
  - compute: 11*alu0123
    latency: 1
    busy: 18*serial
    slots: 11
    decoded: 0
    microcode: 11
    throughput: 17.93
    origin: [ports]
    forms:
      - sldt r32
  - compute: 11*alu0123
    latency: 1
    busy: 18*serial
    slots: 11
    decoded: 0
    microcode: 11
    throughput: 18.09
    origin: [ports]
    forms:
      - sldt r64
  - compute: 7*alu0123
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 1
    busy: 14.5*serial
    slots: 8
    decoded: 0
    microcode: 8
    throughput: 14.71
    origin: [ports]
    forms:
      - smsw m16
  - compute: 8*alu0123
    latency: 1
    busy: 15*serial
    slots: 8
    decoded: 0
    microcode: 8
    throughput: 14.75
    origin: [ports]
    forms:
      - smsw r16
  - compute: 8*alu0123
    latency: 1
    busy: 14.5*serial
    slots: 8
    decoded: 0
    microcode: 8
    throughput: 14.72
    origin: [ports]
    forms:
      - smsw r32
  - compute: 8*alu0123
    latency: 1
    busy: 15*serial
    slots: 8
    decoded: 0
    microcode: 8
    throughput: 14.77
    origin: [ports]
    forms:
      - smsw r64
  - compute: 1*vec0
    load: 1*ld01
    latency: 29
    busy: 24*divider
    throughput: 24
    origin: [ports]
    forms:
      - sqrtpd xmm, m128
      - vsqrtpd xmm, m128
  - compute: 1*vec0
    latency: 29
    busy: 24*divider
    throughput: 24
    origin: [ports]
    forms:
      - sqrtpd xmm, xmm
      - vsqrtpd xmm, xmm
  - compute: 1*vec0
    load: 1*ld01
    latency: 17
    busy: 12*divider
    throughput: 12
    origin: [ports]
    forms:
      - sqrtps xmm, m128
      - sqrtsd xmm, m64
      - vsqrtps xmm, m128
      - vsqrtsd xmm, xmm, m64
  - compute: 1*vec0
    latency: 17
    busy: 12*divider
    throughput: 12
    origin: [ports]
    forms:
      - sqrtps xmm, xmm
      - sqrtsd xmm, xmm
      - vsqrtps xmm, xmm
      - vsqrtsd xmm, xmm, xmm
  - compute: 1*vec0
    load: 1*ld01
    latency: 11
    busy: 6*divider
    throughput: 6
    origin: [ports]
    forms:
      - sqrtss xmm, m32
      - vsqrtss xmm, xmm, m32
  - compute: 1*vec0
    latency: 11
    busy: 6*divider
    throughput: 6
    origin: [ports]
    forms:
      - sqrtss xmm, xmm
      - vsqrtss xmm, xmm, xmm
  - compute: 2*alu0123
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 1
    busy: 3.13*serial
    slots: 3
    decoded: 0
    microcode: 3
    throughput: 3.13
    origin: [ports]
    forms:
      - stmxcsr m32
  - compute: 3*alu0123
    latency: 1
    busy: 3.33*serial
    slots: 3
    decoded: 0
    microcode: 3
    throughput: 3.33
    origin: [ports, latency]
    forms:
      - stosb
      - stosd
  - compute: 44*alu0123
    latency: 1
    busy: 26.5*serial
    slots: 44
    decoded: 0
    microcode: 44
    throughput: 26.64
    origin: [ports, latency]
    forms:
      - rep stosb
  - compute: 22*alu0123
    latency: 1
    busy: 26.5*serial
    slots: 22
    decoded: 0
    microcode: 22
    throughput: 26.64
    origin: [ports, latency]
    forms:
      - repne stosb
  - compute: 52*alu0123
    latency: 1
    busy: 28*serial
    slots: 52
    decoded: 0
    microcode: 52
    throughput: 28.23
    origin: [ports, latency]
    forms:
      - rep stosd
  - compute: 22*alu0123
    latency: 1
    busy: 28*serial
    slots: 22
    decoded: 0
    microcode: 22
    throughput: 28.23
    origin: [ports, latency]
    forms:
      - repne stosd
  - compute: 3*alu0123
    latency: 1
    busy: 3.15*serial
    slots: 3
    decoded: 0
    microcode: 3
    throughput: 3.15
    origin: [ports, latency]
    forms:
      - stosq
      - stosw
  - compute: 53*alu0123
    latency: 1
    busy: 29.5*serial
    slots: 53
    decoded: 0
    microcode: 53
    throughput: 29.73
    origin: [ports, latency]
    forms:
      - rep stosq
  - compute: 22*alu0123
    latency: 1
    busy: 28.5*serial
    slots: 22
    decoded: 0
    microcode: 22
    throughput: 28.6
    origin: [ports, latency]
    forms:
      - repne stosq
  - compute: 20*alu0123
    latency: 1
    busy: 30*serial
    slots: 20
    decoded: 0
    microcode: 20
    throughput: 30
    origin: [ports, latency]
    forms:
      - rep stosw
  - compute: 22*alu0123
    latency: 1
    busy: 30*serial
    slots: 22
    decoded: 0
    microcode: 22
    throughput: 30
    origin: [ports, latency]
    forms:
      - repne stosw
  - compute: 9*alu0123
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 1
    busy: 17*serial
    slots: 10
    decoded: 0
    microcode: 10
    throughput: 17.11
    origin: [ports]
    forms:
      - str m16
  - compute: 10*alu0123
    latency: 1
    busy: 17*serial
    slots: 10
    decoded: 0
    microcode: 10
    throughput: 17.07
    origin: [ports]
    forms:
      - str r16
      - str r32
  - compute: 10*alu0123
    latency: 1
    busy: 17*serial
    slots: 10
    decoded: 0
    microcode: 10
    throughput: 17.05
    origin: [ports]
    forms:
      - str r64
  - compute: 1*alu0123
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 1
    throughput: 0.52
    origin: [ports]
    forms:
      - sub m8, r8
      - sub m16, r16
  - compute: 1*alu0123
    latency: 1
    same_reg: {compute: none, latency: 0, idiom: true}
    throughput: 0.25
    origin: [ports]
    forms:
      - sub r32, r32
      - sub r64, r64
      - xor r32, r32
      - xor r64, r64
  - compute: 2*vec01
    load: 2*ld01
    latency: 3
    slots: 2
    throughput: 1
    origin: [ports]
    forms:
      - vaddpd ymm, ymm, m256
      - vaddps ymm, ymm, m256
      - vaddsubpd ymm, ymm, m256
      - vaddsubps ymm, ymm, m256
      - vaesdec ymm, ymm, m256
      - vaesdeclast ymm, ymm, m256
      - vaesenc ymm, ymm, m256
      - vaesenclast ymm, ymm, m256
      - vcmppd ymm, ymm, m256, i8
      - vcmpps ymm, ymm, m256, i8
      - vgf2p8affineinvqb ymm, ymm, m256, i8
      - vgf2p8affineqb ymm, ymm, m256, i8
      - vmaxpd ymm, ymm, m256
      - vmaxps ymm, ymm, m256
      - vminpd ymm, ymm, m256
      - vminps ymm, ymm, m256
      - vsubpd ymm, ymm, m256
      - vsubps ymm, ymm, m256
  - compute: 2*vec01
    latency: 3
    slots: 2
    throughput: 1
    origin: [ports]
    forms:
      - vaddpd ymm, ymm, ymm
      - vaddps ymm, ymm, ymm
      - vaddsubpd ymm, ymm, ymm
      - vaddsubps ymm, ymm, ymm
      - vaesdec ymm, ymm, ymm
      - vaesdeclast ymm, ymm, ymm
      - vaesenc ymm, ymm, ymm
      - vaesenclast ymm, ymm, ymm
      - vcmppd ymm, ymm, ymm, i8
      - vcmpps ymm, ymm, ymm, i8
      - vgf2p8affineinvqb ymm, ymm, ymm, i8
      - vgf2p8affineqb ymm, ymm, ymm, i8
      - vmaxpd ymm, ymm, ymm
      - vmaxps ymm, ymm, ymm
      - vminpd ymm, ymm, ymm
      - vminps ymm, ymm, ymm
      - vsubpd ymm, ymm, ymm
      - vsubps ymm, ymm, ymm
  - compute: 2*vec012
    load: 2*ld01
    latency: 1
    slots: 2
    throughput: 1
    origin: [ports]
    forms:
      - vandnpd ymm, ymm, m256
      - vandnps ymm, ymm, m256
      - vandpd ymm, ymm, m256
      - vandps ymm, ymm, m256
      - vblendpd ymm, ymm, m256, i8
      - vblendps ymm, ymm, m256, i8
      - vorpd ymm, ymm, m256
      - vorps ymm, ymm, m256
      - vpabsb ymm, m256
      - vpabsd ymm, m256
      - vpabsw ymm, m256
      - vpackssdw ymm, ymm, m256
      - vpacksswb ymm, ymm, m256
      - vpackusdw ymm, ymm, m256
      - vpackuswb ymm, ymm, m256
      - vpaddb ymm, ymm, m256
      - vpaddd ymm, ymm, m256
      - vpaddq ymm, ymm, m256
      - vpaddsb ymm, ymm, m256
      - vpaddsw ymm, ymm, m256
      - vpaddusb ymm, ymm, m256
      - vpaddusw ymm, ymm, m256
      - vpaddw ymm, ymm, m256
      - vpalignr ymm, ymm, m256, i8
      - vpand ymm, ymm, m256
      - vpandn ymm, ymm, m256
      - vpavgb ymm, ymm, m256
      - vpavgw ymm, ymm, m256
      - vpblendd ymm, ymm, m256, i8
      - vpblendw ymm, ymm, m256, i8
      - vpcmpeqb ymm, ymm, m256
      - vpcmpeqd ymm, ymm, m256
      - vpcmpeqq ymm, ymm, m256
      - vpcmpeqw ymm, ymm, m256
      - vpcmpgtb ymm, ymm, m256
      - vpcmpgtd ymm, ymm, m256
      - vpcmpgtw ymm, ymm, m256
      - vpermilpd ymm, m256, i8
      - vpermilpd ymm, ymm, m256
      - vpermilps ymm, m256, i8
      - vpermilps ymm, ymm, m256
      - vpmaxsb ymm, ymm, m256
      - vpmaxsd ymm, ymm, m256
      - vpmaxsw ymm, ymm, m256
      - vpmaxub ymm, ymm, m256
      - vpmaxud ymm, ymm, m256
      - vpmaxuw ymm, ymm, m256
      - vpminsb ymm, ymm, m256
      - vpminsd ymm, ymm, m256
      - vpminsw ymm, ymm, m256
      - vpminub ymm, ymm, m256
      - vpminud ymm, ymm, m256
      - vpminuw ymm, ymm, m256
      - vpor ymm, ymm, m256
      - vpshufd ymm, m256, i8
      - vpshufhw ymm, m256, i8
      - vpshuflw ymm, m256, i8
      - vpsignb ymm, ymm, m256
      - vpsignd ymm, ymm, m256
      - vpsignw ymm, ymm, m256
      - vpsllvd ymm, ymm, m256
      - vpsllvq ymm, ymm, m256
      - vpsravd ymm, ymm, m256
      - vpsrlvd ymm, ymm, m256
      - vpsrlvq ymm, ymm, m256
      - vpsubb ymm, ymm, m256
      - vpsubd ymm, ymm, m256
      - vpsubq ymm, ymm, m256
      - vpsubsb ymm, ymm, m256
      - vpsubsw ymm, ymm, m256
      - vpsubusb ymm, ymm, m256
      - vpsubusw ymm, ymm, m256
      - vpsubw ymm, ymm, m256
      - vpunpckhbw ymm, ymm, m256
      - vpunpckhdq ymm, ymm, m256
      - vpunpckhqdq ymm, ymm, m256
      - vpunpckhwd ymm, ymm, m256
      - vpunpcklbw ymm, ymm, m256
      - vpunpckldq ymm, ymm, m256
      - vpunpcklqdq ymm, ymm, m256
      - vpunpcklwd ymm, ymm, m256
      - vpxor ymm, ymm, m256
      - vshufpd ymm, ymm, m256, i8
      - vshufps ymm, ymm, m256, i8
      - vunpckhpd ymm, ymm, m256
      - vunpckhps ymm, ymm, m256
      - vunpcklpd ymm, ymm, m256
      - vunpcklps ymm, ymm, m256
      - vxorpd ymm, ymm, m256
      - vxorps ymm, ymm, m256
  - compute: 2*vec012
    latency: 1
    slots: 2
    throughput: 0.67
    origin: [ports]
    forms:
      - vandnpd ymm, ymm, ymm
      - vandnps ymm, ymm, ymm
      - vandpd ymm, ymm, ymm
      - vandps ymm, ymm, ymm
      - vblendpd ymm, ymm, ymm, i8
      - vblendps ymm, ymm, ymm, i8
      - vbroadcastsd ymm, xmm
      - vbroadcastss ymm, xmm
      - vinsertf128 ymm, ymm, xmm, i8
      - vinserti128 ymm, ymm, xmm, i8
      - vmovapd ymm, ymm
      - vmovaps ymm, ymm
      - vmovddup ymm, ymm
      - vmovdqa ymm, ymm
      - vmovdqu ymm, ymm
      - vmovshdup ymm, ymm
      - vmovsldup ymm, ymm
      - vmovupd ymm, ymm
      - vmovups ymm, ymm
      - vorpd ymm, ymm, ymm
      - vorps ymm, ymm, ymm
      - vpabsb ymm, ymm
      - vpabsd ymm, ymm
      - vpabsw ymm, ymm
      - vpackssdw ymm, ymm, ymm
      - vpacksswb ymm, ymm, ymm
      - vpackusdw ymm, ymm, ymm
      - vpackuswb ymm, ymm, ymm
      - vpaddb ymm, ymm, ymm
      - vpaddd ymm, ymm, ymm
      - vpaddq ymm, ymm, ymm
      - vpaddsb ymm, ymm, ymm
      - vpaddsw ymm, ymm, ymm
      - vpaddusb ymm, ymm, ymm
      - vpaddusw ymm, ymm, ymm
      - vpaddw ymm, ymm, ymm
      - vpalignr ymm, ymm, ymm, i8
      - vpand ymm, ymm, ymm
      - vpandn ymm, ymm, ymm
      - vpavgb ymm, ymm, ymm
      - vpavgw ymm, ymm, ymm
      - vpblendd ymm, ymm, ymm, i8
      - vpblendw ymm, ymm, ymm, i8
      - vpbroadcastb ymm, xmm
      - vpbroadcastd ymm, xmm
      - vpbroadcastq ymm, xmm
      - vpbroadcastw ymm, xmm
      - vpermilpd ymm, ymm, i8
      - vpermilpd ymm, ymm, ymm
      - vpermilps ymm, ymm, i8
      - vpermilps ymm, ymm, ymm
      - vpmaxsb ymm, ymm, ymm
      - vpmaxsd ymm, ymm, ymm
      - vpmaxsw ymm, ymm, ymm
      - vpmaxub ymm, ymm, ymm
      - vpmaxud ymm, ymm, ymm
      - vpmaxuw ymm, ymm, ymm
      - vpminsb ymm, ymm, ymm
      - vpminsd ymm, ymm, ymm
      - vpminsw ymm, ymm, ymm
      - vpminub ymm, ymm, ymm
      - vpminud ymm, ymm, ymm
      - vpminuw ymm, ymm, ymm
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
      - vpor ymm, ymm, ymm
      - vpshufd ymm, ymm, i8
      - vpshufhw ymm, ymm, i8
      - vpshuflw ymm, ymm, i8
      - vpsignb ymm, ymm, ymm
      - vpsignd ymm, ymm, ymm
      - vpsignw ymm, ymm, ymm
      - vpslld ymm, ymm, i8
      - vpslld ymm, ymm, xmm
      - vpslldq ymm, ymm, i8
      - vpsllq ymm, ymm, i8
      - vpsllq ymm, ymm, xmm
      - vpsllvd ymm, ymm, ymm
      - vpsllvq ymm, ymm, ymm
      - vpsllw ymm, ymm, i8
      - vpsllw ymm, ymm, xmm
      - vpsrad ymm, ymm, i8
      - vpsrad ymm, ymm, xmm
      - vpsravd ymm, ymm, ymm
      - vpsraw ymm, ymm, i8
      - vpsraw ymm, ymm, xmm
      - vpsrld ymm, ymm, i8
      - vpsrld ymm, ymm, xmm
      - vpsrldq ymm, ymm, i8
      - vpsrlq ymm, ymm, i8
      - vpsrlq ymm, ymm, xmm
      - vpsrlvd ymm, ymm, ymm
      - vpsrlvq ymm, ymm, ymm
      - vpsrlw ymm, ymm, i8
      - vpsrlw ymm, ymm, xmm
      - vpunpckhbw ymm, ymm, ymm
      - vpunpckhdq ymm, ymm, ymm
      - vpunpckhqdq ymm, ymm, ymm
      - vpunpckhwd ymm, ymm, ymm
      - vpunpcklbw ymm, ymm, ymm
      - vpunpckldq ymm, ymm, ymm
      - vpunpcklqdq ymm, ymm, ymm
      - vpunpcklwd ymm, ymm, ymm
      - vshufpd ymm, ymm, ymm, i8
      - vshufps ymm, ymm, ymm, i8
      - vunpckhpd ymm, ymm, ymm
      - vunpckhps ymm, ymm, ymm
      - vunpcklpd ymm, ymm, ymm
      - vunpcklps ymm, ymm, ymm
  - compute: 4*vec012
    load: 1*ld01
    latency: 5
    busy: 3.17*serial
    slots: 4
    decoded: 0
    microcode: 4
    throughput: 3.17
    origin: [ports]
    forms:
      - vblendvpd xmm, xmm, m128, xmm
      - vblendvps xmm, xmm, m128, xmm
      - vpblendvb xmm, xmm, m128, xmm
  - compute: 4*vec012
    latency: 5
    busy: 3.23*serial
    slots: 4
    decoded: 0
    microcode: 4
    throughput: 3.23
    origin: [ports]
    forms:
      - vblendvpd xmm, xmm, xmm, xmm
      - vblendvps xmm, xmm, xmm, xmm
      - vpblendvb xmm, xmm, xmm, xmm
  - compute: 8*vec012
    load: 2*ld01
    latency: 5
    latencies: {2 to 1: 6}
    busy: 3.18*serial
    slots: 8
    decoded: 0
    microcode: 8
    throughput: 3.18
    origin: [ports]
    forms:
      - vblendvpd ymm, ymm, m256, ymm
      - vblendvps ymm, ymm, m256, ymm
  - compute: 8*vec012
    latency: 5
    busy: 3.86*serial
    slots: 8
    decoded: 0
    microcode: 8
    throughput: 3.86
    origin: [ports]
    forms:
      - vblendvpd ymm, ymm, ymm, ymm
      - vblendvps ymm, ymm, ymm, ymm
      - vpblendvb ymm, ymm, ymm, ymm
  - load: 1*ld01
    slots: 2
    throughput: 0.5
    origin: [ports]
    forms:
      - vbroadcastf128 ymm, m128
      - vbroadcasti128 ymm, m128
      - vbroadcastsd ymm, m64
      - vbroadcastss ymm, m32
      - vpbroadcastd ymm, m32
      - vpbroadcastq ymm, m64
  - compute: 2*vec0
    load: 1*ld01
    latency: 6
    slots: 2
    throughput: 2
    origin: [ports]
    forms:
      - vcvtdq2pd ymm, m128
      - vcvtph2ps ymm, m128
      - vcvtps2pd ymm, m128
  - compute: 2*vec0
    latency: 6
    slots: 2
    throughput: 2
    origin: [ports]
    forms:
      - vcvtdq2pd ymm, xmm
      - vcvtph2ps ymm, xmm
      - vcvtps2pd ymm, xmm
      - vperm2f128 ymm, ymm, ymm, i8
      - vperm2i128 ymm, ymm, ymm, i8
      - vpermd ymm, ymm, ymm
      - vpermpd ymm, ymm, i8
      - vpermps ymm, ymm, ymm
      - vpermq ymm, ymm, i8
  - compute: 2*vec0
    load: 2*ld01
    latency: 3
    slots: 2
    throughput: 2
    origin: [ports]
    forms:
      - vcvtdq2ps ymm, m256
      - vcvtps2dq ymm, m256
      - vcvttps2dq ymm, m256
      - vpmaddubsw ymm, ymm, m256
      - vpmaddwd ymm, ymm, m256
      - vpmuldq ymm, ymm, m256
      - vpmulhrsw ymm, ymm, m256
      - vpmulhuw ymm, ymm, m256
      - vpmulhw ymm, ymm, m256
      - vpmullw ymm, ymm, m256
      - vpmuludq ymm, ymm, m256
      - vpsadbw ymm, ymm, m256
      - vroundpd ymm, m256, i8
      - vroundps ymm, m256, i8
  - compute: 2*vec0
    latency: 3
    slots: 2
    throughput: 2
    origin: [ports]
    forms:
      - vcvtdq2ps ymm, ymm
      - vcvtps2dq ymm, ymm
      - vcvttps2dq ymm, ymm
      - vpmaddubsw ymm, ymm, ymm
      - vpmaddwd ymm, ymm, ymm
      - vpmuldq ymm, ymm, ymm
      - vpmulhrsw ymm, ymm, ymm
      - vpmulhuw ymm, ymm, ymm
      - vpmulhw ymm, ymm, ymm
      - vpmullw ymm, ymm, ymm
      - vpmuludq ymm, ymm, ymm
      - vpsadbw ymm, ymm, ymm
      - vroundpd ymm, ymm, i8
      - vroundps ymm, ymm, i8
  - compute: 2*vec012
    load: 2*ld01
    latency: 3
    slots: 2
    throughput: 1
    origin: [ports]
    forms:
      - vcvtpd2dq xmm, m256
      - vcvtpd2ps xmm, m256
      - vcvttpd2dq xmm, m256
  - compute: 1*vec0
    latency: 6
    throughput: 1
    origin: [ports]
    forms:
      - vcvtpd2dq xmm, ymm
      - vcvtpd2ps xmm, ymm
      - vcvtps2ph xmm, ymm, i8
      - vcvttpd2dq xmm, ymm
  - compute: 1*vec0
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 3
    throughput: 1
    origin: [ports]
    forms:
      - vcvtps2ph m64, xmm, i8
  - compute: 1*vec0
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 6
    throughput: 1
    origin: [ports]
    forms:
      - vcvtps2ph m128, ymm, i8
  - compute: 1*vec0
    latency: 3
    latencies: {3 to 1: 6}
    throughput: 1
    origin: [ports]
    forms:
      - vcvtsi2sd xmm, xmm, r32
      - vcvtsi2sd xmm, xmm, r64
      - vcvtsi2ss xmm, xmm, r32
      - vcvtsi2ss xmm, xmm, r64
  - compute: 2*vec0
    load: 2*ld01
    latency: 32
    busy: 32*divider
    slots: 2
    throughput: 32
    origin: [ports]
    forms:
      - vdivpd ymm, ymm, m256
  - compute: 2*vec0
    latency: 32
    busy: 32*divider
    slots: 2
    throughput: 32
    origin: [ports]
    forms:
      - vdivpd ymm, ymm, ymm
  - compute: 2*vec0
    load: 2*ld01
    latency: 20
    busy: 20*divider
    slots: 2
    throughput: 20
    origin: [ports]
    forms:
      - vdivps ymm, ymm, m256
  - compute: 2*vec0
    latency: 20
    busy: 20*divider
    slots: 2
    throughput: 20
    origin: [ports]
    forms:
      - vdivps ymm, ymm, ymm
  - compute: 5*vec012
    load: 1*ld01
    latency: 10
    busy: 5.2*serial
    slots: 5
    decoded: 0
    microcode: 5
    throughput: 5.2
    origin: [ports]
    forms:
      - vdppd xmm, xmm, m128, i8
  - compute: 4*vec012
    latency: 10
    busy: 3.2*serial
    slots: 4
    decoded: 0
    microcode: 4
    throughput: 3.2
    origin: [ports]
    forms:
      - vdppd xmm, xmm, xmm, i8
  - compute: 9*vec012
    load: 1*ld01
    latency: 18
    busy: 9.5*serial
    slots: 9
    decoded: 0
    microcode: 9
    throughput: 9.72
    origin: [ports]
    forms:
      - vdpps xmm, xmm, m128, i8
  - compute: 17*vec012
    load: 2*ld01
    latency: 19
    latencies: {3 to 1: 20}
    busy: 9.5*serial
    slots: 17
    decoded: 0
    microcode: 17
    throughput: 9.69
    origin: [ports]
    forms:
      - vdpps ymm, ymm, m256, i8
  - compute: 15*vec012
    latency: 19
    busy: 6.5*serial
    slots: 15
    decoded: 0
    microcode: 15
    throughput: 6.69
    origin: [ports]
    forms:
      - vdpps ymm, ymm, ymm, i8
  - compute: 12*alu0123
    load: 1*ld01
    latency: 51
    busy: 60*serial
    slots: 12
    decoded: 0
    microcode: 12
    throughput: 60.03
    origin: [ports]
    forms:
      - verr m16
  - compute: 12*alu0123
    latency: 51
    busy: 58*serial
    slots: 12
    decoded: 0
    microcode: 12
    throughput: 58.03
    origin: [ports]
    forms:
      - verr r16
  - compute: 523*alu0123
    load: 1*ld01
    latency: 266
    busy: 276.5*serial
    slots: 523
    decoded: 0
    microcode: 523
    throughput: 276.7
    origin: [ports]
    forms:
      - verw m16
  - compute: 523*alu0123
    latency: 266
    busy: 275*serial
    slots: 523
    decoded: 0
    microcode: 523
    throughput: 275.17
    origin: [ports]
    forms:
      - verw r16
  - store_address: 1*sa01
    store_data: 1*sd01
    busy: 1*serial
    throughput: 1
    origin: [ports]
    forms:
      - vextractf128 m128, ymm, i8
      - vextracti128 m128, ymm, i8
  - compute: 1*vec01
    load: 1*ld01
    latency: 6
    throughput: 0.5
    origin: [ports, throughput]
    forms:
      - vfmadd132pd xmm, xmm, m128
      - vfmadd132ps xmm, xmm, m128
      - vfmadd132sd xmm, xmm, m64
      - vfmadd132ss xmm, xmm, m32
      - vfmadd213pd xmm, xmm, m128
      - vfmadd213ps xmm, xmm, m128
      - vfmadd213sd xmm, xmm, m64
      - vfmadd213ss xmm, xmm, m32
      - vfmadd231pd xmm, xmm, m128
      - vfmadd231ps xmm, xmm, m128
      - vfmadd231sd xmm, xmm, m64
      - vfmadd231ss xmm, xmm, m32
      - vfmaddsub132pd xmm, xmm, m128
      - vfmaddsub132ps xmm, xmm, m128
      - vfmaddsub213pd xmm, xmm, m128
      - vfmaddsub213ps xmm, xmm, m128
      - vfmaddsub231pd xmm, xmm, m128
      - vfmaddsub231ps xmm, xmm, m128
      - vfmsub132pd xmm, xmm, m128
      - vfmsub132ps xmm, xmm, m128
      - vfmsub132sd xmm, xmm, m64
      - vfmsub132ss xmm, xmm, m32
      - vfmsub213pd xmm, xmm, m128
      - vfmsub213ps xmm, xmm, m128
      - vfmsub213sd xmm, xmm, m64
      - vfmsub213ss xmm, xmm, m32
      - vfmsub231pd xmm, xmm, m128
      - vfmsub231ps xmm, xmm, m128
      - vfmsub231sd xmm, xmm, m64
      - vfmsub231ss xmm, xmm, m32
      - vfmsubadd132pd xmm, xmm, m128
      - vfmsubadd132ps xmm, xmm, m128
      - vfmsubadd213pd xmm, xmm, m128
      - vfmsubadd213ps xmm, xmm, m128
      - vfmsubadd231pd xmm, xmm, m128
      - vfmsubadd231ps xmm, xmm, m128
      - vfnmadd132pd xmm, xmm, m128
      - vfnmadd132ps xmm, xmm, m128
      - vfnmadd132sd xmm, xmm, m64
      - vfnmadd132ss xmm, xmm, m32
      - vfnmadd213pd xmm, xmm, m128
      - vfnmadd213ps xmm, xmm, m128
      - vfnmadd213sd xmm, xmm, m64
      - vfnmadd213ss xmm, xmm, m32
      - vfnmadd231pd xmm, xmm, m128
      - vfnmadd231ps xmm, xmm, m128
      - vfnmadd231sd xmm, xmm, m64
      - vfnmadd231ss xmm, xmm, m32
      - vfnmsub132pd xmm, xmm, m128
      - vfnmsub132ps xmm, xmm, m128
      - vfnmsub132sd xmm, xmm, m64
      - vfnmsub132ss xmm, xmm, m32
      - vfnmsub213pd xmm, xmm, m128
      - vfnmsub213ps xmm, xmm, m128
      - vfnmsub213sd xmm, xmm, m64
      - vfnmsub213ss xmm, xmm, m32
      - vfnmsub231pd xmm, xmm, m128
      - vfnmsub231ps xmm, xmm, m128
      - vfnmsub231sd xmm, xmm, m64
      - vfnmsub231ss xmm, xmm, m32
  - compute: 1*vec01
    latency: 6
    throughput: 0.5
    origin: [ports, throughput]
    forms:
      - vfmadd132pd xmm, xmm, xmm
      - vfmadd132ps xmm, xmm, xmm
      - vfmadd132sd xmm, xmm, xmm
      - vfmadd132ss xmm, xmm, xmm
      - vfmadd213pd xmm, xmm, xmm
      - vfmadd213ps xmm, xmm, xmm
      - vfmadd213sd xmm, xmm, xmm
      - vfmadd213ss xmm, xmm, xmm
      - vfmadd231pd xmm, xmm, xmm
      - vfmadd231ps xmm, xmm, xmm
      - vfmadd231sd xmm, xmm, xmm
      - vfmadd231ss xmm, xmm, xmm
      - vfmaddsub132pd xmm, xmm, xmm
      - vfmaddsub132ps xmm, xmm, xmm
      - vfmaddsub213pd xmm, xmm, xmm
      - vfmaddsub213ps xmm, xmm, xmm
      - vfmaddsub231pd xmm, xmm, xmm
      - vfmaddsub231ps xmm, xmm, xmm
      - vfmsub132pd xmm, xmm, xmm
      - vfmsub132ps xmm, xmm, xmm
      - vfmsub132sd xmm, xmm, xmm
      - vfmsub132ss xmm, xmm, xmm
      - vfmsub213pd xmm, xmm, xmm
      - vfmsub213ps xmm, xmm, xmm
      - vfmsub213sd xmm, xmm, xmm
      - vfmsub213ss xmm, xmm, xmm
      - vfmsub231pd xmm, xmm, xmm
      - vfmsub231ps xmm, xmm, xmm
      - vfmsub231sd xmm, xmm, xmm
      - vfmsub231ss xmm, xmm, xmm
      - vfmsubadd132pd xmm, xmm, xmm
      - vfmsubadd132ps xmm, xmm, xmm
      - vfmsubadd213pd xmm, xmm, xmm
      - vfmsubadd213ps xmm, xmm, xmm
      - vfmsubadd231pd xmm, xmm, xmm
      - vfmsubadd231ps xmm, xmm, xmm
      - vfnmadd132pd xmm, xmm, xmm
      - vfnmadd132ps xmm, xmm, xmm
      - vfnmadd132sd xmm, xmm, xmm
      - vfnmadd132ss xmm, xmm, xmm
      - vfnmadd213pd xmm, xmm, xmm
      - vfnmadd213ps xmm, xmm, xmm
      - vfnmadd213sd xmm, xmm, xmm
      - vfnmadd213ss xmm, xmm, xmm
      - vfnmadd231pd xmm, xmm, xmm
      - vfnmadd231ps xmm, xmm, xmm
      - vfnmadd231sd xmm, xmm, xmm
      - vfnmadd231ss xmm, xmm, xmm
      - vfnmsub132pd xmm, xmm, xmm
      - vfnmsub132ps xmm, xmm, xmm
      - vfnmsub132sd xmm, xmm, xmm
      - vfnmsub132ss xmm, xmm, xmm
      - vfnmsub213pd xmm, xmm, xmm
      - vfnmsub213ps xmm, xmm, xmm
      - vfnmsub213sd xmm, xmm, xmm
      - vfnmsub213ss xmm, xmm, xmm
      - vfnmsub231pd xmm, xmm, xmm
      - vfnmsub231ps xmm, xmm, xmm
      - vfnmsub231sd xmm, xmm, xmm
      - vfnmsub231ss xmm, xmm, xmm
  - compute: 2*vec01
    load: 2*ld01
    latency: 6
    slots: 2
    throughput: 1
    origin: [ports]
    forms:
      - vfmadd132pd ymm, ymm, m256
      - vfmadd132ps ymm, ymm, m256
      - vfmadd213pd ymm, ymm, m256
      - vfmadd213ps ymm, ymm, m256
      - vfmadd231pd ymm, ymm, m256
      - vfmadd231ps ymm, ymm, m256
      - vfmaddsub132pd ymm, ymm, m256
      - vfmaddsub132ps ymm, ymm, m256
      - vfmaddsub213pd ymm, ymm, m256
      - vfmaddsub213ps ymm, ymm, m256
      - vfmaddsub231pd ymm, ymm, m256
      - vfmaddsub231ps ymm, ymm, m256
      - vfmsub132pd ymm, ymm, m256
      - vfmsub132ps ymm, ymm, m256
      - vfmsub213pd ymm, ymm, m256
      - vfmsub213ps ymm, ymm, m256
      - vfmsub231pd ymm, ymm, m256
      - vfmsub231ps ymm, ymm, m256
      - vfmsubadd132pd ymm, ymm, m256
      - vfmsubadd132ps ymm, ymm, m256
      - vfmsubadd213pd ymm, ymm, m256
      - vfmsubadd213ps ymm, ymm, m256
      - vfmsubadd231pd ymm, ymm, m256
      - vfmsubadd231ps ymm, ymm, m256
      - vfnmadd132pd ymm, ymm, m256
      - vfnmadd132ps ymm, ymm, m256
      - vfnmadd213pd ymm, ymm, m256
      - vfnmadd213ps ymm, ymm, m256
      - vfnmadd231pd ymm, ymm, m256
      - vfnmadd231ps ymm, ymm, m256
      - vfnmsub132pd ymm, ymm, m256
      - vfnmsub132ps ymm, ymm, m256
      - vfnmsub213pd ymm, ymm, m256
      - vfnmsub213ps ymm, ymm, m256
      - vfnmsub231pd ymm, ymm, m256
      - vfnmsub231ps ymm, ymm, m256
  - compute: 2*vec01
    latency: 6
    slots: 2
    throughput: 1
    origin: [ports]
    forms:
      - vfmadd132pd ymm, ymm, ymm
      - vfmadd132ps ymm, ymm, ymm
      - vfmadd213pd ymm, ymm, ymm
      - vfmadd213ps ymm, ymm, ymm
      - vfmadd231pd ymm, ymm, ymm
      - vfmadd231ps ymm, ymm, ymm
      - vfmaddsub132pd ymm, ymm, ymm
      - vfmaddsub132ps ymm, ymm, ymm
      - vfmaddsub213pd ymm, ymm, ymm
      - vfmaddsub213ps ymm, ymm, ymm
      - vfmaddsub231pd ymm, ymm, ymm
      - vfmaddsub231ps ymm, ymm, ymm
      - vfmsub132pd ymm, ymm, ymm
      - vfmsub132ps ymm, ymm, ymm
      - vfmsub213pd ymm, ymm, ymm
      - vfmsub213ps ymm, ymm, ymm
      - vfmsub231pd ymm, ymm, ymm
      - vfmsub231ps ymm, ymm, ymm
      - vfmsubadd132pd ymm, ymm, ymm
      - vfmsubadd132ps ymm, ymm, ymm
      - vfmsubadd213pd ymm, ymm, ymm
      - vfmsubadd213ps ymm, ymm, ymm
      - vfmsubadd231pd ymm, ymm, ymm
      - vfmsubadd231ps ymm, ymm, ymm
      - vfnmadd132pd ymm, ymm, ymm
      - vfnmadd132ps ymm, ymm, ymm
      - vfnmadd213pd ymm, ymm, ymm
      - vfnmadd213ps ymm, ymm, ymm
      - vfnmadd231pd ymm, ymm, ymm
      - vfnmadd231ps ymm, ymm, ymm
      - vfnmsub132pd ymm, ymm, ymm
      - vfnmsub132ps ymm, ymm, ymm
      - vfnmsub213pd ymm, ymm, ymm
      - vfnmsub213ps ymm, ymm, ymm
      - vfnmsub231pd ymm, ymm, ymm
      - vfnmsub231ps ymm, ymm, ymm
  - compute: 37*vec012
    load: 2*ld01
    latency: 10
    latencies: {2 to 1: 14, 3 to 1: 13, 1 to 3: 6, 2 to 3: 1, 3 to 3: 4}
    busy: 28*serial
    slots: 37
    decoded: 0
    microcode: 37
    throughput: 28.17
    origin: [ports]
    forms:
      - vgatherdpd xmm, vm32x, xmm
  - compute: 54*vec012
    load: 4*ld01
    latency: 29
    latencies: {2 to 1: 16, 3 to 1: 27, 1 to 3: 18, 2 to 3: 1, 3 to 3: 19}
    busy: 30*serial
    slots: 54
    decoded: 0
    microcode: 54
    throughput: 30.17
    origin: [ports]
    forms:
      - vgatherdpd ymm, vm32x, ymm
  - compute: 40*vec012
    load: 4*ld01
    latency: 6
    latencies: {1 to 1: 9, 2 to 1: 13, 3 to 1: 8, 2 to 3: 1}
    busy: 24*serial
    slots: 40
    decoded: 0
    microcode: 40
    throughput: 24.17
    origin: [ports]
    forms:
      - vgatherdps xmm, vm32x, xmm
  - compute: 68*vec012
    load: 8*ld01
    latency: 18
    latencies: {1 to 1: 31, 2 to 1: 24, 3 to 1: 32, 2 to 3: 10}
    busy: 30*serial
    slots: 68
    decoded: 0
    microcode: 68
    throughput: 30.17
    origin: [ports]
    forms:
      - vgatherdps ymm, vm32y, ymm
  - compute: 26*vec012
    load: 2*ld01
    latency: 4
    latencies: {1 to 1: 7, 2 to 1: 8, 3 to 1: 10, 2 to 3: 1}
    busy: 21*serial
    slots: 26
    decoded: 0
    microcode: 26
    throughput: 21
    origin: [ports]
    forms:
      - vgatherqpd xmm, vm64x, xmm
  - compute: 40*vec012
    load: 4*ld01
    latency: 13
    latencies: {1 to 1: 21, 2 to 1: 14, 3 to 1: 22, 2 to 3: 5}
    busy: 22*serial
    slots: 40
    decoded: 0
    microcode: 40
    throughput: 22.17
    origin: [ports]
    forms:
      - vgatherqpd ymm, vm64y, ymm
  - compute: 35*vec012
    load: 2*ld01
    latency: 11
    latencies: {2 to 1: 12, 1 to 3: 5, 2 to 3: 1, 3 to 3: 7}
    busy: 31*serial
    slots: 35
    decoded: 0
    microcode: 35
    throughput: 31.17
    origin: [ports]
    forms:
      - vgatherqps xmm, vm64x, xmm
      - vpgatherqd xmm, vm64x, xmm
  - compute: 52*vec012
    load: 4*ld01
    latency: 11
    latencies: {1 to 1: 13, 2 to 1: 16, 1 to 3: 6, 3 to 3: 6}
    busy: 29*serial
    slots: 52
    decoded: 0
    microcode: 52
    throughput: 29.17
    origin: [ports]
    forms:
      - vgatherqps xmm, vm64y, xmm
  - compute: 2*vec0
    load: 2*ld01
    latency: 4
    slots: 2
    throughput: 2
    origin: [ports]
    forms:
      - vgf2p8mulb ymm, ymm, m256
      - vpclmulqdq ymm, ymm, m256, i8
      - vpcmpgtq ymm, ymm, m256
      - vpdpbusd ymm, ymm, m256
      - vpdpbusds ymm, ymm, m256
      - vpdpwssd ymm, ymm, m256
      - vpdpwssds ymm, ymm, m256
  - compute: 2*vec0
    latency: 4
    slots: 2
    throughput: 2
    origin: [ports]
    forms:
      - vgf2p8mulb ymm, ymm, ymm
      - vpclmulqdq ymm, ymm, ymm, i8
      - vpdpbusd ymm, ymm, ymm
      - vpdpbusds ymm, ymm, ymm
      - vpdpwssd ymm, ymm, ymm
      - vpdpwssds ymm, ymm, ymm
  - compute: 5*vec012
    load: 1*ld01
    latency: 7
    latencies: {3 to 1: 5}
    busy: 4.5*serial
    slots: 5
    decoded: 0
    microcode: 5
    throughput: 4.62
    origin: [ports]
    forms:
      - vhaddpd xmm, xmm, m128
      - vhaddps xmm, xmm, m128
      - vhsubpd xmm, xmm, m128
      - vhsubps xmm, xmm, m128
  - compute: 8*vec012
    latency: 7
    busy: 3.16*serial
    slots: 4
    decoded: 0
    microcode: 4
    throughput: 3.16
    origin: [ports]
    forms:
      - vhaddpd xmm, xmm, xmm
      - vhaddps xmm, xmm, xmm
      - vhsubpd xmm, xmm, xmm
      - vhsubps xmm, xmm, xmm
  - compute: 9*vec012
    load: 2*ld01
    latency: 8
    latencies: {3 to 1: 6}
    busy: 4.5*serial
    slots: 9
    decoded: 0
    microcode: 9
    throughput: 4.62
    origin: [ports]
    forms:
      - vhaddpd ymm, ymm, m256
      - vhaddps ymm, ymm, m256
      - vhsubpd ymm, ymm, m256
      - vhsubps ymm, ymm, m256
  - compute: 7*vec012
    latency: 8
    busy: 3.16*serial
    slots: 7
    decoded: 0
    microcode: 7
    throughput: 3.16
    origin: [ports]
    forms:
      - vhaddpd ymm, ymm, ymm
      - vhaddps ymm, ymm, ymm
      - vhsubpd ymm, ymm, ymm
      - vhsubps ymm, ymm, ymm
  - compute: 2*vec012
    load: 1*ld01
    latency: 1
    slots: 2
    throughput: 0.75
    origin: [ports]
    forms:
      - vinsertf128 ymm, ymm, m128, i8
  - compute: 2*vec012
    load: 1*ld01
    latency: 1
    slots: 2
    throughput: 0.67
    origin: [ports]
    forms:
      - vinserti128 ymm, ymm, m128, i8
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
      - vpslld ymm, ymm, m128
      - vpsllq ymm, ymm, m128
      - vpsllw ymm, ymm, m128
      - vpsrad ymm, ymm, m128
      - vpsraw ymm, ymm, m128
      - vpsrld ymm, ymm, m128
      - vpsrlq ymm, ymm, m128
      - vpsrlw ymm, ymm, m128
  - load: 2*ld01
    slots: 2
    throughput: 1
    origin: [ports]
    forms:
      - vlddqu ymm, m256
      - vmovapd ymm, m256
      - vmovaps ymm, m256
      - vmovddup ymm, m256
      - vmovdqa ymm, m256
      - vmovdqu ymm, m256
      - vmovntdqa ymm, m256
      - vmovshdup ymm, m256
      - vmovsldup ymm, m256
      - vmovupd ymm, m256
      - vmovups ymm, m256
  - compute: 5*alu0123
    load: 1*ld01
    latency: 1
    busy: 8*serial
    slots: 5
    decoded: 0
    microcode: 5
    throughput: 7.87
    origin: [ports]
    forms:
      - vldmxcsr m32
  - compute: 1*vec0
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 10
    latencies: {3 to 1: 9}
    throughput: 1
    origin: [ports]
    forms:
      - vmaskmovpd m128, xmm, xmm
      - vmaskmovps m128, xmm, xmm
      - vpmaskmovd m128, xmm, xmm
      - vpmaskmovq m128, xmm, xmm
  - compute: 2*vec0
    store_address: 2*sa01
    store_data: 2*sd01
    latency: 11
    latencies: {3 to 1: 10}
    slots: 2
    throughput: 2
    origin: [ports]
    forms:
      - vmaskmovpd m256, ymm, ymm
      - vmaskmovps m256, ymm, ymm
      - vpmaskmovd m256, ymm, ymm
      - vpmaskmovq m256, ymm, ymm
  - compute: 2*vec0
    load: 2*ld01
    latency: 2
    slots: 2
    throughput: 2
    origin: [ports]
    forms:
      - vmaskmovpd ymm, ymm, m256
      - vmaskmovps ymm, ymm, m256
      - vpmaskmovd ymm, ymm, m256
      - vpmaskmovq ymm, ymm, m256
      - vpshufb ymm, ymm, m256
  - store_address: 2*sa01
    store_data: 2*sd01
    slots: 2
    throughput: 1
    origin: [ports]
    forms:
      - vmovapd m256, ymm
      - vmovaps m256, ymm
      - vmovdqa m256, ymm
      - vmovdqu m256, ymm
      - vmovntdq m256, ymm
      - vmovntpd m256, ymm
      - vmovntps m256, ymm
      - vmovupd m256, ymm
      - vmovups m256, ymm
  - compute: 1*vec012
    load: 1*ld01
    latency: 1
    latencies: {3 to 1: 2}
    throughput: 0.5
    origin: [ports]
    forms:
      - vmovhpd xmm, xmm, m64
      - vmovhps xmm, xmm, m64
      - vmovlpd xmm, xmm, m64
      - vmovlps xmm, xmm, m64
      - vpinsrb xmm, xmm, m8, i8
      - vpinsrd xmm, xmm, m32, i8
      - vpinsrq xmm, xmm, m64, i8
      - vpinsrw xmm, xmm, m16, i8
  - compute: 8*vec012
    load: 1*ld01
    latency: 4
    latencies: {3 to 1: 6}
    busy: 3*serial
    slots: 4
    decoded: 0
    microcode: 4
    throughput: 3.09
    origin: [ports]
    forms:
      - vmpsadbw xmm, xmm, m128, i8
  - compute: 3*vec0
    latency: 4
    slots: 3
    decoded: 0
    microcode: 3
    throughput: 3.15
    origin: [ports]
    forms:
      - vmpsadbw xmm, xmm, xmm, i8
  - compute: 8*vec012
    load: 2*ld01
    latency: 4
    latencies: {3 to 1: 6}
    busy: 3.23*serial
    slots: 8
    decoded: 0
    microcode: 8
    throughput: 3.23
    origin: [ports]
    forms:
      - vmpsadbw ymm, ymm, m256, i8
  - compute: 6*vec012
    latency: 4
    busy: 3.15*serial
    slots: 6
    decoded: 0
    microcode: 6
    throughput: 3.15
    origin: [ports]
    forms:
      - vmpsadbw ymm, ymm, ymm, i8
  - compute: 2*vec01
    load: 2*ld01
    latency: 4
    slots: 2
    throughput: 1
    origin: [ports]
    forms:
      - vmulpd ymm, ymm, m256
      - vmulps ymm, ymm, m256
  - compute: 2*vec01
    latency: 4
    slots: 2
    throughput: 1
    origin: [ports]
    forms:
      - vmulpd ymm, ymm, ymm
      - vmulps ymm, ymm, ymm
  - compute: 8*vec012
    load: 2*ld01
    latency: 5
    latencies: {2 to 1: 6}
    busy: 3.17*serial
    slots: 8
    decoded: 0
    microcode: 8
    throughput: 3.17
    origin: [ports]
    forms:
      - vpblendvb ymm, ymm, m256, ymm
  - compute: 1*vec012
    load: 1*ld01
    latency: 1
    slots: 2
    throughput: 0.5
    origin: [ports]
    forms:
      - vpbroadcastb ymm, m8
      - vpbroadcastw ymm, m16
  - compute: 2*vec012
    latency: 1
    slots: 2
    same_reg: {idiom: true}
    throughput: 0.67
    origin: [ports]
    forms:
      - vpcmpeqb ymm, ymm, ymm
      - vpcmpeqd ymm, ymm, ymm
      - vpcmpeqq ymm, ymm, ymm
      - vpcmpeqw ymm, ymm, ymm
  - compute: 12*vec012
    load: 1*ld01
    latency: 12
    latencies: {2 to rcx: 14, rax to rcx: 17, rdx to rcx: 18, 1 to flags: 13, 2 to flags: 15, rax to flags: 19, rdx to flags: 20}
    busy: 12.5*serial
    slots: 12
    decoded: 0
    microcode: 12
    throughput: 12.6
    origin: [ports]
    forms:
      - vpcmpestri xmm, m128, i8
  - compute: 11*vec012
    load: 1*ld01
    latency: 13
    latencies: {1 to xmm0: 6, 2 to xmm0: 8, rdx to xmm0: 14, 2 to flags: 15, rax to flags: 19, rdx to flags: 20}
    busy: 11*serial
    slots: 11
    decoded: 0
    microcode: 11
    throughput: 10.88
    origin: [ports]
    forms:
      - vpcmpestrm xmm, m128, i8
  - compute: 11*vec012
    latency: 13
    latencies: {1 to xmm0: 6, 2 to xmm0: 8, rdx to xmm0: 14, 2 to flags: 15, rax to flags: 19, rdx to flags: 20}
    busy: 9*serial
    slots: 11
    decoded: 0
    microcode: 11
    throughput: 9.07
    origin: [ports]
    forms:
      - vpcmpestrm xmm, xmm, i8
  - compute: 2*vec012
    latency: 1
    slots: 2
    same_reg: {compute: none, latency: 0, idiom: true}
    throughput: 0.67
    origin: [ports]
    forms:
      - vpcmpgtb ymm, ymm, ymm
      - vpcmpgtd ymm, ymm, ymm
      - vpcmpgtw ymm, ymm, ymm
      - vpsubb ymm, ymm, ymm
      - vpsubd ymm, ymm, ymm
      - vpsubq ymm, ymm, ymm
      - vpsubsb ymm, ymm, ymm
      - vpsubsw ymm, ymm, ymm
      - vpsubusb ymm, ymm, ymm
      - vpsubusw ymm, ymm, ymm
      - vpsubw ymm, ymm, ymm
      - vpxor ymm, ymm, ymm
      - vxorpd ymm, ymm, ymm
      - vxorps ymm, ymm, ymm
  - compute: 2*vec0
    latency: 4
    slots: 2
    same_reg: {compute: none, latency: 0, idiom: true}
    throughput: 2
    origin: [ports]
    forms:
      - vpcmpgtq ymm, ymm, ymm
  - compute: 8*vec012
    load: 1*ld01
    latency: 13
    latencies: {1 to rcx: 12, 2 to flags: 14}
    busy: 12.5*serial
    slots: 8
    decoded: 0
    microcode: 8
    throughput: 12.6
    origin: [ports]
    forms:
      - vpcmpistri xmm, m128, i8
  - compute: 7*vec012
    load: 1*ld01
    latency: 7
    latencies: {1 to flags: 13, 2 to flags: 14}
    busy: 11*serial
    slots: 7
    decoded: 0
    microcode: 7
    throughput: 10.8
    origin: [ports]
    forms:
      - vpcmpistrm xmm, m128, i8
  - compute: 2*vec0
    load: 2*ld01
    latency: 6
    slots: 2
    throughput: 2
    origin: [ports]
    forms:
      - vperm2f128 ymm, ymm, m256, i8
      - vperm2i128 ymm, ymm, m256, i8
      - vpermd ymm, ymm, m256
      - vpermpd ymm, m256, i8
      - vpermps ymm, ymm, m256
      - vpermq ymm, m256, i8
  - compute: 40*vec012
    load: 4*ld01
    latency: 10
    latencies: {2 to 1: 13, 3 to 1: 8, 1 to 3: 6, 2 to 3: 1, 3 to 3: 5}
    busy: 24*serial
    slots: 40
    decoded: 0
    microcode: 40
    throughput: 24.17
    origin: [ports]
    forms:
      - vpgatherdd xmm, vm32x, xmm
  - compute: 68*vec012
    load: 8*ld01
    latency: 18
    latencies: {1 to 1: 30, 2 to 1: 25, 3 to 1: 32, 2 to 3: 10}
    busy: 30*serial
    slots: 68
    decoded: 0
    microcode: 68
    throughput: 30.17
    origin: [ports]
    forms:
      - vpgatherdd ymm, vm32y, ymm
  - compute: 37*vec012
    load: 2*ld01
    latency: 10
    latencies: {2 to 1: 14, 3 to 1: 13, 1 to 3: 6, 2 to 3: 1, 3 to 3: 5}
    busy: 28*serial
    slots: 37
    decoded: 0
    microcode: 37
    throughput: 28.17
    origin: [ports]
    forms:
      - vpgatherdq xmm, vm32x, xmm
  - compute: 54*vec012
    load: 4*ld01
    latency: 28
    latencies: {2 to 1: 16, 3 to 1: 27, 1 to 3: 18, 2 to 3: 1, 3 to 3: 19}
    busy: 30*serial
    slots: 54
    decoded: 0
    microcode: 54
    throughput: 30.17
    origin: [ports]
    forms:
      - vpgatherdq ymm, vm32x, ymm
  - compute: 52*vec012
    load: 4*ld01
    latency: 6
    latencies: {1 to 1: 13, 2 to 1: 16, 3 to 1: 12, 2 to 3: 11}
    busy: 29*serial
    slots: 52
    decoded: 0
    microcode: 52
    throughput: 29.17
    origin: [ports]
    forms:
      - vpgatherqd xmm, vm64y, xmm
  - compute: 26*vec012
    load: 2*ld01
    latency: 7
    latencies: {2 to 1: 8, 3 to 1: 10, 1 to 3: 5, 2 to 3: 1, 3 to 3: 4}
    busy: 21*serial
    slots: 26
    decoded: 0
    microcode: 26
    throughput: 21.03
    origin: [ports]
    forms:
      - vpgatherqq xmm, vm64x, xmm
  - compute: 40*vec012
    load: 4*ld01
    latency: 13
    latencies: {1 to 1: 21, 2 to 1: 15, 3 to 1: 22, 2 to 3: 5}
    busy: 22*serial
    slots: 40
    decoded: 0
    microcode: 40
    throughput: 22.17
    origin: [ports]
    forms:
      - vpgatherqq ymm, vm64y, ymm
  - compute: 16*vec012
    load: 1*ld01
    latency: 2
    latencies: {3 to 1: 3}
    slots: 4
    decoded: 0
    microcode: 4
    throughput: 5.2
    origin: [ports]
    forms:
      - vphaddd xmm, xmm, m128
      - vphsubd xmm, xmm, m128
  - compute: 8*vec012
    load: 2*ld01
    latency: 4
    busy: 5.2*serial
    slots: 8
    decoded: 0
    microcode: 8
    throughput: 5.2
    origin: [ports]
    forms:
      - vphaddd ymm, ymm, m256
  - compute: 6*vec012
    latency: 3
    busy: 3.1*serial
    slots: 6
    decoded: 0
    microcode: 6
    throughput: 3.1
    origin: [ports]
    forms:
      - vphaddd ymm, ymm, ymm
      - vphsubd ymm, ymm, ymm
  - compute: 8*vec012
    load: 1*ld01
    latency: 3
    latencies: {3 to 1: 4}
    busy: 5.5*serial
    slots: 8
    decoded: 0
    microcode: 8
    throughput: 5.63
    origin: [ports]
    forms:
      - vphaddsw xmm, xmm, m128
  - compute: 16*vec012
    load: 2*ld01
    latency: 5
    latencies: {3 to 1: 6}
    slots: 16
    decoded: 0
    microcode: 16
    throughput: 5.6
    origin: [ports]
    forms:
      - vphaddsw ymm, ymm, m256
      - vphaddw ymm, ymm, m256
      - vphsubsw ymm, ymm, m256
      - vphsubw ymm, ymm, m256
  - compute: 14*vec012
    latency: 5
    slots: 14
    decoded: 0
    microcode: 14
    throughput: 4.8
    origin: [ports]
    forms:
      - vphaddsw ymm, ymm, ymm
      - vphaddw ymm, ymm, ymm
      - vphsubsw ymm, ymm, ymm
      - vphsubw ymm, ymm, ymm
  - compute: 8*vec012
    load: 1*ld01
    latency: 3
    latencies: {3 to 1: 4}
    busy: 5.5*serial
    slots: 8
    decoded: 0
    microcode: 8
    throughput: 5.62
    origin: [ports]
    forms:
      - vphaddw xmm, xmm, m128
  - compute: 8*vec012
    load: 2*ld01
    latency: 5
    latencies: {3 to 1: 4}
    busy: 5.2*serial
    slots: 8
    decoded: 0
    microcode: 8
    throughput: 5.2
    origin: [ports]
    forms:
      - vphsubd ymm, ymm, m256
  - compute: 8*vec012
    load: 1*ld01
    latency: 3
    latencies: {3 to 1: 4}
    busy: 5.5*serial
    slots: 8
    decoded: 0
    microcode: 8
    throughput: 5.64
    origin: [ports]
    forms:
      - vphsubsw xmm, xmm, m128
  - compute: 8*vec012
    load: 1*ld01
    latency: 3
    latencies: {3 to 1: 4}
    busy: 5.5*serial
    slots: 8
    decoded: 0
    microcode: 8
    throughput: 5.65
    origin: [ports]
    forms:
      - vphsubw xmm, xmm, m128
  - compute: 1*vec0
    latency: 1
    latencies: {3 to 1: 5}
    throughput: 1
    origin: [ports]
    forms:
      - vpinsrb xmm, xmm, r32, i8
      - vpinsrd xmm, xmm, r32, i8
      - vpinsrq xmm, xmm, r64, i8
      - vpinsrw xmm, xmm, r32, i8
  - compute: 4*vec0
    load: 2*ld01
    latency: 4
    slots: 2
    throughput: 4
    origin: [ports]
    forms:
      - vpmulld ymm, ymm, m256
  - compute: 4*vec0
    latency: 4
    slots: 2
    throughput: 4
    origin: [ports]
    forms:
      - vpmulld ymm, ymm, ymm
  - compute: 2*vec0
    latency: 2
    slots: 2
    throughput: 2
    origin: [ports]
    forms:
      - vpshufb ymm, ymm, ymm
  - compute: 2*vec01
    load: 2*ld01
    latency: 6
    busy: 1.13*serial
    slots: 2
    throughput: 1.13
    origin: [ports]
    forms:
      - vptest ymm, m256
      - vtestpd ymm, m256
      - vtestps ymm, m256
  - compute: 2*vec01
    latency: 6
    slots: 2
    throughput: 1.07
    origin: [ports]
    forms:
      - vptest ymm, ymm
      - vtestpd ymm, ymm
      - vtestps ymm, ymm
  - compute: 4*vec0
    load: 2*ld01
    latency: 5
    slots: 2
    throughput: 4
    origin: [ports]
    forms:
      - vrcpps ymm, m256
      - vrsqrtps ymm, m256
  - compute: 4*vec0
    latency: 5
    slots: 2
    throughput: 4
    origin: [ports]
    forms:
      - vrcpps ymm, ymm
      - vrsqrtps ymm, ymm
  - compute: 2*vec0
    load: 2*ld01
    latency: 47
    busy: 48*divider
    slots: 2
    throughput: 48
    origin: [ports]
    forms:
      - vsqrtpd ymm, m256
  - compute: 2*vec0
    latency: 47
    busy: 48*divider
    slots: 2
    throughput: 48
    origin: [ports]
    forms:
      - vsqrtpd ymm, ymm
  - compute: 2*vec0
    load: 2*ld01
    latency: 24
    busy: 24*divider
    slots: 2
    throughput: 24
    origin: [ports]
    forms:
      - vsqrtps ymm, m256
  - compute: 2*vec0
    latency: 24
    busy: 24*divider
    slots: 2
    throughput: 24
    origin: [ports]
    forms:
      - vsqrtps ymm, ymm
  - compute: 2*alu0123
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 1
    busy: 3.14*serial
    slots: 3
    decoded: 0
    microcode: 3
    throughput: 3.14
    origin: [ports]
    forms:
      - vstmxcsr m32
  - busy: 1*serial
    throughput: 1
    origin: [ports]
    forms:
      - vzeroupper
  - compute: 1980*alu0123
    latency: 1
    busy: 10000*serial
    slots: 4000
    decoded: 0
    microcode: 4000
    throughput: 10000
    origin: [ports, throughput]
    forms:
      - wbinvd
  - compute: 6*alu0123
    latency: 1
    busy: 35*serial
    slots: 6
    decoded: 0
    microcode: 6
    throughput: 35
    origin: derived
    forms:
      - wrfsbase r32
      - wrgsbase r32
  - compute: 6*alu0123
    latency: 1
    busy: 35*serial
    slots: 6
    decoded: 0
    microcode: 6
    throughput: 35
    origin: [ports]
    forms:
      - wrfsbase r64
      - wrgsbase r64
  - compute: 32*alu0123
    latency: 1
    busy: 60*serial
    slots: 32
    decoded: 0
    microcode: 32
    throughput: 60.03
    origin: [ports]
    forms:
      - wrmsr
  - compute: 12*alu0123
    latency: 1
    busy: 88*serial
    slots: 12
    decoded: 0
    microcode: 12
    throughput: 88.15
    origin: [ports]
    forms:
      - wrpkru
  - compute: 4*alu0123
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 1
    latencies: {2 to 1: 2}
    busy: 4.67*serial
    slots: 5
    decoded: 0
    microcode: 5
    throughput: 4.67
    origin: [ports]
    forms:
      - xadd m8, r8
      - xadd m32, r32
      - xadd m64, r64
  - compute: 4*alu0123
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 1
    latencies: {2 to 1: 2}
    busy: 4.5*serial
    slots: 5
    decoded: 0
    microcode: 5
    throughput: 4.62
    origin: [ports]
    forms:
      - xadd m8, r8h
      - xadd m16, r16
  - compute: 3*alu1
    latency: 1
    latencies: {2 to 1: 2, 2 to flags: 2}
    slots: 3
    decoded: 0
    microcode: 3
    throughput: 3.07
    origin: [ports]
    forms:
      - xadd r8, r8
      - xadd r16, r16
      - xadd r32, r32
      - xadd r64, r64
  - compute: 3*alu1
    latency: 1
    latencies: {2 to 1: 2, 2 to flags: 2}
    slots: 3
    decoded: 0
    microcode: 3
    throughput: 3.1
    origin: [ports]
    forms:
      - xadd r8, r8h
      - xadd r8h, r8
  - compute: 3*alu1
    latency: 1
    latencies: {2 to 1: 2, 2 to flags: 2}
    busy: 3.29*serial
    slots: 3
    decoded: 0
    microcode: 3
    throughput: 3.29
    origin: [ports]
    forms:
      - xadd r8h, r8h
  - compute: 4*alu0123
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 12
    latencies: {1 to 1: 1, 2 to 1: 2, 1 to 2: 10}
    busy: 18*serial
    slots: 5
    decoded: 0
    microcode: 5
    throughput: 18
    origin: [ports]
    forms:
      - lock xadd m8, r8
      - lock xadd m8, r8h
      - lock xadd m16, r16
      - lock xadd m32, r32
      - lock xadd m64, r64
  - compute: 4*alu0123
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 1
    latencies: {2 to 1: 2, 1 to 2: 10, 2 to 2: none}
    busy: 18*serial
    slots: 5
    decoded: 0
    microcode: 5
    throughput: 18
    origin: [ports]
    forms:
      - xchg m8, r8
      - xchg m8, r8h
      - xchg m16, r16
      - xchg m32, r32
      - xchg m64, r64
  - compute: 3*alu1
    latency: 2
    latencies: {1 to 1: none, 1 to 2: 1, 2 to 2: none}
    slots: 3
    decoded: 0
    microcode: 3
    throughput: 3.07
    origin: [ports]
    forms:
      - xchg r8, r8
      - xchg r16, r16
      - xchg r32, r32
      - xchg r64, r64
  - compute: 3*alu1
    latency: 2
    latencies: {1 to 1: none, 1 to 2: 1, 2 to 2: none}
    slots: 3
    decoded: 0
    microcode: 3
    throughput: 3.1
    origin: [ports]
    forms:
      - xchg r8, r8h
      - xchg r8h, r8
  - compute: 3*alu1
    latency: 2
    latencies: {1 to 1: none, 1 to 2: 1, 2 to 2: none}
    busy: 3.27*serial
    slots: 3
    decoded: 0
    microcode: 3
    throughput: 3.27
    origin: [ports]
    forms:
      - xchg r8h, r8h
  - compute: 3*alu1
    latency: 1
    latencies: {1 to 1: none, 1 to 2: 2, 2 to 2: none}
    slots: 3
    decoded: 0
    microcode: 3
    throughput: 3.07
    origin: [ports]
    forms:
      - xchg r16, ax
  - compute: 3*alu0123
    latency: 1
    latencies: {1 to 1: none, 1 to 2: 2, 2 to 2: none}
    busy: 3*serial
    slots: 3
    decoded: 0
    microcode: 3
    throughput: 3.07
    origin: [ports]
    forms:
      - xchg r32, eax
      - xchg r64, rax
  - compute: 22*alu0123
    latency: 19
    latencies: {rcx to rax: 40}
    busy: 39.5*serial
    slots: 22
    decoded: 0
    microcode: 22
    throughput: 39.5
    origin: [ports]
    forms:
      - xgetbv
  - compute: 4*alu0123
    latency: 1
    busy: 3.38*serial
    slots: 4
    decoded: 0
    microcode: 4
    throughput: 3.38
    origin: [ports, latency]
    forms:
      - xlatb
  - compute: 243*alu0123
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 1
    busy: 384.5*serial
    slots: 244
    decoded: 0
    microcode: 244
    throughput: 384.6
    origin: derived
    forms:
      - xrstor m
      - xrstor64 m
      - xrstors m
      - xrstors64 m
  - compute: 243*alu0123
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 1
    busy: 384.5*serial
    slots: 244
    decoded: 0
    microcode: 244
    throughput: 384.6
    origin: [ports]
    forms:
      - xsave m
      - xsave64 m
  - compute: 269*alu0123
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 1
    busy: 380*serial
    slots: 270
    decoded: 0
    microcode: 270
    throughput: 379.97
    origin: [ports]
    forms:
      - xsavec m
      - xsavec64 m
  - compute: 242*alu0123
    load: 1*ld01
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 1
    busy: 385*serial
    slots: 243
    decoded: 0
    microcode: 243
    throughput: 385.2
    origin: [ports]
    forms:
      - xsaveopt m
      - xsaveopt64 m
  - compute: 276*alu0123
    store_address: 1*sa01
    store_data: 1*sd01
    latency: 1
    busy: 395.5*serial
    slots: 277
    decoded: 0
    microcode: 277
    throughput: 395.37
    origin: [ports]
    forms:
      - xsaves m
      - xsaves64 m
  - compute: 18*alu0123
    latency: 1
    busy: 27.5*serial
    slots: 18
    decoded: 0
    microcode: 18
    throughput: 27.5
    origin: [ports]
    forms:
      - xsetbv
