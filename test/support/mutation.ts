import { stringify } from 'yaml';
import { runMutate } from '../../src/commands/mutate.js';
import { treeAround } from '../../src/source/typed.js';
import { project } from './project.js';

export const USER = 'authentication.user.name';
export const IP = 'authentication.network.source.ip';
export const PORT = 'authentication.network.source.port';
export const OUTCOME = 'authentication.outcome';
export const TRANSPORT = 'authentication.network.transport';
export const AGENT = 'origin.agent_id';
export const FILE = 'rules/a.yml';

export const HEAD = {
  revision: 1,
  name: 'n',
  description: 'd',
  class: 'authentication',
  severity: 'low',
  status: 'draft',
};

export const match = (name, event) => ({ name, expect: 'match', event });
export const noMatch = (name, event) => ({ name, expect: 'no_match', event });

/** YAML 1.1 quotes all that the engine would not read as text. */
export function ruleFile(...rules) {
  const file = { schema_version: 1, rules: rules.map((rule, index) => ({ id: `r${index}`, ...HEAD, ...rule })) };
  return stringify(file, { version: '1.1', aliasDuplicateObjects: false, lineWidth: 0 });
}

/** A project whose `mutate` runs the command in this process. */
export function catalogue(content, settings = '', files = {}) {
  const self = project({ [FILE]: content, ...(settings && { '.github/rulegate.yml': settings }), ...files });
  const mutate = ({ write = false, minScore, ...request } = {}) =>
    runMutate({ tree: treeAround(self.dir), ...request }, { write, minScore });
  return { ...self, mutate };
}

export const survivors = (report) =>
  report.findings.filter(({ suggestion, code }) => suggestion && code.startsWith('mutant/'));
