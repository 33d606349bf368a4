full_sources += files('layout.c', 'scan.c')
