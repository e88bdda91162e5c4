import protobuf from 'protobufjs';
import api from 'protobufjs/google/protobuf/api.json' with { type: 'json' };
import descriptor from 'protobufjs/google/protobuf/descriptor.json' with { type: 'json' };
import sourceContext from 'protobufjs/google/protobuf/source_context.json' with { type: 'json' };
import type from 'protobufjs/google/protobuf/type.json' with { type: 'json' };
import { type Definition, definitionsIn } from './proto-file.js';

/** Those that the library ships as files. It has the others built in. */
const SHIPPED = new Map<string, unknown>([
  ['google/protobuf/api.proto', api],
  ['google/protobuf/descriptor.proto', descriptor],
  ['google/protobuf/source_context.proto', sourceContext],
  ['google/protobuf/type.proto', type],
]);
const ONLY_OPTIONS = /^google\/protobuf\/\w+_features\.proto$/;

/** What one of the files that come with `protoc` defines; nothing for any other name. */
export function wellKnown(name: string): Definition[] | undefined {
  if (ONLY_OPTIONS.test(name)) return [];
  const json = name.startsWith('google/protobuf/') ? (protobuf.common.get(name) ?? SHIPPED.get(name)) : undefined;
  return json ? definitionsIn(protobuf.Root.fromJSON(json)) : undefined;
}

export function isWellKnown({ fullName }: Definition): boolean {
  return fullName.startsWith('.google.protobuf.');
}

export function isWrapper({ fullName }: Definition): boolean {
  return /^\.google\.protobuf\.(Double|Float|U?Int(32|64)|Bool|String|Bytes)Value$/.test(fullName);
}
