subdir('input')
subdir('common')
subdir('portsim')
