"use strict";
// src/rules/windows/queue.ts
function countWhile(items, test, start = 0, end = items.length) {
	let low = start;
	let high = end;
	while (low < high) {
		const middle = low + high >>> 1;
		if (test(items[middle])) low = middle + 1;
		else high = middle;
	}
	return low - start;
}
var Queue = class {
	#items = [];
	#start = 0;
	get size() {
		return this.#items.length - this.#start;
	}
	get last() {
		return this.at(this.size - 1);
	}
	at(index) {
		return index < 0 || index >= this.size ? void 0 : this.#items[this.#start + index];
	}
	countWhile(test) {
		return countWhile(this.#items, test, this.#start);
	}
	insert(item, comesFirst) {
		if (this.size === 0 || comesFirst(this.last)) this.#items.push(item);
		else this.#items.splice(this.#start + this.countWhile(comesFirst), 0, item);
	}
	shift() {
		const first = this.at(0);
		if ((this.#start += 1) * 2 >= this.#items.length) [this.#items, this.#start] = [this.#items.slice(this.#start), 0];
		return first;
	}
};
Object.defineProperty(exports, "Queue", {
	enumerable: true,
	get: function() {
		return Queue;
	}
});
Object.defineProperty(exports, "countWhile", {
	enumerable: true,
	get: function() {
		return countWhile;
	}
});
