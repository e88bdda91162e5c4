"use strict";
exports.id = 826;
exports.ids = [826];
exports.modules = {

/***/ 1445:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  sendCheckRun: function() { return /* binding */ sendCheckRun; }
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./build/lib/src/report/describe.js
var describe = __webpack_require__(7043);
// EXTERNAL MODULE: ./build/lib/src/text/words.js
var words = __webpack_require__(1256);
// EXTERNAL MODULE: ./build/lib/src/source/tree.js
var tree = __webpack_require__(6307);
// EXTERNAL MODULE: ./build/lib/src/text/bytes.js
var bytes = __webpack_require__(374);
;// CONCATENATED MODULE: ./build/lib/src/action/publish/annotation.js



const MOST_NAME_BYTES = 255;
const MOST_MESSAGE_BYTES = 64_000;
const LEVELS = { error: 'failure', warning: 'warning', notice: 'notice' };
/** Only a finding about a file of the repository can be an annotation. */
function hasFile(finding) {
    return finding.file !== undefined && finding.file !== '' && (0,tree/* isUnder */.Jo)(finding.file, '');
}
/** Within every limit of the Checks API, because one bad annotation gets its whole batch rejected. */
function annotationOf(finding) {
    const line = Math.max(1, finding.line ?? 1);
    const column = finding.line && finding.column;
    return {
        path: finding.file,
        start_line: line,
        end_line: line,
        ...(column ? { start_column: column, end_column: column } : {}),
        annotation_level: LEVELS[finding.level],
        title: fitted((0,describe/* titleOf */.Gg)(finding), MOST_NAME_BYTES),
        message: fitted((0,describe/* bodyOf */.EN)(finding), MOST_MESSAGE_BYTES),
    };
}
/** The API counts bytes, and is reported to reject characters above U+FFFF. */
function fitted(text, mostBytes) {
    const escaped = text.replace(/[\u{10000}-\u{10ffff}]/gu, (character) => `\\U${(character.codePointAt(0) ?? 0).toString(16).padStart(8, '0')}`);
    if ((0,bytes/* byteLength */.dp)(escaped) <= mostBytes)
        return escaped;
    const { read } = new TextEncoder().encodeInto(escaped, new Uint8Array(mostBytes - (0,bytes/* byteLength */.dp)('…')));
    return `${escaped.slice(0, read)}…`;
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./node_modules/@actions/github/lib/utils.js + 20 modules
var utils = __webpack_require__(5250);
// EXTERNAL MODULE: ./node_modules/@octokit/plugin-retry/dist-bundle/index.js
var dist_bundle = __webpack_require__(9735);
// EXTERNAL MODULE: ./node_modules/@octokit/plugin-throttling/dist-bundle/index.js
var plugin_throttling_dist_bundle = __webpack_require__(6856);
;// CONCATENATED MODULE: ./build/lib/src/action/publish/checks-api.js





/** GitHub itself gives up on a request after this long. */
const TIMEOUT_SECONDS = 10;
const MOST_TRIES = 3;
/** These two are for the whole check run, however many requests it takes. */
const MOST_RETRIES = 5;
const MOST_WAIT_SECONDS = 30;
const Octokit = utils/* GitHub */.gq.plugin(dist_bundle/* retry */.L, plugin_throttling_dist_bundle/* throttling */.A);
/** The Checks API, with writes that take effect at most once and waits that are bounded. */
class ChecksApi {
    #checks;
    #repository;
    #waited = 0;
    #retries = 0;
    /** `paced` keeps writes a second apart. A single write goes faster without it. */
    constructor({ apiUrl, repository, token }, paced) {
        const [owner = '', repo = ''] = repository.split('/');
        const proxied = utils/* defaults */.NT.request?.fetch;
        const timed = (url, init) => proxied(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_SECONDS * 1000) });
        // The throttling plugin spaces the writes. It ignores a `retry-after` that comes without GitHub's usual words,
        // so the waiting is left to `#write`.
        const options = (0,utils/* getOctokitOptions */.EG)(token, {
            baseUrl: apiUrl,
            request: { fetch: timed },
            retry: { retries: 1 },
            throttle: paced ? { onRateLimit: () => false, onSecondaryRateLimit: () => false } : { enabled: false },
        });
        this.#checks = new Octokit(options).rest.checks;
        this.#repository = { owner, repo };
    }
    /** Gives the id of the new run. */
    create(run) {
        const query = {
            ...this.#repository,
            ref: run.head_sha,
            check_name: run.name,
            filter: 'all',
            per_page: 100,
        };
        return this.#write(async (request) => {
            const { data } = await this.#checks.create({ ...this.#repository, ...run, status: 'completed', request });
            // Octokit gives a reply that breaks off as text, without an error.
            if (typeof data !== 'object')
                throw new Error('the reply was cut short');
            return data.id;
        }, async () => {
            const { data } = await this.#checks.listForRef(query);
            return data.check_runs.find((found) => found.external_id === run.external_id)?.id;
        });
    }
    /** Adds annotations, after which the run holds `total`. */
    async append(id, output, total) {
        const run = { ...this.#repository, check_run_id: id };
        await this.#write((request) => this.#checks.update({ ...run, output, request }), async () => (await this.#checks.get(run)).data.output.annotations_count >= total || undefined);
    }
    /**
     * The retry plugin would repeat a write blindly and double its annotations, so it serves reads only. After a timeout
     * or a 5xx, `landed` looks whether the write took effect; if it cannot tell, nothing is sent again.
     */
    async #write(send, landed) {
        for (let tries = 1;; tries += 1) {
            try {
                return await send({ retries: 0 });
            }
            catch (error) {
                const limited = rateLimitSeconds(error);
                if (limited === undefined) {
                    if (statusOf(error) < 500)
                        throw error;
                    await (0,promises_.setTimeout)(1000);
                    const result = await landed().catch(() => Promise.reject(error));
                    if (result !== undefined)
                        return result;
                }
                this.#waited += limited ?? 0;
                this.#retries += 1;
                if (tries === MOST_TRIES || this.#retries > MOST_RETRIES || this.#waited > MOST_WAIT_SECONDS)
                    throw error;
                await (0,promises_.setTimeout)((limited ?? 0) * 1000);
            }
        }
    }
}
/** A request that got no answer counts as a 500, as it does in Octokit. */
function statusOf(error) {
    return error.status ?? 500;
}
/** How long GitHub asks us to wait, or nothing when the error is no rate limit. A 403 can also be a permission. */
function rateLimitSeconds(error) {
    const status = statusOf(error);
    if (status !== 403 && status !== 429)
        return undefined;
    const headers = error.response?.headers ?? {};
    const after = Number(headers['retry-after']);
    if (after >= 0)
        return after;
    const untilReset = Number(headers['x-ratelimit-reset']) - Date.now() / 1000;
    if (headers['x-ratelimit-remaining'] === '0')
        return Number.isNaN(untilReset) ? 60 : Math.max(0, untilReset) + 1;
    return status === 429 || /rate limit/i.test((0,words/* reasonOf */.A3)(error)) ? 60 : undefined;
}
/** One or two sentences that name the permission or the fault. */
function describeFault(error) {
    const status = statusOf(error);
    const said = (0,words/* visible */.RK)((0,words/* clipped */.cz)((0,words/* reasonOf */.A3)(error), 200));
    if (rateLimitSeconds(error) !== undefined)
        return `GitHub's rate limit (${status}) outlasted the wait allowed for it.`;
    if (status === 403) {
        return 'the token lacks the permission `checks: write` (403). A pull request from a fork never has it.';
    }
    if (error.response)
        return `GitHub answered ${status} (${said}).`;
    return /timeout/i.test(said)
        ? `the request timed out after ${TIMEOUT_SECONDS} seconds.`
        : `GitHub could not be reached (${said}).`;
}

