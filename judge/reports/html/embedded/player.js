// Steps through the boards of a verifier's replay.

const STEP_MS = 250;

/** A failure opens at its last step, where it went wrong, and a pass at its first. */
function replayPlayer({firstStep, boards}, isFailure) {
    const last = boards.length - 1;
    const blank = blankOf(boards[0]);
    let position = 0;
    let timer = null;

    const stage = element('div', {class: 'scrolls'});
    const counter = element('output', {class: 'faint'});
    const slider = element('input', {
        type: 'range',
        min: firstStep,
        max: firstStep + last,
        'aria-label': 'Step',
        oninput: () => goTo(slider.valueAsNumber - firstStep),
    });
    const playButton = element('button', {class: 'play', onclick: togglePlaying}, 'Play');

    function show(wanted) {
        position = clamp(wanted, 0, last);
        const step = firstStep + position;
        const before = cellsOf(boards[Math.max(position - 1, 0)]);
        const hasChanged = (symbol, row, column) => symbol !== (before[row] || [])[column];
        const isMarked = symbol => position === last && closingSymbols.has(symbol);
        stage.replaceChildren(boardView(boards[position], `Step ${step}`, {blank, isMarked, hasChanged}));
        slider.value = step;
        counter.textContent = `Step ${step} of ${firstStep + last}`;
    }

    function setPlaying(isPlaying) {
        clearInterval(timer);
        timer = isPlaying ? setInterval(advance, STEP_MS) : null;
        playButton.textContent = isPlaying ? 'Pause' : 'Play';
        // A screen reader can't keep up with a replay that plays.
        counter.setAttribute('aria-live', isPlaying ? 'off' : 'polite');
    }

    function advance() {
        show(position + 1);
        if (position === last || !stage.isConnected) setPlaying(false);
    }

    function togglePlaying() {
        setPlaying(timer === null);
        if (timer !== null && position === last) show(0);
    }

    function goTo(wanted) {
        setPlaying(false);
        show(wanted);
    }

    const closingSymbols = isFailure && last > 0 ? symbolsNewAtTheEnd(boards) : new Set();
    const button = (label, sign, target) =>
        element('button', {'aria-label': label, title: label, onclick: () => goTo(target())}, sign);
    const buttons = [
        button('First step', '«', () => 0),
        button('Previous step', '‹', () => position - 1),
        playButton,
        button('Next step', '›', () => position + 1),
        button('Last step', '»', () => last),
    ];
    const node = element(
        'section', {class: 'player', 'aria-label': 'Replay'},
        element('div', {class: 'spread'}, element('h3', {}, 'Replay'), counter), stage,
        last > 0 && [slider, element('div', {class: 'buttons'}, buttons)],
        firstStep > 0 && element('p', {class: 'faint'}, `Steps before ${firstStep} are left out.`));
    show(isFailure ? last : 0);
    return {node, togglePlaying, stepBy: steps => goTo(position + steps)};
}

/** A symbol that only the last board of a failure has is taken for the verifier's mark of the fault. */
function symbolsNewAtTheEnd(boards) {
    const symbols = new Set(cellsOf(boards.at(-1)).flat());
    for (const board of boards.slice(0, -1)) {
        for (const row of board.rows) {
            for (const symbol of row) symbols.delete(symbol);
        }
    }
    return symbols;
}
