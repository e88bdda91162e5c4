import validate from '#validators/settings';
import type { Policy } from '../gate/assess.js';
import { policyFor } from '../gate/policy.js';
import { settingsFaults } from '../settings/file.js';
import type { Settings } from '../settings/settings.js';
import type { Finding } from '../report/finding.js';
import { type Ruleset, catalogueOf } from '../seagull/link.js';
import { BUILT_IN_CONTRACT } from '../seagull/contract/built-in.js';
import type { Contract } from '../seagull/contract/contract.js';
import { readContract } from '../seagull/contract/proto.js';
import { isRuleFileName, MOST_FILE_BYTES, readRuleFile, type RuleFile, skippedFile } from '../seagull/read/file.js';
import { byBytes, byteLength } from '../text/bytes.js';
import { listed, inBackticks } from '../text/words.js';
import type { Files, Options } from './types.js';

const SETTINGS = ['contract_message', 'timelines', 'untested', 'engine'];

/** Throws a `TypeError` for wrong options. Faults in the contract's text come back as findings. */
export function policyOf({ contract: protos, ...given }: Options): Policy | Finding[] {
  const unknown = Object.keys(given).find((key) => !SETTINGS.includes(key));
  if (unknown !== undefined) {
    throw new TypeError(
      `There is no option ${inBackticks(unknown)}. There are ${listed(['contract', ...SETTINGS].map(inBackticks))}.`,
    );
  }
  const faults = settingsFaults(given).map(({ message }) => message);
  if (faults.length > 0) throw new TypeError(faults.join('\n'));
  const filled = structuredClone(given);
  validate(filled);
  const settings = filled as Settings;

  const contract = protos === undefined ? BUILT_IN_CONTRACT : contractIn(protos, settings.contract_message);
  if (Array.isArray(contract)) return contract;
  // With no base to compare with, every rule is a changed one.
  const mustHaveCases = (): boolean => settings.untested !== 'report';
  return { ...policyFor(settings, contract), mustHaveCases };
}

function contractIn(protos: NonNullable<Options['contract']>, root: string): Contract | Finding[] {
  const texts = new Map(Object.entries(typeof protos === 'string' ? { 'contract.proto': protos } : protos));
  const [[path, text] = ['contract.proto', '']] = texts;
  return readContract({ path, text }, root, (other) => {
    const found = texts.get(other);
    return found === undefined ? undefined : { path: other, text: found };
  });
}

export function catalogueIn(files: Files, policy: Policy): Ruleset {
  const read: RuleFile[] = [];
  const findings: Finding[] = [];
  // With the lowest character for `/`, the order is the engine's: depth first, by name.
  const inOrder = Object.entries(files).sort(([a], [b]) => byBytes(a.replaceAll('/', '\0'), b.replaceAll('/', '\0')));
  for (const [file, content] of inOrder) {
    if (typeof content !== 'string' && !ArrayBuffer.isView(content)) {
      throw new TypeError(`Rule files are given as path → text or bytes, and ${inBackticks(file)} has neither.`);
    }
    if (!isRuleFileName(file)) findings.push(skippedFile(file));
    else if ((typeof content === 'string' ? byteLength(content) : content.length) > MOST_FILE_BYTES) {
      const message = `${inBackticks(file)} is larger than the limit of ${MOST_FILE_BYTES / 2 ** 20} MiB.`;
      findings.push({ level: 'error', code: 'limit/file-size', message, file });
    } else read.push(readRuleFile(file, content, policy));
  }
  return catalogueOf(read, findings);
}
