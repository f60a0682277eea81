// Exports pages with the programs in GRIDWALK_BIN, and uses them as a pupil would.
const assert = require("node:assert/strict");
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const { tmpdir } = require("node:os");
const { join } = require("node:path");
const { describe, it, before, after, afterEach } = require("node:test");
const { inflateSync } = require("node:zlib");
const { Browser } = require("./browser.js");

const phone = { width: 360, height: 640, touch: true };
const desktop = { width: 1280, height: 720, touch: false };
const moves = { U: [-1, 0, "ArrowUp"], D: [1, 0, "ArrowDown"], L: [0, -1, "ArrowLeft"], R: [0, 1, "ArrowRight"] };
const kinds = [[], ["--loop"], ["--numbers", "order"], ["--numbers", "visits"]];
const folder = fs.mkdtempSync(join(tmpdir(), "gridwalk-page-"));
const browser = new Browser(join(folder, "profile"));

function run(program, words, { input, language = "en" } = {}) {
    const env = { ...process.env, LANGUAGE: language, LC_ALL: "C.UTF-8" };
    return spawnSync(join(process.env.GRIDWALK_BIN, program), words, { cwd: folder, input, env, encoding: "utf8" });
}

function exported(input, words = [], language) {
    const { status, stderr } = run("gridwalk", ["-", "--export", "page.html", ...words], { input, language });
    assert.equal(status, 0, stderr);
    return join(folder, "page.html");
}

const puzzle = (side, kind, seed) => run("gridwalk-cli", ["puzzle", side, side, "--seed", seed, ...kind]).stdout;
const listOf = (floors) => floors.map((floor) => `problem: floor\n${floor}`).join("");
const moved = (cell, letter) => cell.map((at, axis) => at + moves[letter][axis]);
const cellsOf = (start, [first, ...rest]) => [start, ...(first ? cellsOf(moved(start, first), rest) : [])];
const textOf = (name) => fs.readFileSync(join(folder, name), "utf8");
const keysOf = (letters, prefix = "") => [...letters].map((letter) => prefix + moves[letter][2]);
const card = () => browser.text("#card");

/** Cells are [row, column], and may be fractions. */
async function dragThrough(...cells) {
    await browser.drag(await browser.run((places) => places.map(([row, column]) => {
        const { cases } = JSON.parse(document.querySelector("#data").text);
        const { origin, side } = cases[document.querySelector("#cases").selectedIndex].board;
        const { x, y } = new DOMPoint(origin[0] + (column - 0.5) * side, origin[1] + (row - 0.5) * side)
            .matrixTransform(document.querySelector("#board").getScreenCTM());
        return { x, y };
    }), cells));
}

/** Gridwalk's own walk, as cells. */
function answerTo(floor) {
    run("gridwalk", ["-", "--export", "walk.txt", "--text", "cells", "--reveal"], { input: floor });
    return textOf("walk.txt").trim().split("\n").map((line) => line.split(" ").map(Number));
}

/** The keys that go to a walk's first cell from anywhere, and then draw it. */
function keysAlong(cells) {
    const letters = cells.slice(1).map((cell, at) =>
        Object.keys(moves).find((letter) => String(moved(cells[at], letter)) === String(cell)));
    const approach = "UL".repeat(5) + "D".repeat(cells[0][0] - 1) + "R".repeat(cells[0][1] - 1);
    return [...keysOf(approach, "Shift+"), ...keysOf(letters)];
}

/** Every walk from a cell of a bare 4 × 4 board that enters no cell twice, and cannot go on. */
function walksFrom(cells) {
    const onward = Object.keys(moves).map((letter) => moved(cells[cells.length - 1], letter))
        .filter((cell) => cell.every((at) => at >= 1 && at <= 4) && !cells.map(String).includes(String(cell)));
    return onward.length === 0 ? [cells] : onward.flatMap((cell) => walksFrom([...cells, cell]));
}

