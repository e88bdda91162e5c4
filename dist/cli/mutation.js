"use strict";
const require_index = require("./index.js");
const require_language = require("./language.js");
const require_read = require("./read.js");
const require_same = require("./same.js");
// src/rules/mutate/mutant.ts
function logicOf({ kind, accepts, window, stages }, mutant) {
	if (!mutant.site) return mutant.logic;
	let { site, replacement: term } = mutant;
	for (; site.parent && (site.shared || !mutant.site.shared); site = site.parent) {
		const outer = site.parent.term;
		if (require_language.isGroup(outer)) term = {
			...outer,
			terms: outer.terms.with(site.index, term)
		};
		else if (outer.kind !== "predicate") term = {
			...outer,
			term
		};
	}
	return {
		kind,
		accepts,
		window,
		stages: stages.map((stage, index) => {
			if (mutant.site.shared) return {
				...stage,
				term: replaced(stage.term, site.term, term)
			};
			return index === site.stage ? {
				...stage,
				term
			} : stage;
		})
	};
}
function replaced(term, old, by) {
	if (term === old || term.kind === "predicate") return term === old ? by : term;
	if (require_language.isGroup(term)) return {
		...term,
		terms: term.terms.map((inner) => replaced(inner, old, by))
	};
	return {
		...term,
		term: replaced(term.term, old, by)
	};
}
function goalsOf(rule, mutant) {
	const { site, differs } = mutant;
	const goals = [{
		term: differs,
		wanted: true
	}];
	if (site.shared) {
		const [was, is] = [rule, logicOf(rule, mutant)].map(({ stages }) => stages[site.stage]?.term);
		return [...goals, {
			term: require_language.group("any", require_language.onlyFirst(was, is), require_language.onlyFirst(is, was)),
			wanted: true
		}];
	}
	for (let inner = site; inner.parent; inner = inner.parent) {
		const outer = inner.parent.term;
		if (!require_language.isGroup(outer)) continue;
		for (const term of outer.terms.toSpliced(inner.index, 1)) goals.push({
			term,
			wanted: outer.kind === "all"
		});
	}
	return goals;
}
function subjectOf({ change, site: { term } }) {
	return change === "drop" && term.kind === "not" && term.term.kind === "predicate" ? term.term : term;
}
// src/rules/mutate/names.ts
const MOST_FIELDS_NAMED = 3;
const SUFFIX = 8;
function newCases(rule, missing, { wording, limits }) {
	const taken = new Set(rule.cases.map(({ name }) => name));
	return missing.map(({ origin, witness }) => {
		let stem = origin.site ? conditionName(rule, origin, witness, wording) : windowName(rule, origin, witness, wording);
		while (require_index.byteLength(stem) > limits.caseName - SUFFIX) stem = require_index.clipped(stem, stem.length - 1);
		let name = stem;
		for (let number = 2; taken.has(name); number += 1) name = `${stem} (${number})`;
		taken.add(name);
		return {
			name,
			witness
		};
	});
}
function said(value) {
	return require_index.visible(require_index.clipped(String(value), 48));
}
function holding(field, event, wording) {
	const [name, value] = [wording.fieldName(field), field.read(event)];
	return value === void 0 ? `no ${name}` : `${name} ${said(value)}`;
}
function conditionName(rule, mutant, witness, wording) {
	const { site, change } = mutant;
	const event = witness.kind === "event" ? witness.event : witness.bursts[site.stage]?.event ?? {};
	const stage = rule.stages[site.stage];
	const subject = subjectOf(mutant);
	const matched = stage !== void 0 && require_language.holds(stage.term, event);
	const verdict = !matched && site.negated !== (subject !== site.term) && rule.kind !== "sequence" ? "is excluded" : verdictOf(rule, stage?.name ?? "", matched);
	if (subject.kind === "predicate" && change !== "silence") {
		const about = holding(subject.field, event, wording);
		return subject.field.read(event) === void 0 ? `an event with ${about} ${verdict}` : `${about} ${verdict}${reason(subject, event)}`;
	}
	const fields = new Set();
	require_language.visit(subject, (term) => void (term.kind === "predicate" && term.field.fixed === void 0 && fields.add(term.field)));
	if (change === "silence" && fields.size > MOST_FIELDS_NAMED) return `a typical event ${verdict}`;
	const held = [...fields].slice(0, MOST_FIELDS_NAMED).map((field) => holding(field, event, wording));
	return `an event ${held.length > 0 ? `with ${require_index.listed(held)} ` : ""}${verdict}`;
}
function verdictOf({ kind }, stage, matched) {
	if (kind === "sequence") return `${matched ? "fills" : "does not fill"} the stage '${require_index.visible(stage)}'`;
	if (kind === "count") return matched ? "is counted" : "is not counted";
	return matched ? "matches" : "does not match";
}
function reason(term, event) {
	const verb = require_language.OPERATORS[term.operator].verbs[require_language.holds(term, event) ? 0 : 1];
	if (verb === "") return "";
	return term.operator === "one_of" ? `, as it ${verb}` : `, as it ${verb} ${said(term.values[0] ?? "")}`;
}
function windowName(rule, { change, index }, witness, wording) {
	const bursts = witness.kind === "timeline" ? witness.bursts : [];
	const fires = witness.kind === "timeline" && witness.firesOn.length > 0;
	const total = bursts.reduce((sum, { repeat }) => sum + repeat, 0);
	const events = rule.kind === "count" ? require_index.counted(total, "event") : "stages";
	const stage = (at) => `the stage '${require_index.visible(rule.stages[at]?.name ?? "")}'`;
	const field = rule.window?.groupBy[index];
	if (change === "window") return `${events} spread over ${require_read.shortDuration(bursts.at(-1)?.time ?? 0n)} ${fires ? "still fire" : "do not fire"}`;
	if (change === "threshold") return `${events} ${total === 1 ? "is" : "are"} ${fires ? "enough" : "too few"} to fire`;
	if (change === "drop-group" && field) return `events that differ in ${wording.fieldName(field)} are kept apart`;
	return change === "swap-stages" ? `${stage(index)} must come before ${stage(index + 1)}` : `${stage(index)} is needed`;
}
// src/rules/mutate/findings.ts
const MOST_UNFOLDED = 3;
const MOST_OTHERS = 3;
const CODES = {
	silence: "mutant/never-matches",
	drop: "mutant/condition-deleted",
	"drop-value": "mutant/value-deleted",
	threshold: "mutant/threshold",
	window: "mutant/window",
	"drop-group": "mutant/group",
	"drop-stage": "mutant/stage",
	"swap-stages": "mutant/stage",
	"drop-not": "mutant/negation",
	swap: "mutant/all-any",
	bound: "mutant/bound",
	tighten: "mutant/operator",
	loosen: "mutant/operator",
	"add-not": "mutant/negation"
};
const RANKS = Object.keys(CODES);
function rankOf({ change }) {
	return RANKS.indexOf(change);
}
function leadOf({ origin, mutants }) {
	const subject = origin.site && subjectOf(origin);
	let lead = origin;
	for (const mutant of mutants) if (rankOf(mutant) < rankOf(lead) && (mutant.site && subjectOf(mutant)) === subject) lead = mutant;
	return lead;
}
function topicsOf(cases) {
	const topics = [];
	const lists = new Map();
	for (const missing of cases) if (missing.origin.change !== "drop-value") topics.push({
		lead: leadOf(missing),
		cases: [missing]
	});
	else require_index.pushTo(lists, missing.origin.site, missing);
	for (const list of lists.values()) if (list.length > MOST_UNFOLDED) topics.push({
		lead: list[0].origin,
		cases: list
	});
	else for (const missing of list) topics.push({
		lead: leadOf(missing),
		cases: [missing]
	});
	return topics.sort((a, b) => rankOf(a.lead) - rankOf(b.lead));
}
function byUse(cases) {
	const topics = topicsOf(cases);
	return [...topics.map((topic) => topic.cases[0]), ...topics.flatMap((topic) => topic.cases.slice(1))];
}
function missingCaseFindings(rule, missing, most, language) {
	const { wording, limits } = language;
	const all = topicsOf(missing);
	const topics = all.slice(0, most);
	return newCases(rule, topics.map((topic) => topic.cases[0]), language).map((test, index) => {
		const topic = topics[index];
		const written = placeOfMutant(rule, topic.lead);
		const detail = othersOf(rule, topic, wording);
		if (rule.cases.length >= limits.cases) detail.push(`The rule has the ${limits.cases} cases that the engine allows, so one must make room.`);
		if (index === most - 1 && all.length > most) detail.push(`\`rulegate mutate\` finds ${require_index.formatNumber(all.length - most)} more in this rule.`);
		const [code, message] = [CODES[topic.lead.change], pointOf(rule, topic, wording)];
		const suggestion = `${wording.caseLines(test).join("\n")}\n`;
		return {
			level: "warning",
			code,
			message,
			detail,
			...require_language.placeAt(written),
			rule: rule.id,
			part: written.part,
			suggestion
		};
	});
}
function pointOf(rule, { lead, cases }, wording) {
	if (lead.change === "silence") return `No case fails if ${wording.mutant(rule, lead)}: none expects it to match.`;
	const term = lead.site && subjectOf(lead);
	if (cases.length === 1 || term?.kind !== "predicate") return `No case fails if ${wording.mutant(rule, lead)}${term?.kind === "predicate" ? `: ${require_index.inBackticks(wording.predicate(term))}` : ""}.`;
	const values = cases.slice(0, MOST_UNFOLDED).flatMap(({ origin }) => origin.site && origin.differs.kind === "predicate" ? origin.differs.values : []).map((value) => wording.value(term.field, value));
	const which = require_index.listed([...values, `${require_index.formatNumber(cases.length - values.length)} more`]);
	return `No case fails if any of ${`${require_index.formatNumber(cases.length)} of the ${require_index.formatNumber(term.values.length)} values`} for ${require_index.inBackticks(term.field.path)} is deleted: ${which}. Each needs a case like this one.`;
}
function othersOf(rule, { lead, cases: [{ mutants }] }, wording) {
	const others = mutants.filter((mutant) => mutant !== lead && mutant.change !== "add-not").sort((a, b) => rankOf(a) - rankOf(b));
	const lines = others.slice(0, MOST_OTHERS).map((mutant) => [require_index.cite(placeOfMutant(rule, mutant)), `  nor if ${wording.mutant(rule, mutant)}`]);
	const more = others.length - MOST_OTHERS;
	return more > 0 ? [...lines, `… and ${require_index.formatNumber(more)} more that this case would catch`] : lines;
}
function placeOfMutant({ window, stages }, mutant) {
	if (mutant.site) return subjectOf(mutant);
	const { change, index } = mutant;
	const { atLeast, within, groupBy } = window.written;
	if (change === "drop-group") return {
		...groupBy,
		part: `${groupBy.part}[${index}]`
	};
	return change === "threshold" ? atLeast : change === "window" ? within : stages[index];
}
// src/rules/mutate/conditions.ts
const ORDER = [
	"silence",
	"tighten",
	"loosen",
	"bound",
	"drop-value",
	"drop",
	"drop-not",
	"swap",
	"add-not"
];
function conditionMutants({ stages }, most) {
	const uses = new Map();
	for (const stage of stages) require_language.visit(stage.term, (term) => term.kind === "named" && uses.set(term, (uses.get(term) ?? 0) + 1));
	let total = 0;
	const byChange = ORDER.map(() => []);
	const walk = (site) => {
		const { term, stage } = site;
		const negated = site.negated !== (term.kind === "not");
		const shared = site.shared || (uses.get(term) ?? 0) > 1;
		const opens = term.kind === "not" || term.kind === "named" && uses.delete(term);
		(require_language.isGroup(term) ? term.terms : opens ? [term.term] : []).forEach((inner, index) => walk({
			term: inner,
			stage,
			parent: site,
			index,
			negated,
			shared
		}));
		for (const { change, replacement, differs, further } of changesAt(site)) if ((total += 1) <= most) byChange[ORDER.indexOf(change)]?.push({
			change,
			site,
			replacement,
			differs,
			further
		});
	};
	stages.forEach(({ term }, stage) => walk({
		term,
		stage,
		index: 0,
		negated: false,
		shared: false
	}));
	return {
		mutants: [].concat(...byChange),
		total
	};
}
function changesAt({ term, parent }) {
	const changes = [];
	const add = (change, replacement, differs) => changes.push({
		change,
		replacement,
		differs
	});
	const outer = parent?.term;
	if (!outer) add("silence", require_language.NEVER, term);
	if (outer?.kind === "all" && outer.terms.length > 1) add("drop", require_language.ALWAYS, require_language.not(term));
	if (outer?.kind === "any" && outer.terms.length > 1) add("drop", require_language.NEVER, term);
	if (term.kind === "not") add("drop-not", term.term, require_language.ALWAYS);
	else if (outer?.kind !== "not") add("add-not", require_language.not(term), require_language.ALWAYS);
	if (require_language.isGroup(term) && term.terms.length > 1) {
		const swapped = {
			...term,
			kind: term.kind === "all" ? "any" : "all"
		};
		add("swap", swapped, term.kind === "all" ? require_language.onlyFirst(swapped, term) : require_language.onlyFirst(term, swapped));
	}
	return term.kind === "predicate" ? changes.concat(require_language.OPERATORS[term.operator].mutants(term)) : changes;
}
// src/rules/solve/samples.ts
const ADDRESSES = [
	"203.0.113.10",
	"198.51.100.7",
	"192.0.2.33",
	"10.0.0.5",
	"172.16.4.9",
	"2001:db8::1"
];
const TEXTS = [
	[/(^|[._])(ip|addr|address)$/, ADDRESSES],
	[/host(name)?$/, ["web-01", "db-02"]],
	[/(^|[._])os$/, ["linux", "windows"]],
	[/architecture$/, ["amd64", "arm64"]],
	[/collector$/, ["journald", "syslog"]],
	[/^collection\.source$|path$|file$/, ["/var/log/auth.log", "/var/log/secure"]],
	[/gateway$/, ["gateway-1", "gateway-2"]],
	[/reason$/, ["bad_password", "account_locked"]],
	[/^authentication\.method$/, ["password", "publickey"]],
	[/user([._]?name)?$/, ["alice", "bob"]],
	[/domain$/, ["example.com", "example.org"]],
	[/uid$/, ["1000", "1001"]],
	[/(service|process)[._]name$/, ["sshd", "sudo"]],
	[/protocol$/, ["ssh", "rdp"]],
	[/raw_record$|message$/, ["session opened for user alice", "session closed for user bob"]],
	[/^event_id$/, ["event-0001", "event-0002"]]
];
const known = new WeakMap();
function sampleTexts(field) {
	let samples = known.get(field);
	if (!samples) {
		const owner = /(\w+)_id$/.exec(field.path)?.[1];
		const fallback = owner ? [`${owner}-1`, `${owner}-2`] : ["example", "other"];
		known.set(field, samples = TEXTS.find(([pattern]) => pattern.test(field.path))?.[1] ?? fallback);
	}
	return samples;
}
function sampleNumbers({ path }) {
	if (!path.endsWith("port")) return [1, 2];
	return path.includes("source") ? [50022, 50023] : [22, 443];
}
// src/rules/solve/addresses.ts
const HEADS = [
	[
		"",
		"1",
		"2"
	],
	[
		"203.",
		"203.1",
		"203.2"
	],
	[
		"203.0.",
		"203.0.1",
		"203.0.2"
	],
	["203.0.113.", "203.0.113.1"]
];
const FILLERS = [
	"0",
	"1",
	"2",
	"3",
	"4",
	"5",
	"6",
	"7",
	"8",
	"9",
	"77",
	"200"
];
const JOINTS = [
	"",
	".",
	"0.",
	".0",
	"0",
	".0.",
	"0.0",
	"0.0.",
	".0.0",
	".0.0.",
	"0.0.0"
];
const V6_HEADS = [
	"2001:db8::",
	"2001:db8:",
	"2001:db8",
	"2001:db8::1",
	"",
	"2"
];
const V6_TAILS = [
	":1",
	"::1",
	"1",
	"",
	":2",
	"::2",
	"2",
	"0::1",
	"00::1",
	"000::1"
];
const V6_JOINTS = [
	"",
	":",
	"::",
	"1",
	"1::",
	"::1"
];
const NUMBERS = Array.from({ length: 256 }, (_, index) => String((index + 1) % 256));
function everyAddress({ start, middle, end }) {
	const piece = [
		start,
		...middle,
		end
	].find((text) => /^\d*(\.\d*){3}$/.test(text));
	return piece === void 0 ? void 0 : widened(piece.split("."));
}
function* widened([first = "", second, third, last = ""]) {
	const lasts = NUMBERS.filter((number) => number.startsWith(last));
	for (const head of NUMBERS) if (head.endsWith(first)) for (const tail of lasts) yield `${head}.${second}.${third}.${tail}`;
}
function* addressesAround({ start, middle, end }) {
	const pieces = [
		start,
		...middle,
		end
	].filter(Boolean);
	if (pieces.length === 0) {
		yield* ADDRESSES;
		for (let number = 1; number < 224; number += 1) yield `${number}.${number}.${number}.${number}`;
		return;
	}
	const cores = (joints) => new Set(joints.map((joint) => pieces.join(joint)));
	if (/^[\d.]+$/.test(pieces.join(""))) for (const filler of FILLERS) for (const core of cores(JOINTS)) yield* completed(core, !start, !end, filler);
	for (const core of cores(V6_JOINTS)) for (const head of start ? [""] : V6_HEADS) for (const tail of end ? [""] : V6_TAILS) yield head + core + tail;
}
function* completed(core, openStart, openEnd, filler) {
	const missing = 4 - core.split(".").length;
	for (const before of openStart ? [
		1,
		2,
		3,
		0
	] : [0]) {
		const after = missing - before;
		if (after < 0 || after > 0 && !openEnd) continue;
		const last = filler === "0" ? "1" : filler;
		const rest = after === 0 ? "" : `${`.${filler}`.repeat(after - 1)}.${last}`;
		for (const head of openStart ? HEADS[before] ?? [] : [""]) {
			const front = core.startsWith(".") && head.endsWith(".") ? `${head}0` : head;
			if (!core.endsWith(".")) yield front + core + rest;
			if (openEnd) yield front + core + (after === 0 ? last : filler) + rest;
		}
	}
}
// src/rules/solve/realistic.ts
const PADDING = [
	"",
	"x",
	"0",
	"q",
	"_",
	"z",
	"7"
];
function realisticValues(budget, fill) {
	return (field, demands, held, fits) => {
		const required = field.live?.required === true;
		const kept = fits && (held !== void 0 || !fill);
		if (kept && (held !== void 0 || !required)) return { value: held };
		const choice = liveValue(field, demands, budget);
		if (typeof choice !== "string") return kept ? { value: held } : choice;
		return !required && require_language.mayBeAbsent(demands) ? { value: void 0 } : choice;
	};
}
function liveValue(field, demands, budget) {
	if (demands.some(({ term, wanted }) => term.operator === "present" && !wanted)) return "none";
	const among = (values) => require_language.firstFitting(field, values, demands, budget, (value) => require_language.liveForm(field, value) === value);
	const decisive = require_language.decisiveValues(field, demands);
	if (decisive) {
		const sample = field.kind === "number" && demands.every(({ term, wanted }) => term.operator === (wanted ? "present" : "equals")) ? among(sampleNumbers(field)) : "none";
		return sample === "none" ? among(decisive) : sample;
	}
	if (require_language.anyValue(field, demands, budget) === "none") return "none";
	const pieces = require_language.piecesOf(demands);
	if (isNeverLive(field, pieces)) return "none";
	const address = field.live?.form === "address";
	if (address || sampleTexts(field) === ADDRESSES) {
		const every = everyAddress(pieces);
		const choice = among(every ?? addressesAround(pieces));
		if (typeof choice !== "string") return choice;
		if (address) return every ? choice : "unsure";
	}
	const choice = among(textsAround(field, pieces));
	return choice === "none" ? "unsure" : choice;
}
function isNeverLive({ live }, { start, middle, end }) {
	const { form, longest = 1e400 } = live ?? {};
	const pieces = [
		start,
		...middle,
		end
	];
	if (pieces.some((piece) => require_index.byteLength(piece) > longest)) return true;
	if (form === void 0) return false;
	if (require_language.trimmedStart(start) !== start || require_language.trimmedEnd(end) !== end) return true;
	if (form === "address") return /[^\da-f:.]/.test(start.replace(/%.*/s, ""));
	if (form === "hostname" && end.endsWith(".")) return true;
	return form !== "trimmed" && pieces.some((piece) => require_language.lowered(piece) !== piece);
}
function* textsAround(field, { start, middle, end }) {
	const samples = sampleTexts(field);
	const [sample = ""] = samples;
	const shortest = field.live?.shortest ?? 1;
	const pieces = [
		start,
		...middle,
		end
	].filter(Boolean);
	if (pieces.length === 0) {
		yield* samples;
		for (let number = 2; number < 100; number += 1) yield `${sample}${number}`;
		for (const character of PADDING) yield character.repeat(shortest);
		return;
	}
	const { joint, head, tail } = fillersFor(field, sample, pieces);
	for (const core of new Set([joint, ...PADDING].map((filler) => pieces.join(filler)))) for (const before of start ? [""] : [head, ...PADDING]) for (const after of end ? [""] : [tail, ...PADDING]) {
		const text = before + core + after;
		yield end ? text.padStart(start ? 0 : shortest, "0") : text.padEnd(shortest, "0");
	}
}
function fillersFor(field, sample, pieces) {
	const [first = "", second = "", last = first] = [
		pieces[0],
		pieces[1],
		pieces.at(-1)
	];
	const opens = (piece) => /[-_./\\@:= ]$/.test(piece);
	const closes = (piece) => !/^[\p{L}\p{N}]/u.test(piece);
	const word = /^[\w-]+$/.test(sample) ? sample : "example";
	const prose = sample.includes(" ") || pieces.some((piece) => piece.includes(" "));
	const [before, after] = field.path.endsWith("raw_record") ? ["sshd[812]: ", " [preauth]"] : ["the ", " again"];
	return {
		joint: opens(first) && closes(second) ? "01" : opens(first) || closes(second) ? "" : prose ? " " : "-",
		head: first.startsWith("/") ? "/srv" : closes(first) ? word : prose ? before : "old-",
		tail: opens(last) ? word : prose ? after : "2"
	};
}
// src/rules/mutate/events.ts
const SEARCH_STEPS = 2e4;
const SEARCH_STEPS_PER_CONDITION = 300;
const SEARCH_COST = 5;
const MOST_STARTS = 64;
var EventFinder = class {
	runner;
	language;
	#starts;
	constructor(runner, language) {
		this.runner = runner;
		this.language = language;
	}
	get starts() {
		return this.#starts ??= this.runner.events().slice(0, MOST_STARTS).map((event) => this.#live(event));
	}
	nearest(goals, starts = this.starts) {
		let best = this.#search(goals, starts[0], 1e400);
		for (const start of starts) while (best !== "none" && (best === "unsure" || best.changes > 1)) {
			const found = this.#search(goals, start, best === "unsure" ? 2 : best.changes - 1);
			if (typeof found === "string") break;
			best = found;
		}
		return typeof best === "string" ? best : this.#writable(best.event, goals);
	}
	#search(goals, from, mostChanges) {
		const { size, budget: whole } = this.runner;
		const allowed = Math.min(whole.left / SEARCH_COST, SEARCH_STEPS + SEARCH_STEPS_PER_CONDITION * size);
		const budget = { left: allowed };
		const choose = realisticValues(budget, from === void 0);
		const found = require_language.findEvent(goals, {
			budget,
			choose,
			from,
			mostChanges
		});
		whole.left -= Math.ceil(SEARCH_COST * (allowed - budget.left));
		return found;
	}
	#writable(event, goals) {
		const most = this.language.limits.eventFields;
		let count = 0;
		for (const path in event) if (event[path] !== void 0) count += 1;
		if (count > 0 && count <= most) return event;
		const fields = [...this.language.caseFields(this.runner.rule).values()];
		const some = require_language.group("any", ...fields.map((field) => require_language.predicate(field, "present")));
		const found = this.#search([...goals, {
			term: some,
			wanted: true
		}], {}, most);
		return typeof found === "string" ? "unsure" : found.event;
	}
	#live(event) {
		const fields = this.language.caseFields(this.runner.rule);
		const live = {};
		for (const path in event) {
			const [field, written] = [fields.get(path), event[path]];
			const value = field && require_language.isValue(written) ? require_language.liveForm(field, written) : written;
			if (value !== void 0) live[path] = value;
		}
		return live;
	}
};
// src/rules/mutate/missing-cases.ts
const MOST_PER_CONDITION = 4;
const MOST_TRIED = 64;
var MissingCases = class {
	runner;
	#all = [];
	#byCondition = new Map();
	constructor(runner) {
		this.runner = runner;
	}
	get last() {
		return this.#all.at(-1);
	}
	open(origin, witness) {
		const missing = {
			witness,
			origin,
			mutants: [origin]
		};
		this.#all.push(missing);
		if (!origin.site) return;
		const near = this.#byCondition.get(subjectOf(origin));
		if (!near) this.#byCondition.set(subjectOf(origin), [missing]);
		else if (near.length < MOST_PER_CONDITION) near.push(missing);
	}
	absorb(mutant) {
		const near = (mutant.site && this.#byCondition.get(subjectOf(mutant))) ?? [];
		return this.#join([mutant], near, 0) || this.#join([mutant], this.#all, 0);
	}
	fewest() {
		return this.#all.filter(({ origin, mutants }, index) => {
			return origin.change === "silence" || this.runner.budget.left < 0 || !this.#join(mutants, this.#all, index + 1);
		});
	}
	#join(mutants, cases, from) {
		for (let index = from; index < cases.length && index < MOST_TRIED; index += 1) {
			const missing = cases[index];
			let caught = 0;
			while (caught < mutants.length && this.runner.tellsApart(missing.witness, mutants[caught])) caught += 1;
			if (caught < mutants.length) continue;
			for (const mutant of mutants) missing.mutants.push(mutant);
			return true;
		}
		return false;
	}
};
// src/rules/mutate/runner.ts
const STEPS_PER_EVENT = 8;
const TEXT_PER_STEP = 256;
const SAME_FIELD = new Set([
	"drop-value",
	"loosen",
	"tighten",
	"bound"
]);
var MutantRunner = class {
	rule;
	mostSteps;
	size;
	budget;
	#weight;
	#cases;
	constructor(rule, mostSteps) {
		this.rule = rule;
		this.mostSteps = mostSteps;
		this.size = rule.stages.reduce((sum, { term }) => sum + require_language.sizeOf(term), 0);
		this.#cases = rule.cases.map((test) => ({
			test,
			bursts: test.kind === "event" ? [{
				event: test.event,
				time: 0n,
				repeat: 1,
				every: 0n
			}] : require_same.burstsOf(test)
		}));
		let longest = 0;
		const measure = (value) => {
			if (typeof value === "string" && value.length > longest) longest = value.length;
		};
		for (const { bursts } of this.#cases) for (const { event } of bursts) for (const path in event) measure(event[path]);
		for (const stage of rule.stages) require_language.visit(stage.term, (term) => term.kind === "predicate" && term.values.forEach(measure));
		this.#weight = 1 + Math.floor(longest / TEXT_PER_STEP);
		this.budget = { left: Math.floor(mostSteps / this.#weight) };
	}
	get spent() {
		return this.mostSteps - this.budget.left * this.#weight;
	}
	events() {
		const of = (expect) => this.#cases.flatMap(({ test, bursts }) => test.expect === expect ? bursts.map(({ event }) => event) : []);
		return [...new Set([...of("match"), ...of("no_match")])];
	}
	catches(mutant) {
		const movesEvidence = !SAME_FIELD.has(mutant.change);
		let changed;
		for (const { test, bursts } of this.#cases) {
			if (!(movesEvidence && test.evidence.length > 0) && !this.#touches(mutant, bursts)) continue;
			changed ??= logicOf(this.rule, mutant);
			this.#charge(bursts);
			if (require_same.caseFailure(changed, test)) return true;
		}
		return false;
	}
	eventWitness(event) {
		this.budget.left -= this.size;
		return {
			kind: "event",
			event,
			matched: require_language.decide(this.rule, event).matched
		};
	}
	timelineWitness(bursts) {
		return {
			kind: "timeline",
			bursts,
			firesOn: this.#firings(this.rule, bursts)
		};
	}
	tellsApart(witness, mutant) {
		if (witness.kind === "timeline") {
			if (!this.#touches(mutant, witness.bursts)) return false;
			return this.#firings(logicOf(this.rule, mutant), witness.bursts).join() !== witness.firesOn.join();
		}
		if (!this.#reaches(mutant, witness.event)) return false;
		this.budget.left -= this.size;
		return require_language.decide(logicOf(this.rule, mutant), witness.event).matched !== witness.matched;
	}
	#touches(mutant, bursts) {
		for (const { event } of bursts) if (this.#reaches(mutant, event)) return true;
		return false;
	}
	#reaches(mutant, event) {
		if (!mutant.site) return true;
		this.budget.left -= mutant.differs.kind === "predicate" ? 1 : require_language.sizeOf(mutant.differs);
		return require_language.holds(mutant.differs, event);
	}
	#firings(logic, bursts) {
		this.#charge(bursts);
		return require_same.play(logic, bursts).filter(({ fate }) => fate === "fired").map(({ number }) => number);
	}
	#charge(bursts) {
		for (const { repeat } of bursts) this.budget.left -= this.size + STEPS_PER_EVENT * repeat;
	}
};
// src/rules/mutate/timelines.ts
const PACES = [require_read.SECOND, require_read.SECOND / 1000n];
var TimelineFinder = class {
	runner;
	window;
	finder;
	#rule;
	#grouping;
	constructor(runner, window, finder) {
		this.runner = runner;
		this.window = window;
		this.finder = finder;
		this.#rule = runner.rule;
		const { tenant } = window;
		this.#grouping = tenant ? [...window.groupBy, tenant] : window.groupBy;
	}
	find(mutant) {
		const wishes = this.#rule.stages.map((_, stage) => this.#preferences(stage));
		if (mutant.site) {
			const goals = goalsOf(this.#rule, mutant);
			if (this.finder.nearest(goals) === "none") return "none";
			wishes[mutant.site.stage] = [goals];
		}
		for (let first = 0; first < wishes.length; first += 1) {
			const events = this.#stageEvents(wishes, first);
			if (events === "none" && !mutant.site && mutant.change !== "drop-stage") return events;
			if (typeof events === "string") continue;
			for (const bursts of mutant.site ? [this.#spread(events)] : this.#candidates(mutant, events)) {
				const witness = this.runner.timelineWitness(bursts);
				if (this.runner.tellsApart(witness, mutant)) return witness;
			}
			if (!mutant.site && this.#isSame(mutant, events)) return "none";
		}
		return "unsure";
	}
	#preferences(stage) {
		const { stages } = this.#rule;
		const only = (wanted) => stages.flatMap(({ term }, index) => index === stage || wanted(index) ? {
			term,
			wanted: index === stage
		} : []);
		return [...stages.length > 1 ? [
			() => true,
			(index) => index === stage + 1,
			(index) => index === stage - 1
		] : [], () => false].map(only);
	}
	#stageEvents(wishes, first) {
		const named = this.window.groupBy.map((field) => ({
			term: require_language.predicate(field, "present"),
			wanted: true
		}));
		const wish = wishes[first] ?? [];
		const noId = this.window.identity && { [this.window.identity.id.path]: void 0 };
		const starts = this.finder.starts.map((event) => ({
			...event,
			...noId
		}));
		const lead = this.#firstMet([...wish.map((goals) => [...goals, ...named]), ...wish], [], starts);
		if (typeof lead === "string") return lead;
		const together = this.#sameWindow(lead);
		const events = wishes.map((other) => other === wish ? lead : this.#firstMet(other, together, [lead]));
		return events.every((event) => typeof event !== "string") ? events : "unsure";
	}
	#firstMet(wish, more, starts) {
		let found = "none";
		for (const goals of wish) {
			found = this.finder.nearest([...goals, ...more], starts);
			if (typeof found !== "string") break;
		}
		return found;
	}
	#sameWindow(event, apart) {
		return this.#grouping.filter((field) => !field.live?.required || event[field.path] !== void 0).map((field) => ({
			...this.#like(event, field),
			wanted: field !== apart
		}));
	}
	#like(event, field) {
		const value = field.read(event);
		return {
			term: require_language.isValue(value) ? require_language.predicate(field, "equals", value) : require_language.not(require_language.predicate(field, "present")),
			wanted: true
		};
	}
	*#candidates({ change, index, logic }, events) {
		const { within, atLeast, groupBy } = this.window;
		if (change === "window") {
			const changed = logic.window?.within ?? within;
			yield this.#spread(events, changed > within ? changed : within);
		} else if (change === "threshold") yield this.#spread(events, void 0, Math.min(atLeast, logic.window?.atLeast ?? atLeast));
		else if (change === "drop-group") for (const [stage, event] of [...events.entries()].reverse()) {
			const together = this.#sameWindow(event, groupBy[index]);
			const outsider = this.#firstMet(this.#preferences(stage), together, [event]);
			if (typeof outsider !== "string") yield this.#spread(events.length > 1 ? events.with(stage, outsider) : [event, outsider]);
		}
		else if (change === "swap-stages") yield this.#spread(events.toSpliced(index, 2, ...events.slice(index, index + 2).reverse()));
		else yield this.#spread(events.toSpliced(index, 1));
	}
	#isSame({ change, index }, [event = {}]) {
		const terms = this.#rule.stages.map(({ term }) => term);
		const field = this.window.groupBy[index];
		const impossible = (...goals) => this.finder.nearest(goals) === "none";
		if (change === "drop-group" && field) return impossible({
			term: require_language.group("any", ...terms),
			wanted: true
		}, {
			...this.#like(event, field),
			wanted: false
		});
		const pair = terms.slice(index, index + 2);
		const onlyOne = require_language.group("all", require_language.group("any", ...pair), require_language.not(require_language.group("all", ...pair)));
		return change === "swap-stages" && impossible({
			term: onlyOne,
			wanted: true
		});
	}
	#spread(events, end, total = this.window.atLeast) {
		const counts = this.#rule.kind === "count";
		const gaps = BigInt((counts ? total : events.length) - 1);
		const pace = PACES.find((unit) => unit * gaps <= this.window.within) ?? 0n;
		const burst = (event, time, repeat = 1) => ({
			event,
			time,
			repeat,
			every: pace
		});
		const [first = {}, last = first] = events;
		if (!counts) return events.map((event, index) => burst(event, index === events.length - 1 && end || BigInt(index) * pace));
		if (last === first && end === void 0) return [burst(first, 0n, total)];
		return [burst(first, 0n, total - 1), burst(last, end ?? gaps * pace)];
	}
};
// src/rules/mutate/windows.ts
const STEPS = [
	require_read.SECOND,
	require_read.SECOND / 1000n,
	1000n,
	1n
];
function windowMutants({ kind, accepts, stages, window }, limits) {
	if (!window) return [];
	const mutants = [];
	const add = (change, index, edit, order = stages) => mutants.push({
		change,
		index,
		logic: {
			kind,
			accepts,
			stages: order,
			window: {
				...window,
				...edit
			}
		}
	});
	const step = STEPS.find((unit) => window.within > unit && window.within % unit === 0n) ?? 1n;
	for (const within of [window.within - step, window.within + step]) if (within > 0n && within <= limits.window) add("window", 0, { within });
	for (const atLeast of kind === "count" ? [window.atLeast + 1, window.atLeast - 1] : []) if (atLeast >= limits.threshold.least && atLeast <= limits.threshold.most) add("threshold", 0, { atLeast });
	window.groupBy.forEach((_, index) => add("drop-group", index, { groupBy: window.groupBy.toSpliced(index, 1) }));
	if (kind !== "sequence") return mutants;
	stages.forEach((stage, index) => {
		const next = stages[index + 1];
		if (next) add("swap-stages", index, {}, stages.toSpliced(index, 2, next, stage));
		add("drop-stage", index, { atLeast: stages.length - 1 }, stages.toSpliced(index, 1));
	});
	return mutants;
}
// src/rules/mutate/mutate.ts
const MOST_RULE_STEPS = 2e7;
const MOST_MUTANTS = 1e5;
const STEPS_PER_MUTANT = 20;
function mutate(rule, language) {
	const { timelines, limits } = language;
	const runner = new MutantRunner(rule, MOST_RULE_STEPS);
	const { budget } = runner;
	const events = new EventFinder(runner, language);
	const played = timelines && rule.window ? new TimelineFinder(runner, rule.window, events) : void 0;
	const missing = new MissingCases(runner);
	const fateOf = (mutant) => {
		if (budget.left < 0) return "undecided";
		if (runner.catches(mutant)) return "caught";
		if (missing.absorb(mutant)) return "survived";
		let witness = mutant.site ? findWitness(runner, events, mutant, missing.last) : "none";
		if (witness === "none" && played && (!mutant.site || rule.kind === "sequence")) witness = played.find(mutant);
		if (witness === "none" && mutant.site && mutant.further) return fateOf({
			...mutant,
			...mutant.further,
			further: void 0
		});
		if (typeof witness === "string") return witness === "none" ? "same" : "undecided";
		missing.open(mutant, witness);
		if (mutant.change === "silence" && witness.kind === "event") events.starts.unshift(witness.event);
		return "survived";
	};
	const { mutants, total } = conditionMutants(rule, MOST_MUTANTS);
	const counts = {
		caught: 0,
		survived: 0,
		undecided: total - mutants.length,
		same: 0
	};
	for (const mutant of mutants) counts[fateOf(mutant)] += 1;
	for (const mutant of timelines ? windowMutants(rule, limits) : []) counts[fateOf(mutant)] += 1;
	const { caught, survived, undecided } = counts;
	return {
		caught,
		survived,
		undecided,
		cutShort: undecided > 0 && (budget.left < 0 || total > mutants.length),
		missing: missing.fewest(),
		steps: runner.spent + STEPS_PER_MUTANT * total
	};
}
function findWitness(runner, events, mutant, previous) {
	const { site, differs } = mutant;
	if (mutant.change === "drop-value" && previous?.origin.site === site && previous.witness.kind === "event" && differs.kind === "predicate") {
		const [value = ""] = differs.values;
		if (require_language.liveForm(differs.field, value) !== value) return "none";
		const witness = runner.eventWitness({
			...previous.witness.event,
			[differs.field.path]: value
		});
		if (runner.tellsApart(witness, mutant)) return witness;
	}
	const goals = goalsOf(runner.rule, mutant);
	for (const [stage, { term }] of runner.rule.stages.entries()) if (stage !== site.stage) goals.push({
		term,
		wanted: false
	});
	const event = events.nearest(goals);
	if (typeof event === "string") return event;
	const witness = runner.eventWitness(event);
	return runner.tellsApart(witness, mutant) ? witness : "unsure";
}
const STEPS_PER_RULE = 2e4;
var RunBudget = class {
	left;
	constructor(left) {
		this.left = left;
	}
	get spent() {
		return this.left < 0;
	}
	charge(stepsOfRule) {
		this.left -= stepsOfRule - STEPS_PER_RULE;
	}
};
// src/gate/mutation.ts
var mutation_exports = require_index.__exportAll({ mutationFindings: () => mutationFindings });
const GATE_LIMITS = {
	findings: 3,
	steps: MOST_RULE_STEPS
};
const COMMAND_LIMITS = {
	findings: 1e400,
	steps: 5 * MOST_RULE_STEPS,
	failIfSkipped: true
};
function passes(rule, policy) {
	return require_same.resultsOf(rule, policy).cases.every(({ pass }) => pass);
}
function mutationFindings(rules, policy, limits = GATE_LIMITS) {
	const { language, cache } = policy;
	const sound = rules.filter((rule) => passes(rule, policy));
	const findings = [];
	const report = {
		caught: 0,
		survived: 0,
		undecided: 0,
		rules: []
	};
	const budget = new RunBudget(limits.steps);
	for (const rule of sound) {
		if (budget.spent) {
			findings.push(leftOut(rule, sound.length - report.rules.length - 1, limits));
			break;
		}
		const result = cache.mutations.get(rule, [...language.setup, limits.findings], () => mutated(rule, language, limits));
		const { caught, survived, undecided } = result;
		for (const finding of result.findings) findings.push(finding);
		report.rules.push({
			rule: rule.id,
			file: rule.file.file,
			caught,
			survived,
			undecided
		});
		report.caught += caught;
		report.survived += survived;
		report.undecided += undecided;
		budget.charge(result.steps);
		limits.progress?.(report.rules.length, sound.length);
	}
	return {
		findings,
		report
	};
}
function mutated(rule, language, limits) {
	const mutation = mutate(rule, language);
	const { caught, survived, undecided, steps } = mutation;
	const findings = missingCaseFindings(rule, mutation.missing, limits.findings, language);
	if (mutation.cutShort) {
		const left = `This rule is too large to mutate whole, which left ${require_index.counted(undecided, "mutant")} undecided.`;
		findings.push(cutShort(rule, left));
	}
	return {
		findings,
		caught,
		survived,
		undecided,
		steps
	};
}
function leftOut(rule, others, { failIfSkipped }) {
	const finding = cutShort(rule, `${others === 0 ? "This rule was" : `This rule and ${require_index.counted(others, "other")} were`} not mutated, since the limit on that work in one run was reached. ${failIfSkipped ? "Name fewer files, or use `--filter`." : "Run `rulegate mutate`."}`);
	return failIfSkipped ? {
		...finding,
		level: "error",
		code: "limit/mutation"
	} : finding;
}
function cutShort(rule, message) {
	return {
		level: "notice",
		code: "mutant/cut-short",
		message,
		...require_language.about(rule)
	};
}
Object.defineProperty(exports, "COMMAND_LIMITS", {
	enumerable: true,
	get: function() {
		return COMMAND_LIMITS;
	}
});
Object.defineProperty(exports, "RunBudget", {
	enumerable: true,
	get: function() {
		return RunBudget;
	}
});
Object.defineProperty(exports, "byUse", {
	enumerable: true,
	get: function() {
		return byUse;
	}
});
Object.defineProperty(exports, "mutate", {
	enumerable: true,
	get: function() {
		return mutate;
	}
});
Object.defineProperty(exports, "mutationFindings", {
	enumerable: true,
	get: function() {
		return mutationFindings;
	}
});
Object.defineProperty(exports, "mutation_exports", {
	enumerable: true,
	get: function() {
		return mutation_exports;
	}
});
Object.defineProperty(exports, "newCases", {
	enumerable: true,
	get: function() {
		return newCases;
	}
});
Object.defineProperty(exports, "passes", {
	enumerable: true,
	get: function() {
		return passes;
	}
});
