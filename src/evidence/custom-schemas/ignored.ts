import { suggestion } from '../../json-schema/message-style.js';
import { pointerTo } from '../../json-schema/pointer.js';
import { nearest } from '../../text/nearest.js';
import { type Fault, warning } from '../fault.js';
import { RECORD_STYLE, redacted } from '../secrets.js';
import { DRAFTS, hasKeyword, isOnlyReference, KEYWORDS } from './drafts.js';
import type { Part } from './parts.js';

const IGNORED = 'evidence/ignored-keyword';
/** These assert nothing, so it does no harm when a draft does not know one. */
const ANNOTATIONS = new Set(
  (
    '$schema $id id $anchor $dynamicAnchor $recursiveAnchor $vocabulary $comment $defs definitions title description ' +
    'default example examples deprecated readOnly writeOnly contentSchema contentEncoding contentMediaType'
  ).split(' '),
);
const NAMES = [...KEYWORDS.keys(), ...ANNOTATIONS];
/** Keywords of OpenAPI and of other validators. */
const FOREIGN = /^(nullable|\$async|format(Exclusive)?(Min|Max)imum)$/;

/** What the author meant as a check, and is none. */
export async function ignoredIn(parts: readonly Part[]): Promise<Fault[]> {
  const faults: Fault[] = [];
  for (const part of parts) {
    const { schema, pointer } = part;
    for (const keyword of Object.keys(schema)) {
      const message = whyIgnored(keyword, part);
      if (message) faults.push({ ...warning(IGNORED, pointerTo(pointer, keyword), message), atKey: true });
    }
    const { format } = schema;
    if (typeof format !== 'string') continue;
    const { VALUE_FORMATS } = await import('./value-formats.js');
    if (VALUE_FORMATS.has(format)) continue;
    const hint = suggestion(RECORD_STYLE, format, [...VALUE_FORMATS.keys()]);
    const message = `The format ${redacted(format)} is unknown, so it checks nothing.${hint}`;
    faults.push(warning(IGNORED, `${pointer}/format`, message));
  }
  return faults;
}

function whyIgnored(keyword: string, { schema, resource: { draft } }: Part): string | undefined {
  if (keyword === '$ref' || ANNOTATIONS.has(keyword) || keyword.startsWith('x-')) return undefined;
  if (hasKeyword(draft, keyword)) {
    if (!isOnlyReference(draft, schema)) return undefined;
    return `Draft ${draft.name} ignores \`${keyword}\` beside \`$ref\`, so it checks nothing. Move the \`$ref\` into an \`allOf\`.`;
  }
  const hint = hintFor(keyword);
  return hint && `Draft ${draft.name} has no keyword ${redacted(keyword)}, so it checks nothing. ${hint}`;
}

function hintFor(keyword: string): string | undefined {
  if (keyword === 'nullable') return 'To allow null, add `"null"` to `type`.';
  if (FOREIGN.test(keyword)) return 'It is not part of JSON Schema.';
  const other = DRAFTS.find((draft) => hasKeyword(draft, keyword));
  if (other) return `It belongs to draft ${other.name}.`;
  const meant = keyword.length > 3 ? nearest(keyword, NAMES) : undefined;
  return meant && `Did you mean \`${meant}\`?`;
}
