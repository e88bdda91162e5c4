import { r as timeAt, t as readerOf } from "./wrappers.js";
import { _ as LOGSOURCE_KEYS, d as evtxEvent, h as windowsLogsOf, i as withMappedFields, lt as SourceText, m as SYSMON, n as mappedFields, p as fieldAt, r as readPipeline, t as routedLogsource } from "./routing.js";
import { n as isObject } from "./collections.js";
// src/sigma/replay/channels.ts
const under = (provider, ...logs) => logs.map((log) => `Microsoft-Windows-${provider}/${log}`);
const RARER_SERVICES = new Map(Object.entries({
	applocker: under("AppLocker", "EXE and DLL", "MSI and Script", "Packaged app-Deployment", "Packaged app-Execution"),
	"appmodel-runtime": under("AppModel-Runtime", "Admin"),
	"appxdeployment-server": under("AppXDeploymentServer", "Operational"),
	"appxpackaging-om": under("AppxPackaging", "Operational"),
	bitlocker: under("BitLocker", "BitLocker Management"),
	capi2: under("CAPI2", "Operational"),
	"certificateservicesclient-lifecycle-system": under("CertificateServicesClient-Lifecycle-System", "Operational"),
	dhcp: under("DHCP-Server", "Operational"),
	"diagnosis-scripted": under("Diagnosis-Scripted", "Operational"),
	"dns-client": [...under("DNS-Client", "Operational"), ...under("DNS Client Events", "Operational")],
	"dns-server-analytic": [...under("DNS-Server", "Analytical"), ...under("DNSServer", "Analytical")],
	"dns-server-audit": [...under("DNS-Server", "Audit"), ...under("DNSServer", "Audit")],
	"driver-framework": under("DriverFrameworks-UserMode", "Operational"),
	"firewall-as": under("Windows Firewall With Advanced Security", "Firewall"),
	"iis-configuration": ["Microsoft-IIS-Configuration/Operational"],
	ldap: under("LDAP-Client", "Debug"),
	"lsa-server": under("LSA", "Operational"),
	"microsoft-servicebus-client": [
		"Microsoft-ServiceBus-Client",
		"Microsoft-ServiceBus-Client/Admin",
		"Microsoft-ServiceBus-Client/Operational"
	],
	"msexchange-management": ["MSExchange Management"],
	openssh: ["OpenSSH/Operational"],
	"printservice-admin": under("PrintService", "Admin"),
	"printservice-operational": under("PrintService", "Operational"),
	"security-mitigations": under("Security-Mitigations", "KernelMode", "UserMode", "Kernel Mode", "User Mode"),
	"shell-core": under("Shell-Core", "Operational"),
	"smbclient-connectivity": under("SmbClient", "Connectivity"),
	"smbclient-security": under("SmbClient", "Security"),
	"smbserver-connectivity": under("SMBServer", "Connectivity"),
	"terminalservices-localsessionmanager": under("TerminalServices-LocalSessionManager", "Operational"),
	vhdmp: under("VHDMP", "Operational")
}));
function channelsOf({ category, service }) {
	const rarer = category === void 0 ? RARER_SERVICES.get(service ?? "") : void 0;
	return windowsLogsOf({
		product: "windows",
		category,
		service
	}) ?? rarer?.map((channel) => ({ channel })) ?? [];
}
// src/sigma/replay/feeds.ts
const REGISTRY_CATEGORIES = new Map([
	["CreateKey", "registry_add"],
	["CreateValue", "registry_add"],
	["DeleteKey", "registry_delete"],
	["DeleteValue", "registry_delete"]
]);
const LINUX_SYSMON = "linux-sysmon/operational";
var Feeds = class {
	pipelines;
	#sources = new Map();
	#windows = new Map();
	#services = new Map();
	#views = new Map();
	constructor(pipelines) {
		this.pipelines = pipelines;
	}
	windows(channel, id, event) {
		let byId = this.#windows.get(channel);
		if (!byId) this.#windows.set(channel, byId = new Map());
		const only = id === 12 ? REGISTRY_CATEGORIES.get(event.EventType) : void 0;
		let feed = byId.get(only ?? id);
		if (!feed) byId.set(only ?? id, feed = this.#ofChannel(channel.toLowerCase(), id, only));
		return feed;
	}
	service(product, service) {
		const key = `${product}/${service}`;
		let feed = this.#services.get(key);
		if (!feed) {
			feed = this.where((source) => isOf(product, source) && !source.category && (source.service ?? service) === service);
			this.#services.set(key, feed);
		}
		return feed;
	}
	where(reaches) {
		const answers = new Map();
		const answerFor = (source) => answers.get(source) ?? answers.set(source, reaches(source)).get(source) === true;
		return {
			reaches: (rule) => answerFor(this.#sourceOf(rule)),
			viewFor: (rule) => this.#viewFor(rule)
		};
	}
	#sourceOf(rule) {
		const known = this.#sources.get(rule);
		if (known) return known;
		const logsource = routedLogsource(rule);
		const own = Object.fromEntries(LOGSOURCE_KEYS.flatMap((key) => logsource[key] ? [[key, logsource[key].toLowerCase()]] : []));
		const key = JSON.stringify(own);
		const source = this.#sources.get(key) ?? own;
		this.#sources.set(key, source).set(rule, source);
		return source;
	}
	#ofChannel(channel, id, registryCategory) {
		const [product, like] = channel === LINUX_SYSMON ? ["linux", SYSMON.toLowerCase()] : ["windows", channel];
		const excluded = registryCategory && (registryCategory === "registry_add" ? "registry_delete" : "registry_add");
		return this.where((source) => {
			if (!isOf(product, source) || excluded && source.category === excluded) return false;
			if (!source.category && !source.service) return true;
			return channelsOf(source).some((log) => log.channel.toLowerCase() === like && (log.ids?.includes(id) ?? true));
		});
	}
	#viewFor(rule) {
		if (this.pipelines.length === 0) return void 0;
		const mapped = mappedFields(this.pipelines, rule.logsource);
		const key = JSON.stringify([...mapped].map(([path, fields]) => [path, fields.map((field) => field.path)]));
		if (!this.#views.has(key)) this.#views.set(key, viewOf(mapped));
		return this.#views.get(key);
	}
};
function isOf(product, source) {
	return source.product ? source.product === product : (source.category ?? source.service) !== void 0;
}
function viewOf(mapped) {
	if (mapped.size === 0) return void 0;
	const entries = [...mapped];
	return (event) => withMappedFields(event, new Map(entries.filter(([, fields]) => fields.some((field) => field.read(event) !== void 0))));
}
// src/sigma/replay/logsource.ts
function parseLogsource(text) {
	const parts = text.toLowerCase().split(/[,/]/).map((part) => {
		const [, name, value] = /^\s*(?:(\w+)\s*[=:]\s*)?([^=:\s][^=:]*)$/.exec(part) ?? [];
		const key = LOGSOURCE_KEYS.find((known) => known === name);
		return value !== void 0 && key === name ? {
			key,
			value: value.trim()
		} : void 0;
	});
	return parts.every((part) => part !== void 0) ? parts : void 0;
}
function agrees(stated, source) {
	const keys = LOGSOURCE_KEYS.filter((key) => source[key] !== void 0);
	const isSaid = (part, key) => (part.key ?? key) === key && part.value === source[key];
	return stated.every((part) => keys.some((key) => isSaid(part, key))) || keys.length > 0 && keys.every((key) => stated.some((part) => isSaid(part, key)));
}
// src/sigma/replay/ecs.ts
const names = (paths) => Object.entries(paths).map(([name, path]) => [name, fieldAt(path)]);
const versionInfo = (owner) => ({
	OriginalFileName: `${owner}.pe.original_file_name`,
	Company: `${owner}.pe.company`,
	Description: `${owner}.pe.description`,
	Product: `${owner}.pe.product`,
	FileVersion: `${owner}.pe.file_version`
});
const PROCESS = {
	Image: "process.executable",
	ProcessId: "process.pid",
	ProcessGuid: "process.entity_id"
};
const SOURCE = {
	SourceImage: "process.executable",
	SourceProcessId: "process.pid"
};
const LOADED = {
	ImageLoaded: "file.path",
	Signature: "file.code_signature.subject_name",
	SignatureStatus: "file.code_signature.status",
	...versionInfo("file")
};
const SYSMON_USUAL = names({
	...PROCESS,
	TargetFilename: "file.path",
	TargetObject: "registry.path"
});
const SYSMON_NAMES = new Map(Object.entries({
	1: {
		...PROCESS,
		...versionInfo("process"),
		CommandLine: "process.command_line",
		CurrentDirectory: "process.working_directory",
		ParentImage: "process.parent.executable",
		ParentCommandLine: "process.parent.command_line",
		ParentProcessId: "process.parent.pid",
		ParentProcessGuid: "process.parent.entity_id"
	},
	3: {
		...PROCESS,
		Protocol: "network.transport",
		SourceIp: "source.ip",
		SourcePort: "source.port",
		SourceHostname: "source.domain",
		DestinationIp: "destination.ip",
		DestinationPort: "destination.port",
		DestinationHostname: "destination.domain"
	},
	6: LOADED,
	7: {
		...PROCESS,
		...LOADED
	},
	8: SOURCE,
	10: SOURCE,
	17: {
		...PROCESS,
		PipeName: "file.name"
	},
	18: {
		...PROCESS,
		PipeName: "file.name"
	},
	22: {
		...PROCESS,
		QueryName: "dns.question.name",
		QueryStatus: "sysmon.dns.status"
	}
}).map(([id, paths]) => [id, names(paths)]));
const OTHER_USUAL = names({
	ProcessName: "process.executable",
	IpAddress: "source.ip",
	IpPort: "source.port",
	WorkstationName: "source.domain"
});
const OTHER_NAMES = new Map([["4688", names({
	NewProcessName: "process.executable",
	CommandLine: "process.command_line",
	ParentProcessName: "process.parent.executable"
})], ["4104", names({
	ScriptBlockText: "powershell.file.script_block_text",
	Path: "file.path"
})]]);
const INITIATED = new Map([
	["egress", "true"],
	["outbound", "true"],
	["ingress", "false"],
	["inbound", "false"]
]);
const REJOINED = {
	User: ({ user }) => isObject(user) && typeof user.domain === "string" ? `${user.domain}\\${String(user.name)}` : void 0,
	Initiated: ({ network }) => isObject(network) ? INITIATED.get(network.direction) : void 0,
	Hashes: ({ file, process }) => {
		const owner = file ?? process;
		if (!isObject(owner) || !isObject(owner.hash)) return void 0;
		const imphash = isObject(owner.pe) ? owner.pe.imphash : void 0;
		return Object.entries({
			...owner.hash,
			imphash
		}).filter(([, hash]) => typeof hash === "string").map((pair) => pair.join("=").toUpperCase()).join(",");
	}
};
function restoreFromEcs(event) {
	if (!(event.process ?? event.file ?? event.source ?? event.registry ?? event.powershell ?? event.dns)) return;
	const id = String(event.EventID);
	const isSysmon = String(event.Channel).toLowerCase() === SYSMON.toLowerCase();
	const restore = (name, value) => {
		if (value !== void 0) event[name] ??= value;
	};
	const moved = isSysmon ? SYSMON_NAMES.get(id) ?? SYSMON_USUAL : OTHER_NAMES.get(id) ?? OTHER_USUAL;
	for (const [name, field] of moved) restore(name, field.read(event));
	if (isSysmon) for (const [name, rejoin] of Object.entries(REJOINED)) restore(name, rejoin(event));
}
// src/sigma/replay/windows.ts
const FLAT_TIME = timeAt("UtcTime", "@timestamp", "TimeCreated", "SystemTime", "_time", "EventTime");
const EVTX_TIME = timeAt("TimeCreated_SystemTime");
const BEAT_TIME = timeAt("@timestamp");
function windowsEvent(event, channel, timeOf, feeds) {
	const written = event.EventID;
	const id = typeof written === "string" ? Number(written) : written;
	if (typeof channel !== "string" || typeof id !== "number" || Number.isNaN(id)) return void 0;
	if (id === 4688) {
		fill(event, "Image", event.NewProcessName);
		fill(event, "ParentImage", event.ParentProcessName);
	}
	return {
		event,
		feed: feeds.windows(channel, id, event),
		timeOf
	};
}
function fill(event, name, value) {
	if (value !== void 0 && event[name] === void 0) event[name] = value;
}
function flat(record, feeds) {
	if (record.EventID === void 0 && record.EventCode === void 0) return void 0;
	if (record.EventID === void 0) record.EventID = record.EventCode;
	if (record.Channel === void 0 && record.LogName !== void 0) record.Channel = record.LogName;
	if (record.Channel === void 0) return void 0;
	if (record.SourceName !== void 0) record.Provider_Name ??= record.SourceName;
	const computer = record.Hostname ?? record.ComputerName;
	if (computer !== void 0) record.Computer ??= computer;
	return windowsEvent(record, record.Channel, FLAT_TIME, feeds);
}
function evtxDump(record, feeds) {
	const event = evtxEvent(record);
	if (!event) return void 0;
	const { System: system } = record.Event;
	return windowsEvent(event, system.Channel, EVTX_TIME, feeds);
}
function winlogbeat(record, feeds) {
	const log = isObject(record.winlog) ? record.winlog : record.log_name === void 0 ? void 0 : record;
	if (!log) return void 0;
	const channel = log.channel ?? log.log_name ?? record.Channel;
	fill(record, "EventID", log.event_id ?? (isObject(record.event) ? record.event.code : void 0));
	fill(record, "Provider_Name", log.provider_name ?? log.source_name);
	fill(record, "Computer", log.computer_name);
	for (const data of [log.event_data, log.user_data]) if (isObject(data)) liftData(record, data);
	fill(record, "Channel", channel);
	if (log !== record) restoreFromEcs(record);
	return windowsEvent(record, channel, BEAT_TIME, feeds);
}
function liftData(event, data) {
	for (const name in data) if (name !== "__proto__") fill(event, name.includes(" ") ? name.replaceAll(" ", "") : name, data[name]);
	if (data.param1 !== void 0 || data.param2 !== void 0) fill(event, "Data", Object.keys(data).flatMap((name) => /^param\d+$/.test(name) ? [data[name]] : []));
}
// src/sigma/replay/shapes.ts
const ANY_TIME = timeAt("@timestamp", "timestamp", "Timestamp", "UtcTime", "time", "ts", "eventTime", "event_time", "TimeGenerated");
function service(product, name, keys, time) {
	const timeOf = timeAt(time);
	return (event, feeds) => keys.every((key) => typeof event[key] === "string") ? {
		event,
		feed: feeds.service(product, name),
		timeOf
	} : void 0;
}
const ZEEK_TIME = timeAt("ts");
const ZEEK_FILE = /(?:^|[\\/])(?:json_streaming_)?([a-z][a-z\d]*(?:_[a-z]+)*)[^\\/]*$/;
const ZEEK_LOGS = new Set("conn dce_rpc dhcp dns dpd files ftp http irc kerberos ldap modbus mysql notice ntlm ntp pe quic radius rdp rfb sip smb_cmd smb_files smb_mapping smtp snmp socks software ssh ssl syslog tunnel weird x509".split(" "));
const ZEEK_RECORD_FIELD = /^(id|certificate|san|basic_constraints|times)_/;
const zeek = (event, feeds, file) => {
	if (event.ts === void 0) return void 0;
	const stated = event._path ?? event["@stream"];
	const log = typeof stated === "string" ? stated : ZEEK_FILE.exec(file)?.[1] ?? "";
	const hasId = (event.uid ?? event.fuid ?? event.id ?? event.fingerprint) !== void 0;
	if (log !== stated && !(hasId && ZEEK_LOGS.has(log))) return void 0;
	return {
		event: withZeekDots(event),
		feed: feeds.service("zeek", log),
		timeOf: ZEEK_TIME
	};
};
function withZeekDots(event) {
	for (const key of Object.keys(event)) if (ZEEK_RECORD_FIELD.test(key)) event[key.replace(ZEEK_RECORD_FIELD, "$1.")] ??= event[key];
	return event;
}
const SHAPES = [
	flat,
	evtxDump,
	winlogbeat,
	service("aws", "cloudtrail", ["eventSource", "eventName"], "eventTime"),
	service("okta", "okta", ["eventType", "published"], "published"),
	zeek
];
function sentinel({ TenantId: tenant, TimeGenerated: time, EventData: data }) {
	return tenant !== void 0 && time !== void 0 && data !== void 0 ? "unknown" : void 0;
}
function renamed(pipelines, feeds) {
	const mapped = [...mappedFields(pipelines, { product: "windows" })];
	const view = viewOf(new Map(mapped.filter(([path]) => path === "Channel" || path === "EventID")));
	if (!view) return [];
	return [(record) => {
		const found = flat(view(record), feeds);
		return found && {
			...found,
			timeOf: ANY_TIME
		};
	}];
}
function stated(logsource, feeds) {
	const parts = logsource === void 0 ? void 0 : parseLogsource(logsource);
	if (!parts) return [];
	const feed = feeds.where((source) => agrees(parts, source));
	const isZeek = parts.some(({ value }) => value === "zeek");
	return [(event) => ({
		event: isZeek ? withZeekDots(event) : event,
		feed,
		timeOf: ANY_TIME
	})];
}
function sigmaEvents({ pipelines: texts = [], logsource }) {
	const pipelines = texts.map((text) => readPipeline(new SourceText("", text))).filter((read) => !Array.isArray(read));
	const feeds = new Feeds(pipelines);
	const known = SHAPES.map((shape) => (record, file) => shape(record, feeds, file));
	return readerOf([
		sentinel,
		...known,
		...renamed(pipelines, feeds),
		...stated(logsource, feeds)
	], "time");
}
export { sigmaEvents };
