// Which case and which activity are open, their controls, and what is kept over a reload.

const opening = data.opensOnLesson ? "learn" : "play";
/** @type {{at: number, activity: string, slide: number, work: Record<number, Work>}} */
const kept = { at: 0, activity: opening, slide: 0, work: {} };
// Said on every board or on none, and whatever the verdicts, so that it points at no board.
const mayHaveNone = data.cases.some(({ rules }) => rules && !rules.worth);
const storeKey = `gridwalk ${data.id}`;

async function recall() {
    // A busy Chromium gives a page that asks too soon an empty store, which keeps nothing. Once it has answered
    // any question, it knows the page.
    if (navigator.storage) {
        await navigator.storage.persisted().catch(() => false);
    }
    try {
        Object.assign(kept, JSON.parse(localStorage.getItem(storeKey) || "{}"));
    } catch {
        // A browser may give a mail attachment no storage.
    }
}

/** @type {(Game | undefined)[]} */
let games = [];
/** @type {boolean[]} */
let solved = [];
const chooser = /** @type {HTMLSelectElement} */ (element("cases"));
const slider = /** @type {HTMLInputElement} */ (element("slider"));
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
/** The one that was chosen, unless the open case lacks it. */
let activity = "play";
/** Of the walk that is watched, in steps. */
let position = 0;
/** The frame that has been asked for while it runs, and else 0. */
let frame = 0;
/** @type {Board | null} */
let shownBoard = null;

const openGame = () => (activity === "play" ? games[kept.at] : undefined);
const openAnswer = () => /** @type {Answer} */ (data.cases[kept.at].answer);
const lastStep = () => Math.max(openAnswer().verdict.board.walk.length - 1, 0);

/** After a lesson the next case, and after a win the next that is not solved, round the list. Else -1. */
function caseToOffer() {
    if (activity === "learn") {
        return kept.slide === openAnswer().slides.length - 1 && data.cases[kept.at + 1] ? kept.at + 1 : -1;
    }
    const left = [...games.keys()].filter((at) => games[at] && !solved[at]);
    return openGame() && solved[kept.at] ? [...left.filter((at) => at > kept.at), ...left, -1][0] : -1;
}

/** @type {(id: string, isEnabled: boolean) => void} */
const enable = (id, isEnabled) => element(id).setAttribute("aria-disabled", String(!isEnabled));

// With its walk as far as `step`.
/** @type {(board: Board, step?: number) => void} */
function draw(board, step = board.walk.length - 1) {
    if (board !== shownBoard) {
        showBoard((shownBoard = board));
    }
    element("gap").innerHTML = trail(board, board.walk, step, board.walk.length - 1, board.trailWidth);
}

/** @param {boolean} byKey */
function showPlay(byKey) {
    const game = openGame();
    draw(data.cases[kept.at].board);
    if (!game) {
        showCard({ tone: "neutral", claim: data.cases[kept.at].question, html: `<p>${say("onPaper")}</p>` });
        return;
    }
    enable("undo", game.earlier.length > 0);
    enable("restart", game.work.links.length + game.work.crosses.length > 0);
    kept.work[kept.at] = game.work;
    solved[kept.at] = game.isSolved;
    const card = game.card();
    card.html += solved[kept.at] && games.length > 1 && caseToOffer() < 0 ? `<p>${say("allSolved")}</p>` : "";
    game.paint();
    showCard(card);
    if (byKey && !solved[kept.at]) {
        const refusal = game.refusal ? element("text").textContent : "";
        element("spoken").textContent = `${refusal} ${game.describeCursor()} ${card.claim}`;
    }
}

function showWatch() {
    const { verdict, unwalked, walkers } = openAnswer();
    const { walk } = unwalked;
    // With reduced motion it goes from cell to cell.
    const step = stillness.matches ? Math.floor(position) : position;
    draw(step < lastStep() ? unwalked : verdict.board, step);
    const { rules } = data.cases[kept.at];
    if (step < lastStep() && rules && rules.cluesCountSteps) {
        const numbers = walk.slice(0, Math.floor(step) + 1).map((_, at) => at + 1);
        element("gap").innerHTML += visitNumbers(unwalked, walk, numbers, "counted");
    }
    if (step < lastStep() && walkers.length > 0) {
        const [from, to] = [0, 1].map((ahead) => pointAlong(unwalked, walk, Math.floor(step) + ahead));
        const eighths = Math.round((Math.atan2(to[0] - from[0], from[1] - to[1]) * 4) / Math.PI);
        element("over").innerHTML = `<g transform="translate(${pointAlong(unwalked, walk, step)})
            scale(${unwalked.walkerRadius / 100})">${svgOf(walkers[(eighths + 8) % 8])}</g>`;
    }
    showPlace(Math.floor(position), lastStep(), 0);
    if (walk.length > 0) {
        const cell = nameOf(unwalked, walk[Math.floor(position)]);
        slider.setAttribute("aria-valuetext", say("stepAt", slider.value, lastStep(), cell));
    }
    element("run").setAttribute("aria-pressed", String(frame !== 0));
}

