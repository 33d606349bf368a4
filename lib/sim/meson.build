core_sources += files('average.c', 'even_ports.c', 'iteration.c', 'machine.c', 'moves.c', 'ports.c',
  'program.c', 'sim.c')
