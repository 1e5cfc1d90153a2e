// A board as a table, with its rows and columns numbered from 0.

/** A row is a string, or a list of cells if some had to be spelled out. */
function cellsOf(board) { return board.rows.map(row => [...row]); }

/** The symbol of an empty cell, which is drawn faintly: a dot or a space, or else the commonest. */
function blankOf(board) {
    const counts = new Map();
    for (const symbol of cellsOf(board).flat()) counts.set(symbol, (counts.get(symbol) || 0) + 1);
    return ['.', ' '].find(symbol => counts.has(symbol)) ||
        largest([...counts.keys()], symbol => counts.get(symbol));
}

/** Neighbouring letters get neighbouring hues, so that a path reads as one. Red is kept for marks. */
function hueOf(symbol) { return 150 + symbol.codePointAt(0) % 32 * 6; }

/** `isMarked` and `hasChanged` take a symbol, its row and its column. */
function boardView(board, label, {blank = blankOf(board), isMarked, hasChanged} = {}) {
    const {top = 0, left = 0, mark = [], size} = board;
    const cells = cellsOf(board);
    const width = Math.max(0, ...cells.map(row => row.length));

    function cellView(symbol, row, column) {
        if (isMarked ? isMarked(symbol, row, column) : row === mark[0] && column === mark[1]) {
            return element('td', {class: 'marked'}, element('mark', {}, symbol));
        }
        const cell = element('td', {}, symbol);
        if (symbol !== blank) {
            cell.classList.add('filled');
            cell.style.setProperty('--hue', hueOf(symbol));
        }
        if (hasChanged && hasChanged(symbol, row, column)) cell.classList.add('changed');
        return cell;
    }

    function rowView(symbols, row) {
        const number = element('th', {scope: 'row'}, `${top + row}`);
        return element('tr', {}, number, symbols.map((symbol, column) => cellView(symbol, row, column)));
    }

    // Small cells have no room for a number each.
    const isDense = Math.max(width, cells.length) > 16 || left > 0;
    const numbers = [];
    for (let column = 0; column < width; column += isDense ? 5 : 1) {
        const colspan = isDense ? Math.min(5, width - column) : 1;
        numbers.push(element('th', {scope: 'col', colspan}, `${left + column}`));
    }
    const head = element('thead', {}, element('tr', {}, element('td'), numbers));
    const table = element(
        'table', {class: isDense ? 'board dense' : 'board', 'aria-label': label}, head,
        element('tbody', {}, cells.map(rowView)));
    const remark = size && `Part of a board of ${formatCount(size[0])} by ${formatCount(size[1])}.`;
    return element('div', {}, table, remark && element('p', {class: 'faint'}, remark));
}
