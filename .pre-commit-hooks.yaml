- id: rulegate
  name: rulegate
  description: Runs the cases of detection rules, and validates release evidence.
  entry: rulegate
  language: node
  # The rules are one ruleset, so they are checked together. A commit that only deletes a file can break it too.
  pass_filenames: false
  always_run: true
  # With no `stages`, it would also run after every checkout, merge and commit message.
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  minimum_pre_commit_version: 3.2.0
