"use strict";
const require_bytes = require("./bytes.js");
const require_time_part = require("./time-part.js");
const require_term_ids = require("./term-ids.js");
// src/rules/compare/losses.ts
function removalWarnings(removed, head) {
	const remaining = new Set(head.files.map(({ source }) => source.file));
	const active = removed.filter((rule) => rule.active);
	return [...require_bytes.groupBy(active, ({ file }) => file.file)].map(([file, rules]) => {
		const ids = rules.map(({ id }) => id);
		return {
			level: "warning",
			code: "change/rule-removed",
			message: ids.length === 1 ? `This active rule is removed from ${require_bytes.inBackticks(file)}, so production will stop detecting what it found.` : `${require_bytes.counted(ids.length, "active rule")} are removed from ${require_bytes.inBackticks(file)}, so production will stop detecting what they found: ${require_bytes.someNames(ids, 10)}.`,
			...remaining.has(file) ? {
				file,
				line: 1
			} : {},
			...ids.length === 1 && { rule: ids[0] }
		};
	});
}
function emptiedRuleset(base, head) {
	if (head.id === null || head.rules.length === 0) return [];
	const noneLeft = (test) => base.rules.some(test) && !head.rules.some(test);
	const findings = [];
	if (noneLeft(({ active }) => active)) findings.push({
		level: "error",
		code: "change/no-active-rules",
		message: "This change leaves no active rule, so production would detect nothing. Keep one active."
	});
	if (noneLeft(({ cases }) => cases.length > 0)) findings.push({
		level: "error",
		code: "change/no-cases-left",
		message: "This change leaves no case in any rule, so a green run would prove nothing. Restore the cases, or write new ones."
	});
	return findings;
}
// src/rules/compare/edits.ts
const LEAST_LIKENESS$1 = .2;
const MOST_PAIRS$1 = 1e4;
var ConditionDiff = class {
	ids;
	edits = [];
	renamed = new Map();
	#selections = new Map();
	#features = new Map();
	constructor(ids) {
		this.ids = ids;
	}
	between(before, after, around = { excludes: false }) {
		if (before.kind === "named" && after.kind === "named") return this.#inSelection(before, after, around);
		if (this.ids.of(before) === this.ids.of(after)) {
			if (before.kind === "not" && after.kind === "not") this.between(before.term, after.term);
			else if (require_time_part.isGroup(before) && require_time_part.isGroup(after)) this.#noteNames(before, after);
			return () => after;
		}
		if (before.kind === "not" && after.kind === "not") {
			const inner = this.between(before.term, after.term, {
				...around,
				excludes: !around.excludes
			});
			return (made) => require_time_part.not(inner(made));
		}
		const direct = this.likeness(before, after);
		const encloses = (outer, inner) => isJoint(outer) && outer.terms.some((item) => this.likeness(item, inner) > (isJoint(inner) ? direct : Math.max(0, direct - .01)));
		if (encloses(after, before)) return this.#inGroup({
			...after,
			terms: [before]
		}, after, around);
		if (encloses(before, after)) return this.#inGroup(before, {
			...before,
			...writtenAt(after),
			terms: [after]
		}, around);
		if (isJoint(before) && isJoint(after)) return this.#inGroup(before, after, around);
		if (before.kind === "named") return this.between(before.term, after, around);
		if (after.kind === "named") return this.between(before, after.term, {
			...around,
			selection: after.name
		});
		if ((before.kind === "not" || after.kind === "not") && direct >= LEAST_LIKENESS$1) {
			const edit = this.#edit({
				change: "negated",
				before,
				after,
				place: after,
				...around
			});
			const inner = this.between(before.kind === "not" ? before.term : before, after.kind === "not" ? after.term : after, around);
			return (made) => made(edit) === (after.kind === "not") ? require_time_part.not(inner(made)) : inner(made);
		}
		const edit = this.#edit({
			change: "replaced",
			before,
			after,
			place: editedPlace(before, after),
			...around
		});
		return (made) => made(edit) ? after : before;
	}
	likeness(one, other) {
		const [a, b] = [this.#featuresOf(one), this.#featuresOf(other)];
		let shared = 0;
		for (const feature of a.size < b.size ? a : b) shared += Number(a.has(feature) && b.has(feature));
		return shared / (a.size + b.size - shared || 1);
	}
	#edit(edit) {
		this.edits.push(edit);
		return edit;
	}
	#inSelection(before, after, around) {
		const known = this.#selections.get(after);
		if (known?.before === before) return known.version;
		if (before.name !== after.name) this.renamed.set(before.name, after.name);
		const version = this.between(before.term, after.term, {
			...around,
			selection: after.name
		});
		this.#selections.set(after, {
			before,
			version
		});
		return version;
	}
	#noteNames(before, after) {
		for (const [old, item] of this.#paired(before.terms, after.terms)) if (this.ids.of(old) === this.ids.of(item)) this.between(old, item);
	}
	#inGroup(before, after, around) {
		const joined = before.kind !== after.kind && before.terms.length > 1 && after.terms.length > 1 ? this.#edit({
			change: "joined",
			before,
			after,
			place: after,
			...around
		}) : void 0;
		const kind = after.terms.length > 1 ? after.kind : before.kind;
		const pairs = this.#paired(before.terms, after.terms);
		const earlier = new Map(pairs.map(([old, item]) => [item, old]));
		const kept = new Set(earlier.values());
		const items = after.terms.map((item) => {
			const old = earlier.get(item);
			if (old) return this.between(old, item, around);
			const edit = this.#edit({
				change: "added",
				after: item,
				place: innermost(item),
				...around
			});
			return (made) => made(edit) ? item : [];
		});
		for (const old of before.terms.filter((item) => !kept.has(item))) {
			const edit = this.#edit({
				change: "removed",
				before: old,
				place: after,
				...around
			});
			items.push((made) => made(edit) ? [] : old);
		}
		return (made) => ({
			...after,
			kind: joined && !made(joined) ? before.kind : kind,
			terms: items.flatMap((item) => item(made))
		});
	}
	#paired(before, after) {
		const pairs = [];
		const [olds, news] = [new Set(before), new Set(after)];
		const pair = (old, item) => olds.has(old) && news.delete(item) && olds.delete(old) && pairs.push([old, item]);
		const keys = [
			(term) => `${this.ids.of(term)} ${nameOf(term)}`,
			(term) => this.ids.of(term),
			nameOf
		];
		for (const keyOf of keys) {
			const waiting = require_bytes.groupBy(olds, keyOf);
			for (const item of news) {
				const old = keyOf(item) === void 0 ? void 0 : waiting.get(keyOf(item))?.shift();
				if (old) pair(old, item);
			}
		}
		if (olds.size * news.size > MOST_PAIRS$1) return pairs;
		const weighed = [...olds].flatMap((old) => [...news].map((item) => ({
			old,
			item,
			likeness: this.likeness(old, item)
		})));
		for (const { old, item, likeness } of weighed.sort((a, b) => b.likeness - a.likeness)) {
			const oneField = likeness > 0 && !isJoint(old) && !isJoint(item) && old.kind !== "named";
			if (likeness >= LEAST_LIKENESS$1 || oneField) pair(old, item);
		}
		return pairs;
	}
	#featuresOf(term) {
		const known = this.#features.get(term);
		if (known) return known;
		const features = new Set();
		require_time_part.visit(term, (inner) => {
			if (inner.kind === "named") features.add(`name ${inner.name}`);
			if (inner.kind !== "predicate") return;
			features.add(`field ${inner.field.path}`);
			for (const value of inner.values) features.add(`value ${value}`);
		});
		this.#features.set(term, features);
		return features;
	}
};
function listOf(term) {
	if (term.kind === "predicate") return [term];
	return require_time_part.isGroup(term) && term.terms.every((item) => item.kind === "predicate" && item.key !== void 0 && item.key === term.key) && term.terms.length > 0 ? term.terms : void 0;
}
function isJoint(term) {
	return require_time_part.isGroup(term) && !listOf(term);
}
function nameOf(term) {
	return term.kind === "named" ? term.name : term.kind === "not" && nameOf(term.term) ? `not ${nameOf(term.term)}` : void 0;
}
function writtenAt({ file, at, part }) {
	return {
		file,
		at,
		part
	};
}
function innermost(term) {
	return term.kind === "not" || require_time_part.isGroup(term) && term.terms.length === 1 ? innermost(require_time_part.isGroup(term) ? term.terms[0] : term.term) : term;
}
function editedPlace(before, after) {
	const [was, is] = [listOf(before), listOf(after)];
	const [first] = is ?? [];
	if (!first || first.field.path !== was?.[0]?.field.path) return after;
	const known = new Set(was.flatMap(({ values }) => values));
	const fresh = is?.flatMap(({ values, valuesAt }) => valuesAt.filter((_, index) => !known.has(values[index])));
	return {
		...writtenAt(first),
		at: fresh?.[0] ?? (first.key === void 0 ? first.valuesAt[0] : void 0) ?? first.at
	};
}
// src/rules/compare/renames.ts
const MOST_PAIRS = 4e4;
const LEAST_LIKENESS = .4;
function renamedRules(removed, added) {
	const renamed = new Map();
	if (removed.length === 0 || added.length === 0) return renamed;
	const ids = new require_term_ids.TermIds();
	const diff = new ConditionDiff(ids);
	const terms = new Map([...removed, ...added].map((rule) => [rule, require_time_part.group("all", ...rule.stages.map(({ term }) => term))]));
	const termOf = (rule) => terms.get(rule);
	const sameCases = (old, rule) => 2 * old.cases.filter(({ name }) => rule.cases.some((test) => test.name === name)).length > old.cases.length;
	const score = (old, rule) => {
		const likeness = ids.of(termOf(old)) === ids.of(termOf(rule)) ? 2 : diff.likeness(termOf(old), termOf(rule));
		const ties = Number(old.file.file === rule.file.file) + Number(sameCases(old, rule));
		return likeness === 2 || ties > 0 && likeness * ties >= LEAST_LIKENESS ? likeness + ties : 0;
	};
	const alike = require_bytes.groupBy(removed, (old) => ids.of(termOf(old)));
	const few = removed.length * added.length <= MOST_PAIRS;
	const pairs = added.flatMap((rule) => {
		return (few ? removed : (alike.get(ids.of(termOf(rule))) ?? []).slice(0, 20)).filter(({ kind }) => kind === rule.kind).map((old) => ({
			old,
			rule,
			score: score(old, rule)
		}));
	});
	const taken = new Set();
	for (const { old, rule } of pairs.filter((pair) => pair.score > 0).sort((a, b) => b.score - a.score)) {
		if (!renamed.has(rule) && !taken.has(old)) renamed.set(rule, old);
		if (renamed.get(rule) === old) taken.add(old);
	}
	return renamed;
}
var FieldRenames = class {
	before;
	after;
	#known = new Map();
	constructor(before, after) {
		this.before = before;
		this.after = after;
	}
	applied(old, rule) {
		if (this.before.setup.every((item, index) => item === this.after.setup[index])) return {
			aligned: old,
			renames: []
		};
		const fields = this.before.caseFields(old);
		const renamed = this.#known.get(fields) ?? renamedFields(fields, this.after.caseFields(rule));
		this.#known.set(fields, renamed);
		const read = [...require_time_part.fieldsOf(old.stages.map(({ term }) => term)).values(), ...old.window?.groupBy ?? []];
		const renames = [...new Set(read.map(({ path }) => path))].filter((path) => renamed.has(path)).map((path) => `the contract renames ${path} to ${renamed.get(path)?.path}`);
		return {
			aligned: renamed.size > 0 ? withRenamedFields(old, renamed) : old,
			renames
		};
	}
	all() {
		return [...new Map([...this.#known.values()].flatMap((renamed) => [...renamed]))].map(([from, { path }]) => ({
			from,
			to: path
		}));
	}
};
function renamedFields(before, after) {
	const keyOf = ({ number, kind }) => `${number} ${kind}`;
	const fresh = [...after.values()].filter(({ path, number }) => number && !before.has(path));
	const byNumber = new Map(fresh.map((field) => [keyOf(field), field]));
	const gone = byNumber.size > 0 ? [...before.values()].filter(({ path }) => !after.has(path)) : [];
	return new Map(gone.flatMap((field) => byNumber.has(keyOf(field)) ? [[field.path, byNumber.get(keyOf(field))]] : []));
}
function withRenamedFields(rule, renamed) {
	const fieldOf = (field) => renamed.get(field.path) ?? field;
	const pathOf = (path) => renamed.get(path)?.path ?? path;
	const termOf = (term) => {
		if (term.kind === "predicate") return {
			...term,
			field: fieldOf(term.field)
		};
		return require_time_part.isGroup(term) ? {
			...term,
			terms: term.terms.map(termOf)
		} : {
			...term,
			term: termOf(term.term)
		};
	};
	const moved = (holder) => {
		return {
			...holder,
			event: Object.fromEntries(Object.entries(holder.event).map(([path, value]) => [pathOf(path), value]))
		};
	};
	const cases = rule.cases.map((test) => {
		const evidence = test.evidence.map(pathOf);
		return test.kind === "event" ? {
			...moved(test),
			evidence
		} : {
			...test,
			evidence,
			shared: moved(test.shared),
			steps: test.steps.map(moved)
		};
	});
	const window = rule.window && {
		...rule.window,
		groupBy: rule.window.groupBy.map(fieldOf)
	};
	return {
		...rule,
		cases,
		window,
		stages: rule.stages.map((stage) => ({
			...stage,
			term: termOf(stage.term)
		}))
	};
}
Object.defineProperty(exports, "ConditionDiff", {
	enumerable: true,
	get: function() {
		return ConditionDiff;
	}
});
Object.defineProperty(exports, "FieldRenames", {
	enumerable: true,
	get: function() {
		return FieldRenames;
	}
});
Object.defineProperty(exports, "emptiedRuleset", {
	enumerable: true,
	get: function() {
		return emptiedRuleset;
	}
});
Object.defineProperty(exports, "listOf", {
	enumerable: true,
	get: function() {
		return listOf;
	}
});
Object.defineProperty(exports, "removalWarnings", {
	enumerable: true,
	get: function() {
		return removalWarnings;
	}
});
Object.defineProperty(exports, "renamedRules", {
	enumerable: true,
	get: function() {
		return renamedRules;
	}
});
