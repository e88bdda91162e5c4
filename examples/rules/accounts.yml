schema_version: 1
rules:
  - id: accounts.break_glass_used
    revision: 1
    name: An emergency account signed in
    description: The two emergency accounts are sealed. Every use needs an open incident.
    class: authentication
    severity: critical
    status: active
    technique: { tactic: privilege_escalation, id: T1078.002, name: Domain Accounts }
    false_positives: The quarterly drill, which the on-call calendar announces.
    response: Find the incident that called for it. If there is none, lock the account and rotate its secret.
    tags: [accounts, privileged]
    match:
      all:
        - { field: authentication.user.name, one_of: [breakglass-eu, breakglass-us] }
        - { field: authentication.outcome, equals: success }
    tests:
      - name: the European emergency account gets in
        expect: match
        severity: critical
        evidence: [authentication.user.name, authentication.outcome]
        event:
          authentication.user.name: breakglass-eu
          authentication.outcome: success
      - name: the American emergency account gets in
        expect: match
        event:
          authentication.user.name: breakglass-us
          authentication.outcome: success
      - name: an emergency account is turned away
        expect: no_match
        event:
          authentication.user.name: breakglass-eu
          authentication.outcome: failure
      - name: an ordinary account gets in
        expect: no_match
        event:
          authentication.user.name: helpdesk
          authentication.outcome: success

  - id: accounts.service_account_on_desktop
    revision: 2
    name: A service account opened a remote desktop
    description: Accounts named svc-… belong to programs, and a program has no use for a desktop.
    class: authentication
    severity: high
    status: active
    technique: { tactic: lateral_movement, id: T1021, name: Remote Services }
    response: Ask the service's owner who holds the password, then rotate it.
    tags: [accounts, remote_desktop]
    match:
      all:
        - { field: authentication.user.name, starts_with: svc- }
        - { field: authentication.service.protocol, one_of: [rdp, vnc] }
    tests:
      - name: the backup account over RDP
        expect: match
        event:
          authentication.user.name: svc-backup
          authentication.service.protocol: rdp
      - name: the backup account over VNC
        expect: match
        event:
          authentication.user.name: svc-backup
          authentication.service.protocol: vnc
      - name: the backup account reads a file share
        expect: no_match
        event:
          authentication.user.name: svc-backup
          authentication.service.protocol: smb
      - name: a person whose account has svc- in the middle
        expect: no_match
        event:
          authentication.user.name: adm-svc-desk
          authentication.service.protocol: rdp

  - id: accounts.closed_account_tried
    revision: 1
    name: A closed account keeps being tried
    description: Somebody, or some forgotten job, still holds the credentials of an account that was closed.
    class: authentication
    severity: medium
    status: active
    false_positives: A leaver's phone that still polls for mail.
    tags: [accounts]
    count:
      at_least: 5
      within: 30m
      group_by: [origin.agent_id, authentication.user.name]
    match:
      field: authentication.outcome_reason
      one_of: [account_disabled, account_expired]
    tests:
      - name: an attempt on a disabled account is counted
        expect: match
        event:
          authentication.outcome_reason: account_disabled
      - name: an attempt on an expired account is counted
        expect: match
        event:
          authentication.outcome_reason: account_expired
      - name: a mistyped password is not counted
        expect: no_match
        event:
          authentication.outcome_reason: bad_password
