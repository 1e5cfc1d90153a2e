// One solution: its verdict, messages, plots and cases.

function solutionHeader(solution, hasOverview) {
    const {path, verdict, problem, signature, casesFrom, cases, passed, run} = solution;
    const outcome =
        run.length > 0 ? `${formatCount(passed)} of ${formatCount(cases.length)} passed` : 'no case was run';
    const skipped =
        run.length > 0 && run.length < cases.length && `, ${formatCount(cases.length - run.length)} skipped`;
    const folderEnd = path.lastIndexOf('/') + 1;
    const folder = !['', './'].includes(path.slice(0, folderEnd)) &&
        element('span', {class: 'folder'}, path.slice(0, folderEnd));
    const name = element('span', {}, folder, path.slice(folderEnd));
    const facts = [
        element('span', {class: 'outcome'}, `${VERDICTS[verdict].meaning}: ${outcome}`, skipped),
        problem && element('span', {}, problem, signature && [': ', element('code', {}, signature)]),
        casesFrom && element('span', {}, `cases from ${casesFrom}`),
    ];
    return element(
        'header', {}, hasOverview && element('nav', {}, element('a', {href: '#'}, '‹ All solutions')),
        element('h1', {tabindex: -1}, badge(verdict), ' ', name), element('p', {class: 'facts'}, facts));
}

/** A heading that opens to show the texts; nothing if there are none. */
function messagesView(title, texts, {isOpen = true, isCompilers = false} = {}) {
    if (texts.length === 0) return null;
    const node = element(
        'details', {class: 'card', ontoggle: () => prepareScrolling(node)}, element('summary', {}, title),
        texts.map(text => element('pre', isCompilers ? {class: 'diagnostics scrolls'} : {}, text)));
    node.open = isOpen;
    return node;
}

function solutionMessages({verdict, message, notes, warnings, remarks}) {
    const isCE = verdict === 'CE';
    return [
        messagesView(
            isCE ? 'The compiler’s errors' : 'Reason', message ? [message] : [], {isCompilers: isCE}),
        messagesView('Remarks', remarks),
        messagesView('Allowances made to compile it', notes),
        messagesView(
            'The compiler’s warnings', warnings,
            {isOpen: VERDICTS[verdict].tone === 'bad', isCompilers: true}),
    ];
}

/** `onSelect` hears of each case that is shown. */
function solutionView(solution, hasOverview, onSelect) {
    const title = `${solution.verdict} ${solution.path}`;
    const node = element('div', {}, solutionHeader(solution, hasOverview), solutionMessages(solution));
    const keys = hasOverview ? {u: () => location.assign('#')} : {};
    const help = hasOverview ? [[['u'], 'all solutions']] : [];
    if (solution.run.length === 0) return {title, node, keys, open() {}};

    const details = element('section', {class: 'details', 'aria-label': 'The chosen case'});
    let player = null;
    const list = caseList(solution.cases, test => {
        const view = test ? caseDetails(test) : {nodes: [element('p', {role: 'status'}, 'No case matches.')]};
        // Focus inside the old case would otherwise fall back to the top of the page.
        const hadFocus = details.contains(document.activeElement);
        details.replaceChildren(...view.nodes);
        prepareScrolling(details);
        if (hadFocus) list.focus();
        player = view.player;
        for (const each of plots) each.pointAt(test);
        if (test) onSelect(test);
    });
    const plots = MEASURES.map(measure => plot(solution, solution.run, measure, list.select));

    Object.assign(keys, {
        j: () => list.moveBy(1),
        k: () => list.moveBy(-1),
        '/': () => list.search.focus(),
        p: () => player && player.togglePlaying(),
        ArrowLeft: () => player && player.stepBy(-1),
        ArrowRight: () => player && player.stepBy(1),
    });
    const hasReplays = solution.cases.some(test => test.details.replay);
    const replayHelp = hasReplays ? [[['←', '→'], 'step'], [['p'], 'play or pause']] : [];
    node.append(
        element('div', {class: 'plots'}, plots.map(each => each.node)),
        element('div', {class: 'card browser'}, list.node, details),
        keyHelp([[['j', 'k'], 'next and previous case'], ...replayHelp, [['/'], 'find'], ...help]));

    const opening = solution.cases[solution.deciding] || solution.cases.find(hasFailed) || solution.cases[0];
    return {title, node, keys, open: index => list.select(solution.cases[index] || opening)};
}
