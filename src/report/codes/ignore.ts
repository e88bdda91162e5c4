export const IGNORE_CODES = {
  'ignore/unused': {
    cause: 'A `# rulegate-ignore` comment silences nothing, or lacks a reason or a code that can be ignored.',
    cure: 'Delete it, or write `# rulegate-ignore CODE: reason` on the line of the finding or alone above it.',
  },
};
