// The small parts that every view is made of.

const VERDICTS = {
    AC: {tone: 'good', meaning: 'Accepted'},
    WA: {tone: 'bad', meaning: 'Wrong answer'},
    TLE: {tone: 'bad', meaning: 'Time limit exceeded'},
    MLE: {tone: 'bad', meaning: 'Memory limit exceeded'},
    RE: {tone: 'bad', meaning: 'Run-time error'},
    CE: {tone: 'bad', meaning: 'Compile error'},
    UNVERIFIED: {tone: 'unsure', meaning: 'Unverified'},
    JE: {tone: 'unsure', meaning: 'Judge error'},
    SKIPPED: {tone: 'idle', meaning: 'Not run'},
};

/** Strings among the children become text nodes, never markup. Empty children are left out. */
function element(tag, attributes = {}, ...children) {
    const node = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) {
        if (name.startsWith('on')) {
            node.addEventListener(name.slice(2), value);
        } else {
            node.setAttribute(name, value);
        }
    }
    for (const child of children.flat()) {
        if (child) node.append(child);
    }
    return node;
}

function badge(verdict) {
    const {tone, meaning} = VERDICTS[verdict];
    return element('span', {class: `badge ${tone}`, title: meaning}, verdict);
}

/** `choices` are pairs of a value and its text. */
function menu(label, choices, onchange) {
    const options = choices.map(([value, text]) => element('option', {value}, text));
    return element('select', {'aria-label': label, onchange}, options);
}

/** Enter calls `leave`, so that the single-letter keys work again. */
function searchBox(label, oninput, leave) {
    const onkeyup = event => event.key === 'Enter' && leave();
    return element('input', {type: 'search', 'aria-label': label, placeholder: label, oninput, onkeyup});
}

/** `keys` are pairs of some keys and what they do. */
function keyHelp(keys) {
    const entry = ([names, job]) =>
        element('span', {}, names.map(name => element('kbd', {}, name)), ` ${job}`);
    return element('p', {class: 'keys'}, keys.map(entry));
}

/** Lets the keyboard reach each box that scrolls, and brings its mark into sight. */
function prepareScrolling(parent) {
    for (const box of parent.querySelectorAll('.scrolls')) {
        if (box.scrollWidth <= box.clientWidth && box.scrollHeight <= box.clientHeight) continue;
        box.tabIndex = 0;
        const mark = box.querySelector('mark');
        if (!mark) continue;
        const [inner, outer] = [mark.getBoundingClientRect(), box.getBoundingClientRect()];
        box.scrollBy(inner.x - outer.x - outer.width / 2, inner.y - outer.y - outer.height / 2);
    }
}

/** Pairs of a verdict and how many items have it, for the verdicts that occur. */
function countVerdicts(items) {
    const counts = new Map(Object.keys(VERDICTS).map(verdict => [verdict, 0]));
    for (const {verdict} of items) counts.set(verdict, counts.get(verdict) + 1);
    return [...counts].filter(([, count]) => count > 0);
}

function verdictChoices(items) {
    return countVerdicts(items).map(([verdict, count]) => [verdict, `${verdict} (${formatCount(count)})`]);
}

function hasFailed({verdict}) { return verdict !== 'AC' && verdict !== 'SKIPPED'; }

/** The first item with the largest measure, or undefined if there are none. */
function largest(items, measure) {
    return items.reduce((best, item) => measure(item) > measure(best) ? item : best, items[0]);
}

function clamp(number, low, high) { return Math.max(low, Math.min(high, number)); }

function formatCount(count) { return count.toLocaleString('en'); }

function formatTime(milliseconds) { return `${milliseconds.toFixed(milliseconds < 100 ? 1 : 0)} ms`; }

function formatMemory(megabytes) { return `${megabytes.toFixed(1)} MB`; }
