# lib/builtin builds and runs it, once the layers that it needs are known.
dbc_sources = files('emit.c', 'form_name.c', 'hosts.c', 'isa.c', 'main.c', 'models.c', 'support.c',
  'tables.c')
