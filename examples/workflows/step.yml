# The action as a step: for GitHub Enterprise Server, or to use its report. Require the status `rules`.
# Copy to .github/workflows/, and replace OWNER with the account that holds rulegate.
name: Rules

on:
  pull_request:
  merge_group:

jobs:
  rules:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
      checks: write
    steps:
      - id: gate
        uses: OWNER/rulegate@v0
      - name: Count the findings by code
        if: ${{ !cancelled() }}
        env:
          REPORT: ${{ steps.gate.outputs.report }}
        run: jq -r '.findings[].code' "$REPORT" | sort | uniq -c
