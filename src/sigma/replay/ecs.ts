// Winlogbeat's modules move an event's data to the names of the Elastic Common Schema. This moves it back.
import type { Event, Field } from '../../rules/field.js';
import type { ParsedRecord } from '../../rules/replay/shapes/shape.js';
import { isObject } from '../../text/collections.js';
import { fieldAt } from '../field.js';
import { SYSMON } from '../windows-logs.js';

type Names = readonly (readonly [string, Field])[];

const names = (paths: Record<string, string>): Names =>
  Object.entries(paths).map(([name, path]) => [name, fieldAt(path)]);

const versionInfo = (owner: string): Record<string, string> => ({
  OriginalFileName: `${owner}.pe.original_file_name`,
  Company: `${owner}.pe.company`,
  Description: `${owner}.pe.description`,
  Product: `${owner}.pe.product`,
  FileVersion: `${owner}.pe.file_version`,
});

const PROCESS = { Image: 'process.executable', ProcessId: 'process.pid', ProcessGuid: 'process.entity_id' };
const SOURCE = { SourceImage: 'process.executable', SourceProcessId: 'process.pid' };
const LOADED = {
  ImageLoaded: 'file.path',
  Signature: 'file.code_signature.subject_name',
  SignatureStatus: 'file.code_signature.status',
  ...versionInfo('file'),
};

const SYSMON_USUAL = names({ ...PROCESS, TargetFilename: 'file.path', TargetObject: 'registry.path' });
const SYSMON_NAMES = new Map(
  Object.entries({
    1: {
      ...PROCESS,
      ...versionInfo('process'),
      CommandLine: 'process.command_line',
      CurrentDirectory: 'process.working_directory',
      ParentImage: 'process.parent.executable',
      ParentCommandLine: 'process.parent.command_line',
      ParentProcessId: 'process.parent.pid',
      ParentProcessGuid: 'process.parent.entity_id',
    },
    3: {
      ...PROCESS,
      Protocol: 'network.transport',
      SourceIp: 'source.ip',
      SourcePort: 'source.port',
      SourceHostname: 'source.domain',
      DestinationIp: 'destination.ip',
      DestinationPort: 'destination.port',
      DestinationHostname: 'destination.domain',
    },
    6: LOADED,
    7: { ...PROCESS, ...LOADED },
    8: SOURCE,
    10: SOURCE,
    17: { ...PROCESS, PipeName: 'file.name' },
    18: { ...PROCESS, PipeName: 'file.name' },
    22: { ...PROCESS, QueryName: 'dns.question.name', QueryStatus: 'sysmon.dns.status' },
  }).map(([id, paths]) => [id, names(paths)]),
);

const OTHER_USUAL = names({
  ProcessName: 'process.executable',
  IpAddress: 'source.ip',
  IpPort: 'source.port',
  WorkstationName: 'source.domain',
});
const OTHER_NAMES = new Map([
  [
    '4688',
    names({
      NewProcessName: 'process.executable',
      CommandLine: 'process.command_line',
      ParentProcessName: 'process.parent.executable',
    }),
  ],
  ['4104', names({ ScriptBlockText: 'powershell.file.script_block_text', Path: 'file.path' })],
]);

const INITIATED = new Map<unknown, string>([
  ['egress', 'true'],
  ['outbound', 'true'],
  ['ingress', 'false'],
  ['inbound', 'false'],
]);

/** Sysmon's fields that the module takes apart. */
const REJOINED: Readonly<Record<string, (event: Event) => unknown>> = {
  User: ({ user }) =>
    isObject(user) && typeof user.domain === 'string' ? `${user.domain}\\${String(user.name)}` : undefined,
  Initiated: ({ network }) => (isObject(network) ? INITIATED.get(network.direction) : undefined),
  Hashes: ({ file, process }) => {
    const owner = file ?? process;
    if (!isObject(owner) || !isObject(owner.hash)) return undefined;
    const imphash = isObject(owner.pe) ? owner.pe.imphash : undefined;
    const hashes = Object.entries({ ...owner.hash, imphash }).filter(([, hash]) => typeof hash === 'string');
    return hashes.map((pair) => pair.join('=').toUpperCase()).join(',');
  },
};

export function restoreFromEcs(event: ParsedRecord): void {
  if (!(event.process ?? event.file ?? event.source ?? event.registry ?? event.powershell ?? event.dns)) return;
  const id = String(event.EventID);
  const isSysmon = String(event.Channel).toLowerCase() === SYSMON.toLowerCase();
  const restore = (name: string, value: unknown): void => {
    if (value !== undefined) event[name] ??= value;
  };
  const moved = isSysmon ? (SYSMON_NAMES.get(id) ?? SYSMON_USUAL) : (OTHER_NAMES.get(id) ?? OTHER_USUAL);
  for (const [name, field] of moved) restore(name, field.read(event));
  if (isSysmon) for (const [name, rejoin] of Object.entries(REJOINED)) restore(name, rejoin(event));
}
