"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_deadline = require("./deadline.js");
const require_read = require("./read.js");
const require_index = require("./index.js");
// node_modules/minimatch/dist/esm/index.min.js
const e = (e, t, n) => {
	let r, i, a, o, s, c = n.indexOf(e), l = n.indexOf(t, c + 1), u = c;
	if (c >= 0 && l > 0) {
		if (e === t) return [c, l];
		for (r = [], a = n.length; u >= 0 && !s;) {
			if (u === c) r.push(u), c = n.indexOf(e, u + 1);
			else if (r.length === 1) {
				let e = r.pop();
				e !== void 0 && (s = [e, l]);
			} else (i = r.pop()) !== void 0 && i < a && (a = i, o = l), l = n.indexOf(t, u + 1);
			u = c < l && c >= 0 ? c : l;
		}
		r.length && o !== void 0 && (s = [a, o]);
	}
	return s;
}, t = `\0SLASH` + Math.random().toFixed(16) + ``, n = `\0OPEN` + Math.random().toFixed(16) + ``, r = `\0CLOSE` + Math.random().toFixed(16) + ``, i = `\0COMMA` + Math.random().toFixed(16) + ``, a = `\0PERIOD` + Math.random().toFixed(16) + ``, o = `\0RCLOS` + Math.random().toFixed(16) + ``, s = new RegExp(t, `g`), c = new RegExp(n, `g`), l = new RegExp(r, `g`), u = new RegExp(i, `g`), d = new RegExp(a, `g`), f = new RegExp(o, `g`), p = /\\\\/g, m = /\\{/g, h = /\\}/g, g = /\\,/g, _ = /\\\./g;
function v(e) {
	return isNaN(e) ? e.charCodeAt(0) : parseInt(e, 10);
}
function y(e) {
	return e.indexOf(`\0`) === -1 ? e : e.replace(s, `\\`).replace(c, `{`).replace(l, `}`).replace(f, `}`).replace(u, `,`).replace(d, `.`);
}
function b(e, t) {
	for (let n = 0; n < t.length; n++) e.push(t[n]);
}
function x(e, t) {
	return t.escaped || t.rewrote ? y(e).length : e.length;
}
function ee(t, n, r) {
	if (r.remaining < 0) return;
	let i = e(`{`, `}`, n), a = i !== void 0 && n.indexOf(`{`) < i[0];
	if (r.remaining -= i && !a ? i[1] + 1 : t.length, !(!i || r.remaining < 0)) return {
		end: i[1],
		pre: t.slice(0, i[0]),
		body: t.slice(i[0] + 1, i[1]),
		post: t.slice(i[1] + 1),
		unmatched: a
	};
}
function te(e, t) {
	t.remaining -= e.length;
	let n = [];
	for (let t = 0; t < e.length; t++) {
		let r = e.charCodeAt(t);
		r === 123 ? n.push(t) : r === 125 && n.length && n.pop();
	}
	let r = ``, i = 0;
	for (let t = 0; t < n.length; t++) {
		let a = n[t];
		r += e.slice(i, a) + `\0`, i = a + 1;
	}
	return r + e.slice(i);
}
function ne(e, t) {
	if (t.remaining -= e.length, t.remaining < 0) return !1;
	let n = !1;
	for (let t = e.length - 1; t >= 0; t--) {
		let r = e.charCodeAt(t);
		if (r === 125) n = !0;
		else if (r === 10 || r === 13 || r === 8232 || r === 8233) n = !1;
		else if (r === 44 && n && e.charCodeAt(t + 1) !== 44) return !0;
	}
	return !1;
}
const re = /^[-+]?\d+\.\.[-+]?\d+(?:\.\.[-+]?\d+)?$/, ie = /^[a-zA-Z]\.\.[a-zA-Z](?:\.\.[-+]?\d+)?$/;
function ae(e, t, n) {
	if (e.indexOf(`..`) === -1 || (n.remaining -= e.length, n.remaining < 0)) return `none`;
	let r = [], i = !1;
	for (let n = 0; n < e.length; n++) {
		let a = e.charCodeAt(n);
		if (a === 123) {
			let t = r[r.length - 1];
			t && (t.hasChild = !0), r.push({
				start: n,
				dollar: n > 0 && e.charCodeAt(n - 1) === 36,
				hasChild: !1,
				hasSeqDots: !1,
				hasValid: !1
			});
		} else if (a === 125) {
			let a = r.pop();
			if (!a) continue;
			let o = r.length + 1, s = !1;
			if (!a.dollar) {
				if (a.hasChild) s = !a.hasSeqDots && a.hasValid;
				else if (a.hasSeqDots && o <= t) {
					let t = e.slice(a.start + 1, n);
					s = re.test(t) || ie.test(t);
				}
			}
			if (s) {
				let e = r[r.length - 1];
				e ? e.hasValid = !0 : i = !0;
			}
		} else if (a === 46 && e.charCodeAt(n + 1) === 46) {
			let t = r[r.length - 1];
			if (t) e.charCodeAt(n + 2) !== 125 && !e.startsWith(o, n + 2) && (t.hasSeqDots = !0);
			else if (n + 2 < e.length && !e.startsWith(o, n + 2)) return `topLevelSeq`;
		}
	}
	return i ? `nestedSeq` : `none`;
}
function oe(e, t) {
	let n = Math.min(e.length, t.remaining + 1), r = 0, i = !1;
	for (let a = 0; a < n; a++) {
		let n = e.charCodeAt(a);
		if (n === 123) r++;
		else if (n === 125) {
			if (r > 0) r--;
			else if (i) return t.remaining -= a + 1, a;
		} else r === 0 && (n === 44 || n === 46 && e.charCodeAt(a + 1) === 46 && e.charCodeAt(a + 2) !== 125 && !e.startsWith(o, a + 2)) && (i = !0);
	}
	return t.remaining -= e.length, -1;
}
function se(e, t) {
	let n = [], r = ``;
	for (;;) {
		let i = ee(e, e, t);
		if (t.remaining < 0) return;
		if (!i) {
			let t = e.split(`,`);
			return t[0] = r + t[0], b(n, t), n;
		}
		let { pre: a, body: o, post: s } = i, c = a.split(`,`);
		if (c[0] = r + c[0], c[c.length - 1] += `{` + o + `}`, !s.length) return b(n, c), n;
		r = c.pop(), b(n, c), e = s;
	}
}
function S(e, t) {
	return e === void 0 || isNaN(e) ? t : e;
}
function C(e, o = {}) {
	var s;
	if (!e) return [];
	let c = S(o.max, 1e5), l = S(o.maxLength, 4e6), u = S(o.maxDepth, 1e3), d = S(o.maxRewrites, 1e3), f = S(o.maxSteps, 2e7);
	e.slice(0, 2) === `{}` && (e = `\\{\\}` + e.slice(2));
	let v = (s = e).indexOf(`\\`) === -1 ? s : s.replace(p, t).replace(m, n).replace(h, r).replace(g, i).replace(_, a), b = {
		remaining: f,
		rewrote: !1,
		escaped: v !== e
	}, x = D(v, c, l, u, 0, d, b, !0);
	return v === e && !b.rewrote ? x : x.map(y);
}
function ce(e) {
	return `{` + e + `}`;
}
function w(e) {
	return /^-?0\d/.test(e);
}
function le(e, t) {
	return e <= t;
}
function T(e, t) {
	return e >= t;
}
function E(e, t, n, r, i, a, o, s, c = []) {
	let l = [], u = 0, d, f = s.escaped || s.rewrote, p = x(n, s), m = [], h = [];
	e: for (let s = 0; s < e.length; s++) {
		let g = e[s] + n, _ = f ? (t[s] ?? e[s].length) + p : g.length, v = r, b = m;
		o && !g && (v = d ||= r.filter((e) => e), b = h);
		for (let e = 0; e < v.length; e++) {
			if (l.length >= i) break e;
			let t = v[e], n = _ + (f ? b[e] ??= y(t).length : t.length);
			if (u + n > a) break e;
			l.push(g + t), f && c.push(n), u += n;
		}
	}
	return s.remaining -= l.length, l;
}
function ue(e, t, n, r, i) {
	let a = e.split(/\.\./), o = [];
	if (a[0] === void 0 || a[1] === void 0) return o;
	let s = v(a[0]), c = v(a[1]), l = Math.max(a[0].length, a[1].length), u = a.length === 3 && a[2] !== void 0 ? Math.max(Math.abs(v(a[2])), 1) : 1, d = le;
	c < s && (u *= -1, d = T);
	let f = w(a[0]) || w(a[1]), p = f ? l : 1, m = 0;
	for (let e = s; d(e, c) && o.length < n; e += u) {
		if (i.remaining -= p, i.remaining < 0) return;
		let n;
		if (t) (n = String.fromCharCode(e)) === `\\` && (n = ``);
		else if (n = String(e), f) {
			let t = l - n.length;
			if (t > 0) {
				let r = Array(t + 1).join(`0`);
				n = e < 0 ? `-` + r + n.slice(1) : r + n;
			}
		}
		if (m + n.length > r) break;
		o.push(n), m += n.length;
	}
	return o;
}
function D(e, t, n, r, i, a, s, c) {
	if (s.remaining -= 16, i > r) return [e];
	let l = [``], u = [], d = 0, f = !1, p = !0, m = e, h = !1, g = !1, _ = ``;
	for (;;) {
		let v = ee(e, m, s);
		if (!v) {
			let r = _ + e;
			return E(l, u, r, [``], t, n, f, s);
		}
		v.unmatched && (m = te(m, s));
		let y = _ + v.pre, b = () => E(l, u, y + `{` + v.body + `}` + v.post, [``], t, n, f, s);
		if (/\$$/.test(v.pre)) {
			_ = ``;
			let r = [];
			if (l = E(l, u, y + `{` + v.body + `}`, [``], t, n, f && !v.post.length, s, r), u = r, p = !1, !v.post.length) break;
			e = v.post, m = m.slice(v.end + 1);
			continue;
		}
		let S = re.test(v.body), C = ie.test(v.body), w = S || C, le = v.body.indexOf(`,`) >= 0, T;
		if (!w && !le) {
			let x = ae(v.body, r - i, s);
			if (s.remaining < 0) return b();
			if (v.post.length && x !== `topLevelSeq`) {
				if (!h && d < a) {
					if (ne(v.post, s)) {
						d++, s.rewrote = !0, e = v.pre + `{` + v.body + o + v.post, m = m.slice(0, v.end) + o + m.slice(v.end + 1), c = !0;
						continue;
					}
					if (s.remaining < 0) return b();
					h = !0;
				}
				if (!g) {
					let t = oe(v.post, s);
					if (s.remaining < 0) return b();
					if (t >= 0) {
						p = !1, _ = y + `{` + v.body + `}` + v.post.slice(0, t + 1), e = v.post.slice(t + 1), m = m.slice(v.end + 1 + t + 1);
						continue;
					}
					g = !0;
				}
			}
			if (x === `nestedSeq`) {
				let o = D(v.body, t, n, r, i + 1, a, s, !1);
				if (s.remaining < 0) return b();
				_ = ``, p = !1;
				let c = [], d = E(l, u, y, o.map(ce), t, n, f && !v.post.length, s, c);
				if (s.remaining < 0) return b();
				if (l = d, u = c, !v.post.length) break;
				e = v.post, m = m.slice(v.end + 1);
				continue;
			}
			p = !1, _ = y + `{` + v.body + `}`, e = v.post, m = m.slice(v.end + 1);
			continue;
		}
		if (_ = ``, p &&= (f = c && !w, !1), w) {
			if (!(T = ue(v.body, C, t, n, s))) return b();
		} else {
			let o = se(v.body, s);
			if (!o) return b();
			if (o.length === 1 && o[0] !== void 0) {
				if (o = D(o[0], t, n, r, i + 1, a, s, !1).map(ce), s.remaining < 0) return b();
				if (o.length === 1) {
					let r = [], i = E(l, u, y + o[0], [``], t, n, f && !v.post.length, s, r);
					if (s.remaining < 0) return b();
					if (l = i, u = r, !v.post.length) break;
					e = v.post, m = m.slice(v.end + 1);
					continue;
				}
			}
			let c = f && !v.post.length && !y;
			for (let e = 0; c && e < l.length; e++) l[e] && (c = !1);
			T = [];
			let d = 0;
			e: for (let e = 0; e < o.length; e++) {
				let l = D(o[e], t, n, r, i + 1, a, s, !1);
				if (s.remaining < 0) return b();
				for (let e = 0; e < l.length; e++) {
					let r = l[e];
					if (c && !r) continue;
					let i = x(r, s);
					if (T.length >= t || d + i > n) break e;
					T.push(r), d += i;
				}
			}
		}
		let O = [], de = E(l, u, y, T, t, n, f && !v.post.length, s, O);
		if (s.remaining < 0) return b();
		if (l = de, u = O, !v.post.length) break;
		e = v.post, m = m.slice(v.end + 1);
	}
	return l;
}
const O = (e, t) => e === t ? {
	t: `lit`,
	ch: String(e)
} : {
	t: `class`,
	re: RegExp(`^[${e}-${t}]$`)
}, de = (e, t) => t.map((t) => [O(e, e), ...t]), k = (e, t) => {
	let n = 0;
	for (; n < e.length && e[n] === t[n];) n++;
	if (n) {
		let r = Array.from(e.slice(0, n), (e) => O(+e, +e));
		return k(e.slice(n), t.slice(n)).map((e) => [...r, ...e]);
	}
	if (!e) return [[]];
	let r = +e[0], i = +t[0], a = e.slice(1), o = t.slice(1), s = `0`.repeat(a.length), c = `9`.repeat(a.length), l = [];
	a !== s && l.push(...de(r++, k(a, c)));
	let u = o === c ? [] : de(i--, k(s, o));
	return r <= i && l.push([O(r, i), ...Array.from(a, () => O(0, 9))]), l.push(...u), l;
}, et = (e, t, n) => {
	if (n) return k(String(e).padStart(n, `0`), String(t).padStart(n, `0`));
	let r = [];
	for (let n = String(e).length; n <= String(t).length; n++) {
		let i = Math.max(e, n === 1 ? 0 : 10 ** (n - 1)), a = Math.min(t, 10 ** n - 1);
		r.push(...k(String(i), String(a)));
	}
	return r;
}, tt = (e, t) => {
	let n = Number(e), r = Number(t);
	if (!Number.isSafeInteger(n) || !Number.isSafeInteger(r)) return;
	n > r && ([n, r] = [r, n]);
	let i = /^-?0\d/.test(e) || /^-?0\d/.test(t) ? Math.max(e.length, t.length) : 0, a = [];
	if (n < 0) {
		let e = et(Math.max(-r, 1), -n, i && i - 1);
		a.push(...e.map((e) => [{
			t: `lit`,
			ch: `-`
		}, ...e]));
	}
	return r >= 0 && a.push(...et(Math.max(n, 0), r, i)), a;
}, nt = {
	"[:alnum:]": [`\\p{L}\\p{Nl}\\p{Nd}`],
	"[:alpha:]": [`\\p{L}\\p{Nl}`],
	"[:ascii:]": [`\\x00-\\x7f`],
	"[:blank:]": [`\\p{Zs}\\t`],
	"[:cntrl:]": [`\\p{Cc}`],
	"[:digit:]": [`\\p{Nd}`],
	"[:graph:]": [`\\p{Z}\\p{C}`, !0],
	"[:lower:]": [`\\p{Ll}`],
	"[:print:]": [`\\p{C}`, !0],
	"[:punct:]": [`\\p{P}\\p{S}`],
	"[:space:]": [`\\p{Z}\\t\\r\\n\\v\\f`],
	"[:upper:]": [`\\p{Lu}`],
	"[:word:]": [`\\p{L}\\p{Nl}\\p{Nd}\\p{Pc}`],
	"[:xdigit:]": [`A-Fa-f0-9`]
}, rt = (e, t) => Object.keys(nt).some((n) => e.startsWith(n, t)), A = (e) => e.replace(/[[\]\\^-]/g, `\\$&`), it = /$./, at = /^./su, ot = (e, t, n = !1, r) => {
	let i = (e) => {
		let t = r ? e.normalize(r) : e;
		return [...t].length === 1 ? t : e;
	}, a = t;
	if (e.charAt(a) !== `[`) throw Error(`not in a brace expression`);
	let o = [], s = [], c = a + 1, l = !1, u = !1, d = !1, f = a, p = ``, m = !1;
	e: for (; c < e.length;) {
		let t = String.fromCodePoint(e.codePointAt(c));
		if ((t === `!` || t === `^`) && c === a + 1) {
			d = !0, c++;
			continue;
		}
		if (t === `]` && l && !u) {
			f = c + 1;
			break;
		}
		if (l = !0, t === `\\` && !u) {
			u = !0, c++;
			continue;
		}
		if (t === `[` && !u) {
			for (let [t, [n, r]] of Object.entries(nt)) if (e.startsWith(t, c)) {
				p && (m = !0), c += t.length, r ? s.push(n) : o.push(n);
				continue e;
			}
		}
		u = !1;
		let n = i(t);
		p ? (n.codePointAt(0) > p.codePointAt(0) ? o.push(A(p) + `-` + A(n)) : n === p && o.push(A(n)), p = ``, c += t.length) : e.startsWith(`-]`, c + t.length) ? (o.push(A(n + `-`)), c += t.length + 1) : e.startsWith(`-`, c + t.length) ? (p = n, c += t.length + 1) : (o.push(A(n)), c += t.length);
	}
	if (f < c) return [it, 0];
	if (m || !o.length && !s.length) return [d && !m ? at : it, f - a];
	let h = `[` + (d ? `^` : ``) + o.join(``) + `]`, g = `[` + (d ? `` : `^`) + s.join(``) + `]`, _ = `^` + (o.length && s.length ? `(` + h + `|` + g + `)` : o.length ? h : g);
	return [new RegExp(_, n ? `iu` : `u`), f - a];
}, j = {
	t: `match`,
	id: 0
}, M = (e) => ({
	t: `lit`,
	ch: e
}), st = (e) => e.replace(/[\\^$.*+?()[\]{}|/]/g, `\\$&`), ct = (e) => RegExp(`^${st(e)}$`, `iu`), N = new Map(), lt = (e) => {
	let t = N.get(e);
	return t || (t = ct(e), N.size >= 1e3 && N.clear(), N.set(e, t)), t;
}, ut = (e, t) => {
	if (t === e.ch) return !0;
	if (!e.re) return !1;
	let n = t.charCodeAt(0);
	if (n >= 128) return e.re.test(t);
	let r = e.ascii ??= new Uint8Array(128);
	return r[n] ||= e.re.test(t) ? 1 : 2, r[n] === 1;
}, dt = (e, t, n, r, i) => {
	let a = [], o = !1;
	for (let s = 0; s < e.length;) {
		let c = String.fromCodePoint(e.codePointAt(s));
		if (i) {
			let t = c === `\\` && e.startsWith(i, s + 1) ? 1 : 0;
			if (t || c === i) {
				let n = s + t + i.length, r = e.indexOf(i, n), o = /^(-?\d+)\.\.(-?\d+)$/.exec(e.slice(n, r)), c = r !== -1 && o && tt(o[1], o[2]);
				if (c) {
					a.push({
						t: `ext`,
						type: `@`,
						alts: c
					}), s = r + i.length;
					continue;
				}
			}
		}
		if (c === `\\`) {
			let t = e.codePointAt(s + 1), n = t === void 0 ? c : String.fromCodePoint(t);
			a.push(M(n)), s += 1 + n.length;
		} else {
			if (c === `[` && (!o || rt(e, s))) {
				let [n, i] = ot(e, s, t, r);
				if (i) {
					a.push({
						t: `class`,
						re: n
					}), s += i;
					continue;
				}
				o = !0;
			}
			!n && `!?+*@`.includes(c) && e[s + 1] === `(` ? (a.push({
				t: `open`,
				type: c
			}), s += 2) : (a.push(!n && c === `|` ? { t: `bar` } : !n && c === `)` ? { t: `close` } : c === `*` ? { t: `star` } : c === `?` ? { t: `any` } : M(c)), s += c.length);
		}
	}
	return a;
}, en = (e) => {
	let t = new Map(), n = [];
	return e.forEach((e, r) => {
		e.t === `open` ? n.push(r) : e.t === `close` && n.length && t.set(n.pop(), r);
	}), t;
}, tn = (e, t, n, r, i) => {
	let a = [], o = [a];
	for (let s = n; s < r; s++) {
		let n = e[s], r = t.get(s);
		if (n.t === `open` && r !== void 0) {
			let i = tn(e, t, s + 1, r, !1);
			a.push({
				t: `ext`,
				type: n.type,
				alts: i
			}), s = r;
		} else n.t === `bar` && !i ? o.push(a = []) : n.t === `open` ? a.push(M(n.type), M(`(`)) : n.t === `bar` ? a.push(M(`|`)) : n.t === `close` ? a.push(M(`)`)) : a.push(n);
	}
	return o;
}, nn = (e, t) => {
	let n = [], r = ``, i = () => {
		for (let e of r.normalize(t)) n.push(M(e));
		r = ``;
	};
	for (let a of e) a.t === `lit` ? r += a.ch : (i(), n.push(a.t === `ext` ? {
		...a,
		alts: a.alts.map((e) => nn(e, t))
	} : a));
	return i(), n;
}, rn = (e, t) => {
	let n = 1, r = (e) => ({
		t: `split`,
		id: n++,
		out: e
	}), i = (e, t) => e.reduceRight((e, t) => a(t, e), t), a = (e, a) => {
		switch (e.t) {
			case `lit`:
				let r = t ? lt(e.ch) : void 0;
				return {
					t: `lit`,
					id: n++,
					ch: e.ch,
					re: r,
					next: a
				};
			case `any`:
			case `star`: return {
				t: e.t,
				id: n++,
				next: a
			};
			case `class`: return {
				t: `class`,
				id: n++,
				re: e.re,
				next: a
			};
		}
		let o = (t) => e.alts.map((e) => i(e, t));
		switch (e.type) {
			case `@`: return r(o(a));
			case `?`: return r([a, ...o(a)]);
			case `!`: return {
				t: `neg`,
				id: n++,
				sub: r(o(j)),
				next: a
			};
		}
		let s = r([]), c = r(o(s));
		return s.out.push(a, c), e.type === `*` ? s : c;
	};
	return [i(e, j), n];
}, an = (e) => {
	let t = [], n = new Set(), r = (e) => e.t === `match` ? `match` : String(e.id), i = (e, a) => {
		if (e.t === `match` || n.has(e)) return;
		n.add(e);
		let o = (n) => t.push(`${a}${e.id}: ${n}`);
		switch (e.t) {
			case `split`:
				o(`split -> ${e.out.map(r).join(`, `)}`);
				for (let t of e.out) i(t, a);
				return;
			case `neg`: return o(`!(${r(e.sub)}) -> ${r(e.next)}`), i(e.sub, a + `  `), i(e.next, a);
			case `lit`:
				o(`${JSON.stringify(e.ch)} -> ${r(e.next)}`);
				break;
			case `class`:
				o(`${e.re} -> ${r(e.next)}`);
				break;
			default: o(`${e.t === `any` ? `?` : `*`} -> ${r(e.next)}`);
		}
		i(e.next, a);
	};
	return i(e, ``), [`start -> ${r(e)}`, ...t].join(`
`);
};
var on = class {
	gen;
	threads = [];
	match = !1;
	runs = [];
	byNeg = new Map();
	ids = [];
	constructor(e) {
		this.gen = e;
	}
	get dead() {
		return !this.threads.length && !this.match && !this.runs.length;
	}
};
let sn = 0, cn = 0;
const P = (e = 1) => {
	if ((sn += e) > cn) throw RangeError(`pattern is too complex to match`);
}, ln = (e, t) => {
	if (P(), e.ids.length !== t.ids.length || e.runs.length !== t.runs.length) return !1;
	for (let n = 0; n < e.ids.length; n++) if (P(), e.ids[n] !== t.ids[n]) return !1;
	return e.runs.every((e) => t.byNeg.get(e.neg)?.some((t) => ln(t.state, e.state)));
}, un = (e) => ({
	has: new Float64Array(e),
	seen: new Float64Array(e),
	gen: 0
});
var dn = class {
	dots;
	dotStart;
	#e;
	constructor(e, t, n) {
		this.dots = e, this.dotStart = t, this.#e = n;
	}
	state() {
		return new on(++this.#e.gen);
	}
	done(e) {
		return P(e.threads.length + 1), e.ids = e.threads.map((e) => e.id).sort((e, t) => e - t), e.match && e.ids.unshift(j.id), e;
	}
	#t(e, t) {
		let { seen: n } = this.#e;
		return n[t.id] !== e.gen && (n[t.id] = e.gen, !0);
	}
	#n(e, t) {
		let { has: n } = this.#e;
		return n[t.id] !== e.gen && (n[t.id] = e.gen, e.threads.push(t), !0);
	}
	restricted(e, t) {
		return t && (this.dots || this.dotStart && e === 0);
	}
	add(e, t, n, r) {
		switch (P(), t.t) {
			case `split`:
				if (!this.#t(e, t)) return;
				for (let i of t.out) this.add(e, i, n, r);
				return;
			case `neg`:
				if (!this.#t(e, t)) return;
				let i = this.state();
				return this.add(i, t.sub, n, !1), this.done(i), this.addRun(e, {
					t: `run`,
					neg: t,
					state: i
				}, n, r);
			case `star`:
				if (this.restricted(n, r)) return;
				this.#n(e, t) && this.add(e, t.next, n, r);
				return;
			case `match`:
				e.match = !0;
				return;
			default: this.#n(e, t);
		}
	}
	addRun(e, t, n, r) {
		let i = e.byNeg.get(t.neg);
		if (!i) e.byNeg.set(t.neg, [t]);
		else {
			for (let e of i) if (ln(e.state, t.state)) return;
			i.push(t);
		}
		e.runs.push(t), t.state.match || this.add(e, t.neg.next, n, r);
	}
	step(e, t, n, r) {
		let i = this.state();
		for (let a of e.threads) switch (a.t) {
			case `lit`:
				ut(a, t) && this.add(i, a.next, n + 1, r);
				break;
			case `any`:
				this.restricted(n, r) || this.add(i, a.next, n + 1, r);
				break;
			case `class`:
				!this.restricted(n, r) && a.re.test(t) && this.add(i, a.next, n + 1, r);
				break;
			case `star`: this.restricted(n, r) || this.add(i, a, n + 1, r);
		}
		if (!this.restricted(n, r)) for (let a of e.runs) {
			if (a.state.dead) {
				this.addRun(i, a, n + 1, r);
				continue;
			}
			let e = this.step(a.state, t, n, !1);
			this.addRun(i, {
				t: `run`,
				neg: a.neg,
				state: e
			}, n + 1, r);
		}
		return this.done(i);
	}
};
const er = (e) => {
	P(e.ids.length + 1);
	let t = e.ids.join();
	return e.runs.length ? `${t}|${e.runs.map((e) => `${e.neg.id}(${er(e.state)})`).sort().join(`|`)}` : t;
};
var tr = class {
	#e;
	#t = new Map();
	#n = 0;
	#r;
	#i;
	#a;
	#o;
	constructor(e, t) {
		this.#e = e, this.#a = new dn(!1, !1, t), this.#o = new dn(!1, !0, t);
	}
	#s(e) {
		return {
			state: e,
			match: e.match,
			dead: e.dead,
			next: new Map()
		};
	}
	#c(e) {
		this.#n > 262144 && this.#l();
		let t = er(e), n = this.#t.get(t);
		if (n) return n;
		let r = this.#s(e);
		return this.#t.set(t, r), this.#n += t.length + 1, r;
	}
	#l() {
		this.#t.clear(), this.#n = 0, this.#r = void 0, this.#i = void 0;
	}
	start(e) {
		if (e) {
			if (this.#i) return this.#i;
			let e = this.#o.state();
			return this.#o.add(e, this.#e, 0, !0), this.#i = this.#s(this.#o.done(e));
		}
		if (this.#r) return this.#r;
		let t = this.#a.state();
		return this.#a.add(t, this.#e, 0, !0), this.#r = this.#c(this.#a.done(t));
	}
	next(e, t) {
		let n = t.charCodeAt(0), r = n < 128 ? void 0 : e.next.get(t);
		if (r) return r;
		let i = e === this.#i ? this.#c(this.#o.step(e.state, t, 0, !0)) : this.#c(this.#a.step(e.state, t, 1, !0));
		return n < 128 ? (e.ascii || (e.ascii = Array(128), this.#n += 128), e.ascii[n] = i) : e.next.set(t, i), this.#n++, i;
	}
};
const nr = (e) => {
	let t = [];
	for (let n = e; n.t !== `match`; n = n.next) {
		if (n.t === `split` || n.t === `neg`) return;
		t.push(n);
	}
	return t;
}, rr = (e, t, n, r) => {
	let i = e.length - 1;
	for (; i >= 0 && e[i].t !== `star`;) i--;
	let a = 0, o = n, s = -1, c = 0;
	for (; o < r;) {
		let n = e[a];
		if (n?.t === `star`) {
			if (a === i) {
				let t = r - (e.length - ++a);
				if (t < o) return !1;
				o = t, s = -1;
				continue;
			}
			s = a++, c = o;
			continue;
		}
		let l = t[o];
		if (n && (n.t === `any` || n.t === `lit` && ut(n, l) || n.t === `class` && n.re.test(l))) a++, o++;
		else {
			if (s === -1) return !1;
			a = s + 1, o = ++c;
		}
	}
	for (; e[a]?.t === `star`;) a++;
	return a === e.length;
}, ir = (e) => {
	let t = 0, n = 0;
	for (let r of e) {
		let [e, i] = ar(r);
		t += e, n += i;
	}
	return [t, n];
}, ar = (e) => {
	if (e.t === `star`) return [0, 1 / 0];
	if (e.t !== `ext`) return [1, 1];
	if (e.type === `!`) return [0, 1 / 0];
	let t = e.alts.map(ir), n = Math.min(...t.map((e) => e[0])), r = Math.max(...t.map((e) => e[1])), i = r === 0 ? 0 : 1 / 0;
	return e.type === `@` ? [n, r] : e.type === `?` ? [0, r] : e.type === `*` ? [0, i] : [n, i];
}, or = (e, t, n) => {
	for (let r = 0; r < e.length; r++) if (!ut(e[r], t[n + r])) return !1;
	return !0;
}, sr = /[/\ud800-\udfff]/, cr = /[\ud800-\udfff]/, F = (e) => cr.test(e) ? [...e] : e, lr = (e) => {
	if (e.includes(`/`)) throw Error(`can only match a single path portion, got: ` + e);
};
var ur = class {
	pattern;
	options;
	#e;
	#t;
	#n;
	#r;
	#i;
	#a = !1;
	#o;
	#s;
	#c = !1;
	#l = 0;
	#u = 1 / 0;
	#d = [];
	#f = [];
	#p;
	#m;
	#h = !1;
	#g;
	#_;
	constructor(e, t = {}) {
		if (e.includes(`/`)) throw Error(`can only match a single path portion, got pattern: ` + e);
		this.pattern = e, this.options = t;
		let { nocase: n = !1, noext: r = !1, normalize: i } = t;
		this.#_ = i === !0 ? `NFC` : i || void 0;
		let a = /^[?*+@]\(\)$/.test(e), o = dt(e, n, r || a, this.#_, t.rangeMark), [s] = tn(o, en(o), 0, o.length, !0);
		this.#_ && (s = nn(s, this.#_));
		let [c, l] = rn(s, n);
		if (this.#e = c, this.#t = l, s.every((e) => e.t === `lit`)) this.#i = s.map((e) => e.ch).join(``), this.#a = n;
		else {
			let e = (e) => e.t === `lit` ? n ? {
				ch: e.ch,
				re: lt(e.ch)
			} : { ch: e.ch } : void 0;
			for (let t of s) {
				let n = e(t);
				if (!n) break;
				this.#d.push(n);
			}
			for (let t = s.length - 1; t >= 0; t--) {
				let n = e(s[t]);
				if (!n) break;
				this.#f.push(n);
			}
			this.#f.reverse(), this.#h = !!(this.#d.length || this.#f.length), n || (this.#p = this.#d.map((e) => e.ch).join(``), this.#m = this.#f.map((e) => e.ch).join(``)), this.#s = nr(this.#e)?.slice(this.#d.length, -this.#f.length || void 0), this.#c = !!this.#s?.every((e) => e.t === `star` || e.t === `any`);
			let [t, r] = ir(s);
			this.#l = t, this.#u = r;
		}
	}
	test(e) {
		return this.#_ ? (lr(e), this.#v(e.normalize(this.#_))) : sr.test(e) ? (lr(e), this.#v(e, [...e])) : this.#v(e, e);
	}
	testUnchecked(e) {
		return this.#v(this.#_ ? e.normalize(this.#_) : e);
	}
	#v(e, t) {
		if (this.#i !== void 0) return this.#a ? (this.#o ??= ct(this.#i)).test(e) : e === this.#i;
		let n = this.#l, r = this.#u;
		if (t === void 0) {
			let i = e.length, a = i + 1 >> 1;
			if (i < n || a > r) return !1;
			(a < n || i > r) && (t = F(e));
		}
		if (t !== void 0 && (t.length < n || t.length > r)) return !1;
		let i = this.#d.length;
		if (this.#h) {
			if (this.#p !== void 0 && this.#m !== void 0) {
				if (!e.startsWith(this.#p) || !e.endsWith(this.#m)) return !1;
			} else {
				t ??= F(e);
				let n = t.length - this.#f.length;
				if (!or(this.#d, t, 0) || !or(this.#f, t, n)) return !1;
			}
		}
		let a = !this.options.dot && e.startsWith(`.`);
		if (this.#s) {
			if (e === `.` || e === `..` || a && !i) return !1;
			if (this.#c) return !0;
			t ??= F(e);
			let n = t.length - this.#f.length;
			return rr(this.#s, t, i, n);
		}
		if (t ??= F(e), sn = 0, cn = Math.min(16 * (t.length + 1) * this.#t, 4194304), e === `.` || e === `..`) {
			this.#n ??= un(this.#t);
			let e = this.#r ??= new dn(!0, !1, this.#n), n = e.state();
			e.add(n, this.#e, 0, !0);
			let r = e.done(n);
			for (let n = 0; n < t.length; n++) r = e.step(r, t[n], n, !0);
			return r.match;
		}
		this.#n ??= un(this.#t);
		let o = this.#g ??= new tr(this.#e, this.#n), s = o.start(a), c = t === e;
		for (let n = 0; n < t.length; n++) {
			if (s.dead) return !1;
			let r = c ? e.charCodeAt(n) : t[n].charCodeAt(0);
			s = s.ascii?.[r] ?? o.next(s, t[n]);
		}
		return s.match;
	}
	toString() {
		return an(this.#e);
	}
};
const I = (e) => {
	if (typeof e != `string`) throw TypeError(`invalid pattern`);
	if (e.length > 65536) throw TypeError(`pattern is too long`);
}, dr = (e, { windowsPathsNoEscape: t = !1, allowWindowsEscape: n, magicalBraces: r = !1 } = {}) => {
	let i = t || n === !1, a = r ? i ? e.replace(/[?*()[\]{}]/g, `[$&]`) : e.replace(/[?*()[\]\\{}]/g, `\\$&`) : i ? e.replace(/[?*()[\]]/g, `[$&]`) : e.replace(/[?*()[\]\\]/g, `\\$&`), o = a.charAt(0);
	return o === `#` ? (i ? `[#]` : `\\#`) + a.slice(1) : o === `!` ? (i ? `@(!)` : `\\!`) + a.slice(1) : a;
}, ei = (e, { windowsPathsNoEscape: t = !1, allowWindowsEscape: n, magicalBraces: r = !0 } = {}) => {
	let i = t || n === !1;
	return i && e.startsWith(`@(!)`) ? `!` + ei(e.slice(4), {
		windowsPathsNoEscape: i,
		magicalBraces: r
	}) : r ? i ? e.replace(/\[([^/\\])\]/gu, `$1`) : e.replace(/\\.|\[([^/\\])\]/gu, (e, t) => t ?? e).replace(/\\([^/])/g, `$1`) : i ? e.replace(/\[([^/\\{}])\]/gu, `$1`) : e.replace(/\\.|\[([^/\\{}])\]/gu, (e, t) => t ?? e).replace(/\\([^/{}])/g, `$1`);
}, ti = 1e5, L = (e) => Number.isFinite(e) ? e : void 0, R = `allowWindowsEscape`, z = (e, t, n) => (I(t), !n?.nocomment && t.charAt(0) === `#` ? !1 : ea(t, n).match(e));
let B = new Map(), ni = new Map(), ri = 0, ii = 0;
const ai = 4096, oi = (e, t) => {
	let n = 0;
	for (let t of e.globSet) if ((n += t.length + 1) > ai) return n;
	let r = 0;
	for (let t of e.globParts) {
		for (let e of t) r += e.length + 1;
		if (r > ai) return r;
	}
	return t.length + Math.max(n, r);
}, si = (e) => e === void 0 ? 0 : e ? 2 : 1, ci = new Map(Object.keys({
	nobrace: 0,
	nocomment: 0,
	nonegate: 0,
	noglobstar: 0,
	noext: 0,
	nonull: 0,
	partial: 0,
	dot: 0,
	nocase: 0,
	nocaseMagicOnly: 0,
	magicalBraces: 0,
	matchBase: 0,
	flipNegate: 0,
	preserveMultipleSlashes: 0,
	windowsNoMagicRoot: 0
}).map((e, t) => [e, 24 * 3 ** t])), V = (e) => JSON.stringify(ui(e), (e, t) => typeof t == `string` ? `s` + t : typeof t == `number` && !Number.isFinite(t) ? `n` + t : t), li = (e) => {
	let t = 0, n = !1;
	for (let r in e) {
		let i = e[r];
		switch (r) {
			case `windowsPathsNoEscape`:
				i && (n = !0);
				break;
			case R:
				i === !1 && (n = !0);
				break;
			case `platform`: {
				let n = i || H;
				if (n === H) break;
				if (n === `darwin`) t += 3;
				else if (n === `win32`) t += 6;
				else if (n === `linux`) t += 9;
				else return V(e);
				break;
			}
			case `optimizationLevel`:
				if (i === void 0) break;
				t += i >= 2 ? 1 : i >= 1 ? 0 : 2;
				break;
			case `braceExpandMax`:
				if ((L(i) ?? ti) !== ti) return V(e);
				break;
			case `maxGlobstarRecursion`:
				if ((L(i) ?? 200) !== 200) return V(e);
				break;
			case `normalize`:
				if (i !== void 0) return V(e);
				break;
			default: t += (ci.get(r) ?? 0) * si(i);
		}
	}
	return n ? t + 12 : t;
}, ui = (e) => {
	let t = Object.create(null);
	for (let n in e) t[n] = e[n];
	return t;
}, di = {}, ea = (e, t) => {
	t ||= di;
	let n = li(t), r = B.get(n)?.get(e);
	if (r) return r;
	r = ni.get(n)?.get(e) ?? new $(e, ui(t));
	let i = oi(r, e);
	if (i > ai) return r;
	(ri >= 256 || ii + i > 32768) && (ni = B, B = new Map(), ri = 0, ii = 0);
	let a = B.get(n);
	return a || B.set(n, a = new Map()), a.set(e, r), ri++, ii += i, r;
}, H = typeof process == `object` && process ? process.env?.__MINIMATCH_TESTING_PLATFORM__ || process.platform : `posix`, ta = {
	win32: { sep: `\\` },
	posix: { sep: `/` }
};
z.sep = H === `win32` ? ta.win32.sep : ta.posix.sep;
const U = Symbol(`globstar **`);
z.GLOBSTAR = U;
const ra = (e, t) => {
	let n;
	return (r) => (n ??= ea(e, t)).match(r);
};
z.filter = ra;
const W = (e, t = {}) => {
	let n = {};
	for (let r of [e, t]) for (let e in r) {
		let t = r[e];
		e === `__proto__` ? Object.assign(n, { [e]: t }) : n[e] = t;
	}
	return n;
}, ia = (e) => {
	let t = !0;
	if (e && typeof e == `object`) for (let n in e) {
		t = !1;
		break;
	}
	if (t) return z;
	let n = z;
	return Object.assign((t, r, i = {}) => n(t, r, W(e, i)), {
		Minimatch: class extends n.Minimatch {
			constructor(t, n = {}) {
				super(t, W(e, n));
			}
			static defaults(t) {
				return n.defaults(W(e, t)).Minimatch;
			}
		},
		unescape: (t, r = {}) => n.unescape(t, W(e, r)),
		escape: (t, r = {}) => n.escape(t, W(e, r)),
		filter: (t, r = {}) => n.filter(t, W(e, r)),
		defaults: (t) => n.defaults(W(e, t)),
		braceExpand: (t, r = {}) => n.braceExpand(t, W(e, r)),
		match: (t, r, i = {}) => n.match(t, r, W(e, i)),
		sep: n.sep,
		GLOBSTAR: U
	});
};
z.defaults = ia;
const G = (e, t = {}) => (I(e), t.nobrace || !/\{(?:(?!\{).)*\}/s.test(e) ? [e] : C(t.windowsPathsNoEscape || t[R] === !1 ? e.replace(/\\/g, `\\\\`).replace(/\[([{}])\]/g, `[\\$1]`) : e.replace(/\\\\/g, `\\\\\\\\`), { max: L(t.braceExpandMax) }));
z.braceExpand = G;
const aa = /(?<![\\$])\{(-?\d+)\.\.(-?\d+)\}/g, oa = (e, t) => {
	let n = [];
	for (let r = 0; r < e.length; r++) {
		let i = e.charAt(r);
		if (i === `\\`) r++;
		else if (i === t) {
			if (n.some((e) => e !== `@` && e !== `?`)) return !0;
		} else e.charAt(r + 1) === `(` && `!?+*@`.includes(i) ? (n.push(i), r++) : i === `)` && n.pop();
	}
	return !1;
}, sa = (e, t, n = {}) => {
	let r = new $(t, n);
	return e = e.filter((e) => r.match(e)), r.options.nonull && !e.length && e.push(t), e;
};
z.match = sa;
const ca = (e, t) => {
	let n = t + 1;
	(e.charAt(n) === `!` || e.charAt(n) === `^`) && n++;
	let r = !1;
	for (; n < e.length; n++) {
		let t = e.charAt(n);
		if (t === `]` && r) return n;
		r = !0, t === `\\` && n++;
	}
	return -1;
}, la = /[^\\*?[+@!]+/y, ua = (e, t) => {
	if (!t && /^[?*+@]\(\)$/.test(e)) return e;
	let n = ``, r = !1, i = !1, a = !1;
	for (let o = 0; o < e.length; o++) {
		let s = e.charAt(o);
		if (s === `\\`) n += e.charAt(++o) || s;
		else if (s === `*` || s === `?`) return;
		else if (s === `[`) {
			let t = i ? -1 : ca(e, o);
			if (t === -1) {
				i = !0, n += s;
				continue;
			}
			let a = e.slice(o + 1, t);
			if (a.startsWith(`\\`) && (a = a.slice(1)), [...a].length !== 1 || `!^`.includes(e.charAt(o + 1))) return;
			if (a === `.`) {
				if (!n) return;
				r = !0;
			}
			n += a, o = t;
		} else if (!t && !a && `+@!`.includes(s) && e.charAt(o + 1) === `(`) {
			if (e.includes(`)`, o + 2)) return;
			a = !0, n += s;
		} else {
			la.lastIndex = o;
			let t = la.exec(e)?.[0] ?? s;
			n += t, o += t.length - 1;
		}
	}
	return r && K(n) ? void 0 : n;
}, da = (e) => {
	let t = 0;
	for (let n = 0; n < e.length - 1; n++) {
		let r = e.charAt(n);
		r === `\\` ? n++ : `+@!?*`.includes(r) && e.charAt(n + 1) === `(` && (t++, n++);
	}
	return t;
}, eo = (e) => {
	if (da(e) > 256) throw TypeError(`pattern has too many extglobs`);
}, to = (e) => {
	if (/^[?*+@]\(\)$/.test(e) || e.includes(`[:`)) return !1;
	let t = 0;
	for (let n = 0; n < e.length; n++) {
		let r = e.charAt(n);
		if (r === `\\`) {
			if (++n === e.length) return !1;
		} else if (r === `[`) {
			let t = ca(e, n);
			if (t === -1) return !1;
			n = t;
		} else if (`+@!?*`.includes(r) && e.charAt(n + 1) === `(`) t++, n++;
		else if (r === `)`) {
			if (!t--) return !1;
		} else if (r === `|` && !t) return !1;
	}
	return !t;
};
let no, ro;
const K = (e) => e === `.` || e === `..`, q = (e, t) => typeof e == `string` ? t === e : t !== `` && e.testUnchecked(t) && !K(t), io = (e, t, n, r, i) => q(e, t) ? n : r !== void 0 && q(e, r) ? i : -1, ao = /^(?:\\\.(?:\\?\.)?|\.\\\.)$/, J = (e) => typeof e == `string` && /^[a-z]:$/i.test(e), Y = (e) => typeof e == `string` && /^unc$/i.test(e), oo = (e) => {
	if (e[0] !== `` || e[1] !== ``) return -1;
	let t = e[2] === `?` ? Y(e[3]) ? 4 : -1 : 2, n = e[t], r = e[t + 1];
	return t !== -1 && n !== void 0 && n !== `` && n !== U && r !== void 0 && r !== `` && r !== U ? t : -1;
}, X = (e, t) => !K(e) && (t || !e.startsWith(`.`)), Z = (e, t, n, r, i) => {
	for (let a = t; a < n;) {
		if (e.charCodeAt(a) === 46) {
			if (!r) return !0;
			let t = e.charCodeAt(a + 1) === 46 ? a + 2 : a + 1;
			if (t >= n || Q(e.charCodeAt(t), i)) return !0;
		}
		let t = so(e, a, i);
		if (t === -1) return !1;
		for (a = t + 1; a < n && Q(e.charCodeAt(a), i);) a++;
	}
	return !1;
}, Q = (e, t) => t === `/` ? e === 47 : t === `\\` ? e === 92 : e === 47 || e === 92, so = (e, t, n) => {
	if (n !== `both`) return e.indexOf(n, t);
	let r = e.indexOf(`/`, t), i = e.indexOf(`\\`, t);
	return r === -1 ? i : i === -1 ? r : Math.min(r, i);
}, co = (e, t, n) => n === `both` ? Math.max(e.lastIndexOf(`/`, t), e.lastIndexOf(`\\`, t)) : e.lastIndexOf(n, t), lo = {};
var $ = class {
	options;
	set;
	pattern;
	windowsPathsNoEscape;
	nonegate;
	negate;
	comment;
	empty;
	preserveMultipleSlashes;
	partial;
	globSet;
	globParts;
	nocase;
	isWindows;
	platform;
	windowsNoMagicRoot;
	maxGlobstarRecursion;
	#e;
	#t;
	#n;
	#r;
	#i = [];
	#a = [];
	#o = [];
	#s = new Map();
	#c = !1;
	#l;
	#u = new WeakMap();
	constructor(e, t = {}) {
		I(e), t ||= {}, this.options = t, this.maxGlobstarRecursion = L(t.maxGlobstarRecursion) ?? 200, this.pattern = e, this.platform = t.platform || H, this.isWindows = this.platform === `win32`, this.windowsPathsNoEscape = !!t.windowsPathsNoEscape || t[R] === !1, this.windowsPathsNoEscape && (this.pattern = this.pattern.replace(/\\/g, `/`)), this.preserveMultipleSlashes = !!t.preserveMultipleSlashes, this.negate = !1, this.nonegate = !!t.nonegate, this.comment = !1, this.empty = !1, this.partial = !!t.partial, this.nocase = !!this.options.nocase, this.windowsNoMagicRoot = t.windowsNoMagicRoot === void 0 ? !!(this.isWindows && this.nocase) : t.windowsNoMagicRoot, this.globSet = [], this.globParts = [], this.set = [], this.#e = !this.preserveMultipleSlashes, this.#n = (t.optimizationLevel ?? 1) >= 2;
		let n = t.normalize;
		this.#r = n === !0 ? `NFC` : n || void 0, this.make();
		let r = this.set.map((e) => this.#f(e));
		this.#o = this.set.map((e, t) => this.#e && e.length - 1 > r[t]), this.#i = this.set.map((e, t) => {
			let n = this.#o[t] ? e.length - 1 : e.length, i = e.slice(r[t] + 1, n).filter((e) => typeof e == `string` && !!e);
			return [...new Set(i)];
		}), this.#t = this.#i.some((e) => e.length), this.#a = this.set.map((e, n) => {
			let [i, a, o] = e;
			if (this.#o[n] && e.length === 2 && i === U && a !== U) return `tail`;
			if (this.#o[n] && t.matchBase && e.length === 1 && i !== U && i !== ``) return `base`;
			if (this.#e && r[n] === -1) {
				if (e.length === 3 && i === U && o === U && a !== U && a !== `` && this.maxGlobstarRecursion > 0) return `mid`;
				if (e.length === 2 && a === U && i !== U && i !== ``) return `head`;
			}
		});
	}
	#d(e) {
		return this.#r ? e.normalize(this.#r) : e;
	}
	#f(e) {
		if (!this.isWindows) return -1;
		if (J(e[0])) return 0;
		let t = e[0] === `` && e[1] === `` && e[2] === `?`;
		if (t && J(e[3])) return 3;
		let n = oo(e);
		return n === -1 ? t ? 2 : -1 : n + 1;
	}
	hasMagic() {
		if (this.options.magicalBraces && this.set.length > 1) return !0;
		for (let e of this.set) for (let t of e) if (typeof t != `string`) return !0;
		return !1;
	}
	make() {
		let e = this.pattern, t = this.options;
		if (!t.nocomment && e.charAt(0) === `#`) {
			this.comment = !0;
			return;
		}
		if (!e) {
			this.empty = !0;
			return;
		}
		this.parseNegate(), this.globSet = [...new Set(this.#D())];
		let n = this.globSet.map((e) => this.#k(e));
		this.globParts = this.preprocess(n), this.#c = !0;
		let r = this.globParts.map((e, t, n) => {
			if (this.isWindows && this.windowsNoMagicRoot) {
				let t = e[2] === `?` && Y(e[3]) ? 6 : 4, n = e[0] === `` && e[1] === `` ? e.slice(0, t).map((e, t) => t === 2 && e === `?` ? e : this.#O(e)) : [];
				if (n.length && !n.includes(void 0)) return [...n.map((e) => this.#d(e)), ...e.slice(t).map((e) => this.parse(e))];
				if (J(e[0])) return [this.#d(e[0]), ...e.slice(1).map((e) => this.parse(e))];
			}
			return e.map((e) => this.parse(e));
		});
		if (this.set = r.filter((e) => e.indexOf(!1) === -1), this.isWindows) for (let e = 0; e < this.set.length; e++) {
			let t = this.set[e];
			t[0] === `` && t[1] === `` && this.globParts[e][2] === `?` && (J(t[3]) || Y(this.globParts[e][3])) && (Y(this.globParts[e][3]) && (t[3] = `UNC`), t[2] = `?`);
		}
		t.noext || this.mergeRows(), this.#c = !1, this.set.forEach((e, t) => {
			for (let n = 0; n < e.length; n++) e[n] === lo && (e[n] = this.parse(this.globParts[t][n]));
		});
	}
	mergeRows() {
		let e = !0, t = 4 * this.set.length;
		for (; e && t > 0;) {
			if (e = !1, this.set.length < 2) return;
			t -= this.set.length;
			let { keys: n, rekey: r } = this.#p(), i = Math.max(0, ...this.set.map((e) => e.length)), a = this.set.length + 1;
			for (let t = 0; t < i; t++) {
				let i = new Map();
				this.set.forEach((e, r) => {
					if (!(e[t] instanceof ur || e[t] === lo) || !to(this.globParts[r][t])) return;
					let { pre: o, suf: s } = n[r], c = o[t] * a + s[t + 1], l = i.get(c);
					l ? l.push(r) : i.set(c, [r]);
				});
				let o = new Set();
				for (let e of i.values()) {
					if (e.length < 2) continue;
					let [i, ...a] = e, s = `@(${e.map((e) => this.globParts[e][t]).join(`|`)})`;
					if (!(s.length > 65536 || da(s) > 256)) {
						this.globParts[i][t] = s, this.set[i][t] = this.parse(s), r(n[i].pre, this.globParts[i], t);
						for (let e of a) o.add(e);
					}
				}
				if (o.size) {
					if (e = !0, this.set = this.set.filter((e, t) => !o.has(t)), this.globParts = this.globParts.filter((e, t) => !o.has(t)), this.set.length < 2) return;
					n = n.filter((e, t) => !o.has(t));
				}
			}
		}
	}
	#p() {
		let e = new Map(), t = (t) => {
			let n = e.get(t);
			return n === void 0 && e.set(t, n = e.size), n;
		}, n = this.globParts.map((e) => e.map(t)), r = e.size + this.globParts.length, i = Math.max(0, ...n.map((e) => e.length)), a = n.map((e) => ({
			pre: [0],
			suf: Array(e.length + 1).fill(0)
		})), o = [];
		for (let e = 0; e < i; e++) {
			let t = new Map();
			o.push(t), n.forEach((n, i) => {
				if (e >= n.length) return;
				let { pre: o } = a[i], s = o[e] * r + n[e], c = t.get(s);
				c === void 0 && t.set(s, c = t.size + 1), o.push(c);
			});
		}
		for (let e = i - 1; e >= 0; e--) {
			let t = new Map();
			n.forEach((n, i) => {
				if (e >= n.length) return;
				let { suf: o } = a[i], s = o[e + 1] * r + n[e], c = t.get(s);
				c === void 0 && t.set(s, c = t.size + 1), o[e] = c;
			});
		}
		return {
			keys: a,
			rekey: (e, n, i) => {
				for (let a = i; a < n.length; a++) {
					let i = o[a], s = e[a] * r + t(n[a]), c = i.get(s);
					c === void 0 && i.set(s, c = i.size + 1), e[a + 1] = c;
				}
			}
		};
	}
	preprocess(e) {
		if (this.pattern.includes(`\\.`)) for (let t of e) for (let e = 0; e < t.length; e++) ao.test(t[e]) && (t[e] = t[e].replaceAll(`\\`, ``));
		if (this.options.noglobstar) for (let t of e) for (let e = 0; e < t.length; e++) t[e] === `**` && (t[e] = `*`);
		let { optimizationLevel: t = 1 } = this.options;
		return t >= 2 ? (e = this.firstPhasePreProcess(e), e = this.secondPhasePreProcess(e)) : e = t >= 1 ? this.levelOneOptimize(e) : this.adjascentGlobstarOptimize(e), e;
	}
	adjascentGlobstarOptimize(e) {
		return e.map((e) => {
			let t = -1;
			for (; (t = e.indexOf(`**`, t + 1)) !== -1;) {
				let n = t;
				for (; e[n + 1] === `**`;) n++;
				n !== t && e.splice(t, n - t);
			}
			return e;
		});
	}
	levelOneOptimize(e) {
		return e.map((e) => {
			let t = e.length > 1 && e[0] === ``, n = this.#f(e) + 1;
			return (e = e.reduce((e, t) => {
				let r = e[e.length - 1];
				return t === `**` && r === `**` ? e : t === `..` && e.length > n && r && r !== `..` && r !== `.` && r !== `**` ? (e.pop(), e) : (e.push(t), e);
			}, [])).length === 0 ? [``] : t && e.length === 1 && e[0] === `` ? [``, ``] : e;
		});
	}
	#m(e) {
		let t = !this.isWindows || !e.includes(`\\`) ? `/` : e.includes(`/`) ? `both` : `\\`, n = this.#e ? 0 : -1, r = ``, i = 0, a, o = 0, s = !!this.options.dot;
		e: for (let c = 0; c < this.set.length; c++) {
			let l = this.set[c], u = l[l.length - 1], d = n !== -1 && this.#o[c] && u !== U;
			if (d && n === 0) {
				let s = co(e, e.length, t);
				if (i = s + 1, (r = e.slice(i)) === `` && s >= 0) {
					let n = s;
					for (; n > 0 && Q(e.charCodeAt(n - 1), t);) n--;
					o = n === 0 ? 0 : co(e, n - 1, t) + 1, a = e.slice(o, n);
				}
				let c = this.#n && (K(r) || r === `` && a !== void 0 && K(a));
				n = c ? -1 : 1, d = !c;
			}
			let f = -1;
			if (d && typeof u == `string` && (f = io(u, r, i, a, o)) === -1) continue;
			if (this.#t) {
				for (let t of this.#i[c]) if (!e.includes(t)) continue e;
			}
			if (d && typeof u == `object` && (f = io(u, r, i, a, o)) === -1) continue;
			let p = this.#a[c];
			if (p === `base` && d) return `yes`;
			if (p === `tail` && d) {
				if (this.#n && Z(e, 0, f, !0, t)) return `maybe`;
				if (!Z(e, 0, f, s, t)) return `yes`;
			} else if (p === `mid` || p === `head`) {
				let n = this.#g(e, l, p === `head`, s, t);
				if (n !== `no`) return n;
			} else return `maybe`;
		}
		return `no`;
	}
	#h(e, t, n) {
		let r = !!this.options.dot, i = e.length;
		if (n === `head`) {
			if (i < 2 || !q(t[0], e[0])) return !1;
			for (let t = 1; t < i; t++) if (!X(e[t], r)) return !1;
			return !0;
		}
		let a = t[1];
		if (n === `tail`) {
			let t = i - 1;
			if (!q(a, e[t]) && (e[t] !== `` || i === 1 || !q(a, e[--t]))) return !1;
			for (let n = 0; n < t; n++) if (!X(e[n], r)) return !1;
			return !0;
		}
		for (let t = 0; t < i; t++) {
			if (q(a, e[t]) && t + 1 < i) {
				let n = t + 1;
				for (; n < i && X(e[n], r);) n++;
				if (n === i) return !0;
			}
			if (!X(e[t], r)) return !1;
		}
		return !1;
	}
	#g(e, t, n, r, i) {
		if (this.#n && Z(e, 0, e.length, !0, i)) return `maybe`;
		let a = t[+!n], o = 0;
		for (let t = so(e, o, i); t !== -1; t = so(e, o, i)) {
			let s = t + 1;
			for (; s < e.length && Q(e.charCodeAt(s), i);) s++;
			if ((typeof a == `string` ? t - o === a.length && e.startsWith(a, o) : q(a, e.slice(o, t))) && !Z(e, s, e.length, r, i)) return `yes`;
			if (n || Z(e, o, s, r, i)) return `no`;
			o = s;
		}
		return `no`;
	}
	#_(e) {
		let t = no;
		return t?.f === e && t.isWindows === this.isWindows && t.preserveMultipleSlashes === this.preserveMultipleSlashes && t.normalize === this.#r ? t : void 0;
	}
	#v(e) {
		let { isWindows: t, preserveMultipleSlashes: n } = this, r = this.#k(t ? e.split(`\\`).join(`/`) : e), i = this.#r;
		return i && (r = r.map((e) => e.normalize(i))), no = {
			f: e,
			isWindows: t,
			preserveMultipleSlashes: n,
			normalize: i,
			parts: r
		};
	}
	#y(e, t) {
		return this.isWindows && t === 2 && e[t] === `.` && e[0] === `` && e[1] === ``;
	}
	#b(e) {
		let t = [...e], n = !1;
		do {
			if (n = !1, !this.preserveMultipleSlashes) {
				for (let e = 1; e < t.length - 1; e++) {
					let r = t[e];
					e === 1 && r === `` && t[0] === `` || this.#y(t, e) || (r === `.` || r === ``) && (n = !0, t.splice(e, 1), e--);
				}
				t[0] === `.` && t.length === 2 && (t[1] === `.` || t[1] === ``) && (n = !0, t.pop());
			}
			let e = this.#f(t) + 1, r = e;
			for (; (r = t.indexOf(`..`, r + 1)) !== -1;) {
				let i = t[r - 1];
				i && i !== `.` && i !== `..` && (n = !0, t.splice(r - 1, 2), r = Math.max(r - 2, e));
			}
		} while (n);
		return t.length === 0 ? [``] : e.length > 1 && e[0] === `` && t.length === 1 && t[0] === `` ? [``, ``] : t;
	}
	firstPhasePreProcess(e) {
		let t = L(this.options.braceExpandMax) ?? ti, n = 0, r = !1;
		do {
			r = !1;
			for (let i of e) {
				let a = i.length > 1 && i[0] === ``, o = -1;
				for (; (o = i.indexOf(`**`, o + 1)) !== -1;) {
					let a = o;
					for (; i[a + 1] === `**`;) a++;
					a > o && i.splice(o + 1, a - o);
					let s = i[o + 1], c = i[o + 2], l = i[o + 3];
					if (s !== `..` || !c || c === `.` || c === `..` || !l || l === `.` || l === `..`) continue;
					let u = i.length - 1;
					if (e.length >= t || n + u > 1e6) throw RangeError(`optimizationLevel 2: too many patterns from '**/..'`);
					r = !0, i.splice(o, 1);
					let d = i.slice(0);
					d[o] = `**`, n += u, e.push(d), o--;
				}
				if (!this.preserveMultipleSlashes) {
					for (let e = 1; e < i.length - 1; e++) {
						let t = i[e];
						e === 1 && t === `` && i[0] === `` || this.#y(i, e) || (t === `.` || t === ``) && (r = !0, i.splice(e, 1), e--);
					}
					i[0] === `.` && i.length === 2 && (i[1] === `.` || i[1] === ``) && (r = !0, i.pop());
				}
				let s = this.#f(i) + 1, c = s;
				for (; (c = i.indexOf(`..`, c + 1)) !== -1;) {
					let e = i[c - 1];
					if (e && e !== `.` && e !== `..` && e !== `**`) {
						r = !0;
						let e = c === 1 && i[c + 1] === `**` ? [`.`] : [];
						i.splice(c - 1, 2, ...e), i.length === 0 && i.push(``), c = Math.max(c - 2, s);
					}
				}
				a && i.length === 1 && i[0] === `` && i.push(``);
			}
		} while (r);
		return e;
	}
	secondPhasePreProcess(e) {
		let t = new Set(), n = e.filter((e) => {
			let n = e.join(`/`);
			return !t.has(n) && (t.add(n), !0);
		}), r = new Map();
		for (let e of n) {
			let t = [];
			for (let n = 0; n < e.length; n++) e[n] === `*` && t.push(n);
			t.length && r.set(t.join(`,`), t);
		}
		return !r.size || n.length * r.size > 1e5 ? n : n.filter((e) => {
			for (let n of r.values()) {
				if (n[n.length - 1] >= e.length) continue;
				let r = [...e], i = !0, a = !1;
				for (let t of n) {
					let n = e[t];
					if (n !== `*`) {
						if (!this.#x(n)) {
							i = !1;
							break;
						}
						r[t] = `*`, a = !0;
					}
				}
				if (i && a && t.has(r.join(`/`))) return !1;
			}
			return !0;
		});
	}
	#x(e) {
		if (!e || e === `**`) return !1;
		if (!this.#r && !e.includes(`.`)) return !0;
		if (this.#r || /[\\[(]/.test(e)) {
			let t = ua(e, !!this.options.noext);
			if (t === void 0) return !1;
			e = this.#d(t);
		}
		return X(e, !!this.options.dot);
	}
	parseNegate() {
		if (this.nonegate) return;
		let e = this.pattern, t = !1, n = 0;
		for (let r = 0; r < e.length && e.charAt(r) === `!`; r++) t = !t, n++;
		n && (this.pattern = e.slice(n)), this.negate = t;
	}
	#S(e, t, n, r) {
		let i = 0, a = 0, o = this.isWindows ? oo(t) : -1, s = o === -1 ? -1 : oo(n);
		if (s !== -1) {
			let e = n[s], r = n[s + 1];
			typeof e != `string` || typeof r != `string` ? (i = o, a = s) : t[o].toLowerCase() === e.toLowerCase() && t[o + 1].toLowerCase() === r.toLowerCase() && (i = o + 2, a = s + 2);
		} else if (this.isWindows) {
			let t = typeof e[0] == `string` && /^[a-z]:$/i.test(e[0]), r = !t && e[0] === `` && e[1] === `` && e[2] === `?` && /^[a-z]:$/i.test(e[3]), o = typeof n[0] == `string` && /^[a-z]:$/i.test(n[0]), s = !o && n[0] === `` && n[1] === `` && n[2] === `?` && typeof n[3] == `string` && /^[a-z]:$/i.test(n[3]), c = r ? 3 : t ? 0 : void 0, l = s ? 3 : o ? 0 : void 0;
			if (typeof c == `number` && typeof l == `number`) {
				let [t, r] = [e[c], n[l]];
				t.toLowerCase() === r.toLowerCase() && (a = l + 1, i = c + 1);
			}
		}
		return e = t, n.includes(U) ? this.#C(e, n, r, i, a) : this.#E(e, n, r, i, a);
	}
	#C(e, t, n, r, i) {
		let { head: a, body: o, tail: s, segments: c } = this.#w(t, n, i);
		if (a.length) {
			let t = r + a.length;
			if (!this.#E(e, a, n, r, 0, t)) return !1;
			r += a.length, i += a.length;
		}
		let l = 0;
		if (s.length) {
			if (s.length + r > e.length) return !1;
			let t = e.length - s.length;
			if (this.#E(e, s, n, t, 0)) l = s.length;
			else {
				if (e[e.length - 1] !== `` || r + s.length === e.length || (t--, !this.#E(e, s, n, t, 0))) return !1;
				l = s.length + 1;
			}
		}
		if (!o.length) {
			let t = !!l;
			for (let n = r; n < e.length - l; n++) {
				let r = String(e[n]);
				if (t = !0, r === `.` || r === `..` || !this.options.dot && r.startsWith(`.`)) return !1;
			}
			return n || t;
		}
		return !!this.#T(e, c, e.length - l, r, 0, n, 0, !!l, Array(c.length).fill(-1));
	}
	#w(e, t, n) {
		let r = this.#u.get(e);
		r || (r = [], this.#u.set(e, r));
		let i = n * 2 + +!!t, a = r[i];
		if (a) return a;
		let o = e.indexOf(U, n), s = e.lastIndexOf(U), c = e.slice(n, o), l = e.slice(o + 1, t ? void 0 : s), u = t ? [] : e.slice(s + 1), d = [[[], 0]], f = d[0], p = 0, m = [0];
		for (let e of l) e === U ? (m.push(p), f = [[], 0], d.push(f)) : (f[0].push(e), p++);
		d.forEach((e, t) => {
			e[1] = p - m[t];
		});
		let h = {
			head: c,
			body: l,
			tail: u,
			segments: d
		};
		return r[i] = h, h;
	}
	#T(e, t, n, r, i, a, o, s, c) {
		let l = t[i];
		if (!l) {
			if (a) return r >= n || r === n - 1 && e[r] === ``;
			for (let t = r; t < n; t++) {
				s = !0;
				let n = e[t];
				if (n === `.` || n === `..` || !this.options.dot && n.startsWith(`.`)) return !1;
			}
			return s;
		}
		let [u, d] = l, f = a ? n : n - d;
		for (; r <= f;) {
			if (r <= c[i]) return !1;
			if (c[i] = r, this.#E(e, u, a, r, 0, r + u.length) && o < this.maxGlobstarRecursion) {
				let l = this.#T(e, t, n, r + u.length, i + 1, a, o + 1, s, c);
				if (l !== !1) return l;
			}
			if (r === f) break;
			let l = e[r];
			if (l === `.` || l === `..` || !this.options.dot && l.startsWith(`.`)) return !1;
			r++;
		}
		return a || null;
	}
	#E(e, t, n, r, i, a = e.length) {
		let o, s, c, l;
		for (o = r, s = i, l = Math.min(a, e.length), c = t.length; o < l && s < c; o++, s++) {
			let r = t[s], i = e[o];
			if (r === !1 || r === U) return !1;
			if (!q(r, i)) return n && i === `` && o > 0 && o === e.length - 1;
		}
		if (o === l && s === c) return !0;
		if (o === l) return n;
		if (s === c) return o === l - 1 && e[o] === ``;
		throw Error(`wtf?`);
	}
	braceExpand() {
		return G(this.pattern, this.options);
	}
	#D() {
		let { pattern: e } = this;
		if (this.options.nobrace) return this.braceExpand();
		let t = 57344;
		for (; e.includes(String.fromCharCode(t));) if (++t > 63743) return this.braceExpand();
		let n = String.fromCharCode(t), r = !1, i = e.replace(aa, (e, t, i) => {
			let a = Number(t), o = Number(i);
			return !Number.isSafeInteger(a) || !Number.isSafeInteger(o) || Math.abs(a - o) + 1 < 100 ? e : (r = !0, `${n}${t}..${i}${n}`);
		});
		if (!r) return this.braceExpand();
		let a = G(i, this.options);
		for (let e of a) for (let t of e.split(`/`)) {
			let e = t.indexOf(`[`);
			if (e !== -1 && e < t.lastIndexOf(n) || !this.options.noext && oa(t, n)) return this.braceExpand();
		}
		return this.#l = n, a;
	}
	#O(e) {
		let t = this.#l;
		return t && e.includes(t) ? void 0 : ua(e, !!this.options.noext);
	}
	parse(e) {
		I(e);
		let t = this.options;
		if (e === `**`) return U;
		if (e === ``) return ``;
		let { nocase: n, nocaseMagicOnly: r, noext: i = !1, dot: a, normalize: o } = t, s = this.#O(e);
		if (s !== void 0) {
			let e = this.#d(s);
			if (!n || r || e.toUpperCase() === e.toLowerCase()) return e;
		}
		if (this.#c) return lo;
		let c = this.#s.get(e);
		return c || (i || eo(e), c = new ur(e, {
			nocase: n,
			noext: i,
			dot: a,
			normalize: o,
			...this.#l && { rangeMark: this.#l }
		}), this.#s.set(e, c)), c;
	}
	#k(e) {
		return this.preserveMultipleSlashes ? e.split(`/`) : this.isWindows && /^\/\/[^/]+/.test(e) ? [``, ...e.split(/\/+/)] : e.split(/\/+/);
	}
	match(e, t = this.partial) {
		if (this.comment) return !1;
		if (this.empty) return e === ``;
		if (e === `/` && t) return !0;
		let n = this.options, r = this.#_(e);
		if (!r) {
			if (!t && !this.#r && (this.#e || this.#t) && ro !== e) {
				ro = e;
				let t = this.#m(e);
				if (t === `no`) return !n.flipNegate && this.negate;
				if (t === `yes`) return n.flipNegate ? !0 : !this.negate;
			}
			r = this.#v(e);
		}
		let i = r.parts, a = this.#n ? r.resolved ??= this.#b(i) : i, o = this.set, s = i[i.length - 1];
		if (!s) for (let e = i.length - 2; !s && e >= 0; e--) s = i[e];
		let c = t && n.matchBase && (!this.negate || n.flipNegate);
		for (let e = 0; e < o.length; e++) {
			let r = o[e], l = t ? void 0 : this.#a[e], u = c && r.length === 1 && r[0] !== ``;
			if (!t && r.length === 1 && r[0] === `` ? a.length === 1 && a[0] === `` : u || (l === `base` ? q(r[0], s) : l ? this.#h(a, r, l) : n.matchBase && r.length === 1 ? this.#S([s], [s], r, t) : this.#S(i, a, r, t))) return n.flipNegate ? !0 : !this.negate;
		}
		return !n.flipNegate && this.negate;
	}
	static defaults(e) {
		return z.defaults(e).Minimatch;
	}
};
z.Minimatch = $, z.escape = dr, z.unescape = ei;
// src/source/glob.ts
const DEADLINE_MS = 2e3;
const LONGEST_GLOB = 1024;
const OPTIONS = {
	dot: true,
	nonegate: true,
	nocomment: true,
	platform: "linux",
	braceExpandMax: 1024
};
function selectedBy(written, paths, folders = []) {
	const glob = require_index.tidy(written);
	const select = () => {
		const matcher = new $(glob, OPTIONS);
		const known = new Map();
		const matches = (path) => {
			const folder = require_index.folderOf(path);
			if (folder !== "" && !known.has(folder)) known.set(folder, matches(folder));
			return known.get(folder) === true || matcher.match(path);
		};
		return [...paths.filter((path) => require_index.isUnder(path, glob) || matches(path)), ...folders.filter((folder) => matches(folder) || matcher.match(folder, true))];
	};
	const done = glob.length > LONGEST_GLOB ? void 0 : require_deadline.withDeadline(DEADLINE_MS, select);
	const message = `The pattern ${require_read.inBackticks(written)} is too long, or takes too long to match. Write it with fewer wildcards.`;
	return done?.value ?? {
		level: "error",
		code: "limit/pattern",
		message
	};
}
exports.selectedBy = selectedBy;
