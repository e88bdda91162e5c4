"use strict";
exports.id = 697;
exports.ids = [697];
exports.modules = {

/***/ 3228:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: function() { return /* binding */ Lexer; },
/* harmony export */   i: function() { return /* binding */ Parser; }
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6348);

const { BOM, DOCUMENT, FLOW_END, SCALAR, tokenType } = yaml__WEBPACK_IMPORTED_MODULE_0__/* .CST */ .DB;
function isEmpty(ch) {
    switch (ch) {
        case undefined:
        case ' ':
        case '\n':
        case '\r':
        case '\t':
            return true;
        default:
            return false;
    }
}
const hexDigits = new Set('0123456789ABCDEFabcdef');
const tagChars = new Set("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-#;/?:@&=+$_.!~*'()");
const flowIndicatorChars = new Set(',[]{}');
const invalidAnchorChars = new Set(' ,[]{}\n\r\t');
const isNotAnchorChar = (ch) => !ch || invalidAnchorChars.has(ch);
class Lexer {
    constructor() {
        this.atEnd = false;
        this.blockScalarIndent = -1;
        this.blockScalarKeep = false;
        this.buffer = '';
        this.flowKey = false;
        this.flowLevel = 0;
        this.indentNext = 0;
        this.indentValue = 0;
        this.lineEndPos = null;
        this.next = null;
        this.pos = 0;
    }
    lex(source, incomplete = false) {
        if (source) {
            if (typeof source !== 'string')
                throw TypeError('source is not a string');
            this.buffer = this.buffer ? this.buffer + source : source;
            this.lineEndPos = null;
        }
        this.atEnd = !incomplete;
        let next = this.next ?? 'stream';
        while (next && (incomplete || this.hasChars(1)))
            next = this.parseNext(next);
    }
    atLineEnd() {
        let i = this.pos;
        let ch = this.buffer[i];
        while (ch === ' ' || ch === '\t')
            ch = this.buffer[++i];
        if (!ch || ch === '#' || ch === '\n')
            return true;
        if (ch === '\r')
            return this.buffer[i + 1] === '\n';
        return false;
    }
    charAt(n) {
        return this.buffer[this.pos + n];
    }
    continueScalar(offset) {
        let ch = this.buffer[offset];
        if (this.indentNext > 0) {
            let indent = 0;
            while (ch === ' ')
                ch = this.buffer[++indent + offset];
            if (ch === '\r') {
                const next = this.buffer[indent + offset + 1];
                if (next === '\n' || (!next && !this.atEnd))
                    return offset + indent + 1;
            }
            return ch === '\n' || indent >= this.indentNext || (!ch && !this.atEnd)
                ? offset + indent
                : -1;
        }
        if (ch === '-' || ch === '.') {
            const dt = this.buffer.substr(offset, 3);
            if ((dt === '---' || dt === '...') && isEmpty(this.buffer[offset + 3]))
                return -1;
        }
        return offset;
    }
    getLine() {
        let end = this.lineEndPos;
        if (typeof end !== 'number' || (end !== -1 && end < this.pos)) {
            end = this.buffer.indexOf('\n', this.pos);
            this.lineEndPos = end;
        }
        if (end === -1)
            return this.atEnd ? this.buffer.substring(this.pos) : null;
        if (this.buffer[end - 1] === '\r')
            end -= 1;
        return this.buffer.substring(this.pos, end);
    }
    hasChars(n) {
        return this.pos + n <= this.buffer.length;
    }
    setNext(state) {
        this.buffer = this.buffer.substring(this.pos);
        this.pos = 0;
        this.lineEndPos = null;
        this.next = state;
        return null;
    }
    peek(n) {
        return this.buffer.substr(this.pos, n);
    }
    parseNext(next) {
        switch (next) {
            case 'stream':
                return this.parseStream();
            case 'line-start':
                return this.parseLineStart();
            case 'block-start':
                return this.parseBlockStart();
            case 'doc':
                return this.parseDocument();
            case 'flow':
                return this.parseFlowCollection();
            case 'quoted-scalar':
                return this.parseQuotedScalar();
            case 'block-scalar':
                return this.parseBlockScalar();
            case 'plain-scalar':
                return this.parsePlainScalar();
        }
    }
    parseStream() {
        let line = this.getLine();
        if (line === null)
            return this.setNext('stream');
        if (line[0] === BOM) {
            this.pushCount(1);
            line = line.substring(1);
        }
        if (line[0] === '%') {
            let dirEnd = line.length;
            let cs = line.indexOf('#');
            while (cs !== -1) {
                const ch = line[cs - 1];
                if (ch === ' ' || ch === '\t') {
                    dirEnd = cs - 1;
                    break;
                }
                else {
                    cs = line.indexOf('#', cs + 1);
                }
            }
            while (true) {
                const ch = line[dirEnd - 1];
                if (ch === ' ' || ch === '\t')
                    dirEnd -= 1;
                else
                    break;
            }
            const n = (this.pushCount(dirEnd)) + (this.pushSpaces(true));
            this.pushCount(line.length - n);
            this.pushNewline();
            return 'stream';
        }
        if (this.atLineEnd()) {
            const sp = this.pushSpaces(true);
            this.pushCount(line.length - sp);
            this.pushNewline();
            return 'stream';
        }
        this.emit(DOCUMENT);
        return this.parseLineStart();
    }
    parseLineStart() {
        const ch = this.charAt(0);
        if (!ch && !this.atEnd)
            return this.setNext('line-start');
        if (ch === '-' || ch === '.') {
            if (!this.atEnd && !this.hasChars(4))
                return this.setNext('line-start');
            const s = this.peek(3);
            if ((s === '---' || s === '...') && isEmpty(this.charAt(3))) {
                this.pushCount(3);
                this.indentValue = 0;
                this.indentNext = 0;
                return s === '---' ? 'doc' : 'stream';
            }
        }
        this.indentValue = this.pushSpaces(false);
        if (this.indentNext > this.indentValue && !isEmpty(this.charAt(1)))
            this.indentNext = this.indentValue;
        return this.parseBlockStart();
    }
    parseBlockStart() {
        const [ch0, ch1] = this.peek(2);
        if (!ch1 && !this.atEnd)
            return this.setNext('block-start');
        if ((ch0 === '-' || ch0 === '?' || ch0 === ':') && isEmpty(ch1)) {
            const n = (this.pushCount(1)) + (this.pushSpaces(true));
            this.indentNext = this.indentValue + 1;
            this.indentValue += n;
            return 'block-start';
        }
        return 'doc';
    }
    parseDocument() {
        this.pushSpaces(true);
        const line = this.getLine();
        if (line === null)
            return this.setNext('doc');
        let n = this.pushIndicators();
        switch (line[n]) {
            case '#':
                this.pushCount(line.length - n);
            case undefined:
                this.pushNewline();
                return this.parseLineStart();
            case '{':
            case '[':
                this.pushCount(1);
                this.flowKey = false;
                this.flowLevel = 1;
                return 'flow';
            case '}':
            case ']':
                this.pushCount(1);
                return 'doc';
            case '*':
                this.pushUntil(isNotAnchorChar);
                return 'doc';
            case '"':
            case "'":
                return this.parseQuotedScalar();
            case '|':
            case '>':
                n += this.parseBlockScalarHeader();
                n += this.pushSpaces(true);
                this.pushCount(line.length - n);
                this.pushNewline();
                return this.parseBlockScalar();
            default:
                return this.parsePlainScalar();
        }
    }
    parseFlowCollection() {
        let nl, sp;
        let indent = -1;
        do {
            nl = this.pushNewline();
            if (nl > 0) {
                sp = this.pushSpaces(false);
                this.indentValue = indent = sp;
            }
            else {
                sp = 0;
            }
            sp += this.pushSpaces(true);
        } while (nl + sp > 0);
        const line = this.getLine();
        if (line === null)
            return this.setNext('flow');
        if ((indent !== -1 && indent < this.indentNext && line[0] !== '#') ||
            (indent === 0 &&
                (line.startsWith('---') || line.startsWith('...')) &&
                isEmpty(line[3]))) {
            const atFlowEndMarker = indent === this.indentNext - 1 &&
                this.flowLevel === 1 &&
                (line[0] === ']' || line[0] === '}');
            if (!atFlowEndMarker) {
                this.flowLevel = 0;
                this.emit(FLOW_END);
                return this.parseLineStart();
            }
        }
        let n = 0;
        while (line[n] === ',') {
            n += this.pushCount(1);
            n += this.pushSpaces(true);
            this.flowKey = false;
        }
        n += this.pushIndicators();
        switch (line[n]) {
            case undefined:
                return 'flow';
            case '#':
                this.pushCount(line.length - n);
                return 'flow';
            case '{':
            case '[':
                this.pushCount(1);
                this.flowKey = false;
                this.flowLevel += 1;
                return 'flow';
            case '}':
            case ']':
                this.pushCount(1);
                this.flowKey = true;
                this.flowLevel -= 1;
                return this.flowLevel ? 'flow' : 'doc';
            case '*':
                this.pushUntil(isNotAnchorChar);
                return 'flow';
            case '"':
            case "'":
                this.flowKey = true;
                return this.parseQuotedScalar();
            case ':': {
                const next = this.charAt(1);
                if (this.flowKey || isEmpty(next) || next === ',') {
                    this.flowKey = false;
                    this.pushCount(1);
                    this.pushSpaces(true);
                    return 'flow';
                }
            }
            default:
                this.flowKey = false;
                return this.parsePlainScalar();
        }
    }
    parseQuotedScalar() {
        const quote = this.charAt(0);
        let end = this.buffer.indexOf(quote, this.pos + 1);
        if (quote === "'") {
            while (end !== -1 && this.buffer[end + 1] === "'")
                end = this.buffer.indexOf("'", end + 2);
        }
        else {
            while (end !== -1) {
                let n = 0;
                while (this.buffer[end - 1 - n] === '\\')
                    n += 1;
                if (n % 2 === 0)
                    break;
                end = this.buffer.indexOf('"', end + 1);
            }
        }
        const qb = this.buffer.substring(0, end);
        let nl = qb.indexOf('\n', this.pos);
        if (nl !== -1) {
            while (nl !== -1) {
                const cs = this.continueScalar(nl + 1);
                if (cs === -1)
                    break;
                nl = qb.indexOf('\n', cs);
            }
            if (nl !== -1) {
                end = nl - (qb[nl - 1] === '\r' ? 2 : 1);
            }
        }
        if (end === -1) {
            if (!this.atEnd)
                return this.setNext('quoted-scalar');
            end = this.buffer.length;
        }
        this.pushToIndex(end + 1, false);
        return this.flowLevel ? 'flow' : 'doc';
    }
    parseBlockScalarHeader() {
        this.blockScalarIndent = -1;
        this.blockScalarKeep = false;
        let i = this.pos;
        while (true) {
            const ch = this.buffer[++i];
            if (ch === '+')
                this.blockScalarKeep = true;
            else if (ch > '0' && ch <= '9')
                this.blockScalarIndent = Number(ch) - 1;
            else if (ch !== '-')
                break;
        }
        return this.pushUntil(ch => isEmpty(ch) || ch === '#');
    }
    parseBlockScalar() {
        let nl = this.pos - 1;
        let indent = 0;
        let ch;
        loop: for (let i = this.pos; (ch = this.buffer[i]); ++i) {
            switch (ch) {
                case ' ':
                    indent += 1;
                    break;
                case '\n':
                    nl = i;
                    indent = 0;
                    break;
                case '\r': {
                    const next = this.buffer[i + 1];
                    if (!next && !this.atEnd)
                        return this.setNext('block-scalar');
                    if (next === '\n')
                        break;
                }
                default:
                    break loop;
            }
        }
        if (!ch && !this.atEnd)
            return this.setNext('block-scalar');
        if (indent >= this.indentNext) {
            if (this.blockScalarIndent === -1)
                this.indentNext = indent;
            else {
                this.indentNext =
                    this.blockScalarIndent + (this.indentNext === 0 ? 1 : this.indentNext);
            }
            do {
                const cs = this.continueScalar(nl + 1);
                if (cs === -1)
                    break;
                nl = this.buffer.indexOf('\n', cs);
            } while (nl !== -1);
            if (nl === -1) {
                if (!this.atEnd)
                    return this.setNext('block-scalar');
                nl = this.buffer.length;
            }
        }
        let i = nl + 1;
        ch = this.buffer[i];
        while (ch === ' ')
            ch = this.buffer[++i];
        if (ch === '\t') {
            while (ch === '\t' || ch === ' ' || ch === '\r' || ch === '\n')
                ch = this.buffer[++i];
            nl = i - 1;
        }
        else if (!this.blockScalarKeep) {
            do {
                let i = nl - 1;
                let ch = this.buffer[i];
                if (ch === '\r')
                    ch = this.buffer[--i];
                const lastChar = i;
                while (ch === ' ')
                    ch = this.buffer[--i];
                if (ch === '\n' && i >= this.pos && i + 1 + indent > lastChar)
                    nl = i;
                else
                    break;
            } while (true);
        }
        this.emit(SCALAR);
        this.pushToIndex(nl + 1, true);
        return this.parseLineStart();
    }
    parsePlainScalar() {
        const inFlow = this.flowLevel > 0;
        let end = this.pos - 1;
        let i = this.pos - 1;
        let ch;
        while ((ch = this.buffer[++i])) {
            if (ch === ':') {
                const next = this.buffer[i + 1];
                if (isEmpty(next) || (inFlow && flowIndicatorChars.has(next)))
                    break;
                end = i;
            }
            else if (isEmpty(ch)) {
                let next = this.buffer[i + 1];
                if (ch === '\r') {
                    if (next === '\n') {
                        i += 1;
                        ch = '\n';
                        next = this.buffer[i + 1];
                    }
                    else
                        end = i;
                }
                if (next === '#' || (inFlow && flowIndicatorChars.has(next)))
                    break;
                if (ch === '\n') {
                    const cs = this.continueScalar(i + 1);
                    if (cs === -1)
                        break;
                    i = Math.max(i, cs - 2);
                }
            }
            else {
                if (inFlow && flowIndicatorChars.has(ch))
                    break;
                end = i;
            }
        }
        if (!ch && !this.atEnd)
            return this.setNext('plain-scalar');
        this.emit(SCALAR);
        this.pushToIndex(end + 1, true);
        return inFlow ? 'flow' : 'doc';
    }
    pushCount(n) {
        if (n > 0) {
            this.emit(this.buffer.substr(this.pos, n));
            this.pos += n;
            return n;
        }
        return 0;
    }
    pushToIndex(i, allowEmpty) {
        const s = this.buffer.slice(this.pos, i);
        if (s) {
            this.emit(s);
            this.pos += s.length;
            return s.length;
        }
        else if (allowEmpty)
            this.emit('');
        return 0;
    }
    pushIndicators() {
        let n = 0;
        loop: while (true) {
            switch (this.charAt(0)) {
                case '!':
                    n += this.pushTag();
                    n += this.pushSpaces(true);
                    continue loop;
                case '&':
                    n += this.pushUntil(isNotAnchorChar);
                    n += this.pushSpaces(true);
                    continue loop;
                case '-':
                case '?':
                case ':': {
                    const inFlow = this.flowLevel > 0;
                    const ch1 = this.charAt(1);
                    if (isEmpty(ch1) || (inFlow && flowIndicatorChars.has(ch1))) {
                        if (!inFlow)
                            this.indentNext = this.indentValue + 1;
                        else if (this.flowKey)
                            this.flowKey = false;
                        n += this.pushCount(1);
                        n += this.pushSpaces(true);
                        continue loop;
                    }
                }
            }
            break loop;
        }
        return n;
    }
    pushTag() {
        if (this.charAt(1) === '<') {
            let i = this.pos + 2;
            let ch = this.buffer[i];
            while (!isEmpty(ch) && ch !== '>')
                ch = this.buffer[++i];
            return this.pushToIndex(ch === '>' ? i + 1 : i, false);
        }
        else {
            let i = this.pos + 1;
            let ch = this.buffer[i];
            while (ch) {
                if (tagChars.has(ch))
                    ch = this.buffer[++i];
                else if (ch === '%' &&
                    hexDigits.has(this.buffer[i + 1]) &&
                    hexDigits.has(this.buffer[i + 2])) {
                    ch = this.buffer[(i += 3)];
                }
                else
                    break;
            }
            return this.pushToIndex(i, false);
        }
    }
    pushNewline() {
        const ch = this.buffer[this.pos];
        if (ch === '\n')
            return this.pushCount(1);
        else if (ch === '\r' && this.charAt(1) === '\n')
            return this.pushCount(2);
        else
            return 0;
    }
    pushSpaces(allowTabs) {
        let i = this.pos - 1;
        let ch;
        do {
            ch = this.buffer[++i];
        } while (ch === ' ' || (allowTabs && ch === '\t'));
        const n = i - this.pos;
        if (n > 0) {
            this.emit(this.buffer.substr(this.pos, n));
            this.pos = i;
        }
        return n;
    }
    pushUntil(test) {
        let i = this.pos;
        let ch = this.buffer[i];
        while (!test(ch))
            ch = this.buffer[++i];
        return this.pushToIndex(i, false);
    }
}

