import type { Finding } from '../../report/finding.js';
import type { EvidenceReport } from '../../report/report.js';
import type { Outcome, Run } from '../../settings/request.js';
import { SETTINGS_FILE } from '../../settings/settings.js';
import { selected } from '../../source/find.js';
import { isFinding, type Tree } from '../../source/tree.js';
import { counted, inBackticks } from '../../text/words.js';
import type { CustomSchemas } from '../custom-schemas/compile.js';
import type { Fault } from '../fault.js';
import { findingsIn } from '../findings.js';
import { MOST_JSON_BYTES, textOf } from '../json/parse.js';
import { PROFILE } from '../profile.js';
import { ValueScanner } from '../scan.js';
import { CachedTree } from './cached-tree.js';
import { discover, type Discovery } from './discover.js';
import { checkFormerRecords } from './former.js';
import { checkGroups, checkReuse, checkRuns } from './groups.js';
import { imageFaults, prefetchImages } from './images.js';
import { newestPasses, outcomesOf, seesAllRuns, stalePasses } from './outcomes.js';
import { type EvidenceFile, isRecord, type ReadContext, readEvidenceFiles } from './reader.js';
import { Scope } from './scope.js';
import { searchTexts } from './texts.js';

const MOST_SCHEMA_BYTES = 2 * 2 ** 20;

const NO_PATHS: Finding = {
  level: 'error',
  code: 'setup/no-evidence',
  message: `No evidence was checked. Name a folder, as in \`rulegate evidence docs/evidence\`, or set \`evidence.paths\` in ${SETTINGS_FILE}.`,
};

/** Reports on the records in scope. All others are read too, since any may be related to one of those or share its run id. */
export async function checkEvidence(run: Run): Promise<Outcome<EvidenceReport>> {
  const { base, settings } = run;
  const custom = await customSchemas(run);
  const schemaFiles = custom?.files ?? new Set<string>();
  const scope = new Scope(run, schemaFiles);
  const tree = new CachedTree(run.tree);
  const found = await discover(run, tree, schemaFiles);
  const namespaces = new Map(Object.entries(settings.evidence.namespaces ?? PROFILE.namespaces));
  const scanner = new ValueScanner();
  const context: ReadContext = { tree: run.tree, scope, namespaces, scanner, claims: found.claims, custom };

  const items = new Map(readEvidenceFiles(found.files, context).map((item) => [item.entry.path, item]));
  if (base) checkFormerRecords(base, items, context);
  checkGroups(items, tree, context);
  checkRuns([...items.values()], run.tree.root);
  checkReuse([...items.values()]);
  const changes = base && (await (await import('../history/changes.js')).checkChanges(run, base, items, context));

  const inScope = [...items.values()].filter((item) => item.inScope && scope.selects(item.entry.path));
  const findings: (readonly Finding[])[] = [
    found.byPath.size === 0 ? [NO_PATHS] : emptyPaths(found, items),
    found.problems,
    custom?.findings.filter(({ level }) => scope.all || level === 'error') ?? [],
    found.refused.filter(({ file }) => file === undefined || (scope.covers(file) && scope.selects(file))),
  ];
  prefetchImages(
    inScope.map(({ entry, facts }) => [entry.path, facts?.captures ?? []]),
    tree,
  );
  for (const item of inScope) {
    const { entry, facts, refusal } = item;
    const images = facts?.captures && imageFaults(entry.path, facts.captures, tree);
    const faults = isRecord(item) ? item.faults.concat(images ?? []) : item.faults.map(asSkipped);
    if (refusal) findings.push([refusal]);
    if (faults.length > 0) findings.push(placed(run.tree, item, faults));
  }
  findings.push(
    await lessExcluded(searchTexts(items, tree, scope), settings.evidence.exclude),
    changes?.findings ?? [],
  );

  const outcomes = outcomesOf(items.values());
  const runs = outcomes.filter(({ file }) => items.get(file)?.inScope && scope.selects(file));
  const whole = run.filter === undefined && seesAllRuns(run);
  const newest = whole ? newestPasses(outcomes, Object.keys(settings.evidence.max_age)) : {};
  if (whole) findings.push(stalePasses(run, newest, namespaces));

  const files = inScope.filter(isRecord).map(listing);
  const skipped = inScope.filter((item) => !isRecord(item) && !item.refusal).length;
  return {
    findings: findings.flat(),
    report: {
      files,
      scope: scope.all ? 'all' : 'changed',
      skipped,
      runs,
      newestPasses: newest,
      changes: changes?.report,
    },
  };
}

async function lessExcluded(findings: Finding[], exclude: readonly string[]): Promise<Finding[]> {
  const files = findings.flatMap(({ file }) => file ?? []);
  const matches = await Promise.all(exclude.map((glob) => selected(glob, files)));
  const excluded = new Set<unknown>(matches.flat());
  return findings.filter(({ file }) => !excluded.has(file));
}

/** The validator is loaded only for a team that has schemas of its own. */
async function customSchemas({ tree, settings }: Run): Promise<CustomSchemas | undefined> {
  const roots = Object.values(settings.evidence.schemas);
  if (roots.length === 0) return undefined;
  const { compileSchemas } = await import('../custom-schemas/compile.js');
  return compileSchemas(roots, (file) => {
    // A record's findings quote its schema. So only a schema that is generated itself may refer to an ignored file.
    const named = roots.includes(file) || roots.some((root) => tree.isPrivate(root));
    const entry = named ? tree.locate(file) : tree.locatePublic(file);
    return isFinding(entry) ? entry : tree.read(entry, MOST_SCHEMA_BYTES);
  });
}

/** A path that already has an error of its own gets no second one. */
function emptyPaths({ byPath }: Discovery, items: ReadonlyMap<string, EvidenceFile>): Finding[] {
  const holdsRecord = (item: EvidenceFile | undefined): boolean =>
    item !== undefined && (isRecord(item) || !!item.refusal);
  return [...byPath]
    .filter(([, { problems, refused }]) => problems.length + refused.length === 0)
    .filter(([, { files }]) => !files.some(({ path }) => holdsRecord(items.get(path))))
    .map(([path, { files }]) => {
      const others = files.length > 0 ? `, only ${counted(files.length, 'other file')}` : '';
      const message = `${inBackticks(path || '.')} holds no evidence record${others}. Correct the path, or give the files a schema under \`evidence.schemas\`.`;
      return { level: 'error', code: 'setup/no-evidence', message };
    });
}

/** Nothing says that this file is evidence, so it may be JSON with comments, such as a tsconfig. */
function asSkipped(fault: Fault): Fault {
  if (fault.code !== 'evidence/invalid-json') return fault;
  const message = `${fault.message} It does not look like evidence, and was skipped.`;
  return { ...fault, level: 'warning', code: 'evidence/skipped-file', message };
}

function placed(tree: Tree, { entry }: EvidenceFile, faults: readonly Fault[]): Finding[] {
  const bytes = tree.read(entry, MOST_JSON_BYTES);
  return isFinding(bytes) ? [bytes] : findingsIn(entry.path, textOf(bytes), faults);
}

function listing({ entry, format, schema, formerly, run }: EvidenceFile): EvidenceReport['files'][number] {
  return { file: entry.path, format: format ?? schema ?? formerly ?? '', run };
}
