format: 1
name: slow
applies_to: [child]
instructions:
  - {forms: [nop], throughput: 5}
