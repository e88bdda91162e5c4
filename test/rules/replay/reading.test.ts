import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { LONGEST_RECORD } from '../../../src/rules/replay/job.js';
import { linesOf, recording, replayed, sigmaRules, started } from '../../support/replay-engine.js';

const rules = sigmaRules({ detection: { tool: { Image: 'tööl' }, condition: 'tool' } });
const TOOL = started({ Image: 'tööl', CommandLine: '"}] \\" {[\\' });
const OTHER = started({ Image: 'other', Nested: { events: [{ a: [] }] } });
const EVENTS = [OTHER, TOOL, OTHER, TOOL];
const [tool, other] = [JSON.stringify(TOOL), JSON.stringify(OTHER)];
const indented = (value) => JSON.stringify(value, null, 2);

async function read(content, chunkSize) {
  const {
    recordings: [found],
    rules: [{ detections }],
  } = await replayed(rules, recording(content, chunkSize), { places: Infinity });
  const at = ({ places }, key = 'line') => places.map((place) => place[key]);
  return {
    events: found.events,
    fault: found.fault,
    unparsed: at(found.unparsed),
    tooLong: at(found.tooLong),
    lines: at(detections),
    records: at(detections, 'record'),
  };
}

const FRAMINGS = {
  lines: linesOf,
  'lines with no last line feed': (events) => linesOf(events).trimEnd(),
  'lines that end in commas': (events) => linesOf(events).replaceAll('\n', ',\n'),
  'objects on one line': (events) => linesOf(events).replaceAll('\n', ''),
  'indented objects': (events) => events.map(indented).join('\n'),
  'one array': JSON.stringify,
  'an indented array': indented,
  'an array with a record a line': (events) => `[\n${events.map((event) => JSON.stringify(event)).join(',\n')}\n]\n`,
  'a document with a list': (Records) => JSON.stringify({ id: '[', Records, after: [{ a: 1 }] }),
  'an indented search result': (events) =>
    indented({ took: 1, hits: { total: { value: 4 }, hits: events.map((_source) => ({ _source })) } }),
  'a document on each line': (events) => linesOf(events.map((event) => ({ Records: [event] }))),
};
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
const SAVED = {
  plain: (text) => text,
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  CR: (text) => text.replaceAll('\n', '\r'),
  'a byte-order mark': (text) => `\ufeff${text}`,
  'UTF-16LE': utf16,
  'UTF-16BE': (text) => utf16(text).swap16(),
  gzip: gzipSync,
  'gzip in two members': (text) => Buffer.concat([gzipSync(text.slice(0, 9)), gzipSync(text.slice(9))]),
  'gzip of UTF-16': (text) => gzipSync(utf16(text)),
};

describe.each(Object.entries(FRAMINGS))('%s', (_, framed) => {
  test('gives the same events however it is saved and chunked', async () => {
    for (const [name, saved] of Object.entries(SAVED)) {
      for (const chunkSize of [7, 4096])
        expect(await read(saved(framed(EVENTS)), chunkSize), name).toMatchObject({
          events: 4,
          unparsed: [],
          records: [2, 4],
        });
    }
  });

  test('loses no record between batches', async () => {
    const events = Array.from({ length: 900 }, (_, index) => ({ ...EVENTS[index % 2], Message: '\\"'.repeat(index) }));
    const text = framed(events);
    const lines = text.split('\n');
    const found = await read(text);
    expect(found).toMatchObject({
      events: 900,
      unparsed: [],
      records: Array.from({ length: 450 }, (_, index) => 2 * index + 2),
    });
    expect(
      lines
        .slice(found.lines.at(-1) - 1)
        .join('')
        .match(/tööl/g),
    ).toHaveLength(lines.length > 2 ? 1 : 450);
  });
});

test.each([
  ['a line that is not JSON', `${tool}\n\n \r\nnonsense\n${tool}\n`, [4], [1, 5]],
  ['a first line that lacks its start', `${other.slice(30)}\n${tool}\n`, [1], [2]],
  ['a first line that lacks its end', `${other.slice(0, 30)}\n${tool}\n`, [1], [2]],
  ['a last line that is cut', `${tool}\n${other.slice(0, 30)}`, [2], [1]],
  ['a second line that is cut', `${tool}\n${other.slice(0, 30)}\n${tool}`, [2], [1, 3]],
  ['an indented object that is cut', `{\n  "a": 1,\n${indented(TOOL)}`, [1], [3]],
  ['an array that is cut between records', `[\n${tool},\n${tool}`, [3], [2, 3]],
  ['a document that is cut in a record', `{"Records":[\n${tool},\n${other.slice(0, 30)}`, [3], [2]],
  ['a heading above an indented array', `# export\n${indented([TOOL])}`, [1], [3]],
  ['text between objects', `{\n}\nRecord 2\n${indented(TOOL)}`, [3], [4]],
  ['the byte-order marks of joined files', `\ufeff${tool}\n${other}\n\ufeff${tool}\n`, [], [1, 3]],
])('reads on past %s', async (_, text, unparsed, lines) => {
  expect(await read(text)).toMatchObject({ unparsed, lines });
});

test.each([
  ['a line', (long) => `${other}\n${other}\n${long}\n${tool}\n`],
  ['an item of an array', (long) => `[\n${other},\n${long},\n${tool}]`],
])('skips %s that is too long, and only that', async (_, framed) => {
  const padded = (length) => JSON.stringify({ ...TOOL, Message: '\\"'.repeat(length / 4) });
  expect(await read(framed(padded(LONGEST_RECORD)))).toMatchObject({ tooLong: [3], unparsed: [], lines: [4] });
  expect(await read(framed(padded(2 ** 22)))).toMatchObject({ tooLong: [], lines: [3, 4] });
});

test('does not fail on lists that are nested without end', async () => {
  const deep = tool.replace('"tööl"', '['.repeat(1e5) + ']'.repeat(1e5));
  expect(await read(`${deep}\n${tool}\n`)).toMatchObject({ unparsed: [1], lines: [2] });
});

const zipped = gzipSync(linesOf(EVENTS));
test.each([
  ['lfs-pointer', `version https://git-lfs.github.com/spec/v1\noid sha256:${'0'.repeat(64)}\nsize 9\n`],
  ['cut-gzip', zipped.subarray(0, -3)],
  ['cut-gzip', zipped.subarray(0, 5)],
  ['damaged-gzip', Buffer.concat([zipped.subarray(0, -8), Buffer.alloc(8)])],
  ['binary', 'ElfFile\0\0\0'],
  [undefined, ''],
])('gives the fault %s, and goes on to the next recording', async (fault, content) => {
  const {
    recordings,
    rules: [{ detections }],
  } = await replayed(rules, [recording(content), recording(tool, 9, 'b.json')]);
  expect(recordings.map((one) => one.fault)).toEqual([fault, undefined]);
  expect(detections.places).toEqual([{ file: 'b.json', line: 1, record: 1 }]);
});
