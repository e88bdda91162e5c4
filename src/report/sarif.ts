import manifest from '../../package.json' with { type: 'json' };
import { CODES } from './codes/index.js';
import { bodyOf, headlineOf, titleOf } from './describe.js';
import type { Finding } from './finding.js';
import { escapeForLog } from './escape.js';
import { jsonText } from './json.js';
import type { Report } from './report.js';
import { sha256 } from '../text/bytes.js';
import { formatNumber } from '../text/words.js';

const SCHEMA = 'https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json';
const LEVELS = { error: 'error', warning: 'warning', notice: 'note' } as const;
/** Code scanning needs a place for every result. A finding about the whole run is mended in the settings. */
const WHOLE_RUN = '.github/rulegate.yml';
/** Code scanning rejects a run with more. A report has its errors first. */
const MOST_RESULTS = 25_000;

/** SARIF 2.1.0: a rule for every code, and a result for every finding. */
export function renderSarif(report: Report): string {
  const { verdict, filter, findings } = report;
  const indexes = new Map(Object.keys(CODES).map((code, index) => [code, index]));
  const fingerprintsOf = fingerprinter();
  const results = findings.slice(0, MOST_RESULTS).map((finding) => ({
    ruleId: finding.code,
    ruleIndex: indexes.get(finding.code),
    level: LEVELS[finding.level],
    message: message(finding.rule ? `${escapeForLog(titleOf(finding))}: ${bodyOf(finding)}` : bodyOf(finding)),
    locations: [locationOf(finding)],
    partialFingerprints: fingerprintsOf(finding),
    ...(finding.suggestion !== undefined && { properties: { suggestion: finding.suggestion } }),
  }));
  const cut = `Only the first ${formatNumber(MOST_RESULTS)} of ${formatNumber(findings.length)} findings are listed, errors first.`;
  const notes = [
    ...(filter === undefined ? [] : [headlineOf(report)]),
    ...(findings.length > MOST_RESULTS ? [cut] : []),
  ];
  const invocation = {
    executionSuccessful: !findings.some((finding) => finding.code === 'setup/internal-error'),
    exitCode: verdict === 'pass' ? 0 : 1,
    ...(notes.length > 0 && {
      toolExecutionNotifications: notes.map((note) => ({ level: 'warning', message: message(note) })),
    }),
  };
  const run = {
    tool: { driver: { name: 'rulegate', version: manifest.version, rules: describedRules() } },
    columnKind: 'unicodeCodePoints',
    invocations: [invocation],
    results,
    properties: { verdict, ruleset: report.rules?.ruleset, filter, replay: report.replay },
  };
  return jsonText({ $schema: SCHEMA, version: '2.1.0', runs: [run] }, 0);
}

function describedRules(): object[] {
  return Object.entries(CODES).map(([id, { cause, cure }]) => ({
    id,
    name: id.replace(/(?:^|[/_-])(\w)/g, (_, letter: string) => letter.toUpperCase()),
    shortDescription: message(cause),
    fullDescription: message(`${cause} ${cure}`),
    help: message(cure),
  }));
}

/** In a SARIF message, braces are written twice, and `[text](target)` would be a link. */
function message(text: string): { text: string } {
  return { text: text.replace(/[{}]/g, '$&$&').replaceAll('](', ']\\u0028') };
}

/** Code scanning hides a result whose path is a link. */
function locationOf({ file = WHOLE_RUN, target = file, line = 1, column }: Finding): object {
  const uri = encodeURIComponent(target.replace(/\p{Cs}/gu, '\ufffd')).replaceAll('%2F', '/');
  return {
    physicalLocation: {
      artifactLocation: { uri, uriBaseId: '%SRCROOT%' },
      region: { startLine: line || 1, startColumn: column || undefined },
    },
  };
}

/** A fingerprint says what a finding is about and not where it is, so it survives edits elsewhere in the file. */
function fingerprinter(): (finding: Finding) => Record<string, string> {
  const seen = new Map<string, number>();
  return (finding) => {
    const { code, file, rule, part, pointer, excerpt } = finding;
    const subject = JSON.stringify([code, rule || file, finding.case ?? part ?? pointer ?? excerpt?.text.trim()]);
    const nth = (seen.get(subject) ?? 0) + 1;
    seen.set(subject, nth);
    const fingerprint = `${sha256(subject).slice(0, 32)}:${nth}`;
    // Code scanning reads only the second key.
    return { 'rulegateFinding/v1': fingerprint, primaryLocationLineHash: fingerprint };
  };
}
