export const LOGIC_CODES = {
  'quiet/always-true': {
    cause: 'A group holds for every event, or one value of a list matches any text.',
    cure: 'Swap `any` and `all`, or delete the value.',
  },
  'suspect/contradiction': {
    cause: 'Conditions on one Sigma field rule each other out, unless the log has a list there.',
    cure: 'Change a value or the grouping, or ignore it.',
  },
  'suspect/swallowed': {
    cause: 'An exclusion covers a value or a branch, which so never makes the rule fire.',
    cure: 'Narrow the exclusion, or delete what it covers.',
  },
  'suspect/matches-anything': {
    cause: 'A value that is empty, or only `?`, is compared with a part of the text.',
    cure: 'Delete it, or write `\\?`.',
  },
  'suspect/duplicate-value': {
    cause: 'A list has a value twice.',
    cure: 'Delete it, or write the value that was meant.',
  },
  'suspect/covered-value': {
    cause: 'Another value of the list matches all that this one does.',
    cure: 'Delete it, or narrow the other.',
  },
  'suspect/same-logic': { cause: 'Two active rules have the same logic.', cure: 'Delete or change one.' },
  'suspect/unused-selection': {
    cause: 'The condition of a Sigma rule never uses a selection.',
    cure: 'Name it in the condition, or delete it.',
  },
  'suspect/condition': {
    cause: 'A Sigma condition mixes `and` and `or` with no brackets, or has `not all of` over its filters.',
    cure: 'Add brackets, or write `not 1 of`.',
  },
  'suspect/field': {
    cause: 'A Windows log source has a field of nearly this name, or the field belongs to another source.',
    cure: 'Write the suggested field, or correct the log source.',
  },
  'suspect/file-name': {
    cause: '`OriginalFileName` holds a bare name, and the value has a backslash.',
    cure: 'Delete the backslash.',
  },
};
