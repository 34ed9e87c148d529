"""Reloading, leaving and a second tab lose nothing, and storage that fails is reported."""

import time

from playwright.sync_api import expect

from dev.assets import hub_file
from tests.support.browser import TIMEOUT_MS

from .demo import BERT, BUNDLED, T5, Demo, reference

# Too long for sessionStorage. An unticked second sentence is not tokenized, so it is quick.
HUGE = "() => 'a'.repeat(3_000_000) + '海'.repeat(3_000_000)"
ELSEWHERE = '<link rel="icon" href="data:,">The notebooks'
STORED_ITEMS = """async () => {
    const result = (asked) => new Promise((done) => (asked.onsuccess = () => done(asked.result)));
    if (!(await indexedDB.databases()).length) return 0;
    const database = await result(indexedDB.open("puretok-page"));
    const count = await result(database.transaction("items").objectStore("items").count());
    database.close();
    return count;
}"""
# People's tabs hold records like this one. Never change it.
STORED_RECORD = """{"version": 1, "tab": "1-2", "hasLeft": true, "work": {"view": "tokenize",
"tokenizerName": "puretok:default", "text": "stored", "pair": "second", "hasPair": true,
"truncate": true, "maxLength": "9", "ids": "1 2", "visit": "3-4", "visits": []}}"""


def test_everything_survives_a_reload_and_a_visit_to_another_page(fresh):
    page, text = fresh.page, "word " * 1000
    fresh.open(BUNDLED, view="train")
    fresh.fill("#corpus", "the cat sat on the mat")
    fresh.set("Algorithm", "wordpiece")
    fresh.click("Train")
    fresh.click("Next merge")
    sample = fresh.texts("#sample-chips bdi")
    fresh.click("Use it")
    fresh.show("chat")
    fresh.set("Text of message 2", "Mine")
    fresh.show("compare")
    fresh.drop("mine.json", hub_file(BERT).read_bytes(), on="#other-picker")
    fresh.show("tokenize")
    fresh.check("Second sentence")
    fresh.fill("#pair", "hidden")
    fresh.check("Second sentence", False)
    fresh.check("Truncate")
    fresh.set("Max length", 7)
    fresh.fill("#ids", "5 6")
    fresh.fill("#text", text)
    ids = fresh.ids()
    page.keyboard.type("and more")
    page.reload()
    expect(page.locator("#text")).to_have_value(f"{text}and more")
    page.route("**/lite/", lambda route: route.fulfill(content_type="text/html", body=ELSEWHERE))
    page.goto(f"{fresh.site}lite/")
    page.go_back()
    expect(page.locator("#text")).to_have_value(f"{text}and more")
    fresh.settle()
    assert (fresh.chosen_tokenizer(), fresh.ids()) == ("Your tokenizer", ids)
    for box, value in {"#pair": "hidden", "#ids": "5 6"}.items():
        expect(page.locator(box)).to_have_value(value)
    expect(page.get_by_label("Second sentence", exact=True)).not_to_be_checked()
    fresh.show("compare")
    assert fresh.texts("#figures th") == ["Your tokenizer", "mine.json"]
    fresh.show("train")
    expect(page.locator("#corpus")).to_have_value("the cat sat on the mat")
    assert fresh.texts("#sample-chips bdi") == sample != []
    page.click("#chat-tab")
    expect(page.get_by_label("Text of message 2")).to_have_value("Mine")


def test_a_huge_text_survives_with_the_last_key_until_it_is_cleared(fresh):
    page = fresh.page
    type_pair = f"""(typed) => {{
        const box = document.getElementById("pair");
        box.value = ({HUGE})() + typed;
        box.dispatchEvent(new Event("input"));
    }}"""
    fresh.open(BUNDLED, "secret")
    page.evaluate(type_pair, "")
    page.wait_for_function("sessionStorage.getItem('puretok-page-1')?.includes('shelved')")
    page.evaluate(f"() => {{ ({type_pair})('last'); location.reload(); }}")
    page.wait_for_event("load")
    expect(page.locator("#text")).to_have_value("secret")
    assert page.evaluate(f"document.getElementById('pair').value === ({HUGE})() + 'last'")
    expect(page.locator("#storage-note")).to_be_hidden()
    assert page.evaluate(STORED_ITEMS) == 1
    fresh.clear()
    expect(page.locator("#text")).not_to_have_value("secret")
    assert page.evaluate(STORED_ITEMS) == 0
    assert "secret" not in page.evaluate("JSON.stringify(sessionStorage)")


