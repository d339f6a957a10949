// The player's files, which maps/store/browser_js.go reads and writes. A file's record is
// {path, size, written}, with the time in milliseconds.

const home = "/voidwake";
const visiting = "/opened"; // what is picked or dropped stays in memory, unless the game copies it home
const mostBytes = 128 << 20;

// No two writings of a file share a time, since that is how a tab notices another's.
const recordOf = (path, size, old) => ({ path, size, written: Math.max(Date.now(), (old?.written ?? 0) + 1) });

// Database keeps files in IndexedDB. Records are apart from bytes, so that listing reads no file.
class Database {
	static open() {
		return new Promise((resolve, reject) => {
			const request = indexedDB.open("voidwake", 1);
			request.onupgradeneeded = () => {
				request.result.createObjectStore("records", { keyPath: "path" });
				request.result.createObjectStore("bytes");
			};
			request.onsuccess = () => resolve(Object.assign(new Database(), { db: request.result }));
			request.onerror = () => reject(request.error);
		});
	}

	// Does all of some work or none, and then gives the results of the requests that it returned.
	transact(mode, work) {
		return new Promise((resolve, reject) => {
			const transaction = this.db.transaction(["records", "bytes"], mode, { durability: "strict" });
			const requests = work(transaction.objectStore("records"), transaction.objectStore("bytes")) ?? [];
			transaction.oncomplete = () => resolve(requests.map((request) => request.result));
			transaction.onabort = () => reject(transaction.error ?? new Error("the browser gave up"));
		});
	}

	async find(path) {
		const below = IDBKeyRange.bound(path + "/", path + "0", false, true); // "0" follows "/"
		const [file, contents] = await this.transact("readonly", (records) => [records.get(path), records.getAll(below)]);
		return file ? [file] : contents;
	}

	async read(path) {
		const [record, bytes] = await this.transact("readonly", (records, contents) => [records.get(path), contents.get(path)]);
		return record && { ...record, bytes };
	}

	write(path, bytes) {
		return this.transact("readwrite", (records, contents) => {
			records.get(path).onsuccess = ({ target }) => records.put(recordOf(path, bytes.length, target.result));
			contents.put(bytes, path);
		});
	}

	remove(path) {
		return this.transact("readwrite", (records, contents) => [records.delete(path), contents.delete(path)]);
	}
}

// Memory keeps files until the tab closes.
class Memory {
	files = new Map();

	add(path, blob) { this.files.set(path, { ...recordOf(path, blob.size, this.files.get(path)), blob }); }

	async find(path) { return [...this.files.values()].filter((file) => (file.path + "/").startsWith(path + "/")); }
	async write(path, bytes) { this.add(path, new Blob([bytes])); }
	async remove(path) { this.files.delete(path); }

	async read(path) {
		const file = this.files.get(path);
		if (file?.size > mostBytes) throw new Error(`the file is over the limit of ${mostBytes >> 20} MiB`);
		return file && { ...file, bytes: new Uint8Array(await file.blob.arrayBuffer()) };
	}
}

// Store is the database, or memory where the browser allows none.
class Store {
	memory = new Memory();
	unsaved = new Memory(); // what could not be written, to download
	writing = 0;
	onfailure = () => {};
	onrecovery = () => {};

	async open() { this.database = await Database.open().catch(() => null); }

	holder(path) { return path.startsWith(visiting + "/") ? this.memory : this.database ?? this.memory; }

	find(path) { return this.holder(path).find(path); }
	read(path) { return this.holder(path).read(path); }
	remove(path) { return this.holder(path).remove(path); }

	async write(path, bytes) {
		this.writing++;
		try {
			await this.holder(path).write(path, bytes);
			await this.forgetUnsaved(path);
		} catch (error) {
			const why = error.name === "QuotaExceededError" ? "the browser's storage is full" : `the browser's storage failed (${error.message})`;
			await this.unsaved.write(path, bytes);
			this.onfailure(why);
			throw new Error(why);
		} finally {
			this.writing--;
		}
	}

	async forgetUnsaved(path) {
		if (this.unsaved.files.delete(path) && this.unsaved.files.size === 0) this.onrecovery();
	}

	// Whether closing the tab now would lose something.
	get atRisk() {
		const inMemory = [...this.memory.files.keys()].some((path) => path.startsWith(home + "/"));
		return this.writing > 0 || this.unsaved.files.size > 0 || inMemory;
	}
}

const store = new Store();
