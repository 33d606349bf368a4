core_sources += files('iteration.c', 'machine.c', 'moves.c', 'ports.c', 'program.c', 'sim.c')
