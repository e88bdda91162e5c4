// The recorded samples that `regression_tests_path` leads to, as cases.
import { posix } from 'node:path';
import type { Finding } from '../../report/finding.js';
import { answerOf } from '../../rules/decide.js';
import type { Event } from '../../rules/field.js';
import type { LinkContext } from '../../rules/language.js';
import { MOST_FILE_EVENTS } from '../../rules/read/timeline-budget.js';
import type { Case, WrittenEvent } from '../../rules/rule.js';
import { group, placeAt, type Term, type Written } from '../../rules/term.js';
import { isObject, memoised } from '../../text/collections.js';
import { jsonValues } from '../../text/json-values.js';
import { SourceText } from '../../text/source-text.js';
import { formatNumber, inBackticks } from '../../text/words.js';
import { evtxEvent } from '../evtx.js';
import { filterUses } from '../filters.js';
import { mappedFields, type Pipeline, readPipeline, withMappedFields } from '../pipeline.js';
import { readSigmaFile } from '../read/file.js';
import { uuidOf } from '../read/header.js';
import type { SigmaRule } from '../rule.js';
import { type SampleEntry, sampleListIn } from './sample-list.js';

type SideFile = SourceText | Finding;

/** The files of one sample. With no `events`, it is an `.evtx` that has no `.json` twin. */
interface SampleFiles {
  readonly entry: SampleEntry;
  readonly events?: SideFile;
  readonly pipelines: readonly SideFile[];
  readonly filters: readonly SideFile[];
}

export interface OpenedSamples {
  readonly list: SideFile;
  readonly samples: readonly SampleFiles[];
  /** Everything that the cases depend on. */
  readonly inputs: readonly unknown[];
}

const NO_FIELDS: WrittenEvent = { event: {}, eventAt: [] };
const MOST_SAMPLES = 1000;
const eventsIn = memoised(readEvents);

/** Opens the files of all rules a level at a time, so that each level can be fetched at once. */
export function openSamples(
  rules: readonly SigmaRule[],
  { open, prefetch }: LinkContext,
): Map<SigmaRule, OpenedSamples> {
  const find = (written: string, from: string): SideFile => {
    for (const path of placesOf(written, from)) {
      const file = open(path);
      if (file instanceof SourceText || file.code !== 'setup/missing-path') return file;
    }
    return {
      level: 'error',
      code: 'setup/missing-path',
      message: `${inBackticks(written)} is not in the rule's folder, nor in one above it. Correct the path, or commit the file.`,
    };
  };
  const owners = rules.flatMap((rule) => (rule.samples ? { rule, path: rule.samples.path } : []));
  prefetch(() => owners.flatMap(({ rule, path }) => placesOf(path, rule.file.file)));
  const lists = owners.map(({ rule, path }) => {
    const list = find(path, rule.file.file);
    return list instanceof SourceText
      ? { rule, list, home: list.file, entries: sampleListIn(list).entries.slice(0, MOST_SAMPLES + 1) }
      : { rule, list, home: '', entries: [] };
  });
  prefetch(() =>
    lists.flatMap(({ rule, home, entries }) =>
      entries.flatMap((entry) => [
        ...placesOf(jsonPath(entry), rule.file.file),
        ...[...entry.pipelines, ...entry.filters].flatMap((path) => placesOf(path, home)),
      ]),
    ),
  );
  return new Map(
    lists.map(({ rule, list, home, entries }) => {
      const samples = entries.map((entry): SampleFiles => {
        const events = find(jsonPath(entry), rule.file.file);
        const twinless = entry.isEvtx && !(events instanceof SourceText) && events.code === 'setup/missing-path';
        const [pipelines = [], filters = []] = [entry.pipelines, entry.filters].map((paths) =>
          paths.map((path) => find(path, home)),
        );
        return { entry, events: twinless ? undefined : events, pipelines, filters };
      });
      const files = [list, ...samples.flatMap(({ events, pipelines, filters }) => [events, ...pipelines, ...filters])];
      return [
        rule,
        { list, samples, inputs: files.map((file) => (file instanceof SourceText ? file : file?.message)) },
      ];
    }),
  );
}

function jsonPath({ path, isEvtx }: SampleEntry): string {
  return isEvtx ? `${path.replace(/\.evtx$/i, '')}.json` : path;
}

/** From the folder of the file `from` upwards. */
function placesOf(written: string, from: string): string[] {
  const path = written.trim().replaceAll('\\', '/');
  if (path.startsWith('/')) return [path];
  const folders = from.split('/').slice(0, -1);
  const places = Array.from({ length: folders.length + 1 }, (_, up) =>
    posix.join(...folders.slice(0, folders.length - up), path),
  );
  // A path with `..` that leaves the repository from a higher folder was not written from there.
  return places.filter((place, up) => up === 0 || !place.startsWith('../') || from.startsWith('../'));
}

export function withSamples(rule: SigmaRule, samples: OpenedSamples): SigmaRule {
  const { cases, faults } = sampleCases(rule, samples);
  return { ...rule, cases: [...rule.cases, ...cases], caseFaults: [...rule.caseFaults, ...faults] };
}