// EXTERNAL MODULE: ./build/lib/src/action/publish/summary.js + 2 modules
var summary = __webpack_require__(42);
;// CONCATENATED MODULE: ./build/lib/src/action/publish/check-run.js






const BATCH = 50;
const MOST_ANNOTATIONS = 1000;
const MOST_SUMMARY_BYTES = 65_535;
/**
 * Makes one check run. It is concluded from the first request on, and each request's summary is true by itself, so a
 * job that is killed or cut off half-way leaves nothing spinning or misleading.
 */
async function sendCheckRun(report, notes, target) {
    const located = report.findings.filter(hasFile);
    const total = Math.min(located.length, MOST_ANNOTATIONS);
    const api = new ChecksApi(target, total > BATCH);
    const outputOf = (from, to) => ({
        title: fitted((0,describe/* headlineOf */.gD)(report), MOST_NAME_BYTES),
        summary: (0,summary/* summaryOf */.Y)(report, MOST_SUMMARY_BYTES, [...notes, ...leftOut(located.length, to)], target.runUrl),
        annotations: located.slice(from, to).map(annotationOf),
    });
    const create = (count) => api.create({
        name: fitted(target.name, MOST_NAME_BYTES),
        head_sha: target.head,
        external_id: (0,external_node_crypto_.randomUUID)(),
        conclusion: report.verdict === 'pass' ? 'success' : 'failure',
        output: outputOf(0, count),
    });
    let id;
    let sent = 0;
    let fault;
    try {
        id = await create(Math.min(BATCH, total));
        sent = Math.min(BATCH, total);
        while (sent < total) {
            const next = Math.min(sent + BATCH, total);
            await api.append(id, outputOf(sent, next), next);
            sent = next;
        }
    }
    catch (error) {
        // A 422 does not say which annotation was refused, but the verdict and the summary can go without any.
        if (id === undefined && total > 0 && statusOf(error) === 422)
            id = await create(0).catch(() => undefined);
        const outcome = id === undefined ? 'No check run was made' : 'The check run lacks some annotations';
        fault = `${outcome}: ${describeFault(error)} The log and the job summary have the findings, and the verdict stands.`;
    }
    const delivered = new Set(located.slice(0, sent));
    return { undelivered: report.findings.filter((finding) => !delivered.has(finding)), fault };
}
function leftOut(all, annotated) {
    if (annotated >= all)
        return [];
    const limit = annotated === MOST_ANNOTATIONS ? `, which stop at ${(0,words/* grouped */.zD)(MOST_ANNOTATIONS)}` : '';
    return [`${(0,words/* counted */.hS)(all - annotated, 'finding')} left out of the annotations${limit}.`];
}


/***/ })

};
;