- id: rulegate
  name: rulegate
  description: Runs the cases of detection rules, and validates release evidence.
  entry: rulegate
  language: node
  # The rules are one ruleset, so they are checked together. A commit that only deletes a file can break it too.
  pass_filenames: false
  always_run: true
