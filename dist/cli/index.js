#!/usr/bin/env node
/******/ (function() { // webpackBootstrap
/******/ 	"use strict";
/******/ 	var __webpack_modules__ = ({

/***/ 1916:
/***/ (function(__unused_webpack_module, exports) {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = __webpack_unused_export__ = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
__webpack_unused_export__ = closest;


/***/ }),

/***/ 9896:
/***/ (function(module) {

module.exports = require("fs");

/***/ }),

/***/ 1421:
/***/ (function(module) {

module.exports = require("node:child_process");

/***/ }),

/***/ 7598:
/***/ (function(module) {

module.exports = require("node:crypto");

/***/ }),

/***/ 3024:
/***/ (function(module) {

module.exports = require("node:fs");

/***/ }),

/***/ 8995:
/***/ (function(module) {

module.exports = require("node:module");

/***/ }),

/***/ 6760:
/***/ (function(module) {

module.exports = require("node:path");

/***/ }),

/***/ 1792:
/***/ (function(module) {

module.exports = require("node:querystring");

/***/ }),

/***/ 8500:
/***/ (function(module) {

module.exports = require("node:timers/promises");

/***/ }),

/***/ 3136:
/***/ (function(module) {

module.exports = require("node:url");

/***/ }),

/***/ 7975:
/***/ (function(module) {

module.exports = require("node:util");

/***/ }),

/***/ 714:
/***/ (function(module) {

module.exports = require("node:vm");

/***/ }),

/***/ 3754:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   H: function() { return /* binding */ invocation; },
/* harmony export */   M: function() { return /* binding */ parseCall; }
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(7975);
/* harmony import */ var _gate_usage_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(6918);
/* harmony import */ var _text_nearest_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(5415);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(1256);
/* harmony import */ var _command_table_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(7388);
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(7195);






/** Throws a `UsageError`. */
function parseCall(args) {
    const everyFlag = [_command_table_js__WEBPACK_IMPORTED_MODULE_4__/* .BARE */ .v, ...Object.values(_command_table_js__WEBPACK_IMPORTED_MODULE_4__/* .COMMANDS */ .L), { flags: _flags_js__WEBPACK_IMPORTED_MODULE_5__/* .GENERAL_FLAGS */ .N5 }].flatMap(({ flags }) => Object.entries(flags));
    const options = Object.fromEntries(everyFlag.map(([name, { value, short }]) => [
        name,
        { type: value ? 'string' : 'boolean', ...(short && { short }) },
    ]));
    const { tokens, positionals } = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.parseArgs)({ args: [...args], options, strict: false, tokens: true });
    const wantsHelp = positionals[0] === 'help';
    const [name, ...paths] = positionals.slice(wantsHelp ? 1 : 0);
    const flags = tokens.filter((token) => token.kind === 'option');
    // The value of a misspelt flag must not be blamed as a misspelt command.
    if (!Object.hasOwn(_command_table_js__WEBPACK_IMPORTED_MODULE_4__/* .COMMANDS */ .L, name ?? '')) {
        for (const given of flags)
            if (!Object.hasOwn(options, given.name))
                flagOf(given, undefined, _command_table_js__WEBPACK_IMPORTED_MODULE_4__/* .BARE */ .v);
    }
    const command = commandNamed(name);
    const values = {};
    const lists = {};
    const switches = new Set(wantsHelp ? ['help'] : []);
    for (const given of flags) {
        const flag = flagOf(given, name, command);
        const value = valueOf(given, flag);
        if (value === undefined)
            switches.add(given.name);
        else if (flag.repeats)
            (lists[given.name] ??= []).push(value);
        else if ((values[given.name] ??= value) !== value)
            throw new _gate_usage_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .e(`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .ticked */ .bn)(given.rawName)} is given twice.`);
    }
    if (paths[0] !== undefined && !command.operands) {
        throw new _gate_usage_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .e(`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .ticked */ .bn)(invocation(name))} takes no path, but was given ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .ticked */ .bn)(paths[0])}.`);
    }
    // An unset shell variable must not come to mean the whole working folder.
    if (paths.includes(''))
        throw new _gate_usage_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .e('A path is empty. Write `.` for the working folder.');
    return { name, command, paths, values, lists, switches };
}
function invocation(name) {
    return name === undefined ? 'rulegate' : `rulegate ${name}`;
}
function commandNamed(name) {
    if (name === undefined)
        return _command_table_js__WEBPACK_IMPORTED_MODULE_4__/* .BARE */ .v;
    const names = Object.keys(_command_table_js__WEBPACK_IMPORTED_MODULE_4__/* .COMMANDS */ .L);
    const command = names.includes(name) ? _command_table_js__WEBPACK_IMPORTED_MODULE_4__/* .COMMANDS */ .L[name] : undefined;
    if (command)
        return command;
    const meant = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .ticked */ .bn)(invocation((0,_text_nearest_js__WEBPACK_IMPORTED_MODULE_2__/* .nearest */ .p)(name, names) ?? `test ${name}`));
    throw new _gate_usage_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .e(`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .ticked */ .bn)(name)} is not a command. Did you mean ${meant}?\nThe commands are ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .listed */ .KE)(names)}.`);
}
function flagOf(given, name, command) {
    const flags = new Map(Object.entries({ ...command.flags, ..._flags_js__WEBPACK_IMPORTED_MODULE_5__/* .GENERAL_FLAGS */ .N5 }));
    const flag = flags.get(given.name);
    if (flag)
        return flag;
    const accepted = [...flags.keys()].map((known) => `--${known}`);
    const owners = Object.entries(_command_table_js__WEBPACK_IMPORTED_MODULE_4__/* .COMMANDS */ .L).filter(([, other]) => Object.hasOwn(other.flags, given.name));
    const hint = owners.length > 0
        ? ` It belongs to ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .listed */ .KE)(owners.map(([owner]) => (0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .ticked */ .bn)(invocation(owner))))}.`
        : (0,_text_nearest_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .a)(given.rawName, accepted);
    throw new _gate_usage_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .e(`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .ticked */ .bn)(invocation(name))} has no flag ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .ticked */ .bn)(given.rawName)}.${hint}\nIt takes ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .listed */ .KE)(accepted)}.`);
}
function valueOf({ name, value, inlineValue }, flag) {
    if (flag.value === undefined) {
        if (value !== undefined)
            throw new _gate_usage_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .e(`\`--${name}\` takes no value.`);
        return undefined;
    }
    const dashed = !inlineValue && /^-./.test(value ?? '');
    if (value && !dashed)
        return value;
    const advice = dashed ? `\nFor a value that starts with a dash, write \`--${name}=${flag.value}\`.` : '';
    throw new _gate_usage_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .e(`\`--${name}\` needs a value.\n  --${name} ${flag.value}  ${flag.help}${advice}`);
}


/***/ }),

