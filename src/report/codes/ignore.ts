export const IGNORE_CODES = {
  'ignore/unused': {
    cause: 'A `# rulegate-ignore` comment silences nothing, or lacks a reason or a code that can be ignored.',
    cure: 'Delete it, or write it as `# rulegate-ignore CODE: reason`.',
  },
};
