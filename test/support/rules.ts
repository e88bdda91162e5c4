import { stringify } from 'yaml';
import { project } from './project.js';

export const USER = 'authentication.user.name';
export const PROTOCOL = 'authentication.service.protocol';
export const IP = 'authentication.network.source.ip';
export const PORT = 'authentication.network.source.port';

/** A sound rule with one case of each sort; `changes` replaces keys, and `undefined` drops one. */
export function rule(changes = {}) {
  return {
    id: 'root.login',
    revision: 1,
    name: 'Root signs in',
    description: 'Somebody signed in as root.',
    class: 'authentication',
    severity: 'high',
    status: 'active',
    match: { field: USER, equals: 'root' },
    tests: [
      { name: 'root', expect: 'match', event: { [USER]: 'root' } },
      { name: 'somebody else', expect: 'no_match', event: { [USER]: 'deploy' } },
    ],
    ...changes,
  };
}

export function ruleFile(...rules) {
  return stringify({ schema_version: 1, rules }, { aliasDuplicateObjects: false, lineWidth: 0 });
}

/** A file whose one rule ends in `rest`, which is written at the indentation of the rule's keys from line 10 on. */
export function ruleText(rest) {
  return `${ruleFile(rule({ match: undefined, tests: undefined }))}${rest.replace(/^(?=.)/gm, '    ')}\n`;
}

/** The gate's report on one rule file. */
export function check(content, settings) {
  const files = { 'rules/a.yml': content, ...(settings && { '.github/rulegate.yml': stringify(settings) }) };
  return project(files).gate();
}

export const family = (report, name) => report.findings.filter(({ code }) => code.startsWith(`${name}/`));

/** The line on which `text` first stands. */
export const lineOf = (content, text) => content.slice(0, content.indexOf(text)).split('\n').length;
