// Drawing on a blank board, with a finger, the mouse or the keys.
/* exported Game */

/** @typedef {{links: number[][], crosses: number[][]}} Work Each way is two cells, as and when it was drawn. */

// By the key's place, so that any layout will do.
/** @type {Record<string, Point>} */
const moveKeys = {
    ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0],
    KeyQ: [-1, -1], KeyE: [1, -1], KeyZ: [-1, 1], KeyC: [1, 1],
};

// The move that goes towards a place more than `least` cells away.
/** @type {(offset: number[], least: number, mayBeDiagonal: boolean) => Point} */
function moveTowards([x, y], least, mayBeDiagonal) {
    const straight = Math.abs(x) > Math.abs(y) ? [x, 0] : [0, y];
    const [right, down] = (mayBeDiagonal ? [x, y] : straight).map((far) => Math.abs(far) > least ? Math.sign(far) : 0);
    return [right, down];
}

class Game {
    /** @param {Case} one @param {Rules} rules @param {Work} work */
    constructor({ board, answer }, rules, work = { links: [], crosses: [] }) {
        this.board = board;
        this.rules = rules;
        this.work = work;
        /** @type {Work[]} */
        this.earlier = [];
        this.cursor = lastOf([Math.max(rules.start, rules.ways.findIndex(Boolean)), ...work.links.flat()]);
        this.hasDiagonals = rules.ways.some((ways, cell) => ways && ways.some((to) =>
            placeOf(board, to).every((place, axis) => place !== placeOf(board, cell)[axis])));
        /** The total to reach, where cells may be left out. Endless where the page does not know it. */
        this.par = answer && answer.hasWalk ? this.totalOf(answer.verdict.board.walk) : Infinity;
        /** @type {{why: string, cell: number} | null} */
        this.refusal = null;
        /** @type {{from: Point, cells: number[], before: Work, hasMoved: boolean, hasDrawn: boolean} | null} */
        this.drag = null;
    }

    /** @returns {Links} */
    get links() {
        const links = this.rules.ways.map(() => /** @type {number[]} */ ([]));
        for (const [a, b] of this.work.links) {
            links[a].push(b);
            links[b].push(a);
        }
        return links;
    }

    get isSolved() {
        const walk = walkIn(this.rules, this.links);
        return walk !== null && (walk.length === freeCount(this.rules) || this.totalOf(walk) >= this.par);
    }

    /** @param {number[]} cells */
    totalOf(cells) {
        const { worth } = this.rules;
        return [...new Set(cells)].reduce((total, cell) => total + (worth ? worth[cell] : 1), 0);
    }

    // -1 off the board.
    /** @param {Point} move */
    neighbour([right, down]) {
        const column = placeOf(this.board, this.cursor)[0] + right;
        const cell = this.cursor + right + down * this.board.columns;
        return column >= 0 && column < this.board.columns && cell >= 0 && cell < this.rules.ways.length ? cell : -1;
    }

    // Clears the way from the cursor to a cell, or else marks it.
    /** @param {number} to @param {"links" | "crosses"} mark @param {boolean} clears */
    setWay(to, mark, clears) {
        const way = [this.cursor, to];
        const without = (/** @type {number[][]} */ ways) => ways.filter((one) => !way.every((at) => one.includes(at)));
        this.work = { links: without(this.work.links), crosses: without(this.work.crosses) };
        if (!clears) {
            this.work[mark].push(way);
        }
    }

    /** @param {"links" | "crosses"} mark @param {number} to */
    has(mark, to) {
        return this.work[mark].some((way) => way.includes(this.cursor) && way.includes(to));
    }

    // Draws or rubs out on the way, unless that is refused.
    /** @param {number} to */
    drawTo(to) {
        this.refusal = this.has("links", to) ? null : refusalOf(this.rules, this.links, this.cursor, to);
        if (!this.refusal) {
            this.setWay(to, "links", this.has("links", to));
            this.cursor = to;
        }
    }

