/** A rule file whose one rule matches the user `root`, with one case for each of `users` that expects a match. */
export function ruleFile(id = 'login.root', users = ['root']) {
  const cases = users.map(
    (user, index) => `      - name: case ${index + 1}
        expect: match
        event: { authentication.user.name: ${JSON.stringify(user)} }\n`,
  );
  return `schema_version: 1
rules:
  - id: ${id}
    revision: 1
    name: A login
    description: Somebody logged in.
    class: authentication
    severity: low
    status: active
    match: { field: authentication.user.name, equals: root }
${users.length > 0 ? `    tests:\n${cases.join('')}` : ''}`;
}

export const PASSING = { 'rules/a.yml': ruleFile() };
export const FAILING = { 'rules/a.yml': ruleFile('login.root', ['root', 'alice']) };

/** Makes the command line take its output for a terminal of 12 rows. */
export const AS_TERMINAL = {
  NODE_OPTIONS: '--import=data:text/javascript,Object.assign(process.stdout,{isTTY:true,rows:12,columns:100})',
  NO_COLOR: '',
  TERM: 'xterm',
};
