schema_version: 1
rules:
  - id: payment.large_refund_unapproved
    revision: 1
    name: A large refund went out with no second approval
    description: Refunds above 499.99 need two people.
    class: payment
    severity: high
    status: active
    match:
      all:
        - { field: payment.direction, equals: refund }
        - { field: payment.amount, above: 499.99 }
        - not: { field: payment.approved, equals: true }
    tests:
      - name: a refund just above the limit
        expect: match
        event: { payment.direction: refund, payment.amount: 500 }
      - name: a refund at the limit
        expect: no_match
        event: { payment.direction: refund, payment.amount: 499.99 }
      - name: an approved refund
        expect: no_match
        event: { payment.direction: refund, payment.amount: 500, payment.approved: true }
      - name: a large charge
        expect: no_match
        event: { payment.direction: charge, payment.amount: 500 }

  - id: download.customers_in_bulk
    revision: 1
    name: A person downloaded the customer list
    description: Only the nightly jobs have a reason to read ten thousand customers at once.
    class: download
    severity: critical
    status: active
    match:
      all:
        - { field: download.table, equals: customers }
        - { field: download.rows, at_least: 10000 }
        - not: { field: actor.automated, present: true }
    tests:
      - name: a person takes ten thousand rows
        expect: match
        event: { download.table: customers, download.rows: 10000 }
      - name: one row fewer
        expect: no_match
        event: { download.table: customers, download.rows: 9999 }
      - name: a job takes them
        expect: no_match
        event: { download.table: customers, download.rows: 10000, actor.automated: true }
      - name: another table
        expect: no_match
        event: { download.table: products, download.rows: 10000 }
      - name: table customers2 does not match, as it is not customers
        expect: no_match
        event:
          download.table: customers2
          download.rows: 10000
