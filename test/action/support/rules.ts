import { match, rule, ruleFile, USER } from '../../support/rules.js';

/** The engine limits the cases of one rule, so `failing` starts a new rule after this many. */
const CASES_PER_RULE = 60;
const idOf = (id, index) => id + (Math.floor(index / CASES_PER_RULE) || '');

/** A rule file whose `count` cases all fail. */
export function failing(count, id = 'login.root') {
  const cases = Array.from({ length: count }, (_, index) => match(`case ${index + 1}`, { [USER]: `guest${index}` }));
  const rules = [];
  for (let at = 0; at < count; at += CASES_PER_RULE) {
    rules.push(rule({ id: idOf(id, at), tests: cases.slice(at, at + CASES_PER_RULE) }));
  }
  return ruleFile(...rules);
}

/** The annotation titles that `failing(count)` leads to. */
export function titles(count) {
  return Array.from({ length: count }, (_, index) => `${idOf('login.root', index)} › case ${index + 1}`);
}

/** Keeps the mutation notices out of tests that count findings. */
export const SETTINGS = { '.github/rulegate.yml': 'mutation: off\n' };
