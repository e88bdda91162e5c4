"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_queue = require("./queue.js");
const require_live = require("./live.js");
const require_time = require("./time.js");
const require_wrappers = require("./wrappers.js");
const require_read = require("./read.js");
const require_contract = require("./contract.js");
// src/seagull/replay/shapes.ts
var shapes_exports = require_rolldown_runtime.__exportAll({ seagullEvents: () => seagullEvents });
const TIME_FIELD = "time.event_time";
const timeOf = require_time.timeAt(TIME_FIELD);
function columnOf(path) {
	return path.replace(/^(origin|collection|reception|time)\./, "").replace(/^authentication\.(network\.)?/, "auth.").replaceAll(".", "_");
}
function inColumn(path) {
	const column = columnOf(path);
	return (row) => row[column] ?? null;
}
function inMessage(path) {
	const names = path.split(".").map((name) => [name, name.replace(/_+(.)/g, (_, next) => next.toUpperCase())]);
	return (message) => {
		let held = message;
		for (const [name, camel] of names) held = require_read.isObject(held) ? held[camel] ?? held[name] : void 0;
		return held ?? message[path] ?? void 0;
	};
}
function choiceOf({ path, choices = [], choiceNumbers }, held, { classes }) {
	if (typeof held === "number") return path === "event_class" ? [...classes].find(([, number]) => number === held)?.[0] : choices[choiceNumbers?.indexOf(held) ?? held];
	const name = String(held).toLowerCase();
	if (choices.includes(name)) return name;
	return choices.filter((choice) => name.endsWith(`_${choice}`)).sort((a, b) => b.length - a.length)[0];
}
function typed(field, held, contract) {
	if (!require_queue.isValue(held)) return void 0;
	if (field.kind === "choice") return choiceOf(field, held, contract);
	if (field.kind === "truth") return held === true || held === "true";
	return field.kind === "text" ? String(held) : Number.isNaN(require_queue.decimalOf(held)) ? void 0 : Number(held);
}
function isInBreach({ live }, value) {
	if (!live || typeof value === "boolean") return false;
	if (typeof value === "number") return value > (live.max ?? 1e400);
	const length = require_read.byteLength(value);
	return length < (live.shortest ?? 0) || length > (live.longest ?? 1e400);
}
function arrivalIn(lookupOf) {
	const [agent, ingested] = [lookupOf("origin.agent_id"), lookupOf("reception.ingest_time")];
	return (record) => {
		const offset = String(record.log_offset);
		if (/^\d+$/.test(offset)) return {
			stream: `partition ${String(record.log_partition)}`,
			position: BigInt(offset)
		};
		const position = require_time.instantOf(ingested(record));
		return position ? {
			stream: `agent ${String(agent(record))}`,
			position
		} : void 0;
	};
}
function shapeOf(contract, feeds, lookupOf) {
	const fields = [...contract.fields.values()].map((field) => ({
		field,
		lookup: lookupOf(field.path)
	}));
	const [named, time] = [lookupOf(require_contract.CLASS_FIELD), lookupOf(TIME_FIELD)];
	const arrivalOf = arrivalIn(lookupOf);
	const classField = contract.fields.get(require_contract.CLASS_FIELD);
	const classOf = (record) => classField ? typed(classField, named(record), contract) : bodyOf(record, contract) ?? [...contract.classes.keys()][0];
	return (record) => {
		const name = classOf(record);
		const feed = feeds.get(name);
		if (!feed) return "dropped";
		const event = {
			[require_contract.CLASS_FIELD]: name,
			[TIME_FIELD]: time(record)
		};
		for (const { field, lookup } of fields) {
			const held = require_contract.reaches(String(name), field) ? lookup(record) : null;
			if (held === null) continue;
			const value = typed(field, held, contract);
			if (value === void 0 || value === field.zero) {
				if (field.live?.required) return "dropped";
			} else if (isInBreach(field, value)) return "dropped";
			else event[field.path] = live(field, value);
		}
		return {
			event,
			feed,
			timeOf,
			arrival: () => arrivalOf(record)
		};
	};
}
function live({ live: { form } = {} }, value) {
	return form && typeof value === "string" ? require_live.normalised(value, form) ?? require_live.normalised(value, "trimmed") : value;
}
function bodyOf(record, { classes }) {
	return [...classes.keys()].find((name) => require_read.isObject(inMessage(name)(record)));
}
function seagullEvents(contract) {
	const feeds = new Map([...contract.classes.keys()].map((name) => {
		const event = { [require_contract.CLASS_FIELD]: name };
		return [name, {
			reaches: (rule) => rule.accepts(event),
			viewFor: () => void 0
		}];
	}));
	const [row, message] = [shapeOf(contract, feeds, inColumn), shapeOf(contract, feeds, inMessage)];
	const paths = [...contract.fields.keys()];
	const columns = contract.builtIn ? paths.map(columnOf).filter((column) => column.startsWith("auth_")) : [];
	const telling = (contract.fields.has("event_class") ? [require_contract.CLASS_FIELD, ...contract.classes.keys()] : paths).map(inMessage);
	return require_wrappers.readerOf([(record) => "event_class" in record && columns.some((column) => column in record) ? row(record) : void 0, (record) => telling.some((lookup) => lookup(record) !== void 0) ? message(record) : void 0], "arrival");
}
Object.defineProperty(exports, "seagullEvents", {
	enumerable: true,
	get: function() {
		return seagullEvents;
	}
});
Object.defineProperty(exports, "shapes_exports", {
	enumerable: true,
	get: function() {
		return shapes_exports;
	}
});
