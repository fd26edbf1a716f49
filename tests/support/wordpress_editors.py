"""WordPress's own two editors, in Chromium."""

from tests.support.wordpress import LOGIN_PASSWORD

_INVALID_BLOCKS = """(contents) => {
    const flat = (blocks) => blocks.flatMap((block) => [block, ...flat(block.innerBlocks)]);
    const blocks = flat(contents.flatMap((content) => wp.blocks.parse(content)));
    const faulty = blocks.filter((block) => !block.isValid || block.name === "core/missing");
    return [blocks.length, faulty.map((block) => block.originalContent)];
}"""
# A block's text is written anew from the editor's own model only once it is edited.
_AFTER_TYPING = """(content) => {
    const {create, toHTMLString} = wp.richText;
    const retyped = (html) => toHTMLString({value: create({html: String(html)})});
    const edit = (block) => {
        const attributes = {...block.attributes};
        if (["core/paragraph", "core/heading", "core/list-item"].includes(block.name)) {
            attributes.content = retyped(attributes.content);
        }
        for (const row of block.name === "core/table" ? attributes.body : []) {
            row.cells.forEach((cell) => cell.content = retyped(cell.content));
        }
        return {...block, attributes, innerBlocks: block.innerBlocks.map(edit)};
    };
    return wp.blocks.serialize(wp.blocks.parse(content).map(edit));
}"""


class Editors:
    def __init__(self, browser, wordpress, user="admin"):
        self.url = wordpress.url
        self.context = browser.new_context(viewport={"width": 1280, "height": 900})
        self.context.set_default_timeout(60_000)
        self.tab = self.context.new_page()
        self.context.request.get(f"{self.url}/wp-login.php")
        form = {"log": user, "pwd": LOGIN_PASSWORD}
        assert self.context.request.post(f"{self.url}/wp-login.php", form=form, max_redirects=0).status == 302

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.context.close()

    def open_gutenberg(self, post_id):
        self.tab.goto(f"{self.url}/wp-admin/post.php?post={post_id}&action=edit")
        self.tab.wait_for_function("window.wp?.data?.select('core/block-editor')?.getBlockCount()")
        self.tab.evaluate("wp.data.dispatch('core/preferences').set('core/edit-post', 'welcomeGuide', false)")

    @property
    def canvas(self):
        """Later releases draw the blocks in a frame."""
        return self.tab.frame("editor-canvas") or self.tab

    def invalid_blocks(self, contents):
        """Return how many blocks the open Gutenberg finds in the contents, and the HTML of those that it rejects."""
        return self.tab.evaluate(_INVALID_BLOCKS, list(contents))

    def after_typing(self, content):
        """Return the content as the open Gutenberg would save it, had each of its texts been edited."""
        return self.tab.evaluate(_AFTER_TYPING, content)

    def type_in_cell(self, row, column, text):
        """Row 0 has the headings."""
        self._cell(row, column).click()
        self.tab.keyboard.press("ControlOrMeta+a")
        self.tab.keyboard.insert_text(text)

    def edit_table(self, row, column, action):
        self._cell(row, column).click()
        self.tab.mouse.move(300, 300)  # The toolbar hides while one types.
        self.tab.get_by_role("button", name="Edit table").click()
        self.tab.get_by_role("menuitem", name=action).click()

    def save_gutenberg(self):
        with self.tab.expect_response(
            lambda response: (
                "/wp/v2/pages/" in response.url
                and response.request.method == "POST"
                and "autosaves" not in response.url
            )
        ):
            self.tab.keyboard.press("ControlOrMeta+s")

    def save_in_visual_tab(self, post_id, typed):
        """Open the classic editor, type at the end of the page, and press Update."""
        self.tab.goto(f"{self.url}/wp-admin/post.php?post={post_id}&action=edit&classic")
        self.tab.click("#content-tmce")
        self.tab.wait_for_function("window.tinymce?.get('content')?.initialized")
        self.tab.evaluate(
            "(text) => { const body = tinymce.get('content').getBody(); body.append(Object.assign(document.createElement('p'), {textContent: text})); }",
            typed,
        )
        with self.tab.expect_response(
            lambda response: "post.php" in response.url and response.request.method == "POST"
        ):
            self.tab.click("#publish")

    def _cell(self, row, column):
        cell = self.canvas.locator(".wp-block-table tr").nth(row).locator("td, th").nth(column)
        return cell.locator("xpath=descendant-or-self::*[@contenteditable='true']")
