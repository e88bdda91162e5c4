schema_version: 1
rules:
  - id: databases.login_from_outside_app_tier
    revision: 3
    name: A production database was opened from outside the application tier
    description: Only the application tier, 10.40.0.0/16, has a reason to sign in to a production database.
    class: authentication
    severity: high
    status: active
    technique: { tactic: collection, id: T1213, name: Data from Information Repositories }
    false_positives: A migration run by hand during a maintenance window.
    response: Match the source address to a change ticket, and read the session's query log.
    tags: [databases, production]
    match:
      all:
        - { field: origin.host.hostname, ends_with: .db.example.com }
        - { field: authentication.outcome, equals: success }
        - not: { field: authentication.network.source.ip, starts_with: '10.40.' }
    tests:
      - name: a login from an office laptop
        expect: match
        event:
          origin.host.hostname: orders.db.example.com
          authentication.outcome: success
          authentication.network.source.ip: 10.8.3.21
      - name: a login from an address that only has 10.40. inside it
        expect: match
        event:
          origin.host.hostname: orders.db.example.com
          authentication.outcome: success
          authentication.network.source.ip: 10.10.40.7
      - name: a login from the application tier
        expect: no_match
        event:
          origin.host.hostname: orders.db.example.com
          authentication.outcome: success
          authentication.network.source.ip: 10.40.2.15
      - name: a refused login from an office laptop
        expect: no_match
        event:
          origin.host.hostname: orders.db.example.com
          authentication.outcome: failure
          authentication.network.source.ip: 10.8.3.21
      - name: a login to the test copy
        expect: no_match
        event:
          origin.host.hostname: orders.db.example.com.test
          authentication.outcome: success
          authentication.network.source.ip: 10.8.3.21

  - id: databases.cluster_ports_probed
    revision: 1
    name: Many refused logins on the PostgreSQL ports
    description: One address is working through credentials on the clusters, which listen on 5432 to 5439.
    class: authentication
    severity: medium
    status: active
    technique: { tactic: credential_access, id: T1110, name: Brute Force }
    false_positives: A connection pool that still has last week's password.
    tags: [databases]
    count:
      at_least: 40
      within: 10m
      group_by: [origin.agent_id, authentication.network.source.ip]
    match:
      all:
        - { field: authentication.outcome, equals: failure }
        - { field: authentication.network.destination.port, at_least: 5432 }
        - { field: authentication.network.destination.port, at_most: 5439 }
    tests:
      - name: a refusal on the first cluster port is counted
        expect: match
        event: { authentication.outcome: failure, authentication.network.destination.port: 5432 }
      - name: a refusal on the last cluster port is counted
        expect: match
        event: { authentication.outcome: failure, authentication.network.destination.port: 5439 }
      - name: a refusal just below the range is not counted
        expect: no_match
        event: { authentication.outcome: failure, authentication.network.destination.port: 5431 }
      - name: a refusal just above the range is not counted
        expect: no_match
        event: { authentication.outcome: failure, authentication.network.destination.port: 5440 }
      - name: an accepted login is not counted
        expect: no_match
        event: { authentication.outcome: success, authentication.network.destination.port: 5432 }
