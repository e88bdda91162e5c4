schema_version: 1
rules:
  - id: vpn.login_without_second_factor
    revision: 1
    name: The VPN let somebody in without a second factor
    description: Policy asks for a security key or a push approval, so any other accepted login is a gap in it.
    class: authentication
    severity: high
    status: active
    technique: { tactic: initial_access, id: T1133, name: External Remote Services }
    response: End the session, and find the group that exempts this account.
    tags: [vpn, mfa]
    match:
      all:
        - { field: authentication.service.name, equals: vpn }
        - { field: authentication.outcome, equals: success }
        - not: { field: authentication.method, one_of: [webauthn, push] }
    tests:
      - name: a password alone is accepted
        expect: match
        event:
          authentication.service.name: vpn
          authentication.outcome: success
          authentication.method: password
      - name: the gateway does not say how the user got in
        description: A condition on an absent field is false, so the exclusion does not apply.
        expect: match
        event:
          authentication.service.name: vpn
          authentication.outcome: success
      - name: a security key is accepted
        expect: no_match
        event:
          authentication.service.name: vpn
          authentication.outcome: success
          authentication.method: webauthn
      - name: a push is approved
        expect: no_match
        event:
          authentication.service.name: vpn
          authentication.outcome: success
          authentication.method: push
      - name: a password alone is refused
        expect: no_match
        event:
          authentication.service.name: vpn
          authentication.outcome: failure
          authentication.method: password
      - name: a password opens the page that enrols a key
        expect: no_match
        event:
          authentication.service.name: vpn-enrolment
          authentication.outcome: success
          authentication.method: password

  - id: vpn.push_approved_after_fraud_report
    revision: 1
    name: A push was approved soon after one was reported
    description: The user flagged a prompt as not theirs, and then a later prompt for the same account went through.
    class: authentication
    severity: critical
    status: active
    technique: { tactic: credential_access, id: T1621, name: Multi-Factor Authentication Request Generation }
    response: Phone the user, end the account's sessions and reset its password.
    tags: [vpn, mfa]
    sequence:
      within: 15m
      group_by: [origin.agent_id, authentication.user.name]
      stages:
        - name: reported
          match: { field: authentication.outcome_reason, one_of: [push_denied, push_reported] }
        - name: approved
          match:
            all:
              - { field: authentication.method, equals: push }
              - { field: authentication.outcome, equals: success }
    tests:
      - name: a denied prompt fills the first stage
        expect: match
        evidence: [authentication.outcome_reason]
        event:
          authentication.method: push
          authentication.outcome: failure
          authentication.outcome_reason: push_denied
      - name: a reported prompt fills the first stage
        expect: match
        event:
          authentication.method: push
          authentication.outcome: failure
          authentication.outcome_reason: push_reported
      - name: an approved prompt fills the second stage
        expect: match
        evidence: [authentication.method, authentication.outcome]
        event:
          authentication.method: push
          authentication.outcome: success
      - name: a prompt that timed out fills no stage
        expect: no_match
        event:
          authentication.method: push
          authentication.outcome: failure
          authentication.outcome_reason: push_timeout
      - name: a prompt with number matching cannot be approved blindly
        expect: no_match
        event:
          authentication.method: push-number-match
          authentication.outcome: success
