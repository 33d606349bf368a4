format: 1
name: zen3
title: AMD Zen 3
checked: "mean error 2.2% on short loops and 3.4% on long ones, simulated"
aliases: [znver3]
extensions: [base, x87, mmx, sse, sse2, sse3, ssse3, sse4.1, sse4.2, popcnt, aes, pclmulqdq, avx,
             xsave, f16c, fsgsbase, rdrand, avx2, fma, bmi1, bmi2, lzcnt, movbe, adx, rdseed,
             clflushopt, xsavec, xsaves, sha, sse4a, clzero, clwb, rdpid, rdpru, pku, shstk,
             vaes, vpclmulqdq]
ports: [alu0, alu1, alu2, alu3, br0, agu0, agu1, agu2, sd0, sd1, fp0, fp1, fp2, fp3, fp4, fp5]
units:
  - {name: divider, kind: divider, port: fp1}
  - {name: integer-divider, kind: divider, port: alu0}
  - {name: serial, kind: serial}

# Sizes from public descriptions. The rules of the op cache, issue, stores and forwarding are
# measured: tests/accuracy/zen3-experiments.csv.
decode: {width: 4, uops: 8, fusions: 2, queue: 72}
microcode: {width: 6, switch_from_decoders: 1, switch_from_cache: 1}
uop_cache: {width: 8, capacity: 4096, window: 64, line_uops: 8, serves_unrolled: true,
            immediates: 6, entry_budget: 19, lookup_entries: 3}
branch: {taken_cycles: 1, taken_ports: alu0|br0, fused_ports: alu03}
rename: {width: 6, gpr_moves: true, vector_moves: true, helper_ports: alu0123, alu_limit: 4,
         memory_limit: 3, fetch_blocks: 2, moves_in_place: true}
scheduler: {size: 96, second_size: 128, second_ports: fp012345, late_binding: true}
retire: {width: 8, buffer: 256}

load: {buffer: 116, latency: 4, indexed_latency: 4, vector_latency: 8, wide_latency: 8,
       vectors_per_cycle: 2, bytes_per_cycle: 64, scaled_latency: 5}
store: {buffer: 64, commits_per_cycle: 1, commit_bytes: 32, split_bytes: 32, merge_bytes: 32,
        pushes_apart: true, partial_penalty: 3}
forwarding: {latency: 6.5, vector_latency: 9, failed_latency: 18, failed_interval: 18,
             renamed_bytes: 4, renames_updates: true, renames_constant_updates: true}

