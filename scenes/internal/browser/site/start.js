// Fetches the game and starts it. scenes/internal/browser is the other side of `voidwake`.

function stop(message) {
	byId("status").textContent = message;
	byId("cover").hidden = byId("ways-on").hidden = false;
	byId("progress").hidden = true;
}

const address = new URL(".", location).href.slice(0, -1);

// A link holds a token, so it is kept out of the address bar, in the state that a reload hands back.
function remember(link) {
	history.replaceState({ link }, "", location.pathname + location.search);
}

function takeLink() {
	if (location.hash.includes("=")) remember(`${address}/${location.hash}`);
	return history.state?.link;
}

function whatIsMissing() {
	if (!globalThis.WebAssembly || !globalThis.DecompressionStream) {
		return "This browser is too old for Voidwake, or has WebAssembly turned off.";
	}
	if (location.protocol === "file:") {
		return "A browser will not run Voidwake from a file. Serve this folder with voidwake-host or any web server.";
	}
	const graphics = document.createElement("canvas").getContext("webgl2");
	graphics?.getExtension("WEBGL_lose_context")?.loseContext();
	return graphics ? "" : "Voidwake draws with WebGL 2, which this browser lacks or has turned off. Turn on graphics acceleration in its settings, or try another.";
}

// Returns the program's bytes as they come. Some servers have the browser unpack a .gz file, and most do not.
async function fetchProgram() {
	const { program, size } = byId("cover").dataset;
	const response = await fetch(program);
	if (!response.ok) throw new Error(`the server answered ${response.status}`);
	const [peek, whole] = response.body.tee();
	const reader = peek.getReader();
	const packed = (await reader.read()).value?.[0] === 0x1f;
	reader.cancel();
	let loaded = 0;
	return (packed ? whole.pipeThrough(new DecompressionStream("gzip")) : whole).pipeThrough(new TransformStream({
		transform(chunk, out) {
			byId("progress").value = (loaded += chunk.length) / size;
			out.enqueue(chunk);
		},
	}));
}

// Moving to a screen of another density need not resize the window, but the game must hear of it.
function watchDensity() {
	matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", () => {
		dispatchEvent(new Event("resize"));
		watchDensity();
	}, { once: true });
}

let running = false;

async function start() {
	const link = takeLink();
	await store.open();
	const missing = whatIsMissing();
	if (missing) return stop(missing);

	byId("status").textContent = link ? "Loading your battle…" : "Loading…";
	const go = new Go();
	go.argv = link ? ["voidwake", link] : ["voidwake"];
	go.env = { XDG_CONFIG_HOME: "/" }; // so the player's folder is `home`
	const program = new Response(await fetchProgram(), { headers: { "Content-Type": "application/wasm" } });
	const { instance } = await WebAssembly.instantiateStreaming(program, go.importObject);
	byId("status").textContent = "Starting…";
	watchDensity();
	running = true;
	await go.run(instance);
	running = false;
	stop("Voidwake has stopped. Your saves are unharmed.");
}

// Each tab tells the others that it has started, and they answer.
function greetOtherTabs() {
	const tabs = new BroadcastChannel("voidwake");
	tabs.onmessage = ({ data }) => data === "started" ? tabs.postMessage("running") : mention(
		"Voidwake is open in another tab too. If both go on with one battle or campaign, each keeps a save of its own.");
	tabs.postMessage("started");
}

function shown(keep) {
	byId("cover").hidden = true;
	document.addEventListener("visibilitychange", () => document.hidden && running && keep());
	addEventListener("beforeunload", () => running && keep());
	greetOtherTabs();
	if (!store.database) warn("This browser allows no storage. You can play, but saves last only until the tab closes, unless you download them.");
}

globalThis.voidwake = { store, arrivals, address, showFiles, remember, shown, onresize() {} };
addEventListener("resize", () => running && voidwake.onresize()); // before Ebitengine hears of it
byId("reload").onclick = () => location.reload();
addEventListener("hashchange", () => location.hash.includes("=") && location.reload());
start().catch((error) => stop(`Voidwake could not be loaded: ${error.message.replace(/\.$/, "")}.`));