/***/ 7388:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   L: function() { return /* binding */ COMMANDS; },
/* harmony export */   v: function() { return /* binding */ BARE; }
/* harmony export */ });
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(7195);

/** `rulegate` with no command. */
const BARE = {
    summary: 'Check everything that the settings ask for, as the action does',
    flags: { ..._flags_js__WEBPACK_IMPORTED_MODULE_0__/* .GATE_FLAGS */ .yd, ..._flags_js__WEBPACK_IMPORTED_MODULE_0__/* .UNTESTED_FLAG */ .Gd, ..._flags_js__WEBPACK_IMPORTED_MODULE_0__/* .SCOPE_FLAG */ .q7, ..._flags_js__WEBPACK_IMPORTED_MODULE_0__/* .RULE_FLAGS */ .TK },
    load: () => Promise.all(/* import() */[__nccwpck_require__.e(420), __nccwpck_require__.e(219)]).then(__nccwpck_require__.bind(__nccwpck_require__, 1219)),
};
const COMMANDS = {
    test: {
        operands: '[PATH…]',
        summary: 'Run the cases of every rule',
        about: 'Each PATH is a folder, a file or a glob, and together they are one ruleset.\nWith none, the `rules` setting is used.',
        flags: { ..._flags_js__WEBPACK_IMPORTED_MODULE_0__/* .GATE_FLAGS */ .yd, ..._flags_js__WEBPACK_IMPORTED_MODULE_0__/* .UNTESTED_FLAG */ .Gd, ..._flags_js__WEBPACK_IMPORTED_MODULE_0__/* .RULE_FLAGS */ .TK },
        load: () => Promise.all(/* import() */[__nccwpck_require__.e(420), __nccwpck_require__.e(219)]).then(__nccwpck_require__.bind(__nccwpck_require__, 1219)),
    },
    evidence: {
        operands: '[PATH…]',
        summary: 'Validate evidence records',
        about: 'Each PATH is a folder, a file or a glob. With none, the `evidence.paths` setting is used.',
        flags: { ..._flags_js__WEBPACK_IMPORTED_MODULE_0__/* .GATE_FLAGS */ .yd, ..._flags_js__WEBPACK_IMPORTED_MODULE_0__/* .SCOPE_FLAG */ .q7, ..._flags_js__WEBPACK_IMPORTED_MODULE_0__/* .CONFIG_FLAG */ .YQ },
        load: () => Promise.all(/* import() */[__nccwpck_require__.e(420), __nccwpck_require__.e(219)]).then(__nccwpck_require__.bind(__nccwpck_require__, 1219)),
    },
    mutate: {
        operands: '[PATH…]',
        summary: 'Find the conditions that no case pins, and offer the missing cases',
        about: 'It breaks each rule in small ways, and reports the changes that no case notices.\nPaths are as for `test`.',
        flags: {
            write: { help: 'Append the missing cases to the rule files' },
            'min-score': { value: 'N', help: 'Fail unless the cases catch at least N per cent of the mutants' },
            ..._flags_js__WEBPACK_IMPORTED_MODULE_0__/* .FILTER_FLAG */ .m7,
            ..._flags_js__WEBPACK_IMPORTED_MODULE_0__/* .REPORT_FLAGS */ .d$,
            ..._flags_js__WEBPACK_IMPORTED_MODULE_0__/* .RULE_FLAGS */ .TK,
        },
        load: () => Promise.all(/* import() */[__nccwpck_require__.e(348), __nccwpck_require__.e(420), __nccwpck_require__.e(650), __nccwpck_require__.e(697), __nccwpck_require__.e(978), __nccwpck_require__.e(911)]).then(__nccwpck_require__.bind(__nccwpck_require__, 1911)),
    },
    export: {
        operands: '[PATH…] --out DIR',
        summary: 'Write the copy that the engine can load, with no timeline cases',
        about: 'It writes nothing unless every file loads and every case passes. With no PATH, the `rules` setting is used.',
        flags: { out: { value: 'DIR', help: 'The folder to write; it must lie apart from the rules' }, ..._flags_js__WEBPACK_IMPORTED_MODULE_0__/* .RULE_FLAGS */ .TK },
        load: () => Promise.all(/* import() */[__nccwpck_require__.e(348), __nccwpck_require__.e(420), __nccwpck_require__.e(650), __nccwpck_require__.e(697), __nccwpck_require__.e(995)]).then(__nccwpck_require__.bind(__nccwpck_require__, 995)),
    },
    fields: {
        summary: 'List the fields that rules can read, by class',
        flags: {
            format: { value: 'FORMAT', help: 'pretty (the default) or json' },
            output: { value: 'FILE', help: 'Write the list to this file' },
            ..._flags_js__WEBPACK_IMPORTED_MODULE_0__/* .CONTRACT_FLAGS */ .Ly,
        },
        load: () => Promise.all(/* import() */[__nccwpck_require__.e(420), __nccwpck_require__.e(88)]).then(__nccwpck_require__.bind(__nccwpck_require__, 88)),
    },
    schema: {
        summary: 'Print the JSON Schema that gives editors completion in rule files',
        flags: { output: { value: 'FILE', help: 'Write the schema to this file' }, ..._flags_js__WEBPACK_IMPORTED_MODULE_0__/* .CONTRACT_FLAGS */ .Ly },
        load: () => Promise.all(/* import() */[__nccwpck_require__.e(420), __nccwpck_require__.e(650), __nccwpck_require__.e(500)]).then(__nccwpck_require__.bind(__nccwpck_require__, 7500)),
    },
    init: {
        summary: 'Write settings, a workflow and a first rule',
        about: 'It notices the rules and evidence that are there, and never overwrites a file.',
        flags: {},
        load: () => Promise.all(/* import() */[__nccwpck_require__.e(420), __nccwpck_require__.e(650), __nccwpck_require__.e(718)]).then(__nccwpck_require__.bind(__nccwpck_require__, 4718)),
    },
};


