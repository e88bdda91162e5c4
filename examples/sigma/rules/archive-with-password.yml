title: Archive made with a password
id: 6f0c1b52-8d37-4a9e-b1c4-52e7a90d3f18
status: test
description: Data is often packed under a password before it leaves, so that nothing on the way can inspect it.
date: 2026-11-02
tags: [attack.collection, attack.t1560.001]
logsource:
  category: process_creation
  product: windows
detection:
  selection:
    Image|endswith: '\7z.exe'
    CommandLine|re: '\s-p\S'
  condition: selection
level: medium
tests:
  - name: packed under a password
    expect: match
    event:
      Image: 'C:\Tools\7z.exe'
      CommandLine: '7z a -pwinter out.7z D:\Contracts'
      User: 'CORP\dana'
  - name: packed with no password
    expect: no_match
    event:
      Image: 'C:\Tools\7z.exe'
      CommandLine: '7z a out.7z D:\Contracts'
  - name: another program with the same flag
    expect: no_match
    event:
      Image: 'C:\Tools\mysql.exe'
      CommandLine: 'mysql -pwinter'
  - name: the nightly backup, which the filter leaves out
    expect: no_match
    event:
      Image: 'C:\Tools\7z.exe'
      CommandLine: '7z a -pwinter nightly.7z D:\Contracts'
      User: 'CORP\svc-backup'
