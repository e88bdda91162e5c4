import { inFiles } from './rules.js';

const json = JSON.stringify;
const call = (name) => (field, value) => `${name}(${field}, ${json(value)})`;
const infix = (sign) => (field, value) => `${field} ${sign} ${json(value)}`;

const OPERATORS = {
  equals: infix('=='),
  at_least: infix('>='),
  at_most: infix('<='),
  one_of: (field, values) => `${field} in {${values.map((value) => json(value)).join(', ')}}`,
  contains: call('contains'),
  starts_with: call('startswith'),
  ends_with: call('endswith'),
};

/** An `all` is one body. An `any` is a rule with a body for each item. Only leaves are ever negated. */
function definitions(name, term) {
  const helpers = [];
  const expressions = (inner) => {
    if (inner.field) return [OPERATORS[inner.operator](`input.${inner.field}`, inner.value)];
    if (inner.not) return [`not ${expressions(inner.not)[0]}`];
    if (inner.all) return inner.all.flatMap(expressions);
    const helper = `${name}_${helpers.length}`;
    helpers.push(definitions(helper, inner));
    return [helper];
  };
  const bodies = (term.any ?? [term]).map((body) => `${name} if {\n\t${expressions(body).join('\n\t')}\n}`);
  return [...bodies, ...helpers].join('\n\n');
}

/** An event as the nested document that a policy reads. */
export function inputOf(event) {
  const input = {};
  for (const [field, value] of Object.entries(event)) {
    const keys = field.split('.');
    keys.slice(0, -1).reduce((holder, key) => (holder[key] ??= {}), input)[keys.at(-1)] = value;
  }
  return input;
}

/** Metadata and windows are comments, which cost OPA next to nothing: no case of one event depends on them. */
function regoOf({ key, name, description, severity, term, cases }) {
  const tests = cases.map(({ name, expectsMatch, event }) => {
    const assertion = `${expectsMatch ? '' : 'not '}${key} with input as ${json(inputOf(event))}`;
    return `test_${key}_${name.replaceAll(' ', '_')} if {\n\t${assertion}\n}`;
  });
  return [`# ${name} (${severity})\n# ${description}\n${definitions(key, term)}`, ...tests].join('\n\n');
}

/** A catalogue under `rego/`, with a package for each file and tests beside their rules, as path → text. */
export function regoFiles(rules, perFile = 1) {
  const files = inFiles(rules, perFile).map(([name, held]) => [
    `rego/${name}.rego`,
    `package ${name.replace('/', '.')}\n\n${held.map(regoOf).join('\n\n')}\n`,
  ]);
  return Object.fromEntries(files);
}
