foreach name : ['encoding', 'hex', 'listing']
  test('text-' + name,
    executable('test_' + name, 'test_' + name + '.c', dependencies: [check_dep, portsim_core_dep]),
    suite: 'text')
endforeach