/***/ }),

/***/ 7195:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Gd: function() { return /* binding */ UNTESTED_FLAG; },
/* harmony export */   Ly: function() { return /* binding */ CONTRACT_FLAGS; },
/* harmony export */   N5: function() { return /* binding */ GENERAL_FLAGS; },
/* harmony export */   TK: function() { return /* binding */ RULE_FLAGS; },
/* harmony export */   YQ: function() { return /* binding */ CONFIG_FLAG; },
/* harmony export */   d$: function() { return /* binding */ REPORT_FLAGS; },
/* harmony export */   m7: function() { return /* binding */ FILTER_FLAG; },
/* harmony export */   q7: function() { return /* binding */ SCOPE_FLAG; },
/* harmony export */   yd: function() { return /* binding */ GATE_FLAGS; }
/* harmony export */ });
/* unused harmony export BASE_FLAG */
const GENERAL_FLAGS = {
    help: { short: 'h', help: 'Show this help' },
    version: { short: 'v', help: 'Show the version' },
};
const CONFIG_FLAG = {
    config: { value: 'FILE', help: 'Read these settings instead of .github/rulegate.yml' },
};
/** For a command that needs the event contract. */
const CONTRACT_FLAGS = {
    ...CONFIG_FLAG,
    contract: { value: 'FILE', help: 'Take the fields from this .proto file instead of the built-in contract' },
};
/** For a command that reads rule files. */
const RULE_FLAGS = {
    ...CONTRACT_FLAGS,
    exclude: { value: 'GLOB', repeats: true, help: 'Leave out YAML that is not deployed; may be repeated' },
};
/** For a command that ends in `deliver`. */
const REPORT_FLAGS = {
    format: { value: 'FORMAT', help: 'pretty (the default), json, junit, sarif or markdown' },
    output: { value: 'FILE', help: 'Write the report to this file, and show the readable one as well' },
};
const FILTER_FLAG = {
    filter: { value: 'TEXT', help: 'Check only what has this text in its rule id, case name or file' },
};
const BASE_FLAG = {
    base: { value: 'REF', help: 'Compare with the commit where HEAD and this git ref parted' },
};
/** For a command that runs the gate, or half of it. */
const GATE_FLAGS = {
    ...FILTER_FLAG,
    watch: { short: 'w', help: 'Check again on every save' },
    ...BASE_FLAG,
    ...REPORT_FLAGS,
};
const UNTESTED_FLAG = {
    untested: { value: 'MODE', help: 'What a rule with no cases does: report, fail-changed or fail' },
};
const SCOPE_FLAG = {
    'evidence-scope': { value: 'SCOPE', help: 'With --base: auto checks the records that changed, all checks every one' },
};