function includesToken(list, type) {
    for (let i = 0; i < list.length; ++i)
        if (list[i].type === type)
            return true;
    return false;
}
function findNonEmptyIndex(list) {
    for (let i = 0; i < list.length; ++i) {
        switch (list[i].type) {
            case 'space':
            case 'comment':
            case 'newline':
                break;
            default:
                return i;
        }
    }
    return -1;
}
function isFlowToken(token) {
    switch (token?.type) {
        case 'alias':
        case 'scalar':
        case 'single-quoted-scalar':
        case 'double-quoted-scalar':
        case 'flow-collection':
            return true;
        default:
            return false;
    }
}
function getPrevProps(parent) {
    switch (parent.type) {
        case 'document':
            return parent.start;
        case 'block-map': {
            const it = parent.items[parent.items.length - 1];
            return it.sep ?? it.start;
        }
        case 'block-seq':
            return parent.items[parent.items.length - 1].start;
        default:
            return [];
    }
}
function getFirstKeyStartProps(prev) {
    if (prev.length === 0)
        return [];
    let i = prev.length;
    loop: while (--i >= 0) {
        switch (prev[i].type) {
            case 'doc-start':
            case 'explicit-key-ind':
            case 'map-value-ind':
            case 'seq-item-ind':
            case 'newline':
                break loop;
        }
    }
    while (prev[++i]?.type === 'space') {
    }
    return prev.splice(i, prev.length);
}
function arrayPushArray(target, source) {
    if (source.length < 1e5)
        Array.prototype.push.apply(target, source);
    else
        for (let i = 0; i < source.length; ++i)
            target.push(source[i]);
}
function fixFlowSeqItems(fc) {
    if (fc.start.type === 'flow-seq-start') {
        for (const it of fc.items) {
            if (it.sep &&
                !it.value &&
                !includesToken(it.start, 'explicit-key-ind') &&
                !includesToken(it.sep, 'map-value-ind')) {
                if (it.key)
                    it.value = it.key;
                delete it.key;
                if (isFlowToken(it.value)) {
                    if (it.value.end)
                        arrayPushArray(it.value.end, it.sep);
                    else
                        it.value.end = it.sep;
                }
                else
                    arrayPushArray(it.start, it.sep);
                delete it.sep;
            }
        }
    }
}
class Parser {
    constructor(onNewLine) {
        this.atNewLine = true;
        this.atScalar = false;
        this.indent = 0;
        this.offset = 0;
        this.onKeyLine = false;
        this.stack = [];
        this.source = '';
        this.type = '';
        this.lexer = new Lexer();
        this.onNewLine = onNewLine;
    }
    parse(source, incomplete = false) {
        if (this.onNewLine && this.offset === 0)
            this.onNewLine(0);
        for (const lexeme of this.lexer.lex(source, incomplete))
            this.next(lexeme);
        if (!incomplete)
            this.end();
    }
    next(source) {
        this.source = source;
        if (this.atScalar) {
            this.atScalar = false;
            this.step();
            this.offset += source.length;
            return;
        }
        const type = tokenType(source);
        if (!type) {
            const message = `Not a YAML token: ${source}`;
            this.pop({ type: 'error', offset: this.offset, message, source });
            this.offset += source.length;
        }
        else if (type === 'scalar') {
            this.atNewLine = false;
            this.atScalar = true;
            this.type = 'scalar';
        }
        else {
            this.type = type;
            this.step();
            switch (type) {
                case 'newline':
                    this.atNewLine = true;
                    this.indent = 0;
                    if (this.onNewLine)
                        this.onNewLine(this.offset + source.length);
                    break;
                case 'space':
                    if (this.atNewLine && source[0] === ' ')
                        this.indent += source.length;
                    break;
                case 'explicit-key-ind':
                case 'map-value-ind':
                case 'seq-item-ind':
                    if (this.atNewLine)
                        this.indent += source.length;
                    break;
                case 'doc-mode':
                case 'flow-error-end':
                    return;
                default:
                    this.atNewLine = false;
            }
            this.offset += source.length;
        }
    }
    end() {
        while (this.stack.length > 0)
            this.pop();
    }
    get sourceToken() {
        const st = {
            type: this.type,
            offset: this.offset,
            indent: this.indent,
            source: this.source
        };
        return st;
    }
    step() {
        const top = this.peek(1);
        if (this.type === 'doc-end' && top?.type !== 'doc-end') {
            while (this.stack.length > 0)
                this.pop();
            this.stack.push({
                type: 'doc-end',
                offset: this.offset,
                source: this.source
            });
            return;
        }
        if (!top)
            return this.stream();
        switch (top.type) {
            case 'document':
                return this.document(top);
            case 'alias':
            case 'scalar':
            case 'single-quoted-scalar':
            case 'double-quoted-scalar':
                return this.scalar(top);
            case 'block-scalar':
                return this.blockScalar(top);
            case 'block-map':
                return this.blockMap(top);
            case 'block-seq':
                return this.blockSequence(top);
            case 'flow-collection':
                return this.flowCollection(top);
            case 'doc-end':
                return this.documentEnd(top);
        }
        this.pop();
    }
    peek(n) {
        return this.stack[this.stack.length - n];
    }
    pop(error) {
        const token = error ?? this.stack.pop();
        if (!token) {
            const message = 'Tried to pop an empty stack';
            this.emit({ type: 'error', offset: this.offset, source: '', message });
        }
        else if (this.stack.length === 0) {
            this.emit(token);
        }
        else {
            const top = this.peek(1);
            if (token.type === 'block-scalar') {
                token.indent = 'indent' in top ? top.indent : 0;
            }
            else if (token.type === 'flow-collection' && top.type === 'document') {
                token.indent = 0;
            }
            if (token.type === 'flow-collection')
                fixFlowSeqItems(token);
            switch (top.type) {
                case 'document':
                    top.value = token;
                    break;
                case 'block-scalar':
                    top.props.push(token);
                    break;
                case 'block-map': {
                    const it = top.items[top.items.length - 1];
                    if (it.value) {
                        top.items.push({ start: [], key: token, sep: [] });
                        this.onKeyLine = true;
                        return;
                    }
                    else if (it.sep) {
                        it.value = token;
                    }
                    else {
                        Object.assign(it, { key: token, sep: [] });
                        this.onKeyLine = !it.explicitKey;
                        return;
                    }
                    break;
                }
                case 'block-seq': {
                    const it = top.items[top.items.length - 1];
                    if (it.value)
                        top.items.push({ start: [], value: token });
                    else
                        it.value = token;
                    break;
                }
                case 'flow-collection': {
                    const it = top.items[top.items.length - 1];
                    if (!it || it.value)
                        top.items.push({ start: [], key: token, sep: [] });
                    else if (it.sep)
                        it.value = token;
                    else
                        Object.assign(it, { key: token, sep: [] });
                    return;
                }
                default:
                    this.pop();
                    this.pop(token);
            }
            if ((top.type === 'document' ||
                top.type === 'block-map' ||
                top.type === 'block-seq') &&
                (token.type === 'block-map' || token.type === 'block-seq')) {
                const last = token.items[token.items.length - 1];
                if (last &&
                    !last.sep &&
                    !last.value &&
                    last.start.length > 0 &&
                    findNonEmptyIndex(last.start) === -1 &&
                    (token.indent === 0 ||
                        last.start.every(st => st.type !== 'comment' || st.indent < token.indent))) {
                    if (top.type === 'document')
                        top.end = last.start;
                    else
                        top.items.push({ start: last.start });
                    token.items.splice(-1, 1);
                }
            }
        }
    }
    stream() {
        switch (this.type) {
            case 'directive-line':
                this.emit({ type: 'directive', offset: this.offset, source: this.source });
                return;
            case 'byte-order-mark':
            case 'space':
            case 'comment':
            case 'newline':
                this.emit(this.sourceToken);
                return;
            case 'doc-mode':
            case 'doc-start': {
                const doc = {
                    type: 'document',
                    offset: this.offset,
                    start: []
                };
                if (this.type === 'doc-start')
                    doc.start.push(this.sourceToken);
                this.stack.push(doc);
                return;
            }
        }
        this.emit({
            type: 'error',
            offset: this.offset,
            message: `Unexpected ${this.type} token in YAML stream`,
            source: this.source
        });
    }
    document(doc) {
        if (doc.value)
            return this.lineEnd(doc);
        switch (this.type) {
            case 'doc-start': {
                if (findNonEmptyIndex(doc.start) !== -1) {
                    this.pop();
                    this.step();
                }
                else
                    doc.start.push(this.sourceToken);
                return;
            }
            case 'anchor':
            case 'tag':
            case 'space':
            case 'comment':
            case 'newline':
                doc.start.push(this.sourceToken);
                return;
        }
        const bv = this.startBlockValue(doc);
        if (bv)
            this.stack.push(bv);
        else {
            this.emit({
                type: 'error',
                offset: this.offset,
                message: `Unexpected ${this.type} token in YAML document`,
                source: this.source
            });
        }
    }
    scalar(scalar) {
        if (this.type === 'map-value-ind') {
            const prev = getPrevProps(this.peek(2));
            const start = getFirstKeyStartProps(prev);
            let sep;
            if (scalar.end) {
                sep = scalar.end;
                sep.push(this.sourceToken);
                delete scalar.end;
            }
            else
                sep = [this.sourceToken];
            const map = {
                type: 'block-map',
                offset: scalar.offset,
                indent: scalar.indent,
                items: [{ start, key: scalar, sep }]
            };
            this.onKeyLine = true;
            this.stack[this.stack.length - 1] = map;
        }
        else
            this.lineEnd(scalar);
    }
    blockScalar(scalar) {
        switch (this.type) {
            case 'space':
            case 'comment':
            case 'newline':
                scalar.props.push(this.sourceToken);
                return;
            case 'scalar':
                scalar.source = this.source;
                this.atNewLine = true;
                this.indent = 0;
                if (this.onNewLine) {
                    let nl = this.source.indexOf('\n') + 1;
                    while (nl !== 0) {
                        this.onNewLine(this.offset + nl);
                        nl = this.source.indexOf('\n', nl) + 1;
                    }
                }
                this.pop();
                break;
            default:
                this.pop();
                this.step();
        }
    }
    blockMap(map) {
        const it = map.items[map.items.length - 1];
        switch (this.type) {
            case 'newline':
                this.onKeyLine = false;
                if (it.value) {
                    const end = 'end' in it.value ? it.value.end : undefined;
                    const last = Array.isArray(end) ? end[end.length - 1] : undefined;
                    if (last?.type === 'comment')
                        end?.push(this.sourceToken);
                    else
                        map.items.push({ start: [this.sourceToken] });
                }
                else if (it.sep) {
                    it.sep.push(this.sourceToken);
                }
                else {
                    it.start.push(this.sourceToken);
                }
                return;
            case 'space':
            case 'comment':
                if (it.value) {
                    map.items.push({ start: [this.sourceToken] });
                }
                else if (it.sep) {
                    it.sep.push(this.sourceToken);
                }
                else {
                    if (this.atIndentedComment(it.start, map.indent)) {
                        const prev = map.items[map.items.length - 2];
                        const end = prev?.value?.end;
                        if (Array.isArray(end)) {
                            arrayPushArray(end, it.start);
                            end.push(this.sourceToken);
                            map.items.pop();
                            return;
                        }
                    }
                    it.start.push(this.sourceToken);
                }
                return;
        }
        if (this.indent >= map.indent) {
            const atMapIndent = !this.onKeyLine && this.indent === map.indent;
            const atNextItem = atMapIndent &&
                (it.sep || it.explicitKey) &&
                this.type !== 'seq-item-ind';
            let start = [];
            if (atNextItem && it.sep && !it.value) {
                const nl = [];
                for (let i = 0; i < it.sep.length; ++i) {
                    const st = it.sep[i];
                    switch (st.type) {
                        case 'newline':
                            nl.push(i);
                            break;
                        case 'space':
                            break;
                        case 'comment':
                            if (st.indent > map.indent)
                                nl.length = 0;
                            break;
                        default:
                            nl.length = 0;
                    }
                }
                if (nl.length >= 2)
                    start = it.sep.splice(nl[1]);
            }
            switch (this.type) {
                case 'anchor':
                case 'tag':
                    if (atNextItem || it.value) {
                        start.push(this.sourceToken);
                        map.items.push({ start });
                        this.onKeyLine = true;
                    }
                    else if (it.sep) {
                        it.sep.push(this.sourceToken);
                    }
                    else {
                        it.start.push(this.sourceToken);
                    }
                    return;
                case 'explicit-key-ind':
                    if (!it.sep && !it.explicitKey) {
                        it.start.push(this.sourceToken);
                        it.explicitKey = true;
                    }
                    else if (atNextItem || it.value) {
                        start.push(this.sourceToken);
                        map.items.push({ start, explicitKey: true });
                    }
                    else {
                        this.stack.push({
                            type: 'block-map',
                            offset: this.offset,
                            indent: this.indent,
                            items: [{ start: [this.sourceToken], explicitKey: true }]
                        });
                    }
                    this.onKeyLine = true;
                    return;
                case 'map-value-ind':
                    if (it.explicitKey) {
                        if (!it.sep) {
                            if (includesToken(it.start, 'newline')) {
                                Object.assign(it, { key: null, sep: [this.sourceToken] });
                            }
                            else {
                                const start = getFirstKeyStartProps(it.start);
                                this.stack.push({
                                    type: 'block-map',
                                    offset: this.offset,
                                    indent: this.indent,
                                    items: [{ start, key: null, sep: [this.sourceToken] }]
                                });
                            }
                        }
                        else if (it.value) {
                            map.items.push({ start: [], key: null, sep: [this.sourceToken] });
                        }
                        else if (includesToken(it.sep, 'map-value-ind')) {
                            this.stack.push({
                                type: 'block-map',
                                offset: this.offset,
                                indent: this.indent,
                                items: [{ start, key: null, sep: [this.sourceToken] }]
                            });
                        }
                        else if (isFlowToken(it.key) &&
                            !includesToken(it.sep, 'newline')) {
                            const start = getFirstKeyStartProps(it.start);
                            const key = it.key;
                            const sep = it.sep;
                            sep.push(this.sourceToken);
                            delete it.key;
                            delete it.sep;
                            this.stack.push({
                                type: 'block-map',
                                offset: this.offset,
                                indent: this.indent,
                                items: [{ start, key, sep }]
                            });
                        }
                        else if (start.length > 0) {
                            it.sep = it.sep.concat(start, this.sourceToken);
                        }
                        else {
                            it.sep.push(this.sourceToken);
                        }
                    }
                    else {
                        if (!it.sep) {
                            Object.assign(it, { key: null, sep: [this.sourceToken] });
                        }
                        else if (it.value || atNextItem) {
                            map.items.push({ start, key: null, sep: [this.sourceToken] });
                        }
                        else if (includesToken(it.sep, 'map-value-ind')) {
                            this.stack.push({
                                type: 'block-map',
                                offset: this.offset,
                                indent: this.indent,
                                items: [{ start: [], key: null, sep: [this.sourceToken] }]
                            });
                        }
                        else {
                            it.sep.push(this.sourceToken);
                        }
                    }
                    this.onKeyLine = true;
                    return;
                case 'alias':
                case 'scalar':
                case 'single-quoted-scalar':
                case 'double-quoted-scalar': {
                    const fs = this.flowScalar(this.type);
                    if (atNextItem || it.value) {
                        map.items.push({ start, key: fs, sep: [] });
                        this.onKeyLine = true;
                    }
                    else if (it.sep) {
                        this.stack.push(fs);
                    }
                    else {
                        Object.assign(it, { key: fs, sep: [] });
                        this.onKeyLine = true;
                    }
                    return;
                }
                default: {
                    const bv = this.startBlockValue(map);
                    if (bv) {
                        if (bv.type === 'block-seq') {
                            if (!it.explicitKey &&
                                it.sep &&
                                !includesToken(it.sep, 'newline')) {
                                this.pop({
                                    type: 'error',
                                    offset: this.offset,
                                    message: 'Unexpected block-seq-ind on same line with key',
                                    source: this.source
                                });
                                return;
                            }
                        }
                        else if (atMapIndent) {
                            map.items.push({ start });
                        }
                        this.stack.push(bv);
                        return;
                    }
                }
            }
        }
        this.pop();
        this.step();
    }
    blockSequence(seq) {
        const it = seq.items[seq.items.length - 1];
        switch (this.type) {
            case 'newline':
                if (it.value) {
                    const end = 'end' in it.value ? it.value.end : undefined;
                    const last = Array.isArray(end) ? end[end.length - 1] : undefined;
                    if (last?.type === 'comment')
                        end?.push(this.sourceToken);
                    else
                        seq.items.push({ start: [this.sourceToken] });
                }
                else
                    it.start.push(this.sourceToken);
                return;
            case 'space':
            case 'comment':
                if (it.value)
                    seq.items.push({ start: [this.sourceToken] });
                else {
                    if (this.atIndentedComment(it.start, seq.indent)) {
                        const prev = seq.items[seq.items.length - 2];
                        const end = prev?.value?.end;
                        if (Array.isArray(end)) {
                            arrayPushArray(end, it.start);
                            end.push(this.sourceToken);
                            seq.items.pop();
                            return;
                        }
                    }
                    it.start.push(this.sourceToken);
                }
                return;
            case 'anchor':
            case 'tag':
                if (it.value || this.indent <= seq.indent)
                    break;
                it.start.push(this.sourceToken);
                return;
            case 'seq-item-ind':
                if (this.indent !== seq.indent)
                    break;
                if (it.value || includesToken(it.start, 'seq-item-ind'))
                    seq.items.push({ start: [this.sourceToken] });
                else
                    it.start.push(this.sourceToken);
                return;
        }
        if (this.indent > seq.indent) {
            const bv = this.startBlockValue(seq);
            if (bv) {
                this.stack.push(bv);
                return;
            }
        }
        this.pop();
        this.step();
    }
    flowCollection(fc) {
        const it = fc.items[fc.items.length - 1];
        if (this.type === 'flow-error-end') {
            let top;
            do {
                this.pop();
                top = this.peek(1);
            } while (top?.type === 'flow-collection');
        }
        else if (fc.end.length === 0) {
            switch (this.type) {
                case 'comma':
                case 'explicit-key-ind':
                    if (!it || it.sep)
                        fc.items.push({ start: [this.sourceToken] });
                    else
                        it.start.push(this.sourceToken);
                    return;
                case 'map-value-ind':
                    if (!it || it.value)
                        fc.items.push({ start: [], key: null, sep: [this.sourceToken] });
                    else if (it.sep)
                        it.sep.push(this.sourceToken);
                    else
                        Object.assign(it, { key: null, sep: [this.sourceToken] });
                    return;
                case 'space':
                case 'comment':
                case 'newline':
                case 'anchor':
                case 'tag':
                    if (!it || it.value)
                        fc.items.push({ start: [this.sourceToken] });
                    else if (it.sep)
                        it.sep.push(this.sourceToken);
                    else
                        it.start.push(this.sourceToken);
                    return;
                case 'alias':
                case 'scalar':
                case 'single-quoted-scalar':
                case 'double-quoted-scalar': {
                    const fs = this.flowScalar(this.type);
                    if (!it || it.value)
                        fc.items.push({ start: [], key: fs, sep: [] });
                    else if (it.sep)
                        this.stack.push(fs);
                    else
                        Object.assign(it, { key: fs, sep: [] });
                    return;
                }
                case 'flow-map-end':
                case 'flow-seq-end':
                    fc.end.push(this.sourceToken);
                    return;
            }
            const bv = this.startBlockValue(fc);
            if (bv)
                this.stack.push(bv);
            else {
                this.pop();
                this.step();
            }
        }
        else {
            const parent = this.peek(2);
            if (parent.type === 'block-map' &&
                ((this.type === 'map-value-ind' && parent.indent === fc.indent) ||
                    (this.type === 'newline' &&
                        !parent.items[parent.items.length - 1].sep))) {
                this.pop();
                this.step();
            }
            else if (this.type === 'map-value-ind' &&
                parent.type !== 'flow-collection') {
                const prev = getPrevProps(parent);
                const start = getFirstKeyStartProps(prev);
                fixFlowSeqItems(fc);
                const sep = fc.end.splice(1, fc.end.length);
                sep.push(this.sourceToken);
                const map = {
                    type: 'block-map',
                    offset: fc.offset,
                    indent: fc.indent,
                    items: [{ start, key: fc, sep }]
                };
                this.onKeyLine = true;
                this.stack[this.stack.length - 1] = map;
            }
            else {
                this.lineEnd(fc);
            }
        }
    }
    flowScalar(type) {
        if (this.onNewLine) {
            let nl = this.source.indexOf('\n') + 1;
            while (nl !== 0) {
                this.onNewLine(this.offset + nl);
                nl = this.source.indexOf('\n', nl) + 1;
            }
        }
        return {
            type,
            offset: this.offset,
            indent: this.indent,
            source: this.source
        };
    }
    startBlockValue(parent) {
        switch (this.type) {
            case 'alias':
            case 'scalar':
            case 'single-quoted-scalar':
            case 'double-quoted-scalar':
                return this.flowScalar(this.type);
            case 'block-scalar-header':
                return {
                    type: 'block-scalar',
                    offset: this.offset,
                    indent: this.indent,
                    props: [this.sourceToken],
                    source: ''
                };
            case 'flow-map-start':
            case 'flow-seq-start':
                return {
                    type: 'flow-collection',
                    offset: this.offset,
                    indent: this.indent,
                    start: this.sourceToken,
                    items: [],
                    end: []
                };
            case 'seq-item-ind':
                return {
                    type: 'block-seq',
                    offset: this.offset,
                    indent: this.indent,
                    items: [{ start: [this.sourceToken] }]
                };
            case 'explicit-key-ind': {
                this.onKeyLine = true;
                const prev = getPrevProps(parent);
                const start = getFirstKeyStartProps(prev);
                start.push(this.sourceToken);
                return {
                    type: 'block-map',
                    offset: this.offset,
                    indent: this.indent,
                    items: [{ start, explicitKey: true }]
                };
            }
            case 'map-value-ind': {
                this.onKeyLine = true;
                const prev = getPrevProps(parent);
                const start = getFirstKeyStartProps(prev);
                return {
                    type: 'block-map',
                    offset: this.offset,
                    indent: this.indent,
                    items: [{ start, key: null, sep: [this.sourceToken] }]
                };
            }
        }
        return null;
    }
    atIndentedComment(start, indent) {
        if (this.type !== 'comment')
            return false;
        if (this.indent <= indent)
            return false;
        return start.every(st => st.type === 'newline' || st.type === 'space');
    }
    documentEnd(docEnd) {
        if (this.type !== 'doc-mode') {
            if (docEnd.end)
                docEnd.end.push(this.sourceToken);
            else
                docEnd.end = [this.sourceToken];
            if (this.type === 'newline')
                this.pop();
        }
    }
    lineEnd(token) {
        switch (this.type) {
            case 'comma':
            case 'doc-start':
            case 'doc-end':
            case 'flow-seq-end':
            case 'flow-map-end':
            case 'map-value-ind':
                this.pop();
                this.step();
                break;
            case 'newline':
                this.onKeyLine = false;
            case 'space':
            case 'comment':
            default:
                if (token.end)
                    token.end.push(this.sourceToken);
                else
                    token.end = [this.sourceToken];
                if (this.type === 'newline')
                    this.pop();
        }
    }
}



/***/ }),

/***/ 7175:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  no: function() { return /* binding */ assess; },
  sG: function() { return /* binding */ outcomeOf; },
  Sn: function() { return /* binding */ passesFilter; }
});

// EXTERNAL MODULE: ./build/lib/src/rules/compile/ruleset-id.js
var ruleset_id = __webpack_require__(3095);
// EXTERNAL MODULE: ./build/lib/src/rules/judge/failure.js + 2 modules
var failure = __webpack_require__(1642);
// EXTERNAL MODULE: ./build/lib/src/rules/judge/judge.js
var judge = __webpack_require__(3826);
// EXTERNAL MODULE: ./build/lib/src/text/words.js
var words = __webpack_require__(1256);
// EXTERNAL MODULE: ./build/lib/src/rules/contract/contract.js
var contract_contract = __webpack_require__(4784);
// EXTERNAL MODULE: ./build/lib/src/rules/duration.js
var duration = __webpack_require__(6017);
;// CONCATENATED MODULE: ./build/lib/src/rules/quiet/level.js
/** Production runs only active rules, so a fault in any other can wait. */
function levelFor({ status }) {
    return status === 'active' ? 'error' : 'warning';
}

;// CONCATENATED MODULE: ./build/lib/src/rules/quiet/activation.js




function activationFaults(rule, contract, engine) {
    const { window, kind } = rule;
    if (!window)
        return [];
    const effect = `${rule.status === 'active' ? 'The' : 'Once this rule is active, the'} engine would reject the whole ruleset.`;
    const findings = [];
    const report = (code, at, key, cause, cure) => {
        const place = { ...rule.file.place(at), rule: rule.id, part: `${kind}.${key}`, excerpt: rule.file.excerpt(at) };
        findings.push({ level: levelFor(rule), code, message: `${cause} ${effect} ${cure}`, ...place });
    };
    if (window.within > engine.window) {
        const cause = `A window of ${(0,duration/* shortDuration */.TV)(window.within)} is longer than the ${(0,duration/* shortDuration */.TV)(engine.window)} that the engine keeps.`;
        const cure = 'Shorten it, or set `engine.window` to what production has in SEAGULL_DETECTION_STATE_WINDOW.';
        report('quiet/window-too-long', window.at.within, 'within', cause, cure);
    }
    if (window.atLeast > engine.observations) {
        const cause = `This rule needs ${(0,words/* grouped */.zD)(window.atLeast)} events, and the engine keeps ${(0,words/* grouped */.zD)(engine.observations)} in a window.`;
        const cure = 'Ask for fewer, or set `engine.observations` to what production has in SEAGULL_DETECTION_STATE_OBSERVATIONS.';
        report('quiet/threshold-too-high', window.at.atLeast, kind === 'count' ? 'at_least' : 'stages', cause, cure);
    }
    const agent = contract.fields.get(contract_contract/* AGENT_FIELD */.rn);
    if (agent && (0,contract_contract/* reaches */.O6)(rule.class, agent) && !engine.soleReader && !window.groupBy.includes(agent)) {
        const cause = `\`group_by\` lacks \`${contract_contract/* AGENT_FIELD */.rn}\`, and each engine sees only some of the agents.`;
        const cure = 'Add it, or set `engine.sole_reader: true` if production sets SEAGULL_DETECTION_STATE_SOLE_READER.';
        report('quiet/not-grouped-by-agent', window.at.groupBy, 'group_by', cause, cure);
    }
    return findings;
}

// EXTERNAL MODULE: ./build/lib/src/rules/contract/live.js
var contract_live = __webpack_require__(252);
// EXTERNAL MODULE: ./build/lib/src/rules/judge/explain.js
var explain = __webpack_require__(6222);
// EXTERNAL MODULE: ./build/lib/src/text/bytes.js
var bytes = __webpack_require__(374);
// EXTERNAL MODULE: ./build/lib/src/rules/contract/address.js
var contract_address = __webpack_require__(7280);
;// CONCATENATED MODULE: ./build/lib/src/rules/quiet/dead-address.js

const GROUP = '(?:0|[1-9a-f][\\da-f]{0,3})';
/** For each operator, the pieces that an address in standard form can have. They err towards yes. */
const PIECES = {
    starts_with: new RegExp(`^(?:(?:${contract_address/* OCTET */.y}\\.){1,3}${contract_address/* OCTET */.y}?|(?:${GROUP}?:){0,8}${GROUP}?)$`),
    ends_with: new RegExp(`^(?:\\d{0,3}(?:\\.${contract_address/* OCTET */.y}){1,3}|[\\da-f]{0,4}(?::${GROUP}?){0,8})$`),
    contains: new RegExp(`^(?:\\d{0,3}(?:\\.${contract_address/* OCTET */.y}){0,3}\\.?|[\\da-f]{0,4}(?::${GROUP}?){0,8})$`),
};
const MOST_PREFIXES = 16;
const NOT_STANDARD = 'holds an address in its standard form';
function deadAddress(operator, written) {
    const canMeet = (text) => {
        const piece = PIECES[operator];
        if (!piece)
            return (0,contract_address/* standardAddress */.w)(text) === text;
        // A zone, after `%`, may be any text, and a word that is no hex number could lie in one.
        if (text.includes('%') || (operator !== 'starts_with' && /^(?![\da-f]+$)\w+$/i.test(text)))
            return true;
        return piece.test(text) && !text.includes(':::');
    };
    if (canMeet(written))
        return undefined;
    const text = written.trim();
    if (/\/\d+$/.test(text))
        return { why: 'holds one address, and the language knows no ranges', meant: prefixesOf(text) };
    if (text.includes('*'))
        return { why: 'holds one address, and `*` is no wildcard here', meant: withoutStars(text) };
    const value = PIECES[operator] ? standardPiece(text, operator) : (0,contract_address/* standardAddress */.w)(text.replace(/^\[(.*)\]$/, '$1'));
    if (value && canMeet(value))
        return { why: NOT_STANDARD, meant: [{ operator, value }] };
    const isPrefix = !PIECES[operator] && /[.:]$/.test(text) && !deadAddress('starts_with', text);
    return { why: NOT_STANDARD, meant: isPrefix ? [{ operator: 'starts_with', value: text }] : undefined };
}
function standardPiece(text, operator) {
    const unmapped = text.toLowerCase().replace(/^::ffff:(?=\d+\.)/, '');
    return unmapped.replace(operator === 'starts_with' ? /(?<=^|[.:])0+(?=\w)/g : /(?<=[.:])0+(?=\w)/g, '');
}
function withoutStars(text) {
    const [, value] = /^([^*]+[.:])\*(?:[.:]\*)*$/.exec(text) ?? [];
    return value && !deadAddress('starts_with', value) ? [{ operator: 'starts_with', value }] : undefined;
}
/** The conditions that together cover an IPv4 range, when they are few. */
function prefixesOf(range) {
    const [written = '', length] = range.split('/');
    const address = (0,contract_address/* standardAddress */.w)(written);
    const bits = Number(length);
    if (!address)
        return undefined;
    if (address.includes(':'))
        return bits === 128 ? [{ operator: 'equals', value: address }] : undefined;
    const whole = Math.ceil(bits / 8);
    const count = 2 ** (whole * 8 - bits);
    if (bits < 1 || bits > 32 || count > MOST_PREFIXES)
        return undefined;
    const octets = address.split('.').slice(0, whole).map(Number);
    const first = (octets.pop() ?? 0) & -count;
    return Array.from({ length: count }, (_, step) => {
        const value = [...octets, first + step].join('.');
        return whole === 4 ? { operator: 'equals', value } : { operator: 'starts_with', value: `${value}.` };
    });
}

;// CONCATENATED MODULE: ./build/lib/src/rules/quiet/dead-literal.js
// Operands that no live event can meet. Only what is certain is reported.





function deadLiteral(field, question, ruleClass) {
    const { operator, value } = question;
    const exact = operator === 'equals' || operator === 'one_of';
    if (field.path === contract_contract/* CLASS_FIELD */.YJ && value !== ruleClass) {
        return { why: `is always ${ruleClass} in a rule of this class`, meant: [{ operator, value: ruleClass }] };
    }
    if (exact && value === (0,contract_contract/* zeroOf */.c)(field))
        return { why: `reads as absent when it is ${value}`, meant: 'absent' };
    if (typeof value === 'number')
        return deadNumber(field, operator, value);
    if (typeof value !== 'string' || field.kind !== 'text' || !field.live)
        return undefined;
    if (field.live.form === 'address')
        return deadAddress(operator, value) ?? deadLength(field.live, value, exact);
    if (exact && (0,contract_live/* liveForm */.b9)(field, value) === value)
        return undefined;
    return deadSpelling(field.live, operator, value) ?? deadLength(field.live, value, exact);
}
function deadNumber({ live, min = -Infinity, max = Infinity, fractional }, operator, value) {
    const highest = live?.max ?? max;
    const lowest = min === 0 && !fractional ? 1 : min;
    const tooHigh = operator === 'above' ? value >= highest : operator !== 'below' && operator !== 'at_most' && value > highest;
    if (tooHigh)
        return { why: `is never above ${highest}` };
    const tooLow = operator === 'below' ? value <= lowest : operator === 'at_most' && value < lowest;
    if (!tooLow)
        return undefined;
    return lowest === min
        ? { why: `is never below ${min}` }
        : { why: 'is never below 1, since 0 reads as absent', meant: 'absent' };
}
function deadSpelling({ form }, operator, written) {
    if (!form)
        return undefined;
    const atStart = operator !== 'contains' && operator !== 'ends_with';
    const atEnd = operator !== 'contains' && operator !== 'starts_with';
    const steps = [];
    let value = written;
    const step = (what, next) => {
        if (next !== value && !steps.includes(what))
            steps.push(what);
        value = next;
    };
    if (atStart)
        step('is trimmed', (0,contract_live/* trimmedStart */.$G)(value));
    if (atEnd)
        step('is trimmed', (0,contract_live/* trimmedEnd */.Ee)(value));
    if (form !== 'trimmed')
        step('is lower-cased', (0,contract_live/* lowered */.DM)(value));
    if (form === 'hostname' && atEnd)
        step('loses its final dot', value.replace(/\.$/, ''));
    if (steps.length === 0)
        return undefined;
    return { why: `${steps.join(' and ')} before any rule sees it`, meant: value ? [{ operator, value }] : undefined };
}
function deadLength({ shortest = 0, longest = Infinity }, value, exact) {
    const length = (0,bytes/* byteLength */.dp)(value);
    if (length > longest)
        return { why: `holds at most ${(0,words/* grouped */.zD)(longest)} bytes, and this text has ${(0,words/* grouped */.zD)(length)}` };
    return exact && length < shortest ? { why: `holds at least ${shortest} bytes` } : undefined;
}

;// CONCATENATED MODULE: ./build/lib/src/rules/quiet/case-values.js




/** Cases are not normalised, so one can agree with its rule on a value that no live event has. */
function unrealCaseValues(rule, { fields }) {
    const findings = new Map();
    // The cases of a rule mostly repeat each other's values.
    const lastSound = new Map();
    const check = (test, { event, eventAt }) => {
        let index = -1;
        for (const path in event) {
            index += 1;
            const value = event[path];
            if (lastSound.get(path) === value)
                continue;
            const field = fields.get(path);
            const at = eventAt[index] ?? test.at;
            // In a timeline an id is only a label that marks a redelivery.
            if (!field || value === undefined || (path === contract_contract/* ID_FIELD */.RR && test.kind === 'timeline'))
                continue;
            const dead = deadLiteral(field, { operator: 'equals', value }, rule.class);
            if (!dead)
                lastSound.set(path, value);
            if (!dead || findings.has(at))
                continue;
            const live = (0,contract_live/* liveForm */.b9)(field, value);
            const cure = live === undefined ? 'Use a value that it could.' : `Write ${(0,explain/* shownValue */.JJ)(field, live)}.`;
            findings.set(at, {
                level: 'warning',
                code: 'quiet/case-value',
                message: `Production never carries ${(0,explain/* shownValue */.JJ)(field, value)}: \`${path}\` ${dead.why}. ${cure}`,
                ...rule.file.place(at),
                rule: rule.id,
                case: test.name,
                part: test.kind === 'event' ? `${test.part}.event.${path}` : test.part,
                excerpt: rule.file.excerpt(at),
            });
        }
    };
    for (const test of rule.cases) {
        if (test.kind === 'event')
            check(test, test);
        else
            for (const written of [test.shared, ...test.steps])
                check(test, written);
    }
    return [...findings.values()];
}

// EXTERNAL MODULE: ./build/lib/src/rules/compile/canonical.js
var canonical = __webpack_require__(6849);
// EXTERNAL MODULE: ./build/lib/src/rules/decide.js
var decide = __webpack_require__(9881);
// EXTERNAL MODULE: ./build/lib/src/rules/rule.js
var rule = __webpack_require__(6483);
// EXTERNAL MODULE: ./build/lib/src/rules/solve/search.js
var search = __webpack_require__(6833);
// EXTERNAL MODULE: ./build/lib/src/rules/solve/values.js
var values = __webpack_require__(3019);
;// CONCATENATED MODULE: ./build/lib/src/rules/solve/satisfiable.js



/** In proportion to the term, since this is asked of every rule of every run. */
const STEPS = { each: 20, spare: 500, most: 100_000 };
/**
 * Whether some event, normalised or not, makes the term true. `false` is certain; `undefined` means that the search
 * gave up.
 */
function satisfiable(term, ruleClass) {
    let size = 0;
    (0,rule/* visit */.YR)(term, (inner) => (size += inner.kind === 'predicate' ? inner.values.length || 1 : 1));
    const budget = { left: Math.min(STEPS.spare + STEPS.each * size, STEPS.most) };
    const choose = (field, demands, value, fits) => fits ? { value } : (0,values/* anyValue */.mh)(field, demands, budget);
    const found = (0,search/* findEvent */.M)([{ term, wanted: true }], { ruleClass, budget, choose });
    return found === 'unsure' ? undefined : found !== 'none';
}

// EXTERNAL MODULE: ./build/lib/src/rules/operators.js
var operators = __webpack_require__(8992);
;// CONCATENATED MODULE: ./build/lib/src/rules/quiet/alternatives.js

