check = dependency('check')
reference_data = meson.project_source_root() / get_option('reference_data')
test_env = {'PORTSIM_REFERENCE_DATA': reference_data}
python = find_program('python3')

# A Check program defines test_suite(); support/main.c runs it.
check_dep = declare_dependency(
  link_with: static_library('test-main', 'support/main.c', dependencies: check),
  include_directories: include_directories('.'),
  compile_args: cc.get_supported_arguments('-Wno-gnu-zero-variadic-macro-arguments'),
  dependencies: [check, cc.find_library('m', required: false)])

subdir('builtin')
subdir('yaml')
subdir('decode')
subdir('cli')
subdir('iaca')
subdir('report')
subdir('examples')
subdir('object')
subdir('text')
subdir('inputs')
if can_measure
  subdir('measure')
endif
subdir('bench')
subdir('data')
subdir('accuracy')
