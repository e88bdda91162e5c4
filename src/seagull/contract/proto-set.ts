// A contract's file together with all that it imports.
import { posix } from 'node:path';
import protobuf from 'protobufjs';
import type { Finding } from '../../report/finding.js';
import { withDeadline } from '../../text/deadline.js';
import { didYouMean } from '../../text/nearest.js';
import { formatNumber, inBackticks } from '../../text/words.js';
import { type Definition, definitionsIn, membersOf, ProtoFile } from './proto-file.js';
import { wellKnown } from './proto-well-known.js';

export const MOST_PROTO_FILES = 1000;
/** Of all the files together, in UTF-16 units. */
export const MOST_PROTO_TEXT = 8 * 2 ** 20;
/** `protobufjs` takes quadratic time over the fields of one message. */
const READING_MS = 3000;
/** Of a type with its package, and of a field's path. */
export const LONGEST_NAME = 500;
const MOST_FAULTS = 50;

export interface ProtoText {
  /** The same for every name that leads to this file. */
  readonly path: string;
  readonly text: string;
}

/** Gives nothing when no file has the path, and a finding when one does that may not or cannot be read. */
export type OpenProto = (path: string) => ProtoText | Finding | undefined;

/** Where imports are looked for, besides the folders above the file that names them. */
export interface IncludeRoots {
  /** Before those folders. */
  readonly first: readonly string[];
  readonly last: readonly string[];
  /** Some imports come from Buf's registry, and so are not in the repository. */
  readonly hasRemote: boolean;
  /** Files that may name further roots, and could not be read. */
  readonly unread: readonly string[];
}

export class ProtoSet {
  readonly files: ProtoFile[] = [];
  readonly faults: Finding[] = [];
  /** By full name, with its leading dot. `file` is absent for one that comes with `protoc`. */
  readonly definitions = new Map<string, { readonly definition: Definition; readonly file?: ProtoFile }>();
  readonly #builtIn = new Set<string>();
  /** Imports that may be remote. Most only define options, so they are faults only if a type is missing too. */
  readonly #absent: Finding[] = [];
  #roots: IncludeRoots | undefined;
  #length = 0;
  #spentMs = 0;

