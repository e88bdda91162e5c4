# The user's name says what an event is: F a failure, S a success, A to C a stage, X nothing.
# ../detections.ts has what each detection reports. A file named `cap-N` is played with N observations.
schema_version: 1
rules:
  - id: count.n20_in_60
    revision: 1
    name: 20 within 60s
    description: Pins the window.
    class: authentication
    severity: low
    status: active
    match: { field: authentication.user.name, equals: F }
    count: { at_least: 20, within: 60s, group_by: [authentication.network.source.ip] }
    tests:
      - name: nineteen failures fall short of twenty
        expect: no_match
        shared: &base
          origin.tenant_id: tenant-a
          origin.agent_id: agent-a
          authentication.user.name: F
          authentication.network.source.ip: 198.51.100.1
        events:
          - { at: 0s, repeat: 19, every: 1s }
      - name: the twentieth failure fires
        expect: match
        fires_on: [20]
        shared: *base
        events:
          - { at: 0s, repeat: 20, every: 1s }

  - id: count.n5_in_60
    revision: 1
    name: 5 within 60s
    description: Pins the window.
    class: authentication
    severity: low
    status: active
    match: { field: authentication.user.name, equals: F }
    count: { at_least: 5, within: 60s, group_by: [authentication.network.source.ip] }
    tests:
      - name: every failure past the threshold fires
        expect: match
        fires_on: [5, 6, 7, 8, 9]
        shared: *base
        events:
          - { at: 0s, repeat: 9, every: 1s }
      - name: two addresses are not added up
        expect: no_match
        shared: *base
        events:
          - { at: 0s, repeat: 4, every: 1s }
          - { at: 0s, repeat: 4, every: 1s, authentication.network.source.ip: 198.51.100.2 }
      - name: a steady trickle never gets there
        expect: no_match
        shared: *base
        events:
          - { at: 0s }
          - { at: 30s }
          - { at: 60s }
          - { at: 90s }
          - { at: 120s }
          - { at: 150s }
          - { at: 180s }
          - { at: 210s }
      - name: a batch delivered twice counts once
        expect: match
        fires_on: [5, 6, 7]
        shared: *base
        events:
          - { at: 0s, event_id: delivery-k1 }
          - { at: 1s, event_id: delivery-k2 }
          - { at: 2s, event_id: delivery-k3 }
          - { at: 3s, event_id: delivery-k4 }
          - { at: 4s, event_id: delivery-k5 }
          - { at: 5s, event_id: delivery-k6 }
          - { at: 6s, event_id: delivery-k7 }
          - { at: 0s, event_id: delivery-k1 }
          - { at: 1s, event_id: delivery-k2 }
          - { at: 2s, event_id: delivery-k3 }
          - { at: 3s, event_id: delivery-k4 }
          - { at: 4s, event_id: delivery-k5 }
          - { at: 5s, event_id: delivery-k6 }
          - { at: 6s, event_id: delivery-k7 }

  - id: count.n3_in_10
    revision: 1
    name: 3 within 10s
    description: Pins the window.
    class: authentication
    severity: low
    status: active
    match: { field: authentication.user.name, equals: F }
    count: { at_least: 3, within: 10s, group_by: [authentication.network.source.ip] }
    tests:
      - name: a failure from an hour ago is gone
        expect: match
        fires_on: [4]
        shared: *base
        events:
          - { at: 0s }
          - { at: 3600s, repeat: 3, every: 1s }

  - id: count.n2_in_600
    revision: 1
    name: 2 within 600s
    description: Pins the window.
    class: authentication
    severity: low
    status: active
    match: { field: authentication.user.name, equals: F }
    count: { at_least: 2, within: 600s, group_by: [authentication.network.source.ip] }
    tests:
      - name: two agents may use one id
        expect: match
        fires_on: [2]
        shared: *base
        events:
          - { at: 0s, event_id: delivery-k }
          - { at: 1s, event_id: delivery-k, origin.agent_id: agent-b }

  - id: count.n2_in_60
    revision: 1
    name: 2 within 60s
    description: Pins the window.
    class: authentication
    severity: low
    status: active
    match: { field: authentication.user.name, equals: F }
    count: { at_least: 2, within: 60s, group_by: [authentication.network.source.ip] }
    tests:
      - name: a failure on the far edge is kept
        expect: match
        fires_on: [2, 3]
        shared: *base
        events:
          - { at: 0s }
          - { at: 30s }
          - { at: 90s }
      - name: a failure behind the far edge is dropped
        expect: no_match
        shared: *base
        events:
          - { at: 0s }
          - { at: 100s }
          - { at: 30s }
      - name: a nanosecond past the edge is outside
        expect: no_match
        shared: *base
        events:
          - { at: 0s }
          - { at: 60.000000001s }
      - name: a late failure on the far edge is stored
        expect: match
        fires_on: [2]
        shared: *base
        events:
          - { at: 100s }
          - { at: 40s }
      - name: failures with no address form a group
        expect: match
        fires_on: [3]
        shared: *base
        events:
          - { at: 0s, authentication.network.source.ip: null }
          - { at: 1s }
          - { at: 2s, authentication.network.source.ip: null }
      - name: each tenant has its own window
        expect: no_match
        shared: *base
        events:
          - { at: 0s }
          - { at: 1s, origin.tenant_id: tenant-b }
      - name: other events and other groups expire nothing
        expect: match
        fires_on: [4]
        shared: *base
        events:
          - { at: 0s }
          - { at: 500s, authentication.user.name: X }
          - { at: 500s, authentication.network.source.ip: 198.51.100.2 }
          - { at: 10s }
      - name: a redelivery with a later time expires nothing
        expect: match
        fires_on: [3]
        shared: *base
        events:
          - { at: 0s, event_id: delivery-k }
          - { at: 500s, event_id: delivery-k }
          - { at: 10s }
      - name: an id is free again once its event has expired
        expect: match
        fires_on: [3]
        shared: *base
        events:
          - { at: 0s, event_id: delivery-k }
          - { at: 100s }
          - { at: 101s, event_id: delivery-k }

  - id: count.n3_in_60
    revision: 1
    name: 3 within 60s
    description: Pins the window.
    class: authentication
    severity: low
    status: active
    match: { field: authentication.user.name, equals: F }
    count: { at_least: 3, within: 60s, group_by: [authentication.network.source.ip] }
    tests:
      - name: the oldest by time expires first
        expect: match
        fires_on: [3, 4]
        shared: *base
        events:
          - { at: 0s }
          - { at: 30s }
          - { at: 15s }
          - { at: 70s }
      - name: failures at one instant each count
        expect: match
        fires_on: [3]
        shared: *base
        events:
          - { at: 5s }
          - { at: 5s }
          - { at: 5s }
      - name: two bursts far apart fire once each
        expect: match
        fires_on: [3, 6]
        shared: *base
        events:
          - { at: 0s, repeat: 3, every: 1s }
          - { at: 200s, repeat: 3, every: 1s }
      - name: a timestamp far ahead makes the rest too late
        expect: no_match
        shared: *base
        events:
          - { at: 0s }
          - { at: 1s }
          - { at: 300s }
          - { at: 2s }
          - { at: 3s }
