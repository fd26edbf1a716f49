"""A real WordPress on loopback: Debian's packages, MariaDB on a socket, and PHP's own web server."""

import getpass
import json
import os
import shutil
import signal
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

import pytest
import requests

from tests.support.servers import free_port, is_listening, wait_until

#: Another release can be tried by naming its unpacked tree, which must hold both themes.
TREE = Path(os.environ.get("WORDPRESS_TREE", "/usr/share/wordpress"))
BLOCK_THEME, CLASSIC_THEME = "twentytwentythree", "twentytwentyone"
LOGIN_PASSWORD = "dummy-login-password"
#: ``writer`` is an editor without ``unfiltered_html``, as everyone but the super admin is on a network of sites.
ROLES = {"admin": "administrator", "writer": "editor", "author": "author", "reader": "subscriber"}

_CONFIG = """<?php
define('DB_NAME', 'wordpress');
define('DB_USER', 'root');
define('DB_PASSWORD', '');
define('DB_HOST', 'localhost:' . dirname(__DIR__) . '/socket');
define('DB_CHARSET', 'utf8mb4');
define('WP_HTTP_BLOCK_EXTERNAL', true);
define('DISABLE_WP_CRON', true);
define('AUTOMATIC_UPDATER_DISABLED', true);
define('WP_ENVIRONMENT_TYPE', 'local');  // Allows application passwords over plain HTTP.
define('WP_DEBUG', true);
define('WP_DEBUG_DISPLAY', false);
define('WP_DEBUG_LOG', dirname(__DIR__) . '/php.log');
$table_prefix = 'wp_';
require_once ABSPATH . 'wp-settings.php';
"""
_OFFLINE = """<?php
add_filter('pre_http_request', fn() => new WP_Error('offline', 'The tests send nothing.'));
add_filter('pre_wp_mail', '__return_true');
add_filter('pre_option_show_avatars', '__return_zero');
add_filter('wp_resource_hints', '__return_empty_array');
add_filter('use_block_editor_for_post', fn($use) => $use && !isset($_GET['classic']));
remove_action('wp_head', 'print_emoji_detection_script', 7);
"""
# As a web server's rewrite rules do.
_ROUTER = """<?php
$path = $_SERVER['DOCUMENT_ROOT'] . urldecode(parse_url($_SERVER['REQUEST_URI'], PHP_URL_PATH));
if (is_file($path) || is_file("$path/index.php")) {
    return false;
}
unset($_SERVER['PATH_INFO']);
$_SERVER['PHP_SELF'] = $_SERVER['SCRIPT_NAME'] = '/index.php';
require $_SERVER['DOCUMENT_ROOT'] . '/index.php';
"""
_INSTALL = """
require ABSPATH . 'wp-admin/includes/upgrade.php';
wp_install('Вымышленная школа № 0', 'admin', 'admin@demo-school.example', true, '', $given['password']);
$passwords = [];
foreach ($given['roles'] as $name => $role) {
    $id = username_exists($name) ?: wp_insert_user(['user_login' => $name, 'user_pass' => $given['password'], 'role' => $role]);
    $passwords[$name] = WP_Application_Passwords::create_new_application_password($id, ['name' => 'eduscrape'])[0];
}
get_user_by('login', 'writer')->add_cap('unfiltered_html', false);
return $passwords;
"""
_RESET = """
$wpdb->query("DELETE FROM $wpdb->posts");
$wpdb->query("DELETE FROM $wpdb->postmeta");
update_option('home', $given['url']);
update_option('siteurl', $given['url']);
update_option('active_plugins', []);
update_option('show_on_front', 'posts');
switch_theme($given['theme']);
$wp_rewrite->set_permalink_structure($given['permalinks']);
delete_option('rewrite_rules');
"""
_ADD_POSTS = """
kses_remove_filters();
$ids = [];
foreach ($given as $post) {
    $post += ['post_type' => 'page', 'post_status' => 'publish', 'post_author' => 1];
    $ids[$post['post_name']] = wp_insert_post(wp_slash($post));
}
return $ids;
"""


