import type { Finding } from '../report/finding.js';
import { type Report, reportOf } from '../report/report.js';
import type { GateRequest, Run } from '../settings/request.js';
import { isAbsent, loadSettings, type Settings, SETTINGS_FILE } from '../settings/settings.js';
import { UsageError } from '../settings/usage.js';
import { isFinding, isUnder } from '../source/tree.js';
import { quoted, reasonOf, visible } from '../text/words.js';
import { RuleCache } from './cache.js';
import { conclude } from './conclude.js';
import { withheldFrom } from './withhold.js';

const NOTHING_TO_CHECK: Finding = {
  level: 'error',
  code: 'setup/nothing-to-check',
  message: `Nothing was checked. Set \`rules\` or \`evidence.paths\` in ${SETTINGS_FILE}.`,
};

/** Settings in, report out. Throws only a `UsageError`; any other fault gives a failing report. */
export async function runGate(request: GateRequest, cache = new RuleCache()): Promise<Report> {
  try {
    const run = await prepare(request);
    const rules = wantsRules(run) ? await (await import('./rules.js')).checkRules(run, cache) : undefined;
    const dropped = !rules && dropsRules(run) ? await (await import('./rules.js')).checkRules(run, cache) : undefined;
    const evidence = wantsEvidence(run)
      ? await (await import('../evidence/run/check.js')).checkEvidence(run)
      : undefined;
    const findings = [
      ...(request.base && isFinding(request.base) ? [request.base] : []),
      ...[run.base?.lost?.() ?? []].flat(),
      ...(rules || evidence ? [] : [NOTHING_TO_CHECK]),
      ...(request.filter !== undefined && !rules?.report.ruleCount && !evidence?.report.files.length
        ? [nothingSelected(request.filter)]
        : []),
      ...(await loosenings(run)),
      ...(rules?.findings ?? dropped?.findings.filter(({ code }) => code.startsWith('change/')) ?? []),
      ...(evidence?.findings ?? []),
    ];
    const leniency = {
      levels: run.settings.levels,
      baseLevels: run.baseSettings?.levels,
      ignores: (rules ?? dropped)?.ignores,
      baseIgnores: rules?.baseIgnores,
      isPrivate: (file: string) => run.tree.isPrivate(file),
    };
    return withheldFrom(
      conclude(findings, leniency, {
        filter: request.filter,
        rules: rules?.report,
        evidence: evidence?.report,
        replay: rules?.replay,
      }),
      request.tree,
    );
  } catch (error) {
    if (error instanceof UsageError) throw error;
    return reportOf([internalError(error)]);
  }
}

export function nothingSelected(filter: string): Finding {
  const message = `The filter ${quoted(filter)} selects no rule, case or file, so nothing was checked.`;
  return { level: 'error', code: 'setup/nothing-selected', message };
}

export function internalError(error: unknown): Finding {
  const message = `rulegate could not finish, so nothing is proved: ${visible(reasonOf(error))}`;
  return { level: 'error', code: 'setup/internal-error', message };
}

/** Reads the settings of head and base. Throws a `UsageError` when the head's are wrong. */
export async function prepare(request: GateRequest): Promise<Run> {
  const { tree, config, overrides = {} } = request;
  const settings = await loadSettings(tree, config, overrides);
  const base = request.base && !isFinding(request.base) ? request.base : undefined;
  if (!base) return { ...request, settings, base };

  const file = tree.locate(config ?? SETTINGS_FILE);
  const untouched = !isFinding(file) && !base.changed.has(file.path) && !base.changed.has(file.real);
  if (untouched && !request.baseOverrides) return { ...request, settings, base, baseSettings: settings };

  let baseSettings: Settings | undefined;
  try {
    const named = config && !isAbsent(base.tree, config) ? config : undefined;
    baseSettings = await loadSettings(base.tree, named, { ...overrides, ...request.baseOverrides });
  } catch (error) {
    // Wrong settings in the base must not block the pull request that mends them.
    if (!(error instanceof UsageError)) throw error;
  }
  return { ...request, settings, base, baseSettings };
}

async function loosenings(run: Run): Promise<Finding[]> {
  const { settings, baseSettings } = run;
  if (!baseSettings || JSON.stringify(baseSettings) === JSON.stringify(settings)) return [];
  return (await import('./loosened.js')).loosenedSettings(run, baseSettings);
}

function wantsEvidence({ only, settings: { evidence } }: Run): boolean {
  return only ? only === 'evidence' : evidence.paths.length > 0 || Object.keys(evidence.schemas).length > 0;
}

/** The default rule folder lapses only in a repository that has evidence, and has not just lost that folder. */
function wantsRules(run: Run): boolean {
  const { only, settings, tree, base } = run;
  if (only) return only === 'rules';
  if (!settings.defaultRules || !wantsEvidence(run)) return settings.rules.length > 0;
  const leftOut = (folder: string): boolean => tree.gaps.leftOut().some((file) => isUnder(file, folder));
  return settings.rules.some(
    (folder) => !isAbsent(tree, folder) || leftOut(folder) || (base && !isAbsent(base.tree, folder)),
  );
}

/** The change sets `rules: []`, so the base's rules must still be accounted for. */
function dropsRules({ only, settings, baseSettings }: Run): boolean {
  return !only && settings.rules.length === 0 && Boolean(baseSettings?.rules.length);
}
