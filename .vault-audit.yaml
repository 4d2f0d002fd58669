# These hold faults and invented credentials on purpose.
exclude: [fixtures/, tests/, /rules/]
overrides:
  - {paths: [benchmarks/speed.py, docs/formats.md], rules: {secret-password: off}}
