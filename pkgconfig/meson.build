pkgconfig = import('pkgconfig')

pkgconfig.generate(core_library, name: 'portsim-core',
  description: 'Predicts the cycles of x86-64 code: the part that needs no other library')
meson.override_dependency('portsim-core', portsim_core_dep)

if not core_only
  pkgconfig.generate(full_library, name: 'portsim',
    description: 'Predicts the cycles of x86-64 code')
  meson.override_dependency('portsim',
    get_option('default_library') == 'static' ? portsim_static_dep : portsim_dep)
endif
