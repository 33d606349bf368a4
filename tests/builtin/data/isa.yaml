format: 1
instructions:
  - {extension: base, operation: nop, forms: [nop]}
