// Everyday values for a field, guessed from its name. Addresses and domains are those set aside for documentation.
import { memoised } from '../../text/collections.js';
import type { Field } from '../field.js';

export const ADDRESSES = ['203.0.113.10', '198.51.100.7', '192.0.2.33', '10.0.0.5', '172.16.4.9', '2001:db8::1'];

/** Fields of Windows and Linux logs that a field's last word alone would not explain: on Windows, and on Linux. */
const LOG_FIELDS: readonly (readonly [RegExp, readonly string[], (readonly string[])?])[] = [
  [
    /^Parent(Image|ProcessName)$/,
    ['C:\\Windows\\explorer.exe', 'C:\\Tools\\launcher.exe'],
    ['/usr/bin/bash', '/usr/sbin/cron'],
  ],
  [/^ParentCommandLine$/, ['C:\\Windows\\explorer.exe', 'launcher.exe'], ['bash', 'cron']],
  [
    /(Image|ImagePath|ProcessName|ProcessNameBuffer|ProcessPath|^Application|^exe)$/,
    ['C:\\Tools\\example.exe', 'D:\\other.exe'],
    ['/usr/bin/example', '/opt/other'],
  ],
  [/CommandLine$/, ['example.exe --help', 'other.exe'], ['example --help', 'other']],
  [/^OriginalFileName$/, ['example.exe', 'other.exe']],
  [/^ImageLoaded$/, ['C:\\Tools\\example.dll', 'D:\\other.dll']],
  [/(Filename|FileName|Path)$/, ['C:\\Data\\report.txt', 'D:\\other.dat'], ['/srv/report.txt', '/opt/other']],
  [/Directory$/, ['C:\\Data\\', 'D:\\'], ['/srv', '/opt']],
  [/^TargetObject$/, ['HKLM\\SOFTWARE\\Example\\Setting', 'HKU\\Other']],
  [/^Hashes$/, [`MD5=${'0123456789ABCDEF'.repeat(2)}`]],
  [/^(md5|imphash)$/i, ['0123456789abcdef'.repeat(2)]],
  [/^sha1$/i, ['0123456789'.repeat(4)]],
  [/^sha256$/i, ['0123456789abcdef'.repeat(4)]],
  [/^Device$/, ['\\Device\\HarddiskVolume2', '\\Device\\Other']],
  [/^Details$/, ['DWORD (0x00000001)', 'DWORD (0x00000000)']],
  [/^EventType$/, ['SetValue', 'CreateKey']],
  [/^(Signed|Initiated)$/, ['true', 'false']],
  [/^SignatureStatus$/, ['Valid', 'Unavailable']],
  [/^(GrantedAccess|AccessMask)$/, ['0x1000', '0x400']],
  [/^PipeName$/, ['\\example', '\\other']],
  [/^ScriptBlockText$/, ['Get-Date', 'Get-Location']],
  [/^eventName$/, ['DescribeInstances', 'ListBuckets']],
  [/^eventSource$/, ['ec2.amazonaws.com', 's3.amazonaws.com']],
  [/^IntegrityLevel$/, ['Medium', 'Low']],
  [/^(Company|Product|Description)$/, ['Example Software', 'Other']],
  [/(Ip|IP|Address)$|^c-ip$|^id\.(orig|resp)_h$/, ADDRESSES],
  [/(User|UserName|AccountName)$/, ['alice', 'bob']],
  [/(Hostname|QueryName|DomainName|-host)$/, ['www.example.com', 'example.org']],
  [/-(uri|uri-query|uri-stem)$/, ['/index.html', '/other']],
  [/useragent$|user-agent$/i, ['Mozilla/5.0 (X11; Linux x86_64)', 'example/1.0']],
  [/^cs-method$/, ['GET', 'POST']],
];

