example_env = {}
example_targets = []
foreach name, program : example_programs
  example_env += {'EXAMPLE_' + name.to_upper(): program.full_path()}
  example_targets += program
endforeach
test('examples', python, args: files('test_examples.py'), env: example_env,
  depends: example_targets, suite: 'examples', timeout: 120)
