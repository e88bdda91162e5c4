# The user's name says what an event is: F a failure, S a success, A to C a stage, X nothing.
# ../detections.ts has what each detection reports. A file named `cap-N` is played with N observations.
schema_version: 1
rules:
  - id: sequence.fs_in_300
    revision: 1
    name: F then S within 300s
    description: Pins the window.
    class: authentication
    severity: low
    status: active
    sequence:
      within: 300s
      group_by: [authentication.network.source.ip]
      stages:
        - { name: F, match: { field: authentication.user.name, contains: F } }
        - { name: S, match: { field: authentication.user.name, contains: S } }
    tests:
      - name: the chain takes the first failure
        expect: match
        fires_on: [3]
        shared: &base
          origin.tenant_id: tenant-a
          origin.agent_id: agent-a
          authentication.user.name: F
          authentication.network.source.ip: 198.51.100.1
        events:
          - { at: 0s }
          - { at: 10s }
          - { at: 20s, authentication.user.name: S }
      - name: the failure is delivered after the success
        expect: match
        fires_on: [2]
        shared: *base
        events:
          - { at: 30s, authentication.user.name: S }
          - { at: 0s }
      - name: the stages come from two addresses
        expect: no_match
        shared: *base
        events:
          - { at: 0s }
          - { at: 1s, authentication.user.name: S, authentication.network.source.ip: 198.51.100.2 }
      - name: a chain delivered twice fires once
        expect: match
        fires_on: [3]
        shared: *base
        events:
          - { at: 0s, event_id: delivery-a }
          - { at: 1s, event_id: delivery-b }
          - { at: 2s, authentication.user.name: S, event_id: delivery-c }
          - { at: 0s, event_id: delivery-a }
          - { at: 1s, event_id: delivery-b }
          - { at: 2s, authentication.user.name: S, event_id: delivery-c }
      - name: the stages share an id but not an agent
        expect: match
        fires_on: [2]
        shared: *base
        events:
          - { at: 0s, event_id: delivery-k }
          - { at: 30s, authentication.user.name: S, event_id: delivery-k, origin.agent_id: agent-b }
      - name: an extra failure after the chain is silent
        expect: match
        fires_on: [2]
        shared: *base
        events:
          - { at: 0s, event_id: delivery-k }
          - { at: 30s, authentication.user.name: S, origin.agent_id: agent-b }
          - { at: 10s, event_id: delivery-k, origin.agent_id: agent-c }

  - id: sequence.fs_in_60
    revision: 1
    name: F then S within 60s
    description: Pins the window.
    class: authentication
    severity: low
    status: active
    sequence:
      within: 60s
      group_by: [authentication.network.source.ip]
      stages:
        - { name: F, match: { field: authentication.user.name, contains: F } }
        - { name: S, match: { field: authentication.user.name, contains: S } }
    tests:
      - name: further successes add no detection
        expect: match
        fires_on: [2]
        shared: *base
        events:
          - { at: 0s }
          - { at: 10s, authentication.user.name: S }
          - { at: 20s, authentication.user.name: S }
          - { at: 30s, authentication.user.name: S }
      - name: a fresh chain fires after the old one has expired
        expect: match
        fires_on: [2, 4]
        shared: *base
        events:
          - { at: 0s }
          - { at: 10s, authentication.user.name: S }
          - { at: 300s }
          - { at: 310s, authentication.user.name: S }
      - name: a late failure inside the window completes the chain
        expect: match
        fires_on: [2]
        shared: *base
        events:
          - { at: 120s, authentication.user.name: S }
          - { at: 90s }
      - name: a failure behind the far edge completes nothing
        expect: no_match
        shared: *base
        events:
          - { at: 120s, authentication.user.name: S }
          - { at: 0s }
      - name: the success happened first
        expect: no_match
        shared: *base
        events:
          - { at: 0s, authentication.user.name: S }
          - { at: 10s }
      - name: the stages are exactly a window apart
        expect: match
        fires_on: [2]
        shared: *base
        events:
          - { at: 0s }
          - { at: 60s, authentication.user.name: S }
      - name: the stages are a nanosecond more than that apart
        expect: no_match
        shared: *base
        events:
          - { at: 0s }
          - { at: 60.000000001s, authentication.user.name: S }
      - name: a second pair in the same window is silent
        expect: match
        fires_on: [2]
        shared: *base
        events:
          - { at: 0s }
          - { at: 10s, authentication.user.name: S }
          - { at: 20s }
          - { at: 30s, authentication.user.name: S }
      - name: a second pair fires once the first failure has expired
        expect: match
        fires_on: [2, 4]
        shared: *base
        events:
          - { at: 0s }
          - { at: 10s, authentication.user.name: S }
          - { at: 30s }
          - { at: 70s, authentication.user.name: S }
      - name: a later failure takes nothing back
        expect: match
        fires_on: [2]
        shared: *base
        events:
          - { at: 0s }
          - { at: 30s, authentication.user.name: S }
          - { at: 100s }
      - name: the same events, with the success delivered last
        expect: no_match
        shared: *base
        events:
          - { at: 0s }
          - { at: 100s }
          - { at: 30s, authentication.user.name: S }
      - name: another failure keeps the chain alive
        expect: match
        fires_on: [3]
        shared: *base
        events:
          - { at: 0s }
          - { at: 30s }
          - { at: 40s, authentication.user.name: S }
          - { at: 65s, authentication.user.name: S }
      - name: the success repeats the id of the failure
        expect: no_match
        shared: *base
        events:
          - { at: 0s, event_id: delivery-k }
          - { at: 10s, authentication.user.name: S, event_id: delivery-k }
      - name: equal times, delivered in stage order
        expect: match
        fires_on: [2]
        shared: *base
        events:
          - { at: 5s }
          - { at: 5s, authentication.user.name: S }
      - name: equal times, delivered in reverse
        expect: no_match
        shared: *base
        events:
          - { at: 5s, authentication.user.name: S }
          - { at: 5s }

  - id: sequence.ab_in_60
    revision: 1
    name: A then B within 60s
    description: Pins the window.
    class: authentication
    severity: low
    status: active
    sequence:
      within: 60s
      group_by: [authentication.network.source.ip]
      stages:
        - { name: A, match: { field: authentication.user.name, contains: A } }
        - { name: B, match: { field: authentication.user.name, contains: B } }
    tests:
      - name: one event cannot be both stages
        expect: no_match
        shared: *base
        events:
          - { at: 0s, authentication.user.name: AB }
      - name: two such events can
        expect: match
        fires_on: [2]
        shared: *base
        events:
          - { at: 0s, authentication.user.name: AB }
          - { at: 1s, authentication.user.name: AB }
          - { at: 2s, authentication.user.name: AB }
      - name: an event serves in two chains
        expect: match
        fires_on: [2, 3]
        shared: *base
        events:
          - { at: 0s, authentication.user.name: AB }
          - { at: 40s, authentication.user.name: AB }
          - { at: 80s, authentication.user.name: AB }

  - id: sequence.abc_in_60
    revision: 1
    name: A then B then C within 60s
    description: Pins the window.
    class: authentication
    severity: low
    status: active
    sequence:
      within: 60s
      group_by: [authentication.network.source.ip]
      stages:
        - { name: A, match: { field: authentication.user.name, contains: A } }
        - { name: B, match: { field: authentication.user.name, contains: B } }
        - { name: C, match: { field: authentication.user.name, contains: C } }
    tests:
      - name: the second of three stages is delivered last
        expect: match
        fires_on: [3]
        shared: *base
        events:
          - { at: 0s, authentication.user.name: A }
          - { at: 20s, authentication.user.name: C }
          - { at: 10s, authentication.user.name: B }
      - name: events out of turn are passed over
        expect: match
        fires_on: [5]
        shared: *base
        events:
          - { at: 0s, authentication.user.name: A }
          - { at: 1s, authentication.user.name: C }
          - { at: 2s, authentication.user.name: X }
          - { at: 3s, authentication.user.name: B }
          - { at: 4s, authentication.user.name: C }
      - name: each gap fits but the whole does not
        expect: no_match
        shared: *base
        events:
          - { at: 0s, authentication.user.name: A }
          - { at: 40s, authentication.user.name: B }
          - { at: 80s, authentication.user.name: C }