const TEXTS: readonly (readonly [RegExp, readonly string[]])[] = [
  [/(^|[._])(ip|addr|address)$/, ADDRESSES],
  [/host(name)?$/, ['web-01', 'db-02']],
  [/(^|[._])os$/, ['linux', 'windows']],
  [/architecture$/, ['amd64', 'arm64']],
  [/collector$/, ['journald', 'syslog']],
  [/^collection\.source$|path$|file$/, ['/var/log/auth.log', '/var/log/secure']],
  [/gateway$/, ['gateway-1', 'gateway-2']],
  [/reason$/, ['bad_password', 'account_locked']],
  [/^authentication\.method$/, ['password', 'publickey']],
  [/user([._]?name)?$/, ['alice', 'bob']],
  [/domain$/, ['example.com', 'example.org']],
  [/uid$/, ['1000', '1001']],
  [/(service|process)[._]name$/, ['sshd', 'sudo']],
  [/protocol$/, ['ssh', 'rdp']],
  [/raw_record$|message$/, ['session opened for user alice', 'session closed for user bob']],
  [/^event_id$/, ['event-0001', 'event-0002']],
];

/** Values of which rules often name only a part. */
const FAMILIAR: readonly (readonly [RegExp, readonly string[]])[] = [
  [/User(Name)?$/, ['NT AUTHORITY\\SYSTEM', 'AUTORITE NT\\SYSTEM', 'WEB-01$']],
  [/^Provider_Name$/, ['MSSQLSERVER']],
];

const SYSTEM_PROGRAMS =
  /^\\?(at|bitsadmin|certutil|cmd|cmdkey|conhost|consent|[cw]script|curl|dllhost|findstr|lsass|mmc|mshta|msiexec|mstsc|net1?|netsh|reg|regsvr32|rundll32|sc|schtasks|services|svchost|taskkill|vssadmin|werfault|wevtutil|whoami|winlogon)\.exe$/i;

/** The folder of a piece of a path, by the first pattern that fits it. */
const WINDOWS_FOLDERS: readonly (readonly [RegExp, string])[] = [
  [SYSTEM_PROGRAMS, 'C:\\Windows\\System32'],
  [/^\\?powershell(_ise)?\.exe$/i, 'C:\\Windows\\System32\\WindowsPowerShell\\v1.0'],
  [/^\\?wmi(c|prvse)\.exe$/i, 'C:\\Windows\\System32\\wbem'],
  [/^\\?((explorer|regedit|hh)\.exe$|System32|SysWOW64)/i, 'C:\\Windows'],
  [/^\\?(AppData|Desktop|Documents|Downloads)\b/i, 'C:\\Users\\alice'],
  [/^\\?Microsoft\\/i, 'C:\\ProgramData'],
  [/^\\?(Windows|Users|Program ?Files|ProgramData)|.[\\/]./i, 'C:'],
];

/** What comes before `piece` in a path, with no final slash. `path` is the field's. */
export function folderOf(piece: string, path: string, unix: boolean): string {
  if (unix) return /.[\\/]./.test(piece) ? '' : '/usr/bin';
  const usual = /File_?name/i.test(path) ? 'C:\\Data' : 'C:\\Tools';
  return WINDOWS_FOLDERS.find(([pattern]) => pattern.test(piece))?.[1] ?? usual;
}

export function familiarTexts({ path }: Field): readonly string[] {
  return FAMILIAR.find(([pattern]) => pattern.test(path))?.[1] ?? [];
}

const textsByName = memoised(({ path }: Field): readonly string[] => {
  const owner = /(\w+)_id$/.exec(path)?.[1];
  const fallback = owner ? [`${owner}-1`, `${owner}-2`] : ['example', 'other'];
  return TEXTS.find(([pattern]) => pattern.test(path))?.[1] ?? fallback;
});

export function sampleTexts(field: Field, unix = false): readonly string[] {
  const logged = field.kind ? undefined : LOG_FIELDS.find(([pattern]) => pattern.test(field.path));
  if (logged) return (unix && logged[2]) || logged[1];
  return textsByName(field);
}

export function sampleNumbers({ path }: Field): readonly number[] {
  if (!path.endsWith('port')) return [1, 2];
  return path.includes('source') ? [50022, 50023] : [22, 443];
}