  constructor(
    main: ProtoText,
    private readonly open: OpenProto,
    private readonly findRoots: () => IncludeRoots,
  ) {
    this.#add(main);
    for (const file of this.files) if (!this.#stopped) this.#read(file);
    if (this.faults.length === 0) this.#timed(this.files[0] as ProtoFile, () => this.#checkTypes());
    if (this.faults.length > 0) this.faults.push(...this.#absent.slice(0, MOST_FAULTS));
  }

  get #stopped(): boolean {
    return this.faults.length >= MOST_FAULTS || this.faults.some(({ code }) => code === 'limit/contract');
  }

  /** As `protoc` does, from the innermost scope outwards. The library's own lookup also searches downwards. */
  resolve(name: string, scope: protobuf.ReflectionObject | null): Definition | undefined {
    if (name.startsWith('.')) return this.definitions.get(name)?.definition;
    if (!scope) return undefined;
    return this.resolve(`${scope.fullName}.${name}`, null) ?? this.resolve(name, scope.parent);
  }

  /** A fault on the line where a message, an enum or a field is declared. */
  faultAt(subject: Definition | protobuf.Field, message: string, code?: Finding['code']): Finding {
    const file = this.fileOf(subject);
    return file.fault(file.lineOf(subject), message, code);
  }

  fileOf(subject: Definition | protobuf.Field): ProtoFile {
    const owner = subject instanceof protobuf.Field ? subject.parent : subject;
    return this.definitions.get(owner?.fullName ?? '')?.file ?? (this.files[0] as ProtoFile);
  }

  #add({ path, text }: ProtoText): void {
    if (this.files.some(({ source }) => source.file === path)) return;
    const file = new ProtoFile(path, text);
    this.files.push(file);
    this.#length += text.length;
    if (this.files.length <= MOST_PROTO_FILES && this.#length <= MOST_PROTO_TEXT) return;
    const most = `${formatNumber(MOST_PROTO_FILES)} files and ${MOST_PROTO_TEXT / 2 ** 20} MiB`;
    const message = `With this file, the contract and its imports pass the limit of ${most}. Import less.`;
    this.faults.push({ level: 'error', code: 'limit/contract', message, file: path, line: 1 });
  }

  /** Only `work` counts against the time allowed: opening a file may mean a fetch, and each deadline starts a thread. */
  #timed<Result>(file: ProtoFile, work: () => Result): Result | undefined {
    const done = withDeadline(Math.max(1, Math.ceil(READING_MS - this.#spentMs)), () => {
      const start = performance.now();
      const result = work();
      this.#spentMs += performance.now() - start;
      return result;
    });
    const slow = 'The contract takes too long to read. Look for many thousands of fields or types, and import less.';
    if (!done) this.faults.push(file.fault(1, slow, 'limit/contract'));
    return done?.value;
  }

  #read(file: ProtoFile): void {
    const parsed = this.#timed(file, () => {
      const result = file.parse();
      if ('code' in result) this.faults.push(result);
      else for (const definition of definitionsIn(result.root)) if (!this.#stopped) this.#define(definition, file);
      return 'code' in result ? undefined : result;
    });
    for (const name of new Set(parsed?.imports)) this.#import(name, file, true);
    for (const name of new Set(parsed?.weakImports)) this.#import(name, file, false);
  }

  #define(definition: Definition, file: ProtoFile): void {
    const { fullName } = definition;
    const name = fullName.slice(1);
    const other = this.definitions.get(fullName)?.file;
    if (name.length > LONGEST_NAME) {
      const message = `The name ${inBackticks(name)} is longer than the limit of ${LONGEST_NAME} characters. Shorten it.`;
      this.faults.push(file.fault(file.lineOf(definition), message, 'limit/contract'));
    } else if (other) {
      const message = `${inBackticks(name)} is also defined in ${inBackticks(other.source.file)}. Keep one.`;
      this.faults.push(file.fault(file.lineOf(definition), message));
    }
    this.definitions.set(fullName, { definition, file });
  }

  #import(name: string, importer: ProtoFile, needed: boolean): void {
    if (this.#stopped || this.#builtIn.has(name)) return;
    const known = wellKnown(name);
    if (known) {
      this.#builtIn.add(name);
      for (const definition of known) this.definitions.set(definition.fullName, { definition });
      return;
    }
    const roots = (this.#roots ??= this.findRoots());
    const found = this.#search(name.replaceAll('\\', '/'), importer.source.file, roots);
    if (found && !('code' in found)) return this.#add(found);
    if (!found && (!needed || this.#absent.length >= MOST_FAULTS)) return;
    const message = found
      ? `The import ${inBackticks(name)} was not read: ${found.message}`
      : `The import ${inBackticks(name)} is not in an include root, nor in this file's folder or one above it within the repository. ${importCure(roots)}`;
    const faults = !found && roots.hasRemote ? this.#absent : this.faults;
    faults.push(importer.fault(importer.lineOfImport(name), message, found?.code));
  }

  /** Where nobody names the `--proto_path`, it is one of the folders above. */
  #search(name: string, importer: string, { first, last }: IncludeRoots): ProtoText | Finding | undefined {
    const above = [...foldersAbove(importer), ...foldersAbove(this.files[0]?.source.file ?? '')];
    for (const folder of new Set([...first, ...above, ...last])) {
      const path = posix.join(folder, name);
      const found = path === importer ? undefined : this.open(path);
      if (found) return found;
    }
    return undefined;
  }

  #checkTypes(): void {
    for (const { definition, file } of this.definitions.values()) {
      if (!file || !(definition instanceof protobuf.Type)) continue;
      for (const field of membersOf(definition)) {
        if (Object.hasOwn(protobuf.types.basic, field.type) || this.resolve(field.type, definition)) continue;
        if (this.#stopped) return;
        const names = [...this.definitions].flatMap(([full, known]) => [full.slice(1), known.definition.name]);
        const others = names.filter((name) => name !== field.type);
        const cure = didYouMean(field.type, [...Object.keys(protobuf.types.basic), ...others]);
        const message = `No type ${inBackticks(field.type)} is in reach here.${cure || ' Is an `import` or its package missing?'}`;
        this.faults.push(this.faultAt(field, message));
      }
    }
  }
}

function importCure({ unread: [unread], hasRemote }: IncludeRoots): string {
  if (unread !== undefined) return `Mend ${inBackticks(unread)}, which could not be read as YAML.`;
  return hasRemote
    ? 'If it is one of the `deps` of `buf.yaml`, commit the copy that `buf export` writes, and add its folder to `contract_roots`.'
    : 'Correct the path, add the folder that it starts from to `contract_roots`, or commit a copy of the file.';
}

function foldersAbove(file: string): string[] {
  const names = file.split('/');
  return names.map((_, up) => names.slice(0, -1 - up).join('/'));
}