// `first` is what the first place is called.
/** @type {(place: number, last: number, first: number) => void} */
function showPlace(place, last, first) {
    slider.max = String(last);
    slider.value = String(place);
    element("count").textContent = `${place + first} / ${last + first}`;
    slider.setAttribute("aria-valuetext", `${place + first} / ${last + first}`);
    element("transport").classList.toggle("idle", last === 0);
    enable("back", place > 0);
    enable("forward", place < last);
}

function show(byKey = false) {
    const { task, question, rule, answer } = data.cases[kept.at];
    const game = openGame();
    element("task").textContent = activity === "play" ? task : question;
    element("rule").textContent = activity === "play" && mayHaveNone ? `${rule} ${say("mayHaveNone")}` : rule;
    element("keys").textContent = `${say(`${activity}Keys`)} ${game && game.hasDiagonals ? say("diagonalKeys") : ""}`;
    if (activity === "play") {
        showPlay(byKey);
    } else if (activity === "watch") {
        showWatch();
        showCard(openAnswer().verdict);
    } else {
        const { slides } = openAnswer();
        draw(slides[kept.slide].board);
        showCard(slides[kept.slide]);
        showPlace(kept.slide, slides.length - 1, 1);
    }
    const hasRibbons = activity === "learn" && openAnswer().slides.some((slide) => slide.ribbon);
    const classes = [activity, game && solved[kept.at] && "solved", byKey && "keyed", hasRibbons && "ribboned"];
    document.body.className = classes.filter(Boolean).join(" ");
    element("onward").hidden = caseToOffer() < 0;
    element("forward").hidden = caseToOffer() >= 0;
    element("play").hidden = !games[kept.at];
    element("tools").hidden = !game;
    element("keys").hidden = !game && !answer;
    element("activities").hidden = !answer;
    for (const tab of ["play", "watch", "learn"]) {
        element(tab).setAttribute("aria-pressed", String(tab === activity));
    }
    chooser.options[kept.at].text = optionFor(kept.at);
    chooser.selectedIndex = kept.at;
    enable("earlierCase", kept.at > 0);
    enable("laterCase", kept.at < games.length - 1);
    try {
        localStorage.setItem(storeKey, JSON.stringify(kept));
    } catch {
        // As above.
    }
}

/** @type {(at: number) => string} */
const optionFor = (at) => `${at + 1} / ${games.length}${solved[at] ? " ✓" : ""}`;

function pause() {
    cancelAnimationFrame(frame);
    frame = 0;
}

function turnTo(at = kept.at, chosen = kept.activity) {
    pause();
    if (at !== kept.at || !shownBoard) {
        element("fold").toggleAttribute("open", at === 0);
    }
    Object.assign(kept, { at, activity: chosen, slide: at === kept.at ? kept.slide : 0 });
    activity = !data.cases[at].answer ? "play" : chosen === "play" && !games[at] ? "watch" : chosen;
    position = 0;
    shownBoard = null;
    show();
    if (activity === "watch" && !stillness.matches) {
        runOrPause();
    }
}

// The keys then go to the board.
/** @type {(at: number, chosen: string) => void} */
function begin(at, chosen) {
    turnTo(at, chosen);
    element("stage").focus({ preventScroll: true });
}

// To a step of the walk, or a slide.
/** @param {number} place */
function goTo(place) {
    pause();
    slider.value = String(place); // which keeps it in range
    if (activity === "watch") {
        position = slider.valueAsNumber;
        showWatch();
        element("spoken").textContent = slider.getAttribute("aria-valuetext");
    } else {
        kept.slide = slider.valueAsNumber;
        show();
    }
}

