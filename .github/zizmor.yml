rules:
  unpinned-uses:
    config:
      policies:
        # The recipes name rulegate by its major tag. Everything else is pinned by commit.
        OWNER/rulegate/*: ref-pin
        '*': hash-pin
