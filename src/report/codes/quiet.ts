export const QUIET_CODES = {
  'quiet/skipped-file': {
    cause: 'A file looks like a rule file, but its name does not end in lower-case `.yml` or `.yaml`.',
    cure: 'Rename it.',
  },
  'quiet/ignored-text': {
    cause: 'Text follows a `...` marker, and the engine passes over it.',
    cure: 'Delete the marker, or the text.',
  },
};
