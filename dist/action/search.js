"use strict";
const require_index = require("./index.js");
const require_read = require("./read.js");
const require_queue = require("./queue.js");
const require_rules = require("./rules.js");
let node_net = require("node:net");
// src/rules/lint/subject.ts
const MOST_LINES = 8;
const MOST_ITEMS$1 = 3;
const LONGEST_NAME = 160;
function shownTerm(term, wording, held, depth = 0) {
	if (term.kind === "predicate") return wording.predicate(term, held);
	if (term.kind === "named") return term.name;
	if (!require_queue.isGroup(term)) return `not ${shownTerm(term.term, wording, held, depth)}`;
	if (term.key?.includes(" of ")) return term.key;
	if (depth > 1) return "(…)";
	const items = term.terms.slice(0, 4).map((inner) => shownTerm(inner, wording, held, depth + 1));
	return `(${require_read.upTo(items, MOST_ITEMS$1, () => "…").join(term.kind === "all" ? " and " : " or ")})`;
}
function shownGoal({ term, wanted }, wording, held) {
	return `${wanted ? "" : "not "}${shownTerm(term, wording, held)}`;
}
function namedGoals(goals, wording, held) {
	const names = goals.slice(0, 4).map((goal) => `\`${require_read.clipped(shownGoal(goal, wording, held), LONGEST_NAME)}\``);
	return require_read.upTo(names, MOST_ITEMS$1, () => "more");
}
function goalLines(goals, wording, held) {
	return goals.slice(0, MOST_LINES).map((goal) => [require_index.cite(goal.term), `  ${shownGoal(goal, wording, held)}`]);
}
// src/rules/lint/values/slip.ts
const PROPERTIES = /(?:[&!]\S*\s+)*/y;
const STYLES = {
	"'": "single",
	"\"": "double",
	"|": "block",
	">": "block",
	"*": "alias"
};
function sourceAt(text, start) {
	const at = start + matchAt(PROPERTIES, text, start).length;
	return {
		style: STYLES[text.charAt(at)] ?? "plain",
		text,
		at
	};
}
function matchAt(pattern, text, at) {
	pattern.lastIndex = at;
	return pattern.exec(text)?.[0] ?? "";
}
function spelt(value) {
	return `\`'${require_read.visible(require_read.clipped(value, 160)).replaceAll("'", "''")}'\``;
}
function hasWildcards({ operator }) {
	return operator.startsWith("like");
}
function anchorsOf({ operator }) {
	const whole = operator === "equals" || operator === "one_of" || operator === "like";
	return {
		start: whole || operator === "starts_with" || operator === "like_start",
		end: whole || operator === "ends_with" || operator === "like_end"
	};
}
function holdsPath({ field }) {
	return /(?:image|imageloaded|path|file_?name|directory|processname|targetobject|executable)$/i.test(field.path);
}
// src/rules/lint/values/backslashes.ts
const code = "suspect/backslash";
const DOUBLE_QUOTED = /"(?:[^"\\]|\\.){0,2000}"/sy;
const LETTERS = "0abtnvfreNLP_";
const CHARACTERS = "\0\x07\b	\n\v\f\r\x1B\u2028\u2029\xA0";
function controlEscape({ term, source }) {
	if (source.style !== "double") return void 0;
	const written = matchAt(DOUBLE_QUOTED, source.text, source.at).slice(1, -1);
	for (const { 1: letter = "", index } of written.matchAll(/\\(.)/gs)) {
		const character = CHARACTERS[LETTERS.indexOf(letter)];
		if (character === void 0) continue;
		const after = written.slice(index + 2, index + 4);
		const inWord = /^[a-z]/.test(after) && term.operator !== "regex";
		const inName = holdsPath(term) || /^(?:[a-zA-Z]:|[A-Z][A-Z\d -]+$|$)/.test(written.slice(0, index)) || /(?:user|name)$/i.test(term.field.path);
		if ("tnr".includes(letter) ? !inWord || !inName : "0e".includes(letter) && !inWord) continue;
		const message = `In double quotes, \`\\${letter}\` is ${require_rules.characterName(character)}, and no backslash. Write ${spelt(written.replace(/\\(["\\])/g, "$1"))}.`;
		return {
			code,
			message
		};
	}
}
function backslashCount({ term, value, source }) {
	if (!value.includes("\\") || term.operator === "regex") return void 0;
	if (!hasWildcards(term)) {
		if (!(/[\w:$]\\\\(?!\\)/.test(value) && !/(?<!\\)\\(?!\\)/.test(value))) return void 0;
		const why = source.style === "double" ? "Four backslashes in double quotes are two" : "Only double quotes make one backslash of two";
		return {
			code,
			message: `${why}, so this value has both. Write ${spelt(value.replaceAll("\\\\", "\\"))}.`
		};
	}
	if (anchorsOf(term).start && /^\\\\(?:[\w.$-]+|\\?[?*])\\/.test(value)) {
		const message = `Two backslashes stand for one, so this value starts with one. For a network or device path, write ${spelt(`\\\\${value}`)}.`;
		return {
			code,
			message
		};
	}
	if (holdsPath(term) && /^[a-z]:\\{4}\w/i.test(value)) {
		const message = `Four backslashes stand for two, where a path has one. Write ${spelt(value.replaceAll("\\".repeat(4), "\\"))}.`;
		return {
			code,
			message
		};
	}
	if (!holdsPath(term) && !(anchorsOf(term).start && /^[a-z]:\\\S*$/i.test(value))) return void 0;
	const meant = value.replace(/(?<!\\)(?:\\\\)?\\\*/g, "\\\\*");
	const message = `\`\\*\` is a star itself, and no backslash before a wildcard. Write ${spelt(meant)}.`;
	return meant === value ? void 0 : {
		code,
		message
	};
}
function idleAnchors({ term, value }) {
	if (term.operator === "regex") return void 0;
	const [, name] = /^\^([\w-]+)\$$/.exec(value) ?? [];
	const meant = name ?? value.replace(/\\(\.[a-z\d]{2,4})\$$/i, "$1").replace(/^\^/, "");
	if (name === void 0 && !/\\\.[a-z\d]{2,4}\$$/i.test(value)) return void 0;
	return {
		code: "suspect/wildcard",
		message: `This value is no regular expression, so ${value.startsWith("^") ? "`^` and `$` are ordinary characters" : "`$` is an ordinary character"} in it. Write ${spelt(meant)}.`
	};
}
function idleWildcard({ term, value }) {
	if (!value.includes("*") || hasWildcards(term) || term.operator === "regex") return void 0;
	if (/(?:^|\s)\*(?:\s|$)|\*\*|^\/\*|\*\/$|\*\/\*/.test(value) || !/[a-z\d]/i.test(value)) return void 0;
	const [, open = "", core = "", close = ""] = /^(\^?\.\*|\*)?(.*?)(\*)?$/s.exec(value) ?? [];
	if (/\s/.test(value) && open === "" && !/\w\.?\*$/.test(value)) return void 0;
	const { start, end } = anchorsOf(term);
	const [atStart, atEnd] = [start && open === "", end && close === ""];
	const operator = atStart ? "starts_with" : atEnd ? "ends_with" : "contains";
	const [head = "", ...rest] = core.split("*");
	const tail = rest.pop();
	const parts = tail === void 0 ? [[operator, open.includes(".") && close ? core.replace(/\.$/, "") : core]] : [
		[atStart ? "starts_with" : "contains", head],
		...rest.slice(0, 2).map((part) => ["contains", part]),
		[atEnd ? "ends_with" : "contains", tail]
	];
	return {
		code: "suspect/wildcard",
		message: `\`*\` is an ordinary character here, and no wildcard. Write ${parts.map(([name, text = ""]) => `\`${name}: ${spelt(text).slice(1)}`).join(" and ")}${parts.length > 1 ? ", under `all`" : term.values.length > 1 ? ", as a condition of its own under `any`" : ""}.`
	};
}
// src/rules/lint/values/characters.ts
const MOST_NAMED = 3;
const LONGEST_CLASS = 100;
const CODES = {
	unseen: "suspect/invisible-character",
	space: "suspect/invisible-character",
	dash: "suspect/lookalike",
	letter: "suspect/lookalike",
	quote: "suspect/quote"
};
function edgeSpace({ term, value, source }) {
	const code = "suspect/white-space";
	if (source.style === "block" && value.endsWith("\n")) {
		const mark = source.text.charAt(source.at);
		return {
			code,
			message: `After \`${mark}\`, the value keeps its final line break, which the event must then have too. Write \`${mark}-\`.`
		};
	}
	if (hasWildcards(term) && /(?:command_?line|user.?agent)$/i.test(term.field.path)) return void 0;
	const { start, end } = anchorsOf(term);
	const cut = start ? value.trimStart() : value;
	const meant = end ? cut.trimEnd() : cut;
	const escaped = source.style === "double" && !/^ | $/.test(value);
	if (meant === value || meant.trim() === "" || escaped) return void 0;
	const edge = cut === value ? "ends" : "starts";
	return {
		code,
		message: `${spelt(value)} ${edge} with white space, so it matches only text that ${edge} so too. Write ${spelt(meant)}.`
	};
}
function oddCharacter({ term, value, source, isInRule }) {
	if (!/[^ -~]/.test(value) || !/[a-z\d].*[a-z\d]/is.test(value.slice(0, 1e3))) return void 0;
	const characters = [...value];
	const foreign = characters.some((one) => one > "ͯ" && !require_rules.lookalikeOf(one));
	const typed = (source.style === "double" ? source.text.slice(source.at, source.at + 10 * value.length) : void 0)?.split("\n", 1)[0];
	const found = new Map();
	const meant = characters.map((character, index) => {
		const like = require_rules.lookalikeOf(character);
		if (!like || character === "\n" || typed?.includes(character) === false) return character;
		const [before = " ", after = " "] = [characters[index - 1], characters[index + 1]];
		if (character === "	" || !isAccidental(like, before, after, foreign)) return character;
		if (like.kind === "dash" && term.key?.includes("|windash")) return character;
		if (term.operator === "regex" && isInClass(characters, index)) return character;
		found.set(character, like);
		return like.plain;
	});
	const [first] = found.values();
	if (!first) return void 0;
	const plain = meant.join("");
	if (isInRule(plain)) return void 0;
	const enclosed = first.kind === "quote" && source.style === "plain" && /^(['"]).*\1$/.test(require_rules.asRead(value));
	const names = require_read.listed([...found.keys()].slice(0, MOST_NAMED).map(require_rules.characterName));
	const what = first.kind === "unseen" ? "cannot be seen" : `only looks like ${first.kind === "space" ? "a space" : `\`${first.plain}\``}`;
	const message = `This value holds ${names}${found.size === 1 ? `, which ${what}` : ""}. Write ${spelt(enclosed ? plain.slice(1, -1) : plain)}.`;
	return {
		code: CODES[first.kind],
		message
	};
}
function isAccidental({ kind }, before, after, foreign) {
	if (foreign) return false;
	if (kind === "dash") return /\S/.test(after);
	if (kind === "quote") return !/\p{L}/u.test(before) || !/\p{L}/u.test(after);
	return kind !== "letter" || /[a-z]/i.test(before + after);
}
function isInClass(characters, index) {
	const before = characters.slice(Math.max(0, index - LONGEST_CLASS), index);
	return before.lastIndexOf("[") > before.lastIndexOf("]");
}
// src/rules/lint/values/punctuation.ts
const MOST_ITEMS = 3;
const REST_OF_LINE = /[^\r\n]*/y;
const WHITE_SPACE = /\s*/y;
const CUT = / #(?!rulegate-ignore|TODO|FIXME)(?:[^\s#](?:(?! #).){0,200}|$)/my;
const COMMA_LIST = /^[a-z\d_.-]+(?:,|(?:, [a-z\d_.-]+)+,?)$/;
const TWO_NAMES = /^[a-z][a-z\d_.-]* [a-z][a-z\d_.-]*$/;
const TWO_FILES = /^[\\/][\w.-]+\.[a-z\d]{2,4} [\\/][\w.-]+\.[a-z\d]{2,4}$/i;
const FEWEST_NAMES = 5;
function joinedValues({ value, source }) {
	const code = "suspect/joined-values";
	if (source.style !== "plain") return void 0;
	const lines = source.text.startsWith(value, source.at) ? [value] : linesOf(value, source);
	const meant = lines.map((line) => line.replace(/^-\s*/, "").replace(/^(['"])(.*)\1$/, "$2"));
	if (/^-(['"]).*\1$/.test(lines[0] ?? "") || lines.length > 1 && lines.slice(1).every((line) => /^-\S/.test(line))) {
		if (lines.length > 1 && followsKey(source)) return void 0;
		return {
			code,
			message: `A dash with no space after it starts no list item, so the value is ${spelt(value)}. Put a space after each dash, for ${items(meant)}.`
		};
	}
	if (lines.length < 2 || followsKey(source) && !lines[1]?.startsWith("- ")) return void 0;
	const cure = lines[1]?.startsWith("- ") ? "Line up the dashes" : inBrackets(source) ? "Put a comma between the items" : "Start each item with a dash and a space";
	return {
		code,
		message: `This runs over ${lines.length} lines, and reads as one value, ${spelt(value)}. ${cure}, for ${items(meant)}. If it is one value, put it in quotes.`
	};
}
function joinedNames({ term, value, source }) {
	const { start, end } = anchorsOf(term);
	if (source.style !== "plain" || followsKey(source)) return void 0;
	const code = "suspect/joined-values";
	const reads = `${spelt(value)} is one value`;
	if (holdsPath(term) && TWO_FILES.test(value)) return {
		code,
		message: `${reads}, with two names of files. Write ${items(value.split(" "))} as two items.`
	};
	if (!start || !end) return void 0;
	if (COMMA_LIST.test(value)) return {
		code,
		message: `After a dash, a comma separates nothing, so ${reads}. Write ${items(value.split(/, ?/).filter(Boolean))}, with a dash for each item.`
	};
	if (term.values.length < FEWEST_NAMES || !TWO_NAMES.test(value) || !inBrackets(source)) return void 0;
	if (term.values.some((other) => other !== value && String(other).includes(" "))) return void 0;
	return {
		code,
		message: `${reads}, and the only one in its list with a space. Put a comma between ${items(value.split(" "))}. If it is one value, put it in quotes.`
	};
}
function items(values) {
	return require_read.listed(require_read.upTo(values.slice(0, 4).map(spelt), MOST_ITEMS, () => "the rest"));
}
function linesOf(value, { text, at }) {
	const lines = [];
	for (let [rest, offset] = [value, at]; rest !== "";) {
		const written = matchAt(REST_OF_LINE, text, offset);
		const line = written.trimEnd();
		if (line === "" || text.startsWith(rest, offset)) return [...lines, rest];
		lines.push(line);
		rest = rest.slice(line.length).trimStart();
		offset += written.length + matchAt(WHITE_SPACE, text, offset + written.length).length;
	}
	return lines;
}
function followsKey({ text, at }) {
	return /:[ \t]+$/.test(text.slice(Math.max(0, at - 80), at));
}
function inBrackets({ text, at }) {
	return /[[,]\s*$/.test(text.slice(Math.max(0, at - 200), at).replace(/\s#.*/g, ""));
}
function cutValue({ value, source: { style, text, at } }) {
	const rest = style === "plain" && text.startsWith(value, at) && matchAt(CUT, text, at + value.length);
	if (!rest) return void 0;
	return {
		code: "suspect/cut-value",
		message: `${require_read.inBackticks(rest.trim())} is a comment, so the value is only ${spelt(value)}. Write ${spelt(value + rest)}, or put a space after the \`#\` of a comment.`
	};
}
function strayQuote({ value, source: { style } }) {
	if (style !== "plain" || !/^[^'"]+['"]$/.test(value)) return void 0;
	return {
		code: "suspect/quote",
		message: `This value has no opening quote, so the closing one is part of it. Write ${spelt(value.slice(0, -1).replace(/^[`´‘’“”]/, ""))}.`
	};
}
function octalNumber(value, { text, at }) {
	const written = matchAt(/[-+]?0\d+(?![\w.])/y, text, at);
	if (written === "" || Number(written) === value) return void 0;
	return {
		code: "suspect/number",
		message: `With its leading zero, \`${written}\` is octal, and reads as ${value}. Write \`${Number(written)}\`, or \`${value}\` if that is meant.`
	};
}
// src/rules/lint/values/values.ts
const MOST_FLAGGED = 200;
const CHECKS = [
	joinedValues,
	cutValue,
	joinedNames,
	controlEscape,
	oddCharacter,
	strayQuote,
	edgeSpace,
	backslashCount,
	idleWildcard,
	idleAnchors
];
const TELLTALE = /[^ -)+-~]|\\\\|^ |[ '"$]$/;
const TEXT_OPERATORS = /^(?:like|equals|one_of|contains|starts_with|ends_with|regex)/;
function flaggedValues(whole) {
	const found = [];
	let all;
	const isInRule = (value) => (all ??= new Set(require_queue.predicatesOf(whole).flatMap(({ values }) => values))).has(value);
	require_queue.visit(whole, (term) => {
		if (term.kind !== "predicate") return;
		const { values, valuesAt, file } = term;
		for (let index = 0; index < valuesAt.length && index < values.length && found.length < MOST_FLAGGED; index += 1) {
			const value = values[index];
			const at = valuesAt[index];
			const slip = isOrdinary(value, file.text, at) ? void 0 : slipIn(term, value, at, isInRule);
			if (slip) found.push({
				...slip,
				term,
				value,
				at
			});
		}
	});
	return found;
}
function isOrdinary(value, text, at) {
	if (typeof value !== "string") return text[at] !== "0" && text[at + 1] !== "0";
	if (TELLTALE.test(value)) return false;
	const end = at + value.length;
	if (text[at] === "'" || text[at] === "\"") return text[end + 1] === text[at];
	return text.startsWith(value, at) && text[end + 1] !== "#" && !/[ ,]/.test(value);
}
function slipIn(term, value, at, isInRule) {
	const source = sourceAt(term.file.text, at);
	if (typeof value === "number") return term.field.kind === "number" ? octalNumber(value, source) : void 0;
	if (typeof value !== "string" || !TEXT_OPERATORS.test(term.operator)) return void 0;
	const written = {
		term,
		value,
		source,
		isInRule
	};
	for (const check of CHECKS) {
		const slip = check(written);
		if (slip) return slip;
	}
}
function valueFaults(rule, whole, known = []) {
	const found = new Map();
	for (const { term, at, code, message } of flaggedValues(whole)) {
		if (found.size >= 20) break;
		const place = require_rules.pointingAt(rule, {
			...term,
			at
		});
		if (code === "suspect/white-space" || code === "suspect/wildcard") {
			if (known.some(({ line, column }) => line === place.line && column === place.column)) continue;
		}
		found.set(at, {
			level: "warning",
			code,
			message,
			...place
		});
	}
	return [...found.values()];
}
// src/rules/solve/across-fields.ts
const CARRIER = "Message";
function spansFields({ field, operands }) {
	return field.everywhere === true || operands?.reference !== void 0;
}
function meetAcross(event, spanning, demands, read, choose) {
	const met = ({ term, wanted }) => require_queue.answerOf(term, event) === wanted;
	const keywords = spanning.filter(({ term }) => term.field.everywhere);
	const banned = keywords.filter(({ wanted }) => !wanted);
	const on = ({ path }) => [...demands.get(path)?.all ?? [], ...banned];
	const set = (choice, ...paths) => {
		if (typeof choice !== "string") for (const path of paths) event[path] = choice.value;
		return choice;
	};
	for (const path of banned.every(met) ? [] : Object.keys(event)) {
		if (banned.every(({ term }) => require_queue.answerOf(term, { [path]: event[path] }) === false)) continue;
		const field = demands.get(path)?.field;
		const choice = set(field ? choose(field, on(field)) : { value: void 0 }, path);
		if (typeof choice === "string") return choice;
	}
	for (const demand of spanning) {
		const { field, values, operands } = demand.term;
		for (const other of values.flatMap((value) => operands?.reference?.field(value) ?? [])) {
			if (met(demand)) break;
			const present = {
				term: require_queue.predicate(field, "exists"),
				wanted: true
			};
			const apart = {
				term: require_queue.predicate(field, "like_inside", String(other.read(event))),
				wanted: false
			};
			const [own, both] = [on(field), [
				...on(field),
				...on(other),
				present
			]];
			if (demand.wanted) set(choose(field, both), field.path, other.path);
			else set(choose(field, [...own, apart]), field.path);
		}
	}
	const missing = keywords.filter((demand) => demand.wanted && !met(demand));
	const together = missing[0] && choose(missing[0].term.field, [...missing, ...banned]);
	const choices = typeof together === "string" ? missing.map((demand) => choose(demand.term.field, [demand, ...banned])) : together ? [together] : [];
	if (choices.includes("none")) return "none";
	for (const choice of choices) {
		let path = CARRIER;
		for (let number = 2; event[path] !== void 0 || read.has(path); number += 1) path = `${CARRIER}${number}`;
		set(choice, path);
	}
	return spanning.every(met) ? "met" : "unsure";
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
const LOG_FIELDS = [
	[
		/^Parent(Image|ProcessName)$/,
		["C:\\Windows\\explorer.exe", "C:\\Tools\\launcher.exe"],
		["/usr/bin/bash", "/usr/sbin/cron"]
	],
	[
		/^ParentCommandLine$/,
		["C:\\Windows\\explorer.exe", "launcher.exe"],
		["bash", "cron"]
	],
	[
		/(Image|ImagePath|ProcessName|ProcessNameBuffer|ProcessPath|^Application|^exe)$/,
		["C:\\Tools\\example.exe", "D:\\other.exe"],
		["/usr/bin/example", "/opt/other"]
	],
	[
		/CommandLine$/,
		["example.exe --help", "other.exe"],
		["example --help", "other"]
	],
	[/^OriginalFileName$/, ["example.exe", "other.exe"]],
	[/^ImageLoaded$/, ["C:\\Tools\\example.dll", "D:\\other.dll"]],
	[
		/(Filename|FileName|Path)$/,
		["C:\\Data\\report.txt", "D:\\other.dat"],
		["/srv/report.txt", "/opt/other"]
	],
	[
		/Directory$/,
		["C:\\Data\\", "D:\\"],
		["/srv", "/opt"]
	],
	[/^TargetObject$/, ["HKLM\\SOFTWARE\\Example\\Setting", "HKU\\Other"]],
	[/^Hashes$/, [`MD5=${"0123456789ABCDEF".repeat(2)}`]],
	[/^(md5|imphash)$/i, ["0123456789abcdef".repeat(2)]],
	[/^sha1$/i, ["0123456789".repeat(4)]],
	[/^sha256$/i, ["0123456789abcdef".repeat(4)]],
	[/^Device$/, ["\\Device\\HarddiskVolume2", "\\Device\\Other"]],
	[/^Details$/, ["DWORD (0x00000001)", "DWORD (0x00000000)"]],
	[/^EventType$/, ["SetValue", "CreateKey"]],
	[/^(Signed|Initiated)$/, ["true", "false"]],
	[/^SignatureStatus$/, ["Valid", "Unavailable"]],
	[/^(GrantedAccess|AccessMask)$/, ["0x1000", "0x400"]],
	[/^PipeName$/, ["\\example", "\\other"]],
	[/^ScriptBlockText$/, ["Get-Date", "Get-Location"]],
	[/^eventName$/, ["DescribeInstances", "ListBuckets"]],
	[/^eventSource$/, ["ec2.amazonaws.com", "s3.amazonaws.com"]],
	[/^IntegrityLevel$/, ["Medium", "Low"]],
	[/^(Company|Product|Description)$/, ["Example Software", "Other"]],
	[/(Ip|IP|Address)$|^c-ip$|^id\.(orig|resp)_h$/, ADDRESSES],
	[/(User|UserName|AccountName)$/, ["alice", "bob"]],
	[/(Hostname|QueryName|DomainName|-host)$/, ["www.example.com", "example.org"]],
	[/-(uri|uri-query|uri-stem)$/, ["/index.html", "/other"]],
	[/useragent$|user-agent$/i, ["Mozilla/5.0 (X11; Linux x86_64)", "example/1.0"]],
	[/^cs-method$/, ["GET", "POST"]]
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
const FAMILIAR = [[/User(Name)?$/, [
	"NT AUTHORITY\\SYSTEM",
	"AUTORITE NT\\SYSTEM",
	"WEB-01$"
]], [/^Provider_Name$/, ["MSSQLSERVER"]]];
const WINDOWS_FOLDERS = [
	[/^\\?(at|bitsadmin|certutil|cmd|cmdkey|conhost|consent|[cw]script|curl|dllhost|findstr|lsass|mmc|mshta|msiexec|mstsc|net1?|netsh|reg|regsvr32|rundll32|sc|schtasks|services|svchost|taskkill|vssadmin|werfault|wevtutil|whoami|winlogon)\.exe$/i, "C:\\Windows\\System32"],
	[/^\\?powershell(_ise)?\.exe$/i, "C:\\Windows\\System32\\WindowsPowerShell\\v1.0"],
	[/^\\?wmi(c|prvse)\.exe$/i, "C:\\Windows\\System32\\wbem"],
	[/^\\?((explorer|regedit|hh)\.exe$|System32|SysWOW64)/i, "C:\\Windows"],
	[/^\\?(AppData|Desktop|Documents|Downloads)\b/i, "C:\\Users\\alice"],
	[/^\\?Microsoft\\/i, "C:\\ProgramData"],
	[/^\\?(Windows|Users|Program ?Files|ProgramData)|.[\\/]./i, "C:"]
];
function folderOf(piece, path, unix) {
	if (unix) return /.[\\/]./.test(piece) ? "" : "/usr/bin";
	const usual = /File_?name/i.test(path) ? "C:\\Data" : "C:\\Tools";
	return WINDOWS_FOLDERS.find(([pattern]) => pattern.test(piece))?.[1] ?? usual;
}
function familiarTexts({ path }) {
	return FAMILIAR.find(([pattern]) => pattern.test(path))?.[1] ?? [];
}
const textsByName = require_read.memoised(({ path }) => {
	const owner = /(\w+)_id$/.exec(path)?.[1];
	const fallback = owner ? [`${owner}-1`, `${owner}-2`] : ["example", "other"];
	return TEXTS.find(([pattern]) => pattern.test(path))?.[1] ?? fallback;
});
function sampleTexts(field, unix = false) {
	const logged = field.kind ? void 0 : LOG_FIELDS.find(([pattern]) => pattern.test(field.path));
	if (logged) return unix && logged[2] || logged[1];
	return textsByName(field);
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
// src/rules/solve/believable.ts
const BARE = {
	head: () => "",
	joint: () => "",
	tail: () => ""
};
const PLAIN = [
	"x",
	"0",
	" ",
	"_"
].map((text) => ({
	head: () => text,
	joint: () => text,
	tail: () => text
}));
const COMMAND = /command|cmdline|script|payload|message|^$|^data$|args|query$|statement/i;
const PATH = /image|path|file_?name|directory|exe$|process_?name|application|^name$/i;
const MADE_UP = /^example(\.exe)?( |$)/;
const REGISTRY = /^(TargetObject|ObjectName)$/;
const HOST = /host_?name|domain|QueryName|^query$|[-_.]host$|dns/i;
const DOMAIN = /^\.?([a-z\d-]+\.)+(com|net|org|io|co|me|ru|nz|app|dev|ee|st|at)(\/|$)/i;
const URL_FIELD = /ur[il]|referer/i;
function* believableTexts(field, patterns, demands, near) {
	if (patterns.map((pattern) => pattern.filter((part) => part !== 0)).every(({ length }) => length === 0)) {
		yield* sampleTexts(field, isUnix(field, demands));
		yield* [
			"example",
			"other",
			"x",
			"0",
			""
		];
		return;
	}
	const unix = isUnix(field, demands);
	const natural = fillingFor(field, unix);
	const longer = lengthened(field, natural);
	const fillings = [
		natural,
		{
			...natural,
			head: BARE.head
		},
		{
			...natural,
			tail: BARE.tail
		},
		...longer,
		BARE,
		...PLAIN
	];
	const extended = near && COMMAND.test(field.path) && !sampleTexts(field, unix).includes(near) ? near : void 0;
	const recased = demands.some(({ term: { operands } }) => operands?.cased || operands?.regex);
	yield* familiarTexts(field);
	for (const dash of patterns.some((pattern) => pattern.includes(2)) ? require_queue.DASHES : "-") {
		const { start, middle, end, whole } = piecesIn(patterns, dash);
		const lacking = middle.filter((piece) => !require_queue.foldCase(near ?? "").includes(require_queue.foldCase(piece)));
		if (extended) yield joined([extended, ...lacking], natural) + natural.tail(lacking.at(-1) ?? "");
		if (sampleTexts(field) === ADDRESSES && !whole) yield* firstOf(addressesAround({
			start,
			middle,
			end
		}), 200, node_net.isIP);
		for (const filling of fillings) {
			if (whole) yield joined(whole, filling);
			const pieces = [
				start,
				...middle,
				end
			].filter(Boolean);
			const text = joined(pieces, filling);
			yield (start ? "" : filling.head(pieces[0] ?? "")) + text + (end ? "" : filling.tail(pieces.at(-1) ?? ""));
			if (recased && filling === BARE) yield* [text.toUpperCase(), text.toLowerCase()];
		}
	}
}
function lengthened({ path }, natural) {
	const [before, after] = path === "Hashes" ? [`SHA1=${"0123456789".repeat(4)},`, `,SHA256=${"0123456789ABCDEF".repeat(4)}`] : URL_FIELD.test(path) ? ["/app", "?id=1"] : HOST.test(path) ? ["my", ".example.com"] : PATH.test(path) ? ["", ".bak"] : ["example ", " example"];
	const head = (first) => natural.head(first) || before;
	const tail = (last) => natural.tail(last) || after;
	return [
		{
			...natural,
			tail
		},
		{
			...natural,
			head
		},
		{
			...natural,
			head,
			tail
		}
	];
}
function* firstOf(texts, most, keep) {
	let count = 0;
	for (const text of texts) {
		if ((count += 1) > most) return;
		if (keep(text)) yield text;
	}
}
function isUnix({ unix, path }, demands) {
	const unixPath = COMMAND.test(path) ? /^\/\w+\/[^\\]*$/ : /^\/\w[^\\]*$/;
	return unix ?? demands.some(({ term: { values } }) => unixPath.test(String(values[0])));
}
function joined(pieces, { joint }) {
	return pieces.reduce((text, piece) => text + joint(text, piece) + piece);
}
function piecesIn(patterns, dash) {
	let [start, end] = ["", ""];
	let whole;
	const middle = [];
	for (const pattern of patterns) {
		const pieces = [""];
		for (const part of pattern) if (part === 0) pieces.push("");
		else pieces[pieces.length - 1] += part === 1 ? "1" : part === 2 ? dash : part;
		const [first = "", last = ""] = [pieces[0], pieces.at(-1)];
		if (first && last) whole = pieces;
		if (first.length > start.length) start = first;
		if (last.length > end.length) end = last;
		middle.push(...pieces.slice(1, -1));
	}
	const inside = (piece, other) => require_queue.foldCase(other).includes(require_queue.foldCase(piece));
	const needed = middle.filter((piece, index) => {
		return !inside(piece, start) && !inside(piece, end) && !middle.some((other, at) => inside(piece, other) && (other.length > piece.length || at < index));
	});
	const host = needed.find((piece) => DOMAIN.test(piece));
	const scheme = host && needed.find((piece) => /^https?$/i.test(piece));
	const ordered = scheme ? [
		...needed.filter((piece) => piece !== scheme && piece !== host),
		scheme,
		host
	] : needed;
	return {
		start,
		middle: ordered,
		end,
		whole
	};
}
function fillingFor({ path }, unix) {
	if (URL_FIELD.test(path)) return {
		head: (first) => first.startsWith(".") ? "/index" : /^[?&]/.test(first) ? "/index.php" : /^(\/|http)/.test(first) ? "" : "/",
		joint: (before, after) => /[/?&=]$/.test(before) || /^[/?&=.]/.test(after) ? "" : after.includes("=") ? "&" : "/",
		tail: (last) => last.endsWith("=") ? "1" : ""
	};
	if (HOST.test(path)) return {
		head: (first) => first.startsWith(".") ? "www" : "",
		joint: () => ".",
		tail: (last) => last.endsWith(".") ? "example.com" : ""
	};
	if (REGISTRY.test(path)) return pathFilling("\\", "Example", registryRoot);
	if (COMMAND.test(path) || !PATH.test(path)) return commandFilling(unix || !/command|cmdline/i.test(path) ? "example" : "example.exe", COMMAND.test(path));
	const leaf = unix ? "example" : /Loaded$/.test(path) ? "example.dll" : "example.exe";
	return pathFilling(unix ? "/" : "\\", leaf, (first) => folderOf(first, path, unix));
}
function commandFilling(program, isCommand) {
	const lead = (piece) => {
		if (piece.startsWith(":\\")) return "C";
		if (piece.startsWith("://")) return "https";
		if (/^\\[^\\]/.test(piece)) return folderOf(piece, "", false);
		if (isCommand && DOMAIN.test(piece)) return piece.startsWith(".") ? "https://www" : "https://";
		return piece.startsWith(".") ? "example" : "";
	};
	const tail = (last) => {
		if (last === "://") return "example.com/a";
		if (isCommand && /(^| )(https?|ftp):?\/{0,2}$/i.test(last)) return "://example.com/a".slice(/:?\/*$/.exec(last)?.[0].length);
		return last.endsWith("(") ? "'example')" : /[ \\/=:]$/.test(last) ? "example" : "";
	};
	return {
		head: (first) => first.startsWith(" ") ? program : /^-+[a-z]/i.test(first) ? `${program} ` : lead(first),
		joint: (before, after) => {
			if (/(^| )https?$/i.test(before) && DOMAIN.test(after)) return after.startsWith(".") ? "://www" : "://";
			if (before.endsWith(" ")) return after.startsWith(" ") ? "example" : lead(after);
			return tail(before) + (after.startsWith(" ") ? "" : ` ${lead(after)}`);
		},
		tail
	};
}
function registryRoot(first) {
	if (/^.?(software|system)\\/i.test(first)) return "HKLM";
	if (/^.?(Services|Control)\\/i.test(first)) return "HKLM\\SYSTEM\\CurrentControlSet";
	return /^.?(CurrentControlSet|ControlSet)/i.test(first) ? "HKLM\\SYSTEM" : "HKLM\\SOFTWARE";
}
function pathFilling(slash, leaf, folder) {
	const opens = (text) => /[\\/]$/.test(text);
	return {
		head: (first) => {
			if (first.startsWith(":\\") || /^([a-z]:\\|HK)/i.test(first)) return first.startsWith(":") ? "C" : "";
			return folder(first) + (/^[\\/]/.test(first) ? "" : slash) + (first.startsWith(".") ? "example" : "");
		},
		joint: (before, after) => {
			if (/^[\\/]/.test(after)) return opens(before) ? "example" : "";
			return (opens(before) ? "" : slash) + (after.startsWith(".") ? "example" : "");
		},
		tail: (last) => opens(last) ? leaf : ""
	};
}
function* agreeingValues(event) {
	for (const prefix of ["", "Parent"]) {
		const [image, command] = [event[`${prefix}Image`], event[`${prefix}CommandLine`]];
		const program = typeof image === "string" ? /[^\\/]+$/.exec(image)?.[0] : void 0;
		if (!program || MADE_UP.test(program)) continue;
		if (MADE_UP.test(String(event[`${prefix}OriginalFileName`]))) yield [`${prefix}OriginalFileName`, program];
		if (typeof command !== "string" || require_queue.foldCase(command).includes(require_queue.foldCase(program.replace(/\.exe$/i, "")))) continue;
		yield [`${prefix}CommandLine`, `${program} ${command.replace(MADE_UP, "")}`.trimEnd()];
	}
}
// src/rules/solve/demands.ts
const NO_EVENT = {};
const VALUES_PER_STEP = 32;
function meets(held, { term, wanted }) {
	try {
		return require_queue.testOf(term)(term.field.everywhere && typeof held === "boolean" ? void 0 : held, NO_EVENT) === wanted;
	} catch (error) {
		if (error instanceof require_queue.Undecidable) return false;
		throw error;
	}
}
function mayBeAbsent(demands) {
	return demands.every((demand) => meets(void 0, demand));
}
function firstFitting(field, candidates, demands, budget, allowed = () => true) {
	let failure = "none";
	for (const value of candidates) {
		const unmet = demands.find((demand) => {
			const { operator, values } = demand.term;
			budget.left -= field.kind || operator === "like" ? 1 : 1 + values.length / VALUES_PER_STEP;
			return !meets(value, demand);
		});
		if (!unmet && value !== field.zero && allowed(value)) return { value };
		if (unmet && !field.kind && !meets(value, {
			term: unmet.term,
			wanted: !unmet.wanted
		})) failure = "unsure";
		if (budget.left < 0) return "unsure";
	}
	return failure;
}
// src/rules/solve/text-search.ts
const MOST_ROUNDS = 40;
const MOST_WANTED = 500;
const PATTERNS_PER_STEP = 16;
function chooseText(field, demands, budget, near) {
	const forms = (wanted) => demands.flatMap((demand) => demand.wanted === wanted && require_rules.formsOf(demand.term) || []);
	return new TextSearch(field, demands, forms(false), budget, near).among(forms(true).sort((a, b) => a.size - b.size));
}
var TextSearch = class {
	field;
	demands;
	unwanted;
	budget;
	near;
	#live = new Map();
	#caseBlind;
	constructor(field, demands, unwanted, budget, near) {
		this.field = field;
		this.demands = demands;
		this.unwanted = unwanted;
		this.budget = budget;
		this.near = near;
		this.#caseBlind = demands.every(({ term: { operands } }) => !operands?.cased && !operands?.regex && !operands?.timePart);
	}
	among(wanted) {
		if (wanted.length > MOST_WANTED) return "unsure";
		const lists = wanted.map((forms) => [...forms.values()]);
		return lists.every((forms) => forms.some((form) => this.#isLive(form))) ? this.#combine(lists, []) : "none";
	}
	#isLive(form) {
		let live = this.#live.get(form);
		if (live === void 0) {
			live = !this.unwanted.some((forms) => forms.has(form.key)) && (this.budget.left < 0 || !this.#firstUnwanted(require_rules.coveredTest(form)));
			this.#live.set(form, live);
		}
		return live;
	}
	#firstUnwanted(test) {
		for (const forms of this.unwanted) {
			this.budget.left -= forms.size / PATTERNS_PER_STEP;
			for (const form of forms.values()) if (test(form)) return form;
		}
	}
	#combine(lists, chosen) {
		const last = chosen.at(-1);
		if (last?.pattern?.every((part) => typeof part === "string") && (last.cased || this.#caseBlind)) return this.#firstOf([last.pattern.join("")]);
		const forms = lists[chosen.length];
		if (!forms) return this.#textFor(chosen);
		const again = forms.filter(({ key }) => chosen.some((other) => other.key === key));
		let failure = "none";
		for (const form of again.length > 0 ? again.slice(0, 1) : forms) {
			if ((this.budget.left -= 1 / PATTERNS_PER_STEP) < 0) return "unsure";
			if (chosen.some((other) => endsClash(form, other)) || !this.#isLive(form)) continue;
			const choice = this.#combine(lists, [...chosen, form]);
			if (typeof choice !== "string") return choice;
			if (choice === "unsure") failure = choice;
		}
		return failure;
	}
	#textFor(chosen) {
		const samples = chosen.map(require_rules.samplePatterns);
		const plain = samples.map(([first = [0]]) => first);
		const varied = samples.flatMap((patterns, index) => patterns.slice(1).map((pattern) => plain.with(index, pattern)));
		for (const patterns of [plain, ...varied]) {
			const choice = this.#firstOf(believableTexts(this.field, patterns, this.demands, this.near));
			if (choice !== "none") return choice;
		}
		const goals = chosen.flatMap((form) => require_rules.treeOf(form) ?? []).map((tree) => ({
			tree,
			wanted: true
		}));
		for (let round = 0; round < MOST_ROUNDS; round += 1) {
			const found = require_rules.findText(goals, this.budget);
			if (typeof found === "string") return found;
			const choice = this.#firstOf([found.text]);
			if (choice !== "none") return choice;
			const hit = this.#firstUnwanted((form) => require_rules.accepts(form, found.text) && require_rules.treeOf(form) !== void 0);
			const tree = hit && require_rules.treeOf(hit);
			if (!tree) break;
			goals.push({
				tree,
				wanted: false
			});
		}
		return "unsure";
	}
	#firstOf(texts) {
		return firstFitting(this.field, texts, this.demands, this.budget);
	}
};
function endsClash({ compared: one }, { compared: other }) {
	const differ = (index, method) => {
		const [a, b] = [one?.at(index), other?.at(index)];
		if (typeof a !== "string" || typeof b !== "string") return false;
		return !require_queue.foldCase(a)[method](require_queue.foldCase(b)) && !require_queue.foldCase(b)[method](require_queue.foldCase(a));
	};
	return differ(0, "startsWith") || differ(-1, "endsWith");
}
// src/rules/solve/loose-values.ts
const [MINUTE, DAY] = [6e4, 864e5];
function looseValue(field, asked, budget, near) {
	const demands = asked.map((demand) => withoutUnwanted(demand, asked));
	if (demands.some((demand, index) => demand !== asked[index] && demand.term.values.length === 0)) return "none";
	const among = (values, some = demands) => firstFitting(field, values, some, budget);
	const tried = among(demands.flatMap(({ term, wanted }) => wanted && require_queue.examplesOf(term).tries || []));
	if (tried !== "none") return tried;
	const about = (sort, timed = false) => demands.filter(({ term }) => !require_rules.formsOf(term) && require_queue.examplesOf(term)[sort] && term.operands?.timePart !== void 0 === timed);
	const [numbers, networks, times] = [
		about("numbers"),
		about("networks"),
		about("numbers", true)
	];
	const needed = (some) => some.some(({ wanted }) => wanted);
	if (needed(networks)) networks.push(...demands.flatMap(asNetworks));
	const searches = [{
		some: numbers,
		values: () => numbersAround(numbers)
	}, {
		some: networks,
		values: () => addressesAt(networks)
	}];
	for (const { some, values } of searches) {
		const choice = some.length > 0 ? among(values()) : "none";
		if (choice !== "none") return choice;
		if (needed(some) && among(values(), some) === "none" && some.every(isExact)) return "none";
	}
	const parts = require_read.groupBy(times, ({ term }) => term.operands?.timePart);
	for (const some of parts.values()) {
		const plain = some.map(({ term, wanted }) => ({
			term: require_queue.predicate(field, term.operator, ...term.values),
			wanted
		}));
		const whole = [...numbersAround(plain)].filter((number) => Number.isInteger(Number(number)));
		if (needed(some) && some.every(isExact) && among(whole, plain) === "none") return "none";
	}
	const time = times.length > 0 ? among(timesAround(times)) : "none";
	if (time !== "none") return time;
	const text = chooseText(field, demands, budget, typeof near === "string" ? near : void 0);
	if (typeof text !== "string") return needed(numbers) && String(Number(text.value)) !== text.value ? "unsure" : text;
	const other = among([
		true,
		false,
		null
	]);
	return other === "none" ? text : other;
}
function withoutUnwanted(demand, all) {
	const { term, wanted } = demand;
	if (!wanted || term.values.length < 2 || !/^(number_|in_network)/.test(term.operator)) return demand;
	const alike = ({ operator, operands }) => operator === term.operator && operands?.timePart === term.operands?.timePart;
	const unwanted = new Set(all.flatMap((other) => !other.wanted && alike(other.term) ? other.term.values : []));
	return {
		term: {
			...term,
			values: term.values.filter((value) => !unwanted.has(value))
		},
		wanted
	};
}
function asNetworks({ term, wanted }) {
	const forms = [...require_rules.formsOf(term)?.values() ?? []];
	const networks = forms.flatMap(({ pattern: [start, rest, ...more] = [] }) => {
		if (typeof start !== "string" || rest !== 0 || more.length > 0 || !/^(\d+\.){1,3}$/.test(start)) return [];
		const numbers = start.split(".").length - 1;
		return `${start}${"0.".repeat(3 - numbers)}0/${8 * numbers}`;
	});
	const complete = !wanted || networks.length === forms.length;
	return networks.length > 0 && complete ? [{
		term: require_queue.predicate(term.field, "in_network", ...networks),
		wanted
	}] : [];
}
function isExact({ term }) {
	return require_queue.examplesOf(term).numbers?.every((bound) => Math.abs(bound) < 2 ** 52) ?? true;
}
function wantedFirst(demands) {
	return demands.toSorted((a, b) => Number(b.wanted) - Number(a.wanted));
}
function* numbersAround(demands) {
	const written = wantedFirst(demands).flatMap(({ term }) => term.values);
	yield* written;
	const marks = written.map(Number);
	for (const mark of marks) yield* [Math.floor(mark) + 1, Math.ceil(mark) - 1];
	marks.sort((a, b) => a - b);
	for (let index = 1; index < marks.length; index += 1) yield (marks[index - 1] + marks[index]) / 2;
}
function* addressesAt(demands) {
	yield* ADDRESSES;
	for (const { term } of wantedFirst(demands)) {
		const { networks = [] } = require_queue.examplesOf(term);
		for (const offsets of [[10n], [
			0n,
			-1n,
			1n
		]]) for (const { family, first, last } of networks) for (const address of offsets.flatMap((offset) => [first + offset, last + offset])) if (address >= 0n && address < 1n << (family === 4 ? 32n : 128n)) yield require_queue.addressText(family, address);
	}
}
function* timesAround(demands) {
	const textAt = (time) => new Date(time).toISOString().replace(".000", "");
	const on = (...parts) => demands.filter(({ term }) => parts.includes(term.operands?.timePart ?? ""));
	const earliest = (part, unit, count) => Array.from({ length: count }, (_, index) => index * unit).find((time) => on(part).every((demand) => meets(textAt(time), demand)));
	const [hour, minute] = [earliest("hour", 60 * MINUTE, 24), earliest("minute", MINUTE, 60)];
	if (hour === void 0 || minute === void 0) return;
	const years = on("year").flatMap(({ term }) => term.values.flatMap((year) => [
		0,
		1,
		-1
	].map((step) => Number(year) + step)));
	for (const year of new Set([2026, ...years.filter((year) => year >= 1e3 && year <= 9998)])) {
		if (!on("year").every((demand) => meets(textAt(Date.UTC(year, 0)), demand))) continue;
		for (let day = 0; day < 366; day += 1) yield textAt(Date.UTC(year, 0) + day * DAY + hour + minute);
	}
}
// src/rules/solve/typed-values.ts
function anyValue(field, demands, budget) {
	if (mayBeAbsent(demands)) return { value: void 0 };
	if (!field.kind) return looseValue(field, demands, budget);
	return firstFitting(field, decisiveValues(field, demands) ?? [freeText(demands)], demands, budget);
}
function decisiveValues(field, demands) {
	let pinned;
	for (const { term, wanted } of demands) {
		const only = wanted ? require_queue.examplesOf(term).only : void 0;
		if (only && only.length < (pinned?.length ?? 1e400)) pinned = only;
	}
	if (pinned || field.kind === "text") return pinned;
	if (field.kind === "number") return edges(field, demands);
	return field.kind === "truth" ? [true, false] : field.choices ?? [];
}
function* edges(field, demands) {
	const { min = -Number.MAX_VALUE, max = Number.MAX_VALUE } = field;
	const marks = [
		...demands.map(({ term }) => require_queue.examplesOf(term)).flatMap(({ only, bound }) => only ?? bound ?? []),
		0,
		min,
		max,
		field.live?.max ?? max
	];
	for (const mark of marks) for (const value of [
		mark,
		mark + 1,
		mark - 1
	]) if (value >= min && value <= max) yield value;
	if (!field.fractional) return;
	let below = min;
	for (const mark of marks.sort((a, b) => a - b)) {
		if (mark > below && mark <= max) yield below / 2 + mark / 2;
		below = Math.max(below, mark);
	}
}
function piecesOf(demands) {
	let [start, end] = ["", ""];
	const middle = new Set();
	for (const { term, wanted } of demands) {
		const piece = wanted ? require_queue.examplesOf(term) : {};
		if (piece.start && piece.start.length > start.length) start = piece.start;
		if (piece.end && piece.end.length > end.length) end = piece.end;
		if (piece.middle) middle.add(piece.middle);
	}
	return {
		start,
		middle: [...middle].filter((text) => !start.includes(text) && !end.includes(text)),
		end
	};
}
function freeText(demands) {
	const { start, middle, end } = piecesOf(demands);
	return [
		start,
		...middle,
		end
	].join("\udc00");
}
// src/rules/solve/search.ts
const DEEPEST = 1e3;
const STEPS = {
	each: 20,
	spare: 500,
	most: 1e5
};
function findEvent(goals, options) {
	const start = {
		event: options.from ?? {},
		changes: 0,
		demands: new Map(),
		spanning: [],
		forks: [],
		settledIds: new Set(),
		unsure: false
	};
	const found = new Search(goals, options).extend(start, goals, 0);
	if (typeof found === "string" || !options.ids) return found;
	return goals.every(({ term, wanted }) => require_queue.answerOf(term, found.event) === wanted) ? found : "unsure";
}
function satisfiable(term, ids) {
	let size = 0;
	require_queue.visit(term, (inner) => size += inner.kind === "predicate" ? inner.values.length || 1 : 1);
	const budget = { left: Math.min(STEPS.spare + STEPS.each * size, STEPS.most) };
	const found = findEvent([{
		term,
		wanted: true
	}], {
		budget,
		choose: anyValues(budget),
		ids
	});
	return found === "unsure" ? void 0 : found !== "none";
}
function anyValues(budget) {
	return (field, demands, value, fits) => fits ? { value } : anyValue(field, demands, budget);
}
var Search = class {
	goals;
	options;
	#paths;
	constructor(goals, options) {
		this.goals = goals;
		this.options = options;
	}
	extend(before, goals, depth) {
		const { budget, ids } = this.options;
		if (budget.left < 0 || depth > DEEPEST) return "unsure";
		const state = this.#settled(before, goals);
		if (state === "none") return state;
		if (state.unsure && !ids) return "unsure";
		let unmet;
		for (const fork of state.forks) {
			budget.left -= 1;
			const { terms } = fork.term;
			const items = ids ? terms.filter((term) => !state.settledIds.has(fork.wanted ? -ids.of(term) : ids.of(term))) : terms;
			const rank = ids ? items.length : fork.size;
			if (unmet && rank >= unmet.rank) continue;
			budget.left -= fork.size;
			if (items.length === 0 || require_queue.answerOf(fork.term, state.event) !== fork.wanted) unmet = {
				fork,
				items,
				rank
			};
		}
		if (!unmet) return state.unsure ? "unsure" : {
			event: state.event,
			changes: state.changes
		};
		const { fork, items } = unmet;
		const rest = {
			...state,
			forks: state.forks.filter((other) => other !== fork)
		};
		let failure = "none";
		for (const term of items) {
			const found = this.extend(rest, [{
				term,
				wanted: fork.wanted
			}], depth + 1);
			if (typeof found !== "string" || found === "unsure" && state.unsure) return found;
			if (found === "unsure") failure = found;
		}
		return failure;
	}
	#settled(before, goals) {
		const { budget, choose, from = {}, mostChanges = 1e400, ids } = this.options;
		const added = new Map();
		const [forks, spanning] = [[...before.forks], [...before.spanning]];
		const settledIds = ids ? new Set(before.settledIds) : void 0;
		const take = (term, wanted) => {
			budget.left -= 1;
			const id = ids ? wanted ? ids.of(term) : -ids.of(term) : 0;
			if (settledIds?.add(id).has(-id)) return false;
			if (term.kind === "predicate") {
				if (spansFields(term)) spanning.push({
					term,
					wanted
				});
				else require_read.pushTo(added, term.field.path, {
					term,
					wanted
				});
			} else if (!require_queue.isGroup(term)) return take(term.term, wanted !== (term.kind === "not"));
			else if (term.kind === "all" === wanted || term.terms.length === 1) return term.terms.every((inner) => take(inner, wanted));
			else forks.push({
				term,
				wanted,
				size: require_queue.sizeOf(term)
			});
			return true;
		};
		if (!goals.every(({ term, wanted }) => take(term, wanted))) return "none";
		const event = { ...before.event };
		const demands = new Map(before.demands);
		let { changes, unsure } = before;
		for (const [path, fresh] of added) {
			const { field } = fresh[0].term;
			if (field.fixed !== void 0) {
				if (fresh.every((demand) => meets(demand.term.field.fixed, demand))) continue;
				return "none";
			}
			const all = demands.get(path)?.all.concat(fresh) ?? fresh;
			demands.set(path, {
				field,
				all
			});
			budget.left -= all.length;
			const held = field.read(event);
			const untouched = held === field.read(from);
			const fits = (before.unsure ? all : fresh).every((demand) => meets(held, demand));
			if (!fits && untouched && changes >= mostChanges) return "none";
			const choice = choose(field, all, held, fits);
			if (choice === "none") return choice;
			if (choice === "unsure") unsure = true;
			else if (choice.value !== held) {
				if (untouched) changes += 1;
				event[path] = choice.value;
			}
		}
		if (spanning.length > 0) {
			const met = meetAcross(event, spanning, demands, this.#pathsRead(), (field, all) => choose(field, all, void 0, false));
			if (met === "none") return met;
			unsure ||= met === "unsure";
		}
		return {
			event,
			changes,
			demands,
			spanning,
			forks,
			settledIds: settledIds ?? before.settledIds,
			unsure
		};
	}
	#pathsRead() {
		return this.#paths ??= new Set(require_queue.fieldsOf(this.goals.map(({ term }) => term)).keys());
	}
};
Object.defineProperty(exports, "ADDRESSES", {
	enumerable: true,
	get: function() {
		return ADDRESSES;
	}
});
Object.defineProperty(exports, "addressesAround", {
	enumerable: true,
	get: function() {
		return addressesAround;
	}
});
Object.defineProperty(exports, "agreeingValues", {
	enumerable: true,
	get: function() {
		return agreeingValues;
	}
});
Object.defineProperty(exports, "anyValue", {
	enumerable: true,
	get: function() {
		return anyValue;
	}
});
Object.defineProperty(exports, "anyValues", {
	enumerable: true,
	get: function() {
		return anyValues;
	}
});
Object.defineProperty(exports, "decisiveValues", {
	enumerable: true,
	get: function() {
		return decisiveValues;
	}
});
Object.defineProperty(exports, "everyAddress", {
	enumerable: true,
	get: function() {
		return everyAddress;
	}
});
Object.defineProperty(exports, "findEvent", {
	enumerable: true,
	get: function() {
		return findEvent;
	}
});
Object.defineProperty(exports, "firstFitting", {
	enumerable: true,
	get: function() {
		return firstFitting;
	}
});
Object.defineProperty(exports, "flaggedValues", {
	enumerable: true,
	get: function() {
		return flaggedValues;
	}
});
Object.defineProperty(exports, "goalLines", {
	enumerable: true,
	get: function() {
		return goalLines;
	}
});
Object.defineProperty(exports, "looseValue", {
	enumerable: true,
	get: function() {
		return looseValue;
	}
});
Object.defineProperty(exports, "mayBeAbsent", {
	enumerable: true,
	get: function() {
		return mayBeAbsent;
	}
});
Object.defineProperty(exports, "meets", {
	enumerable: true,
	get: function() {
		return meets;
	}
});
Object.defineProperty(exports, "namedGoals", {
	enumerable: true,
	get: function() {
		return namedGoals;
	}
});
Object.defineProperty(exports, "piecesOf", {
	enumerable: true,
	get: function() {
		return piecesOf;
	}
});
Object.defineProperty(exports, "sampleNumbers", {
	enumerable: true,
	get: function() {
		return sampleNumbers;
	}
});
Object.defineProperty(exports, "sampleTexts", {
	enumerable: true,
	get: function() {
		return sampleTexts;
	}
});
Object.defineProperty(exports, "satisfiable", {
	enumerable: true,
	get: function() {
		return satisfiable;
	}
});
Object.defineProperty(exports, "shownTerm", {
	enumerable: true,
	get: function() {
		return shownTerm;
	}
});
Object.defineProperty(exports, "spansFields", {
	enumerable: true,
	get: function() {
		return spansFields;
	}
});
Object.defineProperty(exports, "valueFaults", {
	enumerable: true,
	get: function() {
		return valueFaults;
	}
});