/** Of the conditions on a field that may ask for more than a question does, so that the work stays linear. */
const MOST_TRIED = 100;
function keyOf(operator, value) {
    return `${operator === 'one_of' ? 'equals' : operator} ${value}`;
}
/** Terms of which any one is enough: the items of an `any`, or the exclusions of an `all`. */
class Alternatives {
    terms;
    #byField;
    constructor(terms) {
        this.terms = terms;
    }
    /** Whether they already ask what a dead value was meant to. */
    cover(field, { meant }) {
        if (!this.#byField) {
            this.#byField = new Map();
            for (const term of this.terms)
                this.#add(term);
        }
        const { exactly, loosely, absent } = this.#on(field);
        if (meant === 'absent')
            return absent;
        const covered = (question) => exactly.has(keyOf(question.operator, question.value)) || loosely.some((other) => implies(question, other));
        return meant?.every(covered) ?? false;
    }
    #on(field) {
        const asked = this.#byField?.get(field) ?? { exactly: new Set(), loosely: [], absent: false };
        this.#byField?.set(field, asked);
        return asked;
    }
    #add(term) {
        if (term.kind === 'predicate') {
            const { exactly, loosely } = this.#on(term.field);
            for (const value of term.values)
                exactly.add(keyOf(term.operator, value));
            if (!isExact(term.operator) && loosely.length < MOST_TRIED)
                loosely.push(term);
        }
        else if (term.kind === 'not') {
            if (term.term.kind === 'predicate' && term.term.operator === 'present')
                this.#on(term.term.field).absent = true;
        }
        else if (term.kind === 'any' || term.terms.length === 1) {
            for (const inner of term.terms)
                this.#add(inner);
        }
    }
}
function isExact(operator) {
    return operator === 'equals' || operator === 'one_of';
}
function implies({ operator, value }, other) {
    const comparable = isExact(operator) || [operator, 'contains', 'present'].includes(other.operator);
    return comparable && operators/* OPERATORS */.we[other.operator].holds(value, other.values);
}

;// CONCATENATED MODULE: ./build/lib/src/rules/quiet/conditions.js









const MOST_IN_A_LIST = 20;
const MOST_IN_A_RULE = 200;
function deadConditions(rule) {
    const found = { harmful: [], harmless: [] };
    /** Says whether the term is known never to hold, so that only the innermost cause is reported. */
    const check = (term, negated, among) => {
        if (term.kind === 'predicate')
            return checkPredicate(rule, term, negated, among, found);
        if (term.kind === 'not') {
            check(term.term, !negated, term.term.kind === 'not' ? undefined : among);
        }
        else if (term.kind === 'any' || (among && term.terms.length === 1)) {
            const items = among ?? new Alternatives(term.terms);
            return term.terms.map((inner) => check(inner, negated, inner.kind === 'not' ? undefined : items)).every(Boolean);
        }
        else {
            const exclusions = new Alternatives(term.terms.flatMap((inner) => (inner.kind === 'not' ? [inner.term] : [])));
            const dead = term.terms.map((inner) => check(inner, negated, inner.kind === 'not' ? exclusions : undefined));
            if (dead.includes(true))
                return true;
        }
        const never = !mayHold(rule, term) && satisfiable(term, rule.class) === false;
        if (never && found.harmful.length < MOST_IN_A_RULE)
            found.harmful.push(neverTrue(rule, term, negated));
        return never;
    };
    for (const { term } of rule.stages)
        check(term, false);
    return [...found.harmful, ...found.harmless];
}
/** Spares the search where the answer is plain. */
function mayHold(rule, term) {
    if (term.kind === 'not' && term.term.kind === 'predicate' && term.term.field.path !== contract_contract/* CLASS_FIELD */.YJ)
        return true;
    return rule.cases.some((test) => test.kind === 'event' && (0,decide/* holds */.v9)(term, test.event, rule.class));
}
function neverTrue(rule, term, negated) {
    const cause = term.kind === 'all' ? 'its conditions rule each other out' : 'what it excludes is true of every event';
    const effect = negated ? ' So this exclusion never applies.' : '';
    const cure = term.kind === 'all' ? 'Did you mean `any`, or another value?' : 'Narrow it.';
    return {
        level: levelFor(rule),
        code: 'quiet/never-true',
        message: `No event can meet this \`${term.kind}\`: ${cause}.${effect} ${cure}`,
        ...rule.file.place(term.at),
        rule: rule.id,
        part: `${term.part}.${term.kind}`,
        excerpt: rule.file.excerpt(term.at),
    };
}
function checkPredicate(rule, term, negated, among, found) {
    const { field, operator, values, valuesAt } = term;
    let deadValues = 0;
    const room = { harmful: MOST_IN_A_LIST, harmless: MOST_IN_A_LIST };
    for (const [index, value] of values.entries()) {
        const dead = deadLiteral(field, { operator, value }, rule.class);
        if (!dead)
            continue;
        deadValues += 1;
        const harmless = (among ??= new Alternatives([term])).cover(field, dead);
        const sort = harmless ? 'harmless' : 'harmful';
        if ((room[sort] -= 1) < 0 || found[sort].length >= MOST_IN_A_RULE)
            continue;
        const at = valuesAt[index] ?? term.at;
        found[sort].push({
            level: harmless ? 'warning' : levelFor(rule),
            code: harmless ? 'quiet/dead-alternative' : 'quiet/dead-condition',
            message: messageFor(term, value, dead, negated, harmless),
            ...rule.file.place(at),
            rule: rule.id,
            part: term.part,
            excerpt: rule.file.excerpt(at),
            suggestion: harmless || values.length > 1 ? undefined : suggestionFor(term, dead),
        });
    }
    return deadValues > 0 && deadValues === values.length;
}
function messageFor(term, value, { why, meant }, negated, harmless) {
    const { field, operator } = term;
    const asked = operator === 'one_of' ? (0,explain/* shownValue */.JJ)(field, value) : `\`${(0,explain/* shownPredicate */.fI)(term).slice(field.path.length + 1)}\``;
    const cause = `No live event can meet ${asked}: \`${field.path}\` ${why}.`;
    if (harmless)
        return `${cause} The right form stands beside it, so delete it.`;
    const effect = negated ? ' So this exclusion never applies.' : '';
    if (meant === 'absent' && field.live?.required)
        return `${cause}${effect} No live event lacks it. Correct this, or delete it.`;
    if (meant === 'absent')
        return `${cause}${effect} To ask for a missing field, put \`present: true\` under \`not\`.`;
    if (!meant)
        return `${cause}${effect} Correct it, or delete it.`;
    const forms = meant.map((question) => {
        const shown = (0,explain/* shownValue */.JJ)(field, question.value);
        return question.operator === operator ? shown : `\`${question.operator}: ${shown}\``;
    });
    return `${cause}${effect} Write ${forms.length > 3 ? `${forms[0]} up to ${forms.at(-1)}, under \`any\`` : (0,words/* listed */.KE)(forms, 'or')}.`;
}
/** The whole condition, written anew. */
function suggestionFor({ field }, { meant }) {
    if (meant === 'absent')
        return field.live?.required ? undefined : `not:\n  field: ${field.path}\n  present: true\n`;
    const conditions = meant?.map(({ operator, value }) => {
        const text = (0,canonical/* canonicalValue */.ij)(field, value);
        return [`field: ${field.path}`, `${operator}: ${operator === 'one_of' ? `[${text}]` : text}`];
    });
    if (!conditions?.[1])
        return conditions?.[0] && `${conditions[0].join('\n')}\n`;
    return `any:\n${conditions.map((lines) => `  - ${lines.join('\n    ')}\n`).join('')}`;
}

;// CONCATENATED MODULE: ./build/lib/src/rules/quiet/size.js



const LARGEST_REQUEST = 2 ** 20;
const LARGEST_RULESET = 983_040;
/** Protobuf's tag and length, on each text and on each message around one. */
const FRAME = 4;
/** Warns when production would not take a catalogue of this size. */
function sizeWarnings({ files, rules }) {
    const written = sumUpTo(files, ({ source }) => (0,bytes/* byteLength */.dp)(source.text), LARGEST_REQUEST);
    const encoded = written > LARGEST_REQUEST ? 0 : sumUpTo(rules, encodedSize, LARGEST_RULESET);
    if (written <= LARGEST_REQUEST && encoded <= LARGEST_RULESET)
        return [];
    const cause = written > LARGEST_REQUEST
        ? `The rule files together exceed the ${(0,words/* grouped */.zD)(LARGEST_REQUEST)} bytes that production takes in one request.`
        : `With its cases, and its aliases written out, the ruleset is estimated at over the ${(0,words/* grouped */.zD)(LARGEST_RULESET)} bytes that production stores.`;
    return [
        { level: 'warning', code: 'quiet/too-large-to-publish', message: `${cause} It could not be published whole.` },
    ];
}
function sumUpTo(items, measure, limit) {
    let total = 0;
    for (const item of items)
        if ((total += measure(item)) > limit)
            break;
    return total;
}
function encodedSize(rule) {
    let size = (0,ruleset_id/* contentOf */.$)(rule).length;
    for (const test of rule.cases) {
        if (test.kind !== 'event')
            continue;
        size += sizeOf(test.name) + sizeOf(test.description);
        for (const path of test.evidence)
            size += sizeOf(path);
        for (const path in test.event)
            size += sizeOf(path) + sizeOf(String(test.event[path]));
    }
    return size;
}
function sizeOf(text) {
    return (0,bytes/* byteLength */.dp)(text) + FRAME;
}

;// CONCATENATED MODULE: ./build/lib/src/gate/assess.js







/** A rule whose file has not changed is the same object, so watching judges it once. */
const outcomes = new WeakMap();
function sameEngine(a, b) {
    return a.window === b.window && a.observations === b.observations && a.soleReader === b.soleReader;
}
function outcomeOf(rule, { contract, engine }) {
    const known = outcomes.get(rule);
    if (known && sameEngine(known.engine, engine))
        return known;
    const findings = [];
    const cases = rule.cases.map((test) => {
        const why = (0,judge/* judge */.S)(rule, test, engine);
        if (why)
            findings.push((0,failure/* failureFinding */.U)(rule, test, why, engine));
        return { file: rule.file.file, line: rule.file.line(test.at), rule: rule.id, case: test.name, pass: !why, why };
    });
    const quiet = [deadConditions(rule), activationFaults(rule, contract, engine), unrealCaseValues(rule, contract)];
    const outcome = { engine, cases, findings: findings.concat(...quiet) };
    outcomes.set(rule, outcome);
    return outcome;
}
/** Whether `--filter` keeps something that has these names. */
function passesFilter(filter, ...names) {
    return filter === undefined || names.some((name) => name?.toLowerCase().includes(filter.toLowerCase()));
}
function assess(catalogue, policy) {
    const { filter } = policy;
    const findings = [...catalogue.findings];
    const cases = [];
    const untested = [];
    const lacking = { match: [], no_match: [], timeline: [] };
    let ruleCount = 0;
    for (const rule of catalogue.rules) {
        const whole = passesFilter(filter, rule.id, rule.file.file);
        if (!whole && !rule.cases.some(({ name }) => passesFilter(filter, name)))
            continue;
        ruleCount += 1;
        const outcome = outcomeOf(rule, policy);
        for (const result of outcome.cases)
            if (whole || passesFilter(filter, result.case))
                cases.push(result);
        for (const finding of outcome.findings)
            if (whole || passesFilter(filter, finding.case))
                findings.push(finding);
        if (rule.cases.length === 0) {
            untested.push(rule.id);
            findings.push(untestedFinding(rule, policy.mustHaveCases(rule)));
        }
        else if (whole) {
            if (rule.cases.every(({ expect }) => expect !== 'match'))
                lacking.match.push(rule.id);
            if (rule.cases.every(({ expect }) => expect !== 'no_match'))
                lacking.no_match.push(rule.id);
        }
        if (whole && policy.timelines && rule.window && rule.cases.every(({ kind }) => kind !== 'timeline')) {
            lacking.timeline.push(rule.id);
        }
    }
    if (catalogue.accepted && catalogue.rules.length === 0)
        findings.push(noRules(catalogue));
    if (policy.contract.builtIn)
        findings.push(...sizeWarnings(catalogue));
    const ruleset = catalogue.accepted ? (0,ruleset_id/* rulesetId */.o)(catalogue.rules) : null;
    const fileCount = catalogue.files.length;
    return { findings, report: { ruleset, fileCount, ruleCount, cases, untested, lacking, excluded: [] } };
}
function untestedFinding(rule, fails) {
    return {
        level: fails ? 'error' : 'notice',
        code: 'untested/no-cases',
        message: 'This rule has no cases, so nothing would notice if it stopped firing. Add some under `tests`.',
        ...rule.file.place(rule.at.id),
        rule: rule.id,
    };
}
function noRules({ files }) {
    const found = files.length === 0 ? 'No rule file (.yml or .yaml) was found' : 'The rule files hold no rule';
    const message = `${found}, so nothing was proved. Point \`rules\` at the folder that is deployed.`;
    return { level: 'error', code: 'setup/no-rules', message };
}


/***/ }),

/***/ 6835:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: function() { return /* binding */ policyFor; }
/* harmony export */ });
/* harmony import */ var _rules_duration_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6017);

/** How rules are read and judged under these settings. It asks no rule for cases: that is for the caller to add. */
function policyFor({ timelines, engine }, contract, filter) {
    return {
        contract,
        timelines,
        engine: {
            window: (0,_rules_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .parseDuration */ .E9)(engine.window) ?? 0n,
            observations: engine.observations,
            soleReader: engine.sole_reader,
        },
        mustHaveCases: () => false,
        filter,
    };
}


/***/ }),

/***/ 9189:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: function() { return /* binding */ loadRuleFiles; }
/* harmony export */ });
/* unused harmony export findRuleFiles */
/* harmony import */ var _rules_catalogue_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(648);
/* harmony import */ var _rules_read_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8089);
/* harmony import */ var _source_find_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1532);
/* harmony import */ var _source_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6307);




/** `.YML`, `.yml.txt`, or a name that ends in a space. */
const NEARLY_YAML = /\.ya?ml(\.txt|\s+)?$/i;
async function findRuleFiles(tree, { rules, exclude }) {
    const wanted = (path) => NEARLY_YAML.test(path);
    const found = await (0,_source_find_js__WEBPACK_IMPORTED_MODULE_2__/* .findFiles */ .lY)(tree, { paths: rules, exclude, wanted, skip: ['.github'] });
    const files = found.files.filter(({ path }) => !path.startsWith('.github/'));
    const refused = found.refused.filter(({ file }) => file === undefined || (0,_rules_read_file_js__WEBPACK_IMPORTED_MODULE_1__/* .isRuleFileName */ .s0)(file));
    return {
        entries: files.filter(({ path }) => (0,_rules_read_file_js__WEBPACK_IMPORTED_MODULE_1__/* .isRuleFileName */ .s0)(path)),
        excluded: found.excluded,
        findings: [
            ...found.problems,
            ...refused.map(asEngineWould),
            ...files.filter(({ path }) => !(0,_rules_read_file_js__WEBPACK_IMPORTED_MODULE_1__/* .isRuleFileName */ .s0)(path)).map(({ path }) => (0,_rules_read_file_js__WEBPACK_IMPORTED_MODULE_1__/* .skippedFile */ .VY)(path)),
        ],
    };
}
/** A file that the engine itself could not read is one of its refusals. */
function asEngineWould(finding) {
    const unreadable = finding.code === 'setup/unreadable' || finding.code === 'setup/missing-path';
    return unreadable ? { ...finding, code: 'refused/unreadable' } : finding;
}
/** Watching hands back the same bytes for a file that has not changed. */
const readFiles = new WeakMap();
function readEntry(tree, entry, language) {
    const bytes = tree.read(entry, _rules_read_file_js__WEBPACK_IMPORTED_MODULE_1__/* .MOST_FILE_BYTES */ .XR);
    if ((0,_source_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .isFinding */ .qd)(bytes))
        return asEngineWould(bytes);
    const known = readFiles.get(bytes);
    const same = known?.language.contract === language.contract && known.language.timelines === language.timelines;
    if (same && known.file.source.file === entry.path)
        return known.file;
    const file = (0,_rules_read_file_js__WEBPACK_IMPORTED_MODULE_1__/* .readRuleFile */ .RQ)(entry.path, bytes, language);
    readFiles.set(bytes, { language, file });
    return file;
}
/** `known` may give a file that need not be read again. */
async function loadRuleFiles(tree, settings, language, known) {
    const found = await findRuleFiles(tree, settings);
    tree.expect(known ? found.entries.filter((entry) => !known(entry)) : found.entries);
    const files = [];
    const findings = [...found.findings];
    for (const entry of found.entries) {
        const file = known?.(entry) ?? readEntry(tree, entry, language);
        if ((0,_source_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .isFinding */ .qd)(file))
            findings.push(file);
        else
            files.push(file);
    }
    return { ...found, catalogue: (0,_rules_catalogue_js__WEBPACK_IMPORTED_MODULE_0__/* .catalogueOf */ .v)(files, findings) };
}


/***/ }),

/***/ 648:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: function() { return /* binding */ catalogueOf; }
/* harmony export */ });
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1256);

/** `unread` says what kept other files out. */
function catalogueOf(files, unread = []) {
    const rules = [];
    const findings = [...unread];
    const claimed = new Map();
    for (const file of files) {
        for (const finding of file.findings)
            findings.push(finding);
        // The engine stops at a file's first fault, so ids after it count against this file alone.
        let claims = file.broken ? new Map() : claimed;
        for (const item of file.items) {
            const first = claimed.get(item.id) ?? claims.get(item.id);
            if (claims === claimed && (first || !item.rule))
                claims = new Map();
            if (first) {
                findings.push(repeatedId(file, item, `${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .ticked */ .bn)(first.file.source.file)}, line ${first.file.source.line(first.item.at)}`));
                continue;
            }
            if (item.id !== '')
                claims.set(item.id, { file, item });
            if (item.rule)
                rules.push(item.rule);
        }
    }
    return { files, rules, findings, accepted: findings.every((finding) => finding.level !== 'error') };
}
function repeatedId({ source }, { id, at }, first) {
    return {
        level: 'error',
        code: 'refused/duplicate-id',
        message: `The id ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .ticked */ .bn)(id)} is taken by the rule in ${first}. Give each rule an id of its own.`,
        ...source.place(at),
        rule: id,
        part: 'id',
        excerpt: source.excerpt(at),
    };
}


/***/ }),

/***/ 6849:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C1: function() { return /* binding */ canonicalPredicate; },
/* harmony export */   H: function() { return /* binding */ canonicalExpression; },
/* harmony export */   NN: function() { return /* binding */ goQuoted; },
/* harmony export */   ij: function() { return /* binding */ canonicalValue; }
/* harmony export */ });
/* unused harmony export canonicalTerm */
/** What Unicode 15.0, which the engine is built with, had not yet assigned and later versions print. */
const NEWER = '88F-897 C5C CDC 1ACF-1AEB 1B4E-1B4F 1B7F 1C89-1C8A 20C1 2427-2429 2B96 2FFC-2FFF 31E4-31EF A7CB-A7CF A7D2 A7D4 ' +
    'A7DA-A7F1 FBC3-FBD2 FD90-FD91 FDC8-FDCE 105C0-105F3 10940-10959 10D40-10D8F 10EC2-10EFC 11380-113E2 116D0-116E3 ' +
    '11B60-11BF9 11DB0-11DE9 11F5A 13460-143FA 16100-16139 16D40-16D79 16EA0-16ED3 16FF2-16FF6 187F8-187FF 18CFF ' +
    '18D09-18DF2 1CC00-1CEF0 1E5D0-1E6FF 1F6D8 1F777-1F77A 1F8B2-1F8D8 1FA54-1FA57 1FA89-1FA8F 1FABE 1FAC6-1FACD ' +
    '1FADC-1FADF 1FAE9-1FAEF 1FBCB-1FBEF 1FBFA 2B73A-2B73F 2CEA2-2CEAD 2EBF0-2EE5D 323B0-33479';
let escaped;
/** Text as Go's `%q` writes it, which is also valid YAML. */
function goQuoted(text) {
    if (!/[^ !#-[\]-~]/.test(text))
        return `"${text}"`;
    escaped ??= new RegExp(`[^\\p{L}\\p{M}\\p{N}\\p{P}\\p{S} ]|["\\\\${NEWER.replace(/(\w+) ?/g, '\\u{$1}')}]`, 'gu');
    return `"${text.replace(escaped, escape)}"`;
}
function escape(character) {
    if (character === '"' || character === '\\')
        return `\\${character}`;
    const point = character.codePointAt(0) ?? 0;
    if (point >= 7 && point <= 13)
        return `\\${'abtnvfr'[point - 7]}`;
    const [mark, width] = point < 0x80 ? ['x', 2] : point <= 0xffff ? ['u', 4] : ['U', 8];
    return `\\${mark}${point.toString(16).padStart(width, '0')}`;
}
function canonicalValue(field, value) {
    if (field.kind === 'text')
        return goQuoted(String(value));
    const text = String(value);
    if (typeof value !== 'number' || !text.includes('e'))
        return text;
    return value.toLocaleString('en-US', { useGrouping: false, maximumSignificantDigits: 21 });
}
function canonicalPredicate({ field, operator, values }) {
    if (operator === 'present')
        return `${field.path} present`;
    const operands = values.map((value) => canonicalValue(field, value)).join(', ');
    return `${field.path} ${operator} ${operator === 'one_of' ? `[${operands}]` : operands}`;
}
function canonicalTerm(term) {
    if (term.kind === 'predicate')
        return canonicalPredicate(term);
    if (term.kind === 'not')
        return `not ${canonicalTerm(term.term)}`;
    return `(${term.terms.map(canonicalTerm).join(term.kind === 'all' ? ' and ' : ' or ')})`;
}
function canonicalExpression({ kind, stages }) {
    if (kind !== 'sequence')
        return stages.map(({ term }) => canonicalTerm(term)).join('');
    return `[${stages.map(({ name, term }) => `${name}: ${canonicalTerm(term)}`).join(' then ')}]`;
}


/***/ }),

/***/ 3095:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: function() { return /* binding */ contentOf; },
/* harmony export */   o: function() { return /* binding */ rulesetId; }
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var _text_bytes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(374);
/* harmony import */ var _duration_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6017);
/* harmony import */ var _canonical_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6849);




const contents = new WeakMap();
/** A rule's whole share of the ruleset id. Production takes any change to it only under a new revision. */
function contentOf(rule) {
    let content = contents.get(rule);
    if (!content)
        contents.set(rule, (content = encoded(rule)));
    return content;
}
function rulesetId(rules) {
    // Ids are ASCII, so JavaScript's order is the engine's.
    const sorted = rules.toSorted((a, b) => (a.id < b.id ? -1 : 1));
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256')
        .update(Buffer.concat(sorted.map(contentOf)))
        .digest('hex')
        .slice(0, 32);
}
function encoded(rule) {
    const ascii = framed(rule, (item) => `${item.length}:${item}`);
    const bytes = Buffer.from(ascii);
    return bytes.length === ascii.length ? bytes : Buffer.from(framed(rule, (item) => `${(0,_text_bytes_js__WEBPACK_IMPORTED_MODULE_1__/* .byteLength */ .dp)(item)}:${item}`));
}
/** The rule's items in the engine's order, each written by `f`. */
function framed(rule, f) {
    const { technique, source, kind } = rule;
    const list = (items) => f(String(items.length)) + items.map(f).join('');
    const window = (of) => f((0,_duration_js__WEBPACK_IMPORTED_MODULE_2__/* .canonicalDuration */ .D$)(of?.within ?? 0n)) + list(of?.groupBy.map((field) => field.path) ?? []);
    const count = kind === 'count' ? rule.window : undefined;
    let text = f(rule.id) + f(String(rule.revision)) + f(String(rule.classNumber)) + f(rule.severity) + f(rule.status);
    text += f(technique.tactic) + f(technique.id) + f(technique.name) + f(source.catalogue) + f(source.identifier);
    text += f(rule.name) + f(rule.description) + f(rule.falsePositives) + f(rule.response) + f((0,_canonical_js__WEBPACK_IMPORTED_MODULE_3__/* .canonicalExpression */ .H)(rule));
    text += f(String(count?.atLeast ?? 0)) + window(count) + window(kind === 'sequence' ? rule.window : undefined);
    return text + list(rule.tags.toSorted(_text_bytes_js__WEBPACK_IMPORTED_MODULE_1__/* .byBytes */ .bg)) + list(rule.references);
}


/***/ }),

/***/ 7280:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: function() { return /* binding */ standardAddress; },
/* harmony export */   y: function() { return /* binding */ OCTET; }
/* harmony export */ });
/** The pattern of one part of an IPv4 address in standard form. */
const OCTET = '(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)';
const IPV4 = /^(\d{1,3})\.(\d{1,3})\.(\d{1,3})\.(\d{1,3})$/;
const STANDARD_IPV4 = new RegExp(`^(?:${OCTET}(?:\\.(?!$)|$)){4}$`);
const IPV6 = /^([\da-f:.]+)(%.+)?$/i;
const MAPPED = /^::ffff:([\da-f]+):([\da-f]+)$/;
/** An address as production writes it: IPv6 in its shortest form, IPv4 even when mapped. Nothing for any other text. */
function standardAddress(text) {
    if (STANDARD_IPV4.test(text))
        return text;
    const octets = IPV4.exec(text)?.slice(1).map(Number);
    if (octets)
        return octets.every((octet) => octet <= 255) ? octets.join('.') : undefined;
    const [, address, zone = ''] = IPV6.exec(text) ?? [];
    if (address === undefined || !URL.canParse(`http://[${address}]`))
        return undefined;
    const short = new URL(`http://[${address}]`).hostname.slice(1, -1);
    const halves = MAPPED.exec(short)
        ?.slice(1)
        .map((half) => parseInt(half, 16));
    return halves ? halves.flatMap((half) => [half >> 8, half & 255]).join('.') : short + zone;
}


/***/ }),

/***/ 252:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $G: function() { return /* binding */ trimmedStart; },
/* harmony export */   DM: function() { return /* binding */ lowered; },
/* harmony export */   Ee: function() { return /* binding */ trimmedEnd; },
/* harmony export */   b9: function() { return /* binding */ liveForm; }
/* harmony export */ });
/* harmony import */ var _text_bytes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(374);
/* harmony import */ var _read_constraints_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(150);
/* harmony import */ var _address_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7280);
/* harmony import */ var _contract_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4784);
// What production does to an event before any rule sees it.




/** The form in which a live event would carry this value; nothing when none could, or when it would read as absent. */
function liveForm(field, value) {
    const { form, shortest = 0, longest = Infinity, max = Infinity } = field.live ?? {};
    const live = typeof value === 'string' && form ? normalised(value, form) : value;
    if (live === undefined || live === (0,_contract_js__WEBPACK_IMPORTED_MODULE_3__/* .zeroOf */ .c)(field))
        return undefined;
    if (typeof live !== 'string')
        return Number(live) > max ? undefined : live;
    const length = field.kind === 'text' && field.live ? (0,_text_bytes_js__WEBPACK_IMPORTED_MODULE_0__/* .byteLength */ .dp)(live) : shortest;
    return length < shortest || length > longest ? undefined : live;
}
function normalised(text, form) {
    const trimmed = trimmedEnd(trimmedStart(text));
    if (form === 'trimmed')
        return trimmed;
    if (form === 'address')
        return (0,_address_js__WEBPACK_IMPORTED_MODULE_2__/* .standardAddress */ .w)(trimmed);
    return form === 'hostname' ? lowered(trimmed).replace(/\.$/, '') : lowered(trimmed);
}
function trimmedStart(text) {
    let start = 0;
    while (start < text.length && (0,_read_constraints_js__WEBPACK_IMPORTED_MODULE_1__/* .isBlank */ .z3)(text.charAt(start)))
        start += 1;
    return text.slice(start);
}
function trimmedEnd(text) {
    let end = text.length;
    while (end > 0 && (0,_read_constraints_js__WEBPACK_IMPORTED_MODULE_1__/* .isBlank */ .z3)(text.charAt(end - 1)))
        end -= 1;
    return text.slice(0, end);
}
/** Go maps each character on its own, to one character. JavaScript differs only on these two. */
function lowered(text) {
    return text.replaceAll('\u0130', 'i').replaceAll('\u03a3', '\u03c3').toLowerCase();
}


