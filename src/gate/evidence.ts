import type { EvidenceReport } from '../report/report.js';
import type { Outcome, Run } from './request.js';

export async function checkEvidence(run: Run): Promise<Outcome<EvidenceReport>> {
  throw new Error(`cannot check ${run.settings.evidence.paths.join(', ')} yet`);
}
