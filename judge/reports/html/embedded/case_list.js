// The list of a solution's cases. Only the rows in sight exist, so it is as quick with 10,000 as with 10.

const ROW_HEIGHT = 32;
const ROWS_DRAWN = 40;
const CASE_ORDERS = {
    'In order': (a, b) => a.index - b.index,
    'Slowest': (a, b) => b.time - a.time,
    'Most memory': (a, b) => b.memory - a.memory,
};

/** `onSelect` is given the chosen case, or undefined when no case matches the filters. */
function caseList(cases, onSelect) {
    const failures = cases.filter(hasFailed).length;
    const kinds = [['all', `All (${formatCount(cases.length)})`], ...verdictChoices(cases)];
    if (failures > 0) kinds.unshift(['failed', `Failed (${formatCount(failures)})`]);
    const kind = menu('Cases to show', kinds, filter);
    const order = menu('Order of cases', Object.keys(CASE_ORDERS).map(name => [name, name]), reorder);
    const search = searchBox('Find a case', filter, focus);
    const rows = element('div', {role: 'presentation'});
    const list = element(
        'div',
        {class: 'cases', role: 'listbox', tabindex: 0, 'aria-label': 'Cases', onscroll: draw, onkeydown},
        rows);
    let shown = [];
    let position = 0;

    function matching() {
        const words = search.value.trim().toLowerCase();
        const isOfKind = test =>
            kind.value === 'failed' ? hasFailed(test) : ['all', test.verdict].includes(kind.value);
        const hasWords = test =>
            `${test.id} ${test.name} ${test.details.reason || ''}`.toLowerCase().includes(words);
        return cases.filter(test => isOfKind(test) && hasWords(test)).sort(CASE_ORDERS[order.value]);
    }

    function filter() {
        const selected = shown[position];
        shown = matching();
        selectRow(shown.indexOf(selected));
    }

    function reorder() {
        shown = matching();
        selectRow(0);
    }

    function rowView(row) {
        const test = shown[row];
        const attributes = {
            id: `case-${test.index}`,
            role: 'option',
            'aria-selected': row === position,
            'aria-posinset': row + 1,
            'aria-setsize': shown.length,
            onclick: () => selectRow(row),
        };
        const usage = order.value === 'Most memory' ? formatMemory(test.memory) : formatTime(test.time);
        const node = element(
            'div', attributes, badge(test.verdict), element('span', {class: 'id'}, test.id),
            test.verdict !== 'SKIPPED' && element('span', {class: 'faint'}, usage));
        Object.assign(node.style, {top: `${row * ROW_HEIGHT}px`, height: `${ROW_HEIGHT}px`});
        return node;
    }

    function draw() {
        const first = Math.max(0, Math.floor(list.scrollTop / ROW_HEIGHT) - 10);
        // The selected row stays when it is out of sight, since a screen reader's focus is on it.
        const wanted = new Set([position, ...Array.from({length: ROWS_DRAWN}, (_, row) => first + row)]);
        rows.replaceChildren(
            ...[...wanted].filter(row => row < shown.length).sort((a, b) => a - b).map(rowView));
    }

    function selectRow(row) {
        position = clamp(row, 0, shown.length - 1);
        const test = shown[position];
        const top = position * ROW_HEIGHT;
        rows.style.height = `${shown.length * ROW_HEIGHT}px`;
        list.scrollTop = clamp(list.scrollTop, top + ROW_HEIGHT - list.clientHeight, top);
        draw();
        list.setAttribute('aria-activedescendant', test ? `case-${test.index}` : '');
        onSelect(test);
    }

    /** Drops the filters if they hide the case. */
    function select(test) {
        if (!matching().includes(test)) {
            kind.value = 'all';
            search.value = '';
        }
        shown = matching();
        selectRow(shown.indexOf(test));
    }

    function focus() { list.focus({preventScroll: true}); }

    function onkeydown(event) {
        const page = Math.floor(list.clientHeight / ROW_HEIGHT);
        const moves =
            {ArrowUp: -1, ArrowDown: 1, PageUp: -page, PageDown: page, Home: -Infinity, End: Infinity};
        if (!(event.key in moves) || event.altKey) return;
        event.preventDefault();
        selectRow(position + moves[event.key]);
    }

    const node = element(
        'section', {class: 'case-list', 'aria-label': 'Choice of case'},
        element('div', {class: 'filters'}, search, kind, order), list);
    return {node, search, select, focus, moveBy: count => selectRow(position + count)};
}
