subdir('input')
