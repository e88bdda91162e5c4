import { inFiles } from './rules.js';

const LONGEST_INLINE_LIST = 8;

const scalar = (value) => (typeof value === 'string' && !/^[a-z]/.test(value) ? `'${value}'` : value);
const indented = (lines) => lines.map((line) => `  ${line}`);
const item = ([first, ...rest]) => [`- ${first}`, ...indented(rest)];
const block = (key, lines) => [`${key}:`, ...indented(lines)];

function termLines(term) {
  if (term.not) return block('not', termLines(term.not));
  if (!term.field) return block(term.all ? 'all' : 'any', (term.all ?? term.any).map(termLines).flatMap(item));
  const { field, operator, value } = term;
  if (!Array.isArray(value)) return [`field: ${field}`, `${operator}: ${scalar(value)}`];
  const values = value.map(scalar);
  if (values.length <= LONGEST_INLINE_LIST) return [`field: ${field}`, `${operator}: [${values.join(', ')}]`];
  return [
    `field: ${field}`,
    ...block(
      operator,
      values.flatMap((text) => item([text])),
    ),
  ];
}

function logicLines({ kind, term, threshold, within }) {
  const window = [`within: ${within}`, 'group_by: [origin.agent_id]'];
  if (kind === 'sequence') {
    const stages = term.any.flatMap((stage, index) =>
      item([`name: step ${index + 1}`, ...block('match', termLines(stage))]),
    );
    return block('sequence', [...window, ...block('stages', stages)]);
  }
  const count = kind === 'count' ? block('count', [`at_least: ${threshold}`, ...window]) : [];
  return [...count, ...block('match', termLines(term))];
}

const fieldLines = (event) => Object.entries(event).map(([field, value]) => `${field}: ${scalar(value)}`);

function caseLines({ name, expectsMatch, event, steps, detections }) {
  const head = [`name: ${name}`, `expect: ${expectsMatch ? 'match' : 'no_match'}`];
  if (!steps) return [...head, ...block('event', fieldLines(event))];
  return [...head, `detections: ${detections}`, ...block('events', steps.map(fieldLines).flatMap(item))];
}

function ruleLines(rule) {
  return [
    `id: ${rule.topic}.${rule.key}`,
    ...['revision', 'name', 'description', 'severity'].map((key) => `${key}: ${rule[key]}`),
    'class: authentication',
    'status: active',
    ...logicLines(rule),
    ...block('tests', rule.cases.map(caseLines).flatMap(item)),
  ];
}

export function yamlOf(rules) {
  return ['schema_version: 1', ...block('rules', rules.map(ruleLines).flatMap(item)), ''].join('\n');
}

/** A catalogue under `rules/`, as path → text. */
export function yamlFiles(rules, perFile = 1) {
  return Object.fromEntries(inFiles(rules, perFile).map(([name, held]) => [`rules/${name}.yml`, yamlOf(held)]));
}
