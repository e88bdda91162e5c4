import validate from '#validators/settings';
import type { ErrorObject } from 'ajv';
import schema from '../../schemas/settings.schema.json' with { type: 'json' };
import { errorsOf, type ShapeFault, shapeFaults } from '../json-schema/faults.js';
import { type MessageStyle, valueOf } from '../json-schema/message-style.js';
import { stepsOf } from '../json-schema/pointer.js';
import { decoded } from '../text/bytes.js';
import { isObject } from '../text/collections.js';
import { HOUR, MINUTE, parseDuration } from '../text/duration.js';
import { SourceText } from '../text/source-text.js';
import { inBackticks, visible } from '../text/words.js';
import type { YamlFault } from '../yaml/faults.js';
import { levelFaults } from './levels.js';
import { UsageError } from './usage.js';
import { readSettingsYaml } from './yaml.js';

interface Section {
  readonly properties?: Readonly<Record<string, object>>;
}

const VOICE: MessageStyle = { root: 'The file', object: 'a mapping', titled: true };
const MOST_SHOWN = 50;
const SHORTEST_WINDOW = MINUTE;
const LONGEST_WINDOW = 24n * HOUR;

/** The settings as written, once they have passed their schema. Throws a `UsageError` that lists every fault. */
export function readSettingsFile(file: string, bytes: Uint8Array): object {
  const text = decoded(bytes);
  if (text === undefined) throw new UsageError(`${visible(file)} is not UTF-8 text. Save it as UTF-8.`, file);
  const { value, keys, values, faults } = readSettingsYaml(text);
  if (faults.length > 0) throw refusal(new SourceText(file, text), faults);

  const written = withoutEmptyKeys(value ?? {}, schema);
  const wrong = settingsFaults(written);
  if (wrong.length === 0) return written as object;
  const offsetOf = (pointer: string): number =>
    values.get(pointer) ??
    keys.get(pointer) ??
    (pointer === '' ? 0 : offsetOf(pointer.slice(0, pointer.lastIndexOf('/'))));
  const placed = wrong.map(({ kind, pointer, message }) => ({
    at: (kind === 'unknown-key' ? keys.get(pointer) : undefined) ?? offsetOf(pointer),
    message,
  }));
  throw refusal(new SourceText(file, text), placed);
}

export function settingsFaults(written: unknown): ShapeFault[] {
  const { errors } = errorsOf(validate, structuredClone(written));
  return [
    ...shapeFaults(VOICE, errors).map((fault) => advised(fault, errors)),
    ...windowFaults(written),
    ...levelFaults(written),
  ];
}

function refusal(source: SourceText, faults: readonly Omit<YamlFault, 'code'>[]): UsageError {
  const inOrder = faults.toSorted((a, b) => a.at - b.at);
  const located = inOrder.map(({ at, message }) => `${visible(source.file)}, line ${source.line(at)}: ${message}`);
  const lines = [...new Set(located)];
  const rest = lines.length > MOST_SHOWN ? [`Only the first ${MOST_SHOWN} faults are shown.`] : [];
  return new UsageError([...lines.slice(0, MOST_SHOWN), ...rest].join('\n'), source.file);
}

/** A setting that is left empty means its default. An unknown key stays, to be reported. */
function withoutEmptyKeys(value: unknown, { properties }: Section): unknown {
  if (!isObject(value) || !properties) return value;
  const kept = Object.entries(value).filter(([key, member]) => member !== null || !Object.hasOwn(properties, key));
  return Object.fromEntries(kept.map(([key, member]) => [key, withoutEmptyKeys(member, properties[key] ?? {})]));
}

function windowFaults(written: unknown): ShapeFault[] {
  const window = isObject(written) && isObject(written.engine) ? written.engine.window : undefined;
  if (typeof window !== 'string' || window.trim() === '') return [];
  const span = parseDuration(window) ?? 0n;
  if (span >= SHORTEST_WINDOW && span <= LONGEST_WINDOW) return [];
  const takes = schema.properties.engine.properties.window.title;
  const message = `\`engine.window\` takes ${takes}, not ${valueOf(VOICE, window, '')}.`;
  return [{ kind: 'wrong-value', pointer: '/engine/window', message }];
}

/** Adds the cure for the slips that a schema cannot see: a list written bare, or a key in the wrong section. */
function advised(fault: ShapeFault, errors: readonly ErrorObject[]): ShapeFault {
  const key = stepsOf(fault.pointer).at(-1) ?? '';
  const { data, params } = errors.find(({ instancePath }) => instancePath === fault.pointer) ?? {};
  const sections: [string, Section][] = [['', schema], ...Object.entries<object>(schema.properties)];
  const [home] = sections.find(([, { properties = {} }]) => Object.hasOwn(properties, key)) ?? [];
  let advice = '';
  if (fault.kind === 'unknown-key' && home !== undefined) {
    advice = ` ${inBackticks(key)} belongs ${home === '' ? 'at the top level' : `under ${inBackticks(home)}`}.`;
  } else if (fault.pointer === '/evidence' && (typeof data === 'string' || Array.isArray(data))) {
    advice = ` Write ${inBackticks(`evidence: { paths: ${JSON.stringify([data].flat())} }`)}.`;
  } else if (fault.pointer === '/recordings' && (typeof data === 'string' || Array.isArray(data))) {
    advice = ` Write ${inBackticks(`recordings: { events: ${JSON.stringify([data].flat())} }`)}.`;
  } else if (params?.type === 'array' && typeof data === 'string') {
    advice = ` Write ${inBackticks(`[${JSON.stringify(data)}]`)}.`;
  }
  return { ...fault, message: fault.message + advice };
}
