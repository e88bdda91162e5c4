import type { RulesReport } from '../report/report.js';
import { parseDuration } from '../rules/duration.js';
import type { Engine } from '../rules/judge/judge.js';
import { assess, type Policy } from './assess.js';
import { contractFor } from './contract.js';
import type { Outcome, Run } from './request.js';
import { loadRuleFiles } from './rule-files.js';
import type { Settings } from './settings.js';

const NOTHING_LOADED: RulesReport = {
  ruleset: null,
  fileCount: 0,
  ruleCount: 0,
  cases: [],
  untested: [],
  lacking: { match: [], no_match: [], timeline: [] },
  excluded: [],
};

export function engineOf({ engine }: Settings): Engine {
  return {
    window: parseDuration(engine.window) ?? 0n,
    observations: engine.observations,
    soleReader: engine.sole_reader,
  };
}

/** The rules half of the gate. */
export async function checkRules(run: Run): Promise<Outcome<RulesReport>> {
  const { tree, settings, filter } = run;
  const contract = await contractFor(run);
  if (Array.isArray(contract)) return { findings: contract, report: NOTHING_LOADED };

  const language = { contract, timelines: settings.timelines };
  const { catalogue, excluded } = await loadRuleFiles(tree, settings, language);
  const mustHaveCases = (): boolean => settings.untested === 'fail';
  const policy: Policy = { ...language, engine: engineOf(settings), mustHaveCases, filter };
  const { findings, report } = assess(catalogue, policy);
  return { findings, report: { ...report, excluded } };
}
