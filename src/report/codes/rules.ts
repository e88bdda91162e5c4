export const RULE_CODES = {
  'refused/unreadable': {
    cause: 'A rule file cannot be read: a link that dangles or leads to a folder, a pipe, or no permission.',
    cure: 'Mend or remove it.',
  },
  'refused/encoding': {
    cause: 'A rule file is neither UTF-8, nor UTF-16 with a byte-order mark.',
    cure: 'Save it as UTF-8.',
  },
  'refused/syntax': {
    cause: 'The file is not valid YAML, or uses syntax that rule files may not have.',
    cure: 'Put the text in quotes, or follow the message.',
  },
  'refused/second-document': {
    cause: 'A `---` starts a second YAML document.',
    cure: 'Delete it, or split the file.',
  },
  'refused/not-a-rule-file': {
    cause: 'Other YAML, such as a Sigma rule, lies among the rule files.',
    cure: 'Move it out, or `exclude` it if it is not deployed.',
  },
  'refused/unknown-key': {
    cause: 'A mapping has a key that the language does not. In Seagull, `<<` is one: it does not merge.',
    cure: 'Correct or delete the key.',
  },
  'refused/duplicate-key': { cause: 'A mapping has the same key twice.', cure: 'Keep one.' },
  'refused/missing-key': { cause: 'A required key is missing or empty.', cure: 'Add it.' },
  'refused/wrong-type': {
    cause: 'A value has the wrong shape, such as a number or a date where text belongs.',
    cure: 'Write the shape that the message names.',
  },
  'refused/invalid-value': {
    cause: 'A value has the right shape, but the language does not allow it.',
    cure: 'Write what the message suggests.',
  },
  'refused/unknown-field': {
    cause: "A path is not in the event contract, or is out of reach of the rule's class.",
    cure: 'Use one that `rulegate fields` lists.',
  },
  'refused/operator': {
    cause: 'A condition has no operator, several, an unknown one, or one that does not suit its field.',
    cure: 'Give it exactly one of those that the message lists.',
  },
  'refused/condition': {
    cause: 'A Sigma condition breaks the grammar, or names no selection.',
    cure: 'Write what the message suggests.',
  },
  'suspect/duplicate-id': { cause: 'Two Sigma rules have one `id`.', cure: 'Give one a new id.' },
  'suspect/readers-differ': {
    cause: 'pySigma reads this otherwise than it looks, or than other readers of Sigma do.',
    cure: 'Write it as the message says, which all read alike.',
  },
  'suspect/idle-filter': {
    cause: 'A Sigma filter names no known rule, or its `logsource` keeps it from a rule that it is meant for.',
    cure: 'Correct the rules or the log source that it names.',
  },
  'suspect/sample-count': {
    cause: 'A rule matches more events of a sample than its `match_count` says.',
    cure: 'Raise the count, or narrow the rule.',
  },
  'suspect/case-event': {
    cause:
      "A case's channel or event id contradicts `logsource`, or a field's name differs only in case from the rule's.",
    cure: 'Write the event as the log has it.',
  },
  'refused/too-many': {
    cause: 'A list is longer, or conditions nest deeper, than the language allows.',
    cure: 'Split the list or the rule.',
  },
  'refused/contradiction': {
    cause: 'An `all` can never be true, or an `any` always is.',
    cure: 'Delete a condition, or swap the two.',
  },
  'refused/too-heavy': {
    cause: 'A detection of this rule could be larger than the engine can send.',
    cure: 'Use fewer different operators on long text fields, or split the rule.',
  },
  'refused/duplicate-id': { cause: 'Two rules in the ruleset have one id.', cure: 'Rename or delete one.' },
  'refused/timeline': {
    cause: 'A case has timeline keys, which the engine rejects, and `timelines` is off.',
    cure: 'Turn it on, and deploy what `rulegate export` writes.',
  },
  'case/matched': {
    cause: 'A case expects no match, and the rule matches.',
    cure: 'Mend the condition shown or, if it is right, the case.',
  },
  'case/not_matched': {
    cause: 'A case expects a match, and the rule does not match.',
    cure: 'Mend the condition shown or, if it is right, the case.',
  },
  'case/severity': { cause: "A case expects another severity than the rule's.", cure: 'Make them agree.' },
  'case/evidence': {
    cause: 'The match does not rest on exactly the fields that the case lists.',
    cure: 'If the rule matches for the right reason, update the list.',
  },
  'case/fires_on': {
    cause: 'A timeline fires on other events than `fires_on` lists.',
    cure: 'Mend the rule or the case, from the marked event on.',
  },
  'case/detections': {
    cause: 'A timeline gives another number of detections than the case expects.',
    cure: 'Mend the rule or the case, from the marked event on.',
  },
  'case/undecided': {
    cause:
      'A case needs a condition that has no answer: an unfilled placeholder, or a regular expression that runs too long.',
    cure: 'Fill in the placeholder, or let other conditions decide the case.',
  },
  'untested/no-cases': {
    cause: 'A rule has no cases. The `untested` setting can make that an error.',
    cure: '`rulegate mutate --write` drafts them.',
  },
};
