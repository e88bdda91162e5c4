import type { Language } from '../rules/language.js';
import { MOST_EVENTS } from '../rules/read/steps.js';
import { fieldsOf } from '../rules/term.js';
import { caseWarnings } from './case-warnings.js';
import { compareSigma, sigmaContent } from './content.js';
import { fieldAt } from './field.js';
import { duplicateIds, linkSigma } from './link.js';
import { detectionFaults, rulesetFaults } from './lint/detection.js';
import { readSigmaFile } from './read/file.js';
import { routedLogsource } from './replay/routing.js';
import type { SigmaRule } from './rule.js';
import { SIGMA_WORDING } from './wording.js';
import { withCases } from './write/append.js';
import { isTypeable } from './write/mutants.js';

/** Sigma, loaded as pySigma loads it. For `keepYaml`, see `RuleFile`. */
export function sigma(keepYaml = false): Language<SigmaRule> {
  return {
    name: 'sigma',
    setup: ['sigma', keepYaml],
    timelines: true,
    limits: {
      cases: Infinity,
      caseName: Infinity,
      eventFields: Infinity,
      window: 2n ** 62n,
      threshold: { least: 1, most: MOST_EVENTS - 1 },
    },
    wording: SIGMA_WORDING,
    mutants: { isTypeable, longList: 8 },
    read: (source) => readSigmaFile(source, keepYaml),
    link: linkSigma,
    content: sigmaContent,
    lint: (rule) => [...rule.caseFaults, ...detectionFaults(rule), ...caseWarnings(rule)],
    lintRuleset: (ruleset, base) => duplicateIds(ruleset.rules).concat(rulesetFaults(ruleset, base)),
    compare: compareSigma,
    eventReader: async (options) => (await import('./replay/shapes.js')).sigmaEvents(options),
    portable: { setup: () => undefined, sourceOf: routedLogsource },
    isForUnix: ({ logsource: { product = '' } }) => /^(linux|macos|unix)$/i.test(product),
    caseFields: ({ stages }) => {
      const fields = [...fieldsOf(stages.map(({ term }) => term))].filter(([path]) => path !== '');
      // A case needs some field, even where the rule has only keywords.
      return new Map([...fields, ['Message', fieldAt('Message')]]);
    },
    withCases,
  };
}
