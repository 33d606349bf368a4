foreach name : ['elf', 'loops', 'markers']
  test('object-' + name,
    executable('test_' + name, 'test_' + name + '.c', dependencies: [check_dep, portsim_static_dep]),
    suite: 'object', timeout: 120)
endforeach

# tests/inputs gives it files of every format.
damage_command = executable('damage', 'damage.c', dependencies: portsim_static_dep)
