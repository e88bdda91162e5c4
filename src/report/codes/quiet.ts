export const QUIET_CODES = {
  'quiet/dead-condition': {
    cause: 'No live event can meet a value: production normalises it away, reads it as absent, or never carries it.',
    cure: 'Write the suggested value in the rule and its cases.',
  },
  'quiet/dead-alternative': {
    cause: 'No live event can meet a value, but its right form stands beside it.',
    cure: 'Delete it.',
  },
  'quiet/never-true': {
    cause: 'Conditions rule each other out, or an exclusion covers the whole selection.',
    cure: 'Change a value or the grouping, or narrow the exclusion.',
  },
  'quiet/case-value': {
    cause: 'A case holds a value that production never carries, so it says nothing about live events.',
    cure: 'Write the value as production would.',
  },
  'quiet/window-too-long': {
    cause: "`within` is longer than the engine's state window.",
    cure: "Shorten it, or set `engine.window` to production's value.",
  },
  'quiet/threshold-too-high': {
    cause: 'A rule needs more events than the engine keeps in a window.',
    cure: "Lower it, or set `engine.observations` to production's value.",
  },
  'quiet/not-grouped-by-agent': {
    cause: '`group_by` lacks `origin.agent_id`.',
    cure: 'Add the field, or set `engine.sole_reader` if that is true of production.',
  },
  'quiet/too-large-to-publish': {
    cause: 'The files exceed 1 MiB, or the encoded ruleset, by estimate, 983,040 bytes.',
    cure: 'Remove rules, cases or long texts.',
  },
  'quiet/skipped-file': {
    cause:
      'A file looks like a rule file, but does not end in lower-case `.yml` or `.yaml`, or lies in a linked folder.',
    cure: 'Rename or move it.',
  },
  'quiet/sample-not-run': {
    cause: 'An `.evtx` sample has no `.json` twin, so it was not run and is no case.',
    cure: 'Write the twin with `evtx_dump -o json`.',
  },
  'quiet/ignored-text': {
    cause: 'Text follows a `...` marker, and the engine passes over it.',
    cure: 'Delete the marker, or the text.',
  },
};
