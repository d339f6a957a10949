// Files come in by the picker or a drop, and go out as downloads.

const byId = (id) => document.getElementById(id);

// Strings among the children stay text.
function element(tag, properties, ...children) {
	const made = Object.assign(document.createElement(tag), properties);
	made.append(...children);
	return made;
}

const focusGame = () => document.querySelector("canvas")?.focus();

function warn(text) {
	byId("warning").textContent = text;
	byId("banner").hidden = !text;
}

// Shows a text for a while, unless there is a warning.
function mention(text) {
	if (!byId("banner").hidden) return;
	warn(text);
	setTimeout(() => byId("warning").textContent === text && warn(""), 10_000);
}

// The heading of each folder or file, in the order shown.
const shelves = new Map(Object.entries({
	saves: "Battles", finished: "Finished battles", campaigns: "Campaigns", scenarios: "Scenarios", fleets: "Fleets", packs: "Packs",
	unsaved: "Unsaved work in the editor", "settings.toml": "Settings", "online.toml": "Your seats online: keep this to yourself",
}));

let persistence;

async function showFiles() {
	persistence ??= navigator.storage?.persist?.(); // some browsers ask the player, and here is where that makes sense
	const latestFirst = (a, b) => b.written - a.written;
	const kept = (await store.find(home).catch(() => [])).sort(latestFirst);
	const shelfOf = (file) => shelves.get(file.path.split("/")[2]) ?? "Others";
	const section = (title, holder, files) => files.length ? [element("h3", {}, title), ...files.map((file) => row(holder, file))] : [];
	byId("shelves").replaceChildren(
		...section("Not saved: download these before you close the tab", store.unsaved, [...store.unsaved.files.values()]),
		...[...shelves.values(), "Others"].flatMap((title) => section(title, store, kept.filter((file) => shelfOf(file) === title))),
	);
	byId("files-note").textContent = (kept.length + store.unsaved.files.size ? "" : "There are none yet. ") + (store.database
		? "They are kept in this browser, for this address. Clearing its site data deletes them, so download what matters."
		: "This browser allows no storage, so they last only until the tab closes.");
	if (!byId("files").open) {
		byId("files").showModal();
		byId("pick").focus();
	}
}

function row(holder, { path, size, written }) {
	const name = path.split("/").pop();
	const when = new Date(written).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
	const button = (label, act) => element("button", { onclick: (event) => act(event.target).catch((error) => warn(`${name}: ${error.message}`)) }, label);
	return element("div", { className: "file" },
		element("span", {}, name, element("small", {}, `${Math.ceil(size / 1000).toLocaleString()} kB · ${when}`)),
		button("Download", async () => download(name, (await holder.read(path)).bytes)),
		button("Delete", async (self) => {
			const sure = "Delete for good";
			if (self.textContent !== sure) return void (self.textContent = sure);
			await (holder === store ? store.remove(path) : store.forgetUnsaved(path));
			await showFiles();
		}),
	);
}

function download(name, bytes) {
	const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
	element("a", { href, download: name }).click();
	setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// Each arrival is the paths of what was picked or dropped at one time. The game takes them.
const arrivals = [];
let batches = 0;

// Takes Files, and the entries of dropped folders.
async function receive(things) {
	const mostFiles = 5000;
	const folder = `${visiting}/${++batches}`;
	let count = 0;
	async function add(path, thing) {
		if (++count > mostFiles) throw new Error(`there are over ${mostFiles.toLocaleString()} files`);
		if (!thing.isDirectory) {
			return store.memory.add(path, thing.isFile ? await new Promise((ok, fail) => thing.file(ok, fail)) : thing);
		}
		const reader = thing.createReader();
		for (let entries; (entries = await new Promise((ok, fail) => reader.readEntries(ok, fail))).length;) {
			for (const entry of entries.filter(({ name }) => !name.startsWith("."))) await add(`${path}/${entry.name}`, entry);
		}
	}
	try {
		for (const thing of things) await add(`${folder}/${thing.name}`, thing);
	} catch (error) {
		return warn(`That cannot be opened: ${error.message}.`);
	}
	if (things.length) arrivals.push(things.map(({ name }) => `${folder}/${name}`));
	byId("files").close();
}

addEventListener("dragover", (event) => event.preventDefault(), true);
addEventListener("drop", (event) => {
	event.preventDefault();
	event.stopPropagation();
	const items = [...event.dataTransfer.items].filter(({ kind }) => kind === "file");
	receive(items.map((item) => item.webkitGetAsEntry()?.isDirectory ? item.webkitGetAsEntry() : item.getAsFile()));
}, true);

byId("picker").onchange = ({ target }) => receive([...target.files]).then(() => (target.value = ""));
byId("pick").onclick = () => byId("picker").click();
byId("close").onclick = () => byId("files").close();
byId("files").onclose = focusGame;
byId("banner-files").onclick = byId("cover-files").onclick = showFiles;
byId("dismiss").onclick = () => { warn(""); focusGame(); };

store.onfailure = (why) => warn(`Not saved: ${why}. Earlier saves are whole. Under Files you can make room, or download what was not saved.`);
store.onrecovery = () => warn("");
addEventListener("beforeunload", (event) => store.atRisk && event.preventDefault());
