input_library = static_library('portsim-input',
  'asm_source.c', 'assemble.c', 'demangle.c', 'input.c', 'input_batch.c', 'input_file.c',
  'no_return.c', 'range.c', 'recognise.c', 'regions.c', 'select.c', 'support.c',
  include_directories: public_include, c_args: '-D_POSIX_C_SOURCE=200809L')

# Whoever uses it also links libportsim, shared or static.
input_dep = declare_dependency(link_with: input_library,
  include_directories: [include_directories('.'), public_include],
  dependencies: cc.find_library('dl', required: false))
