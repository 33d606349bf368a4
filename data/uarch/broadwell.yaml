format: 1
name: broadwell
title: Intel Broadwell
aliases: [bdw]
extends: haswell
extensions: [adx, rdseed]

# tools/import writes the rest of this file.
instructions:
  - compute: 3*p0156
    load: 1*p23
    store_address: 1*p237
    store_data: 1*p4
    latency: 1
    latencies: {flags to flags: 2}
    busy: 1.31*serial
    slots: 4
    complex_decoder: 0
    indexed: {store_address: 1*p23, slots: 5, decoded: 4}
    throughput: 1.31
    origin: measured
    replace: true
    forms:
      - adc m8, 0
      - adc m8, i8
      - adc m16, i16
      - sbb m8, 0
      - sbb m8, i8
      - sbb m16, i16
  - compute: 1*p0156+2*p06
    load: 1*p23
    store_address: 1*p237
    store_data: 1*p4
    latency: 1
    latencies: {2 to flags: 2}
    busy: 1.58*serial
    slots: 4
    complex_decoder: 0
    indexed: {store_address: 1*p23, slots: 5, decoded: 4}
    throughput: 1.58
    origin: measured
    replace: true
    forms:
      - adc m8, r8
      - sbb m8, r8
  - compute: 1*p0156+2*p06
    load: 1*p23
    store_address: 1*p237
    store_data: 1*p4
    latency: 1
    latencies: {2 to flags: 2, flags to flags: 2}
    busy: 1.6*serial
    slots: 4
    complex_decoder: 0
    indexed: {store_address: 1*p23, slots: 5, decoded: 4}
    throughput: 1.6
    origin: measured
    replace: true
    forms:
      - adc m8, r8h
      - sbb m8, r8h
  - compute: 3*p0156
    load: 1*p23
    store_address: 1*p237
    store_data: 1*p4
    latency: 1
    latencies: {flags to flags: 2}
    busy: 1.3*serial
    slots: 4
    complex_decoder: 0
    indexed: {store_address: 1*p23, slots: 5, decoded: 4}
    throughput: 1.3
    origin: measured
    replace: true
    forms:
      - adc m16, 0
      - adc m16, i8
      - sbb m16, 0
      - sbb m16, i8
  - compute: 1*p0156+2*p06
    load: 1*p23
    store_address: 1*p237
    store_data: 1*p4
    latency: 1
    latencies: {2 to flags: 2}
    busy: 1.56*serial
    slots: 4
    complex_decoder: 0
    indexed: {store_address: 1*p23, slots: 5, decoded: 4}
    throughput: 1.56
    origin: measured
    replace: true
    forms:
      - adc m16, r16
  - compute: 3*p0156
    load: 1*p23
    store_address: 1*p237
    store_data: 1*p4
    latency: 1
    latencies: {flags to flags: 2}
    busy: 1.28*serial
    slots: 4
    complex_decoder: 0
    indexed: {store_address: 1*p23, slots: 5, decoded: 4}
    throughput: 1.28
    origin: measured
    replace: true
    forms:
      - adc m32, 0
      - adc m32, i8
      - adc m32, i32
      - sbb m32, 0
      - sbb m32, i8
  - compute: 1*p0156+2*p06
    load: 1*p23
    store_address: 1*p237
    store_data: 1*p4
    latency: 1
    latencies: {2 to flags: 2}
    busy: 1.55*serial
    slots: 4
    complex_decoder: 0
    indexed: {store_address: 1*p23, slots: 5, decoded: 4}
    throughput: 1.55
    origin: measured
    replace: true
    forms:
      - adc m32, r32
      - sbb m32, r32
  - compute: 3*p0156
    load: 1*p23
    store_address: 1*p237
    store_data: 1*p4
    latency: 1
    latencies: {flags to flags: 2}
    busy: 1.27*serial
    slots: 4
    complex_decoder: 0
    indexed: {store_address: 1*p23, slots: 5, decoded: 4}
    throughput: 1.27
    origin: measured
    replace: true
    forms:
      - adc m64, 0
      - adc m64, i8
      - adc m64, i32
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
    busy: 1.5*serial
    slots: 4
    complex_decoder: 0
    indexed: {store_address: 1*p23, slots: 5, decoded: 4}
    throughput: 1.53
    origin: measured
    replace: true
    forms:
      - adc m64, r64
      - sbb m64, r64
  - compute: 1*p06
    latency: 1
    throughput: 0.53
    origin: measured
    replace: true
    forms:
      - adc r8, 0
      - adc r8, i8
      - adc r8, r8
      - adc r16, r16
      - adc r32, 0
      - adc r32, i8
      - adc r32, i32
      - adc r32, r32
      - adc r64, 0
      - adc r64, i8
      - adc r64, i32
      - adc r64, r64
      - sbb r8, 0
      - sbb r8, i8
      - sbb r8, r8
      - sbb r16, r16
      - sbb r32, 0
      - sbb r32, i8
      - sbb r32, i32
      - sbb r32, r32
      - sbb r64, 0
      - sbb r64, i8
      - sbb r64, i32
      - sbb r64, r64
  - compute: 1*p06
    load: 1*p23
    latency: 1
    indexed: {slots: 2, decoded: 1}
    throughput: 0.5
    origin: [throughput]
    replace: true
    forms:
      - adc r8, m8
      - adc r8h, m8
      - adc r16, m16
      - adc r32, m32
      - adc r64, m64
      - adcx r32, m32
      - adcx r64, m64
      - adox r32, m32
      - adox r64, m64
      - sbb r8, m8
      - sbb r8h, m8
      - sbb r16, m16
      - sbb r32, m32
      - sbb r64, m64
  - compute: 1*p06
    latency: 1
    throughput: 0.5
    origin: [throughput]
    replace: true
    forms:
      - adc r8, r8h
      - adc r8h, 0
      - adc r8h, i8
      - adc r8h, r8h
      - adc r16, i16
      - sbb r8, r8h
      - sbb r8h, 0
      - sbb r8h, i8
      - sbb r8h, r8h
      - sbb r16, i16
  - compute: 1*p06
    latency: 1
    throughput: 0.54
    origin: measured
    replace: true
    forms:
      - adc r8h, r8
      - adcx r32, r32
      - adcx r64, r64
      - adox r32, r32
      - adox r64, r64
      - sbb r8h, r8
  - compute: 1*p06
    latency: 1
    throughput: 0.52
    origin: measured
    replace: true
    forms:
      - adc r16, 0
      - adc r16, i8
      - sbb r16, 0
      - sbb r16, i8
  - compute: 5*p0156+2*p06
    load: 1*p23
    store_address: 1*p23
    store_data: 1*p4
    latency: 1
    latencies: {1 to flags: 15, flags to flags: 13}
    busy: 21*serial
    slots: 9
    decoded: 1
    microcode: 9
    complex_decoder: 0
    throughput: 21
    origin: measured
    replace: true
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
    latencies: {1 to flags: 15, 2 to flags: 13, flags to flags: 13}
    busy: 21*serial
    slots: 9
    decoded: 1
    microcode: 9
    complex_decoder: 0
    throughput: 21
    origin: measured
    replace: true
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
    load: 1*p23
    store_address: 1*p237
    store_data: 1*p4
    latency: 1
    slots: 2
    complex_decoder: 2
    indexed: {store_address: 1*p23, slots: 3, decoded: 2}
    throughput: 1
    origin: measured
    replace: true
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
  - compute: 1*p0156
    latency: 1
    fuses_with: [b, ae, e, ne, be, a, l, ge, le, g]
    throughput: 0.27
    origin: measured
    replace: true
    forms:
      - add r16, i16
      - sub r16, i16
  - compute: 4*p0156+2*p06
    load: 1*p23
    store_address: 1*p23
    store_data: 1*p4
    latency: 1
    latencies: {1 to flags: 15}
    busy: 21*serial
    slots: 8
    decoded: 1
    microcode: 8
    complex_decoder: 0
    throughput: 21
    origin: measured
    replace: true
    forms:
      - lock add m8, i8
      - lock add m16, i8
      - lock add m16, i16
      - lock add m32, i8
      - lock add m32, i32
      - lock add m64, i8
      - lock and m16, i8
      - lock and m16, i16
      - lock and m32, i8
      - lock and m64, i8
      - lock and m64, i32
      - lock dec m8
      - lock dec m32
      - lock dec m64
      - lock inc m8
      - lock inc m16
      - lock inc m32
      - lock neg m8
      - lock neg m16
      - lock or m8, i8
      - lock or m16, i16
      - lock or m32, i8
      - lock or m32, i32
      - lock or m64, i8
      - lock or m64, i32
      - lock sub m8, i8
      - lock sub m16, i8
      - lock sub m64, i32
      - lock xor m8, i8
      - lock xor m16, i16
      - lock xor m32, i8
      - lock xor m32, i32
      - lock xor m64, i8
  - compute: 4*p0156+2*p06
    load: 1*p23
    store_address: 1*p23
    store_data: 1*p4
    latency: 1
    latencies: {1 to flags: 15, 2 to flags: 12}
    busy: 21*serial
    slots: 8
    decoded: 1
    microcode: 8
    complex_decoder: 0
    throughput: 21
    origin: measured
    replace: true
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
      - lock or m8, r8
      - lock or m8, r8h
      - lock or m16, r16
      - lock or m64, r64
      - lock sub m8, r8h
      - lock sub m16, r16
      - lock xor m64, r64
  - compute: 3*p0156+2*p06
    load: 1*p23
    store_address: 1*p23
    store_data: 1*p4
    latency: 1
    latencies: {1 to flags: 15}
    busy: 21*serial
    slots: 8
    decoded: 1
    microcode: 8
    complex_decoder: 0
    throughput: 21
    origin: measured
    replace: true
    forms:
      - lock add m64, i32
      - lock and m8, i8
      - lock dec m16
      - lock inc m64
      - lock neg m64
      - lock or m16, i8
      - lock sub m16, i16
      - lock sub m32, i8
      - lock sub m32, i32
      - lock sub m64, i8
      - lock xor m16, i8
      - lock xor m64, i32
  - compute: 1*p0156
    latency: 1
    fuses_with: all
    throughput: 0.27
    origin: measured
    replace: true
    forms:
      - and r16, i16
  - compute: 3*p0156+2*p06
    load: 1*p23
    store_address: 1*p23
    store_data: 1*p4
    latency: 1
    latencies: {1 to flags: 15}
    busy: 21*serial
    slots: 8
    decoded: 1
    microcode: 8
    complex_decoder: 0
    throughput: 21.09
    origin: measured
    replace: true
    forms:
      - lock and m32, i32
  - compute: 3*p0156+2*p06
    load: 1*p23
    store_address: 1*p23
    store_data: 1*p4
    latency: 1
    latencies: {1 to flags: 15, 2 to flags: 12}
    busy: 21*serial
    slots: 8
    decoded: 1
    microcode: 8
    complex_decoder: 0
    throughput: 21
    origin: measured
    replace: true
    forms:
      - lock and m64, r64
      - lock or m32, r32
      - lock sub m8, r8
      - lock sub m32, r32
      - lock sub m64, r64
      - lock xor m8, r8h
      - lock xor m32, r32
  - compute: 1*p015
    latency: 1
    throughput: 0.33
    origin: measured
    replace: true
    forms:
      - blendpd xmm, xmm, i8
      - blendps xmm, xmm, i8
      - vblendpd xmm, xmm, xmm, i8
      - vblendpd ymm, ymm, ymm, i8
      - vblendps xmm, xmm, xmm, i8
      - vblendps ymm, ymm, ymm, i8
  - compute: 2*p015+3*p0156+3*p06+1*p1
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
    replace: true
    forms:
      - bt m16, r16
      - bt m32, r32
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
    replace: true
    forms:
      - btc m16, r16
      - btc m32, r32
      - btr m32, r32
      - bts m16, r16
      - bts m32, r32
  - compute: 3*p0156+3*p06
    load: 1*p23
    store_address: 1*p23
    store_data: 1*p4
    latency: 1
    latencies: {1 to flags: 15}
    busy: 21*serial
    slots: 8
    decoded: 1
    microcode: 8
    complex_decoder: 0
    throughput: 21
    origin: measured
    replace: true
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
    latencies: {1 to flags: 15, 2 to flags: 17}
    busy: 21*serial
    slots: 14
    decoded: 1
    microcode: 14
    complex_decoder: 0
    throughput: 21
    origin: measured
    replace: true
    forms:
      - lock btc m16, r16
      - lock btc m32, r32
      - lock btr m16, r16
      - lock btr m32, r32
      - lock bts m16, r16
      - lock bts m32, r32
  - compute: 5*p0156+5*p06+1*p1
    load: 1*p23
    store_address: 1*p23
    store_data: 1*p4
    latency: 1
    latencies: {1 to flags: 15, 2 to flags: 16}
    busy: 18*serial
    slots: 13
    decoded: 1
    microcode: 13
    complex_decoder: 0
    throughput: 18
    origin: measured
    replace: true
    forms:
      - lock btc m64, r64
      - lock btr m64, r64
      - lock bts m64, r64
  - compute: 1*p0156
    latency: 1
    busy: 0.53*serial
    complex_decoder: 2
    throughput: 0.53
    origin: measured
    replace: true
    forms:
      - cbw
  - compute: 1*p06+1*p1
    load: 1*p23
    store_data: 1*p4
    latency: 1
    busy: 55*serial
    slots: 4
    decoded: 1
    microcode: 4
    complex_decoder: 0
    throughput: 54.75
    origin: measured
    replace: true
    forms:
      - clflush m8
  - compute: 4*p06+2*p5
    latency: 1
    busy: 52*serial
    slots: 7
    decoded: 1
    microcode: 7
    complex_decoder: 0
    throughput: 52
    origin: measured
    replace: true
    forms:
      - clts
  - compute: 2*p06
    load: 1*p23
    latency: 1
    latencies: {flags to 1: 2}
    slots: 2
    complex_decoder: 0
    indexed: {slots: 3, decoded: 2}
    throughput: 1.03
    origin: measured
    replace: true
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
    complex_decoder: 0
    throughput: 1.02
    origin: measured
    replace: true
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
    complex_decoder: 2
    indexed: {slots: 2, decoded: 1}
    throughput: 0.5
    origin: measured
    replace: true
    forms:
      - cmovae r16, m16
      - cmovae r32, m32
      - cmovae r64, m64
      - cmovb r16, m16
      - cmovb r32, m32
      - cmovb r64, m64
  - compute: 1*p06
    latency: 1
    complex_decoder: 2
    throughput: 0.5
    origin: measured
    replace: true
    forms:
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
  - compute: 1*p06
    load: 1*p23
    latency: 1
    complex_decoder: 2
    indexed: {slots: 2, decoded: 1}
    throughput: 0.52
    origin: measured
    replace: true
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
  - compute: 1*p0156
    latency: 1
    fuses_with: [b, ae, e, ne, be, a, l, ge, le, g]
    throughput: 0.25
    origin: [throughput]
    replace: true
    forms:
      - cmp ax, i16
      - cmp r16, i16
  - compute: 9*p015+14*p06+1*p1+1*p5
    load: 4*p23
    latency: 1
    busy: 41.5*serial
    slots: 11
    decoded: 4
    microcode: 47
    throughput: 41.3
    origin: [latency]
    replace: true
    forms:
      - repe cmpsb
      - repne cmpsd
  - compute: 10*p015+14*p06+1*p1+1*p5
    load: 4*p23
    latency: 1
    busy: 41.5*serial
    slots: 11
    decoded: 4
    microcode: 47
    throughput: 41.3
    origin: [latency]
    replace: true
    forms:
      - repne cmpsb
      - repe cmpsd
  - compute: 9*p015+14*p06+1*p1+1*p5
    load: 4*p23
    latency: 1
    busy: 41.5*serial
    slots: 11
    decoded: 4
    microcode: 47
    throughput: 41.33
    origin: [latency]
    replace: true
    forms:
      - repe cmpsq
      - repne cmpsq
      - repe cmpsw
  - compute: 10*p015+14*p06+1*p1+1*p5
    load: 4*p23
    latency: 1
    busy: 41.5*serial
    slots: 11
    decoded: 4
    microcode: 47
    throughput: 41.33
    origin: [latency]
    replace: true
    forms:
      - repne cmpsw
  - compute: 1*p0156+2*p06
    load: 1*p23
    store_address: 1*p237
    store_data: 1*p4
    latency: 3
    latencies: {1 to rax: 2, 2 to rax: none, 2 to flags: none}
    busy: 4*serial
    slots: 5
    decoded: 4
    microcode: 1
    complex_decoder: 0
    indexed: {store_address: 1*p23}
    throughput: 4
    origin: measured
    replace: true
    forms:
      - cmpxchg m8, r8
  - compute: 1*p0156+2*p06
    load: 1*p23
    store_address: 1*p237
    store_data: 1*p4
    latency: 3
    latencies: {1 to rax: 2, 2 to rax: none, rax to rax: 2, 2 to flags: none}
    busy: 4*serial
    slots: 5
    decoded: 4
    microcode: 1
    complex_decoder: 0
    indexed: {store_address: 1*p23}
    throughput: 4
    origin: measured
    replace: true
    forms:
      - cmpxchg m8, r8h
  - compute: 1*p0156+2*p06
    load: 1*p23
    store_address: 1*p237
    store_data: 1*p4
    latency: 3
    latencies: {1 to rax: 2, 2 to rax: none, 1 to flags: 1, 2 to flags: none, rax to flags: 1}
    busy: 4*serial
    slots: 5
    decoded: 4
    microcode: 1
    complex_decoder: 0
    indexed: {store_address: 1*p23}
    throughput: 4
    origin: measured
    replace: true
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
    replace: true
    forms:
      - cmpxchg r8, r8
      - cmpxchg r8, r8h
      - cmpxchg r8h, r8
      - cmpxchg r8h, r8h
  - compute: 5*p0156+4*p06
    load: 1*p23
    store_address: 1*p23
    store_data: 1*p4
    latency: 3
    latencies: {1 to rax: 9, 2 to rax: 14, rax to rax: 14, 1 to flags: 15, 2 to flags: 13, rax to flags: 13}
    busy: 21*serial
    slots: 10
    decoded: 1
    microcode: 10
    complex_decoder: 0
    throughput: 21
    origin: measured
    replace: true
    forms:
      - lock cmpxchg m8, r8
  - compute: 5*p0156+4*p06
    load: 1*p23
    store_address: 1*p23
    store_data: 1*p4
    latency: 3
    latencies: {1 to rax: 9, 2 to rax: 14, rax to rax: 14, 1 to flags: 15, 2 to flags: 13, rax to flags: 14}
    busy: 21*serial
    slots: 10
    decoded: 1
    microcode: 10
    complex_decoder: 0
    throughput: 21
    origin: measured
    replace: true
    forms:
      - lock cmpxchg m8, r8h
  - compute: 5*p0156+4*p06
    load: 1*p23
    store_address: 1*p23
    store_data: 1*p4
    latency: 3
    latencies: {1 to rax: 9, 2 to rax: 14, rax to rax: 14, 1 to flags: 15, 2 to flags: 12, rax to flags: 12}
    busy: 21*serial
    slots: 10
    decoded: 1
    microcode: 10
    complex_decoder: 0
    throughput: 21
    origin: measured
    replace: true
    forms:
      - lock cmpxchg m16, r16
      - lock cmpxchg m32, r32
      - lock cmpxchg m64, r64
  - compute: 2*p0+7*p0156+6*p06+4*p5
    load: 1*p23
    store_address: 1*p23
    store_data: 1*p4
    latency: 5
    latencies: {any to 1: 1, 1 to rdx: 9, rcx to rdx: none, rbx to rdx: none, 1 to rax: 9, rcx to rax: none, rbx to rax: none, 1 to flags: 10, rcx to flags: none, rbx to flags: none}
    busy: 9*serial
    slots: 22
    decoded: 1
    microcode: 22
    complex_decoder: 0
    throughput: 9
    origin: measured
    replace: true
    forms:
      - cmpxchg16b m128
  - compute: 2*p0+7*p015+4*p0156+7*p06+4*p5
    load: 1*p23
    store_address: 1*p23
    store_data: 1*p4
    latency: 20
    latencies: {any to 1: 1, 1 to rdx: 15, 1 to rax: 15, 1 to flags: 21, rdx to flags: 19, rax to flags: 19, rcx to flags: 19, rbx to flags: 19}
    busy: 27*serial
    slots: 24
    decoded: 1
    microcode: 24
    complex_decoder: 0
    throughput: 27.13
    origin: measured
    replace: true
    forms:
      - lock cmpxchg16b m128
  - compute: 2*p015+2*p0156+6*p06+2*p15
    load: 1*p23
    store_address: 1*p23
    store_data: 1*p4
    latency: 1
    latencies: {1 to rdx: 5, rdx to rdx: 6, rax to rdx: 6, 1 to rax: 4, rdx to rax: 5, rax to rax: 5, rcx to rax: none, rbx to rax: none, 1 to flags: 4, rdx to flags: 5, rax to flags: 5, rcx to flags: none, rbx to flags: none}
    busy: 7*serial
    slots: 15
    decoded: 1
    microcode: 15
    complex_decoder: 0
    throughput: 7
    origin: measured
    replace: true
    forms:
      - cmpxchg8b m64
  - compute: 5*p015+6*p0156+7*p06+2*p15
    load: 1*p23
    store_address: 1*p23
    store_data: 1*p4
    latency: 15
    latencies: {any to 1: 1, 1 to rdx: 12, 1 to rax: 11, rdx to flags: 14, rax to flags: 14, rcx to flags: 14, rbx to flags: 14}
    busy: 21*serial
    slots: 19
    decoded: 1
    microcode: 19
    complex_decoder: 0
    throughput: 21
    origin: measured
    replace: true
    forms:
      - lock cmpxchg8b m64
  - compute: 1*p1
    latency: 3
    throughput: 1
    origin: measured
    replace: true
    forms:
      - comisd xmm, xmm
      - comiss xmm, xmm
      - ucomisd xmm, xmm
      - ucomiss xmm, xmm
      - vcomisd xmm, xmm
      - vcomiss xmm, xmm
      - vucomisd xmm, xmm
      - vucomiss xmm, xmm
  - compute: 6*p0+17*p06+7*p1+10*p5
    store_data: 1*p4
    latency: 1
    busy: 99*serial
    slots: 37
    decoded: 1
    microcode: 45
    throughput: 99.2
    origin: [latency]
    replace: true
    forms:
      - cpuid
  - compute: 2*p0+1*p0156+2*p1+2*p5
    load: 1*p23
    latency: 21
    latencies: {rax to rax: 20}
    busy: 5*divider
    slots: 8
    decoded: 4
    microcode: 4
    throughput: 5
    origin: measured
    replace: true
    forms:
      - div m8
  - compute: 2*p0+2*p0156+2*p06+2*p1+1*p15+2*p5
    load: 1*p23
    latency: 22
    latencies: {1 to rax: 20, rax to rax: 21, 1 to rdx: 21}
    busy: 9*divider
    slots: 12
    decoded: 4
    microcode: 8
    throughput: 9.02
    origin: measured
    replace: true
    forms:
      - div m16
  - compute: 2*p0+1*p0156+2*p06+2*p1+1*p15+2*p5
    load: 1*p23
    latency: 21
    latencies: {1 to rax: 20, 1 to rdx: 20}
    busy: 9*divider
    slots: 11
    decoded: 4
    microcode: 7
    throughput: 9
    origin: measured
    replace: true
    forms:
      - div m32
  - compute: 2*p0+7*p015+5*p0156+12*p06+3*p1+2*p5
    load: 1*p23
    latency: 31
    latencies: {1 to rax: 30, rax to rax: 30, rdx to rax: 5, 1 to rdx: 30, rdx to rdx: 5}
    busy: 21*divider
    slots: 36
    decoded: 4
    microcode: 32
    throughput: 21.03
    origin: measured
    replace: true
    forms:
      - div m64
  - compute: 2*p0+2*p0156+2*p06+2*p1+1*p15+2*p5
    latency: 22
    latencies: {1 to rax: 20, rax to rax: 21, 1 to rdx: 21}
    busy: 9*divider
    slots: 11
    decoded: 3
    microcode: 8
    throughput: 9
    origin: measured
    replace: true
    forms:
      - div r16
  - compute: 2*p0+1*p0156+2*p06+2*p1+1*p15+2*p5
    latency: 21
    latencies: {1 to rax: 20, 1 to rdx: 20}
    busy: 9*divider
    slots: 10
    decoded: 3
    microcode: 7
    throughput: 9
    origin: measured
    replace: true
    forms:
      - div r32
  - compute: 2*p0+7*p015+5*p0156+12*p06+3*p1+3*p5
    latency: 31
    latencies: {1 to rax: 30, rax to rax: 30, rdx to rax: 5, 1 to rdx: 30, rdx to rdx: 5}
    busy: 21*divider
    slots: 36
    decoded: 4
    microcode: 32
    throughput: 21.07
    origin: measured
    replace: true
    forms:
      - div r64
  - compute: 1*p0
    load: 1*p23
    latency: 11
    busy: 5*divider
    throughput: 5
    origin: measured
    replace: true
    forms:
      - divps xmm, m128
      - vdivps xmm, xmm, m128
  - compute: 1*p0
    latency: 11
    busy: 5*divider
    throughput: 5.04
    origin: measured
    replace: true
    forms:
      - divps xmm, xmm
  - compute: 1*p0
    load: 1*p23
    latency: 10
    busy: 4*divider
    throughput: 4
    origin: measured
    replace: true
    forms:
      - divsd xmm, m64
      - sqrtsd xmm, m64
      - sqrtss xmm, m32
      - vdivsd xmm, xmm, m64
      - vsqrtsd xmm, xmm, m64
      - vsqrtss xmm, xmm, m32
  - compute: 1*p0
    latency: 10
    busy: 4*divider
    throughput: 4.02
    origin: measured
    replace: true
    forms:
      - divsd xmm, xmm
  - compute: 1*p0
    load: 1*p23
    latency: 11
    busy: 2.5*divider
    throughput: 2.5
    origin: measured
    replace: true
    forms:
      - divss xmm, m32
      - vdivss xmm, xmm, m32
  - compute: 1*p0
    latency: 11
    busy: 2.6*divider
    throughput: 2.6
    origin: measured
    replace: true
    forms:
      - divss xmm, xmm
  - compute: 1*p0+1*p1+1*p5
    load: 1*p23
    latency: 7
    slots: 4
    complex_decoder: 0
    throughput: 1
    origin: measured
    replace: true
    forms:
      - dppd xmm, m128, i8
      - vdppd xmm, xmm, m128, i8
  - compute: 1*p0+1*p1+1*p5
    latency: 7
    slots: 3
    complex_decoder: 0
    throughput: 1
    origin: measured
    replace: true
    forms:
      - dppd xmm, xmm, i8
      - vdppd xmm, xmm, xmm, i8
  - compute: 2*p0+1*p06+1*p1+1*p5
    load: 1*p23
    latency: 12
    busy: 4*serial
    slots: 6
    decoded: 4
    microcode: 2
    complex_decoder: 3
    throughput: 4
    origin: measured
    replace: true
    forms:
      - dpps xmm, m128, i8
  - compute: 2*p0+1*p1+1*p5
    latency: 12
    busy: 2.22*serial
    slots: 4
    complex_decoder: 0
    throughput: 2.22
    origin: measured
    replace: true
    forms:
      - dpps xmm, xmm, i8
  - compute: 1*p0+8*p01+2*p06+8*p5
    latency: 1
    busy: 12*serial
    slots: 31
    decoded: 1
    microcode: 31
    complex_decoder: 0
    throughput: 12
    origin: measured
    replace: true
    forms:
      - emms
  - compute: 3*p0+20*p06+4*p1+7*p5
    load: 18*p23
    store_address: 4*p23
    store_data: 4*p4
    latency: 1
    busy: 92.5*serial
    slots: 28
    decoded: 1
    microcode: 72
    complex_decoder: 0
    throughput: 92.28
    origin: [latency]
    replace: true
    forms:
      - enter i16, i8
  - compute: 1*p0
    load: 1*p23
    latency: 12
    busy: 4*divider
    throughput: 4
    origin: derived
    replace: true
    forms:
      - fdiv m32
      - fdiv m64
      - fdivr m32
      - fdivr m64
  - compute: 1*p0
    latency: 12
    busy: 4*divider
    throughput: 4
    origin: derived
    replace: true
    forms:
      - fdiv st, st0
      - fdiv st0, st
      - fdivp st, st0
      - fdivr st, st0
      - fdivr st0, st
      - fdivrp st, st0
      - fsqrt
  - compute: 1*p0+1*p1
    load: 1*p23
    latency: 12
    latencies: {1 to any: 15}
    busy: 4*divider
    slots: 2
    complex_decoder: 3
    throughput: 4
    origin: derived
    replace: true
    forms:
      - fidiv m16
      - fidiv m32
      - fidivr m16
      - fidivr m32
  - compute: 2*p0+1*p0156+2*p1+2*p5
    load: 1*p23
    latency: 21
    busy: 6*divider
    slots: 8
    decoded: 3
    microcode: 5
    throughput: 6
    origin: measured
    replace: true
    forms:
      - idiv m8
  - compute: 2*p0+2*p0156+1*p06+2*p1+1*p15+2*p5
    load: 1*p23
    latency: 23
    latencies: {1 to rax: 20, rax to rax: 21, 1 to rdx: 21, rdx to rdx: 22}
    busy: 6*divider
    slots: 11
    decoded: 4
    microcode: 7
    throughput: 6.02
    origin: measured
    replace: true
    forms:
      - idiv m16
  - compute: 2*p0+1*p0156+1*p06+2*p1+1*p15+2*p5
    load: 1*p23
    latency: 21
    latencies: {1 to rax: 20, 1 to rdx: 20}
    busy: 6*divider
    slots: 10
    decoded: 4
    microcode: 6
    throughput: 6
    origin: measured
    replace: true
    forms:
      - idiv m32
  - compute: 2*p0+6*p01+13*p015+26*p06+3*p1+1*p15+5*p5
    load: 1*p23
    latency: 39
    latencies: {1 to rax: 37, rdx to rax: 38, 1 to rdx: 37, rdx to rdx: 38}
    busy: 24*divider
    slots: 59
    decoded: 4
    microcode: 55
    throughput: 24.2
    origin: measured
    replace: true
    forms:
      - idiv m64
  - compute: 2*p0+3*p0156+2*p1+2*p5
    latency: 21
    busy: 6*divider
    slots: 9
    decoded: 4
    microcode: 5
    throughput: 6
    origin: measured
    replace: true
    forms:
      - idiv r8
      - idiv r8h
  - compute: 2*p0+2*p0156+1*p06+2*p1+1*p15+2*p5
    latency: 23
    latencies: {1 to rax: 20, rax to rax: 21, 1 to rdx: 21, rdx to rdx: 22}
    busy: 6*divider
    slots: 10
    decoded: 3
    microcode: 7
    throughput: 6
    origin: measured
    replace: true
    forms:
      - idiv r16
  - compute: 2*p0+1*p0156+1*p06+2*p1+1*p15+2*p5
    latency: 21
    latencies: {1 to rax: 20, 1 to rdx: 20}
    busy: 6*divider
    slots: 9
    decoded: 3
    microcode: 6
    throughput: 6
    origin: measured
    replace: true
    forms:
      - idiv r32
  - compute: 2*p0+7*p01+11*p015+1*p0156+26*p06+3*p1+2*p15+5*p5
    latency: 39
    latencies: {1 to rax: 37, rdx to rax: 38, 1 to rdx: 37, rdx to rdx: 38}
    busy: 24.5*divider
    slots: 59
    decoded: 4
    microcode: 55
    throughput: 24.36
    origin: measured
    replace: true
    forms:
      - idiv r64
  - compute: 2*p0156+1*p06+1*p1
    load: 1*p23
    latency: 4
    latencies: {any to rdx: 5}
    busy: 1.38*serial
    slots: 4
    complex_decoder: 0
    indexed: {slots: 5, decoded: 4}
    throughput: 1.38
    origin: measured
    replace: true
    forms:
      - imul m16
      - mul m16
  - compute: 1*p0156+1*p06+1*p1
    load: 1*p23
    latency: 4
    latencies: {rax to flags: 3}
    slots: 3
    complex_decoder: 0
    indexed: {slots: 4, decoded: 3}
    throughput: 1.02
    origin: measured
    replace: true
    forms:
      - imul m32
      - mul m32
  - compute: 1*p1+1*p5
    load: 1*p23
    latency: 3
    latencies: {any to rdx: 4}
    slots: 2
    complex_decoder: 2
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: measured
    replace: true
    forms:
      - imul m64
      - mul m64
  - compute: 2*p0156+1*p06+1*p1
    latency: 4
    latencies: {any to rdx: 5}
    busy: 1.45*serial
    slots: 4
    complex_decoder: 0
    throughput: 1.45
    origin: measured
    replace: true
    forms:
      - imul r16
      - mul r16
  - compute: 1*p0156+1*p06+1*p1
    latency: 4
    busy: 1.1*serial
    slots: 3
    complex_decoder: 0
    throughput: 1.1
    origin: measured
    replace: true
    forms:
      - imul r32
      - mul r32
  - compute: 1*p1+1*p5
    latency: 3
    latencies: {any to rdx: 4}
    slots: 2
    complex_decoder: 2
    throughput: 1
    origin: measured
    replace: true
    forms:
      - imul r64
      - mul r64
  - compute: 16*p0+1*p015+6*p0156+36*p06+15*p1+11*p5
    load: 2*p23
    latency: 1
    busy: 10000*serial
    slots: 71
    decoded: 1
    microcode: 92
    complex_decoder: 0
    throughput: 10000
    origin: [latency, throughput]
    replace: true
    forms:
      - in al, dx
  - compute: 17*p0+7*p0156+36*p06+15*p1+11*p5
    load: 2*p23
    latency: 1
    busy: 10000*serial
    slots: 72
    decoded: 1
    microcode: 93
    complex_decoder: 0
    throughput: 10000
    origin: [throughput]
    replace: true
    forms:
      - in al, i8
  - compute: 9*p0+1*p015+6*p0156+23*p06+12*p1+8*p5
    load: 1*p23
    latency: 1
    busy: 10000*serial
    slots: 60
    decoded: 1
    microcode: 62
    complex_decoder: 0
    throughput: 10000
    origin: [latency, throughput]
    replace: true
    forms:
      - in ax, dx
      - in eax, dx
  - compute: 10*p0+7*p0156+23*p06+12*p1+8*p5
    load: 1*p23
    latency: 1
    busy: 10000*serial
    slots: 61
    decoded: 1
    microcode: 63
    complex_decoder: 0
    throughput: 10000
    origin: [throughput]
    replace: true
    forms:
      - in ax, i8
      - in eax, i8
  - compute: 8*p0+6*p0156+21*p06+12*p1+1*p15+7*p5
    load: 2*p23
    store_address: 1*p237
    store_data: 1*p4
    latency: 1
    busy: 10000*serial
    slots: 59
    decoded: 1
    microcode: 61
    complex_decoder: 0
    throughput: 10000
    origin: [latency, throughput]
    replace: true
    forms:
      - insb
      - insd
  - compute: 4*p0+1*p01+1*p015+6*p0156+15*p06+10*p1+5*p5
    latency: 1
    busy: 10000*serial
    slots: 42
    decoded: 1
    microcode: 44
    throughput: 10000
    origin: [latency, throughput]
    replace: true
    forms:
      - rep insb
      - repne insb
      - rep insd
      - repne insd
      - rep insw
      - repne insw
  - compute: 1*p5
    latency: 1
    throughput: 1
    origin: measured
    replace: true
    forms:
      - insertps xmm, xmm, i8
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
      - vinsertps xmm, xmm, xmm, i8
      - vpalignr xmm, xmm, xmm, i8
      - vpalignr ymm, ymm, ymm, i8
      - vpblendw xmm, xmm, xmm, i8
      - vpblendw ymm, ymm, ymm, i8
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
  - compute: 8*p0+1*p015+6*p0156+21*p06+12*p1+7*p5
    load: 2*p23
    store_address: 1*p237
    store_data: 1*p4
    latency: 1
    busy: 10000*serial
    slots: 59
    decoded: 1
    microcode: 61
    complex_decoder: 0
    throughput: 10000
    origin: [latency, throughput]
    replace: true
    forms:
      - insw
  - compute: 6*p0+17*p06+7*p1+10*p5
    store_data: 1*p4
    latency: 1
    busy: 99*serial
    slots: 37
    decoded: 1
    microcode: 45
    throughput: 99.2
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
      - swapgs
      - syscall
      - sysenter
      - sysexit
      - sysret
  - compute: 7*p0+3*p0156+15*p06+6*p1+8*p5
    load: 1*p23
    store_address: 1*p23+3*p237
    store_data: 5*p4
    latency: 1
    busy: 209*serial
    slots: 42
    decoded: 1
    microcode: 44
    complex_decoder: 0
    indexed: {store_address: 4*p23}
    throughput: 209.02
    origin: measured
    replace: true
    forms:
      - invlpg m8
  - compute: 6*p015+12*p06+3*p1+1*p5
    load: 3*p23
    latency: 38
    latencies: {2 to any: 56}
    busy: 147.5*serial
    slots: 46
    decoded: 1
    microcode: 177
    complex_decoder: 0
    throughput: 147.3
    origin: measured
    replace: true
    forms:
      - lar r16, m16
  - compute: 6*p015+1*p0156+11*p06+3*p1+1*p5
    load: 2*p23
    latency: 37
    latencies: {2 to any: 56}
    busy: 60.5*serial
    slots: 23
    decoded: 1
    microcode: 67
    complex_decoder: 0
    throughput: 60.59
    origin: measured
    replace: true
    forms:
      - lar r16, r16
  - compute: 6*p015+12*p06+3*p1+1*p5
    load: 3*p23
    latency: 38
    latencies: {2 to any: 56}
    busy: 147.5*serial
    slots: 46
    decoded: 1
    microcode: 177
    complex_decoder: 0
    throughput: 147.27
    origin: measured
    replace: true
    forms:
      - lar r32, m16
  - compute: 6*p015+1*p0156+11*p06+3*p1+1*p5
    load: 2*p23
    latency: 56
    latencies: {1 to 1: 38, 1 to flags: 37}
    busy: 60*serial
    slots: 23
    decoded: 1
    microcode: 67
    complex_decoder: 0
    throughput: 60.13
    origin: measured
    replace: true
    forms:
      - lar r32, r32
      - lar r64, r64
  - compute: 6*p015+12*p06+3*p1+1*p5
    load: 3*p23
    latency: 38
    latencies: {2 to 1: 56, 2 to flags: 58}
    busy: 147.5*serial
    slots: 46
    decoded: 1
    microcode: 177
    complex_decoder: 0
    throughput: 147.27
    origin: measured
    replace: true
    forms:
      - lar r64, m16
  - compute: 5*p0+13*p06+7*p1
    load: 1*p23
    store_data: 4*p4
    latency: 1
    busy: 123*serial
    slots: 16
    decoded: 1
    microcode: 59
    complex_decoder: 0
    throughput: 123.1
    origin: [ports]
    replace: true
    forms:
      - lgdt m80
  - compute: 9*p06+3*p1
    load: 2*p23
    store_address: 1*p237
    store_data: 1*p4
    latency: 1
    busy: 134*serial
    slots: 15
    decoded: 1
    microcode: 68
    complex_decoder: 0
    indexed: {store_address: 1*p23}
    throughput: 133.9
    origin: measured
    replace: true
    forms:
      - lldt m16
  - compute: 1*p0156+7*p06+3*p1
    load: 1*p23
    store_address: 1*p237
    store_data: 1*p4
    latency: 1
    busy: 131*serial
    slots: 13
    decoded: 1
    microcode: 60
    complex_decoder: 0
    throughput: 131.17
    origin: measured
    replace: true
    forms:
      - lldt r16
  - compute: 1*p0+1*p01+1*p0156+16*p06+4*p1+5*p5
    load: 1*p23
    store_address: 1*p23+1*p237
    store_data: 2*p4
    latency: 1
    busy: 147*serial
    slots: 28
    decoded: 1
    microcode: 46
    complex_decoder: 0
    indexed: {store_address: 2*p23}
    throughput: 146.88
    origin: measured
    replace: true
    forms:
      - lmsw m16
  - compute: 2*p015+3*p0156+14*p06+1*p1+4*p5
    store_address: 1*p23+1*p237
    store_data: 2*p4
    latency: 1
    busy: 134.5*serial
    slots: 23
    decoded: 1
    microcode: 41
    complex_decoder: 0
    throughput: 134.57
    origin: measured
    replace: true
    forms:
      - lmsw r16
  - compute: 6*p015+12*p06+1*p1
    load: 3*p23
    latency: 1
    busy: 41.5*serial
    slots: 9
    decoded: 4
    microcode: 30
    throughput: 41.3
    origin: [latency]
    replace: true
    forms:
      - rep lodsb
      - repne lodsd
  - compute: 6*p015+11*p06+1*p1
    load: 3*p23
    latency: 1
    busy: 41.5*serial
    slots: 9
    decoded: 4
    microcode: 30
    throughput: 41.33
    origin: [latency]
    replace: true
    forms:
      - repne lodsq
      - rep lodsw
      - repne lodsw
  - compute: 2*p015+2*p0156+6*p06+1*p1
    latency: 2
    latencies: {flags to rcx: 1}
    slots: 11
    decoded: 4
    microcode: 7
    origin: measured
    replace: true
    forms:
      - loope rel8
  - compute: 2*p015+2*p0156+6*p06+1*p1
    latency: 3
    latencies: {flags to rcx: 1}
    slots: 11
    decoded: 4
    microcode: 7
    origin: measured
    replace: true
    forms:
      - loopne rel8
  - compute: 7*p06+3*p1+1*p5
    load: 3*p23
    latency: 39
    latencies: {2 to 1: 52, 1 to flags: 37, 2 to flags: 53}
    busy: 30*serial
    slots: 14
    decoded: 1
    microcode: 14
    complex_decoder: 0
    throughput: 29.75
    origin: measured
    replace: true
    forms:
      - lsl r16, m16
  - compute: 4*p0156+6*p06+3*p1+1*p5
    load: 2*p23
    latency: 35
    latencies: {2 to any: 53}
    busy: 56.5*serial
    slots: 15
    decoded: 1
    microcode: 52
    complex_decoder: 0
    throughput: 56.48
    origin: measured
    replace: true
    forms:
      - lsl r16, r16
  - compute: 7*p06+3*p1+1*p5
    load: 3*p23
    latency: 39
    latencies: {2 to 1: 52, 1 to flags: 38, 2 to flags: 53}
    busy: 30*serial
    slots: 14
    decoded: 1
    microcode: 14
    complex_decoder: 0
    throughput: 29.75
    origin: measured
    replace: true
    forms:
      - lsl r32, m16
      - lsl r64, m16
  - compute: 4*p0156+6*p06+3*p1+1*p5
    load: 2*p23
    latency: 53
    latencies: {1 to 1: 35, 1 to flags: 36}
    busy: 56*serial
    slots: 15
    decoded: 1
    microcode: 52
    complex_decoder: 0
    throughput: 56.23
    origin: measured
    replace: true
    forms:
      - lsl r32, r32
      - lsl r64, r32
  - compute: 2*p0+2*p01+9*p015+29*p06+3*p1+1*p15+10*p5
    store_address: 2*p23
    store_data: 2*p4
    latency: 200
    busy: 194.5*serial
    slots: 50
    decoded: 1
    microcode: 76
    complex_decoder: 0
    throughput: 194.72
    origin: measured
    replace: true
    forms:
      - mov dr, r64
  - compute: 1*p01+12*p015+17*p06+3*p5
    latency: 165
    busy: 27*serial
    slots: 30
    decoded: 1
    microcode: 30
    complex_decoder: 0
    throughput: 27
    origin: measured
    replace: true
    forms:
      - mov r64, dr
  - compute: 10*p01+9*p015+31*p06+2*p1+18*p15
    load: 10*p23
    store_address: 7*p23
    store_data: 7*p4
    latency: 1
    busy: 30*serial
    slots: 82
    decoded: 4
    microcode: 78
    throughput: 30.09
    origin: [latency]
    replace: true
    forms:
      - rep movsb
      - repne movsb
  - compute: 15*p015+7*p0156+6*p06+1*p15
    load: 16*p23
    store_address: 16*p23
    store_data: 16*p4
    latency: 1
    busy: 22*serial
    slots: 65
    decoded: 4
    microcode: 61
    throughput: 22.02
    origin: [latency]
    replace: true
    forms:
      - rep movsd
      - repne movsd
      - rep movsq
      - repne movsq
      - rep movsw
      - repne movsw
  - compute: 1*p01
    load: 1*p23
    latency: 3
    throughput: 0.5
    origin: measured
    replace: true
    forms:
      - mulpd xmm, m128
      - mulps xmm, m128
      - mulsd xmm, m64
      - mulss xmm, m32
  - compute: 1*p01
    latency: 3
    throughput: 0.5
    origin: measured
    replace: true
    forms:
      - mulpd xmm, xmm
      - mulps xmm, xmm
      - mulsd xmm, xmm
      - mulss xmm, xmm
      - vmulpd xmm, xmm, xmm
      - vmulpd ymm, ymm, ymm
      - vmulps xmm, xmm, xmm
      - vmulps ymm, ymm, ymm
      - vmulsd xmm, xmm, xmm
      - vmulss xmm, xmm, xmm
  - compute: 1*p1+1*p5
    load: 1*p23
    latency: 4
    latencies: {any to 2: 3}
    slots: 2
    complex_decoder: 2
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: measured
    replace: true
    forms:
      - mulx r64, r64, m64
  - compute: 1*p1+1*p5
    latency: 4
    latencies: {any to 2: 3}
    slots: 2
    complex_decoder: 2
    throughput: 1
    origin: measured
    replace: true
    forms:
      - mulx r64, r64, r64
  - compute: 3*p0156+2*p06
    load: 1*p23
    store_address: 1*p23
    store_data: 1*p4
    latency: 1
    latencies: {1 to flags: 15}
    busy: 21*serial
    slots: 8
    decoded: 1
    microcode: 8
    complex_decoder: 0
    throughput: 21.05
    origin: measured
    replace: true
    forms:
      - lock neg m32
  - compute: 4*p0156+2*p06
    load: 1*p23
    store_address: 1*p23
    store_data: 1*p4
    latency: 1
    busy: 21*serial
    slots: 8
    decoded: 1
    microcode: 8
    complex_decoder: 0
    throughput: 21.15
    origin: measured
    replace: true
    forms:
      - lock not m8
  - compute: 4*p0156+2*p06
    load: 1*p23
    store_address: 1*p23
    store_data: 1*p4
    latency: 1
    busy: 21*serial
    slots: 8
    decoded: 1
    microcode: 8
    complex_decoder: 0
    throughput: 21.02
    origin: measured
    replace: true
    forms:
      - lock not m16
  - compute: 4*p0156+2*p06
    load: 1*p23
    store_address: 1*p23
    store_data: 1*p4
    latency: 1
    busy: 21*serial
    slots: 8
    decoded: 1
    microcode: 8
    complex_decoder: 0
    throughput: 21
    origin: measured
    replace: true
    forms:
      - lock not m32
      - lock not m64
  - compute: 7*p0+1*p01+6*p0156+19*p06+11*p1+8*p5
    store_address: 1*p237
    store_data: 1*p4
    latency: 1
    busy: 10000*serial
    slots: 53
    decoded: 1
    microcode: 55
    complex_decoder: 0
    throughput: 10000
    origin: [throughput]
    replace: true
    forms:
      - out dx, al
      - out dx, eax
  - compute: 7*p0+6*p0156+19*p06+12*p1+8*p5
    store_address: 1*p237
    store_data: 1*p4
    latency: 1
    busy: 10000*serial
    slots: 53
    decoded: 1
    microcode: 55
    complex_decoder: 0
    throughput: 10000
    origin: [throughput]
    replace: true
    forms:
      - out dx, ax
  - compute: 9*p0+7*p0156+17*p06+11*p1+1*p15+8*p5
    store_address: 1*p237
    store_data: 1*p4
    latency: 1
    busy: 10000*serial
    slots: 54
    decoded: 1
    microcode: 56
    complex_decoder: 0
    throughput: 10000
    origin: [throughput]
    replace: true
    forms:
      - out i8, al
  - compute: 9*p0+7*p0156+17*p06+11*p1+9*p5
    store_address: 1*p237
    store_data: 1*p4
    latency: 1
    busy: 10000*serial
    slots: 54
    decoded: 1
    microcode: 56
    complex_decoder: 0
    throughput: 10000
    origin: [throughput]
    replace: true
    forms:
      - out i8, ax
  - compute: 8*p0+8*p0156+18*p06+11*p1+8*p5
    store_address: 1*p237
    store_data: 1*p4
    latency: 1
    busy: 10000*serial
    slots: 54
    decoded: 1
    microcode: 56
    complex_decoder: 0
    throughput: 10000
    origin: [throughput]
    replace: true
    forms:
      - out i8, eax
  - compute: 7*p0+2*p01+4*p0156+22*p06+12*p1+2*p15+6*p5
    load: 1*p23
    store_address: 1*p237
    store_data: 1*p4
    latency: 1
    busy: 10000*serial
    slots: 57
    decoded: 1
    microcode: 59
    complex_decoder: 0
    throughput: 10000
    origin: [latency, throughput]
    replace: true
    forms:
      - outsb
      - outsd
      - outsw
  - compute: 4*p0+2*p015+5*p0156+15*p06+10*p1+5*p5
    latency: 1
    busy: 10000*serial
    slots: 41
    decoded: 1
    microcode: 43
    throughput: 10000
    origin: [latency, throughput]
    replace: true
    forms:
      - rep outsb
      - repne outsb
      - rep outsd
      - repne outsd
      - rep outsw
      - repne outsw
  - compute: 1*p15
    load: 1*p23
    latency: 1
    throughput: 0.5
    origin: measured
    replace: true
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
  - compute: 1*p15
    latency: 1
    throughput: 0.5
    origin: measured
    replace: true
    forms:
      - paddq xmm, xmm
      - pmaxsb xmm, xmm
      - pmaxsd xmm, xmm
      - pmaxud xmm, xmm
      - pmaxuw xmm, xmm
      - pminsb xmm, xmm
      - pminsd xmm, xmm
      - pminud xmm, xmm
      - pminuw xmm, xmm
      - vpaddq xmm, xmm, xmm
      - vpaddq ymm, ymm, ymm
      - vpmaxsb xmm, xmm, xmm
      - vpmaxsb ymm, ymm, ymm
      - vpmaxsd xmm, xmm, xmm
      - vpmaxsd ymm, ymm, ymm
      - vpmaxud xmm, xmm, xmm
      - vpmaxud ymm, ymm, ymm
      - vpmaxuw xmm, xmm, xmm
      - vpmaxuw ymm, ymm, ymm
      - vpminsb xmm, xmm, xmm
      - vpminsb ymm, ymm, ymm
      - vpminsd xmm, xmm, xmm
      - vpminsd ymm, ymm, ymm
      - vpminud xmm, xmm, xmm
      - vpminud ymm, ymm, ymm
      - vpminuw xmm, xmm, xmm
      - vpminuw ymm, ymm, ymm
  - compute: 1*p0156+4*p06
    latency: 1
    busy: 9.5*serial
    slots: 6
    decoded: 1
    microcode: 6
    complex_decoder: 0
    throughput: 9.5
    origin: measured
    replace: true
    forms:
      - pause
  - compute: 1*p0
    load: 1*p23
    latency: 5
    slots: 2
    complex_decoder: 0
    throughput: 1
    origin: measured
    replace: true
    forms:
      - pclmulqdq xmm, m128, i8
      - vpclmulqdq xmm, xmm, m128, i8
  - compute: 1*p0
    latency: 5
    throughput: 1
    origin: measured
    replace: true
    forms:
      - pclmulqdq xmm, xmm, i8
      - phminposuw xmm, xmm
      - pmuldq xmm, xmm
      - vpclmulqdq xmm, xmm, xmm, i8
      - vphminposuw xmm, xmm
      - vpmuldq xmm, xmm, xmm
      - vpmuldq ymm, ymm, ymm
  - compute: 1*p0
    load: 1*p23
    latency: 5
    throughput: 1
    origin: measured
    replace: true
    forms:
      - pcmpgtq xmm, m128
      - pmuldq xmm, m128
  - compute: 1*p0
    latency: 5
    same_reg: {compute: none, latency: 0, idiom: true}
    throughput: 1
    origin: measured
    replace: true
    forms:
      - pcmpgtq xmm, xmm
      - vpcmpgtq xmm, xmm, xmm
      - vpcmpgtq ymm, ymm, ymm
  - compute: 1*p5
    store_address: 1*p237
    store_data: 1*p4
    latency: 13
    slots: 2
    complex_decoder: 2
    indexed: {store_address: 1*p23}
    throughput: 1
    origin: measured
    replace: true
    forms:
      - pextrb m8, xmm, i8
      - pextrw m16, xmm, i8
      - vpextrb m8, xmm, i8
      - vpextrw m16, xmm, i8
  - compute: 1*p0
    load: 1*p23
    latency: 5
    indexed: {slots: 2, decoded: 1}
    throughput: 1
    origin: measured
    replace: true
    forms:
      - phminposuw xmm, m128
      - vpcmpgtq xmm, xmm, m128
      - vpcmpgtq ymm, ymm, m256
      - vphminposuw xmm, m128
      - vpmuldq xmm, xmm, m128
      - vpmuldq ymm, ymm, m256
  - compute: 1*p5
    load: 1*p23
    latency: 1
    indexed: {slots: 2, decoded: 1}
    throughput: 1
    origin: measured
    replace: true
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
  - load: 1*p23
    throughput: 0.5
    origin: measured
    replace: true
    forms:
      - prefetch m8
      - prefetchw m8
  - compute: 1*p15
    latency: 1
    same_reg: {compute: none, latency: 0, idiom: true}
    throughput: 0.5
    origin: measured
    replace: true
    forms:
      - psubq xmm, xmm
      - vpsubq xmm, xmm, xmm
      - vpsubq ymm, ymm, ymm
  - compute: 1*p0156+2*p06
    load: 1*p23
    store_address: 1*p237
    store_data: 1*p4
    latency: 2
    latencies: {flags to flags: 3}
    busy: 1.4*serial
    slots: 4
    complex_decoder: 0
    indexed: {store_address: 1*p23, slots: 5, decoded: 4}
    throughput: 1.4
    origin: measured
    replace: true
    forms:
      - rcl m8, 1
      - rcr m8, 1
  - compute: 1*p0156+2*p06
    load: 1*p23
    store_address: 1*p237
    store_data: 1*p4
    latency: 2
    latencies: {flags to flags: 3}
    busy: 1.36*serial
    slots: 4
    complex_decoder: 0
    indexed: {store_address: 1*p23, slots: 5, decoded: 4}
    throughput: 1.36
    origin: measured
    replace: true
    forms:
      - rcl m16, 1
      - rcr m16, 1
  - compute: 1*p0156+2*p06
    load: 1*p23
    store_address: 1*p237
    store_data: 1*p4
    latency: 2
    latencies: {flags to flags: 3}
    busy: 1.29*serial
    slots: 4
    complex_decoder: 0
    indexed: {store_address: 1*p23, slots: 5, decoded: 4}
    throughput: 1.29
    origin: measured
    replace: true
    forms:
      - rcl m32, 1
      - rcl m64, 1
      - rcr m32, 1
      - rcr m64, 1
  - compute: 2*p0156+5*p06+2*p1+1*p15
    load: 1*p23
    store_address: 1*p23
    store_data: 1*p4
    latency: 8
    busy: 6.5*serial
    slots: 13
    decoded: 2
    microcode: 11
    complex_decoder: 0
    throughput: 6.54
    origin: measured
    replace: true
    forms:
      - rcr m8, 0
  - compute: 2*p0156+5*p06+2*p1+1*p15
    load: 1*p23
    store_address: 1*p23
    store_data: 1*p4
    latency: 8
    latencies: {2 to 1: 9, flags to 1: 7, 1 to flags: 7, flags to flags: 6}
    busy: 6.5*serial
    slots: 13
    decoded: 2
    microcode: 11
    complex_decoder: 0
    throughput: 6.55
    origin: measured
    replace: true
    forms:
      - rcr m8, cl
  - compute: 2*p0156+5*p06+2*p1+1*p15
    load: 1*p23
    store_address: 1*p23
    store_data: 1*p4
    latency: 7
    latencies: {1 to 1: 8, flags to flags: 6}
    busy: 6.5*serial
    slots: 13
    decoded: 2
    microcode: 11
    complex_decoder: 0
    throughput: 6.54
    origin: measured
    replace: true
    forms:
      - rcr m8, i8
  - compute: 3*p0156+5*p06+2*p1+1*p15
    latency: 8
    busy: 6.5*serial
    slots: 11
    decoded: 2
    microcode: 9
    complex_decoder: 0
    throughput: 6.45
    origin: measured
    replace: true
    forms:
      - rcr r8, 0
      - rcr r8h, 0
  - compute: 3*p0156+5*p06+2*p1+1*p15
    latency: 8
    latencies: {2 to 1: 9, flags to 1: 7, 1 to flags: 7, flags to flags: 6}
    busy: 6.5*serial
    slots: 11
    decoded: 2
    microcode: 9
    complex_decoder: 0
    throughput: 6.45
    origin: measured
    replace: true
    forms:
      - rcr r8, cl
      - rcr r8h, cl
  - compute: 3*p0156+5*p06+2*p1+1*p15
    latency: 7
    latencies: {1 to 1: 8, flags to flags: 6}
    busy: 6.5*serial
    slots: 11
    decoded: 2
    microcode: 9
    complex_decoder: 0
    throughput: 6.45
    origin: measured
    replace: true
    forms:
      - rcr r8, i8
      - rcr r8h, i8
  - compute: 1*p0+4*p01+16*p015+38*p06+5*p1+5*p15+4*p5
    latency: 1
    busy: 91.5*serial
    slots: 68
    decoded: 1
    microcode: 74
    complex_decoder: 0
    throughput: 91.3
    origin: [latency]
    replace: true
    forms:
      - rdmsr
  - compute: 3*p0+35*p06+20*p1+15*p5
    store_data: 7*p4
    latency: 1
    busy: 10000*serial
    slots: 58
    decoded: 1
    microcode: 103
    complex_decoder: 0
    throughput: 10000
    origin: [throughput]
    replace: true
    forms:
      - rdrand r16
      - rdrand r32
      - rdrand r64
  - compute: 3*p0+38*p06+19*p1+16*p5
    store_data: 7*p4
    latency: 1
    busy: 10000*serial
    slots: 59
    decoded: 1
    microcode: 104
    complex_decoder: 0
    throughput: 10000
    origin: [throughput]
    replace: true
    forms:
      - rdseed r16
      - rdseed r32
      - rdseed r64
  - compute: 4*p0156+6*p06+2*p1+1*p5
    latency: 1
    busy: 24*serial
    slots: 13
    decoded: 1
    microcode: 13
    complex_decoder: 0
    throughput: 24
    origin: measured
    replace: true
    forms:
      - rdtsc
  - compute: 2*p06
    load: 1*p23
    store_address: 1*p237
    store_data: 1*p4
    latency: 1
    slots: 4
    complex_decoder: 0
    indexed: {store_address: 1*p23}
    throughput: 1.08
    origin: measured
    replace: true
    forms:
      - rol m8, 0
      - rol m16, 0
      - ror m8, 0
      - ror m16, 0
  - compute: 2*p06
    load: 1*p23
    store_address: 1*p237
    store_data: 1*p4
    latency: 1
    slots: 4
    complex_decoder: 0
    indexed: {store_address: 1*p23}
    throughput: 1.09
    origin: measured
    replace: true
    forms:
      - rol m16, 1
      - ror m16, 1
  - compute: 2*p06
    load: 1*p23
    store_address: 1*p237
    store_data: 1*p4
    latency: 1
    slots: 4
    complex_decoder: 0
    indexed: {store_address: 1*p23}
    throughput: 1.07
    origin: measured
    replace: true
    forms:
      - rol m64, i8
      - ror m32, i8
      - ror m64, i8
  - compute: 1*p0156+2*p06
    load: 1*p23
    store_address: 1*p237
    store_data: 1*p4
    latency: 1
    latencies: {2 to flags: 2}
    busy: 1.57*serial
    slots: 4
    complex_decoder: 0
    indexed: {store_address: 1*p23, slots: 5, decoded: 4}
    throughput: 1.57
    origin: measured
    replace: true
    forms:
      - sbb m16, r16
  - compute: 7*p015+12*p06+1*p1+1*p5
    load: 3*p23
    latency: 1
    busy: 41.5*serial
    slots: 11
    decoded: 4
    microcode: 37
    throughput: 41.3
    origin: [latency]
    replace: true
    forms:
      - repe scasb
      - repe scasd
  - compute: 7*p015+12*p06+1*p1+1*p5
    load: 3*p23
    latency: 1
    busy: 41.5*serial
    slots: 11
    decoded: 4
    microcode: 37
    throughput: 41.42
    origin: [latency]
    replace: true
    forms:
      - repne scasb
  - compute: 2*p0156
    load: 1*p23
    latency: 1
    busy: 1.33*serial
    slots: 3
    complex_decoder: 0
    throughput: 1.33
    origin: measured
    replace: true
    forms:
      - scasd
  - compute: 7*p015+12*p06+1*p1+1*p5
    load: 3*p23
    latency: 1
    busy: 41.5*serial
    slots: 11
    decoded: 4
    microcode: 37
    throughput: 41.36
    origin: [latency]
    replace: true
    forms:
      - repne scasd
  - compute: 2*p0156
    load: 1*p23
    latency: 1
    busy: 1.44*serial
    slots: 3
    complex_decoder: 0
    throughput: 1.44
    origin: measured
    replace: true
    forms:
      - scasq
  - compute: 7*p015+12*p06+1*p1+1*p5
    load: 3*p23
    latency: 1
    busy: 41.5*serial
    slots: 11
    decoded: 4
    microcode: 37
    throughput: 41.33
    origin: [latency]
    replace: true
    forms:
      - repe scasq
      - repne scasq
      - repe scasw
      - repne scasw
  - compute: 1*p0156+1*p1
    load: 1*p23
    store_address: 1*p237
    store_data: 1*p4
    latency: 3
    latencies: {2 to flags: 4}
    slots: 3
    complex_decoder: 0
    indexed: {store_address: 1*p23, slots: 4, decoded: 3}
    throughput: 1
    origin: measured
    replace: true
    forms:
      - shld m16, r16, i8
  - compute: 1*p0156+2*p06+1*p1
    latency: 4
    latencies: {flags to any: 2, 1 to 1: 3, 2 to flags: 5, 3 to flags: 5}
    busy: 1.33*serial
    slots: 4
    complex_decoder: 0
    throughput: 1.33
    origin: measured
    replace: true
    forms:
      - shld r16, r16, cl
  - compute: 1*p0156+2*p06+1*p1
    latency: 4
    latencies: {1 to 1: 3, flags to 1: 1, 2 to flags: 5, 3 to flags: 5, flags to flags: 2}
    busy: 1.33*serial
    slots: 4
    complex_decoder: 0
    throughput: 1.33
    origin: measured
    replace: true
    forms:
      - shld r32, r32, cl
      - shld r64, r64, cl
  - compute: 1*p0156+2*p06+1*p1
    latency: 4
    latencies: {2 to 1: 3, flags to 1: 1, 1 to flags: 5, 3 to flags: 5, flags to flags: 2}
    busy: 1.31*serial
    slots: 4
    complex_decoder: 0
    throughput: 1.31
    origin: measured
    replace: true
    forms:
      - shrd r32, r32, cl
  - compute: 1*p0156+2*p06+1*p1
    latency: 4
    latencies: {2 to 1: 3, flags to 1: 1, 1 to flags: 5, 3 to flags: 5, flags to flags: 2}
    busy: 1.33*serial
    slots: 4
    complex_decoder: 0
    throughput: 1.33
    origin: measured
    replace: true
    forms:
      - shrd r64, r64, cl
  - compute: 2*p06+3*p1
    store_address: 1*p23+1*p237
    store_data: 2*p4
    latency: 1
    busy: 6*serial
    slots: 8
    decoded: 1
    microcode: 8
    complex_decoder: 0
    indexed: {store_address: 2*p23}
    throughput: 6
    origin: measured
    replace: true
    forms:
      - sidt m80
  - compute: 1*p0
    latency: 10
    busy: 4*divider
    throughput: 4
    origin: measured
    replace: true
    forms:
      - sqrtsd xmm, xmm
      - sqrtss xmm, xmm
      - vdivsd xmm, xmm, xmm
      - vsqrtsd xmm, xmm, xmm
      - vsqrtss xmm, xmm, xmm
  - compute: 6*p01+13*p015+24*p06+12*p15+2*p5
    load: 2*p23
    store_address: 9*p23
    store_data: 9*p4
    latency: 1
    busy: 27*serial
    slots: 66
    decoded: 4
    microcode: 62
    throughput: 27.1
    origin: [latency]
    replace: true
    forms:
      - rep stosb
  - compute: 6*p01+12*p015+23*p06+12*p15+2*p5
    load: 2*p23
    store_address: 9*p23
    store_data: 9*p4
    latency: 1
    busy: 27*serial
    slots: 66
    decoded: 4
    microcode: 62
    throughput: 27.1
    origin: [latency]
    replace: true
    forms:
      - repne stosb
  - compute: 15*p015+8*p0156+5*p06
    store_address: 16*p23
    store_data: 16*p4
    latency: 1
    busy: 23.5*serial
    slots: 48
    decoded: 4
    microcode: 44
    throughput: 23.33
    origin: [latency]
    replace: true
    forms:
      - rep stosd
      - repne stosd
      - rep stosq
      - repne stosq
      - rep stosw
      - repne stosw
  - compute: 1*p0156
    latency: 1
    fuses_with: all
    throughput: 0.25
    origin: [throughput]
    replace: true
    forms:
      - test ax, i16
      - test r16, i16
  - compute: 1*p1
    store_address: 1*p23
    store_data: 1*p4
    latency: 3
    slots: 3
    complex_decoder: 0
    throughput: 1
    origin: measured
    replace: true
    forms:
      - vcvtps2ph m64, xmm, i8
      - vcvtps2ph m128, ymm, i8
  - compute: 1*p0
    latency: 11
    busy: 5*divider
    throughput: 5
    origin: measured
    replace: true
    forms:
      - vdivps xmm, xmm, xmm
  - compute: 2*p0+1*p015
    load: 1*p23
    latency: 17
    busy: 10.5*divider
    slots: 4
    complex_decoder: 0
    throughput: 10.45
    origin: measured
    replace: true
    forms:
      - vdivps ymm, ymm, m256
  - compute: 2*p0+1*p015
    latency: 17
    busy: 10*divider
    slots: 3
    complex_decoder: 0
    throughput: 10.06
    origin: measured
    replace: true
    forms:
      - vdivps ymm, ymm, ymm
  - compute: 1*p0
    latency: 11
    busy: 2.5*divider
    throughput: 2.57
    origin: measured
    replace: true
    forms:
      - vdivss xmm, xmm, xmm
  - compute: 2*p0+1*p06+1*p1+1*p5
    load: 1*p23
    latency: 12
    busy: 4*serial
    slots: 6
    decoded: 4
    microcode: 2
    complex_decoder: 0
    throughput: 4
    origin: measured
    replace: true
    forms:
      - vdpps xmm, xmm, m128, i8
      - vdpps ymm, ymm, m256, i8
  - compute: 2*p0+1*p1+1*p5
    latency: 12
    slots: 4
    complex_decoder: 0
    throughput: 2
    origin: measured
    replace: true
    forms:
      - vdpps xmm, xmm, xmm, i8
      - vdpps ymm, ymm, ymm, i8
  - compute: 6*p0+7*p06+7*p1+6*p5
    load: 1*p23
    latency: 60
    busy: 65.5*serial
    slots: 14
    decoded: 1
    microcode: 48
    complex_decoder: 0
    throughput: 65.43
    origin: [ports]
    replace: true
    forms:
      - verr m16
  - compute: 5*p0+7*p06+7*p1+6*p5
    latency: 60
    busy: 62.5*serial
    slots: 13
    decoded: 1
    microcode: 54
    complex_decoder: 0
    throughput: 62.43
    origin: measured
    replace: true
    forms:
      - verr r16
  - compute: 10*p0+2*p015+1*p0156+48*p06+19*p1+1*p15+17*p5
    load: 5*p23
    store_address: 44*p23
    store_data: 44*p4
    latency: 586
    busy: 594*serial
    slots: 137
    decoded: 1
    microcode: 157
    complex_decoder: 0
    throughput: 594
    origin: measured
    replace: true
    forms:
      - verw m16
  - compute: 1*p01+3*p0156+9*p06+3*p1+2*p5
    load: 2*p23
    latency: 59
    busy: 62*serial
    slots: 13
    decoded: 1
    microcode: 21
    complex_decoder: 0
    throughput: 62.09
    origin: measured
    replace: true
    forms:
      - verw r16
  - compute: 3*p5
    load: 1*p23
    store_address: 1*p23
    store_data: 1*p4
    latency: 2
    latencies: {2 to 1: 11, 3 to 1: 17, 1 to 3: none, 2 to 3: 1, 3 to 3: none}
    busy: 4*serial
    slots: 7
    decoded: 4
    microcode: 3
    complex_decoder: 0
    throughput: 4
    origin: measured
    replace: true
    forms:
      - vgatherdpd xmm, vm32x, xmm
      - vgatherqpd xmm, vm64x, xmm
      - vpgatherdq xmm, vm32x, xmm
      - vpgatherqq xmm, vm64x, xmm
  - compute: 3*p5
    load: 3*p23
    store_address: 1*p23
    store_data: 1*p4
    latency: 2
    latencies: {2 to 1: 11, 3 to 1: 18, 1 to 3: none, 2 to 3: 1, 3 to 3: none}
    busy: 5*serial
    slots: 9
    decoded: 4
    microcode: 5
    complex_decoder: 0
    throughput: 5
    origin: measured
    replace: true
    forms:
      - vgatherdpd ymm, vm32x, ymm
      - vgatherqpd ymm, vm64y, ymm
      - vpgatherdq ymm, vm32x, ymm
      - vpgatherqq ymm, vm64y, ymm
  - compute: 1*p015+3*p5
    load: 3*p23
    store_address: 1*p23
    store_data: 1*p4
    latency: 2
    latencies: {2 to 1: 13, 3 to 1: 19, 1 to 3: none, 2 to 3: 1, 3 to 3: none}
    busy: 5*serial
    slots: 10
    decoded: 4
    microcode: 6
    complex_decoder: 0
    throughput: 5
    origin: measured
    replace: true
    forms:
      - vgatherdps xmm, vm32x, xmm
      - vgatherqps xmm, vm64y, xmm
      - vpgatherdd xmm, vm32x, xmm
      - vpgatherqd xmm, vm64y, xmm
  - compute: 1*p015+3*p5
    load: 7*p23
    store_address: 1*p23
    store_data: 1*p4
    latency: 2
    latencies: {2 to 1: 14, 3 to 1: 21, 1 to 3: none, 2 to 3: 1, 3 to 3: none}
    busy: 6*serial
    slots: 14
    decoded: 4
    microcode: 10
    complex_decoder: 0
    throughput: 6
    origin: measured
    replace: true
    forms:
      - vgatherdps ymm, vm32y, ymm
      - vpgatherdd ymm, vm32y, ymm
  - compute: 2*p015+3*p5
    load: 1*p23
    store_address: 1*p23
    store_data: 1*p4
    latency: 3
    latencies: {2 to 1: 13, 3 to 1: 19, 1 to 3: none, 2 to 3: 1, 3 to 3: none}
    busy: 5*serial
    slots: 9
    decoded: 4
    microcode: 5
    complex_decoder: 0
    throughput: 5
    origin: measured
    replace: true
    forms:
      - vgatherqps xmm, vm64x, xmm
      - vpgatherqd xmm, vm64x, xmm
  - compute: 1*p01
    load: 1*p23
    latency: 3
    indexed: {slots: 2, decoded: 1}
    throughput: 0.5
    origin: measured
    replace: true
    forms:
      - vmulpd xmm, xmm, m128
      - vmulpd ymm, ymm, m256
      - vmulps xmm, xmm, m128
      - vmulps ymm, ymm, m256
      - vmulsd xmm, xmm, m64
      - vmulss xmm, xmm, m32
  - compute: 1*p15
    load: 1*p23
    latency: 1
    indexed: {slots: 2, decoded: 1}
    throughput: 0.5
    origin: measured
    replace: true
    forms:
      - vpaddq xmm, xmm, m128
      - vpaddq ymm, ymm, m256
      - vpmaxsb xmm, xmm, m128
      - vpmaxsb ymm, ymm, m256
      - vpmaxsd xmm, xmm, m128
      - vpmaxsd ymm, ymm, m256
      - vpmaxud xmm, xmm, m128
      - vpmaxud ymm, ymm, m256
      - vpmaxuw xmm, xmm, m128
      - vpmaxuw ymm, ymm, m256
      - vpminsb xmm, xmm, m128
      - vpminsb ymm, ymm, m256
      - vpminsd xmm, xmm, m128
      - vpminsd ymm, ymm, m256
      - vpminud xmm, xmm, m128
      - vpminud ymm, ymm, m256
      - vpminuw xmm, xmm, m128
      - vpminuw ymm, ymm, m256
      - vpsubq xmm, xmm, m128
      - vpsubq ymm, ymm, m256
  - compute: 2*p0+1*p015
    load: 1*p23
    latency: 19
    busy: 16*divider
    slots: 4
    complex_decoder: 0
    throughput: 16.25
    origin: measured
    replace: true
    forms:
      - vsqrtpd ymm, m256
  - compute: 2*p0+1*p015
    load: 1*p23
    latency: 18
    busy: 14.5*divider
    slots: 4
    complex_decoder: 0
    throughput: 14.36
    origin: measured
    replace: true
    forms:
      - vsqrtps ymm, m256
  - compute: 281*p0+1160*p06+403*p1+1*p15+134*p5
    load: 1795*p23
    store_address: 1132*p23+847*p237
    store_data: 1980*p4
    latency: 1
    busy: 10000*serial
    slots: 4000
    decoded: 1
    microcode: 4000
    complex_decoder: 0
    throughput: 10000
    origin: [ports, throughput]
    replace: true
    forms:
      - wbinvd
  - compute: 12*p0+10*p01+62*p06+14*p1+15*p15+12*p5
    store_data: 1*p4
    latency: 1
    busy: 131.5*serial
    slots: 106
    decoded: 1
    microcode: 152
    complex_decoder: 0
    throughput: 131.55
    origin: measured
    replace: true
    forms:
      - wrmsr
  - compute: 2*p0156
    load: 1*p23
    store_address: 1*p237
    store_data: 1*p4
    latency: 2
    latencies: {any to 2: 1, 2 to flags: 1}
    busy: 1.14*serial
    slots: 4
    complex_decoder: 0
    indexed: {store_address: 1*p23}
    throughput: 1.14
    origin: measured
    replace: true
    forms:
      - xadd m8, r8
  - compute: 2*p0156
    load: 1*p23
    store_address: 1*p237
    store_data: 1*p4
    latency: 2
    latencies: {any to 2: 1, 2 to flags: 1}
    busy: 1.67*serial
    slots: 4
    complex_decoder: 0
    indexed: {store_address: 1*p23}
    throughput: 1.67
    origin: measured
    replace: true
    forms:
      - xadd m8, r8h
  - compute: 2*p0156
    load: 1*p23
    store_address: 1*p237
    store_data: 1*p4
    latency: 1
    latencies: {any to 1: 2}
    busy: 1.13*serial
    slots: 4
    complex_decoder: 0
    indexed: {store_address: 1*p23}
    throughput: 1.13
    origin: measured
    replace: true
    forms:
      - xadd m16, r16
      - xadd m32, r32
      - xadd m64, r64
  - compute: 3*p0156
    latency: 2
    latencies: {any to 2: 1, 2 to flags: 1}
    busy: 1.2*serial
    slots: 3
    complex_decoder: 0
    throughput: 1.2
    origin: measured
    replace: true
    forms:
      - xadd r8, r8h
      - xadd r8h, r8
      - xadd r8h, r8h
  - compute: 6*p0156+2*p06
    load: 1*p23
    store_address: 1*p23
    store_data: 1*p4
    latency: 2
    latencies: {1 to 2: 8, 2 to 2: 12, 1 to flags: 15, 2 to flags: 12}
    busy: 21*serial
    slots: 9
    decoded: 1
    microcode: 9
    complex_decoder: 0
    throughput: 21
    origin: measured
    replace: true
    forms:
      - lock xadd m8, r8
      - lock xadd m8, r8h
      - lock xadd m16, r16
      - lock xadd m32, r32
      - lock xadd m64, r64
  - compute: 3*p0156+2*p06
    load: 1*p23
    store_address: 1*p23
    store_data: 1*p4
    latency: 1
    latencies: {2 to 1: 2, 1 to 2: 8, 2 to 2: none}
    busy: 21*serial
    slots: 8
    decoded: 1
    microcode: 8
    complex_decoder: 0
    throughput: 21.07
    origin: measured
    replace: true
    forms:
      - xchg m8, r8
  - compute: 3*p0156+2*p06
    load: 1*p23
    store_address: 1*p23
    store_data: 1*p4
    latency: 1
    latencies: {2 to 1: 2, 1 to 2: 8, 2 to 2: none}
    busy: 21*serial
    slots: 8
    decoded: 1
    microcode: 8
    complex_decoder: 0
    throughput: 21
    origin: measured
    replace: true
    forms:
      - xchg m8, r8h
      - xchg m16, r16
      - xchg m32, r32
  - compute: 4*p0156+2*p06
    load: 1*p23
    store_address: 1*p23
    store_data: 1*p4
    latency: 1
    latencies: {2 to 1: 2, 1 to 2: 8, 2 to 2: none}
    busy: 21*serial
    slots: 8
    decoded: 1
    microcode: 8
    complex_decoder: 0
    throughput: 21
    origin: measured
    replace: true
    forms:
      - xchg m64, r64
  - compute: 3*p0156
    latency: 2
    latencies: {1 to 1: none, 1 to 2: 1, 2 to 2: none}
    busy: 0.97*serial
    slots: 3
    complex_decoder: 0
    throughput: 0.97
    origin: measured
    replace: true
    forms:
      - xchg r8, r8h
      - xchg r8h, r8
      - xchg r8h, r8h
  - compute: 4*p0156+2*p06
    load: 1*p23
    store_address: 1*p23
    store_data: 1*p4
    latency: 1
    latencies: {1 to flags: 15, 2 to flags: 12}
    busy: 21*serial
    slots: 8
    decoded: 1
    microcode: 8
    complex_decoder: 0
    throughput: 21.09
    origin: measured
    replace: true
    forms:
      - lock xor m8, r8
  - compute: 4*p0156+2*p06
    load: 1*p23
    store_address: 1*p23
    store_data: 1*p4
    latency: 1
    latencies: {1 to flags: 15, 2 to flags: 12}
    busy: 21*serial
    slots: 8
    decoded: 1
    microcode: 8
    complex_decoder: 0
    throughput: 21.06
    origin: measured
    replace: true
    forms:
      - lock xor m16, r16
  - compute: 6*p0+6*p01+11*p015+26*p06+11*p1+6*p15+9*p5
    load: 4*p23
    store_address: 4*p23
    store_data: 4*p4
    latency: 1
    busy: 40*serial
    slots: 84
    decoded: 1
    microcode: 84
    complex_decoder: 0
    throughput: 40
    origin: derived
    replace: true
    forms:
      - xrstor m
      - xrstor64 m
  - compute: 6*p0+6*p01+11*p015+26*p06+11*p1+6*p15+9*p5
    load: 4*p23
    store_address: 4*p23
    store_data: 4*p4
    latency: 1
    busy: 40*serial
    slots: 84
    decoded: 1
    microcode: 84
    complex_decoder: 0
    throughput: 40
    origin: measured
    replace: true
    forms:
      - xsave m
      - xsave64 m
  - compute: 6*p0+16*p01+3*p015+31*p06+16*p1+15*p15+9*p5
    load: 4*p23
    store_address: 4*p23
    store_data: 4*p4
    latency: 1
    busy: 48*serial
    slots: 103
    decoded: 1
    microcode: 103
    complex_decoder: 0
    throughput: 48
    origin: measured
    replace: true
    forms:
      - xsaveopt m
      - xsaveopt64 m
  - compute: 12*p015+5*p0156+13*p06+1*p1+3*p15+2*p5
    latency: 1
    busy: 21.5*serial
    slots: 37
    decoded: 1
    microcode: 37
    complex_decoder: 0
    throughput: 21.7
    origin: measured
    replace: true
    forms:
      - xsetbv
