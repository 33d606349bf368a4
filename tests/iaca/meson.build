# These need the cores that IACA had.
if get_option('cores').length() == 0
  iaca_env = test_env + {
    'PORTSIM': portsim_command.full_path(),
    'PORTSIM_IACA': iaca_command.full_path(),
    'INSTRUCTION_PAGE': example_programs['instruction_page'].full_path(),
    'PYTHONDONTWRITEBYTECODE': '1',
  }
  foreach name : ['command', 'consumers', 'layout', 'reference', 'reports']
    test('iaca-' + name, python, args: files('test_' + name + '.py'), env: iaca_env,
      depends: [portsim_command, iaca_command, example_programs['instruction_page']],
      suite: 'iaca', timeout: 120)
  endforeach
endif
