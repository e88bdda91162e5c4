"use strict";
exports.id = 964;
exports.ids = [964];
exports.modules = {

/***/ 4784:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O6: function() { return /* binding */ reaches; },
/* harmony export */   RR: function() { return /* binding */ ID_FIELD; },
/* harmony export */   YJ: function() { return /* binding */ CLASS_FIELD; },
/* harmony export */   c: function() { return /* binding */ zeroOf; },
/* harmony export */   oi: function() { return /* binding */ TENANT_FIELD; },
/* harmony export */   rn: function() { return /* binding */ AGENT_FIELD; }
/* harmony export */ });
const CLASS_FIELD = 'event_class';
const ID_FIELD = 'event_id';
const TENANT_FIELD = 'origin.tenant_id';
const AGENT_FIELD = 'origin.agent_id';
/** The value that the engine cannot tell from a missing field. */
function zeroOf(field) {
    if (field.kind === 'text')
        return '';
    if (field.kind === 'choice')
        return field.choices?.[0] ?? '';
    return field.kind === 'number' ? 0 : false;
}
function reaches(ruleClass, field) {
    return field.class === undefined || field.class === ruleClass;
}


/***/ }),

/***/ 964:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readContract: function() { return /* binding */ readContract; }
});

// EXTERNAL MODULE: ./node_modules/protobufjs/index.js
var protobufjs = __webpack_require__(1853);
// EXTERNAL MODULE: ./build/lib/src/text/nearest.js
var nearest = __webpack_require__(5415);
// EXTERNAL MODULE: ./build/lib/src/text/words.js
var words = __webpack_require__(1256);
// EXTERNAL MODULE: ./build/lib/src/rules/contract/contract.js
var contract = __webpack_require__(4784);
// EXTERNAL MODULE: ./build/lib/src/text/source-text.js
var source_text = __webpack_require__(3570);
;// CONCATENATED MODULE: ./build/lib/src/rules/contract/proto-file.js
// One .proto file, as `protobufjs` reads it. That library keeps no positions, so they are found again from its tokens.



