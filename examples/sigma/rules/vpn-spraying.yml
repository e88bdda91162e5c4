title: VPN sign-in refused from outside
id: 2b9d64e0-7a31-4c85-8f17-e0c5d2a6b943
name: vpn_refused
status: test
logsource:
  product: vpn
detection:
  refused:
    event.outcome: failure
  office:
    source.ip|cidr: 192.0.2.0/24
  condition: refused and not office
level: informational
tests:
  - name: refused from outside
    expect: match
    event: { event: { outcome: failure }, source: { ip: 203.0.113.9 } }
  - name: refused in the office
    expect: no_match
    event: { event.outcome: failure, source.ip: 192.0.2.14 }
  - name: let in
    expect: no_match
    event: { event.outcome: success, source.ip: 203.0.113.9 }
---
title: One address tries many VPN accounts
id: 91e5f7a3-0c48-4d6b-a2f9-3b8c47d1e605
status: test
correlation:
  type: value_count
  rules: [vpn_refused]
  group-by: [source.ip]
  timespan: 5m
  condition:
    field: user.name
    gte: 3
level: high
tests:
  - name: three accounts in five minutes
    expect: match
    shared: { event.outcome: failure, source.ip: 203.0.113.9 }
    events:
      - { at: 0s, user.name: ada }
      - { at: 1m, user.name: ben }
      - { at: 5m, user.name: cleo }
  - name: the third comes too late
    expect: no_match
    shared: { event.outcome: failure, source.ip: 203.0.113.9 }
    events:
      - { at: 0s, user.name: ada }
      - { at: 1m, user.name: ben }
      - { at: 5m1s, user.name: cleo }
  - name: one person keeps mistyping
    expect: no_match
    shared: { event.outcome: failure, source.ip: 203.0.113.9, user.name: ada }
    events:
      - { at: 0s, repeat: 3, every: 10s }
  - name: three accounts from different addresses
    expect: no_match
    shared: { event.outcome: failure, source.ip: 203.0.113.9 }
    events:
      - { at: 0s, user.name: ada }
      - { at: 1m, user.name: ben }
      - { at: 2m, user.name: cleo, source.ip: 198.51.100.7 }
