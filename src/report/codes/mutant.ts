const PASTE = 'Read the suggested case, and add it if the rule is right to answer so.';

export const MUTANT_CODES = {
  'mutant/never-matches': { cause: 'No case would fail if a rule, or one of its stages, never matched.', cure: PASTE },
  'mutant/condition-deleted': {
    cause: 'No case would fail if a condition, an alternative or an exclusion were deleted.',
    cure: PASTE,
  },
  'mutant/value-deleted': { cause: 'No case would fail if a value were deleted from a list.', cure: PASTE },
  'mutant/negation': { cause: 'No case would fail if a `not` were deleted or added.', cure: PASTE },
  'mutant/all-any': { cause: 'No case would fail if `all` became `any`, or the reverse.', cure: PASTE },
  'mutant/operator': {
    cause: 'No case would fail if a text operator compared the whole text, and not a part.',
    cure: PASTE,
  },
  'mutant/bound': { cause: 'No case would fail if a bound moved by one in its last digit.', cure: PASTE },
  'mutant/threshold': { cause: 'No case would fail if a threshold moved by one.', cure: PASTE },
  'mutant/window': { cause: 'No case would fail if a window were shorter or longer.', cure: PASTE },
  'mutant/group': { cause: 'No case would fail if a field were deleted from `group_by` or `group-by`.', cure: PASTE },
  'mutant/stage': { cause: 'No case would fail if a stage were deleted, or two changed places.', cure: PASTE },
  'mutant/cut-short': {
    cause: 'Mutation reached its limit on work, for one rule or for the whole gate.',
    cure: 'Split a very large rule. For rules that the gate left out, run `rulegate mutate`.',
  },
  'limit/mutation': {
    cause: '`rulegate mutate` reached its limit on work before it came to every rule.',
    cure: 'Name fewer files, or choose rules with `--filter`.',
  },
  'mutant/low-score': {
    cause: 'The cases catch a smaller share of the mutants than `--min-score` asks for.',
    cure: 'Add the suggested cases, by hand or with `rulegate mutate --write`.',
  },
  'mutant/written': {
    cause: '`rulegate mutate --write` added cases to a file.',
    cure: 'Read them: they record what the rule does today, which may not be what it should do.',
  },
  'mutant/not-written': {
    cause: '`rulegate mutate --write` left a rule or a file as it was, for the reason in the message.',
    cure: 'Remove the cause, or paste the cases that are printed.',
  },
};
