"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_bytes = require("./bytes.js");
const require_index = require("./index.js");
const require_time_part = require("./time-part.js");
const require_names = require("./names.js");
const require_ignores = require("./ignores.js");
const require_term_ids = require("./term-ids.js");
const require_decide = require("./decide.js");
const require_timelines = require("./timelines.js");
const require_live = require("./live.js");
const require_duration = require("./duration.js");
const require_rule = require("./rule2.js");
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
	"add-not": "mutant/negation"
};
const RANKS = Object.keys(CODES);
function rankOf({ change }) {
	return RANKS.indexOf(change);
}
function leadOf({ origin, mutants }) {
	const subject = origin.site && require_names.subjectOf(origin);
	let lead = origin;
	for (const mutant of mutants) if (rankOf(mutant) < rankOf(lead) && (mutant.site && require_names.subjectOf(mutant)) === subject) lead = mutant;
	return lead;
}
function topicsOf(cases) {
	const topics = [];
	const lists = new Map();
	for (const missing of cases) if (missing.origin.change !== "drop-value") topics.push({
		lead: leadOf(missing),
		cases: [missing]
	});
	else require_bytes.pushTo(lists, missing.origin.site, missing);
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
	const firsts = topics.map((topic) => topic.cases[0]);
	return require_names.newCases(rule, firsts, language).map((test, index) => {
		const topic = topics[index];
		const written = placeOfMutant(rule, topic.lead);
		const detail = othersOf(rule, topic, wording);
		if (rule.cases.length >= limits.cases) detail.push(`The rule has the ${limits.cases} cases that the engine allows, so one must make room.`);
		if (index === most - 1 && all.length > most) detail.push(`\`rulegate mutate\` finds ${require_bytes.formatNumber(all.length - most)} more in this rule.`);
		const [code, message] = [CODES[topic.lead.change], pointOf(rule, topic, wording)];
		const suggestion = `${wording.caseLines(test, rule).join("\n")}\n`;
		return {
			level: "warning",
			code,
			message,
			detail,
			...require_time_part.placeAt(written),
			rule: rule.id,
			part: written.part,
			suggestion
		};
	});
}
function pointOf(rule, { lead, cases }, wording) {
	if (lead.change === "silence") return `No case fails if ${wording.mutant(rule, lead)}: none expects it to match.`;
	const term = lead.site && require_names.subjectOf(lead);
	if (cases.length === 1 || term?.kind !== "predicate") return `No case fails if ${wording.mutant(rule, lead)}${term?.kind === "predicate" ? `: ${require_bytes.inBackticks(wording.predicate(term))}` : ""}.`;
	const values = cases.slice(0, MOST_UNFOLDED).flatMap(({ origin }) => origin.site ? origin.value ?? [] : []).map((value) => wording.value(term.field, value));
	const which = require_bytes.listed([...values, `${require_bytes.formatNumber(cases.length - values.length)} more`]);
	return `No case fails if any of ${`${require_bytes.formatNumber(cases.length)} of the ${require_bytes.formatNumber(term.values.length)} values`} for ${require_bytes.inBackticks(term.field.path)} is deleted: ${which}. Each needs a case like this one.`;
}
function othersOf(rule, { lead, cases: [{ mutants }] }, wording) {
	const others = mutants.filter((mutant) => mutant !== lead && mutant.change !== "add-not").sort((a, b) => rankOf(a) - rankOf(b));
	const lines = others.slice(0, MOST_OTHERS).map((mutant) => [require_index.cite(placeOfMutant(rule, mutant)), `  nor if ${wording.mutant(rule, mutant)}`]);
	const more = others.length - MOST_OTHERS;
	return more > 0 ? [...lines, `… and ${require_bytes.formatNumber(more)} more that this case would catch`] : lines;
}
function placeOfMutant({ window, stages }, mutant) {
	if (mutant.site) return require_names.subjectOf(mutant);
	const { change, index } = mutant;
	const { atLeast, within, groupBy } = window.written;
	if (change === "drop-group") return {
		...groupBy,
		part: `${groupBy.part}[${index}]`
	};
	return change === "threshold" ? atLeast : change === "window" ? within : stages[index];
}
// src/rules/mutate/runner.ts
const MOST_RULE_STEPS = 2e7;
const STEPS_PER_EVENT = 8;
const TEXT_PER_STEP = 256;
const SAME_FIELD = new Set([
	"drop-value",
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
		this.size = rule.stages.reduce((sum, { term }) => sum + require_time_part.sizeOf(term), 0);
		this.#cases = rule.cases.map((test) => ({
			test,
			bursts: test.kind === "event" ? [{
				event: test.event,
				time: 0n,
				repeat: 1,
				every: 0n
			}] : require_ignores.burstsOf(test)
		}));
		let longest = 0;
		const measure = (value) => {
			if (typeof value === "string" && value.length > longest) longest = value.length;
		};
		for (const { bursts } of this.#cases) for (const { event } of bursts) for (const path in event) measure(event[path]);
		for (const stage of rule.stages) require_time_part.visit(stage.term, (term) => term.kind === "predicate" && term.values.forEach(measure));
		this.#weight = 1 + Math.floor(longest / TEXT_PER_STEP);
		this.budget = { left: Math.floor(mostSteps / this.#weight) };
	}
	get spent() {
		return this.mostSteps - this.budget.left * this.#weight;
	}
	catches(mutant) {
		const movesEvidence = !SAME_FIELD.has(mutant.change);
		let changed;
		for (const { test, bursts } of this.#cases) {
			if (!(movesEvidence && test.evidence.length > 0) && !this.#touches(mutant, bursts)) continue;
			changed ??= require_names.logicOf(this.rule, mutant);
			this.#charge(bursts);
			if (unlessUndecidable(() => require_ignores.caseFailure(changed, test)) !== null) return true;
		}
		return false;
	}
	eventWitness(event) {
		this.budget.left -= this.size;
		return {
			kind: "event",
			event,
			matched: require_decide.decide(this.rule, event).matched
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
		return unlessUndecidable(() => this.#differs(witness, mutant)) ?? false;
	}
	#differs(witness, mutant) {
		if (witness.kind === "timeline") {
			if (!this.#touches(mutant, witness.bursts)) return false;
			const firesOn = this.#firings(require_names.logicOf(this.rule, mutant), witness.bursts);
			if (this.rule.kind === "correlation") return firesOn.length > 0 !== witness.firesOn.length > 0;
			return firesOn.join() !== witness.firesOn.join();
		}
		if (!this.#reaches(mutant, witness.event)) return false;
		this.budget.left -= this.size;
		return require_decide.decide(require_names.logicOf(this.rule, mutant), witness.event).matched !== witness.matched;
	}
	#touches(mutant, bursts) {
		for (const { event } of bursts) if (this.#reaches(mutant, event)) return true;
		return false;
	}
	#reaches(mutant, event) {
		if (!mutant.site) return true;
		this.budget.left -= mutant.differs.kind === "predicate" ? 1 : require_time_part.sizeOf(mutant.differs);
		return require_decide.answerOf(mutant.differs, event) !== false;
	}
	#firings(logic, bursts) {
		this.#charge(bursts);
		return require_ignores.play(logic, bursts).filter(({ fate }) => fate === "fired").map(({ number }) => number);
	}
	#charge(bursts) {
		for (const { repeat } of bursts) this.budget.left -= this.size + STEPS_PER_EVENT * repeat;
	}
};
function unlessUndecidable(work) {
	try {
		return work();
	} catch (error) {
		if (error instanceof require_decide.Undecidable) return void 0;
		throw error;
	}
}
// src/rules/mutate/focus.ts
function focused(rule, missing, { old, edited, cases }) {
	if (missing.length === 0) return [];
	const formerCases = new MutantRunner({
		...rule,
		cases: old.cases.filter((test) => !require_ignores.caseFailure(rule, test))
	}, MOST_RULE_STEPS);
	const isEdited = editedIn(old, new Set(edited));
	const concerns = (mutant) => formerCases.budget.left < 0 || ((mutant.site ? isEdited(mutant) : isWindowEdited(old, rule, mutant)) || formerCases.catches(mutant)) && !cases.some(({ witness }) => formerCases.tellsApart(witness, mutant));
	return missing.flatMap(({ witness, origin, mutants: all }) => {
		const mutants = all.filter(concerns);
		const [first] = mutants;
		return first ? {
			witness,
			origin: mutants.includes(origin) ? origin : first,
			mutants
		} : [];
	});
}
function editedIn(old, edited) {
	const ids = new require_term_ids.TermIds();
	const [terms, values] = [new Set(), new Set()];
	for (const stage of edited.size > 0 ? old.stages : []) require_time_part.visit(stage.term, (term) => {
		terms.add(ids.of(term));
		if (term.kind === "predicate") for (const value of term.values) values.add(`${term.field.path} ${value}`);
	});
	const isInside = (site) => site !== void 0 && (edited.has(site.term) || isInside(site.parent));
	return ({ site, value }) => {
		const { term } = site;
		if (value !== void 0 && term.kind === "predicate" && values.has(`${term.field.path} ${value}`)) return false;
		return (term.kind === "not" || term.kind === "named") && edited.has(term.term) || edited.has(term) || isInside(site) && !terms.has(ids.of(term));
	};
}
function isWindowEdited(old, rule, { change, index }) {
	const partOf = ({ window, stages }) => {
		if (change === "window") return String(window?.within);
		if (change === "threshold") return JSON.stringify([window?.atLeast, window?.correlation?.bounds]);
		return change === "drop-group" ? String(window?.groupBy[index]?.path) : stages.map(({ name }) => name).join();
	};
	return partOf(old) !== partOf(rule);
}
// src/rules/mutate/conditions.ts
const ORDER = [
	"silence",
	"tighten",
	"bound",
	"drop-value",
	"drop",
	"drop-not",
	"swap",
	"add-not"
];
function conditionMutants({ kind, stages }, most, isTypeable = () => true) {
	if (kind === "correlation") return {
		mutants: [],
		total: 0
	};
	const uses = new Map();
	for (const stage of stages) require_time_part.visit(stage.term, (term) => term.kind === "named" && uses.set(term, (uses.get(term) ?? 0) + 1));
	let total = 0;
	const byChange = ORDER.map(() => []);
	const walk = (site) => {
		const { term, stage } = site;
		const negated = site.negated !== (term.kind === "not");
		const shared = site.shared || (uses.get(term) ?? 0) > 1;
		const opens = term.kind === "not" || term.kind === "named" && uses.delete(term);
		(require_time_part.isGroup(term) ? term.terms : opens ? [term.term] : []).forEach((inner, index) => walk({
			term: inner,
			stage,
			parent: site,
			index,
			negated,
			shared
		}));
		for (const change of changesAt(site)) {
			const mutant = {
				...change,
				site
			};
			if (isTypeable(mutant) && (total += 1) <= most) byChange[ORDER.indexOf(mutant.change)]?.push(mutant);
		}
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
	if (!outer) add("silence", require_time_part.NEVER, term);
	if (!outer && !hasItemsToMeet(term) && comparesText(term)) add("drop", require_time_part.ALWAYS, require_time_part.not(term));
	if (outer?.kind === "all" && outer.terms.length > 1) add("drop", require_time_part.ALWAYS, require_time_part.not(term));
	if (outer?.kind === "any" && outer.terms.length > 1) add("drop", require_time_part.NEVER, term);
	if (term.kind === "not") add("drop-not", term.term, require_time_part.ALWAYS);
	else if (outer?.kind !== "not") add("add-not", require_time_part.not(term), require_time_part.ALWAYS);
	if (require_time_part.isGroup(term) && term.terms.length > 1) {
		const swapped = {
			...term,
			kind: term.kind === "all" ? "any" : "all"
		};
		add("swap", swapped, term.kind === "all" ? require_time_part.onlyFirst(swapped, term) : require_time_part.onlyFirst(term, swapped));
	}
	if (term.kind === "predicate") {
		const own = require_decide.OPERATORS[term.operator].mutants(term);
		return changes.concat(outer && isOneKey(outer) ? own.filter(({ change }) => change !== "tighten") : own);
	}
	if (require_time_part.isGroup(term) && isOneKey(term)) {
		const terms = term.terms.map((inner) => {
			return (inner.kind === "predicate" ? require_decide.OPERATORS[inner.operator].mutants(inner) : []).find(({ change }) => change === "tighten")?.replacement ?? inner;
		});
		const tightened = {
			...term,
			terms
		};
		if (terms.some((inner, index) => inner !== term.terms[index])) add("tighten", tightened, require_time_part.onlyFirst(term, tightened));
	}
	return changes;
}
function isOneKey(term) {
	const first = require_time_part.isGroup(term) && term.key !== void 0 ? term.terms[0] : void 0;
	return first?.kind === "predicate" && first.key === term.key;
}
function hasItemsToMeet(term) {
	if (term.kind === "named") return hasItemsToMeet(term.term);
	return require_time_part.isGroup(term) && (term.terms.length === 1 ? term.terms.every(hasItemsToMeet) : term.kind === "all");
}
function comparesText(term) {
	if (term.kind !== "predicate") return require_time_part.isGroup(term) ? term.terms.some(comparesText) : comparesText(term.term);
	const { field, operator } = term;
	return field.kind === void 0 || field.kind === "text" && operator !== "one_of" && operator !== "present";
}
// src/rules/mutate/live-event.ts
function liveEvent(examples, goals, from) {
	const found = examples.find(goals, from);
	return found === "unreal" ? "none" : found;
}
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
		const near = this.#byCondition.get(require_names.subjectOf(origin));
		if (!near) this.#byCondition.set(require_names.subjectOf(origin), [missing]);
		else if (near.length < MOST_PER_CONDITION) near.push(missing);
	}
	absorb(mutant) {
		const near = (mutant.site && this.#byCondition.get(require_names.subjectOf(mutant))) ?? [];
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
// src/rules/mutate/timelines.ts
const PACES = [require_duration.SECOND, require_duration.SECOND / 1000n];
var TimelineFinder = class {
	runner;
	window;
	examples;
	#rule;
	#grouping;
	constructor(runner, window, examples) {
		this.runner = runner;
		this.window = window;
		this.examples = examples;
		this.#rule = runner.rule;
		const { tenant } = window;
		this.#grouping = tenant ? [...window.groupBy, tenant] : window.groupBy;
	}
	find(mutant) {
		const wishes = this.#rule.stages.map((_, stage) => this.#preferences(stage));
		if (mutant.site) {
			const goals = require_names.goalsOf(this.#rule, mutant);
			if (liveEvent(this.examples, goals) === "none") return "none";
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
			term: require_time_part.predicate(field, "present"),
			wanted: true
		}));
		const wish = wishes[first] ?? [];
		const found = this.#firstMet([...wish.map((goals) => [...goals, ...named]), ...wish], []);
		if (typeof found === "string") return found;
		const bare = this.window.identity && {
			...found,
			[this.window.identity.id.path]: void 0
		};
		const lead = bare && wish[0]?.every(({ term, wanted }) => require_decide.answerOf(term, bare) === wanted) ? bare : found;
		const together = this.#sameWindow(lead);
		const events = wishes.map((other) => other === wish ? lead : this.#firstMet(other, together, lead));
		return events.every((event) => typeof event !== "string") ? events : "unsure";
	}
	#firstMet(wish, more, from) {
		let found = "none";
		for (const goals of wish) {
			found = liveEvent(this.examples, [...goals, ...more], from);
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
			term: require_time_part.isValue(value) ? require_time_part.predicate(field, "equals", value) : require_time_part.not(require_time_part.predicate(field, "present")),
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
			const outsider = this.#firstMet(this.#preferences(stage), together, event);
			if (typeof outsider !== "string") yield this.#spread(events.length > 1 ? events.with(stage, outsider) : [event, outsider]);
		}
		else if (change === "swap-stages") yield this.#spread(events.toSpliced(index, 2, ...events.slice(index, index + 2).reverse()));
		else yield this.#spread(events.toSpliced(index, 1));
	}
	#isSame({ change, index }, [event = {}]) {
		const terms = this.#rule.stages.map(({ term }) => term);
		const field = this.window.groupBy[index];
		const impossible = (...goals) => liveEvent(this.examples, goals) === "none";
		if (change === "drop-group" && field) return impossible({
			term: require_time_part.group("any", ...terms),
			wanted: true
		}, {
			...this.#like(event, field),
			wanted: false
		});
		const pair = terms.slice(index, index + 2);
		const onlyOne = require_time_part.group("all", require_time_part.group("any", ...pair), require_time_part.not(require_time_part.group("all", ...pair)));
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
	require_duration.SECOND,
	require_duration.SECOND / 1000n,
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
	const { correlation } = window;
	const step = correlation ? require_duration.SECOND : STEPS.find((unit) => window.within > unit && window.within % unit === 0n) ?? 1n;
	for (const within of [window.within - step, window.within + step]) if (within > 0n && within <= limits.window) add("window", 0, { within });
	for (const atLeast of kind === "count" ? [window.atLeast + 1, window.atLeast - 1] : []) if (atLeast >= limits.threshold.least && atLeast <= limits.threshold.most) add("threshold", 0, { atLeast });
	window.groupBy.forEach((_, index) => add("drop-group", index, { groupBy: window.groupBy.toSpliced(index, 1) }));
	if (correlation?.seen) {
		const asRule = {
			kind: "plain",
			accepts,
			stages: [{
				...correlation.seen,
				name: "",
				term: correlation.seen
			}]
		};
		for (const mutant of conditionMutants(asRule, 1e400).mutants) {
			const name = require_names.subjectOf(mutant);
			if (mutant.change !== "drop" || name.kind !== "predicate" || !mutant.site.parent) continue;
			const seen = require_names.logicOf(asRule, mutant).stages[0]?.term;
			add("drop-stage", Number(name.field.path), { correlation: {
				...correlation,
				seen
			} });
		}
	}
	if (correlation) {
		const { measure, bounds, seen } = correlation;
		const needsAll = (measure === "rules" || measure === "ordered") && bounds[0]?.value === stages.length;
		for (const [index, bound] of seen || needsAll ? [] : bounds.entries()) for (const value of require_decide.neighboursOf(bound.value).reverse()) {
			const moved = {
				...correlation,
				bounds: bounds.with(index, {
					...bound,
					value
				})
			};
			if (value >= 0 || bound.value <= 0) add("threshold", index, { correlation: moved });
		}
		const fewer = needsAll ? {
			...correlation,
			bounds: bounds.map((bound) => ({
				...bound,
				value: bound.value - 1
			}))
		} : correlation;
		for (const [index, stage] of seen || stages.length < 2 ? [] : stages.entries()) {
			const next = stages[index + 1];
			if (next && measure === "ordered") add("swap-stages", index, {}, stages.toSpliced(index, 2, next, stage));
			add("drop-stage", index, { correlation: fewer }, stages.toSpliced(index, 1));
		}
	}
	if (kind !== "sequence") return mutants;
	stages.forEach((stage, index) => {
		const next = stages[index + 1];
		if (next) add("swap-stages", index, {}, stages.toSpliced(index, 2, next, stage));
		add("drop-stage", index, { atLeast: stages.length - 1 }, stages.toSpliced(index, 1));
	});
	return mutants;
}
// src/rules/mutate/mutate.ts
const MOST_MUTANTS = 1e5;
const STEPS_PER_MUTANT = 20;
const PINNED_VALUES = 3;
function mutate(rule, language) {
	const { timelines, limits } = language;
	const runner = new MutantRunner(rule, MOST_RULE_STEPS);
	const { budget } = runner;
	const events = new require_timelines.ExampleFinder([rule], language, new require_term_ids.TermIds(), budget, language.caseFields(rule).values());
	const played = timelines && rule.window ? new TimelineFinder(runner, rule.window, events) : void 0;
	const missing = new MissingCases(runner);
	const leftOut = new Set();
	const fateOf = (mutant, needsCase) => {
		if (budget.left < 0) return "undecided";
		if (runner.catches(mutant)) return "caught";
		if (!needsCase) return "unpinned";
		if (missing.absorb(mutant)) return "survived";
		let witness = mutant.site ? findWitness(runner, events, mutant, missing.last) : "none";
		if (!mutant.site && rule.kind === "correlation") witness = findTimeline(runner, events, mutant);
		else if (witness === "none" && played && (!mutant.site || rule.kind === "sequence")) witness = played.find(mutant);
		if (typeof witness === "string") return witness === "none" ? "same" : "undecided";
		const flag = flagInTheWay(rule, mutant, witness);
		if (flag) {
			leftOut.add(flag.at);
			return "survived";
		}
		missing.open(mutant, witness);
		if (mutant.change === "silence" && witness.kind === "event") events.prefer(witness.event);
		return "survived";
	};
	const { mutants, total } = conditionMutants(rule, MOST_MUTANTS, (mutant) => language.mutants?.isTypeable(rule, mutant) ?? true);
	const counts = {
		caught: 0,
		survived: 0,
		undecided: total - mutants.length,
		unpinned: 0,
		same: 0
	};
	const tried = new Map();
	for (const mutant of [...mutants, ...timelines ? windowMutants(rule, limits) : []]) {
		const list = longListOf(mutant, language.mutants?.longList);
		const before = tried.get(list) ?? 0;
		const fate = unlessUndecidable(() => fateOf(mutant, before < PINNED_VALUES)) ?? "undecided";
		if (list && fate !== "same") tried.set(list, before + 1);
		counts[fate] += 1;
	}
	const { caught, survived, undecided, unpinned } = counts;
	const cutShort = undecided > 0 && (budget.left < 0 || total > mutants.length);
	return {
		caught,
		survived,
		undecided,
		unpinned,
		flagged: leftOut.size,
		cutShort,
		missing: missing.fewest(),
		steps: runner.spent + STEPS_PER_MUTANT * total
	};
}
function flagInTheWay(rule, mutant, witness) {
	const subject = mutant.site && require_names.subjectOf(mutant);
	return require_timelines.openFlags(rule).find((flag) => flag.term === subject && flag.term.values.length === 1 || require_names.eventsIn(witness).some((event) => require_timelines.isAround(flag, event)));
}
function longListOf({ change, site }, most = 1e400) {
	if (!site) return void 0;
	if (change === "drop-value" && site.term.kind === "predicate") return site.term.values.length > most ? site.term : void 0;
	const outer = change === "drop" ? site.parent?.term : void 0;
	return outer && require_time_part.isGroup(outer) && isOneKey(outer) && outer.terms.length > most ? outer : void 0;
}
function findTimeline(runner, events, mutant) {
	const drafter = new require_timelines.TimelineDrafter(events, runner.budget);
	const versions = [runner.rule, mutant.logic];
	for (const logic of versions) for (const bursts of drafter.timelines(logic, versions)) {
		const witness = runner.timelineWitness(bursts);
		if (runner.tellsApart(witness, mutant)) return witness;
	}
	return "unsure";
}
function findWitness(runner, events, mutant, previous) {
	const { site, differs } = mutant;
	if (mutant.change === "drop-value" && previous?.origin.site === site && previous.witness.kind === "event" && differs.kind === "predicate") {
		const [value = ""] = differs.values;
		if (require_live.liveForm(differs.field, value) !== value) return "none";
		const witness = runner.eventWitness({
			...previous.witness.event,
			[differs.field.path]: value
		});
		if (runner.tellsApart(witness, mutant)) return witness;
	}
	const goals = require_names.goalsOf(runner.rule, mutant);
	for (const [stage, { term }] of runner.rule.stages.entries()) if (stage !== site.stage) goals.push({
		term,
		wanted: false
	});
	const event = liveEvent(events, goals);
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
var mutation_exports = require_rolldown_runtime.__exportAll({ mutationFindings: () => mutationFindings });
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
	return require_ignores.resultsOf(rule, policy).cases.every(({ pass }) => pass);
}
function mutationOf(rule, { language, cache }) {
	return cache.mutations.get(rule, language.setup, () => mutate(rule, language));
}
function mutationFindings(rules, policy, compared, limits = GATE_LIMITS) {
	const { language } = policy;
	const sound = rules.filter((rule) => passes(rule, policy));
	const findings = [];
	const scores = [];
	const untimed = [];
	const budget = new RunBudget(limits.steps);
	for (const rule of sound) {
		if (budget.spent) {
			findings.push(leftOut(rule, sound.length - scores.length - 1, limits));
			break;
		}
		const { caught, survived, undecided, unpinned, flagged, missing, ...work } = mutationOf(rule, policy);
		const focus = compared && focusOn(rule, compared);
		const relevant = focus ? focused(rule, missing, focus) : missing;
		for (const finding of missingCaseFindings(rule, relevant, limits.findings, language)) findings.push(finding);
		if (work.cutShort) {
			const left = `This rule is too large to mutate whole, which left ${require_bytes.counted(undecided, "mutant")} undecided.`;
			findings.push(cutShort(rule, left));
		}
		scores.push({
			rule: rule.id,
			file: rule.file.file,
			caught,
			survived,
			undecided,
			...unpinned && { unpinned },
			...flagged && { flagged }
		});
		if (rule.window && !language.timelines) untimed.push(rule.id);
		budget.charge(work.steps);
		limits.progress?.(scores.length, sound.length);
	}
	const total = (key) => scores.reduce((sum, score) => sum + (score[key] ?? 0), 0);
	const report = {
		caught: total("caught"),
		survived: total("survived"),
		undecided: total("undecided"),
		...total("unpinned") > 0 && { unpinned: total("unpinned") },
		...total("flagged") > 0 && { flagged: total("flagged") },
		rules: scores,
		untimed
	};
	return {
		findings,
		report: scores.length > 0 ? report : void 0
	};
}
function focusOn(rule, { formerly, rewritten }) {
	const old = formerly.get(rule);
	return old && {
		old,
		edited: [],
		cases: [],
		...rewritten.get(rule)
	};
}
function leftOut(rule, others, { failIfSkipped }) {
	const finding = cutShort(rule, `${others === 0 ? "This rule was" : `This rule and ${require_bytes.counted(others, "other")} were`} not mutated, since the limit on that work in one run was reached. ${failIfSkipped ? "Name fewer files, or use `--filter`." : "Run `rulegate mutate`."}`);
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
		...require_rule.about(rule)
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
Object.defineProperty(exports, "mutationFindings", {
	enumerable: true,
	get: function() {
		return mutationFindings;
	}
});
Object.defineProperty(exports, "mutationOf", {
	enumerable: true,
	get: function() {
		return mutationOf;
	}
});
Object.defineProperty(exports, "mutation_exports", {
	enumerable: true,
	get: function() {
		return mutation_exports;
	}
});
Object.defineProperty(exports, "passes", {
	enumerable: true,
	get: function() {
		return passes;
	}
});
