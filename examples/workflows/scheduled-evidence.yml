# Validates every evidence record each week, and keeps one issue open for as long as that fails.
# Copy to .github/workflows/, and replace OWNER with the account that holds rulegate.
name: Evidence

on:
  schedule:
    - cron: '23 5 * * 1'
  workflow_dispatch:

permissions: {}

# Two runs at once could each open an issue.
concurrency: scheduled-evidence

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

  issue:
    needs: evidence
    # A manual run on another branch says nothing about the default one.
    if: ${{ !cancelled() && (github.event_name == 'schedule' || github.ref_name == github.event.repository.default_branch) }}
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      checks: read
      issues: write
    steps:
      - name: Open, update or close the issue
        shell: bash
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          RESULT: ${{ needs.evidence.result }}
          CHECK_NAME: rulegate evidence
          TITLE: The evidence gate is failing
          RUN_URL: ${{ github.server_url }}/${{ github.repository }}/actions/runs/${{ github.run_id }}
        run: |
          number=$(gh api --paginate "repos/$GH_REPO/issues?state=open&creator=github-actions%5Bbot%5D" \
            --jq '.[] | select(.title == env.TITLE and .pull_request == null) | .number' | sed -n 1p)
          if [ "$RESULT" = success ]; then
            if [ -n "$number" ]; then gh issue close "$number" --comment "The gate passes again: $RUN_URL"; fi
            exit 0
          fi

          # The check run holds the summary. One that does not link to this run is from an earlier week.
          body=$(gh api --method GET "repos/$GH_REPO/commits/$GITHUB_SHA/check-runs" -f check_name="$CHECK_NAME" \
            --jq '[.check_runs[].output.summary // empty | select(contains(env.RUN_URL))][0] // empty') || body=
          body=${body:-"The gate failed, and left no summary: $RUN_URL"}
          if [ -n "$number" ]; then
            gh issue edit "$number" --body-file - <<<"$body"
          else
            gh issue create --title "$TITLE" --body-file - <<<"$body"
          fi
