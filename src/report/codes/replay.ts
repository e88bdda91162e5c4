export const REPLAY_CODES = {
  'replay/benign': {
    cause:
      'A rule fires on a benign recording. It is an error if the change adds the detection, and a warning with no base.',
    cure: 'Narrow the rule, or add the case from `rulegate replay --suggest`.',
  },
  'replay/changed': {
    cause: 'A change makes a rule gain or lose detections on the recordings.',
    cure: 'Review them with `rulegate replay --base REF --suggest`.',
  },
  'replay/suggested': {
    cause: '`rulegate replay --suggest` made a case of a recorded event.',
    cure: 'Take out what must not be committed, and paste it.',
  },
  'replay/no-events': {
    cause: 'A recording holds no event that could be read.',
    cure: 'Export it as JSON, or give its log source.',
  },
  'replay/nothing-reached': {
    cause: '`rulegate replay` has no active rule for the log source of any event.',
    cure: 'Name rules and recordings of the same log source.',
  },
  'replay/unreadable': {
    cause: 'A recording is a Git LFS pointer, a cut gzip file, or otherwise cannot be read to its end.',
    cure: 'Fetch or export the whole file.',
  },
  'replay/not-reached': {
    cause: 'No event is of the log source of some rules, so the replay says nothing of them.',
    cure: 'Add a recording of that log source.',
  },
  'replay/unknown-shape': {
    cause: 'Some events are of no known shape, so no rule saw them.',
    cure: 'Give their log source with `--logsource` or `recordings.logsource`, and their field names with `pipelines`.',
  },
  'replay/unparsed': { cause: 'Some lines of a recording are not JSON.', cure: 'Export it again as JSON, in UTF-8.' },
  'replay/dropped': {
    cause: 'Some events are of an unknown class or break the contract, so the engine would drop them.',
    cure: 'Export whole events, and check `contract`.',
  },
  'replay/out-of-order': {
    cause: "By their `log_offset` or `ingest_time`, Seagull's events are not in the order in which they arrived.",
    cure: 'Export them in that order, and name the oldest recording first.',
  },
  'replay/no-time': {
    cause: 'Some events state no time, so no count, sequence or correlation saw them.',
    cure: 'Export the time with each event.',
  },
  'replay/undecided': {
    cause: 'A rule has no answer for some events, since it holds a placeholder or a pattern that takes too long.',
    cure: 'Fill in the placeholder, or nest fewer repeats.',
  },
  'limit/replay': {
    cause: 'A record is too long, or a rule holds too many events in its windows.',
    cure: 'Export one event a line, or replay a shorter span.',
  },
};
