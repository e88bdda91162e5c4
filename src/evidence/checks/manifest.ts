import { counted } from '../../text/words.js';
import { error, type Fault, warning } from '../fault.js';
import type { Capture, Manifest } from '../records.js';
import { redacted } from '../secrets.js';

/** What was found at a capture's image path. `unread` has a finding of its own. */
export type Image = 'absent' | 'outside' | 'unread' | 'lfs-pointer' | { readonly sha256: string };

const REVIEWS = [
  ['sensitive_content_review', 'passed'],
  ['caption_review', 'approved'],
] as const;

const ESCAPES: readonly (readonly [RegExp, string])[] = [
  [/\\/, 'has a backslash'],
  [/^([a-z]:|\/)/i, 'is absolute'],
  // A colon alone makes no URL: an image may be named for a time of day.
  [/^([a-z][a-z\d+.-]*:\/|(blob|data|file|ftp|https?|javascript|mailto|urn):)/i, 'is a URL'],
  [/(^|\/)\.\.(\/|$)/, 'has a `..` segment'],
];

/** Why a path in a record may not be opened; nothing when it may. */
export function escapeIn(path: string): string | undefined {
  return ESCAPES.find(([pattern]) => pattern.test(path))?.[1];
}

/** The names along a relative path. */
export function namesIn(path: string): string[] {
  return path.split('/').filter((name) => name !== '' && name !== '.');
}

function badPath(index: number, file: string, why: string): Fault {
  const message = `The path ${redacted(file)} ${why}, so it was not opened. Name an image inside the manifest's folder, with \`/\`.`;
  return error('evidence/bad-path', `/captures/${index}/file`, message);
}

export function checkManifest(manifest: Manifest): Fault[] {
  const faults: Fault[] = [];
  const firsts = new Map<string, number>();
  manifest.captures.forEach((capture, index) => {
    const repeats = (field: keyof Capture, value: string, code: Fault['code']): boolean => {
      const first = firsts.get(`${field}:${value}`);
      if (first === undefined) firsts.set(`${field}:${value}`, index);
      else {
        const message = `\`captures[${first}]\` already has the \`${field}\` ${redacted(value)}.`;
        faults.push(error(code, `/captures/${index}/${field}`, message));
      }
      return first !== undefined;
    };
    repeats('id', capture.id, 'evidence/duplicate-id');
    if (!repeats('file', namesIn(capture.file).join('/'), 'evidence/duplicate-image')) {
      repeats('sha256', capture.sha256, 'evidence/duplicate-image');
    }
    const escape = escapeIn(capture.file);
    if (escape !== undefined) faults.push(badPath(index, capture.file, escape));
    for (const [field, done] of REVIEWS) {
      if (capture[field] === done) continue;
      const message = `The capture ${redacted(capture.id)} needs the \`${field}\` \`${done}\`, but has ${redacted(capture[field])}.`;
      faults.push(error('evidence/unreviewed-capture', `/captures/${index}/${field}`, message));
    }
  });

  const companions = manifest.captures.filter(({ id }) => /[a-z]$/.test(id)).length;
  const counts = { canonical: manifest.captures.length - companions, companion: companions };
  for (const kind of ['canonical', 'companion'] as const) {
    const said = manifest[`${kind}_count`];
    if (said === counts[kind]) continue;
    const message = `\`${kind}_count\` is ${said}, but the manifest lists ${counted(counts[kind], `${kind} capture`)}.`;
    faults.push(error('evidence/count-mismatch', `/${kind}_count`, message));
  }
  return faults;
}

/** `images` has an item for each capture, and is undefined where the path may not be opened. */
export function checkImages(captures: readonly Capture[], images: readonly (Image | undefined)[]): Fault[] {
  const anyPresent = images.some((image) => image !== undefined && image !== 'absent' && image !== 'outside');
  const faults = captures.flatMap(({ file, sha256 }, index): Fault[] => {
    const image = images[index];
    const at = `/captures/${index}`;
    if (image === 'outside') return [badPath(index, file, 'leads out of the folder through a link')];
    if (image === 'absent' && anyPresent) {
      const message = `The image ${redacted(file)} is missing, though others are present.`;
      return [error('evidence/missing-image', `${at}/file`, message)];
    }
    if (image === 'lfs-pointer') {
      const message = `${redacted(file)} is a Git LFS pointer with no SHA-256, so its hash was not checked.`;
      return [warning('evidence/images-not-checked', `${at}/file`, message)];
    }
    if (typeof image !== 'object' || image.sha256 === sha256) return [];
    const message = `The image ${redacted(file)} hashes to \`${image.sha256}\`, but the manifest says \`${sha256}\`.`;
    return [error('evidence/hash-mismatch', `${at}/sha256`, message)];
  });
  if (anyPresent || !images.includes('absent')) return faults;
  const message = `No image that the manifest lists is present, so ${counted(captures.length, 'hash', 'hashes')} went unchecked.`;
  return [...faults, warning('evidence/images-not-checked', '/captures', message)];
}
