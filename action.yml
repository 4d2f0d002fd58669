name: vault-audit
description: Audit AI-agent memory kept in Markdown, annotate the findings and write a job summary.
branding: {icon: check-circle, color: purple}

inputs:
  path:
    description: The vault or home. By default, the whole repository.
    default: ""
  since:
    description: Report only what is new or worse since this revision. Needs the full history.
    default: ""
  select:
    description: Rules or families to run, comma-separated.
    default: ""
  fail-on:
    description: The least severity that fails the job (error, warning, info or never).
    default: error
  lang:
    description: The language of the findings (en or ja).
    default: en

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v6
      with:
        python-version: "3.13"
        update-environment: false
    - name: Install vault-audit
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        "$PYTHON" -P -m venv "$RUNNER_TEMP/vault-audit"
        PATH="$RUNNER_TEMP/vault-audit/bin:$RUNNER_TEMP/vault-audit/Scripts:$PATH"
        python -P -m pip install --quiet --disable-pip-version-check "$GITHUB_ACTION_PATH"
    - name: Audit
      shell: bash
      # Inputs go through the environment, so that none can be read as shell code.
      env:
        VAULT: ${{ inputs.path }}
        SINCE: ${{ inputs.since }}
        SELECT: ${{ inputs.select }}
        FAIL_ON: ${{ inputs.fail-on }}
        REPORT_LANGUAGE: ${{ inputs.lang }}
      run: |
        PATH="$RUNNER_TEMP/vault-audit/bin:$RUNNER_TEMP/vault-audit/Scripts:$PATH"
        common=("--lang=$REPORT_LANGUAGE" ${SINCE:+"--since=$SINCE"} -- ${VAULT:+"$VAULT"})
        vault-audit check --format markdown --fail-on never "--select=$SELECT" "${common[@]}" >> "$GITHUB_STEP_SUMMARY"
        vault-audit budget --format markdown "${common[@]}" >> "$GITHUB_STEP_SUMMARY"
        vault-audit check --format github "--fail-on=$FAIL_ON" "--select=$SELECT" "${common[@]}"