/** The cases, and what keeps others from running. All of it is placed on the rule's own line. */
function sampleCases(rule: SigmaRule, { list, samples }: OpenedSamples): { cases: Case[]; faults: Finding[] } {
  const written = rule.samples as Written;
  const place = { ...placeAt(written), rule: rule.id, part: written.part };
  const faults: Finding[] = [];
  const report = (...findings: readonly Finding[]): [] => {
    for (const { level, code, message, file, line } of findings) {
      const detail = file !== undefined && line !== undefined ? [['in ', { file, line }]] : undefined;
      faults.push({ level, code, message, detail, ...place });
    }
    return [];
  };
  if (!(list instanceof SourceText)) return { cases: report(list), faults };
  const { ids, faults: listFaults } = sampleListIn(list);
  report(...listFaults);
  if (ids.length > 0 && !ids.some((id) => id === rule.id || (rule.uuid !== undefined && uuidOf(id) === rule.uuid))) {
    report({
      level: 'error',
      code: 'refused/invalid-value',
      message: `${inBackticks(list.file)} lists the samples of another rule: its \`rule_metadata\` lacks this rule's id.`,
    });
  }
  if (samples.length > MOST_SAMPLES) {
    return {
      cases: report({
        level: 'error',
        code: 'refused/too-many',
        message: `A rule may have ${formatNumber(MOST_SAMPLES)} samples, which is the limit.`,
      }),
      faults,
    };
  }

  const names = new Set(rule.cases.map(({ name }) => name));
  let played = 0;
  const cases = samples.flatMap(({ entry, events: file, ...others }): Case | [] => {
    if (!file) {
      const message = `The sample ${inBackticks(entry.path)} was not run: rulegate reads the \`.json\` twin of an \`.evtx\` file, and it has none. \`evtx_dump -o json\` writes one.`;
      return report({ level: 'warning', code: 'quiet/sample-not-run', message });
    }
    const recorded = file instanceof SourceText ? eventsIn(file) : file;
    const pipelines = others.pipelines.map((side) => (side instanceof SourceText ? readPipeline(side) : [side]));
    const filters = others.filters.map((side) => (side instanceof SourceText ? filtersIn(side, rule) : [side]));
    const problems = [
      ...('code' in recorded ? [recorded] : []),
      ...[...pipelines, ...filters].filter((read) => Array.isArray(read)).flat(),
    ];
    if (problems.length > 0 || 'code' in recorded) return report(...problems);

    if (played > MOST_FILE_EVENTS) return [];
    if ((played += recorded.length) > MOST_FILE_EVENTS) {
      const message = `The samples of a rule may have ${formatNumber(MOST_FILE_EVENTS)} events in all, which is the limit.`;
      return report({ level: 'error', code: 'refused/too-many', message });
    }
    const mapped = mappedFields(pipelines as Pipeline[], rule.logsource);
    const allowed = group('all', ...(filters as Term[]));
    const events = recorded
      .map((event) => withMappedFields(event, mapped))
      .filter((event) => answerOf(allowed, event) !== false);
    const steps = events.map((event) => ({
      at: written.at,
      event,
      eventAt: [written.at],
      time: 0n,
      repeat: 1,
      every: 0n,
    }));
    let name = entry.name;
    for (let number = 2; names.has(name); number += 1) name = `${entry.name} (${number})`;
    names.add(name);
    const sample = {
      path: (file as SourceText).file,
      least: entry.least,
      counted: entry.counted,
      filteredOut: recorded.length - events.length,
    };
    const expect = entry.least > 0 ? 'match' : 'no_match';
    return {
      kind: 'timeline',
      file: written.file,
      at: written.at,
      part: written.part,
      name,
      description: '',
      expect,
      evidence: [],
      shared: NO_FIELDS,
      steps,
      sample,
    };
  });
  return { cases, faults };
}

function filtersIn(source: SourceText, rule: SigmaRule): Term | Finding[] {
  const { filters = [], findings } = readSigmaFile(source, false);
  const applying = filterUses(filters, [rule]).byRule.get(rule) ?? [];
  const faults = findings.filter(({ level }) => level === 'error');
  if (filters.length === 0)
    faults.push({
      level: 'error',
      code: 'refused/missing-key',
      message: `${inBackticks(source.file)} holds no Sigma filter.`,
    });
  return faults.length > 0 ? faults : group('all', ...applying.map(({ detection }) => detection.term));
}

/** None of the text is quoted, since a recording may hold anything. */
function readEvents(source: SourceText): readonly Event[] | Finding {
  const fault = (why: string, at = 0): Finding => ({
    level: 'error',
    code: 'refused/syntax',
    message: `The sample ${inBackticks(source.file)} ${why}`,
    ...source.place(at),
  });
  if (!source.decodes) return fault('is not valid UTF-8. Save it as UTF-8.');
  if (source.text.startsWith('version https://git-lfs'))
    return fault('is a Git LFS pointer. Check it out with `lfs: true`.');
  const read = jsonValues(source.text);
  if (typeof read === 'number') return fault('is not valid JSON, or nests too deep.', read);
  if (read.length === 0 || !read.every(isObject)) return fault('must hold one or more JSON objects.');
  return read.map((record) => evtxEvent(record) ?? record);
}
