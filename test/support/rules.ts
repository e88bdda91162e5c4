// The one builder of rule files.
import { stringify } from 'yaml';
import { project } from './project.js';

export const USER = 'authentication.user.name';
export const PROTOCOL = 'authentication.service.protocol';
export const IP = 'authentication.network.source.ip';
export const PORT = 'authentication.network.source.port';
export const OUTCOME = 'authentication.outcome';
export const TRANSPORT = 'authentication.network.transport';
export const AGENT = 'origin.agent_id';
export const FILE = 'rules/a.yml';

export const match = (name, event) => ({ name, expect: 'match', event });
export const noMatch = (name, event) => ({ name, expect: 'no_match', event });

/** For each user, a case that expects a match. */
export const logins = (...users) => users.map((user, index) => match(`case ${index + 1}`, { [USER]: user }));

/** A rule that has no logic and no cases but those in `parts`. */
export const bareRule = (parts) => ({
  id: 'root.login',
  revision: 1,
  name: 'Root signs in',
  description: 'Somebody signed in as root.',
  class: 'authentication',
  severity: 'high',
  status: 'active',
  ...parts,
});

/** A sound rule with one case of each sort; `changes` replaces keys, and `undefined` drops one. */
export const rule = (changes = {}) =>
  bareRule({
    match: { field: USER, equals: 'root' },
    tests: [match('root', { [USER]: 'root' }), noMatch('somebody else', { [USER]: 'deploy' })],
    ...changes,
  });

/** YAML 1.1 quotes all that the engine would not read as text. */
export function ruleFile(...rules) {
  return stringify({ schema_version: 1, rules }, { version: '1.1', aliasDuplicateObjects: false, lineWidth: 0 });
}

/** A file whose one rule matches the user `root`, and has one case. */
export const loginFile = (changes = {}) => ruleFile(rule({ id: 'login.root', tests: logins('root'), ...changes }));

/** A file of bare rules, named `r0`, `r1` and so on. */
export const fileOf = (...rules) => ruleFile(...rules.map((parts, index) => bareRule({ id: `r${index}`, ...parts })));

/** The same as drafts, of which nobody asks that they work in production. */
export const draftFile = (...rules) => fileOf(...rules.map((parts) => ({ status: 'draft', ...parts })));

/** A file whose one rule ends in `rest`, which is written at the indentation of the rule's keys from line 10 on. */
export function ruleText(rest) {
  return `${ruleFile(bareRule())}${rest.replace(/^(?=.)/gm, '    ')}\n`;
}

/** The gate's report on one rule file. */
export function check(content, settings) {
  const files = { [FILE]: content, ...(settings && { '.github/rulegate.yml': stringify(settings) }) };
  return project(files).gate();
}

export const family = (report, name) => report.findings.filter(({ code }) => code.startsWith(`${name}/`));

/** The line on which `text` first stands. */
export const lineOf = (content, text) => content.slice(0, content.indexOf(text)).split('\n').length;

/** The trimmed line of `content` that a finding points at. */
export const textAt = (content, finding) => content.split('\n')[finding.line - 1].trim();
