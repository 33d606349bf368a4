format: 1
name: parent
extensions: [base]
ports: [p0, p1]
instructions:
  - {forms: [nop], compute: 1*p01, throughput: 1}
