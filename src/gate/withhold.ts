// A file that git ignores may hold secrets, and reports end up in public logs.
import { CODES } from '../report/codes/index.js';
import type { Finding } from '../report/finding.js';
import type { CaseResult, Report } from '../report/report.js';
import type { Tree } from '../source/tree.js';

/** The `rule` of such a finding may be any text. In others it is the id of a rule that loaded. */
const UNLOADED = /^(refused|limit|setup)\//;

/**
 * The last step of every report on a tree. A finding in a private file, or one that cites such a file, keeps its place
 * and loses its text. A finding in a link gains the link's target.
 */
export function withheldFrom(report: Report, tree: Tree): Report {
  const files = new Set(report.findings.flatMap(filesOf));
  const hidden = new Set([...files].filter((file) => tree.hasRead(file) && tree.isPrivate(file)));
  const cases = (hidden.size > 0 && report.rules?.cases) || [];
  const nameOf = ({ line }: CaseResult): string => `the case on line ${line}`;
  const keyOf = (about: Pick<Finding, 'rule' | 'case'>): string => `${about.rule}\0${about.case}`;
  const names = new Map(cases.filter(({ file }) => hidden.has(file)).map((result) => [keyOf(result), nameOf(result)]));

  const findings = report.findings.map((finding): Finding => {
    const { level, code, file, line, column, rule } = finding;
    const target = file === undefined ? undefined : tree.targetOf(file);
    if (hidden.size === 0 || !filesOf(finding).some((name) => hidden.has(name))) {
      return target === undefined ? finding : { ...finding, target };
    }
    const message = `${CODES[code].cause} No text is shown from a file that ${tree.whyPrivate}. To see it, name its path on the command line, or in the action's input.`;
    const name = file !== undefined && hidden.has(file) ? names.get(keyOf(finding)) : finding.case;
    return { level, code, message, file, line, column, target, ...(!UNLOADED.test(code) && { rule, case: name }) };
  });
  if (hidden.size === 0) return { ...report, findings };

  const { rules, evidence } = report;
  const renamed = cases.map((result) => (hidden.has(result.file) ? { ...result, case: nameOf(result) } : result));
  const records = evidence?.files.map((record) => (hidden.has(record.file) ? { ...record, run: undefined } : record));
  return {
    ...report,
    findings,
    rules: rules && { ...rules, cases: renamed },
    evidence: records &&
      evidence && {
        ...evidence,
        files: records,
        runs: evidence.runs.filter(({ file }) => !hidden.has(file)),
        newestPasses: Object.fromEntries(
          Object.entries(evidence.newestPasses).filter(([, pass]) => !pass || !hidden.has(pass.file)),
        ),
        changes: evidence.changes?.map((change) => (hidden.has(change.file) ? { ...change, run: undefined } : change)),
      },
  };
}

function filesOf({ file, detail = [] }: Finding): string[] {
  const cited = detail.flat().flatMap((part) => (typeof part === 'string' ? [] : part.file));
  return file === undefined ? cited : [file, ...cited];
}
