core_sources += files('archive.c', 'coff.c', 'eh_frame.c', 'elf.c', 'elf_segments.c', 'find.c',
  'formats.c', 'functions.c', 'macho.c', 'markers.c', 'object.c', 'sort.c')