function runOrPause() {
    if (frame !== 0) {
        goTo(Math.floor(position));
        return;
    }
    const [began, first] = [performance.now(), position < lastStep() ? position : 0];
    const stepsASecond = Math.max(3, lastStep() / 20);
    (function advance() {
        position = Math.min(first + ((performance.now() - began) / 1000) * stepsASecond, lastStep());
        frame = position < lastStep() ? requestAnimationFrame(advance) : 0;
        showWatch();
    })();
}

/** @param {(game: Game) => void} change */
function withGame(change) {
    const game = openGame();
    if (game) {
        const looks = () => [game.work, game.cursor, JSON.stringify(game.refusal), game.earlier.length];
        const before = looks();
        change(game);
        if (looks().some((part, at) => part !== before[at])) {
            show();
        }
    }
}

/** @type {(event: PointerEvent) => Point} */
function pointOf({ clientX, clientY }) {
    const board = /** @type {SVGSVGElement} */ (document.querySelector("#board"));
    const toScreen = /** @type {DOMMatrix} */ (board.getScreenCTM());
    return [(clientX - toScreen.e) / toScreen.a, (clientY - toScreen.f) / toScreen.d];
}

/** @type {Record<string, () => void>} */
const buttons = {
    play: () => begin(kept.at, "play"),
    watch: () => begin(kept.at, "watch"),
    learn: () => begin(kept.at, "learn"),
    earlierCase: () => turnTo(kept.at - 1),
    laterCase: () => turnTo(kept.at + 1),
    onward: () => begin(caseToOffer(), activity === "learn" ? opening : "play"),
    undo: () => withGame((game) => game.undo()),
    restart: () => withGame((game) => game.restart()),
    back: () => goTo(slider.valueAsNumber - 1),
    forward: () => goTo(slider.valueAsNumber + 1),
    run: runOrPause,
};
for (const [id, act] of Object.entries(buttons)) {
    // A button that is truly disabled would drop the focus.
    element(id).onclick = () => element(id).getAttribute("aria-disabled") === "true" || act();
}
chooser.onchange = () => turnTo(chooser.selectedIndex);
slider.oninput = () => goTo(slider.valueAsNumber);

element("stage").onpointerdown = (event) => {
    if (event.isPrimary && event.button === 0) {
        element("stage").setPointerCapture(event.pointerId);
        withGame((game) => game.touch(pointOf(event)));
    }
};
element("stage").onpointermove = (event) => withGame((game) => event.isPrimary && game.dragTo(pointOf(event)));
element("stage").onpointerup = element("stage").onpointercancel = (event) =>
    withGame((game) => game.release(event.isPrimary && event.type === "pointerup"));

// Else a quick stroke ends in an unseen fling, and the next tap only stops that.
element("stage").ontouchmove = (event) => !openGame() || event.touches.length > 1;

/** @type {PointerEvent | null} */
let swipe = null;
element("main").onpointerdown = (event) => {
    swipe = event.pointerType !== "mouse" && event.isPrimary && activity === "learn" ? event : null;
};
element("main").onpointerup = ({ clientX, clientY }) => {
    if (swipe && Math.abs(clientX - swipe.clientX) > Math.max(40, Math.abs(clientY - swipe.clientY))) {
        goTo(kept.slide + Math.sign(swipe.clientX - clientX));
    }
};

document.onkeydown = (event) => {
    const game = openGame();
    const isOnAControl = event.target instanceof Element && event.target.matches("button, summary");
    const leap = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1, Home: -1e6, End: 1e6 }[event.key];
    if (event.altKey || event.target === chooser || games.length === 0) {
        return;
    }
    if (game && game.press(event)) {
        show(true);
    } else if (event.key === "Enter" && !isOnAControl && !element("onward").hidden) {
        buttons.onward();
    } else if (activity !== "play" && leap) {
        goTo(slider.valueAsNumber + leap);
    } else if (activity !== "play" && event.key === " " && !isOnAControl) {
        buttons[activity === "watch" ? "run" : "forward"]();
    } else {
        return;
    }
    event.preventDefault();
};

Promise.all([unpackAnswers(), recall()]).then(() => {
    games = data.cases.map((one, at) => one.rules && new Game(one, one.rules, kept.work[at]));
    solved = games.map((game) => Boolean(game && game.isSolved));
    games.forEach((_, at) => chooser.add(new Option(optionFor(at))));
    element("list").hidden = games.length === 1;
    element("fold").hidden = !element("instructions").textContent;
    turnTo();
});
