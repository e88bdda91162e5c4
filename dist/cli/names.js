"use strict";
const require_bytes = require("./bytes.js");
const require_duration = require("./duration.js");
const require_decide = require("./decide.js");
const require_time_part = require("./time-part.js");
// src/rules/mutate/mutant.ts
function eventsIn(witness) {
	return witness.kind === "event" ? [witness.event] : witness.bursts.map(({ event }) => event);
}
function logicOf({ kind, accepts, window, stages }, mutant) {
	if (!mutant.site) return mutant.logic;
	let { site, replacement: term } = mutant;
	for (; site.parent && (site.shared || !mutant.site.shared); site = site.parent) {
		const outer = site.parent.term;
		if (require_time_part.isGroup(outer)) term = {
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
	if (require_time_part.isGroup(term)) return {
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
			term: require_time_part.group("any", require_time_part.onlyFirst(was, is), require_time_part.onlyFirst(is, was)),
			wanted: true
		}];
	}
	for (let inner = site; inner.parent; inner = inner.parent) {
		const outer = inner.parent.term;
		if (!require_time_part.isGroup(outer)) continue;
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
function uniqueNames(rule, { limits }) {
	const taken = new Set(rule.cases.map(({ name }) => name));
	return (wished) => {
		let stem = wished;
		while (require_bytes.byteLength(stem) > limits.caseName - SUFFIX) stem = require_bytes.clipped(stem, stem.length - 1);
		let name = stem;
		for (let number = 2; taken.has(name); number += 1) name = `${stem} (${number})`;
		taken.add(name);
		return name;
	};
}
function newCases(rule, missing, language) {
	const [unique, { wording }] = [uniqueNames(rule, language), language];
	return missing.map(({ origin, witness }) => {
		const name = origin.site ? conditionName(rule, origin, witness, wording) : windowName(rule, origin, witness, wording);
		return {
			name: unique(name),
			witness
		};
	});
}
function said(value) {
	return require_bytes.visible(require_bytes.clipped(String(value), 48));
}
function holding(field, event, wording) {
	const [name, value] = [wording.fieldName(field), field.read(event)];
	if (value === "") return `an empty ${name}`;
	return value === void 0 ? `no ${name}` : `${name} ${said(value)}`;
}
function conditionName(rule, mutant, witness, wording) {
	const { site, change, value } = mutant;
	const event = witness.kind === "event" ? witness.event : witness.bursts[site.stage]?.event ?? {};
	const term = subjectOf(mutant);
	return eventName(rule, {
		subject: term.kind === "predicate" && !term.field.kind && value !== void 0 ? {
			...term,
			values: [value]
		} : term,
		excludes: site.negated !== (change === "drop" && site.term.kind === "not"),
		stage: rule.stages[site.stage],
		typical: change === "silence"
	}, event, wording);
}
function eventName(rule, { subject, excludes, typical, ...purpose }, event, wording) {
	const stage = purpose.stage ?? rule.stages.find(({ term }) => require_decide.answerOf(term, event));
	const matched = stage !== void 0 && require_decide.answerOf(stage.term, event) === true;
	const verdict = !matched && excludes && rule.kind !== "sequence" ? "is excluded" : verdictOf(rule, stage?.name ?? "", matched);
	if (subject.kind === "predicate" && !typical && !subject.field.everywhere) {
		const about = holding(subject.field, event, wording);
		return subject.field.read(event) === void 0 ? `an event with ${about} ${verdict}` : `${about} ${verdict}${reason(subject, event)}`;
	}
	const fields = [...require_time_part.fieldsOf([subject]).values()].filter(({ fixed, everywhere }) => fixed === void 0 && !everywhere);
	if (typical && fields.length > MOST_FIELDS_NAMED) return `a typical event ${verdict}`;
	const keyworded = fields.length === 0 ? Object.values(event).at(-1) : void 0;
	if (require_time_part.isValue(keyworded) && require_time_part.fieldsOf([subject]).has("")) return `an event with ${said(keyworded)} ${verdict}`;
	const held = fields.slice(0, MOST_FIELDS_NAMED).map((field) => holding(field, event, wording));
	return `an event ${held.length > 0 ? `with ${require_bytes.listed(held)} ` : ""}${verdict}`;
}
function verdictOf({ kind }, stage, matched) {
	if (kind === "sequence" && stage === "") return "fills no stage";
	if (kind === "sequence") return `${matched ? "fills" : "does not fill"} the stage '${require_bytes.visible(stage)}'`;
	if (kind === "count") return matched ? "is counted" : "is not counted";
	return matched ? "matches" : "does not match";
}
function reason(term, event) {
	const verb = require_decide.OPERATORS[term.operator].verbs[require_decide.answerOf(term, event) ? 0 : 1];
	if (verb === "" || term.operator !== "one_of" && term.values.length > 1) return "";
	return term.operator === "one_of" ? `, as it ${verb}` : `, as it ${verb} ${said(term.values[0] ?? "")}`;
}
function windowName(rule, { change, index }, witness, wording) {
	const bursts = witness.kind === "timeline" ? witness.bursts : [];
	const fires = witness.kind === "timeline" && witness.firesOn.length > 0;
	const total = bursts.reduce((sum, { repeat }) => sum + repeat, 0);
	const events = rule.kind === "sequence" ? "stages" : require_bytes.counted(total, "event");
	const stage = (at) => `the ${rule.kind === "sequence" ? "stage" : "rule"} '${require_bytes.visible(rule.stages[at]?.name ?? "")}'`;
	const field = rule.window?.groupBy[index];
	if (change === "window") return `${events} spread over ${require_duration.shortDuration(bursts.at(-1)?.time ?? 0n)} ${fires ? "still fire" : "do not fire"}`;
	const { measure = "events", bounds = [] } = rule.window?.correlation ?? {};
	if (change === "threshold" && (measure !== "events" || !bounds.every(({ comparison }) => comparison.startsWith("gt")))) return `${events} just ${fires ? "within" : "outside"} the threshold ${fires ? "fire" : "do not fire"}`;
	if (change === "threshold") return `${events} ${total === 1 ? "is" : "are"} ${fires ? "enough" : "too few"} to fire`;
	if (change === "drop-group" && field) return `events that differ in ${wording.fieldName(field)} are kept apart`;
	return change === "swap-stages" ? `${stage(index)} must come before ${stage(index + 1)}` : `${stage(index)} ${rule.window?.correlation?.seen ? "decides whether it fires" : fires && rule.kind === "correlation" ? "counts" : "is needed"}`;
}
Object.defineProperty(exports, "eventName", {
	enumerable: true,
	get: function() {
		return eventName;
	}
});
Object.defineProperty(exports, "eventsIn", {
	enumerable: true,
	get: function() {
		return eventsIn;
	}
});
Object.defineProperty(exports, "goalsOf", {
	enumerable: true,
	get: function() {
		return goalsOf;
	}
});
Object.defineProperty(exports, "logicOf", {
	enumerable: true,
	get: function() {
		return logicOf;
	}
});
Object.defineProperty(exports, "newCases", {
	enumerable: true,
	get: function() {
		return newCases;
	}
});
Object.defineProperty(exports, "subjectOf", {
	enumerable: true,
	get: function() {
		return subjectOf;
	}
});
Object.defineProperty(exports, "uniqueNames", {
	enumerable: true,
	get: function() {
		return uniqueNames;
	}
});
