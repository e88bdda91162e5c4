"use strict";
exports.id = 785;
exports.ids = [785];
exports.modules = {

/***/ 1785:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  mergeBase: function() { return /* binding */ mergeBase; },
  noBase: function() { return /* binding */ noBase; },
  workingBase: function() { return /* binding */ workingBase; }
});

// EXTERNAL MODULE: ./build/lib/src/text/words.js
var words = __webpack_require__(1256);
// EXTERNAL MODULE: ./build/lib/src/source/git.js
var source_git = __webpack_require__(4683);
;// CONCATENATED MODULE: ./build/lib/src/source/commit.js

/** A submodule shows as the empty folder that a checkout leaves for it. */
const KINDS = { '040000': 'folder', '160000': 'folder', '120000': 'link' };
/** A larger file is read when it is asked for, and not kept: it may be past its limit, or one of many images. */
const MOST_KEPT_BYTES = 2 ** 20;
/** The files of a commit, straight from git's objects. */
class CommitStore {
    git;
    commit;
    fetch;
    #blobs = new Map();
    #sizes = new Map();
    #links = [];
    #folders;
    #fault;
    /** `fetch` is given the objects that are about to be read and that git lacks, to get them all at once. */
    constructor(git, commit, fetch) {
        this.git = git;
        this.commit = commit;
        this.fetch = fetch;
    }
    /** The failure of git that kept a file from being read, if there was one. */
    get fault() {
        return this.#fault;
    }
    kind(path) {
        if (path === '')
            return 'folder';
        const [folder, name] = split(path);
        return this.list(folder).get(name);
    }
    list(folder) {
        return this.#listings().get(folder)?.kinds ?? new Map();
    }
    target(link) {
        // Links are tiny, and a walk meets them one by one, so the first brings them all.
        this.expect(this.#links.splice(0));
        const target = this.read(link, MOST_KEPT_BYTES);
        if (target === undefined)
            throw new Error('the link is too long');
        return target.toString();
    }
    read(file, limit) {
        this.expect([file]);
        const id = this.#object(file);
        if ((this.#sizes.get(id) ?? 0) > limit)
            return undefined;
        return this.#blobs.get(id) ?? this.#guarded(() => this.git(['cat-file', 'blob', id]));
    }
    expect(files) {
        const objects = [...new Set(files.map((file) => this.#object(file)))].filter((id) => !this.#sizes.has(id));
        if (objects.length === 0)
            return;
        this.#guarded(() => {
            let missing = this.#measure(objects);
            if (missing.length > 0 && this.fetch) {
                this.fetch(missing);
                missing = this.#measure(missing);
            }
            if (missing.length > 0)
                throw new source_git/* GitError */.XS(`git has lost the object ${missing[0]}`);
            this.#keep(objects.filter((id) => (this.#sizes.get(id) ?? 0) <= MOST_KEPT_BYTES));
        });
    }
    /** Gives the objects that git does not have. */
    #measure(objects) {
        const output = this.git(['cat-file', '--batch-check'], `${objects.join('\n')}\n`).toString();
        for (const [, id = '', size] of output.matchAll(/^(\w+) blob (\d+)$/gm))
            this.#sizes.set(id, Number(size));
        return objects.filter((id) => !this.#sizes.has(id));
    }
    #keep(objects) {
        if (objects.length === 0)
            return;
        const output = this.git(['cat-file', '--batch'], `${objects.join('\n')}\n`);
        let at = 0;
        for (const id of objects) {
            const start = output.indexOf('\n', at) + 1;
            const end = start + (this.#sizes.get(id) ?? 0);
            this.#blobs.set(id, output.subarray(start, end));
            at = end + 1;
        }
    }
    /** After one failure git is not asked again, or a server that is down would be waited for once for each file. */
    #guarded(work) {
        if (this.#fault)
            throw this.#fault;
        try {
            return work();
        }
        catch (error) {
            if (error instanceof source_git/* GitError */.XS)
                this.#fault = error;
            throw error;
        }
    }
    #object(file) {
        const [folder, name] = split(file);
        const id = this.#listings().get(folder)?.objects.get(name);
        if (id === undefined)
            throw new source_git/* GitError */.XS(`${file} is not in commit ${this.commit}`);
        return id;
    }
    #listings() {
        if (this.#folders)
            return this.#folders;
        const folders = new Map();
        const output = this.#guarded(() => this.git(['ls-tree', '-r', '-t', '-z', '--full-tree', this.commit]));
        for (const record of (0,source_git/* records */.V0)(output)) {
            const tab = record.indexOf('\t');
            const [folder, name] = split(record.slice(tab + 1));
            let listing = folders.get(folder);
            if (!listing)
                folders.set(folder, (listing = { kinds: new Map(), objects: new Map() }));
            listing.kinds.set(name, KINDS[record.slice(0, 6)] ?? 'file');
            if (listing.kinds.get(name) === 'link')
                this.#links.push(record.slice(tab + 1));
            listing.objects.set(name, record.slice(record.lastIndexOf(' ', tab) + 1, tab));
        }
        return (this.#folders = folders);
    }
}
function split(path) {
    const slash = path.lastIndexOf('/');
    return [path.slice(0, Math.max(0, slash)), path.slice(slash + 1)];
}

// EXTERNAL MODULE: ./build/lib/src/source/tree.js
var tree = __webpack_require__(6307);
;// CONCATENATED MODULE: ./build/lib/src/source/base.js




/** The error for a base that should exist. The run then goes on without one, and so checks everything. */
function noBase(error, cure) {
    if (!(error instanceof source_git/* GitError */.XS))
        throw error;
    const message = `There is no base to compare with, so everything was checked: ${error.message}. ${cure}`;
    return { level: 'error', code: 'setup/no-base', message };
}
/** A commit as the base of the working tree, uncommitted edits and new files included. */
function workingBase(root, git, commit, store = new CommitStore(git, commit)) {
    const edited = (0,source_git/* records */.V0)(git(['diff', '--name-only', '-z', '--no-renames', '--no-ext-diff', commit, '--']));
    const added = (0,source_git/* records */.V0)(git(['ls-files', '-z', '--others', '--exclude-standard']));
    return { commit, tree: new tree/* Tree */.PH(root, store), changed: new Set([...edited, ...added]) };
}
/** The base that `--base REF` means: where `HEAD` and `REF` parted. */
function mergeBase(root, ref) {
    const git = (0,source_git/* gitIn */.uM)(root);
    try {
        return workingBase(root, git, git(['merge-base', '--end-of-options', ref, 'HEAD']).toString().trim());
    }
    catch (error) {
        return noBase(error, `Check that ${(0,words/* ticked */.bn)(ref)} exists here and shares history with HEAD; a shallow clone may not.`);
    }
}


/***/ }),

/***/ 4683:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V0: function() { return /* binding */ records; },
/* harmony export */   XS: function() { return /* binding */ GitError; },
/* harmony export */   uM: function() { return /* binding */ gitIn; }
/* harmony export */ });
/* unused harmony exports lineOf, attempt, withConfig */
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1256);