def test_back_undoes_a_link(demo):
    text = "word " * 1000
    demo.open(BERT)
    demo.fill("#text", text)
    demo.page.evaluate(f"location.hash = '#v=1&tokenizer={T5}&text=theirs'")
    expect(demo.page.locator("#text")).to_have_value("theirs")
    demo.page.go_back()
    expect(demo.page.locator("#text")).to_have_value(text)
    demo.settle()
    assert demo.chosen_tokenizer() == "BERT"


def wait_until_stored(page):
    """`wait_for_function` would take the promise itself for a yes."""
    deadline = time.monotonic() + TIMEOUT_MS / 1000
    while page.evaluate(STORED_ITEMS) != 1:
        assert time.monotonic() < deadline, "the page did not store its file"
        page.wait_for_timeout(50)


def test_two_tabs_keep_their_own_work_even_if_one_is_a_duplicate(fresh):
    fresh.open(BUNDLED, "first")
    fresh.drop("first.json", hub_file(BERT).read_bytes())
    wait_until_stored(fresh.page)
    with fresh.page.context.expect_page() as opened:
        fresh.page.evaluate("void open(location.pathname)")
    second = Demo(opened.value, fresh.site, fresh.watch)
    expect(second.page.locator("#text")).to_have_value("first")
    second.type_at_once("#text", "second " * 10_000)
    second.page.reload()
    expect(second.page.locator("#text")).to_have_value("second " * 10_000)
    second.clear()
    second.page.close()
    wait_until_stored(fresh.page)  # Until then, the page asks before a reload.
    fresh.page.reload()
    fresh.settle()
    assert (fresh.chosen_tokenizer(), fresh.ids()) == (
        "first.json",
        reference(BERT).encode("first").ids,
    )


def test_a_record_of_version_1_opens(fresh):
    fresh.page.add_init_script(f"sessionStorage.setItem('puretok-page-1', `{STORED_RECORD}`)")
    fresh.page.goto(fresh.site)
    for box, value in {"#text": "stored", "#pair": "second", "#ids": "1 2"}.items():
        expect(fresh.page.locator(box)).to_have_value(value)
    expect(fresh.page.get_by_label("Max length")).to_have_value("9")


def test_refused_storage_is_reported_and_the_page_goes_on(fresh):
    fresh.page.add_init_script(
        """for (const name of ["sessionStorage", "indexedDB"]) {
            const get = () => { throw new DOMException("", "SecurityError"); };
            Object.defineProperty(window, name, {get});
        }"""
    )
    fresh.open(BUNDLED, "text")
    fresh.drop("bert.json", hub_file(BERT).read_bytes())
    expect(fresh.page.locator("#storage-note")).to_contain_text("full or switched off")
    assert fresh.ids() == reference(BERT).encode("text").ids


def test_full_storage_is_reported_until_there_is_room(demo):
    demo.open(BUNDLED, "text")
    demo.page.evaluate(
        """() => {
            window.put = IDBObjectStore.prototype.put;
            const full = new DOMException("", "QuotaExceededError");
            IDBObjectStore.prototype.put = () => { throw full; };
        }"""
    )
    demo.drop("bert.json", hub_file(BERT).read_bytes())
    expect(demo.page.locator("#storage-note")).to_be_visible()
    demo.page.evaluate("void (IDBObjectStore.prototype.put = put)")
    demo.clear()
    expect(demo.page.locator("#storage-note")).to_be_hidden()
