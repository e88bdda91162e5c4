# From the repository root: rulegate --config examples/sigma/rulegate.yml
# A repository of your own needs no settings, if its rules are in `rules/`.
rules: [examples/sigma/rules]
untested: fail
