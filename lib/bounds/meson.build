core_sources += files('bounds.c', 'front_end.c', 'latency.c', 'memory.c', 'ports.c', 'predecode.c',
  'issue.c', 'units.c', 'whole_cycles.c')
