"use strict";
const require_bytes = require("./bytes.js");
const require_contract = require("./contract.js");
const require_live = require("./live.js");
const require_duration = require("./duration.js");
const require_limits = require("./limits.js");
const require_version_1_1 = require("./version-1-1.js");
const require_constraints = require("./constraints.js");
const require_operators = require("./operators.js");
// src/seagull/yaml/scalar-type.ts
const WORDS = new Map([
	...[
		"",
		"~",
		"null",
		"Null",
		"NULL"
	].map((word) => [word, "null"]),
	...[
		"true",
		"True",
		"TRUE",
		"false",
		"False",
		"FALSE"
	].map((word) => [word, "boolean"]),
	...[
		".nan",
		".NaN",
		".NAN"
	].map((word) => [word, "float"]),
	...[
		".inf",
		".Inf",
		".INF"
	].flatMap((word) => [
		"",
		"+",
		"-"
	].map((sign) => [sign + word, "float"])),
	["<<", "merge"]
]);
const LONGEST_WORD = 5;
const SMALL_DECIMAL = /^[1-9]\d{0,14}$/;
const BARE_FRACTION = /^\.\d+(_\d+)*([eE][-+]?\d+(_\d+)*)?$/;
const FLOAT = /^[-+]?(\.\d+|\d+(\.\d*)?)([eE][-+]?\d+)?$/;
const INTEGER = /^([-+]?)(?:(0x0*[\da-f]{1,16}|0o0*[0-7]{1,22}|0b0*[01]{1,64}|[1-9]\d{0,19}|0)|0+([0-7]{1,22}))$/i;
const SIGN_AFTER_BASE = /^(0b|0o)([-+])(\d+)$/;
const TIMESTAMP = /^(\d{4})-(\d\d?)-(\d\d?)(?:([Tt]| +)(?:[01]?\d|2[0-3]):[0-5]?\d:[0-5]?\d(?:[.,]\d+)?(Z|[-+](?:[01]\d|2[0-4]):(?:[0-5]\d|60))?)?$/;
function plainType(text, timestamps = true) {
	const word = text.length <= LONGEST_WORD ? WORDS.get(text) : void 0;
	if (word) return word;
	const first = text.charAt(0);
	if (first === ".") return BARE_FRACTION.test(text) && Number.isFinite(floatOf(text)) ? "float" : "text";
	if (!(first >= "0" && first <= "9") && first !== "+" && first !== "-") return "text";
	if (SMALL_DECIMAL.test(text)) return "integer";
	if (timestamps && isTimestamp(text)) return "timestamp";
	if (integerOf(text) !== void 0) return "integer";
	return FLOAT.test(text.replaceAll("_", "")) && Number.isFinite(floatOf(text)) ? "float" : "text";
}
function taggedType(tag, text) {
	const name = tag.startsWith("tag:yaml.org,2002:") ? tag.slice(require_limits.CORE_TAGS.length) : void 0;
	if (name === "str") return "text";
	if (name === "null") return "null";
	const type = plainType(text, false);
	if (name === "float" && type === "integer") return (integerOf(text) ?? 0n) < 2n ** 63n ? "float" : "other";
	return type === (name === "int" ? "integer" : name === "bool" ? "boolean" : name === "float" && name) ? type : "other";
}
function integerOf(written) {
	const text = written.replaceAll("_", "");
	const late = SIGN_AFTER_BASE.exec(text);
	const [, sign, digits, octal] = INTEGER.exec(late ? `${late[2]}${late[1]}${late[3]}` : text) ?? [];
	if (sign === void 0) return void 0;
	const size = BigInt(digits ?? `0o${octal}`);
	if (sign === "-") return size <= 2n ** 63n ? -size : void 0;
	return size < (sign === "+" ? 2n ** 63n : 2n ** 64n) ? size : void 0;
}
function literalOf({ type, text }) {
	if (type === "text") return text;
	if (type === "boolean") return text.toLowerCase() === "true";
	if (type === "integer" && SMALL_DECIMAL.test(text)) return Number(text);
	return type === "integer" || type === "float" ? Number(integerOf(text) ?? floatOf(text)) + 0 : void 0;
}
function floatOf(text) {
	return Number(text.replaceAll("_", "").replace(/\.inf$/i, "Infinity"));
}
function isTimestamp(text) {
	const [, year, month, day, separator, zone] = TIMESTAMP.exec(text) ?? [];
	if (year === void 0 || /t/i.test(separator ?? "") !== (zone !== void 0)) return false;
	const date = new Date(0);
	date.setUTCFullYear(Number(year), Number(month) - 1, Number(day));
	return date.getUTCMonth() === Number(month) - 1 && date.getUTCDate() === Number(day);
}
// src/seagull/rule.ts
const SEVERITIES = [
	"low",
	"medium",
	"high",
	"critical"
];
const STATUSES = [
	"draft",
	"active",
	"disabled",
	"deprecated"
];
// src/seagull/contract/likely-field.ts
const MOST_OFFERS = 3;
const MOST_COMPARED = 400;
const LEAST_SCORE = .55;
const MARGIN = .12;
const vocabularies = new WeakMap();
var FieldGuesser = class {
	contract;
	#guesses = new Map();
	#inUse;
	constructor(contract, file) {
		this.contract = contract;
		this.#inUse = new Set(file.text.match(/[\w.]+/g));
	}
	guess(written, ruleClass) {
		const key = `${ruleClass} ${written}`;
		let paths = this.#guesses.get(key);
		if (!paths) this.#guesses.set(key, paths = this.#likeliest(nameOf(written.slice(0, 200)), ruleClass));
		return paths;
	}
	#likeliest(name, ruleClass) {
		const known = candidates(this.contract, name).filter(({ field }) => !ruleClass || require_contract.reaches(ruleClass, field));
		const knownPaths = known.map(({ path }) => path);
		const closest = require_bytes.nearest(name.path, knownPaths);
		if (closest !== void 0 && isSlip(name.words, nameOf(closest).words)) return [closest];
		const ranked = known.map((other) => ({
			path: other.path,
			score: likeness(name, other) - (this.#inUse.has(other.path) ? .25 : 0)
		})).sort((a, b) => b.score - a.score);
		const least = Math.max(LEAST_SCORE, (ranked[0]?.score ?? 0) - MARGIN);
		const paths = ranked.filter(({ score }) => score >= least).map(({ path }) => path);
		return paths.length === 0 && closest !== void 0 ? [closest] : paths.slice(0, MOST_OFFERS);
	}
};
function nameOf(path) {
	const cut = path.lastIndexOf(".");
	const words = path.split(/[._-]|(?<=[a-z])(?=[A-Z])/).map((word) => word.toLowerCase());
	return {
		path,
		parent: path.slice(0, cut + 1),
		leaf: path.slice(cut + 1),
		words
	};
}
function candidates(contract, name) {
	const keysOf = ({ parent, leaf }) => contract.fields.size > MOST_COMPARED ? [parent, leaf] : [""];
	let groups = vocabularies.get(contract);
	if (!groups) {
		const built = new Map();
		for (const field of [...contract.fields.values()].sort((a, b) => a.path.length - b.path.length)) {
			const known = {
				...nameOf(field.path),
				field
			};
			for (const key of keysOf(known)) require_bytes.pushTo(built, key, known);
		}
		vocabularies.set(contract, groups = built);
	}
	const keys = keysOf(name);
	return [...new Set(keys.flatMap((key) => groups.get(key)?.slice(0, MOST_COMPARED / keys.length) ?? []))];
}
function isSlip(words, other) {
	if (words.join("") === other.join("")) return true;
	return words.length === other.length && words.every((word, at) => require_bytes.nearest(word, other.slice(at, at + 1)));
}
function isKin(word, other) {
	const [short, long] = word.length < other.length ? [word, other] : [other, word];
	return short.length > 2 && (long.startsWith(short) || long.endsWith(short));
}
function likeness(name, other) {
	const found = (word, among) => among.includes(word) ? 1 : among.some((known) => isKin(word, known)) ? .7 : 0;
	const share = ({ words }, among) => words.reduce((sum, word) => sum + found(word, among.words), 0) / words.length;
	const kept = share(name, other);
	const sameEnd = found(name.words.at(-1) ?? "", other.words.slice(-1));
	const sameParent = name.parent === other.parent && name.parent !== "";
	return (2 * kept + share(other, name)) / 3 + (kept === 1 ? .3 : 0) + .3 * sameEnd + (sameParent ? .25 : 0);
}
// src/seagull/read/field.ts
const WANTED = {
	text: "text",
	choice: "text",
	number: "a number",
	truth: "`true` or `false`"
};
function knownField(reader, path, at, part) {
	const { contract } = reader.options;
	const field = contract.fields.get(path);
	if (field) return field;
	const unreadable = require_contract.unreadableAt(contract, path);
	if (unreadable) return reader.refuse("refused/unknown-field", at, part, unreadable);
	reader.guesser ??= new FieldGuesser(contract, reader.file);
	const likely = reader.exhausted ? [] : reader.guesser.guess(path, reader.ruleClass);
	const own = contract.builtIn ? " If your events have a `.proto` file, name it in the setting `contract`." : "";
	const cure = likely.length > 0 ? `Did you mean ${require_bytes.listed(likely.map(require_bytes.inBackticks), "or")}?` : `\`rulegate fields\` lists them all.${own}`;
	const message = `The event contract has no field ${require_bytes.inBackticks(path)}. ${cure}`;
	return reader.refuse("refused/unknown-field", at, part, message);
}
function readableField(reader, path, at, part) {
	const field = knownField(reader, path, at, part);
	const { ruleClass } = reader;
	if (!field || ruleClass === void 0) return field;
	if (require_contract.reaches(ruleClass, field)) return path === "event_class" ? reader.options.classes.get(ruleClass)?.field : field;
	const owner = `belongs to the class ${require_bytes.inBackticks(field.class ?? "")}`;
	const message = `${require_bytes.inBackticks(path)} ${owner}, so a rule of class ${require_bytes.inBackticks(ruleClass)} cannot read it.`;
	return reader.refuse("refused/unknown-field", at, part, message);
}
function literalIn(node) {
	return node.kind === "scalar" ? literalOf(node) : void 0;
}
function valueFor(reader, field, node, part) {
	const value = literalIn(node);
	if (!field) return value === void 0 ? reader.wrongShape(node, part, "text or a number", "A value") : void 0;
	if (value === void 0 || typeof value !== require_contract.VALUE_TYPES[field.kind]) return reader.wrongShape(node, part, WANTED[field.kind], `A value for ${require_bytes.inBackticks(field.path)}`);
	const fault = typeof value === "number" ? numberFault(field, value) : choiceFault(field, value);
	return fault ? reader.refuse("refused/invalid-value", node.at, part, `${require_bytes.inBackticks(field.path)} ${fault}`) : value;
}
function choiceFault({ choices, zero }, value) {
	const text = String(value);
	if (!choices || choices.includes(text)) return void 0;
	const usable = choices.filter((choice) => choice !== zero);
	return `is ${usable.length > 12 ? "one of the choices that `rulegate fields` lists" : require_bytes.listed(usable.map(require_bytes.inBackticks), "or")}, never ${require_bytes.inBackticks(text)}.${require_bytes.didYouMean(text, usable)}`;
}
function numberFault(field, value) {
	const { min = -1e400, max = 1e400, fractional } = field;
	if (!Number.isFinite(value)) return "takes only finite numbers.";
	if (!fractional && !Number.isInteger(value)) return `takes only whole numbers, not ${value}.`;
	return value < min || value > max ? `runs from ${min} to ${max}, so it is never ${value}.` : void 0;
}
const MOST_VALUES = 4096;
const FORMS = [
	"field",
	"all",
	"any",
	"not"
];
const FOREIGN = new Map([
	...[
		"in",
		"any_of",
		"values"
	].map((name) => [name, "Write `one_of`."]),
	...[
		"eq",
		"is",
		"value"
	].map((name) => [name, "Write `equals`."]),
	...[
		"not_equals",
		"not_in",
		"none_of",
		"ne",
		"absent"
	].map((name) => [name, "Put the condition under `not`."]),
	...[
		"regex",
		"matches",
		"re",
		"like"
	].map((name) => [name, "The language has no patterns."]),
	["cidr", "The language has no address ranges: use `starts_with`."],
	["exists", "Write `present`."],
	["and", "Write `all`."],
	["or", "Write `any`."]
]);
var TooDeep = class extends Error {};
function readTerm(reader, node, part) {
	const before = reader.refusals;
	try {
		const term = termAt(reader, node, part, 0);
		return reader.refusals === before ? term : void 0;
	} catch (error) {
		if (error instanceof TooDeep) return void 0;
		throw error;
	}
}
function termAt(reader, node, part, depth) {
	if (depth > 16) {
		reader.refuse("refused/too-many", node.at, part, `Conditions nest more than 16 deep here. Flatten them, or look for an alias to itself.`);
		throw new TooDeep();
	}
	if (node.kind === "list") return reader.refuse("refused/wrong-type", node.at, part, "A condition cannot be a list. Put the items under `all:` or `any:`.");
	const entries = require_version_1_1.entriesOf(reader, node, part, "A condition");
	if (!entries) return void 0;
	const form = formOf(entries);
	if (!form) return refuseFormless(reader, entries, node.at, part);
	if (form.key === "field") return predicateAt(reader, form, entries, node.at, part);
	for (const { key, at } of entries) {
		if (key === form.key) continue;
		const message = `${require_bytes.inBackticks(key)} cannot stand beside ${require_bytes.inBackticks(form.key)}. Give each condition its own item under \`all\`.`;
		reader.refuse("refused/unknown-key", at, part, key === "<<" ? require_version_1_1.MERGE_ADVICE : message);
	}
	const inner = `${part}.${form.key}`;
	if (form.key === "not") {
		const term = termAt(reader, form.value, inner, depth + 1);
		return term && {
			kind: "not",
			file: reader.file,
			at: node.at,
			part,
			term
		};
	}
	if (form.value.kind !== "list") return reader.wrongShape(form.value, inner, "a list");
	const { items } = form.value;
	if (items.length === 0) reader.refuse("refused/invalid-value", node.at, inner, `${require_bytes.inBackticks(form.key)} needs a condition.`);
	const terms = items.map((item, index) => termAt(reader, item, `${inner}[${index}]`, depth + 1));
	return {
		kind: form.key === "all" ? "all" : "any",
		file: reader.file,
		at: node.at,
		part,
		terms: terms.filter((term) => !!term)
	};
}
function formOf(entries) {
	for (const form of FORMS) for (const entry of entries) if (entry.key === form) return entry;
}
function refuseFormless(reader, entries, at, part) {
	const message = `A condition needs one of the keys \`field\`, \`all\`, \`any\` and \`not\`.${entries.slice(0, 4).map(({ key }) => {
		if (key === "<<") return ` The engine does not merge \`<<\`. Write the keys out, or alias a whole value.`;
		if (reader.options.contract.fields.has(key)) return ` Write ${require_bytes.inBackticks(`field: ${key}`)}, and an operator below it.`;
		return key === "and" || key === "or" ? ` ${FOREIGN.get(key)}` : require_bytes.didYouMean(key, FORMS);
	}).find(Boolean) ?? ""}`;
	return reader.refuse("refused/missing-key", at, part, message);
}
function predicateAt(reader, { value: name }, entries, at, termPart) {
	if (!require_version_1_1.isText(name) || name.text === "") return reader.wrongShape(name, `${termPart}.field`, "a field's path");
	const part = `${termPart}.${name.text}`;
	const field = readableField(reader, name.text, name.at, part);
	let predicate;
	let first;
	for (const entry of entries) {
		if (entry.key === "field") continue;
		const operator = operatorOf(reader, entry, field, part);
		if (operator && first !== void 0) {
			const message = `A condition takes one operator, and this has ${require_bytes.inBackticks(first)} too. Write two conditions under \`all\`.`;
			reader.refuse("refused/operator", entry.at, part, message);
		}
		first ??= entry.key;
		const operands = operator && operandsOf(reader, operator, entry.value, part);
		if (!operator || !operands) continue;
		const itemPart = (index) => operator === "one_of" ? `${part}[${index}]` : part;
		const values = operands.map((node, index) => operandValue(reader, field, node, literalIn(node) === void 0 ? itemPart(index) : part)).filter((value) => value !== void 0);
		if (!field || values.length < operands.length) continue;
		const valuesAt = operands.map((node) => node.at);
		const { file } = reader;
		predicate = {
			kind: "predicate",
			file,
			at: name.at,
			part,
			field,
			operator,
			values,
			valuesAt,
			compiled: void 0
		};
	}
	if (first === void 0) reader.refuse("refused/operator", at, part, `This condition has no operator. ${choiceOf(field)}`);
	return predicate;
}
function choiceOf(field) {
	const names = field ? require_operators.operatorsFor(field.kind) : require_operators.OPERATOR_NAMES;
	return `${field ? require_bytes.inBackticks(field.path) : "A field"} takes ${require_bytes.listed(names.map(require_bytes.inBackticks), "or")}.`;
}
function operatorOf(reader, { key, at }, field, part) {
	const name = require_operators.OPERATOR_NAMES.find((known) => known === key);
	const refuse = (message) => reader.refuse("refused/operator", at, part, message);
	if (name === void 0) {
		const meant = require_bytes.nearest(key, require_operators.OPERATOR_NAMES);
		const cure = FOREIGN.get(key) ?? (meant ? `Did you mean ${require_bytes.inBackticks(meant)}?` : choiceOf(field));
		return refuse(key === "<<" ? require_version_1_1.MERGE_ADVICE : `${require_bytes.inBackticks(key)} is no operator. ${cure}`);
	}
	if (!field || require_operators.SYNTAX[name].suits.includes(field.kind)) return name;
	return refuse(`${require_bytes.inBackticks(key)} does not suit a ${field.kind} field. ${choiceOf(field)}`);
}
function operandsOf(reader, operator, node, part) {
	const { operand } = require_operators.SYNTAX[operator];
	const refuse = (fault) => reader.refuse("refused/invalid-value", node.at, part, `${require_bytes.inBackticks(operator)} ${fault}`);
	if (operand === "true") return literalIn(node) === true ? [] : refuse("takes only `true`. To ask for a missing field, put it under `not`.");
	if (require_limits.isNull(node)) return refuse("has no value. Text that starts with `#`, and the word `null`, need quotes.");
	if (operand === "literal") {
		if (node.kind !== "list") return [node];
		return refuse(`takes one value. For several, use ${operator === "equals" ? "`one_of`" : "one condition each under `any`"}.`);
	}
	if (node.kind !== "list") return reader.wrongShape(node, part, "a list", "`one_of`");
	const { length } = node.items;
	if (length === 0) return refuse("needs at least one value.");
	if (length > 4096) {
		const message = `\`one_of\` has ${require_bytes.formatNumber(length)} values, and the engine allows ${require_bytes.formatNumber(MOST_VALUES)}. Split it under \`any\`.`;
		reader.refuse("refused/too-many", node.at, part, message);
	}
	return node.items;
}
function operandValue(reader, field, node, part) {
	const value = valueFor(reader, field, node, part);
	if (typeof value !== "string" || !require_live.isBlank(value)) return value;
	return reader.refuse("refused/invalid-value", node.at, part, "A condition cannot compare with blank text. To ask for a missing field, put `present: true` under `not`.");
}
// src/seagull/read/logic.ts
const THRESHOLDS = {
	least: 2,
	most: 4096
};
const STAGES = {
	least: 2,
	most: 8
};
const LONGEST_WINDOW = 24n * require_duration.HOUR;
const STAGE_NAME = require_constraints.every(require_constraints.filled, require_constraints.atMost(80));
const UNGROUPABLE = new Map([
	[require_contract.CLASS_FIELD, "a rule sees only its own class"],
	[require_contract.ID_FIELD, "each event would be a group of its own"],
	[require_contract.TENANT_FIELD, "tenants are always kept apart"]
]);
function readLogic(reader, rule) {
	const count = inUse(rule.mapping("count", [
		"at_least",
		"within",
		"group_by"
	]), "at_least");
	const sequence = inUse(rule.mapping("sequence", [
		"stages",
		"within",
		"group_by"
	]), "stages");
	const window = count && readWindow(reader, count, readThreshold(count), "at_least");
	if (!sequence) {
		const stage = (rule.isMisspelt("sequence") || (rule.get("sequence")?.kind ?? "mapping") !== "mapping") && !rule.get("match") ? void 0 : readStage(reader, rule, "");
		return {
			kind: count ? "count" : "plain",
			stages: stage ? [stage] : [],
			window
		};
	}
	if (rule.get("match")) readStage(reader, rule, "");
	if (rule.get("match") || count) rule.refuse("sequence", `cannot go with ${count ? "`count`" : "`match`"}: each stage has its own \`match\`.`);
	const items = sequence.list("stages", STAGES.most);
	if (items && items.length < STAGES.least) sequence.refuse("stages", `needs at least ${STAGES.least} stages.`);
	const stages = readStages(reader, items ?? []);
	return {
		kind: "sequence",
		stages,
		window: readWindow(reader, sequence, stages.length, "stages")
	};
}
function inUse(block, size) {
	if (!block) return void 0;
	const amount = size === "at_least" ? block.whole(size) : block.list(size)?.length;
	return Number(amount) === 0 && block.duration("within") === 0n && block.list("group_by")?.length === 0 ? void 0 : block;
}
function readThreshold(count) {
	const threshold = count.whole("at_least");
	const { least, most } = THRESHOLDS;
	if (threshold !== void 0 && (threshold < least || threshold > most)) {
		const cure = threshold === 1n ? " To fire on every event, delete `count`." : "";
		count.refuse("at_least", `must be from ${least} to ${require_bytes.formatNumber(most)}.${cure}`);
	}
	return Number(threshold);
}
function readWindow(reader, block, atLeast, sizeKey) {
	const within = block.duration("within");
	if (within !== void 0 && (within <= 0n || within > LONGEST_WINDOW)) block.refuse("within", "must be a duration above zero and up to `24h`, such as `5m`.");
	const groupBy = [];
	block.eachText("group_by", 8, ({ text, at }, part) => {
		const field = readableField(reader, text, at, part);
		if (!field) return;
		const fault = groupBy.includes(field) ? "it is listed already" : UNGROUPABLE.get(text);
		if (fault) reader.refuse("refused/invalid-value", at, part, `Delete ${require_bytes.inBackticks(text)} from \`group_by\`: ${fault}.`);
		else groupBy.push(field);
	});
	const { contract, engine } = reader.options;
	const [tenant, id, sender] = [
		require_contract.TENANT_FIELD,
		require_contract.ID_FIELD,
		require_contract.AGENT_FIELD
	].map((path) => contract.fields.get(path));
	const written = {
		within: block.written("within"),
		groupBy: block.written("group_by"),
		atLeast: block.written(sizeKey)
	};
	const identity = id && {
		id,
		sender
	};
	return {
		within: within ?? 0n,
		groupBy,
		atLeast,
		capacity: engine.observations,
		tenant,
		identity,
		written
	};
}
function readStages(reader, items) {
	const names = new Set();
	return items.flatMap((item, index) => {
		const keys = require_version_1_1.Keys.of(reader, item, `sequence.stages[${index}]`, ["name", "match"], "A stage");
		if (!keys) return [];
		const name = keys.text("name", STAGE_NAME);
		if (name !== void 0 && names.has(name)) keys.refuse("name", "is that of an earlier stage. Rename one.");
		names.add(name);
		return readStage(reader, keys, name ?? "") ?? [];
	});
}
function readStage(reader, owner, name) {
	const node = owner.get("match");
	if (!node) return owner.isMisspelt("match") ? void 0 : owner.refuse("match", "is missing: say which events count.");
	const term = readTerm(reader, node, require_version_1_1.subpart(owner.part, "match"));
	return term && {
		name,
		term,
		file: reader.file,
		at: owner.part === "" ? node.at : owner.at,
		part: owner.part
	};
}
// src/seagull/read/identifier.ts
const IDENTIFIER = /^[a-z][a-z0-9]*([._][a-z0-9]+)*$/;
const identifier = require_constraints.every(require_constraints.filled, require_constraints.atMost(120), (text) => {
	if (IDENTIFIER.test(text)) return void 0;
	const mended = (text.toLowerCase().match(/[a-z0-9]+(\.[a-z0-9]+)*/g) ?? []).join("_");
	const cure = IDENTIFIER.test(mended) ? ` Write ${require_bytes.inBackticks(mended)}.` : "";
	return `must start with a letter, and be lower-case letters and digits joined by \`.\` or \`_\`, not ${require_bytes.quoted(text)}.${cure}`;
});
// src/seagull/read/link.ts
const PARTS = /^https?:\/\/(?:([^/?]*)@)?([^/?]*)([^?]*)/is;
const BAD_ESCAPE = /%(?![\da-f]{2})/i;
const USER = /^[\w\-.:~!$&'()*+,;=%@]*$/;
const HOST_CHARACTER = String.raw`[\w\-.~!$&'()*+,;=:\]<>"]`;
const HOST = new RegExp(String.raw`^(${HOST_CHARACTER}|[^\0-\x7f]|%25|%[89a-f][\da-f])+$`, "i");
const ZONE = new RegExp(String.raw`^(${HOST_CHARACTER}|[^\0-\x7f]|%[\da-f]{2})+$`, "i");
const ZONE_ESCAPE = new RegExp(String.raw`${HOST_CHARACTER}|[ %[]`);
const link = (text) => {
	const fault = faultIn(text);
	return fault && `must be a link, and ${require_bytes.quoted(text)} ${fault}.`;
};
function faultIn(text) {
	const hash = text.includes("#") ? text.indexOf("#") : text.length;
	const address = text.slice(0, hash);
	const [whole, user = "", host = "", path = ""] = PARTS.exec(address) ?? [];
	if (whole === void 0) return "does not start with `https://` or `http://`";
	if (/[^ -~\x80-\uffff]/.test(address)) return "holds a control character or a line break";
	if ([
		user,
		path,
		text.slice(hash)
	].some((part) => BAD_ESCAPE.test(part))) return "has a bare `%`: write `%25`";
	if (!USER.test(user)) return "has a character before its `@` that must be escaped";
	return (host.startsWith("[") ? isBracketed(host) : HOST.test(host) && /^[^:]*$|:\d*$/.test(host)) ? void 0 : "has no valid host and port";
}
function isBracketed(host) {
	const [, address, zone] = /^\[([\da-f:.]+)(?:%25(.*))?\](?::\d*)?$/is.exec(host) ?? [];
	if (address === void 0 || !URL.canParse(`http://[${address}]`)) return false;
	if (zone === void 0) return true;
	const escaped = Array.from(zone.matchAll(/%(..)/g), ([, hex = ""]) => String.fromCharCode(parseInt(hex, 16)));
	return ZONE.test(zone) && escaped.every((character) => ZONE_ESCAPE.test(character));
}
// src/seagull/read/metadata.ts
const TACTICS = [
	"reconnaissance",
	"resource_development",
	"initial_access",
	"execution",
	"persistence",
	"privilege_escalation",
	"defense_evasion",
	"credential_access",
	"discovery",
	"lateral_movement",
	"collection",
	"command_and_control",
	"exfiltration",
	"impact"
];
const unversioned = (id) => /[._]v\d+$/.test(id) ? "may not end in a version. Drop the ending, and raise `revision` instead." : void 0;
const title = require_constraints.every(require_constraints.filled, require_constraints.atMost(200));
const TEXTS = {
	id: require_constraints.every(identifier, unversioned),
	name: title,
	description: require_constraints.every(require_constraints.filled, require_constraints.atMost(2e3)),
	false_positives: require_constraints.atMost(2e3),
	response: require_constraints.atMost(2e3),
	severity: require_constraints.among(SEVERITIES),
	status: require_constraints.among(STATUSES)
};
const TECHNIQUE = {
	tactic: require_constraints.among(TACTICS),
	id: require_constraints.matching(/^T\d{4}(\.\d{3})?$/, "an ATT&CK id such as `T1110` or `T1110.001`"),
	name: title
};
const SOURCE = {
	catalogue: identifier,
	identifier: title
};
const REFERENCE = require_constraints.every(require_constraints.atMost(500), link);
function readMetadata(reader, keys) {
	const text = (key) => keys.text(key, TEXTS[key]) ?? "";
	const id = text("id");
	const revision = keys.whole("revision");
	if (revision !== void 0 && revision < 1n) keys.refuse("revision", "must be 1 or more. A new rule has `revision: 1`.");
	const [name, description] = [text("name"), text("description")];
	const [falsePositives, response] = [text("false_positives"), text("response")];
	return {
		id,
		revision: revision ?? 0n,
		severity: text("severity"),
		status: text("status"),
		texts: {
			name,
			description,
			falsePositives,
			response,
			technique: allOrNone(reader, keys, "technique", TECHNIQUE),
			source: allOrNone(reader, keys, "source", SOURCE),
			tags: keys.texts("tags", 32, identifier),
			references: keys.texts("references", 16, REFERENCE)
		}
	};
}
function allOrNone(reader, rule, name, constraints) {
	const names = Object.keys(constraints);
	const keys = rule.mapping(name, names);
	const lacking = names.filter((key) => {
		const node = keys?.get(key);
		return node ? require_version_1_1.isText(node) && node.text === "" : !keys?.isMisspelt(key);
	});
	if (keys && lacking.length > 0 && lacking.length < names.length) {
		const message = `\`${name}\` lacks \`${lacking.join("` and `")}\`. Give all of its keys, or leave it out.`;
		reader.refuse("refused/missing-key", keys.at, name, message);
	}
	const texts = {};
	for (const key of names) texts[key] = lacking.includes(key) ? "" : keys?.text(key, constraints[key]) ?? "";
	return texts;
}
Object.defineProperty(exports, "IDENTIFIER", {
	enumerable: true,
	get: function() {
		return IDENTIFIER;
	}
});
Object.defineProperty(exports, "LONGEST_WINDOW", {
	enumerable: true,
	get: function() {
		return LONGEST_WINDOW;
	}
});
Object.defineProperty(exports, "SEVERITIES", {
	enumerable: true,
	get: function() {
		return SEVERITIES;
	}
});
Object.defineProperty(exports, "STATUSES", {
	enumerable: true,
	get: function() {
		return STATUSES;
	}
});
Object.defineProperty(exports, "TACTICS", {
	enumerable: true,
	get: function() {
		return TACTICS;
	}
});
Object.defineProperty(exports, "THRESHOLDS", {
	enumerable: true,
	get: function() {
		return THRESHOLDS;
	}
});
Object.defineProperty(exports, "UNGROUPABLE", {
	enumerable: true,
	get: function() {
		return UNGROUPABLE;
	}
});
Object.defineProperty(exports, "integerOf", {
	enumerable: true,
	get: function() {
		return integerOf;
	}
});
Object.defineProperty(exports, "knownField", {
	enumerable: true,
	get: function() {
		return knownField;
	}
});
Object.defineProperty(exports, "plainType", {
	enumerable: true,
	get: function() {
		return plainType;
	}
});
Object.defineProperty(exports, "readLogic", {
	enumerable: true,
	get: function() {
		return readLogic;
	}
});
Object.defineProperty(exports, "readMetadata", {
	enumerable: true,
	get: function() {
		return readMetadata;
	}
});
Object.defineProperty(exports, "readableField", {
	enumerable: true,
	get: function() {
		return readableField;
	}
});
Object.defineProperty(exports, "taggedType", {
	enumerable: true,
	get: function() {
		return taggedType;
	}
});
Object.defineProperty(exports, "valueFor", {
	enumerable: true,
	get: function() {
		return valueFor;
	}
});
