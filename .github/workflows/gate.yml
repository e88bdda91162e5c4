# The whole gate as a reusable workflow. It has no `permissions:`, because asking for more than the caller grants
# makes the caller's run invalid, and no `if:`, because a skipped job passes a required check.
name: rulegate

on:
  workflow_call:
    inputs:
      rules:
        description: Rule folders, files or globs, one a line, or `[]` for none. Defaults to the setting, then `rules`.
        type: string
      language:
        description: '`seagull` or `sigma`. Defaults to the setting, then to what the rule files hold.'
        type: string
      exclude:
        description: Globs for YAML among the rules that is not deployed, one a line. Defaults to the setting.
        type: string
      evidence:
        description: Evidence folders, files or globs, one a line. Defaults to the setting `evidence.paths`.
        type: string
      evidence-scope:
        description: '`auto` checks the records that differ from the base, `all` every record. Defaults to `auto`.'
        type: string
      recordings:
        description: Folders, files or globs of recorded events, one a line. Defaults to the setting `recordings.events`.
        type: string
      benign-recordings:
        description: The same for recordings on which a gained detection is an error. Defaults to the setting `recordings.benign`.
        type: string
      untested:
        description: 'What a rule with no cases does: `report`, `fail-changed` or `fail`. Defaults to the setting, then `report`.'
        type: string
      contract:
        description: A `.proto` file that describes the events. Defaults to the setting, then the built-in contract.
        type: string
      config:
        description: The settings file. Defaults to `.github/rulegate.yml`.
        type: string
      check-name:
        description: The name of the check run that holds the annotations. Defaults to `rulegate findings`.
        type: string
      token:
        description: Fetches the repository and creates the check run. Defaults to the job's token.
        type: string
      runs-on:
        description: The label of the runner.
        type: string
        default: ubuntu-latest
    secrets:
      token:
        description: The same as the input. A caller can pass a secret only here.
    outputs:
      verdict:
        description: '`pass` or `fail`.'
        value: ${{ jobs.rulegate.outputs.verdict }}
      ruleset:
        description: The ruleset id. Empty when a file was refused, or no rules were checked.
        value: ${{ jobs.rulegate.outputs.ruleset }}
      cases:
        description: How many cases ran.
        value: ${{ jobs.rulegate.outputs.cases }}
      failed-cases:
        description: How many cases failed.
        value: ${{ jobs.rulegate.outputs.failed-cases }}
      untested-rules:
        description: How many rules have no cases.
        value: ${{ jobs.rulegate.outputs.untested-rules }}
      evidence-files:
        description: How many evidence records were checked.
        value: ${{ jobs.rulegate.outputs.evidence-files }}
      report:
        description: The path of the JSON report, on the runner of this job.
        value: ${{ jobs.rulegate.outputs.report }}

jobs:
  rulegate:
    # Branch rules require the check by this name, so it must never change.
    name: rulegate
    runs-on: ${{ inputs.runs-on }}
    timeout-minutes: 15
    outputs:
      verdict: ${{ steps.gate.outputs.verdict }}
      ruleset: ${{ steps.gate.outputs.ruleset }}
      cases: ${{ steps.gate.outputs.cases }}
      failed-cases: ${{ steps.gate.outputs.failed-cases }}
      untested-rules: ${{ steps.gate.outputs.untested-rules }}
      evidence-files: ${{ steps.gate.outputs.evidence-files }}
      report: ${{ steps.gate.outputs.report }}
    steps:
      # With either value empty, the next step would check out the caller's repository and run that as the action.
      - name: Find rulegate's own commit
        shell: bash
        env:
          OWN_REPOSITORY: ${{ job.workflow_repository }}
          OWN_COMMIT: ${{ job.workflow_sha }}
        run: |
          if [ -z "$OWN_REPOSITORY" ] || [ -z "$OWN_COMMIT" ]; then
            echo "::error title=rulegate::This runner does not say which commit the reusable workflow comes from (job.workflow_repository, job.workflow_sha), so rulegate cannot find its own code. Use the action in a step instead: see docs/github.md."
            exit 1
          fi

      - name: Get rulegate
        uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          repository: ${{ job.workflow_repository }}
          ref: ${{ job.workflow_sha }}
          path: .rulegate-action
          sparse-checkout: dist/action
          persist-credentials: false

      - name: Run the gate
        id: gate
        uses: ./.rulegate-action
        env:
          # This job checks out nothing of the caller's, so a checkout on a self-hosted runner is another job's.
          RULEGATE_ALWAYS_FETCH: 'true'
        with:
          rules: ${{ inputs.rules }}
          language: ${{ inputs.language }}
          exclude: ${{ inputs.exclude }}
          evidence: ${{ inputs.evidence }}
          evidence-scope: ${{ inputs.evidence-scope }}
          recordings: ${{ inputs.recordings }}
          benign-recordings: ${{ inputs.benign-recordings }}
          untested: ${{ inputs.untested }}
          contract: ${{ inputs.contract }}
          config: ${{ inputs.config }}
          check-name: ${{ inputs.check-name }}
          token: ${{ secrets.token || inputs.token || github.token }} # zizmor: ignore[secrets-outside-env] the caller owns it