/***/ }),

/***/ 9881:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IP: function() { return /* binding */ NO_MATCH; },
/* harmony export */   LD: function() { return /* binding */ decide; },
/* harmony export */   v9: function() { return /* binding */ holds; },
/* harmony export */   xm: function() { return /* binding */ valueIn; }
/* harmony export */ });
/* harmony import */ var _contract_contract_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4784);
/* harmony import */ var _operators_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8992);


/** What a rule of this class reads in a field; nothing when the field is absent. */
function valueIn(event, field, ruleClass) {
    if (field.path === _contract_contract_js__WEBPACK_IMPORTED_MODULE_1__/* .CLASS_FIELD */ .YJ)
        return ruleClass;
    const value = event[field.path];
    const zero = (0,_contract_contract_js__WEBPACK_IMPORTED_MODULE_1__/* .zeroOf */ .c)(field);
    return typeof value === typeof zero && value !== zero ? value : undefined;
}
/** The one evaluator. If `read` is given, the predicates that are evidence for the answer are appended to it. */
function holds(term, event, ruleClass, read) {
    switch (term.kind) {
        case 'predicate': {
            read?.push(term);
            const value = valueIn(event, term.field, ruleClass);
            return value !== undefined && _operators_js__WEBPACK_IMPORTED_MODULE_0__/* .OPERATORS */ .we[term.operator].holds(value, term.values);
        }
        case 'not':
            return !holds(term.term, event, ruleClass, read);
        case 'all':
            for (const inner of term.terms)
                if (!holds(inner, event, ruleClass, read))
                    return false;
            return true;
        case 'any': {
            const start = read?.length ?? 0;
            for (const inner of term.terms) {
                const tried = read?.length ?? 0;
                if (!holds(inner, event, ruleClass, read))
                    continue;
                // The alternatives that failed are no evidence for the one that held.
                if (tried > start)
                    read?.splice(start, tried - start);
                return true;
            }
            return false;
        }
    }
}
const NO_MATCH = Object.freeze({ matched: false, stages: 0, evidence: Object.freeze([]) });
/** Decides one event. An event that names no class is taken to be of the rule's. */
function decide(rule, event) {
    if ((event[_contract_contract_js__WEBPACK_IMPORTED_MODULE_1__/* .CLASS_FIELD */ .YJ] ?? rule.class) !== rule.class)
        return NO_MATCH;
    const read = [];
    let stages = 0;
    let bit = 1;
    for (const { term } of rule.stages) {
        const start = read.length;
        if (holds(term, event, rule.class, read))
            stages |= bit;
        else
            read.length = start;
        bit <<= 1;
    }
    if (stages === 0)
        return NO_MATCH;
    const evidence = [];
    for (const { field } of read)
        if (!evidence.includes(field.path))
            evidence.push(field.path);
    return { matched: true, stages, evidence };
}


/***/ }),

/***/ 6222:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JJ: function() { return /* binding */ shownValue; },
/* harmony export */   el: function() { return /* binding */ explainDecision; },
/* harmony export */   fI: function() { return /* binding */ shownPredicate; }
/* harmony export */ });
/* harmony import */ var _text_nearest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5415);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1256);
/* harmony import */ var _decide_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9881);
// Why a rule answered as it did about one event, so that nobody has to evaluate it in their head.



const MOST_LINES = 24;
const MOST_ITEMS = 8;
const MOST_VALUES = 4;
function shownValue(field, value) {
    return field.kind === 'text' ? (0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(String(value), 80) : String(value);
}
/** A condition on one line. Of a long list it shows a few values, `held` or the one nearest to it first. */
function shownPredicate({ field, operator, values }, held) {
    let shown = values;
    if (values.length > MOST_VALUES && held !== undefined) {
        const closest = values.includes(held)
            ? held
            : (0,_text_nearest_js__WEBPACK_IMPORTED_MODULE_0__/* .nearest */ .p)(String(held), field.kind === 'text' ? values : []);
        if (closest !== undefined)
            shown = [closest, ...values.slice(0, MOST_VALUES).filter((value) => value !== closest)];
    }
    const texts = shown.slice(0, MOST_VALUES).map((value) => shownValue(field, value));
    if (values.length > MOST_VALUES)
        texts.push(`… ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .grouped */ .zD)(values.length - MOST_VALUES)} more`);
    const operand = operator === 'one_of' ? `[${texts.join(', ')}]` : texts.join('');
    return `${field.path} ${operator} ${operand}`.trimEnd();
}
/** The lines that show which conditions decided, each with its line and the value that the event held. */
function explainDecision(rule, event) {
    const explanation = new Explanation(rule.file, event, rule.class);
    const filled = rule.stages.filter(({ term }) => (0,_decide_js__WEBPACK_IMPORTED_MODULE_2__/* .holds */ .v9)(term, event, rule.class));
    for (const { name, term, at } of filled.length > 0 ? filled : rule.stages) {
        const matched = filled.length > 0;
        if (rule.kind === 'sequence')
            explanation.add(0, at, `the stage ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .ticked */ .bn)(name)} ${matched ? 'matched' : 'did not match'}:`);
        explanation.term(term, matched, rule.kind === 'sequence' ? 1 : 0, true);
    }
    const { lines, omitted } = explanation;
    return omitted > 0 ? [...lines, `… and ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(omitted, 'more condition')}`] : lines;
}
class Explanation {
    file;
    event;
    ruleClass;
    lines = [];
    omitted = 0;
    constructor(file, event, ruleClass) {
        this.file = file;
        this.event = event;
        this.ruleClass = ruleClass;
    }
    add(depth, at, text) {
        this.lines.push(`${'  '.repeat(depth)}line ${this.file.line(at)}  ${text}`);
    }
    /** `answer` is what the term gave. An `all` at the `top` needs no line of its own. */
    term(term, answer, depth, top = false) {
        if (this.lines.length >= MOST_LINES) {
            this.omitted += 1;
        }
        else if (term.kind === 'predicate') {
            const held = (0,_decide_js__WEBPACK_IMPORTED_MODULE_2__/* .valueIn */ .xm)(this.event, term.field, this.ruleClass);
            const has = held === undefined ? 'the event has no such field' : `the event has ${shownValue(term.field, held)}`;
            this.add(depth, term.at, `${shownPredicate(term, held)}   ${answer ? 'holds' : 'does not hold'}: ${has}`);
        }
        else if (term.kind === 'not') {
            this.add(depth, term.at, `the exclusion under \`not\` ${answer ? 'did not apply' : 'applied'}:`);
            this.#inner(term.term, !answer, depth + 1);
        }
        else if (top && term.kind === 'all') {
            this.#inner(term, answer, depth);
        }
        else {
            const some = term.kind === 'all' ? (answer ? 'every' : 'not every') : answer ? 'a' : 'no';
            this.add(depth, term.at, `${some} condition under \`${term.kind}\` held:`);
            this.#inner(term, answer, depth + 1);
        }
    }
    #inner(term, answer, depth) {
        if (term.kind === 'predicate' || term.kind === 'not')
            return this.term(term, answer, depth);
        const deciding = term.terms.filter((inner) => (0,_decide_js__WEBPACK_IMPORTED_MODULE_2__/* .holds */ .v9)(inner, this.event, this.ruleClass) === answer);
        const shown = deciding.length > MOST_ITEMS ? this.#likeliest(deciding) : deciding;
        for (const inner of shown)
            this.term(inner, answer, depth);
        this.omitted += deciding.length - shown.length;
    }
    /** Of many conditions, those that were most likely meant to decide otherwise: exclusions, and near misses. */
    #likeliest(terms) {
        const ranked = terms.map((term) => ({ term, score: this.#closeness(term) })).sort((a, b) => b.score - a.score);
        const kept = new Set(ranked.slice(0, MOST_ITEMS).map(({ term }) => term));
        return terms.filter((term) => kept.has(term));
    }
    /** From 0 to 1: how much of a condition the event meets. */
    #closeness(term) {
        if (term.kind === 'not')
            return 1;
        if (term.kind !== 'predicate') {
            return term.terms.filter((inner) => (0,_decide_js__WEBPACK_IMPORTED_MODULE_2__/* .holds */ .v9)(inner, this.event, this.ruleClass)).length / term.terms.length;
        }
        const held = (0,_decide_js__WEBPACK_IMPORTED_MODULE_2__/* .valueIn */ .xm)(this.event, term.field, this.ruleClass);
        if (held === undefined)
            return 0;
        const wanted = [...String(term.values[0] ?? '').slice(0, 80)];
        const text = String(held);
        const start = term.operator === 'ends_with' ? text.length - wanted.length : 0;
        const agreeing = wanted.filter((character, index) => text[start + index] === character).length;
        return (agreeing + 1) / (wanted.length + 2);
    }
}


/***/ }),

/***/ 1642:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  S: function() { return /* binding */ explainFailure; },
  U: function() { return /* binding */ failureFinding; }
});

// EXTERNAL MODULE: ./build/lib/src/text/words.js
var words = __webpack_require__(1256);
// EXTERNAL MODULE: ./build/lib/src/rules/decide.js
var decide = __webpack_require__(9881);
// EXTERNAL MODULE: ./build/lib/src/rules/duration.js
var duration = __webpack_require__(6017);
// EXTERNAL MODULE: ./build/lib/src/rules/judge/explain.js
var explain = __webpack_require__(6222);
// EXTERNAL MODULE: ./build/lib/src/rules/contract/contract.js
var contract = __webpack_require__(4784);
;// CONCATENATED MODULE: ./build/lib/src/rules/timeline/rows.js
// A played timeline as a table that stays short however many events it has.




const MOST_ROWS = 24;
/** When rows must go, this many stay at each end. The rest are those around the mark. */
const END_ROWS = 4;
const LONGEST_VALUE = 46;
const WIDEST_COLUMN = 60;
function timelineRows(rule, played, capacity, mark) {
    const runs = runsOf(played, mark.number);
    const kept = keptRuns(runs, mark.number);
    const tenants = new Set(played.map(({ event }) => event[contract/* TENANT_FIELD */.oi])).size > 1;
    const grouping = tenants || (rule.window?.groupBy.length ?? 0) > 0;
    const cells = kept.map((run) => [
        ranged(run, ({ number }) => String(number)),
        ranged(run, ({ time }) => (0,duration/* shortDuration */.TV)(time)),
        ...(grouping ? [groupOf(rule, run.first, tenants)] : []),
        fateOf(rule, run, capacity),
    ]);
    const header = ['event', 'time', ...(grouping ? ['group'] : []), 'fate'];
    const widths = header.map(({ length }, column) => {
        return Math.min(WIDEST_COLUMN, Math.max(length, ...cells.map((row) => row[column]?.length ?? 0)));
    });
    const aligned = (row) => row
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join('  ')
        .trimEnd();
    const lines = [`  ${aligned(header)}`];
    for (const [index, { first }] of kept.entries()) {
        const skipped = first.number - 1 - (kept[index - 1]?.last.number ?? 0);
        if (skipped > 0)
            lines.push(`  … ${(0,words/* counted */.hS)(skipped, 'more event')}`);
        const row = aligned(cells[index] ?? []);
        lines.push(first.number === mark.number ? `> ${row}  ← ${mark.note}` : `  ${row}`);
    }
    return lines;
}
/** Three or more alike make a run. The marked event stands alone. */
function runsOf(played, marked) {
    const runs = [];
    for (const event of played) {
        const run = runs.at(-1);
        if (run && event.number !== marked && run.last.number !== marked && continues(run, event))
            run.last = event;
        else
            runs.push({ first: event, last: event });
    }
    const single = (event) => ({ first: event, last: event });
    return runs.flatMap((run) => run.last.number === run.first.number + 1 ? [single(run.first), single(run.last)] : run);
}
function continues({ first, last }, next) {
    const same = next.fate === first.fate && next.window === first.window && next.stages === first.stages;
    const sameLoss = next.expired === first.expired && next.trimmed === first.trimmed;
    return same && sameLoss && next.related.length === first.related.length && next.time >= last.time;
}
function keptRuns(runs, marked) {
    if (runs.length <= MOST_ROWS)
        return runs;
    const around = MOST_ROWS - 2 * END_ROWS;
    const ideal = runs.findIndex(({ first }) => first.number === marked) - around + END_ROWS;
    const start = Math.min(Math.max(ideal, END_ROWS), runs.length - END_ROWS - around);
    return [...runs.slice(0, END_ROWS), ...runs.slice(start, start + around), ...runs.slice(-END_ROWS)];
}
function ranged({ first, last }, show) {
    const [from, to] = [show(first), show(last)];
    return from === to ? from : `${from}–${to}`;
}
function groupOf(rule, { event, window }, tenants) {
    if (window === 0)
        return '';
    const values = (rule.window?.groupBy ?? []).map((field) => (0,decide/* valueIn */.xm)(event, field, rule.class));
    const shown = [...(tenants ? [event[contract/* TENANT_FIELD */.oi]] : []), ...values].map((value) => {
        if (value === undefined)
            return '(none)';
        return /^[\w.:@/-]{1,46}$/.test(String(value)) ? String(value) : (0,words/* quoted */.TL)(String(value), LONGEST_VALUE);
    });
    return (tenants ? 'tenant ' : '') + shown.join(', ');
}
function fateOf(rule, run, capacity) {
    const { fate, expired, trimmed } = run.first;
    const related = ranged(run, (event) => String(event.related[0]?.number));
    if (fate === 'no_match')
        return 'no match';
    if (fate === 'duplicate')
        return `duplicate of event ${related}`;
    if (!rule.window)
        return 'fired';
    if (fate === 'too_late')
        return `too late: over ${(0,duration/* shortDuration */.TV)(rule.window.within)} older than event ${related}`;
    const held = `${ranged(run, (event) => (0,words/* grouped */.zD)(event.held))} of ${(0,words/* grouped */.zD)(rule.window.atLeast)}`;
    const count = fate === 'fired' ? `fired, with ${held}` : `stored as ${held}`;
    const each = run.first === run.last ? '' : ' each time';
    return [
        rule.kind === 'sequence' ? chainOf(rule, run) : count,
        ...(expired > 0 ? [`${(0,words/* counted */.hS)(expired, 'older event')} expired${each}`] : []),
        ...(trimmed > 0 ? [`the window is full at ${(0,words/* grouped */.zD)(capacity)}, so its oldest went`] : []),
    ].join('; ');
}
function chainOf({ stages }, { first, last }) {
    const chain = last.related.map(({ number }) => number).join(' → ');
    if (first.fate === 'fired')
        return `fired, ${first === last ? '' : 'the last '}on the chain ${chain}`;
    const names = stages.filter((_, stage) => first.stages & (1 << stage)).map(({ name }) => (0,words/* quoted */.TL)(name, LONGEST_VALUE));
    const filled = first.related.length;
    const state = filled === stages.length ? 'the window already holds a chain' : `${filled} of ${stages.length} stages filled`;
    return `stored as ${names.join(' or ')}; ${state}`;
}

;// CONCATENATED MODULE: ./build/lib/src/rules/timeline/explain.js




const MOST_RANGES = 6;
/** How a timeline departed from its case, then the timeline itself with the first departure marked. */
function explainTimeline(rule, test, why, played, capacity) {
    const fired = played.filter(({ fate }) => fate === 'fired').map(({ number }) => number);
    const mark = markOf(test, why, played, fired);
    const lines = [...termsOf(rule, capacity), ...timelineRows(rule, played, capacity, mark)];
    const upToMark = played.slice(0, mark.number);
    const marked = upToMark.at(-1);
    const decidedByMatch = marked?.fate === 'fired' ? !rule.window && marked : lastUnmatched(upToMark);
    const step = decidedByMatch && test.steps[decidedByMatch.step];
    if (decidedByMatch && step) {
        const verb = decidedByMatch.decision.matched ? 'matched' : 'did not match';
        lines.push(`line ${rule.file.line(step.at)}  event ${decidedByMatch.number} ${verb}:`);
        lines.push(...(0,explain/* explainDecision */.el)(rule, decidedByMatch.event).map((line) => `  ${line}`));
    }
    const outcome = fired.length === 0 ? 'did not fire' : `fired on ${numbered(fired)}`;
    const got = why === 'detections' ? `gave ${(0,words/* grouped */.zD)(fired.length)}: it ${outcome}` : outcome;
    return [`expected ${expectationOf(test, why)}, but the rule ${got}`, ...lines];
}
function lastUnmatched(played) {
    return played.findLast(({ fate }) => fate === 'no_match');
}
function expectationOf({ expect, firesOn, detections }, why) {
    if (expect === 'no_match')
        return 'no detection';
    if (firesOn && why !== 'detections')
        return `${firesOn.length === 1 ? 'a detection' : 'detections'} on ${numbered(firesOn)}`;
    return detections === undefined ? 'a detection' : (0,words/* counted */.hS)(detections, 'detection');
}
/** `event 3`, `events 3–9 and 12`. */
function numbered(numbers) {
    const ranges = [];
    for (const number of numbers) {
        const range = ranges.at(-1);
        if (range?.[1] === number - 1)
            range[1] = number;
        else
            ranges.push([number, number]);
    }
    const shown = ranges.slice(0, MOST_RANGES).map(([from, to]) => (from === to ? `${from}` : `${from}–${to}`));
    const rest = ranges.slice(MOST_RANGES).reduce((sum, [from, to]) => sum + to - from + 1, 0);
    return `${numbers.length === 1 ? 'event' : 'events'} ${(0,words/* listed */.KE)(rest > 0 ? [...shown, `${(0,words/* grouped */.zD)(rest)} more`] : shown)}`;
}
function markOf(test, why, played, fired) {
    if (test.firesOn && why !== 'detections') {
        const expected = new Set(test.firesOn);
        const number = played.findIndex((event) => expected.has(event.number) !== (event.fate === 'fired')) + 1;
        return { number, note: expected.has(number) ? 'expected to fire' : 'expected not to fire' };
    }
    const surplus = fired[test.expect === 'no_match' ? 0 : (test.detections ?? Infinity)];
    if (surplus !== undefined)
        return { number: surplus, note: 'expected not to fire' };
    return { number: played.length, note: `expected ${fired.length > 0 ? 'another' : 'a'} detection by here` };
}
/** What the window asks for, on the line where the rule says it. */
function termsOf({ kind, window, stages, file }, capacity) {
    if (!window)
        return [];
    const { atLeast, within, groupBy, at } = window;
    const needs = kind === 'count' ? (0,words/* counted */.hS)(atLeast, 'event') : `${stages.length} stages in order`;
    const per = groupBy.length > 0 ? `, for each ${(0,words/* listed */.KE)(groupBy.map(({ path }) => path))}` : '';
    const room = atLeast > capacity ? `, but a window holds only ${(0,words/* grouped */.zD)(capacity)} (engine.observations)` : '';
    return [`line ${file.line(at.within)}  the rule needs ${needs} within ${(0,duration/* shortDuration */.TV)(within)}${per}${room}`];
}

// EXTERNAL MODULE: ./build/lib/src/rules/timeline/play.js + 1 modules
var play = __webpack_require__(4055);
;// CONCATENATED MODULE: ./build/lib/src/rules/judge/failure.js





/** What went wrong with a case, and below it the reasons. */
function explainFailure(rule, test, why, engine) {
    if (why === 'severity')
        return [`expected severity ${test.severity}, but the rule has ${rule.severity}`];
    if (test.kind === 'timeline') {
        const played = (0,play/* playCase */.pv)(rule, test, engine.observations);
        if (why !== 'evidence')
            return explainTimeline(rule, test, why, played, engine.observations);
        return evidenceDifference(test.evidence, played.find(({ fate }) => fate === 'fired')?.decision.evidence ?? []);
    }
    if (why === 'evidence')
        return evidenceDifference(test.evidence, (0,decide/* decide */.LD)(rule, test.event).evidence);
    const headline = why === 'matched' ? 'expected no match, but the rule matched' : 'expected a match, but the rule did not match';
    return [headline, ...(0,explain/* explainDecision */.el)(rule, test.event)];
}
function evidenceDifference(expected, actual) {
    const missing = [...new Set(expected)].filter((path) => !actual.includes(path));
    const extra = actual.filter((path) => !expected.includes(path));
    return [
        'the rule matched, but not on the evidence that the case lists',
        ...missing.map((path) => `${(0,words/* ticked */.bn)(path)} is listed, but the match did not rest on it`),
        ...extra.map((path) => `${(0,words/* ticked */.bn)(path)} is not listed, but the match rested on it`),
    ];
}
function failureFinding(rule, test, why, engine) {
    return {
        level: 'error',
        code: `case/${why}`,
        message: explainFailure(rule, test, why, engine).join('\n'),
        ...rule.file.place(test.at),
        rule: rule.id,
        case: test.name,
        part: test.part,
    };
}


/***/ }),

/***/ 3826:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: function() { return /* binding */ judge; }
/* harmony export */ });
/* harmony import */ var _decide_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9881);
/* harmony import */ var _timeline_play_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4055);


/** Why the case fails on the rule; null when it passes. */
function judge(rule, test, engine) {
    if (test.kind === 'event')
        return judgeDecision(rule, test, (0,_decide_js__WEBPACK_IMPORTED_MODULE_0__/* .decide */ .LD)(rule, test.event));
    const fired = (0,_timeline_play_js__WEBPACK_IMPORTED_MODULE_1__/* .playCase */ .pv)(rule, test, engine.observations).filter(({ fate }) => fate === 'fired');
    const [first] = fired;
    if (first && test.expect === 'match') {
        const { firesOn, detections = fired.length } = test;
        if (firesOn && firesOn.join() !== fired.map(({ number }) => number).join())
            return 'fires_on';
        if (detections !== fired.length)
            return 'detections';
    }
    return judgeDecision(rule, test, first?.decision ?? _decide_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_MATCH */ .IP);
}
function judgeDecision(rule, test, { matched, evidence }) {
    if (matched !== (test.expect === 'match'))
        return matched ? 'matched' : 'not_matched';
    if (test.severity !== undefined && test.severity !== rule.severity)
        return 'severity';
    return test.evidence.length === 0 || sameFields(test.evidence, evidence) ? null : 'evidence';
}
function sameFields(expected, actual) {
    return expected.every((path) => actual.includes(path)) && actual.every((path) => expected.includes(path));
}


/***/ }),

/***/ 8272:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C6: function() { return /* binding */ MOST_CASES; },
/* harmony export */   k0: function() { return /* binding */ readCases; },
/* harmony export */   wj: function() { return /* binding */ LONGEST_CASE_NAME; }
/* harmony export */ });
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1256);
/* harmony import */ var _rule_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6483);
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7745);
/* harmony import */ var _constraints_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(150);
/* harmony import */ var _event_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9982);
/* harmony import */ var _field_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1551);
/* harmony import */ var _keys_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4356);
/* harmony import */ var _timeline_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4966);








const MOST_CASES = 64;
const LONGEST_CASE_NAME = 200;
const KEYS = ['name', 'description', 'expect', 'severity', 'evidence', 'event'];
const WIDER_KEYS = [...KEYS, ..._timeline_js__WEBPACK_IMPORTED_MODULE_5__/* .TIMELINE_KEYS */ .nY];
const TEXTS = {
    name: (0,_constraints_js__WEBPACK_IMPORTED_MODULE_1__/* .every */ .Si)(_constraints_js__WEBPACK_IMPORTED_MODULE_1__/* .filled */ .Bq, (0,_constraints_js__WEBPACK_IMPORTED_MODULE_1__/* .atMost */ .Tu)(LONGEST_CASE_NAME)),
    description: (0,_constraints_js__WEBPACK_IMPORTED_MODULE_1__/* .atMost */ .Tu)(2000),
    expect: (0,_constraints_js__WEBPACK_IMPORTED_MODULE_1__/* .among */ .no)(_rule_js__WEBPACK_IMPORTED_MODULE_6__/* .EXPECTATIONS */ .Yw),
    severity: (0,_constraints_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)((0,_constraints_js__WEBPACK_IMPORTED_MODULE_1__/* .among */ .no)(_rule_js__WEBPACK_IMPORTED_MODULE_6__/* .SEVERITIES */ .oC)),
};
/** The cases under a rule's `tests`, less any that are refused. */
function readCases(reader, rule) {
    const names = new Set();
    const cases = [];
    let classless = reader.ruleClass === undefined && (!rule.get('class') || rule.text('class') === '');
    for (const [index, node] of (rule.list('tests', MOST_CASES) ?? []).entries()) {
        const part = `tests[${index}]`;
        const read = readCase(reader, node, part, names);
        if (read)
            cases.push(read);
        const event = classless ? (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_7__/* .entryOf */ .M)(node, 'event')?.value : undefined;
        if (event?.kind === 'mapping')
            classless = !(0,_event_js__WEBPACK_IMPORTED_MODULE_2__/* .refuseClassless */ ._t)(reader, event.entries, `${part}.event`);
    }
    return cases;
}
function readCase(reader, node, part, names) {
    const timelineKey = (0,_timeline_js__WEBPACK_IMPORTED_MODULE_5__/* .timelineKeyOf */ .I1)(node);
    const keys = _keys_js__WEBPACK_IMPORTED_MODULE_4__/* .Keys */ .D$.of(reader, node, part, timelineKey || reader.language.timelines ? WIDER_KEYS : KEYS, 'A case');
    if (!keys)
        return undefined;
    const name = keys.text('name', TEXTS.name);
    const description = keys.text('description', TEXTS.description) ?? '';
    const expect = keys.text('expect', TEXTS.expect);
    const severity = (keys.text('severity', TEXTS.severity) || undefined);
    const evidence = [];
    keys.eachText('evidence', Infinity, ({ text, at }, item) => evidence.push((0,_field_js__WEBPACK_IMPORTED_MODULE_3__/* .knownField */ .ek)(reader, text, at, item)?.path ?? text));
    if (name !== undefined && names.has(name)) {
        const message = `An earlier case of this rule is also named ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .ticked */ .bn)(name)}. Rename one.`;
        reader.refuse('refused/invalid-value', node.at, `${part}.name`, message);
    }
    if (name !== undefined)
        names.add(name);
    if (expect === 'no_match') {
        const fault = 'describes a match, so it cannot go with `expect: no_match`. Delete it.';
        if (severity)
            keys.refuse('severity', fault);
        if (evidence.length > 0)
            keys.refuse('evidence', fault);
    }
    const at = keys.offset('name');
    if (timelineKey) {
        const timeline = (0,_timeline_js__WEBPACK_IMPORTED_MODULE_5__/* .readTimeline */ .GR)(reader, keys, timelineKey, expect);
        if (!timeline || name === undefined || expect === undefined)
            return undefined;
        return { kind: 'timeline', at, part, name, description, expect, severity, evidence, ...timeline };
    }
    const { event, eventAt } = readOneEvent(reader, keys);
    if (name === undefined || expect === undefined)
        return undefined;
    return { kind: 'event', at, part, name, description, expect, severity, evidence, event, eventAt };
}
function readOneEvent(reader, keys) {
    const node = keys.get('event');
    const lacking = node ? node.kind === 'mapping' && node.entries.length === 0 : !keys.isMisspelt('event');
    if (lacking)
        keys.refuse('event', 'needs at least one field.');
    return (0,_event_js__WEBPACK_IMPORTED_MODULE_2__/* .readEventUnder */ .$s)(reader, keys, 'event');
}


/***/ }),

