full_sources += files('flow_graph.c', 'innermost.c', 'loops.c')
