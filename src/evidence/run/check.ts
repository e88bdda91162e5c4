import type { Fault } from '../fault.js';
import { MOST_JSON_BYTES } from '../json/limits.js';
import { textOf } from '../json/parse.js';
import type { OwnSchemas } from '../custom-schemas/compile.js';
import { PROFILE } from '../profile.js';
import type { Finding } from '../../report/finding.js';
import type { EvidenceReport } from '../../report/report.js';
import { isFinding, type Tree } from '../../source/tree.js';
import { counted, inBackticks } from '../../text/words.js';
import { discover, type Discovery } from './discover.js';
import { checkGroups, checkRuns } from './groups.js';
import { isRecord, type Item, type Reading, readItems } from './reader.js';
import { Scope } from './scope.js';
import { CachedTree } from './cached-tree.js';
import { searchTexts } from './texts.js';
import type { Outcome, Run } from '../../settings/request.js';
import { SETTINGS_FILE } from '../../settings/settings.js';

const MOST_SCHEMA_BYTES = 2 * 2 ** 20;

const NO_PATHS: Finding = {
  level: 'error',
  code: 'setup/no-evidence',
  message: `No evidence was checked. Name a folder, as in \`rulegate evidence docs/evidence\`, or set \`evidence.paths\` in ${SETTINGS_FILE}.`,
};

/** Every record is read, since ties and run ids may lead anywhere; only those that are due are answered for. */
export async function checkEvidence(run: Run): Promise<Outcome<EvidenceReport>> {
  const { tree, base, settings } = run;
  const own = await ownSchemas(run);
  const schemaFiles = own?.files ?? new Set<string>();
  const scope = new Scope(run, schemaFiles);
  const shelf = new CachedTree(tree);
  const found = await discover(run, shelf, schemaFiles);
  const namespaces = new Map(Object.entries(settings.evidence.namespaces ?? PROFILE.namespaces));
  const reading: Reading = { tree, scope, namespaces, claims: found.claims, own };

  const items = new Map((await readItems(found.files, reading)).map((item) => [item.entry.path, item]));
  if (base) (await import('./former.js')).recallFormerRecords(base, items, reading);
  await checkGroups(items, shelf, reading);
  checkRuns([...items.values()], tree.root);

  const due = [...items.values()].filter((item) => item.due && scope.selects(item.entry.path));
  const findings: (readonly Finding[])[] = [
    found.byPath.size === 0 ? [NO_PATHS] : emptyPaths(found, items),
    found.problems,
    own?.findings.filter(({ level }) => scope.all || level === 'error') ?? [],
    found.refused.filter(({ file }) => file === undefined || (scope.covers(file) && scope.selects(file))),
  ];
  for (const item of due) {
    const { entry, facts, refusal } = item;
    const images = facts?.captures && (await import('./images.js')).imageFaults(entry.path, facts.captures, shelf);
    const faults = isRecord(item) ? item.faults.concat(images ?? []) : item.faults.map(asStray);
    if (refusal) findings.push([refusal]);
    if (faults.length > 0) findings.push(await placed(tree, item, faults));
  }
  findings.push(await searchTexts(items, shelf, scope));

  const files = due.filter(isRecord).map(listing);
  const skipped = due.filter((item) => !isRecord(item) && !item.refusal).length;
  return { findings: findings.flat(), report: { files, scope: scope.all ? 'all' : 'changed', skipped } };
}

/** Ajv's compiler is loaded only for a team that has schemas of its own. */
async function ownSchemas({ tree, settings }: Run): Promise<(OwnSchemas & Reading['own']) | undefined> {
  const roots = Object.values(settings.evidence.schemas);
  if (roots.length === 0) return undefined;
  const { compileSchemas, Applier } = await import('../custom-schemas/index.js');
  return { ...(await compileSchemas(roots, (file) => tree.open(file, MOST_SCHEMA_BYTES))), applier: new Applier() };
}

/** A path that already has an error of its own gets no second one. */
function emptyPaths({ byPath }: Discovery, items: ReadonlyMap<string, Item>): Finding[] {
  const holdsRecord = (item: Item | undefined): boolean => item !== undefined && (isRecord(item) || !!item.refusal);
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
function asStray(fault: Fault): Fault {
  if (fault.code !== 'evidence/invalid-json') return fault;
  const message = `${fault.message} It does not look like evidence, and was skipped.`;
  return { ...fault, level: 'warning', code: 'evidence/skipped-file', message };
}

async function placed(tree: Tree, { entry }: Item, faults: readonly Fault[]): Promise<Finding[]> {
  const bytes = tree.read(entry, MOST_JSON_BYTES);
  return isFinding(bytes) ? [bytes] : (await import('../findings.js')).findingsIn(entry.path, textOf(bytes), faults);
}

function listing({ entry, format, schema, formerly, run }: Item): EvidenceReport['files'][number] {
  return { file: entry.path, format: format ?? schema ?? formerly ?? '', run };
}
