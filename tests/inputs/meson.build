test('inputs-batch',
  executable('test_batch', 'test_batch.c', c_args: '-D_POSIX_C_SOURCE=200809L',
    dependencies: [check_dep, input_dep, portsim_static_dep]),
  suite: 'inputs', timeout: 120)
