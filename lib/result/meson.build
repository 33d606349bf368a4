core_sources += files('instructions.c', 'pressure.c', 'storage.c', 'totals.c')
