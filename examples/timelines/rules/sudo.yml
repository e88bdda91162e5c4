schema_version: 1
rules:
  - id: sudo.repeated_refusal
    revision: 1
    name: One account is refused by sudo again and again
    description: Five refusals in two minutes look like somebody trying passwords on a borrowed session.
    class: authentication
    severity: medium
    status: active
    match:
      all:
        - { field: authentication.service.name, equals: sudo }
        - { field: authentication.outcome, equals: failure }
    count:
      at_least: 5
      within: 2m
      group_by: [origin.agent_id, authentication.user.name]
    tests:
      - name: five refusals that just fit the two minutes
        expect: match
        fires_on: [5]
        shared: &refusal
          origin.agent_id: build-01
          authentication.service.name: sudo
          authentication.outcome: failure
          authentication.user.name: deploy
        events:
          - { repeat: 5, every: 30s }

      - name: the fifth is a nanosecond too slow
        expect: no_match
        shared: *refusal
        events:
          - { repeat: 4, every: 30s }
          - { at: 2m1ns }

      - name: it keeps firing while the refusals go on
        expect: match
        detections: 4
        shared: *refusal
        events:
          - { repeat: 8, every: 1s }

      - name: a late refusal still counts
        expect: match
        fires_on: [5]
        shared: *refusal
        events:
          - { at: 1m, repeat: 4, every: 1s }
          - { at: 10s }

      - name: a redelivered refusal counts once
        expect: no_match
        shared: *refusal
        events:
          - { repeat: 3, every: 1s }
          - { after: 1s, repeat: 2, every: 0s, event_id: 0f3a9c1e }

      - name: other accounts and other machines are counted apart
        expect: no_match
        shared: *refusal
        events:
          - { repeat: 4, every: 1s }
          - { after: 1s, authentication.user.name: backup }
          - { after: 1s, origin.agent_id: build-02 }

      # Cases with one event stay in the exported copy, where the engine runs them.
      - name: a refusal is counted
        expect: match
        event: *refusal

      - name: an accepted password is not
        expect: no_match
        event:
          authentication.service.name: sudo
          authentication.outcome: success

      - name: nor is a refusal by another service
        expect: no_match
        event:
          authentication.service.name: login
          authentication.outcome: failure

      - name: service name sudo2 is not counted, as it is not sudo
        expect: no_match
        event:
          origin.agent_id: build-01
          authentication.service.name: sudo2
          authentication.outcome: failure
          authentication.user.name: deploy
