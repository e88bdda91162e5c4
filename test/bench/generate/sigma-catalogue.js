import { seeded, times } from './random.js';

const FIELDS = [
  'Image|endswith',
  'ParentImage|endswith',
  'CommandLine|contains',
  'OriginalFileName',
  'CurrentDirectory|startswith',
];
/** As in SigmaHQ's catalogue, about one rule in twenty has a sample, and the others have no case. */
const SAMPLED = 19;

/** Sigma rules of about 1.4 kB, each in a file of its own, most of it prose. Gives path → text, and the number of samples. */
export function sigmaCatalogue(count) {
  const random = seeded(count);
  const word = () => times(random.between(4, 9), () => random.pick('abcdefghiklmnoprstuvw')).join('');
  const words = (length) => times(length, word).join(' ');
  const listed = (items, indent) => items.map((item) => `\n${' '.repeat(indent)}- ${item}`).join('');
  const files = {};
  for (let index = 0; index < count; index += 1) {
    const id = `00000000-0000-4000-8000-${String(random.below(1e6) * 1e6 + index).padStart(12, '0')}`;
    const keys = random.take(FIELDS, 3);
    const values = keys.map(() => times(random.between(2, 7), () => `${word()}.exe`));
    const [first, second, third] = keys.map(
      (key, at) =>
        `${key}:${listed(
          values[at].map((value) => `'${value}'`),
          12,
        )}`,
    );
    const place = `windows/group${index % 100}/rule${index}`;
    const sampled = index % SAMPLED === 0;
    files[`rules/${place}.yml`] = `title: ${words(5)}
id: ${id}
status: test
description: |
    ${words(16)}
    ${words(14)}
references:${listed(
      times(3, () => `https://example.org/${word()}/${word()}/${word()}`),
      4,
    )}
author: ${words(3)}
date: 2024-03-01
tags:${listed(
      times(3, () => `attack.${word()}`),
      4,
    )}
logsource:
    category: process_creation
    product: windows
detection:
    selection_one:
        ${first}
    selection_two:
        ${second}
    filter_main:
        ${third}
    condition: all of selection_* and not 1 of filter_*
falsepositives:
    - ${words(6)}
level: medium
${sampled ? `regression_tests_path: samples/${place}/info.yml\n` : ''}`;
    if (!sampled) continue;
    const event = Object.fromEntries([0, 1].map((at) => [keys[at].split('|')[0], values[at][0]]));
    files[`samples/${place}/info.yml`] =
      `regression_tests_info:\n  - type: json\n    path: samples/${place}/run.json\n`;
    files[`samples/${place}/run.json`] = JSON.stringify(event);
  }
  return { files, samples: Math.ceil(count / SAMPLED) };
}
