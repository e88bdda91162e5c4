# The user's name says what an event is: F a failure, S a success, A to C a stage, X nothing.
# ../detections.ts has what each detection reports. A file named `cap-N` is played with N observations.
schema_version: 1
rules:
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
      - name: the first stage is trimmed away
        expect: no_match
        shared: &base
          origin.tenant_id: tenant-a
          origin.agent_id: agent-a
          authentication.user.name: F
          authentication.network.source.ip: 198.51.100.1
        events:
          - { at: 0s, authentication.user.name: A }
          - { at: 1s, repeat: 4, every: 1s, authentication.user.name: B }
          - { at: 5s, authentication.user.name: C }
