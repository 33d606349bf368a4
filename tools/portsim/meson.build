# Linked statically, so that it starts fast and runs from any prefix.
portsim_command = executable('portsim',
  'analyze.c', 'batch.c', 'batch_chunk.c', 'compare.c', 'explain.c', 'form_cost.c', 'help.c',
  'list_cpus.c', 'main.c', 'options.c', 'summary.c', 'survey.c',
  dependencies: [tool_common_dep, portsim_static_dep, dependency('threads')], install: true)
install_man('portsim.1')
