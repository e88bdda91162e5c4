// `mutate --write`: the missing cases go into the rule files.
import path from 'node:path';
import type { Finding } from '../report/finding.js';
import { completed, type Completion } from '../rules/mutate/complete.js';
import { about, type Case, type Rule } from '../rules/rule.js';
import { MOST_FILE_BYTES, type RuleFile, type Ruleset } from '../rules/ruleset.js';
import { placeAt } from '../rules/term.js';
import { isFinding, type Tree } from '../source/tree.js';
import { replaceFile } from '../source/write.js';
import { decoded, encodedLike } from '../text/bytes.js';
import { groupBy } from '../text/collections.js';
import { cite } from '../text/detail.js';
import { counted, inBackticks, reasonOf, visible } from '../text/words.js';

const MOST_NAMES = 20;

/** Every file must load, and the cases of `rules` must pass. Gives the ruleset as its files now stand. */
export async function writeCases(
  tree: Tree,
  before: Ruleset,
  rules: readonly Rule[],
  completion: Completion,
): Promise<{ ruleset: Ruleset; findings: Finding[] }> {
  const { ruleset, left, limits } = await completed(before, rules, completion);
  const findings: Finding[] = [];
  const rulesIn = groupBy(ruleset.rules, ({ file }) => file);
  const known = new Map(rules.map(({ id, cases }) => [id, new Set(cases.map(({ name }) => name))]));
  const texts = before.files.map((old, index) => {
    const file = ruleset.files[index] as RuleFile;
    const limit = limits.get(old.source.file);
    const fault = limit
      ? `with them it would pass a limit. ${limit.message.replace(/\.$/, '')}`
      : file.source === old.source
        ? undefined
        : save(tree, old, file);
    if (fault !== undefined) {
      const message = `No case was written to ${inBackticks(file.source.file)}, which is as it was: ${visible(fault)}.`;
      findings.push({ level: 'error', code: 'mutant/not-written', message, file: file.source.file, line: 1 });
      return old.source;
    }
    for (const rule of rulesIn.get(file.source) ?? []) {
      const added = rule.cases.filter(({ name }) => known.get(rule.id)?.has(name) === false);
      if (added.length > 0) findings.push(writtenFinding(rule, added));
      const reason = left.get(rule.id);
      if (reason !== undefined) findings.push(leftFinding(rule, reason));
    }
    return file.source;
  });
  return { ruleset: completion.load(texts), findings };
}

/** Says why it could not. */
function save(tree: Tree, before: RuleFile, after: RuleFile): string | undefined {
  const entry = tree.locate(before.source.file);
  const bytes = isFinding(entry) ? entry : tree.read(entry, MOST_FILE_BYTES);
  if (isFinding(entry) || isFinding(bytes) || decoded(bytes) !== before.source.text)
    return 'it was changed in the meantime';
  const content = encodedLike(bytes, after.source.text);
  if (content.length > MOST_FILE_BYTES) return `it would pass the limit of ${MOST_FILE_BYTES / 2 ** 20} MiB. Split it`;
  try {
    replaceFile(path.resolve(tree.root, entry.real), bytes, content);
    return undefined;
  } catch (error) {
    return reasonOf(error).replace(/, \w+( '.*)?$/s, '');
  }
}

function writtenFinding(rule: Rule, added: Rule['cases']): Finding {
  const [them, record] = added.length === 1 ? ['it', 'it records'] : ['them', 'they record'];
  const message = `Wrote ${counted(added.length, 'case')}. Read ${them}: ${record} what the rule does today, which may not be what it should do.`;
  const detail = [
    ...added.slice(0, MOST_NAMES).map((test) => [cite(test), `  ${visible(test.name)}`]),
    ...(added.length > MOST_NAMES ? [`… and ${added.length - MOST_NAMES} more`] : []),
  ];
  return { level: 'notice', code: 'mutant/written', message, detail, ...placeAt(added[0] as Case), rule: rule.id };
}

function leftFinding(rule: Rule, reason: string): Finding {
  const message = `The cases that this rule still lacks were not written, since ${reason}${reason.endsWith('?') ? '' : '.'}`;
  return { level: 'notice', code: 'mutant/not-written', message, ...about(rule) };
}
