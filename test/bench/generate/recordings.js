// Sigma rules on Sysmon's events, the same rules as SQL, and events for them. A rule's program has a name of its own, so
// the only detections are the planted ones. Other events come near: they have the program, or the words.
import { stringify } from 'yaml';
import { seeded, times } from './random.js';

const CHANNEL = 'Microsoft-Windows-Sysmon/Operational';
/** `rules` is the share of all rules. No rule is for the last. */
const SOURCES = [
  { category: 'process_creation', id: 1, field: 'CommandLine', rules: 0.5 },
  { category: 'registry_set', id: 13, field: 'TargetObject', rules: 0.2 },
  { category: 'file_event', id: 11, field: 'TargetFilename', rules: 0.2 },
  { category: 'image_load', id: 7, field: 'ImageLoaded', rules: 0.1 },
  { id: 10, field: 'CallTrace', rules: 0 },
];
/** How often each source's events come. */
export const MIXES = { mixed: [1, 10, 4, 10, 25], process: [1, 0, 0, 0, 0] };
const RULES_A_QUERY = 100;

const wordFrom = (random) =>
  times(random.between(3, 5), () => random.pick('bcdfghklmnprstvw') + random.pick('aeiou')).join('');

export function sysmonRules(count) {
  const random = seeded(20_260_315);
  const vocabulary = times(4000, () => wordFrom(random));
  return SOURCES.flatMap((source) => times(Math.round(count * source.rules), () => source)).map((source, index) => ({
    name: `rule_${index}`,
    source,
    program: `\\${wordFrom(random)}${index}.exe`,
    words: times(random.between(2, 14), () => random.pick(vocabulary)),
    allowed: `c:\\${wordFrom(random)}\\`,
  }));
}

export function sigmaFiles(rules) {
  const fileOf = ({ name, source, program, words, allowed }) => ({
    title: `Unusual use of a program, ${name}`,
    name,
    level: 'medium',
    logsource: { product: 'windows', category: source.category },
    detection: {
      program: { 'Image|endswith': program },
      words: { [`${source.field}|contains`]: words },
      filter: { 'Image|startswith': allowed },
      condition: 'program and words and not filter',
    },
  });
  return Object.fromEntries(rules.map((rule) => [`rules/${rule.name}.yml`, stringify(fileOf(rule))]));
}

/** A correlation that fires whenever its rule does. */
export function correlationFiles(rules) {
  const fileOf = ({ name }) => ({
    title: `Repeated ${name}`,
    correlation: {
      type: 'event_count',
      rules: [name],
      'group-by': ['Hostname'],
      timespan: '5m',
      condition: { gte: 1 },
    },
  });
  return Object.fromEntries(rules.map((rule) => [`rules/repeated_${rule.name}.yml`, stringify(fileOf(rule))]));
}

/** It loads the columns once, lower-cases them for each source, and prints the number of detections. */
export function sqlOf(rules, file) {
  const columns = ['Channel', 'EventID', 'Image', ...SOURCES.map(({ field }) => field)].map(
    (name) => `${name}: 'VARCHAR'`,
  );
  const counted = ({ program, words, allowed }) =>
    `count(*) FILTER (WHERE ends_with(image, '${program}') AND (${words.map((word) => `contains(field, '${word}')`).join(' OR ')}) AND NOT starts_with(image, '${allowed}'))`;
  const queries = SOURCES.flatMap((source) => {
    const own = rules.filter((rule) => rule.source === source);
    const groups = times(Math.ceil(own.length / RULES_A_QUERY), (index) =>
      own.slice(index * RULES_A_QUERY, (index + 1) * RULES_A_QUERY),
    );
    if (groups.length === 0) return [];
    return [
      `CREATE OR REPLACE TABLE part AS SELECT lower(Image) image, lower(${source.field}) field FROM events WHERE Channel = '${CHANNEL}' AND EventID = '${source.id}';`,
      ...groups.map((group) => `INSERT INTO counts SELECT list_sum([${group.map(counted).join(', ')}]) FROM part;`),
    ];
  });
  return [
    'SET autoinstall_known_extensions = false;',
    '.mode list',
    `CREATE TABLE events AS SELECT * FROM read_json('${file}', format = 'newline_delimited', columns = {${columns.join(', ')}});`,
    'CREATE TABLE counts (detections BIGINT);',
    ...queries,
    "SELECT format('{:,} detections', sum(detections)::BIGINT) FROM counts;",
  ].join('\n');
}

/** Flat events of about 2 KB. `planted` holds, for each detection, its rule. */
export function sysmonEvents(rules, count, mix) {
  const random = seeded(20_260_316);
  const sources = SOURCES.flatMap((source, index) =>
    times(mix[index], () => ({ source, own: rules.filter((rule) => rule.source === source) })),
  );
  const filler = times(500, () => `${wordFrom(random).slice(0, 5)}${random.below(10)}`);
  const phrase = (length) => times(length, () => random.pick(filler)).join(' ');
  const planted = [];
  const events = times(count, (index) => {
    const { source, own } = random.pick(sources);
    const rule = random.pick(own.length > 0 ? own : rules);
    const [hasProgram, hasWord] = [random.below(10) === 0, random.below(10) === 0];
    if (hasProgram && hasWord && own.length > 0) planted.push(rule);
    const data = {
      UtcTime: new Date(Date.UTC(2026, 2, 14) + index * 1000 + random.below(5000)).toISOString(),
      Image: `C:\\Windows\\System32${hasProgram ? rule.program : `\\${random.pick(filler)}.exe`}`,
      [source.field]: `${phrase(random.between(3, 30))} ${hasWord ? random.pick(rule.words).toUpperCase() : ''}`,
      ...Object.fromEntries(times(20, (nth) => [`Detail${nth}`, phrase(2)])),
    };
    const Message = Object.entries(data)
      .map((entry) => entry.join(': '))
      .join('\r\n');
    return { Channel: CHANNEL, EventID: source.id, Hostname: `host-${random.below(200)}`, Message, ...data };
  });
  return { events, planted };
}

/** As Winlogbeat writes it. */
export function nested({ Channel, EventID, Hostname, Message, ...data }) {
  return {
    '@timestamp': data.UtcTime,
    message: Message,
    winlog: { channel: Channel, event_id: EventID, computer_name: Hostname, event_data: data },
  };
}
