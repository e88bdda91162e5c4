# From the repository root: rulegate --config examples/custom-contract/rulegate.yml
# In a repository of your own, save this as .github/rulegate.yml and drop `examples/custom-contract/` from both paths.
rules: [examples/custom-contract/rules]
contract: examples/custom-contract/proto/shop/v1/event.proto
untested: fail
