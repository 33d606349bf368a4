# A Meson project that has portsim in subprojects/portsim, and the examples' sources beside this.
project('consumer', 'c')

portsim = dependency('portsim', version: '>=1.0', fallback: 'portsim',
  default_options: ['cores=skylake'])
executable('tiny_cli', 'tiny_cli.c', dependencies: portsim)
executable('cost_model', 'cost_model.c', dependencies: dependency('portsim-core'))