class GitError extends Error {
}
const TIMEOUT_MS = 300_000;
function gitIn(root, env = {}) {
    return (args, input) => {
        const { error, status, stdout, stderr } = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('git', args, {
            cwd: root,
            input,
            env: { ...process.env, GIT_TERMINAL_PROMPT: '0', GIT_OPTIONAL_LOCKS: '0', GIT_LITERAL_PATHSPECS: '1', ...env },
            maxBuffer: Infinity,
            timeout: TIMEOUT_MS,
            windowsHide: true,
        });
        if (status === 0)
            return stdout;
        if (error?.code === 'ENOENT') {
            throw new GitError('git is not installed, or is not on the PATH');
        }
        const said = stderr?.toString().trim().split('\n').slice(0, 3).join(' ') || (0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .reasonOf */ .A3)(error ?? `exit ${status}`);
        throw new GitError(`git ${args[0]} failed: ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .visible */ .RK)(said).replace(/\.$/, '')}`);
    };
}
/** The records of output that git wrote under `-z`. */
function records(output) {
    return output.toString().split('\0').slice(0, -1);
}
/** Output of one line, less its line break. */
function lineOf(output) {
    return output.toString().trimEnd();
}
/** Gives nothing where git fails. Only for a question to which failure is an answer. */
function attempt(work) {
    try {
        return work();
    }
    catch (error) {
        if (error instanceof GitError)
            return undefined;
        throw error;
    }
}
/** The environment that gives git these settings, after any it has already, without a file or a command line. */
function withConfig(settings) {
    const inherited = Number(process.env.GIT_CONFIG_COUNT) || 0;
    const env = { GIT_CONFIG_COUNT: String(inherited + settings.length) };
    settings.forEach(([key, value], index) => {
        env[`GIT_CONFIG_KEY_${inherited + index}`] = key;
        env[`GIT_CONFIG_VALUE_${inherited + index}`] = value;
    });
    return env;
}


/***/ })

};
;