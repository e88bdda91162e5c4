# A required check that also works in a merge queue. Require the status `gate / rulegate`.
# Copy to .github/workflows/, and replace OWNER with the account that holds rulegate.
name: Rules

# No `paths:` filter: a workflow that is skipped leaves its required check pending for ever.
on:
  pull_request:
  merge_group:
  push:
    branches: [main]

jobs:
  # No `if:` and no `needs:`: a job that is skipped never reports `gate / rulegate`.
  gate:
    uses: OWNER/rulegate/.github/workflows/gate.yml@v0
    permissions:
      contents: read
      checks: write
    with:
      untested: fail-changed