const CLASH = /^(duplicate )?(id|name) '?(\w+)'? (?:is reserved )?in (?:(?:Type|Enum) (?:\S*\.)?(\w+)$)?/;
const ILLEGAL = /^illegal (.*) \(line (\d+)\)$/s;
class ProtoFile {
    source;
    #mentions;
    constructor(path, text) {
        this.source = new source_text/* SourceText */.D(path, text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n'));
    }
    parse() {
        try {
            return protobufjs.parse(this.source.text, { keepCase: true, alternateCommentMode: true });
        }
        catch (error) {
            return this.#explained((0,words/* reasonOf */.A3)(error));
        }
    }
    lineOfImport(name) {
        return this.#mentioned().find((mention) => mention.kind === 'import' && mention.name === name)?.line ?? 1;
    }
    lineOf({ name, parent }) {
        const owner = parent instanceof protobufjs.Type ? parent.name : '';
        return this.#mentioned().find((mention) => mention.name === name && mention.owner === owner)?.line ?? 1;
    }
    fault(line, message, code = 'setup/contract') {
        const { source } = this;
        const before = source.text.trimEnd().split('\n', Math.min(line, source.text.length + 1));
        const at = before.join('\n').length - (before.at(-1) ?? '').trimStart().length;
        return { level: 'error', code, message: (0,words/* visible */.RK)(message), ...source.place(at), excerpt: source.excerpt(at) };
    }
    #explained(reason) {
        const [, repeated, sort, subject, owner = ''] = CLASH.exec(reason) ?? [];
        if (subject !== undefined) {
            const clashing = this.#mentioned().filter((mention) => mention.owner === owner && String(sort === 'id' ? mention.id : mention.name) === subject);
            const fault = `${repeated ? 'is used twice' : 'is reserved'}${owner && ` in ${(0,words/* ticked */.bn)(owner)}`}`;
            const message = `The ${sort === 'id' ? 'number' : 'name'} ${(0,words/* ticked */.bn)(subject)} ${fault}. Choose another.`;
            return this.fault((clashing[repeated ? 1 : 0] ?? clashing[0])?.line ?? 1, message);
        }
        const [, what = reason, line] = ILLEGAL.exec(reason) ?? [];
        if (/'null'|of null/.test(what)) {
            return this.fault(Infinity, 'This is not valid protobuf: the file ends too soon. Is a `}` or a `;` missing?');
        }
        return this.fault(Number(line ?? 1), `This is not valid protobuf: ${this.#worded(what)}`);
    }
    #worded(what) {
        if (what === 'string' || what === 'comment')
            return `a ${what} is never closed.`;
        const [, found, expected] = /^token '(.*)', '(.)' expected$/s.exec(what) ?? [];
        if (found !== undefined)
            return `a \`${expected}\` is missing before ${(0,words/* ticked */.bn)(found)}.`;
        const [, sort, token] = /^([a-z ]+) '(.*)'$/s.exec(what) ?? [];
        if (token === undefined)
            return `${(0,words/* clipped */.cz)(what, 200)}.`;
        if (sort !== 'token')
            return `${(0,words/* ticked */.bn)(token)} is no valid ${sort === 'id' ? 'field number' : sort}.`;
        const proto2 = !/\bproto3\b|\bedition\b/.test(this.source.text);
        const hint = proto2 ? ' Without `syntax = "proto3";` at the top, every field needs `optional` or `repeated`.' : '';
        return `${(0,words/* ticked */.bn)(token)} cannot stand here.${hint}`;
    }
    #mentioned() {
        if (this.#mentions)
            return this.#mentions;
        const mentions = (this.#mentions = []);
        const tokens = protobufjs.tokenize(this.source.text, false);
        const owners = [];
        let statement = [];
        try {
            for (let text = tokens.next(); text !== null; text = tokens.next()) {
                if (text === '"' || text === "'") {
                    const name = tokens.next() ?? '';
                    if (statement[0]?.text === 'import')
                        mentions.push({ kind: 'import', name, owner: '', line: tokens.line });
                    tokens.next();
                }
                else if (text !== '{' && text !== '}' && text !== ';') {
                    statement.push({ text, line: tokens.line });
                }
                else {
                    const owner = owners.at(-1) ?? '';
                    const equals = statement.findIndex((token) => token.text === '=');
                    const defines = text === '{' && /^(message|enum)$/.test(statement.at(-2)?.text ?? '');
                    const named = defines ? statement.at(-1) : statement[equals - 1];
                    const id = Number(statement[equals + 1]?.text);
                    const kind = defines ? 'definition' : 'member';
                    if (named)
                        mentions.push({ kind, name: named.text, owner, id, line: named.line });
                    if (text === '{')
                        owners.push(defines && named ? named.text : owner);
                    if (text === '}')
                        owners.pop();
                    statement = [];
                }
            }
        }
        catch {
            // A fault of the tokens lies past the one that is being placed.
        }
        return mentions;
    }
}
/** The messages and enums in a namespace, at any depth. */
function definitionsIn(namespace) {
    return namespace.nestedArray.flatMap((nested) => [
        ...(nested instanceof protobufjs.Type || nested instanceof protobufjs.Enum ? [nested] : []),
        ...(nested instanceof protobufjs.Namespace ? definitionsIn(nested) : []),
    ]);
}
/** A message's own fields. No rule can name an extension. */
function membersOf(message) {
    return message.fieldsArray.filter((field) => !field.declaringField);
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/lib/src/text/deadline.js
var deadline = __webpack_require__(9441);
// EXTERNAL MODULE: ./node_modules/protobufjs/google/protobuf/api.json
var api = __webpack_require__(5434);
// EXTERNAL MODULE: ./node_modules/protobufjs/google/protobuf/descriptor.json
var descriptor = __webpack_require__(3951);
// EXTERNAL MODULE: ./node_modules/protobufjs/google/protobuf/source_context.json
var source_context = __webpack_require__(2939);
// EXTERNAL MODULE: ./node_modules/protobufjs/google/protobuf/type.json
var type = __webpack_require__(6710);
;// CONCATENATED MODULE: ./build/lib/src/rules/contract/proto-well-known.js






/** Those that the library ships as files. It has the others built in. */
const SHIPPED = new Map([
    ['google/protobuf/api.proto', api],
    ['google/protobuf/descriptor.proto', descriptor],
    ['google/protobuf/source_context.proto', source_context],
    ['google/protobuf/type.proto', type],
]);
const ONLY_OPTIONS = /^google\/protobuf\/\w+_features\.proto$/;
/** What one of the files that come with `protoc` defines; nothing for any other name. */
function wellKnown(name) {
    if (ONLY_OPTIONS.test(name))
        return [];
    const json = name.startsWith('google/protobuf/') ? (protobufjs.common.get(name) ?? SHIPPED.get(name)) : undefined;
    return json ? definitionsIn(protobufjs.Root.fromJSON(json)) : undefined;
}
function isWellKnown({ fullName }) {
    return fullName.startsWith('.google.protobuf.');
}

;// CONCATENATED MODULE: ./build/lib/src/rules/contract/proto-set.js
// A contract's file together with all that it imports.







const MOST_PROTO_FILES = 1000;
/** Of all the files together, in UTF-16 units. */
const MOST_PROTO_TEXT = 8 * 2 ** 20;
/** `protobufjs` takes quadratic time over the fields of one message. */
const READING_MS = 3000;
/** Of a type with its package, and of a field's path. */
const LONGEST_NAME = 500;
const MOST_FAULTS = 50;
class ProtoSet {
    open;
    files = [];
    faults = [];
    /** By full name, with its leading dot. `file` is absent for one that comes with `protoc`. */
    definitions = new Map();
    #builtIn = new Set();
    #length = 0;
    #spentMs = 0;
    constructor(main, open) {
        this.open = open;
        this.#add(main);
        for (const file of this.files)
            if (!this.#stopped)
                this.#read(file);
        if (this.faults.length === 0)
            this.#timed(this.files[0], () => this.#checkTypes());
    }
    get #stopped() {
        return this.faults.length >= MOST_FAULTS || this.faults.some(({ code }) => code === 'limit/contract');
    }
    /** As `protoc` does, from the innermost scope outwards. The library's own lookup also searches downwards. */
    resolve(name, scope) {
        if (name.startsWith('.'))
            return this.definitions.get(name)?.definition;
        if (!scope)
            return undefined;
        return this.resolve(`${scope.fullName}.${name}`, null) ?? this.resolve(name, scope.parent);
    }
    /** A fault on the line where a message, an enum or a field is declared. */
    faultAt(subject, message, code) {
        const owner = subject instanceof protobufjs.Field ? subject.parent : subject;
        const file = this.definitions.get(owner?.fullName ?? '')?.file ?? this.files[0];
        return file.fault(file.lineOf(subject), message, code);
    }
    #add({ path, text }) {
        if (this.files.some(({ source }) => source.file === path))
            return;
        const file = new ProtoFile(path, text);
        this.files.push(file);
        this.#length += text.length;
        if (this.files.length <= MOST_PROTO_FILES && this.#length <= MOST_PROTO_TEXT)
            return;
        const most = `${(0,words/* grouped */.zD)(MOST_PROTO_FILES)} files and ${MOST_PROTO_TEXT / 2 ** 20} MiB`;
        const message = `With this file, the contract and its imports pass the limit of ${most}. Import less.`;
        this.faults.push({ level: 'error', code: 'limit/contract', message, file: path, line: 1 });
    }
    /** Only `work` counts against the time allowed: opening a file may mean a fetch, and each deadline starts a thread. */
    #timed(file, work) {
        const done = (0,deadline/* withDeadline */.N)(Math.max(1, Math.ceil(READING_MS - this.#spentMs)), () => {
            const start = performance.now();
            const result = work();
            this.#spentMs += performance.now() - start;
            return result;
        });
        const slow = 'The contract takes too long to read. Look for many thousands of fields or types, and import less.';
        if (!done)
            this.faults.push(file.fault(1, slow, 'limit/contract'));
        return done?.value;
    }
    #read(file) {
        const parsed = this.#timed(file, () => {
            const result = file.parse();
            if ('code' in result)
                this.faults.push(result);
            else
                for (const definition of definitionsIn(result.root))
                    if (!this.#stopped)
                        this.#define(definition, file);
            return 'code' in result ? undefined : result;
        });
        for (const name of new Set(parsed?.imports))
            this.#import(name, file, true);
        for (const name of new Set(parsed?.weakImports))
            this.#import(name, file, false);
    }
    #define(definition, file) {
        const { fullName } = definition;
        const name = fullName.slice(1);
        const other = this.definitions.get(fullName)?.file;
        if (name.length > LONGEST_NAME) {
            const message = `The name ${(0,words/* ticked */.bn)(name)} is longer than the limit of ${LONGEST_NAME} characters. Shorten it.`;
            this.faults.push(file.fault(file.lineOf(definition), message, 'limit/contract'));
        }
        else if (other) {
            const message = `${(0,words/* ticked */.bn)(name)} is also defined in ${(0,words/* ticked */.bn)(other.source.file)}. Keep one.`;
            this.faults.push(file.fault(file.lineOf(definition), message));
        }
        this.definitions.set(fullName, { definition, file });
    }
    #import(name, importer, needed) {
        if (this.#stopped || this.#builtIn.has(name))
            return;
        const known = wellKnown(name);
        if (known) {
            this.#builtIn.add(name);
            for (const definition of known)
                this.definitions.set(definition.fullName, { definition });
            return;
        }
        const found = this.#search(name.replaceAll('\\', '/'), importer.source.file);
        if (found && !('code' in found))
            return this.#add(found);
        if (!found && !needed)
            return;
        const message = found
            ? `The import ${(0,words/* ticked */.bn)(name)} was not read: ${found.message}`
            : `The import ${(0,words/* ticked */.bn)(name)} is not in the folder of this file, nor in one above it within the repository. Correct the path, or commit a copy of the file.`;
        this.faults.push(importer.fault(importer.lineOfImport(name), message, found?.code));
    }
    /** Nobody tells us the `--proto_path`, but it is one of the folders above. */
    #search(name, importer) {
        for (const folder of new Set([...foldersAbove(importer), ...foldersAbove(this.files[0]?.source.file ?? '')])) {
            const path = external_node_path_.posix.join(folder, name);
            const found = path === importer ? undefined : this.open(path);
            if (found)
                return found;
        }
        return undefined;
    }
    #checkTypes() {
        for (const { definition, file } of this.definitions.values()) {
            if (!file || !(definition instanceof protobufjs.Type))
                continue;
            for (const field of membersOf(definition)) {
                if (Object.hasOwn(protobufjs.types.basic, field.type) || this.resolve(field.type, definition))
                    continue;
                if (this.#stopped)
                    return;
                const names = [...this.definitions].flatMap(([full, known]) => [full.slice(1), known.definition.name]);
                const others = names.filter((name) => name !== field.type);
                const cure = (0,nearest/* didYouMean */.a)(field.type, [...Object.keys(protobufjs.types.basic), ...others]);
                const message = `No type ${(0,words/* ticked */.bn)(field.type)} is in reach here.${cure || ' Is an `import` or its package missing?'}`;
                this.faults.push(this.faultAt(field, message));
            }
        }
    }
}
function foldersAbove(file) {
    const names = file.split('/');
    return names.map((_, up) => names.slice(0, -1 - up).join('/'));
}

