# The gate with a read-only token, as every pull request from a fork has. The verdict is the same; the findings are
# in the log annotations and the job summary, and there is no separate check run.
# Copy to .github/workflows/, and replace OWNER with the account that holds rulegate.
name: Rules

on: pull_request

permissions:
  contents: read

jobs:
  gate:
    uses: OWNER/rulegate/.github/workflows/gate.yml@v0
