# Validates every evidence record each week. A pull request answers only for the records that it touches.
# Copy to .github/workflows/, and replace OWNER with the account that holds rulegate.
name: Evidence

on:
  schedule:
    - cron: '23 5 * * 1'
  workflow_dispatch:

jobs:
  evidence:
    uses: OWNER/rulegate/.github/workflows/gate.yml@v0
    permissions:
      contents: read
      checks: write
    with:
      evidence: docs/evidence
      evidence-scope: all
      check-name: rulegate evidence