    /** @param {number} to */
    crossOut(to) {
        if ((this.rules.ways[this.cursor] || []).includes(to)) {
            this.setWay(to, "crosses", this.has("links", to) || this.has("crosses", to));
        }
    }

    // Makes all that has changed since then one step of undo.
    /** @param {Work} before */
    remember(before) {
        if (before !== this.work) {
            this.earlier.push(before);
        }
    }

    undo() {
        const { links } = this.work;
        this.work = this.earlier.pop() || this.work;
        this.refusal = null;
        // The cursor goes back along the line that went.
        for (const cells of links.filter((way) => !this.work.links.includes(way)).reverse()) {
            this.cursor = cells.includes(this.cursor) ? cells[0] + cells[1] - this.cursor : this.cursor;
        }
    }

    restart() {
        this.earlier.push(this.work);
        this.work = { links: [], crosses: [] };
        this.refusal = null;
        this.cursor = this.rules.start >= 0 ? this.rules.start : this.cursor;
    }

    // False for a key that means nothing here.
    /** @param {KeyboardEvent} event */
    press({ code, key, shiftKey, ctrlKey, metaKey }) {
        const [move, before] = [moveKeys[code], this.work];
        if ((ctrlKey || metaKey) && !shiftKey) {
            const undoes = /^[a-z]$/i.test(key) ? key.toLowerCase() === "z" : code === "KeyZ";
            if (undoes) {
                this.undo();
            }
            return undoes;
        }
        if (code === "Backspace" && before.links.length > 0) {
            this.cursor = before.links[before.links.length - 1][0];
            this.work = { ...before, links: before.links.slice(0, -1) };
            this.refusal = null;
            this.remember(before);
            return true;
        }
        if (!move || (!move.includes(0) && !this.hasDiagonals)) {
            return false;
        }
        const to = this.neighbour(move);
        this.refusal = null;
        if (to < 0) {
            this.refusal = { why: "edge", cell: this.cursor };
        } else if (ctrlKey || metaKey) {
            this.crossOut(to);
        } else if (shiftKey) {
            this.cursor = to;
        } else {
            this.drawTo(to);
        }
        this.remember(before);
        return true;
    }

    // From the middle of the cursor's cell, in cells.
    /** @param {Point} point in the board's picture */
    offsetOf(point) {
        return pointAlong(this.board, [this.cursor], 0).map((middle, axis) => (point[axis] - middle) / this.board.side);
    }

    /** @param {Point} point */
    touch(point) {
        const [right, down] = this.offsetOf(point).map(Math.round);
        const cell = this.neighbour([right, down]);
        if (cell >= 0) {
            this.cursor = cell;
            this.refusal = null;
            this.drag = { from: point, cells: [cell], before: this.work, hasMoved: false, hasDrawn: false };
        }
    }

    /** @param {Point} point */
    dragTo(point) {
        const { drag } = this;
        if (!drag) {
            return;
        }
        const reach = Math.hypot(point[0] - drag.from[0], point[1] - drag.from[1]) / this.board.side;
        drag.hasMoved = drag.hasMoved || reach > 0.3; // A tap on a side may wobble into the next cell.
        while (drag.hasMoved && !(drag.hasDrawn && this.isSolved)) {
            const [x, y] = this.offsetOf(point);
            const isNearAMiddle = Math.hypot(x - Math.round(x), y - Math.round(y)) < 0.4;
            const to = this.neighbour(moveTowards([x, y], 0.6, this.hasDiagonals));
            // On its way to a diagonal neighbour, a finger brushes the corners of two others.
            if (to < 0 || to === this.cursor || (this.hasDiagonals && !isNearAMiddle)) {
                return;
            }
            const goesBack = to === drag.cells[drag.cells.length - 2];
            if (this.has("links", to) && drag.hasDrawn && !goesBack) {
                this.cursor = to; // It has met a piece, and must not rub that out.
            } else {
                this.drawTo(to);
                if (this.refusal) {
                    return;
                }
                drag.hasDrawn = drag.hasDrawn || this.has("links", lastOf(drag.cells));
            }
            drag.cells = goesBack ? drag.cells.slice(0, -1) : [...drag.cells, to];
        }
    }

