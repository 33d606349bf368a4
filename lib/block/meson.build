core_sources += files('append.c', 'block.c', 'length.c', 'prepare.c', 'text.c', 'virtuals.c')
