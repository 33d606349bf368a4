foreach name : ['names', 'writer']
  test('base-' + name,
    executable('test_' + name, 'test_' + name + '.c', include_directories: private_include,
      dependencies: [check_dep, portsim_core_dep]),
    suite: 'base')
endforeach
