"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_index = require("./index.js");
const require_bytes = require("./bytes.js");
const require_rule = require("./rule2.js");
const require_rule_files = require("./rule-files.js");
const require_ignores = require("./ignores.js");
const require_same = require("./same.js");
const require_time_part = require("./time-part.js");
const require_renames = require("./renames.js");
const require_duration = require("./duration.js");
const require_timelines = require("./timelines.js");
const require_names = require("./names.js");
const require_term_ids = require("./term-ids.js");
const require_decide = require("./decide.js");
const require_values = require("./values.js");
// src/rules/compare/cases.ts
function caseChanges(old, rule) {
	const only = (one, other) => {
		const known = new Set(other.cases.map(require_same.assertionsOf));
		return one.cases.filter((test) => !known.has(require_same.assertionsOf(test))).map(({ name }) => name);
	};
	const [gone, fresh] = [new Set(only(old, rule)), new Set(only(rule, old))];
	const [added, edited] = [[...fresh].filter((name) => !gone.has(name)), [...fresh].filter((name) => gone.has(name))];
	const deleted = [...gone].filter((name) => !fresh.has(name));
	return gone.size + fresh.size === 0 ? void 0 : {
		rule: rule.id,
		file: rule.file.file,
		added,
		edited,
		deleted
	};
}
const SHIFTS = {
	not_matched: "used to match, no longer does",
	matched: "used not to match, now does"
};
function replayCases(old, rule, wording) {
	const kept = new Set(rule.cases.map(require_same.behaviourOf));
	return old.cases.flatMap((written) => {
		const test = {
			...written,
			severity: void 0,
			evidence: []
		};
		const why = kept.has(require_same.behaviourOf(test)) || require_ignores.caseFailure(old, test) ? null : require_ignores.caseFailure(rule, test);
		if (!why) return [];
		const successor = rule.cases.find(({ name }) => name === test.name);
		const { detail } = require_ignores.explainFailure(rule, test, why, wording);
		const fate = successor ? "edited" : "deleted or renamed";
		return [{
			level: "warning",
			code: "change/behaviour",
			message: `The base's case ${require_bytes.inBackticks(test.name)} ${SHIFTS[why] ?? "now fires differently"}. It was ${fate} along with the rule.`,
			detail,
			...require_rule.about(rule),
			...successor && require_time_part.placeAt(successor),
			case: test.name
		}];
	});
}
// src/rules/compare/versions.ts
const DIRECTIONS = ["lost", "gained"];
var LogicDiff = class {
	diff;
	ids;
	version;
	windowEdits = [];
	conditions = [];
	#chained = new Map();
	constructor(old, rule, diff, ids) {
		this.diff = diff;
		this.ids = ids;
		this.version = this.#between(old, rule);
	}
	#between(old, rule, name) {
		const [was, is] = [old.window, rule.window];
		const note = (change, place, only) => {
			const [before, after] = [old, rule].map((logic) => aspectText(change, logic));
			const whose = name === void 0 ? "" : `${require_bytes.visible(name)}: `;
			this.windowEdits.push({
				change,
				place,
				only,
				text: `${whose}${change === "stages" && rule.kind !== "sequence" ? "fires on" : change} ${before} → ${after}`
			});
			return this.windowEdits.at(-1);
		};
		const earlier = this.#earlierStages(old, rule);
		const kept = earlier.every((stage, index) => stage && (!hasOrder(rule) || stage === old.stages[index]));
		if (old.kind !== rule.kind || old.stages.length !== rule.stages.length || !kept || chainsDiffer(earlier, rule)) {
			const edit = note("stages", is?.written.atLeast ?? rule.stages[0]);
			rule.stages.forEach((stage, index) => this.#stage(earlier[index], stage));
			return (made) => made(edit) ? rule : old;
		}
		const stages = rule.stages.map((stage, index) => this.#stage(earlier[index], stage));
		if (!was || !is) return (made) => ({
			...rule,
			stages: stages.map((stage) => stage(made))
		});
		const [wasBy, isBy] = [groupingOf(old, earlier), groupingOf(rule, rule.stages)];
		const finer = wasBy.every((key) => isBy.includes(key));
		const coarser = isBy.every((key) => wasBy.includes(key));
		const threshold = demandOf(was) !== demandOf(is) && note("threshold", is.written.atLeast, thresholdDirection(was, is));
		const within = was.within !== is.within && note("window", is.written.within, is.within < was.within ? "lost" : "gained");
		const grouping = !(finer && coarser) && note("grouping", is.written.groupBy, finer ? "lost" : coarser ? "gained" : void 0);
		return (made) => {
			const side = (edit) => !edit || made(edit) ? is : was;
			const { atLeast, correlation } = side(threshold);
			const window = {
				...is,
				atLeast,
				correlation,
				within: side(within).within,
				groupBy: side(grouping).groupBy
			};
			const aliasesOf = (index) => (side(grouping) === is ? rule.stages : earlier)[index]?.aliases;
			return {
				...rule,
				window,
				stages: stages.map((stage, index) => ({
					...stage(made),
					aliases: aliasesOf(index)
				}))
			};
		};
	}
	#earlierStages({ stages: olds }, { stages }) {
		const free = new Set(olds.filter((old) => !stages.some(({ name }) => name === old.name)));
		return stages.map(({ name, term }, index) => {
			const earlier = olds.find((old) => old.name === name) ?? [...free].find((old) => this.ids.of(old.term) === this.ids.of(term)) ?? (olds.length === stages.length && free.has(olds[index]) ? olds[index] : void 0);
			free.delete(earlier);
			return earlier;
		});
	}
	#stage(old, stage) {
		const [below, above] = [old?.refersTo, stage.refersTo];
		if (below?.window && above?.window) {
			const version = this.#chained.get(above) ?? this.#between(below, above, stage.name);
			this.#chained.set(above, version);
			return (made) => {
				const refersTo = version(made);
				return {
					...stage,
					refersTo,
					term: require_time_part.group("any", ...refersTo.stages.map(({ term }) => term))
				};
			};
		}
		if (!old) return () => stage;
		const known = this.diff.edits.length;
		const version = this.diff.between(old.term, stage.term);
		if (this.ids.of(old.term) !== this.ids.of(stage.term)) this.conditions.push({
			version,
			edits: this.diff.edits.slice(known)
		});
		return (made) => ({
			...stage,
			term: version(made)
		});
	}
};
function aspectText(aspect, { kind, window, stages }) {
	if (!window) return "every event";
	const { atLeast, within, groupBy, correlation } = window;
	const names = (items) => `[${items.map(require_bytes.visible).join(", ")}]`;
	if (aspect === "window") return require_duration.shortDuration(within);
	if (aspect === "threshold") return correlation ? require_ignores.demandText(correlation) : String(atLeast);
	if (aspect === "stages") return kind === "count" ? `${atLeast} events within ${require_duration.shortDuration(within)}` : names(stages.map(({ name }) => name));
	const fieldsFor = ({ path }) => new Set(stages.map(({ aliases }) => aliases?.get(path)?.path ?? path));
	return names(groupBy.map((field) => [...fieldsFor(field)].join(" or ")));
}
function hasOrder({ kind, window }) {
	return kind === "sequence" || window?.correlation?.measure === "ordered" || window?.correlation?.seen !== void 0;
}
function chainsDiffer(earlier, { stages }) {
	return stages.some(({ refersTo }, index) => !refersTo?.window !== !earlier[index]?.refersTo?.window);
}
function groupingOf({ window }, stages) {
	return (window?.groupBy ?? []).map((field) => JSON.stringify(stages.map(({ aliases }) => (aliases?.get(field.path) ?? field).path)));
}
function demandOf({ atLeast, correlation }) {
	if (!correlation) return String(atLeast);
	const { measure, fields, percentile = 50, bounds, seen } = correlation;
	return JSON.stringify([
		measure,
		fields.map(({ path }) => path).sort(),
		percentile,
		leastOf(correlation) ?? bounds,
		seen && spelling(seen)
	]);
}
function leastOf({ measure, bounds: [bound, ...others], seen }) {
	if (!bound || others.length > 0 || seen || ![
		"events",
		"values",
		"rules",
		"ordered"
	].includes(measure)) return void 0;
	return bound.comparison === "gte" ? Math.ceil(bound.value) : bound.comparison === "gt" ? Math.floor(bound.value) + 1 : void 0;
}
function thresholdDirection(was, is) {
	const [before, after] = [was, is].map(({ atLeast, correlation }) => correlation ? leastOf(correlation) : atLeast);
	const measured = ({ correlation }) => JSON.stringify([correlation?.measure, correlation?.fields.map(({ path }) => path)]);
	if (before === void 0 || after === void 0 || measured(was) !== measured(is)) return void 0;
	return after > before ? "lost" : "gained";
}
function isMonotonic({ kind, window, stages }) {
	return (window?.correlation ? leastOf(window.correlation) !== void 0 : kind !== "sequence") && stages.every(({ refersTo }) => !refersTo?.window);
}
function logicSpelling(logic) {
	const windows = require_timelines.windowsIn(logic).map((window) => [
		window.within,
		demandOf(window),
		JSON.stringify(window.correlation?.bounds),
		window.groupBy.map(({ path }) => path)
	].join());
	return [
		logic.kind,
		...windows,
		...groupingOf(logic, logic.stages),
		...logic.stages.map(({ term }) => spelling(term))
	].join("\n");
}
function spelling(term) {
	if (term.kind === "predicate") return JSON.stringify([
		term.key ?? term.field.path,
		term.operator,
		term.values
	]);
	if (require_time_part.isGroup(term)) return `${term.key ?? term.kind}(${term.terms.map(spelling).join()})`;
	return `${term.kind === "named" ? JSON.stringify(term.name) : "not"}(${spelling(term.term)})`;
}
// src/rules/compare/behaviour.ts
const MOST_EDITS = 48;
const [BASE, HEAD] = [() => false, () => true];
var BehaviourJudge = class {
	old;
	rule;
	diff;
	#examples;
	#drafter;
	#versions;
	constructor(old, rule, diff, ids, language, budget) {
		this.old = old;
		this.rule = rule;
		this.diff = diff;
		this.#examples = new require_timelines.ExampleFinder([rule, old], language, ids, budget);
		this.#drafter = new require_timelines.TimelineDrafter(this.#examples, budget);
		this.#versions = new Map([[BASE, old], [HEAD, rule]]);
	}
	judge() {
		const found = {
			lost: [],
			gained: []
		};
		const [unshown, unreal, open] = [
			[],
			[],
			[]
		];
		const monotonic = isMonotonic(this.old) && isMonotonic(this.rule);
		for (const direction of DIRECTIONS) {
			const whole = [{
				made: BASE,
				fires: direction === "lost"
			}, {
				made: HEAD,
				fires: direction === "gained"
			}];
			const windowEdits = this.diff.windowEdits.filter(({ only = direction }) => only === direction || !monotonic);
			const parts = [...this.diff.conditions.map(({ version, edits }) => ({
				version,
				edits
			})), ...windowEdits.length > 0 ? [{
				version: void 0,
				edits: windowEdits
			}] : []];
			for (const { version, edits } of parts) {
				const overall = this.#find(whole, version, found[direction]);
				if (overall === "unreal") unreal.push(direction);
				if (overall === "none" || overall === "unreal") continue;
				const judged = this.#byEdit(whole, direction, edits, version, found[direction]);
				if (typeof overall !== "string" && judged.witnesses === 0) {
					found[direction].push(overall);
					if (!this.#isShown(whole, BASE)) unshown.push({
						edits,
						direction,
						witness: overall
					});
				} else if (judged.witnesses === 0) {
					open.push(direction);
					if (!this.#isShown(whole, BASE)) unshown.push({
						edits,
						direction
					});
				}
				if (judged.witnesses > 0) unshown.push(...judged.unshown);
			}
		}
		const witnessed = (direction) => found[direction].length > 0;
		const settled = (direction) => witnessed(direction) || !open.includes(direction) && !unreal.includes(direction) && (monotonic || open.length === 0 && !DIRECTIONS.some(witnessed));
		const doubted = ({ witness }) => witness !== void 0 || !this.rule.window || !DIRECTIONS.some(witnessed);
		const [lost, gained] = DIRECTIONS.map((direction) => [...new Set(found[direction])]);
		return {
			lost,
			gained,
			proved: DIRECTIONS.every(settled),
			unreal: [...new Set(unreal)],
			unshown: unshown.filter(doubted)
		};
	}
	#byEdit(whole, direction, edits, version, found) {
		const unshown = [];
		let witnesses = 0;
		const several = this.diff.diff.edits.length + this.diff.windowEdits.length > 1;
		const sets = edits.slice(0, MOST_EDITS).map((edit) => [edit]).concat(edits.length > MOST_EDITS ? [edits.slice(MOST_EDITS)] : []);
		for (const set of several ? sets : []) {
			const without = (edit) => !set.includes(edit);
			const alone = (edit) => set.includes(edit);
			const needed = [...whole, {
				made: without,
				fires: direction === "lost"
			}];
			const enough = [...whole, {
				made: alone,
				fires: direction === "gained"
			}];
			const first = this.#find(needed, version, found);
			const [witness, expectation, undone] = typeof first === "string" ? [
				this.#find(enough, version, found),
				enough,
				BASE
			] : [
				first,
				needed,
				without
			];
			if (typeof witness !== "string") {
				found.push(witness);
				witnesses += 1;
				if (!this.#isShown(expectation, undone)) unshown.push({
					edits: set,
					direction,
					witness
				});
			} else if (first === "unsure" && !this.#isShown(needed, without)) unshown.push({
				edits: set,
				direction
			});
		}
		return {
			witnesses,
			unshown
		};
	}
	#logic(made) {
		if (!this.#versions.has(made)) this.#versions.set(made, this.diff.version(made));
		return this.#versions.get(made);
	}
	#find(expectation, version, known) {
		const reused = known.find((witness) => this.#meets(expectation, witness.kind === "event" ? witness.event : witness.bursts, true));
		if (reused) return reused;
		const goals = version && expectation.map(({ made, fires }) => ({
			term: version(made),
			wanted: fires
		}));
		const event = goals && this.#examples.find(goals);
		if (typeof event === "string") return event;
		const asEvent = (found) => typeof found === "object" && this.rule.kind !== "correlation" && this.#meets(expectation, found, true) ? {
			kind: "event",
			event: found,
			matched: require_decide.decide(this.rule, found).matched
		} : void 0;
		const matching = ({ made, fires }) => ({
			term: require_time_part.group("any", ...this.#logic(made).stages.map(({ term }) => term)),
			wanted: fires
		});
		const single = asEvent(event) ?? (goals && this.rule.kind === "sequence" ? asEvent(this.#examples.find([...goals, ...expectation.map(matching)])) : void 0);
		if (single) return single;
		const logics = expectation.map(({ made }) => this.#logic(made));
		for (const logic of logics.filter((_, index) => expectation[index]?.fires).reverse()) for (const bursts of this.#drafter.timelines(logic, logics, event)) if (this.#meets(expectation, bursts, true)) return {
			kind: "timeline",
			bursts,
			firesOn: this.#drafter.firings(this.rule, bursts) ?? []
		};
		return "unsure";
	}
	#meets(expectation, input, wholly) {
		if (!Array.isArray(input)) return expectation.every(({ made, fires }) => {
			const { accepts, stages } = this.#logic(made);
			return (accepts(input) && require_decide.answerOf(require_time_part.group("any", ...stages.map(({ term }) => term)), input)) === fires;
		});
		const firings = expectation.map(({ made }) => this.#drafter.firings(this.#logic(made), input));
		if (firings.includes(void 0)) return false;
		const sets = firings.map((numbers) => new Set(numbers));
		if (wholly) return expectation.every(({ fires }, index) => fires === Boolean(sets[index]?.size));
		return firings.flat().some((number = 0) => expectation.every(({ fires }, index) => fires === sets[index]?.has(number)));
	}
	#isShown(expectation, undone) {
		return this.rule.cases.some((test) => {
			if (!this.#meets(expectation, test.kind === "event" ? test.event : require_ignores.burstsOf(test), false)) return false;
			return [undone, HEAD].some((made) => require_ignores.caseFailure(this.#logic(made), {
				...test,
				severity: void 0,
				evidence: []
			}));
		});
	}
};
// src/rules/compare/edit-text.ts
const MOST_VALUES = 20;
const MOST_CONDITIONS = 12;
function editText(edit, wording) {
	return `${edit.selection === void 0 ? "" : `${require_bytes.visible(edit.selection)}: `}${changeText(edit, wording)}`;
}
function changeText({ change, before, after }, wording) {
	const [was = "", is = ""] = [before, after].map((term) => term && termText(term, wording));
	if (change === "added") return `added ${is}`;
	if (change === "removed") return `removed ${was}`;
	if (change === "negated") return after?.kind === "not" ? `\`not\` added: ${is}` : `\`not\` deleted: ${is}`;
	if (change === "joined") {
		const [old, joint] = [before, after].map((term) => require_bytes.inBackticks(wording.joint(term)));
		const items = after.terms.map((term) => term.kind === "named" ? require_bytes.visible(term.name) : termText(term, wording));
		return `${old} → ${joint} over ${require_bytes.listed(require_bytes.upTo(items, MOST_CONDITIONS, more))}`;
	}
	const [olds, news] = [before && require_renames.listOf(before), after && require_renames.listOf(after)];
	return (olds && news && listChange(olds, news, wording)) ?? `${was} → ${is}`;
}
function listChange(olds, news, wording) {
	const [old, first] = [olds[0], news[0]];
	const [was, is] = [valuesText(olds, wording), valuesText(news, wording)];
	const [known, kept] = [new Set(was), new Set(is)];
	const [lost, gained] = [was.filter((value) => !kept.has(value)), is.filter((value) => !known.has(value))];
	const sameLabel = labelOf(old) === labelOf(first);
	if (was.length === 1 && is.length === 1) return sameLabel ? `${listText(olds, wording)} → ${is[0]}` : void 0;
	if (!sameLabel && lost.length === was.length) return void 0;
	const label = sameLabel ? labelOf(first) : `${labelOf(old)} → ${labelOf(first)}`;
	if (lost.length === 1 && gained.length === 1) return `${label}${sameLabel ? ":" : ", and"} ${lost[0]} → ${gained[0]}`;
	const some = (verb, values) => values.length > 0 ? [`${verb} ${require_bytes.listed(require_bytes.upTo(values, MOST_VALUES, more))}`] : [];
	const changes = [...some("loses", lost), ...some("gains", gained)];
	return changes.length > 0 ? `${label} ${changes.join("; ")}` : `${label} ${bracketed(is)}`;
}
function termText(term, wording, nested = false) {
	const list = require_renames.listOf(term);
	if (list) return listText(list, wording);
	if (term.kind === "named") return `${require_bytes.visible(term.name)} (${termText(term.term, wording)})`;
	if (!require_time_part.isGroup(term)) return `not ${termText(term.term, wording, true)}`;
	const items = term.terms.slice(0, MOST_CONDITIONS).map((inner) => termText(inner, wording, nested || term.terms.length > 1));
	if (term.terms.length > items.length) items.push(more(term.terms.length - items.length));
	const text = items.join(term.kind === "all" ? " and " : " or ");
	return nested && items.length > 1 ? `(${text})` : text;
}
function listText(list, wording) {
	const first = list[0];
	if (list.length === 1 && first.values.length <= 1) return wording.predicate(first);
	return `${labelOf(first)}${first.key === void 0 ? "" : ":"} ${bracketed(valuesText(list, wording))}`;
}
function labelOf({ key, field, operator }) {
	return key === void 0 ? `${field.path} ${operator}` : require_bytes.visible(key) || "keywords";
}
function valuesText(list, wording) {
	return list.flatMap(({ field, operator, values }) => operator === "is_null" ? "null" : values.map((value) => wording.value(field, value)));
}
function bracketed(values) {
	return `[${require_bytes.upTo(values, MOST_VALUES, more).join(", ")}]`;
}
function more(omitted) {
	return `${require_bytes.formatNumber(omitted)} more`;
}
// src/rules/compare/change.ts
const RUN_STEPS = 3e7;
const RULE_STEPS = 2e6;
const FREE_STEPS = 2e4;
const MOST_EDITS_SHOWN = 10;
const WORDS = {
	lost: {
		code: "change/narrowed",
		sure: "This change stops the rule from firing on events that it caught, and no case says that this is meant.",
		unsure: "It is not known whether this change stops the rule from firing on events that it caught.",
		unreal: "it stops matching only values that production never carries"
	},
	gained: {
		code: "change/widened",
		sure: "This change makes the rule fire on events that it did not, and no case says that this is meant.",
		unsure: "It is not known whether this change makes the rule fire on events that it did not.",
		unreal: "it starts matching only values that production never carries"
	}
};
function isRewritten(old, rule) {
	return old.logicText !== rule.logicText || logicSpelling(old) !== logicSpelling(rule);
}
function logicChange(old, rule, { language, budget: whole, baseName }) {
	const { wording } = language;
	const ids = new require_term_ids.TermIds();
	const diff = new LogicDiff(old, rule, new require_renames.ConditionDiff(ids), ids);
	const allowed = Math.min(RULE_STEPS, Math.max(0, whole.left) + FREE_STEPS);
	const budget = { left: allowed };
	const { lost, gained, proved, unreal, unshown } = new BehaviourJudge(old, rule, diff, ids, language, budget).judge();
	whole.left -= Math.max(0, allowed - budget.left - FREE_STEPS);
	const textOf = (edit) => "text" in edit ? edit.text : editText(edit, wording);
	const { edits, renamed } = diff.diff;
	const all = [...edits, ...diff.windowEdits];
	const what = [
		...all.map(textOf),
		...[...renamed].map(([was, is]) => `${require_bytes.inBackticks(was)} renamed to ${require_bytes.inBackticks(is)}`),
		...all.length + renamed.size === 0 ? ["conditions reordered or regrouped"] : [],
		...unreal.map((direction) => WORDS[direction].unreal)
	];
	const cases = new Map();
	const nameOnce = require_names.uniqueNames(rule, language);
	const goneFlags = flagsGone(old, rule);
	const doubts = unshown.filter(({ witness }) => !witness);
	const findings = unshown.filter((each) => each.witness || doubts.find(({ edits: [first] }) => first === each.edits[0]) === each).map(({ edits: shown, direction, witness }) => {
		const { code, sure, unsure } = WORDS[direction];
		const place = shown[0]?.place ?? rule.stages[0];
		const detail = shown.slice(0, MOST_EDITS_SHOWN).map((edit) => [require_index.cite(edit.place), `  ${textOf(edit)}`]);
		const about = {
			...require_time_part.placeAt(place),
			rule: rule.id,
			part: place.part || void 0
		};
		if (!witness) {
			detail.push("The search found no such event, and could not rule one out. If you know of one, add it as a case.");
			return {
				level: "warning",
				code,
				message: unsure,
				detail,
				...about
			};
		}
		const blocks = direction === "lost" && rule.active && !obstacleTo(rule, witness, language) && rule.cases.some((own) => own.kind === "event" || !own.sample);
		const events = require_names.eventsIn(witness);
		const mended = direction === "lost" && goneFlags.find((flag) => events.some((event) => require_timelines.meets(flag, event)));
		const flag = require_timelines.openFlags(rule).find((one) => events.some((event) => require_timelines.isAround(one, event)));
		if (mended) {
			const value = wording.value(mended.term.field, mended.value);
			detail.push(`The events that were found hold ${value}, which was suspect, so no case is drafted.`);
			return {
				level: "warning",
				code,
				message: sure,
				detail,
				...about
			};
		}
		if (flag) {
			detail.push([require_index.cite({
				file: flag.term.file,
				at: flag.at
			}), `  no case is drafted around this value. Mend it first, or ignore its \`${flag.code}\`.`]);
			return {
				level: blocks ? "error" : "warning",
				code,
				message: sure,
				detail,
				...about
			};
		}
		const test = cases.get(witness) ?? {
			name: nameOnce(nameOf(rule, shown[0], witness, wording)),
			witness
		};
		const obstacle = obstacleTo(rule, witness, language);
		if (!obstacle) cases.set(witness, test);
		detail.push(obstacle ?? `If that is meant, add the case below: ${require_bytes.inBackticks(`rulegate mutate --base ${baseName} --write`)}.`);
		const suggestion = `${wording.caseLines(test, rule).join("\n")}\n`;
		return {
			level: blocks ? "error" : "warning",
			code,
			message: sure,
			detail,
			...about,
			suggestion
		};
	});
	const behaviour = {
		gained: gained.map(exampleOf),
		lost: lost.map(exampleOf),
		proved
	};
	const edited = edits.flatMap(({ after, place }) => after ?? ("kind" in place ? place : []));
	return {
		what,
		behaviour,
		findings,
		cases: [...cases.values()],
		edited
	};
}
function flagsGone(old, { stages }) {
	return require_timelines.openFlags(old).filter(({ term, value }) => stages.flatMap((stage) => require_time_part.predicatesOf(stage.term)).every(({ field, values }) => field.path !== term.field.path || !values.includes(value)));
}
function obstacleTo(rule, witness, { timelines, limits }) {
	if (witness.kind === "timeline" && !timelines) return "Only a timeline can show this, and such a case needs the setting `timelines: true`.";
	return rule.cases.length < limits.cases ? void 0 : `The rule has the ${limits.cases} cases that the engine allows, so one must make room.`;
}
function nameOf(rule, edit, witness, wording) {
	if (witness.kind === "event") {
		const condition = edit && "excludes" in edit ? edit : void 0;
		let subject = condition?.after ?? condition?.before ?? rule.stages[0].term;
		let excludes = condition?.excludes ?? false;
		for (; subject.kind === "named" || subject.kind === "not"; subject = subject.term) excludes ||= subject.kind === "not";
		return require_names.eventName(rule, {
			subject,
			excludes
		}, witness.event, wording);
	}
	const { bursts, firesOn } = witness;
	const total = bursts.reduce((sum, { repeat }) => sum + repeat, 0);
	const { time, repeat, every } = bursts.at(-1);
	const verb = firesOn.length > 0 ? total === 1 ? "fires" : "fire" : total === 1 ? "does not fire" : "do not fire";
	const how = {
		window: ` over ${require_duration.shortDuration(time + BigInt(repeat - 1) * every)}`,
		grouping: " of different groups",
		stages: rule.stages.length > 1 ? " in this order" : "",
		threshold: ""
	};
	return `${require_bytes.counted(total, "event")}${(edit && how[edit.change]) ?? " of this kind"} ${verb}`;
}
function exampleOf(witness) {
	if (witness.kind === "event") return witness.event;
	return witness.bursts.flatMap(({ event, time, repeat, every }) => Array.from({ length: repeat }, (_, index) => ({
		at: require_duration.shortDuration(time + BigInt(index) * every),
		event
	})));
}
// src/rules/compare/namesakes.ts
function pairNamesakes(base, head, language) {
	const groups = [base, head].flatMap((rules) => [...require_bytes.groupBy(rules, ({ id }) => id)]);
	const shared = new Set(groups.filter(([, rules]) => rules.length > 1).map(([id]) => id));
	const left = new Set(base.filter(({ id }) => shared.has(id)));
	const pairs = new Map(head.filter(({ id }) => shared.has(id)).map((rule) => [rule, "none"]));
	const content = (rule) => language.content(rule).toString("latin1");
	const file = (rule) => rule.file.file;
	for (const traits of [
		[content, file],
		[content],
		[file],
		[]
	]) {
		const keyOf = (rule) => JSON.stringify([rule.id, ...traits.map((trait) => trait(rule))]);
		const candidates = require_bytes.groupBy([...left].reverse(), keyOf);
		for (const [rule, known] of pairs) {
			const old = known === "none" ? candidates.get(keyOf(rule))?.pop() : void 0;
			if (!old) continue;
			pairs.set(rule, old);
			left.delete(old);
		}
	}
	return {
		pairs,
		removed: [...left]
	};
}
// src/rules/compare/presence.ts
function presenceChanges(old, rule) {
	const before = require_time_part.fieldsOf(old.stages.map(({ term }) => term));
	const findings = new Map();
	for (const stage of rule.stages) require_time_part.visit(stage.term, (term) => {
		if (term.kind !== "predicate") return;
		const { path, zero } = term.field;
		const former = before.get(path);
		if (!former || former.zero === void 0 === (zero === void 0)) return;
		if (!require_values.meets(zero ?? former.zero, {
			term,
			wanted: true
		})) return;
		const shown = require_bytes.inBackticks(JSON.stringify(zero ?? former.zero));
		const now = zero === void 0 ? "no longer reads as absent" : "now reads as absent";
		const message = `The contract changes ${require_bytes.inBackticks(path)}: ${shown} ${now}, so this rule may answer differently for such events. Check its conditions on that field.`;
		findings.set(path, {
			level: "warning",
			code: "change/field-presence",
			message,
			...require_rule.about(rule)
		});
	});
	return [...findings.values()];
}
// src/rules/compare/compare.ts
var Side = class {
	language;
	skipped = new Set();
	#rules = new Map();
	#refused = new Set();
	#obscure = new Set();
	#partial;
	constructor({ files, rules, findings }, language) {
		this.language = language;
		this.#partial = findings.some(({ code }) => code === "setup/missing-submodule" || code === "setup/sparse-checkout");
		for (const file of files) this.#add(file);
		const linked = require_bytes.groupBy(rules, ({ file }) => file);
		for (const file of files.filter(({ broken }) => !broken)) {
			const versions = new Map(linked.get(file.source)?.map((rule) => [rule.index, rule]));
			for (const rule of require_rule_files.rulesOf(file)) require_bytes.pushTo(this.#rules, rule.id, versions.get(rule.index) ?? rule);
		}
		const read = new Set(files.map(({ source }) => source.file));
		for (const { level, file } of findings) {
			if (level !== "error" || file === void 0) continue;
			this.skipped.add(file);
			if (!read.has(file)) this.#obscure.add(file);
		}
	}
	#add({ source, items, broken }) {
		if (broken || items.some(({ id }) => id === "")) for (const [word] of source.text.replaceAll("\0", "").matchAll(/\w[\w.-]*/g)) this.#obscure.add(word);
		for (const { id, rule } of broken ? [] : items) if (!rule) this.#refused.add(id);
	}
	counterpart(rule) {
		const rules = this.#rules.get(rule.id) ?? [];
		const same = rules.find((other) => sameContent(other, rule, this.language));
		if (same) return same;
		if (rules.length > 1 || this.#refused.has(rule.id)) return "unknown";
		const hidden = this.#partial || this.#obscure.has(rule.id) || this.#obscure.has(rule.file.file);
		return rules[0] ?? (hidden ? "unknown" : "none");
	}
};
function compare({ base, baseLanguage, baseName, head, language }) {
	const [before, after] = [new Side(base, language), new Side(head, language)];
	const findings = [];
	const changes = [];
	const cases = [];
	const [changed, touched] = [new Set(), new Set()];
	const rewritten = new Map();
	const versions = new Map();
	const context = {
		language,
		baseName,
		budget: { left: RUN_STEPS }
	};
	const fields = new require_renames.FieldRenames(baseLanguage, language);
	const counterparts = new Map(head.rules.map((rule) => [rule, before.counterpart(rule)]));
	const isGone = (rule) => {
		const now = after.counterpart(rule);
		if (typeof now === "string") return now === "none";
		const old = counterparts.get(now);
		return typeof old === "object" && old !== rule && !sameContent(now, rule, language);
	};
	const removed = new Set(base.rules.filter((rule) => counterparts.get(rule) !== rule && isGone(rule)));
	if (base.id !== null && head.id !== null) {
		const namesakes = pairNamesakes(base.rules, head.rules, language);
		for (const [rule, old] of namesakes.pairs) counterparts.set(rule, old);
		for (const rule of namesakes.removed) removed.add(rule);
	}
	const added = head.rules.filter((rule) => counterparts.get(rule) === "none");
	for (const [rule, old] of require_renames.renamedRules([...removed], added)) {
		counterparts.set(rule, old);
		removed.delete(old);
	}
	for (const [rule, old] of counterparts) {
		if (old === rule) continue;
		const named = {
			rule: rule.id,
			file: rule.file.file
		};
		if (old === "none") {
			changes.push({
				...named,
				change: "added",
				what: [`${rule.status}, severity ${rule.severity}`]
			});
			changed.add(rule);
		} else if (old !== "unknown") {
			const { aligned, renames } = fields.applied(old, rule);
			versions.set(rule, aligned);
			const logic = isRewritten(aligned, rule) ? logicChange(aligned, rule, context) : void 0;
			const differs = old.id !== rule.id || !sameContent(old, rule, language);
			const formerly = old.id === rule.id ? void 0 : old.id;
			const edits = [
				...formerly ? [`renamed from ${require_bytes.inBackticks(formerly)}${logic ? "" : ", with the same conditions"}`] : [],
				...renames,
				...logic?.what ?? []
			];
			const { what, findings: faults } = differs ? language.compare(old, rule, edits) : {
				what: [],
				findings: []
			};
			if (differs || logic) changes.push({
				...named,
				change: "changed",
				what: [...edits, ...what],
				formerly,
				behaviour: logic?.behaviour
			});
			if (differs) changed.add(rule);
			if (logic) rewritten.set(rule, logic);
			findings.push(...faults, ...presenceChanges(aligned, rule), ...logic?.findings ?? [], ...differs ? replayCases(aligned, rule, language.wording) : []);
			const edited = caseChanges(aligned, rule);
			if (edited) cases.push(edited);
			if (edited || logic) touched.add(rule);
		}
		if (typeof old === "object" && losesCases(old, rule)) changed.add(rule);
		if (typeof old === "object") findings.push(...weakenings(old, rule, language));
		if (typeof old !== "object" || changed.has(rule)) touched.add(rule);
	}
	for (const rule of removed) changes.push({
		rule: rule.id,
		file: rule.file.file,
		change: "removed",
		what: [`was ${rule.status}`]
	});
	findings.push(...require_renames.emptiedRuleset(base, head));
	const skipped = [...new Set([...before.skipped, ...after.skipped])];
	return {
		findings,
		changes,
		cases,
		renamedFields: fields.all(),
		skipped,
		changed,
		touched,
		rewritten,
		formerly: versions,
		removed: [...removed]
	};
}
function sameContent(one, other, language) {
	return one === other || language.content(one).equals(language.content(other));
}
function losesCases(old, rule) {
	return old.cases.length > 0 && rule.cases.length === 0;
}
function weakenings(old, rule, language) {
	const findings = [];
	if (old.id !== rule.id) {
		const message = `This rule had the id ${require_bytes.inBackticks(old.id)}. Whatever knows it by that id, such as a suppression, will no longer find it.`;
		findings.push({
			level: "warning",
			code: "change/rule-renamed",
			message,
			...require_rule.about(rule)
		});
	}
	if (old.active && !rule.active) {
		const message = `This rule was active and is now ${rule.status}, so production will stop running it.`;
		const place = {
			...rule.file.place(rule.at.status),
			rule: rule.id,
			part: "status"
		};
		findings.push({
			level: "warning",
			code: "change/rule-disabled",
			message,
			...place
		});
	}
	if (losesCases(old, rule) && rule.active && !sameContent(old, rule, language)) findings.push({
		level: "error",
		code: "change/cases-removed",
		message: "This rule changes and loses its last case, so nothing shows that it still fires. Keep a case, or write a new one.",
		...require_rule.about(rule)
	});
	else if (losesCases(old, rule) && old.active) findings.push({
		level: "warning",
		code: "change/cases-removed",
		message: "This rule loses all its cases, so nothing would notice if it stopped firing.",
		...require_rule.about(rule)
	});
	return findings;
}
// src/gate/moves.ts
async function movesAmongRuleFiles(run, base, head, baseRuleset, baseLanguage, cache) {
	if (run.only !== "rules" || !run.overrides?.rules?.length) return {
		from: [],
		concerns: () => true
	};
	const { rules, exclude } = await require_index.loadSettings(run.tree, run.config, {
		...run.overrides,
		rules: void 0
	});
	const otherChangedFiles = async (tree, part, language) => {
		const own = new Set(part.files.map(({ source }) => source.file));
		const { files } = await require_index.findFiles(tree, {
			paths: rules,
			exclude,
			wanted: require_rule_files.isRuleFileName,
			skip: [".github"]
		});
		const paths = files.filter(({ path, real }) => base.changed.has(real) && !own.has(path)).map(({ path }) => path);
		return require_rule_files.loadRuleset(await require_rule_files.openRules(tree, {
			rules: paths,
			exclude: []
		}, cache), language, cache).files;
	};
	const [here, before] = [idsIn(head.ruleset.files), idsIn(baseRuleset.files)];
	const elsewhere = idsIn(await otherChangedFiles(run.tree, head.ruleset, head.language));
	return {
		from: (await otherChangedFiles(base.tree, baseRuleset, baseLanguage)).filter(({ items }) => items.some(({ id }) => here.has(id) && !before.has(id))).map(({ source }) => source.file),
		concerns: ({ id }) => here.has(id) || before.has(id) && !elsewhere.has(id)
	};
}
function idsIn(files) {
	return new Set(files.flatMap(({ items }) => items.map(({ id }) => id)));
}
// src/gate/comparison.ts
var comparison_exports = require_rolldown_runtime.__exportAll({ compareWithBase: () => compareWithBase });
async function compareWithBase(run, base, head, cache) {
	const settings = {
		...run.baseSettings ?? run.settings,
		engine: run.settings.engine
	};
	const unchanged = ({ path, real }) => {
		const file = head.sources.opened.get(path);
		return file?.entry.real === real && !base.changed.has(real) ? file.text : void 0;
	};
	const sources = await require_rule_files.openRules(base.tree, settings, cache, unchanged);
	const own = await require_rule_files.languageFor({
		tree: base.tree,
		settings
	}, sources.texts.length > 0 ? sources.texts : head.sources.texts);
	const switched = !Array.isArray(own) && own.name !== head.language.name;
	const language = Array.isArray(own) || switched ? head.language : own;
	const load = async (rules) => require_rule_files.loadRuleset(await require_rule_files.openRules(base.tree, {
		...settings,
		rules
	}, cache, unchanged), language, cache);
	let ruleset = require_rule_files.loadRuleset(sources, language, cache);
	const unannounced = switched && !run.settings.language && require_rule_files.loadRuleset(sources, own, cache).rules.length > 0;
	if (run.overrides?.rules?.length && ruleset.findings.some(({ code }) => code === "setup/missing-path")) {
		const gone = [...base.changed].filter((path) => require_rule_files.isRuleFileName(path) && require_index.isAbsent(run.tree, path));
		const ids = new Set(head.ruleset.rules.map(({ id }) => id));
		const moved = (await load(gone)).files.filter(({ items }) => items.some(({ id }) => ids.has(id)));
		if (moved.length > 0) ruleset = await load([...settings.rules, ...moved.map(({ source }) => source.file)]);
	}
	const adopting = !run.settings.defaultRules && settings.defaultRules && lacksSettings(run, base);
	const older = adopting ? unlistedAtBase(base, head, ruleset) : [];
	if (older.length > 0) ruleset = await load([...settings.rules, ...older]);
	const isRefused = ruleset.findings.some(({ code }) => require_index.familyOf(code) === "refused");
	if (adopting && isRefused && settings.contract === void 0 && run.settings.contract !== void 0) {
		const { rules, defaultRules, exclude } = settings;
		return compareWithBase({
			...run,
			baseSettings: {
				...run.settings,
				rules,
				defaultRules,
				exclude
			}
		}, base, head, cache);
	}
	const moves = await movesAmongRuleFiles(run, base, head, ruleset, language, cache);
	const versions = moves.from.length > 0 ? await load([
		...settings.rules,
		...older,
		...moves.from
	]) : ruleset;
	const faults = ruleset.findings.filter(({ level, code }) => level === "error" && code !== "setup/missing-path");
	const compared = compare({
		base: {
			...versions,
			rules: versions.rules.filter(moves.concerns),
			findings: faults
		},
		baseLanguage: language,
		baseName: base.name ?? base.commit.slice(0, 12),
		head: head.ruleset,
		language: head.language
	});
	const id = faults.length === 0 && own === language ? ruleset.id ?? require_rule_files.rulesetId(ruleset.rules, language) : null;
	const queued = base.ahead ? (await compareWithBase(run, base.ahead, head, cache)).findings : [];
	return {
		...compared,
		findings: [
			...unannounced ? [languageChanged(head.language.name)] : [],
			...compared.findings,
			...revisionClashes(queued, compared.findings)
		],
		baseRuleset: ruleset,
		report: {
			base: base.commit,
			ruleset: id,
			rules: compared.changes,
			cases: compared.cases,
			renamedFields: compared.renamedFields,
			skipped: compared.skipped
		}
	};
}
function lacksSettings({ config }, { tree }) {
	return require_index.isAbsent(tree, ".github/rulegate.yml") && (config === void 0 || require_index.isAbsent(tree, config));
}
function unlistedAtBase({ tree }, head, listed) {
	const paths = new Set(listed.files.map(({ source }) => source.file));
	const ids = new Set(listed.rules.map(({ id }) => id));
	return head.ruleset.files.filter(({ source, items }) => !paths.has(source.file) && !items.some(({ id }) => ids.has(id))).map(({ source }) => source.file).filter((file) => !require_index.isAbsent(tree, file));
}
function revisionClashes(againstEntry, againstBase) {
	const isClash = ({ code }) => code === "change/same-revision";
	const reported = new Set(againstBase.filter(isClash).map(({ rule }) => rule));
	return againstEntry.filter((finding) => isClash(finding) && !reported.has(finding.rule)).map((finding) => ({
		...finding,
		message: `${finding.message} An entry ahead in the merge queue has that revision.`
	}));
}
function languageChanged(name) {
	return {
		level: "error",
		code: "change/language",
		message: `The base's rules are in another language, so none of them is checked now. If that is meant, set \`language: ${name}\`.`
	};
}
Object.defineProperty(exports, "compareWithBase", {
	enumerable: true,
	get: function() {
		return compareWithBase;
	}
});
Object.defineProperty(exports, "comparison_exports", {
	enumerable: true,
	get: function() {
		return comparison_exports;
	}
});
