// Which Windows events a log source stands for.
import type { Logsource } from './rule.js';

/** Events of one channel, and with `ids` only those. Channels are compared in any case. */
export interface WindowsLog {
  readonly channel: string;
  readonly ids?: readonly number[];
}

const operational = (name: string): string => `Microsoft-Windows-${name}/Operational`;
export const SYSMON = operational('Sysmon');
const POWERSHELL = [operational('PowerShell'), 'PowerShellCore/Operational'];
const CLASSIC = 'Windows PowerShell';

const SYSMON_IDS: Readonly<Record<string, readonly number[]>> = {
  file_change: [2],
  network_connection: [3],
  sysmon_status: [4, 16],
  process_termination: [5],
  driver_load: [6],
  image_load: [7],
  create_remote_thread: [8],
  raw_access_thread: [9],
  process_access: [10],
  file_event: [11],
  registry_add: [12],
  registry_delete: [12],
  registry_set: [13],
  registry_rename: [14],
  registry_event: [12, 13, 14],
  create_stream_hash: [15],
  pipe_created: [17, 18],
  wmi_event: [19, 20, 21],
  dns_query: [22],
  file_delete: [23],
  clipboard_capture: [24],
  clipboard_change: [24],
  process_tampering: [25],
  file_delete_detected: [26],
  file_block_executable: [27],
  file_block_shredding: [28],
  file_executable_detected: [29],
  sysmon_error: [255],
};

const CATEGORIES = new Map<string, readonly WindowsLog[]>([
  ...Object.entries(SYSMON_IDS).map(([category, ids]) => [category, [{ channel: SYSMON, ids }]] as const),
  [
    'process_creation',
    [
      { channel: SYSMON, ids: [1] },
      { channel: 'Security', ids: [4688] },
    ],
  ],
  ['ps_module', POWERSHELL.map((channel) => ({ channel, ids: [4103] }))],
  ['ps_script', POWERSHELL.map((channel) => ({ channel, ids: [4104] }))],
  ['ps_classic_start', [{ channel: CLASSIC, ids: [400] }]],
  ['ps_classic_provider_start', [{ channel: CLASSIC, ids: [600] }]],
  ['ps_classic_script', [{ channel: CLASSIC, ids: [800] }]],
]);

const SERVICES = new Map(
  Object.entries({
    sysmon: [SYSMON],
    security: ['Security'],
    system: ['System'],
    application: ['Application'],
    powershell: POWERSHELL,
    'powershell-classic': [CLASSIC],
    windefend: [operational('Windows Defender')],
    taskscheduler: [operational('TaskScheduler')],
    wmi: [operational('WMI-Activity')],
    'bits-client': [operational('Bits-Client')],
    'codeintegrity-operational': [operational('CodeIntegrity')],
    ntlm: [operational('NTLM')],
    'dns-server': ['DNS Server'],
  }),
);

/** Nothing for a source that is not of Windows, or on which the public mappings disagree. */
export function windowsLogsOf({ product, category, service }: Logsource): readonly WindowsLog[] | undefined {
  if (product !== 'windows') return undefined;
  return category === undefined
    ? SERVICES.get(service ?? '')?.map((channel) => ({ channel }))
    : CATEGORIES.get(category);
}