/***/ }),

/***/ 7727:
/***/ (function(__webpack_module__, __webpack_exports__, __nccwpck_require__) {

__nccwpck_require__.a(__webpack_module__, async function (__webpack_handle_async_dependencies__, __webpack_async_result__) { try {
__nccwpck_require__.r(__webpack_exports__);
/* harmony import */ var node_module__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(8995);
/* harmony import */ var _package_json__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(8537);
/* harmony import */ var _gate_usage_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(6918);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(1256);
/* harmony import */ var _call_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(3754);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(9114);






async function main() {
    const call = (0,_call_js__WEBPACK_IMPORTED_MODULE_4__/* .parseCall */ .M)(process.argv.slice(2));
    if (call.switches.has('help'))
        await (0,_terminal_js__WEBPACK_IMPORTED_MODULE_5__/* .print */ .yy)((await __nccwpck_require__.e(/* import() */ 141).then(__nccwpck_require__.bind(__nccwpck_require__, 1141))).helpFor(call));
    else if (call.switches.has('version'))
        await (0,_terminal_js__WEBPACK_IMPORTED_MODULE_5__/* .print */ .yy)(`${_package_json__WEBPACK_IMPORTED_MODULE_1__/* .version */ .rE}\n`);
    else
        return (await call.command.load()).run(call);
    return 0;
}
function explain(error) {
    const wrongCall = error instanceof _gate_usage_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .e;
    (0,_terminal_js__WEBPACK_IMPORTED_MODULE_5__/* .warn */ .R8)(wrongCall ? `rulegate: ${error.message}` : `rulegate could not finish, so nothing is proved: ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .reasonOf */ .A3)(error)}`);
    return wrongCall ? 2 : 1;
}
// From Node 22 on, this keeps compiled code between runs.
node_module__WEBPACK_IMPORTED_MODULE_0__.enableCompileCache?.();
// `print` hears of a failed write through its callback. With no listener, the same fault would also be thrown.
for (const stream of [process.stdout, process.stderr])
    stream.on('error', () => { });
process.on('uncaughtException', (error) => process.exit(explain(error)));
process.exitCode = await main().catch(explain);

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

/***/ }),

/***/ 9114:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   R8: function() { return /* binding */ warn; },
/* harmony export */   cv: function() { return /* binding */ say; },
/* harmony export */   nj: function() { return /* binding */ screen; },
/* harmony export */   yy: function() { return /* binding */ print; }
/* harmony export */ });
/* harmony import */ var _report_inert_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(8752);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(1256);


/** What standard output can show. */
function screen() {
    const { isTTY, columns } = process.stdout;
    return isTTY ? { colour: !process.env.NO_COLOR && process.env.TERM !== 'dumb', columns } : {};
}
/**
 * Writes text that is already safe to standard output, and resolves once it has all gone. A reader that has left is
 * no fault, so that the exit code stays the verdict.
 */
function print(text) {
    return new Promise((resolve, reject) => {
        process.stdout.write(text, (error) => {
            if (!error || error.code === 'EPIPE' || error.code === 'ERR_STREAM_DESTROYED')
                resolve();
            else
                reject(new Error(`the output cannot be written: ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .reasonOf */ .A3)(error)}`));
        });
    });
}
/** Prints lines that may hold users' text. */
function say(...lines) {
    return print(safely(lines));
}
/** The same on standard error, which never holds the report. */
function warn(...lines) {
    process.stderr.write(safely(lines));
}
function safely(lines) {
    return lines.flatMap((text) => text.split('\n').map((line) => `${(0,_report_inert_js__WEBPACK_IMPORTED_MODULE_0__/* .inert */ .tJ)(line)}\n`)).join('');
}


/***/ }),

