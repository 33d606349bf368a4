format: 1
name: alone
applies_to: [child]
exclusive: true
units:
  - {name: bus, kind: serial}
instructions:
  - {forms: [nop], busy: 2*bus}
