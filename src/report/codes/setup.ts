export const SETUP_CODES = {
  'setup/nothing-to-check': {
    cause: 'The settings ask for neither rules nor evidence.',
    cure: 'Set `rules` or `evidence.paths`.',
  },
  'setup/no-rules': {
    cause: 'The rule paths hold no rule, so a green run would prove nothing.',
    cure: 'Set `rules` to the deployed folder, or to `[]` for evidence only.',
  },
  'setup/nothing-selected': {
    cause: '`--filter` selects no rule, case or file.',
    cure: 'Give part of a rule id, case name or path.',
  },
  'setup/missing-path': {
    cause: 'A path does not exist, or a pattern matches nothing.',
    cure: 'Correct it, starting from the repository root.',
  },
  'setup/outside-repository': {
    cause: 'A link or a configured path leads outside the repository or into `.git`. It was not read.',
    cure: 'Move the file into the repository.',
  },
  'setup/untracked-file': {
    cause: 'In the action, a link or a configured path leads to a file that git does not track. It was not read.',
    cure: "Commit the file. If an earlier step generates it, name its folder in the action's input.",
  },
  'setup/ignored-file': {
    cause:
      'A link, or a path in a rule or a schema, leads to a file that git ignores. It may hold secrets, so it was not read.',
    cure: 'Commit the file, or remove the link. Name generated files in the settings or on the command line.',
  },
  'setup/unreadable': {
    cause: 'A path cannot be read: no permission, a link loop, or not a regular file.',
    cure: 'Mend or remove it.',
  },
  'setup/no-base': {
    cause: 'The run should have a base to compare with, and git could not supply it.',
    cure: 'Fetch it, or give the token `contents: read`.',
  },
  'setup/checkout': {
    cause: 'The action could not fetch the commit under test, or could not read the checkout in the workspace.',
    cure: 'Give the job `contents: read`, and git 2.31 or later.',
  },
  'setup/missing-submodule': {
    cause: 'A searched folder is a submodule whose files are not there, so none of them was checked.',
    cure: 'Check it out (in a workflow, with `submodules: recursive`), or exclude it.',
  },
  'setup/sparse-checkout': {
    cause: 'A sparse checkout leaves out files that would be checked.',
    cure: 'Widen it with `git sparse-checkout add`.',
  },
  'setup/unused-exclude': {
    cause: 'A glob under `exclude` matches no file.',
    cure: 'Delete it, or correct it, starting from the repository root.',
  },
  'setup/wrong-settings': {
    cause: "The settings file or one of the action's inputs is wrong, so nothing was checked.",
    cure: 'Give the key a value that the message lists.',
  },
  'setup/wrong-event': {
    cause: 'The action was started by `pull_request_target`, where it would test the default branch and pass.',
    cure: 'Use `pull_request`, which works for forks too.',
  },
  'setup/deleted-ref': {
    cause: 'The push deleted a branch or a tag, so the action has no commit to check.',
    cure: 'None is needed.',
  },
  'setup/contract': {
    cause:
      'The `.proto` file that `contract` names does not load or has no event message, or `contract_forms` names no text field of it.',
    cure: 'Mend the line shown, so that rules can be checked.',
  },
  'setup/export': {
    cause:
      '`rulegate export` read its own output back, and found that removing the timeline cases changed something else.',
    cure: "Write that file's `tests` with no tags and no aliases.",
  },
  'setup/internal-error': {
    cause: 'rulegate could not finish.',
    cure: 'Report it, with the message.',
  },
  'limit/file-size': {
    cause: 'A file is larger than rulegate reads.',
    cure: 'Split it, or move it out of the checked paths.',
  },
  'limit/nesting': {
    cause: 'A file nests deeper than rulegate reads.',
    cure: 'Flatten it, or close an open bracket.',
  },
  'limit/aliases': {
    cause: 'The aliases of a YAML file, or of all rule files together, expand to more than rulegate reads.',
    cure: 'Nest fewer aliases, or split the file.',
  },
  'limit/timelines': {
    cause: 'The timeline cases of one file, taken together, ask for more than rulegate plays.',
    cure: 'Split the file, or shorten its timelines.',
  },
  'limit/contract': {
    cause: 'A contract has more files, text or field paths than rulegate reads.',
    cure: 'Import less, and look for messages that hold each other many times over.',
  },
  'limit/findings': {
    cause: 'A file has more faults than rulegate lists.',
    cure: 'Mend those shown, and run again.',
  },
  'limit/pattern': {
    cause: 'A glob or a regular expression takes too long to match.',
    cure: 'Write it with fewer wildcards or nested repeats.',
  },
};