/***/ 6918:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   e: function() { return /* binding */ UsageError; },
/* harmony export */   y: function() { return /* binding */ oneOf; }
/* harmony export */ });
/* harmony import */ var _text_nearest_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(5415);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(1256);


/** A wrong call or wrong settings: nothing was checked. The message is for users, and may have several lines. */
class UsageError extends Error {
}
/** Checks the value of a flag or an input that takes one of a few words. */
function oneOf(name, value, words) {
    const word = words.find((known) => known === value);
    if (word !== undefined)
        return word;
    const accepted = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(words.map(_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .ticked */ .bn), 'or');
    throw new UsageError(`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .ticked */ .bn)(name)} takes ${accepted}, not ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .ticked */ .bn)(value)}.${(0,_text_nearest_js__WEBPACK_IMPORTED_MODULE_0__/* .didYouMean */ .a)(value, words)}`);
}


/***/ }),

/***/ 8752:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   E3: function() { return /* binding */ inertYaml; },
/* harmony export */   bF: function() { return /* binding */ escapedUnits; },
/* harmony export */   t0: function() { return /* binding */ defused; },
/* harmony export */   tJ: function() { return /* binding */ inert; },
/* harmony export */   wi: function() { return /* binding */ inertLines; }
/* harmony export */ });
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(1256);

/** A CI runner takes `##[` anywhere in a line for a command, and `::` after any indentation. */
const COMMAND = /(?<=##(?:vso)?)\[|(?<=^\s*):(?=:)/g;
const SUSPECT = /##|::/;
const UNUSUAL = /[^ -~›]|##|::/;
/** The `\uXXXX` form of each UTF-16 unit, which JSON and double-quoted YAML both read back. */
function escapedUnits(text) {
    return text.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
/** Rewrites the one character that would make `line` a log command. */
function defused(line, escape = escapedUnits) {
    return SUSPECT.test(line) ? line.replace(COMMAND, escape) : line;
}
/** One line that is only text to a terminal and to a CI runner. */
function inert(line) {
    return UNUSUAL.test(line) ? defused((0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)(line)) : line;
}
/** The same for each line of a text. */
function inertLines(text) {
    const lines = text.split('\n');
    return /[^\n -~]/.test(text) || text.includes('##') || text.includes('::') ? lines.map(inert) : lines;
}
const KEY_AND_VALUE = /^( *(?:- )*(?:[\w.]+: +)?)(.*)$/s;
const QUOTED = /"(?:[^"\\]|\\.)*"|'((?:[^']|'')*)'/gs;
/** The same for a line of YAML, which keeps its meaning: a value that needs an escape gets double quotes. */
function inertYaml(line) {
    if (inert(line) === line)
        return line;
    const [, key = '', value = ''] = KEY_AND_VALUE.exec(line) ?? [];
    const requoted = /^["'[{#]/.test(value)
        ? value.replace(QUOTED, (scalar, single) => single === undefined ? scalar : JSON.stringify(single.replaceAll("''", "'")))
        : JSON.stringify(value);
    return inert(key + requoted);
}


/***/ }),

