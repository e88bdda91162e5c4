import {
  CONFIG_FLAG,
  CONTRACT_FLAGS,
  FILTER_FLAG,
  type Flags,
  GATE_FLAGS,
  LANGUAGE_FLAG,
  REPORT_FLAGS,
  RULE_FLAGS,
  SCOPE_FLAG,
  UNTESTED_FLAG,
} from './flags.js';

/** 0: passed. 1: the gate failed. A wrong call or wrong settings throw a `UsageError`, which gives 2. */
export type ExitCode = 0 | 1;

export interface Command {
  /** What follows the name in the usage line. A command without it takes no path. */
  readonly operands?: string;
  readonly summary: string;
  /** More for the command's own help. */
  readonly about?: string;
  readonly flags: Flags;
}

/** `rulegate` with no command. */
export const BARE: Command = {
  summary: 'Check everything that the settings ask for, as the action does',
  flags: { ...GATE_FLAGS, ...UNTESTED_FLAG, ...SCOPE_FLAG, ...RULE_FLAGS },
};

export type CommandName = 'test' | 'evidence' | 'mutate' | 'replay' | 'export' | 'fields' | 'schema' | 'init';

export const COMMANDS: Readonly<Record<CommandName, Command>> = {
  test: {
    operands: '[PATH…]',
    summary: 'Run the cases of every rule',
    about:
      'Each PATH is a folder, a file or a glob, and together they are one ruleset.\nWith none, the `rules` setting is used.',
    flags: { ...GATE_FLAGS, ...UNTESTED_FLAG, ...RULE_FLAGS },
  },
  evidence: {
    operands: '[PATH…]',
    summary: 'Validate evidence records',
    about: 'Each PATH is a folder, a file or a glob. With none, the `evidence.paths` setting is used.',
    flags: { ...GATE_FLAGS, ...SCOPE_FLAG, ...CONFIG_FLAG },
  },
  mutate: {
    operands: '[PATH…]',
    summary: 'Find the conditions that no case pins, and offer the missing cases',
    about: 'It breaks each rule in small ways, and reports the changes that no case notices.\nPaths are as for `test`.',
    flags: {
      write: { help: 'Append the missing cases to the rule files' },
      base: { value: 'REF', help: 'Look only at what the branch touched; `--write` adds the cases that show it' },
      'min-score': { value: 'N', help: 'Fail unless the cases catch at least N per cent of the mutants' },
      ...FILTER_FLAG,
      ...REPORT_FLAGS,
      ...RULE_FLAGS,
    },
  },
  replay: {
    operands: 'RECORDING…',
    summary: 'Run the rules over recorded events',
    about:
      'Each RECORDING is a file of JSON events, gzipped or not, a folder, a glob, or - for\nstandard input. With none, the `recordings` setting is used. A detection is no failure.',
    flags: {
      rules: { value: 'PATH', repeats: true, help: 'Run these rules instead of the `rules` setting; may be repeated' },
      base: { value: 'REF', help: 'Run only the rules that differ, and show the detections gained and lost' },
      suggest: { help: 'Print a gained and a lost detection of each rule as cases' },
      detections: { value: 'FILE', help: 'Write each detection to this file, as a line of JSON' },
      logsource: {
        value: 'TEXT',
        repeats: true,
        help: 'What events of no known shape are, as in product=linux,service=auditd',
      },
      filter: { value: 'TEXT', help: 'Run only the rules that have this text in their id, title or file' },
      ...REPORT_FLAGS,
      ...RULE_FLAGS,
    },
  },
  export: {
    operands: '[PATH…] --out DIR',
    summary: 'Write the copy that the engine can load, with no timeline cases',
    about:
      'It writes nothing unless the engine would take the rules and every case passes.\nWith no PATH, the `rules` setting is used.',
    flags: { out: { value: 'DIR', help: 'The folder to write; it must lie apart from the rules' }, ...RULE_FLAGS },
  },
  fields: {
    summary: 'List the fields that rules can read, by class',
    flags: {
      format: { value: 'FORMAT', help: 'pretty (the default) or json' },
      output: { value: 'FILE', help: 'Write the list to this file' },
      ...CONTRACT_FLAGS,
    },
  },
  schema: {
    summary: 'Print the JSON Schema that gives editors completion in rule files',
    flags: { output: { value: 'FILE', help: 'Write the schema to this file' }, ...CONTRACT_FLAGS },
  },
  init: {
    summary: 'Write settings, a workflow and a first rule',
    about: 'It notices the rules and evidence that are there, and never overwrites a file.',
    flags: LANGUAGE_FLAG,
  },
};
