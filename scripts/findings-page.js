// The text of docs/findings.md.
import path from 'node:path';
import { format, resolveConfig } from 'prettier';

const FAMILIES = {
  refused: 'The engine would not load the file',
  case: 'A case failed',
  untested: 'A rule has no cases',
  quiet: 'The rule loads, but cannot work in production',
  suspect: 'The rule or a case may not say what its author means',
  change: 'From the comparison with the base',
  mutant: 'A change to the rule that no case would notice',
  replay: 'From [recorded events](replay.md)',
  ignore: 'An [ignore](settings.md#levels-and-ignores) that does nothing',
  evidence: 'A fault in a record',
  setup: 'Something could not be checked',
  limit: 'Input past a [limit](limits.md)',
};

const INTRODUCTION = `<!-- Written by scripts/docs.js from src/report/codes. -->

# Findings

Every finding has a code and a level. The gate fails exactly when one has the level \`error\`. A code with no level
beside it can be one.`;

const familyOf = (code) => code.split('/')[0];

function section(title, codes, usualLevel) {
  const marked = (code) => (usualLevel(code) === 'error' ? '' : ` (${usualLevel(code)})`);
  const rows = codes.map(([code, { cause, cure }]) => `| \`${code}\`${marked(code)} | ${cause} | ${cure} |`);
  return [`## ${title}`, '', '| Code | Cause | Cure |', '| --- | --- | --- |', ...rows].join('\n');
}

export default async function findingsPage({ CODES: codes, usualLevel }) {
  const stray = Object.keys(codes).find((code) => !(familyOf(code) in FAMILIES));
  if (stray) throw new Error(`The family of ${stray} has no heading in scripts/findings-page.js.`);
  const sections = Object.entries(FAMILIES).map(([family, title]) =>
    section(
      title,
      Object.entries(codes).filter(([code]) => familyOf(code) === family),
      usualLevel,
    ),
  );
  const filepath = path.join(import.meta.dirname, '../docs/findings.md');
  return format([INTRODUCTION, ...sections].join('\n\n'), { ...(await resolveConfig(filepath)), filepath });
}
