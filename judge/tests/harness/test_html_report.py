"""The page that --html writes, read as a file and used in headless Chromium."""

import json
import os
import re
import shutil

import pytest
from support import PATIENCE, ROOT, wait_until

SNAKE = ROOT / "testcases/ChristmasSnake/submissions/wrong_answer/way_out_is_always_straight.cpp"
HOSTILE = "</script><!--<script><img src=x onerror=alert(1)>&amp;{{data}}{{script}}{{nonce}}$&"
DATA = re.compile(r'(?<=<script type="application/json" id="data">).*?(?=</script>)')
# WebDriver's codes for keys.
TAB, ENTER, END, HOME, LEFT, RIGHT, DOWN = "\ue004\ue007\ue010\ue011\ue012\ue014\ue015"


def report(project, *arguments):
    done = project.run(*arguments, "--html", "report.html")
    assert done.returncode != 2, done.stderr
    return project.path / "report.html"


def data_of(path):
    return json.loads(DATA.search(path.read_text())[0])


def multiply(path, change):
    """Edits a page's data, to reach sizes that would take too long to judge."""
    data = data_of(path)
    change(data)
    path.write_text(DATA.sub(lambda _: json.dumps(data), path.read_text()))
    return path


class Page:
    def __init__(self, driver):
        self.driver = driver

    def open(self, path, address=""):
        self.driver.get("about:blank")
        self.driver.get(path.as_uri() + address)

    def script(self, source, *arguments):
        return self.driver.execute_script(source, *arguments)

    def texts(self, selector):
        return self.script(
            "return [...document.querySelectorAll(arguments[0])].map(e => e.textContent)", selector
        )

    def text(self, selector):
        (text,) = self.texts(selector)
        return text

    def fields(self):
        return dict(zip(self.texts("dt"), self.texts("dd")))

    def find(self, selector):
        return self.driver.find_element("css selector", selector)

    def press(self, *keys):
        presses = [{"type": kind, "value": key} for key in "".join(keys) for kind in ("keyDown", "keyUp")]
        self.driver.execute("actions", {"actions": [{"type": "key", "id": "keys", "actions": presses}]})

    def tab_to(self, selector):
        for _ in range(20):
            self.press(TAB)
            if self.texts(f"{selector}:focus"):
                assert self.find(":focus").value_of_css_property("outline-style") == "solid"
                return
        pytest.fail(f"Tab doesn't reach {selector}")

    def emulate(self, width=1200, scheme="light"):
        size = {"width": width, "height": 800, "deviceScaleFactor": 1, "mobile": False}
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", size)
        features = [{"name": "prefers-color-scheme", "value": scheme}]
        self.driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": features})


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    webdriver = pytest.importorskip("selenium.webdriver")
    chromium, chromedriver = shutil.which("chromium"), shutil.which("chromedriver")
    if not chromium or not chromedriver:
        pytest.skip("chromium and chromedriver are not both on the PATH")
    options = webdriver.ChromeOptions()
    options.binary_location = chromium
    flags = "headless disable-gpu disable-quic no-first-run disable-background-networking"
    for flag in f"{flags} disable-component-update disable-sync disable-dev-shm-usage".split():
        options.add_argument(f"--{flag}")
    options.add_argument(f"--user-data-dir={tmp_path_factory.mktemp('chromium')}")
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    with webdriver.Chrome(service=webdriver.chrome.service.Service(chromedriver), options=options) as driver:
        driver.set_page_load_timeout(PATIENCE)
        yield driver


@pytest.fixture
def page(browser):
    page = Page(browser)
    page.emulate()
    yield page
    # Errors in the script, and anything that the policy refused, are logged.
    assert browser.get_log("browser") == []


def test_the_page_stands_alone(project):
    project.problem()
    text = report(project, project.solution("return x;")).read_text()
    policy = re.search(r'"Content-Security-Policy" content="(.*?)"', text)[1]
    assert policy.startswith("default-src 'none';") and "unsafe" not in policy
    assert re.findall(r'(?:src|href)="(.*?)"', text) == ["data:,"]
    assert "{{" not in text