/***/ 9982:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $s: function() { return /* binding */ readEventUnder; },
/* harmony export */   _t: function() { return /* binding */ refuseClassless; },
/* harmony export */   a3: function() { return /* binding */ MOST_FIELDS; },
/* harmony export */   j_: function() { return /* binding */ readEvent; }
/* harmony export */ });
/* harmony import */ var _text_bytes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(374);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1256);
/* harmony import */ var _contract_contract_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4784);
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7745);
/* harmony import */ var _field_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1551);
/* harmony import */ var _keys_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4356);






const MOST_FIELDS = 64;
/** The fields under a case's `event` or `shared`. */
function readEventUnder(reader, keys, key) {
    const part = `${keys.part}.${key}`;
    const node = keys.get(key);
    const entries = (node && (0,_keys_js__WEBPACK_IMPORTED_MODULE_3__/* .entriesOf */ .Mc)(reader, node, part)) ?? [];
    if (entries.length > MOST_FIELDS) {
        keys.refuse(key, `has ${entries.length} fields, and the engine allows ${MOST_FIELDS}.`, 'refused/too-many');
    }
    return readEvent(reader, entries, part);
}
/** `owner` is the part of the mapping that holds the entries. In a step, a null `removes` its field. */
function readEvent(reader, entries, owner, removes = false) {
    const event = {};
    const eventAt = [];
    for (const entry of entries) {
        const removed = removes && (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__/* .isNull */ .k)(entry.value) && entry.key !== _contract_contract_js__WEBPACK_IMPORTED_MODULE_5__/* .CLASS_FIELD */ .YJ;
        const value = removed ? undefined : readEventValue(reader, entry, owner);
        if (removed ? !(0,_field_js__WEBPACK_IMPORTED_MODULE_2__/* .readableField */ .$4)(reader, entry.key, entry.at, `${owner}.${entry.key}`) : value === undefined)
            continue;
        // The contract's own string is a faster key than a slice of the file.
        event[reader.language.contract.fields.get(entry.key)?.path ?? entry.key] = value;
        eventAt.push(entry.value.at);
    }
    return { event, eventAt };
}
function readEventValue(reader, { key, at, value: node }, owner) {
    const part = `${owner}.${key}`;
    if (key === '<<')
        return reader.refuse('refused/unknown-key', at, part, _keys_js__WEBPACK_IMPORTED_MODULE_3__/* .MERGE_ADVICE */ .cZ);
    if (node.kind === 'mapping') {
        const example = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .ticked */ .bn)(`${key}.${node.entries[0]?.key ?? 'name'}: …`);
        return reader.refuse('refused/wrong-type', at, part, `An event does not nest. Write whole paths, as in ${example}.`);
    }
    const field = (0,_field_js__WEBPACK_IMPORTED_MODULE_2__/* .readableField */ .$4)(reader, key, at, part);
    if (field && key === _contract_contract_js__WEBPACK_IMPORTED_MODULE_5__/* .CLASS_FIELD */ .YJ) {
        const message = `A case cannot set \`${_contract_contract_js__WEBPACK_IMPORTED_MODULE_5__/* .CLASS_FIELD */ .YJ}\`: its event always has the rule's class. Delete the line.`;
        return reader.refuse('refused/invalid-value', at, part, message);
    }
    const value = (0,_field_js__WEBPACK_IMPORTED_MODULE_2__/* .valueFor */ .Xx)(reader, field, node, part);
    if (!field || value !== (0,_contract_contract_js__WEBPACK_IMPORTED_MODULE_5__/* .zeroOf */ .c)(field))
        return value;
    const written = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .ticked */ .bn)(value === '' ? '""' : String(value));
    const message = `The engine cannot tell ${written} in ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .ticked */ .bn)(key)} from a missing field, so a case cannot write it. Leave the field out.`;
    return reader.refuse('refused/invalid-value', node.at, part, message);
}
/** The engine's first complaint about a rule with no class is about a field of its first case. */
function refuseClassless(reader, entries, owner) {
    const { fields } = reader.language.contract;
    const [first] = entries.filter(({ key }) => fields.get(key)?.class).sort((a, b) => (0,_text_bytes_js__WEBPACK_IMPORTED_MODULE_0__/* .byBytes */ .bg)(a.key, b.key));
    if (!first)
        return false;
    const cure = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .ticked */ .bn)(`class: ${fields.get(first.key)?.class}`);
    const message = `${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .ticked */ .bn)(first.key)} cannot be read by a rule with no class. Add ${cure} to the rule.`;
    reader.refuse('refused/unknown-field', first.at, `${owner}.${first.key}`, message);
    return true;
}


/***/ }),

/***/ 1551:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ek: function() { return /* binding */ knownField; },
  rG: function() { return /* binding */ literalIn; },
  $4: function() { return /* binding */ readableField; },
  Xx: function() { return /* binding */ valueFor; }
});

// EXTERNAL MODULE: ./build/lib/src/text/nearest.js
var nearest = __webpack_require__(5415);
// EXTERNAL MODULE: ./build/lib/src/text/words.js
var words = __webpack_require__(1256);
// EXTERNAL MODULE: ./build/lib/src/rules/contract/contract.js
var contract = __webpack_require__(4784);
;// CONCATENATED MODULE: ./build/lib/src/rules/contract/likely-field.js
// The fields that an unknown path probably means: after a slip of the finger, a move or a renaming.


const MOST_OFFERS = 3;
/** In a larger contract, only fields that share the path's first part or its last name are compared. */
const MOST_COMPARED = 400;
const LEAST_SCORE = 0.55;
/** Scores this close are a tie, and all of them are offered. */
const MARGIN = 0.12;
const vocabularies = new WeakMap();
/** Guesses for the unknown paths of one file. */
class FieldGuesser {
    contract;
    #guesses = new Map();
    #inUse;
    constructor(contract, file) {
        this.contract = contract;
        this.#inUse = new Set(file.text.match(/[\w.]+/g));
    }
    /** The likeliest first; none when nothing is close. */
    guess(written, ruleClass) {
        const key = `${ruleClass} ${written}`;
        let paths = this.#guesses.get(key);
        if (!paths)
            this.#guesses.set(key, (paths = this.#likeliest(nameOf(written.slice(0, 200)), ruleClass)));
        return paths;
    }
    #likeliest(name, ruleClass) {
        const known = candidates(this.contract, name).filter(({ field }) => !ruleClass || (0,contract/* reaches */.O6)(ruleClass, field));
        const closest = (0,nearest/* nearest */.p)(name.path, known.map(({ path }) => path));
        if (closest !== undefined && isSlip(name.words, nameOf(closest).words))
            return [closest];
        // The file was written before the move, so a field that it already names is seldom the new one.
        const ranked = known
            .map((other) => ({ path: other.path, score: likeness(name, other) - (this.#inUse.has(other.path) ? 0.25 : 0) }))
            .sort((a, b) => b.score - a.score);
        const least = Math.max(LEAST_SCORE, (ranked[0]?.score ?? 0) - MARGIN);
        const paths = ranked.filter(({ score }) => score >= least).map(({ path }) => path);
        return paths.length === 0 && closest !== undefined ? [closest] : paths.slice(0, MOST_OFFERS);
    }
}
function nameOf(path) {
    const cut = path.lastIndexOf('.');
    const words = path.split(/[._-]|(?<=[a-z])(?=[A-Z])/).map((word) => word.toLowerCase());
    return { path, parent: path.slice(0, cut + 1), leaf: path.slice(cut + 1), words };
}
function candidates(contract, name) {
    const keysOf = ({ parent, leaf }) => (contract.fields.size > MOST_COMPARED ? [parent, leaf] : ['']);
    let groups = vocabularies.get(contract);
    if (!groups) {
        const built = new Map();
        for (const field of [...contract.fields.values()].sort((a, b) => a.path.length - b.path.length)) {
            const known = { ...nameOf(field.path), field };
            for (const key of keysOf(known))
                if (!built.get(key)?.push(known))
                    built.set(key, [known]);
        }
        vocabularies.set(contract, (groups = built));
    }
    const keys = keysOf(name);
    return [...new Set(keys.flatMap((key) => groups.get(key)?.slice(0, MOST_COMPARED / keys.length) ?? []))];
}
function isSlip(words, other) {
    if (words.join('') === other.join(''))
        return true;
    return words.length === other.length && words.every((word, at) => (0,nearest/* nearest */.p)(word, other.slice(at, at + 1)));
}
/** `host` and `hostname`, or `addr` and `address`. */
function isKin(word, other) {
    const [short, long] = word.length < other.length ? [word, other] : [other, word];
    return short.length > 2 && (long.startsWith(short) || long.endsWith(short));
}
/** The share of words in common, and more for what a move keeps or a renaming keeps. */
function likeness(name, other) {
    const found = (word, among) => among.includes(word) ? 1 : among.some((known) => isKin(word, known)) ? 0.7 : 0;
    const share = ({ words }, among) => words.reduce((sum, word) => sum + found(word, among.words), 0) / words.length;
    const kept = share(name, other);
    const sameEnd = found(name.words.at(-1) ?? '', other.words.slice(-1));
    const sameParent = name.parent === other.parent && name.parent !== '';
    return (2 * kept + share(other, name)) / 3 + (kept === 1 ? 0.3 : 0) + 0.3 * sameEnd + (sameParent ? 0.25 : 0);
}

// EXTERNAL MODULE: ./build/lib/src/rules/yaml/scalar-type.js
var scalar_type = __webpack_require__(7878);
;// CONCATENATED MODULE: ./build/lib/src/rules/read/field.js
// Field names and the values written for them, checked against the contract.





const WANTED = { text: 'text', choice: 'text', number: 'a number', truth: '`true` or `false`' };
const TYPES = { text: 'string', choice: 'string', number: 'number', truth: 'boolean' };
function knownField(reader, path, at, part) {
    const { contract } = reader.language;
    const field = contract.fields.get(path);
    if (field)
        return field;
    reader.guesser ??= new FieldGuesser(contract, reader.file);
    const likely = reader.exhausted ? [] : reader.guesser.guess(path, reader.ruleClass);
    const cure = likely.length > 0 ? `Did you mean ${(0,words/* listed */.KE)(likely.map(words/* ticked */.bn), 'or')}?` : '`rulegate fields` lists them all.';
    return reader.refuse('refused/unknown-field', at, part, `The event contract has no field ${(0,words/* ticked */.bn)(path)}. ${cure}`);
}
/** A field that a rule of the reader's class can read. */
function readableField(reader, path, at, part) {
    const field = knownField(reader, path, at, part);
    const { ruleClass } = reader;
    if (!field || ruleClass === undefined || (0,contract/* reaches */.O6)(ruleClass, field))
        return field;
    const owner = `belongs to the class ${(0,words/* ticked */.bn)(field.class ?? '')}`;
    const message = `${(0,words/* ticked */.bn)(path)} ${owner}, so a rule of class ${(0,words/* ticked */.bn)(ruleClass)} cannot read it.`;
    return reader.refuse('refused/unknown-field', at, part, message);
}
function literalIn(node) {
    return node.kind === 'scalar' ? (0,scalar_type/* literalOf */.Zc)(node) : undefined;
}
/** A value of the field's kind, range and choices. With no field, only checks that the node is a literal. */
function valueFor(reader, field, node, part) {
    const value = literalIn(node);
    if (!field)
        return value === undefined ? reader.wrongShape(node, part, 'text or a number', 'A value') : undefined;
    if (value === undefined || typeof value !== TYPES[field.kind]) {
        return reader.wrongShape(node, part, WANTED[field.kind], `A value for ${(0,words/* ticked */.bn)(field.path)}`);
    }
    const fault = typeof value === 'number' ? numberFault(field, value) : choiceFault(field, value);
    return fault ? reader.refuse('refused/invalid-value', node.at, part, `${(0,words/* ticked */.bn)(field.path)} ${fault}`) : value;
}
function choiceFault({ choices }, value) {
    const text = String(value);
    if (!choices || choices.includes(text))
        return undefined;
    const usable = choices.slice(1);
    const shown = usable.length > 12 ? 'one of the choices that `rulegate fields` lists' : (0,words/* listed */.KE)(usable.map(words/* ticked */.bn), 'or');
    return `is ${shown}, never ${(0,words/* ticked */.bn)(text)}.${(0,nearest/* didYouMean */.a)(text, usable)}`;
}
function numberFault({ min = -Infinity, max = Infinity, fractional }, value) {
    if (!Number.isFinite(value))
        return 'takes only finite numbers.';
    if (!fractional && !Number.isInteger(value))
        return `takes only whole numbers, not ${value}.`;
    return value < min || value > max ? `runs from ${min} to ${max}, so it is never ${value}.` : undefined;
}


/***/ }),

/***/ 8089:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  XR: function() { return /* binding */ MOST_FILE_BYTES; },
  s0: function() { return /* binding */ isRuleFileName; },
  RQ: function() { return /* binding */ readRuleFile; },
  VY: function() { return /* binding */ skippedFile; }
});

// EXTERNAL MODULE: ./build/lib/src/text/bytes.js
var bytes = __webpack_require__(374);
// EXTERNAL MODULE: ./build/lib/src/text/source-text.js
var source_text = __webpack_require__(3570);
// EXTERNAL MODULE: ./build/lib/src/text/words.js
var words = __webpack_require__(1256);
// EXTERNAL MODULE: ./build/lib/src/rules/yaml/node.js
var yaml_node = __webpack_require__(7745);
// EXTERNAL MODULE: ./build/lib/src/rules/yaml/parse.js + 2 modules
var parse = __webpack_require__(6040);
// EXTERNAL MODULE: ./build/lib/src/rules/yaml/scalar-type.js
var scalar_type = __webpack_require__(7878);
// EXTERNAL MODULE: ./build/lib/src/text/nearest.js
var nearest = __webpack_require__(5415);
;// CONCATENATED MODULE: ./build/lib/src/rules/read/foreign.js


const MOVE_IT = 'The engine reads every .yml and .yaml file in the tree, and would refuse the whole tree until this one is moved out. If it is not deployed, list it under `exclude`.';
const WRAP_IT = 'A rule file starts with `schema_version: 1`, and lists its rules under `rules:`. Until then the engine would refuse the whole tree.';
/** Each kind of file with keys that it has. */
const SIGNATURES = [
    ['a Sigma rule', ['detection']],
    ['a Sigma rule', ['logsource']],
    ['a Sigma correlation rule', ['title', 'correlation']],
    ['a GitHub Actions workflow', ['jobs']],
    ['a Compose file', ['services']],
    ['a Kubernetes manifest', ['apiVersion', 'kind']],
    ['a Prometheus rule file', ['groups']],
    ['an OpenAPI description', ['openapi']],
    ['a Splunk detection', ['search', 'name']],
    ['a Sentinel rule', ['query', 'name']],
];
function foreign_valueOf(node, key) {
    const value = (0,yaml_node/* entryOf */.M)(node, key)?.value;
    return value && !(0,yaml_node/* isNull */.k)(value) ? value : undefined;
}
function isRule(node) {
    return ['revision', 'class', 'match', 'sequence'].filter((key) => foreign_valueOf(node, key)).length >= 2;
}
/** For YAML that is no rule file at all, the one message that it gets; nothing for a rule file, however faulty. */
function foreignMessage(root) {
    if (foreign_valueOf(root, 'schema_version') && foreign_valueOf(root, 'rules'))
        return undefined;
    if (isRule(root.kind === 'list' ? root.items[0] : root))
        return `This looks like a rule with no file around it. ${WRAP_IT}`;
    if ((0,yaml_node/* isNull */.k)(root))
        return `This file holds an empty document. Delete what is in it, or write rules. ${WRAP_IT}`;
    const kind = root.kind === 'mapping' ? mappingKind(root) : otherKind(root);
    return kind && `This looks like ${kind}, not a rule file. ${MOVE_IT}`;
}
function otherKind(root) {
    if (root.kind !== 'list')
        return 'plain text';
    if (root.items.some((item) => foreign_valueOf(item, 'condition')))
        return 'a Falco rule file';
    return root.items.some((item) => foreign_valueOf(item, 'hosts')) ? 'an Ansible playbook' : 'a YAML list';
}
function mappingKind(root) {
    const rules = foreign_valueOf(root, 'rules');
    const items = rules?.kind === 'list' ? rules.items : [];
    if (isRule(rules) || items.some(isRule))
        return undefined;
    const keys = root.entries.map((entry) => entry.key);
    const known = SIGNATURES.find(([, needed]) => needed.every((key) => keys.includes(key)));
    if (known)
        return known[0];
    if (items.some((item) => foreign_valueOf(item, 'languages')))
        return 'a Semgrep rule file';
    const ours = keys.filter((key) => (0,nearest/* nearest */.p)(key, ['schema_version', 'rules'])).length;
    const listsRules = !rules || (rules.kind === 'list' && items.length === 0);
    return ours > 0 && ours * 2 >= keys.length && listsRules ? undefined : 'some other YAML file';
}

// EXTERNAL MODULE: ./build/lib/src/rules/read/keys.js
var read_keys = __webpack_require__(4356);
// EXTERNAL MODULE: ./build/lib/src/rules/yaml/faults.js
var faults = __webpack_require__(2332);
;// CONCATENATED MODULE: ./build/lib/src/rules/read/reader.js


/** The state of reading one file: which rule it is at, and what has been refused. */
class Reader {
    file;
    language;
    findings = [];
    /** Counts every refusal, also the repeats that `findings` leaves out. */
    refusals = 0;
    rule;
    /** Undefined while the rule's class is missing or unknown. */
    ruleClass;
    /** Made when the first unknown field is met. */
    guesser;
    /** What the file's timelines have asked for so far. */
    spent = { events: 0, steps: 0, checks: 0 };
    #reported = new Set();
    constructor(file, language) {
        this.file = file;
        this.language = language;
    }
    get exhausted() {
        return this.findings.length > faults/* MOST_FAULTS */.ws;
    }
    /** Always gives nothing, so that a function can refuse and return in one step. */
    refuse(code, at, part, message) {
        this.refusals += 1;
        // Through aliases one rule can meet the same fault many times.
        const key = `${at} ${this.rule} ${message}`;
        if (this.exhausted || this.#reported.has(key))
            return undefined;
        this.#reported.add(key);
        this.findings.push({
            level: 'error',
            code,
            message: (0,words/* visible */.RK)(message),
            ...this.file.place(at),
            rule: this.rule || undefined,
            part: part || undefined,
            excerpt: this.file.excerpt(at),
        });
        if (this.exhausted) {
            const more = `This file has more than ${(0,words/* grouped */.zD)(faults/* MOST_FAULTS */.ws)} faults. Mend these to see the rest.`;
            this.findings.push({ level: 'error', code: 'limit/findings', message: more, file: this.file.file, line: 1 });
        }
        return undefined;
    }
    wrongShape(node, part, wanted, subject = lastName(part)) {
        const message = `${subject} must be ${wanted}, not ${describe(node)}.${adviceFor(node, wanted)}`;
        return this.refuse('refused/wrong-type', node.at, part, message);
    }
}
function lastName(part) {
    return (0,words/* ticked */.bn)(part.slice(part.lastIndexOf('.') + 1));
}
function describe(node) {
    if (node.kind !== 'scalar')
        return `a ${node.kind}`;
    const written = (0,words/* ticked */.bn)(node.text);
    return {
        null: 'empty',
        boolean: `the truth value ${written}`,
        integer: `the number ${written}`,
        float: `the number ${written}`,
        text: `the text ${(0,words/* quoted */.TL)(node.text, 60)}`,
        timestamp: `the date ${written}`,
        merge: 'the merge key `<<`',
        other: 'a value with this tag',
    }[node.type];
}
function adviceFor(node, wanted) {
    if (node.kind === 'mapping' && wanted === 'a list')
        return ' Start each item with `- `.';
    if (node.kind === 'mapping' && wanted.includes('text'))
        return ' Put text that holds `: ` or `?` in quotes.';
    if (node.kind !== 'scalar' || node.text === '' || node.type === 'other')
        return '';
    if (wanted === 'a list')
        return ` Write ${(0,words/* ticked */.bn)(`[${node.text}]`)}.`;
    if (wanted.includes('text'))
        return ` Write ${(0,words/* quoted */.TL)(node.text, 60)}, in quotes.`;
    return wanted.includes('number') && node.type === 'text' && /^\d+$/.test(node.text) ? ' Drop the quotes.' : '';
}

// EXTERNAL MODULE: ./build/lib/src/rules/operators.js
var operators = __webpack_require__(8992);
// EXTERNAL MODULE: ./build/lib/src/rules/rule.js
var rule = __webpack_require__(6483);
// EXTERNAL MODULE: ./build/lib/src/rules/compile/canonical.js
var canonical = __webpack_require__(6849);
;// CONCATENATED MODULE: ./build/lib/src/rules/compile/contradictions.js
// The contradictions and tautologies that the engine refuses: exactly these, though there are others.




function findContradictions(term) {
    const found = [];
    // A group inside one of its own kind would repeat its parent's clashes. It may still have one of its own, since an
    // `equals` in the parent changes which check applies.
    const reported = new Set();
    (0,rule/* visit */.YR)(term, (group) => {
        if (group.kind === 'predicate' || group.kind === 'not')
            return;
        for (const questions of questionsOf(group, new Map()).values()) {
            if (questions.length < 2 || questions.some(({ predicate }) => reported.has(predicate)))
                continue;
            const clash = group.kind === 'any' ? opposites(questions) : firstClash(questions);
            if (!clash)
                continue;
            found.push({ group, message: messageFor(group, clash) });
            for (const { predicate } of questions)
                reported.add(predicate);
        }
    });
    return found;
}
function questionsOf(group, byField) {
    for (const term of group.terms) {
        const predicate = term.kind === 'not' ? term.term : term;
        if (predicate.kind === 'predicate') {
            const question = { predicate, positive: predicate === term };
            if (!byField.get(predicate.field)?.push(question))
                byField.set(predicate.field, [question]);
        }
        else if (term.kind === group.kind)
            questionsOf(term, byField);
    }
    return byField;
}
function messageFor({ kind }, clash) {
    const texts = clash.slice(0, 4).map(({ predicate, positive }) => {
        return `\`${positive ? '' : 'not '}${(0,words/* visible */.RK)((0,words/* clipped */.cz)((0,canonical/* canonicalPredicate */.C1)(predicate), 160))}\``;
    });
    return kind === 'any'
        ? `This \`any\` is true of every event, since one of ${(0,words/* listed */.KE)(texts)} always holds. Delete one.`
        : `No event can meet this \`all\`: ${(0,words/* listed */.KE)(texts)} rule each other out. Did you mean \`any\`?`;
}
function asked(questions, ...operators) {
    return questions.filter(({ predicate, positive }) => positive && operators.includes(predicate.operator));
}
const opposites = (questions) => {
    if (questions.every(({ positive }) => positive))
        return undefined;
    const texts = new Map();
    for (const question of questions) {
        const text = (0,canonical/* canonicalPredicate */.C1)(question.predicate);
        const other = texts.get(text) ?? question;
        if (other.positive !== question.positive)
            return [other, question];
        texts.set(text, other);
    }
    return undefined;
};
/** Judged on real numbers, so `above 5` and `below 6` pass. */
const emptyRange = (questions) => {
    const bound = ({ predicate }) => Number(predicate.values[0]);
    const strict = ({ predicate }) => Number(!predicate.operator.startsWith('at_'));
    const [lower] = asked(questions, 'above', 'at_least').sort((a, b) => bound(b) - bound(a) || strict(b) - strict(a));
    const [upper] = asked(questions, 'below', 'at_most').sort((a, b) => bound(a) - bound(b) || strict(b) - strict(a));
    if (!lower || !upper)
        return undefined;
    const empty = bound(lower) === bound(upper) ? strict(lower) + strict(upper) > 0 : bound(lower) > bound(upper);
    return empty ? [lower, upper] : undefined;
};
function answers({ predicate, positive }, value) {
    return operators/* OPERATORS */.we[predicate.operator].holds(value, predicate.values) === positive;
}
const pinnedOut = (questions) => {
    const pins = asked(questions, 'equals', 'one_of');
    if (!pins[0])
        return undefined;
    const common = pins[0].predicate.values.filter((value) => pins.every((pin) => answers(pin, value)));
    if (common.length === 0)
        return pins;
    const bounds = asked(questions, 'above', 'at_least', 'below', 'at_most');
    if (!common.some((value) => bounds.every((bound) => answers(bound, value))))
        return [...pins, ...bounds];
    const others = questions.filter(({ predicate }) => predicate.operator !== 'present');
    const excluding = others.find((question) => !common.some((value) => answers(question, value)));
    return excluding && [excluding, ...pins];
};
const rivalAffixes = (questions) => {
    if (asked(questions, 'equals', 'one_of').length > 0)
        return undefined;
    const text = ({ predicate }) => String(predicate.values[0]);
    for (const operator of ['starts_with', 'ends_with']) {
        const [longest, ...rest] = asked(questions, operator).sort((a, b) => text(b).length - text(a).length);
        const rival = longest && rest.find((question) => !answers(question, text(longest)));
        if (rival)
            return [longest, rival];
    }
    return undefined;
};
const firstClash = (questions) => opposites(questions) ?? emptyRange(questions) ?? pinnedOut(questions) ?? rivalAffixes(questions);

// EXTERNAL MODULE: ./build/lib/src/rules/contract/contract.js
var contract = __webpack_require__(4784);
// EXTERNAL MODULE: ./build/lib/src/rules/duration.js
var duration = __webpack_require__(6017);
;// CONCATENATED MODULE: ./build/lib/src/rules/compile/weight.js
// The protobuf size of the largest detection that a rule on the built-in contract could produce.




const HEAVIEST = 262_144;
const ENVELOPE = 752;
const CITED_EVENT = 66;
const COUNT_BLOCK = 24;
const SEQUENCE_BLOCK = 14;
const STAGE_BLOCK = 151;
const varint = (value) => (value < 128 ? 1 : 1 + varint(Math.floor(value / 128)));
const nested = (size) => 1 + varint(size) + size;
const weight_text = (value) => nested((0,bytes/* byteLength */.dp)(value));
const integer = (value) => (Number(value) === 0 ? 0 : 1 + varint(Number(value)));
const sum = (sizes) => sizes.reduce((total, size) => total + size, 0);
function width({ kind, path, live }) {
    if (kind === 'text')
        return live?.longest ?? 0;
    if (kind === 'number')
        return 24;
    return path === contract/* CLASS_FIELD */.YJ ? 14 : 11;
}
function windowSize({ within, groupBy }) {
    const groups = groupBy.map((field) => nested(weight_text(field.path) + nested(width(field))));
    return nested(integer(within / duration/* SECOND */.Z2) + integer(within % duration/* SECOND */.Z2)) + sum(groups);
}
function evidenceSize({ stages }) {
    const sizes = new Map();
    for (const stage of stages) {
        (0,rule/* visit */.YR)(stage.term, (term, negated) => {
            if (term.kind !== 'predicate')
                return;
            const { field, operator } = term;
            const held = field.kind === 'text' ? 4 * width(field) + 2 : width(field);
            const size = nested(nested(field.path.length) + nested(operator.length) + (negated ? 2 : 0) + nested(held));
            sizes.set(`${field.path} ${operator} ${negated}`, size);
        });
    }
    return sum([...sizes.values()]);
}
/** The longest field adds under 17 kB for each condition, and all the rest of a rule under 12 kB. */
function mayBeHeavy({ stages }) {
    let conditions = 0;
    for (const { term } of stages)
        (0,rule/* visit */.YR)(term, ({ kind }) => (conditions += kind === 'predicate' ? 1 : 0));
    return 12_000 + 17_000 * conditions > HEAVIEST;
}
function weightOf(rule) {
    const { source, technique, window, stages } = rule;
    const origin = source.catalogue ? nested(weight_text(source.catalogue) + weight_text(source.identifier)) : 0;
    let weight = ENVELOPE + CITED_EVENT * stages.length + evidenceSize(rule);
    weight += nested(weight_text(rule.id) + integer(rule.revision % 2n ** 32n) + weight_text(rule.name) + origin);
    if (technique.id)
        weight += nested(weight_text(technique.tactic) + weight_text(technique.id) + weight_text(technique.name));
    if (!window)
        return weight;
    if (rule.kind === 'count')
        return weight + nested(COUNT_BLOCK + integer(window.atLeast) + windowSize(window));
    const stageSizes = stages.map((stage) => nested(weight_text(stage.name) + STAGE_BLOCK));
    return weight + nested(SEQUENCE_BLOCK + windowSize(window) + sum(stageSizes));
}

// EXTERNAL MODULE: ./build/lib/src/rules/read/case.js
var read_case = __webpack_require__(8272);
// EXTERNAL MODULE: ./build/lib/src/rules/read/constraints.js
var constraints = __webpack_require__(150);
// EXTERNAL MODULE: ./build/lib/src/rules/read/logic.js + 1 modules
var read_logic = __webpack_require__(2429);
// EXTERNAL MODULE: ./build/lib/src/rules/read/metadata.js + 1 modules
var read_metadata = __webpack_require__(7014);
// EXTERNAL MODULE: ./build/lib/src/rules/read/timeline-budget.js
var timeline_budget = __webpack_require__(3129);
;// CONCATENATED MODULE: ./build/lib/src/rules/read/rule.js










const KEYS = [
    ...['id', 'revision', 'name', 'description', 'class', 'severity', 'status', 'match', 'count', 'sequence', 'tests'],
    ...['technique', 'source', 'tags', 'references', 'false_positives', 'response'],
];
function readRule(reader, node, index) {
    const written = (0,yaml_node/* entryOf */.M)(node, 'id')?.value;
    const item = { id: written && (0,read_keys/* isText */.KH)(written) ? written.text : '', at: written?.at ?? node.at };
    const before = reader.refusals;
    reader.rule = item.id;
    const keys = read_keys/* Keys */.D$.of(reader, node, '', KEYS, 'A rule');
    if (!keys)
        return item;
    const { contract } = reader.language;
    const metadata = (0,read_metadata/* readMetadata */._)(reader, keys);
    const ruleClass = keys.text('class', (0,constraints/* among */.no)([...contract.classes.keys()]));
    reader.ruleClass = ruleClass;
    const logic = (0,read_logic/* readLogic */.ff)(reader, keys);
    const cases = (0,read_case/* readCases */.k0)(reader, keys);
    (0,timeline_budget/* chargeChecks */.kP)(reader, logic.stages, cases);
    for (const { term } of logic.stages) {
        for (const { group, message } of findContradictions(term)) {
            reader.refuse('refused/contradiction', group.at, `${group.part}.${group.kind}`, message);
        }
    }
    if (reader.refusals > before || ruleClass === undefined)
        return item;
    // Spreading the parts instead would cost a twentieth of a large run.
    const rule = {
        id: metadata.id,
        revision: metadata.revision,
        name: metadata.name,
        description: metadata.description,
        falsePositives: metadata.falsePositives,
        response: metadata.response,
        severity: metadata.severity,
        status: metadata.status,
        technique: metadata.technique,
        source: metadata.source,
        tags: metadata.tags,
        references: metadata.references,
        kind: logic.kind,
        stages: logic.stages,
        window: logic.window,
        class: ruleClass,
        classNumber: contract.classes.get(ruleClass) ?? 0,
        cases,
        file: reader.file,
        index,
        at: { id: item.at, revision: keys.offset('revision'), status: keys.offset('status') },
    };
    const weight = contract.builtIn && mayBeHeavy(rule) ? weightOf(rule) : 0;
    if (weight <= HEAVIEST)
        return { id: item.id, at: item.at, rule };
    const size = `${(0,words/* grouped */.zD)(weight)} bytes, and the engine allows ${(0,words/* grouped */.zD)(HEAVIEST)}`;
    const fault = `could give a detection of ${size}. Ask fewer different questions of long fields.`;
    keys.refuse(rule.kind === 'sequence' ? 'sequence' : 'match', fault, 'refused/too-heavy');
    return item;
}

;// CONCATENATED MODULE: ./build/lib/src/rules/read/file.js










const MOST_FILE_BYTES = 8 * 2 ** 20;
/** A no-break space as indentation, or after a key or a dash, as text copied from a web page has. */
const PASTED_SPACE = /^[ -]*(?:[\w.]+:)?\u00a0/m;
function isRuleFileName(path) {
    return path.endsWith('.yml') || path.endsWith('.yaml');
}
function skippedFile(file) {
    const message = `The engine would skip ${(0,words/* ticked */.bn)(file)}: it reads only names that end in \`.yml\` or \`.yaml\`, in lower case. Rename it.`;
    return { level: 'warning', code: 'quiet/skipped-file', message, file, line: 1 };
}
/** Reads one file as the engine does, but reports every fault, and loads every rule that has none. */
function readRuleFile(path, content, language) {
    const text = typeof content === 'string' ? content.replace(/^\ufeff/, '') : (0,bytes/* decoded */.DH)(content);
    if (text === undefined)
        return undecodable(path, content, language);
    const reader = new Reader(new source_text/* SourceText */.D(path, text), language);
    const { root, faults, ignoredAt } = (0,parse/* parseYaml */.hN)(text);
    const foreign = root && foreignMessage(root);
    const pasted = foreign || faults.some(({ code }) => code === 'refused/syntax') ? PASTED_SPACE.exec(text) : null;
    if (pasted) {
        const message = 'This is a no-break space (U+00A0), which YAML does not take for a space. Type an ordinary one.';
        reader.refuse('refused/syntax', pasted.index + pasted[0].length - 1, root ? firstFaultyKey(root) : '', message);
    }
    else if (foreign && !((0,yaml_node/* isNull */.k)(root) && faults.length > 0)) {
        reader.refuse('refused/not-a-rule-file', root.at, firstFaultyKey(root), foreign);
    }
    else {
        for (const { code, at, message } of faults)
            reader.refuse(code, at, '', message);
    }
    const nodes = root && !foreign ? ruleNodes(reader, root) : [];
    const broken = reader.refusals > 0;
    const items = nodes.map((node, index) => readRule(reader, node, index));
    const findings = reader.findings.sort((a, b) => (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0));
    if (ignoredAt !== undefined) {
        const message = 'The engine ignores everything after the `...` above. Delete the `...`, or this text.';
        findings.push({ level: 'warning', code: 'quiet/ignored-text', message, ...reader.file.place(ignoredAt) });
    }
    return { source: reader.file, items, findings, broken };
}
function undecodable(path, bytes, language) {
    const text = new TextDecoder().decode(bytes);
    const reader = new Reader(new source_text/* SourceText */.D(path, text), language);
    const message = 'This is not valid UTF-8, nor UTF-16 with a byte-order mark. Save the file as UTF-8.';
    reader.refuse('refused/encoding', Math.max(0, text.indexOf('\ufffd')), '', message);
    // It may be any sort of binary file, so none of it is shown.
    const findings = reader.findings.map((finding) => ({ ...finding, excerpt: undefined }));
    return { source: reader.file, items: [], findings, broken: true };
}
function isVersion(node) {
    return node?.kind === 'scalar' && node.type === 'integer' && (0,scalar_type/* integerOf */.cP)(node.text) === 1n;
}
/** The part that the engine would name. */
function firstFaultyKey(root) {
    if (root.kind !== 'mapping')
        return '';
    return isVersion((0,yaml_node/* entryOf */.M)(root, 'schema_version')?.value) ? 'rules' : 'schema_version';
}
function ruleNodes(reader, root) {
    const keys = read_keys/* Keys */.D$.of(reader, root, '', ['schema_version', 'rules'], 'A rule file');
    if (!keys)
        return [];
    if (!isVersion(keys.get('schema_version'))) {
        keys.refuse('schema_version', 'must be the number 1. Write `schema_version: 1`, with no quotes.');
    }
    if (!keys.get('rules'))
        keys.refuse('rules', 'is missing or empty. For a file with no rules, write `rules: []`.');
    return keys.list('rules') ?? [];
}


/***/ }),

