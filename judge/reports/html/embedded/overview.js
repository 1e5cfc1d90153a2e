// The table of solutions.

const verdictRank = solution => Object.keys(VERDICTS).indexOf(solution.verdict);
const COLUMNS = [
    {
        title: 'Solution',
        rank: each => each.index,
        view: each => element('a', {href: `#${each.index}`}, each.path)
    },
    {title: 'Problem', kind: 'optional', rank: each => each.problem, view: each => each.problem || '–'},
    {title: 'Verdict', rank: verdictRank, view: each => badge(each.verdict)},
    {
        title: 'Passed',
        kind: 'number',
        rank: each => each.passed / (each.cases.length || 1),
        view: each => `${each.passed}/${each.cases.length}`,
    },
    {
        title: 'Slowest',
        kind: 'number optional',
        rank: each => each.time,
        view: each => each.run.length > 0 ? formatTime(each.time) : '–',
    },
    {
        title: 'Memory',
        kind: 'number optional',
        rank: each => each.memory,
        view: each => each.run.length > 0 ? formatMemory(each.memory) : '–',
    },
    {
        title: 'Allowances',
        kind: 'number optional',
        rank: each => each.notes.length,
        view: each => `${each.notes.length}`
    },
];

function overview(solutions, passedOver) {
    const kind = menu('Solutions to show', [['all', 'All verdicts'], ...verdictChoices(solutions)], draw);
    const search = searchBox('Find a solution', draw, () => moveBy(1));
    const status = element('span', {class: 'faint', role: 'status'});
    const body = element('tbody');
    const rows = solutions.map(
        solution => element(
            'tr', {}, COLUMNS.map(({kind = '', view}) => element('td', {class: kind}, view(solution)))));
    const headings = COLUMNS.map(column => {
        const button = element('button', {class: 'link', onclick: () => sortBy(column)}, column.title);
        return element('th', {scope: 'col', class: column.kind || ''}, button);
    });
    let sortedBy = COLUMNS[0];
    let direction = 1;

    function sortBy(column) {
        direction = column === sortedBy ? -direction : 1;
        sortedBy = column;
        draw();
    }

    function draw() {
        const words = search.value.trim().toLowerCase();
        const matches = ({verdict, path, problem}) => ['all', verdict].includes(kind.value) &&
            `${path} ${problem}`.toLowerCase().includes(words);
        const {rank} = sortedBy;
        const shown =
            solutions.filter(matches).sort((a, b) => direction * ((rank(a) > rank(b)) - (rank(a) < rank(b))));
        body.replaceChildren(...shown.map(solution => rows[solution.index]));
        status.textContent = shown.length < solutions.length ? `${formatCount(shown.length)} shown` : '';
        for (const heading of headings) heading.removeAttribute('aria-sort');
        headings[COLUMNS.indexOf(sortedBy)].setAttribute(
            'aria-sort', direction > 0 ? 'ascending' : 'descending');
    }

    function moveBy(count) {
        const links = [...body.querySelectorAll('a')];
        const link = links[clamp(links.indexOf(document.activeElement) + count, 0, links.length - 1)];
        if (link) link.focus();
    }

    draw();
    const title = `${formatCount(solutions.length)} solutions`;
    const totals = countVerdicts(solutions).map(
        ([verdict, count]) => element('span', {}, `${formatCount(count)} `, badge(verdict)));
    const table = element(
        'table', {class: 'solutions', 'aria-label': 'Solutions'},
        element('thead', {}, element('tr', {}, headings)), body);
    const node = element(
        'div', {},
        element('header', {}, element('h1', {tabindex: -1}, title), element('p', {class: 'facts'}, totals)),
        passedOverView(passedOver),
        element('div', {class: 'card'}, element('div', {class: 'filters'}, search, kind, status), table),
        keyHelp([[['j', 'k'], 'next and previous solution'], [['Enter'], 'open'], [['/'], 'find']]));
    const keys = {j: () => moveBy(1), k: () => moveBy(-1), '/': () => search.focus()};
    return {title, node, keys, focusOn: solution => rows[solution.index].querySelector('a').focus()};
}

function passedOverView(paths) {
    return messagesView('Files passed over, which define no class', paths, {isOpen: false});
}