def test_a_huge_case_makes_a_small_page(project):
    signature = "string f(string s, vector<int> a, vector<string> b)"
    text = "a" * 3_000_000
    project.problem(signature, [([text, [123456789] * 100_000, ["." * 1000] * 1000], text)])
    path = report(project, project.solution("cout << s; s[2000000] = 'b'; return s;", signature))
    assert path.stat().st_size < 100_000
    details = data_of(path)["solutions"][0]["cases"][0][5]
    assert details["args"][1]["literal"][0].endswith(" 123456789, ...")
    assert details["args"][2]["board"]["size"] == [1000, 1000]
    assert [answer["literal"][1] for answer in details["answers"]] == ["a", "b"]
    assert details["answers"][1]["size"] == "3000000 characters"


def test_failures_grow_briefer_when_room_runs_out(project):
    project.problem(cases=[([x], -1) for x in range(200)])
    # Each of these bytes takes five on the page.
    path = report(project, project.solution("cout << string(8000, 1); return x;"))
    details = [case[5] for case in data_of(path)["solutions"][0]["cases"]]
    assert "isBrief" not in details[0] and any("isBrief" in each for each in details)
    assert [each["args"][0]["literal"][0] for each in details] == [str(x) for x in range(200)]
    assert path.stat().st_size < 6_500_000


def test_the_snake_is_stepped_to_its_wrong_move(project, page):
    page.open(report(project, SNAKE))
    last = int(re.match(r"move (\d+) .* runs into the body", page.text(".reason"))[1])
    assert page.text("output") == f"Step {last} of {last}"
    assert page.text(".player mark") == "X"
    page.press(LEFT)
    assert page.text("output") == f"Step {last - 1} of {last}" and not page.texts(".player mark")
    page.tab_to("[type=range]")
    page.press(HOME)
    assert page.texts(".player tbody td") == page.texts("[aria-label=game] tbody td")
    page.press(RIGHT)
    assert page.text("output") == f"Step 1 of {last}"
    page.press("p")
    wait_until(lambda: page.text("output") == f"Step {last} of {last}")
    assert page.text(".play") == "Play"

    page.find("[aria-label='Cases to show']").send_keys("AC")
    assert page.text(".details h2").startswith("AC") and page.text("output").startswith("Step 0 of")

    backgrounds = set()
    for scheme in ("light", "dark"):
        page.emulate(width=320, scheme=scheme)
        assert page.script("const e = document.documentElement; return e.scrollWidth <= e.clientWidth")
        backgrounds.add(page.find("body").value_of_css_property("background-color"))
    assert len(backgrounds) == 2


def test_a_long_replay_keeps_its_end_and_odd_boards_are_drawn(project, page):
    project.problem(cases=[([1], 2)])
    verifier = r"""
        #include <string>
        #include <vector>
        struct Verifier {
            std::vector<std::vector<std::string>> replay(int, int) {
                std::vector<std::vector<std::string>> steps(2000, {30, std::string(30, '.')});
                steps.push_back({});
                steps.push_back({"<b>", "", "é\xff\n"});
                return steps;
            }
        };"""
    project.write("testcases/Task/verifier.cpp", verifier)
    page.open(report(project, project.solution("return x;")))
    assert page.text("output") == "Step 2001 of 2001" and "are left out" in page.text(".player")
    assert page.texts(".player tbody td") == ["<", "b", ">", "é", r"\xff", r"\n"]
    page.press(LEFT)
    assert page.texts(".player tbody td") == []
    page.press(LEFT)
    assert len(page.texts(".player tbody td")) == 900


def test_the_first_difference_is_marked_and_integers_are_exact(project, page):
    signature = "vector<long long> f(vector<long long> numbers)"
    low, odd = -(2**63), 2**53 + 1
    project.problem(signature, [([[low, odd]], [low, odd - 1]), ([[1]], [1, 2])])
    page.open(report(project, project.solution('puts("hello"); return numbers;', signature)))
    assert page.fields() == {
        "numbers": f"{{{low}, {odd}}}",
        "expected": f"{{{low}, {odd - 1}}}",
        "received": f"{{{low}, {odd}}}",
        "printed": "hello\n",
    }
    assert page.texts("mark") == [str(odd - 1), str(odd)]
    page.press("j")
    assert page.texts("mark") == ["2", "}"]


def test_a_difference_is_found_on_a_large_board(project, page):
    signature = "vector<string> f(vector<string> board)"
    board = ["." * 200] * 100
    project.problem(signature, [([board], board)])
    page.open(report(project, project.solution("board[90][150] = '#'; return board;", signature)))
    assert page.texts("mark") == [".", "#"]
    assert page.texts("tr:has(mark) th") == ["90", "90"]
    assert "Part of a board of 100 by 200" in page.fields()["received"]