/***/ 2429:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  SF: function() { return /* binding */ LONGEST_WINDOW; },
  Rm: function() { return /* binding */ THRESHOLDS; },
  ff: function() { return /* binding */ readLogic; }
});

// UNUSED EXPORTS: MOST_GROUP_FIELDS, STAGES, UNGROUPABLE

// EXTERNAL MODULE: ./build/lib/src/text/words.js
var words = __webpack_require__(1256);
// EXTERNAL MODULE: ./build/lib/src/rules/contract/contract.js
var contract = __webpack_require__(4784);
// EXTERNAL MODULE: ./build/lib/src/rules/duration.js
var duration = __webpack_require__(6017);
// EXTERNAL MODULE: ./build/lib/src/rules/read/constraints.js
var constraints = __webpack_require__(150);
// EXTERNAL MODULE: ./build/lib/src/rules/read/field.js + 1 modules
var read_field = __webpack_require__(1551);
// EXTERNAL MODULE: ./build/lib/src/rules/read/keys.js
var read_keys = __webpack_require__(4356);
// EXTERNAL MODULE: ./build/lib/src/text/nearest.js
var nearest = __webpack_require__(5415);
// EXTERNAL MODULE: ./build/lib/src/rules/operators.js
var operators = __webpack_require__(8992);
// EXTERNAL MODULE: ./build/lib/src/rules/yaml/node.js
var yaml_node = __webpack_require__(7745);
;// CONCATENATED MODULE: ./build/lib/src/rules/read/term.js







const DEEPEST_TERM = 16;
const MOST_VALUES = 4096;
const FORMS = ['field', 'all', 'any', 'not'];
/** What people bring from other rule languages. */
const FOREIGN = new Map([
    ...['in', 'any_of', 'values'].map((name) => [name, 'Write `one_of`.']),
    ...['eq', 'is', 'value'].map((name) => [name, 'Write `equals`.']),
    ...['not_equals', 'not_in', 'none_of', 'ne', 'absent'].map((name) => [name, 'Put the condition under `not`.']),
    ...['regex', 'matches', 're', 'like'].map((name) => [name, 'The language has no patterns.']),
    ['cidr', 'The language has no address ranges: use `starts_with`.'],
    ['exists', 'Write `present`.'],
    ['and', 'Write `all`.'],
    ['or', 'Write `any`.'],
]);
/** Stops the reading of a term that is too deep: through an alias to itself, it could branch without end. */
class TooDeep extends Error {
}
/** Nothing when any of it is refused. */
function readTerm(reader, node, part) {
    const before = reader.refusals;
    try {
        const term = termAt(reader, node, part, 0);
        return reader.refusals === before ? term : undefined;
    }
    catch (error) {
        if (error instanceof TooDeep)
            return undefined;
        throw error;
    }
}
function termAt(reader, node, part, depth) {
    if (depth > DEEPEST_TERM) {
        const message = `Conditions nest more than ${DEEPEST_TERM} deep here. Flatten them, or look for an alias to itself.`;
        reader.refuse('refused/too-many', node.at, part, message);
        throw new TooDeep();
    }
    if (node.kind === 'list') {
        const message = 'A condition cannot be a list. Put the items under `all:` or `any:`.';
        return reader.refuse('refused/wrong-type', node.at, part, message);
    }
    const entries = (0,read_keys/* entriesOf */.Mc)(reader, node, part, 'A condition');
    if (!entries)
        return undefined;
    const form = formOf(entries);
    if (!form)
        return refuseFormless(reader, entries, node.at, part);
    if (form.key === 'field')
        return predicateAt(reader, form, entries, node.at, part);
    for (const { key, at } of entries) {
        if (key === form.key)
            continue;
        const message = `${(0,words/* ticked */.bn)(key)} cannot stand beside ${(0,words/* ticked */.bn)(form.key)}. Give each condition its own item under \`all\`.`;
        reader.refuse('refused/unknown-key', at, part, key === '<<' ? read_keys/* MERGE_ADVICE */.cZ : message);
    }
    const inner = `${part}.${form.key}`;
    if (form.key === 'not') {
        const term = termAt(reader, form.value, inner, depth + 1);
        return term && { kind: 'not', at: node.at, part, term };
    }
    if (form.value.kind !== 'list')
        return reader.wrongShape(form.value, inner, 'a list');
    const { items } = form.value;
    if (items.length === 0)
        reader.refuse('refused/invalid-value', node.at, inner, `${(0,words/* ticked */.bn)(form.key)} needs a condition.`);
    const terms = items.map((item, index) => termAt(reader, item, `${inner}[${index}]`, depth + 1));
    return { kind: form.key === 'all' ? 'all' : 'any', at: node.at, part, terms: terms.filter((term) => !!term) };
}
function formOf(entries) {
    for (const form of FORMS)
        for (const entry of entries)
            if (entry.key === form)
                return entry;
    return undefined;
}
function refuseFormless(reader, entries, at, part) {
    const hints = entries.slice(0, 4).map(({ key }) => {
        if (key === '<<')
            return ` ${read_keys/* MERGE_ADVICE */.cZ}`;
        if (reader.language.contract.fields.has(key))
            return ` Write ${(0,words/* ticked */.bn)(`field: ${key}`)}, and an operator below it.`;
        return key === 'and' || key === 'or' ? ` ${FOREIGN.get(key)}` : (0,nearest/* didYouMean */.a)(key, FORMS);
    });
    const message = `A condition needs one of the keys \`field\`, \`all\`, \`any\` and \`not\`.${hints.find(Boolean) ?? ''}`;
    return reader.refuse('refused/missing-key', at, part, message);
}
function predicateAt(reader, { value: name }, entries, at, termPart) {
    if (!(0,read_keys/* isText */.KH)(name) || name.text === '')
        return reader.wrongShape(name, `${termPart}.field`, "a field's path");
    const part = `${termPart}.${name.text}`;
    const field = (0,read_field/* readableField */.$4)(reader, name.text, name.at, part);
    let predicate;
    let first;
    for (const entry of entries) {
        if (entry.key === 'field')
            continue;
        const operator = operatorOf(reader, entry, field, part);
        if (operator && first !== undefined) {
            const message = `A condition takes one operator, and this has ${(0,words/* ticked */.bn)(first)} too. Write two conditions under \`all\`.`;
            reader.refuse('refused/operator', entry.at, part, message);
        }
        first ??= entry.key;
        const operands = operator && operandsOf(reader, operator, entry.value, part);
        if (!operator || !operands)
            continue;
        const itemPart = (index) => (operator === 'one_of' ? `${part}[${index}]` : part);
        const values = operands.map((node, index) => operandValue(reader, field, node, (0,read_field/* literalIn */.rG)(node) === undefined ? itemPart(index) : part));
        if (!field || values.includes(undefined))
            continue;
        const valuesAt = operands.map((node) => node.at);
        predicate = { kind: 'predicate', at: name.at, part, field, operator, values: values, valuesAt };
    }
    if (first === undefined)
        reader.refuse('refused/operator', at, part, `This condition has no operator. ${choiceOf(field)}`);
    return predicate;
}
function choiceOf(field) {
    const names = field ? (0,operators/* operatorsFor */.Nw)(field.kind) : operators/* OPERATOR_NAMES */.KR;
    return `${field ? (0,words/* ticked */.bn)(field.path) : 'A field'} takes ${(0,words/* listed */.KE)(names.map(words/* ticked */.bn), 'or')}.`;
}
function operatorOf(reader, { key, at }, field, part) {
    const name = operators/* OPERATOR_NAMES */.KR.find((known) => known === key);
    if (name === undefined) {
        const meant = (0,nearest/* nearest */.p)(key, operators/* OPERATOR_NAMES */.KR);
        const cure = FOREIGN.get(key) ?? (meant ? `Did you mean ${(0,words/* ticked */.bn)(meant)}?` : choiceOf(field));
        return reader.refuse('refused/operator', at, part, key === '<<' ? read_keys/* MERGE_ADVICE */.cZ : `${(0,words/* ticked */.bn)(key)} is no operator. ${cure}`);
    }
    if (!field || operators/* OPERATORS */.we[name].suits.includes(field.kind))
        return name;
    return reader.refuse('refused/operator', at, part, `${(0,words/* ticked */.bn)(key)} does not suit a ${field.kind} field. ${choiceOf(field)}`);
}
function operandsOf(reader, operator, node, part) {
    const { operand } = operators/* OPERATORS */.we[operator];
    const refuse = (fault) => reader.refuse('refused/invalid-value', node.at, part, `${(0,words/* ticked */.bn)(operator)} ${fault}`);
    if (operand === 'true') {
        return (0,read_field/* literalIn */.rG)(node) === true ? [] : refuse('takes only `true`. To ask for a missing field, put it under `not`.');
    }
    if ((0,yaml_node/* isNull */.k)(node))
        return refuse('has no value. Text that starts with `#`, and the word `null`, need quotes.');
    if (operand === 'literal') {
        if (node.kind !== 'list')
            return [node];
        return refuse(`takes one value. For several, use ${operator === 'equals' ? '`one_of`' : 'one condition each under `any`'}.`);
    }
    if (node.kind !== 'list')
        return reader.wrongShape(node, part, 'a list', '`one_of`');
    const { length } = node.items;
    if (length === 0)
        return refuse('needs at least one value.');
    if (length > MOST_VALUES) {
        const message = `\`one_of\` has ${(0,words/* grouped */.zD)(length)} values, and the engine allows ${(0,words/* grouped */.zD)(MOST_VALUES)}. Split it under \`any\`.`;
        reader.refuse('refused/too-many', node.at, part, message);
    }
    return node.items;
}
function operandValue(reader, field, node, part) {
    const value = (0,read_field/* valueFor */.Xx)(reader, field, node, part);
    if (typeof value !== 'string' || !(0,constraints/* isBlank */.z3)(value))
        return value;
    const message = 'A condition cannot compare with blank text. To ask for a missing field, put `present: true` under `not`.';
    return reader.refuse('refused/invalid-value', node.at, part, message);
}

;// CONCATENATED MODULE: ./build/lib/src/rules/read/logic.js
// `match`, `count` and `sequence`: the keys that decide when a rule fires.







const THRESHOLDS = { least: 2, most: 4096 };
const STAGES = { least: 2, most: 8 };
const LONGEST_WINDOW = 24n * duration/* HOUR */.dp;
const MOST_GROUP_FIELDS = 8;
const STAGE_NAME = (0,constraints/* every */.Si)(constraints/* filled */.Bq, (0,constraints/* atMost */.Tu)(80));
const UNGROUPABLE = new Map([
    [contract/* CLASS_FIELD */.YJ, 'a rule sees only its own class'],
    [contract/* ID_FIELD */.RR, 'each event would be a group of its own'],
    [contract/* TENANT_FIELD */.oi, 'tenants are always kept apart'],
]);
/** `stages` holds only those that were not refused. */
function readLogic(reader, rule) {
    const count = inUse(rule.mapping('count', ['at_least', 'within', 'group_by']), 'at_least');
    const sequence = inUse(rule.mapping('sequence', ['stages', 'within', 'group_by']), 'stages');
    const window = count && readWindow(reader, count, readThreshold(count), 'at_least');
    if (!sequence) {
        const unsure = rule.isMisspelt('sequence') || (rule.get('sequence')?.kind ?? 'mapping') !== 'mapping';
        const stage = unsure && !rule.get('match') ? undefined : readStage(reader, rule, '');
        return { kind: count ? 'count' : 'plain', stages: stage ? [stage] : [], window };
    }
    if (rule.get('match'))
        readStage(reader, rule, '');
    if (rule.get('match') || count) {
        rule.refuse('sequence', `cannot go with ${count ? '`count`' : '`match`'}: each stage has its own \`match\`.`);
    }
    const items = sequence.list('stages', STAGES.most);
    if (items && items.length < STAGES.least)
        sequence.refuse('stages', `needs at least ${STAGES.least} stages.`);
    const stages = readStages(reader, items ?? []);
    return { kind: 'sequence', stages, window: readWindow(reader, sequence, stages.length, 'stages') };
}
/** The engine passes over a block whose values are all zero or empty. */
function inUse(block, size) {
    if (!block)
        return undefined;
    const amount = size === 'at_least' ? block.whole(size) : block.list(size)?.length;
    const unused = Number(amount) === 0 && block.duration('within') === 0n && block.list('group_by')?.length === 0;
    return unused ? undefined : block;
}
function readThreshold(count) {
    const threshold = count.whole('at_least');
    const { least, most } = THRESHOLDS;
    if (threshold !== undefined && (threshold < least || threshold > most)) {
        const cure = threshold === 1n ? ' To fire on every event, delete `count`.' : '';
        count.refuse('at_least', `must be from ${least} to ${(0,words/* grouped */.zD)(most)}.${cure}`);
    }
    return Number(threshold);
}
function readWindow(reader, block, atLeast, sizeKey) {
    const within = block.duration('within');
    if (within !== undefined && (within <= 0n || within > LONGEST_WINDOW)) {
        block.refuse('within', 'must be a duration above zero and up to `24h`, such as `5m`.');
    }
    const groupBy = [];
    block.eachText('group_by', MOST_GROUP_FIELDS, ({ text, at }, part) => {
        const field = (0,read_field/* readableField */.$4)(reader, text, at, part);
        if (!field)
            return;
        const fault = groupBy.includes(field) ? 'it is listed already' : UNGROUPABLE.get(text);
        if (fault)
            reader.refuse('refused/invalid-value', at, part, `Delete ${(0,words/* ticked */.bn)(text)} from \`group_by\`: ${fault}.`);
        else
            groupBy.push(field);
    });
    const at = { within: block.offset('within'), groupBy: block.offset('group_by'), atLeast: block.offset(sizeKey) };
    return { within: within ?? 0n, groupBy, atLeast, at };
}
function readStages(reader, items) {
    const names = new Set();
    return items.flatMap((item, index) => {
        const keys = read_keys/* Keys */.D$.of(reader, item, `sequence.stages[${index}]`, ['name', 'match'], 'A stage');
        if (!keys)
            return [];
        const name = keys.text('name', STAGE_NAME);
        if (name !== undefined && names.has(name))
            keys.refuse('name', 'is that of an earlier stage. Rename one.');
        names.add(name);
        return readStage(reader, keys, name ?? '') ?? [];
    });
}
function readStage(reader, owner, name) {
    const node = owner.get('match');
    if (!node)
        return owner.isMisspelt('match') ? undefined : owner.refuse('match', 'is missing: say which events count.');
    const term = readTerm(reader, node, (0,read_keys/* subpart */.of)(owner.part, 'match'));
    return term && { name, term, at: owner.part === '' ? node.at : owner.at };
}


/***/ }),

/***/ 3129:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ji: function() { return /* binding */ charge; },
/* harmony export */   kP: function() { return /* binding */ chargeChecks; }
/* harmony export */ });
/* unused harmony exports MOST_FILE_EVENTS, MOST_FILE_STEPS, MOST_FILE_CHECKS */
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1256);
/* harmony import */ var _rule_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6483);
// Through aliases and `repeat`, a short file can ask for any amount of playing.


const MOST_FILE_EVENTS = 1_000_000;
const MOST_FILE_STEPS = 100_000;
/** A check is one condition tried on one step. */
const MOST_FILE_CHECKS = 50_000_000;
/** Searching this many characters counts as one more check. */
const TEXT_PER_CHECK = 16;
const MOST = { events: MOST_FILE_EVENTS, steps: MOST_FILE_STEPS };
/** False once the file is past the limit, which is reported only on the case that passes it. */
function charge(reader, test, unit, count) {
    const reported = reader.spent[unit] > MOST[unit];
    reader.spent[unit] += count;
    if (reader.spent[unit] <= MOST[unit])
        return true;
    if (reported)
        reader.refusals += 1;
    else
        refuse(reader, test.offset('name'), test.part, `have more than ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(MOST[unit])} ${unit}`);
    return false;
}
function chargeChecks(reader, stages, cases) {
    const timelines = cases.filter((test) => test.kind === 'timeline');
    if (timelines.length === 0)
        return;
    let conditions = 0;
    const searches = new Map();
    for (const stage of stages) {
        (0,_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .visit */ .YR)(stage.term, (term) => {
            conditions += 1;
            if (term.kind !== 'predicate' || term.operator !== 'contains')
                return;
            searches.set(term.field.path, (searches.get(term.field.path) ?? 0) + 1);
        });
    }
    for (const { shared, steps, at, part } of timelines) {
        reader.spent.checks += conditions * steps.length;
        for (const [path, count] of searches) {
            const length = steps.reduce((sum, { event }) => sum + String(event[path] ?? shared.event[path] ?? '').length, 0);
            reader.spent.checks += (count * length) / TEXT_PER_CHECK;
        }
        if (reader.spent.checks <= MOST_FILE_CHECKS)
            continue;
        return refuse(reader, at, part, `try a condition on a step more than ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(MOST_FILE_CHECKS)} times`);
    }
}
function refuse(reader, at, part, excess) {
    const message = `With this case, the timelines of the file ${excess}, which is the limit. Split the file.`;
    reader.refuse('limit/timelines', at, part, message);
}


/***/ }),

/***/ 4966:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  nY: function() { return /* binding */ TIMELINE_KEYS; },
  GR: function() { return /* binding */ readTimeline; },
  I1: function() { return /* binding */ timelineKeyOf; }
});

// EXTERNAL MODULE: ./build/lib/src/text/words.js
var words = __webpack_require__(1256);
// EXTERNAL MODULE: ./build/lib/src/rules/yaml/scalar-type.js
var scalar_type = __webpack_require__(7878);
// EXTERNAL MODULE: ./build/lib/src/rules/read/event.js
var read_event = __webpack_require__(9982);
// EXTERNAL MODULE: ./build/lib/src/text/nearest.js
var nearest = __webpack_require__(5415);
// EXTERNAL MODULE: ./build/lib/src/rules/read/keys.js
var read_keys = __webpack_require__(4356);
// EXTERNAL MODULE: ./build/lib/src/rules/read/timeline-budget.js
var timeline_budget = __webpack_require__(3129);
;// CONCATENATED MODULE: ./build/lib/src/rules/read/steps.js





