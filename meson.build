project('portsim', 'c', version: '1.0.0', license: 'MIT', meson_version: '>=1.0.0',
  default_options: ['c_std=c11', 'warning_level=3', 'buildtype=release'])

cc = meson.get_compiler('c')
add_project_arguments(
  cc.get_supported_arguments('-Wshadow', '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wvla'),
  language: 'c')

public_include = include_directories('include')

subdir('data')
subdir('tools/dbc')
subdir('lib')
subdir('tools')
subdir('examples')
subdir('tests')
