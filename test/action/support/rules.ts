/** A rule file with one rule, which matches the user `root`. Each of `cases` is a name and the user in its event. */
export function ruleFile({ id = 'login.root', revision = 1, user = 'root', cases = [['root logs in', 'root']] } = {}) {
  const tests = cases.map(
    ([name, eventUser]) => `      - name: ${JSON.stringify(name)}
        expect: match
        event:
          authentication.user.name: ${JSON.stringify(eventUser)}
`,
  );
  return `schema_version: 1
rules:
  - id: ${id}
    revision: ${revision}
    name: A privileged login
    description: Somebody logged in with a privileged account.
    class: authentication
    severity: high
    status: active
    match:
      field: authentication.user.name
      equals: ${user}
${tests.length > 0 ? `    tests:\n${tests.join('')}` : ''}`;
}

/** The engine limits the cases of one rule, so `failing` starts a new rule after this many. */
const CASES_PER_RULE = 60;
const idOf = (id, index) => id + (Math.floor(index / CASES_PER_RULE) || '');

/** A rule file whose `count` cases all fail. */
export function failing(count, id = 'login.root') {
  const cases = Array.from({ length: count }, (_, index) => [`case ${index + 1}`, `guest${index}`]);
  let text = '';
  for (let at = 0; at < count; at += CASES_PER_RULE) {
    const file = ruleFile({ id: idOf(id, at), cases: cases.slice(at, at + CASES_PER_RULE) });
    text += at === 0 ? file : file.slice(file.indexOf('  - id:'));
  }
  return text;
}

/** The annotation titles that `failing(count)` leads to. */
export function titles(count) {
  return Array.from({ length: count }, (_, index) => `${idOf('login.root', index)} › case ${index + 1}`);
}

export function lineOf(text, part) {
  return text.split('\n').findIndex((line) => line.includes(part)) + 1;
}

/** Keeps the mutation notices out of tests that count findings. */
export const SETTINGS = { '.github/rulegate.yml': 'mutation: off\n' };
