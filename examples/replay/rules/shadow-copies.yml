title: Shadow copies deleted
id: 4c7a1e90-35bd-4f62-9a08-d1e6b3f5c724
status: test
description: Ransomware deletes the copies from which files could be restored.
author: rulegate
logsource:
  category: process_creation
  product: windows
detection:
  selection:
    Image|endswith: '\vssadmin.exe'
    CommandLine|contains: 'delete shadows'
  condition: selection
level: high
tests:
  - name: all copies deleted
    expect: match
    event:
      Image: 'C:\Windows\System32\vssadmin.exe'
      CommandLine: 'vssadmin delete shadows /all /quiet'
  - name: copies only listed
    expect: no_match
    event:
      Image: 'C:\Windows\System32\vssadmin.exe'
      CommandLine: 'vssadmin list shadows'
  - name: the words in another program
    expect: no_match
    event:
      Image: 'C:\Windows\System32\findstr.exe'
      CommandLine: 'findstr "delete shadows" notes.txt'
