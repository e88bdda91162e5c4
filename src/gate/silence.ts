import type { Finding } from '../report/finding.js';
import type { Ignore } from '../rules/ignores.js';

/** Takes out the findings that an ignore silences, and says which ignores did so. */
export function silence(
  findings: readonly Finding[],
  ignores: readonly Ignore[],
): { readonly left: readonly Finding[]; readonly used: ReadonlySet<Ignore> } {
  if (ignores.length === 0) return { left: findings, used: new Set() };
  const byPlace = new Map<string, Ignore>();
  for (const ignore of ignores.filter(({ fault }) => fault === undefined)) {
    const { code, target, place } = ignore;
    byPlace.set(`${code} ${target} ${place.file}`, ignore).set(`${code} anywhere ${place.file}`, ignore);
  }
  const used = new Set<Ignore>();
  const left = findings.filter(({ code, file, line = 1, column }) => {
    const aboutWholeFile = line === 1 && column === undefined;
    const ignore = file !== undefined && byPlace.get(`${code} ${aboutWholeFile ? 'anywhere' : line} ${file}`);
    if (ignore) used.add(ignore);
    return !ignore;
  });
  return { left, used };
}

export function unusedIgnore({ place, code, fault }: Ignore): Finding {
  const why = fault ?? `There is no \`${code}\` on its line. Delete it, or move it to the finding.`;
  return { level: 'notice', code: 'ignore/unused', message: `This ignore silences nothing. ${why}`, ...place };
}
