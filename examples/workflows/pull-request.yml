# The whole gate on every pull request, those from forks and Dependabot included.
# Copy to .github/workflows/, and replace OWNER with the account that holds rulegate.
name: Rules

on: pull_request

jobs:
  gate:
    uses: OWNER/rulegate/.github/workflows/gate.yml@v0
    permissions:
      contents: read
      checks: write
