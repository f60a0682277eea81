// Drives Chromium over its debugging pipe, with real key, mouse and touch events.
const { spawn } = require("node:child_process");
const { once } = require("node:events");
const { setTimeout: sleep } = require("node:timers/promises");
const { pathToFileURL } = require("node:url");

class Browser {
    constructor(profile) {
        this.process = spawn(process.env.CHROMIUM || "chromium", [
            "--headless", "--remote-debugging-pipe", `--user-data-dir=${profile}`, "--disable-gpu", "--no-first-run",
            "--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-extensions",
            "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND",
            ...(process.getuid() === 0 ? ["--no-sandbox"] : []),
        ], { stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"] });
        this.calls = new Map();
        /** Every request but for the page itself, every exception, and whatever the browser complains of. */
        this.faults = [];
        let unread = "";
        this.process.stdio[4].setEncoding("utf8").on("data", (text) => {
            const messages = (unread + text).split("\0");
            unread = messages.pop();
            messages.forEach((message) => this.receive(JSON.parse(message)));
        });
        this.process.on("exit", () => this.calls.forEach((call) => call.reject(new Error("Chromium has gone."))));
    }

    receive({ id, result, error, method, params }) {
        if (id) {
            this.calls.get(id)[error ? "reject" : "resolve"](error ? new Error(error.message) : result);
        } else if (method === "Page.loadEventFired" && this.onLoad) {
            this.onLoad();
        } else if (method === "Network.requestWillBeSent" && params.request.url !== this.url) {
            this.faults.push(params.request.url);
        } else if (method === "Runtime.exceptionThrown" || method === "Log.entryAdded") {
            this.faults.push(JSON.stringify(params));
        }
    }

    send(method, params = {}) {
        const id = this.calls.size + 1;
        this.process.stdio[3].write(`${JSON.stringify({ id, method, params, sessionId: this.sessionId })}\0`);
        return new Promise((resolve, reject) => this.calls.set(id, { resolve, reject }));
    }

    async start() {
        const { targetId } = await this.send("Target.createTarget", { url: "about:blank" });
        this.sessionId = (await this.send("Target.attachToTarget", { targetId, flatten: true })).sessionId;
        await Promise.all(["Page", "Network", "Runtime", "Log"].map((domain) => this.send(`${domain}.enable`)));
    }

    async stop() {
        this.sessionId = undefined;
        await Promise.all([once(this.process, "exit"), this.send("Browser.close").catch(() => {})]);
    }

    /** With nothing kept from before. `media` are such as { "prefers-color-scheme": "dark" }. */
    async open(path, { width, height, touch }, media = {}) {
        this.touch = touch;
        this.url = pathToFileURL(path).href;
        await this.send("Emulation.setDeviceMetricsOverride", { width, height, deviceScaleFactor: 1, mobile: touch });
        await this.send("Emulation.setTouchEmulationEnabled", { enabled: touch });
        const features = Object.entries(media).map(([name, value]) => ({ name, value }));
        await this.send("Emulation.setEmulatedMedia", { features });
        await this.run(() => location.protocol === "file:" && localStorage.clear());
        await this.load("Page.navigate", { url: this.url });
    }

    async load(method = "Page.reload", params = {}) {
        await Promise.all([new Promise((resolve) => (this.onLoad = resolve)), this.send(method, params)]);
        while (this.faults.length === 0 && (await this.run(() => document.body.className === "unstarted"))) {
            await this.run(() => new Promise(requestAnimationFrame));
        }
    }

    /** Holds the browser up again and again meanwhile, as a busy machine does, while its pages run on. */
    async whileBusy(action) {
        let isDone = false;
        const done = action().finally(() => (isDone = true));
        const holdUp = async () => {
            while (!isDone) {
                this.process.kill("SIGSTOP");
                await sleep(40);
                this.process.kill("SIGCONT");
                await sleep(4);
            }
        };
        await Promise.all([done, holdUp()]);
    }

    /** Calls the function in the page. */
    async run(inPage, ...values) {
        const { result, exceptionDetails } = await this.send("Runtime.evaluate",
            { expression: `(${inPage})(...${JSON.stringify(values)})`, returnByValue: true, awaitPromise: true });
        if (exceptionDetails) {
            throw new Error(result.description);
        }
        return result.value;
    }

    /** What can be read there. Empty where it is not shown. */
    text(selector) {
        return this.run((one) => {
            const found = document.querySelector(one);
            return found.checkVisibility() ? found.innerText.replace(/\s+/g, " ") : "";
        }, selector);
    }

    /** Such as "ArrowUp" or "Control+Shift+ArrowUp". */
    async press(...chords) {
        for (const chord of chords) {
            const key = chord.split("+").pop();
            const event = { key, code: key.length > 1 ? key : `Key${key.toUpperCase()}`,
                modifiers: (chord.includes("Control") ? 2 : 0) + (chord.includes("Shift") ? 8 : 0) };
            await this.send("Input.dispatchKeyEvent", { type: "keyDown", ...event });
            await this.send("Input.dispatchKeyEvent", { type: "keyUp", ...event });
        }
    }

    /** With a finger or the mouse, as the screen has it. One point is a tap. */
    async drag(points) {
        const point = (type, mouseType, { x, y }) => this.touch
            ? this.send("Input.dispatchTouchEvent", { type, touchPoints: type === "touchEnd" ? [] : [{ x, y }] })
            : this.send("Input.dispatchMouseEvent", { type: mouseType, x, y, button: "left", clickCount: 1 });
        await point("touchStart", "mousePressed", points[0]);
        for (const next of points.slice(1)) {
            await point("touchMove", "mouseMoved", next);
        }
        await point("touchEnd", "mouseReleased", points[points.length - 1]);
        await this.run(() => new Promise(requestAnimationFrame));
    }

    async tap(selector) {
        const box = await this.run((one) => document.querySelector(one).getBoundingClientRect().toJSON(), selector);
        await this.drag([{ x: box.x + box.width / 2, y: box.y + box.height / 2 }]);
    }
}

module.exports = { Browser };