/***/ 5415:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   a: function() { return /* binding */ didYouMean; },
/* harmony export */   p: function() { return /* binding */ nearest; }
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(1916);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(1256);


const LONGEST_TYPO = 200;
/** The name that `written` is probably a slip for, if one is close enough. */
function nearest(written, names) {
    if (written.length > LONGEST_TYPO)
        return undefined;
    const lower = written.toLowerCase();
    let best;
    let bound = Math.min(Math.max(2, Math.floor(written.length / 3)), written.length - 1) + 1;
    for (const name of names) {
        const edits = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(lower, name.toLowerCase());
        if (edits < bound)
            [best, bound] = [name, edits];
    }
    return best;
}
/** A sentence to append to a message, with its leading space; empty when nothing is close. */
function didYouMean(written, names) {
    const name = nearest(written, names);
    return name === undefined ? '' : ` Did you mean ${(0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .ticked */ .bn)(name)}?`;
}


/***/ }),

/***/ 1256:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   A3: function() { return /* binding */ reasonOf; },
/* harmony export */   KE: function() { return /* binding */ listed; },
/* harmony export */   RK: function() { return /* binding */ visible; },
/* harmony export */   TL: function() { return /* binding */ quoted; },
/* harmony export */   bn: function() { return /* binding */ ticked; },
/* harmony export */   cz: function() { return /* binding */ clipped; },
/* harmony export */   hS: function() { return /* binding */ counted; },
/* harmony export */   zD: function() { return /* binding */ grouped; }
/* harmony export */ });
/** `1 rule`, `3,000 rules`. */
function counted(count, one, many = `${one}s`) {
    return `${grouped(count)} ${count === 1 ? one : many}`;
}
/** Digits in threes, the same in every locale. */
function grouped(count) {
    return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}
/** `a`, `a or b`, `a, b or c`. */
function listed(items, joint = 'and') {
    return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${joint} ${items.at(-1)}`;
}
/** Cuts text to at most `most` UTF-16 units, never inside a character. */
function clipped(text, most) {
    return text.length <= most ? text : `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}
const UNSEEN = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\ufffe\uffff]/gu;
const NAMED_ESCAPES = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };
/** Users' text on one line, with control and invisible characters written as escapes. */
function visible(text) {
    if (!/[^ -~›]/.test(text))
        return text;
    return text.replace(UNSEEN, (character) => {
        const hex = (character.codePointAt(0) ?? 0).toString(16);
        return NAMED_ESCAPES[character] ?? (hex.length > 4 ? `\\U${hex.padStart(8, '0')}` : `\\u${hex.padStart(4, '0')}`);
    });
}
/** A name from a user's file, as it stands in a message. */
function ticked(text) {
    return `\`${visible(clipped(text, 120))}\``;
}
/** A value from a user's file, as it stands in a message. */
function quoted(text, most = 120) {
    return `"${visible(clipped(text, most).replace(/["\\]/g, '\\$&'))}"`;
}
function reasonOf(error) {
    return error instanceof Error ? error.message : String(error);
}


/***/ }),

/***/ 8537:
/***/ (function(module) {

module.exports = {"rE":"0.1.0"};

/***/ })

