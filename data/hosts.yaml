# Which core each CPU has, by its CPUID values. The first match wins; see docs/database.md.
# A CPU is listed only if it has that very core. The numbers are Intel's and AMD's.
format: 1
hosts:
  - {core: nehalem, vendor: GenuineIntel, family: 6, models: [0x1a, 0x1e, 0x1f, 0x2e]}
  - {core: westmere, vendor: GenuineIntel, family: 6, models: [0x25, 0x2c, 0x2f]}
  - {core: sandybridge, vendor: GenuineIntel, family: 6, models: [0x2a, 0x2d]}
  - {core: ivybridge, vendor: GenuineIntel, family: 6, models: [0x3a, 0x3e]}
  - {core: haswell, vendor: GenuineIntel, family: 6, models: [0x3c, 0x3f, 0x45, 0x46]}
  - {core: broadwell, vendor: GenuineIntel, family: 6, models: [0x3d, 0x47, 0x4f, 0x56]}
  # With Kaby, Coffee, Whiskey, Amber and Comet Lake.
  - {core: skylake, vendor: GenuineIntel, family: 6, models: [0x4e, 0x5e, 0x8e, 0x9e, 0xa5, 0xa6]}
  - {core: skylake-x, vendor: GenuineIntel, family: 6, models: [0x55], steppings: 0-4}
  # Steppings 10 and 11 are Cooper Lake.
  - {core: cascadelake, vendor: GenuineIntel, family: 6, models: [0x55], steppings: 5-11}
  - {core: icelake, vendor: GenuineIntel, family: 6, models: [0x7d, 0x7e, 0x9d]}
  - {core: icelake-server, vendor: GenuineIntel, family: 6, models: [0x6a, 0x6c]}
  - {core: tigerlake, vendor: GenuineIntel, family: 6, models: [0x8c, 0x8d]}
  - {core: rocketlake, vendor: GenuineIntel, family: 6, models: [0xa7]}
  # With Raptor Lake. Alder Lake-N, 0xbe, has only efficiency cores.
  - {core: alderlake-p, vendor: GenuineIntel, family: 6, models: [0x97, 0x9a, 0xb7, 0xba, 0xbf],
     core_type: performance}
  - {core: alderlake-e, vendor: GenuineIntel, family: 6, models: [0x97, 0x9a, 0xb7, 0xba, 0xbf],
     core_type: efficiency}
  - {core: alderlake-e, vendor: GenuineIntel, family: 6, models: [0xbe]}
  - {core: sapphirerapids, vendor: GenuineIntel, family: 6, models: [0x8f]}
  - {core: emeraldrapids, vendor: GenuineIntel, family: 6, models: [0xcf]}
  # Arrow Lake-U, 0xb5, has Meteor Lake's cores. Their efficiency core, Crestmont, has no model.
  - {core: meteorlake-p, vendor: GenuineIntel, family: 6, models: [0xaa, 0xac, 0xb5],
     core_type: performance}
  # With Lunar Lake, 0xbd. Arrow Lake-H also has two Crestmont cores, whose native model is 2.
  - {core: arrowlake-p, vendor: GenuineIntel, family: 6, models: [0xbd, 0xc5, 0xc6],
     core_type: performance}
  - {core: arrowlake-e, vendor: GenuineIntel, family: 6, models: [0xbd, 0xc5, 0xc6],
     core_type: efficiency, native_model: 3}

  # With Zen+.
  - {core: zen1, vendor: AuthenticAMD, family: 0x17, models: [0x00-0x2f, 0x50-0x5f]}
  - {core: zen2, vendor: AuthenticAMD, family: 0x17, models: [0x30-0x4f, 0x60-0xaf]}
  - {core: zen3, vendor: AuthenticAMD, family: 0x19, models: [0x00-0x0f, 0x20-0x5f]}
  - {core: zen4, vendor: AuthenticAMD, family: 0x19, models: [0x10-0x1f, 0x60-0xaf]}
  - {core: zen5, vendor: AuthenticAMD, family: 0x1a, models: [0x00-0x2f, 0x40-0x4f, 0x60-0x7f]}
