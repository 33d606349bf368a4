tool_common_dep = declare_dependency(
  link_with: static_library('tool-common', 'args.c', 'cpus.c', 'quote.c', 'terminal.c',
    include_directories: [public_include, include_directories('..')],
    dependencies: input_dep),
  include_directories: include_directories('..'),
  dependencies: input_dep)
