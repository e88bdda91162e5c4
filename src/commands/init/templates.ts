import manifest from '../../../package.json' with { type: 'json' };
import type { LanguageName } from '../../settings/settings.js';
import { quoted } from '../../text/words.js';
import type { ContractChoice } from './contract.js';

const PLAIN = /^(?!(?:true|false|null)$)[a-z][\w./-]*$/i;

function scalar(text: string): string {
  return PLAIN.test(text) ? text : quoted(text, Infinity);
}

function flowList(items: readonly string[]): string {
  return `[${items.map(scalar).join(', ')}]`;
}

export function contractLines({ contract, contract_message: message }: ContractChoice): string {
  return `contract: ${scalar(contract)}${message === 'Event' ? '' : `\ncontract_message: ${scalar(message)}`}`;
}

const TIMELINES = `# Allows cases with \`events\`, which test thresholds, windows and order.
# \`rulegate mutate --write\` drafts them.
# The engine refuses such cases, so with this on, deploy the copy that \`rulegate export\` writes.
timelines: false`;
const SIGMA = `# The language of the rules: \`sigma\` or \`seagull\`.
language: sigma`;

export function settingsText(
  language: LanguageName,
  rules: readonly string[],
  exclude: readonly string[],
  evidence: readonly string[],
  contract: ContractChoice | undefined,
): string {
  const seagull = `# The .proto file that describes your events. Without it, the built-in contract is used.
${contract ? contractLines(contract) : '# contract: proto/event.proto'}

${TIMELINES}`;
  const excludeLines =
    exclude.length > 0 ? `\n# YAML among the rules that is no rule.\nexclude: ${flowList(exclude)}\n` : '';
  const evidenceLines =
    evidence.length > 0 ? `evidence:\n  paths: ${flowList(evidence)}` : '# evidence:\n#   paths: [docs/evidence]';
  return `# Settings for rulegate, on a laptop and in CI. Paths start at the repository root.

# The folders, files and globs that are deployed together as one ruleset.
rules: ${flowList(rules)}
${excludeLines}
# A rule with no cases: \`report\` lists it, \`fail-changed\` fails it when it is new or changed, \`fail\` always does.
untested: fail-changed

# Another level for a code: \`error\`, \`warning\`, \`notice\` or \`off\`.
# levels: { quiet/dead-condition: warning }

${language === 'sigma' ? SIGMA : seagull}

# Where the JSON records of release tests are kept.
${evidenceLines}
`;
}

export function workflowText(defaultBranch: string, scheduled: boolean): string {
  const schedule = `  # A pull request answers only for the evidence that it touches. This run checks all of it.
  schedule:
    - cron: '17 5 * * 1'
`;
  return `name: rulegate

# Add no \`paths:\` filter: a skipped workflow leaves a required check pending.
on:
  pull_request:
  merge_group:
  push:
    branches: ${flowList([defaultBranch.replace(/[+!]/g, '\\$&')])}
${scheduled ? schedule : ''}  workflow_dispatch:

permissions: {}

jobs:
  # This job's name is the status check to require.
  gate:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read # to check out the rules
      checks: write # to annotate every finding
    steps:
      # Replace OWNER with the account that holds rulegate. The action checks out what it needs.
      - uses: OWNER/rulegate@v${manifest.version.split('.')[0]}
`;
}

export function editorHint(schema: string): string {
  return `# yaml-language-server: $schema=${schema}`;
}

/** Its cases pin every condition, so that `mutate` starts at 100%. */
export function firstRuleText(schema: string): string {
  const event = (outcome: string, user: string): string => `        event:
          authentication.outcome: ${outcome}
          authentication.user.name: ${user}`;
  return `${editorHint(schema)}
schema_version: 1

rules:
  - id: login.root_succeeded
    revision: 1 # raise it whenever you change anything but the cases
    name: Somebody logged in as root
    description: People log in as themselves, so a direct root login is worth a look.
    class: authentication
    severity: high
    status: draft # only an active rule sees production events
    match:
      all:
        - field: authentication.outcome
          equals: success
        - field: authentication.user.name
          equals: root
    tests:
      - name: root logs in
        expect: match
${event('success', 'root')}

      - name: root gives the wrong password
        expect: no_match
${event('failure', 'root')}

      - name: an account whose name only starts with root
        expect: no_match
${event('success', 'rootless')}
`;
}

/** It has no `id`, since every repository would get the same one. */
export function firstSigmaRuleText(schema: string): string {
  const test = (name: string, expect: string, outcome: string, user: string): string => `  - name: ${name}
    expect: ${expect}
    event: { event.outcome: ${outcome}, user.name: ${user} }`;
  return `${editorHint(schema)}
title: Somebody logged in as root
name: root_login
status: experimental
description: People log in as themselves, so a direct root login is worth a look.
logsource:
  product: linux
  service: sshd
detection:
  selection:
    event.outcome: success
    user.name: root
  condition: selection
level: high
tests:
${test('root logs in', 'match', 'success', 'root')}
${test('root gives the wrong password', 'no_match', 'failure', 'root')}
${test('an account whose name only starts with root', 'no_match', 'success', 'rootless')}
`;
}
