"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_read = require("./read.js");
const require_built_in = require("./built-in.js");
const require_contract = require("./contract.js");
// src/seagull/contract/forms.ts
const latest = new WeakMap();
function withBuiltInForms(contract) {
	const { classes, fields, message } = require_built_in.BUILT_IN_CONTRACT;
	if (contract.message !== message && ![...classes.keys()].every((name) => contract.classes.has(name))) return contract;
	const shared = [...fields.values()].filter(({ path, kind }) => contract.fields.get(path)?.kind === kind);
	const kept = shared.flatMap(({ path, live }) => {
		if (live && shared.length === fields.size) return [[path, live]];
		return live?.form ? [[path, { form: live.form }]] : [];
	});
	return withLive(contract, new Map(kept));
}
function withDeclaredForms(contract, forms) {
	const declared = Object.entries(forms);
	if (declared.length === 0) return contract;
	const key = JSON.stringify(declared);
	const known = latest.get(contract);
	if (known?.key === key) return known.contract;
	const unused = new Set(Object.keys(forms));
	const changed = new Map();
	for (const { path, kind, live } of contract.fields.values()) {
		const names = kind === "text" ? namesOf(path).filter((name) => Object.hasOwn(forms, name)) : [];
		for (const name of names) unused.delete(name);
		const form = names[0] === void 0 ? void 0 : forms[names[0]];
		if (form) changed.set(path, {
			...live,
			form: form === "none" ? void 0 : form
		});
	}
	if (unused.size > 0) return [...unused].slice(0, 50).map((name) => unusedForm(contract, name));
	const result = withLive(contract, changed);
	latest.set(contract, {
		key,
		contract: result
	});
	return result;
}
function namesOf(path) {
	const steps = path.split(".");
	return [path, ...steps.map((_, from) => `*.${steps.slice(from).join(".")}`)];
}
function unusedForm(contract, name) {
	const kind = contract.fields.get(name)?.kind;
	const why = kind ? `It is a ${kind} field, and only text has a form.` : require_contract.unreadableAt(contract, name) ?? `The contract has no such text field.${require_read.didYouMean(name, [...contract.fields.keys()])}`;
	return {
		level: "error",
		code: "setup/contract",
		message: `\`contract_forms\` names ${require_read.inBackticks(name)}. ${why}`
	};
}
function withLive(contract, changed) {
	const fields = new Map(contract.fields);
	for (const [path, live] of changed) fields.set(path, {
		...fields.get(path),
		live
	});
	return {
		...contract,
		fields
	};
}
exports.withBuiltInForms = withBuiltInForms;
exports.withDeclaredForms = withDeclaredForms;