const MOST_EVENTS = 8192;
const STEP_KEYS = ['at', 'after', 'repeat', 'every'];
const TOO_MANY = `A timeline may have ${(0,words/* grouped */.zD)(MOST_EVENTS)} events, and this step takes it past that. Shorten it.`;
const NO_FIELDS = { event: {}, eventAt: [] };
/** The steps under a case's `events`, with nothing expanded; nothing when any is refused. */
function readSteps(reader, test) {
    const before = reader.refusals;
    const items = test.list('events');
    if (items?.length === 0)
        test.refuse('events', 'needs at least one step, such as `- { repeat: 20, every: 1s }`.');
    if (!items || !(0,timeline_budget/* charge */.Ji)(reader, test, 'steps', Math.min(items.length, MOST_EVENTS)))
        return undefined;
    const steps = [];
    let previous;
    let total = 0;
    for (const [index, node] of items.entries()) {
        const part = `${test.part}.events[${index}]`;
        const step = readStep(reader, node, part, previous);
        total += step?.repeat ?? 1;
        if (total > MOST_EVENTS) {
            return reader.refuse('refused/too-many', node.at, part, TOO_MANY);
        }
        if (step)
            steps.push(step);
        previous = step ? step.time + BigInt(step.repeat - 1) * step.every : 0n;
    }
    return reader.refusals === before && (0,timeline_budget/* charge */.Ji)(reader, test, 'events', total) ? steps : undefined;
}
/** `previous` is the time of the event before; the first step has none. */
function readStep(reader, node, part, previous) {
    const entries = (0,read_keys/* entriesOf */.Mc)(reader, node, part, 'A step');
    if (!entries)
        return undefined;
    const written = entries.filter(({ key }) => !STEP_KEYS.includes(key));
    const fields = written.filter((entry) => !isSlip(reader, entry, part));
    if (fields.length > read_event/* MOST_FIELDS */.a3) {
        reader.refuse('refused/too-many', node.at, part, `A step may set ${read_event/* MOST_FIELDS */.a3} fields, not ${fields.length}.`);
    }
    const { event, eventAt } = fields.length === 0 ? NO_FIELDS : (0,read_event/* readEvent */.j_)(reader, fields, part, true);
    if (fields.length < written.length)
        return undefined;
    const keys = read_keys/* Keys */.D$.over(reader, entries, node.at, part);
    const time = readTime(reader, keys, previous) ?? 0n;
    return { at: node.at, event, eventAt, time, repeat: readRepeat(keys) ?? 1, every: span(keys, 'every') ?? 0n };
}
/** Refuses a key that is no field, and is meant as one of the step's own. */
function isSlip(reader, { key, at }, part) {
    if (reader.language.contract.fields.has(key))
        return false;
    const meant = key === 'event' ? undefined : (0,nearest/* nearest */.p)(key, STEP_KEYS);
    if (meant === undefined && key !== 'event')
        return false;
    const cure = meant ? `Did you mean ${(0,words/* ticked */.bn)(meant)}?` : 'Write its fields beside `at` or `after`.';
    reader.refuse('refused/unknown-key', at, `${part}.${key}`, `A step has no key ${(0,words/* ticked */.bn)(key)}. ${cure}`);
    return true;
}
function span(keys, key) {
    const time = keys.duration(key);
    if (time === undefined || time >= 0n)
        return time;
    return keys.refuse(key, 'must be zero or more. To write a late event, give it an earlier `at`.');
}
function readTime(reader, keys, previous) {
    if (keys.get('after')) {
        if (keys.get('at'))
            return keys.refuse('after', 'cannot go with `at`: a step has one time. Delete one of them.');
        if (previous === undefined)
            return keys.refuse('after', 'has no event to follow in the first step. Write `at`.');
        return previous + (span(keys, 'after') ?? 0n);
    }
    if (keys.get('at') || previous === undefined)
        return span(keys, 'at');
    const message = 'This step needs `at`, the time since the start, or `after`, the time since the event before.';
    return reader.refuse('refused/missing-key', keys.at, keys.part, message);
}
function readRepeat(keys) {
    if (!keys.get('repeat'))
        return keys.get('every') && keys.refuse('repeat', 'is missing: it goes with `every`.');
    if (!keys.get('every'))
        keys.refuse('every', 'is missing: say how far apart the events are. `0s` makes ties.');
    const repeat = keys.whole('repeat');
    if (repeat === undefined)
        return undefined;
    return repeat < 1n ? keys.refuse('repeat', 'must be 1 or more.') : Number(repeat);
}

;// CONCATENATED MODULE: ./build/lib/src/rules/read/timeline.js
// The keys that make a case a timeline. They are ours: the engine rejects every one.




const TIMELINE_KEYS = ['events', 'shared', 'fires_on', 'detections'];
/** The first key of a case that only a timeline has, even if its value is empty. */
function timelineKeyOf(test) {
    return test.kind === 'mapping' ? test.entries.find(({ key }) => TIMELINE_KEYS.includes(key)) : undefined;
}
function readTimeline(reader, keys, first, expect) {
    const part = `${keys.part}.${first.key}`;
    if (!reader.language.timelines) {
        const message = `${(0,words/* ticked */.bn)(first.key)} belongs to a timeline case, which the engine rejects, so this tree cannot be deployed as it is. ` +
            'Either set `timelines: true` and deploy the copy that `rulegate export` writes, or give the case one `event`.';
        return reader.refuse('refused/timeline', first.at, part, message);
    }
    if (keys.get('event')) {
        const message = keys.entry('events')
            ? 'A case has either `event` or `events`, not both. Fields that all the events have go under `shared`.'
            : `${(0,words/* ticked */.bn)(first.key)} goes only with \`events\`, and this case has one \`event\`. Delete it, or write a timeline.`;
        return reader.refuse('refused/unknown-key', first.at, part, message);
    }
    const shared = (0,read_event/* readEventUnder */.$s)(reader, keys, 'shared');
    const steps = readSteps(reader, keys);
    const total = steps?.reduce((sum, step) => sum + step.repeat, 0);
    if (expect === 'no_match') {
        for (const key of ['fires_on', 'detections']) {
            if (keys.get(key))
                keys.refuse(key, 'describes a match, so it cannot go with `expect: no_match`. Delete it.');
        }
        return steps && { shared, steps };
    }
    const firesOn = keys.get('fires_on') && readFiresOn(reader, keys, total ?? Infinity);
    const detections = keys.get('detections') && keys.whole('detections');
    if (detections !== undefined && detections < 1n) {
        keys.refuse('detections', 'must be 1 or more. For none, write `expect: no_match` and delete it.');
    }
    return steps && { shared, steps, firesOn, detections: detections === undefined ? undefined : Number(detections) };
}
function readFiresOn(reader, keys, total) {
    const items = keys.list('fires_on');
    if (items?.length === 0)
        keys.refuse('fires_on', 'is empty. For no detection, write `expect: no_match` and delete it.');
    const numbers = new Set();
    for (const [index, item] of (items ?? []).entries()) {
        const part = `${keys.part}.fires_on[${index}]`;
        if (item.kind !== 'scalar' || item.type !== 'integer') {
            reader.wrongShape(item, part, 'a whole number', 'An item of `fires_on`');
            continue;
        }
        const number = Number((0,scalar_type/* integerOf */.cP)(item.text));
        const fault = numbers.has(number) ? ' twice. Delete one' : rangeFault(number, total);
        if (fault)
            reader.refuse('refused/invalid-value', item.at, part, `\`fires_on\` names event ${(0,words/* grouped */.zD)(number)}${fault}.`);
        numbers.add(number);
    }
    return [...numbers].sort((a, b) => a - b);
}
function rangeFault(number, total) {
    if (number < 1)
        return ', but events are numbered from 1';
    return number > total ? `, but the timeline has only ${(0,words/* counted */.hS)(total, 'event')}` : undefined;
}


/***/ }),

/***/ 6833:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: function() { return /* binding */ sizeOf; },
/* harmony export */   M: function() { return /* binding */ findEvent; }
/* harmony export */ });
/* harmony import */ var _contract_contract_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4784);
/* harmony import */ var _decide_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9881);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3019);
// The search for an event on which terms give wanted answers.



/** Far below what the stack holds. */
const DEEPEST = 1000;
function findEvent(goals, search) {
    return extend({ event: search.from ?? {}, changes: 0, demands: new Map(), forks: [] }, goals, search, 0);
}
function sizeOf(term) {
    if (term.kind === 'predicate')
        return 1;
    return term.kind === 'not' ? sizeOf(term.term) : term.terms.reduce((sum, inner) => sum + sizeOf(inner), 1);
}
/** Branches only on a fork that the event so far fails, so forks that play no part cost no backtracking. */
function extend(before, goals, search, depth) {
    if (search.budget.left < 0 || depth > DEEPEST)
        return 'unsure';
    const state = settled(before, goals, search);
    if (typeof state === 'string')
        return state;
    let unmet;
    for (const fork of state.forks) {
        search.budget.left -= 1;
        if (unmet && fork.size >= unmet.size)
            continue;
        search.budget.left -= fork.size;
        if ((0,_decide_js__WEBPACK_IMPORTED_MODULE_0__/* .holds */ .v9)(fork.term, state.event, search.ruleClass) !== fork.wanted)
            unmet = fork;
    }
    if (!unmet)
        return { event: state.event, changes: state.changes };
    const rest = { ...state, forks: state.forks.filter((fork) => fork !== unmet) };
    let failure = 'none';
    for (const term of unmet.term.terms) {
        const found = extend(rest, [{ term, wanted: unmet.wanted }], search, depth + 1);
        if (typeof found !== 'string')
            return found;
        if (found === 'unsure')
            failure = found;
    }
    return failure;
}
/** Takes on whatever the goals leave no choice about. */
function settled(before, goals, search) {
    const { ruleClass, budget, from = {}, mostChanges = Infinity } = search;
    const added = new Map();
    const forks = [...before.forks];
    const take = (term, wanted) => {
        budget.left -= 1;
        if (term.kind === 'predicate') {
            if (!added.get(term.field)?.push({ term, wanted }))
                added.set(term.field, [{ term, wanted }]);
        }
        else if (term.kind === 'not')
            take(term.term, !wanted);
        else if ((term.kind === 'all') === wanted || term.terms.length === 1) {
            for (const inner of term.terms)
                take(inner, wanted);
        }
        else
            forks.push({ term, wanted, size: sizeOf(term) });
    };
    for (const { term, wanted } of goals)
        take(term, wanted);
    const event = { ...before.event };
    const demands = new Map(before.demands);
    let { changes } = before;
    let unsure = false;
    for (const [field, fresh] of added) {
        if (field.path === _contract_contract_js__WEBPACK_IMPORTED_MODULE_2__/* .CLASS_FIELD */ .YJ) {
            if (fresh.every((demand) => (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .meets */ .D)(ruleClass, demand)))
                continue;
            return 'none';
        }
        const all = demands.get(field)?.concat(fresh) ?? fresh;
        demands.set(field, all);
        budget.left -= all.length;
        const held = (0,_decide_js__WEBPACK_IMPORTED_MODULE_0__/* .valueIn */ .xm)(event, field, ruleClass);
        const untouched = held === (0,_decide_js__WEBPACK_IMPORTED_MODULE_0__/* .valueIn */ .xm)(from, field, ruleClass);
        const fits = fresh.every((demand) => (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .meets */ .D)(held, demand));
        if (!fits && untouched && changes >= mostChanges)
            return 'none';
        const choice = search.choose(field, all, held, fits);
        if (choice === 'none')
            return choice;
        if (choice === 'unsure')
            unsure = true;
        else if (choice.value !== held) {
            if (untouched)
                changes += 1;
            event[field.path] = choice.value;
        }
    }
    return unsure ? 'unsure' : { event, changes, demands, forks };
}


/***/ }),

/***/ 3019:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: function() { return /* binding */ meets; },
/* harmony export */   Xe: function() { return /* binding */ piecesOf; },
/* harmony export */   ei: function() { return /* binding */ firstFitting; },
/* harmony export */   fb: function() { return /* binding */ decisiveValues; },
/* harmony export */   mh: function() { return /* binding */ anyValue; }
/* harmony export */ });
/* harmony import */ var _contract_contract_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4784);
/* harmony import */ var _operators_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8992);
// Finding one value for one field, given what each condition on that field must answer.


function meets(value, { term, wanted }) {
    return (value !== undefined && _operators_js__WEBPACK_IMPORTED_MODULE_0__/* .OPERATORS */ .we[term.operator].holds(value, term.values)) === wanted;
}
/** The first candidate that is present, allowed, and meets every demand. */
function firstFitting(field, candidates, demands, budget, allowed = () => true) {
    const zero = (0,_contract_contract_js__WEBPACK_IMPORTED_MODULE_1__/* .zeroOf */ .c)(field);
    for (const value of candidates) {
        const unmet = demands.findIndex((demand) => !meets(value, demand));
        budget.left -= unmet < 0 ? demands.length : unmet + 1;
        if (unmet < 0 && value !== zero && allowed(value))
            return { value };
        if (budget.left < 0)
            return 'unsure';
    }
    return 'none';
}
/** Any value in the field's range, whether or not production could carry it. */
function anyValue(field, demands, budget) {
    if (demands.every(({ wanted }) => !wanted))
        return { value: undefined };
    return firstFitting(field, decisiveValues(field, demands) ?? [freeText(demands)], demands, budget);
}
/** Values of which one meets the demands if any value does. Nothing for text that no `equals` or `one_of` ties down. */
function decisiveValues(field, demands) {
    let pinned;
    for (const { term, wanted } of demands) {
        const pins = wanted && (term.operator === 'equals' || term.operator === 'one_of');
        if (pins && term.values.length < (pinned?.length ?? Infinity))
            pinned = term.values;
    }
    if (pinned || field.kind === 'text')
        return pinned;
    if (field.kind === 'number')
        return edges(field, demands);
    return field.kind === 'truth' ? [true] : (field.choices ?? []);
}
/** The answers change only at a written number, at zero and at the ends of the range, so each stretch between has an edge here. */
function* edges(field, demands) {
    const { min = -Number.MAX_VALUE, max = Number.MAX_VALUE } = field;
    const marks = [...demands.flatMap(({ term }) => term.values), 0, min, max, field.live?.max ?? max];
    for (const mark of marks)
        for (const value of [mark, mark + 1, mark - 1])
            if (value >= min && value <= max)
                yield value;
    if (!field.fractional)
        return;
    let below = min;
    for (const mark of marks.sort((a, b) => a - b)) {
        if (mark > below && mark <= max)
            yield below / 2 + mark / 2;
        below = Math.max(below, mark);
    }
}
function piecesOf(demands) {
    const texts = (operator) => demands
        .filter(({ term, wanted }) => wanted && term.operator === operator)
        .map(({ term }) => String(term.values[0]));
    const longest = (all) => all.reduce((a, b) => (b.length > a.length ? b : a), '');
    const [start, end] = [longest(texts('starts_with')), longest(texts('ends_with'))];
    const middle = [...new Set(texts('contains'))].filter((text) => !start.includes(text) && !end.includes(text));
    return { start, middle, end };
}
/**
 * The pieces, held apart by half a surrogate pair. No rule can write one, so an unwanted condition that holds of this
 * text holds within a single piece, and so of every text that has the pieces.
 */
function freeText(demands) {
    const { start, middle, end } = piecesOf(demands);
    return [start, ...middle, end].join('\udc00');
}


/***/ }),

/***/ 4055:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  tZ: function() { return /* binding */ burstsOf; },
  ZH: function() { return /* binding */ play; },
  pv: function() { return /* binding */ playCase; }
});

// EXTERNAL MODULE: ./build/lib/src/rules/contract/contract.js
var contract = __webpack_require__(4784);
// EXTERNAL MODULE: ./build/lib/src/rules/decide.js
var decide = __webpack_require__(9881);
;// CONCATENATED MODULE: ./build/lib/src/rules/timeline/window.js
/** What the engine remembers for one rule, tenant and group. */
class SlidingWindow {
    within;
    capacity;
    /** By time, and then by arrival. */
    #entries = [];
    /** The same for each stage of a sequence, so that finding a chain never reads the whole window. */
    #candidates;
    #identities;
    /** `stages` is 0 for a count. */
    constructor(within, capacity, stages) {
        this.within = within;
        this.capacity = capacity;
        this.#candidates = Array.from({ length: stages }, () => []);
    }
    get size() {
        return this.#entries.length;
    }
    get newest() {
        return this.#entries.at(-1);
    }
    originalOf({ identity }) {
        return identity === undefined ? undefined : this.#identities?.get(identity);
    }
    isTooLate({ time }) {
        return time < (this.newest?.time ?? time) - this.within;
    }
    /** Says how many entries time left behind, and how many there was no room for. The newcomer may be the latter. */
    store(entry) {
        const edge = entry.time - this.within;
        let expired = 0;
        for (; (this.#entries[0]?.time ?? edge) < edge; expired += 1)
            this.#forgetOldest();
        insert(this.#entries, entry);
        for (let stage = 0; stage < this.#candidates.length; stage += 1) {
            if (entry.stages & (1 << stage))
                insert(this.#candidates[stage] ?? [], entry);
        }
        if (entry.identity !== undefined)
            (this.#identities ??= new Map()).set(entry.identity, entry);
        if (this.size <= this.capacity)
            return { expired, trimmed: 0 };
        this.#forgetOldest();
        return { expired, trimmed: 1 };
    }
    /** The earliest entry for each stage in turn, as far as the stages can be filled. */
    chain(without) {
        const chain = [];
        for (const candidates of this.#candidates) {
            const last = chain.at(-1);
            const index = last ? indexAfter(candidates, last) : 0;
            const next = candidates[candidates[index] === without ? index + 1 : index];
            if (!next)
                break;
            chain.push(next);
        }
        return chain;
    }
    #forgetOldest() {
        const oldest = this.#entries.shift();
        for (const candidates of this.#candidates)
            if (candidates[0] === oldest)
                candidates.shift();
        if (oldest?.identity !== undefined)
            this.#identities?.delete(oldest.identity);
    }
}
function insert(entries, entry) {
    if ((entries.at(-1)?.time ?? entry.time) <= entry.time)
        entries.push(entry);
    else
        entries.splice(indexAfter(entries, entry), 0, entry);
}
function indexAfter(entries, { time, number }) {
    let low = 0;
    let high = entries.length;
    while (low < high) {
        const middle = (low + high) >>> 1;
        const other = entries[middle];
        if (other.time < time || (other.time === time && other.number <= number))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

;// CONCATENATED MODULE: ./build/lib/src/rules/timeline/play.js



const NONE = [];
/** The steps of a case, each with the fields that it shares. */
function burstsOf({ shared, steps }) {
    return steps.map(({ event, eventAt, time, repeat, every }) => {
        return { event: eventAt.length === 0 ? shared.event : { ...shared.event, ...event }, time, repeat, every };
    });
}
function playCase(rule, test, capacity) {
    return play(rule, burstsOf(test), capacity);
}
/** Plays events in order of arrival, from empty windows that each hold `capacity` entries. */
function play(rule, bursts, capacity) {
    const windows = new Windows(rule, capacity);
    const timeline = [];
    let entrant;
    for (let step = 0; step < bursts.length; step += 1) {
        const { event, time: start, repeat, every } = bursts[step];
        if (entrant?.event !== event)
            entrant = windows.entrantOf(event);
        const { decision, identity, home } = entrant;
        for (let count = 0, time = start; count < repeat; count += 1, time += every) {
            const played = {
                number: timeline.length + 1,
                time,
                stages: decision.stages,
                identity,
                step,
                event,
                decision,
                window: home?.number ?? 0,
                fate: decision.matched ? 'fired' : 'no_match',
                held: 0,
                expired: 0,
                trimmed: 0,
                related: NONE,
            };
            if (home)
                enter(rule, home.window, played);
            timeline.push(played);
        }
    }
    return timeline;
}
function enter(rule, window, played) {
    const original = window.originalOf(played);
    if (original || window.isTooLate(played)) {
        played.fate = original ? 'duplicate' : 'too_late';
        played.held = window.size;
        played.related = [original ?? window.newest ?? played];
        return;
    }
    ({ expired: played.expired, trimmed: played.trimmed } = window.store(played));
    played.held = window.size;
    let fires = window.size >= (rule.window?.atLeast ?? 0);
    if (rule.kind === 'sequence') {
        const { length } = rule.stages;
        played.related = window.chain();
        fires = played.related.length === length && played.related.includes(played) && window.chain(played).length < length;
    }
    played.fate = fires ? 'fired' : 'stored';
}
class Windows {
    rule;
    capacity;
    #homes = new Map();
    #codes = new Map();
    constructor(rule, capacity) {
        this.rule = rule;
        this.capacity = capacity;
    }
    entrantOf(event) {
        const { rule } = this;
        const decision = (0,decide/* decide */.LD)(rule, event);
        if (!decision.matched || !rule.window)
            return { event, decision };
        let key = this.#code(event[contract/* TENANT_FIELD */.oi]);
        for (const field of rule.window.groupBy)
            key += this.#code((0,decide/* valueIn */.xm)(event, field, rule.class));
        let home = this.#homes.get(key);
        if (!home) {
            const stages = rule.kind === 'sequence' ? rule.stages.length : 0;
            home = { number: this.#homes.size + 1, window: new SlidingWindow(rule.window.within, this.capacity, stages) };
            this.#homes.set(key, home);
        }
        const id = event[contract/* ID_FIELD */.RR];
        return { event, decision, home, identity: id ? this.#code(event[contract/* AGENT_FIELD */.rn]) + this.#code(id) : undefined };
    }
    /** A short name for a value, so that a key costs the same however long its texts are. */
    #code(written) {
        const value = written || undefined;
        let code = this.#codes.get(value);
        if (code === undefined)
            this.#codes.set(value, (code = this.#codes.size));
        return `${code} `;
    }
}


/***/ }),

/***/ 2332:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CG: function() { return /* binding */ Faults; },
/* harmony export */   IJ: function() { return /* binding */ PastLimit; },
/* harmony export */   ws: function() { return /* binding */ MOST_FAULTS; }
/* harmony export */ });
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1256);

const MOST_FAULTS = 2000;
/** Ends the reading of a file that has passed a limit. */
class PastLimit extends Error {
}
class Faults {
    list = [];
    syntax(at, message) {
        if (this.list.length >= MOST_FAULTS)
            this.tooMany(at);
        this.list.push({ code: 'refused/syntax', at, message });
    }
    tooMany(at) {
        this.stop('limit/findings', at, `This file has more than ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(MOST_FAULTS)} faults. Is it YAML at all?`);
    }
    stop(code, at, message) {
        this.list.unshift({ code, at, message });
        throw new PastLimit();
    }
}


/***/ }),

/***/ 6040:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  hN: function() { return /* binding */ parseYaml; },
  Ch: function() { return /* binding */ withEngineLines; }
});

// UNUSED EXPORTS: MOST_ODDITIES, mostExpansion

// EXTERNAL MODULE: ./build/lib/build/generated/yaml-syntax.js
var yaml_syntax = __webpack_require__(3228);
// EXTERNAL MODULE: ./node_modules/yaml/browser/index.js + 71 modules
var browser = __webpack_require__(6348);
// EXTERNAL MODULE: ./build/lib/src/text/words.js
var words = __webpack_require__(1256);
// EXTERNAL MODULE: ./build/lib/src/text/nearest.js
var nearest = __webpack_require__(5415);
;// CONCATENATED MODULE: ./build/lib/src/rules/yaml/scalar-text.js
// The text of a scalar as the engine reads it, where that differs from YAML 1.2.


const ESCAPE = /\\(?:\r?\n((?:[ \t]*\r?\n)+)|(\/|u[dD][89a-fA-F]|U0000[dD][89a-fA-F])|.)/gs;
const BACKSLASH_ADVICE = 'Write the text in single quotes, where a backslash is an ordinary character.';
function scalarText(token, faults) {
    if (token.type === 'block-scalar')
        return blockText(token, faults);
    const { type, source } = token;
    if (type === 'scalar' && /^\w/.test(source) && !source.includes('\n'))
        return source;
    if (type === 'double-quoted-scalar' && /^"[ !#-[\]-~]*"$/.test(source))
        return source.slice(1, -1);
    const escaped = type === 'double-quoted-scalar' ? withEngineEscapes(token, faults) : source;
    return resolved({ ...token, source: withEngineBreaks(escaped, token.offset, faults), end: undefined }, faults);
}
function resolved(token, faults) {
    const scalar = browser/* CST.resolveAsScalar */.DB.resolveAsScalar(token, false, (at, code, message) => {
        if (code === 'BAD_DQ_ESCAPE')
            faults.syntax(at, `${message}. ${BACKSLASH_ADVICE}`);
        else if (token.source.startsWith('```'))
            faults.syntax(at, 'This is a Markdown code fence. Delete the line.');
        else if (code === 'BAD_SCALAR_START')
            faults.syntax(at, `${message}. Put the text in quotes.`);
        else if (message.startsWith('Missing closing'))
            faults.syntax(token.offset, UNCLOSED_QUOTE);
        else
            faults.syntax(at, `${message}.`);
    });
    return scalar.value;
}
const UNCLOSED_QUOTE = 'This quote is not closed. If the text goes on over several lines, indent them more than its key.';
function withEngineEscapes({ source, offset }, faults) {
    return source.replace(ESCAPE, (escape, emptyLines, refused, at) => {
        if (refused !== undefined) {
            const cure = refused === '/' ? 'Write a plain `/`.' : 'Write the character itself, or `\\U` and eight digits.';
            const written = refused === '/' ? escape : source.slice(at, at + (refused[0] === 'u' ? 6 : 10));
            faults.syntax(offset + at, `The engine does not know the escape ${(0,words/* ticked */.bn)(written)}. ${cure}`);
        }
        if (emptyLines !== undefined)
            return `${'\\n'.repeat(emptyLines.split('\n').length - 1)}\\\n`;
        return escape === "\\'" ? "'" : escape;
    });
}
/** U+0085, U+2028 and U+2029 break a line, and so swallow the spaces around them. */
function withEngineBreaks(source, at, faults) {
    const text = source.replaceAll('\u0085', '\n');
    if (!/[\u2028\u2029]/.test(text))
        return text;
    const tight = text.replace(/(?<![ \t])[ \t]+(?=[\u2028\u2029])|(?<=[\u2028\u2029])[ \t]+/g, '');
    if (/[\n\\][\u2028\u2029]|[\u2028\u2029](\r?\n|---|\.\.\.)/.test(tight))
        faults.syntax(at, LINE_SEPARATOR);
    return tight;
}
const LINE_SEPARATOR = 'This text holds an invisible line separator (U+2028 or U+2029), which the engine reads as a line break. Delete it.';
function blockText(token, faults) {
    const { source, props, offset } = token;
    const indented = /\d/.test(props[0].source);
    if (!indented && /^[ \r\n]*\t/.test(source)) {
        faults.syntax(offset, 'The engine takes no tab at the start of a block of text. Indent with spaces.');
    }
    const text = resolved(token, faults);
    const lastLine = source.slice(source.lastIndexOf('\n') + 1);
    const endsFile = lastLine.trim() !== '' || (lastLine !== '' && text.endsWith(' \n'));
    return endsFile && text.endsWith('\n') ? text.slice(0, -1) : text;
}

// EXTERNAL MODULE: ./build/lib/src/rules/yaml/scalar-type.js
var scalar_type = __webpack_require__(7878);
;// CONCATENATED MODULE: ./build/lib/src/rules/yaml/compose.js




/** What a node adds to `size` besides its text. */
const NODE_SIZE = 8;
const LONGEST_KEY = 1024;
/**
 * Turns a document of the `yaml` package's syntax tree into nodes, as the engine reads it. It reports what only the
 * engine refuses. Any layout that it cannot vouch for adds to `oddities`, and the package's composer must then judge it.
 * Collections with no oddity in them are emptied in the syntax tree, which spares that composer and frees memory.
 */
