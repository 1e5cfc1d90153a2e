// One case: its reason, replay, arguments, answers and prints.

function valueView({label, board, literal, size}) {
    let value;
    if (board) {
        value = element('div', {class: 'scrolls'}, boardView(board, label));
    } else {
        const [before, at, after] = literal;
        const mark = at && element('mark', {title: 'The first difference'}, at);
        value = [
            element('code', {class: 'scrolls'}, before, mark, after),
            size && element('p', {class: 'faint'}, `${size} in all`)
        ];
    }
    return element(
        'div', {class: board ? 'field' : 'field wide'}, element('dt', {}, label), element('dd', {}, value));
}

function printsView(printed) {
    return element(
        'div', {class: 'field wide'}, element('dt', {}, 'printed'),
        element('dd', {}, element('pre', {class: 'scrolls'}, printed)));
}

/** Says what the page had no room for, and how to get it. */
function omissionView(test) {
    if (test.verdict === 'SKIPPED') return element('p', {class: 'faint'}, 'This case was not run.');
    if (test.details.args && !test.details.isBrief) return null;
    const what =
        test.details.isBrief ? 'long values are cut shorter here' : 'this case’s values are left out';
    return element(
        'p', {class: 'faint'}, `To keep the page small, ${what}. To see more, run again with `,
        element('code', {}, `--case ${test.id}`), '.');
}

/** Gives the nodes, and the replay's player if there is one. */
function caseDetails(test) {
    const {args = [], answers = [], reason, printed, replay} = test.details;
    const player = replay && replayPlayer(replay, hasFailed(test));
    const usage = test.verdict !== 'SKIPPED' && `${formatTime(test.time)}, ${formatMemory(test.memory)}`;
    const name = test.name && [' ', element('span', {class: 'name'}, test.name)];
    // The answers have a row of their own, so that two boards stand side by side.
    const groups = [args.map(valueView), answers.map(valueView), printed ? [printsView(printed)] : []];
    const fields = groups.filter(group => group.length > 0).map(group => element('dl', {}, group));
    const nodes = [
        element(
            'div', {class: 'spread'}, element('h2', {}, badge(test.verdict), ' ', test.id, name),
            element('span', {class: 'faint'}, usage)),
        reason && element('pre', {class: `reason scrolls ${VERDICTS[test.verdict].tone}`}, reason),
        element('div', {class: 'exhibits'}, player && player.node, element('div', {class: 'fields'}, fields)),
        omissionView(test),
    ];
    return {nodes: nodes.filter(Boolean), player};
}