/******/ 	});
/************************************************************************/
/******/ 	// The module cache
/******/ 	var __webpack_module_cache__ = {};
/******/ 	
/******/ 	// The require function
/******/ 	function __nccwpck_require__(moduleId) {
/******/ 		// Check if module is in cache
/******/ 		var cachedModule = __webpack_module_cache__[moduleId];
/******/ 		if (cachedModule !== undefined) {
/******/ 			return cachedModule.exports;
/******/ 		}
/******/ 		// Create a new module (and put it into the cache)
/******/ 		var module = __webpack_module_cache__[moduleId] = {
/******/ 			// no module.id needed
/******/ 			// no module.loaded needed
/******/ 			exports: {}
/******/ 		};
/******/ 	
/******/ 		// Execute the module function
/******/ 		var threw = true;
/******/ 		try {
/******/ 			__webpack_modules__[moduleId].call(module.exports, module, module.exports, __nccwpck_require__);
/******/ 			threw = false;
/******/ 		} finally {
/******/ 			if(threw) delete __webpack_module_cache__[moduleId];
/******/ 		}
/******/ 	
/******/ 		// Return the exports of the module
/******/ 		return module.exports;
/******/ 	}
/******/ 	
/******/ 	// expose the modules object (__webpack_modules__)
/******/ 	__nccwpck_require__.m = __webpack_modules__;
/******/ 	
/************************************************************************/
/******/ 	/* webpack/runtime/asset-relocator-loader */
/******/ 	if (typeof __nccwpck_require__ !== 'undefined') __nccwpck_require__.ab = __dirname + "/";
/******/ 	
/******/ 	/* webpack/runtime/async module */
/******/ 	!function() {
/******/ 		var webpackQueues = typeof Symbol === "function" ? Symbol("webpack queues") : "__webpack_queues__";
/******/ 		var webpackExports = typeof Symbol === "function" ? Symbol("webpack exports") : "__webpack_exports__";
/******/ 		var webpackError = typeof Symbol === "function" ? Symbol("webpack error") : "__webpack_error__";
/******/ 		var resolveQueue = function(queue) {
/******/ 			if(queue && queue.d < 1) {
/******/ 				queue.d = 1;
/******/ 				queue.forEach(function(fn) { fn.r--; });
/******/ 				queue.forEach(function(fn) { fn.r-- ? fn.r++ : fn(); });
/******/ 			}
/******/ 		}
/******/ 		var wrapDeps = function(deps) { return deps.map(function(dep) {
/******/ 			if(dep !== null && typeof dep === "object") {
/******/ 				if(dep[webpackQueues]) return dep;
/******/ 				if(dep.then) {
/******/ 					var queue = [];
/******/ 					queue.d = 0;
/******/ 					dep.then(function(r) {
/******/ 						obj[webpackExports] = r;
/******/ 						resolveQueue(queue);
/******/ 					}, function(e) {
/******/ 						obj[webpackError] = e;
/******/ 						resolveQueue(queue);
/******/ 					});
/******/ 					var obj = {};
/******/ 					obj[webpackQueues] = function(fn) { fn(queue); };
/******/ 					return obj;
/******/ 				}
/******/ 			}
/******/ 			var ret = {};
/******/ 			ret[webpackQueues] = function() {};
/******/ 			ret[webpackExports] = dep;
/******/ 			return ret;
/******/ 		}); };
/******/ 		__nccwpck_require__.a = function(module, body, hasAwait) {
/******/ 			var queue;
/******/ 			hasAwait && ((queue = []).d = -1);
/******/ 			var depQueues = new Set();
/******/ 			var exports = module.exports;
/******/ 			var currentDeps;
/******/ 			var outerResolve;
/******/ 			var reject;
/******/ 			var promise = new Promise(function(resolve, rej) {
/******/ 				reject = rej;
/******/ 				outerResolve = resolve;
/******/ 			});
/******/ 			promise[webpackExports] = exports;
/******/ 			promise[webpackQueues] = function(fn) { queue && fn(queue), depQueues.forEach(fn), promise["catch"](function() {}); };
/******/ 			module.exports = promise;
/******/ 			body(function(deps) {
/******/ 				currentDeps = wrapDeps(deps);
/******/ 				var fn;
/******/ 				var getResult = function() { return currentDeps.map(function(d) {
/******/ 					if(d[webpackError]) throw d[webpackError];
/******/ 					return d[webpackExports];
/******/ 				}); }
/******/ 				var promise = new Promise(function(resolve) {
/******/ 					fn = function() { resolve(getResult); };
/******/ 					fn.r = 0;
/******/ 					var fnQueue = function(q) { q !== queue && !depQueues.has(q) && (depQueues.add(q), q && !q.d && (fn.r++, q.push(fn))); };
/******/ 					currentDeps.map(function(dep) { dep[webpackQueues](fnQueue); });
/******/ 				});
/******/ 				return fn.r ? promise : getResult();
/******/ 			}, function(err) { (err ? reject(promise[webpackError] = err) : outerResolve(exports)), resolveQueue(queue); });
/******/ 			queue && queue.d < 0 && (queue.d = 0);
/******/ 		};
/******/ 	}();
/******/ 	
/******/ 	/* webpack/runtime/define property getters */
/******/ 	!function() {
/******/ 		// define getter functions for harmony exports
/******/ 		__nccwpck_require__.d = function(exports, definition) {
/******/ 			for(var key in definition) {
/******/ 				if(__nccwpck_require__.o(definition, key) && !__nccwpck_require__.o(exports, key)) {
/******/ 					Object.defineProperty(exports, key, { enumerable: true, get: definition[key] });
/******/ 				}
/******/ 			}
/******/ 		};
/******/ 	}();
/******/ 	
/******/ 	/* webpack/runtime/ensure chunk */
/******/ 	!function() {
/******/ 		__nccwpck_require__.f = {};
/******/ 		// This file contains only the entry chunk.
/******/ 		// The chunk loading function for additional chunks
/******/ 		__nccwpck_require__.e = function(chunkId) {
/******/ 			return Promise.all(Object.keys(__nccwpck_require__.f).reduce(function(promises, key) {
/******/ 				__nccwpck_require__.f[key](chunkId, promises);
/******/ 				return promises;
/******/ 			}, []));
/******/ 		};
/******/ 	}();
/******/ 	
/******/ 	/* webpack/runtime/get javascript chunk filename */
/******/ 	!function() {
/******/ 		// This function allow to reference async chunks
/******/ 		__nccwpck_require__.u = function(chunkId) {
/******/ 			// return url for filenames based on template
/******/ 			return "" + chunkId + ".index.js";
/******/ 		};
/******/ 	}();
/******/ 	
/******/ 	/* webpack/runtime/hasOwnProperty shorthand */
/******/ 	!function() {
/******/ 		__nccwpck_require__.o = function(obj, prop) { return Object.prototype.hasOwnProperty.call(obj, prop); }
/******/ 	}();
/******/ 	
/******/ 	/* webpack/runtime/make namespace object */
/******/ 	!function() {
/******/ 		// define __esModule on exports
/******/ 		__nccwpck_require__.r = function(exports) {
/******/ 			if(typeof Symbol !== 'undefined' && Symbol.toStringTag) {
/******/ 				Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
/******/ 			}
/******/ 			Object.defineProperty(exports, '__esModule', { value: true });
/******/ 		};
/******/ 	}();
/******/ 	
/******/ 	/* webpack/runtime/require chunk loading */
/******/ 	!function() {
/******/ 		// no baseURI
/******/ 		
/******/ 		// object to store loaded chunks
/******/ 		// "1" means "loaded", otherwise not loaded yet
/******/ 		var installedChunks = {
/******/ 			792: 1
/******/ 		};
/******/ 		
/******/ 		// no on chunks loaded
/******/ 		
/******/ 		var installChunk = function(chunk) {
/******/ 			var moreModules = chunk.modules, chunkIds = chunk.ids, runtime = chunk.runtime;
/******/ 			for(var moduleId in moreModules) {
/******/ 				if(__nccwpck_require__.o(moreModules, moduleId)) {
/******/ 					__nccwpck_require__.m[moduleId] = moreModules[moduleId];
/******/ 				}
/******/ 			}
/******/ 			if(runtime) runtime(__nccwpck_require__);
/******/ 			for(var i = 0; i < chunkIds.length; i++)
/******/ 				installedChunks[chunkIds[i]] = 1;
/******/ 		
/******/ 		};
/******/ 		
/******/ 		// require() chunk loading for javascript
/******/ 		__nccwpck_require__.f.require = function(chunkId, promises) {
/******/ 			// "1" is the signal for "already loaded"
/******/ 			if(!installedChunks[chunkId]) {
/******/ 				if(true) { // all chunks have JS
/******/ 					installChunk(require("./" + __nccwpck_require__.u(chunkId)));
/******/ 				} else installedChunks[chunkId] = 1;
/******/ 			}
/******/ 		};
/******/ 		
/******/ 		// no external install chunk
/******/ 		
/******/ 		// no HMR
/******/ 		
/******/ 		// no HMR manifest
/******/ 	}();
/******/ 	
/************************************************************************/
/******/ 	
/******/ 	// startup
/******/ 	// Load entry module and return exports
/******/ 	// This entry module used 'module' so it can't be inlined
/******/ 	var __webpack_exports__ = __nccwpck_require__(7727);
/******/ 	module.exports = __webpack_exports__;
/******/ 	
/******/ })()
;