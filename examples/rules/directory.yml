schema_version: 1
rules:
  - id: directory.weak_authentication
    revision: 1
    name: The directory accepted a weak kind of login
    description: NTLMv1 and Kerberos tickets encrypted with RC4 can both be cracked offline.
    class: authentication
    severity: low
    status: active
    false_positives: Old printers and storage appliances.
    response: Find the client and move it to Kerberos with AES.
    references: [https://attack.mitre.org/techniques/T1558/003/]
    tags: [directory, hygiene]
    match:
      all:
        - { field: authentication.outcome, equals: success }
        - any:
            - { field: authentication.method, equals: ntlmv1 }
            - { field: authentication.raw_record, contains: etype=rc4-hmac }
    tests:
      - name: a login with NTLMv1
        expect: match
        evidence: [authentication.outcome, authentication.method]
        event:
          authentication.outcome: success
          authentication.method: ntlmv1
      - name: a ticket encrypted with RC4
        expect: match
        evidence: [authentication.outcome, authentication.raw_record]
        event:
          authentication.outcome: success
          authentication.method: kerberos
          authentication.raw_record: TGS-REQ etype=rc4-hmac service=cifs/files
      - name: a ticket encrypted with AES
        expect: no_match
        event:
          authentication.outcome: success
          authentication.method: kerberos
          authentication.raw_record: TGS-REQ etype=aes256-cts service=cifs/files
      - name: NTLMv1 that the directory refuses
        expect: no_match
        event:
          authentication.outcome: failure
          authentication.method: ntlmv1
      - name: NTLMv1 inside a TLS tunnel
        expect: no_match
        event:
          authentication.outcome: success
          authentication.method: ntlmv1-over-tls
