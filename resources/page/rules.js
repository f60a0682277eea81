// What may be drawn, and when it is a walk. A cell is its place in reading order, and -1 is none.
/* exported numberingsOf, piecesOf, refusalOf, walkIn */

/**
 * @typedef {object} Rules
 * @property {(number[] | null)[]} ways For each cell, those one move away. Null where it is blocked.
 * @property {number} start
 * @property {number} end
 * @property {boolean} loop
 * @property {[number, number][]} clues Each a cell and its number, the lowest first.
 * @property {boolean} cluesCountSteps Else they give only an order.
 * @property {number[] | null} worth Of each cell, where a walk may leave some out.
 *
 * @typedef {number[][]} Links For each cell, those that it is joined to.
 */

/** @type {(cells: number[]) => number} */
const lastOf = (cells) => cells[cells.length - 1];

/** @type {(rules: Rules) => number} */
const freeCount = (rules) => rules.ways.filter(Boolean).length;

// Follows links to an end, or once round a ring.
/** @type {(links: Links, first: number) => number[]} */
function follow(links, first) {
    const piece = [first];
    for (;;) {
        const next = links[lastOf(piece)].find((cell) => cell !== first && cell !== piece[piece.length - 2]);
        if (next === undefined) {
            return piece;
        }
        piece.push(next);
    }
}

// Each runs from the start, or to the end, if it can.
/** @type {(rules: Rules, links: Links) => number[][]} */
function piecesOf(rules, links) {
    const seen = new Set();
    const pieces = [];
    const tips = [...links.keys()].filter((cell) => links[cell].length === 1);
    // Whatever has no tip is a ring.
    for (const first of [...tips, rules.start, ...links.keys()]) {
        if (first >= 0 && links[first].length > 0 && !seen.has(first)) {
            const piece = follow(links, first);
            piece.forEach((cell) => seen.add(cell));
            pieces.push(lastOf(piece) === rules.start || first === rules.end ? piece.reverse() : piece);
        }
    }
    return pieces;
}

/**
 * Where clues count steps: the numbers that a piece's cells can have, read one way and the other.
 * None for a piece without a clue.
 * @type {(rules: Rules, piece: number[]) => number[][]}
 */
function numberingsOf(rules, piece) {
    const anchor = rules.clues.find(([cell]) => piece.includes(cell));
    if (!anchor) {
        return [];
    }
    const [most, anchorAt] = [freeCount(rules), piece.indexOf(anchor[0])];
    return [1, -1]
        .map((sign) => piece.map((_, at) => anchor[1] + sign * (at - anchorAt)))
        .filter((numbers) => numbers.every((number) => number >= 1 && number <= most))
        .filter((numbers) => rules.clues.every(([cell, number]) => piece.indexOf(cell) === numbers.indexOf(number)));
}

/** @type {(rules: Rules, piece: number[]) => boolean} */
function keepsClues(rules, piece) {
    const ranks = piece.map((cell) => rules.clues.findIndex((clue) => clue[0] === cell)).filter((rank) => rank >= 0);
    return rules.cluesCountSteps
        ? ranks.length === 0 || numberingsOf(rules, piece).length > 0
        : ranks.every((rank, at) => Math.abs(rank - ranks[0]) === at);
}

/**
 * Why two cells side by side may not be joined, as one of the page's words and the cell that it is about.
 * @type {(rules: Rules, links: Links, from: number, to: number) => {why: string, cell: number} | null}
 */
function refusalOf(rules, links, from, to) {
    if (!(rules.ways[from] || []).includes(to)) {
        return { why: rules.ways[from] && rules.ways[to] ? "wall" : "blocked", cell: rules.ways[from] ? to : from };
    }
    for (const cell of [from, to]) {
        const isEnd = !rules.loop && (cell === rules.start || cell === rules.end);
        if (links[cell].length >= (isEnd ? 1 : 2)) {
            return { why: isEnd ? "pastEnd" : "full", cell };
        }
    }
    const behind = follow(links, from).reverse();
    const isRing = behind[0] === to;
    const piece = isRing ? behind : [...behind, ...follow(links, to)];
    const mayFinish = rules.worth !== null || piece.length === freeCount(rules);
    if (isRing) {
        const holdsStart = rules.start < 0 || piece.includes(rules.start);
        return rules.loop && mayFinish && holdsStart ? null : { why: rules.loop ? "earlyRing" : "ring", cell: to };
    }
    if (!keepsClues(rules, piece)) {
        return { why: rules.cluesCountSteps ? "steps" : "order", cell: to };
    }
    const joinsEnds = piece.includes(rules.start) && piece.includes(rules.end);
    return joinsEnds && !mayFinish ? { why: "earlyFinish", cell: to } : null;
}

// The cells of the one whole walk that lawful links make, if they do.
/** @type {(rules: Rules, links: Links) => number[] | null} */
function walkIn(rules, links) {
    const pieces = piecesOf(rules, links);
    // With no link, it stands on one cell.
    const walk = pieces[0] || [Math.max(rules.start, rules.end, rules.ways.findIndex(Boolean))];
    const fitsEnds = rules.loop
        ? links[walk[0]].length === 2
        : [-1, walk[0]].includes(rules.start) && [-1, lastOf(walk)].includes(rules.end);
    return pieces.length <= 1 && fitsEnds && (rules.worth || walk.length === freeCount(rules)) ? walk : null;
}
