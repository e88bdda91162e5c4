// Processing pipelines, as far as they map the fields of a rule to those of an event.
import type { Finding } from '../report/finding.js';
import type { Event, Field } from '../rules/field.js';
import type { Constraint } from '../rules/read/constraints.js';
import { entriesOf, isText, Keys } from '../rules/read/keys.js';
import type { Reader } from '../rules/read/reader.js';
import type { SourceText } from '../text/source-text.js';
import { inBackticks } from '../text/words.js';
import { fieldAt } from './field.js';
import { coversLogsource, type Logsource, LOGSOURCE_KEYS } from './rule.js';
import { sideDocument } from './side-document.js';

/** One `field_name_mapping`. */
export interface FieldMapping {
  /** A rule's field, and the event's fields of which any may stand for it. */
  readonly fields: ReadonlyMap<string, readonly string[]>;
  /** It applies to a rule whose log source has all that each of these has. */
  readonly logsources: readonly Logsource[];
}

export interface Pipeline {
  /** Of several pipelines, those with the lower number apply first. */
  readonly priority: number;
  readonly mappings: readonly FieldMapping[];
}

const MOST_ALTERNATIVES = 64;

/** The pipeline, or its faults. Any other kind of transformation is refused, since leaving it out could change answers. */
export function readPipeline(source: SourceText): Pipeline | Finding[] {
  const { reader, root } = sideDocument(source, 'A pipeline');
  if (!root) return reader.findings;
  const priority = Number(root.whole('priority') ?? 0n);

  if (!root.get('transformations')) root.refuse('transformations', 'is missing. Is this file a pipeline?');
  const mappings = (root.list('transformations') ?? []).flatMap((node, index): FieldMapping[] => {
    const part = `transformations[${index}]`;
    const entries = entriesOf(reader, node, part, 'A transformation');
    const type =
      entries && new Keys(reader, entries, node.at, part).text('type', only('field_name_mapping', 'transformation'));
    const keys = type
      ? Keys.of(reader, node, part, ['id', 'type', 'mapping', 'rule_conditions'], 'A mapping of field names')
      : undefined;
    return keys ? [{ fields: readFields(reader, keys), logsources: readConditions(reader, keys) }] : [];
  });
  return reader.refusals > 0 ? reader.findings : { priority, mappings };
}

function only(kind: string, noun: string): Constraint {
  return (text) =>
    text === kind
      ? undefined
      : `is ${inBackticks(text)}, and the only ${noun} that rulegate applies is ${inBackticks(kind)}.`;
}

function readFields(reader: Reader, transformation: Keys): Map<string, string[]> {
  const node = transformation.get('mapping') ?? transformation.refuse('mapping', 'is missing.');
  const part = `${transformation.part}.mapping`;
  const entries = (node && entriesOf(reader, node, part)) ?? [];
  return new Map(
    entries.map(({ key, value }) => {
      const items = value.kind === 'list' ? value.items : [value];
      const paths = items.flatMap((item) =>
        isText(item) ? item.text : (reader.wrongShape(item, part, 'text', "A field's name") ?? []),
      );
      return [key, paths];
    }),
  );
}

function readConditions(reader: Reader, transformation: Keys): Logsource[] {
  return (transformation.list('rule_conditions') ?? []).flatMap((node, index) => {
    const part = `${transformation.part}.rule_conditions[${index}]`;
    const entries = entriesOf(reader, node, part, 'A condition');
    const type = entries && new Keys(reader, entries, node.at, part).text('type', only('logsource', 'condition'));
    const keys = type ? Keys.of(reader, node, part, ['type', ...LOGSOURCE_KEYS], 'A condition') : undefined;
    return keys
      ? [Object.fromEntries(LOGSOURCE_KEYS.flatMap((key) => (keys.get(key) ? [[key, keys.text(key)]] : [])))]
      : [];
  });
}

/** For each field of a rule with this log source that the pipelines rename, the event's fields that stand for it. */
export function mappedFields(pipelines: readonly Pipeline[], source: Logsource): Map<string, Field[]> {
  const applies = (wanted: Logsource): boolean => coversLogsource(wanted, source);
  const steps = pipelines
    .toSorted((a, b) => a.priority - b.priority)
    .flatMap(({ mappings }) => mappings.filter(({ logsources }) => logsources.every(applies)));
  const renamed = (path: string): string[] =>
    steps.reduce(
      (paths, { fields }) => [...new Set(paths.flatMap((one) => fields.get(one) ?? one))].slice(0, MOST_ALTERNATIVES),
      [path],
    );
  return new Map(steps.flatMap(({ fields }) => [...fields.keys()]).map((path) => [path, renamed(path).map(fieldAt)]));
}

/** The event with the rule's own names for the mapped fields. Several alternatives become a list. */
export function withMappedFields(event: Event, mapped: ReadonlyMap<string, readonly Field[]>): Event {
  if (mapped.size === 0) return event;
  const own = [...mapped].map(([path, fields]) => {
    const values = fields.map((field) => field.read(event)).filter((held) => held !== undefined);
    return [path, values.length > 1 ? values : values[0]];
  });
  return { ...event, ...Object.fromEntries(own) };
}