;// CONCATENATED MODULE: ./build/lib/src/rules/contract/proto-fields.js
// The vocabulary that the engine derives from an event's message.






/** The names in a path. This is also what ends a message that holds itself. */
const DEEPEST_FIELD = 8;
/** Messages on the way count too. */
const MOST_PATHS = 100_000;
const LONGEST_DESCRIPTION = 300;
const whole = (min, max, ...types) => types.map((type) => [type, { kind: 'number', min, max }]);
const SCALARS = new Map([
    ['string', { kind: 'text' }],
    ['bool', { kind: 'truth' }],
    ['float', { kind: 'number', fractional: true }],
    ['double', { kind: 'number', fractional: true }],
    ...whole(-(2 ** 31), 2 ** 31 - 1, 'int32', 'sint32', 'sfixed32'),
    ...whole(0, 2 ** 32 - 1, 'uint32', 'fixed32'),
    ...whole(-(2 ** 53), 2 ** 53, 'int64', 'sint64', 'sfixed64'),
    ...whole(0, 2 ** 53, 'uint64', 'fixed64'),
]);
function contractOf(set, event) {
    const classes = classesOf(set, event);
    if (classes.size === 0) {
        const cure = `Add \`enum EventClass\`, with a value such as \`EVENT_CLASS_LOGIN = 1\` after the unspecified one.`;
        return set.faultAt(event, `The contract has no event class, and every rule needs one. ${cure}`);
    }
    const walk = new Walk(set, classes);
    const excess = walk.into(event, '', 1, undefined);
    if (!excess)
        return { message: event.fullName.slice(1), builtIn: false, classes, fields: walk.fields };
    const limits = `${(0,words/* grouped */.zD)(MOST_PATHS)} paths of up to ${LONGEST_NAME} characters`;
    const cure = 'Look for messages that hold each other many times over, and make those fields `repeated`.';
    return set.faultAt(excess, `At ${(0,words/* ticked */.bn)(excess.name)}, the event passes the limit of ${limits}. ${cure}`, 'limit/contract');
}
function classesOf(set, event) {
    const named = membersOf(event).find(({ name }) => name === contract/* CLASS_FIELD */.YJ);
    const elsewhere = [...set.definitions.values()].filter(({ definition }) => definition.name === 'EventClass');
    const source = [
        named && set.resolve(named.type, event),
        set.resolve('EventClass', event),
        elsewhere.length === 1 ? elsewhere[0]?.definition : undefined,
    ].find((definition) => definition instanceof protobufjs.Enum);
    return new Map(source ? choicesOf(source).filter(([name, number]) => number !== 0 && name !== 'unspecified') : []);
}
function choicesOf({ name, values }) {
    const prefix = `${name.replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, '_').toUpperCase()}_`;
    return Object.entries(values).map(([value, number]) => [
        (value.startsWith(prefix) ? value.slice(prefix.length) : value).toLowerCase(),
        number,
    ]);
}
class Walk {
    set;
    classes;
    fields = new Map();
    #members = new Map();
    #choices = new Map();
    #bodies = new Map();
    #paths = 0;
    constructor(set, classes) {
        this.set = set;
        this.classes = classes;
    }
    /** Gives the member at which a limit was passed, if one was. */
    into(message, prefix, depth, within) {
        for (const next of remembered(this.#members, message, () => this.#reachable(message))) {
            const { member } = next;
            const path = prefix + member.name;
            if ((this.#paths += 1) > MOST_PATHS || path.length > LONGEST_NAME)
                return member;
            const owner = depth === 1 && this.#isBody(member) ? member.name : within;
            if ('shape' in next)
                this.fields.set(path, { path, ...next.shape, ...(owner && { class: owner }) });
            const excess = 'inner' in next && depth < DEEPEST_FIELD && this.into(next.inner, `${path}.`, depth + 1, owner);
            if (excess)
                return excess;
        }
        return undefined;
    }
    /** Whether it is in the `oneof` that holds the classes. An event may have others, and `optional` makes one too. */
    #isBody({ partOf, options }) {
        if (!partOf || options?.proto3_optional)
            return false;
        return remembered(this.#bodies, partOf, () => partOf.oneof.some((name) => this.classes.has(name)));
    }
    #reachable(message) {
        return membersOf(message).flatMap((member) => {
            if (member.repeated || member.map)
                return [];
            const type = SCALARS.has(member.type) ? undefined : this.set.resolve(member.type, message);
            if (type instanceof protobufjs.Type)
                return isWellKnown(type) ? [] : [{ member, inner: type }];
            const shape = type ? this.#choice(type) : SCALARS.get(member.type);
            const description = (0,words/* visible */.RK)((0,words/* clipped */.cz)(member.comment ?? '', LONGEST_DESCRIPTION).replace(/\s+/g, ' '));
            return shape ? [{ member, shape: { ...shape, ...(description && { description }) } }] : [];
        });
    }
    /** Protobuf takes an enum's first value as its default. */
    #choice(type) {
        return remembered(this.#choices, type, () => {
            return { kind: 'choice', choices: [...new Set(choicesOf(type).map(([name]) => name))] };
        });
    }
}
function remembered(known, key, work) {
    if (!known.has(key))
        known.set(key, work());
    return known.get(key);
}

