export const CHANGE_CODES = {
  'change/same-revision': {
    cause: "A rule's content differs from the base's under the same `revision`. Production refuses to publish it.",
    cure: 'Raise `revision`. Any edit but one to cases, comments or style needs that.',
  },
  'change/revision-lowered': {
    cause: "A rule's `revision` is lower than the base's.",
    cure: "Use the number after the base's, unless this restores a published revision exactly.",
  },
  'change/behaviour': {
    cause: 'A case of the base no longer holds for the new rule, and was edited or deleted with it.',
    cure: 'Check that the rule is meant to answer differently now.',
  },
  'change/rule-removed': {
    cause: 'An active rule is gone.',
    cure: 'Check that this is meant. A new id counts as removal.',
  },
  'change/rule-disabled': { cause: 'An active rule has another status now.', cure: 'Check that this is meant.' },
  'change/cases-removed': { cause: 'An active rule has lost all its cases.', cure: 'Restore them, or write new ones.' },
  'change/settings-loosened': {
    cause: "rulegate's settings ask for less than the base's do.",
    cure: 'Check that this is meant, and that `engine` still describes production.',
  },
};
