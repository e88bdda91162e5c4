import { listed, inBackticks } from '../../text/words.js';
import { error, type Fault, MOST_FAULTS } from '../fault.js';
import { CARD_PATHS, PROFILE } from '../profile.js';
import type { Namespaces, RunMetadata } from '../records.js';
import { redacted } from '../secrets.js';

export const UNAVAILABLE = 'unavailable';

const { any, chaos } = PROFILE.passNeeds;
const ANY_PASS = { identities: any.identities, files: any.files.map(withPattern) };
const CHAOS_PASS = {
  identities: [...any.identities, ...chaos.identities],
  files: [...any.files, ...chaos.files, ...CARD_PATHS.keys()].map(withPattern),
};

/** The pattern finds its file among the lines of an index. */
function withPattern(file: string): { file: string; pattern: RegExp } {
  return { file, pattern: new RegExp(`^${file.replaceAll('.', '\\.').replace('<name>', '[^/\\n]+')}$`, 'm') };
}

export function checkMetadata(run: RunMetadata, namespaces: Namespaces): Fault[] {
  const faults = run.status === 'pass' ? checkPass(run) : [];
  const { files, redactions } = run.evidence;
  const home = namespaces.get(run.scenario) ?? '';
  if (run.namespace !== home) {
    const message = `The scenario ${redacted(run.scenario)} runs in ${redacted(home)}, but this record says ${redacted(run.namespace)}.`;
    faults.push(error('evidence/namespace-mismatch', '/namespace', message));
  }
  if (redactions.length > 1 && redactions.includes('none')) {
    const others = listed(redactions.filter((category) => category !== 'none').map(inBackticks));
    const message = `\`none\` says that nothing was redacted, but it stands beside ${others}.`;
    faults.push(error('evidence/redaction-conflict', '/evidence/redactions', message));
  }
  files.forEach((file, index) => {
    if (!file.includes('//') || faults.length > MOST_FAULTS) return;
    faults.push(
      error('evidence/bad-path', `/evidence/files/${index}`, `The path ${redacted(file)} has a doubled slash.`),
    );
  });
  return faults;
}

function checkPass(run: RunMetadata): Fault[] {
  const needs = PROFILE.chaosScenarios.includes(run.scenario) ? CHAOS_PASS : ANY_PASS;
  const subject = (): string => `A ${redacted(run.scenario)} run with status \`pass\``;
  const faults = needs.identities
    .filter((field) => run[field] === UNAVAILABLE)
    .map((field) => {
      const message = `${subject()} must say what it tested, but ${inBackticks(field)} is \`unavailable\`.`;
      return error('evidence/pass-without-identity', `/${field}`, message);
    });
  const index = run.evidence.files.join('\n');
  const lacking = needs.files.filter(({ pattern }) => !pattern.test(index));
  if (lacking.length > 0) {
    const message = `${subject()} must index ${listed(lacking.map(({ file }) => inBackticks(file)))}, but this one does not.`;
    faults.push(error('evidence/pass-without-files', '/evidence/files', message));
  }
  return faults;
}
