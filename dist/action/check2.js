"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_index = require("./index.js");
const require_queue = require("./queue.js");
require("./timelines.js");
const require_rules = require("./rules.js");
const require_read = require("./read.js");
const require_duration = require("./duration.js");
let node_timers_promises = require("node:timers/promises");
const require_scanner = require("./scanner.js");
const require_wrappers = require("./wrappers.js");
let node_stream = require("node:stream");
let node_zlib = require("node:zlib");
const require_lfs = require("./lfs.js");
let node_fs = require("node:fs");
let node_os = require("node:os");
let node_path = require("node:path");
let node_v8 = require("node:v8");
let node_worker_threads = require("node:worker_threads");
node_fs = require_rolldown_runtime.__toESM(node_fs, 1);
node_path = require_rolldown_runtime.__toESM(node_path, 1);
// src/rules/replay/recorded-cases.ts
function fieldsRead(logic) {
	const { kind, stages, window } = logic;
	return [
		...require_queue.fieldsOf(stages.map(({ term }) => term)).values(),
		...groupingFields(logic),
		...window?.correlation?.fields ?? []
	].filter(({ fixed, everywhere }) => fixed === void 0 && !(everywhere && kind === "correlation"));
}
function groupingFields({ stages, window }) {
	return [...window?.groupBy ?? [], ...stages.flatMap(({ aliases }) => [...aliases?.values() ?? []])];
}
function spelling(held) {
	return JSON.stringify(require_queue.isValue(held) ? String(held) : held);
}
function acceptedBy(rule) {
	const fields = fieldsRead(rule);
	const keyOf = (event) => JSON.stringify(fields.map((field) => field.everywhere ? "" : spelling(field.read(event))));
	const eventsOf = (test) => test.kind === "event" ? [test.event] : test.sample ? [] : require_rules.burstsOf(test).map(({ event }) => event);
	const written = rule.cases.filter(({ expect }) => expect === "match").flatMap(eventsOf);
	if (rule.kind === "correlation") return (event) => {
		const held = fields.filter((field) => field.read(event) !== void 0);
		return written.some((own) => held.every((field) => spelling(field.read(own)) === spelling(field.read(event))));
	};
	const keywords = fields.find(({ everywhere }) => everywhere);
	if (!keywords) {
		const keys = new Set(written.map(keyOf));
		return (event) => keys.size > 0 && keys.has(keyOf(event));
	}
	const textsOf = (event) => keywords.read(event).map(String);
	return (event) => {
		const [key, texts] = [keyOf(event), new Set(textsOf(event))];
		return written.some((own) => keyOf(own) === key && textsOf(own).every((text) => texts.has(text)));
	};
}
// src/rules/replay/job.ts
const LONGEST_RECORD = 16 * 2 ** 20;
// src/gate/replay/findings.ts
const MOST_RULES_NAMED = 10;
const FAULTS = {
	"lfs-pointer": "is a Git LFS pointer, and not the recording. Run `git lfs pull`, or in a workflow `actions/checkout` with `lfs: true` and then rulegate as a step.",
	"cut-gzip": "is a gzip file that is cut short, so its last events are missing. Copy or export it again.",
	"damaged-gzip": "is a damaged gzip file, so it was not read to its end. Copy or export it again.",
	binary: "is not JSON text. Unpack an archive, and convert an `.evtx` file with `evtx_dump -o jsonl`."
};
function subjectOf({ rule, old }) {
	return rule ?? old;
}
function placesOf({ places, count }) {
	return require_index.recordingPlacesText(places, count);
}
function recordingFindings(recording, isSigma) {
	const { name, fault, unknown, dropped, disordered, unparsed, tooLong } = recording;
	const called = name === "-" ? "Standard input" : require_read.inBackticks(name);
	const file = name !== "-" && require_index.isUnder(name, "") ? name : void 0;
	const tally = (found, code, noun, rest, level = "warning") => found.count === 0 ? [] : [{
		level,
		code,
		message: `${called} has ${require_read.counted(found.count, noun)} ${rest}`,
		detail: [`at ${placesOf(found)}`],
		file,
		line: file ? found.places[0]?.line : void 0
	}];
	const cure = isSigma ? "Give the log source with `--logsource` or the setting `recordings.logsource`. Rows from Sentinel cannot be read." : "Seagull's rules take ClickHouse's rows and protobuf's JSON.";
	const findings = [
		...fault ? [{
			level: "error",
			code: "replay/unreadable",
			message: `${called} ${FAULTS[fault]}`,
			file
		}] : [],
		...tally(tooLong, "limit/replay", "record", `of more than ${LONGEST_RECORD / 2 ** 20} MiB, which no rule saw. Export one event a line.`, "error"),
		...tally(unknown, "replay/unknown-shape", "event", `of no known shape, which no rule saw. ${cure}`),
		...tally(dropped, "replay/dropped", "event", "that the engine would drop, for an unknown class, a missing field or a value past its limit."),
		...tally(disordered, "replay/out-of-order", "event", "out of the order of arrival, so counts and sequences may not fire as in production. Export the oldest first, with `ORDER BY log_partition, log_offset`."),
		...tally(unparsed, "replay/unparsed", "line", "that cannot be read as JSON.")
	];
	if (findings.length > 0 || recording.events > 0) return findings;
	return [{
		level: "warning",
		code: "replay/no-events",
		message: `${called} is empty.`,
		file
	}];
}
function nothingRead(recordings, noun) {
	if (recordings.length === 0 || recordings.some(({ events, fault }) => events > 0 || fault)) return [];
	return [{
		level: "error",
		code: "replay/no-events",
		message: `No event could be read from the ${noun}${recordings.length > 1 ? "s" : ""}, so nothing is proved.`
	}];
}
function ruleFindings({ of, undecided, untimed, overflow }) {
	const place = require_rules.about(subjectOf(of));
	const findings = [];
	if (undecided.count > 0) {
		const message = `The rule has no answer for ${require_read.counted(undecided.count, "recorded event")}, since a condition ${undecided.why ?? "cannot be decided"}.`;
		const at = undecided.term && undecided.term.file === of.rule?.file ? require_queue.placeAt(undecided.term) : {};
		findings.push({
			level: "warning",
			code: "replay/undecided",
			message,
			detail: [`at ${placesOf(undecided)}`],
			...place,
			...at
		});
	}
	if (untimed.count > 0) {
		const message = `The rule's window missed ${require_read.counted(untimed.count, "matching event")} with no time that can be read.`;
		findings.push({
			level: "warning",
			code: "replay/no-time",
			message,
			detail: [`at ${placesOf(untimed)}`],
			...place
		});
	}
	if (overflow) {
		const message = `The rule's windows outgrew their memory at ${require_index.recordingPlacesText([overflow], 1)}, so its counts are incomplete. Replay a shorter span of time, or narrow the rule.`;
		findings.push({
			level: "error",
			code: "limit/replay",
			message,
			...place
		});
	}
	return findings;
}
function notReached(outcomes) {
	const rules = outcomes.flatMap(({ of, reached }) => reached === 0 && of.rule || []);
	const [first] = rules;
	if (!first) return [];
	const finding = {
		level: "warning",
		code: "replay/not-reached"
	};
	if (rules.length === 1) return [{
		...finding,
		message: "No recorded event is of the kind that this rule runs on, so the replay says nothing of it.",
		...require_rules.about(first)
	}];
	const named = rules.slice(0, MOST_RULES_NAMED).map((rule) => [require_index.cite({
		file: rule.file,
		at: rule.at.id
	}), `  ${require_read.visible(rule.title ?? rule.id)}`]);
	const rest = rules.length - named.length;
	const more = rest > 0 ? [`… and ${require_read.formatNumber(rest)} more. In the JSON report, they have \`reached: 0\`.`] : [];
	const message = `No recorded event reached ${require_read.counted(rules.length, "rule")}, so the replay says nothing of them.`;
	return [{
		...finding,
		message,
		detail: [...named, ...more]
	}];
}
// src/gate/replay/inputs.ts
const RECORDING_NAME = /\.(json|jsonl|ndjson|log)(\.\d+)?(\.gz)?$/i;
const OTHER_LOG = /\.(evtx|csv|tsv|xml|parquet|zip|gz|tgz|tar|7z|zst|bz2|xz)$/i;
function isRecordingName(path) {
	return RECORDING_NAME.test(path) || OTHER_LOG.test(path);
}
async function findRecordings(tree, paths) {
	const files = [];
	const findings = [];
	for (const path of paths) {
		const found = await require_index.findFiles(tree, {
			paths: [path],
			wanted: isRecordingName,
			skip: [".github"]
		});
		const faults = found.problems.concat(found.refused);
		for (const file of found.files) files.push(file);
		for (const fault of faults) findings.push(fault);
		if (found.files.length + faults.length > 0) continue;
		const message = `${require_read.inBackticks(path || ".")} holds no recording. A file there counts if its name ends in \`.json\`, \`.jsonl\`, \`.ndjson\` or \`.log\`, with or without \`.gz\`.`;
		findings.push({
			level: "error",
			code: "replay/no-events",
			message
		});
	}
	return {
		files,
		findings
	};
}
async function recordingsOf({ tree, recordingTree = tree, settings }) {
	const benign = await findRecordings(recordingTree, settings.recordings.benign);
	const events = await findRecordings(recordingTree, settings.recordings.events);
	return {
		files: [...require_read.groupBy(benign.files.concat(events.files), ({ real }) => real).values()].map(([file]) => file),
		benign: new Set(benign.files.map(({ path }) => path)),
		findings: benign.findings.concat(events.findings)
	};
}
async function shapeOptionsOf({ tree, settings }, language) {
	const { logsource } = settings.recordings;
	if (logsource === void 0 && settings.pipelines.length === 0) return {};
	if (language.name !== "sigma") throw new require_index.UsageError("A log source and `pipelines` mean nothing for Seagull, whose contract names every field. Remove them.");
	const { parseLogsource } = await Promise.resolve().then(() => require("./logsource.js")).then((n) => n.logsource_exports);
	if (logsource !== void 0 && !parseLogsource(logsource)) throw new require_index.UsageError(`${require_read.inBackticks(logsource)} is not a log source. Give its \`product\`, \`category\` or \`service\`, as in \`product=linux,service=auditd\` or \`linux/auditd\`.`);
	const { readPipeline } = await Promise.resolve().then(() => require("./pipeline.js")).then((n) => n.pipeline_exports);
	const faults = [];
	const pipelines = settings.pipelines.flatMap((path) => {
		const entry = tree.locatePublic(path);
		const bytes = require_index.isFinding(entry) ? entry : tree.read(entry, require_index.MOST_SETTINGS_BYTES);
		if (require_index.isFinding(bytes)) return faults.push(bytes), [];
		const source = require_duration.SourceText.of(path, bytes);
		const pipeline = readPipeline(source);
		if (Array.isArray(pipeline)) faults.push(...pipeline);
		return source.text;
	});
	return faults.length > 0 ? faults : {
		pipelines,
		logsource
	};
}
// src/rules/replay/joined.ts
function joinedOutcome(first, second, places) {
	const sum = (one, other) => ({
		...one.count > 0 ? one : other,
		count: one.count + other.count,
		places: one.places.concat(other.places).slice(0, places)
	});
	const rules = first.rules.map((one, index) => {
		const other = second.rules[index];
		return {
			of: one.of,
			reached: one.reached + other.reached,
			detections: sum(one.detections, other.detections),
			gained: sum(one.gained, other.gained),
			lost: sum(one.lost, other.lost),
			undecided: sum(one.undecided, other.undecided),
			untimed: sum(one.untimed, other.untimed),
			overflow: one.overflow ?? other.overflow
		};
	});
	return {
		events: first.events + second.events,
		recordings: first.recordings.concat(second.recordings),
		rules
	};
}
// src/rules/replay/windows.ts
const MOST_WINDOW_BYTES = 128 * 2 ** 20;
const BYTES = {
	waiting: 120,
	answers: 250,
	entry: 200,
	window: 500
};
var RuleWindows = class {
	#players;
	#waiting = [];
	#known = new Map();
	#waitingBytes = 0;
	constructor({ rule, old }, order) {
		const playerOf = (logic) => logic && new require_rules.Player(logic, order === "time" ? 0n : void 0);
		this.#players = {
			rule: playerOf(rule),
			old: playerOf(old)
		};
	}
	get bytes() {
		const held = (player) => player ? player.entries * BYTES.entry + player.openWindows * BYTES.window : 0;
		return this.#waitingBytes + held(this.#players.rule) + held(this.#players.old);
	}
	play(answers, time) {
		const fires = (player) => player?.push(answers, time).fate === "fired";
		return {
			rule: fires(this.#players.rule),
			old: fires(this.#players.old)
		};
	}
	hold(given, time, { file, line, record }) {
		const key = JSON.stringify(given);
		let answers = this.#known.get(key);
		if (!answers) {
			this.#known.set(key, answers = given);
			this.#waitingBytes += BYTES.answers + 2 * key.length;
		}
		this.#waiting.push({
			file,
			line,
			record,
			time,
			answers
		});
		this.#waitingBytes += BYTES.waiting;
	}
	inOrderOfTime() {
		return this.#waiting.sort((a, b) => a.time < b.time ? -1 : Number(a.time > b.time));
	}
};
// src/rules/replay/collector.ts
const none = () => ({
	count: 0,
	places: []
});
const CHECK_EVERY = 4096;
var Collector = class {
	job;
	plan;
	places;
	outcomes;
	events = 0;
	#windows = new Map();
	#played = 0;
	#arrived = new Map();
	#before = {
		lines: 0,
		records: 0
	};
	constructor(job, plan, places) {
		this.job = job;
		this.plan = plan;
		this.places = places;
		this.outcomes = job.rules.map((of) => ({
			of,
			reached: 0,
			detections: none(),
			gained: none(),
			lost: none(),
			undecided: none(),
			untimed: none()
		}));
		for (const [rule, versions] of plan.windows.entries()) if (versions.rule ?? versions.old) this.#windows.set(rule, new RuleWindows(versions, job.reader.order));
	}
	add(recording, batch, scanned) {
		const { lines, records } = this.#before.recording === recording ? this.#before : {
			lines: 0,
			records: 0
		};
		this.#before = {
			recording,
			lines: lines + scanned.lines,
			records: records + scanned.records
		};
		const placeOf = ({ line, record }) => ({
			file: batch.file,
			line: lines + line,
			record: records + record
		});
		recording.events += scanned.events;
		this.events += scanned.events;
		for (const [why, { count, places }] of Object.entries(scanned.skipped)) {
			const all = recording[why];
			all.count += count;
			all.places.push(...places.slice(0, this.places - all.places.length).map(placeOf));
		}
		scanned.reached.forEach((events, rule) => this.#outcome(rule).reached += events);
		const reread = this.#rereader(batch);
		for (const match of scanned.matches) {
			const { answers, arrival } = match;
			const place = placeOf(match);
			if (arrival) {
				if (arrival.position < (this.#arrived.get(arrival.stream) ?? 0n)) this.#note(recording.disordered, place);
				this.#arrived.set(arrival.stream, arrival.position);
			}
			for (let from = 0, to = 1; from < answers.length; to += 1) {
				const { rule } = this.#question(answers[from]);
				if (to < answers.length && this.#question(answers[to]).rule === rule) continue;
				this.#judge(rule, answers.slice(from, to), place, match.time, () => reread(match));
				from = to;
			}
		}
	}
	finish() {
		for (const [rule, windows] of this.#windows) {
			for (const { answers, time, ...place } of windows.inOrderOfTime()) {
				if (!this.#windows.has(rule)) break;
				this.#detect(rule, windows.play(answers, time), place, () => this.#keptIn(answers), () => time);
				this.#boundMemory(place);
			}
			this.#windows.delete(rule);
		}
	}
	#outcome(rule) {
		return this.outcomes[rule];
	}
	#question({ question }) {
		return this.plan.questions[question];
	}
	#note(found, place) {
		if ((found.count += 1) <= this.places) found.places.push(place);
	}
	#rereader({ file, bytes }) {
		let last;
		return (match) => {
			if (last?.match === match) return last.found;
			const { start, end, item } = match;
			const records = last?.match.start === start ? last.records : require_scanner.recordsAt(Buffer.from(bytes.buffer, bytes.byteOffset + start, end - start).toString());
			last = {
				match,
				records,
				found: this.job.reader.read(records?.[item], file)
			};
			return last.found;
		};
	}
	#judge(rule, answers, place, time, reread) {
		const outcome = this.#outcome(rule);
		const fired = {
			rule: false,
			old: false
		};
		let kept;
		for (const answer of answers) if (answer.kept) (kept ??= {})[answer.question] = answer.kept;
		else if (!answer.undecided) fired[this.#question(answer).side] = true;
		const open = answers.find(({ undecided }) => undecided);
		if (open?.undecided) {
			this.#note(outcome.undecided, place);
			outcome.undecided.term ??= require_queue.predicatesOf(this.#question(open).term)[open.undecided.predicate];
			outcome.undecided.why ??= open.undecided.why;
		}
		const windows = this.#windows.get(rule);
		if (kept && time === void 0) this.#note(outcome.untimed, place);
		else if (kept && windows && time !== void 0) {
			if (this.job.reader.order === "time") windows.hold(kept, time, place);
			else {
				const played = windows.play(kept, time);
				fired.rule ||= played.rule;
				fired.old ||= played.old;
			}
			this.#boundMemory(place);
		}
		if (outcome.overflow) return;
		const event = () => {
			const { event: recorded, feed } = reread();
			return feed.viewFor(this.#question(answers[0]).source)?.(recorded) ?? recorded;
		};
		this.#detect(rule, fired, place, event, () => reread().timeOf(reread().event));
	}
	#detect(rule, fired, place, event, time) {
		if (!fired.rule && !fired.old) return;
		const outcome = this.#outcome(rule);
		const change = !fired.old ? "gained" : fired.rule ? "kept" : "lost";
		if (fired.rule) this.#note(outcome.detections, place);
		if (change !== "kept") {
			this.#note(outcome[change], place);
			outcome[change].event ??= event();
		}
		this.job.onDetection?.({
			of: outcome.of,
			change,
			place,
			event,
			time
		});
	}
	#keptIn(answers) {
		const entries = Object.entries(answers).flatMap(([question, values]) => (this.#question({ question: Number(question) }).keeps ?? []).map(({ path }, position) => [path, values[position]]));
		return Object.fromEntries(entries.filter(([, held]) => held !== void 0));
	}
	#boundMemory(place) {
		if ((this.#played += 1) % CHECK_EVERY !== 0) return;
		const sizes = [...this.#windows].map(([rule, { bytes }]) => ({
			rule,
			bytes
		}));
		if (sizes.reduce((sum, { bytes }) => sum + bytes, 0) <= (this.job.windowBytes ?? MOST_WINDOW_BYTES)) return;
		const { rule } = sizes.reduce((most, next) => next.bytes > most.bytes ? next : most);
		this.#windows.delete(rule);
		this.#outcome(rule).overflow = place;
	}
};
// src/rules/replay/plan.ts
function planOf(rules, showsValues = false) {
	const questions = [];
	return {
		questions,
		windows: rules.map((versions, rule) => {
			const played = {};
			for (const side of ["rule", "old"]) {
				const logic = versions[side];
				if (!logic) continue;
				const counts = side === "rule" || !versions.rule;
				const ask = (source, term, keeps) => questions.push({
					rule,
					side,
					counts,
					source,
					term,
					keeps
				}) - 1;
				const askAndKeep = (source, term, keeps = []) => ask(source, term, [...keeps, ...[...require_queue.fieldsOf([term]).values()].filter(({ everywhere }) => !everywhere)]);
				if (logic.window?.correlation) played[side] = correlationOnAnswers(logic, showsValues ? askAndKeep : ask, new Map());
				else if (logic.window) played[side] = windowOnAnswers(logic, logic.window, ask);
				else for (const { term } of logic.stages) ask(logic, term);
			}
			return played;
		})
	};
}
const ANY_EVENT = () => true;
function matched(question) {
	return require_queue.predicate({
		path: String(question),
		read: (answers) => answers[question]
	}, "present");
}
function kept({ path }, questions, position) {
	const read = (answers) => {
		for (const question of questions) {
			const values = answers[question];
			if (values) return values[position];
		}
	};
	return {
		path,
		read
	};
}
function windowOnAnswers(logic, window, ask) {
	const { groupBy, tenant, identity } = window;
	const keeps = [
		...groupBy,
		tenant,
		identity?.id,
		identity?.sender
	].filter((field) => field !== void 0);
	const questions = logic.stages.map(({ term }) => ask(logic, term, keeps));
	const keptOf = (field) => kept(field, questions, keeps.indexOf(field));
	return {
		kind: logic.kind,
		accepts: ANY_EVENT,
		stages: logic.stages.map((stage, index) => ({
			...stage,
			term: matched(questions[index])
		})),
		window: {
			...window,
			groupBy: groupBy.map(keptOf),
			tenant: tenant && keptOf(tenant),
			identity: identity && {
				id: keptOf(identity.id),
				sender: identity.sender && keptOf(identity.sender)
			}
		}
	};
}
function correlationOnAnswers(logic, ask, done) {
	const known = done.get(logic);
	if (known) return known;
	const { kind, window } = logic;
	const fields = [...window?.groupBy ?? [], ...window?.correlation?.fields ?? []];
	const stages = logic.stages.map((stage) => {
		const { term, refersTo = logic, aliases } = stage;
		if (refersTo !== logic && refersTo.window) {
			const below = correlationOnAnswers(refersTo, ask, done);
			const terms = below.stages.flatMap((inner) => inner.term.kind === "any" ? inner.term.terms : inner.term);
			return {
				...stage,
				term: require_queue.group("any", ...new Set(terms)),
				refersTo: below
			};
		}
		const question = ask(refersTo, term, fields.map((field) => aliases?.get(field.path) ?? field));
		const keptFields = fields.map((field, position) => [field.path, kept(field, [question], position)]);
		return {
			...stage,
			term: matched(question),
			refersTo: void 0,
			aliases: new Map(keptFields)
		};
	});
	const rewritten = {
		kind,
		accepts: ANY_EVENT,
		stages,
		window
	};
	done.set(logic, rewritten);
	return rewritten;
}
// src/rules/replay/read/brackets.ts
const [SPACE, QUOTE, COMMA, COLON, OPEN_LIST, BACKSLASH, CLOSE_LIST, OPEN, CLOSE] = [
	32,
	34,
	44,
	58,
	91,
	92,
	93,
	123,
	125
];
const MATTERS_IN_TEXT = Uint8Array.from({ length: 256 }, (_, byte) => Number([
	QUOTE,
	BACKSLASH,
	10
].includes(byte)));
const BYTE_ORDER_MARK = [
	239,
	187,
	191
];
const LIST_START = new RegExp(`"(?:${require_wrappers.LIST_PATHS.map((path) => path.at(-1)).join("|")})"\\s*:\\s*\\[\\s*$`);
const DEEPEST_LIST = 1 + Math.max(...require_wrappers.LIST_PATHS.map(({ length }) => length));
const LONGEST_PREAMBLE = 2 ** 16;
const NO_RECORD = -1;
var BracketFraming = class {
	#spans = [];
	#seen = 0;
	#line = 1;
	#start = NO_RECORD;
	#startLine = 0;
	#depth = 0;
	#inText = false;
	#indented = false;
	#lists = 0;
	#around = 0;
	#strayLine = 0;
	cut(bytes, last) {
		const stop = last ? bytes.length : bytes.length - 1;
		let at = this.#seen;
		while (at < stop) at = this.#depth === 0 ? this.#between(bytes, at) : this.#inside(bytes, at, stop);
		if (last && this.#depth + this.#lists > 0) this.#broken();
		const end = this.#start === NO_RECORD ? Math.min(at, bytes.length) : this.#start;
		if (this.#start !== NO_RECORD) this.#start = 0;
		this.#seen = at - end;
		return {
			end,
			spans: this.#spans.splice(0),
			unseen: bytes.length - at
		};
	}
	skip() {
		[this.#start, this.#seen] = [NO_RECORD, 0];
		return {
			start: 0,
			end: 0,
			line: this.#startLine,
			fault: "tooLong"
		};
	}
	#between(bytes, at) {
		const byte = bytes[at];
		if (byte === OPEN) [this.#start, this.#startLine, this.#depth, this.#indented] = [
			at,
			this.#line,
			1,
			false
		];
		else if (byte === 10) this.#line += 1;
		else if (byte === OPEN_LIST) this.#lists += 1;
		else if (byte === CLOSE_LIST && this.#lists > 0) {
			if ((this.#lists -= 1) === 0) [this.#depth, this.#around] = [this.#around, 0];
		} else if (byte > SPACE && byte !== COMMA && !BYTE_ORDER_MARK.includes(byte) && this.#strayLine !== this.#line) {
			this.#strayLine = this.#line;
			this.#spans.push({
				start: 0,
				end: 0,
				line: this.#line,
				fault: "unparsed"
			});
		}
		return at + 1;
	}
	#inside(bytes, from, stop) {
		let at = from;
		let inText = this.#inText;
		for (; at < stop; at += 1) {
			if (inText) at = endOfPlainText(bytes, at, stop - 1);
			const byte = bytes[at];
			if (byte === QUOTE) inText = !inText;
			else if (byte === 10) {
				if (this.#endsAtLineFeed(bytes, at, inText)) break;
				inText = false;
			} else if (inText) {
				if (byte === BACKSLASH && bytes[at + 1] !== 10) at += 1;
			} else if (byte === OPEN || byte === OPEN_LIST) {
				if (byte === OPEN && this.#entersList(bytes, at)) break;
				this.#depth += 1;
			} else if ((byte === CLOSE || byte === CLOSE_LIST) && (this.#depth -= 1) === 0) {
				at += 1;
				if (this.#start !== NO_RECORD) this.#spans.push({
					start: this.#start,
					end: at,
					line: this.#startLine
				});
				this.#start = NO_RECORD;
				break;
			}
		}
		this.#inText = inText && this.#depth > 0;
		return at;
	}
	#endsAtLineFeed(bytes, at, inText) {
		const next = bytes[at + 1];
		if (next === OPEN) {
			const before = bytes[bytes[at - 1] === 13 ? at - 2 : at - 1];
			if (inText || this.#indented || before !== COMMA && before !== COLON && before !== OPEN_LIST) {
				this.#broken();
				return true;
			}
		}
		this.#indented ||= next === SPACE || next === 9;
		this.#line += 1;
		return false;
	}
	#broken() {
		const line = this.#start === NO_RECORD ? this.#line : this.#startLine;
		this.#spans.push({
			start: 0,
			end: 0,
			line,
			fault: "unparsed"
		});
		[this.#start, this.#depth] = [NO_RECORD, 0];
	}
	#entersList(bytes, at) {
		const [start, depth] = [this.#start, this.#depth];
		if (depth < 2 || depth > DEEPEST_LIST || this.#lists > 0 || start === NO_RECORD || at - start > LONGEST_PREAMBLE) return false;
		let before = at - 1;
		while (bytes[before] <= SPACE) before -= 1;
		if (bytes[before] !== OPEN_LIST || !LIST_START.test(bytes.toString("latin1", Math.max(start, before - 64), before + 1))) return false;
		try {
			if (!require_wrappers.recordsIn(JSON.parse(`${bytes.toString("utf8", start, at)}{}]${"}".repeat(depth - 1)}`))) return false;
		} catch {
			return false;
		}
		[this.#start, this.#depth, this.#lists, this.#around] = [
			NO_RECORD,
			0,
			1,
			depth - 1
		];
		return true;
	}
};
function endOfPlainText(bytes, from, last) {
	let at = from;
	while (at < last && MATTERS_IN_TEXT[bytes[at]] === 0) at += 1;
	return at;
}
// src/rules/replay/read/batches.ts
const BATCH_BYTES = 2 ** 20;
var BatchMemory = class {
	#free = [];
	take(least) {
		let size = BATCH_BYTES;
		while (size <= least) size *= 2;
		const index = this.#free.findIndex(({ byteLength }) => byteLength === size);
		return Buffer.from(index < 0 ? new SharedArrayBuffer(size) : this.#free.splice(index, 1)[0]);
	}
	release({ buffer }) {
		this.#free.push(buffer);
	}
};
async function* batchesOf(file, text, memory) {
	let buffer = memory.take(0);
	let filled = 0;
	let framing;
	const cut = (last) => {
		const bytes = buffer.subarray(0, filled);
		framing ??= require_scanner.isInLines(bytes) ? new require_scanner.LineFraming() : new BracketFraming();
		const { start, end, spans, unseen } = framing.cut(bytes, last);
		const tooLong = filled - end >= LONGEST_RECORD;
		buffer = memory.take(tooLong ? 0 : filled - end);
		filled = bytes.copy(buffer, 0, tooLong ? filled - (unseen ?? 0) : end);
		return {
			file,
			bytes: bytes.subarray(start, end),
			spans: tooLong ? [...spans ?? [], framing.skip()] : spans
		};
	};
	for await (const chunk of text) for (let at = 0; at < chunk.length;) {
		const piece = chunk.subarray(at, at + buffer.length - filled);
		buffer.fill(piece, filled, filled + piece.length);
		at += piece.length;
		if ((filled += piece.length) === buffer.length) yield cut(false);
	}
	yield cut(true);
	memory.release(buffer);
}
// src/rules/replay/read/decode.ts
const HEAD_BYTES = 64;
const INFLATED_CHUNK = 2 ** 20;
var UnreadableRecording = class extends Error {
	fault;
	constructor(fault) {
		super(fault);
		this.fault = fault;
	}
};
async function* textBytes(stored) {
	let { head, all } = await peeked(stored);
	if (head[0] === 31 && head[1] === 139) ({head, all} = await peeked(inflated(all)));
	const encoding = require_read.encodingOf(head);
	if (encoding !== "utf-8") {
		const decoder = new TextDecoder(encoding);
		for await (const chunk of all) yield Buffer.from(decoder.decode(chunk, { stream: true }));
		return;
	}
	for await (const chunk of all) {
		if (head.includes(0)) throw new UnreadableRecording("binary");
		if (require_lfs.LFS_POINTER.test(head.toString())) throw new UnreadableRecording("lfs-pointer");
		yield chunk;
	}
}
async function peeked(chunks) {
	const rest = chunks[Symbol.asyncIterator]();
	let first = Buffer.alloc(0);
	while (first.length < HEAD_BYTES) {
		const next = await rest.next();
		if (next.done) break;
		first = Buffer.concat([first, next.value]);
	}
	async function* all() {
		try {
			yield first;
			yield* { [Symbol.asyncIterator]: () => rest };
		} finally {
			await rest.return?.();
		}
	}
	return {
		head: first.subarray(0, HEAD_BYTES),
		all: all()
	};
}
async function* inflated(chunks) {
	async function* copies() {
		for await (const chunk of chunks) yield Buffer.from(chunk);
	}
	try {
		yield* (0, node_stream.pipeline)(copies, (0, node_zlib.createGunzip)({ chunkSize: INFLATED_CHUNK }), () => void 0);
	} catch (error) {
		const { code } = error;
		if (code === "Z_BUF_ERROR") throw new UnreadableRecording("cut-gzip");
		throw code?.startsWith("Z_") ? new UnreadableRecording("damaged-gzip") : error;
	}
}
// src/rules/replay/replay.ts
const MOST_WAITING = 24 * 2 ** 20;
async function replay(job, startThreads) {
	const { reader, places = 5 } = job;
	const plan = planOf(job.rules, job.onDetection !== void 0);
	const scanner = new require_scanner.Scanner(plan.questions, reader, places);
	const collector = new Collector(job, plan, places);
	const memory = new BatchMemory();
	const recordings = [];
	const waiting = [];
	const bytes = {
		stored: 0,
		text: 0,
		waiting: 0,
		all: job.recordings.reduce((sum, { size = 0 }) => sum + size, 0)
	};
	let threads;
	async function* counted({ open }) {
		for await (const chunk of open()) {
			bytes.stored += chunk.length;
			yield chunk;
		}
	}
	const scan = async (recording, batch) => {
		bytes.text += batch.bytes.length;
		bytes.waiting += batch.bytes.buffer.byteLength;
		threads ??= startThreads?.(plan.questions, places, Math.max(bytes.text, bytes.all));
		if (threads) await (0, node_timers_promises.setImmediate)();
		const done = threads?.scan(batch)?.then((scanned) => next.scanned = scanned);
		done?.catch(() => void 0);
		const next = {
			recording,
			batch,
			done,
			scanned: done ? void 0 : scanner.scan(batch)
		};
		waiting.push(next);
	};
	const collect = async (left) => {
		for (let first = waiting[0]; first && (first.scanned ?? bytes.waiting > left); first = waiting[0]) {
			await first.done;
			waiting.shift();
			collector.add(first.recording, first.batch, first.scanned);
			bytes.waiting -= first.batch.bytes.buffer.byteLength;
			memory.release(first.batch.bytes);
			job.onProgress?.({
				bytes: bytes.stored,
				events: collector.events
			});
		}
	};
	try {
		for (const stored of job.recordings) {
			const { name } = stored;
			const recording = {
				name,
				events: 0,
				unknown: none(),
				dropped: none(),
				disordered: none(),
				unparsed: none(),
				tooLong: none()
			};
			recordings.push(recording);
			try {
				for await (const batch of batchesOf(name, textBytes(counted(stored)), memory)) {
					await scan(recording, batch);
					await collect(MOST_WAITING);
				}
			} catch (error) {
				if (!(error instanceof UnreadableRecording)) throw error;
				recording.fault = error.fault;
			}
		}
		await collect(0);
	} finally {
		threads?.close();
	}
	collector.finish();
	return {
		events: collector.events,
		recordings,
		rules: collector.outcomes
	};
}
// src/source/chunks.ts
const CHUNK_BYTES = 2 ** 20;
const MOST_COMMITTED_BYTES = 256 * 2 ** 20;
function chunked(tree, file, onFault) {
	const path = file.kind === "file" ? tree.diskPath(file) : void 0;
	return {
		size: path === void 0 ? void 0 : node_fs.default.statSync(require_index.onDisk(path), { throwIfNoEntry: false })?.size,
		*open() {
			if (path === void 0) {
				const bytes = tree.read(file, MOST_COMMITTED_BYTES);
				if (require_index.isFinding(bytes)) return onFault(bytes);
				for (let at = 0; at < bytes.length; at += CHUNK_BYTES) yield bytes.subarray(at, at + CHUNK_BYTES);
				return;
			}
			let descriptor;
			try {
				descriptor = node_fs.default.openSync(require_index.onDisk(path), "r");
				const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
				for (let length; (length = node_fs.default.readSync(descriptor, buffer)) > 0;) yield buffer.subarray(0, length);
			} catch (error) {
				onFault(require_index.unreadable(file.path, error));
			} finally {
				if (descriptor !== void 0) node_fs.default.closeSync(descriptor);
			}
		}
	};
}
// src/gate/replay/threads.ts
const MOST_WORKERS = 3;
const MOST_QUEUED = 4;
var ScanThread = class {
	worker;
	queue = [];
	ready = false;
	failure;
	constructor(program) {
		this.worker = new node_worker_threads.Worker(program, { resourceLimits: { maxYoungGenerationSizeMb: 12 } });
		this.worker.on("message", (scanned) => {
			this.ready = true;
			this.queue.shift()?.resolve(scanned);
		});
		this.worker.on("error", (error) => {
			this.failure = error;
			for (const waiting of this.queue.splice(0)) waiting.reject(error);
		});
	}
	scan(batch) {
		this.worker.postMessage(batch);
		return new Promise((resolve, reject) => this.queue.push({
			resolve,
			reject
		}));
	}
};
function workerThreads(language, options, given = {}) {
	const { program = node_path.default.join(__dirname, "replay-worker.js"), workers = Math.min(MOST_WORKERS, (0, node_os.availableParallelism)() - 1), leastBytes = 48 * 2 ** 20 } = given;
	return (asked, places, bytes) => {
		if (workers < 1 || bytes < leastBytes) return void 0;
		(0, node_v8.setFlagsFromString)("--heap-growing-percent=50");
		const threads = Array.from({ length: workers }, () => new ScanThread(program));
		const { name, portable } = language;
		const setup = {
			name,
			setup: portable.setup(),
			options,
			questions: require_scanner.portableQuestions(asked, portable),
			places
		};
		for (const { worker } of threads) worker.postMessage(setup);
		return {
			scan(batch) {
				for (const { failure } of threads) if (failure) throw failure;
				return threads.filter(({ ready, queue }) => ready && queue.length < MOST_QUEUED).sort((a, b) => a.queue.length - b.queue.length)[0]?.scan(batch);
			},
			close() {
				for (const { worker } of threads) worker.terminate();
			}
		};
	};
}
const NOTHING = {
	events: 0,
	recordings: [],
	rules: []
};
function feedingOnly(rules) {
	const referredBy = (generate) => rules.filter((rule) => rule.active && rule.correlation?.generate === generate).flatMap(({ stages }) => stages.map(({ refersTo }) => refersTo.id));
	const generated = new Set(referredBy(true));
	return new Set(referredBy(false).filter((id) => !generated.has(id)));
}
function rulesToReplay(chosen, all, compared) {
	const formerly = (rule) => compared?.formerly.get(rule) ?? (compared?.touched.has(rule) === false ? rule : void 0);
	const removed = compared?.removed ?? [];
	const [now, before] = [feedingOnly(all), feedingOnly([...all.flatMap((rule) => formerly(rule) ?? []), ...removed])];
	const alerting = (rule, feeding) => rule?.active && !feeding.has(rule.id) ? rule : void 0;
	const switched = compared ? all.filter(({ id }) => now.has(id) !== before.has(id)) : [];
	return [...[...new Set([...chosen, ...switched])].map((rule) => ({
		rule: alerting(rule, now),
		old: alerting(formerly(rule), before)
	})), ...removed.map((old) => ({ old: alerting(old, before) }))].filter(({ rule, old }) => rule ?? old);
}
function authorOf(rule) {
	return rule.author;
}
async function replayPlan(run, plan) {
	const { language, rules, files, benign, onDetection, onProgress } = plan;
	const options = rules.length > 0 || language.name === "sigma" ? await shapeOptionsOf(run, language) : {};
	if (Array.isArray(options)) return {
		findings: options,
		outcome: NOTHING,
		report: replayReport(NOTHING, false)
	};
	const tree = run.recordingTree ?? run.tree;
	tree.prefetch(files);
	const faults = new Map();
	const recordings = [...files.map((file) => ({
		name: file.path,
		...chunked(tree, file, (fault) => faults.set(file.path, fault))
	})), ...plan.streams ?? []];
	const total = recordings.reduce((sum, { size = NaN }) => sum + size, 0);
	const reader = await language.eventReader(options);
	const pass = (some, before = NOTHING) => {
		const done = before === NOTHING ? 0 : some.reduce((rest, { size = 0 }) => rest - size, total);
		const progress = ({ bytes, events }) => onProgress?.(before.events + events, total > 0 ? Math.min(1, (done + bytes) / total) : void 0);
		return replay({
			recordings: some,
			rules,
			reader,
			places: 5,
			onDetection,
			onProgress: progress
		}, workerThreads(language, options));
	};
	const apart = rules.some(({ rule, old }) => rule?.window ?? old?.window) ? recordings.filter(({ name }) => !benign.has(name)) : [];
	const isSplit = apart.length > 0 && apart.length < recordings.length;
	const first = await pass(isSplit ? recordings.filter(({ name }) => benign.has(name)) : recordings);
	const outcome = isSplit ? joinedOutcome(first, await pass(apart, first), 5) : first;
	const read = outcome.recordings.filter(({ name }) => !faults.has(name));
	return {
		findings: [
			...faults.values(),
			...nothingRead(read, "recording"),
			...read.flatMap((recording) => recordingFindings(recording, language.name === "sigma")),
			...outcome.rules.flatMap(ruleFindings),
			...outcome.events > 0 ? notReached(outcome.rules) : []
		],
		outcome,
		report: replayReport(outcome, plan.compared)
	};
}
function replayReport({ events, recordings, rules }, compared) {
	const sum = (key) => recordings.reduce((total, recording) => total + recording[key].count, 0);
	return {
		events: events + sum("unknown") + sum("dropped"),
		recordings: recordings.length,
		unknown: sum("unknown"),
		unparsed: sum("unparsed"),
		rules: rules.map((outcome) => ruleReplay(outcome, compared))
	};
}
function ruleReplay({ of, reached, detections, gained, lost }, compared) {
	const rule = subjectOf(of);
	return {
		rule: rule.id,
		file: rule.file.file,
		title: rule.title,
		author: authorOf(rule),
		reached,
		detections: detections.count,
		first: detections.places,
		...compared && {
			gained: gained.count,
			lost: lost.count,
			firstGained: gained.places,
			firstLost: lost.places
		}
	};
}
// src/gate/replay/check.ts
async function checkRecordings(run, language, ruleset, compared) {
	const { base, filter } = run;
	const { files: all, benign, findings: unfound } = await recordingsOf(run);
	const rules = rulesToReplay(compared ? [...compared.touched] : ruleset.rules, ruleset.rules, compared).filter((pair) => {
		const { id, title, file } = subjectOf(pair);
		return require_rules.passesFilter(filter, id, title, file.file);
	});
	const files = rules.length > 0 || all.some(({ real }) => base?.changed.has(real)) ? all : [];
	const unaccepted = new BenignDetections(benign);
	const { findings, outcome, report } = await replayPlan(run, {
		language,
		rules,
		files,
		benign,
		compared: compared !== void 0,
		onDetection: benign.size > 0 ? (detection) => unaccepted.add(detection) : void 0
	});
	const added = new Set(compared?.changes.filter(({ change }) => change === "added").map(({ rule }) => rule));
	const isCompared = (rule) => compared !== void 0 && (compared.formerly.has(rule) || added.has(rule.id));
	return {
		report,
		findings: [
			...unfound,
			...findings,
			...outcome.events > 0 ? nothingRead(outcome.recordings.filter(({ name }) => benign.has(name)), "benign recording") : [],
			...[...unaccepted.byRule].map(([rule, found]) => benignFinding(rule, found, isCompared(rule) ? base : void 0)),
			...compared ? outcome.rules.flatMap(changeFinding) : [],
			...base ? await editedRecordings(run, base) : []
		]
	};
}
var BenignDetections = class {
	recordings;
	byRule = new Map();
	#accepts = new Map();
	constructor(recordings) {
		this.recordings = recordings;
	}
	add({ of: { rule }, change, place, event }) {
		if (!rule || change !== "gained" || !this.recordings.has(place.file)) return;
		const accepts = this.#accepts.get(rule) ?? acceptedBy(rule);
		this.#accepts.set(rule, accepts);
		if (accepts(event())) return;
		const found = this.byRule.get(rule) ?? {
			count: 0,
			places: []
		};
		this.byRule.set(rule, found);
		if ((found.count += 1) <= 5) found.places.push(place);
	}
};
function benignFinding(rule, found, base) {
	const times = found.count === 1 ? "once" : require_read.counted(found.count, "time");
	const message = base ? `This change makes the rule fire ${times} on benign recordings, where it did not.` : `The rule fires ${times} on benign recordings.`;
	const flag = base ? ` --base ${base.name ?? base.commit.slice(0, 12)}` : "";
	const cure = `Narrow the rule. If it is right to fire, add the \`match\` cases from ${require_read.inBackticks(`rulegate replay${flag} --suggest`)}.`;
	return {
		level: base ? "error" : "warning",
		code: "replay/benign",
		message,
		detail: [
			`at ${placesOf(found)}`,
			cure,
			...require_index.creditLines(authorOf(rule))
		],
		...require_rules.about(rule)
	};
}
function changeFinding(outcome) {
	const { of, gained, lost } = outcome;
	if (gained.count + lost.count === 0) return [];
	const rule = subjectOf(of);
	const [counts, ...detail] = require_index.replayedLines(ruleReplay(outcome, true));
	return [{
		level: "notice",
		code: "replay/changed",
		message: `With this change: ${counts}.`,
		detail,
		...of.rule ? require_rules.about(rule) : {
			file: rule.file.file,
			rule: rule.id,
			ruleTitle: rule.title
		}
	}];
}
async function editedRecordings({ tree, settings, baseSettings = settings }, base) {
	const changedIn = async (paths) => (await findRecordings(base.tree, paths)).files.filter(({ real }) => base.changed.has(real)).map(({ path }) => path);
	const { events, benign } = baseSettings.recordings;
	const edited = new Set([
		...await changedIn(benign),
		...(await changedIn(events)).filter((path) => require_index.isAbsent(tree, path)),
		...benign.length > 0 ? await changedIn(baseSettings.pipelines) : []
	]);
	if (edited.size === 0) return [];
	return [{
		level: "warning",
		code: "change/settings-loosened",
		message: `This change edits or removes what its rules are replayed on: ${require_read.someNames([...edited], 10)}. Check that this is meant.`
	}];
}
exports.checkRecordings = checkRecordings;
