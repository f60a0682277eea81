// Shows what Gridwalk drew, and draws lines in it.
/* exported say, nameOf, showBoard, showCard, trail, unpackAnswers, visitNumbers */

/**
 * @typedef {[number, number]} Point
 * @typedef {{shapes: number[], size: Point}} Picture Its shapes are places in `data.shapes`.
 * @typedef {Picture & {origin: Point, side: number, columns: number, trailWidth: number, walkerRadius: number,
 *     walk: number[]}} Board It has a gap where the walk belongs.
 * @typedef {{tone: string, claim: string, html: string, ribbon?: Picture & {caption: string}}} Card
 *
 * @typedef {object} Answer
 * @property {boolean} hasWalk Else any walk on its board is a best try.
 * @property {Card & {board: Board}} verdict
 * @property {Board} unwalked The verdict's board before the first move, with no walker.
 * @property {number[][]} walkers Shapes of radius 100, for each eighth of a turn from up. A puzzle has none.
 * @property {(Card & {board: Board})[]} slides
 *
 * @typedef {{task: string, question: string, rule: string, board: Board, rules?: Rules, answer?: Answer,
 *     words?: Record<string, string>}} Case Its words go before the page's.
 */

/** @type {(id: string) => HTMLElement} */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @type {{id: string, cases: Case[], shapes: string[], words: Record<string, string>, packedAnswers?: string,
 *     opensOnLesson?: boolean}}
 */
const data = JSON.parse(element("data").innerHTML);

async function unpackAnswers() {
    const Inflater = /** @type {any} */ (window).DecompressionStream;
    if (data.packedAnswers && Inflater) {
        const { body } = new Response(Uint8Array.from(atob(data.packedAnswers), (letter) => letter.charCodeAt(0)));
        const { answers, shapes } = await new Response(body && body.pipeThrough(new Inflater("deflate"))).json();
        Object.assign(data, { shapes });
        data.cases.forEach((one, at) => (one.answer = answers[at]));
    }
}

/** @type {(name: string, ...values: (string | number)[]) => string} */
const say = (name, ...values) =>
    ({ ...data.words, ...data.cases[kept.at].words })[name].replace(/%(\d)/g, (_, place) => String(values[place - 1]));

// Its column and its row, from 0.
/** @type {(board: Board, cell: number) => Point} */
const placeOf = (board, cell) => [cell % board.columns, Math.floor(cell / board.columns)];

/** @type {(board: Board, cell: number) => string} */
const nameOf = (board, cell) => `(${placeOf(board, cell)[1] + 1},\u00a0${placeOf(board, cell)[0] + 1})`;

// `step` may be a fraction.
/** @type {(board: Board, cells: number[], step: number) => Point} */
function pointAlong(board, cells, step) {
    const [from, to] = [Math.floor(step), Math.ceil(step)].map((at) => placeOf(board, cells[at]));
    const [x, y] = from.map((place, axis) => place + (to[axis] - place) * (step % 1) + 0.5);
    return [board.origin[0] + x * board.side, board.origin[1] + y * board.side];
}

/** @type {(board: Board, cells: number[], first: number, last: number, style: string) => string} */
function line(board, cells, first, last, style) {
    const points = [pointAlong(board, cells, first)];
    for (let step = Math.floor(first) + 1; step < last; ++step) {
        points.push(pointAlong(board, cells, step));
    }
    return `<polyline style="${style}" points="${points} ${pointAlong(board, cells, last)}"/>`;
}

/**
 * As far as step `last`, in the colours of a walk of `steps` moves.
 * @type {(board: Board, cells: number[], last: number, steps: number, width: number) => string}
 */
function trail(board, cells, last, steps, width) {
    const shades = 64;
    let svg = "";
    for (let shade = 0; (shade * steps) / shades < last; ++shade) {
        svg += line(board, cells, (shade * steps) / shades, Math.min(((shade + 1) * steps) / shades, last),
            `stroke:var(--trail${shade});--shade:${shade}`);
    }
    return `<g class="trail" stroke-width="${width}">${svg}</g>`;
}

// Puts shapes there, in hundredths of a cell.
/** @type {(board: Board, cells: number[], step: number, svg: string) => string} */
const placed = (board, cells, step, svg) =>
    `<g transform="translate(${pointAlong(board, cells, step)}) scale(${board.side / 100})">${svg}</g>`;

/** @type {(board: Board, cells: number[], numbers: number[], look: string) => string} */
const visitNumbers = (board, cells, numbers, look) =>
    numbers.map((number, step) => placed(board, cells, step, `<text class=${look} y=8>${number}</text>`)).join("");

/** @type {(shapes: number[]) => string} */
const svgOf = (shapes) => shapes.map((place) => data.shapes[place]).join("");

// The inner picture trims a board that goes on beyond it.
/** @type {(id: string, picture: Picture, over: string) => void} */
function showPicture(id, { shapes, size }, over) {
    element(id).setAttribute("viewBox", `0 0 ${size.join(" ")}`);
    element(id).innerHTML = `<svg width=${size[0]} height=${size[1]}>${svgOf(shapes)}${over}</svg>`;
}

// Leaves the elements `gap` and `over` to draw in.
/** @param {Board} board */
function showBoard(board) {
    showPicture("board", board, "<g id=over></g>");
    element("stage").style.setProperty("--shape", String(board.size[1] / board.size[0]));
}

/** @param {Card} card */
function showCard({ tone, claim, html, ribbon }) {
    element("card").className = tone;
    element("claim").textContent = claim;
    element("text").innerHTML = html;
    element("figure").hidden = !ribbon;
    if (ribbon) {
        element("caption").textContent = ribbon.caption;
        showPicture("ribbon", ribbon, "");
    }
    element("spoken").textContent = `${claim.replace(/[^.?!]$/, "$&.")} ${element("text").innerText}`;
}
