"use strict";
const require_bytes = require("./bytes.js");
const require_decide = require("./decide.js");
let node_net = require("node:net");
// src/rules/solve/automaton.ts
const [FREE, ONE_MORE, NO_MORE, MODES] = [
	0,
	1,
	2,
	3
];
const MOST_STATES = 2e4;
const WORD = /[\p{L}\p{N}_]/u;
const LAST_POINT = 1114111;
const READABLE = [..."xabcdefghijklmnopqrstuvwyz1234567890 .-_/\\XABCDEFGHIJKLMNOPQRSTUVWYZ:,;=+@#$%&()[]{}<>|~^!?*\"'`é"];
const ANY_CHARACTER = {
	kind: "set",
	ranges: [0, LAST_POINT]
};
const ANY_TEXT = {
	kind: "repeat",
	item: ANY_CHARACTER,
	min: 0,
	max: 1e400
};
function inRanges(ranges, point) {
	let [low, high] = [0, ranges.length / 2];
	while (low < high) {
		const middle = low + high >>> 1;
		if (ranges[2 * middle + 1] < point) low = middle + 1;
		else high = middle;
	}
	return (ranges[2 * low] ?? 1e400) <= point;
}
function readableIn(ranges) {
	return READABLE.find((character) => inRanges(ranges, character.charCodeAt(0))) ?? String.fromCodePoint(ranges[0] ?? 0);
}
function findText(goals, budget) {
	const states = goals.map(() => ({ next: [] }));
	const owners = goals.map((_, index) => index);
	const starts = goals.map(({ tree }, index) => {
		const start = build(tree, index, states);
		while (owners.length < states.length) owners.push(index);
		return start * MODES;
	});
	budget.left -= states.length;
	if (states.length > MOST_STATES) return "unsure";
	const alphabet = alphabetOf(states);
	const sided = states.some(({ assertion }) => assertion && assertion !== "start" && !assertion.endsWith("end"));
	const sides = states.some(({ assertion }) => assertion) ? [...new Set(alphabet.map(sideOf))] : void 0;
	const queue = [{
		text: "",
		before: "edge",
		active: starts
	}];
	const seen = new Set();
	for (const { text, before, active } of queue) {
		const atEnd = closure(states, active, before, "edge");
		if (goals.every(({ wanted }, index) => wanted === [FREE, NO_MORE].some((mode) => atEnd.has(index * MODES + mode)))) return { text };
		const reading = new Map(sides?.map((side) => [side, closure(states, active, before, side)]));
		for (const character of alphabet) {
			const from = reading.get(sideOf(character)) ?? atEnd;
			if ((budget.left -= 1 + from.size / 16) < 0) return "unsure";
			const next = stepped(states, from, character.codePointAt(0) ?? 0);
			if (!goals.every(({ wanted }, index) => !wanted || next.some((state) => owners[Math.floor(state / MODES)] === index))) continue;
			const side = sided ? sideOf(character) : "other";
			const key = `${side} ${next.join()}`;
			if (!seen.has(key)) queue.push({
				text: text + character,
				before: side,
				active: next
			});
			seen.add(key);
		}
	}
	return "none";
}
function build(node, next, states) {
	const add = (state) => states.push(state) - 1;
	if (states.length > MOST_STATES) return next;
	switch (node.kind) {
		case "set": return add({
			ranges: node.ranges,
			next: [next]
		});
		case "sequence": return node.items.reduceRight((after, item) => build(item, after, states), next);
		case "choice": return add({ next: node.items.map((item) => build(item, next, states)) });
		case "repeat": {
			let start = node.max === 1e400 ? add({ next: [next] }) : next;
			if (node.max === 1e400) states[start]?.next.push(build(node.item, start, states));
			for (let count = node.max === 1e400 ? node.min : node.max; count > 0 && states.length <= MOST_STATES; count -= 1) {
				const once = build(node.item, start, states);
				start = add({ next: count > node.min ? [once, next] : [once] });
			}
			return start;
		}
		case "opaque": throw new Error("an opaque expression has no automaton");
		default: return add({
			assertion: node.kind,
			next: [next]
		});
	}
}
function sideOf(character) {
	return character === "\n" ? "line-feed" : WORD.test(character) ? "word" : "other";
}
function alphabetOf(states) {
	const sets = [...new Set(states.flatMap(({ ranges }) => ranges ? [ranges] : []))];
	const points = [
		10,
		11,
		57344,
		...new Set(sets.flatMap((ranges) => ranges.map((point, index) => point + index % 2)))
	].filter((point) => point <= LAST_POINT && (point < 55296 || point > 57343));
	const classes = new Map();
	for (const character of [...READABLE, ...points.map((point) => String.fromCodePoint(point))]) {
		const point = character.codePointAt(0) ?? 0;
		const signature = sideOf(character) + sets.map((ranges) => Number(inRanges(ranges, point))).join("");
		if (!classes.has(signature)) classes.set(signature, character);
	}
	return [...classes.values()];
}
function closure(states, active, before, after) {
	const holding = {
		start: before === "edge",
		end: after === "edge",
		"line-start": before === "edge" || before === "line-feed",
		"line-end": after === "edge" || after === "line-feed",
		"last-line-end": after === "edge" || after === "line-feed",
		"word-edge": before === "word" !== (after === "word"),
		"no-word-edge": before === "word" === (after === "word")
	};
	const reached = new Set(active);
	for (const state of reached) {
		const { ranges, assertion, next } = states[Math.floor(state / MODES)];
		if (ranges || assertion && !holding[assertion]) continue;
		const mode = state % MODES || (assertion === "last-line-end" && after === "line-feed" ? ONE_MORE : FREE);
		for (const target of next) reached.add(target * MODES + mode);
	}
	return reached;
}
function stepped(states, from, point) {
	const reached = new Set();
	for (const state of from) {
		const { ranges, next } = states[Math.floor(state / MODES)];
		const mode = state % MODES;
		if (ranges && mode !== NO_MORE && inRanges(ranges, point)) reached.add((next[0] ?? 0) * MODES + (mode && NO_MORE));
	}
	return [...reached].sort((a, b) => a - b);
}
// src/rules/solve/text-forms.ts
const STAND_INS = [
	"\udc00",
	"\udc01",
	"\udc02"
];
const [AT_START, AT_END] = ["\udc10", "\udc11"];
const MOST_SAMPLES = 48;
const LONGEST_SAMPLE = 1e4;
const shapes = new WeakMap();
const known$1 = new WeakMap();
function formsOf(term) {
	if (known$1.has(term)) return known$1.get(term);
	const { patterns, regexes } = require_decide.examplesOf(term);
	if (!require_decide.OPERATORS[term.operator].exact || !patterns && !regexes) return void 0;
	const cased = term.operands?.cased === true;
	const forms = new Map();
	for (const pattern of patterns ?? []) {
		const compared = require_decide.tidied(pattern, !cased);
		const key = `${cased ? "cased" : "text"} ${spelt(compared)}`;
		if (!forms.has(key)) forms.set(key, {
			key,
			cased,
			pattern: require_decide.tidied(pattern),
			compared
		});
	}
	for (const regex of regexes ?? []) forms.set(`regex ${regex.key}`, {
		key: `regex ${regex.key}`,
		cased: true,
		regex
	});
	known$1.set(term, forms);
	return forms;
}
function spelt(pattern) {
	return pattern.map((part) => typeof part === "string" ? part : STAND_INS[part]).join("");
}
function accepts({ cased, compared = [], regex }, text) {
	return regex ? regex.test(text) !== false : require_decide.covers(compared, cased ? text : require_decide.foldCase(text));
}
function coveredTest(form) {
	const { pattern = [], cased, regex } = form;
	if (regex) return (wide) => wide.regex ? shapeOf(wide.regex) === shapeOf(regex) : wide.compared?.length === 1 && wide.compared[0] === 0;
	const [exact, folded, hasRun] = [
		spelt(pattern),
		require_decide.foldCase(spelt(pattern)),
		pattern.includes(0)
	];
	return ({ compared, cased: wideCased }) => {
		if (!compared || wideCased && !cased) return false;
		const text = wideCased ? exact : folded;
		if (!hasRun || !compared.includes(1)) return require_decide.covers(compared, text);
		return text.split(STAND_INS[0]).some((piece, index, { length }) => (index === 0 || compared[0] === 0) && (index === length - 1 || compared.at(-1) === 0) && require_decide.covers(compared, piece));
	};
}
function shapeOf(regex) {
	let shape = shapes.get(regex);
	if (shape === void 0) {
		const items = itemsOf(regex.tree);
		const needed = (item) => item.kind !== "repeat" || item.min > 0;
		const core = items.slice(items.findIndex(needed), items.findLastIndex(needed) + 1);
		shapes.set(regex, shape = isOpaque(regex.tree) ? regex.key : JSON.stringify(core));
	}
	return shape;
}
function itemsOf(node) {
	return node.kind === "sequence" ? node.items.flatMap(itemsOf) : [node];
}
function treeOf({ pattern = [], cased, regex }) {
	if (regex) return isOpaque(regex.tree) ? void 0 : {
		kind: "sequence",
		items: [
			ANY_TEXT,
			regex.tree,
			ANY_TEXT
		]
	};
	return {
		kind: "sequence",
		items: pattern.flatMap((part) => {
			if (typeof part !== "string") return [
				ANY_TEXT,
				ANY_CHARACTER,
				setOf([...require_decide.DASHES])
			][part];
			return [...part].map((character) => {
				return setOf([character, ...(cased ? [] : [
					require_decide.foldCase(character),
					character.toUpperCase(),
					"ς",
					"K"
				]).filter((other) => [...other].length === 1 && require_decide.foldCase(other) === require_decide.foldCase(character))]);
			});
		})
	};
}
function setOf(characters) {
	return {
		kind: "set",
		ranges: [...new Set(characters)].map((character) => character.codePointAt(0) ?? 0).sort((a, b) => a - b).flatMap((point) => [point, point])
	};
}
function isOpaque(node) {
	return node.kind === "opaque" || ("item" in node ? isOpaque(node.item) : "items" in node && node.items.some(isOpaque));
}
function samplePatterns({ pattern, regex }) {
	if (!regex) return pattern ? [pattern] : [];
	return samplesOf(regex.tree).map((sample) => {
		const text = sample.replaceAll(AT_START, "").replaceAll(AT_END, "");
		return require_decide.tidied([
			sample.includes(AT_START) ? "" : 0,
			text,
			sample.includes(AT_END) ? "" : 0
		]);
	});
}
function samplesOf(node) {
	const some = (texts) => [...new Set(texts)].slice(0, MOST_SAMPLES);
	switch (node.kind) {
		case "set": return [inRanges(node.ranges, 32) && !inRanges(node.ranges, 120) ? " " : readableIn(node.ranges)];
		case "choice": return some(node.items.flatMap(samplesOf));
		case "sequence": {
			const parts = node.items.map(samplesOf);
			const plain = parts.map(([first = ""]) => first);
			const varied = parts.flatMap((samples, index) => samples.slice(1).map((sample) => ({
				index,
				sample
			})));
			return some([plain.join(""), ...varied.slice(0, MOST_SAMPLES).map(({ index, sample }) => plain.with(index, sample).join(""))]);
		}
		case "repeat": {
			const samples = samplesOf(node.item);
			const usual = Math.min(node.max, Math.max(node.min, 1));
			const times = (sample, count) => sample.length * count > LONGEST_SAMPLE ? [] : [sample.repeat(count)];
			const counts = [
				node.min,
				Math.min(node.max, usual + 1),
				...node.max === 1e400 ? [] : [node.max]
			];
			return some([...samples.flatMap((sample) => times(sample, usual)), ...counts.flatMap((count) => times(samples[0] ?? "", count))]);
		}
		default: return [node.kind.endsWith("start") ? AT_START : node.kind.endsWith("end") ? AT_END : ""];
	}
}
// src/rules/solve/term-ids.ts
var TermIds = class {
	#ofTerms = new Map();
	#ofKeys = new Map();
	#items = new Map();
	of(term) {
		let id = this.#ofTerms.get(term);
		if (id === void 0) this.#ofTerms.set(term, id = this.#numbered(term));
		return id;
	}
	#numbered(term) {
		if (term.kind === "predicate") return this.#interned(predicateKey(term));
		if (!require_decide.isGroup(term)) return term.kind === "not" ? -this.of(term.term) : this.of(term.term);
		const sign = term.kind === "all" ? 1 : -1;
		const ids = term.terms.map((inner) => sign * this.of(inner)).flatMap((id) => this.#items.get(id) ?? id);
		const items = [...new Set(ids)].sort((a, b) => a - b);
		if (items.length === 1) return sign * items[0];
		const id = this.#interned(items.join());
		this.#items.set(id, items);
		return sign * id;
	}
	#interned(key) {
		if (!this.#ofKeys.has(key)) this.#ofKeys.set(key, this.#ofKeys.size + 1);
		return this.#ofKeys.get(key);
	}
};
function predicateKey(term) {
	const { field, operator, values, operands: { timePart, reference } = {} } = term;
	const forms = operator.startsWith("like") || operator === "regex" ? formsOf(term) : void 0;
	const asked = forms ? "text" : operator === "one_of" ? "equals" : operator;
	const operands = forms ? [...forms.keys()] : [...new Set(values.map((value) => `${typeof value} ${value}`))];
	return JSON.stringify([
		field.path,
		field.fixed,
		asked,
		timePart,
		reference?.openStart,
		reference?.openEnd,
		operands.sort()
	]);
}
// src/rules/solve/demands.ts
const NO_EVENT = {};
const VALUES_PER_STEP = 32;
function meets(held, { term, wanted }) {
	try {
		return require_decide.testOf(term)(term.field.everywhere && typeof held === "boolean" ? void 0 : held, NO_EVENT) === wanted;
	} catch (error) {
		if (error instanceof require_decide.Undecidable) return false;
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
// src/rules/solve/across-fields.ts
const CARRIER = "Message";
function spansFields({ field, operands }) {
	return field.everywhere === true || operands?.reference !== void 0;
}
function meetAcross(event, spanning, demands, read, choose) {
	const met = ({ term, wanted }) => require_decide.answerOf(term, event) === wanted;
	const keywords = spanning.filter(({ term }) => term.field.everywhere);
	const banned = keywords.filter(({ wanted }) => !wanted);
	const on = ({ path }) => [...demands.get(path)?.all ?? [], ...banned];
	const set = (choice, ...paths) => {
		if (typeof choice !== "string") for (const path of paths) event[path] = choice.value;
		return choice;
	};
	for (const path of banned.every(met) ? [] : Object.keys(event)) {
		if (banned.every(({ term }) => require_decide.answerOf(term, { [path]: event[path] }) === false)) continue;
		const field = demands.get(path)?.field;
		const choice = set(field ? choose(field, on(field)) : { value: void 0 }, path);
		if (typeof choice === "string") return choice;
	}
	for (const demand of spanning) {
		const { field, values, operands } = demand.term;
		for (const other of values.flatMap((value) => operands?.reference?.field(value) ?? [])) {
			if (met(demand)) break;
			const present = {
				term: require_decide.predicate(field, "exists"),
				wanted: true
			};
			const apart = {
				term: require_decide.predicate(field, "like_inside", String(other.read(event))),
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
const known = new WeakMap();
function sampleTexts(field, unix = false) {
	const logged = field.kind ? void 0 : LOG_FIELDS.find(([pattern]) => pattern.test(field.path));
	if (logged) return unix && logged[2] || logged[1];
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
	for (const dash of patterns.some((pattern) => pattern.includes(2)) ? require_decide.DASHES : "-") {
		const { start, middle, end, whole } = piecesIn(patterns, dash);
		const lacking = middle.filter((piece) => !require_decide.foldCase(near ?? "").includes(require_decide.foldCase(piece)));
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
	const inside = (piece, other) => require_decide.foldCase(other).includes(require_decide.foldCase(piece));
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
		if (typeof command !== "string" || require_decide.foldCase(command).includes(require_decide.foldCase(program.replace(/\.exe$/i, "")))) continue;
		yield [`${prefix}CommandLine`, `${program} ${command.replace(MADE_UP, "")}`.trimEnd()];
	}
}
// src/rules/solve/text-search.ts
const MOST_ROUNDS = 40;
const PATTERNS_PER_STEP = 16;
function chooseText(field, demands, budget, near) {
	const forms = (wanted) => demands.flatMap((demand) => demand.wanted === wanted && formsOf(demand.term) || []);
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
		const lists = wanted.map((forms) => [...forms.values()]);
		return lists.every((forms) => forms.some((form) => this.#isLive(form))) ? this.#combine(lists, []) : "none";
	}
	#isLive(form) {
		let live = this.#live.get(form);
		if (live === void 0) {
			live = !this.unwanted.some((forms) => forms.has(form.key)) && (this.budget.left < 0 || !this.#firstUnwanted(coveredTest(form)));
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
		const samples = chosen.map(samplePatterns);
		const plain = samples.map(([first = [0]]) => first);
		const varied = samples.flatMap((patterns, index) => patterns.slice(1).map((pattern) => plain.with(index, pattern)));
		for (const patterns of [plain, ...varied]) {
			const choice = this.#firstOf(believableTexts(this.field, patterns, this.demands, this.near));
			if (choice !== "none") return choice;
		}
		const goals = chosen.flatMap((form) => treeOf(form) ?? []).map((tree) => ({
			tree,
			wanted: true
		}));
		for (let round = 0; round < MOST_ROUNDS; round += 1) {
			const found = findText(goals, this.budget);
			if (typeof found === "string") return found;
			const choice = this.#firstOf([found.text]);
			if (choice !== "none") return choice;
			const hit = this.#firstUnwanted((form) => accepts(form, found.text) && treeOf(form) !== void 0);
			const tree = hit && treeOf(hit);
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
		return !require_decide.foldCase(a)[method](require_decide.foldCase(b)) && !require_decide.foldCase(b)[method](require_decide.foldCase(a));
	};
	return differ(0, "startsWith") || differ(-1, "endsWith");
}
// src/rules/solve/loose-values.ts
const [MINUTE, DAY] = [6e4, 864e5];
function looseValue(field, demands, budget, near) {
	const among = (values, some = demands) => firstFitting(field, values, some, budget);
	const tried = among(demands.flatMap(({ term, wanted }) => wanted && require_decide.examplesOf(term).tries || []));
	if (tried !== "none") return tried;
	const about = (sort, timed = false) => demands.filter(({ term }) => !formsOf(term) && require_decide.examplesOf(term)[sort] && term.operands?.timePart !== void 0 === timed);
	const [numbers, networks, times] = [
		about("numbers"),
		about("networks"),
		about("numbers", true)
	];
	const needed = (some) => some.some(({ wanted }) => wanted);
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
	const parts = require_bytes.groupBy(times, ({ term }) => term.operands?.timePart);
	for (const some of parts.values()) {
		const plain = some.map(({ term, wanted }) => ({
			term: require_decide.predicate(field, term.operator, ...term.values),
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
function isExact({ term }) {
	return require_decide.examplesOf(term).numbers?.every((bound) => Math.abs(bound) < 2 ** 52) ?? true;
}
function* numbersAround(demands) {
	const written = demands.toSorted((a, b) => Number(b.wanted) - Number(a.wanted)).flatMap(({ term }) => term.values);
	yield* written;
	const marks = written.map(Number);
	for (const mark of marks) yield* [Math.floor(mark) + 1, Math.ceil(mark) - 1];
	marks.sort((a, b) => a - b);
	for (let index = 1; index < marks.length; index += 1) yield (marks[index - 1] + marks[index]) / 2;
}
function* addressesAt(demands) {
	yield* ADDRESSES;
	const networks = demands.flatMap(({ term }) => require_decide.examplesOf(term).networks ?? []);
	for (const offsets of [[10n], [
		0n,
		-1n,
		1n
	]]) for (const { family, first, last } of networks) for (const address of offsets.flatMap((offset) => [first + offset, last + offset])) if (address >= 0n && address < 1n << (family === 4 ? 32n : 128n)) yield require_decide.addressText(family, address);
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
		const only = wanted ? require_decide.examplesOf(term).only : void 0;
		if (only && only.length < (pinned?.length ?? 1e400)) pinned = only;
	}
	if (pinned || field.kind === "text") return pinned;
	if (field.kind === "number") return edges(field, demands);
	return field.kind === "truth" ? [true, false] : field.choices ?? [];
}
function* edges(field, demands) {
	const { min = -Number.MAX_VALUE, max = Number.MAX_VALUE } = field;
	const marks = [
		...demands.map(({ term }) => require_decide.examplesOf(term)).flatMap(({ only, bound }) => only ?? bound ?? []),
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
		const piece = wanted ? require_decide.examplesOf(term) : {};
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
	return goals.every(({ term, wanted }) => require_decide.answerOf(term, found.event) === wanted) ? found : "unsure";
}
function satisfiable(term, ids) {
	let size = 0;
	require_decide.visit(term, (inner) => size += inner.kind === "predicate" ? inner.values.length || 1 : 1);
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
			if (items.length === 0 || require_decide.answerOf(fork.term, state.event) !== fork.wanted) unmet = {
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
				else require_bytes.pushTo(added, term.field.path, {
					term,
					wanted
				});
			} else if (!require_decide.isGroup(term)) return take(term.term, wanted !== (term.kind === "not"));
			else if (term.kind === "all" === wanted || term.terms.length === 1) return term.terms.every((inner) => take(inner, wanted));
			else forks.push({
				term,
				wanted,
				size: require_decide.sizeOf(term)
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
		return this.#paths ??= new Set(require_decide.fieldsOf(this.goals.map(({ term }) => term)).keys());
	}
};
Object.defineProperty(exports, "ADDRESSES", {
	enumerable: true,
	get: function() {
		return ADDRESSES;
	}
});
Object.defineProperty(exports, "TermIds", {
	enumerable: true,
	get: function() {
		return TermIds;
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
Object.defineProperty(exports, "spansFields", {
	enumerable: true,
	get: function() {
		return spansFields;
	}
});
Object.defineProperty(exports, "spelt", {
	enumerable: true,
	get: function() {
		return spelt;
	}
});
