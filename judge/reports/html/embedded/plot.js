// Each case's time or memory against the limit. The scale is logarithmic, since most cases use a
// thousandth of what they may.

const MEASURES = [
    {title: 'Time', key: 'time', limitKey: 'timeLimitMs', unit: 'ms', format: formatTime, floor: 0.1},
    {title: 'Memory', key: 'memory', limitKey: 'memoryLimitMb', unit: 'MB', format: formatMemory, floor: 1},
];

function svgElement(tag, attributes) {
    const node = document.createElementNS('http://www.w3.org/2000/svg', tag);
    for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
    return node;
}

/** `cases` are those that were run. `onPick` is given the case nearest to a click. */
function plot(solution, cases, {title, key, limitKey, unit, format, floor}, onPick) {
    const limit = solution[limitKey];
    const worst = largest(cases, test => test[key]);
    const [low, high] = [floor / 1.5, Math.max(limit, worst[key]) * 1.5];
    // Both are percentages, so the plot follows its box with no redrawing.
    const xOf = test => 100 * (test.index + 0.5) / solution.cases.length;
    const yOf = amount => 100 - 100 * Math.log(Math.max(amount, floor) / low) / Math.log(high / low);
    const dot = test => `M${xOf(test).toFixed(1)} ${yOf(test[key]).toFixed(1)}h.001`;

    const picture = svgElement('svg', {viewBox: '0 0 100 100', preserveAspectRatio: 'none'});
    const labels = [];
    function addLevel(amount, kind) {
        picture.append(svgElement('path', {class: kind, d: `M0 ${yOf(amount)}H100`}));
        labels.push(element('span', {class: kind}, `${amount} ${unit}`));
        labels.at(-1).style.top = `${yOf(amount)}%`;
    }
    const factor = high / low > 1e5 ? 100 : 10;
    for (let amount = 1; yOf(amount) > yOf(limit) + 14; amount *= factor) addLevel(amount, 'level');
    addLevel(limit, 'limit');

    // One path for each colour keeps 10,000 dots cheap. Failures are drawn last, on top.
    for (const tone of ['good', 'unsure', 'bad']) {
        const dots = new Set(cases.filter(test => VERDICTS[test.verdict].tone === tone).map(dot));
        picture.append(svgElement('path', {class: `dots ${tone}`, d: [...dots].join('')}));
    }
    const cursor = svgElement('path', {class: 'cursor'});
    picture.append(cursor);

    function onclick(event) {
        const box = picture.getBoundingClientRect();
        const distance = test => Math.hypot(
            box.left + box.width * xOf(test) / 100 - event.clientX,
            box.top + box.height * yOf(test[key]) / 100 - event.clientY);
        onPick(largest(cases, test => -distance(test)));
    }

    const description = `${title} of each case, on a logarithmic scale. ` +
        `The most is ${format(worst[key])}, on ${worst.id}. The limit is ${limit} ${unit}.`;
    const peak = element('button', {class: 'link', onclick: () => onPick(worst)}, worst.id);
    const summary =
        element('span', {class: 'faint'}, `peak ${format(worst[key])} of ${limit} ${unit}, on `, peak);
    const node = element(
        'figure', {class: 'card'},
        element('figcaption', {class: 'spread'}, element('h2', {}, title), summary),
        element('div', {class: 'plot', role: 'img', 'aria-label': description, onclick}, picture, labels));
    return {node, pointAt: test => cursor.setAttribute('d', test ? `M${xOf(test)} 0V100` : '')};
}
