export const CHANGE_CODES = {
  'change/narrowed': {
    cause:
      'An edit stops a rule from firing on some events, and no case shows that. An error if the rule is active and its own cases could.',
    cure: 'If that is meant, run `rulegate mutate --base REF --write`.',
  },
  'change/widened': {
    cause: 'An edit makes a rule fire on more events, and no case shows that.',
    cure: 'If that is meant, run `rulegate mutate --base REF --write`.',
  },
  'change/field-presence': {
    cause:
      'The contract makes a field `optional`, or stops doing so, and a condition now answers differently for zero.',
    cure: 'On an `optional` field, ask for zero with `equals: 0`.',
  },
  'change/rule-renamed': {
    cause: 'An active rule has another id than at the base.',
    cure: 'Check that no suppression, dashboard or the like uses the old one.',
  },
  'change/same-revision': {
    cause: "A rule's content differs from the base's under the same `revision`. Production refuses to publish it.",
    cure: 'Raise the revision.',
  },
  'change/same-modified': {
    cause: "A Sigma rule's detection has changed, and its `modified` has not.",
    cure: 'Set it to the day of the change.',
  },
  'change/language': {
    cause: 'The rules are in another language than at the base, and no setting says so.',
    cure: 'Set `language`, or restore the rules.',
  },
  'change/revision-lowered': {
    cause: "A rule's `revision` is lower than the base's.",
    cure: 'Raise it, unless this restores a published revision exactly.',
  },
  'change/behaviour': {
    cause: 'A case of the base no longer holds for the new rule, and was edited or deleted with it.',
    cure: 'Check that the rule is meant to answer differently now.',
  },
  'change/rule-removed': {
    cause: 'An active rule is gone.',
    cure: 'Check that this is meant. ',
  },
  'change/rule-unchecked': {
    cause:
      'The change leaves an active rule in a file that is not read: moved out, renamed, excluded, or behind a link.',
    cure: 'Move it back, disable, deprecate or delete it. If another gate checks it there, add an ignore to the file.',
  },
  'change/no-active-rules': { cause: 'The base had an active rule, and none is left.', cure: 'Keep one active.' },
  'change/no-cases-left': {
    cause: 'The base had a case, and none is left.',
    cure: 'Restore the cases, or write new ones.',
  },
  'change/rule-disabled': { cause: 'An active rule has another status now.', cure: 'Check that this is meant.' },
  'change/cases-removed': {
    cause: 'An active rule has lost all its cases. It is an error if the rule changed too.',
    cure: 'Restore them, or write new ones.',
  },
  'change/settings-loosened': {
    cause: "rulegate's settings ask for less than the base's do.",
    cure: 'Check that they still describe production.',
  },
};
