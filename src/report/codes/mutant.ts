const PASTE = 'Read the suggested case, and add it if the rule is right to answer so.';

export const MUTANT_CODES = {
  'mutant/never-matches': { cause: 'No case fails if a rule or a stage never matches.', cure: PASTE },
  'mutant/condition-deleted': {
    cause: 'No case fails if a condition, an alternative or an exclusion is deleted.',
    cure: PASTE,
  },
  'mutant/value-deleted': { cause: 'No case fails if a list loses a value.', cure: PASTE },
  'mutant/negation': { cause: 'No case fails if a `not` is deleted or added.', cure: PASTE },
  'mutant/all-any': { cause: 'No case fails if `all` becomes `any`, or the reverse.', cure: PASTE },
  'mutant/operator': {
    cause: 'No case fails if a text operator compares the whole text.',
    cure: PASTE,
  },
  'mutant/bound': { cause: 'No case fails if a bound moves by one in its last digit.', cure: PASTE },
  'mutant/threshold': { cause: 'No case fails if a threshold moves by one.', cure: PASTE },
  'mutant/window': { cause: 'No case fails if a window is shorter or longer.', cure: PASTE },
  'mutant/group': { cause: 'No case fails if the grouping loses a field.', cure: PASTE },
  'mutant/stage': { cause: 'No case fails if a stage is deleted, or swapped with the next.', cure: PASTE },
  'mutant/cut-short': {
    cause: 'Mutation reached its limit on work, for one rule or for the whole gate.',
    cure: 'Split the rule, or run `rulegate mutate` for those left out.',
  },
  'limit/mutation': {
    cause: '`rulegate mutate` reached its limit on work before it came to every rule.',
    cure: 'Name fewer files, or choose rules with `--filter`.',
  },
  'mutant/low-score': {
    cause: 'The cases catch a smaller share of the mutants than `--min-score` asks for.',
    cure: 'Run `rulegate mutate --write`.',
  },
  'mutant/written': {
    cause: '`rulegate mutate --write` added cases to a file.',
    cure: 'Check that they expect what the rule should do.',
  },
  'mutant/not-written': {
    cause: '`rulegate mutate --write` left a rule or a file as it was, for the reason in the message.',
    cure: 'Remove the cause, or paste the cases that are printed.',
  },
};
