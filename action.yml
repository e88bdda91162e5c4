name: rulegate
description: Runs the test cases of detection rules and validates release evidence, with each failure on its line.
branding:
  icon: shield
  color: blue

# Only `token` has a default here: any other would beat the settings file.
inputs:
  rules:
    description: Rule folders, files or globs, one a line, or `[]` for none. Defaults to the setting, then `rules`.
  language:
    description: '`seagull` or `sigma`. Defaults to the setting, then to what the rule files hold.'
  exclude:
    description: Globs for YAML among the rules that is not deployed, one a line. Defaults to the setting.
  evidence:
    description: Evidence folders, files or globs, one a line. Defaults to the setting `evidence.paths`.
  evidence-scope:
    description: '`auto` checks the records that differ from the base, `all` every record. Defaults to `auto`.'
  recordings:
    description: Folders, files or globs of recorded events, one a line. Defaults to the setting `recordings.events`.
  benign-recordings:
    description: The same for recordings on which a gained detection is an error. Defaults to the setting `recordings.benign`.
  untested:
    description: 'What a rule with no cases does: `report`, `fail-changed` or `fail`. Defaults to the setting, then `report`.'
  contract:
    description: A `.proto` file that describes the events. Defaults to the setting, then the built-in contract.
  config:
    description: The settings file. Defaults to `.github/rulegate.yml`.
  check-name:
    description: The name of the check run that holds the annotations. Defaults to `rulegate findings`.
  token:
    description: Fetches the repository and creates the check run. Defaults to the job's token.
    default: ${{ github.token }}

outputs:
  verdict:
    description: '`pass` or `fail`.'
  ruleset:
    description: The ruleset id. Empty when a file was refused, or no rules were checked.
  cases:
    description: How many cases ran.
  failed-cases:
    description: How many cases failed.
  untested-rules:
    description: How many rules have no cases.
  evidence-files:
    description: How many evidence records were checked.
  report:
    description: The path of the JSON report, on the runner of this job.

runs:
  using: node24
  main: dist/action/index.js
