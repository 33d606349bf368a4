core_sources += files('advice.c', 'analyze.c', 'compare.c')
