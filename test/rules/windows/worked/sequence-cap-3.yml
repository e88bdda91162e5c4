# The user's name says what an event is: F a failure, S a success, A to C a stage, X nothing.
# ../detections.ts has what each detection reports. A file named `cap-N` is played with N observations.
schema_version: 1
rules:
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
      - name: a trimmed chain makes way for a new one
        expect: match
        fires_on: [2, 6]
        shared: &base
          origin.tenant_id: tenant-a
          origin.agent_id: agent-a
          authentication.user.name: F
          authentication.network.source.ip: 198.51.100.1
        events:
          - { at: 0s }
          - { at: 1s, repeat: 3, every: 1s, authentication.user.name: S }
          - { at: 4s }
          - { at: 5s, authentication.user.name: S }
