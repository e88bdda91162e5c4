title: The backup account packs archives every night
id: c4a7e3d9-15b6-4f02-9a68-7d3b0e5c21af
logsource:
  category: process_creation
  product: windows
filter:
  rules: [6f0c1b52-8d37-4a9e-b1c4-52e7a90d3f18]
  backup:
    User: 'CORP\svc-backup'
  condition: not backup
