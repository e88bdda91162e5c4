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

The gate fails exactly when a finding has the level \`error\`, as any code with no level beside it can. Plain cures are left out here; [SARIF](reports.md#sarif) has them all.`;

const familyOf = (code) => code.split('/')[0];

/** A short sentence that names no key, flag or command, such as "Delete the zero.", only repeats its cause. */
const isPlain = (cure) => !/[`:]|\. /.test(cure) && cure.split(' ').length < 12;

/** A cure that three or more codes share is given once, above them. */
function section(title, codes, usualLevel) {
  const item = (code, text) => `- \`${code}\`${usualLevel(code) === 'error' ? '' : ` (${usualLevel(code)})`}: ${text}`;
  const curedBy = (cure) => codes.filter(([, entry]) => entry.cure === cure);
  const shared = [...new Set(codes.map(([, { cure }]) => cure))].filter((cure) => curedBy(cure).length >= 3);
  const single = codes
    .filter(([, { cure }]) => !shared.includes(cure))
    .map(([code, { cause, cure }]) => item(code, isPlain(cure) ? cause : `${cause} ${cure}`));
  const groups = shared.flatMap((cure) => [
    `For these, ${cure[0].toLowerCase()}${cure.slice(1, -1)}:`,
    curedBy(cure)
      .map(([code, { cause }]) => item(code, cause))
      .join('\n'),
  ]);
  return [`## ${title}`, single.join('\n'), ...groups].join('\n\n');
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
