# The user's name says what an event is: F a failure, S a success, A to C a stage, X nothing.
# ../detections.ts has what each detection reports. A file named `cap-N` is played with N observations.
schema_version: 1
rules:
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
      - name: an id is free again once its event was trimmed
        expect: match
        fires_on: [3, 4, 5]
        shared: &base
          origin.tenant_id: tenant-a
          origin.agent_id: agent-a
          authentication.user.name: F
          authentication.network.source.ip: 198.51.100.1
        events:
          - { at: 0s, event_id: delivery-k }
          - { at: 1s, repeat: 3, every: 1s }
          - { at: 0s, event_id: delivery-k }
