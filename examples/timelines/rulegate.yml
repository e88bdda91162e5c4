# From the repository root: rulegate --config examples/timelines/rulegate.yml
# In a repository of your own, save this as .github/rulegate.yml and write `rules: [rules]`.
rules: [examples/timelines/rules]
timelines: true
untested: fail
