import type { Language } from '../rules/language.js';
import { sameLogic } from '../rules/lint/same-logic.js';
import { parseDuration } from '../text/duration.js';
import type { Contract } from './contract/contract.js';
import { EventClass } from './contract/event-class.js';
import { differences } from './differences.js';
import { contentOf } from './identity/content.js';
import { link } from './link.js';
import { activationFaults } from './lint/activation.js';
import { unrealCaseValues } from './lint/case-values.js';
import { ignoredRules } from './lint/ignored-rules.js';
import { stageFaults } from './lint/logic.js';
import { revisionFaults } from './lint/revision.js';
import { sizeFaults } from './lint/size.js';
import { LONGEST_CASE_NAME, MOST_CASES } from './read/cases.js';
import { MOST_FIELDS } from './read/event.js';
import { readRuleFile } from './read/file.js';
import { LONGEST_WINDOW, THRESHOLDS } from './read/logic.js';
import type { SeagullRule } from './rule.js';
import { WORDING } from './wording.js';
import { withCases } from './write/append.js';

export interface SeagullSettings {
  readonly timelines: boolean;
  readonly engine: { readonly window: string; readonly observations: number; readonly sole_reader: boolean };
}

/** The rule language of the Seagull engine, written against one event contract. For `keepYaml`, see `RuleFile`. */
export function seagull(
  contract: Contract,
  { timelines, engine: written }: SeagullSettings,
  keepYaml = false,
): Language<SeagullRule> {
  const { window, observations, sole_reader: soleReader } = written;
  const engine = { window: parseDuration(window) ?? 0n, observations, soleReader };
  const classes = new Map([...contract.classes.keys()].map((name) => [name, new EventClass(contract, name)]));
  return {
    name: 'seagull',
    setup: [contract, timelines, window, observations, soleReader, keepYaml],
    timelines,
    limits: {
      cases: MOST_CASES,
      caseName: LONGEST_CASE_NAME,
      eventFields: MOST_FIELDS,
      window: LONGEST_WINDOW,
      threshold: THRESHOLDS,
    },
    wording: WORDING,
    read: (source) => readRuleFile(source, { contract, classes, timelines, engine, keepYaml }),
    link,
    content: contentOf,
    lint: (rule) =>
      stageFaults(rule).concat(activationFaults(rule, contract, engine), unrealCaseValues(rule, contract)),
    lintRuleset: (ruleset, base) => [
      ...(contract.builtIn ? sizeFaults(ruleset, base) : []),
      ...sameLogic(ruleset.rules, (rule) => rule.class, base),
      ...(base ? ignoredRules(ruleset, base) : []),
    ],
    compare: (old, rule, edits) => {
      const what = differences(old, rule);
      return { what, findings: old.id === rule.id ? revisionFaults(old, rule, [...edits, ...what]) : [] };
    },
    eventReader: async () => (await import('./replay/shapes.js')).seagullEvents(contract),
    portable: {
      setup: () => ({
        ...contract,
        fields: [...contract.fields.values()].map((field) => ({ ...field, read: undefined })),
      }),
      sourceOf: (rule) => rule.class,
    },
    caseFields: (rule) => classes.get(rule.class)?.caseFields ?? new Map(),
    withCases,
  };
}
