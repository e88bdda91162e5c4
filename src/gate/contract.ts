import type { Finding } from '../report/finding.js';
import { BUILT_IN_CONTRACT } from '../rules/contract/built-in.js';
import type { Contract } from '../rules/contract/contract.js';
import type { Run } from './request.js';

/** The contract that the settings name, or the errors that keep it from loading. */
export async function contractFor({ settings }: Pick<Run, 'tree' | 'settings'>): Promise<Contract | Finding[]> {
  if (settings.contract === undefined) return BUILT_IN_CONTRACT;
  throw new Error('cannot read a contract yet');
}
