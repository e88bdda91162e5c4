import { expect, test } from 'vitest';
import { explainDecision } from '../../src/rules/cases/explain.js';
import { rulesOf } from '../../src/rules/ruleset.js';
import { sigma } from '../../src/sigma/language.js';
import { detailText } from '../../src/text/detail.js';
import { SourceText } from '../../src/text/source-text.js';

const RULE = `title: Whoami
date: 2020-01-01
logsource: { product: windows }
detection:
  selection: { Image|endswith: whoami.exe }
  filter_system:
    ParentImage|endswith: svchost.exe
  condition: selection and not filter_system
`;
const language = sigma();
const ruleIn = (text: string) => rulesOf(language.read(SourceText.of('a.yml', text)))[0]!;

test('an exclusion is explained by its selection, key and value', () => {
  const lines = explainDecision(
    ruleIn(RULE),
    { Image: 'whoami.exe', ParentImage: 'C:\\svchost.exe' },
    language.wording,
  );
  expect(lines.map((line) => detailText(line, 'a.yml'))).toEqual([
    '`filter_system` (line 6) excluded it:',
    "  line 7  ParentImage|endswith: 'svchost.exe'   the event has 'C:\\svchost.exe'",
  ]);
});

test('a changed detection needs a new date', () => {
  const edited = RULE.replace('svchost', 'services');
  const codes = (text: string) => language.compare(ruleIn(RULE), ruleIn(text), []).findings.map(({ code }) => code);
  expect(codes(edited)).toEqual(['change/same-modified']);
  expect(codes(`${edited}modified: 2021-01-01\n`)).toEqual([]);
});