;// CONCATENATED MODULE: ./build/lib/src/rules/contract/proto.js





const MOST_REMEMBERED = 4;
/** Caches and the comparison with the base tell contracts apart by identity, so equal texts give one object. */
let recent = [];
/** The contract whose event is the message named `root`, or the errors that keep it from loading. */
function readContract(main, root, open) {
    const set = new ProtoSet(main, open);
    if (set.faults.length > 0)
        return set.faults;
    const texts = [root, ...set.files.map(({ source }) => source.text)];
    const known = recent.find((other) => other.texts.length === texts.length && other.texts.every((text, at) => text === texts[at]));
    const event = eventIn(set, main.path, root.trim());
    const contract = known?.contract ?? ('code' in event ? event : contractOf(set, event));
    if ('code' in contract)
        return [contract];
    recent = [{ texts, contract }, ...recent.filter((other) => other !== known)].slice(0, MOST_REMEMBERED);
    return contract;
}
/** A name may leave out its package. One in the contract's own file then beats one that is imported. */
function eventIn(set, file, name) {
    const suffix = name.startsWith('.') ? name : `.${name}`;
    const messages = [...set.definitions.values()].flatMap(({ definition, file: home }) => home && definition instanceof protobufjs.Type ? [{ definition, own: home === set.files[0] }] : []);
    const named = messages.filter(({ definition }) => definition.fullName.endsWith(suffix));
    const outermost = named.filter(({ definition }) => !(definition.parent instanceof protobufjs.Type));
    const exact = named.filter(({ definition }) => definition.fullName === suffix);
    const tiers = [outermost.filter(({ own }) => own), exact, outermost, named];
    const [event] = tiers.find(({ length }) => length === 1) ?? [];
    if (event)
        return event.definition;
    const names = (named.length > 0 ? named : messages).map(({ definition }) => definition.fullName.slice(1));
    const slip = (0,nearest/* didYouMean */.a)(name, [...names, ...messages.map(({ definition }) => definition.name)]);
    const some = names.length > 0
        ? ` It has ${(0,words/* listed */.KE)([...names.slice(0, 8).map(words/* ticked */.bn), ...(names.length > 8 ? ['more'] : [])])}.`
        : '';
    const message = named.length > 0
        ? `The contract has several messages named ${(0,words/* ticked */.bn)(name)}.${some} Set \`contract_message\` to the full name.`
        : `The contract has no message ${(0,words/* ticked */.bn)(name)}.${slip || some} The setting \`contract_message\` names the event.`;
    return { level: 'error', code: 'setup/contract', message, file, line: 1 };
}


