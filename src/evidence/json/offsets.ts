import { visit } from 'jsonc-parser';
import { pointerTo, stepsOf } from '../../json-schema/pointer.js';
import { error, type Fault, MOST_FAULTS } from '../fault.js';
import { redacted } from '../secrets.js';

/** A place that some fault points at or through. */
interface Spot {
  key?: number;
  value?: number;
  readonly members: Map<string, Spot>;
}

/** Where each fault lies in a text, found in one pass. A pointer that leads nowhere gives its nearest parent. */
export function offsetsOf(text: string, faults: readonly Fault[]): number[] {
  const root: Spot = { members: new Map() };
  const trails = faults.map(({ pointer, offset }) => (offset === undefined ? trailTo(root, pointer ?? '') : []));
  if (faults.some(({ pointer, offset }) => pointer !== undefined && offset === undefined)) mark(text, root);
  return faults.map(({ offset, atKey }, index) => {
    const spot = trails[index]?.findLast(({ value }) => value !== undefined);
    return offset ?? (atKey ? spot?.key : undefined) ?? spot?.value ?? 0;
  });
}

function trailTo(root: Spot, pointer: string): Spot[] {
  const trail = [root];
  let spot = root;
  for (const step of stepsOf(pointer)) {
    const member = spot.members.get(step) ?? { members: new Map() };
    spot.members.set(step, member);
    trail.push((spot = member));
  }
  return trail;
}

/** Of a key that is given twice the last is marked, as that is the one which `JSON.parse` keeps. */
function mark(text: string, root: Spot): void {
  const open: { readonly spot?: Spot; items?: number }[] = [];
  let next: Spot | undefined = root;
  const value = (offset: number): Spot | undefined => {
    const parent = open.at(-1);
    if (parent?.items !== undefined) next = parent.spot?.members.get(String(parent.items++));
    if (next) next.value = offset;
    return next;
  };
  visit(text, {
    onObjectBegin: (offset) => void open.push({ spot: value(offset) }),
    onArrayBegin: (offset) => void open.push({ spot: value(offset), items: 0 }),
    onObjectEnd: () => void open.pop(),
    onArrayEnd: () => void open.pop(),
    onLiteralValue: (_, offset) => void value(offset),
    onObjectProperty(key, offset) {
      next = open.at(-1)?.spot?.members.get(key);
      if (next) next.key = offset;
    },
  });
}

/** Each key that its object already has, in a text that parses. */
export function duplicateKeys(text: string): Fault[] {
  const faults: Fault[] = [];
  const objects: Map<string, number>[] = [];
  visit(text, {
    onObjectBegin: () => void objects.push(new Map()),
    onObjectEnd: () => void objects.pop(),
    onObjectProperty(key, offset, _length, line, _column, parent) {
      const first = objects.at(-1)?.get(key);
      if (first === undefined) objects.at(-1)?.set(key, line + 1);
      else if (faults.length <= MOST_FAULTS) {
        const message = `The key ${redacted(key)} is already given on line ${first}. Readers silently keep only one of them.`;
        faults.push({ ...error('evidence/duplicate-key', [...parent(), key].reduce(pointerTo, ''), message), offset });
      }
    },
  });
  return faults;
}