class WordPress:
    def __init__(self, home, port):
        self.home = home
        self.root = home / "root"
        self.id = f"127.0.0.1:{port}"
        self.origin = self.url = f"http://{self.id}"
        self.http = requests.Session()
        self.http.trust_env = False
        #: Each user's application password.
        self.passwords = self.php(_INSTALL, {"password": LOGIN_PASSWORD, "roles": ROLES}, installing=True)

    def php(self, code, given=None, installing=False):
        """Run code inside WordPress, with ``given`` as ``$given``, and return what it returns."""
        script = f"""
            $given = json_decode(stream_get_contents(STDIN), true);
            $_SERVER['HTTP_HOST'] = '{self.id}';
            {"define('WP_INSTALLING', true);" if installing else ""}
            require '{self.root}/wp-load.php';
            echo json_encode((function () use ($given) {{ global $wpdb, $wp_rewrite; {code} }})());
        """
        cached = [
            "-d",
            "opcache.enable_cli=1",
            "-d",
            f"opcache.file_cache={self.home}",
            "-d",
            "opcache.file_cache_only=1",
        ]
        done = subprocess.run(["php", *cached, "-r", script], input=json.dumps(given), capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return json.loads(done.stdout)

    def reset(self, theme=CLASSIC_THEME, permalinks="/%postname%/", folder=""):
        """Make it a site with no post and no plugin. ``folder`` may be ``/school``."""
        self.url = self.origin + folder
        for file in (self.root / "wp-content/mu-plugins").glob("added-*"):
            file.unlink()
        self.php(_RESET, {"url": self.url, "theme": theme, "permalinks": permalinks})

    def add_posts(self, posts):
        """Store the posts as they are given, and return their ids by ``post_name``. A post is a page by default."""
        return self.php(_ADD_POSTS, posts)

    def contents(self):
        """Return the stored content of every post but the revisions, by its ``post_name``."""
        query = "SELECT post_name, post_content FROM $wpdb->posts WHERE post_type IN ('page', 'post', 'wp_block')"
        return self.php(f'return (object) array_column($wpdb->get_results("{query}"), "post_content", "post_name");')

    def edit(self, post_id, content):
        self.php("kses_remove_filters(); wp_update_post(wp_slash($given));", {"ID": post_id, "post_content": content})

    def install_plugin(self, archive):
        with ZipFile(archive) as files:
            files.extractall(self.root / "wp-content/plugins")
            [main] = files.namelist()
        code = "require_once ABSPATH . 'wp-admin/includes/plugin.php'; return activate_plugin($given);"
        assert self.php(code, main) is None

    def add_code(self, code):
        """Run PHP on every request until the next reset, as somebody's plugin would. Return its file."""
        file = self.root / f"wp-content/mu-plugins/added-{os.urandom(4).hex()}.php"
        file.write_text(f"<?php\n{code}", "utf-8")
        return file

    def get(self, path, **options):
        return self.http.get(self.url + path, timeout=60, **options)

    def complaints_about(self, name):
        """Return PHP's warnings and notices that mention a name."""
        log = self.home / "php.log"
        return [line for line in log.read_text("utf-8").splitlines() if name in line] if log.exists() else []


def _program(name):
    return shutil.which(name, path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")


@contextmanager
def _running(line, **options):
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(line, start_new_session=True, **quiet, **options) as process:
        try:
            yield
        finally:
            os.killpg(process.pid, signal.SIGKILL)  # PHP's server has workers.


@contextmanager
def running_wordpress():
    with ExitStack() as stack:
        home = Path(stack.enter_context(TemporaryDirectory()))
        root, port = home / "root", free_port()
        shutil.copytree(TREE, root, ignore=shutil.ignore_patterns(".htaccess", "akismet"))
        (root / "wp-config.php").write_text(_CONFIG)
        (root / "wp-content/mu-plugins").mkdir()
        (root / "wp-content/mu-plugins/offline.php").write_text(_OFFLINE)
        (root / "school").symlink_to(".")
        (home / "router.php").write_text(_ROUTER)
        (home / "data/wordpress").mkdir(parents=True)

        # With no table of users, it needs no installing. Only this user can reach the socket's folder.
        database = [_program("mariadbd"), "--no-defaults", "--skip-networking", "--skip-grant-tables"]
        database += [f"--datadir={home}/data", f"--socket={home}/socket", f"--user={getpass.getuser()}"]
        database += ["--innodb-log-file-size=8M", "--innodb-flush-log-at-trx-commit=0"]
        database += ["--query-cache-type=1", "--query-cache-size=8M", "--thread-cache-size=8"]
        stack.enter_context(_running(database))
        server = [
            "php",
            "-d",
            "opcache.validate_timestamps=0",
            "-S",
            f"127.0.0.1:{port}",
            "-t",
            root,
            home / "router.php",
        ]
        stack.enter_context(_running(server, env=os.environ | {"PHP_CLI_SERVER_WORKERS": "3"}))
        wait_until(lambda: (home / "socket").exists() and is_listening(port))
        yield WordPress(home, port)


@pytest.fixture(scope="session")
def wordpress_server():
    if not (TREE.is_dir() and _program("php") and _program("mariadbd")) and not os.environ.get("CI"):
        pytest.skip("WordPress, PHP and MariaDB are not all installed, so publishing is not tested; see .ci/run")
    with running_wordpress() as site:
        yield site


@pytest.fixture
def wordpress(wordpress_server):
    """The site with nothing on it. The test fails if our plugin makes PHP complain."""
    wordpress_server.reset()
    yield wordpress_server
    assert wordpress_server.complaints_about("eduscrape") == []
