# The hooks ask git for the files: pre-commit's own list leaves out deletions, and is split into batches.
- id: vault-audit
  name: vault-audit
  description: Audit the staged change to an agent's memory. Errors block; warnings are shown.
  entry: vault-audit check --pre-commit
  language: python
  pass_filenames: false
  always_run: true
  verbose: true
  stages: [pre-commit, pre-merge-commit, manual]
  minimum_pre_commit_version: 3.2.0
- id: vault-audit-secrets
  name: vault-audit (secrets)
  description: Block on secrets only, for vaults that commit automatically.
  entry: vault-audit check --pre-commit --select secrets
  language: python
  pass_filenames: false
  always_run: true
  stages: [pre-commit, pre-merge-commit, manual]
  minimum_pre_commit_version: 3.2.0
- id: vault-audit-all
  name: vault-audit (whole vault)
  description: Audit the whole vault, whatever has changed.
  entry: vault-audit check
  language: python
  pass_filenames: false
  always_run: true
  verbose: true
  stages: [pre-commit, pre-merge-commit, manual]
  minimum_pre_commit_version: 3.2.0
- id: vault-audit-push
  name: vault-audit (push)
  description: Block a push whose commits bring a secret, even one that a later commit removes.
  entry: vault-audit history --pre-push
  language: python
  pass_filenames: false
  always_run: true
  stages: [pre-push]
  minimum_pre_commit_version: 3.2.0
