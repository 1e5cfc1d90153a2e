// Reads the data, and shows the view that the address names: #SOLUTION/CASE, both counted from 0.

function readCase([id, name, verdict, microseconds, kilobytes, details = {}], index) {
    return {index, id, name, verdict, time: microseconds / 1000, memory: kilobytes / 1024, details};
}

function readSolution(solution, index) {
    const cases = solution.cases.map(readCase);
    const run = cases.filter(test => test.verdict !== 'SKIPPED');
    const passed = run.filter(test => test.verdict === 'AC').length;
    const most = key => run.reduce((amount, test) => Math.max(amount, test[key]), 0);
    return {...solution, index, cases, run, passed, time: most('time'), memory: most('memory')};
}

const data = JSON.parse(document.getElementById('data').textContent);
const solutions = data.solutions.map(readSolution);
// Made once, so that it keeps its filters and its order.
const table = solutions.length === 1 ? null : overview(solutions, data.passedOver);
let view = null;
let shownSolution = null;
let addressTimer = null;

/** Waits for a pause, since browsers refuse an address that changes as fast as a held key repeats. */
function rememberCase(test) {
    clearTimeout(addressTimer);
    addressTimer =
        setTimeout(() => history.replaceState(null, '', `#${shownSolution.index}/${test.index}`), 200);
}

function showAddress() {
    clearTimeout(addressTimer);
    const [solutionIndex, caseIndex] = location.hash.slice(1).split('/').map(part => parseInt(part, 10));
    const [isFirstView, cameFrom] = [view === null, shownSolution];
    shownSolution = solutions[table ? solutionIndex : 0];
    view = shownSolution ? solutionView(shownSolution, table !== null, rememberCase) : table;
    document.title = `${view.title} · srmjudge`;
    document.querySelector('main').replaceChildren(view.node);
    if (!table && data.passedOver.length > 0) view.node.append(passedOverView(data.passedOver));
    if (shownSolution) view.open(caseIndex);
    if (isFirstView) return;
    scrollTo(0, 0);
    view.node.querySelector('h1').focus();
    if (view === table && cameFrom) table.focusOn(cameFrom);
}

/** Whether the focused element has a use of its own for the key. */
function takesKey({target, key}) {
    if (target.matches('input[type=search], select')) return true;
    const scrollsSideways = target.matches('.scrolls') && target.scrollWidth > target.clientWidth;
    return key.startsWith('Arrow') && (target.matches('input') || scrollsSideways);
}

addEventListener('keydown', event => {
    const action = view.keys[event.key];
    if (!action || event.ctrlKey || event.altKey || event.metaKey || takesKey(event)) return;
    event.preventDefault();
    action();
});
addEventListener('hashchange', showAddress);
showAddress();