class Composition {
    text;
    tagOf;
    faults;
    oddities = 0;
    /** Roughly the bytes that the document would take with its aliases written out. */
    size = 0;
    #anchors = new Map();
    constructor(text, tagOf, faults) {
        this.text = text;
        this.tagOf = tagOf;
        this.faults = faults;
    }
    document({ start, value, end, offset }) {
        const marked = start.some((token) => token.type === 'doc-start');
        this.#expectOnly(start, marked ? 'doc-start' : undefined);
        this.#expectOnly(end);
        this.#expect(!marked || start.at(-1)?.type === 'newline');
        return this.#node(value, start, offset, false);
    }
    #expect(usual) {
        if (!usual)
            this.oddities += 1;
    }
    #expectOnly(tokens, indicator) {
        if (!this.#only(tokens, indicator))
            this.oddities += tokens?.length || 1;
    }
    /** Whether `tokens` are white space and exactly one `indicator`. */
    #only(tokens, indicator) {
        let found = 0;
        for (const { type } of tokens ?? []) {
            if (type === indicator)
                found += 1;
            else if (type !== 'space' && type !== 'newline')
                return false;
        }
        return found === (indicator ? 1 : 0);
    }
    /** `before` holds the node's anchor and tag, if it has them. */
    #node(token, before, emptyAt, inFlow) {
        let at = token?.offset ?? emptyAt;
        let anchor;
        let tag;
        for (const { type, source, offset } of before) {
            if (type === 'anchor')
                anchor = this.#anchorName(source, offset);
            else if (type === 'tag')
                tag = this.#tag(source, offset);
            else
                continue;
            at = Math.min(at, offset);
        }
        if (token?.type === 'alias')
            return this.#alias(token);
        const { size, oddities } = this;
        const node = this.#shell(token, at, tag, inFlow);
        const anchored = anchor === undefined ? undefined : { node, size: NODE_SIZE };
        if (anchored && anchor !== undefined)
            this.#anchors.set(anchor, anchored);
        this.size += NODE_SIZE + (node.kind === 'scalar' ? node.text.length : 0);
        if (token?.type === 'block-map')
            this.#blockMap(token, node.kind === 'mapping' ? node.entries : []);
        else if (token?.type === 'block-seq')
            this.#blockList(token, node.kind === 'list' ? node.items : []);
        else if (token?.type === 'flow-collection')
            this.#flow(token, node);
        if (anchored)
            anchored.size = this.size - size;
        if (this.oddities === oddities && token && 'items' in token)
            token.items = [];
        return node;
    }
    /** A scalar, or a collection that is still empty, so that an alias inside it can name it. */
    #shell(token, at, tag, inFlow) {
        switch (token?.type) {
            case 'scalar':
            case 'single-quoted-scalar':
            case 'double-quoted-scalar':
            case 'block-scalar':
                return this.#scalar(token, at, tag, inFlow);
            case 'block-map':
            case 'block-seq':
            case 'flow-collection': {
                this.#expect(!inFlow || token.type === 'flow-collection');
                if (tag === `${scalar_type/* CORE_TAGS */.A8}null`)
                    return empty(at);
                const isList = token.type === 'flow-collection' ? token.start.source === '[' : token.type === 'block-seq';
                return isList ? { kind: 'list', at, items: [] } : { kind: 'mapping', at, entries: [] };
            }
            default:
                this.#expect(!token);
                return tag === undefined ? empty(at) : { kind: 'scalar', at, text: '', type: (0,scalar_type/* taggedType */.pG)(tag, '') };
        }
    }
    #scalar(token, at, tag, inFlow) {
        const text = scalarText(token, this.faults);
        const plain = token.type === 'scalar';
        if (token.type !== 'block-scalar')
            this.#expectOnly(token.end);
        if (plain && inFlow && /^:|.\?/s.test(text)) {
            const why = text.startsWith(':') ? 'starts with `:`' : 'holds a `?`';
            const message = `${(0,words/* ticked */.bn)(text)} needs quotes: inside brackets, the engine takes no bare text that ${why}.`;
            this.faults.syntax(token.offset, message);
        }
        else if (plain && inFlow && text.startsWith('?')) {
            return { kind: 'mapping', at, entries: [{ key: text.slice(1), at, value: empty(at) }] };
        }
        return { kind: 'scalar', at, text, type: tag ? (0,scalar_type/* taggedType */.pG)(tag, text) : plain ? (0,scalar_type/* plainType */.F9)(text) : 'text' };
    }
    #tag(source, at) {
        if (source.includes('#') || /[^ \t\r\n]/.test(this.text.charAt(at + source.length))) {
            const message = `${(0,words/* ticked */.bn)(source)} starts a tag that the engine cannot read. If it is meant as text, put it in quotes.`;
            this.faults.syntax(at, message);
        }
        return source === '!' ? undefined : this.tagOf(source);
    }
    #anchorName(source, at) {
        if (/^.[\w-]+$/.test(source) && !/[[{]/.test(this.text.charAt(at + source.length)))
            return source.slice(1);
        const message = `${(0,words/* ticked */.bn)(source)} is no anchor name: the engine allows only letters, digits, \`_\` and \`-\`.`;
        this.faults.syntax(at, `${message} If it is meant as text, put it in quotes.`);
        return source.slice(1);
    }
    #alias({ source, offset, end }) {
        this.#expectOnly(end);
        const known = this.faults.list.length;
        const anchored = this.#anchors.get(this.#anchorName(source, offset));
        if (anchored) {
            this.size += anchored.size;
            return anchored.node;
        }
        if (this.faults.list.length === known) {
            const hint = known < 100 ? (0,nearest/* didYouMean */.a)(source.slice(1), this.#anchors.keys()) : '';
            const message = `${(0,words/* ticked */.bn)(source)} names no anchor above it.${hint || ' If it is meant as text, put it in quotes.'}`;
            this.faults.syntax(offset, message);
        }
        return { kind: 'scalar', at: offset, text: source, type: 'text' };
    }
    /** A list item keeps its own place, even when it is an alias. */
    #item(token, before, inFlow) {
        const node = this.#node(token, before, after(before, 'seq-item-ind'), inFlow);
        return token?.type === 'alias' ? { ...node, at: token.offset } : node;
    }
    #blockList(list, items) {
        for (const { start, value } of list.items) {
            if (!value && this.#only(start))
                continue;
            this.#expectOnly(start, 'seq-item-ind');
            items.push(this.#item(value, start, false));
        }
    }
    #blockMap(map, entries) {
        for (const item of map.items) {
            const { start, key, sep, value } = item;
            if (!sep && !value && this.#only(start))
                continue;
            this.#expectOnly(start);
            this.#expectOnly(sep, 'map-value-ind');
            this.#expect(key?.type === 'scalar' || key?.type === 'double-quoted-scalar');
            this.#expect(key !== null && key !== undefined && 'indent' in key && key.indent === map.indent);
            this.#expect(value?.type !== 'block-map' || (sep ?? []).some((token) => token.type === 'newline'));
            entries.push(this.#entry(item, false));
        }
    }
    #entry({ start, key, sep = [], value }, inFlow) {
        const colon = sep.find((token) => token.type === 'map-value-ind')?.offset;
        const name = this.#node(key, start, colon ?? after(start, 'explicit-key-ind'), inFlow);
        const at = key?.type === 'alias' ? key.offset : name.at;
        if (colon !== undefined && !start.some((token) => token.type === 'explicit-key-ind')) {
            const written = this.text.slice(at, colon);
            if (written === '') {
                this.faults.syntax(at, 'This `:` has no key before it. If it belongs to a value, put that in quotes.');
            }
            else if (written.length > LONGEST_KEY || /[\n\u0085\u2028\u2029]/.test(written)) {
                this.faults.syntax(colon, 'A key and its `:` must stand on one line. Is a `:` or a `,` missing above?');
            }
        }
        if (value && colon === undefined) {
            this.faults.syntax(value.offset, 'This value has no `:` before it. Check the lines above.');
        }
        else if (inFlow && value?.type === 'scalar' && value.source.startsWith('?')) {
            this.faults.syntax(value.offset, 'Inside brackets, text that starts with `?` needs quotes.');
        }
        return {
            key: key?.type === 'alias' ? key.source.slice(1) : name.kind === 'scalar' ? name.text : '',
            at,
            value: this.#node(value, sep, (colon ?? at) + 1, inFlow),
        };
    }
    #flow({ start, items, end }, node) {
        const isList = start.source === '[';
        this.#expect(end[0]?.source === (isList ? ']' : '}'));
        this.#expectOnly(end.slice(1));
        for (const [index, written] of items.entries()) {
            const item = this.#withColonAsText(written);
            const first = this.#only(item.start, index > 0 ? 'comma' : undefined);
            if (!item.sep &&
                !item.value &&
                !item.key &&
                (first || this.#only(item.start) || this.#only(item.start, 'comma'))) {
                this.#expect(first && index === items.length - 1);
                continue;
            }
            this.#expectOnly(item.start, index > 0 ? 'comma' : undefined);
            if (isList && !item.sep && !item.start.some((token) => token.type === 'explicit-key-ind')) {
                const value = this.#item(item.value ?? item.key ?? undefined, item.start, true);
                if (node.kind === 'list')
                    node.items.push(value);
                continue;
            }
            this.#expect(!isList);
            this.#expectOnly(item.sep, 'map-value-ind');
            const entry = this.#entry(item, true);
            if (node.kind === 'mapping')
                node.entries.push(entry);
            else if (node.kind === 'list')
                node.items.push({ kind: 'mapping', at: entry.at, entries: [entry] });
        }
    }
    /** Inside brackets the engine ends bare text at a `:` only when white space follows, so `[fe80::]` is one value. */
    #withColonAsText(item) {
        const { start, key, sep } = item;
        const colon = sep?.find((token) => token.type === 'map-value-ind')?.offset;
        if (colon === undefined || key?.type !== 'scalar' || /[ \t\r\n]/.test(this.text.charAt(colon + 1)))
            return item;
        this.oddities += 1;
        if (!item.value || (item.value.type === 'scalar' && item.value.source === ''))
            return { start, key: { ...key, source: this.text.slice(key.offset, colon + 1) } };
        this.faults.syntax(colon, 'The engine needs a space after this `:`.');
        return item;
    }
}
function empty(at) {
    return { kind: 'scalar', at, text: '', type: 'null' };
}
function after(tokens, indicator) {
    return ((tokens.find((token) => token.type === indicator) ?? tokens.at(-1))?.offset ?? 0) + 1;
}

// EXTERNAL MODULE: ./build/lib/src/rules/yaml/faults.js
var yaml_faults = __webpack_require__(2332);
// EXTERNAL MODULE: ./build/lib/src/rules/yaml/tokens.js
var yaml_tokens = __webpack_require__(4139);
;// CONCATENATED MODULE: ./build/lib/src/rules/yaml/parse.js








const FORBIDDEN = /[^\t\n\r -~\u0085\u00a0-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/u;
const ODD_BREAKS = /[\u0085\u2028\u2029]/g;
const MOST_ODDITIES = 100_000;
const MIB = 2 ** 20;
/** How far aliases may expand a file of this length. */
function mostExpansion(length) {
    return Math.min(2 * MIB + 64 * length, 32 * MIB);
}
/** Reads YAML as the engine does. What the engine refuses is always a fault here. */
function parseYaml(written) {
    const faults = new yaml_faults/* Faults */.CG();
    try {
        return parsed(written, faults);
    }
    catch (error) {
        if (error instanceof yaml_faults/* PastLimit */.IJ)
            return { faults: faults.list };
        throw error;
    }
}
function parsed(written, faults) {
    const text = /[^\t\n -~]/.test(written) ? withEngineLines(written, faults) : written;
    if (faults.list.length > 0)
        return { faults: faults.list };
    const tokens = (0,yaml_tokens/* tokensOf */.k8)(text, faults);
    const tagOf = readDirectives(tokens, faults);
    const [first, second] = tokens.filter((token) => token.type === 'document');
    const composition = new Composition(text, tagOf, faults);
    const root = first && composition.document(first);
    if (first && !first.value && first.start.every(isSpace)) {
        faults.syntax(first.offset, 'The engine takes no `...` before the first document. Delete it.');
    }
    const marker = second?.start.find((token) => token.type === 'doc-start');
    if (second && marker) {
        const message = 'The engine takes one YAML document a file, and this `---` starts a second. Delete it or split the file.';
        faults.list.push({ code: 'refused/second-document', at: marker.offset, message });
    }
    else if (second) {
        composition.document(second);
    }
    if (composition.oddities > MOST_ODDITIES) {
        const message = `The file holds more than ${(0,words/* grouped */.zD)(MOST_ODDITIES)} anchors, tags and stray tokens. Split it.`;
        faults.stop('limit/file-size', 0, message);
    }
    if (composition.oddities > 0 || tokens.some((token) => token !== first && !isSpace(token))) {
        const error = firstError(tokens, marker?.offset ?? Infinity);
        if (error)
            return { faults: upTo(explained(error), faults.list) };
    }
    if (composition.size > mostExpansion(text.length)) {
        const most = Math.floor(mostExpansion(text.length) / MIB);
        const message = `The aliases in this file expand to more than ${most} MiB. Nest fewer of them, or split the file.`;
        faults.stop('limit/aliases', 0, message);
    }
    return { root, faults: faults.list, ignoredAt: !marker && second?.value ? second.value.offset : undefined };
}
function isSpace(token) {
    return token.type === 'space' || token.type === 'newline';
}
/** The same text, of the same length, with a line feed for each character that ends a line only for the engine. */
function withEngineLines(written, faults) {
    const forbidden = FORBIDDEN.exec(written);
    if (forbidden) {
        const name = `U+${forbidden[0].charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`;
        const cure = forbidden[0] === '\0' ? 'Is this UTF-16 with no byte-order mark? Save the file as UTF-8.' : 'Delete it.';
        faults.syntax(forbidden.index, `The engine takes no character ${name} in a file. ${cure}`);
    }
    const text = written.replace(/\r(?!\n)/g, '\n');
    if (forbidden || text.search(ODD_BREAKS) < 0)
        return text;
    let read = '';
    let inScalar = false;
    let count = 0;
    const lexer = new yaml_syntax/* Lexer */.J();
    lexer.emit = (lexeme) => {
        const separator = inScalar ? lexeme.search(/[\u2028\u2029](?!$)/) : -1;
        if (separator >= 0)
            faults.syntax(read.length + separator, LINE_SEPARATOR);
        const quoted = !inScalar && /^["']/.test(lexeme);
        inScalar = lexeme === browser/* CST.SCALAR */.DB.SCALAR;
        if (inScalar || lexeme === browser/* CST.DOCUMENT */.DB.DOCUMENT || lexeme === browser/* CST.FLOW_END */.DB.FLOW_END)
            return;
        read += quoted ? lexeme : lexeme.replace(ODD_BREAKS, '\n');
        if (lexeme.trim() !== '' && !lexeme.startsWith('#'))
            (0,yaml_tokens/* checkTokenCount */.L2)((count += 1), faults);
    };
    lexer.lex(text);
    return read;
}
/** Gives the function that expands a tag. */
function readDirectives(tokens, faults) {
    const declared = new Map();
    for (const token of tokens) {
        if (token.type === 'byte-order-mark' && token.offset > 0) {
            faults.syntax(token.offset, 'A byte-order mark may stand only at the start of a file. Delete it.');
        }
        if (token.type !== 'directive')
            continue;
        const [name, handle = '', prefix = ''] = token.source.split(/\s+/);
        const known = name === '%YAML' ? handle === '1.1' : name === '%TAG' && /^!([\w-]*!)?$/.test(handle);
        if (known && !declared.has(handle))
            declared.set(handle, prefix);
        else
            faults.syntax(token.offset, `The engine does not take ${(0,words/* ticked */.bn)(token.source)} here. Delete the line.`);
    }
    return (written) => {
        if (written.startsWith('!<'))
            return written.slice(2, -1);
        const handle = written.slice(0, written.lastIndexOf('!') + 1);
        return (declared.get(handle) ?? (handle === '!!' ? scalar_type/* CORE_TAGS */.A8 : handle)) + written.slice(handle.length);
    };
}
/**
 * Faults in scalars are left out: those are read by the engine's rules. So is a key's length, which the composer
 * measures from the token before it, across any comment or collection that has been dropped.
 */
function firstError(tokens, end) {
    const composer = new browser/* Composer */.Dk({ schema: 'failsafe', resolveKnownTags: false, uniqueKeys: false });
    const errors = [...composer.compose(tokens, true)].flatMap((document) => document.errors);
    const counted = errors.filter(({ code, pos }) => code !== 'BAD_DQ_ESCAPE' && code !== 'KEY_OVER_1024_CHARS' && pos[0] < end);
    return counted.sort((a, b) => a.pos[0] - b.pos[0])[0];
}
const ADVICE = [
    [/^Nested mappings/, 'Text that holds `: ` needs quotes. If this is a key, indent it like the keys beside it.'],
    [/^Implicit (map )?keys/, 'This line is no `key: value`. Check its indentation, and that a space follows the `:`.'],
    [/^Flow .* must/, 'A bracket is not closed. If it goes on over several lines, indent them more than its key.'],
    [/^All .* same column|without - indicator/, 'This line is indented differently from the ones beside it.'],
    [/^Tabs/, 'The engine takes no tab here. Indent with spaces.'],
];
function explained({ message, pos }) {
    const advice = ADVICE.find(([pattern]) => pattern.test(message))?.[1] ?? `${message.slice(0, 200)}.`;
    return { code: 'refused/syntax', at: Math.max(0, pos[0]), message: `This is not valid YAML. ${advice}` };
}
/** After a fault in the structure nothing can be trusted, and a fault of ours at that point says it better. */
function upTo(error, faults) {
    const earlier = faults.filter((fault) => fault.at <= error.at);
    return earlier.length > 0 ? earlier : [error];
}


/***/ }),

/***/ 4139:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L2: function() { return /* binding */ checkTokenCount; },
/* harmony export */   k8: function() { return /* binding */ tokensOf; }
/* harmony export */ });
/* unused harmony exports MOST_NESTING, MOST_TOKENS */
/* harmony import */ var _yaml_syntax__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3228);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6348);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1256);



const MOST_NESTING = 200;
/** Values and punctuation. White space and comments are free; a `-` or `,` counts twice, for the item that it opens. */
const MOST_TOKENS = 900_000;
const [TAB, LF, CR, SPACE, HASH, COMMA, DASH] = [0x09, 0x0a, 0x0d, 0x20, 0x23, 0x2c, 0x2d];
const [BANG, AMPERSAND] = [0x21, 0x26];
const SCALAR = yaml__WEBPACK_IMPORTED_MODULE_1__/* .CST.SCALAR */ .DB.SCALAR.charCodeAt(0);
/**
 * Parses text into the `yaml` package's syntax tree, less its comments and most white space. It stops at a token that
 * belongs nowhere, or after the second document: nothing later matters.
 */
function tokensOf(text, faults) {
    const parser = new _yaml_syntax__WEBPACK_IMPORTED_MODULE_0__/* .Parser */ .i();
    const tokens = [];
    let documents = 0;
    let done = false;
    parser.emit = (token) => {
        tokens.push(token);
        done ||= token.type === 'error' || (token.type === 'document' && (documents += 1) === 2);
    };
    const lexer = new _yaml_syntax__WEBPACK_IMPORTED_MODULE_0__/* .Lexer */ .J();
    const hasTabs = text.includes('\t');
    let atScalar = false;
    let atLineStart = false;
    let afterPlain = false;
    let afterProperty = false;
    let count = 0;
    lexer.emit = (lexeme) => {
        if (done)
            return;
        const first = atScalar ? 0 : lexeme.charCodeAt(0);
        const isBreak = first === LF || first === CR;
        const isSpace = first === SPACE || first === TAB;
        if (hasTabs && !isBreak) {
            if (!isSpace)
                afterPlain = atScalar && parser.stack.at(-1)?.type !== 'block-scalar';
            else if (lexeme.includes('\t'))
                checkTab(text, parser.offset + lexeme.indexOf('\t'), parser, afterPlain, faults);
        }
        // The parser has no use for these, and takes quadratic time over a long run of them.
        if (first === HASH || (atLineStart && (isBreak || (isSpace && endsLine(text, parser.offset + lexeme.length))))) {
            parser.offset += lexeme.length;
            return;
        }
        if (isSpace && !hasTabs && !afterProperty) {
            // Spaces matter only as indentation, and to the composer after an anchor or a tag. They are a third of all tokens.
            parser.offset += lexeme.length;
            if (parser.atNewLine)
                parser.indent += lexeme.length;
        }
        else {
            parser.next(lexeme);
        }
        afterProperty = first === AMPERSAND || first === BANG;
        atLineStart = isBreak;
        atScalar = first === SCALAR;
        if (isBreak || isSpace || atScalar)
            return;
        if (parser.stack.length > MOST_NESTING) {
            const message = `The file nests more than ${MOST_NESTING} levels deep. Is a bracket left open?`;
            faults.stop('limit/nesting', parser.offset - 1, message);
        }
        checkTokenCount((count += first === DASH || first === COMMA ? 2 : 1), faults);
    };
    lexer.lex(text);
    parser.end();
    return tokens;
}
function checkTokenCount(count, faults) {
    if (count <= MOST_TOKENS)
        return;
    faults.stop('limit/file-size', 0, `The file holds more than ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .grouped */ .zD)(MOST_TOKENS)} YAML tokens. Split it.`);
}
function endsLine(text, from) {
    let at = from;
    let next = text.charCodeAt(at);
    while (next === SPACE || next === TAB)
        next = text.charCodeAt((at += 1));
    return next === LF || next === CR || next === HASH;
}
/** The engine takes no tab where a key could start, except in white space that trails a plain scalar. */
function checkTab(text, at, { stack }, afterPlain, faults) {
    let start = at;
    while (start > 0 && ' -?:'.includes(text.charAt(start - 1)))
        start -= 1;
    if ((start > 0 && text[start - 1] !== '\n') || /\S\S/.test(text.slice(start, at)))
        return;
    const inFlow = stack.some((token) => token.type === 'flow-collection' && token.end.length === 0);
    const block = stack.findLast((token) => token.type === 'block-map' || token.type === 'block-seq');
    if (afterPlain ? at - start > (block?.indent ?? -1) : inFlow)
        return;
    faults.syntax(at, 'The engine takes no tab here, even on a blank or comment line. Indent with spaces.');
}


/***/ }),

/***/ 1532:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EI: function() { return /* binding */ globBase; },
/* harmony export */   fg: function() { return /* binding */ isGlob; },
/* harmony export */   lY: function() { return /* binding */ findFiles; },
/* harmony export */   wH: function() { return /* binding */ selected; }
/* harmony export */ });
/* harmony import */ var _text_bytes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(374);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1256);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6307);



const WILDCARD = /[*?[{]|[+@!]\(/;
function isGlob(path) {
    return WILDCARD.test(path);
}
/** The folder in which all of a glob's matches lie. */
function globBase(glob) {
    const names = (0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .tidy */ .DZ)(glob).split('/');
    const first = names.findIndex(isGlob);
    return (first < 0 ? names : names.slice(0, first)).join('/');
}
/** Which of `paths` a glob selects. The matcher is loaded only when there is one. */
async function selected(glob, paths) {
    return (await __webpack_require__.e(/* import() */ 885).then(__webpack_require__.bind(__webpack_require__, 5885))).selectedBy(glob, paths);
}
async function findFiles(tree, search) {
    const candidates = new Map();
    const problems = [];
    for (const path of search.paths) {
        for (const [file, entry] of await expand(tree, path, search, problems))
            candidates.set(file, entry);
    }
    const excluded = [];
    for (const glob of search.exclude ?? []) {
        const files = await selected(glob, [...candidates.keys()]);
        if ((0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .isFinding */ .qd)(files)) {
            problems.push(files);
            break;
        }
        for (const file of files)
            if (candidates.delete(file))
                excluded.push(file);
    }
    const files = [];
    const refused = [];
    for (const entry of candidates.values()) {
        if ((0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .isFinding */ .qd)(entry))
            refused.push(entry);
        else
            files.push(entry);
    }
    return { files, excluded, refused, problems };
}
async function expand(tree, path, search, problems) {
    const found = new Map();
    const named = tree.locate(path);
    if (!(0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .isFinding */ .qd)(named)) {
        if (named.kind === 'folder')
            walk(tree, named, search, found, problems);
        else
            found.set(named.path, named);
        return found;
    }
    if (!isGlob(path) || problems.some((problem) => problem.code === 'limit/pattern')) {
        problems.push(named);
        return found;
    }
    const base = tree.locate(globBase(path));
    if ((0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .isFinding */ .qd)(base)) {
        problems.push(base);
        return found;
    }
    if (base.kind === 'folder')
        walk(tree, base, search, found, problems);
    const matches = await selected(path, [...found.keys()]);
    if ((0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .isFinding */ .qd)(matches)) {
        problems.push(matches);
        return new Map();
    }
    if (matches.length === 0) {
        problems.push({ level: 'error', code: 'setup/missing-path', message: `${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .ticked */ .bn)(path)} matches no file.` });
    }
    const kept = new Set(matches);
    return new Map([...found].filter(([file]) => kept.has(file)));
}
/** A link is never entered: if its name is wanted, it is read as a file. */
function walk(tree, folder, search, found, problems) {
    const listing = tree.list(folder);
    if ((0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .isFinding */ .qd)(listing)) {
        problems.push(listing);
        return;
    }
    for (const [name, kind] of [...listing].sort((a, b) => (0,_text_bytes_js__WEBPACK_IMPORTED_MODULE_0__/* .byBytes */ .bg)(a[0], b[0]))) {
        const path = (0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .joined */ .oR)(folder.path, name);
        if (kind !== 'folder') {
            if (search.wanted(path))
                found.set(path, tree.child(folder, name, kind));
        }
        else if (name !== '.git' && !search.skip?.includes((0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .joined */ .oR)(folder.real, name))) {
            const child = tree.child(folder, name, kind);
            if ((0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .isFinding */ .qd)(child))
                problems.push(child);
            else
                walk(tree, child, search, found, problems);
        }
    }
}


/***/ }),

/***/ 3570:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: function() { return /* binding */ SourceText; }
/* harmony export */ });
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1256);

const EXCERPT_BEFORE = 80;
const EXCERPT_AFTER = 60;
/** A file's text. Everything else keeps offsets into it; lines are worked out when first asked for. */
class SourceText {
    file;
    text;
    #starts;
    #astral;
    constructor(file, text) {
        this.file = file;
        this.text = text;
    }
    line(offset) {
        return countUpTo(this.#lineStarts(), offset);
    }
    place(at) {
        const offset = this.#inside(at);
        const line = this.line(offset);
        const start = this.#lineStarts()[line - 1] ?? 0;
        const astral = (this.#astral ??= offsetsAfter(this.text, /[\u{10000}-\u{10ffff}]/gu));
        const pairs = countUpTo(astral, offset) - countUpTo(astral, start);
        return { file: this.file, line, column: offset - start - pairs + 1 };
    }
    excerpt(at) {
        const offset = this.#inside(at);
        const start = this.#lineStarts()[this.line(offset) - 1] ?? 0;
        const from = Math.max(start, offset - EXCERPT_BEFORE);
        const before = (from > start ? '…' : '') + (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)(this.text.slice(from, offset));
        const [rest = ''] = this.text.slice(offset, offset + EXCERPT_AFTER + 1).split(/[\r\n]/, 1);
        return { text: before + (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)((0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .clipped */ .cz)(rest, EXCERPT_AFTER)), caret: [...before].length };
    }
    /** The end of the file is the end of its last line. */
    #inside(offset) {
        return Math.min(offset, this.text.length - (/\r?\n$|\r$/.exec(this.text.slice(-2))?.[0].length ?? 0));
    }
    /** A final line break starts no line, so that every place lies inside the file. */
    #lineStarts() {
        return (this.#starts ??= [0, ...offsetsAfter(this.text, /(?:\r\n|\r(?!\n)|\n)(?!$)/g)]);
    }
}
function offsetsAfter(text, pattern) {
    const offsets = [];
    while (pattern.test(text))
        offsets.push(pattern.lastIndex);
    return offsets;
}
/** How many of the ascending `values` are at most `limit`. */
function countUpTo(values, limit) {
    let [low, high] = [0, values.length];
    while (low < high) {
        const middle = (low + high) >>> 1;
        if ((values[middle] ?? 0) <= limit)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}


/***/ })

};
;