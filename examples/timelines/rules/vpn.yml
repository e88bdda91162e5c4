schema_version: 1
rules:
  - id: vpn.fell_back_to_password
    revision: 1
    name: A push was declined, and then a password let the account in
    description: The owner said no, and somebody got in anyway by a weaker method.
    class: authentication
    severity: high
    status: active
    sequence:
      within: 10m
      group_by: [origin.agent_id, authentication.user.name]
      stages:
        - name: declined
          match:
            all:
              - { field: authentication.method, equals: push }
              - { field: authentication.outcome, equals: failure }
        - name: let in
          match:
            all:
              - { field: authentication.method, equals: password }
              - { field: authentication.outcome, equals: success }
    tests:
      - name: the password comes at the last moment
        expect: match
        fires_on: [2]
        evidence: [authentication.method, authentication.outcome]
        shared: &account
          origin.agent_id: vpn-01
          authentication.user.name: finance-admin
        events:
          - &declined { at: 0s, authentication.method: push, authentication.outcome: failure }
          - { at: 10m, authentication.method: password, authentication.outcome: success }

      - name: the password comes too long after
        expect: no_match
        shared: *account
        events:
          - *declined
          - { at: 10m1ns, authentication.method: password, authentication.outcome: success }

      - name: the password came first
        expect: no_match
        shared: *account
        events:
          - { authentication.method: password, authentication.outcome: success }
          - { after: 1m, authentication.method: push, authentication.outcome: failure }

      - name: the declined push is delivered late
        expect: match
        fires_on: [2]
        shared: *account
        events:
          - { at: 1m, authentication.method: password, authentication.outcome: success }
          - *declined

      - name: a second login gives no second detection
        expect: match
        detections: 1
        shared: *account
        events:
          - *declined
          - { after: 1m, repeat: 2, every: 1m, authentication.method: password, authentication.outcome: success }

      - name: the password is another account's, or for another gateway
        expect: no_match
        shared:
          origin.agent_id: vpn-01
          authentication.user.name: finance-admin
          authentication.method: password
          authentication.outcome: success
        events:
          - *declined
          - { after: 1m, authentication.user.name: helpdesk }
          - { after: 1m, origin.agent_id: vpn-02 }

      - name: a declined push is a stage
        expect: match
        event: { authentication.method: push, authentication.outcome: failure }

      - name: an approved push is none
        expect: no_match
        event: { authentication.method: push, authentication.outcome: success }

      - name: a wrong password is none
        expect: no_match
        event: { authentication.method: password, authentication.outcome: failure }

      - name: method push2 does not fill the stage 'declined', as it is not push
        expect: no_match
        event:
          origin.agent_id: vpn-01
          authentication.user.name: finance-admin
          authentication.method: push2
          authentication.outcome: failure

      - name: method password2 does not fill the stage 'let in', as it is not password
        expect: no_match
        event:
          origin.agent_id: vpn-01
          authentication.user.name: finance-admin
          authentication.method: password2
          authentication.outcome: success
