export interface Flag {
  /** What help calls the flag's value. A flag without one is a switch. */
  readonly value?: string;
  readonly short?: string;
  readonly repeats?: true;
  readonly help: string;
}

export type Flags = Readonly<Record<string, Flag>>;

export const GENERAL_FLAGS = {
  help: { short: 'h', help: 'Show this help' },
  version: { short: 'v', help: 'Show the version' },
} satisfies Flags;

export const CONFIG_FLAG = {
  config: { value: 'FILE', help: 'Read these settings instead of .github/rulegate.yml' },
} satisfies Flags;

export const LANGUAGE_FLAG = {
  language: { value: 'NAME', help: 'Read the rules as seagull or sigma, whatever they look like' },
} satisfies Flags;

/** For a command that needs the event contract. */
export const CONTRACT_FLAGS = {
  ...CONFIG_FLAG,
  ...LANGUAGE_FLAG,
  contract: { value: 'FILE', help: 'Take the fields from this .proto file instead of the built-in contract' },
  'contract-message': { value: 'NAME', help: 'The message of that contract that is the event' },
} satisfies Flags;

/** For a command that reads rule files. */
export const RULE_FLAGS = {
  ...CONTRACT_FLAGS,

  exclude: { value: 'GLOB', repeats: true, help: 'Leave out YAML that is not deployed; may be repeated' },
} satisfies Flags;

/** For a command that ends in `deliver`. */
export const REPORT_FLAGS = {
  format: { value: 'FORMAT', help: 'pretty (the default), json, junit, sarif or markdown' },
  output: { value: 'FILE', help: 'Write the report to this file, and show the readable one as well' },
} satisfies Flags;

export const FILTER_FLAG = {
  filter: { value: 'TEXT', help: 'Check only what has this text in its rule id, case name or file' },
} satisfies Flags;

export const BASE_FLAG = {
  base: { value: 'REF', help: 'Compare with the commit where HEAD and this git ref parted' },
} satisfies Flags;

/** For a command that runs the gate, or half of it. */
export const GATE_FLAGS = {
  ...FILTER_FLAG,
  watch: { short: 'w', help: 'Check again on every save' },
  ...BASE_FLAG,
  ...REPORT_FLAGS,
} satisfies Flags;

export const UNTESTED_FLAG = {
  untested: { value: 'MODE', help: 'What a rule with no cases does: report, fail-changed or fail' },
} satisfies Flags;

export const SCOPE_FLAG = {
  'evidence-scope': { value: 'SCOPE', help: 'With --base: auto checks the records that changed, all checks every one' },
} satisfies Flags;
