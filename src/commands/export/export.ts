import path from 'node:path';
import { assess } from '../../gate/assess.js';
import { RuleCache } from '../../gate/cache.js';
import { conclude } from '../../gate/conclude.js';
import { contractFor } from '../../gate/language.js';
import { loadRuleset } from '../../gate/load.js';
import { openRules } from '../../gate/rule-files.js';
import { withheldFrom } from '../../gate/withhold.js';
import type { Finding } from '../../report/finding.js';
import { levelSetFor } from '../../report/levels.js';
import { NOTHING_LOADED, type Report, reportOf } from '../../report/report.js';
import { ignoresOf } from '../../rules/ignores.js';
import { isRuleFileName, MOST_FILE_BYTES } from '../../rules/ruleset.js';
import { deployable, timelineCount } from '../../seagull/export/deployable.js';
import { seagull } from '../../seagull/language.js';
import { ACTIVATION_CODES } from '../../seagull/lint/activation.js';
import type { Run } from '../../settings/request.js';
import { loadSettings } from '../../settings/settings.js';
import { UsageError } from '../../settings/usage.js';
import { relativeTo } from '../../source/disk.js';
import { findFiles, globBase, isGlob } from '../../source/find.js';
import { type Entry, isFinding, isUnder, type Tree } from '../../source/tree.js';
import { writeTree } from '../../source/write.js';
import { inBackticks, reasonOf } from '../../text/words.js';
import { refuseSigma } from '../language.js';
import { Destination } from './destination.js';

export interface Exported {
  readonly ruleset: string;
  readonly ruleFiles: number;
  readonly otherFiles: number;
  readonly removedCases: number;
  readonly excluded: number;
  /** For each file that is no rule file and could not be copied, why. */
  readonly uncopied: readonly string[];
}

/** What keeps a tree from being deployed, as against the team's own policy. */
const BLOCKING = /^(refused|case|setup|limit)\//;

/**
 * Writes the tree that the engine can load into `out`. Gives a failing report, and writes nothing, when the engine
 * would reject the rules or a case fails. Throws a `UsageError` when the folder will not do.
 */
export async function exportRules(run: Run, out: string): Promise<Exported | Report> {
  await refuseSigma(run, '`rulegate export`', 'Converters ignore `tests`, so deploy the files as they are.');
  const { tree, settings } = run;
  const destination = new Destination(out);
  const named = settings.rules.map((written) => namedBy(tree, written)).filter((entry) => entry !== undefined);
  const realPaths = (entries: readonly Entry[]): string[] => entries.map(({ real }) => path.resolve(tree.root, real));
  destination.checkApartFrom(realPaths(named));
  if (run.overrides?.rules) destination.checkNotConfigured(realPaths(await configuredRules(run)));

  const contract = await contractFor(run);
  if (Array.isArray(contract)) return withheldFrom(reportOf(contract, { rules: NOTHING_LOADED }), tree);
  const [language, cache] = [seagull(contract, settings, settings.timelines), new RuleCache()];
  const sources = await openRules(tree, settings, cache);
  const ruleset = loadRuleset(sources, language, cache);
  const { findings, report } = assess(ruleset, { language, cache });
  const blocks = ({ level, code }: Finding): boolean =>
    level === 'error' && (BLOCKING.test(code) || ACTIVATION_CODES.includes(code));
  // No level or ignore makes the engine take what it rejects. Of the rest, only what `levels` makes an error blocks.
  const { levels } = settings;
  const rest = conclude(
    findings.filter((finding) => !blocks(finding)),
    { levels, ignores: ignoresOf(ruleset.files) },
  ).findings;
  const faults = [...findings.filter(blocks), ...rest.filter(({ code }) => levelSetFor(levels, code) === 'error')];
  if (faults.length > 0 || report.ruleset === null) return withheldFrom(reportOf(faults, { rules: report }), tree);

  const nameOf = namesUnder(tree, named);
  const copies = new Map<string, Uint8Array>();
  const plain = seagull(contract, { ...settings, timelines: false });
  for (const file of ruleset.files) {
    const entry = sources.opened.get(file.source.file)?.entry as Entry;
    const bytes = tree.read(entry, MOST_FILE_BYTES);
    const copy = isFinding(bytes) ? bytes : deployable(file, bytes, plain);
    if (isFinding(copy)) faults.push(copy);
    else copies.set(nameOf(entry), copy);
  }
  if (faults.length > 0) return withheldFrom(reportOf(faults, { rules: report }), tree);

  const wanted = (file: string): boolean => path.posix.basename(file) !== '.git';
  const all = await findFiles(tree, { paths: settings.rules, exclude: settings.exclude, wanted, skip: ['.github'] });
  const others = all.files.filter((entry) => !isRuleFileName(entry.path));
  destination.checkApartFrom(realPaths(all.files));
  const uncopied = all.refused.map(({ message }) => message);
  let otherFiles = 0;
  function* files(): Generator<readonly [string, Uint8Array]> {
    yield* copies;
    for (const entry of others) {
      const allowed = tree.locatePublic(entry.path);
      const bytes = isFinding(allowed) ? allowed : tree.read(allowed, MOST_FILE_BYTES);
      if (isFinding(bytes)) uncopied.push(bytes.message);
      else yield [nameOf(entry), bytes];
      otherFiles += isFinding(bytes) ? 0 : 1;
    }
  }
  try {
    destination.checkRoomFor(new Set([...copies.keys(), ...others.map(nameOf)]), plain);
    writeTree(destination.folder, files());
  } catch (error) {
    throw error instanceof UsageError
      ? error
      : new UsageError(`\`--out\` cannot write ${inBackticks(out)}: ${reasonOf(error)}`);
  }
  const removedCases = ruleset.files.reduce((sum, file) => sum + timelineCount(file), 0);
  return {
    ruleset: report.ruleset,
    ruleFiles: copies.size,
    otherFiles,
    removedCases,
    excluded: all.excluded.length,
    uncopied,
  };
}

/** Where the settings keep rules, whatever paths were typed. A glob stands for its matches. */
async function configuredRules({ tree, config }: Run): Promise<Entry[]> {
  const { rules, exclude } = await loadSettings(tree, config, {});
  const { files } = await findFiles(tree, { paths: rules.filter(isGlob), exclude, wanted: isRuleFileName });
  return [
    ...rules.map((written) => tree.locate(written)).filter((found): found is Entry => !isFinding(found)),
    ...files,
  ];
}

/** The file or folder that a path names, or the folder that a glob searches. */
function namedBy(tree: Tree, written: string): Entry | undefined {
  return [tree.locate(written), tree.locate(globBase(written))].find((found): found is Entry => !isFinding(found));
}

/** Files keep their paths below the deepest folder that holds everything that was named. */
function namesUnder(tree: Tree, named: readonly Entry[]): (file: Entry) => string {
  const absolute = (entry: Entry): string => path.resolve(tree.root, entry.path);
  const folders = named.map((entry) => (entry.kind === 'folder' ? absolute(entry) : path.dirname(absolute(entry))));
  let top = folders[0] ?? tree.root;
  const holdsAll = (): boolean => folders.every((folder) => isUnder(relativeTo(top, folder), ''));
  while (!holdsAll() && top !== path.dirname(top)) top = path.dirname(top);
  return (file) => relativeTo(top, absolute(file));
}
