import type { RulesReport } from '../report/report.js';
import type { Outcome, Run } from './request.js';

export async function checkRules(run: Run): Promise<Outcome<RulesReport>> {
  throw new Error(`cannot check ${run.settings.rules.join(', ')} yet`);
}