    /** @param {boolean} mayBeATap */
    release(mayBeATap) {
        if (this.drag) {
            if (mayBeATap && !this.drag.hasMoved) {
                this.crossOut(this.neighbour(moveTowards(this.offsetOf(this.drag.from), 0.27, this.hasDiagonals)));
            }
            this.remember(this.drag.before);
            this.drag = null;
        }
    }

    paint() {
        const { board, rules, links, refusal } = this;
        const pieces = piecesOf(rules, links).sort((a, b) => b.length - a.length);
        const main = rules.start < 0 ? pieces[0] : pieces.find((piece) => piece.includes(rules.start));
        const width = rules.worth || this.hasDiagonals ? board.trailWidth : board.side * 0.38;
        let drawn = "";
        for (const piece of pieces) {
            const cells = links[piece[0]].length === 2 ? [...piece, piece[0]] : piece;
            drawn += piece === main
                ? trail(board, cells, cells.length - 1, freeCount(rules) - (rules.loop ? 0 : 1), width)
                : line(board, cells, 0, cells.length - 1, `stroke:var(--loose);stroke-width:${width}px`);
            const numberings = rules.cluesCountSteps ? numberingsOf(rules, piece) : [];
            if (numberings.length === 1) {
                drawn += visitNumbers(board, piece, numberings[0], piece === main ? "counted" : "loose");
            }
        }
        const cross = '<path class="cross" d="M-9-9L9 9M-9 9L9-9"/>';
        element("gap").innerHTML = drawn;
        element("over").innerHTML =
            this.work.crosses.map((way) => placed(board, way, 0.5, cross)).join("") +
            placed(board, [this.cursor], 0, '<rect class="cursor" x="-45" y="-45" width="90" height="90" rx="14"/>') +
            (refusal ? placed(board, [refusal.cell], 0, '<circle class="refused" r="42"/>') : "");
    }

    /** @returns {Card} */
    card() {
        const { rules, links, refusal, isSolved } = this;
        const [walk, cells] = [walkIn(rules, links), freeCount(rules)];
        const lined = [...links.keys()].filter((cell) => links[cell].length > 0);
        let advice = `${say("howTo")} ${data.cases[kept.at].answer ? say("stuck") : ""}`;
        if (isSolved) {
            advice = say(walk && walk.length < cells ? "isBest" : "everyCell");
        } else if (walk && lined.length > 0) {
            advice = say(this.par === Infinity ? "mayBeBest" : "isNotBest");
        }
        const reason = refusal && say(refusal.why);
        const progress = rules.worth
            ? say("total", this.totalOf(lined))
            : say("progress", this.work.links.length, cells - (rules.loop ? 0 : 1));
        return {
            tone: isSolved ? "good" : reason ? "refusing" : "neutral",
            claim: isSolved ? say("solved") + (rules.worth ? ` · ${progress}` : "") : progress,
            html: `<p>${reason || advice}</p>`,
        };
    }

    /** What someone who cannot see the board needs to know of the cursor's cell. */
    describeCursor() {
        const { board, rules, cursor } = this;
        const ways = (rules.ways[cursor] || []).filter((to) => !this.has("crosses", to));
        /** @type {(word: string, cells: number[]) => string | false} */
        const listed = (word, cells) => cells.length > 0 && say(word, cells.map((to) => nameOf(board, to)).join(" "));
        const beside = Object.values(moveKeys).slice(0, 4).map((move) => this.neighbour(move));
        return `${[
            nameOf(board, cursor),
            !rules.ways[cursor] && say("blockedCell"),
            cursor === rules.start && say("start"),
            cursor === rules.end && say("end"),
            ...rules.clues.map(([cell, number]) => cell === cursor && say("number", number)),
            listed("joinedTo", this.links[cursor]),
            listed("closedTo", beside.filter((cell) => cell >= 0 && !ways.includes(cell))),
        ].filter(Boolean).join(", ")}.`;
    }
}
