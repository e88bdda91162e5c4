import { isObject } from '../text/collections.js';
import { CARD_PATHS, PROFILE } from './profile.js';
import type { RecordFormat } from './records.js';

/** `unknown` is a record that claims a version which none of the six formats has. */
export type Recognised = RecordFormat | 'unknown';

const VERSIONS = new Map(Object.entries(PROFILE.versions) as [string, RecordFormat][]);
const NAMES = Object.entries(PROFILE.usualNames).map(
  ([format, name]) => [format as RecordFormat, new RegExp(`(^|/)${name}$`)] as const,
);

export function byContent(value: unknown): Recognised | undefined {
  if (!isObject(value)) return undefined;
  const version = value.schema_version;
  if (typeof version === 'string' && version.startsWith(PROFILE.versionPrefix))
    return VERSIONS.get(version) ?? 'unknown';
  if ('run_id' in value && 'scenario' in value && 'evidence' in value) return 'run-metadata';
  return 'manifest_version' in value && 'captures' in value ? 'screenshot-manifest' : undefined;
}

export function byName(file: string): RecordFormat | undefined {
  if (CARD_PATHS.has(file.split('/').slice(-2).join('/'))) return 'chaos-scorecard';
  return NAMES.find(([, name]) => name.test(file))?.[0];
}

/** For text that does not parse. */
export function byVersionString(text: string): Recognised | undefined {
  if (!text.includes(`"${PROFILE.versionPrefix}`)) return undefined;
  return [...VERSIONS].find(([version]) => text.includes(`"${version}"`))?.[1] ?? 'unknown';
}
