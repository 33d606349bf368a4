iaca_command = executable('portsim-iaca', 'main.c', 'model.c', 'options.c',
  dependencies: [tool_common_dep, portsim_static_dep], install: true)
install_man('portsim-iaca.1')