def test_users_text_stays_text(project, page):
    signature = "string f(string s)"
    project.problem(signature, [])
    name = HOSTILE.replace("/", "")
    case = {"name": HOSTILE, "args": [HOSTILE + "\0\u202e"], "expected": HOSTILE}
    project.write(f"testcases/Task/{name}.json", json.dumps([case]))
    verifier = (
        "#include <string>\nusing S = std::string;\nstruct Verifier { S checkAnswer(S, S r) { return r; } };"
    )
    project.write("testcases/Task/verifier.cpp", verifier)
    project.solution(r's += "\xff\x1b"; cout << s; return s;', signature, name=f"all/1{name}.cpp")
    project.solution("return s;", signature, before=f'#error "{HOSTILE}"', name="all/2.cpp")
    project.write(f"all/3{name}.cpp", "int x;")
    path = report(project, "all")

    page.open(path)
    assert page.texts("tbody a") == [f"all/1{name}.cpp", "all/2.cpp"]
    assert page.text("details pre") == f"all/3{name}.cpp"
    page.open(path, "#0")
    shown = HOSTILE + r"\x00\xe2\x80\xae"
    assert page.text(".details h2") == f"WA {name}/0 {HOSTILE}"
    assert page.text(".reason") == page.fields()["printed"] == shown + r"\xff\x1b"
    assert page.fields()["s"] == f'"{shown}"'
    assert name in page.driver.title
    assert len(page.texts("script")) == 2 and not page.texts("img")
    page.open(path, "#1")
    assert page.text("h1") == "CE all/2.cpp" and HOSTILE in page.text("details")


def test_a_thousand_solutions_by_keyboard(project, page):
    project.problem()
    project.solution("return x;", name="all/right.cpp")
    project.write("all/stray.cpp", "class Stray { public: int g() { return 0; } };")

    def change(data):
        right, stray = data["solutions"]
        stray.update(notes=["a note"], warnings=["a warning"], remarks=["a remark"])
        data["solutions"] = [{**right, "path": f"{i}.cpp"} for i in range(999)] + [stray]

    path = multiply(report(project, "all"), change)
    page.open(path)
    assert page.text("h1") == "1,000 solutions" and len(page.texts("tbody tr")) == 1000
    page.tab_to("th:nth-child(3) button")
    page.press(ENTER, ENTER)
    assert page.text("[aria-sort=descending]") == "Verdict"
    page.press("j")
    page.press(ENTER)
    wait_until(lambda: page.text("h1") == "JE all/stray.cpp")
    assert page.texts("pre") == [data_of(path)["solutions"][-1]["message"], "a remark", "a note", "a warning"]
    page.press("u")
    wait_until(lambda: page.texts("a:focus") == ["all/stray.cpp"])
    page.press("/")
    page.press("998", ENTER)
    assert page.texts("tbody a") == page.texts("a:focus") == ["998.cpp"]


def test_ten_thousand_failures_by_keyboard(project, page):
    project.problem(cases=[([1], 2)])

    def change(data):
        details = data["solutions"][0]["cases"][0][5]
        cases = [[f"big/{i}", "", "WA", 900_000 if i == 7000 else 1000, 2048, details] for i in range(10_000)]
        data["solutions"][0]["cases"] = cases

    page.open(multiply(report(project, project.solution("return x;")), change))
    assert "900 ms, on big/7000. The limit is 2000 ms" in page.find(".plot").get_attribute("aria-label")
    page.tab_to("[role=listbox]")
    for key, index in [(DOWN, 1), (END, 9999), ("k", 9998)]:
        page.press(key)
        assert page.text(".details h2") == f"WA big/{index}"
        active = page.find("#" + page.find("[role=listbox]").get_attribute("aria-activedescendant"))
        assert active.is_displayed() and active.get_attribute("aria-posinset") == str(index + 1)
    assert len(page.texts("[role=option]")) < 100

    wait_until(lambda: page.driver.current_url.endswith("#0/9998"))
    page.driver.refresh()
    assert page.text(".details h2") == "WA big/9998"
    page.press("/")
    page.press("jk")
    assert page.text(".details") == "No case matches."
    page.find("figcaption button").click()
    assert page.text(".details h2") == "WA big/7000"