# tools/import writes the rest of this file.
instructions:
  - compute: 1*alu0123
    latency: 1
    throughput: 0.25
    origin: [ports, throughput]
    forms:
      - adc al, 0
      - adc al, i8
      - adc ax, i16
      - adc eax, i32
      - adc r8, 0
      - adc r8, i8
      - adc r8, r8
      - adc r8, r8h
      - adc r8h, 0
      - adc r8h, i8
      - adc r8h, r8
      - adc r8h, r8h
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
      - cdqe
      - cwde
      - mov r8, r8h
      - mov r8h, r8
      - mov r8h, r8h
      - mov r64, i64
      - sbb al, 0
      - sbb al, i8
      - sbb ax, i16
      - sbb eax, i32
      - sbb r8, 0
      - sbb r8, i8
      - sbb r8, r8
      - sbb r8, r8h
      - sbb r8h, 0
      - sbb r8h, i8
      - sbb r8h, r8
      - sbb r8h, r8h
      - sbb r16, 0
      - sbb r16, i8
      - sbb r16, i16
      - sbb r16, r16
      - sbb r32, 0
      - sbb r32, i8
      - sbb r32, i32
      - sbb r64, 0
      - sbb r64, i8
      - sbb r64, i32
      - sbb rax, i32
  - compute: 1*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 1
    throughput: 0.5
    origin: [ports, throughput]
    forms:
      - adc m8, 0
      - adc m8, i8
      - adc m8, r8
      - adc m8, r8h
      - adc m16, 0
      - adc m16, i8
      - adc m16, i16
      - adc m16, r16
      - add m8, r8h
      - add m16, i16
      - and m8, r8h
      - and m16, i16
      - dec m8
      - dec m16
      - inc m8
      - inc m16
      - or m8, r8h
      - or m16, i16
      - sbb m8, 0
      - sbb m8, i8
      - sbb m8, r8
      - sbb m8, r8h
      - sbb m16, 0
      - sbb m16, i8
      - sbb m16, i16
      - sbb m16, r16
      - sub m8, r8h
      - sub m16, i16
      - xor m8, r8h
      - xor m16, i16
      - xor m32, i32
  - compute: 1*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 1
    throughput: 0.5
    origin: [ports]
    forms:
      - adc m32, 0
      - adc m32, i8
      - adc m32, i32
      - adc m32, r32
      - adc m64, 0
      - adc m64, i8
      - adc m64, i32
      - adc m64, r64
      - add m32, i32
      - add m64, i32
      - and m32, i32
      - and m32, r32
      - and m64, i32
      - dec m32
      - dec m64
      - inc m32
      - inc m64
      - or m32, i32
      - or m64, i32
      - sbb m32, 0
      - sbb m32, i8
      - sbb m32, i32
      - sbb m32, r32
      - sbb m64, 0
      - sbb m64, i8
      - sbb m64, i32
      - sbb m64, r64
      - sub m32, i32
      - sub m64, i32
      - xor m64, i32
  - compute: 1*alu0123
    load: 1*agu012
    latency: 1
    throughput: 0.33
    origin: [ports]
    forms:
      - adc r8, m8
      - adc r16, m16
      - adc r32, m32
      - adc r64, m64
      - adcx r32, m32
      - adcx r64, m64
      - add r8, m8
      - add r8h, m8
      - add r16, m16
      - add r32, m32
      - add r64, m64
      - adox r32, m32
      - adox r64, m64
      - and r8, m8
      - and r8h, m8
      - and r16, m16
      - and r32, m32
      - and r64, m64
      - andn r32, r32, m32
      - andn r64, r64, m64
      - cmp m8, i8
      - cmp m8, r8
      - cmp m8, r8h
      - cmp m16, i8
      - cmp m16, i16
      - cmp m16, r16
      - cmp m32, i8
      - cmp m32, i32
      - cmp m32, r32
      - cmp m64, i8
      - cmp m64, i32
      - cmp m64, r64
      - cmp r8, m8
      - cmp r8h, m8
      - cmp r16, m16
      - cmp r32, m32
      - cmp r64, m64
      - lzcnt r16, m16
      - lzcnt r32, m32
      - lzcnt r64, m64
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
      - popcnt r16, m16
      - popcnt r32, m32
      - popcnt r64, m64
      - sbb r8, m8
      - sbb r16, m16
      - sbb r32, m32
      - sbb r64, m64
      - sub r8, m8
      - sub r8h, m8
      - sub r16, m16
      - sub r32, m32
      - sub r64, m64
      - test m8, i8
      - test m8, r8
      - test m8, r8h
      - test m16, i16
      - test m16, r16
      - test m32, i32
      - test m32, r32
      - test m64, i32
      - test m64, r64
      - xor r8, m8
      - xor r8h, m8
      - xor r16, m16
      - xor r32, m32
      - xor r64, m64
  - compute: 1*alu0123
    load: 1*agu012
    latency: 1
    throughput: 0.33
    origin: [ports, throughput]
    forms:
      - adc r8h, m8
      - sbb r8h, m8
  - compute: 1*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 1
    busy: 6.5*serial
    throughput: 6.33
    origin: [ports]
    forms:
      - lock adc m8, 0
      - lock adc m8, i8
      - lock adc m16, 0
      - lock adc m16, i8
      - lock adc m16, r16
      - lock adc m32, 0
      - lock adc m32, i8
      - lock adc m64, 0
      - lock adc m64, i8
      - lock sbb m8, 0
      - lock sbb m8, i8
      - lock sbb m16, 0
      - lock sbb m16, i8
      - lock sbb m16, r16
      - lock sbb m32, 0
      - lock sbb m32, i8
      - lock sbb m64, 0
      - lock sbb m64, i8
  - compute: 1*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 1
    busy: 6.5*serial
    throughput: 6.55
    origin: [ports]
    forms:
      - lock adc m8, r8
      - lock adc m32, r32
      - lock adc m64, r64
      - lock dec m8
      - lock dec m32
      - lock dec m64
      - lock inc m8
      - lock inc m32
      - lock inc m64
      - lock sbb m8, r8
      - lock sbb m32, r32
      - lock sbb m64, r64
  - compute: 1*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 1
    busy: 6*serial
    throughput: 6.18
    origin: [ports]
    forms:
      - lock adc m8, r8h
      - lock sbb m8, r8h
  - compute: 1*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 1
    busy: 6.29*serial
    throughput: 6.29
    origin: [ports]
    forms:
      - lock adc m16, i16
      - lock adc m32, i32
      - lock adc m64, i32
      - lock sbb m16, i16
      - lock sbb m32, i32
      - lock sbb m64, i32
  - compute: 1*alu0123
    latency: 1
    fuses_with: all
    throughput: 0.25
    origin: [ports, throughput]
    forms:
      - add al, i8
      - add ax, i16
      - add eax, i32
      - add r8, r8h
      - add r8h, r8
      - add r8h, r8h
      - add rax, i32
      - and al, i8
      - and ax, i16
      - and eax, i32
      - and r8, r8h
      - and r8h, r8
      - and r8h, r8h
      - and rax, i32
      - or al, i8
      - or ax, i16
      - or eax, i32
      - or r8, r8h
      - or r8h, r8
      - or r8h, r8h
      - or rax, i32
      - sub al, i8
      - sub ax, i16
      - sub eax, i32
      - sub r8, r8h
      - sub r8h, r8
      - sub r8h, r8h
      - sub rax, i32
      - xor al, i8
      - xor ax, i16
      - xor eax, i32
      - xor r8, r8h
      - xor r8h, r8
      - xor r8h, r8h
      - xor rax, i32
  - compute: 1*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 1
    throughput: 0.67
    origin: [ports]
    forms:
      - add m8, i8
      - add m8, r8
      - add m16, i8
      - add m16, r16
      - and m8, i8
      - and m8, r8
      - and m16, i8
      - and m16, r16
      - neg m8
      - neg m16
      - not m8
      - not m16
      - or m8, i8
      - or m8, r8
      - or m16, i8
      - or m16, r16
      - sub m8, i8
      - sub m8, r8
      - sub m16, i8
      - sub m16, r16
      - xor m8, i8
      - xor m8, r8
      - xor m16, i8
      - xor m16, r16
  - compute: 1*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 1
    throughput: 0.56
    origin: [ports]
    forms:
      - add m32, i8
      - add m32, r32
      - add m64, i8
      - add m64, r64
      - and m32, i8
      - and m64, i8
      - and m64, r64
      - neg m32
      - neg m64
      - not m32
      - not m64
      - or m32, i8
      - or m32, r32
      - or m64, i8
      - or m64, r64
      - sub m32, i8
      - sub m32, r32
      - sub m64, i8
      - sub m64, r64
      - xor m32, i8
      - xor m32, r32
      - xor m64, i8
      - xor m64, r64
  - compute: 1*alu0123
    latency: 1
    fuses_with: all
    throughput: 0.25
    origin: [ports]
    forms:
      - add r8, i8
      - add r8, r8
      - add r8h, i8
      - add r16, i8
      - add r16, i16
      - add r16, r16
      - add r32, i8
      - add r32, i32
      - add r32, r32
      - add r64, i8
      - add r64, i32
      - add r64, r64
      - and r8, i8
      - and r8, r8
      - and r8h, i8
      - and r16, i8
      - and r16, i16
      - and r16, r16
      - and r32, i8
      - and r32, i32
      - and r32, r32
      - and r64, i8
      - and r64, i32
      - and r64, r64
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
      - cmp r32, i32
      - cmp r64, i8
      - cmp r64, i32
      - cmp rax, i32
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
      - or r8, i8
      - or r8, r8
      - or r8h, i8
      - or r16, i8
      - or r16, i16
      - or r16, r16
      - or r32, i8
      - or r32, i32
      - or r32, r32
      - or r64, i8
      - or r64, i32
      - or r64, r64
      - sub r8, i8
      - sub r8, r8
      - sub r8h, i8
      - sub r16, i8
      - sub r16, i16
      - sub r16, r16
      - sub r32, i8
      - sub r32, i32
      - sub r64, i8
      - sub r64, i32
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
      - test r32, i32
      - test r32, r32
      - test r64, i32
      - test r64, r64
      - test rax, i32
      - xor r8, i8
      - xor r8, r8
      - xor r8h, i8
      - xor r16, i8
      - xor r16, i16
      - xor r16, r16
      - xor r32, i8
      - xor r32, i32
      - xor r64, i8
      - xor r64, i32
  - compute: 1*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 1
    busy: 7.5*serial
    throughput: 7.48
    origin: [ports]
    forms:
      - lock add m8, i8
      - lock add m8, r8
      - lock add m16, r16
      - lock add m32, i8
      - lock add m32, i32
      - lock add m32, r32
      - lock add m64, i8
      - lock add m64, i32
      - lock add m64, r64
      - lock and m8, i8
      - lock and m8, r8
      - lock and m16, r16
      - lock and m32, i8
      - lock and m32, i32
      - lock and m32, r32
      - lock and m64, i8
      - lock and m64, i32
      - lock and m64, r64
      - lock neg m8
      - lock neg m16
      - lock neg m32
      - lock neg m64
      - lock not m8
      - lock not m16
      - lock not m32
      - lock not m64
      - lock or m8, i8
      - lock or m8, r8
      - lock or m16, r16
      - lock or m32, i8
      - lock or m32, i32
      - lock or m32, r32
      - lock or m64, i8
      - lock or m64, i32
      - lock or m64, r64
      - lock sub m8, i8
      - lock sub m8, r8
      - lock sub m16, r16
      - lock sub m32, i8
      - lock sub m32, i32
      - lock sub m32, r32
      - lock sub m64, i8
      - lock sub m64, i32
      - lock sub m64, r64
      - lock xor m8, i8
      - lock xor m8, r8
      - lock xor m16, r16
      - lock xor m32, i8
      - lock xor m32, i32
      - lock xor m32, r32
      - lock xor m64, i8
      - lock xor m64, i32
      - lock xor m64, r64
  - compute: 1*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 1
    busy: 7.5*serial
    throughput: 7.43
    origin: [ports]
    forms:
      - lock add m8, r8h
      - lock and m8, r8h
      - lock or m8, r8h
      - lock sub m8, r8h
      - lock xor m8, r8h
  - compute: 1*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 1
    busy: 7*serial
    throughput: 7
    origin: [ports]
    forms:
      - lock add m16, i8
      - lock and m16, i8
      - lock or m16, i8
      - lock sub m16, i8
      - lock xor m16, i8
  - compute: 1*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 1
    busy: 7*serial
    throughput: 6.83
    origin: [ports]
    forms:
      - lock add m16, i16
      - lock and m16, i16
      - lock or m16, i16
      - lock sub m16, i16
      - lock xor m16, i16
  - compute: 1*fp23
    load: 1*agu012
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
      - cvtdq2pd xmm, m64
      - cvtdq2ps xmm, m128
      - cvtpd2dq xmm, m128
      - cvtpd2ps xmm, m128
      - cvtpi2ps xmm, m64
      - cvtps2dq xmm, m128
      - cvtps2pd xmm, m64
      - cvttpd2dq xmm, m128
      - cvttps2dq xmm, m128
      - roundpd xmm, m128, i8
      - roundps xmm, m128, i8
      - subpd xmm, m128
      - subps xmm, m128
      - subsd xmm, m64
      - subss xmm, m32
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
      - vcvtdq2pd ymm, m128
      - vcvtdq2ps xmm, m128
      - vcvtdq2ps ymm, m256
      - vcvtpd2dq xmm, m128
      - vcvtpd2ps xmm, m128
      - vcvtph2ps xmm, m64
      - vcvtph2ps ymm, m128
      - vcvtps2dq xmm, m128
      - vcvtps2dq ymm, m256
      - vcvtps2pd xmm, m64
      - vcvtps2pd ymm, m128
      - vcvttpd2dq xmm, m128
      - vcvttps2dq xmm, m128
      - vcvttps2dq ymm, m256
      - vroundpd xmm, m128, i8
      - vroundpd ymm, m256, i8
      - vroundps xmm, m128, i8
      - vroundps ymm, m256, i8
      - vsubpd xmm, xmm, m128
      - vsubpd ymm, ymm, m256
      - vsubps xmm, xmm, m128
      - vsubps ymm, ymm, m256
      - vsubsd xmm, xmm, m64
      - vsubss xmm, xmm, m32
  - compute: 1*fp23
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
      - cvtdq2pd xmm, xmm
      - cvtdq2ps xmm, xmm
      - cvtpd2dq xmm, xmm
      - cvtpd2ps xmm, xmm
      - cvtps2dq xmm, xmm
      - cvtps2pd xmm, xmm
      - cvttpd2dq xmm, xmm
      - cvttps2dq xmm, xmm
      - roundpd xmm, xmm, i8
      - roundps xmm, xmm, i8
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
      - vcvtdq2pd xmm, xmm
      - vcvtdq2ps xmm, xmm
      - vcvtdq2ps ymm, ymm
      - vcvtpd2dq xmm, xmm
      - vcvtpd2ps xmm, xmm
      - vcvtph2ps xmm, xmm
      - vcvtps2dq xmm, xmm
      - vcvtps2dq ymm, ymm
      - vcvtps2pd xmm, xmm
      - vcvtps2ph xmm, xmm, i8
      - vcvttpd2dq xmm, xmm
      - vcvttps2dq xmm, xmm
      - vcvttps2dq ymm, ymm
      - vroundpd xmm, xmm, i8
      - vroundpd ymm, ymm, i8
      - vroundps xmm, xmm, i8
      - vroundps ymm, ymm, i8
      - vsubpd xmm, xmm, xmm
      - vsubpd ymm, ymm, ymm
      - vsubps xmm, xmm, xmm
      - vsubps ymm, ymm, ymm
      - vsubsd xmm, xmm, xmm
      - vsubss xmm, xmm, xmm
  - compute: 1*fp01
    load: 1*agu012
    latency: 4
    throughput: 0.5
    origin: [ports]
    forms:
      - aesdec xmm, m128
      - aesdeclast xmm, m128
      - aesenc xmm, m128
      - aesenclast xmm, m128
      - aesimc xmm, m128
      - aeskeygenassist xmm, m128, i8
      - vaesdec xmm, xmm, m128
      - vaesdec ymm, ymm, m256
      - vaesdeclast xmm, xmm, m128
      - vaesdeclast ymm, ymm, m256
      - vaesenc xmm, xmm, m128
      - vaesenc ymm, ymm, m256
      - vaesenclast xmm, xmm, m128
      - vaesenclast ymm, ymm, m256
      - vaesimc xmm, m128
      - vaeskeygenassist xmm, m128, i8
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
  - compute: 1*fp01
    latency: 4
    throughput: 0.5
    origin: [ports]
    forms:
      - aesdec xmm, xmm
      - aesdeclast xmm, xmm
      - aesenc xmm, xmm
      - aesenclast xmm, xmm
      - aesimc xmm, xmm
      - aeskeygenassist xmm, xmm, i8
      - vaesdec xmm, xmm, xmm
      - vaesdec ymm, ymm, ymm
      - vaesdeclast xmm, xmm, xmm
      - vaesdeclast ymm, ymm, ymm
      - vaesenc xmm, xmm, xmm
      - vaesenc ymm, ymm, ymm
      - vaesenclast xmm, xmm, xmm
      - vaesenclast ymm, ymm, ymm
      - vaesimc xmm, xmm
      - vaeskeygenassist xmm, xmm, i8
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
  - compute: 1*alu0123
    latency: 1
    throughput: 0.25
    origin: [ports]
    forms:
      - andn r32, r32, r32
      - andn r64, r64, r64
      - bswap r32
      - bswap r64
      - emms
      - lea r32, [b+d]
      - lea r32, [b+i*s]
      - lea r32, [b+i]
      - lea r32, [d]
      - lea r32, [i*s+d]
      - lea r32, [i+d]
      - lea r32, [rip+d]
      - lea r64, [b+d]
      - lea r64, [b+i*s]
      - lea r64, [b+i]
      - lea r64, [d]
      - lea r64, [i*s+d]
      - lea r64, [i+d]
      - lea r64, [rip+d]
      - lzcnt r16, r16
      - lzcnt r32, r32
      - lzcnt r64, r64
      - mov r8, i8
      - mov r8, r8
      - mov r8h, i8
      - mov r16, i16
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
      - movzx r32, r8
      - movzx r32, r8h
      - movzx r32, r16
      - movzx r64, r8
      - movzx r64, r16
      - neg r8
      - neg r8h
      - neg r16
      - neg r32
      - neg r64
      - not r8
      - not r8h
      - not r16
      - not r32
      - not r64
      - popcnt r16, r16
      - popcnt r32, r32
      - popcnt r64, r64
      - sahf
      - stc
  - compute: 1*fp0123
    load: 1*agu012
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
      - movlpd xmm, m64
      - movlps xmm, m64
      - orpd xmm, m128
      - orps xmm, m128
      - paddb xmm, m128
      - paddd xmm, m128
      - paddq xmm, m128
      - paddw xmm, m128
      - pand xmm, m128
      - pandn xmm, m128
      - pblendw xmm, m128, i8
      - pcmpeqb xmm, m128
      - pcmpeqd xmm, m128
      - pcmpeqw xmm, m128
      - pcmpgtb xmm, m128
      - pcmpgtd xmm, m128
      - pcmpgtq xmm, m128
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
      - por xmm, m128
      - psubb xmm, m128
      - psubd xmm, m128
      - psubq xmm, m128
      - psubw xmm, m128
      - pxor xmm, m128
      - vandnpd xmm, xmm, m128
      - vandnpd ymm, ymm, m256
      - vandnps xmm, xmm, m128
      - vandnps ymm, ymm, m256
      - vandpd xmm, xmm, m128
      - vandpd ymm, ymm, m256
      - vandps xmm, xmm, m128
      - vandps ymm, ymm, m256
      - vblendpd xmm, xmm, m128, i8
      - vblendpd ymm, ymm, m256, i8
      - vblendps xmm, xmm, m128, i8
      - vblendps ymm, ymm, m256, i8
      - vmaskmovpd xmm, xmm, m128
      - vmaskmovpd ymm, ymm, m256
      - vmaskmovps xmm, xmm, m128
      - vmaskmovps ymm, ymm, m256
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
      - vpblendd xmm, xmm, m128, i8
      - vpblendd ymm, ymm, m256, i8
      - vpblendw xmm, xmm, m128, i8
      - vpblendw ymm, ymm, m256, i8
      - vpbroadcastb xmm, m8
      - vpbroadcastb ymm, m8
      - vpbroadcastw xmm, m16
      - vpbroadcastw ymm, m16
      - vpcmpeqb xmm, xmm, m128
      - vpcmpeqb ymm, ymm, m256
      - vpcmpeqd xmm, xmm, m128
      - vpcmpeqd ymm, ymm, m256
      - vpcmpeqw xmm, xmm, m128
      - vpcmpeqw ymm, ymm, m256
      - vpcmpgtb xmm, xmm, m128
      - vpcmpgtb ymm, ymm, m256
      - vpcmpgtd xmm, xmm, m128
      - vpcmpgtd ymm, ymm, m256
      - vpcmpgtq xmm, xmm, m128
      - vpcmpgtq ymm, ymm, m256
      - vpcmpgtw xmm, xmm, m128
      - vpcmpgtw ymm, ymm, m256
      - vpmaskmovd xmm, xmm, m128
      - vpmaskmovd ymm, ymm, m256
      - vpmaskmovq xmm, xmm, m128
      - vpmaskmovq ymm, ymm, m256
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
      - xorpd xmm, m128
      - xorps xmm, m128
  - compute: 1*fp0123
    latency: 1
    same_reg: {idiom: true}
    throughput: 0.25
    origin: [ports]
    forms:
      - andnpd xmm, xmm
      - andnps xmm, xmm
      - pandn mm, mm
      - pandn xmm, xmm
      - pcmpeqb mm, mm
      - pcmpeqb xmm, xmm
      - pcmpeqd mm, mm
      - pcmpeqd xmm, xmm
      - pcmpeqw mm, mm
      - pcmpeqw xmm, xmm
      - pcmpgtb mm, mm
      - pcmpgtb xmm, xmm
      - pcmpgtd mm, mm
      - pcmpgtd xmm, xmm
      - pcmpgtq xmm, xmm
      - pcmpgtw mm, mm
      - pcmpgtw xmm, xmm
      - psubb mm, mm
      - psubb xmm, xmm
      - psubd mm, mm
      - psubd xmm, xmm
      - psubq mm, mm
      - psubq xmm, xmm
      - psubw mm, mm
      - psubw xmm, xmm
      - pxor mm, mm
      - pxor xmm, xmm
      - vpcmpeqb xmm, xmm, xmm
      - vpcmpeqb ymm, ymm, ymm
      - vpcmpeqd xmm, xmm, xmm
      - vpcmpeqd ymm, ymm, ymm
      - vpcmpeqw xmm, xmm, xmm
      - vpcmpeqw ymm, ymm, ymm
      - xorpd xmm, xmm
      - xorps xmm, xmm
  - compute: 1*fp0123
    latency: 1
    throughput: 0.25
    origin: [ports]
    forms:
      - andpd xmm, xmm
      - andps xmm, xmm
      - blendpd xmm, xmm, i8
      - blendps xmm, xmm, i8
      - movq mm, mm
      - movq xmm, xmm
      - movsd xmm, xmm
      - movss xmm, xmm
      - orpd xmm, xmm
      - orps xmm, xmm
      - paddb mm, mm
      - paddb xmm, xmm
      - paddd mm, mm
      - paddd xmm, xmm
      - paddq mm, mm
      - paddq xmm, xmm
      - paddw mm, mm
      - paddw xmm, xmm
      - pand mm, mm
      - pand xmm, xmm
      - pblendw xmm, xmm, i8
      - pmaxsb xmm, xmm
      - pmaxsd xmm, xmm
      - pmaxsw mm, mm
      - pmaxsw xmm, xmm
      - pmaxub mm, mm
      - pmaxub xmm, xmm
      - pmaxud xmm, xmm
      - pmaxuw xmm, xmm
      - pminsb xmm, xmm
      - pminsd xmm, xmm
      - pminsw mm, mm
      - pminsw xmm, xmm
      - pminub mm, mm
      - pminub xmm, xmm
      - pminud xmm, xmm
      - pminuw xmm, xmm
      - por mm, mm
      - por xmm, xmm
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
      - vpblendd xmm, xmm, xmm, i8
      - vpblendd ymm, ymm, ymm, i8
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
      - vpor xmm, xmm, xmm
      - vpor ymm, ymm, ymm
  - compute: 2*alu0123
    load: 1*agu012
    latency: 1
    slots: 2
    throughput: 0.5
    origin: [ports]
    forms:
      - bextr r32, m32, r32
      - bextr r64, m64, r64
      - bt m16, i8
      - bt m32, i8
      - bt m64, i8
      - bzhi r32, m32, r32
      - bzhi r64, m64, r64
      - rorx r32, m32, i8
      - rorx r64, m64, i8
      - sarx r32, m32, r32
      - sarx r64, m64, r64
      - shlx r32, m32, r32
      - shlx r64, m64, r64
      - shrx r32, m32, r32
      - shrx r64, m64, r64
  - compute: 1*alu12
    latency: 1
    throughput: 0.5
    origin: [ports]
    forms:
      - bextr r32, r32, r32
      - bextr r64, r64, r64
      - bt r16, i8
      - bt r16, r16
      - bt r32, i8
      - bt r32, r32
      - bt r64, i8
      - bt r64, r64
      - bzhi r32, r32, r32
      - bzhi r64, r64, r64
      - cdq
      - cqo
      - rol r8, 0
      - rol r8, 1
      - rol r8, i8
      - rol r8h, 0
      - rol r8h, 1
      - rol r8h, i8
      - rol r16, 0
      - rol r16, 1
      - rol r16, i8
      - rol r32, 0
      - rol r32, 1
      - rol r32, i8
      - rol r64, 0
      - rol r64, 1
      - rol r64, i8
      - ror r8, 0
      - ror r8, 1
      - ror r8, i8
      - ror r8h, 0
      - ror r8h, 1
      - ror r8h, i8
      - ror r16, 0
      - ror r16, 1
      - ror r16, i8
      - ror r32, 0
      - ror r32, 1
      - ror r32, i8
      - ror r64, 0
      - ror r64, 1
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
  - compute: 1*fp01
    load: 1*agu012
    latency: 1
    throughput: 0.5
    origin: [ports]
    forms:
      - blendvpd xmm, m128
      - blendvps xmm, m128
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
      - pavgb mm, m64
      - pavgb xmm, m128
      - pavgw mm, m64
      - pavgw xmm, m128
      - pblendvb xmm, m128
      - pcmpeqq xmm, m128
      - psignb mm, m64
      - psignb xmm, m128
      - psignd mm, m64
      - psignd xmm, m128
      - psignw mm, m64
      - psignw xmm, m128
      - psubsb mm, m64
      - psubsb xmm, m128
      - psubsw mm, m64
      - psubsw xmm, m128
      - psubusb mm, m64
      - psubusb xmm, m128
      - psubusw mm, m64
      - psubusw xmm, m128
      - sha1nexte xmm, m128
      - vblendvpd xmm, xmm, m128, xmm
      - vblendvpd ymm, ymm, m256, ymm
      - vblendvps xmm, xmm, m128, xmm
      - vblendvps ymm, ymm, m256, ymm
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
      - vpblendvb xmm, xmm, m128, xmm
      - vpblendvb ymm, ymm, m256, ymm
      - vpcmpeqq xmm, xmm, m128
      - vpcmpeqq ymm, ymm, m256
      - vpsignb xmm, xmm, m128
      - vpsignb ymm, ymm, m256
      - vpsignd xmm, xmm, m128
      - vpsignd ymm, ymm, m256
      - vpsignw xmm, xmm, m128
      - vpsignw ymm, ymm, m256
      - vpsubsb xmm, xmm, m128
      - vpsubsb ymm, ymm, m256
      - vpsubsw xmm, xmm, m128
      - vpsubsw ymm, ymm, m256
      - vpsubusb xmm, xmm, m128
      - vpsubusb ymm, ymm, m256
      - vpsubusw xmm, xmm, m128
      - vpsubusw ymm, ymm, m256
  - compute: 1*fp01
    latency: 1
    throughput: 0.5
    origin: [ports]
    forms:
      - blendvpd xmm, xmm
      - blendvps xmm, xmm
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
      - pavgb mm, mm
      - pavgb xmm, xmm
      - pavgw mm, mm
      - pavgw xmm, xmm
      - pblendvb xmm, xmm
      - psignb mm, mm
      - psignb xmm, xmm
      - psignd mm, mm
      - psignd xmm, xmm
      - psignw mm, mm
      - psignw xmm, xmm
      - sha1nexte xmm, xmm
      - vblendvpd xmm, xmm, xmm, xmm
      - vblendvpd ymm, ymm, ymm, ymm
      - vblendvps xmm, xmm, xmm, xmm
      - vblendvps ymm, ymm, ymm, ymm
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
      - vpblendvb xmm, xmm, xmm, xmm
      - vpblendvb ymm, ymm, ymm, ymm
      - vpsignb xmm, xmm, xmm
      - vpsignb ymm, ymm, ymm
      - vpsignd xmm, xmm, xmm
      - vpsignd ymm, ymm, ymm
      - vpsignw xmm, xmm, xmm
      - vpsignw ymm, ymm, ymm
      - vpsubsb xmm, xmm, xmm
      - vpsubsb ymm, ymm, ymm
      - vpsubsw xmm, xmm, xmm
      - vpsubsw ymm, ymm, ymm
      - vpsubusb xmm, xmm, xmm
      - vpsubusb ymm, ymm, ymm
      - vpsubusw xmm, xmm, xmm
      - vpsubusw ymm, ymm, ymm
  - compute: 3*alu0123
    load: 1*agu012
    latency: 2
    latencies: {2 to flags: 1}
    busy: 2*serial
    slots: 3
    throughput: 2
    origin: [ports, front_end]
    forms:
      - blsi r32, m32
      - blsi r64, m64
      - blsmsk r32, m32
      - blsmsk r64, m64
      - blsr r32, m32
      - blsr r64, m64
  - compute: 2*alu0123
    latency: 2
    latencies: {2 to flags: 1}
    slots: 2
    throughput: 0.5
    origin: [ports]
    forms:
      - blsi r32, r32
      - blsi r64, r64
      - blsmsk r32, r32
      - blsmsk r64, r64
      - blsr r32, r32
      - blsr r64, r64
  - compute: 8*alu0123
    load: 1*agu012
    latency: 3
    latencies: {1 to 1: 2, 1 to flags: none}
    busy: 4*serial
    slots: 8
    throughput: 4
    origin: [ports, front_end]
    forms:
      - bsf r16, m16
      - bsf r32, m32
      - bsf r64, m64
  - compute: 6*alu0123
    latency: 3
    latencies: {1 to 1: 2, 1 to flags: none}
    busy: 3*serial
    slots: 6
    throughput: 3
    origin: [ports, front_end]
    forms:
      - bsf r16, r16
      - bsf r32, r32
      - bsf r64, r64
  - compute: 8*alu0123
    load: 1*agu012
    latency: 3
    latencies: {2 to 1: 4, 1 to flags: none}
    busy: 5*serial
    slots: 8
    decoded: 0
    microcode: 8
    throughput: 5
    origin: [ports]
    forms:
      - bsr r16, m16
      - bsr r32, m32
      - bsr r64, m64
  - compute: 6*alu0123
    latency: 4
    latencies: {1 to 1: 3, 1 to flags: none}
    busy: 4*serial
    slots: 6
    throughput: 4
    origin: [ports, front_end]
    forms:
      - bsr r16, r16
      - bsr r32, r32
      - bsr r64, r64
  - compute: 1*alu0123
    latency: 1
    throughput: 0.25
    origin: derived
    forms:
      - bswap r16
      - movsx r16, r16
      - movsxd r32, r32
      - movzx r16, r16
  - compute: 7*alu0123
    load: 1*agu012
    latency: 3
    latencies: {2 to flags: 8}
    busy: 3*serial
    slots: 7
    throughput: 3
    origin: [ports, front_end]
    forms:
      - bt m16, r16
      - bt m32, r32
      - bt m64, r64
  - compute: 3*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 2
    latencies: {1 to flags: 1}
    busy: 2*serial
    slots: 4
    throughput: 2
    origin: [ports, front_end]
    forms:
      - btc m16, i8
      - btr m16, i8
      - bts m16, i8
  - compute: 8*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 2
    latencies: {1 to flags: 1, 2 to flags: 8}
    busy: 3*serial
    slots: 9
    decoded: 0
    microcode: 9
    throughput: 3
    origin: [ports]
    forms:
      - btc m16, r16
      - btr m16, r16
      - bts m16, r16
  - compute: 3*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 9
    latencies: {1 to flags: 1}
    busy: 2*serial
    slots: 4
    throughput: 2
    origin: [ports, latency, front_end]
    forms:
      - btc m32, i8
      - btc m64, i8
      - btr m32, i8
      - btr m64, i8
      - bts m32, i8
      - bts m64, i8
  - compute: 8*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 9
    latencies: {2 to 1: 2, 1 to flags: 1, 2 to flags: 8}
    busy: 3*serial
    slots: 9
    decoded: 0
    microcode: 9
    throughput: 3
    origin: [ports, latency]
    forms:
      - btc m32, r32
      - btc m64, r64
      - btr m32, r32
      - btr m64, r64
      - bts m32, r32
      - bts m64, r64
  - compute: 2*alu12
    latency: 2
    latencies: {1 to flags: 1}
    slots: 2
    throughput: 1
    origin: [ports]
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
  - compute: 2*alu12
    latency: 2
    latencies: {any to flags: 1}
    slots: 2
    throughput: 1
    origin: [ports]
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
    forms:
      - lock btc m16, i8
      - lock btr m64, i8
  - compute: 8*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 2
    latencies: {1 to flags: 3, 2 to flags: 8}
    busy: 7.5*serial
    slots: 9
    decoded: 0
    microcode: 9
    throughput: 7.5
    origin: [ports]
    forms:
      - lock btc m16, r16
      - lock btc m64, r64
      - lock btr m16, r16
      - lock btr m32, r32
      - lock bts m16, r16
      - lock bts m32, r32
      - lock bts m64, r64
  - compute: 3*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 2
    latencies: {1 to flags: 8}
    busy: 7.5*serial
    slots: 4
    decoded: 0
    microcode: 4
    throughput: 7.71
    origin: [ports]
    forms:
      - lock btc m32, i8
      - lock bts m32, i8
  - compute: 8*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 2
    latencies: {1 to flags: 3, 2 to flags: 8}
    busy: 7.5*serial
    slots: 9
    decoded: 0
    microcode: 9
    throughput: 7.62
    origin: [ports]
    forms:
      - lock btc m32, r32
  - compute: 3*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 2
    latencies: {1 to flags: 8}
    busy: 7.75*serial
    slots: 4
    decoded: 0
    microcode: 4
    throughput: 7.75
    origin: [ports]
    forms:
      - lock btc m64, i8
      - lock btr m32, i8
  - compute: 3*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 2
    latencies: {1 to flags: 8}
    busy: 7.5*serial
    slots: 4
    decoded: 0
    microcode: 4
    throughput: 7.6
    origin: [ports]
    forms:
      - lock btr m16, i8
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
    forms:
      - lock btr m64, r64
  - compute: 3*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 2
    latencies: {1 to flags: 8}
    busy: 7.5*serial
    slots: 4
    decoded: 0
    microcode: 4
    throughput: 7.7
    origin: [ports]
    forms:
      - lock bts m16, i8
      - lock bts m64, i8
  - compute: 1*alu0|br0
    load: 1*agu012
    store_address: 1*agu012
    store_data: 1*sd01
    latency: 1
    slots: 6
    origin: [ports, front_end]
    forms:
      - call m64
  - compute: 1*alu0|br0
    store_address: 1*agu012
    store_data: 1*sd01
    latency: 1
    slots: 2
    origin: [ports]
    forms:
      - call r64
      - call rel32
  - compute: 1*alu0123
    latency: 1
    busy: 0.33*serial
    throughput: 0.33
    origin: [ports]
    forms:
      - cbw
  - compute: 1*alu0123
    latency: 1
    throughput: 0.18
    origin: [ports]
    forms:
      - clc
  - compute: 1*alu0123
    latency: 1
    busy: 3*serial
    throughput: 3
    origin: [ports]
    forms:
      - cld
  - throughput: 0.17
    origin: derived
    forms:
      - cldemote m8
      - fxch st
  - compute: 1*alu0123
    load: 1*agu012
    latency: 1
    busy: 1.4*serial
    throughput: 1.4
    origin: [ports]
    forms:
      - clflush m8
      - clflushopt m8
      - clwb m8
  - compute: 7*alu0123
    latency: 1
    busy: 9*serial
    slots: 7
    decoded: 0
    microcode: 7
    throughput: 9.18
    origin: [ports]
    forms:
      - cli
  - compute: 11*alu0123
    latency: 1
    busy: 4*serial
    slots: 11
    decoded: 0
    microcode: 11
    throughput: 4
    origin: [ports]
    forms:
      - clts
  - compute: 1*alu0123
    latency: 1
    busy: 2*serial
    throughput: 2
    origin: [ports]
    forms:
      - clzero
      - rdpid r64
  - compute: 1*alu0123
    latency: 1
    busy: 0.52*serial
    throughput: 0.52
    origin: [ports]
    forms:
      - cmc
  - compute: 1*alu03
    load: 1*agu012
    latency: 1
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
  - compute: 1*alu03
    latency: 1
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
      - seta r8
      - seta r8h
      - setae r8
      - setae r8h
      - setb r8
      - setb r8h
      - setbe r8
      - setbe r8h
      - sete r8
      - sete r8h
      - setg r8
      - setg r8h
      - setge r8
      - setge r8h
      - setl r8
      - setl r8h
      - setle r8
      - setle r8h
      - setne r8
      - setne r8h
      - setno r8
      - setno r8h
      - setnp r8
      - setnp r8h
      - setns r8
      - setns r8h
      - seto r8
      - seto r8h
      - setp r8
      - setp r8h
      - sets r8
      - sets r8h
  - compute: 1*alu0123
    latency: 1
    fuses_with: all
    same_reg: {idiom: true}
    throughput: 0.25
    origin: [ports]
    forms:
      - cmp r32, r32
      - cmp r64, r64
  - compute: 1*fp23
    load: 1*agu012
    latency: 1
    throughput: 0.5
    origin: [ports]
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
  - compute: 1*fp23
    latency: 1
    throughput: 0.5
    origin: [ports]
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
  - compute: 6*alu0123
    latency: 1
    latencies: {any to flags: 3}
    busy: 3*serial
    slots: 6
    throughput: 3
    origin: [ports, front_end]
    forms:
      - cmpsb
      - cmpsd
      - cmpsq
      - cmpsw
  - compute: 3*alu0123
    latency: 1
    busy: 19*serial
    slots: 3
    decoded: 0
    microcode: 3
    throughput: 19
    origin: [ports, latency]
    forms:
      - repe cmpsb
      - repne cmpsb
      - repe cmpsd
      - repne cmpsd
      - repe cmpsq
      - repne cmpsq
      - repe cmpsw
      - repne cmpsw
      - rep lodsb
      - repne lodsb
      - rep lodsd
      - repne lodsd
      - rep lodsq
      - repne lodsq
      - rep lodsw
      - repne lodsw
      - rep movsb
      - repne movsb
      - repe scasb
      - repne scasb
      - repe scasd
      - repne scasd
      - repe scasq
      - repne scasq
      - repe scasw
      - repne scasw
      - rep stosb
      - repne stosb
      - rep stosd
      - repne stosd
      - rep stosq
      - repne stosq
      - rep stosw
      - repne stosw
  - compute: 4*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 3
    latencies: {2 to 1: 2, 2 to rax: 2, 2 to flags: none}
    busy: 3*serial
    slots: 5
    throughput: 3
    origin: [ports, front_end]
    forms:
      - cmpxchg m8, r8
      - cmpxchg m8, r8h
  - compute: 5*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 2
    latencies: {2 to rax: none, rax to rax: 3, 2 to flags: none, rax to flags: 1}
    busy: 3*serial
    slots: 6
    throughput: 3
    origin: [ports, front_end]
    forms:
      - cmpxchg m16, r16
  - compute: 5*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 2
    latencies: {1 to 1: 9, 2 to rax: none, rax to rax: 3, 2 to flags: none, rax to flags: 1}
    busy: 3*serial
    slots: 6
    throughput: 3
    origin: [ports, latency, front_end]
    forms:
      - cmpxchg m32, r32
      - cmpxchg m64, r64
  - compute: 3*alu0123
    latency: 3
    latencies: {2 to 1: 2, 2 to rax: 2, 2 to flags: none}
    busy: 2*serial
    slots: 3
    throughput: 2
    origin: [ports, front_end]
    forms:
      - cmpxchg r8, r8
      - cmpxchg r8, r8h
      - cmpxchg r8h, r8
      - cmpxchg r8h, r8h
  - compute: 5*alu0123
    latency: 2
    latencies: {2 to rax: none, 2 to flags: none}
    busy: 3*serial
    slots: 5
    throughput: 3
    origin: [ports, front_end]
    forms:
      - cmpxchg r16, r16
      - cmpxchg r32, r32
      - cmpxchg r64, r64
  - compute: 4*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 3
    latencies: {2 to 1: 2, 2 to rax: 2, 1 to flags: 8, 2 to flags: none}
    busy: 8*serial
    slots: 5
    decoded: 0
    microcode: 5
    throughput: 7.83
    origin: [ports]
    forms:
      - lock cmpxchg m8, r8
  - compute: 4*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 3
    latencies: {2 to 1: 2, 2 to rax: 2, 1 to flags: 8, 2 to flags: none}
    busy: 7.5*serial
    slots: 5
    decoded: 0
    microcode: 5
    throughput: 7.67
    origin: [ports]
    forms:
      - lock cmpxchg m8, r8h
  - compute: 5*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 2
    latencies: {1 to rax: 3, 2 to rax: none, rax to rax: 3, 1 to flags: 8, 2 to flags: none, rax to flags: 1}
    busy: 8*serial
    slots: 6
    decoded: 0
    microcode: 6
    throughput: 7.77
    origin: [ports]
    forms:
      - lock cmpxchg m16, r16
  - compute: 5*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 2
    latencies: {1 to rax: 3, 2 to rax: none, rax to rax: 3, 1 to flags: 8, 2 to flags: none, rax to flags: 1}
    busy: 8*serial
    slots: 6
    decoded: 0
    microcode: 6
    throughput: 7.78
    origin: [ports]
    forms:
      - lock cmpxchg m32, r32
      - lock cmpxchg m64, r64
  - compute: 1*fp01+3*fp0123+2*fp1+2*fp12+3*fp5
    load: 1*agu012
    store_data: 1*sd01
    latency: 13
    latencies: {1 to 1: 8, rdx to 1: 1, rax to 1: 1, rcx to 1: 1, rbx to 1: 1, 1 to rdx: 14, rdx to rdx: 14, rax to rdx: 14, rcx to rdx: 4, rbx to rdx: 4, rcx to rax: 4, rbx to rax: 4, rcx to flags: 2, rbx to flags: 2}
    busy: 10*serial
    slots: 28
    decoded: 0
    microcode: 28
    throughput: 10
    origin: [ports, latency]
    forms:
      - cmpxchg16b m128
  - compute: 1*fp01+3*fp0123+2*fp1+2*fp12+3*fp5
    load: 1*agu012
    store_data: 1*sd01
    latency: 1
    latencies: {1 to rdx: 14, rdx to rdx: 14, rax to rdx: 14, rcx to rdx: 4, rbx to rdx: 4, 1 to rax: 12, rdx to rax: 13, rax to rax: 13, rcx to rax: 4, rbx to rax: 4, 1 to flags: 13, rdx to flags: 13, rax to flags: 13, rcx to flags: 2, rbx to flags: 2}
    busy: 10*serial
    slots: 28
    decoded: 0
    microcode: 28
    throughput: 10
    origin: [ports]
    forms:
      - lock cmpxchg16b m128
  - compute: 18*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 1
    latencies: {1 to 1: 8, 1 to rdx: 5, rdx to rdx: 4, rax to rdx: 3, 1 to rax: 5, rdx to rax: 5, rax to rax: 4, rcx to rax: none, rbx to rax: 2, 1 to flags: 7, rdx to flags: 7, rax to flags: 6, rcx to flags: 2, rbx to flags: none}
    busy: 6*serial
    slots: 19
    decoded: 0
    microcode: 19
    throughput: 6
    origin: [ports, latency]
    forms:
      - cmpxchg8b m64
  - compute: 18*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 1
    latencies: {1 to rdx: 5, rdx to rdx: 4, rax to rdx: 3, 1 to rax: 5, rdx to rax: 5, rax to rax: 4, rcx to rax: none, rbx to rax: 2, 1 to flags: 7, rdx to flags: 7, rax to flags: 6, rcx to flags: 2, rbx to flags: none}
    busy: 7.5*serial
    slots: 19
    decoded: 0
    microcode: 19
    throughput: 7.57
    origin: [ports]
    forms:
      - lock cmpxchg8b m64
  - compute: 3*alu0123+1*fp23+1*fp5
    load: 1*agu012
    latency: 5
    slots: 2
    throughput: 1
    origin: [ports]
    forms:
      - comisd xmm, m64
      - comiss xmm, m32
      - ucomisd xmm, m64
      - ucomiss xmm, m32
      - vcomisd xmm, m64
      - vcomiss xmm, m32
      - vucomisd xmm, m64
      - vucomiss xmm, m32
  - compute: 3*alu0123+1*fp23+1*fp5
    latency: 5
    slots: 2
    throughput: 1
    origin: [ports]
    forms:
      - comisd xmm, xmm
      - comiss xmm, xmm
      - ucomisd xmm, xmm
      - ucomiss xmm, xmm
      - vcomisd xmm, xmm
      - vcomiss xmm, xmm
      - vucomisd xmm, xmm
      - vucomiss xmm, xmm
  - compute: 82*alu0123
    latency: 1
    busy: 129.5*serial
    slots: 82
    decoded: 0
    microcode: 82
    throughput: 129.7
    origin: [ports, latency]
    forms:
      - cpuid
  - compute: 1*alu1
    load: 1*agu012
    latency: 3
    throughput: 1
    origin: [ports]
    forms:
      - crc32 r32, m8
      - crc32 r32, m16
      - crc32 r32, m32
      - crc32 r64, m8
      - crc32 r64, m64
      - imul m8
      - imul r16, m16
      - imul r32, m32
      - imul r32, m32, i8
      - imul r32, m32, i32
      - imul r64, m64
      - imul r64, m64, i8
      - imul r64, m64, i32
      - mul m8
      - pdep r32, r32, m32
      - pdep r64, r64, m64
      - pext r32, r32, m32
      - pext r64, r64, m64
  - compute: 1*alu1
    latency: 3
    throughput: 1
    origin: [ports]
    forms:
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
      - mul r8
      - mul r8h
      - pdep r32, r32, r32
      - pdep r64, r64, r64
      - pext r32, r32, r32
      - pext r64, r64, r64
  - compute: 1*fp12+1*fp23
    load: 1*agu012
    latency: 7
    busy: 0.78*serial
    slots: 2
    throughput: 0.78
    origin: [ports]
    forms:
      - cvtpd2pi mm, m128
  - compute: 1*fp12+1*fp23
    latency: 7
    busy: 0.78*serial
    slots: 2
    throughput: 0.78
    origin: [ports]
    forms:
      - cvtpd2pi mm, xmm
      - cvttpd2pi mm, xmm
  - compute: 1*fp12+1*fp23
    load: 1*agu012
    latency: 5
    busy: 0.75*serial
    slots: 2
    throughput: 0.75
    origin: [ports]
    forms:
      - cvtpi2pd xmm, m64
  - compute: 1*fp12+1*fp23
    latency: 6
    busy: 0.75*serial
    slots: 2
    throughput: 0.75
    origin: [ports]
    forms:
      - cvtpi2pd xmm, mm
  - compute: 1*fp0123+1*fp23
    latency: 3
    latencies: {2 to 1: 6}
    slots: 2
    throughput: 0.5
    origin: [ports]
    forms:
      - cvtpi2ps xmm, mm
  - compute: 1*fp23
    load: 1*agu012
    latency: 6
    throughput: 0.5
    origin: [ports]
    forms:
      - cvtps2pi mm, m64
      - cvttps2pi mm, m64
  - compute: 1*fp23
    latency: 6
    throughput: 0.5
    origin: [ports]
    forms:
      - cvtps2pi mm, xmm
      - cvttps2pi mm, xmm
  - compute: 4*alu0123+1*fp23+1*fp5
    load: 1*agu012
    latency: 7
    slots: 2
    throughput: 1
    origin: [ports]
    forms:
      - cvtsd2si r32, m64
      - cvtsd2si r64, m64
      - cvtss2si r32, m32
      - cvtss2si r64, m32
      - cvttsd2si r32, m64
      - cvttsd2si r64, m64
      - cvttss2si r32, m32
      - cvttss2si r64, m32
      - vcvtsd2si r32, m64
      - vcvtsd2si r64, m64
      - vcvtss2si r32, m32
      - vcvtss2si r64, m32
      - vcvttsd2si r32, m64
      - vcvttsd2si r64, m64
      - vcvttss2si r32, m32
      - vcvttss2si r64, m32
  - compute: 4*alu0123+1*fp23+1*fp5
    latency: 7
    slots: 2
    throughput: 1
    origin: [ports]
    forms:
      - cvtsd2si r32, xmm
      - cvtsd2si r64, xmm
      - cvtss2si r32, xmm
      - cvtss2si r64, xmm
      - cvttsd2si r32, xmm
      - cvttsd2si r64, xmm
      - cvttss2si r32, xmm
      - cvttss2si r64, xmm
      - vcvtsd2si r32, xmm
      - vcvtsd2si r64, xmm
      - vcvtss2si r32, xmm
      - vcvtss2si r64, xmm
      - vcvttsd2si r32, xmm
      - vcvttsd2si r64, xmm
      - vcvttss2si r32, xmm
      - vcvttss2si r64, xmm
  - compute: 1*fp23
    load: 1*agu012
    latency: 3
    latencies: {1 to 1: none}
    throughput: 0.5
    origin: [ports, latency]
    forms:
      - cvtsd2ss xmm, m64
      - cvtsi2sd xmm, m32
      - cvtsi2sd xmm, m64
      - cvtsi2ss xmm, m32
      - cvtsi2ss xmm, m64
      - cvtss2sd xmm, m32
  - compute: 1*fp23
    latency: 3
    latencies: {1 to 1: none}
    throughput: 0.5
    origin: [ports, latency]
    forms:
      - cvtsd2ss xmm, xmm
      - cvtss2sd xmm, xmm
  - compute: 1*alu3+1*fp23
    latency: 7
    latencies: {1 to 1: none}
    slots: 2
    throughput: 1
    origin: [ports, latency]
    forms:
      - cvtsi2sd xmm, r32
      - cvtsi2sd xmm, r64
      - cvtsi2ss xmm, r32
      - cvtsi2ss xmm, r64
  - compute: 1*fp12+1*fp23
    load: 1*agu012
    latency: 7
    busy: 0.8*serial
    slots: 2
    throughput: 0.8
    origin: [ports]
    forms:
      - cvttpd2pi mm, m128
  - compute: 2*alu12
    latency: 2
    slots: 2
    throughput: 1
    origin: [ports]
    forms:
      - cwd
  - compute: 1*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 1
    busy: 6.3*serial
    throughput: 6.3
    origin: [ports]
    forms:
      - lock dec m16
      - lock inc m16
  - compute: 1*alu0
    load: 1*agu012
    latency: 10
    busy: 4*integer-divider
    slots: 3
    throughput: 4
    origin: [ports, front_end]
    forms:
      - div m8
      - idiv m8
  - compute: 1*alu0
    load: 1*agu012
    latency: 11
    latencies: {1 to rax: 9, rax to rax: 9, 1 to rdx: 10, rax to rdx: 10}
    busy: 4*integer-divider
    slots: 3
    throughput: 4
    origin: [ports, front_end]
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
    origin: [ports]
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
    origin: [ports]
    forms:
      - div m64
      - idiv m64
  - compute: 1*alu0
    latency: 10
    busy: 4*integer-divider
    slots: 2
    throughput: 4
    origin: [ports]
    forms:
      - div r8
      - div r8h
      - idiv r8
      - idiv r8h
  - compute: 1*alu0
    latency: 11
    latencies: {1 to rax: 9, rax to rax: 9, 1 to rdx: 10, rax to rdx: 10}
    busy: 4*integer-divider
    slots: 2
    throughput: 4
    origin: [ports]
    forms:
      - div r16
      - idiv r16
  - compute: 1*alu0
    latency: 11
    latencies: {1 to rax: 9, rax to rax: 9, 1 to rdx: 10, rax to rdx: 10}
    busy: 6*integer-divider
    slots: 2
    throughput: 6
    origin: [ports]
    forms:
      - div r32
      - idiv r32
  - compute: 1*alu0
    latency: 11
    latencies: {1 to rax: 9, rax to rax: 9, 1 to rdx: 10, rax to rdx: 10}
    busy: 7*integer-divider
    slots: 2
    throughput: 7
    origin: [ports]
    forms:
      - div r64
      - idiv r64
  - compute: 1*fp01
    load: 1*agu012
    latency: 13
    busy: 4.5*divider
    throughput: 4.5
    origin: [ports]
    forms:
      - divpd xmm, m128
      - divsd xmm, m64
      - vdivpd xmm, xmm, m128
      - vdivpd ymm, ymm, m256
      - vdivsd xmm, xmm, m64
  - compute: 1*fp01
    latency: 13
    busy: 4.5*divider
    throughput: 4.5
    origin: [ports]
    forms:
      - divpd xmm, xmm
      - divsd xmm, xmm
      - vdivpd xmm, xmm, xmm
      - vdivpd ymm, ymm, ymm
      - vdivsd xmm, xmm, xmm
  - compute: 1*fp01
    load: 1*agu012
    latency: 10
    busy: 3.5*divider
    throughput: 3.5
    origin: [ports]
    forms:
      - divps xmm, m128
      - divss xmm, m32
      - vdivps xmm, xmm, m128
      - vdivps ymm, ymm, m256
      - vdivss xmm, xmm, m32
  - compute: 2*fp01
    latency: 10
    busy: 3.5*divider
    throughput: 3.5
    origin: [ports]
    forms:
      - divps xmm, xmm
      - divss xmm, xmm
  - compute: 2*fp0123+1*fp1+1*fp23
    load: 1*agu012
    latency: 10
    latencies: {2 to 1: 9}
    busy: 4*serial
    slots: 5
    throughput: 4
    origin: [ports, front_end]
    forms:
      - dppd xmm, m128, i8
  - compute: 3*fp0123+3*fp1+3*fp23
    latency: 9
    slots: 3
    throughput: 3
    origin: [ports, front_end]
    forms:
      - dppd xmm, xmm, i8
      - vdppd xmm, xmm, xmm, i8
  - compute: 2*fp0123+2*fp1+2*fp23
    load: 1*agu012
    latency: 16
    latencies: {2 to 1: 15}
    busy: 5*serial
    slots: 10
    decoded: 0
    microcode: 10
    throughput: 5
    origin: [ports]
    forms:
      - dpps xmm, m128, i8
  - compute: 1*fp0123+2*fp1+2*fp23
    latency: 15
    busy: 4*serial
    slots: 8
    throughput: 4
    origin: [ports, front_end]
    forms:
      - dpps xmm, xmm, i8
      - vdpps xmm, xmm, xmm, i8
  - throughput: 0.18
    origin: derived
    forms:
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
  - compute: 17*alu0123
    latency: 1
    busy: 22*serial
    slots: 17
    decoded: 0
    microcode: 17
    throughput: 22
    origin: [ports, latency]
    forms:
      - enter i16, i8
  - compute: 1*fp12
    store_address: 1*agu012
    store_data: 1*fp5
    latency: 1
    slots: 2
    throughput: 1
    origin: [ports]
    forms:
      - extractps m32, xmm, i8
      - movhpd m64, xmm
      - movhps m64, xmm
      - pextrd m32, xmm, i8
      - pextrq m64, xmm, i8
      - vextractps m32, xmm, i8
      - vmovhpd m64, xmm
      - vmovhps m64, xmm
      - vpextrd m32, xmm, i8
      - vpextrq m64, xmm, i8
  - compute: 4*alu0123+1*fp12+1*fp5
    latency: 4
    slots: 2
    throughput: 1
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
  - compute: 1*fp01+1*fp0123
    latency: 1
    slots: 2
    throughput: 0.5
    origin: [ports, latency]
    forms:
      - extrq xmm, i8, i8
  - compute: 1*fp01
    latency: 3
    throughput: 0.5
    origin: [ports]
    forms:
      - extrq xmm, xmm
      - insertq xmm, xmm
      - mulpd xmm, xmm
      - mulps xmm, xmm
      - mulsd xmm, xmm
      - mulss xmm, xmm
      - phminposuw xmm, xmm
      - rcpps xmm, xmm
      - rsqrtps xmm, xmm
      - vmulpd xmm, xmm, xmm
      - vmulpd ymm, ymm, ymm
      - vmulps xmm, xmm, xmm
      - vmulps ymm, ymm, ymm
      - vmulsd xmm, xmm, xmm
      - vmulss xmm, xmm, xmm
      - vpermilpd xmm, xmm, xmm
      - vpermilpd ymm, ymm, ymm
      - vpermilps xmm, xmm, xmm
      - vpermilps ymm, ymm, ymm
      - vphminposuw xmm, xmm
      - vrcpps xmm, xmm
      - vrcpps ymm, ymm
      - vrsqrtps xmm, xmm
      - vrsqrtps ymm, ymm
  - compute: 80*fp0123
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
  - compute: 1*fp01
    latency: 1
    throughput: 0.5
    origin: derived
    forms:
      - fabs
      - fchs
      - fcom st
      - fcomp st
      - fcompp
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
      - ftst
      - fucom st
      - fucomp st
      - fucompp
      - fwait
      - fxam
  - compute: 1*fp01
    load: 1*agu012
    latency: 7
    throughput: 0.5
    origin: derived
    forms:
      - fadd m32
      - fadd m64
      - fild m16
      - fild m32
      - fild m64
      - fmul m32
      - fmul m64
      - fsub m32
      - fsub m64
      - fsubr m32
      - fsubr m64
  - compute: 1*fp01
    latency: 7
    throughput: 0.5
    origin: derived
    forms:
      - fadd st, st0
      - fadd st0, st
      - faddp st, st0
      - fmul st, st0
      - fmul st0, st
      - fmulp st, st0
      - fsub st, st0
      - fsub st0, st
      - fsubp st, st0
      - fsubr st, st0
      - fsubr st0, st
      - fsubrp st, st0
  - compute: 30*fp0123
    load: 2*agu012
    latency: 25
    busy: 20*serial
    slots: 32
    decoded: 0
    microcode: 32
    throughput: 20
    origin: derived
    forms:
      - fbld m80
  - compute: 80*fp0123
    store_address: 2*agu012
    store_data: 2*fp5
    latency: 90
    busy: 70*serial
    slots: 82
    decoded: 0
    microcode: 82
    throughput: 70
    origin: derived
    forms:
      - fbstp m80
  - compute: 1*alu0123+2*fp01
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
  - compute: 1*fp01
    load: 1*agu012
    latency: 1
    throughput: 0.5
    origin: derived
    forms:
      - fcom m32
      - fcom m64
      - fcomp m32
      - fcomp m64
  - compute: 2*fp01
    latency: 3
    slots: 2
    throughput: 1
    origin: derived
    forms:
      - fcomi st0, st
      - fcomip st0, st
      - fucomi st0, st
      - fucomip st0, st
  - compute: 1*fp01
    load: 1*agu012
    latency: 15
    busy: 4.5*divider
    throughput: 4.5
    origin: derived
    forms:
      - fdiv m32
      - fdiv m64
      - fdivr m32
      - fdivr m64
  - compute: 1*fp01
    latency: 15
    busy: 4.5*divider
    throughput: 4.5
    origin: derived
    forms:
      - fdiv st, st0
      - fdiv st0, st
      - fdivp st, st0
      - fdivr st, st0
      - fdivr st0, st
      - fdivrp st, st0
  - compute: 2*fp01
    load: 1*agu012
    latency: 7
    latencies: {1 to any: 14}
    slots: 2
    throughput: 1
    origin: derived
    forms:
      - fiadd m16
      - fiadd m32
      - fimul m16
      - fimul m32
      - fisub m16
      - fisub m32
      - fisubr m16
      - fisubr m32
  - compute: 2*fp01
    load: 1*agu012
    latency: 1
    latencies: {1 to any: 8}
    slots: 2
    throughput: 1
    origin: derived
    forms:
      - ficom m16
      - ficom m32
      - ficomp m16
      - ficomp m32
  - compute: 2*fp01
    load: 1*agu012
    latency: 15
    latencies: {1 to any: 22}
    busy: 4.5*divider
    slots: 2
    throughput: 4.5
    origin: derived
    forms:
      - fidiv m16
      - fidiv m32
      - fidivr m16
      - fidivr m32
  - compute: 1*fp01
    store_address: 1*agu012
    store_data: 1*fp5
    latency: 7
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
  - load: 1*agu012
    throughput: 0.33
    origin: derived
    forms:
      - fld m32
      - fld m64
      - prefetchwt1 m8
  - compute: 2*fp01
    load: 2*agu012
    latency: 1
    slots: 4
    decoded: 0
    microcode: 4
    throughput: 1
    origin: derived
    forms:
      - fld m80
  - compute: 2*fp01
    load: 1*agu012
    latency: 7
    slots: 2
    throughput: 1
    origin: derived
    forms:
      - fldcw m16
  - compute: 80*fp0123
    load: 1*agu012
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
  - compute: 2*fp01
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
  - compute: 30*fp0123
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
  - compute: 80*fp0123
    store_address: 1*agu012
    store_data: 1*fp5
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
  - compute: 1*alu0123+1*fp01
    store_address: 1*agu012
    store_data: 1*fp5
    latency: 3
    slots: 3
    decoded: 0
    microcode: 3
    throughput: 1
    origin: derived
    forms:
      - fnstcw m16
      - fnstsw m16
  - compute: 1*alu0123+1*fp01
    latency: 3
    slots: 2
    throughput: 0.5
    origin: derived
    forms:
      - fnstsw ax
  - compute: 17*fp0123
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
  - compute: 1*fp01
    latency: 22
    busy: 8.5*divider
    throughput: 8.5
    origin: derived
    forms:
      - fsqrt
  - store_address: 1*agu012
    store_data: 1*fp5
    throughput: 1
    origin: derived
    forms:
      - fst m32
      - fst m64
      - fstp m32
      - fstp m64
  - compute: 3*alu0123
    store_address: 2*agu012
    store_data: 2*fp5
    latency: 1
    slots: 5
    decoded: 0
    microcode: 5
    throughput: 2
    origin: derived
    forms:
      - fstp m80
  - compute: 8*fp01+7*fp03+6*fp1+36*fp5
    load: 1*agu012
    store_address: 1*agu012
    store_data: 1*sd01
    latency: 1
    busy: 85*serial
    slots: 104
    decoded: 0
    microcode: 104
    throughput: 85
    origin: derived
    forms:
      - fxrstor m
      - fxrstor64 m
  - compute: 8*fp01+7*fp03+6*fp1+36*fp5
    store_address: 1*agu012
    store_data: 1*sd01
    latency: 1
    busy: 85*serial
    slots: 104
    decoded: 0
    microcode: 104
    throughput: 85
    origin: [ports]
    forms:
      - fxsave m
      - fxsave64 m
  - compute: 2*fp1+2*fp12+2*fp23
    load: 1*agu012
    latency: 6
    slots: 4
    throughput: 2
    origin: [ports, front_end]
    forms:
      - haddpd xmm, m128
      - haddps xmm, m128
      - hsubpd xmm, m128
      - hsubps xmm, m128
  - compute: 2*fp1+2*fp12+2*fp23
    latency: 6
    slots: 4
    throughput: 2
    origin: [ports, front_end]
    forms:
      - haddpd xmm, xmm
      - hsubps xmm, xmm
      - vhaddpd xmm, xmm, xmm
      - vhaddps xmm, xmm, xmm
      - vhsubpd xmm, xmm, xmm
      - vhsubps xmm, xmm, xmm
  - compute: 4*fp12+2*fp23
    latency: 6
    slots: 4
    throughput: 2
    origin: [ports, front_end]
    forms:
      - haddps xmm, xmm
      - hsubpd xmm, xmm
  - compute: 4*alu0123+1*alu1
    load: 1*agu012
    latency: 3
    latencies: {any to rdx: 5}
    busy: 2*serial
    slots: 4
    throughput: 2
    origin: [ports, front_end]
    forms:
      - imul m16
      - mul m16
  - compute: 4*alu0123+1*alu1
    load: 1*agu012
    latency: 3
    latencies: {any to rdx: 4}
    slots: 2
    throughput: 1
    origin: [ports]
    forms:
      - imul m32
      - imul m64
      - mul m32
      - mul m64
  - compute: 4*alu0123+1*alu1
    latency: 3
    latencies: {any to rdx: 5}
    busy: 2*serial
    slots: 3
    throughput: 2
    origin: [ports, front_end]
    forms:
      - imul r16
      - mul r16
  - compute: 1*alu1
    load: 1*agu012
    latency: 4
    slots: 2
    throughput: 1
    origin: [ports]
    forms:
      - imul r16, m16, i8
      - imul r16, m16, i16
  - compute: 1*alu1
    latency: 4
    slots: 2
    throughput: 1
    origin: [ports]
    forms:
      - imul r16, r16, i8
      - imul r16, r16, i16
  - compute: 4*alu0123+1*alu1
    latency: 3
    latencies: {any to rdx: 4}
    slots: 2
    throughput: 1
    origin: [ports]
    forms:
      - imul r32
      - imul r64
      - mul r32
      - mul r64
  - compute: 52*alu0123
    latency: 1
    busy: 7489.5*serial
    slots: 52
    decoded: 0
    microcode: 52
    throughput: 7489.67
    origin: [ports, latency]
    forms:
      - in al, dx
  - compute: 52*alu0123
    latency: 1
    busy: 5606*serial
    slots: 52
    decoded: 0
    microcode: 52
    throughput: 5605.82
    origin: [ports]
    forms:
      - in al, i8
  - compute: 52*alu0123
    latency: 1
    busy: 10000*serial
    slots: 52
    decoded: 0
    microcode: 52
    throughput: 10000
    origin: [ports, latency, throughput]
    forms:
      - in ax, dx
      - in eax, dx
  - compute: 52*alu0123
    latency: 1
    busy: 5598.5*serial
    slots: 52
    decoded: 0
    microcode: 52
    throughput: 5598.72
    origin: [ports]
    forms:
      - in ax, i8
  - compute: 52*alu0123
    latency: 1
    busy: 5566*serial
    slots: 52
    decoded: 0
    microcode: 52
    throughput: 5565.98
    origin: [ports]
    forms:
      - in eax, i8
  - compute: 1*alu0123
    latency: 1
    busy: 10*serial
    throughput: 10.03
    origin: derived
    forms:
      - incsspd r32
      - incsspq r64
      - mov sreg, r16
      - mov sreg, r32
      - mov sreg, r64
  - compute: 26*alu0123
    latency: 1
    busy: 9285*serial
    slots: 26
    decoded: 0
    microcode: 26
    throughput: 9284.98
    origin: [ports, latency]
    forms:
      - insb
  - compute: 16*alu0123
    latency: 1
    busy: 28*serial
    slots: 16
    decoded: 0
    microcode: 16
    throughput: 28
    origin: [ports, latency]
    forms:
      - rep insb
      - repne insb
      - rep insd
      - repne insd
      - rep insw
      - repne insw
  - compute: 26*alu0123
    latency: 1
    busy: 10000*serial
    slots: 26
    decoded: 0
    microcode: 26
    throughput: 10000
    origin: [ports, latency, throughput]
    forms:
      - insd
      - insw
  - compute: 1*fp12
    load: 1*agu012
    latency: 1
    throughput: 0.5
    origin: [ports]
    forms:
      - insertps xmm, m32, i8
      - movhpd xmm, m64
      - movhps xmm, m64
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
      - pinsrd xmm, m32, i8
      - pinsrq xmm, m64, i8
      - pinsrw mm, m16, i8
      - pinsrw xmm, m16, i8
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
      - pshufd xmm, m128, i8
      - pshufhw xmm, m128, i8
      - pshuflw xmm, m128, i8
      - pshufw mm, m64, i8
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
      - sha1msg2 xmm, m128
      - shufpd xmm, m128, i8
      - shufps xmm, m128, i8
      - unpckhpd xmm, m128
      - unpckhps xmm, m128
      - unpcklpd xmm, m128
      - unpcklps xmm, m128
      - vinsertps xmm, xmm, m32, i8
      - vmovhpd xmm, xmm, m64
      - vmovhps xmm, xmm, m64
      - vpackssdw xmm, xmm, m128
      - vpackssdw ymm, ymm, m256
      - vpacksswb xmm, xmm, m128
      - vpacksswb ymm, ymm, m256
      - vpackusdw xmm, xmm, m128
      - vpackusdw ymm, ymm, m256
      - vpackuswb xmm, xmm, m128
      - vpackuswb ymm, ymm, m256
      - vpalignr xmm, xmm, m128, i8
      - vpalignr ymm, ymm, m256, i8
      - vpermilpd xmm, m128, i8
      - vpermilpd ymm, m256, i8
      - vpermilps xmm, m128, i8
      - vpermilps ymm, m256, i8
      - vpinsrb xmm, xmm, m8, i8
      - vpinsrd xmm, xmm, m32, i8
      - vpinsrq xmm, xmm, m64, i8
      - vpinsrw xmm, xmm, m16, i8
      - vpmovsxbd xmm, m32
      - vpmovsxbd ymm, m64
      - vpmovsxbq xmm, m16
      - vpmovsxbq ymm, m32
      - vpmovsxbw xmm, m64
      - vpmovsxbw ymm, m128
      - vpmovsxdq xmm, m64
      - vpmovsxdq ymm, m128
      - vpmovsxwd xmm, m64
      - vpmovsxwd ymm, m128
      - vpmovsxwq xmm, m32
      - vpmovsxwq ymm, m64
      - vpmovzxbd xmm, m32
      - vpmovzxbd ymm, m64
      - vpmovzxbq xmm, m16
      - vpmovzxbq ymm, m32
      - vpmovzxbw xmm, m64
      - vpmovzxbw ymm, m128
      - vpmovzxdq xmm, m64
      - vpmovzxdq ymm, m128
      - vpmovzxwd xmm, m64
      - vpmovzxwd ymm, m128
      - vpmovzxwq xmm, m32
      - vpmovzxwq ymm, m64
      - vpshufb xmm, xmm, m128
      - vpshufb ymm, ymm, m256
      - vpshufd xmm, m128, i8
      - vpshufd ymm, m256, i8
      - vpshufhw xmm, m128, i8
      - vpshufhw ymm, m256, i8
      - vpshuflw xmm, m128, i8
      - vpshuflw ymm, m256, i8
      - vpslld xmm, xmm, m128
      - vpslld ymm, ymm, m128
      - vpsllq xmm, xmm, m128
      - vpsllq ymm, ymm, m128
      - vpsllvd xmm, xmm, m128
      - vpsllvd ymm, ymm, m256
      - vpsllvq xmm, xmm, m128
      - vpsllvq ymm, ymm, m256
      - vpsllw xmm, xmm, m128
      - vpsllw ymm, ymm, m128
      - vpsrad xmm, xmm, m128
      - vpsrad ymm, ymm, m128
      - vpsravd xmm, xmm, m128
      - vpsravd ymm, ymm, m256
      - vpsraw xmm, xmm, m128
      - vpsraw ymm, ymm, m128
      - vpsrld xmm, xmm, m128
      - vpsrld ymm, ymm, m128
      - vpsrlq xmm, xmm, m128
      - vpsrlq ymm, ymm, m128
      - vpsrlvd xmm, xmm, m128
      - vpsrlvd ymm, ymm, m256
      - vpsrlvq xmm, xmm, m128
      - vpsrlvq ymm, ymm, m256
      - vpsrlw xmm, xmm, m128
      - vpsrlw ymm, ymm, m128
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
      - vshufpd xmm, xmm, m128, i8
      - vshufpd ymm, ymm, m256, i8
      - vshufps xmm, xmm, m128, i8
      - vshufps ymm, ymm, m256, i8
      - vunpckhpd xmm, xmm, m128
      - vunpckhpd ymm, ymm, m256
      - vunpckhps xmm, xmm, m128
      - vunpckhps ymm, ymm, m256
      - vunpcklpd xmm, xmm, m128
      - vunpcklpd ymm, ymm, m256
      - vunpcklps xmm, xmm, m128
      - vunpcklps ymm, ymm, m256
  - compute: 1*fp12
    latency: 1
    throughput: 0.5
    origin: [ports]
    forms:
      - insertps xmm, xmm, i8
      - movddup xmm, xmm
      - movhlps xmm, xmm
      - movlhps xmm, xmm
      - movshdup xmm, xmm
      - movsldup xmm, xmm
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
      - pshufd xmm, xmm, i8
      - pshufhw xmm, xmm, i8
      - pshuflw xmm, xmm, i8
      - pshufw mm, mm, i8
      - pslld mm, i8
      - pslld mm, mm
      - pslld xmm, i8
      - pslld xmm, xmm
      - pslldq xmm, i8
      - psllq mm, i8
      - psllq mm, mm
      - psllq xmm, i8
      - psllq xmm, xmm
      - psllw mm, i8
      - psllw mm, mm
      - psllw xmm, i8
      - psllw xmm, xmm
      - psrad mm, i8
      - psrad mm, mm
      - psrad xmm, i8
      - psrad xmm, xmm
      - psraw mm, i8
      - psraw mm, mm
      - psraw xmm, i8
      - psraw xmm, xmm
      - psrld mm, i8
      - psrld mm, mm
      - psrld xmm, i8
      - psrld xmm, xmm
      - psrldq xmm, i8
      - psrlq mm, i8
      - psrlq mm, mm
      - psrlq xmm, i8
      - psrlq xmm, xmm
      - psrlw mm, i8
      - psrlw mm, mm
      - psrlw xmm, i8
      - psrlw xmm, xmm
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
      - sha1msg2 xmm, xmm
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
      - vmovshdup xmm, xmm
      - vmovshdup ymm, ymm
      - vmovsldup xmm, xmm
      - vmovsldup ymm, ymm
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
      - vpbroadcastb xmm, xmm
      - vpbroadcastd xmm, xmm
      - vpbroadcastq xmm, xmm
      - vpbroadcastw xmm, xmm
      - vpermilpd xmm, xmm, i8
      - vpermilpd ymm, ymm, i8
      - vpermilps xmm, xmm, i8
      - vpermilps ymm, ymm, i8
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
      - vpslld xmm, xmm, i8
      - vpslld xmm, xmm, xmm
      - vpslld ymm, ymm, i8
      - vpslld ymm, ymm, xmm
      - vpslldq xmm, xmm, i8
      - vpslldq ymm, ymm, i8
      - vpsllq xmm, xmm, i8
      - vpsllq xmm, xmm, xmm
      - vpsllq ymm, ymm, i8
      - vpsllq ymm, ymm, xmm
      - vpsllvd xmm, xmm, xmm
      - vpsllvd ymm, ymm, ymm
      - vpsllvq xmm, xmm, xmm
      - vpsllvq ymm, ymm, ymm
      - vpsllw xmm, xmm, i8
      - vpsllw xmm, xmm, xmm
      - vpsllw ymm, ymm, i8
      - vpsllw ymm, ymm, xmm
      - vpsrad xmm, xmm, i8
      - vpsrad xmm, xmm, xmm
      - vpsrad ymm, ymm, i8
      - vpsrad ymm, ymm, xmm
      - vpsravd xmm, xmm, xmm
      - vpsravd ymm, ymm, ymm
      - vpsraw xmm, xmm, i8
      - vpsraw xmm, xmm, xmm
      - vpsraw ymm, ymm, i8
      - vpsraw ymm, ymm, xmm
      - vpsrld xmm, xmm, i8
      - vpsrld xmm, xmm, xmm
      - vpsrld ymm, ymm, i8
      - vpsrld ymm, ymm, xmm
      - vpsrldq xmm, xmm, i8
      - vpsrldq ymm, ymm, i8
      - vpsrlq xmm, xmm, i8
      - vpsrlq xmm, xmm, xmm
      - vpsrlq ymm, ymm, i8
      - vpsrlq ymm, ymm, xmm
      - vpsrlvd xmm, xmm, xmm
      - vpsrlvd ymm, ymm, ymm
      - vpsrlvq xmm, xmm, xmm
      - vpsrlvq ymm, ymm, ymm
      - vpsrlw xmm, xmm, i8
      - vpsrlw xmm, xmm, xmm
      - vpsrlw ymm, ymm, i8
      - vpsrlw ymm, ymm, xmm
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
  - compute: 1*fp01+1*fp0123
    latency: 3
    slots: 2
    throughput: 0.5
    origin: [ports]
    forms:
      - insertq xmm, xmm, i8, i8
  - compute: 82*alu0123
    latency: 1
    busy: 129.5*serial
    slots: 82
    decoded: 0
    microcode: 82
    throughput: 129.7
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
  - compute: 26*alu0123
    load: 1*agu012
    latency: 1
    busy: 119*serial
    slots: 26
    decoded: 0
    microcode: 26
    throughput: 119
    origin: [ports]
    forms:
      - invlpg m8
  - compute: 1*alu0|br0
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
      - jrcxz rel8
      - js rel8
      - js rel32
      - loop rel8
      - loope rel8
      - loopne rel8
  - compute: 1*alu0|br0
    latency: 1
    origin: derived
    forms:
      - jecxz rel8
  - compute: 1*alu0|br0
    load: 1*agu012
    latency: 1
    origin: [ports]
    forms:
      - jmp m64
  - compute: 1*alu0123
    latency: 1
    busy: 1*serial
    throughput: 1
    origin: [ports]
    forms:
      - lahf
      - sfence
  - compute: 27*alu0123
    load: 1*agu012
    latency: 102
    latencies: {2 to any: 106}
    busy: 117*serial
    slots: 27
    decoded: 0
    microcode: 27
    throughput: 117.1
    origin: [ports]
    forms:
      - lar r16, m16
  - compute: 27*alu0123
    latency: 102
    latencies: {2 to any: 106}
    busy: 116.5*serial
    slots: 27
    decoded: 0
    microcode: 27
    throughput: 116.7
    origin: [ports]
    forms:
      - lar r16, r16
  - compute: 27*alu0123
    load: 1*agu012
    latency: 102
    latencies: {2 to any: 106}
    busy: 118*serial
    slots: 27
    decoded: 0
    microcode: 27
    throughput: 118.03
    origin: [ports]
    forms:
      - lar r32, m16
  - compute: 27*alu0123
    latency: 102
    latencies: {2 to any: 106}
    busy: 116*serial
    slots: 27
    decoded: 0
    microcode: 27
    throughput: 115.9
    origin: [ports]
    forms:
      - lar r32, r32
  - compute: 27*alu0123
    load: 1*agu012
    latency: 102
    latencies: {2 to 1: 106, 2 to flags: 110}
    busy: 118*serial
    slots: 27
    decoded: 0
    microcode: 27
    throughput: 118
    origin: [ports]
    forms:
      - lar r64, m16
  - compute: 27*alu0123
    latency: 102
    latencies: {2 to any: 106}
    busy: 116*serial
    slots: 27
    decoded: 0
    microcode: 27
    throughput: 115.92
    origin: [ports]
    forms:
      - lar r64, r64
  - load: 1*agu012
    throughput: 0.5
    origin: [ports]
    forms:
      - lddqu xmm, m128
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
  - compute: 1*fp01
    load: 1*agu012
    latency: 1
    busy: 1.5*serial
    throughput: 1.5
    origin: [ports]
    forms:
      - ldmxcsr m32
      - vldmxcsr m32
  - compute: 2*alu0123
    latency: 2
    slots: 2
    throughput: 0.5
    origin: [ports]
    forms:
      - lea r16, [b+d]
      - lea r16, [b+i*s]
      - lea r16, [b+i]
      - lea r16, [i*s+d]
      - lea r16, [i+d]
      - lea r32, [b+i*s+d]
      - lea r32, [b+i+d]
      - lea r64, [b+i*s+d]
      - lea r64, [b+i+d]
      - tzcnt r16, r16
      - tzcnt r32, r32
      - tzcnt r64, r64
  - compute: 4*alu0123
    latency: 3
    busy: 2*serial
    slots: 4
    throughput: 2
    origin: [ports, front_end]
    forms:
      - lea r16, [b+i*s+d]
      - lea r16, [b+i+d]
  - compute: 1*alu0123
    latency: 1
    slots: 2
    throughput: 0.33
    origin: [ports]
    forms:
      - lea r16, [b]
  - compute: 2*alu0123
    latency: 1
    slots: 2
    throughput: 0.5
    origin: [ports]
    forms:
      - lea r16, [d]
      - lea r16, [rip+d]
  - compute: 1*alu0123
    latency: 1
    throughput: 0.17
    origin: [ports]
    forms:
      - lea r32, [b]
      - lea r64, [b]
  - compute: 2*alu0123
    load: 1*agu012
    latency: 1
    latencies: {rbp to rbp: 4, stack to rsp: none}
    slots: 2
    throughput: 0.5
    origin: [ports]
    forms:
      - leave
  - compute: 1*alu0123
    latency: 1
    busy: 10*serial
    throughput: 10.03
    origin: [ports]
    forms:
      - lfence
  - compute: 28*alu0123
    load: 1*agu012
    latency: 1
    busy: 72*serial
    slots: 28
    decoded: 0
    microcode: 28
    throughput: 72.2
    origin: [ports]
    forms:
      - lgdt m80
  - compute: 28*alu0123
    load: 1*agu012
    latency: 1
    busy: 72*serial
    slots: 28
    decoded: 0
    microcode: 28
    throughput: 72.25
    origin: [ports]
    forms:
      - lidt m80
  - compute: 57*alu0123
    load: 1*agu012
    latency: 1
    busy: 222.5*serial
    slots: 57
    decoded: 0
    microcode: 57
    throughput: 222.7
    origin: [ports]
    forms:
      - lldt m16
  - compute: 57*alu0123
    latency: 1
    busy: 222.5*serial
    slots: 57
    decoded: 0
    microcode: 57
    throughput: 222.73
    origin: [ports]
    forms:
      - lldt r16
  - compute: 20*alu0123
    load: 1*agu012
    latency: 1
    busy: 6*serial
    slots: 20
    decoded: 0
    microcode: 20
    throughput: 6
    origin: [ports]
    forms:
      - lmsw m16
  - compute: 19*alu0123
    latency: 1
    busy: 6*serial
    slots: 19
    decoded: 0
    microcode: 19
    throughput: 6
    origin: [ports]
    forms:
      - lmsw r16
  - compute: 4*alu0123
    latency: 1
    busy: 3*serial
    slots: 4
    throughput: 3
    origin: [ports, latency, front_end]
    forms:
      - lodsb
      - lodsd
      - lodsq
      - lodsw
  - compute: 12*alu0123
    load: 1*agu012
    latency: 102
    latencies: {2 to 1: 106, 2 to flags: 111}
    busy: 59*serial
    slots: 12
    decoded: 0
    microcode: 12
    throughput: 59
    origin: [ports]
    forms:
      - lsl r16, m16
      - lsl r32, m16
      - lsl r64, m16
  - compute: 27*alu0123
    latency: 102
    latencies: {2 to any: 106}
    busy: 116.5*serial
    slots: 27
    decoded: 0
    microcode: 27
    throughput: 116.73
    origin: [ports]
    forms:
      - lsl r16, r16
  - compute: 27*alu0123
    latency: 102
    latencies: {2 to any: 106}
    busy: 119*serial
    slots: 27
    decoded: 0
    microcode: 27
    throughput: 119
    origin: [ports]
    forms:
      - lsl r32, r32
      - lsl r64, r32
  - compute: 2*fp0123+4*fp1+2*fp12+4*fp5
    latency: 1
    busy: 18*serial
    slots: 75
    decoded: 0
    microcode: 75
    throughput: 18
    origin: [ports]
    forms:
      - maskmovdqu xmm, xmm
      - vmaskmovdqu xmm, xmm
  - compute: 3*fp0123+2*fp1+1*fp12+2*fp5
    latency: 1
    busy: 9*serial
    slots: 40
    decoded: 0
    microcode: 40
    throughput: 9
    origin: [ports]
    forms:
      - maskmovq mm, mm
  - compute: 6*alu0123
    latency: 1
    busy: 62*serial
    slots: 6
    decoded: 0
    microcode: 6
    throughput: 62.09
    origin: [ports]
    forms:
      - mfence
  - compute: 54*alu0123
    latency: 96
    busy: 93*serial
    slots: 54
    decoded: 0
    microcode: 54
    throughput: 93
    origin: [ports]
    forms:
      - mov dr, r64
  - store_address: 1*agu012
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
  - compute: 1*alu0123
    store_address: 1*agu012
    store_data: 1*sd01
    latency: 1
    busy: 1*serial
    slots: 2
    throughput: 1
    origin: [ports]
    forms:
      - mov m16, sreg
  - compute: 2*alu0123
    latency: 1
    busy: 1*serial
    slots: 2
    throughput: 1
    origin: [ports]
    forms:
      - mov r16, sreg
  - load: 1*agu012
    throughput: 0.33
    origin: [ports]
    forms:
      - mov r32, m32
      - mov r64, m64
      - movzx r32, m8
      - movzx r32, m16
      - movzx r64, m8
      - movzx r64, m16
      - prefetch m8
      - prefetchnta m8
      - prefetcht0 m8
      - prefetcht1 m8
      - prefetcht2 m8
      - prefetchw m8
  - compute: 1*alu0123
    latency: 1
    eliminable: true
    throughput: 0.17
    origin: [ports]
    forms:
      - mov r32, r32
      - mov r64, r64
  - compute: 1*alu0123
    latency: 1
    busy: 1*serial
    throughput: 1
    origin: [ports, latency]
    forms:
      - mov r32, sreg
      - mov r64, sreg
  - compute: 20*alu0123
    latency: 1
    busy: 6*serial
    slots: 20
    decoded: 0
    microcode: 20
    throughput: 6
    origin: [ports, latency]
    forms:
      - mov r64, cr
  - compute: 33*alu0123
    latency: 47
    busy: 41*serial
    slots: 33
    decoded: 0
    microcode: 33
    throughput: 41
    origin: [ports]
    forms:
      - mov r64, dr
  - compute: 1*alu0123
    load: 1*agu012
    latency: 1
    busy: 10*serial
    throughput: 10.03
    origin: derived
    forms:
      - mov sreg, m16
      - pop sreg
  - store_address: 1*agu012
    store_data: 1*fp5
    throughput: 1
    origin: [ports]
    forms:
      - movapd m128, xmm
      - movaps m128, xmm
      - movd m32, mm
      - movd m32, xmm
      - movdqa m128, xmm
      - movdqu m128, xmm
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
  - compute: 1*fp0123
    latency: 1
    eliminable: true
    throughput: 0.17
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
  - compute: 1*alu0123
    store_address: 1*agu012
    store_data: 1*sd01
    latency: 1
    busy: 0.56*serial
    slots: 2
    throughput: 0.56
    origin: [ports]
    forms:
      - movbe m16, r16
      - movbe m32, r32
      - movbe m64, r64
  - load: 1*agu012
    busy: 0.5*serial
    throughput: 0.5
    origin: [ports]
    forms:
      - movd mm, m32
      - movq mm, m64
  - compute: 1*alu3+1*fp0123
    latency: 4
    slots: 2
    throughput: 1
    origin: [ports]
    forms:
      - movd mm, r32
      - movq mm, r64
  - compute: 4*alu0123+1*fp5
    latency: 4
    throughput: 1
    origin: [ports]
    forms:
      - movd r32, mm
      - movq r64, mm
      - pmovmskb r32, mm
  - compute: 4*alu0123+1*fp5
    latency: 3
    throughput: 1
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
  - compute: 1*alu3
    latency: 3
    throughput: 1
    origin: [ports]
    forms:
      - movd xmm, r32
      - movq xmm, r64
      - vmovd xmm, r32
      - vmovq xmm, r64
  - compute: 1*fp0123
    latency: 2
    throughput: 0.25
    origin: [ports]
    forms:
      - movdq2q mm, xmm
  - store_address: 1*agu012
    store_data: 1*sd01
    busy: 1*serial
    throughput: 1
    origin: [ports]
    forms:
      - movnti m32, r32
      - movnti m64, r64
  - compute: 1*fp0123
    store_address: 1*agu012
    store_data: 1*fp5
    latency: 795
    throughput: 1
    origin: [ports]
    forms:
      - movntsd m64, xmm
  - compute: 1*fp0123
    store_address: 1*agu012
    store_data: 1*fp5
    latency: 791
    throughput: 1
    origin: [ports]
    forms:
      - movntss m32, xmm
  - compute: 2*fp0123
    latency: 2
    slots: 2
    throughput: 0.5
    origin: [ports]
    forms:
      - movq2dq xmm, mm
  - compute: 5*alu0123
    latency: 1
    busy: 3*serial
    slots: 5
    throughput: 3
    origin: [ports, latency, front_end]
    forms:
      - movsb
      - movsd
      - movsq
      - movsw
  - compute: 36*alu0123
    latency: 1
    busy: 19*serial
    slots: 36
    decoded: 0
    microcode: 36
    throughput: 19
    origin: [ports, latency]
    forms:
      - rep movsd
      - repne movsd
      - rep movsq
      - repne movsq
      - rep movsw
      - repne movsw
  - compute: 1*alu0123
    load: 1*agu012
    latency: 1
    throughput: 0.33
    origin: derived
    forms:
      - movsx r16, m16
      - movzx r16, m16
  - load: 1*agu012
    latency: 1
    throughput: 0.33
    origin: [ports]
    forms:
      - movsx r32, m8
      - movsx r32, m16
      - movsx r64, m8
      - movsx r64, m16
      - movsxd r64, m32
  - load: 1*agu012
    latency: 1
    throughput: 0.33
    origin: derived
    forms:
      - movsxd r32, m32
  - compute: 2*fp03+2*fp1+2*fp12+2*fp23
    load: 1*agu012
    latency: 4
    busy: 3*serial
    slots: 6
    throughput: 3
    origin: [ports, front_end]
    forms:
      - mpsadbw xmm, m128, i8
  - compute: 2*fp03+2*fp1+2*fp12+2*fp23
    latency: 4
    slots: 4
    throughput: 2
    origin: [ports, front_end]
    forms:
      - mpsadbw xmm, xmm, i8
      - vmpsadbw xmm, xmm, xmm, i8
  - compute: 1*fp01
    load: 1*agu012
    latency: 3
    throughput: 0.5
    origin: [ports]
    forms:
      - mulpd xmm, m128
      - mulps xmm, m128
      - mulsd xmm, m64
      - mulss xmm, m32
      - phminposuw xmm, m128
      - rcpps xmm, m128
      - rsqrtps xmm, m128
      - vmulpd xmm, xmm, m128
      - vmulpd ymm, ymm, m256
      - vmulps xmm, xmm, m128
      - vmulps ymm, ymm, m256
      - vmulsd xmm, xmm, m64
      - vmulss xmm, xmm, m32
      - vpermilpd xmm, xmm, m128
      - vpermilpd ymm, ymm, m256
      - vpermilps xmm, xmm, m128
      - vpermilps ymm, ymm, m256
      - vphminposuw xmm, m128
      - vrcpps xmm, m128
      - vrcpps ymm, m256
      - vrsqrtps xmm, m128
      - vrsqrtps ymm, m256
  - compute: 4*alu0123+1*alu1
    load: 1*agu012
    latency: 4
    latencies: {any to 2: 3}
    slots: 2
    throughput: 1
    origin: [ports]
    forms:
      - mulx r32, r32, m32
      - mulx r64, r64, m64
  - compute: 4*alu0123+1*alu1
    latency: 4
    latencies: {any to 2: 3}
    slots: 2
    throughput: 1
    origin: [ports]
    forms:
      - mulx r32, r32, r32
      - mulx r64, r64, r64
  - throughput: 0.18
    origin: [ports]
    forms:
      - nop
  - throughput: 0.17
    origin: [ports]
    forms:
      - nop m16
      - nop m32
      - nop m64
      - nop r16
      - nop r32
      - nop r64
      - vzeroupper
  - compute: 51*alu0123
    latency: 1
    busy: 9465.5*serial
    slots: 51
    decoded: 0
    microcode: 51
    throughput: 9465.3
    origin: [ports]
    forms:
      - out dx, al
  - compute: 51*alu0123
    latency: 1
    busy: 10000*serial
    slots: 51
    decoded: 0
    microcode: 51
    throughput: 10000
    origin: [ports, throughput]
    forms:
      - out dx, ax
      - out dx, eax
  - compute: 51*alu0123
    latency: 1
    busy: 7626*serial
    slots: 51
    decoded: 0
    microcode: 51
    throughput: 7625.97
    origin: [ports]
    forms:
      - out i8, al
  - compute: 51*alu0123
    latency: 1
    busy: 7608*serial
    slots: 51
    decoded: 0
    microcode: 51
    throughput: 7608.07
    origin: [ports]
    forms:
      - out i8, ax
  - compute: 51*alu0123
    latency: 1
    busy: 7646*serial
    slots: 51
    decoded: 0
    microcode: 51
    throughput: 7645.92
    origin: [ports]
    forms:
      - out i8, eax
  - compute: 30*alu0123
    latency: 1
    busy: 9421.5*serial
    slots: 30
    decoded: 0
    microcode: 30
    throughput: 9421.4
    origin: [ports, latency]
    forms:
      - outsb
  - compute: 17*alu0123
    latency: 1
    busy: 28.5*serial
    slots: 17
    decoded: 0
    microcode: 17
    throughput: 28.5
    origin: [ports, latency]
    forms:
      - rep outsb
      - repne outsb
      - rep outsd
      - repne outsd
      - rep outsw
      - repne outsw
  - compute: 30*alu0123
    latency: 1
    busy: 10000*serial
    slots: 30
    decoded: 0
    microcode: 30
    throughput: 10000
    origin: [ports, latency, throughput]
    forms:
      - outsd
      - outsw
  - compute: 1*fp0123
    load: 1*agu012
    latency: 1
    busy: 0.5*serial
    throughput: 0.5
    origin: [ports]
    forms:
      - paddb mm, m64
      - paddd mm, m64
      - paddq mm, m64
      - paddw mm, m64
      - pand mm, m64
      - pandn mm, m64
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
      - por mm, m64
      - psubb mm, m64
      - psubd mm, m64
      - psubq mm, m64
      - psubw mm, m64
      - pxor mm, m64
  - compute: 9*alu0123
    latency: 1
    busy: 65*serial
    slots: 9
    decoded: 0
    microcode: 9
    throughput: 65
    origin: [ports]
    forms:
      - pause
  - compute: 2*fp01+4*fp12
    load: 1*agu012
    latency: 4
    slots: 4
    throughput: 2
    origin: [ports, front_end]
    forms:
      - pclmulqdq xmm, m128, i8
      - vpclmulqdq xmm, xmm, m128, i8
      - vpclmulqdq ymm, ymm, m256, i8
  - compute: 2*fp1+1*fp12
    latency: 4
    slots: 4
    throughput: 2
    origin: [ports, front_end]
    forms:
      - pclmulqdq xmm, xmm, i8
      - vpclmulqdq xmm, xmm, xmm, i8
      - vpclmulqdq ymm, ymm, ymm, i8
  - compute: 1*fp01
    latency: 1
    same_reg: {idiom: true}
    throughput: 0.5
    origin: [ports]
    forms:
      - pcmpeqq xmm, xmm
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
  - compute: 2*fp0123+1*fp1+2*fp5
    load: 1*agu012
    latency: 8
    latencies: {rax to any: 13, rdx to any: 12}
    busy: 4*serial
    slots: 12
    decoded: 0
    microcode: 12
    throughput: 4
    origin: [ports]
    forms:
      - pcmpestri xmm, m128, i8
  - compute: 2*fp0123+1*fp1+2*fp5
    latency: 8
    latencies: {rax to any: 13, rdx to any: 12}
    busy: 3*serial
    slots: 8
    throughput: 3
    origin: [ports, front_end]
    forms:
      - pcmpestri xmm, xmm, i8
  - compute: 3*fp0123+1*fp1+1*fp5
    load: 1*agu012
    latency: 6
    latencies: {rax to xmm0: 11, rdx to xmm0: 10, 1 to flags: 8, 2 to flags: 8, rax to flags: 13, rdx to flags: 12}
    busy: 4*serial
    slots: 12
    decoded: 0
    microcode: 12
    throughput: 4
    origin: [ports]
    forms:
      - pcmpestrm xmm, m128, i8
  - compute: 3*fp0123+1*fp1+1*fp5
    latency: 6
    latencies: {rax to xmm0: 11, rdx to xmm0: 10, 1 to flags: 8, 2 to flags: 8, rax to flags: 13, rdx to flags: 12}
    busy: 3*serial
    slots: 7
    throughput: 3
    origin: [ports, front_end]
    forms:
      - pcmpestrm xmm, xmm, i8
      - vpcmpestrm xmm, xmm, i8
  - compute: 1*fp1+2*fp5
    load: 1*agu012
    latency: 8
    slots: 4
    throughput: 2
    origin: [ports, front_end]
    forms:
      - pcmpistri xmm, m128, i8
      - vpcmpistri xmm, m128, i8
  - compute: 1*fp01+2*fp5
    latency: 8
    slots: 4
    throughput: 2
    origin: [ports, front_end]
    forms:
      - pcmpistri xmm, xmm, i8
      - vpcmpistri xmm, xmm, i8
  - compute: 2*fp01+2*fp12+2*fp5
    load: 1*agu012
    latency: 6
    latencies: {any to flags: 8}
    slots: 4
    throughput: 2
    origin: [ports, front_end]
    forms:
      - pcmpistrm xmm, m128, i8
      - vpcmpistrm xmm, m128, i8
  - compute: 2*fp01+2*fp12+2*fp5
    latency: 6
    latencies: {any to flags: 8}
    slots: 3
    throughput: 2
    origin: [ports, front_end]
    forms:
      - pcmpistrm xmm, xmm, i8
      - vpcmpistrm xmm, xmm, i8
  - compute: 1*fp12
    store_address: 1*agu012
    store_data: 1*fp5
    latency: 19
    slots: 2
    throughput: 1
    origin: [ports]
    forms:
      - pextrb m8, xmm, i8
      - pextrw m16, xmm, i8
      - vpextrb m8, xmm, i8
      - vpextrw m16, xmm, i8
  - compute: 4*alu0123+1*fp12+1*fp5
    latency: 5
    slots: 2
    throughput: 1
    origin: [ports]
    forms:
      - pextrw r32, mm, i8
  - compute: 2*fp1+1*fp12
    load: 1*agu012
    latency: 2
    slots: 4
    throughput: 2
    origin: [ports, front_end]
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
  - compute: 2*fp1+1*fp12
    latency: 2
    slots: 3
    throughput: 2
    origin: [ports, front_end]
    forms:
      - phaddd mm, mm
      - phaddw mm, mm
      - phsubd mm, mm
      - phsubw mm, mm
      - vphaddd ymm, ymm, ymm
      - vphaddsw ymm, ymm, ymm
      - vphaddw ymm, ymm, ymm
      - vphsubd ymm, ymm, ymm
      - vphsubsw ymm, ymm, ymm
      - vphsubw ymm, ymm, ymm
  - compute: 2*fp1+1*fp12
    latency: 2
    slots: 4
    throughput: 2
    origin: [ports, front_end]
    forms:
      - phaddd xmm, xmm
      - phaddw xmm, xmm
      - phsubd xmm, xmm
      - phsubw xmm, xmm
      - vphaddd xmm, xmm, xmm
      - vphaddsw xmm, xmm, xmm
      - vphaddw xmm, xmm, xmm
      - vphsubd xmm, xmm, xmm
      - vphsubsw xmm, xmm, xmm
      - vphsubw xmm, xmm, xmm
  - compute: 2*fp01+4*fp12
    load: 1*agu012
    latency: 2
    slots: 4
    throughput: 2
    origin: [ports, front_end]
    forms:
      - phaddsw mm, m64
      - phaddsw xmm, m128
      - phsubsw mm, m64
      - phsubsw xmm, m128
      - vphaddsw xmm, xmm, m128
      - vphaddsw ymm, ymm, m256
      - vphsubsw xmm, xmm, m128
      - vphsubsw ymm, ymm, m256
  - compute: 2*fp01+2*fp1+2*fp12
    latency: 2
    slots: 3
    throughput: 2
    origin: [ports, front_end]
    forms:
      - phaddsw mm, mm
      - phsubsw mm, mm
  - compute: 2*fp01+2*fp1+2*fp12
    latency: 2
    slots: 4
    throughput: 2
    origin: [ports, front_end]
    forms:
      - phaddsw xmm, xmm
      - phsubsw xmm, xmm
  - compute: 1*alu3+1*fp1
    latency: 1
    latencies: {2 to 1: 4}
    slots: 2
    throughput: 1
    origin: [ports]
    forms:
      - pinsrb xmm, r32, i8
      - pinsrd xmm, r32, i8
      - pinsrq xmm, r64, i8
      - pinsrw mm, r32, i8
      - pinsrw xmm, r32, i8
  - compute: 1*fp03
    load: 1*agu012
    latency: 3
    throughput: 0.5
    origin: [ports]
    forms:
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
      - vpmulld xmm, xmm, m128
      - vpmulld ymm, ymm, m256
      - vpmullw xmm, xmm, m128
      - vpmullw ymm, ymm, m256
      - vpmuludq xmm, xmm, m128
      - vpmuludq ymm, ymm, m256
      - vpsadbw xmm, xmm, m128
      - vpsadbw ymm, ymm, m256
  - compute: 1*fp03
    latency: 3
    throughput: 0.5
    origin: [ports]
    forms:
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
      - vpmulld xmm, xmm, xmm
      - vpmulld ymm, ymm, ymm
      - vpmullw xmm, xmm, xmm
      - vpmullw ymm, ymm, ymm
      - vpmuludq xmm, xmm, xmm
      - vpmuludq ymm, ymm, ymm
      - vpsadbw xmm, xmm, xmm
      - vpsadbw ymm, ymm, ymm
  - load: 1*agu012
    store_address: 1*agu012
    store_data: 1*sd01
    busy: 2*serial
    slots: 4
    throughput: 2
    origin: [ports, front_end]
    forms:
      - pop m16
  - load: 1*agu012
    store_address: 1*agu012
    store_data: 1*sd01
    slots: 2
    throughput: 0.67
    origin: [ports, throughput]
    forms:
      - pop m64
      - push m64
  - compute: 4*alu0123
    load: 1*agu012
    latency: 1
    busy: 2*serial
    slots: 4
    throughput: 2
    origin: [ports, front_end]
    forms:
      - pop r16
  - load: 1*agu012
    throughput: 0.33
    origin: [ports, throughput]
    forms:
      - pop r64
  - compute: 36*alu0123
    load: 1*agu012
    latency: 1
    busy: 13.5*serial
    slots: 36
    decoded: 0
    microcode: 36
    throughput: 13.33
    origin: [ports]
    forms:
      - popf
  - compute: 37*alu0123
    load: 1*agu012
    latency: 1
    busy: 14*serial
    slots: 37
    decoded: 0
    microcode: 37
    throughput: 14
    origin: [ports]
    forms:
      - popfq
  - compute: 3*alu0123+1*fp12+1*fp5
    load: 1*agu012
    latency: 4
    slots: 2
    throughput: 1
    origin: [ports]
    forms:
      - ptest xmm, m128
      - vptest xmm, m128
      - vtestpd xmm, m128
      - vtestps xmm, m128
  - compute: 3*alu0123+1*fp12+1*fp5
    latency: 4
    slots: 2
    throughput: 1
    origin: [ports]
    forms:
      - ptest xmm, xmm
      - vptest xmm, xmm
      - vtestpd xmm, xmm
      - vtestps xmm, xmm
  - store_address: 1*agu012
    store_data: 1*sd01
    throughput: 0.5
    origin: [ports, throughput]
    forms:
      - push i8
      - push i32
      - push r64
  - store_address: 1*agu012
    store_data: 1*sd01
    slots: 2
    throughput: 0.5
    origin: [ports, throughput]
    forms:
      - push i16
      - push r16
  - load: 1*agu012
    store_address: 1*agu012
    store_data: 1*sd01
    busy: 2*serial
    slots: 3
    throughput: 2
    origin: [ports, front_end]
    forms:
      - push m16
  - compute: 1*alu0123
    store_address: 1*agu012
    store_data: 1*sd01
    latency: 1
    slots: 2
    throughput: 0.5
    origin: [ports, throughput]
    forms:
      - push sreg
  - compute: 10*alu0123
    store_address: 1*agu012
    store_data: 1*sd01
    latency: 1
    busy: 4*serial
    slots: 11
    decoded: 0
    microcode: 11
    throughput: 4
    origin: [ports]
    forms:
      - pushf
      - pushfq
  - compute: 10*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 2
    busy: 4*serial
    slots: 11
    decoded: 0
    microcode: 11
    throughput: 4
    origin: [ports]
    forms:
      - rcl m8, 0
      - rcl m16, 0
  - compute: 1*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 1
    busy: 0.57*serial
    slots: 2
    throughput: 0.57
    origin: [ports]
    forms:
      - rcl m8, 1
      - rcr m8, 1
  - compute: 10*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 2
    latencies: {2 to 1: 3, 2 to flags: 1, flags to flags: 3}
    busy: 4*serial
    slots: 11
    decoded: 0
    microcode: 11
    throughput: 4
    origin: [ports]
    forms:
      - rcl m8, cl
      - rcl m16, cl
  - compute: 10*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 2
    latencies: {flags to flags: 3}
    busy: 4*serial
    slots: 11
    decoded: 0
    microcode: 11
    throughput: 4
    origin: [ports]
    forms:
      - rcl m8, i8
      - rcl m16, i8
  - compute: 1*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 1
    busy: 0.56*serial
    slots: 2
    throughput: 0.56
    origin: [ports]
    forms:
      - rcl m16, 1
      - rcr m16, 1
  - compute: 10*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 9
    busy: 4*serial
    slots: 11
    decoded: 0
    microcode: 11
    throughput: 4
    origin: [ports, latency]
    forms:
      - rcl m32, 0
      - rcl m64, 0
  - compute: 1*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 1
    slots: 2
    throughput: 0.53
    origin: [ports]
    forms:
      - rcl m32, 1
      - rcl m64, 1
      - rcr m32, 1
      - rcr m64, 1
  - compute: 10*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 3
    latencies: {1 to 1: 9, flags to 1: 2, 1 to flags: 2, 2 to flags: 1}
    busy: 4*serial
    slots: 11
    decoded: 0
    microcode: 11
    throughput: 4
    origin: [ports, latency]
    forms:
      - rcl m32, cl
      - rcl m64, cl
  - compute: 10*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 2
    latencies: {1 to 1: 9, flags to flags: 3}
    busy: 4*serial
    slots: 11
    decoded: 0
    microcode: 11
    throughput: 4
    origin: [ports, latency]
    forms:
      - rcl m32, i8
      - rcl m64, i8
  - compute: 9*alu0123
    latency: 2
    busy: 4*serial
    slots: 9
    decoded: 0
    microcode: 9
    throughput: 4
    origin: [ports]
    forms:
      - rcl r8, 0
      - rcl r8, i8
      - rcl r8h, 0
      - rcl r8h, i8
      - rcl r16, 0
      - rcl r16, i8
      - rcl r32, 0
      - rcl r32, i8
      - rcl r64, 0
      - rcl r64, i8
  - compute: 1*alu0123
    latency: 1
    busy: 0.5*serial
    throughput: 0.5
    origin: [ports]
    forms:
      - rcl r8, 1
      - rcl r8h, 1
      - rcl r16, 1
      - rcl r32, 1
      - rcl r64, 1
      - rcr r8, 1
      - rcr r8h, 1
      - rcr r16, 1
      - rcr r32, 1
      - rcr r64, 1
  - compute: 9*alu0123
    latency: 2
    latencies: {2 to 1: 3}
    busy: 4*serial
    slots: 9
    decoded: 0
    microcode: 9
    throughput: 4
    origin: [ports]
    forms:
      - rcl r8, cl
      - rcl r8h, cl
      - rcl r16, cl
      - rcl r32, cl
      - rcl r64, cl
  - compute: 1*fp01
    load: 1*agu012
    latency: 3
    latencies: {1 to 1: none}
    throughput: 0.5
    origin: [ports, latency]
    forms:
      - rcpss xmm, m32
      - rsqrtss xmm, m32
  - compute: 1*fp01
    latency: 3
    latencies: {1 to 1: none}
    throughput: 0.5
    origin: [ports, latency]
    forms:
      - rcpss xmm, xmm
      - rsqrtss xmm, xmm
  - compute: 9*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 2
    busy: 4*serial
    slots: 10
    decoded: 0
    microcode: 10
    throughput: 4
    origin: [ports]
    forms:
      - rcr m8, 0
      - rcr m8, i8
      - rcr m16, 0
      - rcr m16, i8
  - compute: 8*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 2
    latencies: {2 to 1: 3, 2 to flags: 1}
    busy: 4*serial
    slots: 9
    decoded: 0
    microcode: 9
    throughput: 4
    origin: [ports]
    forms:
      - rcr m8, cl
      - rcr m16, cl
  - compute: 9*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 9
    busy: 4*serial
    slots: 10
    decoded: 0
    microcode: 10
    throughput: 4
    origin: [ports, latency]
    forms:
      - rcr m32, 0
      - rcr m64, 0
  - compute: 8*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 2
    latencies: {1 to 1: 9, 2 to 1: 3, 2 to flags: 1}
    busy: 4*serial
    slots: 9
    decoded: 0
    microcode: 9
    throughput: 4
    origin: [ports, latency]
    forms:
      - rcr m32, cl
      - rcr m64, cl
  - compute: 9*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 2
    latencies: {1 to 1: 9}
    busy: 4*serial
    slots: 10
    decoded: 0
    microcode: 10
    throughput: 4
    origin: [ports, latency]
    forms:
      - rcr m32, i8
      - rcr m64, i8
  - compute: 7*alu0123
    latency: 2
    busy: 3*serial
    slots: 7
    throughput: 3
    origin: [ports, front_end]
    forms:
      - rcr r8, 0
      - rcr r8, i8
      - rcr r8h, 0
      - rcr r8h, i8
      - rcr r16, 0
      - rcr r16, i8
      - rcr r32, 0
      - rcr r32, i8
      - rcr r64, 0
      - rcr r64, i8
  - compute: 7*alu0123
    latency: 2
    latencies: {2 to 1: 3}
    busy: 3*serial
    slots: 7
    throughput: 3
    origin: [ports, front_end]
    forms:
      - rcr r8, cl
      - rcr r8h, cl
      - rcr r16, cl
      - rcr r32, cl
      - rcr r64, cl
  - compute: 5*alu0123
    latency: 1
    busy: 4*serial
    slots: 5
    throughput: 4
    origin: [ports, front_end]
    forms:
      - rdfsbase r32
      - rdfsbase r64
  - compute: 5*alu0123
    latency: 1
    busy: 3*serial
    slots: 5
    throughput: 3
    origin: [ports, front_end]
    forms:
      - rdgsbase r32
      - rdgsbase r64
  - compute: 126*alu0123
    latency: 1
    busy: 177*serial
    slots: 126
    decoded: 0
    microcode: 126
    throughput: 176.93
    origin: [ports, latency]
    forms:
      - rdmsr
  - compute: 6*alu0123
    latency: 1
    busy: 3*serial
    slots: 6
    throughput: 3
    origin: [ports, latency, front_end]
    forms:
      - rdpkru
  - compute: 17*alu0123
    latency: 1
    busy: 20*serial
    slots: 17
    decoded: 0
    microcode: 17
    throughput: 20
    origin: [ports, latency]
    forms:
      - rdpmc
  - compute: 21*alu0123
    latency: 1
    busy: 17*serial
    slots: 21
    decoded: 0
    microcode: 21
    throughput: 17
    origin: [ports, latency]
    forms:
      - rdpru
  - compute: 7*fp01+7*fp03+7*fp1+1*fp12+1*fp23+2*fp5
    latency: 1
    busy: 72.5*serial
    slots: 55
    decoded: 0
    microcode: 55
    throughput: 72.27
    origin: [ports]
    forms:
      - rdrand r16
      - rdrand r32
  - compute: 7*fp01+7*fp03+7*fp1+1*fp12+1*fp23+2*fp5
    latency: 1
    busy: 72*serial
    slots: 55
    decoded: 0
    microcode: 55
    throughput: 72.25
    origin: [ports]
    forms:
      - rdrand r64
  - compute: 23*alu0123
    latency: 1
    busy: 2946.5*serial
    slots: 23
    decoded: 0
    microcode: 23
    throughput: 2946.57
    origin: [ports]
    forms:
      - rdseed r16
  - compute: 23*alu0123
    latency: 1
    busy: 2945*serial
    slots: 23
    decoded: 0
    microcode: 23
    throughput: 2944.8
    origin: [ports]
    forms:
      - rdseed r32
  - compute: 31*alu0123
    latency: 1
    busy: 5888.5*serial
    slots: 31
    decoded: 0
    microcode: 31
    throughput: 5888.45
    origin: [ports]
    forms:
      - rdseed r64
  - compute: 44*alu0123
    latency: 1
    busy: 36*serial
    slots: 44
    decoded: 0
    microcode: 44
    throughput: 36
    origin: [ports]
    forms:
      - rdtsc
  - compute: 44*alu0123
    latency: 1
    busy: 69*serial
    slots: 44
    decoded: 0
    microcode: 44
    throughput: 69
    origin: [ports]
    forms:
      - rdtscp
  - compute: 1*alu0|br0
    load: 1*agu012
    latency: 1
    origin: derived
    forms:
      - ret
      - ret i16
  - compute: 1*alu12
    load: 1*agu012
    store_data: 1*sd01
    latency: 1
    slots: 2
    throughput: 0.5
    origin: [ports]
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
  - compute: 1*alu12
    load: 1*agu012
    store_data: 1*sd01
    latency: 1
    latencies: {flags to flags: none}
    slots: 2
    throughput: 0.5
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
  - compute: 1*alu12
    latency: 1
    latencies: {flags to any: none}
    throughput: 0.5
    origin: [ports]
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
  - compute: 1*alu12
    latency: 1
    latencies: {flags to 1: none, 1 to flags: 31, 2 to flags: 31}
    throughput: 0.5
    origin: [ports]
    forms:
      - rol r8h, cl
      - ror r8h, cl
      - sar r8h, cl
      - shl r8h, cl
      - shr r8h, cl
  - compute: 1*fp23
    load: 1*agu012
    latency: 3
    latencies: {1 to 1: none}
    throughput: 0.5
    origin: [ports]
    forms:
      - roundsd xmm, m64, i8
      - roundss xmm, m32, i8
  - compute: 1*fp23
    latency: 3
    latencies: {1 to 1: none}
    throughput: 0.5
    origin: [ports]
    forms:
      - roundsd xmm, xmm, i8
      - roundss xmm, xmm, i8
  - compute: 82*alu0123
    load: 1*agu012
    latency: 1
    busy: 129.5*serial
    slots: 82
    decoded: 0
    microcode: 82
    throughput: 129.7
    origin: derived
    forms:
      - rstorssp m64
  - compute: 1*alu0123
    latency: 1
    same_reg: {idiom: true}
    throughput: 0.25
    origin: [ports, throughput]
    forms:
      - sbb r32, r32
      - sbb r64, r64
  - compute: 4*alu0123
    latency: 1
    latencies: {rdi to flags: 3}
    busy: 3*serial
    slots: 4
    throughput: 3
    origin: [ports, front_end]
    forms:
      - scasb
      - scasd
      - scasq
      - scasw
  - compute: 2*alu03
    store_address: 1*agu012
    store_data: 1*sd01
    latency: 1
    slots: 2
    throughput: 1
    origin: [ports]
    forms:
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
  - compute: 16*alu0123
    store_address: 1*agu012
    store_data: 1*sd01
    latency: 1
    busy: 6*serial
    slots: 17
    decoded: 0
    microcode: 17
    throughput: 6
    origin: [ports]
    forms:
      - sgdt m80
      - sidt m80
  - compute: 1*fp0123+1*fp12
    load: 1*agu012
    latency: 2
    busy: 0.6*serial
    slots: 2
    throughput: 0.6
    origin: [ports]
    forms:
      - sha1msg1 xmm, m128
      - sha256msg1 xmm, m128
  - compute: 1*fp0123+1*fp12
    latency: 2
    busy: 0.6*serial
    slots: 2
    throughput: 0.6
    origin: [ports]
    forms:
      - sha1msg1 xmm, xmm
      - sha256msg1 xmm, xmm
  - compute: 4*fp01
    load: 1*agu012
    latency: 6
    throughput: 2
    origin: [ports]
    forms:
      - sha1rnds4 xmm, m128, i8
  - compute: 4*fp01
    latency: 6
    throughput: 2
    origin: [ports]
    forms:
      - sha1rnds4 xmm, xmm, i8
  - compute: 2*fp1+1*fp12+1*fp23
    load: 1*agu012
    latency: 3
    busy: 3*serial
    slots: 5
    throughput: 3
    origin: [ports, front_end]
    forms:
      - sha256msg2 xmm, m128
  - compute: 2*fp1+1*fp12+1*fp23
    latency: 3
    slots: 4
    throughput: 2
    origin: [ports, front_end]
    forms:
      - sha256msg2 xmm, xmm
  - compute: 2*fp01
    load: 1*agu012
    latency: 4
    throughput: 1
    origin: [ports]
    forms:
      - sha256rnds2 xmm, m128
  - compute: 2*fp01
    latency: 4
    throughput: 1
    origin: [ports]
    forms:
      - sha256rnds2 xmm, xmm
  - compute: 5*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 2
    busy: 2*serial
    slots: 6
    throughput: 2
    origin: [ports, front_end]
    forms:
      - shld m16, r16, 0
      - shrd m16, r16, 0
  - compute: 5*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 2
    latencies: {flags to 1: 1, 2 to flags: none, 3 to flags: 1, flags to flags: none}
    busy: 2*serial
    slots: 6
    throughput: 2
    origin: [ports, front_end]
    forms:
      - shld m16, r16, cl
      - shrd m16, r16, cl
  - compute: 5*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 2
    latencies: {2 to flags: none}
    busy: 2*serial
    slots: 6
    throughput: 2
    origin: [ports, front_end]
    forms:
      - shld m16, r16, i8
      - shrd m16, r16, i8
  - compute: 5*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 9
    latencies: {2 to 1: 2}
    busy: 2*serial
    slots: 6
    throughput: 2
    origin: [ports, latency, front_end]
    forms:
      - shld m32, r32, 0
      - shld m64, r64, 0
      - shrd m32, r32, 0
      - shrd m64, r64, 0
  - compute: 5*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 2
    latencies: {1 to 1: 9, flags to 1: 1, 2 to flags: none, 3 to flags: 1, flags to flags: none}
    busy: 2*serial
    slots: 6
    throughput: 2
    origin: [ports, latency, front_end]
    forms:
      - shld m32, r32, cl
      - shld m64, r64, cl
      - shrd m32, r32, cl
      - shrd m64, r64, cl
  - compute: 5*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 2
    latencies: {1 to 1: 9, 2 to flags: none}
    busy: 2*serial
    slots: 6
    throughput: 2
    origin: [ports, latency, front_end]
    forms:
      - shld m32, r32, i8
      - shld m64, r64, i8
      - shrd m32, r32, i8
      - shrd m64, r64, i8
  - compute: 4*alu0123
    latency: 2
    busy: 1.5*serial
    slots: 4
    throughput: 1.5
    origin: [ports, front_end]
    forms:
      - shld r16, r16, 0
      - shld r32, r32, 0
      - shld r64, r64, 0
      - shrd r16, r16, 0
      - shrd r32, r32, 0
      - shrd r64, r64, 0
  - compute: 5*alu0123
    latency: 2
    latencies: {flags to 1: 1, 2 to flags: none, flags to flags: none}
    busy: 1.5*serial
    slots: 5
    throughput: 1.5
    origin: [ports, front_end]
    forms:
      - shld r16, r16, cl
      - shld r32, r32, cl
      - shld r64, r64, cl
      - shrd r16, r16, cl
      - shrd r32, r32, cl
      - shrd r64, r64, cl
  - compute: 4*alu0123
    latency: 2
    latencies: {2 to flags: none}
    busy: 1.5*serial
    slots: 4
    throughput: 1.5
    origin: [ports, front_end]
    forms:
      - shld r16, r16, i8
      - shld r32, r32, i8
      - shld r64, r64, i8
      - shrd r16, r16, i8
      - shrd r32, r32, i8
      - shrd r64, r64, i8
  - compute: 12*alu0123
    store_address: 1*agu012
    store_data: 1*sd01
    latency: 1
    busy: 5*serial
    slots: 13
    decoded: 0
    microcode: 13
    throughput: 5
    origin: [ports]
    forms:
      - sldt m16
      - smsw m16
      - str m16
  - compute: 12*alu0123
    latency: 1
    busy: 4*serial
    slots: 12
    decoded: 0
    microcode: 12
    throughput: 4
    origin: [ports]
    forms:
      - sldt r16
      - sldt r32
      - sldt r64
      - smsw r16
      - smsw r32
      - smsw r64
      - str r16
      - str r32
      - str r64
  - compute: 1*fp01
    load: 1*agu012
    latency: 20
    busy: 8.5*divider
    throughput: 8.5
    origin: [ports]
    forms:
      - sqrtpd xmm, m128
      - vsqrtpd xmm, m128
      - vsqrtpd ymm, m256
  - compute: 1*fp01
    latency: 20
    busy: 8.5*divider
    throughput: 8.5
    origin: [ports]
    forms:
      - sqrtpd xmm, xmm
      - vsqrtpd xmm, xmm
      - vsqrtpd ymm, ymm
  - compute: 1*fp01
    load: 1*agu012
    latency: 14
    busy: 5*divider
    throughput: 5
    origin: [ports]
    forms:
      - sqrtps xmm, m128
      - vsqrtps xmm, m128
      - vsqrtps ymm, m256
  - compute: 1*fp01
    latency: 14
    busy: 5*divider
    throughput: 5
    origin: [ports]
    forms:
      - sqrtps xmm, xmm
      - vsqrtps xmm, xmm
      - vsqrtps ymm, ymm
  - compute: 1*fp01
    load: 1*agu012
    latency: 20
    latencies: {1 to 1: none}
    busy: 8.5*divider
    throughput: 8.5
    origin: [ports, latency]
    forms:
      - sqrtsd xmm, m64
  - compute: 1*fp01
    latency: 20
    latencies: {1 to 1: none}
    busy: 8.5*divider
    throughput: 8.5
    origin: [ports, latency]
    forms:
      - sqrtsd xmm, xmm
  - compute: 1*fp01
    load: 1*agu012
    latency: 14
    latencies: {1 to 1: none}
    busy: 5*divider
    throughput: 5
    origin: [ports, latency]
    forms:
      - sqrtss xmm, m32
  - compute: 1*fp01
    latency: 14
    latencies: {1 to 1: none}
    busy: 5*divider
    throughput: 5
    origin: [ports, latency]
    forms:
      - sqrtss xmm, xmm
  - compute: 1*alu0123
    latency: 1
    busy: 4*serial
    throughput: 4
    origin: [ports]
    forms:
      - std
  - compute: 16*alu0123
    latency: 1
    busy: 48*serial
    slots: 16
    decoded: 0
    microcode: 16
    throughput: 48.02
    origin: [ports]
    forms:
      - sti
  - compute: 1*fp01
    store_address: 1*agu012
    store_data: 1*sd01
    latency: 1
    busy: 15*serial
    slots: 2
    throughput: 15.1
    origin: [ports]
    forms:
      - stmxcsr m32
      - vstmxcsr m32
  - compute: 3*alu0123
    latency: 1
    busy: 3*serial
    slots: 3
    throughput: 3
    origin: [ports, latency, front_end]
    forms:
      - stosb
      - stosd
      - stosq
      - stosw
  - compute: 1*alu0123
    latency: 1
    fuses_with: all
    same_reg: {compute: none, latency: 0, idiom: true}
    throughput: 0.25
    origin: [ports]
    forms:
      - sub r32, r32
      - sub r64, r64
      - xor r32, r32
      - xor r64, r64
  - compute: 2*alu0123
    load: 1*agu012
    latency: 2
    slots: 2
    throughput: 0.5
    origin: [ports]
    forms:
      - tzcnt r16, m16
      - tzcnt r32, m32
      - tzcnt r64, m64
  - compute: 1*fp0123
    latency: 1
    same_reg: {compute: none, latency: 0, idiom: true}
    throughput: 0.25
    origin: [ports]
    forms:
      - vandnpd xmm, xmm, xmm
      - vandnpd ymm, ymm, ymm
      - vandnps xmm, xmm, xmm
      - vandnps ymm, ymm, ymm
      - vpandn xmm, xmm, xmm
      - vpandn ymm, ymm, ymm
      - vpcmpgtb xmm, xmm, xmm
      - vpcmpgtb ymm, ymm, ymm
      - vpcmpgtd xmm, xmm, xmm
      - vpcmpgtd ymm, ymm, ymm
      - vpcmpgtq xmm, xmm, xmm
      - vpcmpgtq ymm, ymm, ymm
      - vpcmpgtw xmm, xmm, xmm
      - vpcmpgtw ymm, ymm, ymm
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
  - compute: 2*fp01
    latency: 1
    throughput: 1
    origin: [ports]
    forms:
      - vbroadcastsd ymm, xmm
      - vbroadcastss ymm, xmm
      - vinsertf128 ymm, ymm, xmm, i8
      - vinserti128 ymm, ymm, xmm, i8
      - vpbroadcastb ymm, xmm
      - vpbroadcastd ymm, xmm
      - vpbroadcastq ymm, xmm
      - vpbroadcastw ymm, xmm
  - compute: 2*fp01+2*fp23
    latency: 4
    slots: 2
    throughput: 1
    origin: [ports]
    forms:
      - vcvtdq2pd ymm, xmm
      - vcvtph2ps ymm, xmm
      - vcvtps2pd ymm, xmm
  - compute: 2*fp01+2*fp23
    load: 1*agu012
    latency: 6
    slots: 2
    throughput: 1
    origin: [ports]
    forms:
      - vcvtpd2dq xmm, m256
      - vcvtpd2ps xmm, m256
      - vcvttpd2dq xmm, m256
  - compute: 2*fp01+2*fp23
    latency: 6
    slots: 2
    throughput: 1
    origin: [ports]
    forms:
      - vcvtpd2dq xmm, ymm
      - vcvtpd2ps xmm, ymm
      - vcvtps2ph xmm, ymm, i8
      - vcvttpd2dq xmm, ymm
  - compute: 1*fp23
    store_address: 1*agu012
    store_data: 1*fp5
    latency: 3
    slots: 2
    throughput: 1
    origin: [ports]
    forms:
      - vcvtps2ph m64, xmm, i8
  - compute: 2*fp1+2*fp23
    store_address: 1*agu012
    store_data: 1*fp5
    latency: 6
    slots: 3
    throughput: 2
    origin: [ports, front_end]
    forms:
      - vcvtps2ph m128, ymm, i8
  - compute: 1*fp23
    load: 1*agu012
    latency: 3
    latencies: {2 to 1: none}
    throughput: 0.5
    origin: [ports]
    forms:
      - vcvtsd2ss xmm, xmm, m64
      - vcvtsi2sd xmm, xmm, m32
      - vcvtsi2sd xmm, xmm, m64
      - vcvtsi2ss xmm, xmm, m32
      - vcvtsi2ss xmm, xmm, m64
      - vcvtss2sd xmm, xmm, m32
      - vroundsd xmm, xmm, m64, i8
      - vroundss xmm, xmm, m32, i8
  - compute: 1*fp23
    latency: 3
    latencies: {2 to 1: none}
    throughput: 0.5
    origin: [ports]
    forms:
      - vcvtsd2ss xmm, xmm, xmm
      - vcvtss2sd xmm, xmm, xmm
      - vroundsd xmm, xmm, xmm, i8
      - vroundss xmm, xmm, xmm, i8
  - compute: 1*alu3+1*fp3
    latency: 7
    latencies: {2 to 1: none}
    slots: 2
    throughput: 1
    origin: [ports]
    forms:
      - vcvtsi2sd xmm, xmm, r32
      - vcvtsi2sd xmm, xmm, r64
      - vcvtsi2ss xmm, xmm, r32
      - vcvtsi2ss xmm, xmm, r64
  - compute: 1*fp01
    latency: 10
    busy: 3.5*divider
    throughput: 3.5
    origin: [ports]
    forms:
      - vdivps xmm, xmm, xmm
      - vdivps ymm, ymm, ymm
      - vdivss xmm, xmm, xmm
  - compute: 3*fp0123+3*fp1+3*fp23
    load: 1*agu012
    latency: 9
    busy: 4*serial
    slots: 5
    throughput: 4
    origin: [ports, front_end]
    forms:
      - vdppd xmm, xmm, m128, i8
  - compute: 1*fp0123+2*fp1+2*fp23
    load: 1*agu012
    latency: 15
    busy: 5*serial
    slots: 10
    decoded: 0
    microcode: 10
    throughput: 5
    origin: [ports]
    forms:
      - vdpps xmm, xmm, m128, i8
  - compute: 1*fp0123+1*fp1+1*fp12+1*fp23+1*fp3
    load: 1*agu012
    latency: 15
    busy: 4*serial
    slots: 8
    throughput: 4
    origin: [ports, front_end]
    forms:
      - vdpps ymm, ymm, m256, i8
  - compute: 1*fp0123+1*fp1+1*fp12+1*fp23+1*fp3
    latency: 15
    busy: 4*serial
    slots: 7
    throughput: 4
    origin: [ports, front_end]
    forms:
      - vdpps ymm, ymm, ymm, i8
  - compute: 27*alu0123
    load: 1*agu012
    latency: 131
    busy: 120.5*serial
    slots: 27
    decoded: 0
    microcode: 27
    throughput: 120.7
    origin: [ports]
    forms:
      - verr m16
      - verw m16
  - compute: 27*alu0123
    latency: 131
    busy: 122*serial
    slots: 27
    decoded: 0
    microcode: 27
    throughput: 122.15
    origin: [ports]
    forms:
      - verr r16
  - compute: 27*alu0123
    latency: 131
    busy: 119*serial
    slots: 27
    decoded: 0
    microcode: 27
    throughput: 119.1
    origin: [ports]
    forms:
      - verw r16
  - compute: 1*fp01
    store_address: 1*agu012
    store_data: 1*fp5
    latency: 3
    slots: 2
    throughput: 1
    origin: [ports]
    forms:
      - vextractf128 m128, ymm, i8
      - vextracti128 m128, ymm, i8
  - compute: 2*fp01
    latency: 3
    throughput: 1
    origin: [ports]
    forms:
      - vextractf128 xmm, ymm, i8
      - vextracti128 xmm, ymm, i8
      - vperm2f128 ymm, ymm, ymm, i8
      - vperm2i128 ymm, ymm, ymm, i8
  - compute: 1*fp01+1*fp0123+1*fp1+3*fp5
    load: 2*agu012
    latency: 2
    latencies: {2 to 1: 6, 3 to 1: 13, 1 to 3: none, 2 to 3: 1, 3 to 3: none}
    slots: 15
    decoded: 0
    microcode: 15
    throughput: 3
    origin: [ports]
    forms:
      - vgatherdpd xmm, vm32x, xmm
      - vgatherqpd xmm, vm64x, xmm
      - vpgatherdq xmm, vm32x, xmm
      - vpgatherqq xmm, vm64x, xmm
  - compute: 12*fp0123
    load: 4*agu012
    latency: 4
    latencies: {2 to 1: 8, 3 to 1: 15, 1 to 3: none, 2 to 3: 1, 3 to 3: none}
    slots: 23
    decoded: 0
    microcode: 23
    throughput: 4
    origin: [ports]
    forms:
      - vgatherdpd ymm, vm32x, ymm
      - vgatherdps xmm, vm32x, xmm
      - vpgatherdd xmm, vm32x, xmm
      - vpgatherdq ymm, vm32x, ymm
  - compute: 24*fp0123
    load: 8*agu012
    latency: 8
    latencies: {2 to 1: 20, 3 to 1: 19, 1 to 3: none, 2 to 3: 1, 3 to 3: none}
    busy: 8*serial
    slots: 39
    decoded: 0
    microcode: 39
    throughput: 8
    origin: [ports]
    forms:
      - vgatherdps ymm, vm32y, ymm
      - vpgatherdd ymm, vm32y, ymm
  - compute: 12*fp0123
    load: 4*agu012
    latency: 4
    latencies: {2 to 1: 10, 3 to 1: 15, 1 to 3: none, 2 to 3: 1, 3 to 3: none}
    slots: 23
    decoded: 0
    microcode: 23
    throughput: 4
    origin: [ports]
    forms:
      - vgatherqpd ymm, vm64y, ymm
      - vgatherqps xmm, vm64y, xmm
      - vpgatherqd xmm, vm64y, xmm
      - vpgatherqq ymm, vm64y, ymm
  - compute: 2*fp0123+2*fp1+3*fp5
    load: 2*agu012
    latency: 3
    latencies: {2 to 1: 7, 3 to 1: 14, 1 to 3: none, 2 to 3: 1, 3 to 3: none}
    slots: 15
    decoded: 0
    microcode: 15
    throughput: 3
    origin: [ports]
    forms:
      - vgatherqps xmm, vm64x, xmm
      - vpgatherqd xmm, vm64x, xmm
  - compute: 2*fp1+2*fp12+2*fp3
    load: 1*agu012
    latency: 6
    slots: 4
    throughput: 2
    origin: [ports, front_end]
    forms:
      - vhaddpd xmm, xmm, m128
      - vhaddpd ymm, ymm, m256
      - vhaddps xmm, xmm, m128
      - vhaddps ymm, ymm, m256
      - vhsubpd xmm, xmm, m128
      - vhsubpd ymm, ymm, m256
      - vhsubps xmm, xmm, m128
      - vhsubps ymm, ymm, m256
  - compute: 2*fp1+2*fp12+2*fp23
    latency: 6
    slots: 3
    throughput: 2
    origin: [ports, front_end]
    forms:
      - vhaddpd ymm, ymm, ymm
      - vhaddps ymm, ymm, ymm
      - vhsubpd ymm, ymm, ymm
      - vhsubps ymm, ymm, ymm
  - compute: 2*fp01
    load: 1*agu012
    latency: 1
    throughput: 1
    origin: [ports]
    forms:
      - vinsertf128 ymm, ymm, m128, i8
      - vinserti128 ymm, ymm, m128, i8
  - compute: 1*fp1+2*fp5
    store_address: 1*agu012
    store_data: 1*fp5
    latency: 1
    busy: 4*serial
    slots: 10
    decoded: 0
    microcode: 10
    throughput: 4
    origin: [ports]
    forms:
      - vmaskmovpd m128, xmm, xmm
      - vpmaskmovq m128, xmm, xmm
  - compute: 3*fp1+4*fp5
    store_address: 1*agu012
    store_data: 1*fp5
    latency: 1
    busy: 6*serial
    slots: 18
    decoded: 0
    microcode: 18
    throughput: 6
    origin: [ports]
    forms:
      - vmaskmovpd m256, ymm, ymm
      - vmaskmovps m128, xmm, xmm
      - vpmaskmovd m128, xmm, xmm
      - vpmaskmovq m256, ymm, ymm
  - compute: 1*fp0123+4*fp1+2*fp12+8*fp5
    store_address: 1*agu012
    store_data: 1*fp5
    latency: 1
    busy: 12*serial
    slots: 42
    decoded: 0
    microcode: 42
    throughput: 12
    origin: [ports]
    forms:
      - vmaskmovps m256, ymm, ymm
      - vpmaskmovd m256, ymm, ymm
  - compute: 1*fp0123
    load: 1*agu012
    latencies: {3 to 1: 1}
    throughput: 0.5
    origin: [ports]
    forms:
      - vmovlpd xmm, xmm, m64
      - vmovlps xmm, xmm, m64
  - compute: 4*alu0123+1*fp5
    latency: 5
    throughput: 1
    origin: [ports]
    forms:
      - vmovmskpd r32, ymm
      - vmovmskps r32, ymm
      - vpmovmskb r32, ymm
  - compute: 1*fp0123
    latencies: {3 to 1: 1}
    throughput: 0.25
    origin: [ports]
    forms:
      - vmovsd xmm, xmm, xmm
      - vmovss xmm, xmm, xmm
  - compute: 1*fp1+1*fp12+1*fp3
    load: 1*agu012
    latency: 4
    busy: 3*serial
    slots: 6
    throughput: 3
    origin: [ports, front_end]
    forms:
      - vmpsadbw xmm, xmm, m128, i8
  - compute: 4*fp12+2*fp3
    load: 1*agu012
    latency: 4
    slots: 4
    throughput: 2
    origin: [ports, front_end]
    forms:
      - vmpsadbw ymm, ymm, m256, i8
  - compute: 2*fp03+2*fp1+2*fp12
    latency: 4
    slots: 3
    throughput: 2
    origin: [ports, front_end]
    forms:
      - vmpsadbw ymm, ymm, ymm, i8
  - compute: 1*fp0123+1*fp1+1*fp3+2*fp5
    load: 1*agu012
    latency: 8
    latencies: {rax to any: 13, rdx to rcx: 13, rdx to flags: 12}
    busy: 4*serial
    slots: 12
    decoded: 0
    microcode: 12
    throughput: 4
    origin: [ports]
    forms:
      - vpcmpestri xmm, m128, i8
  - compute: 1*fp0123+1*fp1+1*fp3+2*fp5
    latency: 8
    latencies: {rax to any: 13, rdx to any: 12}
    busy: 3*serial
    slots: 8
    throughput: 3
    origin: [ports, front_end]
    forms:
      - vpcmpestri xmm, xmm, i8
  - compute: 2*fp0123+1*fp1+1*fp3+1*fp5
    load: 1*agu012
    latency: 6
    latencies: {rax to xmm0: 11, rdx to xmm0: 10, 1 to flags: 8, 2 to flags: 8, rax to flags: 13, rdx to flags: 12}
    busy: 4*serial
    slots: 12
    decoded: 0
    microcode: 12
    throughput: 4
    origin: [ports]
    forms:
      - vpcmpestrm xmm, m128, i8
  - compute: 2*fp01
    load: 1*agu012
    latency: 3
    throughput: 1
    origin: [ports]
    forms:
      - vperm2f128 ymm, ymm, m256, i8
      - vperm2i128 ymm, ymm, m256, i8
  - compute: 2*fp01+2*fp1
    load: 1*agu012
    latency: 3
    latencies: {3 to 1: 7}
    slots: 3
    throughput: 2
    origin: [ports, front_end]
    forms:
      - vpermd ymm, ymm, m256
      - vpermps ymm, ymm, m256
  - compute: 2*fp01
    latency: 3
    latencies: {3 to 1: 8}
    busy: 1.17*serial
    slots: 2
    throughput: 1.17
    origin: [ports]
    forms:
      - vpermd ymm, ymm, ymm
  - compute: 2*fp1
    load: 1*agu012
    latency: 5
    slots: 3
    throughput: 2
    origin: [ports, front_end]
    forms:
      - vpermpd ymm, m256, i8
      - vpermq ymm, m256, i8
  - compute: 2*fp01+2*fp12
    latency: 6
    slots: 2
    throughput: 1.27
    origin: [ports]
    forms:
      - vpermpd ymm, ymm, i8
      - vpermq ymm, ymm, i8
  - compute: 2*fp01
    latency: 3
    latencies: {3 to 1: 8}
    busy: 1.28*serial
    slots: 2
    throughput: 1.28
    origin: [ports]
    forms:
      - vpermps ymm, ymm, ymm
  - compute: 1*alu3+1*fp1
    latency: 1
    latencies: {3 to 1: 4}
    slots: 2
    throughput: 1
    origin: [ports]
    forms:
      - vpinsrb xmm, xmm, r32, i8
      - vpinsrd xmm, xmm, r32, i8
      - vpinsrq xmm, xmm, r64, i8
      - vpinsrw xmm, xmm, r32, i8
  - compute: 2*fp01+2*fp12
    latency: 4
    slots: 2
    throughput: 1.27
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
  - compute: 3*alu0123+1*fp12+1*fp5
    load: 1*agu012
    latency: 6
    slots: 2
    throughput: 1
    origin: [ports]
    forms:
      - vptest ymm, m256
      - vtestpd ymm, m256
      - vtestps ymm, m256
  - compute: 3*alu0123+1*fp12+1*fp5
    latency: 6
    slots: 2
    throughput: 1
    origin: [ports]
    forms:
      - vptest ymm, ymm
      - vtestpd ymm, ymm
      - vtestps ymm, ymm
  - compute: 1*fp01
    load: 1*agu012
    latency: 3
    latencies: {2 to 1: none}
    throughput: 0.5
    origin: [ports]
    forms:
      - vrcpss xmm, xmm, m32
  - compute: 1*fp01
    latency: 3
    latencies: {2 to 1: none}
    throughput: 0.5
    origin: [ports]
    forms:
      - vrcpss xmm, xmm, xmm
  - compute: 1*fp01
    load: 1*agu012
    latency: 3
    latencies: {2 to 1: none}
    throughput: 0.5
    origin: [ports, latency]
    forms:
      - vrsqrtss xmm, xmm, m32
  - compute: 1*fp01
    latency: 3
    latencies: {2 to 1: none}
    throughput: 0.5
    origin: [ports, latency]
    forms:
      - vrsqrtss xmm, xmm, xmm
  - compute: 1*fp01
    load: 1*agu012
    latency: 20
    latencies: {2 to 1: none}
    busy: 8.5*divider
    throughput: 8.5
    origin: [ports, latency]
    forms:
      - vsqrtsd xmm, xmm, m64
  - compute: 1*fp01
    latency: 20
    latencies: {2 to 1: none}
    busy: 8.5*divider
    throughput: 8.5
    origin: [ports, latency]
    forms:
      - vsqrtsd xmm, xmm, xmm
  - compute: 1*fp01
    load: 1*agu012
    latency: 14
    latencies: {2 to 1: none}
    busy: 5*divider
    throughput: 5
    origin: [ports, latency]
    forms:
      - vsqrtss xmm, xmm, m32
  - compute: 1*fp01
    latency: 14
    latencies: {2 to 1: none}
    busy: 5*divider
    throughput: 5
    origin: [ports, latency]
    forms:
      - vsqrtss xmm, xmm, xmm
  - compute: 18*alu0123
    latency: 1
    busy: 6*serial
    slots: 18
    decoded: 0
    microcode: 18
    throughput: 6
    origin: [ports]
    forms:
      - vzeroall
  - compute: 613*alu0123
    latency: 1
    busy: 3430*serial
    slots: 613
    decoded: 0
    microcode: 613
    throughput: 3429.87
    origin: [ports]
    forms:
      - wbinvd
  - compute: 13*alu0123
    latency: 1
    busy: 44*serial
    slots: 13
    decoded: 0
    microcode: 13
    throughput: 44
    origin: derived
    forms:
      - wrfsbase r32
      - wrgsbase r32
  - compute: 13*alu0123
    latency: 1
    busy: 44*serial
    slots: 13
    decoded: 0
    microcode: 13
    throughput: 44
    origin: [ports]
    forms:
      - wrfsbase r64
      - wrgsbase r64
  - compute: 126*alu0123
    latency: 1
    busy: 236*serial
    slots: 126
    decoded: 0
    microcode: 126
    throughput: 235.82
    origin: [ports]
    forms:
      - wrmsr
  - compute: 7*alu0123
    latency: 1
    busy: 40*serial
    slots: 7
    decoded: 0
    microcode: 7
    throughput: 40
    origin: [ports]
    forms:
      - wrpkru
  - compute: 3*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 1
    busy: 2*serial
    slots: 4
    throughput: 2
    origin: [ports, front_end]
    forms:
      - xadd m8, r8
      - xadd m16, r16
  - compute: 3*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 1
    busy: 2.35*serial
    slots: 4
    throughput: 2.35
    origin: [ports, front_end]
    forms:
      - xadd m8, r8h
  - compute: 3*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 1
    latencies: {1 to 1: 8}
    busy: 2*serial
    slots: 4
    throughput: 2
    origin: [ports, latency, front_end]
    forms:
      - xadd m32, r32
      - xadd m64, r64
  - compute: 1*alu0123
    latency: 1
    busy: 0.5*serial
    slots: 2
    throughput: 0.5
    origin: [ports]
    forms:
      - xadd r8, r8
      - xadd r8, r8h
      - xadd r8h, r8
      - xadd r8h, r8h
      - xadd r16, r16
  - compute: 1*alu0123
    latency: 1
    latencies: {any to 2: 0}
    slots: 2
    throughput: 0.33
    origin: [ports]
    forms:
      - xadd r32, r32
      - xadd r64, r64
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
    forms:
      - lock xadd m8, r8
  - compute: 3*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 1
    busy: 8*serial
    slots: 4
    decoded: 0
    microcode: 4
    throughput: 7.88
    origin: [ports]
    forms:
      - lock xadd m8, r8h
  - compute: 3*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 1
    busy: 7.5*serial
    slots: 4
    decoded: 0
    microcode: 4
    throughput: 7.7
    origin: [ports]
    forms:
      - lock xadd m16, r16
  - compute: 3*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 1
    busy: 7.5*serial
    slots: 4
    decoded: 0
    microcode: 4
    throughput: 7.65
    origin: [ports]
    forms:
      - lock xadd m32, r32
  - compute: 3*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 1
    busy: 8*serial
    slots: 4
    decoded: 0
    microcode: 4
    throughput: 7.78
    origin: [ports]
    forms:
      - lock xadd m64, r64
  - compute: 4*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 1
    latencies: {1 to 2: 3, 2 to 2: none}
    busy: 8*serial
    slots: 5
    decoded: 0
    microcode: 5
    throughput: 7.82
    origin: [ports]
    forms:
      - xchg m8, r8
  - compute: 4*alu0123
    load: 1*agu012
    store_data: 1*sd01
    latency: 1
    latencies: {1 to 2: 3, 2 to 2: none}
    busy: 8*serial
    slots: 5
    decoded: 0
    microcode: 5
    throughput: 7.8
    origin: [ports]
    forms:
      - xchg m8, r8h
      - xchg m16, r16
  - load: 1*agu012
    store_data: 1*sd01
    latencies: {1 to 2: 1, 2 to 2: none}
    busy: 7.5*serial
    slots: 2
    throughput: 7.5
    origin: [ports]
    forms:
      - xchg m32, r32
      - xchg m64, r64
  - compute: 2*alu0123
    latency: 1
    latencies: {1 to 1: none, 2 to 2: none}
    slots: 2
    throughput: 0.5
    origin: [ports]
    forms:
      - xchg r8, r8
      - xchg r8, r8h
      - xchg r8h, r8
      - xchg r8h, r8h
      - xchg r16, ax
      - xchg r16, r16
  - latencies: {1 to 1: none, 2 to 2: none}
    slots: 2
    throughput: 0.33
    origin: [ports]
    forms:
      - xchg r32, eax
      - xchg r32, r32
      - xchg r64, r64
      - xchg r64, rax
  - compute: 2*fp01+1*fp03+2*fp5
    latency: 50
    latencies: {rcx to rax: 49}
    busy: 48*serial
    slots: 39
    decoded: 0
    microcode: 39
    throughput: 48
    origin: [ports]
    forms:
      - xgetbv
  - compute: 3*alu0123
    latency: 1
    busy: 2*serial
    slots: 3
    throughput: 2
    origin: [ports, latency, front_end]
    forms:
      - xlatb
  - compute: 1*fp01+1*fp5
    load: 1*agu012
    store_data: 1*sd01
    latency: 1
    busy: 102.5*serial
    slots: 132
    decoded: 0
    microcode: 132
    throughput: 102.4
    origin: derived
    forms:
      - xrstor m
      - xrstor64 m
      - xrstors m
      - xrstors64 m
  - compute: 1*fp01+1*fp5
    load: 1*agu012
    store_data: 1*sd01
    latency: 1
    busy: 102.5*serial
    slots: 132
    decoded: 0
    microcode: 132
    throughput: 102.4
    origin: [ports]
    forms:
      - xsave m
      - xsave64 m
      - xsaveopt64 m
  - compute: 2*fp01+2*fp5
    store_address: 1*agu012
    store_data: 1*sd01
    latency: 1
    busy: 119.5*serial
    slots: 137
    decoded: 0
    microcode: 137
    throughput: 119.3
    origin: [ports]
    forms:
      - xsavec m
      - xsavec64 m
  - compute: 1*fp01+1*fp5
    load: 1*agu012
    store_data: 1*sd01
    latency: 1
    busy: 102.5*serial
    slots: 132
    decoded: 0
    microcode: 132
    throughput: 102.43
    origin: [ports]
    forms:
      - xsaveopt m
  - compute: 2*fp01+2*fp5
    store_address: 1*agu012
    store_data: 1*sd01
    latency: 1
    busy: 99*serial
    slots: 137
    decoded: 0
    microcode: 137
    throughput: 99.02
    origin: [ports]
    forms:
      - xsaves m
      - xsaves64 m
  - compute: 41*alu0123
    latency: 1
    busy: 100*serial
    slots: 41
    decoded: 0
    microcode: 41
    throughput: 100
    origin: [ports]
    forms:
      - xsetbv