describe("An exported page", { timeout: 600000 }, () => {
    before(() => browser.start());
    afterEach(() => assert.deepEqual(browser.faults.splice(0), []));
    after(async () => {
        await browser.stop();
        fs.rmSync(folder, { recursive: true, maxRetries: 10 });
    });

    it("lets a finger, and the keys, solve a puzzle of each kind in turn", async () => {
        const floors = kinds.map((kind) => puzzle(6, kind, 1));
        const [path, answers] = [exported(listOf(floors), ["--worksheet"]), floors.map(answerTo)];
        for (const screen of [phone, desktop]) {
            await browser.open(path, screen);
            for (const [at, cells] of answers.entries()) {
                assert.match(await card(), /^0 of \d+ links/);
                // The second half goes first, and backwards.
                for (const piece of [cells.slice(12).reverse(), cells.slice(0, 13)]) {
                    assert.doesNotMatch(await card(), /You did it/);
                    await (screen.touch ? dragThrough(...piece) : browser.press(...keysAlong(piece)));
                }
                assert.match(await browser.text("#spoken"), at < 3 ? /^You did it/ : /Every board is solved/);
                await (screen.touch && at < 3 ? browser.tap("#onward") : browser.press("Enter"));
            }
        }
    });

    it("refuses a move with its reason", async () => {
        const floors = ["wall: 1,1 1,2\nS...\n....\n..#E\n", "numbers: order\n1 3 .\n. . .\n. 2 4\n",
            "numbers: visits\n1 . .\n4 . .\n. . 9\n"];
        await browser.open(exported(listOf(floors), ["--worksheet"]), phone);
        for (const refusals of [
            [[[1, 1], "R", /A wall is in the way/], [[3, 2], "R", /blocked/], [[1, 1], "DRRRD", /join the ends/],
                [[1, 2], "RDLU", /close a ring/], [[2, 1], "RRULD", /passes that cell/]],
            [[[1, 1], "R", /out of order/]],
            [[[1, 1], "D", /not match the numbers/]],
        ]) {
            for (const [start, letters, reason] of refusals) {
                await dragThrough(...cellsOf(start, letters));
                assert.match(await card(), reason);
                await browser.tap("#restart");
            }
            await browser.tap("#laterCase");
        }
        await browser.open(join(folder, "page.html"), desktop);
        await browser.press("ArrowRight");
        assert.match(await browser.text("#spoken"), /wall is in the way\. \(1, 1\), the start, no way to \(1, 2\)/);
        await browser.tap("#laterCase");
        await browser.press("ArrowRight");
        assert.match(await card(), /^0 of 8 links.*out of order/);
    });

    it("rubs out, crosses out and undoes, and keeps the work over a reload", async () => {
        const path = exported("4 6 3 2");
        const state = () =>
            Promise.all([browser.text("#claim"), browser.run(() => document.querySelectorAll(".cross").length)]);
        for (const screen of [phone, desktop]) {
            await browser.open(path, screen);
            await dragThrough([1, 1], [1, 5], [1, 4]);
            await dragThrough([4, 4.45]);
            assert.deepEqual(await state(), ["3 of 23 links", 1]);
            await dragThrough([1, 3.55]);
            await browser.press("Control+Shift+ArrowDown");
            assert.deepEqual(await state(), ["2 of 23 links", 2]);
            await browser.press("Control+z");
            await browser.tap("#undo");
            await browser.load();
            assert.deepEqual(await state(), ["3 of 23 links", 1]);
            const cursor = await browser.run(() => getComputedStyle(document.querySelector(".cursor")).stroke);
            assert.equal(cursor === "none", screen.touch);
            await browser.press("ArrowDown");
            assert.match(await browser.text("#spoken"), /\(2, 4\), joined to \(1, 4\).* 4 of 23/);
            await browser.press("Backspace", "Backspace");
            assert.match(await browser.text("#spoken"), /\(1, 3\), joined to \(1, 2\).* 2 of 23/);
        }
    });

    it("keeps the work over reloads on a busy machine", async () => {
        await browser.open(exported("4 6 3 2"), desktop);
        await dragThrough([1, 1], [1, 4]);
        for (let round = 0; round < 10; round++) {
            await browser.whileBusy(() => browser.load());
            assert.equal(await browser.text("#claim"), "3 of 23 links");
        }
    });

    it("keeps a phone's board clear and still, and says of every board that it may be impossible", async () => {
        const path = exported(listOf(["numbers: order\nwall: 1,1 1,2\n1 . .\n. . .\n. . 2\n", "S..\n...\n...\n"]));
        fs.writeFileSync(path, textOf("page.html").replace('id="instructions">', `$&${"By Friday.\n".repeat(9)}`));
        await browser.open(path, phone);
        const edges = () => browser.run(() => [["#stage", "bottom"], ["#card", "top"], ["#text", "bottom"],
            ["footer", "top"]].map(([one, edge]) => document.querySelector(one).getBoundingClientRect()[edge]));
        for (const isFirst of [true, false]) {
            assert.equal(await browser.run(() => document.querySelector("#fold").open), isFirst);
            assert.match(await card(), /Drag to draw.*Open Learn/);
            const blank = await edges();
            for (const letters of ["D", "DDRUURDD"]) {
                assert.match(await browser.text("#rule"), /may be impossible/);
                await browser.tap("#restart");
                await dragThrough(...cellsOf([1, 1], letters));
            }
            assert.match(await card(), /You did it/);
            for (const places of [blank, await edges()]) {
                assert.deepEqual(places, [...places].sort((a, b) => a - b));
                assert.ok(places[0] === blank[0] && places[3] < phone.height);
            }
            await browser.tap("#laterCase");
        }
    });

    it("judges seeded walks as Gridwalk does", async () => {
        const floors = ["wall: 2,2 2,3\nS...\n....\n....\n....\n", "S...\n....\n....\nE...\n",
            "finish: loop\nwall: 2,2 3,2\nS...\n....\n....\n....\n",
            "numbers: order\n1 . . .\n. . 3 .\n. 2 . .\n4 . . .\n",
            "numbers: visits\n1 . . .\n. . . .\n. . 11 .\n. . . .\n"];
        let seed = 1;
        const random = () => (seed = (seed * 48271) % 2147483647);
        const walks = walksFrom([[1, 1]]).filter((cells) => cells.length === 16 || random() % 40 === 0);
        const closed = walks.map((cells) => (/^(1,2|2,1)$/.test(cells[cells.length - 1]) ? [...cells, [1, 1]] : cells));
        for (const floor of floors) {
            const tried = floor.includes("loop") ? closed : walks;
            fs.writeFileSync(join(folder, "floor.txt"), floor);
            const ours = tried.map((cells) => {
                fs.writeFileSync(join(folder, "walk.txt"), cells.map((cell) => `${cell.join(" ")}\n`).join(""));
                return run("gridwalk-cli", ["check", "floor", "floor.txt", "walk.txt", "--text", "cells"]).status === 0;
            });
            assert.ok(ours.includes(true) && ours.includes(false), floor);
            await browser.open(exported(floor, ["--worksheet"]), desktop);
            // Thousands of keys are quicker when they are made in the page.
            assert.deepEqual(await browser.run((keyLists) => keyLists.map((keys) => {
                document.querySelector("#restart").click();
                keys.forEach((code) => document.dispatchEvent(new KeyboardEvent("keydown", { code })));
                return document.querySelector("#claim").textContent === "You did it";
            }), tried.map((cells) => keysAlong(cells).filter((key) => !key.includes("Shift")))), ours, floor);
        }
    });

    it("holds a ride against the best, and lets a king go diagonally", async () => {
        await browser.open(exported("2 2\n5 1\n3 4\n", ["--problem", "coaster"]), phone);
        await dragThrough([1, 1], [1, 2], [2, 2]);
        assert.match(await card(), /^Joy: 10 Another ride collects more/);
        await browser.tap("#restart");
        await dragThrough([1, 1], [2, 1], [2, 2]);
        assert.match(await card(), /^You did it · Joy: 12/);
        await browser.open(exported("2 2 2 2", ["--problem", "king"]), phone);
        await dragThrough([1, 1], [1, 2], [1.4, 1.4], [2, 1]);
        await browser.press("ArrowRight");
        assert.match(await card(), /^You did it/);
    });

    it("steps a lesson by swipe and by keys, in Gridwalk's words", async () => {
        const { stdout } = run("gridwalk-cli", ["explain", "robot", "--lesson"], { input: "5 5 3 2" });
        const lines = stdout.match(/^slide .*/gm);
        const swipe = [300, 200, 100].map((x) => ({ x, y: 250 }));
        const path = exported("5 5 3 2", ["--lesson"]);
        assert.ok(fs.statSync(path).size < 200000);
        for (const screen of [phone, desktop]) {
            await browser.open(path, screen);
            for (const [at, line] of lines.entries()) {
                assert.equal(`slide ${at + 1}: ${await browser.text("#claim")}. ${await browser.text("#text")}`, line);
                assert.ok(await browser.run((width) => document.documentElement.scrollWidth === width, screen.width));
                await (screen.touch ? browser.drag(swipe) : browser.press("ArrowRight"));
            }
            await browser.load();
            assert.equal(await browser.text("#count"), `${lines.length} / ${lines.length}`);
        }
    });

    it("steps, scrubs and plays the walk, in the dark and in Korean", async () => {
        await browser.open(exported("3 3 1 1", [], "ko"), desktop, { "prefers-color-scheme": "dark" });
        assert.equal(await browser.run(() => document.documentElement.lang), "ko");
        // The page's own ground, and the paper that Gridwalk painted round the board.
        assert.deepEqual(await browser.run(() => [getComputedStyle(document.body).backgroundColor,
            getComputedStyle(document.querySelector("#board path")).fill]), Array(2).fill("rgb(23, 27, 34)"));
        assert.deepEqual(await browser.run(() => {
            document.querySelector("#watch").click();
            return [document.querySelector("#run").ariaPressed, document.querySelector("#slider").value];
        }), ["true", "0"]);
        await browser.press("Home", "ArrowRight");
        assert.equal(await browser.text("#count"), "1 / 8");
        await browser.tap("#slider");
        assert.equal(await browser.text("#count"), "4 / 8");
        await browser.tap("#run");
        while ((await browser.text("#count")) !== "8 / 8") {
            await browser.run(() => new Promise((resolve) => setTimeout(resolve, 200)));
        }
        assert.match(await card(), /\p{Script=Hangul}/u);
    });

    it("tells nothing of the answer when it holds the questions only", () => {
        const read = (input, words) => fs.readFileSync(exported(input, words), "utf8");
        const dataOf = (html) => JSON.parse(html.match(/json">(.*)<\/script>/)[1]);
        // These differ in their start alone, and only the second has a walk.
        const [none, some] = ["5 5 3 2", "5 5 3 3"].map((input) => read(input, ["--worksheet"]));
        const [first, second] = [none, some].map((html) => dataOf(html).cases[0])
            .map((one) => ({ ...one, rules: { ...one.rules, start: 0 } }));
        assert.deepEqual(first, second);
        assert.deepEqual(Object.keys(dataOf(none)), ["cases", "id", "shapes", "words"]);
        assert.deepEqual(first.board.walk, []);
        assert.doesNotMatch(none, /IMPOSSIBLE|colour\./);
        const { packedAnswers } = dataOf(read("5 5 3 2", ["--worksheet", "--reveal"]));
        assert.match(String(inflateSync(Buffer.from(packedAnswers, "base64"))), /IMPOSSIBLE/);
    });

    it("holds ten hard puzzles and their lessons in 300 KB", () => {
        const floors = [...Array(10).keys()].map((seed) => puzzle(7, [...kinds[seed % 4], "--level", "hard"], seed));
        assert.ok(fs.statSync(exported(listOf(floors), ["--reveal"])).size < 300000);
    });
});