/***/ }),

/***/ 9441:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: function() { return /* binding */ withDeadline; }
/* harmony export */ });
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(714);

let runner;
/**
 * Runs work that holds a user's pattern, which may backtrack without end. Gives nothing if the time runs out.
 * Each call starts a watchdog thread, so wrap a batch of work and not each match.
 */
function withDeadline(milliseconds, work) {
    runner ??= new node_vm__WEBPACK_IMPORTED_MODULE_0__.Script('work()');
    try {
        return { value: runner.runInNewContext({ work }, { timeout: milliseconds }) };
    }
    catch (error) {
        if (error.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT')
            return undefined;
        throw error;
    }
}


/***/ }),

/***/ 3570:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: function() { return /* binding */ SourceText; }
/* harmony export */ });
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1256);

const EXCERPT_BEFORE = 80;
const EXCERPT_AFTER = 60;
/** A file's text. Everything else keeps offsets into it; lines are worked out when first asked for. */
class SourceText {
    file;
    text;
    #starts;
    #astral;
    constructor(file, text) {
        this.file = file;
        this.text = text;
    }
    line(offset) {
        return countUpTo(this.#lineStarts(), offset);
    }
    place(at) {
        const offset = this.#inside(at);
        const line = this.line(offset);
        const start = this.#lineStarts()[line - 1] ?? 0;
        const astral = (this.#astral ??= offsetsAfter(this.text, /[\u{10000}-\u{10ffff}]/gu));
        const pairs = countUpTo(astral, offset) - countUpTo(astral, start);
        return { file: this.file, line, column: offset - start - pairs + 1 };
    }
    excerpt(at) {
        const offset = this.#inside(at);
        const start = this.#lineStarts()[this.line(offset) - 1] ?? 0;
        const from = Math.max(start, offset - EXCERPT_BEFORE);
        const before = (from > start ? '…' : '') + (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)(this.text.slice(from, offset));
        const [rest = ''] = this.text.slice(offset, offset + EXCERPT_AFTER + 1).split(/[\r\n]/, 1);
        return { text: before + (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)((0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .clipped */ .cz)(rest, EXCERPT_AFTER)), caret: [...before].length };
    }
    /** The end of the file is the end of its last line. */
    #inside(offset) {
        return Math.min(offset, this.text.length - (/\r?\n$|\r$/.exec(this.text.slice(-2))?.[0].length ?? 0));
    }
    /** A final line break starts no line, so that every place lies inside the file. */
    #lineStarts() {
        return (this.#starts ??= [0, ...offsetsAfter(this.text, /(?:\r\n|\r(?!\n)|\n)(?!$)/g)]);
    }
}
function offsetsAfter(text, pattern) {
    const offsets = [];
    while (pattern.test(text))
        offsets.push(pattern.lastIndex);
    return offsets;
}
/** How many of the ascending `values` are at most `limit`. */
function countUpTo(values, limit) {
    let [low, high] = [0, values.length];
    while (low < high) {
        const middle = (low + high) >>> 1;
        if ((values[middle] ?? 0) <= limit)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}


/***/ })

};
;