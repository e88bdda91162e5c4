// Rules that say they are active, and that a change leaves where neither the gate nor production reads them.
import type { Finding } from '../report/finding.js';
import { renamedRules } from '../rules/compare/renames.js';
import type { Language } from '../rules/language.js';
import type { Rule } from '../rules/rule.js';
import { MOST_FILE_BYTES, type RuleFile, type RuleItem, type Ruleset, rulesOf } from '../rules/ruleset.js';
import { isAbsent } from '../settings/settings.js';
import type { Base } from '../source/base.js';
import { type Entry, isFinding, type Tree } from '../source/tree.js';
import { groupBy } from '../text/collections.js';
import { SourceText } from '../text/source-text.js';
import { counted, inBackticks, someNames } from '../text/words.js';
import type { OpenedRules } from './rule-files.js';
import { NEARLY_YAML, type SkippedFile } from './skipped-files.js';

export interface UncheckedFile {
  readonly file: RuleFile;
  readonly ids: readonly string[];
  /** What the base called those of them that have a new id. */
  readonly formerIds: readonly string[];
  /** Why the file is not read, as the end of a sentence. */
  readonly why: string;
  /** Its name in the rule paths, or that of the link to its folder. */
  readonly foundAs: string;
}

export interface Head {
  readonly sources: OpenedRules;
  readonly language: Language;
  readonly ruleset: Ruleset;
}

/** `gone` holds the rules of the base that the head's ruleset lacks, or has only under another id. */
export function uncheckedFiles(tree: Tree, base: Base, head: Head, gone: readonly Rule[]): UncheckedFile[] {
  const { sources, language, ruleset } = head;
  const skipped = new Map(sources.skipped.map((file) => [file.path, file]));
  const formerly = new Set(gone.map(({ file }) => file.file));
  const paths = new Set([...skipped.keys(), ...formerly, ...(gone.length > 0 ? base.changed : [])]);
  const entries = new Map<string, Entry>();
  for (const path of paths) {
    const entry = sources.opened.has(path) ? undefined : tree.locatePublic(path);
    if (!entry || isFinding(entry) || entry.kind !== 'file' || entries.has(entry.real)) continue;
    const names = [path, entry.real, skipped.get(path)?.behind?.path ?? path];
    if (formerly.has(path) || names.some((name) => base.changed.has(name))) entries.set(entry.real, entry);
  }
  if (entries.size === 0) return [];
  tree.prefetch([...entries.values()]);

  const read = [...entries.values()].flatMap((entry) => {
    const bytes = tree.read(entry, MOST_FILE_BYTES);
    const source = isFinding(bytes) ? undefined : SourceText.of(entry.real, bytes);
    return source?.decodes ? [{ path: entry.path, file: language.read(source) }] : [];
  });

  const goneIds = new Set(gone.map(({ id }) => id));
  const checked = groupBy(
    ruleset.files.flatMap(({ items }) => items),
    ({ id }) => id,
  );
  const arrived = read.filter(({ path }) => isAbsent(base.tree, path)).flatMap(({ file }) => rulesOf(file));
  const arrivedIds = new Set(arrived.map(({ id }) => id));
  const renamed = renamedRules(
    gone.filter(({ id }) => !arrivedIds.has(id)),
    arrived.filter(({ id }) => !goneIds.has(id) && !checked.has(id)),
  );
  const excluded = new Set(sources.excluded);
  return read.flatMap(({ path, file }): UncheckedFile[] => {
    // A backup shares its id with a checked rule. So may a rule of its own, which was begun as a copy.
    const isChecked = ({ id, rule }: RuleItem): boolean =>
      rule && (goneIds.has(id) || (skipped.has(path) && NEARLY_YAML.test(path)))
        ? (checked.get(id) ?? []).some(
            (twin) => !twin.rule || language.content(twin.rule).equals(language.content(rule)),
          )
        : checked.has(id);
    // Elsewhere, a rule that was never in the ruleset is an example, a draft, or another gate's.
    const belongs = ({ id, rule }: RuleItem): boolean =>
      skipped.has(path) || formerly.has(path) || goneIds.has(id) || (rule !== undefined && renamed.has(rule));
    // A rule with a fault has no status to ask for. Data with an `id` of its own must not pass for one.
    const isActive = ({ id, rule }: RuleItem): boolean =>
      rule?.active ?? (!file.broken && (goneIds.has(id) || /\.y[^/]*$/i.test(path)));
    const left = file.items.filter((item) => item.id !== '' && belongs(item) && isActive(item) && !isChecked(item));
    if (left.length === 0) return [];
    const formerIds = left.flatMap(({ rule }) => (rule && renamed.get(rule)?.id) ?? []);
    const why = excluded.has(path) ? '`exclude` leaves this file out' : whySkipped(skipped.get(path));
    return [{ file, ids: left.map(({ id }) => id), formerIds, why, foundAs: skipped.get(path)?.behind?.path ?? path }];
  });
}

function whySkipped(skipped: SkippedFile | undefined): string {
  if (!skipped) return 'this file is not among the rule files';
  const { behind } = skipped;
  if (!behind) return 'only names that end in `.yml` or `.yaml`, in lower case, are read';
  const folder = inBackticks(behind.path);
  return behind.isLink
    ? `${folder} is a link to a folder, which is never entered`
    : `${folder} is read only if \`rules\` names it`;
}

export function uncheckedFinding({ file, ids, why }: UncheckedFile): Finding {
  const message =
    `This change leaves ${counted(ids.length, 'active rule')} unchecked and out of service (${someNames(ids, 5)}): ${why}. ` +
    'Move the file back among the rule files, disable or deprecate its rules, or delete it. ' +
    'If another gate checks it here, add `# rulegate-ignore change/rule-unchecked: reason` to it.';
  const rule = ids.length === 1 ? ids[0] : undefined;
  return { level: 'error', code: 'change/rule-unchecked', message, file: file.source.file, line: 1, rule };
}
