const AS_GIVEN = 'Write the suggested value in the rule and its cases.';

export const VALUE_CODES = {
  'suspect/joined-values': {
    cause: 'List items read as one value, since a comma, a dash or a space is missing.',
    cure: 'Add it, or put the one value in quotes.',
  },
  'suspect/cut-value': {
    cause: 'A `#` with no space after it ends an unquoted value.',
    cure: 'Put the value in quotes, or add the space.',
  },
  'suspect/quote': { cause: 'A value holds a curly quote, or a closing quote that nothing opens.', cure: AS_GIVEN },
  'suspect/white-space': {
    cause: 'A value has white space where the text must start or end, or keeps the line break of a block.',
    cure: AS_GIVEN,
  },
  'suspect/invisible-character': {
    cause: 'A value holds a character that cannot be seen, or a special space.',
    cure: 'Delete it, or write it as an escape in double quotes.',
  },
  'suspect/lookalike': { cause: 'A dash or a letter in a value only looks like the ASCII one.', cure: AS_GIVEN },
  'suspect/backslash': {
    cause:
      "Backslashes are doubled, make a control character, escape a path's wildcard, or are too few for a network path.",
    cure: AS_GIVEN,
  },
  'suspect/wildcard': {
    cause:
      'A value has the `^` or `$` of a regular expression, or in Seagull a `*`. They are ordinary characters there.',
    cure: 'Take them out, and choose the operator that says where the text must stand.',
  },
  'suspect/number': { cause: 'A leading zero makes a number in a Seagull rule octal.', cure: 'Delete the zero.' },
};
