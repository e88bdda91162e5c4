# One gate for each ruleset that is deployed on its own. Require `endpoint / rulegate` and `network / rulegate`.
# Copy to .github/workflows/, and replace OWNER with the account that holds rulegate.
name: Rules

on:
  pull_request:
  merge_group:

jobs:
  endpoint:
    uses: OWNER/rulegate/.github/workflows/gate.yml@v0
    permissions:
      contents: read
      checks: write
    with:
      # Paths in a settings file start at the repository root, wherever the file lies.
      config: teams/endpoint/rulegate.yml
      check-name: rulegate endpoint

  network:
    uses: OWNER/rulegate/.github/workflows/gate.yml@v0
    permissions:
      contents: read
      checks: write
    with:
      rules: |
        teams/network/rules
        shared/rules/network-*.yml
      check-name: rulegate network
