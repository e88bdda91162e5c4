// One .proto file, as `protobufjs` reads it. That library keeps no positions, so they are found again from its tokens.
import protobuf from 'protobufjs';
import type { Code, Finding } from '../../report/finding.js';
import { isObject } from '../../text/collections.js';
import { SourceText } from '../../text/source-text.js';
import { clipped, inBackticks, reasonOf, visible } from '../../text/words.js';

export type Definition = protobuf.Type | protobuf.Enum;

/** A name that a file declares or imports. */
interface Mention {
  readonly imported?: boolean;
  readonly name: string;
  /** The message or enum around it; empty at the top. */
  readonly owner: string;
  /** The number of a field or an enum value. */
  readonly id?: number;
  readonly line: number;
}

const CLASH = /^(duplicate )?(id|name) '?(\w+)'? (?:is reserved )?in (?:(?:Type|Enum) (?:\S*\.)?(\w+)$)?/;
const ILLEGAL = /^illegal (.*) \(line (\d+)\)$/s;

export class ProtoFile {
  readonly source: SourceText;
  #mentions: Mention[] | undefined;
  #isProto3: boolean | undefined;

  constructor(path: string, text: string) {
    this.source = new SourceText(path, text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n'));
  }

  parse(): protobuf.IParserResult | Finding {
    try {
      return protobuf.parse(this.source.text, { keepCase: true, alternateCommentMode: true });
    } catch (error) {
      return this.#explained(reasonOf(error));
    }
  }

  /**
   * Whether protobuf records that a field was set: in a `oneof`, which `optional` makes too, and outside proto3 unless
   * a feature turns it off. The library can tell only once it has resolved every type by its own rules.
   */
  hasPresence(member: protobuf.Field): boolean {
    if (member.partOf) return true;
    if ((this.#isProto3 ??= declaresProto3(this.source.text))) return false;
    for (let scope: protobuf.ReflectionObject | null = member; scope; scope = scope.parent) {
      const features: unknown = scope.options?.features;
      if (isObject(features) && features.field_presence) return features.field_presence !== 'IMPLICIT';
    }
    return true;
  }

  lineOfImport(name: string): number {
    return this.#mentioned().find((mention) => mention.imported && mention.name === name)?.line ?? 1;
  }

  lineOf({ name, parent }: protobuf.ReflectionObject): number {
    const owner = parent instanceof protobuf.Type ? parent.name : '';
    return this.#mentioned().find((mention) => mention.name === name && mention.owner === owner)?.line ?? 1;
  }

  fault(line: number, message: string, code: Code = 'setup/contract'): Finding {
    const { source } = this;
    const before = source.text.trimEnd().split('\n', Math.min(line, source.text.length + 1));
    const at = before.join('\n').length - (before.at(-1) ?? '').trimStart().length;
    return { level: 'error', code, message: visible(message), ...source.place(at), excerpt: source.excerpt(at) };
  }

  #explained(reason: string): Finding {
    const [, repeated, sort, subject, owner = ''] = CLASH.exec(reason) ?? [];
    if (subject !== undefined) {
      const clashing = this.#mentioned().filter(
        (mention) => mention.owner === owner && String(sort === 'id' ? mention.id : mention.name) === subject,
      );
      const fault = `${repeated ? 'is used twice' : 'is reserved'}${owner && ` in ${inBackticks(owner)}`}`;
      const message = `The ${sort === 'id' ? 'number' : 'name'} ${inBackticks(subject)} ${fault}. Choose another.`;
      return this.fault((clashing[repeated ? 1 : 0] ?? clashing[0])?.line ?? 1, message);
    }

    const [, what = reason, line] = ILLEGAL.exec(reason) ?? [];
    if (/'null'|of null/.test(what)) {
      return this.fault(Infinity, 'This is not valid protobuf: the file ends too soon. Is a `}` or a `;` missing?');
    }
    return this.fault(Number(line ?? 1), `This is not valid protobuf: ${this.#worded(what)}`);
  }

  #worded(what: string): string {
    if (what === 'string' || what === 'comment') return `a ${what} is never closed.`;
    const [, found, expected] = /^token '(.*)', '(.)' expected$/s.exec(what) ?? [];
    if (found !== undefined) return `a \`${expected}\` is missing before ${inBackticks(found)}.`;
    const [, sort, token] = /^([a-z ]+) '(.*)'$/s.exec(what) ?? [];
    if (token === undefined) return `${clipped(what, 200)}.`;
    if (sort !== 'token') return `${inBackticks(token)} is no valid ${sort === 'id' ? 'field number' : sort}.`;
    const proto2 = !/\bproto3\b|\bedition\b/.test(this.source.text);
    const hint = proto2 ? ' Without `syntax = "proto3";` at the top, every field needs `optional` or `repeated`.' : '';
    return `${inBackticks(token)} cannot stand here.${hint}`;
  }

  #mentioned(): Mention[] {
    if (this.#mentions) return this.#mentions;
    const mentions: Mention[] = (this.#mentions = []);
    const tokens = protobuf.tokenize(this.source.text, false);
    const owners: string[] = [];
    let statement: { readonly text: string; readonly line: number }[] = [];
    try {
      for (let text = tokens.next(); text !== null; text = tokens.next()) {
        if (text === '"' || text === "'") {
          const name = tokens.next() ?? '';
          if (statement[0]?.text === 'import') mentions.push({ imported: true, name, owner: '', line: tokens.line });
          tokens.next();
        } else if (text !== '{' && text !== '}' && text !== ';') {
          statement.push({ text, line: tokens.line });
        } else {
          const owner = owners.at(-1) ?? '';
          const equals = statement.findIndex((token) => token.text === '=');
          const defines = text === '{' && /^(message|enum)$/.test(statement.at(-2)?.text ?? '');
          const named = defines ? statement.at(-1) : statement[equals - 1];
          const id = Number(statement[equals + 1]?.text);
          if (named) mentions.push({ name: named.text, owner, id, line: named.line });
          if (text === '{') owners.push(defines && named ? named.text : owner);
          if (text === '}') owners.pop();
          statement = [];
        }
      }
    } catch {
      // A fault of the tokens lies past the one that is being placed.
    }
    return mentions;
  }
}

/** The messages and enums in a namespace, at any depth. */
export function definitionsIn(namespace: protobuf.NamespaceBase): Definition[] {
  return namespace.nestedArray.flatMap((nested) => [
    ...(nested instanceof protobuf.Type || nested instanceof protobuf.Enum ? [nested] : []),
    ...(nested instanceof protobuf.Namespace ? definitionsIn(nested) : []),
  ]);
}

/** A message's own fields. No rule can name an extension. */
export function membersOf(message: protobuf.Type): protobuf.Field[] {
  return message.fieldsArray.filter((field) => !field.declaringField);
}

function declaresProto3(text: string): boolean {
  const tokens = protobuf.tokenize(text, false);
  return /^syntax=["']proto3$/.test(Array.from({ length: 4 }, () => tokens.next()).join(''));
}
