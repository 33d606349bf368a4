# One test for each set in limits.csv. They need every core.
if get_option('cores').length() == 0
  accuracy_env = test_env + {'PORTSIM': portsim_command.full_path(), 'PYTHONDONTWRITEBYTECODE': '1'}
  seen_sets = ['set']
  foreach row : import('fs').read('limits.csv').split()
    name = row.split(',')[0]
    if name not in seen_sets
      seen_sets += name
      test('accuracy-' + name, python, args: [files('accuracy.py'), '--check', name],
        env: accuracy_env, depends: portsim_command, suite: 'accuracy', timeout: 900)
    endif
  endforeach
  test('accuracy-script', python, args: files('test_accuracy.py'), env: accuracy_env,
    depends: portsim_command, suite: 'accuracy', timeout: 120)
endif
