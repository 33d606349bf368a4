format: 1
name: icelake-server
title: Intel Ice Lake server
checked: "mean error 2.3% on short loops, simulated"
aliases: [icx, icelake-sp]
extends: icelake
extensions: [clwb, rtm]

# The client core with a second 512-bit FMA unit, on port 5. Loops timed on a Xeon 6314U show
# that it still eliminates integer moves.
rename: {gpr_moves: true}

# tools/import writes the rest of this file.
instructions:
  - compute: 1*p0156
    load: 1*p23
    store_address: 1*p78
    store_data: 1*p49
    latency: 1
    busy: 4.35*serial
    slots: 2
    complex_decoder: 3
    throughput: 4.35
    origin: derived
    replace: true
    forms:
      - clwb m8
  - compute: 1*p05
    load: 1*p23
    latency: 4
    indexed: {slots: 2, decoded: 1}
    throughput: 0.5
    origin: [ports, front_end, throughput]
    replace: true
    forms:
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
  - compute: 1*p05+1*p5
    latency: 7
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: [ports, front_end, throughput]
    replace: true
    forms:
      - vcvtdq2pd zmm, ymm
      - vcvtpd2dq ymm, zmm
      - vcvtpd2dq ymm{k}{z}, zmm
      - vcvtpd2ps ymm, zmm
      - vcvtpd2ps ymm{k}{z}, zmm
      - vcvtpd2udq ymm, zmm
      - vcvtpd2udq ymm{k}{z}, zmm
      - vcvtph2ps zmm, ymm
      - vcvtps2pd zmm, ymm
      - vcvtps2ph ymm, zmm, i8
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
  - compute: 1*p05+1*p5
    latency: 4
    latencies: {2 to 1: 7}
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: [ports, front_end, throughput]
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
  - compute: 1*p05+1*p5
    latency: 7
    latencies: {mask to 1: 4}
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: [ports, front_end, throughput]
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
  - compute: 1*p05
    latency: 4
    throughput: 0.5
    origin: [ports, front_end, throughput]
    replace: true
    forms:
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
      - vmulpd zmm, zmm, zmm
      - vmulpd zmm{k}, zmm, zmm
      - vmulpd zmm{k}{z}, zmm, zmm
      - vmulps zmm, zmm, zmm
      - vmulps zmm{k}, zmm, zmm
      - vmulps zmm{k}{z}, zmm, zmm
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
  - compute: 1*p05+1*p5
    latency: 7
    latencies: {1 to 1: 3}
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: [ports, front_end, throughput]
    replace: true
    forms:
      - vcvtpd2dq ymm{k}, zmm
      - vcvtpd2ps ymm{k}, zmm
      - vcvtpd2udq ymm{k}, zmm
      - vcvtqq2ps ymm{k}, zmm
      - vcvttpd2dq ymm{k}, zmm
      - vcvttpd2udq ymm{k}, zmm
      - vcvtuqq2ps ymm{k}, zmm
  - compute: 1*p05+1*p5
    load: 1*p23
    latency: 7
    slots: 2
    complex_decoder: 3
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: [ports, front_end, throughput]
    replace: true
    forms:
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
  - compute: 1*p05+1*p5
    load: 1*p23
    latency: 4
    latencies: {2 to 1: 7, mask to 1: 5}
    slots: 2
    complex_decoder: 3
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: [ports, front_end, throughput]
    replace: true
    forms:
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
  - compute: 1*p05+1*p5
    load: 1*p23
    latency: 7
    latencies: {mask to 1: 5}
    slots: 2
    complex_decoder: 3
    indexed: {slots: 3, decoded: 2}
    throughput: 1
    origin: [ports, front_end, throughput]
    replace: true
    forms:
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
  - compute: 1*p05
    store_address: 1*p78
    store_data: 1*p49
    latency: 4
    slots: 2
    complex_decoder: 3
    throughput: 0.5
    origin: [ports, front_end, throughput]
    replace: true
    forms:
      - vcvtps2ph m256, zmm, i8
  - compute: 1*p05
    store_address: 1*p78
    store_data: 1*p49
    latency: 4
    latencies: {mask to 1: 1}
    slots: 2
    complex_decoder: 3
    throughput: 0.5
    origin: [ports, front_end, throughput]
    replace: true
    forms:
      - vcvtps2ph m256{k}, zmm, i8
  - compute: 1*p05+1*p5
    latency: 9
    latencies: {1 to 1: 5}
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: [ports, front_end, throughput]
    replace: true
    forms:
      - vcvtps2ph ymm{k}, zmm, i8
  - compute: 1*p05+1*p5
    latency: 9
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: [ports, front_end, throughput]
    replace: true
    forms:
      - vcvtps2ph ymm{k}{z}, zmm, i8
  - compute: 1*p05
    load: 1*p23
    latency: 4
    slots: 2
    complex_decoder: 3
    throughput: 0.5
    origin: [ports, front_end, throughput]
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
  - compute: 1*p05
    load: 1*p23
    latency: 5
    indexed: {slots: 2, decoded: 1}
    throughput: 0.5
    origin: [ports, front_end, throughput]
    replace: true
    forms:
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
  - compute: 1*p05
    latency: 5
    throughput: 0.5
    origin: [ports, front_end, throughput]
    replace: true
    forms:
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
  - compute: 1*p05
    load: 1*p23
    latency: 5
    latencies: {mask to 1: 4}
    indexed: {slots: 2, decoded: 1}
    throughput: 0.5
    origin: [ports, front_end, throughput]
    replace: true
    forms:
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
  - compute: 1*p05
    latency: 5
    latencies: {mask to 1: 4}
    throughput: 0.5
    origin: [ports, front_end, throughput]
    replace: true
    forms:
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
  - compute: 2*p05
    load: 1*p23
    latency: 10
    slots: 3
    complex_decoder: 2
    throughput: 1
    origin: [ports, front_end, throughput]
    replace: true
    forms:
      - vpmulld zmm, zmm, m32{1to16}
      - vpmulld zmm, zmm, m512
  - compute: 2*p05
    latency: 10
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: [ports, front_end, throughput]
    replace: true
    forms:
      - vpmulld zmm, zmm, zmm
  - compute: 2*p05
    load: 1*p23
    latency: 5
    latencies: {2 to 1: 10, 3 to 1: 10}
    slots: 3
    complex_decoder: 2
    throughput: 1
    origin: [ports, front_end, throughput]
    replace: true
    forms:
      - vpmulld zmm{k}, zmm, m32{1to16}
      - vpmulld zmm{k}, zmm, m512
  - compute: 2*p05
    latency: 5
    latencies: {2 to 1: 10, 3 to 1: 10}
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: [ports, front_end, throughput]
    replace: true
    forms:
      - vpmulld zmm{k}, zmm, zmm
  - compute: 2*p05
    load: 1*p23
    latency: 10
    latencies: {mask to 1: 5}
    slots: 3
    complex_decoder: 2
    throughput: 1
    origin: [ports, front_end, throughput]
    replace: true
    forms:
      - vpmulld zmm{k}{z}, zmm, m32{1to16}
      - vpmulld zmm{k}{z}, zmm, m512
  - compute: 2*p05
    latency: 10
    latencies: {mask to 1: 5}
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: [ports, front_end, throughput]
    replace: true
    forms:
      - vpmulld zmm{k}{z}, zmm, zmm
  - compute: 3*p05
    load: 1*p23
    latency: 15
    slots: 3
    complex_decoder: 2
    indexed: {slots: 4, decoded: 3}
    throughput: 1.5
    origin: [ports, front_end, throughput]
    replace: true
    forms:
      - vpmullq zmm, zmm, m64{1to8}
      - vpmullq zmm, zmm, m512
      - vpmullq zmm{k}{z}, zmm, m64{1to8}
      - vpmullq zmm{k}{z}, zmm, m512
  - compute: 3*p05
    latency: 15
    slots: 3
    complex_decoder: 2
    throughput: 1.5
    origin: [ports, front_end, throughput]
    replace: true
    forms:
      - vpmullq zmm, zmm, zmm
      - vpmullq zmm{k}{z}, zmm, zmm
  - compute: 3*p05
    load: 1*p23
    latency: 15
    latencies: {mask to 1: 14}
    slots: 3
    complex_decoder: 2
    indexed: {slots: 4, decoded: 3}
    throughput: 1.5
    origin: [ports, front_end, throughput]
    replace: true
    forms:
      - vpmullq zmm{k}, zmm, m64{1to8}
      - vpmullq zmm{k}, zmm, m512
  - compute: 3*p05
    latency: 15
    latencies: {mask to 1: 14}
    slots: 3
    complex_decoder: 2
    throughput: 1.5
    origin: [ports, front_end, throughput]
    replace: true
    forms:
      - vpmullq zmm{k}, zmm, zmm
  - compute: 2*p05
    load: 1*p23
    latency: 8
    slots: 3
    complex_decoder: 2
    throughput: 1
    origin: [ports, front_end, throughput]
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
    complex_decoder: 3
    throughput: 1
    origin: [ports, front_end, throughput]
    replace: true
    forms:
      - vrndscalepd zmm, zmm, i8
      - vrndscalepd zmm{k}{z}, zmm, i8
      - vrndscaleps zmm, zmm, i8
      - vrndscaleps zmm{k}{z}, zmm, i8
  - compute: 2*p05
    load: 1*p23
    latency: 8
    latencies: {1 to 1: 4}
    slots: 3
    complex_decoder: 2
    throughput: 1
    origin: [ports, front_end, throughput]
    replace: true
    forms:
      - vrndscalepd zmm{k}, m64{1to8}, i8
      - vrndscalepd zmm{k}, m512, i8
      - vrndscaleps zmm{k}, m32{1to16}, i8
      - vrndscaleps zmm{k}, m512, i8
  - compute: 2*p05
    latency: 8
    latencies: {1 to 1: 4}
    slots: 2
    complex_decoder: 3
    throughput: 1
    origin: [ports, front_end, throughput]
    replace: true
    forms:
      - vrndscalepd zmm{k}, zmm, i8
      - vrndscaleps zmm{k}, zmm, i8
  - throughput: 0.2
    origin: derived
    replace: true
    forms:
      - xabort i8
  - store_address: 1*p78
    store_data: 1*p49
    busy: 36*serial
    slots: 4
    decoded: 1
    microcode: 4
    complex_decoder: 0
    throughput: 36.2
    origin: derived
    replace: true
    forms:
      - xbegin rel32
      - xend
  - compute: 1*p0156
    latency: 1
    throughput: 0.25
    origin: derived
    replace: true
    forms:
      - xtest
